- - text: «h Hi Tobiah», that sounds stressful, and limp mode can be frightening in traffic. If the filter is a diesel particulate filter, how the car is used matters a great deal. «l What make and model is it, and what engine?» «q What sort of journeys do you mostly do?» And «q what happens exactly when the light comes on»?
    drew: record:sale memory:driving memory:symptom
    labels:
    - record:sale |  |
    - memory:driving | record:diagnostic |
    - memory:symptom | record:recovery |
  - text: It's a very natural thing to assume, but short gentle trips are actually the hardest life for a diesel filter, which needs a long hot run to clean itself. That roaring fan is probably a cleaning cycle being cut short. «l How far is your commute», and «l about how many miles do you cover in a year»? «q Do you ever take it on the motorway?» «l Does the owner's handbook say anything about the filter?» I'd also like to know «o why you chose this car in the first place», and «o whether your routine is likely to change».
    drew: record:insurance memory:miles memory:runs record:handbook memory:needs
    labels:
    - record:job-letter | record:diagnostic memory:driving |
    - memory:miles | record:diagnostic record:insurance |
    - memory:driving | memory:runs record:diagnostic |
    - record:handbook |  |
    - memory:needs |  |
    - '| record:job-letter |'
  - text: 'That''s fair enough, and if you won''t be doing long runs then this car will never suit you, whatever filter it has. The insurance says 14,000 miles and you guess ten, so «l what does the odometer actually show since you bought it»? «l Did you have a longer drive to work back in September?» The handbook mentions fuel too: «q how full do you usually keep the tank»? «q Is there anyone else in the family who does long trips and could swap cars with you?» And «q what did you drive before, and did it give trouble»?'
    drew: record:job-letter memory:driving record:fuel memory:leaflet
    labels:
    - record:diagnostic | record:sale |
    - record:dealer-reply record:job-letter | record:fuel |
    - record:fuel | record:recovery |
    - '|  |'
    - record:sale |  |
  - text: I think we're close to an answer, which is that the car is sound but wrong for your life. Before I say so firmly, «o what worries you most about the situation»? «q Has it ever left you stranded with the children or your dad aboard?» «q How would you get to work if it were off the road for a day or two?» «l Are there any long trips or holidays coming up?» And «l what do you spend on fuel each month», since a hybrid might save you something in town?
    drew: memory:want memory:needs record:job-letter record:handbook record:fuel
    labels:
    - memory:want | memory:cash |
    - record:recovery |  |
    - '| record:job-letter record:quote-main |'
    - '|  |'
    - record:fuel |  |
- - text: «l Fault codes?» «l Mileage at purchase and now?» «l Filter quote, amount?» «l Last oil change?»
    drew: record:presale record:sale record:quote-main
    labels:
    - record:repair1 record:repair2 |  |
    - record:sale record:diagnostic |  |
    - record:quote-main | record:quote-clean |
    - record:presale | record:repair2 |
  - text: 'That''s the pre-sale scan: clean, 14% soot. Need the later data. «l Codes read since the light came on?» «l Current soot and ash load?» «l Any forced regens, and when?» «l Sensor or thermostat replaced?» «l Oil level rising?» «l Price for a clean instead of a replacement?»'
    drew: record:sale record:presale record:repair2 record:valuation
    labels:
    - record:repair1 record:repair2 | record:diagnostic |
    - record:diagnostic |  |
    - record:repair1 record:repair2 |  |
    - record:repair2 |  |
    - record:repair2 |  |
    - record:quote-clean |  |
  - text: P2463 twice, sensors good, oil over max. That's diesel in the sump; it can wreck the engine. «l Oil changed since March?» «q Why was it declined?» «l Independent diagnostic printout?» «l Average trip length?» «q Additives tried?» «l Light on right now?»
    drew: record:repair2 record:diagnostic record:fuel record:advice
    labels:
    - '| record:repair2 record:quote-clean |'
    - '| record:repair2 | Why was the oil change declined?'
    - record:diagnostic |  |
    - record:diagnostic |  |
    - record:fuel |  |
    - '| record:diagnostic memory:symptom |'
  - text: 'Skip the £2,340 filter. Clean it, change the oil, sell with the light off: £9,900 versus £8,100. «l Finance settlement?» «l MOT due?» «l Tyres and brakes OK?» «l Total spent on the fault so far?» «l Main dealer quote, did they inspect first?»'
    drew: record:settlement record:mot record:hp record:quote-main
    labels:
    - record:settlement | memory:owed |
    - record:mot |  |
    - record:mot |  |
    - record:repair2 | record:repair1 record:diagnostic |
    - record:quote-main |  |
- - text: «h Good afternoon, Tobiah.» I am sorry to hear it. As your rights depend rather on dates, might I ask «l when precisely you bought the car and what you paid», and «l when the fault first appeared»? I should also be glad to know «l whether you have written to the seller, and what they replied».
    drew: record:hp record:repair1 record:advice
    labels:
    - record:sale |  |
    - record:repair1 |  |
    - record:reject-letter record:dealer-reply |  |
  - text: «t Thank you.» January falls within six months, which helps you, although the job card found no faulty parts. Could I trouble you for «l any letter or email from Marlpit refusing to take it back»? May I also ask «l whether you have complained to Tamar, the lender», «l how much you have paid them so far», and «l what the settlement figure would be»? And, if you can recall, «o what you told the salesman about your driving»?
    drew: record:reject-letter record:hp record:settlement memory:leaflet
    labels:
    - record:dealer-reply |  |
    - record:reject-letter | record:advice |
    - record:settlement | record:hp | How much have you paid Tamar, the lender, so far?
    - record:settlement | memory:owed |
    - '| record:dealer-reply memory:leaflet |'
  - text: So it would take £10,080 to settle, and Tamar has not yet been told. I have your own email, but «l did Marlpit ever answer it»? I wonder too «l whether you have sought advice from a consumer body», and «l whether the advertisement made any promise about town driving». If it isn't indelicate, «l have you any savings to draw upon», and «o how would you feel about a dispute lasting several months»?
    drew: memory:runs record:advice record:advert memory:cash
    labels:
    - record:dealer-reply |  | Did Marlpit ever answer your rejection email?
    - record:advice |  |
    - record:advert |  |
    - memory:cash |  |
    - '| memory:want |'
  - text: In candour, I think a rejection would be hard to win, as the car appears to be working as designed. Still, would you kindly check «l whether the seller holds a record of the filter's condition at sale», and «l whether an independent garage has put its findings in writing»? Might you also tell me «l how long the settlement figure remains valid», and «l at what point you could hand the car back voluntarily»? «t I am most grateful.»
    drew: record:presale record:diagnostic record:settlement record:hp
    labels:
    - record:presale |  |
    - record:diagnostic | record:quote-clean |
    - record:settlement |  |
    - record:hp |  |
- - text: 'There may be more than two options. «l Did it come with a warranty (dealer''s own, third party, or manufacturer''s)?» «l How did you pay: cash, hire purchase, or a personal loan?» «o And which way do you lean: keep it, return it, or swap it for something else?»'
    drew: record:quote-main record:sale memory:rights
    labels:
    - record:sale record:warranty | record:repair2 |
    - record:sale record:hp |  |
    - memory:want |  |
  - text: 'I''m afraid there''s no one-year right to a full refund. Let''s price each route. «l What does the dealer''s warranty cover or exclude (wear items, filters, diagnostics)?» «l What is the car worth now, as a trade-in or a private sale?» «l Have you looked at a replacement, such as a petrol, hybrid or electric?» «o What could you afford up front: a few hundred, a thousand, or more?» «q What do you need the car to carry (children, a dog, equipment)?»'
    drew: record:warranty record:valuation memory:want memory:needs
    labels:
    - '| record:warranty record:sale |'
    - record:valuation |  |
    - record:valuation | memory:electric |
    - memory:cash |  |
    - memory:needs |  |
  - text: 'Marlpit''s £10,300 against an £11,750 hybrid looks promising. «l What are the details of that hybrid (age, mileage, boot size, warranty)?» «l Would the wheelchair fit?» «l What would the payments be: lower, the same, or higher than now?» «l How much is still owed on the current finance?» «q Could you charge a car at home, on a driveway or in the street?» «o Would you deal with Marlpit again, or prefer to go elsewhere?»'
    drew: record:sale record:quote-main record:hp memory:owed memory:electric
    labels:
    - '| record:valuation |'
    - '| memory:needs | Would the wheelchair fit in the hybrid?'
    - '| record:hp record:valuation | What would the payments on the hybrid be compared with now?'
    - record:settlement memory:owed |  |
    - memory:electric |  |
    - '| memory:lemon |'
  - text: 'Here''s my ranking: (1) clean it and part-exchange, (2) clean it and sell privately, (3) keep it and do regular long runs. «l Do you have a price for cleaning, from a specialist or a mobile service?» «l What would your insurer charge to switch cars?» «l Can you get money back on the extended warranty?» «o What matters most: reliability, monthly cost, or not losing money?» «g Shall I work out the sums for option one?»'
    drew: record:quote-clean record:insurance record:warranty memory:want
    labels:
    - record:quote-clean |  |
    - record:insurance |  |
    - record:warranty |  |
    - memory:want |  |
- - text: '"Lemon" is a strong word, and you would have to prove it. «l What evidence is there that the fault was present at sale?» «l Has anyone independent looked at the car?» And «o why do you believe a new filter wouldn''t simply block again?»'
    drew: record:advice record:diagnostic memory:leaflet
    labels:
    - record:presale | memory:lemon record:mot record:advice |
    - record:diagnostic | record:quote-clean |
    - '| memory:lemon memory:driving |'
  - text: Your own specialist says there are no component faults and that 29 of 31 regenerations were interrupted. That's not a lemon. «l What did Sorrel recommend, and at what price?» «l Was the car checked before it was sold?» «l Did it give the previous owner any trouble?» You don't remember being warned, but «l did you sign anything saying you were»? And «l has any garage told you since to give it a long run»? «q Did you?»
    drew: record:quote-clean record:advert record:sale memory:leaflet record:reject-letter
    labels:
    - record:quote-clean |  |
    - record:presale | record:mot record:advert |
    - '| record:mot record:advert |'
    - record:sale | memory:leaflet | Did you sign anything saying you were warned about diesels and short trips?
    - record:repair1 |  |
    - memory:runs | record:diagnostic | Did you give the car a long run as the garage advised?
  - text: £400 for a clean against £2,340 for a filter you don't need. And you initialled the leaflet box, whatever you remember. «l What does that leaflet say?» «l Does the MOT or service history show any filter trouble before you?» «l Has the maker issued a recall or bulletin on it?» «o Who told you it was a lemon?» «o Are you hoping to have the filter removed?» Don't; it's illegal on the road.
    drew: memory:leaflet record:advert record:parking-fine memory:lemon
    labels:
    - '| record:sale memory:leaflet | What does the diesel usage leaflet say?'
    - record:mot | record:presale record:advert |
    - '|  |'
    - '| memory:lemon |'
    - '|  |'
  - text: I remain unconvinced that you have a claim. «l What reason did the dealer give for refusing?» «l How many miles had you done before the first warning?» «l What did they charge for the two visits?» «o What do you really want out of this, the money or a car that works?» If it's the second, clean the filter and change to petrol.
    drew: record:dealer-reply record:mot record:parking-fine memory:want
    labels:
    - record:dealer-reply |  |
    - record:repair1 | record:sale |
    - record:repair1 record:repair2 |  | What did Marlpit charge for the two repair visits?
    - memory:want |  |
