- - text: '«h Hi Bernadette.» Before comparing systems, I''d like to see the pattern. «l How many strikes have there been, and over what period?» «l Are they spread across the building or concentrated (one aisle, aisle ends, the loading bay)?» «l And who was driving: agency staff, permanent staff or a mix?»'
    drew: record:incidents record:incidents-old record:training
    labels:
    - record:incidents | record:incidents-old |
    - record:incidents | record:rack-inspection | Are the strikes spread across the building or concentrated in one place?
    - record:incidents memory:blame |  |
  - text: 'Sixteen of nineteen involve one truck in four aisles, mostly with permanent drivers. «l How wide are aisles 9 to 12 compared with the rest?» «l What model is Reach 3, and what aisle width does it need?» «q What is stored down there: standard pallets, oversize ones, or heavy goods such as drinks?»'
    drew: record:layout record:reach3 memory:business
    labels:
    - record:layout memory:aisle |  |
    - record:reach3 |  |
    - memory:business | record:layout record:near-miss | What is stored in aisles 9 to 12?
  - text: 'That''s the cause: the R20 needs 2,950 mm and those aisles are 2,750. «l Could another truck work there instead (Reach 1, Reach 2 or a hired narrow one)?» «l Is Reach 3 owned, leased or on short-term hire?» «o Which would you prefer: swapping the truck, widening the aisles or moving the stock?»'
    drew: record:reach1 record:hire memory:space
    labels:
    - record:reach1 record:dealer-email |  | Could Reach 1, Reach 2 or a hired narrow truck work in aisles 9 to 12 instead?
    - record:hire |  |
    - memory:space |  |
  - text: You needn't lose a single space. An R14 needs 2,700 mm, so put Reach 1 in the back aisles tomorrow and the R20 in the 3,000 mm ones. «l Does any load exceed the R14's 1,400 kg or 8.5 metre lift?» «l Has the hire firm got an R14 available (in stock, on order, or not at all)?»
    drew: record:reach1 record:dealer-email
    labels:
    - record:layout |  |
    - record:dealer-email |  |
  - text: 'Then exchange it: £450 once, and £80 a month less. «l How high is your top beam, and how heavy is the heaviest pallet?» Assuming the R14 copes, I''d buy no camera system. «l Can you authorise the swap yourself, or does it need finance or the board?»'
    drew: record:layout record:budget
    labels:
    - record:layout |  |
    - record:budget |  |
- - text: '"Careless drivers" is the explanation everybody reaches for, and it''s often wrong. «o What evidence makes you blame the agency people?» «q Did anything change just before this began, such as trucks, layout or targets?» «l And what has the insurer actually demanded?» I''d be surprised if it was cameras.'
    drew: memory:blame memory:same record:insurer
    labels:
    - memory:blame |  |
    - memory:same record:reach3 | record:layout record:kpi |
    - record:insurer |  |
  - text: So the insurer explicitly doesn't want cameras. And I don't buy "like-for-like" without seeing numbers. «l What are the dimensions of the new truck?» «l And of the one it replaced?» «l When was it delivered?» «l Does your incident log really show more hits at night?»
    drew: memory:same record:rack-invoice record:dealer-email record:incidents
    labels:
    - record:reach3 |  |
    - record:reach1 | record:reach3 | What are the dimensions of the old truck that the new one replaced?
    - record:reach3 |  | When was the new truck delivered?
    - record:incidents |  |
  - text: Nine on days and ten on nights, and eleven of sixteen by your own staff. The agency theory is dead. The supplier admits it never surveyed your aisles. «l What turning aisle does the R20's data sheet specify?» «l What do you pay for it now?» «l Does the hire contract let you swap without a penalty?» «q And did none of the drivers complain?»
    drew: record:rack-inspection memory:discount record:hire record:training
    labels:
    - record:reach3 |  |
    - record:hire |  | What do you pay for the R20 truck now?
    - record:hire |  |
    - record:committee |  |
  - text: A feeling about what the broker said won't outweigh the surveyor's letter. «l Is that discount in writing anywhere?» «l What is the premium, anyway?» «l What would the cameras cost you?» And «o if the truck turns out to be too big for the aisle, would you still want them»?
    drew: record:insurer memory:discount record:quote-cam memory:want
    labels:
    - record:insurer | memory:discount | Is the insurance discount for cameras in writing anywhere?
    - '|  |'
    - record:quote-cam |  |
    - memory:want |  | If the truck turns out to be too big for the aisle, would you still want the cameras?
  - text: It would show the insurer you spent £31,400 on something that is muted inside aisles. What they asked for is a root cause and completed repairs. «l Are the amber uprights fixed yet?» «l Do you have the training records they want?» Send those by 15 August, and swap the truck.
    drew: record:rack-invoice record:insurer
    labels:
    - record:rack-invoice |  |
    - record:training |  |
- - text: «h Good afternoon, Ms Okoro.» I wonder if you would be good enough to share «l the quotations you have received so far». It would also be a help to know «l how many trucks there are in the fleet», and «o what sort of sum you had in mind».
    drew: memory:tried record:quote-cam
    labels:
    - record:quote-cam record:quote-tag | record:quote-cam-old |
    - record:thorough | record:quote-cam |
    - '| record:budget |'
  - text: «t Thank you kindly.» I could not help noticing that the Sentrix system does not detect racking, which is rather the thing being struck. «l Might there be a quotation from a second supplier?» And, should it exist, «l has anyone priced altering or protecting the racks instead»? «q May I also ask who would need to approve the spending?»
    drew: record:near-miss record:rack-invoice record:budget
    labels:
    - record:quote-tag |  |
    - record:rack-invoice |  |
    - record:budget |  |
  - text: 'That is very clear: £20,000 available, so Sentrix at £31,400 would have to wait for September''s board. Would you mind telling me «l where in the warehouse the strikes have tended to occur»? I should also be interested in «l anything the drivers have said, perhaps in safety committee minutes». And «o what is it, if I may ask, that troubles you most»?'
    drew: record:incidents record:committee memory:worry
    labels:
    - record:incidents | record:rack-inspection |
    - record:committee |  |
    - memory:worry |  |
  - text: Mr Sobol seems to have put his finger on it in April. Might I trouble you for «l the specification of the truck he mentions», and «l a drawing showing the aisle widths»? «o Would you be willing to sit down with the drivers before deciding on cameras?»
    drew: record:rack-inspection record:layout memory:blame
    labels:
    - record:reach3 |  | Could I see the specification of the new truck that Mr Sobol mentions?
    - record:layout |  |
    - '| record:committee |'
  - text: With respect, the register doesn't support that view of the agency drivers. I would gently suggest keeping Reach 3 out of aisles 9 to 12 from today. «l Could you tell me what notice or charges apply under the agency's contract», in case you had thought of ending it? «g May I draft the reply to your insurer?»
    drew: record:agency
    labels:
    - record:agency |  |
- - text: «q When did the collisions start?»
    drew: record:incidents
    labels:
    - record:incidents |  |
  - text: 19 February, then. «q What happened around that date?»
    drew: memory:blame
    labels:
    - record:reach3 | memory:same record:dealer-email | What happened around 19 February, when the collisions started?
  - text: Set the drivers aside for a moment. «l Did any new equipment arrive in February?»
    drew: record:reach3
    labels:
    - record:reach3 | memory:same record:dealer-email |
  - text: One week before the first strike, and it needs 2,950 mm. «l How much room does it have?»
    drew: record:incidents-old
    labels:
    - record:layout memory:aisle |  | How much aisle width does reach truck 3 have in aisles 9 to 12?
  - text: I meant the gap between the racks. «l What's the clear width in 9 to 12?»
    drew: record:rack-inspection
    labels:
    - record:layout | memory:aisle |
- - text: So, a run of impacts, a restless insurer and a fleet-wide purchase in view. Let me get the facts lined up. «l What did the latest rack inspection find?» «l What have repairs cost so far?» «q Has anybody been hurt?» «l When does the insurance renew?»
    drew: record:rack-inspection memory:tried record:near-miss record:insurer
    labels:
    - record:rack-inspection |  |
    - record:rack-invoice |  |
    - record:near-miss | record:incidents-old |
    - record:insurer |  |
  - text: 'To recap: four red and nine amber uprights, all in aisles 9 to 12, one fallen pallet, and an excess rising to £15,000 unless you respond by 15 August. Safety first: «l have the red-risk bays been unloaded»? «l Are the repairs booked or done?» «l Has anyone measured the aisle clearance, as the inspector asked?»'
    drew: record:rack-inspection record:training
    labels:
    - record:rack-invoice | record:rack-inspection |
    - record:rack-invoice |  |
    - '| record:layout record:dealer-email |'
  - text: So far I have thirteen certified drivers, none familiarised on the R20, and damage typical of rear swing. «q What is the R20, and when did it join the fleet?» «l Do you have the rack repairer's invoice?» «l How many strikes were there last year, for comparison?» «l Has throughput risen since then?»
    drew: record:reach3 record:rack-invoice record:incidents-old record:kpi
    labels:
    - record:reach3 |  |
    - record:rack-invoice |  |
    - record:incidents-old |  |
    - record:kpi |  |
  - text: Throughput is flat, strikes are up from three a year, and moves in the back aisles have dropped from 22 to 15 an hour. It all points at the R20. «l Do any customer contracts penalise you for slow or damaged orders?» «l What would upright guards cost?» «l Is there a safety budget to pay for them?» «q How is the lighting and floor in those aisles?»
    drew: record:hire record:rack-invoice record:budget record:committee
    labels:
    - '|  |'
    - record:rack-invoice |  |
    - record:budget |  |
    - record:committee |  |
  - text: 'Putting it together: 160 guards at £38 is £6,080, nine amber uprights about £5,580, and the exchange £450, all inside £20,000. That answers Albion Mutual without cameras. «r Could you send the surveyor''s letter again» so I can match its wording? «o Does that plan seem workable to you?» «t Thanks, Bernadette.»'
    drew: record:insurer memory:want
    labels:
    - record:insurer |  |
    - '| memory:want |'
