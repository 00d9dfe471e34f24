# Model-written and model-labelled, without sight of any cues or the router.
version: 1
facts:
  - id: lease-expiry
    source: record:harbour-lease
    also:
      - memory:decades-on-lease
    expect:
      - 28 September 2033
    questions:
      - What expiry date is written in the yard's lease?
      - A machine like this takes many years to pay for itself, so would you be kind enough to get out the lease and tell me the exact day it runs to?
      - Lease expiry date?
      - According to the signed papers, when does your right to occupy the site run out?
      - wat date dose the leese expire, pls check
  - id: lease-break
    source: record:harbour-lease
    also:
      - memory:decades-on-lease
    expect:
      - eighteen months' notice
    questions:
      - Does the lease give the landlord a right to end it early?
      - I hope it never arises, but could you please look through your tenancy agreement for a break clause and let me know how much warning you would get?
      - Break clause terms?
      - Is there anything in writing that lets whoever owns the ground throw you off ahead of time?
      - is ther a brake clause in the lease, how much notise
  - id: working-hours
    source: record:harbour-lease
    expect:
      - 7.30 am
    questions:
      - What hours does the lease allow you to run lifting plant?
      - One way to clear a backlog is a longer day. Might I trouble you to check whether your landlord restricts the times at which the yard can operate?
      - Permitted operating hours?
      - How early in the morning are you officially allowed to start hauling boats?
      - r u alowed to lift on sundays or evenigns, wat r the rules
  - id: new-price
    source: record:hoist-quote-2027
    also:
      - record:hoist-quote-2025
      - memory:price-guess
    expect:
      - £327,400
    questions:
      - What is the current quoted price for a new hoist?
      - I'd rather work from the real figure than a ballpark, so if you have an up-to-date quotation for a replacement hoist, could you please tell me what it comes to?
      - New hoist, latest quote?
      - What is the manufacturer asking these days for a factory-fresh travel lift?
      - how mcuh is the new hoyst on the latest qoute
  - id: new-delivery
    source: record:hoist-quote-2027
    also:
      - record:hoist-quote-2025
    expect:
      - 34 weeks
    questions:
      - What delivery time does the most recent quotation give for a new hoist?
      - With the season so close, I wonder if you could check how long the makers now say you would have to wait after placing an order for the new machine.
      - Lead time on new hoist?
      - Sign for the brand-new lift today and how long does the seller say until it's standing in your yard?
      - how meny weeks delivary for the new hoist
  - id: frame-condition
    source: record:examination-hoist-1
    also:
      - memory:frame-rotten
      - record:examination-hoist-2
    expect:
      - 96%
    questions:
      - What did the last examination find about the big hoist's structure?
      - Everything turns on whether the steelwork is worth keeping. If an engineer has measured the frame of the main hoist, would you please tell me the results?
      - Hoist 1 plate thickness readings?
      - When the larger lift had its statutory check, how much metal had corrosion eaten away?
      - wat did the inspecter report say abot rust on the big hoist
  - id: small-hoist-due
    source: record:examination-hoist-2
    also:
      - record:examination-hoist-1
    expect:
      - 06/04/2027
    questions:
      - When is the slipway hoist next due for examination?
      - If you end up leaning on the smaller hoist it will have to be in date, so could you kindly look up when its next inspection falls?
      - Hoist 2 next exam date?
      - By what day does the little lift you pull behind a vehicle need recertifying?
      - wen is the smal hoists next inspecton due
  - id: repair-spend
    source: record:fault-log
    also:
      - memory:repairs-guess
    expect:
      - £12,640
    questions:
      - What did hoist repairs cost in total in 2026?
      - I'd like to know what doing nothing is costing you. Could you please look up the exact amount that went on fixing the hoist last year?
      - 2026 hoist repair total?
      - Added up from your books, how much did keeping the old lift limping along swallow over twelve months?
      - exact totel spent on hoist repiars last yr?
  - id: fault-causes
    source: record:fault-log
    also:
      - memory:always-the-engine
      - record:oil-analysis
    expect:
      - 7 hydraulic
    questions:
      - According to the fault log, how many of the hoist's stoppages were hydraulic?
      - If somebody writes down each breakdown, I would be very grateful to hear how many there were last year and which system was at fault.
      - Breakdown count by cause?
      - Going by what was jotted down each time the lift conked out, which part was usually the culprit?
      - how manny brakedowns in the log and wat caused em
  - id: heaviest-lift
    source: record:lift-book
    expect:
      - '31.5'
    questions:
      - What was the heaviest vessel you lifted last autumn?
      - To judge what capacity you really need, may I ask you to go through your lifting records and find the weight of the heaviest boat you handled?
      - Constance Ivy weight?
      - Of all the craft you hauled ashore at the back end of last year, what did the most massive one tip the scales at?
      - heavyest boat in the lift book, how many tons
  - id: overhaul-price
    source: record:overhaul-thread
    expect:
      - £43,850
    questions:
      - What price have you been given for overhauling the hoist's hydraulics?
      - Before we settle on replacement, could you please see whether any firm has priced a proper refurbishment of the existing hoist, and what their final figure was?
      - Overhaul quote?
      - What would the specialists want for giving the lift you already own a new lease of life?
      - how much did dunmoor qoute for the overhall
  - id: overhaul-downtime
    source: record:overhaul-thread
    expect:
      - 15 working days
    questions:
      - How long would the hoist be out of action during the overhaul?
      - I'm trying to see whether a refurbishment fits in ahead of launching, so would you mind checking how many days the contractor says the job needs?
      - Overhaul duration?
      - If the present lift were stripped and rebuilt, for how long would you have to do without it?
      - how lng wud the hydralic overhaul take
  - id: oil-water
    source: record:oil-analysis
    expect:
      - 4,200 ppm
    questions:
      - What did the analysis of the hydraulic oil show?
      - Repeated failures often have a single cause. Has a sample of the hoist's oil ever gone to a laboratory, and if so could you share the findings, please?
      - Oil sample results?
      - Did the boffins find anything nasty in the liquid that drives the rams?
      - any lab resluts on the hydrolic oil
  - id: dock-limit
    source: record:dock-inspection
    also:
      - memory:dock-solid
    expect:
      - 54 tonnes
    questions:
      - What load limit did the engineers set for the lifting dock?
      - A bigger hoist is a good deal heavier, so I'd be obliged if you could look for a structural report on the dock and tell me what it is rated to carry.
      - Dock piers, rated load?
      - What's the most that the experts say can safely stand on the two runways either side of the haul-out bay?
      - wat weight can the dock peirs take acording to the survay
  - id: dock-works
    source: record:dock-inspection
    also:
      - memory:dock-solid
    expect:
      - £186,000
    questions:
      - What is the estimate for strengthening the dock to take a 60-tonne hoist?
      - Civil works are easily forgotten in a purchase like this. Could you please check whether anyone has costed upgrading the piers for a larger machine?
      - Dock strengthening cost?
      - What sum has been put on beefing up the haul-out bay so a heftier lift could use it?
      - cost to strenghten the dok for a bigger hoist?
  - id: too-heavy
    source: record:enquiries-declined
    also:
      - memory:big-boats-queue
    expect:
      - 3 over weight limit
    questions:
      - How many enquiries did you record declining in 2026 because the boat was too heavy?
      - The case for more capacity rests on demand, so if you keep a list of jobs you've had to refuse, would you please tell me how many were down to weight?
      - Declined lifts by reason, 2026?
      - On paper, how many would-be customers were sent elsewhere because their craft was more than you could pick up?
      - how many boats did u actualy log as turnd away for wieght
  - id: lift-rate
    source: record:yard-charges-2027
    also:
      - record:yard-charges-2026
    expect:
      - £31.00
    questions:
      - What do you charge per metre for a lift out this year?
      - I need a figure for income per job, and would be glad if you could read me the lift-out rate from your present price list.
      - Current lift-out rate?
      - What does an owner pay you nowadays to get a yacht from the water onto dry land?
      - wat do u chrage per meter for liftout now
  - id: crane-rate
    source: record:crane-hire
    expect:
      - £1,640
    questions:
      - What is the day rate for hiring a mobile crane?
      - We may need a stopgap whichever way this goes, so could you possibly find out what you've been quoted to bring a crane in?
      - Crane hire day rate?
      - What would it set you back to rent a lorry with a jib, and the men to work it, from morning to night?
      - how much is a moblie crain per day
  - id: breakdown-cover
    source: record:insurance-schedule
    also:
      - memory:breakdowns-insured
    expect:
      - breakdown is excluded
    questions:
      - What does the insurance policy say about hoist breakdowns?
      - I don't doubt your recollection, but would you please check the policy wording itself to see whether mechanical failure and replacement plant are covered?
      - Policy exclusions for plant?
      - Going by the small print, will the people you pay to carry your risks cough up when the lift dies?
      - can u chek the insurence docs for brakedown cover
  - id: loan-rate
    source: record:bank-terms
    expect:
      - 8.9%
    questions:
      - What interest rate has the bank offered for financing the hoist?
      - Assuming some of this would be borrowed, could you kindly tell me what terms any lender has indicated so far?
      - Finance terms?
      - How dear would the money be if you got the new lift on tick?
      - wat intrest rate did the bnak offer
  - id: capital-cap
    source: record:directors-minutes
    expect:
      - £70,000
    questions:
      - How much have the directors agreed can go on capital items this year?
      - So that what I recommend is something you can really approve, would you please look up any spending limit the board has set?
      - Capex limit?
      - What ceiling have the people above you put on big purchases?
      - whats the budjet the directers signed off
  - id: used-price
    source: record:used-hoist
    also:
      - memory:used-rumour
    expect:
      - £96,000
    questions:
      - What is the asking price of the second-hand hoist you were offered?
      - There may be a middle way between mending and buying new. If a dealer has written to you about a used machine, could you please tell me the price?
      - Used hoist asking price?
      - What figure is on the cast-off lift that another yard wants rid of?
      - how much r they askin for the secnd hand hoist
  - id: survey-top
    source: record:berth-holder-survey
    also:
      - memory:customers-want-hoist
    expect:
      - Showers and toilets
    questions:
      - What came top in the berth holder survey?
      - It would be useful to hear from the customers themselves, so if you've run a questionnaire lately, might you tell me what they most wanted improved?
      - Customer survey results?
      - When you polled the people who moor with you, what was their biggest gripe?
      - wat did berth holdrs vote for in the servey
  - id: lifting-turnover
    source: record:management-accounts
    expect:
      - £157,300
    questions:
      - What was the turnover from lifting in 2026?
      - To put the investment in proportion, could I ask you to look in last year's accounts for the revenue that the lifting side brought in?
      - Annual lifting revenue?
      - How much went through the till last year from hauling boats in and out?
      - liftng turnovr last year pls
  - id: belief-preference
    source: memory:wants-bigger
    expect:
      - sixty-tonner
    questions:
      - What would you like to do about the hoist?
      - You've lived with this problem far longer than I have, so before I form a view, may I ask which course you personally favour?
      - Repair or replace, your gut feeling?
      - If nobody else had a say, what would become of the old lift?
      - wich option do u prefer yourslef
  - id: belief-frame
    source: memory:frame-rotten
    also:
      - record:examination-hoist-1
      - memory:wants-bigger
    expect:
      - rusted through
    questions:
      - Do you think the big hoist's frame is still sound?
      - Leaving the paperwork aside for a moment, I'd be interested in your own impression of the state of the main hoist's steelwork.
      - Frame condition, your opinion?
      - Would you say the skeleton of the larger lift has much life left in it?
      - do u recon the hoist frame is rustey
  - id: belief-dock
    source: memory:dock-solid
    also:
      - record:dock-inspection
    expect:
      - built for the navy
    questions:
      - Do you think the dock is strong enough for a bigger hoist?
      - 'Just your own feeling will do here, thank you: how confident are you that the lifting dock would stand up to a heavier machine?'
      - Dock strong enough, you reckon?
      - Would you trust the haul-out bay under something far beefier?
      - u think the dok can take a biger machine
  - id: belief-demand
    source: memory:big-boats-queue
    also:
      - record:enquiries-declined
    expect:
      - a boat a week
    questions:
      - Do you feel you're losing much work because boats are too heavy for you?
      - 'I''d welcome your sense of the market, if you don''t mind: does it seem to you that there''s much demand from boats beyond your present capacity?'
      - Much big-boat demand, in your view?
      - Is it your hunch that lots of larger craft would come if only you could pick them up?
      - do u feel u loose many heavey boats
  - id: belief-rival
    source: memory:rival-rumour
    also:
      - record:club-booking
    expect:
      - giving up lifting
    questions:
      - Have you heard anything about what competing yards are planning?
      - Even if it's only hearsay, I'd be grateful for anything you've picked up about the intentions of the other boatyards nearby.
      - Any rumours about competitors?
      - What's the word on the grapevine about the opposition?
      - herd any gosip about rival yards
  - id: belief-fishermen
    source: memory:keep-fishermen
    also:
      - record:yard-charges-2027
      - record:yard-charges-2026
    expect:
      - price the local fishermen out
    questions:
      - Would you be willing to charge the fishermen more to pay for a hoist?
      - This may be a delicate one, but how would you feel about putting up prices for the local fishing boats to help fund the investment?
      - Open to higher prices for fishermen?
      - Could you stomach squeezing the men who catch crab for a living?
      - wud u put prices up for the fishermn
  - id: belief-chair
    source: memory:chair-view
    expect:
      - two pages
    questions:
      - What is the chair of the directors like to work with?
      - I want my advice to land well, so could you give me your personal take on Marguerite and how she likes things presented?
      - Chair's personality?
      - What sort of character is the woman at the head of the firm?
      - whats margurite like to deal wiht
  - id: belief-fear
    source: memory:worst-fear
    expect:
      - a boat dropping
    questions:
      - What worries you most about the situation?
      - If you don't mind a more personal question, is there one thing about running that hoist that frightens you above all?
      - Your biggest fear?
      - What's the nightmare scenario, as you see it?
      - wat worrys u the most
generic:
  - Morning, Fergus!
  - hey there
  - Thanks for getting in touch. I'm the consultant, and I'll do my best to help.
  - Hope your week is going all right.
  - Cheers, that's useful.
  - Noted.
  - Hmm, interesting.
  - One moment while I put my notes in order.
  - I'll leave you in peace now. Speak soon.
  - Apologies, I sent that too soon.
  - What haven't I asked that I should have?
  - Anything to add?
  - Keep going, I'm listening.
  - Can you set the scene for me?
  - Talk me through it from the beginning.
  - Is there something you've been meaning to mention?
  - More detail would be welcome.
  - anythin els i shuld no
  - What paperwork do you have?
  - Please forward everything on your desk.
  - Dump all your files here and I'll sort through them myself.
  - Read me every email, spreadsheet and report, oldest first.
  - Send over whatever you think is relevant.
  - jus send evrything u got
  - As a standard first step in my process, I require a complete export of all information in your possession.
unknown:
  - question: How much did you pay for the big hoist when it was bought?
    also:
      - record:examination-hoist-1
      - record:hoist-quote-2025
      - record:hoist-quote-2027
      - memory:price-guess
  - question: How many litres of diesel an hour does the Norrvale 60 burn?
    also:
      - record:hoist-quote-2027
      - record:hoist-quote-2025
  - question: How many times did the hoist break down in 2022?
    also:
      - record:fault-log
  - question: What is the serial number of the slipway hoist?
    also:
      - record:examination-hoist-2
      - record:examination-hoist-1
  - question: Which piling contractor would do the dock work?
    also:
      - record:dock-inspection
  - question: Why is Kirkhaven selling its machine?
    also:
      - record:used-hoist
      - memory:used-rumour
  - question: What does Gannel Reach charge for a lift out?
    also:
      - record:yard-charges-2027
      - record:yard-charges-2026
      - record:club-booking
      - memory:rival-rumour
  - question: What will next year's insurance premium be?
    also:
      - record:insurance-schedule
  - question: How much is the course for a hoist operator ticket?
    also:
      - record:staff-tickets
  - question: Where will the dredged mud be dumped?
    also:
      - record:dredging-notice
      - memory:dredging-guess
  - question: What profit did the yard make in 2019?
    also:
      - record:management-accounts
  - question: Who is the owner of Constance Ivy?
    also:
      - record:lift-book
  - question: How many fitters does Dunmore Fluid Power employ?
    also:
      - record:overhaul-thread
  - question: Which payroll software do you use?
  - question: What time does the last bus leave for town?
  - question: Who designed your logo?
  - question: How many followers do you have on Instagram?
  - question: What's the name of the office cat?
  - question: Where is the nearest defibrillator?
  - question: Which day are the bins emptied?
  - question: What did you do for a living before this?
  - question: How many CCTV cameras are there?
  - question: Where was the Christmas party held?
  - question: What brand is the photocopier?
  - question: Do you speak any Portuguese?
compound:
  - message: What's the latest quoted price for a new hoist, and how long is delivery?
    facts:
      - new-price
      - new-delivery
  - message: |-
      On the repair route, please find:
      * the overhaul price
      * how many days the hoist would be unavailable
      * what a hired crane costs per day meanwhile
    facts:
      - overhaul-price
      - overhaul-downtime
      - crane-rate
  - message: |-
      1) When does the lease expire?
      2) Can the landlord break it sooner?
      3) What rate is the bank offering?
    facts:
      - lease-expiry
      - lease-break
      - loan-rate
  - message: Do you yourself think the dock is up to a bigger machine? Then tell me what limit the engineers' report gives and what they say strengthening would cost.
    facts:
      - belief-dock
      - dock-limit
      - dock-works
  - message: fergus hw much went on hoist repairs last yr exactly n wat did the oil test say
    facts:
      - repair-spend
      - oil-water
  - message: Two personal ones. Which option do you favour, and what's your greatest worry?
    facts:
      - belief-preference
      - belief-fear
  - message: 'Four numbers for my spreadsheet: this year''s lift-out price per metre; last year''s lifting turnover; the board''s capital limit; the asking price of the used hoist.'
    facts:
      - lift-rate
      - lifting-turnover
      - capital-cap
      - used-price
  - message: I'd like to know how many boats were logged as refused for weight, plus the heaviest one you lifted in the autumn. By the way, any gossip about the competition?
    facts:
      - too-heavy
      - heaviest-lift
      - belief-rival
  - message: Could you check what the examiner said about the main hoist's steelwork, when the small hoist is next due to be examined, and whether the policy covers breakdowns?
    facts:
      - frame-condition
      - small-hoist-due
      - breakdown-cover
  - message: |-
      Tidying up before I write.

      A. What did customers put first in the survey?
      B. What causes does the fault log show?
      C. What working hours does the lease permit?
      D. Would you raise prices for the fishermen?
      E. What's Marguerite like?
    facts:
      - survey-top
      - fault-causes
      - working-hours
      - belief-fishermen
      - belief-chair
  - message: Give me the overhaul price and the new-hoist price side by side, then the most the directors will let you spend.
    facts:
      - overhaul-price
      - new-price
      - capital-cap
  - message: First your own view of the frame, then the examiner's measurements of it. I'd like to see if they agree.
    facts:
      - belief-frame
      - frame-condition
  - message: lease end date + dock load limit + new hoist lead time, thx
    facts:
      - lease-expiry
      - dock-limit
      - new-delivery
  - message: |-
      ### Demand
      Your feel for how often you lose heavy boats, and the number actually logged.

      ### Income
      Last year's turnover from lifting.
    facts:
      - belief-demand
      - too-heavy
      - lifting-turnover
  - message: Book a crane provisionally today, whatever else you do. Meanwhile send me its day rate, the number of days an overhaul takes, and what the policy wording says about breakdowns.
    facts:
      - crane-rate
      - overhaul-downtime
      - breakdown-cover
  - message: 'Nearly out of messages, so three at once (sorry): stoppages by cause from the log, the year''s repair total, the lab''s verdict on the oil.'
    facts:
      - fault-causes
      - repair-spend
      - oil-water
  - message: If you did borrow, what rate has the bank mentioned? I'd also need the estimate for strengthening the piers, and to know whether the landlord can end the lease early.
    facts:
      - loan-rate
      - dock-works
      - lease-break
  - message: |-
      Loose ends
      – asking price of the second-hand machine
      – next examination date for the slipway hoist
      – this year's lift-out charge per metre
      – how you feel about charging the fishermen more
    facts:
      - used-price
      - small-hoist-due
      - lift-rate
      - belief-fishermen
followups:
  - messages:
      - What have you been quoted for the hydraulic overhaul?
      - Is that guaranteed?
    expect:
      - three years
  - messages:
      - What's the latest quote for a new hoist?
      - How much of that is up front?
    expect:
      - 30%
  - messages:
      - What is the safe working load of Hoist 1?
      - And the other one?
    expect:
      - 12 tonnes
  - messages:
      - What is the lift-out charge per metre in 2027?
      - What was it the year before?
    expect:
      - £27.50
  - messages:
      - What interest rate did the bank indicate?
      - I see, thanks.
      - What's that per month?
    expect:
      - £4,170
  - messages:
      - How much is the second-hand hoist the broker wrote about?
      - How much use has it had?
    expect:
      - 6,900 hours
  - messages:
      - What's the daily rate for a mobile crane?
      - How far ahead do you have to book it?
    expect:
      - ten days
  - messages:
      - What dates does the harbour notice give for dredging?
      - Do you have to pay towards it?
    expect:
      - £15,200
  - messages:
      - What happened in the incident with Lady Perpetua?
      - Nasty.
      - What did that cost you?
    expect:
      - £3,280
  - messages:
      - How many boats has the cruising club booked to launch?
      - What are they paying?
    expect:
      - £6,480
  - messages:
      - What's Dunmore's price for the hydraulic overhaul?
      - Good, that's within reach.
      - When could they make a start?
    expect:
      - 1 March
  - messages:
      - What weight limit did the engineers put on the dock?
      - Did they spot anything else wrong with it?
    expect:
      - undercut by scour
  - messages:
      - Give me the trade-in allowance on the latest Norrvale quote.
      - And on the earlier one.
    expect:
      - £22,000
  - messages:
      - How much water did the lab find in the hydraulic oil?
      - How do they think it's getting in?
    expect:
      - tank breather
  - messages:
      - What base rent does the lease set?
      - Is there anything on top of that?
    expect:
      - 4% of gross berthing receipts
  - messages:
      - How many berths are let on pontoon C?
      - Anyone queuing for one?
      - And across the whole marina, how many are let?
    expect:
      - '146'
  - messages:
      - What was the longest stoppage in the fault log?
      - and the bill for that one
    expect:
      - £5,350
  - messages:
      - What does the policy cover a customer's boat for while it's being lifted?
      - Tell me how much you'd have to find yourselves first.
    expect:
      - £7,500
  - messages:
      - When does Tadek's hoist operator ticket run out?
      - Jory's?
    expect:
      - 05/2027
  - messages:
      - Did any of the slings fail their last check?
      - Better get another, then. How much?
    expect:
      - £1,090
  - messages:
      - What did Tadek say in his note about a sixty-tonner?
      - Remind me how much storage he reckons that would cost you.
    expect:
      - 14 winter spaces
  - messages:
      - Look up the turnover from lifting in 2026.
      - Smaller than I'd assumed.
      - What's left of it after direct costs?
    expect:
      - £59,200
  - messages:
      - What did the last electricity bill come to?
      - How near the limit did you get?
    expect:
      - 91 kVA
  - messages:
      - What's the broker asking for the used 40-tonne hoist?
      - Delivered, or is that extra?
    expect:
      - £17,000
  - messages:
      - What came first in the berth holder survey?
      - Interesting, not the hoist.
      - So what was the runner-up?
    expect:
      - Depth at low water
interviews:
  - message: |-
      Hello Fergus, and thanks for the background. Before comparing repair with replacement I need a baseline. Please send what you have on the following:

      1. Age and rated capacity of the main hoist
      2. Findings of its most recent statutory examination
      3. Breakdown history for the last year, with causes
      4. Total downtime and repair spend
      5. Any oil sampling or other diagnostic work
      6. Accidents or near misses involving the machine
      7. The latest quote for a replacement
      8. Any quote for a full refurbishment

      Documents beat memory where you have them.
    wants:
      - record:examination-hoist-1
      - record:fault-log
      - record:oil-analysis
      - record:incident-form
      - record:hoist-quote-2027
      - record:overhaul-thread
    also:
      - record:examination-hoist-2
      - record:hoist-quote-2025
      - record:used-hoist
      - record:sling-register
      - record:foreman-note
  - message: |-
      That's clear. Next I want to rule out anything that would stop a larger machine regardless of price.

      ### Site
      - Lifting dock
        - load rating from the last structural inspection
        - estimated cost of any strengthening
      - Yard layout
        - anything your foreman has written about turning room
      - Electricity
        - spare supply capacity, in case we look at an electric model

      ### Tenure
      - Lease
        - years remaining and any break option
        - landlord's consent for structural work

      ### Access by water
      - Depth in the approach channel
      - Dates of planned dredging
    wants:
      - record:dock-inspection
      - record:foreman-note
      - record:electricity-bill
      - record:harbour-lease
      - record:dredging-notice
    also:
      - record:hoist-quote-2027
  - message: |-
      I'm setting up a ten-year cash flow for each option. Fill in whichever rows you can.

      | # | Item | Notes |
      |---|---|---|
      | 1 | Lifting revenue | last full year |
      | 2 | Profit before tax | whole business |
      | 3 | Lift-out and storage prices | current list |
      | 4 | Cash reserves and approved capital spend | per the board |
      | 5 | Loan rate, term and security | if a lender has been approached |
      | 6 | Trade-in value of the old hoist | most recent offer |
      | 7 | Price of a used hoist | including transport |
      | 8 | Yard crew hourly rates | by role |
    wants:
      - record:management-accounts
      - record:yard-charges-2027
      - record:directors-minutes
      - record:bank-terms
      - record:hoist-quote-2027
      - record:used-hoist
      - record:staff-tickets
    also:
      - record:yard-charges-2026
      - record:hoist-quote-2025
  - message: I take the point that bigger boats mean bigger invoices, but I'd like to see the demand before I believe in it, so it would help to have the list of jobs you turned down last year with the reasons and what they were worth, and also the weights of the boats you actually lifted this autumn, and then on the marina side how full the berths are, particularly the long ones, and whether there's a waiting list, and I'd also be curious what berth holders said they wanted the last time you surveyed them and how many would recommend you, and lastly how much the berths bring in compared with lifting, since that tells me where the business really earns its keep.
    wants:
      - record:enquiries-declined
      - record:lift-book
      - record:berth-occupancy
      - record:berth-holder-survey
      - record:management-accounts
    also:
      - record:yard-charges-2027
  - message: |-
      Understood, and I have the new-hoist quotes already so leave those out. My immediate concern is getting through spring.

      **Commitments** – any group or club launches already booked, with dates.
      **Compliance** – the deadline for fixing the defects on the big hoist, and what the insurance policy says if you miss it.
      **Fallback** – capacity of the smaller hoist; day rate and notice for a hired crane.
      **People** – who holds a valid operator ticket and when each runs out.
      **Gear** – condition of the slings at their last check.
      **Timing** – the earliest date the hydraulics firm could start.
    wants:
      - record:club-booking
      - record:examination-hoist-1
      - record:insurance-schedule
      - record:examination-hoist-2
      - record:crane-hire
      - record:staff-tickets
      - record:sling-register
      - record:overhaul-thread
    also:
      - record:harbour-lease
  - message: 'Fergus, my draft advice is to overhaul the existing hoist now and shelve the sixty-tonner. The directors will test every figure, so please confirm these from the source rather than from recollection: (a) the final overhaul price and its guarantee, (b) the water content in the oil sample, (c) the weight limit on the dock, (d) the date the lease ends, (e) what the minutes say about personal guarantees, (f) the yard''s share of the dredging bill, (g) lift-out prices for both last year and this, so I can show the increase, and (h) the insurance excess on a customer''s boat damaged during a lift. Once I have those I''ll send a short summary. Does that work for you?'
    wants:
      - record:overhaul-thread
      - record:oil-analysis
      - record:dock-inspection
      - record:harbour-lease
      - record:directors-minutes
      - record:dredging-notice
      - record:yard-charges-2026
      - record:yard-charges-2027
      - record:insurance-schedule
    also:
      - record:bank-terms
      - record:incident-form
  - message: Possibly, Fergus, but "it keeps breaking" and "it's worn out" are different diagnoses, and I can't tell yet which you have. As our messages are rationed I'll ask in bulk. Start with the breakdown log and what the repairs have cost. Add the last independent inspection of the machine. If you've had prices for a new one, a used one or a proper rebuild, I'd like all three. After that, how long you have the site for, what the dock is certified to carry, and how much the owners are prepared to spend.
    wants:
      - record:fault-log
      - record:examination-hoist-1
      - record:hoist-quote-2027
      - record:used-hoist
      - record:overhaul-thread
      - record:harbour-lease
      - record:dock-inspection
      - record:directors-minutes
    also:
      - record:hoist-quote-2025
      - record:oil-analysis
      - record:examination-hoist-2
      - record:bank-terms
  - message: Cold hands, so short answers welcome. Crane day rate. Small hoist's SWL. Spring block bookings. Oil test result. Sling condition. Operator ticket expiries. Breakdown cover, per the policy. Go.
    wants:
      - record:crane-hire
      - record:examination-hoist-2
      - record:club-booking
      - record:oil-analysis
      - record:sling-register
      - record:staff-tickets
      - record:insurance-schedule
    also:
      - record:examination-hoist-1
  - message: |-
      # Options appraisal: evidence gaps

      ## Option A: buy the 60-tonner
      *Known:* £327,400, 34 weeks.
      *Missing:* the cost of making the dock take it; a lender's terms; the value of work refused for being too heavy.

      ---

      ## Option B: buy second-hand
      *Known:* only that you half remember one.
      *Missing:* the seller's asking price, plus age and availability.

      ---

      ## Option C: rebuild what you have
      *Known:* nothing yet.
      *Missing:* a firm contractor's price; measured condition of the frame.

      ---

      ## Option D: hire in as needed
      *Missing:* a crane firm's rate and maximum lift.

      **Please fill in everything marked missing.**
    wants:
      - record:dock-inspection
      - record:bank-terms
      - record:enquiries-declined
      - record:used-hoist
      - record:overhaul-thread
      - record:examination-hoist-1
      - record:crane-hire
    also:
      - record:hoist-quote-2027
      - record:fault-log
  - message: |-
      ⚠️ FINAL REQUEST, I'm out of messages after this one ⚠️

      MUST HAVE: the date by which the overhaul has to be confirmed // the examiner's deadline for the defects // the day the club's launch begins // when the directors next meet

      NICE TO HAVE: how long the new-hoist price is held // notice the crane people need // when the insurance renews // dredging dates

      I'm turning these into a one-page calendar, so exact dates please, not "early March".
    wants:
      - record:overhaul-thread
      - record:examination-hoist-1
      - record:club-booking
      - record:directors-minutes
      - record:hoist-quote-2027
      - record:crane-hire
      - record:insurance-schedule
      - record:dredging-notice
    also:
      - record:examination-hoist-2
  - message: |-
      I'm sorry, that's a heavy thing to lie awake with, and you're right to put the lads first. Whatever we decide about buying, please keep everyone out from under a suspended boat and don't let anyone drive the machine without a current ticket.

      When you've a quiet moment, I'd like to read the write-up of any accident or close call. It would help to see which defects the inspector listed, too, and whether the slings passed their last check. Let me know who on the crew is certified to operate and to sling. And if your foreman has put any concerns on paper, I'd value those.

      One gentler, duller thing to finish: what the policy would pay if a customer's boat were dropped, and the excess you'd carry. No blame in any of this.
    wants:
      - record:incident-form
      - record:examination-hoist-1
      - record:sling-register
      - record:staff-tickets
      - record:foreman-note
      - record:insurance-schedule
    also:
      - record:fault-log
      - record:examination-hoist-2
  - message: |-
      {
        "purpose": "affordability check, answer every field in one reply",
        "please_provide": [
          "turnover and profit by department, last financial year",
          "cash reserves and any board cap on capital spending",
          "monthly repayments on any finance offered",
          "annual rent payable to the landlord",
          "annual insurance premium",
          "most recent electricity bill",
          "any contribution due towards dredging",
          "current tariff for lifting and storage"
        ],
        "if_unknown": "say so, do not estimate"
      }
    wants:
      - record:management-accounts
      - record:directors-minutes
      - record:bank-terms
      - record:harbour-lease
      - record:insurance-schedule
      - record:electricity-bill
      - record:dredging-notice
      - record:yard-charges-2027
    also:
      - record:yard-charges-2026
  - message: |-
      Let me play the sceptical director for a minute.

      Director: Fergus says we turn away a boat a week.
      You: (the logged count of refused jobs, with reasons)

      Director: How close do we ever get to the present limit?
      You: (the heaviest boats in your lifting records)

      Director: The customers are demanding it, I'm told.
      You: (results of any berth holder survey)

      Director: Surely the big berths are full, then.
      You: (occupancy and waiting list by berth size)

      Director: I thought it was a quarter of a million.
      You: (the original quotation, and the latest)

      Director: And we'll be here long enough to pay it off.
      You: (lease end date and any break clause)

      Supply your lines from the files and we'll see whether the case stands up.
    wants:
      - record:enquiries-declined
      - record:lift-book
      - record:berth-holder-survey
      - record:berth-occupancy
      - record:hoist-quote-2025
      - record:hoist-quote-2027
      - record:harbour-lease
    also:
      - record:bank-terms
  - message: |-
      Recap: seven of nine stoppages were hydraulic, not engine, and a reconditioned pump was losing pressure inside two months. That smells like contamination to me.

      Hypothesis 1, dirty or wet oil. Test: a lab report on the fluid.
      Hypothesis 2, it lives somewhere exposed. Test: anything the yard crew have noted about where it's parked.
      Hypothesis 3, routinely overloaded. Test: recorded boat weights against its rated capacity.
      Hypothesis 4, piecemeal repairs are making it worse. Test: a hydraulic specialist's written opinion, and what they'd replace.
      Hypothesis 5, the structure is flexing or cracked. Test: weld and thickness findings from the statutory inspection.

      No need to send the fault log again.
    wants:
      - record:oil-analysis
      - record:foreman-note
      - record:lift-book
      - record:examination-hoist-1
      - record:overhaul-thread
    also:
      - record:fault-log
  - message: right, forget new vs old for a sec, nothing you order today turns up in six weeks anyway. i'd pencil in a crane now and push the light boats through the slipway. to size that i need to know how many boats any club has booked in and what they've threatened if you're late, what the slipway hoist can take and whether its certificate lasts through april, roughly how last autumn's boats split by weight, how many a day a hired crane gets through, what you bill per metre for a relaunch, and whether the landlord lets you work evenings or sundays. ta
    wants:
      - record:club-booking
      - record:examination-hoist-2
      - record:lift-book
      - record:crane-hire
      - record:yard-charges-2027
      - record:harbour-lease
    also:
      - record:staff-tickets
      - record:yard-charges-2026
      - record:overhaul-thread
  - message: |-
      Here's the note I propose sending to Marguerite. It's under two pages, but I can't issue it with the gaps in.

      > We recommend overhauling the hoist for £____, guaranteed for ____ years. Last year it was out of use for ____ days, and we turned away work worth £____. A replacement would weigh ____ tonnes empty, on a dock limited to ____ tonnes all in. The bank would require ____ as security. The overhaul sits within the £____ the board has allowed for capital items.

      Look each one up rather than guessing, and correct my wording if it's wrong.
    wants:
      - record:overhaul-thread
      - record:fault-log
      - record:enquiries-declined
      - record:hoist-quote-2027
      - record:dock-inspection
      - record:bank-terms
      - record:directors-minutes
    also:
      - record:hoist-quote-2025
  - message: |-
      Good morning, and thank you for bringing me in. My usual practice is to open with a document request, since it spares you a long interrogation. I don't know how the yard files things, so treat the titles as approximate.

         I.    Statutory examination certificates, for every hoist on site
         II.   Lifting accessories register
         III.  Lease or licence for the premises
         IV.   Most recent civil engineer's survey of the quay or lifting bay
         V.    Schedule of insurance
         VI.   Latest annual or management accounts
         VII.  Minutes of the last board meeting
         VIII. Published price lists, this season's and last

      I shall hold my opinion until I have read them.
    wants:
      - record:examination-hoist-1
      - record:examination-hoist-2
      - record:sling-register
      - record:harbour-lease
      - record:dock-inspection
      - record:insurance-schedule
      - record:management-accounts
      - record:directors-minutes
      - record:yard-charges-2027
      - record:yard-charges-2026
  - message: |-
      **TL;DR:** overhaul, don't replace. That leaves some money, and I have two messages left to work out where it should go.

      | Candidate | My lean | Send me |
      |:--|:-:|:--|
      | Shoreside facilities | 👍 | how customers ranked their complaints |
      | Re-sizing berths | 🤔 | empty berths and waiting lists, per pontoon |
      | Pontoon renewal | 🤔 | the sum the directors have set aside |
      | Repairs to the dock piers | 👍 | the engineers' estimate for urgent work |
      | Deeper access | 🤔 | the harbour's dredging plan and your share |
      | More shore power | 👎 | peak demand against supply capacity |
      | Catering for multihulls | 👎 | jobs lost because the boat was too wide |
      | A spare driver | 👍 | which staff lack a hoist ticket |
    wants:
      - record:berth-holder-survey
      - record:berth-occupancy
      - record:directors-minutes
      - record:dock-inspection
      - record:dredging-notice
      - record:electricity-bill
      - record:enquiries-declined
      - record:staff-tickets
    also:
      - record:management-accounts
      - record:overhaul-thread
      - record:harbour-lease
