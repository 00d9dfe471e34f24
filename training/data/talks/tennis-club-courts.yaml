- - text: «h Hello Rosalind», I'd be delighted to help. A good proposal starts by showing the need, so let's paint the picture first. «l How many courts do you have at present», and «l how many members share them»? Then, in your own words, «q what happens when somebody tries to book»?
    drew: record:fixtures record:bookings memory:symptoms
    labels:
    - memory:cause record:condition record:lights-quote |  |
    - record:members |  | How many members share the courts?
    - memory:symptoms | record:bookings record:rules-new |
  - text: Solid red for a fortnight must be dispiriting. I do notice that match courts stay blocked even when every team is away, and that 22 people hold most of the peak slots. «q Who are those heavy bookers, do you know?» «o Do you believe the courts are really in use when they show as booked?» And «o what do you hope the club will look like in five years»?
    drew: record:headcount memory:honest memory:worry
    labels:
    - '| record:bookings |'
    - memory:honest | memory:mornings |
    - '| memory:want |'
  - text: I'm sure they mean well, but Alf found a third of booked courts empty. Perhaps cancelling is simply awkward. «q How does a member cancel at the moment», and «q how many cancellations do you actually receive»? Since you dread a row, «o how do you think people would take to a limit on bookings»? «l Have they ever been asked?»
    drew: memory:honest record:school
    labels:
    - record:rules-new |  |
    - '| memory:honest |'
    - '| record:survey memory:policing |'
    - record:survey |  | Have members ever been asked about a limit on bookings?
  - text: 'The Academy is a lovely find: four lit courts at £7 an hour on precisely your match nights. «o Would the team captains be happy playing there?» «q What have you tried so far to ease the pressure?» And, just so that I understand your heart in this, «o why does building appeal to you so much»?'
    drew: memory:cause
    labels:
    - '| record:school | Would the team captains be happy playing matches at the Academy?'
    - '|  |'
    - memory:cause | memory:want |
  - text: 'I can see why it feels outgrown. Still, I''d bring the meeting a gentler proposal: fairer booking, matches at the Academy and a review in a year. «o Could you live with postponing the new courts?» «c Is there anything else on your mind?» «t Thank you for being so open.»'
    drew: memory:want
    labels:
    - memory:want |  |
- - text: 'Here''s a theory to rule out first: the courts are booked but not played on. When booking is free and scarce, people hoard slots. «l Do you have figures comparing bookings with actual attendance?» «l What are the rules on how far ahead and how many slots one can book?» «l Is there any penalty for not turning up?»'
    drew: record:headcount record:rules-new
    labels:
    - record:headcount | record:bookings |
    - record:rules-new |  |
    - record:rules-new |  |
  - text: '79 of 240 is a third: the equivalent of two courts standing empty, exactly what you propose to build. If the rules are to blame, the trouble should date from March last year. «l What were the rules before then?» «o When do you recall the complaints starting?» «l Can the software enforce a cap or a check-in?»'
    drew: record:rules-old memory:start record:software
    labels:
    - record:rules-old |  | What were the booking rules before March last year?
    - memory:start |  |
    - record:software |  |
  - text: 'The timing fits: the two-booking cap vanished in March and the grumbling began that summer. A competing explanation would be more players. «l Has membership grown over three years?» «o Or is it just your impression that it has?» A third is block booking. «l How many peak courts do the coach and the teams take?»'
    drew: record:members record:fixtures
    labels:
    - record:members |  |
    - memory:cause |  | Is it just your impression that membership has grown?
    - record:coach-head record:fixtures | record:coach-assistant |
  - text: 'Adults fell from 312 to 301, so growth is out. The teams explain Tuesdays and Thursdays. I still lack the coach''s share: «l what does his agreement let him reserve»? One more prediction, that hoarding is concentrated. «l What proportion of peak bookings do the top users make?» «q And why were the old rules dropped?»'
    drew: record:coach-head record:bookings record:rules-old
    labels:
    - record:coach-head |  | What does the coach's agreement let him reserve?
    - record:bookings |  |
    - '|  |'
  - text: All the predictions held. Restore the two-booking cap, release unclaimed courts, and take back Luca's unused Wednesday and Friday hours. «l When is his agreement next up for review?» «q Who has administrator access to switch the quotas on?» Then have Alf repeat his count in June.
    drew: record:coach-head record:software
    labels:
    - record:coach-head |  | When is head coach Luca's agreement next up for review?
    - '| record:software |'
- - text: An annual meeting will want evidence, so let's gather the documents. «l Do you have a contractor's quote for the two courts?» «l The treasurer's latest accounts?» I'd expect «l the club's constitution to say what majority is needed for capital spending», and there may be «l a member survey» too.
    drew: record:quote-b record:accounts record:constitution record:survey
    labels:
    - record:quote-a-new record:quote-b |  |
    - record:accounts |  |
    - record:constitution |  |
    - record:survey |  |
  - text: With only £16,000 outside the sinking fund, financing is the hard part. «l Is there a loan offer or a grant letter?» «l A condition report on the existing courts, saying when resurfacing is due?» «l And the minutes of the committee meeting where this was discussed?»
    drew: record:loan record:condition record:constitution
    labels:
    - record:loan |  |
    - record:condition |  |
    - '| memory:committee |'
  - text: The county loan needs fifteen years' tenure and half the money. «l Could you find the ground lease?» «l Is there a contract with the club coach that reserves courts?» «l And have you any letters from members who resigned», or «l from neighbours about noise or lights»?
    drew: record:lease record:coach-head record:resignation record:lights-quote
    labels:
    - record:lease |  |
    - record:coach-head | record:coach-assistant |
    - record:resignation |  |
    - '| record:planning | Have you any letters from neighbours about noise or lights?'
  - text: Dina's email is worth reading aloud at the meeting, and nine years on the lease rules out the county loan. «l Do you have the booking software's manual or price plan?» «l Is there a usage report from it?» «l And any correspondence about hiring courts nearby, from a school or the council?»
    drew: record:software record:school
    labels:
    - record:software |  |
    - record:bookings |  | Is there a usage report from the booking software?
    - record:school |  |
  - text: 'You already pay for the cure: the quotas are in your plan and merely switched off. For the meeting pack I''d add «l the price for floodlighting the unlit courts» and «l the planner''s letter». «r Please send the survey results again» too, and I''ll lead with the 70 per cent who would accept a limit.'
    drew: record:lights-quote record:trophies record:software
    labels:
    - record:lights-quote |  |
    - record:planning |  |
    - record:survey |  |
- - text: |-
      Three areas to cover:

      **1. Demand.** «l Which days and times are hardest to book?» Peak-only pressure has cheaper cures.

      **2. Land.** «l Does the club own the spare land?» «l Has the council given any view on planning permission?»

      **3. Losses.** «l How many members left last year», and «l what reasons did they give»?
    drew: record:rules-new record:lease record:planning record:members record:headcount
    labels:
    - record:bookings | memory:symptoms |
    - record:lease memory:land |  |
    - record:planning |  |
    - record:members |  |
    - record:resignation |  | What reasons did the members who left give?
  - text: |-
      Resignations are up to 47, yet there are fewer adults than three years ago.

      **1. Leavers.** «l Do you have any resignation letters or exit comments?» I'd like their own words.

      **2. Neighbours.** «q How are relations with the houses beside the paddock?» Objections could sink the application.

      **3. Landlord.** «l Has the Estate been asked about consent or a longer lease?» Nine years is short for this investment.
    drew: record:trophies record:planning record:lease
    labels:
    - record:resignation |  |
    - '| record:planning |'
    - '| record:lease |'
  - text: |-
      The engraver's bill can go back in the drawer.

      **1. Why people go.** «q What have departing members told you?»

      **2. Daytime.** «o Could members be tempted into off-peak play with a cheaper subscription?»

      **3. Committee.** «q Where do the chair and treasurer stand on building?» You'll need them behind you.

      **4. Affordability.** «o How large a levy do you think members would bear?»
    drew: memory:mornings memory:committee memory:honest
    labels:
    - record:resignation |  |
    - '|  |'
    - memory:committee |  |
    - '| record:survey |'
  - text: |-
      That split matters, and as a morning player you may not see the evening problem first hand.

      **1. The vote.** «l What majority would the scheme need?» «l How much notice must members get?»

      **2. The treasurer.** «q What is the objection, exactly?»

      **3. Alternatives.** «l Could the committee change the booking rules without a general meeting?»
    drew: record:loan record:constitution memory:symptoms
    labels:
    - record:constitution |  |
    - record:constitution |  |
    - '| memory:committee | What exactly is the treasurer''s objection to building?'
    - record:constitution |  |
  - text: |-
      Two-thirds is a high bar with the treasurer opposed, whereas the committee can change the rules tomorrow. I recommend doing that first.

      **One last point.** «l Do members' survey answers show support for a levy?» If not, the building motion would probably fail anyway. «g Shall I draft an alternative motion?»
    drew: record:survey
    labels:
    - record:survey |  |
- - text: '«l Build cost?» «l Reserves?» «l Courts floodlit?» «l Meeting date?» «q Booking system: what is it, who runs it?»'
    drew: record:quote-a-new record:accounts record:lights-quote record:constitution record:bookings
    labels:
    - record:quote-a-new record:quote-b | memory:cost |
    - record:accounts |  |
    - record:lights-quote |  |
    - record:constitution |  |
    - record:software | record:rules-new |
  - text: £174,000 against £16,000 free cash. Lighting 5 and 6 is £27,500. «q How would the gap be funded?» «l Loan terms?» «l Resurfacing due when, and how much?» «l Coaching hours in the evening peak?»
    drew: record:loan record:condition record:bookings
    labels:
    - '| record:loan record:accounts | How would the gap between the build cost and free cash be funded?'
    - record:loan |  |
    - record:condition |  |
    - record:coach-head |  |
  - text: Resurfacing eats £46,000 of the fund. «l Years left on the lease?» «l No-show rate?» «l Subscription per adult?» «o Why two courts rather than lights?»
    drew: record:lease record:headcount record:members memory:cause
    labels:
    - record:lease |  |
    - record:headcount | record:survey |
    - record:members |  |
    - memory:cause | memory:want |
  - text: 'Not outgrown: a third empty at peak. 47 leavers × £240 = £11,280 a year, worth fixing cheaply. «l Quota feature in the software?» «l Cost of gate check-in?» «l Lighting curfew?» «l Planning lead time?»'
    drew: record:software record:planning
    labels:
    - record:software |  |
    - record:software |  |
    - record:planning |  |
    - record:planning |  |
  - text: 'Enable quotas: free. Gate unit: £780, grant-eligible. Lights later, after resurfacing. No new courts. «l Quorum?» «o Treasurer likely to back that?»'
    drew: record:constitution memory:committee
    labels:
    - record:constitution |  |
    - '| memory:committee | Is the treasurer likely to back quotas and a gate unit instead of new courts?'
