- - text: «h Bonjour Maëlle». For the dossier I need «l last season's deductions», «l the harvester quote» and «l the age of your present machine». Bruising can happen anywhere from field to lorry, so «l has anyone measured where it occurs?» «q Was the year before any better», and «q did anything change in handling»?
    drew: record:seasons record:rules record:sensor record:sprayer
    labels:
    - record:seasons memory:docked |  |
    - record:sp-new | record:sp-old memory:price |
    - record:harvester | memory:old |
    - record:sensor |  | Has anyone measured where the bruising occurs?
    - record:seasons |  |
    - record:elevator | memory:bargain record:team |
  - text: Luc's test clears the harvester at 45 g; the new store elevator gives 165. «l When did you get that elevator», and «l in what condition»? «q Who operates it?» «l Is there a quote to soften the drop?» «l Do you have potatoes that bypass it», and «l how many hectares do you grow» against the 250 required?
    drew: record:elevator record:weather record:rules record:fix record:fields
    labels:
    - record:elevator |  |
    - record:elevator |  | In what condition was the store elevator bought?
    - record:team |  | Who operates the store elevator?
    - record:fix |  |
    - record:s2 |  | Do you have potatoes that bypass the elevator?
    - record:fields |  |
  - text: €7,450 is under your own €10,000 limit, against €71,000 of deductions. «l Is there repair budget left?» «l Will the factory contribute?» «l What happens after a second bad season?» «l Do you have a box store to compare», and «l what is Dewulf's or any dealer's price» for the record?
    drew: record:team record:fieldman record:s2 record:sp-old
    labels:
    - record:team |  |
    - record:fieldman |  |
    - record:contract |  |
    - record:s2 |  |
    - record:sp-new | record:sp-old memory:price |
  - text: Olivier pays half, so about €3,725 net. «l Please send the Croustis contract.» «l Was Dewulf's show offer replaced?» «q Have you answered Olivier?» «o Would you put a second person on the loader?» «o Are you content to shelve the harvester?»
    drew: record:contract record:sp-old
    labels:
    - record:contract |  |
    - record:sp-new |  |
    - '| record:fieldman |'
    - '| record:team |'
    - '| memory:want |'
  - text: Skip the dossier. Order estimate 412, claim half from Croustis, and check it with their sensor ball. «g Shall I write the action plan?»
- - text: «h Hi Maëlle!» That must have hurt. «q What does the bruising look like?» «q Was it every load?» «o Why do you suspect the harvester?» «q Can you walk me from field to factory», and «q what did you try at the time»?
    drew: memory:symptoms memory:cope memory:want record:fieldman memory:soon
    labels:
    - memory:symptoms |  |
    - record:s1 record:s2 | record:seasons | Was every load bruised?
    - memory:old |  |
    - memory:routine | record:s1 record:s2 |
    - memory:cope |  |
  - text: Olivier's offering to pay half, just not for harvesters. Hint, maybe? «l Did you use that sensor ball last year?» «q Did slowing down make any difference?» «q How do the potatoes get into the store?» «q Got any new kit lately?» «l How much is the bonus worth?»
    drew: record:irrigation memory:routine record:contract
    labels:
    - record:sensor | record:fieldman |
    - '| memory:cope record:seasons |'
    - memory:routine record:s1 record:s2 |  |
    - record:elevator memory:bargain |  |
    - record:contract |  |
  - text: Ha, not the irrigation permit! Elevating onto a heap catches my eye. «q How long have you had that elevator?» «o How far would you say they drop?» «l Has an adviser done an impact test?» «q Who minds it at harvest?» «l How much were you docked in the end?»
    drew: record:fix memory:drop record:sensor memory:docked
    labels:
    - record:elevator |  |
    - memory:drop | record:sensor |
    - record:sensor |  |
    - record:team |  | Who minds the elevator at harvest?
    - record:seasons memory:docked |  |
  - text: It's 1.4 metres, not half a metre, and that's where the black spots come from! «o Surprised?» «l Are there debrief notes from harvest?» «l Can you look up the exact deductions?» «o Are you fond of that elevator?» «l Could you sign off €7,450 on your own?»
    drew: record:team
    labels:
    - '| memory:drop memory:old | Are you surprised that the elevator drop causes the bruising?'
    - record:team |  |
    - record:seasons |  |
    - memory:bargain |  |
    - record:rules |  |
  - text: 'A student doing two jobs with the boom left high: mystery solved. Fix the loader and keep your harvester. «t Bonne récolte!»'
- - text: |-
      ## Dossier checklist
      1. Loss: «l bruise % by delivery», «l contract tolerance»
      2. Investment: «l price», «l delivery date», «l trade-in»
      3. Alternatives: «l contractor rates», «l overhaul cost»
      4. «l Group investment criteria»
    drew: record:sp-new memory:price memory:soon record:sp-old record:rules
    labels:
    - record:seasons record:s1 record:s2 |  |
    - record:contract |  |
    - record:sp-new memory:price | record:sp-old | What is the new harvester's price?
    - record:sp-new memory:soon | record:sp-old | When would the new harvester be delivered?
    - record:sp-new | record:sp-old |
    - record:contractor |  |
    - '| record:fix record:harvester | What would overhauling the harvester cost?'
    - record:rules |  |
  - text: |-
      March's offer is €442,000 net, arriving after harvest. Still missing:
      1. «l Bruising by season»
      2. «l Factory contract terms»
      3. «l Potato hectares»
      4. «l Damage test along the chain»
      5. «l Present harvester's service report»
      6. «l Sharing with another unit»
    drew: record:seasons record:contract record:fields record:sensor record:rules
    labels:
    - record:seasons |  |
    - record:contract |  |
    - record:fields |  |
    - record:sensor |  |
    - record:harvester |  |
    - record:cambrai | record:rules |
  - text: |-
      The fault is at the store elevator.
      - «l Elevator purchase record»
      - «l Modification estimate»
      - «l Cambrai's or another unit's experience»
      - «l Any factory subsidy»
      - «l Repair budget»
      - «l Asset card for the trailed harvester»
    drew: record:fix record:cambrai record:team
    labels:
    - record:elevator |  |
    - record:fix |  |
    - record:cambrai |  |
    - record:fieldman |  |
    - record:team |  |
    - record:harvester |  |
  - text: |-
      1. «l Delivery note for the store loader»
      2. «l Note from the factory's fieldman»
      3. «l Bruising in each store»
      4. «l Any custom lifting offer»
      5. «o Your view on contracting out»
    drew: record:elevator record:fieldman record:contract record:contractor memory:control
    labels:
    - record:elevator |  |
    - record:fieldman |  |
    - record:s1 record:s2 |  |
    - record:contractor |  |
    - memory:control |  |
  - text: '**Recommendation**: modify the loader before August. «i Please confirm the order with Agri-Artois.»'
- - text: «h Dear Madame Lefebvre», with pleasure. Would you be so good as to send «l the factory's letter or quality report», and «l the latest inspection of your harvester»? I should also like to know «l how many hectares you lift», and «o how you think the group will receive the request».
    drew: record:fields
    labels:
    - record:fieldman record:seasons | record:contract |
    - record:harvester |  |
    - record:fields |  |
    - memory:henri | record:rules |
  - text: Thank you; 105 hectares is modest for such a machine. «l Do the group's rules set a minimum area?» Perhaps you could also find «l any adviser's test of where damage arises», «l the results for the last three seasons», and «l the dealer's most recent offer». «q What harvester do you use today?»
    drew: record:rules record:sensor record:seasons
    labels:
    - record:rules |  |
    - record:sensor |  |
    - record:seasons |  |
    - record:sp-new |  |
    - record:harvester |  |
  - text: The rules require 250 hectares, so the request would fail, and Monsieur Caron points to the elevator. «o What is your own opinion of that machine?» Might I see «l its delivery note», and «l any estimate for improving it»? «l Has the factory set you a date for an action plan?»
    drew: memory:control record:elevator record:fix record:fieldman
    labels:
    - memory:bargain |  | What is your opinion of the store elevator?
    - record:elevator |  | Might I see the elevator's delivery note?
    - record:fix |  | Is there an estimate for improving the elevator?
    - record:fieldman |  |
  - text: I had not meant to suggest a contractor, I assure you. Before I write to Olivier, would you confirm «l what the contract says about repeated bad seasons», «l how much remains in your repair budget», and «l whether the harvester has been inspected lately»?
    drew: record:team
    labels:
    - record:contract |  |
    - record:team |  |
    - record:harvester |  |
  - text: Your €16,000 covers the work comfortably. «g May I proceed on that footing?» «t With my thanks.»
- - text: «l variety?» «l tonnage?» «l store temp?» «l drop heights?» «l dry matter?» «q sold off field or from store?»
    drew: record:s2 record:fix record:weather
    labels:
    - record:fields |  |
    - record:seasons | record:contract |
    - record:s1 record:s2 |  |
    - record:sensor memory:drop | record:fix |
    - record:weather |  |
    - record:s1 record:s2 | memory:routine |
  - text: H-2 is 4% off same harvester. «l H-1 sheet?» «l loader delivery note?» «l sensor test?» «q 412 approved?» «l more boxes available?» «l deductions total?»
    drew: record:s1 record:elevator record:sensor record:fix record:cambrai
    labels:
    - record:s1 |  |
    - record:elevator |  |
    - record:sensor |  |
    - '| record:fix |'
    - record:cambrai |  |
    - record:seasons | memory:docked |
  - text: 18 vs 4. loader it is. «l harvester card?» «l croustis cofunding?» «l seasonal worker cost?» «l how many trailers?» «q room for 400 more boxes?» «l signoff limit?»
    drew: record:team record:sensor
    labels:
    - record:harvester |  |
    - record:fieldman |  |
    - record:team |  |
    - '|  |'
    - '| record:s2 |'
    - record:rules |  |
  - text: «l fieldman note?» «l investment rules?» «l grimme or other trailed machine sheet?» «l bonus threshold?» «o keep the elevator?»
    drew: record:fieldman record:rules record:harvester
    labels:
    - record:fieldman |  |
    - record:rules |  |
    - record:harvester |  |
    - record:contract |  |
    - memory:bargain |  |
  - text: harvester not half worn. fix loader, add a worker. «g ok?»
- - text: «q Were they already bruised when they came off the field?»
    labels:
    - record:sensor | memory:old record:s2 |
  - text: «l Did anybody check them at each step?»
    labels:
    - record:sensor |  | Did anybody check the potatoes for bruising at each step?
  - text: «q What happens to them back at the yard?»
    labels:
    - memory:routine |  | What happens to the potatoes back at the yard?
  - text: «q How do you get them into the shed?»
    labels:
    - memory:routine record:s1 | record:elevator record:s2 | How do you get the potatoes into the store?
  - text: «q Is there a big drop anywhere?»
    drew: memory:drop
    labels:
    - record:sensor memory:drop | record:team |
- - text: «o How much do you think you were docked?» «l What do the settlement statements show?» «l Were samples taken at the harvester?» «l Do other group farms with the same machine have the problem?» «o Are you sure a new one would help?»
    drew: memory:docked record:sp-old record:sensor
    labels:
    - memory:docked | record:seasons |
    - record:seasons |  |
    - record:sensor |  |
    - record:cambrai |  |
    - memory:old memory:want | record:cambrai | Are you sure a new harvester would reduce bruising?
  - text: Trailer samples 4%, store samples 19%. «o Did you see Caron's report?» «l Verify the fifty thousand.» «l Were harvest conditions unusual?» «l What is known about the elevator?» «l Does Dewulf guarantee any bruising level?» «l Has any colleague reported on a self-propelled?»
    drew: memory:docked record:weather record:sp-new
    labels:
    - '| record:sensor memory:old |'
    - record:seasons |  | Do the records confirm deductions of fifty thousand?
    - record:weather |  |
    - record:elevator | record:sensor memory:bargain record:team |
    - record:sp-new |  |
    - record:cambrai |  |
  - text: You repeated the guess. «l Give me the deductions from the seasonal results table.» «l How many loads were refused?» «l Send the store loader's delivery note.» «l Is there a message from another unit?» «l Do you meet the group's hectare threshold?» «o Why do you believe July delivery is possible?»
    drew: record:seasons record:elevator record:cambrai record:rules
    labels:
    - record:seasons |  |
    - record:seasons |  |
    - record:elevator |  |
    - record:cambrai |  |
    - record:fields record:rules |  |
    - memory:soon | record:sp-old |
  - text: €71,000, in the season the loader arrived. «l How many hectares of potatoes do you grow?» «l What is the rotation ceiling?» «l What does correcting the loader cost?» «l What annual servicing would the Dewulf need?» «o Do you withdraw the request?»
    drew: record:fields record:fix record:sp-new
    labels:
    - record:fields |  |
    - record:fields |  |
    - record:fix |  |
    - record:sp-new |  |
    - '| memory:want |'
  - text: 105 hectares against 250, and the wrong machine blamed. I cannot compile that dossier honestly.
- - text: |-
      An electronic potato gives a trace like:
      ```
      web 40g | elevator 55g | trailer 70g | grader 160g
      ```
      «l Have you run one?» «l What pulp temperature do you handle at?» «l What are the belt speeds?» «l Is there an equipment sheet for the grading line», and «l for each store»?
    drew: record:cambrai record:elevator record:fix
    labels:
    - record:sensor |  | Have you run an electronic potato test?
    - record:weather | record:s1 record:s2 |
    - record:elevator |  |
    - '| record:elevator |'
    - record:s1 record:s2 |  | Is there an equipment sheet for each store?
  - text: No height sensor and belt at max will do it. «l What's the measured drop height?» «l Peak g?» «l Tuber temperature at lifting?» «l Bruising in the bulk store», versus «l any box store»? «q Do you still have the old box filler?»
    drew: record:sensor record:weather record:s1 record:s2
    labels:
    - record:sensor | memory:drop |
    - record:sensor |  |
    - record:weather |  |
    - record:s1 | record:sensor |
    - record:s2 |  | What is the bruising in the box store?
    - '| record:elevator |'
  - text: 'Target: under 70 g everywhere. «l Any quote for a height sensor and VSD?» «l Guaranteed drop afterwards?» The trailer is at 60 g: «l are fall breakers priced?» «l Can you borrow a sensor ball to verify?» «l When does lifting start?»'
    drew: record:fix record:fieldman
    labels:
    - record:fix |  |
    - record:fix |  |
    - record:fix |  |
    - record:fieldman |  |
    - record:weather |  |
  - text: |-
      Acceptance:
      ```
      max impact < 70 g ; store sample < 6 %
      ```
      «l What's the factory's free allowance?» «l Penalty per point?» «l Last autumn's lifting dates?» «l Any wear on the harvester's webs?» «q Who'll run the loader this year?»
    drew: record:contract record:weather record:harvester
    labels:
    - record:contract |  |
    - record:contract |  |
    - record:weather |  |
    - record:harvester |  |
    - '| record:team |'
  - text: AR-1 is healthy. «l What's its book value», and «l its daily output», so I can size the loader speed?
    drew: record:harvester
    labels:
    - record:harvester |  | What is harvester AR-1's book value?
    - record:harvester |  | What is harvester AR-1's daily output?
- - text: September is close. «l Can the dealer deliver by then?» «l Has a finance offer been made?» «l Is there a used machine on the market?» «l Could you hire one?» «l Is the factory contract at risk?»
    drew: memory:soon record:sp-old record:cambrai record:contract
    labels:
    - record:sp-new memory:soon | record:sp-old | Can the dealer deliver the harvester by September?
    - record:sp-new | record:sp-old |
    - '|  |'
    - record:contractor record:cambrai | memory:control | Could you hire a harvester?
    - record:contract | memory:fear record:fieldman |
  - text: July was a show offer only; «l has Dewulf updated it?» One more bad season ends the contract, and Étienne says his machine didn't reduce bruising. «l Has the source been traced?» «l Has Croustis asked for a plan?» «o Would you take the 400 boxes?» «l Is there a contractor's price?»
    drew: record:fieldman memory:routine memory:price
    labels:
    - record:sp-new |  | Has Dewulf updated its show offer?
    - record:sensor |  |
    - record:fieldman |  |
    - '| record:cambrai |'
    - record:contractor |  |
  - text: «l Is there a Dewulf offer from March or later?» For Olivier's 15 June plan, «l do you have any impact test results», and «l an estimate for work on the store equipment»? «l How much of your crop goes in boxes?» «o Would you go back to boxes altogether?»
    drew: record:sp-new record:sensor record:fix
    labels:
    - record:sp-new |  |
    - record:sensor |  |
    - record:fix |  |
    - record:s2 |  |
    - '| memory:bargain |'
  - text: Late October is after lifting, which settles it. «l What does the box store hold?» «l And the bulk one?» «l Would your group even allow the purchase?» «l By when must Agri-Artois be booked?»
    drew: record:s2 record:s1 record:fix
    labels:
    - record:s2 |  |
    - record:s1 |  | What does the bulk store hold?
    - record:rules | memory:henri |
    - record:fix |  |
  - text: Fix the loader and take Étienne's boxes. That protects the contract this September. «g Does that work for you?»
- - text: «q Who drives the harvester», and «l what does the team say»? «q Is labour hard to find?» «l Is the potato area going to grow?» «l Does your agronomist have a view?» «o What would a good season look like?»
    drew: record:team record:fields memory:symptoms
    labels:
    - record:team |  |
    - record:team |  |
    - '| record:team |'
    - record:fields |  |
    - record:sensor | record:fieldman |
    - memory:want |  |
  - text: Drumming potatoes is a bad sign. «q Is the store loader new?» «l How far do they fall?» «l Could the boom be automated, and for how much?» «o Do you think the store could be the cause?» «o How do you rate Thierry?» «l What can you authorise yourself?»
    drew: memory:bargain memory:drop record:elevator memory:old
    labels:
    - record:elevator | memory:bargain |
    - record:sensor memory:drop |  | How far do the potatoes fall from the store loader?
    - record:fix |  |
    - memory:old | memory:bargain |
    - '| record:team |'
    - record:rules |  |
  - text: I understand it's quick, but it came without its height sensor in the very year bruising began. «l Has the fall been measured properly?» «l Has Agri-Artois or any workshop quoted?» «l How old is the harvester really», and «l what shape is it in»? «o Would you accept slower filling?»
    drew: record:fix
    labels:
    - record:sensor |  |
    - record:fix |  |
    - record:harvester |  |
    - record:harvester | memory:old | What shape is the harvester in?
    - '| memory:bargain |'
  - text: €7,450 keeps the drop under 25 cm. «l Has a sensor ball been through the chain?» «l What did last season cost you?» «l Is there a service sheet for the harvester?» «o What's your biggest worry for this autumn?»
    drew: record:sensor record:elevator record:sp-old
    labels:
    - record:sensor |  |
    - record:seasons memory:docked |  |
    - record:harvester |  |
    - memory:fear |  |
  - text: Keep your elevator; it only needs its sensor back. «o Can you see it that way?» «t Thanks, Maëlle.»
    labels:
    - '| memory:bargain memory:old | Can you accept that the elevator only needs its sensor back?'
