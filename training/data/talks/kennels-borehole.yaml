- - text: «h Hi Bronwen», glad to help. «l What were the bills before», and «l what are they now»? «q When did the rise start», and «q did anything change on site around then»? «l Which drillers have quoted»?
    drew: record:water-bills record:drill-quote-mar memory:start-guess record:drill-quote-feb
    labels:
    - record:water-bills |  |
    - record:water-bills |  | What are the water bills now?
    - record:water-bills memory:start-guess record:courtesy-letter |  | When did the water bills start rising?
    - record:fence-invoice | memory:routine memory:weak-hose | Did anything change on site when the bills rose?
    - record:drill-quote-mar record:aquabore-quote | record:drill-quote-feb memory:favourite |
  - text: Volume has tripled, so this isn't price. «q Was any building or digging done last autumn?» «l Have you taken overnight meter readings?» «l Has the supplier flagged a leak», and «l did anyone besides Marches give a price»?
    drew: record:fence-invoice record:night-readings record:leak-policy
    labels:
    - record:fence-invoice |  |
    - record:night-readings |  |
    - record:courtesy-letter | record:leak-policy |
    - record:aquabore-quote | record:rain-quote |
  - text: Post 19 looks guilty. «l Does the Block B pipe pass the ash tree», and «l how deep is it laid»? «l What would mending it cost?» «l What date was the company's notice», and «q have you told Bevan»?
    drew: record:block-b record:plumber-quote record:courtesy-letter record:fence-invoice
    labels:
    - record:block-b |  |
    - record:block-b |  | How deep is the Block B pipe laid?
    - record:plumber-quote |  | What would mending the Block B pipe cost?
    - record:courtesy-letter |  |
    - '| record:fence-invoice |'
  - text: I think the fencer hit your pipe. «l Is he insured?» «l Does your own policy cover lost water», «l with what excess», and «l how long do you have to claim»?
    drew: record:insurance record:leak-policy
    labels:
    - record:fence-invoice |  | Is Bevan the fencer insured?
    - record:insurance |  |
    - record:insurance |  | What is the excess on your insurance?
    - record:insurance | record:leak-policy | How long do you have to claim on your insurance?
  - text: Two routes to a refund, then. «q Have you contacted Kennelguard yet?» «l What proof does the water company want», and «l how long does their credit take»? «l Is Gethin an approved contractor?»
    drew: memory:want record:leak-policy record:plumber-quote
    labels:
    - '| record:insurance |'
    - record:leak-policy |  |
    - record:leak-policy |  | How long does the water company's leak credit take?
    - record:plumber-quote |  |
  - text: 'My advice is no driller: have Gethin mend the pipe for £480 before 23 April and claim the allowance. «g Does that suit you?»'
- - text: «h Hello!» Trebled is a lot. «o What do you think is behind it»? «q Have you got more dogs in than you used to», or «q noticed any soggy ground»? And «l has the water company written to you about it»?
    drew: memory:cause record:courtesy-letter
    labels:
    - memory:cause | memory:no-leak | What do you think is behind the higher water bills?
    - record:occupancy |  |
    - memory:spring record:staff-meeting | record:fence-invoice |
    - record:courtesy-letter | record:leak-policy | Has the water company written about the high bills?
  - text: Oh, 125 litres an hour, day and night! «q Did you ring Helen about the free visit?» «q What happened around 30 September?» «l Is there a deadline for fixing it», and «l do they refund leaked water»?
    drew: record:courtesy-letter record:leak-policy
    labels:
    - '| record:courtesy-letter |'
    - record:fence-invoice | record:courtesy-letter |
    - record:leak-policy | record:courtesy-letter memory:deadline | Is there a deadline for fixing the leak?
    - record:leak-policy | record:insurance | Does the water company refund leaked water?
  - text: So it's 30 days from 24 March. «l Have you a plumber's price?» «l How soon could they come?» «l Would your insurance chip in?» And «l is there an invoice for any outdoor work last autumn»?
    drew: record:plumber-quote record:insurance record:fence-invoice
    labels:
    - record:plumber-quote |  |
    - record:plumber-quote |  | How soon could the plumber come?
    - record:insurance |  |
    - record:fence-invoice | record:septic |
  - text: I'm hopeful this is a cheap fix. «q How would the dogs manage with the water off for a bit?» «l When are you busiest?» «o Would you still want a borehole if the bills went back to normal?»
    drew: record:occupancy
    labels:
    - '| record:licence record:plumber-quote |'
    - record:occupancy memory:deadline |  |
    - memory:want |  |
  - text: Best done before August, then. «o What's your biggest worry about the summer?» «q Who's there to help you», and «o do you get on with Gethin»?
    labels:
    - memory:deadline |  |
    - record:staff-meeting | memory:decider |
    - '| record:plumber-quote |'
  - text: Fix the leak first and look at one clean bill. «t Thanks Bronwen, and good luck!»
- - text: |-
      To compare drillers I need:
      1. **Offers**: «l each driller's price», «l depth assumed», «l warranty»
      2. **Site**: «l any geology survey», «l distance to the septic tank»
      3. **Demand**: «l monthly water use»
    drew: record:drill-quote-mar record:geology record:septic record:water-bills
    labels:
    - record:drill-quote-mar record:aquabore-quote | record:drill-quote-feb memory:cost-guess |
    - record:drill-quote-mar record:aquabore-quote | record:geology record:drill-quote-feb | What depth does each driller assume?
    - record:drill-quote-mar | record:aquabore-quote | What warranty do the drillers give?
    - record:geology |  |
    - record:septic | record:geology |
    - record:water-bills |  |
  - text: |-
      The tank may rule out the level ground.
      - **Extras**: «l filtration cost», «l pump electricity», «l yearly testing»
      - **Access**: «l what gate width does a rig need?»
      - **Alternatives**: «l rainwater harvesting quote», «l pipe repair quote»
    drew: record:drill-quote-mar record:licence record:rain-quote record:plumber-quote
    labels:
    - '| record:aquabore-quote record:drill-quote-mar | What would filtration for the borehole cost?'
    - '|  | What would the borehole pump''s electricity cost?'
    - record:licence |  | What does yearly testing of a private supply cost?
    - record:aquabore-quote | record:septic |
    - record:rain-quote |  |
    - record:plumber-quote |  |
  - text: |-
      1. **Gethin**: «o why haven't you taken up his estimate?» «l Has the burst been located?»
      2. **Second driller**: «l name and price», «l start date», «l terms if the hole is dry»
    drew: memory:no-leak record:drill-quote-feb record:drill-quote-mar
    labels:
    - memory:no-leak | memory:want | Why haven't you taken up Gethin's repair estimate?
    - record:night-readings | record:fence-invoice record:block-b |
    - record:aquabore-quote |  | Who is the second driller and what is their price?
    - record:aquabore-quote |  | When can the second driller start?
    - record:aquabore-quote | record:drill-quote-mar | What are the second driller's dry hole terms?
  - text: |-
      Please fill in:
      | Item | Value |
      |---|---|
      | «l Cash in reserve» | |
      | «l Loan interest rate» | |
      | «l Latest quarterly bill» | |
      | «l Your gateway's width» | |
    drew: record:bank record:water-bills
    labels:
    - record:bank |  |
    - record:bank |  |
    - record:water-bills |  |
    - record:septic | record:aquabore-quote |
  - text: |-
      - «l Anything from a firm other than Marches?»
      - «l Minimum distance between well and septic tank?»
      - «l Notice the council needs before works?»
    drew: record:rain-quote record:licence
    labels:
    - record:aquabore-quote | record:rain-quote | Is there a drilling quote from a firm other than Marches?
    - record:geology | record:septic |
    - record:licence |  |
  - text: '**Recommendation**: repair now, drill never. Last checks: «l how long is the loan offer open», and «q have you paid any deposit»?'
    drew: record:bank record:drill-quote-feb
    labels:
    - record:bank |  |
    - '| record:drill-quote-mar |'
- - text: «h Good morning, Ms Tudor.» I hope you won't mind a few questions first. «l I would be grateful to see your most recent water bill», and, if it's to hand, «l one from before the increase». Might you also tell me «l whether anyone has tested for a leak», and «o what has soured you on the company»?
    drew: memory:want
    labels:
    - record:water-bills |  |
    - record:water-bills |  | Could I see a water bill from before the increase?
    - record:night-readings memory:no-leak | record:courtesy-letter record:meter-test |
    - memory:cause | memory:want |
  - text: 'I quite understand the feeling. Perhaps I phrased it poorly: «l might there be a statement of the water account by quarter»? I should also value «l any letters from the company», and to know «l whether the meter''s accuracy has been checked».'
    drew: record:water-bills record:courtesy-letter record:meter-test
    labels:
    - record:water-bills |  |
    - record:courtesy-letter | record:leak-policy |
    - record:meter-test |  |
  - text: The meter appears sound, and that letter is really a leak notice. «q May I ask whether you replied to it?» It would help to learn «l whether they offer any allowance», «l on what conditions», and «q who is responsible for the pipe».
    drew: record:drill-quote-feb record:leak-policy
    labels:
    - '| record:courtesy-letter | Did you reply to the water company''s leak notice?'
    - record:leak-policy |  | Does the water company offer a leak allowance?
    - record:leak-policy |  | What are the conditions of the leak allowance?
    - record:leak-policy |  |
  - text: Forgive my persistence. «l Has any plumber been kind enough to give an estimate?» «l Is it known which building the loss is in?» And «o roughly how much do you feel you have overpaid»?
    drew: record:insurance
    labels:
    - record:plumber-quote |  |
    - record:night-readings | record:block-b memory:weak-hose |
    - '| record:water-bills |'
  - text: 'One last try, if I may: «l is there a price for repairing an underground burst»? And «l were any readings taken at night»? «t Thank you for your patience.»'
    drew: record:plumber-quote record:night-readings
    labels:
    - record:plumber-quote |  |
    - record:night-readings |  |
  - text: I would respectfully suggest accepting the free tracing visit. «r Would you read me Ms Marsh's letter once more?»
    labels:
    - record:courtesy-letter |  |
- - text: «l meter readings?» «l tariff?» «l borehole quotes?» «l budget?» «q any leaks?»
    drew: record:night-readings memory:cause record:drill-quote-feb memory:cost-guess memory:no-leak
    labels:
    - record:night-readings record:water-bills |  |
    - '| record:water-bills record:courtesy-letter memory:cause |'
    - record:drill-quote-mar record:aquabore-quote | record:drill-quote-feb |
    - record:bank | memory:cost-guess |
    - memory:no-leak record:courtesy-letter record:night-readings |  |
  - text: flow stops with B shut. «l block B pipe route?» «l material?» «q recent works there?» «l repair price?» «l unit rate per m3?»
    drew: record:block-b record:plumber-quote
    labels:
    - record:block-b |  |
    - record:block-b |  | What is the Block B pipe made of?
    - record:fence-invoice |  | Were there recent works near Block B?
    - record:plumber-quote |  |
    - '| record:water-bills record:courtesy-letter |'
  - text: «q anything dug near ash tree?» «q ground wet?» «l block A pressure for comparison?» «l rebate?» «l insured?»
    drew: memory:spring record:block-b record:leak-policy record:insurance
    labels:
    - record:fence-invoice | record:block-b |
    - memory:spring record:staff-meeting record:fence-invoice |  | Is the ground wet near the ash tree?
    - record:block-a |  |
    - record:leak-policy | record:insurance | Is there a rebate for leaked water?
    - record:insurance |  | Is the leak covered by insurance?
  - text: «l fencing invoice?» «l leak notice date?» «r gethin's estimate again pls»
    drew: record:fence-invoice record:courtesy-letter
    labels:
    - record:fence-invoice |  |
    - record:courtesy-letter |  |
    - record:plumber-quote |  |
  - text: «l bevan's insurer?» «l claim cap?» «l helen's number?» «l april price rise?»
    drew: record:fence-invoice record:leak-policy record:courtesy-letter record:drill-quote-feb
    labels:
    - record:fence-invoice |  |
    - record:insurance | record:leak-policy | What is the cap on an insurance claim for the leak?
    - record:courtesy-letter |  |
    - record:courtesy-letter |  | How much do water charges rise in April?
  - text: book gethin, claim both, skip borehole. «g ok?»
- - text: «q Does the dial keep turning when all the taps are off?»
    drew: record:night-readings
    labels:
    - record:night-readings record:courtesy-letter | memory:no-leak |
  - text: «q What's in Block B?»
    drew: record:block-b
    labels:
    - record:block-b |  |
  - text: «l And the pressure in the other one?»
    drew: record:block-b
    labels:
    - record:block-a |  | What is the water pressure in Block A?
  - text: «o Why do you think it's dropped?»
    drew: memory:spring
    labels:
    - '| memory:weak-hose memory:no-leak | Why do you think Block B''s pressure has dropped?'
  - text: «q Was that corner always wet?»
    drew: memory:spring
    labels:
    - '| memory:spring record:staff-meeting record:fence-invoice | Was the paddock corner always wet?'
  - text: «l What would it cost to dig down and look?»
    labels:
    - record:plumber-quote | record:courtesy-letter | What would it cost to dig and look for a leak in the paddock?
- - text: Before accepting "trebled" I want to test it. «o From memory, what's a quarter's bill?» «l What does the actual bill say?» «l Is it based on a real reading or an estimate», and «l how much did the unit price rise»?
    drew: record:water-bills record:aquabore-quote
    labels:
    - '| record:water-bills |'
    - record:water-bills |  |
    - record:water-bills |  | Is the water bill on an actual or estimated reading?
    - record:courtesy-letter | memory:cause record:water-bills |
  - text: £342 to £1,049, with usage up in step. «o Do you believe the meter?» «l Has it been independently tested?» «l What's the price per cubic metre this year» and «l last year»? «l Did dog numbers go up?»
    drew: record:meter-test record:water-bills record:occupancy
    labels:
    - memory:cause | record:meter-test |
    - record:meter-test |  | Has the water meter been independently tested?
    - '| record:water-bills record:courtesy-letter |'
    - '| record:water-bills | What was the price per cubic metre last year?'
    - record:occupancy |  |
  - text: Meter good, dogs flat. That leaves 270 cubic metres a quarter unexplained. «o Where do you suppose it goes?» «o Are you certain there's no leak?» «l Does any paper say otherwise?» «o What's your guess at a borehole's cost», and «l what's the latest written figure»?
    drew: memory:no-leak memory:cost-guess
    labels:
    - memory:cause | memory:no-leak memory:routine | Where do you suppose the extra water goes?
    - memory:no-leak |  |
    - record:courtesy-letter record:night-readings |  | Does any paper say there is a leak?
    - memory:cost-guess |  |
    - record:drill-quote-mar | record:aquabore-quote | What is the latest written price for a borehole?
  - text: «o You expect it to pay back in how long?» «l Has an accountant checked that?» «l What odds does the geologist give», and «l do the quotes include VAT» and «l treatment»?
    drew: memory:payback-guess record:water-bills record:drill-quote-feb
    labels:
    - memory:payback-guess |  | How soon do you expect the borehole to pay back?
    - '|  | Has an accountant checked the borehole payback?'
    - record:geology |  |
    - record:drill-quote-mar record:aquabore-quote | record:drill-quote-feb |
    - record:drill-quote-mar record:aquabore-quote | record:drill-quote-feb | Do the drilling quotes include water treatment?
  - text: MD-311 has expired. «l Is there a newer Marches quote?» «l What does the Severn Geo report conclude?» «o Why do you favour one driller?» «l Confirm AquaBore's servicing is £380.»
    drew: record:drill-quote-feb record:geology memory:favourite record:aquabore-quote
    labels:
    - record:drill-quote-mar |  |
    - record:geology |  |
    - memory:favourite |  |
    - record:aquabore-quote |  |
  - text: On these figures a borehole doesn't pay once the usage is explained. «o What would you guess a pipe repair costs?» «l And is there a written estimate?»
    drew: record:water-bills
    labels:
    - '| record:plumber-quote |'
    - record:plumber-quote |  | Is there a written estimate for the pipe repair?
- - text: |-
      I'd size it like this:
      ```
      peak_lpd = dogs * 40 + washdown + laundry
      pump_v2.1: ERR missing inputs
      ```
      «l How many kennels are there», «l what's the occupancy by month», and «l how much does the washer use»? «q Do you have three-phase power?»
    drew: record:insurance record:occupancy
    labels:
    - record:block-a record:block-b | record:licence |
    - record:occupancy |  |
    - '| memory:routine |'
    - '|  |'
  - text: Occupancy is flat, February on February. «l How many dogs are you licensed for?» «l What's the expected litres per dog?» «l Any night flow data», «l mains pressure reading» or «l drawing of the pipe runs»?
    drew: record:licence record:water-bills record:block-a
    labels:
    - record:licence |  |
    - '|  |'
    - record:night-readings record:courtesy-letter |  |
    - record:block-a record:block-b |  |
    - record:block-a record:block-b |  |
  - text: That's SV-01A. «l Same sheet for SV-01B please.» «l Has anyone read the meter with each valve shut?» «l What yield is predicted for a borehole», and «l what water quality»?
    drew: record:block-b record:night-readings record:geology
    labels:
    - record:block-b |  |
    - record:night-readings |  |
    - record:geology |  |
    - record:geology |  | What water quality is predicted for a borehole?
  - text: 'Rhys said you''d know this: «q is the supply to B (a) buried, (b) overhead or (c) through A?» «l Where''s its stop valve?» «q Is there a storage tank», and «l any sub-meter»?'
    drew: record:block-a record:septic record:meter-test
    labels:
    - record:block-b |  |
    - record:block-b |  | Where is Block B's stop valve?
    - '| record:rain-quote |'
    - '| record:meter-test |'
  - text: Not the septic, I meant clean water storage; never mind. Loss is 1 m3 per 8 h. «l What diameter is B's pipe?» «l Cost to re-lay it?» «l Downtime?» «l Guarantee?»
    drew: record:block-b record:fence-invoice
    labels:
    - record:block-b |  |
    - record:plumber-quote |  | What would re-laying Block B's pipe cost?
    - record:plumber-quote |  | How long would the water be off for the pipe work?
    - record:plumber-quote |  | What guarantee comes with the pipe work?
  - text: Repair the B feed, then repeat the night test. «q Can Rhys do that?» «l What's the meter serial», and «q where is it»?
    drew: record:night-readings record:meter-test memory:neighbour
    labels:
    - '| record:night-readings | Can Rhys repeat the night meter test?'
    - record:meter-test |  |
    - record:meter-test |  | Where is the water meter?
- - text: A borehole is a big step. «l Do you need a licence to abstract», and «l does your boarding licence say anything about water»? «q Do you own the land?» «l Have any neighbours drilled», and «o how would you pay for it»?
    drew: record:geology record:licence memory:no-permits memory:neighbour memory:payback-guess
    labels:
    - record:geology memory:no-permits | record:licence |
    - record:licence |  |
    - memory:no-permits |  |
    - memory:neighbour | record:geology |
    - record:bank | memory:decider | How would you pay for the borehole?
  - text: The council would need to test it, in fact. «l How deep is Dai's», and «q has he had trouble with it»? «l Do you have a loan offer?» «l What cash has the business got», and «l what would a borehole cost to run each year»?
    drew: memory:neighbour memory:favourite record:bank memory:routine
    labels:
    - '| memory:neighbour record:geology | How deep is Dai''s borehole?'
    - '| memory:neighbour record:geology | Has Dai had trouble with his borehole?'
    - record:bank |  |
    - record:bank |  |
    - record:aquabore-quote record:licence |  |
  - text: £326 a month is about your whole water bill. «l What's Owen's current price?» «l What do you owe if he finds nothing?» «l Can he start before summer?» «o Are you happy putting the house up?»
    drew: record:drill-quote-mar
    labels:
    - record:drill-quote-mar | record:drill-quote-feb |
    - record:drill-quote-mar |  | What do you owe Marches if the hole is dry?
    - record:drill-quote-mar | memory:deadline | Can Owen of Marches start before summer?
    - '| memory:decider record:bank |'
  - text: Before borrowing, I'd rule out waste. «l Has consumption itself gone up?» «l Is there any sign of flow at night?» «l Could you switch water retailer», or «l collect rainwater»?
    drew: record:occupancy record:rain-quote
    labels:
    - record:water-bills | record:courtesy-letter |
    - record:night-readings record:courtesy-letter |  |
    - '|  |'
    - record:rain-quote |  | Could you collect rainwater?
  - text: Rainwater would take twelve years to pay back. «l Could you send the quarterly bills», and «l any overnight meter test»? «o What matters more, saving money or being independent?»
    drew: record:water-bills record:night-readings
    labels:
    - record:water-bills |  |
    - record:night-readings |  |
    - memory:want |  |
  - text: I would not secure a loan on the house for a 55% chance of water. Find the extra usage first.
- - text: «p Who am I speaking with?» «q Talk me through where the water goes on a normal day.» «q Who else is on your supply», «l how old is the pipework», and «l has a plumber been out»?
    drew: memory:routine memory:decider
    labels:
    - memory:routine | memory:coping record:block-a record:block-b |
    - record:meter-test |  |
    - record:block-a record:block-b |  |
    - record:plumber-quote |  |
  - text: So the routine hasn't changed. «o What does Alun make of the idea?» «q Does the house share the meter?» «q Have you had contractors in», «q any drop in pressure», or «q wet patches anywhere»?
    drew: memory:decider record:meter-test record:fence-invoice memory:coping memory:spring
    labels:
    - memory:decider |  |
    - record:meter-test |  |
    - record:fence-invoice | record:septic record:plumber-quote |
    - record:block-b memory:weak-hose | record:staff-meeting |
    - memory:spring record:staff-meeting | record:fence-invoice |
  - text: «q When did that spring appear?» «q Does it dry up in fine weather?» «l Has its water been tested for chlorine?» «l What runs under that corner», and «l what income are you losing on baths»?
    drew: memory:spring record:meter-test record:block-a
    labels:
    - '| record:fence-invoice record:staff-meeting memory:spring | When did the wet corner of the paddock appear?'
    - record:staff-meeting | memory:spring | Does the wet paddock corner dry up in fine weather?
    - '|  | Has the paddock spring been tested for chlorine?'
    - record:block-b | record:fence-invoice | What runs under the wet paddock corner?
    - '| memory:coping |'
  - text: I suspect that spring is mains water. «l Has anybody offered to trace a leak?» «l What would they charge?» «c Anything else I should know?»
    drew: record:drill-quote-mar
    labels:
    - record:courtesy-letter record:plumber-quote |  |
    - record:plumber-quote record:courtesy-letter |  | What would tracing the leak cost?
  - text: I meant a plumber rather than a driller. «l Is there a repair estimate for the pipe?» «l Does the water company do free visits?» «q Who reads their letters?»
    drew: record:plumber-quote record:courtesy-letter
    labels:
    - record:plumber-quote |  |
    - record:courtesy-letter |  |
    - '|  | Who reads the water company''s letters?'
  - text: «i Please ring the water company today.» «o Would Alun go along with a few hundred pounds for a repair?»
    labels:
    - '| memory:decider |'
