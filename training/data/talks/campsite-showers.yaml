- - text: '«h Bonjour Maëlle». «l Which builders have quoted», and «l for how much»? I''d also like to be sure a new block cures it: «q when did the showers go cold», «l what boiler do you have now», and «l has an engineer examined it»?'
    drew: record:masonry record:accounts memory:symptom record:mairie
    labels:
    - record:masonry record:modular | memory:builder |
    - record:masonry record:modular | memory:build-guess | How much have the builders quoted?
    - memory:symptom record:temp-log record:guests |  |
    - record:heating-report | record:cyl-1 record:cyl-2 |
    - record:heating-report |  | Has an engineer examined the boiler?
  - text: 'The mayor''s letter forbids new buildings, which is serious. «q Have you discussed it with him?» «l Can it be appealed?» Let''s look inside the existing walls: «l is there a heating contractor''s report», and «l how many hot water cylinders are there»?'
    drew: record:mairie record:heating-report record:stars
    labels:
    - '| memory:permit record:mairie | Have you discussed the building ban with the mayor?'
    - record:mairie |  | Can the ban on new buildings be appealed?
    - record:heating-report |  |
    - record:heating-report record:cyl-1 record:cyl-2 memory:tank-guess |  |
  - text: Half your storage was cold. «l What's Le Gall's price to repair B-2», «l how long does it take», and «l is it guaranteed»? «l How much water does each shower use», and «q are there timers»?
    drew: record:repair-first record:flow
    labels:
    - record:repair-revised | record:repair-first |
    - record:repair-revised | record:repair-first | How long does Le Gall's repair take?
    - record:repair-revised | record:repair-first | Is Le Gall's repair guaranteed?
    - record:flow |  |
    - record:flow | record:repair-revised | Do the showers have timers?
  - text: «l Is that the most recent repair estimate?» «l Do you have the cash for it?» «l When do you open next spring», and «l could you hire extra showers for August as a fallback»?
    drew: record:repair-first record:accounts memory:all-on
    labels:
    - record:repair-revised | record:repair-first |
    - record:accounts |  | Do you have the cash for the repair?
    - memory:season |  |
    - record:modular | record:mairie |
  - text: That September price has lapsed. «l Did Yann send another in October?» «o Would you accept push-button showers?» «q Can the work be done while you're shut?»
    drew: memory:season
    labels:
    - record:repair-revised |  | Did Yann Le Gall send another estimate in October?
    - '| memory:tokens record:repair-revised |'
    - memory:season record:repair-revised |  |
  - text: I can't recommend a builder, since the block can't be authorised. Repair and descale B-2 and fit timed heads. «g Shall I write to Le Gall?»
- - text: «h Hi Maëlle!» Brutal reviews hurt. «l What did people actually write?» «q Was the summer before okay?» «q Did you add anything to the site last year», and «o what's your hunch about the cause»?
    labels:
    - '| record:operator record:guests | What did campers write in the reviews?'
    - record:guests |  |
    - '| record:accounts memory:builder |'
    - memory:busier |  | What's your hunch about the cause of the cold showers?
  - text: That's okay! «l Got a summary of the online reviews?» «l How did complaints compare with the year before?» «o Do you feel the place was fuller?» And «q did anything happen in the boiler room over winter»?
    drew: record:guests
    labels:
    - '| record:operator record:guests |'
    - record:guests |  |
    - memory:busier | record:guests |
    - record:cyl-2 | memory:all-on record:cyl-1 record:heating-report |
  - text: Huh, slightly fewer people but 71 complaints! «l Did you get a plumber in afterwards?» «l Did you burn more gas, or less?» «l Has any tour operator been in touch about it», and «o how did your staff take it»?
    drew: record:gas record:operator
    labels:
    - record:heating-report | record:repair-revised |
    - record:gas |  |
    - record:operator |  |
    - '| memory:want |'
  - text: I suspect something's broken rather than too small. «o Would you be disappointed not to build?» «q Where were you going to put it?» «l Are you even allowed to there?»
    drew: memory:place
    labels:
    - '| memory:want memory:patch |'
    - memory:place |  | Where were you going to put the new block?
    - record:mairie memory:permit |  | Are you allowed to build in the field by the dunes?
  - text: By the dunes may be tricky. «l Anything from the town hall lately?» And with Sunway, «l what's their business worth again», and «o do you think they'd really walk away»?
    drew: record:mairie
    labels:
    - record:mairie |  |
    - record:operator |  | What is Sunway's business worth?
    - '| record:operator | Do you think Sunway would really withdraw?'
  - text: I'd get the boiler room looked at before spending on walls. «t Merci Maëlle, and bon courage!»
- - text: |-
      Please send:
      1. **Bids**: «l price», «l build time», «l exclusions»
      2. **Site**: «l number of pitches», «l number of showers»
      3. **Permissions**: «l planning status»
    drew: record:repair-first memory:builder
    labels:
    - record:masonry record:modular | memory:build-guess | What price have the builders bid?
    - record:masonry record:modular |  | What build time do the bids give?
    - record:masonry record:modular |  | What do the builders' bids exclude?
    - record:stars |  |
    - record:stars record:temp-log |  |
    - record:mairie memory:permit |  |
  - text: |-
      That is a plumbing estimate, but an interesting one.
      1. «l What is B-2?»
      2. «q Was the pump replaced?»
      3. «l Any later version of 1142»
      4. «l Morvan's bid», and «l any rival builder's»
    drew: record:cyl-2 record:repair-first record:masonry
    labels:
    - record:cyl-2 record:heating-report |  |
    - '| record:cyl-2 record:repair-revised record:heating-report | Was the pump on B-2 replaced?'
    - record:repair-revised |  |
    - record:masonry |  |
    - record:modular |  | Is there a bid from a builder other than Morvan?
  - text: |-
      B-2 was never turned back on.
      1. «l Current repair price including descaling»
      2. «l B-1's last descale»
      3. «l Whether the tank warranty covers the pump»
      4. «l Spring opening procedure»
      5. «l Zoning rules for a new block»
    drew: record:repair-first record:cyl-1
    labels:
    - record:repair-revised |  |
    - record:cyl-1 |  |
    - '| record:cyl-2 |'
    - memory:all-on | record:cyl-2 |
    - record:mairie | memory:permit |
  - text: |-
      For the comparison table:
      - «l Prefab price» and «l power requirement»
      - «l Spare electrical capacity»
      - «l Sewage capacity»
      - «l Borrowing limit»
    drew: record:modular record:electric record:drains record:accounts
    labels:
    - record:modular |  |
    - record:modular | record:electric | What power does the prefab cabin need?
    - record:electric |  |
    - record:drains |  |
    - record:accounts |  |
  - text: |-
      Both new-build options exceed your borrowing limit. Outstanding:
      1. «l Annual boiler servicing cost»
      2. «l Solar alternative»
      3. «c Anything I haven't asked»
    drew: record:solar
    labels:
    - '| record:heating-report |'
    - record:solar |  |
  - text: '**Conclusion**: recommission B-2 and drop the build. «i Please ring Le Gall and book it.»'
- - text: «h Dear Madame Kerouan», I should be delighted to assist. Might I first enquire «o whether you already prefer one builder», «l how the work would be financed», and «l on what date you reopen»? If you had «l last season's accounts» to hand, that would be most kind.
    drew: record:accounts
    labels:
    - memory:builder |  |
    - '| record:accounts |'
    - memory:season |  |
    - record:accounts |  |
  - text: Thank you. Gwen advises no more than €40,000. Could you kindly let me see «l the builders' estimates», and «l any letter from your bank»? I also wonder «l how next season's bookings are looking», and «o what you had expected to spend».
    drew: record:repair-first record:mairie memory:build-guess
    labels:
    - record:masonry record:modular |  |
    - '| record:accounts |'
    - '| record:operator |'
    - memory:build-guess |  |
  - text: I'm afraid the Mayor's letter appears to prohibit the project. «o Were you aware of that?» Happily, Le Gall's estimate suggests a simple fault. Would you be able to find «l his visit report», and tell me «q whether the work was ever carried out»?
    drew: record:heating-report
    labels:
    - memory:permit | record:mairie | Were you aware that the mayor's letter prohibits new building?
    - record:heating-report |  | Could you find Le Gall's visit report?
    - '| record:repair-revised memory:patch record:cyl-2 | Was Le Gall''s repair ever carried out?'
  - text: If you would bear with me a little longer, I should like to know «l whether your insurance might meet the refunds», «l whether your three stars are in jeopardy», and «o how much confidence you place in Monsieur Le Gall».
    drew: record:stars
    labels:
    - '|  |'
    - record:stars |  |
    - memory:patch |  |
  - text: You already exceed the required number of showers. «r Might I have Monsieur Le Gall's report once more, in full?» And «l could you confirm what his visit cost», and «l when the classification expires»?
    drew: record:stars
    labels:
    - record:heating-report |  |
    - record:heating-report |  | What did Le Gall's visit cost?
    - record:stars |  |
  - text: My respectful advice is to mend the second cylinder this winter. «g Would that be agreeable to you?» «t Thank you for your kindness.»
- - text: «l tank size?» «q gas or electric?» «l august occupancy?» «q all showers or some?» «l last service?»
    drew: memory:tank-guess record:electric record:guests memory:place
    labels:
    - record:cyl-1 record:cyl-2 memory:tank-guess |  |
    - record:gas | record:heating-report | Is the hot water heated by gas or electricity?
    - record:guests | record:drains memory:busier |
    - '| record:temp-log memory:symptom | Did all the showers go cold or only some?'
    - record:heating-report | record:cyl-1 record:cyl-2 | When was the boiler last serviced?
  - text: same occupancy, 71 complaints vs 2. something broke. «l cylinder data plates?» «l plumber's findings?» «l gas consumption by year?» «l winter shutdown notes?»
    drew: record:gas
    labels:
    - record:cyl-1 record:cyl-2 |  |
    - record:heating-report |  |
    - record:gas |  |
    - record:cyl-2 | memory:all-on |
  - text: gas down 26%, so less water heated. «q how many tanks?» «l le gall or other heating firm report?» «l repair quotes?» «q who runs the boiler?»
    drew: memory:tank-guess record:heating-report record:repair-revised
    labels:
    - record:heating-report record:cyl-1 record:cyl-2 memory:tank-guess |  |
    - record:heating-report |  |
    - record:repair-revised | record:repair-first |
    - memory:all-on | record:cyl-2 |
  - text: «l shower count?» «l litres per minute?» «q sinks on same supply?» «l mains pressure?» «l annual water bill?»
    drew: record:stars record:flow record:electric
    labels:
    - record:stars record:temp-log |  |
    - record:flow |  |
    - record:flow |  |
    - record:flow |  |
    - '|  |'
  - text: fix B-2 + new heads = 4450. «l planning ban?» «l tour operator deadline?» «o any objection?»
    drew: record:operator
    labels:
    - record:mairie | memory:permit |
    - record:operator |  |
    - memory:patch |  | Do you object to repairing B-2 and fitting new shower heads?
  - text: last two. «l propane price per tonne?» «l pool loan balance?»
    drew: record:gas record:accounts
    labels:
    - record:gas |  |
    - record:accounts |  |
- - text: «q What time of day did the water run cold?»
    drew: memory:symptom
    labels:
    - memory:symptom record:temp-log |  |
  - text: «q Did it do that other years?»
    drew: record:modular
    labels:
    - record:guests |  | Did the showers run cold in other years?
  - text: «l How many people moaned the year before?»
    labels:
    - record:guests |  |
  - text: «l Has anyone been to look at it?»
    labels:
    - record:heating-report |  | Has anyone been to look at the hot water system?
  - text: «o Do you think the boiler's all right?»
    drew: memory:all-on
    labels:
    - memory:all-on | record:heating-report |
  - text: «l What did Le Gall say?»
    drew: record:heating-report
    labels:
    - record:heating-report | record:repair-revised |
- - text: Before endorsing a build, I want evidence. «l Were there more campers than in the previous August?» «l Do you have temperature records?» «o Roughly how much did the episode cost you», and «l what do the refund records say»?
    drew: record:guests record:temp-log memory:refund-guess
    labels:
    - record:guests memory:busier |  |
    - record:temp-log |  |
    - memory:refund-guess record:accounts |  |
    - record:accounts | memory:refund-guess |
  - text: Nights were flat and there was never a queue, so cubicles aren't short. «l Is five or six thousand what your accountant recorded?» «o Why do you believe you lack capacity?» «l Has the plant been inspected», and «l how many showers does your star rating require»?
    drew: record:drains record:stars
    labels:
    - record:accounts |  | Did your accountant record five or six thousand euros of refunds?
    - memory:busier |  |
    - record:heating-report | record:drains record:legionella | Has the hot water plant been inspected?
    - record:stars |  |
  - text: I meant the heating plant. «l Is there a boiler report?» «l What is its age», and «l its efficiency»? «l Send the accountant's note too.» «l Has the review score measurably dropped?»
    drew: record:heating-report record:playground record:accounts record:operator
    labels:
    - record:heating-report |  |
    - record:heating-report |  | How old is the boiler?
    - record:heating-report |  | What is the boiler's efficiency?
    - record:accounts |  |
    - record:operator |  |
  - text: «l Is Morvan's figure inclusive of tax and drains?» «l Is there a second builder's tender?» «l What is still owed on existing loans?» «o On what basis did you think it affordable?»
    drew: record:masonry
    labels:
    - record:masonry |  |
    - record:modular |  |
    - record:accounts |  |
    - memory:build-guess | record:accounts | Why did you think a new block was affordable?
  - text: €162,000 against a €40,000 ceiling. «r Resend the accountant's note.» «l Is there planning consent?» «l What does restoring B-2 cost», and «l what water saving is claimed»?
    drew: memory:permit record:cyl-2
    labels:
    - record:accounts |  |
    - record:mairie memory:permit |  |
    - record:repair-revised | record:repair-first |
    - '| record:repair-revised record:flow |'
  - text: The records show a failed pump, not a shortage of showers. I cannot support the tender.
- - text: |-
      Sizing check:
      ```
      demand_L = users * minutes * flow_lpm
      ```
      «l What's the flow per shower head», «l how long do the timers run», «l what's the boiler output in kW», and «l did it show any fault codes»?
    drew: record:flow record:heating-report
    labels:
    - record:flow |  |
    - record:flow |  | How long do the shower timers run?
    - record:heating-report |  |
    - '| record:heating-report | Did the boiler show any fault codes?'
  - text: 126 litres a shower, on half the storage. «l What's the volume of B-1», and «l of B-2»? «q Who shut that valve?» «l What does Yann want for the pump», and «l for low-flow heads»?
    drew: record:cyl-1 record:cyl-2 record:heating-report record:repair-revised
    labels:
    - record:cyl-1 |  |
    - record:cyl-2 |  | What is the volume of cylinder B-2?
    - record:cyl-2 |  | Who shut the valve on B-2?
    - record:repair-revised | record:repair-first |
    - record:repair-revised |  | What does Yann want for low-flow shower heads?
  - text: |-
      ```
      3000 L stored at 62 C -> ~5400 L at 39 C
      ```
      That's ample with better heads. «l What flow are the new ones rated for?» «l Is there a mixing valve», «l a legionella test on B-2», and «l what's the water hardness»?
    drew: record:legionella
    labels:
    - '| record:repair-revised | What flow are the new shower heads rated for?'
    - '| record:flow |'
    - record:legionella |  |
    - '|  |'
  - text: I'd add a sensor so a dead cylinder is noticed. «l Is an alarm in the estimate?» «q Does anyone read the tank gauges daily?» «l When was the anode last changed on B-2», and «l on the other one»?
    drew: record:repair-revised record:cyl-1 record:modular
    labels:
    - record:repair-revised |  |
    - '| memory:tank-guess memory:all-on |'
    - '| record:cyl-2 record:cyl-1 |'
    - record:cyl-1 |  | When was the anode last changed on B-1?
  - text: The lab flagged that dead leg. «l Does Yann's price include disinfection?» «l What storage temperature is required», «l what's B-1 set to», and «l when is the retest»?
    drew: record:repair-first record:cyl-1 record:legionella
    labels:
    - record:repair-revised | record:legionella |
    - record:legionella |  |
    - record:cyl-1 |  |
    - record:legionella |  | When is the legionella retest?
  - text: 'Sequence: disinfect, new pump, descale, then retest. «l Is there a plumbing schematic I can mark up», and «l what pump model is fitted»?'
    labels:
    - '|  |'
    - '| record:cyl-2 |'
- - text: Coastal sites are often restricted. «l Has the mairie said you can build?» «l Can your drainage take another block?» «q Do you own the land?» «l Have you priced a hired mobile unit», or «l a repair»?
    drew: record:mairie record:drains record:modular record:repair-revised
    labels:
    - record:mairie memory:permit |  |
    - record:drains |  |
    - '| record:mairie |'
    - record:modular |  |
    - record:repair-revised | record:repair-first | Have you priced a repair of the hot water system?
  - text: So building is barred, and Le Gall can repair for €4,450. «l What fault did he find?» «o Why haven't you accepted?» «l Would it be enough for a full site», and «l could a grant help with the shower heads»?
    drew: memory:busier record:solar
    labels:
    - record:heating-report |  | What fault did Le Gall find?
    - memory:patch | memory:busier | Why haven't you accepted Le Gall's repair estimate?
    - record:heating-report | memory:busier record:stars | Would the repaired system be enough for a full site?
    - '| record:solar |'
  - text: Solar needs the second cylinder working too. «l Can you check visitor numbers for both years?» «l What does Le Gall's September report say?» «l Is there an option of tokens or coin meters», and «o would you charge for showers»?
    drew: record:heating-report memory:tokens
    labels:
    - record:guests |  |
    - record:heating-report |  |
    - memory:tokens |  |
    - memory:tokens |  |
  - text: «l What deposit would the repair need?» «l By when must it be booked?» «q Have you promised Morvan anything», or «q announced the new block to customers»?
    drew: record:repair-revised record:operator
    labels:
    - record:repair-revised |  |
    - record:repair-revised | memory:season record:operator | By when must the repair be booked?
    - '| memory:builder |'
    - '|  | Have you announced the new block to customers?'
  - text: Sunway inspects in late March, so timing works. «l What score do they require», and «l where are you now»? «o Would you like a hired cabin as insurance for one summer?»
    drew: record:operator record:mairie
    labels:
    - record:operator |  | What review score does Sunway require?
    - record:operator |  | What is your review score now?
    - '| record:modular memory:patch |'
  - text: Take the €4,450 repair and tell Sunway in writing. «l Who's your contact there?» «g Okay for me to draft it?»
    labels:
    - '| record:operator | Who is your contact at Sunway?'
- - text: «p Who am I speaking with?» «q Tell me a bit about the campsite.» «q Who does your maintenance», «q what did you try during August», and «o why a whole new block»?
    drew: memory:all-on memory:want
    labels:
    - record:stars memory:season | record:guests |
    - memory:all-on | record:cyl-2 record:heating-report |
    - memory:coping |  |
    - memory:want memory:busier memory:patch |  |
  - text: That sounds miserable. «q Is Erwan a qualified heating engineer?» «l Does he have a start-up checklist?» «l Has anyone from outside checked the boiler room», and «l is there a maintenance contract»?
    drew: record:electric
    labels:
    - '| memory:all-on |'
    - '| memory:all-on record:cyl-2 | Does Erwan have a start-up checklist?'
    - record:heating-report |  |
    - '|  |'
  - text: Let me try specific papers. «l Is there a card for each hot water tank?» «l Any invoice from a chauffagiste?» «l Did anybody measure the shower temperature», and «q do campers have to queue»?
    drew: record:cyl-1 record:temp-log
    labels:
    - record:cyl-1 record:cyl-2 |  |
    - record:heating-report | record:repair-revised |
    - record:temp-log |  |
    - record:temp-log |  |
  - text: «o How did you arrive at the idea that it's too small?» «l What's your turnover?» «q How many staff do you have in summer», and «l are there any other big projects or bills coming»?
    drew: record:accounts
    labels:
    - memory:busier | memory:symptom | Why do you think the shower block is too small?
    - record:accounts |  |
    - '|  |'
    - record:accounts | record:solar |
  - text: I only saw B-1's card. «l Is there a B-2?» «l What's its history?» «q Could Erwan have forgotten it at Easter?»
    drew: record:cyl-2 memory:all-on
    labels:
    - record:cyl-2 record:heating-report |  |
    - record:cyl-2 | record:heating-report | What is the history of cylinder B-2?
    - record:cyl-2 memory:all-on | record:heating-report | Could Erwan have forgotten to turn B-2 on at Easter?
  - text: That is very likely the whole story. «l How much to get it going again?» «t Thanks for bearing with me.»
    labels:
    - record:repair-revised | record:repair-first | How much would it cost to get B-2 going again?
