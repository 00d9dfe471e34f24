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
