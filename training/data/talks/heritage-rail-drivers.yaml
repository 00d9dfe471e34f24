- - text: |-
      «h Hello Hugh.» Trustees will ask three things, so let me ask them first.

      1. **What did it cost?** «l How much revenue was lost on those nineteen days?»
      2. **What would the cure cost?** «l What is the full cost of two paid drivers?»
      3. **Is the diagnosis right?** «l How many qualified drivers do you have, compared with a few years ago?» And «l how many volunteers are in training behind them?»
    drew: record:takings record:paid-costing record:register-old record:survey
    labels:
    - memory:lost record:takings | record:cancellations |
    - record:paid-costing |  |
    - record:register record:register-old |  |
    - record:register | record:recruitment |
  - text: |-
      Eight lapsed drivers want to come back, which is a very different story from nobody volunteering.

      1. **Today's position.** «l Could you send the current register?» The one you gave is three years old.
      2. **Lapsing.** «q What makes a driver's ticket lapse?»
      3. **The queue.** «q Why does assessment take eleven months?»
      4. **Money.** «l Could the railway's finances bear £79,000 a year?»
    drew: record:register record:loco-1 record:survey record:paid-costing
    labels:
    - record:register |  |
    - record:sms-new | memory:law |
    - record:bernard-email | record:register record:sms-new |
    - record:accounts | record:minutes |
  - text: |-
      Seven in date, down from eighteen; assessors down from three to one. Paid recruits would join the same queue.

      1. **Assessor capacity.** «l Has anyone offered to do assessments from outside?»
      2. **Annual results.** «l What surplus did the railway make last year, and what reserves does it hold?»
      3. **Funding.** «l Are there grants for skills or training?»
      4. **Timing.** «l When does next season open?»
    drew: record:assessor-quote record:accounts record:bernard-email
    labels:
    - record:assessor-quote |  |
    - record:accounts |  |
    - '|  |'
    - '| memory:want record:minutes |'
  - text: |-
      I would take the trustees a different paper: clear the assessment queue this winter for a few thousand pounds.

      1. **Approval.** «l When do they meet, and what majority is needed?»
      2. **Backstop.** «l What would freelance drivers cost for any gaps in July?»
      3. **Your view.** «o Would you be content to defer the paid posts for one season?»
    drew: record:minutes record:agency
    labels:
    - record:minutes |  | When do the trustees meet, and what majority is needed?
    - record:agency |  |
    - memory:want |  |
- - text: 'I have a theory: on many heritage lines the shortage is a blocked promotion ladder, with plenty of firemen and no one passing them out. «l How many firemen are waiting for a driving exam?» «q Who conducts the assessments?» «l When did somebody last qualify?»'
    drew: record:register
    labels:
    - record:register |  |
    - record:register record:bernard-email | record:sms-new |
    - '| record:resignation |'
  - text: Five firemen and nine lapsed drivers, all queuing for one man. That fits. «l How many assessments does Bernard manage a year?» «l Were there more assessors before», and «q what became of them»? If the theory holds, cancellations should start soon after they left. «l Did the rules on reassessment change too?»
    drew: record:bernard-email record:assessor-quote record:roster record:sms-new
    labels:
    - record:bernard-email |  |
    - record:register-old record:bernard-email |  |
    - record:bernard-email |  | What became of the other assessors?
    - record:sms-new record:sms-old |  |
  - text: 'Fourteen candidates at two a day is seven days: £2,240 for Idwal, plus steaming. Issue 6 demands a reassessment every year, which one assessor can never deliver. «l What interval did issue 5 require?» «l Does the regulator actually insist on annual?» «l Will an engine be available in February and March?» «o Who would you pick to train as assessors?»'
    drew: record:regulator record:assessor-quote
    labels:
    - record:sms-old |  | What reassessment interval did issue 5 of the safety management system require?
    - record:regulator memory:law |  | Does the regulator actually insist on annual reassessment?
    - record:loco-1 | record:loco-2 |
    - '|  |'
  - text: One way this could fail is if the lapsed drivers are unfit or unwilling. «l Are their medicals in date?» «l How many have said they'd come back?» «l And would the insurer accept Idwal's sign-off?» If those check out, you could have about twenty drivers by Easter.
    drew: record:register record:survey record:agency
    labels:
    - '| record:sms-new | Are the lapsed drivers'' medicals in date?'
    - record:survey |  | How many lapsed drivers have said they'd come back?
    - record:insurance |  |
- - text: «l Which days of the week were cancelled?»
    drew: record:agency
    labels:
    - record:cancellations |  |
  - text: That's a price list, though a handy one. «l Were they mostly midweek or weekends?»
    drew: record:takings
    labels:
    - record:cancellations |  | Were the cancelled days mostly midweek or weekends?
  - text: Sorry, I meant the cancellations. «l Is there a list of the dates?»
    drew: record:resignation
    labels:
    - record:cancellations |  | Is there a list of the cancelled dates?
  - text: «q And why was nobody free on those days?»
    drew: memory:diesel
    labels:
    - record:roster memory:cause | record:register | Why was no driver free on the cancelled days?
- - text: Nineteen lost days must have been disheartening for everyone, and I can see why paid staff look attractive. I'd like to understand how it works at present. «q How do drivers get put on the roster», and «q what happens when a turn is left unfilled»? I'd also be interested in «o how you think the volunteers would react to paid colleagues».
    drew: record:roster memory:burden memory:reaction
    labels:
    - record:roster | memory:burden |
    - record:roster memory:burden | record:cancellations memory:diesel |
    - memory:reaction | record:survey |
  - text: Thirty turns yourself, on top of the job, is not sustainable. With only seven drivers it's no wonder. «q Were there more of you in the past, and where have they gone?» «l Has anyone actually asked the volunteers about paid drivers?» And «o what worries you most if next season goes the same way»?
    drew: record:sleepers record:recruitment memory:worry
    labels:
    - record:register-old record:register | memory:cause record:survey | Were there more drivers in the past, and where have they gone?
    - record:survey |  |
    - memory:worry |  |
  - text: That is the right thing to fear, and the answer is more rested drivers, however we get them. «l Have there been any incidents or near misses involving tiredness?» «l Is there a limit on the hours someone may work?» I also wonder «o why you think some drivers have let their tickets lapse», and «o how you feel about running diesels on the thinner days».
    drew: memory:worry record:sms-new memory:cause memory:diesel
    labels:
    - '|  |'
    - record:sms-new |  |
    - memory:cause |  |
    - memory:diesel |  |
  - text: I think there's a kinder and cheaper way through, which is to get your lapsed drivers reassessed. «q Who does that at the moment, and how are they coping?» «l Did passengers complain or ask for refunds when days were cancelled?» That would help the trustees see the urgency. «t Thank you for talking it through.»
    drew: record:calendar record:takings
    labels:
    - record:bernard-email | record:register | Who reassesses drivers at the moment, and how are they coping?
    - record:coach-firm |  |
- - text: «h Hi Hugh.» Trustees like evidence, so let's gather it. I'd guess you have «l a log of the cancelled days», «l a register of footplate competence», «l figures for new volunteer applications», and «l minutes of the last trustees' meeting». Whatever you can find of those would be a good start.
    drew: record:cancellations record:register record:recruitment record:minutes
    labels:
    - record:cancellations |  |
    - record:register |  |
    - record:recruitment |  |
    - record:minutes |  |
  - text: All four, excellent. Intake has risen from 24 to 33, so I wouldn't tell the trustees that volunteers have dried up. Next I'd want «l the section of your safety management system on driver competence», «l any letter or note from Bernard Ashe about his workload», and «l the last regulator's inspection report». «l Is there a quote anywhere for an outside assessor?»
    drew: record:sms-new record:bernard-email record:tearoom record:insurance
    labels:
    - record:sms-new |  |
    - record:bernard-email |  |
    - record:regulator |  |
    - record:assessor-quote |  |
  - text: 'The tearoom can rest easy. Bernard''s email is the heart of it: seven assessments a year and he is leaving. «l Did you or the trustees reply to his request for a deputy?» «l Is there any correspondence from the rail regulator?» «l Do you have the previous issue of the safety management system?» And «l has a neighbouring railway written about sharing crews or assessors»?'
    drew: record:bernard-email record:regulator record:sms-old memory:outsiders
    labels:
    - '| record:bernard-email | Did you or the trustees reply to Bernard''s request for a deputy?'
    - record:regulator |  |
    - record:sms-old |  |
    - '|  |'
  - text: For the appendix, I'd like «l the treasurer's costing of the two posts», «l the maintenance records for each of your steam engines», and «l the latest annual accounts». No need to resend the insurance conditions. The paper should recommend an outside assessor now and two home-grown ones by autumn.
    drew: record:minutes record:loco-1 record:accounts
    labels:
    - record:paid-costing |  |
    - record:loco-1 record:loco-2 |  |
    - record:accounts |  |
