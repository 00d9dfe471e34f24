- - text: «h Hello Ifeoma», happy to be a sounding board. Cabinet will want to see that the remedy matches the cause, so let me start there. «l What percentage are you deciding in time, and what is the threshold?» «l How large is the backlog today?» And in your own words, «o what has gone wrong»?
    drew: record:ministry
    labels:
    - record:perf-now record:ministry memory:target |  |
    - record:perf-now | record:stages |
    - memory:cause |  |
  - text: «t Thanks.» So the bar is 70 per cent, and there's an improvement plan due on 30 November. I still don't know how far short you are. «l Could you share your recent quarterly performance figures?» «o Why do you think decisions are taking longer than they used to?» It would also help to hear «q how a case travels from arrival to decision notice», and «q how the team is bearing up».
    drew: record:perf-now memory:cause record:quote-b record:staffing
    labels:
    - record:perf-now |  |
    - memory:cause |  |
    - memory:process | record:stages |
    - '| record:staffing memory:worry record:overtime |'
  - text: So you're at 64 per cent against 70, with 190 overdue, and majors are fine. That gap is closable. I don't need the locum rates just yet. You feel applications have shot up, so «l how does 1,330 compare with earlier years?» «l Has anyone measured where the weeks go on a typical case?» And «o what is it about outsourcing that appeals to you»?
    drew: record:perf-old record:stages memory:members
    labels:
    - record:perf-old |  | How does 1,330 applications received compare with earlier years?
    - record:stages |  |
    - memory:want memory:cause |  |
  - text: Applications have actually fallen a little, and officers write reports as fast as ever. The extra three weeks is all spent waiting for a signature, which a consultancy can't supply. I'd recast the report around restoring more signatories. «o What would worry you about making that argument?» «q Who would you need to win over before cabinet?»
    drew: memory:members memory:want
    labels:
    - memory:boss | memory:worry | What would worry you about arguing for restoring more signatories?
    - '| memory:boss memory:members record:legal-email |'
- - text: I suspect the delay sits at one stage rather than across the board; it usually does. If it's validation or sign-off, outsourcing the casework would just lengthen that queue. «l Do you have a breakdown of days spent at each stage?» «l Have application numbers actually gone up?» «l How many cases does each officer carry?»
    drew: record:stages record:overtime
    labels:
    - record:stages |  |
    - record:perf-now record:perf-old memory:cause |  |
    - record:staffing |  |
  - text: 'That''s a strong signal. Sign-off went from 3 days to 26 while everything else stood still, and 62 extra reports produced no extra decisions. So: «q who has to sign?» «l When did that arrangement change, and why?» «l How many can that person get through in a week?» If it''s fewer than you receive, the queue can only grow.'
    drew: memory:signing record:shared-head record:poolcar
    labels:
    - record:delegation-new | memory:process memory:signing |
    - record:delegation-new record:audit | record:delegation-old | When did the sign-off arrangement change, and why?
    - '| memory:signing record:shared-head | How many decisions can the person who signs get through in a week?'
  - text: Two minutes a case, perhaps, but he's only there two days a week. My theory is now that the signatures are simply rationed. «l Does his diary show how much time he has for signing?» «l Is anybody else authorised to sign while he's at Easterby?» «q Can he sign electronically from there?» «l Was there an incident that led to everything going through him?»
    drew: record:shared-head record:legal-email memory:boss
    labels:
    - '| record:shared-head | Does Conrad''s diary show how much time he has for signing?'
    - record:delegation-new record:legal-email |  | Is anybody else authorised to sign while Conrad is at Easterby?
    - record:system | record:delegation-new | Can Conrad sign electronically from Easterby?
    - record:audit |  | Was there an incident that led to every decision going through Conrad?
  - text: 'It needn''t read as blame: he was handed two councils and every signature. Wanda can draft the change in a day. One prediction left to check: «l did performance start to slip in the spring of last year?» And «l what would ending the Easterby arrangement cost», should members ask? My advice is to name three more signatories and not let the contract.'
    drew: record:perf-now record:shared-head
    labels:
    - '| record:perf-old record:perf-now |'
    - record:shared-head |  |
- - text: |-
      A cabinet report needs an evidence base, so here is what I'd gather:

      1. «l The consultancy's proposal, with its price per case.»
      2. «l Any letter from the ministry about designation.»
      3. «l The current staffing establishment, including vacancies.»
      4. «l Your procurement rules for a contract of this size.»
      5. «l Any peer review or internal audit of the service.»
    drew: record:quote-a record:ministry record:staffing record:procure record:audit
    labels:
    - record:quote-a |  |
    - record:ministry |  |
    - record:staffing |  |
    - record:procure |  |
    - record:audit |  |
  - text: |-
      Two points stand out. At £117,000 you would need a fourteen-week tender, and Terrafirma's reports still come back to you for signature. A few more documents, please:

      1. «l The scheme of delegation, current and previous versions.»
      2. «l Any note from the Head of Planning on workload.»
      3. «l A rival bid or agency day rates», for the options appraisal.
      4. «l Application volumes for the last three years.»
    drew: record:delegation-old record:shared-head record:quote-b record:perf-old
    labels:
    - record:delegation-new record:delegation-old |  |
    - '| record:shared-head |'
    - record:quote-b |  |
    - record:perf-now record:perf-old |  |
  - text: |-
      Very useful. Applications were 1,410 two years ago with 88 per cent in time, and the 2018 scheme allowed four signatories. What I have is the old version, though.

      1. «l Please send the scheme now in force.»
      2. «l Has the monitoring officer advised on amending it?»
      3. «l What is the deadline for cabinet papers?»
      4. «l Are there ombudsman findings or complaints that I should reflect under risks?»
    drew: record:ministry record:delegation-new record:calendar record:forum
    labels:
    - record:delegation-new |  | Please send the scheme of delegation now in force.
    - record:legal-email |  | Has the monitoring officer advised on amending the scheme of delegation?
    - record:calendar |  |
    - record:forum | record:appeals |
  - text: «t Thank you, that's enough for a draft.» I'd recommend amending the scheme on 26 November, noting that audit's six-month control was never reviewed, and listing outsourcing as considered and rejected. For the financial section, «l how much has been refunded in fees for late decisions?» «l What is in the planning reserve?» «p And how should your name and title appear on the report?»
    drew: record:budget
    labels:
    - record:budget |  |
    - record:budget |  |
- - text: «h Hi.» First things first. «q Which kind of application is running late?»
    drew: memory:cause
    labels:
    - record:perf-now |  |
  - text: Shot up, you say. «l By how much?»
    labels:
    - record:perf-now record:perf-old |  | By how much have applications shot up?
  - text: Let me put it another way. «l How many came in this year, and how many a couple of years back?»
    drew: record:perf-old
    labels:
    - record:perf-now record:perf-old |  | How many applications came in this year, and how many a couple of years back?
  - text: That's 1,410 then. «l And now?»
    drew: record:stages
    labels:
    - record:perf-now |  | How many applications came in this year?
- - text: |-
      To frame the options:

      - «q Is the trouble mainly too many applications, too few planners, or slow process?»
      - «q Who signs off decisions (each officer, team leaders, only you)?»
      - «q Do you use extensions of time routinely, occasionally or never?»
      - «l Where would the money come from: base budget, reserves, or a grant?»
      - «l When does cabinet meet?»
    drew: record:stages memory:extensions record:budget record:calendar
    labels:
    - memory:cause record:stages | record:staffing |
    - record:delegation-new memory:process | memory:signing |
    - record:forum memory:extensions |  |
    - record:budget |  |
    - record:calendar |  |
  - text: 'Ninety-six finished reports waiting is the thing to fix. «q Whose desk are they on: a principal''s, the head of service''s, or the committee chair''s?» «l Could the rules be changed by officers, or does it take full council?» «o Would that person welcome help, resist it, or not care?» And on extensions, «l do agreed ones count as in time under the government''s measure, yes or no?»'
    drew: record:quote-b record:delegation-new memory:members record:forum
    labels:
    - memory:process record:delegation-new | memory:signing | Whose desk are the ninety-six finished reports waiting on?
    - record:delegation-new | record:legal-email record:calendar | Could the sign-off rules be changed by officers, or does it take full council?
    - '| memory:boss | Would the person who signs off decisions welcome help, resist it, or not care?'
    - record:perf-now |  | Do agreed extensions of time count as in time under the government's measure?
  - text: |-
      So only the Head of Planning can sign, and only full council, on 26 November, can change that. Agents would agree to extensions if asked, too.

      - «o Would you be prepared to use extensions as a stopgap: yes, reluctantly, or never?»
      - «o Are your principals ready to sign decisions now, with training, or not at all?»
      - «l Has the portfolio holder expressed a view (for outsourcing, against, undecided)?»
      - «l What share goes to committee these days?»
    drew: memory:extensions record:appeals record:shared-head
    labels:
    - memory:extensions |  |
    - '| record:staffing |'
    - '| memory:members |'
    - '| record:perf-old |'
  - text: 'I understand the distaste, but an honestly agreed extension is within the rules. Given seven non-determination appeals, I''d go for more signatories first, extensions second, and a locum only if needed. «o Which result would satisfy you: just escaping designation, or clearing the backlog entirely?» «l Has any other consultancy bid, or only the one?» «c Anything else cabinet is likely to raise?»'
    drew: memory:neighbour
    labels:
    - '| memory:want memory:worry |'
    - '| record:quote-b record:quote-a |'
