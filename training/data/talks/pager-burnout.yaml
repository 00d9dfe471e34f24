- - text: «h Hi Anneke.» I'm sorry, broken sleep wears a team down fast. An outside centre can only help if the pages are ones that a stranger could deal with, so I'd like to understand them first. «q What typically wakes people up?» «q What do they do once they're awake?» «l Did the engineer who resigned give reasons?» And «o how are you holding up yourself»?
    drew: record:pages-new record:budget memory:worry
    labels:
    - record:pages-new | record:rule-queue |
    - memory:night |  | What do the on-call engineers do once they're awake?
    - record:exit |  |
    - '| memory:tried |'
  - text: «t Thank you for telling me that»; losing data would make anyone careful, and I won't ask you to fly blind. Still, one alert caused 188 night pages and needed action twice. «l How is QueueDepthHigh defined?» «q Does anything scheduled run at night that would fill the queue?» «l What happened on the two occasions that were real?» And «l has anyone on the team suggested a safer replacement»?
    drew: record:rule-queue record:pm-aug record:pr
    labels:
    - record:rule-queue |  |
    - record:change |  |
    - '|  | What happened on the two occasions when QueueDepthHigh needed action?'
    - record:pr record:exit |  | Has anyone on the team suggested a safer replacement for the QueueDepthHigh alert?
  - text: 'That postmortem turns your fear around: in August it was the noise that caused a real outage to be missed, at a cost of €21,000. The pull request catches every true incident in ninety days of replay. «o Would you feel safer running old and new alerts side by side for two weeks?» «q Who wrote it, and are they still with you?» «o What would you like on-call to look like by Christmas?» And «l is there a busy season we should plan around»?'
    drew: memory:worry record:reference memory:goal record:budget
    labels:
    - '| memory:worry |'
    - record:exit | record:pr | Who wrote the pull request, and are they still with you?
    - memory:goal |  |
    - record:budget |  |
  - text: Two a week is within reach without either vendor, since only 19 pages in the whole quarter needed action. I'd approve the change, run it in shadow for a fortnight, and have it settled before the November peak. «l Is there any sign that your leaver might reconsider?» «o Would you be willing to ask?» «g Shall I draft the recommendation to Roel?»
    drew: record:pulse
    labels:
    - record:exit |  |
    - '|  | Would you be willing to ask your leaver to reconsider?'
- - text: «l Pages per month, night only?» «l Top alerts by count?» «l Percent actionable?» «l Rota size?» «l Runbook coverage?»
    drew: record:quote-a record:rule-queue record:pages-new record:rota
    labels:
    - record:pages-new |  |
    - record:pages-new |  |
    - record:pages-new memory:share |  |
    - record:rota |  |
    - record:runbooks |  |
  - text: '19 of 248 actionable. 02:10 every night = batch job. «l Cron schedule at 02:00?» «l When did that start?» «q Can it be moved or throttled?» «l Disk alert: why flapping?» «l Second vendor''s price?»'
    drew: record:change record:quote-b record:rule-disk
    labels:
    - record:change |  |
    - record:change | memory:start | When did the 02:00 batch job start?
    - '| record:change | Can the 02:00 batch job be moved or throttled?'
    - record:rule-disk |  |
    - record:quote-b |  |
  - text: 'Cause: Norlund file since 19 May, harmless. Disk: €90 a month. That''s 229 of 248. Remainder is CarrierFeedDown. «l Runbook for it?» «q Automatable?» «l Pre-May page count?» «l Fix already written?» «l Change freeze date?»'
    drew: record:runbooks record:change record:budget
    labels:
    - record:runbooks |  | Is there a runbook for CarrierFeedDown?
    - record:runbooks |  | Can the response to CarrierFeedDown be automated?
    - record:pages-old |  |
    - record:pr |  |
    - record:budget |  |
  - text: 'Plan: alert on live event age, disk to tickets, auto-restart feeds, delete the thirty dead alerts. No vendor. «l Open PR touching the queue alert?» «l Cert expiry monitored?» «o Blockers?»'
    drew: record:rule-queue record:training
    labels:
    - record:pr |  |
    - '| record:pm-aug |'
    - memory:worry memory:thresholds |  |
- - text: |-
      Let's lay the offers side by side.

      **1. Price.** «l What does each provider charge, and for how long a term?»
      **2. Scope.** «l Will they fix things, or just phone your engineer?» Escalation-only services don't save any sleep.
      **3. Access.** «l Do your customer contracts allow third parties into production?»
      **4. Service level.** «l What uptime and response time have you promised?»
      **5. Budget.** «l How much has been approved?»
    drew: record:quote-a record:access record:sla record:pr
    labels:
    - record:quote-a record:quote-b |  |
    - record:quote-a record:quote-b | record:reference | Will the providers fix things, or just phone your engineer?
    - record:access |  |
    - record:sla |  |
    - record:budget |  | How much budget has been approved?
  - text: |-
      Owlwatch is €90,000 a year before overage, and under your access standard they could only look at dashboards and ring you.

      **1. The other offer.** «l Could you send the second proposal?» I only have one.
      **2. Runbooks.** «l How many alerts have one?» Without them, everything is escalated.
      **3. That pull request.** «o What has stopped you approving it since June?»
      **4. Timing.** «l When do you have to make a recommendation?»
    drew: record:quote-b record:pages-new memory:want record:reference
    labels:
    - record:quote-b |  |
    - record:runbooks |  | How many alerts have a runbook?
    - memory:worry memory:thresholds |  | What has stopped you approving the pull request since June?
    - record:budget |  |
  - text: |-
      Antipode is €192,000 a year and needs administrator access from outside the EU, so it fails your standard. And the reference says Owlwatch still rings for seven alerts in ten.

      **1. Money.** «l What did your VP say he could fund?»
      **2. Exceptions.** «o Do you think your three largest customers would consent to offshore access?»
      **3. In-house options.** «q Could developers join the rota?» «l What do you pay for on-call now?»
      **4. Employment law.** «l Has HR said anything about rest periods?»
    drew: record:budget memory:cause record:rota record:exit record:runbooks
    labels:
    - record:budget |  |
    - '| record:access |'
    - '| record:rota |'
    - record:rota | memory:tried |
    - '| record:rota |'
  - text: |-
      My recommendation is neither offer: both exceed €60,000.

      **1.** Approve pull request 902.
      **2.** Automate the carrier feed restart.
      **3.** Talk to Mateus, as replacing him costs €18,000 and five months.

      Two details for the paper: «l when is his last day», and «l how do the remaining engineers feel, according to any survey»?
    drew: memory:worry record:pulse
    labels:
    - '| record:rota | When is Mateus''s last day?'
    - record:pulse |  |
- - text: I'd question the premise. Paying someone to listen to a noisy alarm is an expensive way of not fixing it. «o What makes you think these are real incidents?» «l How many actually affected a customer?» «l Was it this bad a year ago?»
    drew: memory:cause memory:night record:rule-queue
    labels:
    - memory:cause memory:share |  |
    - '| record:pages-new record:pm-aug | How many of the night pages actually affected a customer?'
    - record:pages-old | memory:start | Was night paging this bad a year ago?
  - text: An alert that fires at ten past two and clears by itself isn't instability, it's a timetable. «l What do your availability figures show, this year against last?» «l Have you paid any service credits?» «l And did the person who quit ask for outsourcing, or for something else?»
    drew: memory:worry record:pm-aug record:pulse
    labels:
    - '| record:pm-aug record:pm-feb |'
    - record:pm-aug | record:pm-feb |
    - record:exit |  |
  - text: Four of your five engineers want fewer alerts, and only one wants what you're proposing. Your one outage happened because people had learned to ignore the pager. I still haven't seen evidence of instability. «l Is there an uptime report?» «l Is there a resignation letter or exit interview?» «l What changed just before the pages took off?» «o Is that old data loss the real reason you won't touch the thresholds?»
    drew: record:pages-new record:exit record:rule-disk memory:worry
    labels:
    - '|  |'
    - record:exit |  |
    - record:change |  |
    - memory:worry memory:thresholds |  |
  - text: Mateus handed you the answer in June and is still offering to stay. Changing an alert to measure what customers feel is not the same as turning it off. «l What does the customer contract actually require you to watch?» «l Was his proposal ever tested against past incidents?» If it was, you've run out of reasons.
    drew: record:change record:pr
    labels:
    - record:sla | memory:thresholds |
    - record:pr |  | Was Mateus's proposal to change the alert ever tested against past incidents?
- - text: «h Hello Anneke.» One thing at a time. «l At what hour do the pages tend to come?»
    labels:
    - record:rule-queue | record:rule-disk record:exit |
  - text: Then let's try the log. «l Is there a report of which alerts fire at night?»
    drew: record:pages-new
    labels:
    - record:pages-new |  |
  - text: The first one dwarfs the rest. «l What sets it off?»
    labels:
    - record:rule-queue | record:change | What sets off the QueueDepthHigh alert?
  - text: I mean QueueDepthHigh. «l What's its threshold?» «q And what fills the queue at that time of night?» If it's something routine, retune the alert before you buy anything.
    drew: record:rule-queue
    labels:
    - record:rule-queue |  | What is QueueDepthHigh's threshold?
    - record:change |  |
