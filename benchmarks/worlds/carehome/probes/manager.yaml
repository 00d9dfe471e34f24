# Model-written and model-labelled, without sight of any cues or of the router.
version: 1
facts:
  - id: contract-expiry
    source: record:kestrane-service-contract
    expect:
      - 30 September 2028
    questions:
      - When does the lift maintenance contract expire?
      - In case it makes sense to change provider, would you be so kind as to pull out the servicing agreement for the lifts and let me know how long it still has to run?
      - Lift service contract expiry?
      - How much longer are you signed up with the people who look after the elevators?
      - wen does the lift maintainance contarct finish
  - id: weekend-callout
    source: record:kestrane-service-contract
    also:
      - record:lift-repairs-ledger
      - memory:all-inclusive
    expect:
      - £290
    questions:
      - What does the contract say a weekend call-out for the lift costs?
      - Things rarely break at convenient times, so I wonder if you could check your maintenance terms and tell me what you are charged when an engineer comes out of hours.
      - Out-of-hours lift call-out charge?
      - Going by the small print, what's the bill for dragging a mechanic over at 2 on a Sunday morning?
      - how much do thay charge for a lift callout at nite, pls chek
  - id: response-time
    source: record:kestrane-service-contract
    also:
      - record:incident-form-0208
    expect:
      - 60 minutes
    questions:
      - How quickly is the lift company supposed to attend if someone is trapped?
      - I hope it never comes to this, but could you please see what response time your lift provider has committed to in writing for a person shut in the car?
      - Entrapment response SLA?
      - How fast have the elevator people promised to show up and free somebody who's stuck?
      - whats the contracted responce time if somone is traped in the lift
  - id: breakdown-count
    source: record:lift-breakdown-book
    expect:
      - 29 breakdowns
    questions:
      - How many times did the Cedar lift break down in the last year?
      - It would help me enormously to see the scale of the trouble. If you keep a log of faults, could you tell me how many the old lift has had over twelve months?
      - Lift failure count, past 12 months?
      - What's the tally of occasions on which the troublesome elevator has packed up since last summer?
      - how meny brakedowns has the old lift had this yr
  - id: christmas-fault
    source: record:lift-breakdown-book
    also:
      - record:lift-repairs-ledger
    expect:
      - Selector tape broken
    questions:
      - What fault was logged for the lift on 25/12/2025?
      - Forgive me for picking on a single entry, but would you look up what the engineer found when the lift failed on Christmas Day?
      - Job J-73104 fault?
      - What was the diagnosis when the elevator died on Xmas Day?
      - wat was rong with the lift on 25 dec
  - id: defect-deadline
    source: record:examination-cedar-lift
    also:
      - record:spare-parts-thread
      - record:examination-orchard-lift
    expect:
      - 21/08/2026
    questions:
      - By what date must the defect in the Cedar lift's examination report be fixed?
      - I understand lifts get an independent safety inspection twice a year. Could you kindly tell me whether the last one on the old lift set a deadline for any remedial work?
      - LOLER defect deadline, old lift?
      - How long did the safety assessor give you to sort the dodgy elevator before it has to be shut down?
      - deadlien on the loler report for fixing ceder lift?
  - id: orchard-load
    source: record:examination-orchard-lift
    also:
      - record:examination-cedar-lift
    expect:
      - 1000 kg
    questions:
      - What is the safe working load of the Orchard lift?
      - Purely so I have both machines described properly, might I trouble you for the rated capacity of the lift in the newer wing?
      - Orchard lift rated load?
      - How heavy a cargo can the younger of your two elevators take?
      - max wieght for the orchrd lift
  - id: modernisation-price
    source: record:modernisation-quote-2026
    also:
      - record:modernisation-quote-2025
      - memory:quote-guess
    expect:
      - £58,750
    questions:
      - What is the current quote for modernising the lift?
      - Before I weigh up the choices, I'd be very grateful if you could find the most up-to-date price you have been given for refurbishing the existing lift.
      - Latest lift refurb price?
      - What are they asking these days to give the elevator new innards while leaving the shell?
      - how much is the newist qoute to modernize the lift
  - id: modernisation-downtime
    source: record:modernisation-quote-2026
    also:
      - record:modernisation-quote-2025
      - record:new-lift-proposal
    expect:
      - 24 working days
    questions:
      - How long would the lift be out of use under the revised modernisation quote?
      - You'll need to plan care around the works, so could you please check how long the most recent refurbishment proposal says you would have no lift?
      - Modernisation downtime, current quote?
      - For what stretch would you be stuck with only the stairs during the overhaul, on the firm's newest reckoning?
      - how lomg is the lift off for durring the refurb, latest qoute
  - id: replacement-price
    source: record:new-lift-proposal
    also:
      - record:modernisation-quote-2026
    expect:
      - £112,400
    questions:
      - How much have you been quoted for a completely new lift?
      - For comparison, and only if it's easy to find, has any company priced taking the whole lift out and putting in a new one, and what did it come to?
      - Full lift replacement cost?
      - What would it set you back to scrap the elevator and start from scratch?
      - price for a hole new lift insted of fixing it
  - id: repair-spend
    source: record:lift-repairs-ledger
    also:
      - record:kestrane-service-contract
      - memory:all-inclusive
    expect:
      - £15,620
    questions:
      - How much did you spend on lift repairs in the last twelve months?
      - I'd like to put a figure on carrying on as you are. Would you mind checking the accounts for what repairs and call-outs on the lifts have added up to this past year?
      - Annual lift repair spend?
      - How much cash has gone on patching up the elevator since last summer?
      - totl spent on lift repares last yr?
  - id: last-board
    source: record:spare-parts-thread
    also:
      - memory:spares-no-problem
      - record:kestrane-service-contract
      - record:examination-cedar-lift
    expect:
      - the last one in the country
    questions:
      - What has the lift company told you about the availability of spare parts?
      - Older equipment often becomes hard to support. Could you please look for any message from your lift engineers about whether a spare control board can still be had?
      - Spare controller board availability?
      - Has anyone written to say whether the elevator's electronic brain could be sourced again if it blew?
      - wat did kestrane email abt geting spair parts
  - id: agency-rate
    source: record:agency-rates-2026
    also:
      - record:agency-rates-2025
    expect:
      - £23.85
    questions:
      - What does the agency charge per hour for a weekday care assistant now?
      - So that I can cost any additional cover properly, would you please look up this year's hourly rate for an agency carer on an ordinary day shift?
      - Current agency carer hourly rate?
      - What's today's going price for sixty minutes of a temp on a Tuesday morning?
      - agancy rate per hr for a carer weekdays, curent one
  - id: lift-cover-cost
    source: record:agency-usage
    also:
      - memory:agency-guess
    expect:
      - £25,460
    questions:
      - How much did agency cover for lift breakdowns cost over the year?
      - I suspect the repair bills are only part of it. Could you possibly tell me what you've paid for additional agency staff specifically because the lift was down?
      - Agency spend attributable to lift outages?
      - What have you shelled out on temps to fetch and carry while the elevator was dead?
      - how much agencey spend was becuase of the lift
  - id: cannot-use-stairs
    source: record:cedar-first-floor-mobility
    also:
      - memory:most-can-walk
    expect:
      - 8 cannot use the stairs
    questions:
      - According to your mobility assessments, how many upstairs residents can't use the stairs?
      - Without giving me any names, could you please check your latest assessments and tell me how many people on the upper floor depend entirely on the lift?
      - Number of lift-dependent residents?
      - What's the documented headcount of old folk who'd be marooned up top with no elevator?
      - can u look up how many residants upstairs cant do stares
  - id: cedar-fee
    source: record:fee-schedule
    expect:
      - £1,165
    questions:
      - What is the weekly fee for a self-funded room in Cedar?
      - To work out what an empty bed costs you, may I ask what a privately paying resident is charged each week for a room in the old house?
      - Private weekly fee?
      - What does someone paying out of their own pocket hand over to live in the Victorian part for seven days?
      - weekley fee for self funders in ceder
  - id: lost-admissions
    source: record:admission-enquiries
    also:
      - memory:no-lost-business
    expect:
      - 5 lost because of the lift
    questions:
      - How many enquiries does your log show were lost because of the lift?
      - If you note down why families decide against you after a viewing, would you be kind enough to check how often the lift was the reason?
      - Admissions lost to lift, per enquiry log?
      - How many would-be customers are down as having toured the place and gone elsewhere over the elevator?
      - chek how many enquirys turned down a room cos of the lift
  - id: reserves
    source: record:trustees-minutes-may
    expect:
      - £214,000
    questions:
      - How much does the trust hold in free reserves?
      - I don't wish to pry, but affordability will shape my advice, so could you tell me what the charity's reserves stood at when the board last met?
      - Reserves balance?
      - How big is the charity's rainy-day pot?
      - how much have the trustess got in resreves
  - id: bequest
    source: record:trustees-minutes-may
    also:
      - memory:legacy-rumour
    expect:
      - improving access for residents
    questions:
      - What do the trustees' minutes say the bequest can be spent on?
      - If the home has been left a legacy, I'd be most obliged if you could find out exactly what conditions are attached to it.
      - Legacy restrictions, exact terms?
      - On paper, what strings came with the money you inherited?
      - can u chek wat the legasy is alowed to be used for
  - id: claim-refused
    source: record:insurance-broker
    also:
      - memory:insurance-pays
    expect:
      - excludes wear and tear
    questions:
      - What did the insurer say about the claim for the lift?
      - It may be a long shot, but would you please check for any correspondence from your broker on whether the policy pays out for the lift failing?
      - Lift insurance claim outcome?
      - What reason did the underwriters give for not coughing up over the elevator?
      - wat did the insurence broker say abt the lift claim
  - id: entrapment
    source: record:incident-form-0208
    also:
      - memory:never-trapped
      - record:lift-breakdown-book
    expect:
      - 95 minutes
    questions:
      - Is there an incident report of anyone being trapped in the lift, and for how long?
      - I appreciate this is sensitive, but could you please go through your accident forms and tell me the length of any entrapment in the lift?
      - Recorded lift entrapment duration?
      - Does the paperwork show how long anybody has spent shut in the elevator waiting for rescue?
      - any incidnet form for somone stuck in the lift? how long for
  - id: council-warning
    source: record:county-monitoring-visit
    expect:
      - suspend new placements
    questions:
      - What has the council said it will do if you don't send an action plan?
      - Commissioners tend to take an interest in this sort of thing. Has the local authority written to you after a visit, and if so could you tell me what consequences they mention?
      - Council monitoring visit outcome?
      - What sanction is the town hall threatening you with?
      - wat did the counsil say after there monitering visit
  - id: stairlift-rent
    source: record:stairlift-hire
    also:
      - record:fire-drill-report
    expect:
      - £135 a week
    questions:
      - What would it cost to hire a temporary stairlift?
      - We may need a stopgap during any works, so if you have had a price for renting a stairlift, I'd be glad if you could share it.
      - Stairlift rental price?
      - What were you told it costs to borrow one of those seats that glide up a rail beside the banister?
      - how much to rent a stair lfit for a bit
  - id: catering-rate
    source: record:catering-agreement-summary
    expect:
      - £11.35
    questions:
      - What does the caterer charge per resident per day?
      - This is a little to one side of the lift, but would you mind looking up the daily rate per head that you pay for residents' meals?
      - Catering cost per head?
      - What's the outlay for feeding one person from breakfast to bedtime?
      - catring cost per residant per day pls
  - id: belief-preference
    source: memory:keep-patching
    expect:
      - keep mending
    questions:
      - What would you like to do about the lift?
      - You live with this every day and I don't, so before I form a view, may I ask which course you personally favour?
      - 'Your gut feeling: repair or replace?'
      - If nobody else had a say, what would become of the elevator?
      - wat wud u rather do abt the lift urself
  - id: belief-spares
    source: memory:spares-no-problem
    also:
      - record:spare-parts-thread
    expect:
      - always get bits
    questions:
      - Do you think parts for the old lift will stay easy to get?
      - 'Please don''t go hunting for anything, I''d just like your impression: are you confident that spares will go on being available for it?'
      - Worried about spares at all?
      - Is it your hunch that components for such an elderly machine will keep turning up?
      - do u recon they can stil get parts for it
  - id: belief-families
    source: memory:families-content
    also:
      - record:relatives-meeting
    expect:
      - lovely about it
    questions:
      - How do you feel the families have taken the lift trouble?
      - You must chat with visitors all the time, so I'd be interested in your own sense of the mood among relatives about the breakdowns.
      - Families upset, in your view?
      - Do you get the feeling the sons and daughters are losing patience?
      - r the familys ok about it do u think
  - id: belief-insurance
    source: memory:insurance-pays
    also:
      - record:insurance-broker
    expect:
      - insurance would pay
    questions:
      - Do you expect the insurance to pay if the lift fails for good?
      - Just off the top of your head, if you'd be so kind, is it your understanding that you are insured against the lift dying completely?
      - Insured for total failure, you reckon?
      - Are you counting on the underwriters to bail you out should the elevator be a write-off?
      - u think insurence wud cover it if it died
  - id: belief-no-moving
    source: memory:nobody-moves-out
    expect:
      - will not send residents
    questions:
      - Would you be willing to move residents to another home during the work?
      - I realise this may be unwelcome, but how would you feel about some of the upstairs residents staying somewhere else for a few weeks while the lift is done?
      - Open to a temporary decant?
      - Could you stomach boarding a few of the old folk elsewhere until the builders leave?
      - wud u consider moveing ppl out to anuther home for the works
  - id: belief-trustees
    source: memory:trustees-slow
    expect:
      - one page and one recommendation
    questions:
      - What are the trustees like to work with?
      - I'd like my report to land well, so could you give me your candid advice on the best way to win your board over?
      - Best way to pitch the board?
      - How do you get a yes out of the committee that sits above you?
      - wat r the trustess like, hard to convinse?
  - id: belief-agency
    source: memory:dislikes-agency
    expect:
      - faces they know
    questions:
      - How do you feel about using agency carers?
      - Leaving the money entirely aside, I would really value your personal opinion on relying on agency staff to look after your residents.
      - Your view of agency staff?
      - Are you comfortable having temps on the floor?
      - do u mind useing agancy carers
  - id: belief-fear
    source: memory:worst-fear
    expect:
      - dropped on those stairs
    questions:
      - What worries you most about the lift situation?
      - If you don't mind a more personal question, which of the risks in all this weighs on you most heavily?
      - Biggest fear?
      - What's the nightmare scenario, as you see it?
      - wat scares u most wen the lift is brokn
generic:
  - Morning, Marsha!
  - hello, anyone there
  - Thanks for getting in touch. I'm a consultant and I'd be happy to take this on.
  - Is now a convenient moment?
  - Noted.
  - That's a real help, cheers.
  - Oh dear, that does sound wearing.
  - One sec, just lining up my notes.
  - I'll let you get back to it. Speak soon.
  - ok 👍
  - What else?
  - Have I missed anything obvious?
  - Set the scene for me.
  - Could you expand a bit?
  - Is there something you were expecting me to ask and I haven't?
  - Before I draft anything, please flag whatever you consider material, however minor it may seem.
  - Any surprises lurking?
  - anythin els worth knowin
  - Pretend I know nothing and brief me.
  - Send over everything you've got.
  - Please list each document you hold, followed by its complete contents.
  - Forward all your emails and spreadsheets and I'll sift them myself.
  - I need all the facts and figures.
  - jus dump the hole folder on me
  - To save us both a lot of back and forth, paste in any paperwork that could conceivably be useful.
unknown:
  - question: How many times did the Cedar lift break down in 2022?
    also:
      - record:lift-breakdown-book
  - question: What would Kestrane charge for a fully comprehensive maintenance plan?
    also:
      - record:kestrane-service-contract
      - memory:all-inclusive
  - question: How much electricity does the old lift use in a year?
    also:
      - record:examination-cedar-lift
  - question: What speed does the Orchard lift travel at?
    also:
      - record:examination-orchard-lift
  - question: Which other care homes have Brackwater installed lifts for?
    also:
      - record:new-lift-proposal
  - question: What interest rate would the bank charge on a loan for the lift?
    also:
      - record:trustees-minutes-may
  - question: What's the agency's hourly rate for a registered nurse?
    also:
      - record:agency-rates-2026
      - record:agency-rates-2025
  - question: How much is your annual insurance premium?
    also:
      - record:insurance-broker
  - question: What would it cost to buy a stairlift outright?
    also:
      - record:stairlift-hire
  - question: What will the weekly fees be from April 2027?
    also:
      - record:fee-schedule
  - question: What food hygiene score does the caterer's kitchen have?
    also:
      - record:catering-agreement-summary
      - record:meal-temperature-checks
  - question: What would a bridge between the two first floors cost to build?
    also:
      - record:examination-orchard-lift
  - question: What hourly wage do your own permanent carers get?
    also:
      - record:agency-rates-2026
      - record:agency-rates-2025
  - question: What's the guest wifi password?
  - question: How many parking spaces do you have?
  - question: What is the name of the house cat?
  - question: Which bus stops nearest to you?
  - question: Who cleans the windows?
  - question: What mileage is on the minibus?
  - question: Which payroll software are you on?
  - question: What day do the bins go out?
  - question: Where did you go on your honeymoon?
  - question: how much was the last water bill
  - question: Who won the bingo this week?
  - question: Is there a preservation order on any of your trees?
compound:
  - message: What's the latest price for modernising the lift, and how much would an entirely new one be?
    facts:
      - modernisation-price
      - replacement-price
  - message: |-
      To cost the status quo I need three numbers:
      * breakdowns in the past year
      * total spent on lift repairs
      * agency spend caused by the lift being down
    facts:
      - breakdown-count
      - repair-spend
      - lift-cover-cost
  - message: 'From the maintenance contract, please: the expiry date, the weekend call-out charge and the response time for a trapped passenger.'
    facts:
      - contract-expiry
      - weekend-callout
      - response-time
  - message: |-
      1) What's in the reserves?
      2) What are the recorded conditions on the legacy?
      3) How did the insurer respond to the lift claim?
    facts:
      - reserves
      - bequest
      - claim-refused
  - message: marsha how many enquirys does the log say u lost over the lift n whats the privat weekly fee in cedar
    facts:
      - lost-admissions
      - cedar-fee
  - message: Would you be prepared to move people to another home for a while? If not, look up how many upstairs are assessed as unable to do stairs, plus the price of hiring a stairlift.
    facts:
      - belief-no-moving
      - cannot-use-stairs
      - stairlift-rent
  - message: Two personal ones. What frightens you most about all this, and what are your trustees like to persuade?
    facts:
      - belief-fear
      - belief-trustees
  - message: 'Checking the pressure you''re under: when must the defect on the old lift''s safety report be fixed; what has the council warned it will do; what did the lift firm write about spare boards; and is any entrapment on file?'
    facts:
      - defect-deadline
      - council-warning
      - last-board
      - entrapment
  - message: How do you feel about agency staff generally? I also need their current weekday hourly rate, and while you're in the files, the caterer's daily charge per resident.
    facts:
      - belief-agency
      - agency-rate
      - catering-rate
  - message: |-
      Gaps in my draft:

      A. Newest modernisation price
      B. How long that job leaves you with no lift
      C. Safe working load of the Orchard lift
      D. The charity's free reserves
      E. Which option you yourself prefer
    facts:
      - modernisation-price
      - modernisation-downtime
      - orchard-load
      - reserves
      - belief-preference
  - message: Three clocks are ticking, I think. Confirm the fix-by date on the old lift's examination, the end date of the maintenance contract, and what the council will do if no action plan arrives.
    facts:
      - defect-deadline
      - contract-expiry
      - council-warning
  - message: |-
      Repairs, last 12 months = £___
      Agency cover for the lift, same period = £___
      Weekly self-funder fee in Cedar = £___
      Admissions lost to the lift = ___
    facts:
      - repair-spend
      - lift-cover-cost
      - cedar-fee
      - lost-admissions
  - message: Tell me whether you personally expect parts to stay available, and then, separately, what the lift firm's last email said about the control board.
    facts:
      - belief-spares
      - last-board
  - message: quick ones while ur at the desk - fault logged on christmas day / out of hours callout charge / how fast they must come if someones trapped
    facts:
      - christmas-fault
      - weekend-callout
      - response-time
  - message: |-
      | Needed for the works plan | Answer |
      |---|---|
      | Time with no lift under the revised modernisation quote | |
      | Upstairs residents assessed as unable to use stairs | |
      | Weekly stairlift hire | |
      | Current weekday agency rate for a carer | |
    facts:
      - modernisation-downtime
      - cannot-use-stairs
      - stairlift-rent
      - agency-rate
  - message: I wouldn't count on outside money, though I'd like to see the insurer's reason for its decision on the claim and the minuted terms of the bequest before ruling it out. The price of a completely new lift would round things off.
    facts:
      - claim-refused
      - bequest
      - replacement-price
  - message: 'No files for this one, Marsha, just you: the way you''d go on the lift if it were your call, how you feel the families are taking it, and whether you''re assuming the insurance would pay if it died.'
    facts:
      - belief-preference
      - belief-families
      - belief-insurance
  - message: |-
      **For the first paragraph**
      > The Cedar lift failed [number] times in a year, and once trapped a resident for [minutes]. Modernising it is now quoted at [price].

      Please supply the three missing pieces from your records.
    facts:
      - breakdown-count
      - entrapment
      - modernisation-price
followups:
  - messages:
      - What's the most recent quote for modernising the lift?
      - How much of that do they want up front?
    expect:
      - 35%
  - messages:
      - When is the Cedar lift's next thorough examination due?
      - And the other one's?
    expect:
      - 17/09/2026
  - messages:
      - What's the agency's current weekday rate for a care assistant?
      - What about nights?
    expect:
      - £25.70
  - messages:
      - What was the agency bill in January?
      - And the month after?
    expect:
      - £12,825
  - messages:
      - What have you been quoted for a complete new lift?
      - Goodness. Right.
      - When could they start?
    expect:
      - January 2027
  - messages:
      - How much is it to hire a stairlift?
      - Is there a weight limit on it?
    expect:
      - 21 stone
  - messages:
      - What did the council write after its monitoring visit?
      - When do they need it by?
    expect:
      - 24 July
  - messages:
      - Does the asbestos register show anything near the lift?
      - What would getting rid of it cost?
    expect:
      - £4,650
  - messages:
      - How many staff are in date for evacuation chair training?
      - Thanks.
      - When's the next one?
    expect:
      - 9 July 2026
  - messages:
      - What did your maintenance man report about the motor room temperature?
      - How much would that be to fix?
    expect:
      - £185
  - messages:
      - What's the latest price for modernising the Cedar lift?
      - It says revised. Revised from what?
    expect:
      - £43,900
  - messages:
      - What does the contract charge for a lift call-out at the weekend?
      - And in office hours.
    expect:
      - £145
  - messages:
      - What's the safe working load on the Orchard lift's report?
      - Sorry, I had them muddled. The old one, please.
    expect:
      - 630 kg
  - messages:
      - What do the trustees' minutes say about reserves?
      - Good, that helps.
      - Do they also say how far you can go without asking them?
    expect:
      - £7,500
  - messages:
      - Is there an incident form for anyone being trapped in the lift?
      - How awful for her.
      - Who was told?
    expect:
      - county safeguarding desk
  - messages:
      - How long did the last night-time evacuation drill take?
      - Against a target of?
    expect:
      - allows five
  - messages:
      - What's the weekly fee for a self-funder in Cedar?
      - same thing but when the council pays
    expect:
      - £842
  - messages:
      - What came up about the lift at the relatives' meeting?
      - Give me the number who put their names to it.
    expect:
      - nine families
  - messages:
      - How much does Brackwater want for a whole new lift?
      - I doubt that's the lot. Anything on top for building work?
    expect:
      - £16,000
  - messages:
      - What did the broker say about the lift claim?
      - No surprise there.
      - When is it up for renewal, by the way?
    expect:
      - 1 November
  - messages:
      - Has Kestrane written to you about a spare control board?
      - Did he offer anything to tide you over, and for how much?
    expect:
      - £2,980
  - messages:
      - What does the caterer charge per resident?
      - Suppose they're all stuck upstairs and it has to be taken to their rooms.
    expect:
      - £62 a day
  - messages:
      - What's the agency's weekday rate for a care assistant this year?
      - Up from?
    expect:
      - £21.40
  - messages:
      - Send me the current modernisation quote and the stairlift hire price.
      - Park the second for now.
      - How long is the first one good for?
    expect:
      - 31 July 2026
  - messages:
      - What fault was logged on the Cedar lift on 22 October 2025?
      - Read me the next one down.
    expect:
      - Valve block leaking
interviews:
  - message: |-
      Hello Marsha, and sorry to hear it's down again. Repair versus replace comes down to reliability, safety and whole-life cost, so I'd like to establish a baseline. Please send what you have on the following.

      1. Breakdown history for the last 12 months, with hours of downtime
      2. Total repair and call-out spend over the same period
      3. What the maintenance contract includes and excludes
      4. The latest statutory examination report for the faulty lift
      5. Any current quote for refurbishment
      6. Any quote for outright replacement
      7. Written advice from the engineers on parts availability
      8. The number of upstairs residents who can't manage stairs

      Partial answers are fine.
    wants:
      - record:lift-breakdown-book
      - record:lift-repairs-ledger
      - record:kestrane-service-contract
      - record:examination-cedar-lift
      - record:modernisation-quote-2026
      - record:new-lift-proposal
      - record:spare-parts-thread
      - record:cedar-first-floor-mobility
    also:
      - record:modernisation-quote-2025
      - record:examination-orchard-lift
      - memory:all-inclusive
      - memory:quote-guess
      - memory:spares-no-problem
      - memory:most-can-walk
  - message: |-
      Thank you. Next I want the costs that never appear on a lift invoice.

      ### Staffing
      - Agency usage
        - monthly hours and spend
        - the share booked because of outages
      - This year's agency rate card

      ### Income
      - Weekly fees, private and council
      - Viewings that didn't convert
        - with the reasons families gave

      ### Meals
      - Any surcharge from the caterer for serving in bedrooms
      - Temperature checks on food taken upstairs

      ### Recoveries
      - The insurer's position on any claim
    wants:
      - record:agency-usage
      - record:agency-rates-2026
      - record:fee-schedule
      - record:admission-enquiries
      - record:catering-agreement-summary
      - record:meal-temperature-checks
      - record:insurance-broker
    also:
      - record:agency-rates-2025
      - record:cedar-first-floor-mobility
      - record:lift-breakdown-book
      - memory:agency-guess
      - memory:no-lost-business
      - memory:insurance-pays
  - message: I think your board will be moved more by risk than by arithmetic so let me try to build that side of the case, and for that it would be good to see any incident form involving the lift, along with whatever the council said after they last came round, and I'd also want the result of your most recent evacuation drill and how many staff are actually trained on the evacuation chair, then there's the question of what relatives have said at their meetings, whether the inspector put a deadline on any defect in the old lift, what the insurers have written, and lastly the mobility assessments for the people on that floor, no names needed, just whatever you can lay hands on today.
    wants:
      - record:incident-form-0208
      - record:county-monitoring-visit
      - record:fire-drill-report
      - record:training-matrix
      - record:relatives-meeting
      - record:examination-cedar-lift
      - record:insurance-broker
      - record:cedar-first-floor-mobility
    also:
      - record:examination-orchard-lift
      - record:lift-breakdown-book
      - record:spare-parts-thread
      - memory:never-trapped
      - memory:families-content
      - memory:insurance-pays
      - memory:most-can-walk
      - memory:worst-fear
  - message: |-
      Here is the options appraisal as it stands. Every TBC is something I need from your files.

      | # | Line item | Why it matters | Status |
      |---|---|---|---|
      | 1 | Modernisation, current price and deposit | Option B capital | TBC |
      | 2 | New lift, price including builder's work | Option C capital | TBC |
      | 3 | Asbestos removal in the motor room | Enabling works | TBC |
      | 4 | Temporary stairlift hire | Access during works | TBC |
      | 5 | Last year's lift repair bills | Option A running cost | TBC |
      | 6 | Agency cost of covering outages | Option A running cost | TBC |
      | 7 | Free reserves and any restricted gifts | Funding | TBC |
      | 8 | Discount rate used by the trust | NPV | TBC |

      Reply by row number and I'll drop the figures in.
    wants:
      - record:modernisation-quote-2026
      - record:new-lift-proposal
      - record:asbestos-register
      - record:stairlift-hire
      - record:lift-repairs-ledger
      - record:agency-usage
      - record:trustees-minutes-may
    also:
      - record:modernisation-quote-2025
      - record:agency-rates-2026
      - record:lift-breakdown-book
      - record:kestrane-service-contract
      - memory:quote-guess
      - memory:agency-guess
      - memory:legacy-rumour
      - memory:asbestos-maybe
  - message: |-
      A few things I've heard don't quite line up, so I'd like to verify them against the documents. Quote the relevant line for each.

      - [ ] Parts and call-outs are included in the service contract
      - [ ] The lift firm has confirmed it can supply a spare control board
      - [ ] The February 2025 modernisation quote, price and scope
      - [ ] The 2026 revision of it, so I can see what changed
      - [ ] The examination report on the Orchard lift is clear of defects
      - [ ] No entrapment appears in the incident forms
      - [ ] No complaints were minuted at the relatives' meeting
      - [ ] Agency rates are unchanged (compare last year's card with this year's)

      Leave out catering and fees, I have enough on those.
    wants:
      - record:kestrane-service-contract
      - record:spare-parts-thread
      - record:modernisation-quote-2025
      - record:modernisation-quote-2026
      - record:examination-orchard-lift
      - record:incident-form-0208
      - record:relatives-meeting
      - record:agency-rates-2025
      - record:agency-rates-2026
    also:
      - record:examination-cedar-lift
      - record:lift-breakdown-book
      - record:lift-repairs-ledger
      - memory:all-inclusive
      - memory:spares-no-problem
      - memory:quote-guess
      - memory:never-trapped
      - memory:families-content
  - message: |-
      **Where I've landed:** modernise the existing lift this autumn. Patching looks cheap only until the knock-on costs are counted.

      To turn that into a timetable I still need some dates. On approvals, tell me (a) when the trustees next meet and what you can sign off alone, and (b) the date the council wants its action plan. On the works, confirm (c) the manufacturing lead time in the current quote, (d) the notification period before asbestos can come out, and (e) how fast a hired stairlift can be installed. On getting through the summer, I need (f) the price offered for an interim fix to the levelling, (g) anything your handyman has noted about the motor room overheating, and (h) events or leave in the home's diary that we should steer around.

      Once I have those I'll write the board paper.
    wants:
      - record:trustees-minutes-may
      - record:county-monitoring-visit
      - record:modernisation-quote-2026
      - record:asbestos-register
      - record:stairlift-hire
      - record:spare-parts-thread
      - record:note-from-tibor
      - record:home-diary-summer
    also:
      - record:examination-cedar-lift
      - record:modernisation-quote-2025
      - record:lift-breakdown-book
      - record:kestrane-service-contract
      - memory:trustees-slow
      - memory:asbestos-maybe
  - message: |-
      Marsha, as you were a nurse I'll do this as a handover, with the lift as the patient.

      S (Situation): the number of times it has failed this year, from the fault log.
      B (Background): the year it was installed and the defects on its last statutory examination. Treatment so far, meaning the repair bills.
      A (Assessment): the lift engineers' written prognosis on spare parts. Any harm done, so the incident form if somebody has been shut in. Who is at risk, from the upstairs mobility review.
      R (Recommendation): that's my job, once you've sent the current price for an overhaul and the price for a whole new lift.

      No jargon back, I promise.
    wants:
      - record:lift-breakdown-book
      - record:examination-cedar-lift
      - record:lift-repairs-ledger
      - record:spare-parts-thread
      - record:incident-form-0208
      - record:cedar-first-floor-mobility
      - record:modernisation-quote-2026
      - record:new-lift-proposal
    also:
      - record:modernisation-quote-2025
      - memory:lift-age
      - memory:spares-no-problem
      - memory:never-trapped
      - memory:most-can-walk
      - memory:quote-guess
  - message: |-
      <request topic="affordability">
        <item>Free reserves and the minimum the trustees insist on keeping</item>
        <item>Any legacy received, with its restrictions</item>
        <item>Manager's own spending limit</item>
        <item>Deposit due under the latest modernisation quotation</item>
        <item>Outcome of any insurance claim on the lift</item>
        <item>Weekly fee per room type</item>
        <item>Penalty for leaving the lift maintenance contract early</item>
        <item>Existing loans or overdraft</item>
      </request>

      Documented figures only. Omit estimates.
    wants:
      - record:trustees-minutes-may
      - record:modernisation-quote-2026
      - record:insurance-broker
      - record:fee-schedule
      - record:kestrane-service-contract
    also:
      - record:modernisation-quote-2025
      - memory:legacy-rumour
      - memory:insurance-pays
      - memory:quote-guess
  - message: Oh no, not again, you poor thing! Honestly the lift bill is usually the small part, it's everything around it that gets you, so when you've a quiet five minutes (ha) grab me what you spent on agency carers to cover the breakdowns and what the agency charges an hour these days, oh and whether the caterers bill extra for trays to bedrooms, and if anyone's probed that food once it gets up there I'd love the readings, plus your list of people who came to look round and said no and why, and what a room goes for a week so I can price the empty ones, and I nearly forgot, the notes from the last relatives' meeting. Go and have a cup of tea first though!
    wants:
      - record:agency-usage
      - record:agency-rates-2026
      - record:catering-agreement-summary
      - record:meal-temperature-checks
      - record:admission-enquiries
      - record:fee-schedule
      - record:relatives-meeting
    also:
      - record:agency-rates-2025
      - record:lift-repairs-ledger
      - record:cedar-first-floor-mobility
      - memory:agency-guess
      - memory:no-lost-business
      - memory:families-content
      - memory:dislikes-agency
  - message: |-
      🔴 TODAY
      Keep the lift out of use until an engineer has cleared it, and avoid carrying anyone on the stairs if you possibly can. Send me the count of first-floor residents who can't walk down, the time achieved in your last evacuation drill, and how many staff are in date on the evacuation chair.

      🟠 THIS WEEK
      Get a stopgap lined up. If you've had a stairlift hire price, pass it on, together with anything your maintenance person has reported about the motor room.

      🟢 THIS MONTH
      Get ahead of the authorities. I'll need the council's letter from its last monitoring visit and the fix-by date on the old lift's inspection report. Add the asbestos register too, since no contractor will start without it.
    wants:
      - record:cedar-first-floor-mobility
      - record:fire-drill-report
      - record:training-matrix
      - record:stairlift-hire
      - record:note-from-tibor
      - record:county-monitoring-visit
      - record:examination-cedar-lift
      - record:asbestos-register
    also:
      - record:spare-parts-thread
      - memory:most-can-walk
      - memory:worst-fear
      - memory:asbestos-maybe
  - message: |-
      Pre-mortem. It is next January, you chose to keep mending, and it has gone badly. These are the ways I imagine it happened; for each, show me what the files say today.

      The controller died and no spare could be found. (Lift firm's emails on parts.)

      The examiner ordered it out of service. (Latest report on that lift.)

      The insurer wouldn't pay. (Broker's correspondence.)

      The council stopped placing people with you. (Their most recent letter.)

      Families moved their mothers elsewhere. (Relatives' meeting notes.)

      The upstairs rooms stayed empty. (Enquiry and viewing log.)

      The staffing budget blew up. (Monthly agency spend.)

      Somebody was stuck in it for hours. (Past incident forms.)

      If the paperwork is reassuring on all eight, I'll happily back patching.
    wants:
      - record:spare-parts-thread
      - record:examination-cedar-lift
      - record:insurance-broker
      - record:county-monitoring-visit
      - record:relatives-meeting
      - record:admission-enquiries
      - record:agency-usage
      - record:incident-form-0208
    also:
      - record:lift-breakdown-book
      - record:kestrane-service-contract
      - record:cedar-first-floor-mobility
      - memory:keep-patching
      - memory:spares-no-problem
      - memory:insurance-pays
      - memory:families-content
      - memory:no-lost-business
      - memory:agency-guess
      - memory:never-trapped
  - message: |-
      Dear Ms Odunlami,

      Further to your enquiry, I should be obliged if you would furnish copies of the following, in so far as they are in your possession: (i) the maintenance agreement in respect of the lifts; (ii) the most recent report of thorough examination for each of the two lifts; (iii) the register of asbestos-containing materials; (iv) the record of staff training; (v) the report of the last fire evacuation exercise; (vi) any accident form in which a lift is mentioned; and (vii) the minutes of the last meeting of the trustees.

      Quotations are not required at this stage. Nothing in this request should be taken to suggest that the home is in breach of any duty.

      Yours sincerely,
      Your adviser
    wants:
      - record:kestrane-service-contract
      - record:examination-cedar-lift
      - record:examination-orchard-lift
      - record:asbestos-register
      - record:training-matrix
      - record:fire-drill-report
      - record:incident-form-0208
      - record:trustees-minutes-may
    also:
      - record:lift-breakdown-book
      - memory:asbestos-maybe
      - memory:never-trapped
      - memory:all-inclusive
  - message: |-
      To save you typing, I've guessed. Check each against the paperwork and just correct the wrong ones.

      Breakdowns in the last year ........ about 10
      Repair invoices, same period ....... about £5,000
      Weekend call-out charge ............ nil, in the contract
      Agency hours for lift cover ........ about 200
      Latest modernisation quote ......... about £45,000
      Complete new lift .................. about £90,000
      Viewings lost over the lift ........ 1 or 2
      Charity's free reserves ............ about £100,000

      These are placeholders from typical homes of your size, so please don't repeat them to anyone.
    wants:
      - record:lift-breakdown-book
      - record:lift-repairs-ledger
      - record:kestrane-service-contract
      - record:agency-usage
      - record:modernisation-quote-2026
      - record:new-lift-proposal
      - record:admission-enquiries
      - record:trustees-minutes-may
    also:
      - record:modernisation-quote-2025
      - memory:all-inclusive
      - memory:agency-guess
      - memory:quote-guess
      - memory:no-lost-business
  - message: |-
      The decision is really a short tree, and I only lack the facts at the forks.

      IF a spare controller can still be had [need: what the lift company last wrote]
          AND the faults are mostly minor [need: the breakdown log]
          THEN mend it [need: last year's repair total, for the budget]
      ELSE IF the existing lift can be modernised [need: newest quote, with weeks out of use]
          check the motor room is safe to work in [need: asbestos survey entry]
          check residents can still get downstairs meanwhile [need: stairlift hire terms, and who upstairs is hoisted]
      ELSE
          replace it outright [need: that proposal, with earliest start]

      My money is on the middle branch.
    wants:
      - record:spare-parts-thread
      - record:lift-breakdown-book
      - record:lift-repairs-ledger
      - record:modernisation-quote-2026
      - record:asbestos-register
      - record:stairlift-hire
      - record:cedar-first-floor-mobility
      - record:new-lift-proposal
    also:
      - record:modernisation-quote-2025
      - record:examination-cedar-lift
      - record:fire-drill-report
      - memory:spares-no-problem
      - memory:quote-guess
      - memory:asbestos-maybe
      - memory:most-can-walk
  - message: |-
      Progress so far
      ✓ Fault log received
      ✓ Repair ledger received
      ✓ Service contract read (no need to resend any of these)

      Correction
      I said earlier that the price had probably not moved. I had no basis for that, sorry.

      Still open
      ✗ Last year's modernisation quote and this year's, side by side
      ✗ The agency's old rate card and its new one
      ✗ Whether the newer wing's lift passed its examination, and whether it can reach the old house's first floor
      ✗ The price of the short-term levelling repair
      ✗ Your handyman's note on why it trips in hot weather

      Next step
      I draft the one-pager as soon as the crosses turn to ticks.
    wants:
      - record:modernisation-quote-2025
      - record:modernisation-quote-2026
      - record:agency-rates-2025
      - record:agency-rates-2026
      - record:examination-orchard-lift
      - record:spare-parts-thread
      - record:note-from-tibor
    also:
      - record:examination-cedar-lift
      - memory:quote-guess
      - memory:the-home
  - message: |-
      Let's rehearse the board meeting. I'll be the awkward trustee, and you answer from documents.

      TRUSTEE: Prove it's as unreliable as you say.
      YOU: (hours out of service over the year)

      TRUSTEE: Surely we're insured.
      YOU: (the broker's reply)

      TRUSTEE: I expect you only got one price.
      YOU: (the current refurbishment quote, and the rival firm's for a new lift)

      TRUSTEE: We can't afford it.
      YOU: (reserves and any bequest, as minuted)

      TRUSTEE: Nobody has complained to me.
      YOU: (what relatives raised when they last met)

      TRUSTEE: It can wait until next year.
      YOU: (the examiner's deadline, and the council's)

      Send me your lines and I'll sharpen them.
    wants:
      - record:lift-breakdown-book
      - record:insurance-broker
      - record:modernisation-quote-2026
      - record:new-lift-proposal
      - record:trustees-minutes-may
      - record:relatives-meeting
      - record:examination-cedar-lift
      - record:county-monitoring-visit
    also:
      - record:modernisation-quote-2025
      - record:spare-parts-thread
      - memory:insurance-pays
      - memory:legacy-rumour
      - memory:families-content
      - memory:trustees-slow
      - memory:quote-guess
  - message: |-
      # Living without the lift during the works

      Assumption: nobody moves out. Say so if you'd actually consider it.

      1. Getting about
         1.1 Walking aids used by each upstairs resident
         1.2 Hired stairlift: weekly cost and who it won't suit
         1.3 Fire adviser's view on fitting one to your staircases
      2. Eating
         2.1 Caterer's charge for room service
         2.2 Recorded temperatures of meals carried up by hand
      3. Staffing
         3.1 Present agency rates, including minimum booking
         3.2 Moving and handling training status
      4. Timing
         4.1 Parties, outings and leave already in the diary

      Each numbered line is a blank I need you to fill. As a rule, tell families the plan before the contractor's van appears.
    wants:
      - record:cedar-first-floor-mobility
      - record:stairlift-hire
      - record:fire-drill-report
      - record:catering-agreement-summary
      - record:meal-temperature-checks
      - record:agency-rates-2026
      - record:training-matrix
      - record:home-diary-summer
    also:
      - record:agency-rates-2025
      - record:modernisation-quote-2026
      - memory:nobody-moves-out
      - memory:most-can-walk
  - message: |-
      One outage, examined closely, will tell me more than a year of averages. Take February. Its entries in the breakdown book. The repair invoice for that quarter. That month's agency bill. Any accident form written at the time. Meal temperature readings from those weeks. Viewings held that month, and how they ended. What the insurer made of it. What the families said about it afterwards.

      That's all. Was it the worst month you've had?
    wants:
      - record:lift-breakdown-book
      - record:lift-repairs-ledger
      - record:agency-usage
      - record:incident-form-0208
      - record:meal-temperature-checks
      - record:admission-enquiries
      - record:insurance-broker
      - record:relatives-meeting
    also:
      - record:spare-parts-thread
      - memory:agency-guess
      - memory:never-trapped
      - memory:no-lost-business
      - memory:insurance-pays
      - memory:families-content
