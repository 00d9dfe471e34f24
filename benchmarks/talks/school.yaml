# Held out: nothing is trained on these. Played blind by a large model, then model-labelled.
gates: {answered: 78, stray: 19, tangent: 7, clean: 58}
talks:
- id: school-1
  turns:
  - message: Hi Gareth, glad to help. Before I build a case I need the basics. How much are the dinners losing a year, when does the caterer's contract end, and why do you think in-house would do better?
    asks:
    - question: How much are the dinners losing a year
      answers: ['record:catering-account']
    - question: when does the caterer's contract end
      answers: ['record:catering-contract']
    - question: why do you think in-house would do better
      answers: ['memory:wants-in-house']
    also: ['memory:ends-by-itself', 'memory:food-is-the-problem', 'memory:fresh-staff']
  - message: That's arrears rather than the trading loss, though £6,842 is worth chasing. What subsidy did the school pay Platewise last year? And the contract was cut off just at the renewal clause, so could you send the rest of it?
    asks:
    - question: What subsidy did the school pay Platewise last year?
      answers: ['record:catering-account']
    - question: could you send the rest of it
      answers: ['record:catering-contract']
  - message: Whatever the present loss is, I need something to compare it with. Have you costed running it yourselves? Has any other firm quoted? And would the kitchen staff transfer to you?
    asks:
    - question: Have you costed running it yourselves?
      answers: ['record:in-house-model']
    - question: Has any other firm quoted?
      answers: ['record:bid-march']
    - question: would the kitchen staff transfer to you
      answers: ['record:hr-advice', 'memory:fresh-staff']
    also: ['record:bid-november', 'record:trust-framework', 'record:vending-pitch']
  - message: The breakfast grant is a separate matter, no need to resend it. Priya has in-house losing £42,500 unless you reach 535 meals. How many do you serve now? Do you think 535 is reachable?
    asks:
    - question: How many do you serve now?
      answers: ['record:daily-meals']
    - question: Do you think 535 is reachable?
      answers: []
    also: ['record:in-house-model', 'record:roll-forecast', 'memory:roll-steady']
  - message: I doubt the numbers will get there on enthusiasm alone. What is the most the governors will put up with each year? Anything else I should know?
    asks:
    - question: What is the most the governors will put up with each year?
      answers: ['record:governors-minutes']
    also: ['memory:governors-cautious', 'memory:wants-in-house', 'memory:food-is-the-problem']
  - message: 'My advice is not to pitch in-house as a saving: on Priya''s figures it loses £42,500. Give notice, and take three options to the governors. Shall I draft that paper?'
    asks: []
- id: school-2
  turns:
  - message: Hello Gareth! That sounds like a headache. What's actually going wrong with the dinners? Are the children just not eating them?
    asks:
    - question: What's actually going wrong with the dinners?
      answers: ['memory:food-is-the-problem', 'record:pupil-survey', 'record:queue-timings', 'record:catering-account']
    - question: Are the children just not eating them?
      answers: ['memory:food-is-the-problem', 'record:daily-meals', 'record:pupil-survey']
    also: ['record:timetable-change', 'record:free-meals']
  - message: Interesting that you put it down to the food. Has anyone surveyed the pupils or parents? I ask because queues often put children off more than the menu does. How long is the lunch break?
    asks:
    - question: Has anyone surveyed the pupils or parents?
      answers: ['record:pupil-survey']
    - question: How long is the lunch break?
      answers: ['record:timetable-change']
  - message: Okay, that helps me picture it. What would you change first if the kitchen were yours? Oh, and do the children have anywhere else to buy lunch?
    asks:
    - question: What would you change first if the kitchen were yours?
      answers: []
    - question: do the children have anywhere else to buy lunch
      answers: ['memory:closed-site']
    also: ['memory:food-is-the-problem', 'memory:success-looks-like', 'memory:fresh-staff']
  - message: Hang on, two sittings became one and the break fell to 35 minutes. That could be the real culprit! Did meal numbers drop after that? Has anyone timed the queue?
    asks:
    - question: Did meal numbers drop after that?
      answers: []
    - question: Has anyone timed the queue?
      answers: ['record:queue-timings']
    also: ['record:catering-account', 'record:daily-meals', 'record:timetable-change']
  - message: I'd try fixing lunchtime before changing who cooks. Would Harriet go back to two sittings, do you reckon? What would that cost?
    asks:
    - question: Would Harriet go back to two sittings, do you reckon?
      answers: []
    - question: What would that cost?
      answers: ['record:timetable-change']
  - message: Thanks, Gareth, this has been really useful. I'd trial two sittings for a term and watch the numbers.
    asks: []
- id: school-3
  turns:
  - message: |-
      To make the case, I need a few things:

      1. **Contract:** the notice period and the price per meal
      2. **Demand:** meal uptake by month
      3. **In-house:** any costing you've already done
    asks:
    - question: the notice period
      answers: ['record:catering-contract']
    - question: the price per meal
      answers: []
    - question: meal uptake by month
      answers: ['record:daily-meals']
    - question: any costing you've already done
      answers: ['record:in-house-model']
    also: ['memory:ends-by-itself', 'record:bid-march', 'record:free-meals']
  - message: |-
      Noted: written notice by **30 April**, or it rolls for two years.

      1. Has notice been served yet?
      2. What deficit does Priya's costing show?
      3. Alternatives:
         - bids from other caterers
         - any renewal offer from Platewise
    asks:
    - question: Has notice been served yet?
      answers: []
    - question: What deficit does Priya's costing show?
      answers: ['record:in-house-model']
    - question: bids from other caterers
      answers: ['record:bid-march']
    - question: any renewal offer from Platewise
      answers: []
    also: ['memory:ends-by-itself', 'record:catering-contract', 'record:bid-november', 'record:trust-framework']
  - message: |-
      **Staffing** is the usual trap with insourcing.

      1. List of kitchen staff with hours and pay
      2. Any HR or legal advice on TUPE
      3. Employer pension rate
    asks:
    - question: List of kitchen staff with hours and pay
      answers: ['record:kitchen-staff']
    - question: Any HR or legal advice on TUPE
      answers: ['record:hr-advice']
    - question: Employer pension rate
      answers: ['record:hr-advice']
    also: ['memory:fresh-staff']
  - message: |-
      All seven transfer, at 23.4% pension. Remaining gaps:
      - FS-1340: the annual cost to the school
      - Kitchen equipment needing replacement
      - Capital available this year
    asks:
    - question: 'FS-1340: the annual cost to the school'
      answers: ['record:bid-march']
    - question: Kitchen equipment needing replacement
      answers: ['record:oven-one-report', 'record:ventilation-survey']
    - question: Capital available this year
      answers: ['record:governors-minutes']
    also: ['memory:kitchen-sound', 'record:oven-two-report']
  - message: '**Provisional view:** serve notice now, and compare the bids with in-house on equal terms. Two last checks: the address notice must go to, and any exit charges.'
    asks:
    - question: the address notice must go to
      answers: ['record:catering-contract']
    - question: any exit charges
      answers: ['record:catering-contract']
  - message: |-
      ## Recommendation
      1. Post the notice before 30 April.
      2. Treat TUPE and pensions as fixed costs.
      3. Choose on net cost to the school.

      Does that work for you?
    asks: []
- id: school-4
  turns:
  - message: Good morning, Mr Adeyemi. I hope it isn't too much trouble, but I should be very grateful to see the current catering contract. It would also be a help to know who at the school has the final say on this.
    asks:
    - question: I should be very grateful to see the current catering contract
      answers: ['record:catering-contract']
    - question: who at the school has the final say on this
      answers: ['record:procurement-rules']
    also: ['record:governors-minutes', 'memory:governors-cautious']
  - message: Thank you, that is most helpful. I gather the agreement renews itself unless notice goes by 30 April. Might I ask when the governors next meet, and what they have minuted about catering so far?
    asks:
    - question: when the governors next meet
      answers: ['record:governors-minutes']
    - question: what they have minuted about catering so far
      answers: ['record:governors-minutes']
  - message: I should not like us to fall foul of procedure. Would you mind telling me whether the financial rules require a tender for a contract of this size? I'd also value your own view of how Platewise have performed.
    asks:
    - question: whether the financial rules require a tender for a contract of this size
      answers: ['record:procurement-rules']
    - question: your own view of how Platewise have performed
      answers: []
    also: ['memory:wants-in-house', 'memory:food-is-the-problem', 'memory:rates-the-cook']
  - message: It appears that the Trust board must approve anything over £40,000. If you would indulge me, has the Trust expressed a view on schools running their own kitchens? And does anyone on your staff have catering experience?
    asks:
    - question: has the Trust expressed a view on schools running their own kitchens
      answers: []
    - question: does anyone on your staff have catering experience
      answers: ['memory:no-experience']
    also: ['record:trust-framework', 'memory:trust-hazy', 'memory:rates-the-cook', 'record:kitchen-staff']
  - message: You have been very patient. Would you kindly send the February minutes once more, in their entirety? I should also like to know whether any parents have complained in writing.
    asks:
    - question: Would you kindly send the February minutes once more, in their entirety?
      answers: ['record:governors-minutes']
    - question: whether any parents have complained in writing
      answers: []
  - message: 'One final matter, if I may: how long must a formal tender be allowed to run? With many thanks for your time.'
    asks:
    - question: how long must a formal tender be allowed to run
      answers: []
    also: ['record:procurement-rules']
- id: school-5
  turns:
  - message: Caterer name? Annual cost? Pupils on roll?
    asks:
    - question: Caterer name?
      answers: ['record:catering-contract']
    - question: Annual cost?
      answers: ['record:catering-account']
    - question: Pupils on roll?
      answers: ['record:roll-forecast']
    also: ['memory:roll-steady']
  - message: £42,500 deficit in-house. Not great. Current deficit under the caterer? Roll forecast?
    asks:
    - question: Current deficit under the caterer?
      answers: ['record:catering-account']
    - question: Roll forecast?
      answers: ['record:roll-forecast']
    also: ['memory:roll-steady']
  - message: Free school meal numbers? Funding per free meal?
    asks:
    - question: Free school meal numbers?
      answers: ['record:free-meals']
    - question: Funding per free meal?
      answers: ['record:free-meals']
    also: ['record:daily-meals']
  - message: 79 eligible not eating. Lost income. Why? Meal price? Last price rise?
    asks:
    - question: Why?
      answers: ['record:pupil-survey', 'memory:food-is-the-problem']
    - question: Meal price?
      answers: []
    - question: Last price rise?
      answers: []
    also: ['record:queue-timings', 'record:bid-march', 'record:free-meals', 'memory:no-price-rise']
  - message: Cheapest outside bid? Its term? Any minimum volume?
    asks:
    - question: Cheapest outside bid?
      answers: ['record:bid-march']
    - question: Its term?
      answers: ['record:bid-march']
    - question: Any minimum volume?
      answers: ['record:bid-march']
    also: ['record:bid-november', 'record:trust-framework', 'record:catering-contract']
  - message: 'Verdict: retender. Push free meal take-up. Anything missed?'
    asks: []
    also: ['memory:wants-in-house', 'memory:food-is-the-problem']
- id: school-6
  turns:
  - message: Who does the cooking at the moment?
    asks:
    - question: Who does the cooking at the moment?
      answers: ['memory:rates-the-cook', 'record:catering-contract', 'record:kitchen-staff']
  - message: Who employs her?
    asks:
    - question: Who employs her?
      answers: ['record:catering-contract']
    also: ['memory:fresh-staff', 'record:hr-advice']
  - message: Would she stay if you took it over?
    asks:
    - question: Would she stay if you took it over?
      answers: ['record:hr-advice']
    also: ['memory:rates-the-cook', 'memory:fresh-staff']
  - message: Understood, she matters. What's she paid?
    asks:
    - question: What's she paid?
      answers: ['record:kitchen-staff']
  - message: And who covers when she's off sick?
    asks:
    - question: And who covers when she's off sick?
      answers: ['record:catering-contract']
    also: ['record:kitchen-staff', 'record:in-house-model']
  - message: How long has she been there?
    asks:
    - question: How long has she been there?
      answers: ['record:kitchen-staff']
- id: school-7
  turns:
  - message: You say dinners are losing money. I'd like to test that before arguing anything. What do you believe the loss is, off the top of your head? And what do the accounts actually show?
    asks:
    - question: What do you believe the loss is, off the top of your head?
      answers: []
    - question: what do the accounts actually show
      answers: ['record:catering-account']
  - message: That shows £6,842 owed and reminders off since October. Why were they switched off? You also said the contract simply runs out. Are you sure? Please check the renewal clause.
    asks:
    - question: Why were they switched off?
      answers: []
    - question: Are you sure?
      answers: ['memory:ends-by-itself']
    - question: Please check the renewal clause.
      answers: ['record:catering-contract']
    also: ['record:dinner-debt']
  - message: 'For the record, a contract that renews by default is not one that runs out. Next: what was the management fee invoiced last year, and were there any other charges on top?'
    asks:
    - question: what was the management fee invoiced last year
      answers: ['record:catering-account', 'record:catering-contract']
    - question: were there any other charges on top
      answers: ['record:catering-account']
    also: ['record:dinner-debt']
  - message: The shortfall charge went from nil to £19,420 in two years. What triggers it? What is the rate per meal? Had you noticed it before today?
    asks:
    - question: What triggers it?
      answers: ['record:catering-contract']
    - question: What is the rate per meal?
      answers: ['record:catering-contract']
    - question: Had you noticed it before today?
      answers: []
    also: ['record:catering-account']
  - message: I have the net cost at £55,980 for this year. Is that right? And does it include the bad debt?
    asks:
    - question: Is that right?
      answers: ['record:catering-account']
    - question: And does it include the bad debt?
      answers: ['record:catering-account']
    also: ['record:dinner-debt']
  - message: My finding is that the loss is real, and driven by falling volume rather than the fee. An in-house kitchen would carry the same risk. I can't support the case as it stands.
    asks: []
- id: school-8
  turns:
  - message: |-
      I've started a model:
      ```
      meal_price = ?
      meals_per_day = ?
      days = 190
      ```
      What do parents pay per meal, and how many meals are served a day?
    asks:
    - question: What do parents pay per meal
      answers: []
    - question: how many meals are served a day
      answers: ['record:daily-meals']
    also: ['record:bid-march', 'record:free-meals', 'memory:no-price-rise']
  - message: |-
      Updated:
      ```
      inhouse_deficit = 42500
      breakeven = 535
      mgmt_fee = 18600
      ```
      Is there a later version of that costing? Does the wage line include pension contributions?
    asks:
    - question: Is there a later version of that costing?
      answers: []
    - question: Does the wage line include pension contributions?
      answers: ['record:in-house-model']
    also: ['record:hr-advice']
  - message: The model is most sensitive to volume. I need uptake as a percentage of roll, the trend over the last three years and dining hall capacity.
    asks:
    - question: uptake as a percentage of roll
      answers: ['record:daily-meals', 'record:roll-forecast']
    - question: the trend over the last three years
      answers: []
    - question: dining hall capacity
      answers: ['record:hall-capacity']
    also: ['record:free-meals', 'record:catering-account']
  - message: 264 seats for 951 pupils looks like the bottleneck. What's the throughput per till? How much would another till cost? Can pupils pre-order?
    asks:
    - question: What's the throughput per till?
      answers: []
    - question: How much would another till cost?
      answers: ['record:till-licence']
    - question: Can pupils pre-order?
      answers: ['record:till-licence']
    also: ['record:queue-timings']
  - message: Assuming the ingredient figure holds at £1.32, each extra meal helps. Is there a supplier price list to back that up? What are the kitchen's gas and electricity costs?
    asks:
    - question: Is there a supplier price list to back that up?
      answers: []
    - question: What are the kitchen's gas and electricity costs?
      answers: ['record:catering-account']
    also: ['record:in-house-model']
  - message: 'Last inputs: one-off set-up cost and the cashless system''s annual licence. Then I''ll run low, mid and high cases.'
    asks:
    - question: one-off set-up cost
      answers: ['record:in-house-model']
    - question: the cashless system's annual licence
      answers: ['record:till-licence']
- id: school-9
  turns:
  - message: hi gareth, the head said youd know about the kitchen. what state is the equipment in and has it been inspected lately?
    asks:
    - question: what state is the equipment in
      answers: ['record:oven-one-report', 'record:oven-two-report', 'memory:kitchen-sound', 'record:ventilation-survey']
    - question: has it been inspected lately
      answers: ['record:hygiene-inspection', 'record:oven-one-report', 'record:oven-two-report', 'record:ventilation-survey']
    also: ['memory:hygiene-hazy']
  - message: down from 5 to 3, ouch. any quote for fixing the floor? and what about the ovens and dishwasher, is there a condition survey
    asks:
    - question: any quote for fixing the floor
      answers: []
    - question: what about the ovens and dishwasher, is there a condition survey
      answers: ['record:oven-one-report', 'record:oven-two-report']
    also: ['record:hygiene-inspection', 'record:ventilation-survey', 'memory:kitchen-sound']
  - message: who pays for repairs, you or the caterer? and who owns the equipmnet if they leave
    asks:
    - question: who pays for repairs, you or the caterer
      answers: ['record:catering-contract']
    - question: and who owns the equipmnet if they leave
      answers: ['record:catering-contract']
    also: ['record:catering-account', 'record:hygiene-inspection', 'record:till-licence', 'memory:tills-hazy']
  - message: so oven 1 is condemned, £14,380. what about the other one? is there money in the budget for it
    asks:
    - question: what about the other one
      answers: ['record:oven-two-report']
    - question: is there money in the budget for it
      answers: ['record:governors-minutes']
  - message: ok. who would handle allergens if it was in house? any incidents on file
    asks:
    - question: who would handle allergens if it was in house
      answers: []
    - question: any incidents on file
      answers: ['record:allergy-incident']
    also: ['record:catering-contract', 'memory:allergy-hazy']
  - message: got it, thanks. the oven and floor need doing whoever runs it so id keep them out of the comparison
    asks: []
- id: school-10
  turns:
  - message: Hi there. Could you tell me your role at the school? Then send me whatever paperwork you have and I'll work through it.
    asks: []
  - message: Fair enough, I'll narrow it down. Please send the latest catering profit and loss and the pupil number projections.
    asks:
    - question: the latest catering profit and loss
      answers: ['record:catering-account']
    - question: the pupil number projections
      answers: ['record:roll-forecast']
    also: ['memory:roll-steady']
  - message: What worries you most about the present arrangement? And how soon would you want to take over?
    asks:
    - question: What worries you most about the present arrangement?
      answers: []
    - question: how soon would you want to take over
      answers: []
    also: ['memory:food-is-the-problem', 'memory:wants-in-house', 'memory:success-looks-like', 'memory:ends-by-itself']
  - message: The net cost is heading for £55,980 while the roll falls. Has Platewise offered better terms to stay? What do neighbouring schools do?
    asks:
    - question: Has Platewise offered better terms to stay?
      answers: []
    - question: What do neighbouring schools do?
      answers: ['record:other-school']
    also: ['record:catering-contract', 'record:trust-framework', 'memory:trust-hazy']
  - message: Please send Platewise the termination notice today, so that all options stay open. Is there any option you'd rule out?
    asks:
    - question: Is there any option you'd rule out?
      answers: ['memory:no-price-rise']
    also: ['memory:wants-in-house']
  - message: Of course, that's for you to send. Who has to sign it? I'll prepare the wording in the meantime.
    asks:
    - question: Who has to sign it?
      answers: []
    also: ['record:catering-contract', 'record:procurement-rules']
- id: school-11
  turns:
  - message: Hi Gareth, happy to help. Before building the case I'd like to know where the loss comes from. How much did dinners lose last year, what does the caterer charge per meal, and when does the contract end? Also, why does in-house appeal to you?
    asks:
    - question: How much did dinners lose last year
      answers: ['record:catering-account']
    - question: what does the caterer charge per meal
      answers: []
    - question: when does the contract end
      answers: ['record:catering-contract']
    - question: why does in-house appeal to you
      answers: ['memory:wants-in-house']
    also: ['record:free-meals', 'memory:ends-by-itself', 'memory:success-looks-like', 'memory:food-is-the-problem']
  - message: So the net cost has climbed from £32,040 to a forecast £55,980, and nearly all of the rise is the shortfall charge. That points to falling sales, which you would inherit in-house. How is that charge calculated? When did meal numbers start dropping? And did anything change in the school day around then?
    asks:
    - question: How is that charge calculated?
      answers: ['record:catering-contract']
    - question: When did meal numbers start dropping?
      answers: []
    - question: did anything change in the school day around then?
      answers: ['record:timetable-change']
    also: ['record:catering-account', 'record:daily-meals']
  - message: That could be the whole story. Going from two sittings in an hour to one in 35 minutes saved £8,900, and the shortfall charge appeared that same year. Do you have average daily meals from before and after January 2025? How many pupils can the counters serve in 35 minutes? And do you think Harriet would agree to reverse it?
    asks:
    - question: Do you have average daily meals from before and after January 2025?
      answers: []
    - question: How many pupils can the counters serve in 35 minutes?
      answers: []
    - question: do you think Harriet would agree to reverse it?
      answers: []
    also: ['record:daily-meals', 'record:catering-account', 'record:queue-timings', 'record:hall-capacity', 'record:timetable-change']
  - message: A 17-minute wait in a 35-minute break leaves very little time to eat, and one of the three tills is standing shut. Neither problem depends on who employs the cooks. Why is the third till closed? What would it cost to staff it or replace the fingerprint readers? And is there a termly summary of uptake, rather than the daily sheet?
    asks:
    - question: Why is the third till closed?
      answers: []
    - question: What would it cost to staff it or replace the fingerprint readers?
      answers: []
    - question: is there a termly summary of uptake
      answers: []
    also: ['record:queue-timings', 'record:kitchen-staff', 'record:till-licence', 'record:daily-meals']
  - message: An extra till at £1,875 and pre-ordering at £690 a year are tiny beside a £19,420 penalty. Even your busiest day reached only 446, though, so the break itself has to change too. Does your contract renew automatically? What have other caterers offered? And what deficit would you run in-house at today's sales?
    asks:
    - question: Does your contract renew automatically?
      answers: ['record:catering-contract']
    - question: What have other caterers offered?
      answers: ['record:bid-march']
    - question: what deficit would you run in-house at today's sales?
      answers: ['record:in-house-model']
    also: ['memory:ends-by-itself', 'record:bid-november', 'record:trust-framework', 'record:vending-pitch']
  - message: So doing nothing locks you in for two more years, and in-house loses £42,500. Forkful looks better than either. Before I settle on that, is there any option through your trust or the council? What limit have the governors put on the subsidy? And is your real aim control of the kitchen, or just stopping the loss?
    asks:
    - question: is there any option through your trust or the council?
      answers: ['record:trust-framework']
    - question: What limit have the governors put on the subsidy?
      answers: ['record:governors-minutes']
    - question: is your real aim control of the kitchen, or just stopping the loss?
      answers: ['memory:success-looks-like', 'memory:wants-in-house']
    also: ['memory:trust-hazy', 'memory:governors-cautious']
  - message: I can't honestly make the in-house case, Gareth. It loses £42,500 a year and leaves the queue untouched. I'd serve notice on Platewise by recorded post before 30 April, ask Harriet to restore two sittings, open the third till, and take a contract with no volume guarantee, such as Forkful's. Shall I draft the governors' paper on that basis?
    asks: []
- id: school-12
  turns:
  - message: |-
      Hello Gareth. Governors will want a baseline first, so let's start there:
      1. **Uptake:** how many meals do you serve a day?
      2. **Price:** what do parents pay?
      3. **Funding:** what do you receive for each free school meal?
      4. **In-house:** has anyone costed it yet?
    asks:
    - question: how many meals do you serve a day?
      answers: ['record:daily-meals']
    - question: what do parents pay?
      answers: []
    - question: what do you receive for each free school meal?
      answers: ['record:free-meals']
    - question: has anyone costed it yet?
      answers: ['record:in-house-model']
    also: ['record:bid-march', 'memory:no-price-rise']
  - message: |-
      Around 390 meals a day, with about 165 of them free. Two things to follow up:
      - **Free meals:** how many pupils are eligible, according to Anita? Any gap is food you may be funding and nobody is eating.
      - **Costing:** what did the committee minute about going in-house?
      - **Price:** I still need the price of a pupil's meal.
    asks:
    - question: how many pupils are eligible, according to Anita?
      answers: ['record:free-meals']
    - question: what did the committee minute about going in-house?
      answers: ['record:governors-minutes']
    - question: the price of a pupil's meal
      answers: []
    also: ['record:bid-march', 'memory:no-price-rise']
  - message: |-
      So 79 eligible pupils aren't taking their meal, and the chair has set a £30,000 ceiling. Reserves leave only £23,000 above the floor.
      1. What would it cost to set up your own kitchen operation?
      2. Is any equipment due for replacement?
      3. You say parents are good payers, but what does the dinner debt report show?
    asks:
    - question: What would it cost to set up your own kitchen operation?
      answers: ['record:in-house-model']
    - question: Is any equipment due for replacement?
      answers: ['record:oven-one-report', 'record:ventilation-survey']
    - question: what does the dinner debt report show?
      answers: ['record:dinner-debt']
    also: ['record:catering-contract', 'memory:kitchen-sound', 'record:oven-two-report', 'memory:parents-pay']
  - message: |-
      In-house breaks even at 535 meals and you sell about 390, so it fails Mrs Thackeray's test today. The condemned oven adds to that.
      - **Replacement:** what is the price of a new one?
      - **Second oven:** what did Castell find on oven two?
      - **Liability:** who pays for equipment, you or the caterer?
      - **Arrears:** what was the total owed?
    asks:
    - question: what is the price of a new one?
      answers: ['record:oven-one-report']
    - question: what did Castell find on oven two?
      answers: ['record:oven-two-report']
    - question: who pays for equipment, you or the caterer?
      answers: ['record:catering-contract']
    - question: what was the total owed?
      answers: ['record:dinner-debt']
    also: ['record:ventilation-survey', 'memory:parents-pay']
  - message: |-
      Oven two is fine, but oven one needs £14,380, which is about £2,000 more than the capital left. Now the longer-term risks:
      1. **Roll:** what are pupil numbers forecast to do?
      2. **Food prices:** do you have supplier quotes?
      3. **Hygiene:** what was the kitchen's last rating?
      4. **Contract:** does it really end without notice?
    asks:
    - question: what are pupil numbers forecast to do?
      answers: ['record:roll-forecast']
    - question: do you have supplier quotes?
      answers: []
    - question: what was the kitchen's last rating?
      answers: ['record:hygiene-inspection']
    - question: does it really end without notice?
      answers: ['record:catering-contract']
    also: ['memory:roll-steady', 'record:in-house-model', 'memory:hygiene-hazy', 'memory:ends-by-itself']
  - message: |-
      The roll falls from 951 to 836 by 2028, so 535 meals a day gets harder every year. Remaining points:
      - **Hygiene:** the drop from 5 to 3 is down to the building. What will those repairs cost? Have any been done?
      - **Contract:** please read me the term clause from the paper itself. I don't want to rely on memory for that.
    asks:
    - question: What will those repairs cost?
      answers: []
    - question: Have any been done?
      answers: []
    - question: please read me the term clause from the paper itself.
      answers: ['record:catering-contract']
    also: ['record:hygiene-inspection']
  - message: |-
      The contract does not simply run out: it extends for two years unless you give notice by 30 April.

      **My advice**
      1. Serve notice now.
      2. Drop in-house, which needs 535 meals a day from a shrinking roll.
      3. Replace oven one and fix the hygiene defects.

      For the three options the committee wants, could you send any outside bids you hold? Anything else I should know?
    asks:
    - question: could you send any outside bids you hold?
      answers: ['record:bid-march']
    also: ['record:bid-november', 'record:trust-framework', 'record:vending-pitch', 'memory:wants-in-house', 'memory:food-is-the-problem']
- id: school-13
  turns:
  - message: Good morning Gareth, and thank you for getting in touch. I should be glad to help, though I would hate to argue for something before understanding it. I wonder if you could tell me what has been going wrong with the dinners, and what you believe is behind the losses. If it is to hand, I would also be grateful to see the catering contract.
    asks:
    - question: what has been going wrong with the dinners
      answers: ['record:catering-account', 'memory:food-is-the-problem', 'record:pupil-survey', 'record:queue-timings']
    - question: what you believe is behind the losses
      answers: ['memory:food-is-the-problem']
    - question: I would also be grateful to see the catering contract
      answers: ['record:catering-contract']
    also: ['record:timetable-change', 'record:daily-meals']
  - message: Thank you. I would be a little cautious about assuming it simply runs out, as these agreements very often renew themselves unless somebody writes in time. Might I trouble you to check the termination clause in the signed agreement? It would also be useful to know whether any notice has been sent so far, and whether the caterer has written about an extension.
    asks:
    - question: check the termination clause in the signed agreement
      answers: ['record:catering-contract']
    - question: whether any notice has been sent so far
      answers: []
    - question: whether the caterer has written about an extension
      answers: []
    also: ['memory:ends-by-itself']
  - message: 'There it is: unless written notice arrives by 30 April, you are bound for two more years. The extract unfortunately breaks off at the crucial point, so would you mind sending the whole of that agreement? I should also be glad to learn when the governors next meet, and whether the trust''s rules oblige you to go out to tender.'
    asks:
    - question: would you mind sending the whole of that agreement?
      answers: ['record:catering-contract']
    - question: when the governors next meet
      answers: ['record:governors-minutes']
    - question: whether the trust's rules oblige you to go out to tender
      answers: ['record:procurement-rules']
    also: ['record:trust-framework']
  - message: Thank you for persevering. As the policy counts the whole life of a contract, even a modest annual fee may need approval from higher up. Could you possibly tell me what process applies above £40,000, and who signs it off? And, if you will forgive a more personal question, how do you feel Platewise have treated you, and what would a good outcome look like to you?
    asks:
    - question: what process applies above £40,000
      answers: ['record:procurement-rules']
    - question: who signs it off
      answers: ['record:procurement-rules']
    - question: how do you feel Platewise have treated you
      answers: []
    - question: what would a good outcome look like to you
      answers: ['memory:success-looks-like']
    also: ['memory:wants-in-house', 'memory:rates-the-cook']
  - message: 'That is clear, thank you: a contract of this size needs a formal tender or an approved framework, and the trust board''s approval. With April approaching, a framework may be the only practical route. Would you happen to know whether any of the interested caterers is on one, and when the trust board sits? I also wondered whether the trust has catering plans of its own.'
    asks:
    - question: whether any of the interested caterers is on one
      answers: []
    - question: when the trust board sits
      answers: []
    - question: whether the trust has catering plans of its own
      answers: ['record:trust-framework', 'memory:trust-hazy']
    also: ['record:bid-march', 'record:procurement-rules', 'record:governors-minutes']
  - message: The joint arrangement you half remember could be rather important, since it might take care of the tender for you. I should be most grateful if you would search your mail for anything from the trust about shared catering. If there is something, is there a date by which you must reply? And might I ask what the dinners are costing the school this year?
    asks:
    - question: search your mail for anything from the trust about shared catering
      answers: ['record:trust-framework']
    - question: is there a date by which you must reply?
      answers: ['record:trust-framework']
    - question: what the dinners are costing the school this year
      answers: ['record:catering-account']
    also: ['memory:trust-hazy']
  - message: Thank you so much for your patience. With dinners heading for £55,980 this year, my respectful suggestion is to tell Martin by 27 March that you wish to be named, and to give Platewise notice by 30 April. That leaves the autumn term uncovered, so may I ask finally whether Platewise have ever offered a short extension? Would you be content for me to draft both letters?
    asks:
    - question: whether Platewise have ever offered a short extension
      answers: []
    also: ['record:catering-contract']
- id: school-14
  turns:
  - message: Size of the loss? Notice period?
    asks:
    - question: Size of the loss?
      answers: ['record:catering-account']
    - question: Notice period?
      answers: ['record:catering-contract']
    also: ['memory:ends-by-itself']
  - message: 30 April, then. Recorded post to whom? Sent yet?
    asks:
    - question: Recorded post to whom?
      answers: ['record:catering-contract']
    - question: Sent yet?
      answers: []
    also: ['memory:ends-by-itself']
  - message: Cut off. Full text please. Other bids?
    asks:
    - question: Full text please.
      answers: ['record:catering-contract']
    - question: Other bids?
      answers: ['record:bid-march']
    also: ['record:bid-november', 'record:trust-framework']
  - message: Anyone besides Forkful? And their earlier bid?
    asks:
    - question: Anyone besides Forkful?
      answers: []
    - question: And their earlier bid?
      answers: ['record:bid-november']
    also: ['record:trust-framework', 'record:vending-pitch']
  - message: Fee rose £3,300. Why? In-house cost?
    asks:
    - question: Why?
      answers: []
    - question: In-house cost?
      answers: ['record:in-house-model']
    also: ['record:bid-march', 'record:bid-november', 'record:hr-advice']
  - message: Worse than Forkful. Meals a day now? Why so few?
    asks:
    - question: Meals a day now?
      answers: ['record:daily-meals']
    - question: Why so few?
      answers: ['memory:food-is-the-problem']
    also: ['record:pupil-survey', 'record:queue-timings', 'record:timetable-change']
  - message: Skip in-house. Give notice before 30 April. Agreed?
    asks: []
- id: school-15
  turns:
  - message: I'll test this as a sceptical governor would, because a loss doesn't by itself show that the caterer is at fault. What do the catering accounts actually show? Is there a minimum number of meals you have to pay for? And how much do you personally reckon in-house would save?
    asks:
    - question: What do the catering accounts actually show?
      answers: ['record:catering-account']
    - question: Is there a minimum number of meals you have to pay for?
      answers: ['record:catering-contract']
    - question: how much do you personally reckon in-house would save?
      answers: []
    also: ['memory:wants-in-house', 'record:in-house-model']
  - message: A guarantee of 480 a day at £1.10 per missing meal, and a charge of £19,420, implies you're about 93 meals short daily. Does the till count bear that out? Have Platewise's invoices been checked against it? Being convinced isn't evidence, I'm afraid, so what bottom line does the written in-house costing reach?
    asks:
    - question: Does the till count bear that out?
      answers: ['record:daily-meals']
    - question: Have Platewise's invoices been checked against it?
      answers: []
    - question: what bottom line does the written in-house costing reach?
      answers: ['record:in-house-model']
    also: ['record:catering-account']
  - message: Income of £214,000 against £256,500 of costs is a £42,500 deficit, on your own finance officer's numbers. That's hardly a saving. Does the £139,500 for wages include employer pension contributions? What contribution rate would apply? Has any comparable school tried this, and with what result? I'd also like the daily meal counts for January.
    asks:
    - question: Does the £139,500 for wages include employer pension contributions?
      answers: ['record:in-house-model']
    - question: What contribution rate would apply?
      answers: ['record:hr-advice']
    - question: Has any comparable school tried this, and with what result?
      answers: ['record:other-school']
    - question: the daily meal counts for January
      answers: ['record:daily-meals']
  - message: So there's a 23.4% pension contribution, and St Cuthman's lost £27,000 in its first year and took three to break even. Bronwen was about to say what lifted things. What did she say made the difference? Could you really spare a day and a half each week? And does anyone on your staff have catering management or food safety qualifications?
    asks:
    - question: What did she say made the difference?
      answers: ['record:other-school']
    - question: Could you really spare a day and a half each week?
      answers: []
    - question: does anyone on your staff have catering management or food safety qualifications?
      answers: []
    also: ['memory:no-experience', 'record:kitchen-staff', 'memory:rates-the-cook']
  - message: 'Staggering the year groups lifted her sales, and you could do that under any caterer. I must also challenge the idea that you can hire whoever you like: Judith says all seven transfer. Are you sure about that? What are those seven paid now? And is there any evidence that food quality is why pupils stay away?'
    asks:
    - question: Are you sure about that?
      answers: ['memory:fresh-staff']
    - question: What are those seven paid now?
      answers: ['record:kitchen-staff']
    - question: is there any evidence that food quality is why pupils stay away?
      answers: ['record:pupil-survey']
    also: ['record:hr-advice', 'memory:food-is-the-problem', 'record:queue-timings']
  - message: That's your opinion again, and I'd like the pupils' own. Is there a survey, and what did it find? Meanwhile you've turned up £6,842 of arrears, which the school has to make good. Why were the reminder texts switched off? Is that debt included in the £55,980? And have there been any complaints or safety incidents under Platewise?
    asks:
    - question: Is there a survey, and what did it find?
      answers: ['record:pupil-survey']
    - question: Why were the reminder texts switched off?
      answers: []
    - question: Is that debt included in the £55,980?
      answers: ['record:catering-account']
    - question: have there been any complaints or safety incidents under Platewise?
      answers: ['record:allergy-incident']
    also: ['record:dinner-debt', 'memory:allergy-hazy', 'record:hygiene-inspection']
  - message: My finding is that the evidence doesn't support in-house. Only 9% of pupils blame the food and 58% blame the queue, your own costing shows a £42,500 deficit, and the staff would transfer with pension rights. Stagger the year groups, restart the debt reminders and retender without a minimum volume. Does any of that change your mind?
    asks:
    - question: Does any of that change your mind?
      answers: []
    also: ['memory:wants-in-house']
- id: school-16
  turns:
  - message: Hey Gareth! Losing money on dinners is miserable, especially when it comes out of teaching budgets. Tell me a bit about the place. Who does the cooking at the moment? Do the kids actually like the food? And what sort of shape is the kitchen in, given you'd be the one looking after it?
    asks:
    - question: Who does the cooking at the moment?
      answers: ['memory:rates-the-cook', 'record:catering-contract', 'record:kitchen-staff']
    - question: Do the kids actually like the food?
      answers: ['memory:food-is-the-problem', 'record:pupil-survey']
    - question: what sort of shape is the kitchen in
      answers: ['memory:kitchen-sound', 'record:hygiene-inspection', 'record:oven-one-report', 'record:ventilation-survey']
    also: ['record:oven-two-report']
  - message: Maureen sounds like someone to hang on to! Would she come across to you if you took over? On the food, you may be right, but teenagers skip lunch for all sorts of reasons. Has anyone surveyed the pupils? How long do they queue? And how long is the lunch break?
    asks:
    - question: Would she come across to you if you took over?
      answers: ['record:hr-advice', 'memory:fresh-staff']
    - question: Has anyone surveyed the pupils?
      answers: ['record:pupil-survey']
    - question: How long do they queue?
      answers: ['record:queue-timings']
    - question: how long is the lunch break?
      answers: ['record:timetable-change']
    also: ['memory:rates-the-cook']
  - message: Well, that's a surprise, isn't it? Only 9% blame the food, while 58% say the queue and 19% can't find a seat. So Maureen's cooking is off the hook! How many seats does the hall have? How many tills are running? And since they're asking for grab-and-go, has anyone priced an outdoor kiosk?
    asks:
    - question: How many seats does the hall have?
      answers: ['record:hall-capacity']
    - question: How many tills are running?
      answers: ['record:queue-timings']
    - question: has anyone priced an outdoor kiosk?
      answers: ['record:bid-march']
    also: ['record:till-licence', 'record:vending-pitch']
  - message: Forty-four Year 11s giving up in one day, with hot food left over! That's your money walking away. The courtyard could seat another 90, which seems an easy win. Have you got a price for benches out there? Why do you think the head went to a single sitting? And has Maureen made any suggestions of her own? Cooks usually know.
    asks:
    - question: Have you got a price for benches out there?
      answers: []
    - question: Why do you think the head went to a single sitting?
      answers: []
    - question: has Maureen made any suggestions of her own?
      answers: []
    also: ['record:hall-capacity', 'record:timetable-change', 'memory:rates-the-cook']
  - message: Ooh, two things there I'd like to pull on. You mentioned talk of a joint catering deal across the trust. Is there anything in writing about that? Do you remember roughly when it would start? And I'm glad you're popular, but have you seen the council's pupil forecast? Fewer children would make running your own kitchen a lot riskier.
    asks:
    - question: Is there anything in writing about that?
      answers: ['record:trust-framework']
    - question: Do you remember roughly when it would start?
      answers: []
    - question: have you seen the council's pupil forecast?
      answers: ['record:roll-forecast']
    also: ['memory:trust-hazy', 'memory:roll-steady']
  - message: 'Martin''s mail is a real find: about £7,800 a year and no volume guarantee! But you must answer by 27 March. Have you replied to him? It starts in January, so would your current caterer do a short extension to cover the autumn? And that allergy scare makes me a bit nervous. Could you dig out the incident report?'
    asks:
    - question: Have you replied to him?
      answers: []
    - question: would your current caterer do a short extension to cover the autumn?
      answers: []
    - question: Could you dig out the incident report?
      answers: ['record:allergy-incident']
    also: ['record:trust-framework', 'memory:trust-hazy', 'record:catering-contract', 'memory:allergy-hazy']
  - message: 'Poor girl, I''m glad those accounts have been checked. That responsibility would be all yours in-house, by the way. Here''s what I''d do: say yes to Martin before 27 March, get the queue down and put benches in the courtyard. Please read the contract''s notice clause too, as they rarely just run out. Sound like a plan? Thanks, Gareth!'
    asks: []
- id: school-17
  turns:
  - message: |-
      I see three routes: renew, change caterer, or go in-house. To compare them fairly I need:
      - the current caterer's renewal offer
      - any bids from other firms
      - your in-house budget
      - the date the governors decide

      Rough figures are fine for a first pass.
    asks:
    - question: the current caterer's renewal offer
      answers: []
    - question: any bids from other firms
      answers: ['record:bid-march']
    - question: your in-house budget
      answers: ['record:in-house-model']
    - question: the date the governors decide
      answers: ['record:governors-minutes']
    also: ['record:catering-contract', 'record:bid-november', 'record:trust-framework', 'record:vending-pitch']
  - message: 'Forkful''s offer is interesting: a £13,200 fee, no minimum volume and £21,000 towards a serving pod, though it lapses on 17 April. I take it they''re a challenger. Priya''s figures come to a £42,500 deficit. What has your existing caterer offered for staying on? Does Priya''s costing include pensions or start-up costs? And did a third firm bid?'
    asks:
    - question: What has your existing caterer offered for staying on?
      answers: []
    - question: Does Priya's costing include pensions
      answers: ['record:in-house-model']
    - question: start-up costs
      answers: ['record:in-house-model']
    - question: did a third firm bid?
      answers: []
    also: ['record:catering-contract', 'record:hr-advice', 'record:trust-framework', 'record:vending-pitch']
  - message: |-
      Judith's mail matters: seven staff transfer, with access to the local government scheme. Here's the comparison so far:

      | Option | Annual cost |
      |---|---|
      | Forkful | £13,200 plus premises |
      | In-house | £42,500 plus pensions |

      How much does Judith say the pensions add? Has Platewise, or whoever caters now, sent revised terms? Who pays for kitchen repairs under Forkful?
    asks:
    - question: How much does Judith say the pensions add?
      answers: ['record:hr-advice']
    - question: Has Platewise, or whoever caters now, sent revised terms?
      answers: []
    - question: Who pays for kitchen repairs under Forkful?
      answers: []
    also: ['record:catering-contract', 'record:bid-march']
  - message: |-
      I'll mark Platewise as having made no new offer unless one turns up. What remains is the timetable, because Forkful need twelve weeks to mobilise and Judith wants six for consultation.
      - What is the last day for giving Platewise notice?
      - Are there any exit charges?
      - Have you taken up references on Forkful?
      - Would you be comfortable with a five-year term?
    asks:
    - question: What is the last day for giving Platewise notice?
      answers: ['record:catering-contract']
    - question: Are there any exit charges?
      answers: ['record:catering-contract']
    - question: Have you taken up references on Forkful?
      answers: []
    - question: Would you be comfortable with a five-year term?
      answers: []
    also: ['memory:ends-by-itself', 'record:bid-march', 'memory:wants-in-house']
  - message: |-
      The sequence is workable: accept by 17 April, give notice by 30 April, and mobilise for September. Before I recommend it, I need to check affordability and authority.
      - What annual subsidy will governors tolerate?
      - Who must approve a contract worth £66,000 in fees?
      - What does the present arrangement cost this year?
      - How does £2.95 compare with today's meal price?
    asks:
    - question: What annual subsidy will governors tolerate?
      answers: ['record:governors-minutes']
    - question: Who must approve a contract worth £66,000 in fees?
      answers: ['record:procurement-rules']
    - question: What does the present arrangement cost this year?
      answers: ['record:catering-account']
    - question: How does £2.95 compare with today's meal price?
      answers: []
    also: ['memory:governors-cautious', 'record:catering-contract', 'record:bid-march', 'memory:no-price-rise']
  - message: |-
      The breakfast grant can't be spent on lunches, so I'll leave it out. Forkful's five-year deal needs the trust board and a compliant route.
      - Is Forkful on an approved framework?
      - Is the trust running a tender of its own that you could join?
      - What do the finance committee's minutes say about lunches?

      Those should be my last gaps.
    asks:
    - question: Is Forkful on an approved framework?
      answers: []
    - question: Is the trust running a tender of its own that you could join?
      answers: ['record:trust-framework']
    - question: What do the finance committee's minutes say about lunches?
      answers: ['record:governors-minutes']
    also: ['record:bid-march', 'record:procurement-rules', 'memory:trust-hazy']
  - message: 'The trust''s tender changes my ranking. At roughly £7,800 a year with no volume guarantee it undercuts Forkful''s £13,200, and it meets the procurement rule. I recommend opting in by 27 March and serving notice by 30 April, with Forkful as the fallback. One gap remains: what would interim catering from September to December cost? Are you happy for me to write this up?'
    asks:
    - question: what would interim catering from September to December cost?
      answers: []
    also: ['record:trust-framework', 'record:catering-contract']
