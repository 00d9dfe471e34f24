- - text: «h Kia ora Hemi.» I can draft that. «l How many dryers do you have now», and «l what's their capacity»? «l How much linen goes through a day?» «l Have you a quote for the third», and «l how many rooms went out late last month»?
    drew: record:towels record:dryer-quote record:laundry-log
    labels:
    - record:dryer-service memory:growth |  |
    - record:dryer-service |  | What's the capacity of the existing dryers?
    - record:laundry-log |  |
    - record:dryer-quote | record:dryer-quote-old record:rental memory:price | Have you a quote for the third dryer?
    - record:laundry-log |  |
  - text: Drying time doubled while volume fell, so this may not be capacity. «l Has a technician seen the dryers?» «l Has the exhaust duct been inspected?» «l How well do the washers spin?» And «l what would that 50 A circuit cost»?
    drew: record:dryer-service record:duct-quote record:w1 record:sparky
    labels:
    - record:dryer-service |  |
    - record:duct-quote | memory:lint |
    - record:w2 record:w1 | memory:washers memory:hot |
    - record:sparky |  |
  - text: The duct is a fire hazard, and would void the new warranty too. «q Has the clean been booked?» «l Does your insurer require it?» «l What about the second washer's spin», and «l how much can you approve alone»?
    drew: record:duct-quote record:broker record:w1 record:washer-repair
    labels:
    - '| record:duct-quote memory:open | Has the duct clean been booked?'
    - record:broker |  | Does your insurer require duct cleaning?
    - record:w2 | record:washer-repair |
    - record:capex |  |
  - text: Now for summer. «l What's peak occupancy», «l how many kilos a day is that», and «l could an outside laundry take the overflow»? «q Could you run the machines later at night?»
    drew: record:occupancy record:laundry-log
    labels:
    - record:occupancy |  |
    - record:laundry-log |  | How many kilos of laundry a day at peak occupancy?
    - record:outsource | memory:no-outsource |
    - record:rota | record:power |
  - text: «l Please find the sheet for W-2, not W-1.» «l What's your spending limit under the owners' policy?» «o Would you accept a repair-first plan?»
    drew: record:w1 record:capex
    labels:
    - record:w2 |  |
    - record:capex |  |
    - memory:open |  |
  - text: I recommend the $780 duct clean and $1,130 washer repair, then timing a week of loads. «g Shall I write that up instead?»
- - text: «h Hi Hemi!» Sounds stressful for housekeeping. «q What does a bad morning look like?» «q Has drying always been this slow», or «q did something change»? And «o why a third dryer in particular?»
    drew: memory:want memory:since
    labels:
    - memory:symptoms | memory:hot record:rota |
    - record:laundry-log memory:since |  |
    - record:towels | memory:since memory:growth record:w2 | Did something change when drying got slow?
    - memory:growth memory:want |  |
  - text: Early winter, okay. «l Did you buy different towels around then?» «q Was there any building work?» «q How are the staff getting by», and «l have guests complained»?
    drew: record:complaints
    labels:
    - record:towels |  |
    - '|  |'
    - memory:coping | record:overtime |
    - record:complaints |  |
  - text: Ouch, 400 room nights. «l What exactly did Kiwi Trails say», and «l when do they decide»? «o Which worries you more, them or the reviews?» «l Has anyone serviced the machines since June?»
    drew: record:complaints record:washer-repair
    labels:
    - record:complaints |  |
    - '| record:complaints | When does Kiwi Trails decide about its bookings?'
    - '| record:complaints | Which worries you more, Kiwi Trails or the reviews?'
    - record:dryer-service record:w1 record:w2 | record:washer-repair |
  - text: «q Talk me through a towel's day, from room to shelf.» «o How's the team holding up?» «l Are you paying much overtime?» «o Would you be open to a repair if it did the job?»
    drew: memory:lint record:overtime memory:open
    labels:
    - '| record:rota memory:symptoms |'
    - memory:coping | record:overtime memory:hot |
    - record:overtime | memory:coping |
    - memory:open |  |
  - text: Good to hear. Clean screens don't prove a clear duct, though. «l Is there a report on the exhaust?» «q Did you ever say yes to Ross?» «l What's left in the maintenance pot?»
    drew: record:dryer-service record:board
    labels:
    - record:duct-quote | record:dryer-service |
    - record:washer-repair | memory:open | Did you approve Ross's washer repair estimate?
    - record:board |  |
  - text: Let's get Ross in first. «l How soon could he do it?» «t Thanks Hemi!»
    labels:
    - record:washer-repair |  | How soon could Ross repair the washer?
- - text: |-
      ## For the case
      - «l Number of rooms»
      - «l Summer occupancy forecast»
      - «l Dryer price», with «l installation cost»
      - «l Owners' approval rules»
    drew: record:laundry-log record:occupancy record:dryer-quote-old record:dryer-quote record:capex
    labels:
    - record:occupancy |  |
    - record:occupancy |  |
    - record:dryer-quote memory:price | record:dryer-quote-old |
    - record:dryer-quote record:sparky | memory:plug | What's the installation cost of the new dryer?
    - record:capex |  |
  - text: |-
      The policy needs more:
      1. «l A second written dryer quote»
      2. «l Date of the next board meeting»
      3. For payback: «l overtime cost», «l guest compensation», «l electricity cost»
    drew: record:board record:overtime record:complaints record:sparky
    labels:
    - '| record:rental record:dryer-quote record:dryer-quote-old |'
    - record:board |  |
    - record:overtime |  |
    - record:complaints | memory:cost |
    - record:power |  |
  - text: |-
      The true cost is now $30,400.
      - **Alternatives**: «l rental», «l outsourcing», «l repairs»
      - **Root cause**: «l why did drying go from 45 to 88 minutes, according to the technician?»
    drew: record:rental record:outsource record:washer-repair
    labels:
    - record:rental |  | Is there a dryer rental option?
    - record:outsource | memory:no-outsource | Is there an option to outsource the laundry?
    - record:washer-repair record:duct-quote |  | What repair options are there?
    - record:dryer-service record:w2 record:duct-quote | record:washer-repair |
  - text: |-
      For the risk section:
      - «l Fire safety findings»
      - «l Insurance conditions on the laundry»
      - «l Noise limits»
      - «o Your view on outsourcing»
    drew: record:broker record:rota memory:no-outsource
    labels:
    - record:duct-quote | record:broker |
    - record:broker |  |
    - record:rota |  |
    - memory:no-outsource |  |
  - text: |-
      Condition 14 is urgent.
      1. «l Do you hold a duct cleaning certificate?»
      2. «l Price of a clean»
      3. «q Are the staff working late now?»
    drew: record:duct-quote record:dryer-quote-old memory:coping
    labels:
    - '| record:duct-quote record:broker |'
    - record:duct-quote |  | What's the price of a duct clean?
    - memory:coping record:overtime |  |
  - text: |-
      ## Recommendation
      Repair W-2, clean the duct, defer the dryer. «g Do you agree?»
- - text: «h Good morning Mr Paraone», I'd be delighted to assist. Might I trouble you for «l any service reports on the existing dryers», and likewise «l on the washers»? I should also be grateful to hear «o what you think the owners will care about most».
    drew: record:dryer-service record:w1 memory:owners
    labels:
    - record:dryer-service | record:duct-quote |
    - record:w1 record:w2 | record:washer-repair | Are there service reports on the washers?
    - memory:owners | record:capex record:board |
  - text: Thank you. Mr McKay suspects airflow, so «l might anybody have examined the ducting since»? «l Would there be a corresponding sheet for the other washer?» And, if it isn't a bother, «l did he quote for any repairs»?
    drew: record:w1 record:washer-repair
    labels:
    - record:duct-quote |  |
    - record:w2 |  |
    - record:washer-repair |  | Did McKay quote for any repairs?
  - text: I see that estimate has waited since July. «o May I ask why it wasn't approved?» «l Would $1,130 fall within your own authority», and «l is there maintenance money left»? «l I'd still welcome W-2's asset sheet.»
    drew: record:board record:w2
    labels:
    - '| memory:washers record:washer-repair | Why wasn''t the washer repair approved?'
    - record:capex |  |
    - record:board |  |
    - record:w2 |  |
  - text: If you'd indulge me, «l when do the owners next meet», and «l how far ahead must papers reach them»? «o Do you happen to recall when the vent was last cleaned?» «l And might I see the dryer quotation?»
    drew: record:board
    labels:
    - record:board |  |
    - record:capex |  | How far ahead must papers reach the owners?
    - record:duct-quote | memory:lint |
    - record:dryer-quote | record:dryer-quote-old |
  - text: No matter. «q Might I ask whether anything has been ordered», and «o by when you feel this must be resolved»? «l Would the insurer have said anything about the dryers?»
    drew: record:broker
    labels:
    - memory:open |  |
    - memory:want memory:open |  |
    - record:broker |  |
  - text: I should advise approving Mr McKay's estimate without delay. «t Thank you most kindly.»
- - text: «l dryer cycle time?» «l loads per day?» «q gas or electric?» «l laundry hours?» «l towel stock?»
    drew: record:dryer-service record:laundry-log record:power record:rota record:towels
    labels:
    - record:laundry-log record:dryer-service | memory:symptoms |
    - '| record:laundry-log |'
    - record:dryer-service | record:power record:dryer-quote | Are the dryers gas or electric?
    - record:rota |  |
    - record:towels |  |
  - text: rated 35, actual 88. «l vent last cleaned?» «l vent cleaning price?» «l washer spin rpm?» «l spare amps on the board?»
    drew: record:duct-quote record:w1
    labels:
    - record:duct-quote | memory:lint |
    - record:duct-quote |  |
    - record:w2 record:w1 |  |
    - record:sparky | memory:plug |
  - text: duct half blocked. «l W-2 rpm?» «l insurance conditions?» «l last fire inspection?» «q who cleans the duct?»
    drew: record:w2 record:broker record:duct-quote
    labels:
    - record:w2 |  |
    - record:broker |  |
    - '| record:duct-quote |'
    - '| record:duct-quote memory:lint |'
  - text: «l kWh price?» «l night rate?» «l laundry usage vs last yr?» «l heat pump option?» «q outdoor line?»
    drew: record:power record:occupancy record:rental
    labels:
    - record:power |  |
    - record:power |  | What's the night rate for electricity?
    - record:power |  | How does the laundry's electricity use compare with last year?
    - record:rental |  |
    - '|  | Is there an outdoor drying line?'
  - text: «l W-2 fix cost?» «l lead time?» «l ur approval limit?» «o ok with repairs instead?»
    drew: record:w2
    labels:
    - record:washer-repair |  |
    - record:washer-repair |  | What's the lead time for the W-2 repair?
    - record:capex |  |
    - memory:open |  |
  - text: «i book both jobs today.» «c anything else?»
- - text: «q Are the towels very wet when they go in?»
    labels:
    - memory:hot record:w2 | record:w1 |
  - text: «q Do the washers wring them out properly?»
    labels:
    - record:w2 record:w1 memory:hot memory:washers |  |
  - text: «q What does your laundry person say about it?»
    drew: memory:hot
    labels:
    - memory:hot |  | What does your laundry attendant say about the wet towels?
  - text: «l Has a repairman been?»
    drew: record:washer-repair
    labels:
    - record:dryer-service record:w2 record:w1 record:washer-repair | record:duct-quote |
  - text: «o Why didn't you go ahead with that?»
    labels:
    - '| memory:washers record:washer-repair | Why didn''t you go ahead with the washer repair?'
  - text: «l Can you check if it's still outstanding?»
    labels:
    - record:washer-repair | memory:open | Is the washer repair still outstanding?
- - text: The owners will challenge this. «o What do you reckon late rooms cost you», and «l what do the records show for refunds»? «l Has anyone measured where the laundry actually queues?» «o How sure are you that dryers are the limit?»
    drew: memory:cost memory:growth
    labels:
    - memory:cost | record:complaints |
    - record:complaints |  |
    - '| memory:symptoms record:laundry-log |'
    - memory:growth | memory:symptoms memory:washers |
  - text: '"Busier than ever" needs evidence. «l What''s occupancy against last year?» «l How many kilos did you wash in January» and «l in August»? «l Is there a log of discounts given to guests kept waiting?»'
    drew: record:occupancy record:dryer-quote-old
    labels:
    - record:occupancy | memory:growth |
    - record:laundry-log |  |
    - record:laundry-log |  | How many kilos did you wash in August?
    - record:complaints |  |
  - text: Bookings are flat, so growth isn't it. «l Do you have monthly laundry volumes?» «l Is that August quote still current?» «o What did you assume for installation», and «l what does an electrician say»?
    drew: record:laundry-log record:dryer-quote-old record:sparky
    labels:
    - record:laundry-log |  |
    - record:dryer-quote record:dryer-quote-old |  |
    - memory:plug | memory:price record:dryer-quote |
    - record:sparky |  |
  - text: «l Can you confirm the required payback is three years?» «o Roughly what do you think a third dryer saves?» «l What has overtime cost since May?» «l Have any bookings been cancelled over this?»
    drew: record:capex memory:price record:overtime
    labels:
    - record:capex |  |
    - '| memory:cost |'
    - record:overtime |  |
    - '| record:complaints |'
  - text: Fifteen grand omits the $11,500 board. «l Is there a September revision of the quote?» «l Have you got the second quote the policy demands?» «l How much capital is unallocated?»
    drew: record:dryer-quote
    labels:
    - record:dryer-quote |  |
    - '| record:rental record:dryer-quote record:capex |'
    - record:board |  |
  - text: The case fails the owners' tests as it stands. «l Has the cause of the slow drying been established by anyone?» «o What's your explanation for January coping with more linen?»
    labels:
    - record:dryer-service record:duct-quote record:w2 | record:washer-repair |
    - '| memory:growth record:laundry-log |'
- - text: |-
      I'm filling in a capacity model:
      ```
      washer_kg = ?
      spin_rpm = ?
      dryer_kg = ?
      ```
      «l What size are the washers», «l what spin speed do they reach», and «l what models are the dryers»? «l Any error codes logged?»
    drew: record:w1 record:rental record:w2
    labels:
    - record:w1 record:w2 |  |
    - record:w2 record:w1 |  | What spin speed do the washers reach?
    - record:dryer-service |  |
    - record:w2 record:w1 |  |
  - text: 'There it is: `W-2 E31 x214, 420 rpm`. «l What does the manual say about E31?» «l Is there a quote to fix it?» «q Could towels go in W-1 instead?» «l Is W-2 under warranty?»'
    drew: record:dryer-quote-old record:w1 record:w2
    labels:
    - '| record:w2 |'
    - record:washer-repair |  | Is there a quote to fix washer W-2?
    - record:w1 | record:w2 |
    - '| record:w2 record:washer-repair |'
  - text: That's a dryer quote. «l Has McKay estimated the W-2 repair?» «l How long for parts?» «q How full do staff load it», «l what weight are the towels», and «l what's the exhaust back pressure»?
    drew: record:washer-repair memory:lint record:towels record:duct-quote
    labels:
    - record:washer-repair |  |
    - record:washer-repair |  | How long do the W-2 parts take?
    - '| record:towels | How full do staff load washer W-2?'
    - record:towels |  |
    - record:duct-quote |  |
  - text: Model says 95% moisture nearly doubles the drying load. «l What's the dryers' rated throughput?» «q Are they tripping on overheat?» «l What's peak daily kg?» «l Is the floor under W-2 level?»
    drew: record:dryer-service record:laundry-log
    labels:
    - record:dryer-service |  |
    - record:dryer-service |  | Are the dryers tripping on overheat?
    - record:laundry-log |  |
    - '|  |'
  - text: 65 kg/h covers 310 kg in under five hours. «l What back pressure does Tumbla allow?» «l How long does the VentClear job take?» «l Are the elements OK on D-2?»
    drew: record:dryer-quote record:duct-quote record:dryer-service
    labels:
    - record:dryer-quote | record:duct-quote |
    - record:duct-quote |  |
    - record:dryer-service |  |
  - text: 'Acceptance test: `spin >= 950 rpm, dry <= 45 min`. «q Can Losa time the loads?» «l What guarantee does McKay give?»'
    drew: memory:hot record:washer-repair
    labels:
    - '| record:rota |'
    - record:washer-repair |  |
- - text: Let's compare options first. «l Have you priced an outside laundry», «l linen hire» or «l simply buying more towels»? «l What's the budget», and «l when does the season begin»?
    drew: record:outsource record:rental record:towels record:board record:occupancy
    labels:
    - record:outsource | memory:no-outsource |
    - '| record:outsource | Have you priced linen hire?'
    - record:towels |  | Have you priced buying more towels?
    - record:board | record:capex |
    - record:occupancy | memory:want |
  - text: That leaves $7,000 capital and $6,400 maintenance. «l How much is the dryer you want?» «l What would fixing the present machines cost?» «o Would you be happy using Alpine at peak?» «l And how much was that overtime?»
    drew: memory:want record:washer-repair record:overtime
    labels:
    - record:dryer-quote memory:price | record:dryer-quote-old |
    - record:washer-repair record:duct-quote |  |
    - memory:no-outsource | record:outsource |
    - record:overtime |  |
  - text: One month's overtime is more than double the washer repair. «l Is any work needed on the dryers» or «l their vent»? «o Do you trust Ross?» «o What do you think the owners would say to a cheaper fix?»
    drew: memory:open
    labels:
    - record:dryer-service | record:duct-quote |
    - record:duct-quote | memory:lint record:dryer-service | Is any work needed on the dryers' vent?
    - '|  |'
    - memory:owners | memory:open |
  - text: «l What would a third set of towels cost?» «l How long do they take to come?» «l What's the exit fee on the FlexiWash rental», and «l is there a used dryer on offer anywhere»?
    drew: record:dryer-service record:rental
    labels:
    - record:towels |  |
    - record:towels |  | How long do new towels take to come?
    - record:rental |  |
    - '| record:rental |'
  - text: «l Is there anything from a duct cleaning firm?» «l Can you sign off $1,130 yourself?» «q Who would decide on anything larger?»
    drew: record:duct-quote
    labels:
    - record:duct-quote |  |
    - record:capex |  |
    - record:capex | record:board memory:owners | Who decides on spending above your limit?
  - text: Repair first, keep Alpine as a January fallback. «l What's their peak surcharge again?» «g Does that plan suit?»
    drew: record:outsource
    labels:
    - record:outsource |  | What's Alpine Linen's peak surcharge?
- - text: «h hi hemi», «q who runs the laundry» and «l what shifts do they wrok»? «q is there room for anohter machine», and «l can the power or gas supply take it»?
    drew: record:rota record:power
    labels:
    - record:rota |  |
    - record:rota |  | What shifts do the laundry staff work?
    - memory:plug |  |
    - record:sparky memory:plug | record:power record:dryer-quote | Can the power or gas supply take another dryer?
  - text: thats the bill, i meant «l has an electrician checked the switchboard capacity»? «l how big is the laundry room»? «o what does Losa think is wrong», «q do they stay past 4»?
    drew: record:sparky memory:hot
    labels:
    - record:sparky |  |
    - '| memory:plug |'
    - memory:hot |  |
    - memory:coping record:overtime | record:rota | Do the laundry staff stay past 4 pm?
  - text: dripping means bad spin. «q which washer does the towels», «l when was it serviced», «l any repair price»? and sauna sounds like the vent, «l anyone looked at that»?
    drew: record:w2 record:dryer-service record:dryer-quote-old
    labels:
    - record:w2 | record:w1 |
    - record:w2 |  | When was the towel washer serviced?
    - record:washer-repair |  | Is there a repair price for the towel washer?
    - record:duct-quote | memory:lint record:dryer-service | Has anyone looked at the dryer vent?
  - text: «l how many rooms late in august»? «q what do u do with guests who are waiting»? «l whats check in time»? «e just send everything you have»
    drew: record:laundry-log
    labels:
    - record:laundry-log |  |
    - '| record:complaints memory:want |'
    - record:rota |  |
  - text: «l anything from McKay with a price for W-2»? «l is that dryer quote the latest»? «l how much have refunds cost», and «o whats ur deadline»?
    drew: record:w2 record:dryer-quote-old record:complaints
    labels:
    - record:washer-repair |  |
    - record:dryer-quote | record:dryer-quote-old | Is the 4 August dryer quote the latest?
    - record:complaints |  |
    - memory:want memory:open |  |
  - text: fix the washer before buying anything. «t thx»
