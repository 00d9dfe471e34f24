- - text: '«h Hi Declan.» Group will ask why, so: «l how often do the buses derate», «l what did the diagnostics show», and «l how old are the current filters»? «l What''s the price for new ones», and «l what is the council threatening»?'
    drew: record:diag record:dealer-old record:dealer-new
    labels:
    - record:faults |  |
    - record:diag |  |
    - record:tb36 record:tb63 |  |
    - record:dealer-new record:pattern memory:price | record:dealer-old | What's the price for new filters?
    - record:warning record:council | memory:fear |
  - text: 'Marek says new filters would block just as fast. His last sentence was cut off: «r could you resend the end of that report»? «l What does cleaning cost», «q could the buses swap onto faster routes», and «l has the council written to you»?'
    drew: record:clean memory:livery
    labels:
    - record:diag |  | Could you resend the end of the Westdiesel report?
    - record:clean |  |
    - memory:livery record:council record:minutes | record:roster record:lease record:routes |
    - record:warning |  |
  - text: «l Does the contract really insist on the livery?» «l What's the charge per missed trip», and «l how many were missed last month»? «l Have you other low-floor buses of the same size»?
    drew: record:council record:fleet
    labels:
    - record:council | memory:livery |
    - record:council |  |
    - record:faults |  | How many trips were missed last month?
    - record:fleet |  |
  - text: «l When does the council want a plan by», and «l how much have they deducted»? On our side, «l can you approve €780 of cleaning yourself», and «l does the lease permit it»?
    drew: record:warning record:rules record:lease
    labels:
    - record:warning |  |
    - record:warning memory:fines |  | How much has the council deducted?
    - record:rules |  |
    - record:lease |  | Does the lease permit filter cleaning?
  - text: I'm leaning to cleaning plus rotation. «l Who needs to agree to rotating», «l how long a fast run does Marek advise», and «l can you borrow a filter while yours are away»?
    drew: record:minutes record:diag
    labels:
    - record:minutes record:roster |  |
    - record:diag |  |
    - record:clean |  |
  - text: My advice is to clean both filters for €780, rotate the Citilines through the fast routes, and send that to the council as your plan. «g Shall I draft it?»
- - text: «h Morning Declan!» A bus crawling through town is no fun for anyone. «q What happens from the driver's seat?» «o And why do you think it's the filters themselves?»
    drew: memory:cope memory:shot
    labels:
    - memory:symptoms |  |
    - memory:shot | memory:tried |
  - text: Before you put money on it, «l has a specialist had them off and looked?» «q Is there a warning light first», and «q what do the drivers do about it?»
    drew: memory:symptoms memory:drivers
    labels:
    - record:diag |  | Has a specialist removed and examined the filters?
    - memory:symptoms | record:minutes |
    - record:minutes | memory:drivers | What do drivers do about the warning light?
  - text: Amber usually means "let me clean myself", you know. «q Do they keep driving or switch off?» «l Has it come up at a garage meeting?» «q And what sort of day do these buses have?»
    drew: memory:day record:minutes
    labels:
    - record:minutes | memory:drivers | Do drivers keep driving or switch off at the amber lamp?
    - record:minutes |  | Has the amber lamp come up at a garage meeting?
    - memory:day | record:routes |
  - text: I suspect they never get hot enough. «o What would you say to giving each one a good run out the country every few days?» «o What's worrying you most in all this?»
    labels:
    - memory:livery | record:diag |
    - memory:fear | memory:want |
  - text: «o Do you think the drivers would take a short briefing well?» And «q has anything you've tried helped at all?»
    drew: memory:drivers memory:tried
    labels:
    - memory:drivers | record:minutes |
    - memory:tried |  |
  - text: I'd keep your money in your pocket. A clean, a weekly hot run and a word with the drivers should do more than new filters. «t Mind yourself, Declan.»
- - text: |-
      To complete the request:
      1. **Vehicles**: «l fleet numbers», «l mileage», «l warranty status»
      2. **Costs**: «l dealer quote», «l other suppliers' prices», «l breakdown spend to date»
      3. **Approval**: «l who signs at group»
    drew: record:fleet record:tb36 record:dealer-old memory:cope record:spend record:rules
    labels:
    - record:tb36 record:tb63 | record:diag record:fleet | What are the two town buses' fleet numbers?
    - record:tb36 record:tb63 |  | What is the town buses' mileage?
    - record:bulletin | record:tb36 record:tb63 | Are the town buses under warranty?
    - record:dealer-new | record:dealer-old |
    - record:pattern record:clean |  |
    - record:spend |  |
    - record:rules | memory:tom |
  - text: |-
      The standard needs proof of failure and a second quote.
      1. «l Diagnostic report»
      2. «l Record for the second town bus»
      3. «l Current dealer price», as 5510 has lapsed
      4. «l Aftermarket quote»
    drew: record:diag record:tb63 record:dealer-old
    labels:
    - record:diag |  |
    - record:tb63 |  |
    - record:dealer-new |  |
    - record:pattern |  |
  - text: |-
      Westdiesel say the filters haven't failed, so Tom would refuse. Alternative request:
      - «l Cleaning price» and «l turnaround»
      - «l Loan filter»
      - «l Software update cost for TB-36»
      - «l Remaining parts budget»
    drew: record:clean record:tb36 record:minutes
    labels:
    - record:clean |  |
    - record:clean |  | What is the turnaround for filter cleaning?
    - record:clean |  |
    - record:bulletin | record:tb36 |
    - record:minutes |  |
  - text: |-
      Please complete:
      | Risk | Detail |
      |---|---|
      | «l Contract termination trigger» | |
      | «l Current reliability» | |
      | «l Passenger complaints» | |
      | «l Annual contract value» | |
    drew: record:council record:warning
    labels:
    - record:council |  |
    - record:warning | record:faults |
    - record:warning |  |
    - record:council |  |
  - text: |-
      Finally:
      1. «l Whether livery is mandatory»
      2. «l Date rotation ended»
      3. «l Deadline for the remedial plan»
      4. «l Electric replacement date»
    drew: record:warning record:electric
    labels:
    - record:council memory:livery |  |
    - record:roster |  |
    - record:warning |  |
    - record:electric |  |
  - text: '**Outcome:** no group request needed, as cleaning is within your €3,000. «g Agreed?» «l Which day can the cleaner collect?»'
    drew: record:clean
    labels:
    - record:clean |  |
- - text: «h Dear Mr Furey», I should be pleased to assist. Before I begin, would you be good enough to share «l the council's most recent letter», together with «l the performance terms of your contract with them»? It would also help to understand «q what sort of routes these two buses work», and «q whether the rest of the fleet is affected».
    drew: record:warning memory:day
    labels:
    - record:warning |  |
    - record:council |  | What are the performance terms of the council contract?
    - memory:day record:routes | record:tb36 record:tb63 |
    - record:faults |  |
  - text: «t Thank you.» Twelve hours of crawling is hard on any diesel filter. Might I ask «l at what reliability level the council may terminate», «l how the deductions are calculated», and «l whether the contract obliges you to use those particular vehicles»?
    drew: record:council
    labels:
    - record:council |  |
    - record:council | record:warning |
    - record:council memory:livery |  |
  - text: October would be the third month under 98 per cent, so time is short. I wonder if you could tell me «l how October is running so far», «l how soon new filters could arrive», and «l whether any independent specialist has examined the old ones».
    drew: record:warning
    labels:
    - '| record:warning record:faults | How is reliability in October so far?'
    - record:dealer-new record:pattern |  |
    - record:diag |  | Has an independent specialist examined the old filters?
  - text: I am obliged to you. Would it be possible to learn «l whether the filters might be cleaned instead», «l how many similar buses the garage holds», and «q who decides which bus goes on which route»?
    drew: record:roster
    labels:
    - record:clean record:diag memory:cleaning | record:lease |
    - record:fleet |  |
    - record:roster | record:minutes |
  - text: If I may ask one delicate thing, «o how would you describe your relations with Ms Gibbons»? And «l has she ever objected to a bus in group colours»? «r I should be glad to see her letter again.»
    labels:
    - '| record:warning |'
    - '| memory:livery record:council | Has Ms Gibbons ever objected to a bus in group colours?'
    - record:warning |  | Please send Ms Gibbons's letter again.
  - text: «t With many thanks for your help», I would recommend rotating the buses, since the contract merely prefers the livery. «g May I prepare a reply to Ms Gibbons on that footing?»
- - text: «l fault codes»? «q since when»? «l filter price»? «l cleaning price»? «q spare bus»?
    drew: memory:began record:dealer-old record:clean record:fleet
    labels:
    - record:diag |  |
    - record:faults memory:began |  | Since when have the buses gone into limp mode?
    - record:dealer-new record:pattern memory:price | record:dealer-old |
    - record:clean |  |
    - record:fleet | memory:cope |
  - text: €780 vs €11k. «l filters cracked»? «l engineer's verdict»? «q other 4 citilines ok»? «q rotate them»? «l livery rule»?
    drew: record:diag record:fleet memory:livery
    labels:
    - record:diag | memory:shot |
    - record:diag |  |
    - record:faults | record:fleet |
    - memory:livery record:minutes | record:roster record:council | Could you rotate the Citilines between routes?
    - record:council memory:livery record:roster |  |
  - text: «l council contract vehicle spec»? «l penalty per trip»? «l towing spend»? «l dealer regen spend»? «l ur sign-off limit»?
    drew: record:council record:spend
    labels:
    - record:council |  |
    - record:council |  |
    - record:spend |  |
    - record:spend |  |
    - record:rules |  |
  - text: «l filterkleen pickup day»? «l parked regen how often»? «l fuel per regen»? «q drivers briefed»? «o ok to skip new filters»?
    drew: record:bulletin memory:drivers
    labels:
    - record:clean |  |
    - record:bulletin |  |
    - record:bulletin |  |
    - record:minutes memory:drivers |  |
    - memory:want | memory:cleaning memory:shot |
  - text: «l revised dealer total»? «l backorder»? «l warranty covers town work»? «l budget left»?
    drew: record:dealer-new record:minutes
    labels:
    - record:dealer-new |  |
    - record:dealer-new |  | Are the dealer's filters on back order?
    - record:dealer-new |  | Does the new filters' warranty cover town work?
    - record:minutes |  |
  - text: clean, rotate, weekly regen. «i ring orla now»
- - text: «q When does it tend to happen?»
    labels:
    - '| memory:symptoms memory:day record:faults | When does limp mode tend to happen?'
  - text: «q What goes wrong with the buses?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | record:diag |
  - text: «l How many times last month?»
    labels:
    - record:faults |  | How many limp mode events were there last month?
  - text: «q Do the other buses do it too?»
    drew: memory:livery
    labels:
    - record:faults |  | Do the other buses go into limp mode too?
  - text: «q What's different about those two?»
    drew: memory:shot
    labels:
    - memory:day record:roster record:routes | record:diag memory:livery | What's different about the two town buses?
  - text: «q Could they take turns with the others?»
    drew: memory:livery
    labels:
    - memory:livery record:council record:minutes | record:roster record:fleet | Could the town buses rotate with the others?
- - text: I need to establish that the filters have failed. «l Has either been tested»? «o What's your rough figure for the pair», and «l what does the written quote say»? «l Have they been replaced before»?
    drew: memory:price record:wash
    labels:
    - record:diag |  | Has either filter been tested?
    - memory:price | record:dealer-new | What's your rough figure for two new filters?
    - record:dealer-new | record:dealer-old record:pattern | What does the written quote for the filters say?
    - record:tb36 record:tb63 |  | Have the filters been replaced before?
  - text: 'That''s the bus wash. I mean the particulate filters: «l is there a flow test result»? «l What is the dealer''s latest total»? «l How many kilometres has each bus done», and «l how long should a filter last»?'
    drew: record:clean record:dealer-new record:bulletin
    labels:
    - record:diag |  |
    - record:dealer-new |  |
    - record:tb36 record:tb63 |  |
    - record:bulletin |  |
  - text: So €13,260 rather than nine or ten thousand, and a 400,000 km life. «l Check the odometer on the vehicle records, please.» «l Is there an independent diagnostic report»? «o Do you believe new filters would stay clear on that route?»
    drew: record:tb36 record:diag
    labels:
    - record:tb36 record:tb63 |  |
    - record:diag |  |
    - memory:want | record:diag |
  - text: «o From memory, what have the breakdowns cost you?» Then «l the ledger figure», please. Also, «l would group's rules allow this purchase without proof of failure», and «l is there a second quote»?
    drew: memory:began record:rules record:dealer-old
    labels:
    - record:spend | memory:fines |
    - record:spend |  | What is the recorded cost of the breakdowns?
    - record:rules |  |
    - record:pattern | record:clean | Is there a second quote for new filters?
  - text: You said summer at one point, or I may have assumed it. «l In which month was the first event logged»? «l Did any instruction go out just before»? «l Is the dealer's core charge €500»?
    drew: record:faults record:dealer-new
    labels:
    - record:faults | memory:began |
    - record:roster |  | Did any instruction go out just before the faults began?
    - record:dealer-new |  |
  - text: I can't certify these filters as failed. «o Would you accept a one-month trial of cleaning and rotation?»
    labels:
    - memory:cleaning memory:livery |  |
- - text: |-
      Typical pattern would be something like:
      ```
      SPN 3719 FMI 16  soot load high
      SPN 3711 FMI 31  regen incomplete
      ```
      «l Is that what you're seeing»? «l What exhaust temperatures does telematics show», «l how much idling», and «l which ECU software version»? «l What engine oil do you use»?
    drew: record:diag record:routes record:bulletin
    labels:
    - record:diag | memory:symptoms | Are you seeing soot load and incomplete regeneration fault codes?
    - record:diag |  |
    - record:routes | memory:day | How much do the town buses idle?
    - record:tb36 record:tb63 | record:bulletin |
    - '| record:bulletin |'
  - text: P2463 at 210 C with 41% idle is a duty-cycle fault. «l Is TB-36 on 4.3», and «l TB-63»? «q Are you doing the weekly parked regen»? «l Is the oil in your bulk tank low ash»? «l Any restriction on running engines in the yard at night»?
    drew: record:tb36 record:tb63 record:bulletin
    labels:
    - record:tb36 |  |
    - record:tb63 |  | Is TB-63 on software 4.3?
    - '| record:bulletin record:minutes memory:tried |'
    - '| record:bulletin |'
    - '|  |'
  - text: TB-36 needs the free update. «q Who could supervise a forty-minute regen»? «l Were the injectors checked», «l the EGR valves», and «l the pressure sensors»? «q Do drivers interrupt regens»?
    drew: record:bulletin record:diag record:tb63 record:minutes
    labels:
    - record:minutes |  |
    - record:diag |  |
    - '| record:diag | Were the EGR valves checked?'
    - record:tb63 memory:tried |  | Were the pressure sensors checked?
    - record:minutes | memory:drivers |
  - text: For the baseline I need «l derate counts per bus by month», «l ash loading» and «l back pressure at idle». «l What did the additive cost», and «q did it do anything»?
    drew: record:council record:spend memory:tom
    labels:
    - record:faults |  |
    - record:diag |  |
    - '| record:diag |'
    - record:spend |  |
    - memory:tried |  | Did the fuel additive do anything?
  - text: 'Which is it for TB-63: «l (a) original filter, (b) cleaned, or (c) replaced»? «l What does an off-vehicle bake recover», and «l how often should it be repeated»?'
    drew: record:diag record:clean record:bulletin
    labels:
    - record:tb63 |  | Is TB-63's filter original, cleaned or replaced?
    - record:clean |  |
    - record:clean |  | How often should filter baking be repeated?
  - text: 'Fix list: bake both, flash TB-36, parked regen weekly, no idling at the square. «l How long is a bus off the road for the bake?»'
    drew: record:dealer-new
    labels:
    - record:clean |  |
- - text: Will do. «q Did anything change before this began», say «q the timetable» or «q the fuel supplier»? «q How are you keeping the service going», and «l how many trips have you lost»? «l What budget is left»?
    drew: memory:tried record:faults record:minutes
    labels:
    - record:roster | record:tb36 record:tb63 |
    - '| record:roster | Did the timetable change before the faults began?'
    - '|  | Did the fuel supplier change before the faults began?'
    - memory:cope |  |
    - record:faults |  |
    - record:minutes |  |
  - text: Nothing in April, then a steady climb. «q What changed in May»? «q Who is Sinéad», and «o why hasn't rotation been tried»? «l What would it cost in fuel» or «l driver hours»?
    drew: record:roster record:minutes memory:livery record:spend
    labels:
    - record:roster | record:tb36 record:tb63 |
    - record:roster | record:minutes |
    - memory:livery | record:roster record:minutes |
    - '| record:bulletin | What would rotation cost in fuel?'
    - '|  | What would rotation cost in driver hours?'
  - text: 'There it is: rotation stopped on 6 May. «l Where does the council say it needs those two buses»? «o Would Sinéad reverse the circular if you asked», and «o how do you get on with her»? «l Which routes are fast enough to clear a filter»?'
    labels:
    - record:council | memory:livery |
    - record:minutes |  |
    - '|  | How do you get on with Sinéad?'
    - record:routes | record:diag |
  - text: «l Would Westport runs suit the town buses' lease»? «l What's the quickest way to get the filters cleared, any cleaning offer»? «q Could the idling at Market Square stop»? «l When do the Christmas extras begin»?
    drew: record:tb36 memory:day record:warning
    labels:
    - record:lease |  |
    - record:clean | record:diag |
    - '| record:roster memory:day |'
    - record:warning |  |
  - text: The breakdowns have cost €15,200 before penalties. «l What are the penalties so far», and «l could you lose the contract»? «o Why were you set on new filters?»
    drew: memory:fines memory:fear memory:want
    labels:
    - record:warning memory:fines |  |
    - record:council | memory:fear record:warning |
    - memory:want memory:shot | memory:cleaning |
  - text: Sinéad only needs a written request, so I'll write that in place of the purchase request. «g Does that suit?»
- - text: «h Howya Declan». «p Are you the one who runs the workshop?» «q What have the fitters tried», «l what does the manufacturer recommend», and «l are the buses owned or leased»? «l Any plans to replace them»?
    drew: memory:tried record:lease
    labels:
    - memory:tried |  |
    - record:bulletin |  |
    - record:lease record:tb36 record:tb63 |  |
    - record:electric |  | Any plans to replace the town buses?
  - text: The lease allows cleaning, grand. «l Have you a price for it»? «l Is there a service bulletin on slow routes»? «l Is the emissions warranty still live», and «l has anyone offered pattern parts» or «l an electric bus»?
    drew: record:dealer-old record:bulletin record:pattern record:electric
    labels:
    - record:clean |  | Have you a price for filter cleaning?
    - record:bulletin |  |
    - record:bulletin | record:tb36 record:tb63 |
    - record:pattern |  |
    - record:electric |  | Has anyone offered an electric bus?
  - text: 'Pattern parts would breach the lease, so forget EuroExhaust. I meant cleaning: «l any firm that bakes filters out»? «l What mileage are the two doing against the allowance», and «l what''s the dealer''s delivery time now»?'
    drew: record:dealer-old
    labels:
    - record:clean |  |
    - record:lease record:tb36 record:tb63 |  |
    - record:dealer-new |  |
  - text: 'Tom at group said you''d know this: «l whens the roadworthiness test on each bus», «l what''s the monthly lease», and «l cost to hand them back early»? «c Anything else I should know?»'
    drew: record:lease
    labels:
    - record:tb36 record:tb63 |  |
    - record:lease |  |
    - record:lease |  | What does it cost to hand the buses back early?
  - text: With electrics due in 2028 I'd spend little. «q Could the fitters do parked regens in house», «l is the 4.3 update free», and «l what oil does the bulletin call for»?
    drew: record:bulletin
    labels:
    - record:bulletin record:minutes |  |
    - record:bulletin |  |
    - record:bulletin |  |
  - text: Right so, genuine filters stay in and get cleaned. «t Thanks a million.»
