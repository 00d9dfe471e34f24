- - text: «h Hi Marnie», that sounds stressful, especially when it means ringing customers to cancel. Before we pick a system I'd like to be sure it would cure the problem. «q What actually happens when the power dies», and «q when did it start»? It would also help to know «l how old the current batteries are» and «q whether anything in the van changed around that time».
    drew: memory:symptom memory:onset record:battery-invoice memory:customers
    labels:
    - memory:symptom | record:volt-log record:inverter-manual |
    - memory:onset |  | When did the power start dying?
    - record:battery-invoice |  |
    - record:dryer-new | memory:dryer memory:charging record:tenancy | Did anything in the van change around the time the power started dying?
  - text: «t Thank you, that's helpful.» Batteries fitted in October 2023 are fairly young, and I'm not going to suggest borrowing customers' sockets. February is the interesting bit. «l Did you buy any new equipment in January or February?» «q Did your route or your parking arrangements change at all?» And «l what does the manual say that code means»?
    drew: record:dryer-new record:tenancy record:dryer-old
    labels:
    - record:dryer-new | memory:dryer |
    - record:diary-2025 record:tenancy | memory:charging record:diary-2024 |
    - record:inverter-manual |  | What does the inverter manual say code E01 means?
  - text: So in January you bought a dryer that draws twice as much, and on 1 February you moved to a house where the van sits 30 metres away. That lines up very neatly with mid-February. I notice the tenancy includes a garage. «q Is there any electricity in it?» «l Have you asked the landlord about putting a socket there?» And «o how would you feel about going back to the old dryer for a few weeks»?
    drew: record:quote-socket record:landlord-email memory:customers
    labels:
    - record:landlord-email | record:quote-socket | Is there any electricity in the garage?
    - record:landlord-email | record:quote-socket | Have you asked the landlord about putting a socket in the garage?
    - '| memory:dryer record:dryer-old |'
  - text: 'This is good news: the landlord has said yes and the socket is only £210. «q Is there a reason you haven''t accepted Pell''s quote?» «l Are they a registered electrician», as Mr Vane requires? I''d also like to know «o what matters most to you in whatever we choose», and «o whether you have your heart set on lithium for other reasons».'
    drew: record:quote-socket record:landlord-email memory:want
    labels:
    - '| record:quote-socket memory:charging |'
    - '| record:quote-socket | Is Pell Electrical a registered electrician?'
    - memory:want | memory:deadline memory:customers memory:budget |
    - memory:want | memory:cause |
  - text: A full day without thinking about power is a very reasonable goal, and I think you can have it for £210. Get the garage socket fitted, plug in every night, and use the big dryer on one motor until then. Your batteries are only eighteen months old, so I'd hold the lithium order for a month and see. «o Does that sound like something you could live with?» «g Shall I draft a note to Pell accepting the quote?»
    drew: memory:loss
    labels:
    - '| memory:want | Could you live with fitting the garage socket, plugging in every night and holding the lithium order?'
- - text: |-
      A few things will let me size this properly:

      1. **Battery bank.** «l What type and capacity are the batteries you have now?» That sets the baseline.
      2. **Loads.** «l What wattage are your dryer, water heater and clippers?» Dryers usually dominate.
      3. **Charging.** «q How do the batteries get recharged (mains overnight, alternator, solar)?»
      4. **Quotes.** «l Which lithium systems have you been quoted for, and at what price?»
      5. **Budget.** «o How much would you be comfortable spending?»
    drew: record:battery-test record:conversion-spec record:quote-solar record:quote-lithium memory:budget
    labels:
    - record:battery-invoice record:conversion-spec | record:battery-test |
    - record:dryer-new | record:conversion-spec record:dryer-old |
    - memory:charging record:conversion-spec | record:hartop-call |
    - record:quote-lithium record:quote-solar |  |
    - memory:budget |  |
  - text: |-
      The test slip matters: 91 and 89 percent is a healthy bank. I have both quotes, so no need to resend them.

      1. **Dryer.** The van was designed round a 900 W unit. «l Is that still the one you use?»
      2. **Mains.** «q Do you plug the van in at night?» A 20 A charger needs about ten hours.
      3. **Driving.** «l How many miles a day do you cover at present?» The alternator only helps while you're moving.
      4. **Finance.** «l Does either installer offer monthly payments?»
    drew: record:dryer-old memory:charging record:diary-2025 record:finance
    labels:
    - record:dryer-new memory:dryer record:dryer-old |  | Is the 900 W dryer still the one you use?
    - memory:charging |  |
    - record:diary-2025 |  |
    - record:finance |  |
  - text: |-
      Thirty-five minutes of driving can't replace a day's drying, so the priority is a mains supply.

      1. **Socket.** «l Have you had a price from an electrician for an outdoor hook-up?»
      2. **Running cost.** «l What do you pay per kWh at home?»
      3. **Fallback.** «q Is there anywhere else you could leave the van on charge, such as a relative's drive or a rented yard?»
      4. **Cost of waiting.** «l What do you charge per dog?» I want to value those 21 cancellations.
    drew: record:conversion-spec record:prices record:landlord-email
    labels:
    - record:quote-socket |  |
    - '|  |'
    - '| record:volt-log record:landlord-email memory:customers |'
    - record:prices |  |
  - text: |-
      At about £48 a dog, March's cancellations cost you roughly £1,000. And your landlord has already agreed to a socket.

      1. **The job itself.** «l What would it cost to have that fitted?»
      2. **Lead.** «l Do you still have a hook-up cable, and how long is it?»
      3. **Timing.** «o How soon do you need this sorted?»
      4. **Plans.** «o Are you hoping to take on more dogs or a second van?» That would change the sizing.
    drew: record:battery-invoice memory:charging memory:deadline memory:budget
    labels:
    - record:quote-socket |  | What would it cost to have the garage socket fitted?
    - '|  |'
    - memory:deadline |  |
    - '|  |'
  - text: |-
      June is comfortably achievable. My recommendation:

      1. **Fit the socket first.** It should be well inside your £800.
      2. **Defer lithium.** At 17.9 percent you'd repay £3,420 and still have nothing to charge it from.

      Two last checks: «l has any electrician quoted for the garage socket», and «l how long would that work take»?
    drew: record:quote-socket
    labels:
    - record:quote-socket |  |
    - record:quote-socket |  | How long would fitting the garage socket take?
- - text: Need data first. «l Battery voltage first thing in the morning?» «l Voltage at cut-out?» «l Any load test done?» «l Inverter model and rating?» «l Fault codes?»
    drew: record:volt-log record:battery-test record:inverter-manual
    labels:
    - record:volt-log |  |
    - record:inverter-manual | record:volt-log |
    - record:battery-test |  |
    - record:inverter-manual record:conversion-spec |  |
    - memory:symptom record:inverter-manual |  |
  - text: 12.1 V at 8am is half empty. Charging fault. «q Why not plugged in at home?» «l DC-DC charger output measured?» «l Mains charger working?» «l Dryer draw?»
    drew: memory:generator record:van-service record:hartop-call record:inverter-manual
    labels:
    - memory:charging record:tenancy | record:quote-socket |
    - '| record:hartop-call record:conversion-spec record:van-service |'
    - '| record:volt-log record:hartop-call memory:charging |'
    - record:dryer-new | memory:dryer record:dryer-old |
  - text: Not proposing a generator. 150 Ah out, 30 Ah per driving hour in. Deficit. «l Hours driven daily?» «l Did Dev do that wiring check?» «q Nearest mains point to the van overnight?» «l Spare payload?»
    drew: record:hartop-call memory:customers record:dryer-old
    labels:
    - record:diary-2025 |  |
    - '| record:hartop-call |'
    - record:landlord-email record:tenancy | record:quote-socket |
    - '|  |'
  - text: 'Customer sockets: dropped. «l Current daily mileage?» «q Where is the van parked at night?» «l New dryer, make and watts?» «o Minutes of drying per dog, best guess?» «q Anything left on overnight?»'
    drew: record:hartop-call record:tenancy memory:dryer memory:dry-time record:battery-test
    labels:
    - record:diary-2025 |  |
    - record:tenancy |  |
    - record:dryer-new |  |
    - memory:dry-time |  |
    - '| record:inverter-manual |'
  - text: '15 min x 6 dogs on high is most of your usable capacity. Fix: socket at the garage, charge nightly, dryer on low, inverter off at night. Keep the AGMs. Log 8am volts for two weeks; target 12.7. «l Does the new dryer have a low setting?» «l Still got the 900 W one?»'
    drew: record:dryer-new record:dryer-old
    labels:
    - record:dryer-new |  |
    - record:dryer-old |  | Have you still got the 900 W dryer?
- - text: «h Hello Marnie.» Let's see what paperwork exists before any money goes out. «l Do you have the invoice from when the batteries were fitted?» There's often a warranty with those, so «l is there a warranty certificate or set of terms?» And if a garage or auto electrician has looked at the van, «l could you share their report?»
    drew: record:battery-invoice record:first-aid memory:customers
    labels:
    - record:battery-invoice |  |
    - record:battery-invoice |  | Is there a warranty certificate or set of terms for the batteries?
    - record:battery-test record:van-service | record:hartop-call | Could you share the report of any garage or auto electrician who has looked at the van?
  - text: 'The first aid certificate isn''t one I need, but the invoice shows you''re inside the three-year warranty. «l Have you written to Voltwise about a claim, and what did they reply?» I''d also guess there''s a service record for the van itself: «l do you have the latest garage sheet?» Then «l any receipt or manual for the dryer», and «l a diary or booking report showing the cancellations».'
    drew: record:battery-test record:van-service record:dryer-old record:diary-2025
    labels:
    - '| record:battery-test |'
    - record:van-service |  |
    - record:dryer-new record:dryer-old |  |
    - record:diary-2025 |  |
  - text: The garage sheet clears the alternator, which is useful. The Breeze is marked as a spare, so «l is there a receipt for whatever replaced it?» I'd also like to see «l any written quotes for the lithium system», and «l your van insurance policy», since insurers often want to be told about lithium conversions. «l Have any customers complained in writing?»
    drew: record:battery-invoice record:quote-lithium record:insurance record:complaint
    labels:
    - record:dryer-new |  | Is there a receipt for the dryer that replaced the Breeze?
    - record:quote-lithium record:quote-solar |  |
    - record:insurance |  |
    - record:complaint |  |
  - text: Mrs Ockley's message shows this is starting to cost you goodwill. The Amperly quote runs for 30 days, so there's no rush to sign. «l Is there a second quote from another installer?» «l Do you have a recent electricity bill for the house?» «l Did you keep any notes of advice from the firm that converted the van?» «c Is there anything else in the folder that I should see?»
    drew: record:quote-solar memory:customers record:conversion-spec
    labels:
    - record:quote-solar |  |
    - '|  |'
    - record:hartop-call |  |
  - text: «t Thanks, Marnie.» On the papers, the batteries passed their test, so a warranty claim would fail, and neither lithium quote deals with why they arrive 30 percent charged. I'd sort out overnight charging first. Before I finish, «l is there a note of a phone call with Hartop», or «l a log of voltage readings»? Also «r could you send the battery test slip once more» so I can quote it in the summary?
    drew: record:hartop-call record:volt-log record:battery-test
    labels:
    - record:hartop-call |  |
    - record:volt-log |  |
    - record:battery-test |  |
- - text: I'm not convinced yet that the batteries are finished. A bank that's never fully charged looks just like a dead one. «o What makes you so sure it's the batteries?» «l Has anybody actually tested them?» And «l how many dogs a day are you doing now compared with a year ago?»
    drew: memory:cause record:battery-test record:diary-2024
    labels:
    - memory:cause |  |
    - record:battery-test |  | Has anybody actually tested the batteries?
    - record:diary-2025 record:diary-2024 |  |
  - text: Your own test slip says both batteries pass, so "worn out" doesn't hold up. Last March you drove 52 miles a day. «l What's the same figure for this March?» «l Did you do anything about the tester's comment on the charging side?» And frankly, «o how do you expect a bigger battery to get filled if this one isn't?»
    drew: record:volt-log record:battery-test memory:charging
    labels:
    - record:diary-2025 |  | How many miles a day did you drive this March?
    - '| memory:tried record:hartop-call |'
    - memory:charging |  |
  - text: 'It doesn''t, though. Look at your notebook: the only day with no cut-out followed a weekend on the mains at your mum''s. «q What stops you plugging in at the new place?» «q How far away does your mum live?» «l And can the business really afford a lithium system, going by the bank balance?»'
    drew: memory:dryer record:battery-invoice record:bank
    labels:
    - record:tenancy | memory:charging record:quote-socket |
    - '|  |'
    - record:bank | memory:budget record:finance |
  - text: 'Twice the watts only saves energy if it more than halves the time. «l Have you ever timed it against the old one?» With £1,920 in the bank and £1,100 of tax due, I wouldn''t be spending thousands. You mentioned moving: «l when was that?» «l What does the tenancy say about running a cable to the van?» «o And who put the lithium idea in your head?»'
    drew: record:battery-invoice record:tenancy memory:want
    labels:
    - '| memory:dry-time memory:dryer record:dryer-old | Have you ever timed the new dryer against the old one?'
    - record:tenancy |  | When did you move house?
    - record:tenancy |  |
    - '|  |'
  - text: 'Then here''s my view: you stopped charging on 1 February and the trouble began straight after. Lithium would buy you an extra day before it too ran flat. There''s a garage right by the parking space, so ask for a socket on it. «l Has the landlord said anything about that?» «o Would you really object to plugging in each evening?» If not, keep your money for the tax bill.'
    drew: memory:customers memory:charging
    labels:
    - record:landlord-email |  | Has the landlord said anything about a socket on the garage?
    - '| memory:charging memory:want |'
