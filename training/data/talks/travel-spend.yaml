- - text: «h Hello Min-jun.» «l How does the spend split by cabin?» «l Has the number of trips risen», or «l the average fare»? «l How far ahead do people book?» «l What does the present policy say?»
    drew: record:flow-a record:policy-new record:policy-old
    labels:
    - record:spend | record:clients memory:share |
    - record:spend |  |
    - record:spend | record:agency record:fares | Has the average fare risen?
    - record:spend record:flow-a |  |
    - record:policy-new | record:policy-old |
  - text: Requests go in 20 days ahead and sit for 17. «l What does late ticketing cost?» «l Is there a table of air spend, this year against last?» «l Does another division use a different workflow?» «l Has the agency commented?»
    drew: record:agency record:spend
    labels:
    - record:agency | record:fares |
    - record:spend |  |
    - record:flow-b |  |
    - record:agency |  |
  - text: «l Would automatic approval cost anything?» «q Who can change the workflow?» «l How much business class is recharged?» «l Would a ban need staff consent?»
    drew: record:agency record:flow-a record:clients record:council
    labels:
    - record:agency |  |
    - '| record:memo memory:impose |'
    - record:clients |  |
    - record:council memory:impose |  |
  - text: Same trips, less business class, booked 16 days later. «l What's the savings target?» «l When is your plan due?» «q Have you signed with any auditor?»
    drew: record:exec record:audit
    labels:
    - record:exec |  |
    - record:exec |  |
    - '| record:forensic |'
  - text: «l Would earlier booking unlock an airline discount?» «l By how much?»
    drew: record:airline record:fares
    labels:
    - record:airline |  |
    - record:airline |  | How big is the airline discount for earlier booking?
  - text: I'd draft automatic approval for in-policy fares, with no ban. «g Shall I?»
- - text: Forty per cent, ouch. «o What makes you think they're splurging?» «q Did you change travel agent or booking tool?» «q When did it take off?» «o How will the partners react to a ban?»
    drew: memory:lastminute memory:control
    labels:
    - memory:treat memory:symptoms |  |
    - '| record:flow-b record:policy-new |'
    - record:spend |  | When did air spend take off?
    - '| record:council |'
  - text: A CFO sign-off, is that new? «l How long does it take?» «l How many trips has he actually refused?» «l When do people put their requests in?» «o Could you tell him if it were the cause?»
    drew: record:flow-a memory:face
    labels:
    - record:flow-a memory:approval |  | How long does the CFO's sign-off take?
    - record:flow-a | memory:control |
    - record:flow-a | memory:lastminute |
    - memory:face | memory:data | Could you tell the CFO if his sign-off were the cause?
  - text: «q Has he seen what the delay costs?» «o Are you worried about your own position?» «o Do you ever travel yourself?»
    drew: memory:never
    labels:
    - '| memory:face record:agency | Has the CFO seen what the approval delay costs?'
    - '| memory:face memory:want |'
    - memory:never |  |
  - text: Delicate, yes. «l Did he say the rule would be reviewed?» «o Would he like a monthly report instead?» «q Is there anyone who could raise it for you?»
    drew: record:agency memory:data memory:face
    labels:
    - record:memo |  | Did the CFO say his sign-off rule would be reviewed?
    - memory:data |  |
    - '| memory:face |'
  - text: «l Has anyone actually been caught cheating?» «o Do you regret the top spenders list?»
    drew: memory:cope
    labels:
    - record:audit |  |
    - '| memory:cope |'
  - text: Present it as the next step of his thrift drive. «t Good luck!»
- - text: |-
      Before drafting:
      1. «l Current travel policy»
      2. «l Airline agreements»
      3. «l Agency contract»
      4. «l Share recharged to clients»
      5. «l Any expense audit so far»
    drew: record:policy-new record:airline record:paper record:clients record:audit
    labels:
    - record:policy-new |  |
    - record:airline |  |
    - record:agency | record:policy-new |
    - record:clients |  |
    - record:audit |  |
  - text: |-
      A ban would recover only 41 million.
      1. «l Half-year air spend analysis»
      2. «l Days between ticketing and departure»
      3. «l Approval workflow»
      4. «l Hana Tour's review»
    drew: record:spend record:flow-a record:agency
    labels:
    - record:spend |  |
    - record:spend |  |
    - record:flow-a record:flow-b | memory:process |
    - record:agency |  |
  - text: |-
      1. «l Fare curve by days ahead»
      2. «l Savings target»
      3. «l Who may amend the policy»
    drew: record:fares record:exec record:policy-new
    labels:
    - record:fares |  |
    - record:exec |  |
    - record:council memory:impose |  |
  - text: |-
      1. «l The CFO's original announcement»
      2. «l Staff consent rules»
      3. «l Software quotes»
    drew: record:memo record:council record:tool
    labels:
    - record:memo |  |
    - record:council |  |
    - record:tool |  |
  - text: «l Samil's fee?» «l Typical recovery?»
    drew: record:forensic
    labels:
    - record:forensic |  |
    - record:forensic |  | What does Samil typically recover?
  - text: '**Draft principle**: approve within a day and ticket fourteen days ahead. That meets the 250 million target.'
- - text: «h Dear Mr Seo», I'd be pleased to. Would you first share «l the CFO's instruction», and tell me «l whether employment terms promise business class»? I wonder also «o what you expect a ban to save».
    drew: record:memo memory:saving
    labels:
    - record:exec record:memo |  |
    - '| record:policy-new record:council |'
    - memory:saving |  |
  - text: His arrangement is due for review in July, I notice. «l Might I know how long approvals now take», «l how fares vary with notice», and «l who ultimately pays for business class»?
    drew: record:fares
    labels:
    - record:flow-a memory:approval |  |
    - record:fares |  |
    - record:clients |  |
  - text: Could you kindly look for «l any audit of expenses», «l a letter from your travel agent», and «l the staff council's remarks»?
    drew: record:audit record:agency record:council
    labels:
    - record:audit |  |
    - record:agency |  |
    - record:council |  |
  - text: «q May I ask why tickets are issued so late?» «l Is there a description of the approval steps?» «l And a note on recharging to clients?»
    drew: memory:lastminute record:flow-a record:clients
    labels:
    - record:flow-a memory:lastminute | record:policy-new record:case |
    - record:flow-a | record:flow-b memory:process |
    - record:clients |  |
  - text: «r Would you resend the fare table?» «l And when must the plan be delivered?»
    drew: record:exec
    labels:
    - record:fares |  |
    - record:exec |  |
  - text: I would advise shortening approvals rather than banning anything. «t Thank you.»
- - text: «l annual air spend?» «l top routes?» «l change fees?» «l unused tickets?» «l audit cost?»
    drew: record:paper record:fares record:hotels record:audit
    labels:
    - record:spend |  |
    - record:fares |  |
    - record:hotels |  |
    - '|  |'
    - record:forensic |  |
  - text: «l air bill total?» «l trips count?» «l booking lead days?» «q change fees x4, why?» «l approvers?»
    drew: record:spend record:fares record:flow-a
    labels:
    - record:spend |  |
    - record:spend |  |
    - record:spend record:flow-a |  |
    - '| record:hotels record:flow-a |'
    - record:flow-a record:flow-b |  |
  - text: «l WF-T1?» «l hana mail?» «l airline deal?» «l deadline for it?»
    drew: record:flow-a record:agency record:airline
    labels:
    - record:flow-a |  |
    - record:agency |  |
    - record:airline |  |
    - record:airline |  | What is the deadline for the airline deal?
  - text: «l WF-T2?» «l target?» «l forensic quote?»
    drew: record:flow-b record:exec record:forensic
    labels:
    - record:flow-b |  |
    - record:exec |  |
    - record:forensic |  |
  - text: «l business class rule now?» «l per diem?»
    drew: record:policy-old
    labels:
    - record:policy-new | record:policy-old |
    - record:policy-new | record:policy-old |
  - text: «i ask hana to switch on auto-approval.»
- - text: «q How does someone book a flight?»
    labels:
    - memory:process | record:flow-a record:policy-new |
  - text: «q Who has to say yes first?»
    labels:
    - record:flow-a | memory:process | Who has to approve a trip?
  - text: «l How long does all that take?»
    drew: record:audit
    labels:
    - record:flow-a memory:approval |  | How long does trip approval take?
  - text: «q Why can't they book straight away?»
    drew: memory:lastminute
    labels:
    - record:policy-new record:flow-a | memory:lastminute |
  - text: «l Does waiting make it dearer?»
    labels:
    - record:fares record:agency | record:case | Does waiting make flights dearer?
  - text: «l By how much?»
    drew: record:fares
    labels:
    - record:fares record:agency |  | How much dearer does late booking make flights?
- - text: «o What share of tickets do you guess are business class?» «l What's the real share?» «l Was it higher than last year?» «l Has any abuse been proven?» «l Have market fares risen?»
    drew: memory:share record:agency
    labels:
    - memory:share | record:spend |
    - record:spend |  | What is the real share of business class tickets?
    - record:spend |  | Is the business class share higher than last year?
    - record:audit |  |
    - record:agency |  |
  - text: «q Why did 610 held seats expire?» «l Is there a cabin breakdown in your spend data?» «l What did internal audit find?» «o Do you still suspect the consultants?»
    drew: record:agency record:audit memory:treat
    labels:
    - record:flow-a | record:agency |
    - record:spend |  |
    - record:audit |  |
    - memory:treat | memory:lastminute |
  - text: «o How long do you imagine approval takes?» «l What's measured?» «l Have hotel costs risen too?» «l Is 320 million most of the increase?»
    drew: memory:approval memory:cope record:hotels
    labels:
    - memory:approval | record:flow-a |
    - record:flow-a |  | What is the measured approval time?
    - record:hotels |  |
    - record:spend record:agency |  |
  - text: «l Show me air travel by half year.» «l Is there an approval workflow document?» «o Did the stern emails achieve anything?»
    drew: record:spend record:flow-a memory:cope
    labels:
    - record:spend |  |
    - record:flow-a record:flow-b |  |
    - '| memory:cope |'
  - text: «l How many trips were refused?» «l What's unrecovered business class worth?»
    drew: record:flow-a record:clients
    labels:
    - record:flow-a |  |
    - record:clients |  |
  - text: The data clears the consultants. «g Will you drop the audit?»
- - text: |-
      ```
      request -> approve -> ticket   (fare held 24h)
      ```
      «l Median approval time?» «l Which booking tool?» «l Any config change this year?» «l Are corporate fare codes loaded?» «l Do all offices use the same set-up?»
    drew: record:tool record:hotels
    labels:
    - record:flow-a | record:flow-b memory:approval |
    - '| memory:process record:policy-new record:tool |'
    - record:flow-a record:memo |  |
    - '| record:airline |'
    - record:flow-b record:flow-a |  |
  - text: «l Is there a workflow definition for consulting trips?» «l And one for other staff?» «l Fare hold duration?» «l Can the agency auto-approve?»
    drew: record:flow-a record:agency
    labels:
    - record:flow-a |  |
    - record:flow-b |  | Is there an approval workflow for non-consulting staff?
    - record:flow-a |  |
    - record:agency |  |
  - text: «q Can the CFO delegate?» «l Rejection rate?» «l Ticketing fee?» «l Would Concur shorten the chain?»
    drew: record:agency record:tool
    labels:
    - '| record:memo |'
    - record:flow-a |  |
    - record:agency |  |
    - record:tool |  |
  - text: «l How often does the CFO sign?» «l Approver count per trip?» «l Does policy forbid ticketing before approval?»
    drew: record:flow-a record:policy-old
    labels:
    - record:flow-a |  |
    - record:flow-a |  |
    - record:policy-new |  |
  - text: «l Lead time to enable auto-approval?» «l Agency contact?»
    drew: record:agency
    labels:
    - record:agency |  |
    - record:agency |  |
  - text: Cut the chain to one approver inside the 72-hour hold. «g OK?»
- - text: «l What saving is demanded», and «l by when»? «l Has an audit firm quoted?» «l Any other agency offers?» «l Must staff be consulted on rule changes?»
    drew: record:forensic record:airline record:flow-a
    labels:
    - record:exec |  |
    - record:exec |  | By when must the travel saving be made?
    - record:forensic |  |
    - '| record:airline record:tool |'
    - record:council memory:impose |  |
  - text: «l Is there a finance committee minute with a target?» «l What does the labour council require?» «o Is 95 million for Samil worth it, do you think?» «l What would booking earlier save?»
    drew: record:exec record:council record:fares
    labels:
    - record:exec |  |
    - record:council |  |
    - '| record:forensic record:audit |'
    - record:agency record:fares |  |
  - text: «l When does the council next meet?» «l Could you qualify for Korean Air's discount at present?» «q Have you announced the ban?»
    drew: record:council record:airline memory:want
    labels:
    - record:council |  |
    - record:airline | record:spend |
    - '| memory:want |'
  - text: «l How many days ahead are tickets issued now?» «l What did Hana Tour calculate?» «o Would a cheaper, quieter fix satisfy you?»
    drew: record:airline record:agency
    labels:
    - record:spend |  |
    - record:agency |  |
    - memory:want |  |
  - text: «l Who approves outside fees?» «l Will the Hanoi office add travel?»
    drew: record:exec
    labels:
    - record:exec |  |
    - '| record:exec |'
  - text: Earlier ticketing needs no consent and no fee. I'd propose that.
- - text: «h Hi!» «l What do consultants say about travel?» «q Who approves trips?» «q Are projects further afield now?» «q What have you tried already?»
    drew: record:council memory:control
    labels:
    - record:council record:case |  |
    - record:flow-a record:flow-b | memory:process |
    - '| record:spend |'
    - memory:cope |  |
  - text: Two days' notice is the clue. «q Why do they hear so late?» «q Who chases the signatures?» «o How do you get on with the CFO?» «l What did the missed meetings cost?»
    drew: memory:lastminute memory:want record:council
    labels:
    - record:flow-a | record:council | Why do consultants hear so late whether they are flying?
    - '| memory:process |'
    - memory:face memory:data |  |
    - '| record:council |'
  - text: «l Do support staff have the same trouble?» «l Have clients objected to fares?» «c Anything else?»
    drew: record:clients
    labels:
    - record:flow-b |  |
    - record:clients |  |
  - text: «l Is there a record of when requests are raised?» «q Who's the travel agent?» «l What's the hotel cap?»
    drew: record:flow-a record:agency record:policy-new
    labels:
    - record:flow-a | record:case |
    - record:agency record:policy-new |  |
    - record:policy-new |  |
  - text: «l Are people resigning?» «o What do you want from all this?»
    drew: record:council memory:want
    labels:
    - record:council |  |
    - memory:want |  |
  - text: Look at the sign-off before the people. «t Thanks, Min-jun.»
