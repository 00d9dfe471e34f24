- - text: «h Hello Linnea», I'm sorry, being refused with no explanation is unsettling, and a deadline makes it worse. You may well have more choices than it feels like. Could you tell me «l exactly when your fixed rate ends», and «l what you'd pay each month if you did nothing»? I'd also like to know «l whether your present lender has offered you a new deal», and «o why you think the bank said no».
    drew: record:mortgage-now record:savings record:transfer memory:cause
    labels:
    - record:mortgage-now |  |
    - record:mortgage-now |  |
    - record:transfer | memory:own-lender |
    - memory:cause | record:decline |
  - text: 'Take a breath, because that Dunmere letter is your safety net: 4.5 percent, no fee and no credit search. «q Was there a reason you didn''t simply accept it?» «l Were you hoping to borrow extra», and if so «q what for»? I''m not convinced about the income explanation either, so «l did the bank''s letter mention affordability»? And «o what matters most to you in the next deal»?'
    drew: record:phone-chat record:transfer record:decline memory:want
    labels:
    - memory:own-lender | memory:want | Was there a reason you didn't simply accept Dunmere's offer?
    - memory:want record:decline | record:kitchen |
    - memory:want record:kitchen | memory:kitchen | What were you hoping to borrow extra for?
    - record:decline |  |
    - memory:want | memory:limit |
  - text: So your income passed, and the trouble looks like a phone company's mistake. Dunmere's five-year fix gives you the certainty you want, and the kitchen can be a separate question. «l Have you written to Quillo's credit file team yet?» «l How much would the kitchen cost», and «o could it wait a few months»? Also, «o what's been frightening you most about all this»?
    drew: record:phone-chat record:kitchen memory:kitchen memory:worry
    labels:
    - '| record:phone-chat |'
    - record:kitchen |  |
    - memory:kitchen |  | Could the kitchen wait a few months?
    - memory:worry |  |
  - text: Please don't take the specialist loan. Accept Dunmere's five-year deal before 20 September, since you can still change your mind until it starts, and write to Quillo this week. «g Shall I draft that letter for you?»
- - text: '"People like me" is a sales line until someone shows the reason. «l Has the broker actually seen your credit report?» «l Have you?» «l What''s he being paid?» «l What rate is this specialist charging?» «l Is he whole-of-market or tied to a panel?» And «l have you signed or paid anything yet»?'
    drew: record:broker-two memory:fee record:specialist record:broker-terms memory:broker
    labels:
    - '| memory:broker |'
    - record:credit-a record:credit-b |  | Have you seen your credit report?
    - record:broker-terms memory:fee |  | What is the broker being paid?
    - record:specialist |  |
    - record:broker-terms |  | Is the broker whole-of-market or tied to a panel?
    - memory:broker | record:broker-terms |
  - text: 'Not five hundred: £1,495, plus £2,995 to the lender, and he won''t even look at your existing lender. Asha mentions a phone default. «q What''s that about?» «l Is it really yours?» «l Have you challenged it?» «l What has your own lender offered?» And «o why do you trust him over her»?'
    drew: memory:fee record:repair-firm record:transfer
    labels:
    - record:credit-a record:phone-chat | memory:tablet | What's the phone default about?
    - record:phone-chat | record:credit-a record:phone-close memory:tablet | Is the phone default really yours?
    - record:phone-chat |  | Have you challenged the phone default?
    - record:transfer | memory:own-lender |
    - '| memory:broker | Why do you trust the broker over Asha?'
  - text: 'Bin CreditMend; they charge for something that''s free. And Dunmere will do 4.5 with no search, so 7.9 is indefensible. Back to the default: «l which company registered it, and for how much»? «l Have they admitted an error?» «l Do you have proof the account was closed?» «o What''s stopping you ringing Dunmere?»'
    drew: record:credit-a record:phone-chat record:phone-close
    labels:
    - record:credit-a |  | Which company registered the default, and for how much?
    - record:phone-chat |  | Has the company that registered the default admitted an error?
    - record:phone-close |  |
    - memory:own-lender |  |
  - text: No. Don't apply through FreshStart, because his fee bites as soon as there's an offer. Reserve Dunmere's rate and dispute the default yourself.
- - text: |-
      A lender looks at four things, so let's go through them.

      1. **Equity.** «l How much do you owe», and «l what is the property worth»?
      2. **Income.** «l What is your salary?» And «l is your job permanent»?
      3. **Commitments.** «l Do you have loans, cards or car finance?»
      4. **History.** «l Have you ever missed a payment on anything?» Even a small default can matter.
    drew: record:mortgage-now record:valuation record:payslip record:credit-a memory:clean
    labels:
    - record:mortgage-now |  |
    - record:valuation |  |
    - record:payslip |  |
    - record:payslip |  |
    - record:card record:credit-a | record:budget |
    - memory:clean record:credit-a | record:credit-b |
  - text: |-
      Your equity and income are sound, at about 66% loan to value. The one blemish is an £86 default from Quillo, at an address that isn't yours now.

      1. **The account.** «l Were you ever a Quillo customer?» «l When did you close it?»
      2. **The address.** «l When did you leave Beck Street?»
      3. **Contact.** «l Has Quillo or a debt collector written to you?»
      4. **Cards.** «l What is the balance on your credit card?»
      5. **Headroom.** «l What do you have left each month after bills?»
    drew: record:transfer record:phone-close record:credit-a record:phone-chat record:card record:budget
    labels:
    - record:phone-close record:phone-chat | memory:tablet |
    - record:phone-close |  | When did you close the Quillo account?
    - record:purchase |  |
    - record:phone-close record:phone-chat |  |
    - record:card |  |
    - record:budget |  |
  - text: |-
      To recap, Quillo told you in writing that nothing was owed, then defaulted you over its own error. You have £390 spare on a £697 payment.

      1. **The broker's deal.** «l What would the monthly payment be?»
      2. **Lock-in.** «l Is there a penalty for leaving it early?»
      3. **Savings.** «l How much do you have put by?»
      4. **Appeal.** «l Will the bank reconsider if the default is removed?»
    drew: record:mortgage-now record:specialist record:card record:phone-chat
    labels:
    - record:specialist |  | What would the monthly payment be on the broker's deal?
    - record:specialist |  | Is there a penalty for leaving the broker's deal early?
    - record:savings |  |
    - record:decline |  |
  - text: Staying with Dunmere at 4.5% comes to roughly £870 a month, which fits your budget. I recommend that, with a complaint to Quillo quoting their closure email.
- - text: There should be a few papers that tell us more than the broker has. I'd start with «l the bank's refusal letter», then «l your statutory credit reports, from each agency if you have them». The broker must have given you «l a mortgage illustration» and «l his terms of business». «l Is there a valuation report on the property?»
    drew: record:decline record:credit-b record:specialist record:broker-terms record:valuation
    labels:
    - record:decline |  |
    - record:credit-a record:credit-b |  |
    - record:specialist |  |
    - record:broker-terms |  | Do you have the broker's terms of business?
    - record:valuation |  |
  - text: Castlegate used Veridex, while ScoreBuddy shows only Northfile, so the excellent score tells us little. «l Do you have the Veridex report itself?» You applied for £152,000, so I'd like «l your latest mortgage statement» to compare, and «l any builder's quote or other paper explaining extra borrowing». I'd also expect «l a retention offer from your current lender». No need for more from the estate agent.
    drew: record:credit-a record:mortgage-now record:kitchen record:broker-terms
    labels:
    - record:credit-a |  |
    - record:mortgage-now |  |
    - record:kitchen |  |
    - record:transfer |  |
  - text: There's the cause, £86 at an old address. For a dispute I'd want «l a closing letter or final bill from Quillo», «l any record of a call or chat with them since», and «l something proving when you moved». «l Does Veridex publish a dispute procedure?» And I'm still after «l anything Dunmere has sent about the end of your fix».
    drew: record:phone-close record:phone-chat record:repair-firm record:mortgage-now
    labels:
    - record:phone-close |  |
    - record:phone-chat |  | Is there any record of a call or chat with Quillo since the account closed?
    - record:purchase |  |
    - '| record:repair-firm |'
    - record:transfer | record:mortgage-now |
  - text: Send the credit report entry to Quillo with whatever shows the account was closed, and copy it to Castlegate within its 60 days. The kitchen quote holds until November, so that needn't rush you. «t Thanks for finding all these.»
- - text: «h Hi Linnea.» «q Is it a flat or a house?» «l How long have you lived there?» «q Anything changed since you took the mortgage out?» «q And how did you find this broker?»
    drew: record:valuation record:purchase record:credit-b memory:broker
    labels:
    - record:valuation |  |
    - record:purchase |  |
    - '| record:credit-a |'
    - memory:broker |  |
  - text: Ten minutes after a web form suggests he bought your details. «l What does he charge?» «l And the lender?» «l Spoken to anyone else?» «l What did they say?» «o How high a payment could you live with?»
    drew: record:broker-terms memory:own-lender record:decline
    labels:
    - record:broker-terms memory:fee |  | What does the broker charge?
    - record:specialist |  | What does the specialist lender charge?
    - record:broker-two | memory:own-lender | Have you spoken to anyone other than this broker?
    - record:broker-two |  | What did the other broker or adviser you spoke to say?
    - memory:limit | record:budget |
  - text: They often don't check at all for existing customers. «l Have they written to you?» «l Saying what?» «l By when would you have to answer?» «l Any second broker's opinion?»
    drew: record:phone-chat record:broker-two
    labels:
    - record:transfer |  | Has your own building society written to you?
    - record:transfer |  | What did your building society's letter say?
    - record:transfer |  | By when would you have to answer your building society?
    - record:broker-two |  |
  - text: Then ring your building society first, and tell the broker no thank you. «c Anything else you wanted to ask?»
