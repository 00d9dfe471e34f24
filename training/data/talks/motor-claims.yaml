- - text: «h Hello Ewa.» «l How does the increase split between parts, labour and hire cars?» «l Has anyone audited shop invoices?» «l What would six inspectors cost?» «l How many claims a year?»
    drew: record:split record:network record:cost-new record:unit2
    labels:
    - record:split |  |
    - record:audit |  |
    - record:cost-new memory:cost | record:cost-old |
    - record:unit1 record:unit2 |  |
  - text: Replacement cars account for 1,350 of the 1,740 rise. «l Has the daily hire rate changed?» «l How many hire days per claim?» «l How does LS-1 differ from LS-2?» «l How long does approval take there?»
    drew: record:hire record:unit1 record:days
    labels:
    - record:hire |  |
    - '| record:days record:index record:split record:hire |'
    - record:unit1 record:unit2 | memory:marta |
    - record:days memory:wait | record:unit2 | How long does approval take in LS-1?
  - text: «l When were the handlers' limits changed?» «l What does your own review save?» «l Could outsiders clear the queue?»
    drew: record:unit1
    labels:
    - record:memo record:unit1 |  |
    - record:changes memory:signing |  |
    - record:freelance |  |
  - text: «l How many estimates did you change out of those sent up?» «l Is there an offer for desk reviews?» «q Can you restore the old limit yourself?»
    drew: record:changes record:photo memory:signing
    labels:
    - record:changes |  |
    - record:freelance |  |
    - record:memo |  |
  - text: «l When is the supervisor's deadline?» «l When does the board meet?»
    drew: record:regulator record:board
    labels:
    - record:regulator |  |
    - record:board |  |
  - text: Restore the 15,000 limit and sample 5%. No inspectors. «g May I draft that?»
- - text: A fifth is a big jump! «o What makes you suspect padding?» «q Is it all the shops or a few?» «q Are repairs taking longer?» «q Did you change any process this year?»
    drew: memory:padding record:memo
    labels:
    - memory:padding memory:symptoms |  |
    - record:audit memory:padding |  | Is it all the shops padding bills or a few?
    - record:days |  |
    - record:memo record:unit1 |  |
  - text: Everything over 2,000 comes to you? «q How many a day is that?» «q What was the Nowak case?» «o How are you managing the load?» «o Would you lift the limit?»
    drew: record:network record:nowak memory:signing
    labels:
    - record:changes | record:unit1 | How many estimates a day come to you?
    - record:nowak | memory:betrayed |
    - memory:cope |  |
    - memory:signing | memory:betrayed record:memo |
  - text: «o Do you trust your handlers?» «l How much did Nowak take?» «o What would you fear if you let go?» «l Have customers complained?»
    drew: memory:betrayed record:nowak memory:fear record:regulator
    labels:
    - memory:betrayed |  |
    - record:nowak |  |
    - memory:signing memory:fear memory:betrayed |  |
    - record:regulator |  |
  - text: That must have hurt. «l What did audit suggest afterwards?» «l Has your signing actually caught much?» «q Do you take files home?»
    drew: record:network memory:cope
    labels:
    - record:nowak |  |
    - record:changes memory:signing |  |
    - memory:cope |  |
  - text: «o Could you live with checking one in twenty?» «o Do you rate Piotr?»
    labels:
    - '| memory:signing memory:betrayed record:nowak |'
    - '| memory:betrayed |'
  - text: Letting go of the signing is the fix. «t Powodzenia!»
- - text: |-
      Business case inputs:
      1. «l Average claim, this year and last»
      2. «l Market benchmark»
      3. «l Current engineer headcount»
      4. «l Savings per inspection»
      5. «l Hurdle for new hires»
    drew: record:split record:index memory:saving
    labels:
    - record:split | memory:symptoms |
    - record:index |  |
    - '| record:unit1 record:unit2 |'
    - memory:saving | record:audit |
    - record:board |  |
  - text: |-
      1. «l Hire days per claim, by month»
      2. «l Independent evidence of overbilling»
      3. «l Cost of the six posts, current»
      4. «l Annual claim count»
      5. «l Board's position on headcount»
    drew: record:hire record:cost-new record:board
    labels:
    - '| record:days record:index |'
    - record:audit |  |
    - record:cost-new |  |
    - record:unit1 record:unit2 |  |
    - record:board |  |
  - text: |-
      1. «l Repair cycle by stage»
      2. «l Dekra or similar audit»
      3. «l Unit sheet for private cars»
    drew: record:days record:audit record:unit1
    labels:
    - record:days |  |
    - record:audit |  |
    - record:unit1 |  |
  - text: |-
      1. «l Fleet unit as a control»
      2. «l The instruction that changed authority»
      3. «l Unspent budget»
    drew: record:unit2 record:memo record:board
    labels:
    - record:unit2 |  |
    - record:memo |  |
    - record:board |  |
  - text: «l Inspector capacity per day?» «l Severance if it fails?»
    labels:
    - record:cost-new |  |
    - record:cost-new |  |
  - text: '**Finding**: the case fails. The rise is hire days caused by the approval queue.'
- - text: «h Dear Ms Sikora», gladly. May I ask «o how you settled on six», and «l whether a pilot has been run»? I would also be obliged for «l your repairer agreement» and «l anything the actuaries have written».
    drew: memory:cost record:hire
    labels:
    - '| memory:want |'
    - '| record:audit record:photo |'
    - record:network |  |
    - '| record:split record:index |'
  - text: «l Might there be a breakdown of the average claim?» «l And a record of how long repairs take?» I wonder too «l whether any outside firm has reinspected cars».
    drew: record:split record:days
    labels:
    - record:split |  |
    - record:days |  |
    - record:audit |  |
  - text: Would you be so kind as to check «l whether approval rules were altered», «l whether the supervisor has written», and «l what the board expects of you»?
    drew: record:regulator record:board
    labels:
    - record:memo record:unit1 |  |
    - record:regulator |  |
    - record:board | memory:fear |
  - text: Approval has gone from one day to eleven. «q May I ask why?» «l Is there an instruction dated around February?» «o And did you connect it with the hire bills?»
    drew: memory:want record:memo
    labels:
    - record:memo record:unit1 | record:changes | Why has approval slowed to eleven days?
    - record:memo |  |
    - memory:total |  | Did you connect approval delays with the hire bills?
  - text: «l Might I know the market's rise, for comparison?» «r And could you resend the component table?»
    labels:
    - record:index |  |
    - record:split |  |
  - text: I would gently suggest shortening approvals first. «t With thanks.»
- - text: «l severity by quarter?» «l labour rate?» «l parts inflation?» «l hire days?» «l fraud cases?»
    drew: record:cost-new record:network record:index record:hire record:audit
    labels:
    - '| record:split |'
    - record:network |  |
    - record:index record:split |  |
    - record:index | record:days record:hire |
    - record:nowak record:audit |  |
  - text: 1.4% only. «l cost by component?» «l cycle time?» «l approval limits?» «q autolux expelled?»
    drew: record:split record:days record:memo record:network
    labels:
    - record:split |  |
    - record:days |  |
    - record:memo record:unit1 record:unit2 |  |
    - '| record:audit record:network |'
  - text: «l instruction 7?» «l queue size?» «l desk review price?» «l regulator date?»
    drew: record:memo record:freelance record:regulator
    labels:
    - record:memo |  |
    - record:unit1 |  |
    - record:freelance |  |
    - record:regulator |  |
  - text: «l LS-1 sheet?» «l review savings?» «l shops leaving?»
    drew: record:unit1 record:changes
    labels:
    - record:unit1 |  |
    - record:changes |  |
    - record:shops |  |
  - text: «l loss ratio?» «l complaints/quarter?»
    drew: record:board record:regulator
    labels:
    - record:board |  |
    - record:regulator |  |
  - text: «i withdraw instruction 7.»
- - text: «l Which bit of the bill has gone up?»
    labels:
    - record:split | memory:total |
  - text: «l What do you pay for in a typical claim?»
    drew: record:index
    labels:
    - record:split |  |
  - text: «q Are people keeping the hire cars longer?»
    labels:
    - record:split record:days | record:hire |
  - text: «q What holds a repair up?»
    drew: record:index
    labels:
    - record:days record:shops | record:network |
  - text: «q Why does your approval take so long?»
    drew: memory:want
    labels:
    - record:unit1 record:memo | record:changes memory:wait |
  - text: «o Could someone else sign?»
    labels:
    - memory:signing memory:betrayed | record:memo | Could someone else sign estimates?
- - text: «o What share of bills do you guess are padded?» «l What has been proven?» «o Roughly what does an inspector cost?» «l HR's figure?» «l Has the vehicle mix changed?»
    drew: memory:saving memory:cost record:cost-old
    labels:
    - memory:saving memory:padding | record:audit |
    - record:audit |  | What padding has been proven?
    - memory:cost | record:cost-new |
    - record:cost-new | record:cost-old | What is HR's cost for inspectors?
    - '| record:index |'
  - text: That's a June draft. «l Is there a revised costing?» «l Has any reinspection measured overcharging?» «l Have labour costs risen more than the market?» «o Why do you think hire costs grew?»
    drew: record:cost-new record:audit record:index memory:total
    labels:
    - record:cost-new |  |
    - record:audit |  |
    - record:split record:index |  |
    - memory:total |  |
  - text: «l Give me the claim split by component.» «o How long do you believe approvals take?» «l What's recorded?» «l Are fleet claims up as much?»
    drew: record:split memory:machines record:unit2
    labels:
    - record:split |  |
    - memory:wait | record:days |
    - record:days |  | What approval time is recorded?
    - record:unit2 |  |
  - text: '«l Show me the repair cycle table.» «o Same shops, 4% for fleets: how do you explain it?» «l What payback does the board require?»'
    drew: record:days memory:marta record:board
    labels:
    - record:days |  |
    - memory:marta |  |
    - record:board |  |
  - text: «l Was any shop involved in the internal fraud?» «l What did Dekra cost?»
    drew: record:nowak record:audit
    labels:
    - record:nowak |  |
    - record:audit |  |
  - text: Overcharging is below the market norm, so I can't support six posts.
- - text: |-
      ```
      FNOL -> estimate -> authorise -> repair -> invoice
      ```
      «l Days at each stage?» «l Which estimating system?» «l Auto-approval threshold?» «l Any rule change this year?» «l Size of the authorisation queue?»
    drew: record:days record:memo
    labels:
    - record:days |  |
    - '|  |'
    - record:memo record:unit1 record:unit2 |  |
    - record:memo record:unit1 |  |
    - record:unit1 |  |
  - text: Ten extra days at 135 is 1,350. «l LS-1 volume per month?» «l Files waiting now?» «l What share of estimates do you actually change?» «q Who covers when you're away?»
    drew: record:unit1 record:changes
    labels:
    - record:unit1 |  |
    - record:unit1 |  |
    - record:changes |  |
    - record:changes |  |
  - text: «l Distribution of estimate sizes?» «l Is there a four-eyes check on payments?» «l Per-claim price for photo checking?» «l Its set-up time?»
    drew: record:photo
    labels:
    - '| record:changes |'
    - '| record:nowak record:memo |'
    - record:photo |  |
    - record:photo |  | How long does the photo checking software take to set up?
  - text: «l Storage charge per day?» «q When does the hire clock start?» «l Audit's recommended sample rate?»
    drew: record:network memory:process record:nowak
    labels:
    - record:network |  |
    - record:unit1 | memory:process |
    - record:nowak |  |
  - text: «l Is FotoSzkoda's pilot free?» «o Would you try it?»
    drew: record:photo memory:machines
    labels:
    - record:photo |  |
    - memory:machines |  | Would you try FotoSzkoda's photo checking?
  - text: Delegate, clear the queue, then audit at random. «g Proceed?»
- - text: «l Have you priced outsourced inspections», or «l photo estimating»? «l What does the replacement car contract say?» «l Is hiring frozen?» «l Any letter from the regulator?»
    drew: record:freelance record:photo record:hire record:regulator
    labels:
    - record:freelance |  |
    - record:photo |  | Have you priced photo estimating?
    - record:hire |  |
    - record:board |  |
    - record:regulator |  |
  - text: Inspectors would add delay. «l How many days does a visit add?» «l What's causing the late files?» «l How big is the approval backlog?» «l What can you authorise without the board?»
    drew: record:cost-new record:regulator record:unit2 record:board
    labels:
    - record:cost-new |  |
    - record:days record:unit1 | record:memo record:regulator |
    - record:unit1 |  |
    - '| record:board record:memo |'
  - text: «l Could hire days be capped at renewal?» «l How big could the fine be?» «o Would random audits satisfy you?»
    labels:
    - '| record:hire |'
    - record:regulator |  |
    - '| memory:want record:shops record:nowak |'
  - text: «l When does Panek's agreement end?» «l What did the supervisor say about penalties?» «l Is there a private car unit sheet?»
    drew: record:hire record:unit1
    labels:
    - record:hire |  |
    - record:regulator |  |
    - record:unit1 |  |
  - text: «l What would clearing 500 files by desk review cost?» «q Have you promised the president inspectors?»
    drew: record:freelance
    labels:
    - record:freelance |  |
    - '| record:board |'
  - text: Clear the backlog now and tell the supervisor. «g Does that work?»
- - text: «h Dzień dobry!» «q How does a claim move through your team?» «q Who approves estimates?» «l What do the shops complain about?» «q What have you done so far?»
    drew: memory:process record:shops
    labels:
    - memory:process |  |
    - record:memo record:unit1 record:unit2 | memory:signing |
    - record:shops |  |
    - memory:signing memory:cope | record:memo record:audit |
  - text: «q Whose signature are they waiting for?» «l How long does it take?» «o How do your handlers feel?» «l Are customers leaving?»
    drew: record:days memory:betrayed
    labels:
    - record:unit1 record:memo | memory:signing | Whose signature are the shops waiting for?
    - record:days memory:wait |  | How long does estimate approval take?
    - '| record:unit1 |'
    - '| record:regulator |'
  - text: «l Has a team leader suggested anything?» «q Do you work weekends on it?» «c Anything else relevant?»
    drew: record:lights
    labels:
    - '|  |'
    - memory:cope |  |
  - text: Not the lighting. «l Have any handlers resigned?» «o How many files would you guess are on your desk?» «q Have you answered Mr Wrona?»
    drew: record:unit1
    labels:
    - record:unit1 |  |
    - record:unit1 | memory:wait |
    - '| record:shops |'
  - text: «l How many shops are in the network?» «l Can you expel one?»
    drew: record:network
    labels:
    - record:network |  |
    - record:network |  | Can you expel a body shop?
  - text: The shops aren't the problem; the wait is. «t Thank you, Ewa.»
