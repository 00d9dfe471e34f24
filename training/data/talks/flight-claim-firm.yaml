- - text: «h Hello Mr Pendle», what a miserable start to a holiday. Please hold off signing for a moment, because these firms take a large share for work you can often do free. «q Could you talk me through what happened on the day?» I'd particularly like to know «l which airports you were flying between», «l how late you finally reached Madeira», and «l what reason the airline gave for refusing». And when you say the whole lot, «o what are you hoping to get back?»
    drew: memory:story record:cafe record:my-letter record:refusal
    labels:
    - memory:story | record:delay-cert |
    - record:booking-leg1 record:booking-leg2 |  |
    - record:my-letter | record:new-flights |
    - record:refusal |  |
    - memory:want |  |
  - text: So you claimed £1,810, and Skylark says its responsibility stopped at Lisbon. That suggests two tickets, which I'm afraid weakens the claim. «o Did you believe you were buying one through journey?» «l Who did you book it with?» «l Which airline was meant to take you on to Madeira», and «q what did their desk say when you turned up»? I'm also wondering «q why it took two whole days to get another flight».
    drew: memory:one-ticket record:my-letter record:claims-email record:new-flights
    labels:
    - memory:one-ticket |  |
    - record:agent-receipt record:booking-leg1 | memory:one-ticket | Who did you book the flights with?
    - record:booking-leg2 | record:new-flights |
    - record:new-flights | record:agent-chat | What did the onward airline's desk in Lisbon say when you turned up?
    - record:new-flights |  |
  - text: That helps me see it more clearly. The airline probably doesn't owe the £700, but the hotel and new flights are the sort of thing insurance is for. «l Do you have a travel policy of any kind?» «q Have you spoken to the insurer about this trip?» «o Is there a reason you've been reluctant to go down that road?» It would be good to know as well «l what the Madeira hotel charged for the nights you missed».
    drew: record:policy-old record:return-delay record:hotel-funchal
    labels:
    - record:policy-bank memory:uninsured | record:policy-old |
    - memory:uninsured |  |
    - memory:uninsured | memory:forms | Is there a reason you've been reluctant to claim on insurance?
    - record:hotel-funchal record:my-letter |  |
  - text: 'The Wanderwell policy lapsed in February, which is a pity, but many people have cover without realising. «l Do you pay a monthly fee for your bank account», and if so «l does it come with travel cover?» «o Had you assumed you were uninsured?» I''d also like to gauge the urgency: «q has this left you short of money», and «q how has your wife taken it all»?'
    drew: record:bank-statement record:policy-bank memory:story memory:want memory:court
    labels:
    - record:bank-statement |  |
    - record:policy-bank |  | Does your bank account come with travel cover?
    - memory:uninsured |  |
    - record:bank-statement |  |
    - '| memory:court |'
  - text: 'Here''s where I come out: don''t sign. The firm only pursues fixed compensation, and none is due on a delay under three hours. Claim on the bank''s policy instead, and send Skylark the cafe receipt. Before you do, «l have you got something from Skylark stating that it was a mechanical fault?» «l And the bill for the Lisbon hotel?» «o Does that feel like something you could manage?» «c Is there anything I''ve overlooked?»'
    drew: record:delay-cert record:hotel-lisbon memory:late
    labels:
    - record:delay-cert |  |
    - record:hotel-lisbon |  |
    - memory:forms |  | Does claiming on the bank's policy yourself feel like something you could manage?
- - text: |-
      Your rights turn on a few details:

      1. **Booking:** «l Were both flights on a single booking reference?» Separate tickets change everything.
      2. **Carrier:** «l Which airline operated each leg?»
      3. **Delay:** «l How many minutes late was the first flight?»
      4. **Cause:** «l What caused the delay (weather, a technical fault, crew, air traffic control)?»
      5. **Fee:** «l What percentage does the claims company take?» Some add VAT and legal fees.
      6. **Insurance:** «l Did you have travel insurance?»
    drew: record:booking-leg1 record:delay-cert record:claims-contract record:policy-bank
    labels:
    - record:agent-receipt memory:one-ticket record:booking-leg1 | record:booking-leg2 |
    - record:booking-leg1 record:booking-leg2 |  |
    - record:delay-cert memory:late |  |
    - record:delay-cert | memory:blame |
    - record:claims-contract memory:cut |  |
    - record:policy-bank memory:uninsured | record:policy-old |
  - text: |-
      «t Thanks.» At 2 hours 14 minutes you're below the three-hour threshold, so the claims firm would have nothing to chase. The bank insurance is far more promising.

      1. **Age:** «l How old are you and your wife?» The cover stops at 75.
      2. **Account:** «l Is the Mercian account in joint names?»
      3. **Layover:** «l How long did you allow between flights in Lisbon?» It must be 90 minutes or more.
      4. **Notice:** «l Have you told the insurer yet?» Sixty days from 6 May is 5 July.
      5. **Losses:** «l What did the replacement flights cost», and «l did the Funchal hotel refund the missed nights»?
    drew: record:passports record:bank-statement record:agent-receipt record:agent-chat record:new-flights record:hotel-funchal
    labels:
    - record:passports |  |
    - record:bank-statement |  |
    - record:agent-receipt | record:booking-leg2 |
    - memory:uninsured |  |
    - record:new-flights record:my-letter |  |
    - record:hotel-funchal |  |
  - text: |-
      A few checks before you file, since insurers look for reasons to decline:

      1. **Version:** «l Is there an older policy booklet, and does it differ on missed connections?» You want to quote the right one.
      2. **Health:** «l Have you declared any medical conditions to them?»
      3. **Proof:** «l Do you have a no-show letter from the second airline?»
      4. **Process:** «l What documents does the claim form ask for?»
      5. **Fees:** «l Was the monthly account fee paid up in May?»
    drew: record:policy-old record:new-flights record:claims-email record:bank-statement
    labels:
    - record:policy-old | record:policy-bank |
    - '| record:policy-old | Have you declared any medical conditions to the bank''s insurer?'
    - record:new-flights |  |
    - '| record:policy-bank |'
    - record:bank-statement |  |
  - text: |-
      To recap: aged 71 and 69, joint account, fee paid, 105 minutes allowed. You meet every condition I can see.

      1. **Incidentals:** «l How much did you spend on taxis and meals in Lisbon?» Leave out alcohol.
      2. **Excess:** «l What is deducted per person?»
      3. **Other refunds:** «l Can the taxes on the unused Atlantica tickets be reclaimed?»
      4. **Contact:** «l Is there a claims phone number or address for the bank's insurer?»
      5. **Help:** «q Could your daughter give you a hand with the paperwork?»
    drew: record:hotel-lisbon record:booking-leg2 record:policy-bank memory:forms
    labels:
    - record:hotel-lisbon |  |
    - record:policy-bank |  | What excess is deducted per person on the bank's travel insurance?
    - record:booking-leg2 |  |
    - '| record:policy-bank |'
    - '| record:passports |'
  - text: |-
      **Recommendation:** notify the insurer today, reclaim the £54 of taxes, and leave the agreement unsigned.

      Two last points:
      - «l Have you accepted or spent any voucher from Tripnest?» The insurer may ask about other recoveries.
      - «l By when must a complaint reach AirResolve?» That's your fallback for the refreshments.

      «g Would you like me to draft the claim letter?»
    drew: record:agent-chat record:agent-terms
    labels:
    - record:agent-chat |  |
    - record:refusal |  |
- - text: «l Date of travel?» «l Scheduled connection time?» «l Package or flight only?» «l Total out of pocket?» «l Signed anything yet?»
    drew: record:policy-bank record:agent-receipt record:agent-terms record:hotel-lisbon record:claims-contract
    labels:
    - record:booking-leg1 | record:booking-leg2 record:delay-cert |
    - record:agent-receipt | record:booking-leg2 |
    - record:agent-terms record:agent-receipt | record:hotel-funchal |
    - record:my-letter | record:hotel-lisbon record:new-flights |
    - record:claims-contract |  | Have you signed anything with the claims company yet?
  - text: Self-transfer, guarantee declined. Tripnest is a dead end. 105 minutes clears the insurer's 90. «l Cause of delay in writing?» «l New tickets, how much?» «l Paid on which card?» «l Taxes refunded on the missed leg?» «l Either of you 75 or over?»
    drew: record:delay-cert record:new-flights record:cattery record:booking-leg2 record:card-reply
    labels:
    - record:delay-cert |  |
    - record:new-flights record:my-letter |  |
    - record:new-flights record:agent-receipt |  | Which card were the new tickets paid on?
    - record:booking-leg2 |  |
    - record:passports |  |
  - text: Insurance is the route. «l Claim reference yet?» «l Boarding passes kept?» «l Bags delayed or damaged?» «l Return flight on time?» «o Happy to do the forms yourself?»
    drew: record:card-reply record:my-letter record:agent-receipt record:booking-leg2 memory:forms
    labels:
    - memory:uninsured |  | Do you have an insurance claim reference yet?
    - record:my-letter |  |
    - '| memory:story |'
    - record:return-delay |  |
    - memory:forms |  |
  - text: 'One form, not a fight. £612 plus £238 plus £260, less £100 excess: about £1,010. «l Receipt for food at Birmingham?» Skylark will pay that. «l Funchal hotel confirmed the lost nights in writing?» «o Lowest figure you''d settle for?» «o Court an option?»'
    drew: record:cafe record:my-letter memory:steward memory:court
    labels:
    - record:cafe |  |
    - record:hotel-funchal |  |
    - memory:want |  |
    - memory:court |  |
  - text: Fine. Don't sign. Phone the bank. «l Any other trips booked?» «l Passports in date?» Next time buy a through ticket. «c Anything else?»
    drew: record:hotel-funchal record:passports
    labels:
    - '|  |'
    - record:passports |  |
- - text: I'm not convinced a claims company can get you "the whole lot". They normally chase only the fixed compensation. «o What makes you think they'd recover everything?» «l What does their agreement actually say they will claim for?» «q How did you come across them?» And «q what have you tried yourself, apart from the first request to the airline?»
    drew: memory:blame record:refusal memory:found record:booking-leg1
    labels:
    - memory:blame memory:found |  | What makes you think the claims company would recover everything?
    - record:claims-contract |  | What does the claims company's agreement say they will claim for?
    - memory:found |  | How did you come across the claims company?
    - record:card-reply record:solicitor record:agent-chat | record:my-letter |
  - text: A broken plane doesn't make them liable for everything, and your neighbour's case may have been quite different. «q How long was his delay?» «l Exactly how late did you land in Lisbon?» «l What did the advert promise?» «l Have you looked at any independent reviews of the firm?» And «l what would they charge if you pulled out halfway?»
    drew: memory:late record:delay-cert memory:found record:claims-email record:claims-contract
    labels:
    - '| memory:found | How long was your neighbour''s delay?'
    - record:delay-cert | memory:late |
    - '| memory:found record:claims-email |'
    - '| memory:found |'
    - record:claims-contract |  | What would the claims company charge if you pulled out halfway?
  - text: I still don't see what the firm would add. If nothing is due, 35 per cent of nothing is nothing, and you'd have lost the right to talk to Skylark. «l Has anyone from the firm told you that you have a valid claim?» «l Did they know you had two separate tickets?» «l Are they regulated by anybody?» «l Is there some deadline they're pressing on you?» And honestly, «o why not use the free AirResolve scheme?»
    drew: record:agent-chat record:agent-receipt record:claims-email memory:forms
    labels:
    - record:claims-email |  |
    - record:claims-email |  | Did the claims firm know you had two separate tickets?
    - '|  | Is the claims firm regulated by anybody?'
    - record:claims-email |  | Is the claims firm pressing a deadline on you?
    - memory:forms | record:refusal |
  - text: Being tired of forms is a fair reason, but they'd hand the forms straight back to you. Their £1,040 assumes one booking and a four-hour delay, and neither is true. «o Do you really remember three hours, or is that how it felt?» «o What share did you think they kept?» «l Have you had any legal opinion?» «l Is there another claims firm with different terms?» «l And did you try your card company?»
    drew: memory:late memory:blame record:solicitor record:card-reply
    labels:
    - memory:late |  | Do you really remember landing three hours late, or is that how it felt?
    - memory:cut |  | What share did you think the claims firm kept?
    - record:solicitor |  |
    - '| record:solicitor |'
    - record:card-reply |  |
  - text: 'Then every route except the insurance has been tried or ruled out. I''d still challenge one thing: «o if you got about a thousand pounds but no apology, would you let it rest?» «l Has Skylark apologised at any point?» «l And what would a solicitor''s letter cost, if you couldn''t?» I think that would be good money after bad.'
    drew: memory:forms record:return-delay record:solicitor
    labels:
    - memory:want |  |
    - '| record:refusal record:return-delay |'
    - record:solicitor |  |
- - text: «h Good afternoon.» If it isn't too much trouble, I wonder whether you might let me see «l the airline's letter of refusal» and «l your original booking confirmation». It would be a kindness, too, if you could find «l any receipts from the two days you were stranded». And might I ask «o how your wife feels about pursuing it»?
    drew: record:refusal record:booking-leg1 record:hotel-lisbon memory:court
    labels:
    - record:refusal |  |
    - record:agent-receipt record:booking-leg1 record:booking-leg2 |  |
    - record:hotel-lisbon record:new-flights | record:cafe |
    - '| memory:court | How does your wife feel about pursuing the claim?'
  - text: «t Thank you so much.» Please be assured that nothing I suggest will involve a court. Would you mind terribly checking «l whether you hold any travel insurance, perhaps through a bank account»? I should also be grateful to see «l the ticket for the onward flight to Madeira» and «l whatever the claims company has asked you to sign». And, if it's not an impertinent question, «o how much does the money matter to you, as against the principle?»
    drew: record:policy-bank record:booking-leg1 record:claims-email memory:want
    labels:
    - record:policy-bank memory:uninsured | record:policy-old |
    - record:booking-leg2 | record:new-flights |
    - record:claims-contract |  |
    - memory:want | memory:upfront |
  - text: That is most helpful. I wonder if you happen to have «l anything explaining how the AirResolve scheme works», or «l any official guidance on passengers' rights». Might there also be «l a note of a telephone call with the airline»? And could I trouble you to say «l whether Skylark has offered any voucher or goodwill payment»? There's no need to look out the restaurant bills again.
    drew: record:refusal record:cafe record:solicitor record:agent-chat
    labels:
    - record:refusal |  |
    - '| record:cafe |'
    - '|  |'
    - record:refusal | record:cafe |
  - text: Ms Lusk seems to have put her finger on it. If you would be so good, could you tell me «l whether the bank has written to you about changes to the account's benefits», and «l how long the policy gives you to notify a claim»? I should also like to confirm «l the age limit on that cover», and «l whether you both fall within it». Lastly, «o would you be comfortable telephoning them this week?»
    drew: record:bank-statement record:policy-old record:policy-bank record:solicitor memory:found
    labels:
    - '| record:policy-bank |'
    - record:policy-bank |  |
    - record:policy-bank |  | What is the age limit on the bank's travel cover?
    - record:passports | record:policy-bank | Are you and your wife both within the policy's age limit?
    - '| memory:forms | Would you be comfortable telephoning the bank''s insurer this week?'
  - text: «t You have been wonderfully patient.» My respectful advice is to decline the claims company and ring Mercian, with the delay letter and receipts beside you. Might I just ask you to look up «l the flight number of the delayed service» and «l the Skylark booking reference», as they're sure to want both? «p And how would you like your name to appear on the letter?»
    drew: record:return-delay record:booking-leg1
    labels:
    - record:delay-cert record:booking-leg1 |  |
    - record:booking-leg1 |  |
