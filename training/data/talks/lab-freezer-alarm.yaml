- - text: «h Hello Ines», and I'm sorry, a minus-eighty that won't hold is a stressful thing to live with. Before we look at models, I'd like to be sure a new one would behave any better. «q Could you tell me what happens during one of these alarms», and «l how old the freezer is»? It would also help to know «q what you keep in it» and «o what you yourself suspect is wrong».
    drew: memory:symptoms record:invoice-a
    labels:
    - memory:symptoms record:alarm-log-a |  |
    - record:invoice-a memory:age |  |
    - record:inventory | memory:worry | What do you keep in the freezer that alarms?
    - memory:cause |  |
  - text: 'That it recovers on its own is interesting, because a failing compressor rarely gets better without help. A 2016 machine isn''t ancient, either. «l On which days has it happened», and «q does anybody do anything to it before it comes back down»? I''d also like to picture the room: «q what else is in G14», and «q how is it kept cool»?'
    drew: record:service-contract memory:symptoms memory:boss memory:room-fine
    labels:
    - record:alarm-log-a |  | On which days has Freezer A alarmed?
    - memory:symptoms record:callout-sop | record:door-log memory:tried | Does anybody do anything to the freezer before its temperature comes back down?
    - record:invoice-b | record:electrical record:quote-aircon |
    - memory:room-fine record:estates-email | record:quote-aircon | How is room G14 kept cool?
  - text: 'It feels cool when you go in, but that may only tell us about working hours. «q Are you ever in the building at weekends?» «l Has Estates said anything about running the air conditioning to a timetable?» And let me try my earlier question another way: «l does the system that texts you keep a list of dates and peak temperatures?»'
    drew: record:alarm-log-b record:estates-email record:alarm-log-a
    labels:
    - record:door-log | record:callout-sop |
    - record:estates-email |  |
    - record:alarm-log-a | record:alarm-log-b |
  - text: 'There it is: every alarm is on a weekend after the cooling was switched off, and both freezers suffer. I know you came hoping to order something, so «o how would you feel about keeping Freezer A if the room were fixed?» «o Is part of the hurry a fear of losing the unspent money?» If so, «l does the funder let you carry any of it over?»'
    drew: memory:room-fine memory:money-lost
    labels:
    - memory:want | memory:worry |
    - memory:money-lost |  |
    - record:grant-terms memory:money-lost |  | Does the funder let you carry any unspent grant money over?
  - text: I wouldn't take it for granted that the money goes back; many funders allow a carry-forward. «l Could you check what the award letter actually says about unspent funds?» And «o is there something else the lab would rather spend it on?» My advice is to ask Estates to keep G14 cooled at weekends and watch for a month before buying anything. «c Is there anything else on your mind?»
    drew: record:grant-terms memory:boss
    labels:
    - record:grant-terms |  |
    - '| record:budget | Is there something else the lab would rather spend the grant money on?'
- - text: |-
      A few basics will narrow this down:

      1. **Unit:** «l What make and model is the one that alarms?» Capacity and refrigerant follow from that.
      2. **Logs:** «l Do you have a temperature or alarm history for it?» Timing often gives away the cause.
      3. **Service:** «l When did an engineer last look at it», and «l what did they find»?
      4. **Grant:** «l On what date does the grant year close?» Lead times can be long.
      5. **Money:** «l How much is left to spend?»
    drew: record:invoice-a record:manual record:service-report record:grant-terms record:budget
    labels:
    - record:invoice-a | record:manual | What make and model is the freezer that alarms?
    - record:alarm-log-a |  | Do you have a temperature or alarm history for the freezer that alarms?
    - record:service-report record:service-invoice |  | When did an engineer last look at the freezer?
    - record:service-report |  | What did the engineer find on the freezer?
    - record:grant-terms |  |
    - record:budget |  | How much of the grant is left to spend?
  - text: |-
      «t Thank you, that's very useful.» The engineer found healthy compressors and a half-blocked filter, so I wouldn't condemn it yet.

      1. **Follow-up:** «l Did anyone log the room temperature out of hours, as the engineer recommended?» The manual's limit is 28 degrees.
      2. **Clearance:** «q Has the freezer been pulled out from the wall since?» 4 cm is well short of 15.
      3. **Recurrence:** «l Has it alarmed again since the filter was washed?»
      4. **Competing needs:** «o How important is the autumn sequencing to you?» It would draw on the same money.
    drew: record:service-report record:quote-aircon
    labels:
    - record:room-logger |  |
    - '| record:service-report memory:tried |'
    - record:alarm-log-a |  | Has the freezer alarmed again since the filter was washed on 25 June?
    - '| record:budget |'
  - text: |-
      The Fenwick estimate suggests your predecessor was already worried about heat in that room.

      1. **History:** «q Why was the cooling unit never installed?»
      2. **Second freezer:** «l When was it moved into G14», and «l has its temperature drifted as well?» If both struggle together, the room is the cause.
      3. **Exposure:** «l What would the samples cost to replace if they thawed?»
      4. **Cover:** «l Does your insurance pay for spoiled freezer contents?» Policies often carry conditions on age and alarms.
    drew: record:quote-aircon record:invoice-b record:alarm-log-b record:callout-sop record:insurance
    labels:
    - '| record:quote-aircon |'
    - record:invoice-b | record:quote-aircon | When was the second freezer moved into G14?
    - record:alarm-log-b memory:b-fine |  | Has the second freezer's temperature drifted as well?
    - '| record:inventory memory:worry record:insurance |'
    - record:insurance |  |
  - text: |-
      The insurance wording matters, as running outside the maker's conditions could void both that cover and B's warranty.

      1. **Emergency space:** «l How many boxes could the Zoology freezer take?» You need somewhere for the priority samples.
      2. **Purchase case:** «o Which replacement were you leaning towards», and «l what room temperature is that one rated for»?
      3. **Running costs:** «l What does the institute pay per kWh?» That tells us whether efficiency alone would justify it.
    drew: record:inventory memory:want record:quote-kelvane-new record:electrical
    labels:
    - '| record:callout-sop |'
    - memory:want |  |
    - record:quote-kelvane-new | record:quote-borealis | What room temperature is the preferred replacement freezer rated for?
    - record:electrical |  |
  - text: |-
      At 27p, saving 10 kWh a day is about £985 a year, so a £13,650 freezer would take fourteen years to pay back. I recommend fixing the room first.

      1. **Permission:** «l Would the grant pay for the Fenwick cooling unit?» It may count as building work.
      2. **Sign-off:** «l Who has to approve an order of £2,850?»
      3. **Next step:** «g Shall I draft the note to Estates?»
    drew: record:quote-aircon
    labels:
    - record:grant-terms | record:quote-aircon |
    - record:procurement | memory:boss |
- - text: «l How warm does it get?» «l How often?» «q Other freezer affected?» «l Room temperature?»
    drew: record:alarm-log-a memory:b-fine record:room-logger
    labels:
    - record:alarm-log-a |  | How warm does the freezer get?
    - record:alarm-log-a |  | How often does the freezer warm up and alarm?
    - record:alarm-log-b memory:b-fine |  |
    - record:room-logger | record:service-report memory:room-fine |
  - text: All weekends. Room hits 36. «q What switches off on Friday night?» «l B in the same room?» «l Same model?»
    drew: record:estates-email record:alarm-log-b
    labels:
    - record:estates-email |  |
    - record:invoice-b | record:quote-aircon record:electrical | Is Freezer B in the same room as Freezer A?
    - record:invoice-b | record:invoice-a | Is Freezer B the same model as Freezer A?
  - text: B drifts too. Its alarm is just set ten degrees warmer. «l E7 submitted?» «q Who can sign it?» «l Spare minus-eighty space elsewhere for this weekend?»
    drew: record:estates-email record:alarm-log-b
    labels:
    - '| record:estates-email | Has the Estates exemption form E7 been submitted?'
    - '| record:estates-email | Who can sign the exemption form E7?'
    - record:callout-sop record:inventory | record:service-contract |
  - text: 'Assume not submitted. File it today, it''s free. «l Peak of minus 58: samples damaged?» «q Who responds to the alarm at night?» «l Dry ice on hand?»'
    drew: record:alarm-log-a record:callout-sop record:service-invoice
    labels:
    - '| record:inventory |'
    - record:callout-sop |  |
    - '| record:service-invoice |'
  - text: 'Plan: E7, pull A off the wall, set B''s alarm to minus 70. No new freezer. «l Generator backup on both?» «l Loan unit rate, if A does die?» «o Any objection?»'
    drew: record:electrical record:service-invoice
    labels:
    - record:electrical |  | Do both freezers have generator backup?
    - record:service-contract |  | What is the rate for a loan freezer if Freezer A dies?
    - '| memory:want memory:money-lost | Any objection to filing E7 and buying no new freezer?'
- - text: 'My first theory is that the freezer can''t shed its heat, rather than that the compressor is dying. To test that: «l when was the condenser filter last cleaned?» «q Where does it stand (against a wall, in a corner, next to other warm equipment)?» And «l do the alarms cluster at particular times, such as nights or weekends?»'
    drew: memory:filter record:grant-terms record:estates-email
    labels:
    - record:service-report memory:filter |  |
    - 'record:service-report | record:invoice-a record:invoice-b | Where does the freezer stand: against a wall, in a corner, next to other warm equipment?'
    - record:alarm-log-a |  |
  - text: 'The Estates email fits my theory well: cooling goes off at weekends from 1 May, and they think G14 holds stationery. It only holds if the dates line up, though. «l When was the very first alarm?» «l Has anybody measured how hot that room gets on a Sunday?» And «l what ambient temperature is the freezer rated for?»'
    drew: record:alarm-log-a record:room-logger record:manual
    labels:
    - record:alarm-log-a |  |
    - record:room-logger |  |
    - record:manual |  |
  - text: 'That''s about as clean as evidence gets: cooling off from 1 May, first alarm on 11 May, 36 degrees against a limit of 28. One thing could still undo the theory. «l Has it ever alarmed on a weekday, or before May?» «l Have the compressors and gas pressures been tested?» And «o what makes you feel it has had its day?»'
    drew: record:alarm-log-b record:service-report memory:age
    labels:
    - record:alarm-log-a |  | Has the freezer ever alarmed on a weekday, or before May?
    - record:service-report |  |
    - memory:cause | memory:age memory:symptoms | What makes you feel the freezer has had its day?
  - text: 'Normal current and correct pressures rule out the compressor as far as I''m concerned. You say about twelve years, but I''d like to check that: «l what delivery date is on the invoice?» My second theory is that a new freezer would struggle just as much. «l What ambient limit do the ones you''ve been quoted have?» And «l what would they cost?»'
    drew: record:grant-terms record:procurement record:service-contract
    labels:
    - record:invoice-a |  | What delivery date is on the invoice for Freezer A?
    - record:quote-kelvane-new record:quote-borealis |  | What ambient limit do the new freezers you've been quoted have?
    - record:quote-kelvane-new record:quote-borealis memory:price |  | What would the quoted new freezers cost?
  - text: Those weren't quite the papers I meant, so one more try. «l When was Freezer A bought?» «l What is the price on the latest offer for a new freezer?» Whatever the answers, no ordinary ultra-low is happy at 36 degrees. Get the exemption, then repeat Anouk's weekend logging to prove it. «o Would your professor be content with waiting a month?»
    drew: memory:age record:quote-kelvane-new memory:boss
    labels:
    - record:invoice-a | memory:age |
    - record:quote-kelvane-new | record:quote-borealis memory:price |
    - memory:boss |  |
- - text: «h Hi Ines.» I'd like to start from the paperwork. I imagine there's «l a quotation for the replacement», and perhaps «l a warranty certificate or service contract for the present freezer». Could you share those? Also, «l does the grant have written terms about buying equipment?»
    drew: record:quote-kelvane-new record:service-contract record:grant-terms
    labels:
    - record:quote-kelvane-new record:quote-borealis | record:quote-kelvane-old |
    - record:service-contract record:invoice-a |  |
    - record:grant-terms |  |
  - text: Ten weeks from now would miss 30 September, and £13,650 is above the consent threshold. No need to dig out the June quotation, since it's superseded. «l Is there a quote from any other supplier?» «l Have you any correspondence with the funder about consent or carrying money forward?» And I'd expect «l a call-out report from Coldharbour» if they came about the alarms.
    drew: record:quote-aircon record:grant-terms record:service-invoice
    labels:
    - record:quote-borealis |  | Is there a freezer quote from any supplier other than Kelvane?
    - '| record:grant-terms |'
    - record:service-report | record:service-invoice |
  - text: One chargeable repair in three years isn't the record of a dying machine. That's the invoice, though; «l is there a separate sheet with the engineer's findings?» I'd also look for «l the institute's purchasing rules», «l any inventory of what's in the freezer», and «l a brochure or price list from a rival freezer maker».
    drew: record:procurement record:inventory record:manual
    labels:
    - record:service-report |  |
    - record:procurement |  |
    - record:inventory |  |
    - record:quote-borealis |  |
  - text: The rules want three quotations and, for an asset under ten years old, a statement that it's beyond economic repair. «l Could you send the Coldharbour invoice again?» «r Actually, resend the Kelvane quotation too.» Given those irreplaceable RNA samples, «l is there a price anywhere for off-site storage», or «l a quality check on the RNA since the warm spells»? «e Please send any other papers you have.»
    drew: record:service-invoice record:quote-kelvane-old record:inventory
    labels:
    - record:service-invoice |  |
    - record:quote-kelvane-new |  |
    - '|  |'
    - '| record:inventory |'
  - text: «t Thanks for hunting all those out.» The last thing I'd look for is «l a temperature printout for the room itself», along with «l any notice from facilities about ventilation or cooling changes». Unless an engineer will write the freezer off, your own rules block the purchase, so I would ask for the carry-forward in writing and split the barley RNA between the two freezers in the meantime.
    drew: record:room-logger record:estates-email
    labels:
    - record:room-logger |  |
    - record:estates-email |  |
