- - text: «h Hola Camila.» «l What does the council's letter require», and «l by when»? «l Which quotes do you have?» «l Has an acoustic engineer measured anything?»
    drew: record:council record:ceiling-old record:acoustic
    labels:
    - record:council memory:demand |  |
    - record:council memory:deadline-guess |  | By when does the council require action?
    - record:ceiling-new record:foam record:fan-fix | record:ceiling-old |
    - record:acoustic | memory:unread |
  - text: It's the fan, not the classes. «q Why is it running at one in the morning?» «l When was it installed?» «l Has anyone quoted to isolate it?» «l What would the engineer's certificate cost?»
    drew: memory:silent record:fan-invoice record:retest
    labels:
    - record:fan-invoice | record:damp | Why is the fan running at one in the morning?
    - record:fan-invoice |  | When was the fan installed?
    - record:fan-fix |  | Has anyone quoted to isolate the fan?
    - record:retest |  |
  - text: «l Could any ceiling be finished by 30 April?» «l Would it even stop machinery noise?» «q Have you paid a deposit?» «q Can you switch the fan off tonight?»
    drew: record:ceiling-new memory:sole record:licence
    labels:
    - record:ceiling-new record:foam | record:licence |
    - record:ceiling-new | record:foam | Would a new ceiling stop machinery noise?
    - memory:sole |  |
    - record:fan-invoice record:licence | record:fan-fix |
  - text: The timer runs 23:00 to 02:00. «l Where is it», and «l will Clima Turia reprogram it»? «l When is Pau away?» «q Would mould come back with less ventilation?»
    drew: record:acoustic record:fan-fix record:retest
    labels:
    - record:fan-invoice |  | Where is the fan timer?
    - record:fan-fix |  | Will Clima Turia reprogram the timer?
    - record:retest |  |
    - record:damp |  |
  - text: «l What would anti-vibration mounts cost now?» «l How much notice does the retest need?»
    drew: record:fan-invoice record:retest
    labels:
    - record:fan-fix |  |
    - record:retest |  |
  - text: None of them. Change the timer, isolate the fan, book Pau. «g Shall I draft the mails?»
- - text: «h Hi Camila», what a worry. «q What does the neighbour actually hear, music or feet?» «q Which classes set it off?» «o How do you two get on?» «q Have you tried anything yet?»
    drew: memory:neighbour memory:tried
    labels:
    - record:diary memory:heels | record:acoustic |
    - memory:heels | record:diary record:timetable record:acoustic |
    - memory:neighbour |  | How do you and the neighbour get on?
    - memory:tried |  |
  - text: Interesting that it made no difference! «l Has he kept a diary of the times?» «q Is anything left running when you lock up?» «q Was anything new fitted this winter?» «o Would you talk to him?»
    drew: record:diary memory:silent memory:neighbour
    labels:
    - record:diary |  |
    - record:fan-invoice memory:silent | record:acoustic |
    - record:fan-invoice | record:mirror |
    - '| memory:neighbour | Would you talk to Sr. Blasco?'
  - text: «l Have the other neighbours said anything?» «o What scares you most about all this?» «o Is there a contractor you've warmed to?»
    drew: record:community
    labels:
    - record:community |  |
    - memory:closing memory:want | record:council |
    - memory:lean |  |
  - text: A drone on a Sunday isn't dancing. «l Is there a fan or boiler on a timer?» «l Has an expert listened from his bedroom?» «o Could he be telling the truth?»
    drew: record:fan-invoice
    labels:
    - record:fan-invoice | record:acoustic |
    - record:acoustic |  |
    - memory:silent | record:diary record:acoustic memory:neighbour | Could Sr. Blasco be telling the truth?
  - text: «l Has he said what would make him drop it?» «o How would you feel about knocking on his door?»
    labels:
    - record:community |  | Has Sr. Blasco said what would make him drop the complaint?
    - memory:neighbour |  |
  - text: Hold off on the ceiling until the hum is traced. «t ¡Ánimo!»
- - text: |-
      To compare contractors:
      - «l Prices»
      - «l Guaranteed decibel reduction»
      - «l Weeks closed»
      Also «l your ceiling height» and «l available funds».
    drew: record:fan-fix record:ceiling-new record:licence
    labels:
    - record:ceiling-new record:foam record:fan-fix | record:ceiling-old | What are the contractors' prices?
    - record:foam record:fan-fix | record:ceiling-new |
    - record:ceiling-new record:foam record:fan-fix | record:ceiling-old | How many weeks would each contractor close the studio?
    - record:room-1 record:room-2 | record:licence |
    - record:takings |  |
  - text: |-
      Aislatec drops the ceiling 35 cm.
      1. «l Height of each room now»
      2. «l Other ceiling bids»
      3. «l Income lost per closed week»
      4. «l Council deadline»
    drew: record:council
    labels:
    - record:room-1 record:room-2 |  |
    - record:foam | record:ceiling-old |
    - record:takings | memory:closing |
    - record:council memory:deadline-guess |  |
  - text: Vicent's €790 stands out. «l What does the survey say about the fan?» «l Does his work need a permit?» «l Is it guaranteed?»
    drew: record:acoustic record:licence
    labels:
    - record:acoustic |  |
    - record:licence | record:fan-fix | Does Vicent's fan work need a permit?
    - '| record:fan-fix record:fan-invoice | Is Vicent''s fan work guaranteed?'
  - text: 'Remaining gaps: «l the second soundproofing firm''s quote», «l certificate cost», «l the studio''s savings».'
    drew: record:retest record:takings
    labels:
    - record:foam |  |
    - record:retest |  |
    - record:takings |  |
  - text: «l Minimum height under the licence, again?» «l Do the offered linings meet fire class B?»
    drew: record:licence
    labels:
    - record:licence |  |
    - record:foam | record:licence record:ceiling-new |
  - text: 'Recommendation: Clima Turia at €790. «g OK?»'
- - text: «h Dear Señora Restrepo», I'm sorry to hear it. «l Might I read the neighbour's complaint?» «l Could you also let me know what hours your licence permits», and «l whether your landlord must consent to works»?
    drew: record:licence
    labels:
    - record:diary | record:council record:community |
    - record:licence |  |
    - record:lease |  |
  - text: Thank you. «l Would you have the lease for the premises?» «l And the council's notice?» «o I should also value your own view of what is disturbing him.»
    drew: record:lease record:council
    labels:
    - record:lease |  |
    - record:council |  |
    - memory:heels | memory:silent memory:neighbour |
  - text: «l I wonder whether a professional has taken measurements in his flat?» «l And, if it isn't indelicate, how much has the studio in savings?»
    labels:
    - record:acoustic | record:council |
    - record:takings |  |
  - text: The notice says only to correct the source. «l Has the source been identified, do you know?» «l Might anything have been installed shortly before February?»
    labels:
    - record:acoustic | memory:heels |
    - record:fan-invoice |  |
  - text: «l Would you kindly list the quotations received?» «q And have you committed yourself to any?»
    drew: memory:sole
    labels:
    - record:ceiling-new record:foam record:fan-fix | record:ceiling-old |
    - memory:sole | memory:lean | Have you committed to any quotation?
  - text: I'd urge you to sign nothing yet. «t Thank you very much.»
- - text: «l dB limit?» «l dB measured?» «l fine?» «l floor type?» «q speakers mounted where?»
    drew: record:acoustic record:council record:room-1
    labels:
    - record:acoustic |  |
    - record:acoustic record:council |  |
    - record:council |  |
    - record:room-1 record:room-2 |  |
    - record:room-1 | record:room-2 |
  - text: fan = 39. «l fan timer hours?» «l installer warranty?» «l fix price?» «l S-2 sheet?»
    drew: record:fan-invoice record:fan-fix record:room-2
    labels:
    - record:fan-invoice |  |
    - record:fan-invoice |  |
    - record:fan-fix |  | What's the price to fix the fan?
    - record:room-2 |  |
  - text: «l retest fee?» «l days to appeal?» «l fan needed at night by licence?» «l power bill up?»
    drew: record:retest record:council record:licence
    labels:
    - record:retest |  |
    - record:council |  |
    - record:licence |  |
    - '|  |'
  - text: «q why were mounts declined?» «l vicent available when?» «l dB gain?»
    drew: record:fan-invoice record:fan-fix
    labels:
    - '| record:fan-invoice |'
    - record:fan-fix |  |
    - record:fan-fix |  | How many dB would the fan fix gain?
  - text: «l legal cover?» «o ok to skip ceiling?»
    drew: record:insurance
    labels:
    - record:insurance |  |
    - '| memory:demand memory:want |'
  - text: «i reset the timer tonight.»
- - text: «q When does the neighbour complain?»
    drew: memory:neighbour
    labels:
    - record:diary | memory:silent memory:start-guess record:council |
  - text: «l I mean, at what time of night?»
    labels:
    - record:diary | record:council | At what time of night does the neighbour complain?
  - text: «q Is anyone in the studio then?»
    labels:
    - memory:silent record:timetable |  | Is anyone in the studio late at night?
  - text: «l Did he write the times down?»
    labels:
    - record:diary |  | Did the neighbour write the times down?
  - text: «q What's switched on at that hour?»
    labels:
    - record:fan-invoice | record:acoustic memory:silent | What's switched on late at night?
  - text: «l Can you check?»
    drew: record:room-1
    labels:
    - record:fan-invoice | record:acoustic | Can you check what's switched on late at night?
- - text: «o Why are you sure it travels through the ceiling?» «l Does any report say so?» «o What do you expect to spend, roughly», and «l what do your accounts allow»?
    drew: memory:heels memory:cost-guess
    labels:
    - memory:heels |  |
    - record:acoustic |  | Does any report say the noise travels through the ceiling?
    - memory:cost-guess |  |
    - record:takings |  |
  - text: «l Is there an acoustic survey?» «l At what hour did the police take their reading?» «l When does your last class end?» «l Is twenty thousand in line with the quotes?»
    drew: record:acoustic record:damp
    labels:
    - record:acoustic |  |
    - record:council |  |
    - record:timetable |  |
    - record:ceiling-new record:foam | record:ceiling-old |
  - text: «o How do you explain a reading taken after closing?» «l Has the limiter been checked?» «l Does any bidder guarantee the result?» «l Have you references for them?»
    drew: record:room-1
    labels:
    - memory:silent | record:fan-invoice |
    - record:room-1 |  |
    - record:foam record:ceiling-new | record:fan-fix |
    - '|  | Have you references for the bidders?'
  - text: The survey says your ceiling already passes. «o Have you read it?» «l Does the council's notice really order soundproofing?» «l What did the survey cost?»
    drew: memory:unread record:council record:acoustic
    labels:
    - memory:unread |  | Have you read the acoustic survey?
    - record:council | memory:demand |
    - record:acoustic |  |
  - text: «l Could you repay a loan from your monthly surplus?» «r Resend the survey, please.»
    labels:
    - record:takings |  |
    - record:acoustic |  |
  - text: A ceiling would cost a fortune and leave the hum.
- - text: |-
      Airborne and impact noise need different fixes:
      ```
      DnT,A  -> airborne
      L'nT,w -> impact
      ```
      «l Do you have either figure?» «l Is a sound limiter fitted?» «l What's the building's construction?» «l Is there a subwoofer?»
    drew: record:room-1 record:community
    labels:
    - record:acoustic |  | Do you have airborne or impact insulation figures?
    - record:room-1 record:room-2 |  |
    - '| record:acoustic |'
    - '| record:room-1 record:room-2 |'
  - text: S-1 is under 1A. «l Which flat complains?» «l What's directly beneath it?» «q Any plant, such as fans or air conditioning?» «l Is there a dominant frequency in the measurements?»
    drew: record:diary
    labels:
    - record:diary | record:acoustic record:community |
    - record:room-2 |  | What's directly beneath the complaining flat?
    - record:fan-invoice record:acoustic |  |
    - record:acoustic |  |
  - text: «l What model is the extractor?» «l How is it fixed?» «l What's its timer programme?» «l Expected attenuation from spring hangers?»
    drew: record:fan-fix record:fan-invoice
    labels:
    - '| record:fan-invoice |'
    - record:acoustic | record:fan-invoice | How is the extractor fixed?
    - record:fan-invoice |  | What's the extractor's timer programme?
    - record:fan-fix |  |
  - text: '`39 - 12 = 27 dB`, under the limit. «l How long would the fan work take?» «l Is the fan under warranty?» «l What airflow does it move?»'
    drew: record:fan-fix record:fan-invoice
    labels:
    - record:fan-fix |  |
    - record:fan-invoice |  |
    - record:fan-invoice |  | What airflow does the fan move?
  - text: «q Why was the extractor needed?» «l Must it run after hours?»
    drew: record:damp memory:silent
    labels:
    - record:damp | record:licence |
    - record:licence record:damp | record:fan-invoice | Must the extractor run after hours?
  - text: Run it until 22:30 only, on springs. «g Make sense?»
- - text: «l Could I see the class timetable?» «q Do you have more than one room?» «l What do the evening classes earn?» «l Could you hire a hall elsewhere?»
    drew: record:timetable memory:closing
    labels:
    - record:timetable |  |
    - record:room-1 record:room-2 | record:timetable |
    - '| record:takings |'
    - '|  |'
  - text: «l How long would each contractor close you for?» «l How many students do you have?» «l Must you refund cancelled classes?» «l Is there a show coming up?»
    drew: record:ceiling-new record:takings record:gala
    labels:
    - record:ceiling-new record:foam record:fan-fix | record:ceiling-old |
    - record:takings |  |
    - '| record:insurance |'
    - record:gala |  |
  - text: «l What's your monthly income», and «l your rent»? «l Would the bank lend?» «q Could works wait for August?»
    drew: record:takings record:lease
    labels:
    - record:takings |  |
    - record:lease |  |
    - record:takings |  |
    - record:council | memory:deadline-guess |
  - text: Five weeks shut in May would wreck the gala. «l Is the theatre deposit refundable?» «l Is there any remedy that needs no closure?»
    drew: record:gala
    labels:
    - '| record:gala |'
    - record:fan-fix | record:foam |
  - text: «o How long a closure could you bear?» «l What do gala tickets cost?»
    drew: record:gala
    labels:
    - memory:closing |  |
    - record:gala |  |
  - text: Find the source before closing anything. «t Thanks.»
- - text: «h Buenas.» «q How long have you been there», and «q when did the neighbour move in»? «l Has the residents' association discussed it?» «l Does your insurance include legal cover?»
    drew: memory:history memory:neighbour record:community record:insurance
    labels:
    - memory:history | record:licence |
    - memory:history |  |
    - record:community |  |
    - record:insurance |  |
  - text: Six quiet years, so something changed. «l Any invoices for recent work?» «l What does he say he hears?» «l Have you consulted a lawyer?» «q Have you replied to the council?»
    drew: record:community memory:demand
    labels:
    - record:fan-invoice record:mirror |  |
    - record:diary |  | What does the neighbour say he hears?
    - '| record:insurance record:retest |'
    - '| record:council record:retest |'
  - text: «l What's the largest fine possible?» «l Could they shut you down?» «o Do you think he'd keep his word about withdrawing?»
    drew: record:council
    labels:
    - record:council |  |
    - record:council | record:lease |
    - memory:neighbour | record:community |
  - text: «l Could someone draft the reply for you?» «l Would a fine put your lease at risk?» «q Was new ventilation put in?»
    drew: record:retest
    labels:
    - record:retest | record:insurance |
    - record:lease |  |
    - record:fan-invoice |  |
  - text: «l What's the file number?» «l When's the next owners' meeting?»
    drew: record:council record:community
    labels:
    - record:council |  |
    - record:community |  |
  - text: Answer the council within the fifteen days. «c Anything else I should know?»
