- - text: «h Hi Ingrid». For the application I need «l the number of cars», «l what chargers you have now», «l the garage's grid connection» and «l a rapid charger quote». «l How full are the cars in the morning», «q how long are they parked overnight», and «q has it always been like this»?
    drew: record:airport record:boxes record:grid record:reset record:morning record:shifts memory:oslo
    labels:
    - record:shifts | record:meters record:audit |
    - record:boxes | record:audit |
    - record:grid record:audit |  |
    - record:rapid-new | record:rapid-old memory:price |
    - record:morning memory:symptoms |  |
    - memory:routine record:shifts |  |
    - record:morning memory:since |  | Have the cars always been undercharged in the morning?
  - text: 'Full last January at minus 7, but 68% in a mild September. So it isn''t the cold. «q What happened in August?» Nordlys wants to reconfigure the balancer: «l what is it set to now», «l who changed it», and «l has the landlord consented»? I''m also still missing «l the price of two rapids».'
    drew: memory:nochange record:audit record:reset record:rapid-old
    labels:
    - record:audit | record:landlord memory:nochange |
    - record:audit | record:reset | What is the load balancer set to now?
    - '| record:audit memory:nochange | Who changed the load balancer''s limit?'
    - record:landlord | record:reset | Has the landlord consented to restoring the charging limit?
    - record:rapid-new memory:price | record:rapid-old |
  - text: 'Somebody did touch it: a temporary 63 amp limit was left on. Kempower''s figure was by phone, so «l have they surveyed since?» «l Has the landlord lifted the restriction in writing?» «l What''s your own spending limit», «l is there money left in the budget», and «o would you try the NOK 6,800 fix first»?'
    drew: record:rapid-new record:landlord record:drivers
    labels:
    - record:rapid-new |  | Has Kempower surveyed the site since its phone estimate?
    - record:landlord |  |
    - record:rules |  |
    - record:drivers |  |
    - '| record:reset memory:want |'
  - text: NOK 85,000 covers the fix four times over. «l Does an order of 21,300 need Oslo's signature?» To show what it saves, «l send the public charging bills» and «l the garage price per kWh». «q Are the drivers paid while they queue?» «o When did you expect the rapids to be running?»
    drew: record:public
    labels:
    - record:rules |  |
    - record:public |  |
    - record:public |  |
    - '| record:drivers |'
    - '| record:rapid-old memory:season record:rapid-new |'
  - text: 'Let me put it differently: «l what may a branch manager order alone?» «l Who is the fleet director?» «l Does your lease permit 150 kW units», and «l when does it end»? I''d like those in the note explaining why we''re not applying.'
    drew: record:rules record:airport
    labels:
    - record:rules |  |
    - record:rules |  |
    - record:lease |  |
    - record:lease |  | When does the garage lease end?
  - text: You can order up to NOK 50,000 yourself, so no application is needed. Have Nordlys restore 200 amps and attach Lars's mail as consent. «g Shall I draft the order?»
- - text: «h Hei Ingrid!» Missing the airport rush must sting. «q What do the drivers find when they come in?» «q Is it every car?» «o What do you think is going on», and «q how are you getting by for now»?
    drew: memory:symptoms record:drivers memory:batteries
    labels:
    - memory:symptoms | record:morning |
    - record:morning | record:audit | Is every car undercharged in the morning?
    - memory:cold memory:batteries |  | Why do you think the cars aren't full in the morning?
    - memory:cope |  |
  - text: 'Amir''s observation is a great clue: one car fills, twelve don''t. «q Do the boxes share a power limit?» «l Has an electrician had a look?» On the batteries, «l have you got health readings», and «o how old would you say the cars are»?'
    drew: record:boxes record:audit memory:batteries
    labels:
    - record:audit record:boxes |  |
    - record:audit |  |
    - record:car14 record:car41 | memory:batteries | Have you got battery health readings?
    - record:car14 record:car41 |  |
  - text: There we go, they're on a third of the power they were commissioned for! «l Did Eirik give you a price?» «o Did his note make sense to you?» «q Who was doing the building work», and «q is it over»? Also «o do you think the two drivers would stay if mornings got better»?
    drew: record:reset record:audit
    labels:
    - record:reset |  |
    - '| record:audit memory:nochange | Did the electrician''s note make sense to you?'
    - record:landlord | record:audit |
    - record:landlord |  | Is the building work over?
    - '| record:drivers |'
  - text: NOK 6,800 and four hours, I love it. «l Has the landlord sent anything since the summer?» «o Do you get on with them?» «q Can the cars be out of the way in the daytime?» And «o honestly, would you still want rapids if every car was full at five»?
    drew: memory:routine memory:batteries
    labels:
    - record:landlord |  |
    - '|  | Do you get on with the landlord?'
    - record:shifts | memory:routine |
    - '| memory:want |'
  - text: Half ten to five is plenty at full power. «l Is there a mail from the building's owner about the works finishing?» «l What's the airport threatening, if anything?» «o And roughly what did you think the rapids would cost?»
    drew: record:landlord memory:price
    labels:
    - record:landlord |  |
    - record:airport |  |
    - memory:price | record:rapid-new |
  - text: Lars says you can restore your settings without asking, so that's a million you needn't spend. «i Go and ring Eirik!» «t Takk, Ingrid.»
- - text: |-
      Oslo will expect:
      1. **Cost of the problem**: «l public charging spend», «l lost fares»
      2. **Cost of the cure**: «l hardware», «l installation», «l grid upgrade»
      3. **Process**: «l approval limits», «l next deadline»
    drew: record:public record:lost record:boxes record:grid record:rules record:grant
    labels:
    - record:public memory:spend |  |
    - record:drivers |  |
    - record:rapid-new | record:rapid-old memory:price | What does the rapid charger hardware cost?
    - record:rapid-new | record:rapid-old | What does installing the rapid chargers cost?
    - record:grid |  | What does a grid upgrade cost?
    - record:rules |  |
    - record:rules | record:grant | When is the next deadline for approval in Oslo?
  - text: |-
      Lost property wasn't needed. Still open:
      1. «l Supplier's offer for the rapid chargers», with «l delivery time»
      2. «l A second offer»
      3. «l Lease end date»
      4. «l The fault investigation the matrix requires»
      5. «l Penalties paid to the airport»
    drew: record:rapid-new record:lease record:rules record:airport
    labels:
    - record:rapid-new | record:rapid-old |
    - record:rapid-new | record:rapid-old | What is the delivery time for the rapid chargers?
    - '| record:rapid-old record:deal record:reset | Is there a second supplier''s offer for rapid chargers?'
    - record:lease |  |
    - record:audit |  |
    - record:airport |  |
  - text: |-
      Rapids total NOK 2.12 million with the substation, and the lease forbids them.
      - **Diagnosis**: «l any electrician's report on the wall boxes»
      - **Alternatives**: «l repair offer», «l discounted public charging», «l battery storage»
      - **Data**: «l state of charge by month»
    drew: record:audit record:deal record:car14 record:morning
    labels:
    - record:audit |  |
    - record:reset |  |
    - record:deal |  |
    - '|  | Is there an offer for battery storage?'
    - record:morning |  |
  - text: |-
      Cause established. To close:
      1. «l Nordlys's price for restoring the limit»
      2. «l Their lead time»
      3. «l Their guarantee»
      4. «l Landlord's notice that works have ended»
      5. «o Your preferred option»
    drew: record:reset record:landlord memory:diesel
    labels:
    - record:reset |  |
    - record:reset |  | What is Nordlys's lead time?
    - record:reset |  | What guarantee does Nordlys give?
    - record:landlord |  |
    - memory:want |  |
  - text: |-
      All conditions are met.
      - «r Resend Nordlys offer 332 in full»
      - «l Remaining equipment budget»
      - «l Whether the current sensor is optional»
      - «c Anything else Oslo should hear?»
    drew: record:drivers
    labels:
    - record:reset |  |
    - record:drivers |  |
    - '| record:reset |'
  - text: '**Recommendation**: accept offer 332 and withdraw the rapid charger request. For the follow-up, «l what is the night demand charge», and «l when does Kempower''s offer lapse»?'
    drew: record:grid record:rapid-new
    labels:
    - record:grid |  |
    - record:rapid-new |  |
- - text: «h Dear Ms Solheim», I should be pleased to prepare it. May I first ask «l whether an electrician has examined the existing chargers», «q whether you own the garage», and «o why you consider rapid charging the answer»? I would also welcome «l any contract you hold with the airport».
    drew: memory:diesel
    labels:
    - record:audit |  |
    - record:lease |  |
    - memory:want memory:cold |  |
    - record:airport |  |
  - text: Nobody would suggest diesel, I assure you. Perhaps you could look for «l the garage lease», «l a report from an electrical firm», and «l an agreement with Avinor»? If it is convenient, I should also like «l the morning battery figures» and «l what you have spent at public chargers».
    drew: record:lease record:airport record:public
    labels:
    - record:lease |  |
    - record:audit | record:reset |
    - record:airport |  |
    - record:morning |  |
    - record:public memory:spend |  |
  - text: I fear the lease prohibits anything above 22 kW indoors. «o Were you aware of that clause?» «q Might the landlord make an exception?» As spending leapt in September, I wonder «l whether Nordlys or the original installer has visited», and «l whether the landlord announced any works over the summer».
    labels:
    - '| record:lease | Were you aware that the lease bans charging above 22 kW indoors?'
    - '| record:lease |'
    - record:audit | record:reset |
    - record:landlord | record:audit |
  - text: Please don't trouble about those. Might I instead ask «l for the installation certificate of the wall boxes», «l for any message from the property company», and «q whether anyone has adjusted the charging system lately»? I should be interested, too, in «o what you yourself believe the cause to be».
    drew: record:boxes memory:nochange
    labels:
    - record:boxes |  |
    - record:landlord |  |
    - record:audit memory:nochange |  |
    - memory:cold memory:batteries |  |
  - text: The certificate says 200 amps. Would you be so kind as to check «l what the load balancer's limit is today», and «l whether you hold any price for altering it»? If it has been lowered, «o would you be content to have it restored instead of applying»?
    drew: record:audit
    labels:
    - record:audit |  |
    - record:reset |  | Do you hold a price for altering the load balancer's limit?
    - '| memory:want | Would you be content to have the limit restored instead of applying for rapids?'
  - text: It is indeed throttled to 63 amps. «l Could you tell me how to reach Mr Moen?» I would advise asking him to restore it before 15 December. «t Thank you for your patience with me.»
    labels:
    - '| record:audit |'
- - text: «l car models?» «l battery kWh?» «l km per day?» «l wallbox kW?» «l main fuse?» «q garage heated?»
    drew: record:car14 record:lease
    labels:
    - record:car14 record:car41 |  |
    - record:car14 record:car41 |  |
    - record:shifts |  |
    - record:boxes record:audit |  |
    - record:audit record:grid |  |
    - record:lease |  |
  - text: lease bans >22 kW indoors. «q outdoor space?» «l other vehicle sheets?» «l shift km?» «l existing charger cert?» «l electrician report?» «l rapid quote?»
    drew: record:car14 record:shifts record:reset
    labels:
    - '| record:lease |'
    - record:car41 | record:car14 |
    - record:shifts |  |
    - record:boxes |  |
    - record:audit |  |
    - record:rapid-new | record:rapid-old |
  - text: offer 332 implies balancer is throttled. «l current amp limit?» «l night building load?» «q cables ok for 200A?» «l landlord consent?» «l kempower price?» «q hybrids usable at airport?»
    drew: record:reset record:audit record:rapid-old record:airport
    labels:
    - record:audit |  |
    - record:audit |  |
    - record:audit | record:boxes |
    - record:landlord | record:reset |
    - record:rapid-new | record:rapid-old memory:price |
    - record:airport |  |
  - text: 63A vs 250A supply. that kempower one expired. «l newer version?» «l substation cost?» «l queue time?» «l who signs under 50k?» «l budget left?» «l grant eligible?»
    drew: record:grid record:drivers record:grant
    labels:
    - record:rapid-new |  | Is there a newer version of Kempower's quote?
    - record:grid |  |
    - record:grid |  | How long is the queue for a new substation?
    - record:rules |  |
    - record:drivers |  |
    - record:grant memory:grantok |  |
  - text: «l kempower november offer?» «l authority matrix?» «l polar eiendom mail?» «l public charging oct?» «o ok to drop the application?»
    drew: record:rapid-new record:rules record:landlord record:public
    labels:
    - record:rapid-new |  |
    - record:rules |  |
    - record:landlord |  |
    - record:public |  |
    - '| memory:want |'
  - text: under your 50k limit, landlord fine. book nordlys. «g agreed?»
- - text: «q Are they all plugged in at night?»
    drew: memory:routine
    labels:
    - record:drivers memory:routine |  | Are all the taxis plugged in at night?
  - text: «q Did that use to be long enough?»
    labels:
    - record:morning | memory:since | Was overnight charging long enough before?
  - text: «l How full were they last winter?»
    drew: record:morning
    labels:
    - record:morning |  | How full were the cars last winter?
  - text: «q So what's different now?»
    labels:
    - record:audit memory:nochange | memory:cold | What has changed about charging since last winter?
  - text: «l Has anyone been in to check the wiring?»
    labels:
    - record:audit |  |
  - text: «q Is something holding the power back?»
    labels:
    - record:audit |  |
- - text: I need to test the claim. «o Roughly how many trips do you lose?» «l What does dispatch data show?» «l Were the cars full last winter?» «o Are you sure the present chargers are too slow», and «l has anybody measured their output»?
    drew: record:morning memory:cold
    labels:
    - '| record:drivers record:public |'
    - '| record:public record:drivers | What does dispatch data show about lost trips?'
    - record:morning |  |
    - memory:cold | record:audit |
    - record:audit |  | Has anybody measured the present chargers' output?
  - text: Your table shows 97% at minus 7 and 68% at plus 5. «o How do you square that with the cold?» «l Was any electrical work done between July and September?» «l Has daily mileage risen?» «l Have cars been added?» «l And what is the measured battery degradation?»
    drew: memory:cold record:airport memory:batteries
    labels:
    - memory:cold | memory:batteries | How do you square full cars last January with blaming the cold?
    - record:audit memory:nochange | record:landlord |
    - '| record:shifts memory:season |'
    - '| record:shifts |'
    - record:car14 record:car41 | memory:batteries |
  - text: A suspicion isn't a measurement. «l Send the vehicle sheet for any one taxi», and «l for a second to compare». «l Is there a written finding by an electrician?» «l What was the system commissioned at?» «o From memory, what do you spend on public charging a month?»
    drew: record:car41 record:audit memory:nochange memory:spend
    labels:
    - record:car14 record:car41 |  |
    - record:car41 record:car14 |  | Send a second taxi's vehicle sheet to compare.
    - record:audit |  |
    - record:boxes |  |
    - memory:spend | record:public |
  - text: 91% health is fine, and Eirik contradicts "nobody has touched it". «l Check the twenty thousand against invoices.» «l What about TX-14's battery?» «l Is the 250 amp supply confirmed by the grid company?» «l Has Avinor actually penalised you?» «o Do you accept the electrician's explanation?»
    drew: record:car14 record:grid record:airport
    labels:
    - record:public |  | Do the invoices show twenty thousand a month for public charging?
    - record:car14 |  |
    - record:grid | record:audit |
    - record:airport |  |
    - memory:nochange memory:cold |  |
  - text: «l Show me the public charging table.» «l What share of charging is now rapid?» The battery warranty caps it at a third. «l What is the firm price for the two rapids», and «l what payback rule applies to rented premises»?
    drew: record:public record:boxes record:rapid-old record:rules
    labels:
    - record:public |  |
    - '| record:public record:car14 |'
    - record:rapid-new | record:rapid-old |
    - record:rules |  |
  - text: October was 55,400, nearly three times your guess. That Kempower figure was by telephone; «l is there one made after a survey?» Either way the fault must be corrected before capacity is added.
    drew: record:rapid-new
    labels:
    - record:rapid-new |  | Is there a Kempower offer made after a survey?
- - text: |-
      Look for lines like:
      ```
      SetChargingProfile limit=6A
      StatusNotification SuspendedEVSE
      ```
      «l Can you export a night's charging log?» «l What limit is the load balancer set to?» «l Which firmware is it on», and «l was there a recent update»? «q Does anything else draw power overnight?»
    drew: record:audit record:reset
    labels:
    - '| record:morning record:audit |'
    - record:audit |  |
    - record:reset |  | Which firmware is the load balancer on?
    - '| record:reset memory:nochange | Was the charger firmware updated recently?'
    - record:audit |  |
  - text: |-
      ```
      43 kW * 6.5 h / 12 = 23 kWh per car
      ```
      That's the bug. «l How many kWh does a car need per day?» «q Who holds the installer account?» «q Why was the limit never restored?» «l Is the building work finished», and «l are the boxes still under warranty»?
    drew: memory:diesel record:landlord record:boxes
    labels:
    - '| record:shifts record:car14 |'
    - '| record:audit record:reset |'
    - '| record:audit record:landlord memory:nochange |'
    - record:landlord |  |
    - record:boxes |  |
  - text: Lars's mail reads like the consent Nordlys needs. «l What's the onboard charger limit on the cars?» «l Daily km per shift?» «l Would 200 A stay inside your grid subscription», and «l what would it do to demand charges»? «q Do the boxes show any error light?»
    drew: record:car14 record:shifts record:grid memory:symptoms
    labels:
    - record:car14 record:car41 |  |
    - record:shifts |  |
    - record:grid | record:audit |
    - record:grid |  | What would restoring 200 A do to demand charges?
    - memory:symptoms | record:audit |
  - text: 200 A at 400 V is 138 kW, under the 170 subscribed. «q When exactly are cars plugged in and unplugged?» «l Does the wheelchair van need more energy?» «l What's the Zaptec cloud fee?» «q Does anyone get an alert if a car is undercharged?» «l How many more boxes can the cable take?»
    drew: memory:routine record:audit
    labels:
    - memory:routine | record:shifts |
    - record:car41 |  |
    - record:boxes |  |
    - '| memory:symptoms |'
    - record:boxes |  |
  - text: |-
      Acceptance test:
      ```
      12 cars, 22:30 start, expect >= 95% at 05:00
      ```
      «l What's the SoC baseline for November?» «l Send the sheet for the eVito.» «l Who's the installer's contact?» «l Is a load test in their price?»
    drew: record:car41 record:landlord record:reset
    labels:
    - record:morning |  |
    - record:car41 |  |
    - record:audit | record:reset |
    - record:reset |  | Is a load test included in Nordlys's price?
  - text: Restore 200 A, add the sensor, update to 3.1. «l Does the job need the garage empty», and «l how many hours will the boxes be down»?
    labels:
    - '| record:reset |'
    - record:reset |  |
- - text: Running costs matter too. «l What's your electricity tariff», and «l is there a peak demand charge»? «l Does frequent rapid charging affect the battery warranty?» «l Is there an Enova grant?» «l Has a public operator offered a fleet deal?»
    drew: record:audit record:grid record:car14 record:grant record:deal
    labels:
    - record:public record:grid |  |
    - record:grid |  |
    - record:car14 |  |
    - record:grant memory:grantok |  |
    - record:deal |  |
  - text: Eirik's finding changes everything. «l What does he charge to lift the limit», «l how soon could he come», and «l can you approve that locally»? For the gap, «l what do you pay at public chargers now» compared with Circle's 3.90? «o Had you read his report?»
    drew: record:rules record:public
    labels:
    - record:reset |  | What does Eirik charge to lift the load balancer limit?
    - record:reset |  | How soon could the electrician come?
    - record:rules |  | Can you approve the balancer fix locally?
    - record:public | memory:spend |
    - '| memory:nochange record:audit | Had you read the electrician''s report?'
  - text: About NOK 55,000 a month is going to public chargers. «l Is there an offer from Nordlys Elektro?» «l When does the airport requirement go up», and «l how many warnings have you had»? «o Would you take Circle's reserved stall as a stopgap?» «l How fast can you cancel it?»
    drew: record:reset record:airport
    labels:
    - record:reset |  |
    - record:airport |  |
    - record:airport |  | How many warnings have you had from the airport?
    - '| record:deal |'
    - record:deal |  | How fast can you cancel Circle Charge's reserved stall?
  - text: Ten cars from 15 December with one warning already, so speed matters. «l What's the earliest rapids could be installed?» «l Are they even allowed in your garage?» «l Do you hold anything from the landlord that counts as consent?» «q What are drivers doing each morning until then?»
    drew: record:rapid-old record:lease
    labels:
    - record:rapid-new record:grid | record:rapid-old |
    - record:lease |  | Are rapid chargers allowed in your garage?
    - record:landlord |  |
    - memory:cope |  |
  - text: So they're forbidden indoors anyway. «l Has Polar or whoever owns the building said the power restrictions are over?» «l What's Circle's notice period», and «l how soon do their cards arrive»? «l What does each missing car cost at the rank?»
    drew: record:landlord record:deal record:airport
    labels:
    - record:landlord |  |
    - record:deal |  |
    - record:deal |  | How soon do Circle Charge's cards arrive?
    - record:airport |  |
  - text: Order the reconfiguration now and hold Circle's stall for one month as cover. Rapids can't be had this winter. «g Does that plan work for you?»
- - text: «q Who in Oslo decides», and «o what are they like»? «l Has another branch installed rapids?» «l How long is left on your premises?» «q Is the fleet going to grow», and «o by when do you need this»?
    drew: memory:oslo memory:want
    labels:
    - record:rules |  |
    - memory:oslo |  | What are the decision makers in Oslo like?
    - '|  |'
    - record:lease |  |
    - '| memory:season record:airport |'
    - '| memory:season record:airport |'
  - text: Then we'll need solid paper. «l Is there an authority matrix or investment policy?» «l Could you send the garage lease?» «l Any mail from the landlord?» «l Has head office written about fleet plans», and «o what worries you most if nothing changes»?
    drew: record:rules record:lease record:landlord
    labels:
    - record:rules |  |
    - record:lease |  |
    - record:landlord |  |
    - '|  |'
    - '| record:airport record:drivers memory:want |'
  - text: Lars mentions temporary power restrictions. «q Were your chargers turned down for the roof work?» «q Did anyone turn them back up?» «l Has the fault been investigated, as the matrix demands?» «l What do the drivers say in their meetings», and «q have any left»?
    drew: record:rules record:drivers
    labels:
    - record:audit memory:nochange | record:landlord |
    - record:audit | record:landlord | Did anyone turn the chargers back up after the roof work?
    - record:audit |  |
    - record:drivers |  |
    - record:drivers |  | Have any drivers left?
  - text: Two resignations make it urgent. «l Has an electrician been in?» «l What did he find?» «l Do you have quotes for the rapids», or «l for a repair»? «o Do you think Hanne would prefer the cheaper route?» «l Has Bodø or any other depot shared its experience?»
    drew: memory:nochange record:reset
    labels:
    - record:audit |  |
    - record:audit |  | What did the electrician find?
    - record:rapid-new | record:rapid-old |
    - record:reset |  | Do you have a quote for a repair of the charging system?
    - '| record:rules memory:oslo |'
    - '|  |'
  - text: Nordlys wouldn't quote to reconfigure the balancer without a reason. «l Is there a findings report from them?» «l What did Kempower or any charger maker quote?» «q When does the board meet?» «p And just to confirm, what's your title?»
    drew: record:rules
    labels:
    - record:audit |  | Is there a findings report from Nordlys?
    - record:rapid-new | record:rapid-old |
    - record:rules |  |
  - text: The board only meets in March, after your winter. I'd take Nordlys's offer locally. «o Any objection to that?» «t Thanks, Ingrid.»
    labels:
    - '| memory:want | Do you object to taking Nordlys''s offer locally?'
