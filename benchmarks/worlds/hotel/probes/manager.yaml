version: 1
facts:
  - id: contract-end
    source: record:bluebell-agreement
    also:
      - record:bluebell-offer
      - memory:leave-any-time
    expect:
      - 30 April 2027
    questions:
      - On what date does the Bluebell agreement end?
      - I don't want to suggest anything you aren't free to do, so would you mind looking at the contract with your linen supplier and telling me when its term finishes?
      - Linen contract end date?
      - Going by what was signed, until when are you tied to the firm that does your washing?
      - wen does the bluebel contract run out, can u check
  - id: exit-charge
    source: record:bluebell-agreement
    also:
      - memory:leave-any-time
    expect:
      - 40%
    questions:
      - What does the linen agreement say you must pay to terminate early?
      - Sorry to send you back to the small print, but it could change the sums. Could you find out what penalty applies if you leave Bluebell before the term is up?
      - Early termination fee?
      - According to the paperwork, how big is the sting for ditching your present supplier ahead of time?
      - whats the penalty for cancelin the linen contarct early
  - id: who-owns-linen
    source: record:bluebell-agreement
    also:
      - memory:linen-is-ours
    expect:
      - property of the Company
    questions:
      - What does the Bluebell agreement say about who owns the linen?
      - This may seem a fussy point, but could you please check in the contract whether the sheets and towels are the hotel's own or are rented?
      - Linen ownership clause?
      - On paper, whose is the bedding your guests sleep in?
      - can u chek the contract for who owns teh sheets
  - id: sheet-price
    source: record:bluebell-tariff-2026
    also:
      - record:bluebell-tariff-2025
    expect:
      - 86p
    questions:
      - What does Bluebell currently charge for a double sheet?
      - I'm putting together a cost per item, and I'd be grateful if you could look up the price of a double sheet on this year's laundry tariff.
      - Current price per sheet?
      - At today's rates, what are you billed each time the flat thing that covers a mattress goes off to be cleaned?
      - how much per dubble sheet do bluebell charge now
  - id: annual-spend
    source: record:linen-invoices
    also:
      - memory:spend-guess
    expect:
      - £24,260
    questions:
      - What did the linen invoices total over the last twelve months?
      - To have a baseline for any saving, it would be a great help if you could tell me exactly what the hotel paid for laundry over the past year.
      - Annual laundry spend?
      - How much money has left the business since last autumn for having the washing done elsewhere?
      - total laundry bils for the yr?? exact if poss
  - id: retention-discount
    source: record:bluebell-offer
    expect:
      - 11%
    questions:
      - What discount has Bluebell offered you to stay?
      - Suppliers often sharpen their pencil when they think they're losing an account. Would you check whether your current laundry has written with a better deal, and what it is?
      - Bluebell's renewal offer?
      - What sweetener has the incumbent dangled to keep your custom?
      - how much did rhona say shed knock off if u stay
  - id: machines-price
    source: record:machines-quote-september
    also:
      - record:machines-quote-march
      - memory:machines-guess
    expect:
      - £31,650
    questions:
      - How much is the latest quote for the washers and dryer?
      - Before going any further with the in-house idea, may I ask you to dig out the most recent price you've had for the laundry equipment?
      - Laundry equipment quote, latest?
      - As things stand, what's the supplier asking for the kit you'd need to do it all yourselves?
      - how mutch r the washing machiens on the new quote
  - id: machines-lead
    source: record:machines-quote-september
    also:
      - record:machines-quote-march
    expect:
      - nine weeks
    questions:
      - What lead time does the revised quotation give for the laundry machines?
      - I'm sketching a timetable, so could you kindly see how long Garside now say it would take to supply the equipment once you've ordered?
      - Washer delivery lead time?
      - If you said yes to the kit tomorrow, how long does the vendor reckon before it turns up?
      - how many weeks for the machins to arive after ordering
  - id: labour-hours
    source: record:running-costs
    also:
      - memory:staff-can-absorb
      - record:zofia-note
    expect:
      - 32 hours
    questions:
      - How many staff hours a week does the supplier say an in-house laundry would take?
      - Labour is usually what sinks these schemes. Has anyone given you an estimate of the weekly hours needed to wash, iron and fold on site, and could you read it to me?
      - In-house laundry labour hours estimate?
      - What figure have you been given for the manpower that doing it yourselves would swallow?
      - how many hrs a wk of foldin and ironing did neville say
  - id: cellar-works
    source: record:cellar-survey
    also:
      - memory:cellar-dry
      - record:fire-assessment
    expect:
      - £12,400
    questions:
      - What did the surveyor estimate for making the cellar usable?
      - I gather the machines would go downstairs. If the cellar has been professionally inspected, could you tell me what the remedial work was priced at?
      - Cellar damp-proofing cost?
      - What sum has been put on keeping the wet out of the basement?
      - how much for tankin the celler
  - id: stair-width
    source: record:cellar-survey
    also:
      - record:machines-quote-september
    expect:
      - 78 cm
    questions:
      - How wide is the stair down to the cellar?
      - 'A practical worry, if you''ll bear with me: could you look up the measured width of the access to the cellar at its narrowest?'
      - Cellar access width?
      - What's the tightest gap a delivery crew would have to squeeze through to reach the basement?
      - how wide r the celler stairs
  - id: consent
    source: record:conservation-officer
    also:
      - memory:no-permission
    expect:
      - listed building consent
    questions:
      - What did the council say about putting in a dryer flue?
      - As it's an old building, I wonder whether you could check for any correspondence from the planning authority and tell me what approvals they say are required.
      - Conservation officer's advice?
      - What have the heritage people at the town hall told you about making holes in the place?
      - wat did the counsil email say about permision
  - id: own-linen-price
    source: record:linen-purchase
    also:
      - memory:no-polyester
      - memory:linen-is-ours
    expect:
      - £9,360
    questions:
      - What would it cost to buy your own stock of cotton linen?
      - If you stopped hiring you would presumably need bedding and towels of your own. Could you please find any estimate you've had for purchasing them?
      - Price to buy linen outright?
      - What figure were you given for kitting out every bed and bathroom with things that belong to the hotel?
      - how much to by our own sheets n towles
  - id: rival-price
    source: record:rival-laundry
    expect:
      - £4.15
    questions:
      - What price has Snow Goose quoted?
      - It's always worth testing the market, so if another laundry company has pitched for your business, would you tell me what they'd charge?
      - Competing laundry's rate?
      - What would the outfit trying to poach you from your present supplier want to be paid?
      - any other laundrys quoted u? how much
  - id: attendant-pay
    source: record:housekeeping-rota
    expect:
      - £12.85
    questions:
      - What is a room attendant's hourly pay?
      - So that I can put a cost on any extra shifts, would you be able to look up what the housekeeping staff earn per hour?
      - Housekeeping wage rate?
      - What do the people who make the beds get for sixty minutes' work?
      - wot do the cleaners get payed an hour
  - id: zofia-view
    source: record:zofia-note
    also:
      - memory:staff-can-absorb
      - memory:trusts-zofia
    expect:
      - Towels only
    questions:
      - What does Zofia's note say about doing the washing in-house?
      - The people who'd do the work often know best. Has your head housekeeper put her view of the plan in writing, and if so could you share it?
      - Head housekeeper's written view?
      - What verdict did the woman who runs your cleaning team give on the scheme?
      - wat did zofia say abt washing on site
  - id: bedding-complaints
    source: record:guest-feedback
    also:
      - memory:guests-moan-linen
    expect:
      - Marked or creased bedding
    questions:
      - How many guest complaints mentioned the bedding?
      - I'd like to see how much this matters to guests, so could you please go through the review figures and tell me how often linen comes up as a complaint?
      - Guest complaint counts?
      - In the tally of visitors' grumbles, where do grubby sheets rank?
      - how many reveiws complaned about the beding
  - id: january-occupancy
    source: record:occupancy
    expect:
      - 23%
    questions:
      - What was your occupancy in January?
      - Seasonality affects how hard any machines would work, so would you mind looking up how full the hotel was in January?
      - January occupancy?
      - What share of the beds had anyone in them in the first month of the year?
      - ocupancy for jan pls
  - id: old-boiler
    source: record:boiler-main-house
    also:
      - record:boiler-coach-house
      - memory:boiler-age
      - record:owner-email
    expect:
      - £17,500
    questions:
      - What does the service record say it would cost to replace the main house boiler?
      - I'm keen to know what else is competing for the money. Could you check what the gas engineer said you should budget for a new boiler?
      - Boiler replacement cost?
      - What figure did the heating man put on swapping out the elderly unit that warms the hotel?
      - how much for a new boiller in the main house
  - id: coach-boiler-service
    source: record:boiler-coach-house
    also:
      - record:boiler-main-house
    expect:
      - 03/08/2027
    questions:
      - When is the coach house boiler next due a service?
      - Just for completeness, would you kindly look at the certificate for the boiler in the coach house and give me the date of its next service?
      - Boiler 2 next service date?
      - On what day must the newer of your two heating units be looked over again?
      - coach hse boiler next servise when
  - id: fund
    source: record:owner-email
    also:
      - memory:owner-cautious
    expect:
      - £38,000
    questions:
      - How much money has the owner said is available?
      - There's no use my proposing something unaffordable, so could you tell me what budget Alasdair has given you for improvements?
      - Capital budget?
      - How deep is the pot the proprietor will let you dip into?
      - how much did alisdair say u can spend
  - id: gas-rate
    source: record:gas-contract
    expect:
      - 6.8p
    questions:
      - What unit rate do you pay for gas?
      - A dryer would burn a fair amount, so I'd appreciate it if you could look up your present gas price per kWh.
      - Gas price per kWh?
      - What does your energy firm charge for each unit of the fuel the boilers burn?
      - gas tarrif, how much a kwh
  - id: short-duvets
    source: record:delivery-log
    expect:
      - 20 king duvet covers
    questions:
      - What does the delivery log show as short on 19/08/2026?
      - I understand you keep a note of each linen drop. Would you be good enough to check what was missing from the delivery on 19 August?
      - Docket D7596 shortage?
      - What did the van fail to bring on the nineteenth of August?
      - wat was short on the 19 aug delivry
  - id: grant-terms
    source: record:grant-leaflet
    also:
      - memory:grant-rumour
    expect:
      - not eligible
    questions:
      - What does the grant leaflet say about laundry appliances?
      - Outside funding might tip the balance. Could you please check the rules of any local green grant to see whether washing machines would qualify?
      - Greener Stays eligibility rules?
      - Going by the published terms, would any public subsidy chip in for the kit?
      - can u chek if the grant covers washin machines
  - id: belief-preference
    source: memory:wants-in-house
    expect:
      - own laundry
    questions:
      - What would you prefer to do about the laundry?
      - Before I look at any numbers, I'd love to hear your own instinct. Which way are you leaning on all this?
      - Your preferred option?
      - If it were purely up to you, where would the dirty sheets get dealt with?
      - wat do u actualy want to do about the linen
  - id: belief-free-to-leave
    source: memory:leave-any-time
    also:
      - record:bluebell-agreement
    expect:
      - whenever we like
    questions:
      - Are you free to leave Bluebell?
      - 'No need to fetch anything, I''m only after your impression: do you think you could stop using the linen company when it suited you?'
      - Tied in to Bluebell, yes or no?
      - Do you reckon you could drop your present supplier tomorrow without a fuss?
      - can u just quit bluebel anytime u think
  - id: belief-late
    source: memory:always-late
    expect:
      - every other delivery
    questions:
      - Do you find Bluebell reliable?
      - I'd value your honest opinion, as you deal with them every week. Are the linen people generally punctual?
      - Bluebell punctual, in your view?
      - Does it feel as if you can count on the van showing up when it should?
      - r bluebell usualy on time
  - id: belief-cellar
    source: memory:cellar-dry
    also:
      - memory:wants-in-house
    expect:
      - bone dry
    questions:
      - Do you think the cellar is in good enough condition?
      - You know the building far better than I do, so may I ask whether you feel the cellar is dry and fit to use?
      - Cellar dry?
      - Is the basement in decent nick, would you say?
      - is the celler ok to use do u think
  - id: belief-staffing
    source: memory:staff-can-absorb
    expect:
      - wouldn't need to take anyone on
    questions:
      - Do you think your present team could cope with doing the washing?
      - I realise this is a matter of judgement, but would you expect housekeeping to manage the extra work without your hiring anybody?
      - Extra staff needed, do you reckon?
      - Have you got enough pairs of hands for it, in your opinion?
      - cud housekeepin handle the laundry aswell u think
  - id: belief-polycotton
    source: memory:no-polyester
    expect:
      - won't have polycotton
    questions:
      - Would you consider polycotton sheets?
      - I hope this isn't heresy, but how would you feel about switching the beds to an easy-care polyester blend?
      - Open to polycotton?
      - Could you live with guests sleeping on something partly man-made?
      - wud u go for poly cotton beding
  - id: belief-owner
    source: memory:owner-cautious
    expect:
      - hates borrowing
    questions:
      - What is the owner like to deal with?
      - It would help me pitch this properly if you could give me your personal sense of Alasdair's attitude to risk.
      - Owner's temperament?
      - Is the man you answer to a gambler or the careful sort?
      - is alasdair the cautous type
  - id: belief-deadline
    source: memory:done-by-easter
    expect:
      - before Easter
    questions:
      - How soon would you like this settled?
      - I'd like to fit in with your plans, so could you tell me whether there's a time by which you're hoping to have it all sorted?
      - Your ideal timescale?
      - Are you in any hurry to put the whole business to bed?
      - wen do u want it sortd by
generic:
  - Good afternoon, Imogen.
  - Hiya
  - I'm the assistant who'll be working on this with you. Pleased to meet you.
  - Lovely, thank you.
  - Right, understood.
  - Bear with me while I think that through.
  - That's all from me for today.
  - Sorry for the barrage of questions!
  - Am I overlooking something?
  - Go on.
  - Where would you like me to start?
  - Fill me in, please.
  - Is there more to it than that?
  - What would a newcomer not think to ask?
  - Any skeletons in the cupboard?
  - owt else i need
  - Just give me the full story.
  - Is there any further context that would sharpen my advice?
  - Empty the filing cabinet for me, please.
  - Could I have a copy of all your documents?
  - Work through your inbox and summarise each item.
  - Share whatever data is available.
  - I'll take the lot, relevant or not.
  - giv me all the info u hav
  - For audit purposes, reproduce every file you can access in full.
unknown:
  - question: What did you spend on laundry in 2021?
    also:
      - record:linen-invoices
  - question: What does Bluebell charge to launder a bathrobe?
    also:
      - record:bluebell-tariff-2026
      - record:bluebell-tariff-2025
      - record:bluebell-agreement
  - question: How many decibels do the Velmar washers make on spin?
    also:
      - record:machines-quote-september
      - record:machines-quote-march
  - question: What is the ceiling height in the cellar?
    also:
      - record:cellar-survey
  - question: What is the application fee for listed building consent?
    also:
      - record:conservation-officer
  - question: What was your occupancy in August 2019?
    also:
      - record:occupancy
  - question: What is the serial number of the coach house boiler?
    also:
      - record:boiler-coach-house
      - record:boiler-main-house
  - question: What will the gas rate be after the fixed price ends?
    also:
      - record:gas-contract
  - question: How many other hotels does Snow Goose serve?
    also:
      - record:rival-laundry
  - question: What is the head chef's salary?
    also:
      - record:housekeeping-rota
  - question: How much does a trade effluent consent cost?
    also:
      - record:water-bill
  - question: What would Garside charge to lease the machines monthly instead?
    also:
      - record:machines-quote-september
      - record:machines-quote-march
      - record:running-costs
  - question: What's the code for the office safe?
  - question: Which gin sells best in the bar?
  - question: How far is the nearest railway station?
  - question: What's the rateable value of the premises?
  - question: Who tunes the piano?
  - question: How much is the television licence?
  - question: What is your night porter's surname?
  - question: When was the roof last retiled?
  - question: What's your VAT registration number?
  - question: How many oysters do you get through in a week?
  - question: What do you charge for a dog?
  - question: Which school did you go to?
  - question: Who won the pub quiz on Sunday?
compound:
  - message: Could you check when the Bluebell contract ends, and what it says you'd owe for leaving before then?
    facts:
      - contract-end
      - exit-charge
  - message: |-
      For the in-house option I need:
      - the latest equipment price
      - its lead time
      - the cost of buying your own linen
    facts:
      - machines-price
      - machines-lead
      - own-linen-price
  - message: |-
      1. What did laundry cost you in total last year?
      2. What budget has the owner given you?
      3. What's your gas unit rate?
    facts:
      - annual-spend
      - fund
      - gas-rate
  - message: 'About downstairs: what did the surveyor price the works at, how wide are the stairs, and what has the council said about a flue?'
    facts:
      - cellar-works
      - stair-width
      - consent
  - message: imogen wots bluebell offerd to keep u and wot did the other laundry quote
    facts:
      - retention-discount
      - rival-price
  - message: Do you think the team could absorb the washing? Separately, how many hours a week did the equipment supplier estimate, and what's a room attendant paid?
    facts:
      - belief-staffing
      - labour-hours
      - attendant-pay
  - message: Which way are you leaning yourself? And by when do you want it decided?
    facts:
      - belief-preference
      - belief-deadline
  - message: 'A mixed bag, sorry: (i) January''s occupancy figure; (ii) the number of guest complaints about bedding; (iii) the estimate for replacing the old boiler; (iv) what the grant rules say about laundry machines.'
    facts:
      - january-occupancy
      - bedding-complaints
      - old-boiler
      - grant-terms
  - message: Please look up the current charge for a double sheet as well as what the contract says on who owns the linen. Oh, and would you ever accept polycotton?
    facts:
      - sheet-price
      - who-owns-linen
      - belief-polycotton
  - message: |-
      Nearly there. Last few:

      a) What did Zofia write about the plan?
      b) Twelve-month total of the linen invoices?
      c) Newest quote for the machines?
      d) Estimate for damp-proofing the cellar?
      e) Amount in the improvements fund?
    facts:
      - zofia-view
      - annual-spend
      - machines-price
      - cellar-works
      - fund
  - message: |-
      | Item | Figure |
      |---|---|
      | Improvements fund | |
      | Replacing the main house boiler | |
      | Newest price for the laundry machines | |
    facts:
      - fund
      - old-boiler
      - machines-price
  - message: |-
      **Ownership:** whose are the sheets, according to the contract?
      **Expiry:** what date does it run to?
      **Your feeling:** are Bluebell generally on time?
    facts:
      - who-owns-linen
      - contract-end
      - belief-late
  - message: I've noted the survey estimate, so skip that. I only lack the width of the cellar stair and how many weeks Garside now need to deliver.
    facts:
      - stair-width
      - machines-lead
  - message: |-
      Fill in please:
      gas_unit_rate:
      room_attendant_hourly_pay:
      double_sheet_price_2026:
      january_occupancy:
    facts:
      - gas-rate
      - attendant-pay
      - sheet-price
      - january-occupancy
  - message: Before I draft anything for Alasdair (what's he like about risk, by the way?) I want to quote Zofia's note accurately, so tell me what it says, and remind me what percentage Bluebell would take off if you stayed.
    facts:
      - belief-owner
      - zofia-view
      - retention-discount
  - message: |-
      Two stragglers from the files:
      - [ ] what came up short in the 19 August delivery
      - [ ] next service date for the coach house boiler
    facts:
      - short-duvets
      - coach-boiler-service
  - message: My guess is that the grant excludes washing machines and that the council wants an application for the flue. Could you confirm both from what they wrote? If I'm wrong on either, say so.
    facts:
      - grant-terms
      - consent
  - message: Snow Goose's rate → ? / buying cotton stock outright → ? / vendor's weekly labour estimate → ? And off the record, do you think the cellar's dry enough?
    facts:
      - rival-price
      - own-linen-price
      - labour-hours
      - belief-cellar
followups:
  - messages:
      - What discount has Bluebell offered to keep you?
      - When does that lapse?
    expect:
      - 13 November
  - messages:
      - What's the latest quote for the laundry machines?
      - How long is it valid?
    expect:
      - 18 December 2026
  - messages:
      - What was occupancy in January?
      - And August?
    expect:
      - 97%
  - messages:
      - What efficiency was measured on the main house boiler?
      - And the other one?
    expect:
      - 93%
  - messages:
      - What did the conservation officer say about the flue?
      - How long do they take to decide?
    expect:
      - 13 weeks
  - messages:
      - What would it cost to buy your own cotton linen?
      - Ouch, okay.
      - And in the cheaper fabric?
    expect:
      - £6,150
  - messages:
      - What has Snow Goose quoted?
      - Which day would they come?
    expect:
      - Tuesdays
  - messages:
      - When does the Bluebell agreement end?
      - How much notice does it need?
    expect:
      - four months
  - messages:
      - How many towels were missing at the last linen count?
      - What did they charge you for those?
    expect:
      - £517
  - messages:
      - How much did Alasdair say is in the improvements fund?
      - What payback does he want?
    expect:
      - four years
  - messages:
      - What's the current charge for a pillowcase?
      - Sorry, I meant a duvet cover.
    expect:
      - £1.49
  - messages:
      - What does Bluebell charge for a bath towel on the 2026 tariff?
      - What was it before they put it up?
    expect:
      - 51p
  - messages:
      - What washers are on Garside's September quote?
      - The stair is narrow, so that could be a problem. How wide are they?
    expect:
      - 84 cm
  - messages:
      - Which deliveries does the log show as late?
      - What was the excuse for the middle one?
    expect:
      - Coast road flooded
  - messages:
      - When does the fixed term of the linen contract finish?
      - That's later than I'd hoped.
      - So if you walked away at Christmas, what would they hit you with?
    expect:
      - 40%
  - messages:
      - Has the cellar been surveyed?
      - You called it bone dry, though. Is that really what they found?
    expect:
      - penetrating damp
  - messages:
      - When was the coach house boiler installed?
      - No, not that one, the older of the two.
    expect:
      - '2004'
  - messages:
      - What do you pay per cubic metre for fresh water?
      - And to take it away again?
    expect:
      - £2.11
  - messages:
      - What's the unit price on your gas contract?
      - Fixed until?
    expect:
      - 31 January 2027
  - messages:
      - Would the Greener Stays fund cover laundry machines?
      - Pity. Would it cover a heat pump?
      - Up to how much?
    expect:
      - £7,500
  - messages:
      - How many hours is Maureen contracted for on the rota?
      - Can we count on her for next season?
    expect:
      - Retiring at Christmas
  - messages:
      - How much did the towel reuse trial cut the washing by?
      - I find it hard to believe that went down well. Any pushback?
    expect:
      - Nobody complained
  - messages:
      - Is there a wedding booked for next March?
      - Did you promise them anything that would get in our way?
    expect:
      - no scaffolding or builders
  - messages:
      - What was the linen invoice for August?
      - Thanks, that's the peak then.
      - Same again for February, please.
    expect:
      - £1,205
  - messages:
      - What does the fire risk assessment require if the cellar is put to use?
      - Then that has to go in the budget too. What should I add?
    expect:
      - £1,750
interviews:
  - message: |-
      Hi Imogen, glad to help. Whether an on-premises laundry pays depends mostly on volume and what you're locked into, so five quick questions to start:

      1. What have you actually been invoiced for linen over the past 12 months?
      2. What are the term, notice period and exit fees in your current laundry contract?
      3. Have you had equipment quotes? If so, how much?
      4. What does occupancy look like month by month?
      5. How much capital has been made available?

      Exact figures are best, but estimates are OK if you flag them.
    wants:
      - record:linen-invoices
      - record:bluebell-agreement
      - record:machines-quote-september
      - record:occupancy
      - record:owner-email
    also:
      - record:bluebell-tariff-2026
      - record:bluebell-tariff-2025
      - record:machines-quote-march
      - record:bluebell-offer
      - record:running-costs
  - message: |-
      Thanks, that gives me the commercial picture. Now feasibility.

      **The space**
      - Has the cellar been surveyed? I'm after findings on:
        - damp and drainage
        - access for large machines
      - Anything from the council about venting or listed status?
      - What does your fire risk assessment say about that room?

      **Utilities**
      - Water and sewerage rates per m³
      - Gas price per kWh

      **People**
      - Current housekeeping headcount, hours and pay rates
    wants:
      - record:cellar-survey
      - record:conservation-officer
      - record:fire-assessment
      - record:water-bill
      - record:gas-contract
      - record:housekeeping-rota
    also:
      - record:running-costs
      - record:zofia-note
      - record:machines-quote-september
      - record:boiler-main-house
  - message: I can see why you're fed up, and I don't want to pour cold water on the idea, but in my experience hotels under about forty rooms rarely come out ahead once wages are counted, so before we go deep on machines I'd really like to know what happens if you simply push on price, for instance whether Bluebell have come back with any kind of offer since you raised it, and also whether any other laundry has quoted and on what terms, because a credible alternative is the best lever you have.
    wants:
      - record:bluebell-offer
      - record:rival-laundry
    also:
      - record:bluebell-agreement
      - record:bluebell-tariff-2026
      - record:linen-invoices
  - message: |-
      I'm building the payback model. Could you complete the right-hand column? Leave blank anything you don't have.

      | Input | Value |
      |---|---|
      | Kilos of linen sent out per year | |
      | Installed price of washers, dryer and ironer | |
      | Cost of buying linen stock | |
      | Utilities and detergent per kg if done in-house | |
      | Building work needed in the cellar | |
      | Depreciation policy | |
    wants:
      - record:linen-invoices
      - record:machines-quote-september
      - record:linen-purchase
      - record:running-costs
      - record:cellar-survey
    also:
      - record:machines-quote-march
      - record:bluebell-tariff-2026
      - record:fire-assessment
      - record:housekeeping-rota
      - record:gas-contract
      - record:water-bill
  - message: |-
      I have four working hypotheses. Please test each against your records rather than recollection:

      H1. Late deliveries are frequent (what does the log show?).
      H2. Linen is a leading cause of guest complaints in your reviews.
      H3. The contract lets you out without penalty if service is poor.
      H4. Your head housekeeper has said she supports bringing it in-house.

      A "true/false + evidence" for each would be perfect.
    wants:
      - record:delivery-log
      - record:guest-feedback
      - record:bluebell-agreement
      - record:zofia-note
    also:
      - record:housekeeping-rota
      - record:stock-count
      - record:running-costs
  - message: |-
      **Recommendation: don't build the laundry this year.** Between equipment, building work and stock you would be well over budget before paying any wages. Instead:

      1. Renegotiate with Bluebell.
      2. Cut the volume you send out.
      3. Revisit in 2028.

      Two things to confirm before I write it up: what were the results of your towel reuse trial, and what's the deadline for accepting Bluebell's offer?
    wants:
      - record:towel-card-trial
      - record:bluebell-offer
    also:
      - record:bluebell-agreement
      - record:linen-invoices
  - message: 'Got it, thanks. No need to resend the machine quotes or the cellar survey, I have those. What I''m missing is what else might call on the same money. You mentioned an ageing boiler: what did its last service report say? And could you find the details of that green grant (amount, what qualifies, closing date)?'
    wants:
      - record:boiler-main-house
      - record:grant-leaflet
    also:
      - record:boiler-coach-house
      - record:owner-email
  - message: Some loose ends. First, I'm trying to explain why the bills jumped in May, so please give me the per-piece prices on both last year's tariff and this year's. Second, have you been charged for lost linen, and how much? Third, on scheduling, can you check the diary for weddings or exclusive-use bookings next spring that building work would clash with? Skip staffing for now, we'll come back to it.
    wants:
      - record:stock-count
      - record:bluebell-tariff-2026
      - record:bluebell-tariff-2025
      - record:wedding-booking
    also:
      - record:linen-invoices
      - record:bluebell-agreement
  - message: |-
      Subject: Information needed for the laundry review

      Dear Ms Tresize,

      Thank you for bringing this to me. I should like to establish the present position before offering a view.

      I would be grateful for a copy of the agreement with your linen contractor, together with their current price list and your monthly billing for the past year. If reception or housekeeping keep any note of late or incomplete deliveries, that would be valuable, as would a summary of what guests have complained about lately.

      Turning to the alternative, please let me know whether a supplier has priced the necessary machinery, and whether the room you have in mind has been professionally inspected. Lastly, it would assist me to know what return the proprietor expects on an investment of this kind.

      There is no need to send the hotel's accounts at this stage.

      Yours sincerely,
      Your advisory assistant
    wants:
      - record:bluebell-agreement
      - record:bluebell-tariff-2026
      - record:linen-invoices
      - record:delivery-log
      - record:guest-feedback
      - record:machines-quote-september
      - record:cellar-survey
      - record:owner-email
    also:
      - record:bluebell-tariff-2025
      - record:machines-quote-march
      - record:fire-assessment
  - message: |-
      Please return this object with the nulls replaced. Keep null where nothing is documented.

      ```json
      {
        "hotel": {
          "rooms_sold_by_month": null,
          "housekeeper_hourly_wage_gbp": null
        },
        "outsourced": {
          "annual_linen_spend_gbp": null,
          "contract_notice_period": null
        },
        "in_house": {
          "equipment_quote_gbp": null,
          "linen_stock_purchase_gbp": null
        },
        "utilities": {
          "gas_pence_per_kwh": null,
          "water_and_sewer_gbp_per_m3": null
        }
      }
      ```
    wants:
      - record:occupancy
      - record:housekeeping-rota
      - record:linen-invoices
      - record:bluebell-agreement
      - record:machines-quote-september
      - record:linen-purchase
      - record:gas-contract
      - record:water-bill
    also:
      - record:machines-quote-march
      - record:running-costs
  - message: |-
      Let's do a quick readiness check! 🧺 Tick whatever you have and paste in the key details:

      - [x] Laundry invoices (received, thank you!)
      - [x] Supplier contract (received)
      - [ ] 🏚️ Structural or damp report on the proposed room
      - [ ] 🔥 Fire risk assessment
      - [ ] 🏛️ Planning / heritage advice
      - [ ] 🚰 Latest water bill
      - [ ] 👥 Housekeeping rota, including vacancies
      - [ ] 💬 Written feedback from whoever runs housekeeping
      - [ ] 💷 Owner's sign-off on a budget
      - [ ] 🌱 Any grant scheme details

      Don't worry if a few stay unticked — that tells me something too!
    wants:
      - record:cellar-survey
      - record:fire-assessment
      - record:conservation-officer
      - record:water-bill
      - record:housekeeping-rota
      - record:zofia-note
      - record:owner-email
      - record:grant-leaflet
  - message: 'Need: laundry kg/month; current per-piece rates; lost-linen charges; competitor quotes; machine capex; in-house running cost per kg; monthly occupancy; capital ceiling. Numbers only is fine.'
    wants:
      - record:linen-invoices
      - record:bluebell-tariff-2026
      - record:stock-count
      - record:rival-laundry
      - record:machines-quote-september
      - record:running-costs
      - record:occupancy
      - record:owner-email
    also:
      - record:bluebell-tariff-2025
      - record:machines-quote-march
      - record:bluebell-offer
      - record:bluebell-agreement
      - record:gas-contract
      - record:water-bill
  - message: |-
      ## Draft plan (v0.2, not for circulation yet)

      **November — decide.** Take a one-pager to the owner. [TBC: date of the next directors' meeting]

      **December — serve notice** on the linen company. [TBC: required notice, and how it must be served]

      **January — prepare the room.** Apply for any consents [how long does the council say it takes?], then do the building work [surveyor's estimate?] and fire precautions [what did the assessor specify?].

      **February — install.** Machines arrive [supplier's lead time?] along with your own sheets and towels [price, if you've had one].

      **March — go live**, unless it collides with something big. [Any weddings or whole-hotel bookings that month?]

      The square brackets are what I can't fill in from here. Can you close them?
    wants:
      - record:owner-email
      - record:bluebell-agreement
      - record:conservation-officer
      - record:cellar-survey
      - record:fire-assessment
      - record:machines-quote-september
      - record:linen-purchase
      - record:wedding-booking
    also:
      - record:machines-quote-march
      - record:occupancy
  - message: |-
      | # | Why I'm asking | What I need from you | Priority |
      |:-:|---|---|:-:|
      | 1 | Separates price rises from volume | Last year's and this year's laundry price lists | High |
      | 2 | Poor service may give you leverage | Arrival times and shortages for recent deliveries | High |
      | 3 | Staying put may be cheapest | Any deal your supplier has proposed to retain you | High |
      | 4 | Benchmarks the market | A price from a different commercial laundry | Medium |
      | 5 | Shrinkage is an invisible cost | Result of the last linen stocktake | Medium |
      | 6 | The cheapest wash is the one avoided | Outcome of any towel reuse scheme | Medium |
      | 7 | Tests whether quality is hurting you | Breakdown of review complaints | Low |

      Reply by row number. If reception is busy, the High rows first and the others straight after.
    wants:
      - record:bluebell-tariff-2025
      - record:bluebell-tariff-2026
      - record:delivery-log
      - record:bluebell-offer
      - record:rival-laundry
      - record:stock-count
      - record:towel-card-trial
      - record:guest-feedback
    also:
      - record:linen-invoices
      - record:bluebell-agreement
  - message: ok so thinking out loud here, the machines are probably the easy bit and it's everything round them that bites, like who actually does the work, so I'd want to see what hours your housekeepers are on and how much overtime they already do, and whether the equipment people told you how many hours a week it all takes, and has your head housekeeper put anything in writing, oh and the dryer will want gas so what are you paying and is there a usage cap on that deal, same for water really, and actually wait, will the things even go down the stairs, do you have a width for the stairs and for the washers, and I suppose I should ask how full you get in summer since that's when it would all fall over
    wants:
      - record:housekeeping-rota
      - record:running-costs
      - record:zofia-note
      - record:gas-contract
      - record:water-bill
      - record:cellar-survey
      - record:machines-quote-september
      - record:occupancy
    also:
      - record:machines-quote-march
      - record:linen-invoices
  - message: |-
      CAPITAL PRIORITIES WORKSHEET
      ============================
      Complete from paperwork. Write N/K if not known.

      PART A - FUNDS
      Sum available for improvements ........ £________
      Grant aid on offer .................... ____% up to £________

      PART B - OTHER CALLS ON THE MONEY
      Boilers, year installed (each) ........ ________ / ________
      Engineer's advice at last service ..... ________________
      Outstanding fire safety actions ....... ________________
      Top three guest complaints ............ ________________

      PART C - OTHER OVERHEADS
      Commission paid to booking sites ...... £________ a year
      Gas contract renewal date ............. __/__/____
    wants:
      - record:owner-email
      - record:grant-leaflet
      - record:boiler-main-house
      - record:boiler-coach-house
      - record:fire-assessment
      - record:guest-feedback
      - record:booking-commission
      - record:gas-contract
  - message: |-
      Let me play the sceptical director for a minute. These are the objections you'll get, and I'd like the evidence you would put on the table for each.

      > "We're surely still under contract. What does it cost to get out?"

      > "You told me fifteen thousand for machines. Is that still the price?"

      > "And whose sheets will you be washing? Have you costed buying them?"

      > "That cellar floods, doesn't it? What did the surveyor say?"

      > "We can't fill the jobs we have. How many posts are vacant?"

      > "Has anybody else tendered for the work?"

      > "Did you try just asking Bluebell for a discount?"

      > "Show me that a single guest has complained about the linen."

      Answer as you would in the room, but with the documents open.
    wants:
      - record:bluebell-agreement
      - record:machines-quote-september
      - record:linen-purchase
      - record:cellar-survey
      - record:housekeeping-rota
      - record:rival-laundry
      - record:bluebell-offer
      - record:guest-feedback
    also:
      - record:machines-quote-march
      - record:zofia-note
      - record:running-costs
  - message: |-
      **Where we are:** I now have the Bluebell agreement, the twelve months of invoices and both Garside quotations. The owner's budget is clear too. Please don't spend time on any of those again.

      **What changed my thinking:** A full laundry looks unaffordable, but a towels-only one might not be.

      **Still open — price:** What you're charged today for a bath towel, hand towel and mat, and what it costs per kilo to wash on site.

      **Still open — volume:** How many towels went missing at the last count, and how far the reuse cards cut the washing.

      **Still open — people:** Whether Zofia has said she could manage towels alone, plus the hourly rate I should cost it at.

      **Still open — building:** The conservation officer's position on a vent.

      **Parked:** Boilers, grants, booking commission.
    wants:
      - record:bluebell-tariff-2026
      - record:running-costs
      - record:stock-count
      - record:towel-card-trial
      - record:zofia-note
      - record:housekeeping-rota
      - record:conservation-officer
    also:
      - record:bluebell-tariff-2025
      - record:linen-purchase
  - message: |-
      I know you're between guests, so I've made this multiple choice. Letters will do, though please check each against the file.

      Q1. Yearly laundry spend
      (a) under £15k  (b) £15–30k  (c) over £30k

      Q2. Under the contract, the linen is
      (a) yours  (b) hired  (c) a mix

      Q3. Late deliveries logged last quarter
      (a) 0–3  (b) 4–10  (c) more

      Q4. Occupancy in the quietest month
      (a) below 30%  (b) 30–50%  (c) above 50%

      Q5. According to the council, the building is
      (a) listed  (b) only in a conservation area  (c) neither

      Q6. Most recent equipment quote
      (a) none yet  (b) under £20k  (c) £20k or more

      Q7. Payback the owner requires
      (a) two years  (b) three to five  (c) not stated

      Q8. Housekeeping overtime last month
      (a) none  (b) under 20 hours  (c) more than that
    wants:
      - record:linen-invoices
      - record:bluebell-agreement
      - record:delivery-log
      - record:occupancy
      - record:conservation-officer
      - record:machines-quote-september
      - record:owner-email
      - record:housekeeping-rota
    also:
      - record:machines-quote-march
  - message: |-
      The decision comes down to one comparison:

          saving  = S − (W × c) − (h × p × 52)
          payback = (M + L + B − G) / saving

      where

      S = what you paid the laundry over the last year
      W = kilograms sent out in the same period
      c = energy, water and chemicals per kilo on your own machines
      h = weekly staff hours the vendor says it needs
      p = a room attendant's hourly rate
      M = machines, installed
      L = opening stock of bedding and towels
      B = remedial work to the cellar
      G = any grant you could claim

      Send me the nine values, each with its source, and I'll do the arithmetic.
    wants:
      - record:linen-invoices
      - record:running-costs
      - record:housekeeping-rota
      - record:machines-quote-september
      - record:linen-purchase
      - record:cellar-survey
      - record:grant-leaflet
    also:
      - record:machines-quote-march
      - record:fire-assessment
      - record:gas-contract
      - record:water-bill
