- - text: «h Hi Donna», and «t thanks for laying that out». A new range is a big commitment, so I'd like to understand the trouble first. «q What actually happens on a Friday when it falls behind», and «q when did you first notice the greasy chips»? It would also help to know «l how old the range is».
    drew: memory:symptoms memory:age
    labels:
    - memory:symptoms | record:temp-log record:complaints |
    - record:complaints |  |
    - record:service-log memory:age |  |
  - text: Flames going low is a useful clue, because old burners don't usually choose their moment. It sounds more like the range being short of gas. «q What else is running on gas at that time of the evening?» «l Has any of it been added in the last year or so?» And going back to my earlier question, «o roughly when do you remember the complaints starting»?
    drew: record:gas-cert record:chicken-invoice memory:age
    labels:
    - record:gas-cert | record:chicken-invoice record:temp-log | What else is running on gas on Friday evening?
    - record:chicken-invoice | memory:nothing-changed | Has any gas equipment been added in the last year or so?
    - '| record:complaints |'
  - text: So a 24 kW chicken cooker joined the same pipe in November, and the inspector found the pressure falls to 14 mbar with everything on. «q Did anybody talk you through that report?» «o How would you feel about switching the chicken off for one Friday as a test?» I realise that has a cost, so «l what does the chicken bring in each week»?
    drew: record:gas-cert record:takings
    labels:
    - '| memory:gas-fine | Did anybody talk you through the gas inspection report?'
    - '|  |'
    - record:takings |  |
  - text: At £620 a week I wouldn't drop the chicken for good, but one evening would settle the question. Before I recommend anything, «o what worries you most in all this»? «o Is there a date by which you feel it must be fixed?» And «l has anyone priced a bigger gas supply for you»?
    drew: memory:worry memory:gas-fine record:meter-quote
    labels:
    - memory:worry |  |
    - memory:want |  |
    - record:meter-quote |  |
  - text: I understand the worry about your regulars, and the quickest way to keep them is the £1,930 gas upgrade. The certificate shows that you have no leaks, but the same report says the supply is undersized. «l Have customers mentioned the harbour place in reviews?» «o Would you be willing to hold off signing for a month?» «g Shall I draft the note to Northway?»
    drew: memory:worry
    labels:
    - '| memory:worry record:complaints |'
    - '| memory:want |'
- - text: |-
      A few basics first:
      1. **Current range:** «l What make and model is it, and how many pans?» That sets its rated output.
      2. **Servicing:** «l When was it last serviced?» Slow recovery is often a maintenance matter.
      3. **The offer:** «l What price have you been quoted for the new one?»
      4. **Demand:** «l How many portions do you sell on a Friday night?»
    drew: record:takings record:service-log record:quote-rival
    labels:
    - '| record:manual record:service-log | What make and model is the current range, and how many pans?'
    - record:service-log |  | When was the range last serviced?
    - record:quote-harlow-new | record:quote-rival record:quote-harlow-old | What price have you been quoted for the new range?
    - record:takings |  |
  - text: |-
      That helps: a 2013 range with sound pans, and Friday orders down from 225 to 190.
      1. **The chicken:** «l When did you begin selling it?» It is on sale exactly when you struggle.
      2. **Its cooker:** «l Is that gas or electric, and what is its rating?»
      3. **The new range:** You sent a reconditioned offer. «l What does the brand-new one cost?»
      4. **Funding:** «q How would you pay for it?»
    drew: record:complaints record:manual record:meter-quote memory:saving
    labels:
    - record:chicken-invoice |  | When did you begin selling chicken?
    - record:chicken-invoice |  | Is the chicken cooker gas or electric, and what is its rating?
    - record:quote-harlow-new | record:quote-harlow-old | What does the brand-new range cost?
    - record:finance | memory:budget record:accounts | How would you pay for the new range?
  - text: |-
      Complaints start on 15 November and fall only on chicken nights. A meter upgrade at £1,930 looks far more relevant than a range.
      1. **Savings claim:** «l What do you actually spend on gas a year?» And «l did the rep put that halving in writing?»
      2. **Cash:** «l How much does the business have in the bank?»
      3. **Borrowing:** «l Have you had a loan or lease offer, and on what terms?»
    drew: record:gas-bills memory:saving record:chicken-invoice record:shop-lease
    labels:
    - record:gas-bills |  |
    - record:rep-email | memory:saving | Did the rep put halving the gas bill in writing?
    - record:accounts |  |
    - record:finance |  |
  - text: |-
      Even halving an £8,750 bill saves only about £4,400 a year, and some of that gas goes on water and chicken.
      1. **Evidence:** «l Is there a brochure with an efficiency figure?»
      2. **Comfort level:** «o What is the most you'd be happy paying each month?»
      3. **Horizon:** «o How long do you plan to keep the shop?» Your lease runs out in 2028.
      4. **Closure:** «l How many days would you be shut for fitting?»
    drew: record:rep-email memory:gas-fine record:quote-harlow-new
    labels:
    - '| record:rep-email memory:saving | Is there a brochure with an efficiency figure for the new range?'
    - memory:budget |  |
    - '| record:shop-lease |'
    - record:quote-harlow-new | record:quote-rival |
  - text: |-
      My recommendation is to upgrade the meter and pipe, then time the pans again. Gavin says "up to 40%" and admits he hasn't tested your range.
      1. «l Does the price you were given expire?» A chip scuttle is no reason to hurry.
      2. «l Which are your quietest days or weeks?» You need one day without gas.
    drew: record:quote-harlow-old record:temp-log
    labels:
    - '| record:rep-email record:quote-harlow-new record:quote-harlow-old | Does the price Harlow gave for the range expire?'
    - '| record:takings record:rota |'
- - text: Greasy chips mean low oil temperature. «l Thermostat setpoint?» «l Measured oil temperature after a drop?» «l Recovery time?» «l Basket load in kg?»
    drew: record:gas-cert record:manual
    labels:
    - record:manual | memory:tried |
    - '| record:temp-log |'
    - record:temp-log | record:manual memory:symptoms | What is the oil's recovery time?
    - record:manual | memory:tried |
  - text: 103 kW on a 64 kW meter. Range is starved. «l Any quote for the U16?» «l Lead time?» «l Who owns the meter?» «l Pipework priced separately?»
    drew: record:quote-harlow-old record:meter-quote
    labels:
    - record:meter-quote |  | Any quote for the U16 gas meter?
    - record:meter-quote |  | What is the lead time for the U16 meter?
    - '| record:meter-quote |'
    - record:meter-quote |  |
  - text: '£1,930, one day. Good. «l Landlord consent obtained?» «l Is that Harlow quote still current?» «l Deposit paid?» «q Water heater: can it be off during service?»'
    drew: record:meter-quote record:quote-harlow-old record:quote-harlow-new record:service-log
    labels:
    - record:landlord-call |  |
    - record:quote-harlow-new | record:quote-harlow-old | Is the January Harlow quote still current?
    - '| record:quote-harlow-new | Has a deposit been paid on the Harlow range?'
    - '|  |'
  - text: January quote is superseded. New range needs 95 kW, so the meter goes regardless. «l Signed anything yet?» «l Water heater rating?» «l Electric chicken cooker priced?» «l Three-phase on site?»
    drew: record:gas-cert record:chicken-invoice record:quote-rival
    labels:
    - '|  | Have you signed anything for the new range yet?'
    - '| record:gas-cert |'
    - '|  |'
    - '|  |'
  - text: Order the U16 and 35 mm pipe. Until then, heat the water before opening. «l Who's your gas fitter?» «l Closed Mondays?» Book it for a closed day and retest at full load; target 20 mbar.
    drew: record:meter-quote record:potatoes
    labels:
    - '| record:service-log record:gas-cert |'
    - record:rota |  |
- - text: «h Hello Donna.» I'd like to start from the paperwork. «l Do you have an engineer's report or gas safety certificate for the range?» «l Is there a written quote for the replacement?» And since chips depend on more than the fryer, «l could you dig out a recent potato delivery note or invoice?»
    drew: record:gas-cert record:quote-harlow-new record:potatoes
    labels:
    - record:gas-cert record:service-log |  |
    - record:quote-harlow-new record:quote-rival | record:quote-harlow-old |
    - record:potatoes |  |
  - text: «t Thank you, those are very telling.» The potatoes look consistent, so no need to send more on those. Harlow require 95 kW, and your meter passes about 64. «l Is there a letter or estimate from the gas network about upgrading the supply?» «l Did Harlow leave a site survey?» I'd also like to see «l the lease, if you rent, for what it says on alterations».
    drew: record:meter-quote record:chicken-invoice record:shop-lease
    labels:
    - record:meter-quote |  |
    - '| record:rep-email |'
    - record:shop-lease |  |
  - text: Both Northway and the lease call for consent. «l Have you any correspondence with Ebberston Estates about it?» The lease ends in 2028, so «l is there a finance proposal showing how long you'd be repaying?» «l Do you keep an oil purchase or oil change record?» And «l has your accountant written anything on the purchase?»
    drew: record:shop-lease record:finance record:complaints record:accounts
    labels:
    - record:landlord-call |  | Have you any correspondence with Ebberston Estates about consent for the meter box?
    - record:finance |  |
    - record:oil |  |
    - '| record:accounts |'
  - text: 'With £21,300 in the bank and £15,000 to be kept in hand, a 30% deposit is out of reach, and the finance outlasts your lease. Two last papers: «l does your insurance policy say anything about gas defects or inspections?» «l Is there a note of your conversation with the Harlow salesman?» «c Anything else in the folder that I ought to see?»'
    drew: record:gas-cert record:landlord-call
    labels:
    - '|  |'
    - record:rep-email | memory:saving |
  - text: Mrs Ebberston agrees to the meter box but won't promise a renewal, which is a strong reason not to sink £44,900 into the building. «l Has her confirming letter arrived?» Once it does, forward it to Northway. «r Could you send the Northway email once more», so that I can word the booking correctly?
    drew: record:landlord-call record:meter-quote
    labels:
    - '| record:landlord-call | Has Mrs Ebberston''s letter confirming the meter box arrived?'
    - record:meter-quote |  |
- - text: Before you sign, let me push back a little. «o What makes you so sure that it's worn out?» Ranges often last decades. «q Are the chips greasy on quiet days too, or only in the rush?» And «q did anything else change around the time this began (potatoes, oil, staff, new equipment)?»
    drew: memory:cause record:temp-log memory:nothing-changed
    labels:
    - memory:cause | memory:symptoms memory:age memory:tried | What makes you so sure the range is worn out?
    - record:complaints record:temp-log | memory:symptoms |
    - memory:nothing-changed record:chicken-invoice | record:potatoes record:oil |
  - text: Kieran's timings don't support that. Worn burners would be slow at a busy Friday lunch too, yet recovery is 85 seconds then and 210 with the chicken on. You say nothing has changed, but «l when did the chicken cooker arrive»? «l Has any engineer actually said the burners are worn?» «q Who first suggested replacing the range?»
    drew: record:chicken-invoice memory:cause record:quote-harlow-old
    labels:
    - record:chicken-invoice |  |
    - record:service-log | record:gas-cert |
    - '| record:rep-email |'
  - text: So the chicken came in November, and I've seen no engineer blame the burners. Still, I should rule out the other suspects. «l How often is the oil changed?» «q Do staff overload the pans when there's a queue?» «l When was the extraction last cleaned?» And honestly, «o is there some other reason you fancy a new range?»
    drew: record:manual record:rota record:duct memory:want
    labels:
    - '| record:oil |'
    - '| memory:tried |'
    - record:duct |  |
    - '| memory:want memory:worry memory:saving |'
  - text: Extraction is fine, then. But «l what lead time are Harlow giving now»? I doubt the summer is achievable. «l Have they guaranteed that it would cure the greasy chips?» And «o what do you make of the idea that the gas supply is simply too small»? «q What does Kieran think?»
    drew: record:quote-harlow-new record:complaints memory:gas-fine memory:decide
    labels:
    - record:quote-harlow-new |  |
    - '| record:rep-email | Have Harlow guaranteed that the new range would cure the greasy chips?'
    - memory:gas-fine |  |
    - '| record:temp-log |'
  - text: I'm with Ray. Fourteen weeks misses the summer, and the new range would need more gas than the one you're already starving. «q What would Ray do instead?» «o If the old range recovered in 90 seconds on a Friday, would you still want to replace it?» Fix the supply first and find out.
    drew: memory:decide memory:age
    labels:
    - '| memory:decide |'
    - '| memory:want |'
