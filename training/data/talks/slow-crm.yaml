- - text: «h Hola Rodrigo.» A migration is a big cure, so first the diagnosis. «l At what hours is it slow», «q when did that begin», and «l what does the slow query log show»? «l How big is the database», and «l has anyone priced the move»?
    drew: record:slowlog record:latency record:srv-1
    labels:
    - record:latency memory:symptoms |  | At what hours is the order system slow?
    - record:latency | record:release-52 | When did the slowness begin?
    - record:slowlog |  |
    - record:srv-1 memory:size-guess | record:tables |
    - record:mig-new memory:cost-guess | record:mig-old record:atlas |
  - text: One unindexed query is 83% of the load, and it all began in October. «l What was released then»? «l Has Ximena tested an index on customer_ref», and «l how long would building it take»? «q Could the credit check be switched off meanwhile»?
    drew: memory:cosmetic record:stage-test record:release-52
    labels:
    - record:release-52 memory:cosmetic |  | What was released in October?
    - record:stage-test |  |
    - record:stage-test |  | How long would building the index take?
    - record:release-52 record:committee |  |
  - text: 6.8 seconds to 12 ms for 38 minutes' work! «o Why did you put TI-903 on hold?» «l When is the next maintenance window», «l who approves the change», and «l would finance accept a pause in the check»?
    drew: record:windows record:committee
    labels:
    - memory:ximena record:stage-test | memory:pressure |
    - record:windows |  |
    - record:windows |  |
    - record:committee |  |
  - text: 'For the comparison: «l what is the latest migration price», «l the monthly hosting», and «l the sales lost each month»? «l Does anything else depend on MySQL»?'
    drew: record:atlas record:sales-mail
    labels:
    - record:mig-new | memory:cost-guess |
    - record:atlas |  | What would MongoDB hosting cost monthly?
    - record:sales-mail |  |
    - record:erp-letter record:dashboard memory:app | memory:reports-fine record:mig-new |
  - text: «l Has the backup been restored successfully lately», in case we need to roll back? «l When does the committee next meet», and «o how would you feel about dropping the migration»?
    drew: record:stage-test record:committee
    labels:
    - record:stage-test | record:srv-2 |
    - record:committee |  |
    - memory:pressure | memory:want |
  - text: I recommend building the missing index this Sunday and shelving MongoDB. «g Shall I draft the change request instead?»
- - text: «h Hi Rodrigo!» Paper orders, ouch. «o What sold you on MongoDB?» And «q what do the reps actually see when it crawls?»
    labels:
    - memory:want | memory:outgrown |
    - memory:symptoms |  |
  - text: No worries. «q What's a morning like for someone entering an order?» «o Do you feel you've outgrown MySQL?» «q And who types up the paper afterwards?»
    drew: memory:outgrown memory:paper-guess
    labels:
    - memory:symptoms | memory:coping record:latency |
    - memory:outgrown |  |
    - record:sales-mail | memory:coping |
  - text: A third on paper is a lot. «l How much data is there, really?» «q Did it get slow gradually or overnight?» «o And does your team agree with you?»
    labels:
    - record:srv-1 record:tables memory:size-guess |  |
    - record:latency |  | Did the order system get slow gradually or overnight?
    - '| memory:indexed memory:ximena record:stage-test | Does your team agree that you''ve outgrown MySQL?'
  - text: Hmm. «q Have you tried anything cheaper, like restarting or more memory?» «o What would a good morning look like to you?»
    labels:
    - memory:coping | record:stage-test record:hw-quote |
    - '|  |'
  - text: «l Has one of your developers dug into it at all?» Sometimes it's one silly query. «o Who on the team do you lean on for database things?»
    labels:
    - record:slowlog record:stage-test | memory:ximena memory:indexed | Has one of your developers investigated the slowness?
    - memory:indexed memory:ximena | record:skills |
  - text: I'd fix the slowest query before changing databases, and see how Monday goes. «g Fair enough?»
- - text: |-
      ### Inputs for the plan
      1. **Platform**: «l MySQL version», «l server specification», «l replicas»
      2. **Application**: «q who wrote it», «l databases it supports»
      3. **Constraints**: «l budget», «l change freeze dates»
    drew: record:erp-letter record:hw-quote record:srv-2 record:committee record:windows
    labels:
    - record:srv-1 record:srv-2 |  |
    - record:srv-1 record:srv-2 |  |
    - record:srv-2 |  |
    - memory:app |  | Who wrote the order application?
    - '| memory:app record:erp-letter | Which databases does the order application support?'
    - record:committee |  |
    - record:windows | record:sales-mail |
  - text: |-
      Two blockers: ContaMax, and only MXN 700,000 free.
      1. «l Primary server's asset sheet»
      2. «l Migration quote»
      3. «l Cutover downtime»
      4. «l MongoDB running costs»
      5. «l Any tuning proposal»
    drew: record:srv-1 record:hw-quote record:mig-new record:atlas record:mig-old
    labels:
    - record:srv-1 |  |
    - record:mig-new | record:mig-old memory:cost-guess |
    - record:mig-new | record:windows |
    - record:atlas |  |
    - record:dba-offer record:stage-test |  |
  - text: |-
      Nubetec's 48-hour stop also breaks your eight-hour rule.
      - «l Root cause analysis»
      - «l Date the slowdown began»
      - «l Internal test of a fix»
      - «l Independent DBA offer»
      - «l Team's MongoDB skills»
    drew: record:stage-test record:dba-offer record:skills
    labels:
    - record:slowlog | record:release-52 record:stage-test |
    - record:latency | record:release-52 |
    - record:stage-test |  |
    - record:dba-offer |  |
    - record:skills |  |
  - text: |-
      Please fill in:
      | Question | Answer |
      |---|---|
      | «l Missed truck cut-offs» | |
      | «l Cost of temps» | |
      | «l Sales deadline» | |
      | «l Annual data growth» | |
    drew: record:sales-mail record:tables
    labels:
    - record:sales-mail |  |
    - record:sales-mail |  |
    - record:sales-mail |  |
    - record:tables |  |
  - text: |-
      **Remaining**
      1. «l Flag to disable the credit check»
      2. «l Finance's position on it»
      3. «l Expiry of Nubetec's offer»
      4. «l León's expected order volume»
    drew: record:release-52 record:committee record:mig-new
    labels:
    - record:release-52 |  |
    - record:committee | record:release-52 | What is finance's position on the credit check?
    - record:mig-new |  |
    - '| record:committee |'
  - text: '**Conclusion:** the migration exceeds the budget, the downtime rule and ContaMax''s terms. Tune MySQL first. «t Gracias.»'
- - text: «h Dear Mr Esquivel», it would be a pleasure. So that the plan rests on firm ground, might I ask «l whether a database specialist has reviewed the system», and «l what the slowness is costing the business»? I should also be glad to learn «q what experience your team has of MongoDB».
    drew: record:sales-mail record:skills
    labels:
    - '| record:dba-offer record:slowlog |'
    - record:sales-mail |  |
    - record:skills |  |
  - text: With one course between four people, I should be wary. Might I enquire «l how long a contractor has said the migration would take», «l whether anyone has identified which queries are slow», and «o what first drew you to MongoDB»?
    labels:
    - record:mig-new | record:mig-old |
    - record:slowlog |  |
    - memory:want |  |
  - text: Allow me to be more specific. «l Is there a proposal from a firm to carry out the MongoDB work», and «l a slow query report»? I would also be grateful to know «l whether your invoicing software would tolerate a different database».
    drew: record:slowlog
    labels:
    - record:mig-new | record:mig-old |
    - record:slowlog |  |
    - record:erp-letter memory:reports-fine |  |
  - text: I am obliged. Would you kindly tell me «l what funds are available next year», «l whose signature a large project needs», and «l whether any of your developers has tried a remedy on a test system»?
    drew: record:committee
    labels:
    - record:committee |  |
    - record:committee |  |
    - record:stage-test |  |
  - text: 'One last courtesy, if I may: «l when is maintenance permitted», and «l how long may the system be down»? «r Would you also resend Ms Ochoa''s message?»'
    drew: record:windows
    labels:
    - record:windows |  |
    - record:windows |  |
    - record:sales-mail |  |
  - text: «t Thank you most sincerely.» My advice is to try the smaller remedy well before 1 March. «o Would that cause you any embarrassment with the owner?»
    labels:
    - memory:pressure |  | Would a smaller fix embarrass you with the owner?
- - text: «l cpu»? «l ram»? «l disk io»? «l morning cron jobs»? «l users»? «l orders/day»?
    drew: record:srv-1 record:windows record:latency
    labels:
    - record:srv-1 | record:srv-2 | What is the database server's CPU and load?
    - record:srv-1 | record:srv-2 | How much RAM has the database server?
    - '| record:srv-1 |'
    - record:dashboard | record:srv-2 |
    - record:sales-mail | record:dashboard | How many users has the order system?
    - record:latency |  |
  - text: cliff in oct, volume flat. «l oct changelog»? «l top query»? «l indexes on invoices»? «q replica used»?
    drew: record:slowlog record:stage-test record:srv-2
    labels:
    - record:release-52 | memory:cosmetic |
    - record:slowlog |  |
    - record:slowlog record:release-52 memory:indexed | record:stage-test |
    - record:srv-2 |  |
  - text: fix exists. «l prod window»? «l notice to users»? «l free disk on 01»? «q dashboard movable to replica»? «o objections»?
    drew: record:windows
    labels:
    - record:windows | record:stage-test |
    - record:windows |  |
    - '| record:srv-1 |'
    - record:dashboard record:dba-offer | record:srv-2 |
    - memory:pressure | memory:indexed memory:ximena | Any objections to adding the index?
  - text: «l mongo quote»? «l duration»? «l stored procs count»? «l contamax ok with mongo»? «l bigger box price»?
    drew: record:hw-quote record:tables record:erp-letter
    labels:
    - record:mig-new | memory:cost-guess record:mig-old record:atlas |
    - record:mig-new |  | How long would the MongoDB migration take?
    - record:mig-new |  |
    - record:erp-letter | memory:reports-fine |
    - record:hw-quote |  |
  - text: «l who signs change»? «l audit_log size»? «l retention rule»? «q reps count»?
    drew: record:windows record:tables memory:coping
    labels:
    - record:windows |  |
    - record:tables |  |
    - '|  | Is there a retention rule for the audit log?'
    - record:sales-mail |  |
  - text: index sunday. «i take TI-903 off hold now»
- - text: «q Is it fine in the afternoon?»
    drew: memory:reports-fine
    labels:
    - memory:symptoms record:latency |  | Is the order system fine in the afternoon?
  - text: «l What time of day is it worst?»
    drew: record:latency
    labels:
    - record:latency memory:symptoms |  | What time of day is the order system worst?
  - text: «q What happened in October?»
    drew: memory:symptoms
    labels:
    - record:release-52 memory:cosmetic | record:latency |
  - text: «l Can you check what was in that update?»
    drew: record:release-52
    labels:
    - record:release-52 | memory:cosmetic | What was in the October update?
  - text: «l Has anybody tried adding it since?»
    labels:
    - record:stage-test |  | Has anybody tried adding the skipped index since?
  - text: «q So why isn't it live?»
    drew: memory:outgrown
    labels:
    - record:stage-test memory:ximena | memory:pressure | Why isn't the index live?
- - text: 'Before I endorse this: «l what evidence is there that MySQL is the limit»? «o What do you guess the migration would cost», and «o how long would it take»? «l Is there a written proposal to compare»?'
    drew: memory:cost-guess
    labels:
    - memory:outgrown record:slowlog | record:srv-1 record:latency |
    - memory:cost-guess | record:mig-new |
    - record:mig-new |  | How long do you guess the migration would take?
    - record:mig-new | record:mig-old | Is there a written migration proposal?
  - text: '"If I remember right" won''t do. «l Please find the contractor''s quotation.» «l Has it been revised»? «l Have order volumes grown this year», and «l has anyone profiled the database»?'
    drew: record:latency record:slowlog
    labels:
    - record:mig-new | record:mig-old |
    - record:mig-new | record:mig-old | Has the migration quotation been revised?
    - record:latency |  |
    - record:slowlog |  |
  - text: Orders are flat, so growth isn't the explanation. «l What does Nubetec, or whichever supplier, now ask for the migration»? «l Do they guarantee performance»? «o Do you trust Ximena's analysis», and «l has it been tested»?
    drew: record:mig-new memory:ximena record:stage-test
    labels:
    - record:mig-new |  |
    - record:mig-new |  | Does Nubetec guarantee performance?
    - memory:ximena |  |
    - record:stage-test |  | Has Ximena's analysis been tested?
  - text: «o From memory, how large is the database?» «l And per the asset sheet?» «l Is it true that reports would survive the migration»? «l What sum is uncommitted in your budget»?
    drew: memory:size-guess record:srv-1 memory:reports-fine
    labels:
    - memory:size-guess | record:srv-1 |
    - record:srv-1 |  | How large is the database per the asset sheet?
    - record:mig-new record:dashboard memory:reports-fine | record:erp-letter |
    - record:committee |  |
  - text: «l Confirm the 83% figure was measured on production.» «l Over what period»? «o Roughly how many orders go on paper», and «l does sales have a count»?
    drew: memory:paper-guess record:sales-mail
    labels:
    - record:slowlog |  |
    - record:slowlog |  | Over what period was the slow query digest collected?
    - memory:paper-guess |  |
    - '| record:sales-mail memory:paper-guess | Does sales have a count of paper orders?'
  - text: Nothing on file supports replacing MySQL. «o Is there any other reason you want MongoDB that I should weigh?»
    labels:
    - memory:pressure memory:want memory:outgrown |  |
- - text: |-
      I'd want the output of:
      ```sql
      SHOW FULL PROCESSLIST;
      SHOW ENGINE INNODB STATUS;
      ```
      «l Have you a capture from a bad morning»? «l Any lock wait timeouts, error 1205»? «l What's innodb_buffer_pool_size», and «l when do backups run»?
    drew: record:srv-2
    labels:
    - record:slowlog |  |
    - '| record:slowlog |'
    - record:srv-1 |  |
    - record:srv-2 |  |
  - text: That's the replica, idle at 4%. «l Send the sheet for SQL-GDL-01.» «l Is there a pt-query-digest or similar», «l an EXPLAIN for the worst statement», and «l row counts for the big tables»? «q Do you have staging»?
    drew: record:srv-1 record:slowlog record:tables
    labels:
    - record:srv-1 |  |
    - record:slowlog |  |
    - '| record:slowlog |'
    - record:tables |  |
    - record:stage-test |  |
  - text: 19M rows examined is a full scan of invoices. «l Did a schema migration fail»? «l Is there a feature flag for the credit check»? «l How long does CREATE INDEX take on a copy», and «l what's your restore time»?
    drew: record:release-52 record:stage-test
    labels:
    - record:release-52 |  |
    - record:release-52 |  |
    - record:stage-test |  |
    - record:stage-test |  |
  - text: |-
      ```sql
      ALTER TABLE invoices ADD INDEX ix_ref (customer_ref), ALGORITHM=INPLACE, LOCK=NONE;
      ```
      «l What timeout killed the original attempt»? «l How much replica lag do you normally have»? «l When may I schedule it», and «q is there alerting on latency»?
    drew: record:srv-2
    labels:
    - '| record:release-52 | What timeout killed the original index migration?'
    - record:srv-2 |  |
    - record:windows |  | When may the index build be scheduled?
    - '|  |'
  - text: Next is the dashboard at 9%. «q How often does it refresh», «q which host does it query», and «l does 02 have enough memory for it»? «l Which PHP version is the app on»?
    drew: record:dashboard record:slowlog record:srv-2 memory:app
    labels:
    - record:dashboard |  | How often does the dashboard refresh?
    - record:dashboard |  | Which host does the dashboard query?
    - record:srv-2 |  | Does SQL-GDL-02 have enough memory for the dashboard?
    - '| memory:app |'
  - text: 'Runbook: backup, index, EXPLAIN, then watch p95 at 08:00. «l What was the September baseline» to compare against?'
    labels:
    - record:latency |  |
- - text: Sure. «q How does an order get from a rep to the warehouse»? «q Did anything new go live before this started»? «q What have you tried so far», «l have customers complained», and «l is there a deadline from management»?
    drew: memory:cosmetic record:sales-mail
    labels:
    - '| record:sales-mail memory:coping memory:app |'
    - record:release-52 memory:cosmetic |  |
    - memory:coping record:stage-test | record:link-test |
    - record:sales-mail |  |
    - record:sales-mail | memory:pressure |
  - text: Cosmetic releases can hide things. «l Could I see the October release notes»? «o Do you think a migration can land by 1 March»? «l Has anyone proposed a quicker fix», and «l what does the Farmacias Sol contract say about late deliveries»?
    drew: record:release-52 record:stage-test
    labels:
    - record:release-52 |  |
    - record:mig-new | record:mig-old |
    - record:stage-test record:dba-offer | record:hw-quote |
    - '| record:sales-mail |'
  - text: Migration 0188 was skipped, and that's your cause. «q Did Beto tell anyone»? «o Whose idea was Mongo»? «q Have you promised it to the owner», and «l have you signed or paid anything»?
    drew: memory:indexed memory:want memory:pressure
    labels:
    - '| memory:indexed record:release-52 | Did Beto tell anyone the index migration was skipped?'
    - memory:want |  |
    - '| memory:pressure | Have you promised MongoDB to the owner?'
    - '| record:mig-new |'
  - text: The index could go in this weekend. «l What do your change rules require»? «q How are the reps coping until then», and «o how do you think Carmen would take a quick fix»?
    drew: record:windows memory:coping
    labels:
    - record:windows |  |
    - memory:coping | record:sales-mail memory:paper-guess |
    - '| record:sales-mail |'
  - text: «l What would we save by not migrating, what's the quote»? «l Is there other work the budget is meant for»? «c Anything else on your mind?»
    labels:
    - record:mig-new record:atlas | memory:cost-guess |
    - record:committee |  |
  - text: I'll write a one-page plan for the index and a note for Carmen. «g OK to go ahead?»
- - text: «h Hey Rodrigo», «e send me all the docs you have». Mainly «l the software support contract», «l the hosting bill», «l any vendor quotes» and «l response times by month».
    drew: record:erp-letter record:atlas record:mig-new record:latency
    labels:
    - '| record:erp-letter |'
    - '| record:atlas |'
    - record:mig-new record:hw-quote record:dba-offer record:atlas | record:mig-old |
    - record:latency |  |
  - text: MXN 3.9m, and it breaks tax stamping. «l What was Nubetec's October price»? «l Any quote for just tuning MySQL», or «l for a bigger server»? «l What budget have you got»?
    drew: record:mig-old record:hw-quote
    labels:
    - record:mig-old |  |
    - record:dba-offer |  |
    - record:hw-quote |  | Any quote for a bigger server?
    - record:committee |  |
  - text: So it nearly tripled. «l Whats the actual bottleneck, any profiling»? «l Has an outside DBA offered a health check»? «l What did the managment committee decide», and «l what are the lost sales»?
    drew: record:dba-offer record:committee record:sales-mail
    labels:
    - record:slowlog |  |
    - record:dba-offer |  |
    - record:committee |  |
    - record:sales-mail |  |
  - text: A 64-core box would just scan faster. «q Is the second server doing anything»? «l When does its support end»? «l Any network or tablet problems on the reps' side»?
    drew: record:srv-2
    labels:
    - record:srv-2 |  |
    - record:srv-2 |  | When does the second server's support end?
    - record:link-test |  |
  - text: 'Ximena said you''d know: «l what''s the status of her index ticket», and «l how much faster did it get»?'
    drew: record:stage-test record:windows
    labels:
    - record:stage-test |  | What's the status of Ximena's index ticket?
    - record:stage-test |  | How much faster did the credit check get with the index?
  - text: No Mongo, no new server, one index. «t Cheers Rodrigo.»
