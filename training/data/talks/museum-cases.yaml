- - text: «h Hello Marit.» I can draft it. «l What range does the lender require», and «l what are your readings»? «l Have you a price for the cases?» «l When would the tapestry be withdrawn?»
    drew: record:loan record:case-old
    labels:
    - record:loan |  | What humidity range does the lender require?
    - record:logger-g3 | record:logger-g4 | What are the textile gallery's humidity readings?
    - record:case-new record:case-rival memory:price-guess | record:case-old |
    - record:lender-mail |  |
  - text: A 4.2 metre tapestry won't go in a 2.4 metre case. «l Has Vitrina sent a newer offer?» «l Do you have logger data for the gallery?» «l What deadline has the foundation set», and «l do they actually ask for a case»?
    drew: record:case-old record:logger-g3 record:lender-mail
    labels:
    - record:case-new |  |
    - record:logger-g3 | record:logger-g4 memory:routine |
    - record:lender-mail |  |
    - record:lender-mail record:loan memory:lender-wants |  | Does the lender actually ask for a case?
  - text: It was fine until October and fails only at night. «q What switches off at six?» «l Is there a maintenance report?» «l Is another room stable enough», and «l is its wall large enough»?
    drew: record:circular record:ahu-1 record:lender-mail
    labels:
    - record:ahu-1 record:circular | memory:always-on |
    - record:ahu-1 | record:ahu-2 |
    - record:logger-g4 | record:ahu-2 |
    - '|  | Is the other room''s wall large enough for the tapestry?'
  - text: «l How many days of good readings do they need again?» «l Could you hire equipment quickly?» «l What would losing the loan cost in transport», or «l in visitors»?
    drew: record:lender-mail record:loan record:visitors
    labels:
    - record:lender-mail |  |
    - record:hire |  |
    - '| record:loan record:budget |'
    - record:visitors |  | What would losing the tapestry cost in visitors?
  - text: The tapestry brings up to 42% of visitors, so it's worth moving fast. «l How long does an exemption take», «l is there a fee», and «q who can sign it»?
    drew: record:circular
    labels:
    - record:circular |  |
    - record:circular |  | Is there a fee for the ventilation exemption?
    - '| record:circular record:procurement | Who can sign the exemption request?'
  - text: I'd request the exemption rather than cases. «g Shall I draft form E-7?»
- - text: «h Hi Marit», that must be nerve-racking. «q When did the swings begin?» «q Do they follow the weather» or «q the time of day»? And «o what drew you to sealed cases?»
    drew: memory:start-guess record:case-rival memory:want
    labels:
    - record:logger-g3 memory:start-guess |  |
    - memory:cause | record:logger-g3 memory:start-guess | Do the humidity swings follow the weather?
    - record:logger-g3 memory:symptom |  | Do the humidity swings follow the time of day?
    - memory:want | memory:lender-wants |
  - text: After the summer, hm. «q Did anyone change how the building is run then?» «l Was there an energy-saving drive?» «l Are nights worse than days in the readings?» «o What's your own theory?»
    drew: record:circular record:logger-g3
    labels:
    - record:circular record:minutes | record:ahu-1 memory:always-on |
    - record:circular |  |
    - record:logger-g3 | memory:symptom |
    - memory:cause |  |
  - text: Well, there's our culprit! «q Have you filed that E-7?» «l Who does it go to?» «l How much has the switch-off saved?» «o Would your director back an exemption?»
    drew: record:procurement memory:coping
    labels:
    - '| record:circular memory:townhall |'
    - record:circular |  | Who does form E-7 go to?
    - record:energy |  |
    - '| record:minutes |'
  - text: «l Has the lender given you a date?» «q Is it your only big loan?» «o How do you get on with them?» «q Have you ordered anything yet?»
    drew: memory:fits memory:aesthetics
    labels:
    - record:lender-mail |  |
    - '| record:loan | Is the tapestry your only big loan?'
    - '| memory:lender-wants memory:fear | How do you get on with the lender?'
    - '|  |'
  - text: Then you may never need glass. «l Could you dig out the foundation's latest letter?» «l And has the cycling hurt any of the pieces?»
    drew: record:lender-mail
    labels:
    - record:lender-mail |  |
    - record:condition |  |
  - text: Get the ventilation back on at night and send them fresh readings. «t Good luck, Marit!»
- - text: |-
      **Needed for the request**
      1. «l Loan agreement»
      2. «l Supplier quotes»
      3. «l Municipal funding rules», including «l the submission deadline»
    drew: record:loan record:case-rival record:procurement
    labels:
    - record:loan |  |
    - record:case-new record:case-rival | record:case-old record:hire |
    - record:procurement |  |
    - record:procurement | record:fund | What's the deadline for municipal funding requests?
  - text: |-
      Council money would come too late.
      - «l How many tenders do you hold?»
      - «l The lender's warning letter»
      - «l Any independent climate study»
      - «l Monthly humidity figures»
    drew: record:procurement record:lender-mail record:fund record:energy
    labels:
    - record:case-new record:case-rival | record:case-old record:procurement |
    - record:lender-mail |  |
    - '| record:fund record:condition |'
    - record:logger-g3 record:logger-g4 |  |
  - text: |-
      That was energy, not humidity.
      - «l Textile gallery logger table»
      - «l Rental climate equipment: price» and «l delivery time»
      - «l Courier fee for a move»
    drew: record:logger-g3 record:case-old record:lender-mail
    labels:
    - record:logger-g3 |  |
    - record:hire |  |
    - record:hire |  | What's the delivery time for rental climate equipment?
    - record:lender-mail |  |
  - text: 'For the background paragraph: «l age of the building», «l number of textiles on show», «l annual visitors», «l next exhibition».'
    drew: record:logger-g3 record:visitors record:minutes
    labels:
    - memory:cause | record:floor |
    - record:condition |  |
    - record:visitors |  |
    - record:minutes |  |
  - text: 'Timeline check: «l latest Vitrina lead time», «l Renner lead time», «l air handler operating hours».'
    drew: record:case-rival record:ahu-1
    labels:
    - record:case-new | memory:delivery-guess |
    - record:case-rival |  |
    - record:ahu-1 memory:always-on record:ahu-2 | record:circular |
  - text: 'No case arrives by 31 January. Recommendation: restore continuous ventilation. «g Agreed?»'
- - text: «h Dear Ms Oosterhuis», I should be glad to help. «l Would you be willing to share what the lender wrote?» I'd also be grateful to learn «q how the gallery is conditioned at present» and «l whether a specialist has examined the system».
    drew: memory:always-on
    labels:
    - record:lender-mail | record:loan |
    - record:ahu-1 memory:always-on | memory:coping record:circular |
    - record:ahu-1 | record:ahu-2 | Has a specialist examined the gallery's climate system?
  - text: Thank you. «l Might you check that against the latest maintenance report?» «l Is there perhaps a letter from the owner of the tapestry», and «l has a conservator reported on its condition»?
    drew: record:lender-mail record:condition
    labels:
    - record:ahu-1 | record:ahu-2 | Does the maintenance report confirm the air handling runs day and night?
    - record:lender-mail |  |
    - record:condition |  | Has a conservator reported on the tapestry's condition?
  - text: Ms Kuiper advises stabilising the room. «l Could you tell me how large the gallery is?» «l Would the banners' treatment fit within your conservation budget?» «o And how do you yourself feel about displaying textiles behind glass?»
    drew: record:case-new record:budget memory:aesthetics
    labels:
    - record:floor |  |
    - record:budget record:condition |  |
    - memory:aesthetics |  |
  - text: «l Would you kindly look for any instruction from the municipality this autumn?» «q Who now looks after the controls», if I may ask?
    labels:
    - record:circular | memory:townhall |
    - record:minutes |  |
  - text: «l I wonder if the management team's notes mention the building's technician?» «l And might the print room's readings be available for comparison?»
    drew: record:minutes record:logger-g4
    labels:
    - record:minutes |  |
    - record:logger-g4 |  |
  - text: «t I am much obliged for your time.» «c Is there anything further I ought to know?»
- - text: «l RH min/max?» «l humidifier model?» «l last service?» «l tapestry size?» «l budget?»
    drew: record:ahu-1 record:budget
    labels:
    - record:logger-g3 | record:logger-g4 record:loan |
    - '| record:ahu-1 |'
    - record:ahu-1 | record:ahu-2 | When was the air handler last serviced?
    - record:loan |  |
    - record:budget | record:procurement |
  - text: LBK-1 stops at night. «q who set that?» «l cost to run 24/7?» «l reprogramming price?» «l other air handler same?»
    drew: record:budget record:ahu-1
    labels:
    - record:circular record:minutes | record:ahu-1 | Who set LBK-1 to stop at night?
    - record:energy |  | What would it cost to run the air handler 24/7?
    - '| record:circular |'
    - record:ahu-2 |  | Does the other air handler also stop at night?
  - text: «l LBK-2 report?» «l energy bills?» «l exemption process?» «l lender deadline?»
    drew: record:ahu-2 record:energy record:circular record:lender-mail
    labels:
    - record:ahu-2 |  |
    - record:energy |  |
    - record:circular |  |
    - record:lender-mail |  |
  - text: «l depot RH?» «l lux level?» «l roof leaks?» «l window survey?»
    drew: record:ahu-2
    labels:
    - '| record:ahu-2 record:logger-g4 |'
    - '| record:loan |'
    - '|  |'
    - '| record:floor |'
  - text: «l print room wall size?» «l rental humidifier rate?» «q E-7 sent?»
    drew: record:logger-g4 record:hire record:circular
    labels:
    - '|  |'
    - record:hire |  |
    - '| record:circular memory:townhall |'
  - text: «i file E-7 now.» rent a pair as backup.
- - text: «q Is it only that one room?»
    labels:
    - record:logger-g4 record:logger-g3 |  | Is the humidity problem only in the textile gallery?
  - text: «l How are the other galleries doing?»
    labels:
    - record:logger-g4 | record:ahu-2 |
  - text: «l Is the paintings room damp as well?»
    labels:
    - '| record:logger-g4 |'
  - text: «q What time of day is it worst?»
    drew: record:logger-g3
    labels:
    - record:logger-g3 memory:symptom |  | What time of day is the humidity worst?
  - text: «q Does something get turned off in the evening?»
    labels:
    - record:ahu-1 record:circular memory:always-on |  |
  - text: «l Since when?»
    drew: record:lender-mail
    labels:
    - record:circular | record:logger-g3 memory:start-guess | Since when is the ventilation turned off in the evening?
- - text: 'Before asking for public money: «l when were the sensors last calibrated?» «o What do you guess six cases cost», and «l what''s in writing»? «o Are you certain they''d satisfy the lender?»'
    drew: record:ahu-1 memory:price-guess memory:lender-wants
    labels:
    - record:ahu-1 |  |
    - memory:price-guess | record:case-new record:case-rival |
    - record:case-new record:case-rival | record:case-old | What written prices are there for six cases?
    - memory:lender-wants | record:lender-mail memory:fits | Are you certain cases would satisfy the lender?
  - text: «q Who is Lodewijk?» «l Has he put that on paper?» «l Is ninety thousand the current quoted figure», and «l does it include VAT»? «o Did you know the unit is off overnight?»
    drew: memory:lender-wants memory:price-guess record:case-old memory:always-on
    labels:
    - record:lender-mail | memory:lender-wants |
    - record:lender-mail | record:loan | Has Lodewijk demanded glass in writing?
    - record:case-new record:case-rival | record:case-old memory:price-guess |
    - record:case-new record:case-rival | record:case-old | Does the case price include VAT?
    - memory:always-on | record:ahu-1 memory:townhall |
  - text: The engineer's note contradicts that. «l Please read me the November service report.» «l Is there a later Vitrina price?» «l Would the tapestry fit their case?» «l What does the loan contract say on open display?»
    drew: record:ahu-1 record:case-old memory:fits record:loan
    labels:
    - record:ahu-1 | record:ahu-2 |
    - record:case-new |  |
    - record:case-new record:loan memory:fits | record:case-rival |
    - record:loan |  |
  - text: «l What were August's readings?» If they were in range, the building can do it. «o Why do you blame the walls?» «l Has a surveyor confirmed that?»
    drew: record:logger-g4 memory:cause
    labels:
    - record:logger-g3 | record:logger-g4 |
    - memory:cause |  |
    - '| record:floor | Has a surveyor confirmed the walls cause the humidity swings?'
  - text: Those are the print room's, in the same old building, and they're steady. «l Now the textile gallery's, please.» «l What's the widest case on offer?»
    drew: record:logger-g3 record:case-old
    labels:
    - record:logger-g3 |  | What are the textile gallery's readings?
    - record:case-new record:case-rival | record:case-old |
  - text: I can't support the request on this evidence. «o Do you still believe it's the walls?»
    drew: memory:cause
    labels:
    - memory:cause |  |
- - text: |-
      I'd normally expect something like
      ```
      AHU setpoint 50% RH, 20 C, 24/7
      ```
      «l What are your setpoints?» «l Does the air handler run overnight?» «l Any alarms in the BMS log?» «q Was the controller updated recently?»
    drew: record:ahu-1
    labels:
    - '| record:circular record:loan record:ahu-1 |'
    - record:ahu-1 memory:always-on | record:circular record:ahu-2 |
    - record:ahu-2 | record:ahu-1 |
    - record:circular record:minutes | record:ahu-1 |
  - text: '`OFF 18:00-07:00` would explain a sawtooth. «l Is there a memo ordering that schedule?» «l What''s the daily RH swing before and after?» «q Who has access to the controller?» «l What does Klimaatzorg charge for a visit?»'
    labels:
    - record:circular |  | Is there a memo ordering the overnight switch-off?
    - record:logger-g3 |  |
    - record:minutes |  |
    - '| record:ahu-2 |'
  - text: «l Any circular from the town hall about ventilation?» «l Can you export logger TG-03?» «l Is the steam humidifier functional?» «l What's the room volume in m3?»
    drew: record:circular record:logger-g3 record:ahu-1
    labels:
    - record:circular | memory:townhall |
    - record:logger-g3 |  |
    - record:ahu-1 |  |
    - record:floor |  |
  - text: «l Does LBK-2 have the same schedule?» «q Is there a manual override?» «l What's LBK-1's remaining life?»
    drew: record:ahu-2 record:ahu-1
    labels:
    - record:ahu-2 |  |
    - '| record:circular record:minutes |'
    - record:ahu-1 |  |
  - text: «l Can LBK-1 be put on a local controller, and has anyone quoted that?» «l What's the kWh penalty of continuous running?»
    drew: record:ahu-2
    labels:
    - '| record:ahu-2 record:circular |'
    - '| record:energy |'
  - text: Set `schedule=always_on` and log for 14 days. «l How accurate is the room sensor?»
    drew: record:ahu-1
    labels:
    - record:ahu-1 |  |
- - text: «q Who owns the building», and «l who pays for its plant»? «l Do you have reserves?» «l Are there grants for conservation?» «o How do you think the council will react?»
    drew: memory:cause record:loan memory:aesthetics record:fund memory:lender-wants
    labels:
    - '| record:circular record:floor |'
    - '| record:energy | Who pays for the building''s plant?'
    - '| record:budget |'
    - record:fund |  |
    - '| record:minutes record:procurement |'
  - text: I meant «l your tenancy agreement with the town». «l What would a climate study cost?» «l What's left in your own budget?» «l Has the alderman said anything about money?»
    drew: record:fund record:budget record:minutes
    labels:
    - '|  |'
    - '| record:fund |'
    - record:budget |  |
    - record:minutes |  |
  - text: With 5% cuts a big request looks doomed. «l How much can you spend yourself?» «l And Pieter?» «q What did Henk use to do?» «l When's the next council meeting?»
    drew: record:minutes
    labels:
    - record:procurement |  |
    - record:procurement |  | How much can director Pieter spend?
    - record:minutes |  |
    - '| record:procurement |'
  - text: «l What does the Mondriaan scheme exclude?» «q Is there a friends' association that might give?» «o Would you settle for a fix without cases?»
    drew: record:fund
    labels:
    - record:fund |  |
    - '|  |'
    - '| memory:aesthetics memory:want |'
  - text: «l What would the cases cost to maintain each year?» «l Can the acquisitions money be moved across?»
    drew: record:case-new
    labels:
    - record:case-new |  |
    - '| record:budget |'
  - text: I'd hold the funding request until the plant has been looked at. «g Is that all right with you?»
- - text: '«h Goedemorgen!» Your registrar said you''d know: «l has anything been damaged so far», «l what is the tapestry insured for», and «q what are you doing meanwhile to protect it»?'
    drew: record:insurance memory:coping
    labels:
    - record:condition |  |
    - record:loan record:insurance |  |
    - memory:coping |  | What are you doing meanwhile to protect the tapestry?
  - text: Bowls won't do much. «l Have you priced portable humidifiers?» «l What's the depot's climate like?» «l Was any change reported to AON?» «l When was the tapestry last examined?»
    drew: record:hire record:insurance record:condition
    labels:
    - record:hire |  |
    - '| record:ahu-2 record:logger-g4 |'
    - '| record:insurance |'
    - record:condition |  |
  - text: «l How many DroogTech pairs would the room need?» «q Who could fill the tanks daily?» «l Which days are you closed?» «l Would the policy pay for the banners?»
    drew: record:hire record:case-new record:insurance
    labels:
    - record:hire record:floor |  |
    - '| record:minutes record:hire |'
    - '| record:ahu-1 |'
    - record:insurance | record:condition |
  - text: «l Could the tapestry hang in another room?» «l Would the owner allow that?» «o How long do you reckon a move takes?»
    drew: record:lender-mail
    labels:
    - record:lender-mail record:logger-g4 |  |
    - record:lender-mail |  | Would the owner allow moving the tapestry to another room?
    - '| record:lender-mail |'
  - text: «l What does their courier cost?» «l Is the tapestry covered while being moved?» «o What's your biggest fear here?»
    drew: record:lender-mail memory:delivery-guess
    labels:
    - record:lender-mail |  |
    - '| record:insurance |'
    - memory:fear |  |
  - text: Hire the mobile units this week. «r Could you repeat the DroogTech rates?» «t Thanks.»
    labels:
    - record:hire |  |
