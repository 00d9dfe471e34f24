- - text: «h Hi Maureen», glad to help. Before the money side, «q what exactly is the cooler doing wrong», and «l has an engineer looked at it»? «l How much is the quote», and «l how much beer are you losing a week»?
    drew: record:service-report record:polar-quote-old memory:loss
    labels:
    - memory:symptoms memory:cause | record:service-report |
    - record:service-report | record:dales-quote | Has an engineer looked at the cellar cooler?
    - record:polar-quote | record:polar-quote-old record:dales-quote |
    - record:waste-log memory:loss |  |
  - text: Sue found the cooler healthy, and Gary quoted without visiting. «l Has anyone checked the lines» or «l the chillers under the bar»? «l What temperature is the beer in the glass?» «l Is the waste recorded per bar?»
    drew: record:rc2 record:temp-log record:waste-log
    labels:
    - record:rc2 record:rc1 | record:line-quote record:cleaning |
    - record:rc2 record:rc1 |  | Has anyone checked the chillers under the bar?
    - record:temp-log | memory:symptoms |
    - record:waste-log |  |
  - text: A seized pump on Wharfe's own chiller explains it. «q Have you reported it to them?» «l Who pays for repairs under your agreement», and «l how fast must they come out»? «l Has anyone else priced the job?»
    drew: memory:brewery
    labels:
    - memory:brewery | record:rc2 | Have you reported the seized pump to Wharfe Brewery?
    - record:supply-deal | memory:brewery record:lease |
    - record:supply-deal |  | How fast must Wharfe come out to a fault?
    - record:line-quote |  | Has anyone else priced the chiller pump repair?
  - text: Let me size the stakes. «l When exactly is the festival», «l how many people come», and «o how much does it matter to your year»? «l What's in the bank now?»
    drew: record:minutes memory:want
    labels:
    - record:minutes |  |
    - record:minutes |  | How many people come to the festival?
    - '| memory:want record:minutes record:accounts | How much does the festival matter to your year?'
    - record:accounts |  |
  - text: «l Could you pull out the Wharfe supply contract itself?» I'd also like «l any estimate for the pump and python», and «l your latest accounts». «q Have you committed to Polar yet?»
    drew: record:supply-deal record:line-quote memory:unsigned
    labels:
    - record:supply-deal |  |
    - record:line-quote |  |
    - record:accounts |  |
    - memory:unsigned |  |
  - text: My advice is not to buy the cooler. Report the seized pump to Wharfe today and see how the lounge pours afterwards. «g Shall I draft that message?»
- - text: «h Hello Maureen!» Foam is maddening, isn't it. «q When did it start», and «q is it every tap or only some»? «q Did anything change around then»? «o What makes you think it's the cooler?»
    drew: memory:onset memory:all-taps memory:no-change memory:cause
    labels:
    - memory:onset record:waste-log | record:temp-log | When did the foam start?
    - memory:all-taps record:waste-log memory:cask-fine | record:temp-log record:minutes | Is the foam on every tap or only some?
    - memory:no-change record:kitchen-invoice |  | Did anything change when the foam started?
    - memory:cause |  |
  - text: A rattle can be just a fan. «l Did the service engineer mention it?» And thinking back to Easter, «q was there any building work», «q a new beer» or «q new staff»? «l Do the waste figures show both bars equal?»
    drew: record:service-report record:kitchen-invoice record:polar-quote record:minutes
    labels:
    - record:service-report |  | Did the service engineer mention the cooler's rattle?
    - record:kitchen-invoice memory:no-change |  | Was there any building work around Easter?
    - '| memory:no-change | Was there a new beer around Easter?'
    - '| memory:no-change | Were there new staff around Easter?'
    - record:waste-log | memory:all-taps |
  - text: Oh, the beer pipes are tied to a pizza flue! «l Is Lee's work still under guarantee?» «l What would lagging it cost?» «q Which nights do you do pizza», and «o would you pause them for a week as a test»?
    drew: record:kitchen-invoice record:minutes
    labels:
    - record:kitchen-invoice |  |
    - record:kitchen-invoice |  | What would lagging the flue cost?
    - '| record:minutes |'
    - '|  | Would you pause pizza nights for a week as a test?'
  - text: I suspect the oven rather than the cooler. «o Does that surprise you?» «q Who's Jodie?» «l What does the pizza trade earn you», and «l has anybody quoted to move the pipes»?
    drew: record:minutes
    labels:
    - '| memory:cause memory:no-change | Does it surprise you that the oven may be the cause?'
    - '| record:minutes |'
    - '| record:accounts |'
    - record:line-quote |  |
  - text: No worries. «q Who owns the pipes and chillers?» «o Would the brewery help, do you think?» «r Could you send Lee's invoice again?»
    drew: record:rc1 memory:brewery
    labels:
    - record:rc2 record:rc1 | record:supply-deal |
    - memory:brewery | record:supply-deal record:rep-letter |
    - record:kitchen-invoice |  |
  - text: I'd get the pipes moved off the flue and the £90 fan done. «t Thanks, Maureen!»
- - text: |-
      A few things to start:
      1. **Quote**: «l total price», «l lead time»
      2. **Money**: «l cash in the bank», «l existing loans»
      3. **Festival**: «l exact dates»
    drew: record:line-quote record:polar-quote-old record:accounts
    labels:
    - record:polar-quote | record:polar-quote-old record:dales-quote | What's the total price of the new cooler quote?
    - record:polar-quote | record:polar-quote-old | What's the lead time on the new cooler quote?
    - record:accounts |  |
    - '| record:loan |'
    - record:minutes |  | What are the exact festival dates?
  - text: |-
      The Pennine estimate is far cheaper.
      - **Col**: «l what fault did he diagnose?»
      - **RC-2**: «l how old is it», «q which bar does it serve»
      - **Flue**: «l when was it put in?»
    drew: record:dales-quote memory:all-taps
    labels:
    - '| record:line-quote record:rc2 | What fault did Col Heaton diagnose?'
    - record:rc2 |  | How old is RC-2?
    - record:rc2 | record:line-quote | Which bar does RC-2 serve?
    - record:kitchen-invoice |  | When was the kitchen flue put in?
  - text: |-
      Not the Dales mail. Please find:
      - «l The equipment card for RC-2»
      - «l The invoice for the kitchen flue»
      - «l Any newer Polar quote»
      - «l The brewery contract»
    drew: record:rc2 record:kitchen-invoice record:polar-quote-old record:supply-deal
    labels:
    - record:rc2 |  |
    - record:kitchen-invoice |  |
    - record:polar-quote |  |
    - record:supply-deal |  |
  - text: |-
      Next, running costs:
      1. «l Electricity bill»
      2. «l Beer wasted per month»
      3. «l Savings Polar claim»
      4. «l Insurance cover for lost beer»
    drew: record:power-bill record:waste-log record:rep-letter record:insurance
    labels:
    - record:power-bill |  |
    - record:waste-log | memory:loss |
    - '| record:polar-quote |'
    - record:insurance |  |
  - text: |-
      Dev's note matters.
      - **Credit**: «l deadline for claiming», «l his phone number»
      - **Loan bar**: «l is it free?»
      - «o Are you willing to ring him today?»
    drew: record:rep-letter record:supply-deal
    labels:
    - record:rep-letter |  | What's the deadline for claiming a credit for lost beer?
    - record:rep-letter |  | What's Dev's phone number?
    - record:rep-letter |  | Is the loan of the mobile bar free?
    - '| memory:brewery | Are you willing to ring Dev today?'
  - text: For the claim I need «l Wharfe's account number for you» and «l the lounge losses for May». «i Please ring the technical line now.»
    drew: record:rep-letter record:waste-log
    labels:
    - '| record:supply-deal |'
    - record:waste-log |  |
- - text: «h Dear Mrs Tattersall», thank you for writing. «l I wonder whether you might share the quotation you've received». It would also help to know «q whether you own the pub or lease it», and, if leased, «l who is responsible for cellar equipment». «t Many thanks.»
    drew: record:lease record:supply-deal
    labels:
    - record:polar-quote | record:polar-quote-old record:dales-quote |
    - record:lease |  |
    - record:supply-deal record:lease |  |
  - text: That's most helpful. As the building is listed, «l could you tell me whether consent has been sought for a new condenser»? «q Has Wharfe been told about the foam», and if so «l what did they say»? «o Do you expect to renew the lease in 2029?»
    drew: memory:brewery record:polar-quote-old
    labels:
    - '| record:lease |'
    - memory:brewery | record:rc2 |
    - '| memory:brewery record:rep-letter | What did Wharfe say about the foam?'
    - '| record:lease |'
  - text: Happily, your agreement says otherwise. «l Would you have a contact at the brewery», or «l any recent letter from them»? «l Might you also check whether the chillers have been inspected», and «l whether you are meeting the 180 barrels»?
    drew: record:rep-letter
    labels:
    - record:rep-letter |  |
    - record:rep-letter |  | Is there any recent letter from the brewery?
    - record:rc2 record:rc1 | record:service-report |
    - '| record:supply-deal |'
  - text: Forgive one more enquiry. «o What gave you the impression that Wharfe wouldn't help?» «l Could you kindly confirm whether Polar have revised their June price», and «l whether their deposit is refundable»?
    drew: memory:brewery record:polar-quote
    labels:
    - '| memory:brewery |'
    - record:polar-quote | record:polar-quote-old |
    - record:polar-quote |  | Is Polar's deposit refundable?
  - text: Thank you for your patience. «l Would you be so good as to tell me how the beer temperature compares between the bars», and «l how much has been lost since April»? «q Has anything been signed?»
    drew: record:waste-log memory:unsigned
    labels:
    - record:temp-log | memory:all-taps |
    - record:waste-log | memory:loss | How much beer has been lost since April?
    - memory:unsigned |  |
  - text: I would respectfully suggest calling Wharfe before spending anything. «g Would that be agreeable?» «t With kind regards.»
- - text: «l cooler age?» «l make?» «l cellar temp?» «l gas pressure?» «l last service?»
    drew: memory:age record:service-report record:temp-log record:gas-cert
    labels:
    - record:service-report memory:age |  |
    - record:service-report |  | What make is the cellar cooler?
    - record:temp-log record:service-report |  |
    - record:gas-cert |  |
    - record:service-report |  | When was the cellar cooler last serviced?
  - text: cellar fine, lounge 13. «l lounge chiller condition?» «l tap room chiller?» «l pipe run length?» «q anything hot nearby?»
    drew: record:rc2 record:rc1
    labels:
    - record:rc2 |  |
    - record:rc1 |  | What condition is the tap room chiller in?
    - record:line-quote record:rc1 |  |
    - record:kitchen-invoice | record:rc2 record:line-quote | Is anything hot near the beer pipes?
  - text: RC-2 pump seized. «l pump price?» «l python price?» «q brewery told?» «l festival date?»
    drew: record:line-quote memory:brewery
    labels:
    - record:line-quote |  |
    - record:line-quote |  |
    - memory:brewery | record:rc2 | Has the brewery been told about the seized pump?
    - record:minutes |  |
  - text: «l kegs per week?» «l keg price?» «l line cleaning frequency?» «q spare chiller?» «l hire unit available?»
    drew: record:cleaning
    labels:
    - '| record:supply-deal |'
    - '| record:rep-letter |'
    - record:cleaning |  |
    - '| record:rep-letter record:rc1 |'
    - record:rep-letter |  | Is a chiller available to hire or borrow?
  - text: «l who owns RC-2?» «l their callout time?» «l pints lost since april?» «l refund possible?»
    drew: record:rc2 record:waste-log
    labels:
    - record:rc2 |  |
    - record:supply-deal |  | What's the brewery's callout time?
    - record:waste-log |  |
    - record:rep-letter | record:insurance | Can you get a refund for the lost beer?
  - text: 'plan: brewery fixes RC-2, no new cooler. «g ok?»'
- - text: «q How warm does it get down there?»
    drew: memory:symptoms
    labels:
    - record:temp-log record:service-report | record:dales-quote | How warm does the cellar get?
  - text: «l And what does the thermometer on the cellar wall say?»
    labels:
    - record:temp-log record:service-report |  |
  - text: «q Is it the same in both rooms?»
    labels:
    - memory:all-taps record:waste-log record:temp-log | record:minutes | Is the foam the same in both bars?
  - text: «l Has anybody been out to look?»
    labels:
    - record:service-report record:rc2 record:dales-quote | record:rc1 record:line-quote | Has anybody been out to look at the cooler or the foam?
  - text: «l How much gets thrown away?»
    labels:
    - record:waste-log memory:loss | memory:symptoms | How much beer gets thrown away?
  - text: «o What would you like to happen?»
    drew: memory:cause
    labels:
    - memory:want |  |
- - text: I'd like to test the premise first. «o What's your own guess at the monthly loss to foam», and «l what does the stocktaker's report show»? «o Are you sure the cooler is failing?» «l Is there a temperature log that backs that up?»
    drew: memory:loss record:insurance memory:cause record:temp-log
    labels:
    - memory:loss | record:waste-log |
    - '| record:waste-log |'
    - memory:cause | record:service-report |
    - record:temp-log | record:service-report | Is there a cellar temperature log?
  - text: The log says 12 degrees, which is correct. That was the insurance, though; «l I wanted the stock audit». «l How many pints were written off in June», and «l at what cost»? «o Why do you think only the lounge runs warm?»
    drew: record:waste-log
    labels:
    - '| record:waste-log |'
    - record:waste-log |  |
    - record:waste-log |  | What did the pints written off in June cost?
    - '| record:rc2 memory:all-taps record:kitchen-invoice memory:cause |'
  - text: £605 a month is about £140 a week, below your guess. «l Is that at cost or at selling price?» «l What do you charge for a pint?» «l How old is the cooler on paper», and «l what did its last service conclude»?
    drew: memory:symptoms record:dales-quote record:service-report
    labels:
    - '| record:waste-log | Is the ullage valued at cost or selling price?'
    - '|  |'
    - record:service-report | memory:age |
    - record:service-report |  | What did the cooler's last service conclude?
  - text: «q Did the firm that quoted actually visit?» «o Why do you trust them?» «l Does their quote promise to cure the foam?» «l Is there an independent opinion in writing?»
    drew: memory:gary
    labels:
    - record:polar-quote-old | record:dales-quote record:polar-quote |
    - memory:gary |  | Why do you trust the firm that quoted for the cooler?
    - record:polar-quote |  | Does Polar's quote promise to cure the foam?
    - record:service-report record:dales-quote | record:rc2 | Is there an independent written opinion on the cooler?
  - text: A sister's hotel isn't a diagnosis. «l What's Gary's current price», and «l what does it exclude»? «o From memory, what did you think it came to?» «l Can your bank balance cover it?»
    drew: record:polar-quote-old record:polar-quote
    labels:
    - record:polar-quote | record:polar-quote-old |
    - record:polar-quote |  | What does Polar's quote exclude?
    - '| record:polar-quote | From memory, what did you think the new cooler came to?'
    - record:accounts | record:polar-quote | Can your bank balance cover the new cooler?
  - text: Nothing I've seen supports replacement. «o What evidence would change your mind?» «r Please resend the cellar book.»
    drew: memory:repair
    labels:
    - '| memory:repair memory:cause |'
    - record:temp-log |  |
- - text: |-
      The usual targets are:
      ```
      cellar 11-13 C
      keg at tap 3-6 C
      mixed gas 60/40
      ```
      «l What readings do you get in the cellar» and «l at the taps»? «l Which gas blend is connected?» «l Any fault codes on the controller?»
    drew: record:temp-log record:supply-deal
    labels:
    - record:temp-log record:service-report |  | What temperature readings do you get in the cellar?
    - record:temp-log |  | What temperature readings do you get at the taps?
    - record:gas-cert |  |
    - '| record:service-report |'
  - text: Lounge jumps from 6 to 10 in April. «l What's the bath temperature on the lounge remote chiller?» «q Is its pump running?» «l What psi are the regulators at», and «l was any work done in March»?
    drew: record:rc1 record:gas-cert record:kitchen-invoice
    labels:
    - record:rc2 |  |
    - record:rc2 |  | Is the lounge chiller's pump running?
    - record:gas-cert |  |
    - record:kitchen-invoice | memory:no-change |
  - text: RC-1 is the tap room. «l I need the card for the other one.» «l What temperature does the flue reach?» «l Is there a manufacturer's troubleshooting guide for fobbing?» «l How long is the lounge python?»
    drew: record:line-quote
    labels:
    - record:rc2 |  | Can I have the card for the lounge chiller RC-2?
    - '| record:kitchen-invoice |'
    - '|  |'
    - record:line-quote |  |
  - text: 'Working theory: `flue -> python -> warm lager -> CO2 breakout`. «q Is the first pour after a pause the worst?» «l How long do kegs rest before tapping?» «l What amps does the cellar compressor draw», and «l is its refrigerant charge OK»?'
    drew: record:cleaning record:service-report
    labels:
    - record:minutes | memory:symptoms |
    - record:cleaning |  |
    - record:service-report |  |
    - record:service-report |  | Is the cellar cooler's refrigerant charge OK?
  - text: Cellar plant checks out. «l Does Col's estimate include rerouting?» «l How much downtime?» «q Is third-party work permitted on RC-2?» «l What's its serial number, for the ticket?»
    drew: record:line-quote
    labels:
    - record:line-quote |  |
    - record:line-quote |  | How much downtime would Col's repair need?
    - record:supply-deal | record:rc2 |
    - record:rc2 |  | What's RC-2's serial number?
  - text: 'Fix order: pump, python, flue lagging. Then log glass temperatures for a week. «q Who takes those readings?» «l Is the probe calibrated?»'
    labels:
    - '| record:temp-log | Who takes the glass temperature readings?'
    - '|  |'
- - text: Happy to work on funding. «l Have you had any finance offers», from «l the bank» or «l the brewery»? «l What are your monthly takings», and «o how much could you comfortably repay»?
    drew: record:loan record:accounts record:supply-deal
    labels:
    - record:loan |  |
    - '| record:loan | Have you had a finance offer from the bank?'
    - '| record:loan | Have you had a finance offer from the brewery?'
    - record:accounts |  |
    - '| record:accounts record:loan |'
  - text: £218 a month against a £900 winter quarter is tight. «l What does the £8,100 cover?» «l Is there a cheaper quote», or «l a repair estimate»? «o How do you feel about a personal guarantee?»
    drew: record:polar-quote record:dales-quote record:line-quote
    labels:
    - '| record:loan record:polar-quote |'
    - record:dales-quote | record:line-quote record:polar-quote-old |
    - record:line-quote | record:service-report | Is there a repair estimate?
    - '| record:loan |'
  - text: Col's £965 needs no loan. «q Are you allowed to use him on the brewery's kit?» «q Have you paid Polar a deposit?» «l What big bills are due before September», and «l what does the festival usually bring in»?
    drew: memory:unsigned
    labels:
    - record:supply-deal |  | Are you allowed to use Col on the brewery's equipment?
    - memory:unsigned |  |
    - record:lease record:music | record:power-bill |
    - '| record:minutes record:accounts |'
  - text: «l When's the rent due», and «l how much is it»? «q Would a new cooler belong to you or the freeholder?» «o How long do you plan to stay?» «l Any grants on offer?»
    drew: record:lease record:accounts memory:want
    labels:
    - record:lease |  |
    - record:lease |  | How much is the rent?
    - record:lease |  |
    - '| record:lease |'
    - '|  |'
  - text: «l Does the brewery agreement cover dispense repairs?» «l When does the Ridings offer lapse?» «o Would you rather avoid borrowing altogether?»
    drew: record:supply-deal record:loan
    labels:
    - record:supply-deal | memory:brewery |
    - record:loan |  |
    - '|  |'
  - text: Don't sign the finance. The line repair costs under a thousand at worst. «g Happy to go that way?»
- - text: «h Morning.» «p Who am I speaking to?» «q How does the beer get from cellar to bar», «q who cleans the lines» and «l how often»? «l Do you have a wastage sheet by product?»
    drew: memory:symptoms record:cleaning record:waste-log
    labels:
    - '| record:rc1 record:rc2 record:line-quote |'
    - record:cleaning |  |
    - record:cleaning |  | How often are the lines cleaned?
    - '| record:waste-log |'
  - text: So it's the lounge, from April. «q What's different about the lounge?» «o Do you trust Kyle's cleaning?» «q Are the staff trained to pour», and «q what do you do on busy nights to manage»?
    drew: memory:gary memory:coping
    labels:
    - record:rc2 record:kitchen-invoice | record:temp-log memory:all-taps record:minutes |
    - '| record:cleaning |'
    - '|  |'
    - memory:coping |  |
  - text: I meant Kyle, not Gary. «o Is he reliable?» «q Are the cask ales affected», «l have customers complained», and «l has anything been installed near the lounge this spring»?
    drew: memory:gary memory:cask-fine record:kitchen-invoice
    labels:
    - '| record:cleaning | Is Kyle reliable?'
    - memory:cask-fine |  |
    - record:minutes |  |
    - record:kitchen-invoice memory:no-change |  |
  - text: «l When's your next delivery?» «q Is the hatch left open?» «l What did the last hygiene inspection say?» «c Anything else I should know?»
    drew: record:gas-cert
    labels:
    - record:rep-letter |  |
    - '| record:cleaning |'
    - '|  |'
  - text: That flue is my suspect. «l Has the lounge chiller been checked since?» «l How warm is a lounge pint now?» «o Would you hold off on the cooler for a fortnight?»
    drew: record:rc2 memory:repair
    labels:
    - record:rc2 |  |
    - record:temp-log |  |
    - '| memory:repair memory:want memory:unsigned |'
  - text: «l One last thing, what would it cost to quieten the cooler?» «t Cheers.»
    labels:
    - record:service-report |  |
