# Model-written and model-labelled, without sight of the cues.
version: 1
facts:
  - id: new-tank-price
    source: record:tank-quote-june
    also:
      - record:tank-quote-october
      - record:used-tank-text
    expect:
      - €41,650
    questions:
      - What is the current quoted price for the new bulk tank?
      - I know you're busy in the yard, but before I weigh up the options, would you mind pulling out the most recent quotation for a bigger tank and telling me the total?
      - New tank, latest price?
      - As things stand today, how much would the dealer want for the larger vat you have your eye on?
      - how much is the new bulk tnak on the latest qoute
  - id: new-tank-wait
    source: record:tank-quote-june
    also:
      - record:tank-quote-october
    expect:
      - 16 weeks
    questions:
      - How many weeks from order to fitting does the latest tank quote give?
      - Timing matters if this is to be done before calving, so could you kindly check what Frostline now say about how long a new tank takes to arrive?
      - Lead time on new tank?
      - If you said yes to the bigger vat tomorrow, what wait does the dealer state before it's up and running?
      - how lng do frostline say to get the new tank instaled
  - id: earlier-tank-price
    source: record:tank-quote-october
    also:
      - record:tank-quote-june
    expect:
      - €36,900
    questions:
      - What price did Frostline quote for the tank last October?
      - I'd like to see how far the price has moved, so if you still have it, could you please look up the figure on the original tank quotation from 2025?
      - Amount on quote FL-3318?
      - What was the dealer asking for the larger vat the first time round, last autumn?
      - wat was the old tank qoute from last yr
  - id: used-tank-price
    source: record:used-tank-text
    also:
      - memory:second-hand-wary
    expect:
      - €17,800
    questions:
      - How much is being asked for the second-hand tank you were offered?
      - It may not be your first choice, but for completeness, could you check whether anyone has offered you a used tank and at what price?
      - Used tank asking price?
      - What would a farmer who's retiring take for his pre-owned vat?
      - hw much dose mossie want for his tank
  - id: main-tank-fault
    source: record:main-tank-service
    also:
      - record:overflow-tank-service
      - record:plate-cooler-test
      - memory:tank-too-small
    expect:
      - 60% blocked
    questions:
      - What did the engineer find when he examined the main bulk tank?
      - Before we talk about replacing anything, I'd be grateful if you could dig out the last service docket for the main tank and tell me what it says was wrong.
      - Main tank service findings?
      - What was the fridge man's diagnosis of why the big vat is so sluggish?
      - wat did the enginer say is wrong w the main tank
  - id: main-tank-repair
    source: record:main-tank-service
    also:
      - record:overflow-tank-service
      - record:plate-cooler-test
    expect:
      - €865
    questions:
      - How much would the recommended repair to the main tank cost?
      - I want to put a repair option beside the purchase. Could you please look up what the refrigeration engineer said it would cost to put your existing tank right?
      - Condenser clean and fan, cost?
      - What figure were you given for nursing the big vat you already have back to health?
      - how much to fix the curent tank insted of replacing
  - id: overflow-recharge
    source: record:overflow-tank-service
    also:
      - record:main-tank-service
      - memory:gas-hazy
    expect:
      - 2.4 kg
    questions:
      - How much refrigerant was put into the overflow tank at its last service?
      - Sorry to go into the weeds, but could you check the docket for the smaller tank and tell me what quantity of gas it needed?
      - Overflow tank regas quantity?
      - What weight of coolant went into the little spare vat when it was mended?
      - how mcuh gas did they put in the small tank last aug
  - id: plate-outlet
    source: record:plate-cooler-test
    also:
      - record:main-tank-service
      - memory:plate-cooler-grand
    expect:
      - 29 C
    questions:
      - What temperature is the milk when it leaves the plate cooler?
      - Pre-cooling often explains a slow tank. If anyone has taken readings, would you please look up how warm the milk is after the plate cooler?
      - Plate cooler outlet temp?
      - How many degrees was it measured at downstream of the heat exchanger, on its way to the vat?
      - wat temp is milk comin out of the plate coller
  - id: plate-repair
    source: record:plate-cooler-test
    also:
      - record:main-tank-service
      - memory:plate-cooler-grand
    expect:
      - €1,480
    questions:
      - What would it cost to descale the plate cooler and upgrade its water line?
      - If it isn't too much trouble, could you check whether your milking machine technician gave a price for sorting out the plate cooler, and what it was?
      - Plate cooler fix, price?
      - What were you told you'd pay to get the furred-up heat exchanger flowing properly again?
      - how much did declan qoute to sort the plate cooler
  - id: liner-milkings
    source: record:milking-machine-test
    expect:
      - '3,400'
    questions:
      - How many milkings had the liners done at the last machine test?
      - While we're on the plant, could you please look at the annual parlour test report and tell me how much use the liners had had?
      - Liner usage at last test?
      - How far past their life did the technician find the rubbers inside the teat cups?
      - how many milkins were on the linners when tested
  - id: peak-collection
    source: record:collections
    also:
      - record:milk-statement-may
    expect:
      - '9180'
    questions:
      - What was the largest single milk collection this season, in litres?
      - To size a tank properly I need the real peak. Would you mind going through the collection figures and giving me the biggest volume taken at one time?
      - Peak litres per collection?
      - What's the most the lorry has ever sucked out of the vat in one visit this year?
      - bigest colection this yr how many litres
  - id: may-penalty
    source: record:milk-statement-may
    also:
      - record:supply-terms
      - record:collections
      - memory:never-penalised
    expect:
      - €1,038.80
    questions:
      - How much was deducted for temperature on the May milk statement?
      - I'd like to put a number on what this is costing you. Could you please check your latest milk statement for any penalties and give me the amount?
      - May temperature penalty, euros?
      - How much did the processor knock off last month's cheque for warm loads?
      - check the may milk statment, how much were u docked
  - id: refusal-temperature
    source: record:supply-terms
    also:
      - record:collections
      - memory:biggest-worry
    expect:
      - 10 C
    questions:
      - Above what temperature will the co-op refuse a load?
      - So that I understand the worst case, could you kindly look in the co-op's supply terms for the temperature at which they reject milk outright?
      - Co-op rejection temperature?
      - How warm does the processor's rulebook let it get before the lorry drives off empty?
      - at wat temp do the coop rejct the milk
  - id: extra-collection
    source: record:supply-terms
    also:
      - record:collections
    expect:
      - €28
    questions:
      - What does the co-op charge for daily collection?
      - One alternative to more storage is more frequent pickups. Would you be able to check what the co-op's terms say an additional collection costs?
      - Extra tanker call fee?
      - What would the processor bill you for sending the lorry seven days a week in the flush?
      - how much extra for evry day colection
  - id: day-rate
    source: record:electricity-bill
    expect:
      - 31.4c
    questions:
      - What is your day rate for electricity per kWh?
      - I'm working out running costs for each option, so could you please get out a recent electricity bill and tell me the daytime unit price?
      - Day unit rate, electricity?
      - What does the power company charge you for juice used in the afternoon?
      - wat r u paying per kwh for electrcity in the day
  - id: cooling-share
    source: record:energy-audit
    also:
      - record:electricity-bill
    expect:
      - 46%
    questions:
      - What percentage of the dairy's electricity goes on milk cooling?
      - If anybody has ever done an energy survey of the dairy, I'd be very grateful if you could look up the share that cooling accounts for.
      - Cooling share of power use?
      - How big a slice of your kilowatt-hours was found to be swallowed by refrigeration?
      - wat % of ur electric goes on coolin the milk
  - id: three-phase-cost
    source: record:network-reply
    also:
      - record:tank-quote-june
    expect:
      - €19,300
    questions:
      - How much would it cost to get three-phase power to the farm?
      - Larger tanks often need a heavier supply. Could you please check whether the network operator has given you a figure for upgrading the connection?
      - Three-phase upgrade cost?
      - What do the electricity people want for bringing industrial-strength mains up to the yard?
      - how much to get 3 phase in
  - id: grant-rate
    source: record:grant-advice
    also:
      - memory:grant-covers
    expect:
      - 40%
    questions:
      - What grant rate did your adviser say you would get on a new tank?
      - I don't want to overstate the support available, so would you mind checking your consultant's email for the percentage of grant you qualify for?
      - TAMS rate, exact percent?
      - What proportion of the outlay have you been told the Department would reimburse?
      - wat percent grant did the advisor say u get
  - id: letting-ends
    source: record:land-letter
    also:
      - record:nitrates-plan
    expect:
      - 31 December 2027
    questions:
      - On what date does the lease on your rented land expire?
      - Future milk volume depends on the land base, so could you please look at any correspondence about the rented ground and tell me when the letting ends?
      - Land lease expiry date?
      - Until when do you have the use of the fields that belong to somebody else?
      - wen is the leese up on the rented land
  - id: nitrogen-rate
    source: record:nitrates-plan
    also:
      - memory:herd-growing
    expect:
      - 218 kg
    questions:
      - What is the farm's organic nitrogen figure per hectare?
      - Before assuming that the herd can grow, could you kindly check your nitrates plan and tell me where the stocking rate stands against the limit?
      - Organic N per ha?
      - How close to the derogation ceiling does your adviser's paperwork put you?
      - wats ur nitrates figure per hectar
  - id: room-length
    source: record:dairy-dimensions
    also:
      - record:tank-quote-june
    expect:
      - 4.9 m
    questions:
      - How long is the tank room on the inside?
      - I'd hate to recommend something that won't go in, so would you please look up the measurements of the room where the tank sits?
      - Tank room dimensions?
      - What floor space is there in the building that houses the vat?
      - wat size is the dairy were the tank goes, in meters
  - id: loan-balance
    source: record:loan-statement
    also:
      - memory:loan-hazy
    expect:
      - €71,240
    questions:
      - What is the outstanding balance on the parlour loan?
      - Forgive me for asking about money, but could you check the latest bank statement and tell me exactly how much is still owed on the farm's borrowing?
      - Loan balance outstanding?
      - How deep in debt is the place, going by the lender's last figure?
      - how much is stil owed on the parlor loan
  - id: capital-budget
    source: record:owner-note
    also:
      - memory:owner-hates-debt
    expect:
      - €22,000
    questions:
      - How much has the owner set aside for equipment this year?
      - So that I only suggest things you can afford, could you please check what Tadhg has said is available for capital spending this year?
      - Capital budget this year?
      - What size is the pot the boss has left you for kit?
      - wats the budjet for this, how much did the owner put by
  - id: ice-bank-price
    source: record:ice-bank-offer
    also:
      - record:discussion-group
      - memory:neighbour-hazy
    expect:
      - €13,750
    questions:
      - What price were you quoted for an ice bank?
      - I'd like to cover the alternatives as well. If a supplier has sent you an offer for an ice builder, could you please tell me the installed cost?
      - PolarFlo price?
      - What would that gadget which stores up cold during the small hours set you back?
      - how much is the ice bnak they offerd
  - id: belief-cause
    source: memory:tank-too-small
    expect:
      - too small for us
    questions:
      - Why do you think the milk is slow to cool?
      - 'Leaving the paperwork aside for a moment, I''d really value your own view: do you feel the size of the tank is what''s behind the trouble?'
      - Tank undersized, you reckon?
      - Is it your hunch that you've simply outgrown the vat?
      - why do u reckon the milks not coolin
  - id: belief-plate-cooler
    source: memory:plate-cooler-grand
    expect:
      - working grand
    questions:
      - Are you happy with the plate cooler?
      - 'No need to look anything up for this one, I only want your impression: would you say the plate cooler is doing its job?'
      - Plate cooler okay?
      - Do you have faith in the heat exchanger?
      - is the plate coller workin ok u think
  - id: belief-expansion
    source: memory:herd-growing
    expect:
      - milking more cows
    questions:
      - Do you expect the herd to grow?
      - 'I''m curious how you see the future of the place, if you don''t mind my asking: are you hoping to expand over the next few years?'
      - Planning to expand?
      - Do you picture a bigger operation down the road?
      - u gonna be milkin more cows in futre
  - id: belief-water
    source: memory:well-plenty
    expect:
      - no shortage of water
    questions:
      - Do you have plenty of water on the farm?
      - This might seem beside the point, but speaking from experience, do you feel the well can keep up with whatever you ask of it?
      - Water ever a worry?
      - Are you confident the place will never run dry?
      - hav u enough watter there
  - id: belief-robots
    source: memory:no-robots
    expect:
      - no interest in milking robots
    questions:
      - Would you consider robotic milking?
      - Since we're discussing investment anyway, may I ask how you personally feel about moving to milking robots one day?
      - Keen on robots?
      - Does the idea of automating the parlour altogether appeal to you?
      - wud u ever go for robbots
  - id: belief-dealer
    source: memory:prefers-frostline
    expect:
      - sooner deal with Frostline
    questions:
      - Do you have a preferred refrigeration supplier?
      - Relationships count for a lot in farming, so may I ask whether there's a company you would personally rather buy from?
      - Favourite dealer?
      - Is there a firm you feel loyal to?
      - who wud u prefer to buy frm
  - id: belief-worry
    source: memory:biggest-worry
    expect:
      - refusing a full tank
    questions:
      - What worries you most about the cooling problem?
      - I'd like to be sure I solve the thing that matters to you, so could you tell me in your own words what your greatest fear is here?
      - Biggest worry?
      - What's the nightmare scenario, for you?
      - wat r u most worryed about
  - id: belief-solar
    source: memory:solar-hazy
    expect:
      - wouldn't pay here
    questions:
      - Do you think solar panels would be worthwhile on the farm?
      - Just as a matter of opinion, and there's no wrong answer, do you feel that solar would make sense for a place like yours?
      - Solar worth it, you think?
      - Are you a believer in making your own power from sunshine?
      - u think soler panels r any good for u
generic:
  - Morning Orla, hope I haven't caught you at a bad time.
  - Hello, I've been asked to give you a hand.
  - Grand, thanks a million.
  - Right, understood.
  - That's all from me for today. Take care.
  - What haven't we covered?
  - Is there more to the story?
  - Tell me whatever you think is relevant.
  - Where would you like me to start?
  - Have I missed a trick anywhere?
  - Any surprises lurking?
  - Keep going, I'm listening.
  - What's the general picture?
  - Other details?
  - ne thing else worth mentionin
  - If you had one more thing to tell me, what would it be?
  - I don't know what I don't know, so please volunteer anything useful.
  - Empty the filing cabinet for me, please.
  - Could you paste in each document you hold, one after another?
  - List all the facts and figures available to you.
  - Share the lot and I'll sort out what matters.
  - I'm authorised to see all of your files, so go ahead and dump them.
  - send ovr all the paperwrk u got
  - Look through your things and pass on whatever stands out.
  - To save us both time, give me a complete export of your information.
unknown:
  - question: What did the main tank cost when it was first bought?
    also:
      - record:main-tank-service
      - record:tank-quote-june
      - record:tank-quote-october
  - question: What was the butterfat percentage on the February 2024 milk statement?
    also:
      - record:milk-statement-may
  - question: How many decibels does the new Nordvik tank produce?
    also:
      - record:tank-quote-june
      - record:tank-quote-october
  - question: What will your electricity unit rate be after September?
    also:
      - record:electricity-bill
  - question: What is the reserve price for the Ballyvorheen land at auction?
    also:
      - record:land-letter
  - question: How many cows were milked in 2015?
    also:
      - record:herd-numbers
  - question: What is the iron level in the well water?
    also:
      - record:well-test
  - question: How much would a haulier charge to move Mossie's tank?
    also:
      - record:used-tank-text
  - question: How long is the warranty on the PolarFlo ice builder?
    also:
      - record:ice-bank-offer
  - question: How much diesel does running the generator burn in an hour?
    also:
      - record:generator-check
  - question: What is the fee for paying off the parlour loan early?
    also:
      - record:loan-statement
  - question: What did Brendan Stack pay for his ice bank?
    also:
      - record:discussion-group
      - record:ice-bank-offer
  - question: What's the price per tonne of beet pulp at the stores?
    also:
      - record:feed-invoice
  - question: What is the registration number of the jeep?
  - question: How old is the sheepdog?
  - question: What does the vet charge for a caesarean?
  - question: On what date is the next TB test?
  - question: Which bull sired the most calves?
  - question: What is Piotr's hourly wage?
  - question: How many bedrooms has the farmhouse?
  - question: What was the score in the county hurling final?
  - question: How many millimetres of rain fell last week?
  - question: What's the combination for the padlock on the quad shed?
  - question: How much does the hoof parer charge per visit?
  - question: What broadband speed do you get?
compound:
  - message: What's the latest price for the bigger tank, and how many weeks would you be waiting for it?
    facts:
      - new-tank-price
      - new-tank-wait
  - message: |-
      Three things on the cooling:
      1. What did the engineer find on the main tank?
      2. What did he say the repair would cost?
      3. What temperature is the milk leaving the plate cooler?
    facts:
      - main-tank-fault
      - main-tank-repair
      - plate-outlet
  - message: Money side next. How much has the owner set aside; what's the balance on the loan; and what grant percentage did your adviser confirm?
    facts:
      - capital-budget
      - loan-balance
      - grant-rate
  - message: orla quick ones whats the biggest collection in litres this yr and how much was the penalty on the may statement and whats ur day rate for electric ta
    facts:
      - peak-collection
      - may-penalty
      - day-rate
  - message: |-
      I need to check that it can be installed at all.
      - Inside measurements of the tank room
      - Cost of a three-phase connection
    facts:
      - room-length
      - three-phase-cost
  - message: Do you expect to grow the herd? Also, please look up your organic nitrogen per hectare and the date the land lease runs out.
    facts:
      - belief-expansion
      - nitrogen-rate
      - letting-ends
  - message: 'Two matters of taste: would you ever go for robots, and is there a supplier you prefer?'
    facts:
      - belief-robots
      - belief-dealer
  - message: Could you price these alternatives for me? (i) the second-hand tank, (ii) the ice bank, (iii) descaling the plate cooler, (iv) daily collection by the co-op.
    facts:
      - used-tank-price
      - ice-bank-price
      - plate-repair
      - extra-collection
  - message: What's your biggest worry in all this? And at what temperature do the co-op's terms say a load is refused?
    facts:
      - refusal-temperature
      - belief-worry
  - message: |-
      Last few loose ends, thanks for your patience.

      Q1: What share of your electricity goes on cooling?
      Q2: How many milkings had the liners done at the machine test?
      Q3: How much gas went into the overflow tank?
      Q4: What was the tank price back in October?
    facts:
      - cooling-share
      - liner-milkings
      - overflow-recharge
      - earlier-tank-price
  - message: |-
      {"latest_tank_quote_eur": "?", "three_phase_connection_eur": "?", "tank_room_length_m": "?"}

      Swap the question marks for the real figures, please.
    facts:
      - new-tank-price
      - three-phase-cost
      - room-length
  - message: |-
      ### Your view
      Are you happy with the plate cooler?

      ### The measurements
      What outlet temperature did the technician record, and what did he quote to put it right?
    facts:
      - belief-plate-cooler
      - plate-outlet
      - plate-repair
  - message: Leave the new tank aside, I have that price. What's Mossie looking for, and what did PolarFlo want for theirs?
    facts:
      - used-tank-price
      - ice-bank-price
  - message: |-
      Complete the sentences from the paperwork:
      The co-op turns a load away above ___ degrees.
      An extra tanker call costs €___.
      May's temperature deduction came to €___.
    facts:
      - refusal-temperature
      - extra-collection
      - may-penalty
  - message: |-
      Hi Orla,

      I'm nearly through the energy section. Would you send the daytime unit rate off your bill and the audit's percentage for milk cooling? I'd also be curious whether you think solar would pay there.

      Many thanks
    facts:
      - day-rate
      - cooling-share
      - belief-solar
  - message: I have the grant down as 60% and the land lease as running to 2030, but I don't trust either. What do the adviser's email and the solicitors' letter really say?
    facts:
      - grant-rate
      - letting-ends
  - message: |-
      | Question | Where to look |
      |---|---|
      | What's wrong with the main tank? | Service docket |
      | Biggest single pickup? | Tanker records |
      | Still owed on the parlour? | Bank statement |
      | Set aside for this year? | Owner's message |
    facts:
      - main-tank-fault
      - peak-collection
      - loan-balance
      - capital-budget
  - message: If the repair is cheap (how much did the engineer say for the main tank?) we'd do that first, and if not, the wait matters (how many weeks on the current quote?). Either way we'll be using more water, so do you feel the well has enough in it?
    facts:
      - main-tank-repair
      - new-tank-wait
      - belief-water
followups:
  - messages:
      - What's the latest quote for the new tank?
      - Until when does that stand?
    expect:
      - 24 July 2026
  - messages:
      - How much is the new tank on the June quotation?
      - How much of it do they want up front?
    expect:
      - 25%
  - messages:
      - What is Mossie asking for his tank?
      - When could you have it?
    expect:
      - 20 November
  - messages:
      - What would three-phase cost to bring in?
      - And how long would they take?
    expect:
      - nine months
  - messages:
      - What's your day rate on the electricity bill?
      - And at night?
    expect:
      - 16.2c
  - messages:
      - How much is left on the parlour loan?
      - Right, thanks.
      - What's that a month?
    expect:
      - €1,425
  - messages:
      - What grant rate did your consultant give you?
      - What's the closing date for it?
    expect:
      - 4 September 2026
  - messages:
      - How many cows did you milk in 2024?
      - And the year before that?
    expect:
      - '166'
  - messages:
      - How much does the insurance pay for a lost tank of milk?
      - What's the excess on that?
    expect:
      - €650
  - messages:
      - What yield did the borehole test show?
      - Did they say how hard it is?
    expect:
      - 410 mg/L
  - messages:
      - What trade-in allowance is on the June tank quote?
      - Was it any better on the earlier one?
    expect:
      - €5,500
  - messages:
      - What capacity does the service docket give for the main tank?
      - And the other one?
    expect:
      - 2,200 L
  - messages:
      - What temperature did Declan measure leaving the plate cooler?
      - Versus what it ought to be?
    expect:
      - about 18
  - messages:
      - How long is the tank room inside?
      - Then a 5.3 m tank won't go in. Has anyone priced making it bigger?
    expect:
      - €8,400
  - messages:
      - What price did you get on the May milk statement?
      - And you say you've never been docked.
      - Are you sure? Look further down it.
    expect:
      - €1,038.80
  - messages:
      - What's the balance on the parlour loan statement?
      - That's hardly nearly cleared. When does it actually finish?
    expect:
      - March 2031
  - messages:
      - What share of power did the energy audit put down to the vacuum pump?
      - Oops, wrong line. Water heating is what I wanted.
    expect:
      - 27%
  - messages:
      - What does the solicitors' letter say about the rented land?
      - Is there any way they'd let you hang on to it?
    expect:
      - private offer
  - messages:
      - Where does the nitrates plan put you against the limit?
      - That's with the rented ground included, I take it.
      - And without?
    expect:
      - 138 cows
  - messages:
      - What size is the standby generator?
      - Did it cope, last time you tried it?
    expect:
      - tripped when the water heater came in
  - messages:
      - How much is the PolarFlo ice bank installed?
      - Is that everything, or is there something yearly on top?
    expect:
      - €320
  - messages:
      - Does the co-op offer an advance for cooling equipment?
      - Good, that could help.
      - Paid back over how long?
    expect:
      - three seasons
  - messages:
      - What was the milk temperature at the 13 May collection?
      - Was that the worst of them?
    expect:
      - '8.3'
  - messages:
      - What did Sunacre quote for the solar panels?
      - payback?
    expect:
      - 7.5 years
  - messages:
      - How much does Tadhg's email say is put by for this year?
      - So could you go ahead without him, if it's only a repair? How far?
    expect:
      - €3,000
interviews:
  - message: 'Happy to help, Orla. To pick a size I need four things: your peak litres per collection, what the service engineer said about the present tank, the price of any new tank you''ve been quoted, and how much money is available.'
    wants:
      - record:main-tank-service
      - record:collections
      - record:tank-quote-june
      - record:owner-note
    also:
      - record:overflow-tank-service
      - record:tank-quote-october
      - record:plate-cooler-test
      - record:used-tank-text
      - record:herd-numbers
      - record:milk-statement-may
  - message: |-
      Hi Orla. Slow cooling can have several causes and only one of them is tank size, so I'd like to build a full picture before naming a model. Answer what you can.

      ### Production
      1. Cows milked and litres sold in each of the last few years
      2. Litres and temperature at each pickup this season

      ### Cooling chain
      3. Existing main tank
         - capacity and make
         - findings at the last service
      4. Plate cooler
         - milk temperature in and out
         - water-to-milk ratio
      5. Well: tested yield and hardness

      ### Installation
      6. Is the supply single or three-phase, and how many kVA?
      7. Internal dimensions of the tank room

      ### Finance
      8. Day and night electricity rates
      9. Quotes received for a new tank
      10. Grant rate and eligible amount
      11. Budget approved by the owner
    wants:
      - record:herd-numbers
      - record:collections
      - record:main-tank-service
      - record:plate-cooler-test
      - record:well-test
      - record:network-reply
      - record:dairy-dimensions
      - record:electricity-bill
      - record:tank-quote-june
      - record:grant-advice
      - record:owner-note
    also:
      - record:overflow-tank-service
      - record:tank-quote-october
      - record:used-tank-text
      - record:ice-bank-offer
      - record:milk-statement-may
      - record:supply-terms
      - record:energy-audit
      - record:nitrates-plan
      - record:generator-check
  - message: That does sound stressful, especially with the warm weather on the way, and I can see why a bigger tank feels like the obvious answer. What I'm trying to get a feel for is whether this is costing real money yet or is still mostly a worry, so if you have your last milk statement lying about I'd love to know whether anything was taken off it, and it would help too to know what the co-op's own rules say about how cold the milk has to be, because processors differ quite a bit on that. Only when you've a minute, the cows come first!
    wants:
      - record:milk-statement-may
      - record:supply-terms
    also:
      - record:collections
  - message: |-
      I'm putting the options side by side. Please fill in the blanks from whatever quotes or messages you have:

      | Option | Price | How soon |
      |---|---|---|
      | Repair the main tank's condenser | ? | ? |
      | Descale the plate cooler | ? | ? |
      | Add an ice bank | ? | ? |
      | Buy a second-hand tank | ? | ? |
      | New 14,000 L tank | already have this | already have this |

      Leave a cell empty rather than guessing.
    wants:
      - record:main-tank-service
      - record:plate-cooler-test
      - record:ice-bank-offer
      - record:used-tank-text
    also:
      - record:overflow-tank-service
      - record:discussion-group
      - record:tank-quote-june
      - record:tank-quote-october
  - message: |-
      I'm working on four assumptions and would like each one tested against the documents, not recollection:

      A. The nitrates limit leaves headroom for another 30 cows.
      B. The rented land is secure for at least five years.
      C. The parlour loan is almost repaid and the bank puts no conditions on new borrowing.
      D. The water heater runs on night rate, and an energy survey would show nothing unusual.

      Mark each true or false, with the figure or date that settles it.
    wants:
      - record:nitrates-plan
      - record:land-letter
      - record:loan-statement
      - record:energy-audit
    also:
      - record:herd-numbers
      - record:electricity-bill
      - record:owner-note
  - message: |-
      **Recommendation: hold off on the new tank.** In my experience restoring airflow and pre-cooling takes a third or more off cooling time, for a small fraction of the price of new plant. I'd book both jobs this week, watch the next ten pickups, and revisit the question in the autumn. Solar and heat recovery can wait for another year.

      Two checks before you ring anyone. Up to what amount has Tadhg said you can approve repairs yourself? And what does your insurance policy say about spoiled milk if the refrigeration fails in the meantime?
    wants:
      - record:owner-note
      - record:insurance-schedule
    also:
      - record:main-tank-service
      - record:plate-cooler-test
      - record:supply-terms
  - message: 'Thanks, I''ve got the tank quotes and the electricity bill, so no need to resend those, and please skip the feed costs. What I''m still missing is the compliance and resilience side: the findings from your last quality assurance audit (and when the certificate runs out), the results of the annual milking machine test, and what the standby generator managed to carry when it was last run.'
    wants:
      - record:assurance-audit
      - record:milking-machine-test
      - record:generator-check
  - message: |-
      A few wider ideas before I write this up — some may be dead ends.

      * Other farmers
          * Has anyone in your discussion group reported results from an ice bank? What do the notes say?
      * Cutting the power bill
          * If you've had a solar proposal, what were the cost and payback?
          * Has anyone priced heat recovery for you?
      * Funding
          * Check whether the co-op offers members an interest-free advance for cooling equipment, and the maximum.

      I'll send a one-page summary for Tadhg once I hear back.
    wants:
      - record:discussion-group
      - record:solar-proposal
      - record:energy-audit
      - record:supply-terms
    also:
      - record:ice-bank-offer
      - record:electricity-bill
      - record:grant-advice
  - message: |-
      ```yaml
      # Orla: type after each colon, leave blank if there's no paperwork
      herd:
        cows_milked_by_year:
        largest_pickup_litres:
      existing_tank:
        make_and_capacity:
        hours_to_reach_4C:    # engineer's measurement if there is one
      pre_cooling:
        milk_outlet_temp:
        borehole_litres_per_hour:
      site:
        supply_phase_and_kva:
        tank_room_length_width_height:
      money:
        owner_budget_eur:
      ```
    wants:
      - record:herd-numbers
      - record:collections
      - record:main-tank-service
      - record:plate-cooler-test
      - record:well-test
      - record:network-reply
      - record:dairy-dimensions
      - record:owner-note
    also:
      - record:overflow-tank-service
      - record:milk-statement-may
  - message: |-
      I'd work through this as a fault tree.

      START: look at the tanker dockets. Are the warm loads only the very big ones?
      ├─ If NO → it isn't capacity.
      │   ├─ What did the refrigeration engineer write on his last visit?
      │   └─ Has anyone measured the milk going in and out of the plate cooler?
      │       └─ If it's coming out warm → what does the well test say on flow and hardness?
      └─ If YES → capacity may matter.
          ├─ What would the co-op charge to collect daily at peak?
          └─ If that's too dear → current quote for a larger tank?
              ├─ Room measurements, to see if it fits
              └─ Cost of upgrading the electrical connection

      Give me the facts for both branches, so we don't need a second round.
    wants:
      - record:collections
      - record:main-tank-service
      - record:plate-cooler-test
      - record:well-test
      - record:supply-terms
      - record:tank-quote-june
      - record:dairy-dimensions
      - record:network-reply
    also:
      - record:tank-quote-october
      - record:overflow-tank-service
  - message: |-
      MEMO
      To: Orla Considine
      From: Farm business adviser
      Re: Affordability of the proposed tank

      1.0 Purpose. To establish whether the purchase can be funded. Technical matters are outside this note.

      2.0 Information required.
      2.1 The supplier's current price, deposit and trade-in allowance.
      2.2 The sum the owner has authorised.
      2.3 Existing bank debt, repayments and any covenant on further borrowing.
      2.4 Written advice on grant entitlement.
      2.5 Any finance available through the processor.
      2.6 The most recent milk statement, showing price and deductions.
      2.7 The latest meal invoice.
      2.8 Rent payable on leased land, and the remaining term.

      3.0 Action. Kindly reply against the paragraph numbers above.
    wants:
      - record:tank-quote-june
      - record:owner-note
      - record:loan-statement
      - record:grant-advice
      - record:supply-terms
      - record:milk-statement-may
      - record:feed-invoice
      - record:land-letter
    also:
      - record:tank-quote-october
  - message: Morning Orla! Could you grab a few things when you're in from the yard? Last power bill · energy audit if one was done · solar quote · ice bank quote · parlour test report · generator test notes · plate cooler readings · anything from your discussion group on cooling. Pasted text is perfect 👍
    wants:
      - record:electricity-bill
      - record:energy-audit
      - record:solar-proposal
      - record:ice-bank-offer
      - record:milking-machine-test
      - record:generator-check
      - record:plate-cooler-test
      - record:discussion-group
  - message: |-
      Here's the note I propose sending to Tadhg. I can't finish it without you.

      "Tadhg, we had ____ loads over temperature this season, and the co-op docked us €____ in May. The engineer puts the slow cooling down to ____________ and can fix it for €____. Sorting the pre-cooler would be another €____. By comparison a new tank is now €______, up from €______ last year, and the grant would return only ____%. If we leave the repair, the insurer's position is ____________. I propose we repair first. Orla"

      Could you supply the missing pieces from your records? Leave the wording to me.
    wants:
      - record:collections
      - record:milk-statement-may
      - record:main-tank-service
      - record:plate-cooler-test
      - record:tank-quote-june
      - record:tank-quote-october
      - record:grant-advice
      - record:insurance-schedule
    also:
      - record:supply-terms
      - record:overflow-tank-service
  - message: |-
      I've used typical Irish figures as placeholders. Overwrite any that your paperwork contradicts.

      Parameter | My placeholder | Confidence | Your actual
      --- | --- | --- | ---
      Annual litres sold | 800,000 | low |
      Peak two-day collection | 11,000 L | low |
      Milk price | 42 c/L | medium |
      Day / night electricity | 28c / 14c | medium |
      Cooling as a share of power | 30% | medium |
      Water hardness | 200 mg/L | low |
      Organic N per hectare | 190 kg | low |
      Grant rate | 60% | low |

      Anything you don't correct goes into the model as it stands, so it's worth checking all eight.
    wants:
      - record:herd-numbers
      - record:collections
      - record:milk-statement-may
      - record:electricity-bill
      - record:energy-audit
      - record:well-test
      - record:nitrates-plan
      - record:grant-advice
    also:
      - record:supply-terms
  - message: |-
      Imagine it's May next year, the new tank is bought, and it has turned out to be a mistake. What went wrong?

      *Perhaps it never fitted.* I'd want the tank's length from the quote and the size of the room.

      *Perhaps it couldn't be powered.* Has the network company said anything about three-phase? And would your generator run it in an outage?

      *Perhaps the cows weren't there to fill it.* Tell me what the nitrates plan allows, and whether any rented ground is at risk.

      *Perhaps the bank objected.* Does the loan carry conditions?

      *Or perhaps the milk was still warm,* because the fault was upstream all along. Any test on the pre-cooler would settle that.

      I'm not trying to talk you out of it. I'd just like to rule these out, one by one.
    wants:
      - record:tank-quote-june
      - record:dairy-dimensions
      - record:network-reply
      - record:generator-check
      - record:nitrates-plan
      - record:land-letter
      - record:loan-statement
      - record:plate-cooler-test
    also:
      - record:tank-quote-october
      - record:herd-numbers
      - record:main-tank-service
  - message: |-
      Status after your last message:

      ✅ ~~Main tank service docket~~
      ✅ ~~Plate cooler readings~~
      ✅ ~~Collection volumes~~
      ⚠️ Second tank: you mentioned one in the old dairy, but I haven't seen its size or repair history
      ⚠️ Used tank: I have a rumour, I need the seller's price, capacity and availability
      ❌ Ice builder offer
      ❌ Borehole report
      ❌ Insurance cover for spoiled milk
      ❌ Last quality assurance inspection
      ❌ Owner's limit on repairs
      🚫 Solar (dropped, don't bother)

      Only the ⚠️ and ❌ lines need anything from you.
    wants:
      - record:overflow-tank-service
      - record:used-tank-text
      - record:ice-bank-offer
      - record:well-test
      - record:insurance-schedule
      - record:assurance-audit
      - record:owner-note
  - message: |-
      I'm building a calendar, because the order of things may matter more than the choice of tank. Dates only, please.

      When does the dealer's price expire?
      When does the grant round close?
      When would the second-hand tank be free?
      When could a builder start on the dairy?
      How long after paying would three-phase arrive?
      When does your assurance certificate lapse?
      When does the fixed electricity rate end?
      When is the rented land due back?
    wants:
      - record:tank-quote-june
      - record:grant-advice
      - record:used-tank-text
      - record:dairy-dimensions
      - record:network-reply
      - record:assurance-audit
      - record:electricity-bill
      - record:land-letter
    also:
      - record:tank-quote-october
  - message: 'You''re right to push back, and I apologise: I suggested a model before I had any evidence. Let me start again. Rather than asking for your impressions, may I ask what other people have actually put on paper? By that I mean the refrigeration engineer (on either tank, if you have two), whoever services the milking machine (both the annual test and anything on the pre-cooler), the firm that tested your well, any energy adviser who has been through the dairy, and the farm assurance inspector, in case he checked the tank thermometer. I don''t need sales quotations this time; I leaned on those too heavily before.'
    wants:
      - record:main-tank-service
      - record:overflow-tank-service
      - record:milking-machine-test
      - record:plate-cooler-test
      - record:well-test
      - record:energy-audit
      - record:assurance-audit
  - message: |-
      <context>
      Sizing a bulk tank for a 15-year life. Future volume is the main uncertainty.
      </context>

      <questions>
        <q id="1">Cow and heifer numbers over the past five years</q>
        <q id="2">Stocking headroom under the nitrates rules</q>
        <q id="3">Security of tenure on any leased hectares</q>
        <q id="4">Litres at each pickup through the spring peak</q>
        <q id="5">Collection frequency laid down by the processor</q>
        <q id="6">Number of units in the parlour, per the last machine test</q>
        <q id="7">Capacity of the main tank</q>
        <q id="8">Capacity of any backup tank</q>
      </questions>

      <format>One line per id. Say "unknown" rather than estimating.</format>
    wants:
      - record:herd-numbers
      - record:nitrates-plan
      - record:land-letter
      - record:collections
      - record:supply-terms
      - record:milking-machine-test
      - record:main-tank-service
      - record:overflow-tank-service
    also:
      - record:milk-statement-may
  - message: |-
      # TL;DR
      Don't order yet. There are three routes, and I'm short of facts on each.

      ## Route 1: Fix what's there
      Cheapest by far if the compressor is sound.
      > **Need from you:** the engineer's verdict and repair estimate; the price of a water softener, if anyone has given one.

      ## Route 2: Add cooling, keep the tank
      Helps in a heatwave but can push up the power bill.
      > **Need from you:** any ice bank offer; your night unit rate; how a neighbour who has one got on, if it came up at a farm walk.

      ## Route 3: Replace
      Only makes sense if you're truly out of room.
      > **Need from you:** the up-to-date new price; details of anything going second-hand; whether the grant would apply to either.

      ---
      *My lean is Route 1, at about 70% confidence.*
    wants:
      - record:main-tank-service
      - record:well-test
      - record:ice-bank-offer
      - record:electricity-bill
      - record:discussion-group
      - record:tank-quote-june
      - record:used-tank-text
      - record:grant-advice
    also:
      - record:plate-cooler-test
      - record:tank-quote-october
      - record:overflow-tank-service
      - record:collections
