- - text: '«h Hi Ciarán». To size it: «l how many jobs do you have scaffolded at once», and «l how big is a typical one»? To check it pays: «l what did you spend on hire last year», «l how does that split between erection and extra weeks», «l what would the kit cost», and «q is anyone on your crew a carded scaffolder»?'
    drew: record:pipeline record:spend record:kit-old
    labels:
    - record:pipeline memory:up-now |  |
    - '| record:kit | How big is a typical scaffold job?'
    - record:spend memory:bill |  |
    - record:spend |  |
    - record:kit memory:kit-cost | record:kit-old record:auction |
    - record:law | memory:easy |
  - text: €31,200 is extra weeks alone, nearly a third of the bill. «l How long does a reroof take you», and «l how long does the scaffold stand»? «q Who tells the hire firm a job's done?» «l What do their terms say on off-hire?» That January price has expired, so «l is there a current one», and «l what training would your men need»?
    drew: record:wages record:standing memory:offhire record:terms record:kit record:law
    labels:
    - record:standing |  |
    - record:standing |  |
    - memory:offhire record:handover |  |
    - record:terms |  |
    - record:kit |  | Is there a current price for the scaffold kit?
    - record:law |  |
  - text: 'Telling the driver doesn''t count, and Rosses Point was never off-hired. «o Did you know it had to be an email?» «q Who used to send those?» «l How many scaffolds are out right now?» With four jobs at once you''d need two packages, about €70,800: «l do you have that in cash», and «l somewhere to store 22 tonnes»?'
    drew: memory:offhire memory:up-now record:accounts
    labels:
    - memory:offhire | record:terms | Did you know off-hire had to be by email?
    - record:handover |  | Who used to send the off-hire emails?
    - memory:up-now |  |
    - record:accounts |  | Do you have €70,800 in cash?
    - record:yard |  | Do you have somewhere to store 22 tonnes of scaffold?
  - text: Six or seven out with only three or four live jobs means you're paying for idle ones today. «l What does planning allow at your yard?» «l What would insurance add if you erected?» «l Has another hire firm offered better terms?» «l Has Atlantic written to you about the account?» «o Would you send the off-hire mails tonight?»
    drew: record:yard record:broker record:terms
    labels:
    - record:yard |  |
    - record:broker |  |
    - record:rival |  |
    - '| record:terms memory:paperwork |'
    - '| memory:offhire |'
  - text: No storage and €14,000 more insurance. «l Is there a mail from NorthWest or any competitor?» «l Do your quotes let you charge clients who keep the scaffold?» «l When is your tax due?» «o Is a lower bill all you're really after?»
    drew: record:rival record:accounts
    labels:
    - record:rival |  |
    - record:quote-terms |  |
    - record:accounts |  |
    - memory:want | memory:waiting |
  - text: Order no kit. Off-hire every finished site by email today, and move new jobs to NorthWest. That should recover about €30,000 a year. «g Will I draft the mail?»
- - text: «h Howya Ciarán!» «o What's the bit that annoys you most about the hire bills?» «q Who do you hire from», and «o are they any good»? «q Does the scaffold hang around after you've finished?» «q Who rings to have it taken down?»
    drew: record:rival memory:waiting
    labels:
    - memory:want memory:gouging | memory:waiting |
    - record:terms memory:gouging |  |
    - memory:waiting memory:gouging |  | Is your scaffold hire firm any good?
    - record:standing record:painter |  |
    - memory:offhire | record:handover | Who rings to have the scaffold taken down?
  - text: 'Ten days'' wait would drive me mad too. Orla''s is only an offer, I think: «l who''s your current firm, and on what terms?» «q Have you ever spotted scaffold still up weeks later?» «q Has anyone left the office lately?» «o Would you switch to NorthWest?»'
    drew: memory:paperwork
    labels:
    - record:terms |  |
    - record:painter record:standing |  |
    - memory:paperwork record:handover |  |
    - '| record:rival |'
  - text: Sunday nights, oof. «q What did Aoife use to handle?» «l Did she leave a note?» «l Have you priced getting someone in a few hours a week?» «q How do you let the scaffolders know you're done these days», and «o would you know if you were being overcharged»?
    drew: memory:paperwork record:handover memory:offhire memory:gouging
    labels:
    - record:handover | memory:paperwork |
    - record:handover |  | Did Aoife leave a note?
    - '|  |'
    - memory:offhire |  |
    - memory:paperwork | memory:gouging |
  - text: I suspect the rates are the same and the mails just stopped. «l Can you check what the accountant said about rates?» «l How much was billed for extra weeks?» «l Any customer mention scaffold left behind?» «o How would you feel about a checklist for the crews?» «q Who leads the crews?»
    drew: record:accounts record:spend record:painter memory:work
    labels:
    - record:accounts |  |
    - record:spend |  |
    - record:painter |  |
    - '|  |'
    - record:v1 record:v2 | memory:work |
  - text: Rates unchanged, and €31,200 in extra weeks. Una would even have paid! «o Would you ask her for something now?» «l What does your standard quote say about scaffold?» «q Could Sinéad or a family member do the mails?» «o Feeling any better?»
    drew: record:quote-terms
    labels:
    - '| record:painter | Would you ask Mrs Gilmartin to pay for using the scaffold?'
    - record:quote-terms |  |
    - '| memory:nothing-bought |'
    - '|  |'
  - text: One email per job gets your profit back, Ciarán. «t Mind yourself, and enjoy a Sunday off!»
- - text: |-
      Please provide:
      1. **Hire**: «l rate card», «l invoices by job»
      2. **Purchase**: «l new kit quote», «l second-hand quote»
      3. **Overheads**: «l insurance effect», «l training», «l yard space», «l lorry»
    drew: record:law record:spend record:kit-old record:auction record:broker record:yard record:v1
    labels:
    - record:terms | record:rival | What is the scaffold hire rate card?
    - record:spend record:standing |  |
    - record:kit | record:kit-old |
    - record:auction |  |
    - record:broker memory:covered |  | What would erecting your own scaffold do to insurance?
    - record:law |  | What training is needed to erect scaffold?
    - record:yard |  |
    - record:v1 record:v2 |  | Do you have a lorry to carry scaffold?
  - text: |-
      Obstacles so far: no card, no outdoor storage, €14,000 insurance. Next:
      1. «l Present supplier's terms»
      2. «l Standing time versus working time per job»
      3. «l Kwikstage price after January»
      4. «l Scaffolder's wage»
      5. «l Price of a flatbed lorry»
    drew: record:kit-old
    labels:
    - record:terms |  |
    - record:standing |  |
    - record:kit |  |
    - record:wages |  |
    - '|  |'
  - text: |-
      Trying by name:
      - «l Any quotation dated May from the kit supplier»
      - «l Hire firm's conditions on extra weeks»
      - «l Sample of weeks on hire»
      - «l Recruiter's rates»
      - «l Office administrator's rates»
    drew: record:kit record:rival record:standing record:wages memory:paperwork
    labels:
    - record:kit |  |
    - record:terms | record:rival |
    - record:standing |  |
    - record:wages |  |
    - '|  |'
  - text: |-
      Standing time is four to seven times working time. Remaining:
      1. «l Atlantic Scaffolding's terms»
      2. «l Annual accounts»
      3. «l Concurrent jobs this summer»
      4. «l Any part-time admin offer»
      5. «o Whether you would still buy»
    drew: record:terms record:accounts record:pipeline
    labels:
    - record:terms |  |
    - record:accounts |  |
    - record:pipeline |  |
    - '|  |'
    - memory:want | memory:nothing-bought |
  - text: |-
      Owning costs well over hiring.
      - «l Truck hire or purchase figures, if any»
      - «l Overdraft limit»
      - «r Resend the weeks-on-hire sample»
      - «c Anything else bearing on this?»
    drew: record:accounts
    labels:
    - '| record:v1 record:v2 |'
    - record:accounts |  |
    - record:standing |  |
  - text: '**Recommendation**: keep hiring, and assign off-hire to a named person. «g Approved?»'
- - text: «h Dear Mr Dunleavy», I'd be glad to work that out. Would you mind sharing «l your most recent accounts» and «l your order book»? I should also like to ask «l whether your insurer has been consulted», and «o what you hope to save».
    drew: record:pipeline memory:safety
    labels:
    - record:accounts |  |
    - record:pipeline |  |
    - record:broker memory:covered |  |
    - memory:want | memory:bill |
  - text: I am sorry about your friend, and I share that priority. In that spirit, «l have you had advice from a safety consultant?» «l Might there be a renewal letter from your broker?» I would still value «l the accountant's summary» and «l a breakdown of the scaffold invoices».
    drew: record:law record:broker record:accounts record:spend
    labels:
    - record:law |  |
    - record:broker |  |
    - record:accounts |  |
    - record:spend |  |
  - text: The extra weeks, at €31,200, almost equal your fall in profit. Could you kindly find out «l which jobs incurred them», and «l how hire is formally ended under your terms»? May I also enquire «q whether there was a change in your office last year», and «o what your fellow director makes of the plan»?
    drew: record:handover
    labels:
    - record:standing |  | Which jobs incurred extra weeks of scaffold hire?
    - record:terms |  |
    - memory:paperwork record:handover |  |
    - memory:nothing-bought |  |
  - text: Aoife asked that someone take over the mails. «q Did anybody do so?» If you could find «l Atlantic's conditions of hire» and «l a table of how long scaffolds stood», I think we shall have our answer. «q Has any kit been purchased as yet?»
    drew: record:terms
    labels:
    - memory:offhire memory:paperwork | record:standing | Did anybody take over Aoife's off-hire mails?
    - record:terms |  |
    - record:standing |  |
    - memory:nothing-bought |  |
  - text: Charges run until a written mail is sent. May I ask «q how you presently notify them», «o how many scaffolds you believe are standing today», and «l whether you have been offered better terms elsewhere»?
    drew: memory:up-now
    labels:
    - memory:offhire |  | How do you notify Atlantic that a job is finished?
    - memory:up-now |  |
    - record:rival |  |
  - text: I would respectfully advise against purchasing. «l Might you confirm how long you have to dispute an invoice?» «t Thank you for your time.»
    labels:
    - record:terms |  |
- - text: «q crew size?» «l jobs per year?» «l avg job length?» «l hire weeks included?» «l weekly overrun rate?» «l cash?»
    drew: record:spend record:terms record:accounts
    labels:
    - memory:work |  |
    - record:spend | record:pipeline |
    - record:standing |  |
    - record:terms | record:spend |
    - record:terms |  |
    - record:accounts |  |
  - text: same rates, bill up 4 points. «q who emails off-hire?» «l job by job overrun?» «l anything still on hire now?» «q disputed any invoices?» «l other hire quotes?»
    drew: record:terms record:standing memory:up-now record:quote-terms
    labels:
    - memory:offhire record:handover |  |
    - record:standing |  |
    - memory:up-now record:painter | record:standing |
    - '| record:terms memory:paperwork |'
    - record:rival |  |
  - text: rosses point still ticking. «l list of live sites?» «l atlantic's email address?» «l back credit offered?» «l admin help cost?» «l job app with reminders?» «o who could own this?»
    drew: memory:up-now record:terms memory:paperwork
    labels:
    - '| memory:up-now record:pipeline record:standing |'
    - '| record:terms |'
    - '| record:terms |'
    - '|  |'
    - '|  |'
    - '| memory:paperwork | Who could take charge of off-hire emails?'
  - text: «l northwest or other rival offer?» «l purchase price all in?» «l cscs cards held?» «l wasted journey charges?» «l dispute window?»
    drew: record:rival record:spend record:terms
    labels:
    - record:rival |  |
    - record:kit | memory:kit-cost record:kit-old |
    - record:law |  |
    - record:spend |  |
    - record:terms |  |
  - text: «l kwikstage may quote?» «l safety consultant note?» «l tax due?» «i mail atlantic about rosses point now.»
    drew: record:kit record:law record:accounts
    labels:
    - record:kit |  |
    - record:law |  |
    - record:accounts |  |
  - text: kit 35.4k for two houses, no cards. don't buy. «c anything else?»
- - text: «l Has the hire price gone up?»
    drew: record:rival
    labels:
    - record:accounts memory:gouging | record:terms |
  - text: «q So why are you paying more than before?»
    labels:
    - record:spend record:standing memory:gouging | record:accounts record:handover |
  - text: «l What are the bills actually made up of?»
    labels:
    - record:spend |  |
  - text: «q How do you tell them to come and take it away?»
    drew: memory:waiting
    labels:
    - memory:offhire | record:terms | How do you tell the hire firm to take the scaffold away?
  - text: «q No, I mean when the roof's finished. Who do you tell?»
    labels:
    - memory:offhire |  |
  - text: «q Do you ever email them?»
    labels:
    - memory:offhire record:standing | record:handover | Do you ever email the scaffold firm to off-hire?
- - text: '"All our profit" is a strong claim. «o What''s your estimate of annual hire?» «l What does the ledger say?» «l And the previous year?» «l Do you recharge scaffold to customers?» «l Has anyone checked the invoices against job dates?»'
    drew: record:quote-terms
    labels:
    - memory:bill | record:spend |
    - record:spend | record:accounts | What does the ledger show for annual scaffold hire?
    - record:accounts |  | What was scaffold hire in the previous year?
    - record:quote-terms | memory:coping |
    - record:standing | memory:paperwork |
  - text: 'I have no figure yet. «l Send last year''s scaffold invoices by type of charge.» «l Send the accountant''s comparison with the prior year.» «o Do you believe the rates were raised?» Your wording says nothing on use by others: «q do other trades use your scaffold», and «q do they pay»?'
    drew: record:spend record:painter memory:bill
    labels:
    - record:spend |  |
    - record:accounts |  |
    - memory:gouging | record:accounts |
    - record:painter |  |
    - record:painter | record:quote-terms | Do other trades pay for using your scaffold?
  - text: The ledger totals €101,800, well above your guess. Mrs Gilmartin's painter had it all summer at your expense. «l How many weeks did that one stand?» «l Was it ever off-hired?» «l Can past charges be disputed?» «l What was profit last year», and «l the year before»?
    drew: record:standing record:terms record:accounts record:broker
    labels:
    - record:standing |  | How many weeks did the Rosses Point scaffold stand?
    - record:standing | record:painter | Was the Rosses Point scaffold ever off-hired?
    - record:terms |  |
    - record:accounts |  |
    - record:accounts |  | What was profit the year before last?
  - text: Ten weeks over at €130 is €1,300 on one job. «l Confirm that profit fell by €35,000.» «l What is the complete purchase price today?» «l Is the auction lot certified, if you've looked at one?» «l Are you legally permitted to erect?» «o Why should I believe owned kit would come down any sooner?»
    drew: record:auction record:law
    labels:
    - record:accounts |  |
    - record:kit | record:kit-old |
    - record:auction |  |
    - record:law | memory:easy |
    - '| memory:easy |'
  - text: Uncertified steel and no carded man. «l Send the supplier's latest Kwikstage quotation.» «l What would qualified labour cost?» «l Who was responsible for off-hires before?» «o Do you still hold to your decision?»
    drew: record:kit record:wages record:handover
    labels:
    - record:kit |  |
    - record:wages |  |
    - record:handover |  |
    - memory:want | memory:nothing-bought |
  - text: The loss is an administrative lapse dating from Aoife's departure. Buying would add over €100,000 a year in labour.
- - text: |-
      I'd take off quantities like this:
      ```
      bays = perimeter_m / 2.4 ; lifts = eaves_m / 2
      ```
      «l Do you have a job sheet with dimensions?» «l Which system has been quoted?» «l What does the kit weigh», and «l what's your vehicle's payload»? «l Any handover certificates?»
    drew: record:kit record:v2 record:handover
    labels:
    - '| record:kit |'
    - record:kit | record:kit-old |
    - record:kit |  |
    - record:v1 record:v2 |  |
    - '| record:law |'
  - text: '11 t against a 1.3 t van is nine trips. «l What''s the other vehicle''s payload?» «l Got a truck quote?» «l Peak concurrent jobs?» And Aoife''s note matters: «q who took over mailing Atlantic», and «l what have extra weeks cost since»?'
    drew: record:v2 record:pipeline record:spend
    labels:
    - record:v1 |  |
    - '|  |'
    - record:pipeline |  |
    - memory:offhire memory:paperwork | record:handover |
    - record:spend |  |
  - text: |-
      ```
      31200 / 38 jobs = 821 per job in overrun
      ```
      «l What's Atlantic's weekly rate?» «l Send the file for Pádraig's or any other van.» «l How many square metres per house?» «l Can the kit do three-storey?» «l Is there a licence needed on footpaths?»
    drew: record:terms record:v2 record:kit record:pipeline record:law
    labels:
    - record:terms |  |
    - record:v1 |  |
    - record:kit | record:kit-old |
    - '| record:kit record:pipeline |'
    - record:law |  |
  - text: Overrun averages 6.3 weeks a job. «l Do you have actual standing times to confirm?» «l Who does the GA3 inspections now?» «l How long does erecting take a gang?» «l What's the yard storage limit?» «l Commercial yard rent?»
    drew: record:law record:wages record:yard
    labels:
    - record:standing |  |
    - record:terms | record:law |
    - record:wages |  |
    - record:yard |  |
    - record:yard |  |
  - text: |-
      Simple rule to automate:
      ```
      on job_complete: email(atlantic, "off-hire " + site)
      ```
      «q Do you use any job software?» «l Is there a table of weeks roofing against weeks standing?» «q Are invoices checked before the direct debit goes?»
    drew: record:standing record:handover
    labels:
    - '| memory:paperwork |'
    - record:standing |  |
    - memory:paperwork | record:handover |
  - text: 'Ballymote proves it: same-day mail, three weeks standing. «l Which job stood longest», and «l for how many weeks»?'
    drew: record:standing
    labels:
    - record:standing |  |
    - record:standing |  | How many weeks did the longest scaffold stand?
- - text: Erecting is regulated. «l What does the HSA require?» «l How long does it take to get a ticket?» «l Have you had any inspections or accidents?» «l Do your main contractors allow self-erected scaffold?» «l Has another hire firm quoted?»
    drew: record:wages record:law record:rival
    labels:
    - record:law |  |
    - record:law |  |
    - '| memory:safety |'
    - '|  |'
    - record:rival |  |
  - text: A gang would be €105,000 a year before any kit. «l What is your total hire bill for comparison?» «l Does your insurance cover erecting?» «l What does your present firm charge per house», and «l per extra week»? «l Do you work in Donegal?»
    drew: memory:bill record:broker record:quote-terms record:rival
    labels:
    - record:spend memory:bill |  |
    - record:broker memory:covered |  |
    - record:terms |  |
    - record:terms |  | What does your present firm charge per extra week?
    - '| record:rival |'
  - text: Even on your guess, a gang plus insurance costs more than hiring. «l Could you send Atlantic's or your current supplier's terms?» «l The actual invoice totals?» «o Did you think your roofers could erect it themselves?» «q Are you tied to that supplier?» «o What matters more, speed or price?»
    drew: record:terms record:spend
    labels:
    - record:terms |  |
    - record:spend |  |
    - memory:easy |  |
    - record:terms |  | Are you tied to Atlantic Scaffolding?
    - '| memory:want memory:waiting |'
  - text: NorthWest at €80 a week and text off-hire suits your habits. «l Do you meet their thirty-job minimum?» «l How quickly do they erect», compared with «q your wait at present»? «l Are chimneys extra?» «o Do you feel any loyalty to Atlantic?»
    drew: record:rival memory:waiting
    labels:
    - record:spend | record:pipeline record:rival |
    - record:rival |  | How quickly does NorthWest Access erect?
    - memory:waiting |  | How long do you wait for scaffold at present?
    - record:rival |  |
    - '| memory:gouging |'
  - text: Your invoices show 38 jobs, so you qualify. «l How long is Orla's price held?» «l How many three-storey jobs are booked?» «q Have you replied to her?» «o Would you try her on the next two?»
    drew: record:rival record:pipeline
    labels:
    - record:rival |  |
    - record:pipeline |  |
    - '|  | Have you replied to Orla at NorthWest?'
    - '| record:rival | Would you try NorthWest on the next two jobs?'
  - text: Trial NorthWest and keep Atlantic for Donegal. «g Are you happy with that?»
- - text: «q What sort of roofing do you do?» «q Who runs the office?» «o Do the lads want to put up scaffold?» «q Where would you keep it?» «l How would you pay for it», and «q have you ordered anything yet»?
    drew: memory:paperwork memory:easy memory:want record:painter memory:nothing-bought
    labels:
    - memory:work |  |
    - memory:paperwork |  |
    - memory:easy |  |
    - record:yard |  | Where would you keep the scaffold?
    - '| record:accounts | How would you pay for the scaffold?'
    - memory:nothing-bought |  |
  - text: Una says the scaffold is still there! «l When did you finish at Rosses Point?» «l What does each week cost?» «l Are any other jobs like that?» «l Did Aoife leave instructions?» «o Would you take on part-time office help?»
    drew: record:painter record:slates record:handover memory:paperwork
    labels:
    - record:standing | record:painter |
    - record:terms |  |
    - record:standing | memory:up-now | Are other jobs left with scaffold standing?
    - record:handover |  |
    - '| memory:paperwork |'
  - text: So nobody has mailed Atlantic since March, and the direct debit kept paying. «l What do Atlantic charge after the first weeks?» «l How much went on extra weeks in total?» «o Could Sinéad take the job on?» «l Is there a bookkeeper's offer anywhere?» «o Does that change your mind on buying?»
    drew: record:terms record:spend memory:nothing-bought
    labels:
    - record:terms |  |
    - record:spend |  |
    - '| memory:nothing-bought |'
    - '|  |'
    - '| memory:want |'
  - text: €31,200 is your missing profit. «l What would the kit have cost, for Sinéad's benefit?» «l Do any of the lads have a scaffolder's card?» «o How do you feel about the safety side?» «q How many jobs are live right now?»
    drew: record:law memory:safety memory:up-now
    labels:
    - record:kit memory:kit-cost | record:kit-old |
    - record:law |  |
    - memory:safety |  |
    - record:pipeline memory:up-now |  |
  - text: Then I wouldn't have untrained men erecting. «l Is there a quote from Western or any scaffold seller?» «l What's booked for the summer?» «o Could you drive round the sites tomorrow?»
    drew: record:kit-old record:pipeline memory:up-now
    labels:
    - record:kit | record:kit-old record:auction |
    - record:pipeline |  |
    - '| memory:up-now |'
  - text: That sale price ended in January, and you can't legally erect anyway. Sinéad has the right of it. «t Thanks, Ciarán.»
