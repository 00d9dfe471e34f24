- - text: '«h Hello Isla.» Let me make sure I have it: groundings at low water, customers leaving, and a plan for a full dredge this winter. Before comparing contractors I''d like to know the size of the job. «l What does your latest depth survey show?» «l Where in the marina are the boats touching?» «l When was it last dredged?» «l How many berths do you have», and «l how many holders have left?» Then, «l who has quoted, and at what price?»'
    drew: record:survey-old record:dredge-a record:berth-plan record:association record:dredge-b
    labels:
    - record:survey-new |  |
    - record:groundings |  |
    - record:survey-old |  | When was the marina last dredged?
    - record:berth-plan |  |
    - record:leavers |  |
    - record:dredge-a record:dredge-b |  |
  - text: So the quotes are £287,000 and £231,000, 37 berths are empty, and your own members say the berths are fine except on E. That survey is five years old, however. «l Is there one from this year?» «l What depth is left at the entrance?» «q Who is responsible for the channel outside?» For the finances, «l what is an average berth worth to you a year», «l how much have you put by for dredging», and «l what was occupancy before the trouble began?»
    drew: record:licence record:survey-new record:seabed-lease record:tariff record:survey-old record:berth-plan
    labels:
    - record:survey-new |  | Is there a depth survey from this year?
    - record:survey-new |  |
    - record:seabed-lease memory:duty |  |
    - record:tariff record:leavers | record:accounts |
    - record:accounts |  |
    - '| record:berth-plan record:leavers |'
  - text: To recap, the basin has lost only ten to twenty centimetres, and the real obstruction is 1,600 cubic metres in someone else's channel, against the 18,000 you were going to pay for. «l Is there a local boat that could shift a small bar, and at what rate?» «l What is the bar made of?» «l Have you asked departing customers for their reasons?» «l Did your prices go up this year?» I ask so as not to blame depth for everything. «l What does the nearest rival marina charge?» And «o what worries you most about next April?»
    drew: record:plough record:survey-new record:leavers record:dredge-b record:rival memory:worry
    labels:
    - record:plough |  |
    - record:sediment |  |
    - record:leavers |  |
    - record:tariff record:tariff-old |  |
    - record:rival |  |
    - memory:worry |  |
  - text: 'Four days of the plough boat is £5,800, set against £104,000 of fees already lost, and it can be done by October. Port Ennor is dearer and full, so you may well win people back. Only four left over price, but for completeness «l what was last year''s rate per metre?» Three mentioned showers: «l have you had those priced?» «l How many more berth holders are threatening to go?» «q What have the owners said they expect from you?» And «o would you be content to leave the basin for a few more years?»'
    drew: record:tariff-old record:leavers record:association memory:want
    labels:
    - record:tariff-old |  |
    - '|  | Have you had new showers priced?'
    - record:association |  |
    - '| memory:worry |'
    - memory:want |  |
  - text: I understand the appeal of doing it once, but it would spend nearly £300,000 and leave the bar where it is. My advice is to serve notice, offer to book the plough for September, and swap six yachts off pontoon E. «l When do berthing contracts renew», so that we can time the good news? «l Is there a fund that could cover the £5,800 without borrowing?» «g Shall I draft the letter to the commissioners?»
    drew: record:tariff record:accounts
    labels:
    - record:tariff |  |
    - record:accounts |  |
- - text: I'd like to test whether the whole basin has really silted. Often it's one bar at the entrance, or deep boats put in shallow berths. «l Do you log each grounding with its location?» «l What draught are the boats involved?» «l How do today's depths compare with an earlier survey?» «l Has anything been built or altered nearby that could change the flow?» «l Do you have a sill or gate, and is it working?» «o Why do you think it has to be the whole basin?»
    drew: record:groundings record:survey-old record:harbour-email memory:want
    labels:
    - record:groundings |  |
    - record:groundings | record:berth-plan |
    - record:survey-new record:survey-old |  |
    - record:harbour-email |  |
    - '|  |'
    - memory:cause memory:want |  |
  - text: 'Twenty-four of 31 groundings are outside your basin, and the other seven are deep yachts on a pontoon that was cut shallow on purpose. The ferry slip gives us a mechanism. «l Do recent soundings show a bar by the green buoy?» «l How many cubic metres would it take to clear?» «l Has anyone quoted for the channel alone?» «l Did the groundings start after the slip was built?» Tom''s remark about formal notices sounds like a hint: «l what does your lease say about the approach?» «l And are there deep berths you could move those yachts into?»'
    drew: record:survey-new record:dredge-a record:groundings record:seabed-lease record:berth-plan
    labels:
    - record:survey-new |  |
    - record:survey-new |  | How many cubic metres would it take to clear the bar?
    - record:plough |  |
    - memory:onset | record:harbour-email |
    - record:seabed-lease |  |
    - record:berth-plan |  |
  - text: 'Confirmed: 0.9 metres over the bar where the lease requires 1.8, and the basin is within 20 cm of design. Two things could still complicate this. First, it may come back, so «l has any engineer studied the effect of the ferry slip?» Second, the method: «l would ploughing be covered by an existing licence», and «l when could it be done?» On the berth swap, «l do your terms let you move boats?» «o How do you expect the motor boat owners would react?» «l And is any contamination known in the basin?»'
    drew: record:harbour-email record:plough memory:want record:tariff memory:moving record:dredge-b
    labels:
    - '| record:harbour-email |'
    - record:plough |  |
    - record:plough | record:licence | When could the ploughing be done?
    - record:tariff |  |
    - memory:moving |  |
    - record:sediment |  |
  - text: Only six motor boats need move, and a discount would sweeten it. Now your ten-year hope. At three centimetres a year the basin is behaving as designed, but the bar formed in two years and no basin dredge would stop it. «l Do the quotes for the basin include the approach channel at all?» «l How long is left on your lease?» «l Is the harbour's maintenance budget already fixed for this year?» «l Has any other harbour user, such as the ferry or the lifeboat, complained?» «o How long did you expect the last dredge to hold?»
    drew: record:dredge-a record:seabed-lease record:harbour-email memory:background
    labels:
    - record:dredge-a record:dredge-b |  |
    - record:seabed-lease |  |
    - record:harbour-email |  |
    - '| record:harbour-email |'
    - '| memory:want |'
  - text: Neither quote mentions the channel, so on the evidence you would have dredged the wrong place. With 31 years left, it's worth getting the commissioners to own the bar for good. «l Does the lease say how disputes are settled?» «l Are there months when no dredging is allowed?» «o Has this changed your mind about where the problem lies?»
    drew: record:seabed-lease record:licence memory:cause
    labels:
    - record:seabed-lease |  |
    - record:licence |  |
    - memory:cause |  |
- - text: |-
      Dredging is mostly paperwork, so I'll ask for some.

      1. **Licence.** «l Do you hold a current marine licence?» A new one can take many months.
      2. **Sediment.** «l Is there a sample analysis?» Contamination changes the disposal cost.
      3. **Tenders.** «l Could you send the contractors' quotes?»
      4. **Lease.** «l Does your seabed lease say who must maintain depths?»
      5. **Customers.** «l Does the berthing contract promise a minimum depth?»
      6. **Funding.** «l Is there a loan offer from the bank?»
    drew: record:licence record:sediment record:dredge-b record:seabed-lease record:tariff record:accounts
    labels:
    - record:licence memory:licence-guess |  |
    - record:sediment |  |
    - record:dredge-a record:dredge-b |  |
    - record:seabed-lease |  |
    - record:tariff |  |
    - record:accounts |  |
  - text: |-
      Two findings matter greatly. You can't get a sea disposal licence by this winter, and the channel is the commissioners' duty.

      1. **Notice.** «l Have you ever served written notice on them?» The six months only start then.
      2. **Their position.** «l Is there any correspondence from the harbour master?»
      3. **Their powers.** «l Do they have their own dredging consent?»
      4. **Evidence.** «l Do you have a current hydrographic survey?»
      5. **Legal view.** «l Has a solicitor read that clause?»
      6. **Other bids.** «l Is there a quote besides Siltaway's?»
    drew: memory:commissioners record:harbour-email record:association memory:background record:dredge-b
    labels:
    - record:harbour-email | memory:commissioners | Have you ever served written notice on the harbour commissioners?
    - record:harbour-email |  |
    - record:plough |  | Do the harbour commissioners have their own dredging consent?
    - record:survey-new |  |
    - '|  | Has a solicitor read the lease clause about the approach channel?'
    - record:dredge-a | record:plough |
  - text: |-
      Asking a landlord to honour the lease is routine, and Tom has all but invited it before his July budget. You needn't read a chart; the surveyor's summary will do.

      1. **Soundings.** «l Did a surveyor visit this spring?»
      2. **Incidents.** «l Is there a log of groundings that we could attach?»
      3. **Claims.** «l Has any owner demanded compensation?»
      4. **Cover.** «l What does your liability insurance say about groundings?»
      5. **Warnings.** «l Have you issued a notice to berth holders about the shoal?»
      6. **Approval.** «q Who do you answer to on a decision like this?»
    drew: record:tariff-old record:groundings record:rival record:claim record:association memory:commissioners
    labels:
    - record:survey-new |  |
    - record:groundings |  |
    - record:claim |  |
    - '|  |'
    - record:claim |  |
    - '| memory:worry |'
  - text: |-
      Kestrel's letter shows why a warning should go out today. For the notice to the commissioners I need:

      1. **Depth.** «l What is the least depth in the approach channel now?»
      2. **Standard.** «l What depth are they bound to keep?»
      3. **Cost.** «l Do they publish a rate for their own dredger or plough?»
      4. **Loss.** «l How much income have you lost through non-renewals?»
      5. **Rent.** «l What do you pay them each year?»

      Last year's tariff and the Port Ennor brochure aren't needed.
    drew: record:survey-old record:association record:plough record:leavers record:tariff-old
    labels:
    - record:survey-new |  |
    - record:seabed-lease |  | What depth are the commissioners bound to keep in the approach channel?
    - record:plough |  | Do the commissioners publish a rate for their own dredger or plough?
    - record:leavers |  |
    - record:seabed-lease |  | What rent do you pay the commissioners each year?
  - text: |-
      The survey you sent is the old one; it's useful as the "before". To complete the pair:

      1. **After.** «l Please look for this year's depth survey.»
      2. **Clause.** «r Please send the lease again», so I can quote it exactly.
      3. **Signature.** «p How should I give your name and title?»

      «t Thank you.» With those, the notice can go this week.
    drew: record:survey-old record:seabed-lease
    labels:
    - record:survey-new |  |
    - record:seabed-lease |  |
- - text: Choosing the contractor is the last question, and I'm not convinced you've answered the first. «o How do you know it's silt?» «l Has anybody measured it?» «l Did the people who left actually say depth was why?» «l Can you afford this?» «l Are you even allowed to dredge this winter?» And «o which firm have you already half decided on?»
    drew: memory:cause record:seabed-lease record:licence
    labels:
    - memory:cause | memory:background |
    - record:survey-new | record:survey-old | Has anybody measured the silt?
    - record:leavers |  |
    - record:accounts |  | Can you afford to dredge the whole basin?
    - record:licence | memory:licence-guess |
    - memory:lean |  |
  - text: '"End to end" is a claim I''d want soundings for. «l Show me the newest survey.» «l Where exactly have the groundings been?» Your licence has expired and takes up to a year, so this winter is fantasy anyway. «o Did you think it was still valid?» And your landlord is obliged to keep the channel at 1.8 metres. «o Why haven''t you made them?» «l Is the mud even clean enough to dump?» «l What''s in the reserve?»'
    drew: record:plough record:groundings memory:licence-guess memory:commissioners record:sediment record:accounts
    labels:
    - record:survey-new |  |
    - record:groundings |  |
    - memory:licence-guess |  | Did you think your dredging licence was still valid?
    - memory:commissioners memory:duty |  | Why haven't you made your landlord keep the channel at 1.8 metres?
    - record:sediment |  |
    - record:accounts |  |
  - text: It isn't still good; your own advice note says it expired. And disturbing the hoist area adds £180,000 of landfill that I bet nobody has priced. «l Does either quote include contaminated material?» «l Have you checked the cheaper firm's track record?» «l Have you got a field to pump it onto?» «l Have you paid anyone anything yet?» Meanwhile there's a plough boat at £1,450 a day. «l How big is the shoal it would have to move?» «o What do you really think the commissioners would do if you wrote?»
    drew: record:dredge-b record:plough record:tariff-old record:tariff memory:background
    labels:
    - record:dredge-b | record:dredge-a |
    - '| record:dredge-b |'
    - '| record:dredge-b |'
    - '|  |'
    - record:survey-new |  | How big is the shoal the plough boat would have to move?
    - memory:commissioners |  |
  - text: A year-old company wanting half up front, for a job that excludes the hard part. No. «l What's the other contractor's price?» «l And what do they charge when the weather stops work?» «l Would you have to take the pontoons out?» «l And refund people while they're out?» I still want this year's soundings, whether or not you can read them. «l Were any taken in April or thereabouts?» «o Who told you a full dredge was needed?»
    drew: record:dredge-b record:dredge-a record:leavers record:survey-old
    labels:
    - record:dredge-a |  | What is the price from the contractor other than Siltaway?
    - record:dredge-a |  | What does the other contractor charge when the weather stops work?
    - record:dredge-a record:pontoons | record:dredge-b |
    - record:tariff | record:pontoons | Would you have to refund berth holders while the pontoons are out?
    - record:survey-new |  | Were any soundings taken in April this year or thereabouts?
    - '| memory:cause |'
  - text: That's the five-year-old one. «l Is there really nothing more recent?» Either way, 24 groundings at one buoy tell me enough. Hire neither firm. «l How long would a new disposal licence take, again?» «l And cost?» Start that only when the basin needs it. «o Any reason left not to write to the harbour master?»
    drew: memory:background record:licence
    labels:
    - record:survey-new |  | Is there a depth survey more recent than the five-year-old one?
    - record:licence |  |
    - record:licence |  | What would a new disposal licence cost?
    - memory:commissioners |  |
- - text: Let's go gently. «q What happens when one touches?» «l How often is it?» «l Since when?» «l Any damage?» «q And what have you done about it so far?»
    drew: record:groundings record:harbour-email memory:want
    labels:
    - record:groundings | record:claim | What happens when a boat touches bottom?
    - record:groundings |  | How often do boats touch bottom?
    - memory:onset | record:harbour-email | Since when have boats been touching bottom?
    - record:groundings record:claim |  | Has there been any damage from boats touching bottom?
    - '| record:survey-new record:dredge-a record:dredge-b | What have you done so far about boats touching bottom?'
  - text: Most of those are outside the entrance. «q Whose water is that?» «l Have you written to them?» And the seven on E. «l How deep is it there?» «q Why are the big yachts on it?» «l Could you move them?» About the rudder, «l did the owner claim?»
    drew: memory:duty record:seabed-lease record:berth-plan record:tariff record:claim
    labels:
    - record:seabed-lease memory:duty |  | Who is responsible for the water outside the entrance?
    - record:harbour-email | memory:commissioners | Have you written to whoever is responsible for the water outside the entrance?
    - record:survey-new | record:survey-old | How deep is it at pontoon E?
    - record:berth-plan |  | Why are the big yachts on pontoon E?
    - record:tariff record:berth-plan memory:moving |  | Could you move the big yachts off pontoon E?
    - record:claim |  | Did the owner of the damaged rudder claim?
  - text: Not so, happily. The lease gives the channel to the commissioners. About Kestrel first. «l Have you replied?» «l Told your own insurer?» «l What's the excess?» And the brochure. «l Did it always promise that?» Then the shoal itself. «l Is it marked?» «l Is there a tide gauge?»
    drew: record:claim record:licence record:tariff record:association
    labels:
    - '| record:claim | Have you replied to the owner of Kestrel?'
    - '|  | Have you told your own insurer about Kestrel''s claim?'
    - '|  | What is the excess on your insurance?'
    - '| record:tariff record:tariff-old | Did the brochure always promise all-tide access?'
    - record:claim | record:groundings | Is the shoal marked?
    - record:association |  |
  - text: Then put up a warning this week, and ring your insurer. The members want the entrance dealt with. «l How shallow is it?» «l What's caused that?» «l Is there a cheap way to clear it?» «l How soon?» «o Would you pay for it yourself, if it came to that?»
    drew: record:survey-new record:licence memory:lean memory:background
    labels:
    - record:survey-new |  | How shallow is the entrance?
    - record:harbour-email | record:survey-new | What has caused the shallow entrance?
    - record:plough |  | Is there a cheap way to clear the entrance?
    - record:plough |  | How soon could the entrance be cleared?
    - '| memory:duty | Would you pay for clearing the entrance yourself?'
  - text: You don't need Siltaway for one small bar. «l Doesn't the harbour have a boat of its own?» «l What's a day of that?» «l And has the harbour master said anything about shoaling?» Write to him before July. «c Anything else bothering you?»
    drew: record:plough record:dredge-a record:harbour-email
    labels:
    - record:plough |  |
    - record:plough |  | What does a day of the harbour's own boat cost?
    - record:harbour-email |  |
