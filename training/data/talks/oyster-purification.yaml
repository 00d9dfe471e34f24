- - text: «h Hi Ciarán». Head office will want evidence. «l Has a lab tested the dead oysters?» «l What's mortality in the tanks», and «l out on the shore»? «q Do other sites use the same seed?» «l What are tank oxygen and temperature», and «l what has another hatchery quoted»?
    drew: record:path record:deaths record:stock record:carlingford record:approval
    labels:
    - record:path | memory:lab |
    - record:deaths memory:rate |  |
    - record:deaths record:stock |  | What is oyster mortality out on the shore?
    - record:carlingford record:hatchery |  |
    - record:fridge memory:tanks | record:approval |
    - record:seed-new | record:seed-old memory:price |
  - text: 'No disease, and it''s only T-2: 17% against 0.5% on the same stock. «l What''s different about T-2?» «l Has its chiller been checked?» «q Is temperature taken by hand, as your approval requires, or from a display?» «q Are you still selling from it?» «l Is there a repair quote», and «l how many oysters are ordered for Christmas»?'
    drew: record:t2 record:fridge record:approval record:repair record:orders
    labels:
    - record:t2 record:fridge | record:t1 record:shed |
    - record:fridge |  | Has T-2's chiller been checked?
    - record:shed | memory:tanks |
    - record:buyer |  | Are you still selling oysters from tank T-2?
    - record:repair |  |
    - record:orders |  |
  - text: 'T-2 is outside its approval, so its batches may not be sold. «i Please stop dispatching from it today.» «l Who must be told of a food safety failure, and how fast?» «l Can you approve €5,250 yourself?» «l Why did the compressor fail in August?» At 42,000 a week you''ll exceed both tanks: «l is extra capacity available anywhere», and «q how many cycles can you run a week»?'
    drew: record:rules record:storm
    labels:
    - record:rules |  |
    - record:rules | record:shed |
    - record:storm | record:fridge |
    - record:carlingford |  |
    - '| record:t1 memory:routine |'
  - text: Both items fit within your €6,000, and ESB may repay most of it. «l Has another group site got a free tank?» «l What does your main buyer need to see?» «l When is the next official inspection?» «o Are you willing to report this to quality today?»
    drew: record:carlingford record:buyer record:approval
    labels:
    - record:carlingford |  |
    - record:buyer |  |
    - record:approval |  |
    - '| record:rules |'
  - text: I won't write about the hatchery. Hold T-2's stock, tell group quality, hire a chiller tomorrow and order the repair. «g Shall I draft the note to Niamh?»
- - text: «h Hello Ciarán!» Awful timing. «q What do you find when you drain a tank?» «q Is it every tank?» «o When did it start?» «o What makes you think disease», and «q what have you tried»?
    drew: memory:tanks memory:since memory:virus memory:cope
    labels:
    - memory:symptoms |  |
    - record:deaths | record:buyer memory:tanks | Are oysters dying in every tank?
    - memory:since record:deaths |  | When did the oyster losses start?
    - memory:virus |  |
    - memory:cope |  |
  - text: After your uncle I can see why your mind went there. «l Did you send any off for testing?» «q Where does that ten degrees come from?» «q Has anyone put a hand in the water?» «l Are losses split by tank anywhere?» «l Has a fridge man been out?»
    drew: memory:tanks
    labels:
    - record:path |  |
    - record:shed record:fridge | memory:tanks |
    - record:shed | record:fridge |
    - record:deaths |  |
    - record:fridge |  |
  - text: Let me try the proper names. «l Is there a Marine Institute or pathology report?» «l Any visit note from a cooling company?» «l Notes from a shed meeting?» «q Are the oysters on the trestles healthy?» «o Would you believe a lab if it said no virus?»
    drew: record:path record:shed memory:symptoms
    labels:
    - record:path |  |
    - record:fridge | record:repair |
    - record:shed |  |
    - record:path record:stock record:deaths |  |
    - memory:lab |  |
  - text: No virus at all, Ciarán, and Packie's been copying a display! «q Could you buy a thermometer today?» «l Has Donegal Cooling or anyone quoted for T-2?» «l How's survival out on the trestles?» «o Is that a relief, or are you still doubtful?»
    drew: record:fridge record:stock
    labels:
    - '| record:shed |'
    - record:repair |  |
    - record:stock record:deaths |  |
    - memory:lab | memory:virus | Are you relieved or still doubtful that no virus was found?
  - text: It's a dead compressor, and your oysters are the best in five years. Don't sell from T-2 until it's cold again. «t Best of luck for Christmas!»
- - text: |-
      For the letter:
      1. **Losses**: «l by month», «l by seed origin», «l in euro»
      2. **Supply**: «l current hatchery contract», «l alternative offer», «l time from seed to market»
      3. **Christmas**: «l orders booked»
    drew: record:seed-new memory:price record:hatchery record:seed-old
    labels:
    - record:deaths |  | What are the oyster losses by month?
    - '| record:deaths record:hatchery | What are the oyster losses by seed origin?'
    - record:deaths |  | What are the oyster losses in euro?
    - record:hatchery |  |
    - record:seed-new | record:seed-old |
    - record:seed-new |  |
    - record:orders |  | What orders are booked for Christmas?
  - text: |-
      New seed arrives in May and takes thirty months, so it can't affect this Christmas.
      1. «l Pathology result»
      2. «l Mortality by tank»
      3. «l December order schedule»
      4. «l Refrigeration report»
      5. «l Other sites' experience of this batch»
    drew: memory:lab record:deaths record:orders record:storm record:carlingford
    labels:
    - record:path |  |
    - record:deaths |  |
    - record:orders |  |
    - record:fridge |  |
    - record:carlingford |  |
  - text: |-
      The surge on 6 August coincides with T-2's losses, and ESB pays up to €5,000.
      - «l Engineer's report on T-2's chiller»
      - «l Repair quotation»
      - «l The lab test you mention»
      - «q Whether an ESB claim has been lodged»
      - «l Buyer's conditions for Christmas»
    drew: record:t2 record:repair memory:lab record:storm record:buyer
    labels:
    - record:fridge |  |
    - record:repair |  |
    - record:path |  |
    - '| record:storm |'
    - record:buyer |  |
  - text: |-
      1. «l Marine Institute report»
      2. «l Donegal Cooling's visit note, needed for the claim»
      3. «l Site spending authority»
      4. «l Approval conditions»
      5. «c Anything else?»
    drew: record:path record:fridge record:approval
    labels:
    - record:path |  |
    - record:fridge |  |
    - record:rules |  |
    - record:approval |  |
  - text: '**Action**: quarantine T-2, repair, and claim from ESB by 4 December. «i Please ring Donegal Cooling now.»'
- - text: «h Dear Mr Devenney», I would be glad to. Might I see «l any report from the Marine Institute», and «l the service records for your purification plant»? May I also ask «l who decides on hatcheries», and «q whether anything has altered in how the tanks are run»?
    drew: record:path record:rules
    labels:
    - record:path |  |
    - record:fridge record:t1 record:t2 |  |
    - record:rules | memory:free |
    - record:shed | record:fridge memory:cope |
  - text: Dr Kerr finds no disease, and points to warm, airless water. «o May I ask what you made of her report?» Would you look for «l a visit note from a cooling engineer», «l the sheets for each tank», and «l any notes from your shed staff»? «q Has group quality been informed of anything?»
    drew: record:fridge record:t2
    labels:
    - memory:lab |  | What did you make of Dr Kerr's report?
    - record:fridge |  |
    - record:t1 record:t2 |  |
    - record:shed |  |
    - '| record:rules memory:unsent |'
  - text: The display has been misleading you, I'm afraid. Could you kindly tell me «l what Donegal Cooling would charge for the repair», «l whether a chiller may be hired meanwhile», and «l what limits your approval sets»? I should also like «l the losses for each tank», and to know «l whether any customer has returned stock».
    drew: record:repair record:approval record:deaths
    labels:
    - record:repair |  |
    - record:repair |  |
    - record:approval |  |
    - record:deaths |  |
    - record:buyer |  |
  - text: At 18.5 degrees those batches may not lawfully be sold. «l Is there a letter from Rungis or another buyer?» «l Might there have been a power surge in August?» «o Would you allow me to write to Ms Boyle about the chiller instead?»
    drew: record:buyer record:storm
    labels:
    - record:buyer |  |
    - record:storm |  |
    - '| memory:niamh |'
  - text: The seed appears blameless. I would urge you to report the warm batches today. «t Thank you for your patience.»
- - text: «l tank count?» «l kg per batch?» «l hours per cycle?» «l salinity?» «l UV lamp age?» «q chiller?»
    drew: record:stock record:approval record:t1 record:bay record:fridge
    labels:
    - record:t1 record:t2 record:deaths |  |
    - record:t1 record:t2 |  |
    - record:t1 |  |
    - record:bay |  |
    - record:t1 record:t2 |  |
    - record:fridge record:t1 record:t2 |  |
  - text: T-2 at 18.5C, 41% O2. out of approval. «q still in use?» «l compressor price?» «l hire chiller?» «l batches sold since august?» «l recall procedure?» «q reported to quality?»
    drew: record:tractor record:seed-old record:repair record:approval record:rules
    labels:
    - record:deaths | record:buyer | Is tank T-2 still in use?
    - record:repair |  |
    - record:repair |  |
    - '| record:buyer record:orders |'
    - '| record:rules |'
    - '| record:rules | Has the T-2 failure been reported to group quality?'
  - text: hire chiller tomorrow. «l budget left?» «l who takes temps?» «l buyer complaints?» «l power cut in august?» «l xmas order book?» «o still blame the seed?»
    drew: record:shed record:buyer record:storm record:orders memory:virus
    labels:
    - record:shed |  |
    - record:shed |  |
    - record:buyer |  |
    - record:storm |  |
    - record:orders |  |
    - memory:virus memory:lab |  |
  - text: «l virus test result?» «l carlingford same batch?» «l T-1 loss rate?» «l esb claim deadline?» «q casuals trained on temps?»
    drew: memory:lab record:carlingford record:deaths record:storm
    labels:
    - record:path |  |
    - record:carlingford |  |
    - record:deaths |  |
    - record:storm |  |
    - '| record:shed |'
  - text: not the seed. «i stop T-2, tell quality.» «g ok?»
- - text: «q Are they dying out in the bay too?»
    labels:
    - record:deaths record:stock record:path |  |
  - text: «l Have you got numbers on where they die?»
    labels:
    - record:deaths |  |
  - text: «q Is one tank worse than the other?»
    labels:
    - record:deaths | record:buyer record:fridge |
  - text: «q Is the water staying cold?»
    labels:
    - record:fridge memory:tanks record:shed |  |
  - text: «l Has anyone looked at the cooler?»
    labels:
    - record:fridge |  |
- - text: Disease is a serious allegation against a supplier. «l Do you have a positive test?» «o What would you guess the loss rate is?» «l What do the batch records show?» «q Do Irish-seed oysters die as well?» «o Are you sure the tanks are sound?»
    drew: memory:rate record:approval memory:tanks
    labels:
    - record:path |  |
    - memory:rate | record:deaths |
    - record:deaths |  |
    - '| record:hatchery |'
    - memory:tanks | record:fridge |
  - text: «l Send the pathology report, whatever it says.» «l Verify one in ten against the monthly loss table.» «q Who writes the temperature log, and from what instrument?» «l Has any independent reading been taken?» «l What would breaking the seed contract cost?»
    drew: record:path memory:tanks record:hatchery
    labels:
    - record:path |  |
    - record:deaths |  |
    - record:shed |  |
    - record:fridge |  | Has any independent tank temperature reading been taken?
    - record:hatchery | memory:free |
  - text: Your own pathology clears the seed, and leaving costs €22,080. «o Why do you dismiss it?» «l Produce losses during purification by tank.» «l Has a refrigeration engineer attended?» «l What is survival on the shore this year?» «q Do you possess a working thermometer?»
    drew: memory:virus record:deaths record:storm record:stock
    labels:
    - memory:lab memory:virus |  | Why do you dismiss the pathology report?
    - record:deaths |  |
    - record:fridge |  |
    - record:stock record:deaths |  |
    - record:shed |  |
  - text: Best survival in five years, with losses confined to one tank. «l Is there a document from Donegal Cooling?» «l Are there minutes recording how the log is kept?» «l What does Guernsey now charge?» «o What did you think the price difference was?»
    drew: record:fridge record:seed-new memory:price
    labels:
    - record:fridge record:repair |  |
    - record:shed |  |
    - record:seed-new |  |
    - memory:price |  |
  - text: Guernsey is 58% dearer and irrelevant to this Christmas. The fault is your own chiller, and it is reportable.
- - text: |-
      Normal depuration:
      ```
      DO > 70% sat, 8-14 C, 42 h, >= 1 change/h
      ```
      «l What's your dissolved oxygen?» «l Flow rate?» «l Approved loading?» «l Is there a sheet for each tank?» «l Any pump or spray bar work lately?»
    drew: record:approval record:t2
    labels:
    - record:fridge |  |
    - '|  |'
    - record:t1 record:t2 |  |
    - record:t1 record:t2 |  |
    - record:t1 record:t2 | record:fridge |
  - text: T-2 sits under clear roof sheets with two-year-old spray bars. «l Send T-1's sheet for comparison.» «l Has anyone measured T-2's actual temperature?» «l Mortality per tank?» «l Any quote for spray bars or a chiller?» «l Do you own an oxygen meter or logger?»
    drew: record:t2 record:fridge record:deaths record:repair
    labels:
    - record:t1 |  |
    - record:fridge |  |
    - record:deaths |  |
    - record:repair |  |
    - '| record:repair record:shed |'
  - text: |-
      ```
      T-2: 18.5 C, DO 41% -> FAIL
      ```
      «l When were T-1's spray bars cleaned?» «l UV lamp change date?» «l Intake sea temperature?» «l Any algae or toxins in the bay?» «l Any electrical event around the failure?» «l Is the chiller under warranty?»
    drew: record:t1 record:bay record:t2
    labels:
    - record:t1 |  |
    - record:t1 record:t2 |  |
    - record:bay |  |
    - record:bay |  |
    - record:storm |  |
    - record:t2 |  |
  - text: The bay is clean at 13 C, so it's all plant. «l Any notice from the electricity network?» «l Peak weekly volume in December?» «l Lead time on the compressor?» «l Price of shading the roof sheets?»
    drew: record:orders record:t2
    labels:
    - record:storm |  |
    - record:orders |  |
    - record:repair |  |
    - '|  |'
  - text: Fit the alarm so a setpoint is never mistaken for a reading. «l What does it cost again», and «l what's the warranty on the work»?
    drew: record:t2
    labels:
    - record:repair |  | What does the temperature and oxygen alarm cost?
    - record:repair |  |
- - text: «l How much has to go through the tanks for Christmas?» «l Has a buyer complained?» «l Has the SFPA inspected?» «l Could another plant purify for you?» «l Are you insured for stock loss?»
    drew: memory:routine record:buyer record:approval
    labels:
    - record:orders |  |
    - record:buyer |  |
    - '| record:approval |'
    - record:carlingford |  |
    - '|  |'
  - text: Hélène says every bad box was stamped T-2. «l What's the state of that tank?» «l What is Perrin's Christmas order worth?» «l Could T-1 alone handle December?» «l Has Carlingford or another site offered a tank?» «q Has any customer been ill?»
    drew: record:t2 record:buyer record:carlingford
    labels:
    - record:fridge record:t2 | record:shed | What is the state of tank T-2?
    - '| record:orders record:buyer |'
    - record:t1 record:orders |  |
    - record:carlingford |  |
    - '| record:buyer |'
  - text: Perrin needs three clean deliveries before 20 November. «l Has an engineer examined T-2's chiller?» «l How fast could it be fixed?» «l Send the December order book, please.» «l How many oysters may a tank take per cycle?» «l How do you get movement papers?»
    drew: record:t2 record:orders record:t1 record:carlingford
    labels:
    - record:fridge |  |
    - record:repair |  | How fast could T-2's chiller be fixed?
    - record:orders |  |
    - record:t1 record:t2 |  |
    - '| record:carlingford |'
  - text: One tank gives about 18,000 a week and you need 42,000. «l Is there a repair quotation with dates?» «l Is a hire chiller on offer?» «l What does Seán charge?» «o Could you spread the orders earlier?»
    drew: record:repair record:carlingford
    labels:
    - record:repair |  |
    - record:repair |  |
    - record:carlingford |  |
    - '| record:orders |'
  - text: Hire the chiller now, repair next week, and book Seán's tank for November. «g Does that plan suit?»
- - text: «q Talk me through harvest to dispatch.» «q Who loads the tanks», and «l what do they say»? «l What can you spend yourself?» «o How do you get on with head office?» «o What's your worst fear here?»
    drew: memory:routine record:carlingford memory:niamh memory:fear
    labels:
    - memory:routine |  |
    - '| record:shed |'
    - record:shed |  | What do the staff who load the tanks say?
    - record:rules |  |
    - memory:niamh |  |
    - memory:fear |  |
  - text: Seán had the same batch with no losses, and Niamh will read the lab report first. «l What does it say?» «l Are there notes from a crew meeting?» «l Is there a maintenance budget?» «l What do the site rules let you approve?» «o Would you use Seán's tank?»
    drew: record:carlingford record:shed record:rules
    labels:
    - record:path |  | What does the lab report say?
    - record:shed |  |
    - record:shed |  |
    - record:rules |  |
    - '| record:carlingford |'
  - text: Packie says T-2 feels mild, and the log is copied from a display. «o Did that ring any bells?» «l Has the real temperature been measured?» «l Could you send the pathology report?» «l Is a repair priced?» «o How will Niamh take a late food safety report?»
    drew: record:path record:seed-old memory:niamh
    labels:
    - memory:tanks |  | Did Packie's remark that T-2 feels mild worry you?
    - record:fridge |  |
    - record:path |  |
    - record:repair |  |
    - '| memory:niamh record:rules |'
  - text: That was a seed price; I wanted «l the cooling firm's quotation for the tank». «l And their inspection note.» «l What do the approval conditions say about thermometers?» «q When do the Christmas casuals start?»
    drew: record:repair record:approval record:shed
    labels:
    - record:repair |  |
    - record:fridge |  | Send the cooling firm's inspection note.
    - record:approval |  |
    - record:shed |  |
  - text: €3,950 is within your limit and your budget. Tell Niamh before she finds it. «o Can you do that today?» «t Thanks, Ciarán.»
    labels:
    - '|  | Can you tell Niamh about the chiller failure today?'
