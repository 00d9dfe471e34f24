- - text: «h Hello Soo-jin.» «q Who told you it's finished?» «l What did the last statutory inspection say?» «l How old is the boiler?» «l What's the gas quote», and «l the electric one»?
    drew: memory:finished record:inspection record:gas-old record:electric
    labels:
    - memory:finished |  | Who told you the boiler is finished?
    - record:inspection |  |
    - record:inspection memory:age |  |
    - record:gas | record:gas-old |
    - record:electric |  | What is the electric boiler quote?
  - text: Terry sells boilers, and the surveyor gives it ten years. «l Have the traps been tested?» «l What would replacing them cost?» «l Is Terry's April price the final one?» «l Have you got 140 amps?»
    drew: record:traps record:gas-old record:electric
    labels:
    - record:traps | memory:never-touched memory:survey |
    - record:repair |  | What would replacing the steam traps cost?
    - record:gas | record:gas-old |
    - record:grid |  |
  - text: «l How much steam is being wasted?» «l How soon could a fitter come?» «l Would the shop have to close?» «l Can you get help with the cost?»
    drew: record:traps memory:shop
    labels:
    - record:traps |  |
    - record:repair |  |
    - record:repair |  | Would the shop have to close for the trap repair?
    - record:council |  |
  - text: «l Has a pipework firm given an estimate?» «l What is your electricity supply rated at?» «q Have you ordered anything from Terry?»
    drew: record:repair record:grid memory:finished
    labels:
    - record:repair |  |
    - record:grid |  |
    - memory:unsigned |  |
  - text: «l Would a new boiler cure the spitting, going by the quote's scope?» «l How long would you be without steam?»
    drew: record:gas
    labels:
    - record:gas | record:traps |
    - record:gas record:electric |  |
  - text: Neither. Replace the traps and keep the boiler. «g Shall I set out the steps?»
- - text: Oh dear, on customers' clothes! «q Is the water clean or rusty?» «q Is it every press?» «q When did it start?» «q Did you change anything about then?»
    drew: memory:since
    labels:
    - memory:symptoms |  |
    - record:pr1 record:pr2 |  | Does every press spit water?
    - memory:since |  |
    - '|  | Did you change anything when the steam trouble began?'
  - text: «q Which machine marks the clothes most?» «q Do the pipes bang?» «q Is steam blowing outside anywhere?» «o What do you think is going on?»
    drew: memory:symptoms memory:plume memory:cost
    labels:
    - record:pr2 | record:pr1 |
    - memory:symptoms record:pr2 |  |
    - memory:plume record:council record:inspection |  |
    - memory:finished |  |
  - text: «q Has anyone ever serviced the steam traps?» «o Do you know what they are?» «o What's worrying you most?» «q Has Terry offered to mend it?»
    drew: memory:never-touched memory:want record:gas-old
    labels:
    - memory:never-touched | record:traps |
    - memory:never-touched |  | Do you know what steam traps are?
    - memory:want | record:hotel |
    - '| memory:finished record:gas |'
  - text: That plume is your money, I'm afraid! «l Has a trap specialist been round?» «l Has your gas use gone up?» «q Does it blow even at lunch?»
    drew: record:bills record:pressure
    labels:
    - record:traps memory:survey |  |
    - record:bills |  |
    - record:council | record:pressure | Does steam blow outside even at lunch?
  - text: «o Would you give the trap man a second hearing?» «q Does your daughter help with decisions?»
    labels:
    - memory:survey |  |
    - memory:green |  |
  - text: The little traps are the likely culprits. «t Take care!»
- - text: |-
      To compare:
      | | Needed |
      |---|---|
      | 1 | «l Gas unit price» |
      | 2 | «l Electricity unit price» |
      | 3 | «l Steam demand» |
      | 4 | «l Electrical supply capacity» |
      | 5 | «l Years left on the lease» |
    drew: record:gas-old record:bills record:grid record:lease
    labels:
    - record:bills |  |
    - record:bills |  |
    - record:traps |  |
    - record:grid |  |
    - record:lease |  |
  - text: |-
      Electric is nearly four times the unit price, plus £23,000.
      1. «l Installed price for gas»
      2. «l Electric boiler quotation»
      3. «l Present boiler's condition report»
      4. «l Kilograms of steam an hour needed»
    drew: record:gas
    labels:
    - record:gas |  |
    - record:electric |  |
    - record:inspection |  |
    - record:traps |  |
  - text: |-
      1. «l Any later quote from Northern Steam»
      2. «l Trap survey results»
      3. «l Pipework repair estimate»
    drew: record:gas-old record:traps record:repair
    labels:
    - record:gas |  |
    - record:traps |  |
    - record:repair |  |
  - text: |-
      1. «l Does Northern's price include traps?»
      2. «l Grant towards steam saving»
      3. «l Bank loan terms»
    drew: record:gas record:council record:accounts
    labels:
    - record:gas |  |
    - record:council |  |
    - record:accounts |  |
  - text: «l Yearly saving from mending the traps?» «l Guarantee on Hulme's work?»
    drew: record:repair
    labels:
    - record:traps |  |
    - record:repair |  |
  - text: '**Result**: £2,500 of pipework beats both boilers and pays back in six months.'
- - text: «h Good morning, Mrs Park.» I wonder if you could tell me «l whether the steam traps have been surveyed», and «l whether the boiler water has been tested». May I also ask «o which fuel you would prefer», and «l what the spoiled garments have cost»?
    drew: record:traps memory:unsigned record:bills
    labels:
    - record:traps | memory:survey |
    - record:water |  |
    - memory:green |  |
    - record:claims |  |
  - text: Six of nine traps have failed, it seems. «l Has anyone kindly priced their replacement?» «l Is there a record of compensation paid to customers?» «o And why did you set the survey aside?»
    drew: record:claims memory:survey
    labels:
    - record:repair |  | Has anyone priced replacing the steam traps?
    - record:claims |  |
    - memory:survey |  |
  - text: Could I also ask «l what your insurer's engineer concluded», «l what funds you have to hand», and «l whether any large customer is at risk»?
    labels:
    - record:inspection |  |
    - record:accounts |  |
    - record:hotel |  |
  - text: 'Perhaps by title: «l is there a boiler examination report»? «l An estimate from a pipe fitter?» «l Or a summary of your accounts?»'
    drew: record:inspection record:accounts
    labels:
    - record:inspection |  |
    - record:repair |  |
    - record:accounts |  |
  - text: «r Would you send the trap survey once more?» «l And has your water been treated properly?»
    drew: record:water
    labels:
    - record:traps |  |
    - record:water |  |
  - text: I would advise having the traps renewed first. «t With best wishes.»
- - text: «l boiler make?» «l output?» «l blowdown log?» «l softener?» «l repair quote?» «l savings?»
    drew: record:pr1 record:traps record:water record:repair record:council
    labels:
    - record:inspection |  |
    - record:traps | record:inspection | What is the boiler's output?
    - record:water |  |
    - record:water |  |
    - record:repair |  |
    - record:accounts |  |
  - text: «l PR-2 card?» «l boiler inspection?» «q grant applied for?» «l cash?» «l new boiler quotes?»
    drew: record:pr2 record:inspection record:accounts record:gas
    labels:
    - record:pr2 |  |
    - record:inspection |  |
    - '| record:council |'
    - record:accounts |  |
    - record:gas record:electric | record:gas-old |
  - text: «l damage claims total?» «l hotel contract?» «l supply amps?» «l elec p/kWh?»
    drew: record:claims record:hotel record:grid
    labels:
    - record:claims |  |
    - record:hotel |  |
    - record:grid |  |
    - record:bills |  |
  - text: «l tariffs?» «l voltsteam price?» «l element life?» «q hulme booked?»
    drew: record:electric memory:survey
    labels:
    - record:bills |  |
    - record:electric |  |
    - record:electric |  |
    - memory:unsigned | record:repair |
  - text: «l lease left?» «l next boiler exam?»
    drew: record:lease record:inspection
    labels:
    - record:lease |  |
    - record:inspection |  |
  - text: «i apply for the grant, then book hulme.»
- - text: «q What happens around mid-morning?»
    labels:
    - memory:symptoms record:pressure |  |
  - text: «l Does anyone write down the pressure?»
    labels:
    - record:pressure |  |
  - text: «q Does it ever switch off?»
    labels:
    - record:pressure |  | Does the boiler's burner ever switch off?
  - text: «q Where's all the steam going?»
    drew: memory:want
    labels:
    - record:traps record:inspection | memory:plume record:council |
  - text: «l Can that be mended?»
    labels:
    - record:repair |  | Can the steam loss be mended?
  - text: «l How much?»
    drew: record:traps
    labels:
    - record:repair |  | How much would mending the steam loss cost?
- - text: «o Do you trust whoever condemned it?» «l Did he put it in writing?» «l Does an independent report agree?» «o Roughly what's a new boiler?» «l Have gas bills risen?»
    drew: memory:cost record:bills
    labels:
    - memory:finished |  |
    - '| memory:finished record:gas | Did the man who condemned the boiler put it in writing?'
    - record:inspection | record:traps | Does an independent report agree the boiler is finished?
    - memory:cost | record:gas record:electric |
    - record:bills |  |
  - text: Gas up 60% on fewer garments. «o How do you account for that?» «l What did the insurance surveyor find?» «l Is there a firm installed quote?» «o Guess what you've paid in damage claims?»
    drew: record:inspection record:gas memory:unsigned
    labels:
    - '| memory:finished record:traps | How do you account for the higher gas use?'
    - record:inspection |  |
    - record:gas record:electric |  |
    - record:claims |  |
  - text: «l Is there a claims book?» «o Do you think electric would be cheaper to run?» «l What are the two tariffs?» «q Does Terry earn on the sale?»
    drew: record:claims memory:green
    labels:
    - record:claims |  |
    - memory:green | record:bills |
    - record:bills |  | What are the gas and electricity tariffs?
    - '| record:gas memory:finished |'
  - text: «l What do you pay per kWh for power against gas?» «l Has anyone explained the boiling feed tank?» «o Would you accept the surveyor's word over Terry's?»
    drew: record:bills
    labels:
    - record:bills |  |
    - record:inspection | record:traps record:water |
    - memory:finished |  |
  - text: «l How many garments were marked?» «l How much overtime?»
    drew: record:claims
    labels:
    - record:claims |  |
    - record:claims |  |
  - text: Nothing written says the boiler is finished. «g Will you hold off buying?»
- - text: |-
      Wet steam usually means carryover:
      ```
      TDS > 3500 ppm  |  hardness > 2 ppm  |  level high
      ```
      «l What's your TDS?» «l Feed hardness?» «l Pressure through the morning?» «q How often do you blow down?» «q Is the pipework lagged?»
    drew: record:water record:pressure
    labels:
    - record:water |  |
    - record:water |  |
    - record:pressure |  |
    - record:water |  |
    - record:traps | record:repair |
  - text: Burner flat out with nothing running means steam is escaping. «l Any trap survey?» «l Boiler output in kg/h?» «l Is there a separator?» «l Which press is last on the main?»
    drew: record:traps record:repair record:pr1
    labels:
    - record:traps |  |
    - record:traps |  |
    - record:repair |  |
    - record:pr2 |  |
  - text: «l Feed pump condition?» «l Safety valve setting?» «l Burner efficiency?» «l Quote for traps and lagging?»
    drew: record:water record:inspection record:repair
    labels:
    - record:water |  |
    - record:inspection |  |
    - record:inspection |  |
    - record:repair |  |
  - text: «l Card for the press with the blocked trap?» «l Minimum working pressure at the presses?» «l Metres of bare pipe?»
    drew: record:pr1
    labels:
    - record:pr2 |  |
    - record:pr1 record:pr2 |  |
    - record:traps |  |
  - text: «l Chemical dosing cost?» «q Is condensate returned to the tank?»
    drew: record:water
    labels:
    - record:water |  |
    - '| record:inspection |'
  - text: Six traps, a separator and lagging; then re-log the gauge. «g OK?»
- - text: «l How many days would a swap close you?» «l Any contracts that would suffer?» «l Is there a grant for going electric?» «l Any finance offer?» «l Does the landlord have a say?»
    drew: record:hotel record:lease
    labels:
    - record:gas record:electric |  |
    - record:hotel |  |
    - '| record:council |'
    - record:accounts |  |
    - record:lease |  |
  - text: One more late day loses the hotel. «l What's the quickest repair on offer?» «l Could you hire a temporary boiler?» «l Is there any council scheme?» «l What's your yearly profit?»
    drew: record:repair record:hire record:council record:accounts
    labels:
    - record:repair |  |
    - record:hire |  |
    - record:council |  |
    - record:accounts |  |
  - text: «o How long do you plan to keep the shop?» «l Must you apply for the scheme before work starts?» «l How long does a flue permission take?»
    drew: memory:retire record:council record:lease
    labels:
    - memory:retire | record:lease |
    - record:council |  |
    - '| record:lease |'
  - text: Four years won't repay a new boiler. «l When does the hotel renew?» «l Can Dave work on a Sunday?» «l Must plant be removed when you leave?»
    drew: record:hotel record:repair record:lease
    labels:
    - record:hotel |  |
    - record:repair |  |
    - record:lease |  |
  - text: «l Who's the contact at the council?» «l Any existing loans?»
    drew: record:council
    labels:
    - record:council |  |
    - record:accounts |  |
  - text: Apply to the council today and have Dave in within ten days.
- - text: «h Hi!» «q Who looks after the boiler day to day?» «q What's the morning routine?» «q How are you getting the work out?» «l Have customers complained?»
    labels:
    - '|  |'
    - '| record:pressure memory:coping |'
    - memory:coping |  |
    - record:claims | record:hotel |
  - text: Sorry, let me ask more simply. «q What time do you light it?» «q What do you do when the steam drops?» «l Have you paid for any ruined clothes?» «q Who works with you?»
    drew: memory:coping memory:symptoms
    labels:
    - '| record:pressure record:lease | What time do you light the boiler?'
    - memory:coping | memory:symptoms |
    - record:claims |  |
    - memory:shop | record:pr1 record:pr2 |
  - text: «q Is the shop very hot?» «l Have the neighbours said anything?» «o Would you rather repair than replace?» «c Anything else?»
    drew: memory:finished
    labels:
    - '|  |'
    - record:council |  |
    - memory:unsigned |  |
  - text: «l Has anyone besides Terry examined it?» «q Which days are you open?» «l How many orders have been late?»
    drew: memory:shop record:claims
    labels:
    - record:inspection | record:traps record:water | Has anyone besides Terry examined the boiler?
    - memory:shop |  |
    - record:claims | record:hotel |
  - text: «q Is Mr Park's press the worst?» «o What would make you happy here?»
    drew: record:pr2
    labels:
    - record:pr2 | record:pr1 |
    - memory:want |  |
  - text: Get the pipework checked before spending. «t Thanks, Soo-jin.»
