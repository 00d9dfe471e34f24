- - text: |-
      «h Hello Leonie.» It might, but profit can leak from several places in a practice, and I'd like to rule them out in turn.

      1. **Headline figures.** «l What were fee income and profit this year and last?»
      2. **Fee basis.** «l Do you charge fixed fees, percentages or by the hour?» Fixed fees put overruns on you.
      3. **Job costing.** «l Which projects went over their budgeted hours?»
      4. **Team.** «l How many staff do you have?»
      5. **The investment.** «l What is the quote for the BIM licences», and «l for the workstations»?
    drew: record:procedure record:rates record:job-mill record:staff record:quote-bim record:quote-pc
    labels:
    - record:accounts-new | record:accounts-old |
    - record:rates | record:job-mill record:appointment |
    - record:job-mill | record:job-school |
    - record:staff |  |
    - record:quote-bim | record:quote-bim-old memory:cost |
    - record:quote-pc |  | What is the quote for the workstations?
  - text: |-
      Tanner's Mill alone lost £61,000, and the variation forms stopped in the month Hilary retired.

      1. **Pattern.** «l Do you have cost reports for other jobs?» I want to see whether it's one client or all.
      2. **Entitlement.** «l How many revisions does Corvid's fee cover?»
      3. **Ownership.** «q Who took over Hilary's duties?»
      4. **Recovery.** «l Has Corvid said whether it would pay for the extra work?»
      5. **Comparison.** «l What profit did you make before she left?»
    drew: record:job-mill record:corvid-email record:accounts-old
    labels:
    - record:job-school |  | Do you have cost reports for jobs other than Tanner's Mill?
    - record:appointment |  |
    - record:staff |  |
    - record:corvid-email | memory:charge |
    - record:accounts-old |  | What profit did you make before Hilary left?
  - text: |-
      Marcus is expecting a bill. Additional services fell from £98,000 to £6,000, which is most of the £118,000 drop in profit.

      1. **Back-billing.** «l Does the appointment allow charging after the event?»
      2. **Rate.** «l What is your hourly rate for an architect?»
      3. **Cover.** «l What would a part-time practice manager cost?»
      4. **Cash.** «l How much is in the bank?»
      5. **Pipeline.** «l What is the Gasworks job likely to be worth?»
    drew: record:appointment record:rates record:manager record:accounts-new record:job-mill
    labels:
    - record:appointment |  |
    - record:rates |  |
    - record:manager |  |
    - record:accounts-new |  |
    - '| record:corvid-email |'
  - text: It doesn't add up as things stand. BIM would cost about £82,000 in the first year against £46,000 of cash, whereas 1,380 hours at £88 is over £120,000 of work you could discuss with Marcus. Take up the Studio Ledger trial. «g Would you like a draft letter to Corvid?»
- - text: I doubt it. Software that was fine last year doesn't suddenly eat your profit. «o What's your evidence that they're slow?» «l Do timesheets show drawing taking longer than it did?» «l How much work do you do that never gets billed?» «l When did you last raise your rates?» «l Are clients paying you?» And «l does any client actually require BIM»?
    drew: memory:cause record:time record:accounts-new record:rates record:framework
    labels:
    - memory:cause memory:symptom | record:time | What's your evidence that the team is slow?
    - record:time |  |
    - record:job-mill record:time | record:accounts-new memory:tweaks |
    - record:rates |  |
    - record:debtors |  |
    - record:framework |  |
  - text: Your own timesheets say 6.1 hours a drawing against 6.3, so they've got faster. What has doubled is client changes, and you billed £6,000 for those. «o Why aren't you charging?» «l Does your contract let you?» «l Has a client ever actually refused?» «l Which job is worst?» And «l has anyone here tried BIM and measured a saving»?
    drew: memory:charge memory:worry record:job-school record:job-mill record:staff
    labels:
    - memory:charge memory:tweaks memory:money |  | Why aren't you charging for client changes?
    - record:appointment |  | Does your contract let you charge for client changes?
    - '| record:corvid-email memory:charge | Has a client ever actually refused to pay for changes?'
    - record:job-mill |  |
    - '| record:staff |'
  - text: Same team, same software, and Oakby made £19,800. That sinks the software theory. As for Corvid walking away, «l have they said so», or are you guessing? «l What was the last thing they wrote to you about it?» «l What share of your fees do they represent?» «l What's the all-in first-year cost of BIM?» And «o how quickly do you imagine it paying back»?
    drew: record:minutes record:corvid-email record:rates record:job-school
    labels:
    - record:corvid-email | memory:charge | Have Corvid said they would walk away if billed for changes?
    - record:corvid-email |  | What was the last thing Corvid wrote to you about billing for changes?
    - '| record:job-mill | What share of your fees does Corvid represent?'
    - record:quote-bim record:quote-pc memory:cost |  |
    - memory:friend |  | How quickly do you imagine BIM paying back?
  - text: '"I keep expecting a bill" is not a man about to walk. Send him one. «o Or is there some other reason you want the software that you haven''t told me?»'
    drew: memory:charge
    labels:
    - '| memory:friend memory:want |'
- - text: «h Hi Leonie.» «q What are you drawing in at the moment?» «l How old are the computers?» «q Do they give much trouble?» «o And what does the team make of it all?»
    drew: record:time record:it record:appointment
    labels:
    - record:it | memory:cause |
    - record:it |  |
    - record:it |  | Do the computers give much trouble?
    - '| record:minutes memory:symptom | What does the team make of the software and the plan to change it?'
  - text: Six crashes a year is nothing. But client changes are up to 19%. «q Who's asking for them?» «l On which job?» «l How many rounds so far?» «l Did you bill for any?» «o Why not?»
    drew: memory:charge record:job-mill memory:cause
    labels:
    - record:job-mill record:corvid-email |  | Who's asking for the client changes?
    - record:job-mill |  | On which job are the client changes?
    - record:job-mill |  | How many rounds of client changes so far?
    - record:job-mill record:accounts-new |  | Did you bill for any of the client changes?
    - memory:charge memory:tweaks memory:money |  | Why didn't you bill for the client changes?
  - text: Nine rounds, none billed. «l How many were in the fee?» «q Who used to chase that sort of thing?» «l When did they go?» «l Anyone lined up to replace them?» «l At what cost?»
    drew: record:job-mill record:staff
    labels:
    - record:appointment |  | How many rounds of revisions were in the fee?
    - record:procedure record:staff |  | Who used to chase billing for client changes?
    - record:staff |  | When did the person who chased billing for changes leave?
    - record:manager record:staff |  | Is anyone lined up to replace the person who chased billing for changes?
    - record:manager |  | What would replacing the person who chased billing cost?
  - text: Then that's the gap to fill, before any software. «o Could you face ringing Corvid this week?» «q If not, could the other director?»
    drew: record:minutes
    labels:
    - memory:money | memory:charge |
    - '|  | Could the other director ring Corvid?'
- - text: I'd like to look at the papers before forming a view. A practice of your kind will normally have «l a timesheet analysis by work stage», «l a standard form of appointment», and «l an aged debtors list». You've presumably had «l a written proposal from the software reseller». And if the directors meet formally, «l the minutes where this was discussed» would be useful.
    drew: record:time record:procedure record:debtors record:manager
    labels:
    - record:time |  |
    - record:appointment |  |
    - record:debtors |  |
    - record:quote-bim | record:quote-bim-old |
    - record:minutes |  |
  - text: The change register going quiet is suggestive. I'd next look for «l a job-by-job profit report», «l any emails from Corvid about revisions or fees», and «l a memo or survey from the staff on workload». I still haven't seen «l the BIM quotation», or «l a competing one, if you got two». The debtors look healthy, so we can put those aside.
    drew: record:job-school record:corvid-email record:accounts-old record:appointment
    labels:
    - record:job-mill record:job-school |  |
    - record:corvid-email |  |
    - record:minutes |  |
    - record:quote-bim | record:quote-bim-old |
    - '| record:quote-bim-old | Do you have a competing BIM quotation?'
  - text: 'Two revisions included, nine delivered, and a client with a contingency: that''s a good file. To support a claim, «l is there a drawing issue register or a log of Corvid''s instructions»? «l Have you any advice from your insurer or professional body on late fee claims?» I''ll also need «l your rate card». And I''ll try once more for «l the licence quote, including any earlier offer».'
    drew: record:procedure record:quote-bim-old record:rates record:quote-bim
    labels:
    - '| record:job-mill record:procedure |'
    - '|  |'
    - record:rates |  |
    - record:quote-bim record:quote-bim-old |  |
  - text: The 30 per cent is from a lapsed advert, while the actual quote warns of a quarter less output. I'd shelve it, list the seven extra revisions with their hours, and agree a fee with Corvid. «c Is there anything else you wanted me to look at?»
- - text: «h Good morning, Ms Achterberg», and «t thank you for such a clear summary». I wonder if you might tell me a little about «q the sort of work the practice does», and «l who your largest clients are». It would be a kindness, too, if you could describe «q what tends to happen when a client changes their mind midway». And might I ask «o what level of profit you would consider healthy», and «l whether your fellow director shares your view»?
    drew: record:procedure record:framework memory:tweaks
    labels:
    - '| record:job-mill record:job-school |'
    - record:job-mill record:job-school |  |
    - record:procedure memory:tweaks | record:minutes record:job-mill |
    - memory:goal | record:benchmark |
    - record:minutes |  |
  - text: That is a generous attitude, and I'm sure clients value it. Would you mind our checking, all the same, «l what share of the office's hours goes on such changes»? I notice the manual gives the task to a practice manager; may I ask «l whether you still have one»? I should also like to understand «o how you feel about asking a client for more money», and «o what concerns you most about the coming year».
    drew: record:job-mill record:plotter memory:money memory:worry
    labels:
    - record:time |  | What share of the office's hours goes on client changes?
    - record:staff |  | Do you still have a practice manager?
    - memory:money memory:charge |  |
    - memory:worry |  |
  - text: A great many architects feel just the same, and it need not be you who does the asking. Could you possibly tell me «l whether you have looked into outside help with fees and invoicing»? And, so that I'm fair to your plan, «l have the staff themselves asked for new software», and «l have you spoken to another practice that made the move»? Finally, «q what first put BIM in your mind»?
    drew: record:manager record:minutes record:staff memory:cost
    labels:
    - record:manager |  |
    - record:minutes |  |
    - memory:friend |  |
    - memory:friend | memory:cause |
  - text: I fear it may be rather more than forty thousand once machines and training are counted, so do check before committing. My suggestion would be to try Studio Ledger for three months and revisit BIM after Tanner's Mill. «t Thank you for your time.»
