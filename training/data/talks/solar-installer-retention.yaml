- - text: «h Hi Aled.» Being owed a lot while being offered more work is an uncomfortable place to be, so let's take it carefully. «l How much are you owed altogether, and by whom?» «l How much of it is retention rather than ordinary invoices?» I ask because lenders treat those very differently. Could you also tell me «q how you go about billing for a site», and «l what the two or three facilities you're weighing would cost»?
    drew: record:variations record:debtors memory:margin record:estimate
    labels:
    - record:debtors memory:owed |  |
    - record:debtors | record:retentions |
    - memory:paperwork record:current-job | record:applications |
    - record:finance-a record:finance-b |  |
  - text: Harbord owes £167,000, and only £69,000 of that is certified. And the estimate leaves £350 a plot, which is seven per cent rather than fifteen. «q Why hasn't the £57,000 been certified?» «l Are any of the retentions already due for release?» «l Have material prices moved since you priced the cable?» I'd also like to know «q who does the paperwork in your firm», and «o how you're holding up with all this».
    drew: record:debtors record:retentions record:estimate memory:worry
    labels:
    - record:applications record:variations | record:current-job |
    - record:retentions |  |
    - record:wholesaler |  |
    - memory:paperwork |  |
    - '| memory:worry |'
  - text: It's worth looking at what life would be like if you said no. «l When does your present site finish?» «l Has anyone else offered you work?» «o What do you fear would happen if you turned Harbord down?» «q Is there anybody at home who shares the risk, and what do they think?» And «l by when must you give an answer»?
    drew: record:retentions record:plumber-call memory:worry memory:wife record:wholesaler
    labels:
    - '| record:current-job |'
    - record:other-job record:enquiries |  |
    - memory:worry | memory:rock |
    - memory:wife |  |
    - record:new-job |  | By when must you give Harbord an answer on the new job?
  - text: I know how much the men matter to you, but Geraint's news suggests that Maes Glas is the likelier way to lose them. I wouldn't sign, or borrow. «l Does your own contract let you suspend, as he did?» «l Is there someone who could take the claims off your hands?» «o Do you feel able to talk to Carys this week?» «c Is there anything else you'd like to go over?»
    drew: record:plumber-call record:qs-quote memory:wife
    labels:
    - record:current-job |  | Does your own contract let you suspend work, as Geraint did?
    - record:qs-quote |  |
    - memory:wife |  |
- - text: «l Turnover?» «l Cash at bank?» «l Overdraft limit?» «l Debtor days?» «l Payment terms on the new job?» «l Margin on it?» «l Start date?»
    drew: record:accounts record:bank record:applications record:new-job
    labels:
    - record:accounts |  |
    - record:bank |  |
    - record:bank |  |
    - record:applications |  |
    - record:new-job |  |
    - record:estimate | memory:margin | What is the margin on the new job?
    - record:new-job |  | What is the start date of the new job?
  - text: |-
      £6k headroom, £11k PAYE due. Harbord has gone 48, 63, 81 days.
      «l Current credit score?» «l Judgments against them?» «l Owed to suppliers?» «l Peak cash need on Maes Glas?» «l Finance offers: advance rate and fees?» «l Other work available?»
    drew: record:credit-new record:credit-old record:estimate record:finance-a record:other-job
    labels:
    - record:credit-new |  | What is Harbord's current credit score?
    - record:credit-new |  | Are there judgments against Harbord?
    - record:wholesaler |  |
    - record:estimate |  |
    - record:finance-a record:finance-b |  |
    - record:other-job record:enquiries |  |
  - text: «l Tax arrears?» «l Assets to sell or refinance?» «l Retention releasable now?» «l Unbilled extras?» «l Price escalation clause?» «l Delay damages?» «o Minimum margin you'd accept?»
    drew: record:bank record:credit-old record:retentions record:variations record:new-job memory:wife
    labels:
    - '| record:bank |'
    - '| record:accounts |'
    - record:retentions |  |
    - record:variations |  |
    - record:new-job | record:other-job |
    - record:new-job |  |
    - '| memory:margin |'
  - text: |-
      Score 19, three judgments. Decline Maes Glas. No facility. Claim the £29k, bill the £7k of written extras, ring the tax office before the 22nd.
      «l Overdue certified sum?» «l Notice period to suspend?» «l Wholesaler balance?» «l Tywi tender date?»
    drew: record:debtors record:current-job record:wholesaler record:other-job
    labels:
    - record:debtors |  |
    - record:current-job |  |
    - record:wholesaler |  |
    - record:other-job |  |
- - text: Before picking a facility, I'd question the job. If they aren't paying you now, another £600,000 is more rope. «l How much does this builder already owe you?» «l Have you run a credit check on them?» «o Why do you think they pay late?» «l Will a lender even advance against construction applications?» «l Would you have to give a personal guarantee?»
    drew: record:wholesaler record:credit-old memory:safe record:finance-a
    labels:
    - record:debtors memory:owed |  |
    - record:credit-new | record:credit-old | Have you run a credit check on the builder?
    - '| memory:safe record:qs-email |'
    - record:finance-a record:finance-b |  |
    - record:finance-a | memory:wife |
  - text: That credit report is three years old and proves nothing. «l Is there a recent one?» «l What are the other trades on their sites saying?» «l Has anybody at Harbord explained the delays?» Full recourse means that if they fail, you repay the lender. «l Is your house on the line?» «l Can you insure the debt?» «o Could you survive losing what they owe you?»
    drew: record:applications record:credit-new record:new-job memory:wife record:finance-b
    labels:
    - record:credit-new |  | Is there a recent credit report on Harbord?
    - record:plumber-call |  |
    - record:qs-email |  |
    - memory:wife | record:finance-a record:wholesaler |
    - record:finance-b |  |
    - '| memory:safe record:accounts record:bank |'
  - text: Let's see if the job is even worth having. «l What have you really made on Harbord's past sites?» «l What does your estimate leave per plot?» «l Have you tried to negotiate the terms?» «l Where would the extra electricians come from?» «o Is it the profit you want, or the size of the number?»
    drew: record:retentions record:estimate record:variations memory:want
    labels:
    - record:accounts | memory:margin |
    - record:estimate |  |
    - '| memory:rock |'
    - '| record:estimate |'
    - memory:want |  |
  - text: £350 a plot is £42,000 over twenty months, for £125,000 at risk with a firm that nobody will insure. It won't keep anyone busy if they fold. «l Haven't you a single customer who pays on time?» «l What margin do they give you?» «o So why not chase more of that?»
    drew: record:finance-b record:qs-email memory:rock
    labels:
    - record:other-job | record:enquiries record:debtors |
    - record:accounts |  | What margin do the customers who pay on time give you?
    - '| record:enquiries memory:want | Why not chase more work from customers who pay on time?'
- - text: '«h Hello Aled.» Four papers would tell me most of what I need: «l an aged debtors report», «l the finance offers», «l your existing subcontract with the builder», and «l the order or letter of intent for the new job». If you keep «l a retention ledger», please add that as well.'
    drew: record:debtors record:finance-a record:current-job record:new-job record:retentions
    labels:
    - record:debtors |  |
    - record:finance-a record:finance-b |  |
    - record:current-job |  |
    - record:new-job |  |
    - record:retentions |  |
  - text: There's £29,000 of retention waiting for nothing more than a letter. Cambrel's is the only offer I've seen, so «l is there a second lender's?» «l Do you have a log of when applications were submitted and paid?» «l Any emails from Harbord's commercial team?» «l A letter from your accountant?» «l And a recent statement from your wholesaler?»
    drew: record:apprentice record:applications record:qs-email record:wholesaler
    labels:
    - record:finance-b |  | Is there a second lender's offer besides Cambrel's?
    - record:applications |  |
    - record:qs-email |  |
    - '| record:accounts |'
    - record:wholesaler |  |
  - text: To complete the picture, «l could you send last year's accounts», «l the bank's facility letter or current position», and «l your cost build-up for Maes Glas»? «l Has anybody pulled an up-to-date credit report on Harbord?» «l Is there a tender invitation or framework offer from another client?»
    drew: record:applications record:bank record:estimate record:credit-old record:other-job
    labels:
    - record:accounts |  |
    - record:bank |  |
    - record:estimate |  |
    - record:credit-new |  |
    - record:other-job |  |
  - text: 'The papers argue against both the job and the borrowing, since the bank would halve your overdraft. That credit report is the old one: «l is there one dated this year?» «r And please resend the retention schedule», so I can draft the three release letters. «g Shall I go ahead with those?»'
    drew: record:apprentice record:retentions
    labels:
    - record:credit-new |  | Is there a credit report on Harbord dated this year?
    - record:retentions |  |
- - text: |-
      Let me sort the debt into types first.
      - «q Is the money mostly overdue, disputed, or not yet due?»
      - «l Do you bill by invoice, monthly application or stage payment?»
      - «q Who chases it: you, a bookkeeper or a quantity surveyor?»
      - «l Is the big builder a quarter, a half or most of your work?»
      - «o Is your main aim growth, survival or peace of mind?»
    drew: record:debtors record:current-job record:qs-quote memory:safe
    labels:
    - record:debtors |  |
    - record:current-job memory:paperwork | record:applications |
    - 'memory:paperwork |  | Who chases the money owed: you, a bookkeeper or a quantity surveyor?'
    - record:accounts |  |
    - memory:want memory:worry |  |
  - text: |-
      Mostly uncertified or retained, then, which finance won't touch.
      - «l Do your applications go in on time: always, usually or rarely?»
      - «l Are extras instructed in writing, by text, or verbally?»
      - «l Have you ever suspended work, adjudicated, or sent a solicitor's letter?»
      - «l Who else do you work for (housing associations, other builders, householders)?»
      - «o Does Lowri's £450 a month seem cheap, fair or too dear?»
    drew: record:other-job record:variations record:current-job memory:safe
    labels:
    - record:applications memory:paperwork |  |
    - record:variations |  |
    - '| memory:rock |'
    - record:accounts record:other-job | record:enquiries |
    - '|  |'
  - text: |-
      On the finance itself:
      - «l Is each offer whole-turnover, or can you pick single invoices?»
      - «l Are they with recourse or without?»
      - «l Is the tie-in monthly, a year or longer?»
      - «l Does your bank object, consent or not know?»
      - «o How much do you expect it to release: tens of thousands, or over a hundred?»
    drew: record:finance-b record:finance-a record:apprentice record:bank memory:owed
    labels:
    - record:finance-a record:finance-b |  |
    - record:finance-a | record:finance-b memory:finance | Are the finance offers with recourse or without?
    - record:finance-a record:finance-b |  |
    - record:bank |  |
    - '| memory:lean | How much do you expect invoice finance to release?'
  - text: |-
      It's £167,000, and either lender would release less than £50,000 while the bank takes back £25,000. I'd choose neither, and collect what you're owed.
      - «l Is the retention on old sites claimable now, later or never?»
      - «o Would you start with a polite letter, a suspension notice or adjudication?»
      - «q Who at Harbord would you send it to, the surveyor or a director?»
    drew: record:retentions record:qs-email
    labels:
    - record:retentions |  |
    - '| memory:rock |'
    - '| record:qs-email |'
