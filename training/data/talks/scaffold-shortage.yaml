- - text: «h Hello Denise», I'd be glad to help. An owner will usually want to see that the shortage is real and lasting before parting with £60,000. So to begin, «q how does the shortage show itself from week to week», and «l how much have you spent on cross-hire over the past year»? It would also help to know «o what you believe is behind it».
    drew: memory:symptoms record:crosshire-invoices
    labels:
    - memory:symptoms | record:minutes |
    - record:crosshire-invoices memory:hire-guess |  |
    - memory:cause |  | What do you believe is behind the shortage?
  - text: '«t Thank you, that paints a clear picture.» £19,400 in seven months, and climbing, is certainly worth tackling. Bare racks on a Monday make me curious about what is coming back in. «q How does a scaffold get taken down once the customer has finished with it», and «l are many still standing past their agreed period»? I''d also like your own feel for it: «o do you think the business is busier than it used to be»?'
    drew: memory:strikes record:standing-list memory:cause
    labels:
    - memory:strikes record:terms | record:rota record:maureen-note |
    - record:standing-list | record:aldwick-email | Are many scaffolds still standing past their agreed period?
    - memory:cause | record:sales |
  - text: That's interesting, because twelve scaffolds have been called off and are still up, which doesn't quite fit with a week. «l Is there a record of how long each one actually waited to be struck?» And so that we can test the feeling of being busier, «l how many scaffolds did you put up last year and the year before»? Lastly, «o how do you expect the owner to react to the request»?
    drew: record:standing-list record:sales memory:gordon
    labels:
    - '| record:standing-list memory:strikes record:aldwick-email | Is there a record of how long each called-off scaffold waited to be struck?'
    - record:sales |  |
    - memory:gordon | record:minutes |
  - text: Then a single page is what we'll give him. With 358 scaffolds against 352, you are hardly busier; the kit simply stays out longer. Before I draft it, «o what worries you most about going into spring without new stock»? «l Is there any big job already booked that would need extra material?» And «o roughly how much spare tube do you feel you need in the yard to be comfortable»?
    drew: memory:worry record:sponsor memory:loss-guess
    labels:
    - memory:worry |  |
    - '| record:aldwick-email |'
    - '| memory:want |'
  - text: That fear is understandable, and happily the remedy should please them. «l What share of your turnover comes from Aldwick?» «l Have they complained about anything?» I ask because clearing finished plots promptly is probably the best thing you could do for that relationship. As for theft, «l what does the latest count show as missing», so we can put that worry to bed?
    drew: record:aldwick-email record:bank record:stocktake
    labels:
    - '| memory:worry record:standing-list |'
    - record:aldwick-email |  | Have Aldwick complained about anything?
    - record:stocktake |  |
- - text: |-
      A good business case rests on a few numbers:

      1. **Stock owned.** «l How much tube and how many boards does the company own?» This is our baseline.
      2. **Location.** «l How much of that is out on sites right now?» Shortages are often about where stock sits.
      3. **Workload.** «l How does the number of jobs compare with last year?» Growth would be your strongest argument.
      4. **Price.** «l Do you have a written quote for the new stock?»
    drew: record:stocktake-old record:standing-list record:sales record:quote-brackley
    labels:
    - record:stocktake |  |
    - record:stocktake | record:standing-list | How much of the tube and boards is out on sites right now?
    - record:sales | memory:cause |
    - record:quote-brackley | record:quote-used record:quote-brackley-old |
  - text: |-
      Turnover is flat, but scaffolds stand over three weeks longer and extra hire income has fallen by £47,000. That needs explaining.

      1. **Terms.** «l What do your standard terms say about charges after the hire period?»
      2. **Billing.** «q Who raises the extra hire invoices?» And «q has that process changed recently?»
      3. **Aldwick Homes.** «l What does your contract with them say about overruns?» They hold seventeen of the late scaffolds.
      4. **Alternatives.** «l Have you had a price for second-hand stock?»
    drew: record:terms record:maureen-note memory:start record:quote-used
    labels:
    - record:terms |  |
    - record:maureen-note memory:billing | record:software |
    - record:maureen-note |  | Has the process of raising extra hire invoices changed recently?
    - record:aldwick-contract |  | What does your contract with Aldwick Homes say about overruns?
    - record:quote-used | memory:used |
  - text: |-
      Maureen's note explains a great deal: the Friday routine stopped in May and the shortages began in July.

      1. **Cover.** «l What would a part-time replacement for her cost?»
      2. **Software.** «l What is involved in switching on that overrun report?»
      3. **Aldwick, again.** «l Is there a framework agreement with them that overrides your standard terms?»
      4. **Arrears.** «l How much extra hire has gone unbilled?» It may be recoverable.
    drew: record:bonus record:maureen-note record:aldwick-contract record:sales
    labels:
    - '| record:maureen-note | What would a part-time replacement for Maureen cost?'
    - record:software | record:maureen-note |
    - record:aldwick-contract |  | Is there a framework agreement with Aldwick that overrides your standard terms?
    - '| record:sales record:standing-list |'
  - text: |-
      The sixty-day limit means Aldwick claims are expiring every week.

      1. **Claims.** «l Have you sent Aldwick any written claim so far?»
      2. **The other late customer.** «l What terms is Penrose Roofing on?» And «l do they owe you money?»
      3. **Capacity.** «q Who in the office could take on five hours a week?»
    drew: record:aldwick-contract record:penrose-contract record:maureen-note
    labels:
    - '| record:aldwick-contract |'
    - record:penrose-contract |  |
    - '| record:penrose-contract record:standing-list | Does Penrose Roofing owe you money?'
    - '| record:maureen-note |'
  - text: |-
      Here is what I would propose:

      1. **Strike** the twelve called-off scaffolds first.
      2. **Claim** Aldwick's overruns in writing this week.
      3. **Restore** Maureen's Friday routine.

      Two last checks. «l When do you have to present this to the owner?» And «o would you be comfortable asking for a few hours of admin in place of £60,000 of stock?»
    drew: record:minutes memory:worry
    labels:
    - record:minutes |  | When do you have to present the proposal to the owner?
    - '| memory:want |'
- - text: «l Last stock count, date and result?» «l Cross-hire rates?» «l Average time from off-hire to strip?» «l Number of gangs?»
    drew: record:stocktake record:crosshire-terms record:standing-list record:rota
    labels:
    - record:stocktake |  |
    - record:crosshire-terms |  |
    - memory:strikes | record:terms record:standing-list |
    - record:rota |  |
  - text: 61 days erecting against 12 dismantling. Kit goes out and stays out. «q Why do erections go first?» «l Any bonus scheme for the gangs?» «l Cost of a Saturday shift?» «l Lorry capacity?»
    drew: record:rota record:bonus record:lorry-1
    labels:
    - record:bonus | record:rota |
    - record:bonus |  |
    - record:bonus |  |
    - record:lorry-1 record:lorry-2 |  |
  - text: £90 to put up, nothing to take down. There's your incentive. Twelve strikes is six gang-days, about £3,700 on Saturdays. «o Would the lads work them?» «l Price for a subcontract strike gang?» «l What did the bonus look like before June?» «q What does Pavel say?»
    drew: memory:used record:rota record:bonus
    labels:
    - memory:crews |  | Would the lads work Saturday shifts?
    - '|  |'
    - record:bonus |  |
    - '| record:rota |'
  - text: Wasn't asking about boards, but noted. «l Any outside labour quote for dismantling?» «l Weeks of notice to off-hire the Ludgate kit?» «l Inspection duty on idle scaffolds, who does it and at what cost?» «q Lorry 1 comes back empty, why?»
    drew: record:bonus record:crosshire-terms record:lorry-2 record:lorry-1
    labels:
    - '|  |'
    - record:crosshire-terms |  |
    - '|  |'
    - '| record:lorry-1 record:rota record:bonus |'
  - text: Enough. 61,000 ft is overdue on sites, peak cross-hire 24,000. Strike it, pay a strike bonus, send lorry 1 home loaded. «l Fittings short too, or only tube and boards?» «l Any work turned away?» «g Want the one-page plan?»
    drew: record:quote-brackley record:minutes
    labels:
    - record:stocktake |  |
    - record:minutes |  |
- - text: «h Hi Denise.» Let's build this from paperwork the owner will trust. I imagine there is «l a list of scaffolds currently standing, with their hire end dates», and probably «l invoices from the firm you cross-hire from». Could you dig those out? And «l has the owner put anything in writing about capital spending»?
    drew: record:standing-list record:crosshire-invoices record:minutes
    labels:
    - record:standing-list |  |
    - record:crosshire-invoices |  |
    - record:minutes |  |
  - text: Those three are just what I wanted; no need to send the Ludgate invoices again. Gordon's question about profit may be the key. «l Do you have last year's accounts or a sales summary?» «l Is there an aged debtors report?» I would also look for «l any emails from Aldwick about the scaffolds still up», and «l a log of customers' call-off requests».
    drew: record:sales record:theft record:aldwick-email record:lorry-2
    labels:
    - record:sales |  |
    - '|  |'
    - record:aldwick-email |  |
    - '| record:standing-list |'
  - text: 'Colin''s email is valuable: a customer is begging you to take back the kit you''re short of. The lorry log and the theft report can go back in the drawer. «l Is there a signed contract with Aldwick?» «l Do you have a forward order book for spring?» And perhaps «l a bank statement or cash forecast showing whether £60,000 is there to spend»?'
    drew: record:aldwick-contract record:maureen-note record:bank
    labels:
    - record:aldwick-contract |  |
    - '| record:aldwick-email |'
    - record:bank |  |
  - text: So there is £27,000 in the bank and finance would need Gordon's personal guarantee. Two more papers would finish the file. «l Has your accountant written anything about the purchase or the fall in profit?» «l Is there a lease or plan showing how much the yard can store?» Also, «r could you send the stocktake», if there is a recent one, and «e any other papers you have to hand»?
    drew: record:bank record:stocktake-old record:sponsor
    labels:
    - '| record:sales record:minutes |'
    - '|  |'
    - record:stocktake |  |
  - text: 'That stocktake is two years old, though useful: 52,000 ft in the yard then. «l Is there one from this January?» «l And do you have the supplier''s current quotation», so Gordon can see what he is saving? I''d attach both to Colin''s email and Maureen''s note, and recommend clearing finished sites before buying anything.'
    drew: record:theft record:bank
    labels:
    - record:stocktake |  | Is there a stocktake from this January?
    - record:quote-brackley |  |
- - text: I can help, though I'll push back a little first, because running out doesn't always mean owning too little. «o What makes you sure that buying more will fix it?» «l Is any kit going missing?» And «q when did the shortages begin»?
    drew: memory:billing record:stocktake record:crosshire-invoices
    labels:
    - memory:cause | memory:want |
    - record:stocktake record:theft memory:loss-guess |  |
    - memory:start | record:crosshire-invoices |
  - text: You say overruns are billed automatically. «l Has anybody checked that against actual invoices?» «q Which system is it», and «l when was it put in»? Missing tube is only about two per cent, so theft is not the story, but 196,500 ft on sites might be.
    drew: record:power memory:billing record:sales
    labels:
    - '| record:sales record:maureen-note | Has anybody checked that overruns are billed automatically against actual invoices?'
    - record:software |  | Which system bills the overruns?
    - '| record:software | When was the billing system put in?'
  - text: 'The electricity bill doesn''t help, but the sales summary does: extra hire fell from £64,000 to £17,000 while scaffolds stood longer. That can''t be automatic billing. «q Who used to look after it?» «l Does the software''s manual or supplier say anything about overruns?» And honestly, «o would you still want new stock if the old came back»?'
    drew: record:quote-brackley-old record:maureen-note memory:want
    labels:
    - record:maureen-note |  | Who used to look after extra hire billing?
    - record:software | record:maureen-note |
    - '| memory:want |'
  - text: Never cross-hiring again is an expensive goal. The September quote was £55,800, so «l what is the price today»? «l What was the most you ever had on cross-hire at once?» If that is less than what's sitting on finished jobs, you don't need to buy. «o Why do you think Gordon told you to wait?»
    drew: record:terms record:crosshire-invoices memory:cause
    labels:
    - record:quote-brackley |  | What is the price of the new stock from Brackmoor today?
    - record:crosshire-invoices |  |
    - memory:gordon | record:quote-brackley-old |
  - text: 'I don''t accept that you''re much busier: 358 scaffolds against 352. «l What exactly did Brackmoor quote most recently?» «l What payback does Gordon insist on?» I doubt the purchase meets any sensible test while overruns go unbilled. Get your own kit back, bill for it, and look again in May.'
    drew: record:quote-brackley-old record:minutes
    labels:
    - record:quote-brackley |  |
    - record:minutes |  |
