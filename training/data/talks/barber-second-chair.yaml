- - text: «h Hello Idris», that's an alarming letter to get. A landlord asking for something doesn't always mean he's entitled to it, so let's check before you uproot the shop. «l What exactly does the letter demand?» «l What rent do you pay now?» «l When does your lease end», and «l what does it say about rent reviews»? I'd also like to know «o whether you actually want to move, or feel forced to».
    drew: record:comparables record:demand record:lease-old record:lease memory:want
    labels:
    - record:demand | record:roof-bill |
    - record:lease record:accounts |  |
    - record:lease |  |
    - record:lease |  | What does your lease say about rent reviews?
    - memory:want |  |
  - text: That's good news, because the letter is only a proposal and invites a counter-offer. Your neighbours pay about £27 a square foot, which would put you near £10,400. «o What rent would you call bearable?» «l Have you replied to Corbel yet?» «l Have you had any professional advice?» On the roof, I notice that the one-third share was in the old lease, so «l which lease does their bill refer to», and «l have you paid any of it»?
    drew: memory:want record:surveyor record:roof-bill memory:unsigned
    labels:
    - memory:limit |  |
    - record:agent-call |  |
    - record:surveyor |  |
    - record:roof-bill |  | Which lease does Corbel's roof bill refer to?
    - '| record:roof-bill | Have you paid any of the roof bill?'
  - text: Please don't pay the roof bill until they show you a clause in the current lease. I sense that this has been weighing on you, so «o what is it you're most afraid of»? «o How do you feel about negotiating, or would you prefer somebody did it for you?» «q How did you get on with Mrs Prowse?» And «q is there any way the shop could earn a bit more to absorb a modest rise»?
    drew: memory:worry memory:alone memory:roof
    labels:
    - memory:worry |  |
    - '| memory:final |'
    - '| memory:roof |'
    - record:chair-offer | record:customers record:prices |
  - text: My advice is to stay, send a counter-proposal, and dispute the roof politely in writing. «l By what date must you respond?» «l Could you cover a few months' backdated increase from savings?» «g Would you like me to draft the letter?»
    drew: record:break record:demand
    labels:
    - record:demand | record:roof-bill |
    - record:bank |  |
- - text: |-
      Let's compare staying and going properly.

      1. **Arcade rent.** «l What is the rent on the new unit?»
      2. **Extras.** «l Is there a service charge?» And «l what would the business rates be?»
      3. **Fit-out.** «l Have you had a quote for fitting it out?»
      4. **Profit.** «l What does the shop make in a year?»
      5. **Commitment.** «l Have you signed or paid anything yet?»
    drew: record:arcade-terms record:rates record:fitout-a record:accounts memory:unsigned
    labels:
    - record:arcade-terms |  |
    - record:arcade-terms |  |
    - record:rates |  | What would the business rates be on the arcade unit?
    - record:fitout-a record:fitout-b |  |
    - record:accounts |  |
    - memory:unsigned |  |
  - text: |-
      From year two the arcade costs £15,600 before rates, which is more than your landlord is even asking.

      1. **Old lease.** «l Can you actually leave Sheep Street early?» You might pay two rents.
      2. **Cash.** «l What savings do you have?»
      3. **Borrowing.** «l Has the bank offered a loan?»
      4. **Hours.** «o Are you willing to open seven days?»
      5. **Trade.** «l Are there footfall figures for the arcade?» «l Is there another barber in it?»
    drew: record:break record:bank memory:sundays record:arcade-brochure
    labels:
    - record:break memory:notice | record:lease |
    - record:bank |  |
    - record:bank |  |
    - memory:sundays |  |
    - record:arcade-brochure |  |
    - record:arcade-brochure |  | Is there another barber in the arcade?
  - text: |-
      Moving looks much dearer than staying. To finish the comparison:

      1. **Current terms.** «l How many years are left on your lease?»
      2. **Market rent.** «l Has anyone valued your shop's rent?»
      3. **Cheaper fit-out.** «l Is there a second quote?»
      4. **Deadline.** «l When does the arcade need an answer?»
      5. **Appeal.** «o What do you like about the new unit?»
    drew: record:lease record:fitout-b record:condition memory:alone
    labels:
    - record:lease |  |
    - record:surveyor | record:comparables |
    - record:fitout-b |  | Is there a second quote for the fit-out?
    - '|  |'
    - '|  |'
  - text: '**Verdict:** stay and negotiate. «l What would a surveyor charge to handle it?» «l And what happens if the two sides can''t agree?» Tell the arcade''s agent that you''re not proceeding.'
    drew: record:surveyor record:lease
    labels:
    - record:surveyor |  |
    - record:lease record:surveyor |  | What happens if you and the landlord can't agree the rent?
- - text: «l Roof bill, amount?» «l Repair clause, internal only or full?» «l Schedule of condition?» «l Break clause?» «l Protected tenancy or contracted out?» «l Reply deadline?»
    drew: record:roof-bill record:lease record:condition record:break record:fitout-b
    labels:
    - record:roof-bill |  |
    - record:lease | memory:roof record:lease-old |
    - record:condition |  |
    - record:break | memory:notice |
    - record:lease |  |
    - record:demand | record:roof-bill |
  - text: Invoice cites the 2015 lease. Expired. Current one is interior only. Not your roof. «l Break notice served last September?» «l Proposed rent, exact?» «l Comparables?» «l Surveyor's fee?» «l Rent paid up to date?» «l Deposit held?»
    drew: record:break record:demand record:surveyor record:bank record:arcade-terms
    labels:
    - '| record:break |'
    - record:demand |  |
    - record:comparables | record:demand |
    - record:surveyor |  |
    - record:bank |  |
    - '|  |'
  - text: Counter at £10,000, settle near £10,500. «l Price of a cut?» «l Cuts per week?» «l Second chair let?» «l Going rate for chair rent?» «l VAT headroom?»
    drew: record:prices record:comparables record:chair-offer record:accounts
    labels:
    - record:prices |  |
    - '| record:customers |'
    - record:customers | record:chair-offer |
    - record:chair-offer |  |
    - record:accounts |  |
  - text: Stay. Let chair two. «l Lease allows it?» «l Insurance covers a second barber?» «o Happy sharing the shop?»
    drew: record:break record:insurance
    labels:
    - record:break |  | Does the lease allow letting the second chair?
    - record:insurance | record:chair-offer |
    - memory:alone |  |
- - text: «h Hi Idris.» This will turn on the paperwork. Please find «l your signed lease», «l the new landlord's letter», «l the arcade's heads of terms», and «l any side letter or agreement with the previous landlord». «l Has a solicitor or surveyor put anything in writing?»
    drew: record:condition record:demand record:arcade-terms record:break record:surveyor
    labels:
    - record:lease |  |
    - record:demand | record:roof-bill |
    - record:arcade-terms |  |
    - record:break | record:condition |
    - record:surveyor |  |
  - text: Maeve's £10,500 against their £15,000 is a gap well worth her £750. You sent the schedule of condition, but I still need «l the 2020 lease itself». Also «l the roof invoice», «l the lease before this one, if you kept it», and «l your latest accounts». «l Is there a notice of the sale from your old landlady?» «l Any emails from the arcade's agent pressing you for a date?»
    drew: record:lease-old record:roof-bill record:accounts memory:unsigned
    labels:
    - record:lease |  |
    - record:roof-bill |  |
    - record:lease-old |  |
    - record:accounts |  |
    - '| record:demand |'
    - '| memory:unsigned |'
  - text: 'Now the picture is clear: the roof invoice relies on a lease that expired in 2020. For the reply to Corbel I''d enclose «l any notes you have of neighbours'' rents». For your own planning, «l your rates bill», «l a bank statement or loan offer», and «l your price list». «l Does your insurance policy include legal expenses cover?»'
    drew: record:comparables record:rates record:bank record:fitout-b record:insurance
    labels:
    - record:comparables |  |
    - record:rates |  |
    - record:bank |  |
    - record:prices |  |
    - record:insurance |  |
- - text: I'm not sure you are. «o Why do you believe he can do this?» «q Have you tried talking to him?» «l What do similar shops on the street pay?» «o What makes you think your customers would follow you?» And «l how busy is the arcade, really»?
    drew: memory:final record:comparables memory:follow record:customers
    labels:
    - memory:final |  | Why do you believe the landlord can put the rent up like this?
    - record:agent-call |  | Have you tried talking to the landlord?
    - record:comparables |  |
    - memory:follow | record:customers |
    - record:arcade-brochure |  |
  - text: The letter isn't the last word, and seven in ten customers being within half a mile makes "anywhere" doubtful. «l How far away is the arcade?» «l What's the parking like there?» «l Have you spoken to any of its tenants?» And you turn away fifteen people a week beside an empty chair. «q Why is it unused?» «l Has anybody asked to rent it?» «l When did you last raise your prices?»
    drew: record:arcade-brochure record:fitout-b memory:final record:chair-offer record:prices
    labels:
    - record:arcade-brochure |  |
    - record:arcade-brochure |  | What's the parking like at the arcade?
    - '|  | Have you spoken to any of the arcade''s tenants?'
    - memory:alone |  | Why is the second chair unused?
    - record:chair-offer |  | Has anybody asked to rent the second chair?
    - record:prices |  |
  - text: I think you're running from a bill you don't owe into a lease that's worse. «l What would the arcade cost all in?» «l Does it need a personal guarantee?» «l Who'd pay the Sheep Street rent until 2030?» «o Do you think that a handshake binds you?» It almost certainly doesn't.
    drew: memory:move-cost record:arcade-terms memory:want memory:unsigned
    labels:
    - record:arcade-terms memory:move-cost record:fitout-a | record:rates |
    - record:arcade-terms |  | Does the arcade lease need a personal guarantee?
    - record:break | record:lease memory:notice |
    - '| memory:unsigned |'
  - text: 'Then stay put. One thing might change my mind: «l is the landlord planning to redevelop?» «l And is Sheep Street itself losing trade?» If not, hire a surveyor and keep cutting hair.'
    drew: record:roof-bill record:lease
    labels:
    - '| record:agent-call |'
    - '| record:comparables record:accounts |'
