- - text: «h Hello Stavros.» «l What's the Dutch one priced at», and «l the British»? «l How long does your range take to recover», and «l what should it take»? «l What did the last gas engineer find?»
    drew: record:dutch-old record:british record:recovery record:gas-cert
    labels:
    - record:dutch | record:dutch-old | What is the Dutch range priced at?
    - record:british |  | What is the British range priced at?
    - record:recovery |  |
    - '| record:recovery | How long should the range take to recover?'
    - record:gas-cert | memory:cert record:refurb |
  - text: 'Three minutes with the grills off and nine with them on: it''s starved of gas. «l When were the grills put in?» «l Has Alec priced a bigger pipe?» «l Is the Kiremko show price still open?» «l What pressure would a new range need?»'
    drew: record:grill record:refurb record:dutch-old record:dutch
    labels:
    - record:grill |  |
    - record:refurb |  |
    - record:dutch-old record:dutch |  |
    - record:dutch |  |
  - text: «l How long would the pipe job close you?» «l Are the old pans sound?» «l Could the grills be swapped for electric», and «l would your wiring take that»?
    drew: record:gas-cert record:grill
    labels:
    - record:refurb |  |
    - record:gas-cert record:p1 record:p2 |  |
    - record:grill |  |
    - '|  | Would your wiring take electric grills?'
  - text: A new range would be starved just the same. «q Have you paid either firm a deposit?» «o Would you try the £740 pipe first?» «l Can you pay that from cash?»
    drew: memory:open record:agent
    labels:
    - memory:open |  |
    - memory:open |  |
    - record:accounts |  | Can you pay for the new pipe from cash?
  - text: «l When could Alec do it?» «q When does the summer trade start?»
    drew: record:refurb memory:want
    labels:
    - record:refurb |  | When could Alec fit the new pipe?
    - memory:hours | memory:want |
  - text: Neither range. Have the 28 mm line run and time it again. «g Shall I draft a note to Alec?»
- - text: Nothing worse than watching a queue leave! «q Has it been slow for years or is it new?» «q Is it all the pans?» «q Is it only Fridays?» «o What do you think's wrong with it?»
    drew: memory:since record:gas-cert memory:lunch memory:symptoms
    labels:
    - memory:since record:takings |  | Has the range been slow for years or is it new?
    - '| record:p1 record:p2 | Are all the pans slow?'
    - record:recovery | memory:lunch | Is the range slow only on Fridays?
    - memory:tired |  |
  - text: Small lazy flames, and only at teatime! «q What gets switched on in the afternoon?» «q Did you start kebabs around New Year?» «o Did Alec explain that report to you?»
    drew: memory:since memory:cert
    labels:
    - record:method | record:recovery record:gas-cert |
    - record:grill | record:accounts |
    - memory:cert |  |
  - text: «o Would you give up the kebabs?» «l What do they bring in?» «o What's got you so keen on a new one?» «q Has Marino's got one?»
    drew: record:accounts memory:since
    labels:
    - '| memory:grills record:accounts |'
    - record:accounts |  | What do the kebabs bring in?
    - memory:dutch-pref memory:want | memory:tired |
    - '| record:reviews | Has Marino''s got a new range?'
  - text: He didn't quite pass it, I'm afraid. «q Do you ever turn the grills off to see?» «q What do you do now when it's heaving?» «o Do you trust Alec?»
    drew: memory:open
    labels:
    - record:recovery | memory:grills |
    - memory:coping |  |
    - memory:open | memory:cert |
  - text: «l Are the chips suffering, going by reviews?» «c Anything else nagging you?»
    drew: record:reviews
    labels:
    - record:reviews |  |
  - text: Your old range is just hungry for gas. «t Good luck on Friday!»
- - text: |-
      Comparison table needs:
      1. «l Output of each model»
      2. «l Installation time»
      3. «l Warranty»
      4. «l Gas supply required»
      5. «l Finance terms»
      6. «l Your present gas bills»
    drew: record:grill record:dutch-old record:finance record:bills
    labels:
    - '| record:dutch record:british |'
    - record:dutch record:british |  | How long does each new range take to install?
    - record:dutch record:british | record:dutch-old | What warranty does each new range have?
    - record:dutch |  |
    - record:finance |  |
    - record:bills memory:gas |  |
  - text: |-
      The show offer has expired.
      1. «l Kiremko's current quotation»
      2. «l The British maker's quotation»
      3. «l Efficiency of each»
      4. «l Days closed for each»
    drew: record:dutch record:method record:refurb
    labels:
    - record:dutch |  |
    - record:british |  |
    - record:dutch record:british |  | How efficient is each new range?
    - record:dutch record:british |  | How many days would each new range close the shop?
  - text: |-
      1. «l Inlet pressure you actually have»
      2. «l Cost of correcting the pipework»
      3. «l Landlord's consent for ducting»
      4. «l Will it fit through the door?»
    drew: record:dutch record:lease
    labels:
    - record:gas-cert |  |
    - record:refurb |  |
    - record:lease |  |
    - record:lease |  | Will a new range fit through the door?
  - text: |-
      1. «l Is there an offer from a Yorkshire or other UK builder?»
      2. «l Nearest service engineer for each»
      3. «l Trade-in allowance»
    drew: record:british
    labels:
    - record:british |  |
    - record:british |  | Where is each range maker's nearest service engineer?
    - record:british |  |
  - text: «l Is filtration included in the Hewitt price?» «l Total payable under hire purchase?»
    drew: record:british record:finance
    labels:
    - record:british |  |
    - record:finance |  |
  - text: Hewitt wins on price and lead time, but neither works on the present pipe. Fix that first.
- - text: «h Good day, Mr Michaelides.» Before comparing, might I ask «l whether a repair has been quoted», and «l whether parts are still made»? I should also like to know «o which of the two you favour», and «q how you would manage while the shop was shut».
    labels:
    - record:refurb |  |
    - record:refurb |  |
    - memory:dutch-pref |  | Which of the two ranges do you favour?
    - memory:hours |  |
  - text: Let me try again, with apologies. «l Is there an estimate from a range servicing firm?» Could I also see «l your gas safety certificate», and learn «o what first put a new range in your mind»?
    drew: record:refurb record:gas-cert memory:open
    labels:
    - record:refurb |  |
    - record:gas-cert | memory:cert |
    - memory:dutch-pref memory:tired | memory:want |
  - text: Might I ask «l whether your insurer has said anything about the gas installation», and «l which days you are closed»? And, delicately, «o how many more years you mean to trade»?
    drew: record:refurb
    labels:
    - '| record:duct record:gas-cert |'
    - memory:hours |  |
    - memory:retire | record:agent record:lease |
  - text: How sensible. «l Would you confirm when the kebab grills were fitted», and «l by whom»? «l And has the slowness been timed with them off?»
    labels:
    - record:grill |  |
    - record:grill |  | Who fitted the kebab grills?
    - record:recovery |  | Has recovery been timed with the grills off?
  - text: «r Would you read me Mr Baird's estimate again?» «l Is VAT additional?»
    labels:
    - record:refurb |  |
    - record:refurb |  | Is VAT additional on Baird's estimate?
  - text: I would suggest the new gas line before all else. «t Thank you, and good frying.»
- - text: «l range make?» «l last service?» «l gas pressure?» «l friday takings?» «l cash in bank?»
    drew: record:gas-cert record:refurb record:takings record:accounts
    labels:
    - record:gas-cert |  |
    - record:gas-cert | memory:cert |
    - record:gas-cert |  |
    - record:takings |  |
    - record:accounts |  |
  - text: «l what went in between nov and feb?» «l grill kW?» «l kebab margin?» «q why not done the £740 pipe?» «l new range quotes?»
    drew: record:grill record:refurb
    labels:
    - record:grill |  |
    - record:grill |  |
    - '| record:accounts |'
    - '| memory:cert memory:grills memory:open |'
    - record:dutch record:british | record:dutch-old |
  - text: «l hewitt lead time?» «l kiremko deposit?» «l HP monthly?» «q signed anything?»
    drew: record:british record:dutch
    labels:
    - record:british |  |
    - record:dutch | record:dutch-old |
    - record:finance |  |
    - memory:open |  |
  - text: «l finance illustration?» «l accountant's ceiling?» «l used range?» «l recovery timings?»
    drew: record:finance record:accounts memory:want record:recovery
    labels:
    - record:finance |  |
    - record:accounts |  |
    - '| record:refurb |'
    - record:recovery |  |
  - text: «l lease end?» «l door width?»
    drew: record:lease
    labels:
    - record:lease |  |
    - record:lease |  |
  - text: «i book the pipe job.»
- - text: «q What happens when you drop a basket in?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | record:recovery |
  - text: «q Are the flames ever big?»
    drew: memory:symptoms
    labels:
    - memory:lunch | memory:symptoms |
  - text: «q What else is running in the evening?»
    labels:
    - record:method record:gas-cert record:recovery |  |
  - text: «q Is it any better at lunch?»
    drew: memory:lunch
    labels:
    - memory:lunch record:recovery | record:reviews | Is the range any better at lunch?
  - text: «q What's different about teatime?»
    labels:
    - record:method record:recovery | memory:lunch record:gas-cert |
  - text: «l Has anyone put a price on sorting it?»
    labels:
    - record:refurb |  | Has anyone priced fixing the slow range?
- - text: «o How many customers do you reckon walk off?» «l Do till figures show it?» «o What do you think a new range saves in gas?» «l What does the maker claim in writing?» «l Has anybody timed the recovery?»
    drew: memory:gas record:till memory:grills record:recovery
    labels:
    - memory:lost record:takings |  |
    - record:takings |  | Do the figures show customers walking off?
    - memory:dutch-pref | record:dutch memory:gas |
    - record:dutch record:british |  | What gas saving does the maker claim in writing?
    - record:recovery |  |
  - text: Not the till contract. «l Is there a count of Friday walk-outs?» «l What's the real annual gas bill?» «q Do the grills and range share a pipe?» «o Why dismiss Eleni's timings?»
    drew: record:takings record:bills record:gas-cert
    labels:
    - record:takings |  |
    - record:bills | memory:gas |
    - record:gas-cert record:grill | memory:grills |
    - memory:grills memory:lunch |  |
  - text: «l What percentage saving does Kiremko quote?» «o Off the cuff, what's the Dutch range all in?» «l Check that against the paper.» «l What did the gas engineer measure?»
    drew: record:dutch record:gas-cert
    labels:
    - record:dutch |  |
    - record:dutch |  |
    - record:dutch | record:dutch-old | What is the Dutch range's all-in price on paper?
    - record:gas-cert |  |
  - text: Thirty per cent of £7,104 is £2,100 a year. «o Did the salesman promise more?» «l How much have Friday takings dropped?» «l Has potato quality changed?»
    drew: record:takings record:spuds
    labels:
    - '| memory:dutch-pref record:dutch |'
    - record:takings | memory:lost |
    - record:spuds |  |
  - text: «o Do you still say age is the cause?» «l Is there any paper saying the range is worn out?»
    drew: memory:tired
    labels:
    - memory:tired |  |
    - record:gas-cert | record:p1 record:p2 record:refurb |
  - text: Payback exceeds twenty-five years. I advise against buying. «g Understood?»
- - text: |-
      A typical engineer's line:
      ```
      standing 21 mbar / working 20 mbar / meter U16
      ```
      «l What are your readings?» «l What size is the meter?» «l Total connected load in kW?» «q Any appliance added recently?» «l Thermostats calibrated?»
    drew: record:refurb record:grill
    labels:
    - record:gas-cert |  | What are your gas pressure readings?
    - record:gas-cert |  |
    - record:gas-cert record:grill |  |
    - record:grill |  |
    - record:p1 record:p2 | record:refurb |
  - text: 26 kW teed in with no sizing. «l What's on the CP42 gas safety record?» «l Existing pipe diameter?» «l Range input rating?» «l Is there a water heater on the same run?»
    drew: record:gas-cert record:grill
    labels:
    - record:gas-cert |  |
    - record:gas-cert |  |
    - record:gas-cert | record:p1 record:p2 |
    - record:gas-cert |  |
  - text: «l Any CO or flue gas analysis?» «l Extract fan rating?» «l Last duct clean?» «l Do pans 1 and 3 differ in recovery?»
    drew: record:duct record:recovery
    labels:
    - '| record:gas-cert |'
    - '| record:duct |'
    - record:duct |  |
    - '| record:p1 record:p2 record:recovery |'
  - text: «l Is the U16 big enough?» «l Proposed pipe size?» «l Gas interlock OK?» «q Is the oil filtered daily?»
    drew: record:gas-cert record:refurb
    labels:
    - record:gas-cert |  |
    - record:refurb |  |
    - record:gas-cert |  |
    - record:method | record:p1 record:p2 |
  - text: «l Max basket load per drop?» «l Fry temperature set point?»
    labels:
    - record:method |  |
    - record:recovery |  |
  - text: Dedicated 28 mm run, then confirm 20 mbar with everything firing. «g OK to proceed?»
- - text: That's a long commitment. «l How long is left on the shop lease?» «o When do you plan to retire?» «l Would the extraction need changing?» «l Any second-hand ranges on offer», or «l energy grants»?
    drew: record:lease memory:retire record:dutch record:british record:bills
    labels:
    - record:lease |  |
    - memory:retire record:agent |  |
    - record:dutch record:british | record:lease record:duct |
    - '| record:refurb |'
    - '|  | Are there energy grants?'
  - text: The lease ends in 2030. «l How long would the finance run?» «l What does your accountant say you can afford?» «l Has the business been valued», and «o do you think a new range would raise the sale price»?
    drew: record:finance record:accounts
    labels:
    - record:finance |  |
    - record:accounts |  |
    - record:agent |  |
    - record:agent |  |
  - text: «l What would an overhaul of the old one cost?» «l How long is it guaranteed?» «o Would you put your house up for the finance?»
    drew: record:finance
    labels:
    - record:refurb |  |
    - record:refurb |  | How long is the overhaul guaranteed?
    - '| record:finance |'
  - text: «l What's in Clyde Range Services' estimate, if you have one?» «l What does the engineer say causes the slowness?» «l Can the lease be passed to a buyer?»
    drew: record:refurb record:lease
    labels:
    - record:refurb |  |
    - record:gas-cert |  |
    - record:lease |  |
  - text: «l What's the yearly profit?» «l Any other loans?»
    labels:
    - record:accounts |  |
    - record:accounts |  |
  - text: Seven years of finance on a lease ending in 2030 is too much. Repair instead.
- - text: «h Hi!» «q Take me through a Friday teatime.» «q Who does the frying?» «q Have you changed potatoes», or «q oil»? «l What are the reviews saying?»
    drew: record:method record:spuds record:oil-collect record:reviews
    labels:
    - record:method memory:coping memory:symptoms | record:takings |
    - '| record:method memory:symptoms |'
    - record:spuds |  |
    - record:p1 record:p2 |  | Have you changed oil?
    - record:reviews |  |
  - text: Grills on at four, soggy chips in the evening. «o Do you see a link?» «q How do you cope with the queue?» «l How long do people wait?» «q Do you take phone orders?»
    drew: memory:want record:takings
    labels:
    - memory:grills |  | Do you see a link between the grills and the slow range?
    - memory:coping |  |
    - record:takings |  |
    - '| record:till record:reviews |'
  - text: «l What would click and collect cost?» «q Does Eleni work with you?» «o What does she think is wrong?» «l What's your hygiene rating?»
    drew: record:till memory:retire
    labels:
    - record:till |  |
    - '| record:recovery memory:retire |'
    - '| record:recovery | What does Eleni think is wrong with the range?'
    - '|  |'
  - text: «l Has a gas engineer been in this year?» «q Do you pre-cook chips?» «l How many staff on a Friday?»
    drew: record:gas-cert record:method
    labels:
    - record:gas-cert memory:cert |  |
    - record:method |  |
    - record:method |  |
  - text: «o Would you leave the grills off one Friday as a test?» «q Who's your main competitor?»
    labels:
    - '| memory:grills record:recovery |'
    - record:reviews |  |
  - text: Try that test and tell me the times. «t Cheers, Stavros.»
