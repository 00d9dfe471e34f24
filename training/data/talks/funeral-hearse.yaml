- - text: «h Hello Declan». «l How often did you hire in last year», and «l what did it cost»? «l How many funerals do you do», «l what hearse do you run now», and «q why isn't it available on those days»?
    drew: record:volumes record:running
    labels:
    - record:volumes record:hire-reasons |  |
    - record:hire-terms memory:hire-guess |  | What did hiring in hearses cost last year?
    - record:volumes memory:count-guess |  |
    - record:car-h1 |  |
    - record:hire-reasons memory:removals memory:busier |  | Why isn't your hearse available on the days you hire?
  - text: 'Funerals fell from 201 to 196 yet hires rose from 7 to 42. «q What changed?» Your table says "van, when running": «q is it off the road», «q what does removals now», and «l is there a log of hearse journeys»?'
    drew: memory:eleven record:van-test memory:coping
    labels:
    - record:hire-reasons record:van-test | memory:busier memory:removals | What changed to make hearse hires rise?
    - record:van-test memory:van-dead record:hire-reasons |  | Is the van off the road?
    - memory:removals record:hire-reasons |  |
    - '| record:hire-reasons record:car-h1 |'
  - text: The van failed in January, just as hires took off. «l What would it cost to repair», or «l to replace»? «l Has anyone gone through the reasons for each hire?» And «l what's a second hearse going for»?
    drew: record:van-new record:used-van record:hire-reasons record:used-hearse
    labels:
    - record:van-new | record:van-old memory:van-dead | What would it cost to repair the van?
    - record:used-van |  | What would it cost to replace the van?
    - record:hire-reasons |  |
    - record:used-hearse record:new-hearse memory:price-guess |  |
  - text: «q Where would you park a second hearse?» «q Who'd drive it?» «l What would it add in insurance», and «l how much cash can the firm spare»?
    drew: memory:want memory:room record:running record:accounts
    labels:
    - memory:room record:garage |  |
    - record:drivers |  | Who would drive a second hearse?
    - record:running |  | What would a second hearse add in insurance?
    - record:accounts |  |
  - text: €2,200 and four days against €90,000. «l Does the yard lease allow another vehicle?» «l Is any contract at risk from using the hearse for removals?» «o Had you seen Mick's November price?»
    drew: record:garage record:coroner
    labels:
    - record:garage |  |
    - record:coroner |  |
    - '| memory:van-dead record:van-new |'
  - text: Have Mick mend the van and keep hiring for the handful of true clashes. A second hearse has nowhere to park. «g Will I draft a note to him?»
- - text: «h Hi Declan», asking a family to move the day must be hard. «q How do they take it?» «q Is it two funerals clashing, or something else?» «o What does your daughter think», and «o have you your eye on anything»?
    drew: memory:coping memory:busier memory:daughter memory:eleven
    labels:
    - record:complaint | memory:coping | How do families take being asked to move the day?
    - record:hire-reasons memory:busier | memory:removals |
    - memory:daughter | record:hire-reasons |
    - memory:spec record:used-hearse | record:new-hearse | Have you your eye on a particular hearse?
  - text: Oh, «o why is Aoife against it?» «l Has she put anything in writing?» And on the eleven o'clock thing, «l has the parish actually said so», and «l does the diary show how many real clashes there were»?
    drew: memory:daughter record:hire-reasons
    labels:
    - record:hire-reasons | memory:daughter | Why is Aoife against buying a second hearse?
    - record:hire-reasons |  | Has Aoife put anything in writing?
    - record:parish | memory:eleven | Has the parish said funerals must be at eleven?
    - record:hire-reasons |  |
  - text: Aoife's done the homework! Only seven real clashes. «o Do you agree with her?» «q What happened to the van?» «o Would families mind a van for collections?» «l Any word from the diocese on Mass times?»
    drew: memory:daughter record:parish
    labels:
    - memory:busier | memory:daughter | Do you agree with Aoife that there were only seven real clashes?
    - record:van-test memory:van-dead | record:hire-reasons |
    - '| memory:pride record:coroner |'
    - record:parish | memory:eleven |
  - text: I do get wanting it to look dignified. «o Is part of it keeping up with the competition?» «q Do other firms in Tralee run two?» «l Have you actually lost a funeral to one of them?»
    drew: memory:rivals
    labels:
    - '| memory:pride memory:want |'
    - '| record:neighbour |'
    - '| record:complaint | Have you lost a funeral to a competitor?'
  - text: Good news, ten and twelve are allowed now! «l Has the garage looked at the van lately?» «l What did they say?» «o Could you live with hiring a few times a year?»
    drew: memory:coping
    labels:
    - record:van-new | record:van-old |
    - record:van-new | record:van-old memory:van-dead | What did the garage say about the van?
    - memory:pride | memory:want |
  - text: I think Aoife has it right, Declan. Get a van going and the hearse is free for funerals. «t Mind yourself!»
- - text: |-
      **Requirements**
      - «o Budget»
      - «o Preferred make»
      - «l Garage dimensions»

      **So far**
      - «l Dealer offers»
      - «l Finance quotes»
      - «l Insurance for a second vehicle»
    drew: memory:price-guess memory:spec record:new-hearse record:running
    labels:
    - memory:price-guess | record:accounts |
    - memory:spec |  |
    - record:garage | memory:room |
    - record:used-hearse record:new-hearse | record:used-van |
    - record:new-hearse |  |
    - record:running |  |
  - text: |-
      Duffy is triple your budget.
      1. «l Used Mercedes offers»
      2. «l Any other used hearse»
      3. «l Parking space at your yard»
      4. «l Annual hire spend»
      5. «q Who would drive it»
    drew: record:used-van record:car-l1 record:garage record:hire-terms record:drivers
    labels:
    - '| record:used-van record:used-hearse record:new-hearse | Are there offers of a used Mercedes hearse?'
    - record:used-hearse |  |
    - record:garage memory:room |  |
    - record:hire-terms memory:hire-guess |  |
    - record:drivers |  | Who would drive a second hearse?
  - text: |-
      Both bays appear taken.
      - «l Fleet card for the hearse»
      - «l Status of the Transit»
      - «l Breakdown of hires by cause»
      - «l Whether VAT on the Vito is recoverable»
      - «l Rules on transporting remains»
    drew: record:car-h1 record:used-van
    labels:
    - record:car-h1 |  |
    - record:van-test memory:van-dead | record:van-new |
    - record:hire-reasons |  |
    - '| record:used-van |'
    - record:coroner |  |
  - text: |-
      1. «l Vito delivery time»
      2. «l Van running costs»
      3. «l Limousine utilisation»
      4. «o Whether you would sell the limousine»
    drew: record:used-van record:running record:car-l1
    labels:
    - record:used-van |  |
    - record:running |  |
    - record:car-l1 |  |
    - '| record:car-l1 |'
  - text: |-
      Hearse mileage has tripled.
      1. «l Latest repair estimate for the Transit»
      2. «l Its test result»
      3. «l Any vehicle-sharing proposal»
    drew: record:van-old record:van-test
    labels:
    - record:van-new | record:van-old |
    - record:van-test |  | What was the Transit's test result?
    - record:neighbour | memory:rivals |
  - text: '**Recommendation**: restore a removal van first. Please confirm «l the Vito''s warranty» and «l the trade-in allowance» as the fallback.'
    drew: record:used-van
    labels:
    - record:used-van |  |
    - record:used-van |  | What trade-in is allowed for the Transit?
- - text: «h Good afternoon, Mr Moynihan». I'd be glad to look. Would you first be so good as to share «l the diary of occasions when you were short of a hearse», and «l your present hire terms»? I would also like to understand «o what matters most to you in this».
    drew: record:hire-terms memory:want
    labels:
    - record:hire-reasons record:volumes |  |
    - record:hire-terms |  |
    - memory:want | memory:pride |
  - text: That does you credit. €18,600 is a good deal of hire. Might I ask «l what your own hearse was doing on those days», «l whether Kingdom has offered a contract rate», and «l whether any family has complained in writing»?
    drew: record:complaint
    labels:
    - record:hire-reasons memory:removals |  |
    - '| record:hire-terms |'
    - record:complaint |  |
  - text: 'What a gracious letter. She mentions Cork: «q may I ask why the hearse goes there», and «l how frequently»? I should also be grateful to know «q whether you have another vehicle suited to collections», and «l whether a hospital or coroner''s contract specifies one».'
    drew: memory:want record:coroner
    labels:
    - memory:removals record:hire-reasons |  | Why does the hearse go to Cork?
    - record:hire-reasons |  | How often does the hearse go to Cork?
    - record:van-test memory:van-dead | record:van-new |
    - record:coroner |  | Does a hospital or coroner's contract specify a vehicle for collections?
  - text: I wonder whether you might have «l a quotation for a removal van», or «l an estimate for mending an old one». And, if it is not indelicate, «o how would you feel about using one in place of the hearse»?
    drew: record:van-test record:van-old
    labels:
    - record:used-van |  |
    - record:van-new | record:van-old | Do you have an estimate for mending the old van?
    - '| memory:van-dead memory:pride | How would you feel about using a van for collections?'
  - text: The council's deadline makes this pressing. That estimate was made without stripping; «l has Foley's looked again since»? «q Have you answered Mr or Ms Sugrue?» «r And would you kindly resend the council's letter?»
    labels:
    - record:van-new |  | Has Foley's looked at the van again since January?
    - '| record:coroner |'
    - record:coroner |  |
  - text: I would gently suggest that a van, ready before 31 January, serves your families better. «l Might you confirm the yearly value of the coroner's work?» «t With my sincere thanks.»
    drew: record:coroner
    labels:
    - record:coroner |  |
- - text: «l current fleet?» «l mileage?» «q drivers?» «l cash available?» «q needed by when?»
    drew: record:van-test record:drivers record:accounts
    labels:
    - record:car-h1 record:car-l1 record:van-test | record:running |
    - record:car-h1 | record:car-l1 record:van-test |
    - record:drivers |  |
    - record:accounts |  |
    - memory:spec | record:coroner |
  - text: van's been dead since feb. «l repair quote?» «l replacement van price?» «q using hearse for removals?» «q replacement for pat?»
    drew: record:new-hearse record:used-van memory:removals
    labels:
    - record:van-new | record:van-old | Is there a repair quote for the van?
    - record:used-van |  |
    - memory:removals record:hire-reasons record:coroner |  |
    - '| record:drivers |'
  - text: «l garage estimate for the transit?» «l cork trips per year?» «l van lease option?» «l vito offer expiry?» «o ok with grey?»
    drew: record:van-old record:garage record:used-van
    labels:
    - record:van-new | record:van-old |
    - record:hire-reasons |  |
    - '| record:used-van |'
    - '| record:used-van |'
    - '| memory:spec | Would you accept a grey van?'
  - text: «l hire spend this yr?» «l overdraft?» «q can aoife drive a van?» «l fridge unit mandatory?»
    drew: record:hire-terms record:accounts record:drivers record:fridge
    labels:
    - record:hire-terms memory:hire-guess |  |
    - record:accounts |  |
    - record:drivers |  |
    - '| record:used-van record:coroner | Is refrigeration mandatory in a removal van?'
  - text: that foley quote is january. «l newer one?» «l coroner contract terms?» «l driver ad placed?»
    drew: record:used-van record:coroner
    labels:
    - record:van-new |  | Is there a newer Foley's estimate for the van?
    - record:coroner |  |
    - '| record:drivers |'
  - text: van, not hearse. «i book foley's now.»
- - text: «q Where's your own hearse when you need it?»
    drew: record:garage
    labels:
    - memory:removals record:hire-reasons |  |
  - text: «q I meant, is it out on other jobs?»
    labels:
    - memory:removals record:hire-reasons |  | Is the hearse out on other jobs when you need it?
  - text: «q How do you fetch someone from the hospital?»
    drew: memory:removals
    labels:
    - memory:removals |  |
  - text: «q Did you always do it that way?»
    labels:
    - record:hire-reasons | record:van-test record:car-h1 | Did you always collect from hospitals with the hearse?
  - text: «q Have you not got a van?»
    drew: record:van-test
    labels:
    - memory:van-dead record:van-test |  |
  - text: «l How much did he want?»
    labels:
    - record:van-new record:van-old | memory:van-dead | How much did the mechanic want to repair the van?
- - text: '"Keep having to" needs a number. «o How many times, at a guess?» «l What do the hire invoices show?» «l Has funeral volume increased», and «l have you documented any lost business»?'
    drew: memory:count-guess
    labels:
    - record:volumes memory:busier | memory:hire-guess record:hire-reasons | At a guess, how many times have you hired a hearse?
    - record:hire-terms record:volumes | record:hire-reasons |
    - record:volumes memory:busier |  |
    - '| record:complaint record:coroner record:volumes |'
  - text: «l Please check 250 against your books.» «l How many days had two funerals at the same hour?» «l What did you pay the hire firm in total», and «o are you certain demand is the reason»?
    drew: record:hire-reasons
    labels:
    - record:volumes |  | Do your books show 250 funerals a year?
    - record:hire-reasons | memory:busier |
    - record:hire-terms | memory:hire-guess |
    - memory:busier |  |
  - text: 31 of 42 were collections. «o Do you dispute Aoife's count?» «l What is Kingdom's rate per hire», and «l per removal»? «l What do you bill families for the hearse?» «l How many were asked to move?»
    drew: record:complaint record:volumes
    labels:
    - '| memory:busier memory:daughter |'
    - record:hire-terms |  |
    - record:hire-terms |  | What is Kingdom's rate per removal?
    - record:accounts |  |
    - record:volumes |  | How many families were asked to move the day?
  - text: «l Show me the quarterly funeral counts.» «l When precisely was the van taken off the road?» «l Is there any written basis for funerals having to be at eleven?» «o What would you guess a used hearse costs?»
    drew: record:volumes record:van-test memory:price-guess
    labels:
    - record:volumes |  |
    - record:van-test record:hire-reasons |  |
    - record:parish | memory:eleven |
    - memory:price-guess | record:used-hearse |
  - text: 196, not 250. «l What is the cheapest actual hearse offer on file?» «l Including import charges?» «l Has anyone independent valued your present one?» «o Do you still consider a purchase justified?»
    drew: record:used-hearse
    labels:
    - record:used-hearse | record:new-hearse |
    - record:used-hearse |  | What does the used hearse cost including import charges?
    - record:car-h1 |  | Has your present hearse been valued?
    - memory:want | memory:busier |
  - text: Demand is flat and the hires trace to the van. The case for a second hearse isn't made.
- - text: |-
      I'd model it so:
      ```
      annual_cost = depreciation + insurance + tax + service
      ```
      «l What are the running costs of the present hearse?» «l Is there a workshop history», «l any recurring fault», and «l how many days was it off the road»?
    drew: record:running record:van-test
    labels:
    - record:running |  |
    - record:car-h1 | record:hire-reasons | Is there a workshop history for the hearse?
    - record:car-h1 |  | Does the hearse have a recurring fault?
    - record:hire-reasons |  | How many days was the hearse off the road?
  - text: That test is for the Transit. «l Do you have the hearse's own test?» «l What's its annual mileage?» «l What would the brake pipes and sill cost», and «q why was the van never fixed»?
    drew: record:van-test record:hire-terms record:van-old memory:want
    labels:
    - record:car-h1 |  |
    - record:car-h1 |  | What is the hearse's annual mileage?
    - record:van-new | record:van-old |
    - memory:van-dead | record:van-old |
  - text: €5,600 on a rusty van is poor value. «l Any quote for a newer van?» «l What's the hearse's odometer reading», «l its service interval», and «l its resale value»? «l Does the insurance cover it for removals?»
    drew: record:used-van
    labels:
    - record:used-van |  |
    - record:car-h1 |  |
    - '| record:car-h1 | What is the hearse''s service interval?'
    - record:car-h1 |  | What is the hearse's resale value?
    - '| record:running record:coroner | Does insurance cover the hearse for removals?'
  - text: |-
      | Need | Value |
      |---|---|
      | «l Hearse fuel per year» | |
      | «l Van fuel per year» | |
      | «l Distance to Cork» | |
      | «l Bay length» | |
    drew: record:running record:car-h1
    labels:
    - record:running |  |
    - record:running |  |
    - '| memory:removals |'
    - record:garage |  |
  - text: 20,000 extra km on a €58,000 vehicle. «l When's its next test?» «l Any faults at the October service?» «l Did Foley's ever put the Transit on a lift?»
    drew: record:van-test record:car-h1 record:van-old
    labels:
    - record:car-h1 |  | When is the hearse's next test?
    - record:car-h1 |  |
    - record:van-new |  |
  - text: Put the mileage back on a van. «l What's the Transit's registration for the booking», «l the retest fee», and «l its road tax»?
    drew: record:van-test
    labels:
    - record:van-test |  |
    - record:van-test | record:van-new |
    - record:running |  | What is the Transit's road tax?
- - text: 'Which is nearest: «q are the shortages (a) double bookings, (b) breakdowns or (c) long-distance jobs?» «q What else is the hearse used for?» «l Has any other undertaker offered to share?»'
    drew: memory:removals memory:rivals
    labels:
    - record:hire-reasons memory:busier memory:removals |  |
    - memory:removals record:hire-reasons |  |
    - record:neighbour memory:rivals |  |
  - text: A hearse doing hospital runs would explain it. «q Don't you have a van for that?» «l How many hires fell on collection days?» «l Could someone else do the Cork run, and at what price?» «q Have you actually asked another firm?»
    drew: memory:van-dead record:hire-reasons
    labels:
    - memory:van-dead record:van-test |  | Don't you have a van for hospital collections?
    - record:hire-reasons |  |
    - record:hire-terms |  |
    - record:neighbour memory:rivals |  | Have you asked another undertaker to lend a hearse?
  - text: «l What exactly did Mick quote?» «l Have you a price for another van?» For the seven true clashes, «l has the parish offered other times», and «l is there any letter from a neighbouring funeral home or the association»?
    drew: record:van-old record:parish
    labels:
    - record:van-new | record:van-old |
    - record:used-van |  |
    - record:parish | memory:eleven |
    - record:neighbour |  |
  - text: «o Would you be willing to swap hearses with a rival now and then?» «l How much notice does your hire firm need?» «q Are they ever booked out», and «l do Saturdays cost more»?
    drew: record:hire-terms memory:coping record:van-new
    labels:
    - memory:rivals memory:pride | record:neighbour |
    - record:hire-terms |  |
    - memory:coping |  | Is the hire firm ever booked out?
    - record:hire-terms |  | Does hearse hire cost more on Saturdays?
  - text: Mick's revised price is only €2,200. «l How long will the van last after that?» «l Is the retest included?» «o Do you trust his work?»
    drew: record:van-new
    labels:
    - record:van-new |  |
    - record:van-new |  |
    - '| memory:van-dead | Do you trust Mick''s work?'
  - text: Repair the van, stagger the Masses, and use Kingdom for the rest. «g Does that suit you?»
- - text: Your daughter said you'd know the figures. «l What do you charge for a funeral», and «l for the hearse itself»? «l What was last year's profit?» «l Any loans outstanding», and «q are you planning to retire»?
    drew: record:used-hearse record:volumes memory:daughter
    labels:
    - '| record:accounts |'
    - record:accounts |  | What do you charge for the hearse at a funeral?
    - record:accounts |  |
    - record:car-l1 record:accounts |  |
    - memory:daughter |  |
  - text: The Jaguar is €90,000 landed. «l Can you send your management accounts?» «l What has the accountant or bank said?» «l Are there offers from Irish dealers», and «o would you accept something other than a Mercedes»?
    drew: record:accounts
    labels:
    - record:accounts |  |
    - '| record:accounts |'
    - record:new-hearse | record:used-van record:used-hearse |
    - memory:spec |  |
  - text: €61,000 less the roof leaves €26,000. «q Why is €118,000 unpaid?» «l Has a lender made an offer?» «l Where would a 6.1 metre car be kept?» «o What would Aoife rather do?»
    drew: record:accounts record:car-h1 memory:daughter
    labels:
    - '| record:accounts |'
    - record:new-hearse | record:accounts |
    - record:garage memory:room |  |
    - memory:daughter | record:hire-reasons |
  - text: «l Is there a note from her on the hires?» «l When does the limousine finance end?» «l Could the roof wait», and «l do you hold any prepaid funeral money»?
    drew: record:hire-reasons record:car-l1
    labels:
    - record:hire-reasons |  | Is there a note from Aoife on the hires?
    - record:car-l1 |  |
    - '| record:accounts |'
    - '|  |'
  - text: So three quarters of the hires are really van jobs. «l What's the price of getting a van on the road?» «q When does your driver retire?» «e Send over whatever else is in the file.»
    drew: record:van-test record:drivers
    labels:
    - record:van-new record:used-van | record:van-old |
    - record:drivers |  |
  - text: I'd keep the cash for the roof and sort the van. «o Will you talk it over with Aoife?» «t Thanks, Declan.»
    drew: memory:daughter
    labels:
    - '| memory:daughter |'
