- - text: «h Hi Gwen», I can certainly help with that. Eighteen days is long, but software only shortens the part of the close that the software is slowing down. «q Could you walk me through a typical month end?» «l Do you have a timetable showing which steps take the days?» I'd also like to hear «o what frustrates you most about the present package», and «l exactly what the bank has said».
    drew: memory:process record:close-new memory:cause record:bank-letter
    labels:
    - memory:process | record:close-new |
    - record:close-new |  |
    - memory:cause |  |
    - record:bank-letter |  |
  - text: «t Thank you, that timetable is revealing.» Joining the two companies takes only a day. Eleven days go on waiting for Bristol's work in progress, while Leeds is done by day four. «q What does Bristol do differently?» «l When did that office join the group?» «q Who is in charge there, and have you raised it with them?» And «o how is your own team coping»?
    drew: memory:untouchable memory:process record:bank-letter
    labels:
    - record:time-bristol | record:auditor |
    - record:acquisition |  | When did the Bristol office join the group?
    - record:acquisition record:desmond memory:desmond |  | Who is in charge in Bristol, and have you raised the delay with them?
    - '| record:team memory:goal |'
  - text: 'An earn-out does make people cautious, though such agreements seldom freeze the bookkeeping. «l Does the sale contract really forbid changes, or is that an understanding?» Let me ask my other question more concretely: «q how do the Bristol surveyors record their hours?» «o What is the former owner like to deal with?» And «o what is your biggest fear if this drags on»?'
    drew: record:auditor record:time-leeds memory:worry
    labels:
    - record:acquisition | memory:untouchable |
    - record:time-bristol |  |
    - memory:desmond |  |
    - memory:worry |  |
  - text: That's an understandable worry, and the best answer to it is a quick, cheap win. Your auditors call the ledger adequate and recommend a single time recording process, so I'd do that and leave the ERP alone. «l When do you next report to the board?» «o Do you think the chief executive would back you with Bristol?» «g Shall I sketch a one-page plan for that meeting?»
    drew: record:minutes memory:goal
    labels:
    - record:minutes |  |
    - '|  |'
- - text: |-
      To build a shortlist I need five things:

      1. **Current system.** «l Which package and edition are you on?» You may have unused features.
      2. **Scale.** «l How many entities and monthly transactions are there?» That is what "outgrown" would mean.
      3. **Vendors.** «l Which ERP proposals have you received?»
      4. **Budget.** «l Has the board set a limit?»
      5. **Team.** «l How many people work in finance?» Implementations consume staff time.
    drew: memory:cause record:package record:quote-a record:minutes record:results
    labels:
    - record:package |  |
    - record:package |  |
    - record:quote-a record:quote-b |  |
    - record:minutes |  |
    - record:team | record:close-old |
  - text: |-
      You are using 14% of Countwell's capacity, and Corvane would cost £560,000 over five years against a £60,000 budget.

      1. **Rival.** «l Is there a cheaper mid-market quote?»
      2. **Consolidation.** «l What would it cost to set up the module you already own?»
      3. **Bristol.** «q Why is unbilled work 74 days there?» That is a lot of cash.
      4. **Requirements.** «o What do you need that Countwell can't do?»
    drew: record:quote-b record:package record:results memory:cause
    labels:
    - record:quote-b |  |
    - '| record:package | What would it cost to set up the Countwell consolidation module you already own?'
    - record:time-bristol record:auditor |  | Why is unbilled work 74 days in Bristol?
    - memory:cause |  |
  - text: |-
      Nimbus totals £139,000 and leaves out time recording, which may be the very thing you need.

      1. **Time system.** «l Do you have a price for putting Bristol on the same time recording as Leeds?»
      2. **Set-up help.** «l Has Countwell or a consultant quoted for configuring consolidation?»
      3. **References.** «l Have you spoken to anyone who has implemented Corvane or Nimbus?»
      4. **Deadline.** «l By when must you be delivering on time?»
    drew: record:close-old record:package record:quote-b record:time-leeds
    labels:
    - record:tallytime |  |
    - '|  |'
    - record:reference |  |
    - record:bank-letter | record:covenant |
  - text: |-
      My recommendation is to buy neither system.

      1. **Extend Tallytime to Bristol**, since it gives Leeds 97% on day one.
      2. **Switch on consolidation** in Countwell.
      3. **Review in six months.**

      To cost that for the board, «l has Tallytime ever emailed you a per-user price?» And «l how many fee earners does Bristol have?»
    drew: record:tallytime record:time-leeds
    labels:
    - record:tallytime |  |
    - record:time-bristol | record:tallytime |
- - text: 'In professional services firms, my usual suspect is work in progress: finance waits for timesheets, and no ERP makes surveyors fill them in. Let me test that. «l What proportion of timesheets are in by day two?» «l On which day is the WIP valuation finished?» «l Was the close ever faster on this same software?»'
    drew: record:time-leeds record:close-new record:close-old
    labels:
    - record:time-leeds record:time-bristol |  |
    - record:close-new |  |
    - record:close-old |  |
  - text: 'Six days with Leeds alone, on the same package with the same staff, so the software is cleared. You''ve shown me Leeds''s compliance. «l What are the equivalent figures for Bristol?» «l Are they on Tallytime too?» «l If not, what would the extra licences cost?» If they record time some other way, I''d expect errors as well: «l did the auditors adjust their WIP?»'
    drew: record:auditor record:package record:close-old
    labels:
    - record:time-bristol |  | What are the timesheet compliance figures for Bristol?
    - record:time-bristol | record:tallytime | Is Bristol on Tallytime too?
    - record:tallytime |  | What would extra Tallytime licences for Bristol cost?
    - record:auditor |  | Did the auditors adjust Bristol's work in progress?
  - text: '£86,000 written off confirms it: late time is losing you fees as well as days. One link is still unproven, which is why it''s late. «q Is it paper, spreadsheets, or one person keying it all?» «l Has anybody in Bristol explained the delay in writing?» «l And has a pilot of daily time entry been run there?»'
    drew: record:time-bristol record:desmond record:time-leeds
    labels:
    - record:time-bristol |  | Is Bristol's time recorded on paper, spreadsheets, or by one person keying it all?
    - record:desmond |  |
    - '|  |'
  - text: So the delay is simply an inherited rule, the 15th, and Desmond has told you his condition. «l Does Tallytime have a phone app?» «l Did you ever answer his February email?» If it has and you didn't, one call could take ten days off the close. «o Is something making that call difficult?»
    drew: record:tallytime record:desmond memory:want
    labels:
    - record:tallytime |  |
    - '| record:desmond memory:desmond | Did you ever answer Desmond''s February email?'
    - memory:desmond | memory:untouchable | Is something making the call to Desmond difficult?
- - text: «l Bank deadline, in days?» «l Covenant breach yet?» «q Longest single step?» «q Rekeying between systems?» «l Post-close adjustments per month?»
    drew: record:bank-letter record:close-old
    labels:
    - record:covenant | record:bank-letter |
    - record:bank-letter | record:covenant |
    - record:close-new |  |
    - record:time-bristol | memory:process |
    - '| record:auditor |'
  - text: 'Bank accepts a WIP estimate. Use that. «l This year''s close, day by day?» «l Cost of the margin rise?» «l Ever back-tested an estimate against actual?» «q What changed in November?» «o ERP go-live before September: realistic?»'
    drew: record:close-old record:covenant record:close-new memory:untouchable memory:want
    labels:
    - record:close-new |  |
    - record:covenant | record:bank-letter |
    - '| memory:exact |'
    - record:acquisition | memory:start |
    - '| record:quote-a record:quote-b |'
  - text: Familiarity isn't a business case. Margin rise = £15k a year. Bottleneck = Bristol WIP, day 15. «l Corvane implementation length?» «l Bristol timesheet method?» «l Audit materiality threshold?» «l Finance overtime?» «q Who can instruct Bristol?»
    drew: record:quote-a record:time-bristol record:auditor record:team
    labels:
    - record:quote-a | record:reference |
    - record:time-bristol |  |
    - record:auditor |  |
    - record:team |  |
    - record:acquisition | memory:untouchable |
  - text: 'Eleven months: misses September, overlaps maternity leave. No ERP. Move the Bristol deadline to day 1, drop the retyping, estimate WIP meanwhile. «l Maternity cover arranged?» «l Interim day rate?» «c Other constraints?»'
    drew: record:auditor record:covenant
    labels:
    - '| record:team |'
    - record:temp |  |
- - text: «h Hello Gwen.» I'd like to read before I recommend. «l Is there a facility letter that sets out the bank's reporting requirements?» Auditors often comment on slow closes, so «l do you have their last management letter?» «l Any notes from reference calls with the ERP vendors' customers?» And «l a written timesheet or expenses policy»?
    drew: record:covenant record:bank-letter record:quote-a record:mileage
    labels:
    - record:covenant |  |
    - record:auditor |  | Do you have the auditors' last management letter?
    - record:reference |  |
    - record:mileage |  |
  - text: 'The loan agreement matters twice: one per cent is £15,000 a year, and Corvane''s price would need the bank''s consent. Its proposal also assumes "timely entry of time". The expenses policy I can set aside. «l Is there a report on timesheet lateness by office?» «l If you''ve bought a firm recently, may I see the purchase agreement?» «l Any emails from its managers about systems?» «l And did the auditors write anything?»'
    drew: record:minutes record:acquisition record:auditor
    labels:
    - record:time-leeds record:time-bristol |  |
    - record:acquisition |  |
    - record:desmond |  | Are there any emails from the acquired firm's managers about systems?
    - record:auditor |  |
  - text: 'The purchase summary gives you the lever: Bristol "must adopt group financial procedures on reasonable request". And as the earn-out is profit-based, stopping £86,000 of write-offs is in Mr Harker''s own interest. «l Has such a request ever been made in writing?» «l Do you have a note of any conversation with him?» «l Is there a quote for extending your time recording software?» «l Any exit interviews or HR notes from the finance team?»'
    drew: record:acquisition memory:desmond record:tallytime record:temp
    labels:
    - '| record:desmond | Has a request that Bristol adopt group financial procedures ever been made in writing?'
    - '| record:desmond memory:desmond | Do you have a note of any conversation with Mr Harker?'
    - record:tallytime |  |
    - '| record:team |'
  - text: «t Thanks, Gwen; the Tallytime email is the paper I was hoping for.» It comes to about £5,300 in the first year. The interim's invoice shows that more hands don't help. Prickly or not, Desmond needs a short written request citing the agreement. «r Could you resend the bank's June letter» so I can quote its deadline? «l And has he ever put his objections in an email?»
    drew: record:bank-letter record:desmond
    labels:
    - record:bank-letter |  |
    - record:desmond |  | Has Desmond ever put his objections in an email?
