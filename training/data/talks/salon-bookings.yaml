- - text: «h Hi Siobhán.» «l Which system do you use now», and «l how long are you tied in»? «l How many no-shows a month do the records show?» «q Do clients get reminders?»
    drew: record:contract record:no-shows memory:texts
    labels:
    - record:contract | memory:cannot |
    - record:contract |  |
    - record:no-shows |  |
    - memory:texts record:sms-log | record:policy record:calls record:billing-mail |
  - text: They quadrupled in May. «l Can you confirm the texts are actually being delivered?» «l Any emails from SalonDesk around then?» «l What would the new system cost?» «q Have you signed up yet?»
    drew: record:billing-mail record:glow-new
    labels:
    - record:sms-log | record:billing-mail memory:texts |
    - record:billing-mail |  |
    - record:glow-new memory:price-guess | record:glow-old record:chairly |
    - '| record:glow-new |'
  - text: «l What would leaving SalonDesk cost now?» «q What have you tried so far?» «o Would you wait a month if reminders were restored?»
    labels:
    - record:contract |  |
    - memory:coping | record:calls |
    - '| memory:christmas memory:texts |'
  - text: Your texts stopped when the card expired. «l How do you add a new one?» «l What would a month of reminders cost?» «l How much were no-shows costing in April» and «l in July»?
    drew: record:by-lead record:sms-log record:no-shows record:glow-old
    labels:
    - record:billing-mail | record:bank record:pad-2 | How do you add a new payment card to SalonDesk?
    - record:billing-mail record:sms-log |  |
    - record:no-shows |  |
    - record:no-shows |  | How much were no-shows costing in July?
  - text: «q Who can get into the owner account?» «o How would your regulars feel about paying half up front?»
    labels:
    - record:pad-2 | memory:tech record:pad-1 |
    - record:poll | memory:elderly |
  - text: Update the card today and review in a month. «g Does that suit?»
- - text: «h Hello!» Five chairs, ouch. «q Has it always been that bad?» «q Is it regulars or new faces?» «q What do they say when you ring them?» «o How do you think they'd take a deposit?»
    drew: memory:since-guess memory:newbies record:calls memory:elderly
    labels:
    - record:no-shows memory:since-guess |  |
    - record:by-lead memory:newbies |  | Are the no-shows regulars or new clients?
    - record:calls |  |
    - record:poll | memory:elderly | How would clients take a deposit?
  - text: '"Normally get a text" is a clue! «l Could you look at whether texts are going out?» «l Is there a breakdown of new versus regular no-shows?» «o Do you get them on your own phone?»'
    drew: record:by-lead
    labels:
    - record:sms-log | memory:texts record:billing-mail |
    - record:by-lead |  |
    - '| memory:texts | Do you get the reminder texts on your own phone?'
  - text: «q What do the stylists do in the gaps?» «o Are you worried about losing anyone?» «o What is it you like about the new system?»
    drew: memory:coping memory:elderly memory:price-guess
    labels:
    - memory:coping | memory:want |
    - memory:elderly record:team |  |
    - memory:want memory:cannot |  |
  - text: It's actually regulars booked far ahead. «o Does that change your mind at all?» «l Is sixty a month still GlowBook's price?» «l Is there a report of reminders delivered?»
    drew: memory:tech memory:price-guess record:sms-log
    labels:
    - '| memory:newbies memory:want | Does it change your mind that the no-shows are regulars?'
    - record:glow-new | record:glow-old |
    - record:sms-log |  |
  - text: «q Has double-booking ever backfired?» «l What do clients say they want?»
    drew: record:calls
    labels:
    - '| memory:coping |'
    - record:poll | record:calls |
  - text: Reminders first, deposits maybe later. «t Thanks, Siobhán!»
- - text: |-
      **Migration plan**
      1. «l New vendor's price», «l card fees», «l set-up time»
      2. «l Number of client records»
      3. «l Notice on the current contract»
    drew: record:glow-new memory:tech record:contract
    labels:
    - record:glow-new memory:price-guess | record:glow-old record:chairly |
    - record:glow-new | record:chairly record:glow-old record:contract | What are the new vendor's card fees?
    - record:glow-new | record:chairly | What's the new vendor's set-up time?
    - '| memory:notes |'
    - record:contract |  |
  - text: |-
      Five weeks misses this month.
      - «l July's GlowBook offer, for comparison»
      - «l What's in the old mailbox from SalonDesk?»
      - «q Where are colour formulas kept?»
      - «l Monthly no-show count»
    drew: record:glow-old record:billing-mail memory:notes record:law
    labels:
    - record:glow-old |  |
    - record:billing-mail | memory:tech |
    - record:contract memory:notes |  |
    - record:no-shows |  |
  - text: 'Risks: «l client attitudes to deposits», «l data protection on transfer», «l cash position», «l busiest upcoming dates».'
    drew: record:poll record:contract
    labels:
    - record:poll |  |
    - '| record:contract |'
    - record:bank | record:pl |
    - memory:christmas | record:team |
  - text: 'Blocker: the export omits colour notes. «l Can GlowBook import them some other way?» «l Will your tablets run it?» «l Last quarter''s profit?»'
    drew: record:pad-2 record:pl
    labels:
    - '| record:contract record:glow-new | Can GlowBook import the colour notes some other way?'
    - record:pad-2 | record:pad-1 | Will your tablets run GlowBook?
    - record:pl |  |
  - text: «l Is there a cheaper third option?» «l Does it send texts?»
    drew: record:sms-log
    labels:
    - record:chairly |  |
    - record:chairly |  | Does the cheaper third system send texts?
  - text: 'Recommendation: stay with SalonDesk. «g Confirm?»'
- - text: «h Dear Ms Achebe», certainly. «l May I first see the proposal you've received?» «l Do you happen to have a cancellation policy at present», and «l have clients ever been asked their views on deposits»?
    drew: record:policy
    labels:
    - record:glow-new | record:glow-old record:chairly |
    - record:policy |  |
    - record:poll |  |
  - text: Your terms promise a text. «l Might you verify that these are being sent?» «l Has a client survey or poll been done?» «l And would you have GlowBook's or any other vendor's quotation?»
    drew: record:poll
    labels:
    - record:sms-log | record:billing-mail memory:texts | Are the reminder texts being sent?
    - record:poll | record:calls |
    - record:glow-new record:chairly | record:glow-old |
  - text: «q Might I ask who looks after the computer side?» «l And has your present provider written to you since the spring?»
    drew: memory:tech
    labels:
    - memory:tech |  |
    - record:billing-mail |  |
  - text: «l Would you be kind enough to look in that old mailbox for anything from SalonDesk?» «o And which clients would you least wish to lose?»
    labels:
    - record:billing-mail |  |
    - memory:elderly |  |
  - text: «l Might I have the monthly no-show figures?» «q And is the decision entirely yours?»
    drew: record:no-shows
    labels:
    - record:no-shows |  |
    - '|  |'
  - text: I'd respectfully postpone the switch. «t With thanks.»
- - text: «l avg bill?» «l no-show %?» «l by stylist?» «l online vs phone?» «l sms credits?»
    drew: record:law record:team memory:flow record:billing-mail
    labels:
    - '| record:prices record:no-shows record:pl |'
    - record:no-shows | record:by-lead |
    - '| record:by-lead record:team | What are the no-shows by stylist?'
    - '| memory:flow record:by-lead |'
    - record:billing-mail | record:sms-log |
  - text: expired card. «q updated yet?» «q who has admin login?» «l bookings/month?» «l no-shows before may?»
    drew: record:pad-2 record:no-shows
    labels:
    - '| record:sms-log record:bank record:billing-mail | Has the expired card been updated yet?'
    - record:pad-2 | memory:tech record:pad-1 |
    - record:no-shows |  |
    - record:no-shows |  |
  - text: «l glowbook monthly?» «l term?» «l commission?» «l exit fee salondesk?»
    drew: record:glow-new record:contract
    labels:
    - record:glow-new memory:price-guess | record:glow-old |
    - record:glow-new | record:glow-old | What's GlowBook's contract term?
    - record:glow-new |  | What commission does GlowBook take?
    - record:contract |  |
  - text: «l ipad replacement?» «l deposits in current plan?» «l poll result?»
    drew: record:pad-2 record:contract record:poll
    labels:
    - record:pad-2 |  |
    - record:contract memory:cannot |  |
    - record:poll |  |
  - text: «l per-text price?» «q who gets billing mail?»
    drew: record:poll record:billing-mail
    labels:
    - record:billing-mail | record:glow-new |
    - record:billing-mail memory:tech | record:pad-1 |
  - text: «i add new card now.»
- - text: «q When did people stop turning up?»
    labels:
    - memory:since-guess record:no-shows |  |
  - text: «q Has it been like this for long?»
    drew: memory:since-guess
    labels:
    - memory:since-guess record:no-shows |  | Have no-shows been this bad for long?
  - text: «q Do they get a nudge beforehand?»
    drew: memory:texts
    labels:
    - memory:texts record:sms-log | record:policy record:calls | Do clients get a reminder beforehand?
  - text: «o Are you sure?»
    drew: memory:texts
    labels:
    - memory:texts | record:sms-log | Are you sure clients get a reminder text?
  - text: «l Can you check?»
    drew: record:pat
    labels:
    - record:sms-log | record:billing-mail | Can you check that reminder texts go out?
  - text: «q Why did they stop?»
    drew: memory:rude
    labels:
    - record:billing-mail | record:sms-log record:bank | Why did the reminder texts stop?
- - text: «l Is five a day typical or the worst case?» «o What do you reckon it costs you a month?» «l Do the takings bear that out?» «o Why fifty per cent?»
    drew: memory:loss-guess
    labels:
    - record:no-shows |  |
    - memory:loss-guess | record:no-shows |
    - record:no-shows record:pl |  | Do the takings confirm the cost of no-shows?
    - memory:want |  |
  - text: «l Is there a monthly table of missed appointments?» «l What's the industry norm?» «o Who do you think the offenders are?» «l Has anyone asked them why?»
    drew: record:no-shows memory:rude record:calls
    labels:
    - record:no-shows |  |
    - record:law |  | What's the industry's normal no-show rate?
    - memory:newbies | record:by-lead memory:rude |
    - record:calls |  | Has anyone asked the no-shows why they missed?
  - text: «l How many bookings would a deposit deter?» «l Has another salon tried it?» «o Do you trust the rep's claims?» «l What's your monthly profit?»
    drew: record:poll record:pl
    labels:
    - record:poll |  |
    - '| record:law | Has another salon tried deposits?'
    - '|  |'
    - record:pl |  |
  - text: The loss is over £5,000, twice your guess. «l Do the logs show reminders going out?» «l What share of no-shows are new clients?»
    drew: record:sms-log record:by-lead
    labels:
    - record:sms-log |  |
    - record:by-lead | memory:newbies |
  - text: «l How many would leave over a deposit?» «r Show me the ring-round again.»
    drew: record:poll
    labels:
    - record:poll |  |
    - record:calls |  |
  - text: A blanket deposit risks more than it saves.
- - text: |-
      «l Is there a message delivery log?» I'm looking for lines like
      ```
      SMS FAILED 402
      ```
      «q Were any settings changed lately?» «l Any support tickets?» «l Can the data be exported?»
    drew: record:sms-log record:chairly record:contract
    labels:
    - record:sms-log |  |
    - '| record:billing-mail record:bank |'
    - '| record:billing-mail |'
    - record:contract |  |
  - text: Zero delivered since May. «l What does error 402 mean?» «l Which login is the desk tablet using?» «l Is there another device with owner access?» «l What does a text cost?»
    drew: record:billing-mail record:pad-1 record:pad-2
    labels:
    - record:billing-mail |  |
    - record:pad-1 |  |
    - record:pad-2 |  |
    - record:billing-mail | record:glow-new |
  - text: «l Which app version is on the office machine?» «l Are client mobile numbers up to date?» «l Does SalonDesk support reply-to-confirm?»
    drew: record:pad-2
    labels:
    - record:pad-2 |  |
    - '| record:sms-log |'
    - '| record:contract |'
  - text: Log in on HH-2, then `Settings > Billing`. «q Does it still switch on?» «q Do you know the owner password?» «l Which card expired?»
    drew: record:billing-mail
    labels:
    - '| record:pad-2 | Does tablet HH-2 still switch on?'
    - '| memory:tech record:pad-2 |'
    - record:billing-mail record:bank |  |
  - text: «l How many reminders are queued monthly?» «l Is the subscription itself paid up?»
    drew: record:sms-log record:billing-mail
    labels:
    - record:sms-log |  |
    - record:billing-mail | record:contract |
  - text: Send a test reminder once billing is fixed. «t Cheers.»
- - text: «l Can your present software take deposits?» «l Have you compared other providers?» «l Is a non-refundable deposit legal?» «o What do the stylists want?»
    drew: record:contract record:law memory:want
    labels:
    - record:contract memory:cannot |  |
    - record:glow-new record:chairly | record:glow-old |
    - record:law |  |
    - '| record:team |'
  - text: So you already have deposits, just switched off. «l What's the card fee elsewhere?» «l How many clients pay cash?» «o Would you try deposits for new colour clients only?» «l How much are stylists losing?»
    drew: record:chairly record:poll record:team
    labels:
    - record:glow-new record:chairly | record:glow-old |
    - record:pl | memory:elderly record:poll |
    - '| record:poll memory:want |'
    - record:team |  |
  - text: «l Do your published terms allow a charge?» «l How many are turned away on Saturdays?» «l When's your next training day?»
    drew: record:policy record:team
    labels:
    - record:policy |  |
    - record:team |  |
    - record:team |  |
  - text: «l What deposit would clients accept on colour?» «l Must you refund it if the slot is refilled?» «o Do you think Dee will leave?»
    drew: record:poll record:law
    labels:
    - record:poll |  |
    - record:law |  | Must you refund a deposit if the slot is refilled?
    - record:team |  |
  - text: «q Could the waiting list fill cancelled slots?» «l Is it switched on?»
    drew: record:glow-new
    labels:
    - record:contract record:team | memory:coping |
    - record:contract |  | Is the waiting list switched on?
  - text: Try £10 on colour in your present system. «g Happy with that?»
- - text: «h Hiya.» «q Who runs the front desk?» «q How do people book?» «l Do you keep a waiting list?» «l Any recent reviews?»
    drew: record:pad-1 memory:flow record:contract record:parking
    labels:
    - record:calls | record:team |
    - memory:flow |  |
    - record:contract | memory:coping record:team |
    - '| record:poll |'
  - text: It hides billing alerts, hmm. «l Are there any unpaid bills or billing notices?» «q Who does see them?» «o Do you think parking puts people off?» «l Has anyone mentioned it?»
    drew: memory:notes memory:newbies record:calls
    labels:
    - record:billing-mail | record:bank |
    - record:pad-2 record:billing-mail memory:tech | record:pad-1 | Who sees the billing alerts?
    - '| record:parking |'
    - '| record:calls | Has any client mentioned parking?'
  - text: «l How many stylists do you have?» «l What does a cut and colour cost?» «l Has Leanne phoned any of the no-shows?»
    drew: record:team record:prices record:calls
    labels:
    - record:glow-new | record:team |
    - record:prices |  |
    - record:calls |  |
  - text: «l How long does a balayage take?» «l Is there anywhere free to park for that long?» «q Are the reminder texts working?»
    drew: record:prices record:parking record:sms-log
    labels:
    - record:prices |  |
    - record:parking |  |
    - record:sms-log memory:texts | record:billing-mail |
  - text: «o What would you most like to get out of this?»
    labels:
    - memory:want |  |
  - text: Look at the billing page before buying anything. «t Bye for now.»
