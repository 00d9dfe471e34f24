- - text: |-
      «h Hello Gethin.» Suspecting your own staff is a miserable position, so let's find out where the beer is going before you spend anything.

      **1. Size of the loss.** «l How short were you at the latest stocktake, in pints or pounds?» That sets a ceiling on sensible spending.
      **2. Pattern.** «l Is it spread over all the beers or concentrated on a few?» Giveaways and waste leave different traces.
      **3. Timing.** «q When did it start?»
      **4. Suspicion.** «o Who do you suspect, and why?»
    drew: record:stock-aug record:rota memory:suspect
    labels:
    - record:stock-aug | record:line-checks memory:loss |
    - record:stock-aug |  | Is the loss spread over all the beers or concentrated on a few?
    - memory:suspect | record:stock-feb record:rota | When did the beer loss start?
    - memory:suspect |  |
  - text: |-
      Jordan was away for three of the four weeks in that stocktake, and the loss carried on without him.

      **1. Comparison.** «l What did the earlier stocktakes show?» If July matches August, he's very unlikely to be the reason.
      **2. The garden bar.** «l When did it open?» Two things may have started together.
      **3. Dispense.** «q How does the beer get from the cellar out to it?»
      **4. Quality.** «l Have customers complained about the pints there?»
    drew: record:stock-feb record:garden-invoice record:bdm-email record:reviews
    labels:
    - record:stock-feb |  |
    - record:garden-invoice |  | When did the garden bar open?
    - record:cooler-garden record:garden-invoice |  | How does the beer get from the cellar out to the garden bar?
    - record:reviews |  | Have customers complained about the pints in the garden bar?
  - text: |-
      "Warm lager" and "half a pint of foam" are the clues. The deficit was £70 with the garden bar shut and £1,240 with it open.

      **1. Cooler condition.** «l Has the used cooler ever been inspected?»
      **2. Cost to fix.** «l Do you have a price for repairing or replacing it?» The brewery may pay half.
      **3. The catch.** «o Would you be happy to stock their new lager?»
      **4. Season.** «l How much longer will the garden bar be open this year?»
    drew: record:hygiene record:repair-quote record:garden-invoice
    labels:
    - record:cooler-garden | memory:kit |
    - record:repair-quote | record:bdm-email | Do you have a price for repairing or replacing the garden bar cooler?
    - '|  |'
    - '|  |'
  - text: |-
      **Recommendation.** Have Cambrian fix the garden bar: £690 is under three weeks' losses. Hold off on both cameras and meters.

      **1. Cash.** «l What do you have in the bank at present?» That decides between repair and replacement.
      **2. Proof.** «l When is the next stocktake?» It will tell us whether the fix worked.
      **3. Consent.** «l Do you need the brewery's permission to change the cooler?»
    drew: record:cooler-main record:stock-aug record:tenancy
    labels:
    - record:accounts |  |
    - '|  |'
    - record:tenancy | record:bdm-email |
- - text: Draught losses are often foam. «l Cellar temperature?» «q Any fobbing at the taps?» «l Line cleaning interval?» «l Line length?» «l Waste recorded?»
    drew: record:cellar record:garden-invoice record:cleaning record:waste-book
    labels:
    - record:cellar |  |
    - record:cooler-garden memory:froth record:waste-book | record:reviews |
    - record:cleaning |  |
    - record:cooler-garden record:cooler-main |  |
    - record:waste-book | record:cleaning |
  - text: Cellar fine. Used cooler, sold as seen, three jugs of froth. «l Temperature in the glass, garden bar?» «l Same for main bar?» «l Cooler model and rated run?» «l Has a technician seen it?»
    drew: record:cooler-garden record:prices memory:seen
    labels:
    - record:cooler-garden |  |
    - record:cooler-main |  | What is the beer temperature in the glass in the main bar?
    - '| record:cooler-garden record:garden-invoice |'
    - record:cooler-garden memory:kit |  | Has a technician seen the garden bar cooler?
  - text: Seized pump, 13 C at the tap. That's the loss. «l Was the June repair done?» «q Who got the sheet?» «l Quote for pump and python?» «l Main bar cooler, last service?»
    drew: record:bdm-email record:cooler-garden record:repair-quote record:cooler-main
    labels:
    - '| record:repair-quote record:cooler-garden |'
    - record:cooler-garden |  | Who got the garden bar cooler's service sheet?
    - record:repair-quote |  |
    - record:cooler-main |  |
  - text: Main bar 4 C, garden 13 C. £690 repair or £2,350 new, brewery pays half of new. «l Warranty on the used unit?» «l Garden bar share of keg sales?» «o Repair or replace, your preference?»
    drew: record:garden-invoice memory:want
    labels:
    - record:garden-invoice |  | Is there a warranty on the used cooler?
    - '| record:accounts record:bdm-email |'
    - '|  | Would you prefer to repair or replace the garden bar cooler?'
- - text: I'm not going to choose yet, because cameras only help if it really is theft. «o What have you actually seen that points to staff?» «l Are spirits and bottles short as well?» A generous bartender seldom stops at beer. And «l do the tills balance at the end of the night»?
    drew: memory:seen record:stock-aug record:till
    labels:
    - memory:seen | memory:suspect |
    - record:stock-aug |  |
    - record:till |  |
  - text: So you have seen nothing, the spirits are right, and the biggest till variance is your own. That is a thin case. «q Why would a thief only take keg beer from one bar?» «l Did the shortfall drop when your suspect was off?» «l Could the brewery be delivering short?»
    drew: record:deliveries memory:suspect
    labels:
    - '| memory:suspect |'
    - record:line-checks | record:rota record:stock-aug | Did the shortfall drop when Jordan was off?
    - record:deliveries |  |
  - text: Deliveries are fine, then. But "it began when he did" is only a coincidence of dates until you show more. «l When exactly did Jordan start, and which weeks was he away?» «q What else began that month?» «l How do his voids compare with everybody else's?» And «o what were you planning to do about him?»
    drew: record:rota memory:suspect record:till
    labels:
    - record:rota |  |
    - record:garden-invoice |  | What else began in May, when Jordan started?
    - record:till |  | How do Jordan's voids compare with everybody else's?
    - memory:want |  | What were you planning to do about Jordan?
  - text: His voids are the lowest on the sheet, and he was away for most of the period that lost £1,240. I'd drop the accusation. «l Have you taken any advice on disciplining him?» «l Does your licence or insurer actually require cameras?» If neither does, I see no reason to buy them. «l Has anybody measured how cold the garden bar lager is?»
    drew: record:hr-call record:cctv-quote record:reviews
    labels:
    - record:hr-call |  | Have you taken any advice on disciplining Jordan?
    - '|  |'
    - record:cooler-garden |  |
- - text: «h Evening, Gethin!» There's probably a paper trail here. Could you find me «l the stocktaker's most recent report», «l the quotes for the cameras and for the pour monitoring», and «l your tenancy agreement», which may restrict what you can fit to the lines?
    drew: record:till record:cctv-quote record:tenancy
    labels:
    - record:stock-aug |  |
    - record:cctv-quote record:pour-quote |  |
    - record:tenancy |  |
  - text: Got the camera quote, £3,850, and the tenancy. The till report wasn't what I was after, though it looks clean. I'm still missing «l the pour monitoring proposal» and «l the latest stock report». Since tenant-added equipment is your responsibility, «l is there an invoice for anything you've added yourself», or «l a visit sheet from the brewery's cellar technician»?
    drew: record:pour-quote record:stock-aug memory:seen record:cellar
    labels:
    - record:pour-quote |  |
    - record:stock-aug |  |
    - record:garden-invoice |  | Is there an invoice for any dispense equipment you've added yourself?
    - '| record:cooler-garden record:cooler-main |'
  - text: 'TapTally totals £5,604 over three years and admits it can''t tell foam from served beer. The losses are all on the garden bar lines, so I want that bar''s papers: «l the bill for building it», «l any service sheet for its cooler», and «l the wastage book, if you keep one». No need for more cellar sheets.'
    drew: record:cooler-main record:waste-book
    labels:
    - record:garden-invoice |  | Do you have the bill for building the garden bar?
    - record:cooler-garden |  | Is there a service sheet for the garden bar's cooler?
    - record:waste-book |  |
  - text: That's the main bar's sheet, and it's healthy. «l Is there a matching one for the garden bar from the same day?» «l Did Cambrian follow up with an estimate?» And «l has the brewery written to you about that bar»? With those I expect we'll find a cooling fault.
    drew: record:prices record:repair-quote record:waste-book
    labels:
    - record:cooler-garden |  | Is there a matching service sheet for the garden bar cooler from the same day?
    - record:repair-quote |  |
    - record:bdm-email |  | Has the brewery written to you about the garden bar?
- - text: That sounds really wearing, especially in a small team where you know everyone. I'd like to get a feel for the place first. «q Who works behind the bar», and «q has anything changed in the pub or the cellar over the past year»? It would help too to hear «o what you'd most like to come out of this».
    drew: record:rota memory:seen memory:budget
    labels:
    - record:rota |  |
    - record:garden-invoice | record:rota |
    - memory:want |  |
  - text: Four thousand is a lot for a pub to find, and I'd hate to see it go on the wrong thing. You mention a garden bar. «q How does the beer pour out there compared with indoors?» «q Have the staff said anything to you about it?» And «o how do you think they'd feel about cameras»?
    drew: record:pour-quote record:hr-call memory:worry
    labels:
    - record:cooler-garden record:reviews record:waste-book | memory:froth record:cooler-main | How does the beer pour in the garden bar compared with indoors?
    - record:waste-book |  | Have the staff said anything to you about how the beer pours in the garden bar?
    - '| memory:mood | How do you think the staff would feel about cameras?'
  - text: I do understand that, and it may turn out that nobody has been making a fool of you at all. Warm beer froths, and froth goes down the drain without touching the till. «l Has anyone written down how much gets poured away outside?» «o Do you believe the cooling out there is up to the job?» And «q how often do you get out to that bar yourself»?
    drew: record:waste-book record:prices
    labels:
    - record:waste-book |  |
    - memory:kit |  | Do you believe the cooling in the garden bar is up to the job?
    - record:rota |  | How often do you get out to the garden bar yourself?
  - text: Cerys's note about three jugs of froth before lunch says a lot; it sounds as though the team simply got used to it. «o What do you make of Cerys, do you trust her judgement?» «o Do you remember an engineer coming in the summer?» My advice is to pour a pint out there yourself with a thermometer in hand, and get the cooler seen to before saying a word to anyone about theft. «t Thanks for being so open with me.»
    drew: memory:cerys
    labels:
    - memory:cerys |  |
    - memory:kit | record:cooler-garden |
