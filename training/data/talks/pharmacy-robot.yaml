- - text: «h Hi Anjali.» «l Please send the lease proposal.» «l How many scripts do you fill a day», «q when are the waits longest», and «l has anyone timed where the minutes go»?
    drew: record:robot-may record:waits record:timing
    labels:
    - record:robot-may | record:robot-apr |
    - record:waits |  |
    - record:timing memory:symptom | record:reviews |
    - record:timing |  |
  - text: Picking takes forty seconds; the check takes twenty-two minutes. «q What is the pharmacist doing between eleven and two?» «q What changed in March?» «l Can I see the roster?» «l What would a locum cost?»
    drew: record:timing record:clinic record:roster record:locum
    labels:
    - record:clinic | memory:jabs record:timing |
    - record:clinic | record:waits memory:since-guess |
    - record:roster |  |
    - record:locum |  |
  - text: «l How long is left on your shop lease?» «l Would the bank have to consent?» «q Have you signed anything?» «o Would you try a cheaper fix for a month?»
    drew: record:landlord record:accounts memory:keep-vax
    labels:
    - record:landlord | memory:stay |
    - record:accounts |  | Would the bank have to consent to the robot lease?
    - '| record:robot-may |'
    - '| memory:want |'
  - text: You needn't give it up, only move it. «l Which hours are quiet?» «l Could a nurse legally do the lunchtime injections», and «l do you know of one»? «l Could Peter do more hours?»
    drew: record:roster
    labels:
    - record:timing |  |
    - record:rules | record:nurse |
    - record:nurse |  | Do you know of a nurse immuniser?
    - '| record:roster |'
  - text: «l What would the floor and counter works add?» «l How many days would you be shut?»
    drew: record:shopfit
    labels:
    - record:shopfit |  |
    - record:shopfit |  | How many days would you be shut for the shopfit?
  - text: Don't sign. Move the vaccination slots first. «g Shall I sketch a new timetable?»
- - text: «h Hi there!» Walk-outs are painful to watch. «q What happens to a script from the moment it's handed in?» «q Has it always been this slow?» «o What appeals about the robot?»
    drew: memory:since-guess
    labels:
    - memory:flow record:timing |  |
    - record:waits memory:since-guess |  |
    - memory:want memory:chain | memory:picking |
  - text: «q Did you start any new services around Easter?» «q Did anybody leave?» «q How are you keeping up at the moment?» «o And what's it doing to you personally?»
    drew: memory:since-guess
    labels:
    - record:clinic | memory:jabs |
    - '| record:roster |'
    - memory:coping |  |
    - memory:coping | memory:want memory:chain | What is the backlog doing to you personally?
  - text: «o Do you know whether the robot has really helped the chain?» «l What are your regulars saying?» «o What do you want the shop to be known for?»
    drew: memory:chain record:rules memory:want
    labels:
    - '| memory:chain |'
    - record:reviews |  |
    - '| memory:want |'
  - text: That's a good aim. «q Who gets called away from the bench, and for what?» «l Have your online reviews slipped?» «o Would you miss doing the flu shots?»
    drew: memory:jabs record:reviews
    labels:
    - record:clinic | memory:jabs record:errors |
    - record:reviews |  |
    - memory:keep-vax |  |
  - text: «o If waits dropped to ten minutes without it, would you still want the robot?» «q Is it your decision alone?»
    drew: memory:want
    labels:
    - '| memory:want memory:chain |'
    - '| record:accounts |'
  - text: I think the queue is for you rather than for the shelves. «t Thanks, Anjali!»
- - text: |-
      Deal checklist:
      1. «l Monthly payment»
      2. «l Term» and «l exit rights»
      3. «l Shopfitting cost»
      4. «l Your annual profit»
    drew: memory:cost-guess memory:stay record:shopfit record:accounts
    labels:
    - record:robot-may memory:cost-guess | record:robot-apr | What's the monthly payment on the robot?
    - record:robot-may | record:robot-apr memory:stay | What's the term of the robot lease?
    - record:robot-may |  | What exit rights does the robot lease have?
    - record:shopfit |  |
    - record:accounts |  |
  - text: |-
      I need the paper figures.
      - «l Latest written robot proposal»
      - «l Shop lease expiry»
      - «l Any competing vendor's offer»
      - «l Is a personal guarantee required?»
    drew: record:robot-apr record:robot-may
    labels:
    - record:robot-may | record:robot-apr |
    - record:landlord |  |
    - record:cabinet |  |
    - record:robot-may |  |
  - text: 'Benefits side: «l minutes saved per script», «l wages saved», «l share of items it can''t handle», «l delivery time».'
    drew: record:timing
    labels:
    - record:robot-may record:timing | record:cabinet | How many minutes would the robot save per script?
    - '|  | What wages would the robot save?'
    - '| record:robot-may | What share of items can''t the robot handle?'
    - record:robot-may | record:robot-apr | What's the robot's delivery time?
  - text: |-
      52B is the live one.
      - **Landlord**: «l any recent correspondence?»
      - **Regulator**: «l is approval needed for a new layout?»
      - **Tax**: «l is the lease deductible?»
    drew: record:rules
    labels:
    - record:landlord |  | Is there recent correspondence from the landlord?
    - record:rules | record:shopfit |
    - '| record:accounts |'
  - text: 'Total: about $342,000 plus fit-out. «l Existing loan repayments?» «l Cash reserve?»'
    drew: record:accounts
    labels:
    - record:accounts |  |
    - record:accounts |  |
  - text: '**Verdict:** decline the deal. «g Agreed?»'
- - text: «h Dear Ms Raman», I'd be happy to. «l Would you be able to tell me how the dispensary is staffed through the day?» It would also be helpful to see «l any record of waiting times», and «l your premises lease», should they be to hand.
    drew: record:waits record:landlord
    labels:
    - record:roster | memory:flow |
    - record:waits record:timing |  |
    - record:landlord |  |
  - text: That letter is rather significant. «o Were you aware that no further term will be offered?» «l For how many years would the robot bind you», and «l could it be moved to new premises»? «l Might I also see the staff roster?»
    drew: memory:stay record:roster
    labels:
    - memory:stay | record:landlord |
    - record:robot-may | record:robot-apr |
    - '| record:robot-may record:landlord | Could the robot be moved to new premises?'
    - record:roster |  |
  - text: «l Could you kindly tell me whether the delay has been studied?» «l And does the regulator permit anybody but a pharmacist to make the final check?»
    drew: record:rules
    labels:
    - record:timing | record:waits |
    - record:rules |  |
  - text: I see that you are the only weekday pharmacist. «q May I ask what other duties take you from the dispensary?» «l And has your intern perhaps kept any timings?»
    drew: memory:jabs
    labels:
    - record:clinic memory:jabs | memory:keep-vax |
    - record:timing |  |
  - text: «o Would you be at all open to some help at lunchtime?» «l And has anybody offered?»
    drew: memory:picking
    labels:
    - '| memory:hiring memory:keep-vax record:nurse |'
    - record:nurse | record:locum | Has anybody offered to help at lunchtime?
  - text: I must advise against a commitment outlasting your tenancy. «t With best wishes.»
- - text: «l scripts/hr peak?» «l terminals?» «l pharmacists on duty?» «l robot price?» «l floor area?»
    drew: record:term-2 record:clinic record:robot-apr record:shopfit
    labels:
    - '| record:waits record:timing |'
    - record:term-1 record:term-2 |  |
    - record:roster |  |
    - record:robot-may memory:cost-guess | record:robot-apr |
    - '| record:robot-may |'
  - text: jabs clash with lunch. «l nurse rate?» «l quietest hours?» «l vaccine income?» «o ok to move slots?»
    drew: record:nurse
    labels:
    - record:nurse |  |
    - record:timing |  |
    - record:clinic |  |
    - '| record:clinic memory:keep-vax memory:jabs | Are you OK with moving the vaccination slots?'
  - text: «l DT-02 replacement cost?» «l intern finishes when?» «l opening hours?» «l cash?»
    drew: record:term-2 record:accounts
    labels:
    - record:term-2 |  |
    - record:roster |  |
    - '| record:roster |'
    - record:accounts |  |
  - text: «l grace start date?» «l insured?» «l jabs per day?» «l fee per jab?»
    drew: record:nurse record:clinic
    labels:
    - record:nurse |  |
    - record:nurse |  | Is Grace insured?
    - record:clinic |  |
    - record:clinic |  |
  - text: «l newer robot quote?» «q signed?»
    labels:
    - record:robot-may |  |
    - '|  | Have you signed the robot lease?'
  - text: «i call grace.» no robot.
- - text: «q Is it slow all day?»
    drew: memory:picking
    labels:
    - record:timing | memory:symptom record:reviews |
  - text: «l Has anybody put a stopwatch on that?»
    labels:
    - record:timing |  | Has anybody timed the walking to the shelves?
  - text: «q What's keeping the pharmacist busy?»
    drew: memory:symptom
    labels:
    - record:clinic | memory:jabs memory:flow record:timing |
  - text: «q What are the baskets waiting for?»
    drew: record:timing
    labels:
    - record:timing |  |
  - text: «l When do you do the injections?»
    drew: record:clinic
    labels:
    - record:clinic |  |
  - text: «o Could they be done at another time?»
    drew: memory:jabs
    labels:
    - record:clinic | memory:keep-vax | Could the injections be done at another time?
- - text: «o How many customers do you think walk out?» «l Has anyone counted?» «l What saving does the vendor claim», and «l is there a reference from another owner»? «o Do you believe the salesperson?»
    drew: memory:lost-guess record:shopfit
    labels:
    - memory:lost-guess | record:waits |
    - record:waits |  | Has anyone counted the walk-outs?
    - '| record:robot-may record:cabinet |'
    - '|  |'
    - '|  |'
  - text: That was the shopfitter. «l Is there a monthly walk-out count?» «l What profit does a script make?» «l How long does picking take now», and «l how long with the robot»?
    drew: record:waits record:accounts record:timing record:robot-may
    labels:
    - record:waits |  |
    - record:accounts |  |
    - record:timing |  |
    - record:robot-may |  | How long does picking take with the robot?
  - text: «o Is demand up, in your opinion?» «l Do the figures agree?» «l What's the total commitment over the term?» «l Can it be cancelled?»
    drew: memory:growth record:bins record:robot-may
    labels:
    - memory:growth | record:waits |
    - record:waits |  | Do the figures show script demand is up?
    - record:robot-may | record:shopfit |
    - record:robot-may |  | Can the robot lease be cancelled?
  - text: Sharps weren't what I asked about. «l What were daily scripts in January versus May?» «l Does your tenancy outlast the seven years?» «o Have you added up the extras?»
    drew: record:landlord
    labels:
    - record:waits |  |
    - record:landlord | memory:stay |
    - '| memory:cost-guess record:shopfit record:robot-may |'
  - text: «l Are front shop sales falling?» «r Please show me the stopwatch study again.»
    drew: record:accounts
    labels:
    - record:accounts |  |
    - record:timing |  |
  - text: Twenty-eight seconds saved cannot cure a half-hour wait.
- - text: «l Which dispensing software and version do you run?» «l Is the robot compatible with it?» If you see errors like `eRx timeout`, «l is there an IT ticket»? «l What's your internet speed?»
    drew: record:term-1 record:robot-apr
    labels:
    - record:term-1 record:term-2 |  |
    - '| record:robot-apr | Is the robot compatible with your dispensing software?'
    - '| record:term-1 record:term-2 |'
    - '| record:term-1 |'
  - text: DT-01 is healthy on `9.4`. «l And the other terminal?» «l Is proposal 52 current?» «l What does the machine weigh», and «l will the floor take it»?
    drew: record:term-2 record:robot-apr record:shopfit
    labels:
    - record:term-2 |  | What state is the other terminal, DT-02, in?
    - record:robot-may | record:robot-apr |
    - record:robot-may |  |
    - record:shopfit |  | Will the floor take the robot?
  - text: «l Does it need three-phase?» «l Can it hold fridge items?» «l What's the service fee?» «l Any uptime guarantee?»
    drew: record:shopfit record:robot-may record:fridge
    labels:
    - record:shopfit |  | Does the robot need three-phase power?
    - record:robot-may |  | Can the robot hold fridge items?
    - record:robot-may | record:robot-apr | What's the robot's service fee?
    - '| record:robot-may |'
  - text: The robot would save `40s -> 12s` at best. «l What's the slowest measured step?» «l Can DT-02 be upgraded to 9.4?» «l How many packs does it store?»
    drew: record:term-2
    labels:
    - record:timing |  |
    - '| record:term-2 |'
    - record:robot-apr | record:robot-may | How many packs does the robot store?
  - text: «l Is there an order-ahead integration for Fred?» «l What version does it need?»
    drew: record:app
    labels:
    - record:app |  |
    - record:app |  | What Fred version does the order-ahead app need?
  - text: Fix the checking queue before buying hardware. «t Cheers.»
- - text: «l Have you costed another technician», «l a second pharmacist» or «l an order-ahead app»? «q Do you pack for any aged care homes?» «o What's your budget?»
    drew: record:rules record:app
    labels:
    - '| record:locum |'
    - record:locum | memory:hiring | Have you costed a second pharmacist?
    - record:app |  | Have you costed an order-ahead app?
    - '| record:term-2 |'
    - '| record:accounts memory:cost-guess |'
  - text: «l Do you do more than 200 a day?» «q Who gives the vaccinations?» «l Is there an agency quote for a nurse» or «l a locum»? «l Which Fred version are you on?»
    drew: record:clinic record:nurse record:locum record:term-1
    labels:
    - record:waits |  | Do you do more than 200 scripts a day?
    - record:clinic | memory:jabs memory:keep-vax |
    - record:nurse |  |
    - record:locum |  | Is there an agency quote for a locum?
    - record:term-1 record:term-2 |  |
  - text: «l What do vaccinations earn a day?» «l Can the booking hours be changed?» «o How would you feel about going back to Saturdays?» «l What's your wage bill?»
    drew: record:clinic
    labels:
    - record:clinic |  |
    - record:clinic |  |
    - '| memory:keep-vax record:clinic |'
    - '| record:accounts record:roster |'
  - text: Grace costs less than the injections bring in. «l Is MedAlert month to month?» «l How quickly is it set up?» «o Would your older customers use it?»
    drew: record:app
    labels:
    - record:app |  |
    - record:app |  | How quickly is MedAlert set up?
    - '| record:app record:reviews | Would your older customers use the app?'
  - text: «l How does that compare with the robot's monthly cost?»
    drew: record:robot-apr
    labels:
    - record:robot-may | record:app record:nurse memory:cost-guess | How do Grace and the app compare with the robot's monthly cost?
  - text: Try Grace and the app for a month. «g Does that work?»
- - text: «h gday», «l any bad reviews or complaints»? «l are script numbers up or down»? «q did a new clinic open nearby»? «o what do ur staff reckon»?
    drew: record:reviews memory:growth
    labels:
    - record:reviews |  |
    - record:waits memory:growth |  |
    - '|  |'
    - '| record:timing |'
  - text: «l can u check the actual monthly numbers»? «q why do tablets sit in the basket»? «q do u text people now»? «l when are flu shots booked»?
    labels:
    - record:waits |  | What are the actual monthly script numbers?
    - record:timing | record:clinic |
    - '| record:reviews record:app |'
    - record:clinic |  |
  - text: «l how many pharmacists on at lunch»? «o why not hire another»? «l whats a text service cost»?
    drew: record:roster memory:hiring
    labels:
    - record:roster |  |
    - memory:hiring |  | Why not hire another pharmacist?
    - record:app |  |
  - text: «l when does tom qualify»? «o would he stay on»? «l have u advertised»? «l locum rates»?
    drew: record:timing memory:stay record:locum
    labels:
    - record:roster |  |
    - '|  | Would Tom stay on after qualifying?'
    - '| memory:hiring | Have you advertised for a pharmacist?'
    - record:locum |  |
  - text: «l whats ur star rating now»? «c anything else worth knowing»?
    labels:
    - record:reviews |  |
  - text: lunch cover first, robot never. «t ta»
