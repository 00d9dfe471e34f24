- - text: «h Ayubowan, Mr Jayasuriya.» Colombo will want the cause. «l How hot is the leaf on arrival», «l how long does it take from field to trough», and «q how is it packed»? «l How far have prices fallen», and «l what are the lorries quoted at»?
    drew: record:study memory:routine record:prices record:reefer-old
    labels:
    - record:study | memory:symptoms |
    - record:study record:l36 record:l63 record:gate | memory:routine |
    - record:study memory:routine | record:staff | How is the leaf packed?
    - record:prices |  |
    - record:reefer-new | memory:price record:reefer-old |
  - text: Three degrees on the road, fourteen in the queue. «q Why is there a queue», and «l since when»? «l Is there a price for a second weighbridge», or «l for crates»? «l Is November's lorry estimate still valid»?
    drew: memory:queue record:scale record:crates record:reefer-old
    labels:
    - record:gate record:scale record:bought record:staff |  |
    - record:gate | record:scale record:bought | Since when has there been a queue at the factory?
    - record:scale |  |
    - record:crates |  | Is there a price for crates?
    - record:reefer-new record:reefer-old |  |
  - text: A dead weighbridge since September, and Rs 765,000 to mend. «o Why hasn't it been ordered?» «l Can you approve that yourself», «l is there money in the repairs vote», and «l what does the broker think you could recover»?
    drew: record:rules record:broker
    labels:
    - '| record:scale memory:queue | Why hasn''t the weighbridge repair been ordered?'
    - record:rules |  | Can you approve the weighbridge repair yourself?
    - record:staff | record:rules |
    - record:broker |  |
  - text: You can approve it today, and 20 March is the date to hit. «l How much remains in the repairs vote»? «l May you give estate lorries their own lane», and «l how much crop comes in April»? «l Are the pluckers losing pay over this»?
    drew: record:staff record:bought record:crop record:union
    labels:
    - record:staff |  |
    - record:bought | memory:smallholders |
    - record:crop |  |
    - record:union |  |
  - text: Rs 1.4m covers the weighbridge and new sacks too. «l Can the factory wither 19,000 kilos a day»? «o Would you grade at the shed to settle the union», and «q how have you been managing meanwhile»?
    drew: record:troughs
    labels:
    - record:troughs |  |
    - '| record:union |'
    - memory:cope |  |
  - text: 'I recommend no lorries: mend the weighbridge, open an estate lane and halve the sack loads. «g Shall I write that to Colombo instead?»'
- - text: «h Hello Nuwan!» «q What does the leaf look like when it comes in?» «o And what gave you the idea of refrigeration?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | record:study |
    - memory:want memory:sun |  |
  - text: Stewed apples, oh dear. «q Was it like that last year?» «q Do the lorries unload straight away?» «l Has any expert followed a load down?»
    drew: memory:symptoms memory:smallholders
    labels:
    - record:prices | record:gate | Was the leaf spoiling like that last year?
    - memory:queue record:gate record:study | memory:wait |
    - record:study |  |
  - text: So there's a crowd at the gate. «l How long do your own lorries sit there?» «q Is there any shade?» «q And is there only the one scale?»
    drew: record:staff
    labels:
    - record:gate memory:wait record:study |  | How long do your lorries wait at the gate?
    - record:staff |  | Is there any shade at the gate?
    - record:scale |  |
  - text: One clerk, at lunch, in the sun! «q Could someone cover for him at noon?» «o Do you think the waiting matters?» «o What worries you most about April?»
    drew: memory:queue memory:fear
    labels:
    - '| record:staff | Could someone cover for the weighing clerk at noon?'
    - memory:queue | record:study |
    - memory:fear |  |
  - text: Then we mustn't waste the season. «o Would you put your hand into a sack at the gate, and again after the wait, just to see?» «l Have the tasters said what's wrong with the tea?»
    drew: record:broker
    labels:
    - '| memory:queue record:study |'
    - record:broker |  |
  - text: The tasters confirm it's heat, and I'd look hard at that gate before buying anything. «t Thank you, Nuwan.»
- - text: |-
      **Evidence**
      1. «l Auction prices against the elevation average»
      2. «l Broker's tasting remarks»
      3. «l Leaf temperature records»

      **Proposal**
      4. «l Lorry quotation»
      5. «l Running costs»
      6. «l Capital approval rules»
    drew: record:prices record:broker record:reefer-new record:rules
    labels:
    - record:prices |  |
    - record:broker |  |
    - record:study |  |
    - record:reefer-new | record:reefer-old |
    - record:reefer-new |  | What are the refrigerated lorries' running costs?
    - record:rules |  |
  - text: |-
      Five months' delivery and a June board both miss April.
      1. «l Any TRI study»
      2. «l Road clearance for a 3.4 m body»
      3. «l Waiting time at the factory»
      4. «l Cheaper remedies quoted»
    drew: record:roads memory:wait record:reefer-old
    labels:
    - record:study |  |
    - record:roads |  |
    - record:gate memory:wait record:study |  |
    - record:scale record:crates | record:staff record:hire |
  - text: |-
      The lorry wouldn't clear the overhang. "Perhaps half an hour" needs a source:
      - «l Factory gate book»
      - «l Weighbridge condition»
      - «l Sack loading against the advised weight»
      - «l Crate supplier's offer»
    drew: record:gate record:study record:crates
    labels:
    - record:gate |  |
    - record:scale |  |
    - record:study | record:staff |
    - record:crates |  |
  - text: |-
      125 minutes, and that's where it reaches 41 C.
      1. «l Any repair estimate for weighing equipment»
      2. «l Authority to set delivery hours»
      3. «l Price of extra sacks»
      4. «l Margin on bought leaf»
    drew: record:scale record:bought record:hire
    labels:
    - record:scale |  |
    - record:bought |  |
    - record:staff |  |
    - '| record:bought |'
  - text: |-
      For the paper:
      | Item | Figure |
      |---|---|
      | «l Repairs vote balance» | |
      | «l April made tea» | |
      | «l Workers affected by lost bonus» | |
    drew: record:rules record:crop record:union
    labels:
    - record:staff |  |
    - record:crop |  |
    - record:union |  |
  - text: '**Recommendation:** order Avery''s repair and stagger deliveries. «l How long is the repair guaranteed?»'
    drew: record:scale
    labels:
    - record:scale |  |
- - text: «h Dear Mr Jayasuriya», it would be my pleasure. Would you kindly describe «q how the leaf is collected each day», and «q whether that routine has altered lately»? I should also value «l any advice from the Tea Research Institute», and «l particulars of your present vehicles».
    drew: memory:routine record:study
    labels:
    - memory:routine |  |
    - record:bought record:gate | record:staff record:scale | Has the leaf collection routine altered lately?
    - record:study |  |
    - record:l36 record:l63 |  |
  - text: Dr Perera is rather firm against refrigeration. «o Do you disagree with her?» Might I ask «l whether the gate book records the waiting», «q what other traffic uses the weighbridge», and «q why the sacks are filled so full»?
    drew: record:gate record:staff
    labels:
    - memory:sun memory:queue | memory:want | Do you disagree with Dr Perera about refrigeration?
    - record:gate |  |
    - record:gate record:bought |  |
    - record:staff |  |
  - text: «t Thank you.» New sacks and a relief clerk seem very modest remedies. Would you tell me «l whether a second weighbridge exists», «l what a shelter at the gate might cost», and «l what the fall in price has amounted to»?
    drew: record:prices
    labels:
    - record:scale |  |
    - '| record:staff |'
    - record:prices memory:loss | record:broker |
  - text: That is Rs 135 below the district. Might I enquire «l whether Avery or a similar firm has sent any estimate», «l what sums you may approve», and «l whether the refrigerated lorries could negotiate your roads»?
    drew: record:rules
    labels:
    - record:scale |  |
    - record:rules |  |
    - record:roads record:reefer-new |  |
  - text: As vehicles must wait for June, «l is there a survey of the estate roads», and «l a quotation giving the lorries' dimensions»? «r Might I also have the staff meeting note again?»
    drew: record:roads
    labels:
    - record:roads |  |
    - record:reefer-new |  |
    - record:staff |  |
  - text: «t I am much obliged.» I would advise shortening the queue, since the leaf arrives cool enough. «g May I draft on that basis?»
- - text: «l kg/day»? «l km to factory»? «q sacks or crates»? «l rounds per day»? «l queue at factory»? «l budget»?
    drew: record:crop record:l36 memory:crateview record:gate
    labels:
    - record:crop |  |
    - record:l36 record:l63 |  |
    - memory:routine record:study | memory:crateview |
    - memory:routine record:l36 record:l63 |  |
    - record:gate memory:wait memory:queue | record:study |
    - record:staff record:rules |  |
  - text: smallholders tripled. «q why»? «q separate lane possible»? «l second scale price»? «l crate price»? «l other lorry's file»?
    drew: memory:want record:scale record:crates record:l63
    labels:
    - record:bought |  | Why did smallholder vehicles triple?
    - record:bought | memory:smallholders |
    - record:scale |  |
    - record:crates |  |
    - record:l63 |  |
  - text: 8-minute leaf just as bad, so not the ride. «l ur approval limit»? «l repairs vote»? «l reefer price now»? «l delivery»? «o try 50 loan crates»?
    drew: record:rules record:reefer-old memory:crateview
    labels:
    - record:rules |  |
    - record:staff | record:rules |
    - record:reefer-new | memory:price |
    - record:reefer-new memory:soon |  | What is the refrigerated lorries' delivery time?
    - memory:crateview | record:crates |
  - text: nov price expired. «l january quote»? «l hire rates for april»? «l union deadline»? «l buyer retaste date»?
    drew: record:reefer-new record:hire record:union
    labels:
    - record:reefer-new |  |
    - record:hire |  |
    - record:union |  |
    - record:broker |  |
  - text: five months, useless for april. «l road height limit»? «l broker report»? «l sack price»? «o ok to fix scale instead»?
    drew: record:roads record:broker record:staff
    labels:
    - record:roads |  |
    - record:broker |  |
    - record:staff |  |
    - memory:queue | memory:want |
  - text: 3.4 m won't pass 3.0. «i send avery the order today»
- - text: «q Where does it get hot, on the road or before?»
    drew: memory:sun
    labels:
    - record:study memory:sun |  | Where does the leaf get hot?
  - text: «l How long is that ride, really?»
    labels:
    - record:l36 record:l63 |  | How long is the ride to the factory?
  - text: «q Is the leaf from the nearest fields any better?»
    labels:
    - record:l63 |  |
  - text: «q What happens once the lorry gets to the factory?»
    labels:
    - memory:routine record:study | memory:queue record:gate |
  - text: «q Does it have to wait its turn?»
    drew: memory:smallholders
    labels:
    - memory:queue record:gate record:study | memory:smallholders | Does the lorry have to wait its turn at the factory?
  - text: «l For how long, usually?»
    labels:
    - record:gate memory:wait record:study |  | How long do lorries usually wait at the factory?
- - text: «l Has the whole market fallen, or only your mark»? «o What would you guess the loss per kilo is», and «l what do the sale returns show»? «l Is there any trial showing that chilling helps»?
    labels:
    - record:prices |  |
    - record:prices record:broker | memory:loss |
    - record:prices |  |
    - record:study |  |
  - text: Let me name the papers. «l Send the auction results.» «l Send any research institute report.» «o Your recollection of the lorry price», and «l the latest quotation»?
    drew: record:prices record:study
    labels:
    - record:prices |  |
    - record:study |  |
    - memory:price |  |
    - record:reefer-new |  | What is the latest lorry quotation?
  - text: The district rose while you fell Rs 160. «l What has Lanka Ashok, or whoever, quoted»? «o How long do you believe lorries queue», and «l what does the gate book record»? «l Monthly made tea», please, so I can size the loss.
    drew: record:reefer-old memory:wait record:gate record:crop
    labels:
    - record:reefer-new | record:reefer-old |
    - memory:wait | memory:queue record:gate |
    - record:gate |  |
    - record:crop |  |
  - text: 'Two hours, not half. That estimate has lapsed: «l is there a later one»? «l Does the duty concession still apply»? «l What payback does the company require», and «l what explains the rise in smallholder vehicles»?'
    drew: record:rules
    labels:
    - record:reefer-new |  | Is there a later lorry quotation than November's?
    - record:reefer-new |  |
    - record:rules |  |
    - record:bought |  |
  - text: «l Did Colombo issue a circular on bought leaf»? «l Is all weighing equipment in service»? «o Do you still attribute the damage to the journey?»
    drew: record:bought
    labels:
    - record:bought |  |
    - record:scale |  |
    - memory:sun |  |
  - text: The heating happens in the queue, which refrigerated transport would not shorten. «o Do you accept Dr Perera's finding?»
    labels:
    - memory:queue memory:sun |  |
- - text: |-
      I'd like a trace such as:
      ```
      plucked 08:00 22C / weighed 10:30 ? / factory 13:00 ?
      ```
      «l Has anyone probed the sacks at each stage»? «l How many kilos go in a sack», «l what's the standard», and «l can the estate roads carry a heavier lorry»?
    drew: memory:queue record:roads
    labels:
    - record:study |  |
    - record:study | record:staff |
    - record:study |  | What's the standard weight for a sack of leaf?
    - record:roads |  |
  - text: Leaf respires, so standing packed is exactly when it heats. «l How many minutes is that wait»? «l Did TRI measure temperatures»? «l What are the reefer's height and weight», against 3.0 m and six tonnes?
    drew: record:gate record:reefer-new
    labels:
    - record:gate memory:wait record:study |  | How many minutes is the wait at the gate?
    - record:study |  |
    - record:reefer-new | record:reefer-old |
  - text: 3.4 m under a 3.0 m rock doesn't go. «l How many weighbridges are working»? «l Seconds per weighing»? «l Is there spare withering trough capacity», and «l what's April's daily intake»?
    drew: record:troughs record:scale
    labels:
    - record:scale |  |
    - '| record:staff |'
    - record:troughs |  |
    - record:crop |  |
  - text: Troughs have room. «l What's the crop forecast for the rush», to check the 4 t/h hoist? «l Does the stamping need a government inspector»? «l What's the longest haul in minutes», and «l any quote for shade netting»?
    drew: record:crop
    labels:
    - record:crop |  |
    - '| record:scale |'
    - record:l36 |  |
    - '| record:staff |'
  - text: Just under five hours of hoisting at peak, fine if arrivals are spread. «l Send the vehicle files.» «q Can smallholders be given time slots», and «l is there a crate quote»?
    drew: memory:smallholders record:crates
    labels:
    - record:l36 record:l63 |  |
    - record:bought memory:smallholders |  |
    - record:crates |  |
  - text: Two working scales mean nobody waits. Repair first, then trial the fifty crates. «t Thanks.»
- - text: Certainly. «q Are all divisions affected»? «q What have you tried so far», «l what does the factory officer say», and «l how big is the April crop»? «l Could you hire transport»?
    drew: memory:want record:bought record:crop record:hire
    labels:
    - record:l63 |  |
    - memory:cope |  |
    - '| record:staff record:troughs |'
    - record:crop |  |
    - record:hire |  |
  - text: Bought leaf began on 15 September. «l When did your prices turn»? «l How many outside vehicles come daily»? «q Have you set separate hours», as the circular allows, and «o how would the smallholders take it»?
    drew: memory:smallholders record:bought
    labels:
    - record:prices |  |
    - record:gate |  |
    - memory:smallholders | record:bought |
    - '| memory:smallholders | How would smallholders take separate delivery hours?'
  - text: Nobody need be turned away if the gate moves faster. «q Is any weighing equipment out of order»? «l Do you have monthly auction prices», «l a broker's report», and «l any word from the union»?
    drew: record:scale record:prices record:broker record:union
    labels:
    - record:scale |  |
    - record:prices |  |
    - record:broker |  |
    - record:union |  |
  - text: The scale died a week before the smallholders came. «o Had you connected the two?» «l Can you pay Avery from estate funds»? «l What would the cold lorries cost», and «l when could they arrive»?
    drew: memory:want
    labels:
    - '| memory:queue | Had you connected the broken weighbridge with the smallholders'' arrival?'
    - record:rules record:staff |  |
    - record:reefer-new memory:price |  |
    - record:reefer-new memory:soon |  | When could the cold lorries arrive?
  - text: «l Could you check the financial regulations for your limit», and «l find the lorry dealer's quotation»? «c Anything else Colombo should hear?»
    drew: record:rules
    labels:
    - record:rules |  |
    - record:reefer-new | record:reefer-old |
  - text: The repair is within your own million, and lorries can't be approved before June. «g Shall we go with the repair?»
- - text: «h Good morning». «l Any cost-cutting orders from head office this year»? «l Have the pluckers or union raised anything»? «l Any quotes besides the lorries», and «l when does the board sit»?
    drew: record:union record:rules
    labels:
    - '| record:staff record:bought record:rules |'
    - record:union |  |
    - record:scale record:crates | record:hire |
    - record:rules |  |
  - text: So it leaves the pluckers in good order. «l Has anyone traced where it spoils»? «l Could you weigh and grade at the shed, any quote for scales»? «l Whats left in the estate's vote», and «o would Mr Wickrama help»?
    drew: record:scale
    labels:
    - record:study |  | Has anyone traced where the leaf spoils?
    - '| memory:routine record:union record:scale |'
    - record:staff |  |
    - '| record:rules |'
  - text: Rs 765,000 is inside your million. «l Did the staff meeting mention the repairs balance»? «l Has the TRI visited»? «l Any price for crates or new sacks», and «o can you grant the union's request»?
    drew: record:staff record:crates
    labels:
    - record:staff |  |
    - record:study |  |
    - record:crates record:staff |  |
    - '| record:union |'
  - text: Crates are Rs 1.68m plus racks, so that goes to Mr Wickrama. «l How many lorries need racks»? «l Did Dr anyone from the research institute report on sack weights»? «l Whats the refrigerated lorry price»?
    drew: record:crates record:study record:reefer-old
    labels:
    - record:l36 record:l63 | record:crates |
    - record:study |  |
    - record:reefer-new | record:reefer-old memory:price |
  - text: Dr Perera says refrigeration isn't needed anyway. «l How many lorries do you run now»? «q Can you stop men riding on the sacks», and «l why did the gate get so busy»?
    drew: record:l36
    labels:
    - record:l36 record:l63 | record:gate |
    - '| record:study |'
    - record:bought record:gate | record:scale |
  - text: Weighbridge, more sacks and a relief clerk, then. «o Happy with that?»
    labels:
    - '| memory:want memory:queue | Are you happy with repairing the weighbridge and adding sacks and a clerk?'
