- - text: 'More volume only helps if each order makes money. «l Sales split: dine-in, collection, apps?» «l App commission?» «l Food cost percentage?» «l Average order value?» «l Rent on the second kitchen?»'
    drew: record:channels record:dash-new record:costing record:dash-statement record:dark-quote
    labels:
    - record:channels |  |
    - record:dash-new record:nosh-statement memory:commission | record:dash-statement |
    - record:costing |  |
    - record:dash-statement record:costing |  |
    - record:dark-quote memory:pod |  |
  - text: DashEats pays £13.93 an order. Ingredients, packaging and labour are £14 before VAT. Negative. «l What's the £5,400 of offers?» «q Who authorised it?» «l Previous commission rate?» «l Own drivers?» «l Own ordering website?»
    drew: record:dash-statement memory:commission record:staff record:own-site
    labels:
    - record:promo | record:dash-statement | What is the £5,400 of offers on the DashEats statement?
    - record:promo |  | Who authorised the DashEats offers?
    - record:dash-old |  |
    - record:staff |  |
    - record:own-site |  |
  - text: 'It''s 31 plus VAT, not fifteen. Own driver: £3.90. «l Earlier DashEats contract?» «l Delivery radius, or orders by postcode?» «l Reasons for the £610 of refunds?» «l Kitchen at capacity?»'
    drew: record:channels record:dash-statement record:capacity
    labels:
    - record:dash-old |  |
    - '|  |'
    - '|  |'
    - record:capacity |  |
  - text: Kitchen is half idle four days a week. No second site. Kill the offer, reprice the apps, rehire Babul. «l Notice period on DashEats?» «l How is the offer switched off?» «l Terms with Noshr?»
    drew: record:dash-new record:promo record:nosh-statement
    labels:
    - record:dash-new |  |
    - record:promo |  |
    - record:nosh-statement |  |
- - text: '«h Hello Shirin», that sounds exhausting: working harder than ever with nothing to show for it. Before we think about another kitchen, «q tell me how the business has changed over the last couple of years». «o Where do you feel the money is going?» And «o what would you like your week to look like if this were fixed»?'
    drew: record:menu memory:cause memory:love
    labels:
    - record:channels | record:staff record:accounts |
    - memory:cause |  |
    - '| memory:love memory:tired |'
  - text: A full dining room is a lovely thing to aim for, and a delivery-only unit would take you further from it. Let's check the lamb and oil idea gently. «l What are you paying the butcher now», and «l what did the same meat cost a year ago»? «o How would you feel about putting your prices up?» And «q who helps you run the place»?
    drew: record:meat-new record:menu memory:prices memory:funded
    labels:
    - record:meat-new |  |
    - record:meat-old |  |
    - memory:prices |  |
    - record:staff |  |
  - text: Lamb at £10.40 is up a little, I expect, but nowhere near enough to explain this. And I'm sorry to say that restaurants usually fund those discounts themselves. «l Could you look at what your DashEats agreement says about offers?» «l Has your accountant given you a view?» «o And what is weighing on you most right now?»
    drew: record:dash-new record:accounts
    labels:
    - record:dash-new | memory:funded |
    - record:accounts |  |
    - memory:worry memory:tired |  |
  - text: 'Your accountant and I agree: please don''t take the second kitchen. Turn off the discount tonight, and raise prices on the apps alone, so your families at the table pay the same. «o Would that sit better with you?» «l What have diners been saying in reviews lately?» «t Thank you for talking it through.»'
    drew: record:reviews
    labels:
    - '| memory:prices memory:worry | Would raising prices on the apps alone sit better with you?'
    - record:reviews |  |
- - text: I suspect that some of your delivery orders lose money, in which case a second kitchen would multiply the loss. To check, «l could you show me a recent payout statement from a delivery platform»? «l Are your app prices the same as your restaurant prices?» «l Are you running any promotions, and who funds them?»
    drew: record:nosh-statement record:menu record:promo
    labels:
    - record:dash-statement record:nosh-statement |  |
    - record:menu |  |
    - record:promo record:dash-new memory:funded | record:dash-statement |
  - text: So a 20 per cent discount has been renewing since March at your expense. «o Did you know it was still running?» «q Who is Tariq, and does he manage the apps?» Noshr leaves you about 74p in the pound, and I expect DashEats leaves far less. «l What did DashEats pay out in August?» «l Does their contract allow higher prices on the app?»
    drew: memory:funded record:staff record:dash-statement record:costing
    labels:
    - memory:funded | memory:statements | Did you know the 20 per cent discount was still running?
    - record:staff | record:promo |
    - record:dash-statement |  |
    - record:dash-new |  | Does the DashEats contract allow higher prices on the app?
  - text: The statement shows £5,400 of offers deducted from your payout, so you are paying. My second theory is that the apps took customers you already had. «l Have you any survey or postcode data on who the app customers are?» «o Do you think they'd order direct if asked?» «l Do you hold a customer list of your own?»
    drew: record:own-site memory:extra
    labels:
    - '| record:dash-statement record:reviews |'
    - '|  | Do you think the app customers would order direct if asked?'
    - '|  |'
  - text: They aren't all extra if direct orders dropped as they rose. «l How have phone and collection sales moved since last year?» «l And what does it cost you to cook and pack a typical order?» If that exceeds the £13.93 you receive, every additional order deepens the loss.
    drew: record:channels record:costing
    labels:
    - record:channels |  |
    - record:costing |  |
- - text: Let me collect the figures one layer at a time. You've said meals are at a record and cash is nil. «l What were sales and profit in the latest accounts?» «l And the year before?» «l What is the wage bill?» «l Do you have any loans or tax arrears?»
    drew: record:accounts record:meat-old memory:tired record:bank
    labels:
    - record:accounts | record:channels |
    - record:accounts | record:channels | What were sales and profit the year before?
    - '| record:accounts record:staff |'
    - record:bank |  |
  - text: 'So far: a £30,400 swing in profit, platform costs up by £63,500, £1,300 of overdraft left and £11,200 of VAT due on 7 October. That bill is the urgent part. «q Have you asked the tax office for time to pay?» «l How much would the new kitchen need up front?» «o Were you planning to use your own savings for it?»'
    drew: record:meat-old record:dark-quote
    labels:
    - '| record:bank |'
    - record:dark-quote |  |
    - '| record:bank | Were you planning to use your own savings for the new kitchen?'
  - text: Three months at £2,900 is £8,700 down, then £34,800 over the year, with no tandoor allowed. «l How much of your menu depends on the tandoor?» «l What rent do you pay at the restaurant, and how long does that lease run?» «q Have you signed anything with CookPod?» «l Are you behind with any suppliers?»
    drew: record:dark-quote record:lease record:meat-new
    labels:
    - '|  |'
    - record:lease |  |
    - '| record:dark-quote |'
    - record:meat-new |  |
  - text: 'To sum up: a £9,400 half-year loss, an overdue butcher, VAT in a month and seven years on your lease. Adding £2,900 a month would be dangerous. «r Could you send the bank position again» so I can build a cash forecast? «q When are you next seeing your accountant?» «g Shall I start on it?»'
    drew: record:bank record:accounts
    labels:
    - record:bank |  |
    - '| record:accounts |'
- - text: «q Where do most of the orders come from?»
    drew: record:channels
    labels:
    - record:channels |  |
  - text: Phone orders fell by £9,300 as the apps grew. «l Are those the same people?»
    drew: record:menu
    labels:
    - record:reviews | memory:extra record:dash-statement | Are the app customers the same people who used to order by phone?
  - text: I mean the customers, not the prices. «l Did the people on the apps use to ring you directly?»
    drew: record:reviews
    labels:
    - record:reviews | record:channels memory:extra |
  - text: '"Cheaper on the app now" says it all: you''re paying to move your own customers. Win them back before renting anything. «o Would you be willing to do your own deliveries again?»'
    labels:
    - '| record:staff |'
