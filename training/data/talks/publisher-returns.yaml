- - text: '«h Hi Odile.» Overselling makes a testable prediction: initial orders should have risen while till sales stayed flat, and mainly in accounts that the agency calls on. So let me check the figures. «l What is your returns rate now», and «l what was it before»? «l Have subscription orders per title gone up?» «l Which customers are sending the books back?» «l Do returns carry a reason code?»'
    drew: record:returns-title record:print-old record:prices record:agency-report record:returns-code
    labels:
    - record:returns-title | record:returns-code |
    - record:returns-title |  | What was your returns rate before?
    - record:agency-report |  |
    - record:returns-code |  |
    - record:returns-code | memory:codes |
  - text: 'The prediction fails: first orders are flat at six, and only the guides have jumped. Faulty copies went from 140 to 4,700. My new theory is the binding. Last year''s guides were sewn by Kendrew, so «l who printed this year''s», and «l how were they bound»? «l Has anyone had a copy tested?» «l Are readers complaining directly or in online reviews?» «l Did you approve a sample before the run?»'
    drew: record:print-old record:print-new record:returns-code record:reader
    labels:
    - record:print-new |  | Who printed this year's guides?
    - record:print-new | record:print-email | How were this year's guides bound?
    - '| memory:unseen |'
    - record:reader | record:agency-report |
    - '| record:print-email |'
  - text: Hot-melt on coated paper goes brittle in the cold, which matches Mr Aspinall's morning exactly. You saved 46p a copy, or £12,880. Two checks remain. «l Did Baltica warn you about the glue?» «l Do the Kendrew-printed books show any rise in faults?» And to size the exposure, «l how many of the glued copies are unsold», and «l what would rebinding them cost»?
    drew: record:print-email record:print-old record:returns-code record:reprint-quote
    labels:
    - record:print-email |  |
    - record:returns-title |  |
    - record:stock |  |
    - record:reprint-quote |  | What would rebinding the unsold glued copies cost?
  - text: They did warn you, so I wouldn't count on a claim. The binding theory explains the series, the reason codes and the timing, and overselling explains none of them. Rebind the stock with PUR and keep the agency. «l Can Midland put a hold on dispatches today?»
    drew: record:distributor
    labels:
    - '| record:distributor |'
- - text: «h Hello Odile», I'm sorry, that's a dispiriting thing to watch after all the work that goes into a list. Before we talk about parting with anyone, I'd like to get a feel for the press. «q What kind of books do you publish», and «q how do they get from the printer to the shops»? «o What has led you to suspect the agency?» I'm also wondering «q whether you've raised it with them, and what they said», and «o what you imagine your own rep would do differently».
    drew: record:market record:print-new memory:cause memory:unseen memory:want
    labels:
    - record:returns-title record:prices |  |
    - record:distributor | record:agency-contract | How do the books get from the printer to the shops?
    - memory:cause |  |
    - '| record:agency-report memory:reports | Have you raised the returns with the agency, and what did they say?'
    - memory:want |  |
  - text: 'It''s very natural not to have seen them when the warehouse deals with it all, though a returned copy can tell you a lot. «l Does the warehouse tell you why each one came back?» «l Have any booksellers written to you about it?» I notice the guides are glued, and I wonder «q how you came to choose Baltica». It would also be worth checking «l whether the agency''s contract really pays on everything that goes out». And how are you bearing up: «o what is it that worries you most»?'
    drew: record:fonts memory:same-book record:print-new memory:cause memory:worry
    labels:
    - record:returns-code | memory:codes |
    - record:chain | record:agency-report |
    - '| record:print-email memory:same-book |'
    - record:agency-contract | memory:cause |
    - memory:worry |  |
  - text: Then let's look after the poetry by looking after the guides. I'm not sure it is exactly the same book, so I'd like to put the two side by side. «l Do you have the bill from whoever printed them before?» «l What have the reps been reporting from the shops?» «q Who handles production for you?» And if it turned out not to be the agency's fault, «o would you be happy to keep them on»?
    drew: record:print-old record:agency-report record:print-email memory:same-book
    labels:
    - record:print-old |  | Do you have the bill from whoever printed the guides before?
    - record:agency-report | memory:reports |
    - record:print-email | memory:team |
    - '| memory:want | Would you be happy to keep the agency on if it wasn''t their fault?'
  - text: The old guides were sewn and the new ones are only glued, and Jonty has been trying to tell you since March. I'd ring him, thank him, and ask the warehouse for a few returned copies so you can see for yourself. «o How does that sit with you?» «t Thank you for being so candid.»
    labels:
    - '|  | How does ringing Jonty and asking for returned copies sit with you?'
- - text: «l Agency commission?» «l Paid on gross or net of returns?» «l Notice period?» «l Rep salary plus car?» «l Annual turnover?» «l Returns by title?»
    drew: record:agency-contract record:rep-cost record:accounts record:author
    labels:
    - record:agency-contract | record:accounts |
    - record:agency-contract memory:cause |  | Is the agency's commission paid on gross or net of returns?
    - record:agency-contract memory:notice |  | What is the agency's notice period?
    - record:rep-cost |  |
    - record:accounts |  |
    - record:returns-title |  |
  - text: Agency is paid net, so no incentive to stuff. About £37k a year versus £54.6k for one rep. «l Accounts served today?» «l Returns split by series?» «l Faulty versus overstock?» «l Same printer as last year?» «l Industry average rate?» Don't need author contracts.
    drew: record:accounts record:returns-title record:returns-code record:agency-report record:market
    labels:
    - record:outlets |  |
    - record:returns-title |  |
    - record:returns-code |  |
    - record:print-new record:print-old | memory:same-book |
    - record:market |  | What is the industry average returns rate?
  - text: Pages falling out. Manufacturing, not sales. «l Binding spec, old versus new?» «l Defect claim window?» «l Claim filed?» «l Samples retained?» «l Reprint lead time?»
    drew: record:reader record:print-new record:distributor record:reprint-quote
    labels:
    - record:print-new record:print-old | record:print-email memory:same-book |
    - record:print-new |  |
    - '|  | Has a defect claim been filed with the printer?'
    - record:returns-code record:distributor | memory:unseen | Have samples of the faulty returns been retained?
    - record:reprint-quote |  |
  - text: Claim window closes 14 November. Have Midland hold samples. Rebind now, two weeks. Keep the agency.
- - text: |-
      Some multiple choice to start:

      - «q What state do the books come back in: mint, shopworn or damaged?»
      - «l How soon do they come back (within weeks, after three months, after a year)?»
      - «l Is it mostly hardbacks, paperbacks or both?»
      - «l What terms do shops buy on: sale or return, firm sale or consignment?»
      - «q Has anything else changed lately, such as printer, distributor, prices or covers?»
      - «o Is your priority profit, cash or keeping shelf space?»
    drew: record:returns-code record:agency-contract record:board record:distributor memory:same-book
    labels:
    - record:returns-code | memory:unseen record:agency-report |
    - '| record:distributor | How soon do the books come back?'
    - '| record:returns-title | Are the returns mostly hardbacks, paperbacks or both?'
    - record:distributor | record:prices |
    - record:print-new memory:same-book | record:print-old record:prices record:distributor |
    - '| memory:worry |'
  - text: |-
      More than half are coded faulty, and you mention a new printing, so let's compare it with the old.

      - «l Was the old one sewn, PUR glued or hot-melt?» «l And the new?»
      - «l What is the fault (loose pages, smudged maps, curling covers)?»
      - «l How much is still in the warehouse: hundreds, thousands, most of it?»
      - «l Has the printer offered anything, say a reprint, a credit or nothing at all?»
      - «o Do you see your guides as armchair reading or rucksack books?»
    drew: record:print-email record:reader record:print-old record:stock record:reprint-quote memory:reports
    labels:
    - record:print-old |  | Was the old printing sewn, PUR glued or hot-melt?
    - record:print-new record:print-email |  | Is the new printing sewn, PUR glued or hot-melt?
    - record:agency-report record:reader |  |
    - record:stock |  |
    - '| record:print-new record:reprint-quote |'
    - '|  |'
  - text: |-
      Rebinding 7,000 at 55p is £3,850, far less than the reprint, though it's under two months' stock.

      - «l Is Kendrew's the only quote, or has Baltica priced a redo?»
      - «o Would you go for rebinding, reprinting or both?»
      - «l Can you pay from cash, or would you need a loan?»
      - «l Did Callum check with you first (yes, no, can't recall)?»
      - «l Does your insurance cover faulty stock or a recall?»
    drew: record:reprint-quote memory:unseen record:accounts record:print-email record:stock
    labels:
    - '| record:reprint-quote |'
    - '|  |'
    - record:accounts | record:board |
    - '| record:print-email |'
    - '|  |'
  - text: 'I''d do both: rebind now, and order a sewn reprint when cash allows. «l Is there a date you must hit, such as a trade fair, a range review or Christmas orders?» «g Shall I draft a note to the shops?»'
    drew: record:chain
    labels:
    - record:chain |  |
- - text: |-
      So we have rising returns, profit gone, and a proposal to swap an agency for an employee. I'll need four things to compare them.

      1. **Accounts.** «l What was profit this year against last?»
      2. **Cost of a return.** «l What does the distributor charge for each returned copy?»
      3. **The agreement.** «l Could you share the agency contract?»
      4. **The alternative.** «l Have you costed an in-house rep?» And «q do you have someone in mind»?
    drew: record:accounts record:distributor record:author record:rep-cost
    labels:
    - record:accounts |  |
    - record:distributor |  |
    - record:agency-contract |  |
    - record:rep-cost |  |
    - '|  | Do you have someone in mind as in-house rep?'
  - text: |-
      That's a £30,000 swing, with £19,000 of cash free after royalties. A rep would cost £54,600 plus a £6,480 fee, against agency commission of about £37,000 a year.

      1. **Notice.** That was an author's contract; «l what notice does the sales agency require»?
      2. **Concentration.** «l Which part of the list accounts for the increase?»
      3. **Stock.** «l What is the value of unsold stock?»
      4. **Funding.** «l Is any new money available from owners or the bank?»
      5. **Seasonality.** «l When are your main selling months?»
    drew: record:agency-contract record:outlets record:stock record:board
    labels:
    - record:agency-contract memory:notice |  |
    - record:returns-title |  |
    - record:stock |  |
    - record:board |  |
    - record:stock |  |
  - text: |-
      To recap, 640 outlets against the 250 one person can visit, nine months of overlapping commission, and a co-owner opposed to the salary. The rep doesn't work on those numbers. That leaves the returns themselves.

      1. «l Can you break them down by genre or series?»
      2. «l What reasons does Midland record?»
      3. «l Has a chain buyer threatened to delist anything?»
      4. «o Roughly what do you think the returns have cost you?»
    drew: record:returns-title record:returns-code record:chain memory:cause
    labels:
    - record:returns-title |  | Can you break the returns down by genre or series?
    - record:returns-code |  |
    - record:chain |  |
    - '| record:accounts |'
  - text: 'Summing up: the increase is in the guides and is coded faulty, Pagetons review on 15 August, and they will deal only through an agency. Sacking Compass Rose would lose you that chain. Find and fix the fault first, and take the remedy to the buyer before that date.'
