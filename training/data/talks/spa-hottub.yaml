- - text: «h Hei Aino.» Weekends only suggests load rather than age. «l How many bathers on a Saturday», and «l what is the pool rated for»? «l What did the inspector find?» «l When was the filter media changed?» «l Which models have been quoted?»
    drew: record:log record:survey record:pool2 record:new
    labels:
    - record:log |  |
    - record:survey | record:pool1 |
    - record:order record:lab |  |
    - record:survey memory:sand | record:pool2 |
    - record:new record:plugin | record:new-old |
  - text: The new one would reuse the very filter and probe that are failing. «l What would new sand and a probe cost?» «q Why do so many bathe after massage?» «l When did weekend numbers rise?» «l What's the inspector's deadline?»
    drew: record:plant-quote record:log record:order
    labels:
    - record:plant-quote |  |
    - record:package |  |
    - '| record:package record:log |'
    - record:order |  |
  - text: «l Could the package order be reversed?» «l What does water-soluble oil cost?» «l Can you approve a repair yourself?» «l How long would it close you?»
    drew: record:supplier record:new
    labels:
    - record:supplier memory:keep | record:package |
    - record:supplier |  |
    - record:owner |  |
    - record:plant-quote |  | How long would the repair close you?
  - text: «l Is there a massage package that ends in the pool?» «l What has the owner authorised?» «l Is there a shower near the treatment rooms?»
    drew: record:package record:owner record:shower
    labels:
    - record:package |  |
    - record:owner |  |
    - record:pool1 | record:shower |
  - text: «l How many clean samples to reopen?» «l Is the UV unit required?»
    drew: record:order record:plant-quote
    labels:
    - record:order |  |
    - record:plant-quote |  |
  - text: No new model. Take quotation 208 and have guests rinse first. «g Shall I draft the corrective plan?»
- - text: Closed twice, how stressful! «q When in the weekend does it turn?» «q Has it always done that?» «q Any new offers or packages lately?» «o What do you put it down to?»
    drew: memory:symptoms memory:display
    labels:
    - memory:symptoms record:log | record:team |
    - memory:since record:lab |  | Has the whirlpool always turned cloudy?
    - record:package | memory:keep |
    - memory:old |  | What do you put the cloudiness down to?
  - text: Foam sounds like oil or soap. «q Do guests have treatments first?» «q Does anyone check that display by hand?» «l Have you run any voucher deals?»
    drew: record:package record:team
    labels:
    - record:package record:log |  |
    - record:team | record:survey |
    - '| record:package record:accounts |'
  - text: «o Would you hate to change the package?» «q Who used to look after the pool?» «o What's the worst part for you?»
    drew: memory:keep memory:symptoms
    labels:
    - memory:keep |  |
    - record:team |  |
    - memory:want |  |
  - text: Happily you needn't drop it. «l Is there an oil that won't clog things?» «l What would a rinse shower cost?» «q Who'd go on a pool course?»
    drew: record:shower memory:technical
    labels:
    - record:supplier |  |
    - record:shower |  |
    - '| record:course memory:technical |'
  - text: «l Has anyone fallen ill?» «c Anything else you'd like me to know?»
    labels:
    - record:closures |  |
  - text: Pool first, butter after. «t Kiitos!»
- - text: |-
      Selection criteria:
      - **Size**: «l present volume», «l room access»
      - **Plant**: «l filter flow», «l dosing system»
      - **Money**: «l budget», «l revenue lost per closed day»
    drew: memory:technical record:accounts
    labels:
    - record:pool1 |  |
    - record:lease |  |
    - record:pool1 |  |
    - record:pool1 | record:survey |
    - record:accounts record:owner |  |
    - record:closures |  |
  - text: |-
      Retrying:
      - «l Pool card for the whirlpool»
      - «l Doorway width»
      - «l Cost of the two closures»
      - «l Supplier offers»
    drew: record:pool1 record:closures record:supplier
    labels:
    - record:pool1 |  |
    - record:lease |  |
    - record:closures |  |
    - record:new record:plugin record:plant-quote | record:new-old |
  - text: |-
      - «l Filter and probe renewal estimate»
      - «l Floor loading limit»
      - «l Owner's conditions»
    drew: record:lease record:owner
    labels:
    - record:plant-quote |  |
    - record:lease |  |
    - record:owner |  |
  - text: |-
      - «l Any quotation from a water technology firm»
      - «l Any drop-in tub offer»
      - «l Current Allasmestarit price»
    drew: record:plugin record:new-old
    labels:
    - record:plant-quote |  |
    - record:plugin |  |
    - record:new |  |
  - text: «l Loan terms?» «l Weeks closed for a replacement?»
    drew: record:linen record:new
    labels:
    - record:accounts |  |
    - record:new | memory:quick |
  - text: '**Advice**: none of the models fixes filtration or testing. Service the plant.'
- - text: «h Dear Ms Kettunen», of course. Might I begin with «l the inspector's letters» and «l your water test results»? I should also like to hear «o which model has caught your eye», and «l whether a technician has examined the old one».
    drew: record:order record:lab
    labels:
    - record:order |  |
    - record:lab record:log |  |
    - memory:steel |  |
    - record:survey |  |
  - text: She says replacement is not required. «q Does anyone on your staff hold the hygiene certificate?» «l Is there perhaps a plant inspection report?» «q And did something new begin between September and December?»
    drew: record:team record:survey
    labels:
    - record:team |  |
    - record:survey |  |
    - record:package |  |
  - text: «l Would you know of a course leading to that certificate?» «l And its date?» «l Has any firm offered a deep clean?»
    drew: record:course record:lab
    labels:
    - record:course |  |
    - record:course |  | When is the pool hygiene course?
    - record:plant-quote |  |
  - text: The sand is caked with oil, I see. «q Where might the oil come from?» «l Was a treatment launched in the autumn?» «l And what would renewing the sand cost?»
    drew: record:package record:pool2
    labels:
    - record:package | record:log record:supplier memory:natural |
    - record:package |  |
    - record:plant-quote |  |
  - text: «r Would you resend Mr Salo's report?» «l When is your owner back?»
    drew: record:owner
    labels:
    - record:survey |  |
    - record:owner |  |
  - text: I would recommend new filter media and a trained tester. «t Thank you.»
- - text: «l chlorine log?» «l pH?» «l backwash freq?» «l new tub prices?» «l install weeks?»
    drew: record:log record:new-old
    labels:
    - record:lab | memory:display record:log |
    - '|  |'
    - record:pool1 |  |
    - record:new record:plugin | record:new-old memory:price |
    - record:new memory:quick |  |
  - text: «l package details?» «l A-1 card?» «l filter service quote?» «l march offer?» «l other vendors?»
    drew: record:package record:pool1 record:plant-quote record:new
    labels:
    - record:package |  |
    - record:pool1 |  |
    - record:plant-quote |  |
    - record:new |  |
    - record:plugin |  |
  - text: «l rated bathers/hr?» «l probe accuracy?» «l spend limit?» «q ordered anything?»
    drew: record:survey record:owner memory:keep
    labels:
    - record:survey |  |
    - record:survey | memory:display |
    - record:owner |  |
    - memory:unsigned |  |
  - text: «l inspector deadline?» «l course date?» «l shower install price?»
    drew: record:order record:course record:shower
    labels:
    - record:order |  |
    - record:course |  |
    - record:shower |  |
  - text: «l maintenance left?» «l package margin?»
    drew: record:accounts record:package
    labels:
    - record:accounts |  |
    - record:package |  |
  - text: «i book vesitekniikka.»
- - text: «q What's different on Saturdays?»
    drew: memory:symptoms
    labels:
    - record:log record:package | memory:symptoms |
  - text: «q Is it busier then?»
    labels:
    - record:log |  | Is the whirlpool busier on Saturdays?
  - text: «q Do they go in oily?»
    drew: memory:natural
    labels:
    - record:package record:log | memory:natural | Do guests go into the whirlpool oily?
  - text: «l When was the filter last cleaned out?»
    labels:
    - record:survey memory:sand record:pool1 |  |
  - text: «l Can it be replaced?»
    drew: record:order
    labels:
    - record:plant-quote | record:survey | Can the filter sand be replaced?
  - text: «l For how much?»
    drew: record:accounts
    labels:
    - record:plant-quote |  | What would replacing the filter sand cost?
- - text: «o How many people would you guess use it at weekends?» «l Do bookings confirm that?» «o Are you sure age is the cause?» «l Does any report say so?» «l Does another pool of yours have the problem?»
    drew: memory:old memory:display record:pool2
    labels:
    - record:log |  |
    - record:log | record:package | Do records show how many use the whirlpool at weekends?
    - memory:old |  |
    - record:survey | record:order | Does any report say age causes the cloudiness?
    - record:pool2 |  |
  - text: «l Is there a daily count of bathers?» «l Has the display been checked against a true reading?» «l What do lab samples show?» «o Guess at the full replacement cost?»
    drew: record:log record:lab memory:old
    labels:
    - record:log |  |
    - record:survey | record:team memory:display |
    - record:lab |  |
    - memory:price | record:new |
  - text: «l Did an engineer find the tiles unsound?» «l What's the latest written offer?» «l Does it include a new filter?» «l What have closures cost in refunds?»
    drew: record:new record:closures
    labels:
    - record:survey |  |
    - record:new | record:plugin |
    - record:new |  | Does the new whirlpool offer include a new filter?
    - record:closures |  |
  - text: «l Is there a plant inspection from February?» «o When do you recall the trouble starting?» «l Does the inspector demand replacement?»
    drew: record:survey memory:since record:order
    labels:
    - record:survey |  |
    - memory:since |  |
    - record:order |  |
  - text: «l Is the basin leaking?» «o Would new tiles really stop oil?»
    labels:
    - record:survey |  |
    - memory:old memory:natural |  |
  - text: Spending €79,000 would leave the cause in place. «g Agreed?»
- - text: |-
      ```
      free Cl 0.4 | combined 1.1 | turbidity 2.3 NTU | ORP 610 mV
      ```
      «l Are your Saturday readings like that?» «l Controller make and probe age?» «l Filter pressure?» «l Fresh water per bather?» «q Do guests use oils before bathing?»
    drew: memory:symptoms record:supplier
    labels:
    - record:lab record:log | memory:display | What are your Saturday water readings?
    - '| record:survey |'
    - '| record:survey |'
    - '| record:pool1 |'
    - record:package record:log | memory:natural |
  - text: Shea and coconut will blind a sand bed. «q Which oil do you use?» «l Age of the sand?» «l Any engineer's report on the plant?» «l Turnover time?» «l Price of a UV unit?»
    drew: memory:natural record:pool2 memory:technical record:pool1 record:plant-quote
    labels:
    - record:package memory:natural | record:supplier |
    - record:survey memory:sand |  |
    - record:survey |  |
    - record:pool1 |  |
    - record:plant-quote |  |
  - text: «l Is there a manual photometer?» «l Drain and refill interval?» «l Pipework biofilm treatment?» «l Turbidity limit?»
    drew: record:course record:lab
    labels:
    - record:team | record:course |
    - record:pool1 memory:coping |  |
    - record:plant-quote |  |
    - record:lab |  |
  - text: That was A-2's sand. «l Whirlpool's filter condition, per the engineer?» «l Probe offset?» «l Legionella result?»
    drew: record:new record:lab
    labels:
    - record:survey |  |
    - record:survey |  |
    - record:lab |  |
  - text: «l Water temperature?» «l Price of the biofilm flush?»
    drew: record:plant-quote
    labels:
    - record:pool1 |  |
    - record:plant-quote |  |
  - text: Media, probe, flush, then twice-daily hand tests. «g OK?»
- - text: «l Do you own the premises?» «l What happens on a third closure?» «l Is there a refurbishment quote?» «l Who has to approve the spend?» «l When's your busiest season?»
    drew: record:lease record:order record:owner
    labels:
    - record:lease |  |
    - record:order |  |
    - record:plant-quote |  |
    - record:owner |  |
    - '| record:owner |'
  - text: Demolition only in July misses Mother's Day. «l Has anyone priced servicing the filter?» «l How many are booked for Mother's Day?» «l Would a ready-made tub fit the door?»
    drew: record:supplier record:owner
    labels:
    - record:plant-quote |  |
    - '| record:owner |'
    - '| record:lease record:plugin |'
  - text: «l How much of your cash is really free?» «l Are closures insured?» «o Would Kaisa prefer a repair?»
    drew: record:accounts record:insurance
    labels:
    - record:accounts |  |
    - record:insurance |  |
    - '| record:owner memory:unsigned |'
  - text: Statutory testing is a condition. «q Is it being done?» «l Is there a quote for glass media?» «l What are you losing each week?»
    drew: memory:sand record:plant-quote
    labels:
    - record:team | record:lab | Is statutory water testing being done?
    - record:plant-quote |  |
    - record:closures |  |
  - text: «q Have you begun the corrective plan?» «l Who's the inspector?»
    drew: record:order
    labels:
    - '| record:order |'
    - record:order |  |
  - text: A repair gets you open for Mother's Day; a replacement can't.
- - text: «h Hello!» «q Take me through a guest's visit.» «q Who tests the water at weekends?» «q Do people shower first?» «q What do you do when it clouds?»
    drew: memory:symptoms record:order
    labels:
    - record:package |  |
    - record:team |  |
    - record:package record:pool1 | record:order |
    - memory:coping |  |
  - text: «q Where are the showers?» «q In what order do they do massage and pool?» «q Do you drain it when it goes milky?» «l What have guests said?»
    drew: record:pool1 memory:natural
    labels:
    - record:pool1 record:pool2 | record:shower |
    - record:package |  |
    - memory:coping record:closures | record:pool1 |
    - record:closures |  |
  - text: «l How many staff work Saturdays?» «q Is there a limit on numbers in the pool?» «o Would guests mind bathing first?»
    drew: record:team
    labels:
    - '|  |'
    - record:survey | record:pool1 |
    - '| memory:keep record:supplier |'
  - text: «o What do the therapists think causes the ring?» «l What's in the Golden Glow or any such package?» «q Have you tried extra chlorine?»
    drew: memory:old record:package memory:coping
    labels:
    - '| record:team |'
    - record:package |  |
    - '| memory:coping memory:display |'
  - text: «q Could reception do hand tests?» «o What do you want most?»
    drew: record:team memory:want
    labels:
    - record:team | record:course |
    - memory:want |  |
  - text: Start with showers and testing. «t Thanks, Aino.»
