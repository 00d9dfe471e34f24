- - text: «h Hello Marek». Before ordering, «l has a pest controller confirmed bed bugs?» «l Which rooms have had bites», and «l since when»? «l What's the heat treatment quote», «l the price of new mattresses», and «l how old are the present ones»?
    drew: record:heat-new record:bite-log record:bookings record:heat-old record:mattress
    labels:
    - record:dog record:lab | memory:bugs |
    - record:bite-log | memory:coping |
    - record:bite-log |  | Since when have guests been bitten?
    - record:heat-new | record:heat-old |
    - record:mattress |  |
    - memory:age-guess record:room-11 record:room-14 |  | How old are the present mattresses?
  - text: Only rooms 11 and 12, both in the east attic. That's a very local pattern for a 59,000 zł remedy. «q What is above or behind those rooms?» «l Has anyone inspected the roof there?» «l Were samples sent to a lab?» «l Do you have a sheet for room 11», and «l for 12»?
    drew: memory:coping record:roofer record:room-11 record:platform
    labels:
    - record:roofer record:room-11 | record:housekeeping | What is above or behind rooms 11 and 12?
    - record:roofer | record:nest-quote |
    - record:lab | record:dog memory:dog-view |
    - record:room-11 |  |
    - '| record:room-11 record:room-14 | Do you have a sheet for room 12?'
  - text: Pigeons nesting right behind those rooms suggests bird mites. «q Has the soffit been repaired?» «l Do you have a price for clearing the nest?» «l Is it legal to remove it now?» Booking wants a professional report, so «l has any firm searched the rooms», and «l is there a letter naming the species»?
    drew: memory:storm-guess record:nest-quote record:sanepid
    labels:
    - '| record:roofer record:nest-quote memory:storm-guess |'
    - record:nest-quote |  |
    - record:birds |  | Is it legal to remove the pigeons' nest now?
    - record:dog |  |
    - record:lab | memory:dog-view |
  - text: A gale took the board, so «l would your insurance pay for storm damage?» «l Are there rules on disturbing nests in summer?» «l Have you had any post from a university or lab?» «l Is Alpin-Serwis a qualified pest firm», and «l how soon could the rooms reopen»?
    drew: record:insurance record:birds record:lab record:nest-quote
    labels:
    - record:insurance |  |
    - record:birds |  |
    - record:lab memory:dog-view |  |
    - '| record:nest-quote record:sanepid |'
    - record:nest-quote |  |
  - text: 'Confirmed: red mites from the nest. «l Is there any sign that the young birds have left?» «l Do you know an ornithologist?» «l What''s booked for July», and «l how many have cancelled since the review»? «o Are you willing to drop the mattress order?»'
    drew: record:birds record:bookings
    labels:
    - record:housekeeping | record:lab record:birds |
    - '| record:birds |'
    - record:bookings |  |
    - record:bookings |  |
    - '| memory:want memory:spread |'
  - text: 'I won''t order the mattresses or the heat: neither reaches the nest. Get the ornithologist''s check, then Alpin-Serwis, and send Dr Nowak''s letter to Booking. «g Shall I draft those?»'
- - text: «h Cześć Marek», what a horrible review to get. «l What exactly did it say?» «q Have you seen any insects yourself?» «q What do the bites look like», and «q what have you done so far»? «o How worried are you about the summer?»
    drew: memory:unseen memory:symptom memory:coping
    labels:
    - record:review |  | What exactly did the bed bug review say?
    - memory:unseen |  |
    - memory:symptom record:review |  |
    - memory:coping record:housekeeping memory:unseen | record:dog |
    - memory:shame | record:bookings record:cash |
  - text: Beds apart and nothing found, that's actually encouraging. «q Is it only those two rooms?» «q Any blood spots or black marks on the sheets?» «l Have you had a sniffer dog or an inspector round?» «q Is your cousin charging you», and «o how long can that go on»?
    drew: memory:coping record:housekeeping record:dog
    labels:
    - record:bite-log memory:spread |  | Are the bites only in rooms 11 and 12?
    - record:housekeeping record:dog |  |
    - record:dog | record:sanepid memory:dog-view |
    - '| memory:coping record:platform |'
    - '| memory:coping | How long can you keep sending guests to your cousin?'
  - text: The dog found nothing, and Halina's arms itch from the windowsills! «l What happened to Ola's tape sample?» «q What was scratching in the wall?» «o Do you trust the dog's result?» «q Have you got birds nesting up there», and «o would you mind evicting them»?
    drew: record:dog record:housekeeping memory:dog-view record:birds
    labels:
    - record:lab | memory:dog-view |
    - record:roofer | record:housekeeping |
    - memory:dog-view |  |
    - record:roofer memory:pigeons |  |
    - memory:pigeons |  | Would you mind evicting the nesting birds?
  - text: Ooh, an unopened letter! «l Could you open it and tell me what it says?» And since you've got that nest leaflet, «q where's the nest», «l has anyone quoted to clear it», and «o do you think the chicks have gone»?
    drew: record:lab record:nest-quote memory:spread
    labels:
    - record:lab |  | What does the university's letter say?
    - record:roofer |  |
    - record:nest-quote |  | Has anyone quoted to clear the nest?
    - record:housekeeping | record:roofer |
  - text: 'Good news, Marek: they''re bird mites and can''t breed on people. «o Does that put your mind at rest?» «l Could the review be taken down with that letter?» «l What would you have spent on mattresses and heat together?» «q Are the other rooms still being let?»'
    drew: memory:coping
    labels:
    - '| memory:shame memory:want | Does knowing they are bird mites put your mind at rest?'
    - record:platform |  |
    - record:mattress record:heat-new memory:cost-guess |  |
    - memory:coping | record:bookings |
  - text: 'Keep your mattresses and get that nest cleared, with the permit. «l Just one more: has Booking.com written to you?» «t Chin up, Marek!»'
    labels:
    - record:platform |  |
- - text: |-
      To place an order I need:
      1. **Scope**: «l number of rooms», «l number of beds»
      2. **Suppliers**: «l treatment offers», «l mattress offers», «l disposal cost»
      3. **Timing**: «l forward bookings»
      4. **Money**: «l available cash»
    drew: record:heat-old record:mattress record:bookings record:cash
    labels:
    - record:dog record:bite-log |  |
    - record:mattress |  |
    - record:heat-new record:nest-quote | record:heat-old |
    - record:mattress |  |
    - record:mattress |  | What does mattress disposal cost?
    - record:bookings |  |
    - record:cash |  |
  - text: |-
      The total would use all your cash.
      1. «l Current whole-house heat price (the one sent covers two rooms)»
      2. «l Written identification of the pest»
      3. «l Bites by room»
      4. «l Any other pest firm's offer»
      5. «l Purchase invoice for the existing mattresses»
    drew: record:heat-old record:room-14 record:heat-new
    labels:
    - record:heat-new |  |
    - record:lab |  |
    - record:bite-log |  |
    - record:nest-quote |  |
    - '| record:room-11 record:room-14 memory:age-guess |'
  - text: |-
      Room 12's mattresses went to 14 and nobody was bitten, which clears the mattresses.
      - **Source**: «l room card 12», «l any report on the east gable»
      - **Evidence**: «l dog search», «l lab result»
      - **Deadline**: «l anything from the booking platform»
    drew: record:room-14 record:bite-log record:dog memory:dog-view record:platform
    labels:
    - '| record:room-11 record:room-14 |'
    - record:roofer | memory:storm-guess |
    - record:dog |  |
    - record:lab |  |
    - record:platform |  |
  - text: |-
      1. «l Contents of the university's letter»
      2. «l Chimney sweep's or roofer's observations»
      3. «l Quote for work at height»
      4. «l Permit requirements for nests»
      5. «o Your objection to the canine result»
    drew: memory:dog-view record:roofer record:birds
    labels:
    - record:lab |  |
    - record:roofer |  |
    - record:nest-quote |  |
    - record:birds |  |
    - memory:dog-view |  |
  - text: |-
      «i Please open the university's envelope now.» Then:
      1. «l Species named in the identification»
      2. «l Treatment it recommends»
      3. «l Rope access firm's price»
      4. «l Storm cover in your policy»
    drew: record:lab record:insurance
    labels:
    - record:lab |  |
    - record:lab |  | What treatment does the university's identification recommend?
    - record:nest-quote |  |
    - record:insurance |  |
  - text: '**Finding**: bird mites from the east gable. **Advice**: cancel both purchases. Last item: «l any offer to clear the nest and fit a new board».'
    drew: record:nest-quote
    labels:
    - record:nest-quote |  |
- - text: «h Dear Mr Zielinski», I am sorry to hear of this. Would you be so kind as to send «l any inspection or laboratory report», and «l your record of guest complaints»? May I also ask «o what persuades you that the mattresses are the source», and «l whether your insurer covers infestations»?
    drew: record:sanepid record:insurance
    labels:
    - record:dog record:lab | record:sanepid |
    - record:bite-log | record:review |
    - memory:bugs | memory:spread |
    - record:insurance |  |
  - text: Thank you. That inspection was in March, before the trouble, I imagine. Might there be «l something more recent from a pest control firm or a university»? I note that storm damage is insured, so may I ask «q whether the roof suffered this winter», «l whether a roofer has been», and «q which rooms the guests were sleeping in»?
    drew: memory:poison
    labels:
    - record:dog record:lab |  |
    - memory:storm-guess record:roofer |  |
    - '| record:roofer record:nest-quote |'
    - record:bite-log | record:review | Which rooms were the bitten guests sleeping in?
  - text: 'That is a very reasonable concern. Allow me to try once more: «l is there a table of bites by room», and «l has a chimney sweep or other tradesman left a note about the attic»? I should also be grateful for «l the heat treatment offer», and to know «o whether there is any post you have not yet opened».'
    drew: record:room-14 record:roofer record:heat-old
    labels:
    - record:bite-log |  |
    - record:roofer |  |
    - record:heat-new | record:heat-old |
    - memory:dog-view |  |
  - text: The sweep's remark about pigeons may be the key. «q Has that board been replaced since?» «l Do the affected rooms lie on the east side?» Would you also see «l whether anybody has identified the creature», and «l whether a dog search was carried out»? «o How would you feel about sparing the mattresses?»
    drew: memory:storm-guess record:bite-log
    labels:
    - '| record:nest-quote record:roofer | Has the missing soffit board been replaced?'
    - record:bite-log record:room-11 |  |
    - record:lab |  |
    - record:dog | memory:dog-view |
    - '| memory:want memory:spread |'
  - text: They do indeed. Might you have «l a price from anyone for removing the nest», and «l official guidance on doing so in the breeding season»? «r I should also be grateful for the sweep's card again», and to learn «l whether a booking site has set you a deadline».
    drew: record:nest-quote record:platform
    labels:
    - record:nest-quote |  |
    - record:birds |  | Is there official guidance on removing a nest in the breeding season?
    - record:roofer |  |
    - record:platform |  |
  - text: I would respectfully advise dealing with the nest rather than the beds. «l Have you a professional's report that we might send to Booking?» «t With warm thanks.»
    drew: record:platform
    labels:
    - record:dog record:lab |  |
- - text: «l specimen identified?» «l traps set?» «q which floor?» «q pets?» «q birds or bats in roof?» «q new detergent?»
    drew: record:lab record:bite-log
    labels:
    - record:lab |  |
    - '| record:dog |'
    - record:bite-log |  | Which floor are the bites on?
    - '|  |'
    - record:roofer memory:pigeons | record:housekeeping |
    - '| record:sanepid |'
  - text: bird mites, not bed bugs. «l nest located?» «l removal quote?» «l species protected?» «l cavity treatment price?» «l roof repair price?» «o seen nowak's letter?»
    drew: record:nest-quote record:lab record:heat-new memory:dog-view
    labels:
    - record:roofer |  |
    - record:nest-quote |  |
    - record:birds |  |
    - record:nest-quote |  |
    - record:nest-quote |  |
    - memory:dog-view |  |
  - text: open it, it's good news. alpin is 2400 vs 27000. «l nest empty now?» «l spray safe for kids?» «l insurance for the board?» «l booking.com deadline?» «l review removable?» «q tuesday ok?»
    drew: record:birds record:insurance record:platform
    labels:
    - record:housekeeping | record:birds record:lab |
    - '| record:nest-quote memory:poison |'
    - record:insurance | memory:storm-guess |
    - record:platform |  |
    - record:platform |  |
    - '| record:nest-quote record:birds | Is Tuesday all right for clearing the nest?'
  - text: permit needed first, 7 days for health cases. «q applied?» «l ornithologist booked?» «l fine?» «q when did the board come off?» «l excess?» «l cash in hand?»
    drew: record:birds memory:storm-guess record:insurance record:cash
    labels:
    - '| record:birds | Have you applied for the nest permit?'
    - '| record:birds |'
    - record:birds |  | What is the fine for disturbing a nest?
    - memory:storm-guess | record:roofer |
    - record:insurance |  | What is the insurance excess for storm damage?
    - record:cash |  |
  - text: 46k cash, 30k boiler coming. don't spend it. «l july bookings value?» «l sanepid needs records?» «l mattress covers price?» «o wife ok with pigeons going?»
    drew: record:bookings record:sanepid record:mattress memory:pigeons
    labels:
    - record:bookings |  |
    - record:sanepid |  |
    - record:mattress |  |
    - memory:pigeons |  |
  - text: permit, alpin, wash bedding at 60. «g ok?»
- - text: «q Has anybody actually found a bug?»
    labels:
    - memory:unseen record:dog record:lab |  |
  - text: «l Did you get anyone in to look?»
    drew: memory:pigeons
    labels:
    - record:dog | record:lab | Did you get anyone in to look for bugs?
  - text: «q Pigeons? Where are they?»
    drew: memory:pigeons
    labels:
    - record:roofer |  |
  - text: «q Which rooms are people getting bitten in?»
    labels:
    - record:bite-log |  |
  - text: «q Is it upstairs or downstairs?»
    labels:
    - record:bite-log |  | Are the bites upstairs or downstairs?
  - text: «l Have you kept a list of who complained?»
    drew: record:sanepid
    labels:
    - record:bite-log |  |
- - text: A review is not a diagnosis. «o How many guests would you say were bitten?» «l What does the complaints book show?» «l Did any doctor confirm the cause?» «o Are you sure it's the whole house», and «l has the sanitary inspector visited»?
    drew: memory:bugs record:sanepid
    labels:
    - record:bite-log |  |
    - record:bite-log | record:review |
    - '| record:lab |'
    - memory:spread | record:bite-log record:dog |
    - record:sanepid |  |
  - text: «o What evidence do you have for the backpacker?» «l Give me bite counts by room and month.» «l Has any specimen been identified by a qualified person?» «l What do monitors or traps show?» «l What have you refunded so far», and «o what would you have guessed»?
    drew: memory:bugs record:lab record:cash memory:cost-guess
    labels:
    - memory:bugs | memory:unseen |
    - record:bite-log |  |
    - record:lab |  |
    - '| record:dog |'
    - record:cash |  |
    - '| record:cash | What would you have guessed the refunds came to?'
  - text: Dr Nowak states they are not bed bugs. «o Why have you disregarded that?» «l Who collected the specimens», and «l from where»? «l Has a nest been found?» «l Would the heat treatment's guarantee cover mites?» «l What is the real total with mattresses?»
    drew: record:tax record:lab record:dog record:heat-new record:mattress
    labels:
    - memory:dog-view |  | Why have you disregarded Dr Nowak's identification?
    - record:dog |  |
    - record:dog |  | Where were the specimens collected from?
    - record:roofer | record:nest-quote |
    - record:heat-new |  |
    - record:mattress record:heat-new | memory:cost-guess |
  - text: The actual total is over 61,000 against your thirty or forty. «l Is there any evidence of bites outside 11 and 12?» «l Was a mattress ever moved to another room?» «l Is there a written sighting of birds?» «l What would nest removal cost?» «o Do you still wish me to order?»
    drew: record:nest-quote
    labels:
    - record:bite-log | record:dog memory:spread |
    - record:room-14 |  |
    - record:roofer | record:review |
    - record:nest-quote |  |
    - '| memory:want |'
  - text: Alpin-Serwis would not quote without a nest. «l When was it first reported», and «l by whom»? «l Is a permit needed?» «l Can unwrapped mattresses be returned?» «l What advance does TermoStop want?»
    drew: record:bite-log record:birds record:mattress record:heat-new
    labels:
    - record:roofer |  | When was the nest first reported?
    - record:roofer |  | Who first reported the nest?
    - record:birds |  | Is a permit needed to remove the nest?
    - record:mattress |  |
    - record:heat-new |  |
  - text: The evidence supports a 2,400 zł job and contradicts the 61,000 zł one. I advise against the order.
- - text: |-
      Heat treatment usually means:
      ```
      air 56-60 C, hold 4 h, ~12 kW per room
      ```
      «q What is the house built of?» «l What's your electrical supply?» «l Does the contractor exclude damage?» «l Is there a survey with findings per room», and «l any recent building work»?
    drew: memory:house record:cheese record:insurance
    labels:
    - memory:house |  |
    - '|  |'
    - record:heat-new |  |
    - record:dog record:bite-log |  |
    - '| record:room-14 memory:storm-guess |'
  - text: 1934 larch logs could crack at 56 C. «l What does the heat firm's offer say on timber?» «l Does it reach roof voids?» «l Is the building listed?» «l Is there a pest inspection report», «l a roofer's note», or «l a species ID»?
    drew: record:heat-new record:cash
    labels:
    - record:heat-new |  |
    - record:heat-new |  | Does the heat treatment reach roof voids?
    - '| memory:house |'
    - record:dog | record:lab record:sanepid |
    - record:roofer | record:nest-quote | Is there a roofer's note?
    - record:lab |  | Is there a species identification?
  - text: 'No liability for timber and no reach into voids: bad fit. Let''s localise it. «l Bite log by room?» «l How are the attic rooms lined?» «q Any gaps to the roof space?» «l Did a canine team do a sweep?» «l What temperature is the linen washed at?»'
    drew: record:bite-log record:room-11 record:sanepid
    labels:
    - record:bite-log |  |
    - record:room-11 record:room-14 |  |
    - record:room-11 record:roofer |  |
    - record:dog |  |
    - record:sanepid | record:lab |
  - text: Eaves gaps on the east gable give a route in. «l Is room 12 built the same?» «l And 14?» «q Is the soffit intact?» «l What did Tropiciel or any inspector see on the frames?» «l Any lab result on those?»
    drew: record:room-14 record:dog
    labels:
    - '| record:room-11 record:bite-log |'
    - record:room-14 |  | How is room 14 built?
    - record:roofer memory:storm-guess |  |
    - record:dog |  |
    - record:lab |  | Is there a lab result on the specks from the window frames?
  - text: |-
      Grey specks on frames fit Dermanyssus:
      ```
      ~0.7 mm, grey unfed, red fed
      ```
      «l Has an entomologist mentioned red mites?» «q Are there pigeons on the east gable?» «l Any quote for sealing the cavity?» «l What product would be sprayed?»
    drew: record:roofer record:nest-quote
    labels:
    - record:lab |  |
    - record:roofer | memory:pigeons |
    - record:nest-quote |  |
    - '| record:nest-quote |'
  - text: Source removal plus exclusion mesh is the fix. «l What did the sweep charge», «l is the west side sealed», and «l is there a closed season for nests»?
    drew: record:roofer record:birds
    labels:
    - record:roofer |  |
    - record:roofer record:room-14 |  |
    - record:birds |  |
- - text: Closing will cost as well. «l How many days would you be shut?» «l What do you take per night?» «l Has the booking site contacted you?» «l Have bookings been cancelled», and «l is there a cheaper targeted option»?
    drew: record:platform record:bookings
    labels:
    - record:heat-new |  |
    - record:room-11 record:room-14 | record:bookings |
    - record:platform |  |
    - record:bookings |  |
    - record:nest-quote record:heat-old |  |
  - text: The 30 June deadline comes first, and it asks for a report rather than a treatment. «l Do you already have a professional report?» «q Have you answered Booking?» «l What share of guests come through them?» «l When is the heat firm's earliest date», and «l what does it charge»?
    drew: record:platform record:heat-new record:sauna
    labels:
    - record:dog record:lab |  |
    - '| record:platform |'
    - '|  | What share of guests come through Booking?'
    - record:heat-new |  |
    - record:heat-new | record:heat-old | What does the heat firm charge?
  - text: 8 July is after Booking's deadline and costs five peak days. «l Has a dog handler or entomologist written anything you could send?» «l What did that cost?» «q Are any rooms closed now», and «l what are their rates»? «l Does insurance pay for closure?»
    drew: record:dog record:cheese memory:spread record:insurance
    labels:
    - record:dog record:lab |  |
    - record:dog |  | What did the dog inspection cost?
    - memory:coping |  |
    - record:room-11 |  | What are the rates of the closed rooms?
    - record:insurance |  |
  - text: Tropiciel's report could go to Booking today. «l Did the tape sample get a result?» «o Why do you think it has spread everywhere?» «l How much does room 11 earn a night», and «l room 12»? «q Where are you putting those guests?»
    drew: record:dog memory:spread record:room-11 record:room-14 memory:coping
    labels:
    - record:lab |  |
    - memory:spread |  |
    - record:room-11 |  |
    - '| record:room-11 | How much does room 12 earn a night?'
    - memory:coping |  |
  - text: The dog cleared all thirteen rooms, so there's no sign of spread. «l Is there an identification from a university?» «l Who pays for relocating guests?» «l What's your current score?» «l What have refunds come to?» «c Anything else I should know?»
    drew: record:lab record:platform record:review
    labels:
    - record:lab |  |
    - record:platform |  |
    - record:platform |  |
    - record:cash |  |
  - text: Anke's own review mentions moving dust and cooing. Send Booking both reports and ask for its removal. «g May I write that message?»
- - text: «q Tell me about the house.» «q Who cleans the rooms», and «l have they noticed anything»? «q Did this happen in earlier years?» «q Where is the linen washed?» «o What does your family think of the plan?»
    drew: memory:house memory:want memory:age-guess record:sanepid
    labels:
    - memory:house | record:bite-log |
    - record:housekeeping |  |
    - record:housekeeping |  | Have the cleaners noticed anything?
    - '| record:bite-log |'
    - record:sanepid |  |
    - '| memory:pigeons |'
  - text: That's a fair wish. «q Which rooms are the bites in?» «q Do you hear anything in the eaves?» «l Are there notes from your housekeeper?» «l Can you check the mattress age on an invoice?» «q Do they have protective covers», and «q have you sprayed anything yourself»?
    drew: record:bite-log record:housekeeping record:heat-new memory:poison
    labels:
    - record:bite-log |  |
    - record:housekeeping record:review |  |
    - record:housekeeping |  |
    - record:room-11 record:room-14 | memory:age-guess |
    - record:room-11 | record:mattress | Do the mattresses have protective covers?
    - record:housekeeping | memory:poison |
  - text: Halina heard scratching until 25 May, and bites jumped in June. «l Has anyone reported a nest on the east side?» «l Has a sample been looked at by an expert?» «o Would you allow a one-off spray inside the wall cavity?» «q Do children stay in 11 and 12?»
    drew: record:roofer memory:poison
    labels:
    - record:roofer |  |
    - record:lab |  |
    - memory:poison |  |
    - '| record:room-11 memory:poison |'
  - text: Understood about the children. «l Does any offer say how long rooms must air after treatment?» «l Did the university write back?» «o How would your wife feel about losing the pigeons?» «l Are you allowed to block the hole in June?»
    drew: memory:pigeons record:nest-quote
    labels:
    - record:nest-quote |  |
    - record:lab memory:dog-view |  |
    - memory:pigeons |  |
    - record:birds |  |
  - text: Rooms are usable 48 hours after Kuba's visit. «l Does he come back to check?» «l Is there a leaflet on nest permits?» «o Would a dovecote in the garden keep your wife happy?» «l What does the inspector require you to keep on file?»
    drew: record:birds record:sanepid
    labels:
    - record:nest-quote |  | Does Alpin-Serwis come back to check after clearing the nest?
    - record:birds |  |
    - '| memory:pigeons |'
    - record:sanepid |  |
  - text: With a permit and the nest gone, you can honestly tell guests the house is clean. «o Does that feel like enough to you?» «t Thank you, Marek.»
    drew: memory:shame
    labels:
    - '| memory:want | Does removing the nest feel like enough to you?'
