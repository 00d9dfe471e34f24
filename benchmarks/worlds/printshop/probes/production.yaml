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
  - message: Two things from the draft and one from your inbox. Give me the yearly purchase commitment and the early exit fee, then the credit Gus offered for signing.
    facts:
      - commitment
      - exit-fee
      - signing-credit
  - message: 'Gut check first: tell me whether you''re happy with Tri-River''s quality. After that, look up the loss on any defect claim and the reason the March envelopes came in late.'
    facts:
      - belief-quality
      - defect-loss
      - envelope-delay
  - message: co-op dues / attorney's flat fee / color press monthly payment
    facts:
      - coop-dues
      - legal-fee
      - color-lease
  - message: |-
      **Offset:** 2025 sales, plus the rebuild estimate
      **Plan B:** the trade printer's price for 10,000 brochures
      **Your take:** whether you'd ever move into banners and signs
    facts:
      - offset-sales
      - rebuild
      - outsource-price
      - belief-signs
  - message: You seem keen, so remind me why you want to sign, and while you're at it check how long the contract really holds prices.
    facts:
      - belief-sign
      - price-hold
  - message: Before I finish I'm missing last year's total paper spend, the new size of the seed catalog run, and the sheet the college has specified. Also, do you honestly expect to hit the minimum?
    facts:
      - spend-2025
      - catalog-cut
      - college-stock
      - belief-minimum
  - message: I'd hold off on bulk buying for now. Send the mezzanine's rated load and last quarter's spoilage rate and I'll explain why.
    facts:
      - mezzanine-rating
      - spoilage-q1
  - message: |-
      Please complete:
      Tri-River gloss text today = ___
      Rebate in the agreement = ___
      Value of paper in the stockroom = ___
      Largest PO you may issue = ___
      Last day of the black-and-white lease = ___
    facts:
      - gloss-price
      - rebate
      - inventory-value
      - authority
      - mono-lease-end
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
  - messages:
      - What did the technician find on the offset press?
      - And how long would it be down for that
    expect:
      - two weeks down
  - messages:
      - Pull up Tri-River's current price for matte cover.
      - Same thing off last year's list, please.
    expect:
      - $131.00
  - messages:
      - Which paper does Wexford College insist on?
      - Hm, that could be a problem.
      - What's their business worth to you?
    expect:
      - $136,000
  - messages:
      - Is Holloway Seed cutting its catalog run?
      - Starting when?
    expect:
      - December
  - messages:
      - Tell me when the black-and-white press lease ends.
      - Say you wanted to keep it afterward.
    expect:
      - Buyout at end of term is $1
  - messages:
      - How much do you owe Tri-River right now?
      - Just the late part.
    expect:
      - $7,935
  - messages:
      - What was the paper on hand worth at the last stockroom count?
      - Any of it just gathering dust?
    expect:
      - $6,200
  - messages:
      - What does the trade printer charge for brochures?
      - And for the booklets?
      - What if you needed them in a hurry?
    expect:
      - Rush adds 35%
  - messages:
      - When does your FSC certificate expire?
      - ok and what do u pay to keep it
    expect:
      - $2,150
  - messages:
      - Give me the spoilage rate for Q1 2026.
      - Sorry, I meant the quarter before that.
    expect:
      - 6.4%
  - messages:
      - How many hours did the press stand waiting for stock in April?
      - Whose fault was that, mostly?
    expect:
      - phoned in after the cutoff
  - messages:
      - Does the Tri-River agreement renew automatically?
      - I was afraid of that.
      - Tell me how you'd stop it.
    expect:
      - 120 days
  - messages:
      - What's ReamRush asking for its mill seconds?
      - That's suspiciously cheap. What's the catch?
    expect:
      - no returns
  - messages:
      - How did offset sales do in 2025?
      - Now digital.
    expect:
      - $648,000
  - messages:
      - What does Joanne's memo say you can approve?
      - Did she mention anything about selling?
    expect:
      - on the market in 2028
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
  - message: |-
      Hi Marcus. I only get a few messages with you, so I'm front-loading. Please don't sign anything yet.

      Send me the text of the proposed deal. Send whatever the rep has promised by email on top of it. Pull your total paper purchases for the past few years. Pull the supplier's current price list. Dig out any quote from a rival merchant. Check your delivery records for late shipments. Look for any claims over defective stock. Find anything the owner has written down about who may sign contracts.

      "Don't have it" is a perfectly good answer to any of these.
    wants:
      - record:tri-river-agreement
      - record:gus-email
      - record:paper-spend
      - record:tri-river-prices-2026
      - record:buckeye-quote
      - record:receiving-log
      - record:defect-claim
      - record:owner-memo
    also:
      - record:tri-river-prices-2025
      - record:discount-paper-pitch
      - record:attorney-email
  - message: |-
      need before I can advise

      contract minimum + penalty
      paper spend 2025
      sales by dept
      overdue vendor bills
      credit line headroom
      spoilage %
      stock on hand
      paper price forecast

      numbers only is fine
    wants:
      - record:tri-river-agreement
      - record:paper-spend
      - record:sales-by-department
      - record:payables-aging
      - record:credit-line
      - record:spoilage
      - record:stockroom-count
      - record:market-newsletter
  - message: |-
      ## 📌 Where we are

      - [x] Minimum is $240,000 a year
      - [x] You bought $208,300 last year, all vendors combined
      - [x] Prices are firm for only 180 days

      ## 🔍 Still open

      - [ ] Customer notices about **smaller or canceled runs**
      - [ ] Customer orders that **mandate a brand of paper**
      - [ ] Status of any **environmental certification** you hold
      - [ ] Offset vs. digital **revenue trend**
      - [ ] The technician's latest verdict on the **offset press**
      - [ ] Trade association **outlook on mill prices**
      - [ ] Terms for joining a **purchasing co-op**

      The checked items are settled. Just work down the unchecked ones. 🙏
    wants:
      - record:catalog-customer
      - record:university-po
      - record:fsc-certificate
      - record:sales-by-department
      - record:offset-service
      - record:market-newsletter
      - record:buying-group
    also:
      - record:tri-river-agreement
      - record:paper-spend
  - message: 'This is my last message before I write the recommendation, and whatever I don''t hear back on goes in as "unverified." In order of importance: the date the rep''s offer runs out and the sweetener attached to it; what the owner said about long commitments and personal guarantees; how quickly your lawyer can turn a review around, and for how much; how long the competing merchant''s prices stay valid; the amount you''re currently behind with Tri-River. Then, only if you have a minute, what''s undrawn at the bank and the co-op''s annual dues.'
    wants:
      - record:gus-email
      - record:owner-memo
      - record:attorney-email
      - record:buckeye-quote
      - record:payables-aging
      - record:credit-line
      - record:buying-group
    also:
      - record:tri-river-agreement
  - message: |-
      Twice-weekly trucks with a four-skid freight threshold means buying bigger and holding it longer. A few suggestions, each with something for you to check.

      Keep skids off the mezzanine until we know it's safe. → Find the engineer's load rating, if one was ever done.

      Clear out slow movers first. → Tell me how many floor spots are free and how much stock has sat for over a year.

      Damp paper turns into waste, so get the air under control. → I need the latest humidity reading and the quarterly spoilage numbers.

      Phone orders in earlier; it costs nothing. → Look in your crew meeting notes for hours lost waiting on stock, and the reason.

      Don't agree to a threshold you rarely reach. → Give me skids per delivery from this year's receiving records.
    wants:
      - record:mezzanine-letter
      - record:stockroom-count
      - record:spoilage
      - record:floor-huddle
      - record:receiving-log
    also:
      - record:tri-river-agreement
  - message: |-
      Dear Mr. Delacroix,

      Thank you for your candid reply. A commitment of thirty-six months ought to be weighed alongside the company's other obligations, of which I presently have no picture at all. I would therefore be grateful for the monthly payment and expiration date under each of your equipment leases, together with the buyout terms. It would likewise assist me to see the most recent statement for any bank borrowing, and a listing of what is owed to suppliers, by age.

      In addition, kindly advise me of any major repair that has been forecast for the presses. Lastly, and with apologies for the length of this letter, I should like to account for the smaller recurring fees, namely those for your mailing permit and for any chain-of-custody certification.

      Respectfully,
      Your advisor
    wants:
      - record:lease-color-press
      - record:lease-mono-press
      - record:credit-line
      - record:payables-aging
      - record:offset-service
      - record:postal-permit
      - record:fsc-certificate
    also:
      - record:tri-river-agreement
  - message: |-
      To save us both messages, copy this, fill it in and send it back. Use null where you have nothing.

      ```yaml
      supplier_gloss_price_now:
      supplier_gloss_price_last_year:
      discount_off_list_in_contract:
      best_competing_merchant_quote:
      closeout_or_seconds_offers:
      buying_group_average_savings:
      outsourced_printing_quote:
      forecast_mill_increase_pct:
      ```
    wants:
      - record:tri-river-prices-2026
      - record:tri-river-prices-2025
      - record:tri-river-agreement
      - record:buckeye-quote
      - record:discount-paper-pitch
      - record:buying-group
      - record:trade-printer-quote
      - record:market-newsletter
    also:
      - record:gus-email
  - message: |-
      I believe you, but the owner will want paper behind each of these.

      > "freezes our prices for the whole three years"

      Paste the pricing clause word for word.

      > "we'd clear it without trying"

      Show me annual purchases, vendor by vendor.

      > "Nobody in town beats Tri-River"

      Their latest list, next to the last outside quote you got.

      > "never sent us a bad batch"

      Search for defect claims, and skim the notes in the dock log.

      > "as strong as it ever was"

      Offset sales, last two years.

      > "stack it up on the mezzanine"

      Any structural review of it.
    wants:
      - record:tri-river-agreement
      - record:paper-spend
      - record:tri-river-prices-2026
      - record:buckeye-quote
      - record:defect-claim
      - record:receiving-log
      - record:sales-by-department
      - record:mezzanine-letter
    also:
      - record:tri-river-prices-2025
      - record:stockroom-count
      - record:spoilage
      - record:discount-paper-pitch
      - record:catalog-customer
  - message: 'Oh wow, okay, the seed catalog shrinking changes things! Now I''m wondering if the real story is less offset, period. So tell me what margin you make on offset compared with digital, and what shape the big press was in at its last service. Oh, and if a wholesale printer has ever priced your long runs I''d love those numbers, turnaround too. Click charges on the color machine would be great. Actually, make that both digitals. Scratch what I said earlier about envelope prices, I don''t need them. One more and I''ll stop, promise: how much you''re spoiling each quarter and why!'
    wants:
      - record:sales-by-department
      - record:offset-service
      - record:trade-printer-quote
      - record:lease-color-press
      - record:lease-mono-press
      - record:spoilage
    also:
      - record:catalog-customer
  - message: |-
      BOTTOM LINE: Do not sign as drafted. Counter.
      CONFIDENCE: Medium.
      REASON: Volume risk sits entirely with the shop.

      INFORMATION REQUIRED FOR THE COUNTEROFFER
      R1. Auto-renewal and notice language.
      R2. Whether the contract survives a sale of the business.
      R3. Rep's written response to any request for a shorter term.
      R4. Owner's stated plans to keep or sell.
      R5. Annual value of any account that requires paper from another distributor.
      R6. Second supplier's delivery days and order cutoff.
      R7. Unreimbursed loss on past bad stock.
      R8. Counsel's hourly rate for negotiating.

      NOT REQUIRED: equipment leases, postage, staffing.
    wants:
      - record:tri-river-agreement
      - record:gus-email
      - record:owner-memo
      - record:university-po
      - record:buckeye-quote
      - record:defect-claim
      - record:attorney-email
    also:
      - record:paper-spend
  - message: |-
      Sounds like you're busy on the floor, so here's an easier way to do this. Think about who has written to you over the last couple of months and forward what they sent.

      *Your paper rep*, on the offer.
      *Other paper sellers*, including unsolicited bargain pitches.
      *Big customers*, about renewals, paper specs or next year's quantities.
      *Your attorney*, about looking this over.
      *The owner*, with any instructions for while she's gone.
      *The bank*, just the latest statement.
      *A trade association*, on where paper prices are heading.

      No need to summarize. I'll do the reading. Sound doable?
    wants:
      - record:gus-email
      - record:buckeye-quote
      - record:discount-paper-pitch
      - record:university-po
      - record:catalog-customer
      - record:attorney-email
      - record:owner-memo
      - record:credit-line
      - record:market-newsletter
    also:
      - record:tri-river-agreement
      - record:buying-group
      - record:tri-river-prices-2026
      - record:trade-printer-quote
  - message: |-
      Message 7 of 10. My working so far, with the holes marked:

      Yearly cost of signing = shortfall fee + drop charges + price creep − discount − rebate

      The shortfall fee is 18% × ($240,000 − **[paper purchases so far in 2026, which I'll annualize]**). Drop charges are $95 × **[number of Tri-River deliveries under four skids this year]**. For price creep I'll compare **[their previous price list]** with **[their current one]**, then add **[any announced mill increase]**. The rebate is probably zero if there are **[past-due Tri-River invoices]**. Against all that I'll set **[the one-time signing incentive]** and **[what co-op members typically save]**.

      Replace the brackets with real values and I'll give you a single number.
    wants:
      - record:paper-spend
      - record:receiving-log
      - record:tri-river-prices-2025
      - record:tri-river-prices-2026
      - record:market-newsletter
      - record:payables-aging
      - record:gus-email
      - record:buying-group
    also:
      - record:tri-river-agreement
