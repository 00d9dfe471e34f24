- - text: «h Hi Kasimir», I can quite see why you'd want this over with, but please don't sign until we've had a look. «l How much was the deposit», and «l what exactly are they claiming for»? It matters a good deal «l how long you lived there», because fair wear and tear grows with time. I'd also like to hear «q what state the flat was in when you moved in», and «q how you left it». And on a personal note, «o what is making the £200 tempting?»
    drew: record:tenancy-renewal record:offer memory:flatmate
    labels:
    - record:certificate record:tenancy-renewal | record:tenancy-first |
    - record:deductions |  |
    - record:rent record:tenancy-first | record:notice |
    - record:check-in memory:start |  |
    - record:check-out record:photos record:cleaning |  | What state did you leave the flat in?
    - memory:want | memory:court memory:reference |
  - text: «t Thanks.» So £1,210 is at stake, and signing would cost you the right to a free ruling. I haven't yet seen what they say you did, so «l could you find the itemised list of charges?» «l Was an inventory made at the very start?» You mention Jun, which makes me wonder «l whether he was named on the original agreement», and «l whether you have anything showing you repaid his half». I'd also ask gently «o how you're managing for money just now», and «o what you feel would be a fair result».
    drew: record:deductions record:check-in record:tenancy-first memory:flatmate memory:landlord memory:reference
    labels:
    - record:deductions |  |
    - record:check-in |  |
    - record:tenancy-first |  | Was Jun named on the original tenancy agreement?
    - '| memory:flatmate | Do you have anything showing you repaid Jun''s half of the deposit?'
    - '|  |'
    - memory:want | memory:blind |
  - text: Comparing the two, a lot of this was there before you were. The 2021 agreement says no pets and a professional clean, but your renewal replaced it. Since the reference is weighing on you, may I ask «q where you're living now», and «l whether Denby has already given a reference for it»? «l Was your rent always paid up?» A credit file is only touched by things like a court judgment. On the mould charge, «q what's the story there», and «l did anybody come out to fix it?» Lastly, «o how would you feel about filling in an online dispute form?»
    drew: record:new-lease record:check-in record:rent record:notice memory:reference
    labels:
    - record:new-lease |  |
    - record:new-lease |  | Has Denby already given a reference for your new home?
    - record:rent |  |
    - record:mould-email record:gutter | record:check-out | What is the story behind the mould charge?
    - record:gutter | record:mould-email | Did anybody come out to fix the mould?
    - '| memory:court |'
  - text: You have a home, a good reference already given and a nil balance, so there is very little they can do to you. I'd still like to knock out the £150. «l Did you tell the agent about the damp bedroom wall while you lived there?» «l Did a tradesman ever say what caused it?» For the £220, «l did you pay anyone to clean before you left?» And to be fair to them, «o is there any charge on the list you think is justified?» It would help me to know «l what you earn» and «l whether you have debts pressing», in case waiting is a hardship.
    drew: record:mould-email record:midterm record:cleaning memory:burn record:card
    labels:
    - record:mould-email |  |
    - record:gutter |  | Did a tradesman ever say what caused the damp bedroom wall?
    - record:cleaning |  |
    - memory:blind |  |
    - '|  |'
    - record:card |  |
  - text: 'You can prove it, as it happens: the burn is on the inventory both sides signed in 2021, and Lorna herself called the carpet near the end of its life. Waiting a month costs you about £18 in card interest, against nearly £1,000 more coming back. My advice is to decline. «l When is your next card payment due», so we can plan around it? «o Would you feel able to say no to Lorna in writing?» «g Shall I draft that for you?»'
    drew: record:card memory:reference
    labels:
    - record:card |  |
    - '| memory:reference memory:reply |'
- - text: Deposit disputes are won on paper, so let's see what exists. «l Do you have the tenancy agreement?» There should be «l a check-in inventory» and «l a check-out report» to compare it with. «l Were you given a deposit protection certificate?» «l Have they sent invoices or quotes to back up the deductions?» «l Did you take photos on the day you left?» And I'd like to read «l the offer itself».
    drew: record:tenancy-renewal record:check-in record:check-out record:certificate record:carpet-quote record:photos
    labels:
    - record:tenancy-renewal | record:tenancy-first |
    - record:check-in |  |
    - record:check-out |  |
    - record:certificate |  |
    - record:carpet-quote | record:deductions |
    - record:photos |  |
    - record:offer |  |
  - text: 'This is strong already: the burn and the greasy oven are both on the check-in inventory, and the carpet was ten years into an eight-year life. Mould is the remaining question. «l Did you ever report the damp in writing?» «l Is there a contractor''s or surveyor''s report on its cause?» «l Any mid-tenancy inspection reports?» For the other items, «l do you have a receipt for cleaning», and «l have they produced a decorator''s invoice?» It might also be worth finding «l the advert re-letting the flat», to see whether the work was done.'
    drew: record:mould-email record:gutter record:check-out record:cleaning record:carpet-quote record:relisting
    labels:
    - record:mould-email |  |
    - record:gutter |  | Is there a contractor's or surveyor's report on the cause of the damp?
    - record:midterm |  |
    - record:cleaning |  |
    - '| record:relisting record:deductions |'
    - record:relisting |  |
  - text: 'Excellent: re-let within a fortnight, at a higher rent, with the same carpet and walls. A few more to complete the bundle. «l Is there a final rent statement?» «l Do you have the agent''s itemised schedule of deductions?» «l Did they send any message inviting you to the check-out?» «l Did they complain about the cleaning within the cleaners'' 72 hours?» «l Do you have the scheme''s guidance on wear and tear?» And «l are there closing bills for energy, water or council tax», in case they raise those next?'
    drew: record:rent record:deductions record:notice record:cleaning record:tenancy-renewal record:energy
    labels:
    - record:rent |  |
    - record:deductions |  |
    - '| record:notice record:check-out |'
    - '| record:cleaning record:deductions |'
    - '| record:certificate record:union |'
    - record:energy |  |
  - text: That's nearly a full bundle. I'd add «l the original 2021 agreement», since an adjudicator will want the whole history, and «l a bank statement showing the deposit being paid». «l Is there a deed or letter releasing your former flatmate?» «l Do you have notes of any advice you've been given?» «l Did the cleaners or a friend write a witness statement?» And «r could you send the contractor's card again?» I want its exact wording.
    drew: record:tenancy-first record:rent record:union record:check-in record:gutter
    labels:
    - record:tenancy-first |  |
    - '| record:certificate |'
    - '| record:tenancy-renewal memory:flatmate |'
    - record:union |  |
    - '| record:cleaning |'
    - record:gutter |  |
  - text: 'The bundle is ready: inventory, check-out, estimate, damp emails, contractor''s card, cleaning receipt and listing. The one gap is the agent''s own view during the tenancy. «l Did Denby ever leave a note after a routine visit?» «l Is there a quote from any claims firm you were thinking of using?» You shouldn''t need one. «c Is there anything else that might help or hurt your case?» «t Thank you for keeping such good records.»'
    drew: record:midterm record:solicitor
    labels:
    - record:midterm |  |
    - record:solicitor |  |
- - text: An agent who really believed you owed more than the deposit wouldn't be offering you money. So I'm doubtful. «l What's their total claim?» «l What would you be signing away?» «l Who set this deadline, and what date is it?» «l Did you owe any rent?» «o Did you honestly damage anything?» «o What do you think happens if you refuse?»
    drew: record:deductions record:union record:certificate record:rent memory:blind memory:reference
    labels:
    - record:deductions |  |
    - record:offer |  |
    - record:offer |  | Who set the deadline for signing the offer, and what date is it?
    - record:rent |  |
    - memory:blind | memory:burn |
    - memory:court memory:reference memory:holder |  |
  - text: Fine, £45 for the blind. The rest I don't believe. «l How old was that carpet?» «l When were the walls last painted?» «l Have they actually spent a penny of the £1,575?» As for your fear, «l has anyone really threatened your reference, in so many words?» «l Do you even need one, or have you already got a new place?» And «o why do you assume a dispute would drag on?»
    drew: record:carpet-quote record:check-in record:deductions record:offer record:new-lease memory:court
    labels:
    - record:carpet-quote |  |
    - record:check-in |  |
    - record:carpet-quote record:relisting |  |
    - record:offer | memory:reference |
    - record:new-lease |  | Do you need a reference, or have you already got a new place?
    - memory:court |  |
  - text: No, it doesn't. Your own certificate says adjudication is free, and Denby gave you a good reference on 2 April. So both your reasons have gone. Let me look for holes as the other side would. «l Was that cat allowed?» «l Can you prove how the place looked when you left?» «l Did you return every key?» «l Is a check-out fee anywhere in your contract?» «o Is there something you're not telling me?» «o Do you need the cash so badly that you can't wait four weeks?»
    drew: record:tenancy-renewal record:certificate record:check-out record:union memory:holder
    labels:
    - record:tenancy-renewal | record:midterm record:tenancy-first |
    - record:photos | record:cleaning record:check-out |
    - record:check-out |  |
    - '| record:tenancy-renewal record:union |'
    - '| memory:blind |'
    - '| memory:want |'
  - text: 'Wrong again, I''m glad to say: the scheme has the money and the landlord has to prove every pound. «o Who told you the agent gets the last word?» «l Have you logged in to SafeHold and asked for repayment?» «l Is anyone living in the flat now?» «l At what rent?» If they let it without repainting, the £450 is fiction. «l And what''s the proof that the mould wasn''t you?»'
    drew: memory:holder record:certificate record:relisting record:rent memory:reply
    labels:
    - '| memory:holder |'
    - '| record:certificate |'
    - record:relisting |  |
    - record:relisting |  | At what rent has the flat been re-let?
    - record:gutter record:mould-email |  |
  - text: Re-let at £175 a month more, untouched. Don't sign. You skipped my mould question, and it's the only one they could win, so «l did you report a leak or didn't you?» «l Was it repaired, and on what date?» «o What's the least you'd settle for if they come back with more?»
    drew: record:mould-email record:gutter memory:want
    labels:
    - record:mould-email |  |
    - record:gutter |  | Was the leak repaired, and on what date?
    - memory:want |  |
- - text: |-
      Let me narrow it down with some quick choices.

      - «l Is the flat in England, Wales, Scotland or Northern Ireland?»
      - «l Is the deposit held by a scheme, the agent or the landlord?»
      - «l Is the biggest item cleaning, carpets, decorating or something else?»
      - «l Were you the sole tenant, or was it a joint tenancy?»
      - «l Did the tenancy end by your notice, theirs, or the fixed term running out?»
      - «o Is your priority the most money, the quickest money, or a clean reference?»
    drew: record:certificate record:deductions record:tenancy-renewal record:notice memory:want
    labels:
    - '|  |'
    - record:certificate memory:holder |  |
    - record:deductions |  |
    - record:tenancy-renewal | record:tenancy-first memory:flatmate |
    - record:notice |  |
    - memory:want | memory:reference |
  - text: |-
      The scheme holds the money, so the agent can't simply keep it. Now item by item:

      - «l Was the carpet new, fair or already marked when you arrived?»
      - «q Did you clean it all yourself, pay a firm, or leave it?»
      - «q Was the mould down to condensation, a leak, or don't you know?»
      - «l Does the agreement demand professional cleaning, or just the same standard?»
      - «l Were you at the check-out, invited but absent, or never told?»
      - «q Did you alter the walls at all (hooks, shelves, paint)?»
    drew: record:check-in record:cleaning record:gutter record:notice
    labels:
    - record:check-in | memory:start memory:burn |
    - record:cleaning |  |
    - record:gutter record:mould-email |  |
    - record:tenancy-renewal memory:clause | record:tenancy-first |
    - record:check-out | record:notice |
    - record:check-out |  |
  - text: |-
      A gutter leak and a paid clean knock out two more items. Next, how to go about it:

      - «o Would you rather send one firm letter first, or go straight to the scheme?»
      - «q Do you have any help to call on, such as a union, Citizens Advice or Shelter?»
      - «l Is your evidence photos, video, or both?»
      - «l Is the £620 for carpet an invoice, or only an estimate?»
      - «l Is the flat still empty, or has it been re-let?»
      - «q Have you dealt with the landlord directly, or only with the agent?»
    drew: memory:court record:union record:photos record:carpet-quote record:relisting memory:landlord
    labels:
    - '| memory:court |'
    - record:union |  |
    - record:photos |  |
    - record:carpet-quote |  |
    - record:relisting |  |
    - memory:landlord |  |
  - text: |-
      There's no court and no solicitor involved; the scheme decides on the papers. I'd use Meg's free letter and open the dispute the same day.

      - «l Have you replied to the offer (accepted, refused, nothing yet)?»
      - «l Did you give them a forwarding address, by email or otherwise?»
      - «l Which redress scheme is the agent in, the Property Ombudsman or the other one?»
      - «o For the blind, would you concede the full £45, part, or nothing?»
      - «l Do your shifts leave you free in the daytime, or are you on nights?»
    drew: memory:reply record:notice record:union memory:reference record:rota
    labels:
    - memory:reply |  |
    - '| record:notice |'
    - '| record:union |'
    - memory:blind |  |
    - record:rota |  |
  - text: You have leave from 16 June, but I wouldn't wait for it; uploading takes about an hour. Concede the blind, dispute the remaining £1,165, and ask for anything undisputed now. «l Is your scheme reference to hand, on the certificate or in an email?» «o Would you prefer to do it yourself or pay someone to handle it?» «g Are you happy for me to write out the wording?»
    drew: record:certificate
    labels:
    - record:certificate |  |
    - '| memory:court | Would you prefer to handle the deposit dispute yourself or pay someone?'
- - text: First things first. «l When did you hand back the keys?» «l And when did they first tell you about deductions?» «q Have you answered them?» «l In writing?» «q Has anyone else advised you?»
    drew: memory:want record:deductions memory:reply memory:flatmate
    labels:
    - record:notice | record:check-out |
    - record:deductions |  |
    - memory:reply |  | Have you answered the letting agent?
    - memory:reply |  | Have you answered the letting agent in writing?
    - record:union |  |
  - text: Good, then you've agreed to nothing. «l What does the offer say, exactly?» «l When does it run out?» «l And what date did the tenancy end?» I ask because there's a time limit for disputes. «l Do you know what it is?» «l Have you opened one?»
    drew: record:offer record:notice record:tenancy-renewal
    labels:
    - record:offer |  |
    - record:offer |  | When does the offer run out?
    - record:notice | record:rent |
    - record:certificate |  | Do you know what the time limit for deposit disputes is?
    - '| memory:reply | Have you opened a deposit dispute?'
  - text: 30 April, then. The limit should be on the paper from whoever protects the deposit. «l Have you got that?» «l Does it say what a dispute costs?» «l And how long one takes?» «l Was the money lodged within thirty days of your paying it?» «l Whose name is it under, yours or Jun's too?»
    drew: record:certificate record:new-lease memory:flatmate
    labels:
    - record:certificate |  | Have you got the paper from whoever protects the deposit?
    - record:certificate | memory:court | Does the deposit protection paper say what a dispute costs?
    - record:certificate | record:offer | How long does a deposit dispute take?
    - record:certificate | record:tenancy-first |
    - '| record:certificate record:tenancy-renewal memory:flatmate | Whose name is the deposit protected under, yours or Jun''s too?'
  - text: So it's free, about 28 days, and you have until the end of July. Now the merits. «l What's the largest thing they're charging for?» «l What condition was it in when you moved in?» «l And when you left?» «l How old was it by then?» «l What about the paintwork?»
    drew: record:solicitor memory:start record:carpet-quote record:check-in
    labels:
    - record:deductions |  |
    - record:check-in | memory:start | What condition was the largest item they are charging for in when you moved in?
    - record:check-out record:photos |  | What condition was the largest item they are charging for in when you left?
    - record:carpet-quote |  | How old was the largest item they are charging for when you left?
    - record:check-in record:check-out | record:midterm | What condition and age was the paintwork when you moved in and when you left?
  - text: It's the carpet, already burnt in 2021 and past its life. You mentioned a claims company. «l Have you signed up with them?» «l What would they take?» I'd skip them, since they use the same free process. One last thing. «l Is there anything showing the flat on your final day?» If so, upload it with the inventory and turn the £200 down.
    drew: record:offer record:solicitor
    labels:
    - '| record:solicitor | Have you signed up with the claims company?'
    - record:solicitor |  | What fee would the claims company take?
    - record:photos | record:check-out |
