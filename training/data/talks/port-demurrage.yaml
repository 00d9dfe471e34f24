- - text: «l Demurrage total last year?» «l Ships per year?» «q Cargo?» «l Crane rated tonnes per hour?» «l Achieved rate?» «l Price of the handler?»
    drew: record:demurrage record:crane-1 record:weighbridge record:shed-quote
    labels:
    - record:demurrage memory:dem-guess |  |
    - record:demurrage record:time-sheets |  |
    - record:demurrage record:fert-contract record:salt-contract |  | What cargo do the ships carry?
    - record:crane-1 |  |
    - record:weighbridge |  | What discharge rate is actually achieved?
    - record:handler-quote |  |
  - text: Crane does 220. You get 94. Lorry-limited. «q What changed in March?» «l Haulier's name?» «l Contracted number of vehicles?» «l Discharge rate you've promised the ships?» «l Notice period on the haulage deal?»
    drew: record:haul-new memory:haulage record:brisco-email
    labels:
    - record:haul-new | memory:haulage record:haul-old |
    - record:haul-new | record:brisco-email |
    - record:haul-new | record:brisco-email |
    - record:fert-contract record:salt-contract |  |
    - record:haul-new |  |
  - text: Saved 45p-ish a tonne, lost £145k. Not a saving. «l Old haulier's terms?» «l Would they come back?» «l At what price?» «l Fertiliser tonnage a year?» «l Store intake limit?»
    drew: memory:haulage record:penhale-call record:shed-quote record:fert-contract record:weighbridge
    labels:
    - record:haul-old |  |
    - record:penhale-call |  | Would the old haulier come back?
    - record:penhale-call |  | At what price would the old haulier come back?
    - record:fert-contract |  |
    - '|  |'
  - text: 60p extra on 90,000 tonnes is £54k. Removes about £140k. Do it. «l Rain notices being sent?» «l Earliest Penhale start?» «l Next fertiliser ship?» «o Problem with a two-year tie?»
    drew: memory:rain record:penhale-call record:fert-contract memory:dem-guess
    labels:
    - memory:rain |  |
    - record:penhale-call |  |
    - record:agrimar-letter |  |
    - '| record:penhale-call record:fert-contract | Do you have a problem with a two-year haulage deal with Penhale?'
- - text: «h Hello Ingrid.» A faster crane only helps if the crane is what the ship is waiting for, so I'd like to follow a cargo through. «q Where does it go once the grab has lifted it, and how does it get to store?» «o When you stand on the quay on a bad day, what seems to be holding things up?» I'd also like to know «q what hours the berth is worked», and «l whether demurrage was this bad in earlier years».
    drew: memory:process record:harbour record:brisco-email
    labels:
    - memory:process | record:weighbridge | Where does the cargo go once the grab has lifted it, and how does it get to store?
    - memory:cause memory:desk | record:time-sheets |
    - record:crew record:harbour | record:haul-new |
    - record:demurrage |  |
  - text: 'Gary''s email is revealing: if only three lorries come, the hopper fills and the crane has to stop, however big it is. «q How long have you been using Brisco, and why did you choose them?» «l How many lorries did you have before?» You''re allowed to work until ten at night, so «l does the store stay open as late as the quay?» And «o what is it about the old crane that has lost your confidence?»'
    drew: record:brisco-email record:haul-old record:salt-contract memory:resale
    labels:
    - record:haul-new memory:haulage record:haul-old |  |
    - record:haul-old |  |
    - '| record:haul-new |'
    - memory:cause |  |
  - text: 'Penhale guaranteed six tippers for fourteen hours a day, and that ended just before your troubles began. The resale value of the crane needn''t concern us yet. «q Did you part on good terms with them?» «l Have they been in touch since?» I''m also curious about the people closest to it: «l what do your crane drivers say about the delays?» And «o would it be awkward for you to reverse the haulage decision?»'
    drew: record:salt-contract memory:rain record:brisco-email
    labels:
    - record:penhale-call | record:haul-old | Did you part on good terms with Penhale?
    - record:penhale-call |  | Has Penhale been in touch since?
    - '|  |'
    - memory:haulage | record:board |
  - text: 'Oh, that aside about rain may be worth real money. «l Does the contract require written notice before rain stops the clock?» «l How much ship time is lost to weather?» And I don''t think my question about Penhale reached you: «l have you spoken to anyone there about returning?» My advice is to secure guaranteed lorries first and judge the crane afterwards. «o What worries you most if this isn''t fixed by spring?»'
    drew: record:fert-contract record:time-sheets record:penhale-call memory:worry
    labels:
    - record:fert-contract | memory:rain |
    - record:time-sheets |  |
    - record:penhale-call |  | Have you spoken to anyone at Penhale about returning?
    - memory:worry |  |
- - text: Terminals usually generate plenty of paper, so let me guess at what exists. «l Do you have statements of facts or time sheets for the ships that ran over?» «l A crane breakdown log?» «l The charter party or customer contract setting out laytime?» And presumably «l a supplier's offer for the material handler».
    drew: record:time-sheets record:crane-1 record:overhaul-quote record:handler-quote
    labels:
    - record:time-sheets | record:demurrage |
    - record:crane-1 | record:crane-2 |
    - record:fert-contract | record:salt-contract |
    - record:handler-quote |  |
  - text: Breakdowns are 3% of ship time and waiting for lorries 38%. I have enough on the crane for now. The papers I'd like next are «l the current haulage contract», «l the one before it, if you changed firms», and «l any competing haulage tender». The Norvik weighs 96 tonnes, so «l is there an engineer's survey of the quay's load limit?»
    drew: record:board record:haul-old record:quay-survey
    labels:
    - record:haul-new |  |
    - record:haul-old |  | Do you have the haulage contract before the current one?
    - record:penhale-call |  |
    - record:quay-survey |  |
  - text: A 96-tonne machine can't stand on that quay without £420,000 of strengthening. I'm still missing «l the agreement with whoever does the haulage today». Could you also look for «l your handling contract with the fertiliser importer», «l any letter of complaint from them», and «l the latest accounts»?
    drew: record:haul-new record:fert-contract record:brisco-email record:demurrage
    labels:
    - record:haul-new |  |
    - record:fert-contract |  |
    - record:agrimar-letter |  | Is there any letter of complaint from the fertiliser importer?
    - record:accounts |  |
  - text: 'The two contracts don''t match: you guarantee Agrimar 1,800 tonnes a day, and Brisco guarantees you nothing. I''d give Brisco notice. For the directors'' paper, «l is there a note of any recent conversation with Penhale?» «l A quote for a smaller or second-hand handler, for comparison?» «l Anything from Agrimar themselves about renewal?» «e Failing that, just send whatever else is in the file.»'
    drew: record:penhale-call record:handler-quote record:gulls
    labels:
    - record:penhale-call |  |
    - '| record:overhaul-quote |'
    - record:agrimar-letter | record:fert-contract |
- - text: 'Hypothesis: the crane spends much of its time waiting on something downstream. If I''m right, its cycle rate will be well above the ship''s average. «l What does it do in its best hour?» «l How are the lost hours split between breakdown, weather and waiting?» «l How many lorries or what conveyor capacity take the cargo away?» «l Is the overrun the same for every cargo?»'
    drew: record:weighbridge record:time-sheets record:shed-quote record:demurrage
    labels:
    - record:weighbridge | record:crane-1 | What does the crane discharge in its best hour?
    - record:time-sheets |  |
    - record:weighbridge | memory:process record:brisco-email |
    - record:demurrage |  |
  - text: 'That confirms it: 198 tonnes an hour with six lorries, on the same crane. Each lorry moves about 34 tonnes an hour, so I need the target. «l What rate must you average to stay within laytime?» «l How large is a typical fertiliser cargo?» «l What does a day''s overrun cost?» «q Why are salt and timber ships unaffected?»'
    drew: record:weighbridge record:agrimar-letter record:crew record:demurrage
    labels:
    - record:fert-contract | record:salt-contract |
    - '| record:quay-survey record:fert-contract |'
    - record:fert-contract |  |
    - record:salt-contract |  |
  - text: 'Agrimar mention a guaranteed rate but not the number. «l What tonnes-per-day figure is in their contract?» «l Does rain count against laytime?» If work stops when the lorries go home, hours matter as well as vehicles: «l what time do the lorries finish?» «l How late are you permitted to work?» «o Do you think the men would welcome the overtime back?»'
    drew: record:fert-contract record:time-sheets record:demurrage memory:dem-guess
    labels:
    - record:fert-contract |  | What tonnes-per-day figure is in Agrimar's contract?
    - record:fert-contract | memory:rain |
    - record:haul-new | record:crew |
    - record:harbour | record:crew |
    - '| record:crew |'
  - text: '1,800 tonnes a day at 94 an hour needs 19 hours; at 198 it needs nine. The old crane is enough if it''s fed with lorries. Your memory of two hundred thousand is a bit high, as the ledger says £164,000. Two last checks: «l is the crane''s statutory inspection up to date», and «l is there a standby if it fails mid-ship?» «o Do you accept that the crane isn''t the constraint?»'
    drew: record:overhaul-quote record:crane-2 memory:quay-guess
    labels:
    - record:crane-1 |  |
    - record:crane-2 |  | Is there a standby crane if the main crane fails mid-ship?
    - memory:cause |  |
- - text: |-
      A few quick ones, with options to make them easy:

      a) «l Who ends up paying the demurrage: you, the receiver, or the charterer?»
      b) «l What's the daily rate (£3k, £6k, £10k or more)?»
      c) «q Is the berth tidal, lock-restricted, or open at all hours?»
      d) «o Is your main aim lower penalties, more tonnage, or reliability?»
      e) «l How would you fund it: cash, loan or lease?»
    drew: record:demurrage record:brisco-email record:quay-survey record:accounts
    labels:
    - record:fert-contract |  |
    - record:fert-contract |  | What is the daily demurrage rate?
    - record:harbour | record:time-sheets record:quay-survey |
    - memory:want memory:growth | memory:worry |
    - '| record:handler-quote record:accounts | How would you fund the new handler: cash, loan or lease?'
  - text: |-
      Haulage fell by £40,500 while demurrage rose by £145,000, and the quay is rated at only four tonnes a square metre.

      a) «q Was the haulage saving from a new contractor, a lower rate, or fewer vehicles?»
      b) «l Can you pass any demurrage back to the haulier (penalty clause, service credit)?»
      c) «l Have you looked at lighter machines, e.g. used or hired?»
      d) «l Who decides: you, a board, or a parent company?»
      e) «l Is tonnage expected to grow, hold or shrink?»
    drew: record:brisco-email record:haul-new record:crane-2 record:board record:agrimar-letter
    labels:
    - memory:haulage record:haul-new | record:haul-old |
    - record:haul-new |  |
    - '| record:overhaul-quote |'
    - record:board |  |
    - record:agrimar-letter memory:growth | record:accounts |
  - text: |-
      No growth, no penalties on Brisco, and a deadline of 10 April that no new machine could meet. Options:

      a) More lorries. «l Has any other haulier quoted, per tonne or per day?»
      b) Buffer storage. «l Is there room or a price for a quayside store (shed, bays, silo)?»
      c) Keep crane 1 going. «l What would an overhaul run to?»

      «o Which of those appeals most?» And «l how much of your revenue is Agrimar: a quarter, half, more?»
    drew: record:fert-contract record:shed-quote record:overhaul-quote memory:worry record:agrimar-letter
    labels:
    - record:penhale-call | record:brisco-email |
    - record:shed-quote |  |
    - record:overhaul-quote |  |
    - 'memory:want |  | Which appeals most: more lorries, buffer storage or overhauling crane 1?'
    - record:fert-contract | record:accounts memory:worry |
  - text: |-
      Then protecting Agrimar comes first, and only option (a) can be ready by April. I'd drop the handler and schedule the overhaul later.

      a) «l When is the quiet season for five weeks' crane downtime (summer, autumn, none)?»
      b) «l What did your previous haulier provide: how many vehicles, over what hours?»
      c) «l How much notice does Brisco need: thirty, sixty, ninety days?»

      «g Shall I outline the board paper?»
    drew: record:overhaul-quote record:haul-new
    labels:
    - '|  |'
    - record:haul-old |  |
    - record:haul-new |  |
