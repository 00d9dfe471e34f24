- - text: '«h Hi Saskia.» A tired brand usually wears enquiries down slowly; it doesn''t halve them in a season. So my working theory is that something specific broke. To check: «l what were the enquiry numbers month by month?» «l Did visits to the site fall by the same proportion?» «q Was anything changed on the site around the spring?» «l And did advertising spend stay level?»'
    drew: memory:goal record:crm record:cookie record:ads
    labels:
    - record:crm |  |
    - record:analytics-new record:analytics-old |  |
    - record:cookie | memory:tried |
    - record:ads memory:tried |  |
  - text: Pensions went from 57 to exactly zero while the other two lines didn't move, and yet the ad platform counted 26 pension conversions in August. People are still enquiring. My theory now is that those messages are going astray. «l Where is a pensions enquiry sent when the form is submitted?» «q Who enters it in the CRM?» «l Did anyone on the pensions side leave or change role in April?» «l Has anybody sent a test enquiry?»
    drew: record:form-config record:crm record:leaver memory:form-ok
    labels:
    - record:form-config |  |
    - record:form-config |  | Who enters a pensions enquiry in the CRM?
    - record:leaver | record:reception |
    - memory:form-ok |  |
  - text: 'Your test went to Leah, so it never touched the broken route. Martin left on 11 April and the pension enquiries have been landing in his archived mailbox since: roughly 57 a month for five months. Let''s size that. «l What share of enquiries become clients?» «l What is a new pensions client worth in fees?» «l Who took over from Martin», and «l do they have room for a backlog of nearly 300?» «l What would it cost to change the routing?»'
    drew: record:value record:reception record:ads
    labels:
    - record:value |  |
    - record:value |  |
    - record:reception |  |
    - record:reception |  | Does the adviser who took over from Martin have room for a backlog of enquiries?
    - record:hosting |  | What would it cost to change the contact form's routing?
  - text: 'At one in eight, 57 lost enquiries is seven clients a month, or about £20,000 in initial fees alone. There''s one rival explanation I should kill off: «l has demand for pensions advice fallen across the market?» «l Have your search rankings slipped?» «l Has a competitor opened nearby?» And «o did you have a theory of your own for why only pensions dried up?»'
    drew: memory:pensions record:seo record:leaver memory:cause
    labels:
    - memory:pensions | record:ads |
    - record:seo |  |
    - '| memory:rival record:seo |'
    - memory:pensions |  |
  - text: Your rankings are steady and people are still clicking pension adverts, so demand hasn't gone. My advice is to hire neither agency for now. Repoint the form, recover the messages and have Nina start calling. «l When do you present to the partners?» «l Is anything signed with an agency that would need unwinding?» «o Would you be comfortable telling them it was a mailbox?»
    drew: record:minutes memory:goal
    labels:
    - record:minutes |  |
    - '| record:quote-halo |'
    - '| memory:worry | Would you be comfortable telling the partners that the cause was a mailbox?'
- - text: «h Hello Saskia, good to meet you.» Choosing an agency will be much easier if I understand what you need from one. «l Which agencies are in the running», and «l what has each of them quoted»? I'd love to hear «o which one you're drawn to» and «o what it is about the brand that feels tired to you». Also, «q what exactly have the partners been asking?»
    drew: record:ads record:form-config record:minutes
    labels:
    - record:quote-halo record:quote-brick | memory:want |
    - record:quote-halo record:quote-brick | record:quote-halo-old | What has each agency quoted?
    - memory:want |  | Which agency are you drawn to?
    - memory:cause memory:logo |  |
    - record:minutes |  |
  - text: I notice that each topic goes to one person's mailbox with no copy, which makes me a little uneasy. «l Are Martin, Leah and Omar all still with the firm?» «q What happens to their enquiries when one of them is away?» Coming back to the agencies, «l could you show me the proposals you've received?» And since Edmund has ruled out a new name, «o how do you think the partners would take a big bill?»
    drew: record:form-config record:crm memory:cause
    labels:
    - record:leaver |  |
    - record:form-config | record:leaver | What happens to an adviser's enquiries when they are away?
    - record:quote-halo record:quote-brick | record:quote-halo-old |
    - '| record:minutes memory:worry |'
  - text: I understand why you feel that about the navy and gold, although it would be odd for it to repel only pension customers. «l Have clients ever been asked what they think of the look?» «l Has there been any change among the advisers since March?» «q What have you already tried to bring the numbers back?» And, because it matters for what you take to the partners, «o what worries you most about the meeting on the 25th?»
    drew: memory:logo record:form-config memory:analytics memory:worry
    labels:
    - record:survey |  |
    - record:leaver record:reception |  |
    - memory:tried |  |
    - memory:worry |  |
  - text: 'That''s a very human fear, and finding the real cause cheaply is your best protection. «o What makes you say the conversions are bots?» «l Is there any spam filtering on the form?» I''d still like to settle the staffing point, so let me ask it differently: «l is Martin Eves''s email account still being read by anyone?» «l And how much of your own budget could you spend without a vote?»'
    drew: memory:analytics record:leaver record:budget
    labels:
    - memory:analytics |  |
    - '| record:form-config |'
    - record:leaver |  |
    - record:budget |  |
  - text: So Martin's mailbox is archived and nobody reads it. Those "bots" are very probably real people, and I'd fix that today and leave your £33,000 alone until you've seen a month of results. «l Who maintains the website for you», and «l how quickly do they turn round a small change»? «o What number would you need to see to feel this was solved?» «g Shall I sketch the plan for the partners?»
    drew: record:hosting memory:goal
    labels:
    - record:hosting |  |
    - record:hosting |  | How quickly does the web support firm turn round a small change?
    - memory:goal |  |
- - text: |-
      Let me get a quick picture; pick whichever fits.

      - «q How do enquiries reach you: web form, phone, online booking, or a mix?»
      - «l Where does most traffic come from (organic search, paid ads, referrals, social)?»
      - «l Was the drop a cliff or a slope?»
      - «l What's the budget: under £25k, £25k to £75k, or more?»
      - «q Who looks after the site (in-house, a freelancer, an agency)?»
    drew: record:analytics-new record:analytics-old record:budget record:quote-halo
    labels:
    - record:form-config record:reception |  |
    - record:analytics-new |  |
    - record:crm |  | Was the drop in enquiries sudden or gradual?
    - record:budget |  |
    - record:hosting |  |
  - text: |-
      Interesting: 114 thank-you page views a month before, and 118 now. The form is being sent as often as ever. Next set:

      - «l Where does your "halved" figure come from (CRM, inbox count, analytics)?»
      - «l Is the fall across every service or just one (say pensions, investments, tax)?»
      - «l Any IT changes this year, such as an email migration, a new spam filter or a new CRM?»
      - «l Besides Halo and Finch, who else has pitched: a boutique, a freelancer, your current developer?»
    drew: record:form-config record:crm record:leaver memory:want
    labels:
    - record:crm | memory:analytics |
    - record:crm |  |
    - '| record:cookie record:leaver |'
    - record:quote-brick |  |
  - text: |-
      That's the leak: pension forms go to Martin's dead mailbox. A few choices follow.

      - «l Who should get them now: a new pensions adviser, a paraplanner, a shared inbox?»
      - «l Does your web support cover small edits (retainer, hourly, fixed fee)?»
      - «l Is there a rule on how quickly enquiries must be answered, e.g. same day or 48 hours?»
      - «o If the numbers came back, would you want the full rebrand, a light refresh, or nothing?»
      - «l Have you paid Halo and Finch anything, like a deposit or pitch fee?»
    drew: record:form-config record:hosting record:compliance memory:worry record:quote-halo
    labels:
    - record:reception |  | Who should get the pension enquiries now?
    - record:hosting |  |
    - record:compliance |  |
    - memory:want | memory:goal |
    - '| record:quote-halo |'
  - text: |-
      Good, the fix is inside Pixelmoor's two free hours. Now recovery:

      - «l How could you get the old messages back: from the server, from Martin's archive, or both?»
      - «q Who could ring those people (advisers, reception, you)?»
      - «l Are phone enquiries up, down or flat?»
      - «o What's the goal you'll be judged on: enquiry count, new clients, or revenue?»
    drew: record:leaver record:reception memory:goal
    labels:
    - record:leaver record:form-config |  |
    - record:reception |  | Who could ring the people whose pension enquiries were lost?
    - record:reception |  |
    - memory:goal |  |
  - text: |-
      Recommendation: route every topic to a shared inbox as well as an adviser, open the archive, and defer the rebrand. Two things to settle for later.

      - «l If you do refresh the site, how long does compliance approval take: days, weeks or months?»
      - «l What would reprinting cost (stationery, brochures, client documents)?»

      «c Anything else you'd like to cover?»
    drew: record:compliance
    labels:
    - record:compliance |  |
    - record:compliance |  |
- - text: Before agencies, one thing. «l When exactly did they fall?» «l And from what, to what?»
    drew: record:crm
    labels:
    - record:crm |  | When exactly did website enquiries fall?
    - record:crm |  | From what number to what number did enquiries fall?
  - text: Only pensions, then. «q Who handles those?» «l Is that person still there?»
    drew: record:leaver record:ads
    labels:
    - record:form-config record:reception record:leaver |  | Who handles pensions enquiries?
    - record:leaver |  | Is the person who handles pensions enquiries still with the firm?
  - text: He left on 11 April, and nothing forwards. «l Does the form still send to him?» «l Does it keep copies?» «l For how long?»
    drew: record:ads
    labels:
    - record:form-config |  | Does the contact form still send to Martin Eves?
    - record:form-config |  | Does the contact form keep copies of submissions?
    - record:form-config | record:leaver | For how long does the contact form keep copies?
  - text: I'll put it another way. «l Which addresses are in the form's settings?» «l Can his mailbox be reopened?» «l On whose say-so?»
    drew: record:form-config record:leaver record:reviews
    labels:
    - record:form-config |  |
    - record:leaver |  | Can Martin's mailbox be reopened?
    - record:leaver |  | Who can authorise reopening Martin's mailbox?
  - text: There's your missing half. Change that address today; the server's April copies expire in October. «l Who's the pensions adviser now?» Send them to her or him. «o Still want the rebrand?»
    drew: record:reception memory:want
    labels:
    - record:reception |  |
    - memory:want |  |
- - text: I'd like to see the evidence before the pitches. You may well have «l an analytics report covering the spring», «l a change log or release notes from your web developer», and «l some client survey or brand research». If there are «l minutes of the partners' meeting where this came up», those too, please.
    drew: record:analytics-new record:cookie record:survey record:minutes
    labels:
    - record:analytics-old record:analytics-new |  |
    - record:cookie |  |
    - record:survey |  |
    - record:minutes |  |
  - text: Only nine per cent find the look dated, and the cookie banner seems innocent. No need for more on the brand. With 118 forms sent a month, I'd now want «l the CRM's count of enquiries for the same months», «l whatever shows how the contact form is routed», and «l any complaints or online reviews from people who never heard back». «l Is there a staff leavers list or HR announcement from the spring?»
    drew: record:crm record:analytics-new record:reviews record:leaver
    labels:
    - record:crm |  |
    - record:form-config |  |
    - record:reviews | record:reception |
    - record:leaver |  |
  - text: Those reviews and the leaver ticket tell the story between them. Before you contact the lost enquirers, I'd want to read «l your privacy notice or data retention policy» and «l any compliance guidance on marketing and unanswered contacts». I'd guess there's also «l a support contract with Pixelmoor». «l Do you have a cheaper proposal from a second agency?» «l And the July estimate from Halo and Finch, if there was one?»
    drew: record:cookie record:analytics-new record:hosting record:quote-brick record:quote-halo-old
    labels:
    - '| record:form-config |'
    - record:compliance |  |
    - record:hosting |  |
    - record:quote-brick |  |
    - record:quote-halo-old |  |
  - text: Brickyard's £1,400 audit is the only part of either proposal I'd consider now. For the partners' pack, could you find «l a finance figure for what a client is worth», «l the latest Google Ads statement» and «l this year's marketing budget»? «l Are there references or case studies for either agency?» «r And please send the reviews once more.»
    drew: record:value record:ads record:budget record:leaver record:reviews
    labels:
    - record:value |  |
    - record:ads |  |
    - record:budget |  |
    - '| record:quote-brick |'
    - record:reviews |  |
  - text: «t Thank you, that's a complete file.» You're spending about £2,500 a month on pension adverts whose replies nobody sees. Fix the routing and take the leaver ticket to the partners in place of a proposal. To stop it recurring, «l is there a leavers' checklist that IT or HR follow?» And «l has anything been written down about the seminars or events you run», in case those sign-ups go the same way?
    drew: record:quote-halo-old record:golf
    labels:
    - '| record:leaver |'
    - record:golf | record:budget |
