- - text: «h Hi Tobiah.» Faster machines only help if the time goes on computing, so my first hypothesis is that much of that afternoon is queueing or reruns. «l How long does one clean pipeline run take?» «l How long do jobs wait for a runner?» «l What fraction of runs pass first time?» If it's under 70 per cent I'd look at the tests first. And «l how busy are the runners' CPUs during a build?»
    drew: record:timing-new record:linux record:chat
    labels:
    - record:timing-new | memory:flow |
    - record:timing-new |  |
    - record:flaky |  |
    - record:linux | record:mac |
  - text: 'Compile is five minutes of 62 and the CPUs sit at 18 per cent, so hardware speed looks wrong as an explanation. New hypothesis: the dependency cache is missing. «l What is the cache hit rate?» «l What did Ines change, and when?» «l How long did the install step take in the spring?» The queue could simply follow from longer jobs, unless volume has risen, so «l how many pipelines run each day now?» «l Is the network link saturated?»'
    drew: record:cache record:commit record:timing-old record:volume record:trial
    labels:
    - record:cache | memory:cache |
    - record:commit | record:chat |
    - record:timing-old |  |
    - record:volume |  |
    - '| record:log |'
  - text: Let me check the arithmetic on capacity. Eight runners for nine hours is 4,320 minutes; 130 jobs at 43 minutes would be 5,590, so a queue is inevitable, while at 23 minutes it disappears. «l Are all eight actually online?» «l Are there other pools, such as Mac or Windows, with the same slowdown?» «l Has the number of dependencies or the size of the repository grown?» «l Is the package registry throttling you?» «o Would you accept a one-day experiment as settling it?»
    drew: record:volume record:mac record:log
    labels:
    - '| record:linux | Are all eight runners actually online?'
    - record:mac |  |
    - record:volume |  |
    - record:log |  |
    - '|  |'
  - text: 'Hypothesis confirmed: the key changed on 17 June, hits fell from 94 to 3 per cent, and the registry is throttling the downloads. Revert it and I predict about 24 minutes. The Macs really are worn out, but that''s a separate £2,800. «l Do you have a local package mirror as a fallback?» «l Are direct pushes to the pipeline file still allowed?» «l Is there any alert on the hit rate?»'
    drew: record:log record:commit record:cache
    labels:
    - record:chat |  |
    - '| record:commit |'
    - '|  | Is there any alert on the cache hit rate?'
- - text: That sounds miserable for everyone, and I'd be glad to help you make a case that holds up. Could you start by telling me «q what a developer goes through between opening a pull request and merging it»? I'm also wondering «q when it began to get this bad», «o what you believe is behind it», and «q what you've already had a go at». And «l which hosted service do you have in mind, and at what price»?
    drew: memory:flow record:timing-new record:trial
    labels:
    - memory:flow | record:timing-new |
    - memory:gradual | record:timing-old record:chat | When did CI begin to get this slow?
    - memory:cause |  | What do you believe is behind the slow CI?
    - memory:tried |  |
    - record:quote-a memory:price memory:want | record:quote-b |
  - text: «t Thank you.» I notice that even on Zephyr the install took twenty minutes, so that part would move house with you. And "red for no reason" sounds like a separate misery. «q Which tests tend to fail?» «l Does a retry start again from the very beginning?» «q Does anybody own those tests?» I'd also love to know «o how fast it would need to be for people to stop grumbling», and «o how all this is affecting you».
    drew: record:flaky record:trial memory:goal
    labels:
    - record:flaky |  |
    - record:flaky |  |
    - '| record:flaky | Does anybody own the tests that tend to fail?'
    - memory:goal | record:survey |
    - memory:ops memory:worry |  |
  - text: Before we write anything, it would help to understand the people you need to persuade. «q Who makes the final call?» «l What have they said so far?» «l Is there a date by which they expect something?» I'm curious as well «o what appealed to you about Zephyr in the first place», and «l whether anybody on your team has a few days free» to try something smaller first.
    drew: memory:goal memory:tried memory:price record:cache
    labels:
    - record:cto |  |
    - record:cto |  | What has the person who makes the final call said so far?
    - record:cto |  | Is there a date by which the decision maker expects something?
    - '| memory:want memory:cause memory:ops |'
    - '| memory:ops |'
  - text: 'A hit rate of 3 per cent is the real news here, and it would explain why more memory did nothing. Do check the price before quoting three or four thousand: «l what does Zephyr''s written quote come to?» «l Has anyone altered the cache settings since May?» I''d fix that and quarantine the six tests first. «o Would getting to around twenty minutes feel like enough for now?»'
    drew: record:chat record:commit memory:goal
    labels:
    - record:quote-a |  |
    - record:commit | record:chat memory:cache |
    - memory:goal | record:survey |
- - text: |-
      For a justification we need costs on both sides.

      1. **Today's cost.** «l What do the self-hosted runners cost per month?»
      2. **Today's kit.** «l How many are there, and what spec?» This tells me how much faster "faster" is.
      3. **Trial.** «l Have you benchmarked your pipeline on the hosted machines?»
      4. **People.** «l How many developers are affected?»
      5. **Approval.** «l Who holds the budget, and what have they asked for?»
      6. **Security.** «l Do any policies limit where payroll code or test data may run?»
    drew: record:quote-a record:trial record:survey record:security
    labels:
    - record:cost |  |
    - record:linux | record:mac | How many self-hosted runners are there, and what spec?
    - record:trial |  |
    - record:survey |  |
    - record:cto |  |
    - record:security |  |
  - text: |-
      Zephyr is about £107,000 a year for 37 minutes, and your developers want twenty. A finance reviewer will notice.

      1. **Running cost.** I still need this: «l what do you pay for hosting and power for your own servers?»
      2. **Budget.** «l How much tooling budget is uncommitted?»
      3. **Rivals.** «l Did you get any other quote?»
      4. **Expansion.** «l What would a few more of your own runners cost?»
      5. **Sandbox.** «q Why can't the bank file tests run from outside?»
    drew: record:cost record:cto memory:ops record:quote-b record:trial
    labels:
    - record:cost |  |
    - record:cto |  |
    - record:quote-b |  |
    - '| record:cost record:mac |'
    - record:trial |  |
  - text: |-
      Now the benefits and risks.

      1. **Value of time.** «l What hourly cost does finance use for a developer?»
      2. **Incidents.** «l Has slow CI ever delayed a release or an urgent fix?»
      3. **Migration.** «l How much work is it to move the pipelines?»
      4. **Calendar.** «l Is there a change freeze, for example around tax year end?»
      5. **Review.** «l Has the supplier review been started?»
      6. **Baseline.** «l What were the timings before the slowdown?»
    drew: record:survey record:pm record:migration record:cto record:security record:timing-old
    labels:
    - '|  |'
    - record:pm |  |
    - record:migration |  |
    - record:cto |  |
    - '| record:security |'
    - record:timing-old |  |
  - text: |-
      I can't justify Zephyr: it is over three times Marisol's £30,000, and ten engineer-weeks plus a review runs into the freeze. The install step went from two minutes to 21, so start there. For your two pages:

      1. **Prior efforts.** «q What have you tried so far?» She asks for this explicitly.
      2. **Licence.** «l When does the CI server licence renew?»
      3. **Relief.** «q Could anybody share the administration with you?»

      «g Shall I outline the paper?»
    drew: memory:tried record:cost
    labels:
    - memory:tried | record:trial |
    - record:cost |  |
    - memory:ops |  |
- - text: «h Hello.» «l How long did it take before?» «l And now, exactly?» «q Which part of it grew?»
    drew: record:timing-old record:chat
    labels:
    - record:timing-old |  | How long did CI take before?
    - record:timing-new | memory:flow | How long exactly does CI take now?
    - record:timing-new record:timing-old |  | Which part of the CI time grew?
  - text: Twenty-four minutes in May, and by July it "downloads the world". «q That cache thing of hers, what was it?» «l Did she ever look?» «l Is she back?» «l And the proxy, is it still unused?»
    drew: record:chat record:timing-old
    labels:
    - record:commit |  | What was Ines's cache thing?
    - record:commit | record:chat | Did Ines ever look at her cache change?
    - '|  | Is Ines back from leave?'
    - record:chat | record:log |
  - text: Suppose it's only the cache. «l How long would that take to put right?» «q Who could do it?» «o Would you still want to move, afterwards?» «l And those faster machines, have you tried them?»
    drew: record:timing-new memory:want memory:cause
    labels:
    - '| record:commit record:chat | How long would the cache take to put right?'
    - '| memory:ops record:commit | Who could fix the cache?'
    - '| memory:want memory:ops | Would you still want to move to a hosted service after fixing the cache?'
    - record:trial |  |
  - text: You say the processors can't keep up, but compiling takes five minutes, the same as in May. «l How hard are they actually working?» «l How old are they, really?» Revert her change first, and measure for a week.
    drew: record:survey record:mac
    labels:
    - record:linux | record:mac | How hard are the runners' processors actually working?
    - record:linux | record:mac | How old are the runners, really?
- - text: «h Good afternoon, Tobiah.» I hope it isn't too much trouble, but I would find it helpful to see «l any dashboard or report on pipeline times», and «l the vendor's quotation, should you have one». Might there also be «l a survey of the developers, or some record of their complaints»? Lastly, I wonder if you could tell me «l whether you are committed to the present machines for any period».
    drew: record:flaky record:chat record:survey record:quote-a
    labels:
    - record:timing-new | record:timing-old |
    - record:quote-a | record:quote-b |
    - record:survey |  |
    - '| record:cost record:linux |'
  - text: «t I'm much obliged.» The flakiness appears to be no worse than in May, so I doubt it explains the slowdown. Would you be so good as to find «l the commit or pull request that Ines refers to»? I should also value «l any statistics from the cache server», and «l a few lines of a typical build log». And may I ask, without wishing to press, «o why you concluded that the hardware is old», and «l when it was in fact bought»?
    drew: record:commit record:cache record:log memory:cause record:linux
    labels:
    - record:commit |  |
    - record:cache |  |
    - record:log |  |
    - memory:cause | memory:tried |
    - record:linux | record:mac | When was the runner hardware bought?
  - text: 'If I might turn briefly to the vendor: «l has their salesperson made any particular claims in writing»? «l Was an earlier or lower price ever mentioned?» I''d be grateful to know «l whether your security colleagues have expressed a view», and «l whether you have spoken to any of their existing customers». «o Would you mind very much if the answer turned out to be staying put?»'
    drew: record:interns record:timing-old record:security record:migration memory:cache
    labels:
    - '| record:quote-a record:trial | Has the vendor''s salesperson made any particular claims in writing?'
    - '| memory:price |'
    - record:security |  |
    - '|  | Have you spoken to any of the vendor''s existing customers?'
    - '| memory:want memory:ops |'
  - text: I'm sure the caching was fine as you set it up; it is only Ines's temporary change that was never undone. I would gently suggest reverting it before committing to anything. Could I ask you «r to send that commit once more», and to tell me «l whether the cache volume has room for the restored entries»? «c Is there anything else on your mind?» «t Thank you for your patience.»
    drew: record:quote-a record:cache
    labels:
    - record:commit |  |
    - record:cache |  |
