- - text: «h Hola Camila.» «l What's the measured peak load?» «l Which alarm shows when it trips», and «l how often does it happen»? «l What did the mechanic find?» «l What's the 400 kVA quoted at?»
    drew: record:logger record:oxygen record:rules
    labels:
    - record:logger | memory:load |
    - '| memory:symptoms record:logger |'
    - record:trips |  | How often does the generator trip?
    - record:logger | record:ga |
    - record:gen-new | record:gen-old memory:price |
  - text: It's the simultaneous start, and a 400 would barely cover 390. «q Did the blowers always start together?» «l Was the feeding software updated?» «l When did trips begin?» «l Has anyone priced soft starters?»
    drew: record:logger record:update record:trips record:soft
    labels:
    - record:update | record:logger record:norte |
    - record:update | memory:software |
    - record:trips memory:since |  |
    - record:soft |  |
  - text: «l Can support restore a start delay?» «l At what cost», and «l how fast»? «l Can you approve 5.8 million yourself?» «l Have you told the insurer?»
    drew: record:update record:soft record:insurance
    labels:
    - record:update | record:rules |
    - record:update |  | What would restoring the start delay cost?
    - record:update |  | How fast can the start delay be restored?
    - record:rules |  |
    - '| record:insurance |'
  - text: The update on 18 August zeroed the delay. «q Who holds the service password?» «l What delay do other barges use?» «l What's your own signing limit?»
    drew: record:update record:norte
    labels:
    - '| record:update record:rules |'
    - record:norte |  |
    - record:rules |  |
  - text: «l How far behind are the fish?» «o Can they catch up by March?»
    drew: record:trips memory:cope
    labels:
    - record:growth | record:trips |
    - '| record:growth |'
  - text: No new set. Have support restore the delay today. «g Shall I draft that ticket?»
- - text: Hungry fish, not good! «q Does it die suddenly or splutter first?» «q Is it worse in rough seas?» «o Why do you think it's too small?» «q Have you added any kit lately?»
    drew: memory:bigger
    labels:
    - memory:symptoms | record:logger | Does the generator die suddenly or splutter first?
    - '|  | Does the generator trip more in rough seas?'
    - memory:bigger memory:load |  |
    - '| record:update memory:tried |'
  - text: Hmm, then it would struggle all day. «q Does it go at a particular time?» «q Does it happen on every shift?» «l Has an electrician put a meter on it?»
    drew: record:shift
    labels:
    - record:logger memory:symptoms |  | Does the generator trip at a particular time?
    - record:shift | memory:nelson |
    - record:logger |  |
  - text: «o How's the crew holding up?» «q Is your bonus tied to growth?» «q Have you talked to the neighbouring site?» «o Would you try a cheap fix first?»
    drew: memory:cope
    labels:
    - '| memory:cope |'
    - '|  |'
    - record:norte |  |
    - '| memory:tried memory:want |'
  - text: Nelson's onto something! «o Why not have everyone do it his way?» «q Was the automatic mode changed in winter?» «o What does head office think of you asking?»
    drew: memory:nelson record:shift memory:rodrigo
    labels:
    - memory:nelson | record:shift | Why not have everyone start the blowers as Nelson does?
    - record:update | memory:software |
    - memory:rodrigo |  |
  - text: «o What's your worst fear out there?» «q How many of you live aboard?»
    drew: memory:fear
    labels:
    - memory:fear |  |
    - record:barge record:galley |  |
  - text: Start them one by one from tomorrow. «t ¡Suerte!»
- - text: |-
      Request template:
      - **Problem**: «l outage hours», «l lost growth»
      - **Asset**: «l generator age and hours», «l service history»
      - **Options**: «l purchase price», «l rental price»
      - **Authority**: «l who approves»
    drew: record:insurance record:ga record:rent record:rules
    labels:
    - record:trips |  |
    - record:growth | record:trips |
    - record:ga | record:gb |
    - record:ga memory:tried | record:gb |
    - record:gen-new | record:gen-old memory:price |
    - record:rent |  |
    - record:rules |  |
  - text: |-
      Retrying:
      - «l Table of trips and tonnes fed»
      - «l Fish weight against plan»
      - «l Cost of a week's delay»
      - «l Dealer offer for the 400 kVA»
    drew: record:trips record:growth record:gen-new
    labels:
    - record:trips |  |
    - record:growth |  |
    - record:growth |  |
    - record:gen-new | record:gen-old |
  - text: |-
      - «l Engineering report, as the committee requires»
      - «l Number of quotes in hand»
      - «l Deck load limit»
      - «l Earlier Finning offer»
    drew: record:rules record:barge record:gen-new
    labels:
    - record:logger | record:rules |
    - record:gen-new | record:rent record:soft record:gen-old |
    - record:barge |  |
    - record:gen-old |  |
  - text: |-
      - «l Any load study by an electrician»
      - «l Cheaper remedies quoted»
      - «l Maintenance budget remaining»
    drew: record:logger record:shift
    labels:
    - record:logger |  |
    - record:soft record:update | record:rent |
    - record:shift |  |
  - text: «l Navy approval time?» «l Next committee date?»
    drew: record:barge record:rules
    labels:
    - record:barge |  |
    - record:rules |  |
  - text: A 400 kVA set would arrive after the peak and needs a tow that isn't allowed. I advise against the request.
- - text: «h Estimada señora Oyarzún», I'd be glad to. Would you first let me know «q whether there is a standby generator», «l whether the fuel has been analysed», and «l whether the barge could carry a heavier set»?
    drew: record:rent
    labels:
    - record:gb |  |
    - record:diesel |  |
    - record:barge | record:gen-new memory:swap |
  - text: That is a hire offer, thank you. «l Is there a card for a second generator on board?» «l And a stability certificate with a weight margin?» May I also ask «o what makes you anxious about the summer»?
    drew: record:barge
    labels:
    - record:gb |  |
    - record:barge |  |
    - memory:fear | record:oxygen |
  - text: Might I ask «l whether the electrical load has been recorded», «l what the aeration requires», and «q whether the standby could carry it»?
    drew: record:logger record:oxygen
    labels:
    - record:logger |  |
    - record:oxygen |  |
    - record:gb record:oxygen |  | Could the standby generator carry the aeration?
  - text: Mr Vidal finds the engine healthy. «l Would you know whether the feeding software has had an update?» «l And what size the night generator is?»
    drew: record:gb
    labels:
    - record:update |  |
    - record:gb |  |
  - text: «r Might I have the load recording again?» «l And must the insurer be informed of the fault?»
    drew: record:insurance
    labels:
    - record:logger |  |
    - record:insurance |  |
  - text: I would suggest staggering the blowers first. «t Muchas gracias.»
- - text: «l genset model?» «l trips/month?» «l blower kW?» «l fuel supplier?» «l biomass?» «l harvest date?»
    drew: record:trips record:soft record:feed record:growth
    labels:
    - record:ga | record:gb |
    - record:trips |  |
    - record:soft |  |
    - '| record:diesel |'
    - record:growth |  |
    - record:growth |  |
  - text: zero in july. «l what changed in august?» «l load log?» «l G-B rating?» «l 400 price?» «l approval limit?»
    drew: record:update record:logger record:gb record:gen-old record:rules
    labels:
    - record:update |  |
    - record:logger |  |
    - record:gb |  |
    - record:gen-new | record:gen-old memory:price | What is the price of the 400 kVA set?
    - record:rules |  |
  - text: «l software update notice?» «l diesel test?» «l rental?» «l budget left?»
    drew: record:update record:diesel record:rent record:shift
    labels:
    - record:update |  |
    - record:diesel |  |
    - record:rent |  |
    - record:shift |  |
  - text: «q delay re-entered?» «l soft starter quote?» «l finning post-visit price?» «l G-B leak fixed?»
    drew: record:update record:soft record:gen-old record:gb
    labels:
    - record:logger | record:update | Has the blower start delay been re-entered?
    - record:soft |  |
    - record:gen-new |  |
    - '| record:gb |'
  - text: «l feed price/kg?» «l rebate at risk?»
    drew: record:feed
    labels:
    - record:feed |  |
    - record:feed | record:trips |
  - text: «i call feedtec now.»
- - text: «q What's going on at the moment it stops?»
    labels:
    - memory:symptoms record:logger |  |
  - text: «q Is it when things start up?»
    drew: memory:symptoms
    labels:
    - memory:symptoms record:logger |  | Does the generator trip when things start up?
  - text: «q Does anyone manage to avoid it?»
    labels:
    - record:shift record:norte | memory:nelson | Does anyone manage to avoid the trips?
  - text: «q Do all the blowers come on at once?»
    labels:
    - record:logger | record:update |
  - text: «l Can that be changed?»
    drew: record:update
    labels:
    - record:update | record:soft record:shift | Can the blowers' simultaneous start be changed?
  - text: «l How much?»
    drew: record:barge
    labels:
    - record:update | record:soft | What would changing the blower start delay cost?
- - text: «o What load do you believe you're pulling?» «l Has it been logged?» «o Roughly how much feed has been missed?» «l What do the feed records show?» «l Does a sister site run on the same size?»
    drew: memory:load record:logger record:norte
    labels:
    - memory:load | record:logger |
    - record:logger |  | Has the generator load been logged?
    - record:trips |  |
    - record:trips |  |
    - record:norte |  |
  - text: Logged 128, and Javier runs five blowers on the same set. «o Do you still think it's undersized?» «l What was in the August update?» «l What's your start delay now?» «l How many trips in September?»
    drew: record:update record:trips
    labels:
    - memory:bigger | memory:load |
    - record:update |  |
    - record:update record:logger |  |
    - record:trips |  |
  - text: «o Your guess at the new set, installed?» «l The written total?» «l Would it use more diesel?» «l Is lost growth insured?»
    drew: memory:price record:gen-new record:insurance
    labels:
    - memory:price | record:gen-new |
    - record:gen-new |  | What is the written total for the new set installed?
    - record:gen-new |  | Would the new set use more diesel?
    - record:insurance |  |
  - text: 103 million against a free setting. «o Did you read that release note?» «l How many tonnes short of plan was September?» «l Is mortality up?»
    drew: record:trips record:growth
    labels:
    - '| memory:software record:update |'
    - record:trips |  |
    - record:growth |  |
  - text: «l Did the new breaker help?» «l When's the overhaul due?»
    drew: memory:tried record:ga
    labels:
    - record:ga memory:tried |  |
    - record:ga |  |
  - text: The generator is sound; the start sequence is wrong. «g Agreed?»
- - text: |-
      Controller history would help, e.g.
      ```
      DSE7320: UNDER SPEED / LOW FUEL PRESSURE / HIGH COOLANT / OVERCURRENT
      ```
      «l Which of these is logged?» «l Coolant temperature at trip?» «l Filter change interval?» «q Do the blowers have soft starters?»
    drew: record:logger memory:tried record:soft
    labels:
    - '| record:logger memory:symptoms | Which fault does the generator controller log?'
    - '|  |'
    - '| memory:tried record:ga |'
    - record:soft | record:logger |
  - text: «l Feeding system version and release notes?» «l Is there a stagger parameter?» «q Who has rights to change it?» «l Breaker rating?» «l Any support ticket open?»
    drew: record:update memory:price record:logger
    labels:
    - record:update |  |
    - record:update | record:norte |
    - record:update record:rules |  | Who can change the blower start delay?
    - '| record:ga |'
    - '|  |'
  - text: «l Inrush duration?» «l VSD price vs soft starter?» «l Diesel saving with VSDs?» «l Running hours on G-A?»
    drew: record:soft record:gb
    labels:
    - record:logger |  |
    - record:soft |  |
    - record:soft |  |
    - record:ga |  |
  - text: «l Peak kVA with sequential start?» «l Parts lead time from Electro Chiloé?» «q Is the barge's internet good enough for remote support?»
    drew: record:logger record:soft
    labels:
    - record:logger |  |
    - record:soft |  |
    - '|  |'
  - text: «l Fuel burn per hour while feeding?» «l Can A and B be paralleled?»
    drew: record:ga record:gb
    labels:
    - record:ga | record:diesel |
    - record:gb |  |
  - text: Set fifteen seconds, watch a week, then consider soft starters. «g OK?»
- - text: Summer is now. «l How soon could a new set be delivered?» «l Would it need a crane or dry dock?» «l Any maritime authority approval?» «l Is there a repair quote?» «l What's in your budget?»
    drew: record:gen-new record:rules record:shift
    labels:
    - record:gen-new | record:gen-old record:rent |
    - record:gen-new memory:swap | record:gen-old | Would fitting the new set need a crane or a yard?
    - record:barge |  |
    - record:soft | record:update |
    - record:shift | record:rules |
  - text: «l Can the barge even leave while stocked?» «o Why do you suppose Nelson never trips it?» «l Has an electrical firm offered anything?» «l When is peak feeding?»
    drew: record:rules memory:nelson record:growth
    labels:
    - record:rules |  |
    - memory:nelson | record:shift |
    - record:soft |  |
    - record:growth |  |
  - text: «l Could the deck take a rented container set?» «l What does the committee need?» «l What's each week of late harvest worth?»
    drew: record:barge record:rules record:growth
    labels:
    - record:barge record:rent |  |
    - record:rules |  |
    - record:growth |  |
  - text: 5.5 tonnes on a three-tonne deck rules out rental. «l Did a load recording get done?» «l What does the northern site do differently?»
    drew: record:logger
    labels:
    - record:logger |  |
    - record:norte |  |
  - text: «l Who's your area chief?» «o Would he be content with a small fix?»
    drew: record:rules
    labels:
    - record:rules | memory:rodrigo |
    - memory:rodrigo |  | Would the area chief be content with a small fix?
  - text: Copy Javier's settings before asking for anything.
- - text: «h Hi!» «q How does a feeding day go?» «q Who looks after the engine?» «q What do the crew do when it stops?» «q Does anything else depend on it, like oxygen?»
    drew: memory:routine memory:cope
    labels:
    - memory:routine |  |
    - '| record:shift record:logger |'
    - memory:cope | record:shift |
    - record:oxygen | record:gb | Does anything else, like oxygen, depend on the generator?
  - text: «q How many times a week?» «l How long does rodding out take?» «q Is hand feeding safe?» «l What's your plan for an algal bloom?»
    drew: memory:cope record:oxygen
    labels:
    - record:trips |  | How many times a week does the generator stop?
    - record:shift |  |
    - '| memory:cope |'
    - record:oxygen |  |
  - text: «q Did the computer that runs the feeders change?» «o Do the crew have a theory?» «c Anything else I should know?»
    drew: memory:bigger
    labels:
    - record:update | memory:software |
    - '| record:shift memory:nelson |'
  - text: «l Is there a log of trips by month?» «l Any shift notes?» «q Have you replaced any parts?»
    drew: record:trips record:shift memory:tried
    labels:
    - record:trips |  |
    - record:shift |  |
    - memory:tried record:ga |  |
  - text: «q Is one shift worse than the other?» «l When does the feed ship come?»
    drew: record:shift record:feed
    labels:
    - record:shift | memory:nelson |
    - record:feed |  |
  - text: I'd look at how the blowers start before buying. «t Thanks, Camila.»
