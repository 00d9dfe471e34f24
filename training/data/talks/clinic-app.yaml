- - text: «h Olá Dr Nogueira.» Requirements start from the problem. «l What do patients ring about», «l how many calls go unanswered», and «l what does the agency propose»? «q Which practice software do you use», and «l does it have online booking»?
    drew: memory:symptoms record:agency-new record:pms record:insurer
    labels:
    - record:calls memory:bookings |  |
    - record:abandon |  |
    - record:agency-new | record:agency-old |
    - record:pms | memory:no-portal |
    - record:pms memory:no-portal |  | Does your practice software have online booking?
  - text: You already own a portal, at €3,500 to switch on, and the API is read-only, so the app couldn't book. «o Did you know about schedule B?» «l Is there a breakdown of call reasons», «l monthly switchboard figures», and «l a budget»?
    drew: record:calls record:abandon record:board
    labels:
    - memory:no-portal | record:pms |
    - record:calls |  |
    - record:abandon |  |
    - record:board |  |
  - text: Two thirds of calls are rescheduling and results. «q How were those handled before July»? «l Is the portal cleared for data protection», «l what will the doctors allow online», and «l what does a missed appointment cost»?
    drew: record:dpo record:doctors record:abandon
    labels:
    - record:sms-note |  | How were rescheduling and results handled before July?
    - record:dpo |  |
    - record:doctors |  |
    - record:doctors |  |
  - text: «l Did you stop a text service this year», and «l how fast could it be restarted»? «l What did the patient survey say about apps», and «l how old are your patients»?
    drew: record:sms-note record:survey record:ages
    labels:
    - record:sms-note |  |
    - record:sms-note |  | How fast could the text service be restarted?
    - record:survey |  |
    - record:ages |  |
  - text: «q Have you committed anything to Tiago», and «l when does his offer lapse»? «l When does the board meet»?
    drew: record:board
    labels:
    - '| memory:agency-trust record:agency-new |'
    - record:agency-new |  | When does Tiago's offer lapse?
    - record:board |  |
  - text: I recommend activating the portal and restoring texts, then measuring for three months before any app. «g Shall I write the requirements for that?»
- - text: «h Hi Beatriz!» I'd love to hear them. «o What do you picture the app doing?» And «q who are these patients asking for it?»
    drew: memory:everyone
    labels:
    - record:wishlist memory:flexible | memory:want |
    - memory:everyone | record:survey |
  - text: Three is a start! «l Have you ever asked patients more widely?» «q Are they mostly older folk?» «o And what would make you happiest here?»
    labels:
    - record:survey |  |
    - record:ages | memory:fear | Are your patients mostly older?
    - memory:want | memory:flexible |
  - text: No matter. «q How are your receptionists getting by?» «o Is it partly about keeping up with other clinics?»
    drew: memory:symptoms
    labels:
    - memory:coping memory:symptoms | record:desk-boa |
    - memory:want record:wishlist | record:rival |
  - text: «q Was it always this frantic?» «o What do you put it down to?» «o And how do you get on with the agency?»
    drew: memory:want memory:connect
    labels:
    - record:abandon |  | Were the phones always this busy?
    - memory:bookings |  | What do you put the busy phones down to?
    - memory:agency-trust |  |
  - text: «o Would you be sad if the answer turned out to be a text with a link in it?» «q Who'd look after the technical side?»
    labels:
    - memory:want | memory:flexible |
    - memory:it |  |
  - text: I'd aim at fewer calls first, and leave the app for later. «t Obrigado, Beatriz!»
- - text: |-
      ## Discovery
      - **Users**: «l patient age profile», «l any survey»
      - **Demand**: «l call volumes», «l no-show rate»
      - **Delivery**: «l agency price», «l budget», «l data protection requirements»
    drew: record:ages record:survey record:abandon record:agency-old record:board record:dpo
    labels:
    - record:ages |  |
    - record:survey |  |
    - record:abandon | record:calls |
    - record:abandon |  |
    - record:agency-new memory:cost-guess | record:agency-old |
    - record:board |  |
    - record:dpo |  |
  - text: |-
      Calls and no-shows both jump between May and July.
      - «q What changed in June»
      - «l Reasons for calls»
      - «l Agency's latest version», as October's has expired
      - «l Features already in MedSoft»
    drew: record:sms-note record:calls record:agency-new memory:no-portal
    labels:
    - record:sms-note |  |
    - record:calls memory:bookings |  |
    - record:agency-new |  |
    - record:pms memory:no-portal |  |
  - text: |-
      €640 a month saved seems to have added 4,000 calls.
      1. «l MedSoft licence schedule»
      2. «l Clinicians' conditions»
      3. «l Insurer deadlines»
      4. «l Outsourced call answering quote»
    drew: record:pms record:insurer record:callcentre
    labels:
    - record:pms |  |
    - record:doctors |  |
    - record:insurer |  |
    - record:callcentre |  |
  - text: |-
      Please complete:
      | Option | Lead time |
      |---|---|
      | «l Restarting texts» | |
      | «l Portal activation» | |
      | «l Marketplace listing» | |
      | «l Impact assessment for a new app» | |
    drew: record:sms-note record:pms record:market record:dpo
    labels:
    - record:sms-note |  | What is the lead time for restarting texts?
    - record:pms |  | What is the lead time for portal activation?
    - record:market |  | What is the lead time for a marketplace listing?
    - record:dpo |  | How long does an impact assessment for a new app take?
  - text: |-
      Acceptance criteria:
      - «l Board's target for abandoned calls»
      - «l Accessibility requirements»
      - «l Languages needed»
    drew: record:board record:dpo record:wishlist
    labels:
    - record:board |  |
    - '| memory:fear |'
    - record:wishlist |  |
  - text: '**Recommendation:** texts this week, portal next, no custom build. «g Approved?»'
- - text: «h Dear Dr Nogueira», I should be happy to. Would you first be kind enough to describe «q how an appointment is booked today», and «q when the lines are at their worst»? I would also value «l the agency's proposal», and «l any other offers you have received».
    drew: record:agency-new record:market
    labels:
    - record:web record:desk-boa | memory:symptoms |
    - record:desk-boa | memory:symptoms memory:coping |
    - record:agency-new | record:agency-old |
    - record:market record:callcentre | record:pms |
  - text: «t Thank you.» Might I ask «l how many doctors you have in all», so that I may price ConsultaJá? And «l does MedSoft itself offer anything for patients»? I should also like to know «o how you feel about appearing beside competitors».
    drew: record:desk-boa
    labels:
    - record:desk-boa record:desk-bon |  |
    - record:pms memory:no-portal |  |
    - '| record:market |'
  - text: Perhaps the contract would say. «l Might I see your agreement with MedSoft»? And would you kindly share «l the monthly call statistics», together with «l any decision of the board on funding»?
    drew: record:pms record:abandon
    labels:
    - record:pms |  |
    - record:abandon |  |
    - record:board |  |
  - text: I am obliged. May I further ask «l what your data protection officer has advised», and «l whether the doctors would answer chat messages»? «o Which of the app's features is dearest to you?»
    drew: record:dpo record:doctors memory:flexible
    labels:
    - record:dpo |  |
    - record:doctors |  |
    - memory:flexible | record:wishlist |
  - text: 'One more, with apologies: «l was anything discontinued in the early summer»? «r And might I have the ConsultaJá offer again?»'
    labels:
    - record:sms-note |  |
    - record:market |  |
  - text: «t Thank you most kindly.» I would respectfully advise against signing with Pixel Norte for now.
- - text: «l clinics»? «l receptionists»? «l calls/day»? «l wait time»? «q sms reminders»? «l app cost»?
    drew: record:doctors record:desk-boa memory:symptoms memory:wait-guess record:sms-note record:agency-new
    labels:
    - record:pms record:cleaning |  | How many clinics are there?
    - record:desk-boa record:desk-bon |  | How many receptionists are there?
    - record:abandon | record:calls |
    - record:abandon memory:wait-guess |  |
    - record:sms-note |  |
    - record:agency-new memory:cost-guess | record:agency-old |
  - text: texts stopped 20 june. «l calls before vs after»? «l no-shows before vs after»? «l real hold time»? «l other sites' reception»? «q ok to restart texts»?
    drew: memory:wait-guess record:desk-bon record:sms-note
    labels:
    - record:abandon |  | How many calls before and after the texts stopped?
    - record:abandon |  | What were no-shows before and after the texts stopped?
    - record:abandon | memory:wait-guess |
    - record:desk-bon |  |
    - record:sms-note |  |
  - text: «l switchboard stats by month»? «l cost per no-show»? «l portal in current software»? «l call overflow between sites quote»? «l budget»?
    drew: record:abandon record:doctors memory:no-portal record:callcentre record:board
    labels:
    - record:abandon |  |
    - record:doctors |  |
    - record:pms memory:no-portal |  |
    - '| record:callcentre record:desk-bon |'
    - record:board |  |
  - text: «l top call reason»? «l % who'd install app»? «l insurer deadline»? «l who owns app code»? «l app maintenance»?
    drew: record:calls record:survey record:insurer record:agency-new record:agency-old
    labels:
    - record:calls memory:bookings |  |
    - record:survey |  |
    - record:insurer |  |
    - record:agency-new |  |
    - record:agency-new | record:agency-old |
  - text: «l portal activation fee»? «l weeks»? «o ok to drop app»?
    drew: record:pms
    labels:
    - record:pms |  |
    - record:pms |  | How many weeks does portal activation take?
    - memory:want memory:flexible | memory:everyone |
  - text: «i tell rui to restart the texts today». portal next. «t thx»
- - text: «q What are people mostly phoning for?»
    labels:
    - record:calls memory:bookings |  |
  - text: «q Do you send people reminders?»
    drew: record:market
    labels:
    - record:sms-note |  |
  - text: «q Did you use to text them?»
    drew: record:sms-note
    labels:
    - record:sms-note |  | Did you use to text patients?
  - text: «l Could people change an appointment online with what you've already got?»
    labels:
    - record:pms memory:no-portal |  |
  - text: «l What would turning that on cost?»
    labels:
    - record:pms |  | What would turning on online appointment changes cost?
  - text: «l And how long would it take?»
    drew: record:agency-new
    labels:
    - record:pms |  | How long would turning on online appointment changes take?
- - text: «o How many patients would you say have asked for an app», and «l is that recorded anywhere»? «o What do you recall the agency charging», and «l what does its latest paper say»?
    drew: memory:no-portal memory:cost-guess
    labels:
    - memory:everyone | record:survey |
    - record:survey |  | Is patients' demand for an app recorded anywhere?
    - memory:cost-guess |  |
    - record:agency-new |  | What does the agency's latest paper say?
  - text: Both claims need checking. «l Send the MedSoft licence.» «l Send the Pixel Norte or other agency proposal.» «q What additions did you make?» «l Is there a patient survey?»
    drew: record:pms record:agency-new memory:cost-guess record:survey
    labels:
    - record:pms |  |
    - record:agency-new | record:agency-old |
    - record:wishlist record:agency-new |  | What additions did you make to the app?
    - record:survey |  |
  - text: So €146,000, not sixty, and only 22% would install it. «l What did the first proposal cost»? «l What has the board set aside»? «o Do you think patients' age matters here», and «l what share are over 65»?
    drew: record:agency-old record:board record:ages
    labels:
    - record:agency-old |  |
    - record:board |  |
    - memory:fear | record:ages |
    - record:ages |  |
  - text: «l Do you have the two offers the board would need?» «o Your estimate of the waiting time», against «l the measured one»? «l Is the interface fee included in the agency's price»?
    drew: record:board memory:wait-guess record:wishlist record:agency-new
    labels:
    - '| record:agency-new record:market record:board |'
    - memory:wait-guess | record:abandon |
    - record:abandon |  | What is the measured waiting time?
    - record:agency-new | record:pms |
  - text: «l Confirm the API is read-only.» «l Has the agency acknowledged that in writing?»
    drew: record:pms
    labels:
    - record:pms |  |
    - '| memory:connect record:agency-old record:agency-new | Has the agency acknowledged in writing that the API is read-only?'
  - text: The app exceeds the budget and could not make a booking. «o Do you still wish to pursue it?»
    labels:
    - memory:want | memory:everyone memory:flexible | Do you still wish to pursue the app?
- - text: |-
      Any app needs something like:
      ```
      GET /slots?clinic=1
      POST /appointments
      ```
      «l Does your clinical system expose an API», «l which version is it», and «l what does access cost»? «l Which phone system do you run», and «q who would maintain the app»?
    drew: record:pms record:agency-new memory:it
    labels:
    - record:pms | memory:connect |
    - '| record:pms | Which version is your clinical system?'
    - record:pms |  | What does API access cost?
    - '| record:desk-boa record:desk-bon |'
    - memory:it record:agency-new |  |
  - text: Read-only means no POST, so no booking from a custom app. «l Does the portal support two-factor», «l has your DPO cleared it», and «l can the switchboard do callbacks»? «l How many patients have a mobile on file»?
    drew: record:dpo record:abandon record:ages
    labels:
    - '| record:dpo record:pms |'
    - record:dpo |  | Has your DPO cleared the portal?
    - '| memory:coping |'
    - record:ages |  |
  - text: «l Is there an SMS gateway on your account»? «q Can calls overflow between sites»? «l Any telecom quote for a cloud switchboard», and «l is the internet at each site adequate»?
    drew: record:sms-note record:desk-bon
    labels:
    - record:sms-note |  |
    - record:desk-bon |  |
    - '| record:callcentre |'
    - '|  |'
  - text: Functional limits next. «l Which visit types may be booked online», «l can results be auto-released», and «l may texts contain results»? «l Where is MedSoft hosted»?
    drew: record:doctors record:dpo record:pms
    labels:
    - record:doctors |  |
    - record:doctors |  |
    - record:dpo |  |
    - record:pms |  |
  - text: «l What's Boavista's peak hour», and «l which site has slack»? «l Is there an uptime SLA on the portal»?
    drew: record:desk-boa
    labels:
    - record:desk-boa |  |
    - record:desk-bon |  |
    - '| record:pms |'
  - text: 'Architecture: MedSoft portal plus SMS links, nothing custom to maintain. «g OK to spec that?»'
- - text: Happily. «q When did the phones get so busy», and «q did anything change then»? «q How does reception cope»? «l Have there been formal complaints», and «l what has the board agreed»?
    drew: memory:symptoms record:board
    labels:
    - record:abandon |  |
    - record:sms-note |  | Did anything change when the phones got busy?
    - memory:coping memory:symptoms |  |
    - '|  |'
    - record:board |  |
  - text: Under 10% by June is the real requirement. «l What's the abandonment rate now»? «l Could the agency deliver by then»? «l Were any services cut this year», and «l have receptionists left»?
    drew: record:abandon record:desk-boa
    labels:
    - record:abandon |  |
    - record:agency-new memory:time-guess |  | Could the agency deliver by June?
    - record:sms-note |  |
    - record:desk-boa | record:desk-bon |
  - text: The jump comes between May and July. «l Did accounts send anything about savings in June»? «l How long does Pixel Norte or your agency need»? «o Would you accept something that isn't an app», and «l could you hire a temp for Boavista»?
    drew: record:sms-note record:agency-new
    labels:
    - record:sms-note |  |
    - record:agency-new | memory:time-guess |
    - memory:want memory:flexible |  |
    - '| record:board record:desk-boa record:callcentre |'
  - text: «l What do most callers want», «l what did patients say when surveyed», and «l is there a cheaper booking option on file»?
    drew: memory:want record:survey
    labels:
    - record:calls memory:bookings |  |
    - record:survey |  |
    - record:pms record:market |  |
  - text: «l Does your current clinic software include a patient portal»? «c Anything else you'd like in the document?»
    drew: record:pms
    labels:
    - record:pms memory:no-portal |  |
  - text: I'll write it around the June target and not around an app. «g Is that all right?»
- - text: «h Bom dia». «q Do you have a website or portal already», and «l how much is it used»? «l Any off-the-shelf booking products quoted»? «q Have you signed with the agency», and «l is there a deadline»?
    drew: memory:no-portal record:board
    labels:
    - record:web record:pms memory:no-portal |  |
    - record:web |  | How much is your website used?
    - record:market | record:pms |
    - '| record:agency-new |'
    - record:insurer record:board record:agency-new |  |
  - text: «l Can you check the MedSoft contract for a portal module?» «l Do the doctors agree to online booking», and «l do any insurers require it»? «l Whats the agency's price now»?
    drew: record:pms record:doctors record:insurer
    labels:
    - record:pms | memory:no-portal |
    - record:doctors |  |
    - record:insurer |  | Do any insurers require online booking?
    - record:agency-new |  |
  - text: The portal meets the 1 May deadline with months to spare. «q Why was it never activated»? «l Does it come with staff training»? «l Who approves €3,500», and «q who'd run it day to day»?
    drew: record:pms memory:symptoms
    labels:
    - memory:no-portal | record:pms | Why was the portal never activated?
    - '| record:pms | Does the portal come with staff training?'
    - record:board |  |
    - '| memory:it | Who''d run the portal day to day?'
  - text: 'Rui said you''d know: «l what did teh old text service cost», and «l what did it do»? «l How many no-shows now»?'
    drew: record:sms-note record:abandon
    labels:
    - record:sms-note |  |
    - record:sms-note |  | What did the old text service do?
    - record:abandon |  |
  - text: «l Would patients use a link in a text», and «l do you have their mobile numbers»?
    drew: record:survey record:ages
    labels:
    - record:survey |  |
    - record:ages |  |
  - text: Portal and texts it is. «t Até logo.»
