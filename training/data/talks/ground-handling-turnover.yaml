- - text: «h Hi Noor.» If it's a shortage of hands, delays should track the number of people on shift, and I'd like to test that before it goes in a business case. «l How many agents are on the morning shift?» «l How many departures do they cover?» «l Has either number changed in the past year?» «l Which delay codes are being assigned to you?» And «l what do the fines add up to?»
    drew: record:roster record:schedule record:sla-new memory:disputes record:hire-cost
    labels:
    - record:roster |  |
    - record:schedule |  | How many departures does the morning shift cover?
    - record:schedule record:absence |  | Has the number of morning agents or departures changed in the past year?
    - record:delay-reasons | record:penalties |
    - record:penalties memory:fines |  |
  - text: Check my sums. Three aircraft need six loaders and you have eight people, so loading is covered. But one driver at twelve minutes a push makes the second flight seven minutes late and the third fourteen. «l Does the punctuality data show the 6.00 leaving on time and the other two late?» «l What reasons do dispatchers write down?» «l How many tugs do you have?» «l How many of the 22 can drive one?» «o Why do you feel that disputing codes is pointless?»
    drew: record:schedule record:delay-reasons record:agency record:training memory:disputes
    labels:
    - '| record:penalties record:schedule |'
    - record:delay-reasons |  |
    - record:tug-1 record:tug-2 |  |
    - record:training memory:drivers |  | How many of the 22 agents can drive a tug?
    - memory:disputes |  |
  - text: 'A rival hypothesis is absence: eight on paper might be six in practice. «l What is your sickness rate on earlies?» «l How much overtime are you paying?» «l Has there been a morning when you had extra loaders, and did it help?» «l Or one with two drivers on?» That would be the decisive comparison. «l Are passenger loads heavier this summer?»'
    drew: record:absence record:union record:overtime-trial record:roster
    labels:
    - record:absence |  |
    - '| record:overtime-trial record:union |'
    - record:overtime-trial |  |
    - '|  | Has there been a morning with two pushback drivers on?'
    - '|  |'
  - text: 'Extra loaders produced nine delays against eight, so the headcount hypothesis fails. I predict that a second driver removes about two thirds of the delays. Two conditions remain: «l is a second tug serviceable?» «l Does the airport allow simultaneous pushes?» And «l would any of the existing drivers volunteer for earlies?»'
    drew: record:tug-1 record:airport record:union
    labels:
    - record:tug-2 |  |
    - record:airport |  |
    - record:rep-call |  |
- - text: «h Good day, Noor.» I should be happy to assist. Might I begin by asking «l what head office expects the case to contain», and «l what a ramp agent costs to employ»? It would be a kindness if you could also describe «q how a typical bad morning unfolds», and tell me «l what the airline's contract says about penalties».
    drew: record:head-office record:hire-cost record:tug-2 record:airline-email
    labels:
    - record:head-office |  |
    - record:hire-cost |  |
    - '| memory:process memory:hours memory:cause record:airline-email record:delay-reasons |'
    - record:sla-new |  |
  - text: «t Thank you.» Fergus mentions doors closed and no tug crew, while tug 2 stands idle, which I find suggestive. Would you be able to tell me «l how many qualified drivers are rostered in the early morning»? I wonder, too, «l whether staff may be moved between shifts under their contracts», «l what it would cost to train more», and «l how much you have paid in penalties to date».
    drew: record:roster record:sla-other record:hire-cost record:sla-old
    labels:
    - record:roster | record:training |
    - record:union | memory:union-view |
    - record:course |  | What would it cost to train more pushback drivers?
    - record:penalties | memory:fines |
  - text: Since the regional director asks for two options, may I gather a little more? «l Has anyone proposed an allowance for working earlies?» «l Would a neighbouring station be able to lend you a driver or a trainer?» I should be glad of «o your impression of the team's morale», and of «o what you most fear if this continues». Also, «l have there been any safety incidents from hurrying?»
    drew: record:union record:training memory:want memory:worry
    labels:
    - record:rep-call | record:union |
    - '|  |'
    - '| record:rep-call |'
    - memory:worry |  |
    - '| memory:safety |'
  - text: 'I quite understand that fear, and I believe the quicker remedy is also the cheaper one: move two drivers and train four more. Could you kindly confirm «l whether the union representative has given any indication», «l the price of a pushback course», and «l the total of the penalty statements»? «g May I then prepare the two options for you?»'
    drew: record:union record:course record:penalties
    labels:
    - record:rep-call |  |
    - record:course |  |
    - record:penalties |  |
- - text: |-
      Some quick either-ors:
      1. «q Is it the first departures of the day, or the turnarounds later on?»
      2. «q What are you usually waiting for: bags, loading, pushback, fuel, de-icing, paperwork?»
      3. «l Is it all stands, or particular ones?»
      4. «l Are the delays around five minutes, fifteen, or more?»
      5. «l Is your ground equipment diesel, electric or mixed?»
      6. «l Are other airlines affected, or just this one?»
    drew: record:schedule record:delay-reasons record:airport record:sla-new record:tug-1 record:sla-other
    labels:
    - record:penalties | record:schedule |
    - record:delay-reasons memory:cause record:airline-email |  |
    - '|  |'
    - '| record:sla-new |'
    - record:tug-1 record:tug-2 |  |
    - record:sla-other |  |
  - text: |-
      Forty-four of 69 delays are a wait for a driver, and nineteen aren't yours at all.
      1. «l Have you disputed the wheelchair and fuel ones: always, sometimes or never?»
      2. «l Are your three morning stands adjacent or spaced out?»
      3. «l Do you have one tug or two?»
      4. «q Why so few drivers on earlies: pay, seniority, training?»
      5. «o Would you rather move existing drivers, train new ones, or both?»
    drew: memory:union-view record:airport record:roster record:training memory:want
    labels:
    - record:penalties | memory:disputes | Have you disputed the wheelchair and fuel delays?
    - '| record:airport |'
    - record:tug-1 record:tug-2 |  |
    - record:training record:rep-call record:union |  |
    - '| memory:union-view |'
  - text: |-
      On the commercial side:
      1. «l Have you asked for the price review: yes, no or not yet?»
      2. «l What did the previous agreement say on penalties (none, lower, the same)?»
      3. «l Is your on-time figure in the 70s, 80s or 90s?»
      4. «l Has anybody quoted for new kit, such as a towbarless or remote-control tug?»
      5. «o Is your aim to stop the fines, keep the contract, or ease the workload?»
    drew: record:sla-new record:sla-old record:penalties record:tug-2 memory:fines
    labels:
    - '| record:sla-new |'
    - record:sla-old |  |
    - record:penalties |  |
    - '|  |'
    - '| memory:worry memory:want |'
  - text: |-
      The fines are about half of what you recall, though still serious. I'd put a second driver on tug 2 and dispute every wheelchair and fuel code.
      1. «l Has the union actually refused, or not been asked?»
      2. «l Can you approve an allowance yourself, or does it go to region?»
      3. «l Does the airline want a plan from you: this week, this month, or no date?»
    drew: record:training record:head-office record:airline-email
    labels:
    - record:rep-call | memory:union-view |
    - record:head-office | record:union |
    - record:airline-email |  |
- - text: Ramps generate plenty of records, so let's use them. «l Do you have a delay report by cause?» «l The airline's latest penalty invoice or warning letter?» «l A current roster?» I'd also look for «l an equipment fault log», and «l any shift supervisor's handover notes».
    drew: record:delay-reasons record:airline-email record:training record:tug-1 record:agency
    labels:
    - record:delay-reasons |  |
    - record:penalties record:airline-email |  |
    - record:roster |  |
    - record:tug-1 record:tug-2 |  |
    - '| record:delay-reasons |'
  - text: Between them, the dispatchers' notes and the training matrix suggest a skills gap on earlies. No need for more on agency temps, since they can't drive tugs. «l Is there a union agreement on shift changes?» «l A note of any talk with the drivers or their rep?» «l Has a training provider quoted?» «l Do you have the stand allocation plan?» «l And the memo setting out head office's rules for business cases?»
    drew: record:union record:rep-call record:course record:airline-email record:head-office
    labels:
    - record:union |  |
    - record:rep-call |  |
    - record:course |  |
    - '|  |'
    - record:head-office |  |
  - text: For the financial section, «l please send the station's latest profit and loss», and «l HR's costing for the eight posts». For the history, «l the summer flight schedule» and «l last winter's roster, if you kept it». «l Is there any record of disputes you have lodged over delay codes?» «l And a safety or audit report that touches on pushback?»
    drew: record:pnl record:hire-cost record:schedule memory:worry record:sla-new record:training
    labels:
    - record:pnl |  |
    - record:hire-cost |  |
    - record:schedule |  |
    - '|  |'
    - record:penalties | memory:disputes |
    - '|  |'
  - text: That completes the file. Eight hires cost £254,400 against penalties of roughly £125,000 a year, so they fail the payback rule, whereas the course and allowance pass easily. «r Please resend the note of your call with Sandy» for the appendix. «l Are the monthly penalty statements to hand as well?» «t Thank you, Noor.»
    drew: record:rep-call record:penalties
    labels:
    - record:rep-call |  |
    - record:penalties |  |
- - text: «h Hello Noor.» «l When did the fines begin?» «q What was different before that?» «o And why eight?»
    drew: record:course record:pnl memory:want
    labels:
    - memory:onset record:penalties record:sla-new |  |
    - record:sla-old record:schedule | record:sla-new | What was different before the fines began?
    - memory:want |  | Why eight more ramp agents?
  - text: So penalties took £11,400 of May's £12,000. «l And April's?» «q Those morning aircraft, how close together do they go?» «l Was it always so?» «q That pushback course, why did you ask about it?»
    drew: record:airport record:sla-other memory:want record:course
    labels:
    - record:penalties |  | What were April's penalties?
    - record:schedule |  |
    - record:schedule |  | Did the morning aircraft always leave so close together?
    - '| record:course record:training |'
  - text: «l Who does the pushing at six?» «l Just the one?» «q And while he does, what are the rest doing?» «o Have you watched it yourself?»
    drew: record:sla-old record:rep-call memory:hours
    labels:
    - record:roster | record:training |
    - record:roster |  | Is there just one pushback driver at six?
    - record:rep-call |  | While the driver does the pushing, what are the rest of the agents doing?
    - memory:hours |  | Have you watched the morning departures yourself?
  - text: Come in at half past five tomorrow and see. «l Those two drivers, how soon could their shifts change?» «l And is there a tug for them?» «o Would you try that before hiring?»
    drew: record:union memory:disputes
    labels:
    - record:union | record:rep-call |
    - record:tug-2 |  | Is there a tug for the two drivers who would move to earlies?
    - '| memory:want | Would you try moving two drivers to earlies before hiring?'
