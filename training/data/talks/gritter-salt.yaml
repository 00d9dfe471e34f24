- - text: '«h Hi Alison». For the bid: «l what does the present barn hold», «l how much was in it at the start of last winter», and «l how much did you spread»? «l What did the emergency salt cost?» «l Do you have a barn quote», and «q was it an unusually hard winter»?'
    drew: record:barn record:use record:calib record:supply record:barn-old
    labels:
    - record:barn |  |
    - memory:symptoms | record:barn |
    - record:use |  |
    - record:january memory:panic | record:supply |
    - record:barn-new | record:barn-old memory:price |
    - record:use memory:winters |  |
  - text: Same number of runs each winter, but 15 tonnes a run has become 25. At 15 you'd need 1,560, inside the barn's 1,800. «l What would recalibrating cost?» «l Does the county contract require it?» «q Why isn't Alston on automatic restocking?» «l Is that March barn price still valid», and «l would it get planning in time»?
    drew: record:fix record:county record:supply record:barn-old
    labels:
    - record:fix |  |
    - record:county |  | Does the county contract require calibration?
    - '| record:supply |'
    - record:barn-new record:barn-old |  |
    - record:planning memory:planning-view |  | Would a new barn get planning permission in time?
  - text: £2,630 to save around 1,000 tonnes a winter. «l Can you approve that yourself?» «l Has the planning officer written?» «l What payback must a building show?» «l Has Dome issued a firm price since March?» «l Could another depot hold salt for you», and «o would you trust a smaller spread»?
    drew: record:rules record:planning record:barn-old record:penrith memory:dial
    labels:
    - record:rules |  | Can you approve the £2,630 recalibration yourself?
    - record:planning |  |
    - record:rules |  |
    - record:barn-new |  |
    - record:penrith |  |
    - memory:safe |  |
  - text: 'They don''t put down what the dial says: Dave measured 17 to 19 grams. «o Had you seen his results?» «l Is there maintenance budget for the fix?» «l Do the drivers need training?» «l How much salt must you buy to fill the barn», and «l by when for the summer price»?'
    drew: record:drivers record:supply
    labels:
    - '| memory:dial record:calib | Had you seen the spreader calibration results?'
    - record:drivers |  |
    - record:drivers |  |
    - record:barn |  |
    - record:supply |  | By when must salt be ordered for the summer price?
  - text: Repairs and training come to £4,070, inside your limit. «l Is there a tender for the barn dated August?» «l What did the county deduct in January?» «l How many days' stock must you hold?» «o Would Martin accept a plan without a barn?»
    drew: record:barn-new record:january record:county
    labels:
    - record:barn-new |  |
    - record:january |  |
    - record:county |  |
    - '| memory:martin |'
  - text: 'I''d send Martin a different paper: recalibrate, fill at the summer price, enrol in restocking and use Penrith as reserve. «g Shall I draft it?»'
- - text: «h Hello Alison!» Running out in January sounds like a nightmare. «q How did it happen?» «q Did you see it coming?» «q Did any roads go untreated?» And «o why do you feel a barn is the answer»?
    drew: memory:martin memory:want record:january memory:safe
    labels:
    - record:january memory:symptoms |  | How did you run out of salt in January?
    - record:january memory:symptoms |  | Did you see the salt shortage coming?
    - record:january memory:cope |  |
    - memory:want | memory:symptoms memory:outdoor |
  - text: I get that, nobody wants to under-salt. «q Do the drivers feel the same way?» «l Do you know how much the lorries really put down?» «l Are you using more than a few years back?» «o Do you think winters are getting worse?» «q Is stock still judged by eye?»
    drew: memory:winters record:january
    labels:
    - record:drivers |  | Do the drivers also prefer to put down too much salt?
    - record:calib memory:dial |  |
    - record:use |  |
    - memory:winters |  |
    - record:january | record:barn |
  - text: Let's check that feeling! «l How many gritting runs did you do each winter?» «l Have the spreaders been tested lately?» «l Are there notes from a drivers' briefing?» «q Does any lorry come back empty early?» And «o is this bid partly for Martin's sake?»
    drew: record:use memory:calibrated record:drivers memory:martin
    labels:
    - record:use |  |
    - record:calib memory:calibrated |  |
    - record:drivers |  |
    - record:gr25 |  |
    - memory:martin |  |
  - text: '104, 98, 101, 103: the winters are level! It''s the tonnes per run that grew. «l Can you dig out the actual calibration report?» «o Would Colin take it badly if the gates were locked?» «l Has anyone outside grumbled about too much salt?» «o What would reassure you that ten grams is safe?»'
    labels:
    - record:calib |  |
    - '| record:drivers |'
    - record:parish |  |
    - '| memory:safe record:county |'
  - text: No worries. «l Has Econ or anyone done a tray test?» «l Any letter from a parish council?» «o Do you believe the lorries spread what they're set to?» «l And what would the barn have cost?»
    drew: record:calib record:parish memory:calibrated record:barn-new
    labels:
    - record:calib |  |
    - record:parish |  |
    - memory:dial |  |
    - record:barn-new memory:price | record:barn-old |
  - text: £263,000 to store salt that ends up on the verges! Fix the spreaders first. «t Thanks Alison, and good luck this winter.»
- - text: |-
      **Need**
      - «l Usage by winter»
      - «l Contractual minimum stock»

      **Scheme**
      - «l Cost»
      - «l Build time»
      - «l Planning position»

      **Governance**: «l bid rules», «l deadline»
    drew: record:use record:county record:fix record:planning record:rules
    labels:
    - record:use |  |
    - record:county |  |
    - record:barn-new memory:price | record:barn-old | What would the second barn cost?
    - record:barn-new | record:barn-old |
    - record:planning memory:planning-view |  |
    - record:rules |  |
    - record:rules |  | What is the deadline for the bid?
  - text: |-
      That quote is for spreader repairs, which is useful. Still required:
      1. «l Barn builder's latest price»
      2. «l Weeks to construct»
      3. «l Calibration results»
      4. «l Present barn capacity»
      5. «l Stock held at other depots»
    drew: record:barn-old record:calib record:barn record:signs
    labels:
    - record:barn-new | record:barn-old |
    - record:barn-new | record:barn-old |
    - record:calib |  |
    - record:barn |  |
    - record:penrith |  |
  - text: |-
      Calibration is overdue under the contract and explains the growth.
      - «l Any later Dome quotation»
      - «l Mail from Penrith or another depot»
      - «l Sheeted stockpile offer»
      - «l Salt prices by season»
      - «l Cost of January's shortage»
    drew: record:penrith record:sheet record:supply record:january
    labels:
    - record:barn-new |  |
    - record:penrith |  |
    - record:sheet |  |
    - record:supply |  |
    - record:january | memory:panic |
  - text: |-
      Options table is nearly complete.
      1. «l Driver training cost»
      2. «l Maintenance budget»
      3. «l Haulage rate from Penrith»
      4. «l Remaining contract years for payback»
      5. «q Whether any bid has been promised to Martin»
    drew: record:drivers record:penrith memory:martin
    labels:
    - record:drivers |  |
    - record:drivers |  |
    - record:penrith |  |
    - record:county | record:rules |
    - '| memory:martin |'
  - text: |-
      1. «l County contract end date»
      2. «l Barn tender including base and drainage»
      3. «l Footprint against free yard space»
      4. «c Anything further?»
    drew: record:county record:barn-new record:barn
    labels:
    - record:county |  |
    - record:barn-new |  |
    - record:barn-new record:barn |  |
  - text: '**Conclusion**: the barn fails on space, time and payback. «i Please book Econ for September.»'
- - text: «h Dear Ms Birtles», I would be pleased to draft it. Might I see «l your salt supply contract», and «l any review written after the shortage»? Could you also tell me «l whether neighbouring depots have spare capacity», and «o how you expect head office to react»?
    drew: record:supply record:january memory:martin
    labels:
    - record:supply |  |
    - record:january |  |
    - record:penrith |  |
    - memory:martin | record:rules |
  - text: Thank you. The review suggests that the order went in late. May I ask «q who places orders», and «o why you have not enrolled in the restocking scheme»? I would also appreciate «l usage figures for recent winters», «l any note from another depot manager», and «l the quotation for the barn».
    drew: record:use record:penrith record:fix
    labels:
    - '| record:rules record:january |'
    - '| record:supply |'
    - record:use |  |
    - record:penrith |  |
    - record:barn-new | record:barn-old |
  - text: Raj's offer is generous. «q Have you replied to him?» «o Would the closures on Hartside concern you?» I notice each run now uses 25 tonnes rather than 15; might you have «l the results of a calibration test», and could you say «q whether routes have been lengthened»?
    drew: record:calib
    labels:
    - '| record:penrith | Have you replied to Raj at Penrith?'
    - '| record:penrith |'
    - record:calib |  |
    - '| record:county |'
  - text: Three of the four are spreading nearly double. «o Does that surprise you?» I already have Econ's price, so no need to resend it. Would you tell me «l whether your county contract requires calibration», «l what you are authorised to spend», and «l whether the planning authority has given a view on a barn»?
    drew: record:county record:rules
    labels:
    - memory:dial |  | Does it surprise you that three gritters spread nearly double?
    - record:county |  |
    - record:rules |  |
    - record:planning |  |
  - text: Calibration is a contractual duty, and within your own authority. Might I check «l whether there is a letter from the planning officer», «l what the barn was estimated at», and «o whether you would be willing to set the bid aside for a year»?
    drew: record:planning
    labels:
    - record:planning |  |
    - record:barn-new memory:price | record:barn-old |
    - '| memory:want memory:martin |'
  - text: As permission would take nine months, a barn cannot help this winter. «g May I prepare the repair order instead?» «t With many thanks.»
- - text: «l gritters?» «l route km?» «l spread rate?» «l tonnes per run?» «l last calibration?» «l reorder level?»
    drew: record:calib record:gr25 record:county record:use record:january
    labels:
    - record:calib record:gr25 record:gr52 memory:routine |  |
    - record:county | record:gr25 record:gr52 |
    - record:calib record:county | memory:dial |
    - record:use |  |
    - record:calib memory:calibrated |  |
    - '| record:county record:january |'
  - text: 3 of 4 spreading near double. «l GR-52 card?» «l fix quote?» «q who opened the gates?» «l training cost?» «l your spend limit?» «l salt price per tonne?»
    drew: record:gr52 record:fix record:drivers record:rules record:supply
    labels:
    - record:gr52 |  |
    - record:fix |  |
    - record:drivers | record:calib |
    - record:drivers |  |
    - record:rules |  |
    - record:supply |  |
  - text: summer price ends 30 sept. «l stock now?» «l order placed?» «l days of stock required?» «l roof leak cost?» «l barn price?» «l planning time?»
    drew: record:mess record:rules record:county record:barn record:barn-old record:planning
    labels:
    - record:barn |  |
    - '| record:supply | Has this season''s salt order been placed?'
    - record:county |  |
    - record:barn |  |
    - record:barn-new | record:barn-old memory:price |
    - record:planning |  |
  - text: need 1380 t to fill. barn impossible this winter. «l dome price after site visit?» «l penrith spare?» «l sheeting?» «l restock lead time?» «o drop the bid?»
    drew: record:barn-new record:penrith record:sheet
    labels:
    - record:barn-new |  |
    - record:penrith |  |
    - record:sheet | memory:outdoor |
    - record:supply |  |
    - '| memory:want |'
  - text: 263k, 30x20 on a 15x20 yard. no. «l auto restock terms?» «l load size?» «q who'd send weekly stock reports?»
    drew: record:supply
    labels:
    - record:supply |  |
    - record:supply |  |
    - '| record:supply |'
  - text: recalibrate, fill by 30 sept, enrol. «g ok?»
- - text: «q Was the barn full when winter began?»
    drew: memory:symptoms
    labels:
    - memory:symptoms |  |
  - text: «q Did it use to last longer?»
    drew: record:use
    labels:
    - record:use |  | Did the salt use to last longer?
  - text: «q Why's each run taking so much more?»
    drew: memory:winters
    labels:
    - record:calib record:drivers memory:winters |  |
  - text: «l Has anyone measured what comes out of the back?»
    labels:
    - record:calib | memory:dial | Has anyone measured how much salt the gritters spread?
  - text: «l When were the spreaders last checked?»
    drew: memory:calibrated
    labels:
    - record:calib memory:calibrated |  |
  - text: «l Can you look that up?»
    labels:
    - record:calib |  | Can you look up when the spreaders were last calibrated?
- - text: «o What do you reckon the panic buying cost?» «l Does the invoice agree?» «l Did book stock match physical stock?» «l How did your use compare with other depots?» «o Are you certain storage was the constraint?»
    drew: memory:panic
    labels:
    - memory:panic | record:january |
    - record:january |  | What does the record show the emergency salt cost?
    - '| record:january memory:theft |'
    - '| record:use |'
    - memory:want memory:symptoms |  |
  - text: «l Is there an incident review with the actual sum?» «l Was a penalty levied?» «l Give me tonnes and runs for each of the last four winters.» «l Do weather records show a colder winter?» «o When do you think the spreaders were last calibrated?»
    drew: record:january record:use memory:calibrated
    labels:
    - record:january |  |
    - record:january |  |
    - record:use |  |
    - '| record:use memory:winters |'
    - memory:calibrated | record:calib |
  - text: £74,100, not forty or fifty, and runs were flat at about 100. «l Check the calibration date against a record.» «l What does the contract require?» «l What rate do the vehicles actually deliver?» «q Who judged the stock by eye?» «o Do you accept that a larger barn would only have hidden this?»
    drew: record:county record:january
    labels:
    - record:calib |  |
    - record:county |  | What does the county contract require on calibration?
    - record:calib | memory:dial |
    - '| record:january memory:symptoms |'
    - '| memory:want |'
  - text: «l Is there a report from Econ or any engineer on the spreaders?» «l Is the barn itself losing salt to damp?» «l What is the builder's current figure?» «l What payback period applies?» «o Off the top of your head, what did you think a barn costs?»
    drew: record:calib record:barn-new
    labels:
    - record:calib | record:fix |
    - record:barn |  |
    - record:barn-new | record:barn-old |
    - record:rules |  |
    - memory:price |  |
  - text: Last calibrated four years ago, against your "last year or so". «l Are you in breach of the county contract?» «l What does correction cost?» «l What are the board's conditions for buildings?» «l Were there any accidents during the shortage?»
    drew: record:county record:rules record:january
    labels:
    - record:county record:calib |  |
    - record:fix |  | What does correcting the spreaders cost?
    - record:rules |  |
    - record:january |  |
  - text: I find over-spreading and a late order, not a storage shortage. The bid should not go forward.
- - text: |-
      Expected use:
      ```
      t = km * width_m * g_per_m2 / 1000
      ```
      «l What are those three figures?» «l What does the weighbridge show per run?» «l Do you have calibration sheets for each spreader?» «q Is it dry or pre-wet salt», and «l has the grade changed»?
    drew: record:barn record:calib
    labels:
    - record:county record:calib |  | What are the treated length, road width and spread rate?
    - record:barn | record:use |
    - record:calib |  |
    - '| record:barn |'
    - '|  | Has the salt grade changed?'
  - text: '19 g against a 10 g setpoint explains it. «l What''s the total treated length?» «l What rates does the contract specify?» «l Price for belt sensors and gate locks?» «l Is spread logging available?» «l Why is GR-52 accurate: is it newer?»'
    drew: record:rules record:fix record:gr52
    labels:
    - record:county |  |
    - record:county |  |
    - record:fix |  |
    - record:fix |  |
    - record:gr52 | record:calib |
  - text: Sue comes back with salt left on a 48 km route. «l Send the card for GR-25.» «l Cards for the other two?» «l What does the county contract say on grams per square metre?» «q Do drivers use the blast function?» «l When were they last trained?»
    drew: record:gr25 record:county record:drivers memory:calibrated
    labels:
    - record:gr25 |  |
    - '| record:calib | Are there vehicle cards for the other two gritters?'
    - record:county |  |
    - record:drivers |  |
    - record:drivers |  | When were the drivers last trained?
  - text: |-
      Target after the fix:
      ```
      15 t/run * 103 runs = 1545 t
      ```
      «l Barn capacity?» «l Salt moisture?» «q How is stock measured?» «l When's GR-25's MOT?» «l Is GR-52 still under warranty?»
    drew: record:barn record:january record:gr25 record:gr52
    labels:
    - record:barn |  |
    - record:barn |  |
    - record:january | record:barn |
    - record:gr25 |  |
    - record:gr52 |  |
  - text: 1,545 t fits in 1,800 with 255 spare. «l Is that at least twelve days' stock under the contract?» «l Price of the roof panel?» «l Any quote for a loader scale or weighbridge?» «l Annual recheck fee?»
    drew: record:county record:barn record:loader record:fix
    labels:
    - record:county | record:use |
    - record:barn |  |
    - record:loader |  |
    - record:fix |  |
  - text: Add the bucket weigher and you'll have real stock figures. «l How much does a bucket hold again», and «l when is the telehandler next examined»?
    drew: record:loader
    labels:
    - record:loader |  |
    - record:loader |  |
- - text: Head office will ask for options. «l Have you priced sheeted outdoor storage», «l a rented shed», or «l automatic restocking»? «l Is there room on the site?» «l Any environmental restrictions?»
    drew: record:sheet record:supply record:mess
    labels:
    - record:sheet | memory:outdoor |
    - '| record:penrith | Have you priced a rented shed for salt?'
    - record:supply |  | Have you priced automatic restocking?
    - record:barn | record:barn-new |
    - record:planning | record:sheet |
  - text: £4,800 for 600 tonnes is attractive. «l Does your yard drain to foul sewer», and «l how much of it is free»? «l Does a sheeted pile need planning consent?» «l What would the barn cost by comparison?» «l How much salt is in stock today?»
    drew: record:barn record:planning record:supply
    labels:
    - record:barn |  |
    - record:barn |  | How much of the yard is free?
    - record:planning |  |
    - record:barn-new | record:barn-old memory:price |
    - record:barn |  |
  - text: Nine months for permission means no barn this winter. «o Did you expect it to be quicker?» «l Has a builder priced it?» «l How much do you use in a winter», and «l has that changed»? «l Has anyone checked the spreaders?» «l Any offer of free space elsewhere?»
    drew: memory:planning-view record:barn-old record:use memory:calibrated
    labels:
    - memory:planning-view |  | Did you expect planning permission to be quicker?
    - record:barn-new | record:barn-old | Has a builder priced the barn?
    - record:use |  |
    - record:use |  | Has your salt use per winter changed?
    - record:calib memory:calibrated |  |
    - record:penrith |  |
  - text: The planning officer says you do need it. Usage per run is up two thirds, so «l please look for a tray test or calibration sheet», and «l a quote to fix the spreaders». «l Has Penrith written to you?» «l What's your approval limit?»
    drew: record:calib record:fix record:penrith record:rules
    labels:
    - record:calib |  |
    - record:fix |  |
    - record:penrith |  |
    - record:rules |  |
  - text: Repairs plus sheeting total £7,430, under your £10,000. «l When can Econ come?» «l When does the gritting season begin?» «o Would you prefer the sheeted pile or Raj's barn as reserve?»
    drew: record:fix
    labels:
    - record:fix |  |
    - record:county |  |
    - memory:outdoor |  |
  - text: Take Raj's free space and fix the spreaders; the sheeting is optional. «g Does that suit you?»
- - text: «q How does ordering work?» «q Who decides the spread rate on a given night?» «l What have the drivers said?» «l How long does your highways contract run?» «o What worries you about this winter?»
    drew: record:rules memory:routine record:drivers memory:safe
    labels:
    - record:supply record:january | record:rules |
    - memory:routine | record:county record:drivers |
    - record:drivers |  |
    - record:county |  |
    - memory:safe memory:martin | memory:want |
  - text: Colin opening the gate fully could be expensive. «l Has the spread been measured?» «l Which lorry is his?» «q Does he run out on his route?» «o Do you think more salt makes roads safer?» «l When does the county contract end?»
    drew: record:january memory:routine memory:safe record:county
    labels:
    - record:calib |  |
    - record:gr25 |  | Which lorry does Colin drive?
    - record:gr25 |  | Does Colin run out of salt on his route?
    - memory:safe |  |
    - record:county |  |
  - text: The contract asks for 10 grams and yearly calibration. «l Do you have a calibration certificate?» «l What would getting one cost?» «l Is there guidance on over-salting?» «l Has the river authority complained?» «q Who pays for wasted salt, you or the county?»
    drew: record:fix record:parish record:county
    labels:
    - '| record:calib record:fix memory:calibrated |'
    - record:fix |  | What would getting a calibration certificate cost?
    - '| record:county record:parish |'
    - record:parish |  |
    - record:county |  |
  - text: Drifts of salt and dead sheep suggest real over-spreading. «q Did you answer the parish?» «l What did Econ's engineer find?» «l What's the summer salt price?» «l Is automatic restocking free?» «o Would you sign up to it?»
    drew: record:parish record:calib record:supply memory:winters
    labels:
    - '| record:parish |'
    - record:calib |  |
    - record:supply |  |
    - record:supply |  |
    - '| record:supply | Would you sign up to automatic restocking?'
  - text: Dave found nearly double the set rate. «l Do your usage records show harder winters?» «l How many runs last winter?» «l Have you a barn quote to compare with the £2,630?» «r Could you resend the parish letter?»
    drew: record:use record:fix
    labels:
    - record:use | memory:winters |
    - record:use |  |
    - record:barn-new | record:barn-old |
    - record:parish |  |
  - text: The winters are the same; only the spread has changed. Ten grams properly applied keeps the roads safe. «o Can you live with that?» «t Thank you.»
    labels:
    - memory:safe |  | Can you live with spreading ten grams?
