- - text: Busy and losing money usually means the price is wrong, and a bigger machine won't cure that. Convince me. «o What makes you so sure it's the forwarder?» «l What rate per tonne are you paid?» «l What does a tonne cost you to produce?» «l How big is the loss?» «l Was this contract ever profitable?» And «l what would the bigger machine set you back»?
    drew: memory:bottleneck record:drying record:quote-used memory:goal record:quote-new
    labels:
    - memory:bottleneck |  |
    - record:contract-new | memory:rate |
    - '| record:accounts record:tickets |'
    - record:accounts |  |
    - record:accounts | record:contract-old |
    - record:quote-new | record:quote-used |
  - text: '"Days behind" is an impression, and £6,190 a month is a lot to bet on one. «l Do the machine''s own records bear it out?» «l What does the driver say?» That trade note is about timber drying, and you must have kept it for a reason. «l Are you paid by weight?» «l How long does your wood sit before it''s collected?» And «l could your ground even carry a 23-tonne machine»?'
    drew: record:fuel record:quote-used record:drying memory:uplift record:quote-new
    labels:
    - record:fwd-telem | record:harv-telem | Do the forwarder's own records bear out that it is days behind?
    - '|  |'
    - record:contract-new | memory:rate |
    - record:tickets memory:uplift | record:haulier |
    - record:site-plan |  |
  - text: You think two or three weeks. I'd rather not rely on that. «l Is there a record of weeks at roadside, block by block?» «l What does the haulier say?» «l How many hours a week does the forwarder stand idle?» «l Is the customer even asking for more output?» And «l is there a weight limit on any bridge on site», since the new one would be over 40 tonnes loaded?
    drew: record:tickets record:haulier record:fwd-telem record:manager-email record:site-plan
    labels:
    - record:tickets |  |
    - record:haulier |  |
    - record:fwd-telem |  |
    - record:manager-email |  |
    - record:site-plan |  |
  - text: So it keeps up, the customer doesn't want more, and the big one can't cross the bridge. You're losing a fifth of your pay to evaporation. «o Do you still want it?» «l Have you put down a deposit?» «l Has anyone other than the dealer said it would raise output?»
    drew: memory:want record:harv-service record:manager-email
    labels:
    - memory:want |  | Do you still want the bigger forwarder?
    - '|  |'
    - '|  |'
  - text: It doesn't stack up. Keep the machine you own and get paid properly for what it already moves.
- - text: |-
      «h Hi Ruaridh», «t thanks for the summary». To see whether it stacks up, I need to understand the system as a whole.

      1. **Fleet.** «l Which harvester and forwarder do you run, and how old are they?» Capacity has to be matched.
      2. **Output.** «l How many tonnes a week does the harvester cut?» And «l how many does the forwarder bring out»?
      3. **Distance.** «l What is the average haul to roadside?» This dominates forwarder productivity.
      4. **Downtime.** «l How many hours has the forwarder lost to breakdowns?»
      5. **People.** «q Who operates the machines?»
    drew: record:harv-service record:tickets record:first-aid record:fwd-telem record:quote-new
    labels:
    - record:harv-service record:fwd-service |  |
    - record:harv-telem | record:tickets |
    - record:fwd-telem | record:harv-telem | How many tonnes a week does the forwarder bring out?
    - record:fwd-telem memory:haul |  |
    - record:fwd-service |  |
    - record:timesheets |  |
  - text: |-
      The forwarder keeps up and is idle 22% of the time. Meanwhile, Coire Dubh paid under 0.8 tonnes for each cubic metre, against 0.95 at Allt Beag.

      1. **Haulage.** «q Why is timber waiting nine or ten weeks at roadside?»
      2. **Responsibility.** «l Who books the lorries under the contract?»
      3. **Stock.** «l How much is stacked there now?»
      4. **Long hauls.** «l Are you paid extra for the 780 metres?»
      5. **Repairs.** That was the harvester's history; «l may I see the forwarder's»?
    drew: memory:uplift record:contract-new record:haulier record:contract-old record:fwd-telem
    labels:
    - record:haulier |  |
    - record:contract-new record:haulier |  |
    - record:haulier |  | How much timber is stacked at roadside now?
    - record:contract-new record:manager-email |  |
    - record:fwd-service |  | May I see the forwarder's service history?
  - text: |-
      Four thousand tonnes drying at roadside is the likely leak, and the contract allows 60p per extra 100 metres.

      1. **Claims.** «l Have you submitted a distance claim?» And «l what is the cut-off for May's work»?
      2. **The mill.** «l How long is the quota expected to last?»
      3. **Reliability.** «l What have forwarder repairs cost this year?»
      4. **Crew.** «l What do you pay your operators?»
      5. **Relationship.** «o How do you think Torridale would take a request to renegotiate?»
    drew: record:manager-email record:site-plan record:fwd-service record:timesheets memory:haggle
    labels:
    - record:manager-email |  |
    - record:manager-email | record:contract-new | What is the cut-off for a distance claim for May's work?
    - '| record:haulier |'
    - record:fwd-service | record:accounts |
    - record:timesheets |  |
    - memory:haggle | record:manager-email |
  - text: |-
      Claiming a contractual rate isn't going cap in hand. Three full increments at 60p on 7,050 tonnes is about £12,700, more than the loss. Before I finalise:

      1. «l How much is left to cut at Coire Dubh?»
      2. «l When does the nearer bay reopen?»
      3. «l Do you have any other customers lined up for winter?»
      4. «o What do you need the business to earn for you?»
    drew: record:tickets record:site-plan record:other-work memory:goal
    labels:
    - record:site-plan |  |
    - record:site-plan |  |
    - record:other-work |  |
    - memory:goal |  |
  - text: Submit the distance claim before the end of August, and propose payment on harvester volume when uplift exceeds three weeks. A larger forwarder would only build the stack faster.
- - text: «h Morning, Ruaridh.» «q Who's the contract with?» «l When does it run to?» «q And what does a typical week on it look like?» «o Where do you feel the time goes?»
    drew: record:contract-old record:contract-new memory:goal memory:worry
    labels:
    - record:contract-new | memory:haggle |
    - record:contract-new |  | When does the contract run to?
    - record:fwd-telem record:harv-telem | record:timesheets memory:role | What does a typical week on the contract look like?
    - memory:bottleneck | memory:role |
  - text: So in April it went from volume to weight. «q Why the switch?» «o Did it seem a good deal at the time?» There's a distance supplement in there too. «l Ever claimed it?» «l How far are you really hauling?» «l And on the block before this one?»
    drew: memory:goal record:manager-email record:haulier record:contract-old
    labels:
    - '| memory:rate | Why did the contract switch from volume to weight?'
    - memory:rate |  | Did the new contract paid by weight seem a good deal at the time?
    - record:manager-email |  | Have you ever claimed the distance supplement?
    - record:fwd-telem memory:haul |  |
    - '|  | How far were you hauling on the block before this one?'
  - text: Fiona's left the door wide open there. «l Have you written back?» «o How do you get on with her?» «q Who does that sort of paperwork for you?» «l Any other work on offer if she says no?» «l And how much notice would you have to give?»
    drew: memory:role record:other-work record:contract-new
    labels:
    - '|  | Have you written back to Fiona?'
    - '| memory:haggle | How do you get on with Fiona?'
    - memory:role |  |
    - record:other-work |  |
    - record:contract-new |  |
  - text: Thinnings at £21, on harvester measure. «l Would your own machine fit?» «l And the new one?» «l When do they need an answer?» «o Would you fancy that kind of work?»
    drew: memory:role record:quote-new record:manager-email
    labels:
    - '| record:other-work record:fwd-service | Would your own forwarder fit the width limit for the thinnings?'
    - record:quote-new | record:other-work | Would the new forwarder fit the width limit for the thinnings?
    - record:other-work |  | When does Balnacraig need an answer about the thinnings?
    - '|  | Would you fancy thinnings work?'
  - text: Then write to Fiona tonight and to Balnacraig tomorrow. «g Want me to draft both?»
- - text: «h Good afternoon, Mr Menzies.» I should be glad to look at it with you. Would you be kind enough to share «l the dealer's quotation», and, if one has been made, «l the trade-in valuation of your present forwarder»? I hope it isn't indelicate to ask «l whether there is finance still outstanding on it», and «l how the business stands with the bank». I would also value knowing «o what you most hope the change would bring».
    drew: record:quote-new record:finance memory:worry
    labels:
    - record:quote-new | record:quote-used |
    - record:quote-new record:quote-used |  |
    - record:finance |  | Is there finance still outstanding on your present forwarder?
    - record:accounts | record:finance |
    - memory:want | memory:goal |
  - text: I am sorry to hear the house is at stake; that is a good reason for caution. You would be exchanging a machine that is paid for against £6,190 a month. Might I ask «l what the overdraft stands at», and «l whether the bank has said anything about further borrowing»? Perhaps you could also say «l whether a second-hand or hired machine has been priced», and «o how you would feel about taking on more debt». And «l has your accountant expressed a view»?
    drew: record:accounts record:contract-new record:quote-used
    labels:
    - record:accounts |  |
    - '| record:accounts |'
    - record:quote-used |  |
    - '| memory:worry |'
    - '| record:accounts |'
  - text: With only £4,000 of headroom, I would be uneasy about any purchase. Could I trouble you for «l any note of a conversation with your bank manager»? I wonder, too, «l what condition the present forwarder is in», and «o how many more years you feel it has in it». If you would indulge one further question, «q what first drew you to the larger model»?
    drew: record:drying record:insurance record:first-aid
    labels:
    - '|  |'
    - record:fwd-service |  |
    - '| record:fwd-service | How many more years do you feel the present forwarder has in it?'
    - memory:want | memory:bottleneck |
  - text: Please don't trouble over the first aid booking. May I try once more for «l the forwarder's service record»? And for the sake of the cash flow, «l what are your monthly finance payments», and «l how promptly does the customer pay»? «c Is there anything further you would like me to bear in mind?»
    drew: record:fwd-service record:finance record:other-work
    labels:
    - record:fwd-service |  |
    - record:finance |  |
    - '| record:contract-new |'
  - text: My respectful advice is not to buy at present, and to look first at how the contract pays you. «t Thank you for being so open.»
- - text: There are a few papers that usually settle this kind of question. Modern machines record their own time, so «l is there a telematics report for the forwarder»? I'd also expect «l a harvesting contract with a rate schedule», «l self-billing statements or weight tickets from the mill», «l fuel invoices», and «l a set of management accounts». Send whichever exist.
    drew: record:fwd-telem record:contract-new record:fuel record:accounts
    labels:
    - record:fwd-telem |  |
    - record:contract-new |  |
    - record:tickets |  |
    - record:fuel |  |
    - record:accounts |  |
  - text: Same volume as last year, fuel slightly cheaper, and yet £27,000 worse off. So I'm looking at the income side. «l Do you still have last year's contract?» «l Is there anything comparing harvester volume with weighbridge tonnes?» I would guess there are «l emails from Torridale's manager about uplift», possibly «l a notice from the haulier or the mill», and «l a site plan showing extraction routes». The fuel invoices can go back in the drawer.
    drew: record:accounts record:tickets record:manager-email record:haulier record:site-plan
    labels:
    - record:contract-old |  |
    - record:tickets |  |
    - record:manager-email |  |
    - record:haulier |  |
    - record:site-plan |  |
  - text: 'The site plan explains the long haul and rules out a heavy machine at the bridge. For a claim you''ll need evidence: «l do you have a written instruction closing the nearer bay», and «l operators'' timesheets or daily diaries»? I''m still missing «l the earlier Torridale agreement, the one that ended in March». And «l is there any industry guidance on drying losses» that we could quote to Fiona?'
    drew: record:site-plan record:timesheets record:contract-old record:drying
    labels:
    - record:site-plan |  |
    - record:timesheets |  |
    - record:contract-old |  |
    - record:drying |  |
  - text: That's enough for a letter. At 2% a week, nine weeks accounts for nearly all the gap between cut and paid. «r Please send Fiona's email once more» so that I can quote her words, and tell me «p how you'd like your name and title to appear».
    drew: record:manager-email
    labels:
    - record:manager-email |  |
  - text: I'll attach the reconciliation, the telematics and the trade note. There's no need for the dealer's quotation now.
