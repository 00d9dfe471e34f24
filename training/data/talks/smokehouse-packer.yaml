- - text: '«h Hi Ingrid». «l Please send your sums», «l the thermoformer quote» and «l the bank''s terms». I''ll also need the baseline: «l what share of packs fail», and «q when did that start»?'
    drew: record:sums record:thermo-old record:bank memory:rate memory:since
    labels:
    - record:sums |  |
    - record:thermo | record:thermo-old |
    - record:bank |  |
    - record:returns memory:rate record:retailer |  |
    - memory:since record:returns |  | When did the packs start failing?
  - text: Your sheet uses an indicative June price. «l Has Multivac made a firm offer since?» «l What do the return records really show?» «q Did anything change shortly before midsummer», and «o can you do without the seasonal overdraft»?
    drew: record:thermo
    labels:
    - record:thermo |  |
    - record:returns | record:retailer |
    - record:pouch-new record:owners memory:bags | memory:students |
    - '| record:accounts record:bank |'
  - text: The bank's condition alone may sink this. Let's find the cause. «l Has anyone tested the failed packs?» «l Which pouches are you buying», and «l what would better ones cost»? «l How much cash do you have for the 25%?»
    drew: record:accounts
    labels:
    - record:dunk record:service |  |
    - record:pouch-new | memory:bags |
    - record:pouch-old |  | What would better pouches cost?
    - record:accounts |  |
  - text: With 3.2 million of fish to buy, you need that overdraft. «l Is there a service report on the packers?» «l A table of leakers by month?» «l An invoice for packaging?»
    drew: record:service record:returns record:pouch-new
    labels:
    - record:service |  |
    - record:returns |  |
    - record:pouch-new | record:pouch-old |
  - text: 'The sums don''t hold: the price is stale, delivery misses Christmas and the loan endangers the overdraft. I wouldn''t submit them. «g Shall we work on the leak itself instead?»'
- - text: «h Hello!» Returned salmon must be painful. «q What do the failed packs look like?» «q Is it every product?» «o Why do you think it's happening», and «q what are you doing about it meanwhile»?
    drew: memory:symptoms memory:coping memory:worn
    labels:
    - memory:symptoms record:service | record:dunk |
    - record:returns |  | Is every product affected by leaking packs?
    - memory:worn | memory:students | Why do you think the packs are losing their seal?
    - memory:coping |  | What are you doing about the leaking packs meanwhile?
  - text: Slack after three days sounds like tiny holes. «l How old are the machines really?» «l Has a mechanic agreed they're worn?» «q Are you using the same bags as last year?» «q Did maximum vacuum help?»
    drew: record:dunk memory:coping
    labels:
    - record:vp1 record:vp2 |  |
    - record:service |  | Has a mechanic agreed the packing machines are worn?
    - memory:bags record:pouch-new | record:pouch-old record:dunk |
    - '| memory:coping record:returns |'
  - text: «q Who does your buying?» «o Would it be awkward to tell them a cheaper bag was the trouble?» «q Are the plain slices okay», and «o what scares you most about Christmas»?
    drew: memory:bags memory:christmas
    labels:
    - record:owners memory:bags |  |
    - '| memory:bags |'
    - record:returns |  |
    - memory:christmas | record:retailer |
  - text: Marek's test says they aren't the same, I'm afraid. «o Had you seen it?» «l Can you still get the old ones?» «l How long would 400 last you?»
    drew: record:pouch-old record:accounts
    labels:
    - '| record:dunk memory:bags | Had you seen Marek''s pouch test?'
    - record:pouch-old | record:dunk | Can you still get the old pouches?
    - record:volume | record:dunk | How long would 400 pouches last you?
  - text: I'd go back to the old bags this week and watch the returns. «t Lykke til, Ingrid!»
- - text: |-
      ### Inputs
      1. **Capital**: «l machine price», «l tooling», «l installation»
      2. **Running**: «l film cost per pack», «l present bag cost»
      3. **Volume**: «l packs per year»
    drew: record:chamber memory:fit record:thermo record:owners record:volume
    labels:
    - record:thermo | record:thermo-old record:sums | What is the thermoformer's price?
    - record:thermo | record:thermo-old | What does the thermoformer's tooling cost?
    - record:room | record:thermo record:thermo-old | What does installing the thermoformer cost?
    - '| record:thermo |'
    - record:pouch-new | record:pouch-old |
    - record:volume |  |
  - text: |-
      Delivery is 22 weeks, so November is out.
      1. «l Olav's new supplier and price»
      2. «l The former supplier's price»
      3. «l Returns by product»
      4. «l Capacity of the present two machines»
    drew: record:owners record:pouch-old record:returns record:volume
    labels:
    - record:pouch-new | memory:bags |
    - record:pouch-old |  |
    - record:returns |  |
    - record:vp1 record:vp2 | record:volume |
  - text: |-
      Also:
      - «l Building work needed»
      - «l Loan interest»
      - «l Annual turnover» and «l profit»
      - «l Wage of one packer»
    drew: record:room record:bank record:accounts record:sums
    labels:
    - record:room |  |
    - record:bank |  |
    - record:accounts |  |
    - record:accounts |  |
    - record:sums |  |
  - text: |-
      Real outlay is NOK 1.63 million.
      1. «l Price of the cheap pouch»
      2. «l Stock of it remaining»
      3. «l Customer deadline for a fix»
      4. «l Regulatory limits on film»
    drew: record:chamber record:retailer
    labels:
    - record:pouch-new |  |
    - memory:stock | record:pouch-new | How much stock of the cheap pouch remains?
    - record:retailer |  |
    - record:food-safety |  |
  - text: '**Result**: thicker pouches cost 0.53 more a pack and save about 50,000 a month. «i Please order 10,000 today.»'
- - text: «h Dear Ms Haugland», I would be pleased to. Could you kindly tell me «l what equipment you pack with at present», and «l whether a technician has reported on it»? It would also be helpful to hear «o what draws you to thermoforming».
    drew: memory:want
    labels:
    - record:vp1 record:vp2 |  |
    - record:service |  | Has a technician reported on the packing machines?
    - memory:want |  |
  - text: I quite understand. Would you perhaps have «l asset cards for your vacuum machines», or «l a recent service invoice»? And may I ask «o whether your fellow owners share your enthusiasm», and «l what the shops have written to you»?
    labels:
    - record:vp1 record:vp2 |  |
    - record:service |  |
    - '| record:owners |'
    - record:retailer |  |
  - text: Forgive the further questions. I should like to establish «l whether the packaging material was changed this year», «l whether your quality staff have investigated», and «l what shelf life you promise».
    drew: record:food-safety
    labels:
    - record:pouch-new memory:bags record:owners | record:pouch-old |
    - record:dunk |  |
    - record:food-safety |  |
  - text: The inspector's remark seems significant. Could you confirm «l the thickness of the pouches now in use», «q whether a new shelf-life study was done», and «l what such a study would cost»?
    drew: record:pouch-new record:food-safety
    labels:
    - record:pouch-new |  |
    - '| record:food-safety |'
    - '|  | What would a new shelf-life study cost?'
  - text: I would respectfully urge a return to the validated film. «l Might you tell me by when the floor drain must be mended?» «t Thank you very much.»
    labels:
    - record:food-safety |  |
- - text: «l returns per month?» «l credit notes total?» «l bag supplier?» «q any recent changes?» «l delivery time on new line?»
    drew: record:pouch-new record:owners record:thermo
    labels:
    - record:returns | memory:rate |
    - record:returns |  |
    - record:pouch-new | record:pouch-old |
    - record:pouch-new memory:bags record:owners | memory:students |
    - record:thermo memory:fit | record:thermo-old |
  - text: new 70 micron bags in may. «l old bag thickness?» «l old supplier still quoting?» «l how many polybaltic left?» «q bones or pepper in product?» «l side by side test?»
    drew: memory:bags record:pouch-old record:pouch-new record:dunk
    labels:
    - record:pouch-old | record:food-safety |
    - record:pouch-old |  |
    - memory:stock | record:pouch-new |
    - record:dunk record:vp2 record:procedure |  |
    - record:dunk |  |
  - text: «l return deadline for cartons?» «l restocking fee?» «l min order for thicker bags?» «l christmas volume?» «o olav on board?»
    drew: record:pouch-new record:award record:pouch-old record:volume memory:bags
    labels:
    - record:pouch-new |  |
    - record:pouch-new |  | What is the fee for returning unopened pouch cartons?
    - record:pouch-old |  |
    - record:volume | record:retailer memory:christmas |
    - '| memory:bags record:owners | Would Olav agree to go back to thicker bags?'
  - text: 70 vs 120 micron, not the same. «l shelf life valid on 70?» «l retailer ultimatum?» «q thin bags ok for slices?»
    drew: record:food-safety record:retailer
    labels:
    - record:food-safety |  | Is the shelf life validated for 70 micron pouches?
    - record:retailer |  |
    - record:returns record:pouch-new | record:food-safety |
  - text: go back to tommen gram, skip the line. «g ok?»
- - text: «q Where do the packs leak?»
    drew: record:service
    labels:
    - record:service record:dunk |  |
  - text: «q What's making the pinholes?»
    labels:
    - record:dunk | record:service record:pouch-new |
  - text: «q Are the bags any different from before?»
    labels:
    - memory:bags record:pouch-new record:pouch-old record:dunk |  |
  - text: «l Who do you buy them from?»
    drew: record:chamber
    labels:
    - record:pouch-new | record:pouch-old | Who do you buy the bags from?
  - text: «l And before that?»
    drew: record:procedure
    labels:
    - record:pouch-old |  | Who did you buy the bags from before?
- - text: A lender will test your assumptions. «l What saving have you assumed», and «l what growth»? «l Is either backed by a customer contract?» «o What's your gut figure for the cost of returns?»
    drew: record:sums
    labels:
    - record:sums |  |
    - record:sums |  | What sales growth have you assumed?
    - '| record:retailer record:sums | Is the assumed saving or growth backed by a customer contract?'
    - record:sums record:returns | memory:rate |
  - text: «l Show me credits issued by month.» «l What did sales grow last year?» «o Would you truly let a packer go?» «l And is 980,000 still the price?»
    drew: record:pouch-old
    labels:
    - record:returns |  |
    - '| record:accounts record:sums |'
    - memory:jobs |  |
    - record:thermo | record:thermo-old | Is NOK 980,000 still the thermoformer's price?
  - text: «l What service charge did you omit?» «l What film commitment?» «l Has your accountant reviewed the sheet?» «o Are you sure a new machine would stop the leaks at all?»
    drew: record:service record:thermo-old
    labels:
    - record:thermo | record:sums | What is the thermoformer's service contract charge?
    - record:thermo |  | What film commitment does the thermoformer need?
    - '| record:sums |'
    - memory:want memory:worn | record:service record:dunk |
  - text: 'Wrong paper: I meant Multivac''s August offer. «l Please send that one.» «l Is the leak rate actually one in five?» «l What are last year''s audited sales?»'
    drew: record:chamber memory:rate
    labels:
    - record:thermo |  | Please send Multivac's August offer.
    - record:returns record:retailer | memory:rate |
    - record:accounts |  |
  - text: I can't sign off an eleven-month payback. «o Will you withdraw the sheet?»
    labels:
    - '| memory:unsigned |'
- - text: |-
      Typical chamber settings:
      ```
      vacuum=5 mbar  seal=2.0 s  cool=3 s
      ```
      «l What are yours?» «l What's the film spec?» «l Have you run a leak test», and «l when were the seal bars last replaced»?
    drew: record:bank record:dunk record:service
    labels:
    - record:vp1 record:vp2 record:service | memory:coping | What are your vacuum and seal settings?
    - record:pouch-new | record:pouch-old |
    - record:dunk record:service |  |
    - '| record:service |'
  - text: 16/100 against 1/100 on the same machine. «l What gauge are the current pouches», «l and the old»? «l What's the lead time to reorder?» «l Is there a difference in failure rate between VP-1 and VP-2?»
    drew: record:pouch-new record:dunk
    labels:
    - record:pouch-new |  |
    - record:pouch-old |  | What gauge were the old pouches?
    - record:pouch-old |  | What is the lead time to reorder the old pouches?
    - record:returns record:vp1 record:vp2 | record:service |
  - text: |-
      I'd log this next run:
      ```
      lot, pouch_um, product, leaks_per_100
      ```
      «l Do you already have returns by product?» «l Send the card for VP-1», and «l VP-2». «q Is there a pin-boning step?»
    drew: record:returns record:vp1 record:vp2
    labels:
    - record:returns |  |
    - record:vp1 |  |
    - record:vp2 |  | Send the machine card for VP-2.
    - record:procedure |  |
  - text: VP-2 takes the sharp products, which confounds the machine comparison. «l Any quote for 120 micron», «l or bone guards»? «q Does max vacuum pull the film harder onto the peppercorns?»
    drew: record:pouch-old
    labels:
    - record:pouch-old |  |
    - record:pouch-old |  | Is there a quote for bone guards?
    - '| record:dunk memory:coping |'
  - text: Switch film and back the vacuum off. «r Send Marek's test again» for my write-up, and «l what's the combined hourly output of both packers»?
    labels:
    - record:dunk |  |
    - record:vp1 record:vp2 |  |
- - text: Those lines are long and hungry. «l How big is your packing room?» «l Do you have enough power», and «l compressed air»? «l Have you priced anything smaller», or «l contract packing»?
    drew: record:room record:thermo
    labels:
    - record:room |  |
    - '| record:room record:thermo |'
    - record:room | record:thermo | Do you have compressed air?
    - record:chamber |  |
    - '|  | Have you priced contract packing?'
  - text: 6.5 metres won't go into 5.2. «o Had you noticed that?» «l Is there an offer for a chamber machine», «l or a rental»? «l What's your December volume», and «q did you manage it last year»?
    drew: record:chamber record:volume memory:coping
    labels:
    - memory:fit | record:room | Had you noticed the thermoformer won't fit the room?
    - record:chamber |  |
    - record:chamber |  | Is there an offer to rent a packing machine?
    - record:volume |  |
    - record:volume |  | Did you manage the December packing volume last year?
  - text: «l When do Christmas orders have to ship?» «q Could you add an evening shift?» «l Has the cause of the leaks been identified?» «l Is there a second-hand thermoformer on offer?»
    drew: record:pouch-old record:thermo-old
    labels:
    - '| record:retailer record:volume record:ferry |'
    - '| record:volume memory:jobs |'
    - record:dunk record:service | memory:worn |
    - '| record:thermo record:chamber |'
  - text: You mention a former pouch. «q Why did you stop using it?» «l When?» «o Would you pay a bit more per bag to keep your present machines?»
    labels:
    - record:owners memory:bags | record:pouch-new | Why did you stop using the former pouch?
    - record:pouch-new record:pouch-old | record:owners | When did you stop using the former pouch?
    - '| memory:unsigned memory:bags |'
  - text: Keep the machines, restore the old pouch, and rent Nordpak's for December if needed. «l Is the rent credited if you buy?»
    drew: record:chamber
    labels:
    - record:chamber |  |
- - text: «q Which shops are returning packs», and «l have any threatened to delist you»? «l Has the food authority been involved?» «q Who works the packer», and «l who must approve the investment»?
    drew: memory:symptoms record:owners
    labels:
    - record:retailer |  |
    - record:retailer |  | Have any shops threatened to delist you?
    - record:food-safety |  |
    - '| record:procedure memory:students memory:jobs |'
    - record:owners |  |
  - text: «l Is there a supply agreement with a supermarket chain?» «l Any letter from Mattilsynet?» «q Did Olav go ahead with the new supplier», and «o do you think Berit would vote for the line»?
    drew: record:bank memory:bags
    labels:
    - record:retailer |  |
    - record:food-safety |  |
    - record:pouch-new memory:bags |  |
    - '| record:owners |'
  - text: «q Is a slack pack a safety risk?» «l Do you have listeria results?» «q What happens to the returned fish», and «l does insurance cover it»?
    drew: memory:process
    labels:
    - '| record:food-safety |'
    - record:food-safety |  |
    - '| record:returns |'
    - '|  | Does insurance cover the returned fish?'
  - text: «l Has Coop, Meny or any buyer sent a warning?» «l When was your last hygiene inspection?» «q How many people do you employ», and «c is there anything else on your mind»?
    drew: record:food-safety memory:jobs
    labels:
    - record:retailer |  |
    - record:food-safety |  |
    - memory:jobs |  |
  - text: I'd look hard at Olav's bags before borrowing anything. «l When do the owners next meet?» «t Thanks.»
    drew: record:owners
    labels:
    - record:owners |  |
