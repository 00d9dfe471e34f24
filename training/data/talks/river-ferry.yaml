- - text: «h Hello Achieng», yes. «l How old are Tausi's engines», and «l what did the last engine inspection find»? «l How have speed and fuel changed?» «l What would new engines cost?»
    drew: record:slip-old record:diver record:log record:repower
    labels:
    - record:engines record:tausi |  |
    - record:engines |  |
    - record:log | memory:fuel-guess |
    - record:repower memory:price |  |
  - text: Engines would miss December, and the diver points at the hull. «l Has a mechanic tested the engines themselves?» «l Is there another yard with an earlier slot?» «l Is there a spare propeller?» «l Can she be cleaned afloat?»
    drew: record:engines record:scrub
    labels:
    - record:engines |  |
    - '| record:slip-new memory:slipfull |'
    - '| record:slip-new |'
    - record:scrub |  |
  - text: «l What can the superintendent approve», and «l how quickly»? «l How much maintenance money is there?» «l Could a sister ship cover the route?»
    drew: record:rules record:meeting record:charter
    labels:
    - record:rules |  |
    - record:rules |  | How quickly does the superintendent approve?
    - record:meeting |  |
    - record:charter record:tai memory:norelief |  |
  - text: Tai is free for most of November. «l Has the slipway offered any date before January?» «l How many days would the job take?» «l Would the insurer contribute?»
    drew: record:slip-old record:insurance
    labels:
    - record:slip-new | memory:slipfull record:slip-old |
    - record:slip-new | record:slip-old | How many days would the docking take?
    - record:insurance |  |
  - text: «l What's the deadline for notifying the insurer?» «q Has anything gone to Hassan yet?»
    drew: record:insurance
    labels:
    - record:insurance | record:incident |
    - '| memory:hassan |'
  - text: I'd ask for a November docking with Tai covering. «g Shall I draft it?»
- - text: «h Habari Achieng!» Poor Tausi. «q Did she slow down gradually or suddenly?» «q Any smoke or vibration?» «q Has she hit anything?» «o Why do you suspect the engines?»
    drew: record:log memory:symptoms record:incident memory:theft
    labels:
    - record:log |  |
    - memory:symptoms record:engines record:incident | memory:tired |
    - record:incident | record:diver |
    - memory:tired | memory:symptoms |
  - text: That knock in May fits the drop in June! «l Did anyone dive to look?» «l Would insurance cover the damage», and «l is it too late to claim»? «o Whom do you suspect over the diesel?»
    drew: record:diver record:insurance memory:theft
    labels:
    - record:diver |  |
    - record:insurance |  |
    - record:insurance record:incident |  | Is it too late to claim for the propeller damage?
    - '| memory:theft record:fuel |'
  - text: «l Has the fuel been checked for theft» or «l contamination»? «o What does Captain Were think is wrong?» «q How are the crew keeping to time?»
    drew: record:fuel record:insurance memory:symptoms
    labels:
    - record:fuel | memory:theft |
    - record:fuel |  | Has the fuel been checked for contamination?
    - '| record:incident |'
    - memory:cope record:meeting |  |
  - text: Good news, nobody's stealing. «l What would straightening the propeller cost?» «o Would you be all right asking for a docking instead?» «q Have you told Kisumu about the net?»
    drew: record:slip-new record:incident
    labels:
    - record:slip-new | record:slip-old |
    - memory:slipfull | memory:norelief memory:want |
    - '| record:incident |'
  - text: «l Is there a boat that could stand in?» «o How are you holding up with the passengers?»
    labels:
    - record:charter memory:norelief record:tai |  |
    - '| record:meeting memory:cope |'
  - text: Tell the insurer this week. «t Asante, Achieng!»
- - text: |-
      For Kisumu I need:
      1. «l Cancelled crossings by month»
      2. «l Revenue per crossing»
      3. «l Diesel price»
      4. «l Approval procedure»
    drew: record:log record:fuel record:rules
    labels:
    - record:log |  |
    - '| record:money record:licence |'
    - record:fuel |  |
    - record:rules |  |
  - text: |-
      Section 4 needs a condemnation.
      - «l Has an engineer condemned them?»
      - «l Engine tenders received»
      - «l Monthly fare income»
      - «l Penalty per missed crossing»
    drew: record:rules record:money
    labels:
    - record:engines | record:rules | Has an engineer condemned the engines?
    - record:repower |  |
    - record:money |  |
    - record:licence |  |
  - text: 'Options table: «l engine overhaul», «l reconditioned engines», «l hull cleaning», «l chartering a boat».'
    drew: record:engines memory:fresh record:charter
    labels:
    - '| record:engines | What would an engine overhaul cost?'
    - '| record:repower |'
    - record:slip-new record:scrub | record:slip-old memory:fresh |
    - record:charter | memory:norelief record:tai |
  - text: «l Does the diver's report agree that nothing grows on the hull?» «l Latest slipway offer?» «l Cost of positioning Tai?»
    drew: record:diver record:slip-new record:charter
    labels:
    - record:diver |  |
    - record:slip-new |  |
    - record:charter |  |
  - text: «l When is the statutory out-of-water survey due?» «l Could it be done in the same docking?»
    drew: record:authority record:slip-new
    labels:
    - record:authority |  |
    - '| record:authority record:slip-new | Could the statutory survey be done in the same docking?'
  - text: 'Recommendation: dock her; no new engines. «g Do you agree?»'
- - text: «h Dear Ms Odhiambo», I'd be honoured to help. «l Might you share any quotations you hold?» «l I should also like to know when she was last out of the water», and «l whether a surveyor has seen her lately».
    labels:
    - record:repower record:slip-new record:scrub | record:slip-old |
    - record:tausi memory:docked |  |
    - '| record:diver record:authority record:engines |'
  - text: No matter. «l Would there be a sheet of vessel particulars for Tausi?» «l Or perhaps a certificate from the maritime authority?» «o And what is your own feeling about the cause?»
    drew: record:tausi record:authority
    labels:
    - record:tausi |  |
    - '| record:authority record:licence |'
    - memory:tired | memory:theft |
  - text: «l Could you kindly check whether a diver has been down?» «l I'd be grateful too for any record of her speed over the year.» «o When, as best you recall, did the trouble begin?»
    labels:
    - record:diver |  |
    - record:log |  |
    - '| record:log record:incident |'
  - text: I note she was last slipped in 2022. «l Would the Kisumu yard have given you an estimate?» «l And have the engines been tested by anybody?»
    drew: record:slip-old record:engines
    labels:
    - record:slip-new | record:slip-old |
    - record:engines |  |
  - text: «o How do you expect your superiors to receive the request?» «l And what sum may you approve yourself?»
    drew: record:rules
    labels:
    - memory:hassan |  |
    - record:rules |  |
  - text: A docking seems the wiser request. «t With sincere thanks.»
- - text: «l engine hrs?» «l max rpm?» «l compression?» «l hull last cleaned?» «l prop condition?»
    drew: record:engines record:scrub
    labels:
    - record:engines |  |
    - record:engines |  |
    - record:engines |  |
    - record:tausi memory:docked | record:diver |
    - record:diver |  |
  - text: engines fine. «l diver report?» «l drydock price?» «l earliest slot?» «l new prop price?»
    drew: record:diver
    labels:
    - record:diver |  |
    - record:slip-new | record:slip-old |
    - record:slip-new memory:slipfull | record:slip-old | What's the earliest docking slot?
    - '| record:slip-new |'
  - text: «l spare prop in stores?» «l other slipway?» «l days out?» «l cert expiry?»
    drew: record:slip-old record:slip-new
    labels:
    - '|  |'
    - '| record:slip-new |'
    - record:slip-new | record:slip-old | How many days out of service for docking?
    - record:authority | record:licence |
  - text: 4 nov slot. «l confirm by when?» «l who approves?» «l cover vessel?» «l budget?»
    drew: record:slip-new record:rules record:charter record:meeting
    labels:
    - record:slip-new |  | By when must the November slot be confirmed?
    - record:rules |  | Who approves the docking?
    - record:charter memory:norelief record:tai |  |
    - record:meeting | record:rules |
  - text: «l paint warranty?» «l deposit?»
    drew: record:repower record:kiosk
    labels:
    - record:slip-new |  |
    - record:slip-new |  | What deposit does the slipway need?
  - text: «i take the nov slot.»
- - text: «l How long does a crossing take now?»
    drew: record:log
    labels:
    - record:log |  |
  - text: «l And what should it be?»
    labels:
    - record:log | record:tausi | How long should a crossing take?
  - text: «q Has anyone looked underneath?»
    drew: record:diver
    labels:
    - record:diver |  |
  - text: «l How much to put that right?»
    labels:
    - record:slip-new record:scrub | record:slip-old | How much to fix the hull fouling and propeller?
  - text: «l How soon?»
    drew: record:scrub
    labels:
    - record:slip-new record:scrub | memory:slipfull record:slip-old | How soon could the hull and propeller be fixed?
  - text: «o Would you be happy with that instead of engines?»
    labels:
    - '| memory:want memory:slipfull memory:tired | Would you be happy with a docking instead of engines?'
- - text: Fuel can go missing in several ways. «l Do deliveries reconcile with tank dips?» «o How much extra do you think she burns», and «l what does the log show»? «l Is there a sister vessel to compare?»
    drew: record:fuel memory:fuel-guess record:log record:tai
    labels:
    - record:fuel |  |
    - memory:fuel-guess | record:log |
    - record:log |  | What does the log show on fuel use?
    - record:tai | record:charter |
  - text: 92 to 130 is 41%, not a fifth. Tai is faster on more hours. «l When was Tausi last slipped?» «l What interval does company policy set?» «o Why was it put off?» «o Do you still suspect theft?»
    drew: record:tausi memory:norelief memory:theft
    labels:
    - record:tausi memory:docked |  |
    - '| record:authority record:rules | What docking interval does company policy set?'
    - '| record:meeting memory:slipfull memory:norelief | Why was docking put off?'
    - memory:theft | record:fuel |
  - text: «o What figure did you have in mind for two engines?» «l What's the quoted total with duty?» «l Does the supplier guarantee any speed?» «l What's the monthly diesel bill?»
    drew: record:repower record:money
    labels:
    - memory:price |  |
    - record:repower |  |
    - record:repower |  |
    - record:money |  |
  - text: «l Has any engineer recommended replacement?» «l What do the dropped crossings cost in fines?» «o Is there anything that would persuade you it's the hull?»
    drew: record:diver record:log
    labels:
    - record:engines |  |
    - record:licence record:log |  |
    - '| memory:fresh memory:tired |'
  - text: «r Please resend the performance log.» «l Is Tai's fuel use per crossing recorded?»
    labels:
    - record:log |  |
    - '| record:tai |'
  - text: I can't justify engines on these papers.
- - text: |-
      Could you get the chief to complete this?
      | | Port | Starboard |
      |---|---|---|
      | «l Exhaust temperature» | | |
      | «l Oil analysis» | | |
      And «l which engine model is fitted»?
    drew: record:engines
    labels:
    - '| record:engines record:meeting |'
    - record:engines |  |
    - record:engines |  |
  - text: '`1480/1900` under load means drag or a damaged prop. «l Any underwater inspection?» «q Are there overheating alarms?» «l What''s her design speed?» «l Have the injectors been serviced?»'
    drew: record:diver record:meeting record:tausi memory:tried
    labels:
    - record:diver |  |
    - record:meeting |  |
    - record:tausi |  |
    - memory:tried |  |
  - text: «l What's the propeller diameter and pitch?» «l Are the sea intakes clear?» «l What state are the anodes in?» «l Is the gearbox OK?»
    drew: record:diver
    labels:
    - '|  |'
    - record:diver |  |
    - record:diver |  |
    - '| record:engines |'
  - text: «l What did the injector change cost?» «l At what hours is overhaul due?» «q Are they run flat out all day?»
    drew: memory:tried record:engines memory:day
    labels:
    - '| memory:tried |'
    - record:engines |  |
    - record:meeting memory:symptoms |  | Are the engines run flat out all day?
  - text: «l How much speed would an in-water scrub recover», and «l for how long»?
    drew: record:scrub record:repower
    labels:
    - record:scrub |  |
    - record:scrub |  | How long would an in-water scrub last?
  - text: Until then, ease the throttles to protect the engines. «g OK?»
- - text: «l How many passengers do you carry in December?» «l How long would re-engining take her out of service?» «q Is there a relief boat?» «l What's in this year's budget?»
    drew: record:money record:repower memory:norelief record:meeting
    labels:
    - record:money |  |
    - record:repower |  |
    - memory:norelief record:charter record:tai |  |
    - record:meeting |  |
  - text: «l Doesn't the company have a second ferry?» «l Is she free in November?» «l What would it cost to bring her?» «l What's the price of the postponed docking?»
    drew: record:slip-new record:charter record:slip-old
    labels:
    - record:tai record:charter | memory:norelief |
    - record:charter |  | Is the second ferry free in November?
    - record:charter |  | What would it cost to bring the second ferry?
    - record:slip-new | record:slip-old |
  - text: «l Are there dates when she can't be withdrawn?» «l How much notice does the county need?» «o Would Kisumu agree to a docking, do you think?»
    drew: record:scrub memory:hassan
    labels:
    - record:rules | record:licence |
    - record:licence | record:scrub |
    - memory:hassan | record:rules memory:slipfull |
  - text: That was the diver's permit; «l I meant the notice under your route licence». «l How many cars can Tai carry?» «o Is Grace dependable?»
    drew: record:licence record:tai memory:day
    labels:
    - record:licence |  |
    - record:tai |  |
    - '| record:charter |'
  - text: «l What did last December bring in fares?» «l Is the slip offer a fixed price?»
    drew: record:money record:slip-new
    labels:
    - record:money |  |
    - record:slip-new |  |
  - text: «l Lastly, by when must the slip be confirmed?» «t Thank you.»
    drew: record:slip-new
    labels:
    - record:slip-new |  |
- - text: '«h Good morning.» The captain said you''d know: «q is there much hyacinth on the route», «q where does she lie overnight», and «l does your licence require a minimum number of crossings»?'
    drew: record:licence
    labels:
    - '| record:diver |'
    - '| record:tausi |'
    - record:licence |  |
  - text: «l How many crossings are you dropping?» «q Which one gets cut?» «l Has the county written to you?» «q How do passengers get over instead?»
    drew: record:log memory:cope record:licence
    labels:
    - record:log |  |
    - memory:cope |  | Which crossing gets cut?
    - '| record:licence |'
    - record:meeting |  |
  - text: «l How many complaints have come in?» «l Are passenger numbers falling?» «o What worries you most about December?» «l When does the ramp lease end?»
    drew: record:meeting memory:want record:kiosk
    labels:
    - record:meeting |  |
    - record:money record:meeting |  |
    - memory:want |  |
    - '| record:licence |'
  - text: «l Is she allowed to sail after dark?» «l Has anyone found out why she's slow?» «c Anything else I ought to hear?»
    drew: record:authority
    labels:
    - record:authority | memory:cope |
    - record:diver record:engines | memory:tired record:incident |
  - text: «l What's the adult fare?» «q Could you put it up to cover the fuel?»
    drew: record:licence memory:theft
    labels:
    - record:licence |  |
    - record:licence |  | Could you raise the fare to cover the fuel?
  - text: Have the hull checked before asking for engines. «t Goodbye for now.»
