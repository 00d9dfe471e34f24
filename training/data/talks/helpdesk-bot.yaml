- - text: «h Hello Layla.» «l Which vendors have quoted?» «l What are the tickets about, by category?» «q Did any system change over the summer?» «l How many agents do you have», and «l what's the budget»?
    drew: record:kiosk record:types record:desk-w record:budget
    labels:
    - record:bot-a record:bot-b | record:kiosk |
    - record:types | memory:questions memory:pw-guess |
    - record:pw-new |  |
    - record:desk-m record:desk-w |  |
    - record:budget |  |
  - text: Half are lockouts that need attendance, which no bot can clear. «l Was the password policy changed?» «l Do you already license self-service reset?» «l Who can amend the policy?» «l And the chatbot quotes themselves?»
    drew: record:pw-new record:licence record:kiosk
    labels:
    - record:pw-new | record:pw-old memory:auditors |
    - record:licence |  |
    - record:committee | memory:auditors record:pw-new |
    - record:bot-a record:bot-b |  |
  - text: «l What did the auditors require?» «l When does the IT committee meet?» «o Would you be content without a bot if the queue vanished?» «q Have you signed anything?»
    drew: record:audit record:committee
    labels:
    - record:audit memory:auditors |  |
    - record:committee |  |
    - memory:want |  |
    - '| memory:favourite |'
  - text: The auditors advised against expiry. «l Has finding 4, on admin two-factor, been done?» «l How hard is it to switch online reset back on?» «l What was the backlog in spring?»
    drew: record:audit record:licence record:volume
    labels:
    - '| record:audit |'
    - record:licence |  |
    - record:volume |  |
  - text: «l Would it cost anything extra?» «o Do you expect security to resist?»
    drew: record:licence memory:omar
    labels:
    - record:licence |  | Would switching online reset back on cost anything extra?
    - memory:omar |  |
  - text: No vendor. Ask the CIO to restore online reset. «g Shall I draft it?»
- - text: «h Hi Layla», a corridor queue sounds grim. «q What are the students actually there for?» «q Why must they come in person?» «q Was last autumn like this?» «o What do you hope a bot would do?»
    drew: record:pw-new memory:want
    labels:
    - record:types memory:questions | memory:process memory:symptoms |
    - record:pw-new | record:types memory:process |
    - '| record:volume |'
    - memory:want memory:questions |  |
  - text: Thirty-day expiry with online reset off would do it! «l What did the audit really ask for?» «o How do you get on with Omar?» «l How many tickets are resets?» «q Have you raised it with him?»
    drew: record:audit memory:omar record:types
    labels:
    - record:audit |  |
    - memory:omar |  |
    - record:types memory:pw-guess |  |
    - '| memory:omar | Have you raised the password policy with Omar?'
  - text: «o Are you worried about losing staff?» «q What happens to the emailed tickets meanwhile?» «l Can evening students get help?»
    drew: memory:morale memory:coping record:desk-w
    labels:
    - memory:morale |  |
    - memory:coping |  |
    - record:desk-w | record:desk-m |
  - text: The audit's actually on your side. «q Who's above Omar?» «o Would you take it to them?» «l Have students put anything in writing you could bring?»
    drew: memory:omar memory:freshers
    labels:
    - record:committee | memory:omar |
    - '| memory:omar | Would you take the matter to Omar''s superior?'
    - record:council |  |
  - text: «l When's the policy due for review?» «o Could your team last until then?»
    drew: record:pw-new
    labels:
    - record:pw-new |  |
    - memory:morale memory:timing |  | Could your team last until the February review?
  - text: One setting could empty that corridor. «t Good luck, Layla!»
- - text: |-
      **Evaluation grid**
      - «l Licence price»
      - «l Go-live time»
      - «l Arabic support»
      - «l Data hosting rules»
      - «l Tender threshold»
    drew: record:licence record:bot-b record:privacy record:committee
    labels:
    - record:bot-a record:bot-b | memory:cost-guess | What's the chatbot licence price?
    - record:bot-a record:bot-b |  | How soon could a chatbot go live?
    - record:bot-a record:bot-b | record:privacy |
    - record:privacy |  |
    - record:committee |  |
  - text: |-
      DeskPilot fails on hosting and language.
      - «l Any UAE-hosted vendor?» «l Its latest price?»
      - «q Why is self-service reset off?»
      - «l Ticket mix»
    drew: record:bot-a record:licence
    labels:
    - record:bot-a |  |
    - record:bot-a |  | What's the UAE-hosted vendor's latest price?
    - record:pw-new | memory:auditors |
    - record:types |  |
  - text: 'Readiness: «l state of the knowledge base», «l funds available», «l privacy review duration», «l can a bot reset passwords?»'
    drew: record:kb record:privacy record:pw-new
    labels:
    - record:kb memory:kb-guess |  |
    - record:budget |  |
    - record:privacy |  |
    - record:bot-a record:pw-new | record:kiosk |
  - text: |-
      Mujeeb needs 200 articles; you have 23 current.
      - «l Hours to write one»
      - «l Remaining tools budget»
      - «l Mujeeb's promised deflection»
    drew: record:kb record:budget record:bot-a
    labels:
    - record:kb |  | How many hours to write a knowledge article?
    - record:budget |  |
    - record:bot-a |  |
  - text: «l Who approved the current password standard?» «l Next committee date?»
    drew: record:pw-old record:committee
    labels:
    - record:pw-new | record:pw-old |
    - record:committee |  |
  - text: Neither vendor passes. «g Shall I write the policy proposal instead?»
- - text: «h Dear Ms Al-Mansoori», I'd be pleased to. «l Would you share the backlog figures by month?» «l Might there be student feedback», and «l has any chatbot been piloted»?
    drew: record:volume record:bot-b
    labels:
    - record:volume |  |
    - record:council | record:sla |
    - '| record:bot-b memory:favourite |'
  - text: Volumes doubled in September. «l Might a new policy have been issued in August?» «l Has the student council written?» «l And could I see the tickets by category?»
    drew: record:pw-new record:council record:types
    labels:
    - record:pw-new |  |
    - record:council |  |
    - record:types |  |
  - text: «o May I ask which vendor you favour?» «l Would your Microsoft agreement include anything useful?» «l And what are the rules on student data?»
    drew: memory:favourite record:licence record:privacy
    labels:
    - memory:favourite |  |
    - record:licence |  |
    - record:privacy |  |
  - text: «l Might I see the audit to which the standard refers?» «l Would DeskPilot satisfy those data rules?» «l And what did the students' poll prefer?»
    drew: record:bot-b record:council
    labels:
    - record:audit |  |
    - record:bot-b record:privacy |  |
    - record:council |  |
  - text: «l Would you kindly confirm who may amend the standard?» «o And whether you'd feel able to ask?»
    labels:
    - record:committee |  |
    - '| memory:omar memory:auditors | Would you feel able to ask for the standard to be amended?'
  - text: I'd suggest revisiting the password standard first. «t With thanks.»
- - text: «l tickets/week?» «l top category?» «l handle time?» «l self service reset?» «l mfa rollout?»
    drew: record:types record:licence
    labels:
    - record:volume |  |
    - record:types |  |
    - record:types | record:volume |
    - record:pw-new record:licence | record:pw-old |
    - record:licence record:audit |  |
  - text: reset is licensed but off. «q who disabled it?» «l audit finding?» «l expiry days?» «l lockout threshold?» «l resets before sept?»
    drew: record:pw-new record:audit record:pw-old
    labels:
    - record:pw-new |  | Who disabled self-service reset?
    - record:audit |  |
    - record:pw-new | record:pw-old |
    - record:pw-new | record:pw-old |
    - '| record:volume record:pw-old |'
  - text: «l cio can override?» «l kiosk price?» «l sla hit rate?» «l satisfaction?»
    drew: record:committee record:kiosk record:sla
    labels:
    - record:committee |  |
    - record:kiosk |  |
    - record:sla |  |
    - record:sla |  |
  - text: «l wifi causing lockouts?» «l next committee?» «q asked dr nasser?»
    drew: record:wifi-note record:committee
    labels:
    - record:wifi-note |  |
    - record:committee |  |
    - '| record:committee |'
  - text: «l vacant posts?» «l walk-ins/day?»
    drew: record:desk-m
    labels:
    - record:desk-w record:desk-m |  |
    - record:desk-w record:desk-m |  |
  - text: «i email the cio today.»
- - text: «q What do most of them need?»
    drew: memory:questions
    labels:
    - record:types memory:questions | memory:pw-guess | What do most of the queuing students need?
  - text: «l Have you counted?»
    drew: record:desk-m
    labels:
    - record:types |  | Have you counted what the tickets are about?
  - text: «q Why so many forgotten passwords?»
    drew: memory:auditors
    labels:
    - record:pw-new record:wifi-note memory:freshers |  |
  - text: «l Did the auditors really say that?»
    labels:
    - record:audit |  | Did the auditors really require the password rules?
  - text: «q Could they reset it themselves?»
    drew: memory:auditors
    labels:
    - record:pw-new record:licence | record:pw-old record:kiosk | Could students reset passwords themselves?
  - text: «l Would that cost anything?»
    drew: record:licence
    labels:
    - record:licence |  | Would self-service reset cost anything?
- - text: «o What share do you imagine a bot would deflect?» «l Is there a reference customer's figure?» «l Has enrolment grown?» «o Are you sure it's general demand rather than one fault?»
    labels:
    - memory:questions | record:bot-a |
    - '| record:bot-a |'
    - memory:freshers | record:licence |
    - memory:freshers memory:questions |  |
  - text: «l Is there a breakdown of November's tickets?» «l How many are how-to questions?» «o What do you expect a bot to cost?» «l What have vendors put in writing?»
    drew: record:types memory:cost-guess
    labels:
    - record:types |  |
    - record:types |  |
    - memory:cost-guess |  |
    - record:bot-a record:bot-b | record:kiosk |
  - text: «l How many students are there now compared with last year?» «o Why do you think the backlog grew?» «l Does any vendor guarantee deflection?»
    drew: memory:freshers
    labels:
    - '| record:licence memory:freshers |'
    - memory:freshers | memory:coping |
    - '| record:bot-a |'
  - text: «l Do you have a registrar's headcount?» «l What were monthly tickets before September?» «l Is a hundred thousand close to Mujeeb's or anyone's quote?»
    drew: record:volume
    labels:
    - '| record:licence |'
    - record:volume |  |
    - record:bot-a record:bot-b |  |
  - text: «r Resend the category table.» «o Still think it's carelessness?»
    labels:
    - record:types |  |
    - memory:freshers |  |
  - text: A bot could address about an eighth of these tickets.
- - text: |-
      «l Any recent change records?» «l Are there auth errors like this in the logs?»
      ```
      AADSTS50053 account locked
      ```
      «l What's the lockout policy?» «l Is there an open problem ticket?»
    drew: record:pw-old record:sla
    labels:
    - record:pw-new |  |
    - record:wifi-note |  |
    - record:pw-new | record:pw-old |
    - '| record:wifi-note |'
  - text: That's version 2. «l Is there a version 3?» «l Is smart lockout enabled?» «q Do phones with stale Wi-Fi passwords trigger lockouts?» «l What share have MFA methods registered?»
    drew: record:pw-new record:licence record:wifi-note
    labels:
    - record:pw-new |  | Is there a version 3 of the password standard?
    - '| record:licence record:pw-new |'
    - record:wifi-note |  |
    - record:licence |  |
  - text: «l How long does a manual reset take?» «l Did the audit mandate 30-day expiry?» «l When is the standard up for review?»
    drew: record:audit record:pw-new
    labels:
    - record:types | record:kiosk |
    - record:audit | memory:auditors |
    - record:pw-new |  |
  - text: So each expiry causes a Wi-Fi retry storm. «l What fix did the network team propose?» «l What share of lockouts does it explain?» «l Are the RADIUS servers coping?»
    drew: record:wifi-note
    labels:
    - record:wifi-note |  |
    - record:wifi-note |  | What share of lockouts do Wi-Fi retries explain?
    - record:wifi-note |  |
  - text: «l What was the old lockout threshold?» «l And auto-unlock time?»
    drew: record:pw-old
    labels:
    - record:pw-old |  |
    - record:pw-old |  | What was the old auto-unlock time?
  - text: Drop expiry, enable smart lockout and self-service. «t Thanks.»
- - text: «l When's the next peak, such as exams?» «l Could you hire student helpers?» «l What's your SLA?» «o What does your director want?»
    drew: record:budget record:sla memory:want
    labels:
    - record:committee record:council | memory:timing |
    - record:budget |  |
    - record:sla |  |
    - record:committee |  |
  - text: «l When does spring term start?» «l Could any bot be live by then?» «l Is anyone senior pushing for AI?» «l Does the purchase need a tender?»
    drew: record:committee record:bot-b
    labels:
    - record:committee |  |
    - record:bot-b record:bot-a | record:privacy record:committee | Could any bot be live by spring term?
    - record:committee |  |
    - record:committee |  |
  - text: «l What's in the innovation fund for?» «l Can helpers be allowed to do resets?» «o How do you think the chancellor would take a delay?»
    drew: record:budget
    labels:
    - record:budget |  |
    - '| record:pw-new record:budget |'
    - '| record:committee |'
  - text: «l Is there a cheaper AI project you could show in April?» «l How long is the tender?» «l What do student helpers cost?»
    drew: record:committee record:budget
    labels:
    - '| record:bot-b record:committee |'
    - record:committee |  |
    - record:budget |  |
  - text: «l What's driving the ticket growth?» «l Who sees the SLA results?»
    drew: record:sla
    labels:
    - record:types record:pw-new record:wifi-note memory:freshers |  |
    - record:sla |  |
  - text: Use helpers for January and defer the bot. «g Agreed?»
- - text: «h salaam», «o how are ur agents holding up»? «q what have u tried»? «l is there a knowledge base»? «l what are desk hours»?
    drew: memory:morale memory:coping record:kb record:desk-m
    labels:
    - memory:morale | memory:want |
    - memory:coping |  |
    - record:kb memory:kb-guess |  |
    - record:desk-m record:desk-w |  |
  - text: top search is unlock account. «q why cant they unlock themselves»? «l hows the women's campus desk»? «l any vacancies»? «l what do students say»?
    drew: memory:process record:desk-w record:council
    labels:
    - record:pw-new | memory:auditors |
    - record:desk-w |  |
    - record:desk-w record:desk-m |  |
    - record:council |  |
  - text: «l how long is the wait there»? «l have students missed exams over it»? «o whats ur take on the security guy»?
    drew: record:desk-m record:council
    labels:
    - record:desk-w |  | How long is the wait at the women's campus desk?
    - record:council |  |
    - memory:omar |  |
  - text: «l was online reset allowed before»? «l is it in ur licence»? «q open on weekends»?
    drew: record:pw-old record:licence record:desk-m
    labels:
    - record:pw-old |  |
    - record:licence |  | Is online reset in your licence?
    - record:desk-m record:desk-w |  |
  - text: «l salary budget left»? «c anything else»?
    drew: record:budget
    labels:
    - record:budget |  |
  - text: turn self reset back on. «t bye»
