- - text: «h Hi Kenji.» «l How does the hour split between queueing and running?» «l How many runners do you have», and «l how busy are they»? «l What share of builds are retries?» «l What's the quote?»
    drew: record:pool-a memory:util-guess record:ringi
    labels:
    - record:stages memory:queue |  |
    - record:pool-a record:pool-b |  |
    - record:pool-a memory:util-guess record:pool-b |  | How busy are the runners?
    - record:monthly | record:flaky |
    - record:hw-new | record:hw-old memory:price-guess | What is the quote for more runners?
  - text: 38% average is well short of the 70% rule. «l Are there stage timings?» «l Is there another runner pool?» «l How many pipelines pass first time?» «l What has the server vendor estimated?»
    drew: record:stages record:pool-b record:hw-old
    labels:
    - record:stages |  |
    - record:pool-b |  |
    - record:monthly | record:flaky |
    - record:hw-new | record:hw-old |
  - text: «l Why did dependency install slow down?» «l Which tests are unreliable?» «l What does the lost time cost?»
    drew: record:stages record:flaky record:survey
    labels:
    - record:cache-mr record:registry-mail | record:stages |
    - record:flaky | memory:flaky-life |
    - record:survey |  |
  - text: «l Has the cache hit rate dropped?» «l Could ci-lin-b help in daytime?» «o Would you try a week of fixes before buying?»
    drew: record:cache-mr record:pool-b
    labels:
    - record:cache-mr | memory:cache-ok |
    - record:pool-b |  |
    - '| memory:want memory:face |'
  - text: «l How quickly can the cache change be reverted?» «l When does the executive meeting next sit?»
    drew: record:cache-mr record:ringi
    labels:
    - record:cache-mr |  |
    - record:ringi |  |
  - text: Restore the cache and quarantine seven tests before any purchase. «g May I draft that plan?»
- - text: An hour per merge would drive me mad. «q When did it get this bad?» «q Do builds fail and then pass on a rerun?» «o What do you think is behind it?» «q Has skipping checks broken anything?»
    drew: memory:since-guess record:flaky memory:no-harm
    labels:
    - memory:since-guess record:monthly |  |
    - record:flaky memory:symptoms | record:monthly |
    - memory:queue memory:growth |  | What do you think is behind the slow merges?
    - record:incident memory:no-harm |  |
  - text: 'Seven tests, six days: that''s not much! «q Why hasn''t dispatch fixed them?» «q Did someone touch the pipeline in September?» «l Any incident reports since?»'
    drew: memory:no-harm record:incident
    labels:
    - record:minutes | record:flaky | Why hasn't the dispatch team fixed the flaky tests?
    - record:cache-mr |  |
    - record:incident |  |
  - text: «o Would you be OK quarantining them?» «q How do you get along with the dispatch lead?» «o Why does buying hardware appeal more?»
    drew: memory:want
    labels:
    - '| memory:flaky-life record:flaky | Would you quarantine the flaky tests?'
    - '|  |'
    - memory:want |  |
  - text: That outage did hurt, though! «o Had you connected it with the bypassing?» «q Are other teams too busy to help?» «q Have you promised anyone the hardware?»
    drew: memory:want memory:face
    labels:
    - memory:no-harm | record:incident | Had you connected the outage with bypassing checks?
    - record:minutes | memory:want |
    - memory:face |  |
  - text: «o Would it be awkward to change course?» «c Anything else I ought to know?»
    labels:
    - memory:face |  |
  - text: Saving the company millions is good news to bring. «t Ganbatte!»
- - text: |-
      ### Approval pack
      - Demand: «l builds per month», «l developer headcount»
      - Cost: «l hardware quote», «l hosted runner pricing», «l budget remaining»
      - Process: «l approver and threshold»
    drew: record:hosted record:survey record:hw-new record:budget record:ringi
    labels:
    - record:monthly |  |
    - record:survey | record:minutes |
    - record:hw-new | record:hw-old |
    - record:hosted |  |
    - record:budget |  |
    - record:ringi |  |
  - text: |-
      ### Gaps
      - «l Measured runner utilisation»
      - «l Monthly pipeline counts»
      - «l Queue time»
      - «l Data centre power headroom»
      - «l Rules on overseas processing»
    drew: record:pool-a record:monthly memory:queue record:dc record:security
    labels:
    - record:pool-a | record:pool-b memory:util-guess |
    - record:monthly |  |
    - record:stages memory:queue |  |
    - record:dc |  |
    - record:security |  |
  - text: |-
      - «l Second hardware quote»
      - «l Original estimate 221»
      - «l Any change that hit caching»
      - «l Flaky test analysis»
    drew: record:hw-new record:hw-old record:cache-mr record:flaky
    labels:
    - '| record:hosted record:hw-old |'
    - record:hw-old |  |
    - record:cache-mr |  |
    - record:flaky |  |
  - text: |-
      - «l Median wait for a runner, measured»
      - «l Contractor offer for the tests»
      - «l Management's stated target»
    drew: record:qa-offer
    labels:
    - record:stages |  |
    - record:qa-offer |  |
    - record:minutes |  |
  - text: «l Is BuildCloud's free trial usable under rule 12?» «l Time for a security review?»
    drew: record:security
    labels:
    - record:security record:hosted |  |
    - record:security |  |
  - text: '**Verdict**: the request fails on utilisation, budget and power. Revert 5531 instead.'
- - text: «h Dear Mr Arakawa», it would be my pleasure. Could I trouble you for «l any developer survey», and «l a breakdown of the pipeline by stage»? I'd also be grateful to know «o why doubling seems the right amount», and «l what your CTO has said».
    drew: record:survey record:stages
    labels:
    - record:survey |  |
    - record:stages |  |
    - memory:want memory:queue |  |
    - '| record:minutes memory:face |'
  - text: Waiting for a runner is only two minutes, while installing has gone from two to nineteen. Would you know «q what altered since June», «l whether caching is working», and «l how hard it would be to undo»?
    drew: record:cache-mr
    labels:
    - record:cache-mr record:registry-mail | record:stages memory:growth |
    - record:cache-mr memory:cache-ok |  |
    - record:cache-mr |  | How hard would undoing the cache change be?
  - text: Forgive me for asking, «o did you realise the effect when you approved it»? «l Is there any record of builds being repeated?» «l And has a release freeze been announced?»
    labels:
    - '| record:cache-mr memory:cache-ok | Did you realise the effect of the cache change when you approved it?'
    - record:monthly | record:flaky record:survey |
    - '|  |'
  - text: Perhaps «l there are monthly CI figures»? I should also like «l any report on unreliable tests», and «l any correspondence from your package supplier».
    drew: record:monthly record:flaky record:registry-mail
    labels:
    - record:monthly |  |
    - record:flaky |  |
    - record:registry-mail |  |
  - text: «l Could the troublesome tests be set aside meanwhile?» «l And whose are they?»
    labels:
    - record:flaky |  |
    - record:flaky |  | Who owns the unreliable tests?
  - text: I would suggest the one-line reversal first. «t Thank you very much.»
- - text: «l CI system?» «l p50 build time?» «l cache hit rate?» «l flaky tests?» «l runner specs?»
    drew: record:pool-a record:cache-mr record:flaky
    labels:
    - record:pool-a | record:flaky memory:stack |
    - record:stages | record:monthly |
    - record:cache-mr |  |
    - record:flaky memory:flaky-life |  |
    - record:pool-a record:pool-b |  |
  - text: «q why not revert 5531?» «l stage timings?» «l mac pool?» «l server price?» «l package mirror?»
    drew: record:cache-mr record:stages record:pool-b record:hw-old record:registry-mail
    labels:
    - record:minutes memory:cache-ok | record:cache-mr |
    - record:stages |  |
    - '|  |'
    - record:hw-new memory:price-guess | record:hw-old |
    - record:registry-mail |  |
  - text: «l reruns/month?» «l dispatch availability?» «l approval rules?» «l power headroom?»
    drew: record:monthly record:ringi record:dc
    labels:
    - record:monthly |  |
    - record:minutes |  |
    - record:ringi |  |
    - record:dc |  |
  - text: «l unthrottled plan cost?» «q proxy set up yet?» «l who wrote 5531?» «l bypass count nov?»
    drew: record:registry-mail memory:cache-ok record:cache-mr
    labels:
    - record:registry-mail |  |
    - '| record:registry-mail |'
    - record:cache-mr |  |
    - record:monthly |  |
  - text: «l latest naniwa estimate?» «l lead time?»
    drew: record:hw-old record:dc
    labels:
    - record:hw-new |  |
    - record:hw-new | record:hw-old | What is the lead time on the Naniwa servers?
  - text: «i revert 5531 now.»
- - text: «q What are people waiting for, exactly?»
    labels:
    - record:stages memory:queue | memory:symptoms |
  - text: «l Which step takes longest?»
    labels:
    - record:stages |  |
  - text: «q Why's that so slow now?»
    drew: memory:queue
    labels:
    - record:cache-mr record:registry-mail | memory:queue | Why is the slowest pipeline step so slow now?
  - text: «l Has anyone timed it?»
    labels:
    - record:stages | record:monthly | Has anyone timed the pipeline?
  - text: «q Do they often have to run it again?»
    labels:
    - record:monthly memory:symptoms | record:flaky record:survey | Do developers often have to rerun the pipeline?
  - text: «q Why does it fail the first time?»
    drew: memory:symptoms
    labels:
    - record:flaky | memory:symptoms | Why does the pipeline fail the first time?
- - text: «o Guess what fraction of failures are real bugs.» «l What do the numbers say?» «l Has PR volume actually grown?» «o Roughly what will the runners cost?» «l Is there a current written price?»
    drew: memory:price-guess record:hw-new
    labels:
    - '| record:flaky memory:flaky-life |'
    - '| record:flaky record:monthly | What share of failures are real bugs according to the data?'
    - record:monthly memory:growth |  |
    - memory:price-guess | record:hw-new |
    - record:hw-new | record:hw-old | Is there a current written price for the runners?
  - text: «o How busy do you believe the machines are?» «l What does monitoring show?» «l How long do jobs actually queue?» «l Is 11.4 million within budget?»
    drew: memory:queue record:stages record:budget
    labels:
    - memory:util-guess | record:pool-a |
    - record:pool-a | record:pool-b | What runner utilisation does monitoring show?
    - record:stages | memory:queue |
    - record:budget |  |
  - text: «o What speed-up do you expect from doubling?» «l Has anyone trialled more runners?» «o Do you hold that bypassing is harmless?» «l Check the incident log.»
    drew: record:hosted record:incident
    labels:
    - '| memory:queue |'
    - '| record:hosted |'
    - memory:no-harm |  |
    - record:incident |  |
  - text: Two minutes of 48 is queueing. «l What's the pool's mean utilisation?» «l Does that meet the hardware rule?» «l What did the November outage cost?»
    drew: record:pool-a record:incident
    labels:
    - record:pool-a |  |
    - record:ringi record:pool-a |  | Does runner utilisation meet the hardware approval rule?
    - record:incident |  |
  - text: «o How many hours a week do you guess each developer loses?» «l Survey figure?»
    drew: record:survey
    labels:
    - record:survey |  |
    - record:survey |  | How many hours a week does the survey say developers lose?
  - text: More runners would save two minutes at best. «r Send the stage table again» for my note.
    labels:
    - record:stages |  |
- - text: |-
      Seeing this sort of thing?
      ```
      cache miss: key deps-${sha}
      Error: ETIMEDOUT after 30000ms (attempt 3/3)
      ```
      «l What's the retry policy?» «l Any recent pipeline config change?» «l Which tests fail most?» «q Do jobs share a database?»
    drew: record:cache-mr record:flaky
    labels:
    - record:flaky | memory:symptoms |
    - record:cache-mr |  |
    - record:flaky |  |
    - record:flaky |  |
  - text: 2.8 GB per job is heavy. «l What's the DC's internet bandwidth?» «l Runner version?» «q Can a single job be retried instead of the whole pipeline?» «l Attempts per merge?»
    drew: record:dc record:pool-b record:monthly
    labels:
    - record:dc |  |
    - record:pool-a record:pool-b |  |
    - record:flaky |  |
    - record:monthly |  |
  - text: «l Cost of a local npm proxy?» «l Is the iOS pool saturated?» «q Are browser tests sharded?» «l Who authored the reliability report?»
    drew: record:registry-mail record:pool-a record:qa-offer record:flaky
    labels:
    - record:registry-mail |  |
    - '|  |'
    - '| record:qa-offer |'
    - record:flaky |  |
  - text: «l GitLab licence tier?» «l Does it support merge trains?» «l Staging DB refresh schedule?» «l Expected browser stage after splitting?»
    drew: record:qa-offer
    labels:
    - '|  |'
    - '|  | Does your GitLab support merge trains?'
    - '| record:flaky |'
    - record:qa-offer |  |
  - text: «l Total test count?» «q Can you edit the pipeline config yourself?»
    drew: record:cache-mr
    labels:
    - record:flaky |  |
    - '| memory:cache-ok record:cache-mr |'
  - text: Key on the lockfile, add a proxy, shard the browser tests. «g Proceed?»
- - text: «l What's the lead time on servers?» «l Is there rack space and power?» «l Has anyone estimated fixing the tests instead?» «l Does security allow cloud runners?»
    drew: record:dc record:flaky record:security
    labels:
    - record:hw-new | record:hw-old |
    - record:dc | record:hw-new |
    - record:flaky record:qa-offer |  |
    - record:security | record:hosted |
  - text: Only 1.1 kW is spare. «l How much would the new servers draw?» «l Any hosted offer inside Japan?» «l Could a contractor repair the tests», and «l is there money for one»?
    drew: record:hw-new record:hosted record:qa-offer record:budget
    labels:
    - record:hw-new |  |
    - '| record:hosted |'
    - record:qa-offer |  |
    - record:budget |  | Is there money for a contractor?
  - text: «l When's your peak season?» «l Who can give the dispatch team six days?» «l When does the financial year close?»
    drew: record:flaky record:ringi
    labels:
    - '|  |'
    - '| record:minutes |'
    - record:ringi |  |
  - text: «l Can Mr Okada approve 1.8 million alone?» «l When could Kansai begin?» «o Would you be comfortable with outsiders in the code?»
    drew: record:ringi record:qa-offer
    labels:
    - record:ringi |  |
    - record:qa-offer |  |
    - '| record:security |'
  - text: «l What would a second rack cost?» «l Minimum term?»
    drew: record:dc
    labels:
    - record:dc |  |
    - record:dc |  | What is the minimum term for a second rack?
  - text: Use the contractor budget on Kansai and skip the servers.
- - text: «p What does your role cover?» «q Talk me through a merge.» «q Who owns the test suite?» «q How are people bypassing checks», and «l is that against policy»?
    drew: memory:no-harm record:flaky memory:coping
    labels:
    - memory:symptoms | memory:stack record:stages record:security |
    - record:flaky |  |
    - memory:coping |  |
    - record:security |  | Is bypassing checks against policy?
  - text: «l How many forced merges were there last month?» «l Has one caused an outage?» «q Does security know?» «o What worries you most?»
    drew: record:monthly record:incident record:security memory:queue
    labels:
    - record:monthly |  |
    - record:incident memory:no-harm |  | Has a forced merge caused an outage?
    - '| record:security | Does security know about the bypassing?'
    - memory:face |  |
  - text: «q Is anyone thinking of leaving over it?» «l Are code reviews slow too?» «q What have you tried already?»
    drew: record:security memory:face
    labels:
    - '| record:survey |'
    - record:survey |  |
    - memory:coping | record:minutes |
  - text: «o How would Mr Okada take a cheaper answer?» «l Has he set a deadline?» «l Who still has bypass rights?»
    drew: memory:face record:incident
    labels:
    - memory:face | record:minutes |
    - record:minutes |  | Has Mr Okada set a deadline?
    - memory:coping record:incident |  |
  - text: «q Do people read a failure before rerunning?» «o Do you trust the tests yourself?»
    drew: record:flaky
    labels:
    - record:survey | memory:symptoms |
    - memory:flaky-life |  |
  - text: Restrict bypass and mend the flaky tests first. «g Can you live with that?»
