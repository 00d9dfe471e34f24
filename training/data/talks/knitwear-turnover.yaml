- - text: '«h Hi Parveen.» Let me play that back: new machinists leave within weeks, that makes orders late, and the proposed cure is three automatic units. I''d like numbers on each link. «l How many machinists do you employ?» «l How many have left in the past twelve months?» «l How long does a typical leaver stay?» «l What share of orders go out late?» And for the machines, «l what is the monthly lease», and «l which operations would they do?»'
    drew: record:floor record:leavers record:accounts record:auto-quote
    labels:
    - record:leavers |  |
    - record:leavers memory:count |  | How many machinists have left in the past twelve months?
    - record:leavers |  |
    - record:orders |  |
    - record:auto-quote |  | What is the monthly lease for the automatic sewing units?
    - record:auto-quote |  | Which operations would the automatic sewing units do?
  - text: 'So 23 of 27 leavers came from the jacket line, and the units save 3.5 minutes on trousers but only one on a jacket. That is £36,600 a year aimed at the line that isn''t losing people. «l Which product is actually running late?» «l What are the standard minutes for a jacket?» «l How many jackets a week are you committed to», and «l how many are you making?» The floor plan mentions a late shift: «l what are its hours», and «l when was it introduced?»'
    drew: record:orders record:study record:customer record:rota-old record:floor
    labels:
    - record:orders |  |
    - record:study |  |
    - record:customer |  |
    - '| record:study record:orders | How many jackets a week are you making?'
    - record:rota-new |  | What are the hours of the late shift?
    - record:rota-new |  | When was the late shift introduced?
  - text: 'To recap: 5,200 jackets overdue, £27,000 in deductions, and a right to cancel on 31 March. One minute off 46 is about two per cent, while line B is running 39 per cent below standard. The handbook you found is the earlier edition, so «l what hours does line B work now?» «l Do starters still get twelve weeks of guaranteed pay?» «l What does each lost starter cost you?» «l What is the reject rate on jackets?» And «l would the units even arrive before the end of March?»'
    drew: record:rota-new record:rota-old record:curve record:pay record:auto-quote
    labels:
    - record:rota-new |  |
    - record:pay |  |
    - record:curve |  |
    - '|  |'
    - record:auto-quote |  |
  - text: Eighteen weeks from early November lands in mid March, too late to help. Twenty-three leavers at £2,900 is £66,700 a year, which gives you plenty to spend on keeping people. «l What would late transport home cost?» «l How many experienced applicants have you had», and «l why didn't they join?» «l Is the trouser line fully loaded, or could it lend some hands?» «l How much has overtime gone up?»
    drew: record:bus record:adverts memory:hours record:leavers record:accounts
    labels:
    - record:minibus |  |
    - record:adverts |  |
    - record:adverts |  | Why didn't the experienced applicants join?
    - record:orders | record:study memory:loyal |
    - record:accounts |  |
  - text: 'Here''s the whole picture: six leavers a year became 27 once the late shift began, and 52 experienced people turned you down because of it. You say there isn''t room, but «l how many of the workstations are in use at any one time?» «q Why was the late shift chosen originally?» If it''s only a shared bench and table, that is far cheaper to solve than £183,000 of rentals. «o Would you try both lines on days for a month?»'
    drew: record:floor memory:hours
    labels:
    - record:floor |  |
    - record:floor record:rota-new memory:hours |  |
    - memory:hours |  |
- - text: 'When people go within weeks while the old hands stay, I usually find that pay drops at the end of training. That''s my first hypothesis. «l How are machinists paid?» «l Does the rate change after the first few weeks?» «l Are your long-serving staff leaving too?» The second is a particular supervisor: «l does turnover differ between lines?» «l What do leavers give as their reason?» And «o what''s your own explanation?»'
    drew: record:thread record:pay memory:loyal record:floor record:exits
    labels:
    - record:pay |  |
    - record:pay | record:exits |
    - record:leavers |  |
    - record:leavers |  |
    - record:exits |  |
    - memory:cause |  | What is your own explanation for machinists leaving?
  - text: 'The first hypothesis holds: pay falls after week four. The bus is a second cause I hadn''t expected. «l How long does a beginner take to reach 85 per cent?» If it''s twelve weeks, there''s an eight-week hole. «l What was the pay scheme before this one?» «l When does the last bus leave», and «l when does the shift end?» To rule out the rival theory, «l how do your rates compare with local warehouses?» «l Have there been any grievances about a supervisor?»'
    drew: record:curve record:pay record:bus record:rota-new record:wages record:supervisor
    labels:
    - record:curve |  |
    - record:rota-old |  |
    - record:bus |  |
    - record:rota-new |  |
    - record:wages | memory:pay record:pay |
    - '| record:exits |'
  - text: Denise's email gives a third cause, no support after five, and all three come from the late shift. So my theory is that moving line B to days ends most of it. The test is whether it's physically possible. «l How many workstations do you have against the number of machinists?» «l Has anyone drawn up or costed a single-shift layout?» «l How much output is lost to breakdowns in the evening?» «l Can the cutting room feed both lines together?» «q Did you have that talk with Denise?» «o What's your objection to days, if any?»
    drew: record:floor record:supervisor memory:brother
    labels:
    - record:floor | record:leavers |
    - '| record:floor |'
    - '| record:supervisor |'
    - '| record:floor |'
    - '| record:supervisor |'
    - memory:hours |  |
  - text: 'Jas may be pleased, then. If the hours are the cause, recruitment should show it too: «l do candidates drop out when they hear about the shift?» And the past should be different: «l how many people left in the year before it started?» One more prediction is that the trouser line, on days, is fine. «l What''s its efficiency?» If all that holds, the machines are beside the point, but for completeness, «l how many operators would they need?» «l Is there a cheaper or second-hand quote?»'
    drew: record:wages record:leavers record:study record:auto-quote record:auto-used
    labels:
    - record:adverts |  |
    - record:leavers |  | How many people left in the year before the late shift started?
    - record:study |  | What is the trouser line's efficiency?
    - record:auto-quote | memory:saving | How many operators would the automatic machines need?
    - record:auto-used |  |
  - text: Every prediction held, and the used setter can't sew coated fabric anyway. I'd drop the lease and change the hours. Two things could still prove me wrong. «l Does the customer have a date by which you must be back on time?» «l Are you allowed to subcontract to catch up?» «o And what did the salesman lead you to expect from the units?»
    drew: record:customer memory:saving
    labels:
    - record:customer |  |
    - record:customer |  |
    - memory:saving |  |
- - text: I'd like to see a handful of papers before forming a view. «l Could you send the lease proposal for the sewing units?» HR may hold «l a list of starters and leavers with dates» and «l exit interview forms». I expect there's «l an induction or training plan», and perhaps «l a staff survey». If a customer has complained about lateness, «l that letter» would show how much time we have.
    drew: record:auto-quote record:curve record:exits record:floor record:wages
    labels:
    - record:auto-quote |  |
    - record:leavers |  |
    - record:exits |  |
    - record:curve | record:rota-old |
    - '| record:exits |'
    - '| record:customer record:orders | Is there a letter from a customer complaining about lateness?'
  - text: '«t Thank you.» Ninety skilled machinists looking for daytime work is quite a find. A few more, if they exist: «l the notice that set up the late shift», «l your current pay and bonus rules», and «l a bus timetable for the estate». «l Has anyone costed a minibus or taxis?» «l Is there a contract with the jacket customer?» And «l do you have the finance company''s terms, as opposed to Stitchmatic''s quote?» The floor plan I already have, so no need to send it twice.'
    drew: record:rota-new record:pay record:bus record:minibus record:customer memory:pay
    labels:
    - record:rota-new |  |
    - record:pay |  |
    - record:bus |  |
    - record:minibus |  |
    - record:customer |  |
    - '| record:auto-quote |'
  - text: The rate may be good for those who reach it, but the trainer's records show that takes twelve weeks. For the money side, «l may I see the latest management accounts», and «l an on-time delivery report»? «l Is there a time study of the jacket?» I wonder if there's also «l a report from an ethical or customer audit», «l an email from the line supervisor», or «l a quote from a subcontractor who could clear the backlog».
    drew: record:accounts record:orders record:study record:audit record:supervisor record:customer
    labels:
    - record:accounts |  |
    - record:orders |  |
    - record:study |  |
    - record:audit |  |
    - record:supervisor |  |
    - '|  |'
  - text: The audit's point about women leaving after dark needs action whatever you decide. «l Has a risk assessment been written since?» «l Do you have the staff handbook, or a contract with a clause on changing hours?» «l Any recruitment figures from the office?» «l Is there a grant letter, for training or automation?» «l Does the building lease restrict how many can work at once?» And «r please send the Northern Rail contract again», as I want to check the subcontracting wording.
    drew: record:audit record:rota-old record:adverts record:curve record:customer
    labels:
    - '| record:audit | Has a risk assessment for women leaving after dark been written since the audit?'
    - record:rota-old | record:rota-new |
    - record:adverts |  |
    - '|  |'
    - '|  |'
    - record:customer |  |
  - text: 'I have enough. The earlier handbook describes a factory that kept its people: days, school hours and twelve weeks of guaranteed pay. I would go back to it. For your co-director I''d attach «l the leaver figures by line» and «l any quote for used equipment», to show you''ve looked at both. «e If there are other papers, send them all.» «t Thanks, Parveen.»'
    drew: record:leavers record:auto-used
    labels:
    - record:leavers |  |
    - record:auto-used |  |
- - text: |-
      Possibly, but it depends what kind of problem this is.

      - «l Did it begin recently (this year, last year) or has it always been so?»
      - «q Are recruits experienced machinists, school leavers or agency workers?»
      - «l Do you run days only, two shifts or a four-day week?»
      - «q Where's the hold-up: cutting, pockets, assembly or finishing?»
      - «q What do you make, mostly (trousers, jackets, hi-vis, tunics)?»
      - «o Is the aim to cut headcount, or just to get orders out?»
    drew: record:rota-new record:adverts record:floor record:study memory:want
    labels:
    - record:leavers |  | Did the loss of machinists begin recently or has it always been so?
    - record:adverts |  |
    - record:rota-new |  |
    - record:study record:orders |  |
    - record:study record:orders | record:customer |
    - memory:want |  |
  - text: |-
      Fifty-two experienced applicants walked away over the hours, and half your floor is empty all morning.

      - «q What prevents line B working days: space, machines, the mechanic or cutting?»
      - «l Have you priced a fix for that, say a second bench or another cutting table?»
      - «l Is the last bus before or after 9.30?»
      - «o Would you bring back part-time hours (school hours, mornings, three days)?»
      - «l Have former staff asked to return, by letter or by phone?»
      - «l Is the jacket order a one-off or a multi-year contract?»
    drew: record:floor record:exits memory:hours record:customer
    labels:
    - record:floor memory:hours |  |
    - '|  | Have you priced a fix to let line B work days, such as a second bench or cutting table?'
    - record:bus | record:exits |
    - '| memory:hours |'
    - record:supervisor |  |
    - record:customer |  |
  - text: |-
      Your own floor plan says 40 stations and 34 sewing posts, so there is room. Let me check the softer obstacles.

      - «o Is anything off the table (redundancies, moving line A, going offshore)?»
      - «q Who decides: you alone, a co-director or a board?»
      - «l Is cash comfortable, tight or overdrawn?»
      - «l Are you plugging the gap with overtime, agency or subcontracting?»
      - «l Has Northern Rail been patient, or have they sent a warning?»
      - «o Which worries you more, losing the contract or the cost of fixing this?»
    drew: memory:loyal memory:brother record:accounts record:customer memory:worry
    labels:
    - memory:loyal |  |
    - memory:brother record:accounts |  |
    - record:accounts |  |
    - record:accounts |  |
    - '| record:customer record:orders |'
    - memory:worry |  |
  - text: |-
      Nobody on line A need move. I'd put line B on days, guarantee learners' pay for twelve weeks, and advertise for experienced people. For the interim:

      - «l Have you a price for getting people home, by minibus or taxi?»
      - «l Is the backlog hundreds of jackets, or thousands?»
      - «l Does the mechanic finish at four, five, or with the late shift?»
      - «l Are skilled machinists scarce locally, or are there some looking?»
      - «o Do you see your pay as below, at or above the market?»
    drew: record:minibus record:customer record:supervisor record:wages memory:pay
    labels:
    - record:minibus |  |
    - record:orders |  |
    - record:supervisor |  |
    - record:wages | record:adverts memory:cause |
    - memory:pay |  |
  - text: Book the minibus now at £68 a night and use its three-month minimum to move the line to days. «l Is the training wage paid for four weeks, eight or twelve at present?» «l Would that spend need Jas's signature, or is it under the limit?» «o Would success mean no leavers, no late orders, or both?» «g Shall I set it out as a plan for him?»
    drew: record:curve memory:brother memory:hours
    labels:
    - record:pay |  |
    - record:accounts | memory:brother | Would spending on the minibus and the move to days need Jas's signature, or is it under the limit?
    - '| memory:want |'
- - text: Maybe. Let me ask a few small things first. «q Who trains the new ones?» «l For how long?» «q And after that, what happens to them?» «q Have you tried anything to keep them?» «o Did it help?»
    drew: record:curve record:exits memory:tried
    labels:
    - record:curve |  |
    - record:curve | record:pay record:rota-old | For how long are new machinists trained?
    - record:pay record:rota-new | record:exits record:supervisor | What happens to new machinists after their training?
    - memory:tried |  |
    - memory:tried |  | Did what you tried to keep machinists help?
  - text: No, a bonus wouldn't. They need twelve weeks to get up to speed. «l What are they paid in the first four?» «l And from the fifth?» You said Rekha leaves at four. «l When do they finish?» «q Who helps them after she's gone?» «q Has she said anything about it?» «q And how do they get home?»
    drew: record:exits memory:count memory:saving record:bus
    labels:
    - record:pay |  | What are new machinists paid in the first four weeks?
    - record:pay |  | What are new machinists paid from the fifth week?
    - record:rota-new |  | When do the new machinists finish their shift?
    - record:supervisor |  | Who helps the new machinists after Rekha has gone at four?
    - '| record:curve record:supervisor | Has Rekha the trainer said anything about it?'
    - record:bus record:exits | record:adverts | How do the new machinists get home?
  - text: So they can't get home. You said about fifteen have left. «l Is that written down anywhere?» «l From which line?» And that salesman's three people per unit. «l Does his quote say so?» «l Have you seen one working?» «l On jackets?»
    drew: record:customer record:rota-new record:supervisor record:audit
    labels:
    - record:leavers |  | Is the number of machinists who have left written down anywhere?
    - record:leavers |  | From which line have the machinists left?
    - record:auto-quote |  | Does the salesman's quote say that each unit replaces three people?
    - '|  | Have you seen one of the automatic units working?'
    - '| record:auto-quote | Have you seen an automatic unit working on jackets?'
  - text: None of those quite answers it, but Denise's note is worth having. Three would come back. «l Have you rung them?» «o Could you offer them days?» «o Why not?» Back to the machines for a moment. «l What do they cost?» «l Over how long?» «l Can you hand them back early?»
    drew: record:auto-quote record:roof record:rota-old
    labels:
    - '| record:supervisor | Have you rung the three leavers who would come back?'
    - memory:hours |  | Could you offer day shifts to the three leavers who would come back?
    - memory:hours |  | Why couldn't you offer them day shifts?
    - record:auto-quote |  | What do the automatic machines cost?
    - record:auto-quote |  | Over how long is the lease on the machines?
    - '| record:auto-quote | Can you hand the leased machines back early?'
  - text: Then I wouldn't sign for five years. Never mind the roof. «l Which garments are behind?» «l By how much?» «l And would the units speed those up?» If it's only a minute each, ring those three women tomorrow instead.
    drew: record:orders record:floor record:auto-quote
    labels:
    - record:orders |  |
    - record:orders |  | By how much are the garments behind?
    - record:auto-quote | record:study | Would the automatic units speed up the garments that are behind?
