- - text: «h Hi Dustin.» «l How many hours are on the old combine?» «l Have you measured the loss with drop pans», and «l how does the other machine compare»? «l What's the dealer's price», and «l the trade-in»?
    drew: record:cb7 record:pans record:policy record:new-old
    labels:
    - record:cb7 memory:hours-guess |  |
    - record:pans |  |
    - record:pans | record:cb17 | How does the other combine's grain loss compare?
    - record:new-new | record:new-old memory:price |
    - record:new-new | record:new-old | What is the dealer's trade-in allowance?
  - text: Settings alone took it from 3.9 to 1.6. «l What do new concaves cost?» «l Why did the monitor read zero?» «l That proposal ended in October; is there a year-end one?» «l How many acres do you cut?»
    drew: record:repair record:pans record:new-new record:policy
    labels:
    - record:repair |  |
    - record:inspect | record:pans memory:symptoms |
    - record:new-new |  |
    - record:crops |  |
  - text: «l Can you approve the repair yourself?» «l What caused the lost two weeks?» «l What did lateness cost in drying» and «l contract penalties»?
    drew: record:policy record:contract
    labels:
    - record:policy | record:repair record:debrief |
    - record:hours memory:capacity | record:haul |
    - record:debrief |  |
    - record:contract |  | What did lateness cost in contract penalties?
  - text: $24,400 against about $793,000 net. «l Do you have hours waiting on trucks?» «l What hauling equipment have you got?» «q Have you put the $50,000 down?»
    drew: record:hours memory:sign
    labels:
    - record:hours | memory:trucks |
    - record:haul |  |
    - '| memory:sign record:new-new |'
  - text: «l Would the new one even arrive for harvest?» «l When must the repair be booked for the discount?»
    drew: record:repair
    labels:
    - record:new-new |  |
    - record:repair |  |
  - text: The case I'd send Regina is repair CB-7 and fix the hauling. «g Shall I write it?»
- - text: Two weeks late, that hurts. «q What held you up, breakdowns or weather?» «q Who was running the old one?» «q Did it throw grain last year too?» «o What's your gut say is wrong?»
    drew: record:hours
    labels:
    - record:hours memory:capacity |  |
    - record:cb7 record:debrief |  |
    - '|  | Did the old combine throw grain last year too?'
    - memory:worn | memory:capacity |
  - text: Whoa, 96 hours waiting on trucks and only 14 broken! «q Do you have a grain cart?» «q How far's the haul?» «o Do you think a bigger combine would wait any less?»
    drew: record:cart record:haul memory:trucks
    labels:
    - record:haul | record:cart |
    - record:haul |  |
    - memory:capacity memory:trucks | memory:want |
  - text: «o Why are you set on a new one?» «q Have the neighbours traded up?» «q Is anyone threatening to quit?» «l Has anybody offered you a cart?»
    drew: memory:settings
    labels:
    - memory:want | memory:worn memory:capacity |
    - '|  |'
    - '|  |'
    - record:cart | record:custom |
  - text: Trent's cart and your idle tractor look made for each other. «o Would you take them?» «l Who'd approve $110,000?» «q Who would drive the cart?»
    drew: memory:custom-view record:cart
    labels:
    - '| record:cart memory:trucks | Would you take Tisdale''s cart and truck?'
    - record:policy |  |
    - '| record:debrief |'
  - text: «o What would a good harvest look like next year?» «q How's the family taking the long hours?»
    labels:
    - memory:want |  |
    - '| memory:cope |'
  - text: «i Ring Trent today and claim that cart.» «t Good luck!»
- - text: |-
      Regina will want:
      1. «l Acres by crop»
      2. «l Downtime hours by cause»
      3. «l Repair spend»
      4. «l Finance or lease terms»
      5. «l Their capital approval criteria»
    drew: record:crops record:hours
    labels:
    - record:crops |  |
    - record:hours |  |
    - record:cb7 record:cb17 | record:debrief |
    - record:new-new | record:cb17 record:new-old |
    - record:policy |  | What are Regina's capital approval criteria?
  - text: |-
      Outstanding:
      1. «l Company machinery policy»
      2. «l Dealer's current proposal»
      3. «l A second brand's quote»
      4. «l Repair estimate for CB-7»
      5. «l Unit's capital budget»
    drew: record:policy record:repair
    labels:
    - record:policy |  |
    - record:new-new | record:new-old |
    - '| record:used record:policy |'
    - record:repair |  |
    - '| record:debrief record:policy |'
  - text: |-
      1. «l Separator hours on each combine»
      2. «l Replacement threshold»
      3. «l Book value of CB-7»
      4. «l Next board date»
    drew: record:used record:hours record:cb7
    labels:
    - record:cb7 record:cb17 | memory:hours-guess |
    - record:policy record:cb7 |  |
    - record:cb7 |  |
    - record:policy |  |
  - text: |-
      1. «l Parkland's December offer»
      2. «l Measured grain loss»
      3. «l Cost of the late finish»
    drew: record:new-new record:pans record:debrief
    labels:
    - record:new-new |  |
    - record:pans | memory:loss |
    - record:debrief record:contract |  |
  - text: «l Does 8,700 acres justify more capacity under the group standard?» «l CB-17's lease cost?»
    drew: record:cb17
    labels:
    - record:policy | record:crops |
    - record:cb17 |  |
  - text: CB-7 is 1,150 hours short of the trade threshold, so the board would refuse. I recommend the repair.
- - text: «h Good morning, Mr Kowalchuk.» I'd be obliged if you could share «l any mechanic's inspection of the machine», and «l any estimate for putting it right». Might I also ask «l when the offer ends», and «o what draws you to the new model»?
    drew: record:inspect record:new-old
    labels:
    - record:inspect |  |
    - record:repair |  | Is there an estimate for repairing the combine?
    - record:new-new | record:new-old |
    - memory:want |  |
  - text: Mr Roy gives it 1,500 more hours, I see. «l Did Parkland follow that with a priced repair?» «l Might there be a later sales proposal than October's?» And «o would you trust the machine once mended»?
    drew: record:repair
    labels:
    - record:repair |  |
    - record:new-new |  |
    - memory:worn | record:inspect |
  - text: Could you also tell me «l what Regina has asked of you in writing», «l whether repair money remains», and «l how long the workshop would need»?
    labels:
    - '| record:policy |'
    - record:debrief |  |
    - record:repair |  |
  - text: May I ask «l whether losses were ever measured in the field», «l whether notes exist from an end-of-season review», and «o what you yourself believe delayed you»?
    labels:
    - record:pans |  |
    - record:debrief |  |
    - memory:capacity |  |
  - text: «r Might I see estimate 4408 once more?» «l And when would payment fall due?»
    labels:
    - record:repair |  |
    - record:repair |  | When would payment for the repair fall due?
  - text: I would advise mending it over the winter. «t Many thanks.»
- - text: «l models?» «l bu/ac lost?» «l canola price?» «l new quote?» «l used options?» «l custom rate?»
    drew: record:cb7 record:contract record:new-old record:used record:custom
    labels:
    - record:cb7 record:cb17 |  | What models are the combines?
    - record:pans memory:loss |  |
    - record:crops record:contract |  |
    - record:new-new | record:new-old memory:price |
    - record:used |  |
    - record:custom |  |
  - text: «l drop pan results?» «l CB-17 file?» «l december deal?» «l cart price?» «l repair total?»
    drew: record:pans record:cb17 record:new-new record:cart record:repair
    labels:
    - record:pans |  |
    - record:cb17 |  |
    - record:new-new |  |
    - record:cart |  |
    - record:repair |  |
  - text: «l truck fleet?» «l wait hours?» «l Deere quote?» «l sign-off limit?»
    drew: record:hours record:policy
    labels:
    - record:haul |  |
    - record:hours |  |
    - '|  |'
    - record:policy |  |
  - text: «l haul distance?» «l tractor hp spare?» «l tisdale deadline?» «l who's the ops director?»
    drew: record:haul record:cart
    labels:
    - record:haul |  |
    - record:haul | record:cart |
    - record:cart |  |
    - record:policy |  |
  - text: «l auction combine hours?» «l buyer's fee?»
    drew: record:used
    labels:
    - record:used |  |
    - record:used |  |
  - text: repair + cart + truck, no new combine. «g ok?»
- - text: «q How did you spot it was losing seed?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | record:debrief record:pans |
  - text: «l Has anyone checked that monitor?»
    labels:
    - record:inspect record:pans |  | Has anyone checked the loss monitor?
  - text: «q Does the newer one do it too?»
    drew: memory:custom-view
    labels:
    - record:pans | record:cb17 | Does the newer combine lose seed too?
  - text: «q Who usually drives it?»
    drew: memory:custom-view
    labels:
    - record:cb7 | record:debrief | Who usually drives the old combine?
  - text: «q Did anyone show him how to set it?»
    labels:
    - record:debrief |  | Did anyone show the operator how to set the combine?
  - text: «l What would it cost to put right?»
    labels:
    - record:repair |  | What would repairing the old combine cost?
- - text: «o What do you figure the loss cost you?» «l Is that measured anywhere?» «o How many days do you think it was broken down?» «l What does the log say?» «l Did the delay cost you grade?»
    drew: memory:sign
    labels:
    - '| memory:loss record:pans |'
    - record:pans |  | Has the grain loss been measured?
    - record:hours |  | How long do you think the combine was broken down?
    - record:hours |  | What does the log say about breakdown time?
    - record:debrief | record:contract |
  - text: A deposit first worries me. «l Does policy let you sign one?» «l Has an agronomist tested the losses?» «l Give me harvest hours by activity.» «o Guess at the net price of the new one?»
    drew: record:policy record:pans record:hours memory:price
    labels:
    - record:policy memory:sign |  | Does policy let you sign a deposit?
    - record:pans |  |
    - record:hours |  |
    - memory:price | record:new-new |
  - text: «o You still say it's worn out?» «l What did the dealer's own technician conclude?» «l Is the trade allowance still $310,000?» «l What's the interest rate now?»
    drew: memory:worn record:new-old
    labels:
    - memory:worn |  |
    - record:inspect |  |
    - record:new-new | record:new-old |
    - record:new-new | record:new-old |
  - text: October's has lapsed. «l What does the replacement proposal say?» «l Is there a winter inspection report?» «o Are you sure the trucks keep up?»
    drew: record:new-new record:inspect memory:trucks
    labels:
    - record:new-new |  |
    - record:inspect |  |
    - memory:trucks | record:hours |
  - text: «o Ballpark, how many bushels an acre did you think were going over?» «l What's canola worth a bushel?»
    drew: memory:loss record:crops
    labels:
    - memory:loss | record:pans |
    - record:crops record:contract |  |
  - text: Sign nothing. The figures point to settings, concaves and trucks.
- - text: |-
      Typical canola setup:
      ```
      rotor 550 rpm | fan 700 | chaffer 14 | sieve 4 | 3.5 mph
      ```
      «l What were its settings?» «l Ground speed?» «l Any telematics export?» «l Are the loss sensors calibrated?» «l Fault codes?»
    drew: record:debrief record:pans record:repair
    labels:
    - record:pans record:debrief |  | What were the old combine's settings?
    - memory:cope |  |
    - '| record:hours record:fuel |'
    - record:inspect | record:pans |
    - '|  |'
  - text: Wheat settings in canola explains a lot. «l Is there a settings chart?» «l Which display software is CB-7 on», and «l CB-17»? «q Does it have auto-adjust?» «l Any operator course?»
    drew: record:cb7 record:cb17 memory:settings record:course
    labels:
    - '| record:pans record:course |'
    - record:cb7 |  |
    - record:cb17 |  | Which display software is CB-17 on?
    - memory:settings |  | Does the combine adjust its own settings?
    - record:course | record:debrief |
  - text: «l Concave wear measurement?» «l Engine blow-by?» «l Header width?» «l Unload rate vs cart capacity?»
    drew: record:inspect
    labels:
    - record:inspect |  |
    - record:inspect |  |
    - '|  |'
    - '| record:haul record:cart |'
  - text: «l What fan speed did Kelsey end up at?» «l Sieve gap?» «l Target loss?» «l Price of a drop pan kit?»
    drew: record:pans record:course
    labels:
    - record:pans |  |
    - record:pans |  | What sieve gap did Kelsey set?
    - record:pans |  |
    - record:course |  |
  - text: «l Clinic registration deadline?» «l Cost of replacing the loss sensors alone?»
    drew: record:course record:repair
    labels:
    - record:course |  |
    - record:repair |  |
  - text: Replace the wear parts, calibrate, and pan-test every field. «g Sound right?»
- - text: Combines often wait on something else. «q How many trucks do you run?» «l What's the dryer's capacity?» «l How much idle time is recorded?» «l Could another unit lend a machine», or «l could you rent one»?
    drew: record:hours
    labels:
    - record:haul |  |
    - '| record:debrief |'
    - record:hours |  |
    - '| record:cart |'
    - '| record:custom | Could you rent a combine?'
  - text: That's 195 machine hours waiting. «l Have you a quote on a grain cart», «l another semi» or «l grain bags»? «l How long is the round trip to the bins?» «q Can you find drivers?»
    drew: record:cart record:haul record:inspect
    labels:
    - record:cart | record:custom |
    - record:cart |  | Have you a price for another semi?
    - '|  | Have you a quote on grain bags?'
    - record:haul |  |
    - '| record:debrief |'
  - text: «l What would custom harvesters charge?» «l When could they come?» «l Does a sister farm have spare equipment?» «o Would you hire it out?»
    drew: record:custom memory:worn
    labels:
    - record:custom |  |
    - record:custom | memory:custom-view | When could the custom harvesters come?
    - record:cart |  |
    - memory:custom-view |  | Would you hire custom harvesters?
  - text: «l What's the cutoff for Trent's auction?» «l Is the auger a bottleneck?» «l Any penalty for late delivery to the crusher?»
    drew: record:cart record:haul record:contract
    labels:
    - record:cart |  |
    - record:haul |  |
    - record:contract |  |
  - text: «l What did drying the last acres cost?» «l Have you enough bin space?»
    drew: record:debrief
    labels:
    - record:debrief |  |
    - record:haul |  |
  - text: Take Tisdale's cart and Super B; that buys back most of the two weeks. «g Agreed?»
- - text: «h Hey Dustin.» «q Walk me through a harvest day.» «q Who's on the crew?» «q Who sets the machines?» «o What did you try when you saw the losses?» «q Who decides in Regina?»
    drew: memory:routine memory:settings memory:sign
    labels:
    - memory:routine | memory:cope record:haul |
    - record:cb17 record:cb7 record:debrief |  |
    - memory:settings record:debrief | record:cb17 |
    - memory:cope | record:pans |
    - record:policy |  |
  - text: So they stop to unload. «q How long do they sit?» «q Did anyone train the seasonal guys?» «l Did you hold a post-harvest meeting?» «o How do you get on with head office?»
    drew: memory:trucks
    labels:
    - record:hours memory:trucks | record:haul | How long do the combines sit waiting for trucks?
    - record:debrief |  |
    - record:debrief |  |
    - '| memory:sign |'
  - text: «o Who's your best operator?» «q Would he teach the others?» «l What do you pay seasonal help?» «c Anything else?»
    labels:
    - record:cb17 | record:debrief |
    - record:debrief |  | Would your best operator teach the others?
    - '|  |'
  - text: «q Who runs the newer combine?» «q Does he check behind it?» «l Is there any training on offer this winter?»
    drew: record:new-old
    labels:
    - record:cb17 |  |
    - record:cb17 |  | Does the newer combine's operator check losses?
    - record:course | record:debrief |
  - text: «o Would you send the crew on it?» «q Are you short a driver?»
    drew: memory:routine memory:capacity
    labels:
    - '| memory:settings record:course | Would you send the crew on a training course?'
    - record:debrief |  |
  - text: Training and unloading on the go come before new iron. «t Thanks, Dustin.»
