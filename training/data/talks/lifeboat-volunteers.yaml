- - text: «h Grüß Gott, Frau Aigner.» «l How many turn out by time of day», and «l what's the legal minimum crew»? «l What would four staff cost?» «q Where do your volunteers work during the day?»
    drew: record:turnout record:standard record:cost-old record:members
    labels:
    - record:turnout |  |
    - record:standard |  |
    - record:cost-new memory:cost-guess | record:cost-old |
    - record:members | memory:spirit |
  - text: Crews went from ten to four in one winter while membership held. «q What changed?» «q Do the thirteen on the estate hear the alarm?» «l Is there a siren out there?» «l Is June's the latest staffing estimate?»
    drew: memory:open record:siren-2 record:cost-old
    labels:
    - record:siren-2 record:huber | memory:spirit record:siren-1 | What changed when daytime crews fell?
    - record:siren-2 record:barn record:huber memory:alerted |  |
    - record:siren-2 |  | Is there a siren on the industrial estate?
    - record:cost-new | record:cost-old |
  - text: «l Has any employer said anything about releasing staff?» «l What could the budget bear?» «l Would the state contribute?» «l Is a paid brigade required for a village your size?»
    drew: record:budget record:cost-new record:standard
    labels:
    - record:huber | memory:bosses |
    - record:budget |  |
    - record:cost-new memory:state-pays | record:pagers |
    - record:standard | record:budget |
  - text: The estate siren has been silent since January. «l How fast can the receiver be fitted?» «l Can you order it on your own authority?» «l Have pagers been priced as a second channel?» «l Has the district set you a deadline?»
    drew: record:siren-2 record:inspector
    labels:
    - record:siren-2 |  |
    - record:rules |  | Can you order the siren receiver on your own authority?
    - record:pagers |  |
    - record:inspector |  |
  - text: «l When does council sit?» «q Have you promised anyone the posts?»
    drew: record:rules memory:guilt
    labels:
    - record:rules |  |
    - '| memory:guilt memory:open |'
  - text: Fix the siren and buy pagers before creating posts. «g Shall I draft that motion?»
- - text: «h Hello Gerlinde», that would keep me awake. «q Has there been a near thing?» «q When did it get bad?» «q Have members left, or are they just out of reach?» «o What does your commander think?»
    drew: memory:cost-guess
    labels:
    - record:barn | memory:guilt |
    - record:turnout memory:since-guess |  |
    - record:members memory:members-guess | memory:spirit record:siren-2 |
    - record:brigade memory:hans | record:inspector |
  - text: Let me ask another way. «l Is there a report of any serious fire this year?» «l Has the membership shrunk since 2020?» «l What came up at the brigade's last meeting?» «o What's your own explanation?»
    drew: record:barn record:members record:brigade memory:spirit
    labels:
    - record:barn |  |
    - record:members memory:members-guess |  |
    - record:brigade |  |
    - memory:spirit memory:bosses |  |
  - text: «o Do you feel personally responsible?» «l Are you legally liable?» «q Have you talked to the members who work nearby?» «o How will councillors react?»
    drew: memory:guilt record:standard record:members memory:council
    labels:
    - memory:guilt |  |
    - record:standard | record:insurer |
    - '| memory:hans record:barn |'
    - memory:council |  |
  - text: You have more members than in 2020, actually. «l Why did the estate men miss the barn fire?» «l Is their siren working?» «o Had anybody told you about it?»
    drew: record:barn
    labels:
    - record:barn record:siren-2 record:huber |  |
    - record:siren-2 |  | Is the industrial estate's siren working?
    - '| memory:alerted record:inspector | Had anybody told you the estate siren is dead?'
  - text: «o Would fixing the alarm feel like keeping your promise?» «l What would it cost?»
    drew: memory:guilt record:cost-new
    labels:
    - '| memory:open memory:guilt |'
    - record:siren-2 record:pagers |  | What would fixing the alarm cost?
  - text: Your volunteers may simply not be hearing the call. «t Alles Gute!»
- - text: |-
      **Council paper**
      1. «l Call-outs per year», «l by type»
      2. «l Response times»
      3. «l Municipal budget»
      4. «l Date of the next sitting»
    drew: record:turnout record:types record:budget
    labels:
    - record:types | record:turnout |
    - record:types |  | How many call-outs are there by type?
    - record:turnout | record:standard record:barn |
    - record:budget |  |
    - record:rules |  |
  - text: |-
      The free margin is only €85,000.
      - «l Full cost of four posts»
      - «l Rules for creating permanent posts»
      - «l Available subsidies»
      - «l Cheaper alternatives already priced»
    drew: record:cost-new
    labels:
    - record:cost-new | record:cost-old memory:cost-guess |
    - record:rules | record:cost-new |
    - record:pagers record:cost-new memory:state-pays |  |
    - record:pagers record:siren-2 record:neighbour record:yard |  |
  - text: 'Background: «l membership trend», «l alerting equipment status», «l the statutory standard», «l mutual aid arrangements».'
    drew: record:pagers record:standard record:neighbour
    labels:
    - record:members | memory:members-guess |
    - record:siren-2 record:siren-1 | record:brigade |
    - record:standard |  |
    - record:neighbour memory:coping |  |
  - text: |-
      Outstanding:
      - «l Siren test records»
      - «l Council size and next date»
      - «l Any letter from the district commander»
    drew: record:siren-1 record:inspector
    labels:
    - record:siren-1 record:siren-2 |  |
    - record:rules |  |
    - record:inspector |  |
  - text: «l Can the engine reserve be used?» «l Consequence of a deficit budget?»
    drew: record:budget record:rules
    labels:
    - '| record:budget record:engine |'
    - record:rules |  |
  - text: 'Recommendation: restore alerting, review in spring. «g Agreed?»'
- - text: «h Dear Madam Mayor», it would be a privilege. «l Might I ask whether the provincial fire association has given advice?» «l Would there be any state funding», and «l have neighbouring brigades been approached»?
    drew: memory:state-pays record:neighbour
    labels:
    - record:inspector | record:standard |
    - record:cost-new memory:state-pays record:pagers |  |
    - record:neighbour | memory:coping |
  - text: «l Might you check whether the state has confirmed that half in writing?» «l What arrival time does the standard require?» «l And could your own road workers be trained, as Mr Leitner suggests?»
    drew: record:standard record:neighbour
    labels:
    - record:cost-new | memory:state-pays | Has the state confirmed in writing that it pays half?
    - record:standard |  |
    - record:yard |  |
  - text: «o Would you share your view of why turnout has fallen?» «l Might the alarm equipment have been inspected?» «l And when is the next training course?»
    drew: record:yard
    labels:
    - memory:spirit memory:bosses |  |
    - record:siren-1 record:siren-2 |  |
    - record:yard |  |
  - text: «l Would you kindly look for the test record of each siren?» «l And for the most recent calculation of staff costs?» «o I wonder how the brigade itself feels.»
    drew: record:siren-1
    labels:
    - record:siren-1 record:siren-2 |  |
    - record:cost-new |  |
    - record:brigade | memory:hans |
  - text: «l How many of the yard staff are willing?» «l And what does the medical cost?»
    drew: record:yard
    labels:
    - record:yard |  |
    - record:yard |  |
  - text: I would counsel the smaller measures first. «t With my respects.»
- - text: «l active members?» «l drivers?» «l BA wearers?» «l vehicles?» «l nearest other station?»
    drew: record:members record:brigade record:engine
    labels:
    - record:members memory:members-guess |  |
    - record:brigade | record:engine |
    - '| record:yard |'
    - record:engine |  |
    - record:neighbour |  |
  - text: app + sirens only. «l siren test records, all?» «l pager price?» «l mobile signal on estate?» «l smaller vehicle on B licence?»
    drew: record:siren-1 record:pagers record:engine
    labels:
    - record:siren-1 record:siren-2 |  |
    - record:pagers |  |
    - '| record:huber |'
    - '| record:engine |'
  - text: «l repair lead time?» «l grant for pagers?» «l crew van inspection?» «l daytime calls/yr?»
    drew: record:band record:inspector record:turnout
    labels:
    - record:siren-2 | record:pagers | What's the lead time for the siren repair?
    - record:pagers |  |
    - '| record:engine |'
    - record:turnout |  |
  - text: «l when's the district test?» «l what if u fail?» «l estate siren status?» «l pager refund %?»
    drew: record:inspector record:siren-2 record:pagers
    labels:
    - record:inspector |  |
    - '| record:inspector | What happens if you fail the district test?'
    - record:siren-2 |  |
    - record:pagers |  |
  - text: «l C licence cost?» «l youth moving up?»
    drew: record:engine record:brigade
    labels:
    - record:engine |  |
    - record:brigade |  |
  - text: «i order the pagers.»
- - text: «q Why can't they come in the mornings?»
    drew: memory:symptom
    labels:
    - record:members memory:spirit memory:bosses record:siren-2 record:huber |  |
  - text: «q Do the others hear it?»
    drew: memory:alerted
    labels:
    - record:siren-2 record:barn memory:alerted | record:siren-1 record:huber | Do the other members hear the siren?
  - text: «l Is there more than one siren?»
    labels:
    - record:siren-2 record:siren-1 |  |
  - text: «q Can they have their phones at work?»
    drew: record:huber
    labels:
    - record:huber |  |
  - text: «q Then how would they know?»
    drew: memory:alerted
    labels:
    - memory:alerted record:siren-2 | record:brigade record:huber | How would members at work know there is a call?
  - text: «l Could they carry a bleeper?»
    drew: record:huber
    labels:
    - record:huber record:pagers |  |
- - text: «o How often would you say a crew fails to muster?» «l What does the log show?» «o What's your guess at the annual cost», and «l has the treasurer calculated it»? «l Do four people even make a crew?»
    drew: memory:cost-guess
    labels:
    - '| record:turnout memory:symptom |'
    - record:turnout |  | What does the call-out log show?
    - memory:cost-guess | record:cost-new |
    - record:cost-new | record:cost-old | Has the annual cost of paid firefighters been calculated?
    - record:standard | record:cost-new |
  - text: «l Is there a table of daytime call-outs?» «l What minimum crew does the state prescribe?» «l Has the cost estimate been revised?» «o Why four?»
    drew: record:turnout record:standard record:cost-new memory:want
    labels:
    - record:turnout |  |
    - record:standard |  |
    - record:cost-new |  |
    - '| memory:want memory:symptom | Why four full-time firefighters?'
  - text: «l Does the estimate cover leave and sickness?» «l Would the station need rebuilding?» «o Do you believe young people have stopped volunteering?» «l Do the rolls show that?»
    drew: record:cost-old memory:spirit
    labels:
    - record:cost-new | record:cost-old |
    - record:cost-new | record:cost-old |
    - memory:spirit | record:brigade |
    - record:members record:brigade |  | Do the rolls show young people have stopped volunteering?
  - text: That's June's; «l does November's say anything about building work»? «l How many active members now versus 2020?» «l What were crews in autumn 2025?» «o What do you think changed?»
    drew: record:members record:turnout memory:cost-guess
    labels:
    - record:cost-new |  |
    - record:members |  |
    - record:turnout |  |
    - memory:spirit memory:bosses | memory:since-guess |
  - text: «l Is there any evidence the state will pay?» «r Resend the call-out table.»
    drew: memory:state-pays
    labels:
    - record:cost-new | memory:state-pays record:pagers |
    - record:turnout |  |
  - text: The posts are unaffordable and the cause is unproven.
- - text: |-
      «q How are members alerted: siren, pager or app?» If it's an app, «l is there a delivery report», e.g.
      ```
      sent=48 delivered=? acknowledged=?
      ```
      «l When was the siren last tested?» «q Any change of system?»
    drew: memory:alerted record:barn record:siren-1
    labels:
    - record:brigade memory:alerted | record:siren-1 record:siren-2 |
    - '| memory:alerted | Is there a delivery report for app alerts?'
    - record:siren-1 record:siren-2 |  |
    - record:siren-2 record:siren-1 |  | Has the alerting system changed?
  - text: '"Heard nothing" is the lead. «l Is there an S-2?» «l Was it converted in January too?» «l Has anyone quoted to fix it?» «l Are phones allowed at work on the estate?»'
    drew: record:siren-2 record:siren-1 record:huber
    labels:
    - record:siren-2 |  |
    - record:siren-2 |  | Was siren S-2 converted in January too?
    - record:siren-2 |  | Has anyone quoted to fix siren S-2?
    - record:huber |  |
  - text: «l How many alert channels does the standard require?» «l What share of app alerts are acknowledged by day?» «q Who receives the test reports?»
    drew: record:standard record:siren-2
    labels:
    - record:standard |  |
    - '|  |'
    - '|  |'
  - text: 'Root cause: `S-2 analogue RX on digital network`. «l What''s its audible range?» «l Why was it left out of the order?» «l Do the pagers vibrate?»'
    drew: record:siren-2 record:pagers
    labels:
    - record:siren-2 | record:siren-1 | What's siren S-2's audible range?
    - '| record:siren-2 | Why was S-2 left out of the conversion order?'
    - record:pagers |  |
  - text: «l Pager delivery time?» «l Warranty?»
    drew: record:pagers
    labels:
    - record:pagers |  |
    - record:pagers |  | What's the pager warranty?
  - text: Replace the receiver and test on a weekday. «t Danke.»
- - text: «l How many people does the municipality itself employ?» «q Could they serve?» «l Who are the big local employers», and «l do they release staff for calls»?
    drew: record:yard record:huber
    labels:
    - record:yard |  |
    - record:yard | record:neighbour | Could municipal employees serve as firefighters?
    - record:huber record:siren-2 | record:members |
    - record:huber memory:bosses |  | Do local employers release staff for calls?
  - text: Nine firefighters with phones in lockers! «l What would pagers cost?» «q Can they hear a siren at Huber's?» «l How far is the estate from the station?» «l What can you spend without council?»
    drew: record:pagers memory:alerted record:rules
    labels:
    - record:pagers |  |
    - record:siren-2 | record:barn |
    - '|  |'
    - record:rules |  |
  - text: «l What would lorry licences cost for the yard men?» «l Is there compensation for employers?» «o Would the yard foreman agree?»
    drew: record:engine
    labels:
    - record:engine |  |
    - '| record:huber |'
    - '| record:yard |'
  - text: «l What's the state of the siren on the estate?» «l How many members work there in total?» «l How long is the basic course?»
    drew: record:siren-2 record:members record:yard
    labels:
    - record:siren-2 |  |
    - record:members |  | How many members work on the industrial estate?
    - record:yard |  |
  - text: «o Would Herr Huber chip in, do you think?» «l What did he donate?»
    drew: record:huber
    labels:
    - '| record:huber memory:bosses |'
    - record:huber |  |
  - text: Pagers plus three trained yard men should give you six. «g Shall we go with that?»
- - text: «h Servus.» «l Is there a youth section?» «l Have members been surveyed?» «o How would the volunteers take to paid colleagues?» «q What happens now when nobody comes?»
    drew: memory:coping
    labels:
    - record:brigade |  |
    - '| record:brigade |'
    - record:brigade | record:inspector memory:hans |
    - memory:coping |  |
  - text: «l How long does Oberndorf take to arrive?» «l Do they charge?» «l Has the brigade voted on paid crew?» «o What's your greatest fear?»
    drew: record:neighbour record:pagers record:brigade
    labels:
    - record:neighbour | record:barn |
    - record:neighbour |  | Does Oberndorf charge for cover?
    - record:brigade |  |
    - memory:guilt memory:want |  |
  - text: «l What happened at the worst incident?» «l Has the insurer or anyone complained?» «l How many calls are false alarms?»
    drew: record:barn record:insurer record:types
    labels:
    - record:barn |  |
    - record:insurer record:inspector |  |
    - record:types |  |
  - text: Known defects are excluded, note. «l Is there any known defect in the alarm system?» «l What is the Mayrs' insurer asking for?» «l What's the excess?»
    drew: record:insurer
    labels:
    - record:siren-2 |  |
    - record:insurer |  |
    - '| record:insurer |'
  - text: «l How are nights and weekends?» «c Anything else I should know?»
    drew: record:turnout
    labels:
    - record:turnout |  |
  - text: Have every siren checked this week. «t Goodbye.»
