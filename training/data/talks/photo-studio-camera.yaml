- - text: «h Hi Tomasz.» «l What are the two kits», and «l have the cameras been tested»? «q Do the files look right on clients' own screens?» «q Did you change monitor, software or lab?» «l How many prints come back?»
    drew: record:kit-new record:strobes record:client memory:lab-view record:returns
    labels:
    - record:kit-new record:sony | record:kit-old |
    - record:service |  |
    - record:client |  |
    - record:receipt record:ws1 memory:screen | record:paper |
    - record:returns |  |
  - text: She says it looked gorgeous on your screen and orange on her phone, which points at the screen. «l When did you buy it?» «l Has it been calibrated?» «l What exactly did the lab say?» «l What's the other kit on offer?»
    drew: record:receipt record:calib record:lab record:sony
    labels:
    - record:receipt | record:ws1 | When did you buy the editing monitor?
    - record:ws1 | memory:eye | Has the editing monitor been calibrated?
    - record:lab |  |
    - record:sony |  |
  - text: «q Do you still have the previous monitor?» «l Have you done a side-by-side print?» «q Have you put down a deposit?» «l When does the Christmas rush start?»
    labels:
    - '| record:ws2 |'
    - '| memory:coping record:lab |'
    - '|  |'
    - '| record:grad |'
  - text: Bought 28 June; returns jumped in July. «q Is it still in vivid mode?» «l Is there any other screen in the studio?» «l How soon can the consultant come?» «l Any deadline from a major client?»
    drew: record:receipt record:ws1 record:calib
    labels:
    - '| record:receipt record:ws1 memory:screen | Is the monitor still in vivid mode?'
    - record:ws2 |  |
    - record:calib |  |
    - record:grad |  |
  - text: «l Can the lab correct orders in the meantime?» «l At what price?»
    drew: record:workflow record:calib
    labels:
    - record:lab |  |
    - record:lab |  | At what price does the lab colour correct?
  - text: Buy neither kit. Calibrate the monitor. «g Shall I draft the booking mail?»
- - text: «h Hey Tomasz!» Dark and orange, yuck. «q When did it start?» «q Is it both cameras?» «q How do the pictures look while you're editing?» «o Why do you suspect the sensors?»
    drew: memory:since-guess record:service memory:symptom memory:sensor
    labels:
    - memory:since-guess record:returns |  |
    - '| record:service record:ws2 | Is the colour problem on both cameras?'
    - memory:symptom memory:screen | record:client |
    - memory:sensor | memory:symptom |
  - text: Canon says they're fine. «q Did you get a new screen around Canada Day?» «q Do unedited shots look cold on the camera's own display?» «o Had you read Canon's report?»
    drew: memory:since-guess memory:sensor
    labels:
    - record:receipt record:ws1 memory:screen |  |
    - '| memory:symptom record:lab |'
    - '| record:service memory:sensor |'
  - text: «o Be honest, do you just fancy new cameras?» «q What are you doing for the unhappy clients?» «l Are the originals safe?»
    labels:
    - memory:want memory:happy | memory:lean |
    - memory:coping |  |
    - record:workflow record:backup |  |
  - text: «l Could you look for a receipt from late June?» «l Has the lab compared a raw with your edit?» «o Would you trust a measuring gadget?»
    drew: record:receipt record:lab memory:eye
    labels:
    - record:receipt |  |
    - record:lab |  |
    - memory:eye |  |
  - text: «o What would you hate to lose over this?» «l How many orders came back last month?»
    drew: record:returns
    labels:
    - memory:fear |  |
    - record:returns |  |
  - text: Your cameras are fine; your screen is fibbing. «t Cheers!»
- - text: |-
      ### Kit comparison
      - «l Price of each»
      - «l Lens compatibility»
      - «l Trade-in values»
      - «l Financing terms»
      - «l Cash available»
    drew: record:money
    labels:
    - record:kit-new record:sony | record:kit-old memory:price-guess | What's the price of each camera kit?
    - record:sony | record:kit-old record:kit-new |
    - record:kit-new record:sony | record:kit-old |
    - record:kit-new |  |
    - record:money |  |
  - text: |-
      Please locate:
      - «l The Canon dealer's quote»
      - «l Any Sony or Nikon quote»
      - «l Your current camera list»
      - «l Monthly reprint costs»
    drew: record:kit-old record:sony record:returns
    labels:
    - record:kit-new | record:kit-old |
    - record:sony |  |
    - record:bodies |  |
    - record:returns |  |
  - text: 'Diagnostics before purchase: «l camera service findings», «l lab''s analysis», «l monitor measurements», «l lighting test».'
    drew: record:service record:lab record:strobes
    labels:
    - record:service |  |
    - record:lab |  |
    - record:receipt | record:ws1 |
    - record:strobes |  |
  - text: |-
      - «l Is Don's September quote superseded?»
      - «l Workstation sheets»
      - «l Cost of calibration»
    drew: record:kit-old record:ws1 record:calib
    labels:
    - record:kit-new | record:kit-old |
    - record:ws1 record:ws2 |  |
    - record:calib | record:guild |
  - text: «l Line of credit headroom?» «l Tax due?»
    drew: record:money
    labels:
    - record:money |  |
    - record:money |  |
  - text: '**Verdict:** keep the Canons. «g Okay?»'
- - text: «h Dear Mr Okonkwo», with pleasure. «l Has your print lab offered any comment, may I ask?» «l I should also like to see a record of the reprints», and «l any service report on the cameras».
    drew: record:paper record:service
    labels:
    - record:lab | memory:lab-view |
    - record:returns |  |
    - record:service |  |
  - text: The cameras are within tolerance. «l Has the lab written to you personally, rather than by newsletter?» «l Might you tell me about the monitor on which you edit?» «o And what is your own impression?»
    drew: record:ws1
    labels:
    - record:lab |  |
    - record:receipt record:ws1 memory:screen |  |
    - memory:sensor | memory:symptom memory:screen | What's your own impression of the cause?
  - text: «l Would you know on what date the screen was purchased?» «l And in which month the returns began?» «l Might I see both quotations as well?»
    drew: record:returns
    labels:
    - record:receipt | record:ws1 |
    - record:returns memory:since-guess |  |
    - record:kit-new record:sony | record:kit-old |
  - text: '"Never profiled" seems important. «l Is there a second workstation?» «l Have prints prepared there been returned?» «l What would profiling cost?»'
    drew: record:ws2 record:paper
    labels:
    - record:ws2 |  |
    - record:ws2 | memory:coping | Have prints prepared on the second workstation been returned?
    - record:calib | record:guild |
  - text: «o Would you be willing to try a test print first?» «l Are those charged for?»
    labels:
    - '| record:lab memory:eye |'
    - record:lab |  | Are test prints charged for?
  - text: I would attend to the screen first. «t With thanks.»
- - text: «l shutter counts?» «l monitor model?» «l last calibrated?» «l colour space?» «l strobes age?»
    drew: record:bodies record:client record:workflow record:strobes
    labels:
    - record:bodies |  |
    - record:receipt | record:ws1 record:ws2 |
    - record:ws1 record:ws2 |  | When was the monitor last calibrated?
    - record:workflow |  |
    - '| record:strobes |'
  - text: strobes ok, bodies ok. «l display asset sheet?» «l old monitor still around?» «l calibrator price?» «q use the grey card?»
    drew: record:calib memory:eye
    labels:
    - record:ws1 record:ws2 | record:receipt |
    - '| record:ws2 |'
    - record:calib | record:guild |
    - record:workflow | memory:eye |
  - text: «l lab correction per image?» «l free test prints?» «l jobs edited since july?» «l raws kept?»
    drew: record:lab record:workflow
    labels:
    - record:lab |  |
    - record:lab |  |
    - record:returns |  |
    - record:workflow | record:backup |
  - text: «l ED-2 sheet?» «l new monitor nits?» «l sRGB mode?» «q deposit paid?»
    drew: record:ws2 record:receipt
    labels:
    - record:ws2 |  |
    - record:receipt |  |
    - record:receipt |  |
    - '|  |'
  - text: «l canon parts supported until?» «l insured value?»
    drew: record:service
    labels:
    - record:service |  |
    - record:bodies |  |
  - text: «i order the calibrator.»
- - text: «q Do old pictures print badly too?»
    labels:
    - '| record:client |'
  - text: «q Have you tried printing one without touching it up?»
    labels:
    - '| record:lab memory:symptom |'
  - text: «l What does the printer say about it?»
    drew: record:lab
    labels:
    - record:lab | memory:lab-view |
  - text: «q Is your screen new?»
    drew: memory:screen
    labels:
    - record:receipt record:ws1 memory:screen |  |
  - text: «l When did you get it?»
    drew: record:receipt
    labels:
    - record:receipt record:ws1 |  | When did you get the new screen?
  - text: «l Does it have a normal colour setting?»
    labels:
    - record:receipt |  | Does the new monitor have a normal colour setting?
- - text: Two sensors failing alike is improbable. «l Has a test chart been shot?» «o What do you guess remakes cost you?» «l And on the books?» «q Who told you sensors wear out?»
    drew: memory:loss-guess
    labels:
    - '| record:service record:workflow record:strobes |'
    - memory:loss-guess | record:returns |
    - record:returns record:money |  | What do remakes cost according to the books?
    - memory:sensor |  |
  - text: «l Is there a monthly returns table?» «l What did the manufacturer's service centre find?» «l What are the shutter counts against rated life?» «o Why do you think it began so suddenly?»
    drew: record:returns record:bodies memory:lab-view
    labels:
    - record:returns |  |
    - record:service |  |
    - record:bodies |  |
    - '| memory:sensor memory:since-guess |'
  - text: «q What equipment was replaced in June?» «l What do the new kits cost in writing?» «l Can they be returned if the fault persists?» «l Is there a restocking fee?»
    drew: record:receipt record:sony record:kit-new
    labels:
    - record:receipt record:ws1 |  |
    - record:kit-new record:sony | record:kit-old |
    - record:kit-new |  | Can the new kits be returned if the fault persists?
    - record:kit-new |  |
  - text: The monitor arrived days before the returns began. «o Is that coincidence, in your view?» «l Can it still be returned?» «l What have refunds totalled?»
    drew: memory:lab-view record:paper
    labels:
    - memory:screen | memory:sensor | Is it coincidence that returns began when the monitor arrived?
    - record:receipt |  | Can the monitor still be returned?
    - record:money | record:returns memory:loss-guess |
  - text: «l Does any authority say sensors shift colour?» «r Show me the returns table again.»
    drew: record:service
    labels:
    - record:service | memory:sensor |
    - record:returns |  |
  - text: New cameras would give the same prints.
- - text: |-
      Print work wants roughly
      ```
      120 cd/m2, D65, gamma 2.2
      ```
      «l What's your display set to?» «q Do you soft-proof?» «l Is lab auto-correction on?» «l Do you own a colorimeter?»
    drew: record:workflow record:paper record:lab
    labels:
    - record:receipt record:ws1 |  |
    - '| record:workflow record:paper memory:eye |'
    - record:workflow |  |
    - '| record:guild record:calib memory:eye |'
  - text: Joanne suspects a bright, blue screen. «l What monitor is it?» «l Is it in a gaming or vivid preset?» «l Has its luminance been measured?» «l What would a calibration cost?»
    drew: record:calib record:receipt
    labels:
    - record:receipt | record:ws1 memory:screen |
    - record:receipt | memory:gaming | Is the monitor in a gaming or vivid preset?
    - record:ws1 | record:receipt | Has the monitor's luminance been measured?
    - record:calib | record:guild |
  - text: «l What's the second display's spec?» «l Which Lightroom version?» «q Is any import preset applied?» «l What's the room lighting?»
    drew: record:ws1
    labels:
    - record:ws2 |  |
    - record:ws1 record:ws2 |  |
    - '| record:workflow memory:symptom |'
    - record:ws1 | record:paint |
  - text: '`450 nits, 9300 K` fully explains it. «l Does the lab supply ICC profiles?» «l What''s a photo-grade monitor?» «l How often should it be recalibrated?»'
    drew: record:paper record:calib
    labels:
    - record:paper |  |
    - record:calib |  | What does a photo-grade monitor cost?
    - record:calib |  |
  - text: «q Does daylight hit the desk?» «l What's a hood cost?»
    drew: record:calib
    labels:
    - record:ws1 |  |
    - record:calib |  |
  - text: Switch to sRGB, profile, re-edit from raw. «t Thanks.»
- - text: «l When's your busy season?» «l Any school contracts at risk?» «l Could you rent a body to test?» «o Which kit do you fancy?»
    drew: memory:price-guess
    labels:
    - '| record:grad record:returns |'
    - record:grad memory:fear |  |
    - record:sony |  |
    - memory:lean |  |
  - text: «l Is eight or nine thousand what the quotes say?» «l How many sessions are booked before Christmas?» «l How soon could a kit arrive?» «l What's in the bank?»
    drew: memory:price-guess
    labels:
    - record:kit-new record:sony | record:kit-old |
    - '| record:grad |'
    - record:kit-new record:sony | record:kit-old |
    - record:money |  |
  - text: «l Has any big client complained?» «l Have your reviews suffered?» «o Would you wait a week for a cheap test?»
    drew: record:client
    labels:
    - '| record:client record:grad |'
    - '|  |'
    - '| memory:eye |'
  - text: «l Is there a graduation or college contract?» «l What does it require?» «l What's a weekend rental?»
    drew: record:grad record:sony
    labels:
    - record:grad |  |
    - record:grad |  | What does the college contract require?
    - record:sony |  |
  - text: «o What share of your year is that?» «l Is the Canon kit in stock?»
    drew: memory:fear record:kit-old
    labels:
    - memory:fear | record:grad | What share of your year is the college contract?
    - record:kit-new | record:kit-old |
  - text: Hold the purchase until the cause is found. «g Fair?»
- - text: «h hi», «q does anyone else edit for u»? «q did u move or repaint the edit room»? «l bought any gear this year»? «l what do clients actually write»?
    drew: memory:gaming
    labels:
    - record:ws2 memory:coping | record:ws1 |
    - '| record:paint record:ws1 |'
    - record:receipt | record:props memory:screen |
    - record:client |  |
  - text: games, hm. «q is the screen a gaming one»? «l got the receipt»? «q does ur son change the settings»? «l any client emails u can show me»?
    drew: memory:gaming record:receipt
    labels:
    - record:receipt | memory:gaming |
    - record:receipt |  | Do you have the monitor receipt?
    - '| memory:gaming |'
    - record:client |  |
  - text: «q what happened to the old screen»? «l can it be fixed»? «l is there someone local who calibrates»?
    drew: memory:fear record:calib
    labels:
    - '| record:receipt |'
    - '| record:calib | Can the old screen be fixed?'
    - record:calib | record:guild |
  - text: «l whats the college saying»? «l when's that shoot»? «o could the gaming move to another screen»?
    drew: record:paint memory:gaming
    labels:
    - record:grad | memory:fear |
    - record:grad |  | When's the college shoot?
    - '| memory:gaming |'
  - text: «l how much did mrs friesen want back»? «c anything else»?
    drew: record:client
    labels:
    - record:client |  |
  - text: its the monitor. «t later»
