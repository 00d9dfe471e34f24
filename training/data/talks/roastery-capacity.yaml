- - text: «h Hi Marta», congratulations. «l What does the 60 kilo machine cost», and «l what leasing terms have you been offered»? «l How many kilos does the contract add», «l how long does it run», «l what do you roast now», and «l how many hours is the roaster actually on»?
    drew: record:toll record:leasing record:daylog record:r1
    labels:
    - record:big | record:big-old record:leasing |
    - record:leasing | memory:instalment |
    - record:contract | memory:huge |
    - record:contract | memory:huge | How long does the office contract run?
    - record:volume |  |
    - record:daylog | memory:flat-out |
  - text: The roaster only roasts 3.1 hours a day and sits idle while Kuba bags. «l Have you priced a bagging machine», «l a stronger cooling fan» or «l a part-time packer»? I still need «l the office contract's volume» and «l the Giesen or other seller's quote». «q What happens on the fifth day?»
    drew: record:bagger record:mid record:agency record:contract record:big-old memory:process
    labels:
    - record:bagger |  |
    - record:mid |  | Have you priced a stronger cooling fan?
    - record:agency |  | Have you priced a part-time packer?
    - record:contract |  |
    - record:big | record:big-old record:mid |
    - memory:coping | record:kuba |
  - text: Filler plus fan is 41,000 zł. The Giesen quote you sent was valid for one month, so «l is there a revised one?» «l Can your gas connection feed it», and «l your floor carry it»? «l How much cash do you have?» «l How many batches could Kuba do if he didn't bag?»
    drew: record:big record:gas record:books record:kuba
    labels:
    - record:big |  | Is there a revised Giesen quote?
    - record:gas | record:big memory:fits | Can your gas connection feed the 60 kg roaster?
    - record:landlord | record:big | Can your floor carry the 60 kg roaster?
    - record:books |  |
    - record:kuba |  |
  - text: 547,000 with afterburner, and it needs nearly three times your gas. «l Has the landlord or administrator said anything on weight or chimneys?» «l What's the profit per kilo on the office blend?» «o Would you trial the filler first?» «q Are orders going out late already?»
    drew: record:landlord record:margin memory:symptoms
    labels:
    - record:landlord |  |
    - record:margin record:contract |  |
    - '| record:bagger |'
    - memory:symptoms |  |
  - text: Beans waiting for bags means packing is the bottleneck. «l How fast could PakTech deliver?» «l Does it handle the one-kilo bags?» «l For comparison, what's the lease instalment on the Giesen», and «l can it be ended early»?
    drew: record:bagger record:leasing
    labels:
    - record:bagger |  |
    - record:bagger |  | Does PakTech's filler handle one-kilo bags?
    - record:leasing | memory:instalment |
    - record:leasing |  | Can the lease on the Giesen be ended early?
  - text: Don't reserve it. Trial the filler, upgrade the fan, and your Probat covers the contract easily. «g Shall I write to PakTech?»
- - text: «h Hello Marta!» Great news on the contract. «q What does flat out look like on a normal day?» «q Who does the roasting», and «q who packs»? «o What made you fall for this machine», and «o is there a hurry to reserve it»?
    drew: memory:flat-out memory:no-toll memory:unsigned
    labels:
    - memory:flat-out record:daylog memory:symptoms memory:process |  |
    - memory:process memory:flat-out | memory:kuba-key |
    - memory:process memory:coping |  |
    - memory:want |  |
    - memory:unsigned | record:contract | Is there a hurry to reserve the 60 kg roaster?
  - text: Daily calls, I know the type! Kuba being busy isn't quite the roaster being busy, though. «l Has anyone timed his day?» «q Does he bag by hand?» «o What does he say he needs?» «q Could he work Fridays or Saturdays», and «o would you hire help»?
    drew: memory:bags record:kuba
    labels:
    - record:daylog |  | Has anyone timed Kuba's day?
    - memory:process memory:bags record:kuba |  | Does Kuba bag by hand?
    - record:kuba |  | What does Kuba say he needs?
    - record:kuba | record:emissions memory:coping | Could Kuba work Fridays or Saturdays?
    - '| record:agency |'
  - text: Kuba says he could more than double it! «o Had you taken that in?» «l What's he paid now?» «l What would a student packer cost?» «l Is there something to save his back from the buckets?» «q Who covers when he's off in August?»
    drew: record:kuba record:agency memory:kuba-key
    labels:
    - '| record:kuba memory:flat-out | Had you taken in that Kuba could double output with a bagger?'
    - '| record:kuba | What is Kuba paid now?'
    - record:agency |  |
    - record:mid | record:kuba |
    - memory:kuba-key |  | Who covers when Kuba is off in August?
  - text: All the more reason to look after him. «l Are the roast profiles written down anywhere?» «l Did Coffed or anyone quote for a loader?» «o Would you give him the raise?» «q How many evenings are you working yourself», and «o what would you do with them back»?
    drew: record:mid memory:origins
    labels:
    - '| memory:kuba-key |'
    - record:mid |  |
    - '| record:kuba memory:kuba-key | Would you give Kuba the raise?'
    - memory:coping |  |
    - '|  | What would you do with your evenings back?'
  - text: And a 60 kilo drum couldn't roast those little lots, I suspect. «l What's its smallest batch?» «l When would it turn up?» «o Would you be very sad to let it go?» «l When do the offices want their first delivery?»
    drew: record:big
    labels:
    - record:big |  | What is the 60 kg roaster's smallest batch?
    - record:big memory:delivery | record:big-old | When would the 60 kg roaster be delivered?
    - '| memory:want | Would you be sad to let the 60 kg roaster go?'
    - record:contract |  |
  - text: Thirty weeks and a 25 kg minimum, so it's not your machine. A student and a loader would make Kuba much happier. «t Powodzenia!»
- - text: |-
      ## Lease model inputs
      - Asset: «l price», «l installation», «l afterburner»
      - Lease: «l down payment», «l rate», «l term»
      - Cover: «l annual profit», «l cash»
    drew: record:contract memory:instalment record:big record:leasing record:toll record:books
    labels:
    - record:big | record:big-old record:leasing | What is the price of the 60 kg roaster?
    - '| record:big record:big-old record:gas | What does installing the 60 kg roaster cost?'
    - record:big | record:emissions | What does the afterburner cost?
    - record:leasing | record:big | What is the lease down payment?
    - record:leasing |  | What is the lease rate?
    - record:leasing |  | What is the lease term?
    - record:books |  |
    - record:books |  |
  - text: |-
      The instalment is 8,740, and excludes the afterburner. Deposit is 136,500 against 131,000 cash.
      - Site: «l floor load», «l gas capacity», «l lease expiry»
      - Demand: «l current monthly kilos»
      - Margin: «l cost per kilo»
    drew: record:landlord record:gas record:leasing record:volume record:margin
    labels:
    - record:landlord |  |
    - record:gas |  |
    - record:landlord |  | When does the premises lease expire?
    - record:volume |  |
    - record:margin |  |
  - text: |-
      Margin is about 10.90 zł a kilo, or 9,800 a month at best. The site fails on gas, floor and chimney.
      1. «l Actual roasting hours per day»
      2. «l Bagging equipment offer»
      3. «l Temporary labour rate»
      4. «l Tonnage limit on your registration»
    drew: record:daylog record:bagger record:emissions
    labels:
    - record:daylog |  |
    - record:bagger |  |
    - record:agency |  |
    - record:emissions |  |
  - text: |-
      Final items:
      1. «l Student or agency packer offer»
      2. «l Cooling fan upgrade price»
      3. «l Green coffee contract and price exposure»
      4. «l Any grant for equipment»
      5. «o Whether you accept deferring the roaster»
    drew: record:agency record:mid record:green
    labels:
    - record:agency |  |
    - record:mid |  |
    - record:green | record:margin |
    - '|  |'
    - '| memory:want memory:unsigned |'
  - text: |-
      New green at 39 zł against 33 would wipe out most of the margin.
      - «l Price adjustment clause with BiuroKawa»
      - «l Months of Brazil remaining»
      - «l Importer credit limit»
      - «c Anything else?»
    drew: record:green
    labels:
    - record:contract |  |
    - record:green |  |
    - record:green |  |
  - text: '**Conclusion**: the lease isn''t affordable or installable. «i Tell the Giesen rep no.» Please also send «l the BiuroKawa contract''s price terms» when you can.'
    drew: record:contract
    labels:
    - record:contract |  |
- - text: «h Dear Ms Wójcik», I should be glad to. Might I see «l the office contract itself», and «l the seller's offer»? It would also be valuable to know «l whether your premises can accommodate so large a machine», and «l whether an emissions permit would be required».
    drew: record:contract record:bagger record:emissions
    labels:
    - record:contract |  |
    - record:big | record:big-old |
    - record:landlord record:gas memory:fits |  |
    - record:emissions |  |
  - text: Thank you. I received PakTech's offer, which is interesting, though I meant «l the quotation for the large roaster». Could you also tell me «l how many tonnes you roast in a year», «l what your tenancy says about heavy equipment», and «o why you approached PakTech»?
    drew: record:big-old record:emissions
    labels:
    - record:big | record:big-old |
    - record:volume | record:emissions |
    - record:landlord |  |
    - '| record:bagger memory:symptoms |'
  - text: That May quotation will have expired; «l might Giesen have reissued it»? I should also like to trouble you for «l your monthly production figures», «l any letter from the building's administrator», and «q a description of how a roasting day proceeds».
    drew: record:volume record:landlord memory:process
    labels:
    - record:big |  | Has Giesen reissued its quotation?
    - record:volume |  |
    - record:landlord |  |
    - memory:process record:daylog | memory:flat-out |
  - text: I'm afraid the administrator forbids new chimneys and limits the floor to 500 kg a square metre. «l Could you tell me what the new machine weighs?» «o Where had you thought of placing it?» «l Has the roaster's idle time ever been recorded?» «l And has Kuba offered any suggestions?»
    drew: record:bagger memory:unsigned record:mid
    labels:
    - record:big |  |
    - memory:fits |  | Where had you thought of placing the new roaster?
    - record:daylog |  |
    - record:kuba |  |
  - text: I am relieved that nothing is reserved. Would you look for «l Giesen's revision dated June or later», «l your gas connection conditions», and «l a note from Kuba's appraisal, if there was one»? «o Might you be open to improving the packing first?»
    drew: record:big record:gas record:kuba
    labels:
    - record:big |  |
    - record:gas |  |
    - record:kuba |  |
    - '| memory:want record:bagger |'
  - text: Kuba's 24 batches a day would more than meet the contract. «g Would you permit me to cost that plan instead?» «t Thank you most kindly.»
- - text: «l current roaster size?» «l batches per day?» «q roast days per week?» «l kg per month?» «l gas supply?» «l contract start?»
    drew: record:big record:daylog record:margin record:gas record:contract
    labels:
    - record:r1 | record:r2 |
    - record:daylog | record:kuba |
    - record:daylog | memory:coping |
    - record:volume |  |
    - record:gas |  |
    - record:contract |  |
  - text: needs 220 kW, you have 80. 30 wks, misses sept. «l passport for existing roaster?» «l second roaster?» «l bagger quote?» «l monthly output?» «l floor limit?» «q fridays free?»
    drew: record:r2 record:big-old record:landlord memory:coping
    labels:
    - record:r1 record:r2 |  |
    - record:r2 |  |
    - record:bagger |  |
    - record:volume |  |
    - record:landlord |  |
    - memory:coping record:kuba |  |
  - text: that's R-2. «l R-1 passport?» «q could R-2 do single origins midweek?» «l paktech or similar?» «l student rates?» «l saturday roasting allowed?» «o evenings sustainable?»
    drew: record:r1 record:volume record:bagger record:agency record:emissions memory:coping
    labels:
    - record:r1 |  |
    - record:r2 | record:volume |
    - record:bagger |  |
    - record:agency |  |
    - record:emissions |  |
    - '| memory:coping | Is bagging in the evenings sustainable for you?'
  - text: R-1 can do 60 kg/h. plenty. «l fan fix price?» «l loader price?» «l kuba's view?» «l cash?» «l leasing instalment, for the record?» «q reserved yet?»
    drew: record:green record:mid record:kuba record:books record:leasing memory:unsigned
    labels:
    - record:mid |  |
    - record:mid |  |
    - record:kuba |  |
    - record:books |  |
    - record:leasing | memory:instalment |
    - memory:unsigned |  |
  - text: 131k cash less 85k stock = 46k. filler + fan = 41k, just fits. «l tax advance amount?» «l overdraft?» «l filler leasable?» «q august cover for kuba?»
    drew: record:books record:bagger memory:kuba-key
    labels:
    - '| record:books |'
    - '| record:books |'
    - '| record:bagger |'
    - memory:kuba-key | record:kuba |
  - text: student now, filler trial next. no giesen. «c anything i missed?»
- - text: «q What slows you down most?»
    labels:
    - memory:symptoms record:daylog memory:flat-out | record:kuba |
  - text: «q How does the coffee get into the bags?»
    drew: memory:process
    labels:
    - memory:process | memory:bags memory:coping |
  - text: «q And is the roaster going while he does that?»
    drew: memory:symptoms
    labels:
    - record:daylog | memory:flat-out | Is the roaster running while Kuba bags?
  - text: «l How long is it switched off each day?»
    drew: record:daylog
    labels:
    - record:daylog |  | How long is the roaster switched off each day?
  - text: «l What would some help with the bags cost?»
    labels:
    - record:agency record:bagger |  |
  - text: «l Could you get a student in?»
    drew: record:agency
    labels:
    - record:agency |  |
- - text: '"Flat out" needs checking. «o What utilisation would you guess?» «l What do the roast logs show?» «l Is the contract volume guaranteed?» «o What margin do you think it earns», and «l has your accountant costed it»?'
    drew: memory:bags record:contract record:books
    labels:
    - memory:flat-out | record:daylog |
    - record:daylog record:volume |  |
    - record:contract |  |
    - record:margin record:contract |  | What margin do you think the office contract earns?
    - record:books | record:margin | Has your accountant costed the office contract?
  - text: Only 400 kg is guaranteed, for twelve months. «l What is the lease term by comparison?» «l Send the cost per kilo.» «l Is there a time study of the roaster?» «o Do you expect BiuroKawa to renew?» «l Have you checked their credit?»
    drew: record:leasing record:margin memory:huge
    labels:
    - record:leasing |  |
    - record:margin |  |
    - record:daylog |  |
    - memory:huge |  |
    - '|  | Have you checked BiuroKawa''s credit?'
  - text: 900 kg at 10.90 margin is 9,810; the minimum gives 4,360, half the instalment. «l Does 900 kg really double your volume?» «l What notice can they give?» «l What working capital will it absorb?» «l How many hours a day is the drum turning?» «o What is your fallback if they leave?»
    drew: record:toll record:daylog
    labels:
    - record:volume | memory:huge record:contract |
    - record:contract |  | What notice can BiuroKawa give?
    - record:books |  | What working capital will the office contract absorb?
    - record:daylog |  |
    - '| memory:huge | What is your fallback if BiuroKawa leaves?'
  - text: 3.1 hours is not flat out. «l Produce monthly kilos roasted.» «l Confirm BiuroKawa's notice period» and «l payment terms». «l How much of the reservation would you forfeit?» «o What did you think the instalment was?»
    drew: record:volume record:leasing record:big memory:fits
    labels:
    - record:volume |  |
    - record:contract |  |
    - record:contract |  | What are BiuroKawa's payment terms?
    - record:big |  |
    - memory:instalment |  |
  - text: '900 on 2,080 is 43%, not double. You say the same gas: «l what is the contracted capacity?» «l What does an increase cost?» «l Is the floor rated for 2,900 kg?» «o Have you had anyone check the site?»'
    drew: record:gas record:landlord memory:fits
    labels:
    - record:gas |  | What is the contracted gas capacity?
    - record:gas |  | What does increasing the gas capacity cost?
    - record:landlord |  |
    - '| memory:fits record:landlord |'
  - text: The site cannot run this machine, and you would forfeit 136,500 zł finding that out. «o Do you accept that?»
    labels:
    - memory:fits |  | Do you accept that the site cannot run the 60 kg roaster?
- - text: |-
      Throughput is:
      ```
      kg_h = batch_kg * 60 / (roast_min + gap_min)
      ```
      «l What's your average batch weight», «l roast time» and «l gap between batches»? «l Is the cooling tray working properly?» «l When was the machine last serviced?»
    drew: record:big record:daylog record:espresso
    labels:
    - record:r1 record:volume | record:daylog |
    - record:daylog record:r1 |  | What is your roast time per batch?
    - record:daylog |  |
    - record:r1 record:daylog |  |
    - record:r1 | record:r2 | When was the roaster last serviced?
  - text: 'That slip is for the café machine. I need «l the roaster''s own data sheet», «l its rated batches per hour», and «l batch sizes by product». 1.2 h a day is lost to cooling: «l is there a fan upgrade», and «l what does it cost»?'
    drew: record:r1 record:mid record:margin
    labels:
    - record:r1 | record:r2 |
    - record:r1 |  | What is the roaster's rated batches per hour?
    - record:volume |  |
    - record:mid |  |
    - record:mid |  | What does the cooling fan upgrade cost?
  - text: |-
      ```
      15 kg * 4/h * 6 h * 20 d = 7,200 kg/month
      ```
      «l What do you actually roast per month?» «l What's the December peak?» «l Hand bagging rate?» «l Filler rate, if you have an offer?» «l What hours does your permit allow?»
    drew: record:volume memory:bags record:bagger record:emissions
    labels:
    - record:volume |  |
    - record:volume |  |
    - memory:bags |  |
    - record:bagger |  |
    - record:emissions |  |
  - text: Peak demand is 3,650 with the contract, half of theoretical. «l Does that stay under the annual tonnage limit?» «l What power does the filler need?» «l Is there a second roaster as backup?» «l When were the bearings done?» «q Can anyone else run a profile?»
    drew: record:bagger record:r2 memory:kuba-key
    labels:
    - record:emissions | record:volume |
    - '| record:bagger |'
    - record:r2 |  |
    - record:r1 |  |
    - memory:kuba-key |  |
  - text: About 37 t a year, under the 50 t limit. «l What's the filler's accuracy?» «l Its warranty?» «l When was R-2 last serviced?» «l Any profile logging software?» «l When is Kuba on leave?»
    drew: record:bagger record:big-old record:r2 memory:symptoms
    labels:
    - record:bagger |  |
    - record:bagger |  | What is the filler's warranty?
    - record:r2 |  |
    - '| memory:kuba-key |'
    - record:kuba |  |
  - text: Fix the fan, decouple bagging, and write the profiles down. «r Resend Coffed's mail» so I can draft the order.
    labels:
    - record:mid |  |
- - text: Have you compared alternatives? «l Any quote for a mid-size roaster?» «l A price for toll roasting?» «l The cost of a second shift?» «l Is the reservation fee refundable», and «l when could the big one be delivered»?
    drew: record:mid record:toll record:big record:big-old
    labels:
    - record:mid |  |
    - record:toll |  |
    - '| record:agency record:kuba record:emissions |'
    - record:big |  |
    - record:big memory:delivery | record:big-old |
  - text: Thirty weeks misses any autumn start. «l When does the contract begin?» «l What's the late delivery penalty?» «o Would you let Kawa Wielkopolska roast the office blend?» «l Would Coffed's 25 kg run on your gas supply?» «l Has anyone quoted for automating packing?»
    drew: record:contract record:mid
    labels:
    - record:contract |  |
    - record:contract |  |
    - memory:no-toll |  |
    - record:mid record:gas |  |
    - record:bagger |  |
  - text: Start is 1 September. «l What's your gas capacity in kW?» «l Is there a PakTech or weigh-filler offer», and «l can you trial it»? «o How do you feel about outside roasting in principle?» «l What would your present roaster sell for?»
    drew: record:gas record:bagger record:mid
    labels:
    - record:gas |  |
    - record:bagger |  |
    - record:bagger |  | Can you trial the weigh-filler?
    - memory:no-toll |  |
    - record:r1 | record:r2 |
  - text: A fortnight's trial at 1,500 zł is cheap. «l Do your bags make any claim about who roasts?» «l Is toll capacity available before Christmas?» «l What is R-1 worth second-hand?» «l How quickly could you get a packer?»
    drew: memory:no-toll record:toll record:r2 record:green
    labels:
    - memory:no-toll |  |
    - record:toll |  |
    - record:r1 |  |
    - record:agency |  |
  - text: Toll roasting is out, then. That passport was the 5 kg; «l send the one for the main roaster». «l Is there a student agency or temp offer?» «l How many hours a day does it really roast?» «o Which option do you like best now?»
    drew: record:r2 record:agency record:daylog memory:symptoms
    labels:
    - record:r1 |  | Send the machine passport for the main roaster.
    - record:agency |  |
    - record:daylog |  |
    - memory:want |  |
  - text: 'Cheapest first: a student packer in three days, then the filler. Revisit a 25 kg roaster next year. «g Does that sound right?»'
- - text: «q Who are your customers today?» «l How many different coffees do you sell?» «q Do you have a business partner», and «o do they agree»? «l Any existing loans?» «o Where do you want to be in five years?»
    drew: memory:origins record:books
    labels:
    - '| record:webshop record:contract |'
    - '| record:volume memory:origins |'
    - memory:unsigned |  |
    - '| memory:unsigned | Does your business partner agree with buying the roaster?'
    - record:books |  |
    - '| memory:want memory:origins |'
  - text: That matters, since big drums can't do small lots. «l How big are those single-origin batches?» «l What's the minimum batch on the 60?» «l Do you have a sample roaster?» «l How do sales split by channel?» «l Have neighbours complained about smoke?»
    drew: record:volume record:big record:landlord
    labels:
    - record:volume |  |
    - record:big |  |
    - record:r2 |  |
    - '| record:volume record:webshop |'
    - record:landlord |  |
  - text: Your 8 to 12 kg lots wouldn't run in a 25 kg minimum drum, and no new chimney is allowed. «o Did you realise that?» «q Would you keep the old roaster alongside?» «o Would you move premises?» «l How much spare time does the present machine have?» «l What does the new contract need monthly?»
    drew: memory:fits record:mid record:books
    labels:
    - memory:fits | memory:origins | Did you realise the big roaster can't do small lots and no new chimney is allowed?
    - memory:fits |  |
    - '| record:landlord |'
    - record:daylog | record:kuba memory:flat-out |
    - record:contract |  |
  - text: «l What burner size does the Giesen have», against «l your gas contract»? «l Is there a breakdown of the roasting day?» «l Could you send the BiuroKawa agreement?» «o What's your biggest fear about September?»
    drew: record:big record:gas record:daylog
    labels:
    - record:big |  |
    - record:gas |  | What capacity does your gas contract allow?
    - record:daylog |  |
    - record:contract |  |
    - '| memory:kuba-key memory:symptoms |'
  - text: 220 kW on an 80 kW supply won't light. «l What volume is in the office supply contract», and «l for how long»? «l Is there an offer for a bag filler?» «o Would you put the money there instead?»
    drew: record:contract record:daylog record:bagger
    labels:
    - record:contract |  |
    - record:contract |  | How long does the office supply contract run?
    - record:bagger |  |
    - '| memory:want | Would you put the money into a bag filler instead?'
  - text: Keep your small lots and your present roaster; spend 34,500 on bagging. «l What does the fortnight's trial cost again?» «t Thanks Marta.»
    drew: record:bagger
    labels:
    - record:bagger |  |
