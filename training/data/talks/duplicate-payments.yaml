- - text: «h Hello Declan.» Facts first, since a job is at stake. «l How many duplicates were there», «l for how much», and «l who keyed each»? «l What did the auditors actually write», and «l what's the platform priced at»?
    drew: record:by-clerk record:dup-log record:ai-new
    labels:
    - record:dup-log record:by-clerk | record:audit |
    - record:dup-log memory:total | record:owed | What was the value of the duplicate payments?
    - record:by-clerk memory:blame |  | Who keyed the duplicates?
    - record:audit |  |
    - record:ai-new memory:price | record:ai-old |
  - text: All three clerks run at about half a per cent, and it starts in June. «q What changed at the end of May?» «l Was the ledger upgraded?» «l Did hotels get new scanning instructions», and «l is there a management letter from the audit»?
    drew: record:release record:ledger1 record:audit
    labels:
    - record:ledger1 record:gm-memo record:marta-mail | record:release memory:upgrade |
    - record:ledger1 memory:upgrade | record:release record:marta-mail |
    - record:gm-memo | record:marta-mail |
    - record:audit |  |
  - text: «l Is the duplicate check switched on today?» «l Did anyone report it to IT», and «l what was the reply»? «l What would it cost to have the controls put right?»
    drew: record:release record:alarm record:audit
    labels:
    - record:ledger1 record:ledger2 | record:release record:marta-mail memory:nocheck |
    - record:marta-mail |  | Did anyone report the missing duplicate check?
    - '| record:marta-mail | What was the reply to the report of the missing duplicate check?'
    - record:consultant |  |
  - text: CH-01 shows the check off since 28 May. «l Is there a second company with its own settings», and «l does it get duplicates»? «l Has a Ledgerwise consultant quoted?» «l When must you answer Moran & Daly?»
    drew: record:ledger2 record:consultant record:audit
    labels:
    - record:ledger2 |  |
    - record:ledger2 |  | Does the second company get duplicate payments?
    - record:consultant |  |
    - record:audit |  |
  - text: «q Can you change that setting yourself?» «l Is the supplier merge tool free?» «l When's the final audit?»
    drew: record:release record:audit
    labels:
    - record:ledger1 | record:release | Can you turn the duplicate check on yourself?
    - record:release |  |
    - record:audit |  |
  - text: Turn the check on, merge the suppliers, keep Marta and skip Invoxa. «g Shall I draft the audit response that way?»
- - text: That's an awkward one. «o What makes you think it's her?» «q How do invoices reach you», and «q when did the double payments start»? «q Was there a system change around then?»
    drew: memory:sack memory:process record:dup-log
    labels:
    - memory:blame | record:by-clerk | Why do you think the clerk is to blame?
    - memory:process | record:gm-memo |
    - record:dup-log |  |
    - record:ledger1 memory:upgrade record:marta-mail | record:release record:gm-memo | Was there a system change when the double payments started?
  - text: Ooh, nearly all involve both a scan and an email. «q Why would you get both?» «l Did anyone tell suppliers to start emailing?» «l Has the clerk raised it herself?» And «o how do you get on with her»?
    drew: record:marta-mail memory:sack
    labels:
    - record:marta-mail record:gm-memo | memory:process | Why would you get both a scan and an email of an invoice?
    - '| record:gm-memo record:marta-mail |'
    - record:marta-mail |  | Has the clerk raised the duplicate problem herself?
    - '| memory:blame record:appraisal memory:mood | How do you get on with the clerk?'
  - text: I'd go gently on the month's pay idea. «l What does her contract say about notice?» «l Has she ever had a warning?» «o Is somebody leaning on you to act?»
    drew: record:solicitor record:appraisal
    labels:
    - '| record:solicitor memory:sack | What does the clerk''s contract say about notice?'
    - record:appraisal |  | Has Marta ever had a warning?
    - record:board | memory:want record:audit |
  - text: She flagged it on 9 June and you rated her top. «q Did you answer her email?» «o Why wasn't her training booked?» «o Honestly, how are you holding up?»
    drew: memory:found
    labels:
    - '| record:marta-mail | Did you answer Marta''s June email?'
    - '| record:appraisal | Why wasn''t Marta''s training booked?'
    - '| memory:cope |'
  - text: «l What does it take to turn the red box back on?» «q Could the hotels just stop scanning?»
    labels:
    - record:release record:consultant | record:ledger1 record:marta-mail | What does it take to turn the duplicate warning back on?
    - '| record:gm-memo record:marta-mail |'
  - text: I think she's owed a thank-you rather than a dismissal. «t Good luck, Declan.»
- - text: |-
      **HR**
      1. «l Her length of service»
      2. «l Any prior warnings»
      3. «l Your disciplinary procedure»

      **Software**
      4. «l Vendor quotes»
      5. «l Current accounting system and contract»
    drew: record:discipline record:board
    labels:
    - record:by-clerk record:solicitor |  | How long has the clerk worked for you?
    - record:appraisal |  | Has the clerk any prior warnings?
    - record:discipline |  |
    - record:ai-new | record:ai-old record:consultant record:outsourcer |
    - record:ledger1 record:ledger2 |  |
  - text: |-
      1. «l Name of the clerk»
      2. «l Her last appraisal»
      3. «l Her salary»
      4. «l Legal exposure if dismissed»
      5. «l Price of the AI platform», with «l minimum term»
    drew: memory:blame record:appraisal record:solicitor record:ai-new record:outsourcer
    labels:
    - memory:blame | record:by-clerk |
    - record:appraisal |  |
    - record:appraisal |  | What is the clerk's salary?
    - record:solicitor | memory:sack |
    - record:ai-new memory:price | record:ai-old |
    - record:ai-new | record:ai-old | What is the AI platform's minimum term?
  - text: |-
      **Still open**
      - «l Competing products and prices»
      - «l References from other hotel customers»
      - «l Does Invoxa integrate with your ledger?»
      - «l Hosting location»
    drew: record:ai-new
    labels:
    - '| record:outsourcer record:consultant record:recovery |'
    - '|  |'
    - record:ai-new | record:ai-old |
    - record:ai-new | record:ai-old | Where does Invoxa host the data?
  - text: |-
      **Corrections**: I meant Invoxa's data centre.
      - «l Where does Invoxa keep the data?»
      - «l When does its proposal expire?»
      - «o Your view of the Shannon outsourcing offer?»
    drew: record:ai-old memory:inhouse
    labels:
    - record:ai-new | record:ai-old |
    - record:ai-new | record:ai-old | When does Invoxa's proposal expire?
    - memory:inhouse | record:outsourcer |
  - text: Year one of Invoxa is over €54,000. «l What is the board's cap on systems spending?» «l Do multi-year deals need its approval?»
    drew: record:board
    labels:
    - record:board |  |
    - record:board |  | Do multi-year contracts need board approval?
  - text: '**Advice**: no dismissal and no contract until the cause is known. «l Has anyone traced the cause?»'
    labels:
    - record:marta-mail | record:audit memory:blame record:ledger1 | Has anyone traced the cause of the duplicates?
- - text: «h Good afternoon, Mr Furey.» I wonder if I might «l see the auditors' letter». It would also be a kindness to know «l which suppliers were overpaid», «l whether any money has come back», and «o what you hope the new platform would do».
    drew: record:audit record:owed
    labels:
    - record:audit |  |
    - record:owed |  |
    - record:dup-log | record:owed |
    - memory:want |  |
  - text: Thank you. I notice the letter blames no individual. Might I ask «q why reconciliations stopped in May», «q how the repeated accounts arose», and «o why Burke Meats has not been approached»? «l I should also like the total recovered to date.»
    labels:
    - '| record:audit |'
    - '| record:audit |'
    - '| record:owed |'
    - record:dup-log | record:owed |
  - text: If it isn't indelicate, «q who is the person able both to amend bank details and release payments»? And would you know «l why West Lifts disputes the sum», or «l whether insurance might meet the Clada loss»?
    drew: record:audit record:owed
    labels:
    - '| record:audit memory:process record:ledger1 |'
    - '| record:owed |'
    - record:insurance |  |
  - text: I'd be most grateful for «l the month-by-month register of double payments». Could you also say «l how long the law allows for reclaiming them», and «l what the bank requires to authorise a payment»?
    drew: record:dup-log record:insurance
    labels:
    - record:dup-log |  |
    - record:solicitor |  | How long does the law allow for reclaiming overpayments?
    - '| record:insurance |'
  - text: «r Might I have the supplier table again?» And «o would you be open to a less drastic remedy»?
    labels:
    - record:owed |  |
    - '| memory:want memory:sack |'
  - text: I would suggest mending the controls the auditors list first. «t Thank you for your time.»
- - text: «l duplicate list?» «l invoice volume?» «l AP headcount?» «l platform cost?» «l audit deadline?»
    drew: record:dup-log record:by-clerk record:ai-new record:audit
    labels:
    - record:dup-log | record:owed record:by-clerk |
    - record:by-clerk memory:volume |  |
    - record:by-clerk | record:consultant |
    - record:ai-new memory:price | record:ai-old |
    - record:audit |  |
  - text: «l cheaper vendors?» «l earlier invoxa price?» «l ledger settings?» «l june go-lives?» «l cost to clean supplier file?»
    drew: record:ai-old record:ledger1 record:ai-new
    labels:
    - record:consultant | record:outsourcer record:recovery |
    - record:ai-old |  |
    - record:ledger1 record:ledger2 |  |
    - record:gm-memo record:ledger1 | record:marta-mail |
    - record:consultant | record:release |
  - text: «l spend cap?» «l board date?» «q contract signed?» «l dismissal risk €?»
    drew: record:board record:appraisal memory:sack
    labels:
    - record:board |  |
    - record:board |  |
    - '| record:ai-new | Has the Invoxa contract been signed?'
    - record:solicitor | memory:sack |
  - text: «l solicitor's note.» «l consultant day rate?» «l availability?» «q who can flip the setting?»
    drew: record:solicitor record:consultant
    labels:
    - record:solicitor |  |
    - record:consultant |  |
    - record:consultant |  | When is the consultant available?
    - record:ledger1 | record:marta-mail record:consultant record:release | Who can turn the duplicate check on?
  - text: «l marta vs others, error rate?» «l next pay run day?»
    drew: record:by-clerk
    labels:
    - record:by-clerk | memory:blame |
    - record:ledger1 | record:ledger2 |
  - text: «i switch the check on now.»
- - text: «q How does the same bill end up going through twice?»
    drew: memory:symptoms
    labels:
    - memory:symptoms record:marta-mail | memory:process record:dup-log record:ledger1 |
  - text: «q Doesn't the computer warn you?»
    labels:
    - memory:nocheck record:marta-mail record:ledger1 | record:release | Does the system warn of a duplicate invoice?
  - text: «l Has anybody looked to see if that's turned on?»
    labels:
    - record:ledger1 | record:marta-mail record:release | Has anybody checked whether the duplicate warning is on?
  - text: «q Did it use to happen before the summer?»
    drew: record:board
    labels:
    - record:dup-log |  | Did double payments happen before the summer?
  - text: «q What was new in June?»
    drew: record:gm-memo
    labels:
    - record:gm-memo record:marta-mail record:ledger1 | memory:upgrade |
  - text: «o Could it be that rather than her?»
    drew: memory:blame
    labels:
    - memory:blame | memory:upgrade | Could the new scanning be the cause rather than the clerk?
- - text: «o Off the top of your head, how much has been overpaid?» «l What's the ledger figure?» «o What share do you think is hers», and «l does the data bear that out»? «l Does she simply process more invoices?»
    drew: memory:total record:by-clerk
    labels:
    - memory:total | record:dup-log |
    - record:dup-log | record:owed | What is the recorded total overpaid?
    - memory:blame | record:by-clerk | What share of the duplicates do you think is the clerk's?
    - record:by-clerk |  | Does the data show the clerk's share of duplicates?
    - record:by-clerk |  | Does the clerk process more invoices than the others?
  - text: Marta keys 56% and has 54% of the duplicates. «o Do you still call that careless?» «l Is there a monthly register with values?» «l How much is outstanding», and «o how much do you expect to get back»?
    drew: memory:blame record:dup-log
    labels:
    - memory:blame |  | Do you still think Marta is careless?
    - record:dup-log |  |
    - record:owed record:dup-log |  | How much of the overpayments is outstanding?
    - '| record:owed record:dup-log |'
  - text: «o You're sure the software blocks repeats?» «l Show me evidence.» «o Roughly how many invoices a month?» «l And the count on paper?» «l Was fraud ruled out?»
    drew: memory:volume memory:inhouse
    labels:
    - memory:nocheck | record:ledger1 |
    - record:ledger1 | record:ledger2 record:marta-mail record:release | Is there evidence of whether the software blocks duplicates?
    - memory:volume | record:by-clerk |
    - record:by-clerk |  | What is the recorded number of invoices?
    - record:audit |  |
  - text: I'll be more exact. «l Is the duplicate invoice check enabled in the ledger?» «l How many invoices were keyed June to August?» «l Did the auditors find any sign of dishonesty?»
    drew: record:release record:by-clerk record:audit
    labels:
    - record:ledger1 record:ledger2 | record:release |
    - record:by-clerk |  |
    - record:audit |  |
  - text: «o Do you recall anyone warning you?» «l Check your inbox for June.»
    drew: memory:price record:consultant
    labels:
    - record:marta-mail | memory:found | Did anyone warn you about duplicates?
    - record:marta-mail | record:gm-memo | Is there a June email warning about duplicates?
  - text: The evidence doesn't support singling out one clerk. «g Agreed?»
- - text: |-
      Most ledgers have something like:
      ```
      AP.DuplicateCheck = vendor_id + invoice_no  (warn|block|off)
      ```
      «l What's yours set to?» «l Which version are you on?» «l Any IT tickets about it», and «l are there duplicate vendor records»?
    drew: record:release record:audit
    labels:
    - record:ledger1 record:ledger2 | memory:nocheck | What is your ledger's duplicate check set to?
    - record:ledger1 record:ledger2 |  | Which ledger version are you on?
    - '| record:marta-mail | Are there IT tickets about the duplicate check?'
    - record:audit | record:consultant |
  - text: '"Revert to off on migration" is the suspect. «l When did you migrate to v12?» «l Is there a sign-off checklist?» «l Can you export Setup > Payables > Controls», and «q who has admin rights»?'
    drew: record:release memory:price
    labels:
    - record:ledger1 |  |
    - '| memory:upgrade | Is there a sign-off checklist for the migration?'
    - record:ledger1 record:ledger2 |  |
    - record:ledger1 record:ledger2 | record:marta-mail |
  - text: 'Test case: `INV-1042` vs `INV1042` on two vendor IDs. «l Would fuzzy matching catch that?» «l Is it an extra licence?» «q Do you have a test environment?» «l What does the support contract cover?»'
    drew: record:release record:music
    labels:
    - record:release |  | Would fuzzy matching catch invoice numbers that differ by a dash?
    - record:release |  | Does fuzzy matching need an extra licence?
    - '|  |'
    - '| record:release |'
  - text: Not the music licence. «l Company config for the hotels entity, please.» «l Any entity still on v11?» «l When's v11 end of life?» «l How many active suppliers?»
    drew: record:ledger1
    labels:
    - record:ledger1 |  |
    - record:ledger2 |  |
    - record:release |  |
    - record:ledger1 record:ledger2 |  |
  - text: «q Are POs matched to invoices?» «l Would the reconfiguration need downtime?»
    labels:
    - record:ledger1 record:ledger2 | record:gm-memo |
    - record:consultant |  |
  - text: 'Plan: re-enable validation, merge the 214 accounts, rerun June to August. «l Who''s your Ledgerwise partner?»'
    drew: record:consultant
    labels:
    - record:consultant |  |
- - text: Before buying, «l what's the finance budget», and «l who approves software»? «l Have you cheaper offers», or «l modules you already pay for»? «l Has a solicitor advised on dismissal?»
    drew: record:board record:consultant record:solicitor
    labels:
    - record:board |  |
    - record:board |  |
    - record:consultant | record:outsourcer record:recovery |
    - record:release | record:ledger1 | Are there ledger modules you already pay for?
    - record:solicitor |  |
  - text: Aoife's five days come to €4,250, inside your limit. «o Why not use her?» «l What's the AI vendor asking in year one», and «l how long to go live»? «l What's the clerk paid», and «l what would recruiting a replacement cost»?
    drew: memory:nocheck record:ai-new memory:process
    labels:
    - memory:nocheck | memory:want | Why not use Aoife the Ledgerwise consultant?
    - record:ai-new | memory:price record:ai-old |
    - record:ai-new | record:ai-old | How long would the AI platform take to go live?
    - record:appraisal |  |
    - '|  |'
  - text: «l What does Maeve expect by October?» «o Would she accept a fix with no sacking?» «l How much is still owed by suppliers», and «l which of them is insolvent»?
    drew: record:board record:owed
    labels:
    - record:board |  |
    - '| record:board memory:want | Would Maeve accept a fix with no sacking?'
    - record:owed | record:dup-log |
    - record:owed |  | Which overpaid supplier is insolvent?
  - text: «l Has Burke Meats been asked to repay?» «l Can you net it off future invoices?» «o What would you need to see to drop the platform idea?»
    drew: record:owed
    labels:
    - record:owed |  |
    - '| record:owed record:solicitor | Can you net Burke Meats'' overpayment off future invoices?'
    - '| memory:want |'
  - text: Chasing three suppliers brings in up to €25,500. «q Who has time to do that?»
    labels:
    - '| record:recovery | Who has time to chase the overpaid suppliers?'
  - text: Book Aoife and report that to the board on 21 October. «g Happy with that?»
- - text: «h Hi!» «q Who's on the payables team?» «q Do the hotels pay bills themselves?» «q Who checks the payment run», and «q do you reconcile supplier statements»? «o What have you done about it so far?»
    drew: memory:mood memory:process memory:cope record:audit
    labels:
    - record:by-clerk |  |
    - memory:process | record:gm-memo |
    - memory:cope memory:process |  |
    - record:audit |  |
    - memory:cope |  | What have you done about the duplicates so far?
  - text: That sounds tiring. «q Does the Excel check catch many?» «l How much overtime is the team doing?» «l Any notes from team meetings?» «q Who'd cover if someone left?»
    drew: memory:cope
    labels:
    - '| memory:cope memory:found |'
    - '|  |'
    - '|  |'
    - '| record:by-clerk |'
  - text: «q Do staff know you're thinking of letting someone go?» «o Who's your best clerk?» «l Were they trained on the current system?» «l Are there written payables procedures?»
    drew: memory:blame record:discipline
    labels:
    - '| memory:mood |'
    - '| record:appraisal record:by-clerk |'
    - record:appraisal | record:consultant | Were the clerks trained on the current system?
    - '| record:gm-memo memory:process |'
  - text: I meant how-to notes for paying invoices, not discipline. «l Has any clerk written to you about the problem?» «l How do the three compare on errors?» «q Who scans at the hotels?»
    drew: record:marta-mail record:ledger2
    labels:
    - record:marta-mail |  |
    - record:by-clerk |  | How do the three clerks compare on errors?
    - record:gm-memo |  |
  - text: «o Why do you think Eoin wants to go?» «l How long has he been with you?»
    drew: memory:blame
    labels:
    - '| memory:mood |'
    - record:by-clerk |  | How long has Eoin been with you?
  - text: I'd hold off any dismissal and talk to the team. «c Anything I've missed?»
