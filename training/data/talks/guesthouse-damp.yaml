- - text: «h Hello Lucía.» «l What has the roofer quoted?» «q Which rooms leak», «q what's above them», and «q does it happen in dry weather»? «l How much have you saved?»
    drew: record:roof-old record:drips memory:no-claim
    labels:
    - record:roof | record:roof-old record:second |
    - record:drips record:rooms |  |
    - record:t2 |  | What is above the leaking rooms?
    - record:drips | memory:sponge memory:symptoms | Does the leak happen in dry weather?
    - record:accounts |  |
  - text: It drips every day with no rain, so I suspect a pipe. «q Do any pipes cross above 7 and 8?» «l Was anything installed up there in autumn?» «l Has your water use risen?» «l Is January's estimate the latest?»
    drew: record:t2 record:water record:roof-old
    labels:
    - record:t2 | memory:pipes |
    - '| record:t2 record:quake | Was anything installed on the roof in autumn?'
    - record:water | record:pump |
    - record:roof |  |
  - text: «l What would a pressure test cost?» «l Does your policy cover burst pipes», and «l by when must you report»? «l Is the solar work under guarantee?»
    drew: record:plumber record:insurance record:roof-old
    labels:
    - record:plumber |  |
    - record:insurance memory:no-claim |  |
    - record:insurance |  | By when must you report the leak to the insurer?
    - '|  |'
  - text: MX$8,300 may settle it. «l Is T-2 losing water with the taps shut?» «l What will the ceilings cost?» «q Have you signed with Ramiro?»
    drew: record:t2 record:ceiling memory:ramiro
    labels:
    - record:t2 | record:pump |
    - record:ceiling |  |
    - memory:unsigned |  |
  - text: «l When can Don Chuy come?» «l Could the suites be ready for July?»
    drew: record:plumber record:bookings
    labels:
    - record:plumber |  |
    - record:ceiling record:plumber | memory:want record:bookings |
  - text: Don't borrow. Pay for the pressure test, replace the line and call the insurer. «g Agreed?»
- - text: Oh, your best rooms too! «q When did you first see it?» «q Is it a drip or just a stain?» «o Do you trust this roofer?» «q Has it even been raining?»
    drew: memory:mortgage memory:symptoms memory:ramiro
    labels:
    - memory:since record:drips |  | When did you first see the leak?
    - memory:symptoms |  |
    - memory:ramiro memory:sponge |  |
    - record:drips |  |
  - text: Day and night along a line sounds like plumbing to me! «q Is the water warm?» «q What's up on the roof there?» «l Has a plumber had a look?» «q Are you buying more water?»
    drew: memory:sponge memory:pipes
    labels:
    - '| memory:symptoms |'
    - record:t2 | record:t1 |
    - record:plumber | memory:pipes |
    - record:water |  |
  - text: «o Why do you think the water's going so fast?» «q Are the other rooms dry?» «o What frightens you most?» «q Is the ceiling sagging?»
    drew: memory:no-claim record:t1 memory:fear
    labels:
    - '| memory:pipes record:water |'
    - record:drips | record:rooms |
    - memory:fear |  |
    - '| record:ceiling memory:symptoms memory:fear |'
  - text: That's a horrid thought. «l Has anyone checked the beams?» «l Is there a second tank that feeds those rooms?» «q Do you hear the pump at night?»
    drew: record:quake record:t2 record:pump
    labels:
    - record:ceiling record:quake |  |
    - record:t2 |  |
    - record:pump |  |
  - text: «o If it were only a pipe, would you be relieved or embarrassed?» «q Has the room gone mouldy?»
    labels:
    - '| memory:pipes memory:unsigned |'
    - record:ceiling |  |
  - text: Get a plumber before any roofer. «t ¡Ánimo, Lucía!»
- - text: |-
      **Cost**
      - «l Roofing quotes»
      - «l Lost room income»

      **Funding**
      - «l Loan offers»
      - «l Insurance cover»
      - «l Heritage grants»
    drew: record:rooms record:loan record:insurance record:grant
    labels:
    - record:roof record:second | record:roof-old |
    - record:rooms memory:loss |  |
    - record:loan record:brother |  |
    - record:insurance | memory:no-claim |
    - '| record:grant record:inah |'
  - text: |-
      **Still needed**
      - «l Ramiro's latest price»
      - «l Any second contractor's offer»
      - «l Savings»
      - «l Date the leak was discovered»
      - «q Has a pipe been ruled out?»
    drew: record:roof-old record:second record:accounts record:insurance memory:pipes
    labels:
    - record:roof |  |
    - record:second |  |
    - record:accounts |  |
    - memory:since record:drips | record:rooms |
    - memory:pipes record:t2 | record:second record:plumber |
  - text: |-
      - «l Plumbing repair estimate»
      - «l Ceiling and beam repair estimate»
      - «l Drying time before re-letting»
      - «l Next fully booked period»
    drew: record:roof record:ceiling
    labels:
    - record:plumber |  |
    - record:ceiling |  |
    - record:ceiling |  |
    - record:bookings |  |
  - text: |-
      - «l Has a plumber given any price?»
      - «l Tank inspection records»
      - «l Who else owns the house?»
    drew: record:plumber record:t1
    labels:
    - record:plumber |  |
    - record:t2 record:t1 |  |
    - record:brother |  |
  - text: «l Does insurance pay lost rent?» «l For how many days?»
    drew: record:insurance record:plumber
    labels:
    - record:insurance |  |
    - record:insurance |  | For how many days does insurance pay lost rent?
  - text: '**Recommendation**: no loan until the pipework has been tested. «r Please resend Noemí''s message.»'
    labels:
    - record:second |  |
- - text: «h Buenos días, señora Benavides.» May I ask «l whether anyone independent has inspected the roof», and «l when it was last waterproofed»? It would be kind if you could add «l whether a permit is needed», and «o how you feel about borrowing».
    drew: record:past memory:mortgage
    labels:
    - record:second | record:quake |
    - record:past | memory:age | When was the roof last waterproofed?
    - record:inah memory:permit |  |
    - memory:mortgage |  |
  - text: That coating is still guaranteed. «q Have you perhaps called Azoteas Zapotecas back?» I wonder also «l whether the house is listed as historic», and «l whether you've noted which days it drips».
    labels:
    - '| record:past |'
    - record:inah |  |
    - record:drips |  |
  - text: Would you kindly look for «l any letter from the heritage institute», «l any architect's opinion on the beams», and «l any invoice for work on the roof since September»?
    labels:
    - record:inah |  |
    - record:quake | record:ceiling |
    - '| record:pump record:past |'
  - text: 'Perhaps under another name: «l is there a notice from INAH»? «l Or a diary kept by your housekeeper?» «o And do you yourself believe it is rain?»'
    drew: record:inah record:drips memory:sponge
    labels:
    - record:inah |  |
    - record:drips |  |
    - memory:sponge | memory:pipes | Do you believe the leak is rain?
  - text: «l Might a plumber have left a price?» «q And is there any pipe above those ceilings?»
    drew: record:plumber record:t2
    labels:
    - record:plumber |  |
    - record:t2 |  |
  - text: I would humbly advise establishing the source first. «t Muchas gracias.»
- - text: «l roof area?» «l quote?» «l water bills?» «l room rates?» «l rains start when?»
    drew: record:roof-old record:rooms record:bookings
    labels:
    - record:roof | record:roof-old |
    - record:roof | record:second record:roof-old | What is the roofing quote?
    - record:water |  |
    - record:rooms |  |
    - record:bookings |  |
  - text: «l later estimate?» «l tanker deliveries?» «l rooftop tanks?» «l leak detection price?» «l insurance?»
    drew: record:roof-old record:insurance
    labels:
    - record:roof |  | Is there a later roofing estimate?
    - record:water |  |
    - record:t1 record:t2 |  |
    - record:plumber |  |
    - record:insurance | memory:no-claim |
  - text: «l drip log?» «l pump electricity?» «q shut the valve overnight ever?» «l deductible?»
    drew: record:drips record:pump record:t1 record:insurance
    labels:
    - record:drips |  |
    - record:pump |  |
    - record:t2 record:t1 |  |
    - record:insurance |  |
  - text: «l east tank T-2?» «l plumber quote?» «l water truck loads?» «l techos feb revision?»
    drew: record:t2 record:roof record:water
    labels:
    - record:t2 |  |
    - record:plumber |  |
    - record:water |  |
    - record:roof |  |
  - text: «l savings?» «l loan rate?»
    drew: record:accounts record:loan
    labels:
    - record:accounts |  |
    - record:loan |  |
  - text: 'dry months, still drips: pipe. «i call a plumber today.»'
- - text: «q When is it wettest?»
    labels:
    - record:drips memory:symptoms |  | When is the leak at its worst?
  - text: «q Does it stop when the weather's dry?»
    labels:
    - record:drips | memory:symptoms memory:sponge | Does the leak stop in dry weather?
  - text: «q What's on top of those rooms?»
    drew: memory:ramiro
    labels:
    - record:t2 |  | What is on the roof above the leaking rooms?
  - text: «l Has anyone else been up there?»
    labels:
    - record:second | record:past record:t2 | Has anyone besides Ramiro inspected the roof?
  - text: «o Could it be coming from a tank?»
    labels:
    - memory:pipes | record:t2 | Could the leak be coming from a tank?
  - text: «l What would it cost to find out?»
    labels:
    - record:plumber |  | What would it cost to find the source of the leak?
- - text: «o Roughly what are the closed rooms costing you?» «l What do the booking records show?» «o Are you certain it's rain?» «l Do you have dates of leaks against rainfall?» «l Did the roofer test anything?»
    drew: memory:loss memory:sponge memory:ramiro
    labels:
    - memory:loss | record:rooms |
    - record:rooms | record:bookings | What lost income do the records show?
    - memory:sponge memory:pipes |  |
    - record:drips |  |
    - memory:ramiro | record:second |
  - text: No roof stores water for five months. «l Does the housekeeper keep a record?» «l How much rain fell in December?» «o Guess at the new roof's price?» «l And the written figure?»
    drew: record:drips
    labels:
    - record:drips |  |
    - record:drips |  |
    - record:roof |  |
    - record:roof | record:second | What is the written price for the new roof?
  - text: «l Is the existing roof coating under warranty?» «l Does Ramiro's guarantee cover pipes?» «q Have you paid him anything?» «o Would you get a second opinion?»
    drew: record:roof-old memory:ramiro
    labels:
    - record:past |  |
    - record:roof |  |
    - memory:unsigned |  | Have you paid Ramiro anything?
    - memory:unsigned | record:second |
  - text: «l Is there a February estimate from Techos del Sur?» «l Has any other roofer done a flood test?» «l How much income has been lost to date?»
    drew: record:roof record:second record:rooms
    labels:
    - record:roof |  |
    - record:second |  |
    - record:rooms | memory:loss |
  - text: «l Are you using more water per guest than in September?» «o How do you explain that?»
    drew: record:water memory:sponge
    labels:
    - record:water |  |
    - '| memory:pipes | How do you explain the higher water use?'
  - text: Nothing on paper supports a new roof. «g Will you hold off?»
- - text: |-
      ```
      room | moisture % | rain_mm_prev_48h
      ```
      «l Any readings like these?» «q Are there tanks or heaters on the roof?» «l When were they installed», and «l last serviced»? «q Does the pump run more than it used to?»
    drew: record:roof record:extinguishers
    labels:
    - record:drips |  | Are there moisture and rainfall readings by room?
    - record:t1 record:t2 | record:roof |
    - record:t1 record:t2 |  | When were the roof tanks installed?
    - record:t1 record:t2 |  | When were the roof tanks last serviced?
    - record:pump |  |
  - text: So there are tanks and heaters. «l Spec sheet for the east tank?» «l And the west?» «l Any overnight level test?» «l Solar heater installation invoice?» «l Pipe material?»
    drew: record:t2 record:t1 record:ceiling
    labels:
    - record:t2 |  |
    - record:t1 |  | Is there a sheet for the west tank?
    - record:t2 record:t1 |  |
    - '|  |'
    - record:t2 record:t1 |  |
  - text: «l Litres lost per day?» «l Which valve isolates the east circuit?» «q Can rooms run off the other tank?» «l Thermal camera survey available?»
    drew: record:t2
    labels:
    - '| record:t2 record:water |'
    - '|  |'
    - '| record:t1 record:t2 |'
    - '| record:plumber |'
  - text: 14 cm overnight on 1988 galvanised is the leak. «l Cost to bypass with surface pipe?» «l Outage duration?» «l Would INAH need a licence for that?»
    drew: record:plumber record:inah
    labels:
    - record:plumber |  |
    - record:plumber |  | How long would the water be off for the pipe repair?
    - record:inah |  | Does a plumbing repair need an INAH licence?
  - text: «l Float switch verified?» «l Pump cycle interval at night?»
    drew: record:pump
    labels:
    - record:pump |  |
    - record:pump |  |
  - text: Drain T-2 for two days; if the drip stops, that confirms it.
- - text: Lenders will want numbers. «l What's your annual profit?» «l Any existing debt?» «q Do you own the house?» «l Which months are busiest», and «l how long would roofing close you»?
    drew: record:accounts memory:permit record:rooms
    labels:
    - record:accounts |  |
    - record:accounts |  |
    - record:brother | memory:mortgage memory:permit |
    - record:bookings |  |
    - record:roof record:second |  |
  - text: «l Does INAH have to approve roof works?» «l How long does that take?» «l What bookings would you have to cancel?» «l What's the monthly payment on any loan offered?»
    drew: record:inah record:ceiling record:bookings record:loan
    labels:
    - record:inah memory:permit |  |
    - record:inah |  | How long does INAH approval take?
    - record:bookings |  |
    - record:loan |  |
  - text: «l Is the tour's cancellation penalty in writing?» «l Could family lend?» «l Is any grant open?» «q Does it leak when it isn't raining?»
    drew: record:bookings record:brother record:grant
    labels:
    - record:bookings |  |
    - record:brother |  |
    - record:grant |  |
    - record:drips | memory:sponge memory:symptoms |
  - text: Andrés won't mortgage, which ends the Caja loan. «o Would you take his money?» «l Is there a smaller repair on offer?» «l When do the rains usually come?»
    drew: record:bookings
    labels:
    - '| record:brother memory:mortgage | Would you take Andrés''s money?'
    - record:plumber record:second | record:roof-old |
    - record:bookings |  |
  - text: «l When does Andrés need repaying?» «l What's in the bank today?»
    drew: record:brother
    labels:
    - record:brother |  |
    - record:accounts |  |
  - text: Your savings should cover a modest repair. «g Shall we get a diagnosis before any loan?»
- - text: «p Are you the owner yourself?» «q Who does the maintenance?» «q What have you tried on the leak?» «q Was any work done upstairs last year?» «l Have guests complained?»
    drew: record:past memory:coping memory:sponge
    labels:
    - '| record:past |'
    - memory:coping |  |
    - '| record:past record:t2 |'
    - '|  |'
  - text: The tarpaulin making no difference is a clue. «l Did any installer drill or lay pipe on the roof?» «q Has hot water been weaker?» «q Who fills the tanks», and «l how often»?
    drew: record:t2 record:pump
    labels:
    - '| record:t2 |'
    - '| memory:pipes |'
    - record:pump | record:water |
    - record:pump | record:water | How often are the tanks filled?
  - text: «o Are you pleased with the solar heaters?» «q Who noticed the drip first?» «q Do you ever go up on the roof?» «e Please send every paper you have.»
    drew: memory:symptoms memory:ramiro
    labels:
    - '|  |'
    - memory:since | record:drips |
    - '| memory:ramiro |'
  - text: «o Had you thought it might be that buried pipe?» «l Do you know a plumber?» «q Have you told your insurer?»
    drew: record:plumber memory:no-claim
    labels:
    - memory:pipes |  |
    - record:plumber |  |
    - memory:no-claim |  |
  - text: «l When did room 7 close?» «l And room 8?»
    drew: record:rooms
    labels:
    - record:rooms |  |
    - record:rooms |  | When did room 8 close?
  - text: I think it's the east tank's pipe. «t Thank you for your patience.»
