- - text: «h Hello Orla.» I'm glad to be a second pair of eyes. If it isn't too much trouble, I wonder whether you could tell me «l how many bedrooms the hotel has» and «l how many room attendants you currently employ». It would also be helpful to know «l how many have left over the past year», and, if they were willing to say, «l what reasons they gave for going». Might I also ask «o what you yourself believe is driving them away», and «o what you are hoping a contractor would do better»?
    drew: record:occupancy record:rota-new record:exits memory:cause
    labels:
    - record:occupancy |  |
    - record:rota-new |  |
    - record:exits |  |
    - record:exits | memory:cause | What reasons did the attendants who left give for going?
    - memory:cause | memory:labour record:exits | What do you believe is driving the attendants away?
    - memory:success memory:want |  |
  - text: «t Thank you, that's very clear.» May I gently point out that only one of the eight mentioned the factory, while seven spoke of the hours? As the rota was moved to suit the linen, would you mind telling me «q why the delivery became later», and «l at what time it used to arrive»? I should also be grateful for «l the hours the attendants worked before April», and «l the times of the local bus», should you have them. And if I may, «o how would you feel about inviting the six leavers back»?
    drew: record:rota-new record:guest-terms record:bus memory:cause
    labels:
    - record:linen-contract | memory:linen record:linen-old | Why did the linen delivery become later?
    - record:linen-old |  | At what time did the linen use to arrive?
    - record:rota-old |  |
    - record:bus |  |
    - '| record:exits |'
  - text: 'The timetable is revealing: anyone finishing at half past four has to wait until ten past seven. Forgive me for returning to it, but «l is there a copy of the 2023 rota»? I wonder also «l whether you changed laundry firms last spring», and if so «q who took that decision». Do you think you could tell me «l whether the hotel has ever offered lifts or staff housing»? Lastly, if it isn''t too personal, «o what troubles you most about the summer ahead»?'
    drew: record:rota-old memory:linen record:quote-rival
    labels:
    - record:rota-old |  |
    - memory:linen record:linen-contract record:linen-old | record:dept-cost |
    - memory:linen |  | Who took the decision to change laundry firms?
    - record:minutes |  |
    - memory:worry |  |
  - text: 'I hesitate to say so, but the laundry saving may have had a downside after all: the old shift ended at 2.30, just in time for the 2.45 bus. Would you be so kind as to check «l how much the change actually saved», and «l what you spent on overtime in the same year»? It would be good to learn, too, «l whether the laundry has ever proposed an earlier time», and «l by what date you need to reach a decision».'
    drew: record:rota-new record:reference record:marta record:minutes
    labels:
    - record:dept-cost | memory:linen | How much did the change of laundry actually save?
    - record:dept-cost |  |
    - record:linen-email |  |
    - record:minutes | memory:want |
  - text: If I may offer a view, I would ask the laundry for an early delivery, restore the nine o'clock start and telephone the six who said they would return. That could be in hand before 14 March. «g Would you care for me to draft the note to the Gallaghers?» «t Thank you for your patience.»
- - text: |-
      Let's narrow it down with a few quick choices.

      - «q When rooms are late, what is usually holding them up: too few people, missing linen, late check-outs or waiting for inspection?»
      - «l How often does it happen (daily, weekends only, a few times a month)?»
      - «l How are attendants paid: by the hour, by the room or on salary?»
      - «l What kind of contracts are they on (permanent, seasonal, zero-hours)?»
      - «l How does the cleaning firm charge: per room or a fixed monthly fee?»
      - «o Which matters most to you: cost, reliability or quality?»
    drew: record:guest-terms record:quote-sparkle record:pay record:reference memory:success
    labels:
    - record:marta | record:rota-new record:linen-contract |
    - record:ready-log | memory:scene | How often are rooms late?
    - record:pay |  |
    - '|  |'
    - record:quote-sparkle | memory:price record:quote-rival |
    - memory:success |  |
  - text: |-
      Atlantic's promise depends on linen being upstairs by 9 am, so that deserves a look.

      - «l Is your laundry done in-house, sent out, or hired from a linen service?»
      - «l When does clean linen arrive (before 9, mid-morning, after noon)?»
      - «l How many sets do you hold per bed: two, three or more?»
      - «q Where is it kept (a central store, or cupboards on each floor)?»
      - «l Is the linen contract rolling or fixed-term?»
      - «o Would you rather keep your own team, outsource it all, or have a mix?»
    drew: record:linen-old record:guest-terms record:linen-email record:quote-sparkle record:linen-contract memory:marta-view
    labels:
    - record:linen-contract |  |
    - record:linen-contract record:marta |  |
    - record:linen-contract |  |
    - '|  | Where is the linen kept?'
    - record:linen-contract |  |
    - memory:want |  |
  - text: |-
      Foyle has offered two fixes, and both are cheap beside a three-year contract. To choose:

      - «l Do you have storage space for double the linen (yes, no, only with shelving)?»
      - «q Who could take in a 7.30 delivery: the night porter, kitchen or reception?»
      - «l Have you accepted, declined or not yet answered Dermot's email?»
      - «o Which appeals more, the earlier van or the extra stock?»
      - «l What has Marta said about working for a contractor: would she stay or go?»
      - «o How would you rate the laundry switch overall (good deal, mixed, a mistake)?»
    drew: record:quote-rival record:ads record:linen-email record:marta memory:linen
    labels:
    - '|  |'
    - '|  |'
    - '| record:linen-email |'
    - '| record:linen-email |'
    - record:marta |  |
    - memory:linen |  |
  - text: |-
      Marta would leave under a contractor, which counts heavily against it. A last round:

      - «o How much would losing her matter (manageable, serious, disastrous)?»
      - «l How far ahead is the rota posted: days, a week, or longer?»
      - «l Which day is worst for changeovers (Friday, Saturday, Sunday)?»
      - «l What are guests complaining about in reviews: waiting, cleanliness or both?»
      - «q What have you tried so far, for example raises, bonuses or adverts?»
    drew: memory:marta-view record:rota-old record:occupancy record:reviews memory:tried
    labels:
    - memory:marta-view |  | How much would losing Marta matter?
    - record:rota-new |  |
    - record:occupancy memory:scene |  |
    - record:reviews |  |
    - memory:tried | record:ads |
  - text: I'd pick the 7.30 van and the old morning shift, and keep Marta's team. The pay rise didn't work because pay wasn't the trouble. «o If that left you one or two short in August, would you prefer students, overtime or Keane's temps?»
    drew: memory:want
    labels:
    - '| memory:success |'
- - text: I'd be wary. A contractor recruits from the same town as you do, so outsourcing may only move the problem. «o Why do you think they could keep staff when you can't?» «l What do you pay an hour», and «l what do neighbouring hotels pay»? «l When did the resignations actually start?» «q What changed around then?» And «l do you have hard numbers on late rooms», or just a sense of it?
    drew: memory:cause record:pay record:pay-survey record:ads record:marta record:ready-log
    labels:
    - '| memory:want memory:labour record:reference | Why do you think a contractor could keep staff when you can''t?'
    - record:pay |  |
    - record:pay-survey |  |
    - record:exits |  |
    - record:rota-new record:linen-contract | memory:linen record:exits | What changed around the time the resignations started?
    - record:ready-log |  |
  - text: I don't buy the pay explanation. You're fifty cents above the median, and a morning job at the same rate drew thirty-one applicants. «l What did the people who left actually say?» «q Whose van is Marta talking about?» «l Is half twelve typical, or is she quoting the worst day?» «l Did you ever reply to her note?» «o Do you think she's right?» And «l has anyone who uses this contractor vouched for them»?
    drew: record:exits record:marta record:pay-survey memory:cause record:reference
    labels:
    - record:exits |  |
    - record:linen-contract |  |
    - record:linen-contract | record:marta | Is half twelve typical for the van's arrival, or is Marta quoting the worst day?
    - '|  | Did you ever reply to Marta''s note?'
    - '| memory:linen memory:marta-view | Do you think Marta is right about the van and going back to mornings?'
    - record:reference |  |
  - text: One leaver in eight went for money, and the only reference wouldn't sign again. That's a thin case. Still, I'll test my own view. «l Is there a log of actual linen arrival times?» «l Are your attendants slower per room than they used to be?» «l Is sickness absence up?» «l Any grievances against the supervisor?» «l Are other departments losing people too?» And «o who put the outsourcing idea in your head»?
    drew: record:quote-sparkle record:reference record:dept-cost record:rota-new record:ads
    labels:
    - '| record:linen-contract record:marta |'
    - '| memory:minutes-room record:marta |'
    - '|  |'
    - '| memory:marta-view |'
    - '|  |'
    - '|  |'
  - text: None of that rescues the contractor. Their 3 pm promise is void unless linen is up by nine, and with linen up by nine you wouldn't need them. «l What's the minimum you'd owe them in a dead month like January?» «l How would you get out if it went badly?» «o Do you honestly expect it to be cheaper?» «l Has the salesman put any staffing guarantee in writing?»
    drew: record:reference record:guest-terms memory:price record:quote-sparkle
    labels:
    - record:quote-sparkle |  | What's the minimum you'd owe the contractor in a dead month like January?
    - record:quote-sparkle | record:solicitor | How would you get out of the contractor's contract if it went badly?
    - '| memory:price | Do you honestly expect the contractor to be cheaper?'
    - '| record:quote-sparkle |'
  - text: Ten euro is optimistic. The blend is about €11.45, and there's a €9,000 floor every month of the winter. Don't sign. Fix the linen time, put the shifts back and judge it in June.
- - text: «h Hi Orla.» Let's begin with the day itself. «q How does a normal shift run in housekeeping?» «l What time is check-out», and «l check-in»? «l How many rooms does each person get?» And «q who's in charge of them»?
    drew: record:rota-new record:guest-terms record:reference
    labels:
    - record:rota-new record:marta |  |
    - record:guest-terms |  |
    - record:guest-terms |  | What time is check-in?
    - record:rota-new |  |
    - record:rota-new | memory:marta-view | Who's in charge of the housekeeping staff?
  - text: So they start at eleven because of the linen. «l Who delivers it?» «l Since when?» «l And before them?» «l Could they come any earlier?» «l At what price?»
    drew: record:linen-contract record:ads record:reference record:linen-email
    labels:
    - record:linen-contract |  | Who delivers the linen?
    - record:linen-contract | record:linen-old | Since when has the present supplier delivered the linen?
    - record:linen-old |  | Who delivered the linen before the present supplier?
    - record:linen-email |  | Could the linen supplier come any earlier?
    - record:linen-email |  | At what price could the linen supplier come earlier?
  - text: Only €55 a week for the early run, then. «l And the other option, how much was that?» «l How soon could either start?» «o Any reason you wouldn't?» «l Would the ones who left come back?» «o And how long do you reckon that'd take?»
    drew: record:linen-email record:exits memory:minutes-room
    labels:
    - record:linen-email |  | How much was Foyle's other option, the extra linen stock?
    - record:linen-email |  | How soon could the early run or the extra stock start?
    - '| memory:linen | Any reason you wouldn''t take the early linen run?'
    - record:exits |  |
    - '|  | How long do you reckon getting the leavers back would take?'
  - text: Sorry, I meant rehiring, not cleaning a room, but that's useful too. «l Has it ever been timed properly?» «l And a stayover?» «l How long to train someone new?» «l Who'd have to approve going back to mornings?»
    drew: record:marta record:guest-terms record:ads
    labels:
    - '| memory:minutes-room | Has cleaning a room ever been timed properly?'
    - '| memory:minutes-room | How long does cleaning a stayover room take?'
    - record:ads |  |
    - record:solicitor | record:minutes |
  - text: Then take the early run and go back to mornings. «l Do you still have phone numbers for those six?» Ring them this week.
    drew: record:lift
    labels:
    - '|  | Do you still have phone numbers for the six leavers who would come back?'
- - text: |-
      To recap: high turnover, late rooms, and an outsourcing decision due before the season. I'd like to build a like-for-like cost comparison.

      1. **Current cost.** «l What did housekeeping cost you last year in total?»
      2. **Bids.** «l What has the contract firm quoted?» And «l is there a second bid»?
      3. **Volume.** «l What occupancy do you expect this summer?» Per-room prices scale with it.
      4. **Agency.** «l How much are you spending on temps or overtime?»
      5. **Damage.** «l What have you paid guests in compensation for late rooms?»
      6. **Timing.** «l When does the season start?»
    drew: record:dept-cost record:quote-sparkle record:quote-rival record:occupancy record:reviews record:ads
    labels:
    - record:dept-cost |  |
    - record:quote-sparkle | memory:price record:quote-rival |
    - record:quote-rival |  |
    - '| record:occupancy |'
    - record:dept-cost |  |
    - record:reviews |  |
    - record:minutes |  |
  - text: |-
      So far: in-house cost €149,300, up €22,300, against a linen saving of just €7,600. Atlantic on 13,900 room nights comes to about €159,000 before the winter minimum and public areas.

      1. **Extras.** «l What would Atlantic add for public areas?»
      2. **Linen.** «l What does the present linen supplier charge?» And «l what did the previous one charge»?
      3. **Exit.** «l What would it cost to leave the linen contract?»
      4. **Transfer.** «l Have you had legal advice on TUPE?»
      5. **Budget.** «l What have the owners allowed for housekeeping this year?»
      6. **Forecast.** Those were last year's figures; «l how are bookings looking for the coming season»?
    drew: record:quote-sparkle record:linen-contract record:linen-old record:solicitor record:minutes record:guest-terms
    labels:
    - '| record:quote-sparkle |'
    - record:linen-contract |  |
    - record:linen-old |  | What did the previous linen supplier charge?
    - record:linen-contract |  |
    - record:solicitor |  |
    - record:minutes |  |
    - '| record:occupancy |'
  - text: |-
      Recap: the cap is €155,000, Atlantic exceeds it, and the old laundry came at 7 am for 55 cents more a set. The Keane option is roughly €86,000 for five months, on top of your own team.

      1. **Early delivery.** «l Has Foyle offered a different slot?»
      2. **Bayview.** «l Would they take you back?»
      3. **Agency detail.** «l Do you have last summer's agency invoice, with the hourly rate?»
      4. **Groups.** «l Do any tour operator contracts penalise late rooms?»
      5. **Equipment.** «l Are the trolleys, vacuums and service lift in working order?»
      6. **Your aim.** «o What result would satisfy you by July?»
    drew: record:linen-email memory:minutes-room record:quote-rival memory:worry record:lift
    labels:
    - record:linen-email |  |
    - '| record:linen-old | Would Bayview take you back?'
    - '| record:dept-cost |'
    - '| memory:worry |'
    - '| record:lift |'
    - memory:success |  |
  - text: |-
      To sum up, the early run costs €2,860 a year against €21,000 of overtime and agency cover. You mention the coach tours, so I want to size that risk.

      1. «l What is the coach business worth each year?»
      2. «l Has the operator complained or set conditions?»
      3. «l What time do their groups arrive?»
      4. «r Could you send Keane's proposal again?» I want to check it as a fallback.
      5. «c Is there anything else I should weigh?»
    drew: memory:worry record:reviews record:guest-terms record:quote-rival
    labels:
    - '|  |'
    - '| memory:worry | Has the coach tour operator complained or set conditions?'
    - '|  | What time do the coach tour groups arrive?'
    - record:quote-rival |  |
  - text: 'In summary: in-house with early linen should return towards the 2023 cost of €127,000, plus under €3,000 for the van, well inside the cap. Atlantic is dearer and would need the same linen fix. Keep Keane as a fallback; there''s no need to chase the tour figures.'
