# Model-written and model-labelled, without sight of any cues or of the router.
version: 1
facts:
  - id: new-price
    source: record:chiller-quote-october
    also: [record:chiller-quote-april, memory:price-guess]
    expect: ["$96,650"]
    questions:
      - What is the total on the most recent quote for a new chiller?
      - I'd like to anchor the analysis on a real number, so when you get a minute, could you pull up the newest vendor proposal for the replacement and give me the bottom line?
      - Current new-chiller quote total?
      - What's the manufacturer asking these days for a factory-fresh cooling machine?
      - how much is teh latest qoute for the new chiler
  - id: new-lead-time
    source: record:chiller-quote-october
    also: [record:chiller-quote-april]
    expect: [18 weeks]
    questions:
      - How long after ordering would the new chiller ship, per the current quote?
      - Timing could matter as much as price here. Would you please check what the vendor is now saying about the wait between a purchase order and delivery?
      - New unit lead time?
      - If you cut a PO today, how far out is the factory on building your machine?
      - whats the leed time on a new chilelr rite now
  - id: repair-price
    source: record:mechanic-thread
    also: [memory:compressors-shot, record:repair-invoices]
    expect: ["$17,850"]
    questions:
      - What has your mechanic quoted to repair the existing chiller?
      - I know you're leaning toward replacement, but for a fair comparison, could you see whether your service company ever priced a proper overhaul of the one you have?
      - Overhaul estimate?
      - What were you told it would run to get the old girl healthy again rather than junk her?
      - how much did the tech want to fix teh old chiller proprely
  - id: root-cause
    source: record:mechanic-thread
    also: [memory:too-small, memory:compressors-shot, record:alarm-log, record:head-brewer-note]
    expect: [grain dust]
    questions:
      - What did the refrigeration mechanic say is causing the trips?
      - Before we talk about solutions, I'd be grateful if you could find whatever your technician put in writing about why the chiller keeps shutting down.
      - Technician's diagnosis?
      - What did the repair person finger as the culprit behind all the conking out?
      - wat did the mechanik say is actualy wrong with it
  - id: repair-spend
    source: record:repair-invoices
    also: [memory:repairs-guess]
    expect: ["$9,460"]
    questions:
      - What do the chiller repair invoices add up to for the past year?
      - It would help to know what doing nothing costs you. Could you please look up the actual amount billed for chiller service calls over the last twelve months?
      - 12-month repair spend, exact?
      - Per your books, how much money has gone into patching up the cooling gear since last fall?
      - totl of the repiar bills this past yr pls
  - id: agreement-cancel
    source: record:service-agreement
    expect: ["$950"]
    questions:
      - What is the fee for canceling the maintenance agreement early?
      - In case a new unit comes with its own service plan, would you mind checking what your present service contract charges if you end it ahead of schedule?
      - Service contract exit fee?
      - What would you owe for breaking up with the outfit that does your upkeep before the deal runs its course?
      - is ther a fee to cancle the maintenence contract
  - id: agreement-response
    source: record:service-agreement
    expect: [within four hours]
    questions:
      - What emergency response time does the service contract guarantee?
      - I'm trying to gauge your exposure during a breakdown. Could you kindly check how quickly your refrigeration contractor is obligated to show up?
      - Emergency callout SLA?
      - On paper, how fast must the repair folks get to you when everything dies at midnight?
      - how fast do they hav to come out in an emergancy per the contarct
  - id: cellar-unit-age
    source: record:ch1-equipment-card
    also: [record:ch2-equipment-card, memory:age-guess]
    expect: [June 2017]
    questions:
      - When was the cellar chiller installed, according to its records?
      - Remaining life is a big part of this decision, so could you please look up the exact installation date of the chiller that's giving you trouble?
      - CH-1 install date?
      - What does the asset file give as the vintage of the machine that keeps your fermenting beer cold?
      - can u look up wen the celar chiller was instaled
  - id: cold-room-refrigerant
    source: record:ch2-equipment-card
    also: [record:ch1-equipment-card]
    expect: [R-448A]
    questions:
      - Which refrigerant does the cold room chiller use?
      - So that my equipment inventory is complete, would you be so kind as to check what refrigerant is in the smaller of your two chillers?
      - CH-2 refrigerant type?
      - What kind of freon is in the little machine that keeps the walk-in cold?
      - wich refridgerant is in the keg cooler chiler
  - id: july-outage
    source: record:alarm-log
    also: [record:head-brewer-note, record:dumped-batches, record:insurance-claim]
    expect: [FV-6 reached 81 F]
    questions:
      - What does the alarm log show for 07/04/2026?
      - If your crew keeps a record of chiller faults, could I trouble you to read me the entry for the Fourth of July?
      - July 4 alarm entry?
      - What got jotted in the fault history when the cooling quit on Independence Day?
      - wat does the alram log say for july 4th
  - id: glycol-strength
    source: record:glycol-lab-report
    also: [memory:glycol-fine]
    expect: ["22%"]
    questions:
      - What glycol concentration did the last test show?
      - Weak coolant can look a lot like an equipment problem. If a sample has ever gone to a lab, could you please tell me what percentage came back?
      - Glycol test result?
      - How watered down did the chemists find the antifreeze in your pipes to be?
      - wat % did the glycoll sampel test at
  - id: peak-load
    source: record:load-study
    also: [memory:too-small]
    expect: [14.6 tons]
    questions:
      - What is the cellar's calculated peak cooling load?
      - I'd hate to size a replacement on guesswork. Has an engineer worked out how much cooling you really need, and would you share the figure if so?
      - Peak load, tons?
      - By the sizing math, how much heat has to be pulled out of the beer on the hottest, busiest afternoon?
      - peak coolign load acording to the enginer?
  - id: electrical-upgrade
    source: record:electrician-estimate
    also: [memory:plenty-of-power]
    expect: ["$28,700"]
    questions:
      - What did the electrician estimate for upgrading the service?
      - Larger equipment often brings hidden costs, so could you please check whether anyone has priced the electrical work a bigger chiller would need?
      - Panel upgrade cost?
      - What's the price tag on bringing enough juice into the building for the big machine?
      - how much did the electrican say for the pannel
  - id: roof-limit
    source: record:structural-letter
    also: [memory:roof-ok]
    expect: ["1,800 lb"]
    questions:
      - How much weight did the structural engineer say the roof can take?
      - Since rooftop mounting is on the table, I'd appreciate your checking any engineering review for how much extra load the structure can safely carry.
      - Rated roof capacity?
      - How heavy a thing were you told could sit on top of the building without it caving in?
      - how much wieght can the rooof hold per the report
  - id: lease-end
    source: record:lease-abstract
    also: [memory:lease-guess]
    expect: ["December 31, 2028"]
    questions:
      - On what date does the building lease expire?
      - A long payback only works if you're staying put, so would you please look at the lease and tell me exactly when it runs out?
      - Lease expiration date?
      - Going by what was signed with the property owner, when could you be made to pack up and move?
      - chek when the leese on the bulding ends
  - id: rebate-rate
    source: record:utility-rebate
    also: [memory:rebate-maybe]
    expect: [$110 per ton]
    questions:
      - How much is the utility's rebate on a new chiller?
      - I don't want to leave free money on the table. Could you please look up what your electric provider's incentive program pays toward cooling equipment?
      - Utility rebate terms?
      - What does the light company's flyer say they'll kick in for greener gear?
      - look up the utilty rebait amount for chillers pls
  - id: power-rate
    source: record:electric-bill
    expect: [11.4 cents]
    questions:
      - What do you pay per kWh for electricity?
      - To put a dollar value on any efficiency gain, may I ask you to grab a recent utility bill and read me the energy rate?
      - Electric rate?
      - What are you charged for each unit of juice that goes through the meter?
      - electricty price per kwh on ur last bil
  - id: barrels-2025
    source: record:production-history
    also: [memory:growing-fast]
    expect: ["5,180"]
    questions:
      - How many barrels did you package in 2025?
      - To get a feel for the scale of the operation, would you mind looking up your total production volume for the last full calendar year?
      - 2025 output, bbl?
      - How much beer went out the door last year, going by your numbers?
      - how many barels did u produce in 2025
  - id: beer-lost
    source: record:dumped-batches
    also: [memory:insurance-pays, record:insurance-claim]
    expect: ["$11,600"]
    questions:
      - What was the value of the beer you dumped because of the chiller?
      - I realize it's a sore subject, but could you please look up what the batches lost to cooling failures have cost you this year?
      - Spoiled batch losses, dollars?
      - How much money's worth of product went down the drain after getting too warm?
      - how much beer did u loose from the chiler failing, in $
  - id: claim-outcome
    source: record:insurance-claim
    also: [memory:insurance-pays]
    expect: [the claim is denied]
    questions:
      - What did the insurer say about your spoilage claim?
      - Before I treat the lost beer as reimbursed, would you please find the insurance company's written response and tell me what they decided?
      - Insurance claim status?
      - What was the adjuster's verdict on making you whole for the ruined suds?
      - wat did the insurence co write back abt the claim
  - id: loan-rate
    source: record:loan-term-sheet
    expect: ["8.35%"]
    questions:
      - What interest rate has the bank offered on an equipment loan?
      - If you've talked to a lender about financing the purchase, I'd be grateful if you could pull up their terms and tell me the rate.
      - Financing APR?
      - How pricey would it be to buy the thing with somebody else's money and pay it off over time?
      - intrest rate on the equiptment lone?
  - id: spending-cap
    source: record:partners-meeting
    expect: ["$45,000"]
    questions:
      - How much have the partners approved for the chiller?
      - I want my recommendation to be something you can act on, so could you please check what spending limit ownership has set for this project?
      - Approved budget?
      - How big a check will the people who own the place let you write for this?
      - whats the budjet the owners aproved
  - id: rental-cost
    source: record:rental-rates
    expect: ["$1,975"]
    questions:
      - What does it cost per week to rent a 20-ton chiller?
      - We should have a fallback in case the unit dies before anything is settled. Would you check whether you have pricing for temporary cooling?
      - Rental chiller rates?
      - What would a stopgap loaner parked in the lot set you back?
      - how much to rnet a temp chiler for a week
  - id: distributor-plan
    source: record:distributor-forecast
    also: [memory:growing-fast]
    expect: ["3,400 barrels"]
    questions:
      - What volume is your distributor forecasting for 2027?
      - Future demand drives the sizing, so could you please see whether your wholesaler has sent any projection of what they'll order next year?
      - Distributor's 2027 forecast?
      - How much has the middleman who gets you into stores said they'll take in the coming year?
      - wat is the distributer forcasting for next yr
  - id: belief-preference
    source: memory:wants-bigger
    expect: [brand-new 30-ton]
    questions:
      - What would you like to do about the chiller?
      - You live with this thing every day, so before I form a view I'd really like to hear which outcome you're personally hoping for.
      - Repair or replace, your gut?
      - If you could wave a wand, what would happen to that machine?
      - wich way r u leanign on the chiler
  - id: belief-cause
    source: memory:too-small
    also: [memory:compressors-shot, record:mechanic-thread]
    expect: [outgrown it]
    questions:
      - Why do you think the chiller keeps shutting down?
      - Setting the paperwork aside for a moment, I'd love to hear your own theory of what's behind all these breakdowns.
      - Undersized, in your opinion?
      - What's your hunch about the reason it can't hack it anymore?
      - y do u think it keeps shuting off
  - id: belief-power
    source: memory:plenty-of-power
    also: [record:electrician-estimate]
    expect: [plenty of power]
    questions:
      - Do you think the building has enough power for a bigger unit?
      - Just your impression is fine for now, but would you expect your existing electrical setup to handle a larger chiller without trouble?
      - Enough power, you think?
      - Is it your sense that the wiring could take a beefier machine?
      - do u think u hav enuf power for a biger one
  - id: belief-growth
    source: memory:growing-fast
    also: [record:production-history, record:distributor-forecast]
    expect: [twenty percent a year]
    questions:
      - How fast do you feel the brewery is growing?
      - I'd value your personal read on the business, if you don't mind sharing it. Do you see sales continuing to climb over the next few years?
      - Your gut on growth?
      - Would you say the place is booming or leveling off?
      - do u think the brewry will keep growin
  - id: belief-secondhand
    source: memory:no-used
    also: [record:used-chiller-offer]
    expect: [won't buy secondhand]
    questions:
      - Would you consider buying used equipment?
      - Please feel free to shoot this down, but how would you feel about a secondhand unit if it saved a good deal of money?
      - Open to used?
      - Could you stomach another brewery's hand-me-down?
      - wuld u be ok buyin secnd hand
  - id: belief-mechanic
    source: memory:likes-mechanic
    expect: [straight shooter]
    questions:
      - Do you trust your refrigeration mechanic?
      - I may end up leaning on your service technician's judgment, so could you tell me candidly what you think of them?
      - Your opinion of the mechanic?
      - Is the person who wrenches on your gear honest, would you say?
      - do u trsut ur refrigeration mechnic
  - id: belief-founder
    source: memory:founder-style
    expect: [goes with his gut]
    questions:
      - How does the founder like to make decisions?
      - I'd like my write-up to land well, so would you share any advice on the best way to present a recommendation to Walt?
      - Walt's decision style?
      - Is the guy who started the company a details person or more seat-of-the-pants?
      - hows the foundr like stuff pitched to him
  - id: belief-fear
    source: memory:worst-fear
    expect: [losing a full cellar]
    questions:
      - What worries you most about the situation?
      - Numbers aside, and only if you're comfortable saying, what is the scenario you're personally most anxious to avoid?
      - Biggest fear?
      - What's the nightmare you dread with all this?
      - wat r u most woried about
generic:
  - Morning, Renata!
  - hey there
  - Nice to meet you. I'll be your consultant on this one.
  - Is now an okay time to chat?
  - Awesome, appreciate it.
  - Gotcha.
  - Hang tight, I'm jotting this down.
  - Have a great weekend.
  - Hmm, interesting.
  - Can you bring me up to speed?
  - What haven't we covered yet?
  - Keep going, I'm listening.
  - Anything you'd add?
  - If you were in my shoes, what would you be asking?
  - Give me the lay of the land.
  - anythign else i shoud no
  - Before I wrap up, please flag whatever else might be relevant, however minor it seems.
  - Details, please.
  - Send over everything you've got.
  - Please list each document in your possession along with its contents.
  - Just do a brain dump and I'll sort it out.
  - Forward me all your emails and spreadsheets.
  - I need all the numbers.
  - snd me ur files, all of em
  - As part of standard onboarding, kindly provide a complete, unabridged export of your records.
unknown:
  - question: How much did you spend on chiller repairs in 2022?
    also: [record:repair-invoices]
  - question: What sound level is the new Norvane chiller rated at?
    also: [record:chiller-quote-october, record:chiller-quote-april, record:noise-notice]
  - question: What did the cellar chiller originally cost?
    also: [record:ch1-equipment-card]
  - question: What would a scrap yard pay for the old chiller?
    also: [record:ch1-equipment-card, record:used-chiller-offer]
  - question: How many barrels did you make in 2018?
    also: [record:production-history]
  - question: What brand of glycol is in the loop?
    also: [record:glycol-lab-report]
  - question: How big was the security deposit on the building lease?
    also: [record:lease-abstract]
  - question: What is the electrician's license number?
    also: [record:electrician-estimate]
  - question: What would a water-cooled chiller with a cooling tower cost?
    also: [record:chiller-quote-october, record:chiller-quote-april]
  - question: When was the roof membrane last replaced?
    also: [record:structural-letter, record:lease-abstract]
  - question: What rate would an SBA loan carry?
    also: [record:loan-term-sheet]
  - question: What pressure are the fermenter jackets rated for?
    also: [record:tank-list]
  - question: What is the name of the neighbor who complained about the noise?
    also: [record:noise-notice]
  - question: What's the guest Wi-Fi password?
  - question: Which food truck is coming on Friday?
  - question: Who designed your logo?
  - question: How many Instagram followers do you have?
  - question: Does the company match 401(k) contributions?
  - question: What's the mileage on the delivery van?
  - question: Who plows the driveway when it snows?
  - question: What do you charge for a hoodie?
  - question: Which point-of-sale software do the bartenders use?
  - question: What is your federal EIN?
  - question: Where did you grow up?
  - question: How did the softball team do this season?
compound:
  - message: What's the total on the latest quote for a new chiller, and how long would it take to ship?
    facts: [new-price, new-lead-time]
  - message: |-
      Three things on the fix-it route:
      * what the mechanic says is causing the shutdowns
      * the price quoted for the repair
      * the result of the glycol test
    facts: [root-cause, repair-price, glycol-strength]
  - message: |-
      1) How much did the owners approve?
      2) What rate is the bank offering?
      3) What does the utility rebate pay?
    facts: [spending-cap, loan-rate, rebate-rate]
  - message: "On the building: how much weight is the roof rated for, what did the electrician price the upgrade at, and when exactly is the lease up?"
    facts: [roof-limit, electrical-upgrade, lease-end]
  - message: renata how much was the dumpd beer worth n wat did insurance say abt the claim
    facts: [beer-lost, claim-outcome]
  - message: How fast would you say you're growing? Then, from the records, I need 2025 barrels and the distributor's forecast for next year.
    facts: [belief-growth, barrels-2025, distributor-plan]
  - message: What's your biggest worry here? Also, would you ever go with used equipment?
    facts: [belief-fear, belief-secondhand]
  - message: "Jumping around a bit: (a) install date of the cellar chiller; (b) refrigerant in the cold room unit; (c) your price per kWh; (d) weekly cost of a rental chiller."
    facts: [cellar-unit-age, cold-room-refrigerant, power-rate, rental-cost]
  - message: Please check the maintenance contract for the emergency response time and the cancellation fee. And between us, do you trust the mechanic?
    facts: [agreement-response, agreement-cancel, belief-mechanic]
  - message: |-
      Home stretch. I still need:

      - Total of last year's repair invoices
      - The engineer's peak cooling load
      - The July 4 entry in the alarm log
      - The current price of the new unit
      - The spending limit from the partners
    facts: [repair-spend, peak-load, july-outage, new-price, spending-cap]
  - message: |-
      Give me your own theory of why it keeps tripping, and then the peak load the engineer calculated, so I can lay one against the other.
    facts: [peak-load, belief-cause]
  - message: |-
      Latest chiller quote total = ?
      Electrician's price for the service upgrade = ?
      Pounds the roof is rated to carry = ?
    facts: [new-price, electrical-upgrade, roof-limit]
  - message: |-
      I'm drafting the note for Walt. Tell me how he likes things presented. It should also cite the cap the partners set and the mechanic's all-in repair figure, so send those along.
    facts: [belief-founder, spending-cap, repair-price]
  - message: |-
      | Cost of carrying on | $ |
      |---|---|
      | Repair invoices, last 12 months | |
      | Beer dumped because of the chiller | |
      | Electricity, per kWh | |
      | 20-ton rental, per week | |
    facts: [repair-spend, beer-lost, power-rate, rental-cost]
  - message: |-
      forgot 2 things, glycol % from the lab + what yr the cellar unit went in per its card
    facts: [glycol-strength, cellar-unit-age]
  - message: |-
      Say you borrowed for this. I'd want the bank's rate (from the term sheet), the date the lease expires, and next year's volume according to your distributor. Your own feel for growth would be good to hear too.
    facts: [loan-rate, lease-end, distributor-plan, belief-growth]
  - message: |-
      **About July 4:** read me that day's alarm log entry; tell me how the insurer ruled on the claim; confirm how fast the service contract says a mechanic must arrive.
    facts: [july-outage, claim-outcome, agreement-response]
  - message: |-
      Which way are you leaning yourself? If it's toward a new unit, I'll need the current wait from order to shipment, plus what the utility's incentive pays per ton.
    facts: [belief-preference, new-lead-time, rebate-rate]
followups:
  - messages:
      - What's the most recent quote for the new chiller?
      - How much of that is due up front?
    expect: ["50%"]
  - messages:
      - What did the mechanic quote for repairing the chiller?
      - How long would that take?
    expect: [three working days]
  - messages:
      - How many barrels did you package in 2025?
      - And two years before that?
    expect: ["4,850"]
  - messages:
      - What's the serial number of the cellar chiller?
      - What about the other unit?
    expect: [OA08-22-15307]
  - messages:
      - When does the maintenance agreement expire?
      - And what do you pay for it?
    expect: ["$3,480"]
  - messages:
      - What did the insurer decide on your claim?
      - Well, that stinks.
      - Did they offer any way to be covered next time?
    expect: ["$1,340"]
  - messages:
      - What is the broker asking for the pre-owned chiller?
      - How many hours are on it?
    expect: ["14,300"]
  - messages:
      - What rate did the bank offer on the loan?
      - Do they want any collateral?
    expect: [first lien]
  - messages:
      - What did the city's noise notice say?
      - What if it happens again?
    expect: [$250 per day]
  - messages:
      - What does it cost to rent a 20-ton chiller for a week?
      - How quickly could they get one there?
    expect: [within 24 hours]
  - messages:
      - What did the electrician say about powering a 30-ton?
      - And the wait for all that?
    expect: ["five months"]
  - messages:
      - Did the structural engineer okay the roof?
      - Figures.
      - Suppose it went on the ground instead.
    expect: ["$5,500"]
  - messages:
      - What's the total on the October chiller quote?
      - Remind me what they wanted the first time around.
    expect: ["$71,200"]
  - messages:
      - When was the coil on CH-1 last cleaned, per its equipment card?
      - Same thing for the little one, please.
    expect: ["08/21/2026"]
  - messages:
      - What concentration did the lab find in the glycol?
      - So what do they say to do about it?
    expect: ["Drain, flush and refill"]
  - messages:
      - What expiration date is on the building lease?
      - Sooner than I thought.
      - Can you extend it?
    expect: ["No option to renew"]
  - messages:
      - What spending cap did the partners put on the chiller?
      - I'd need their next meeting date to ask for more.
    expect: ["November 10, 2026"]
  - messages:
      - What's the weekday labor rate in the maintenance agreement?
      - and on a sunday
    expect: ["$205 per hour"]
  - messages:
      - How many barrels is the distributor planning on for 2027?
      - Did she give a reason?
    expect: ["Hartwig's Markets"]
  - messages:
      - Does the power co-op's incentive program cover a chiller tune-up?
      - Nice.
      - I assume there's a cutoff for that.
    expect: ["December 11, 2026"]
  - messages:
      - What's included in Lupe's repair estimate?
      - How much time would that buy you?
    expect: ["another seven years"]
  - messages:
      - What was the pilsner you dumped in July worth?
      - Now the IPA.
    expect: ["$5,900"]
  - messages:
      - What peak demand did the load study come up with?
      - Did it say whether the second chiller could help out?
      - Put a price on that for me.
    expect: ["$4,200"]
  - messages:
      - How many kWh were on your latest electric bill?
      - Versus a year ago?
    expect: ["35,900 kWh"]
  - messages:
      - Has Desmond written anything down about the chiller?
      - Go back to the gadget he wants. What do those run?
    expect: ["$850"]
interviews:
  - message: |-
      Hi Renata, happy to help. A repair-or-replace call comes down to condition, cost and need, so please send whatever you have on the following.

      1. Make, model, capacity and install date of the failing chiller
      2. Its fault or alarm history for this season
      3. Repair spending over the last 12 months
      4. Your technician's diagnosis, plus any estimate to fix it
      5. The current quote for a replacement
      6. Product lost to outages, in dollars
      7. Annual production for the past five years
      8. The budget the owners have signed off on

      Documents beat recollection wherever you have them.
    wants: [record:ch1-equipment-card, record:alarm-log, record:repair-invoices, record:mechanic-thread, record:chiller-quote-october, record:dumped-batches, record:production-history, record:partners-meeting]
    also: [record:ch2-equipment-card, record:chiller-quote-april, record:head-brewer-note, record:used-chiller-offer]
  - message: |-
      That's useful. Next I want to confirm that a larger unit can actually be installed.

      **Building**
      - Structure
        - allowable roof load, if an engineer has looked
        - cost of a ground-level pad as an alternative
      - Lease
        - remaining term
        - landlord approval for alterations

      **Power**
      - Spare capacity on the main service and any upgrade estimate

      **Outside constraints**
      - Noise limits or complaints on file with the city

      **Timing**
      - Planned shutdown windows in the brewing calendar
      - Vendor's present lead time
    wants: [record:structural-letter, record:lease-abstract, record:electrician-estimate, record:noise-notice, record:winter-schedule, record:chiller-quote-october]
    also: [record:chiller-quote-april, record:electric-bill]
  - message: |-
      I'm setting up a ten-year cost comparison. Fill in what you can and write n/a for the rest.

      | Line | Needed | Your figure |
      |---|---|---|
      | New chiller | latest quoted total | |
      | Used chiller | asking price, if any were offered | |
      | Overhaul | mechanic's estimate | |
      | Electricity | energy and demand rates | |
      | Incentives | utility rebate per ton | |
      | Financing | loan rate and term | |
      | Maintenance | annual contract fee | |
      | Discount rate | company hurdle rate | |
    wants: [record:chiller-quote-october, record:used-chiller-offer, record:mechanic-thread, record:electric-bill, record:utility-rebate, record:loan-term-sheet, record:service-agreement]
    also: [record:chiller-quote-april, record:repair-invoices]
  - message: I hear you that it feels too small, and it may be, but units that trip in mild weather are often starved rather than undersized, so before I endorse thirty tons I'd like to see any load calculation an engineer has done, along with a list of your fermenters and brite tanks with their sizes, and it would also help to have the latest lab results on the glycol and the date the condenser coil on the cellar unit was last cleaned, plus anything your head brewer has written down about cooling times, and then on the demand side the barrel totals by year and whatever your distributor is projecting, and finally the specs of the second chiller in case it can share the work.
    wants: [record:load-study, record:tank-list, record:glycol-lab-report, record:ch1-equipment-card, record:head-brewer-note, record:production-history, record:distributor-forecast, record:ch2-equipment-card]
    also: [record:mechanic-thread, record:alarm-log]
  - message: |-
      Let's leave purchase prices aside, I have what I need there. Whichever way you go, you need a plan for the next outage.

      A. Exposure. Tell me which batches were destroyed this year and why. Include the logged downtime for the worst incident.
      B. Coverage. Summarize the insurer's position on spoilage, and the premium for any add-on they offered.
      C. Response. Quote the guaranteed arrival time in your service contract, as well as the after-hours labor rate.
      D. Backup. Give me rates for a temporary rental unit. Has anyone priced a remote temperature alarm?
    wants: [record:dumped-batches, record:alarm-log, record:insurance-claim, record:service-agreement, record:rental-rates, record:head-brewer-note]
    also: [record:load-study, record:repair-invoices]
  - message: |-
      ### Draft recommendation
      Overhaul the existing unit now and revisit replacement once you know where the brewery will be located.

      ### To verify against your files before this goes to Walt
      - [ ] Replacement price in the original spring quote
      - [ ] Same for the revised one, and the date it lapses
      - [ ] Years of life the mechanic expects after the repair
      - [ ] Warranty on a replacement compressor under the maintenance agreement
      - [ ] Whether the utility's program pays toward a tune-up
      - [ ] What the partners' minutes say about new debt
      - [ ] Renewal option in the lease, if any
      - [ ] Dates this winter when the tanks are empty

      Just correct anything I have wrong and I'll finalize.
    wants: [record:chiller-quote-april, record:chiller-quote-october, record:mechanic-thread, record:service-agreement, record:utility-rebate, record:partners-meeting, record:lease-abstract, record:winter-schedule]
    also: [record:loan-term-sheet, record:ch1-equipment-card, record:tank-list]
  - message: |-
      I have some guesses. Shoot down whichever ones your paperwork contradicts.

      Guess 1: the fault history is mostly high-pressure trips, in the afternoon.
      Guess 2: the cellar unit's nameplate data puts it well inside its design life.
      Guess 3: nobody has calculated your real cooling load. If someone has, I want it.
      Guess 4: a fluid analysis would show weak glycol.
      Guess 5: your technician found at least one healthy compressor.
      Guess 6: annual barrelage has flattened.
      Guess 7: an electrician would say the main service is close to maxed out.
      Guess 8: the carrier did not pay your spoilage claim.
    wants: [record:alarm-log, record:ch1-equipment-card, record:load-study, record:glycol-lab-report, record:mechanic-thread, record:production-history, record:electrician-estimate, record:insurance-claim]
    also: [record:head-brewer-note, record:distributor-forecast, record:ch2-equipment-card]
  - message: |-
      Hey Renata! 🍺 Totally doable, let's figure this out together. Money stuff first:

      🧾 The freshest quote you have for a new unit
      🔧 What you've paid in service calls this past year
      🚱 A tally of any beer that went down the drain
      🛠️ Your tech's number for fixing it right
      ⚡ Any incentive flyer from the power company
      🏦 Whatever the bank has put in writing
      💰 Cash on hand, and how much the owners will let you spend

      Phone pics and copy-paste are both great!
    wants: [record:chiller-quote-october, record:repair-invoices, record:dumped-batches, record:mechanic-thread, record:utility-rebate, record:loan-term-sheet, record:partners-meeting]
    also: [record:chiller-quote-april, record:insurance-claim]
  - message: |-
      Where we are: the new unit is $96,650, the repair is $17,850, and the lab says the glycol is diluted. I've got those nailed down, so no need to resend.

      Where we aren't: I still haven't seen what your landlord allows or how long you have the building, nor an engineer's opinion of the roof. I don't know whether the city has ever written to you about fan noise. For scheduling I'm missing the winter brew calendar and the going rate for a trailer chiller to bridge the gap. And for completeness I'd like any pre-owned unit you've been pitched, and your wholesaler's outlook for next year.
    wants: [record:lease-abstract, record:structural-letter, record:noise-notice, record:winter-schedule, record:rental-rates, record:used-chiller-offer, record:distributor-forecast]
    also: [record:electrician-estimate, record:partners-meeting]
  - message: |-
      Send: nameplate data, both chillers; trip log; vessel list w/ sizes; last glycol analysis; most recent power bill; PM contract; piping diagram. Unedited. Will review on receipt.
    wants: [record:ch1-equipment-card, record:ch2-equipment-card, record:alarm-log, record:tank-list, record:glycol-lab-report, record:electric-bill, record:service-agreement]
    also: [record:repair-invoices, record:load-study]
  - message: |-
      MEMORANDUM

      To: R. Kowalczyk, Operations
      Re: Document request, proposed capital expenditure

      In order to complete due diligence, the undersigned requests (a) minutes of any ownership meeting at which the expenditure was discussed; (b) any lender's term sheet; (c) the premises lease or a summary thereof; (d) all vendor quotations for new equipment, original and revised; (e) correspondence with your insurer concerning product loss; (f) the refrigeration maintenance agreement now in force; and (g) historical production volumes.

      Items that cannot be located should be so noted.
    wants: [record:partners-meeting, record:loan-term-sheet, record:lease-abstract, record:chiller-quote-april, record:chiller-quote-october, record:insurance-claim, record:service-agreement, record:production-history]
    also: [record:distributor-forecast, record:used-chiller-offer]
  - message: |-
      Don't put a deposit down yet. Do these first:

      Step 1 - Hose off the condenser. It's free and often fixes this. While you're out there, read me the last cleaning date and location off the cellar unit's tag.
      Step 2 - Stop adding water to the loop. If a sample's been tested, send the results.
      Step 3 - Check which upkeep chores your service contract puts on you, and paste that section.
      Step 4 - Talk to your brewer, who will have noticed patterns. Pass along any notes on crash times.
      Step 5 - Line up a rental just in case. I'll take any rate sheet you have.
      Step 6 - Reread the fine print on the newest quote and tell me what's excluded.
      Step 7 - Get an electrician in. If one's already been, forward the estimate.
      Step 8 - Add breakdown coverage. Let me know if your insurer has priced it.
    wants: [record:ch1-equipment-card, record:glycol-lab-report, record:service-agreement, record:head-brewer-note, record:rental-rates, record:chiller-quote-october, record:electrician-estimate, record:insurance-claim]
    also: [record:mechanic-thread, record:alarm-log, record:chiller-quote-april]
  - message: |-
      Please return this with the values filled in, or "unknown".

      {
        "calculated_peak_load_tons": "",
        "total_fermenter_capacity_bbl": "",
        "monthly_kwh_and_demand_charge": "",
        "repair_spend_trailing_12_months": "",
        "spoilage_loss_ytd": "",
        "replacement_price_current": "",
        "utility_incentive_eligibility": "",
        "building_lease_end_date": "",
        "marginal_tax_rate": ""
      }
    wants: [record:load-study, record:tank-list, record:electric-bill, record:repair-invoices, record:dumped-batches, record:chiller-quote-october, record:utility-rebate, record:lease-abstract]
    also: [record:chiller-quote-april, record:ch1-equipment-card]
  - message: |-
      That holiday weekend sounds awful, and I'm sorry you were the one who had to deal with it. If you can stand to, let's replay it like a movie.

      The chiller quits. Show me the logged time and alarm code. Nobody's there, and I'd like your head brewer's account of how long it went unnoticed. Someone finally calls for help, so tell me how fast the contractor is bound to come, and what that emergency visit was invoiced at. A couple of days later you're opening drain valves: which batches, how many barrels. Then comes the letter from the insurance company, which I'd like word for word. Last, the alternate ending, where the other chiller picks up the cellar. I wonder whether any engineer has said that could work.
    wants: [record:alarm-log, record:head-brewer-note, record:dumped-batches, record:repair-invoices, record:insurance-claim, record:service-agreement, record:load-study]
    also: [record:mechanic-thread, record:rental-rates]
  - message: |-
      GO / NO-GO GATES FOR A 30-TON

      GATE 1: DEMAND (status: amber)
         clears with: barrels packaged each year; distributor's written plan
      GATE 2: SIZING (status: red)
         clears with: engineer's cooling load calc
      GATE 3: SITE (status: red)
         clears with: roof framing review; amperage of the main service vs. measured peak
      GATE 4: NEIGHBORS (status: unknown)
         clears with: any code enforcement notice, or confirmation there is none
      GATE 5: AUTHORITY (status: amber)
         clears with: partners' recorded decision on spending and borrowing

      All five stay closed until I hear from you.
    wants: [record:production-history, record:distributor-forecast, record:load-study, record:structural-letter, record:electrician-estimate, record:noise-notice, record:partners-meeting]
    also: [record:lease-abstract, record:chiller-quote-october, record:loan-term-sheet, record:tank-list]
  - message: |-
      Thanks for the quick answers. Not doubting you, but I'd like a source behind each before Walt sees them.

      You said "around seventy grand" → pull the latest version of the quote.
      You said "twenty-five thousand into repairs" → total up the invoices.
      You said "both compressors are shot" → find the mechanic's test results.
      You said "fifteen years old or so" → check the install date on the unit.
      You said "six or seven years left" → look at the lease itself.
      You said "the power company might pay" → get me the program rules.
      You said "twenty percent a year" → yearly barrel counts, please.
      You said "the glycol is fine" → a lab report, if one exists.
    wants: [record:chiller-quote-october, record:repair-invoices, record:mechanic-thread, record:ch1-equipment-card, record:lease-abstract, record:utility-rebate, record:production-history, record:glycol-lab-report]
    also: [record:chiller-quote-april, record:distributor-forecast]
  - message: |-
      There are really four ways to go here.

      **Fix it.** Cheapest, if the diagnosis holds.
        ◦ scope and downtime of the proposed repair
        ◦ how long your contractor's agreement warrants a compressor
        ◦ a stretch this winter with empty tanks

      **Buy used.** I know you hate it, humor me.
        ◦ age, hours and price of anything a broker has offered

      **Buy new.** Your favorite.
        ◦ deposit and ship time as quoted today
        ◦ what the bank would want as security

      **Lean on what you already own.**
        ◦ tonnage of the cold room unit and what it serves

      Sound like a fair way to split it up?
    wants: [record:mechanic-thread, record:service-agreement, record:winter-schedule, record:used-chiller-offer, record:chiller-quote-october, record:loan-term-sheet, record:ch2-equipment-card]
    also: [record:chiller-quote-april, record:load-study, record:ch1-equipment-card]
  - message: |-
      ok thinking out loud, bear with me. if it's not the chiller itself it could be downstream, stuck solenoids, torn insulation, that kind of thing, so a rundown of the tanks with any known defects would be good. and whether the brewer thinks cooling's gotten slower. actually also whether the shutdowns line up with the weather or with something else running, your log might show that. fans working too hard get loud, so any complaint from neighbors, and they eat power, so this year's usage against last year's. different topic but if you had to brew less for a while I'd want to know about take-or-pay commitments on hops, and what's planned to be in the cellar for november. never mind the quotes for now
    wants: [record:tank-list, record:head-brewer-note, record:alarm-log, record:noise-notice, record:electric-bill, record:hop-contract, record:winter-schedule]
    also: [record:ch1-equipment-card, record:mechanic-thread, record:production-history]
