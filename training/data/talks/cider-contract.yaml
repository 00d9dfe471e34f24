- - text: «h Hi Tamsin, and congratulations» on getting the offer. Volume is only good news if each bottle leaves something behind, so I'd like to begin with «l the price they're offering and the main terms», and «l what a bottle costs you to make». I'm also curious «o what excites you most about the deal».
    drew: record:offer-old memory:cost memory:margin
    labels:
    - record:offer-new | record:buyer-call |
    - record:costing-new memory:cost |  |
    - memory:goal memory:want | memory:margin |
  - text: That proposal is from March and covers 60 stores, whereas you mentioned 140, so I suspect the terms have moved. «l Is there a later version?» And since the ninety pence is from memory, «l do you have a proper costing sheet that includes duty and delivery?» I'd also like to know «q how you sell the cider today», so we can compare like with like.
    drew: record:costing-new record:tanks
    labels:
    - record:offer-new |  | Is there a later version of the Fairways March proposal?
    - record:costing-new |  |
    - record:channels |  |
  - text: 'That costing changes the picture: £1.33 a bottle, not ninety pence. Even at £1.62 you''d keep 29p, before promotions. So the current price is crucial. «l What does the draft agreement for the 140 stores say you''d be paid?» «l How do your margins look on shop, pub and wholesale sales?» And stepping back, «o where would you like Hollowcombe to be in five years»?'
    drew: record:offer-new record:channels memory:goal
    labels:
    - record:offer-new |  |
    - record:channels | record:costing-new |
    - memory:goal |  |
  - text: At £1.44 against £1.33 you keep 11p, and you lose 14p on every promoted bottle, so the deal takes you further from that proper salary. Your shop and web sales earn more than ten times as much per bottle, and they're growing. I wouldn't sign this version. «l Has Fairways mentioned any smaller, regional arrangement?» «o How would you feel about turning them down if not?»
    drew: record:offer-old memory:outsource
    labels:
    - record:buyer-call | record:offer-old |
    - memory:worry | memory:want | How would you feel about turning Fairways down?
- - text: |-
      Supermarket contracts tend to hide their costs. Please check:

      1. **Volume.** «l Is any quantity guaranteed?» A forecast isn't a commitment.
      2. **Promotions.** «l Who funds discounts, and how often do they run?»
      3. **Payment.** «l How many days do they take to pay?» That drives your working capital.
      4. **Exit.** «l How much notice must they give to delist you?»
      5. **Equipment.** «l What does the new line cost, and how would it be financed?»
    drew: record:stockist record:offer-new memory:terms record:hp
    labels:
    - record:offer-new |  |
    - record:offer-new | record:buyer-call |
    - record:offer-new memory:terms |  | How many days does the supermarket take to pay?
    - record:offer-new |  |
    - record:line-new record:hp |  |
  - text: |-
      The May draft says 60 days, not thirty, and nothing is guaranteed. You'd be giving personal guarantees for six years against twelve weeks' notice.

      1. **Certification.** «l Do you hold BRC at present?» «l If not, what would it cost to get?»
      2. **Duty.** «l Would the extra volume reduce your small producer relief?» That can hit every bottle you sell.
      3. **Haulage.** «l Have you had a price for delivering to their depot?»
      4. **Existing trade.** «l What does Quantock pay you per bottle?»
    drew: record:salsa record:fruit-bought record:offer-new record:stockist
    labels:
    - record:salsa |  |
    - record:salsa |  | What would it cost to get BRC certification?
    - '|  |'
    - '| record:costing-new |'
    - '| record:channels record:stockist |'
  - text: |-
      BRC takes nine months, so you'd be in breach on day one. I have the Quantock email already.

      1. **Duty, again.** «l Is there a note from your accountant or HMRC on how the rate changes with output?»
      2. **Channels.** «l Do you have a trade price list or a sales breakdown?»
      3. **Glass.** «l What are your bottle supplier's prices and minimum orders?»
      4. **Flexibility.** «l Has the buyer hinted at any room to negotiate?»
    drew: record:accounts record:channels record:contract-bottler record:buyer-call
    labels:
    - '|  | Is there a note from your accountant or HMRC on how the duty rate changes with output?'
    - record:channels |  |
    - record:glass |  |
    - record:buyer-call |  |
  - text: |-
      My recommendation:

      1. **Decline the 140 stores.** With 60% sold on promotion, you'd net about £1.29.
      2. **Ask for the local range** at £1.70, under a different label to keep Quantock.
      3. **Skip the new line.** Exe Valley can take any overflow at 17p.

      «o Would you be happy using a contract bottler?» «l Do you know what a second label would cost to design and print?» «g Shall I draft the reply to Priti?»
    drew: memory:outsource record:line-used
    labels:
    - memory:outsource |  |
    - '|  |'
- - text: '«l Current line speed?» «l Days a week it runs?» «l Tank capacity?» «l Annual litres?» «q Apples: own orchard or bought in?»'
    drew: record:line-log record:fruit-own record:tanks
    labels:
    - record:line-log |  |
    - record:line-log |  | How many days a week does the bottling line run?
    - record:tanks |  |
    - record:tanks | record:channels |
    - record:fruit-own record:fruit-bought |  |
  - text: '74 days a year. Filler is not the constraint. Liquid is: 16,000 L spare, seven months in tank. «l Litres the supermarket needs?» «l Launch date?» «l Bought-in fruit or juice, price?» «q Room for more tanks?» «l Contract bottler quoted?»'
    drew: record:tanks record:buyer-call record:fruit-own memory:outsource
    labels:
    - record:offer-new |  |
    - record:buyer-call |  |
    - record:fruit-bought | memory:principle |
    - '| record:tanks |'
    - record:contract-bottler | memory:outsource |
  - text: Fine, no contract bottling. September launch needs cider already in tank. You have 32,000 bottles' worth. «l Forecast bottles per year?» «l Site power supply, amps?» «l Free floor length in the bottling shed?» «l Lease restrictions?» «o Would you buy in bulk cider?»
    drew: record:offer-old record:power record:line-new memory:want
    labels:
    - record:offer-new |  |
    - record:power |  |
    - '| record:line-new |'
    - '|  |'
    - '| memory:principle |'
  - text: Line needs three-phase; barn has single. Add £26,000 and six months. Even the 90,000 forecast is triple your spare cider. Don't order. «l Is that March proposal still the live one?» «l Mature stock purchasable from another maker?» «r Resend the tank inventory.»
    drew: record:offer-old record:tanks
    labels:
    - record:offer-new | record:offer-old |
    - '|  |'
    - record:tanks |  |
- - text: 'I''ll play devil''s advocate: plenty of small producers have been sunk by winning a listing. «o Why do you believe you''ll make money on it?» «l Has an accountant been through the numbers?» «o And does your co-founder agree with you?»'
    drew: memory:worry record:accounts
    labels:
    - memory:margin | memory:cost | Why do you believe you'll make money on the supermarket listing?
    - '| record:minutes record:costing-new |'
    - '| record:minutes |'
  - text: Fear of missing out isn't a margin. Cash drops to £12,000 every December, which is just when you'd be waiting to be paid. «o What do you reckon you clear per bottle?» «l Is there a calculation on paper behind that?» «q What happens to you personally if it fails?» «o And why a new line, when you haven't shown that the old one is full?»
    drew: memory:margin memory:worry memory:bottleneck
    labels:
    - memory:margin | memory:cost |
    - record:costing-new | record:costing-old | Is there a calculation on paper behind what you clear per bottle?
    - record:hp |  | What happens to you personally if the supermarket deal fails?
    - memory:bottleneck |  |
  - text: 'Both of those are assertions. «l Show me the cost per bottle.» «l Show me how many days the line actually ran last year.» You also dodged my earlier question, so once more: «o what does your business partner make of all this?» «l Would a lender want your house on the line?»'
    drew: record:costing-new record:line-log memory:want
    labels:
    - record:costing-new |  |
    - record:line-log |  |
    - '| record:minutes |'
    - record:hp |  |
  - text: So £1.33 a bottle, and a line that stands idle four days in five. Neither of your reasons survives. «l What's the latest price on the table, net of promotions?» «l How often does this chain drop new products?» «o Is there any figure that would make you walk away?» If there isn't, you're not negotiating.
    drew: record:buyer-call
    labels:
    - record:offer-new | record:buyer-call |
    - record:buyer-call | memory:secure |
    - '| memory:worry |'
- - text: «h Good afternoon, Tamsin.» I'd be glad to. Would you mind letting me see «l the supermarket's offer as they put it in writing»? It would be helpful, if you have them nearby, to see «l your most recent accounts» too. And might I ask «l by when they expect an answer»?
    drew: record:line-used record:accounts record:buyer-call
    labels:
    - record:offer-new |  |
    - record:accounts |  |
    - record:buyer-call |  |
  - text: «t Thank you so much.» Ms Shah's mention of a 25-store local range at £1.70 is rather interesting. I wonder if you could tell me «o whether you have given that smaller option any thought». I believe the Brewkit paper is a second-hand machine; might there also be «l a quotation for the new line you had in mind»? And would you be kind enough to confirm «l whether your SALSA approval is current»?
    drew: memory:want record:line-new record:salsa
    labels:
    - '| memory:want | Have you given the smaller 25-store local range any thought?'
    - record:line-new |  |
    - record:salsa |  |
  - text: I quite understand the appeal. I'm afraid, though, that a 22-week delivery would miss September, and the deposit of £55,200 exceeds your cash. Forgive me for asking, but «l has your bank offered any support»? «l Might any existing stockists object to seeing you in a supermarket?» And «q would you have enough hands for the additional work»?
    drew: record:stockist memory:margin
    labels:
    - '| record:hp record:accounts |'
    - record:stockist memory:indies |  |
    - '| record:line-log |'
  - text: «t Thank you for bearing with me.» Losing Quantock's 18,000 bottles would be a real pity. My respectful advice is to accept the 25 stores, keep your present line, and look again in a year. Before you reply on 20 June, might I ask «l whether you have enough unsold cider for even the smaller range», and «c whether there is anything else weighing on your mind»?
    drew: record:buyer-call
    labels:
    - record:tanks |  |
