- - text: «h Hi Anouk», that's an unsettling thing to discover. Money can go missing between till and bank in several ways, and fees are only one, so I'd like to trace a single month. «l What did the till show for card sales last month», «l what does the card company's statement say it processed», and «l how much actually landed in the bank»? It would also be helpful to hear «q how you ring up a card sale, step by step».
    drew: record:statement-old record:bank record:support-call
    labels:
    - record:till-report |  |
    - record:statement-new |  |
    - record:bank record:statement-new |  | How much card money actually landed in the bank last month?
    - record:till-manual | record:rota |
  - text: Erin's question seems a good one to me, and I wouldn't worry about having been short with her. Everything agreed to the penny a year ago, so something has been added since. «q What's different about Saturdays?» «l Is there another card machine anywhere in the business?» And the statement you sent was last year's, so «l could I see this April's?»
    drew: record:bookkeeper record:bank-offer record:statement-new
    labels:
    - record:rota record:pitch | record:till-report |
    - record:reader2-receipt memory:same memory:setup |  |
    - record:statement-new |  | Could I see this April's PayLoop merchant statement?
  - text: 'That statement is clean: 1.5 percent and nothing hidden. Hamid asks whether there''s another statement he should be getting, and I suspect there is. «q Do you sell anywhere other than the shop, at a market or fair, say?» «l Did you buy any new payment gadget around September?» I''m also conscious of the human side: «q has the shortfall left you struggling to pay suppliers», and «o what would you most like to happen now?»'
    drew: record:pitch record:wholesaler memory:want
    labels:
    - record:pitch record:market-book record:rota | record:relay |
    - record:reader2-receipt | memory:setup |
    - record:wholesaler memory:worry |  |
    - memory:want |  |
  - text: A Saturday pitch from 7 September, with no power or wifi, matches the gap's start exactly. «q How do people pay by card at the stall?» If there's a separate reader, «l would you look in whichever inbox it was registered to for messages about payouts?» That money could clear the £2,060 you owe Van Aster. In the meantime, «l have you an overdraft to lean on?» Please don't sign with the rep.
    drew: record:market-book record:reader2-email record:bank
    labels:
    - record:reader2-receipt memory:setup | memory:same |
    - record:reader2-email |  | Are there messages about payouts in the inbox the stall's card reader was registered to?
    - record:bank |  |
- - text: |-
      **About your current deal**
      1. «l Who is your card provider?»
      2. «l What rate and monthly charges do you pay?» This sets a ceiling on what fees could explain.
      3. «l Is there a minimum term or exit fee?»

      **About the offer**
      4. «l What rate has the rep quoted?»
      5. «l How long is the terminal hire?» These are often separate, non-cancellable leases.
      6. «l Have you signed anything?»
    drew: record:reader2-receipt record:offer record:offer-lease memory:rep
    labels:
    - record:payloop-terms record:statement-new |  |
    - record:statement-new record:payloop-terms record:rate-notice memory:rate |  |
    - record:payloop-terms | record:rate-notice | Is there a minimum term or exit fee on your current card deal?
    - record:offer | memory:rep |
    - record:offer-lease memory:term |  |
    - memory:rep record:offer-lease |  |
  - text: |-
      The TapTile receipt is the surprise here: it says payouts need identity checks and a bank account.

      **TapTile**
      1. «l Did you ever complete those checks?»
      2. «l What balance does its app or dashboard show?»
      3. «q Who reads the stall@ mailbox?» Reminders would have gone there.

      **Main terminal**
      4. «l What do you pay for the shop terminal under your existing contract?»
      5. «l What proportion of your takings is on debit, credit and business cards?» The 0.39 percent applies only to the first.
    drew: record:reader2-receipt record:reader2-email record:market-book record:statement-new record:offer
    labels:
    - record:reader2-email | memory:setup | Did you ever complete TapTile's identity checks?
    - record:reader2-email | memory:setup | What balance does TapTile's app or dashboard show?
    - '| record:reader2-email memory:setup |'
    - record:payloop-terms | record:statement-new |
    - record:card-mix |  |
  - text: |-
      **Found it:** £4,870.25 is waiting at TapTile. It hasn't been taken by anybody.

      1. «l Do you have in-date photo ID?» They need that and a bank statement.
      2. «q Who holds the login?»
      3. «l Were the stall sales included in your VAT returns?»

      **On switching**
      4. «l When does your PayLoop agreement end?»
      5. «l How many card transactions do you do a month?» Crestpay adds 5p to each.
    drew: record:reader2-email memory:setup record:bookkeeper record:statement-old record:till-report
    labels:
    - '|  |'
    - memory:setup | record:reader2-receipt | Who holds the TapTile login?
    - '| record:bookkeeper record:rota |'
    - record:payloop-terms |  |
    - record:till-report record:statement-new |  |
  - text: |-
      **My advice:** verify the TapTile account today and decline Crestpay's 48-month hire.

      Three loose ends:
      1. «l What is the cut-off before TapTile closes an unverified account?»
      2. «l Does your present provider review rates for shops of your size?»
      3. «o Would you prefer both readers on one statement?» It would make reconciling simpler.

      «c Is there anything else you'd like checked?»
    drew: record:reader2-email record:payloop-terms memory:same
    labels:
    - record:reader2-email |  |
    - record:payloop-terms |  |
    - '| memory:want record:bank-offer |'
- - text: Hidden skimming by a regulated acquirer would be very unusual, and I'm doubtful. «o Why are you so sure it's fees?» «l Have you seen a single charge you can't account for?» «q Have you asked them?» «l And when did the gap first appear?»
    drew: memory:want memory:same record:support-call record:bank-offer
    labels:
    - memory:cause |  |
    - record:statement-new | memory:admin |
    - record:support-call |  | Have you asked the card company about the missing money?
    - record:bookkeeper | memory:cause |
  - text: '"It''s all just card money" is the assumption I''d question. PayLoop has no record of those eighteen sales, so they can hardly be skimming them. «l Whose name is on the market reader?» «l Has a payment from that company ever shown on your bank statement?» «l When did you start the stall?» «o Or do you suspect whoever runs it?»'
    drew: memory:setup record:bank record:market-book memory:cause
    labels:
    - record:reader2-receipt | memory:setup |
    - record:bank | record:reader2-email | Has a payment from the market reader's company ever shown on your bank statement?
    - record:pitch record:market-book |  |
    - memory:staff |  | Do you suspect whoever runs the market stall?
  - text: 'Nothing from any other card company has reached your bank, and the stall began in September too. You''re blaming a coincidence. «l How much did PayLoop''s price really go up?» «l Did they give you notice of it?» «l Has the reader company ever written to you or Felix?» And about this rep: «l what do the terms say, as opposed to what he said?»'
    drew: record:rate-notice record:payloop-terms memory:setup memory:term
    labels:
    - record:rate-notice | record:statement-new |
    - record:rate-notice |  | Did PayLoop give you notice of the price rise?
    - record:reader2-email |  |
    - record:offer-lease record:offer |  | What do the rep's written terms say, as opposed to what he said?
  - text: A tenth of a percent on £10,760 is under £11 a month, not several hundred. The rep's word is no more reliable. «l How long does the written hire agreement run?» «l Can it be cancelled?» «q What did he actually promise you?» Get the login from Felix before you do anything else. «o Do you still think PayLoop is the thief?»
    drew: record:offer-lease memory:rep memory:cause
    labels:
    - record:offer-lease |  |
    - record:offer-lease |  | Can the terminal hire agreement be cancelled?
    - memory:rep memory:term | record:offer | What did the rep actually promise you?
    - memory:cause |  |
- - text: Let's go slowly. «l How big is the gap, exactly?» «l Is it the same every month?»
    drew: record:bookkeeper memory:gap
    labels:
    - record:bookkeeper | memory:gap record:till-report |
    - '| record:bookkeeper record:market-book memory:gap | Is the gap between till and bank the same every month?'
  - text: Since September, and on Saturdays. «q What did you start doing then?» «l What do you take cards on there?»
    drew: record:market-book record:card-mix
    labels:
    - record:pitch | record:market-book record:reader2-receipt | What did you start doing on Saturdays in September?
    - record:reader2-receipt memory:setup | memory:same | What do you take cards on where you trade on Saturdays?
  - text: Those stall card takings add up to £4,957, almost exactly your gap. «l Which firm processes them?» «l Have they ever paid you?» «l Have they said why not?»
    drew: record:offer-lease memory:cause record:rate-notice
    labels:
    - record:reader2-receipt | record:reader2-email memory:same | Which firm processes the stall's card takings?
    - record:reader2-email record:bank | memory:same | Has the firm that processes the stall's card takings ever paid you?
    - record:reader2-email |  | Has the stall's card firm said why it has not paid you?
  - text: I mean the stall's reader, not the shop's. «l Is there a receipt for it?» «l Any unread email from its maker?» «q Who set it up?»
    drew: record:reader2-receipt record:reader2-email memory:setup
    labels:
    - record:reader2-receipt |  | Is there a receipt for the stall's card reader?
    - record:reader2-email |  | Is there any unread email from the maker of the stall's reader?
    - memory:setup |  | Who set up the stall's card reader?
- - text: |-
      «h Hello!» To narrow it down:

      - «q How do customers pay by card (in the shop, over the phone, online, at markets)?»
      - «l Do you have one terminal or several?»
      - «q Who uses the till: just you, staff, weekend helpers?»
      - «l Any refunds, chargebacks or cash-advance repayments coming out?»
      - «q How often do you reconcile: daily, monthly, or only at year end?»
    drew: record:till-report record:offer-lease record:rota record:statement-new memory:admin
    labels:
    - record:card-mix record:till-report |  |
    - record:reader2-receipt memory:same | record:statement-new |
    - record:rota |  |
    - record:statement-new record:chargeback | record:till-report |
    - memory:admin | record:bookkeeper |
  - text: |-
      The arithmetic is neat: £11,400 on the till, £10,760 through PayLoop, and the £640 difference is exactly the market. So:

      - «l What does Felix take cards with (a phone app, a pocket reader, the shop terminal)?»
      - «l Any emails from that provider, such as "verify your identity" or "payout failed"?»
      - «l Has Felix mentioned anything odd, like a warning on the screen?»
      - «l Does his cash balance: always, usually, or rarely?»
    drew: memory:setup record:reader2-email memory:term record:bank
    labels:
    - record:reader2-receipt memory:setup | memory:same |
    - record:reader2-email |  | Are there any emails from the stall reader's provider, such as verify your identity or payout failed?
    - '|  |'
    - '| record:market-book memory:staff | Does Felix''s stall cash balance?'
  - text: |-
      So it's sitting safely with TapTile. Now the rep, since "eighteen months" doesn't match the 48 on the hire form.

      - «l What's his full pricing (per-card rates, authorisation fee, rental, minimums)?»
      - «l Any other offers, say from your bank or a retention deal from PayLoop?»
      - «o What matters more to you: lowest cost, no tie-in, or next-day money?»
      - «l Is your current terminal rented, owned or free?»
    drew: record:offer record:bank-offer memory:want record:rate-notice
    labels:
    - record:offer | record:offer-lease | What is the rep's full pricing?
    - record:bank-offer | record:payloop-terms |
    - memory:tie | memory:want |
    - record:payloop-terms |  |
  - text: |-
      I'd stay put, release the £4,870, and ask PayLoop to match the bank's 1.1 percent. Before I go:

      - «l Any pressing bills (wholesaler, rent, VAT) that the money should go to first?»
      - «l Is next-day settlement what you get now, or is it slower?»
      - «l Would the bank's mobile reader need wifi, or does the pitch have any?»

      «g Want me to write out the steps?» «t Thanks for bearing with all the questions.»
    drew: record:bookkeeper record:bank-offer record:pitch
    labels:
    - record:wholesaler | record:bookkeeper memory:worry |
    - record:payloop-terms |  |
    - record:pitch | record:bank-offer |
