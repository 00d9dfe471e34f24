- - text: «l Make, kW and age of the current compressor?» «l Loaded hours versus total hours?» «q Does it run when the shop is empty?» «l Last leak survey?» «l Set pressure?»
    drew: record:comp-plate record:comp-service memory:leaks record:leak-survey
    labels:
    - record:comp-plate memory:age |  |
    - record:comp-service |  | What are the compressor's loaded hours versus total hours?
    - record:half-hourly record:foreman-note memory:night |  | Does the compressor run when the shop is empty?
    - record:leak-survey |  |
    - record:comp-service | record:foreman-note |
  - text: 8,600 hours is round the clock. 38% lost to leaks. «l Any of the 31 fixed?» «l Price to fix them?» «q Why 9 bar?» «q Why was the drain repair declined?»
    drew: record:bill-old record:oak record:comp-service
    labels:
    - '| record:leak-survey record:rival-quote | Have any of the 31 leaks been fixed?'
    - record:rival-quote |  | What is the price to fix the 31 leaks?
    - record:foreman-note | record:comp-service | Why is the compressor pressure set at 9 bar?
    - '| memory:leaks record:comp-service |'
  - text: Timber's irrelevant. «l Ridings Air repair quote?» «q Who turned the pressure up?» «l Highest pressure any machine needs?» «l Receiver volume?» «l Pipework layout and diameter?»
    drew: record:rival-quote record:foreman-note record:cnc2 record:alarms record:vsd-quote
    labels:
    - record:rival-quote |  |
    - record:foreman-note |  |
    - record:cnc2 | record:cnc1 |
    - '|  |'
    - record:cnc1 record:cnc2 |  |
  - text: Need 6.5 bar, running 9. Peak demand 85 cfm, capacity 127. No case for 37 kW. «l Cost of the 22 mm pipe run?» «q Anyone in-house able to fit it?» «o Any objection to a Saturday shutdown?»
    drew: record:cnc2 memory:worry
    labels:
    - '|  |'
    - '|  | Is anyone in-house able to fit the 22 mm pipe?'
    - memory:worry | record:rival-quote |
  - text: 'No weekday stop needed. Order: drain, leaks, pipe, pressure back to 7.5, timer. «l Does the shop work Saturdays?» If not, book it. Don''t sign.'
    drew: memory:symptoms
    labels:
    - record:accounts |  |
- - text: «h Hello Dermot», thanks for checking before you sign. A bill can double because you use more or because each unit costs more, and the remedies are quite different. So I'd like to know «l how your kilowatt-hours compare with eighteen months ago», and «l whether your unit rate has changed». It would also help to hear «q what has changed in the workshop over that time».
    drew: record:bill-old memory:leaks
    labels:
    - record:bill-old record:bill-new |  |
    - record:bill-new memory:tariff | record:bill-old |
    - record:cnc2 record:foreman-note | record:accounts |
  - text: 'That gives me a good starting point: 10,900 units at 22p, with very little at night. I notice the fixed contract ended in October. «l Could you show me the most recent bill» so we can put them side by side? «l Did you sign a new deal when it ran out, or roll onto default rates?» And «q who deals with the energy account»?'
    drew: record:bill-old record:bill-new
    labels:
    - record:bill-new |  |
    - record:bill-new memory:tariff | memory:office | Did you sign a new electricity deal when the fixed contract ran out, or roll onto default rates?
    - memory:office |  |
  - text: 'There it is: you''ve gone from 22p to 32p on out-of-contract rates, which alone is about £1,400 a month, and night use has more than tripled. «l Have you had any offers for a new fixed tariff?» «o Were you aware that the contract had lapsed?» As for those night units, «q what is left switched on after everyone goes home»?'
    drew: memory:tariff record:foreman-note
    labels:
    - record:broker |  |
    - memory:tariff | memory:office |
    - record:foreman-note | record:half-hourly memory:night record:led |
  - text: 'I''m afraid this February''s bill says otherwise, but the good news is you can switch without a fee. «l Has an energy broker been in touch with prices?» I''d also like to understand the human side: «o what bothers you most about all this», and «o why do you feel a bigger machine is the answer»?'
    drew: record:broker memory:small
    labels:
    - record:broker |  |
    - memory:worry | memory:want memory:symptoms |
    - memory:small | memory:want |
  - text: I understand why it looks too small, but a compressor that runs with nobody in the building is feeding leaks. Take the fixed tariff this week and have the air system repaired. «l What did the last service engineer say about its condition?» «g Would you like me to put this into a short action list?» «t Thanks for digging out those bills.»
    drew: record:comp-service
    labels:
    - record:comp-service |  | What did the last service engineer say about the compressor's condition?
- - text: I'd like to see the paper trail. «l Do you have the salesman's written proposal with his payback calculation?» There's often «l a data-logging report» behind these. And your service firm should have left «l sheets from their recent visits».
    drew: record:vsd-quote record:apprentice record:comp-service
    labels:
    - record:vsd-quote |  |
    - '| record:vsd-quote record:leak-survey record:half-hourly |'
    - record:comp-service |  | Do you have sheets from the compressor service firm's recent visits?
  - text: The apprentice's report isn't needed. Aerotek took no measurements, so the £12,000 is a guess. «l Is there a lease agreement with the small print?» «l Has anybody else quoted, perhaps for repairs or a smaller unit?» «l And have you had an air audit or leak survey done?»
    drew: record:grant record:rival-quote record:leak-survey
    labels:
    - record:lease-terms |  |
    - record:rival-quote |  |
    - record:leak-survey |  |
  - text: Ridings would fix it for £1,830, and leased kit misses the grant. «l Do you have a renewal offer from your electricity supplier or an energy broker?» «l Is there a written examination report for the air receiver?» Insurers normally insist on one. «l And any notes from your conversation with the Aerotek salesman?»
    drew: record:broker record:apprentice memory:salesman
    labels:
    - record:broker |  |
    - '|  |'
    - '| memory:salesman record:vsd-quote |'
  - text: Priya's 23.4p would save over £1,200 a month by itself and undermines Aerotek's 32p assumption. «l Do you have the current bill, to confirm there's no exit fee?» «l Is there a service record or spec for the extraction plant?» «l And your latest management accounts», so I can see whether repairs can come out of cash.
    drew: record:bill-new record:lease-terms
    labels:
    - record:bill-new |  |
    - record:extractor-service |  |
    - record:accounts |  |
  - text: 'That''s enough to advise: switch tariff, accept the Ridings repairs and skip the lease. If you apply for the grant, place no order first. For the application, «r please resend the leak survey», and «l do you have a smart meter printout» as a baseline?'
    drew: record:leak-survey record:half-hourly
    labels:
    - record:leak-survey |  |
    - record:half-hourly |  |
- - text: 'My hypothesis is air leaks: a compressor that never stops is usually feeding holes. If so, you''d see consumption at night. «l Do you have half-hourly meter data showing overnight load?» «l How fast does the receiver lose pressure with all the tools off?» «q Can you hear hissing anywhere?»'
    drew: record:half-hourly record:foreman-note memory:leaks
    labels:
    - record:half-hourly |  |
    - '| record:leak-survey |'
    - memory:leaks | record:leak-survey |
  - text: '11 kW on a Sunday against 2 kW with it isolated: that''s 9 kW for roughly 120 idle hours a week, which is not pennies. Keith''s notice assumes the router needs air all night. «l What does the router''s manufacturer say about that?» «l What size of line feeds it?» I suspect a thin hose is causing those alarms. «o Does Keith strike you as open to changing the routine?»'
    drew: record:alarms record:comp-plate
    labels:
    - record:cnc2 |  | What does the router's manufacturer say about needing air all night?
    - record:cnc2 |  | What size of air line feeds the new router?
    - '|  |'
  - text: 'Above 8 bar at the receiver while the router starves: the restriction is between the two, so a bigger compressor can''t cure it. «l Do you have the installation sheet for router 2?» «l Has a pipe fitter priced a proper feed?» To rule out another culprit, «l how much power does the dust extraction draw», and «l does it run out of hours»?'
    drew: record:cnc2 record:oak record:comp-plate record:comp-service
    labels:
    - record:cnc2 |  |
    - '|  |'
    - record:extractor-service |  |
    - record:extractor-service record:foreman-note |  | Does the dust extraction run out of hours?
  - text: 'The sheet confirms it: ten minutes of purge, not all night, and 8 mm hose where 22 mm pipe was specified. Last alternative explanation: a worn machine. «l How many hours has it done against its expected life?» «o Do you yourself think it''s worn out?» «l Can it be set to stop by itself?»'
    drew: record:comp-plate memory:night
    labels:
    - record:comp-service record:comp-plate |  | How many hours has the compressor done against its expected life?
    - '| memory:small memory:age | Do you think the compressor is worn out?'
    - record:comp-plate | record:rival-quote | Can the compressor be set to stop by itself?
  - text: 'The meter says nobody does: Sunday is the same 11 kW as a weeknight. «l What was the hour counter at the January service?» If it''s far short of 45,000, keep the machine. «l And what would a timer and isolation valve cost?» I''d expect them to pay back within weeks.'
    drew: record:comp-service record:rival-quote
    labels:
    - record:comp-service |  |
    - record:rival-quote |  |
- - text: |-
      Before you sign, a few things:

      1. **Cost.** «l What is the installed price of the new machine?»
      2. **Funding.** «l Is it a lease, a loan or cash?» Interest lengthens the payback.
      3. **Demand.** «q Which machines use compressed air?» This determines the size you need.
      4. **Your goal.** «o What would count as success for you?»
    drew: record:cnc2 record:accounts memory:uses memory:want
    labels:
    - record:vsd-quote |  |
    - record:vsd-quote memory:want record:lease-terms |  | Is the new compressor funded by a lease, a loan or cash?
    - memory:uses | record:cnc1 record:cnc2 |
    - memory:want |  |
  - text: |-
      Output is steady, so production doesn't explain the increase.

      1. **The lease.** «l What are the monthly payments and term?» «l Can you end it early?»
      2. **The hose.** «l Was that temporary 8 mm line ever replaced?»
      3. **Today's bill.** «l How much are you paying a month now?»
      4. **Spending.** «o How much would you be comfortable putting into repairs?»
    drew: record:lease-terms record:cnc2 record:bill-old
    labels:
    - record:vsd-quote record:lease-terms |  | What are the compressor lease's monthly payments and term?
    - record:lease-terms |  | Can you end the compressor lease early?
    - '| record:cnc2 record:alarms |'
    - record:bill-new |  | How much are you paying a month for electricity now?
    - '|  |'
  - text: |-
      That bill is last year's. The lease can't be cancelled and puts your own assets behind it.

      1. **Guarantee.** «o How do you feel about giving a personal guarantee?»
      2. **Growth.** «q Are you planning more machines or a second shift?» That would be the one good argument for 37 kW.
      3. **Premises.** «l How long is left on your workshop lease?»
      4. **Deadline.** «l When does Aerotek's offer expire?»
    drew: record:rival-quote record:premises record:van
    labels:
    - '| record:lease-terms |'
    - '|  |'
    - record:premises |  |
    - record:vsd-quote |  |
  - text: |-
      A five-year equipment lease against 26 months on the building is a real mismatch.

      1. **Plans.** «o Do you expect to stay at Unit 4?»
      2. **Support.** «l Is there a grant for efficiency work», and «l when does it close»?
      3. **Commitment.** «q Have you signed or promised anything to Aerotek yet?»
    drew: record:grant memory:salesman
    labels:
    - '| record:premises |'
    - record:grant |  |
    - record:grant |  | When does the efficiency grant close?
    - '| memory:want |'
  - text: |-
      My advice is not to sign. Before we finish:

      1. **Cash.** «l How much is in the bank?» The repairs come to £1,830.
      2. **References.** «q Have you spoken to any of Gary's other customers?»
      3. «c Is there anything we haven't covered?»
    drew: record:accounts memory:salesman
    labels:
    - record:accounts |  |
    - '| memory:salesman |'
