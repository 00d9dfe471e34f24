- - text: «h Hello Dimitra». I hope nobody was hurt. «l Is there a report on the blowout?» «l How long are front tyres lasting», and «l how does that compare with other depots on the same tyre»? «l What's the Michelin price», «l the contract price», and «l the penalty for leaving»?
    drew: record:incident record:life record:mich-old record:contract
    labels:
    - record:incident | record:scrap |
    - record:life | memory:symptoms |
    - record:life |  |
    - record:mich-new memory:price | record:mich-old |
    - record:contract |  |
    - record:contract memory:free |  | What is the penalty for leaving the group tyre contract?
  - text: The same tyre gives 81,000 km in Heraklion and gave you 82,000 last year, and the surviving front was 1.5 bar low. «q What changed in Chania this spring?» «l Has anyone examined the scrap tyres?» «l When were your pressure gauge and alignment kit last calibrated?» «q Have you used the free Hankook inspection?» And «l is there a newer Michelin price than June's»?
    drew: record:workshop record:scrap record:gauge record:rep record:mich-old
    labels:
    - record:workshop record:gauge | memory:aligned |
    - record:scrap |  |
    - record:gauge memory:calibrated |  |
    - record:rep | record:contract |
    - record:mich-new |  |
  - text: So thirteen coaches were set 6 mm out with a dropped bar, and all are under-inflated. That is a live safety risk. «q Have pressures been corrected with a good gauge?» «l What would laser alignment cost», and «l how soon can it start»? «l Can you order safety work without Athens?» «l Is any customer waiting for an explanation?» «q Have you accepted Alexis's visit?»
    drew: record:align record:rules
    labels:
    - '| record:gauge memory:pressure |'
    - record:align |  |
    - record:align |  | How soon can laser alignment start?
    - record:rules |  |
    - record:operator |  |
    - '| record:rep |'
  - text: Fourteen at €110 plus a gauge is about €1,640, and you may order it today. «l Is there a letter from a tour operator?» «l What's its deadline?» «l How much have the extra tyres cost this season?» «l Would Hankook replace any of them free?» «o Are you ready to drop the Michelin request?»
    drew: record:operator record:contract
    labels:
    - record:operator |  |
    - record:operator |  | What is the tour operator's deadline?
    - record:spend | memory:count |
    - record:rep record:contract |  |
    - '| memory:want |'
  - text: Michelins would wear out just the same. Correct every pressure before tomorrow's runs, book Kriti for Monday, and send Nordic Sun the two reports. «g Shall I draft that instead?»
- - text: «h Kalimera Dimitra!» That must have been frightening. «q What happened on the day?» «q How are the tyres wearing, all over or on one edge?» «q Is it every coach?» «o Why Michelin», and «o what do the drivers reckon»?
    drew: memory:day memory:symptoms memory:aligned memory:want
    labels:
    - record:incident |  | What happened on the day of the blowout?
    - memory:symptoms record:scrap |  |
    - record:c81 record:routes record:c18 |  | Is every coach wearing its front tyres?
    - memory:want | memory:cheap |
    - record:drivers |  |
  - text: Saw-tooth on one edge is classic tracking, funnily enough. If you did every coach with the same tool… «q what did you use?» «l Has it been checked since?» «q Who did the work?» «o Did the trouble begin just after?» «l Has any coach been aligned by an outside garage?»
    drew: record:drivers record:rep memory:day
    labels:
    - record:gauge | record:workshop | What tool did you use to track the coaches?
    - record:gauge memory:calibrated |  | Has the alignment tool been checked since spring?
    - record:workshop memory:yannis | memory:aligned | Who did the spring tracking?
    - record:spend record:drivers | record:workshop | Did the tyre trouble begin just after the spring tracking?
    - '| record:c81 record:align |'
  - text: Heavy steering since Easter, straight after your tracking. «l Is there a workshop diary from then?» «l Any calibration results on the tools?» «l Did an engineer look at the dead tyres?» «o Do you think the two drivers are right to refuse?» «o And are you sleeping at all?»
    drew: record:workshop record:gauge memory:calibrated memory:want
    labels:
    - record:workshop |  |
    - record:gauge |  |
    - record:scrap |  |
    - '| memory:fear record:drivers |'
    - memory:want memory:fear |  |
  - text: 'There it is: the bar was dropped in March, so poor Yannis set them all wrong in April. «o Does that make sense to you?» «l Have you got a price from a proper alignment firm?» «q Could they work evenings so tours keep running?» «l And what were the Michelins going to cost, out of interest?»'
    labels:
    - memory:aligned memory:yannis |  | Does it make sense to you that the dropped bar caused the wear?
    - record:align |  |
    - record:align |  | Could the alignment firm work evenings?
    - record:mich-new memory:price | record:mich-old |
  - text: «l Any mail from someone who does laser tracking?» If not, ring one today, and buy a new gauge. «t Take care, Dimitra.»
    drew: record:align
    labels:
    - record:align |  |
- - text: |-
      Athens will want:
      1. **Evidence**: «l tyre life by year», «l failure analysis»
      2. **Commercials**: «l group contract terms», «l local quote»
      3. **Maintenance**: «l alignment records», «l pressure checks»
    drew: record:life record:contract record:mich-new record:drivers
    labels:
    - record:life |  |
    - record:scrap | record:incident |
    - record:contract |  |
    - record:mich-new | record:mich-old |
    - record:workshop record:c18 | memory:aligned record:c81 record:gauge |
    - record:workshop record:drivers memory:pressure | record:gauge |
  - text: |-
      Michelins would be €755 against €395, and forfeit €46,000.
      1. «l Independent examination of failed tyres»
      2. «l Workshop calibration report»
      3. «l Quote for laser alignment»
      4. «l Rules for exceptions»
      5. «l Customer correspondence on the incident»
    drew: record:scrap record:gauge record:align record:rules record:operator
    labels:
    - record:scrap |  |
    - record:gauge |  |
    - record:align |  |
    - record:rules |  |
    - record:operator |  |
  - text: |-
      Cause and cure are both on file. For the corrective plan:
      - «l Number of coaches affected»
      - «l Tool budget remaining»
      - «l Pressure sensor price»
      - «l Incident report»
      - «l Monthly tyre spend»
      - «q Whether the faulty tools are still in use»
    drew: record:workshop record:tpms record:incident record:spend
    labels:
    - record:workshop | record:routes |
    - record:workshop |  |
    - record:tpms |  |
    - record:incident |  |
    - record:spend |  |
    - record:gauge |  |
  - text: |-
      1. «l Vehicle sheet for the coach that had the blowout»
      2. «l Sheet for any coach with normal wear»
      3. «l Offer from Hankook's representative»
      4. «l Insurer's position»
      5. «q Interim precautions in force»
    drew: record:rep
    labels:
    - '| record:incident record:c18 |'
    - record:c81 |  |
    - record:rep |  |
    - '| record:tpms |'
    - memory:cope | record:drivers |
  - text: '**Recommendation**: stay with Hankook, realign and reinflate. «i Please accept Alexis''s visit now.»'
- - text: «h Dear Ms Kallergi», I would be glad to help. Could you kindly tell me «l which make you fit at present», «l whether the supplier has examined the worn tyres», and «l who in Athens may grant an exception»? I'd also be interested in «o when you first noticed the wear».
    drew: record:scrap record:rules memory:symptoms
    labels:
    - record:contract |  |
    - '| record:scrap record:rep |'
    - record:rules | memory:pappas |
    - '| record:spend record:drivers |'
  - text: Mr Manos finds no product fault, so an exception would be refused, I fear. «o What do you make of his findings?» May I ask «q how the toe was set», «l whether your workshop gauges have had their yearly calibration», and «l what it would cost to have the fleet realigned professionally»?
    drew: record:rules
    labels:
    - memory:aligned memory:cheap |  | What do you make of the engineer's findings on the tyres?
    - record:workshop record:gauge memory:aligned |  |
    - record:gauge memory:calibrated | record:rules |
    - record:align |  |
  - text: I had the rule already, thank you; what I seek is «l a calibration laboratory's report on your tools». I should also be grateful for «l the workshop's diary for the spring», «l any mail from an alignment firm», and «l the comparison of tyre life between depots». «o Do you feel the heat is responsible?»
    drew: record:gauge record:workshop record:align record:life memory:cheap
    labels:
    - record:gauge |  |
    - record:workshop |  |
    - record:align |  |
    - record:life |  |
    - memory:cheap |  |
  - text: Heraklion has the same heat and still achieves 81,000 km. Might I ask «q whether the coaches are still running on April's settings», «l whether any customer has asked for a report», and «l what the drivers have observed»? «o Would you be willing to have them realigned first?»
    labels:
    - '| record:workshop record:c18 |'
    - record:operator |  |
    - record:drivers |  |
    - '| memory:aligned |'
  - text: I must gently urge you to treat this as urgent safety work. «g May I prepare an order for Nikos?» «t With my thanks.»
- - text: «l fleet size?» «l km per year?» «l tyre spend?» «l axle loads?» «q routes changed?» «q coaches off the road now?»
    drew: record:routes record:spend
    labels:
    - record:routes | record:wifi record:seats record:workshop |
    - '| record:routes record:c18 |'
    - record:spend |  |
    - '| record:rep |'
    - record:routes |  |
    - '| record:drivers |'
  - text: same wear on highway, so not roads. «l alignment done when?» «l gauge cal?» «l vehicle card CH-22 or any?» «l scrap report?» «l fuel use up?» «l blowout details?»
    drew: record:align record:scrap record:drivers
    labels:
    - record:workshop memory:aligned | record:c18 |
    - record:gauge memory:calibrated |  |
    - record:c18 record:c81 | record:incident |
    - record:scrap |  |
    - record:drivers |  |
    - record:incident |  |
  - text: kriti is an offer, not history. «l workshop diary?» «l metrolab or other tool test?» «l incident report aug?» «l fleet cards?» «l required pressure?» «q anyone hurt?»
    drew: record:workshop record:incident
    labels:
    - record:workshop |  |
    - record:gauge |  |
    - record:incident |  |
    - record:c18 record:c81 |  |
    - record:incident |  |
    - record:incident |  |
  - text: all 13 needed big adjustment = tool suspect. «l alignment bar tested?» «l airline gauge tested?» «l michelin quote?» «l contract exit cost?» «l spend limit?»
    drew: record:gauge record:mich-old record:spend
    labels:
    - record:gauge |  |
    - record:gauge |  |
    - record:mich-new | record:mich-old |
    - record:contract memory:free |  |
    - record:rules |  |
  - text: tools are the cause. «i reinflate all 14 today.» «l newer elastika quote, for the file?»
    labels:
    - record:mich-new |  |
- - text: «q Which part of the tyre wears out?»
    labels:
    - memory:symptoms record:scrap |  |
  - text: «q What do the old ones look like?»
    drew: memory:symptoms
    labels:
    - memory:symptoms record:scrap |  | What do the worn tyres look like?
  - text: «q Have the wheels been lined up lately?»
    labels:
    - memory:aligned record:workshop |  |
  - text: «q Who did the tracking?»
    drew: memory:aligned
    labels:
    - record:workshop memory:aligned memory:yannis |  |
  - text: «l Was the tool you used ever checked?»
    labels:
    - record:gauge memory:calibrated |  | Was the wheel alignment tool ever checked?
- - text: I must separate tyre quality from other causes. «o What life would you guess you get?» «l What do the records show?» «l Has the brand changed?» «l Has any other brand been trialled on these coaches?» «o Are you sure the tyre is to blame?»
    drew: record:scrap memory:cheap
    labels:
    - memory:symptoms record:life |  |
    - record:life | record:spend | What do the records show for tyre life?
    - '| record:contract memory:cheap |'
    - '|  |'
    - memory:cheap | record:scrap memory:aligned |
  - text: The same brand wears normally on the drive axle. «l Give me steer tyre life by depot.» «l Is Heraklion any cooler or flatter?» «l Who set the toe, and when?» «l Is there a calibration certificate for the equipment?» «o Why do you reject the engineer's conclusion?»
    drew: record:life record:gauge
    labels:
    - record:life |  |
    - '| record:life |'
    - record:workshop | memory:aligned memory:yannis |
    - record:gauge |  |
    - memory:aligned memory:pressure memory:cheap |  |
  - text: Your bar is 6 mm out and your gauge 1.4 bar. «o Had you read Metrolab's report?» «l When was the fleet last tracked?» «l Would Michelin's guarantee cover this wear?» «l What would leaving the contract cost the group?» «o What did you assume it would cost?»
    drew: record:tpms record:mich-new record:contract
    labels:
    - '| memory:calibrated record:gauge |'
    - record:workshop memory:aligned |  |
    - record:mich-new |  |
    - record:contract | memory:free |
    - memory:free |  | What did you assume leaving the contract would cost the group?
  - text: By tracked I meant wheel alignment. «l Send the workshop diary for April.» «l What is the minimum Michelin order?» «l What proof does Athens require for an exception?» «l Do you have it?» «o Roughly what have you spent on tyres this summer?»
    drew: record:workshop record:mich-new record:rules memory:count
    labels:
    - record:workshop |  |
    - record:mich-new |  |
    - record:rules |  |
    - record:scrap |  | Do you have independent proof of a tyre product fault?
    - record:spend memory:count |  |
  - text: Your only independent report finds no product fault, so the request cannot succeed. «l Is it two dozen by the spending table?»
    labels:
    - record:spend |  | Does the spending table show two dozen tyres this summer?
- - text: |-
      Typical steer axle spec:
      ```
      toe +1 mm/m, 8.5 bar cold, 295/80R22.5
      ```
      «l What toe was last measured?» «l What pressure do you run?» «l Is the gauge calibrated?» «l Any steering or suspension work lately?» «l Do the coaches have TPMS?»
    drew: record:scrap record:gauge record:tpms
    labels:
    - '| record:gauge record:workshop |'
    - record:incident memory:pressure | record:gauge |
    - record:gauge memory:calibrated |  |
    - record:workshop | record:c18 |
    - '| record:tpms record:drivers |'
  - text: |-
      ```
      bar error: 6 mm toe ; gauge error: +1.4 bar
      ```
      Both faults found. «l How many coaches were set with that bar?» «q Have they been reset since 16 September?» «q Who dropped it?» «l Any outside alignment quote?» «l Is there a coach that missed the spring tracking, as a control?»
    drew: record:workshop record:gauge
    labels:
    - record:workshop |  |
    - '| record:align | Have the coaches been realigned since 16 September?'
    - '| record:gauge | Who dropped the alignment bar?'
    - record:align |  |
    - record:c81 |  |
  - text: '"Thirteen then at the depot" implies a fourteenth. «l Did a coach transfer in after April?» «l How are its fronts wearing?» «l Send CH-22''s card for comparison.» «l Has a truck alignment firm quoted?» «l Any play in kingpins or track rods?» «l What''s the minimum tread you allow?»'
    drew: memory:symptoms record:align
    labels:
    - record:c81 |  |
    - record:c81 |  | How are the transferred coach's front tyres wearing?
    - '| record:c18 record:incident |'
    - record:align |  |
    - record:c18 |  |
    - memory:cope |  |
  - text: Alignment first, then pressures with a new gauge. «l Required cold pressure?» «l Do you have any individual coach records at all?» «l Can anyone weigh the axles?» «l What did fuel consumption do?» «q Do drivers carry gauges?»
    drew: record:incident record:rep record:drivers
    labels:
    - record:incident |  |
    - record:c18 record:c81 |  |
    - record:rep |  |
    - record:drivers |  |
    - record:drivers |  |
  - text: Set toe by laser, inflate to 8.5 bar, and issue gauges. «l What does one gauge cost?» «l When is Alexis in Crete?»
    drew: record:gauge record:rep
    labels:
    - record:gauge |  |
    - record:rep |  |
- - text: Passenger safety comes first. «l Have the police or transport ministry been in touch?» «l Has a tour operator complained?» «l What did your insurer say?» «q What checks are you doing meanwhile?» «l When does the season peak?»
    drew: record:operator record:tpms
    labels:
    - record:incident |  |
    - record:operator |  |
    - '| record:tpms |'
    - memory:cope record:drivers record:workshop |  |
    - '| memory:day |'
  - text: €640,000 depends on a root cause report by 15 October. «l Do you have an engineer's findings to base it on?» «l Please send the incident report», and «l your insurance terms». «q Are you changing tyres earlier as a precaution?» «o Would Karin be satisfied by a brand change alone?»
    drew: record:incident record:tpms memory:cope
    labels:
    - record:scrap record:gauge |  |
    - record:incident |  |
    - '| record:tpms |'
    - memory:cope |  |
    - '| record:operator |'
  - text: 7.0 bar against 8.5 points at inflation. «q Who sets the pressures, and how often?» «l Has the airline gauge been tested?» «l Was the burst tyre examined?» «l Did Nordic Sun deduct anything?» «l What would sensors cost for the fleet», and «l how quickly could they arrive»?
    drew: record:gauge record:scrap record:operator record:tpms
    labels:
    - record:workshop | memory:pressure |
    - record:gauge |  |
    - record:scrap |  |
    - record:operator |  |
    - record:tpms |  |
    - record:tpms |  | How quickly could tyre sensors arrive?
  - text: That gives us the root cause for Karin. For corrective actions, «l do you have an alignment quote?» «l How often should it be repeated?» «l How often do your rules say gauges must be calibrated?» «l When does her auditor come?»
    drew: record:align record:rules
    labels:
    - record:align |  |
    - record:align |  | How often should wheel alignment be repeated?
    - record:rules |  |
    - record:operator |  | When does Nordic Sun's auditor come?
  - text: I'll write the root cause report around the two faulty tools, with sensors as the lasting fix. «g Is that all right?»
- - text: «q How is the depot workshop staffed?» «q Where do the tours go?» «q Has anything changed at the depot?» «o How do you get on with Athens?» «l What can you spend locally», and «q have you bought any Michelins already»?
    drew: memory:free memory:cheap record:spend
    labels:
    - record:workshop memory:yannis |  |
    - record:routes | memory:day |
    - record:workshop | record:gauge |
    - memory:pappas | memory:cheap |
    - record:rules | record:workshop |
    - '| record:mich-new |'
  - text: «l Can you check that against the group contract?» «l Is there a rebate?» «l Are there workshop notes from the spring?» «l What do your purchasing rules let you order?» «q Who's your head mechanic», and «o do you have confidence in him»?
    drew: record:contract record:workshop record:rules memory:yannis
    labels:
    - record:contract |  | Does the group contract say one depot buying elsewhere costs nothing?
    - record:contract |  |
    - record:workshop |  |
    - record:rules |  |
    - memory:yannis record:workshop |  |
    - memory:yannis |  | Do you have confidence in your head mechanic?
  - text: If Yannis follows the instrument, the instrument had better be right. «l Has it been calibrated?» «q Was it ever damaged?» «q Did Kostas do it differently?» «l What does a repair or replacement cost?» «o Would you worry about Yannis being blamed?»
    drew: record:gauge record:seats
    labels:
    - record:gauge memory:calibrated |  | Has the alignment instrument been calibrated?
    - record:gauge |  | Was the alignment instrument ever damaged?
    - '| record:workshop |'
    - record:gauge |  | What does repairing or replacing the alignment instrument cost?
    - '| memory:yannis |'
  - text: The report says it was dropped in March, and €475 fixes both tools. «l Did the trouble show in tyre spending after April?» «l Is there an outside firm that could reset the fleet?» «l Has Hankook's rep offered help?» «o How will you put this to Athens?»
    drew: record:rep memory:free
    labels:
    - record:spend |  |
    - record:align |  |
    - record:rep |  |
    - '| memory:pappas |'
  - text: It would cost the group €46,000 a year, so I'd not ask. Tell Mr Pappas what Metrolab found. «t Thanks, and safe driving.»
