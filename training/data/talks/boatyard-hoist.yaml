- - text: «h Dobar dan, Ante.» «l What exactly did it fail on», and «l has anyone priced the repair»? «l What's the new lift's price» and «l delivery time»? «l How heavy is your biggest boat», and «l can the quay carry an 80-tonner»?
    drew: record:repair record:tariff memory:quick record:enquiries
    labels:
    - record:inspection | memory:condemned | What exactly did the hoist fail on?
    - record:repair |  |
    - record:lift memory:price | record:lift-old |
    - record:lift memory:quick |  | What's the new lift's delivery time?
    - record:boats |  |
    - record:piers memory:dock-fine | record:lift |
  - text: A €16,100 repair, if ordered by 20 February. «l Could I see the inspection report»? «l Is there a written offer for the 80-tonner», and «l a report on the dock»? «l What do the forty boats weigh», «l when are they promised», and «l what can the old hoist lift»?
    drew: record:lastyear record:piers record:boats record:lift-old
    labels:
    - record:inspection | record:lastyear |
    - record:lift | record:lift-old |
    - record:piers |  |
    - record:boats |  |
    - record:boats record:charter |  | When are the forty boats promised?
    - record:d1 |  |
  - text: Your heaviest is 26 tonnes, and the dock is narrow. «l Is there a firmer Cimolai offer than November's», and «l an inspection dated this January»? «l What's D-1's rated capacity»? For backup, «l what would a mobile crane cost», «l can a neighbour help», and «l what's Kornati's penalty»?
    drew: record:lift record:inspection record:d1 record:crane record:neighbour record:charter
    labels:
    - record:lift |  |
    - record:inspection |  |
    - record:d1 |  |
    - record:crane |  |
    - record:neighbour |  |
    - record:charter |  |
  - text: The repaired 35-tonner covers all forty. «l Have you the cash for €16,750 with the retest», and «l is any tax due soon»? «l Are hired cranes insured»? «l Is there enough water at your slip for Šime's trailer», and «q who will keep up the greasing»?
    drew: record:accounts record:insurance record:neighbour memory:son
    labels:
    - record:accounts |  |
    - record:accounts |  |
    - record:insurance |  |
    - memory:ramp | record:neighbour |
    - '| record:lastyear |'
  - text: Order Mladen's repair before 20 February and pencil in the crane as backup. No new lift. «g Shall I draft the order?»
- - text: «h Hello Ante!» Forty owners and no hoist, what a spring. «q Was it working all right before the inspector came?» «o Why eighty tonnes?» «o And what scares you most?»
    drew: memory:symptoms memory:want
    labels:
    - memory:symptoms |  | Was the hoist working before the inspector came?
    - memory:want memory:demand |  |
    - '| memory:crane-fear record:charter |'
  - text: Whiskers on ropes sound replaceable to me. «l Did the inspector say the frame was all right?» «l Has anyone offered to mend it?» «q Do big yachts often come asking?» «o And how would you pay for a new one?»
    drew: record:inspection record:repair memory:demand memory:son
    labels:
    - record:inspection |  |
    - record:repair |  | Has anyone offered to mend the hoist?
    - record:enquiries memory:demand |  |
    - record:bank | memory:unsigned record:accounts |
  - text: Sixty-one and no sure successor is a reason to stay out of debt, I'd say. «o What does your wife think?» «l How many big boats have you actually had to turn away?» «o Do you trust Mladen's people?» «q And do the owners know yet?»
    drew: memory:unsigned record:enquiries memory:work memory:coping
    labels:
    - memory:unsigned |  |
    - record:enquiries |  |
    - '|  |'
    - memory:coping |  |
  - text: Mostly catamarans turned away, and about €20,000 a year. That won't pay for a new lift. «o Would mending the old one feel like giving up?» «l Have you enough put by for it?»
    drew: memory:crane-fear
    labels:
    - memory:want memory:condemned |  |
    - record:accounts |  | Have you enough saved for the repair?
  - text: No mobile crane needed if Mladen gets going. I'd ring him today. «t Sretno, Ante!»
- - text: |-
      **Present hoist**: «l inspection report», «l age and capacity», «l repair quotes»

      **Launches**: «l boat weights», «l promised dates», «l late penalties»

      **Purchase**: «l supplier's offer», «l finance»
    drew: record:lastyear record:repair record:boats record:charter record:lift
    labels:
    - record:inspection | record:lastyear |
    - record:d1 |  | What are the present hoist's age and capacity?
    - record:repair |  |
    - record:boats |  |
    - record:boats record:charter |  |
    - record:charter | record:insurance |
    - record:lift | record:lift-old |
    - record:bank | record:accounts |
  - text: |-
      Eleven months misses May. That report was last year's.
      - «l This January's inspection»
      - «l D-1 equipment book»
      - «l Dock width and pier rating»
      - «l Bank's terms»
      - «l Crane hire for April»
      - «l Cash in hand»
    drew: record:inspection record:d1 record:bank record:crane record:accounts
    labels:
    - record:inspection |  |
    - record:d1 |  |
    - record:piers |  |
    - record:bank |  |
    - record:crane |  |
    - record:accounts |  |
  - text: |-
      D-1 has used 28% of its design life and lifts 35 t.
      1. «l Structural report on the dock»
      2. «l Concession end date»
      3. «l Insurance position»
      4. «l Option for the four boats over 14 t»
      5. «l Second-hand lifts»
      6. «l Work turned away»
    drew: record:piers record:concession record:insurance record:boats record:used record:enquiries
    labels:
    - record:piers |  |
    - record:concession |  |
    - record:insurance |  |
    - record:neighbour | record:repair record:boats |
    - record:used |  |
    - record:enquiries |  |
  - text: |-
      Fallback plan:
      | Boats | Method |
      |---|---|
      | «l Those the jib crane can launch» | |
      | «l Any neighbour's trailer offer» | |
      | «l Depth at the slip» | |
      | «l Wind limit for the mobile crane» | |
    drew: record:d2 record:neighbour memory:ramp record:crane
    labels:
    - record:d2 |  |
    - record:neighbour |  |
    - memory:ramp |  |
    - record:crane |  |
  - text: '**Recommendation:** repair D-1, retest in March, and keep crane and trailer in reserve. «g Agreed?»'
- - text: «h Dear Mr Barišić», I am sorry to hear it. Might I see «l the inspector's findings», and «l the quotation for the new lift»? I also wonder «l whether a mobile crane could be hired», «q whether a neighbouring yard could help», and «l how long your concession has to run».
    drew: record:inspection record:lift-old record:crane record:concession
    labels:
    - record:inspection | record:lastyear |
    - record:lift | record:lift-old |
    - record:crane | memory:crane-fear |
    - record:neighbour |  |
    - record:concession |  |
  - text: The frame passed, which is heartening. Might I ask «l whether ropes, slings and cut-out have been priced», and «l whether Cimolai have since measured the dock and made a firm offer»? «l How many of your boats exceed fourteen tonnes», and «l has the marina or any neighbour written with rates»?
    drew: record:inspection record:lift record:boats record:neighbour
    labels:
    - record:repair |  |
    - record:lift |  |
    - record:boats |  |
    - record:neighbour |  |
  - text: Šime's offer is kind. «l Have you 1.9 metres at your slip»? «l Has a lifting firm in Split or elsewhere sent a repair price»? May I also ask «l how wide your dock is», «l what cash you hold», and «l by what date the charter yachts must be afloat»?
    drew: record:neighbour record:piers record:accounts record:charter
    labels:
    - memory:ramp |  |
    - record:repair |  |
    - record:piers |  |
    - record:accounts |  |
    - record:charter |  |
  - text: The dock cannot take the new machine, I'm afraid. «l Is there any message at all about new ropes and slings, with prices?» «o From memory, how deep is the water at the end of the slip?» «r And might I have Ms Kos's report again?»
    drew: record:repair memory:ramp
    labels:
    - record:repair |  |
    - memory:ramp |  |
    - record:inspection |  |
  - text: «t I am most obliged.» I would accept Mr Perić's offer at once and let Cimolai's lapse.
- - text: «l defects»? «l retest date»? «l dock width»? «l lifts per yr»? «l fee per lift»? «l cash»? «l used lifts»?
    drew: record:inspection record:piers record:tariff record:accounts record:used
    labels:
    - record:inspection |  | What defects did the hoist inspection find?
    - record:inspection |  |
    - record:piers |  |
    - record:d1 |  |
    - record:tariff |  |
    - record:accounts |  |
    - record:used |  |
  - text: ropes + slings only. «l repair quote»? «l order deadline»? «l new lift firm price»? «l its wheel load»? «l charter penalties»? «l concession end»?
    drew: record:repair record:charter record:lift-old record:lift record:concession
    labels:
    - record:repair |  |
    - record:repair | record:lift | What is the deadline for ordering the repair?
    - record:lift |  |
    - record:lift |  | What is the new lift's wheel load?
    - record:charter |  |
    - record:concession |  |
  - text: 11 months + dock too small = no. «l D-1 capacity»? «l heaviest boat»? «l crane day rate»? «l jib crane ok»? «l insurance if using tagged hoist»? «o ok to repair»?
    drew: record:d1 record:boats record:crane record:d2 record:insurance memory:condemned
    labels:
    - record:d1 |  |
    - record:boats |  |
    - record:crane |  |
    - record:d2 |  |
    - record:insurance |  |
    - memory:condemned memory:want |  |
  - text: not scrap, frame passed. «l repair guarantee»? «l vat due»? «q owners told»? «l neighbour trailer»? «l loan terms»?
    drew: record:repair record:accounts memory:coping record:neighbour record:bank
    labels:
    - record:repair |  |
    - record:accounts |  |
    - memory:coping |  |
    - record:neighbour |  |
    - record:bank |  |
  - text: repair. «i order from dizalice today», then tell owners.
- - text: «q What's the matter with it?»
    drew: memory:ramp
    labels:
    - record:inspection | memory:symptoms memory:condemned | What's the matter with the hoist?
  - text: '«l I mean the hoist: why did it fail?»'
    drew: record:inspection
    labels:
    - record:inspection |  |
  - text: «l Can those things be replaced in time?»
    labels:
    - record:repair |  | Can the ropes, slings and cut-out be replaced in time?
  - text: «l Has anyone given you a price for new ropes?»
    drew: record:repair
    labels:
    - record:repair |  |
  - text: «o Would you be happy to go with Mladen?»
    labels:
    - '| memory:condemned memory:want |'
- - text: «l Did the inspector condemn it or list repairs»? «o What do you believe a new one costs», and «l what is the written price»? «o When do you expect delivery», and «l what does the supplier commit to»? «l Is there documented demand for larger boats»?
    drew: memory:condemned memory:price record:tariff memory:quick record:enquiries
    labels:
    - record:inspection memory:condemned |  |
    - memory:price | record:lift |
    - record:lift | record:lift-old | What is the written price of the new lift?
    - memory:quick | record:lift |
    - record:lift |  | What delivery does the supplier commit to?
    - record:enquiries | memory:demand |
  - text: Four boats too heavy in three years is thin demand. «l Send the inspector's report.» «l Send the lift manufacturer's offer.» «l Has a repairer quoted»? «o Roughly what does the yard clear a year», and «l what does the bookkeeper say»?
    drew: record:lastyear record:lift record:repair memory:work record:accounts
    labels:
    - record:inspection | record:lastyear |
    - record:lift | record:lift-old |
    - record:repair |  |
    - record:accounts |  |
    - record:accounts |  |
  - text: '€490,000 and eleven months, against €52,000 profit. That report was last year''s: «l send the one that failed it». «q Why weren''t the ropes changed as advised»? «l Could a loan run past your concession», and «l does the dock meet Cimolai''s requirement»? «o Do you still call the hoist scrap?»'
    drew: record:insurance record:bank record:lift memory:condemned
    labels:
    - record:inspection |  | Send the inspection report that failed the hoist.
    - '| record:lastyear memory:ropes record:d1 |'
    - record:bank | record:concession |
    - record:piers record:lift | memory:dock-fine |
    - memory:condemned |  |
  - text: The loan could run only to the concession's end. «l When is that»? «l Is there an engineer's report on the piers»? «l How many of its design lifts has the old hoist used», and «l did its welds pass on 26 January»?
    drew: record:piers record:d1 record:inspection
    labels:
    - record:concession |  | When does the concession end?
    - record:piers |  |
    - record:d1 |  |
    - record:inspection |  |
  - text: The hoist has 72% of its life left and a sound frame. I can't support the purchase. «o Do you accept that?»
    labels:
    - memory:condemned memory:want |  | Do you accept that the hoist should be repaired and not replaced?
- - text: |-
      Wheel loads will decide this:
      ```
      (lift mass + boat) / 4 = t per wheel
      ```
      «l What does the new machine weigh», «l what's the pier rated for», and «l is there a structural survey»? «l Any NDT on the old frame», and «l when were ropes and slings changed»?
    drew: record:repair record:piers record:lastyear
    labels:
    - '| record:lift |'
    - record:piers | memory:dock-fine |
    - record:piers |  |
    - record:inspection |  |
    - record:d1 memory:ropes | record:lastyear |
  - text: Piers are good for 14 t a wheel. «l What does the new lift require»? «l Were D-1's welds tested this January», «l what's its safe working load», and «l what proof load does the retest use»? «q Were last year's remarks acted on», and «l has the scour been costed»?
    drew: record:inspection record:lastyear
    labels:
    - record:lift |  |
    - record:inspection |  |
    - record:d1 |  | What's D-1's safe working load?
    - record:inspection |  |
    - record:d1 record:inspection | record:lastyear |
    - '| record:piers |'
  - text: Frame passed MPI, good. «l Send D-1's equipment book.» «l Send the Cimolai or other maker's specification.» «l What's the heaviest hull ashore», «l does Mladen's price include test weights», and «q is there a greasing log»?
    drew: record:d1 record:boats record:repair record:lastyear
    labels:
    - record:d1 |  |
    - record:lift | record:lift-old |
    - record:boats |  |
    - record:repair |  |
    - '| record:lastyear |'
  - text: 26 t on a 35 t machine is fine. «l What wheel load does the 80-tonne offer state»? «l What would widening cost»? «l What's the rope replacement interval», and «l when's D-2's next inspection»?
    drew: record:lift record:piers record:d2
    labels:
    - record:lift |  |
    - record:piers |  |
    - '| record:lastyear record:d1 |'
    - '| record:d2 |'
  - text: 30 t required against 14 available rules it out. Re-rope, proof test, and start a log.
- - text: Let's be quick but careful. «q How are you moving boats now», «q what have you told the owners», and «l are any of them charter fleets»? «l What does your insurer say», «l is there a grant», and «q have you paid a deposit»?
    drew: record:d2 memory:coping record:charter record:insurance memory:unsigned
    labels:
    - '| memory:coping record:d2 |'
    - memory:coping |  |
    - record:charter record:boats |  | Do any of the boats belong to charter fleets?
    - record:insurance |  |
    - '| record:bank |'
    - memory:unsigned |  |
  - text: Eighteen late yachts would be €4,500 a day, and please don't lift with the tagged hoist. «l Can it be repaired before 18 April», and «l for how much»? «l What does a hired crane cost»? «l How long would the new lift take», and «l does the bank want the house»?
    drew: record:repair record:accounts record:insurance record:bank
    labels:
    - record:repair |  | Can the hoist be repaired before 18 April?
    - record:repair |  | What would repairing the hoist cost?
    - record:crane |  |
    - record:lift memory:quick |  |
    - record:bank | memory:unsigned |
  - text: Three weeks plus four days makes mid March, and you have the cash. «l What notice does the inspector need for a retest», and «l what's the fee»? «l Is there a rate sheet from a crane firm» in case of slippage? «l When could the travel lift maker deliver», and «o when will you tell the owners»?
    drew: record:inspection record:concession record:lift-old memory:coping
    labels:
    - record:inspection |  |
    - record:inspection |  | What's the fee for a retest?
    - record:crane |  |
    - record:lift | memory:quick |
    - memory:coping |  |
  - text: Seven months at best, so the new lift can't help this spring. «l What would Autodizalice or a similar firm charge for a mobile crane»? «l Could another marina launch them», and «l when does Kornati decide on renewal»?
    drew: record:crane record:charter
    labels:
    - record:crane |  |
    - record:neighbour |  |
    - record:charter |  |
  - text: Repair now, reserve crane days for April, and tell Kornati this week. «g Shall I write to them?»
- - text: «h Bok». «q Do you have a slipway or second crane», and «l what can it take»? «l What has the bank offered», «l what did the yard earn last year», and «l any letter from the port authority»?
    drew: record:piers record:lift
    labels:
    - record:d2 memory:ramp |  |
    - record:d2 | memory:ramp | What can your slipway or second crane take?
    - record:bank |  |
    - record:accounts |  |
    - record:concession |  |
  - text: It needs 7.5 m and 30 t; you have 6.2 and 14. «l Whats the repair price for the old one»? «l Is there a jib crane»? «l Any loan offer», «l annual figures from the bookkeeper», and «l how long is your concession»?
    drew: record:d2 record:lift record:accounts record:concession
    labels:
    - record:repair |  |
    - record:d2 |  |
    - record:bank |  |
    - record:accounts |  |
    - record:concession |  |
  - text: 'The concession ends in 2029, too soon to pay off a new lift. «l Any mail from a repair firm about ropes»? «l What did the inspector list»? «l Has HBOR or a bank written»? Frane said you''d know: «l which boats go in first», and «l what do they weigh»?'
    drew: record:repair record:tariff record:bank record:lift-old
    labels:
    - record:repair |  |
    - record:inspection |  |
    - record:bank |  |
    - record:boats record:charter |  |
    - record:boats |  | What do the first boats to launch weigh?
  - text: Mladen needs the order by 20 February. «l List of boats ashore by weight», pls? «l Charter company's deadline»? «l Cost of teh retest»? «c Anything else?»
    drew: record:boats record:charter record:inspection
    labels:
    - record:boats |  |
    - record:charter |  |
    - record:inspection |  |
  - text: Mend it, retest, launch. «t Hvala.»
