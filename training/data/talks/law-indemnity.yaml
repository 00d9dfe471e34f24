- - text: «h Good morning, Mr Nwosu.» I should be glad to. If it isn't too much trouble, «l might you tell me what last year's premium was», and «l what figure has been put forward for this year»? I wonder, too, «l whether the insurer offered any explanation for the rise».
    drew: record:proposal-old record:broker-email
    labels:
    - record:policy-now |  |
    - record:renewal |  | What premium has been put forward for this year?
    - record:renewal | record:broker-email |
  - text: «t Thank you, that is most helpful.» Mr Tolland mentions a big jump in the property share, whereas last year's form said 22 per cent. Would you be so kind as to let me see «l this year's proposal form»? And may I ask «q who filled it in», and «q how they arrived at the percentages»? I should still be grateful for «l the renewal terms themselves».
    drew: record:proposal-old record:proposal-new record:guidance record:renewal
    labels:
    - record:proposal-new |  |
    - record:proposal-new |  | Who filled in this year's proposal form?
    - record:proposal-new |  | How were the percentages on this year's proposal form arrived at?
    - record:renewal |  |
  - text: I believe we may have found it. The form counts matters opened, while Caldergate asks for fees billed. Might you have «l a breakdown of fees by department»? As a correction needs professional confirmation, «l could you tell me whether your accountant has said how quickly they could provide it»? And, if I may, «o how would you feel about telephoning Mr Tolland»?
    drew: record:fees record:guidance memory:peers
    labels:
    - record:fees |  |
    - '|  | Has your accountant said how quickly they could confirm the corrected figures?'
    - memory:no-reply | memory:broker |
  - text: 'The table bears it out: 23 per cent by fees, which is under the 25 per cent threshold. Forgive my pressing the point, but «q who are the firm''s accountants», and «l is there a letter or email from them about this year''s figures»? I would also be glad to know «l on what date the partners next meet».'
    drew: record:guidance record:broker-email record:minutes
    labels:
    - '|  |'
    - '| record:fees | Is there a letter or email from the accountants about this year''s figures?'
    - record:minutes |  |
  - text: «t Thank you for your patience.» I would respectfully suggest sending Caldergate a corrected split, confirmed by your accountant, this week, so that new terms arrive before the meeting on the 17th. «l Might I just confirm how long they take to reissue?» «g Would you like me to draft the note to Mr Tolland?»
    drew: record:guidance
    labels:
    - record:guidance |  | How long does Caldergate take to reissue terms?
- - text: 'A doubling usually has a specific trigger. «l Have you had any claims or notified circumstances in the last five years (for example a missed deadline, a conveyancing error or a payment fraud)?» «l Which best describes your work mix: mostly property, mostly litigation, mostly private client, or an even spread?» And «l has fee income gone up, down or stayed flat»?'
    drew: record:claims record:audit memory:peers
    labels:
    - record:claims | record:haldane |
    - record:fees | record:proposal-new memory:same |
    - record:proposal-new record:fees record:renewal | record:proposal-old |
  - text: 'An 8 per cent loss ratio is excellent, so the claims aren''t driving this. «l What share of billed fees came from conveyancing this year: under a quarter, about half, or more?» «l What were total gross fees in the latest accounts?» And «o which matters most to you: lowest price, breadth of cover, or insurer security»?'
    drew: record:fees record:cash memory:identical
    labels:
    - record:fees | record:proposal-new |
    - record:fees record:proposal-new |  |
    - memory:identical | memory:want |
  - text: 'Conveyancing is 23 per cent of fees but 61 per cent of files. «l Which of those two numbers went on the proposal form?» Minimum terms are the same, but excess and solvency aren''t. «l How would you pay the premium (cash, overdraft or a premium finance plan)?» «l And what happens if you have no cover on 1 October: a grace period, or immediate closure?»'
    drew: record:guidance record:cash record:policy-now
    labels:
    - record:proposal-new record:renewal |  | Did 23 per cent or 61 per cent conveyancing go on the proposal form?
    - record:finance | record:cash |
    - '| memory:worry |'
  - text: 'Let me narrow it down. «l Has a finance company offered to spread the premium, and on what terms (APR, number of months)?» «l Do you have the regulator''s guidance on missing the renewal date?» «q And which is your situation with the broker: speaking regularly, email only, or not in touch?»'
    drew: record:finance memory:worry memory:no-reply
    labels:
    - record:finance |  |
    - '|  |'
    - memory:no-reply | record:broker-email |
  - text: Lexfund only funds rated insurers, which is one more mark against Meridian. Ring Hugh today and correct question 9; with the five per cent accreditation credit you may land near last year's price. «l Is your conveyancing accreditation current, lapsed or pending?» «c Anything else I should know?»
    drew: record:audit
    labels:
    - record:audit |  |
- - text: «l Who is the cheaper insurer?»
    drew: record:quote-cheap
    labels:
    - record:quote-cheap memory:want |  |
  - text: Unrated, and only a year in the market. «l Is their figure a firm quote?» «l And how does it compare with your existing insurer's?»
    drew: record:quote-cheap record:proposal-old
    labels:
    - record:quote-cheap |  | Is Meridian Atlas's figure a firm quote?
    - record:renewal | record:quote-cheap record:policy-now | How does Meridian Atlas's figure compare with your existing insurer's renewal price?
  - text: That was last year's form; I meant Caldergate's new price. «l What are they asking?»
    labels:
    - record:renewal |  | What new price is Caldergate asking?
  - text: Then let's come at it another way. «l Do you have the renewal letter?»
    drew: record:audit
    labels:
    - record:renewal |  |
  - text: Not that one. «l What premium did Caldergate quote on 12 August?»
    drew: record:renewal
    labels:
    - record:renewal |  |
- - text: I'm not convinced a sleepy broker explains a doubling, and cheap indemnity cover is often cheap for a reason. «o What makes you think the broker hasn't tried?» «l How many insurers did they actually approach?» «l Does the cheaper carrier have a financial strength rating?» And «l is it on your regulator's list of participating insurers»?
    drew: memory:no-reply record:broker-email record:quote-cheap record:staff
    labels:
    - memory:broker |  |
    - record:broker-email |  | How many insurers did the broker actually approach?
    - record:quote-cheap |  |
    - '| record:quote-cheap | Is the cheaper carrier on your regulator''s list of participating insurers?'
  - text: Six approaches and a request to ring him is not sleeping. Five declined over property, yet the conveyancing team hasn't changed in three years. Something doesn't add up. «l What conveyancing percentage did you declare this time?» «o Did you really read the form before signing it?» «l And what do your own billing figures show by department?»
    drew: record:guidance memory:form record:fees
    labels:
    - record:proposal-new record:renewal |  |
    - memory:form |  |
    - record:fees |  |
  - text: So you signed it unread, and the form probably overstates property. Before blaming anybody, «q who prepared it, and had they done one before»? «l What does that Casebright report actually count?» I also doubt you have time to move. «l What's the deadline for accepting the renewal?» «l Have you sought a quote from any other broker?»
    drew: record:guidance record:casebright record:renewal record:quote-topup
    labels:
    - record:proposal-new | record:staff record:proposal-old | Who prepared the proposal form, and had they done one before?
    - record:proposal-new | record:casebright |
    - record:renewal |  |
    - '| record:quote-cheap record:quote-topup |'
  - text: The top-up needs an A-minus primary, so it can't rescue Meridian. You have until 23 September, and Caldergate will review if the information changes. «o Do you honestly believe the firm is 61 per cent conveyancing?» «o Or do you think the will-drafting notification is behind the increase?» «l Has any money been reserved against it?»
    drew: memory:limit memory:cause record:cyber
    labels:
    - memory:same |  |
    - memory:cause |  |
    - record:claims | record:haldane | Has any money been reserved against the will-drafting notification?
  - text: I doubt the Haldane will has anything to do with it; the renewal terms name conveyancing and nothing else. And I wouldn't rely on "two million or thereabouts". «l What limit does the indemnity schedule actually show?» «l What does the broker earn from you, and what notice would he need?» Keep him for now, fix the form and compare afterwards.
    drew: record:policy-now record:broker-terms
    labels:
    - record:policy-now |  |
    - record:broker-terms |  |
- - text: '«h Hi Alistair.» So far I have: premium nearly doubled, renewal on 1 October, one alternative in hand. To fill that out, «q tell me a bit about the firm and its size». «l What limit of indemnity and excess do you carry now?» «o What would you regard as an acceptable premium?»'
    drew: record:quote-cheap record:policy-now
    labels:
    - record:staff | record:fees |
    - record:policy-now memory:limit |  |
    - '| record:minutes |'
  - text: 'To recap: you pay £41,200 for £3 million with a £5,000 excess, and Meridian indicates £52,000 for £2 million with a £25,000 excess. That''s a good deal less cover. «l Do any lenders or clients require a minimum limit or a rated insurer?» «l What is the largest transaction or estate you handle?» «q Are any partners planning to retire or merge the firm?» That last one matters because of run-off at 400 per cent.'
    drew: record:lender record:broker-terms record:minutes
    labels:
    - record:lender |  |
    - '|  |'
    - '|  |'
  - text: So Northmoor needs £3 million with a rated insurer, Meridian fails on both, and 140 mortgages a year are at stake. The partners' ceiling is £55,000. «l How much fee income depends on lender panels?» «l Is there any third quote, from a rated insurer?» «o Do you personally want to keep the conveyancing department?»
    drew: record:lender record:quote-cheap memory:want
    labels:
    - '| record:lender record:fees |'
    - '| record:quote-topup record:renewal record:broker-email |'
    - memory:keep |  |
  - text: 'I understand the wish to be done. But so far: a £2 million limit, no rating, a fivefold excess, and suspension from a lender panel. «o What appeals to you about Meridian apart from price?» «q How did you come across them?» «l What reason does Caldergate give for its increase?» «l And how many partners must agree to a switch?»'
    drew: memory:identical memory:found record:renewal record:minutes
    labels:
    - memory:identical | memory:want |
    - memory:found |  | How did you come across Meridian Atlas?
    - record:renewal |  |
    - record:minutes |  |
  - text: 'That''s the key: you were rated on 61 per cent conveyancing, against 22 last year. «l Has the property team really grown?» If it hasn''t, the form is wrong, and correcting it should bring you below the partners'' £55,000. «l Can a proposal be amended after submission?» I''d do that and leave Meridian alone.'
    drew: record:broker-email record:proposal-new
    labels:
    - record:staff | memory:same |
    - record:guidance |  |
