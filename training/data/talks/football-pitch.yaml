- - text: «h Olá Inês.» Before borrowing, «l has anyone surveyed the drainage», and «q did it flood in earlier winters»? «l What turf quotes do you have», «l what loan terms», and «l what's the club's annual surplus»?
    drew: record:camera record:cancellations record:turf-rival record:loan record:accounts
    labels:
    - record:pitch-1 | record:camera record:pitch-2 memory:no-drains |
    - record:cancellations |  |
    - record:turf-new record:turf-rival | record:turf-old |
    - record:loan |  |
    - record:accounts |  |
  - text: Same rain, five times the call-offs, so something broke. «q Were there works near the ground last summer»? «l What did the agronomist or groundsman find»? «l How long is your tenure», and «o who would give those guarantees»?
    drew: record:road record:pitch-1 record:loan
    labels:
    - record:road | memory:pavement |
    - record:pitch-1 record:minutes | record:pitch-2 |
    - record:tenure memory:tenure-guess |  |
    - memory:guarantee record:minutes |  |
  - text: The outfall ran to the ditch they paved. «q Have you asked for the free connection»? «l How long does the parish let you have the ground»? «l Can the board approve the €420 survey», and «l is there a drainage grant»?
    drew: record:road record:tenure record:camera record:grant
    labels:
    - '| record:road |'
    - record:tenure memory:tenure-guess |  |
    - record:statutes |  |
    - record:grant |  |
  - text: «l What has the winter cost you so far», and «l what happens at thirteen postponements»? «l Would new turf use the same outfall»? «l Does Relvatec or anyone have a certified offer»?
    drew: record:losses record:league record:pitch-2 record:turf-old
    labels:
    - record:losses memory:loss-guess |  |
    - record:league |  |
    - record:turf-new |  |
    - record:turf-new | record:turf-rival record:league |
  - text: «l When is the next general assembly», and «o how will the members take a change of plan»?
    drew: record:statutes memory:rent-out
    labels:
    - record:minutes |  |
    - '| record:minutes |'
  - text: Don't borrow. Survey the outfall this week and claim the free connection. «g Shall I draft the letter to the Câmara?»
- - text: «h Hi Inês!» Eleven is a miserable winter. «q Where does the water sit?» «o And do you want plastic yourself, or is it just the members?»
    labels:
    - memory:symptom record:minutes |  |
    - memory:want | record:minutes |
  - text: Fair enough. «q What does the pitch look like after rain?» «o Why do you think it's got so bad?» «q Is the training area the same?»
    drew: memory:symptom record:pitch-2
    labels:
    - memory:symptom |  |
    - memory:climate | memory:no-drains |
    - record:pitch-2 |  |
  - text: The little pitch is fine under the same sky! «q Which touchline is it, the road side?» «q Has anyone been digging along there?»
    drew: record:minutes
    labels:
    - record:minutes | memory:symptom | Does the water lie on the road side touchline?
    - record:road memory:pavement |  | Has anyone been digging along the road side?
  - text: I suspect a buried pipe. «o Would the members be let down by a cheap fix?» «q Who looks after the grass?» «o And are you losing the kids?»
    drew: memory:coping
    labels:
    - '| record:minutes |'
    - memory:coping record:minutes | record:tenure |
    - record:losses |  |
  - text: «l Is there anyone local who puts cameras down drains?» «o Roughly what do you think plastic would've cost?»
    drew: record:camera memory:loss-guess
    labels:
    - record:camera |  |
    - memory:price-guess | record:turf-new |
  - text: Find the pipe first; plastic would flood in just the same spot. «t Boa sorte, Inês!»
- - text: |-
      **Supplier**
      - «l All turf offers»
      - «l Maintenance and replacement costs»

      **Loan**
      - «l Bank's offer»
      - «l Last year's accounts»
      - «l Tenure of the ground»
      - «l Who may authorise borrowing»
    drew: record:turf-old record:upkeep record:loan record:accounts record:tenure
    labels:
    - record:turf-new record:turf-rival | record:turf-old |
    - record:upkeep record:turf-new | memory:free |
    - record:loan |  |
    - record:accounts |  |
    - record:tenure memory:tenure-guess |  |
    - record:statutes |  |
  - text: |-
      A fifteen-year loan fails on tenure, and repayments are €25,000 against a €3,700 surplus.
      1. «l Relvatec's current price»
      2. «l Drainage inspection»
      3. «l Postponement history»
      4. «l Club statutes on loans»
    drew: record:turf-old record:pitch-1 record:cancellations record:statutes
    labels:
    - record:turf-new |  |
    - record:pitch-1 | record:pitch-2 record:camera |
    - record:cancellations |  |
    - record:statutes |  |
  - text: |-
      That's December's proposal again.
      - «l Any February revision»
      - «l Other turf suppliers»
      - «l Quote to clear the outfall»
      - «l Quote for new natural drainage»
      - «l Federation grant conditions»
    drew: record:turf-new memory:supplier record:camera record:grant
    labels:
    - record:turf-new |  | Is there a February revision of Relvatec's proposal?
    - record:turf-rival |  |
    - record:camera |  |
    - '| record:camera |'
    - record:grant |  |
  - text: |-
      **Affordable route**
      1. «l Board's spending limit»
      2. «l Council obligations over the ditch»
      3. «l Grant closing date»
      4. «l Parish consent for a new outfall»
    drew: record:statutes record:road record:grant record:tenure
    labels:
    - record:statutes |  |
    - record:road |  |
    - record:grant |  |
    - record:tenure |  |
  - text: 'For the members'' note: «l losses this winter», «l league''s view of natural grass», and «l certification fee for synthetic».'
    drew: record:losses record:league
    labels:
    - record:losses memory:loss-guess |  |
    - record:league |  |
    - record:league |  |
  - text: '**Recommendation:** no supplier, no loan; restore the outfall. «g May I proceed?»'
- - text: «h Dear Senhora Carvalhal», I'd be very glad to assist. Might I ask «q who owns the ground», and «l what the league has said about the postponements»? If it's no trouble, I would also like «l the rainfall for recent winters», and to know «q whether you have a second pitch».
    drew: record:tenure record:league record:cancellations
    labels:
    - record:tenure |  |
    - record:league |  |
    - record:cancellations | memory:climate |
    - record:pitch-2 |  |
  - text: It was in fact a drier winter than most. Might I enquire «l whether the drains have been inspected», and «l whether the municipality has written about any works»? «l Could synthetic turf bear the festa lorries», do you know?
    drew: record:camera record:road
    labels:
    - record:pitch-1 record:pitch-2 | record:camera memory:no-drains |
    - record:road |  |
    - '| record:tenure |'
  - text: «t How very helpful.» May I ask «l whether the main pitch discharges towards that road», «l what an artificial pitch would cost today», and «o whether the members would accept a repair to the grass»?
    drew: record:turf-new
    labels:
    - record:pitch-1 |  |
    - record:turf-new | record:turf-rival memory:price-guess |
    - '| record:minutes |'
  - text: Would you kindly also tell me «l the bank's conditions», «l whether the club's accounts could support them», and «q whether any director has agreed to stand guarantor»?
    drew: record:loan
    labels:
    - record:loan |  |
    - record:accounts | record:loan memory:rent-out | Could the club's accounts support the loan?
    - record:minutes memory:guarantee |  |
  - text: 'One further matter: «l is there any grant towards drainage», and «l when must one apply»? «r Might I have the Câmara''s notice again?»'
    drew: record:grant record:statutes
    labels:
    - record:grant |  |
    - record:grant |  | When must one apply for the drainage grant?
    - record:road |  |
  - text: «t With warm thanks», I would advise writing to Eng. Lemos before anything else is spent.
- - text: «l call-offs by season»? «l cost per call-off»? «l drains age»? «l members»? «l cash»? «l grants»?
    drew: record:cancellations record:statutes record:accounts record:grant
    labels:
    - record:cancellations |  |
    - record:losses record:league |  |
    - record:pitch-1 memory:no-drains | record:pitch-2 |
    - record:statutes |  | How many members are there?
    - record:accounts |  |
    - record:grant |  |
  - text: rain normal. «l pitch report»? «q outfall blocked»? «l jetting price»? «l turf price»? «l lost bar takings»?
    drew: record:camera memory:no-drains record:turf-old record:losses
    labels:
    - record:pitch-1 | record:pitch-2 |
    - record:pitch-1 | record:road record:camera |
    - record:camera |  |
    - record:turf-new memory:price-guess | record:turf-rival record:turf-old |
    - record:losses |  |
  - text: «l agronomist sheet c1»? «l roadworks»? «l lease end»? «q womens team»? «l loan rate»?
    drew: record:pitch-1 record:road record:grant record:loan
    labels:
    - record:pitch-1 |  |
    - record:road | memory:pavement |
    - record:tenure memory:tenure-guess |  |
    - record:minutes |  |
    - record:loan |  |
  - text: «l council reconnect free»? «l deadline»? «l new outfall price»? «l fine per match»? «l season end»?
    drew: record:road record:grant record:camera record:league
    labels:
    - record:road |  |
    - record:road |  | What is the deadline for the council's free reconnection?
    - record:camera |  |
    - record:league |  |
    - record:league |  |
  - text: «l desentop availability»? «l board limit»? «o ok to drop loan»?
    drew: record:camera record:minutes
    labels:
    - record:camera |  |
    - record:statutes |  |
    - '| memory:guarantee memory:want |'
  - text: camera first, council next. «i book desentop today»
- - text: «q Has it always been this wet?»
    drew: record:cancellations
    labels:
    - record:cancellations memory:climate |  | Has the pitch always been this wet?
  - text: «q So what's different this year?»
    drew: memory:climate
    labels:
    - memory:climate record:road | memory:pavement record:pitch-1 |
  - text: «l Has somebody who knows about pitches had a look?»
    labels:
    - record:pitch-1 | record:pitch-2 |
  - text: «q Where's the water meant to go?»
    labels:
    - record:pitch-1 memory:no-drains | record:road |
  - text: «l Could that pipe be unblocked?»
    labels:
    - record:camera | record:road | Could the pitch's outfall pipe be unblocked?
  - text: «l Who'd pay for that?»
    drew: record:tenure
    labels:
    - record:road record:tenure | record:grant | Who'd pay for unblocking the pitch's outfall?
- - text: A lender will verify everything. «l Is eleven the logged number»? «o What do you think turf costs», and «l what is quoted, with VAT»? «o How much rental income are you counting on», and «l is any of it committed»?
    drew: memory:free memory:rent-out
    labels:
    - record:cancellations |  | Is eleven the logged number of postponements?
    - memory:price-guess | record:turf-new |
    - record:turf-new | record:turf-rival record:turf-old | What is quoted for turf, with VAT?
    - memory:rent-out | record:upkeep |
    - '| record:upkeep | Is any rental income committed?'
  - text: Two assumptions to test. «l Is there a written comparison of upkeep», and «l a letting estimate»? «l What is the monthly loan repayment»? «l Send the supplier's proposal.»
    drew: record:upkeep record:loan record:turf-new
    labels:
    - record:upkeep |  |
    - record:upkeep | memory:rent-out |
    - record:loan |  |
    - record:turf-new | record:turf-old record:turf-rival |
  - text: Letting brings €8,000 against €25,000 of repayments. «l What was last year's surplus»? «q Has the existing outfall been proved to work»? «o Are you sure it rained more this winter», and «l what do the records say»?
    drew: record:accounts record:turf-new memory:climate record:statutes
    labels:
    - record:accounts |  |
    - '| record:pitch-1 record:camera record:turf-new |'
    - memory:climate | record:cancellations |
    - record:cancellations |  | What do the rainfall records say?
  - text: «l How many years remain on your right to the ground»? «l Who would own the turf»? «l What majority does borrowing need», and «o do you honestly expect to get it»?
    drew: memory:guarantee record:statutes
    labels:
    - record:tenure memory:tenure-guess |  |
    - record:tenure |  |
    - record:statutes |  |
    - '| record:minutes | Do you expect to get the majority for borrowing?'
  - text: «l Is there any expert finding that the grass or soil has failed»? «l Has the municipality altered anything near the outfall?»
    drew: record:pitch-1
    labels:
    - record:pitch-1 |  |
    - record:road | memory:pavement |
  - text: The loan is unaffordable on these papers. «o Would you put that to the members yourself?»
    drew: memory:guarantee
    labels:
    - '| memory:volunteer | Would you tell the members yourself that the loan is unaffordable?'
- - text: Turf needs an outfall as much as grass does. «l What's the infiltration rate in mm/h», «l the soil type», and «l the drain spacing»? «q Where do the drains discharge», and «l has a camera been up them»?
    drew: record:pitch-1 memory:no-drains record:camera
    labels:
    - record:pitch-1 | record:pitch-2 |
    - '| record:pitch-1 |'
    - record:pitch-1 | memory:no-drains |
    - record:pitch-1 record:pitch-2 memory:no-drains |  |
    - '| record:camera | Has a camera been up the drains?'
  - text: There are drains, and a full chamber means a blocked outfall. «q Can you see the pipe end by the road»? «l Any roadworks notice»? «l Is there a sheet for a second pitch», and «l as-built drawings from 2015»?
    drew: record:road record:pitch-2
    labels:
    - '| record:road record:pitch-1 |'
    - record:road |  |
    - record:pitch-2 |  |
    - '| record:pitch-1 |'
  - text: C1 and C2 differ only in outfall. «l Has the Câmara a contact», «l when does the free offer lapse», and «l what would a temporary pump cost per day»? «l Is a permit needed to discharge to the stream»?
    drew: record:road record:camera
    labels:
    - record:road |  |
    - record:road |  |
    - record:camera |  |
    - '|  |'
  - text: «l What diameter is the collector»? «l How many hours a week is C1 used», and «l C2»? «l Has anyone quoted for sand slitting», in case the laterals have silted?
    drew: record:pitch-1 record:pitch-2
    labels:
    - '|  |'
    - record:pitch-1 |  |
    - record:pitch-2 |  | How many hours a week is C2 used?
    - '|  |'
  - text: «l Does Desentop's €420 include a video report», and «l IVA»? «q Is the stream lower than C1's chamber?»
    drew: record:camera record:turf-old
    labels:
    - record:camera |  |
    - record:camera |  | Does Desentop's €420 include IVA?
    - '|  |'
  - text: Pump the chamber now, camera the collector, then reconnect to the storm sewer. «t Obrigado.»
- - text: Gladly. «q Has anything been built nearby lately»? «q What have you tried on the pitch», and «q where do you play when it's flooded»? «l Have you been fined», and «l has any contractor priced drainage»?
    drew: memory:coping record:pitch-2 record:statutes
    labels:
    - record:road memory:pavement |  |
    - memory:coping |  |
    - record:hire | record:losses |
    - record:losses | record:league |
    - record:camera |  |
  - text: The training pitch drains fine to the stream. «l What did Rui say about the main one»? «l Any letter from the Câmara about the road»? «l What does hiring another ground cost», and «l what are the league's penalties»?
    drew: record:pitch-1 record:road record:losses record:league
    labels:
    - record:pitch-1 |  | What did Rui say about the main pitch?
    - record:road |  |
    - record:hire | record:losses |
    - record:league |  |
  - text: You're two call-offs from losing home games. «l How many home fixtures remain»? «l Could someone jet the pipe this week», and «l have you savings to pay»? «o What matters most to you here?»
    drew: memory:want
    labels:
    - '| record:league |'
    - record:camera |  |
    - record:accounts |  |
    - memory:want |  |
  - text: «l For the members' sake, what's the full turf price», «l the yearly upkeep», and «l the life of the carpet»? «l Is there a cheaper second-hand one»?
    drew: record:turf-old record:upkeep record:turf-rival
    labels:
    - record:turf-new | memory:price-guess |
    - record:upkeep memory:free |  | What is the yearly upkeep of turf?
    - record:turf-new |  |
    - record:turf-rival |  | Is there a cheaper second-hand turf carpet?
  - text: «q Who at the club should write to Sofia Lemos»? «l And does the parish need to agree?»
    drew: record:tenure
    labels:
    - '| record:statutes |'
    - record:tenure |  |
  - text: I'll write a note for members showing the drain repair against the turf. «g OK?»
- - text: «h Boa tarde». «p What's your job at the club?» «l What did the members' meeting vote», «l would the council help», and «l when does next season start»?
    drew: record:statutes record:road
    labels:
    - '| record:minutes |'
    - record:road | record:hire record:tenure |
    - '| record:league |'
  - text: They filled the ditch! «l Did your drains run into it»? «q Did anyone tell Sofia Lemos»? «l When did the flooding start», and «l whats a drain survey cost»?
    drew: record:road record:camera
    labels:
    - record:pitch-1 | record:road memory:no-drains | Did your drains run into the roadside ditch?
    - '| record:road |'
    - record:cancellations |  |
    - record:camera |  |
  - text: «l Where does the main pitch's outfall go, per any report»? «l Whats the turf quote», «l what would the bank lend», and «o is the president keen»?
    drew: record:pitch-1 record:loan
    labels:
    - record:pitch-1 |  |
    - record:turf-new | record:turf-rival record:turf-old memory:price-guess |
    - record:loan |  |
    - record:minutes |  |
  - text: 'Zé said you''d know: «l when were teh drains laid», «l how good is the soil», and «l is the training pitch big enough for matches»?'
    drew: record:pitch-1 record:pitch-2
    labels:
    - record:pitch-1 record:pitch-2 | memory:no-drains |
    - record:pitch-1 | record:pitch-2 |
    - record:pitch-2 |  |
  - text: «l How much is in savings»? «c Anything I haven't asked?»
    drew: record:accounts
    labels:
    - record:accounts |  |
  - text: So we ask the Câmara to reconnect it and keep the grass. «o Happy with that?»
    labels:
    - '| memory:want | Are you happy to reconnect the drain and keep the grass?'
