- - text: «h Hello Anjali». «l What price have you been quoted», and «l by whom else»? To size it properly, «l what compressors do you have», «l how much air do the machines need», and «l has anyone done a leak survey»?
    drew: record:elgi-old record:c1 record:vmc
    labels:
    - record:elgi record:kaeser | record:elgi-old |
    - record:kaeser record:elgi |  | Which other suppliers have quoted for a compressor?
    - record:c1 record:c2 |  |
    - record:audit record:vmc |  |
    - record:audit | record:piping |
  - text: That quote is for 37 kW. «l Is there one for the 45?» «l Is there a CP-02?» «q Is the temporary 8 mm hose still in place», «l which machines log the alarms», and «l what's the pressure in Bay 2»?
    drew: record:piping record:c2 record:vmc record:alarms record:pressure
    labels:
    - record:elgi record:kaeser |  | Is there a quote for the 45 kW compressor?
    - record:c2 |  |
    - '| record:vmc record:piping |'
    - record:alarms | record:vmc memory:coping |
    - record:pressure |  |
  - text: «l Do you have a report from an air auditor?» «l A quote for new pipework?» «l Can your electricity connection take 45 kW more», and «l what would it add to the bill»?
    drew: record:audit record:elgi record:power
    labels:
    - record:audit | memory:audit-unread |
    - record:piping |  |
    - record:power record:estate memory:power-ok |  |
    - '| record:power | What would a 45 kW compressor add to the electricity bill?'
  - text: Only 9 kVA is spare, and the audit says you have enough air. «l What did Shree quote in total?» «l Can you approve that yourself?» «l Is any customer waiting on a plan?»
    drew: record:piping record:approval record:customer
    labels:
    - record:piping |  |
    - record:approval |  | Can you approve Shree's repair yourself?
    - record:customer |  |
  - text: The best price is not buying it. Fix the leaks, change the filter and re-pipe Bay 2. «g May I draft the order to Shree?»
- - text: «h Namaste Anjali!» Hours every week adds up. «q When do the alarms tend to hit?» «q Is it the same machines?» «o Where did the 45 kW figure come from», and «q how do the operators get round it»?
    drew: memory:brand memory:target
    labels:
    - record:pressure memory:symptoms | memory:coping |
    - record:alarms | memory:coping record:vmc | Is it always the same machines that alarm?
    - '| memory:want memory:outgrown record:elgi |'
    - memory:coping | memory:symptoms | How do the operators get round the low air pressure?
  - text: Same-day service is worth something! «q Has he said why the pressure drops?» «q Can you hear hissing around the shop?» «o When did all this begin?» «l Have you had anyone independent in?»
    drew: memory:father
    labels:
    - record:service | record:audit | Has Elgi's engineer said why the pressure drops?
    - memory:leaks record:toolbox |  |
    - record:alarms | record:vmc memory:outgrown | When did the low air alarms begin?
    - record:audit memory:audit-unread |  |
  - text: I'm wondering if the air's just escaping. «o Do you think leaks could matter much?» «q Do people use air to sweep up or cool off?» «o What does your maintenance man reckon?»
    drew: memory:leaks memory:brand
    labels:
    - memory:leaks | record:audit |
    - record:toolbox | record:audit |
    - record:toolbox |  |
  - text: Five per cent would be lovely, but «l has it been measured, say on a Sunday»? «l Have you a repair price to show your father?» «o What would convince him?»
    drew: record:audit memory:father
    labels:
    - record:audit |  | Has air leakage been measured, say on a Sunday?
    - record:piping |  |
    - memory:father | record:approval | What would convince your father?
  - text: I think your father's question is the right one. Try repairs first. «t Good luck, Anjali!»
- - text: |-
      For the negotiation:
      - **Offer**: «l list price», «l discount so far», «l validity», «l warranty»
      - **Leverage**: «l rival quotes», «l buy-back value»
      - **Limit**: «o your walk-away price»
    drew: memory:target record:elgi-old record:elgi
    labels:
    - record:elgi record:kaeser | record:elgi-old | What is the compressor's list price?
    - record:kaeser | memory:target | What discount has been offered on the compressor?
    - '| record:elgi-old record:kaeser record:elgi | How long is the compressor offer valid?'
    - record:elgi record:kaeser | record:elgi-old | What warranty comes with the compressor offer?
    - record:kaeser record:elgi |  |
    - record:elgi |  |
    - memory:target | record:approval |
  - text: |-
      ₹16.4 lakh with dryer. Still needed:
      1. «l An Atlas Copco, Kaeser or used offer»
      2. «l Cabling cost»
      3. «l Spare sanctioned load»
      4. «l Any air audit»
    drew: record:elgi record:estate record:audit
    labels:
    - record:kaeser |  |
    - '| record:elgi |'
    - record:power | record:estate memory:power-ok |
    - record:audit |  |
  - text: |-
      Before I write to Elgi:
      1. «l Name of the salesperson»
      2. «l Advance required»
      3. «l Maintenance contract cost»
      4. «q Whether a purchase order has gone out»
    drew: record:approval record:elgi
    labels:
    - '| record:kaeser | What is the name of Elgi''s salesperson?'
    - record:elgi | record:elgi-old record:approval | What advance does Elgi require?
    - record:elgi |  |
    - memory:status |  |
  - text: |-
      Their 40% advance breaks your 30% rule and you lack three quotes.
      1. «l Any other supplier's written offer»
      2. «l Repair estimate»
      3. «l Hire rates as a stopgap»
    drew: record:piping
    labels:
    - record:kaeser | record:rental |
    - record:piping |  |
    - record:rental |  |
  - text: '**Advice**: suspend the negotiation; the feeder can''t supply 45 kW. «l When is the new substation due?»'
    drew: record:estate
    labels:
    - record:estate |  |
- - text: «h Dear Ms Deshmukh», thank you for your message. Before we approach the vendor, may I request «l the downtime records» and «l the latest service report»? I would be obliged if you could mention «q whether the shop has grown lately».
    drew: record:iso record:service
    labels:
    - record:alarms |  |
    - record:service |  |
    - memory:outgrown record:vmc |  |
  - text: Thank you. A blocked filter and an open drain could both matter. May I ask «q why stores declined the element», and «q whether the drain has since been mended»? Kindly also share «l any pressure readings», and «l a monthly count of alarms».
    drew: record:service record:pressure record:alarms
    labels:
    - record:approval | record:service | Why did stores decline the filter element?
    - '| record:service |'
    - record:pressure |  |
    - record:alarms |  |
  - text: I should be grateful to know «l whether there is a purchasing rule that holds up small spares», «l what the stoppages have cost in scrap», and «o whether you would permit a repair trial before ordering».
    drew: record:alarms
    labels:
    - record:approval |  |
    - record:alarms | memory:loss |
    - memory:status |  |
  - text: Nearly all the stoppages are in Bay 2 and began in May. Could you please tell me «q what was installed there in April», «q how it was connected», and «l whether anyone has estimated for re-piping»?
    drew: record:vmc memory:power-ok
    labels:
    - record:vmc memory:outgrown |  | What was installed in Bay 2 in April?
    - record:vmc |  | How were the new Bay 2 machines connected to the air?
    - record:piping |  |
  - text: In my humble view the piping is the culprit. «g Would you agree to hold the purchase for a month?» «t With kind regards.»
- - text: «l pressure at compressor?» «l at machines?» «l pipe size?» «l receiver volume?» «l filter change date?»
    drew: record:pressure record:vmc record:piping record:vessel record:service
    labels:
    - record:pressure |  |
    - record:pressure | record:vmc | What is the air pressure at the machines?
    - record:piping record:vmc |  |
    - record:vessel | record:piping |
    - record:service |  |
  - text: 0.9 bar lost in filter, 1.4 more to bay 2. «l leak total in cfm?» «q filter ordered?» «q shree approved?» «l vessel retest done?»
    drew: record:service record:piping
    labels:
    - record:audit | memory:leaks |
    - record:service |  |
    - memory:status | record:piping | Has Shree's estimate been approved?
    - '| record:vessel |'
  - text: «l standby compressor?» «l its cfm?» «l rental price?» «q sundays free for work?» «l downtime hrs last month?»
    drew: record:c2 record:audit record:rental record:costing
    labels:
    - record:c2 |  |
    - record:c2 |  | What is the standby compressor's cfm?
    - record:rental |  |
    - record:costing | record:piping |
    - record:alarms |  |
  - text: 68k + 145k + 52k + 7.8k = 2.73 lakh. «l within your limit?» «l payment terms?» «l guarantee?»
    drew: record:kaeser record:piping
    labels:
    - record:approval |  | Is ₹2.73 lakh within your approval limit?
    - record:piping |  | What are Shree's payment terms?
    - record:piping |  | What guarantee does Shree give?
  - text: «i get stores to order the filter today.» no compressor needed.
- - text: «q Does the compressor run when nobody's working?»
    labels:
    - record:toolbox record:audit |  |
  - text: «l Has anyone checked for leaks?»
    labels:
    - record:audit | record:piping |
  - text: «l How much to fix them?»
    drew: record:vmc
    labels:
    - record:piping |  | How much to fix the air leaks?
  - text: «q Is that little hose still there?»
    drew: memory:leaks
    labels:
    - '| record:vmc record:piping | Is the temporary 8 mm hose still there?'
  - text: «q Is it just those two machines that stop?»
    labels:
    - record:alarms | memory:coping |
- - text: «o How many hours do you reckon are lost?» «l Does the log agree?» «l Has demand ever been measured», and «o are you sure that supply is the constraint»?
    drew: record:audit memory:power-ok
    labels:
    - record:alarms | memory:loss memory:symptoms |
    - record:alarms |  | What does the log show for hours lost to low air?
    - record:audit | record:kaeser |
    - memory:outgrown | record:audit memory:leaks |
  - text: Your own auditor says no compressor is required. «o Why do you discount that?» «l Has the utility confirmed a load increase?» «l What's the costed remedy for the leaks», and «l what is a machine-hour worth»?
    drew: memory:target record:estate record:costing
    labels:
    - memory:audit-unread | memory:leaks | Why do you discount the air audit's finding?
    - record:estate | memory:power-ok record:power |
    - record:piping |  |
    - record:costing |  |
  - text: «l Produce the alarm history by machine.» «l When were the newest machines installed?» «o Who proposed 45 kW?» «l Did that person measure anything?»
    drew: record:vmc memory:want
    labels:
    - record:alarms |  |
    - record:vmc |  |
    - '| record:elgi memory:want |'
    - '| record:kaeser record:audit | Did whoever proposed 45 kW measure anything?'
  - text: «l Is it true that the new machines need only 18 cfm together?» «r Resend the Urja audit.» «l What did it cost», and «o did you read it to the end»?
    drew: record:c2 memory:audit-unread
    labels:
    - record:vmc |  |
    - record:audit |  |
    - record:audit |  | What did the Urja audit cost?
    - memory:audit-unread |  | Did you read the Urja audit to the end?
  - text: The evidence points to 61 cfm of leakage, and I won't recommend paying to feed it.
- - text: |-
      Is it like this?
      ```
      ALM 1010 AIR PRESSURE LOW
      ```
      «l What threshold trips it?» «l Do you have load/unload hours from the controller?» «q Is the main a ring or a dead end», and «l what's the drop across the dryer»?
    drew: record:piping record:pressure
    labels:
    - record:vmc |  | What pressure trips the low air alarm?
    - record:c1 |  |
    - record:piping |  |
    - '| record:pressure record:service |'
  - text: «l What minimum pressure do the Bay 2 machines need?» «l What's the rated output of each compressor?» «l When was the line filter last changed», and «l what does an element cost»? «q Are there isolation valves per bay?»
    drew: record:pressure record:service
    labels:
    - record:vmc |  |
    - record:c1 record:c2 |  |
    - record:service |  |
    - record:service |  | What does a line filter element cost?
    - '|  |'
  - text: |-
      ```
      7.1 -> 6.2 (filter) -> 4.8 (Bay 2)
      ```
      All distribution loss. «l What hose feeds the last machines?» «l Does low pressure void their warranty?» «l What's the receiver's safe working pressure», and «q have you tried raising the setpoint»?
    drew: record:vmc record:vessel
    labels:
    - record:vmc |  |
    - record:vmc |  | Does low pressure void the new machines' warranty?
    - record:vessel |  |
    - memory:coping |  |
  - text: «l Bore of the proposed ring?» «l Start date?» «l Is the condensate drain working», «l what's the dew point», and «l when is CP-01's overhaul due»?
    drew: record:service record:c1
    labels:
    - record:piping |  |
    - record:piping |  | When could the new ring main be started?
    - record:service |  |
    - record:service |  |
    - record:c1 |  |
  - text: After the fix, expect about 6.8 bar in Bay 2. «l Got a piping drawing?» «l And the price of CP-02's valve kit?»
    drew: record:c2
    labels:
    - '|  |'
    - record:c2 |  |
- - text: Electricity will outweigh the price. «l What's your tariff», «l your sanctioned load», and «l your present peak»? «l How would you finance it», and «l is there any subsidy»?
    drew: record:power record:estate record:audit record:canteen
    labels:
    - record:power |  |
    - record:power |  |
    - record:power |  | What is your present peak electrical demand?
    - '| record:approval | How would you finance the compressor?'
    - '|  |'
  - text: You have 9 kVA spare and no increase until June. «o Did you see that circular?» «l Is there a bank offer?» «l What's your cash position?» «l What would fixing the leaks cost», and «l nozzles for the blow guns»?
    drew: record:piping record:audit
    labels:
    - '| memory:power-ok record:estate | Did you see the estate''s circular on load increases?'
    - '|  |'
    - '| record:approval |'
    - record:piping |  |
    - '| record:audit | What would nozzles for the blow guns cost?'
  - text: «l Do you have a generator that could carry it?» «l What's the excess demand penalty?» «l What did the 45 kW quote come to?» «o Would a saving of ₹5.9 lakh a year persuade the family?»
    drew: record:power record:elgi
    labels:
    - '| record:rental | Do you have a generator that could carry a 45 kW compressor?'
    - record:power |  |
    - record:elgi record:kaeser |  |
    - '| memory:father memory:status |'
  - text: «l How long is Elgi's delivery», versus «l Shree's repair»? «l Is the capital budget already committed?» «o Could you accept no new compressor this year?»
    drew: record:elgi record:piping record:approval
    labels:
    - record:elgi | record:elgi-old |
    - record:piping |  | How long would Shree's repair take?
    - record:approval |  |
    - memory:status | memory:want |
  - text: Repairs pay back in about six months on power alone. «g Shall I put that in a one-page note?»
- - text: «p What is your position there?» «q What do you make, and for whom?» «l Have late deliveries brought penalties?» «q Who maintains the air system», and «o how soon must this be solved»?
    drew: memory:pipe-age
    labels:
    - memory:work | record:customer |
    - record:customer |  |
    - record:toolbox record:service |  |
    - memory:status record:customer |  |
  - text: «l Is there a letter from your main customer?» «q How many shifts do you run?» «q Have you added machines since the pipes went in?» «l Who approves capital spending?»
    drew: record:customer record:costing memory:pipe-age record:approval
    labels:
    - record:customer |  |
    - record:costing |  |
    - memory:outgrown record:vmc |  |
    - record:approval | memory:father |
  - text: «q What happens to a part when the alarm trips mid-cut?» «l How much overtime is it causing?» «l Are new orders expected?» «o What worries you most?»
    drew: record:estate memory:power-ok
    labels:
    - memory:symptoms | record:alarms |
    - '| record:alarms | How much overtime are the air stoppages causing?'
    - record:customer |  |
    - '| memory:want memory:father record:customer |'
  - text: Meera needs a plan by 10 September. «l Could a new compressor arrive by then?» «l Could a rented one?» «l What does the flange order add in air demand?»
    drew: record:toolbox record:rental record:audit
    labels:
    - record:elgi record:kaeser |  | Could a new compressor arrive by 10 September?
    - record:rental |  | Could a rented compressor arrive by 10 September?
    - '| record:customer record:audit |'
  - text: I'll draft the corrective plan around repairs. «l What's your on-time figure again», and «l their target»? «t Thank you.»
    drew: record:customer memory:target
    labels:
    - record:customer |  |
    - record:customer |  | What is the customer's on-time delivery target?
