- - text: «h Hello Maren», and I'm sorry, few things damage trust faster than a wrong payslip. Before we look at providers I'd like to understand the errors themselves. «q What sort of mistakes are the temps seeing», and «l when did they start»? It would also help to know «l how many people you pay in a typical run» and «l how often you pay them». And in your own view, «o what is the bureau getting wrong»?
    drew: memory:random record:bureau-email record:headcount record:leavers
    labels:
    - memory:symptom record:error-log | record:payslip-ana memory:random |
    - record:error-log record:complaint-out |  | When did the pay mistakes start?
    - record:headcount record:invoice-jan |  |
    - record:procedure-new record:bureau-contract |  | How often do you pay the temps?
    - memory:cause | memory:symptom |
  - text: «t Thank you, that's really useful.» It may feel random, but all eleven leavers who blamed pay were night workers, and Colm's remark about shifts ending at midnight points the same way. «l Did you ever take him up on that free comparison?» «o What did you make of his explanation?» I'd also love to understand «q how a night shift is recorded when it runs past midnight», and «l whether any of the affected carers has written to you about it». On the human side, «o what worries you most if this carries on?»
    drew: record:procedure-old record:app-release record:minutes memory:worry
    labels:
    - '| record:bureau-email | Did you ever take Colm up on the free comparison of a raw export with your file?'
    - '| memory:cause | What did you make of Colm''s explanation about shifts ending at midnight?'
    - record:app-release | record:bureau-email |
    - '| record:leavers record:error-log | Has any of the affected carers written to you about wrong pay?'
    - memory:worry |  |
  - text: 'That release note may be the whole story: since 2 October a night shift arrives as two rows with one ID. The procedure you found is the withdrawn one, though, so «l could you dig out the version you follow today?» «q Who actually prepares the file each week», and «l have they mentioned anything odd since October?» Because you''re worried about losing carers, I''d also like to know «l whether everyone who was short has now been repaid», and «o how you feel morale is among the night staff».'
    drew: record:app-release record:procedure-new record:bureau-email record:minutes
    labels:
    - record:procedure-new |  | Could you dig out the weekly payroll procedure you follow today?
    - record:procedure-new | memory:dev |
    - record:dev-note |  | Has the person who prepares the weekly file mentioned anything odd since October?
    - '| record:payslip-ana record:error-log |'
    - '| memory:worry record:leavers |'
  - text: So Dev exports the shifts, runs a tidying macro, and you approve only the grand total. None of that is careless, but it leaves nobody placed to spot a missing half shift. «o How much confidence do you have in Dev's file?» «l Has he ever sent you a note about the number of rows being removed?» «o Roughly how much of your own week goes on pay queries?» And thinking ahead, «o would you be open to staying with Ledgerline if the errors stopped», and «o what would a good outcome look like for you?»
    drew: memory:dev record:dev-note memory:time-guess memory:worry memory:success
    labels:
    - memory:dev |  |
    - record:dev-note |  | Has Dev ever sent you a note about the number of rows being removed?
    - memory:time-guess |  |
    - '| memory:want |'
    - memory:success |  |
  - text: Dev did notice, and simply misread what he was seeing. My advice is to hold off on a new provider, restore the single-row export, and repay every night worker from the raw files he has kept. So that I can help you present this, «l when do you next report to the directors», and «l what does it cost you to replace a carer who leaves?» «q Have the temps been told anything so far?» «g Would you like me to draft a short apology to them?»
    drew: record:printer record:leavers record:pension
    labels:
    - record:minutes |  |
    - record:leavers |  |
    - '|  |'
- - text: |-
      To build a shortlist I need a few basics:

      1. **Current provider.** «l Who is your bureau?» Some are known for particular gaps.
      2. **Cost.** «l What do you pay them at present?» That sets the benchmark.
      3. **Exit.** «l What notice does the contract require?» April may depend on it.
      4. **Alternatives.** «l Have you had quotes from anyone else?»
      5. **Budget.** «o How much would you be willing to spend?»
      6. **Sign-off.** «q Who has to approve a change of supplier?»
    drew: record:leavers record:complaint-out record:quote-paywick memory:time-guess memory:no-change
    labels:
    - record:bureau-contract | record:invoice-jan |
    - record:invoice-jan record:bureau-contract |  | What do you pay your payroll bureau at present?
    - record:bureau-contract memory:notice-guess |  | What notice does the payroll bureau contract require?
    - record:quote-paywick record:quote-orrin |  |
    - '| record:minutes |'
    - record:minutes |  |
  - text: |-
      I now have Paywick's price, but not much to compare it with.

      1. **Ledgerline's fees.** «l Could you find a recent invoice from them?» It will show the extras as well as the headline rate.
      2. **Reruns.** «l How much have you paid for those since October?»
      3. **Contract.** «l When does the agreement renew?» Your letter says it wasn't notice.
      4. **Their answer.** «l Did they reply to that letter?»
      5. **Preference.** «o Which provider are you leaning towards?»
      6. **Deadline.** «o Why April in particular?»
    drew: record:client-email record:complaint-out record:bureau-contract record:bureau-email memory:want
    labels:
    - record:invoice-jan | record:invoice-aug | Could you find a recent invoice from Ledgerline?
    - record:invoice-jan | record:bureau-contract | How much have you paid for reruns since October?
    - record:bureau-contract |  | When does the Ledgerline agreement renew?
    - record:bureau-email |  | Did Ledgerline reply to your complaint letter?
    - memory:want |  |
    - '| memory:want |'
  - text: |-
      Ninety days before 1 June means notice by early March, so there is still time.

      1. **Recent bill.** «l What did Ledgerline charge you in December or January?» The Larch House email was about your own invoices.
      2. **Rival bids.** «l Is there a quote from anyone besides Paywick?»
      3. **Promises.** «l What did the Paywick salesperson say about catching bad hours?» Their quote says "processed as supplied".
      4. **References.** «l Have you spoken to one of their customers?»
      5. **Funds.** «l Have the directors set a spending limit?»
      6. **Must-haves.** «o What matters most to you in a provider?»
    drew: record:bureau-email record:quote-paywick memory:want record:app-release record:minutes memory:success
    labels:
    - record:invoice-jan |  |
    - record:quote-orrin |  |
    - '| record:quote-paywick memory:want |'
    - '|  | Have you spoken to one of Paywick''s customers?'
    - record:minutes |  |
    - '| memory:success memory:want memory:inhouse |'
  - text: |-
      A quiet Friday is a good test, and I don't think Paywick would pass it on the same file. At 765 payslips a month they would also cost about £420 more. Before I finish the comparison:

      1. «l **How many payslips** do you run in a month at the moment?»
      2. «l **What does Ledgerline charge to leave?**»
      3. «l **Have you looked at software** for running payroll in house?»
      4. «q **Is anyone on your staff qualified** in payroll?»
      5. «l **Have you signed anything** with Paywick?»
    drew: record:invoice-jan memory:notice-guess record:quote-orrin record:quote-paywick
    labels:
    - record:invoice-jan | record:headcount |
    - record:bureau-contract |  |
    - record:quote-orrin | memory:inhouse |
    - '| memory:inhouse |'
    - '| record:quote-paywick memory:want |'
  - text: |-
      One correction: the agreement says 90 days, not a month, and the data export costs £750. Neither Paywick nor Orrin is worth buying until the export is fixed. To close:

      1. **Current app.** «l What do you pay for ShiftNest?»
      2. **Add-ons.** «l Does it have a payroll connector that works with Ledgerline?»
      3. **Fallback.** «l How long does Paywick's quote stay open?»
      4. **Pensions.** «l Would your pension provider need warning of a switch?»
    drew: record:error-log record:app-contract record:quote-paywick record:pension
    labels:
    - record:app-contract |  |
    - record:app-contract |  | Does ShiftNest have a payroll connector that works with Ledgerline?
    - record:quote-paywick |  |
    - record:pension |  |
- - text: Need the data path first. «q How do hours get from a shift to the bureau?» «l Which timesheet system?» «l Weekly cut-off?» «q Who checks the file before it goes?» «l Error count per run?»
    drew: record:procedure-new record:quote-orrin record:bureau-contract memory:dev
    labels:
    - record:procedure-new |  |
    - record:procedure-new record:app-contract |  |
    - record:bureau-contract record:procedure-new |  | What is the weekly cut-off for sending hours to the bureau?
    - record:procedure-new memory:dev |  |
    - record:error-log |  | How many pay errors are there per payroll run?
  - text: The macro deletes repeated IDs. Suspicious. «l Who wrote it?» «l Last modified when?» «l Can a single shift produce two rows in the export?» «l Any ShiftNest release notes from the autumn?» «l Send a raw export sample.» «l Are exported hours reconciled against paid hours?» Skip Orrin for now.
    drew: record:dev-note record:invoice-aug record:app-release record:bureau-email
    labels:
    - record:dev-note |  | Who wrote the Tidy macro?
    - '| record:dev-note | When was the Tidy macro last modified?'
    - record:app-release |  |
    - record:app-release |  |
    - '| record:dev-note |'
    - record:procedure-new memory:dev | record:bureau-email |
  - text: Ninety rows a week deleted. Those are second halves of night shifts. «l Did you answer Dev?» «l How far back do the raw exports go?» «l Is legacy layout switched on?» «q Anyone in-house able to edit a macro?» «l Quote from an IT contractor to fix it?» «l Does ShiftNest offer a direct feed to payroll?» «l Cost?»
    drew: record:dev-note record:app-release record:quote-paywick record:app-contract
    labels:
    - '| record:dev-note | Did you answer Dev''s message about the macro removing rows?'
    - '| record:dev-note |'
    - '| record:app-release |'
    - record:dev-note |  |
    - '|  | Is there a quote from an IT contractor to fix the macro?'
    - record:app-contract |  |
    - record:app-contract |  | What does ShiftNest's direct feed to payroll cost?
  - text: Connector is £45 a month and bypasses the workbook. Good candidate. «l Set-up time for it?» «q Who has admin rights on ShiftNest?» «l Is the workbook backed up?» «l Total arrears calculated yet?» «l Fee per correction run?» «l Next pay date?»
    drew: record:quote-paywick record:quote-orrin record:procedure-new record:bureau-contract record:pension
    labels:
    - '| record:app-contract | What is the set-up time for the ShiftNest payroll connector?'
    - '|  |'
    - '| record:dev-note |'
    - '| record:error-log |'
    - record:bureau-contract record:invoice-jan |  |
    - '| record:procedure-new |'
  - text: Enough to act. Turn on legacy layout, stop the macro, recompute from 2 October, then order the connector. Ninety rows at about eight hours and £14.20 is roughly £10,000 a week, so check that against the raw files first. «l Cash available for back pay?» «l Holiday accrual rate?» «l Who signs off one-off spend?» «g OK to write up the steps?»
    drew: record:rates record:minutes
    labels:
    - '| record:minutes |'
    - record:rates |  |
    - record:minutes |  |
- - text: My working theory is that the bureau is paying what it's sent and the inputs are wrong, which a new provider wouldn't cure. Let me test that. «l Has anyone traced a sample of wrong payslips back to the source?» «l Are they mostly underpayments or overpayments?» «l Do they cluster on nights, weekends or particular clients?» «q Did anything change in your systems around the time it began?» And «l are your permanent staff affected too?»
    drew: record:payslip-ana memory:symptom record:client-email memory:no-change record:error-log
    labels:
    - record:bureau-email | record:payslip-ana |
    - memory:symptom record:error-log |  | Are the wrong payslips mostly underpayments or overpayments?
    - record:error-log memory:random | record:leavers | Do the pay errors cluster on nights, weekends or particular clients?
    - record:app-release memory:no-change | record:dev-note | Did anything change in your systems around the time the pay errors began?
    - '| record:headcount |'
  - text: Queries jump from 3 to 24 in October, and nearly all are nights. Ana was paid 4 hours of each 12, which is exactly 20:00 to midnight. So I doubt that nothing changed. «l Did your rota software get an update in late September or October?» «l Did anybody new take over preparing the hours?» The homes are billed correctly, so «q where do the invoices get their hours from?» «l Was Ana ever shorted on a day shift?» And «l do you have the same comparison for another worker?»
    drew: record:app-release record:quote-paywick record:jobboard record:error-log record:complaint-out
    labels:
    - record:app-release | memory:no-change |
    - '| memory:no-change record:procedure-new record:dev-note |'
    - '| record:client-email | Where do your invoices to the care homes get their hours from?'
    - '| record:payslip-ana |'
    - '| record:bureau-email | Do you have a payslip and rota comparison for another worker besides Ana?'
  - text: 'The 2 October update fits the timing exactly. If I''m right, far more pay is missing than the roughly £9,500 people have queried. «l How many night shifts do you fill in a week?» «l Has the gap between hours billed and hours paid widened since September?» «l Has your accountant noticed the margin going up?» There''s a legal side too: «l has anyone checked whether this took people below minimum wage?» And to be fair to your own theory, «l has Ledgerline ever made an error that really was theirs?»'
    drew: record:client-email record:invoice-aug record:bureau-contract record:quote-paywick
    labels:
    - '| record:headcount |'
    - '| record:error-log record:client-email |'
    - '|  |'
    - '|  | Has anyone checked whether the underpayments took people below minimum wage?'
    - '| record:bureau-email record:invoice-jan memory:cause |'
  - text: Those papers don't quite test it, so let me try other routes. «l Do you have management accounts for the last quarter?» I'd expect wages to have dropped while sales held steady. «l How many temps work nights?» «l What's the night rate for a care assistant?» With those I can estimate the arrears. Also, «l what were the rerun charges on the latest bureau bill», compared with August's single £65? And «o do you think some carers haven't noticed they were short?»
    drew: record:leavers record:headcount record:rates record:invoice-jan memory:notice-guess
    labels:
    - '|  |'
    - record:headcount |  |
    - record:rates |  |
    - record:invoice-jan |  |
    - '|  |'
  - text: 'Thirty night workers on three shifts each would be ninety split shifts a week. One last check: «l does anything show how many rows get dropped from the hours file each week?» And «l does Paywick validate hours before paying them?» If it doesn''t, moving would reproduce the same errors at a higher price. «o Does that change your view of who is at fault?»'
    drew: record:dev-note record:quote-paywick memory:cause
    labels:
    - record:dev-note |  |
    - record:quote-paywick |  |
    - memory:cause |  |
- - text: «h Hi Maren.» There is probably a paper trail that will settle a lot of this. «l Do you keep a log of pay queries or corrections?» I'd guess there is also «l a service agreement with the bureau», which I'd like to see, and perhaps «l an email in which they respond to your complaints». «l Is there a rate card showing what temps should be paid?» Finally, «l could you send any proposal you've had from a new provider?»
    drew: record:error-log record:bureau-contract record:bureau-email record:rates record:quote-paywick
    labels:
    - record:error-log |  |
    - record:bureau-contract |  |
    - record:bureau-email |  | Is there an email in which the bureau responds to your complaints?
    - record:rates |  |
    - record:quote-paywick record:quote-orrin |  |
  - text: '«t Thanks for those.» The agreement makes you responsible for the accuracy of the hours, so I''d like the papers from your side. «l Is there a written procedure for preparing the weekly file?» Software firms usually send change notices: «l has anything like that come from your timesheet vendor?» «l Any support tickets with them?» I''d also look for «l board or management minutes where the switch was discussed», and «l notes from a reference call about Paywick». No need to resend the rate card.'
    drew: record:procedure-new record:app-release record:app-contract record:minutes record:quote-paywick
    labels:
    - record:procedure-new |  |
    - record:app-release |  | Has any change notice come from your timesheet vendor?
    - '| record:app-contract | Any support tickets with your timesheet vendor?'
    - record:minutes |  |
    - '|  |'
  - text: 'The procedure and the release note together explain it: the macro throws away the second row. A few more documents would tell us the size of the clean-up. «l Is there a company policy on correcting underpayments?» «l Have you had any letter from HMRC, ACAS or a union?» «l Anything from the pension provider about contributions?» Perhaps there''s also «l a client contract with fill-rate targets or penalties», and «l an insurance policy that covers employment claims». «c Is there anything else in the file that you think I should see?»'
    drew: record:client-email record:pension
    labels:
    - '|  |'
    - '|  |'
    - record:pension |  |
    - '| record:client-email |'
    - '|  |'
  - text: 'The pension letter matters: corrected earnings need amended files within 30 days. Three or four last papers, if they exist. «l Is there a staff survey or a set of exit interviews?» «l A formal grievance from any temp?» «l A copy of your own complaint to the bureau?» «l Has the bureau sent a service report showing its accuracy and timeliness?» And «r please send Colm''s email once more», as I want to quote his offer in the note for your directors.'
    drew: record:leavers record:complaint-out record:bureau-contract record:bureau-email
    labels:
    - record:leavers |  |
    - '| record:leavers |'
    - record:complaint-out |  |
    - '| record:bureau-email |'
    - record:bureau-email |  |
  - text: I have what I need for the note. It will say that the bureau paid what it was sent, that the export changed on 2 October, and that the fix is a setting plus back pay. If you can lay hands on them, please add «l one affected worker's payslip alongside her rota», «l the latest Ledgerline invoice» and «l any internal message about the macro». «p What job title should I put under your name?» «t Thank you for all the digging.»
    drew: record:payslip-ana record:invoice-jan record:dev-note
    labels:
    - record:payslip-ana |  |
    - record:invoice-jan |  |
    - record:dev-note |  |
