- - text: «h Hi Gethin», and «t thanks for setting that out». A case for a new crusher will only stand up if we can tie the rejections to it, so let's start there. «q What reason does the customer give when they turn a load away», and «l how many loads have been rejected so far»? I'd also like to hear «o what makes you feel the cone is to blame».
    drew: record:rejects memory:used
    labels:
    - record:customer-email memory:symptoms | record:grading |
    - record:rejects |  |
    - memory:cause | record:rep-call memory:screens-fine |
  - text: Thirty-five loads and over £20,000 is painful, and don't worry, I'm not about to push a second-hand machine on you. What strikes me is the clean January and February. Could you tell me «l what Aberlas actually wrote when they complained»? And it would help me to picture «q how the stone travels from the cone to the 20 mm stockpile», as well as «l whether any maintenance was done in late February».
    drew: record:customer-email memory:symptoms memory:fitter
    labels:
    - record:customer-email |  |
    - memory:flow |  |
    - record:jaw-log | record:screen2-log record:cone-log record:mesh-delivery |
  - text: 'That email is encouraging: Nia wants passing gradings and isn''t asking for new plant. Stones of 25 to 28 mm ought to be caught by a screen whatever the cone does, so Emlyn may have a point. «l Has he written down what he thinks is wrong?» And, frankly, «o how far do you trust his judgement»? I''m also curious «l when anybody last looked at the final sizing screen».'
    drew: memory:fitter memory:screens-fine record:screen2-log
    labels:
    - '| memory:fitter record:cone-log | Has Emlyn the fitter written down what he thinks is wrong?'
    - '| memory:fitter | How far do you trust Emlyn''s judgement?'
    - record:screen2-log | record:walkway |
  - text: I understand why new meshes feel like the last place to look, but they went in on 3 March and nobody has seen them since. New doesn't always mean right. «l What size were they meant to be?» Before I suggest a plan, «o what worries you most about the next few months», and «l how much of your turnover comes from Aberlas»?
    drew: record:customer-email memory:worry record:rejects
    labels:
    - record:mesh-order | record:mesh-delivery | What size were the new meshes meant to be?
    - memory:worry |  |
    - '| record:contract memory:worry |'
  - text: Then the best way to protect those five jobs is the quickest fix, and a new crusher wouldn't arrive by July. I'd get someone up to screen 2 this week to measure the holes and replace the panels if they're too large. «g Would you like me to draft a short note to Nia explaining that?»
- - text: |-
      Happy to help. A few basics first:

      1. **The crusher.** «l What make, model and age is the cone?» This tells us whether wear-out is plausible.
      2. **The lease.** «l What monthly payment and term have you been quoted?»
      3. **The contract.** «l When does the supply contract come up for renewal?» That sets our timetable.
      4. **The losses.** «l What does each rejected load cost you?»
    drew: record:rep-call record:quote-rival memory:want record:rejects
    labels:
    - record:cone-log |  |
    - record:quote-cone-new memory:lease-guess | record:quote-cone-old | What monthly payment and term have you been quoted for the crusher lease?
    - record:contract | record:customer-email |
    - record:rejects |  |
  - text: |-
      Thanks. Note that the salesman won't guarantee the grading, which weakens the case.

      1. **Harnock's price.** «l What is the most recent quote for the new cone?» The Tolvan offer is a different machine.
      2. **The screens.** «l When were the screen meshes last replaced?» He says the grading depends on them.
      3. **Renewal.** «l On what date does the Aberlas agreement end?»
      4. **Approval.** «q Who has to sign off a lease of this size?»
    drew: record:quote-rival record:screen2-log record:contract record:minutes
    labels:
    - record:quote-cone-new |  |
    - record:screen2-log memory:screens-fine |  |
    - record:contract |  |
    - record:minutes |  |
  - text: |-
      The panels were changed on 3 March and the rejections began that month. The board wants proof, so:

      1. **What arrived.** «l What aperture were the panels Brenmoor delivered?»
      2. **Putting it right.** «l How much would a correct set cost», and «l how soon could they be here»?
      3. **Access.** «q Why is the walkway closed?»
      4. **Your view.** «o Would you be content with a repair in place of a new machine?»
    drew: record:mesh-delivery record:jaw-log record:customer-email record:walkway
    labels:
    - record:mesh-delivery |  |
    - record:panel-quote record:mesh-order |  | How much would a correct set of screen panels cost?
    - record:panel-quote |  | How soon could a correct set of screen panels be here?
    - record:walkway |  |
    - '| memory:want |'
  - text: |-
      The mesh has 28 mm holes, which explains the oversize. Three gaps remain:

      1. **Replacement.** «l Has any supplier quoted for 22 mm screen panels?»
      2. **Downtime.** «l How many hours does it take to change a deck?»
      3. **Stock.** «l How many tonnes of off-spec 20 mm are on the ground?» It can be re-screened and sold.
    drew: record:mesh-order record:screen2-log record:rejects
    labels:
    - record:panel-quote | record:mesh-order |
    - record:panel-quote |  |
    - '| memory:symptoms |'
  - text: My recommendation is to reorder six 22 mm panels, about £1,260 at the old price, and repair the walkway for £3,400. Both are within your own authority. Hold the lease until you have four weeks of gradings. «t Thanks for digging all that out.»
- - text: '«l Failing on what: grading, flakiness or fines?» «l Date of first rejection?» «l Liners last changed when?» «l Current closed side setting?»'
    drew: record:grading record:rejects record:cone-log
    labels:
    - record:grading record:customer-email memory:symptoms |  | Are the rejected loads failing on grading, flakiness or fines?
    - record:rejects | memory:start |
    - record:cone-log |  |
    - record:cone-log |  |
  - text: Flakiness flat, liners 35% worn, setting held. Cone looks fine. Step change in oversize in March. «l Screen deck aperture?» «l Any screen work Feb/March?» «l Spec limit for retained on 20?»
    drew: record:screen1-log record:walkway record:contract
    labels:
    - record:mesh-delivery record:mesh-order | record:screen1-log record:screen2-log |
    - record:screen2-log memory:screens-fine | record:mesh-delivery record:mesh-order |
    - record:contract |  |
  - text: Wrong screen, I meant number 2. «l What's fitted on its top deck now?» «l Who signed for it?» «l Walkway repair booked?» Cherry picker at £280 a day will do meanwhile.
    drew: record:screen2-log record:mesh-delivery record:walkway
    labels:
    - record:screen2-log record:mesh-delivery | record:mesh-order | What is fitted on screen 2's top deck now?
    - record:mesh-delivery |  | Who signed for the mesh on screen 2's top deck?
    - record:walkway |  |
  - text: 28 mm mesh. That's the fault. «l Old poly panels still in stores?» «l Next planned shutdown?» «l Your repair approval limit?»
    drew: record:mesh-delivery record:minutes
    labels:
    - '|  |'
    - '| record:jaw-log |'
    - record:minutes |  |
  - text: Fit 22 mm panels, measure them on arrival, sieve daily. Skip the lease. «l Can your lab turn a grading round same day?»
    drew: record:grading
    labels:
    - '|  |'
- - text: My working theory is that a worn cone would give a gradual drift in shape, whereas a screen fault would give a sudden jump in oversize. To test that, «l what do your own lab's sieve results show over the last few months»? And «q did anything change on the plant around the time the trouble began»?
    drew: record:grading memory:start
    labels:
    - record:grading |  |
    - record:screen2-log | memory:screens-fine record:mesh-delivery record:cone-log |
  - text: 'The lab figures put it later than Christmas: 8% in February, 23% in March, with no change in shape. That is the jump I''d expect from a screen. «l Were new screen panels bought around the end of February?» If so, «l what hole size is on the invoice», and «l what size does the plant manual call for»?'
    drew: record:mesh-order record:cabin record:rep-call
    labels:
    - record:mesh-order record:mesh-delivery | record:screen2-log memory:screens-fine |
    - record:mesh-delivery record:mesh-order |  | What hole size is on the invoice for the new screen panels?
    - '| record:mesh-order | What screen hole size does the plant manual call for?'
  - text: So 22 mm was ordered. Ordered and supplied aren't always the same, and a 22 mm hole shouldn't let a quarter of the product through oversize. «l Does the delivery note agree with that order?» «l Has anyone physically measured the mesh?» To rule out the rival explanation, «l have you moved to a different face or changed the blast pattern this year»?
    drew: record:mesh-delivery record:blast
    labels:
    - record:mesh-delivery | record:mesh-order | Does the delivery note agree with the order for 22 mm panels?
    - '| record:screen2-log |'
    - record:blast |  |
  - text: 'Same rock, same pattern, wrong mesh: the theory holds. One last test would be to sample ahead of the screen. «l Has the cone''s discharge ever been tested on its own?» Also, «o what''s your best guess at how much life the cone has left», and «l has an independent engineer assessed it»?'
    drew: memory:cause memory:used record:oil-report
    labels:
    - '|  |'
    - memory:cause | record:cone-log |
    - '| record:oil-report record:rep-call record:cone-log | Has an independent engineer assessed the cone?'
  - text: The oil shows no wear, and the product shape hasn't moved, so I can't support the worn-cone explanation. Change the top deck and I predict you'll be back near 8% retained within a day. If that prediction fails, we can look at the cone again.
- - text: «h Good morning, Gethin.» I expect there is a paper trail here. «l Do you have the rejection notices from the concrete customer?» There may also be «l an inspection report on the cone from a service engineer», and I'd like to see «l the lease quote itself».
    drew: record:rejects record:production record:quote-cone-old
    labels:
    - record:customer-email record:rejects |  |
    - record:cone-log | record:oil-report |
    - record:quote-cone-new | record:quote-cone-old |
  - text: That February quote has lapsed, so «l is there a newer one from Harnock»? The fall in recirculating load is interesting too, since it suggests that less stone is being sent back. I'd guess you keep «l a maintenance log for the screen house», and perhaps «l a delivery note for any replacement mesh». No need to resend the weighbridge summary.
    drew: record:quote-cone-old record:cone-log record:mesh-delivery
    labels:
    - record:quote-cone-new |  | Is there a newer quote from Harnock than the February one?
    - record:screen2-log record:screen1-log |  |
    - record:mesh-delivery |  |
  - text: 'There it is: 28 mm was sent against an order for 22. The 14-day return window has gone, but you may still have a claim. «l Do you have Brenmoor''s terms of sale?» «l What did their invoice describe the panels as?» And if there''s «l a price list or quote for the original polyurethane panels», that would let me cost the fix.'
    drew: memory:used record:cabin record:quote-cone-old
    labels:
    - '| record:mesh-delivery |'
    - '| record:mesh-delivery record:mesh-order | What did Brenmoor''s invoice describe the panels as?'
    - record:panel-quote |  |
  - text: 'Those aren''t the ones, but never mind. Let me try other names: «l is there any email or call note from the mesh supplier since the delivery»? Or «l a proposal from another screening media firm»? Finally, «c is there anything else in the file you think I should see»?'
    drew: record:mesh-delivery record:screen2-log
    labels:
    - '|  |'
    - record:panel-quote |  |
  - text: «t Thank you for looking.» The order, the delivery note and the inspection sheet together make your case, though it is a case for new mesh. Send copies to Brenmoor and ask for a free exchange. «g Shall I write that letter?»
