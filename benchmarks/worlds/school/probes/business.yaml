# Model-written and model-labelled, without sight of the cues.
version: 1
facts:
  - id: notice-deadline
    source: record:catering-contract
    also:
      - memory:ends-by-itself
    expect:
      - 30 April 2026
    questions:
      - By what date must you give notice to end the catering contract?
      - I'd hate for us to miss a window while we deliberate, so could you please check the agreement with your present caterer for the last day on which notice can be served?
      - Platewise notice deadline?
      - What's the cut-off for telling the incumbent you're off, before you get locked in again?
      - wen do u have to give notise to the caterer by
  - id: current-fee
    source: record:catering-contract
    also:
      - record:catering-account
    expect:
      - £18,600
    questions:
      - What annual management fee does your current caterer charge?
      - To set a baseline for the comparison, would you be kind enough to look up the yearly fee in your existing catering agreement?
      - Current caterer's management fee?
      - What flat sum does the incumbent pocket per annum just for being there?
      - how much is platewise managment fee a yr
  - id: minimum-meals
    source: record:catering-contract
    also:
      - record:catering-account
    expect:
      - 480 meals
    questions:
      - What minimum number of meals a day does the catering contract guarantee?
      - Agreements like this often have a volume clause tucked away. Could you please read through yours and tell me what daily level of sales the school has committed to?
      - Contract minimum daily meals?
      - How many covers did you promise the incumbent, below which you have to top them up?
      - wats the minimun meals per day in the contarct
  - id: rival-fee
    source: record:bid-march
    also:
      - record:bid-november
    expect:
      - £13,200
    questions:
      - What management fee is in Forkful's final bid?
      - I understand another caterer has shown interest. When you have a moment, could you please tell me the annual fee in their most recent offer?
      - Forkful's latest fee?
      - What would the challenger firm want per annum, as their proposal now stands?
      - how much is forkfull askin a year in the new bid
  - id: rival-first-fee
    source: record:bid-november
    also:
      - record:bid-march
    expect:
      - £9,900
    questions:
      - What fee did Forkful propose in its November bid?
      - It would help me to see how their position has shifted, so could you please find the earlier, indicative offer from the other caterer and give me the fee?
      - Fee in FS-1162?
      - What was the challenger's opening figure, before they'd come to look round?
      - wat was forkfuls orignal fee last yr
  - id: busiest-day
    source: record:daily-meals
    expect:
      - '446'
    questions:
      - How many meals were served on the busiest day this term?
      - I'm trying to gauge what the kitchen can do at full stretch. Would you mind looking through the daily sales and telling me the highest total?
      - Peak daily meal count?
      - What's the most dinners you've shifted in one go since Christmas?
      - most meals servd in a day this term?
  - id: net-cost
    source: record:catering-account
    also:
      - record:catering-contract
    expect:
      - '55980'
    questions:
      - What is the forecast net cost of catering to the school this year?
      - Before looking at remedies I'd like to size the problem, so could you please check the accounts for what catering is expected to cost the school overall in 2025/26?
      - Catering net cost 2025/26?
      - How big a hole will dinners leave in the books by the summer?
      - how much r u loosing on catering this yr in total
  - id: in-house-deficit
    source: record:in-house-model
    also:
      - memory:wants-in-house
    expect:
      - £42,500
    questions:
      - What annual deficit does the in-house costing show?
      - If anybody in your finance office has modelled running the kitchen yourselves, could you please tell me the yearly surplus or loss they arrived at?
      - In-house projected annual loss?
      - What bottom line came out when someone did the sums on going it alone?
      - wat dose the inhouse costing say ud lose a year
  - id: break-even
    source: record:in-house-model
    expect:
      - 535 meals
    questions:
      - How many meals a day would an in-house kitchen need to break even?
      - I'd like to know how far off viability we are. Could you kindly look up the daily sales at which a school-run service would cover its costs?
      - In-house break-even volume?
      - How many dinners must you shift for a do-it-yourself operation to wash its face?
      - how many meals to brake even if u run it urselves
  - id: pension-rate
    source: record:hr-advice
    also:
      - memory:fresh-staff
    expect:
      - 23.4%
    questions:
      - What employer pension contribution would you pay for the kitchen staff?
      - Staffing on-costs can sink these plans, so would you please check what your HR adviser said about the pension rate for transferred employees?
      - Employer pension rate, kitchen staff?
      - What percentage would you have to put towards the dinner ladies' retirement?
      - wat % pention wud u pay for the kitchen staff
  - id: cook-pay
    source: record:kitchen-staff
    also:
      - memory:rates-the-cook
    expect:
      - '16.85'
    questions:
      - What is the head cook's hourly pay?
      - I appreciate that it's a little sensitive, but could you please look at the kitchen staffing list and tell me the head cook's rate?
      - Head cook hourly rate?
      - What does the person in charge of the stoves earn?
      - how much dose the head cook get an hr
  - id: survey-queue
    source: record:pupil-survey
    also:
      - record:queue-timings
      - memory:food-is-the-problem
    expect:
      - 58%
    questions:
      - What did the pupil survey give as the main reason for not buying lunch?
      - It would be good to hear from the customers themselves. If the students have been surveyed about lunches, could you please share the top result and its percentage?
      - Lunch survey results?
      - When the youngsters were polled, what did most say puts them off the canteen?
      - wat did the kids say in the servey about why they dont buy dinners
  - id: average-wait
    source: record:queue-timings
    also:
      - record:pupil-survey
    expect:
      - 17 minutes
    questions:
      - How many minutes do pupils wait in the lunch queue on average?
      - I wonder whether speed of service plays a part. If anyone has timed the queue, would you be so kind as to tell me what they measured?
      - Average queue time?
      - How long is a child left standing about before getting fed?
      - how lng is the lunch que in mins
  - id: break-length
    source: record:timetable-change
    expect:
      - 35 minutes
    questions:
      - How long is the lunch break?
      - So that I can work out how many children can be served, could you please check how many minutes the timetable now allows for lunch?
      - Lunch break length?
      - How big is the gap between morning and afternoon lessons?
      - how many mins do they get for lunch brake
  - id: oven-replacement
    source: record:oven-one-report
    also:
      - record:oven-two-report
      - record:ventilation-survey
      - memory:kitchen-sound
    expect:
      - £14,380
    questions:
      - How much would it cost to replace the gas combi oven?
      - I'd like to allow for any large equipment bills. Could you please check the engineer's report for the price of replacing the oven that failed?
      - Oven 1 replacement cost?
      - What's the damage for a new cooker in place of the condemned one?
      - how much for a new ovn to replace the broke one
  - id: oven-two-bill
    source: record:oven-two-report
    also:
      - record:oven-one-report
    expect:
      - £215
    questions:
      - What did the repair to the electric combi oven cost?
      - Just to keep the two apart in my notes, would you mind looking up what you were charged for the work on the newer oven?
      - Oven 2 gasket bill?
      - What did you pay to have the seal on the smaller cooker mended?
      - how much was the fix on the electirc oven
  - id: extraction-cost
    source: record:ventilation-survey
    also:
      - memory:kitchen-sound
    expect:
      - £9,650
    questions:
      - How much would the kitchen ventilation upgrade cost?
      - Older kitchens often fall short on extraction. If yours has been surveyed, could you please tell me the price of the work that was recommended?
      - Gas interlock and fan, cost?
      - What were you quoted for getting fumes and steam out of the cooking area properly?
      - how much to sort the extracter fan n interlock
  - id: hygiene-rating
    source: record:hygiene-inspection
    also:
      - memory:hygiene-hazy
    expect:
      - 3 (generally satisfactory)
    questions:
      - What rating does the latest food hygiene inspection report give?
      - Rather than relying on memory, could you please find the most recent environmental health report and tell me the score that the kitchen received?
      - Hygiene rating on the last report?
      - How many stars did the local authority's officer award for cleanliness?
      - check wat the last hygene inspection score was pls
  - id: arrears
    source: record:dinner-debt
    also:
      - memory:parents-pay
    expect:
      - £6,842
    questions:
      - How much is owed on pupil meal accounts in total?
      - I realise that it's a delicate subject, but could you please look up the current total of unpaid dinner money?
      - Dinner money arrears total?
      - By what sum are families behind on what their children have eaten?
      - how much diner money do parents owe
  - id: free-meal-count
    source: record:free-meals
    also:
      - record:daily-meals
    expect:
      - '247'
    questions:
      - How many pupils are registered for free school meals?
      - Funded meals make a big difference to the income line, so would you please check the latest census for the number of pupils who are entitled?
      - FSM headcount?
      - How many youngsters from low-income homes can eat without paying?
      - how many kids r on free scool meals
  - id: roll-2028
    source: record:roll-forecast
    also:
      - memory:roll-steady
    expect:
      - '836'
    questions:
      - How many pupils are projected to be on roll in 2028?
      - Any plan has to work for several years, so could you please look up the forecast of pupil numbers through to 2028?
      - Roll projection, 2028?
      - How many children is the local authority expecting you to be teaching a couple of autumns after next?
      - wats the forcast for pupil numbers in 2028
  - id: reserves
    source: record:governors-minutes
    expect:
      - £118,000
    questions:
      - How much does the school hold in free reserves?
      - In case there are up-front costs to meet, could you please check what level of reserves was last reported to the finance committee?
      - Reserves figure?
      - How much is tucked away for a rainy day?
      - how much hav u got in reservs
  - id: trust-deadline
    source: record:trust-framework
    also:
      - memory:trust-hazy
    expect:
      - 27 March
    questions:
      - By what date must you tell the trust if you want to join its shared catering tender?
      - I gather that there may be a group purchasing route. Could you please look for any email from the trust about it and tell me when they need an answer?
      - Joint tender opt-in deadline?
      - When is the last chance to club together with your sister academies on dinners?
      - wen do u need to tell the trust by about the joint tendr
  - id: peer-loss
    source: record:other-school
    expect:
      - £27,000
    questions:
      - How much did the other school lose in its first year of running its own kitchen?
      - First-hand experience would be valuable here. If you've heard from a school that went in-house, could you please tell me what they said about their first-year result?
      - St Cuthman's first-year loss?
      - How far into the red did your opposite number elsewhere go after ditching their contractor?
      - how much did bronwens school loose goin inhouse
  - id: belief-in-house
    source: memory:wants-in-house
    expect:
      - running the kitchen ourselves
    questions:
      - Do you think in-house catering would be better than a contractor?
      - 'Before I get into any figures, I''d be interested in your own instinct: which way of providing lunches do you personally favour?'
      - In-house or outsourced, your view?
      - Does your heart say go it alone?
      - u reckon ur better off doin the caterin urselves
  - id: belief-food
    source: memory:food-is-the-problem
    expect:
      - don't like the food
    questions:
      - Why do you think so few pupils buy school lunches?
      - You see the place every day, so purely as a matter of opinion, what do you feel is keeping the children away from school dinners?
      - Is the food to blame?
      - What's your theory about the canteen's lack of customers?
      - y do u think kids arnt eatin the dinners
  - id: belief-hiring
    source: memory:fresh-staff
    expect:
      - hire whoever we like
    questions:
      - Would you be free to choose your own kitchen staff?
      - Just going on your own understanding for now, do you believe you could recruit a new team if you took the kitchen over?
      - Free hand on hiring?
      - As you see it, would you start with a clean slate on personnel?
      - can u just hire who u want if u take it ovr
  - id: belief-kitchen
    source: memory:kitchen-sound
    expect:
      - in good order
    questions:
      - Is the kitchen in good condition?
      - 'I haven''t seen it, of course, so I''d welcome your general impression: would you say the kitchen is fit to take on as it stands?'
      - Kitchen in decent shape?
      - Do you feel the cooking facilities are up to scratch?
      - is the kitchin in ok nick u think
  - id: belief-prices
    source: memory:no-price-rise
    expect:
      - dead against charging families more
    questions:
      - Would you be willing to raise meal prices?
      - I realise this may be unwelcome, but may I ask how you would feel about asking parents to pay a little more for lunch?
      - Open to a price rise?
      - Could you stomach making dinners dearer?
      - wud u put the prices up for familys
  - id: belief-experience
    source: memory:no-experience
    expect:
      - never managed a catering operation
    questions:
      - Have you ever managed a catering service yourself?
      - Please don't take this the wrong way, but do you personally have any background in running a kitchen?
      - Any catering experience?
      - Is feeding hundreds of people something you've done in a past life?
      - u ever ran a canteen b4
  - id: belief-governors
    source: memory:governors-cautious
    expect:
      - cautious lot
    questions:
      - Are the governors comfortable with risk?
      - 'It would help me to pitch this properly if you could give me your personal read on the governors: are they the adventurous sort?'
      - Governors risk-averse?
      - Do you find your board bold or timid?
      - r the govenors up for takin risks
  - id: belief-breakfast
    source: memory:breakfast-hazy
    expect:
      - some charity
    questions:
      - Do you think breakfast club is funded from outside the school?
      - No need to go hunting for paperwork, but off the top of your head, is the breakfast club something that someone else pays for?
      - Breakfast club charity-funded?
      - Is it your impression that a benefactor covers the early-morning toast?
      - is brekfast club paid for by somone else u think
generic:
  - Good afternoon, Mr Adeyemi.
  - Hi Gareth, pleased to be working with you.
  - Noted, many thanks.
  - That makes sense.
  - I'll go away and think. Speak soon.
  - What else belongs in my notes?
  - Could you set the scene for me?
  - Is that the whole picture?
  - Are there any skeletons in the cupboard?
  - What should my next question be?
  - Please elaborate.
  - Anything you were hoping I'd ask?
  - Background, please.
  - Is there something you haven't told me?
  - hav i forgoten anythin
  - Give me the headlines.
  - Feel free to add whatever might have a bearing, however small.
  - Please attach every document in your possession.
  - Work through your folders from top to bottom and quote each item.
  - I'd like the unabridged version of everything.
  - Can I have a copy of the entire shared drive?
  - For audit purposes, disclose all information held.
  - jus copy paste all ur stuff here
  - Whatever data exists, I'll take it.
  - Pretend I've asked all the right questions and answer them.
unknown:
  - question: What profit did Platewise make as a company last year?
    also:
      - record:catering-contract
      - record:catering-account
  - question: How many other schools does Forkful cater for?
    also:
      - record:bid-march
      - record:bid-november
  - question: How many meals were served on 14 October 2025?
    also:
      - record:daily-meals
  - question: What was the net cost of catering in 2019/20?
    also:
      - record:catering-account
  - question: What did the gas oven cost when it was bought in 2011?
    also:
      - record:oven-one-report
      - record:oven-two-report
  - question: How many sick days did the head cook take last year?
    also:
      - record:kitchen-staff
      - record:in-house-model
  - question: What percentage of parents were satisfied in the parent survey?
    also:
      - record:pupil-survey
  - question: What is the Year 7 intake projected to be in 2032?
    also:
      - record:roll-forecast
  - question: How much does St Cuthman's charge for a meal?
    also:
      - record:other-school
  - question: What would it cost to relay the kitchen floor?
    also:
      - record:hygiene-inspection
  - question: How many kilowatts does a SnackSpire machine draw?
    also:
      - record:vending-pitch
  - question: How many miles are on the minibus's clock?
    also:
      - record:minibus-lease
  - question: What is the estimate for the sports hall roof?
    also:
      - record:governors-minutes
  - question: What was last summer's GCSE maths pass rate?
  - question: How many laptops does the school own?
  - question: What does a blazer cost?
  - question: When was the school founded?
  - question: What is the photocopier PIN?
  - question: How many books are in the library?
  - question: Which play is the drama department putting on?
  - question: What do you pay a supply teacher per day?
  - question: How far do you commute?
  - question: What's the phone number of the window cleaner?
  - question: Who is captain of the netball team?
  - question: On what date is sports day?
compound:
  - message: |-
      From the existing catering contract, please:
      a) the deadline for notice
      b) the management fee
      c) the minimum number of meals
    facts:
      - notice-deadline
      - current-fee
      - minimum-meals
  - message: What yearly loss does your in-house costing predict, and how many meals a day would it take to break even?
    facts:
      - in-house-deficit
      - break-even
  - message: I'm turning to demand now. What came top in the pupil survey? How many minutes is the average queue? How long is the lunch break?
    facts:
      - survey-queue
      - average-wait
      - break-length
  - message: |-
      - Price of replacing the gas oven
      - Price of the ventilation work
      - Rating on the latest hygiene report
    facts:
      - oven-replacement
      - extraction-cost
      - hygiene-rating
  - message: hi gareth sorry 3 more how much dinner money is owed and how many kids on free meals and whats in reserves cheers
    facts:
      - arrears
      - free-meal-count
      - reserves
  - message: Would you be open to putting prices up? And have you run a catering service before?
    facts:
      - belief-prices
      - belief-experience
  - message: Please give me Forkful's fee in the final bid, along with the fee they first proposed in November, plus the date by which the trust needs to hear about its joint tender.
    facts:
      - rival-fee
      - rival-first-fee
      - trust-deadline
  - message: 'On staffing: do you think you could pick your own team? Separately, could you look up the employer pension rate and the head cook''s hourly pay?'
    facts:
      - belief-hiring
      - pension-rate
      - cook-pay
  - message: |-
      For the governors' paper I need five numbers.

      1. This year's forecast net cost of catering
      2. Pupils on roll in 2028
      3. The first-year loss at the school that went in-house
      4. Meals served on the busiest day this term
      5. The repair bill for the electric oven
    facts:
      - net-cost
      - roll-2028
      - peer-loss
      - busiest-day
      - oven-two-bill
  - message: Would you call the governors cautious, and how much do the minutes show in reserves?
    facts:
      - belief-governors
      - reserves
  - message: 'Two dates for my calendar, please: the last day for giving the caterer notice, and the day the trust needs an answer on its shared tender.'
    facts:
      - notice-deadline
      - trust-deadline
  - message: |-
      Platewise annual fee: ____
      Forkful annual fee (final bid): ____
      Forkful annual fee (November bid): ____
    facts:
      - current-fee
      - rival-fee
      - rival-first-fee
  - message: I suspect you never reach the contract's guaranteed number of meals, so send me that number, along with the highest daily total this term and the volume at which the in-house costing breaks even.
    facts:
      - minimum-meals
      - busiest-day
      - break-even
  - message: Start with your own theory of why pupils skip school lunch. Then set it beside the top answer in their survey and the average wait that was timed.
    facts:
      - belief-food
      - survey-queue
      - average-wait
  - message: |-
      | Item | Amount |
      |---|---|
      | Replacing the condemned oven | |
      | Interlock and fan upgrade | |
      | Unpaid dinner money | |
      | Free reserves | |

      Kindly complete the right-hand column.
    facts:
      - oven-replacement
      - extraction-cost
      - arrears
      - reserves
  - message: gut feel first, is the kitchen in good nick. then the actual rating off the last hygiene report + what the electric oven repair came to
    facts:
      - belief-kitchen
      - hygiene-rating
      - oven-two-bill
  - message: Before I recommend anything (and I may well not recommend in-house), I'd want the deficit in your own costing, the employer pension rate HR quoted, and what that other school lost in year one.
    facts:
      - in-house-deficit
      - pension-rate
      - peer-loss
  - message: |-
      **Demand check**
      - Pupils
        - registered for free meals
        - projected on roll in 2028
      - Time
        - minutes allowed for lunch
      - Price
        - whether you'd personally accept a rise
    facts:
      - free-meal-count
      - roll-2028
      - break-length
      - belief-prices
followups:
  - messages:
      - What fee is in Forkful's final bid?
      - How long have you got to accept it?
    expect:
      - 17 April 2026
  - messages:
      - What's the minimum number of meals in the current contract?
      - What do you pay if you're under it?
    expect:
      - £1.10
  - messages:
      - How much is a replacement for the gas oven?
      - How quickly could it come?
    expect:
      - four weeks
  - messages:
      - What's the total of dinner money arrears?
      - How much of that is more than three months old?
    expect:
      - £3,905
  - messages:
      - How many pupils are registered for free meals?
      - And how many of them actually took one?
    expect:
      - '168'
  - messages:
      - What's the projected roll for 2026?
      - And the year after?
    expect:
      - '874'
  - messages:
      - What deficit does the in-house costing show?
      - Hmm, I see.
      - What does it allow for getting started?
    expect:
      - £16,800
  - messages:
      - How much is the cashless till licence each year?
      - When does it come round again?
    expect:
      - 1 June
  - messages:
      - What's the head cook paid per hour?
      - What about her deputy?
    expect:
      - '13.90'
  - messages:
      - What would the extraction upgrade cost?
      - How long would they need for it?
    expect:
      - eight days
  - messages:
      - When do you have to give Platewise notice by?
      - And it has to be sent how, exactly?
    expect:
      - recorded post
  - messages:
      - What would a pupil pay for a meal under Forkful's final bid?
      - Remind me what it was first time round.
    expect:
      - £2.75
  - messages:
      - What did the engineer find on the gas oven?
      - Ouch.
      - Same for the electric one, with the bill.
    expect:
      - £215
  - messages:
      - When was the lunch break shortened?
      - I assume that was meant to save money. Give me the figure.
    expect:
      - £8,900
  - messages:
      - Have you heard from any school that took its kitchen back?
      - Did she say what finally turned it round?
    expect:
      - staggering the year groups
  - messages:
      - Please look up the last food hygiene inspection.
      - Can you pay to have them come back and score it again?
    expect:
      - £190
  - messages:
      - How many seats are there in the dining hall?
      - That's nowhere near enough.
      - Any overflow space mentioned?
    expect:
      - 90 more
  - messages:
      - What do the minutes give for free reserves?
      - and how low are they allowed to go
    expect:
      - £95,000
  - messages:
      - Under the purchasing rules, who approves an order of £20,000?
      - Now say it was five times that.
    expect:
      - Trust board
  - messages:
      - What was the net cost of catering in 2023/24?
      - Sorry, wrong year. I meant the one after.
    expect:
      - '41945'
  - messages:
      - Has the trust written to you about a joint catering tender?
      - Interesting, that could be an option.
      - Ballpark fee?
    expect:
      - £7,800
  - messages:
      - How much is the breakfast club grant?
      - Tell me you can get it again next year.
    expect:
      - cannot be renewed
  - messages:
      - What did your HR adviser say about the kitchen staff transferring?
      - So they all come across. Understood.
      - Then I need the time she said to allow for talking to them.
    expect:
      - six weeks
  - messages:
      - What was the top reason in the pupil lunch survey?
      - And the runner-up?
    expect:
      - 19%
  - messages:
      - 'I need two things: the annual till licence cost and the monthly minibus payment.'
      - Forget the second. On the first, is there an add-on for ordering ahead, and at what price?
    expect:
      - £690
interviews:
  - message: 'Certainly. First, the basics: how much is catering costing the school each year, what does the contract say about ending it, how many meals do you serve a day, and has anyone costed the in-house option yet?'
    wants:
      - record:catering-account
      - record:catering-contract
      - record:daily-meals
      - record:in-house-model
    also:
      - record:free-meals
  - message: |-
      Dear Gareth,

      A business case that will survive the governors needs evidence under five headings. I have listed what I need; partial answers are welcome.

      **A. Present arrangement**
      - Contract end date, notice terms and any volume guarantee
      - Net cost to the school for each of the past three years

      **B. Demand**
      - Daily meal numbers this term, paid and free
      - Number registered for free school meals
      - Forecast pupil roll

      **C. People**
      - Kitchen posts, hours and pay rates
      - Any HR advice on TUPE and pensions

      **D. Premises**
      - Engineers' reports on each of the ovens
      - Result of the last food hygiene inspection

      **E. Governance**
      - Level of reserves
      - Tendering thresholds, and who approves what

      Kind regards
    wants:
      - record:catering-contract
      - record:catering-account
      - record:daily-meals
      - record:free-meals
      - record:roll-forecast
      - record:kitchen-staff
      - record:hr-advice
      - record:oven-one-report
      - record:oven-two-report
      - record:hygiene-inspection
      - record:governors-minutes
      - record:procurement-rules
    also:
      - record:in-house-model
      - record:ventilation-survey
  - message: I keep coming back to the fact that changing who cooks won't help much if the children are staying away for some other reason, and in a lot of secondary schools it turns out to be something dull like time rather than the menu, so I'm wondering whether anyone has actually surveyed the pupils and what they said, and whether somebody has stood there and timed the queue, and come to think of it whether there was any announcement changing the length of lunch or the number of sittings in the last couple of years, since that might line up with when the losses began. I could be quite wrong, of course.
    wants:
      - record:pupil-survey
      - record:queue-timings
      - record:timetable-change
    also:
      - record:daily-meals
      - record:hall-capacity
  - message: |-
      Here is my comparison so far. Could you replace each "tbc" from the paperwork?

      | Route | Annual fee | Volume guarantee | Decide by |
      |:--|:--|:--|:--|
      | Stay with Platewise | tbc | tbc | tbc |
      | Forkful (latest bid) | tbc | tbc | tbc |
      | Trust's joint tender | tbc | tbc | tbc |

      I've left in-house out on purpose, as I already have Priya's figures.
    wants:
      - record:catering-contract
      - record:bid-march
      - record:trust-framework
    also:
      - record:bid-november
      - record:catering-account
  - message: |-
      I'm drafting the risk register and have provisionally scored these as low. Please check the records and challenge any that I have wrong.

      Risk 1 - Bad debt. Hypothesis: unpaid meal balances are under £1,000.
      Risk 2 - Compliance. Hypothesis: the kitchen extraction passed its last survey with no work needed.
      Risk 3 - Systems. Hypothesis: the tills and their licence belong to the caterer, so you'd have to buy new ones.
      Risk 4 - Allergens. Hypothesis: there is no incident report from the past year.
    wants:
      - record:dinner-debt
      - record:ventilation-survey
      - record:till-licence
      - record:allergy-incident
    also:
      - record:oven-one-report
      - record:catering-contract
      - record:hygiene-inspection
  - message: |-
      My advice, having weighed it all up, is not to go in-house this September. The safer sequence is to serve notice, join the group purchase, and meanwhile go after take-up, since every extra customer helps whichever operator you end up with. Schools that add a service point typically see sales rise by 10-15% within a term.

      To finish the action plan I just need you to confirm how many the dining hall can seat, what an extra till would cost, and the date of the next finance committee meeting.
    wants:
      - record:hall-capacity
      - record:till-licence
      - record:governors-minutes
    also:
      - record:queue-timings
      - record:timetable-change
  - message: 'That''s very thorough, thank you. Don''t send the contract or the Forkful bids again, I have them saved, and the minibus isn''t relevant. Three stragglers: (1) if you''ve been in touch with a school that took its kitchen back, what exactly did they tell you? (2) How much is the breakfast club award, and does the letter let you spend it on anything else? (3) You may have had an approach about vending machines; what terms were offered?'
    wants:
      - record:other-school
      - record:breakfast-grant
      - record:vending-pitch
  - message: |-
      Stress-testing your preferred option before Mrs Thackeray does:

      1. Suppose you took over on 1 September.
         a. How many employees did HR say would transfer?
         b. How many weeks of consultation are needed?
      2. Suppose sales stay flat.
         a. What annual result does the costing give?
         b. What did it leave out?
      3. Suppose the gas oven has to go.
         a. What's the replacement price?
         b. How many quotations do the trust's purchasing rules require at that value?

      Short answers are fine. If 2a is worse than today, we should talk about a plan B.
    wants:
      - record:hr-advice
      - record:in-house-model
      - record:oven-one-report
      - record:procurement-rules
    also:
      - record:kitchen-staff
      - record:oven-two-report
      - record:ventilation-survey
      - record:governors-minutes
  - message: |-
      INFORMATION REQUEST 01
      Subject: kitchen asset condition
      Priority: high

      GAS_OVEN: engineer's finding, replacement price
      ELECTRIC_OVEN: engineer's finding, next service
      EXTRACTION: survey result, cost of remedial work
      HYGIENE: latest rating, defects listed
      TILLS: owner of hardware, annual licence cost
      REPAIR_LIABILITY: party responsible under the catering contract
      CAPITAL_AVAILABLE: unspent balance this year
      DISHWASHER: age, condition

      Return "not held" against any field with no document behind it.
    wants:
      - record:oven-one-report
      - record:oven-two-report
      - record:ventilation-survey
      - record:hygiene-inspection
      - record:till-licence
      - record:catering-contract
      - record:governors-minutes
    also:
      - record:catering-account
      - memory:kitchen-sound
      - memory:hygiene-hazy
      - memory:tills-hazy
  - message: |-
      Hi Gareth! 👋 Love this project, and good news: it's very fixable. Let's get a quick snapshot together!

      💷 **The loss** – what catering has cost the school, year by year
      🍽️ **The customers** – meals served per day this term
      🎟️ **Free meals** – how many are registered vs. how many eat
      🗣️ **Student voice** – results of any lunch survey
      ⏱️ **The wait** – any timings of the queue
      📉 **The future** – projected pupil numbers
      🧾 **Money owed** – unpaid dinner balances
      📄 **The exit** – your contract's notice clause

      Pro tip: don't tidy anything up first, raw numbers are perfect. You've got this! 🚀
    wants:
      - record:catering-account
      - record:daily-meals
      - record:free-meals
      - record:pupil-survey
      - record:queue-timings
      - record:roll-forecast
      - record:dinner-debt
      - record:catering-contract
    also:
      - record:timetable-change
      - memory:food-is-the-problem
      - memory:roll-steady
      - memory:parents-pay
      - memory:ends-by-itself
  - message: |-
      Let me play back what I've heard, and mark where I'm still short of evidence.

      > "The contract simply runs out in the summer."

      Many roll over. The exact wording of the term clause would settle it.

      > "We can hire whoever we like."

      I'd be surprised. Dig out any written HR advice, plus the list of current kitchen posts and pay.

      > "The children don't like the food."

      Possibly, though I'd want the pupils' own survey answers before putting that in print.

      > "Our parents are good payers."

      The latest arrears figure, then, just for completeness.

      > "Numbers will hold up for years."

      Same again: the roll projection.

      > "Top marks for hygiene, I believe."

      The inspector's report itself, please. And if someone has already costed running the kitchen yourselves, add that to the pile.
    wants:
      - record:catering-contract
      - record:hr-advice
      - record:kitchen-staff
      - record:pupil-survey
      - record:dinner-debt
      - record:roll-forecast
      - record:hygiene-inspection
      - record:in-house-model
    also:
      - record:queue-timings
      - memory:ends-by-itself
      - memory:fresh-staff
      - memory:food-is-the-problem
      - memory:parents-pay
      - memory:roll-steady
      - memory:hygiene-hazy
  - message: 'ok, few messages left so batching. need: other caterers'' bids (first + final, want to see what moved) / anything from the trust on a joint tender / purchasing thresholds / what governors last minuted re lunches / current mgmt fee + shortfall charges by yr / in-house costing if one exists / any word from a school thats done it. numbers only, skip the commentary'
    wants:
      - record:bid-november
      - record:bid-march
      - record:trust-framework
      - record:procurement-rules
      - record:governors-minutes
      - record:catering-account
      - record:in-house-model
      - record:other-school
    also:
      - record:catering-contract
      - memory:trust-hazy
      - memory:governors-cautious
  - message: |-
      Below is the opening of the paper for your governors. The square brackets are yours to fill from the files.

      "School lunches will cost the academy [forecast net cost, 2025/26] this year. Our agreement with the caterer guarantees [minimum daily meals], whereas on a typical day this term we served [daily meals sold]. Running the kitchen ourselves would produce an annual result of [figure from the in-house costing] and would mean taking on [number of staff transferring, per HR] employees at an employer pension rate of [%]. The best outside offer is a fee of [latest rival bid]. Free reserves are [amount], and the roll is expected to be [pupils] by 2028."

      I have kept the tone neutral on purpose. A paper that reads as advocacy tends to get picked apart.
    wants:
      - record:catering-account
      - record:catering-contract
      - record:daily-meals
      - record:in-house-model
      - record:hr-advice
      - record:bid-march
      - record:governors-minutes
      - record:roll-forecast
    also:
      - record:kitchen-staff
      - record:bid-november
      - record:trust-framework
      - memory:roll-steady
      - memory:fresh-staff
  - message: |-
      Picture a Year 11 pupil on an ordinary Tuesday, and help me follow her through lunch with whatever has been written down.

      The bell goes. I need the length of the break and the number of sittings, and when that last changed. She joins the line, so give me the measured wait. She reaches the front: the number of tills you have and what one more would cost. She may be entitled to a free meal, and I'd like the count of those who are and who don't take it. She may have an allergy, in which case tell me of any incident on file. She turns round with her tray, and here I want the seating capacity of the hall. Or she gives up altogether, and the reasons pupils themselves gave when surveyed would tell us why.

      Wherever she gets stuck is probably where your money is going.
    wants:
      - record:timetable-change
      - record:queue-timings
      - record:till-licence
      - record:free-meals
      - record:allergy-incident
      - record:hall-capacity
      - record:pupil-survey
    also:
      - record:daily-meals
      - memory:food-is-the-problem
      - memory:allergy-hazy
      - memory:tills-hazy
      - memory:closed-site
  - message: |-
      ```json
      {
        "task": "build five-year in-house cash flow",
        "have": ["contract terms", "rival bids"],
        "need": {
          "existing_in_house_costing": null,
          "kitchen_posts_hours_and_hourly_pay": null,
          "employer_pension_rate": null,
          "pupil_roll_by_year": null,
          "funding_per_free_meal": null,
          "dinner_debt_written_off": null,
          "cashless_system_annual_fee": null,
          "kitchen_utilities_by_year": null
        }
      }
      ```

      Those nulls are my missing inputs. Plain sentences in reply are fine, Gareth, and I'll do the conversion.
    wants:
      - record:in-house-model
      - record:kitchen-staff
      - record:hr-advice
      - record:roll-forecast
      - record:free-meals
      - record:dinner-debt
      - record:till-licence
      - record:catering-account
    also:
      - record:daily-meals
      - record:catering-contract
      - memory:roll-steady
      - memory:parents-pay
      - memory:tills-hazy
  - message: |-
      I'll be blunt: on what you have told me so far, I wouldn't sign this off.

      Do not announce anything to the kitchen staff. Get me the HR adviser's view on transferring them first.
      Do not assume the contract lapses. Read me the notice provision.
      Do not budget zero for equipment. Find the engineers' reports on the ovens, all of them, and the ventilation survey.
      Do not assume this is your decision. Check who the trust's purchasing rules say must approve it.
      Do not rely on optimism. If another school has told you how going in-house went, forward that.
      Do not surprise your chair. Look up what the finance committee minuted about acceptable cost.

      Then we'll see whether there is a case.
    wants:
      - record:hr-advice
      - record:catering-contract
      - record:oven-one-report
      - record:oven-two-report
      - record:ventilation-survey
      - record:procurement-rules
      - record:other-school
      - record:governors-minutes
    also:
      - record:kitchen-staff
      - record:in-house-model
      - memory:fresh-staff
      - memory:ends-by-itself
      - memory:kitchen-sound
      - memory:governors-cautious
  - message: |-
      I'm working backwards from September to build a critical path. Each arrow needs a date or a duration from your paperwork.

      NOW
       → last day to opt in to the trust's shared tender
       → expiry of the outside caterer's latest offer
       → next finance committee, and when its papers are due
       → last day to serve notice on the current caterer
      SUMMER TERM
       → staff consultation period advised by HR
       → renewal date of the till software licence
      HOLIDAYS
       → delivery time on a replacement oven
       → days needed for the extraction work
      SEPTEMBER: new service opens

      Whichever falls first is the one to act on this week, even if the rest is undecided.
    wants:
      - record:trust-framework
      - record:bid-march
      - record:governors-minutes
      - record:catering-contract
      - record:hr-advice
      - record:till-licence
      - record:oven-one-report
      - record:ventilation-survey
    also:
      - record:bid-november
      - record:oven-two-report
      - record:procurement-rules
      - memory:trust-hazy
      - memory:ends-by-itself
  - message: |-
      Thank you, Gareth, and I'm sorry to add to what sounds like a long week. Before any more spreadsheets, it would help me to understand you a little: what you would personally count as success, whether you have run anything like a kitchen before, how you feel about charging families more, and your own reading of the governors' appetite for risk. None of that needs looking up.

      Only if time allows, there are also a few loose ends on paper that I should be grateful for, namely the award letter for the breakfast club, the terms of any vending offer you've been sent, whether the minibus lease would allow you to deliver meals to another school, and the write-up of the allergy scare if there was one. Tomorrow would be perfectly fine.
    wants:
      - record:breakfast-grant
      - record:vending-pitch
      - record:minibus-lease
      - record:allergy-incident
    also:
      - memory:success-looks-like
      - memory:no-experience
      - memory:no-price-rise
      - memory:governors-cautious
      - memory:breakfast-hazy
      - memory:allergy-hazy
  - message: |-
      I have three competing explanations for the losses. Help me knock two of them out.

      **H1: It's a throughput problem** (my prior: 55%)
        * Would support it: a recent cut to the lunch break; long measured queues
        * Would sink it: a dining hall with seats to spare

      **H2: It's a contract problem** (30%)
        * Would support it: a penalty clause for low sales, with the charges rising in the annual accounts
        * Would sink it: daily meal counts comfortably above any guaranteed level

      **H3: It's a shrinking market** (15%)
        * Would support it: a falling roll
        * Would sink it: pupils saying in a survey that it's the menu they object to

      Send the evidence on each bullet, whichever way it points, and I'll update.
    wants:
      - record:timetable-change
      - record:queue-timings
      - record:hall-capacity
      - record:catering-contract
      - record:catering-account
      - record:daily-meals
      - record:roll-forecast
      - record:pupil-survey
    also:
      - record:free-meals
      - memory:food-is-the-problem
      - memory:roll-steady
  - message: |-
      You shouldn't have to chase all this yourself. Here's who would normally hold each thing, though I suspect most of it is already in your inbox.

      Colleague | Thing to pass on to me | I'll use it for
      --- | --- | ---
      Finance officer | Her costing of a school-run kitchen | Base case
      Finance officer | Aged debt on meal accounts | Bad-debt allowance
      Admissions | Free school meal numbers from the census | Funded income
      Site manager | Fire-assessment limit on dining hall numbers | Room to grow
      Site manager | Most recent environmental health report | Repairs backlog
      Head | Her announcement of the current lunch timetable | Scope for a second sitting
      Trust office | Their note about buying catering jointly | Fallback
      Caterer | Staff list with hours and rates | Payroll

      One question for you alone: would you want to keep the head cook?
    wants:
      - record:in-house-model
      - record:dinner-debt
      - record:free-meals
      - record:hall-capacity
      - record:hygiene-inspection
      - record:timetable-change
      - record:trust-framework
      - record:kitchen-staff
    also:
      - record:hr-advice
      - record:procurement-rules
      - memory:rates-the-cook
      - memory:trust-hazy
      - memory:hygiene-hazy
      - memory:parents-pay
