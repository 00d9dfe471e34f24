- - text: Before security, measurement. «l Litres short per month?» «l Monthly throughput?» «q How is stock measured?» «l Pump meter last calibrated?» «l Tank above or below ground?» «l Tank age?» «l Any Jet A-1 on site, and does that balance?»
    drew: record:jet-recon memory:meter record:meter-cert record:tank-test
    labels:
    - record:avgas-recon |  |
    - record:avgas-recon |  | What is the monthly avgas throughput?
    - record:dips | record:deliveries memory:process |
    - record:meter-cert memory:cal-guess | record:pump-repair record:bowser-cert |
    - record:tank-test |  |
    - '| record:tank-test |'
    - record:jet-recon |  |
  - text: Tank's tight. Jet balances with the same staff. You say the meter is practically new, but the certificate is from February last year. «l Was it replaced?» «l Date?» «l Serial number on the one fitted now?» «l Proved after fitting?» «l Send the installer's invoice.» «l Avgas variance by month?»
    drew: memory:cal-guess record:meter-cert record:truflow-prices record:cctv-quote record:jet-recon
    labels:
    - record:pump-repair | memory:meter | Was the avgas meter replaced?
    - record:pump-repair |  | On what date was the avgas meter replaced?
    - '| record:pump-repair record:meter-cert | What is the serial number of the avgas meter fitted now?'
    - record:pump-repair | record:bowser-cert memory:cal-guess | Was the replacement avgas meter proved after fitting?
    - record:pump-repair |  | Send the meter installer's invoice.
    - record:avgas-recon |  |
  - text: £380 to prove it. Cheap test. Still need the history. «l Any pump breakdown this year?» «l Who repaired it?» «l Parts fitted?» «l Seal intact now?» «l Overnight dips done?» «l Totaliser movement while closed?» Ignore the camera quote.
    drew: record:bowser-cert record:pump-repair record:truflow-prices record:dips
    labels:
    - record:pump-repair |  |
    - record:pump-repair |  | Who repaired the pump?
    - record:pump-repair |  | What parts were fitted in the pump repair?
    - record:pump-repair | record:meter-cert | Is the avgas meter's seal intact now?
    - record:dips |  |
    - record:dips |  |
  - text: Meter unsealed since 30 May. Nothing moves overnight. You're over-dispensing. Book Truflow. «l Pump downtime for proving?» «l Annual plan price?» «l Warranty on Denholm's work?» «l Does insurance require certified kit?» «l Tanker drops verified by dip?»
    drew: record:pump-repair record:truflow-prices record:insurance record:deliveries
    labels:
    - record:truflow-prices |  |
    - record:truflow-prices |  | What is the price of Truflow's annual plan?
    - '| record:pump-repair |'
    - record:insurance |  |
    - record:deliveries |  |
- - text: '«h Hello Priya.» Stock gaps have four usual explanations: theft, a leak, short deliveries and a meter that under-reads. Each leaves a different pattern, so I''d like to test them. If it''s night theft, the level should drop while you''re shut. «l Have you ever dipped at closing and again at opening?» If it''s the meter, the loss follows sales: «l is the gap bigger in busy months?» If it''s supply, «l do deliveries match what the tank gains?» If it''s a leak, «l has the tank had a tightness test?» And «o what first made you think of theft?»'
    drew: record:dips memory:loss-guess record:deliveries record:tank-test memory:cause
    labels:
    - record:dips |  |
    - record:avgas-recon |  |
    - record:deliveries |  |
    - record:tank-test |  |
    - memory:suspect memory:cause memory:van |  |
  - text: 'That trial is decisive: nothing leaves at night, and by day three per cent more leaves the tank than the meter counts. Deliveries and leaks are out too. So my theory is an under-reading meter. «l When was the avgas meter last proved?» «l Has it been repaired or swapped this year?» «l Have any pilots remarked that they seem to get more than they paid for?» «l Has anyone filled a can of known volume from it?» As a control, «l does the jet bowser''s meter have a current certificate?» «o Had you read the dip trial results before today?»'
    drew: record:meter-cert record:pump-repair record:school-email record:kyle-review record:bowser-cert
    labels:
    - record:meter-cert memory:cal-guess | record:pump-repair record:bowser-cert |
    - record:pump-repair | memory:meter | Has the avgas meter been repaired or swapped this year?
    - record:school-email |  |
    - record:meter-cert | record:pump-repair | Has anyone filled a can of known volume from the avgas meter?
    - record:bowser-cert |  |
    - '|  |'
  - text: 'There it is. An uncalibrated meter went in on 30 May, and the flying school''s aircraft "improved" by the same three per cent. Kyle starting on 2 June is a coincidence, and one we can check: «l did the shortfall carry on through August while he was away?» «o Is he the one you suspected?» «q Why was his probation extended?» On the repair, «q did Stan ever pass that job sheet to you?» «l What would it cost to have the meter proved», and «l how soon could they come?»'
    drew: record:kyle-review memory:suspect memory:stan record:truflow-prices
    labels:
    - record:avgas-recon | record:kyle-review | Did the shortfall carry on through August while Kyle was away?
    - memory:suspect |  | Is Kyle the one you suspected?
    - record:kyle-review | memory:suspect | Why was Kyle's probation extended?
    - memory:stan | record:pump-repair |
    - record:truflow-prices |  |
    - record:truflow-prices |  | How soon could they come to prove the meter?
  - text: 'Your theory and mine make different predictions, so let''s put figures to it. Kyle was away for half of August, and theft by him should have halved that month''s gap. «l What were the litres short in July and in August?» He also handles jet fuel: «l is any of that missing?» «l Has his fob ever been used out of hours?» If those come back as I expect, «o would you be willing to confirm him in post?»'
    drew: record:avgas-recon record:gate-log memory:stan
    labels:
    - record:avgas-recon |  |
    - record:jet-recon |  | Is any jet fuel missing?
    - record:gate-log |  | Has Kyle's fob ever been used out of hours?
    - '| memory:suspect | Would you be willing to confirm Kyle in post?'
- - text: «h Hi Priya», that must be an uncomfortable suspicion to carry around a small airfield. Tell me a little about «q how a pilot gets fuel and pays for it at the moment», and «q how the pump is secured once everyone has gone home». I'm also curious «o whether you have someone in mind», and «l whether there has ever been any sign of a break-in». And so I know what we're weighing up, «l what have you been quoted for the cameras», and «l for the card pump»?
    drew: record:cafe memory:cal-guess record:gate-log record:cctv-quote record:terminal-quote
    labels:
    - memory:process |  |
    - record:keys |  |
    - memory:suspect | memory:cause | Do you have someone in mind as the thief?
    - record:gate-log |  |
    - record:cctv-quote |  |
    - record:terminal-quote |  | What have you been quoted for the card pump?
  - text: So no forced entry and no staff fobs at night, against some £25,000 for the two systems together. Before spending that, I'd love to hear «q what the refuellers themselves say about the gap», and «o how far you trust them». You mentioned the calibration man coming in spring; «l could you check which equipment he actually did?» It would help as well to know «l who holds keys to the pump», and «o whether there's any reason beyond theft that you'd like self-service». There's no need for anything more about the café.
    drew: record:school-email memory:tenants record:radio record:keys memory:evenings
    labels:
    - '|  |'
    - memory:stan memory:suspect |  | How far do you trust the refuellers?
    - record:bowser-cert | record:meter-cert memory:cal-guess | Which equipment did the calibration man actually do in spring?
    - record:keys |  |
    - memory:evenings |  |
  - text: Evening sales are a perfectly good reason to think about a card terminal, quite apart from the losses, and Martin seems keen. «l Do you have any figures on how much business you miss after hours?» «l What are your fuelling hours now», and «l what do you spend on overtime or call-outs?» I'd also want to know «l what margin you make on a litre», and «l whether your fuel supplier would help with the cost of equipment». Since you mention the tenants, «l have any of them objected in writing to cameras?»
    drew: record:school-email record:tariff record:board record:mowing record:supply memory:tenants
    labels:
    - record:school-email |  |
    - record:tariff |  |
    - '| record:tariff memory:evenings |'
    - record:tariff record:supply |  |
    - record:supply |  |
    - '| memory:tenants | Have any hangar tenants objected in writing to cameras?'
  - text: I'd treat the card pump as next year's business case and leave cameras alone. What still needs explaining is the gap itself, and Martin's note that his Cessnas burn three per cent less since June makes me wonder about the meter. «l Was anything done to the pump just before June?» «l Is there a certificate for the avgas meter in particular?» And thinking of your own position, «l when does the board expect an answer», and «l how much capital is still unspent?»
    drew: record:pump-repair record:meter-cert record:board
    labels:
    - record:pump-repair |  |
    - record:meter-cert | record:pump-repair record:bowser-cert |
    - record:board |  |
    - record:board |  |
- - text: I'd like to start from the documents. I imagine you have «l a monthly wet stock reconciliation», and there ought to be «l a calibration certificate for the dispenser». «l Is there a maintenance log for the fuel installation?» «l Do you keep the tanker delivery tickets?» If the gate has a keypad there may be «l an access log», and if you've reported this, «l a police or insurer's letter». Whatever you have will do.
    drew: record:avgas-recon record:meter-cert record:cctv-quote record:deliveries record:gate-log record:insurance
    labels:
    - record:avgas-recon | record:jet-recon |
    - record:meter-cert | record:bowser-cert |
    - record:pump-repair | record:tank-test |
    - record:deliveries |  |
    - record:gate-log |  | Is there an access log for the gate?
    - record:police | record:insurance |
  - text: «t Thank you.» The reconciliation steps up from 0.3 to 3 per cent at the start of June, so I'm after anything dated late May. «l Is there an engineer's job sheet or repair invoice from then?» «l Do you have the manufacturer's manual for the meter?» «l Any email from Truflow, perhaps a reminder or a quote for a visit?» «l Does your fuel procedures manual say what must happen after a repair?» And «l is there a report from a supplier audit or Trading Standards?»
    drew: record:pump-repair record:meter-cert record:truflow-prices record:board record:supply
    labels:
    - record:pump-repair |  | Is there an engineer's job sheet or repair invoice from late May?
    - '|  |'
    - record:truflow-prices |  |
    - '| record:pump-repair record:meter-cert |'
    - '|  |'
  - text: The Denholm sheet says "customer to arrange proving before retail use". «l Is there a purchase order showing that was ever done?» «l Could you find the bowser's certificate», in case both were covered on one visit? Corvid's offer of half the cost is worth keeping, so please add «l the quote for the card terminal» and «l any rival quote for it». «l Do you have a published fuel price list?» And «l is there a record of who holds keys to the fuel bay?»
    drew: record:bowser-cert record:terminal-quote record:cctv-quote record:tariff record:keys
    labels:
    - '| record:bowser-cert record:pump-repair | Is there a purchase order showing that the avgas meter was proved after the Denholm repair?'
    - record:bowser-cert |  |
    - record:terminal-quote |  |
    - '|  | Is there any rival quote for the card terminal?'
    - record:tariff |  |
    - record:keys |  |
  - text: 'That completes the file: the March visit covered only the bowser, and the avgas meter has never been proved since it was swapped. For the board pack I''d add «l any test report ruling out a leak» and «l any record of overnight tank readings». «l Has a customer written anything that bears on it?» «r Please resend the Denholm job sheet», as it should go on top. «e And do send any other papers you have.»'
    drew: record:tank-test record:dips record:school-email record:pump-repair
    labels:
    - record:tank-test |  |
    - record:dips |  |
    - record:school-email |  | Has a customer written anything that bears on the avgas meter and the stock gap?
    - record:pump-repair |  |
- - text: |-
      A few questions to frame the decision:

      1. **Value.** «l What has the shortfall cost in pounds so far?» It caps what's worth spending.
      2. **Onset.** «l When did it first appear?» A clear start date usually has a cause.
      3. **Changes.** «q Was any work done on the fuel system around then?»
      4. **Money.** «l What budget has been approved?»
      5. **Authority.** «q Who makes the final decision?»
      6. **Timing.** «o How soon do you want this settled?»
    drew: memory:loss-guess memory:want record:terminal-quote record:board
    labels:
    - memory:loss-guess | record:avgas-recon |
    - record:avgas-recon | memory:suspect | When did the shortfall first appear?
    - record:pump-repair |  | Was any work done on the fuel system around when the shortfall first appeared?
    - record:board |  |
    - record:board |  |
    - '| record:board |'
  - text: |-
      With £12,000 left and £9,000 needed for runway markings, you really have £3,000.

      1. **Actual loss.** «l How many litres are missing according to the stock records?» I'd like to check the ten thousand.
      2. **Price.** «l What do you sell avgas for per litre?»
      3. **Cost.** «l What do you pay for it?»
      4. **Cameras.** «l How much is that quote?»
      5. **Insurance.** «l Would your policy pay for any of the loss?»
      6. **Evidence.** «q What have you done so far to investigate?»
    drew: record:avgas-recon record:jet-recon record:supply record:cctv-quote record:insurance memory:loss-guess
    labels:
    - record:avgas-recon |  |
    - record:tariff |  |
    - record:supply |  | What do you pay for avgas per litre?
    - record:cctv-quote |  | How much is the quote for cameras?
    - record:insurance |  |
    - record:dips record:tank-test record:police | record:keys record:gate-log |
  - text: |-
      That totals 2,235 litres, or just under £4,000 at cost, well short of ten thousand. Your insurer excludes unexplained shortages, and its liability cover depends on certified equipment.

      1. **Certification.** «l Is the avgas meter's certificate still in date?»
      2. **June.** «q What happened at the end of May or start of June?»
      3. **Staff.** «l Did anybody join at that time?»
      4. **Night checks.** «l Has the level ever fallen overnight?»
      5. **Pressure.** «o What worries you most about the board meeting?»
      6. **Outcome.** «o What size of variance could you live with?»
    drew: record:meter-cert record:avgas-recon record:terminal-quote record:dips memory:worry
    labels:
    - record:meter-cert | record:pump-repair record:bowser-cert |
    - record:pump-repair record:kyle-review memory:suspect |  |
    - record:kyle-review memory:suspect |  | Did any staff join at the end of May or start of June?
    - record:dips |  |
    - memory:worry |  |
    - '|  |'
  - text: |-
      A three per cent daytime gap, with nothing overnight, points to the meter and away from a thief. You can tell the board that you ran the trial that found it.

      1. **Repairs.** «l Is there an invoice for work on the avgas pump?»
      2. **Fix.** «l What does a recalibration cost?»
      3. **Later.** «l Would the Aeropay terminal use the same meter?» If so it would not have closed the gap.

      «g Shall I draft the board paper on that basis?»
    drew: record:pump-repair memory:cal-guess record:terminal-quote
    labels:
    - record:pump-repair |  |
    - record:truflow-prices |  |
    - record:terminal-quote |  |
