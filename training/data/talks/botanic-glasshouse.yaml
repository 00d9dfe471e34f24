- - text: «h Hello Dr Devaux». The foundation will ask whether light is the cause. «l Has light been measured inside?» «l What would reglazing cost?» «l How many plants have you lost, and when?» «q Did anything change in watering or heating», and «l have leaves or water been analysed»? «l What are the foundation's criteria?»
    drew: record:light record:glass-new record:bees memory:coping record:water record:foundation
    labels:
    - record:light | record:house-1 |
    - record:glass-new memory:price-guess | record:glass-old |
    - record:losses | record:collection |
    - record:cafe record:mains memory:coping | memory:rain record:boiler |
    - record:pathology record:water |  |
    - record:foundation |  |
  - text: Light is on target and unchanged since 2019. But cistern C-1 has fourteen times the sodium limit and matches softened mains. «q Which house does C-1 feed?» «q Why would it hold mains water?» «l Was any work done near its downpipe?» «l Is there an independent diagnosis?» I still need «l the plant loss figures», rather than the honey.
    drew: record:house-1 record:mains record:foundation record:losses
    labels:
    - record:house-1 |  |
    - record:cafe | record:mains memory:rain | Why would cistern C-1 hold mains water?
    - record:cafe | record:pipe | Was any work done near cistern C-1's downpipe?
    - record:pathology |  |
    - record:losses |  |
  - text: Mains use jumped in April and softener salt tripled, so C-1 is filling from the softener. «l Was there any construction in March?» «l Is there a price to restore rainwater?» «l What did Agroscope or another lab find in the leaves?» «l Can you use the other cistern meanwhile?» «l What may you spend on repairs?»
    drew: record:cafe record:wash record:pathology record:city
    labels:
    - record:cafe | memory:terrace |
    - record:pipe |  |
    - record:pathology |  |
    - record:house-2 | record:water |
    - record:city |  |
  - text: The terrace took your downpipe in March, and Dr Keller confirms sodium. «l Has a tinsmith or plumber quoted to reconnect it?» «l Does a hose reach from the cloud house?» «l What would repotting cost?» «l And the reglazing, for comparison?» «o Are you willing to hold the application?»
    drew: record:pipe record:house-2 record:collection
    labels:
    - record:pipe |  | Has a plumber quoted to reconnect the downpipe?
    - record:house-2 |  |
    - record:collection |  |
    - record:glass-new | record:glass-old memory:price-guess | What would reglazing cost?
    - '| memory:legacy |'
  - text: Hose from C-2 today, book Morel, and repot. New glass wouldn't save a single plant. «g Shall I write to the parks director instead?»
- - text: «h Bonjour!» How sad to watch them go. «q What does the yellowing look like?» «q Is everything affected, or only some plants?» «o When did you first see it?» «q What have you tried», and «o what do your gardeners think»?
    drew: memory:symptom memory:dark memory:coping memory:routine
    labels:
    - memory:symptom |  |
    - record:gardeners record:losses memory:symptom |  |
    - memory:start-guess | record:losses | When did you first see the yellowing?
    - memory:coping |  |
    - record:gardeners |  |
  - text: Brown tips and filmy ferns first sounds more like salt than shade, and those ferns love gloom. «q Did the extra misting help or make it worse?» «q Where does the misting water come from?» «l Has it been tested?» «q Any white crust on things?» «l Has someone actually taken a light meter in?»
    drew: memory:coping record:house-1 record:water record:gardeners
    labels:
    - '| record:gardeners record:losses memory:coping |'
    - record:house-1 memory:rain | record:cafe |
    - record:water |  | Has the misting water been tested?
    - record:gardeners |  |
    - record:light |  |
  - text: Oh dear, C-1 is salty, so doubling the misting has been doubling the salt. «o Did you think it was pure rain?» «q Has anything been built near the glasshouse?» «q Could Léa's cans be used for the rarest ones?» «l How many rare ones are at risk?» «l Will they recover?»
    drew: memory:terrace record:collection record:pathology
    labels:
    - memory:rain |  | Did you think the cistern held pure rainwater?
    - record:cafe memory:terrace |  |
    - record:gardeners record:house-2 |  |
    - record:collection |  |
    - record:pathology |  | Will the sick plants recover?
  - text: Most should recover, that's the good news! «l Is there a completion note for that café terrace?» «o Are you cross about not being consulted?» «l Have you a price for getting rain back into the cistern?» «q Could you switch the misters off for now?»
    drew: record:cafe
    labels:
    - record:cafe |  |
    - memory:terrace |  |
    - record:pipe |  |
    - '| memory:routine record:house-2 |'
  - text: It's the terrace, not the glass! Get the rain back and flush the pots. «t Bon courage with the orchids.»
- - text: |-
      For the application:
      - **Need**: «l loss records», «l glazing survey»
      - **Project**: «l quotations», «l duration», «l temporary housing for plants»
      - **Funder**: «l maximum grant», «l deadline», «l match funding»
    drew: record:losses record:glass-old record:foundation
    labels:
    - record:losses | record:collection |
    - record:house-1 | record:light record:glass-new |
    - record:glass-new | record:glass-old record:wash | What quotations are there for reglazing?
    - record:glass-new | record:glass-old | How long would reglazing take?
    - record:collection | record:glass-new |
    - record:foundation |  |
    - record:foundation |  | What is the foundation's deadline?
    - record:foundation record:city |  |
  - text: |-
      Losses rose in spring in one house only, and July's estimate has expired.
      1. «l Revised reglazing offer»
      2. «l The independent diagnosis Perrenoud requires»
      3. «l Sheet for the tropical house», and «l for the cloud house»
      4. «l City's position on paying half»
      5. «l Works carried out last winter»
    drew: record:glass-new record:foundation record:house-1 record:house-2
    labels:
    - record:glass-new |  |
    - record:pathology |  |
    - record:house-1 |  |
    - record:house-2 |  | Can you send the sheet for the cloud house?
    - record:city |  |
    - record:cafe | memory:terrace |
  - text: |-
      Same glass, different cistern, different outcome.
      1. «l Analysis of both cisterns»
      2. «l Laboratory diagnosis of the plants»
      3. «l Letter from the parks director»
      4. «l Builder's completion notes from this year»
      5. «l Plumber's estimate»
      6. «l Light readings»
    drew: record:water record:pathology record:city record:cafe record:pipe record:light
    labels:
    - record:water |  |
    - record:pathology |  |
    - record:city |  |
    - record:cafe |  |
    - record:pipe |  |
    - record:light |  |
  - text: |-
      Morel's full scope is CHF 13,300, within your 15,000.
      - «l Repotting materials»
      - «l Value of losses»
      - «l Extra mains water used»
      - «q Whether Rochat has been notified»
      - «c Anything outstanding?»
    drew: record:collection record:mains
    labels:
    - record:collection |  |
    - record:collection |  |
    - record:mains |  |
    - '| record:cafe |'
  - text: '**Advice**: no application. «i Please write to Rochat under the defects clause.» «l When does that period end?»'
    labels:
    - record:cafe |  | When does Rochat's defects liability period end?
- - text: «h Dear Dr Devaux», I should be honoured to help. May I ask «o what leads you to the glass», «l whether the building is protected», and «l whether the foundation has supported you before»? If a plant pathologist has been consulted, «l I would be grateful for the report».
    labels:
    - memory:dark | memory:light-guess |
    - record:city |  |
    - '| memory:perrenoud record:foundation |'
    - record:pathology |  | Could I have the plant pathologist's report?
  - text: No matter; let me ask more plainly. «l Have you any laboratory results on the sick plants?» «l Might I see the foundation's guidelines», and «l the glazier's quotation»? «l Has the city written to you about funding?» And «o do you believe the plants lack light?»
    drew: record:foundation
    labels:
    - record:pathology | memory:mixup |
    - record:foundation |  |
    - record:glass-new | record:glass-old |
    - record:city |  |
    - memory:dark |  |
  - text: The guidelines require an independent diagnosis, and I should hate us to apply without one. «l Has Agroscope or a university examined samples?» «l Is there an offer from Serres or another glasshouse builder?» «o What sum had you in mind?» «q And could you describe the symptoms for me?»
    drew: record:pathology record:glass-new memory:symptom
    labels:
    - record:pathology |  |
    - record:glass-new | record:glass-old |
    - memory:price-guess |  |
    - memory:symptom |  |
  - text: Dr Keller finds salt damage and no sign of low light, so the diagnosis would not support us. «o How did you receive his report?» May I ask «q what water the tropical house is given», «l whether it has been analysed», and «q whether any works have taken place nearby»?
    drew: record:house-1 record:water
    labels:
    - memory:mixup |  | What did you make of Dr Keller's report?
    - record:house-1 memory:rain | record:cafe |
    - record:water |  | Has the tropical house's water been analysed?
    - record:cafe memory:terrace |  |
  - text: The cistern holds salty mains water, I am sorry to say. «l Might there be a builder's note from the spring that explains it?» «t Thank you most sincerely.»
    drew: record:cafe
    labels:
    - record:cafe |  |
- - text: «q water source?» «l pH?» «l humidity?» «l night temp?» «l fertiliser?» «q pests?»
    drew: record:water record:boiler record:gardeners record:pathology
    labels:
    - record:house-1 memory:rain | record:house-2 record:cafe |
    - record:water |  |
    - '| memory:routine |'
    - record:boiler | record:house-1 |
    - record:gardeners memory:coping |  |
    - record:pathology |  |
  - text: it's sodium. «q misters on C-1?» «l why is C-1 salty?» «l plumber quote?» «l C-2 capacity?» «l repotting cost?» «q still feeding extra?»
    drew: record:water record:pipe record:house-2 record:collection memory:coping
    labels:
    - record:house-1 |  |
    - record:cafe record:water record:mains |  |
    - record:pipe |  |
    - '| record:house-2 |'
    - record:collection |  |
    - memory:coping |  |
  - text: «i stop misting from C-1 today.» «l terrace builder's note?» «l defects liability?» «l maintenance budget?» «l lux?» «l reglaze price?» «l losses so far?»
    drew: record:cafe record:light record:glass-old
    labels:
    - record:cafe |  |
    - record:cafe |  |
    - record:city |  |
    - record:light |  |
    - record:glass-new | record:glass-old memory:price-guess |
    - record:losses record:collection |  |
  - text: «l parks director letter?» «l sept reglaze revision?» «l losses by quarter?» «l geneva offer?» «o drop the grant bid?»
    drew: record:city record:glass-new record:losses record:collection memory:symptom
    labels:
    - record:city |  |
    - record:glass-new |  |
    - record:losses |  |
    - record:collection |  |
    - '| memory:legacy memory:perrenoud |'
  - text: 910k vs 5.5k. fix the pipe. «c anything else?»
- - text: «q What do you water them with?»
    drew: record:collection
    labels:
    - memory:rain record:house-1 |  |
  - text: «q Is it rainwater or tap water?»
    drew: memory:rain
    labels:
    - memory:rain record:water record:cafe | record:mains | Are the plants watered with rainwater or tap water?
  - text: «l Has anyone tested that water?»
    drew: record:water
    labels:
    - record:water |  |
  - text: «q Then how did salt get into the first one?»
    labels:
    - record:cafe record:mains |  | How did salt get into cistern C-1?
  - text: «q Has anyone moved a drainpipe?»
    labels:
    - record:cafe |  |
- - text: Glass clouds over decades; plants seem to have declined recently. «l When exactly did losses rise?» «o How much light would you guess gets through?» «l Is there a measurement?» «l What do these species need?» «q Are the sun-loving plants suffering too?»
    drew: memory:light-guess record:light
    labels:
    - record:losses | memory:start-guess |
    - memory:light-guess | record:house-1 |
    - record:house-1 record:light |  | Is there a measurement of the light getting through the glass?
    - record:light |  | How much light do these species need?
    - '| memory:symptom record:gardeners |'
  - text: 14,000 lux is within target. «l What is the measured transmission of the glass?» «l Does another house have the same glass», and «q are its plants healthy»? «l Produce losses by quarter.» «l What did any laboratory conclude?» «o Why do you distrust Léa's readings?»
    drew: record:light record:house-2 record:losses
    labels:
    - record:house-1 | record:house-2 memory:light-guess |
    - record:house-2 |  |
    - record:house-2 | record:losses | Are the plants in the other house healthy?
    - record:losses |  |
    - record:pathology | record:water |
    - '| memory:dark |'
  - text: The cloud house thrives at 66% transmission. «l What is the figure for the tropical house?» «l Is there a water analysis?» «o Are you certain that both receive rainwater?» «l What do the mains meter readings show?» «l What is the current reglazing price?»
    drew: record:house-1 record:water record:glass-new
    labels:
    - record:house-1 |  | What is the light transmission in the tropical house?
    - record:water |  |
    - memory:rain |  | Are you certain both houses receive rainwater?
    - record:mains |  |
    - record:glass-new |  |
  - text: C-1 is chemically identical to softened mains. «l Has mains consumption risen?» «l Is there a builder's record that explains it?» «l What is the foundation's ceiling?» «l Will the city pay the balance?» «o Did you expect the foundation to pay everything?»
    drew: record:mains record:foundation record:city memory:perrenoud
    labels:
    - record:mains |  |
    - record:cafe |  |
    - record:foundation |  |
    - record:city |  |
    - memory:perrenoud |  |
  - text: The ceiling is a third of the price, the city has no capital, and the cause is water. The application cannot succeed.
- - text: |-
      Shade epiphytes want roughly:
      ```
      PAR 100-200 umol, EC < 200 uS, RH > 70%
      ```
      «l What are your PAR readings?» «l Irrigation EC?» «l Can you export the climate log?» «l Any maintenance tickets on tanks, pumps or misting?» «l Is there a sheet for each compartment?»
    drew: record:light record:house-2
    labels:
    - record:light |  |
    - record:water |  |
    - '| record:boiler record:house-1 |'
    - '| record:cafe record:pipe record:gardeners |'
    - record:house-1 record:house-2 |  |
  - text: S-2 has identical glass and healthy plants, so the variable is the water. «l Send sheet S-1.» «l Any water analysis for the cisterns?» «q Is there an automatic mains top-up?» «q Does it pass through a softener?» «l Leaf tissue results?»
    drew: record:house-1 record:water
    labels:
    - record:house-1 |  |
    - record:water |  |
    - record:cafe |  |
    - record:mains record:water |  | Does the mains top-up pass through a softener?
    - record:pathology |  |
  - text: |-
      ```
      C-1 780 uS ~= softened mains 790 uS
      ```
      So there is no rain in C-1. «l Any record of a downpipe being diverted?» «l Mains consumption by month?» «l RO unit price?» «l How many litres a day does misting use?» «q How often do the misters run?»
    drew: record:mains memory:routine
    labels:
    - record:cafe |  |
    - record:mains |  |
    - record:pipe |  |
    - '| record:mains memory:routine |'
    - memory:routine | memory:coping |
  - text: Mains jumped between February and April. «l What was completed in March?» «l Any estimate touching C-1?» «l Agroscope or other tissue report?» «l Cistern volume?» «l Boiler service result, to rule out fumes?»
    drew: record:cafe record:pipe record:boiler
    labels:
    - record:cafe |  |
    - record:pipe |  |
    - record:pathology |  |
    - '|  |'
    - record:boiler |  |
  - text: Reconnect, drain and refill, then keep EC under 150. «r Resend the water analysis» for the baseline. «l What's the sodium limit?»
    drew: record:water
    labels:
    - record:water |  |
    - record:water |  |
- - text: «l Are any plants on loan or irreplaceable?» «l Has a partner garden raised concerns?» «l Would reglazing save on heating?» «l How long would you close to visitors», and «l what income would that lose»? «l Has cleaning the glass been priced?»
    drew: record:boiler record:pipe record:wash
    labels:
    - record:collection | memory:grief |
    - '| record:collection |'
    - record:boiler |  |
    - record:glass-new | record:glass-old |
    - '| record:show | What income would closing the glasshouse lose?'
    - record:wash |  |
  - text: Morel's estimate is intriguing. «q Why is the downpipe disconnected?» «l When was the terrace built?» «q What has been filling C-1 since?» «l Do you have a note on the value of the collection?» «l Could another garden shelter plants?» «l What do visitors bring in?»
    drew: record:cafe record:collection
    labels:
    - record:cafe |  |
    - record:cafe |  |
    - record:cafe record:mains | record:water memory:rain |
    - record:collection |  |
    - record:collection |  |
    - record:show |  |
  - text: Rochat sent your rainwater to the sewer, and they're still within defects liability. «q Have you asked them to put it right?» «l Is the top-up water softened?» «l Has it been analysed?» «l Did losses begin after 20 March?» «o Would you send the rarest to Geneva?» «l Is a permit needed?»
    drew: record:mains record:water record:cafe record:collection
    labels:
    - '| memory:terrace | Have you asked Rochat to put the downpipe right?'
    - record:mains record:water |  |
    - record:water |  | Has the top-up water been analysed?
    - record:losses memory:start-guess |  |
    - '| record:collection memory:grief |'
    - record:collection |  | Is a permit needed to move the rare plants to Geneva?
  - text: «l Could you send the quarterly plant losses?» «l What's your spending authority?» «l What does the foundation exclude?» «l Does the city have other plans for that foundation?» «q When could the café terrace close for a day?»
    drew: record:losses record:city record:foundation memory:terrace
    labels:
    - record:losses |  |
    - record:city |  |
    - record:foundation |  |
    - record:city |  |
    - '| record:pipe |'
  - text: Repair the downpipe from maintenance and leave Perrenoud for the herbarium. «g Are you agreeable?»
- - text: «q Who owns the garden?» «q How many gardeners do you have», and «q has anyone left lately»? «l What's your maintenance budget?» «o How well do you know the foundation's people?» «o Which plant would you most hate to lose?»
    drew: record:city memory:routine record:foundation memory:perrenoud
    labels:
    - record:city |  |
    - memory:routine |  |
    - '|  |'
    - record:city |  |
    - memory:perrenoud |  |
    - memory:grief | record:collection |
  - text: Perrenoud gives only once in five years and needs the city to pay half, which it can't. «o Had you taken that into account?» «l What's the reglazing price?» «l Do you have the independent diagnosis they require?» «l What have the gardeners reported?» «o How do you feel about the herbarium coming first?»
    drew: record:glass-old record:foundation record:gardeners
    labels:
    - memory:perrenoud |  | Had you considered that the foundation needs the city to pay half?
    - record:glass-new | record:glass-old memory:price-guess |
    - record:pathology |  |
    - record:gardeners |  |
    - '| record:city memory:legacy |'
  - text: Pascal's white crust and the plants near the misters point to the water. «o What did you make of that meeting?» «l Has the misting water been sampled?» «l Is July's price still current?» «l Is there a cheaper way to brighten the glass?» «q Is the frame sound?»
    drew: memory:mixup record:water record:glass-new record:house-1
    labels:
    - '| record:gardeners memory:rain | What did you make of the gardeners'' meeting?'
    - record:water |  |
    - record:glass-new | record:glass-old |
    - record:wash |  |
    - record:house-1 |  |
  - text: Two separate results say sodium, I suspect, so a mix-up is unlikely. «l Could you send the plant lab's report?» «o Would a repeat sample convince you?» «l Is there any estimate for the cistern?» «l What do cracked panes cost to replace?»
    drew: memory:mixup record:pipe record:wash
    labels:
    - record:pathology |  |
    - '| memory:mixup |'
    - record:pipe |  |
    - record:wash |  |
  - text: 'Trust the lab: the plants Léa waters from the other cistern are your proof. «o Will you give the repair a try?» «t Thank you, Dr Devaux.»'
    labels:
    - '| memory:want |'
