- - text: «h Hello Wanjiru.» «l Which vendors have bid?» «l How large is the archive?» «l Where do the seven weeks actually go», and «l how old are the records people usually ask for»? «l What does the lawsuit demand?»
    drew: record:purchasing record:requests record:scan-demand
    labels:
    - record:scan-new record:scan-demand | record:scan-old memory:gulf |
    - record:vault-b record:vault-a record:scan-new |  |
    - record:steps | memory:digging record:staff |
    - record:requests memory:old-guess |  |
    - record:suit |  |
  - text: Only 22 requests were for old files; the slow ones are recent. «q Aren't those already electronic?» «q Does anyone have to sign off before release?» «l Is there a step-by-step timing?» «l Which request led to the suit?»
    drew: record:suit
    labels:
    - record:it |  | Aren't the recent records already electronic?
    - memory:all-review record:memo record:staff | record:steps |
    - record:steps |  |
    - record:suit |  |
  - text: «l What did the attorney actually ask to review?» «l How many requests are waiting now?» «l What would settle the case», and «l by when»?
    drew: record:memo record:steps
    labels:
    - record:memo | memory:all-review |
    - record:trend memory:backlog-guess |  |
    - record:suit | memory:judge |
    - record:suit |  | By when must the lawsuit be settled?
  - text: Forty-one of the days are spent in his tray, and contracts need no review. «q Has the Beacon been sent its PDF yet?» «l When's the hearing?» «l Could someone be hired to clear the queue?»
    drew: record:suit
    labels:
    - record:suit |  |
    - record:suit |  |
    - record:paralegal |  |
  - text: «l What do the penalties come to per day?» «o Would you postpone the scanning decision?»
    drew: record:law
    labels:
    - record:law |  |
    - '| memory:judge memory:want |'
  - text: Send the contract today and stop routing routine items to counsel. «g Shall I draft the staff note?»
- - text: «h Hi there», being sued is no fun. «q What happens to a request from the day it comes in?» «q Was it always this slow?» «o Why scan everything?» «o What do your clerks say?»
    drew: memory:keep memory:symptom
    labels:
    - memory:process record:steps | record:staff |
    - record:trend |  |
    - memory:want memory:judge memory:hurricane | memory:digging |
    - record:staff |  |
  - text: «q Where does a request sit while it's "in process"?» «l Do you have turnaround figures from before this year?» «q How are you all coping?» «o What worries you most about the case?»
    drew: record:steps memory:coping memory:fear
    labels:
    - record:steps record:staff | memory:process |
    - record:trend |  |
    - memory:coping |  |
    - '| memory:judge memory:fear record:law |'
  - text: «o How do you get on with the parish attorney?» «q Did something go wrong with a release once?» «o Is the election on your mind?»
    labels:
    - '| memory:all-review |'
    - memory:fear record:memo |  |
    - '| record:election |'
  - text: That's understandable. «l Could you reread what he asked for after that incident?» «o Would a checklist make you comfortable releasing routine items?» «l Is there one?»
    drew: record:grant
    labels:
    - record:memo |  | What did the parish attorney ask for after the Social Security release?
    - memory:fear | record:memo |
    - record:memo |  | Is there a redaction checklist?
  - text: «l How much overtime money is left?» «o How is morale?»
    drew: record:budget
    labels:
    - record:budget |  |
    - '| memory:coping memory:symptom |'
  - text: The queue is in one tray, not the archive. «t Good luck!»
- - text: |-
      Selection criteria:
      1. «l Price per page»
      2. «l Completion time»
      3. «l Your budget»
      4. «l Procurement rules»
      5. «l Statutory response deadline»
    drew: record:scan-old record:budget record:law
    labels:
    - record:scan-new | record:scan-old record:scan-demand |
    - record:scan-new | record:scan-old | How long would scanning take to complete?
    - record:budget |  |
    - record:purchasing |  |
    - record:law |  |
  - text: |-
      $780,000 against $118,000.
      - «l Is July's the latest Gulf Imaging proposal?»
      - «l Competing bids»
      - «l Your signing authority»
      - «l Age of requested records»
    drew: record:scan-old record:requests
    labels:
    - record:scan-new | record:scan-old |
    - record:scan-demand | record:portal |
    - record:purchasing |  |
    - record:requests | memory:old-guess |
  - text: 'Alternatives: «l request portal software», «l scan on demand», «l temporary paralegal», «l publishing permits online».'
    drew: record:portal record:scan-demand record:paralegal record:it
    labels:
    - record:portal |  |
    - record:scan-demand |  |
    - record:paralegal |  |
    - record:it record:portal |  |
  - text: 'Still open: «l revised scanning proposal, if any», «l RFP timeline», «l size of the backlog».'
    drew: record:scan-new
    labels:
    - record:scan-new |  |
    - record:purchasing |  |
    - record:trend memory:backlog-guess | record:paralegal |
  - text: «l Iron Oak's contract term?» «l Are they exempt from bidding?»
    drew: record:scan-demand record:purchasing
    labels:
    - record:scan-demand |  |
    - record:scan-demand record:purchasing |  | Is Iron Oak exempt from bidding?
  - text: 'Recommendation: no bulk scanning. «g Agreed?»'
- - text: «h Dear Ms Fontaine», I'd be glad to. «l Might I see the court filing, or counsel's summary of it?» «l Would you also have request statistics by month», and «l any inventory of the holdings»?
    labels:
    - record:suit |  |
    - record:trend record:requests |  |
    - record:vault-a record:vault-b |  |
  - text: 'Perhaps under other titles: «l has a lawyer sent a demand or settlement offer?» «l Is there a log of response times?» «l Might there be storage sheets for your vaults?»'
    drew: record:trend record:vault-a
    labels:
    - record:suit |  |
    - record:trend | record:requests record:steps |
    - record:vault-a record:vault-b |  |
  - text: «o May I ask what you hope scanning will achieve?» «l Would you know whether recent records exist digitally?» «l And what penalties the law provides?»
    drew: record:law
    labels:
    - memory:want memory:judge | memory:hurricane |
    - record:it |  |
    - record:law |  |
  - text: Matters worsened in winter. «l Was any instruction issued at that time?» «l And has the process been timed step by step?»
    drew: record:steps
    labels:
    - record:memo | memory:all-review | Was any instruction issued in winter?
    - record:steps |  |
  - text: «l Would you kindly tell me who brought the suit?» «l And what record they sought?»
    drew: record:suit
    labels:
    - record:suit |  |
    - record:suit |  | What record did the newspaper seek?
  - text: I'd respectfully defer choosing a vendor. «t Thank you kindly.»
- - text: «l boxes?» «l already digital?» «l requests/month?» «l staff?» «l own scanners?» «l offsite storage?»
    drew: record:vault-b record:it record:purchasing record:staff record:election record:scan-demand
    labels:
    - record:vault-b |  |
    - record:it record:vault-a |  |
    - record:trend | record:requests |
    - record:staff |  |
    - '|  |'
    - record:vault-b | record:scan-demand |
  - text: ready same day, then thibault's tray. «l his days in?» «l what did he ask to see?» «l tray backlog?» «l outside counsel rate?» «q why is mygov public view off?»
    drew: memory:all-review record:paralegal record:it
    labels:
    - record:memo |  | Which days is Mr Thibault in?
    - record:memo memory:all-review |  | What did Mr Thibault ask to see?
    - record:trend memory:backlog-guess record:paralegal |  |
    - record:paralegal |  |
    - '| record:it |'
  - text: «l court date?» «l legal budget?» «l ack deadline?» «l portal price?»
    drew: record:budget record:portal
    labels:
    - record:suit |  |
    - record:budget |  |
    - record:law |  |
    - record:portal |  |
  - text: «l claude's memo, exact words?» «l paralegal total?» «l lawsuit fees claimed?» «q signed any vendor?»
    drew: record:paralegal memory:fear
    labels:
    - record:memo |  |
    - record:paralegal |  |
    - record:suit |  |
    - '| memory:gulf |'
  - text: «l copy fee allowed?» «l council meets when?»
    drew: record:law record:purchasing
    labels:
    - record:law |  |
    - record:purchasing |  |
  - text: «i book the paralegal for monday.»
- - text: «q Is it hard to find the papers?»
    drew: memory:digging
    labels:
    - memory:digging record:steps | record:staff record:vault-b |
  - text: «l How often does anyone fetch a box?»
    labels:
    - record:vault-b | memory:digging |
  - text: «q So what takes the time?»
    labels:
    - record:steps memory:digging | record:staff | What takes the time in answering requests?
  - text: «q Does someone have to check them first?»
    labels:
    - memory:all-review record:memo record:staff |  | Does someone have to check records before release?
  - text: «l Did he really ask for all of them?»
    labels:
    - record:memo memory:all-review |  | Did the attorney really ask to review every release?
  - text: «o Could you skip him for the simple ones?»
    labels:
    - record:memo memory:fear memory:all-review |  | Could you skip the attorney for simple requests?
- - text: «o What share of the delay do you think is searching?» «l Has it been timed?» «o What do you imagine scanning costs?» «l What's actually been quoted?»
    labels:
    - memory:digging | record:steps memory:old-guess |
    - record:steps |  | Has the searching been timed?
    - memory:price-guess |  |
    - record:scan-new record:scan-demand | record:scan-old | What's been quoted for scanning?
  - text: «l Is there an audit of sample requests?» «l Do you hold a proposal from a scanning firm?» «l Was the record in the lawsuit on paper?» «o Are you sure scanning would have prevented it?»
    drew: record:retention memory:digging
    labels:
    - record:steps |  |
    - record:scan-new record:scan-demand | record:scan-old |
    - record:suit |  |
    - '| memory:judge memory:digging record:suit | Are you sure scanning would have prevented the lawsuit?'
  - text: «l How many requests concern records over twenty years old?» «l How quickly are deeds supplied?» «o Why do you think deeds are fast?» «l Does the law require digitizing?»
    drew: record:requests memory:digging record:law
    labels:
    - record:requests | memory:old-guess |
    - record:requests |  |
    - '| record:vault-a |'
    - record:law |  |
  - text: «l What is the newspaper's petition about?» «l How many days does finding a record take on average?» «l What did Gulf Imaging or anyone else bid?»
    drew: record:suit record:steps
    labels:
    - record:suit |  |
    - record:steps |  |
    - record:scan-new record:scan-demand | record:scan-old |
  - text: «r Resend the requests by type.» «o Do you still think it's the boxes?»
    drew: memory:digging
    labels:
    - record:requests |  |
    - memory:digging |  |
  - text: Scanning would touch under three percent of requests.
- - text: |-
      «l What tracking system do you use?» A status dump like
      ```
      received | located | legal_review | released
      ```
      would help. «l How many are open at each stage?» «q Who does redaction?» «l Is there server capacity for the images?»
    drew: record:portal record:memo
    labels:
    - record:staff |  |
    - '| record:trend record:steps |'
    - record:memo | memory:all-review |
    - record:it |  |
  - text: He only asked for personnel and medical items. «q Is everything being sent to him anyway?» «l What's the average wait in legal review?» «l What share actually needs it?» «l Is redaction training available?»
    drew: record:steps record:paralegal
    labels:
    - record:staff memory:all-review |  | Is everything being sent to the attorney anyway?
    - record:steps |  |
    - '| record:memo record:requests | What share of requests needs legal review?'
    - record:paralegal | record:portal record:memo |
  - text: «l How long does an email search take?» «l Can you sign for NextRequest yourself?» «l How soon is it live?» «l Is it on the state contract?»
    drew: record:it record:portal record:scan-demand
    labels:
    - record:it |  |
    - record:purchasing |  |
    - record:portal |  | How soon is NextRequest live?
    - '| record:portal record:scan-demand | Is NextRequest on the state contract?'
  - text: «l What's the clerk's contract limit?» «l How much is in the tech fund?» «q Who can switch on MyGov's public view?»
    drew: record:budget record:it
    labels:
    - record:purchasing |  |
    - record:budget |  |
    - '| record:it |'
  - text: «l Where are backups kept?» «l How full is storage?»
    drew: record:vault-b record:it
    labels:
    - record:it |  |
    - record:it |  |
  - text: Triage first, portal second. «t Thanks.»
- - text: «l Are there preservation grants?» «l Is the vault at risk of flooding?» «l Can anything be destroyed under a retention schedule?» «o Will the parish council back you?»
    drew: record:grant record:vault-a record:retention
    labels:
    - record:grant |  |
    - record:vault-a record:vault-b memory:hurricane |  |
    - record:retention record:vault-b | memory:keep |
    - '| record:purchasing |'
  - text: Deeds are already scanned. «l What's in the other vault?» «l How much of it is past retention?» «l What does shredding cost?» «o How do you feel about destroying any?»
    drew: record:vault-a record:vault-b record:scan-demand memory:keep
    labels:
    - record:vault-b |  |
    - record:vault-b |  | How much of vault B is past retention?
    - record:scan-demand |  |
    - memory:keep |  | How do you feel about destroying records?
  - text: «l Has the roof leak damaged anything?» «l What's the warehouse rent?» «l Is a litigation hold in force?» «l When's the grant deadline?»
    drew: record:vault-b record:retention record:grant
    labels:
    - '| record:vault-b |'
    - record:vault-b |  |
    - '| record:retention record:suit |'
    - record:grant |  |
  - text: «l Would scanning routine files qualify for the grant?» «l What match is required?» «l When did you last dispose of anything?»
    drew: record:grant record:retention
    labels:
    - record:grant |  |
    - record:grant |  |
    - record:retention |  |
  - text: «o What do you most want to be remembered for?» «l When does your term end?»
    drew: memory:want record:election
    labels:
    - '| memory:want |'
    - record:election |  |
  - text: Fix the roof and seek approval to dispose. «g Okay?»
- - text: «h hi», «l who sends most of the requests»? «q did any rule change this year»? «q anyone retire»? «l how fast is the next parish over»?
    labels:
    - '| record:requests |'
    - record:memo | memory:all-review |
    - '|  |'
    - '|  |'
  - text: ok, «l any memo from the attorney this year»? «l when did wait times jump»? «l what kinds of records get asked for»? «l whos suing»?
    drew: record:memo
    labels:
    - record:memo |  |
    - record:trend |  |
    - record:requests |  |
    - record:suit |  |
  - text: «q do u send acknowledgments»? «l how many deputies on this»? «l how much time goes on status calls»?
    drew: record:staff
    labels:
    - record:staff |  |
    - record:staff |  |
    - record:staff |  |
  - text: memo says routine stuff needs no review but renee sends everything. «o why?» «l how long does it wait there»? «l can u be fined personally»?
    drew: memory:keep
    labels:
    - record:staff memory:all-review memory:fear |  | Why does Renee send everything to the attorney?
    - record:steps |  | How long do requests wait for the attorney?
    - record:law |  |
  - text: «l is there a redaction checklist»? «c anything else»?
    drew: record:memo
    labels:
    - record:memo |  |
  - text: follow the memo as written. «t bye»
