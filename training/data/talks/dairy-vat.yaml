- - text: «h Hi Bronwyn». For the proposal I'll need «l the penalties so far», «l the vat's size and age», «l your peak daily litres» and «l any quotes». Also, «l how warm is the milk going into the vat», and «q do you have a plate cooler»?
    drew: record:volumes record:vat-old record:fridge memory:plates
    labels:
    - record:temps memory:docked |  |
    - record:v1 | record:v2 |
    - record:volumes |  |
    - record:vat-new record:fix record:chiller | record:vat-old |
    - record:fridge |  |
    - memory:routine record:fridge memory:plates |  |
  - text: Nick says the vat is faultless and the plate cooler is starved of water. «l Did he quote for the pump?» «q Has the strainer been cleaned since?» «l Where does the cooling water come from», and «l is that June vat price still open»?
    drew: record:fix memory:cleaned record:water record:vat-old
    labels:
    - record:fix | record:fridge | Is there a quote for the plate cooler's feed pump?
    - record:meeting | record:fridge |
    - record:water |  |
    - record:vat-new record:vat-old |  |
  - text: «l How much has the factory deducted each month?» «l Can any of it be refunded?» «l What can you spend without approval», and «l how much is left for repairs»?
    drew: record:newsletter record:rules record:meeting
    labels:
    - record:temps | memory:docked |
    - record:newsletter |  | Can any of the factory's deductions be refunded?
    - record:rules |  |
    - record:meeting |  |
  - text: $3,870 is within your own limit. «l What time are you collected now», and «l when does milking finish»? «l How close are you to being suspended?» «o Any reason not to book Wednesday?»
    drew: record:newsletter record:meeting
    labels:
    - record:newsletter |  |
    - record:meeting |  |
    - record:supply record:temps |  |
    - '| memory:plates record:fix | Is there any reason not to book the pump repair for Wednesday?'
  - text: 'No proposal needed: repair the cooler, move the pickup and claim the refund. «g Shall I draft a short note to Greg instead?»'
- - text: «h G'day Bronwyn!» Getting docked right before flush is no fun. «q Is it every pickup or just some?» «o When did you first notice?» «q Does the vat ever actually fill up», and «q what have you tried so far»?
    labels:
    - record:temps | memory:symptoms | Is the milk warm at every pickup or just some?
    - record:temps |  | When did you first notice warm milk?
    - record:volumes record:v1 | memory:small |
    - memory:cope |  |
  - text: All good, let's go to the paperwork. «l Have you got the factory's temperature figures?» «l How many litres does the vat hold?» «l Has a fridge mechanic been out», and «o what's your own read on it»?
    drew: record:fridge
    labels:
    - record:temps |  |
    - record:v1 | record:v2 |
    - record:fridge |  |
    - memory:small | memory:plates | What do you think is causing the warm milk?
  - text: «q Does the tanker come earlier than it used to?» «q Do the compressors run all day?» «l Has the power bill jumped?» And «o what's keeping you up at night about this»?
    drew: record:newsletter memory:symptoms record:power
    labels:
    - record:newsletter |  |
    - memory:symptoms |  |
    - record:power |  |
    - memory:fear | memory:want |
  - text: So the milk goes in hot and the tanker's early. «o Would you give Kylie a ring?» «l Got a price for sorting the plate cooler?» «o Is part of this about wanting more cows?»
    drew: memory:grow
    labels:
    - memory:tanker | record:newsletter | Would you ring Kylie about moving the pickup time?
    - record:fix |  |
    - memory:grow | record:plan |
  - text: I reckon a pump and a phone call fix this one. «t Cheers Bronwyn!»
- - text: |-
      **A. Problem**: «l factory temperature standard»; «l pickup temperatures by month»
      **B. Options**: «l new vat price»; «l chiller price»; «l repair price»
      **C. Process**: «l group capital rules»
    drew: record:temps record:vat-new record:chiller record:vat-old record:rules
    labels:
    - record:supply |  |
    - record:temps |  |
    - record:vat-new | record:vat-old memory:price |
    - record:chiller |  |
    - record:fix |  |
    - record:rules |  |
  - text: |-
      Missing from that:
      1. «l Supply contract terms on cooling»
      2. «l A repair estimate (I received the old vat quote instead)»
      3. «l Technician's report»
      4. «l Design life of the present vat»
    drew: record:silage record:rules record:v1
    labels:
    - record:supply |  |
    - record:fix |  |
    - record:fridge |  |
    - record:v1 |  |
  - text: |-
      Constraints:
      - «l Transformer headroom»
      - «l Upgrade cost and wait»
      - «l Herd plan for the next five years»
      - «l Milk price»
    drew: record:power record:plan record:supply
    labels:
    - record:power |  |
    - record:power |  | What would a transformer upgrade cost and how long is the wait?
    - record:plan | memory:grow |
    - record:supply |  |
  - text: |-
      Fourteen breaches by the 20th is close to the limit.
      1. «l Quote from a pump firm»
      2. «l Bacteria counts»
      3. «l Open audit actions»
      4. «l Rebate on deductions»
    drew: record:fix record:quality record:audit
    labels:
    - record:fix |  |
    - record:quality |  |
    - record:audit |  |
    - record:newsletter |  |
  - text: '**Recommendation**: restore pre-cooling now. A January vat can''t help this season. «g Agreed?»'
- - text: «h Dear Ms Teague», I'd be very glad to draft it. Would you mind first telling me «o why you feel size is the difficulty», «l whether a refrigeration mechanic has called», and «q whether the herd has grown»?
    labels:
    - memory:small | memory:symptoms |
    - record:fridge |  |
    - record:volumes | record:plan memory:small |
  - text: Not to worry. Perhaps you could find «l the asset record for the vat», «l the daily milk volumes», and «l the most recent service sheet»? I should also like to ask «q how you are managing in the meantime».
    drew: record:audit record:volumes memory:small
    labels:
    - record:v1 | record:v2 |
    - record:volumes |  |
    - record:fridge |  |
    - memory:cope |  |
  - text: I hope I am not being tiresome. Could you say «l whether milk quality has suffered», «l whether any load has been rejected», and «l whether the food safety auditor has remarked on cooling»?
    drew: record:quality record:audit
    labels:
    - record:quality |  |
    - '| record:supply record:temps memory:fear |'
    - record:audit |  |
  - text: The bacteria count is creeping towards the limit. Might you tell me «l at what temperature the milk enters the vat», «q how it is cooled beforehand», and «o whether you have ever suspected that stage»?
    drew: record:fridge
    labels:
    - record:fridge |  |
    - memory:routine record:fridge | record:water | How is the milk cooled before the vat?
    - memory:plates |  | Have you ever suspected the pre-cooling stage?
  - text: Your peak day seems to fit the vat, so I would look to the pre-cooling. «l By when must the audit point be closed?» «t Thank you kindly.»
    drew: record:audit
    labels:
    - record:audit |  |
- - text: «l cows in milk?» «q milking times?» «l tanker time?» «l bore water temp?» «l power supply limit?»
    drew: record:volumes record:newsletter record:water record:power
    labels:
    - record:volumes |  |
    - memory:cope record:meeting memory:routine |  |
    - record:newsletter |  |
    - record:water |  |
    - record:power |  |
  - text: volume flat. cooler moved to weedy dam in jan. «q why the switch?» «l cost to go back to bore?» «l bore licence limit?» «q rung kylie?» «l morning finish time?»
    drew: memory:want record:plan record:meeting
    labels:
    - '| record:water | Why was the plate cooler switched to dam water?'
    - '| record:water record:fix |'
    - '|  |'
    - '| memory:tanker record:newsletter |'
    - record:meeting |  | When does morning milking finish?
  - text: «l vat litres?» «l second vat?» «l inlet temp?» «l impeller price?» «l deductions sept?»
    drew: record:fridge record:v2 record:vat-old
    labels:
    - record:v1 | record:v2 |
    - record:v2 |  |
    - record:fridge |  |
    - record:fix |  |
    - record:temps |  |
  - text: «l V-1 sheet?» «q could V-2 take overflow?» «l cobden pumps quote?» «l repairs budget?»
    drew: record:v1 record:v2 record:fix record:meeting
    labels:
    - record:v1 |  |
    - record:v2 |  |
    - record:fix |  |
    - record:meeting | record:rules |
  - text: «i clean the strainer today.» then book the pump.
- - text: «l How warm is it when the tanker comes?»
    labels:
    - memory:symptoms record:temps |  | How warm is the milk when the tanker comes?
  - text: «l Doesn't the factory send you the readings?»
    labels:
    - record:temps |  | Does the factory send you the pickup temperature readings?
  - text: «q Was it all right last year?»
    labels:
    - record:temps |  | Was the milk temperature all right last year?
  - text: «q What cools the milk before it gets to the vat?»
    labels:
    - memory:routine record:fridge | memory:plates |
  - text: «l When was that last cleaned?»
    drew: memory:cleaned
    labels:
    - memory:cleaned | record:meeting | When was the plate cooler last cleaned?
- - text: Group office will want proof. «o What do you think the docking has cost?» «l What do the milk statements say?» «l Were there penalties last spring», and «l was volume lower then»?
    drew: record:temps
    labels:
    - memory:docked | record:temps |
    - record:temps |  | What do the milk statements show for deductions?
    - record:temps |  |
    - record:volumes |  | Was milk volume lower last spring?
  - text: Zero last October, so this vat has handled a flush. «l Confirm its capacity» and «l the highest day's yield». «o Why then do you call it too small?» «l Has any technician supported that?»
    drew: record:volumes memory:small
    labels:
    - record:v1 |  | What is the vat's capacity?
    - record:volumes |  |
    - memory:small | memory:symptoms | Why do you call the vat too small?
    - record:fridge |  | Has any technician agreed that the vat is too small?
  - text: «l What is the current replacement price?» «l What payback do the trustees require?» «l What cooling does the new vat assume upstream?» «o Roughly how old do you think yours is?»
    drew: record:rules record:vat-new memory:cleaned
    labels:
    - record:vat-new | record:vat-old memory:price |
    - record:rules |  |
    - record:vat-new |  |
    - record:v1 |  | Roughly how old is your vat?
  - text: I asked about the vat's age, not the plates. «l Send asset sheet V-1.» «l What is its book value?» «l Is herd expansion approved?» «o Do you expect the trustees to pass this?»
    drew: record:v1 record:plan memory:greg
    labels:
    - record:v1 |  |
    - record:v1 |  | What is vat V-1's book value?
    - record:plan | memory:grow |
    - memory:greg | record:rules |
  - text: The proposal would fail on age, payback and need. I advise against sending it.
- - text: |-
      A healthy system looks like:
      ```
      cow 35C -> plate 18C -> vat 4C in <3.5h
      ```
      «l What are your readings at each stage?» «l What's the cooling water flow?» «l Any alarms on the vat controller», and «l when was the condenser cleaned»?
    drew: record:silage record:meeting
    labels:
    - record:fridge record:temps | memory:symptoms | What is the milk temperature at each cooling stage?
    - record:fridge |  |
    - '| record:v1 |'
    - '| memory:cope record:fridge |'
  - text: Jai's warm pipe is the clue. «l Send the refrigeration service report.» «l What's the plate cooler's spec?» «l Are there cards for the condensing units», and «l what would a new feed pump cost»?
    drew: record:fridge record:fix
    labels:
    - record:fridge |  |
    - record:fridge | record:fix |
    - '| record:v1 record:fridge |'
    - record:fix |  |
  - text: |-
      ```
      target water:milk = 2.5:1
      ```
      «l What flow can the bore deliver?» «l How cold is it against the dam?» «l When were the plates last stripped?» «q Where does the warmed water go afterwards?»
    drew: record:water memory:cleaned memory:grow
    labels:
    - '| record:water |'
    - record:water |  | How cold is the bore water compared with the dam?
    - memory:cleaned |  |
    - '| record:water |'
  - text: The bore is four to ten degrees colder. «l Any price for piping it to the cooler?» «l What logger firmware is on the vat?» «l What outlet temperature does Cobden Pumps promise?»
    drew: record:supply record:v1 record:fix
    labels:
    - '| record:fix | Is there a price for piping bore water to the cooler?'
    - record:v1 |  |
    - record:fix |  |
  - text: After the repair, log two milkings. «l What's the target temperature and time under your contract?»
    labels:
    - record:supply |  |
- - text: «l How long would a new vat take to arrive?» «l Would it fit the existing slab?» «l Does the factory help with finance», or «l offer twice-daily pickup»? «q When does flush peak?»
    drew: record:vat-new record:newsletter record:volumes
    labels:
    - record:vat-new memory:soon | record:vat-old |
    - record:vat-new |  | Would the new vat fit the existing slab?
    - '| record:newsletter |'
    - record:supply | record:newsletter memory:tanker | Does the factory offer twice-daily pickup?
    - record:volumes |  |
  - text: 'Late January misses the flush. Kylie says times can move: «o would you ask her?» «l How soon could a repair be done?» «l Can you hire a chiller?» «l What happens if milk is over temperature repeatedly?»'
    drew: record:fix record:chiller
    labels:
    - memory:tanker |  | Would you ask Kylie to move the pickup time?
    - record:fix |  |
    - record:chiller |  |
    - record:supply |  |
  - text: «l How much power does the dairy have spare?» «l Has anyone pitched a glycol system?» «l What's the trade-in on your vat», and «o would you lease rather than buy»?
    drew: record:power record:vat-new
    labels:
    - record:power |  |
    - record:chiller |  |
    - record:vat-new | record:vat-old |
    - '| record:chiller |'
  - text: 7 kVA spare rules out both the vat and the chiller. «l When's the planned outage?» «q Do you have a backup generator?» «l What warranty comes with the pump repair?»
    drew: record:power record:fix
    labels:
    - record:power |  |
    - '|  |'
    - record:fix |  |
  - text: Go with Cobden Pumps next Wednesday. «g Happy with that?» «t Thanks.»
- - text: «q Who at group office reads this», and «o what will they push back on»? «l Is there budget left this year?» «l Does another group farm have a spare vat?» «q Has anything been altered in the dairy since autumn?»
    drew: memory:greg memory:tanker record:meeting
    labels:
    - memory:greg record:rules |  |
    - memory:greg | record:rules | What will group office push back on?
    - record:meeting | record:rules |
    - '| record:v2 |'
    - record:newsletter record:meeting | record:water |
  - text: «l What can Greg approve without the trustees?» «l When do they meet?» «q Who was Lachie, and who took over his jobs?» «l Is there a maintenance checklist» for the dairy?
    drew: record:rules record:water
    labels:
    - record:rules |  |
    - record:rules |  | When do the trustees meet?
    - record:meeting |  |
    - '|  |'
  - text: «o Do you think the dam strainer could matter?» «l What did the mechanic say?» «q Have you promised the vat supplier anything?» «o When do you need an answer from Greg?»
    labels:
    - memory:plates | record:fridge record:meeting |
    - record:fridge |  |
    - '|  |'
    - '| memory:soon record:rules |'
  - text: «l Is there a Coldstream or other service report?» «q Why did the cooler go onto dam water?» «o Would you be content with a repair if it stopped the docking?»
    drew: record:fridge memory:plates
    labels:
    - record:fridge |  |
    - '| record:water |'
    - '| memory:want |'
  - text: I'd put the strainer on somebody's weekly list. «q Who's on your staff now?» «c Anything I've missed?»
    drew: record:meeting
    labels:
    - '| record:meeting record:house |'
