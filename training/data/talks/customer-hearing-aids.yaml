- - text: «h Hello Lakshmi.» A flat battery rarely needs a new car. «l What car is it», «l how old», and «l has anyone tested for a drain»? «q Did you fit anything around October», such as a dashcam? And «l what's the dealer's offer», and «l do you owe anything on this one»?
    drew: record:other-car record:car record:patrol record:deal-old
    labels:
    - record:car |  |
    - record:car |  | How old is your car?
    - record:patrol | record:dealer-check |
    - record:gift | memory:blue |
    - record:deal-new | record:deal-old memory:pay-guess |
    - record:car |  | Do you owe anything on your current car?
  - text: Something on the accessory circuit draws 420 mA, and your boot socket is always live. «q What's plugged in there»? «l Have you a receipt for any gadget», or «l its instructions»? That offer ended on 31 December, so «l is there a newer one»? «l What would an auto electrician charge»?
    drew: memory:nothing-on record:taxis record:sparky
    labels:
    - record:gift | memory:nothing-on memory:blue | What's plugged into the boot socket?
    - '| record:gift record:manual |'
    - record:manual |  | Have you the instructions for any gadget in the car?
    - record:deal-new |  | Is there a newer offer from the dealer?
    - record:sparky |  |
  - text: It may be something you never switch on. «q Has a relative fitted anything for you»? «l Is there a dashcam guide among your papers»? «l Did the dealer send a revised offer in January», «l what's KX19 worth privately», and «l how much is spare in your monthly budget»?
    drew: record:gift record:manual record:deal-new record:car record:budget
    labels:
    - record:gift |  |
    - record:manual |  |
    - record:deal-new |  |
    - record:car | memory:value-guess record:used |
    - record:budget |  |
  - text: Arjun's camera is the drain, and the dealer would move it into the new car. «q Have you signed anything»? «l Is the November battery guaranteed», «l how many AA call-outs remain», and «o would you ask Arjun to change the setting»?
    drew: memory:blue record:callouts record:aa
    labels:
    - '| record:deal-new |'
    - record:aa | record:callouts |
    - record:aa |  |
    - memory:son |  |
  - text: 'That light is probably the camera. It''s a poor offer: don''t sign, and turn parking mode off. «g Shall I write out the steps?»'
- - text: «h Hi Lakshmi», five times would shake anyone's faith. «q Does it happen after it's been standing?» «q What sort of driving do you do?» «o And what's the worst of it for you?»
    drew: memory:symptom
    labels:
    - memory:symptom record:callouts |  | Does the battery go flat after standing?
    - memory:use |  |
    - memory:want | record:hospital memory:coping |
  - text: 'After a few days'' standing: something is sipping at it. «q Has anyone given you a gadget for the car lately?» «l What did the breakdown man say?» «q How do you manage when it won''t go?» «o And did you feel pushed at the showroom?»'
    drew: memory:symptom
    labels:
    - record:gift |  |
    - record:patrol | record:callouts |
    - record:taxis record:callouts | memory:coping |
    - '| memory:old record:dealer-check |'
  - text: «l Is there a report from the AA in the glovebox?» «q Is there a little camera on your windscreen?» «o Would you rather keep this car, if it behaved?» «o And who in the family helps with these things?»
    drew: record:patrol memory:blue memory:fond
    labels:
    - record:patrol |  |
    - record:gift | memory:blue |
    - memory:fond |  |
    - memory:son | record:gift |
  - text: That winking light may be the culprit. «l Did anyone mention a camera in a letter or card last autumn?» «o And is there a trip or anything you're saving for?»
    labels:
    - record:gift |  |
    - record:budget |  |
  - text: Please don't sign yet. Have someone unplug whatever is in that socket and leave the car five days. «t Take care, Lakshmi.»
- - text: |-
      **The deal**: «l cash price», «l monthly payment», «l APR», «l part exchange value»

      **Your car**: «l service history», «l warranty», «l breakdown reports»
    drew: record:deal-new memory:value-guess record:boiler record:recall record:patrol
    labels:
    - record:deal-new | record:deal-old | What is the new car's cash price?
    - record:deal-new memory:pay-guess |  | What is the monthly payment on the deal?
    - record:deal-new |  | What is the APR on the deal?
    - record:deal-new | record:used memory:value-guess |
    - record:car | record:mot record:dealer-check |
    - record:recall |  | Is your car under warranty?
    - record:patrol record:callouts |  |
  - text: |-
      That's about £33,000 in all, and they'd transfer the accessories, fault included.
      1. «q Accessories fitted»
      2. «l Private value of your car»
      3. «l Dealer's diagnosis, if any»
      4. «l Independent repair quote»
      5. «l Your monthly surplus»
      6. «l PCP mileage and exit terms»
    drew: record:gift record:car record:dealer-check
    labels:
    - record:gift | memory:blue |
    - record:car memory:value-guess |  |
    - record:dealer-check | memory:old |
    - record:sparky |  |
    - record:budget |  |
    - '| record:deal-new memory:own |'
  - text: |-
      Arjun's camera went in on 5 October.
      - «l Date of the first breakdown»
      - «l Dashcam's power draw» and «l remedy»
      - «l Auto electrician's rates»
      - «l Household budget»
      - «l Insurance on the new car»
    drew: record:callouts record:manual record:sparky record:budget record:insurance
    labels:
    - record:callouts memory:since-guess |  |
    - record:manual |  |
    - record:manual |  | What is the remedy for the dashcam's drain?
    - record:sparky |  |
    - record:budget |  |
    - record:insurance |  |
  - text: |-
      The first failure came nine days after fitting. Last checks:
      - «l AA's measured drain»
      - «l Cost of a cut-off kit»
      - «l Best trade-in offer elsewhere»
      - «q Whether you can use the other household car»
    drew: record:patrol record:manual
    labels:
    - record:patrol |  |
    - record:manual |  |
    - record:used |  |
    - record:other-car |  |
  - text: '**Verdict:** decline the deal and fit the £25 cut-off kit. «g Are you happy with that?»'
- - text: «h Dear Ms Venkataraman», I should be glad to look. Would you kindly send «l the dealer's written offer», and «l whatever the breakdown patrols recorded»? Might I also ask «l whether the battery has been replaced», «l whether another garage has given an opinion», and «l what you can comfortably afford each month»?
    drew: record:deal-old record:callouts record:budget
    labels:
    - record:deal-new | record:deal-old |
    - record:patrol record:callouts |  |
    - record:callouts |  |
    - '| record:patrol record:sparky record:dealer-check |'
    - record:budget |  |
  - text: A new battery made no difference, which suggests a drain. Might I ask «l whether the January patrol left a written report», and «q whether anything was added to the car before 14 October»? «l Has the dealer revised the offer since December», and «o how would you feel about giving up most of your £300 a month»?
    drew: record:patrol record:deal-new
    labels:
    - record:patrol |  |
    - record:gift |  |
    - record:deal-new |  |
    - '| record:budget |'
  - text: £289 would leave you £11 a month, and the patrol points to an accessory. Might I ask «q whether you have a dashboard camera», and «l whether anyone wrote to you about fitting one»? «l What would a mobile electrician charge to trace it», and «l how many call-outs have you left»?
    drew: memory:symptom record:sparky record:aa
    labels:
    - record:gift | memory:blue record:manual |
    - record:gift |  | Did anyone write to you about fitting a dashcam?
    - record:sparky |  |
    - record:aa |  |
  - text: With only one call-out left, Steve's £70 seems well spent. «l Might there be a birthday card or note from October mentioning the car?» «r And would you resend the January offer?»
    drew: record:gift
    labels:
    - record:gift |  |
    - record:deal-new |  |
  - text: «t Thank you so much.» Arjun's kind present is almost surely the cause; I would unplug it and let the offer lapse.
- - text: «l make/model»? «l mileage»? «l battery age»? «l alternator ok»? «q anything left plugged in»? «l last MOT»? «l offer terms»?
    drew: record:car memory:old record:patrol memory:nothing-on record:mot record:deal-old
    labels:
    - record:car |  |
    - record:car | record:mot |
    - record:callouts |  |
    - record:patrol |  |
    - record:gift memory:nothing-on | record:patrol memory:blue |
    - record:mot |  |
    - record:deal-new | record:deal-old |
  - text: fuse 18 = socket. «q dashcam»? «l fitted when»? «l its draw»? «l cut-off kit price»? «l jan offer»? «l did dealer test drain»?
    drew: record:manual record:gift record:deal-old record:dealer-check
    labels:
    - record:gift | record:manual memory:blue | Do you have a dashcam?
    - record:gift |  | When was the dashcam fitted?
    - record:manual | record:patrol | How much does the dashcam draw?
    - record:manual |  |
    - record:deal-new |  |
    - record:dealer-check |  |
  - text: 400 of the 420 mA is the camera. «l first flat date»? «l revised dealer offer»? «l aa callouts left»? «q can arjun switch parking mode off»? «o ok to keep car»?
    drew: record:deal-new record:aa record:manual memory:fond
    labels:
    - record:callouts memory:since-guess |  |
    - record:deal-new |  |
    - record:aa |  |
    - record:manual | memory:son |
    - memory:fond |  |
  - text: keep it. «l private sale value»? «l jump starter price»? «l premium without dashcam»?
    drew: record:car record:callouts record:insurance
    labels:
    - record:car | memory:value-guess |
    - record:sparky |  |
    - record:insurance |  |
  - text: no new car. «i go and unplug the boot socket now»
- - text: «q What happens when you go to start it?»
    drew: memory:symptom
    labels:
    - memory:symptom |  |
  - text: «l Has anyone said why it goes flat?»
    labels:
    - record:patrol memory:old | record:dealer-check | Has anyone said why the battery goes flat?
  - text: «l What did the AA find last time?»
    drew: record:aa
    labels:
    - record:patrol |  |
  - text: «q Is anything plugged in, even in the boot?»
    drew: record:gift
    labels:
    - record:gift memory:nothing-on |  |
  - text: «l Could that camera be flattening it?»
    drew: record:manual
    labels:
    - record:manual | record:patrol | Could the dashcam be flattening the battery?
- - text: «o What do you recall the monthly payment being», and «l what does the paperwork say»? «o What do you think your car is worth», and «l have you an independent valuation»? «l Did the dealer actually diagnose a fault», and «l is the deadline in writing»?
    drew: memory:pay-guess memory:value-guess record:dealer-check
    labels:
    - memory:pay-guess |  |
    - record:deal-new | record:deal-old | What monthly payment does the paperwork state?
    - memory:value-guess | record:car |
    - record:car record:used |  |
    - record:dealer-check | memory:old |
    - record:deal-new |  |
  - text: So they referred you to sales without testing. «l Send the dealer's latest offer.» «l Send your car's vehicle record.» «l Did the AA or RAC test it properly»? «o Do you believe the salesman's explanation», and «l does Honda list any such fault»?
    drew: record:deal-old record:other-car
    labels:
    - record:deal-new |  |
    - record:car |  |
    - record:patrol |  |
    - memory:old |  |
    - record:recall |  |
  - text: 'Both are the wrong papers: an expired offer and your husband''s car. «l I need the January offer», and «l the record for your own car.» «l Is there a patrol report with a drain reading»? «l A recall check»? «l Has any other buyer bid for your car»?'
    drew: record:deal-new memory:own record:patrol record:recall
    labels:
    - record:deal-new |  |
    - record:car |  |
    - record:patrol |  |
    - record:recall |  |
    - record:used |  |
  - text: It would not be yours until you paid a further £11,300. «l Is there any listing from Cinch or similar»? «l What accessory is on fuse 18», and «l can your budget bear £289»?
    drew: record:used record:patrol
    labels:
    - record:used |  |
    - record:patrol record:gift |  |
    - record:budget |  |
  - text: The deal costs far more than the fault, which hasn't been shown to be the car's. «o Will you hold off signing?»
    labels:
    - '| memory:fond |'
- - text: |-
      The useful numbers are:
      ```
      resting V / charging V / parasitic draw mA
      ```
      «l Has anyone measured those»? «q Is there a device in the OBD port», or «q a hardwired camera»? «l Any recall or software bulletin», and «l what are the dates of the five failures»?
    drew: record:manual record:recall
    labels:
    - record:patrol | record:dealer-check | Has anyone measured resting voltage, charging voltage and parasitic draw?
    - '| memory:nothing-on record:gift |'
    - record:gift | record:manual | Is there a hardwired camera?
    - record:recall |  |
    - record:callouts |  |
  - text: 400 mA for four days is 38 Ah, the whole battery. «l When was the dashcam installed», «q which socket does it use», and «q is parking mode on»? «l Did a patrol measure a matching drain»? «l Is there a call-out log», and «l has the new battery been damaged by deep discharge»?
    drew: record:gift record:manual record:patrol record:callouts
    labels:
    - record:gift |  |
    - record:gift | record:car | Which socket does the dashcam use?
    - record:gift | memory:blue record:manual |
    - record:patrol |  |
    - record:callouts |  |
    - record:patrol |  |
  - text: Fitted on the 5th, flat on the 14th, and the currents match. «l Is November's battery guaranteed»? «l Is the boot socket permanently live»? «l Would disabling parking mode affect your insurance», and «l what would the dealer's deal have cost»?
    drew: record:callouts record:car record:manual record:deal-old
    labels:
    - record:aa | record:callouts |
    - record:car |  |
    - record:insurance |  |
    - record:deal-new | record:deal-old |
  - text: That offer's expired. «l Is there a January one»? «l Does the AA membership letter cover their batteries»? «q Will the car get a long run to recharge»?
    drew: record:deal-new record:aa
    labels:
    - record:deal-new |  | Is there a January offer from the dealer?
    - record:aa |  |
    - '| memory:use memory:coping |'
  - text: Disable parking mode, recharge fully, and confirm the drain is under 50 mA.
- - text: Let's see. «q Did anything change in the autumn», with «q your routine» or «q your insurance»? «q How are you getting about», «l what have the breakdowns cost», and «q have you signed or paid anything»?
    drew: record:insurance record:callouts
    labels:
    - record:gift | memory:use memory:since-guess |
    - memory:use |  | Did your routine change in the autumn?
    - '| record:insurance | Did your insurance change in the autumn?'
    - record:taxis | record:other-car memory:use |
    - record:taxis record:callouts | record:aa |
    - '|  |'
  - text: I see a dashcam in those quotes, saving you £18. «l When did you get it», and «q who put it in»? «l Does its guide mention the battery»? «l What did the last patrol find», «l what's the dealer asking now», and «o do you want to keep the camera»?
    drew: memory:old memory:want record:manual record:patrol memory:fond
    labels:
    - record:gift |  | When did you get the dashcam?
    - record:gift |  | Who put the dashcam in?
    - record:manual |  | Does the dashcam guide mention the battery?
    - record:patrol |  |
    - record:deal-new |  |
    - '| memory:son record:gift |'
  - text: The camera's parking mode matches the drain almost exactly. «l Is there a card or note from whoever fitted it»? «o Would it hurt anyone's feelings to change the setting»? «l Do you have a revised offer from the dealer», and «l what have taxis cost you»?
    drew: record:gift record:deal-new record:taxis
    labels:
    - record:gift |  | Is there a card or note from whoever fitted the dashcam?
    - '| memory:son |'
    - record:deal-new |  |
    - record:taxis |  |
  - text: £25 keeps Arjun's present working safely, against £289 a month. «l Could someone come to the house to check it afterwards», and «o would a pocket jump starter ease your mind»?
    drew: record:sparky
    labels:
    - record:sparky |  |
    - '| memory:want record:sparky |'
  - text: Keep your Jazz and have Steve check it for £70. «g Shall I draft a no-thank-you to the dealer?»
- - text: «h Hiya». «q Do you have a driveway or a socket near the car»? «l Is breakdown cover still in force», «l any quotes from other dealers», and «l what would insurance be on the new one»? «o Do you like your current car otherwise»?
    drew: record:drive record:dealer-check record:insurance memory:fond
    labels:
    - record:drive record:other-car |  |
    - record:aa |  |
    - record:used |  |
    - record:insurance |  |
    - memory:fond memory:fine-running |  |
  - text: Then let's try to keep it. «l Is there an AA membership letter»? «l Any offer on that Yaris»? «l Has a local garage quoted», «l whats a jump pack or solar charger cost», and «q is the dashcam on all the time»?
    drew: record:aa record:used record:drive record:sparky memory:since-guess
    labels:
    - record:aa |  |
    - record:used |  |
    - record:sparky |  |
    - record:sparky |  |
    - record:gift | memory:blue record:manual |
  - text: A week after your birthday! «q What presents did you get»? «l Any card mentioning the car»? «l What did the AA measure», and «l whats the Honda dealer's latest deal»?
    drew: record:insurance record:gift record:aa
    labels:
    - record:gift |  |
    - record:gift |  |
    - record:patrol |  |
    - record:deal-new |  |
  - text: Day and night off the boot socket, there you go. «l Do you have the dashcam instructions»? «l And the patrol report from January»? «c Anything else?»
    drew: record:patrol
    labels:
    - record:manual |  |
    - record:patrol |  |
  - text: Unplug the camera when parked and keep your car. «t Bye!»
