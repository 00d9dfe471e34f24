- - text: I'll play the estates committee for a moment, because they won't be gentle. Most universities that feel full are half empty. «l Has anyone walked round and counted which booked rooms are really in use?» «l Have student numbers actually risen?» «l Did you lose any rooms this year?» And «o why modular buildings, rather than anything cheaper?»
    drew: record:audit-new record:students record:planning memory:deans
    labels:
    - record:audit-new memory:survey |  |
    - record:students memory:cause |  |
    - '| record:audit-new record:audit-old |'
    - memory:cause memory:want | memory:academics |
  - text: Booked 86 per cent, used 52, and numbers forecast to fall. I'd throw the paper out. «q Why are a third of the bookings empty?» «l Is anyone penalised for that?» «l Are discontinued modules still holding rooms?» You brought up the Business dean unprompted, so «q what would the fight be about?» «o And do you honestly believe you're short of space?»
    drew: record:policy-old record:ghost record:quote-new memory:deans memory:cause
    labels:
    - record:ghost record:policy-new | memory:bookings |
    - record:policy-new | record:policy-old | Is anyone penalised for leaving a booked room empty?
    - record:ghost | memory:bookings |
    - record:local-business | memory:deans | What would the fight with the Business dean be about?
    - memory:cause | memory:bookings |
  - text: 'Numbers haven''t shot up: 11,900 to 12,100. And 310 phantom bookings exceed your 214 homeless classes. «o Where did you get the idea of big growth?» «l Does that figure include distance learners?» «q Why hasn''t the analyst been told to clear them?» «l What would it cost to reconnect the systems?» «l And could you get out of the Spanbox lease if I''m right?»'
    drew: memory:team record:students record:ghost record:quote-old
    labels:
    - memory:cause | record:students |
    - record:students |  | Does the student growth figure include distance learners?
    - '| record:ghost memory:team | Why hasn''t the analyst been told to clear the phantom bookings?'
    - record:software |  |
    - record:quote-new |  |
  - text: So rollover was a way of coping with a lost post, and the cure you propose costs over a million. «l What would restoring that post cost?» «l Doesn't your software have an auto-scheduler already?» That June paper is only an estimate; «l does the formal offer have a break clause?» I'd ask the committee for a data clean-up and a policy change, and no buildings. «o Could you stand up and argue that?»
    drew: record:software record:quote-new
    labels:
    - '| memory:team | What would restoring the lost fourth timetabling post cost?'
    - record:software |  |
    - record:quote-new |  |
    - '| memory:deans memory:want | Could you argue to the committee for a data clean-up and policy change instead of buildings?'
- - text: |-
      «h Hello Leocadia.» A good case needs the following:

      1. **The shortfall:** «l What sizes are the unplaced classes?» Small seminars and big lectures need different buildings.
      2. **The stock:** «l How many teaching rooms do you have, by capacity?»
      3. **The price:** «l What is the annual lease on the modular block», and «l what do groundworks add»?
      4. **The committee:** «l When does it meet», and «l what does it require in a business case»?
    drew: record:unplaced record:policy-new record:quote-new record:minutes record:local-business
    labels:
    - record:unplaced |  |
    - record:audit-new | record:local-business record:local-science |
    - record:quote-new | record:quote-rival memory:cost |
    - record:quote-new |  |
    - record:minutes |  | When does the estates committee meet?
    - record:finance | record:minutes | What does the estates committee require in a business case?
  - text: |-
      The full commitment is £1.21 million before running costs, for eight rooms, while the Business School has nine similar ones at 19 per cent use.

      1. **Funding:** «l What has finance said is affordable?»
      2. **Alternatives:** «l What are you paying for the hired rooms?» Short-term hire may be a cheaper bridge.
      3. **Access:** «l Has the Business School been asked to share», and «l what was the reply»?
      4. **Timing:** «l How long would planning consent take?»
    drew: record:finance record:hire record:local-business record:planning
    labels:
    - record:finance |  |
    - record:hire |  |
    - '| record:local-business memory:deans |'
    - '| memory:deans | What did the Business School reply when asked to share its rooms?'
    - record:planning |  |
  - text: |-
      Finance wants proof that existing space is fully used, so that becomes the crux.

      1. **Evidence:** «l Do you have a recent utilisation survey?»
      2. **Trend:** «l Is there an earlier one to compare with?»
      3. **Data quality:** «l Has anyone audited the bookings against live modules?»
      4. **Rival bid:** «l Has a second modular supplier made an offer?» The committee will expect one.
      5. **Your view:** «o What result do you most want from 3 December?»
    drew: memory:survey record:ghost record:quote-rival memory:want
    labels:
    - record:audit-new memory:survey |  |
    - record:audit-old |  | Is there an earlier room utilisation survey to compare with?
    - record:ghost |  |
    - record:quote-rival |  |
    - memory:want |  |
  - text: |-
      I can't recommend the eight classrooms on this evidence. Ask for the efficiency fund instead, and clear the phantom bookings first.

      1. «l Could you find the results of that recent room count?» They belong on page one.
      2. «l What has your software supplier quoted to restore the link?»
      3. «l By what date must the paper be submitted?»

      «g Shall I draft the summary?»
    drew: memory:survey record:software record:minutes
    labels:
    - record:audit-new |  |
    - record:software |  |
    - record:minutes |  |
- - text: «l How many were unplaced last autumn?» «q And what's different this time?»
    drew: record:unplaced record:quote-old
    labels:
    - '| record:audit-old record:unplaced |'
    - record:policy-new | memory:cause record:ghost memory:team | What is different this autumn that left classes without rooms?
  - text: That's this year's list. «l And the year before?» «l Have the booking rules changed?»
    drew: record:software record:audit-old
    labels:
    - '| record:audit-old | How many classes were unplaced the year before?'
    - record:policy-new | record:policy-old memory:team |
  - text: So three years ago everything fitted, with 66 per cent booked. «l What is it now?» «l And really used?» «q Why the gap?»
    drew: record:audit-new memory:cause
    labels:
    - record:audit-new |  | What percentage of room hours is booked now?
    - record:audit-new |  | What percentage of room hours is really used now?
    - record:ghost record:policy-new |  | Why is there a gap between rooms booked and rooms used?
  - text: Use hasn't risen; only bookings have. «l Do they roll over from year to year?» «q Whose idea was that?» «l How long to clear out the dead ones?»
    drew: record:policy-new record:ghost
    labels:
    - record:policy-new memory:team |  | Do room bookings roll over from year to year?
    - memory:team |  | Whose idea was rolling bookings over?
    - record:ghost |  | How long would it take to clear out the dead bookings?
- - text: «h Hi Leocadia», that sounds like a bruising start to the year. I'd love to understand «q how a class gets its room, from the department's request through to the published timetable». It would help to hear «q how students and lecturers have reacted to the evening slots», and «o what you feel is at the bottom of it all». Sometimes the squeeze is only at certain hours, so «l how is demand spread across the week?»
    drew: record:local-business memory:academics record:policy-old
    labels:
    - record:policy-new | memory:symptoms |
    - record:union-students record:union-staff |  |
    - memory:cause |  |
    - record:unplaced record:audit-new | record:constraints |
  - text: 'The 2018 policy sounds rather sensible: a fresh build each spring, a charge for empty rooms, five-day teaching. I gather it''s no longer the one in force, so «l what does the present version say», and «q why was it changed»? On Fridays, «l is there anything in academics'' contracts or a union agreement that prevents it?» I''m still keen to hear «l whether students have complained», and «q how your own team is coping».'
    drew: record:policy-old memory:academics record:union-students memory:symptoms
    labels:
    - record:policy-new |  | What does the present timetabling policy say?
    - memory:team |  | Why was the timetabling policy changed?
    - record:union-staff | record:constraints | Is there anything in academics' contracts or a union agreement that prevents Friday teaching?
    - record:union-students |  |
    - memory:symptoms memory:team |  |
  - text: Three hundred and forty complaints is a strong mandate, and 72 per cent would take Friday morning instead. I understand your doubts about the academics, but «l how many have a formal reason for not teaching that day?» «l Who has the power to change the timetabling rules?» «q Do you have an ally among the senior staff?» And «o what is it that you dread most about next autumn?»
    drew: record:constraints record:policy-old memory:worry
    labels:
    - record:constraints |  | How many academics have a formal reason for not teaching on Fridays?
    - record:minutes |  |
    - '| record:minutes |'
    - memory:worry | memory:symptoms |
  - text: That fear is understandable, but a modular block couldn't rescue this year's scores, and moving evening classes to Friday mornings might. «l Are the student survey results in yet, or is there a date for them?» «l Which body would have to approve a return to the old rules?» And «l has the committee's chair given any hint of his thinking?» I'd go to them with a reform rather than a lease. «c Is there anything else I should know?»
    drew: memory:survey record:policy-old record:minutes
    labels:
    - '|  |'
    - record:minutes | record:union-staff |
    - record:minutes |  |
- - text: |-
      Some quick sorting questions:

      - «l Are rooms controlled centrally, by departments, or both?»
      - «l What's the standard teaching day (9 to 5, 9 to 6, Wednesday afternoons off)?»
      - «l Can staff block out times, e.g. research days or no Fridays?»
      - «l Which software do you use: a commercial package, in-house, or spreadsheets?»
      - «l Are enrolments forecast to rise, plateau or fall?»
    drew: record:local-business record:policy-new record:software record:students
    labels:
    - record:local-business record:local-science | record:audit-new |
    - record:policy-new |  |
    - record:policy-new record:constraints |  |
    - record:software |  |
    - record:students |  |
  - text: |-
      "Restoring the student record link" caught my eye.

      - «q What happened to that link (an upgrade, a fault, a cost cut)?»
      - «l Are class sizes in the timetable actual enrolments, estimates or last year's?»
      - «l How many staff have blocked out Monday or Friday: a few, half, most?»
      - «l Any rooms out of action for refurbishment, roof problems or conversion to offices?»
      - «o Which would be easier to win: a policy change or a capital bid?»
    drew: record:ghost record:quote-old record:constraints record:quote-rival
    labels:
    - record:ghost | record:software | What happened to the student record link?
    - '| record:policy-new record:ghost |'
    - record:constraints |  |
    - '|  |'
    - '| memory:academics memory:deans |'
  - text: |-
      So 470 staff block Fridays, only 90 have formal agreements, and 580 bookings are wholly or partly phantom. You can free far more than six or eight rooms.

      - «l Is there a pot for small projects (efficiency fund, IT budget, your own)?»
      - «l When does next year's build begin: January, March, later?»
      - «l What stopgap is there for next term, like a church hall, hotel or college?»
      - «q How big is your team: one or two, or half a dozen?»
    drew: record:finance record:minutes record:hire memory:team
    labels:
    - record:finance |  |
    - record:minutes |  |
    - record:hire |  |
    - memory:team |  |
  - text: |-
      Then the plan is to bid to the efficiency fund, purge the bookings before March, and keep the Methodist hall as a cushion. Two last checks:

      - «l Would sensors be worth adding, and what are they priced at (per room, per year)?»
      - «l Does a new building clash with any university policy, such as carbon, parking or accessibility?»

      «t Thanks, Leocadia, you've been very thorough.»
    drew: record:software record:cycle
    labels:
    - record:software |  |
    - record:planning | record:quote-rival |
