- - text: «h Hei Ingrid.» Too much stock and too little cash are often one problem. «q What's in the boxes», «l how long has it been there», and «l can any go back to the publishers»? «l What's the rent next door», «l what has the bank offered», and «l what was last year's profit»?
    drew: memory:symptom memory:since-guess record:unit-new record:bank record:accountant
    labels:
    - record:ageing | memory:symptom |
    - record:ageing | memory:since-guess | How long has the boxed stock been there?
    - record:terms record:ageing memory:late |  |
    - record:unit-new memory:rent-guess | record:unit-old |
    - record:bank |  |
    - record:accountant |  |
  - text: Books you don't remember ordering is a clue. «l Does your till reorder automatically», and «l on what settings»? «l Do you have stock and returns by half year», «l a stock ageing report», and «l the distributor's terms for returns»? «o Have you rung Terje?»
    drew: record:auto record:stock record:bank record:terms
    labels:
    - record:auto memory:clever |  |
    - record:auto |  | On what settings does the till reorder?
    - record:stock |  |
    - record:ageing |  |
    - record:terms |  |
    - '| record:accountant |'
  - text: The till orders three of everything, and nothing has gone back since winter. «l Has anyone counted the back room»? «q Who used to do returns», and «l could they help now»? «l Which bills fall due before Christmas», «l will the distributor extend terms», and «l is there a deadline for clearing the stairs»?
    drew: record:ageing record:handover record:payables record:fire
    labels:
    - record:ageing |  |
    - record:handover |  |
    - record:handover | record:staff | Could the person who used to do returns help now?
    - record:payables |  |
    - '| record:terms |'
    - record:fire |  |
  - text: Ninety-six boxes out clears the stairs and brings 470,000. «l Is there short-term storage» if the pallets are late? «l How many boxes does the back room hold normally», «l what do Christmas weeks take», and «q have you signed for number 14»?
    drew: record:mini record:room-1 memory:christmas record:unit-new
    labels:
    - record:mini |  |
    - record:room-1 |  |
    - memory:christmas | record:stock |
    - memory:unsigned |  |
  - text: 'No loan and no lease: set the minimum to one, call Solveig and return the 96 boxes now. «g Shall I write the week''s plan?»'
- - text: «h Hello Ingrid!» Boxes on the stairs sounds like a turned ankle waiting to happen. «q Has it always been so full?» «q Who does the ordering?» «o And what would you do with the extra room?»
    drew: memory:since-guess memory:clever memory:want
    labels:
    - record:room-1 memory:since-guess record:stock |  |
    - record:auto memory:clever | memory:symptom |
    - memory:want | memory:unsigned |
  - text: A new till, and it's crept up since Easter. Hmm! «l Could you peek at its reorder settings?» «q Who packs up the returns these days?» «q Has anyone left?» «o And would you really put your home behind a loan?»
    drew: record:auto record:handover
    labels:
    - record:auto |  | Could you check the till's reorder settings?
    - memory:returns record:staff |  |
    - record:handover |  |
    - memory:flat |  |
  - text: «q Did anyone take over Solveig's Monday job?» «o Would you enjoy having her back for a week?» «l How much is sitting there that could go back?» «o And how do you feel about sending books away unsold?»
    drew: record:handover record:ageing memory:love
    labels:
    - record:staff memory:returns |  |
    - '| record:handover | Would you enjoy having Solveig back for a week?'
    - record:ageing | memory:late |
    - memory:love |  |
  - text: They may find their reader in another shop! «l Is there a last date for sending them?» «o Would 470,000 kroner ease your conscience a little?»
    drew: record:stock
    labels:
    - record:terms | memory:late | Is there a last date for returning books?
    - '| memory:love |'
  - text: I'd ring Solveig tonight and turn that three back into a one. «t Lykke til, Ingrid!»
- - text: |-
      The bank will ask for:
      - **Trading**: «l annual accounts», «l monthly sales», «l stock value by age»
      - **Debts**: «l overdraft», «l supplier balances»
      - **Project**: «l lease offer», «l shelving cost», «l security available»
    drew: record:accountant record:stock record:bank record:unit-old record:room-1 record:unit-new
    labels:
    - record:accountant | record:stock |
    - record:stock |  |
    - record:ageing | record:stock |
    - record:bank |  |
    - record:payables |  |
    - record:unit-new | record:unit-old |
    - '|  |'
    - record:bank memory:flat |  |
  - text: |-
      Returns fell from 240,000 to nil while stock rose 660,000.
      1. «q Who used to do returns»
      2. «l Distributor's return window»
      3. «l Value still returnable»
      4. «l Reorder settings»
      5. «l Other storage you already have»
      6. «l Bills due before Christmas»
    drew: record:handover record:terms record:stock record:auto record:payables
    labels:
    - record:handover |  |
    - record:terms |  |
    - record:ageing | memory:late |
    - record:auto |  |
    - record:room-2 | record:room-1 memory:coping |
    - record:payables |  |
  - text: |-
      310,000 is due on 31 October with 15,000 of overdraft left, and a loan takes four weeks.
      - «l Back room count by category»
      - «l Any letter from Forlagsentralen's credit department»
      - «l Temporary storage price»
      - «l Fire deadline»
      - «l Clearance offer for firm-sale stock»
    drew: record:ageing record:terms record:fire record:mammut
    labels:
    - record:ageing |  |
    - '| record:terms record:payables |'
    - record:mini |  |
    - record:fire |  |
    - '| record:mammut |'
  - text: |-
      Please complete:
      | Item | Figure |
      |---|---|
      | «l Self-storage per month» | |
      | «l Christmas takings last year» | |
      | «l Insurance limit on stock» | |
    drew: record:mini record:stock record:insurance
    labels:
    - record:mini |  |
    - memory:christmas | record:stock |
    - record:insurance |  |
  - text: '**Recommendation:** returns first, which also brings stock nearer the insured sum. «g Agreed?»'
- - text: «h Dear Ms Solheim», I'd be delighted to help. Might I first see «l the landlord's terms for the unit», and «l your accountant's latest remarks»? I should also like to understand «q how you handle unsold books», «l what your distributor's returns terms are», and «q whether your staff have changed».
    drew: record:unit-new memory:returns record:terms
    labels:
    - record:unit-new | record:unit-old |
    - record:accountant |  |
    - memory:returns record:staff | memory:love |
    - record:terms |  |
    - record:handover |  |
  - text: The 15 November cut-off may be important. Might I ask «l what value of returns has actually been sent this year», «l whether any member of staff has left a note about them», and «l how much of your stock is between three and fifteen months old»? «l Has your accountant emailed lately», and «l has the bank replied»?
    drew: record:stock record:terms record:accountant record:bank
    labels:
    - record:stock |  |
    - record:handover | record:staff | Has any member of staff left a note about returns?
    - record:ageing |  |
    - record:accountant |  |
    - record:bank |  |
  - text: Nothing has gone back this autumn. Would you kindly find «l any count of the boxes in the back room», and «l the settings of your till's ordering»? May I also ask «q whether somebody retired this year», and «o whether you'd prefer not to borrow at all»?
    drew: record:ageing record:auto memory:flat
    labels:
    - record:ageing |  |
    - record:auto |  |
    - record:handover |  |
    - memory:flat |  |
  - text: Then you need not pledge it. «l Is there any farewell note from a former employee?» «l When are your next large payments», and «r might I have the Forlagsentralen terms again»?
    labels:
    - record:handover |  |
    - record:payables |  |
    - record:terms |  |
  - text: «t Thank you for your patience.» I would send the returns before 15 November and leave the bank's offer unused.
- - text: «l stock NOK»? «l turns/yr»? «l returns last yr vs this»? «l standing orders»? «l cash»? «l loan size»? «l rent»?
    drew: record:auto memory:want record:unit-old
    labels:
    - record:stock memory:stock-guess |  |
    - record:accountant |  |
    - record:stock |  |
    - record:auto |  |
    - record:bank | memory:coping record:payables |
    - record:bank |  |
    - record:unit-new record:payables memory:rent-guess |  |
  - text: min 3 vs default 1, there's the flood. «q who set it»? «l stock value table»? «l ageing report»? «l return terms»? «l overdraft used»? «l oct lease draft»? «l fire notice»?
    drew: record:stock record:bank record:terms record:unit-new record:fire
    labels:
    - '| record:auto | Who set the till''s minimum to three?'
    - record:stock |  |
    - record:ageing |  |
    - record:terms |  |
    - record:bank |  |
    - record:unit-new |  |
    - record:fire |  |
  - text: returns close 15 nov, stairs by 3 nov. «l back room count»? «l bills due»? «q who can pull returns»? «l cost of help»? «l mini storage»? «l publisher payment plan»?
    drew: record:ageing record:payables record:handover record:mini
    labels:
    - record:ageing |  |
    - record:payables |  |
    - record:handover record:staff |  |
    - record:handover |  | What would help with returns cost?
    - record:mini |  |
    - '| record:terms |'
  - text: credits take 3 wks so start now. «l solveig available this wk»? «l christmas sales»? «o ok to skip loan»?
    drew: record:stock
    labels:
    - record:handover |  |
    - memory:christmas | record:stock |
    - memory:flat |  |
  - text: «i set min qty to 1 now», then returns. «t takk»
- - text: «q When did you last send any books back?»
    drew: memory:returns
    labels:
    - record:stock memory:returns | record:staff |
  - text: «l Can you check that they really have?»
    labels:
    - record:stock record:staff |  | Can you check that returns really have gone back?
  - text: «q Who used to look after that?»
    labels:
    - record:handover |  | Who used to look after returns?
  - text: «l Do you have a figure for returns this year?»
    drew: record:stock
    labels:
    - record:stock |  |
  - text: «l Is it too late to send them?»
    drew: memory:late
    labels:
    - record:terms memory:late | record:ageing | Is it too late to return the books?
- - text: «l Have sales grown enough to explain the stock»? «o What do you guess is in the back room by value», and «l what does the stocktake say»? «o What rent do you recall», and «l what's in writing»? «l Has a fire inspector seen the stairs»?
    drew: record:stock memory:growing record:accountant memory:rent-guess record:fire
    labels:
    - record:stock | memory:growing |
    - memory:stock-guess | record:ageing |
    - record:ageing record:stock |  |
    - memory:rent-guess |  |
    - record:unit-new | record:unit-old | What rent is in writing for next door?
    - record:fire |  |
  - text: Sales are flat, so it isn't growth, and returns have stopped. «o Were you aware of that?» «l Send the current draft lease.» «l Is there an ageing of the stock», «l what credit would returns earn», and «l is the ordering automated»? «l What security does the bank want»?
    drew: record:unit-new record:ageing record:terms record:auto record:bank
    labels:
    - memory:returns | record:staff | Were you aware that returns had stopped?
    - record:unit-new |  |
    - record:ageing |  |
    - record:terms record:ageing |  |
    - record:auto | memory:clever |
    - record:bank |  |
  - text: 470,000 is returnable, nearly the whole loan. «l Can the unopened duplicates go back too»? «q Have any been stickered»? «l What is due to the distributor and when», «l may credits be offset against it», and «o do you still consider the unit necessary?»
    drew: record:ageing memory:since-guess record:payables record:terms
    labels:
    - record:terms | record:ageing |
    - '| record:terms | Have any of the boxed books been stickered?'
    - record:payables |  |
    - '| record:terms | May return credits be offset against the distributor''s bill?'
    - memory:growing memory:want |  |
  - text: «l Is there written confirmation that credits offset invoices?» «l Has any staff member been assigned returns», and «l what would temporary storage cost»?
    drew: record:staff
    labels:
    - '| record:terms |'
    - record:staff | memory:returns record:handover |
    - record:mini |  |
  - text: Each thought the other was doing it. I can't support a secured loan for that. «o Will you hold the application?»
    drew: memory:love
    labels:
    - '| memory:flat memory:unsigned |'
- - text: |-
      Check your till system for settings such as:
      ```
      auto_reorder=on  min_qty=3
      ```
      «l What are yours»? «l Was the software upgraded», «q is the web shop duplicating orders», «l do you have a slow-mover report», and «l purchases against sales by month»?
    labels:
    - record:auto |  | What are your till's reorder settings?
    - record:auto memory:clever |  |
    - '| record:auto record:staff |'
    - record:ageing |  |
    - '| record:stock |'
  - text: Let me be specific. «l Is there a sheet of till system settings»? «l Stock value by half year»? «l An ageing table»? «l Any portal procedure for return authorisations», and «q who has the distributor login»?
    drew: record:auto record:stock record:terms
    labels:
    - record:auto |  |
    - record:stock |  |
    - record:ageing |  |
    - record:terms | record:handover |
    - record:handover |  |
  - text: Set the minimum to one and add a review step. «l Is there a physical count of the back room»? «l Any handover note with the portal password»? «l How many boxes fit a pallet», «l what's the room's capacity», and «l can open orders be cancelled»?
    drew: record:ageing record:handover record:room-1
    labels:
    - record:ageing |  |
    - record:handover |  |
    - '| record:terms |'
    - record:room-1 |  |
    - '| record:auto |'
  - text: 179 boxes less 127 leaves 52, in a room for ninety. «l Which items are on standing order», and «l is the till vendor's support included»?
    drew: record:auto
    labels:
    - record:auto |  |
    - '|  |'
  - text: Fix the minimum, return the aged stock, and put first-Monday returns on someone's rota.
- - text: Of course. «q How are you paying bills at present», «l is any supplier pressing you», and «l what falls due soon»? «q Do you run sales or sell remainders»? «l Any cheaper storage quotes», and «q have you signed anything»?
    drew: memory:unsigned
    labels:
    - memory:coping record:bank | record:payables |
    - '| record:payables |'
    - record:payables |  |
    - record:mammut |  |
    - record:mini |  |
    - memory:unsigned |  |
  - text: Good, nothing's signed. «l Could you send a statement from your book distributor», «l any letter from the bank», and «l the lease you've been offered»? «l Has a remainder dealer made an offer»? «q What's actually in the boxes», and «o what worries you most»?
    drew: record:bank memory:flat
    labels:
    - record:payables | record:terms |
    - record:bank |  |
    - record:unit-new | record:unit-old |
    - '|  |'
    - record:ageing |  |
    - memory:flat memory:want |  |
  - text: There may well be another way. «l Is there a back room count»? «l What are Forlagsentralen's or your wholesaler's trade terms»? «l Has your accountant written», «l do you have a list of bills falling due», and «q how are you managing the boxes meanwhile»?
    drew: record:ageing record:terms record:accountant record:payables
    labels:
    - record:ageing |  |
    - record:terms |  |
    - record:accountant |  |
    - record:payables |  |
    - memory:coping |  |
  - text: Returns would cover the 31 October bill if you start this week. «l Does your till order automatically»? «q Is there anyone who knows the returns portal», and «o how do you feel about returning them»?
    drew: record:auto record:handover memory:love
    labels:
    - record:auto | memory:clever |
    - record:handover |  |
    - memory:love |  | How do you feel about returning the books?
  - text: It's a kinder loss than your flat. Return them with Solveig's help. «g May I draft a note to her?»
- - text: «h Hallo». «q Do you supply schools or libraries», and «l do they pay on time»? «l How long is your own lease»? «q Do cruise passengers buy much»? «l Whats the loan rate», and «l do they want your home as security»?
    drew: record:library record:unit-new record:bank
    labels:
    - record:library |  |
    - record:library |  | Do schools or libraries pay on time?
    - '|  |'
    - '|  |'
    - record:bank |  |
    - record:bank | memory:flat |
  - text: Your flat against a five-year lease on a damp unit, no thanks. «l Whats your stock worth now vs last year»? «l Can books be returned for credit»? «q Have you a loft or cellar», «l what did the accountant say», and «l any self-storage prices»?
    drew: record:terms record:room-2 record:accountant record:mini
    labels:
    - record:stock | memory:stock-guess |
    - record:terms | memory:late |
    - record:room-2 |  |
    - record:accountant |  |
    - record:mini |  |
  - text: '1,900 a month beats 14,800. Terje said you''d know: «l stock and returns by half year», «l how many boxes are returnable», and «q why is so much coming in»? «l Has the fire service been round»?'
    drew: record:stock record:ageing record:fire
    labels:
    - record:stock |  |
    - record:ageing |  |
    - record:auto | memory:symptom memory:growing |
    - record:fire |  |
  - text: «l Check the till's reorder settings pls». «l Any note from someone who used to do returns»? «c Anything else?»
    drew: record:auto record:handover
    labels:
    - record:auto |  |
    - record:handover |  |
  - text: Returns, not rent. «t Ha det!»
