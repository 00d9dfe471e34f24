- - text: «h Hello Morwen», and «t thank you for explaining». Missed launches must weigh on everyone at the station, and the trustees are right to want the reasoning laid out. Before we talk about advertising, I'd love to understand «q what actually happens when the pagers go and the boat doesn't leave». Could you tell me «l how many launches were missed», «l how many volunteers you have on the books», and «l how many it takes to put the boat to sea»? And in your own words, «o why do you think it's happening»?
    drew: memory:symptoms record:launch-log record:roster record:college-quote memory:cause
    labels:
    - memory:symptoms record:launch-log |  |
    - record:launch-log memory:missed |  |
    - record:roster |  |
    - record:sop-new |  | How many crew does it take to put the boat to sea?
    - memory:cause | memory:village | Why do you think launches are being missed?
  - text: 'That must be a horrible call to make. But look at the log: at least four people came every time, so your volunteers are still turning out. What was missing was a helm. You have three trainees in the village by day, and I''d like to know «l how far along each of them is» and «q what stands between them and taking the boat out». «q Who looks after training at the station?» It would help to hear «o how you rate them yourself», and «q where your four qualified helms are during the day».'
    drew: record:training memory:morale record:insurance record:last-drive
    labels:
    - record:training memory:trainees |  | How far along is each of the three trainee helms?
    - record:training record:treasurer-email | record:sop-new memory:trainees | What stands between the trainee helms and taking the boat out?
    - '|  |'
    - memory:trainees |  | How do you rate the trainee helms yourself?
    - record:roster record:ewan-email | memory:village |
  - text: It's no wonder they're worn down. The hopeful news is that Tilly and Ross have finished everything but the final assessment, and the insurance wording suggests a second route, which is borrowing a helm. «l Has a neighbouring station offered any help?» «l Has anybody priced the assessment?» I'd also like to know «l whether the crew themselves have been asked what would help», and «o what you would most like to be able to tell the coastguard».
    drew: record:grant record:assessor-quote record:minutes memory:village
    labels:
    - '|  |'
    - record:assessor-quote memory:assess-cost | record:college-quote |
    - '| memory:morale |'
    - '| memory:want |'
  - text: If most young people commute, a dozen recruits would mostly add to your evening strength, which is already good. I'd put the assessment first. Just so the paper is complete, «l by when does the coastguard want your plan», «l what happens if they aren't satisfied», and «l did anyone come to harm on the calls you couldn't answer»? And «o what would it mean to you personally if the station were stood down»?
    drew: record:coastguard memory:cause record:launch-log-old memory:morale
    labels:
    - record:coastguard |  |
    - record:coastguard |  | What happens if the coastguard isn't satisfied?
    - '| memory:worry |'
    - '| memory:worry |'
  - text: My advice is to ask the trustees for the assessment fee and to leave the campaign for now. Two daytime helms by December would give the coastguard a real answer. «t Thank you for all you do there.»
- - text: '«l Missed launches: dates and times?» «l Turnout on each?» «l Qualified helms?» «l Paging system?» «l Boat defects this year?» «l Required launch time?»'
    drew: record:launch-log memory:trainees record:boat-1 record:launch-log-old
    labels:
    - record:launch-log |  |
    - record:launch-log |  | What was the turnout on each missed launch?
    - record:roster |  |
    - record:pagers |  |
    - record:boat-1 | record:boat-2 |
    - '| record:launch-log record:sop-new memory:symptoms |'
  - text: Boat's fine. Gap is weekday helms. «q What happened to Ewan?» «l Trainee sign-off status?» «l Who can assess?» «l Cost per assessment?» «l Lead time?» «l Minimum crew per SOP?»
    drew: record:ewan-email record:coastguard record:assessor-quote record:kit record:launch-log-old record:sop-new
    labels:
    - record:ewan-email |  |
    - record:training | memory:trainees |
    - record:sop-new record:assessor-quote | record:college-quote | Who can assess the trainee helms?
    - record:assessor-quote memory:assess-cost | record:college-quote |
    - record:assessor-quote | record:college-quote | What is the lead time for a helm assessment?
    - record:sop-new |  |
  - text: £1,930, four weeks, three candidates. «l Booked?» «q If not, who blocked it?» «l Your spend limit?» «l Tractor serviceable?» «l Any retired helms local?» Kit prices not needed.
    drew: record:treasurer-email record:boat-2 record:roster record:insurance
    labels:
    - record:treasurer-email | record:training | Has the helm assessment been booked?
    - record:treasurer-email |  | Who blocked booking the helm assessment?
    - record:minutes | record:treasurer-email |
    - '|  |'
    - '|  |'
  - text: Small boat's irrelevant. Blocker is a trustee vote. «l Next one?» «l Free reserves?» «l Carrick got a spare helm?» «l Their transit time?» «l Certificates expiring soon?»
    drew: record:college-quote record:accounts record:ewan-email record:training
    labels:
    - record:minutes |  | When is the next trustee vote?
    - record:accounts |  |
    - '|  |'
    - record:coastguard |  | What is the Carrick boat's transit time?
    - record:training |  |
  - text: Book Seaward. Renew first aid. Drop the campaign.
- - text: Trustees like documents, so let's assemble a pack. I imagine you have «l a log of service calls», «l a crew list showing qualifications», and «l the letter from the coastguard». For the £18,000 there is presumably «l a proposal from an agency». «l Do the minutes record what the trustees asked for?» And «l are there results from any earlier recruitment drive»?
    drew: record:boat-1 record:roster record:coastguard record:campaign-quote record:minutes
    labels:
    - record:launch-log | record:launch-log-old |
    - record:roster | record:training |
    - record:coastguard |  |
    - record:campaign-quote |  |
    - record:minutes |  |
    - record:last-drive |  |
  - text: That was the boat's service log rather than the calls, but the rest is just what I needed. The minutes mention helm assessments, so I suspect there's more. «l Is there correspondence with an assessor?» «l A training record for the three trainees?» «l Your operating procedures, and any earlier issue of them?» I'd also look for «l an insurance condition on who may command the boat», and again «l the record of declined launches».
    drew: record:assessor-quote record:training record:sop-old record:launch-log
    labels:
    - record:assessor-quote | record:treasurer-email |
    - record:training |  |
    - record:sop-new record:sop-old |  |
    - record:insurance |  |
    - record:launch-log |  |
  - text: The Seaward quote dates from May and nothing seems to have followed. «l Is there an email from the treasurer about it?» «l Do you have this year's training budget?» The issue you sent is withdrawn, so «l may I have the procedures now in force»? It might also be worth finding «l whatever report prompted the rule change», and «l any written agreement with a flank station».
    drew: record:treasurer-email record:sop-old memory:paid
    labels:
    - record:treasurer-email |  | Is there an email from the treasurer about the Seaward quote?
    - record:treasurer-email |  |
    - record:sop-new |  |
    - '|  |'
    - '|  |'
  - text: 'Understood, and I''m not suggesting a paid coxswain. Two more annexes would finish the pack: «l the latest accounts», and «l any grant guidance you have collected». If you''ve kept «l notes of conversations with the crew''s employers», those would be persuasive too. «e Otherwise, just send whatever papers you have left.»'
    drew: record:accounts record:grant record:employers
    labels:
    - record:accounts |  |
    - record:grant |  |
    - record:employers |  |
  - text: «t Thanks, that completes it.» Lead with the launch log and roster, follow with the progress sheet, and attach the Seaward quote as the request.
- - text: I have two competing hypotheses. Either you're short of people in general, in which case misses should be spread across the week, or you're short of one role at particular hours. «l Do the misses cluster on weekdays or at night?» «l How does this year compare with last?» «l Has the crew actually shrunk?» «q Has anyone key left or changed jobs?» And «l how long does a new recruit take to become seagoing»? That last figure tells us whether a campaign could help in time.
    drew: record:launch-log record:launch-log-old record:ewan-email record:sop-new
    labels:
    - record:launch-log |  |
    - record:launch-log record:launch-log-old |  | How do this year's missed launches compare with last year's?
    - record:roster |  |
    - record:ewan-email |  |
    - record:sop-new memory:quick |  |
  - text: 'The second hypothesis fits: Ewan helmed 18 of 21 daytime calls and left on 1 March. A recruit needs over three years to reach helm training, so the campaign can''t close that gap. «l Were Tilly and Ross ever passed out?» If not, «q what held it up»? «l Was an external assessor always required, or is that new in issue 6?» And to check the timing, «l was the first missed launch after 1 March»?'
    drew: record:ewan-email memory:trainees record:sop-new record:launch-log
    labels:
    - record:training | memory:trainees record:treasurer-email |
    - record:treasurer-email | record:training | What held up Tilly and Ross being passed out?
    - record:sop-old record:sop-new |  |
    - '| record:launch-log |'
  - text: You say they're a good way from ready, and I'd like to test that against the record. «l How many units and sea hours has each logged?» «o What is it that makes you doubt them?» «l Has a senior helm given a written view?» If both qualified, we'd have cover only if they could leave work, so «l what have their employers said»? And «o how many recruits do you expect the campaign would really bring»?
    drew: record:training memory:morale record:sop-old record:coastguard memory:want
    labels:
    - record:training |  | How many units and sea hours has each trainee helm logged?
    - '| memory:trainees | What makes you doubt the trainee helms?'
    - record:ewan-email | record:training | Has a senior helm given a written view on the trainees?
    - record:employers |  | What have Tilly's and Ross's employers said?
    - memory:want | record:campaign-quote |
  - text: 'Forty of forty units and sixty hours: by the record they are ready. Now the campaign''s arithmetic. «l How many enquiries does the agency predict?» «l What share of enquirers joined last time you advertised?» «l What does it cost to kit out one person?» «l Is that included in the £18,000?» And once more, «l can Tilly and Ross leave work for a shout»?'
    drew: record:campaign-quote record:last-drive record:kit record:employers
    labels:
    - record:campaign-quote |  |
    - record:last-drive |  |
    - record:kit |  |
    - record:campaign-quote | record:kit | Is kit included in the £18,000 campaign fee?
    - record:employers |  |
  - text: Twelve sets of kit would come on top of the agency's fee, and none of those recruits could helm for years. The evidence supports assessing the two trainees you already have.
- - text: |-
      A few questions, with options to make them quick:

      - «l What sort of boat is it (inshore RIB, all-weather, both)?»
      - «q How is it launched: slipway, tractor, davit or from a mooring?»
      - «q How are crew alerted, for example by pager, phone app or siren?»
      - «l Where would the £18,000 come from (reserves, a grant, a legacy)?»
      - «o Which is the bigger worry: a casualty, losing your declared status or crew burnout?»
      - «o Are you set on a campaign, or open to other fixes?»
    drew: record:training record:sop-new record:pagers record:accounts
    labels:
    - record:boat-1 | record:boat-2 |
    - 'record:sop-new memory:symptoms |  | How is the boat launched: slipway, tractor, davit or from a mooring?'
    - record:pagers memory:symptoms |  |
    - '| record:accounts record:grant |'
    - memory:worry | memory:morale |
    - memory:want |  |
  - text: |-
      Two trainees have been waiting since April, and £18,000 would take reserves £8,000 below your minimum.

      - «q Why the wait: money, no assessor, or nobody booked it?»
      - «l Have you a price for assessment (on station or at a college)?»
      - «l Will their employers release them for calls: yes, no or not asked?»
      - «l Are any grants open to you, such as for training or equipment?»
      - «l When is the next first aid course (before November, or after)?»
      - «o How is morale: good, strained or poor?»
    drew: record:treasurer-email record:college-quote record:employers record:grant memory:trainees
    labels:
    - record:treasurer-email |  | Why have the two trainees waited since April for assessment?
    - record:assessor-quote record:college-quote memory:assess-cost |  |
    - record:employers |  | Will the trainees' employers release them for calls?
    - record:grant |  |
    - '|  |'
    - memory:morale |  |
  - text: |-
      So the £1,930-or-so assessment stalled for want of a vote, and Pellow would fund exactly that.

      - «l Did you answer Gil, or did it drop?»
      - «l Have you had a Pellow award in the past two years (yes or no)?»
      - «q Who could cover Tuesday and Thursday mornings if Ross is away: Benno, a retired helm, another station?»
      - «l When do the trustees next meet?»
      - «o Would you call them supportive, cautious or divided?»
    drew: record:launch-log-old record:last-drive record:employers record:minutes memory:symptoms
    labels:
    - '| record:treasurer-email record:minutes |'
    - '| record:grant |'
    - '| record:training record:employers |'
    - record:minutes |  |
    - '| record:minutes | Would you call the trustees supportive, cautious or divided?'
  - text: |-
      There's already a waiting list of three, which rather undercuts the need to advertise. Two last choices:

      - «o If the trustees would fund just one thing, which would you pick: the assessment, kit for those three, or the campaign?»
      - «o What about paying for daytime cover (never, expenses only, a salary)?»
      - «g Shall I outline the trustees' paper now?»
    drew: memory:assess-cost
    labels:
    - memory:want |  |
    - memory:paid |  |
  - text: The paper should say that nine misses had one cause, no weekday helm, and that the remedy is an assessment which Pellow may pay for.
