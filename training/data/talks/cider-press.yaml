- - text: «h Hi Tegan», happy to help. «q What's going wrong with the press», and «l how old is it»? «l What's the Voran quoted at», and «l has anyone priced a repair»? «q When does harvest start»?
    drew: memory:no-outsourcing record:voran-quote-feb record:refurb-quote record:grower-contract
    labels:
    - memory:symptoms record:inspection | memory:worn-out record:downtime |
    - record:plate-bp1 |  | How old is the belt press?
    - record:voran-quote-may | record:voran-quote-feb |
    - record:refurb-quote |  |
    - record:grower-contract |  |
  - text: 'So £5,700 to mend against £46,800. That February quote has lapsed, though: «l is there a newer one»? «l What did Hywel find when he looked at it», and «l how far has the yield dropped»? «o Would you trust a repair»?'
    drew: record:yield-table memory:hywel
    labels:
    - record:voran-quote-may |  | Is there a newer quote for the Voran than February's?
    - record:inspection | record:refurb-quote | What did Hywel find when he looked at the press?
    - record:yield-table |  |
    - memory:worn-out | memory:hywel |
  - text: You trust Hywel, good. «l Is there a visit report from Bevan Engineering»? «l Did Vigo revise their price»? Also «l what can you sign off yourself», and «l what's the capital budget»?
    drew: record:inspection record:voran-quote-may record:board-minutes
    labels:
    - record:inspection |  |
    - record:voran-quote-may | record:voran-quote-feb |
    - record:spend-policy |  |
    - record:board-minutes |  |
  - text: My worry is timing. «l How long would a new press take to arrive now», and «l can your electrics run it»? «l What do you owe Pember if you turn loads away»? «q Is there a fallback if the press dies mid-season»?
    drew: record:labels record:grid-letter record:grower-contract
    labels:
    - record:voran-quote-may memory:in-time |  |
    - record:grid-letter memory:power-fine | record:voran-quote-may | Can your electrics run the new press?
    - record:grower-contract |  |
    - record:contract-pressing | record:plate-bp2 memory:no-outsourcing memory:coping |
  - text: 'That was a label invoice, but no matter: the revised quote says eighteen weeks, which misses harvest. «l What''s your own approval limit», and «l when does Hywel need an answer»? «l How long does he guarantee the work», and «o what would still worry you about it»?'
    drew: record:spend-policy record:refurb-quote memory:in-time
    labels:
    - record:spend-policy |  |
    - record:refurb-quote |  |
    - record:refurb-quote |  | How long does Hywel guarantee the repair?
    - memory:worn-out | memory:want memory:growth | What would still worry you about repairing the press?
  - text: I recommend Hywel's £5,700 overhaul now, and revisiting the Voran once the barn loan ends. The new press can't be delivered or powered by 22 September. «g Shall I write the paper that way?»
- - text: «h Hello Tegan!» Nobody wants a press dying in October. «o What makes you say it's on its last legs», and «o why the Voran in particular»?
    drew: memory:symptoms memory:want
    labels:
    - memory:symptoms memory:worn-out |  | What makes you say the press is on its last legs?
    - memory:want | memory:growth |
  - text: Midnight finishes sound grim. Wet pomace often just means a dirty belt. «q How do you clean it?» «l Has anyone had a look at the wandering», and «q how did you get through last autumn»?
    drew: record:manual memory:symptoms
    labels:
    - memory:coping | record:manual | How do you clean the belt?
    - record:inspection | record:refurb-quote | Has anyone looked at the wandering belt?
    - memory:coping | record:labour record:downtime |
  - text: That's what the book says, but «q what do your lads actually do when the belt clogs?» And «o have you thought about just getting it overhauled?»
    drew: memory:worn-out
    labels:
    - memory:coping |  |
    - memory:worn-out | record:refurb-quote | Have you thought about getting the press overhauled?
  - text: I do like a cheap fix if there is one. «o How would the directors take a fifty grand request?» «o And what do you think is really causing the wet pomace?»
    drew: memory:symptoms
    labels:
    - memory:directors | record:board-minutes |
    - memory:worn-out | record:inspection |
  - text: A twisted frame would change things. «l Has anybody actually checked it for that?» «o Who would you trust to tell you straight?»
    drew: memory:hywel
    labels:
    - record:inspection |  | Has anybody checked the press for a twisted frame?
    - memory:hywel |  |
  - text: I'd get the frame question settled in writing before asking for any money. If it's straight, a belt and a proper wash may give you your evenings back. «t Thanks, Tegan!»
- - text: |-
      For a board paper I need:
      1. **Current press**: «l make and model», «l rated throughput», «l service history»
      2. **Performance**: «l juice yield by season» and «l downtime»
      3. **Proposal**: «l the Voran quote» and «l any competing offers»
    drew: record:plate-bp1 record:yield-table record:downtime record:voran-quote-feb
    labels:
    - record:plate-bp1 |  | What make and model is the current press?
    - record:plate-bp1 | record:yield-table | What is the current press's rated throughput?
    - record:repair-spend record:inspection | record:plate-bp1 | What is the current press's service history?
    - record:yield-table |  |
    - record:downtime |  | How much downtime has the press had?
    - record:voran-quote-may | record:voran-quote-feb |
    - record:used-offer | record:refurb-quote record:contract-pressing | Are there offers competing with the Voran quote?
  - text: |-
      Yield is down twelve points and the belt dates from 2018.
      - **Belt**: «l recommended life» and «l replacement price»
      - **Value**: «l what a litre of juice is worth»
      - **Alternatives**: «l used presses», «l hire» or «l contract pressing»
    drew: record:manual record:voran-quote-may record:yield-table record:used-offer record:finance record:contract-pressing
    labels:
    - record:manual |  | What is the belt's recommended life?
    - record:refurb-quote |  | What does a replacement belt cost?
    - record:customer-order | memory:lost-juice |
    - record:used-offer |  | Are any used presses on offer?
    - '| record:finance record:contract-pressing | Is there an offer to hire a press?'
    - record:contract-pressing | memory:no-outsourcing | Is contract pressing an option?
  - text: |-
      Four routes so far. Constraints next:
      1. «l Site power limit»
      2. «l Drainage limit»
      3. «l Directors' position on borrowing»
      4. «l Rules on buying second-hand»
      5. «l First fruit delivery date»
    drew: record:grid-letter record:effluent record:board-minutes record:spend-policy
    labels:
    - record:grid-letter | memory:power-fine |
    - record:effluent |  |
    - record:board-minutes |  |
    - record:spend-policy |  |
    - record:grower-contract |  |
  - text: |-
      For the comparison table:
      | Item | Figure |
      |---|---|
      | «l Overhaul of BP-1» | |
      | «l Overtime last harvest» | |
      | «l Apple price per tonne» | |
      | «l Pomace disposal» | |
    drew: record:refurb-quote record:labour record:contract-pressing memory:pomace
    labels:
    - record:refurb-quote |  | What does overhauling BP-1 cost?
    - record:labour |  |
    - record:grower-contract |  |
    - memory:pomace | record:effluent | What does pomace disposal cost?
  - text: |-
      Last gaps:
      - «l Orchard contract price» and «l tonnage»
      - «l Margin lost per litre of juice»
      - «l Any grant available»
      - «l Trade-in value of BP-1»
    drew: record:grower-contract record:yield-table record:plate-bp2
    labels:
    - record:grower-contract |  |
    - record:grower-contract |  | What tonnage is in the orchard contract?
    - '| record:customer-order memory:lost-juice |'
    - '|  |'
    - record:voran-quote-may | memory:resale record:plate-bp1 record:voran-quote-feb |
  - text: |-
      **Recommendation:** overhaul BP-1 and keep Wye Valley as a fallback.
      1. «o Any objection to that fallback?»
      2. «l Who has to sign for £5,700?»
    drew: memory:no-outsourcing
    labels:
    - memory:no-outsourcing |  | Any objection to Wye Valley contract pressing as a fallback?
    - record:spend-policy |  |
- - text: «h Good morning, Ms Prosser.» I'd be glad to help. If it isn't too much trouble, «l might I see the quotation for the new machine», and «l any engineer's report on the present one»? It would also be useful to know «l what the directors require before approving capital spending», and «l how much has been set aside».
    drew: record:voran-quote-may record:inspection record:spend-policy
    labels:
    - record:voran-quote-may | record:voran-quote-feb |
    - record:inspection |  | Is there an engineer's report on the present press?
    - record:spend-policy | memory:directors record:board-minutes |
    - record:board-minutes |  | How much has been set aside for capital spending?
  - text: «t Thank you, that is most helpful.» Mr Bevan seems to think rather well of the old machine. «l Did he put a price on the work?» And might I ask «l whether your electricity supply could provide the 63 A», «l whether you have the water for it», and «l whether two further quotations have been obtained»?
    drew: record:refurb-quote record:effluent
    labels:
    - record:refurb-quote |  | Did Mr Bevan price the repair?
    - record:grid-letter memory:power-fine |  |
    - '| record:effluent record:voran-quote-may | Do you have enough water for the new press?'
    - '| record:used-offer record:refurb-quote record:spend-policy | Have two further quotations for a new press been obtained?'
  - text: The effluent consent looks tight with 900 litres an hour more. Forgive my asking again, but «l has the network operator written about your supply»? I should also like to know «l when the apples begin to arrive», and «o whether you would be content with a repair this year».
    drew: record:grid-letter
    labels:
    - record:grid-letter |  |
    - record:grower-contract |  |
    - memory:worn-out | memory:want |
  - text: I am much obliged. Would you happen to know «l the date of the next directors' meeting», and «l whether they have ruled on new loans»? And, if you'll indulge me, «o what is it about the new machine that most appeals to you»?
    drew: record:board-minutes
    labels:
    - record:board-minutes |  |
    - record:board-minutes |  | Have the directors ruled on new loans?
    - memory:want |  |
  - text: With a 26-week transformer, I fear the new press cannot run this autumn. Might I ask «l whether a used machine needing less power has been offered», and «l what it would cost to have it delivered»? «r Could you also kindly send Mr Bevan's prices once more?»
    drew: record:voran-quote-feb
    labels:
    - record:used-offer |  |
    - record:used-offer |  | What would delivery of the used press cost?
    - record:refurb-quote |  |
  - text: «t Thank you for your patience.» My respectful advice is to accept Mr Bevan's offer before the end of June. «g Would you be happy for me to draft a note to that effect?»
- - text: «q Symptoms»? «q Since when»? «l Tonnes per season»? «l Litres per tonne»? «l Budget»?
    drew: memory:symptoms record:yield-table record:grid-letter
    labels:
    - memory:symptoms |  | What are the press's symptoms?
    - record:yield-table |  | Since when has the press been performing badly?
    - record:yield-table | record:grower-contract |
    - record:yield-table |  |
    - record:board-minutes | record:spend-policy | What is the budget for the press?
  - text: Grid limit noted. «l New press amps»? «l Price»? «l Lead time»? «l Repair quote»? «l Cash available»?
    drew: record:voran-quote-feb record:spend-policy
    labels:
    - record:voran-quote-may |  |
    - record:voran-quote-may | record:voran-quote-feb | What is the new press's price?
    - record:voran-quote-may | memory:in-time | What is the new press's lead time?
    - record:refurb-quote |  |
    - record:board-minutes |  |
  - text: February's stale. «l May quote from Vigo»? «l Overhaul cost»? «l Second-hand offers»? «l Capex cap»?
    drew: record:voran-quote-may record:refurb-quote record:used-offer
    labels:
    - record:voran-quote-may |  |
    - record:refurb-quote |  |
    - record:used-offer |  |
    - record:board-minutes | record:spend-policy |
  - text: «l Hours lost in October»? «l Fruit dumped»? «q Night shifts»? «o Growth plans»? «l Sales forecast»?
    drew: record:downtime memory:growth
    labels:
    - record:downtime |  |
    - record:downtime |  |
    - '| memory:coping memory:want record:labour | Do you run night shifts?'
    - memory:growth | record:board-minutes |
    - record:customer-order memory:growth | record:board-minutes |
  - text: «l Supermarket contract signed»? «l Finance offer»? «l APR»? «l Insurance cover for breakdown»? «o Repair acceptable»?
    drew: record:finance
    labels:
    - record:board-minutes | memory:growth |
    - record:finance |  |
    - record:finance |  | What is the APR on the finance offer?
    - '|  |'
    - memory:worn-out |  |
  - text: Overhaul wins. «i Book Hywel today.» «l His phone number»?
    labels:
    - '|  | What is Hywel''s phone number?'
- - text: «q What does it do that it shouldn't?»
    drew: record:manual
    labels:
    - memory:symptoms |  | What is the press doing wrong?
  - text: «l And is yours washing at that pressure?»
    labels:
    - record:inspection |  | Is your belt washer running at 100 bar?
  - text: «l Has a mechanic been out to it?»
    labels:
    - record:inspection | record:refurb-quote memory:hywel | Has a mechanic been out to the press?
  - text: «l What would it cost to put right?»
    drew: record:refurb-quote
    labels:
    - record:refurb-quote |  | What would the press cost to put right?
  - text: «l How soon could he do it?»
    labels:
    - record:refurb-quote |  | How soon could Hywel do the repair?
  - text: «l And is that guaranteed?»
    drew: record:refurb-quote
    labels:
    - record:refurb-quote |  | Is Hywel's repair guaranteed?
- - text: Directors will test every number. «o Off the top of your head, what did the press lose you last year», and «l what do the production records show»? «l Has anyone independent said it's worn out», or «o is that your own view»?
    drew: memory:lost-juice
    labels:
    - memory:lost-juice |  |
    - record:yield-table record:downtime |  | What do the production records show about last year's losses?
    - record:inspection |  | Has anyone independent said the press is worn out?
    - memory:worn-out |  | Is it your own view that the press is worn out?
  - text: Twenty thousand is a guess, then. «l Show me litres and tonnes by season», and «l the accountant's value per litre». «l Is there an inspection report on the press»? «o How old do you think the belt is?»
    drew: record:yield-table record:inspection memory:belt-age
    labels:
    - record:yield-table |  |
    - '| record:customer-order |'
    - record:inspection |  |
    - memory:belt-age | record:plate-bp1 |
  - text: Bevan says ten more years, which contradicts "last legs". «o Do you dispute that?» «l Check the belt date on the asset card, please.» «l What does bought-in juice cost», and «l what would his repairs come to»?
    drew: record:plate-bp1 record:refurb-quote
    labels:
    - memory:worn-out | memory:hywel | Do you dispute Bevan's view that the press has ten more years?
    - record:plate-bp1 |  |
    - '| record:contract-pressing |'
    - record:refurb-quote |  | What would Bevan's repairs come to?
  - text: I make the shortfall about 55,000 litres at 2022's yield. «l Was the 2025 fruit any drier, according to the lab»? «l Did the small press lose yield as well»? «o What yield do you expect from the new Voran», and «l is that guaranteed in writing»?
    drew: memory:want
    labels:
    - '|  |'
    - '| record:plate-bp2 record:yield-table |'
    - record:voran-quote-may |  |
    - record:voran-quote-may |  | Is the new Voran's yield guaranteed in writing?
  - text: For the record, the belt dates from 2018, not three years ago. «l What yield does Vigo's revised quotation state»? «l Is the deposit refundable», and «l does it comply with your purchasing rules»? «o Roughly what payback had you assumed?»
    drew: record:voran-quote-may record:spend-policy
    labels:
    - record:voran-quote-may |  |
    - record:voran-quote-may |  | Is Vigo's deposit refundable?
    - record:spend-policy | record:voran-quote-may | Does Vigo's deposit comply with your purchasing rules?
    - '| record:spend-policy memory:lost-juice |'
  - text: 'The evidence supports repair. Two last checks: «l was the old press really £29,000 new», and «l how much has been spent maintaining it since 2023»?'
    drew: record:plate-bp1 record:repair-spend
    labels:
    - record:plate-bp1 |  |
    - record:repair-spend |  | How much has been spent maintaining the old press since 2023?
- - text: Let me rule out a fixable fault first. «l What belt tension are you running», and «l what does the manual specify»? «l When were the belts last changed»? «l Any fault codes logged»? «q What mill feeds it»?
    drew: record:manual
    labels:
    - '| record:manual |'
    - record:manual |  | What belt tension does the manual specify?
    - record:plate-bp1 memory:belt-age record:plate-bp2 |  |
    - '| record:downtime |'
    - '| memory:process | What mill feeds the press?'
  - text: |-
      The manual wants:
      ```
      washer 100 bar
      air 4-5 bar
      belt life 1500 h
      ```
      «l What does the washer actually measure»? «q Is the inlet filter cleaned daily», and «q do you do the enzyme soak»? «l Send the asset card for the press.»
    drew: record:manual record:plate-bp1
    labels:
    - record:inspection |  | What pressure does the belt washer actually measure?
    - record:inspection | record:manual |
    - '| record:manual memory:coping |'
    - record:plate-bp1 | record:plate-bp2 |
  - text: The BP-1 belt is well past five seasons. «l Has an engineer put a gauge on the wash pump»? «l What state are the bearings in», and «l the gearbox»? «q Does the belt track straight»? «l Any spares on the shelf»?
    drew: record:refurb-quote record:inspection
    labels:
    - record:inspection |  |
    - record:inspection | record:refurb-quote |
    - record:inspection |  | What state is the gearbox in?
    - memory:symptoms | record:inspection record:downtime |
    - '|  |'
  - text: A blinded mesh would explain all this. «q Has anyone used wire brushes on it»? «q Are operators trained on the washdown»? «l Price for a pump», «l lead time for a belt», and «l how many mill jams last November»?
    drew: memory:coping record:refurb-quote record:voran-quote-feb record:downtime
    labels:
    - memory:coping | record:manual | Has anyone used wire brushes on the belt?
    - '|  |'
    - record:refurb-quote |  |
    - record:refurb-quote |  |
    - record:downtime |  |
  - text: The manual forbids wire brushes. «q Why was the inlet filter missing»? «q Who does the routine maintenance»? «l Has the wash water been analysed for grit», and «l what's the borehole or mains flow»?
    drew: record:inspection record:repair-spend
    labels:
    - '| record:inspection |'
    - memory:hywel |  |
    - '|  |'
    - '|  |'
  - text: 'Root cause: no filter, worn pump, 35 bar, blinded belt. Replace pump, belt and bearings, and bin the brushes. «l What''s the greasing interval again», for the checklist?'
    drew: record:manual
    labels:
    - record:manual |  |
- - text: Sure. «q Walk me through a pressing day», from fruit arriving to tank. «q Where does it back up»? «l How many tonnes do you expect next harvest», «l how much tank space have you got», and «l what's a litre of juice worth»?
    drew: memory:process memory:directors record:labour record:yield-table
    labels:
    - memory:process | memory:symptoms |
    - memory:symptoms | record:downtime memory:coping | Where does a pressing day back up?
    - record:grower-contract | record:yield-table memory:growth |
    - '|  |'
    - record:customer-order |  |
  - text: Then let's give Ruth numbers. «l What payback does she expect», «l what has she said about spending this year», and «l when do the directors meet»? «l How many hours did the press stand idle», and «l was any fruit thrown away»?
    drew: record:board-minutes record:downtime
    labels:
    - record:spend-policy | memory:directors | What payback does Ruth expect?
    - record:board-minutes | memory:directors | What has Ruth said about spending this year?
    - record:board-minutes |  |
    - record:downtime |  |
    - record:downtime |  |
  - text: Only £16,000 is uncommitted and there's no borrowing, so the Voran is a hard sell. «l Is there a price for fixing the old one»? «q Were you counting on the supermarket deal»? «o Could the fruit be to blame for the low yield», and «l has it been tested»?
    drew: record:voran-quote-feb
    labels:
    - record:refurb-quote |  | Is there a price for fixing the old press?
    - memory:growth | record:board-minutes |
    - '| memory:worn-out record:inspection |'
    - '|  | Has the fruit been tested?'
  - text: Right. «q How did you manage when it stopped last year»? «o Would you send fruit out to be pressed as a backup», «l what would that cost», and «l by when must you book»?
    drew: record:downtime memory:no-outsourcing memory:lost-juice record:effluent
    labels:
    - memory:coping |  | How did you manage when the press stopped last year?
    - memory:no-outsourcing | record:contract-pressing |
    - record:contract-pressing |  | What would sending fruit out to be pressed cost?
    - record:contract-pressing |  | By when must you book contract pressing?
  - text: Understood, no outside pressing. «l Has Hywel or any local engineer quoted for an overhaul»? «l What overtime did you pay last harvest», and «l what did the dumped apples cost per tonne»?
    drew: record:refurb-quote record:labour record:contract-pressing
    labels:
    - record:refurb-quote |  |
    - record:labour |  |
    - record:grower-contract | record:downtime |
  - text: I'll frame it for Ruth as recovering lost juice within the £16,000 left, in time for 24 June. «o Do you think she'd go for that?»
    labels:
    - memory:directors |  | Would Ruth go for the repair?
- - text: «h Hi», before drafting, «p what's your role there»? «q Do you own the press or lease it»? «l Is it under warranty» or «l a service contract»? And «l what have repairs cost lately»?
    drew: record:contract-pressing record:repair-spend
    labels:
    - record:plate-bp1 |  |
    - '| record:plate-bp1 | Is the current press under warranty?'
    - '| memory:hywel | Is the press under a service contract?'
    - record:repair-spend |  |
  - text: I see a BP-2 in that table. «q What is it», «l how much can it press», and «q could it take some of the load»? «l What was the £1,240 spent on»? «o How do you feel about using Wye Valley?»
    drew: record:voran-quote-may record:grid-letter record:repair-spend
    labels:
    - record:plate-bp2 |  | What is BP-2?
    - record:plate-bp2 |  | How much can BP-2 press?
    - record:plate-bp2 |  | Could BP-2 take some of the load?
    - '| record:repair-spend record:plate-bp2 | What was the £1,240 on BP-2 in 2024 spent on?'
    - memory:no-outsourcing |  |
  - text: I meant your second press. «l Is there an asset card for BP-2»? «q Is it reserved for something», and «l would any certification stop you using it»? «l What does your insurance say about breakdowns»?
    drew: record:plate-bp2
    labels:
    - record:plate-bp2 |  |
    - record:plate-bp2 |  | Is BP-2 reserved for something?
    - '| record:plate-bp2 | Would any certification stop you using BP-2?'
    - '|  |'
  - text: 'Back to the main one. Hywel said you''d know: «l is teh frame sound», «l whats the book value», and «l what would Vigo give in part ex»? «c Anything else I should know?»'
    drew: record:inspection record:plate-bp2 record:voran-quote-feb
    labels:
    - record:inspection memory:worn-out |  |
    - record:plate-bp1 |  | What is the main press's book value?
    - record:voran-quote-may | record:voran-quote-feb memory:resale |
  - text: The frame's sound, then. «l Does the organic certifier allow ordinary fruit on BP-2»? «l When's their next inspection»? And «l is that £4,000 trade-in still current»?
    drew: record:plate-bp2 record:forklift
    labels:
    - '| record:plate-bp2 |'
    - '|  | When is the organic certifier''s next inspection?'
    - record:voran-quote-may | record:voran-quote-feb |
  - text: I'd mend BP-1 and leave BP-2 on organic work. «g OK with you?» «t Cheers.»
