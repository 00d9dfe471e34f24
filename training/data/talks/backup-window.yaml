- - text: «h Hi Callum.» «l How big is the repository», and «l how much is free»? «l How has the nightly volume changed by month?» «l Which jobs take longest?» «l What's the appliance quoted at?»
    drew: record:current record:by-server record:dell-old
    labels:
    - record:current |  |
    - record:runs | memory:full-guess | How much of the repository is free?
    - record:runs |  |
    - record:by-server | memory:one-job |
    - record:dell-new memory:price-guess | record:dell-old |
  - text: FS02 is 83% of the nightly change. «q What's stored on it?» «l When did it start growing?» «l What tier is it?» «l Is there a newer Southern Data price?»
    drew: memory:cameras record:standard record:dell-old
    labels:
    - record:fs02 | record:cctv-mail | What is stored on FS02?
    - record:fs02 record:runs | record:cctv-mail | When did FS02 start growing?
    - record:fs02 | record:standard | What tier is FS02?
    - record:dell-new |  |
  - text: «l Are the cameras' recorders enough by themselves?» «l Who do we ask to stop the export?» «l How full would the repository be without it?»
    drew: record:runs
    labels:
    - record:cctv-mail | record:cctv-policy memory:cameras |
    - record:cctv-mail | record:cctv-policy |
    - '| record:runs record:fs02 | How full would the repository be without the CCTV export?'
  - text: The cameras may be your business after all. «l Is there any mail from the camera installer?» «l What's in the FS02 server record?» «l What did the auditors want fixed?»
    drew: record:cctv-mail record:fs02 record:audit
    labels:
    - record:cctv-mail |  |
    - record:fs02 |  |
    - record:audit |  |
  - text: «l How long is the current unit supported?» «l What did it cost?»
    drew: record:shelf record:network
    labels:
    - record:current |  |
    - record:current |  | What did the current backup unit cost?
  - text: Stop the CCTV export, move FS02 to weekly, and spend the grant on an offsite copy. «g Agreed?»
- - text: Lunchtime, yikes. «q Did it creep up or jump?» «o What do you reckon is filling it?» «q Any new servers lately?» «q Are staff noticing?»
    drew: memory:full-guess memory:one-job
    labels:
    - record:runs | memory:organic | Did the backup time creep up or jump?
    - memory:organic |  | What do you reckon is filling the repository?
    - '| memory:one-job record:cctv-mail |'
    - memory:symptoms record:minutes | record:lost-file |
  - text: Automatically, hmm! «l Is there a history of run times?» «l Which server changes the most?» «q Did another department install something over winter?»
    drew: record:by-server
    labels:
    - record:runs |  |
    - record:by-server |  |
    - record:cctv-mail | memory:cameras record:fs02 |
  - text: «q Who's in charge of security cameras?» «q Do they tell IT when they add things?» «o How are you sleeping, with all this?»
    drew: record:cctv-mail memory:cloud-view
    labels:
    - record:cctv-policy memory:cameras |  |
    - '| memory:cameras record:cctv-mail | Do Facilities tell IT when they add things?'
    - memory:fear |  |
  - text: There it is, Darren's courtesy export! «q Who's Bec?» «o Would she mind it being unticked?» «l Is there a rule on how long to keep footage?»
    drew: memory:organic record:cctv-mail
    labels:
    - record:cctv-policy |  |
    - '| record:cctv-policy record:cctv-mail | Would Bec mind the CCTV export being stopped?'
    - record:cctv-policy | memory:everything |
  - text: «o If the job were five hours again, would you still want the box?»
    drew: memory:want
    labels:
    - memory:want |  |
  - text: Five minutes of unticking beats a new appliance. «t Cheers Callum!»
- - text: |-
      Justification needs:
      - Current state: «l appliance model and age», «l support expiry»
      - Policy: «l retention periods», «l recovery targets»
      - Money: «l capital budget», «l procurement thresholds»
    drew: record:dell-old record:budget record:procure
    labels:
    - record:current |  |
    - record:current |  | When does support for the current appliance expire?
    - record:standard memory:everything | record:cctv-policy |
    - record:standard |  |
    - record:budget |  |
    - record:procure |  |
  - text: |-
      Still missing:
      - «l Asset record for the existing repository»
      - «l Your backup standard»
      - «l Cyber grant conditions»
      - «l Next council meeting»
    drew: record:current record:standard record:budget record:chamber
    labels:
    - record:current |  |
    - record:standard |  |
    - record:budget |  |
    - '| record:minutes record:audit |'
  - text: |-
      - «l Monthly growth figures»
      - «l Audit findings»
      - «l Competing appliance quotes»
      - «l Rack space and power»
    drew: record:audit record:dell-old record:current
    labels:
    - record:runs |  |
    - record:audit |  |
    - record:shelf | record:dell-new record:cloud |
    - record:current | record:dell-new record:ups |
  - text: |-
      - «l Repository utilisation June to November»
      - «l Revised version of quote 6602»
      - «l Any data loss incidents»
    drew: record:runs record:dell-old
    labels:
    - record:runs |  |
    - record:dell-new |  |
    - record:lost-file |  |
  - text: «l Time needed for a tender?» «l Audit action due date?»
    drew: record:procure record:audit
    labels:
    - record:procure |  |
    - record:audit |  |
  - text: I can't justify the appliance on this evidence. The audit asks for an offsite copy instead.
- - text: «h Good morning, Mr Reid.» Would you be so good as to send «l the quotations you hold», and «l any recent audit of backups»? I wonder also «l when a restore was last tested», and «o what troubles you most».
    drew: record:audit record:standard memory:fear
    labels:
    - record:dell-new record:shelf record:cloud | record:dell-old |
    - record:audit |  |
    - record:audit memory:test-guess |  |
    - memory:fear | memory:symptoms |
  - text: A larger box on site would not, I fear, answer that worry. May I ask «l whether off-site storage has been quoted», «l whether the insurer has commented», and «q whether the backups could be reached by an intruder on your network»?
    labels:
    - record:cloud |  |
    - record:insurer |  |
    - record:current record:audit |  |
  - text: Might I also enquire «l how long the job took before the trouble», «l which server accounts for most of it», and «l whether the repository is joined to the domain»?
    drew: record:current
    labels:
    - record:runs |  |
    - record:by-server |  | Which server accounts for most of the backup time?
    - record:current |  |
  - text: Permit me to rephrase. «l Is there a proposal for immutable cloud copies?» «l And a letter about ransomware cover?» «l Might a grant be available?»
    drew: record:cloud record:insurer record:budget
    labels:
    - record:cloud |  |
    - record:insurer |  |
    - record:budget |  |
  - text: «l What would the excess become without one?» «o Have you reservations about the cloud?»
    drew: record:insurer memory:cloud-view
    labels:
    - record:insurer |  | What would the insurance excess be without an immutable backup?
    - memory:cloud-view |  |
  - text: I would put the off-site copy first. «g May I draft that case instead?»
- - text: «l job list?» «l change rate?» «l dedupe ratio?» «l link speed?» «l days till full?»
    drew: record:by-server record:network
    labels:
    - record:by-server memory:one-job | record:runs |
    - record:by-server record:runs |  |
    - '| record:fs02 |'
    - record:current record:network |  |
    - memory:full-guess | record:runs |
  - text: «l fs02 contents?» «l owner?» «l repo NIC speed?» «l % used?» «l appliance price, latest?»
    drew: record:fs02 record:fs01 record:runs record:dell-old
    labels:
    - record:fs02 |  |
    - record:fs02 |  | Who owns FS02?
    - record:current | record:network |
    - record:runs |  | What percentage of the repository is used?
    - record:dell-new | record:dell-old memory:price-guess |
  - text: «l fs01 record?» «l sql01 size?» «l cctv retention rule?» «l shelf price?»
    drew: record:fs01 record:shelf
    labels:
    - record:fs01 |  |
    - '| record:by-server |'
    - record:cctv-policy | record:cctv-mail |
    - record:shelf |  |
  - text: «l who installed cctv?» «l recorder retention days?» «l failed nights nov?» «q can you exclude the folder yourself?»
    drew: record:cctv-mail record:runs
    labels:
    - record:cctv-mail |  |
    - record:cctv-mail |  |
    - record:runs |  |
    - record:standard |  |
  - text: «l offsite $/TB?» «l tape still in use?»
    drew: record:cloud
    labels:
    - record:cloud |  |
    - record:audit |  |
  - text: «i exclude CCTV_Export tonight.»
- - text: «q What's making it take so long?»
    drew: memory:want
    labels:
    - record:by-server memory:organic | record:fs02 memory:one-job | What makes the backup take so long?
  - text: «q Was it always this slow?»
    labels:
    - record:runs |  | Was the backup always this slow?
  - text: «l Which machine is the worst?»
    labels:
    - record:by-server |  | Which server takes longest to back up?
  - text: «q What do you do when it's still running in the morning?»
    drew: memory:symptoms
    labels:
    - memory:coping |  |
  - text: «q Has that ever cost you anything?»
    drew: memory:organic
    labels:
    - record:lost-file |  | Has cancelling the backup ever cost you anything?
  - text: «l What are the jobs supposed to finish by?»
    labels:
    - record:standard |  |
- - text: «o Roughly how fast is your data growing?» «l What do measurements show?» «o Are you sure the appliance is the bottleneck?» «l Has the vendor examined it?» «l Is anything being backed up twice?»
    drew: memory:faster record:fs02
    labels:
    - record:runs | memory:organic record:fs01 |
    - record:runs | record:fs01 record:by-server | What do measurements show about data growth?
    - memory:faster | record:dell-new |
    - '| record:dell-new | Has the vendor examined the backup appliance?'
    - record:cctv-mail | record:fs02 |
  - text: «q What is CCTV_Export?» «l Who set it up?» «l Is footage held anywhere else?» «l How long must it legally be kept?» «o Did you know it was there?»
    drew: record:fs02 record:cctv-mail record:standard memory:cameras
    labels:
    - record:cctv-mail record:fs02 |  |
    - record:cctv-mail |  | Who set up the CCTV export?
    - record:cctv-mail | memory:cameras |
    - record:cctv-policy | memory:everything | How long must CCTV footage be kept?
    - memory:cameras |  | Did you know the CCTV export was on FS02?
  - text: «o Ballpark for the appliance?» «l Latest written price?» «l Does it promise any speed on your network?» «l Is it in the budget?»
    drew: memory:price-guess record:budget
    labels:
    - memory:price-guess | record:dell-new |
    - record:dell-new | record:dell-old | What is the latest written price for the appliance?
    - record:dell-new memory:faster |  | Would the new appliance be faster on your network?
    - record:budget |  | Is the appliance in the budget?
  - text: Only A$38,000 remains. «l Does any policy require footage to be backed up?» «o Do you think ratepayers' data is safe today?» «l When was the last successful restore test?»
    drew: record:cctv-policy record:audit
    labels:
    - record:cctv-policy memory:everything | record:standard |
    - memory:fear | record:audit record:lost-file |
    - record:audit memory:test-guess |  |
  - text: «l Was capacity an audit finding?» «l How fast do ordinary office files grow?»
    drew: record:audit record:fs01
    labels:
    - record:audit |  |
    - record:fs01 |  |
  - text: The growth is one needless folder. «r Send Darren's email again» so I can cite it.
    labels:
    - record:cctv-mail |  |
- - text: |-
      Do logs show anything like this?
      ```
      Warning: CBT data is invalid, failing over to legacy incremental
      ```
      «l Any warnings in the job log?» «l Which backup software version?» «l Recent change records?» «l Is encryption or compression on at source?»
    drew: record:cctv-mail
    labels:
    - '| record:runs |'
    - record:current |  |
    - '| record:cctv-mail record:fs02 |'
    - '| record:fs02 |'
  - text: That export is a prime suspect. «l GB per night from FS02?» «l Job duration before and after 11 August?» «l Who can approve an exclusion?» «l Is the repository on 1 or 10 GbE?»
    drew: record:by-server record:cctv-mail record:standard record:network
    labels:
    - record:by-server |  |
    - record:runs |  |
    - record:standard |  |
    - record:current | record:network |
  - text: «l Cost of a 10 GbE card?» «l Free switch ports?» «l Does SQL01 finish inside the window?» «q Is there a hardened Linux repo?»
    drew: record:network
    labels:
    - record:network |  |
    - record:network |  |
    - record:lost-file record:by-server | record:standard |
    - record:audit record:current |  |
  - text: '«l Job order: is SQL01 queued behind FS02?» «l What''s the Tier 1 RPO», and «l RTO»? «l Veeam licence renewal date?»'
    drew: record:lost-file record:standard
    labels:
    - record:lost-file | memory:one-job |
    - record:standard |  |
    - record:standard |  | What is the Tier 1 restore time target?
    - '|  |'
  - text: «l Uplink bandwidth for offsite seeding?» «l Night utilisation?»
    labels:
    - record:network | record:cloud |
    - record:network |  | How much of the internet link is used at night?
  - text: Split the job, SQL01 first, and fit the A$780 card. «l Can you approve that amount?»
    drew: record:procure
    labels:
    - record:procure |  | Can you approve A$780?
- - text: Councillors will ask about options. «l Have you priced an expansion shelf», or «l cloud storage»? «l Could old data be deleted under records law?» «l Does your cyber insurance set conditions?»
    drew: record:shelf record:cloud record:insurer
    labels:
    - record:shelf |  |
    - record:cloud | memory:cloud-view | Have you priced cloud storage?
    - memory:everything record:cctv-policy | record:standard |
    - record:insurer |  |
  - text: «l Is there a records officer's advice on retention?» «l Any grant that might pay for VaultAus?» «l How many TB are the critical systems?» «l Does the appliance need a tender?»
    drew: record:procure
    labels:
    - '| record:cctv-policy record:standard memory:everything |'
    - record:budget |  |
    - '| record:fs01 record:by-server |'
    - record:procure | record:dell-new |
  - text: «l When must you answer Joanne?» «q Could the depot hold a second copy?» «l What did the last restore test show?» «o Do you distrust cloud?»
    drew: record:insurer record:network record:audit memory:cloud-view
    labels:
    - record:insurer |  |
    - record:network |  |
    - '| record:audit memory:test-guess |'
    - memory:cloud-view |  |
  - text: «l Does VaultAus charge for restores?» «l Is the data kept in Australia?» «l How much of the cyber grant is unspent», and «l when does it lapse»?
    drew: record:cloud record:standard record:budget
    labels:
    - record:cloud | memory:cloud-view |
    - record:cloud |  | Does VaultAus keep the data in Australia?
    - record:budget |  |
    - record:budget |  | When does the cyber grant lapse?
  - text: «l Are they on the state panel?» «l How long is setup?»
    drew: record:cloud
    labels:
    - record:cloud |  | Is VaultAus on the state panel?
    - record:cloud |  | How long does VaultAus setup take?
  - text: VaultAus on the grant satisfies both auditor and insurer. «g Shall we go with that?»
- - text: «p What's your job title?» «q How does the backup run each night?» «q Who else looks after it?» «q What are you doing to keep it going», and «q is there an offsite copy»?
    drew: record:runs memory:symptoms record:audit
    labels:
    - memory:one-job | record:standard |
    - memory:team |  | Who else looks after the backups?
    - memory:coping |  |
    - record:audit | record:standard |
  - text: It jumped in August. «q What happened then?» «l Have the counter staff logged tickets?» «q Do you delete old restore points to make room?» «l Has a restore ever failed?»
    drew: record:lost-file memory:coping
    labels:
    - record:cctv-mail record:fs02 |  | What happened in August?
    - '| record:minutes record:lost-file memory:symptoms |'
    - memory:coping |  |
    - record:lost-file |  |
  - text: «l When is rates week?» «q What would you do if the server room burned?» «q Does your manager know?» «c What else should I know?»
    drew: memory:fear memory:cameras
    labels:
    - '| memory:fear |'
    - '| record:audit record:current |'
    - record:minutes |  | Does your manager know about the backup problem?
  - text: You mention cameras. «q Were new ones put in?» «l Where does their video get saved?» «l What did that rates incident cost?»
    drew: record:lost-file
    labels:
    - record:cctv-mail | memory:cameras | Were new cameras put in?
    - record:cctv-mail memory:cameras record:fs02 |  | Where is the cameras' video saved?
    - record:lost-file |  |
  - text: «q Is Priya on your team?» «o Would Facilities cooperate?»
    drew: memory:team memory:cameras
    labels:
    - memory:team |  |
    - '| memory:cameras |'
  - text: Run the rates server first tonight, then find out what began in August. «t Thanks.»
