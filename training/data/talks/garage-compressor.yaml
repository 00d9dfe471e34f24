- - text: «h Hello Yusuf.» «l What does the investment form ask for?» «l Do you have a quote for the 22 kW», and «l its delivery time»? «q How does the shortage show up in the bays?»
    drew: record:rules record:big-new record:survey
    labels:
    - record:rules |  |
    - record:big-new | record:big-old memory:price |
    - record:big-new memory:stock | record:big-old | What's the delivery time of the 22 kW compressor?
    - memory:symptoms | record:pressure memory:cope |
  - text: You make 1.62, need 1.35 and leak 0.72. «q Have those leaks been mended?» «l Is there a price for doing so», and «l is there repair money left»? «l Could your electrics even give 63 amps?»
    drew: record:meeting
    labels:
    - '| record:leakfix record:survey record:meeting memory:hiss |'
    - record:leakfix |  | Is there a price for mending the leaks?
    - record:meeting |  |
    - record:electric | memory:plug |
  - text: «l When does the committee next sit?» «l How many offers have you collected?» «o Would you be open to mending first?» «l What's the neighbourhood noise limit?»
    drew: record:scrap record:neighbour
    labels:
    - record:rules |  |
    - record:big-new | record:big-old record:rules record:leakfix record:hire | How many offers for a new compressor have you collected?
    - '| memory:hiss memory:want |'
    - record:neighbour |  |
  - text: That one was about scrap tyres. «l Did Druckluft send a repair offer after the survey?» «l How soon could they come?» «l Is there an electrician's report on the board?»
    drew: record:leakfix record:electric
    labels:
    - record:leakfix |  |
    - record:leakfix |  | How soon could Druckluft Hessen come?
    - record:electric |  |
  - text: Head office won't look at the form until the leaks are fixed, and the machine takes nine weeks. «q Have you promised Aerotec anything?» «o Could you live with the 11 kW for one more season?»
    labels:
    - '| record:big-new |'
    - '| memory:small memory:want |'
  - text: I recommend ordering the leak repair now. «g Shall I write that order instead of the form?»
- - text: «h Hi Yusuf!» Five weeks is tight. «q Did it cope last winter?» «q Have you added any equipment since?» «o What makes you say 22 kW?»
    drew: memory:cope
    labels:
    - record:jobs memory:lost memory:small | record:fleet | Did the compressor cope last winter?
    - '|  |'
    - memory:want memory:small |  |
  - text: Hand wrenches, oof. «l How much longer does each car take?» «q Is one bay worse than the rest?» «q Can you hear hissing when it's quiet?» «l Has anyone surveyed the system?»
    drew: record:jobs record:survey
    labels:
    - record:jobs |  |
    - record:pressure | record:survey record:meeting |
    - record:neighbour memory:hiss | record:survey |
    - record:survey |  |
  - text: «o How old do you think the hoses are?» «q Who looks after the air system?» «o What are you most worried about this season?»
    drew: memory:plug memory:want
    labels:
    - '| record:meeting |'
    - '| record:k1 |'
    - memory:want memory:season |  |
  - text: Nearly half your air escapes before it gets to anyone. «o Does that figure surprise you?» «l Did Petra say whether the compressor itself is healthy?» «l Would the same cable really do for a 22?»
    labels:
    - memory:hiss |  | Does the amount of air leaking surprise you?
    - record:survey |  |
    - record:electric record:big-new memory:plug |  |
  - text: «l What would it cost to get all 31 fixed?» «l Would you have to close for it?»
    drew: record:survey
    labels:
    - record:leakfix |  | What would it cost to fix all 31 leaks?
    - record:leakfix |  | Would you have to close for the leak repair?
  - text: Fix the leaks and you should have air to spare. «t Good luck with the rush!»
- - text: |-
      ### Form data
      - Existing unit: «l age», «l running hours», «l service history»
      - Proposal: «l price»
      - Benefit: «l cars per day at peak»
    drew: record:k1 record:cordless record:jobs
    labels:
    - record:k1 | record:k2 | How old is the existing compressor?
    - record:k1 | record:k2 | What are the existing compressor's running hours?
    - record:k1 | record:survey | What's the existing compressor's service history?
    - record:big-new memory:price | record:big-old | What's the price of the proposed compressor?
    - record:jobs |  |
  - text: |-
      Still missing:
      - «l Supplier offers for the new compressor (all of them)»
      - «l Electrical upgrade cost»
      - «l Current energy cost»
      - «l Committee date»
    drew: record:big-new record:electric record:power
    labels:
    - record:big-new record:big-old |  |
    - record:electric |  |
    - record:power memory:bill |  |
    - record:rules |  |
  - text: 'Form section "Alternatives considered": «l leak repair», «l rental», «l a used compressor», «l a larger receiver».'
    drew: record:leakfix record:hire record:power record:vessel
    labels:
    - record:leakfix |  |
    - record:hire |  |
    - '| record:k2 |'
    - '| record:vessel |'
  - text: «l Which attachments does head office require?» «l What payback do they expect?» «l Does the leak repair come with a guarantee?»
    drew: record:rules record:leakfix
    labels:
    - record:rules |  |
    - '| record:rules |'
    - record:leakfix |  |
  - text: 'Two last fields: «l cost centre number» and «l warranty on the 22 kW».'
    drew: record:big-old
    labels:
    - '|  |'
    - record:big-new | record:big-old |
  - text: '**Conclusion:** repair for €2,140, rent as backup. «g Approved?»'
- - text: «h Dear Mr Karaca», with pleasure. Before I begin, «l would you mind telling me what head office requires for an investment of this size», and «l how long their approval usually takes»?
    labels:
    - record:rules |  |
    - record:rules |  | How long does head office approval take?
  - text: Perhaps I put it poorly. «l Is there a company investment guideline?» «l Would you also have a supplier's quotation», and «q may I ask who your area manager is»?
    drew: record:rules
    labels:
    - record:rules |  |
    - record:big-new | record:big-old record:leakfix |
    - record:rules | memory:birgit |
  - text: «l Might I enquire whether anyone has examined the present compressor?» «o And how do you suppose head office will view the request?» I ask only so as to pitch it properly.
    drew: memory:birgit
    labels:
    - record:survey | record:k1 record:vessel |
    - memory:birgit | record:rules |
  - text: The guideline insists on a leak survey. «l Has one been carried out, by any chance?» «l And would you know what remains in your repair budget?»
    labels:
    - record:survey |  | Has a leak survey been carried out?
    - record:meeting |  |
  - text: «l Would you be so kind as to see whether a firm has priced mending the air lines?» «o I wonder, too, what outcome would satisfy you.»
    labels:
    - record:leakfix |  |
    - memory:want |  |
  - text: I would gently suggest holding the form back. «t Thank you for your kindness.»
- - text: «l bar at tank?» «l bar at bays?» «l leak test?» «l backup compressor?» «l fuse rating?»
    drew: record:vessel record:pressure record:leakfix record:k2 record:electric
    labels:
    - record:pressure | record:vessel |
    - record:pressure |  |
    - record:survey |  |
    - record:k2 | record:hire |
    - record:electric |  |
  - text: bay 3 worst. «l cfm lost?» «l ur signoff limit?» «l hose to link K-2?» «l cordless guns price?»
    drew: record:k2 record:cordless
    labels:
    - record:survey |  | How much air is lost to leaks?
    - record:rules |  |
    - '| record:k2 |'
    - record:cordless | memory:battery |
  - text: «l 22kW quote?» «l lead time?» «l amps needed?» «l noise?» «l trade-in?»
    drew: record:electric record:neighbour record:big-old
    labels:
    - record:big-new | record:big-old memory:price |
    - record:big-new memory:stock | record:big-old | What's the lead time of the 22 kW compressor?
    - record:big-new | record:electric | How many amps does the 22 kW need?
    - record:big-new | record:neighbour | How noisy is the 22 kW compressor?
    - record:big-new | record:big-old |
  - text: thats july. «l sept offer?» «l neighbour deadline?» «q anything ordered?»
    drew: record:big-old record:neighbour
    labels:
    - record:big-new |  | What's Aerotec's September offer?
    - record:neighbour |  |
    - '|  |'
  - text: «l rental per week?» «l min period?»
    drew: record:hire
    labels:
    - record:hire |  |
    - record:hire |  | What's the minimum rental period?
  - text: «i book druckluft.» skip the 22.
- - text: «q What happens when it gets busy?»
    drew: memory:symptoms
    labels:
    - memory:symptoms | memory:cope record:pressure |
  - text: «q Was it always like that?»
    drew: memory:small
    labels:
    - memory:small record:jobs |  | Was the air always short at busy times?
  - text: «q Does it keep running after you close?»
    labels:
    - record:survey record:power record:meeting record:neighbour | record:k1 | Does the compressor keep running after closing?
  - text: «l Has anybody checked for leaks?»
    drew: record:survey
    labels:
    - record:survey | memory:hiss |
  - text: «l What would fixing them cost?»
    drew: record:leakfix
    labels:
    - record:leakfix |  | What would fixing the leaks cost?
  - text: «o Would you try that first?»
    drew: memory:season
    labels:
    - '| memory:hiss | Would you try fixing the leaks first?'
- - text: «o What's your estimate of lost sales from this?» «l Is that documented?» «l Has the compressor's output been measured?» «o Are you confident the air isn't simply leaking away?»
    drew: memory:lost
    labels:
    - memory:lost | record:jobs |
    - record:jobs | record:fleet | Are the lost sales documented?
    - record:survey |  |
    - memory:hiss | record:survey |
  - text: Ten cars a day should show in the counts. «l What were daily wheel changes in November 2024 and 2025?» «l What does a car bring in?» «l Is there an ultrasonic survey?» «l How do other branches manage on 11 kW?»
    drew: record:jobs record:survey record:fulda
    labels:
    - record:jobs |  |
    - record:jobs | record:fleet |
    - record:survey |  |
    - record:fulda |  |
  - text: «o What price do you have in your head for the new unit?» «l What's the latest written price?» «l Did it go up since the first offer?» «l What's the old one's book value?»
    drew: memory:price record:big-old record:k1
    labels:
    - memory:price |  |
    - record:big-new | record:big-old | What's the latest written price for the new compressor?
    - record:big-new record:big-old |  | Did the compressor price go up since the first offer?
    - record:k1 |  |
  - text: «l Is A-19 still valid, or was it replaced?» «l How many hours is K-1 built to last?» «o Why do you call it worn out?»
    drew: record:big-old record:k1 memory:small
    labels:
    - record:big-new record:big-old |  |
    - record:k1 |  |
    - memory:small | memory:symptoms | Why do you call the compressor worn out?
  - text: «l What does the wasted air cost in electricity?» «o A rough guess at the monthly bill will do.»
    drew: record:power memory:bill
    labels:
    - record:power | record:survey memory:bill |
    - memory:bill | record:power | Roughly what's the compressor's monthly power bill?
  - text: The evidence points to leaks, not size. I wouldn't submit this.
- - text: |-
      If the controller has a counter screen like
      ```
      Run h / Load h / Starts
      ```
      «l could you read it out?» «l Does it load at night?» «l What diameter is the main line», and «l what's the air consumption of the tools»?
    drew: record:neighbour record:power
    labels:
    - record:k1 | record:survey | What do the compressor's hour counters read?
    - record:survey record:power record:neighbour | record:meeting | Does the compressor load at night?
    - '|  |'
    - record:survey |  |
  - text: Over half the kWh is out of hours, which means leaks. «q Is there a timer?» «q Why isn't it switched off?» «l Is the condensate drain working?» «q Have you answered Mrs Albrecht?»
    drew: record:k1 record:meeting record:survey record:neighbour
    labels:
    - record:k1 | record:leakfix |
    - record:meeting |  | Why isn't the compressor switched off at night?
    - record:survey | record:leakfix |
    - '| record:neighbour |'
  - text: «l What's the measured leak rate in m3/min?» «l What's the pressure at bay 5 under full load?» «l Is the receiver rated above 10 bar?» «l Price of a night shut-off valve?»
    drew: record:pressure record:vessel record:leakfix
    labels:
    - record:survey |  |
    - record:pressure |  |
    - record:vessel |  |
    - record:leakfix |  |
  - text: Bay 5 gets 5.5 against 8 needed. «l Could K-2 be piped in», and «l what would it add»? «l When was K-1's oil separator changed?»
    drew: record:k2
    labels:
    - record:k2 |  |
    - record:k2 |  | How much air would K-2 add?
    - '| record:k1 |'
  - text: «l Does offer 774 include a retest?» «l What leak percentage do they commit to?»
    drew: record:leakfix
    labels:
    - record:leakfix |  |
    - record:leakfix |  |
  - text: Repair, add the valve, then re-measure. «g Sound reasonable?»
- - text: «l When exactly does the rush begin», and «l how many bookings do you have»? «l Could you rent a unit for the season», or «q borrow one from another branch»?
    drew: record:meeting record:hire
    labels:
    - memory:season record:jobs | record:fleet record:meeting |
    - '| record:fleet record:meeting |'
    - record:hire |  |
    - '| record:fulda record:k2 | Could you borrow a compressor from another branch?'
  - text: MietAir looks handy. «l Have you a free 32 amp socket?» «l How much air are you short by?» «o Would you be content renting?» «l When could a new machine arrive?»
    drew: record:electric
    labels:
    - record:electric |  |
    - record:survey |  |
    - '| record:hire |'
    - record:big-new memory:stock | record:big-old |
  - text: «l Are there fleet contracts with turnaround promises?» «l What are your opening hours in season?» «q Could you spread appointments out?»
    drew: record:fleet record:power
    labels:
    - record:fleet |  |
    - '|  |'
    - '| record:meeting |'
  - text: «l Can Pflegemobil cancel if you run late?» «l What's the quickest repair on offer?» «l When do the seasonal staff start?»
    drew: record:leakfix record:meeting
    labels:
    - record:fleet |  |
    - record:leakfix |  |
    - record:meeting |  |
  - text: «r Could you send the MietAir mail again?» «l Can you authorise that yourself?»
    labels:
    - record:hire |  |
    - record:rules |  | Can you authorise the rental yourself?
  - text: Reserve a rental for mid-October as insurance. «t Thanks, Yusuf.»
- - text: «h hey», «l how many bays» and «l how many fitters»? «o what do the lads think is wrong»? «l any customer complaints»?
    drew: record:fulda record:meeting memory:cope
    labels:
    - memory:small record:survey record:pressure record:lift |  |
    - '| record:meeting memory:flow |'
    - '| record:meeting memory:cope |'
    - '| record:fleet record:neighbour |'
  - text: fulda does 118 on the same machine! «o why do u think that is»? «l when were ur leaks last done», «l whats a new reel cost», «l how many cars do u manage»?
    drew: memory:small record:fulda
    labels:
    - '| record:fulda memory:small memory:hiss | Why do you think Fulda manages more cars on the same compressor?'
    - '| record:survey record:meeting |'
    - record:leakfix |  |
    - record:jobs |  |
  - text: «l whats the compressor cost in power»? «q is there a second one anywhere»? «l does the landlord need to ok a new one»?
    drew: record:power
    labels:
    - record:power memory:bill |  |
    - record:k2 |  | Is there a second compressor anywhere?
    - '|  |'
  - text: «l how much of that is at night»? «o would u go visit steffen»? «l whats ur november count per day»?
    drew: record:power
    labels:
    - record:power |  | How much of the compressor's power is used at night?
    - '| record:fulda |'
    - record:jobs |  |
  - text: «q has anyone tried patching the hoses properly»? «o whats birgit likely to say»?
    labels:
    - record:meeting | record:leakfix |
    - memory:birgit |  |
  - text: copy fulda basically. «c anything else?»
