- - text: «h Hello Hamish.» Happy to check it, and I'd like to look at the need alongside the terms. «l How many meeting rooms do you have today», and «l how many staff share them»? «q How does someone go about booking one?» On the floor above, «l what rent is being asked», and «l for how long would you be committed»? And I'd be interested in «o why you think the rooms have become so scarce».
    drew: record:bookings record:badge record:survey record:offer-new memory:cause
    labels:
    - record:bookings record:archive |  |
    - record:badge record:plan |  | How many staff share the meeting rooms?
    - record:settings | record:bookings | How does someone go about booking a meeting room?
    - record:offer-new | memory:cost | What rent is being asked for the floor above?
    - record:offer-new |  | For how long would you be committed to the floor above?
    - memory:cause | memory:full |
  - text: 'I''m not sure you have outgrown it: your busiest day had 58 people for 70 desks, and 31 recurring bookings belong to people who no longer work for you. Upstairs would be £220,100 a year once rates and service charge are in. «l Has anyone looked at how the rooms are really used once booked?» «q Who looks after the booking system?» The survey''s top request was privacy for calls, so «l is there a rule against taking them at desks?» «l Have you had prices for phone booths?» And «o what is it about the café meetings that troubles you most?»'
    drew: record:walk record:settings record:hybrid-new record:pods memory:worry
    labels:
    - record:walk | memory:full |
    - record:settings |  |
    - record:hybrid-new |  | Is there a rule against taking calls at desks?
    - record:pods |  |
    - memory:worry |  |
  - text: That's very understandable, and it's also the part you can fix tomorrow by reserving two rooms. «l Has a particular client said something?» «l When are they next coming in?» Only seven per cent of bookings have five or more people, so big rooms aren't what's lacking. «l Is there any unused space on your own floor where booths could stand?» «l Have the partners set aside money for improvements?» I'd also like to know «o whether anything else attracts you to the fourth floor», and «o how you think colleagues would take to stricter booking rules».
    drew: record:lease-now record:pods record:archive record:minutes memory:rival
    labels:
    - record:client |  |
    - record:client |  | When is the client who complained next coming in?
    - record:archive |  |
    - record:minutes |  |
    - memory:want |  |
    - memory:partners |  |
  - text: The filing room sounds ideal, and £40,000 is ample. I wouldn't let the agent hurry you; «l has a surveyor or anyone independent commented on that supposed bid?» Coming back to clients, «l is there an email or letter of complaint from one of them?» «l Did you once keep rooms just for visitors?» «q And what have you already done to free rooms up?» It would help me frame the advice to know «o what a good result would look like by the summer».
    drew: record:market record:client record:hybrid-old record:offer-new memory:partners
    labels:
    - record:market |  |
    - record:client |  | Is there an email or letter of complaint from a client?
    - record:hybrid-old |  |
    - memory:tried |  |
    - memory:goal |  |
  - text: They may mind it less than a ten-year lease paid out of their own profits. I'd book the boardroom for Dunmore today, bring back the client rooms, and let the fourth floor go. «l How many does the boardroom seat?» «o Would Moira be an ally in this?» «g Shall I write a one-page note for 2 April?»
    drew: record:archive
    labels:
    - record:archive |  |
    - '|  |'
- - text: Booked and occupied are different things, and my bet is that your rooms are fully booked but often empty. «l Do you have sensor data or a walk-round count?» «l What share of bookings are recurring?» «l How many people are in a typical meeting?» If it's one person on a video call, you need booths. «l Is the shortage the same every day of the week?» «l Did it start with a change in your hybrid working policy?» «l How many client meetings do you hold a week?»
    drew: record:badge record:bookings record:hybrid-old record:hybrid-new
    labels:
    - record:walk |  |
    - record:bookings |  |
    - record:walk |  |
    - record:bookings | record:badge |
    - record:hybrid-new | memory:start record:hybrid-old | Did the room shortage start with a change in your hybrid working policy?
    - record:bookings |  |
  - text: 'So from September attendance tripled and calls were banished from desks, while the client-only rooms and the three-month lapse both disappeared. That would produce exactly this shortage. I still need the direct test: «l has reception or anyone else counted empty booked rooms?» «l Can your software release a room when no one turns up?» «l Is that switched on?» «l Do staff admit to booking defensively?» «l What sizes are the seven rooms?» «o When do you remember it first getting bad?»'
    drew: record:walk record:settings record:survey record:bookings memory:start
    labels:
    - record:walk |  |
    - record:settings |  |
    - record:settings |  | Is automatic release of unused rooms switched on?
    - record:survey |  |
    - record:archive |  |
    - memory:start |  |
  - text: 'Autumn matches the policy change. Now the sizing: 29 per cent of seven rooms is two rooms'' worth of solo calls, so four booths should do with margin. «l What does a booth cost to buy or to rent?» «l Is there a storeroom or dead corner for them?» The other lever is the midweek peak. «l Who chooses which days a team comes in?» «l Would people shift to Mondays?» And to test the growth argument, «l how has headcount changed in the last two years», and «l what is it expected to be?»'
    drew: record:pods record:archive record:hybrid-new record:survey record:plan record:offer-old
    labels:
    - record:pods |  |
    - record:archive |  | Is there a storeroom or dead corner for the booths?
    - record:hybrid-new |  |
    - record:survey |  |
    - '| record:plan |'
    - record:plan |  | What is headcount expected to be?
  - text: 'Growth of six people can''t explain it, so the theory stands. I''d run a four-week experiment: auto-release on, leavers'' bookings purged, two client rooms, rented booths. «q Who could change the settings?» «l Would it add to the subscription?» The risk is losing the floor while you wait. «l What is the vacancy rate locally?» «l Is any other floor in the building empty?» «l When is the next partners'' meeting?» «o What result would convince you that you don''t need it?»'
    drew: record:settings record:offer-new record:exams record:market record:minutes memory:tried
    labels:
    - record:settings |  |
    - record:settings |  | Would changing the booking settings add to the subscription?
    - record:market |  |
    - record:market |  |
    - record:minutes |  |
    - memory:goal |  | What result would convince you that you don't need the extra floor?
  - text: 'With 17 per cent vacancy, waiting costs you nothing, and space will probably be cheaper next year. Emails failed because they relied on goodwill; a setting doesn''t. One last prediction: attendance rules were looser when things worked. «l How many days a week did people have to come in before September?» «l When is the current policy up for review?» Use that review to spread the teams across the week.'
    drew: record:hybrid-new
    labels:
    - record:hybrid-old |  |
    - record:hybrid-new |  |
- - text: |-
      For a lease review I'd want the following.

      1. **The offer.** «l Do you have heads of terms for the upper floor?»
      2. **Your present lease.** «l When does it expire or break?» The two should line up.
      3. **Fit-out.** «l Has anyone priced the works?»
      4. **Extras.** «l What are the rates and service charge?»
      5. **Approval.** «q Who has to agree, you or all the partners?»
      6. **Growth.** «l Is there a headcount forecast?»
    drew: record:offer-new record:hybrid-old record:fitout record:minutes record:plan
    labels:
    - record:offer-new |  |
    - record:lease-now |  | When does your present lease expire or break?
    - record:fitout |  |
    - record:offer-new | record:lease-now |
    - record:minutes |  |
    - record:plan |  |
  - text: |-
      Six more staff in three years doesn't call for 3,100 square feet, and giving up your break is a serious concession.

      1. **The break.** «l Could you find the third-floor lease itself?»
      2. **History.** «l What did the February letter offer?» The terms may have worsened.
      3. **Valuation.** «l Have you had independent advice on the rent?»
      4. **Guarantees.** «l Is the landlord asking for personal guarantees?»
      5. **Alternatives.** «l Have you priced hiring rooms by the hour nearby?»
      6. **Votes.** «o Do you think six partners would back it?»
    drew: record:lease-now record:offer-old record:market record:minutes record:hire
    labels:
    - record:lease-now |  |
    - record:offer-old |  |
    - record:market |  |
    - '| record:offer-new record:minutes |'
    - record:hire |  |
    - '|  | Do you think six partners would back the new lease?'
  - text: |-
      So the ask has moved from £40 for five years to £44 for ten, while your surveyor says £36. The Exchange would cover any overflow.

      1. **Deadline.** «l By when must you reply to the landlord?»
      2. **Competition.** «o What has the agent told you about other interest?»
      3. **Need.** «l How heavily are the current rooms booked?»
      4. **Reality.** «l And how often are they in fact occupied?»
      5. **Exit.** «l Could you sublet or assign the fourth floor if you merged?»
      6. **Profit.** «l Do you have recent accounts showing profit per partner?»
    drew: record:offer-new memory:rival record:bookings record:walk record:hybrid-new record:hire
    labels:
    - record:offer-new |  |
    - memory:rival |  |
    - record:bookings | memory:full |
    - record:walk memory:full |  | How often are the booked rooms in fact occupied?
    - '| record:offer-new |'
    - '| record:plan |'
  - text: |-
      Booked 94 per cent, with 43 per cent of those bookings empty. I can't recommend the lease. For your paper to the partners:

      1. **Options.** «l Is there a quote for pods or booths?»
      2. **Software.** «l What controls does your booking tool offer?»
      3. **Staff.** «l Has there been a survey of what people want?»
      4. **Clients.** «l Is any contract at risk over this?»
      5. **Layout.** «l Do you have a floor plan?»
      6. **Terms.** «r Please send the heads of terms once more», for the appendix.
    drew: record:pods record:offer-old record:survey record:client record:archive record:offer-new
    labels:
    - record:pods |  |
    - record:settings |  |
    - record:survey |  |
    - record:client | memory:worry |
    - record:archive |  |
    - record:offer-new |  |
  - text: |-
      My recommendation is to decline, keep your break, and spend about £20,000 on booths. Two points remain open.

      1. **Booking tool.** «l Does it have automatic release, and what does it cost?» The agent's letter didn't cover that.
      2. **Consent.** «l Can you move partitions under your present lease without asking?»

      «t Thank you, Hamish.»
    drew: record:settings record:lease-now
    labels:
    - record:settings |  | Does the booking tool have automatic release, and what does it cost?
    - record:lease-now |  |
- - text: '"Before someone else does" is what every agent wants you to feel. «l Is there really another bidder?» «l How long has that floor been on the market?» «l Has a client actually complained?» «o When you walk past the rooms, is anybody in them?» «q What cheaper things have you tried?» «l And can the firm afford another floor?»'
    drew: record:market record:client memory:tried memory:rival
    labels:
    - record:market memory:rival |  |
    - record:offer-old | record:market |
    - record:client |  |
    - memory:full |  |
    - memory:tried |  |
    - '| record:plan record:minutes memory:cost |'
  - text: Your own surveyor knows of no bidder, and your own client walked past three empty rooms. Emails asking nicely never work. «l Who's holding all the bookings?» «o Are the partners the worst offenders?» «l Is any room set aside for clients?» «l Have you got one booked for Dunmore on the 24th?» «l What is that client worth?» «l And what would the fit-out add to the rent?»
    drew: record:settings record:bookings record:walk record:market record:fitout
    labels:
    - record:bookings |  |
    - '| memory:partners |'
    - record:settings | record:hybrid-old |
    - '| record:client | Have you got a room booked for Dunmore on 24 April?'
    - '| record:client | What is Dunmore worth as a client?'
    - record:fitout |  |
  - text: '£284,000 of fit-out and kit, to build six more rooms for ghosts to book. «o Did you know those settings existed?» «o What did you think the whole thing would cost a year?» «l What are you paying for the floor you''ve got?» «l And what do you give up by signing?» «l Does your senior partner support this?» «l Is the firm even growing?» I''d like a straight answer on one more: «o is this partly about prestige?»'
    drew: memory:cost memory:start record:minutes record:plan
    labels:
    - '|  |'
    - memory:cost |  |
    - record:lease-now |  |
    - record:offer-new | record:market record:lease-now |
    - record:minutes |  | Does your senior partner support leasing the extra floor?
    - record:plan |  |
    - memory:want | memory:worry |
  - text: £120,000? «l Read me the rent and the extras from the landlord's latest terms.» «l How many square feet?» «l For how many years?» With a merger on the cards and a senior partner who won't guarantee it, I doubt you'd get six votes. «l When's the break on your existing lease?» «l And what would it cost to put upstairs back when you leave?» «o Why are you still keen?»
    drew: record:offer-old record:lease-now record:plan record:exams
    labels:
    - record:offer-new |  |
    - record:offer-new |  | How many square feet is the fourth floor?
    - record:offer-new |  | For how many years is the fourth floor lease?
    - record:lease-now |  |
    - record:fitout |  |
    - memory:want memory:cause | memory:worry memory:rival |
  - text: That's February's letter, and it says "would expect". «l Is there anything firmer from March?» If it's ten years and costs you the break, walk away. «l Have you signed anything or paid a fee?» «c And is there anything you haven't told me?»
    drew: record:market record:archive
    labels:
    - record:offer-new |  | Is there a firmer offer from the landlord from March?
    - '|  |'
- - text: Sure. «l Rooms and seats per room?» «l Utilisation?» «l No-show rate?» «l Booking system?» «l Auto-release on?» «l Desk occupancy?» «l Area upstairs?»
    drew: record:bookings record:walk record:exams record:settings record:offer-new
    labels:
    - record:archive |  |
    - record:bookings record:walk |  | What is the utilisation of the meeting rooms?
    - record:walk |  |
    - record:settings |  |
    - record:settings |  |
    - record:badge |  |
    - record:offer-new |  |
  - text: 72 per cent empty or solo. Every control is off and already paid for. Turn them on. «q Why were they off?» «l Booth price?» «l Lead time?» «l Floor space for four?» «l Landlord consent needed?» «l Sprinkler or ventilation constraints?» «l Approved budget?» Exam entries not relevant.
    drew: record:pods memory:start record:archive record:lease-now record:minutes
    labels:
    - '| record:settings | Why were the booking controls off?'
    - record:pods |  |
    - record:pods |  | What is the lead time for booths?
    - record:archive |  | Is there floor space for four booths?
    - record:lease-now | record:pods | Is landlord consent needed for booths?
    - '| record:archive record:pods |'
    - record:minutes |  |
  - text: Empty filing room with power and air. Four booths, £19,600. Inside the £40,000. «l Quote to partition the boardroom?» «l Quote to convert the filing room?» «l Wifi adequate in there?» «l Overflow rooms nearby, hourly rate?» «l Peak attendance?» «l Client meetings as share of bookings?»
    drew: record:pods record:archive record:hire record:badge record:bookings
    labels:
    - '|  |'
    - '| record:archive |'
    - '|  | Is wifi adequate in the filing room?'
    - record:hire |  |
    - record:badge |  |
    - record:bookings |  |
  - text: Overflow at £45 an hour is enough. Two rooms for clients covers 14 per cent. «l Next important client visit?» «l Stale recurring series, count?» «l Reply date to landlord?» «l Video calls allowed at desks?» «l Headsets issued?»
    drew: record:client record:bookings record:offer-new record:hybrid-new
    labels:
    - record:client |  |
    - record:bookings |  |
    - record:offer-new |  |
    - record:hybrid-new |  |
    - record:hybrid-old |  |
  - text: Reserve the boardroom for 24 April now. Purge the 31. Enable check-in. Rent four booths at £640 a month. Decline by 11 April. «l Who administers Roomly?» «g OK to send them the settings list?»
    drew: record:settings
    labels:
    - record:settings |  |
