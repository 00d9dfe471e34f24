- - text: «h Hi Josée.» A lawyer will ask these first. «q What happened», and «l on what date»? «l What reason did the insurer give?» «l How much is the claim», and «l what's the deductible»?
    drew: memory:night record:denial record:minutes record:policy-new
    labels:
    - memory:night record:plumber |  | What happened in the water damage incident?
    - record:denial record:plumber memory:night |  | On what date was the water damage?
    - record:denial | record:adjuster |
    - record:costs memory:damage | record:adjuster |
    - record:policy-new memory:deductible | record:policy-old |
  - text: A burst isn't seepage. «l What does that 2025 work order say?» «l Is it really for R-2E?» «q Does Ray still have the failed part», and «l has an engineer examined it»?
    drew: record:workorder record:riser-e memory:part record:lab
    labels:
    - record:workorder |  |
    - record:workorder record:riser-w record:riser-e | record:denial | Is the 2025 work order really for riser R-2E?
    - memory:part record:plumber | memory:ray |
    - '| record:lab record:adjuster | Has an engineer examined the failed part?'
  - text: «l When was the east riser last pressure tested?» «l Do the water bills show any slow loss?» «l What would a forensic opinion cost», and «l would the policy pay for it»?
    drew: record:riser-e record:meter record:lab record:policy-new
    labels:
    - record:riser-e |  |
    - record:meter |  |
    - record:lab |  |
    - record:policy-new |  | Would the policy pay for a forensic opinion?
  - text: W902 is in the west tower, so they've used the wrong pipe's history. «l Does the plumber's sheet say where the fitting went?» «l How long does Bluenose need?» «l Can you approve $4,200 alone?»
    drew: record:plumber record:lab
    labels:
    - record:plumber | memory:part |
    - record:lab |  |
    - record:bylaws | memory:authority |
  - text: «l When does the 60 days start?» «l Who do we send new evidence to?» «l What's the claim reference?»
    drew: record:denial
    labels:
    - record:denial |  |
    - record:denial | record:broker |
    - record:denial |  |
  - text: Ask for reconsideration with both riser records, the water data and the plumber's sheet. «g Shall I draft it?»
- - text: Oh no, I'd be cross too. «o Why do you think they refused?» «q Where did the water come from?» «q Are people out of their homes», and «q has your broker been any help»?
    drew: memory:board memory:night record:broker
    labels:
    - record:denial | memory:want record:adjuster | Why do you think the insurer refused the claim?
    - memory:night record:plumber |  |
    - record:owner | record:costs |
    - record:broker |  |
  - text: A free ombudsman, that's handy! «o Have you thought of trying that first?» «l What did Grant's letter say?» «l Had that pipe leaked before?» «q Who's Ray?»
    drew: record:denial record:riser-e memory:ray
    labels:
    - memory:final | record:broker | Have you thought of trying the ombudsman first?
    - record:denial |  |
    - record:riser-e | record:workorder record:adjuster record:denial record:riser-w | Had the burst east tower pipe leaked before?
    - memory:ray | record:workorder |
  - text: «q How are the residents taking it?» «l Is anybody threatening action against you?» «o Would you settle for the claim just being paid?» «o Do you believe insurers ever back down?»
    labels:
    - record:owner | memory:board memory:cope |
    - record:owner |  |
    - memory:want |  |
    - memory:final | record:firm-b |
  - text: Ray sounds like a treasure. «q Might he have kept the broken bit?» «l Have any owners written in?» «l Would your premium jump if you changed insurer?»
    labels:
    - record:plumber memory:part memory:ray |  | Might Ray have kept the broken fitting?
    - record:owner |  |
    - record:broker memory:switch |  |
  - text: «q Did Tess ever ring Grant?» «o Do you trust her?»
    labels:
    - '| record:broker |'
    - '|  | Do you trust Tess the broker?'
  - text: Try the free routes first; court will still be there. «t Take care!»
- - text: |-
      ### Brief checklist
      - «l Policy wording»
      - «l Denial letter»
      - «l Adjuster's report»
      - «l Plumber's findings»
      - «l Maintenance records»
      - «l Repair estimates»
    drew: record:policy-new record:denial record:adjuster record:plumber record:riser-e record:firm-a
    labels:
    - record:policy-new | record:policy-old |
    - record:denial |  |
    - record:adjuster |  |
    - record:plumber |  |
    - record:riser-e record:workorder record:riser-w | memory:handover |
    - record:costs |  |
  - text: |-
      ### Gaps
      - «l Work order 3317 itself»
      - «l Record for the west tower's equivalent riser»
      - «l Water consumption before the loss»
      - «q Whereabouts of the coupling»
      - «l Costs to date»
    drew: record:workorder record:riser-w record:meter memory:part record:costs
    labels:
    - record:workorder |  |
    - record:riser-w |  |
    - record:meter |  |
    - record:plumber memory:part | memory:ray |
    - record:costs | memory:damage |
  - text: |-
      ### Counsel
      1. «l Firms approached»
      2. «l Hourly rates»
      3. «l Any contingency offer»
      4. «l Their view of the merits»
      5. «l Who must authorise proceedings»
    drew: record:pubadj record:bylaws
    labels:
    - record:firm-a record:firm-b | record:pubadj | Which law firms have you approached?
    - record:firm-a | record:firm-b | What are the lawyers' hourly rates?
    - record:firm-b | record:pubadj |
    - '| record:firm-b | What do the lawyers think of the merits?'
    - record:bylaws record:firm-a memory:authority |  |
  - text: |-
      - «l Is there a fee letter from a law firm?»
      - «l Expected time to trial»
      - «l Exposure to the other side's costs»
      - «l Next board meeting»
    drew: record:firm-a record:minutes
    labels:
    - record:firm-a record:firm-b |  |
    - record:firm-a |  |
    - record:firm-a |  |
    - record:minutes |  |
  - text: «l Limitation date» and «l policy number», for the cover sheet.
    drew: record:policy-old record:policy-new
    labels:
    - record:policy-new | record:denial record:policy-old |
    - record:policy-new | record:policy-old |
  - text: '**Recommendation**: don''t retain counsel yet. The denial rests on a west tower work order.'
- - text: «h Dear Ms Thibodeau», I'm sorry to hear it. Could you perhaps tell me «l whether there is an appeal procedure», and «l how long one has to sue»? I'd be glad also to learn «l whether a lawyer has quoted fees», and «o what outcome you would most like».
    drew: record:bylaws record:lab memory:want
    labels:
    - record:denial record:broker memory:final |  |
    - record:policy-new | record:policy-old |
    - record:firm-a record:firm-b | memory:legal |
    - memory:want |  |
  - text: I do see why it stings. «l Did they in fact use the word negligent?» May I also trouble you for «l any law firm's engagement letter», «l the time limit in the policy», and «o your sense of how the owners would vote»?
    drew: record:firm-a record:policy-old memory:board
    labels:
    - record:denial | memory:want | Did the insurer use the word negligent?
    - record:firm-a record:firm-b |  |
    - record:policy-new | record:policy-old |
    - memory:board | record:bylaws |
  - text: Would you be good enough to check «l whether the insurer has offered to reconsider», and if so «l by when»? I wonder too «q whether the broken fitting was kept».
    drew: record:pubadj memory:part
    labels:
    - record:denial | memory:final |
    - record:denial |  | By when must the insurer be asked to reconsider?
    - record:plumber memory:part | memory:ray |
  - text: Forgive me, I meant Maritime General's own letter. «l Might you find the one declining the claim?» And «l has your broker suggested any free route»?
    drew: record:broker
    labels:
    - record:denial |  | Could you find the insurer's letter declining the claim?
    - record:broker |  |
  - text: «l Would filing suit close off the ombudsman?» «o And could you bear to wait a month?»
    drew: record:broker
    labels:
    - record:broker |  |
    - '| record:owner memory:want |'
  - text: I would advise the complaints route before any lawyer. «g Would that be agreeable?»
- - text: «l claim no?» «l insurer?» «l loss amount?» «l units affected?» «l exclusion cited?»
    drew: record:minutes record:broker record:costs record:adjuster
    labels:
    - record:denial |  |
    - record:policy-new record:denial |  |
    - record:costs memory:damage record:adjuster |  |
    - record:adjuster |  |
    - record:denial | record:policy-new |
  - text: «l denial letter pls.» «l wo 3317?» «l deductible 2026?» «l hotel bills covered?» «l lawyer retainer?»
    drew: record:denial record:workorder record:policy-new record:costs record:firm-a
    labels:
    - record:denial |  |
    - record:workorder |  |
    - record:policy-new | memory:deductible |
    - record:bylaws | record:policy-new record:costs |
    - record:firm-a | record:firm-b |
  - text: «l R-2W history?» «l R-2E history?» «l photos?» «q part kept?» «l witness statements?»
    drew: record:riser-w record:riser-e record:plumber record:owner
    labels:
    - record:riser-w | record:workorder |
    - record:riser-e | record:plumber |
    - '| record:owner |'
    - record:plumber memory:part | memory:ray |
    - record:owner | record:plumber |
  - text: wrong tower. «l examiner name?» «l reconsideration window?» «l ombudsman?» «l adjuster name?»
    drew: record:plumber record:broker record:adjuster
    labels:
    - record:denial |  |
    - record:denial |  |
    - record:broker |  |
    - record:adjuster |  |
  - text: «l forensic test price?» «l turnaround?» «l manager spend limit?»
    drew: record:lab record:bylaws
    labels:
    - record:lab |  |
    - record:lab |  | How long does the forensic test take?
    - record:bylaws |  |
  - text: «i get the part from ray today.» «t thx»
- - text: «l Why did they say no?»
    labels:
    - record:denial | record:adjuster | Why did the insurer refuse the claim?
  - text: «l What's in the letter the insurance company sent?»
    labels:
    - record:denial |  |
  - text: «q Had it been dripping before?»
    labels:
    - record:riser-e record:meter record:plumber | record:workorder record:adjuster record:denial | Had the burst pipe been dripping before?
  - text: «q What happened on the night?»
    drew: memory:night
    labels:
    - memory:night record:plumber | record:owner |
  - text: «l Did anyone film it?»
    labels:
    - record:owner |  | Did anyone film the flood?
  - text: «q Where's that piece of pipe now?»
    drew: memory:night
    labels:
    - record:plumber memory:part | memory:ray |
- - text: «o How strong do you think the case is?» «o Roughly what's the damage?» «l What do the invoices total?» «l Was the premium paid up», and «l was the loss reported in time»?
    drew: memory:damage record:fobs record:pubadj record:adjuster
    labels:
    - '| memory:want |'
    - memory:damage | record:costs |
    - record:costs | memory:damage | What do the water damage invoices total?
    - '| record:policy-new |'
    - '| record:denial |'
  - text: 'Not the fobs. «l I need the schedule of water damage costs.» Forty minutes is a thin inspection: «o do you think the adjuster was fair»? «l Is there anything in writing that contradicts her?» «l What is work order 3317?»'
    drew: record:bylaws record:workorder
    labels:
    - record:costs |  |
    - '| record:adjuster memory:want |'
    - record:plumber record:meter record:riser-e | record:workorder record:riser-w | Does anything in writing contradict the adjuster's seepage finding?
    - record:workorder |  |
  - text: «o From memory, how long have you got to challenge it?» «l And on paper?» «o Guess at legal fees?» «l Any written estimate?» «l Is the deductible $10,000 or $25,000?»
    drew: memory:legal record:policy-new
    labels:
    - '| record:denial record:policy-new memory:final | From memory, how long have you to challenge the denial?'
    - record:denial record:policy-new |  | What is the written deadline to challenge the denial?
    - memory:legal | record:firm-a |
    - record:firm-a record:firm-b |  | Is there a written estimate of legal fees?
    - record:policy-new memory:deductible | record:policy-old |
  - text: «l Has a solicitor put a figure on going to trial?» «l What has been paid out so far on drying and the elevator?» «o Do you assume the whole loss is recoverable?»
    drew: record:costs
    labels:
    - record:firm-a | record:firm-b memory:legal |
    - record:costs |  |
    - '| memory:want record:policy-new memory:deductible |'
  - text: «l Are owners' hotel costs insured under your policy?» «l Or their upgrades?»
    drew: record:costs record:pubadj
    labels:
    - record:bylaws | record:policy-new record:costs |
    - record:policy-new |  | Are owners' upgrades insured under your policy?
  - text: «r Read me work order 3317 again»; I think it concerns the other tower.
    labels:
    - record:workorder |  |
- - text: |-
      I'm building a timeline:
      ```
      T0 leak_start=?  T1 shutoff=?  T2 notice=?
      ```
      «l Is there an incident log?» «l Any sensor or meter data?» «l Which component failed», «l how old was it», and «l when was it last inspected»?
    drew: record:meter record:policy-old
    labels:
    - '| record:plumber memory:night |'
    - record:meter | record:riser-e |
    - record:plumber | record:riser-e memory:night |
    - record:riser-e |  | How old was the failed pipe?
    - record:riser-e |  | When was the failed pipe last inspected?
  - text: 'Night flow 0.2 then 14.0: a step, not a drift. «l What did the plumber find that night?» «l Any pressure test on the riser?» «l Outdoor temp on the 14th?» «l That''s the 2025 policy; is there a 2026 one?»'
    drew: record:plumber record:riser-e record:policy-new
    labels:
    - record:plumber |  |
    - record:riser-e | record:riser-w |
    - record:plumber |  |
    - record:policy-new |  |
  - text: «l Does the policy exclude freezing?» «q Who left the window open?» «l Was the corridor heating working?» «l How long until the valve was closed», and «l where is that valve»?
    drew: record:policy-new record:plumber record:riser-w
    labels:
    - '| record:policy-new |'
    - '| record:plumber |'
    - '| record:plumber |'
    - '| record:plumber memory:night record:owner |'
    - record:riser-e |  | Where is the east riser's shut-off valve?
  - text: That's R-2W; the failure was on R-2E. «l Which of the two had the 2025 weep?» «l Which has leak sensors?» «l What prior leak does the adjuster cite?»
    drew: record:workorder record:riser-w record:adjuster
    labels:
    - record:riser-w record:workorder | record:riser-e | Which riser had the 2025 weep?
    - record:riser-w record:riser-e |  | Which riser has leak sensors?
    - record:adjuster record:workorder record:denial |  |
  - text: «l Did the adjuster see the coupling?» «l Did she talk to Kyle?» «l Or pull the meter data?»
    drew: record:adjuster record:meter
    labels:
    - record:adjuster |  |
    - record:adjuster |  | Did the adjuster talk to Kyle the plumber?
    - record:adjuster |  | Did the adjuster request the water meter data?
  - text: The data shows a sudden failure. «l Export of daily water use available for the insurer?»
    drew: record:meter
    labels:
    - record:meter |  |
- - text: Suing is slow and dear. «l What's in the reserve fund?» «l Does litigation need an owners' vote?» «l What has the board decided?» «l Could a contractor be liable», or «l a unit owner»?
    drew: record:minutes record:bylaws record:snow record:owner
    labels:
    - record:minutes |  |
    - record:bylaws | memory:authority |
    - record:minutes |  |
    - '| record:plumber |'
    - '| record:plumber | Could a unit owner be liable for the flood?'
  - text: Helen's date is close. «o Why haven't repairs begun?» «l What would the floors cost?» «l What would a trial cost», and «l how long would it take»? «q Have you got her video?»
    drew: memory:wait record:costs record:firm-a record:broker
    labels:
    - memory:wait | memory:cope |
    - record:costs |  |
    - record:firm-a memory:legal | record:firm-b |
    - record:firm-a |  | How long would a trial take?
    - '| record:owner | Have you got Helen''s video?'
  - text: «l Can the board borrow from the reserve for repairs?» «l Is there a contractor ready to start?» «l Would a public adjuster be cheaper?» «o What does Walter want?»
    drew: record:minutes record:pubadj memory:want
    labels:
    - '| record:minutes record:bylaws |'
    - '| record:costs |'
    - record:pubadj | record:firm-b |
    - memory:board | record:minutes |
  - text: I doubt waiting is right. «l Do the by-laws oblige you to repair now?» «l Has the insurer told you to leave things untouched?» «l How much of the reserve is uncommitted?»
    drew: record:bylaws record:minutes
    labels:
    - record:bylaws | memory:wait |
    - '| memory:wait record:denial |'
    - record:minutes |  |
  - text: «l How much can the board spend without the owners?» «l When does Helen's sale close?»
    drew: record:bylaws record:owner
    labels:
    - record:bylaws |  |
    - record:owner |  |
  - text: Start the floors before 15 May and appeal in parallel. «o Would the directors back that?»
    drew: memory:board
    labels:
    - '| memory:board record:minutes | Would the directors back starting repairs and appealing?'
- - text: «p Remind me of your role?» «q How was the claim put together», and «q who sent it in»? «l Which documents went with it?» «q Has the west tower had leaks too», and «l have you claimed before»?
    drew: memory:handover memory:board record:history
    labels:
    - memory:handover |  |
    - '| memory:handover | Who sent in the claim?'
    - memory:handover |  | Which documents went with the claim?
    - record:riser-w record:workorder record:history |  |
    - record:history |  |
  - text: 'Both towers, unsorted: that could matter. «l Was there a leak repair in the west tower last year?» «l How are the risers tagged?» «l Which record did the insurer rely on?» «o Could they have mixed them up?»'
    drew: record:riser-w record:riser-e record:denial memory:handover
    labels:
    - record:workorder record:riser-w |  |
    - record:riser-e record:riser-w | record:workorder |
    - record:denial record:adjuster record:workorder |  |
    - '| memory:handover record:workorder record:denial | Could the insurer have mixed up the two towers'' records?'
  - text: «q Have you replied to the refusal?» «q Who keeps the maintenance files?» «l Did the superintendent write anything down that night?» «c Anything else that might help?»
    labels:
    - '| record:denial |'
    - '| memory:ray memory:handover |'
    - '| memory:night record:plumber |'
  - text: «l Can I see the work order they mention?» «l Which unit is it outside?» «o Would you be willing to phone the examiner?»
    drew: record:workorder
    labels:
    - record:workorder |  |
    - record:workorder |  | Which unit is the 2025 work order's leak outside?
    - '| memory:final record:broker |'
  - text: «q Does W mean west in your unit numbers?» «l Who closed that job?»
    labels:
    - '| record:workorder record:riser-w |'
    - record:workorder |  | Who closed work order 3317?
  - text: It looks like a filing mix-up, which a letter can fix. «g OK if I write one?»
