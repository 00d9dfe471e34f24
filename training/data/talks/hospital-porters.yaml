- - text: «h Good morning, Kwame.» I'd be glad to help, and I hope you won't mind a few questions first, as the board will certainly ask them. I wonder whether you could tell me «l how many porters you have at present», and «l how their shifts are arranged»? If it isn't a bother, I'd also be grateful to know «l what precisely Radiology has alleged», and «q how a request for a porter travels from the ward to your team».
    drew: record:chair-audit record:carpark record:radiology-email record:sla-old
    labels:
    - record:rota-day | record:rota-night |
    - record:rota-day record:rota-night |  | How are the porters' shifts arranged?
    - record:radiology-email |  |
    - memory:process |  |
  - text: «t Thank you, that's most helpful.» I couldn't help noticing that only three of 120 wheelchairs were in the bay. Might I ask «l why the 33 in the basement haven't been mended», and «l who is meant to repair them»? Would you happen to know «q whether anyone brings chairs back from the car park»? And forgive me for repeating myself, but I should still like «l the number of porters on the day shift».
    drew: record:repair-quote record:carpark record:rota-day
    labels:
    - record:repair-contract | memory:repairs record:budget | Why haven't the 33 wheelchairs in the basement been mended?
    - memory:repairs record:repair-contract |  | Who is meant to repair the wheelchairs?
    - record:rota-night record:carpark | record:volunteers |
    - record:rota-day |  |
  - text: So your staffing is the same as last year, and the broken chairs could be back for £3,135. Would you mind telling me «l whether you have the authority to order that yourself»? I'd be interested, too, in «o how your porters themselves seem to feel about things», and «l whether the union has written to you». And if you could possibly find it, «l has anyone quoted for new chairs»?
    drew: record:uniforms memory:tags record:sla-old record:chair-quote
    labels:
    - '| record:budget | Do you have the authority to order the £3,135 wheelchair repairs yourself?'
    - memory:morale |  |
    - '|  |'
    - record:chair-quote |  |
  - text: Twenty nesting chairs would be £12,800, and they have the merit of not fitting in a car. Perhaps I might ask «l whether the hospital charity has said what it would fund»? «l Would there be anywhere to put the docking stations?» And, if it's not too personal, «o what is it that concerns you most about the board meeting»? I'd also welcome «o your own sense of why the patients are late».
    drew: record:board record:chair-quote memory:worry memory:cause
    labels:
    - record:board |  |
    - '|  |'
    - memory:worry |  |
    - memory:cause |  |
  - text: If I may suggest it, I would ask for repairs, a renewed contract and return bays, and keep the four posts in reserve. «l Might you know whom one approaches in Estates about the car park?» «l And by what date does the board expect your plan?» «c Is there anything else you feel I ought to know?»
    drew: record:tag-quote record:board
    labels:
    - '| record:carpark |'
    - record:board |  |
- - text: My working theory is that demand has outgrown your staffing. If so, job numbers should be up and response times should be worse. Let's test it. «l How many jobs a day do you handle now compared with a year ago?» «l What is the average time from request to a porter arriving?» «l What's the target?» And «l what share of radiology patients arrive late?»
    drew: record:sickness record:rota-night record:dispatch-old record:radiology-email
    labels:
    - record:dispatch-new record:dispatch-old | memory:cause |
    - record:dispatch-new | record:dispatch-old |
    - record:sla-new record:dispatch-new |  | What is the target time for a porter's job?
    - '| record:radiology-email record:dispatch-new |'
  - text: 'That gives me last year''s baseline: 6,020 moves, 91 per cent on time. Sickness is flat, so I can strike that out. «l What are the same figures for this October?» A second theory is that something changed in April, since the 04:00 collection round ended then. «q Who decided to drop it?» «l How long did it use to take?» «l How many wheelchairs are actually available in the morning?» «l Have the wards or radiology changed their hours or capacity?»'
    drew: record:sickness record:dispatch-old record:chair-audit record:sla-old
    labels:
    - record:dispatch-new |  | What are the patient moves and on-time figures for this October?
    - '| record:rota-night | Who decided to drop the 04:00 wheelchair collection round?'
    - '| record:rota-night | How long did the 04:00 collection round use to take?'
    - record:chair-audit | memory:chairs |
    - '| memory:cause |'
  - text: 'Adding up: 26 in the car park, 33 broken and 20 missing is 79 of 120 out of use. If I''m right, the search for a chair has grown well beyond last year''s three minutes. «l How long does it take now?» «l How many chairs would you need at the peak hour?» A rival theory is slow lifts, so «l have any been out of service?» Another is that patients aren''t ready: «l what is the average wait on the ward?» «o Which explanation do you believe?»'
    drew: record:pay record:dispatch-old record:lifts record:ward-email
    labels:
    - record:dispatch-new |  | How long does the search for a wheelchair take now?
    - '|  |'
    - record:lifts |  | Have any lifts been out of service?
    - record:dispatch-new |  |
    - memory:cause |  | Which explanation for the lateness do you believe?
  - text: 'Lifts are ruled out: one breakdown, in August, and the trouble dates from May. I''m still missing the key comparison. «l Can you find this year''s dispatch report, with the minutes for each stage?» «l Are bed and trolley moves meeting the target?» If they are, the porters can''t be the bottleneck. «l How long do the oxygen cylinder checks take?» «o Do you reckon the night team has a spare half hour?»'
    drew: record:dispatch-old record:trolley-audit record:rota-night memory:morale
    labels:
    - record:dispatch-new |  |
    - record:trolley-audit | record:radiology-email |
    - '| record:rota-night |'
    - '| record:rota-night |'
  - text: My conclusion is that you're short of wheelchairs, and extra porters would only join the hunt. Restore the early round for two weeks and see whether the search time falls. «l Can the dispatch system give you weekly figures?» «l Who supervises the porters and could repeat the count?» «l How many night porters would be there to do the round?»
    drew: record:dispatch-new record:chair-audit record:rota-night
    labels:
    - '| record:dispatch-new |'
    - record:chair-audit |  |
    - record:rota-night |  |
- - text: |-
      Happy to help. A few quick multiple-choice ones:
      - «q When are the delays worst: mornings, afternoons, nights or weekends?»
      - «q Where does the time go: (a) waiting for a free porter, (b) waiting on the ward, (c) finding a chair, or (d) the journey?»
      - «l How are jobs dispatched (radio, bleep, an app)?»
      - «l Which scans are affected, e.g. CT, MRI or plain X-ray?»
      - «o How did you land on four: a calculation or gut feel?»
    drew: memory:symptoms record:dispatch-new memory:process record:radiology-email
    labels:
    - memory:symptoms record:radiology-email |  |
    - record:dispatch-new |  |
    - memory:process |  |
    - record:radiology-email |  |
    - '| memory:want memory:cause | How did you land on four more porters: a calculation or gut feel?'
  - text: |-
      Assignment takes four minutes but finding a wheelchair takes fifteen, which isn't what a staff shortage looks like.
      - «q Where do the chairs end up: wards, exits, car parks, or broken in a cupboard?»
      - «l Are they tracked in any way (tags, coin locks, a sign-out sheet)?»
      - «l Who looks after repairs, your own estates team or a contractor?»
      - «o Do you see the chairs as a big problem, a small one or none at all?»
      - «q What have you tried already, such as overtime, bank staff or pre-booking?»
    drew: record:chair-audit record:tag-quote record:repair-contract memory:chairs record:agency
    labels:
    - record:chair-audit | record:ward-email record:carpark |
    - '| record:tag-quote | Are the wheelchairs tracked in any way (tags, coin locks, a sign-out sheet)?'
    - memory:repairs record:repair-contract |  | Who looks after wheelchair repairs, estates or a contractor?
    - memory:chairs |  |
    - record:agency | record:sickness |
  - text: |-
      Three extra porters moved the on-time rate by only three points, and the repair contract lapsed in March. Let's look at remedies.
      - «l What would it cost to restart the contract, about the same or much more?»
      - «l Have you a price for replacement chairs (standard, stackable or coin-release)?»
      - «q Who could fetch chairs from the car park: night porters, volunteers, Parkline?»
      - «o Are you keen, lukewarm or against the tracking tags?»
      - «o What counts most for you: speed, cost, or your team's reputation?»
    drew: record:repair-contract record:chair-quote record:carpark memory:tags memory:worry
    labels:
    - record:repair-quote | record:repair-contract | What would it cost to restart the wheelchair repair contract?
    - record:chair-quote |  |
    - record:volunteers | record:carpark record:rota-night |
    - memory:tags |  |
    - '| memory:worry memory:morale |'
  - text: |-
      Let's leave tags out, then. Outsourcing is a fair fear, so:
      - «l Has it been formally raised (a tender, a board paper) or is it only rumour?»
      - «l When must you report back: this month, December or the new year?»
      - «l What money is open to you, e.g. winter funds, capital or charity?»
      - «o If the board offered chairs instead of posts, would you accept, argue or ask for both?»
    drew: record:radiology-email record:sickness record:board memory:worry
    labels:
    - '| memory:worry | Has outsourcing been formally raised or is it only rumour?'
    - record:board |  |
    - record:board record:budget |  |
    - '| memory:want memory:chairs |'
  - text: 'I''d bid for the repairs, the contract and twenty coin-release chairs with three docks, which should come in below £25,000. «l How soon could the new chairs come: days, weeks or months?» «l Do they carry a warranty?» «o Would you like the paper as one page or a full business case?»'
    drew: record:repair-quote record:chair-quote memory:tags
    labels:
    - record:chair-quote |  |
    - record:chair-quote |  | Do the new chairs carry a warranty?
    - '|  |'
- - text: «h Hi Kwame.» Let's take it in small steps. «q When did the lateness start?» «q And was anything different about the hospital around then?»
    drew: record:radiology-email memory:tags
    labels:
    - memory:start record:radiology-email |  |
    - record:carpark record:rota-night record:repair-contract |  | Was anything different about the hospital when the lateness started?
  - text: Around May, then, and patients on beds are on time. That's interesting, since beds need porters too. «q How do the others travel?» «l Are there enough of those?» «q And that gadget project you mentioned, what was it?»
    drew: record:ward-email memory:chairs memory:tags
    labels:
    - '| record:trolley-audit record:dispatch-new record:sla-new | How do the patients who are not on beds travel?'
    - memory:chairs record:chair-audit |  | Are there enough wheelchairs for the patients who are not on beds?
    - '| memory:tags |'
  - text: Well over a hundred on paper, perhaps, but Ward 9 is hiding three in a bathroom. «l Has anybody actually counted them?» «l How many were usable?» «l And the call ahead she asks for, can your system do that?»
    drew: record:trolley-audit record:chair-audit record:ward-email
    labels:
    - record:chair-audit |  | Has anybody actually counted the wheelchairs?
    - record:chair-audit |  | How many wheelchairs were usable?
    - '| memory:process | Can your dispatch system give wards the call ahead that Sister Haddon asks for?'
  - text: Forty-one in circulation, by that count, while the trolleys are all present and mostly on time. «l What about the 33 broken ones, how long have they been down there?» «l What would it take to fix them?» «o Does that figure surprise you?»
    drew: record:repair-quote record:radiology-email
    labels:
    - '| record:repair-contract | How long have the 33 broken wheelchairs been in the basement?'
    - record:repair-quote |  | What would it take to fix the 33 broken wheelchairs?
    - '| memory:chairs | Does the count of forty-one wheelchairs in circulation surprise you?'
  - text: Then get those mended first, and ask the wards to release theirs in return for a guaranteed chair. «o Would they go along with that, do you think?» «l And the ones in the car park, is anyone collecting them?» «g Shall I write it up that way?»
    drew: record:rota-night
    labels:
    - '| record:ward-email | Do you think the wards would go along with releasing their wheelchairs?'
    - record:rota-night record:carpark | record:volunteers | Is anyone collecting the wheelchairs in the car park?
- - text: |-
      A strong request needs four things, so let me gather them.

      **The mandate.** «l What did the board minute actually say?» and «l when is your paper due?»

      **The cost.** «l What does one full-time porter cost with on-costs?» «l What is your department's budget, and are you within it?»

      **The gap.** «l Do you have vacancies or high sickness?» Boards tend to ask you to fill those first.

      **The rules.** «l Is there a business case template or approval policy?»
    drew: record:board record:party record:pay record:sla-old record:sickness
    labels:
    - record:board |  |
    - record:board |  | When is your paper due to the board?
    - record:pay memory:cost |  |
    - record:budget |  |
    - record:sickness record:rota-day |  |
    - '| record:board |'
  - text: |-
      Four posts cost £119,200 a year and are frozen until April, so we need to think carefully. No need for the Christmas notice.

      **The standard.** The one you sent was withdrawn. «l What is the current one?»

      **The funding routes.** «l What are the winter fund's criteria and closing date?» «l How much will the charity give?»

      **The evidence.** «l Has anyone done a time-and-motion study of the porters?» «l How do you compare with similar hospitals?»

      **The audience.** «o What do you think would persuade Hugh Castellan?»
    drew: record:board record:rota-night record:sickness
    labels:
    - record:sla-new |  | What is the current portering service standard?
    - record:board |  |
    - '| record:board |'
    - '| record:dispatch-new |'
    - '|  |'
    - '| record:board |'
  - text: |-
      I'll work with what exists.

      **Value of the problem.** «l How many scan slots are being lost, and what is each worth?» «l Have there been patient complaints or incident reports?»

      **Workload.** «l Has the number of patient moves risen?» The case for posts depends on it.

      **Alternatives.** «q Have you ever trialled extra staff?» «l What would overtime or bank cover cost instead?»

      **Sign-off.** «l Who must approve your paper before it reaches the board?»
    drew: record:radiology-email record:dispatch-old record:agency record:pay record:board
    labels:
    - record:radiology-email |  |
    - '| record:radiology-email |'
    - record:dispatch-new record:dispatch-old | memory:cause |
    - record:agency |  |
    - record:pay | record:agency |
    - '|  |'
  - text: |-
      The agency trial is the board's best argument against you: £9,450 for three points. Lost slots are worth about £11,840 a month, so a one-off bid would pay back quickly.

      **Root cause.** The invoice mentions hunting for chairs. «l Is there a wheelchair audit?» «l Is a maintenance contract in force?»

      **Allies.** «l Would Dr Aird back a different proposal?» «l What do the ward sisters say?»

      **Success.** «o What result would you be content to promise by March?»
    drew: record:chair-audit record:repair-contract record:radiology-email record:ward-email
    labels:
    - record:chair-audit |  |
    - record:repair-contract | memory:repairs record:repair-quote | Is a wheelchair maintenance contract in force?
    - record:radiology-email |  |
    - record:ward-email |  |
    - '|  |'
  - text: 'I recommend titling the paper a recovery plan, with no request for posts. For the options table, please confirm **two details**: «l how long would recruitment take even if the freeze were lifted», and «l what is the present overtime level»? Also, «r please resend the board minutes» so that I quote them exactly. «t Thanks, Kwame.»'
    drew: record:pay record:sickness record:board
    labels:
    - record:pay |  |
    - record:sickness |  |
    - record:board |  |
