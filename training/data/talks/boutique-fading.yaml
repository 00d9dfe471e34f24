- - text: «h Olá Renata.» «l What's the quote for the stockroom?» «l Have you measured the humidity?» «l Has a lab or cleaner examined a gown?» «q How are they stored», and «q did that change recently»?
    drew: record:room-old record:logger record:cleaner
    labels:
    - record:room | record:room-old |
    - record:logger memory:humid | record:survey |
    - record:lab record:cleaner |  |
    - record:ra record:rb memory:plastic | memory:coping | How are the gowns stored?
    - record:ra record:covers memory:plastic |  | Did gown storage change recently?
  - text: Under 60% is fine, and Célia blames plastic. «l When did you start using plastic covers?» «l Is there a laboratory report?» «l Has ClimaSul revised its price?» «q Do you still have the eleven gowns?»
    drew: record:ra record:lab record:room-old
    labels:
    - record:ra record:covers | memory:plastic |
    - record:lab | memory:chemistry |
    - record:room |  |
    - record:writeoff |  |
  - text: «l What would breathable covers cost?» «q Are there fumes near the stockroom?» «l Are any customers' gowns in there?» «q Have you signed with ClimaSul?»
    drew: memory:want record:brides memory:unsigned
    labels:
    - record:cotton |  |
    - record:condo record:survey | record:team record:lab |
    - record:brides |  |
    - memory:unsigned |  |
  - text: Rail A is in plastic by the garage door. «l Who uses that garage?» «l How is the other rail doing?» «l What does sealing the door cost?» «l When's the first of those weddings?»
    drew: record:condo record:rb record:cotton
    labels:
    - record:condo |  |
    - record:rb |  |
    - record:cotton record:condo |  |
    - record:brides |  |
  - text: «l How long do cotton covers take to arrive?» «o Could you use bedsheets until then?»
    drew: record:rb
    labels:
    - record:cotton |  |
    - '| memory:plastic record:rb |'
  - text: Don't build. Remove the plastic, move the nine and seal the door. «g Shall I list the steps?»
- - text: «h Hi Renata», eleven gowns, how sad! «q What does the yellowing look like?» «q Is there any musty smell?» «q Are the ones on display affected?» «o Why do you suspect damp?»
    drew: memory:symptoms record:team memory:damp
    labels:
    - memory:symptoms record:ra |  |
    - memory:symptoms |  |
    - record:team |  |
    - memory:damp memory:humid | memory:otavio |
  - text: A headache at opening time worries me. «q What's behind the stockroom?» «q Does anyone run an engine there?» «l Has anyone checked for carbon monoxide?» «q Are the hanging gowns in bags?»
    drew: memory:plastic
    labels:
    - record:condo record:ra |  |
    - record:condo | record:survey | Does anyone run an engine behind the stockroom?
    - '| record:survey record:team |'
    - record:ra record:rb memory:plastic |  |
  - text: «o What's your worst fear in all this?» «q What are you doing to protect them now?» «l Can the stains be got out?»
    drew: memory:want memory:plastic
    labels:
    - memory:want |  |
    - memory:coping memory:plastic |  |
    - record:cleaner record:lab memory:ruined |  |
  - text: Hmm, the covers may be part of it. «l Does the supplier say they're fit for storage?» «q What happened to the old sheets?» «l Has any laundry tried cleaning one?»
    drew: record:covers memory:plastic record:cleaner
    labels:
    - record:covers | record:maker | Does the supplier say the plastic covers are fit for storage?
    - record:rb | memory:plastic |
    - record:cleaner |  |
  - text: «o Would you feel silly going back to cotton?» «q Does Cida's headache ease during the day?»
    labels:
    - '| memory:plastic memory:unsigned |'
    - '| record:team |'
  - text: Please get those fumes checked for Cida's sake too. «t Até logo!»
- - text: |-
      Negotiation prep:
      - «l Current quote», «l any earlier version»
      - «l Competing offers»
      - «l Cash available»
      - «o Your target price»
    drew: record:accounts memory:target
    labels:
    - record:room | record:room-old |
    - record:room-old |  | Is there an earlier version of the stockroom quote?
    - record:dehum |  |
    - record:accounts |  |
    - memory:target |  |
  - text: |-
      Only R$22,000 is really yours.
      - «l ClimaSul's or any contractor's written price»
      - «l Price of a simple dehumidifier»
      - «l Evidence that the room is damp»
      - «l Time left on the lease»
    drew: record:room-old record:dehum record:survey record:lease
    labels:
    - record:room | record:room-old record:dehum |
    - record:dehum |  |
    - record:survey record:logger | memory:humid memory:damp |
    - record:lease |  |
  - text: 'Before negotiating: «l lab diagnosis», «l restoration cost», «l landlord''s rules on outdoor units», «l loan interest».'
    drew: record:lab record:cleaner record:lease record:accounts
    labels:
    - record:lab |  |
    - record:cleaner |  |
    - record:lease |  |
    - record:accounts |  |
  - text: |-
      - «l Is there an April revision from ClimaSul?»
      - «l Cover type on each rail»
      - «l Source of the petrol smell»
    drew: record:room record:rb record:survey
    labels:
    - record:room |  |
    - record:ra record:rb |  |
    - record:condo record:survey |  |
  - text: «l SecoAr's rental price again?» «l Do they think you need it?»
    drew: record:dehum
    labels:
    - record:dehum |  |
    - record:dehum | record:logger | Does SecoAr think you need dehumidifiers?
  - text: There's nothing to negotiate; the room isn't damp. «g Agreed?»
- - text: «h Dear Senhora Albuquerque», gladly. «l Might I see a list of the damaged gowns?» «l Has the manufacturer offered any guidance», and «l would your lease permit building work»?
    drew: record:lease
    labels:
    - record:writeoff record:ra |  |
    - record:maker |  |
    - record:lease |  |
  - text: Thank you. «l Would there be a record of write-offs by month?» «l Has a surveyor tested for damp?» «l And might I see the contractor's proposal?»
    drew: record:writeoff record:survey
    labels:
    - record:writeoff |  |
    - record:survey |  |
    - record:room | record:room-old |
  - text: «q May I ask how the gowns are covered?» «o When did you first notice the change?» «l Has a textile specialist been consulted?»
    drew: memory:since
    labels:
    - record:ra record:rb memory:plastic |  |
    - memory:since |  |
    - record:lab | record:cleaner |
  - text: The surveyor found it dry. «l Would there be a laboratory analysis of the fabric?» «l And any purchase of covers last spring?» «l Has the building manager circulated anything?»
    drew: record:lab record:condo
    labels:
    - record:lab |  |
    - record:covers |  |
    - record:condo |  |
  - text: «l Would your insurer meet any of the loss?» «q And have you committed to the works?»
    drew: memory:unsigned
    labels:
    - record:insurance |  |
    - memory:unsigned |  |
  - text: I'd advise pausing the project. «t With thanks.»
- - text: «l RH?» «l fabric types?» «l garment bag material?» «q gas heater?» «l stock value?»
    drew: record:writeoff
    labels:
    - record:logger memory:humid |  |
    - '| record:maker record:rb |'
    - record:covers record:ra record:rb memory:plastic |  |
    - '| record:lab |'
    - record:accounts | record:insurance |
  - text: none for 5 yrs then december. «l what was bought in autumn?» «l humidity logger?» «l lab test?» «l which rails?» «q new neighbours?»
    drew: record:logger record:lab record:condo
    labels:
    - record:covers |  |
    - record:logger |  |
    - record:lab |  |
    - record:ra record:rb |  | Which rails have yellowed gowns?
    - record:condo |  |
  - text: «l cotton bag price?» «l rinse price?» «l paid gowns in there?» «l latest climasul?»
    drew: record:cotton record:room-old record:brides
    labels:
    - record:cotton |  |
    - record:cleaner |  |
    - record:brides |  |
    - record:room |  |
  - text: bikes since sept. «l extractor hours?» «l door seal price?» «l rail B?» «l cover invoice?»
    drew: record:cotton record:rb record:covers
    labels:
    - '| record:condo |'
    - record:cotton | record:condo |
    - record:rb |  |
    - record:covers |  |
  - text: «l can u complain to the building?» «l next assembly?»
    drew: record:lease
    labels:
    - record:condo |  |
    - record:lease |  |
  - text: «i take the plastic off today.»
- - text: «q What are they kept in?»
    drew: memory:symptoms
    labels:
    - record:ra record:rb memory:plastic | record:covers | What are the gowns kept in?
  - text: «q I mean, are they in bags or boxes?»
    labels:
    - record:ra record:rb memory:plastic | record:team |
  - text: «l When did you get those?»
    drew: memory:plastic
    labels:
    - record:covers record:ra |  | When did you get the plastic covers?
  - text: «q Did it ever happen with the sheets?»
    labels:
    - record:rb record:writeoff |  | Did gowns ever yellow in the cotton covers?
  - text: «l Has anyone tested the stains?»
    labels:
    - record:lab | record:cleaner |
  - text: «l Will they wash out?»
    labels:
    - record:cleaner record:lab memory:ruined |  | Will the yellow stains wash out?
- - text: Damp gives mould, not usually yellow. «l Is there any mould on record?» «o What do you reckon you've lost?» «l What's the written-off value?» «q Who suggested a climate room?»
    drew: record:lab record:writeoff memory:otavio
    labels:
    - record:survey record:lab | memory:symptoms |
    - record:writeoff |  |
    - record:writeoff |  |
    - memory:otavio |  |
  - text: The lab says humidity plays little part. «o Had you read that?» «q Where would engine fumes come from?» «l Are your covers polythene?» «l Does Otávio guarantee no yellowing?»
    drew: memory:chemistry record:lab record:covers
    labels:
    - memory:chemistry |  | Had you read the laboratory report?
    - record:condo record:survey | record:ra |
    - record:covers record:ra |  |
    - '| record:room memory:otavio |'
  - text: «l What's Otávio's latest figure?» «l What would it cost to run?» «l What does the logger show?» «o Why keep faith in damp?»
    drew: record:logger memory:damp
    labels:
    - record:room | record:room-old |
    - record:room |  | What would the climate room cost to run?
    - record:logger |  |
    - memory:damp | memory:humid memory:chemistry |
  - text: «l Is there a newer ClimaSul proposal?» «l Who rents the space behind you?» «l Can the write-offs be recovered?»
    drew: record:room record:cleaner
    labels:
    - record:room |  |
    - record:condo |  |
    - record:cleaner record:lab memory:ruined | record:insurance record:maker |
  - text: «r Resend the SENAI report.» «l What did it cost?»
    drew: record:room
    labels:
    - record:lab |  |
    - record:lab |  | What did the SENAI report cost?
  - text: Three separate papers rule out damp.
- - text: |-
      Phenolic yellowing needs
      ```
      BHT (plastic) + NOx (combustion) + darkness
      ```
      «l Did you buy new covers?» «q Any flame or exhaust near the store?» «l Has air quality been tested?» «q Does the stain fade in daylight?»
    drew: record:covers
    labels:
    - record:covers memory:plastic | record:ra |
    - record:condo record:survey |  |
    - '| record:survey record:lab |'
    - '| record:lab record:team |'
  - text: That's the BHT. «l Any vehicles idling at the rear?» «l Is the back door sealed?» «l What do BHT-free covers cost?» «l Is there a difference between rails?»
    drew: record:lab
    labels:
    - record:condo | record:survey |
    - record:survey | record:condo |
    - record:cotton |  |
    - record:ra record:rb |  |
  - text: «l How many gowns are in plastic?» «l Is there an extractor, and where does it draw from?» «q Do you still have the old covers?»
    drew: record:ra memory:plastic
    labels:
    - record:ra | record:covers |
    - '| record:condo |'
    - record:rb |  |
  - text: «l Is there a rail B record as a control?» «l Who occupies the garage?» «l Has a rinse been trialled?»
    drew: record:rb record:condo record:cleaner
    labels:
    - record:rb |  |
    - record:condo |  |
    - record:cleaner |  |
  - text: «l Is the rinse safe on silk?» «l Throughput per week?»
    drew: record:cleaner
    labels:
    - record:cleaner |  |
    - record:cleaner |  | How many gowns can the laundry rinse a week?
  - text: Remove either BHT or NOx and it stops; do both. «t Thanks.»
- - text: «l Is the damage insured?» «l Can the gowns be restored?» «l Are any sold gowns at risk?» «l When's your peak season?»
    drew: record:insurance record:cleaner record:brides
    labels:
    - record:insurance |  |
    - record:cleaner record:lab memory:ruined |  |
    - record:brides |  |
    - '| record:team record:brides |'
  - text: Those nine are the priority. «l Where is rail A?» «l Have they been inspected?» «l Is there a safer place in the shop?» «l How quickly could cotton covers come?»
    drew: record:ra record:cotton
    labels:
    - record:ra |  |
    - record:ra | record:brides | Have the nine paid gowns been inspected?
    - record:rb record:team |  |
    - record:cotton |  |
  - text: «l What caused the yellowing, according to any expert?» «l Are the nine silk?» «o Would you trust Célia with them?»
    drew: record:cleaner
    labels:
    - record:lab |  |
    - '| record:brides record:maker |'
    - '| record:cleaner |'
  - text: «l Do you have a lab report?» «l Is there another rail away from that door?» «l What do you owe a bride if her gown is spoiled?»
    drew: record:lab
    labels:
    - record:lab |  |
    - record:rb |  |
    - record:brides |  |
  - text: «l How long would replacements take?» «l Does your policy cover customers' gowns?»
    drew: record:brides record:insurance
    labels:
    - record:brides |  |
    - record:insurance |  |
  - text: Move the paid gowns tonight. «g Can you do that?»
- - text: «h oi», «l how many stockrooms do u have»? «q both affected»? «l any leaks»? «o what does ur seamstress think»?
    drew: record:survey
    labels:
    - record:lease | record:ra record:rb |
    - '| record:ra record:rb | Are both stockrooms affected?'
    - record:survey |  |
    - record:team |  |
  - text: no damp but petrol smell. «q from what»? «l any notice about the back lane or garage»? «l cost to seal the door»? «q are gowns near it»?
    drew: record:dehum record:cotton
    labels:
    - record:condo | record:survey | Where does the petrol smell come from?
    - record:condo |  |
    - record:cotton record:condo |  |
    - record:ra | record:brides | Are gowns near the rear door?
  - text: «l did u change garment bags»? «l whats the room quote»? «o could u ask the neighbours to move»?
    labels:
    - record:covers record:ra memory:plastic |  |
    - record:room | record:room-old |
    - '| record:condo |'
  - text: «l any circular from the building»? «l invoice for plastic covers»? «l how far is rail A from the door»?
    drew: record:condo record:covers record:rb
    labels:
    - record:condo |  |
    - record:covers |  |
    - record:ra |  |
  - text: «l whats the humidity reading»? «c anything else»?
    drew: record:logger
    labels:
    - record:logger | memory:humid |
  - text: its fumes not damp. «t tchau»
