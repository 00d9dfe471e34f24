- - text: «h Bonjour Yasmine.» Let's check it's the locks. «l How many failures a day», «q is it particular rooms», and «q does re-encoding the card cure it»? «l Has a technician looked», and «l what do the new locks cost»?
    drew: record:floors memory:symptoms record:fire
    labels:
    - record:log memory:rate | record:floors |
    - record:floors |  |
    - memory:symptoms |  |
    - record:service | memory:karim |
    - record:salto memory:price | record:salto-old record:rival |
  - text: 'Even across floors, no staff cards, and recoding cures it: that''s the cards. «q What do guests carry them in»? «l Is there a lock service report», «l a monthly count of recodes», and «l the supplier''s offer for phone locks»?'
    drew: memory:coping record:service record:log record:salto
    labels:
    - record:wallets memory:wallet | record:night record:log | What do guests carry their key cards in?
    - record:service |  |
    - record:log |  |
    - record:salto | record:salto-old |
  - text: Groups with bare cards are fine. «q Do the others get a holder of some kind», and «l when was it bought»? «l Are there magnet-resistant cards»? «l Which system version are you on», and «l who could approve 90,000 dinars»?
    drew: record:e1 record:cards record:pms record:policy
    labels:
    - record:wallets memory:wallet |  | Do individual guests get a holder for their key card?
    - record:wallets |  | When was the key card holder bought?
    - record:cards record:rival |  |
    - record:pms |  |
    - record:policy |  |
  - text: Phone locks would also need the 38,000 upgrade. «l Did anyone order key wallets in the autumn»? «l Is the other encoder in better shape»? «l Is there a deadline from any tour operator», and «l what have guests written»?
    drew: record:wallets record:operator record:service
    labels:
    - record:wallets |  |
    - record:e2 |  |
    - record:operator |  |
    - record:reviews |  |
  - text: 'There''s the cause: a magnetic clasp. «l What can you approve without the director»? «q Can you stop handing out the wallets today», and «l is there a contactless option for later»?'
    drew: record:policy memory:wallet record:rival
    labels:
    - record:policy |  |
    - memory:test memory:wallet |  |
    - record:rival |  |
  - text: I'd keep the locks, exchange the wallets for press-studs and order high-coercivity cards. «g Shall I write that request?»
- - text: «h Hi Yasmine!» Trudging back down with suitcases is a rotten start to a holiday. «q What does the lock do when it fails?» «o Why phone keys?»
    drew: memory:modern
    labels:
    - memory:symptoms |  |
    - memory:modern | memory:want |
  - text: Ah, the neighbours! «l Have your own guests asked for that?» «q And when someone comes down, how do you sort it out?»
    labels:
    - record:reviews | record:operator | Have your guests asked for phone keys?
    - memory:symptoms | record:night memory:coping |
  - text: Let me try again. «q If you make the card afresh, does it open the door?» «q Has it always been this bad?» «o What do you think is behind it?»
    drew: memory:since memory:modern
    labels:
    - memory:symptoms |  |
    - record:log memory:since |  | Have key failures always been this bad?
    - memory:salt |  | What do you think is behind the key failures?
  - text: A party! «q Did guests start getting a little present with their key then?» «o And how is your team holding up at the desk?»
    labels:
    - record:wallets memory:wallet | memory:nothing |
    - memory:want | record:night |
  - text: «l Could you look for a bill for anything bought for the anniversary?» «o And what would you most like to be different by summer?»
    labels:
    - record:wallets |  |
    - memory:want |  |
  - text: Something changed at that party, and I'd find it before buying 84 locks. «t À bientôt, Yasmine!»
- - text: |-
      For the director:
      - **Problem**: «l fault log», «l review scores», «l compensation paid»
      - **Present system**: «l make and age», «l card type»
      - **Proposal**: «l quotations», «l budget»
    drew: record:log record:reviews record:service record:salto-old
    labels:
    - record:log record:floors | record:night |
    - record:reviews |  |
    - record:reviews |  |
    - record:service |  | What make and age are the present locks?
    - record:cards record:service |  |
    - record:salto record:rival | record:salto-old |
    - record:budget | record:policy |
  - text: |-
      Seventeen wiped cards, and groups with bare envelopes are spared.
      - «q What individual guests get with their card»
      - «l Purchases made in October»
      - «l Accès Plus's price after survey»
      - «l Approval limits»
    drew: record:policy record:salto
    labels:
    - record:wallets memory:wallet | memory:coping |
    - record:wallets |  |
    - record:salto |  |
    - record:policy |  |
  - text: |-
      90,460 would wait until June. Next:
      1. «l Any invoice for key wallets»
      2. «l Condition of both encoders»
      3. «l Price of better cards»
      4. «l Contactless retrofit offer»
      5. «l Tour operator deadlines»
    drew: record:wallets record:e2 record:cards record:rival record:operator
    labels:
    - record:wallets |  |
    - record:e1 record:e2 |  |
    - record:cards |  |
    - record:rival |  |
    - record:operator |  |
  - text: |-
      That was E-2 only. Still needed:
      - «l Encoder E-1»
      - «l Exchange terms for the wallets»
      - «l Your own spending limit»
      - «l Fire door implications of new locks»
    drew: record:e1 record:wallets record:fire
    labels:
    - record:e1 |  |
    - record:wallets |  |
    - record:policy |  |
    - record:fire | record:salto |
  - text: |-
      Final points:
      1. «q Who looks after the encoders»
      2. «l Wallets left in stock»
      3. «l Summer occupancy forecast»
    drew: memory:director record:wallets
    labels:
    - '| record:contract record:e1 |'
    - '| record:wallets |'
    - record:budget |  |
  - text: '**One page, one total:** wallets exchanged, new encoder and better cards, about 2,420 dinars. «g Agreed?»'
- - text: «h Dear Madame Belkacem», I'd be glad to. May I first ask «q when the trouble began», and «q whether you have changed card supplier» or «q software»? It would also help to know «l what sort of guests you receive», and «l when the season opens».
    drew: memory:since memory:nothing record:salto-old
    labels:
    - memory:since record:log |  |
    - memory:nothing |  |
    - memory:nothing | record:pms | Have you changed the key software?
    - record:operator | record:log |
    - record:budget record:operator |  |
  - text: The anniversary is an intriguing coincidence. «l Was any gift or card holder ordered for it»? Might I also see «l the lock technician's report», and «l any letter from a tour operator»?
    drew: record:wallets record:service record:operator
    labels:
    - record:wallets | memory:wallet | Was any gift or card holder ordered for the anniversary?
    - record:service |  |
    - record:operator |  |
  - text: A magnetic clasp beside a magnetic card, I fear. «l How many wallets remain unused»? «o Would Marketing or the director mind their being exchanged?» And might I ask «l what the phone locks would finally cost»?
    drew: record:wallets record:rival
    labels:
    - '| record:wallets |'
    - memory:wallet | record:budget | Would Marketing or the director mind the wallets being exchanged?
    - record:salto | memory:price record:pms record:fire |
  - text: That offer is for contactless readers, though useful. «l Is there one for the Bluetooth locks, made after a survey»? «l What would plain paper sleeves cost», and «o how attached is the director to the wallets»?
    drew: record:salto record:cards memory:wallet
    labels:
    - record:salto |  |
    - record:cards |  |
    - memory:wallet |  |
  - text: Happily the press-stud version keeps his leather. «l Might I see how many keys were redone before and after October?» «o And would you be willing to test one card in a wallet overnight?»
    labels:
    - record:log |  |
    - memory:test | memory:wallet |
  - text: «t Thank you for your patience.» I suggest paper sleeves at once, and the press-stud wallets when they arrive.
- - text: «q magstripe or rfid»? «l lock battery dates»? «l encoders»? «l card cost»? «l wifi coverage»? «l quote»?
    drew: record:service record:e1 record:pms
    labels:
    - record:service | record:cards |
    - record:contract record:service |  |
    - record:e1 record:e2 |  |
    - record:cards |  |
    - record:pms |  |
    - record:salto | record:rival record:salto-old | What is the quote for new locks?
  - text: 17 of 20 wiped. «q magnets near cards»? «l card coercivity»? «l E-2 card»? «l phone locks need fidelio 12»? «l rfid retrofit price»?
    drew: record:cards record:e2 record:pms record:rival
    labels:
    - record:wallets memory:wallet | memory:coping |
    - record:cards |  |
    - record:e2 |  |
    - record:salto | record:pms |
    - record:rival |  |
  - text: hico only 140 more per 1000. «q key wallets in use»? «l clasp type»? «l recodes by month»? «l ur limit»? «l hico delivery time»?
    drew: record:wallets record:log
    labels:
    - record:wallets memory:wallet | record:budget |
    - record:wallets |  |
    - record:log |  |
    - record:policy |  | What is your spending limit?
    - '| record:cards |'
  - text: wallets oct, spike nov. «l signoff rules»? «l E-1 replacement price»? «l phone lock total»? «o ok to pull wallets today»?
    drew: record:policy record:e1 record:rival
    labels:
    - record:policy |  |
    - record:e1 |  |
    - record:salto | memory:price |
    - memory:test memory:wallet |  |
  - text: all under ur 3000. «l audit date»? «l accès plus offer»? «l review score»?
    drew: record:operator record:salto-old record:reviews
    labels:
    - record:operator |  |
    - record:salto | record:salto-old |
    - record:reviews |  |
  - text: fixable before 15 april. «i take the wallets off the desk now»
- - text: «q Does the card work at first and then stop?»
    labels:
    - memory:symptoms record:reviews |  |
  - text: «q What happens when a guest tries it?»
    drew: memory:symptoms
    labels:
    - memory:symptoms |  | What happens when a guest tries the key card?
  - text: «q Where do they keep it in between?»
    labels:
    - record:wallets memory:wallet record:night |  | Where do guests keep their key card?
  - text: «q Do you hand it over in anything?»
    labels:
    - record:wallets memory:wallet record:log |  | Do you hand the key card over in anything?
  - text: «l Has anyone looked at the dead cards?»
    labels:
    - record:service |  |
  - text: «o What do you reckon is spoiling them?»
    labels:
    - memory:salt | memory:wallet | What do you reckon is spoiling the key cards?
- - text: «o How many complaints a day would you say», and «l what is logged»? «l Has any lock been found faulty»? «l Is there evidence your guests want phone keys»?
    drew: memory:rate record:reviews
    labels:
    - memory:rate | record:log |
    - record:log | record:floors | How many key complaints are logged?
    - record:service |  |
    - record:reviews record:operator | memory:modern |
  - text: '"Feels like" needs a number. «l Show me keys redone by month.» «l Is there a service report on the locks»? «o What do you think the new ones cost», and «l what''s the firm price»?'
    drew: record:log record:service
    labels:
    - record:log |  |
    - record:service |  |
    - memory:price | record:salto | What do you think the new locks cost?
    - record:salto |  | What's the firm price for the new locks?
  - text: The locks passed, and failures rose sevenfold after September. «l What was bought or introduced in October»? «l Send the lock supplier's offer.» «o Do you doubt Mr Jaziri's report?»
    drew: record:wallets record:salto
    labels:
    - record:wallets |  |
    - record:salto | record:salto-old record:rival |
    - memory:karim |  |
  - text: Magnetic clasps arrived in mid October. «o Do you accept they could be the cause?» «l Do guests without wallets suffer failures»? «l Does your system meet the version 12 requirement», and «l what does the upgrade cost»?
    drew: memory:salt record:pms
    labels:
    - memory:wallet | memory:salt | Do you accept the magnetic clasps could be the cause?
    - record:log record:night | record:floors |
    - record:pms |  |
    - record:pms |  |
  - text: «l Did the technician find any corrosion»? «l Do sea-side rooms fail more than garden-side ones»? «l And do staff cards fail in the same locks?»
    drew: record:service record:floors
    labels:
    - record:service | memory:salt |
    - record:floors |  |
    - record:floors |  |
  - text: Sea air would favour the sea side and affect staff cards too; it does neither. «o Will you drop the lock request?»
    drew: memory:director
    labels:
    - '| memory:modern memory:test memory:want |'
- - text: |-
      A lock audit would show something like:
      ```
      14:02 DENIED card expired
      14:05 DENIED read error
      ```
      «l Have you pulled one»? «l Are the lock clocks right», «l when were the encoder heads cleaned», and «l which PMS version do you run»?
    drew: record:service record:e1 record:pms
    labels:
    - '| record:service | Have you pulled a lock audit trail?'
    - record:service |  |
    - record:e1 | record:e2 |
    - record:pms |  |
  - text: E-1 explains three of twenty; the rest are demagnetised. «l Are the cards LoCo or HiCo»? «q Do you use a wallet with a magnetic clasp»? «l Is there a second encoder», and «l has anyone run a wipe test»?
    drew: record:cards memory:wallet record:e2
    labels:
    - record:cards |  |
    - record:wallets memory:wallet |  |
    - record:e2 |  |
    - '| record:service memory:test |'
  - text: A small clasp is plenty for LoCo stripes. «l When did the wallets arrive»? «l Is a non-magnetic version available»? «l Does E-1 write HiCo», and «q can all check-ins go through E-2»?
    drew: record:wallets record:e1
    labels:
    - record:wallets |  |
    - record:wallets |  | Is a non-magnetic version of the wallet available?
    - '| record:cards record:e1 |'
    - '| record:e2 |'
  - text: Swap to press-studs, HiCo on E-2. «l What's E-2's warranty end date»? «l How many cards do you use a month»? «l Is there an RFID retrofit quote», as a later option?
    drew: record:e2 record:log record:rival
    labels:
    - record:e2 |  |
    - '| record:log memory:coping |'
    - record:rival |  |
  - text: «l Would the SecuriTel retrofit need the doors drilled»? «l Does it work with Fidelio 8.9», and «l who approves 26,040»?
    drew: record:rival record:pms
    labels:
    - record:rival | record:fire |
    - '| record:rival record:pms | Does the SecuriTel retrofit work with Fidelio 8.9?'
    - record:policy |  |
  - text: Remove the magnets, move to HiCo and clean E-1. Review recodes after a fortnight.
- - text: Of course. «q How do you issue a key at check-in», and «q what do you give guests with it»? «q How is the desk coping»? «l Have tour operators complained», and «l is there a cheaper offer»?
    drew: memory:coping record:operator record:rival
    labels:
    - memory:coping | record:e1 record:e2 record:wallets |
    - record:wallets memory:wallet | memory:coping record:log | What do you give guests with their key?
    - memory:coping record:night | memory:want |
    - record:operator |  |
    - record:rival | record:cards |
  - text: With guests averaging 67, phone keys won't help. Ute mentions individual clients only. «q What's different for them»? «l When did recodes jump»? «l What can you spend yourself», and «l have the locks been tested»?
    drew: memory:karim record:log record:policy record:fire
    labels:
    - record:log record:wallets | memory:wallet | What's different for individual clients compared with groups?
    - record:log | memory:since |
    - record:policy | record:budget |
    - record:service |  |
  - text: Groups get bare cards and barely fail. «q Do individuals get a wallet»? «l What did Karim actually find on the cards»? «l How much have apologies cost», and «o would you try envelopes for a week»?
    drew: memory:wallet record:service record:reviews
    labels:
    - record:wallets memory:wallet | record:log |
    - record:service |  |
    - record:reviews |  |
    - memory:test | memory:wallet |
  - text: The director can keep his leather if the clasp changes. «l Does the maker offer another fastening»? «l Are tougher cards available», and «o how would you put it to him»?
    labels:
    - record:wallets |  | Does the wallet maker offer another fastening?
    - record:cards | record:rival |
    - memory:director | memory:wallet | How would you put the wallet change to the director?
  - text: «l Is there an invoice from the wallet maker», and «l a price list for key cards»? «o What worries you most about the April audit?»
    drew: record:wallets record:cards
    labels:
    - record:wallets |  |
    - record:cards |  |
    - '| record:operator |'
  - text: 'Same leather, same price, no magnet: that''s the pitch. «g Shall I draft it?»'
- - text: «h Salut». «l What has the director said about spending», «l is a refurbishment planned», and «l are the doors fire rated»? «q Do staff cards fail too»?
    drew: record:policy record:fire record:floors
    labels:
    - record:budget record:policy | memory:director |
    - '| record:budget |'
    - record:fire |  |
    - record:floors |  |
  - text: Staff cards never fail, so the locks read fine. «q How do guests keep theirs»? «l Any new welcome gift or holder bought»? «l Whats the phone lock quote», and «l does fitting need drilling»?
    drew: memory:coping
    labels:
    - record:wallets memory:wallet record:night | memory:coping | How do guests keep their key cards?
    - record:wallets |  |
    - record:salto | record:salto-old memory:price |
    - record:salto | record:fire |
  - text: 'Nizar or whoever does IT said you''d know: «l are the cards magnetic stripe», «l any report on the failed ones», and «l has Marketing ordered anything for keys»? «l Any offers from lock firms»?'
    drew: record:cards record:salto-old
    labels:
    - record:service record:cards |  |
    - record:service |  | Is there any report on the failed cards?
    - record:wallets |  |
    - record:salto record:rival | record:salto-old |
  - text: '"Easily wiped" says a lot. That offer was made unseen; «l is there a later one»? «l Any invoice for leather wallets or similar»? «l What did the lock technician conclude»?'
    drew: record:wallets record:service
    labels:
    - record:salto |  | Is there a later offer from Accès Plus?
    - record:wallets |  |
    - record:service |  |
  - text: Seventeen wiped, and a magnet in every wallet. «l Whats the encoder situation»? «o Would Mr Trabelsi agree to swap the clasps»? «c Anything else?»
    drew: memory:director
    labels:
    - record:e1 record:e2 |  |
    - memory:wallet | memory:director |
  - text: His total will be tiny, then. «t Merci!»
