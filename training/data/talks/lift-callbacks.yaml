- - text: |-
      «h Hi Tariq», happy to. A field team can be overloaded either by more jobs or by more visits per job, and only the first calls for hiring.

      1. **Demand.** «l How many repair calls do you get a month, now and a year ago?»
      2. **Repeat visits.** «l What is your first-time fix rate?»
      3. **Team.** «l How many engineers do you have?»
      4. **Penalties.** «l How much have you paid so far?»
      5. **Contract.** «l What exactly triggers a penalty?»
      6. **The plan.** «l What would two engineers and vans cost a year?»
    drew: record:jobs-old record:jobs-new record:skills record:party record:credits record:van-quote
    labels:
    - record:jobs-new record:jobs-old | memory:growth |
    - record:jobs-new memory:fix |  |
    - record:skills record:jobs-old |  |
    - record:credits |  | How much have you paid in penalties so far?
    - record:client-contract | record:credits |
    - record:recruiter record:van-quote memory:cost | record:van-quote-ev |
  - text: |-
      Calls are up only 2.5 per cent, but visits are up 28 per cent, because first-time fix fell from 83 to 57. Enjoy the dinner, by the way.

      1. **Cause.** «l Why do engineers have to go back?»
      2. **April.** «q What changed at the start of that quarter?» Penalties rose thirteenfold.
      3. **Parts.** «l What does each van carry?» And «l how quickly can your supplier deliver?»
      4. **Hiring.** «l What does one more engineer cost, all in?» And «l how long would it take to find one?»
    drew: record:reasons record:stock-memo record:parts-terms memory:cost record:recruiter
    labels:
    - record:reasons | record:toolbox |
    - record:stock-memo |  | What changed at the start of the April quarter?
    - record:stock-memo | record:toolbox |
    - record:parts-terms |  |
    - record:recruiter memory:cost |  |
    - record:recruiter |  | How long would it take to find another engineer?
  - text: |-
      Consignment kits at £60 a van come to £5,760 a year, against about £133,000 for two engineers and vans.

      1. **Security.** «l Are parts insured while they're in the vans?»
      2. **Space.** «l Do the vans have the payload and racking for more stock?»
      3. **Client.** «l What has Harvest Table demanded, and by when?»
      4. **Approval.** «q Who can overturn the finance memo?»
      5. **Cash.** «l How much is in the bank?» And «q why was cash so tight in March?»
    drew: record:theft record:van-quote-ev record:client-email record:stock-memo
    labels:
    - record:theft |  |
    - '|  |'
    - record:client-email |  |
    - memory:owner | record:stock-memo |
    - record:accounts |  |
    - '| record:stock-memo memory:owner |'
  - text: |-
      **My verdict:** don't hire yet. Restock the vans, lift the approval limit and review in January.

      1. **Exit risk.** «l What would it cost to end the van lease early, had you signed?»
      2. **Retention.** «l Is anybody thinking of leaving?»
      3. **Your view.** «o Could you live with a three-month trial first?»
    drew: record:van-quote memory:fix
    labels:
    - record:van-quote |  |
    - record:overtime |  |
    - '| memory:want |'
- - text: «l Jobs per engineer per day?» «l Travel time share?» «l Overtime?» «l Top reasons for return visits?» «l Van stock value?» «l Parts lead time?»
    drew: record:jobs-new record:tracker record:overtime record:reasons record:stock-memo
    labels:
    - record:jobs-new |  |
    - record:tracker |  |
    - record:overtime | memory:tried |
    - record:reasons |  |
    - record:stock-memo |  |
    - record:parts-terms | record:toolbox |
  - text: 148 of 190 returns are "part not on van". Stock cut in April. «l Cost to put those thirty lines on every van?» «l Supplier terms, cut-off time?» «l Consignment stock on offer?» «l Overnight in-van delivery?» «l Where did the returned stock go?» «l Cost of one wasted visit?»
    drew: record:reasons record:parts-terms record:stock-memo memory:fix
    labels:
    - '| record:parts-terms record:stock-memo |'
    - record:parts-terms |  |
    - record:parts-terms |  |
    - record:parts-terms |  |
    - record:stock-memo |  |
    - '|  |'
  - text: 'You qualify for consignment: £164k spend. «l Second supplier quote?» «l Which equipment fails most?» «l Vans: age, condition?» «l Deadlocks fitted?» «l Open jobs waiting on parts today?» «l Subcontractor day rate, to clear them?»'
    drew: record:van-quote-ev record:credits record:theft memory:dispatch record:jobs-new
    labels:
    - '|  | Is there a quote from a second parts supplier?'
    - record:credits |  |
    - '| record:tracker |'
    - record:theft |  |
    - '|  |'
    - '| memory:subs |'
  - text: 'Do: consignment kits, locker delivery, scrap the £75 approval. Frees roughly 150 visits a month, two engineers'' worth. «l Penalty per late job?» «l Labour on return visits billable?» «g Draft the client plan?»'
    drew: record:credits record:client-contract
    labels:
    - record:client-contract |  |
    - record:client-contract | record:school-contract |
- - text: «h Hello Tariq, and thanks for laying it out so plainly.» Before we get to the numbers I'd like to picture the work. «q What happens from the moment a kitchen rings with a broken oven?» «q When did you first notice things slipping», and «q did anything change in the business around then»? I'm also curious «o what you think is at the root of it», and «q what the engineers themselves say».
    drew: record:skills memory:fix record:jobs-old record:toolbox
    labels:
    - memory:dispatch |  |
    - record:credits |  |
    - record:stock-memo | memory:parts memory:growth | Did anything change in the business around the time things started slipping?
    - memory:growth |  |
    - record:toolbox |  |
  - text: It's telling that nobody at that meeting asked for more staff. Dean seems to be saying that he can diagnose but has nothing to fit. «q Who is Joanne, and why does she have to approve parts?» «o How do you get on with her?» «q Did anyone take up the team's offer of a fast-moving list?» You guessed three-quarters fixed first time, so «l what does the latest quarter's report actually say»? And «o what are you most anxious about if this carries on»?
    drew: record:stock-memo record:toolbox record:client-email memory:worry
    labels:
    - memory:owner record:stock-memo |  |
    - memory:owner |  | How do you get on with Joanne?
    - '| record:toolbox |'
    - record:jobs-new |  | What does the latest quarter's report say about first-time fix?
    - memory:worry |  |
  - text: 'I can see why that keeps you up at night. But Gail''s email is rather encouraging: she likes your people and has told you precisely what to fix. «l How much of your business does she represent?» «l Are other customers complaining as well?» «o Did you think at the time that the stock cut would matter?» «o Would you be comfortable letting engineers order parts without approval?» And «o how do you think the managing director would take a reversal»?'
    drew: record:client-email memory:parts memory:dispatch
    labels:
    - record:accounts | record:client-contract | How much of your business does Harvest Table represent?
    - '|  |'
    - memory:parts |  |
    - '| memory:owner |'
    - memory:owner |  |
  - text: Then I'd go to Joanne as an ally, with a way to restock that doesn't undo her saving. «l Does your parts supplier offer pay-on-use stock?» «l How much did her cut actually free up?» «l And what have the penalties come to since?» Seeing the two side by side should do the persuading. «c Is there anything I've missed?»
    drew: record:parts-terms record:stock-memo record:credits
    labels:
    - record:parts-terms |  |
    - record:stock-memo |  | How much cash did Joanne's van stock cut free up?
    - record:credits |  |
- - text: Let's see what's on file. I'd expect «l the contract with your biggest client», «l their penalty notices or credit notes», «l a KPI report from your job management system», «l the van lease quote», and «l a recruiter's terms or salary costing». «l Has the client sent a formal warning letter?»
    drew: record:client-contract record:credits record:stock-memo record:van-quote record:recruiter record:theft
    labels:
    - record:client-contract |  |
    - record:credits |  |
    - record:jobs-new | record:jobs-old record:reasons |
    - record:van-quote record:van-quote-ev |  |
    - record:recruiter |  |
    - record:client-email |  |
  - text: The finance memo wasn't on my list but may be the most important paper of the lot. I'm still after «l this quarter's job statistics», and «l anything from Harvest Table about renewal». Also, «l is there a stock policy from before April», «l a price list or account terms from your parts supplier», and «l a stocktake of what's in the stores»? «l Do you have board minutes discussing the cut?»
    drew: record:jobs-old record:client-email record:stock-memo record:parts-terms
    labels:
    - record:jobs-new |  |
    - record:client-email | record:client-contract |
    - '| record:stock-memo |'
    - record:parts-terms |  |
    - '|  |'
    - '| record:stock-memo |'
  - text: That's last year's statistics; «l could you send the same report for this year»? Gail wants a plan by 31 October, and for that I'd attach «l a breakdown of why return visits happen», «l the engineers' meeting notes, if they've discussed it», and «l the overtime figures». «l Do you have contracts with other clients that carry penalties?» And «l is there a service history for the existing vans»?
    drew: record:jobs-old record:jobs-new record:toolbox record:overtime record:school-contract memory:parts
    labels:
    - record:jobs-new |  | Could you send the job statistics for this year?
    - record:reasons |  |
    - record:toolbox |  |
    - record:overtime |  |
    - record:school-contract |  |
    - '|  |'
  - text: The file is nearly complete. Last of all, «l the latest management accounts», «l the previous version of the Harvest Table agreement, if the terms were tightened», and «l any quote for stock control software or a storeman». The recruiter's proposal can be filed away.
    drew: record:accounts memory:worry record:software
    labels:
    - record:accounts |  |
    - '| record:client-contract |'
    - record:software |  |
- - text: I'm wary of this plan, since hiring is permanent and penalties may not be. «o What convinces you that it's headcount?» «l Are you late arriving, or late finishing the repair?» «l Are all the engineers equally behind?» «l Is it only this one client?» And «q what have you tried already»?
    drew: record:credits record:skills record:accounts memory:tried
    labels:
    - memory:growth | memory:tried |
    - record:credits record:jobs-new record:client-email |  |
    - record:skills |  |
    - '| record:school-contract | Are the late repairs and penalties only with this one client?'
    - memory:tried |  |
  - text: So you attend on time, every engineer has the same poor fix rate, and extra Saturdays made no difference. More hours didn't help, so why would more people? «l What stops a job being finished on the first visit?» «l Was it this bad last year?» «l How would you pay for two salaries out of £64,000 of profit?» I can't see that you could. «l When does the Harvest Table contract expire?» «o Are you confident of keeping it?»
    drew: record:jobs-new record:jobs-old record:accounts record:client-contract
    labels:
    - record:reasons record:toolbox |  |
    - record:jobs-old |  | Was first-time fix this bad last year?
    - '| record:accounts |'
    - record:client-contract |  |
    - memory:worry | record:client-email | Are you confident of keeping the Harvest Table contract?
  - text: From 83 per cent to 57 with the same eight people. Something was done to them. «l Was there any change to parts or van stock this spring?» «l Any new software?» «l Have you taken on unfamiliar makes of equipment?» «o Do you suspect that they're slacking?» If so, «l what do the trackers show»? «l Have you signed anything for the vans yet?»
    drew: record:stock-memo record:software record:credits record:tracker record:van-quote
    labels:
    - record:stock-memo memory:parts |  |
    - '| record:software record:toolbox |'
    - '| memory:area |'
    - '| record:tracker | Do you suspect that the engineers are slacking?'
    - record:tracker |  |
    - '| record:van-quote |'
  - text: I'd put the hiring on ice. Two more people with empty vans would make two more sets of wasted journeys. «l How long would recruits take to arrive anyway?» «l And the vans?» «l When does the client expect to see improvement?» I doubt those dates line up.
    drew: record:recruiter record:van-quote record:client-email
    labels:
    - record:recruiter |  |
    - record:van-quote record:van-quote-ev |  | How long would the vans take to arrive?
    - record:client-email |  |
