- - text: «h Good morning, Rafiq.» I hope you won't mind a few questions before I venture a view. I wonder if you could tell me «l what the lorry would cost», and, if it isn't too delicate, «l how you are proposing to finance it». It would be a kindness to see «l your most recent profit and loss figures» as well. Might I also ask «l how many drops you manage on an ordinary day», «l whether you are having to turn work away», and «o where you yourself feel the profit has gone»?
    drew: record:lorry-quote record:accountant record:licence memory:lost-guess memory:cause
    labels:
    - record:lorry-quote record:lorry-used |  |
    - record:lorry-quote |  | How are you proposing to finance the lorry?
    - record:accounts |  |
    - record:tracker-1 record:tracker-2 | record:bookings |
    - record:bookings memory:lost-guess |  |
    - memory:cause |  |
  - text: «t Thank you, that is most helpful.» Your accountant seems to have put her finger on something. Would you happen to have «l the management accounts she was looking at»? I should be grateful to learn «q what changed in April», and «l whether anyone has since worked out the earnings per skip, as she asked». As to the five or six lost jobs, «l is a record kept of enquiries you decline?» And, forgive me, «l how does the bank account stand at present», given that the deposit alone would be £11,200?
    drew: record:accounts memory:cause record:accountant record:bookings
    labels:
    - record:accounts |  | Do you have the management accounts your accountant was looking at?
    - record:gate-new | record:gate-old record:accountant |
    - '| record:accountant memory:margin | Has anyone worked out the earnings per skip, as the accountant asked?'
    - record:bookings | memory:lost-guess |
    - record:debtors |  |
  - text: I hope it is some comfort that only seven jobs in the whole of August were lost for want of a slot. Diesel and wages, if I may say so, rose by just £5,000 between them. Could I trouble you for «l the tip's current charges», and «l the ones that applied before», so that we may lay them side by side? I should also like to know «l when your own prices were last revised», and «l what your neighbours in the trade are asking». Do you think you could look up «l how much overdraft headroom remains»? Lastly, «o how would you feel about a price increase?»
    drew: record:gate-new record:accountant record:prices record:bookings record:debtors memory:jed
    labels:
    - record:gate-new memory:gate-guess |  |
    - record:gate-old |  | What were the tip's charges before the current ones?
    - record:prices |  |
    - record:rival-prices |  |
    - record:debtors |  |
    - memory:price-fear | memory:pride |
  - text: You mention Marlpit with some warmth, so I shall tread gently. May I ask «l what terms he enjoys», and «l how much he presently owes you»? I wonder, too, «l whether you have a note of your last conversation with him». On a separate matter, would you mind telling me «q who else has a say in a purchase of this size», and «o what Carol thinks of the plan»? And if I may be a little personal, «o what is it that keeps you awake at night?»
    drew: record:marlpit-call record:debtors record:bookings memory:partner memory:capacity
    labels:
    - record:builder-contract |  | What terms does Marlpit enjoy?
    - record:debtors |  | How much does Marlpit presently owe you?
    - record:marlpit-call |  | Do you have a note of your last conversation with Marlpit?
    - memory:partner |  |
    - memory:partner |  |
    - '| memory:price-fear |'
  - text: I rather think Carol has the right of it. With £7,600 of headroom and VAT about to fall due, I would respectfully suggest repricing before borrowing. Might I check «l whether the two of you have minuted anything about it», and «l by what date the dealer needs an answer»? «r Would you be so good as to send the gate fee notice again?» «g Shall I then prepare a revised price list for you both to consider?»
    drew: memory:pride record:lorry-quote record:gate-old
    labels:
    - '| memory:partner | Have you and Carol minuted anything about the lorry purchase?'
    - record:lorry-quote |  |
    - record:gate-new |  |
- - text: 'I''m going to push back straight away: if more work has brought less profit, more work again may bring less still. «l What do you charge for a skip?» «l What does it cost you to get rid of what''s in it?» «l When did you last put your prices up?» «o What makes you so sure capacity is the constraint?» «l Are the two lorries you own actually full all day?» And «q whose idea was the third one?»'
    drew: record:prices record:landscaper-contract memory:price-fear memory:margin record:rival-prices memory:want
    labels:
    - record:prices |  |
    - record:gate-new record:oxmere-invoice memory:gate-guess | record:accounts | What does it cost you to get rid of the waste in a skip?
    - record:prices |  |
    - memory:capacity memory:lost-guess |  |
    - memory:capacity record:tracker-1 record:tracker-2 |  |
    - '| memory:want memory:partner | Whose idea was the third lorry?'
  - text: Fifty pounds a skip is an assertion, and I'd like to see it proved. «l Show me a tipping bill.» «l What do the weighbridge tickets say an 8-yarder weighs?» You're £45 to £70 cheaper than every rival and two of them send you their rubbish jobs. «l Have you ever actually lost a customer over a price rise?» «l Who is your biggest account», and «l what rate are they on?» Also, «o why new rather than second-hand?»
    drew: record:oxmere-invoice record:rival-prices record:bookings record:builder-contract record:landscaper-contract memory:want
    labels:
    - record:oxmere-invoice |  |
    - '| memory:weight-guess record:oxmere-invoice |'
    - '| memory:price-fear |'
    - record:builder-contract memory:jed record:debtors |  |
    - record:builder-contract |  | What rate is your biggest account on?
    - '| memory:want | Why a new lorry rather than second-hand?'
  - text: 'So Marlpit pays £210 for skips of plasterboard that cost £210 a tonne to tip. That isn''t a customer, it''s a leak. «l How heavy are their skips?» «l Have you ever invoked clause 7?» «l Do they even pay on time?» «l Have they said anything about next year''s volumes?» «o Why do you keep them?» And I don''t buy the lorries being full, with seven lost bookings a month: «l what time do the drivers finish, according to the trackers?»'
    drew: memory:weight-guess record:builder-contract record:landscaper-contract record:rival-prices memory:jed record:tracker-1
    labels:
    - '| memory:weight-guess record:builder-contract | How heavy are Marlpit''s skips?'
    - '| record:builder-contract | Have you ever invoked clause 7 of Marlpit''s terms?'
    - record:debtors record:marlpit-call |  | Does Marlpit pay on time?
    - record:marlpit-call |  | Has Marlpit said anything about next year's volumes?
    - memory:jed |  | Why do you keep Marlpit as a customer?
    - record:tracker-1 record:tracker-2 |  |
  - text: '"A bit under a tonne" can''t be right: your August bill shows 372 tonnes over 286 loads, which is 1.3. And that tracker is only one lorry. «l What about the other one?» «l What''s the monthly payment on this new truck?» «l Has any lender actually agreed to fund it?» «l What does your accountant say?» «l Are you even licensed for three?» Frankly, «o what would it take to talk you out of it?»'
    drew: memory:pride record:lorry-quote record:oxmere-contract record:accountant record:licence
    labels:
    - record:tracker-2 |  | What does the tracker report say for the other lorry, lorry 2?
    - record:lorry-quote |  |
    - '| record:accountant record:lorry-quote | Has any lender agreed to fund the new truck?'
    - record:accountant |  |
    - record:licence |  | Are you licensed for three lorries?
    - '| memory:want | What would it take to talk you out of the third lorry?'
  - text: 'Your dad wasn''t paying £55 to tip a sofa. Don''t buy the lorry. Put the 8-yard up to about £285, ban loose plasterboard and serve notice on Marlpit. Before you tell me they''ll all leave: «l have customers ever been asked why they choose you?» «l Any complaints about slow delivery?» «o How many do you honestly think would walk?» «l And how much notice does Marlpit get of a rise?»'
    drew: record:marlpit-call record:lorry-quote memory:lost-guess record:builder-contract
    labels:
    - '| record:marlpit-call |'
    - '| record:bookings |'
    - memory:price-fear |  | How many customers do you think would leave if you put prices up?
    - record:builder-contract |  |
- - text: |-
      Happy to check it. A few quick ones, pick whichever fits:

      - «q Who are your customers mainly (householders, builders, commercial contracts, a broker)?»
      - «l Is the lorry new, used or ex-lease?»
      - «l Would it be cash, hire purchase or contract hire?»
      - «q Where does the waste go (your own yard, a third-party transfer station, straight to landfill)?»
      - «l Which cost has risen most: fuel, wages, tipping or repairs?»
      - «l Which skip sizes do you offer (4, 6, 8, 12 yard)?»
    drew: record:debtors memory:want record:lorry-quote record:gate-new record:accounts record:prices
    labels:
    - record:bookings | record:builder-contract record:landscaper-contract |
    - record:lorry-quote memory:want | record:lorry-used |
    - record:lorry-quote | record:lorry-used | Would the lorry be bought with cash, hire purchase or contract hire?
    - record:oxmere-contract record:oxmere-invoice record:gate-new |  |
    - record:accounts memory:cause |  |
    - record:prices |  |
  - text: |-
      Tipping went from £128,000 to £236,000 while fuel barely moved, so let's look there.

      - «l How many loads get charged at the plasterboard rate (a handful, one in ten, a third)?»
      - «q Do you sort anything before tipping, or does it go straight in as collected?»
      - «l Is Oxmere your only outlet, or have you priced another?»
      - «l Is Marlpit on list price, a discount or a fixed contract?»
      - «q How are customers told what can't go in (on the phone, printed terms, a sticker on the skip)?»
      - «o Which would bother you more, losing volume or running out of cash?»
    drew: record:gate-old memory:checks record:oxmere-contract record:builder-contract memory:price-fear memory:capacity
    labels:
    - record:oxmere-invoice |  |
    - memory:checks record:yard-lease |  |
    - record:alt-tip | record:oxmere-contract |
    - record:builder-contract |  |
    - '| record:prices memory:checks |'
    - '| memory:price-fear |'
  - text: |-
      No exclusivity is good news. Let's see what levers you have.

      - «l Has any other site quoted you (a recycler, a gypsum specialist, the council)?»
      - «l Does your yard have a permit for sorting, just an exemption, or nothing?»
      - «l Have you costed a sorting set-up, such as a bay, a picker or a mini digger?»
      - «l Did you claim the two per cent rebate, or are you below the threshold?»
      - «l Do your hire terms let you charge afterwards for banned items or overloading?»
      - «l Is the yard owned or rented?»
    drew: record:alt-tip record:yard-lease memory:weight-guess record:oxmere-contract record:rival-prices record:tracker-2
    labels:
    - record:alt-tip |  |
    - record:yard-lease |  |
    - '| record:yard-lease |'
    - '| record:oxmere-contract record:oxmere-invoice |'
    - record:prices | memory:pride |
    - record:yard-lease |  |
  - text: |-
      Sorting at the yard is out, but Sallow is £19 a tonne cheaper on mixed waste and far cheaper on bagged board.

      - «l Did you reply to Una (yes, no, trial booked)?»
      - «l Would Marlpit bag his plasterboard, or has he refused?»
      - «l What do the lorries do to the gallon, nearer 8 or 12?» I need it to cost the extra seven miles.
      - «l Is the queue at Oxmere short, or more like an hour a day?»
      - «l Any trouble with regulators, such as an Environment Agency visit or a warning letter?»
      - «o What's the real aim: a bigger firm, a steady income, or something to sell?»
    drew: record:alt-tip record:marlpit-call record:tracker-2 record:tracker-1 record:yard-lease memory:pride
    labels:
    - '| record:alt-tip |'
    - record:marlpit-call |  |
    - record:tracker-1 record:tracker-2 |  |
    - record:tracker-1 record:tracker-2 |  |
    - '|  |'
    - '| memory:want |'
  - text: |-
      I'd trial Sallow for a month, get the board bagged, and shelve the lorry. If one price matters to you, keep it and exclude a few items. Two or three checks on cash first:

      - «l Sallow want paying in fourteen days; is Oxmere on fourteen, thirty or sixty?»
      - «l Any big bills coming up (VAT, insurance, rent)?»
      - «l Are the existing lorries paid off, or still on finance?»
      - «c Anything I haven't covered?»
    drew: record:alt-tip record:yard-lease record:tracker-1
    labels:
    - record:oxmere-invoice |  | Are Oxmere's payment terms fourteen, thirty or sixty days?
    - record:debtors | record:oxmere-invoice |
    - record:tracker-1 record:tracker-2 |  |
- - text: Let's take it a step at a time. «l What was the profit last year?» «l And the year before?» «l And turnover, for the same two?»
    drew: record:accounts record:gate-old record:lorry-used
    labels:
    - record:accounts |  |
    - '| record:accounts | What was the profit the year before last?'
    - record:accounts |  | What was turnover last year and the year before?
  - text: That's a £68,000 swing, and tipping accounts for more than all of it. You've shown me last year's gate fees. «l What are they now?» «l Were you warned about the rise?» «l Did you pass any of it on?» «l And are you tied to them?»
    drew: record:lorry-used record:builder-contract record:oxmere-contract
    labels:
    - record:gate-new memory:gate-guess |  | What are the gate fees now?
    - record:gate-new |  | Were you warned about the rise in gate fees?
    - record:prices | record:builder-contract memory:price-fear | Did you pass any of the gate fee rise on to customers?
    - record:oxmere-contract |  | Are you tied to Oxmere Transfer Station?
  - text: Not tied, then, beyond three months. Let me ask the first one again more plainly. «l What does Oxmere charge per tonne of mixed waste since April?» «l And for plasterboard?» «l How much of that did you take in last month?» «q Who's it coming from?» «l Is there anywhere cheaper to take it?»
    drew: record:gate-new record:phones record:marlpit-call record:alt-tip
    labels:
    - record:gate-new | record:oxmere-invoice memory:gate-guess |
    - record:gate-new | record:oxmere-invoice | What does Oxmere charge per tonne for plasterboard since April?
    - record:oxmere-invoice |  | How much plasterboard did you take in last month?
    - record:builder-contract record:marlpit-call |  | Who is the plasterboard coming from?
    - record:alt-tip |  | Is there anywhere cheaper than Oxmere to take plasterboard?
  - text: So Jed wants fifteen more a month because nobody else will take his board. «l What does he pay for each?» «l And what does one of his cost you to tip?» «l Can you change that price before the year's out?» «l What about the landscaper, is that one profitable?» «o Would you be prepared to ring Jed this week?»
    drew: record:marlpit-call record:fire record:lorry-quote record:landscaper-contract memory:jed
    labels:
    - record:builder-contract |  | What does Jed Marlpit pay for each skip?
    - '| record:gate-new record:oxmere-invoice | What does one of Jed Marlpit''s skips cost you to tip?'
    - record:builder-contract |  | Can you change Jed Marlpit's price before the year is out?
    - record:landscaper-contract | record:gate-new | Is the landscaper's account profitable?
    - '| memory:jed |'
  - text: Greenhithe's soil is cheap to tip, so leave that one alone. It's the builder I need. «l Could you find his account terms?» «l Is he behind with his payments?» «l By how much?» Until those loads make money, another lorry would only lose it faster.
    drew: record:builder-contract record:marlpit-call
    labels:
    - record:builder-contract |  | Could you find the builder's account terms?
    - record:debtors record:marlpit-call |  | Is the builder behind with his payments?
    - record:debtors |  | By how much is the builder behind with his payments?
- - text: '«h Hi Rafiq», so to recap: two lorries, record volumes, no profit, and a plan to add a third. I''d like to build up the economics of a single job. «l What is the average weight of a returned skip?» «l What gate fee do you pay per tonne?» «l What do you spend on diesel?» «l What are the drivers paid?» Then for the expansion, «q who would drive the new lorry», and «l how many vehicles does your operator''s licence allow?»'
    drew: memory:weight-guess record:gate-new record:accounts record:paint memory:want record:licence
    labels:
    - memory:weight-guess record:oxmere-invoice |  |
    - record:gate-new memory:gate-guess | record:oxmere-invoice |
    - record:accounts |  |
    - record:driver-ad | record:accounts |
    - '| record:driver-ad |'
    - record:licence |  |
  - text: 'So far: 1,410 skips, £308,000 of sales and £236,000 of tipping. That is £218 in and £167 out per skip before a wheel turns. At £148 a tonne, a load under a tonne wouldn''t cost that much, so «l do you have actual weights by skip size?» «l How much are you paying in mattress and sofa surcharges?» «l Is there a breakdown of margin by customer?» On the fleet, «l how many hours a day is each lorry working», «l how old are the two of them», and «l what have they cost in repairs this year?»'
    drew: memory:weight-guess record:debtors record:rival-prices record:tracker-2 record:tracker-1 record:paint
    labels:
    - '| record:oxmere-invoice memory:weight-guess |'
    - record:oxmere-invoice record:gate-new |  |
    - '| record:accountant memory:margin |'
    - record:tracker-1 record:tracker-2 memory:capacity |  |
    - record:tracker-1 record:tracker-2 |  | How old are the two lorries?
    - '| record:tracker-1 | What have the two lorries cost in repairs this year?'
  - text: To recap, lorry 1 does 15 movements and finishes at 4.20, while lorry 2 does 12 and is home by 2.50. That's slack you already own. «q Why does Marek do more miles for fewer jobs?» «q Who plans the routes?» «l Do you charge for wasted journeys?» «l What is the monthly finance on lorry 1?» I'm still missing the weights, so «l has anyone sampled the weighbridge tickets?» Failing that, «l how many tonnes did you tip in August in total?» And «l what would a third driver cost, with insurance for the extra vehicle?»
    drew: record:tracker-2 record:tracker-1 record:accountant record:oxmere-invoice record:driver-ad
    labels:
    - record:tracker-2 |  |
    - '|  |'
    - '| record:prices memory:pride record:tracker-2 |'
    - '| record:tracker-1 |'
    - '| record:oxmere-invoice memory:weight-guess |'
    - record:oxmere-invoice |  |
    - record:driver-ad |  |
  - text: 'Adding it up, a third lorry means a driver at about £37,000 plus a £5,500 fee, before finance, fuel or insurance. Meanwhile mattresses and sofas cost you £4,559 in August alone. Now for the revenue side: «l do you add any surcharge for those items?» «l Is there a weight limit in your terms?» «l What do competitors charge for an 8-yard?» «l What share of bookings are householders?» «l How many skips do you own?» And in case you get a real peak, «l could you hire a lorry by the week instead?»'
    drew: memory:pride record:oxmere-contract record:rival-prices record:bookings record:paint record:lorry-used
    labels:
    - record:prices memory:pride |  | Do you add any surcharge for mattresses and sofas?
    - record:prices |  |
    - record:rival-prices |  |
    - record:bookings |  |
    - '| record:paint |'
    - record:lorry-used |  |
  - text: 'Here is where we''ve landed: rivals charge £285 to £310 with restrictions, you charge less with none, and the awkward waste comes to you. Raising prices by £45 on 286 skips is nearly £13,000 a month, and spot hire at £620 a week covers any peak. To finish the plan, «l what is your own 8-yard price exactly», «l how far out do you deliver for free», and «l when will the tip next review its fees?» «o What monthly profit would you be content with?» «t Thanks for bearing with all the numbers.»'
    drew: record:prices record:gate-new memory:checks
    labels:
    - record:prices |  |
    - record:prices |  |
    - record:gate-new |  |
    - '|  |'
