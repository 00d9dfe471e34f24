- - text: «h Hi Thandeka». «l Which offers do you have», and «l what does each cost»? Before comparing, «q what is waking people up», «l how many night pages are there a month», and «l how many need real action»?
    drew: record:sre-quote record:standby-policy memory:coping record:pages-month memory:real-guess
    labels:
    - record:noc-vigil record:noc-sunline record:sre-quote | record:noc-vigil-old |
    - record:noc-vigil record:noc-sunline record:sre-quote | record:noc-vigil-old | What does each night-cover offer cost?
    - record:top-alerts memory:symptoms |  |
    - record:pages-month | memory:symptoms |
    - record:pages-month memory:real-guess | record:top-alerts | How many night pages need real action?
  - text: Night pages jumped from 11 to 79 in September while real ones stayed near eight. «q What changed that month?» «l Which rules fire most?» And Priya's is a clean-up, so «l please send the managed operations quotes», «l with any per-alert surcharge».
    drew: memory:compliance record:top-alerts record:noc-sunline
    labels:
    - record:etl-ticket | memory:volume | What changed in September when night pages jumped?
    - record:top-alerts |  |
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old |
    - record:noc-vigil record:noc-sunline |  | Do the managed operations quotes have a per-alert surcharge?
  - text: Sunline excludes database work, and your noise is all database. «l Where is that PCI requirement written?» «l Has your assessor commented?» «l Would your bank allow access from Manila», and «l is there a local bidder»?
    drew: record:bank-contract
    labels:
    - record:qsa-letter | memory:compliance | Where is it written that PCI requires every database alert to wake someone?
    - record:qsa-letter |  |
    - record:bank-contract |  |
    - record:noc-vigil | record:sre-quote record:noc-vigil-old |
  - text: That schedule rules Sunline out and says nothing on database alerts. «l Is there a letter from your PCI auditor?» «l What did Vigil or any other firm quote?» «l What is ledger-db-02», and «l what job hits it at one in the morning»?
    drew: record:qsa-letter record:noc-vigil-old record:db-02 record:etl-ticket
    labels:
    - record:qsa-letter |  |
    - record:noc-vigil record:noc-sunline record:sre-quote | record:noc-vigil-old |
    - record:db-02 |  |
    - record:etl-ticket |  | What job hits ledger-db-02 at one in the morning?
  - text: The auditor says reporting systems are out of scope, and that replica is one. «l Is that October quote Vigil's latest?» «l How long would changing the rule take?» «q Who would do it», and «o would you trial that before signing»?
    drew: record:noc-vigil-old record:etl-ticket
    labels:
    - record:noc-vigil | record:noc-vigil-old |
    - '| record:alert-rule record:qsa-letter record:sre-quote |'
    - '| record:alert-rule record:retro record:sre-quote | Who would change the lag alert rule?'
    - '| memory:timing memory:compliance | Would you trial changing the alert rule before signing?'
  - text: I recommend neither offer for now. Route the ledger-db-02 alerts to daytime chat and measure for a month; that removes 75 of 88. «g Shall I draft the change record?»
- - text: «h Hi!» Sorry about the resignation, that's rough. «l What did the person say when they left?» «q How is everyone else holding up», «q what does a typical night look like», and «o when did it get this bad»?
    drew: memory:symptoms
    labels:
    - record:exit | memory:johan-money |
    - memory:worry memory:coping record:retro |  |
    - memory:symptoms | record:top-alerts |
    - record:pages-month |  | When did the night pages get this bad?
  - text: Staring at a graph and going back to bed sounds like false alarms. «q Which graph is it?» «q Is it always the same time?» «l Was there an exit interview?» And «o what does the team want to do about it»?
    drew: memory:symptoms record:exit memory:want
    labels:
    - record:top-alerts | record:alert-rule | Which graph or alert are engineers woken to look at?
    - record:top-alerts |  | Do the night pages always come at the same time?
    - record:exit |  |
    - record:retro |  | What does the team want to do about the night pages?
  - text: Oh, Johan might stay! «o Would you like to keep him?» «l What would replacing him cost», and «l how long would hiring take»? «l What's this lag rule he mentions», and «l did it come up in a retro»?
    drew: record:recruiter record:exit record:retro
    labels:
    - '| record:exit memory:johan-money | Would you like to keep Johan?'
    - record:recruiter |  | What would replacing Johan cost?
    - record:recruiter |  |
    - record:alert-rule |  |
    - record:retro |  | Did the lag rule come up in a retrospective?
  - text: Four to nil is pretty clear! «o Why do you lean the other way?» «q Did anyone go back to compliance?» «q What's the data team got to do with it», and «o would you give Lerato a week to try her idea»?
    drew: memory:favourite memory:symptoms memory:data-team
    labels:
    - memory:want | memory:compliance memory:favourite | Why do you prefer outsourcing to fixing the alerts?
    - record:qsa-letter | record:retro memory:compliance |
    - record:etl-ticket record:db-02 memory:data-team |  | What has the data team got to do with the night alerts?
    - '| memory:compliance record:retro |'
  - text: Cheap, yes, but I'd check the small print. «l What does Sunline actually cover?» «l Are they allowed into your systems?» «l What's the cheapest alternative», and «o how are you doing yourself, with all this»?
    drew: record:noc-sunline
    labels:
    - record:noc-sunline |  |
    - record:bank-contract | record:noc-sunline | Is Sunline allowed access to your systems?
    - record:sre-quote | record:pager-sub record:retro record:noc-vigil |
    - '| memory:worry |'
  - text: I'd fix the lag rule this week and then have a coffee with Johan. «l When exactly does he leave?» «t Thanks, and I hope you all get some sleep!»
    drew: record:exit
    labels:
    - record:exit | record:rota | When exactly does Johan leave?
- - text: |-
      ## What I need
      - **Vendors**
        - «l Quotes received»
        - «l Minimum terms»
      - **Team**
        - «l On-call rota»
        - «l Standby pay»
      - **Load**: «l pages by alert name»
    drew: record:noc-vigil-old record:rota record:standby-policy record:top-alerts
    labels:
    - record:noc-vigil record:noc-sunline record:sre-quote | record:noc-vigil-old |
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old | What are the vendors' minimum contract terms?
    - record:rota |  |
    - record:standby-policy | record:budget |
    - record:top-alerts |  |
  - text: |-
      75 of 88 come from one host.
      - **ledger-db-02**: «l what it is for», «l who owns it», «q what runs on it at 01:00»
      - **Vigil**: «l a current quote, as Q-310 has lapsed»
      - **Others**: «l competing bids»
    drew: record:db-01 record:etl-ticket record:noc-vigil-old
    labels:
    - record:db-02 |  | What is ledger-db-02 for?
    - record:db-02 |  | Who owns ledger-db-02?
    - record:etl-ticket |  | What runs on ledger-db-02 at 01:00?
    - record:noc-vigil |  | Is there a current quote from Vigil?
    - record:noc-sunline record:sre-quote |  | Are there bids competing with Vigil's?
  - text: |-
      That card was for 01.
      - «l The card for ledger-db-02, please»
      - **DATA-412**: «q can it be made incremental», «q who sets its priority»
      - **Cost to date**: «l call-out payments by month», «l SLA penalties»
    drew: record:db-02 record:etl-ticket record:standby-policy record:bank-contract
    labels:
    - record:db-02 |  |
    - record:etl-ticket |  | Can the DATA-412 export be made incremental?
    - '| memory:data-team record:etl-ticket | Who sets the priority of DATA-412?'
    - memory:callout-guess | record:standby-policy record:budget |
    - record:postmortem record:bank-contract |  | What SLA penalties have been paid to date?
  - text: |-
      No customer traffic, so it needn't page.
      1. «l Alert definition for ReplicaLag»
      2. «l The same for DiskBusy»
      3. «l Compliance guidance on changing them»
      4. «l Any outage caused by a missed page»
    drew: record:alert-rule record:exit record:postmortem
    labels:
    - record:alert-rule |  |
    - '| record:top-alerts | Can you send the alert definition for DiskBusy?'
    - record:qsa-letter memory:compliance |  | What is the compliance guidance on changing the alert rules?
    - record:postmortem |  |
  - text: |-
      - «l Any letter from your QSA»
      - «l Change management rules»
      - «l Runbook coverage»
      - «o Your deadline»
      - «e Failing that, send every document you have.»
    drew: record:qsa-letter record:noc-vigil memory:timing
    labels:
    - record:qsa-letter |  |
    - '| record:qsa-letter |'
    - record:retro | record:alert-rule |
    - memory:timing |  |
  - text: '**Next step**: narrow the rule to the primary and standby. Two checks: «l Johan''s notice date» and «l the bank''s consent lead time, should you still outsource».'
    drew: record:bank-contract
    labels:
    - record:exit | record:rota |
    - record:bank-contract |  |
- - text: «h Good morning Ms Mokoena». I would be glad to help. Could you kindly tell me «o why outsourcing appeals to you», and «o whether you favour one provider»? I also wonder «l whether any regulation restricts outside access to your systems», and «l what budget has been set aside». «t Many thanks.»
    drew: memory:want record:budget
    labels:
    - memory:want | memory:vendor-fixes |
    - memory:favourite |  |
    - record:bank-contract | record:qsa-letter |
    - record:budget |  |
  - text: Thank you, that is a good aim. With R400,000 for outside services, would you be so kind as to send «l each provider's proposal»? It would help, too, to see «l your agreement with your bank», and to learn «l whether the CFO has expressed a view».
    drew: record:bank-contract
    labels:
    - record:noc-vigil record:noc-sunline record:sre-quote | record:noc-vigil-old |
    - record:bank-contract |  |
    - '| record:budget |'
  - text: Thank you; that rules out anyone overseas. Forgive my asking again, but «l might you have a quotation from a South African firm»? I would also value «l any statistics on the night calls», and «o your own sense of what causes them».
    drew: record:pages-month
    labels:
    - record:noc-vigil | record:sre-quote record:noc-vigil-old |
    - record:pages-month record:top-alerts |  |
    - memory:volume | memory:symptoms | What do you think causes the night pages?
  - text: These figures show a very sudden rise in September. Would you mind checking «l whether any new system or batch job went live then»? I'd be most interested in «l a breakdown by type of alert» as well, and in «l the reasons your departing engineer gave».
    drew: record:top-alerts
    labels:
    - record:etl-ticket |  | Did a new system or batch job go live in September?
    - record:top-alerts |  |
    - record:exit | memory:johan-money |
  - text: Every one of the replica alerts cleared by itself. May I trouble you for «l a description of ledger-db-02», and ask «q whether customers notice anything when it lags»? «o Would you see any objection to letting these wait until morning?»
    drew: record:db-02
    labels:
    - record:db-02 |  |
    - record:db-02 |  | Do customers notice when ledger-db-02 lags?
    - memory:compliance | record:qsa-letter | Would you object to letting replica alerts wait until morning?
  - text: My suggestion is to quieten those two alerts first, once your assessor agrees. «l Might she already have written on the point?» «t Thank you so much for your time.»
    labels:
    - record:qsa-letter |  | Has the PCI assessor already written about quietening the replica alerts?
- - text: «q team size?» «l top alert?» «l real incidents this year?» «l uptime SLA?» «q decision deadline?»
    drew: memory:data-team record:top-alerts record:postmortem record:bank-contract memory:timing
    labels:
    - record:rota | record:retro |
    - record:top-alerts |  |
    - record:postmortem record:pages-month |  |
    - record:bank-contract |  |
    - memory:timing | record:noc-vigil |
  - text: «l replica lag threshold?» «q customers affected by lag?» «l johan's last day?» «q why not silence it?» «l bank consent requested yet?»
    drew: record:alert-rule record:postmortem memory:timing memory:compliance record:bank-contract
    labels:
    - record:alert-rule |  |
    - record:db-02 | record:postmortem |
    - record:exit | record:rota |
    - memory:compliance | record:retro record:exit record:qsa-letter | Why not silence the replica lag alert?
    - '| record:bank-contract |'
  - text: rule was meant for the standby, matches every host. «l what's db-02 used for?» «l auditor's view?» «l change approval process?» «q who can edit the rule?»
    drew: record:db-02 record:qsa-letter
    labels:
    - record:db-02 |  |
    - record:qsa-letter |  |
    - record:qsa-letter |  | What approval does changing an alert rule need?
    - '| record:alert-rule record:pager-sub |'
  - text: auditor says it's fine to change. «l what runs at 01:00?» «q owner contactable?» «l outsourcing prices?» «l cost of cleanup help?»
    drew: record:etl-ticket record:sre-quote
    labels:
    - record:etl-ticket |  |
    - '| memory:data-team record:etl-ticket | Can the owner of the 01:00 job be contacted?'
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old |
    - record:sre-quote |  |
  - text: «l vigil price?» «l sunline price?» «l priya's payment terms?» «l your signoff limit?»
    drew: record:noc-vigil-old memory:favourite record:sre-quote
    labels:
    - record:noc-vigil | record:noc-vigil-old |
    - record:noc-sunline | memory:favourite |
    - record:sre-quote |  |
    - record:budget |  |
  - text: skip outsourcing. fix rule, book priya. «i tell sipho today.» «c anything else?»
- - text: «q What keeps going off at night?»
    labels:
    - record:top-alerts | memory:symptoms |
  - text: «l Is there a list of the alarms people get?»
    labels:
    - record:top-alerts |  |
  - text: «l How many times were people woken last month?»
    drew: memory:symptoms
    labels:
    - record:pages-month | record:top-alerts memory:symptoms |
  - text: «o And how many of those mattered, roughly?»
    drew: memory:real-guess
    labels:
    - memory:real-guess record:pages-month |  | Roughly how many of the night pages mattered?
  - text: «l Can you check the real number?»
    labels:
    - record:pages-month | record:top-alerts | Can you check how many night pages really needed action?
  - text: «q Was it like this in the winter?»
    drew: memory:timing
    labels:
    - record:pages-month |  | Were night pages this frequent in July and August?
- - text: You say almost every night. «l Does the paging log bear that out?» «o What share would you guess are real emergencies?» «l Has anyone audited the alerts», and «o do you believe a vendor could resolve them without calling you»?
    drew: memory:real-guess record:qsa-letter
    labels:
    - record:pages-month | record:top-alerts | Does the paging log show engineers woken almost every night?
    - memory:real-guess | record:pages-month |
    - '| record:top-alerts record:sre-quote record:retro |'
    - memory:vendor-fixes | record:noc-vigil | Do you believe a vendor could resolve the alerts without calling you?
  - text: 'A guess won''t do. «l Give me the pager counts by month.» Elna says reporting systems are out of scope: «o did you think compliance required every alert to page?» «l What does your own policy say», and «q has anyone acted on her letter»?'
    drew: record:pages-month memory:compliance record:standby-policy
    labels:
    - record:pages-month |  |
    - memory:compliance |  |
    - '| record:standby-policy record:alert-rule memory:compliance | What does your own policy say about which alerts must page?'
    - '| record:retro record:alert-rule record:qsa-letter | Has anyone acted on Elna Marais''s letter?'
  - text: Seven of 88 is 8%, not half. And your assessor contradicts you on PCI. «o Did you read her letter?» «l Which rules make up the other 81?» «l Has a real incident been missed», and «l at what cost»?
    drew: record:postmortem record:recruiter
    labels:
    - '| record:qsa-letter memory:compliance | Did you read the PCI assessor''s letter?'
    - record:top-alerts |  | Which alert rules make up the night pages that needed no action?
    - record:postmortem |  |
    - record:postmortem |  | What did the missed incident cost?
  - text: The recruiter's mail is irrelevant; the cost was R120,000. «q Why has the noise action no owner?» «l What response time does the bank demand», and «l do the vendors meet it»? «o Are you sure volume growth explains September?»
    drew: record:postmortem record:bank-contract
    labels:
    - '| record:postmortem record:exit record:retro |'
    - record:bank-contract |  |
    - record:noc-vigil record:noc-sunline | record:bank-contract | Do the vendors meet the bank's response time?
    - memory:volume | record:etl-ticket |
  - text: «l Send Sunline's response time», and «l Vigil's». «o At a guess, what have call-outs cost since September?» «l What does payroll show?» «l And has transaction volume actually risen?»
    drew: record:noc-sunline record:noc-vigil memory:callout-guess
    labels:
    - record:noc-sunline |  |
    - record:noc-vigil | record:noc-vigil-old | What is Vigil's response time?
    - memory:callout-guess | record:standby-policy |
    - '| memory:callout-guess record:standby-policy record:budget | What does payroll show for call-out costs?'
    - memory:volume |  |
  - text: My finding is that the evidence supports fixing alerts rather than buying cover. «r Send the assessor's letter once more in full», and confirm «l when the attestation expires» and «l when the next scan is due».
    drew: record:noc-vigil record:qsa-letter
    labels:
    - record:qsa-letter |  |
    - record:qsa-letter |  |
    - record:qsa-letter |  |
- - text: |-
      Noisy rules often look like this:
      ```yaml
      - alert: DiskUsageHigh
        expr: disk_used_pct > 80
        for: 0m
      ```
      «l Can you paste your noisiest rule?» «q What monitoring stack do you run», «l which jobs are scheduled overnight», and «l do runbooks exist»?
    drew: record:top-alerts record:etl-ticket record:retro
    labels:
    - record:alert-rule | record:top-alerts |
    - record:alert-rule record:pager-sub |  |
    - record:etl-ticket |  |
    - record:retro | record:alert-rule |
  - text: DATA-412 pauses replay at 01:00, which trips ReplicaLag. «l What threshold is it set to?» «q Does anything read from that replica overnight?» «q Could Sipho move the job?» «l Did compliance ever answer on Lerato's idea?»
    drew: record:qsa-letter record:etl-ticket
    labels:
    - record:alert-rule |  | What threshold is ReplicaLag set to?
    - record:db-02 record:etl-ticket |  |
    - record:etl-ticket | memory:data-team |
    - record:qsa-letter record:retro | memory:compliance |
  - text: |-
      Elna's letter clears it. I'd route like so:
      ```yaml
      - matchers: [instance="ledger-db-02"]
        receiver: chat
      ```
      «l Is db-02 a failover target?» «l What approvals does an alert change need?» «l Is there a December freeze?» «l Which Prometheus version are you on?»
    drew: record:db-02 record:qsa-letter
    labels:
    - record:db-02 |  |
    - record:qsa-letter |  |
    - '|  |'
    - record:alert-rule |  |
  - text: Safe to reroute, then. «l Show me the ReplicaLag definition.» «l What are ledger-db-01's specs», and «l ledger-db-03's»? They must keep paging. «l When is the warehouse output needed?»
    drew: record:alert-rule record:db-01 record:etl-ticket
    labels:
    - record:alert-rule |  |
    - record:db-01 |  |
    - '| record:db-01 | What are ledger-db-03''s specs?'
    - record:etl-ticket |  |
  - text: |-
      Proposed matcher:
      ```
      instance=~"ledger-db-0[13]"
      ```
      «q Who reviews changes to the monitoring repo?» «l Is there a staging Alertmanager?» «l What's behind the SMS gateway timeouts», and «l the card switch errors»?
    drew: record:top-alerts
    labels:
    - '| record:alert-rule |'
    - '|  |'
    - '| record:top-alerts |'
    - record:postmortem | record:top-alerts | What is behind the card switch errors?
  - text: Ship the matcher, keep payment-path alerts critical, and ask Sipho for the incremental export. «l What does the paging tool cost you», by the way, and «l does its plan support time-based routing»?
    drew: record:pager-sub
    labels:
    - record:pager-sub | record:budget |
    - record:pager-sub |  | Does the paging tool's plan support time-based routing?
- - text: |-
      Could you fill this in for the offers?
      | Item | Answer |
      |---|---|
      | «l Monthly fee» | |
      | «l Response time» | |
      | «l Where their staff sit» | |
      | «l Exit terms» | |
    drew: record:recruiter record:noc-vigil-old record:exit
    labels:
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old | What is the monthly fee of each operations centre offer?
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old | What response time does each operations centre offer?
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old | Where do each vendor's staff sit?
    - record:noc-sunline record:noc-vigil | record:noc-vigil-old | What are the exit terms of each operations centre offer?
  - text: Only Vigil's is an operations offer, and it's old. «l Did Riaan revise it?» «l Who else has bid», and «l do they cover weekends»? Also, «o do you think Johan could be persuaded to stay», and «q who told him compliance forbids it»?
    drew: record:noc-vigil record:noc-vigil-old memory:johan-money record:exit
    labels:
    - record:noc-vigil |  | Did Riaan revise Vigil's quote?
    - record:noc-sunline record:sre-quote |  |
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old | Do the bidders cover weekends?
    - record:exit memory:johan-money |  |
    - '| record:exit memory:compliance | Who told Johan that compliance forbids changing the lag rule?'
  - text: His exit notes say pay wasn't a factor. Vigil would phone through anything without a runbook, so «l how many alerts have one»? «l What's your monthly night alert count», «l how much budget is there for outside services», and «l have you taken up references on Vigil»?
    drew: record:noc-vigil record:budget
    labels:
    - record:retro |  | How many alerts have a runbook?
    - record:pages-month | record:top-alerts |
    - record:budget |  |
    - '|  |'
  - text: R94,000 a month is R1.13 million a year against a R400,000 budget. «o Do you think the CFO would stretch?» «l Is there a cheaper offer to fix the alerts themselves», «l when could it start», and «q could your own team do it»?
    drew: record:noc-sunline record:sre-quote memory:data-team
    labels:
    - '| record:budget |'
    - record:sre-quote |  |
    - record:sre-quote |  | When could the alert clean-up start?
    - '| record:retro record:exit record:pager-sub | Could your own team fix the alerts?'
  - text: Priya is R85,000 once. «l What makes up most of the night alerts?» «l Did the team give a view on outsourcing?» «l Who is on call in Johan's last week», and «q has he handed over the card switch»?
    drew: record:retro record:rota
    labels:
    - record:top-alerts |  |
    - record:retro |  |
    - record:rota |  |
    - '| record:exit | Has Johan handed over the card switch?'
  - text: Of the three, take Priya's. Vigil would phone most alerts straight back to you and Sunline lacks PCI attestation. «g Are you happy to go that way?»
- - text: «q What does Kasi Pay do», and «l how much traffic is there at night»? «q Have you tried anything to reduce the pages?» «l Who signs off a contract like this», and «o what would a good result be for you»?
    drew: record:bank-contract record:db-02 record:budget
    labels:
    - memory:business |  |
    - memory:business | record:postmortem |
    - '| record:retro record:exit memory:coping memory:compliance |'
    - record:budget | record:bank-contract |
    - memory:want | memory:timing |
  - text: So the bank needs 60 days and bans offshore access. «l Which bidders are based in South Africa», and «l do they hold PCI attestation»? «q Have you approached the bank?» «l How many payments go through after midnight?»
    drew: record:bank-contract
    labels:
    - record:noc-vigil | record:noc-sunline record:sre-quote |
    - record:noc-vigil record:noc-sunline |  | Do the bidders hold PCI attestation?
    - '| record:bank-contract |'
    - '| memory:business record:postmortem |'
  - text: Let me go by name. «l Do you have any proposal from a NOC?» «l Or from a consultant?» «l Are there hourly transaction figures», and «o do you think night traffic has grown»?
    drew: record:noc-sunline record:sre-quote
    labels:
    - record:noc-vigil record:noc-sunline | record:noc-vigil-old |
    - record:sre-quote |  | Do you have a proposal from a consultant?
    - '| memory:business |'
    - memory:volume |  |
  - text: Sunline fails the bank's terms; Priya fits within your own limit. «o What do you make of her?» «l Does she have references?» «l Which alerts would she tackle first, by count?» «q How many engineers are left on the rota?»
    labels:
    - '| record:sre-quote | What do you make of Priya Naidoo?'
    - '| record:sre-quote | Does Priya Naidoo have references?'
    - record:top-alerts | record:sre-quote | Which alerts fire most, for Priya to tackle first?
    - record:rota |  |
  - text: «l Could I see the January rota?» «l And the on-call policy?» «q How is the lost sleep affecting daytime work», and «o are you worried anyone else will quit»?
    drew: record:rota record:standby-policy memory:worry
    labels:
    - record:rota |  |
    - record:standby-policy |  |
    - record:retro memory:coping |  |
    - memory:worry |  |
  - text: I'd hold off on a NOC and start with the clean-up. «o Would that be soon enough for you?» «l Could a contractor cover the gap, and at what rate?»
    drew: memory:timing
    labels:
    - memory:timing | record:sre-quote | Would starting with the alert clean-up be soon enough for you?
    - record:recruiter | record:sre-quote |
