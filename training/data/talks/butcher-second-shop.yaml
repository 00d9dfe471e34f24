- - text: «h Goeiemôre Pieter.» Six points can go in several ways. «l What do the stock counts show», «l when did the margin fall», and «l have your scales been checked»? «l Have carcass prices risen», and «l what are the camera quotes»?
    drew: record:margin record:s1 record:abattoir record:cam-old
    labels:
    - record:kilos | record:margin memory:amount |
    - record:margin memory:since |  |
    - record:s1 record:s2 |  |
    - record:abattoir |  |
    - record:cam record:rental | record:cam-old |
  - text: Beef is up 21%. SC-1 got the new prices, but it's only 45% of sales. «l What about the other scale»? «l Is there a reconciliation by weight»? «l What are your selling prices now against November», and «l has SafeEye revised its quote»?
    drew: record:s1 record:kilos record:cam-old
    labels:
    - record:s2 |  |
    - record:kilos |  |
    - record:prices |  |
    - record:cam |  |
  - text: 'Only 40 kg unexplained: the meat is sold, but for too little. «l Is there an SC-2»? «l Send me your price list.» «l Have any customers remarked on prices», and «l do the tills balance»?'
    drew: record:s2 record:prices record:customer
    labels:
    - record:s2 |  |
    - record:prices |  |
    - record:customer |  |
    - record:till |  |
  - text: SC-2 is selling rump at R149 in place of R175. «l Who can reconnect it», and «l for how much»? «q Have you accused anyone or signed anything», and «o do you expect customers to object to the right price»?
    drew: record:kilos record:prices memory:unsigned
    labels:
    - record:technician |  | Who can reconnect SC-2?
    - record:technician |  | What would reconnecting SC-2 cost?
    - memory:unsigned |  |
    - '| record:customer memory:packs |'
  - text: Sign neither package. Get SC-2 its June prices and relabel the fridge. «g Shall I draft a note for your staff?»
- - text: «h Hi Pieter», it's horrible suspecting your own people. «q Has anyone actually been seen taking anything?» «o Is there someone you have in mind?»
    drew: memory:unseen memory:budget
    labels:
    - memory:unseen | record:meeting |
    - memory:sipho |  |
  - text: Not so much as a chop! «o So what makes you sure it's theft?» «q Are the shelves emptying faster than they used to?» «l Has your bookkeeper counted the kilos?»
    drew: memory:theft record:kilos
    labels:
    - memory:theft |  |
    - record:meeting memory:packs |  |
    - record:kilos | memory:kilos-view |
  - text: Elsabé's count says it's going out the front, paid for. «q Did you put your prices up when beef went up?» «q Everywhere, even the fridge packs?» «o Do you trust her sums?»
    drew: memory:kilos-view
    labels:
    - record:prices memory:sync | record:s1 record:s2 |
    - record:s2 memory:sync | record:customer | Did prices go up on the fridge packs too?
    - memory:kilos-view |  | Do you trust Elsabé's sums?
  - text: The bank's short if you undercharge, too. «o Would you go and read the sticker on a pack of mince for me?» «l What should mince be a kilo?»
    drew: record:prices
    labels:
    - '| record:s2 record:prices |'
    - record:prices |  |
  - text: If the sticker says less than R112, you've found your thief. «t Sterkte, Pieter!»
- - text: |-
      **Loss**
      - «l Kilos bought against sold»
      - «l Loss by product»
      - «l Cutting yield tests»

      **Security**
      - «l Each package offered»
      - «l Contract length»
      - «l Rules on filming staff»
    drew: record:kilos record:rental
    labels:
    - record:kilos |  |
    - '| record:kilos |'
    - '| record:kilos |'
    - record:cam record:rental | record:cam-old | What security packages have been offered?
    - record:cam record:rental |  | How long are the security contracts?
    - record:labour |  |
  - text: |-
      Only 40 kg is unexplained, so the meat is being sold. Check pricing:
      1. «l Monthly margin»
      2. «l Supplier price increases»
      3. «l Your price list»
      4. «l Price updates on each scale»
    drew: record:margin record:prices record:s2
    labels:
    - record:margin |  |
    - record:abattoir |  |
    - record:prices |  |
    - record:s1 record:s2 | memory:sync |
  - text: |-
      55% of sales are still at November prices, about 15% too low.
      - «l Cost to reconnect SC-2»
      - «l Fixed-price wholesale contracts»
      - «l Current SafeEye quote»
      - «l Staff reaction to searches»
    drew: record:s2 record:cam-old record:labour
    labels:
    - record:technician |  |
    - '| record:customer |'
    - record:cam |  |
    - record:meeting | record:labour |
  - text: |-
      To finish:
      1. «l Scale service firm's rates»
      2. «l Result of the bag checks»
      3. «l Next busy trading period»
    drew: record:technician record:meeting
    labels:
    - record:technician |  |
    - record:meeting | memory:unseen |
    - record:meeting |  |
  - text: '**Recommendation:** call Jaco, end the bag checks, and buy no cameras. «g Agreed?»'
- - text: «h Dear Mr van Wyk», I'm sorry to hear it. Would you be so kind as to explain «q how deliveries are weighed in», and «q how long the meat hangs»? I should also value «l the cold room's service record», and «l your bookkeeper's comments».
    drew: record:receiving record:s2
    labels:
    - record:receiving |  |
    - '|  |'
    - '| record:health |'
    - record:kilos | memory:kilos-view |
  - text: That unplugged cable may be the whole story. Might I ask «l how your prices have moved since November», «q whether the till takes its price from the label», and «l what it would cost to reconnect the scale»?
    drew: record:s2 record:till record:technician
    labels:
    - record:prices |  |
    - record:till |  |
    - record:technician |  |
  - text: About R1,050, and the same day. «l Might I see the price list», so as to reckon the loss? «l Has the weight of stock been reconciled», and «o would you be relieved to find that nobody has stolen anything»?
    drew: record:prices record:kilos
    labels:
    - record:prices |  |
    - record:kilos |  |
    - '| memory:want memory:thabo |'
  - text: The weights agree, so nobody need be suspected. «q Have the staff felt under suspicion», may I ask? «l And are any of the security offers binding on you yet?»
    labels:
    - record:meeting |  |
    - memory:unsigned |  |
  - text: «t Thank you kindly.» I would have the scale reconnected tomorrow and look at the margin again in a month.
- - text: «l margin by month»? «l kg missing»? «l till variances»? «q new supplier»? «q new staff»? «l last price rise»?
    drew: record:margin record:kilos record:till memory:sipho record:prices
    labels:
    - record:margin |  |
    - record:kilos memory:amount |  |
    - record:till |  |
    - '| record:abattoir |'
    - record:staff memory:sipho |  |
    - record:prices | record:abattoir record:s1 |
  - text: kilos fine, till fine. «l labels show june prices»? «l scale records»? «l rump pack label price»? «l anything on sipho's file»? «l camera quote»?
    drew: record:s1 record:prices record:cam-old
    labels:
    - record:s2 record:s1 | memory:sync |
    - record:s1 record:s2 |  |
    - record:customer record:s2 record:prices |  |
    - record:staff | memory:sipho |
    - record:cam record:rental | record:cam-old |
  - text: sc-1 only 45%. «l scale for other 55%»? «q building work near it»? «l scale tech rates»? «l august camera quote»?
    drew: record:s2 record:technician record:rental
    labels:
    - record:s2 |  |
    - record:tiler record:s2 |  | Was there building work near the other scale?
    - record:technician |  |
    - record:cam record:rental |  |
  - text: cable out since tiling. «l tiler invoice»? «q claim from tiler possible»? «o ok to skip cameras»?
    drew: record:tiler
    labels:
    - record:tiler |  |
    - record:tiler |  |
    - '| memory:want memory:unsigned memory:lean |'
  - text: r1,050 fix. «i phone jaco before noon»
- - text: «q Is it whole pieces going, or just weight?»
    labels:
    - '| memory:unseen record:kilos memory:theft |'
  - text: «q How do you know some is missing?»
    labels:
    - memory:theft | record:margin memory:unseen | How do you know meat is missing?
  - text: «o What makes you think it's stealing?»
    drew: memory:theft
    labels:
    - memory:theft |  |
  - text: «l Has anyone weighed what comes in and what goes out?»
    labels:
    - record:kilos record:receiving |  |
  - text: «q Could you be charging too little for something?»
    labels:
    - record:s2 record:customer memory:sync | record:prices |
- - text: «l What evidence of theft is on paper»? «o Your estimate of the monthly loss», and «l the accounts' figure»? «l Has your insurer or a security firm investigated»?
    drew: memory:amount
    labels:
    - record:kilos | memory:unseen record:meeting record:alarm |
    - memory:amount |  |
    - record:margin record:kilos |  | What is the monthly loss according to the accounts?
    - '| record:insurance |'
  - text: Half a tonne is testable. «l Is there a stock reconciliation in kilograms»? «l Do deliveries weigh what's invoiced»? «l Do the tills balance», and «l does the alarm show night entries»?
    drew: record:kilos record:receiving record:alarm
    labels:
    - record:kilos |  |
    - record:receiving |  |
    - record:till |  |
    - record:alarm |  |
  - text: 40 kg, not 500. «o Do you dispute the bookkeeper's figure?» «l Are all scales charging current prices»? «l How much has the abattoir raised its price», and «l is there a cash-up summary»?
    drew: memory:kilos-view record:s2 record:prices record:till
    labels:
    - memory:kilos-view |  |
    - record:s2 record:s1 memory:sync |  |
    - record:abattoir |  |
    - record:till |  |
  - text: That was your selling list. «l Is there a letter from the abattoir»? «l Confirm July's sales and margin.» «o Do you still suspect any individual?»
    drew: record:abattoir record:margin
    labels:
    - record:abattoir |  |
    - record:margin |  |
    - memory:sipho |  |
  - text: The loss is in price and not in kilos. «o Will you hold off on the cameras?»
    labels:
    - '| memory:unsigned memory:want memory:lean |'
- - text: |-
      A mass balance would help:
      ```
      invoiced kg - received kg - drip - bone - trim = saleable
      ```
      «l Have you figures for those»? «l What's the cold room humidity», «l when were the scales calibrated», and «l are label prices in step with the till»?
    drew: record:health record:till
    labels:
    - record:kilos record:receiving |  | Have you figures for kilos invoiced, received and lost to drip, bone and trim?
    - '| record:health |'
    - record:s1 record:s2 |  |
    - record:till record:s2 | record:s1 memory:sync |
  - text: If the barcode carries the price, a stale PLU file undercharges silently. «l How many label scales are there», and «l when did each last sync»? «l Is there a July weight reconciliation»? «l Any technician's quote»?
    drew: record:s2 record:kilos record:cam-old
    labels:
    - record:s1 record:s2 |  |
    - record:s1 record:s2 |  | When did each label scale last sync?
    - record:kilos |  |
    - record:technician |  |
  - text: 'SC-2 hasn''t synced since November. I meant a scale technician: «l any rate card»? «q Can prices be keyed in by hand meanwhile»? «l What are the November and June prices», and «l how many packs are already labelled»?'
    drew: record:prices record:s2
    labels:
    - record:technician |  | Is there a scale technician's rate card?
    - '|  |'
    - record:prices |  |
    - '|  |'
  - text: «l Does anyone sell a sync-failure alert for Teraoka scales»? «l What's the call-out fee», and «q who pushes the price file from the office»?
    drew: record:technician memory:sync
    labels:
    - record:technician |  |
    - record:technician |  |
    - memory:sync |  |
  - text: They don't reach SC-2. Repair the point, resync, and add the R90 alert. «t Cheers.»
- - text: Let's see. «q Did anything change in the shop this year»? «q What have you tried», and «q how have staff reacted»? «l How much cash can you spare», and «l is any offer about to expire»?
    drew: record:meeting memory:coping record:till
    labels:
    - record:tiler record:s2 | record:prices memory:sipho |
    - memory:coping | record:receiving |
    - record:meeting |  |
    - record:bank memory:budget |  |
    - '| record:cam-old record:cam |'
  - text: Fridge packs selling out while the counter goes quiet is odd. «l Are the packs cheaper per kilo than the counter»? «q Who labels them», and «l on which scale»? «o Could you afford to lose Thabo»?
    drew: record:customer memory:thabo record:s1
    labels:
    - record:customer record:s2 |  |
    - record:staff record:s2 |  | Who labels the fridge packs?
    - record:s2 |  | On which scale are the fridge packs labelled?
    - memory:thabo |  |
  - text: «q Is that R26 a special you meant to run?» «l Is there a record for the scale in the packing room»? «l Does the guesthouse have an agreed price», and «o will you stop the bag checks»?
    drew: record:s2 record:customer
    labels:
    - '| memory:sync record:customer record:s2 |'
    - record:s2 |  |
    - '| record:customer |'
    - '| memory:coping record:meeting |'
  - text: It's an unplugged cable, not a special. «l What would the repair cost»? «l How much margin has gone since January», and «o what would you like to say to Thabo»?
    drew: record:technician record:margin memory:packs
    labels:
    - record:technician |  |
    - record:margin |  |
    - '| memory:thabo |'
  - text: They're flying because they're cheap. Fix the scale and apologise to Thabo this week. «g Does that sound right?»
- - text: «h Howzit». «l How many people work there», and «q who has keys»? «l Is there an alarm log»? «q Do you make biltong or wors», and «l what's load shedding costing you»?
    drew: memory:coping record:alarm record:spice record:cam
    labels:
    - record:staff |  |
    - memory:coping | record:alarm |
    - record:alarm |  |
    - record:spice | record:prices |
    - '| record:alarm |'
  - text: Nobody's coming in at night. That quote is over R190,000 in all. «l Do the kilos actually come up short»? «l Is filming by the change room legal»? «l Any note from a customer about prices», and «q have you signed»?
    drew: record:kilos record:customer memory:unsigned
    labels:
    - record:kilos | memory:amount |
    - record:labour |  |
    - record:customer |  |
    - memory:unsigned |  |
  - text: Mrs Pretorius may have solved it. «q Why would fridge rump be cheaper»? «l When were the prepack prices last updated»? «l Any labour law advice on cameras or polygraphs»?
    drew: record:customer record:s2 record:labour
    labels:
    - record:s2 | record:prices memory:sync |
    - record:s2 |  |
    - record:labour |  |
  - text: November prices on 55% of sales, there's your six points. «l Whats a scale technician cost»? «l What does Fidelis or any other firm charge to cancel», in case you're tempted?
    drew: record:technician record:rental
    labels:
    - record:technician |  |
    - record:rental |  |
  - text: Jaco, not cameras. «t Lekker, bye.»
