- - text: «h Hi Gurpreet.» White spots are usually minerals, which air won't remove. «l What's the TDS of your final rinse», «l how hard is the supply», and «l when was the softener last serviced»? «q When did the spots start», «l how many members have gone», and «l what's the arch quoted at»?
    drew: record:tds record:softener memory:since-guess record:members record:arch-old
    labels:
    - record:tds |  |
    - record:tds | record:softener | How hard is the water supply?
    - record:softener |  |
    - memory:since-guess record:members | record:tds |
    - record:members memory:loss-guess |  |
    - record:arch-new | memory:price-guess record:arch-old |
  - text: 'Your rinse went from 11 to 412 ppm between 7 April and 12 May: it''s plain city water. «q Is the RO running», «l is there a shift log from early May», and «l has a water company visited»? «l What would they charge», «l can you approve it», and «l have the blowers been tested»?'
    drew: memory:ro-fine record:shift record:ro record:power record:permit record:d1
    labels:
    - record:ro memory:ro-fine | record:shift |
    - record:shift |  |
    - record:ro | memory:upsell |
    - record:ro |  | What would the water company charge?
    - record:owner |  | Can you approve the water company's repair?
    - record:d1 record:d2 |  |
  - text: The bypass was opened on 2 May and apparently never shut. The repair is $2,080. «l What's your spending limit from the owner», «l what target has she or he set», and «l what does a member pay a month»? «l Is there a manual explaining the green light», and «l what are you spending on towel staff»?
    drew: record:owner record:prices record:labor
    labels:
    - record:owner |  |
    - record:owner |  | What target has the owner set?
    - record:prices |  |
    - '| memory:ro-fine |'
    - record:labor |  |
  - text: 'You don''t need Diane''s approval at all. For her one page: «l what did leavers say in any survey», «l how many would return», and «l what''s TunnelPro''s latest price»? «l Is a rinse check on the morning routine», and «l how do your other sites do it»?'
    drew: record:exit record:arch-new record:checklist
    labels:
    - record:exit |  |
    - record:exit |  | How many leavers would return?
    - record:arch-new |  |
    - record:checklist |  |
    - record:sister |  | How do your other sites check the rinse?
  - text: Skip the $74,000 arch. Replace the membranes, close the bypass, restore the daily test and write to lapsed members. «g Shall I draft Diane's page?»
- - text: «h Hey Gurpreet!» Paying for a wash and getting spots would annoy me too. «q What do they look like?» «q Do they wipe off?» «o And why do you suspect the dryers?»
    drew: memory:symptom record:chem memory:weak
    labels:
    - memory:symptom |  | What do the spots look like?
    - record:chem |  | Do the spots wipe off?
    - memory:weak |  |
  - text: Chalk that vinegar shifts is limescale. «q Don't you have a spot-free rinse?» «o Are you sure it's working?» «l Has anyone dipped a meter in it?» «q And how are your crew managing?»
    drew: memory:ro-fine memory:new
    labels:
    - memory:ro-fine record:prices record:ro |  |
    - memory:ro-fine | record:ro record:tds | Are you sure the spot-free rinse is working?
    - record:tds |  | Has anyone tested the rinse with a meter?
    - memory:coping record:labor |  |
  - text: No shame in that; pump rooms are a mystery to most people. «q Did anyone show you round it?» «l Is there a note anywhere about a valve being turned?» «o Is there someone at another branch you'd feel able to ask?» «o And are you worried about your job?»
    labels:
    - '| memory:new | Did anyone show you round the pump room?'
    - record:shift |  |
    - record:sister |  |
    - memory:fear |  |
  - text: Never mind those. «l Has a water treatment person been out this summer?» «o What did you make of him?» «o And what would a good result look like for you?»
    drew: memory:upsell memory:symptom
    labels:
    - record:ro | memory:upsell |
    - memory:upsell |  | What did you make of the water treatment man?
    - memory:want | record:owner |
  - text: He may be selling membranes because you need them. «l Could you dig that report out for me?»
    labels:
    - record:ro |  | Could you find the water man's report?
- - text: |-
      The owner will want:
      1. **Impact**: «l cancellations by month», «l rewashes», «l membership price»
      2. **Diagnosis**: «l dryer test», «l water test»
      3. **Cost**: «l blower quote», «l electrical capacity», «l budget»
    drew: record:members record:prices record:d1 record:tds record:arch-old record:power memory:price-guess
    labels:
    - record:members |  |
    - record:members |  |
    - record:prices |  |
    - record:d1 record:d2 |  |
    - record:tds |  |
    - record:arch-new | record:arch-old |
    - record:power |  |
    - record:owner |  |
  - text: |-
      The blowers are as new, and the rinse fails its limit.
      1. «l RO service report»
      2. «l Events logged between 7 April and 12 May»
      3. «l Second blower bank's test»
      4. «l Any revision of TunnelPro's quote»
      5. «l Owner's spending rules»
      6. «l Cost of hand towelling»
    drew: record:ro record:d2 record:arch-new record:owner record:labor
    labels:
    - record:ro |  |
    - record:shift | record:labor record:checklist |
    - record:d2 |  |
    - record:arch-new |  |
    - record:owner |  |
    - record:labor |  |
  - text: |-
      $2,080 is within your $2,500.
      - **Cause**: «l any shift log about the RO or a bypass», «l opening checklist»
      - **Recovery**: «l cancellation survey», «l cost of a win-back campaign»
      - **Risk**: «l advertising promises on spot-free rinse», «l RO manual»
    drew: record:shift record:checklist record:exit record:prices
    labels:
    - record:shift |  |
    - record:checklist |  |
    - record:exit |  |
    - '|  |'
    - record:prices |  |
    - '|  |'
  - text: |-
      Please complete:
      | Item | Value |
      |---|---|
      | «l Earliest repair date» | |
      | «l Closure needed for the RO work» | |
      | «l Price of a TDS pen» | |
      | «l Noise limit at the boundary» | |
    drew: record:sister record:permit
    labels:
    - record:ro |  |
    - record:ro |  |
    - record:sister |  |
    - record:permit |  |
  - text: '**Recommendation:** RO repair with alarm, daily TDS check, no arch. «g Approved?»'
- - text: «h Dear Mr Sandhu», I'd be happy to. Would you kindly describe «q the stages a car passes through», and «q how the rinse water is treated»? I should also be grateful for «l any technician's report», «l any notice from the city about the water», and «l the owner's rules on spending».
    drew: memory:flow memory:ro-fine memory:upsell record:sister record:owner
    labels:
    - memory:flow |  |
    - record:softener record:ro | memory:ro-fine |
    - record:ro record:d1 record:d2 |  |
    - '| record:permit record:tds |'
    - record:owner |  |
  - text: Clovis reads 8 with the same blowers. Might I ask «l what your own rinse reads», and «l to see the water man's report», filed though it is? «l What does the green light actually signify», «q is a daily test on your checklist», and «l how many cancellations had you last month»?
    drew: record:sister record:checklist record:members
    labels:
    - record:tds |  |
    - record:ro |  |
    - '| memory:ro-fine |'
    - record:checklist |  |
    - record:members |  |
  - text: So the daily test lapsed in April, and rewashes leapt in May. Would you look for «l a table of rinse water readings», «l a service visit note on the reverse osmosis unit», and «l the shift log for the start of May»? «o Would you be willing to borrow Marisela's pen?»
    drew: record:tds record:ro record:shift
    labels:
    - record:tds |  |
    - record:ro |  |
    - record:shift |  |
    - '| record:sister |'
  - text: It seems the water man was right. «q Might you check whether the red valve is still open?» For Ms Castellano's page, «l what is the towelling costing», «l what would the arch have cost», and «r may I have her email once more»?
    drew: record:labor record:arch-old
    labels:
    - '| record:shift record:ro |'
    - record:labor |  |
    - record:arch-new | memory:price-guess record:arch-old |
    - record:owner |  | May I have Ms Castellano's email again?
  - text: «t Thank you kindly.» I would have Valley Water in this week, within your own authority.
- - text: «l cars/day»? «l blower hp»? «l RO membrane age»? «l salt use»? «q chemical change»? «l reclaim %»? «l arch price»?
    drew: record:exit record:ro record:softener record:chem record:pit record:arch-old
    labels:
    - record:members |  |
    - record:d1 record:d2 |  |
    - '| record:ro |'
    - record:softener |  |
    - record:chem |  |
    - record:permit | record:pit |
    - record:arch-new memory:price-guess | record:arch-old |
  - text: RO off since may, fix is $2,080. «q why off»? «l ur limit»? «l rinse ppm»? «l members lost»? «l avg membership»? «l blower test»?
    drew: memory:want record:tds record:members record:d1
    labels:
    - record:shift |  | Why is the RO off?
    - record:owner |  | What is your spending limit?
    - record:tds |  |
    - record:members memory:loss-guess |  |
    - record:prices |  |
    - record:d1 record:d2 |  |
  - text: 418 vs limit 25. «l shift log re bypass»? «l owner's email»? «l wash menu prices»? «l towel labour»? «l noise permit»? «o ok to drop arch»?
    drew: record:shift record:owner record:prices record:labor record:permit memory:weak
    labels:
    - record:shift |  |
    - record:owner |  |
    - record:prices |  |
    - record:labor |  |
    - record:permit | memory:neighbors |
    - memory:want memory:weak memory:rival |  |
  - text: blowers tested 168 of 170, they're fine. «l DR-2 result»? «l nozzle price»? «l july arch quote»? «l spare amps»? «l clovis reading»?
    drew: record:d2 record:arch-new record:power record:sister
    labels:
    - record:d2 |  |
    - record:d2 |  |
    - record:arch-new |  |
    - record:power |  |
    - record:sister |  |
  - text: membranes + close bypass. «i call valley water now»
- - text: «q Are the cars still wet when they leave?»
    drew: record:exit
    labels:
    - record:exit | record:d2 memory:weak |
  - text: «q So what's in the last water that touches them?»
    labels:
    - record:tds | memory:ro-fine record:ro | What's in the final rinse water?
  - text: «l Has anybody tested the rinse?»
    labels:
    - record:tds |  |
  - text: «q Do you filter the water before it goes on?»
    drew: record:ro
    labels:
    - record:ro record:softener memory:ro-fine |  |
  - text: «q Why did it stop in May?»
    labels:
    - record:shift |  | Why did the reverse osmosis unit stop in May?
- - text: «l Has the dryers' output been measured»? «o What do you guess the arch costs», and «l what is quoted installed»? «o How many members do you think you've lost», and «l what does the billing system show»? «l Does the vendor promise it removes spots»?
    drew: memory:price-guess record:arch-old memory:loss-guess
    labels:
    - record:d1 record:d2 |  |
    - memory:price-guess | record:arch-new |
    - record:arch-new | record:arch-old record:power | What is the arch quoted at, installed?
    - memory:loss-guess | record:members |
    - record:members |  | How many members do the records show lost?
    - record:arch-new |  | Does the vendor promise the arch removes spots?
  - text: That quote expired in July. «l Is there a revised one»? «l Show me memberships by month.» «l Is there a blower test sheet», and «l any rinse water reading»? «o Do you have grounds for "weak" beyond the spots?»
    drew: record:arch-new record:members record:d1 record:tds
    labels:
    - record:arch-new |  | Is there a revised quote for the arch?
    - record:members |  |
    - record:d1 record:d2 |  |
    - record:tds |  |
    - memory:weak | record:d1 |
  - text: Blowers at 99%, rinse seventeen times over limit, and 305 members gone, not 150. «o Do you accept it's the water?» «l Is there a service report on the treatment plant», «l what does it price», and «l are the side blowers equally sound»? «l What payback does the owner require»?
    drew: record:prices record:d2 record:owner
    labels:
    - memory:ro-fine memory:weak |  |
    - record:ro |  |
    - record:ro |  | What does the water treatment service report price?
    - record:d2 |  |
    - record:owner |  |
  - text: That was the wash menu. «l Is there a reverse osmosis service note»? «l Has the chemical supplier identified the deposit»? «l Confirm that every package promises a spot-free rinse.» «o When do you recall it starting?»
    drew: record:ro record:prices memory:since-guess
    labels:
    - record:ro |  |
    - record:chem |  |
    - record:prices |  |
    - memory:since-guess |  | When do you recall the spots starting?
  - text: The RO has been off since May and the spots date from May. «o Will you withdraw the blower request?»
    labels:
    - '| memory:want memory:weak memory:rival |'
- - text: |-
      I'd want readings like:
      ```
      city TDS ? / softener out gpg ? / RO permeate ppm ?
      ```
      «l Do you log those»? «q Is a bypass valve open», «q is there salt in the brine tank», «l when were the membranes changed», and «l any controller error codes»?
    drew: record:shift record:ro
    labels:
    - record:tds record:softener | record:checklist | Do you log city TDS, softener hardness and RO permeate?
    - record:shift | record:ro |
    - record:softener |  |
    - '| record:ro |'
    - '| memory:ro-fine record:shift |'
  - text: '"Day shift to close the bypass", with no sign-off. «q Is the red valve still open»? «q Did Luis hand over to anyone»? «l What''s permeate TDS now», «l what''s the RO''s rated output», and «l is the valve on the opening checklist»?'
    drew: record:labor record:checklist
    labels:
    - record:shift | record:ro record:tds |
    - record:shift | record:labor |
    - record:tds |  |
    - '|  |'
    - record:checklist |  |
  - text: Don't just close it, as fouled membranes won't reject much. «l Send the rinse ppm table.» «l What does the RO panel's run light indicate», «l how long can membranes stand idle», and «q why did the pump trip»? «l Is the softener upstream OK», and «l does reclaim water reach the final rinse»?
    drew: record:tds record:ro memory:new record:softener record:pit
    labels:
    - record:tds |  |
    - '| memory:ro-fine |'
    - '| record:ro |'
    - '| record:shift |'
    - record:softener |  |
    - record:pit |  |
  - text: Softener and reclaim are cleared. «l What threshold would the TDS alarm use», «l does the storage tank need flushing», and «l is there a warranty on new membranes»? «l Can you authorise $2,080»?
    drew: record:ro
    labels:
    - '| record:tds record:ro |'
    - '|  |'
    - '| record:ro |'
    - record:owner |  |
  - text: New membranes, bypass shut and tagged, verify under 25 ppm. «t Thanks.»
- - text: Sure. «q Did anything change before this began», such as «q staff» or «q suppliers»? «q What do you do for unhappy customers», «l what's that costing», and «l what do the reviews say»? «l Any other quotes»?
    drew: record:labor record:tds memory:coping record:arch-new
    labels:
    - record:shift record:checklist | memory:new memory:since-guess |
    - memory:new record:labor |  | Did staff change before the spots began?
    - record:chem |  | Did suppliers change before the spots began?
    - memory:coping |  |
    - record:labor | record:members | What is looking after unhappy customers costing?
    - '| record:exit |'
    - record:ro | record:arch-new record:chem |
  - text: The vendor itself says it won't prevent mineral spots, and towelling is $8,800 a month. «l What happened just before Luis left»? «l Has a water specialist quoted»? «l Would lost members come back», and «l could your electrical service even take 240 amps»?
    drew: record:arch-new record:exit record:power
    labels:
    - record:shift |  |
    - record:ro |  |
    - record:exit |  |
    - record:power |  |
  - text: Only 80 amps spare, so the arch is out. «l Is there a log entry for May 2 or thereabouts»? «l Has Valley Water or anyone serviced the reverse osmosis»? «l How many members have you now», «l what do they each pay», and «l has any customer claimed for paint damage»?
    drew: record:shift record:ro record:members
    labels:
    - record:shift |  |
    - record:ro |  |
    - record:members |  |
    - record:prices |  | What does each member pay?
    - '|  |'
  - text: A three-hour repair should end it. «l Is it within your own limit»? «l When does the owner visit», «l what does the average membership bring in», and «o how would you like to tell the lapsed members»?
    drew: record:owner record:prices
    labels:
    - record:owner |  | Is the RO repair within your own limit?
    - record:owner |  |
    - record:prices |  |
    - '|  |'
  - text: It's under your $2,500, so I'd book it and report to Diane afterwards. «g Sound good?»
- - text: «h Hi». «q Who's the owner», and «o what's he like about money»? «q Is there a sister site», and «l does it get spots»? «l Is anything under warranty», and «l is a competitor opening»?
    drew: record:owner record:sister record:arch-new record:checklist
    labels:
    - record:owner |  |
    - record:owner |  | What's the owner like about money?
    - record:sister |  |
    - record:sister |  | Does the sister site get spots?
    - '|  |'
    - memory:rival |  |
  - text: The TDS check was dropped in April, hmm. «l Any readings since»? «l Whats the state of the RO unit»? «l How many are cancelling now against Diane's sixty», and «l does the city have noise limits» or «l water restrictions»?
    drew: record:tds record:owner record:permit
    labels:
    - record:tds |  | Any TDS readings since April?
    - record:ro memory:ro-fine | record:shift |
    - record:members |  |
    - record:permit | memory:neighbors |
    - record:permit |  | Does the city have water restrictions?
  - text: 'The rinse is the same as city water since May. «l Any service visit from a water company»? «l Any shift note about a bypass»? «l Monthly cancellation figures», pls, and «l results of the blower test». Marisela said you''d know: «q where''s your TDS pen»?'
    drew: record:ro record:shift record:members record:d1 record:sister
    labels:
    - record:ro |  |
    - record:shift |  |
    - record:members |  |
    - record:d1 record:d2 |  |
    - '| record:sister |'
  - text: Found it. «l Could Valley Water come before Diane's visit»? «l What's the extra towel labour», and «q can those two be redeployed»? «c Anything else I should know?»
    drew: record:ro record:labor
    labels:
    - record:ro | record:owner |
    - record:labor |  |
    - '| record:labor | Can the two towel hands be redeployed?'
  - text: RO repair it is. «t Bye for now.»
