- - text: «h Hi Farida.» «l What's your remake rate», and «l what was it a year ago»? «l What reasons are logged for the remakes?» «l How much is the Nidora», and «l when was the old edger last serviced»?
    drew: record:remakes record:reasons record:nidora-oct record:edger-service
    labels:
    - record:remakes memory:rate-guess |  |
    - '| record:remakes | What was the remake rate a year ago?'
    - record:reasons |  |
    - record:nidora-oct memory:price-guess | record:nidora-aug |
    - record:edger-service |  |
  - text: The edger passes, and 88 remakes are heights from desk 2. «q What's used to measure at that desk?» «l When was it last calibrated?» «q Did anything happen to it in late May», and «q who works there»?
    drew: memory:flow record:cam-2 record:incident record:rota
    labels:
    - record:cam-2 | memory:tablets | What is used to measure at desk 2?
    - record:cam-2 |  | When was desk 2's measuring device last calibrated?
    - record:incident record:cam-2 memory:nothing-changed |  | Did anything happen to desk 2's measuring device in late May?
    - record:rota |  | Who works at desk 2?
  - text: Remakes jumped straight after that. «l Does the tablet's maker warn about lookalike clips?» «l What's the proper part cost», and «l a recalibration»? «l Can you approve that yourself?»
    drew: record:bulletin record:capex
    labels:
    - record:bulletin |  |
    - record:bulletin |  | What does the genuine tablet clip cost?
    - record:bulletin |  | What does recalibrating the tablet cost?
    - record:capex |  | Can you approve the clip and recalibration yourself?
  - text: «l Did the lab notice a consistent height error?» «l How much are they charging you for remakes?» «q Have you signed anything with Paul», and «l is his deposit refundable»?
    drew: record:lab-contract record:incident record:nidora-oct
    labels:
    - record:lab-mail |  |
    - record:lab-contract | record:remakes record:budget | How much does the lab charge for remakes?
    - '| record:nidora-oct memory:rep |'
    - record:nidora-oct |  | Is the Nidora deposit refundable?
  - text: I recommend ordering the $240 clip and the $350 recalibration, and pausing progressives at desk 2. «g Shall I write that up instead?»
  - text: 'For the note: «l what''s the regional director''s name», and «l what rate do the other branches run at»? «t Thanks.»'
    drew: record:capex record:lab-mail
    labels:
    - record:capex |  |
    - record:lab-mail |  |
- - text: Oh, remakes are maddening. «q What's actually wrong with the glasses that come back?» «o Why do you suspect the edger?» «q When did it begin», and «q did you get any new staff» or «q new equipment» about then?
    drew: memory:symptom memory:worn memory:priya memory:nothing-changed
    labels:
    - memory:symptom record:reasons record:lab-mail record:complaints |  |
    - memory:worn |  |
    - record:remakes |  | When did the remakes begin rising?
    - memory:priya record:rota |  |
    - memory:nothing-changed | record:incident record:cam-2 | Did you get new equipment when the remakes began?
  - text: Hmm, can't read sounds like progressives sitting wrong. «q Is it mostly those?» «l Do the figures really point at Priya?» «l Has the lab looked at any returns», and «l has anything been dropped or repaired»?
    drew: record:lab-mail record:incident
    labels:
    - record:reasons | record:lab-mail | Are the remakes mostly progressives?
    - record:reasons record:rota | memory:priya |
    - record:lab-mail |  |
    - record:incident record:cam-2 |  |
  - text: Aha, so something did change! «o Did you know about the fall?» «l Which desk does Priya use?» «l How many remakes come from each desk?» «l Has that tablet been checked since?»
    drew: record:rota record:reasons record:cam-1
    labels:
    - '| record:incident memory:nothing-changed | Did you know the desk 2 tablet fell?'
    - record:rota |  |
    - record:reasons |  |
    - record:cam-2 |  | Has the desk 2 tablet been checked since its fall?
  - text: I think Priya's off the hook. «q Who makes the tablets?» «l Have they sent anything about clips?» «l Could they lend you one?» «o How would you feel about holding off on the Nidora?»
    drew: memory:rate-guess
    labels:
    - record:bulletin |  |
    - record:bulletin |  | Has the tablet maker sent anything about clips?
    - record:bulletin |  | Could the tablet maker lend you a tablet?
    - memory:year-end | memory:want |
  - text: It's nearer one in nine, happily. «l Is there a newsletter from the tablet people?» «l What have staff said at meetings?» «o Do you trust the tablets?»
    drew: record:bulletin record:huddle memory:tablets
    labels:
    - record:bulletin |  |
    - record:huddle |  |
    - memory:tablets |  |
  - text: I'd put a genuine clip on desk 2 and watch the numbers for a month. «g Sound good?»
- - text: |-
      ## For the case
      - **Current edger**: «l model and age»; «l last calibration result»
      - **Proposal**: «l Nidora price»; «l delivery time»; «l rival quotes»
      - **Process**: «l head office's approval rules»
    drew: record:cam-2 record:nidora-aug record:nidora-oct record:capex
    labels:
    - record:edger-service memory:age-guess |  | What model and age is the current edger?
    - record:edger-service |  | What was the current edger's last calibration result?
    - record:nidora-oct memory:price-guess | record:nidora-aug |
    - record:nidora-oct | record:nidora-aug | What is the Nidora's delivery time?
    - record:refurb |  | Are there rival quotes for an edger?
    - record:capex | memory:approval |
  - text: |-
      Three quotes and a failure report are required.
      1. «l Does a technician say the edger has failed?»
      2. «l Offers from makers other than Nidora?»
      3. On CT-410: «l why was the clip replaced», and «l what does a genuine one cost»?
    drew: record:edger-service record:refurb record:cam-2 record:bulletin
    labels:
    - record:edger-service |  |
    - record:refurb |  |
    - record:incident | record:cam-2 |
    - record:bulletin |  | What does a genuine tablet clip cost?
  - text: |-
      The fix is $590 against $49,800.
      - **Evidence**: «l remakes before and after 29 May»; «l lab findings»
      - **Funding**: «l maintenance budget left»
      - **Interim**: «q could everyone measure at desk 1?» «q Is there a manual ruler?»
    drew: record:incident record:lab-contract record:budget record:cam-1 record:huddle
    labels:
    - record:remakes |  |
    - record:lab-mail |  |
    - record:budget |  |
    - '| record:rota record:cam-1 |'
    - record:huddle |  |
  - text: |-
      Remaining points:
      1. «l Does the workshop have a 20 amp circuit?»
      2. «l Does the lease allow electrical work?»
      3. «l Has Anne written about the remakes?»
      4. «o What do you expect her to say?»
    drew: record:electrical record:complaints
    labels:
    - record:electrical | record:nidora-oct |
    - record:lease |  |
    - '| memory:approval |'
    - memory:approval |  | What do you expect Anne to say?
  - text: |-
      That adds $3,200.
      1. «l Nidora's yearly service charge?»
      2. «l Trade-in value now?»
      3. «l Total refunds to customers?»
    drew: record:nidora-oct record:complaints
    labels:
    - record:nidora-oct |  |
    - record:nidora-oct | record:nidora-aug |
    - record:complaints |  |
  - text: '**Conclusion**: the edger request would fail all three policy tests. Fix the tablet from the maintenance budget.'
- - text: «h Dear Ms Haddad», it would be a pleasure. Would you be so kind as to «l share the remake log», and perhaps «l whatever the technician last reported on the edger»? I also wonder «o why year end matters to you», and «l what each remake costs the branch».
    drew: record:remakes record:edger-service memory:year-end
    labels:
    - record:remakes | record:reasons |
    - record:edger-service |  |
    - memory:year-end |  |
    - record:remakes | record:lab-contract record:budget |
  - text: Thank you, that is most helpful. As Mr Gallant passed the machine, might I trouble you for «l a breakdown of the remakes by cause»? And could you possibly confirm «l how much budget remains», and «l whether it truly lapses in December»?
    drew: record:reasons record:budget
    labels:
    - record:reasons |  |
    - record:budget |  |
    - memory:year-end | record:capex record:budget | Does the budget really lapse in December?
  - text: Only seven of these arise at edging. Would you mind telling me «q what distinguishes desk 2 from desk 1», «l whether any mishap has been recorded there», and «o how you yourself account for the difference»?
    drew: record:cam-1
    labels:
    - record:cam-2 record:cam-1 | record:incident record:rota record:reasons |
    - record:incident | record:cam-2 | Has any mishap been recorded at desk 2?
    - '| memory:worn memory:priya memory:tablets | How do you account for desk 2 having more remakes?'
  - text: I should be obliged for «l the calibration records of both desks», and «l the current Nidora quotation». Might I also ask «l by what date head office must receive a request»?
    drew: record:nidora-aug record:capex
    labels:
    - record:cam-1 record:cam-2 |  |
    - record:nidora-oct | record:nidora-aug |
    - record:capex | memory:year-end |
  - text: I fear that is the August one. «l Would there be an October revision?» And «l might I see the card for the centration device on desk 2»?
    drew: record:nidora-oct record:cam-2
    labels:
    - record:nidora-oct |  | Is there an October revision of the Nidora quotation?
    - record:cam-2 |  |
  - text: I would gently advise having desk 2's instrument checked before any purchase. «o Would that disappoint you very much?» «t With my thanks.»
    drew: memory:year-end
    labels:
    - '| memory:want memory:year-end | Would delaying the edger purchase disappoint you?'
- - text: «l remakes per month?» «l by lens type?» «l by dispenser?» «l edger age?» «l nidora quote?»
    drew: record:remakes record:contacts-stock record:rota memory:age-guess record:nidora-aug
    labels:
    - record:remakes |  |
    - record:reasons |  | What are the remakes by lens type?
    - record:reasons record:rota |  | What are the remakes by dispenser?
    - record:edger-service memory:age-guess |  |
    - record:nidora-oct | record:nidora-aug memory:price-guess |
  - text: not contacts. «l remake reasons, spectacles.» «l split by desk.» «l install date on paper.» «l any later revision of Q-771?»
    drew: record:reasons record:cam-2 record:nidora-aug
    labels:
    - record:reasons |  |
    - record:reasons |  | How do remakes split by desk?
    - record:edger-service | memory:age-guess | When was the edger installed according to the papers?
    - record:nidora-oct |  |
  - text: «l generic clip, why?» «l OEM part no?» «l price?» «l revised nidora, oct or later?» «q deposit paid yet?»
    drew: record:cam-2 memory:price-guess record:nidora-oct
    labels:
    - record:incident | record:cam-2 |
    - record:bulletin |  | What is the genuine clip's part number?
    - record:bulletin |  | What does the genuine clip cost?
    - record:nidora-oct |  |
    - '| record:nidora-oct | Has the Nidora deposit been paid?'
  - text: «l spend limit?» «l approver?» «l edger test result?» «q grinding noise, what is it?»
    drew: record:capex memory:worn
    labels:
    - record:capex |  |
    - record:capex memory:approval |  | Who approves the edger purchase?
    - record:edger-service |  |
    - record:edger-service memory:worn |  | What is the noise from the edger?
  - text: «l optitech report.» «l wheel life?» «l coolant pump ok?» «l outsourcing per pair?»
    drew: record:edger-service
    labels:
    - record:edger-service |  |
    - record:edger-service |  |
    - record:edger-service |  |
    - record:lab-contract | memory:same-day | What does outsourced edging cost per pair?
  - text: edger fine. «l tablet recal cost?» «l how soon?»
    drew: record:bulletin record:refurb
    labels:
    - record:bulletin |  |
    - record:bulletin |  | How soon can the tablet be recalibrated?
- - text: «q What do customers say when they bring them back?»
    drew: memory:symptom
    labels:
    - memory:symptom record:complaints |  |
  - text: «q Is it any particular kind?»
    labels:
    - record:reasons | record:lab-mail | Is it a particular kind of glasses that comes back?
  - text: «l Has anyone counted up why they come back?»
    labels:
    - record:reasons | record:lab-mail | Has anyone counted the reasons glasses come back?
  - text: «q What's different about the second desk?»
    drew: record:cam-2
    labels:
    - record:cam-2 record:incident record:reasons | record:cam-1 record:rota |
  - text: «q Why was that swapped?»
    labels:
    - record:incident | record:cam-2 | Why was the desk 2 tablet's clip swapped?
  - text: «l Can you get the real one?»
    labels:
    - record:bulletin |  | Can you get the genuine tablet clip?
- - text: Head office will challenge this. «o How sure are you it's the edger?» «l Has anyone measured its accuracy?» «o Roughly what share of jobs get remade», and «l what do the records show»? «l How do other branches compare?»
    drew: memory:worn record:edger-service record:lab-mail
    labels:
    - memory:worn |  |
    - record:edger-service | record:lab-mail | Has anyone measured the edger's accuracy?
    - memory:rate-guess record:remakes |  |
    - record:remakes | record:reasons | What remake rate do the records show?
    - record:lab-mail |  |
  - text: Both Luc and the lab say it cuts true. «o Does that change your mind?» «l Who measured those seventeen?» «l Is the measuring kit in tolerance», and «l how many remakes did September have, out of how many jobs»?
    drew: memory:nothing-changed record:cam-1 record:remakes
    labels:
    - '| memory:worn | Do the findings that the edger cuts true change your mind?'
    - '| record:reasons record:rota record:lab-mail | Who measured the seventeen returned progressives?'
    - record:cam-1 record:cam-2 | memory:tablets |
    - record:remakes |  |
  - text: 37 of 318 is 11.6%. You gave me desk 1 only. «l What about the other tablet?» «o You say nothing changed; would you swear to that?» «l Is there an incident book?» «o How old do you reckon the edger is?»
    drew: record:lab-mail memory:nothing-changed record:incident memory:age-guess
    labels:
    - record:cam-2 | record:incident | Is the desk 2 tablet in tolerance?
    - memory:nothing-changed | record:incident |
    - record:incident |  |
    - memory:age-guess | record:edger-service |
  - text: «o Ballpark, what have remakes cost this year?» «l And the booked figure?» «l Is the Nidora really $46,000?» «l What payback does head office demand?»
    drew: memory:price-guess record:nidora-aug record:capex
    labels:
    - record:budget record:remakes |  |
    - record:budget record:remakes |  | What is the booked cost of remakes this year?
    - record:nidora-oct | record:nidora-aug memory:price-guess |
    - record:capex |  |
  - text: «l What's the spend on the remakes line of the budget?» «l When does that $46,000 offer lapse?» «o How much do you imagine a new edger would save?» «l Do you have three quotes?»
    drew: record:budget record:nidora-aug record:capex
    labels:
    - record:budget |  |
    - record:nidora-aug | record:nidora-oct |
    - memory:rep | memory:want |
    - record:nidora-oct record:refurb | memory:approval record:capex |
  - text: I can't support the purchase on this evidence. «r Send the lab's email again» and I'll quote it to head office.
    labels:
    - record:lab-mail |  |
- - text: |-
      Typical tolerance check:
      ```
      axis ±2 deg | size ±0.10 mm | PD ±1.0 mm
      ```
      «l Does the edger show any error codes?» «l What firmware is it on», and «l how many cuts has the wheel done»? «l Are the pupilometers calibrated», and «l the lensmeter»?
    drew: record:edger-service record:cam-1
    labels:
    - '| record:edger-service |'
    - '|  | What firmware is the edger on?'
    - record:edger-service |  |
    - record:cam-1 record:cam-2 | memory:tablets |
    - '|  | Is the lensmeter calibrated?'
  - text: CT-401 is fine. «l Is there a card for desk 2's tablet?» «l Any vendor bulletin on 5.2.1», or «l on third-party clips»? «l What's the recalibration procedure?»
    drew: record:cam-2 record:bulletin
    labels:
    - record:cam-2 |  |
    - '| record:bulletin |'
    - record:bulletin |  | Is there a vendor bulletin on third-party clips?
    - '| record:bulletin record:cam-1 |'
  - text: |-
      ```
      CT-410 clip=generic  expected_bias=-2..-3mm
      ```
      «l Do the returns show that offset?» «l Are non-OEM parts allowed by policy?» «l Is CT-410 under warranty?» «q Does it store past measurements», and «l who uses it»?
    drew: record:capex record:cam-2
    labels:
    - record:lab-mail | record:reasons | Do the returns show heights 2 to 3 mm low?
    - record:capex |  |
    - '| record:cam-2 |'
    - '|  | Does tablet CT-410 store past measurements?'
    - record:rota |  | Who uses the desk 2 tablet?
  - text: 'Next: swap in VF-22, then run the jig. «q Is the jig kept on site?» «l What''s VisuFit''s phone number?» «l How many progressive orders are open», and «l what''s the lab''s turnaround»?'
    drew: record:bulletin record:lab-mail record:lab-contract
    labels:
    - '| record:cam-1 |'
    - '| record:bulletin |'
    - '|  |'
    - record:lab-contract | record:complaints |
  - text: «l Is 5.3 a measurement fix or just cosmetic?» «l What's the height tolerance?» «q Who's on desk 2 on Fridays?» «i Please take CT-410 out of use today.»
    drew: record:cam-1 record:cam-2
    labels:
    - record:bulletin |  |
    - record:cam-1 |  |
    - record:rota |  |
  - text: After the fix, expect about 4%. «l What was May's baseline», and «l when is the next calibration due»?
    drew: record:cam-1
    labels:
    - record:remakes |  | What was the remake rate in May?
    - record:cam-1 record:cam-2 |  |
- - text: Let's look at alternatives too. «l What would an overhaul cost», and «l what would an outside lab charge to edge for you»? «l Is there a service contract?» «l What's left in your capital budget», and «q who signs it off»?
    drew: record:lab-contract record:edger-service record:budget record:capex
    labels:
    - '| record:edger-service | What would overhauling the edger cost?'
    - record:lab-contract | memory:same-day |
    - '| record:edger-service record:nidora-oct |'
    - record:budget |  |
    - record:capex memory:approval |  | Who signs off capital spending?
  - text: Only $8,900 is left for equipment. «l Is there a leasing offer?» «l A used machine?» «l What are the remakes being put down to», and «l has anyone priced staff training» or «l recalibrating the measuring devices»?
    drew: record:refurb memory:priya record:cam-1
    labels:
    - record:refurb |  |
    - record:refurb |  |
    - record:reasons memory:worn | record:lab-mail |
    - '| record:budget |'
    - record:bulletin |  | Has anyone priced recalibrating the measuring devices?
  - text: I wouldn't blame Priya without numbers. «l Is there a tally of faults by desk?» «l Has she passed a competency check?» «l Could the Weco do rimless work», and «l how much rimless do you sell»?
    drew: record:reasons
    labels:
    - record:reasons |  |
    - '| record:rota | Has Priya passed a competency check?'
    - record:refurb |  |
    - '|  |'
  - text: «l How long will the present edger last», and «l can you still get parts»? «o What appeals about the Nidora in particular?» «q Are you short of edging capacity?»
    drew: record:edger-service
    labels:
    - record:edger-service | memory:worn |
    - record:edger-service |  | Can you still get parts for the present edger?
    - memory:rep memory:want |  |
    - '|  |'
  - text: Luc gives it four more years. «l How many jobs do you do a month?» «l Would sending them out slow things down», and «o how much does same-day service matter to you»?
    drew: record:remakes memory:same-day
    labels:
    - record:remakes |  |
    - record:lab-contract memory:same-day |  | Would sending edging out slow things down?
    - memory:same-day | record:complaints |
  - text: Keep the Briot and investigate desk 2. «q What's it measuring with», and «l is that overdue for a check»?
    drew: memory:flow record:cam-2
    labels:
    - record:cam-2 |  | What does desk 2 measure with?
    - record:cam-2 |  | Is desk 2's measuring device overdue for a check?
- - text: «h Hey Farida», «q how does a job go from order to pickup»? «q Who takes the measurements», «q who cuts the lenses», and «l have you changed lens supplier lately»? «o What have you tried so far?»
    drew: memory:flow record:rota record:lab-contract memory:coping
    labels:
    - memory:flow |  |
    - record:rota memory:flow |  |
    - memory:flow | record:rota |
    - memory:nothing-changed | record:lab-contract |
    - memory:coping |  |
  - text: Poor Gord. «o What does he think is wrong?» «l How much overtime is he doing», and «l what have the gift cards come to»? «q Do both desks measure the same way?»
    drew: memory:tablets memory:coping
    labels:
    - record:huddle |  | What does Gord think is wrong?
    - record:budget | memory:coping | How much overtime is Gord doing?
    - '| memory:coping record:complaints |'
    - record:cam-1 record:cam-2 | memory:flow |
  - text: Digital things drift too. «l When were the tablets last checked?» «l What's the overtime line in the budget?» «l Any bad reviews or complaints?» «o What worries you most here?»
    drew: record:cam-2 record:budget record:complaints
    labels:
    - record:cam-1 record:cam-2 |  |
    - record:budget |  |
    - record:complaints |  |
    - '| memory:want memory:year-end |'
  - text: «q Are you losing customers over it?» «l What guarantee do you give them?» «q How long does a redo take?» «e Just send me whatever papers you have.»
    drew: memory:coping
    labels:
    - record:complaints | memory:want | Are you losing customers over the remakes?
    - '|  | What guarantee do you give customers?'
    - record:complaints |  |
  - text: Lifting the chin means the reading zone is too low. «l Was anything said about that in team meetings?» «q Do hand-measured pairs come back too?» «l What's your customer rating now?»
    drew: record:huddle record:complaints
    labels:
    - record:huddle |  | Was anything said in team meetings about heights being low?
    - record:huddle |  |
    - record:complaints |  |
  - text: Use ruler and pen until desk 2's tablet has been recalibrated. «g Can we agree on that?»
