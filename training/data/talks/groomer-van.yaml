- - text: «h Kia ora Roisin.» Let's see if you need to borrow at all. «q What powers the dryers», «l how old are the batteries», and «l has an auto electrician tested them»? «l What's the new van's price», and «l what profit do you make»?
    drew: memory:dryer record:b1 record:test record:van-old record:accounts
    labels:
    - record:test memory:charges | record:b1 record:b2 record:fitout memory:symptoms |
    - record:b1 record:b2 memory:batt-age |  |
    - record:test record:b1 record:b2 |  | Has an auto electrician tested the batteries?
    - record:van | record:van-old |
    - record:accounts |  |
  - text: A burnt relay and a bad inlet mean you start at 61%. «l What would Sione charge to fix those»? «l Is there a card for the other battery»? «l How many watts is the new dryer against the old», and «l is Kyle's May price still good»?
    drew: record:b1 record:loads record:van-old
    labels:
    - record:sparky-quote | memory:jargon | What would Sione charge to fix the relay and inlet?
    - record:b2 |  |
    - record:loads | memory:dryer |
    - record:van record:van-old |  |
  - text: The new dryer uses about 45% more per dog. «l Is there an estimate from Canterbury Auto Electrical or whoever Sione works for»? «l What about battery HB-2»? «l Has GroomVans given a firm quote», and «l what would the repayments be»?
    drew: record:sparky-quote record:b2 record:van record:finance
    labels:
    - record:sparky-quote |  |
    - record:b2 |  |
    - record:van |  |
    - record:finance | memory:afford |
  - text: «l Is the Hiace or current van mechanically sound»? «l What is the problem costing you a month»? «q Could you go back to the old dryer meanwhile», and «l would clients let you plug in»?
    drew: record:service memory:dryer record:clients
    labels:
    - record:service | memory:love memory:old |
    - record:diary | memory:coping |
    - record:loads | memory:dryer record:fitout |
    - record:clients | memory:pride |
  - text: «l Can you pay for a repair from savings», and «l when does the finance offer lapse», in case you want it later?
    drew: record:finance
    labels:
    - record:accounts | record:sparky-quote |
    - record:finance |  |
  - text: My answer is to borrow nothing. Fix the charging, then see whether you need more battery. «g Shall I draft a note to Sione?»
- - text: «h Hi Roisin!» Damp dogs won't win you tips. «q Did it use to last all day?» «o And what's tempting about a whole new van?»
    drew: memory:old
    labels:
    - memory:since record:diary record:fitout |  | Did the van's power use to last all day?
    - memory:want memory:old |  |
  - text: Could be just one bit of the electrics, though. «l Has a sparky had a look?» «q How are you finishing the afternoon dogs?» «o Do you like the van otherwise?»
    drew: memory:want memory:love
    labels:
    - record:test | memory:jargon record:sparky-quote |
    - memory:coping |  |
    - memory:love |  |
  - text: Then let's keep the Hiace if we can! «q Did you buy any new kit before it went wrong?» «q What do you do with a dog that's still wet?»
    drew: record:loads
    labels:
    - record:loads memory:dryer |  |
    - memory:coping |  |
  - text: «o How do you feel about debt, generally?» «o And would you mind asking people for a socket for a week or two?»
    labels:
    - '| memory:house memory:afford record:broker |'
    - memory:pride | record:clients |
  - text: «o What would you guess a repair costs?» «l And has anyone given you a real price?»
    drew: memory:jargon
    labels:
    - memory:jargon | record:sparky-quote |
    - record:sparky-quote |  | Has anyone given you a real price for the repair?
  - text: I think the Hiace just needs its charging sorted. «t Give the dogs a pat from me!»
- - text: |-
      To size a loan:
      1. **Income**: «l monthly takings», «l expenses»
      2. **Debts**: «l existing finance», «l tax owing»
      3. **Deal**: «l van quote», «l trade-in value», «l interest rate offered»
    drew: record:finance record:van record:van-old
    labels:
    - record:diary record:accounts |  |
    - record:accounts |  |
    - record:accounts | memory:unsigned record:broker |
    - '|  |'
    - record:van | record:van-old |
    - record:van | record:van-old |
    - record:finance |  |
  - text: |-
      You'd need about $77,700, above the pre-approval.
      - «l Annual accounts»
      - «l Upcoming IRD payments»
      - «l Repair quotation»
      - «l Battery upgrade quotation»
    drew: record:accounts
    labels:
    - record:accounts |  |
    - '|  |'
    - record:sparky-quote |  |
    - record:sparky-quote |  |
  - text: |-
      Profit is healthy, but savings don't cover the deposit.
      1. «l Electrical test results»
      2. «l Auto electrician's estimate»
      3. «l Mechanical condition»
      4. «l Accountant's advice»
    drew: record:test record:sparky-quote record:service record:accounts
    labels:
    - record:test record:b1 record:b2 |  |
    - record:sparky-quote |  |
    - record:service |  |
    - '| record:broker record:accounts |'
  - text: |-
      Please complete:
      | Check | Figure |
      |---|---|
      | «l Insurance on a new van» | |
      | «l Height limit where you park» | |
      | «l Waiting list» | |
      | «l Average fee» | |
    drew: record:insurance record:clients record:diary
    labels:
    - record:insurance |  |
    - record:home |  |
    - record:clients |  |
    - record:diary |  |
  - text: |-
      Last:
      - «l Cheaper replacement options»
      - «l Delivery time for the new van»
      - «l Battery warranty»
    drew: record:sparky-quote record:van-old record:b2
    labels:
    - record:trailer | record:sparky-quote |
    - record:van |  |
    - record:b2 record:b1 |  |
  - text: '**Advice:** don''t take the loan until the present van''s electrics have been repaired and tried. «g Agreed?»'
- - text: «h Dear Ms Achterberg», I'd be pleased to help. Could I trouble you for «l the age and mileage of the present van», and «l its latest mechanical inspection»? I should also like to know «q how it is charged overnight», and «l whether your accountant has given a view».
    drew: memory:charges
    labels:
    - record:service |  |
    - record:service |  | What did the van's latest mechanical inspection say?
    - memory:charges record:test | record:home | How is the van charged overnight?
    - '| record:broker record:accounts |'
  - text: I wonder whether it does start full. «l Has an auto electrician measured it in the morning»? Might I also see «l the van's warrant of fitness or service sheet», and «l the dealer's firm quotation»?
    drew: record:test record:service
    labels:
    - record:test |  | Has an auto electrician measured the battery charge in the morning?
    - record:service |  |
    - record:van |  |
  - text: Mr Pratt expects another 200,000 km. Would you kindly find «l any estimate for replacing the relay and inlet», and «l the test cards for the batteries»? «o Would you be disappointed to keep the van?»
    drew: record:sparky-quote record:test memory:solo
    labels:
    - record:sparky-quote |  |
    - record:b1 record:b2 |  |
    - memory:love | memory:want |
  - text: If I may, «l what terms has a lender offered», «l how much do you have saved», and «l are any large bills falling due this winter»?
    drew: record:finance record:accounts
    labels:
    - record:finance |  |
    - record:accounts |  |
    - '| memory:house |'
  - text: Lastly, «l what have your clients said about it all»? «r And could you resend Mr Taufa's test sheet?»
    labels:
    - record:clients |  |
    - record:test |  |
  - text: «t Thank you so much.» I would gently advise mending the relay and inlet, and keeping your savings.
- - text: «l dogs/day»? «l price per groom»? «l battery Ah»? «l dryer watts»? «q new gear lately»? «l savings»?
    drew: record:route record:van-old record:b1 record:loads record:accounts
    labels:
    - record:route memory:want | record:diary |
    - record:diary |  |
    - record:b1 record:b2 |  |
    - record:loads |  |
    - record:loads memory:dryer |  |
    - record:accounts |  |
  - text: new dryer 780 Wh a dog vs 540. «l HB-2 test»? «l charging test»? «l lithium quote»? «l generator price»? «q old dryer still works»?
    drew: record:b2 record:test record:van record:noise record:loads
    labels:
    - record:b2 |  |
    - record:test | memory:charges |
    - record:sparky-quote |  |
    - '| record:noise |'
    - '| record:loads |'
  - text: hb-2 at 54% = warranty claim. «q claimed yet»? «l relay fix price»? «l next workshop slot»? «l solar price»? «l cancellations in may»?
    drew: record:sparky-quote record:diary
    labels:
    - '| record:b2 | Have you claimed on HB-2''s warranty yet?'
    - record:sparky-quote |  |
    - record:sparky-quote |  |
    - record:sparky-quote |  |
    - record:diary |  |
  - text: «l loan rate»? «l monthly repayment»? «l carport height»? «l trailer option»? «o ok keeping van»?
    drew: record:finance record:home record:trailer
    labels:
    - record:finance |  |
    - record:finance |  |
    - record:home |  |
    - record:trailer |  |
    - memory:love | memory:old memory:want |
  - text: «l battery town receipt serial for hb-2»? «l repair guarantee»?
    drew: record:b2 record:sparky-quote
    labels:
    - record:b2 |  |
    - record:sparky-quote |  |
  - text: claim hb-2, fix charging, no loan. «i book sione monday»
- - text: «q What happens when it runs out?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | memory:coping | What happens when the van's power runs out?
  - text: «q Did it always do that?»
    labels:
    - memory:since | record:diary | Did the dryer always cut out?
  - text: «l Has anybody checked why?»
    labels:
    - record:test | record:b2 | Has anybody checked why the power runs out?
  - text: «l What would he charge to mend it?»
    labels:
    - record:sparky-quote | memory:jargon | What would the electrician charge to mend the van's power?
  - text: «l How long would you be off the road?»
    drew: record:sparky-quote
    labels:
    - record:sparky-quote |  | How long would you be off the road for the repair?
  - text: «o Would you be happy with that instead of a new one?»
    drew: memory:dryer
    labels:
    - memory:love memory:want |  | Would you be happy with a repair instead of a new van?
- - text: «o What do you think you could repay each month», and «l what do your accounts support»? «l Is there any report saying the van itself is worn out»? «o Your guess at lost income?»
    drew: memory:afford record:accounts memory:batt-age
    labels:
    - memory:afford |  |
    - record:accounts | record:broker | What repayment do your accounts support?
    - record:service | memory:old record:test |
    - record:diary | memory:coping |
  - text: A thousand a month, then. «l What repayment has a lender quoted»? «l Check the battery fitting dates, please.» «l Is there a log of cancelled grooms», and «l what is the van's odometer»?
    drew: record:finance record:diary
    labels:
    - record:finance |  |
    - record:b1 record:b2 | memory:batt-age |
    - record:diary |  |
    - record:service |  |
  - text: $1,705 is well over your limit. «l When were HB-1 and HB-2, or whatever they're tagged, installed»? «o What do you reckon the van would fetch», and «l what has the dealer offered after inspection»?
    labels:
    - record:b1 record:b2 |  |
    - record:van | record:van-old record:insurance |
    - record:van |  |
  - text: «o Are you sure it charges while you drive?» «l Is there a test that confirms it»? «l And is it true the new dryer uses less»?
    drew: memory:charges record:test memory:dryer
    labels:
    - memory:charges | record:test |
    - record:test |  | Is there a test confirming the van charges while driving?
    - record:loads | memory:dryer |
  - text: «l Confirm May's refunds were $1,310.» «l Is the dealer's deposit refundable?»
    drew: record:diary record:van
    labels:
    - record:diary |  |
    - record:van |  |
  - text: The loan fails your own affordability test. «o Do you accept that?»
    labels:
    - memory:afford |  | Do you accept that the loan is unaffordable?
- - text: |-
      Let's do an energy budget:
      ```
      usable kWh = V x Ah x DoD
      ```
      «l What's the bank's capacity», «l the inverter rating», and «l the daily load»? «l What voltage do you see at 7 am»? «q Does the alternator charge it while driving»?
    drew: record:test
    labels:
    - record:b1 record:b2 |  | What's the battery bank's capacity?
    - record:test |  |
    - record:loads | record:route |
    - record:test | record:b1 record:b2 |
    - record:test memory:charges |  |
  - text: Two charging faults, both cheap. «l Quote for a DC-DC charger and inlet»? «l Load test results per battery»? «l Watts and minutes for each appliance», and «l spare payload for extra cells»?
    drew: record:sparky-quote record:test record:loads
    labels:
    - record:sparky-quote |  |
    - record:b1 record:b2 |  |
    - record:loads |  |
    - '|  |'
  - text: About 1.1 kWh a dog in winter, so 6.8 a day. «l How many hours do you drive daily»? «l What Ah are the present AGMs», «q can the dryer run on one motor», and «l is a diesel heater quoted»?
    drew: record:route record:loads
    labels:
    - record:route |  |
    - record:b1 record:b2 |  |
    - '| record:loads |'
    - '|  |'
  - text: «l Are the AGMs under warranty»? «l Is the mains charger lithium compatible»? «l What's the socket at home rated for», and «l is the electrical warrant current»?
    drew: record:b1 record:sparky-quote record:home
    labels:
    - record:b1 record:b2 |  |
    - '| record:test |'
    - '| record:home |'
    - '| record:service record:insurance |'
  - text: «l Does the $2,650 pack include fitting», and «l GST»? «q Is water heating on the inverter too?»
    drew: record:sparky-quote
    labels:
    - record:sparky-quote |  |
    - record:sparky-quote |  | Does the $2,650 lithium pack include GST?
    - record:loads |  |
  - text: Fit the DC-DC, inlet and lithium, $3,780 in all, and use mains where offered. «t Cheers.»
- - text: Sure. «q When did this start», and «q did you move house or change anything then»? «q Can you plug in at customers' homes»? «l Have you lost clients», and «l has anyone quoted for new batteries»?
    drew: memory:charges memory:pride record:clients record:van
    labels:
    - memory:since record:diary |  | When did the van start running out of power?
    - record:loads memory:dryer |  |
    - record:clients memory:pride | record:noise |
    - record:clients | record:diary |
    - record:sparky-quote |  |
  - text: 58 of 70 are happy for you to plug in! «l Do you need a certificate to use mains at clients'»? «l Has anyone priced repairing this van's power», and «l what are refunds costing you»? «o Would you raise prices $5?»
    drew: record:sparky-quote
    labels:
    - '| record:noise record:insurance |'
    - record:sparky-quote |  |
    - record:diary | memory:coping |
    - '| record:clients |'
  - text: $1,130 for the basic fix, and he can do Monday. «q Are you working Mondays»? «l How many grooms did you lose last month»? «l Does the council have rules on leads», and «o what worries you most»?
    drew: memory:symptoms record:noise
    labels:
    - record:route |  |
    - record:diary |  |
    - record:noise |  |
    - '| memory:house memory:want |'
  - text: «l For comparison, what would the loan cost each month», and «l how much is in savings»? «l Does your insurer need telling about modifications»?
    drew: record:accounts record:insurance
    labels:
    - record:finance |  |
    - record:accounts |  |
    - record:insurance |  |
  - text: «l Is one of the batteries due a free replacement»? «o Would you like me to word a note asking clients for a socket?»
    drew: record:b2
    labels:
    - record:b2 | record:b1 |
    - memory:pride |  |
  - text: Repair first and plug in meanwhile; that should bring you back to six dogs. «g Sound all right?»
- - text: «h Hey Roisin». «q Is it just you working»? «l Is the fit-out under warranty»? «l Any second-hand vans or trailers offered», and «l has the bank said anything»?
    drew: memory:old record:van-old record:trailer
    labels:
    - memory:solo |  |
    - '| record:fitout record:b1 record:b2 |'
    - record:trailer |  |
    - record:finance record:broker |  |
  - text: «l Has a mechanic said the van's worn out», or «l an electrician»? «l Whats the finance offer», and «q would a taller van fit where you park»?
    drew: record:sparky-quote record:finance record:home
    labels:
    - record:service | memory:old |
    - record:test |  | Has an electrician said the van's worn out?
    - record:finance |  |
    - record:home | record:van |
  - text: Carport's 2.4 m and no street parking. «l How tall is the new van»? «l How long's the wait for it»? «l Can the Hiace or whatever you drive tow 900 kg», and «q have you paid a deposit»?
    drew: record:van memory:unsigned
    labels:
    - record:van |  |
    - record:van |  | How long's the wait for the new van?
    - '| record:trailer |'
    - memory:unsigned |  |
  - text: 'Sione said you''d know: «l what did his test find», and «l which battery''s the weak one»? «c Anything else I should know?»'
    drew: record:test record:b2
    labels:
    - record:test |  | What did Sione's test find?
    - record:b2 | record:b1 |
  - text: «l How much have you got put by», and «l is there a tax bill coming»?
    labels:
    - record:accounts |  |
    - '|  |'
  - text: The new van wouldn't suit your carport or your wallet. I'd take estimate 907. «g OK?»
