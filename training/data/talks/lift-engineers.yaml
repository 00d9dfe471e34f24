- - text: «h Hello Farah.» KL will ask where the time goes. «l What's the contractual repair time», «l what are you achieving», and «l how much of it is waiting for parts»? «l How many technicians have you», and «l how busy are they»?
    drew: record:sla record:team1
    labels:
    - record:sla |  |
    - record:visits |  | What repair time are you achieving?
    - record:reasons record:courier | memory:parts | How much of the repair time is waiting for parts?
    - record:team1 record:team2 | record:monsoon |
    - record:team1 record:team2 memory:symptoms |  | How busy are the technicians?
  - text: 340 lifts over five is 68 each. «l What ratio does KL expect»? «l Do you have quarterly call-out figures», «l a sheet for the mainland team», and «q why do repairs run past 24 hours»?
    drew: record:headcount record:visits record:team2
    labels:
    - record:headcount |  |
    - record:visits |  |
    - record:team2 |  |
    - record:reasons record:courier | memory:busier memory:parts record:lean |
  - text: You're under the norm, so KL would refuse. The mainland has spares and does fine. «l Was van stock cut this year»? «l Why do technicians go back a second time», and «l what are the rebates costing»?
    drew: record:lean record:reasons record:costs
    labels:
    - record:lean |  |
    - record:reasons |  |
    - record:costs |  |
  - text: «l What would a spares kit cost», «l how soon could it arrive», and «l what first-visit rate would it give»? «l Which customers are threatening to leave»?
    drew: record:kit-new record:deepavali
    labels:
    - record:kit-new | record:kit-old |
    - record:kit-new |  | How soon could the spares kit arrive?
    - record:kit-new | record:ipoh | What first-visit rate would the spares kit give?
    - record:complaint | memory:fear |
  - text: «l Who approves a stock exception», and «l what evidence do they want»? «l Could a subcontractor cover the monsoon peak»?
    drew: record:lean
    labels:
    - record:lean record:ipoh |  |
    - record:lean record:ipoh |  | What evidence is wanted for a stock exception?
    - record:sub memory:subview | record:headcount |
  - text: I recommend asking KL for spares, not heads. It's quicker and within policy. «g Shall I draft that?»
- - text: «h Hi Farah», angry condo managers are no joke. «q What happens on a typical breakdown?» «o Why do you think more people is the answer?»
    drew: memory:busier
    labels:
    - memory:flow |  |
    - memory:want memory:busier | memory:symptoms |
  - text: «l Do the numbers really show more breakdowns?» «q When your chaps get there, can they usually fix it?» «o What do they grumble about?»
    drew: memory:fixrate
    labels:
    - record:visits | memory:busier |
    - memory:fixrate record:visits |  |
    - record:toolbox |  | What do the technicians grumble about?
  - text: «q And the times they can't, what stops them?» «q Where do the bits come from?» «o Are you afraid of losing any of your people?»
    drew: memory:crew record:lean
    labels:
    - record:reasons | memory:parts | What stops technicians fixing a lift on the first visit?
    - memory:parts record:lean record:courier |  |
    - record:toolbox |  |
  - text: «q Was it like this last year?» «o How do you get on with head office?» «o What would you most like to be able to tell the condos?»
    drew: record:visits memory:fixrate
    labels:
    - record:visits memory:since memory:busier | record:monsoon |
    - '| memory:finance |'
    - memory:want |  |
  - text: «o If the vans were properly stocked, would you still want the extra two?»
    drew: memory:want
    labels:
    - memory:want memory:parts |  |
  - text: More people with empty vans would only make more second trips. I'd chase the parts. «t Terima kasih, Farah.»
- - text: |-
      **Workload**
      - «l Lifts under contract»
      - «l Call-outs per month»
      - «l First-time fix rate»

      **Request**
      - «l Cost per technician»
      - «l Van quote»
      - «l Headcount approval rules»
    drew: record:hire record:visits record:complaint record:headcount
    labels:
    - record:team1 record:team2 |  |
    - record:visits |  |
    - record:visits memory:fixrate | record:team2 |
    - record:hire memory:cost |  |
    - record:hire |  |
    - record:headcount |  |
  - text: |-
      Breakdowns are flat; first-visit fixes collapsed in Q2.
      1. «q What changed on 1 April»
      2. «l Reasons for return visits»
      3. «l Van stock value»
      4. «l Parts delivery times»
    drew: record:lean record:reasons record:courier
    labels:
    - record:lean |  |
    - record:reasons |  |
    - record:lean |  |
    - record:courier memory:parts |  |
  - text: |-
      47 of 60 returns were for parts. For a spares exception:
      - «l Current kit costing»
      - «l Monthly cost of failures»
      - «l Contracts up for renewal»
      - «l Supply director's name»
    drew: record:kit-old record:costs record:complaint record:ipoh
    labels:
    - record:kit-new |  |
    - record:costs |  |
    - record:complaint |  |
    - record:ipoh |  |
  - text: |-
      Monsoon readiness:
      1. «l Last year's monsoon call-outs»
      2. «l Pit pump checks»
      3. «l Overflow subcontractor terms»
      4. «l Legal cap on overtime»
    drew: record:monsoon record:toolbox record:sub
    labels:
    - record:monsoon |  |
    - record:toolbox |  |
    - record:sub |  |
    - '|  |'
  - text: |-
      To close:
      - «l Delivery time for kits»
      - «l Branch budget remaining»
      - «l Staff retention risks»
    drew: record:kit-new record:toolbox
    labels:
    - record:kit-new |  |
    - record:toolbox |  |
    - record:toolbox |  |
  - text: '**Recommendation:** apply for the critical spares exception now. «g May I proceed?»'
- - text: «h Dear Puan Farah», I should be glad to assist. Might I see «l the complaints from the condominiums», and «l any penalties you have paid»? I would also be grateful to learn «q when the delays began», and «q whether anything changed at that time».
    drew: record:team1 record:costs
    labels:
    - record:complaint |  |
    - record:costs | record:sla |
    - record:visits memory:since |  |
    - record:lean |  | Did anything change when the delays began?
  - text: The rebates have risen twentyfold since March. Might I ask «l whether head office issued any instruction in the spring», «l whether any building manager has written», and «l how often a lift is mended at the first visit»?
    labels:
    - record:lean |  |
    - record:complaint |  |
    - record:visits memory:fixrate |  |
  - text: Allow me to try again. «l Is there a circular about stock or spare parts»? «l Might I see the call-out analysis», and «l the policy on new posts»?
    drew: record:lean record:visits record:headcount
    labels:
    - record:lean |  |
    - record:visits |  |
    - record:headcount |  |
  - text: «t Thank you.» Would you also be so kind as to say «l what the contract promises on restoring a lift», «l when a customer may terminate», and «o whether you believe the stock cut has played a part»?
    drew: record:sla
    labels:
    - record:sla |  |
    - record:sla |  |
    - memory:parts |  |
  - text: Finally, «l has anyone priced a set of critical spares»? «r Might I have the table of failure costs once more?»
    labels:
    - record:kit-new | record:kit-old |
    - record:costs |  |
  - text: «t With many thanks», I suggest we set the headcount request aside in favour of restoring the stock.
- - text: «l response time»? «l fix time»? «l overtime»? «l repeat faults»? «q spares held locally»? «l vans now»?
    drew: record:sla memory:fixrate record:team1 record:courier
    labels:
    - record:sla record:complaint | record:team1 |
    - record:visits | record:sla |
    - record:team1 record:team2 record:costs |  |
    - record:visits | record:reasons |
    - record:lean | record:office memory:parts record:team2 |
    - record:kit-new | record:tolls | How many vans have you now?
  - text: parts come from shah alam now? «q since when»? «l actual first-fix %»? «l spares kit price»? «l rebates paid»? «l PG-2 sheet»?
    drew: memory:since record:kit-new record:costs record:team2
    labels:
    - record:lean |  | Since when have parts come from Shah Alam?
    - record:visits | memory:fixrate |
    - record:kit-new | record:kit-old |
    - record:costs |  |
    - record:team2 |  |
  - text: «l april circular»? «l exception cap»? «l ur approval limit»? «l hire lead time»? «o ok to ask for parts not people»?
    drew: record:lean
    labels:
    - record:lean |  |
    - record:lean |  |
    - record:headcount |  |
    - record:hire memory:quick |  |
    - memory:finance memory:parts | memory:want |
  - text: «l top missing parts»? «l hours per return»? «l locker rent»? «l subcontract rate»? «l dosh notices»?
    drew: record:kit-new record:reasons record:sub
    labels:
    - record:reasons |  |
    - record:reasons |  |
    - record:kit-new |  |
    - record:sub |  |
    - record:dosh |  |
  - text: «l seri pinang renewal date»? «l lifts there»? «l maintenance backlog»?
    drew: record:complaint record:team1
    labels:
    - record:complaint |  |
    - record:complaint |  | How many lifts does Seri Pinang have?
    - record:team1 | record:team2 memory:cope record:dosh |
  - text: kits + locker. «i send the exception request today»
- - text: «q Is it getting there that's slow, or mending it?»
    labels:
    - record:complaint record:visits | record:reasons memory:symptoms |
  - text: «q Why do the lifts stay broken so long?»
    drew: memory:symptoms
    labels:
    - record:reasons record:courier memory:busier | memory:symptoms |
  - text: «q Are they driving back to the same lifts?»
    drew: memory:symptoms
    labels:
    - record:visits record:reasons | memory:flow | Are technicians driving back to the same lifts?
  - text: «l Do you know why they have to go back?»
    labels:
    - record:reasons |  | Why do technicians have to go back?
  - text: «q Why isn't the part on the van?»
    labels:
    - record:lean |  |
  - text: «l Can you get that changed?»
    drew: record:lean
    labels:
    - record:lean record:ipoh memory:finance |  | Can you get the van stock cut changed?
- - text: «l Has the workload actually grown»? «o What do you estimate two hires and vans would cost», and «l is there an HR costing»? «l How does Penang compare with other branches»?
    drew: record:visits record:hire
    labels:
    - record:visits memory:busier |  |
    - memory:cost | record:hire |
    - record:hire |  |
    - record:ipoh |  |
  - text: About 400 a quarter throughout, so no growth. «o How do you account for the return visits?» «l Is there an analysis of their causes»? «l Would a hire be working alone before the monsoon», and «l does policy permit new posts»?
    drew: record:hire record:headcount
    labels:
    - record:reasons | memory:parts memory:busier |
    - record:reasons |  | Is there an analysis of the causes of return visits?
    - record:hire memory:quick | record:dosh |
    - record:headcount |  |
  - text: Ten months to a useful hire, and posts are frozen. «l What did the supervisor's sample of return visits show»? «o Your guess at monthly penalties», then «l the booked figure». «l Are arrival times within contract»?
    drew: record:reasons record:complaint
    labels:
    - record:reasons |  |
    - record:costs |  |
    - record:costs |  | What is the booked figure for monthly penalties?
    - record:complaint | record:sla record:team1 |
  - text: «l Is it true the lifts are ageing, do you have an age profile»? «l What is the lifts-per-technician figure on the island», and «l on the mainland»?
    drew: record:team1 record:team2
    labels:
    - '| memory:busier |'
    - record:team1 | record:headcount |
    - record:team2 |  | What is the lifts-per-technician figure on the mainland?
  - text: «l Is there a costed alternative to hiring?» «o Do you still hold that breakdowns have risen?»
    labels:
    - record:kit-new record:sub |  |
    - memory:busier |  |
  - text: I can't support two posts on flat demand. «o Will you withdraw the request?»
    drew: memory:finance
    labels:
    - memory:want | memory:finance |
- - text: |-
      A ticket trace would help, e.g.
      ```
      09:10 logged  09:55 on site  10:30 parts requested  +3d closed
      ```
      «l Have you timings like that»? «l Which fault codes lead», «l on which controller models», and «l what's in van stock»?
    drew: record:phones record:kit-new
    labels:
    - '| record:visits record:reasons | Have you a step-by-step timing trace of a ticket?'
    - '| record:reasons |'
    - '| record:sub | Which controller models have most faults?'
    - record:lean | record:reasons |
  - text: That kit is RM 50,800 all in. «l Which parts cause most returns»? «l What did August's version cost»? «l Who can authorise holding stock», and «l how reliable is the courier»?
    drew: record:reasons record:costs record:courier
    labels:
    - record:reasons |  |
    - record:kit-old |  | What did August's version of the spares kit cost?
    - record:lean record:ipoh |  |
    - record:courier | memory:parts |
  - text: Rollers, contactors and door boards, so door systems mostly. «l What is the van stock limit today»? «l Is there an exception process»? «l Do the vans have racking», and «l any manufacturer bulletin on door drives»?
    drew: record:kit-old
    labels:
    - record:lean |  |
    - record:lean | record:ipoh |
    - record:kit-old |  |
    - '|  |'
  - text: «l Were the five damaged boards claimed from the courier»? «l What's the annual write-off on stock»? «q Can the job app track van inventory»?
    drew: record:courier record:kit-old
    labels:
    - '| record:courier |'
    - record:kit-old |  |
    - '| memory:flow record:phones |'
  - text: «l Can the mainland's technicians be lent to the island», and «l what's their overtime now»?
    drew: record:team1
    labels:
    - '| record:team2 |'
    - record:team2 |  | What's the mainland team's overtime now?
  - text: Stock the top twenty, add the locker, and track first-visit fixes weekly.
- - text: Will do. «q How are you coping now», and «q what gets worse in the monsoon»? «l Are any contracts at risk»? «l How long does it take to hire and certify someone», and «l could a subcontractor help»?
    drew: memory:cope record:complaint record:hire record:sub
    labels:
    - memory:cope | record:toolbox |
    - record:monsoon |  |
    - record:complaint | memory:fear record:sla |
    - record:hire memory:quick |  |
    - record:sub memory:subview |  |
  - text: Mr Tan says your man came quickly but had no part. «q Why didn't he have it»? «l Has anyone costed restocking the vans»? «l What's Seri Pinang's contract worth», and «l how far behind is routine servicing»?
    drew: memory:flow record:complaint
    labels:
    - record:lean | record:reasons memory:flow | Why didn't the technician have the part?
    - record:kit-new | record:kit-old |
    - record:complaint record:sla |  |
    - record:team1 | record:team2 memory:cope |
  - text: «l How long do ordered parts take to come»? «q Did you use to keep a branch store»? «l What's the fee per lift», and «l has the regulator raised missed maintenance»?
    drew: record:courier record:lean record:hire
    labels:
    - record:courier memory:parts |  |
    - record:lean record:office |  |
    - record:sla |  |
    - record:dosh |  |
  - text: «l Is there any way to get stock back under group rules»? «l What can you spend locally right now», and «o do you think Mr Tan would stay if it improved quickly»?
    labels:
    - record:lean record:ipoh | memory:finance |
    - record:headcount record:toolbox |  |
    - '| record:complaint memory:fear |'
  - text: «l When does the monsoon peak», and «l what did it do to call-outs last time»?
    drew: record:monsoon record:visits
    labels:
    - record:monsoon |  |
    - record:monsoon |  | What did the last monsoon do to call-outs?
  - text: I'll write the parts case, plus a letter to Mr Tan. «g Is that all right?»
- - text: «h Selamat pagi». «q Who in KL decides», «l is there a hiring freeze», and «l what budget does the branch have»? «l Anything from DOSH» or «l from the technicians themselves»?
    drew: record:headcount record:toolbox record:lean
    labels:
    - record:headcount |  |
    - record:headcount |  |
    - record:toolbox | record:headcount |
    - record:dosh |  |
    - record:toolbox |  | Is there anything from the technicians themselves?
  - text: The exception is the door to push. «l Do you have three months' data on first-visit fixes»? «l Is there a costing for the spares»? «q Who's the supply director», and «o do you think he'd agree»?
    drew: record:team2 record:kit-old record:lean
    labels:
    - record:visits | record:reasons |
    - record:kit-new | record:kit-old |
    - record:ipoh |  |
    - memory:finance | record:ipoh | Do you think the supply director would agree to an exception?
  - text: RM 72,000 is over the 60,000 cap. «l Is there a revised, smaller costing»? «l Whats the quarterly first-visit rate on the island»? «q Has Hafiz been reimbursed», and «l is swapping parts between lifts allowed»?
    drew: record:kit-new record:visits
    labels:
    - record:kit-new |  |
    - record:visits | memory:fixrate |
    - '| record:toolbox |'
    - '| record:toolbox |'
  - text: 'Lim said you''d know: «l how many returns were for missing parts», and «l what did couriers cost in September»? «c Anything else?»'
    drew: record:reasons record:costs
    labels:
    - record:reasons |  |
    - record:costs |  |
  - text: «l How fast could Shah Alam deliver the kits», and «l is there a locker site»?
    drew: record:kit-new
    labels:
    - record:kit-new |  |
    - record:kit-new | record:office |
  - text: Spares exception it is, then. «t Jumpa lagi.»
