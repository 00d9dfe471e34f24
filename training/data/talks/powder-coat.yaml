- - text: Peeling is usually surface preparation, while under-cure shows as a soft or brittle film. So my hypothesis is pretreatment, and these would test it. «q What does the metal look like under a peeled flake?» «l Has a data logger been run through the oven?» «l Have failed parts had a solvent rub or a lab analysis?» «l Is it galvanised steel, bare steel or aluminium that fails?» «q When did the returns begin?»
    drew: memory:symptoms record:profile record:lab record:returns
    labels:
    - memory:symptoms record:lab |  |
    - record:profile |  |
    - record:lab |  |
    - record:returns | record:steel-new |
    - record:returns memory:start |  |
  - text: 'The oven passes: 14 to 17 minutes at 180, and the panels are fully cured. Oil under the film and no phosphate means that the wash isn''t working, from mid-March on. «l What temperature is the wash tank running at», and «l what should it be»? «l When was its concentration last checked?» «l When was it last dumped and recharged?» «l Did the steel start arriving oiled?» «q Who runs that line?»'
    drew: record:bath-log record:powder-tds record:chem-quote record:steel-new record:leaver
    labels:
    - record:bath-log | record:energy-memo |
    - record:bath-log record:chem-quote |  | What temperature should the wash tank be?
    - record:bath-log |  | When was the wash tank's concentration last checked?
    - record:bath-log memory:tank |  | When was the wash tank last dumped and recharged?
    - record:steel-new | record:steel-old |
    - record:leaver |  | Who runs the wash line?
  - text: 'Three things landed together: a cold tank, no testing, and oiled steel. The drop from 50 to 19 degrees looks like a failed or disconnected heater. «l Is there a maintenance ticket for the tank heater?» «l What would it cost to repair?» «q Why did you change steel supplier?» As a control, «l do the galvanised and blasted items go through the same oven»? They haven''t failed, so if they do, it''s cleared. «l How many items shipped since March are at risk?»'
    drew: record:energy-memo record:steel-new record:returns record:rework
    labels:
    - '| record:energy-memo |'
    - '| record:energy-memo record:chem-quote | What would the tank heater cost to repair?'
    - '| record:steel-new record:steel-old |'
    - '| record:returns |'
    - record:rework |  |
  - text: My prediction is that a hot, fresh bath will give a clean cross-hatch result on the very next batch, in the same oven. «l How soon can Clearchem come?» «l What does the dry steel cost against the oiled?» «l What deadline has the council set?» «o Does this change your mind about the oven?»
    drew: record:chem-quote record:steel-old record:council
    labels:
    - record:chem-quote |  |
    - record:steel-old record:steel-new |  |
    - record:council |  |
    - '| memory:cause memory:want |'
- - text: «h Hello Lorna.» I can certainly compare them. «l What are the two quotes, with prices and lead times?» So that I compare like with like, «l what size and fuel is the present oven», «l how much do you put through it each week», and «l what budget has been approved»? I'd also be interested in «o which one you favour at the moment».
    drew: record:oven-a record:council record:capex
    labels:
    - record:oven-a record:oven-b |  |
    - record:gas record:oven-service |  |
    - '| record:rework |'
    - record:capex |  |
    - memory:want |  | Which of the two oven quotes do you favour at the moment?
  - text: I have Thermaline at £74,000, which is well over the £40,000 your MD can find. «l What is the other oven quote?» If it's electric, «l how many kilowatts does it draw», given that only 35 are spare? «l What do you spend on gas for the oven now?» That tells us about payback. And as Wyeford wants adhesion results, «q do you test adhesion before dispatch at present»?
    drew: record:oven-a record:rework record:gas record:council
    labels:
    - record:oven-b |  |
    - record:oven-b |  | How many kilowatts does the electric oven draw?
    - record:gas |  |
    - memory:inspect | record:procedure |
  - text: A 20 per cent saving on 205,000 kWh is about £2,600 a year, so Thermaline would take 28 years to pay back. I still haven't seen the rival. «l Do you have a quotation for an electric or infrared oven?» But before going further, «l has the existing oven been shown to be at fault»? «l Has it broken down much?» «l Are spares still available?» «o And what is it you most need to achieve by the 28th?»
    drew: record:oven-b record:leaver record:oven-service memory:worry
    labels:
    - record:oven-b |  |
    - record:profile record:lab | memory:cause record:oven-service |
    - record:oven-service |  | Has the existing oven broken down much?
    - record:oven-service |  |
    - memory:worry | record:capex |
  - text: My advice is to buy neither oven for now, and to look hard at how the steel is cleaned. «l Has a laboratory looked at the peeling parts?» «l Have you a price for overhauling the wash stage?» «l How long do the oven quotes stay open», in case I'm wrong? «t Thanks for bearing with a detour.»
    drew: record:lab record:subcontract record:oven-a
    labels:
    - record:lab |  |
    - record:chem-quote |  |
    - '| record:oven-a record:oven-b |'
- - text: «q What makes you blame the oven?» And «l has it ever been tested?»
    drew: memory:cause record:welding
    labels:
    - memory:cause |  |
    - record:profile | record:oven-service | Has the oven ever been tested?
  - text: «l Has anyone measured those cold spots?» I don't need the welding certificates. And «l has anyone examined a returned bench?»
    drew: record:profile record:lab
    labels:
    - record:profile |  |
    - record:lab |  |
  - text: So there are no cold spots, and there's oil under the paint. «q Where is that coming from?» «q And what's supposed to take it off?»
    drew: record:council memory:symptoms
    labels:
    - record:steel-new |  | Where is the oil under the paint coming from?
    - record:procedure | memory:wash record:bath-log | What is supposed to take the oil off the steel?
  - text: «l Is it still being checked?» «q If not, since when?» «l And what would putting it right cost?»
    drew: memory:inspect record:returns memory:wash
    labels:
    - record:bath-log | record:leaver memory:inspect | Is the wash that takes the oil off still being checked?
    - record:bath-log | record:leaver | Since when has the wash not been checked?
    - record:chem-quote |  | What would putting the wash right cost?
- - text: «h Hi Lorna.» A returns problem leaves a good paper trail. Please look for «l a returns or warranty log», «l the councils' complaint letters», «l the oven's service reports», «l the powder's technical data sheet», and «l the bath test records from your pretreatment line». «l Is there a written coating specification in the council contracts?»
    drew: record:returns record:council record:oven-service record:powder-tds record:leaver
    labels:
    - record:returns |  |
    - record:council |  |
    - record:oven-service | record:profile |
    - record:powder-tds |  |
    - record:bath-log |  |
    - '| record:council |'
  - text: Stan left on 21 March with the titration kit in his locker, and every failure was coated after mid-March. «l Is there a tank log, even one that stops in March?» «l Do you have a work instruction for the wash line, old or new?» «l Any training record for Kyle?» «l A lab report on the failed parts?» «l And purchase records for pretreatment chemical?» A drop in orders would be telling.
    drew: record:bath-log record:leaver record:returns
    labels:
    - record:bath-log |  |
    - record:procedure |  |
    - record:leaver |  |
    - record:lab |  |
    - '|  |'
  - text: The log shows the tank at 19 degrees in March. Somebody must have noticed. «l Is there an electrician's report, a maintenance request or an energy-saving memo about the heater?» «l Do you have the steel orders from before and after March?» «l Has the chemical supplier made a proposal?» And for the claims, «l your product liability policy» and «l any finance note totalling the rework».
    drew: record:energy-memo record:steel-old record:chem-quote record:rework
    labels:
    - record:energy-memo |  |
    - record:steel-old record:steel-new |  |
    - record:chem-quote |  |
    - '|  |'
    - record:rework |  |
  - text: That's enough for the corrective action report. I would add «l the oven's temperature survey», to show that it was ruled out, and «l any quote for a shot blaster», as a longer-term option. «l Has any other council written?» «l Has the managing director set out what he will fund?» «e Send over anything else in the file, too.»
    drew: record:profile record:subcontract memory:worry record:capex
    labels:
    - record:profile |  |
    - '| record:subcontract |'
    - '|  |'
    - record:capex |  |
- - text: 'Let me narrow it down first. «q How do you prepare the metal: (a) shot blast, (b) chemical wash and phosphate, or (c) a wipe with solvent?» «q Has anything changed lately, such as the powder, the steel supplier, the chemicals or the staff?» «l Where do the failures occur (coast, roadside, everywhere)?» «l What share comes back: one per cent, five, more?» «l And what has it cost so far?»'
    drew: record:powder-tds record:steel-old record:returns record:chem-quote record:rework
    labels:
    - record:procedure | memory:wash |
    - record:steel-new record:leaver record:energy-memo | memory:wash memory:tried |
    - record:returns |  |
    - record:returns record:rework |  |
    - record:rework |  | What have the returns cost so far?
  - text: 'January''s steel came dry. «l Is that still so, or do later orders say oiled, pickled or hot-rolled?» The Clearchem offer implies you have a wash tank. «l Is it heated, and to what: ambient, 30 degrees, 45?» «q How is it dosed (automatically, by test, by eye)?» «o Do you regard the wash as reliable, doubtful, or something you''ve never thought about?» «l Could you blast everything instead, in house or outside?»'
    drew: record:steel-new memory:inspect memory:wash memory:inhouse
    labels:
    - record:steel-new |  | Does the steel still come dry, or do later orders say oiled, pickled or hot-rolled?
    - record:bath-log record:energy-memo |  | Is the wash tank heated, and to what temperature?
    - record:procedure | record:bath-log record:leaver | How is the wash tank dosed?
    - memory:wash |  |
    - record:subcontract | memory:inhouse |
  - text: '"Exactly as we always have" may be the trouble, since the steel now comes heavily oiled. «l What do the tank readings show: in range, out of range, or not taken?» «q Who looks after the tank (an operator, maintenance, the supplier)?» «l Have they been trained?» «l Do you own any test kit, say a cross-hatch cutter or thickness gauge?» I take the point about staying in house, but «l have you had a subcontract price as a stopgap»? «o Which worries you more, the cost or the councils?»'
    drew: record:bath-log record:chem-quote record:leaver record:subcontract memory:worry
    labels:
    - record:bath-log |  |
    - record:leaver |  |
    - record:leaver |  | Has the person who looks after the tank been trained?
    - record:leaver |  |
    - record:subcontract |  |
    - memory:worry |  |
  - text: 'So the choice is really (a) fix the wash for a few thousand, (b) go back to dry steel, or (c) both, and I''d do both. «l Are you tied to Monnow by a contract, or ordering month to month?» «l How long is your guarantee on the finish: one year, three, five?» «o How many more returns do you expect, a handful or hundreds?» «o Do you think Kyle is up to it with some training?»'
    drew: record:steel-new record:subcontract memory:cause
    labels:
    - '| record:steel-new |'
    - record:council |  |
    - '| record:rework |'
    - '| record:leaver |'
