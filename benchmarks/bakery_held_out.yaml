# Model-written and model-labelled without sight of the cues or the router. The world is never mended against this file.
version: 1
facts:
  # Records
  - id: cabinet-power
    source: record:appliance-power-use
    also: [record:electricity-tariff, memory:cheap-to-run]
    expect: ["9.6"]
    questions:
      - How many kWh a day does the current scooping cabinet use?
      - has anyone ever metered how much juice the old cabnet pulls in a day
  - id: book-value
    source: record:asset-register
    also: [record:costing-guide]
    expect: ["1920"]
    questions:
      - What is the broken cabinet still carried at in the company's accounts?
      - net book value, old cabinet?
  - id: purchase-cost
    source: record:asset-register
    also: [record:cabinet-warranty, memory:cabinet-age]
    expect: ["3360"]
    questions:
      - Hello Graham, and thanks for bearing with me. To put the catalogue prices in context, would you mind finding out what the company originally paid for the cabinet you have now?
  - id: last-readings
    source: record:cabinet-temperature-log
    also: [memory:cabinet-fault]
    expect: ["-9"]
    questions:
      - What temperatures were recorded for the cabinet in the days before it failed?
      - can u send the temp readigns from its last week
  - id: warranty-end
    source: record:cabinet-warranty
    also: [memory:cabinet-age]
    expect: ["3 April 2025"]
    questions:
      - Could you check whether the manufacturer is still on the hook for faults on the cabinet?
      - cabinet warranty expiry date
  - id: scooping-clean-time
    source: record:closing-checklist
    also: [record:food-safety, memory:quick-clean]
    expect: ["35 minutes"]
    questions:
      - I'm trying to get the labour side right as well as the purchase price. When you have a moment, could you look up how many minutes are allowed each night for cleaning the scooping cabinet?
      - how mnay mins does the icecream cabinet take to clean at close
  - id: freezer-clean-time
    source: record:closing-checklist
    also: [memory:quick-clean]
    expect: ["5 minutes"]
    questions:
      - If we had a tub freezer instead, how many minutes of work would it add at the end of each day?
  - id: depreciation-period
    source: record:costing-guide
    also: [record:asset-register]
    expect: ["7 years"]
    questions:
      - Over how many years does finance depreciate new equipment?
      - If we spend £2,800 on a machine, how much of that do the accountants count against the first year?
  - id: write-off
    source: record:costing-guide
    also: [record:asset-register]
    expect: ["written off against this year's profit"]
    questions:
      - Sorry to bring up accounting when you're busy, but it could change my recommendation. Could you tell me what finance's rule is when a unit is scrapped before it has been fully depreciated?
      - accounting treatment of scrapped kit?
  - id: delivery-days
    source: record:dairy-deliveries
    also: [record:dairy-letter]
    expect: ["Tuesdays and Fridays"]
    questions:
      - Which days of the week does the ice cream get delivered?
      - wat days does the dairy drop off
  - id: fewer-pans
    source: record:dairy-letter
    also: [memory:wants-new, memory:favourite-flavours]
    expect: ["88%"]
    questions:
      - Are there any figures on how much trade we'd lose by offering ten flavours rather than twelve?
      - sales impact, 7-pan vs 12-pan?
  - id: pause-supply
    source: record:dairy-letter
    also: [record:dairy-deliveries]
    expect: ["no minimum order"]
    questions:
      - Thanks, that all helps. Before I model anything seasonal, would you be kind enough to check whether your ice cream supplier ties you to a minimum order or a year-round contract?
      - What do the supplier's terms say about us taking nothing from November to March?
  - id: budget
    source: record:easter-plans
    also: [record:purchasing-rules, memory:can-sign]
    expect: ["no set budget"]
    questions:
      - What budget have you been given for the cabinet?
      - how much has ur boss said we can spnd on this
  - id: selling-again-by
    source: record:easter-plans
    also: [memory:easter-deadline]
    expect: ["1 April"]
    questions:
      - exact date ice cream must be back on sale?
  - id: sockets
    source: record:electrical-report
    also: [record:shop-measurements, memory:extension-lead]
    expect: ["13 amp"]
    questions:
      - How many power sockets are there in the window bay, and what are they rated at?
      - One option I'm weighing would mean two refrigerated units running together. I'd be grateful if you could check whether the shop's wiring would allow that.
  - id: unit-rate
    source: record:electricity-tariff
    expect: ["27p"]
    questions:
      - leccy price per unit from april?
      - I'd like to put a proper running cost against each option rather than guess. Could you please dig out what the shop will be paying per kilowatt hour over the coming year?
  - id: diagnosis
    source: record:engineer-notes
    also: [record:repair-quote, memory:cabinet-fault, memory:beyond-repair]
    expect: ["fan motor"]
    questions:
      - What did the engineer say was wrong with the cabinet?
      - The chap who came out to look at it, what did he put it down to?
  - id: breakdown-risk
    source: record:engineer-notes
    also: [record:repair-quote, memory:beyond-repair, memory:reliable-before]
    expect: ["one breakdown in 2 years"]
    questions:
      - Apologies for yet another question. I want to allow for risk in the plan, so is there a professional estimate of how often a mended cabinet would fail compared with a brand new one?
      - expected failure rate, repaired vs new?
  - id: tub-temperature
    source: record:food-safety
    expect: ["-18C"]
    questions:
      - What temperature do take-home tubs have to be kept at?
      - pls check if were alowed to keep tubs in the scooping cabinet
  - id: no-scooping-from-freezer
    source: record:food-safety
    expect: ["never from a storage or display freezer"]
    questions:
      - What do the hygiene rules say about serving cones out of an ordinary chest freezer?
  - id: spare-freezers
    source: record:freezer-survey
    also: [record:survey-reply-1, record:survey-reply-2, record:survey-reply-3, memory:no-spares]
    expect: ["Corbeck"]
    questions:
      - I know you haven't had time to go through it, but it might save us a good deal of money. Could you pull up the results of the freezer survey and tell me what each shop answered?
      - freezer survey results, all shops
  - id: lid-cost
    source: record:lid-quote-2025
    also: [memory:reliable-before]
    expect: ["£218"]
    questions:
      - how much was it to get the craked lid done last yr
  - id: oven-service-charge
    source: record:oven-service
    expect: ["£174"]
    questions:
      - What were you charged for the oven's last service?
  - id: scoop-margin
    source: record:product-margins
    also: [memory:good-earner]
    expect: ["£1.55"]
    questions:
      - When someone buys a single cone, how much of the money is left for us once it's paid for?
      - whats the proffit per scoop
  - id: tub-margin
    source: record:product-margins
    also: [memory:tubs-doubt]
    expect: ["£2.05"]
    questions:
      - margin per 500 ml tub?
      - I realise you don't stock them at the moment, so forgive the hypothetical. Would you be able to find the selling price and margin that the company uses for a take-home tub?
  - id: one-quote-limit
    source: record:purchasing-rules
    also: [record:purchasing-rules-2023, record:easter-plans, memory:can-sign]
    expect: ["£3,000"]
    questions:
      - What is the most we can spend on equipment with only one quote?
      - At what price does head office start making you shop around before you order?
  - id: repair-approval
    source: record:purchasing-rules
    also: [record:purchasing-rules-2023, memory:can-sign]
    expect: ["£750"]
    questions:
      - upto how much can u sign off a repiar yourself
  - id: no-leasing
    source: record:purchasing-rules
    also: [memory:can-sign]
    expect: ["We do not hire, lease or buy second-hand equipment"]
    questions:
      - It occurs to me that buying new may not be the only route. If it isn't too much trouble, could you check what company policy says about renting a cabinet or picking up a used one?
      - policy on leasing equipment?
  - id: repair-price
    source: record:repair-quote
    also: [record:engineer-notes, memory:beyond-repair]
    expect: ["£485"]
    questions:
      - How much would it cost to repair the existing cabinet?
      - Has anybody put a number on getting the old one going again?
  - id: repair-lead-time
    source: record:repair-quote
    also: [record:engineer-notes, memory:beyond-repair]
    expect: ["3 working days"]
    questions:
      - lead time on repair parts?
      - if we get it fixd how many days til its runing again
  - id: bay-width
    source: record:shop-measurements
    also: [memory:tight-on-space]
    expect: ["1,350 mm"]
    questions:
      - The models in the catalogue vary quite a bit in size, and I'd hate to order one that doesn't fit. Could you let me have the width of the space where the cabinet stands?
      - How big can we go, in millimetres, before it won't sit in the window?
  - id: hourly-cost
    source: record:staff-costs
    expect: ["£15.40"]
    questions:
      - What does an hour of a shop assistant's time cost the business?
      - hourly labour rate incl. on-costs
  - id: stock-lost
    source: record:stock-loss-form
    also: [memory:cabinet-fault]
    expect: ["£312"]
    questions:
      - How much money went in the bin the morning everything melted?
      - I was sorry to hear about the breakdown, it must have been a rotten morning. For my risk estimate, could you tell me the value of the ice cream that you had to throw away?
  - id: corbeck-freezer
    source: record:survey-reply-1
    also: [record:freezer-survey]
    expect: ["940 mm"]
    questions:
      - How wide is the spare freezer at Corbeck?
      - wot did nadia say abuot the size of her freezer
  - id: thirlby-freezer
    source: record:survey-reply-2
    also: [record:freezer-survey]
    expect: ["frozen pies"]
    questions:
      - Owen's reply on the Thirlby freezer?
  - id: ottersby-freezer
    source: record:survey-reply-3
    also: [record:freezer-survey]
    expect: ["October to January"]
    questions:
      - I gather that the Ottersby shop has a freezer standing empty at present. Would you mind checking their email to see in which months they actually need it?
  - id: monthly-scoops
    source: record:till-figures
    also: [memory:sells-all-year]
    expect: ["2041"]
    questions:
      - Can you give me the number of scoops sold in each of the last 12 months?
      - In actual numbers, how does August compare with January for cones going over the counter?
  - id: tub-volumes
    source: record:tub-sales
    also: [memory:tubs-doubt]
    expect: ["168"]
    questions:
      - any numbrs on how many take home tubs other branchs sell a month
  - id: move-cost
    source: record:van-moves
    expect: ["£95"]
    questions:
      - What would we be billed for getting a freezer brought over from another branch?
      - inter-shop equipment transfer fee?
  - id: storage-rent
    source: record:yard-store
    also: [record:shop-measurements, record:food-safety, memory:tight-on-space]
    expect: ["£16"]
    questions:
      - Suppose, just for the sake of argument, that we took the cabinet out of the shop over the winter. Could you find out where it might be kept and what that would cost each month?
      - how much a mnth to store a unit were not useing

  # Beliefs
  - id: thinks-beyond-repair
    source: memory:beyond-repair
    also: [memory:cabinet-fault]
    expect: ["beyond repair"]
    questions:
      - In your own opinion, is the old cabinet worth mending?
      - u reckon its fixable or is it a gonner
  - id: thinks-sells-all-year
    source: memory:sells-all-year
    also: [memory:customers]
    expect: ["all year round"]
    questions:
      - Do you sell ice cream in the winter too?
      - Does anybody really fancy a cone when it's cold and blowing a gale?
  - id: wants-like-for-like
    source: memory:wants-new
    expect: ["like for like"]
    questions:
      - Before I start going through the catalogue, I'd really value your own view, as you're the one who'll use it every day. What sort of replacement would you ideally like?
      - your preference, fancier model or same again?
  - id: thinks-good-earner
    source: memory:good-earner
    also: [memory:sells-all-year]
    expect: ["best earner"]
    questions:
      - Would you say the ice cream side pulls its weight?
  - id: thinks-quick-clean
    source: memory:quick-clean
    expect: ["no bother"]
    questions:
      - is cleanin the cabinet much of a hassle
  - id: doubts-tubs
    source: memory:tubs-doubt
    also: [memory:customers]
    expect: ["not sure they'd sell"]
    questions:
      - You know your customers far better than I do, so I'm only after your instinct here. Do you think take-home tubs would go down well in your shop?
  - id: who-comes-in
    source: memory:customers
    expect: ["trippers and families"]
    questions:
      - What kind of customers do you get?
      - Who tends to walk through your door on an ordinary day?
  - id: favourite-flavour
    source: memory:favourite-flavours
    expect: ["Vanilla"]
    questions:
      - most popular flavour?
  - id: coping
    source: memory:coping-now
    also: [memory:cabinet-fault]
    expect: ["turning people away"]
    questions:
      - how r u managing at the mo without it
  - id: why-easter
    source: memory:easter-deadline
    expect: ["visitors come back"]
    questions:
      - I do appreciate that you're keen to get this settled quickly. May I ask why having it done before Easter matters so much to you?

generic:
  - Is there anything else I ought to know before I decide?
  - Thank you so much for your help so far. Before I go away and write this up, I'd be grateful for any other information at all that you think might be useful.
  - any other details?
  - Just send me everything you have.
  - What am I missing?
  - anythign else thats relevent
  - Have you got any paperwork lying about that might help me?
  - more background pls

unknown:
  - question: How many scoops did the shop sell in July 2023?
    also: [record:till-figures]
  - question: I'm wondering whether we could recover a little on the old unit. Would you be able to tell me what trade-in price Braxby has offered for it?
    also: [record:asset-register, record:cabinet-warranty]
  - question: gas price per kWh?
    also: [record:electricity-tariff]
  - question: how much dose the corbeck freezer weigh
    also: [record:survey-reply-1, record:freezer-survey]
  - question: What does the nearest rival ice cream parlour's owner earn in a year?
  - question: This may be a long shot, and please don't go to any trouble. Do you happen to know how many visitors the tourist board is forecasting for the town next summer?
  - question: seafront car park daily charge?
  - question: how mnay instagram folowers has the shop got
