- - text: «h G'day Gwen.» Fermenting usually means wet honey. «l What moisture are the bad batches», «l which batches are they», and «l when was your refractometer calibrated»? «l How much do you pack a year», «l what's the pasteuriser quoted at», and «l does your label say raw»?
    drew: record:lab record:mead record:field record:output record:past memory:raw
    labels:
    - record:lab |  |
    - record:returns record:lab |  | Which batches are fermenting?
    - '| record:field |'
    - record:output |  |
    - record:past | memory:price record:past-old |
    - record:harris memory:pride | memory:raw |
  - text: '17.2% at the hive, 19.9% in the jar: it gains water at your place. «q Where do the boxes wait before extraction», «l how humid is it there», and «l did anything there break or change in summer»? «l Do buyers allow heating to 72», «l have you three-phase», and «l is there a quote for drying it»?'
    drew: record:r1 record:buyer record:power
    labels:
    - record:r1 memory:process |  |
    - record:r1 |  | How humid is it where the boxes wait?
    - record:washer memory:nothing | record:r1 | Did anything in the warm room break or change in summer?
    - record:harris | record:organic memory:raw |
    - record:power |  |
    - record:dryer |  | Is there a quote for drying the honey?
  - text: The warm room went from 40% to 85% humidity. «q Is something making steam in or beside it»? «l Any invoice for a washer or plumbing in December»? «l Has anyone compared boxes that skipped the room»? «l What are Harris Farm's supply terms», «l how many jars and drums are affected», and «l has Lyson or anyone offered a dehumidifier»?
    drew: record:washer record:trial record:harris record:returns record:dryer
    labels:
    - record:washer record:trial | memory:coping | Is something making steam in or beside the warm room?
    - record:washer |  |
    - record:trial |  |
    - record:harris |  |
    - record:returns | memory:drums |
    - record:dryer |  |
  - text: The jar washer moved in on 9 December, and January's honey went wet. «l Does your insurance cover pulling the 3,000 jars», «l what does the Food Authority require», and «l would anyone buy drums already fermenting»? «o Would you move the washer back?»
    drew: record:insurance record:mead
    labels:
    - record:insurance |  |
    - '|  |'
    - record:mead |  |
    - '| record:washer |'
  - text: The size you need is none. Move the washer out, dry the sound drums gently, sell the rest for mead and notify the insurer. «g Shall I draft the reply to Tamsin?»
- - text: «h Hi Gwen!» Sticky shelves, unhappy shopkeepers. «q Is it every jar?» «q Did you harvest any differently this year?» «o And why a pasteuriser?»
    drew: memory:coping memory:nothing memory:want
    labels:
    - record:returns | record:lab memory:drums | Is every jar fermenting?
    - record:field | memory:nothing memory:yeast memory:dry |
    - memory:yeast memory:want |  |
  - text: Steam, twice a day? That's a lot of moisture about. «q Do you steam where the combs are kept?» «q Does anywhere in the shed feel muggy?» «l Has the honey been tested for water?» «o And how much does "raw" matter to you?»
    drew: record:lab memory:raw
    labels:
    - record:washer | memory:coping |
    - record:r1 record:trial |  |
    - record:lab record:field memory:dry |  |
    - memory:pride | memory:raw |
  - text: Twenty per cent water in the summer batches! «l Was it dry when it left the hives?» «l Has anyone in the family done an experiment?» «q Did you get any new gear around Christmas?» «l And would your shop agree that heated is still raw?»
    drew: record:field
    labels:
    - record:field memory:dry |  | Was the honey dry when it left the hives?
    - record:trial |  |
    - record:washer memory:nothing |  |
    - record:harris | memory:raw |
  - text: Dry at the hive, wet in the jar. «q Where do the boxes sit in between?» «l Did a plumber move anything last summer?»
    drew: memory:process
    labels:
    - memory:process record:r1 |  |
    - record:washer |  |
  - text: I'd put a humidity gauge in that warm room tonight before spending a cent. «t Good luck, Gwen!»
- - text: |-
      For sizing:
      1. «l Annual tonnage»
      2. «l Peak daily packing»
      3. «l Power available»

      For diagnosis:

      4. «l Lab results»
      5. «l Returns by batch»
      6. «l Drums in stock»
      7. «l Supplier quotes»
    drew: record:power record:lab record:returns record:harris
    labels:
    - record:output |  |
    - record:r2 record:output |  |
    - record:power |  |
    - record:lab |  |
    - record:returns |  |
    - record:returns | memory:drums |
    - record:past record:dryer | record:past-old |
  - text: |-
      Heating halves your price, and you have no three-phase.
      - «l Moisture at the hive»
      - «l Warm room conditions»
      - «l Any repair or building invoice since November»
      - «l Low-temperature dryer offer»
      - «l Recall cover»
      - «l Regulator's requirements»
    drew: record:field record:r2 record:jars record:dryer record:insurance
    labels:
    - record:field | memory:dry |
    - record:r1 |  |
    - record:washer |  |
    - record:dryer |  |
    - record:insurance |  |
    - '| record:organic |'
  - text: |-
      That's the packing room, which is fine. Still needed:
      1. «l Room sheet R-1»
      2. «l Any equipment installed in December»
      3. «l Side-by-side trial»
      4. «l Buyer's deadline»
      5. «l Outlet for fermented drums»
      6. «l Cash position»
    drew: record:r1 record:trial record:buyer record:mead record:books
    labels:
    - record:r1 |  |
    - record:washer | memory:nothing |
    - record:trial |  |
    - record:buyer |  |
    - record:mead |  |
    - record:books |  |
  - text: |-
      Nick mentions a washer.
      - «l Plumber's invoice for it»
      - «l Cost of extraction fan»
      - «l Number of drums already fermenting»
    drew: record:washer memory:drums
    labels:
    - record:washer |  | Is there a plumber's invoice for the washer?
    - record:washer |  |
    - memory:drums | record:returns |
  - text: '**Recommendation:** remove the steam, hire the dryer, test every tank. «g Approved?»'
- - text: «h Dear Ms Kalogeras», I should be glad to. Would you kindly describe «q how the honey gets from hive to jar», and «q how you judge that it is ripe»? I would also value «l the retailer's letter», «l any word from the food authority», and «l the terms on which your largest customer buys».
    drew: memory:dry
    labels:
    - memory:process |  |
    - memory:dry record:field |  | How do you judge that the honey is ripe?
    - record:buyer |  |
    - '|  |'
    - record:harris |  |
  - text: Honey can take up water after harvest, I'm afraid. Might I ask «l whether a laboratory has measured the finished batches», «l whether you record humidity in the warm room», and «q how long the boxes stand there»? «l Do you have supply terms from Harris Farm or another grocer», and «l a quotation for the pasteuriser»?
    drew: record:r1 memory:process record:harris record:past
    labels:
    - record:lab |  |
    - record:r1 |  |
    - record:r1 |  | How long do the boxes stand in the warm room?
    - record:harris |  |
    - record:past | record:past-old |
  - text: Pasteurising would halve your price and leave the water in. May I ask «q what made the warm room so humid after November», «l whether any tradesman's invoice dates from then», and «l for a table of moisture by batch»? «l Is there a gentler means of drying on offer?»
    drew: record:r1 record:lab
    labels:
    - record:washer record:trial | record:r1 |
    - record:washer |  |
    - record:lab |  |
    - record:dryer |  |
  - text: «l Might there be an invoice for moving a washer or steam cleaner», or «l a note from your son»? «l And has Lyson, or a similar firm, quoted for a honey dryer?»
    drew: record:washer record:trial record:dryer
    labels:
    - record:washer |  |
    - record:trial |  |
    - record:dryer |  |
  - text: «t I am much obliged.» The washer is the cause, and your honey may remain raw.
- - text: «l moisture %»? «l yeast count»? «l hives»? «q capped before pulling»? «l shed humidity»? «l jars returned»? «l budget»?
    drew: record:lab record:output record:r1 record:returns memory:price
    labels:
    - record:lab record:field |  |
    - record:lab |  |
    - record:output |  |
    - record:field |  |
    - record:r1 record:r2 |  |
    - record:returns |  |
    - record:books | memory:price |
  - text: warm room 40% → 85%. «q why»? «q dehumidifier there»? «l vent removed»? «l hive-side moisture»? «l dryer hire»? «l raw price vs heated»? «l recall insurance»?
    drew: memory:want record:dryer record:field record:harris record:insurance
    labels:
    - record:washer record:trial |  | Why did warm room humidity rise to 85%?
    - '| record:r1 record:dryer | Is there a dehumidifier in the warm room?'
    - '| record:r1 record:washer |'
    - record:field |  |
    - record:dryer |  |
    - record:harris |  |
    - record:insurance |  |
  - text: 17.3 at hive, so it's the room. «l dec invoices»? «q washer or steam in there»? «l any trial»? «l buyer deadline»? «l mead price»? «l food authority notified»?
    drew: record:jars record:washer record:trial record:buyer record:past-old
    labels:
    - record:washer |  |
    - record:washer | record:trial | Is there a washer or steam in the warm room?
    - record:trial |  |
    - record:buyer |  |
    - record:mead |  |
    - '|  |'
  - text: fan $620. «l meadery offer»? «l drums unpacked»? «o ok to skip pasteuriser»?
    drew: record:mead record:returns
    labels:
    - record:mead |  |
    - record:returns |  |
    - memory:yeast | memory:unsigned memory:pride |
  - text: washer out, dryer hire. «i ring the insurer today»
- - text: «q Is the honey runnier than usual?»
    labels:
    - '| record:lab memory:symptoms memory:dry |'
  - text: «l Do you know how much water is in it?»
    labels:
    - record:lab record:field memory:dry |  | How much water is in the honey?
  - text: «l Has a lab looked at it?»
    drew: record:lab
    labels:
    - record:lab |  | Has a lab looked at the honey?
  - text: «q Why would the summer lots be wetter?»
    labels:
    - record:r1 record:washer record:trial |  |
  - text: «q Is it damp where the combs wait?»
    labels:
    - record:r1 record:trial |  |
- - text: «o How many jars would you guess have blown», and «l what's recorded»? «l Has a laboratory confirmed the cause»? «o What do you think the unit costs», and «l what's quoted»? «l Would heating affect your price»?
    drew: memory:drums record:field record:past memory:raw
    labels:
    - record:returns | memory:drums |
    - record:returns |  | How many blown jars are recorded?
    - record:lab |  |
    - memory:price | record:past |
    - record:past | record:past-old | What's quoted for the pasteuriser?
    - record:harris | memory:raw record:organic |
  - text: 72 degrees is not raw by any buyer's terms. «l Send your retailer's terms», and «l your certifier's rule.» «l Are there laboratory moisture results by batch»? «l How many jars were returned», «l how many drums are unpacked», and «l can your supply deliver 24 kW»?
    drew: record:harris record:organic record:lab record:returns record:past
    labels:
    - record:harris |  |
    - record:organic |  |
    - record:lab |  |
    - record:returns |  |
    - record:returns |  |
    - record:power |  |
  - text: You would lose both the listing price and the certificate. «o Do you still intend to call it raw?» «l Is there a letter from the electricity network»? «l What explains three points gained after harvest, any room readings»? «l Is the insurer's notice period still open», and «l what cash do you hold»?
    drew: memory:raw record:books
    labels:
    - memory:raw memory:pride |  |
    - record:power |  |
    - record:r1 record:trial record:washer |  |
    - record:insurance | memory:onset |
    - record:books |  |
  - text: The buyer's and certifier's limit is 45 degrees, whatever you call it. «l Send the warm room record», «l the insurance extract», and «l any cheaper equipment offer».
    drew: record:r1 record:insurance record:dryer
    labels:
    - record:r1 |  |
    - record:insurance |  |
    - record:dryer | record:washer |
  - text: A $1,400 dehumidifier addresses the cause; the pasteuriser does not. «o Do you accept that?»
    labels:
    - memory:yeast |  | Do you accept that moisture is the cause and a pasteuriser won't fix it?
- - text: |-
      The rule of thumb:
      ```
      <17.1% safe | 18-19% marginal | >20% ferments
      ```
      «l Where do your readings sit»? «l Does your instrument agree with a lab», «l how many refractometers have you», «q are jars dry at filling», and «l is there a tank log»?
    drew: record:field record:r2
    labels:
    - record:lab record:field | memory:dry | What are your honey moisture readings?
    - record:lab record:field | record:trial |
    - '| record:field |'
    - record:r2 |  |
    - '| record:r2 |'
  - text: 'Dry at the hive and a dry packing room. R-2 implies an R-1: «l what''s its RH»? «l Lab moisture for the January and February batches»? «l Any equipment removed or failed there», «q is wash-down done nearby», and «l what''s a dehumidifier cost»?'
    drew: record:lab record:dryer
    labels:
    - record:r1 |  | What's R-1's relative humidity?
    - record:lab |  |
    - '| record:washer record:r1 memory:nothing | Was any equipment removed from, or has any failed in, R-1?'
    - record:washer | memory:coping record:trial |
    - record:dryer |  |
  - text: «l Send the warm room sheet.» «l Any plumber's or installer's invoice»? «l Is there an A/B test of boxes extracted straight away»? «l Price for an exhaust fan», and «q do you measure each tank before bottling»?
    drew: record:r1 record:washer
    labels:
    - record:r1 |  |
    - record:washer |  |
    - record:trial |  |
    - record:washer |  |
    - memory:dry |  |
  - text: A steam source in an unvented 32-degree room, case closed. «l What's the retailer's moisture limit», and «l how many kilos need drying»?
    drew: record:harris
    labels:
    - record:harris |  |
    - record:returns | memory:drums |
  - text: Relocate or duct the washer, hold R-1 under 50%, and release only tanks under 18%.
- - text: Sure. «q Did anything change this season», such as «q sites» or «q helpers»? «q What have you done about the jars in shops», «l what has it cost», and «l does insurance cover a recall»? «q What does your partner think»?
    drew: memory:nothing record:sites memory:symptoms record:jars record:insurance memory:price
    labels:
    - record:washer memory:nothing |  |
    - record:field | memory:yeast | Did your hive sites change this season?
    - '| memory:family | Did your helpers change this season?'
    - '| record:returns record:buyer |'
    - record:returns |  | What have the fermenting jars cost?
    - record:insurance |  |
    - memory:family |  |
  - text: The insurer needs notice within thirty days. «l When did the first jars come back», «l how many are still in shops», and «q have you notified anyone»? «l Which batches are affected», «l what do their lab figures show», and «l is there any note about changes to the warm room»?
    drew: record:returns record:insurance record:lab record:trial
    labels:
    - memory:onset |  |
    - record:returns |  | How many affected jars are still in shops?
    - '| record:insurance |'
    - record:returns record:lab |  |
    - record:lab |  | What do the affected batches' lab figures show?
    - record:washer record:trial | record:r1 |
  - text: Nick has found it. «q What washer is that», and «l when was it put in»? «l Can it be vented outside, any price»? «l Has the retailer set a deadline», «l must the Food Authority be told», and «o had you read Nick's note»?
    drew: record:washer memory:family
    labels:
    - record:washer |  |
    - record:washer |  | When was the washer put in the warm room?
    - record:washer |  | Can the washer be vented outside, and at what price?
    - record:buyer |  |
    - '|  |'
    - '| record:trial |'
  - text: Con is right, then. «l Is there a mail from the Harris Farm buyer»? «l Can the wet drums be dried without heat», and «l for how much»?
    drew: record:buyer record:output
    labels:
    - record:buyer |  |
    - record:dryer | record:organic |
    - record:dryer |  | What would drying the wet drums cost?
  - text: Tamsin wants cause and fix by 10 April, and Nick's test gives you both. «g Shall I write it?»
- - text: «h Hey Gwen». «l Any price for a dehumidifier or honey dryer»? «l Could a contract packer do it», «l would a mead maker buy the wet stuff», and «l are you certified organic»? «l Hows cash»?
    drew: record:dryer record:organic record:books
    labels:
    - record:dryer |  |
    - '|  |'
    - record:mead |  |
    - record:organic memory:pride |  |
    - record:books |  |
  - text: 'So a pasteuriser would cost you organic status too, and Pete''s dryer wouldn''t. «l How many tonnes are wet», «l how wet», and «l any offer from a meadery»? «l Whats the pasteuriser price»? Pete said you''d know: «q where''s the moisture getting in»?'
    drew: record:returns record:field record:mead record:past-old
    labels:
    - record:returns |  |
    - record:lab |  | How wet is the affected honey?
    - record:mead |  |
    - record:past memory:price | record:past-old |
    - record:r1 record:trial record:washer |  |
  - text: 6.6 t is 22 days on the hired dryer. «l Any humidity readings for your rooms»? «l Any note from family about a test»? «l Is there a later Beequip quote», «l lab results», and «l what does your main buyer pay for raw»?
    drew: record:trial record:past record:lab record:harris
    labels:
    - record:r1 record:r2 |  |
    - record:trial |  |
    - record:past |  |
    - record:lab |  |
    - record:harris |  |
  - text: «l Whats in the warm room sheet», and «l who moved the washer in»? «c Anything else I should know?»
    drew: record:r1 record:washer
    labels:
    - record:r1 |  |
    - record:washer |  |
  - text: Shift the washer and keep it raw. «t Cheers Gwen.»
