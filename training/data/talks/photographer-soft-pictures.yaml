- - text: «h Hi Thandeka.» It would be odd for two bodies to wear out in the same season, so my theory is that one lens, one body or one setting is responsible. The metadata can test that. «l Have you sorted the soft frames by camera and lens?» «l What shutter speeds were they taken at?» «q Is the whole frame blurred, or is something just behind the subject sharp?» «l Which wedding was the first affected?»
    drew: record:cull-new record:settings record:complaint
    labels:
    - record:cull-new | record:settings |
    - record:settings | memory:tried | What shutter speeds were the soft frames taken at?
    - record:settings | record:complaint memory:symptom |
    - memory:onset | record:complaint |
  - text: The softness follows the 24-70 from one body to the other, and blur down one side at 1/400 is the signature of a tilted element. That usually comes from an impact. «l Did that lens take a knock before May?» «l What was its soft rate last season?» «l Have you done a flat-wall test with it?» «l Has a repairer given an estimate?»
    drew: record:assistant record:cull-old record:optician record:repair
    labels:
    - record:assistant | memory:lens | Did the 24-70 lens take a knock before May?
    - record:cull-old |  | What was the 24-70's soft rate last season?
    - '|  | Have you done a flat-wall test with the 24-70?'
    - record:repair |  |
  - text: 'Five percent last season, a fall on 26 April, 31% since: that''s as clean a result as I could ask for. Realignment is £280 to £360 and can be done in three days. «l Can you hire a 24-70 to cover a Saturday?» «l Would your insurance pay for the repair?» If a hired lens is sharp on your own bodies, the question is closed.'
    drew: record:hire record:policy
    labels:
    - record:hire |  |
    - record:policy |  |
  - text: Send the zoom to Lensmith on Monday with the express option, and hire one for the weekend. I wouldn't buy either system on this evidence.
- - text: «l Bodies?» «l Shutter counts?» «l Lenses?» «l Last service?» «l Anything dropped?» «l Firmware changes?»
    drew: record:quote-a record:body-a memory:lens record:assistant
    labels:
    - record:kit record:body-a record:body-b |  | Which camera bodies do you have?
    - record:body-a record:body-b |  |
    - record:kit |  |
    - record:body-a record:body-b |  |
    - record:assistant |  |
    - record:body-a |  |
  - text: A is in tolerance. Zoom fell 26 April. «l Which zoom, 24-70 or 70-200?» «l Checked since?» «l Body B's report?» «l Insured for accidental damage?» «l Excess?» «l Claim deadline?»
    drew: record:kit record:body-b record:policy
    labels:
    - '| record:assistant | Which zoom fell on 26 April, the 24-70 or the 70-200?'
    - '| record:assistant memory:lens | Has the zoom been checked since it fell?'
    - record:body-b |  |
    - record:policy |  |
    - record:policy |  | What is the insurance excess?
    - record:policy |  |
  - text: 120 days from 26 April is 24 August. «l Reported yet?» «l Repair price and turnaround?» «l Rental rate?» «l Used 24-70 price?» «l Refund promised to anyone?»
    drew: record:body-a record:repair record:hire record:cull-new record:contract
    labels:
    - memory:reply |  | Have you reported the zoom's fall to the insurer yet?
    - record:repair |  |
    - record:hire |  |
    - '| record:kit |'
    - memory:reply | record:complaint |
  - text: Notify insurer today, both the lens and the complaint. Repair zoom. Rent meanwhile. Keep bodies.
- - text: «h Hello Thandeka», that's a horrible feeling when the day can't be shot again. Let's deal with the couple as well as the kit. «l What exactly have they written?» «l What does your contract say about refunds?» I'd also like to know «l when your next wedding is», so I know how long we have, and «o how this has affected your confidence».
    drew: record:complaint record:contract record:diary memory:worry
    labels:
    - record:complaint |  | What exactly has the couple written?
    - record:contract |  |
    - record:diary |  |
    - memory:worry |  |
  - text: It's very unlikely to be you. A photographer can't miss focus on just the left of a group, and the same couple call your portraits beautiful. «l Did you use a different lens for the groups than for the portraits?» «l Did anyone else photograph those groups?» «l Have you asked a retoucher what could be rescued?» «l Have any other couples complained?» And «o what would feel fair to you as a settlement»?
    drew: record:complaint record:retouch memory:worry
    labels:
    - '| record:cull-new record:settings |'
    - record:retouch |  |
    - record:retouch |  |
    - '|  |'
    - '| record:complaint |'
  - text: Eleven of fourteen rescued for £165 is a real offer to take to them, and your contract lets you propose retouching first. «l Is the grandmother in one of the three that can't be saved?» «l Do you carry professional indemnity cover?» If so, «l does it need you to tell them before offering money»? And «l what are your reviews like so far»?
    drew: record:retouch record:policy record:diary
    labels:
    - '| record:retouch |'
    - record:policy |  |
    - record:policy |  | Does your indemnity cover need you to tell the insurer before offering money?
    - '|  |'
  - text: Speak to your insurer first, then write to Imogen and Raj before 31 July with an apology, the retouching and a partial refund for the three. «g Would you like me to draft it?»
- - text: |-
      To compare systems I need a few details:

      1. **Candidates.** «l Which mirrorless kits have you been quoted for, and at what price?»
      2. **Trade-in.** «l What have you been offered for your current gear?»
      3. **Means.** «l What profit did the business make last year?» And «o how much are you willing to spend»?
      4. **Style.** «q What conditions do you mostly shoot in?» Low light narrows the field.
      5. **Experience.** «l Have you hired or borrowed one to try?»
    drew: record:quote-a record:contract record:accounts memory:lens record:hire
    labels:
    - record:quote-a record:quote-b |  |
    - record:quote-a record:quote-b |  |
    - record:accounts |  |
    - memory:budget |  |
    - '| record:settings |'
    - '| record:hire | Have you hired or borrowed a mirrorless camera to try?'
  - text: |-
      The Halcyon kit nets to £7,900 with extras, and only £2,450 of your cash is your own.

      1. **The alternative.** «l Is there a quote for another brand?»
      2. **Finance.** «l Has the shop offered credit, and at what rate?»
      3. **The zoom.** You mention it unprompted; «l how old is it», and «l do the soft pictures come mainly from it»?
      4. **Learning time.** «l How many weddings are left this season?»
      5. **Motive.** «o Apart from focus, what attracts you to mirrorless?»
    drew: record:quote-b record:gallery record:body-a memory:want record:cull-old memory:tried
    labels:
    - record:quote-b |  |
    - record:finance |  |
    - record:kit |  | How old is the zoom?
    - record:cull-new | memory:lens | Do the soft pictures come mainly from the zoom?
    - record:diary |  |
    - memory:lean |  |
  - text: |-
      To recap: Halcyon £7,900 net, Sorano £9,300 net plus flashes, and last season the same kit was 95% sharp. Neither is affordable from cash.

      1. «l Do you have this season's culling report, by lens?»
      2. «o Would you be prepared to borrow?»
      3. «o How long do you think you'd need to get fluent with a new system?»
      4. «c Is there anything else that happened this spring?»
    drew: record:cull-old memory:onset
    labels:
    - record:cull-new |  |
    - memory:budget | record:finance |
    - '|  |'
  - text: My advice is to buy nothing mid-season. Have the lenses inspected at £45 each, starting with the zoom, and revisit mirrorless in the quiet months. «t Thanks for all the figures.»
- - text: I'm not convinced that cameras get "past it" that way; they usually either work or stop. «o Why do you blame the bodies?» «l What share of shots is soft, compared with last year?» «l Has a technician said they're worn?» «l Does your second shooter have the same trouble?» And, sorry to ask, «l when did you last have your eyes tested»?
    drew: memory:cause record:cull-new record:assistant record:optician
    labels:
    - memory:cause | memory:lens memory:tried |
    - record:cull-new record:cull-old memory:share |  |
    - record:body-a |  | Has a technician said the camera bodies are worn?
    - '| record:retouch |'
    - record:optician |  |
  - text: Your eyes are fine, and both cameras hit 95% with three other lenses. Worn autofocus wouldn't pick on one zoom. «l Have the bodies been bench-tested?» «l Did you send the lens in after it fell off the pew?» «o Why not?» «q Who's been telling you to replace everything?» «l What would simply fixing it cost?»
    drew: record:body-a record:assistant memory:cause record:policy
    labels:
    - record:body-a record:body-b |  |
    - '| record:assistant memory:lens |'
    - memory:lens |  | Why didn't you send the lens in after it fell off the pew?
    - '| memory:lean |'
    - record:repair |  | What would simply fixing the lens cost?
  - text: 'Camera A passed in March, so the wear theory is finished. «l Has the shop actually examined anything, or just quoted?» «l Have you any test shots on a tripod?» And be honest: «o do you simply want new cameras»?'
    drew: record:quote-b record:optician memory:want
    labels:
    - '| record:quote-b record:quote-a |'
    - '|  |'
    - memory:want memory:lean |  |
  - text: Wanting them is fine, but it's a separate decision. Get the dropped lens on a bench first.
