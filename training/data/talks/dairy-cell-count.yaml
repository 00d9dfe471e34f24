- - text: «h Good morning, Morag.» If it isn't too much trouble, I wonder whether you might tell me «l what your bulk cell count has been running at lately», and perhaps «l how much the dairy has been deducting». I'd also be grateful to understand «o why you feel the parlour is to blame», if you don't mind my asking.
    drew: record:milk-statements memory:penalty memory:cause
    labels:
    - record:milk-statements |  |
    - record:milk-statements memory:penalty | record:milk-contract |
    - memory:cause |  |
  - text: «t Thank you, that is very kind.» The statements suggest nearer £1,400 a month than two or three thousand, and the same parlour gave 178,000 in March. Might I ask «q whether anything was done differently in late winter or spring»? Would you happen to have to hand «l the creamery's contract, showing the penalty bands»? And I hesitate to raise it, but «l have they said anything about stopping collection»?
    drew: memory:cull record:milk-contract
    labels:
    - record:liner-invoice | memory:liners |
    - record:milk-contract |  |
    - record:milk-contract |  | Has the creamery said anything about stopping collection?
  - text: I do understand about culling; nobody enjoys it. At 352,000 you are rather close to the 400,000 at which collection stops, though. Would you be so good as to tell me «l what your vet has advised»? I wondered, too, «l whether you changed any teat products or other supplies this year», and «o how you would feel about keeping the affected cows as a separate group instead».
    drew: record:vet-letter record:liner-invoice memory:cull
    labels:
    - record:vet-letter |  |
    - record:liner-invoice |  |
    - '| memory:cull memory:routine |'
  - text: That is most illuminating. The switch to a cheaper spray in February came just before the rise, and Mr Crewe's advice seems very sound. If I may turn to the other difficulty, could you possibly say «q what reason your last relief milker gave for leaving», and «l whether you have looked into an agency»? And, only if you're happy to say, «o what would you most like life on the farm to look like in a few years»?
    drew: record:relief-exit record:agency memory:want
    labels:
    - record:relief-exit | memory:staff |
    - record:agency |  |
    - memory:future memory:want |  |
  - text: «t Thank you for being so patient with me.» My gentle suggestion is that you can have your weekends without robots, which would still wake you with alarms. Callum has all but offered to return for fixed dates and £75. «o Might you be willing to ring him?» And «c is there anything further you feel I ought to know» before you see the bank?
    drew: memory:grant
    labels:
    - '| record:relief-exit | Might you be willing to ring Callum about coming back?'
- - text: 'My working theory is that a small group of chronically infected cows is driving the tank figure, in which case robots would simply inherit them. To test that: «l do you have individual cow counts from milk recording?» «l Have any samples been cultured, and which bug came back?» And «q did you buy in any stock before the counts rose?»'
    drew: record:recording record:cultures record:liner-invoice
    labels:
    - record:recording |  |
    - record:cultures |  |
    - '|  |'
  - text: 'That supports it: eleven cows give 46 percent of the cells, and Staph aureus is contagious. Take them out and 352,000 becomes roughly 200,000. The second half of my theory is that something is spreading it. «l When were those February liners actually fitted, and have they been changed since?» «q Are the infected cows milked last?» «l What would the eleven fetch as culls», and «l do you have heifers coming through to replace them»?'
    drew: record:liner-invoice memory:routine record:recording record:cull-prices
    labels:
    - memory:liners record:test-new | record:liner-invoice |
    - memory:routine |  |
    - record:cull-prices |  | What would the eleven infected cows fetch as culls?
    - '| record:recording record:cull-prices |'
  - text: 'Random milking order with a contagious bug is just what the theory predicts. Eleven culls at £1,080 bring in nearly £12,000. One alternative to rule out is the environment: «l has anyone assessed the cubicles and bedding?» Another is the machine: «l what vacuum level is it running at?» Also «q do you wear gloves when milking», and «l what dry cow treatment do you use»?'
    drew: record:builder record:test-new memory:hours record:vet-bill
    labels:
    - record:vet-letter |  |
    - record:test-new |  | What vacuum level is the milking machine running at?
    - '| memory:routine |'
    - '|  |'
  - text: '49 kPa against 42, cracked liners, and clinical cases up from nine to 31: the theory holds. Two figures would close it. «l Has the Bactoscan stayed normal?» If so, plant hygiene isn''t involved. «l What would it cost to put the test faults right?» I''d also like to know «q why last year''s test was skipped».'
    drew: record:milk-statements record:test-new
    labels:
    - record:milk-statements |  |
    - record:refurb-quote |  |
    - '| record:test-new |'
  - text: Bactoscan is flat at 20 to 23, so this is udder infection, spread by a faulty machine. Repair it, go back to iodine, segregate and cull. I predict under 200,000 within three months. «l When is your next milk recording», so we can check? «l And is there a repair quote from the firm that did the test?»
    drew: record:recording record:refurb-quote
    labels:
    - '| record:recording |'
    - record:refurb-quote |  |
- - text: |-
      Let's narrow it down with a few quick choices.

      - «l How big is the milking herd (under 100, 100 to 150, or more)?»
      - «l What kind of parlour is it: herringbone, abreast or rotary?»
      - «q Did the counts jump suddenly, creep up, or come and go with the seasons?»
      - «q Why do the relief milkers leave (pay, hours, the parlour itself, something else)?»
      - «l What is the robot quote, and does it include building work?»
    drew: record:vet-letter record:refurb-quote memory:cause record:relief-exit record:builder
    labels:
    - record:recording |  |
    - record:refurb-quote record:test-old |  |
    - record:milk-statements |  |
    - record:relief-exit memory:staff |  |
    - record:robot-quote | record:builder |
  - text: |-
      Callum's message points at pay and notice rather than the parlour. A few more:

      - «o Which matters more to you: ending the penalties, or getting your mornings back?»
      - «q Who does the milking now (just you, family, an employee)?»
      - «o Could you offer him fixed weekends: yes, no, or alternate ones?»
      - «l What are the robots themselves priced at?» I only have the builder's £54,000.
      - «l Is your electricity supply single-phase or three-phase?»
    drew: memory:penalty memory:brother record:robot-quote record:grid
    labels:
    - memory:want | memory:worry |
    - memory:hours |  |
    - '| record:relief-exit | Could you offer Callum fixed weekends?'
    - record:robot-quote |  |
    - record:grid |  |
  - text: 'Adding it up, £268,000 plus £71,000 of building plus £31,000 for power is £370,000, and two robots cover 120 cows at most. «l How many cows are you milking today?» «o If you had to choose, would you shrink the herd, add a third robot, or keep the parlour?» «q Is there a next generation coming home (definitely, maybe, no)?» And «o what''s your own biggest worry: the debt, the milk contract, or burning out?»'
    drew: record:recording memory:cause record:tank-service memory:worry
    labels:
    - record:recording |  |
    - '| memory:want memory:cull |'
    - memory:future |  |
    - memory:worry |  |
  - text: 'Your shoulder is a real reason to change something, though it needn''t be robots. «q Have you had it looked at (GP, physio, not yet)?» For cover, «l what would the alternatives cost, say a relief agency or a full-time herdsperson?» «q Is there accommodation you could offer, like a cottage or a caravan?» And «o when do you need to decide: this month, by Christmas, or no fixed date?»'
    drew: record:vet-bill record:agency memory:want
    labels:
    - '| memory:worry | Have you had your shoulder looked at?'
    - record:agency | record:relief-exit |
    - '|  |'
    - '| record:bank record:robot-quote |'
  - text: 'Alternate weekends through the agency come to about £8,100 a year, a fraction of the robot repayments. I''d suggest fixing the parlour now, booking cover, and revisiting robots in a year with a clean herd. «o Which would you try first: the agency, Callum, or both?» «l Does Eden''s quote include the cluster flush, or is that extra?» «g Would you like me to write this up as a plan for Iain?»'
    drew: record:refurb-quote
    labels:
    - '|  |'
    - record:refurb-quote |  |
- - text: «h Hello Morag.» Let's take it one step at a time. «l When was the parlour last tested?»
    drew: record:test-new
    labels:
    - record:test-new | record:test-old |
  - text: So it failed, but it's fixable. «l Has anyone priced that?»
    labels:
    - record:refurb-quote |  | Has anyone priced fixing the faults found in the parlour test?
  - text: I meant the regulator, pulsators and liners. «l Is there a quote for repairing them?»
    drew: record:refurb-quote
    labels:
    - record:refurb-quote |  | Is there a quote for repairing the regulator, pulsators and liners?
  - text: That's £3,440 without the flush. «o What's put you off doing it?»
    drew: memory:staff
    labels:
    - memory:cause | memory:want | What has put you off repairing the parlour?
  - text: That's about the staff, and we'll get there. I'd book Eden for next week regardless. «l What did the last one say when he left?»
    drew: record:refurb-quote
    labels:
    - record:relief-exit |  | What did the last relief milker say when he left?
- - text: 'So far I have three things: penalties on each cheque, no steady relief milker, and a plan for two robots. The bank will look at affordability first, so I will too. «l What would the whole project cost?» «l How much does the farm already owe?» «l What was last year''s profit?» And «q do you own the farm or rent it?»'
    drew: record:accounts
    labels:
    - record:robot-quote record:builder record:grid |  | What would the whole two-robot project cost?
    - record:bank record:accounts |  |
    - record:accounts |  |
    - '| record:bank |'
  - text: 'To recap: £71,000 profit, less £44,000 drawings and £14,400 repayments, leaves £12,600 a year. That isn''t much to service a large loan. I still need «l the dealer''s price for the two robots». Also, «l has the bank given any indication of rate and term?» «l What are the annual service and running costs of robots?» «l Is there a grant you could claim?»'
    drew: record:builder record:bank record:robot-service record:hedges
    labels:
    - record:robot-quote |  |
    - record:bank |  |
    - record:robot-service |  |
    - memory:grant |  |
  - text: 'Here''s where we are: repayments of £3,150 a month are £37,800 a year, and care plans with chemicals add £21,000. That''s £58,800 against £12,600 spare. No need to send more on the hedgerow scheme. On the savings side, «l how much of the £19,000 labour bill would really go?» «o What yield increase are you counting on?» «l Would you lose any milk price bonus by housing the cows?» And «o is your partner behind this?»'
    drew: record:accounts record:builder
    labels:
    - '| record:accounts memory:hours |'
    - '|  |'
    - record:milk-contract |  |
    - memory:brother |  |
  - text: So the accounts don't show a saving, and the scheme is about £46,000 a year short before any. Let me ask two of those differently. «l Does your milk contract pay anything extra for grazing?» «o What does the other partner in the farm think about the loan?» I'd also like «l the monthly penalty figures» for the comparison, and «l the date of the bank meeting».
    drew: record:milk-contract memory:brother record:grid record:bank
    labels:
    - record:milk-contract |  |
    - memory:brother |  |
    - record:milk-statements | memory:penalty |
    - record:bank |  |
  - text: 'Summary: a £370,000 or so project, a bank ceiling of £300,000, a grazing bonus of around £7,000 at risk, and Iain, who has to sign, against it. I wouldn''t take that to the 9 October meeting. «l What would patching up, as he puts it, actually cost?» «l Has your vet said whether robots would lower the counts at all?» If the repair is a few thousand, do that from the overdraft first.'
    drew: memory:brother record:vet-letter
    labels:
    - record:refurb-quote |  | What would patching up the old parlour cost?
    - record:vet-letter |  |
