- - text: '«h Hi Mei-Ling.» A new tool would read the same data, so: «l how big is the gap each month»? «l How does the dashboard define revenue», and «l how does finance»? «l What do you pay for BI now», and «l who has quoted»?'
    drew: record:recon record:def-dash record:def-fin record:looker record:tab-old
    labels:
    - record:recon memory:gap-guess |  |
    - record:def-dash |  |
    - record:def-fin | memory:same-def | How does finance define revenue?
    - record:looker record:budget |  |
    - record:tab-new record:pbi | record:consult record:tab-old | Who has quoted for a BI tool?
  - text: GST explains about 200, but the gap nearly doubles in September. «q What changed then?» «l Has anyone checked for duplicate payment rows?» «l Is there a line-by-line bridge?» «l Is that October Tableau price still current?»
    drew: record:dup-ticket record:tab-old
    labels:
    - record:dup-ticket | record:pipe-sg | What changed in September?
    - record:dup-ticket | record:pipe-sg memory:clean |
    - '| record:recon record:audit record:consult |'
    - record:tab-new record:tab-old |  |
  - text: «l Did you switch payment provider?» «l Have they sent any technical notices?» «l What would a fix take», and «l when is the board»?
    drew: record:dup-ticket record:ceo-mail
    labels:
    - record:dup-ticket | record:pipe-sg |
    - '| record:dup-ticket | Has the payment provider sent technical notices?'
    - record:dup-ticket | record:consult | What would fixing the duplicate rows take?
    - record:ceo-mail |  |
  - text: Definitions plus duplicates account for nearly all of it. «q Who could do the two-day fix», and «l when are they available»? «l Were customers double charged?» «l Has anyone offered to reconcile the definitions?»
    drew: record:dup-ticket record:consult
    labels:
    - record:pipe-sg | record:dup-ticket record:team-notes |
    - record:team-notes |  | When is the person who could fix the duplicates available?
    - record:dup-ticket |  |
    - record:consult record:team-notes |  |
  - text: «l Can you get out of Looker before 2028?» «o Would you stay if the numbers matched?»
    labels:
    - record:looker memory:exit |  |
    - memory:want | memory:favourite |
  - text: Keep Looker, fix DATA-288 this week and adopt finance's definition. «g Shall I draft that for Daniel?»
- - text: Ugh, two numbers in one meeting. «o Why do you blame the tool?» «q Which one comes out higher?» «q Has it always been off», and «o how do you get on with the finance lot»?
    drew: memory:want memory:farah
    labels:
    - memory:cache | memory:want |
    - record:recon memory:symptoms |  | Is the dashboard's or finance's revenue higher?
    - record:recon memory:symptoms | memory:fear record:def-dash | Has the revenue figure always been off?
    - memory:farah |  |
  - text: Frosty, oh dear. «q Has she ever offered to sit down with you?» «o Whose number do you believe?» «l Did the CEO actually ask for new software?» «l Do staff dislike Looker?»
    drew: memory:farah memory:cache record:ceo-mail record:survey
    labels:
    - record:team-notes | memory:farah | Has Farah ever offered to sit down with you?
    - '| memory:cache memory:fear record:audit |'
    - record:ceo-mail |  |
    - record:survey | memory:want |
  - text: «o Would you be up for a workshop with her?» «o What are you most afraid of?» «q Is your own job on the line?»
    drew: memory:fear
    labels:
    - '| memory:farah record:team-notes | Would you be up for a workshop with Farah?'
    - memory:fear |  |
    - '| memory:fear |'
  - text: Only three of 72 want a new tool. «l Has anyone tested the caching idea?» «o Would Daniel really punish an honest correction?» «l When's the funding round?»
    drew: record:ceo-mail
    labels:
    - record:team-notes | memory:cache |
    - memory:fear | record:ceo-mail |
    - record:ceo-mail |  |
  - text: «q Is there any known bug in the numbers?» «l Who raised it?»
    drew: memory:cache record:dup-ticket
    labels:
    - record:dup-ticket | memory:clean record:pipe-my memory:cache |
    - record:dup-ticket |  | Who raised the bug in the numbers?
  - text: Owning the correction will earn more trust than a relaunch. «t Good luck!»
- - text: |-
      **Requirements**
      1. «l Number of users»
      2. «l Number of dashboards»
      3. «l Data warehouse in use»

      **Constraints**
      4. «l Budget»
      5. «l Board date»
      6. «l End of the present contract»
    drew: record:survey record:recon record:pipe-sg record:budget record:ceo-mail record:consult
    labels:
    - record:looker record:usage |  |
    - record:usage |  |
    - record:pipe-sg | record:budget |
    - record:budget |  |
    - record:ceo-mail |  |
    - record:looker | memory:exit |
  - text: |-
      **Follow-up**
      1. «l Dashboard inventory and usage»
      2. «l Looker termination rights»
      3. «l Definitions of "member"»
      4. «l Definitions of churn»
      5. «q Are duplicates possible in load-pay-sg?»
    drew: record:usage record:looker record:def-dash record:pipe-sg
    labels:
    - record:usage |  |
    - record:looker memory:exit |  |
    - '|  |'
    - '|  |'
    - record:pipe-sg record:dup-ticket | memory:clean |
  - text: |-
      1. «l Gateway documentation on resends»
      2. «l Any open data quality ticket»
      3. «l Privacy review lead time»
      4. «l Data residency rule»
    drew: record:dup-ticket record:procure
    labels:
    - '| record:dup-ticket |'
    - record:dup-ticket |  |
    - record:procure |  |
    - record:procure |  |
  - text: |-
      1. «o Why was DATA-288 deprioritised?»
      2. «l Controller's revenue policy»
      3. «l Cost of each candidate tool»
    drew: record:def-fin
    labels:
    - record:dup-ticket |  |
    - record:def-fin |  |
    - record:tab-new record:pbi | record:tab-old record:looker |
  - text: «l Does Looker support marking content as certified?» «l How many active users weekly?»
    drew: record:looker record:usage
    labels:
    - record:looker |  |
    - record:usage |  |
  - text: '**Conclusion**: no tool meets the need, because the fault lies in the data and the definitions.'
- - text: «h Dear Ms Koh», I'd be glad to assist. Might I first see «l exactly what the CEO wrote»? I would also be interested in «l any reconciliation that has been attempted», and «o which product you are inclined towards».
    drew: record:ceo-mail
    labels:
    - record:ceo-mail |  |
    - record:recon | record:audit memory:coping record:consult |
    - memory:favourite |  |
  - text: He says he doesn't mind which software, I notice. Could you kindly tell me «l how Farah arrives at her figure», «l what the investors will ask to see», and «o whether you think she would sign your page today»?
    drew: record:ceo-mail
    labels:
    - record:def-fin |  |
    - '| record:ceo-mail |'
    - '| memory:farah |'
  - text: Would it be impertinent to ask «l what the dashboard counts as revenue», and «q whether finance ever agreed to that»? «l I should also like the auditor's view.»
    drew: record:def-dash record:recon
    labels:
    - record:def-dash |  |
    - '| record:def-dash memory:same-def | Did finance agree the dashboard''s revenue definition?'
    - record:audit |  |
  - text: 'I meant the external auditors: «l did they issue a letter»? And «l is there an accounting policy on revenue», particularly «l on annual memberships»?'
    drew: record:def-fin
    labels:
    - record:audit |  | Did the external auditors issue a letter?
    - record:def-fin |  |
    - record:def-fin | record:def-dash | What is the accounting policy on annual memberships?
  - text: «l On which working day do the books close?» «o Might you invite Farah to own the definition?»
    drew: record:def-fin
    labels:
    - record:def-fin |  |
    - '| memory:farah |'
  - text: I would counsel agreeing one definition before any purchase. «t Thank you kindly.»
- - text: «l current tool?» «l renewal date?» «l vendor offers?» «l migration effort?» «l team size?»
    drew: record:looker record:wifi record:pbi memory:move-guess record:team-notes
    labels:
    - record:looker | memory:want |
    - record:looker memory:exit |  | When does the BI contract renew?
    - record:tab-new record:pbi | record:consult record:tab-old |
    - record:tab-new record:pbi memory:move-guess |  |
    - record:budget |  |
  - text: tableau gave same total. «o so why switch?» «l metric definition?» «l ledger definition?» «l tableau latest price?» «l cheap/open source option?»
    drew: memory:move-guess record:def-dash record:def-fin record:tab-old
    labels:
    - memory:want | memory:cache memory:favourite | Why switch BI tool?
    - record:def-dash |  |
    - record:def-fin |  |
    - record:tab-new | record:tab-old |
    - '| record:pbi record:consult |'
  - text: «l looker exit fee?» «l unused services hours?» «l consultant quote?» «l spend authority?»
    drew: memory:exit record:looker record:consult
    labels:
    - record:looker | memory:exit |
    - record:looker |  |
    - record:consult |  |
    - record:procure |  |
  - text: locked till 2028. «l purchasing rules?» «l dup rows ticket?» «l revised tableau quote post-oct?»
    drew: record:procure record:dup-ticket record:tab-new
    labels:
    - record:procure |  |
    - record:dup-ticket |  |
    - record:tab-new |  |
  - text: «l wen jie leave dates?» «l board?»
    drew: record:team-notes record:ceo-mail
    labels:
    - record:team-notes |  |
    - record:ceo-mail |  | When is the board meeting?
  - text: «i reprioritise the dedupe ticket now.»
- - text: «q Where does your number come from?»
    drew: record:pipe-sg
    labels:
    - record:def-dash | record:pipe-sg record:pipe-my | Where does the dashboard's revenue number come from?
  - text: «q How long have you had the new gateway?»
    drew: record:dup-ticket
    labels:
    - record:dup-ticket |  |
  - text: «q Could it be sending things twice?»
    drew: memory:same-def
    labels:
    - record:dup-ticket | record:pipe-sg memory:clean | Could the gateway be sending payments twice?
  - text: «l How does finance work theirs out?»
    drew: record:survey
    labels:
    - record:def-fin |  | How does finance calculate revenue?
  - text: «o Do you still think you both mean the same?»
    drew: memory:same-def
    labels:
    - memory:same-def |  | Do you think you and finance mean the same by revenue?
  - text: Two recipes give two numbers. I'd use hers. «g OK?»
- - text: «o From memory, how far apart are the figures?» «l Now the actual figures, please.» «l Which one is audited?» «l Does yours include GST», «l refunds», or «l prepaid annual plans»?
    drew: memory:gap-guess record:audit record:def-dash
    labels:
    - memory:gap-guess | record:recon |
    - record:recon |  | What are the actual dashboard and finance revenue figures?
    - record:audit |  | Which revenue figure is audited?
    - record:def-dash |  | Does the dashboard's revenue include GST?
    - record:def-dash |  | Does the dashboard's revenue subtract refunds?
    - record:def-dash |  | How does the dashboard's revenue treat prepaid annual plans?
  - text: «l Give me dashboard against ledger for November.» «o Do you maintain that the tool miscalculates?» «l Has the same query been run in another product?» «l How much were refunds?»
    drew: record:recon record:def-dash
    labels:
    - record:recon |  |
    - memory:cache |  |
    - record:team-notes |  |
    - '|  |'
  - text: «o Guess how many dashboards you have.» «l What's the count?» «o You believe you can cancel Looker?» «l What does the order form say?»
    drew: memory:members-guess record:def-dash memory:exit record:looker
    labels:
    - record:usage |  |
    - record:usage |  | How many dashboards are there?
    - memory:exit | record:looker |
    - record:looker |  |
  - text: I asked about dashboards, not members. «l How many exist and how many get opened?» «l Is 409 on 2,231 really five per cent?» «l How many different revenue formulas are in use?»
    drew: record:usage
    labels:
    - record:usage |  | How many dashboards exist and how many get opened?
    - record:recon | memory:gap-guess | Is the revenue gap really five per cent?
    - record:usage |  |
  - text: «l How many members do you actually have?» «l Is deferred income disclosed anywhere?»
    drew: record:audit
    labels:
    - memory:members-guess |  |
    - record:audit |  |
  - text: I see no evidence against the tool. «r Resend the monthly comparison for my note.»
    labels:
    - record:recon |  |
- - text: |-
      ```sql
      select sum(amount) from payments where month = :m
      ```
      «l Is the revenue model something like that?» «l What timezone does it use?» «l Any failed pipeline jobs?» «l Are there tests on it», and «q who owns it»?
    drew: record:pipe-sg record:def-dash
    labels:
    - record:def-dash |  | Is dashboard revenue a simple sum of payments?
    - record:def-dash | record:def-fin | What timezone does the revenue model use?
    - record:pipe-sg record:pipe-my memory:clean |  |
    - record:pipe-sg record:pipe-my |  | Are there tests on the payments pipeline?
    - record:pipe-sg record:def-dash record:pipe-my |  | Who owns the revenue pipeline?
  - text: Webhook plus append-only means retries would double count. «l Does the gateway retry?» «l Any count of repeated payment IDs?» «l Is there a second loader for another country», and «l does it dedupe»?
    drew: record:dup-ticket
    labels:
    - record:dup-ticket |  |
    - record:dup-ticket |  |
    - record:pipe-my |  |
    - record:pipe-my |  | Does the other country's loader deduplicate?
  - text: «l What's the unique key in fct_payments?» «q Do you use dbt?» «l How is MYR converted, if at all?» «l Is there a refunds table?»
    drew: record:def-dash
    labels:
    - '| record:dup-ticket record:pipe-my record:pipe-sg |'
    - '|  |'
    - record:pipe-my |  |
    - '| record:def-dash |'
  - text: «l Is there a pipeline card for Malaysia?» «l Rows per month on it?» «l Looker p50 load time?» «l Warehouse spend?»
    drew: record:pipe-my record:dup-ticket memory:coping
    labels:
    - record:pipe-my |  |
    - record:pipe-my |  | How many rows a month does the Malaysian pipeline load?
    - record:usage |  |
    - record:budget |  |
  - text: «l Backfill estimate for DATA-288?» «l Does the ledger cut on UTC or SGT?»
    drew: record:dup-ticket
    labels:
    - record:dup-ticket |  |
    - record:def-fin |  |
  - text: Dedupe on payment ID, add a uniqueness test, then reconcile daily. «g Good to go?»
- - text: Migrations run long. «l How long do the vendors say it takes?» «l What would leaving your contract cost?» «l Has anyone quoted for fixing the data instead?» «l What approvals do you need?»
    drew: record:consult record:procure
    labels:
    - record:tab-new record:pbi | memory:move-guess | How long do vendors say a BI migration takes?
    - record:looker | memory:exit |
    - record:consult |  |
    - record:procure |  |
  - text: Tally is within your S$25,000. «o What do you make of them?» «l When does the BI contract run out?» «l How many dashboards would need rebuilding?» «l What uncommitted money is there?»
    drew: record:pbi record:budget
    labels:
    - '| record:consult | What do you make of Tally Analytics?'
    - record:looker | memory:exit |
    - record:usage record:pbi |  |
    - record:budget |  |
  - text: «l Could Power BI be live by the board?» «l Would it run on your team's laptops?» «l Is anyone on leave in February?»
    drew: record:pbi record:team-notes
    labels:
    - record:pbi | record:ceo-mail record:procure |
    - record:pbi record:team-notes |  | Would Power BI run on your team's laptops?
    - record:team-notes |  |
  - text: «l How much of Farah's time would Tally need?» «l When could they start», and «l is their fee tied to results»?
    drew: record:consult
    labels:
    - record:consult |  |
    - record:consult |  | When could Tally start?
    - record:consult |  | Is Tally's fee tied to results?
  - text: «l Would a new system need a privacy check?» «l Who signs above S$25,000?»
    drew: record:procure
    labels:
    - record:procure |  |
    - record:procure |  |
  - text: Hire Tally from 11 January and drop the migration.
- - text: «h Hello!» «q What happens at month end?» «q Who actually uses the dashboards», and «l are they happy with them»? «q Do other metrics disagree too?» «q How do you handle it in board packs now?»
    drew: memory:symptoms memory:coping
    labels:
    - memory:symptoms memory:coping | record:def-fin |
    - record:usage | record:survey record:bonus |
    - record:survey |  | Are users happy with the dashboards?
    - '| record:usage |'
    - memory:coping |  |
  - text: «q What does Arjun adjust?» «q Does his version then match?» «l Do you have usage stats per dashboard?» «l Is the member count disputed as well?»
    drew: memory:coping record:usage
    labels:
    - memory:coping |  |
    - '| memory:coping | Does Arjun''s adjusted spreadsheet match finance?'
    - record:usage |  |
    - '| memory:members-guess |'
  - text: «q Do club managers keep their own numbers?» «l What do they ask for?» «q Who decides what a metric means?» «o Is your team overloaded?»
    drew: record:survey record:ceo-mail memory:fear
    labels:
    - record:survey |  |
    - record:survey |  | What do club managers ask for?
    - memory:self-serve record:def-dash |  |
    - record:team-notes | memory:coping |
  - text: «o What does revenue mean to you?» «l How many requests are in your queue?» «q What work has been put on hold?»
    drew: memory:same-def
    labels:
    - memory:same-def | record:def-dash |
    - record:team-notes |  |
    - record:team-notes record:dup-ticket |  |
  - text: «q Have you and Farah ever compared methods?» «c Anything else on your mind?»
    drew: memory:same-def
    labels:
    - '| record:team-notes memory:same-def memory:farah |'
  - text: I'd begin with a joint session with finance. «t Thanks for the detail.»
