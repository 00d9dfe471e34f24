- - text: |-
      «h Hello Ishbel.» Moving is expensive and hard to undo, so let's test the diagnosis first.

      1. **Sales:** «l How far have takings fallen?» Actual figures if you have them.
      2. **Mix:** «l Which parts of the shop are down?» A dying street hits everything alike.
      3. **Footfall:** «l Is there a pedestrian count for your end of the street?»
      4. **New unit:** «l What rent is the Maltings asking?»
      5. **Present shop:** «l When does your lease end or break?»
      6. **Deadline:** «l When does the agent need to hear?»
    drew: memory:where record:footfall record:terms-old record:lease-now record:agent
    labels:
    - record:accounts record:sales-cat |  |
    - record:sales-cat | record:sales-hour |
    - record:footfall |  |
    - record:terms-new | record:terms-old |
    - record:lease-now |  |
    - record:agent |  |
  - text: |-
      Footfall is down just 3%, which is not a dying street. Those heads of terms are a June draft, so:

      1. **Latest terms:** «l Has the landlord issued a newer version?» Incentives often shrink.
      2. **Till data:** «l Can you break sales down by category, this year against last?»
      3. **Competition:** «q Has a rival started selling what you sell?»
      4. **Funding:** «l Has a bank offered to lend for the move», and «l on what security»?
      5. **Exit:** «l What would you owe for repairs on leaving number 14?» It's a full repairing lease.
    drew: record:lease-now record:sales-cat record:bank record:dilaps
    labels:
    - record:terms-new |  | Has the Maltings landlord issued a newer version of the heads of terms?
    - record:sales-cat |  |
    - '| record:agent |'
    - record:bank |  |
    - record:bank |  | On what security would the bank lend for the move?
    - record:dilaps |  |
  - text: |-
      Sandwiches and soup lost £47,000 and coffee £10,000; cheese barely moved. That is nearly the whole decline.

      1. **Cause:** «q What changed about your lunch offer?»
      2. **Waste:** «l How many sandwiches go in the bin?» This will be hurting margin.
      3. **Kitchen:** «l Is your prep area still fit and approved for use?»
      4. **Labour:** «l What would a lunchtime cook cost?»
      5. **Hampers:** «q What's driving the growth there?» It may be worth building on.
    drew: record:resignation record:packed record:fit-a record:unit-five
    labels:
    - record:packed record:resignation | memory:lunch |
    - '| record:packed |'
    - '|  |'
    - '| record:rota |'
    - '| record:sales-cat | What is driving the growth in hampers?'
  - text: |-
      The kiosk is a much smaller bet, but it bans cooking, so it can't restore lunches. I would decline unit 3 and bring back fresh food.

      1. **Moira:** «l Is she available again?» Her letter mentions ten till two.
      2. **Equipment:** «l Have you a price for a soup kettle, prep counter or serving hatch?»
      3. **Permissions:** «l What did environmental health say at their last visit?»
      4. **Appetite:** «o Would you be willing to run lunches again?»
    drew: record:resignation record:fit-b record:pest memory:lunch
    labels:
    - record:resignation |  | Is Moira available again?
    - record:fit-b |  |
    - '|  |'
    - memory:lunch |  |
- - text: I'd push back a little. Shopkeepers often blame the street when something in the shop has changed. «o What's your evidence that it's dying?» «q How are your neighbours trading?» «q What did you do differently about a year ago?» And «o why should the Maltings be any better?»
    drew: record:scales memory:sundays memory:cause
    labels:
    - memory:cause |  | What is your evidence that your end of the High Street is dying?
    - '| record:footfall |'
    - record:packed | record:resignation |
    - memory:where | memory:dream memory:loyal |
  - text: 'The bank is a tidy explanation, but «l when did it shut», and «l did your sales fall then or earlier»? «l Has anybody actually counted the people going past?» You mention Sundays, which I hadn''t raised: «l would the Maltings require you to open then?» And «l have you lost any staff?»'
    drew: memory:cause record:sales-cat record:footfall record:terms-new record:rota
    labels:
    - record:footfall | memory:cause | When did the bank branch shut?
    - record:sales-hour | record:footfall | Did your sales fall when the bank shut, or earlier?
    - record:footfall |  |
    - record:terms-new |  | Would the Maltings require you to open on Sundays?
    - record:resignation | record:rota |
  - text: Seven-day trading is compulsory there, and you won't work Sundays. That alone should give you pause. Nor can a bank closure explain why sandwiches collapsed and cheese didn't. «q Who used to make the food?» «q What do you sell at lunchtime now?» «l Is there a new Greggs-type place taking that trade?» «o Are you sure you aren't just bored with the old shop?»
    drew: record:award record:sales-hour record:terms-new memory:house
    labels:
    - record:resignation |  |
    - record:packed |  |
    - '|  | Is there a new Greggs-type place taking the lunch trade?'
    - memory:dream | memory:cause memory:want |
  - text: Congratulations on the oatcakes, but they don't answer me. Lunch trade fell off in October and the bank closed in January, so it cannot be the bank. «l Did you switch to bought-in sandwiches?» «l How many visitors does the Maltings really get, as opposed to the agent's projection?» «l Is there anything to stop a competitor opening next door to you there?» «o And do you believe the "other interest"?»
    drew: record:packed record:agent record:pest
    labels:
    - record:packed |  |
    - record:agent |  |
    - record:terms-new | record:agent | Is there anything to stop a competitor opening next door to you at the Maltings?
    - '| record:agent | Do you believe the agent''s claim of other interest in the unit?'
- - text: «h Hi Ishbel», thanks for explaining. So far I have a year of sliding sales, a street that feels quiet and an agent pressing you. To fill that in, «q what does the deli sell», «l what are your opening hours», and «q who are your typical customers»? Also, «l is it fewer customers, or the same number spending less?»
    drew: record:rota record:survey record:sales-hour
    labels:
    - record:sales-cat |  |
    - record:rota |  |
    - '| record:survey |'
    - record:sales-hour |  |
  - text: So lunchtime went from 68 transactions to 24 within three weeks last October, mornings are unchanged, and 49 of 86 customers miss the rolls and soup. «q What happened in October?» «q Why did the rolls and soup stop?» «l How much did they bring in», and «l what margin did they make»? «o Did you see that as a loss at the time?»
    drew: memory:house memory:lunch record:sales-cat record:accounts
    labels:
    - record:packed record:resignation | record:sales-hour |
    - record:resignation | memory:lunch record:packed |
    - record:sales-cat |  | How much did the rolls and soup bring in?
    - '| record:accounts record:packed | What margin did the fresh rolls and soup make?'
    - memory:lunch |  | Did you see stopping the rolls and soup as a loss at the time?
  - text: Sandwiches, soup and coffee were £80,000 of £284,000, so rather more than a sideline, and profit has fallen from £35,000 to £12,500. What I'm still missing is the trigger. «l Did a member of staff leave last autumn?» «l Do you have a costing for a made-to-order roll or a bowl of soup?» «o What was the bother, exactly?» And «q what have you done so far to lift sales?»
    drew: record:resignation record:packed memory:lunch record:sales-cat
    labels:
    - record:resignation |  |
    - '| record:packed |'
    - memory:lunch |  | What exactly was the bother with doing lunches?
    - memory:tried |  |
  - text: 'Putting it together: Moira left on 4 October, packets came in at £2.35 against £4.25, and 44 lunch customers a day went elsewhere. Going to the Maltings wouldn''t bring them back, as seventy per cent of your customers walk. «q Are you still in touch with Moira?» «l Where do the lunch crowd go now?» «l Are there offices or a school nearby?» «o How much would you be prepared to spend on putting it right?»'
    drew: record:resignation record:sales-hour record:council
    labels:
    - '| record:resignation |'
    - '| record:survey |'
    - record:council |  |
    - '| memory:house | How much would you be prepared to spend on restoring the lunch trade?'
- - text: «l Current rent?» «l Rates?» «l Turnover?» «l Gross margin?» «l Cash in bank?» «l Fit-out cost for the new place?»
    drew: record:terms-old record:rates record:accounts record:fit-a
    labels:
    - record:lease-now |  |
    - record:rates |  |
    - record:accounts |  |
    - record:accounts |  |
    - record:accounts |  |
    - record:fit-a record:fit-b | memory:move-cost |
  - text: Sales down £62k, wages down £16k. «q Who left?» «l Replaced?» £58k fit-out against £17k cash. «l Loan terms?» «l Rent where you are now, not the Maltings?» «l Supplier prices up?»
    drew: record:resignation memory:lunch record:bank record:terms-old record:packed
    labels:
    - record:resignation |  | Which member of staff left?
    - record:rota | record:packed | Was the member of staff who left replaced?
    - record:bank |  |
    - record:lease-now |  |
    - '| record:accounts |'
  - text: Moira left 4 October. Packets from the 7th. There's your drop. «l Heard from her since?» «l Unsold packs per week?» «l Notice to drop Tayside?» «l Kitchen kit still there?» «l Hygiene rating?»
    drew: memory:cause record:agent record:packed record:resignation
    labels:
    - '| record:resignation | Have you heard from Moira since she left?'
    - '| record:packed | How many pre-packed sandwiches go unsold each week?'
    - record:packed |  |
    - '|  |'
    - '|  |'
  - text: Don't move. Cancel Tayside, ring Moira. «l Hourly rate for assistants?» «l Any quote for a hatch?» «l Energy contract, when's it up?» «o Minimum you need to earn?» «c Anything I've missed?»
    drew: record:bank record:fit-b memory:move-cost
    labels:
    - record:rota |  |
    - record:fit-b |  |
    - '|  |'
    - '|  |'
- - text: «h Good morning, Ms Rennie.» I'm sorry it has been such a worrying year. Would you be kind enough to share «l whatever terms the agent has put in writing»? I wonder also «o what you would most like to come out of this», and «o whether anything about the move makes you uneasy». If you happen to know, «q has anything opened or closed near you lately?»
    drew: memory:house memory:where record:footfall
    labels:
    - record:terms-new | record:agent record:terms-old |
    - memory:want memory:dream |  |
    - memory:house memory:sundays |  |
    - record:footfall memory:cause | record:council |
  - text: I quite understand about the house. Might I gently ask «l whether the lender or the new landlord has asked for a personal guarantee»? Since the counter shows the street holding up rather well, I'd be grateful to know «l whether your customers have been asked for their views», and perhaps «o whether you feel they would follow you a mile out». Would you also happen to know «l which other businesses have signed up there»?
    drew: record:terms-new record:survey memory:where record:rates
    labels:
    - record:terms-new record:bank |  |
    - record:survey |  |
    - memory:loyal | record:survey | Do you feel your customers would follow you a mile out to the Maltings?
    - record:agent |  | Which other businesses have signed up at the Maltings?
  - text: I'm afraid a personal guarantee would put your home at risk in all but name. Would it be possible to tell me «l whether your accountant or a solicitor has given a view»? I should also like to ask «l whether your present landlord has offered anything to keep you», and «l by what date you would have to give notice». And, forgive me, «o how many more years do you hope to go on working?»
    drew: record:accounts record:landlord record:lease-now memory:lunch
    labels:
    - '|  |'
    - record:landlord |  |
    - record:lease-now |  | By what date would you have to give notice on the present shop's lease?
    - '|  |'
  - text: Mr Geddes's offer seems a generous one, and I would respectfully suggest staying. He mentions a hatch; «q might I ask what you had in mind for it?» And «l would it need planning permission, do you know?» If you could just remind me of «l the date by which Mr Doig wants his answer», I can suggest a courteous refusal. «g Would you like me to write it?»
    drew: memory:loyal record:agent
    labels:
    - record:fit-b | record:landlord | What did you have in mind for the hatch?
    - '| record:landlord | Would the hatch need planning permission?'
    - record:agent |  |
