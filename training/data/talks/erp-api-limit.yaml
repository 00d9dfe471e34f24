- - text: «l Current cap?» «l Per minute or per day?» «l Calls by client?» «l Orders per day?» «l Calls per order?» «q Retry policy on 429?» «l Polling or webhooks?»
    drew: record:docs record:log record:usage record:forecast memory:calls
    labels:
    - record:docs |  |
    - record:docs | record:log | Is the API cap per minute or per day?
    - record:usage |  |
    - record:forecast |  |
    - record:orders-config memory:calls |  |
    - record:log |  |
    - record:widget | record:docs record:orders-config |
  - text: |-
      Orders use 7%. stock-widget uses 86%.
      «q What is it?» «l Owner?» «l Deployed when?» «l Poll interval?» «l Page size?» «l Any cache?» «l Do you have admin on the keys?»
    drew: record:minutes record:widget record:docs-old record:docs
    labels:
    - record:widget |  | What is stock-widget?
    - record:widget | record:abtest record:agency | Who owns stock-widget?
    - record:widget |  | When was stock-widget deployed?
    - record:widget |  | What is stock-widget's poll interval?
    - record:widget |  | What is stock-widget's page size?
    - record:widget |  | Does stock-widget have any cache?
    - '| record:docs |'
  - text: |-
      Peak: 7,500 x 4 = 30,000 calls. Fits easily.
      «l SKU count?» «l Stock changes per day?» «l Sandbox available?» «l Load test done?» «l Warehouse intake limit?» «l Quota alerting?» «l Dev days free before freeze?»
    drew: record:docs record:widget record:addons record:carrier record:usage-old record:runbook
    labels:
    - record:widget |  |
    - record:support |  |
    - '| record:addons record:quote |'
    - '|  |'
    - '|  |'
    - record:runbook |  |
    - memory:team | record:forecast |
  - text: |-
      Cap the widget key at 10,000. Page size 1,000, poll every 15 minutes: 1,152 calls a day. Alert at 70%. Burst pack for November. No Enterprise.
      «l Pixelmoth handover notes?» «l Staleness Marketing will accept?» «g OK to write it up?»
    drew: record:widget record:abtest
    labels:
    - record:agency |  |
    - record:abtest |  |
- - text: «h Hi Leofric», with a sale approaching I can see why you want this settled. Paying for headroom is sometimes right, but I'd first like to know where the present allowance goes. «q Could you talk me through how an order gets from the website to the warehouse?» «q What other systems talk to the ERP?» «l When did the delays begin?» And «o what's your own feeling about why you've hit the ceiling now»?
    drew: memory:symptom record:usage record:impact memory:cause
    labels:
    - record:orders-config |  |
    - record:usage | record:usage-old |
    - record:impact |  |
    - memory:cause memory:vendor |  |
  - text: I'd gently question that, because orders account for only 7,200 calls, while something called stock-widget made 86,400. «q What does that widget do?» «l Did it go live shortly before 27 August?» «q Who looks after it?» «l Is there any sign that it helps sales?» And «o would anybody be upset if it refreshed less often»?
    drew: record:widget record:log memory:want
    labels:
    - record:widget |  |
    - record:widget |  | Did the stock widget go live shortly before 27 August?
    - record:widget record:agency |  | Who looks after the stock widget?
    - record:abtest |  | Is there any sign that the stock widget helps sales?
    - '| record:abtest | Would anybody be upset if the stock widget refreshed less often?'
  - text: Let me ask about the people on the receiving end. «l What has the warehouse manager said?» «l What time does the last carrier collection leave?» «q Is there a manual way to get orders through in an emergency?» I'd also like to know «o what frightens you most about the sale», and «o how confident you'd feel making a change this close to it».
    drew: record:runbook record:carrier record:log memory:worry
    labels:
    - '| memory:symptom |'
    - record:impact |  |
    - record:runbook |  |
    - memory:worry |  |
    - '| memory:team |'
  - text: The good news is that the fix is a setting, so there's little to be nervous about. The badge went live on 26 August and the first missed collection was the next day. «l Has anyone in marketing said how fresh its numbers must be?» «l Did the agency say anything when they handed it over?» I'd slow it down this week and watch the afternoon orders flow. «c Is there anything else troubling you?»
    drew: record:abtest record:agency
    labels:
    - record:abtest |  | Has anyone in marketing said how fresh the badge's numbers must be?
    - record:agency |  | Did the agency say anything when they handed the badge over?
- - text: |-
      Three things decide this.

      **Price.** «l What does the enterprise tier cost, and for what term?» «l What are you paying today?» The difference is what any alternative must beat.

      **Peak.** «l How many orders do you expect on the biggest day of the sale?» We should size for that.

      **Harm.** «l What have the delays cost in missed deliveries or refunds?»

      **Timing.** «l When does the sale start, and is there a code freeze before it?»
    drew: record:quote record:forecast record:impact
    labels:
    - record:quote |  |
    - record:contract |  |
    - record:forecast |  |
    - record:impact |  |
    - record:forecast |  |
  - text: |-
      Enterprise is a £162,000 commitment with no way back, so the alternatives deserve a paragraph.

      **Consumption.** «l How is the daily quota split between your systems?»

      **Efficiency.** «l Does the API offer batching or webhooks?»

      **Short-term cover.** «l Will Ledgerhall sell a temporary boost for one month?»

      **Authority.** «l Who has to sign, and what budget is there?»

      **Base contract.** «l When does your present subscription renew?»
    drew: record:usage record:docs record:addons record:minutes record:contract
    labels:
    - record:usage |  |
    - record:docs |  |
    - record:addons |  |
    - record:minutes |  |
    - record:contract |  |
  - text: |-
      Now the risks of each route.

      **Other limits.** «l Is there also a per-second or concurrency limit, and does Enterprise raise it?»

      **Last year.** «l How did the previous November sale go on the Standard plan?»

      **Data safety.** «l Have any orders been lost or duplicated during the outages?»

      **Other suppliers.** «l Have you had a middleware proposal?»

      **Your criteria.** «o What would you count as success?»
    drew: record:log record:forecast record:ipaas memory:calls
    labels:
    - '| record:docs record:quote |'
    - '| record:usage-old |'
    - record:log |  |
    - record:ipaas |  |
    - memory:want |  |
  - text: |-
      My recommendation is to throttle stock-widget and hold a £900 burst pack through the sale, well inside Corwin's £15,000. The ERP may be replaced next year, which rules out a three-year deal.

      **Two checks.** «l How many calls does an order really take, according to the service configuration?» «l And how often does the widget poll?»
    drew: record:orders-config record:agency
    labels:
    - record:orders-config |  |
    - record:widget |  |
- - text: The vendor sets the limit and sells the cure, so I wouldn't take their word for it. «l Has order volume actually grown?» «l Has anyone looked at which integration makes the calls?» «l Did the vendor lower the cap?» «o What makes you think the higher one won't fill up as well?» «q What have you tried that costs nothing?»
    drew: record:forecast record:orders-config memory:vendor memory:want memory:tried
    labels:
    - record:forecast | memory:cause |
    - record:usage record:support |  |
    - record:contract memory:vendor |  |
    - '| memory:want memory:cause |'
    - memory:tried |  |
  - text: Eight per cent growth at four calls an order doesn't break anything. You suspect that they lowered the cap, but «l what does your contract say it is?» «l And what did the older documentation say?» «l What has their support desk told you?» «l How many calls did you make on a normal day before the trouble?» «q What went live this summer?»
    drew: record:contract record:usage-old record:support record:usage record:widget
    labels:
    - record:contract record:docs |  | What does your contract say the API cap is?
    - record:docs-old |  | What did the older documentation say about the cap?
    - record:support |  |
    - record:usage-old |  |
    - record:widget |  |
  - text: '"Never see a 429 again" is an expensive wish. «l How much is Enterprise over the whole term?» «l Can you drop back after the sale?» «l Has your finance director agreed to it?» «o Are you being hurried by a discount deadline?» «l Have you so much as asked for a one-month option?»'
    drew: record:quote memory:term record:minutes record:addons
    labels:
    - record:quote |  |
    - record:quote memory:term |  |
    - record:minutes |  | Has your finance director agreed to Enterprise?
    - '| record:quote |'
    - '| record:addons |'
  - text: You can't drop back; the quote says so. Their own support agent told you in September that it was one key rereading unchanged items. «l Did you act on that?» «l Who gave the agency a key?» «o Do you still think the vendor is cheating you?» Fix the widget and keep your money.
    drew: record:usage memory:vendor
    labels:
    - '| record:support memory:tried | Did you act on what the support agent told you in September?'
    - '|  |'
    - memory:vendor |  |
- - text: «h Hello Leofric.» I wonder if you'd be so kind as to share «l the vendor's written offer», together with «l their documentation on rate limits». If one exists, «l a usage report from the API console» would be most useful, as would «l any incident write-up from a bad day». And might there be «l a record of changes to your integrations this year»?
    drew: record:ipaas record:abtest record:usage record:forecast record:orders-config
    labels:
    - record:quote |  |
    - record:docs |  |
    - record:usage | record:usage-old |
    - record:log | record:impact |
    - '| record:widget record:orders-config |'
  - text: «t Thank you kindly.» It seems the badge consumes most of the allowance for no measurable gain. Would you be able to find «l its configuration or source code», and tell me «l who built it»? I should also like to ask «l whether it is under any warranty or support arrangement», and «l whether anyone has estimated the effort of changing it». I'm afraid I still haven't seen «l Ledgerhall's own quotation».
    drew: record:orders-config record:widget record:support memory:calls record:docs
    labels:
    - record:widget |  | Can you find the badge's configuration or source code?
    - record:widget record:agency |  | Who built the badge?
    - '| record:agency | Is the badge under any warranty or support arrangement?'
    - record:agency |  | Has anyone estimated the effort of changing the badge?
    - record:quote |  |
  - text: Might I enquire «l whether the marketplace connector has given any trouble», since it shares the same allowance? I would also be glad to know «l how quickly orders are supposed to reach the warehouse», and «q how your team is placed for time over the next few weeks». If you'll forgive the question, «o do you feel able to ask Marketing to pause the badge»?
    drew: record:abtest record:runbook memory:team memory:badge
    labels:
    - '| record:usage |'
    - '| record:usage-old record:impact |'
    - memory:team |  |
    - '| memory:badge record:abtest record:agency |'
  - text: I fear this particular gadget has a great deal to do with the ERP, as it asks for every product every two and a half minutes. Happily, a day is ample to change that. Could you «r send the badge configuration once more», and tell me «l whether Ledgerhall's price list has any smaller add-on»? «t Thank you for your patience with me.»
    drew: record:widget record:addons
    labels:
    - record:widget |  |
    - record:addons |  |
