- - text: '«h Hi Yuki.» Before canceling: «l what notice does the wholesaler need», and «l what has the importer offered»? «q Do the flowers look bad on arrival?» «l Have you a record of cooler temperatures?»'
    drew: record:contract record:import-old memory:symptom record:c1
    labels:
    - record:contract memory:quit |  |
    - record:import-new | record:import-old |
    - memory:symptom | record:split |
    - record:c1 record:c2 | memory:storage |
  - text: That sounds like ethylene in an airtight box. «q Is any fruit kept in the walk-in?» «l When did waste begin rising?» «l Is there a newer Andes offer?» «l Have you claimed credits from Cascade?»
    drew: memory:flow record:import-old record:contract
    labels:
    - record:sublet | memory:ben |
    - record:waste memory:since-guess |  |
    - record:import-new |  |
    - record:cascade-mail | record:contract |
  - text: «l How quickly can the fruit be moved out?» «l What income would you lose?» «l What would leaving Cascade cost you?» «q Have you signed with Andes?»
    drew: record:contract record:import-old
    labels:
    - record:sublet |  |
    - record:sublet | memory:ben | What income would you lose if the fruit goes?
    - record:contract | record:prebook memory:quit |
    - '| record:import-new |'
  - text: «l Does anyone rent space in your cooler?» «l On what notice?» «l Is the February offer still the valid one?» «l What's on order for the holiday?»
    drew: record:sublet record:contract record:import-old record:prebook
    labels:
    - record:sublet memory:ben |  |
    - record:sublet |  | On what notice can the cooler rental be ended?
    - record:import-new | record:import-old |
    - record:prebook |  |
  - text: «o Would you give Cascade one more delivery with the cooler cleared?»
    labels:
    - '| memory:blame memory:history memory:fear |'
  - text: Keep Cascade and clear the cooler. «g Want me to draft the notice to your tenant instead?»
- - text: «h Oh no, Yuki!» «q How exactly do they die?» «q Are other flowers fine?» «q Did you start selling anything new around then?» «o Why do you blame the wholesaler?»
    drew: memory:symptom record:by-flower memory:blame
    labels:
    - memory:symptom | record:by-flower |
    - record:by-flower | record:hotel |
    - '| record:sublet |'
    - memory:blame memory:storage |  |
  - text: But the snapdragons come from someone else and die too! «q Do they share a fridge with anything?» «q What's different about the anthuriums?» «q What have you tried?» «l What did Cascade say?»
    drew: memory:saving-guess memory:coping record:cascade-mail
    labels:
    - record:sublet | record:c1 | Do the flowers share a fridge with anything?
    - record:by-flower |  |
    - memory:coping | record:split |
    - record:cascade-mail |  |
  - text: «o Do you think the fruit could matter?» «q Who's it for?» «o Would it be awkward asking them to move it?» «o What would make Mother's Day a success for you?»
    drew: memory:want memory:fear
    labels:
    - memory:storage | record:extension memory:unread |
    - record:sublet | memory:ben | Who is the fruit stored for?
    - memory:ben | record:sublet | Would it be awkward asking the owner of the fruit to move it?
    - memory:want | memory:fear |
  - text: Forty other shops had no trouble. «l Has anyone on your team tried keeping a bunch somewhere else?» «o Would you let Doug take a look?» «o How long have you been with them?»
    drew: memory:since-guess
    labels:
    - record:split |  |
    - '| record:cascade-mail memory:history memory:storage |'
    - memory:history |  | How long have you been with Cascade?
  - text: «l How did that test turn out?» «l Do you have many orders in for May?»
    drew: record:extension record:prebook
    labels:
    - record:split |  | How did the split bunch test turn out?
    - '| record:prebook |'
  - text: I think your storage is the culprit. «t Take care!»
- - text: |-
      For the switch:
      - Importer: «l stem price», «l minimum order», «l first delivery date»
      - Current: «l stem price», «l termination terms»
      - «l Mother's Day volume»
    drew: record:import-new record:contract record:prebook
    labels:
    - record:import-new | record:import-old memory:saving-guess | What's the importer's stem price?
    - record:import-new | record:import-old | What's the importer's minimum order?
    - record:import-new |  | What's the importer's first delivery date?
    - record:contract |  | What's the current wholesaler's stem price?
    - record:contract | memory:quit | What are the current wholesaler's termination terms?
    - record:prebook |  |
  - text: |-
      May 18 is after the holiday.
      - «l Your weekly stem usage»
      - «l Any other supplier quotes»
      - «l Diagnosis from a lab or extension office»
      - «l Cash on hand»
    drew: record:coop record:books
    labels:
    - record:waste |  |
    - record:coop | record:import-new |
    - record:extension | memory:unread |
    - record:books |  |
  - text: 'Root cause check: «l cooler service record», «l anything else stored there», «l vase life by variety», «l Cascade''s reply to your complaint».'
    drew: record:c1 record:sublet record:by-flower record:cascade-mail
    labels:
    - record:c1 record:c2 |  |
    - record:sublet |  | Is anything else stored in the cooler?
    - record:by-flower |  |
    - record:cascade-mail |  |
  - text: |-
      Apples arrived January 4.
      - «l Discard rate before and after»
      - «l Rebate at stake»
      - «o Are you willing to end the Orchard Press deal?»
    drew: record:contract
    labels:
    - record:waste |  |
    - record:contract |  |
    - memory:ben | record:sublet |
  - text: «l Can the co-op supply roses?» «l Membership fee?»
    drew: record:coop
    labels:
    - record:coop |  |
    - record:coop |  | What's the co-op's membership fee?
  - text: 'Recommendation: don''t switch. «g Okay?»'
- - text: «h Dear Ms Tanabe», how distressing. «l Might I ask whether the wholesaler has responded to a complaint?» «l Would you also have figures for the refunds», and «l has anyone tested the flowers»?
    drew: record:waste
    labels:
    - record:cascade-mail |  |
    - record:waste | memory:loss-guess |
    - record:split | record:extension record:by-flower |
  - text: The trouble dates from January. «q May I ask whether anything in the shop was altered that month?» «l Is there any correspondence from your supplier?» «l And might I see the importer's terms?»
    drew: record:ribbon
    labels:
    - record:sublet | record:care memory:storage | Was anything in the shop altered in January?
    - record:cascade-mail | record:prebook |
    - record:import-new | record:import-old |
  - text: «l Would there be any agreement dated around the new year?» «q Could you describe how the blooms fail?» «o And when do you recall first seeing it?»
    drew: memory:since-guess
    labels:
    - record:sublet |  |
    - memory:symptom |  |
    - memory:since-guess | record:waste |
  - text: «l Could you kindly tell me what is kept in the walk-in besides flowers?» «l And has any horticultural expert written to you?»
    labels:
    - record:sublet |  |
    - record:extension memory:unread |  |
  - text: «l May I ask what notice Cascade requires?» «q And have you said anything to them yet about leaving?»
    labels:
    - record:contract memory:quit |  |
    - '| memory:quit record:cascade-mail | Have you told Cascade you''re leaving?'
  - text: I'd advise against canceling before the holiday. «t Thank you so much.»
- - text: «l cooler temp?» «l last service?» «q anything else stored in it?» «l bucket cleaning?» «l flower food?»
    drew: record:c1 record:sublet record:care
    labels:
    - record:c1 record:c2 | memory:storage |
    - record:c1 record:c2 |  | When was the cooler last serviced?
    - record:sublet |  | Is anything else stored in the cooler?
    - record:care |  |
    - record:care |  |
  - text: apples. thats it. «l second cooler?» «l capacity?» «l scrubber price?» «l any side by side test?» «o ok to evict ben?»
    drew: record:c2 record:scrubber record:split memory:ben
    labels:
    - record:c2 |  |
    - record:c2 |  | What's the second cooler's capacity?
    - record:scrubber |  |
    - record:split |  |
    - memory:ben | record:sublet |
  - text: «l how long to air out?» «l rental fridge price?» «l holiday stems arriving when?» «l refunds total?»
    drew: record:extension record:prebook record:waste
    labels:
    - record:extension |  |
    - '| record:scrubber |'
    - record:prebook |  |
    - record:waste | memory:loss-guess |
  - text: «l ben's notice period?» «l his rent?» «l used fridge for him?» «l does OSU charge?»
    drew: record:sublet memory:ben record:scrubber record:extension
    labels:
    - record:sublet |  |
    - record:sublet | memory:ben | What rent does Ben pay?
    - record:scrubber |  |
    - record:extension |  |
  - text: «l andes start date?» «q cancelled anything yet?»
    drew: record:import-new memory:quit
    labels:
    - record:import-new |  |
    - '|  |'
  - text: «i tell ben today.»
- - text: «q Where do you keep them overnight?»
    labels:
    - memory:flow record:care record:c1 |  |
  - text: «q Is there anything else in your big fridge?»
    labels:
    - record:sublet |  |
  - text: «l Since when?»
    drew: record:care
    labels:
    - record:sublet |  | Since when has anything else been stored in the walk-in?
  - text: «l Do you share it with anybody?»
    labels:
    - record:sublet memory:ben |  | Do you share the walk-in with anybody?
  - text: «o Could they take it out?»
    labels:
    - record:sublet | memory:ben | Could the juice shop take its fruit out?
  - text: «l How soon?»
    drew: memory:since-guess
    labels:
    - record:sublet |  | How soon could the fruit be taken out?
- - text: «o What share do you reckon are dying?» «l What does the waste log show?» «l Do other florists using this wholesaler report the same?» «o Are you certain nothing changed in the shop?»
    drew: memory:fear
    labels:
    - record:waste | memory:loss-guess |
    - record:waste |  |
    - record:cascade-mail |  |
    - memory:storage | record:sublet record:care |
  - text: «l What did Valentine's cost you in refunds?» «l What percentage was discarded in February?» «l Do flowers from other sources fail too?» «o What evidence do you have against the wholesaler?»
    drew: record:waste
    labels:
    - record:waste |  |
    - record:waste |  |
    - record:by-flower |  |
    - memory:blame | memory:storage |
  - text: «l Has an independent expert given an opinion?» «o What do you expect to save by going direct?» «l What's their landed price per rose?» «l And Cascade's?»
    drew: memory:saving-guess record:cascade-mail
    labels:
    - record:extension | memory:unread |
    - memory:saving-guess |  |
    - record:import-new | record:import-old | What's the importer's landed price per rose?
    - record:contract |  | What's Cascade's price per rose?
  - text: «l Please find the March importer offer.» «l Is it really a third cheaper with freight?» «l Can you use their weekly minimum?»
    drew: record:import-new
    labels:
    - record:import-new |  |
    - record:import-new record:contract | memory:saving-guess |
    - record:import-new record:waste |  |
  - text: «r Read me Doug's reply again.» «o Do you believe him?»
    labels:
    - record:cascade-mail |  |
    - memory:blame | memory:history | Do you believe Doug?
  - text: New flowers would die in the same cooler.
- - text: Carnations going sleepy suggests `C2H4 > 0.1 ppm`. «l Has ethylene been measured?» «q Any fruit, heaters or exhaust nearby?» «l How many coolers do you have?» «l Is there a truck temperature logger?»
    drew: record:sublet record:cascade-mail
    labels:
    - '| record:extension |'
    - record:sublet | record:lease memory:unread |
    - record:c1 record:c2 |  |
    - record:cascade-mail |  |
  - text: Twenty crates of apples will do it. «l Is there a display cooler without fruit?» «l Do stems last longer there?» «l What does a gas test cost?» «q Did Doug ever visit?»
    drew: record:c2 record:prebook record:split record:cascade-mail
    labels:
    - record:c2 |  |
    - record:split |  | Do stems last longer in the display case?
    - record:extension |  |
    - '| record:cascade-mail |'
  - text: «l What's C-1's humidity?» «q Is it ventilated?» «l Do you use an anti-ethylene treatment?» «l What would that cost?»
    drew: record:c1 record:scrubber
    labels:
    - record:c1 |  |
    - record:c1 |  | Is the walk-in ventilated?
    - '| record:care record:scrubber |'
    - record:scrubber |  | What would anti-ethylene treatment cost?
  - text: A scrubber won't cope with bulk fruit. «l Could C-2 hold the holiday stock?» «l How long does the room need to clear?» «l When was the gasket changed?»
    drew: record:c2 record:c1
    labels:
    - record:c2 record:prebook |  |
    - record:extension |  |
    - record:c1 |  |
  - text: «l Are chrysanthemums affected?» «l What's the flower food dose?»
    drew: record:by-flower record:care
    labels:
    - record:by-flower record:extension |  |
    - record:care |  |
  - text: Remove the fruit, air the room, repeat the split test. «t Thanks.»
- - text: «l How much cash do you have for prepaying?» «l Is your holiday order already placed?» «l Any weddings booked?» «o How much risk can you take that week?»
    drew: record:books
    labels:
    - record:books |  |
    - record:prebook |  |
    - '|  |'
    - memory:fear |  |
  - text: «l Does the importer want payment up front?» «l What's their weekly minimum?» «l Have you pre-booked Mother's Day stems with anyone?» «l Can that be canceled?»
    drew: record:import-new record:prebook
    labels:
    - record:import-new | record:import-old |
    - record:import-new | record:import-old | What's the importer's weekly minimum?
    - record:prebook |  |
    - record:prebook record:contract |  | Can the Mother's Day pre-book be canceled?
  - text: «l What did last Mother's Day bring in?» «l Is spoiled stock insured?» «l When could the first import arrive?»
    drew: record:prebook record:import-old
    labels:
    - record:prebook |  |
    - '|  |'
    - record:import-new |  |
  - text: That's the February offer; «l I need the revised start date». «l What's your card debt?» «l Did you make a profit last quarter?»
    drew: record:import-new record:books
    labels:
    - record:import-new |  | What's the importer's revised start date?
    - record:books |  |
    - record:books |  |
  - text: «l Has the cause actually been pinned down?» «o What's your hunch?»
    labels:
    - record:extension record:split | memory:blame |
    - memory:blame |  | What's your hunch about the cause?
  - text: Stay put through Mother's Day. «g Can you live with that?»
- - text: «h hey yuki», «q who unpacks deliveries» and «q whats the routine»? «l which days do they come»? «l any bad reviews yet»?
    labels:
    - '| memory:flow record:care |'
    - record:care memory:flow |  | What's the routine for deliveries?
    - '| record:contract memory:flow | Which days do deliveries come?'
    - '| record:hotel |'
  - text: «l got a written conditioning routine»? «o have staff noticed anything odd»? «l was the water tested»? «l fridge serviced lately»?
    drew: record:care
    labels:
    - record:care |  |
    - record:split |  |
    - '|  |'
    - record:c1 record:c2 |  |
  - text: «l whats ur rating online now»? «q what do u do when someone complains»? «l does the van have cooling»?
    drew: record:van
    labels:
    - '|  |'
    - memory:coping |  |
    - record:van |  |
  - text: «l which flowers last ok»? «q anything smelly or ripe in the cooler»? «o what does marisol think»?
    drew: record:by-flower memory:storage memory:quit
    labels:
    - record:by-flower | record:hotel |
    - record:sublet |  |
    - record:split |  |
  - text: «l how much have u refunded since jan»? «c anything else»?
    labels:
    - record:waste | memory:loss-guess |
  - text: check the cooler before firing anyone. «t bye»
