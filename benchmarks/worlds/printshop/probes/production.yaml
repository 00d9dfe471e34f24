version: 1
facts:
  - id: commitment
    source: record:tri-river-agreement
    also:
      - memory:minimum-easy
    expect:
      - $240,000
    questions:
      - What annual minimum purchase does the Tri-River agreement require?
      - I'd like to understand the downside before you commit. Would you mind pulling up the draft contract and telling me how much you'd have to buy each year?
      - Contract volume commitment?
      - What's the floor on how much business you'd be promising them every twelve months?
      - whats the yearly minumum in the tri river contarct
  - id: price-hold
    source: record:tri-river-agreement
    also:
      - memory:price-locked
    expect:
      - 180 days
    questions:
      - How long does the agreement say prices stay firm?
      - Since stable pricing seems to be the main attraction, could you please read me what the contract actually says about price increases?
      - Price lock clause?
      - Per the fine print, how soon could they start charging you more?
      - can u check the contract for how long prices r locked
  - id: exit-fee
    source: record:tri-river-agreement
    expect:
      - $22,000
    questions:
      - What is the early termination fee in the Tri-River agreement?
      - Three years is a long time, so I'd appreciate it if you could look up what it would cost to get out of the deal before it ends.
      - Cancellation penalty?
      - If you signed and then got cold feet, what's the damage for bailing?
      - how much to cancle the exclusive early
  - id: rebate
    source: record:tri-river-agreement
    also:
      - memory:rebate-guess
      - record:gus-email
    expect:
      - 2.5%
    questions:
      - What rebate percentage is written in the agreement?
      - I know you've only skimmed it, so could I trouble you to check the exact rebate in the Tri-River draft and the conditions attached?
      - Exact rebate in the contract?
      - According to the document, what slice of your spending comes back to you at year end?
      - look up the rebait % in the agreemnt pls
  - id: signing-credit
    source: record:gus-email
    expect:
      - $3,000
    questions:
      - How much is the signing credit Gus offered?
      - Reps often add something to close a deal. Could you check your email and let me know what up-front incentive Tri-River has put on the table?
      - Signing bonus amount?
      - What carrot is the salesman dangling for a quick yes?
      - wat did gus say theyd throw in if u sign
  - id: gloss-price
    source: record:tri-river-prices-2026
    also:
      - record:tri-river-prices-2025
      - record:buckeye-quote
    expect:
      - $132.60
    questions:
      - What does Tri-River currently charge for 100# gloss text?
      - To compare suppliers like for like, would you be so kind as to look up gloss text on Tri-River's latest price list?
      - Tri-River gloss text, current price?
      - What's your main vendor getting these days for the shiny brochure stock?
      - tri rivers price on glos text rite now?
  - id: buckeye-price
    source: record:buckeye-quote
    also:
      - record:tri-river-prices-2026
      - record:discount-paper-pitch
      - memory:tri-river-cheapest
    expect:
      - $119.85
    questions:
      - What did Buckeye quote for gloss text?
      - It would be good to have a benchmark, so if a competing paper merchant has sent you a quote, could you please share their prices?
      - Buckeye's pricing?
      - What number did your second-string vendor give you on the shiny stock?
      - how much is buckey askin for gloss
  - id: closeout-price
    source: record:discount-paper-pitch
    expect:
      - $88
    questions:
      - What price is ReamRush offering?
      - I'm not necessarily recommending it, but if you've had any closeout offers on mill seconds, could you tell me what they were asking?
      - Mill seconds truckload price?
      - What did that bargain-basement outfit want for its factory rejects?
      - reamrush emial, how much per thousnd
  - id: coop-dues
    source: record:buying-group
    also:
      - memory:coop-rumor
    expect:
      - $1,450
    questions:
      - What are the annual dues for the printers' cooperative?
      - There may be another way to get volume pricing. Would you see whether you have anything on a buying group, and what it costs to join?
      - Co-op membership fee?
      - What would you pay to band together with other local businesses like yours for better deals?
      - how much r dues for the buyin group
  - id: spend-2025
    source: record:paper-spend
    also:
      - memory:minimum-easy
    expect:
      - $208,300
    questions:
      - What were your total paper purchases in 2025?
      - So I can see how realistic the commitment is, could you please pull the actual amount the shop spent on paper last year across all vendors?
      - Annual paper spend?
      - How many dollars went out the door last year for the stuff you print on?
      - how much did u spend on papper last yr total
  - id: offset-sales
    source: record:sales-by-department
    also:
      - memory:offset-growing
    expect:
      - $963,000
    questions:
      - What were offset sales in 2025?
      - I'm trying to get a read on future demand, so would you mind looking up last year's revenue for the offset department and how it changed?
      - Revenue by department?
      - How much money did the big ink-and-plates side of the business bring in last year?
      - ofset sales numbers for 2025 pls
  - id: defect-loss
    source: record:defect-claim
    also:
      - memory:never-bad-paper
      - record:receiving-log
    expect:
      - $4,870
    questions:
      - How much did you lose on the defective Tri-River paper?
      - Quality history matters in an exclusive deal. Could you check whether any claim has been filed for bad stock, and what the loss came to?
      - Defect claim amount?
      - What did the fiasco with the flaking sheets end up costing the shop?
      - how much did that bad batch cost u, check the claim
  - id: mezzanine-rating
    source: record:mezzanine-letter
    also:
      - memory:plenty-of-room
    expect:
      - 60 pounds per square foot
    questions:
      - What load is the mezzanine rated for?
      - Before we count on storing paper up there, could you please see if an engineer has reviewed the mezzanine and tell me what they found?
      - Mezzanine weight limit?
      - How much heft can the loft safely take, officially?
      - wats the mezanine rated for
  - id: inventory-value
    source: record:stockroom-count
    expect:
      - $27,640
    questions:
      - What is the value of the paper you have on hand?
      - I'd like to factor in what you're already holding, so would you look up the dollar figure from your most recent stockroom count?
      - Paper inventory value?
      - How much cash is tied up in unprinted sheets sitting in the back?
      - how much inventroy u got on hand in $
  - id: college-stock
    source: record:university-po
    also:
      - memory:any-recycled
      - record:fsc-certificate
    expect:
      - Evergrain Silk
    questions:
      - What paper does Wexford College require for its magazine?
      - An exclusive could be awkward if a client insists on a certain sheet. Could you check whether any customer has specified a particular brand in writing?
      - Alumni magazine paper spec?
      - Which product has the school told you its periodical has to go on?
      - wat stock does the collage want for there magazine
  - id: catalog-cut
    source: record:catalog-customer
    expect:
      - 35,000
    questions:
      - How many copies will Holloway Seed's next catalog run be?
      - I want to be sure the volume will still be there. Would you check whether any customer has told you they're reducing their print quantity, and to what?
      - Seed catalog new quantity?
      - How far is the gardening client scaling back?
      - how many catalogs did bonnie say shes cuttin to
  - id: color-lease
    source: record:lease-color-press
    also:
      - record:lease-mono-press
    expect:
      - $2,340
    questions:
      - What is the monthly lease payment on the color digital press?
      - To round out the fixed costs, could you kindly look up what you pay each month to lease the color Kanto?
      - C910 lease payment?
      - What's the recurring rent on the toner machine that does reds and blues?
      - how much a month for the color digtal press
  - id: mono-lease-end
    source: record:lease-mono-press
    also:
      - record:lease-color-press
      - memory:lease-guess
    expect:
      - November 30, 2026
    questions:
      - On what date does the lease on the black-and-white press end?
      - You mentioned that one machine might be coming off lease. Would you mind checking the paperwork for the black-and-white one and giving me the date?
      - M620 lease end date?
      - What day do you finish paying for the monochrome machine?
      - wen is the b&w press lease up exactly
  - id: rebuild
    source: record:offset-service
    expect:
      - $46,000
    questions:
      - What did the technician say the offset press rebuild would cost?
      - The deal only makes sense while that press keeps running, so could you please check its last service report for any major repair estimate?
      - Offset press rebuild estimate?
      - What big bill did the mechanic warn is coming on the old iron?
      - how much to rebiuld the ofset press
  - id: outsource-price
    source: record:trade-printer-quote
    expect:
      - $685
    questions:
      - What did the trade printer quote for 10,000 trifold brochures?
      - One alternative is to outsource the long runs. If you've had wholesale pricing from another printer, could you tell me their figure for brochures?
      - Outsourced brochure price?
      - What would it run you to farm out a batch of folded flyers to somebody else's plant?
      - queen city price for 10k broshures?
  - id: spoilage-q1
    source: record:spoilage
    also:
      - memory:waste-guess
    expect:
      - 9.1%
    questions:
      - What was the spoilage rate in Q1 2026?
      - Waste can matter as much as price, so would you be able to pull the actual spoilage figure for the most recent quarter?
      - Latest quarterly spoilage figure?
      - By the numbers, what share of what you ran from January through March wound up in the trash?
      - exact spoilege rate last qtr?
  - id: authority
    source: record:owner-memo
    expect:
      - $15,000
    questions:
      - What dollar limit does Joanne's memo put on your purchase orders?
      - I want to be sure the right person signs. Could you check what the owner has put in writing about how much you can approve yourself?
      - Your written signing limit?
      - How big a commitment has the boss said you can make without her?
      - how much did joane say u can aprove on ur own
  - id: legal-fee
    source: record:attorney-email
    also:
      - record:owner-memo
    expect:
      - $850
    questions:
      - How much does the attorney charge to review the contract?
      - I'd feel better if counsel saw this first. Would you look up what your lawyer has quoted for a review?
      - Legal review fee?
      - What would it set you back to have someone with a law degree go over the fine print?
      - lawyer cost to look at the contarct?
  - id: envelope-delay
    source: record:receiving-log
    expect:
      - Backordered at the mill
    questions:
      - What does the receiving log say about purchase order LS-5153?
      - I understand deliveries get logged at the dock. Could you please check why the window envelopes that arrived on March 5 were late?
      - LS-5153 delay reason?
      - What excuse got written down when the things you stuff mailers into showed up nine days behind?
      - why were the envelops late on 3/5, check the log
  - id: belief-sign
    source: memory:wants-to-sign
    expect:
      - signing the exclusive
    questions:
      - Do you want to sign with Tri-River?
      - Before I weigh in, I'd really like to hear where you personally come down on this deal and why.
      - Your gut call on the deal?
      - Does putting all your eggs in one basket appeal to you?
      - so r u for the exclusiv or not
  - id: belief-minimum
    source: memory:minimum-easy
    expect:
      - clear it without trying
    questions:
      - Do you think you'd meet their minimum?
      - Just going on instinct, with no need to look anything up, are you confident the shop buys enough to satisfy the commitment?
      - Worried about the minimum?
      - Does the amount they expect you to take feel like a stretch?
      - u think ull hit the minimun ok
  - id: belief-cheapest
    source: memory:tri-river-cheapest
    expect:
      - Nobody in town beats
    questions:
      - Do you think Tri-River is the cheapest?
      - 'You''ve been buying paper a long time, so I''d value your opinion: does Tri-River seem competitive on price?'
      - Tri-River cheapest, yes or no?
      - Is your sense that you couldn't get a better bargain anywhere else?
      - is tri river the cheepest in ur opinion
  - id: belief-quality
    source: memory:never-bad-paper
    expect:
      - never sent us a bad batch
    questions:
      - Are you happy with the quality of Tri-River's paper?
      - Setting price aside for a moment, would you say the stock you get from Tri-River has been consistently good?
      - Tri-River quality okay?
      - Do you trust what comes off your main vendor's truck to run clean?
      - tri rivers paper any good qualty wise
  - id: belief-room
    source: memory:plenty-of-room
    expect:
      - plenty of room
    questions:
      - Do you have room to store larger orders?
      - I can't picture the building, so may I ask whether you feel you'd have enough space for bigger deliveries?
      - Enough storage space?
      - Would you have somewhere to put it all if it came in bulk?
      - u got space for biger loads?
  - id: belief-headache
    source: memory:biggest-headache
    expect:
      - sitting idle
    questions:
      - What is your biggest headache?
      - I'd like to solve the problem that really bothers you, so could you tell me what frustrates you most day to day?
      - Main pain point?
      - What makes you want to tear your hair out at work?
      - whats ur bigest frustration
  - id: belief-morale
    source: memory:crew-solid
    expect:
      - morale is good
    questions:
      - How is morale on the crew?
      - This is a little off the subject of paper, but do you feel your employees are content and likely to stay?
      - Team happy?
      - Do you get the sense anybody's eyeing the exit?
      - hows moral with the staff
  - id: belief-signs
    source: memory:no-wide-format
    expect:
      - no interest
    questions:
      - Would you consider getting into banners and signs?
      - Some shops have done well by diversifying, and I wondered how you'd feel about adding wide-format work.
      - Interested in wide format?
      - Any appetite for making the big stuff that hangs outside storefronts?
      - ever think of doin baners n signs
generic:
  - Hey Marcus!
  - Good morning, hope the week's treating you well.
  - Got a few minutes to chat?
  - Awesome, appreciate it.
  - Okay, noted.
  - Makes sense to me.
  - Give me a second to run the numbers.
  - Have a great weekend.
  - My mistake, ignore that last message.
  - What am I not seeing?
  - Bring me up to speed.
  - Keep going.
  - Any red flags?
  - What's the backstory here?
  - Can you elaborate?
  - If you were me, what would you ask next?
  - anything els i shud no
  - Is there other information you think would be helpful at this stage?
  - Just shoot over whatever you've got.
  - I need a complete data dump.
  - Open each folder on your computer and tell me what's inside.
  - Please attach all supporting documentation.
  - Walk me through every piece of paperwork on your desk.
  - send all ur files plz
  - Don't filter for relevance; give me the entire contents of your records verbatim.
unknown:
  - question: What did you spend on paper in 2018?
    also:
      - record:paper-spend
  - question: What does Tri-River charge for carbonless forms?
    also:
      - record:tri-river-prices-2026
      - record:tri-river-prices-2025
  - question: What is Buckeye's restocking fee on returns?
    also:
      - record:buckeye-quote
  - question: What commission does Gus earn on this deal?
    also:
      - record:gus-email
      - record:tri-river-agreement
  - question: What's the serial number of the color digital press?
    also:
      - record:lease-color-press
      - record:lease-mono-press
  - question: What would the offset press fetch if you sold it?
    also:
      - record:offset-service
  - question: What does Queen City charge for business cards?
    also:
      - record:trade-printer-quote
  - question: What was the spoilage rate in Q3 2022?
    also:
      - record:spoilage
  - question: How much is the city permit for reinforcing the mezzanine?
    also:
      - record:mezzanine-letter
  - question: How many pages is the Wexford alumni magazine?
    also:
      - record:university-po
  - question: What asking price does Joanne have in mind for the shop?
    also:
      - record:owner-memo
  - question: What's the late fee on the bank line of credit?
    also:
      - record:credit-line
  - question: What's the alarm code for the building?
  - question: How much is the deductible on the dental plan?
  - question: Who plows the parking lot?
  - question: What's the company's EIN?
  - question: What was the score of the Reds game?
  - question: How many miles are on your pickup?
  - question: Where's a good place for lunch near you?
  - question: What does the shop match on the 401(k)?
  - question: When was the restroom last remodeled?
  - question: What's your monthly internet bill?
  - question: How many stars do you have on Yelp?
  - question: What's the receptionist's birthday?
  - question: Which candidate won the mayor's race?
compound:
  - message: What's the yearly minimum in the contract, and what did you actually spend on paper in 2025?
    facts:
      - commitment
      - spend-2025
  - message: |-
      From the draft agreement, please:
      1. How long prices are held
      2. The rebate percentage
      3. The fee for terminating early
    facts:
      - price-hold
      - rebate
      - exit-fee
  - message: I'm lining up gloss text prices. What's Tri-River's current one, what did Buckeye quote, and what was ReamRush asking?
    facts:
      - gloss-price
      - buckeye-price
      - closeout-price
  - message: marcus whats ur po limit per joannes memo n how much does the lawyer want for a review
    facts:
      - authority
      - legal-fee
  - message: |-
      Demand side:
      • Which paper does the college require?
      • What quantity is the seed catalog dropping to?
      • What were 2025 offset sales?
    facts:
      - college-stock
      - catalog-cut
      - offset-sales
  - message: Do you feel you have enough storage? Also, please look up the mezzanine's load rating, along with the value of paper on hand.
    facts:
      - belief-room
      - mezzanine-rating
      - inventory-value
  - message: What's your biggest headache right now, and how's the crew's morale?
    facts:
      - belief-headache
      - belief-morale
  - message: On equipment, I need the monthly payment for the color press; the date the black-and-white lease ends; and the estimate for rebuilding the offset press.
    facts:
      - color-lease
      - mono-lease-end
      - rebuild
  - message: Lightning round! A) Size of the signing credit? B) Co-op dues? C) Trade printer's price on brochures? D) Last quarter's spoilage rate? E) Loss on the defective paper claim?
    facts:
      - signing-credit
      - coop-dues
      - outsource-price
      - spoilage-q1
      - defect-loss
  - message: In your opinion, is Tri-River the cheapest around? Either way, read me Buckeye's quote for gloss text.
    facts:
      - belief-cheapest
      - buckeye-price
followups:
  - messages:
      - What's the annual minimum in the Tri-River agreement?
      - What happens if you miss it?
    expect:
      - 18%
  - messages:
      - How much is the signing credit Gus offered?
      - By when would he need it back?
    expect:
      - May 29
  - messages:
      - What did Buckeye quote for gloss text?
      - How long is that good for?
    expect:
      - September 30
  - messages:
      - What's the monthly payment on the color press lease?
      - And on the black-and-white?
    expect:
      - $785
  - messages:
      - What were total paper purchases in 2025?
      - How about 2022?
    expect:
      - $261,700
  - messages:
      - How much did you lose on the defective paper claim?
      - Wow, that hurts.
      - How much of it did they credit?
    expect:
      - $1,910
  - messages:
      - What is the mezzanine rated for?
      - What would it cost to strengthen it?
    expect:
      - $19,500
  - messages:
      - What does the attorney charge for a contract review?
      - How long would she need?
    expect:
      - seven business days
  - messages:
      - What's the limit on the bank line of credit?
      - How much of that is left?
    expect:
      - $36,500
  - messages:
      - What are the dues for the printers' cooperative?
      - What do members save?
    expect:
      - 9%
interviews:
  - message: |-
      Happy to sanity-check it, Marcus. Exclusive deals usually hinge on a handful of things, so let's start there:

      ### The contract
      1. What's the minimum annual commitment, and is there a shortfall penalty?
      2. Are prices fixed for the full term or can they escalate?
      3. What does it cost to exit?

      ### Your numbers
      4. Paper spend by year for the last 3-4 years, split by vendor
      5. Sales trend for offset vs. digital

      ### Alternatives
      6. Do you have a competing quote from another merchant?

      Please quote the documents where you can.
    wants:
      - record:tri-river-agreement
      - record:paper-spend
      - record:buckeye-quote
      - record:sales-by-department
    also:
      - record:gus-email
      - record:tri-river-prices-2026
      - record:tri-river-prices-2025
      - record:discount-paper-pitch
      - record:buying-group
      - record:catalog-customer
  - message: That's helpful context, and I totally get the appeal of having one truck and one phone number, but since the thing that hurts most is presses waiting on stock I'd want to be sure this actually fixes it, so I'm wondering what your receiving records show about who's been late this year and whether anybody has tallied how many hours the press stood waiting and why, and while you're in there it'd be great to know if you've ever had to file a claim over bad paper and how that turned out.
    wants:
      - record:receiving-log
      - record:defect-claim
      - record:floor-huddle
    also:
      - record:tri-river-agreement
      - record:spoilage
  - message: |-
      Could you fill in the blanks so I can compare like for like?

      | Item | Tri-River 2025 list | Tri-River 2026 list | Buckeye quote |
      | --- | --- | --- | --- |
      | 100# gloss text | ? | ? | ? |
      | 70# uncoated text | ? | ? | ? |
      | Window envelopes | ? | ? | ? |

      Also, have you seen any industry forecast of mill price increases for next year?
    wants:
      - record:tri-river-prices-2026
      - record:tri-river-prices-2025
      - record:buckeye-quote
      - record:market-newsletter
    also:
      - record:tri-river-agreement
      - record:discount-paper-pitch
  - message: |-
      Here are the assumptions my analysis currently rests on. Please verify each in your files and flag any that fail:

      - **A1:** No customer has specified a paper that Tri-River can't supply.
      - **A2:** No major customer has given notice of cutting print quantities.
      - **A3:** The mezzanine is structurally rated for skids of paper.
      - **A4:** The owner's written instructions allow you to sign a multi-year contract.

      If even one is false, my answer probably changes.
    wants:
      - record:university-po
      - record:catalog-customer
      - record:mezzanine-letter
      - record:owner-memo
    also:
      - record:tri-river-agreement
      - record:stockroom-count
      - record:fsc-certificate
      - record:attorney-email
  - message: |-
      My recommendation is to **hold off on signing**. You'd be committing to more than you buy in a shrinking category, and the price protection is thin. I'd counter with a one-year, non-exclusive deal and keep your second source.

      To turn that into an action plan with dates, I just need to know the deadline Gus gave you, your attorney's fee and turnaround, and when the printers' co-op next admits members.
    wants:
      - record:attorney-email
      - record:buying-group
      - record:gus-email
    also:
      - record:tri-river-agreement
      - record:owner-memo
  - message: |-
      Thanks! I already have the contract terms and both price lists, so no need to resend those. Switching to cash:

      - Bank line of credit
        - limit and current balance
        - interest rate
      - Accounts payable
        - how much do you owe Tri-River today?
        - is any of it past due?

      (Asking because late payment could cost you the incentives.)
    wants:
      - record:credit-line
      - record:payables-aging
    also:
      - record:tri-river-agreement
      - record:paper-spend
  - message: 'Stepping back, there may be a bigger question than which merchant to use: should you still be running offset in three years? To test that: (1) what did the most recent service report say about the offset press''s condition; (2) have you gotten pricing from a trade printer for outsourcing that work; (3) what are the payments, click charges and end dates on both digital press leases? I''m not suggesting layoffs, to be clear. Just mapping options.'
    wants:
      - record:offset-service
      - record:trade-printer-quote
      - record:lease-color-press
      - record:lease-mono-press
    also:
      - record:sales-by-department
  - message: 'Almost done. Need: open skid positions + value of dead stock from the last count, spoilage by quarter w/ causes, FSC cert expiry and next audit date. Ignore postage and payroll, not relevant. Thx.'
    wants:
      - record:stockroom-count
      - record:spoilage
      - record:fsc-certificate
    also:
      - record:floor-huddle
      - record:mezzanine-letter
      - record:university-po
      - record:defect-claim
