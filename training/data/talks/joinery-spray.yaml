- - text: «h Kia ora Wiremu.» Before the ad, let's check that bench hands are the shortage. «q Where do jobs wait longest», and «q when did the delays start»? «l How many people do you employ», «l what do you pay a cabinetmaker», and «l how many kitchens go out a month»?
    drew: record:stage-times memory:lost-jobs record:staff record:outsource
    labels:
    - record:stage-times memory:bottleneck memory:symptoms |  |
    - '| record:orders record:builder-mail |'
    - record:staff |  |
    - record:staff | memory:wage-guess record:hire-cost |
    - record:orders |  |
  - text: Nineteen days waiting for spray, and assembly only 68% busy. «q Why does spraying take six days»? «l Has the booth been checked», and «l have you priced a drying room» or «l a second booth»? «o Would you use Lou for the overflow?»
    drew: record:stage-times record:dryroom-v2 record:booth-quote
    labels:
    - record:booth-service record:paint-sheet | record:stage-times memory:marty |
    - record:booth-service |  |
    - record:dryroom-v2 | record:dryroom-v1 |
    - record:booth-quote |  | Have you priced a second spray booth?
    - memory:outsource-bad | record:outsource |
  - text: The $41,900 drying room looks far better than a $118k booth. «q Have you space for it»? «l Would the landlord need to agree», or «l the council»? «l Could the bank fund it», and «l what would two hires cost by comparison»?
    drew: memory:space record:lease record:council record:bank record:hire-cost
    labels:
    - memory:space | record:lease | Have you space for a drying room?
    - record:lease |  | Would the landlord need to agree to a drying room?
    - record:council |  | Would the council need to agree to a drying room?
    - record:bank |  | Could the bank fund the drying room?
    - record:hire-cost memory:wage-guess | record:recruiter |
  - text: The room takes six weeks, so we need a bridge. «l Which deadlines fall before then», and «l what's the penalty for missing them»? «l Can you get a temp to help with sanding»? «l Is the sprayer taking any holiday»?
    labels:
    - record:builder-mail | record:builder-contract record:hire-cost | Which delivery deadlines fall in the next six weeks?
    - record:builder-contract | record:builder-mail | What's the penalty for missing delivery deadlines?
    - record:recruiter |  |
    - '| memory:marty |'
  - text: «l Has your biggest customer written about late jobs», and «l what does their contract say»? «l How many kitchens can Bay Finishers take», and «l from when»? «o What puts you off outside sprayers?»
    drew: record:hire-cost record:outsource memory:outsource-bad
    labels:
    - record:builder-mail |  |
    - record:builder-contract |  | What does your biggest customer's contract say?
    - record:outsource |  |
    - record:outsource |  | From when can Bay Finishers take kitchens?
    - memory:outsource-bad |  |
  - text: 'My advice: don''t hire. Build the drying room in the timber store, about $45,100 with wiring against $182,000 a year in wages, and send Lou three kitchens a month until then. «g Shall I draft the order?»'
- - text: «h Hi Wiremu», five weeks must make for some awkward phone calls. «o Why do you reckon two more makers will fix it?» «q Are the ones you have flat out?»
    drew: memory:want
    labels:
    - memory:want memory:bottleneck |  |
    - record:stage-times | memory:bottleneck record:staff | Are your cabinetmakers flat out?
  - text: Only if the benches are the slow bit! «q When you walk round the shop, what's piled up?» And «q who stays late»?
    labels:
    - memory:symptoms |  |
    - memory:coping record:staff | memory:marty |
  - text: Let me try it another way. «q What's a bad week look like?» «q How are you keeping customers happy in the meantime?» «o Is anyone on the team struggling?»
    drew: memory:goal
    labels:
    - memory:symptoms memory:coping |  |
    - memory:coping |  |
    - memory:marty |  |
  - text: I keep wondering about the finish. «q Are more people asking for painted kitchens these days?» «o Does winter slow things down, do you find?»
    drew: memory:want
    labels:
    - record:orders |  |
    - '| record:booth-service record:paint-sheet record:rework |'
  - text: Keeping dates and getting weekends back is a good aim. «l Do you have any numbers on where the waiting happens?» «o How's your spray painter holding up?»
    drew: memory:marty
    labels:
    - record:stage-times |  |
    - memory:marty |  |
  - text: I'd hate you to pay two more wages and still be late. Let's find the queue first. «o Could you live with holding the ad a fortnight?»
    labels:
    - '| memory:want memory:goal |'
- - text: |-
      ## For the ad
      - «l Current wage rates»
      - «l Local market pay»
      - «l Working hours»
      ## For the backlog
      - «l Days spent at each stage»
      - «l Order book»
      - «l Rework figures»
    drew: record:staff record:recruiter record:lease record:stage-times record:orders record:rework
    labels:
    - record:staff |  |
    - record:recruiter | memory:wage-guess |
    - record:staff record:lease |  |
    - record:stage-times |  |
    - record:orders |  |
    - record:rework |  |
  - text: |-
      The remakes table was cut off. «r Please resend it in full.**»
      ## Spraying
      - «l Booth condition»
      - «l Paint drying times»
      - «q Cover when Marty is away»
      - «l Quotes for improvements»
    drew: record:booth-service record:stage-times memory:outsource-bad record:dryroom-v1
    labels:
    - record:rework |  | Please resend the remakes register in full.
    - record:booth-service |  |
    - record:paint-sheet | record:stage-times |
    - memory:marty |  |
    - record:dryroom-v2 record:booth-quote | record:booth-service record:outsource record:comp-b | Are there quotes for improving the spraying?
  - text: |-
      That Airflow quote is from March.
      - **Airflow**: «l latest revision», «l running cost»
      - **Remakes**: «l main cause», «l total cost»
      - **Marty**: «l leave booked», «q who else can spray»
    drew: record:dryroom-v2 record:comp-a memory:marty
    labels:
    - record:dryroom-v2 |  | What is the latest revision of the Airflow quote?
    - record:dryroom-v2 |  | What is the Airflow drying room's running cost?
    - record:rework |  | What is the main cause of remakes?
    - record:rework |  | What is the total cost of remakes?
    - '|  | Has Marty any leave booked?'
    - memory:marty |  |
  - text: |-
      ## Approvals
      1. «l Council consent for a drying room»
      2. «l Insurer's conditions»
      3. «l Finance available»
      ## Your view
      4. «o Biggest worry about not hiring»
    drew: record:council record:van
    labels:
    - record:council |  |
    - '|  |'
    - record:bank |  |
    - '| memory:want memory:goal |'
  - text: |-
      That was the van policy. Still open:
      - «l Workshop insurance terms on spraying»
      - «l Bank's equipment loan limit» and «l rate»
      - «l Cost of resprays since January»
      - «l Spray course for Ana»
    drew: record:van record:bank record:recruiter record:rework record:firstaid
    labels:
    - '|  |'
    - record:bank |  |
    - record:bank |  | What is the rate on the bank's equipment loan?
    - record:rework |  |
    - '| memory:marty |'
  - text: |-
      ## Recommendation
      - Change the booth filters this week.
      - Order the revised drying room.
      - Train Ana as second sprayer.

      «g Are you happy with that?»
- - text: «h Dear Mr Kershaw», thank you for getting in touch. I wonder whether you could first describe «q how a kitchen moves through your workshop», and «q where it tends to get held up». I should also be grateful for «l any job timing records», and «l anything your accountant has said about hiring».
    drew: record:hire-cost
    labels:
    - memory:flow | record:stage-times |
    - record:stage-times memory:bottleneck memory:symptoms |  | Where does a kitchen get held up?
    - record:stage-times |  |
    - record:hire-cost |  |
  - text: 'Ms Lal''s note is sobering: 22 more kitchens merely to break even. Would you be so kind as to tell me «l how many you complete each month at present», «l how many are ordered», and «o whether you believe the demand will last»? «l Has she costed any alternative?»'
    drew: record:orders memory:demand
    labels:
    - record:orders |  | How many kitchens do you complete each month?
    - record:orders |  | How many kitchens are ordered each month?
    - memory:demand | record:builder-mail |
    - '| record:hire-cost | Has the accountant costed any alternative to hiring?'
  - text: I notice completions fall just as the painted share rises. May I ask «q who does the painting», «q how the doors are dried», and «l whether Tasman have put next year's volumes in writing»? «o Might customers accept an unpainted finish, in your view?»
    drew: memory:spray-cost record:builder-mail
    labels:
    - memory:marty memory:flow record:staff |  |
    - record:booth-service |  |
    - record:builder-mail | record:builder-contract |
    - '| record:orders |'
  - text: That is kind of you. If I may trouble you further, «l has anyone quoted for speeding up the drying», and «l have your staff raised suggestions at a meeting»? I would also value knowing «l how long recruitment would take», and «l the agency's fee».
    drew: record:dryroom-v2 record:recruiter
    labels:
    - record:dryroom-v2 | record:booth-quote record:dryroom-v1 |
    - '|  |'
    - record:recruiter |  |
    - record:recruiter |  |
  - text: As Tasman expect a third fewer starts, I would be cautious about permanent hires. Could you possibly confirm «l whether the lease permits a drying room», «q where it might stand», and «l whether the bank would lend for it»?
    drew: record:council record:booth-service
    labels:
    - record:lease |  |
    - memory:space | record:lease | Where might the drying room stand?
    - record:bank |  | Would the bank lend for a drying room?
  - text: «t I am most grateful for your time.» I would suggest the drying room in place of the two posts. Before I write it up, «l might you remind me of its delivery time», and «l its warranty»?
    drew: record:dryroom-v1
    labels:
    - record:dryroom-v2 |  | What is the drying room's delivery time?
    - record:dryroom-v2 |  | What is the drying room's warranty?
- - text: «l headcount»? «l overtime»? «q bottleneck»? «l late penalties»? «q room for 2 more benches»?
    drew: record:staff memory:bottleneck record:builder-contract memory:space
    labels:
    - record:staff |  |
    - record:staff | memory:coping |
    - record:stage-times memory:bottleneck | memory:symptoms |
    - record:builder-contract record:builder-mail |  |
    - memory:space | record:lease |
  - text: marty on 54h, hmm. «q why»? «l assembly utilisation»? «l spray queue»? «l tasman lates so far»? «l drying room price»?
    drew: memory:want record:stage-times record:builder-mail record:dryroom-v2
    labels:
    - memory:marty memory:coping | record:stage-times | Why is Marty working 54 hours?
    - record:stage-times |  |
    - record:stage-times | memory:symptoms |
    - record:builder-mail |  |
    - record:dryroom-v2 | record:dryroom-v1 |
  - text: 3 lates, and spray's the jam. «l how many lates before they can walk»? «l outside sprayer rate»? «l their turnaround»? «q lot 22 on track»?
    drew: record:recruiter record:outsource record:builder-mail
    labels:
    - record:builder-contract | memory:no-penalty | How many late kitchens before Tasman can terminate?
    - record:outsource | memory:outsource-bad |
    - record:outsource |  | What is the outside sprayer's turnaround?
    - '| record:builder-mail |'
  - text: «l cash in bank»? «l tax due»? «l filter cost»? «q apprentice able to spray»? «l training course price»?
    drew: record:bank record:hire-cost record:booth-service memory:marty record:firstaid
    labels:
    - record:bank |  |
    - record:hire-cost |  |
    - record:booth-service |  |
    - memory:marty |  |
    - '|  | What does a spray training course cost?'
  - text: not first aid, «l spray painting course»? «l tasman termination clause»? «l booth airflow ok»? «o happy to drop the ad»?
    drew: record:firstaid record:builder-contract record:booth-service memory:no-penalty
    labels:
    - '|  |'
    - record:builder-contract |  |
    - record:booth-service |  |
    - '| memory:want memory:goal |'
  - text: 'plan: filters now, lot 22 to bay finishers, then drying room. no hires. «t ta»'
- - text: «q Where do the kitchens get stuck?»
    labels:
    - record:stage-times memory:symptoms memory:bottleneck |  |
  - text: «o Which bit of the job is slowest, would you say?»
    labels:
    - memory:bottleneck | record:stage-times |
  - text: «l Does anyone keep track of how long each step takes?»
    labels:
    - record:stage-times |  |
  - text: «q And how does the painting get done?»
    labels:
    - memory:flow memory:marty | record:booth-service record:paint-sheet |
  - text: «l Has anyone serviced the spray booth lately?»
    drew: record:booth-service
    labels:
    - record:booth-service |  |
  - text: «l What would it cost to sort that out?»
    labels:
    - record:booth-service | record:dryroom-v2 | What would it cost to fix the booth's filters and fan belt?
- - text: I'd like to verify the five weeks. «l Do you have promised against actual delivery dates»? «o What's your guess at the cost of two hires», and «l is there a written costing»? «l Have orders really gone up»?
    drew: memory:spray-cost
    labels:
    - '| record:builder-mail record:orders |'
    - memory:wage-guess | record:hire-cost |
    - record:hire-cost |  | Is there a written costing of two hires?
    - record:orders |  |
  - text: That was spraying, not hiring. «l What did your accountant say a cabinetmaker costs»? «l Give me monthly orders and completions.» And «l is the $2,500 for spraying backed by any paper»? «o Are you sure the benches are the constraint?»
    drew: record:hire-cost record:orders memory:bottleneck
    labels:
    - record:hire-cost |  |
    - record:orders |  |
    - '| memory:spray-cost record:outsource |'
    - memory:bottleneck | record:stage-times |
  - text: You're sure, but I need evidence. «l What is assembly's measured utilisation»? «l Has the foreman said otherwise»? «o Roughly how many jobs have you lost», and «l is there a record of lost quotes»?
    drew: record:stage-times memory:lost-jobs
    labels:
    - record:stage-times |  |
    - '|  | Has the foreman said assembly isn''t the constraint?'
    - memory:lost-jobs |  |
    - '| memory:lost-jobs |'
  - text: Backlog doubled from 9 to 18 while orders hardly moved. «l How many remakes were there», and «l for what reasons»? «o What would you guess a drying room costs», and «l what's the actual quote»?
    drew: record:rework memory:spray-cost record:dryroom-v1
    labels:
    - record:rework |  |
    - record:rework |  | What were the reasons for the remakes?
    - record:dryroom-v2 |  |
    - record:dryroom-v2 | record:dryroom-v1 | What's the actual quote for a drying room?
  - text: That quote expired in April. «l Is there a later one from Airflow?» «l Is wiring included in it»? Also, «o do you expect demand to hold», and «l has any customer confirmed that in writing»?
    drew: record:dryroom-v1 memory:demand
    labels:
    - record:dryroom-v2 |  | Is there a later quote from Airflow?
    - record:dryroom-v2 |  | Is wiring included in the later Airflow quote?
    - memory:demand | record:builder-mail |
    - record:builder-mail record:builder-contract |  | Has any customer confirmed future demand in writing?
  - text: Seventeen of twenty remakes are finish faults and only one is assembly. I can't support the hires on this evidence. «l Is $8,300 a kitchen the right contribution to use» for the payback?
    drew: record:hire-cost
    labels:
    - record:hire-cost |  |
- - text: I'll treat it as a throughput problem. «l What's the weekly capacity of cutting», «l assembly», «l finishing» and «l installation»? «q Any machine breaking down»? «l Is there a maintenance log»?
    drew: record:stage-times record:outsource
    labels:
    - record:stage-times |  |
    - record:stage-times |  | What's the weekly capacity of assembly?
    - record:stage-times |  | What's the weekly capacity of finishing?
    - record:stage-times |  | What's the weekly capacity of installation?
    - '| record:booth-service record:comp-b |'
    - record:booth-service record:comp-a record:comp-b |  |
  - text: |-
      ```
      assembly  68%  wait 1d
      spray     99%  wait 19d
      ```
      That's the constraint. «l What's the booth airflow», and «l the overnight temperature»? «l Which coating do you use», «l what's its cure time», and «l is there a faster hardener»?
    drew: record:booth-service record:council record:dryroom-v2
    labels:
    - record:booth-service |  |
    - record:booth-service |  | What's the overnight temperature in the booth?
    - record:paint-sheet |  |
    - record:paint-sheet |  | What's the coating's cure time?
    - '| record:paint-sheet |'
  - text: 0.28 m/s against 0.5 is a fail. «l Has a safety inspector seen it»? «l Do you have the paint's data sheet»? «l How many litres a day do you spray», and «l can the switchboard take a heat pump»? «l Compressor specs» too, please.
    drew: record:paint-sheet record:council record:comp-a
    labels:
    - '| record:booth-service | Has a safety inspector seen the booth?'
    - record:paint-sheet |  |
    - '| record:council |'
    - '| record:dryroom-v2 |'
    - record:comp-b record:comp-a |  |
  - text: 'Ruling out the rest of the line: «l what model is the CNC», «l when was it last serviced», and «q is the edgebander reliable»? «q Are you getting dust or runs in the finish»? «l How many hours go on resprays»?'
    drew: record:booth-service record:rework
    labels:
    - '|  |'
    - '|  | When was the CNC last serviced?'
    - '|  |'
    - record:rework |  |
    - record:rework |  |
  - text: At 9 degrees you're at 24 hours a coat and below the application minimum. AC-01 feeds the CNC, so «l which compressor feeds the booth», «l has it got a dryer», and «l has the breathing air been tested»? «l Any temperature log by month»?
    drew: record:comp-b
    labels:
    - record:comp-b |  |
    - record:comp-b |  | Has the booth compressor got a dryer?
    - '| record:comp-b |'
    - '| record:booth-service |'
  - text: Fix the filters and belt, then move curing to a heated room. «l What voltage and load does the Airflow unit need», and «l how many days is the install»?
    drew: record:stage-times
    labels:
    - '| record:dryroom-v2 record:dryroom-v1 |'
    - record:dryroom-v2 |  | How many days is the drying room install?
- - text: Can do. «o What sort of person do you want», and «o what were you thinking of paying»? «l Have you an earlier ad I could reuse»? «q Has anything changed in the shop this year», and «l have customers complained or cancelled»?
    drew: record:booth-service record:builder-contract
    labels:
    - '| memory:want |'
    - memory:wage-guess | record:recruiter record:staff |
    - '|  |'
    - record:orders |  |
    - record:builder-mail memory:lost-jobs | memory:no-penalty |
  - text: That service sheet matters more than the ad. «q Did the $640 job get done»? «q Is there anywhere else the doors could dry», and «l what would heating it cost»? «l Has Tasman sent any warning», and «l how much have they docked you»?
    drew: record:builder-mail
    labels:
    - '| record:booth-service | Were the booth''s filters and belt replaced?'
    - memory:space | record:dryroom-v2 |
    - record:dryroom-v2 |  | What would a heated drying space cost?
    - record:builder-mail | memory:no-penalty |
    - record:builder-mail |  | How much have Tasman deducted?
  - text: One more late kitchen could be serious with Tasman. «l Have you a quote for a drying room»? «q Is any part of the building unused»? «l Could another firm spray Lot 22»? «o What does your painter think would help?»
    drew: record:dryroom-v1 record:builder-mail memory:marty
    labels:
    - record:dryroom-v2 | record:dryroom-v1 |
    - memory:space |  |
    - record:outsource record:builder-contract | memory:outsource-bad |
    - '| memory:marty |'
  - text: I'd hold the ad for now. «o Would you be open to spending on the paint side instead?» «l What does a spray painter earn locally», «l how many hours is yours doing», and «o are you worried he'll leave»?
    drew: record:recruiter record:staff memory:marty
    labels:
    - '| memory:goal memory:bottleneck memory:decide |'
    - record:recruiter |  |
    - record:staff | memory:coping | How many hours is your spray painter doing?
    - memory:marty |  | Are you worried your spray painter will leave?
  - text: Marty's on 54 hours and under market pay. «l What would it take to train Ana»? «l Is the March drying room price still good», and «l what did Bay Finishers or any other spray shop quote»?
    drew: memory:marty record:dryroom-v1 record:outsource
    labels:
    - '| memory:marty |'
    - record:dryroom-v2 record:dryroom-v1 |  |
    - record:outsource |  |
  - text: I'd skip the cabinetmakers, lift Marty's rate and get the doors drying out of the booth. «g Want me to write that up instead of the ad?»
- - text: «h Hey Wiremu». «e Send me whatever paperwork you have.» In particular «l how's cash looking», «l what margin do you make on a kitchen», and «l have you had prices for subbing work out» or «l for new equipment»?
    drew: record:bank record:hire-cost
    labels:
    - record:bank |  |
    - record:hire-cost |  |
    - record:outsource record:prefinished |  |
    - record:dryroom-v2 record:booth-quote | record:comp-b | Have you had prices for new equipment?
  - text: So only about $23k of that cash is yours, with $31k tax coming. «l Any quote from an outside spray shop»? «l Any from equipment suppliers»? «l What's the wage bill now», and «o how do you feel about borrowing»?
    drew: record:outsource record:bank record:website memory:outsource-bad
    labels:
    - record:outsource | record:prefinished |
    - record:dryroom-v2 record:booth-quote |  | Any quotes from equipment suppliers?
    - record:staff |  |
    - '| record:bank memory:decide |'
  - text: Lou's $3,600 may not be double. «l What does in-house spraying cost per kitchen»? «q Have you actually tried Bay Finishers»? «l What are you paying in overtime», and «l in rent»?
    drew: memory:spray-cost record:lease
    labels:
    - memory:spray-cost |  |
    - memory:outsource-bad |  |
    - '| record:staff |'
    - record:lease |  | What are you paying in rent?
  - text: OK. «l Does the Tasman contract let you sub out finishing»? «l When do they pay», and «l how much do they hold back»? «l What's Airflow's deposit», if you've a quote from a drying firm by any such name?
    drew: record:builder-contract record:outsource record:dryroom-v2
    labels:
    - record:builder-contract |  |
    - record:builder-contract |  | When do Tasman pay?
    - record:builder-contract |  | How much do Tasman hold back?
    - record:dryroom-v2 |  |
  - text: Half of $41,900 up front fits inside the pre-approved finance. «l What does the room cost to run», «l does it need council consent», and «l is there a second-hand option»? «c Anything I've missed?»
    drew: record:dryroom-v2 record:council
    labels:
    - record:dryroom-v2 |  | What does the drying room cost to run?
    - record:council |  | Does the drying room need council consent?
    - '|  | Is there a second-hand drying room option?'
  - text: Finance the drying room and keep the cash for August's tax. «i Ring Kiwibank now and get it started.» «t Thanks, Wiremu.»
