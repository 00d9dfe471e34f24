- - text: Neither, yet. «q Size drifting one way, or scattering?» «l Tolerance?» «l Spindle runout measured?» «l Scrap by hour or shift?» «q Warm-up routine?»
    drew: record:handover record:drawing-new record:lathe2 record:manual memory:warmup
    labels:
    - memory:symptoms | record:handover memory:random |
    - record:drawing-new |  |
    - record:lathe2 |  |
    - record:scrap | record:handover |
    - memory:warmup | record:manual |
  - text: Runout 2 microns. Spindle's fine. Mornings only, cold casting, 3 microns per degree on a 12 micron band. «l Air temp at the machine, 6am vs noon?» «q Near a door?» «l Heating hours?» «l Warm-up dropped when?»
    drew: record:logger record:move record:deliveries record:manual
    labels:
    - record:logger |  |
    - record:move |  | Is the lathe near a door?
    - record:deliveries |  |
    - '| memory:warmup |'
  - text: '12 degree swing x 3 = 36 microns. Matches. Options: move it, screen it, fix the shutter. «l Space left in the inner bay?» «l Price for a partition or fast door?» «o Would you reinstate the warm-up on a timer?» «l Cost of heating overnight?»'
    drew: record:lathe1 record:door-quote memory:warmup record:deliveries
    labels:
    - '| record:move |'
    - record:door-quote |  |
    - memory:warmup |  |
    - '|  |'
  - text: Timer starts it before the shift. No production lost. Do that Monday. Lobby at £4,300, bar stored inside. No spindle, no new lathe. «l Within your sign-off?» «l Capability figure the customer wants?»
    drew: record:deliveries record:customer
    labels:
    - record:capital |  | Is the £4,300 lobby within your sign-off limit?
    - record:customer |  |
- - text: «h Hello Neville.» Both are expensive answers, so I'd want to be confident of the question. «q Could you describe what the bad parts look like and how you find them?» «o When do you recall this beginning?» «q Who told you it was the spindle, and what did they base that on?» It would also be good to know «l what the scrap is costing you each month».
    drew: memory:symptoms memory:crash memory:told record:scrap-cost
    labels:
    - memory:symptoms | record:scrap |
    - memory:start |  | When do you recall the lathe starting to lose size?
    - memory:told | memory:cause |
    - record:scrap-cost |  |
  - text: So the diagnosis came from a salesman over tea, and the problem has cost over £31,000 in a quarter. A lovely finish actually argues against bad bearings. «l Has an engineer put instruments on it?» «l Was that turret bump ever written up or repaired?» I'd love to hear «q what the operators say about it», and «o what is worrying you most in all this».
    drew: record:lathe2 memory:crash record:handover
    labels:
    - record:lathe2 |  | Has an engineer put instruments on the lathe?
    - '| memory:crash record:lathe2 |'
    - record:handover |  |
    - memory:worry |  |
  - text: It's reassuring that the trouble stayed with the early shift when the men swapped, because that clears both of them. The engineer also remarked on a very cold casting. «q Where in the shop does this lathe stand, and has it always been there?» «q What happens first thing in the morning before the first part is cut?» And «o had you been putting any of it down to Ravi»?
    drew: record:move record:drawing-old
    labels:
    - record:move |  |
    - memory:warmup record:deliveries | record:handover |
    - '| record:handover |'
  - text: 'I think we''ve found it: the lathe was moved beside the loading door in October and spends every morning warming up. Moving it back is £1,450 and a day, against £16,000 or more for a spindle it doesn''t need. «o Is there any reason you''d be reluctant to do that?» «q Whose decision was the move?» «c And is there anything I haven''t asked that you think matters?»'
    drew: memory:random record:move
    labels:
    - memory:downtime | memory:want | Is there any reason you'd be reluctant to move the lathe back?
    - '| record:move |'
- - text: I'd normally expect a few documents to exist by this stage. «l Is there a service engineer's report on the lathe?» «l Do you have written quotes for the spindle and for the new machine?» Your inspector may keep «l SPC charts or a scrap log», and if bad parts got out there may be «l a complaint or corrective action request from the customer».
    drew: record:lathe2 record:spindle-quote record:handover record:customer
    labels:
    - record:lathe2 |  |
    - record:spindle-quote record:lathe-quote |  |
    - record:scrap | record:scrap-cost |
    - record:customer |  |
  - text: Note that Midland quoted without seeing it, and the service report found no fault. Hydrax want a root cause by 14 February, so we need evidence. «l Is there a temperature survey or logger printout for the shop?» «l Any calibration certificates for the gauges?» «l A maintenance or facilities record for the heating and doors?» I'm also still missing «l the proposal for the replacement lathe».
    drew: record:logger record:gauge record:deliveries record:lathe-quote
    labels:
    - record:logger |  |
    - record:gauge |  |
    - record:deliveries | record:door-quote |
    - record:lathe-quote |  |
  - text: The gauges are cleared, and Okada's own small print excludes draughts, so a new machine would fail in the same place. For the reply to Hydrax I'd attach the apprentice's readings. «l Can you find the page of the lathe manual on ambient conditions?» «l Is there an invoice showing when it was put at goods-in?» «l Has anyone quoted for an enclosure or a quicker shutter?» «l And is there a written spending limit that you have to work within?»
    drew: record:manual record:move record:door-quote record:capital
    labels:
    - record:manual |  |
    - record:move |  | Is there an invoice showing when the lathe was put at goods-in?
    - record:door-quote |  |
    - record:capital |  |
  - text: «t Thanks, that's a complete file.» The lobby and a move together come to £5,750, inside your £7,500. Send Hydrax the temperature readings, the manual page and the movers' invoice as root cause. «l Do you have a scrap breakdown by time of day» to go with them? «g Shall I draft the response?»
    drew: record:scrap
    labels:
    - record:scrap |  |
- - text: 'My first guess is thermal growth rather than bearings: a worn spindle gives chatter and poor roundness all day, whereas heat gives a size drift that follows the clock. «l Are the scrapped spools still round, with a good finish?» «l Do you log coolant or shop temperature?» «q Has the lathe been moved, or has anything near it changed?» «l Does the same job run properly on another machine?»'
    drew: record:drawing-old record:tooling record:move record:lathe1
    labels:
    - memory:symptoms | record:scrap |
    - record:logger | record:tooling |
    - record:move |  |
    - '| record:loading record:lathe1 |'
  - text: Moved next to a roller shutter on 25 October, just before winter. Lathe 1 has more wear but sits in the inner bay and stays warm. That fits. «l Did scrap jump in November?» «l How often is the shutter open, and when?» «l What is lathe 1's scrap rate by comparison?» That drawing was the withdrawn issue, so «l what is the tolerance on the current one?»
    drew: record:scrap record:deliveries record:drawing-new
    labels:
    - record:scrap | record:scrap-cost |
    - record:deliveries |  |
    - '| record:lathe1 record:loading |'
    - record:drawing-new |  | What is the tolerance on the current spool drawing?
  - text: Scrap peaks at 6 to 9 and 2 to 3, precisely when the shutter is open. I'm satisfied. Cold bar could add to it, since it's kept outside. «q Could a day's stock be brought in the night before?» «l Does the mill need the inner bay, or is its work coarser?» «o How would you feel about swapping them back?» «l Has the customer set a date for a fix?»
    drew: record:scrap record:lathe1 record:customer
    labels:
    - '| record:deliveries | Could a day''s bar stock be brought in the night before?'
    - '| record:loading record:move |'
    - '| memory:downtime | How would you feel about swapping the lathe and the mill back?'
    - record:customer |  |
  - text: 'Then you have time for a cheap experiment before 14 February: keep the shutter closed until nine for three days and run the warm-up. If morning scrap falls from 21% to about 2%, that''s your root cause, proven. «q Can the steel delivery be retimed?» «l What does each scrapped spool cost», so we can put a value on the result?'
    drew: record:customer record:scrap-cost
    labels:
    - '| record:deliveries |'
    - record:scrap-cost |  |
- - text: |-
      «h Hi Neville.» Let me size up the two options.

      **Machine.** «l How old is the lathe, and how many hours has it done?» Age decides whether a repair is worthwhile.
      **Prices.** «l What is the spindle rebuild quoted at?» «l And the replacement?»
      **Workload.** «l How long is the spool contract secured for?» There's no point financing beyond it.
      **Instinct.** «o Which way are you leaning yourself?»
    drew: record:lathe1 record:spindle-quote record:drawing-old
    labels:
    - record:lathe2 |  |
    - record:spindle-quote |  |
    - record:lathe-quote |  | What is the replacement lathe quoted at?
    - '| record:customer |'
    - memory:want |  |
  - text: |-
      The rebuild is £16,400, but the report you sent is for lathe 1, and it appears lathe 2 is the patient.

      **Right machine.** «l Could I have lathe 2's report?»
      **Replacement.** «l Has a dealer put a price in writing, with any trade-in?»
      **Funding.** «l What capital budget or finance is available?»
      **Fallback.** «q Could lathe 1 take the spools for a while?» «l Or has a subcontractor priced them?»
    drew: record:lathe1 record:lathe-quote record:capital record:loading
    labels:
    - record:lathe2 |  |
    - record:lathe-quote |  |
    - record:capital | record:lathe-quote |
    - record:loading record:lathe1 | record:drawing-new |
    - '|  | Has a subcontractor priced the spools?'
  - text: |-
      With £25,000 left and no new finance, the Okada is out. But lathe 1 does coarse work with the same tooling, so swapping the jobs is attractive.

      **Approval.** «l Would the customer need a first-article report if the spools moved?»
      **Evidence.** «l Has any test actually shown a spindle fault on lathe 2?»
      **History.** «q What have you already tried?»
      **People.** «o What does the chairman make of it?»
    drew: record:drawing-new record:lathe2
    labels:
    - record:drawing-new |  |
    - record:lathe2 | record:spindle-quote |
    - record:tooling | record:handover record:lathe2 |
    - '| record:capital |'
  - text: |-
      No test has found a fault, and it cut within 4 microns in the afternoon, so I would buy neither.

      **One lead.** The casting was cold on the engineer's arrival. «q Is lathe 2 left running overnight like lathe 1?» «l Is it somewhere draughtier?»
      **If in doubt.** «l How much was that vibration check again?» It's a cheap way to close the spindle question.
    drew: record:lathe1 record:spindle-quote
    labels:
    - memory:warmup | record:lathe2 |
    - record:move | record:logger record:deliveries | Is lathe 2 somewhere draughtier than lathe 1?
    - record:spindle-quote |  |
