# Nothing is trained on these, but thresholds were chosen on them. Played blind by a large model, then model-labelled.
gates: {answered: 81, stray: 15, tangent: 5, clean: 63}
talks:
- id: carehome-1
  turns:
  - message: Hi Marsha, sorry to hear that. What's wrong with the lift this time, what did the engineer say, and have you had prices for a repair or a new one?
    asks:
    - question: What's wrong with the lift this time
      answers: ['record:lift-breakdown-book']
    - question: what did the engineer say
      answers: ['record:spare-parts-thread']
    - question: a repair
      answers: ['record:spare-parts-thread', 'record:modernisation-quote-2026']
    - question: a new one
      answers: ['record:new-lift-proposal']
    also: ['record:examination-cedar-lift', 'record:note-from-tibor', 'memory:quote-guess', 'record:modernisation-quote-2025']
  - message: So it's a 1993 lift with a levelling defect due by 21 August, and Brackwater want £112,400 to replace it. Has anyone priced a modernisation instead? How long would Brackwater's job take?
    asks:
    - question: Has anyone priced a modernisation instead?
      answers: ['record:modernisation-quote-2026']
    - question: How long would Brackwater's job take?
      answers: ['record:new-lift-proposal']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025']
  - message: Downtime may matter as much as price here. Where would the upstairs residents go during the works? What would a temporary stairlift cost? And how much have the trustees set aside?
    asks:
    - question: Where would the upstairs residents go during the works?
      answers: ['memory:nobody-moves-out']
    - question: What would a temporary stairlift cost?
      answers: ['record:stairlift-hire']
    - question: how much have the trustees set aside
      answers: ['record:trustees-minutes-may']
    also: ['record:cedar-first-floor-mobility', 'memory:legacy-rumour']
  - message: The modernisation is £58,750, about half the replacement, but it excludes asbestos. Is there an asbestos survey for the motor room? What would removal cost?
    asks:
    - question: Is there an asbestos survey for the motor room?
      answers: ['record:asbestos-register']
    - question: What would removal cost?
      answers: ['record:asbestos-register']
    also: ['memory:asbestos-maybe']
  - message: That has to go in the budget too. What have breakdowns cost you in the past year? Who signs off a spend of this size, and when do they next meet?
    asks:
    - question: What have breakdowns cost you in the past year?
      answers: ['record:lift-repairs-ledger', 'record:agency-usage']
    - question: Who signs off a spend of this size
      answers: ['record:trustees-minutes-may']
    - question: when do they next meet
      answers: ['record:trustees-minutes-may']
    also: ['memory:all-inclusive', 'record:admission-enquiries', 'memory:trustees-slow']
  - message: I recommend modernising rather than patching or replacing, with the levelling fixed now to meet the August deadline. Are you happy for me to write that up for the trustees?
    asks: []
- id: carehome-2
  turns:
  - message: Oh no, that's the last thing you need in a care home. How are the residents upstairs managing? Is anybody stuck on their floor?
    asks:
    - question: How are the residents upstairs managing?
      answers: ['memory:most-can-walk', 'record:cedar-first-floor-mobility', 'record:county-monitoring-visit']
    - question: Is anybody stuck on their floor?
      answers: ['record:cedar-first-floor-mobility', 'record:county-monitoring-visit', 'memory:most-can-walk', 'record:relatives-meeting']
    also: ['memory:worst-fear']
  - message: That's some comfort. Still, "most" leaves a few. How many up there use a wheelchair or a hoist? And how do you get meals up to them when it's off?
    asks:
    - question: How many up there use a wheelchair or a hoist?
      answers: ['record:cedar-first-floor-mobility']
    - question: how do you get meals up to them when it's off
      answers: ['record:meal-temperature-checks']
    also: ['memory:most-can-walk', 'record:catering-agreement-summary']
  - message: Gosh, that sounds hard on everyone. How are the staff feeling about it? Has anyone been hurt carrying things on the stairs?
    asks:
    - question: How are the staff feeling about it?
      answers: []
    - question: Has anyone been hurt carrying things on the stairs?
      answers: []
    also: ['memory:worst-fear', 'record:incident-form-0208']
  - message: I can see why that keeps you up. The review shows at least seven who can't do stairs at all. Are there any free rooms on the ground floor? Is there a rule about carrying people?
    asks:
    - question: Are there any free rooms on the ground floor?
      answers: []
    - question: Is there a rule about carrying people?
      answers: []
    also: ['record:cedar-first-floor-mobility', 'record:admission-enquiries', 'record:training-matrix', 'memory:worst-fear']
  - message: What would a good outcome look like for you? And is there a time of year when works would be least disruptive?
    asks:
    - question: What would a good outcome look like for you?
      answers: ['memory:keep-patching']
    - question: is there a time of year when works would be least disruptive
      answers: ['record:home-diary-summer']
    also: ['memory:nobody-moves-out', 'memory:worst-fear']
  - message: Thank you, Marsha. I'd move the least mobile residents downstairs as rooms come free, whatever is decided about the lift.
    asks: []
- id: carehome-3
  turns:
  - message: |-
      ## What I need first
      - **The lift:** make, model and age
      - **History:** breakdowns in the last twelve months
      - **Safety:** latest thorough examination report
      - **Money:** capital budget available
    asks:
    - question: make, model and age
      answers: ['record:examination-cedar-lift']
    - question: breakdowns in the last twelve months
      answers: ['record:lift-breakdown-book']
    - question: latest thorough examination report
      answers: ['record:examination-cedar-lift']
    - question: capital budget available
      answers: ['record:trustees-minutes-may']
    also: ['memory:lift-age', 'record:examination-orchard-lift', 'memory:legacy-rumour']
  - message: |-
      29 breakdowns and 1,140 hours out is serious. The minutes were cut off.
      - **Trustees:** what did they agree on 12 May?
      - **Reserves:** how much is free to spend?
      - **Grants:** anything applied for?
    asks:
    - question: what did they agree on 12 May?
      answers: ['record:trustees-minutes-may']
    - question: how much is free to spend?
      answers: ['record:trustees-minutes-may']
    - question: anything applied for?
      answers: []
    also: ['memory:legacy-rumour']
  - message: |-
      ### Comparing options
      | Option | Price | Downtime |
      |---|---|---|
      | Modernise | ? | ? |
      | Replace | ? | ? |

      Please fill in the modernisation quote and the replacement quote.
    asks:
    - question: the modernisation quote
      answers: ['record:modernisation-quote-2026']
    - question: the replacement quote
      answers: ['record:new-lift-proposal']
    also: ['record:modernisation-quote-2025', 'memory:quote-guess']
  - message: |-
      I'll disregard the 2025 quote as superseded. Next:
      1. A third quote from an independent firm
      2. How many quotes the trust's rules require
      3. Lead time on KL/Q/9304-B
    asks:
    - question: A third quote from an independent firm
      answers: []
    - question: How many quotes the trust's rules require
      answers: ['record:trustees-minutes-may']
    - question: Lead time on KL/Q/9304-B
      answers: ['record:modernisation-quote-2026']
    also: ['record:new-lift-proposal']
  - message: |-
      **Funding check**
      - Reserves above the floor: £49,000
      - Bequest: £27,500

      Can the bequest be used on a lift? Does the charity pay VAT on this work?
    asks:
    - question: Can the bequest be used on a lift?
      answers: ['record:trustees-minutes-may']
    - question: Does the charity pay VAT on this work?
      answers: []
    also: ['memory:legacy-rumour', 'record:modernisation-quote-2026', 'record:new-lift-proposal']
  - message: '**Conclusion:** £76,500 covers the modernisation but not a replacement. Is there anything I''ve overlooked?'
    asks: []
    also: ['memory:keep-patching', 'memory:all-inclusive']
- id: carehome-4
  turns:
  - message: Dear Marsha, thank you for getting in touch. I wonder if you might tell me which way you are leaning yourself, and, if it isn't an imposition, whom you would have to ask for a new one.
    asks:
    - question: which way you are leaning yourself
      answers: ['memory:keep-patching']
    - question: whom you would have to ask for a new one
      answers: ['record:trustees-minutes-may', 'memory:trustees-slow']
  - message: Not to worry; let me put it differently. Would you personally prefer to keep repairing it? And would you be so kind as to look up your own spending limit?
    asks:
    - question: Would you personally prefer to keep repairing it?
      answers: ['memory:keep-patching']
    - question: would you be so kind as to look up your own spending limit
      answers: ['record:trustees-minutes-may']
  - message: That is quite understandable. If you have it to hand, I should like to read what the lift engineer most recently advised. Could you also let me know whether the care inspectors have remarked upon the lift?
    asks:
    - question: I should like to read what the lift engineer most recently advised
      answers: ['record:spare-parts-thread']
    - question: whether the care inspectors have remarked upon the lift
      answers: ['record:county-monitoring-visit']
    also: ['record:examination-cedar-lift']
  - message: I'm sorry to keep pressing. Might there be any letters from relatives about the lift? And I would be interested to hear how you think the trustees would take a request for money.
    asks:
    - question: any letters from relatives about the lift
      answers: ['record:relatives-meeting']
    - question: how you think the trustees would take a request for money
      answers: ['memory:trustees-slow']
    also: ['memory:families-content', 'record:trustees-minutes-may']
  - message: I think it would be prudent to prepare them. Before I draft anything, could you possibly confirm whether the lift has a current safety certificate, and by when any defects must be put right?
    asks:
    - question: could you possibly confirm whether the lift has a current safety certificate
      answers: ['record:examination-cedar-lift']
    - question: by when any defects must be put right
      answers: ['record:examination-cedar-lift']
    also: ['record:examination-orchard-lift']
  - message: I am most obliged to you. I would gently suggest that repairs alone are no longer a safe plan. Would you be content for me to draft a note to the chair?
    asks: []
- id: carehome-5
  turns:
  - message: Lift age? Fault? Any quotes?
    asks:
    - question: Lift age?
      answers: ['record:examination-cedar-lift']
    - question: Fault?
      answers: ['record:lift-breakdown-book']
    - question: Any quotes?
      answers: ['record:modernisation-quote-2026', 'record:new-lift-proposal', 'record:spare-parts-thread']
    also: ['memory:lift-age', 'memory:quote-guess', 'record:modernisation-quote-2025', 'record:stairlift-hire']
  - message: Kestrane's price? Weeks out of service? Warranty?
    asks:
    - question: Kestrane's price?
      answers: ['record:modernisation-quote-2026']
    - question: Weeks out of service?
      answers: ['record:modernisation-quote-2026']
    - question: Warranty?
      answers: ['record:modernisation-quote-2026']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025', 'record:new-lift-proposal']
  - message: Changed from their first quote how? Valid until? VAT relief?
    asks:
    - question: Changed from their first quote how?
      answers: ['record:modernisation-quote-2026', 'record:modernisation-quote-2025']
    - question: Valid until?
      answers: ['record:modernisation-quote-2026']
    - question: VAT relief?
      answers: []
  - message: Revised quote again, in full. Bequest or grant money?
    asks:
    - question: Revised quote again, in full.
      answers: ['record:modernisation-quote-2026']
    - question: Bequest or grant money?
      answers: ['record:trustees-minutes-may']
    also: ['memory:legacy-rumour']
  - message: Annual service fee? Notice period? Tied to Kestrane?
    asks:
    - question: Annual service fee?
      answers: ['record:kestrane-service-contract']
    - question: Notice period?
      answers: ['record:kestrane-service-contract']
    - question: Tied to Kestrane?
      answers: ['record:kestrane-service-contract']
  - message: Modernise. Book Kestrane now.
    asks: []
- id: carehome-6
  turns:
  - message: When did it stop working?
    asks:
    - question: When did it stop working?
      answers: []
    also: ['record:lift-breakdown-book']
  - message: And who am I talking to, by the way? Is Dougal from the lift company?
    asks:
    - question: Is Dougal from the lift company?
      answers: ['record:spare-parts-thread']
  - message: What would modernising it cost?
    asks:
    - question: What would modernising it cost?
      answers: ['record:modernisation-quote-2026']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025']
  - message: That's the same email. Is there a proper quote?
    asks:
    - question: Is there a proper quote?
      answers: ['record:modernisation-quote-2026']
    also: ['record:modernisation-quote-2025', 'record:new-lift-proposal']
  - message: Is it safe to use in the meantime?
    asks:
    - question: Is it safe to use in the meantime?
      answers: ['record:examination-cedar-lift']
    also: ['record:spare-parts-thread', 'record:incident-form-0208']
  - message: Until when?
    asks:
    - question: Until when?
      answers: ['record:examination-cedar-lift']
- id: carehome-7
  turns:
  - message: '"Again" suggests a pattern. How many times would you say it has failed this year? Please check the call-out log as well, as memory and logs often differ.'
    asks:
    - question: How many times would you say it has failed this year?
      answers: []
    - question: Please check the call-out log as well
      answers: ['record:lift-breakdown-book']
    also: ['record:lift-repairs-ledger']
  - message: 'I wouldn''t count on insurance for wear and tear. What does the policy say about breakdown? And you say nobody has been stuck: is there any incident report that says otherwise?'
    asks:
    - question: What does the policy say about breakdown?
      answers: ['record:insurance-broker']
    - question: is there any incident report that says otherwise
      answers: ['record:incident-form-0208']
    also: ['memory:insurance-pays', 'memory:never-trapped', 'record:lift-breakdown-book']
  - message: The papers and your recollection diverge, so I'll rely on the papers. What was the total repair spend over the year? How much went on extra staff during outages? Any lost fees from empty rooms?
    asks:
    - question: What was the total repair spend over the year?
      answers: ['record:lift-repairs-ledger']
    - question: How much went on extra staff during outages?
      answers: ['record:agency-usage']
    - question: Any lost fees from empty rooms?
      answers: ['record:admission-enquiries']
    also: ['memory:all-inclusive', 'memory:agency-guess', 'memory:no-lost-business', 'record:fee-schedule', 'record:cedar-first-floor-mobility']
  - message: Agency cover alone runs to thousands, so "next to nothing" doesn't stand. What level of cover is the Kestrane contract? How many Cedar rooms are vacant, and what reasons did enquirers give for going elsewhere?
    asks:
    - question: What level of cover is the Kestrane contract?
      answers: ['record:kestrane-service-contract']
    - question: How many Cedar rooms are vacant
      answers: ['record:cedar-first-floor-mobility']
    - question: what reasons did enquirers give for going elsewhere
      answers: ['record:admission-enquiries']
    also: ['memory:all-inclusive', 'memory:no-lost-business']
  - message: At £1,165 a week, each empty room costs about £60,000 a year. Do you still think the lift has nothing to do with it? What was occupancy a year ago?
    asks:
    - question: Do you still think the lift has nothing to do with it?
      answers: ['memory:no-lost-business']
    - question: What was occupancy a year ago?
      answers: []
    also: ['record:admission-enquiries', 'memory:the-home']
  - message: On the evidence, mending is the dearest option once agency hours and empty rooms are counted. The insurer won't help. I'd put that to the trustees in writing.
    asks: []
- id: carehome-8
  turns:
  - message: |-
      Controllers usually show something like this when they lock out:
      ```
      E-41 DOOR LOCK CCT OPEN
      ```
      Is there a fault code on the engineer's sheet? Which controller is fitted?
    asks:
    - question: Is there a fault code on the engineer's sheet?
      answers: []
    - question: Which controller is fitted?
      answers: ['record:spare-parts-thread']
    also: ['record:lift-breakdown-book', 'record:examination-cedar-lift']
  - message: OK, so the controller is obsolete and there are no spare boards. The £2,980 only covers levelling. What did the February board cost? Could the failed one be repaired by a specialist?
    asks:
    - question: What did the February board cost?
      answers: ['record:lift-repairs-ledger']
    - question: Could the failed one be repaired by a specialist?
      answers: ['record:spare-parts-thread']
  - message: A new controller may be enough if the hydraulics are sound. Has anyone surveyed the ram and the power unit? What are the shaft dimensions? Is there a three-phase supply?
    asks:
    - question: Has anyone surveyed the ram and the power unit?
      answers: []
    - question: What are the shaft dimensions?
      answers: []
    - question: Is there a three-phase supply?
      answers: []
    also: ['record:examination-cedar-lift', 'record:modernisation-quote-2026', 'record:lift-breakdown-book', 'record:new-lift-proposal']
  - message: For K-2207 I have `hydraulic, 630 kg, 1993, levelling error 45 mm`. What's the equivalent report for the other lift? Do the two share any parts?
    asks:
    - question: What's the equivalent report for the other lift?
      answers: ['record:examination-orchard-lift']
    - question: Do the two share any parts?
      answers: []
    also: ['record:examination-cedar-lift']
  - message: Several July faults on hydraulic lifts come down to oil temperature. Any overheating entries in the book? Is the motor room ventilated? Is the proposed controller open protocol?
    asks:
    - question: Any overheating entries in the book?
      answers: ['record:lift-breakdown-book']
    - question: Is the motor room ventilated?
      answers: ['record:note-from-tibor']
    - question: Is the proposed controller open protocol?
      answers: []
    also: ['record:kestrane-service-contract', 'record:modernisation-quote-2026']
  - message: I'd specify a new controller, pump unit and door operator. Does the quote include battery lowering, and an emergency phone line?
    asks:
    - question: Does the quote include battery lowering
      answers: ['record:modernisation-quote-2026']
    - question: an emergency phone line
      answers: ['record:modernisation-quote-2026']
    also: ['record:kestrane-service-contract']
- id: carehome-9
  turns:
  - message: Happy to help. Is it (a) dead altogether, (b) stopping between floors, or (c) a door problem? Also is there another lift in the bulding they can use?
    asks:
    - question: Is it (a) dead altogether, (b) stopping between floors, or (c) a door problem?
      answers: ['record:lift-breakdown-book']
    - question: is there another lift in the bulding they can use
      answers: ['record:examination-orchard-lift', 'memory:the-home']
    also: ['record:examination-cedar-lift']
  - message: That form says Mrs R.S. was trapped for 95 minutes while you were on leave, so you may not have seen it. Was it reported to the regulator? Did her familly complain?
    asks:
    - question: Was it reported to the regulator?
      answers: ['record:incident-form-0208']
    - question: Did her familly complain?
      answers: []
    also: ['record:county-monitoring-visit', 'record:relatives-meeting', 'memory:families-content']
  - message: Going back to the other lift. Can you get from Orchard to Cedar on the first floor without steps? What does the fire evacuation plan say about those residents?
    asks:
    - question: Can you get from Orchard to Cedar on the first floor without steps?
      answers: ['record:examination-orchard-lift']
    - question: What does the fire evacuation plan say about those residents?
      answers: ['record:fire-drill-report']
    also: ['memory:the-home']
  - message: 13 minutes against 5 allowed is a worry whatever you do with the lift. Have the two extra chairs been bought? How many staff are on at night? Are they trained to release someone from the car?
    asks:
    - question: Have the two extra chairs been bought?
      answers: []
    - question: How many staff are on at night?
      answers: ['record:fire-drill-report']
    - question: Are they trained to release someone from the car?
      answers: ['record:training-matrix']
    also: ['record:kestrane-service-contract']
  - message: Right. Whats the cheapest thing that gets it past the examiner? And how much is a proper overhaul?
    asks:
    - question: Whats the cheapest thing that gets it past the examiner?
      answers: ['record:spare-parts-thread']
    - question: And how much is a proper overhaul?
      answers: ['record:modernisation-quote-2026']
    also: ['record:examination-cedar-lift', 'memory:quote-guess', 'record:modernisation-quote-2025']
  - message: Do the cheap fix now and order the overhaul as well, since one doesn't replace the other. Sound ok?
    asks: []
- id: carehome-10
  turns:
  - message: Hello! Who am I speaking with? I'd like to start with the lift maintenance contract, since a repair may already be covered.
    asks:
    - question: the lift maintenance contract
      answers: ['record:kestrane-service-contract']
    also: ['memory:all-inclusive']
  - message: That would matter a lot if it's right. Can you check whether the Kestrane cover really includes parts? What have you paid them on top of the fee this year?
    asks:
    - question: Can you check whether the Kestrane cover really includes parts?
      answers: ['record:kestrane-service-contract']
    - question: What have you paid them on top of the fee this year?
      answers: ['record:lift-repairs-ledger']
    also: ['memory:all-inclusive']
  - message: Why are you so keen to avoid a big spend? I do see the appeal of keeping money for residents. Can parts still be had for it?
    asks:
    - question: Why are you so keen to avoid a big spend?
      answers: ['memory:keep-patching']
    - question: Can parts still be had for it?
      answers: ['record:spare-parts-thread', 'memory:spares-no-problem']
    also: ['memory:trustees-slow']
  - message: Has the engineer put anything in writing about spares? If they've run out, mending for a few more years isn't available. Roughly what do you think a new lift costs?
    asks:
    - question: Has the engineer put anything in writing about spares?
      answers: ['record:spare-parts-thread']
    - question: Roughly what do you think a new lift costs?
      answers: []
    also: ['record:new-lift-proposal', 'memory:quote-guess']
  - message: There's a middle road between patching and replacing, which is a new controller in the old car. Do you have a price for that? How long would it be off?
    asks:
    - question: Do you have a price for that?
      answers: ['record:modernisation-quote-2026']
    - question: How long would it be off?
      answers: ['record:modernisation-quote-2026']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025']
  - message: I know it isn't what you hoped for. Could you live with that option? Thanks for bearing with me.
    asks:
    - question: Could you live with that option?
      answers: []
    also: ['memory:keep-patching', 'memory:nobody-moves-out']
- id: carehome-11
  turns:
  - message: Hi Marsha, sorry, that's a hard thing to lose in a care home. Whether it's worth mending depends on the fault and the history. What is the lift doing when it fails? What did the engineer find? And have you had prices for a repair or a new lift?
    asks:
    - question: What is the lift doing when it fails?
      answers: ['record:lift-breakdown-book']
    - question: What did the engineer find?
      answers: ['record:lift-breakdown-book', 'record:examination-cedar-lift', 'record:spare-parts-thread']
    - question: a repair
      answers: ['record:modernisation-quote-2026', 'record:spare-parts-thread']
    - question: a new lift
      answers: ['record:new-lift-proposal']
    also: ['record:note-from-tibor', 'memory:quote-guess', 'record:modernisation-quote-2025', 'record:lift-repairs-ledger']
  - message: Twenty-nine breakdowns and 1,140 hours out of service is about seven weeks of the year. I'd not rely on parts being available or covered until we've seen it in writing. What have Kestrane said about spares? Does their contract really include parts? I also still need their price for fixing it properly, and the deadline on that levelling defect.
    asks:
    - question: What have Kestrane said about spares?
      answers: ['record:spare-parts-thread']
    - question: Does their contract really include parts?
      answers: ['record:kestrane-service-contract']
    - question: their price for fixing it properly
      answers: ['record:modernisation-quote-2026']
    - question: the deadline on that levelling defect
      answers: ['record:examination-cedar-lift']
    also: ['memory:spares-no-problem', 'memory:all-inclusive', 'memory:quote-guess', 'record:modernisation-quote-2025']
  - message: 'With no boards left anywhere, patching has really run its course: February''s failure took 456 hours even when one could be found. There''s a middle way, though, which is to modernise the controls and keep the car. Has Kestrane quoted for that? Has any other firm? How long would the lift be off during the work? And what worries you most about asking for the money?'
    asks:
    - question: Has Kestrane quoted for that?
      answers: ['record:modernisation-quote-2026']
    - question: Has any other firm?
      answers: []
    - question: How long would the lift be off during the work?
      answers: ['record:modernisation-quote-2026']
    - question: what worries you most about asking for the money?
      answers: []
    also: ['memory:quote-guess', 'record:modernisation-quote-2025', 'record:new-lift-proposal', 'memory:trustees-slow', 'memory:keep-patching', 'memory:worst-fear']
  - message: Kestrane's £58,750 buys a new controller, pump and door operator, which sounds like everything that's been failing. It excludes VAT and asbestos, though, so the true figure may be higher. Does the home qualify for VAT relief on lift work? Is there asbestos in the motor room? And how many weeks does their quote give for manufacture and fitting?
    asks:
    - question: Does the home qualify for VAT relief on lift work?
      answers: []
    - question: Is there asbestos in the motor room?
      answers: ['record:asbestos-register']
    - question: how many weeks does their quote give for manufacture and fitting?
      answers: ['record:modernisation-quote-2026']
    also: ['memory:asbestos-maybe']
  - message: Adding £4,650 for the asbestos board takes it to £63,400 before VAT, and the 14 days' notification needs building into the programme. Next is whether you can pay for it. What reserves does the home have? Are there any legacies or restricted funds you could use? Who has to approve it? And what did repairs cost you last year?
    asks:
    - question: What reserves does the home have?
      answers: ['record:trustees-minutes-may']
    - question: Are there any legacies or restricted funds you could use?
      answers: ['record:trustees-minutes-may']
    - question: Who has to approve it?
      answers: ['record:trustees-minutes-may']
    - question: what did repairs cost you last year?
      answers: ['record:lift-repairs-ledger']
    also: ['memory:legacy-rumour', 'memory:trustees-slow', 'memory:all-inclusive']
  - message: There's £49,000 above the reserves floor, plus the £27,500 bequest for access, so £76,500 against a cost of £63,400. That works unless VAT is payable in full, when it becomes very tight. Has your treasurer or accountant written anything about VAT? Is anything else competing for those reserves? And how long is Kestrane's price valid?
    asks:
    - question: Has your treasurer or accountant written anything about VAT?
      answers: []
    - question: Is anything else competing for those reserves?
      answers: ['record:trustees-minutes-may']
    - question: how long is Kestrane's price valid?
      answers: ['record:modernisation-quote-2026']
    also: ['memory:keep-patching', 'record:modernisation-quote-2025']
  - message: That's the old 2025 quote, so please disregard the £43,900. My answer is that you need neither another patch nor a new lift. Ask the trustees for about £63,400 to modernise, using the Pargeter bequest first, and get the VAT position confirmed in writing. Have the levelling put right in the meantime. Shall I draft the request for you?
    asks: []
- id: carehome-12
  turns:
  - message: |-
      Hello Marsha. Residents first, then the money:
      1. **People:** how many residents live upstairs in the old house?
      2. **Coping:** how are you getting them up and down now?
      3. **Safety:** has anyone been trapped in it?
      4. **Inspection:** what did the last LOLER examination say?
    asks:
    - question: how many residents live upstairs in the old house?
      answers: ['record:cedar-first-floor-mobility']
    - question: how are you getting them up and down now?
      answers: ['memory:worst-fear', 'memory:most-can-walk']
    - question: has anyone been trapped in it?
      answers: ['record:incident-form-0208', 'memory:never-trapped']
    - question: what did the last LOLER examination say?
      answers: ['record:examination-cedar-lift']
    also: ['memory:the-home', 'record:agency-usage', 'record:admission-enquiries', 'record:lift-breakdown-book', 'record:examination-orchard-lift']
  - message: |-
      That's at least seven residents who can't use the stairs, two of them needing a full hoist. This makes downtime the main issue.
      - **Fire:** what does the fire risk assessment say about evacuating that floor?
      - **Rooms:** are there empty ground-floor rooms they could move to?
      - **Incidents:** is there any report of someone being stuck or hurt?
    asks:
    - question: what does the fire risk assessment say about evacuating that floor?
      answers: ['record:fire-drill-report']
    - question: are there empty ground-floor rooms they could move to?
      answers: []
    - question: is there any report of someone being stuck or hurt?
      answers: ['record:incident-form-0208']
    also: ['record:training-matrix', 'record:cedar-first-floor-mobility', 'record:admission-enquiries', 'memory:nobody-moves-out', 'memory:never-trapped', 'record:lift-breakdown-book']
  - message: |-
      The drill report broke off just before the result, and it's the bit I need.
      1. How long did the night evacuation take, against the target?
      2. What did Redgauntlet recommend?
      3. How many rooms are vacant in the other building?
      4. Would a stairlift be usable as a stopgap? I doubt it for the two hoisted residents.
    asks:
    - question: How long did the night evacuation take, against the target?
      answers: ['record:fire-drill-report']
    - question: What did Redgauntlet recommend?
      answers: ['record:fire-drill-report']
    - question: How many rooms are vacant in the other building?
      answers: []
    - question: Would a stairlift be usable as a stopgap?
      answers: ['record:stairlift-hire', 'record:fire-drill-report']
    also: ['memory:the-home', 'record:admission-enquiries', 'record:cedar-first-floor-mobility']
  - message: |-
      Thirteen minutes against an allowance of five is serious, and no lift will fix it. Two more evacuation chairs cost £1,560.
      - Have those been ordered?
      - If not, please order them today.

      Back to the lift:
      - What is occupancy in Orchard at present?
      - Have you a price for hiring a stair climber or temporary lift?
    asks:
    - question: Have those been ordered?
      answers: []
    - question: What is occupancy in Orchard at present?
      answers: []
    - question: Have you a price for hiring a stair climber or temporary lift?
      answers: ['record:stairlift-hire']
    also: ['record:fire-drill-report', 'memory:the-home', 'record:admission-enquiries']
  - message: |-
      Understood, the chairs will have to go through your normal ordering. The stairlift is £135 a week plus £1,450, so roughly £2,000 for a month.
      1. Does Yasmin say who couldn't use it?
      2. Is there a minimum hire period?
      3. Would it obstruct the escape route?
      4. Does your moving and handling policy allow staff to carry residents on stairs?
    asks:
    - question: Does Yasmin say who couldn't use it?
      answers: ['record:stairlift-hire']
    - question: Is there a minimum hire period?
      answers: ['record:stairlift-hire']
    - question: Would it obstruct the escape route?
      answers: ['record:fire-drill-report']
    - question: Does your moving and handling policy allow staff to carry residents on stairs?
      answers: []
    also: ['record:training-matrix', 'memory:worst-fear']
  - message: |-
      With the eight-week minimum, the stairlift costs £2,530, and it won't help the two hoisted residents. They'd need to move downstairs for any long outage.
      - Is there a list of vacant rooms, or any coming free?
      - What permanent fix have you been quoted for?
      - How many weeks would that leave the floor without a lift?
    asks:
    - question: Is there a list of vacant rooms, or any coming free?
      answers: ['record:cedar-first-floor-mobility']
    - question: What permanent fix have you been quoted for?
      answers: ['record:modernisation-quote-2026', 'record:new-lift-proposal']
    - question: How many weeks would that leave the floor without a lift?
      answers: ['record:modernisation-quote-2026', 'record:new-lift-proposal']
    also: ['record:admission-enquiries', 'memory:quote-guess', 'record:modernisation-quote-2025', 'record:spare-parts-thread']
  - message: |-
      No need to resend the mobility review. **My recommendation:**
      1. Get the two evacuation chairs and repeat the night drill.
      2. Stop placing non-walking residents upstairs.
      3. Seek a price for modernising, since these residents can't live with repeated outages.
      4. Book the stairlift to cover the works.

      Does that work for you? Is there anything I've missed?
    asks: []
    also: ['memory:keep-patching', 'memory:all-inclusive']
- id: carehome-13
  turns:
  - message: Dear Marsha, I am sorry to hear it has gone again. It would help me a good deal to know which way you are leaning yourself, and why. You mention having to ask, so perhaps you could also tell me who would need to approve a new lift, and whether there is any money set aside for it.
    asks:
    - question: which way you are leaning yourself, and why
      answers: ['memory:keep-patching']
    - question: who would need to approve a new lift
      answers: ['record:trustees-minutes-may']
    - question: whether there is any money set aside for it
      answers: ['record:trustees-minutes-may']
    also: ['memory:spares-no-problem', 'memory:trustees-slow', 'memory:legacy-rumour', 'memory:insurance-pays']
  - message: Thank you, that is useful, although not quite what I was after. Brackwater would come to £128,400 before VAT once the pit is included, with eleven weeks out of action. Would you be so kind as to tell me how much you are allowed to spend on your own authority? And I wonder whether any firm has proposed modernising the existing lift instead, as that is often much quicker.
    asks:
    - question: how much you are allowed to spend on your own authority
      answers: ['record:trustees-minutes-may']
    - question: whether any firm has proposed modernising the existing lift instead
      answers: ['record:modernisation-quote-2026']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025']
  - message: I quite understand wanting the money to go on the residents, though a dependable lift is arguably just that. The minutes suggest £49,000 of usable reserves and a £27,500 bequest, so perhaps £76,500 in all. Could you kindly confirm the exact restriction on Mrs Pargeter's bequest? May I also ask when the trustees next meet, and how many quotations they require?
    asks:
    - question: the exact restriction on Mrs Pargeter's bequest
      answers: ['record:trustees-minutes-may']
    - question: when the trustees next meet
      answers: ['record:trustees-minutes-may']
    - question: how many quotations they require
      answers: ['record:trustees-minutes-may']
    also: ['memory:legacy-rumour']
  - message: I am afraid the minutes keep breaking off at "improving access for", which sounds promising for a lift. Would it be a nuisance to send me the remainder of them? I should also like to know whether the trust has written financial rules for large purchases, and whether any grant might be available towards this kind of work.
    asks:
    - question: Would it be a nuisance to send me the remainder of them?
      answers: ['record:trustees-minutes-may']
    - question: whether the trust has written financial rules for large purchases
      answers: ['record:trustees-minutes-may']
    - question: whether any grant might be available
      answers: []
    also: ['memory:legacy-rumour']
  - message: Never mind, we can work with what we have. It seems to me that £76,500 would not stretch to Brackwater's new lift, but could well cover something in between. Might I ask you to look for any quotation from your usual lift firm? I should also value your impression of their engineer, and your sense of what the chair would say.
    asks:
    - question: any quotation from your usual lift firm
      answers: ['record:modernisation-quote-2026']
    - question: your impression of their engineer
      answers: []
    - question: your sense of what the chair would say
      answers: []
    also: ['record:spare-parts-thread', 'record:modernisation-quote-2025', 'memory:quote-guess', 'memory:trustees-slow']
  - message: That is the Brackwater proposal once more, and there is no need to send it again. Forgive me for not having asked sooner, but which company actually services the lift? If you could then look for a modernisation price under their name, I should be much obliged. I wonder also what you would wish to spend the money on for the residents, if the choice were yours.
    asks:
    - question: which company actually services the lift?
      answers: ['record:kestrane-service-contract', 'memory:all-inclusive']
    - question: look for a modernisation price under their name
      answers: ['record:modernisation-quote-2026']
    - question: what you would wish to spend the money on for the residents
      answers: []
    also: ['record:modernisation-quote-2025', 'memory:quote-guess', 'memory:keep-patching', 'record:trustees-minutes-may']
  - message: That is just what I hoped for, thank you. At £58,750 before VAT and asbestos, modernising costs less than half of Brackwater's scheme and appears to be within the trust's means. I would gently advise against mending for several more years, since Kestrane say the hydraulics and doors are deteriorating. Would you be agreeable to my preparing a short paper for Canon Strake?
    asks: []
- id: carehome-14
  turns:
  - message: Age of the lift? Breakdowns this year?
    asks:
    - question: Age of the lift?
      answers: ['record:examination-cedar-lift']
    - question: Breakdowns this year?
      answers: ['record:lift-breakdown-book']
    also: ['memory:lift-age']
  - message: 29 is a lot. Repair quote? Replacement quote?
    asks:
    - question: Repair quote?
      answers: ['record:modernisation-quote-2026', 'record:spare-parts-thread']
    - question: Replacement quote?
      answers: ['record:new-lift-proposal']
    also: ['memory:quote-guess', 'record:modernisation-quote-2025']
  - message: £58,750, asbestos extra. Any asbestos? Cost to remove?
    asks:
    - question: Any asbestos?
      answers: ['record:asbestos-register']
    - question: Cost to remove?
      answers: ['record:asbestos-register']
    also: ['memory:asbestos-maybe']
  - message: £63,400 together. Anyone cheaper? Money available?
    asks:
    - question: Anyone cheaper?
      answers: []
    - question: Money available?
      answers: ['record:trustees-minutes-may']
    also: ['record:new-lift-proposal', 'record:modernisation-quote-2025', 'memory:legacy-rumour']
  - message: Check the reserves. And last year's repair bills.
    asks:
    - question: Check the reserves.
      answers: ['record:trustees-minutes-may']
    - question: And last year's repair bills.
      answers: ['record:lift-repairs-ledger']
    also: ['memory:all-inclusive']
  - message: Affordable. Weeks out of service? Next trustees' meeting?
    asks:
    - question: Weeks out of service?
      answers: ['record:modernisation-quote-2026']
    - question: Next trustees' meeting?
      answers: ['record:trustees-minutes-may']
    also: ['record:new-lift-proposal', 'record:modernisation-quote-2025']
  - message: Modernise. £63,400 plus any VAT. Use the bequest. Thanks.
    asks: []
- id: carehome-15
  turns:
  - message: '"Again" is the word that worries me, and I''d like evidence before backing another repair. Please send the breakdown log for the old house lift. What have call-outs cost over the past twelve months? What does the maintenance contract cover? And do you honestly think a repair would hold?'
    asks:
    - question: Please send the breakdown log for the old house lift.
      answers: ['record:lift-breakdown-book']
    - question: What have call-outs cost over the past twelve months?
      answers: ['record:lift-repairs-ledger']
    - question: What does the maintenance contract cover?
      answers: ['record:kestrane-service-contract']
    - question: do you honestly think a repair would hold?
      answers: ['memory:keep-patching', 'memory:spares-no-problem']
    also: ['memory:all-inclusive', 'record:spare-parts-thread']
  - message: 'The first three quarters alone add up to £11,430, and that excludes the contract fee. The extract stopped before the end, so what is the full-year total? What is the annual fee on top? I didn''t see the contract wording either: please send the Bronze plan terms again. And was the reconditioned board guaranteed?'
    asks:
    - question: what is the full-year total?
      answers: ['record:lift-repairs-ledger']
    - question: What is the annual fee on top?
      answers: ['record:kestrane-service-contract']
    - question: please send the Bronze plan terms again
      answers: ['record:kestrane-service-contract']
    - question: was the reconditioned board guaranteed?
      answers: ['record:kestrane-service-contract']
    also: ['record:spare-parts-thread']
  - message: So Bronze covers lubricants, fuses and lamps, and you pay for every part that matters. I wouldn't describe that to anyone as full cover. There will be indirect costs too. What have you spent on extra staff during outages? Have you lost fees on empty upstairs rooms? And has the regulator said anything in writing about the lift?
    asks:
    - question: What have you spent on extra staff during outages?
      answers: ['record:agency-usage']
    - question: Have you lost fees on empty upstairs rooms?
      answers: ['record:admission-enquiries', 'record:cedar-first-floor-mobility']
    - question: has the regulator said anything in writing about the lift?
      answers: ['record:county-monitoring-visit']
    also: ['memory:agency-guess', 'record:agency-rates-2026', 'memory:no-lost-business', 'record:fee-schedule', 'record:examination-cedar-lift']
  - message: Agency cover for the lift was £2,070 in those three summer months alone, and February must have been far worse. What was the February figure? And the twelve-month total for lift cover? You didn't answer on the regulator, so what did the last CQC inspection say? Finally, has your insurer imposed any conditions?
    asks:
    - question: What was the February figure?
      answers: ['record:agency-usage']
    - question: And the twelve-month total for lift cover?
      answers: ['record:agency-usage']
    - question: what did the last CQC inspection say?
      answers: []
    - question: has your insurer imposed any conditions?
      answers: ['record:insurance-broker']
    also: ['record:county-monitoring-visit', 'memory:insurance-pays']
  - message: Lift cover comes to £8,955 for June to December, with the worst month still unseen. Together with repairs, that's more than £20,000 a year to keep an unreliable lift. Now let me test the alternatives. What is the latest modernisation price? How does it compare with any earlier quote? What warranty comes with it? And would a higher maintenance plan cover this lift?
    asks:
    - question: What is the latest modernisation price?
      answers: ['record:modernisation-quote-2026']
    - question: How does it compare with any earlier quote?
      answers: ['record:modernisation-quote-2025', 'record:modernisation-quote-2026']
    - question: What warranty comes with it?
      answers: ['record:modernisation-quote-2026']
    - question: would a higher maintenance plan cover this lift?
      answers: []
    also: ['memory:quote-guess', 'record:kestrane-service-contract']
  - message: The price rose from £43,900 to £58,750 in fifteen months, partly because the pump and doors deteriorated while you waited. I wouldn't accept a single supplier's figure untested. Do you hold a competing modernisation quote from an independent firm? Are you tied to Kestrane by the maintenance contract? And why wasn't the 2025 quote taken up?
    asks:
    - question: Do you hold a competing modernisation quote from an independent firm?
      answers: []
    - question: Are you tied to Kestrane by the maintenance contract?
      answers: ['record:kestrane-service-contract']
    - question: why wasn't the 2025 quote taken up?
      answers: []
    also: ['record:new-lift-proposal', 'memory:trustees-slow', 'memory:keep-patching', 'record:modernisation-quote-2025']
  - message: 'On the papers, continuing to mend is poor value: 29 breakdowns, more than £20,000 a year in repairs and agency cover, and a modernisation price that has risen by £14,850. You can withdraw a unit on 90 days'' notice, so get one independent quote and then commit. For the file, please send every other paper you hold.'
    asks: []
- id: carehome-16
  turns:
  - message: Hi Marsha! Oh no, I bet the staff are run off their feet. Let's see if we can sort it. What happened this time? Is there another lift people can use? And how are the residents and their families taking it? That tells me how long we can afford to think.
    asks:
    - question: What happened this time?
      answers: ['record:lift-breakdown-book']
    - question: Is there another lift people can use?
      answers: ['record:examination-orchard-lift', 'memory:the-home']
    - question: how are the residents and their families taking it?
      answers: ['record:relatives-meeting', 'memory:families-content']
    also: ['record:note-from-tibor', 'record:spare-parts-thread', 'record:county-monitoring-visit', 'record:incident-form-0208']
  - message: Ah, I think the families may be less relaxed than they've let on to you. Colm's notes have nine of them signing a complaint, and two looking elsewhere. Had you heard about that letter? What would losing two residents cost in fees? And could you check the mobility assessments for upstairs? I'd like to be sure about the stairs.
    asks:
    - question: Had you heard about that letter?
      answers: ['memory:families-content']
    - question: What would losing two residents cost in fees?
      answers: ['record:fee-schedule']
    - question: check the mobility assessments for upstairs
      answers: ['record:cedar-first-floor-mobility']
    also: ['record:relatives-meeting', 'memory:most-can-walk']
  - message: Ouch. Two self-funders at £1,165 a week is about £121,000 a year, and most of that floor can't do stairs after all. I think this has gone past make-do, Marsha. Have you got any quotes for a proper overhaul? Do you think your trustees would be sympathetic? And has anyone replied to Mrs Sandiford yet?
    asks:
    - question: Have you got any quotes for a proper overhaul?
      answers: ['record:modernisation-quote-2026']
    - question: Do you think your trustees would be sympathetic?
      answers: ['memory:trustees-slow']
    - question: has anyone replied to Mrs Sandiford yet?
      answers: []
    also: ['memory:quote-guess', 'record:modernisation-quote-2025', 'record:new-lift-proposal', 'record:trustees-minutes-may', 'record:relatives-meeting']
  - message: One page and one recommendation, I can do that! It'll say modernise, at £58,750, and lead with the residents stuck upstairs. I'd love a human detail or two. What's a day like for the carers when the lift's off? Has anyone missed a hospital appointment or been hurt? And when's the next trustees' meeting, so I know my deadline?
    asks:
    - question: What's a day like for the carers when the lift's off?
      answers: ['memory:worst-fear']
    - question: Has anyone missed a hospital appointment or been hurt?
      answers: ['record:incident-form-0208']
    - question: when's the next trustees' meeting
      answers: ['record:trustees-minutes-may']
    also: ['record:agency-usage', 'record:meal-temperature-checks', 'memory:dislikes-agency', 'memory:most-can-walk', 'memory:never-trapped', 'record:relatives-meeting']
  - message: 'Oh, that''s awful: 95 minutes trapped in a wheelchair, and while you were on leave, too. The trustees need to hear that. Was Mrs R.S. all right afterwards? Why did it take so long to get them out? Was it reported to CQC or safeguarding? And how are you bearing up yourself? It''s a lot to carry.'
    asks:
    - question: Was Mrs R.S. all right afterwards?
      answers: ['record:incident-form-0208']
    - question: Why did it take so long to get them out?
      answers: ['record:incident-form-0208']
    - question: Was it reported to CQC or safeguarding?
      answers: ['record:incident-form-0208']
    - question: how are you bearing up yourself?
      answers: []
    also: ['record:training-matrix', 'record:kestrane-service-contract', 'memory:worst-fear']
  - message: Thank goodness she wasn't injured, though being cold, frightened and late with her tablets is bad enough. I don't want that to happen again while you wait for a decision. What actions did Precious put on the form? Could the frailest residents move downstairs for now? And have you looked at hiring a stairlift for the ones who could manage it?
    asks:
    - question: What actions did Precious put on the form?
      answers: ['record:incident-form-0208']
    - question: Could the frailest residents move downstairs for now?
      answers: []
    - question: have you looked at hiring a stairlift
      answers: ['record:stairlift-hire']
    also: ['memory:nobody-moves-out', 'record:cedar-first-floor-mobility', 'record:fire-drill-report']
  - message: I completely agree about not sending anyone away, and that's a good argument for modernising, which is normally far quicker than a whole new lift. So your one page asks for Kestrane's overhaul, with the trapping and the families' letter as the reasons. Do write to the relatives before the end of June. Want me to draft both? Take care, Marsha!
    asks: []
- id: carehome-17
  turns:
  - message: |-
      I'll treat this as a fault diagnosis, starting with this sheet:
      ```
      unit: old house lift
      model: ?
      fault: ?
      ```
      What make and model is it? Is the controller showing an error code? Can you still get spare parts for it? A door fault is usually cheap, whereas an obsolete controller changes the answer.
    asks:
    - question: What make and model is it?
      answers: ['record:examination-cedar-lift']
    - question: Is the controller showing an error code?
      answers: []
    - question: Can you still get spare parts for it?
      answers: ['record:spare-parts-thread', 'memory:spares-no-problem']
    also: ['record:lift-breakdown-book', 'record:kestrane-service-contract']
  - message: So it's a 1993 Dunmarrow hydraulic, K-2207, running on the last board in the country. That's a single point of failure with no spare. What does Dougal say happens if it fails? Has anyone quoted for a new controller? What condition are the ram and cylinder in? If the hydraulics are sound, we can keep them and replace the electrics.
    asks:
    - question: What does Dougal say happens if it fails?
      answers: ['record:spare-parts-thread']
    - question: Has anyone quoted for a new controller?
      answers: ['record:modernisation-quote-2026']
    - question: What condition are the ram and cylinder in?
      answers: []
    also: ['record:modernisation-quote-2025', 'memory:quote-guess', 'record:lift-breakdown-book', 'record:examination-cedar-lift', 'record:lift-repairs-ledger']
  - message: |-
      The inspector's finding is the hard constraint:
      ```
      K-2207 levelling error: up to 45 mm
      remedy by 21/08/2026 or withdraw
      ```
      Can the levelling be fixed on its own, and for how much? What is the lead time on a modernisation? Is the proposed controller open protocol? Also, did the other lift pass its examination?
    asks:
    - question: Can the levelling be fixed on its own, and for how much?
      answers: ['record:spare-parts-thread']
    - question: What is the lead time on a modernisation?
      answers: ['record:modernisation-quote-2026']
    - question: Is the proposed controller open protocol?
      answers: []
    - question: did the other lift pass its examination?
      answers: ['record:examination-orchard-lift']
  - message: I'm only seeing the first lines of Dougal's mail, so could you paste the rest of it? I also want to rule out causes a new controller wouldn't cure, such as hot oil or supply dips. Does it fail more in warm weather or at busy times? Has the electrical supply been tested? And which faults recur most in the breakdown book?
    asks:
    - question: could you paste the rest of it?
      answers: ['record:spare-parts-thread']
    - question: Does it fail more in warm weather or at busy times?
      answers: ['record:note-from-tibor', 'record:lift-breakdown-book']
    - question: Has the electrical supply been tested?
      answers: []
    - question: which faults recur most in the breakdown book?
      answers: ['record:lift-breakdown-book']
  - message: That gives us two separate jobs. The £2,980 levelling switches should clear the August deadline, while only modernisation removes the board risk. What does Kestrane's modernisation quote include? Would the £2,980 be credited against it? What is their contractual response time for a trapped passenger? And are your staff trained to hand-lower the car?
    asks:
    - question: What does Kestrane's modernisation quote include?
      answers: ['record:modernisation-quote-2026']
    - question: Would the £2,980 be credited against it?
      answers: []
    - question: What is their contractual response time for a trapped passenger?
      answers: ['record:kestrane-service-contract']
    - question: are your staff trained to hand-lower the car?
      answers: ['record:training-matrix']
    also: ['record:modernisation-quote-2025', 'record:spare-parts-thread']
  - message: They only "aim" to attend in 60 minutes, so the battery lowering in the new quote is worth having. The quote excludes asbestos, which is the usual surprise in an old motor room. What does the asbestos register show there? Is there a second bid for the same scope? And for comparison, what would full replacement cost?
    asks:
    - question: What does the asbestos register show there?
      answers: ['record:asbestos-register']
    - question: Is there a second bid for the same scope?
      answers: []
    - question: what would full replacement cost?
      answers: ['record:new-lift-proposal']
    also: ['memory:asbestos-maybe']
  - message: |-
      Here's the sequence I recommend:
      ```
      now        levelling switches   £2,980
      pre-works  asbestos removal     £4,650 (14 days' notice)
      works      KL/Q/9304-B          £58,750
      ```
      That totals £66,380 before VAT. It keeps the lift legal past 21 August and gets rid of the obsolete board. Ask Kestrane to specify an open-protocol controller. OK to proceed on that basis?
    asks: []
