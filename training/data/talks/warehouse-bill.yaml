- - text: '«h Hi Priyamvada.» Bills rarely triple because of list prices, so my hypothesis is that one workload changed. To test it: «l what was the monthly bill in winter, and what is it now?» «l How does it split between compute and storage?» «l Has the price per credit moved at all?»'
    drew: record:bill-jun
    labels:
    - record:bill-jan record:bill-jun |  |
    - record:bill-jun | record:bill-jan | How does the bill split between compute and storage?
    - record:contract record:bill-jun memory:cause | record:bill-jan |
  - text: Storage is only $782, so it's all compute. Some of the rise is the $3.60 overage rate, but that can't triple a bill. «l Could I see a winter invoice for comparison?» «l Do you have credits broken down by warehouse or workload?» If I'm right, one line will have grown and the rest stayed flat. «l What is auto-suspend set to?»
    drew: record:bill-jan record:usage record:sched-new
    labels:
    - record:bill-jan |  |
    - record:usage | record:top |
    - record:sched-new record:monitors |  |
  - text: TRANSFORM went from 1,100 to 5,050 credits, about 94 per cent of the increase. The config is dated 2 April, so «l what was the schedule before that?» «l Which model takes up most of those 52 minutes?» And «l was the cluster size changed too?»
    drew: record:sched-old record:sched-new
    labels:
    - record:sched-old |  | What was the job schedule before 2 April?
    - record:top | record:pr |
    - record:sched-old | record:sched-new | Was the TRANSFORM cluster size changed too?
  - text: The prediction is that undoing the spring's changes brings you back near 3,200 credits, about $10,400 a month with storage. «l What target has the CFO set?» «l Are there unused models you could switch off as well?» «o Do you suspect the analysts' own queries?» ADHOC only rose by thirty credits, so I wouldn't.
    drew: record:cfo record:contract memory:analysts
    labels:
    - record:cfo |  |
    - record:top | record:bi |
    - memory:analysts |  |
- - text: |-
      Happy to help plan this. A few things shape any migration:

      1. **Deadline.** «l When is the renewal, and what notice must you give?»
      2. **Destination.** «l What has the cheaper vendor quoted?»
      3. **Scope.** «l How many models, pipelines and dashboards would have to move?»
      4. **People.** «q Who is on your team to do the work?»
    drew: memory:notice record:quote-b record:sow memory:tried
    labels:
    - record:contract memory:notice |  |
    - record:quote-a record:quote-b |  |
    - record:sow |  |
    - memory:team |  |
  - text: |-
      Pinwheel's five to six months from 1 September is a long road, and $135,000 is a lot to earn back.

      1. **Notice.** «l What does the signed order form actually say about notice?» Please don't rely on memory here.
      2. **Residency.** «l Are you permitted to hold customer data in the US?» Columnar hosts only there.
      3. **Size.** «l How fast is your data growing?» They cap at 40 TB.
      4. **Rivals.** «l Any other vendor proposals?»
    drew: record:contract record:privacy record:growth record:poc
    labels:
    - record:contract |  |
    - record:privacy |  |
    - '| record:growth record:bill-jan record:bill-jun |'
    - record:quote-a |  | Are there any vendor proposals other than Columnar Works?
  - text: |-
      Columnar is ruled out, since the data must stay in Canada. That leaves Lakehaven.

      1. **Price.** «l What is Lakehaven's pricing?» At $30 a rebuild, hourly runs would be $21,600 a month.
      2. **Region.** «l Do they have a Canadian region?»
      3. **Funding.** «l Will the CFO pay for consultants?»
      4. **Appetite.** «o How does your team feel about a migration?»
    drew: record:quote-a record:renewal record:cfo memory:cause
    labels:
    - record:quote-a |  |
    - '|  | Does Lakehaven have a Canadian region?'
    - record:cfo |  |
    - memory:happy | memory:team |
  - text: |-
      My advice is to fix the workload first and keep migration in reserve.

      1. **Protect your position.** «l Who has authority to send the notice letter?»
      2. **Avoid clashes.** «l Is there an audit or change freeze coming up?»
      3. **Check the fallback.** «l Has Glacierbase offered a one-year renewal?»
    drew: record:pr record:renewal
    labels:
    - '|  |'
    - record:cfo |  |
    - record:renewal |  |
- - text: «q Which month did it jump?»
    labels:
    - '| record:usage record:bill-jan record:bill-jun | Which month did the warehouse bill jump?'
  - text: No problem. «l Do you have the spend month by month?»
    drew: record:usage
    labels:
    - '| record:bill-jan record:bill-jun record:usage |'
  - text: «q What runs on that first one?»
    drew: record:top
    labels:
    - record:sched-new | record:top | What runs on the TRANSFORM cluster?
  - text: «l And how often did it run before?»
    drew: record:sched-old
    labels:
    - record:sched-old |  | How often did the order_events rebuild job run before?
- - text: «h Hello, and thank you for the clear summary.» Would you mind sharing «l what precisely the CFO has asked for»? I should also be grateful for your own sense of «o why the cost has risen so sharply», and, if it's not an imposition, «l whether you have raised it with the present vendor».
    drew: record:cfo memory:tried record:contract
    labels:
    - record:cfo |  |
    - memory:cause memory:analysts |  |
    - record:renewal |  | Have you raised the cost with the present vendor?
  - text: «t That's most helpful.» It seems that notice would be due by about 2 August, and that Mr Dray cares about the figure more than the vendor. Might you be able to tell me «l whether Glacierbase has made a renewal offer»? I wonder also «q whether anything was changed in your pipelines around the end of winter», and «l whether any spending alerts or limits are in place».
    drew: record:renewal record:pr record:monitors
    labels:
    - record:renewal |  |
    - record:pr record:sched-new | record:sched-old memory:incremental |
    - record:monitors |  |
  - text: I would respectfully advise against the three-year offer, as it would lock in what looks like an accident. May I enquire «l whether the unique key Kasimir was waiting for now exists», and «l how long the repair is estimated to take»? If you'll permit a more personal question, «o what concerns you most in all this»?
    drew: record:ticket
    labels:
    - record:ticket |  |
    - record:ticket |  | How long is the order_events repair estimated to take?
    - memory:worry |  |
  - text: «t Thank you for your patience with my questions.» I suggest repairing order_events, setting a budget alert, and accepting the free cost review. Could you possibly confirm «l the date by which the plan is due», and «l how often the transformation job runs at present»? «g Shall I draft the single page for you?»
    drew: record:cfo record:sched-new
    labels:
    - record:cfo |  |
    - record:sched-new |  |
- - text: Migration is a big hammer, and a wasteful workload will be wasteful anywhere. «l Has the business itself grown anything like threefold?» «l Which queries or jobs cost the most?» And «o why do you believe another vendor would be cheaper?»
    drew: record:ticket record:top memory:cause
    labels:
    - record:growth |  |
    - record:top | record:usage |
    - memory:cause | record:quote-a |
  - text: One table, order_events, burns 3,300 credits because it's rebuilt 720 times a month, and the fix is a three-day ticket. That isn't a price rise. «q Why was incremental loading switched off?» «q Who actually needs it refreshed hourly?» «l Can you show me any evidence that the rate went up?»
    drew: record:ticket record:request record:bill-jun
    labels:
    - record:pr |  |
    - record:request | record:bi | Who actually needs order_events refreshed hourly?
    - record:bill-jun record:contract | record:bill-jan memory:cause |
  - text: So "live data" means four small tables twice a day, and for that you rebuild everything hourly. I don't see a case for migrating. «l Would finance be hurt by less frequent refreshes?» «q Who could pick up DATA-610 now that Kasimir has gone?» «o Is there some other reason you want off Glacierbase?»
    drew: record:request record:pr memory:happy
    labels:
    - '| record:sched-old |'
    - memory:team | record:ticket |
    - memory:happy | memory:cause memory:worry |
  - text: 'Then spend three days before you spend six months. One last challenge: «l what would the migration itself cost?» And «o how quickly did you imagine it could be done?» Put those beside the ticket and the CFO will choose for you.'
    drew: record:sow
    labels:
    - record:sow |  |
    - memory:duration |  | How quickly did you imagine the migration could be done?
