- - text: «h Hello Marit», that sounds stressful, particularly with readers feeling it directly. I'd love to get a picture of the money before we compare platforms. «l How large is the annual e-book budget», and «l how does this year's spending break down»? It would also help to hear «q how titles get chosen and bought», «l how long the typical wait is at the moment», and «o what draws you to Lendary».
    drew: record:spend record:consortium record:holds
    labels:
    - record:spend |  |
    - record:spend |  |
    - memory:control record:policy |  |
    - record:holds | memory:symptoms |
    - memory:demo | memory:saving |
  - text: 'One line leaps out: pay per loan went from £3,000 to £32,000, while 1,100 metered licences lapsed. That alone could explain both the empty budget and the queues. «q Do you know what triggers a pay-per-loan charge?» «l Could you look at the account settings and tell me what''s switched on?» «l Is there any limit per reader or per month?» I''m also curious «q who sees the statements», and «o whether that £32,000 comes as a surprise to you».'
    drew: record:usage record:settings record:prewitt-email
    labels:
    - record:settings record:prewitt-email |  |
    - record:settings |  |
    - record:settings |  | Is there any pay-per-loan limit per reader or per month?
    - record:prewitt-email | memory:time |
    - '| memory:control | Does the £32,000 spent on pay per loan come as a surprise?'
  - text: I'd like to understand the readers' side as well, because a move would affect them most. «l Have you surveyed them about the app?» «l What devices do they tend to use?» «q What have you been telling those who complain?» And for you personally, «o what would a good outcome look like by next spring», and «o what are you most anxious about»?
    drew: record:survey record:minutes memory:time memory:worry
    labels:
    - record:survey |  | Have you surveyed readers about the app?
    - record:survey |  | What devices do readers tend to use?
    - '|  |'
    - '| memory:worry memory:want |'
    - memory:worry |  |
  - text: 'Here''s the encouraging part: your readers like the app, and the overspend comes from one setting left on since March. That''s an easy thing to miss when you''re running a service alone. «l Do you have the admin rights to change it?» «o Would you rather switch it off entirely or keep a small allowance for housebound readers?» «l How many housebound readers are there?» And «l how is the same feature handled on audiobooks, if you offer them»?'
    drew: record:settings memory:own memory:worry record:rep-call
    labels:
    - '| record:rep-call record:settings | Do you have the admin rights to change the Instant Borrow setting?'
    - memory:limits | memory:worry | Would you rather switch Instant Borrow off entirely or keep a small allowance for housebound readers?
    - '|  |'
    - record:audio-usage |  | How is pay-per-loan handled on audiobooks?
  - text: My advice is to stay, cap the feature tightly, and put the savings into the forty titles that make up half of the queue. You should see waits shorten within weeks of buying. «l Is there anyone at Pagewell who could help you set it up?» «o Would you feel comfortable recommending that?» «g Shall I draft the paper for you?»
    drew: record:rep-call memory:limits
    labels:
    - record:rep-call |  | Is there anyone at Pagewell who could help you set up the cap?
    - '| memory:limits memory:want | Would you feel comfortable recommending staying with Pagewell and capping pay-per-loan?'
- - text: |-
      Need numbers.
      «l Loans per year?» «l Active borrowers?» «l Cost per loan, now and last year?» «l Licence models in use?» «l Pagewell platform fee?» «l Lendary's?» «l Contract end date?»
    drew: record:usage record:publishers record:contract-current record:reference
    labels:
    - record:usage |  |
    - record:usage |  |
    - record:usage | record:spend record:publishers |
    - record:spend | record:holdings record:publishers |
    - record:contract-current |  |
    - record:lendary-new | memory:saving | What is Lendary's platform fee?
    - record:contract-current |  |
  - text: |-
      Metered: £38 / 26 = £1.46 a loan. Pay-per-loan: £3.50, 44% unopened. That's the leak.
      «l Enabled when?» «l By whom?» «l Still on?» «l Spend cap?» «l Those sixty accounts: county residents?» «l Loan limit per card?» «l Loan period?»
    drew: memory:symptoms record:settings record:usage
    labels:
    - record:prewitt-email record:settings |  | When was pay-per-loan enabled?
    - record:prewitt-email record:settings |  | Who enabled pay-per-loan?
    - record:settings |  | Is pay-per-loan still on?
    - record:settings |  | Is there a spend cap on pay-per-loan?
    - '| record:policy |'
    - record:settings |  |
    - record:settings |  |
  - text: Now the backlog. «l Cost to clear the top forty titles?» «l Cost to renew the expired licences?» «l Cash left this year?» «l Other funds you can raid?» «l Holds-per-copy trigger?» «l Staff hours for selection?»
    drew: record:holds record:spend record:policy record:roof
    labels:
    - '| record:publishers record:holds |'
    - '| record:publishers record:holds |'
    - record:spend | record:invoice-sept memory:symptoms |
    - record:minutes |  |
    - record:policy |  |
    - '| memory:time |'
  - text: |-
      Roof notice irrelevant. Turn Instant Borrow off today. Cut loans to 14 days, reminders on.
      «l Deposit balance with Pagewell?» «l Refund possible?» «l Average days before a book is returned?» «l Price of one metered copy?» «o Any objection to shorter loans?»
    drew: record:invoice-sept record:rep-call record:holds record:publishers memory:limits
    labels:
    - record:invoice-sept |  |
    - record:rep-call |  | Is a refund from Pagewell possible?
    - '| record:settings |'
    - record:publishers | record:invoice-sept |
    - memory:limits |  |
  - text: Stay on Pagewell. About £29k a year comes back. Redirect statements to a shared inbox. «l Financial year end?» «l Notice deadline?» «l Consortium option available?» Check those, then write it up.
    drew: record:contract-current memory:notice record:consortium
    labels:
    - '|  |'
    - record:contract-current memory:notice | record:rep-call |
    - record:consortium |  |
- - text: «h Hi Marit.» Decisions like this usually turn on the small print, so I'll ask for documents. «l Do you have the Pagewell contract, especially the exit clause?» «l Has Lendary sent a formal proposal?» I imagine there's also «l a monthly spend report from the platform», and perhaps «l a collection development policy». «l Any emails from your account manager about prices or settings?»
    drew: record:contract-current record:lendary-new record:audio-usage record:policy record:rep-call
    labels:
    - record:contract-current |  |
    - record:lendary-new | record:lendary-old |
    - record:spend record:invoice-sept |  |
    - record:policy |  |
    - record:rep-call | record:prewitt-email |
  - text: «t Thanks, a good haul.» I don't need the audiobook report. Yasmin's mention of caps and refunds suggests that something has been running uncapped. «l Is there a screenshot or export of the admin settings?» «l A recent Pagewell invoice or statement?» «l Did a predecessor or colleague leave a handover note?» «l Have you written to ask for the later notice date?» And «l is there an earlier Pagewell agreement I could compare the fee with?»
    drew: record:settings record:invoice-sept record:prewitt-email record:rep-call record:contract-old
    labels:
    - record:settings |  |
    - record:invoice-sept |  |
    - record:prewitt-email |  |
    - '| record:rep-call |'
    - record:contract-old |  |
  - text: Next, the papers on the alternatives. «l Did you take a reference from a library that uses Lendary?» «l Is there a list of which publishers or titles they carry?» «l Has IT assessed whether it works with your library management system?» «l Any offer from a regional consortium?» And «l do the council's procurement rules exist in writing?» They may settle the matter.
    drew: record:reference record:lendary-new record:it-email record:consortium record:procurement
    labels:
    - record:reference |  |
    - '|  | Is there a list of which publishers or titles Lendary carries?'
    - record:it-email |  | Has IT assessed whether Lendary works with your library management system?
    - record:consortium |  |
    - record:procurement |  |
  - text: 'Lendary''s file now reads badly: £6,000 of integration, a tender, and no fall in spending at Ashmere. Three gaps remain. «l Is there a stock summary valuing the licences you''d forfeit?» «l Do you have minutes recording what the head of service wants?» «l Was an equality impact assessment done for a change of app?» «e If there are other papers, just send the lot.»'
    drew: record:holdings record:minutes record:survey
    labels:
    - record:holdings |  |
    - record:minutes |  |
    - '|  |'
  - text: I'd recommend keeping Pagewell, capping Instant Borrow and applying to Three Rivers before 15 January. For the appendix, «r please send the settings printout again», and «l the latest reservation figures». «l Is there a reader survey we could quote?» «t Thank you for digging all of these out.»
    drew: record:settings record:holds record:survey
    labels:
    - record:settings |  |
    - record:holds |  |
    - record:survey |  |
- - text: I'm not convinced a change of platform fixes this. Publishers set e-book prices, and they tend to charge every platform the same. «o Why do you believe Pagewell is at fault?» «l Have you compared the price of the same titles on both?» «l Did the budget last the full year before?» «q If so, what changed?» And «l would the books you've already bought move with you?»
    drew: memory:cause record:publishers record:spend record:prewitt-email record:procurement
    labels:
    - memory:cause |  |
    - record:publishers record:lendary-new |  | Have you compared the price of the same titles on Pagewell and Lendary?
    - record:spend |  |
    - record:spend record:prewitt-email | memory:cause record:settings | What changed since the year when the budget lasted?
    - memory:own record:contract-current record:holdings |  |
  - text: Your own price guide says four per cent, on every platform. That's hardly a quiet gouging. Dominic's email is far more damning. «l Did anyone turn Instant Borrow off after 30 April?» «q Who has been reading his mailbox since he left?» «o Do you remember seeing that email?» And as Lendary isn't on the framework, «q how would you fit in a five-month tender?» «l Has procurement given you a view?»
    drew: record:prewitt-email memory:time memory:saving record:procurement record:contract-current
    labels:
    - record:settings |  |
    - '| record:prewitt-email memory:time | Who has been reading Dominic''s mailbox since he left?'
    - '| memory:time | Do you remember seeing Dominic''s email?'
    - '| record:procurement |'
    - '| record:procurement |'
  - text: Let me press on Lendary itself. «o What do you expect it to do that Pagewell can't?» «l Did their salesperson promise savings, and was that in writing?» «l How many of your titles would you lose by leaving?» «o Do you really think that older readers would cope with a new app?» «l Has anybody who switched actually spent less?»
    drew: memory:own memory:demo record:holdings memory:worry record:spend
    labels:
    - memory:demo | memory:saving | What do you expect Lendary to do that Pagewell can't?
    - record:lendary-old | memory:saving record:lendary-new | Did Lendary's salesperson promise savings, and was that in writing?
    - record:holdings | record:contract-current memory:own |
    - '| memory:worry record:survey record:reference |'
    - record:reference |  |
  - text: 'They won''t all come with you: 8,600 metered titles, with £47,000 of unused loans, stay behind. A salesman who listens isn''t worth that. And you recall Lendary being four thousand cheaper, but «l what does the formal quote say»? «l Where did the four thousand come from, an earlier estimate?» «l Have readers asked for a more modern app?» «o Would you be embarrassed to tell your boss that it was a setting?»'
    drew: record:lendary-new record:lendary-old memory:demo memory:notice
    labels:
    - record:lendary-new |  | What does Lendary's formal quote say?
    - record:lendary-old |  |
    - record:survey |  |
    - '|  |'
  - text: I wouldn't sign with Lendary. Turn the thing off and ask Pagewell for something in return for staying. «l Have they offered anything yet?» «l Who signs an extension?» «c Anything I've missed that would rescue the case for moving?»
    drew: record:rep-call record:procurement
    labels:
    - record:rep-call |  | Has Pagewell offered anything for staying yet?
    - record:procurement |  |
- - text: 'To recap: the money runs out in October, the queues are months long, and a recommendation is due. Three things to begin with. «l Who is the head of service, and what exactly have they asked for?» «l When is it due?» «q Is the wait across the whole collection or only on a few bestsellers?» Also, «q is any of the buying automatic?»'
    drew: record:minutes record:procurement memory:control
    labels:
    - record:minutes |  |
    - record:minutes |  | When is the recommendation due?
    - record:holds | memory:symptoms |
    - memory:control record:settings record:prewitt-email |  |
  - text: 'So far: a recommendation to Alun by 5 December, no budget growth, £8,000 available from DVDs, fourteen complaints, and Lendary off the framework. You say you select everything yourself. «l How much have your own orders come to this year?» «l Does that match the total spent?» «l What do the complaints say?» «l How many reservations are outstanding?» «l And what has Lendary offered on price?»'
    drew: record:spend record:minutes record:holds record:lendary-new
    labels:
    - record:spend |  |
    - record:spend |  | Do your own orders match the total spent?
    - record:minutes | record:survey |
    - record:holds |  |
    - record:lendary-new | record:lendary-old memory:saving |
  - text: We have the deadline and the constraints, then, but I haven't yet seen the present contract. «l When does it end?» «l By when must you give notice?» «l What is the annual fee?» «l Has Pagewell made any offer to keep you?» «o Which way do you think Alun leans?» «q Does anybody else work on the digital service with you?»
    drew: record:contract-current record:spend record:rep-call memory:time
    labels:
    - record:contract-current |  | When does the present Pagewell contract end?
    - record:contract-current memory:notice | record:rep-call |
    - record:contract-current |  | What is the annual fee under the present Pagewell contract?
    - record:rep-call |  |
    - '| record:minutes |'
    - memory:time |  |
  - text: Putting it together, Lendary saves £1,200 a year on the fee and costs £3,500 to move to, while £32,000 went on pay-per-loan that you never selected. «q How did that come to be switched on?» «l What is it costing per month?» «l How many of those loans are ever read?» «l And how big is the collection you'd be moving?» «o Has any of this changed your mind?»
    drew: memory:own record:policy record:usage record:holdings
    labels:
    - record:prewitt-email | record:settings | How did pay-per-loan come to be switched on?
    - record:invoice-sept | record:spend | What is pay-per-loan costing per month?
    - record:usage |  | How many pay-per-loan loans are ever read?
    - record:holdings |  |
    - '| memory:want |'
  - text: 'In summary: stop the uncapped loans, ask Yasmin in writing for the January notice date, and use the £8,000 and the £3,000 credit on the queues. «l What was the average wait a year ago?» That makes a fair target. «o Do you think the councillors would be satisfied with that?» «p And how should I give your job title on the paper?»'
    drew: record:holds
    labels:
    - record:holds |  |
    - '|  | Do you think the councillors would be satisfied with last year''s average wait as a target?'
