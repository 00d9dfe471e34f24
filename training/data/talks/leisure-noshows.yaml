- - text: «h Hi Tiago». «l Do you have a builder's quote», and «l what do the squash courts earn»? To show the need, «l how many places are booked», «l how many people actually attend», and «l how long are the waiting lists»? «l What's your cancellation policy?»
    drew: record:squash record:fill
    labels:
    - record:build-new | record:build-old memory:price-guess |
    - record:squash |  |
    - record:fill |  |
    - record:fill | record:hoard memory:attend |
    - record:fill |  |
    - record:settings record:terms record:hoard | memory:fee |
  - text: '117 booked, 68 turned up, and 38 waiting: the empty places exceed the waiting list. «q Was it always like that?» «l Have the booking rules changed?» «l Is there a no-show fee?» «l Can walk-ins take empty places?» I still need «l the conversion tender», and «l any grant conditions on the courts».'
    drew: record:settings record:instructors record:build-new record:lottery
    labels:
    - record:hoard | memory:start-guess | Were no-shows always that high?
    - record:settings memory:fee |  |
    - record:settings memory:fee | record:terms |
    - record:instructors |  |
    - record:build-new |  |
    - record:lottery |  |
  - text: So April's changes caused it, and converting would cost £261,800 plus £70,000 clawback. «o Why was the fee switched off?» «l What notice must members get to restore it?» «l What does your software supplier recommend?» «l Is there another room you could use?» «l What are your reserves?» «l When are trustee papers due?»
    drew: record:app record:studio-2 record:accounts record:trustees
    labels:
    - memory:fee |  |
    - record:terms record:app |  | What notice must members get to restore the no-show fee?
    - record:app |  |
    - record:studio-2 | memory:hall |
    - record:accounts |  |
    - record:trustees |  |
  - text: The hall is empty three evenings and needs only a £1,400 sound system. «l Are instructors available», and «l at what rate»? «l Would members accept a fee?» «o Would you trial this for three months?»
    drew: record:instructors record:fill record:survey
    labels:
    - record:instructors |  |
    - record:instructors |  | What rate are instructors paid?
    - record:survey |  |
    - '| memory:hall memory:fee | Would you trial hall classes and a no-show fee for three months?'
  - text: Restore the seven-day window and the £3 fee, automate waiting lists, and add hall classes. «g Shall I write that up for 25 November?»
- - text: «h Hello Tiago!» Popular classes, nice problem, sort of. «q Is the studio actually packed when you look in?» «l What do leavers say?» «q How do people book?» «o How will the squash players take it», and «q what have you tried so far»?
    drew: record:terms record:survey memory:dying memory:days
    labels:
    - memory:days record:fill record:instructors |  |
    - record:members | record:survey |
    - record:settings memory:symptom | record:hoard |
    - memory:dying | record:squash record:trustees |
    - memory:coping |  |
  - text: Forty per cent book just in case! And you're gone by five. «l Has anyone counted heads in the evening?» «o How would you feel about a small fee?» «l Are the squash courts really that quiet?» «o Is there a bit of you that just fancies a new studio?» «q How do people cancel?»
    drew: memory:fee record:squash record:hoard
    labels:
    - record:fill |  |
    - memory:fee |  |
    - record:squash | memory:dying |
    - '| memory:rival memory:want |'
    - record:hoard |  |
  - text: It was a kind thought! But no-shows went from 9% to 42%, and your members mostly want the fee back. «o Would you reconsider?» «l Can the app do one-tap cancelling?» «l How many are leaving over classes?» «q Could reception let people in at the door?» «o What's the hardest complaint you get?»
    drew: record:app record:members memory:want
    labels:
    - memory:fee |  | Would you reconsider the no-show fee?
    - record:app |  |
    - record:members |  |
    - record:instructors |  |
    - memory:symptom | memory:coping |
  - text: Fifty-one leavers in October because of classes, and Priya can fix it in a day. «o What's stopping you?» «l Is there a spare room for extra sessions?» «o What did you think the building work would cost?» «q Could you stay late one night and look?»
    drew: memory:fee
    labels:
    - memory:fee |  | What's stopping you from fixing the booking rules?
    - record:studio-2 | memory:hall record:studio-1 |
    - memory:price-guess |  |
    - '| memory:days |'
  - text: You've got the space already, Tiago; it's just booked by people who stay home. «t Good luck with the trustees!»
- - text: |-
      ### Costing
      - Capital: «l construction», «l ventilation», «l equipment»
      - Running: «l instructor rates», «l lost squash income»
      - Funding: «l reserves», «l grants»
      - «l Trustees' approval rules»
    drew: record:build-old record:instructors record:squash record:accounts record:lottery record:trustees
    labels:
    - record:build-new | record:build-old memory:price-guess | What would constructing the second studio cost?
    - record:build-new | record:build-old | What would ventilation for the new studio cost?
    - '| record:studio-2 record:build-old | What would equipment for the new studio cost?'
    - record:instructors |  |
    - record:squash |  |
    - record:accounts |  |
    - '| record:lottery | Are there grants for the conversion?'
    - record:trustees |  |
  - text: |-
      Free reserves are £60,000 before the filter, and the £70,000 grant would be clawed back.
      1. «l Camerons' final tender»
      2. «l Attendance against bookings»
      3. «l Booking system settings»
      4. «l Unused hours in the present studio»
      5. «l Other rooms»
      6. «l Leavers citing classes»
    drew: record:build-new record:fill record:settings record:instructors record:members
    labels:
    - record:build-new |  |
    - record:fill |  |
    - record:settings |  |
    - record:studio-1 |  |
    - record:studio-2 |  |
    - record:members |  |
  - text: |-
      Alternative option inputs:
      1. «l Room sheet for the studio»
      2. «l Room sheet for any hall»
      3. «l Supplier's offer on reminders and waiting lists»
      4. «l Member survey»
      5. «l Terms permitting a fee»
    drew: record:studio-1 record:studio-2 record:app record:survey record:terms
    labels:
    - record:studio-1 |  |
    - record:studio-2 |  |
    - record:app |  |
    - record:survey |  |
    - record:terms |  |
  - text: |-
      Option B costs under £2,000.
      - «l Current no-show percentage»
      - «l Concentration of bookings»
      - «l Deadline for trustee papers»
      - «o Your view of using R-2»
    drew: record:terms record:trustees memory:hall
    labels:
    - record:hoard record:fill | memory:noshow-guess |
    - record:hoard |  |
    - record:trustees |  |
    - memory:hall |  |
  - text: '**Recommendation**: option B. «i Please give members thirty days'' notice today.»'
- - text: «h Dear Mr Mendonça», I should be happy to assist. Would you kindly send «l the class timetable» and «l membership figures»? I wonder also «l whether any lease or covenant protects the courts», and «o what you hope the trustees will say».
    drew: record:fill
    labels:
    - '| record:fill record:studio-1 |'
    - record:members |  |
    - record:lottery record:lease |  |
    - '| memory:want record:trustees |'
  - text: Thank you. I notice that barely six in ten of those booked attend. «o Were you aware of this?» Might I ask for «l the monthly membership and leaver numbers», «l any correspondence with the sports council», and «l the builder's price»? «q Did anything change with bookings this year?»
    drew: record:members record:lottery record:build-old record:settings
    labels:
    - memory:attend memory:noshow-guess memory:days |  | Were you aware that only six in ten of those booked attend?
    - record:members |  |
    - record:lottery |  |
    - record:build-new | record:build-old memory:price-guess |
    - record:settings memory:fee | record:hoard |
  - text: The sports council would reclaim £70,000. «o Had that letter slipped your mind?» As the August estimate has lapsed, «l might Camerons have tendered since?» I should also be grateful for «l the trust's finances», «l the usage of the courts», and «l any analysis your reception has made».
    drew: record:build-new record:accounts record:squash record:hoard
    labels:
    - '| record:lottery | Had the sports council''s grant letter slipped your mind?'
    - record:build-new |  |
    - record:accounts |  |
    - record:squash |  |
    - record:hoard |  |
  - text: The conversion is well beyond your free reserves, I fear. «l Has your software provider suggested anything?» «l Do the membership terms allow a change of rules?» «o Would you feel able to reinstate the small charge?» «r And might I have Shona's analysis again?»
    drew: record:terms
    labels:
    - record:app |  |
    - record:terms |  |
    - memory:fee |  |
    - record:hoard |  |
  - text: Your terms allow it on thirty days' notice. «g May I draft the letter to members?» «t With many thanks.»
- - text: «l studio capacity?» «l no-show rate?» «l booking window?» «l membership fee?» «l court utilisation?» «q other free rooms?»
    drew: record:studio-1 memory:noshow-guess record:settings record:app record:squash
    labels:
    - record:studio-1 | record:fill |
    - record:hoard record:fill memory:noshow-guess |  |
    - record:settings |  |
    - record:members |  |
    - record:squash |  |
    - record:studio-2 | memory:hall |
  - text: april upgrade killed the fee. «l actual no-show %?» «l attendance table?» «l notice needed for fee?» «l R-2 sheet?» «l conversion price?» «o why fee left off?»
    drew: record:fill record:app record:studio-2 record:build-old memory:fee
    labels:
    - record:hoard record:fill |  |
    - record:fill |  |
    - record:terms record:app |  |
    - record:studio-2 |  |
    - record:build-new | record:build-old memory:price-guess |
    - memory:fee |  |
  - text: R-2 empty mon-wed, needs 1400 speakers. «l your spend limit?» «l instructors available?» «l cost per class?» «l october tender?» «l squash grant strings?» «o why not use the hall?»
    drew: record:trustees record:instructors record:build-new record:lottery memory:hall
    labels:
    - record:trustees |  |
    - record:instructors |  |
    - record:instructors |  |
    - record:build-new |  |
    - record:lottery |  |
    - memory:hall |  |
  - text: R-2 holds 40, fine for yoga. «l members' view on fee?» «l leavers oct?» «l reserves?» «o ok to shelve conversion?»
    drew: record:app record:accounts
    labels:
    - record:survey |  |
    - record:members |  |
    - record:accounts |  |
    - '| memory:rival memory:want |'
  - text: fee on, window 7, use R-2. keep the courts. «c anything else?»
- - text: «q Does everyone who books turn up?»
    labels:
    - record:fill record:hoard memory:attend memory:noshow-guess |  |
  - text: «l Do you take a register?»
    drew: record:fill
    labels:
    - record:fill |  |
  - text: «q What happens if someone doesn't show?»
    labels:
    - record:settings memory:fee | record:instructors |
  - text: «q Is there any charge for not coming?»
    labels:
    - record:settings memory:fee | record:terms |
  - text: «o Why do you think so many stay away?»
    labels:
    - '| record:survey record:hoard memory:fee | Why do you think so many people who book classes stay away?'
- - text: A waiting list shows bookings, not attendance. «l Have you done head counts?» «o How many members would you say you've lost?» «l What do the cancellation records show?» «o Are you sure space is the constraint?» «l Who holds the bookings?»
    drew: record:members record:hoard
    labels:
    - record:fill |  |
    - record:members |  |
    - record:members |  | What do the membership cancellation records show?
    - memory:popular | memory:attend |
    - record:hoard |  |
  - text: No-shows went from 9% to 42%. «l What changed after March?» «o What had you supposed the rate was?» «l Is there a cap on bookings per member?» «l Do your terms permit a charge?» «l What would the conversion cost in full?» «o Had Shona shown you this?»
    drew: memory:noshow-guess record:settings record:terms record:build-old
    labels:
    - record:settings | memory:fee |
    - memory:noshow-guess | memory:attend | What had you supposed the no-show rate was?
    - record:settings |  |
    - record:terms |  |
    - record:build-new | record:build-old record:lottery |
    - '| record:hoard memory:attend |'
  - text: That £145,000 is a lapsed budget figure. «l Is there a tender?» «l What reserves are uncommitted?» «l What squash income would be forgone?» «l Could league matches continue on two courts?» «l Were the courts grant-funded?» «o Do you regard squash as dying?»
    drew: record:build-new record:accounts record:squash record:lottery memory:dying
    labels:
    - record:build-new |  |
    - record:accounts |  |
    - record:squash |  |
    - record:squash |  |
    - record:lottery |  |
    - memory:dying |  |
  - text: Your six old men are 140 players paying £46,000. «l What share of members requested a studio?» «l What no-show rate do comparable centres achieve?» «l Does the chair require alternatives?» «o Will you include one?»
    drew: record:app record:lease memory:pay
    labels:
    - record:survey |  |
    - record:app |  |
    - record:trustees |  |
    - '| record:trustees | Will you include an alternative option for the trustees?'
  - text: «l Is there any forecast supporting a two-year payback?» Without one, I cannot put £330,000 before the trustees.
    labels:
    - '| memory:pay |'
- - text: |-
      I'd check the booking config:
      ```
      advance_days=?  max_active=?  no_show_fee=?  waitlist_autofill=?
      ```
      «l What are these set to?» «l Was the system upgraded recently?» «l Any support ticket on it?» «q Do members check in for classes?» «l Can it send reminders?»
    drew: record:settings memory:attend
    labels:
    - record:settings |  | What are the booking window, limit, no-show fee and waiting list set to?
    - record:settings |  |
    - record:app |  |
    - '| record:fill |'
    - record:app record:settings |  | Can the booking system send reminders?
  - text: |-
      Suggested:
      ```
      advance_days=7 max_active=5 no_show_fee=3 waitlist_autofill=true
      ```
      «l Is autofill in your licence?» «l What do texts cost?» «l Any analysis of who hoards bookings?» «l Booked versus attended per class?» «q Who has admin access?»
    drew: record:app record:hoard record:fill
    labels:
    - record:app |  |
    - record:app |  |
    - record:hoard |  |
    - record:fill |  |
    - record:settings |  |
  - text: At 8% no-shows you'd free about 40 places a night. «l Current settings dump, please.» «l Is there a legal cap on the fee in your terms?» «l Any free slots in the studio?» «l Changeover time for spin?» «l Do you have door or turnstile logs?»
    drew: record:studio-1
    labels:
    - record:settings |  |
    - record:terms |  |
    - record:studio-1 |  |
    - record:studio-1 |  |
    - '| record:fill |'
  - text: Add 17:00 and 20:00 sessions in R-1. «l What's the booking window today?» «l Are reminders on?» «l What do the membership terms say about non-attendance?» «l How fast can Gladstone enable it?»
    drew: record:settings record:terms record:app
    labels:
    - record:settings |  |
    - record:settings |  |
    - record:terms |  |
    - record:app |  |
  - text: Roll out after the notice period and measure again in six weeks. «l What's the March baseline to aim for?»
    labels:
    - record:hoard |  | What was the no-show rate in March?
- - text: «l How long would the conversion take?» «l Has the squash club written to you?» «l Have you priced hiring a hall nearby?» «l Can you recruit more instructors?» «l Has another centre solved this differently?»
    drew: record:build-new record:squash record:instructors
    labels:
    - record:build-new | record:build-old |
    - '| record:squash |'
    - '| record:studio-2 record:cabin |'
    - record:instructors |  |
    - record:app |  |
  - text: £261,800 with fees, and Kerry teaches to half-empty rooms. «l How empty, by the numbers?» «l Is the present studio free at other evening times?» «l Would members come later?» «l Is there a school or church hall on offer?» «l Did a grant pay for the courts?»
    drew: record:survey record:lottery
    labels:
    - record:fill record:hoard |  | How empty are the evening classes, by the numbers?
    - record:studio-1 |  |
    - record:survey |  |
    - '| record:studio-2 record:cabin |'
    - record:lottery |  |
  - text: A third would come at 8 pm. «l Could you send the room sheets?» «l And the evening class figures for October?» «l Is there a no-show charge at present?» «l Could the trust borrow?» «o Would you try extra classes first?»
    drew: record:studio-2 record:fill record:trustees
    labels:
    - record:studio-1 record:studio-2 |  |
    - record:fill |  |
    - record:settings memory:fee |  |
    - record:trustees |  |
    - '| memory:hall |'
  - text: There are 49 empty places against 38 waiting. «l What do the booking settings show?» «l Is there a sheet for R-1?» «o Why not use the community hall?» «c Anything else the trustees should know?»
    drew: record:settings record:studio-1 memory:hall
    labels:
    - record:settings |  |
    - record:studio-1 |  |
    - memory:hall |  |
  - text: Change the settings first; any manager can. Revisit building only if classes stay full in person. «g Are you happy with that?»
- - text: «q Tell me about the centre.» «l What do the instructors say?» «l When do the trustees meet?» «o What's the chair like?» «l Is there a competitor opening?» «l Any other big bills coming?»
    drew: record:app record:instructors record:trustees record:accounts
    labels:
    - '| record:members record:accounts record:lease |'
    - record:instructors |  |
    - record:trustees |  |
    - '| record:trustees |'
    - memory:rival |  |
    - record:accounts |  |
  - text: Your spare reserves only just cover the pool filter. «l What did the builder quote?» «q Have you replied to Priya?» «o How will Mike Falle vote?» «l What's membership income per head?» «l What did the member survey find?» «o What's driving you personally?»
    drew: record:survey
    labels:
    - record:build-new | record:build-old memory:price-guess |
    - '| record:app |'
    - '| record:trustees |'
    - record:members | record:terms |
    - record:survey |  |
    - memory:want memory:rival |  |
  - text: Only 12% asked for a studio. «l Is there a Camerons or other tender?» «l How many members do you have, and at what fee?» «o What do you think of no-show fines?» «l What would new showers cost?» «q Have you told members a studio is coming?»
    drew: record:build-new record:members memory:noshow-guess record:survey
    labels:
    - record:build-new | record:build-old |
    - record:members |  |
    - memory:fee |  |
    - '| record:survey |'
    - '|  |'
  - text: «l Could you check that one or two against attendance records?» «l Has reception analysed it?» «l Was there ever a fine?» «o Would you present a cheaper plan if it worked?»
    drew: record:hoard
    labels:
    - record:fill record:hoard |  | Do attendance records show only one or two no-shows a class?
    - record:hoard |  | Has reception analysed the no-shows?
    - record:settings memory:fee |  |
    - '| memory:want |'
  - text: It's 42%, not one or two, and 46 members hold most places. Fix booking before building. «t Thanks, Tiago.»
