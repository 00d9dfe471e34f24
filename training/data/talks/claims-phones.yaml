- - text: «h Hi Bronwen.» A bot handles some kinds of call well and others badly, so the choice depends on what's in the queue. My hypothesis is that much of it is people chasing existing claims. If so, calls should have grown faster than claims. «l How many calls do you get a month, now and a year ago?» «l Has the number of new claims risen?» «l Is there a breakdown of why people ring?» «l How long does a claim take to settle?»
    drew: record:calls-new record:staff record:reasons record:claims
    labels:
    - record:calls-new | record:calls-old |
    - record:claims memory:cause |  |
    - record:reasons | memory:simple |
    - record:claims |  |
  - text: 'I was half right. Claims are flat, but the largest group isn''t chasing: 41% think they''ve been refused, though you pay 92%. That is about 4,000 calls a month. «l Which letter are they quoting?» «l When was its wording last changed?» «l What were call volumes before that?» If the letter is the cause, the two dates should line up. Separately, «l how are your repairers performing», given the 17%?'
    drew: record:texts record:legal record:calls-old record:repairers
    labels:
    - record:letter-new |  | Which letter are the callers who think they've been refused quoting?
    - record:letter-new memory:letter | record:legal | When was the letter's wording last changed?
    - record:calls-old |  | What were call volumes before the letter's wording changed?
    - record:repairers |  |
  - text: Repairers are steady, so they're ruled out. The texts stopped on 6 May, evidently when a new template came in, and calls went from 5,100 to 9,800. «l Can I see that new template word for word?» «l Was it tested on any members first?» «l Do the weekly peaks match the days it lands on doormats?» And for the winter, «l how far do calls rise in a bad storm»?
    drew: record:reasons record:repairers record:calls-new memory:start
    labels:
    - record:letter-new |  |
    - '|  | Was the new letter template tested on any members first?'
    - record:calls-new record:letter-new |  | Do the weekly call peaks match the days the letter lands on doormats?
    - record:calls-old |  |
  - text: My prediction is that a plain-English letter and restored texts will bring calls back towards February's level within a month. That costs almost nothing to test, so do it before signing either quote.
- - text: «h Good morning, Ms Achebe.» I should be pleased to help you compare them. Would you be good enough to share «l the first of the two quotes», and «l the second»? It would also be useful, if you don't mind, to know «l what sum has been set aside», and «l which telephone system the bot would have to work with». And may I ask «o whether you already lean towards one of them»?
    drew: record:reasons record:member record:phones memory:want
    labels:
    - record:quote-a | record:quote-b |
    - record:quote-b | record:quote-a | Would you share the second voice bot quote?
    - record:minutes |  |
    - record:phones | record:it |
    - memory:want |  | Do you already lean towards one of the two quotes?
  - text: '«t Thank you.» Poor Mrs Tregear. I don''t believe the quotations came through, so might I ask for them by name: «l what is Vocalis proposing to charge», and «l how soon could it be live»? And «l who is the other bidder»? I should also be interested to learn «l whether you have taken up a reference from one of their customers», and «l what it was that Mrs Tregear had been sent».'
    drew: record:quote-a record:repairers record:reasons record:quote-b record:member
    labels:
    - record:quote-a |  |
    - record:quote-a | record:it | How soon could Vocalis be live?
    - record:quote-b |  |
    - '|  | Have you taken up a reference from one of the bot vendors'' customers?'
    - record:letter-new | record:member |
  - text: I'm afraid twenty weeks would take Vocalis well past the first storms, however human it sounds. As it needs a live interface, could you possibly find out «l whether your claims system has one», and if not, «l what building it would cost»? I hesitate to ask again, but «l has the board approved a budget»? And «o what is it about this winter that you most dread»?
    drew: record:it record:minutes memory:worry
    labels:
    - record:it |  | Does your claims system have a live interface?
    - record:it |  | What would building a live interface cost?
    - record:minutes |  |
    - memory:worry |  |
  - text: With respect, I would choose neither for now. Parlance cannot see a claim and Vocalis would come too late. Might I suggest correcting whatever alarmed Mrs Tregear, and turning on the callbacks you already pay for? «t Thank you for bearing with me.»
- - text: '«l Agents on the line?» «l Average handle time?» «l Abandon rate?» «l Peak hours?» «l Repeat callers?» «q Anything changed this year: systems, suppliers, letters?»'
    drew: record:overflow record:claims record:calls-old record:staff record:member memory:letter
    labels:
    - record:staff |  |
    - record:calls-new |  |
    - record:calls-new |  |
    - record:calls-new |  |
    - record:calls-new | record:member |
    - memory:letter record:letter-new record:texts | record:legal |
  - text: 'February: 90 seconds, with a storm, same twelve staff. So not capacity. «l May letter, exact text?» «l Previous version?» «q Who changed it?» «l Cost and lead time to edit a template?» «l Latest month''s call stats?»'
    drew: record:texts record:letter-old memory:letter record:it record:letter-new
    labels:
    - record:letter-new |  |
    - record:letter-old |  | What was the previous version of the May letter?
    - record:legal |  | Who changed the letter in May?
    - record:it | record:legal |
    - record:calls-new |  |
  - text: 'Two faults, one change: letter reads as a refusal, texts unhooked. «l Legal''s actual requirement?» «l Their sign-off time?» «q Who can re-point the SMS trigger?» «l Surge plan for storms?»'
    drew: record:legal memory:texts record:texts record:complaints
    labels:
    - record:legal |  |
    - record:legal |  | What is legal's sign-off time?
    - '| record:it record:texts |'
    - '|  |'
  - text: Rewrite letter. Reattach texts. Enable callback. All before 15 November. No bot.
- - text: |-
      Before choosing, some quick options:

      - «q What do most callers want: to report a claim, get an update or complain?»
      - «l Did the queue build up gradually or jump in one month?»
      - «q How else can members reach you (portal, email, text, app)?»
      - «l Are your members mostly younger, older or mixed?»
      - «o Would they welcome a bot, put up with it or hate it?»
      - «o Is your main aim shorter waits, lower cost or storm cover?»
    drew: memory:texts record:quote-b record:survey record:member memory:simple memory:start
    labels:
    - record:reasons memory:simple |  |
    - memory:start | record:calls-old record:calls-new |
    - record:survey |  |
    - record:survey |  |
    - '| record:survey | Would members welcome a bot, put up with it or hate it?'
    - memory:goal | memory:worry |
  - text: |-
      Only 6% would use an automated line, and Parlance can't look up a claim, so it couldn't do status checks anyway.

      - «l Can the other bot look claims up (yes, no, at extra cost)?» «l Does it speak Welsh?»
      - «l Are those texts definitely going out: all, some or none?»
      - «l Is your view of call reasons from a sample, wrap-up codes or instinct?»
      - «l Does your present phone system offer callbacks or queue messages?»
      - «o Would you use any saving to cut posts, redeploy people or neither?»
    drew: record:quote-b record:survey record:texts record:reasons record:phones memory:staff
    labels:
    - record:quote-a | record:it | Can the other bot, not Parlance, look claims up?
    - '| record:quote-a | Does the other bot, not Parlance, speak Welsh?'
    - record:texts memory:texts |  |
    - record:reasons | memory:simple |
    - record:phones |  |
    - memory:staff |  |
  - text: |-
      No texts have gone since 6 May, and you already own a callback feature. That leaves the letter that callers quote.

      - «l Does it read as an acknowledgement, a warning or a refusal?»
      - «q Who can edit it: you, IT or the software vendor?»
      - «l Any deadline in the way (a change freeze, a board date, the regulator)?»
      - «q What else have you tried, such as overtime, temps or an overflow centre?»
      - «o What wait would you call acceptable: one minute, two, five?»
    drew: record:staff memory:want record:complaints record:overflow memory:goal
    labels:
    - record:letter-new | record:member memory:letter | Does the letter that callers quote read as an acknowledgement, a warning or a refusal?
    - 'record:it | record:legal | Who can edit the letter: you, IT or the software vendor?'
    - record:it record:complaints record:minutes |  |
    - record:overflow record:staff |  |
    - memory:goal |  |
  - text: I'd fix the letter and texts first, add a queue message second, and look at bots again in spring. «g Want me to draft the new wording?»
- - text: Twenty minutes is a long time to hold when your ceiling has come in, and I imagine it's hard on your team too. I'd like to understand the member's journey first. «q What happens after someone reports a claim», and «q how do they find out what's going on with it»? «l What have members been saying in complaints or surveys?» «l What do the call handlers say?» And «o what's your own sense of why it has got so busy»?
    drew: record:letter-new memory:staff record:complaints
    labels:
    - record:letter-new | record:letter-old memory:texts |
    - memory:texts | record:texts record:letter-new | How do members find out what's going on with their claim?
    - record:complaints record:survey record:member |  |
    - '| memory:staff |'
    - memory:cause | memory:simple |
  - text: If I got that letter I'd believe I had been turned down, and I'd ring straight away. It's to your credit that you want to protect the handlers. «l Does every claimant get it, even those you're going to pay?» «l What did the earlier version say?» «q Why was it rewritten?» «l Would compliance let you soften it?» And I'd like to know «l what exactly the regulator expects in that plan».
    drew: memory:texts record:letter-old record:complaints
    labels:
    - '| record:letter-new record:member | Does every claimant get the letter, even those you''re going to pay?'
    - record:letter-old |  |
    - record:legal memory:letter |  | Why was the letter rewritten?
    - record:legal |  | Would compliance let you soften the letter?
    - '| record:complaints |'
  - text: 'The old letter was lovely: a name, a timetable and "you need do nothing now". You mention the texts, and I''d just like to be certain: «l is there a statement showing how many were sent recently»? «l Do you have the email from whoever asked for the new wording?» «l How is sickness in the team?» «c And is there anything else on your mind?»'
    drew: record:texts record:legal record:staff
    labels:
    - record:texts |  | Is there a statement showing how many texts were sent recently?
    - record:legal |  |
    - record:staff |  |
  - text: The kindest thing for members and handlers alike is to bring back the old letter with one gentle sentence about checking cover. That also gives you something solid for the regulator by 31 October.
