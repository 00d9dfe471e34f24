- - text: «h Hi Rosa.» Let's confirm it's the aquifer before asking for a well. «l How far has the flow dropped», «l what are the water levels doing», and «l has the pump been tested»? «l What's the driller's price», and «l what does corporate need to see»?
    drew: record:test record:levels record:drill-old
    labels:
    - record:levels record:test | memory:symptoms |
    - record:levels memory:dry | record:test |
    - record:test |  |
    - record:drill-new memory:cost | record:drill-old |
    - record:capital | memory:dale |
  - text: The level has hardly moved, and Glenn blames the impellers. «l Do you have a price for rebuilding the pump», and «l for a sand separator»? «l Is Bradley's July estimate still current»? «l Would a deep well get a permit»? «o Why didn't the test convince you?»
    drew: record:rebuild record:drill-old record:gsa
    labels:
    - record:rebuild |  |
    - record:rebuild |  | Do you have a price for a sand separator?
    - record:drill-new record:drill-old |  |
    - record:gsa memory:permit |  |
    - memory:pump-fine memory:dry |  |
  - text: $50,700 and no permit, against $405,000 or more. «l Who can approve that amount», «l is there money left this year», and «l does the utility offer a rebate»? «l Is 1,000 gpm enough for the trees»?
    drew: record:capital record:meeting record:utility
    labels:
    - record:capital |  | Who can approve $50,700?
    - record:meeting |  |
    - record:utility |  |
    - record:agronomist |  |
  - text: «l When does Dale next visit», and «l what did the poor irrigation cost in yield»? I'd also like «l the summer power bills», since a rebuilt pump will cut them. «l Who owns the well under your lease»?
    drew: record:meeting record:utility
    labels:
    - record:meeting |  |
    - record:yield memory:loss |  |
    - record:power |  |
    - record:land |  |
  - text: One risk is a bad casing. «l Has it ever been inspected»? «l What backup supply could you get», and «l by when would you have to order it»?
    drew: record:district
    labels:
    - '| record:rebuild record:test | Has the well casing ever been inspected?'
    - record:district record:tie | memory:canal memory:cope |
    - record:district | record:tie | By when would you have to order backup water?
  - text: I recommend the $50,700 overhaul with the separator, done in December or January, and no new well. «g Shall I write that request instead?»
- - text: «h Hi Rosa», sorry about the trees. «q What did you see in July?» «o What makes you think the well's going dry?»
    labels:
    - memory:symptoms record:agronomist | memory:cope memory:want |
    - memory:dry memory:symptoms |  |
  - text: Let me ask more simply. «q What's wrong with the irrigation on that side?» «q Did it come on suddenly or creep up?» «o What's your biggest fear for next season?»
    drew: memory:loss memory:fear
    labels:
    - memory:symptoms | record:agronomist record:test |
    - memory:symptoms record:levels |  | Did the loss of flow come on suddenly or creep up?
    - memory:fear |  |
  - text: Losing trees would be awful. «l Has your crop adviser been out?» «q Any odd noises from the pump», or «q grit in the water?»
    drew: record:agronomist
    labels:
    - record:agronomist |  |
    - memory:symptoms |  |
    - record:quality record:meeting | record:agronomist |
  - text: It could be a tired pump sitting in plenty of water. «o Would you be disappointed with a repair rather than a new well?» «q How's the other well doing?»
    labels:
    - memory:want memory:pump-fine |  |
    - record:w41 |  |
  - text: «q Who looks after the pumps day to day?» «o And how do you think corporate sees your ranch?»
    drew: memory:routine memory:dale
    labels:
    - memory:routine | record:meeting |
    - '| memory:dale |'
  - text: Before anyone drills, I'd have the pump pulled and looked at this winter. It's a far smaller ask. «o How does that sit with you?»
    labels:
    - memory:pump-fine | memory:want | How do you feel about having the pump pulled before drilling?
- - text: |-
      **Existing well**
      - «l Depth»
      - «l Year drilled»
      - «l Pump setting»

      **New well**
      - «l Bids»
      - «l Permit requirements»
      - «l Drilling lead time»
    drew: record:levels record:drill-new record:capital record:gsa
    labels:
    - record:w14 |  | How deep is the existing north well?
    - record:w14 |  | When was the existing north well drilled?
    - record:test |  | At what depth is the north well's pump set?
    - record:drill-new | record:drill-old | What bids are there for the new well?
    - record:gsa memory:permit |  | What are the permit requirements for a new well?
    - record:drill-new memory:timing |  |
  - text: |-
      A 900 ft well can't be permitted, and May is after bloom.
      - **W-14**: «l well record», «l latest pump test», «l casing condition»
      - **Alternatives**: «l pump overhaul quote», «l surface water», «l rental pump»
    drew: record:w41 record:test record:w14 record:rebuild record:district
    labels:
    - record:w14 |  | Send the well record for W-14.
    - record:test |  |
    - '| record:w14 record:rebuild | What condition is W-14''s casing in?'
    - record:rebuild |  |
    - record:district | memory:canal | Is surface water available?
    - '|  |'
  - text: |-
      **Funding**
      1. «l Repair budget balance»
      2. «l Utility incentives»
      3. «l Cost of July's emergency water»

      **Tenure**
      4. «l Lease end date»
      5. «l Landlord's consent for works»
    drew: record:meeting record:utility record:power record:land
    labels:
    - record:meeting |  |
    - record:utility |  |
    - record:meeting |  |
    - record:land memory:lease-left |  |
    - record:land |  |
  - text: |-
      **Fallbacks**
      - «l Pipeline from the south well»
      - «l Spare capacity at W-41»
      - «o Your view of canal water»
      - «l Crop insurance for irrigation failure»
    drew: record:tie memory:canal record:insurance
    labels:
    - record:tie |  |
    - record:tie | record:w41 |
    - memory:canal |  |
    - record:insurance |  |
  - text: |-
      **To confirm**
      - «l Rebate application deadline»
      - «l Peak water requirement»
      - «l North block yield this year»
      - «l Penalty for over-pumping»
    drew: record:utility record:agronomist record:yield record:gsa
    labels:
    - record:utility |  |
    - record:agronomist |  |
    - record:yield | memory:loss |
    - record:gsa |  |
  - text: '**Recommendation**: overhaul W-14, apply for any rebate first, hold the pipeline in reserve. «t Thanks, Rosa.»'
- - text: «h Good afternoon, Ms. Quintero.» I'd be glad to help with this. If you have them to hand, I would appreciate seeing «l any inspection of the north well», and «l the harvest results by block». Might I also ask «l whether the groundwater agency limits what you may pump», and «q whether you have any other source of water»?
    drew: record:w14 record:yield record:gsa
    labels:
    - record:test | record:w14 record:quality |
    - record:yield |  |
    - record:gsa |  |
    - record:w41 record:district | record:tie memory:canal memory:cope |
  - text: I make the loss about $185,000 on the north blocks. As the bowls are original, may I ask «l whether the pump's performance has been measured», «l whether anyone has offered to overhaul it», and «l how the south well compares»? I'd also welcome «o your own view of the cause».
    drew: record:yield
    labels:
    - record:test |  |
    - record:rebuild |  | Has anyone offered to overhaul the pump?
    - record:w41 | record:yield |
    - memory:dry | memory:pump-fine |
  - text: Perhaps I put that badly. «l Is there a pump efficiency test on file», and «l a quotation from a pump repair firm»? I would also be obliged for «l the standing water levels over recent years», and «l the depth of the well you propose».
    drew: record:test record:levels
    labels:
    - record:test |  |
    - record:rebuild |  |
    - record:levels |  |
    - record:drill-new | record:drill-old |
  - text: «t Thank you for bearing with me.» Could you kindly confirm «l the company's approval thresholds», «l how much water you pumped against the allocation this year», and «o what you would most like to have in place by spring»?
    drew: record:capital
    labels:
    - record:capital |  |
    - '| record:gsa record:power |'
    - memory:want | memory:timing |
  - text: As the agency will not permit wells below 620 feet, I doubt the request could succeed. Might you tell me «l what the driller has said about permits», and «l whether the landowner's consent would be needed»?
    drew: record:drill-old
    labels:
    - record:drill-new | record:drill-old |
    - record:land |  |
  - text: My suggestion would be to renew the pump, which needs no permit. «g Would you be content for me to proceed on that basis?»
- - text: «l Acres»? «l GPM now»? «l GPM needed»? «l Power bills»? «q South well OK»? «l Budget»?
    drew: record:w14 record:utility record:w41 record:meeting
    labels:
    - record:w14 record:w41 record:land |  |
    - record:test record:levels |  |
    - record:agronomist | record:w14 |
    - record:power |  |
    - record:w41 |  |
    - record:meeting | record:capital |
  - text: South's fine, same aquifer. «l W-14 efficiency»? «l Overhaul price»? «l Lead time»? «l kWh cost per acre-foot»? «l Your approval limit»?
    drew: record:test record:tie record:power record:capital
    labels:
    - record:test |  |
    - record:rebuild |  |
    - record:rebuild |  | What is the lead time for the pump overhaul?
    - record:power |  |
    - record:capital |  |
  - text: 39% is awful. «l New bowls quote»? «l Rebate deadline»? «l New well total»? «l Rig date»? «l Permit odds»?
    drew: record:rebuild record:utility record:drill-new
    labels:
    - record:rebuild |  |
    - record:utility |  |
    - record:drill-new | memory:cost |
    - record:drill-new memory:timing |  |
    - record:gsa memory:permit |  |
  - text: «l Water table trend»? «l Yield loss»? «l Almond price»? «l Lease term»? «o Repair OK with you»?
    drew: record:levels record:insurance record:yield memory:lease-left
    labels:
    - record:levels memory:dry |  |
    - record:yield memory:loss |  |
    - record:yield |  |
    - record:land memory:lease-left |  |
    - memory:pump-fine | memory:want |
  - text: «l Mina's rebate percent»? «l Cap»? «l Separator cost»? «l Dale's email»?
    drew: record:utility record:rebuild record:capital
    labels:
    - record:utility |  |
    - record:utility |  | What is the cap on the rebate?
    - record:rebuild |  |
    - '|  |'
  - text: Overhaul. Rebate form first. Dale signs. «g Go?»
- - text: «q What's the water doing, exactly?»
    labels:
    - memory:symptoms | record:levels memory:dry |
  - text: «q Are you getting less out of the north well than you used to?»
    drew: memory:symptoms
    labels:
    - memory:symptoms record:levels | record:test |
  - text: «l Has anyone found out why it rattles?»
    labels:
    - record:test |  | Has anyone found out why the pump rattles?
  - text: «l Can it be fixed, and has someone priced that?»
    labels:
    - record:rebuild |  | Can the pump be fixed, and has someone priced that?
  - text: «l Would that be done before spring?»
    labels:
    - record:rebuild |  | Would the pump repair be done before spring?
  - text: «l Who'd have to say yes?»
    labels:
    - record:capital | memory:dale | Who would have to approve the pump repair?
- - text: Corporate will challenge "drying up". «l Do you have static level readings by year»? «o What's your guess at July's crop loss», and «l what do the huller's statements say»? «o Roughly what do you expect a well to cost?»
    drew: record:levels memory:loss memory:cost
    labels:
    - record:levels |  |
    - memory:loss | record:yield |
    - record:yield |  |
    - memory:cost | record:drill-new |
  - text: Two feet in four years isn't drying up, yet flow fell 38%. «o How do you explain that?» «l Give me yields by block», «l the price per pound», and «l the driller's most recent bid». «l Is there a hydrogeologist's report?»
    drew: record:yield record:drill-new record:capital
    labels:
    - memory:dry | record:test memory:pump-fine | How do you explain flow falling while the level held?
    - record:yield |  |
    - record:yield |  |
    - record:drill-new |  |
    - '| record:test record:capital |'
  - text: That's 22% down, not ten or fifteen, and $484,000, not three hundred. «l Do you have the three bids policy requires»? «l How many productive years has the orchard left»? «o Are you sure the pump itself is healthy», and «l when was it last tested»?
    drew: record:capital record:test
    labels:
    - '| record:drill-new record:capital |'
    - '| record:land memory:lease-left |'
    - memory:pump-fine | record:test |
    - record:test |  | When was the pump last tested?
  - text: «l Is there any evidence that the dairy or another neighbor affects your level»? «l Has the flow meter been calibrated»? «o Your best guess at a pump overhaul», then «l the quoted figure», please.
    drew: record:w14 memory:pump-fine record:rebuild
    labels:
    - record:levels | memory:dry record:test |
    - record:w14 |  |
    - record:rebuild |  |
    - record:rebuild |  | What is the quoted figure for a pump overhaul?
  - text: «l Was disease ruled out as a cause of the north's low yield»? «l Is the south well in the same aquifer», and «l what did it test at»?
    drew: record:w41 record:test
    labels:
    - record:agronomist |  |
    - record:w41 |  |
    - record:w41 |  | What did the south well test at?
  - text: 'The records point to the pump and not the aquifer. One last check: «l was the motor rewound in 2021», and «l are the bowls really the 2009 originals»?'
    drew: record:w14
    labels:
    - record:w14 | memory:pump-fine |
    - record:w14 |  |
- - text: I'd like to separate aquifer, screen and pump. «l What's the drawdown», «l the specific capacity» and «l the pump efficiency»? «l Has a camera been run down it»? «l Any water chemistry», and «q is it pumping sand»?
    drew: record:test record:meeting
    labels:
    - record:test |  |
    - record:test |  | What's the well's specific capacity?
    - record:test |  |
    - '| record:rebuild | Has a camera been run down the well?'
    - record:quality |  |
    - record:quality record:meeting | record:test record:agronomist | Is the well pumping sand?
  - text: 610 gpm on 36 ft of drawdown, with 132 ft over the bowls. The aquifer's fine. «l Is there a video survey of the casing»? «q Is a separator fitted»? «l Price for new bowls», «l days out of service», and «l peak crop demand in July»?
    drew: record:rebuild record:drill-old record:agronomist
    labels:
    - '| record:rebuild |'
    - record:w14 | record:rebuild |
    - record:rebuild |  |
    - record:rebuild |  | How many days out of service for the pump rebuild?
    - record:agronomist |  |
  - text: Need 950, overhaul gives 1,000. «l Is the motor OK to reuse»? «l What's the casing diameter», and «l the horsepower»? «l Did the same fix work on the south well»? «l Any quote to replace plugged emitters»?
    drew: record:w14 record:w41 record:agronomist
    labels:
    - record:test | record:w14 |
    - record:w14 |  |
    - record:w14 |  | What's the north pump's horsepower?
    - record:w41 |  | Did new bowls and a separator work on the south well?
    - '| record:agronomist |'
  - text: |-
      ```
      bowls+impellers 41500
      separator        7800
      video            1400
      ```
      «l What happens to the warranty without the separator»? «l Which months can they come»? «q Is the pump on a VFD»? «l What's the present cost per acre-foot»?
    drew: record:rebuild record:power
    labels:
    - record:rebuild |  |
    - record:rebuild |  | Which months can Madera Pump Works come?
    - '|  |'
    - record:power |  |
  - text: Uniformity of 74% needs attention too. «q Have the lines been flushed since July»? «l How much sand are the filters catching», and «l what emitter model is installed»?
    drew: record:agronomist record:meeting
    labels:
    - '| record:agronomist |'
    - record:meeting | record:quality |
    - '|  |'
  - text: Go with all three lines of 2291 and retest afterwards. «l What does a pump test cost», and «l who did the last one»?
    drew: record:test record:yield
    labels:
    - record:test |  |
    - record:test |  | Who did the last pump test?
- - text: Happy to. «q How do you irrigate», and «q how did you get through the summer»? «l Did you buy in water», and «l at what price»? «q Are the neighbors' wells failing too»? «l When is the capital request due»?
    drew: memory:routine memory:symptoms record:district record:tie memory:dry
    labels:
    - memory:routine |  |
    - memory:cope |  |
    - record:meeting memory:cope |  |
    - record:meeting | record:district | At what price did you buy in water?
    - '| memory:dry record:w41 |'
    - record:capital | record:meeting |
  - text: Rattling sounds mechanical to me. «l Has anyone measured the water table since the dairy drilled», and «l has a pump man looked at it»? «l What did trucking water cost you»? «l When's bloom», and «l when does the committee sit»?
    drew: memory:dry record:meeting record:bees record:capital
    labels:
    - record:levels record:test |  |
    - record:test | record:rebuild | Has a pump technician looked at the north well?
    - record:meeting |  |
    - '| record:bees |'
    - record:capital |  |
  - text: Bees arrive 8 February and the committee doesn't sit until April, so a well before bloom is out. «l What could Dale approve on 12 November, is there a repair quote»? «o What's he like to deal with»? «l When must irrigation start»?
    drew: record:meeting record:agronomist
    labels:
    - record:rebuild record:capital |  |
    - memory:dale |  | What's Dale like to deal with?
    - record:agronomist | memory:routine |
  - text: As a backstop, the $38,000 pipeline adds 250 gpm. «l How short were you at peak»? «l Does it need a permit»? «o Would you rather that or the canal»? «l And is there any grant or rebate money»?
    drew: record:utility record:gsa memory:canal
    labels:
    - record:agronomist | record:test |
    - record:tie |  | Does the pipeline need a permit?
    - memory:canal |  | Would you rather have the pipeline or canal water?
    - record:utility |  |
  - text: «l Can you check the spring water readings for me?» If they're flat, the dairy's off the hook. «l And what has the groundwater agency said about new wells?»
    drew: record:levels record:gsa
    labels:
    - record:levels |  |
    - record:gsa |  |
  - text: I'll prepare a one-page repair case for Dale's visit, with the pipeline as plan B. «c Anything you'd like added?»
- - text: «h Hey Rosa». «q Does the company own the land», and «l how old are the trees»? «l Any replant or sale plans»? «l Has anyone quoted to rehab the old well», or «l to lower the pump»?
    drew: record:land
    labels:
    - record:land |  |
    - record:land |  |
    - '| record:land |'
    - record:rebuild |  |
    - '| record:rebuild record:test | Has anyone quoted to lower the pump?'
  - text: So a new well would go to the Avilas for nothing in 2033. «q Have they consented»? «l What payback does corporate require»? «l Is there any quote from a pump company», and «l any rebate going»?
    drew: memory:canal record:capital record:rebuild record:utility
    labels:
    - '| record:land | Have the Avilas consented to a new well?'
    - record:capital | memory:dale |
    - record:rebuild |  |
    - record:utility |  |
  - text: The rebate needs a test under 50%. «l What did yours score»? «q Have you applied yet»? «l Is Madera Pump Works the only bidder», and «o do you rate them»?
    drew: record:rebuild
    labels:
    - record:test |  | What did your pump score in its efficiency test?
    - '| record:utility | Have you applied for the rebate yet?'
    - '| record:rebuild |'
    - '|  | Do you rate Madera Pump Works?'
  - text: «l What's Bradley or whoever asking for the new well», and «l is the deposit refundable»? «l Any water quality risk that deep»? «l Is the agency even issuing permits»?
    drew: record:district record:drill-new record:gsa
    labels:
    - record:drill-new | memory:cost record:drill-old |
    - record:drill-new |  | Is the driller's deposit refundable?
    - record:drill-new | record:quality |
    - record:gsa | memory:permit |
  - text: Rebate first, then the overhaul. «l Whats left in the repair budget», «l what are Madera's payment terms», and «l does the lease make pump repairs your job»?
    drew: record:meeting record:rebuild
    labels:
    - record:meeting |  |
    - record:rebuild |  |
    - record:land |  |
  - text: That's the plan then. «i Send Mina the rebate application today.» «t Talk soon.»
