- - text: «h Hi Ilse», and it's wise to pause before a three-year commitment. To start, «q could you walk me through what a customer sees when checkout fails»? I'd also love to know «q when this first began», and «o what makes you feel the database is the culprit».
    drew: record:loadtest record:changelog memory:stay
    labels:
    - memory:symptoms |  |
    - record:pm-march | record:traffic | When did the checkout timeouts first begin?
    - memory:cause memory:growth |  |
  - text: Understood, and nobody is proposing a change of vendor. That February ORM upgrade catches my eye, because it changed the pool defaults. «l What were the pool settings before that release?» And coming back to the human side, «q what actually happens on screen for someone trying to buy a ticket», and «o what outcome would you be happiest with»?
    drew: record:changelog record:laptops
    labels:
    - record:config-old | record:changelog | What were the pool settings before the February ORM upgrade?
    - memory:symptoms |  |
    - memory:want |  |
  - text: 'No problem, and we can leave the laptops aside. Let me try from a different angle: «l how many connections per pod did the January configuration allow»? It would also help to understand the people involved. «q Who on your team looks after the database», and «o how confident are you in their diagnosis»? Finally, «o what worries you most about the next on-sale»?'
    drew: record:config-old memory:team memory:worry
    labels:
    - record:config-old |  |
    - memory:team |  |
    - '| memory:team memory:cause | How confident are you in your team''s diagnosis of the database?'
    - memory:worry |  |
  - text: 'That''s an understandable fear, and there''s good news: the January setup used ten connections a pod and survived Christmas. Before I suggest going back to it, «q what have you already tried since the outages»? «l How long do we have until the stadium sale», and «l what exactly has the promoter said they''d do if it fails again»?'
    drew: record:calendar memory:worry
    labels:
    - record:pm-march record:pm-may | record:chat record:loadtest |
    - record:calendar |  |
    - record:calendar |  |
  - text: «t Thank you, Ilse.» My advice is to hold off on the reservation, restore the January pool settings and rehearse the stadium sale before the 7 July freeze. «o Would you be comfortable giving Tomas two days for that?» «g Shall I draft the plan?»
    labels:
    - '| record:chat | Would you be comfortable giving Tomas two days to restore the pool settings?'
- - text: |-
      Let's establish the basics.

      1. **Current instance.** «l What size and engine are you running today?» This is the baseline for the quote.
      2. **Utilisation.** «l What did database CPU and memory reach during the last on-sale?» A bigger box only helps if one is exhausted.
      3. **The quote.** «l What is the price», and «l what are the terms for leaving early»?
      4. **Traffic.** «l How many buyers arrive at peak?»
    drew: record:db-params record:metrics-replica record:prices record:terms record:traffic
    labels:
    - record:db-params |  | What size and engine is the current database instance?
    - record:metrics-primary | memory:cause |
    - record:quote-new |  | What is the price in the quote for the bigger instance?
    - record:terms | memory:cancel | What are the terms for leaving the three-year reservation early?
    - record:traffic | record:calendar |
  - text: |-
      Useful: November handled 1,450 a minute while May fell over at 1,050, so growth isn't the explanation.

      1. **The primary, not the replica.** «l How busy was orders-primary during the May outage?»
      2. **The bigger instance.** «l What would it cost per month on the three-year reservation?»
      3. **Today's spend.** «l What is your current monthly database bill?» That gives us the real increment.
      4. **Timing.** «l When is the next big on-sale?»
    drew: record:pm-may record:quote-new record:invoice record:calendar
    labels:
    - record:metrics-primary |  |
    - record:quote-new |  | What would the bigger instance cost per month on the three-year reservation?
    - record:invoice |  |
    - record:calendar |  |
  - text: |-
      So the reservation is £880 a month above today's £2,600, and locks in £125,280.

      1. **Cause.** «l What is error 53300 recorded as meaning in your incident notes?» It usually points to a connection limit, which your resize would keep at 500.
      2. **Budget.** «l How much is left in this year's infrastructure budget?»
      3. **Approval.** «l Who has to sign off a contract of this size?»
      4. **Preference.** «o Would you be open to a configuration fix first, or do you feel you need new hardware regardless?»
    drew: record:pm-may memory:budget record:policy memory:pooler
    labels:
    - record:pm-march | record:pm-may |
    - '| memory:budget |'
    - record:policy |  |
    - memory:want | memory:pooler |
  - text: |-
      Fair, and you may not need a pooler at all.

      1. **Safety net.** «l Can you rent the larger class for just a day, and at what rate?» That would give you headroom without the lock-in.
      2. **Queueing.** «l Do you have a waiting room feature?» It would smooth the 10:00 spike.
      3. **Your view of it.** «o How would you feel about making fans queue?»
      4. **The account manager.** «l What has Cirrowan's sales side told you about the upgrade?»
    drew: record:terms record:runbook memory:pooler record:support
    labels:
    - record:prices record:quote-new |  |
    - record:runbook |  |
    - '|  |'
    - memory:cancel | record:quote-new |
  - text: |-
      My recommendation is to shrink the pools, turn on the waiting room for 11 July and leave Q-2281 unsigned. Two last checks:

      1. **Fallback.** «l What does the managed proxy cost?»
      2. **Expiry.** «l How long does the quote stay open?» You can test first and still sign afterwards.
    drew: record:prices record:policy
    labels:
    - record:prices |  |
    - record:quote-new |  |
- - text: Need data. «l Exact error in the logs?» «l Connection pool size?» «l Slowest queries during the spike?» «l Any deploys just before it started?»
    drew: record:pm-march record:config-new record:slow record:changelog
    labels:
    - record:pm-march record:pm-may |  |
    - record:config-new | record:chat |
    - record:slow | record:pm-may |
    - record:changelog | memory:nochange | Were there any deploys just before the checkout timeouts started?
  - text: 30 pods × 40 = 1,200 connections. «l Server-side limit?» «q Why was the pooler action never picked up?» «l Does the app use prepared statements, advisory locks or anything else session-bound?» «q Who owns the chart?»
    drew: record:config-old record:pm-march record:chat
    labels:
    - record:db-params | record:metrics-primary | What is the database server's connection limit?
    - record:pm-march record:chat | memory:pooler |
    - record:chat |  |
    - '| memory:team |'
  - text: 'Old pool: 10 × 30 = 300. Fine. Advisory locks rule out transaction pooling for now. Still need «l max_connections on the primary». «l Is Tomas free for two days before the next on-sale?» «l Can staging scale to 30 pods?»'
    drew: record:db-params record:chat record:loadtest
    labels:
    - record:db-params |  |
    - '| record:chat |'
    - record:loadtest |  |
  - text: Limit 500, demand 1,200. Confirmed. «l Other clients on the primary, and how many connections do they take?» «l Change freeze dates?» «l On-call rota or leave booked for July?»
    drew: record:quote-rival record:calendar
    labels:
    - '| record:metrics-primary |'
    - record:calendar |  |
    - '|  |'
  - text: Set pool to 10, minimum 2, restore backoff, pin it in the chart. Retest with autoscaling on. «l Were payments mocked in the last test?» «l Who ran it?» Same person should rerun at 1,600 a minute.
    drew: record:loadtest record:config-old
    labels:
    - record:loadtest |  |
    - record:loadtest |  | Who ran the last load test?
- - text: 'My working theory is that this is lock contention rather than capacity: thousands of people want the same rows, and more cores won''t shorten that queue. To test it, «l do you have a breakdown of database wait events from an incident»? And «l does checkout call the payment provider while a transaction is open»?'
    drew: record:metrics-primary record:runbook
    labels:
    - '| record:slow record:support record:metrics-primary |'
    - '|  |'
  - text: 'CPU at 31% with connections flat at 500 doesn''t look like locks, so I''ll drop that theory. New one: the app opens more connections than the server permits. «l How many does each pod hold», and «l how many pods were running at the worst point»? If I''m right, following the runbook would have hurt. «l Did adding pods make it better or worse?»'
    drew: record:laptops record:pm-march record:pm-may
    labels:
    - record:config-new record:chat |  | How many database connections does each pod hold?
    - record:pm-march record:pm-may |  |
    - record:pm-may | record:pm-march |
  - text: 'Worse with more pods: that fits. The missing number is «l the DB_POOL_SIZE in production». A second prediction is that the bigger machine wouldn''t help, unless the cap rises with it. «l Does the connection limit change on a resize?» And «o why did you expect doubling the instance to cure it»?'
    drew: record:config-new record:db-params memory:want
    labels:
    - record:config-new | record:chat |
    - record:db-params |  |
    - memory:cause memory:growth | memory:want |
  - text: 'Then the theory holds: 40 per pod exceeds 500 at the thirteenth pod, and the limit stays at 500 after you pay for m16. One thing could still prove me wrong. «l Is traffic actually higher than last autumn?» «o What''s your own impression of how much it has grown?» And «l did the payment provider report any trouble on those two dates»?'
    drew: memory:growth record:runbook
    labels:
    - record:traffic memory:growth |  |
    - memory:growth |  | What's your own impression of how much traffic has grown?
    - '|  | Did the payment provider report any trouble on the two outage dates?'
  - text: You feel they're far bigger, but I'd like to check that against data. «l What were the peak checkouts per minute for each on-sale?» If November was as high as May, don't buy the instance; cut the pool size instead. «l And which release raised it to 40?»
    drew: record:traffic record:config-new
    labels:
    - record:traffic |  |
    - record:changelog | record:config-new | Which release raised the pool size to 40?
- - text: «h Hello Ilse.» Some paperwork would help. I imagine somebody wrote «l a postmortem of the most recent outage», so could you share it? «l Is there a load test report», and «l has your cloud provider's support team put anything in writing»?
    drew: record:pm-may record:loadtest record:support
    labels:
    - record:pm-may |  |
    - record:loadtest |  |
    - record:support |  |
  - text: Those are very telling, especially 430 idle sessions out of 500. No need to resend the load test. «l Could I see the upsize quote itself?» «l Is there a competing proposal, for a pooler or from a consultant?» I'd also look for «l any chat thread or meeting minutes where your engineers discussed the fix».
    drew: record:quote-old record:policy record:chat
    labels:
    - record:quote-new |  |
    - record:quote-rival | record:prices |
    - record:chat |  |
  - text: That quote lapsed in April and has no standby. «l Is there a newer one?» Since the board needs two, «l has any other vendor priced this»? I'd also like to read «l your contract with the promoters, particularly any outage penalties», and «l the design note for seat holds», if one exists, given Renske's warning.
    drew: record:quote-old record:quote-rival record:terms record:chat
    labels:
    - record:quote-new |  | Is there a newer upsize quote than the one that lapsed in April?
    - record:quote-rival |  | Has any other vendor quoted for the database upgrade?
    - '| record:calendar |'
    - '| record:chat |'
  - text: 'Tessellate''s twelve weeks and £18,000 make it a poor fit, so I''d set it aside. Two more documents, if you have them: «l a metrics export for the primary on 9 May», and «l the runbook your on-call follows». «c Is there anything else in the file you think I should see?»'
    drew: record:metrics-primary record:runbook
    labels:
    - record:metrics-primary |  |
    - record:runbook |  |
  - text: «t Thanks, that completes the picture.» The primary never passed 31% CPU, and the runbook's instruction to add ten pods feeds the failure, so rewrite it. For the board paper, «r could you send the May postmortem once more», and «l the latest cloud invoice»? I would recommend fixing the pool and signing nothing.
    drew: record:pm-may record:invoice
    labels:
    - record:pm-may |  |
    - record:invoice |  |
