- - text: «h Hello Kwabena.» «l Where do the eighteen days go, step by step?» «l What does the bank require», and «l by when»? «l Which package do you use now?» «l Which ERPs have quoted?»
    drew: record:timeline record:bank record:sage record:esign
    labels:
    - record:timeline |  |
    - record:bank |  |
    - record:bank |  | By when does the bank need accounts on time?
    - record:sage | memory:outgrown |
    - record:erp-new record:odoo | record:erp-old |
  - text: Eleven days wait on paper logs; Sage takes nine minutes. «l Who required the signatures?» «l Could revenue be accrued from other data?» «l How fast did you close before?» «l What's the ERP vendor's current price?»
    drew: record:memo record:outdoor record:erp-new
    labels:
    - record:memo | memory:paper |
    - record:memo record:compare record:auditor | record:radio |
    - record:history memory:before |  |
    - record:erp-new | record:odoo record:erp-old memory:price |
  - text: «l How accurate is the playout export?» «l Would an ERP touch the logs at all?» «l Can you approve SignEasy yourself?»
    drew: record:compare
    labels:
    - record:compare |  |
    - record:erp-new |  |
    - record:board | record:esign |
  - text: «q Have you answered Efua?» «l Will the bank accept estimates?» «l What's your approval limit?»
    drew: record:bank record:board
    labels:
    - '| record:compare |'
    - record:bank |  |
    - record:board |  |
  - text: «l How many on-time months does Ecobank need?» «l Who's the contact there?»
    drew: record:bank
    labels:
    - record:bank |  |
    - record:bank |  | Who is the contact at Ecobank?
  - text: No shortlist needed. Accrue from the playout export in October. «g Shall I draft the procedure?»
- - text: Eighteen days, you barely finish before the next! «o Which bit do you dread?» «q Who are you usually waiting on?» «q Was it ever quicker?» «o Why do you blame the software?»
    drew: memory:symptoms memory:before memory:outgrown
    labels:
    - memory:symptoms | record:timeline |
    - record:timeline | memory:cope record:compare record:radio |
    - memory:before record:history |  | Was the close ever quicker?
    - memory:outgrown |  |
  - text: Idle for two weeks doesn't sound like software! «q What are you waiting for in that time?» «q Did a new rule come in?» «o Would you be comfortable using estimates?»
    drew: memory:symptoms memory:want
    labels:
    - record:timeline record:radio | memory:paper | What are you waiting for during the idle two weeks?
    - record:memo record:radio | memory:paper |
    - memory:exact |  |
  - text: «q Does the other company close on time?» «o Is there a career reason to want an ERP?» «o What does your finance director think?»
    drew: memory:process memory:career
    labels:
    - record:outdoor |  |
    - memory:career |  |
    - '| record:board |'
  - text: That's honest of you! «l When does the director retire?» «o Wouldn't a seven-day close impress just as much?» «l Has anyone on your team suggested a shortcut?»
    drew: record:board record:team
    labels:
    - record:board |  |
    - '| memory:career |'
    - record:compare |  |
  - text: «q How's your team bearing up?» «c Anything I haven't asked?»
    labels:
    - record:team memory:symptoms |  |
  - text: Find what you're waiting on and estimate it. «t Good luck, Kwabena!»
- - text: |-
      **Scope**
      1. «l Number of entities»
      2. «l Currencies»
      3. «l Finance headcount»

      **Limits**
      4. «l Budget»
      5. «l Approval route»
      6. «l Loan covenants»
    drew: record:radio record:erp-new record:board record:bank
    labels:
    - record:radio record:outdoor | memory:process |
    - '| record:board |'
    - record:team |  |
    - record:board |  |
    - record:board |  |
    - record:bank |  |
  - text: |-
      1. «l Sheet for the other subsidiary»
      2. «l Other ERP vendors' offers»
      3. «l Cedi to dollar rate assumed»
      4. «l Difference between playout data and signed logs»
    drew: record:outdoor record:compare
    labels:
    - record:outdoor |  |
    - record:odoo |  |
    - '|  |'
    - record:compare |  |
  - text: |-
      1. «l Any cedi-priced ERP»
      2. «l Current system's support horizon»
      3. «l Close timetable by step»
    drew: record:erp-old record:sage record:timeline
    labels:
    - record:odoo |  |
    - record:sage |  |
    - record:timeline |  |
  - text: |-
      1. «l Internal audit's exact requirement»
      2. «l External auditor's position»
      3. «l Local Odoo or similar offer»
    drew: record:memo record:auditor
    labels:
    - record:memo | memory:paper |
    - record:auditor |  |
    - record:odoo |  |
  - text: «l Does Kente have broadcast experience?» «l Is their price within the capital cap?»
    drew: record:odoo
    labels:
    - record:odoo |  |
    - record:odoo record:board |  | Is Kente's price within the capital cap?
  - text: '**Shortlist**: none. No ERP removes the wait for paper.'
- - text: «h Dear Mr Osei», I should be happy to. Might I read «l the bank's letter» and «l your close timetable»? I'd also value «l any comments from your auditors», and «o your own favourite among the products».
    drew: record:bank record:timeline record:memo
    labels:
    - record:bank |  |
    - record:timeline |  |
    - record:auditor record:memo |  |
    - memory:pick |  |
  - text: Ms Darko says it need not delay the accounts. «o May I ask how you understood her memo?» «l Has anyone compared playout figures with the final ones?» «l And would the external auditor accept an accrual?»
    drew: memory:abena record:auditor
    labels:
    - memory:paper memory:abena |  | How did you understand internal audit's memo?
    - record:compare |  |
    - record:auditor |  |
  - text: Might you share «l the return times for each station», and «l any offer for electronic signing»? «o Would the station managers take to it, do you suppose?»
    drew: record:esign
    labels:
    - record:compare | record:stations |
    - record:esign |  |
    - record:stations |  | Would the station managers take to electronic signing?
  - text: «l Has your radio accountant perhaps written on the matter?» «l And was there a meeting with the station managers?»
    drew: record:stations
    labels:
    - record:compare |  |
    - record:stations |  |
  - text: «o Would you be willing to speak to Ms Darko?» «l When does audit fieldwork begin?»
    drew: record:auditor
    labels:
    - memory:abena |  |
    - record:auditor |  |
  - text: I would suggest accruing, with a true-up the month after. «g Would that be agreeable?»
- - text: «l close days by month?» «l journals/month?» «l bank accounts?» «l ERP prices?» «l go-live times?»
    drew: record:history record:bank record:erp-old memory:live
    labels:
    - record:history |  |
    - record:history |  |
    - '|  |'
    - record:erp-new record:odoo | record:erp-old memory:price |
    - record:erp-new record:odoo memory:live |  |
  - text: 7 in march, 16 in may. «l april change?» «l close steps?» «l revised ERP quote?» «l capex cap?»
    drew: record:memo record:erp-new
    labels:
    - record:memo record:radio |  |
    - record:timeline |  |
    - record:erp-new |  |
    - record:board |  |
  - text: «l audit memo?» «l bank deadline?» «l odoo/netsuite quotes?» «q anything signed?»
    drew: record:memo record:bank record:odoo
    labels:
    - record:memo |  |
    - record:bank |  |
    - record:odoo |  |
    - '|  | Has any ERP contract been signed?'
  - text: «l board minutes?» «l debtor days?» «l e-sign cost?»
    drew: record:board record:debtors record:esign
    labels:
    - record:board |  |
    - record:debtors |  |
    - record:esign |  |
  - text: «l sage annual cost?» «l team size?»
    drew: record:sage record:team
    labels:
    - record:sage |  |
    - record:team |  |
  - text: «i tell efua yes.»
- - text: «q What takes the longest?»
    drew: record:timeline
    labels:
    - record:timeline |  |
  - text: «q Why do the logs take so long?»
    drew: memory:want
    labels:
    - record:radio record:stations record:compare |  |
  - text: «q Do you have to wait for them?»
    drew: memory:process
    labels:
    - memory:paper record:memo | record:auditor | Do you have to wait for the signed logs?
  - text: «q How do the logs get to you?»
    drew: memory:abena
    labels:
    - record:radio record:compare |  |
  - text: «l Is the same information anywhere else?»
    labels:
    - record:radio record:compare | record:memo | Is the airtime log information available anywhere else?
  - text: «o Would you use that instead?»
    labels:
    - memory:exact memory:paper |  | Would you use the playout export instead of signed logs?
- - text: «o How much of the delay would you guess is the system?» «l Has anyone timed the tasks?» «l Does every subsidiary take as long?» «o Ballpark for an ERP?» «l And in writing?»
    drew: memory:price
    labels:
    - memory:outgrown | record:sage |
    - record:timeline | record:sage |
    - record:outdoor record:radio |  |
    - memory:price | record:erp-new |
    - record:erp-new record:odoo | record:erp-old | What is the written price for an ERP?
  - text: «l Is there a step-by-step timetable?» «l What's the latest vendor proposal?» «o How soon do you think it'd be live?» «l What does the vendor say?» «l What would 2% on the loan cost?»
    drew: record:timeline memory:live record:bank
    labels:
    - record:timeline |  |
    - record:erp-new | record:odoo |
    - memory:live |  | How soon do you think the ERP would be live?
    - record:erp-new | record:odoo | How long does the vendor say the ERP would take?
    - record:bank |  |
  - text: «o Do you insist estimates are unacceptable to the bank?» «l Quote me the bank's wording.» «l Has Sage ever been down?» «l Were you really at ten to twelve days before?»
    drew: memory:paper memory:before
    labels:
    - memory:exact | record:bank |
    - record:bank |  |
    - record:sage |  |
    - record:history | memory:before |
  - text: «l Does the audit memo really demand wet ink?» «l What's the materiality figure?» «l Show me days to close for February and March.»
    drew: record:auditor record:history
    labels:
    - record:memo | memory:paper |
    - record:auditor |  |
    - record:history |  |
  - text: «o Guess how far playout data differs from the logs.» «l Is there a measured figure?»
    labels:
    - record:compare |  |
    - record:compare |  | Is there a measured difference between playout data and the logs?
  - text: The delay is a misread memo. «r Send the bank's letter again» for my reply.
    labels:
    - record:bank |  |
- - text: |-
      ```
      D+1 bank rec | D+2 revenue | D+3 intercompany | D+5 consolidate
      ```
      «l What's your equivalent?» «l Which version is the ledger on?» «q Are bank feeds enabled?» «q Is consolidation in Excel?» «q How does ad billing reach the ledger?»
    drew: record:sage memory:process
    labels:
    - record:timeline |  | What is your close timetable?
    - record:sage |  |
    - '| record:timeline |'
    - memory:process |  |
    - record:radio | record:outdoor |
  - text: «l Does the playout system export CSV?» «l Spots per week?» «l Variance between export and signed log?» «l Courier time per station?» «l Price of a consolidation tool?»
    drew: record:compare record:radio
    labels:
    - record:radio record:compare | record:sage |
    - record:radio |  |
    - record:compare |  |
    - record:compare |  |
    - '|  |'
  - text: «l Is intercompany blocked on revenue?» «l How many late journals?» «q Could Efua import the export on day one?»
    drew: record:timeline record:history record:compare
    labels:
    - record:timeline |  |
    - record:history |  |
    - record:compare | record:radio record:memo |
  - text: «l Does Sage 200 take CSV journals?» «l DB size against limit?» «l How does Outdoor post revenue?»
    drew: record:sage record:outdoor
    labels:
    - record:sage |  |
    - record:sage |  |
    - record:outdoor |  |
  - text: «q Who administers Sage?» «l Any auto-reversing journal feature?»
    drew: memory:outgrown
    labels:
    - '|  |'
    - '| record:sage |'
  - text: Import on D+1, reverse on receipt of the logs, close by D+7. «g Go?»
- - text: An ERP takes months. «l When's the loan reviewed?» «l What's the penalty for late accounts?» «l Has anyone offered a process review», or «l an add-on»? «l What cash is available?»
    drew: record:bank record:memo
    labels:
    - record:bank |  |
    - record:bank |  |
    - '|  |'
    - record:esign |  | Has anyone offered an add-on?
    - '| record:board |'
  - text: «l Is there a consultant's offer for a faster close?» «l What has the board allowed for capital?» «l How long would an ERP take?» «o Could you hit ten days in November?»
    drew: record:board record:erp-new memory:before
    labels:
    - '|  |'
    - record:board |  |
    - record:erp-new record:odoo memory:live |  |
    - '| record:history memory:paper |'
  - text: «l Are dollar contracts allowed?» «l Do you have staff to spare for a project?» «l When does the board meet?»
    drew: record:board record:team
    labels:
    - record:board |  |
    - record:team | record:erp-new |
    - record:board |  |
  - text: «l Which step could shrink quickest?» «l Do the auditors object to a year-end migration?» «o What would you do if the board said no?»
    drew: record:auditor memory:fear
    labels:
    - record:timeline record:compare |  |
    - record:auditor |  |
    - '| memory:fear |'
  - text: «l Are the other covenants met?» «l How large is the facility?»
    drew: record:bank
    labels:
    - record:bank |  |
    - record:bank |  |
  - text: Nine months misses January. Fix the process instead.
- - text: «p What's your position?» «q Who's in your team?» «q Do you wait for every supplier invoice?» «q Who signs off the pack?» «q How are you coping?»
    drew: record:team record:chairs memory:cope
    labels:
    - record:team |  |
    - record:timeline |  |
    - '| memory:process |'
    - memory:cope | memory:symptoms record:team |
  - text: «q Why do you ring the stations?» «q Which is slowest?» «o Is anyone close to quitting?» «l What's the overtime bill?»
    drew: memory:cope record:compare record:history
    labels:
    - record:radio record:timeline | memory:cope memory:paper |
    - record:compare | record:stations | Which station is slowest to return its logs?
    - '| record:team |'
    - record:history |  |
  - text: «q Could they sign on their phones?» «l Has late invoicing slowed collections?» «e Send me everything.»
    drew: record:stations record:debtors
    labels:
    - record:esign record:stations record:memo |  | Could station managers sign on their phones?
    - record:debtors |  |
  - text: They didn't know you were waiting! «o Would you let them sign weekly?» «l What do couriers cost?» «q Why did signing start?»
    drew: record:compare
    labels:
    - '| record:stations memory:paper | Would you let station managers sign weekly?'
    - record:compare |  |
    - record:memo |  |
  - text: «l Have billing disputes fallen since?» «l Is there an e-signature quote?»
    drew: record:debtors record:esign
    labels:
    - record:debtors |  |
    - record:esign |  |
  - text: Weekly signing by phone should do it. «t Thank you.»
