- - text: «h Buenos días, Dra. Arriagada.» The ministry will ask whether the instrument is the cause. «l Which QC checks fail», «l since when», and «l do other metals pass»? «l What did the service engineer find», and «l how large is the backlog»?
    drew: record:qc memory:purchasing record:notebook record:service
    labels:
    - record:qc memory:symptom | record:accreditation |
    - record:qc memory:start-guess |  | Since when have QC checks been failing?
    - record:notebook |  |
    - record:service | memory:engineer |
    - record:backlog memory:queue-guess |  |
  - text: 'Camila''s note is striking: old bottle passes, new bottle fails. «l What acid did Santiago order», «l what does its certificate say about lead», and «l what grade does the method require»? «q Has she told you about this»?'
    drew: record:acid-po record:acid-cert record:sop memory:camila
    labels:
    - record:acid-po | memory:purchasing |
    - record:acid-cert |  | What does the new acid's certificate say about lead?
    - record:sop |  |
    - '| memory:camila record:notebook | Has Camila told you about the acid bottles?'
  - text: 'That''s the cause: the wrong acid. «l What does the right grade cost», «l how soon can it come», and «l may you buy it directly»? «l Is your accreditation at risk», and «l by when must you respond»?'
    drew: memory:coping record:capital record:accreditation
    labels:
    - record:acid-quote |  | What does trace-grade acid cost?
    - record:acid-quote |  | How soon can trace-grade acid come?
    - record:capital | memory:purchasing | May you buy the acid directly?
    - record:accreditation |  |
    - record:accreditation | record:seremi | By when must you respond to the accreditation body?
  - text: 'For the queue: «l how many days are reports taking», «l could a university lab help», and «l how long do samples keep»? «l Can the wrong acid go back»?'
    drew: record:outsource record:sop
    labels:
    - record:backlog |  |
    - record:outsource | memory:no-outsource |
    - record:sop |  |
    - record:acid-po |  |
  - text: «l Is there enough in the reagent budget for twelve bottles», and «l for subcontracting»? «l When is the next chance to apply for an instrument», should you still want one?
    drew: record:budget
    labels:
    - record:budget | record:acid-quote |
    - record:budget |  | Is there enough budget for subcontracting?
    - record:capital |  |
  - text: I recommend buying trace-grade acid now, verifying each lot, and subcontracting the oldest samples. A new spectrometer would fail the same way. «g Shall I draft the corrective action?»
- - text: «h Hello Ximena!» That sounds stressful with drinking water. «q What does a failed run look like?» «o Why do you suspect the spectrometer?»
    drew: memory:want
    labels:
    - memory:symptom | record:qc |
    - memory:memory | memory:same |
  - text: Signing with confidence is the right aim. «q Is it the blanks that go wrong?» «q Did it start all at once?» «l Has your analyst noticed anything at the bench?»
    drew: memory:purchasing record:notebook
    labels:
    - memory:symptom record:qc |  |
    - record:qc memory:start-guess |  | Did the failures start all at once?
    - record:notebook |  |
  - text: Camila may have cracked it. «o Had you seen that note?» «l What's different about the new bottles?» «o And how is the team bearing up?»
    drew: record:notebook memory:camila
    labels:
    - '| memory:camila record:notebook | Had you seen Camila''s bench note?'
    - record:acid-po record:acid-cert | record:notebook memory:same |
    - '| memory:coping memory:camila |'
  - text: «o Would you try one run with a fresh bottle of the good stuff?» «l Might the supplier send a sample?» «q How are you managing in the meantime?»
    labels:
    - '| memory:same record:acid-quote record:notebook |'
    - record:acid-quote |  |
    - memory:coping |  |
  - text: «o What frightens you most if it isn't sorted soon?» «l Is anyone going without tap water because of it?»
    labels:
    - memory:fear |  |
    - record:seremi |  |
  - text: I think it's the acid, and Camila deserves a thank-you. «t ¡Suerte, Ximena!»
- - text: |-
      **Instrument**
      - «l Model and installation date»
      - «l Manufacturer support status»
      - «l Repair spend»

      **Replacement**
      - «l Quotations»
      - «l Ministry's criteria»
      - «l Application deadline»
    drew: record:service record:offer-old
    labels:
    - record:service |  | What is the spectrometer's model and installation date?
    - record:service |  |
    - '| record:budget |'
    - record:offer-new record:offer-aa | record:offer-old | What quotations are there for a replacement?
    - record:capital |  |
    - record:capital |  |
  - text: |-
      The engineer found no fault, and quote 310 has lapsed.
      - «l Revised quotation»
      - «l Rules for capital equipment requests»
      - «l Monthly QC failure rate»
      - «l Reagent purchases since May»
    drew: record:sop record:capital record:qc record:acid-po
    labels:
    - record:offer-new |  |
    - record:capital |  |
    - record:qc |  |
    - record:acid-po |  |
  - text: |-
      At twelve years against fifteen, it would be refused. Alternative:
      1. «l Price of trace-metal acid»
      2. «l Remaining reagent budget»
      3. «l Subcontract rate» and «l weekly capacity»
      4. «l Current backlog»
    drew: record:acid-po record:budget record:backlog
    labels:
    - record:acid-quote |  |
    - record:budget |  |
    - record:outsource |  |
    - record:outsource |  | What is the subcontract lab's weekly capacity?
    - record:backlog memory:queue-guess |  |
  - text: |-
      Please complete:
      | Deadline | Date |
      |---|---|
      | «l Accreditation corrective action» | |
      | «l Health secretary's recovery plan» | |
      | «l Return of unopened acid» | |
      | «l Next proficiency round» | |
    drew: record:accreditation record:seremi record:acid-po
    labels:
    - record:accreditation |  | When is the accreditation corrective action due?
    - record:seremi |  | When is the health secretary's recovery plan due?
    - record:acid-po |  | By when can unopened acid be returned?
    - '|  |'
  - text: |-
      For the root cause report:
      1. «l Lead content of lot QS-2206»
      2. «l Side-by-side evidence»
      3. «l Purified water check»
      4. «l Room contamination survey»
    drew: record:acid-cert record:water-1 record:room
    labels:
    - record:acid-cert |  |
    - record:notebook | record:service | Is there side-by-side evidence on the old and new acid?
    - record:water-1 | record:water-2 |
    - record:room |  |
  - text: '**Conclusion:** no replacement request. I''ll write a technical justification for the acid. «g Agreed?»'
- - text: «h Estimada doctora», it would be an honour to help. Would you kindly let me see «l your most recent proficiency test result», and «l any finding by the accreditation body»? I should also like to understand «q how a sample is prepared», and «l within what time results must be reported».
    drew: record:sop record:backlog
    labels:
    - '|  |'
    - record:accreditation |  |
    - record:sop |  |
    - record:seremi | record:sop record:backlog |
  - text: «t Thank you.» The queue begins in July, I see. May I ask «l whether the acid now in use is truly trace-metal grade», «l whether INN has visited this year», and «l whether the oldest samples are near their holding time»?
    drew: record:acid-po
    labels:
    - record:acid-po record:acid-cert | memory:same |
    - record:accreditation |  |
    - record:sop record:backlog |  |
  - text: It appears a lower grade was substituted. Might I trouble you for «l the certificate of that lot», and «l the latest surveillance audit report»? «o Would you be comfortable raising this with Mr Soto?»
    drew: record:acid-cert record:accreditation
    labels:
    - record:acid-cert |  |
    - record:accreditation |  |
    - '| memory:purchasing |'
  - text: I wonder also «l whether any incorrect result has been released to the public», «l whether the engineer found any fault with the spectrometer», and «l how long a new one would take to validate».
    drew: record:service record:accreditation
    labels:
    - '| record:sop memory:symptom |'
    - record:service | memory:engineer |
    - record:accreditation |  | How long would a new spectrometer take to validate?
  - text: Finally, «l has a supplier offered the correct grade», and «o might you consider sending part of the queue elsewhere for a few weeks»?
    drew: record:acid-po
    labels:
    - record:acid-quote |  |
    - memory:no-outsource | record:outsource |
  - text: «t With my sincere thanks», I suggest we ask the ministry for the right reagent rather than a new instrument. «g Would that be agreeable?»
- - text: «l blanks high»? «l recoveries»? «l acid lot»? «l water purity»? «q new staff»? «l samples/month»?
    drew: record:qc record:seremi record:acid-cert record:water-1 record:accreditation record:sop
    labels:
    - record:qc memory:symptom |  |
    - '| record:qc |'
    - record:acid-po record:acid-cert |  |
    - record:water-1 | record:water-2 |
    - '| record:accreditation record:leave |'
    - record:qc | record:sop record:backlog |
  - text: qs-2206 not for trace work. «l delivered when»? «l returnable»? «l proper acid price»? «l lead time»? «l reagent budget»?
    drew: record:offer-old record:acid-po record:acid-quote record:sop record:budget
    labels:
    - record:acid-po |  | When was lot QS-2206 delivered?
    - record:acid-po |  | Is lot QS-2206 returnable?
    - record:acid-quote |  |
    - record:acid-quote |  | What is the lead time for the proper acid?
    - record:budget |  |
  - text: 12 × 145k = 1.74m. «l direct buy limit»? «l backlog now»? «l overtime cost»? «l outside lab»? «l unopened bottles left»?
    drew: record:capital record:backlog record:outsource record:acid-po
    labels:
    - record:capital |  |
    - record:backlog memory:queue-guess |  |
    - record:backlog |  |
    - record:outsource | memory:no-outsource |
    - '| record:acid-po |'
  - text: «l batch size»? «q batches per week possible»? «l detector life»? «l support end»? «o still want new icp»?
    drew: record:sop record:service memory:want
    labels:
    - record:sop |  |
    - '| record:qc |'
    - record:service |  |
    - record:service |  | When does support for the spectrometer end?
    - memory:want |  |
  - text: «l free sample from merck»? «l price valid till»? «l buyer name in santiago»?
    drew: record:acid-quote record:offer-old
    labels:
    - record:acid-quote |  |
    - record:acid-quote |  | Until when is Merck's price valid?
    - record:acid-po |  |
  - text: «i order the suprapur today», return the rest. «t gracias»
- - text: «q Are the numbers coming out too high or too low?»
    drew: memory:symptom
    labels:
    - memory:symptom record:qc |  |
  - text: «q What goes into a blank?»
    labels:
    - record:sop |  |
  - text: «l Could the lead be in the water you use?»
    drew: record:sop
    labels:
    - record:water-1 | record:water-2 |
  - text: «l What about the acid?»
    drew: record:acid-cert
    labels:
    - record:acid-cert record:acid-po record:notebook | memory:same | Could the lead be in the acid?
  - text: «l Can you get the old kind again?»
    labels:
    - record:acid-quote |  | Can you get the old kind of acid again?
  - text: «l How soon could it be there?»
    drew: record:acid-quote
    labels:
    - record:acid-quote |  | How soon could the old kind of acid arrive?
- - text: Age alone won't persuade an auditor. «l Does the instrument meet its performance specification»? «o What do you guess a new one costs», and «l what is quoted»? «l Is it really twelve years old?»
    drew: record:offer-new memory:price-guess record:acid-quote
    labels:
    - record:service |  |
    - memory:price-guess | record:offer-new |
    - record:offer-new | record:offer-old record:offer-aa | What is quoted for a new spectrometer?
    - record:service | memory:memory | Is the spectrometer really twelve years old?
  - text: 226 million, then, and guaranteed only with trace-grade reagents. «l Are yours trace grade»? «l Show me the last service report.» «o Are you sure nothing changed in your consumables», and «l do purchase orders bear that out»?
    drew: record:acid-po record:service memory:same
    labels:
    - record:acid-po record:acid-cert | memory:same | Are your reagents trace grade?
    - record:service |  |
    - memory:same | memory:purchasing record:acid-po |
    - record:acid-po |  | Do purchase orders show the consumables unchanged?
  - text: PO 4471 says otherwise. «l What lead content is that lot certified to»? «l In which month did blanks rise»? «o Your estimate of the backlog», and «l the recorded figure»?
    drew: record:acid-cert record:qc record:truck
    labels:
    - record:acid-cert |  |
    - record:qc | memory:start-guess |
    - memory:queue-guess | record:backlog |
    - record:backlog |  | What is the recorded backlog?
  - text: «l Does the ministry require an obsolescence report», and «l could you obtain one honestly given Agilent's findings»? «l Was the laboratory air ruled out», and «l the July painting»?
    drew: record:capital record:room
    labels:
    - record:capital |  |
    - '| record:service record:capital | Could you obtain an obsolescence report given Agilent''s findings?'
    - record:room |  |
    - record:room | memory:start-guess | Was the July painting ruled out?
  - text: «l Confirm Merck's twelve bottles fall under your direct purchase limit.» «o Do you still maintain the instrument is contaminated?»
    labels:
    - record:capital record:acid-quote |  |
    - memory:memory | memory:engineer |
  - text: The file supports a reagent failure only. «l For my note, what is the engineer's name», and «l the purchase order number»?
    drew: record:acid-po
    labels:
    - record:service |  |
    - record:acid-po |  |
- - text: |-
      I'd like to localise it, along these lines:
      ```
      Pb208 calib blank   ?
      Pb208 method blank  ?
      ```
      «l Do you have both figures»? «l What does the daily tune show»? «l When were the cones changed», «l what argon grade do you use», and «q do soils run on the same instrument»?
    drew: record:service record:acid-po
    labels:
    - record:qc | record:notebook record:service | Do you have lead figures for calibration and method blanks?
    - '| record:service |'
    - record:service |  |
    - record:room |  |
    - '|  |'
  - text: Background is 0.01 with Rodrigo's acid, so the ICP is clean. «l Send the CoA for QS-2206.» «l Has anyone run old and new acid side by side»? «l What's the water resistivity», and «l the blank limit»?
    drew: record:acid-cert record:notebook record:water-1 record:qc
    labels:
    - record:acid-cert |  |
    - record:notebook | record:service |
    - record:water-1 | record:water-2 |
    - record:qc |  |
  - text: 50 µg/kg at 2% gives about the 0.7 you see. «l Is there a second purifier», and «l is that one in spec»? «q Were your stock standards diluted in the bad acid»? «l Have you a sub-boiling still, or a quote for one»?
    drew: record:water-2 record:service
    labels:
    - record:water-2 |  |
    - record:water-2 |  | Is the second purifier in spec?
    - '| record:sop |'
    - '|  |'
  - text: 'Acceptance test: three blanks under 0.20 on each new lot. «l What Pb spec does Suprapur carry»? «l Are the tubes from the same lot as before»? «l Which method revision is current», and «q is any glassware in use»?'
    drew: record:notebook record:sop record:acid-cert
    labels:
    - record:acid-quote |  |
    - record:notebook |  |
    - record:sop |  |
    - record:sop | record:acid-cert |
  - text: «l Is iron elevated too», as the CoA would predict? «l And copper or cadmium»? «l When's the next preventive visit»?
    drew: record:notebook record:service
    labels:
    - record:notebook |  |
    - record:notebook |  | Are copper or cadmium elevated?
    - '| record:service |'
  - text: Quarantine QS-2206 for metals, remake all standards, flush, rerun blanks. That should close it.
- - text: Of course. «q Did anything change in the lab before the failures», such as «q suppliers» or «q building work»? «q What have you tried»? «l Could another lab take the backlog», and «l at what price»?
    drew: record:qc memory:same record:room memory:coping record:outsource record:acid-quote
    labels:
    - record:acid-po memory:same memory:purchasing | record:room memory:start-guess |
    - record:acid-po memory:purchasing | memory:same | Did suppliers change before the failures?
    - record:room memory:start-guess |  | Was there building work before the failures?
    - memory:coping | record:service |
    - record:outsource | memory:no-outsource |
    - record:outsource |  | At what price could another lab take the backlog?
  - text: Failures jump in July and the room is clean. «l Did a new batch of acid arrive then»? «q Why is Merck quoting you»? «l How many samples are waiting», and «l is there money for sending them to Concepción»?
    drew: record:acid-po memory:queue-guess memory:no-outsource
    labels:
    - record:acid-po |  | Did a new batch of acid arrive in July?
    - '| record:acid-quote |'
    - record:backlog memory:queue-guess |  |
    - record:budget |  |
  - text: I'd call it looking after the people waiting. «l Who is waiting on these results», «l what has the health secretary demanded», and «l can you check the backlog table»? «l What's in the subcontracting line»?
    drew: record:backlog record:seremi record:budget
    labels:
    - record:seremi |  |
    - record:seremi |  |
    - record:backlog |  |
    - record:budget |  |
  - text: «l Can you order from Merck without going through Santiago»? «o Why do you think they swapped it»? «l What is Saturday overtime costing», and «o how long do you guess it would take to catch up»?
    drew: memory:fast
    labels:
    - record:capital | memory:purchasing |
    - record:acid-po |  | Why do you think central purchasing swapped the acid?
    - record:backlog |  |
    - '| record:backlog |'
  - text: «l Has the spectrometer had a clean bill of health»? «l And what did the accreditation assessor ask for?»
    drew: record:accreditation
    labels:
    - record:service | memory:engineer |
    - record:accreditation |  |
  - text: Good acid plus a few weeks of help from Concepción gets results out soonest. «o Could you live with that?»
    labels:
    - memory:no-outsource |  | Could you live with good acid and sending samples to Concepción?
- - text: «h Hola». «p Who am I speaking with, the lab head?» «l Is there a maintenance contract», «q a second instrument», and «l any budget left this year»? «l Has anyone complained about the delays»?
    drew: record:qc memory:memory record:budget
    labels:
    - '| record:service record:budget |'
    - '| record:offer-aa | Is there a second instrument?'
    - record:budget |  |
    - record:seremi |  |
  - text: Nothing for equipment, but 6 million for subcontracting. «l Has an engineer confirmed lead inside the instrument»? «l What do outside labs charge»? «l Any letter from the health authority», or «l from the accreditors»?
    drew: record:service record:outsource record:seremi record:accreditation
    labels:
    - record:service | memory:memory |
    - record:outsource |  |
    - record:seremi |  |
    - record:accreditation |  | Any letter from the accreditors?
  - text: INN mention unverified reagent lots. «l Which lots came in this winter»? «q Who does the buying»? «l Any bench notes comparing them», and «l what's the price of a new spectrometer anyway»?
    drew: record:notebook record:offer-new
    labels:
    - record:acid-po | record:acid-cert | Which reagent lots came in this winter?
    - memory:purchasing record:acid-po |  |
    - record:notebook |  | Any bench notes comparing reagent lots?
    - record:offer-new memory:price-guess | record:offer-old |
  - text: «l Whats the legal limit for lead», and «l the limit for a blank»? «l How much for decent acid», and «l who's your contact for it»?
    drew: record:sop record:qc record:acid-cert record:acid-quote
    labels:
    - record:sop |  |
    - record:qc |  |
    - record:acid-quote |  |
    - record:acid-quote |  | Who's your contact for trace-grade acid?
  - text: «l Can the unopened bottles be sent back», and «l what did they cost each»? «c Anything else?»
    labels:
    - record:acid-po |  |
    - record:acid-po |  | What did the wrong acid cost per bottle?
  - text: Then the plan for Dr Araya is acid, subcontracting and lot checks. «g OK if I write it?»
