- - text: «h Hello Yevgenia», of course I will. Feeling busier while earning less is an important clue, because more pupils only help if you have room for them and get paid for their time. Could you show me «l what the agency is proposing»? And for context, «l how far has your income fallen», and «l how many pupils do you have now compared with then»?
    drew: record:agency-quote record:accounts-old
    labels:
    - record:agency-quote | record:agency-terms |
    - record:accounts-new record:accounts-old |  |
    - record:accounts-new record:accounts-old memory:cause | record:timetable |
  - text: So the campaign would cost at least £3,840, and two years ago you took £31,000 from 34 pupils paying termly. «l What are the same figures for the year just ended?» «q Do you still bill in the same way?» I'd also love to know «q what a typical week feels like for you now».
    drew: record:attendance record:arrears memory:busy
    labels:
    - record:accounts-new |  | What are the fees received and pupil numbers for the year just ended?
    - record:terms-new | memory:app | Do you still bill termly in advance?
    - memory:busy | record:timetable |
  - text: 'That sounds exhausting, and it explains the puzzle: you held 432 slots last term and were paid for at most 318. There''s also £624 owing. «o How would you feel about asking families to pay monthly in advance?» «o What is it that you''d be most afraid of?» And so that we aim at the right number, «o how much do you need to earn to feel secure»?'
    drew: memory:money-talk memory:strict memory:busy
    labels:
    - memory:money-talk memory:strict | memory:app |
    - memory:strict |  | What would you be most afraid of in asking families to pay monthly in advance?
    - memory:want |  |
  - text: My honest advice is to decline the agency, and to write warmly to your families about new terms from September. «l How much notice of a change do your present terms oblige you to give?» «q Is there anything you could do with your free daytime hours?» «c Is there anything else on your mind?»
    drew: record:terms-new record:timetable
    labels:
    - '| record:terms-new |'
    - record:school memory:adults | record:waiting record:timetable |
- - text: 'Let''s narrow it down with some quick choices. «q How do families pay: (a) termly in advance, (b) monthly, or (c) lesson by lesson?» «q When someone cancels late, do you charge in full, offer a make-up, or let it go?» «l When did you last raise your fees (this year, last year, longer ago)?»'
    drew: record:terms-new record:terms-old record:accounts-new
    labels:
    - record:terms-new |  |
    - record:terms-new record:attendance | memory:strict |
    - record:fees |  |
  - text: 'That''s a big change: from termly in advance to free cancellation up to two hours before. «q What prompted it (parents asking, a friend''s advice, the app''s default)?» «l Can the app do something stricter, such as monthly subscriptions or a cancellation fee?» «l And what is the fee per lesson now?»'
    drew: record:app-help record:app-plan record:fees
    labels:
    - record:parent-b | memory:app | What prompted the change from termly fees in advance to free cancellation?
    - record:app-help | record:app-plan |
    - record:fees |  |
  - text: 'The Studio plan is only £10 a month more, and £24 hasn''t moved since 2021. «l How does that compare with other teachers nearby: lower, about the same, or higher?» «l What qualifications do you hold (grade 8, a diploma, a degree)?» «o Which would you find easier to announce, a fee rise or a cancellation rule?»'
    drew: memory:rate record:exams
    labels:
    - record:local-rates memory:rate |  | How does your £24 fee compare with other teachers nearby?
    - record:exams |  |
    - '| memory:strict memory:money-talk |'
  - text: I'd do both at once, in September. «l Which months are leanest for cash (August, December, Easter)?» Twelve equal payments would smooth those out. «l And if a family did leave, is there anyone ready to take the slot?»
    drew: record:bank record:leavers
    labels:
    - record:bank |  |
    - record:waiting | record:leavers |
- - text: «l Hourly rate?» «l Slots per week, filled and empty?» «l Lessons booked versus lessons paid?» «l Costs up?»
    drew: record:timetable record:attendance
    labels:
    - record:fees |  |
    - record:timetable |  |
    - record:attendance |  |
    - record:accounts-new record:accounts-old |  |
  - text: '36 of 36 slots full. 318 of 432 taught, zero fees on the rest. 26% leak. «l Price per lesson?» «l Local going rate?» «l Cancellations: everyone, or a few families?» «l Admin hours per week?»'
    drew: record:fees record:local-rates memory:cancels record:school
    labels:
    - record:fees |  |
    - record:local-rates | memory:rate |
    - '| record:attendance memory:cancels |'
    - '| memory:busy |'
  - text: 'Two or three a week is wrong; it''s nine or ten. School offer: 6 × £36 × 33 = £7,128, in empty mornings. «l Replied yet?» «l DBS check current?» «l Insurance cover off-site?» «o Any reason not to take it?»'
    drew: memory:agency record:dbs record:freelancer
    labels:
    - '| record:school | Have you replied to the school''s offer yet?'
    - record:dbs |  |
    - '|  |'
    - memory:adults | memory:online | Is there any reason not to take the school's offer of morning teaching?
  - text: Take the school. Bill monthly. Skip the agency. «l Arrears outstanding?» «l Cash in bank?»
    drew: record:arrears record:bank
    labels:
    - record:arrears |  |
    - record:bank |  |
- - text: 'Glad to. I''d like to see a few things you probably have in a drawer or on your phone: «l your last two tax returns or yearly accounts», «l the terms you give to parents», «l your teaching diary or attendance register», and «l any list of enquiries or people waiting».'
    drew: record:bank record:terms-new record:attendance record:waiting
    labels:
    - record:accounts-new record:accounts-old |  |
    - record:terms-new |  |
    - record:attendance | record:timetable |
    - record:waiting |  |
  - text: Fourteen people waiting, and nobody contacted since January! That's the campaign, free of charge. The bank summary wasn't quite it; «l is there an income and expenses sheet for the latest year»? «l Do you have the agency's contract or small print?» And perhaps «l any messages from parents about cancelling or about fees»?
    drew: record:accounts-new record:agency-terms record:parent-b
    labels:
    - record:accounts-new |  |
    - record:agency-terms | record:agency-quote |
    - record:parent-a record:parent-b |  |
  - text: Mr Sturt's email is dated just before your terms changed, and he left anyway. «l Do you still have the terms from before 2023?» «l Is there a survey or any feedback from the other parents?» «l Has a professional body sent you model terms or fee guidance?» I'd not sign Brightnote's conditions, with that automatic renewal and no cooling-off.
    drew: record:terms-new record:parent-a record:local-rates
    labels:
    - record:terms-old |  |
    - record:parent-a |  |
    - record:local-rates |  |
- - text: Before I read the agency's pitch, I'm going to question its premise. «o Why do you think a lack of pupils is the problem?» «q What is filling your time, if it isn't paid teaching?» And «l have you turned anybody away lately»?
    drew: memory:cause memory:agency record:leavers
    labels:
    - memory:cause |  |
    - memory:busy | record:attendance |
    - record:waiting |  |
  - text: Five left and five joined within a fortnight, so the roll isn't shrinking. «l How many were on the roll two years ago, on paper?» «l Where would a new pupil actually go in your timetable?» «o Do you honestly think cancellations are rare?» I'm relieved that you haven't signed.
    drew: record:accounts-old record:waiting memory:cause
    labels:
    - record:accounts-old |  |
    - record:timetable |  |
    - memory:cancels | record:attendance |
  - text: Thirty-four then. «l And the average roll last year?» I suspect it's higher, in which case videos have cost you nobody. «l How many lessons went unpaid last term?» «l Has the agency shown you any results from other music teachers?»
    drew: record:accounts-new record:attendance record:local-rates
    labels:
    - record:accounts-new |  |
    - record:attendance | record:arrears |
    - '| record:agency-quote |'
  - text: Then the campaign solves a problem you don't have. «l What would it cost you in total?» «l Could you get out of it early?» «o What did you hope it would give you?» Whatever that is, getting paid for the slots you already hold will get you there sooner.
    drew: memory:total record:timetable
    labels:
    - record:agency-quote memory:total | record:agency-terms | What would the marketing campaign cost you in total?
    - record:agency-terms |  | Could you get out of the agency's campaign contract early?
    - memory:want | memory:cause | What did you hope the campaign would give you?
