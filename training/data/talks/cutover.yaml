- - text: «h Habari Wanjiru.» Before we promise 140,000 people a date, «l what did the last migration rehearsal show», «l how many defects are open», and «l what are the go-live criteria»? «q What changes for customers», and «l is there a rollback plan»?
    drew: record:trial3 record:defects record:criteria memory:no-change record:plan
    labels:
    - record:trial3 | record:trial2 |
    - record:defects memory:bugs-guess |  |
    - record:criteria |  |
    - memory:no-change record:if-mpesa | record:plan record:if-bank |
    - record:plan memory:back | record:trial3 |
  - text: That misses at least four of your own criteria. «l Do account numbers change», and «l has mobile payment been certified»? «l Can the old system keep running past January», and «l who pays if you postpone»?
    drew: record:if-mpesa record:legacy record:if-bank
    labels:
    - record:if-mpesa | record:if-bank memory:no-change |
    - record:if-mpesa |  |
    - record:legacy memory:dies |  |
    - record:contract record:change-req | memory:delay-guess |
  - text: Most customers' payments would bounce, and AquaBill needs an answer by 15 January. «l What does the Savanna contract say about delay»? «l How much notice must customers get», «l when does the steering committee decide», and «l is there a later weekend»?
    drew: record:contract record:regulator record:criteria record:canteen
    labels:
    - record:contract |  |
    - record:regulator |  |
    - record:steering record:criteria |  |
    - record:change-req |  |
  - text: Not the tea contract, but never mind. «l Has Savanna offered another date»? «l How much cash could you survive on if collections dipped», and «l could an outsider review readiness quickly»?
    drew: record:change-req record:collections record:assurance
    labels:
    - record:change-req |  |
    - record:collections | record:steering |
    - record:assurance |  |
  - text: Don't announce yet. Extend AquaBill, commission the review, and aim for 27 March. «g Shall I draft the steering paper instead?»
- - text: «h Hi Wanjiru!» Exciting times. «o Does it feel green to you?» «q And what do your billing clerks make of the new system?»
    drew: memory:green
    labels:
    - memory:green | memory:good-enough |
    - '| record:training memory:tired |'
  - text: Brian may have his reasons for saying so. «q Has anyone on your own side raised a worry?» «o And what would it mean for you if the date slipped?»
    drew: memory:want
    labels:
    - record:steering memory:finance |  |
    - memory:want memory:governor |  |
  - text: That's a hard spot to be in. «o Do you think the old system would just stop in February?» «l Have you talked to anyone who's been through this?» «o And are you getting any sleep?»
    drew: memory:back
    labels:
    - memory:dies | record:legacy |
    - record:peer |  |
    - '| memory:tired |'
  - text: «l Has switching back ever been tried?» «o And would a small start, say one part of town, feel like keeping your word?»
    labels:
    - record:trial3 | record:plan memory:back record:trial2 |
    - memory:pilot | memory:want |
  - text: I'd want proof you can go back before telling anyone you're going forward. «t Asante, Wanjiru.»
- - text: |-
      The announcement needs:
      1. «l Outage window»
      2. «l Whether account numbers change»
      3. «l M-Pesa paybill details»
      4. «l Helpline hours»
      5. «l Notice period required by the regulator»
      6. «l Cost per SMS»
    drew: record:if-mpesa record:plan record:regulator record:sms
    labels:
    - record:plan |  |
    - record:if-mpesa | record:if-bank memory:no-change |
    - record:if-mpesa |  |
    - '| record:plan |'
    - record:regulator |  |
    - record:sms |  |
  - text: |-
      Old numbers are rejected on the channel carrying 78% of payments.
      - «l Price of an old-number lookup»
      - «q Whether the regulator has been told»
      - «l Latest rehearsal result»
      - «l Agreed go-live criteria»
    drew: record:change-req record:regulator record:trial2 record:criteria
    labels:
    - record:change-req |  |
    - '| record:regulator |'
    - record:trial3 |  |
    - record:criteria |  |
  - text: |-
      That rehearsal is October's.
      1. «l December rehearsal»
      2. «l Training completion»
      3. «l Contractual cost of postponing»
      4. «l Support for the old system after January»
    drew: record:trial3 record:training record:contract record:legacy
    labels:
    - record:trial3 |  |
    - record:training memory:trained-guess |  |
    - record:contract record:change-req | memory:delay-guess |
    - record:legacy | memory:dies |
  - text: |-
      For a holding message instead:
      - «l Date of the go/no-go meeting»
      - «l Format of the new account numbers»
      - «l Customers without a phone number»
    drew: record:steering record:if-mpesa record:sms
    labels:
    - record:steering |  |
    - '| record:if-mpesa |'
    - record:sms |  |
  - text: '**Recommendation:** send no date until the criteria are met. «g Agreed?»'
- - text: «h Dear Ms Kamau», I'd be pleased to draft it. Might I first see «l the vendor's status report», and «l any independent test results»? I should also like to understand «o why that particular weekend matters», and «l until when the old system is supported».
    drew: record:status record:trial2 record:legacy
    labels:
    - record:status |  |
    - '| record:assurance record:trial3 |'
    - memory:dies memory:want memory:governor | record:steering |
    - record:legacy memory:dies |  |
  - text: I notice that data quality is "not rated". Might I ask «l whether there was a third rehearsal», «l whose responsibility data conversion is under the contract», and «o what you yourself fear most»?
    drew: record:contract
    labels:
    - record:trial3 |  |
    - record:contract | record:status |
    - memory:governor | memory:want |
  - text: So postponement for unmet criteria is free. Would you kindly send «l those criteria», and «l the December migration results»? May I also ask «l whether mobile payments have been tested in earnest»?
    drew: record:criteria record:trial3 record:if-mpesa
    labels:
    - record:criteria |  | Please send the go-live criteria.
    - record:trial3 |  |
    - record:if-mpesa |  |
  - text: I fear I cannot in conscience announce that date. «l When does the steering committee next sit», and «o how might the news best be broken to your managing director»?
    drew: record:steering
    labels:
    - record:steering |  |
    - '| memory:governor memory:pilot |'
  - text: «t Thank you for your candour.» I would brief Mr Kiprono well before the 20th, with the criteria beside the results.
- - text: «l parallel run match %»? «l accounts failing migration»? «l staff trained»? «l load test»? «q payments tested»? «l fallback date»?
    drew: record:criteria record:trial3 record:training record:trial2 record:if-mpesa record:change-req
    labels:
    - record:steering | record:trial3 |
    - record:trial3 |  |
    - record:training memory:trained-guess |  |
    - '| record:trial3 |'
    - record:if-mpesa record:if-bank |  |
    - record:change-req |  |
  - text: half trained, m-pesa uncertified. «l critical defects»? «l contract says on postponement»? «l contingency»? «l old system extension price»? «l bank interface»?
    drew: record:defects record:contract record:steering record:legacy record:if-bank
    labels:
    - record:defects | memory:bugs-guess |
    - record:contract | record:change-req |
    - record:steering |  |
    - record:legacy |  |
    - record:if-bank |  |
  - text: cr-19 contradicts the contract. «q legal reviewed it»? «l grant deadline»? «l regulator notice»? «l monthly collections»? «o open to 27 march»?
    drew: record:assurance record:donor record:regulator record:collections
    labels:
    - '| record:change-req | Has legal reviewed CR-19?'
    - record:donor |  |
    - record:regulator |  |
    - record:collections |  |
    - memory:want | memory:pilot memory:governor memory:dies |
  - text: 39m cash vs 68m monthly outgoings. no cushion. «l who can approve rift's 750k»? «l lakeside or similar case»? «l overdraft»?
    labels:
    - '| record:steering record:assurance |'
    - record:peer |  |
    - '| record:collections |'
  - text: no-go. «i email aquabill for the extension today»
- - text: «q Has anyone tried making real bills with it yet?»
    labels:
    - record:steering | record:criteria | Has anyone tried making real bills with the new system?
  - text: «l Do the balances come across right?»
    drew: record:trial3
    labels:
    - record:trial3 | memory:good-enough |
  - text: «l Is that good enough, by your own rules?»
    labels:
    - record:criteria | memory:good-enough | Is a 96.1% balance match good enough by your own rules?
  - text: «q What happens to someone who pays by phone the old way?»
    labels:
    - record:if-mpesa | memory:no-change |
  - text: «l Will M-Pesa work on the first day?»
    drew: record:if-mpesa
    labels:
    - record:if-mpesa |  |
- - text: '"Green" is the vendor''s word. «l Do they get a payment at go-live»? «l Has internal audit given an opinion»? «o Roughly what share of test bills were right», and «l what does the reconciliation say»?'
    drew: record:contract record:steering
    labels:
    - record:contract |  | Does the vendor get a payment at go-live?
    - '| record:assurance record:steering |'
    - '| memory:good-enough record:trial3 record:steering |'
    - record:trial3 | record:steering |
  - text: So they collect KES 25 million on go-live, and Finance won't sign. «l By how much do balances differ»? «o Why was the parallel run dropped, in your view?» «l Does the funder require January», and «l what do the criteria demand»?
    drew: record:trial3 record:donor record:criteria
    labels:
    - record:trial3 |  |
    - record:steering | memory:want |
    - record:donor |  |
    - record:criteria |  |
  - text: 96.1 against 99.5, and no funder deadline. «o Do you regard 96% as acceptable?» «l Is there a precedent elsewhere»? «l What fines apply to wrong bills», and «l has Finance put its objection in writing»?
    drew: memory:pilot record:regulator
    labels:
    - memory:good-enough |  |
    - record:peer |  |
    - record:regulator |  |
    - record:steering | memory:finance |
  - text: A pilot is worth exploring. «l Does the contract treat a pilot as acceptance»? «l Is there a note of any visit to another utility»? «o Your guess at the cost of delay?»
    drew: record:contract record:peer memory:delay-guess
    labels:
    - '| record:contract |'
    - record:peer |  |
    - memory:delay-guess | record:change-req |
  - text: I can't write "all is ready" on this evidence. «o Would you put a one-zone pilot to the committee?»
    drew: memory:pilot
    labels:
    - memory:pilot |  |
- - text: |-
      I'd expect a dry run log like:
      ```
      extracted 140000  loaded ?  rejected ?  elapsed ?
      ```
      «l Can you fill those in»? «l Do opening balances reconcile», «l which interfaces are untested», and «l has a restore been rehearsed»?
    drew: record:trial3
    labels:
    - record:trial3 | record:trial2 | How many accounts were loaded and rejected in the dry run, and how long did it take?
    - record:trial3 |  |
    - record:if-mpesa | record:if-bank record:status |
    - record:trial3 | record:plan |
  - text: 58 hours in a Friday-to-Monday slot leaves no rollback time. «l Send the interface sheets.» «l What are the critical defects», «l what is the cutover window», and «q why do payment plans fail to convert»?
    drew: record:if-bank record:defects record:criteria record:contract
    labels:
    - record:if-mpesa record:if-bank |  |
    - record:defects | memory:bugs-guess |
    - record:plan |  |
    - '| record:trial3 |'
  - text: INT-02 is fine. «l What about INT-01»? «q Do meter readers' handhelds sync with the new system»? «l Is the rollback procedure written», and «l when do the vendor's consultants leave»?
    drew: record:if-mpesa record:status
    labels:
    - record:if-mpesa |  |
    - '|  |'
    - record:plan | memory:back |
    - record:status |  |
  - text: Four weeks' certification, not yet requested, is the critical path. «l Has an alias table for old numbers been quoted»? «l Send the cutover plan.» «l How long is the warranty»?
    drew: record:plan record:contract
    labels:
    - record:change-req |  |
    - record:plan |  |
    - record:contract |  |
  - text: Request certification now, rehearse rollback, and rerun the load. Announce only after that.
- - text: Gladly. «q How do customers usually hear from you», and «l in which languages»? «l Can the call centre take a surge»? «q Who makes the final go decision», and «l what would a delay cost»?
    drew: record:regulator record:training memory:delay-guess
    labels:
    - '| record:sms memory:old-pain |'
    - record:regulator |  | In which languages must customers be told?
    - '| record:training record:peer |'
    - record:criteria record:steering |  |
    - record:contract record:change-req memory:delay-guess record:legacy |  |
  - text: Only 6 of 18 agents are trained. «l Is the ten million in any change request or contract»? «l How many calls can you take a day»? «l Have other utilities gone live with this vendor», and «l what would texting everyone cost»?
    drew: record:change-req record:peer
    labels:
    - record:change-req record:contract |  |
    - '|  |'
    - record:peer |  |
    - record:sms |  |
  - text: Lakeside lost 40% of collections at 95% matched. «l What's your match rate»? «q Could you pilot one zone»? «l Is there a bulk SMS quote», and «l must you really pay CR-19 under the main contract»?
    drew: record:trial2 memory:pilot record:sms
    labels:
    - record:trial3 | memory:good-enough |
    - memory:pilot | record:peer |
    - record:sms |  |
    - record:contract | record:change-req |
  - text: That rehearsal was October's. «l Is there a later one»? «l What are the payment terms with Savanna», and «o which zone would you choose»?
    drew: memory:good-enough record:contract memory:pilot
    labels:
    - record:trial3 |  | Is there a later migration rehearsal than October's?
    - record:contract |  |
    - '| memory:pilot |'
  - text: Four per cent of 140,000 is some 5,600 wrong bills. I'd write a pilot notice for one zone. «g Will that do?»
- - text: «h Sasa». «l Is there a draft announcement already»? «l What did the steering committee last minute», «l any letter from Safaricom or the bank», and «l when's the next billing run»?
    drew: record:steering record:donor memory:old-pain
    labels:
    - '|  |'
    - record:steering |  |
    - record:donor | record:if-mpesa record:if-bank |
    - record:plan |  |
  - text: The grant only needs an accurate cycle by 30 June. «l Is M-Pesa ready»? «l Whats the next possible weekend»? «o Could the governor's launch be moved», and «o how would Mr Kiprono take it»?
    drew: record:if-mpesa record:change-req memory:governor
    labels:
    - record:if-mpesa |  |
    - record:change-req |  |
    - memory:governor | record:steering |
    - '| memory:governor | How would Mr Kiprono take moving the launch?'
  - text: 'He''d dread bounced payments in front of the governor more. «q Could 1 February become a demo day»? «l Kevin said you''d know: has certification been requested since»? «l What''s AquaBill''s extension price»?'
    drew: record:legacy
    labels:
    - '| memory:governor memory:pilot record:steering |'
    - record:if-mpesa |  | Has M-Pesa certification been requested?
    - record:legacy |  |
  - text: KES 350,000 a month is cheap insurance. «l Does the contract let you postpone free»? «l How many balances are wrong»? «c Anything else?»
    drew: record:contract record:trial3
    labels:
    - record:contract | record:change-req |
    - record:trial3 |  |
  - text: Postponing is free, so postpone. «t Kwaheri.»
