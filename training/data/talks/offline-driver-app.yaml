- - text: '«h Hi Wendell», glad to help. "Offline" can mean half a dozen different things, and they vary enormously in cost, so I''d like to get behind the phrase. «l What were the customer''s exact words, and who said them?» «q What does an inspector actually do with the app in a normal day?» «q What goes wrong for them at the moment?» It would be good to know the stakes too: «l what is the account worth», and «l when does it renew»?'
    drew: record:request record:auth-old record:tickets-hf
    labels:
    - record:request |  |
    - memory:product record:ridealong |  |
    - record:ridealong record:tickets-bw memory:cause | record:request | What goes wrong for the inspectors at the moment?
    - record:contract |  |
    - record:contract |  | When does the customer's account renew?
  - text: 'That''s revealing: the request comes from procurement, and the pain she describes is losing work, which isn''t necessarily about signal. You also sent sign-in settings from before December, which makes me wonder «l what they were changed to», and «q why». «l When did the complaints about lost work begin?» «q What does the inspector see on screen when it happens?» I''d still like to know «l how much Brackwater pays you each year».'
    drew: record:quote-new memory:legacy memory:cause record:ridealong record:call
    labels:
    - record:auth-new |  | What were the sign-in settings changed to in December?
    - record:auth-new record:pentest |  | Why were the sign-in settings changed?
    - record:tickets-bw memory:start |  |
    - record:ridealong record:tickets-bw | record:changelog | What does the inspector see on screen when work is lost?
    - record:contract |  |
  - text: 'Let me turn to what''s possible in the time. «l How big is your mobile team», and «l what are they committed to at the moment»? «l Has anyone in house estimated a smaller fix?» I''d also like your own view: «o what would count as success in the customer''s eyes», and «o what''s weighing on you most»? Finally, «l has anybody promised them a date?»'
    drew: record:roadmap record:chat memory:success record:sales
    labels:
    - record:roadmap |  |
    - record:roadmap |  | What is the mobile team committed to at the moment?
    - record:chat |  |
    - memory:success | record:call |
    - memory:worry |  |
    - record:sales |  |
  - text: 'I think there''s a much kinder route than a £210,000 rebuild. Your engineers reckon on five weeks, which would meet Lorna''s April date, and voice notes haven''t been promised to anyone. One piece still needs confirming: «l how long does a login session last today?» If it''s shorter than a 40-minute pump inspection, we have our cause. «o Do you trust Anouk''s estimate?» «o Would you be happy to postpone voice notes?»'
    drew: record:auth-new
    labels:
    - record:auth-new |  |
    - '|  |'
    - '| record:roadmap |'
- - text: '«l Stack: native, hybrid or web?» «l Any local caching today?» «l Devices?» «l Daily active users at this customer?» «l Failed submission rate?» «l Error codes in the logs?» «l Last release that touched sync or login?»'
    drew: record:sdk record:arch record:pentest record:tickets-hf record:logs
    labels:
    - record:arch |  |
    - record:arch record:changelog | memory:legacy |
    - record:devices |  |
    - '| record:contract record:devices |'
    - record:logs |  |
    - record:logs |  |
    - record:auth-new record:changelog |  |
  - text: |-
      612 of 672 failures are token expiry. 19 are network. Auth bug.
      «l Current token TTL?» «l Refresh token: yes or no?» «l Deployed when?» «q Client behaviour on 401?» «l Median time to fill a form?» «l Photo size limit?»
    drew: record:auth-old record:logs record:quote-new record:sdk
    labels:
    - record:auth-new |  |
    - record:auth-new |  |
    - record:auth-new |  | When was the current token setting deployed?
    - record:ridealong record:changelog |  |
    - record:ridealong |  |
    - '| record:logs |'
  - text: |-
      Driftsync is overkill.
      «l Data residency clause?» «l Required idle timeout?» «l Estimate for drafts plus refresh?» «l Engineers free?» «l OS versions in the fleet?» «l MDM rollout delay?» «l Pilot group available?»
    drew: record:contract record:chat record:auth-old record:call
    labels:
    - record:contract |  |
    - record:contract |  |
    - record:chat |  |
    - record:roadmap | record:chat |
    - record:devices |  |
    - record:devices |  |
    - record:call |  |
  - text: |-
      Requirements: encrypted draft on every field change; silent refresh from keystore; retry queue; honest error text. Five weeks.
      «l Feature flags available?» «l Release cadence?» «l Backend capacity before May?» «l Pen retest cost?» «r Resend the error table.»
    drew: record:arch record:changelog record:roadmap record:pentest record:logs
    labels:
    - record:arch |  |
    - record:arch |  |
    - record:roadmap |  |
    - record:pentest |  |
    - record:logs |  |
- - text: Before writing anything new, let's see what's already on paper. I'd expect there to be «l support tickets from this customer», «l a contract with a service level or feature commitments», and «l the agency's statement of work». Could you send those? «l Did anyone take notes on a site visit or user interview?» «l And is there an architecture document for the present app?»
    drew: record:tickets-bw record:ci record:chat record:ridealong record:arch
    labels:
    - record:tickets-bw |  |
    - record:contract |  |
    - record:quote-new | record:quote-old |
    - record:ridealong record:call |  |
    - record:arch |  |
  - text: The tickets leap in December and the ride-along saw the login screen, so I'm after whatever shipped then. The build invoice can go back in the drawer. «l Do you have December's release notes?» «l Is there a bug ticket about the offline banner?» «l Was there a security review that prompted a change?» And I'm still missing «l the agency's proposal» and «l the Brackwater contract».
    drew: record:changelog record:tickets-bw record:pentest record:quote-new record:contract
    labels:
    - record:changelog | record:auth-new |
    - '| record:tickets-bw record:changelog |'
    - record:pentest record:auth-new |  |
    - record:quote-new |  |
    - record:contract |  |
  - text: For the requirements document I'll want evidence under each heading. «l Is there a coverage survey or connectivity telemetry?» «l An analytics export of form completion times?» «l Do you have the current roadmap?» «l Did a second agency bid, or did the first revise its price?» «l And are there minutes showing who can approve the spend?»
    drew: record:logs record:ridealong record:roadmap record:quote-new record:budget
    labels:
    - '| record:logs record:ridealong |'
    - '| record:ridealong |'
    - record:roadmap |  |
    - record:quote-new record:quote-old | record:sdk |
    - record:budget |  |
  - text: I have almost enough to write it. The missing link is the server side. «l Is there a change ticket or config record for the token settings from December onward?» «l Have you a copy of Kestrel's first estimate?» «l Any notes of a call with someone who manages the inspectors?» With those I'd draft a short specification for saved drafts, and leave the agency unsigned.
    drew: record:auth-new record:quote-old record:ridealong
    labels:
    - record:auth-new |  |
    - record:quote-old |  |
    - record:call |  |
- - text: A rebuild on the strength of one sentence makes me nervous. «l Have you any evidence that their people are really without signal?» «q Have you spoken to a single end user?» «l Has any other customer asked for this?» «o Why an agency and not your own engineers?» And «l has the customer promised to renew if you build it?»
    drew: record:tickets-hf record:call memory:legacy record:contract
    labels:
    - record:ridealong record:logs record:tickets-bw record:call | memory:cause |
    - memory:contact | record:ridealong record:call |
    - record:tickets-hf | memory:everyone | Has any other customer asked for offline working?
    - memory:legacy | memory:want record:roadmap |
    - '| record:request record:sales |'
  - text: 'So their own supervisor says nobody needs to browse without signal. And I doubt that any codebase is too old for local storage. «q Who told you that?» «l What do your engineers say?» «l How much is the agency asking?» «l Could they even deliver before the 31 May notice date?» «o Be honest: did you want a rewrite anyway?»'
    drew: record:sales record:chat record:contract memory:want
    labels:
    - '| memory:legacy | Who told you the codebase is too old for local storage?'
    - record:chat |  |
    - record:quote-new memory:price |  |
    - record:quote-new |  | Could the agency deliver before the 31 May notice date?
    - memory:want | memory:legacy |
  - text: Let me try the other side of the argument. «l Is a competitor really in the running?» «l Have you ever lost a deal for lack of offline mode?» «q What happened the last time you used an agency?» «q Who would maintain the new app after they leave?» «l Have you signed or paid anything?» If those all come up empty, I can't see the case.
    drew: record:tickets-hf record:changelog record:quote-new memory:worry record:ci
    labels:
    - record:sales |  |
    - '|  |'
    - '|  |'
    - '| record:roadmap |'
    - '| record:quote-new |'
  - text: '£210,000 and eight months, for a customer who decides in May: that is how you''d get the layoffs. Do the five-week fix. «l Do you even have that much to spend?» «l When must you decide?» «o What would it take to convince you that it isn''t the signal?» «c Anything else I should hear before I rest my case?»'
    drew: record:chat record:contract
    labels:
    - record:budget |  | Do you have £210,000 to spend?
    - record:budget |  |
    - '| memory:cause |'
- - text: |-
      To scope it, choose from these where you can:
      - «q Where are inspections done: yards, roadside, basements, remote sites?»
      - «l How long are users disconnected (seconds, minutes, whole days)?»
      - «q What must work without signal: viewing, filling in forms, photos, signatures?»
      - «q Can two people edit the same inspection, or is it always one?»
      - «l Is your budget nearer £20k, £100k or £300k?»
      - «l Are the phones company-issued or personal?»
    drew: record:auth-old record:tickets-hf record:call record:budget record:sales
    labels:
    - record:call record:ridealong | memory:cause |
    - memory:cause record:ridealong | record:call record:tickets-hf |
    - record:call memory:want |  |
    - record:call |  |
    - record:budget | memory:price |
    - record:devices |  |
  - text: |-
      Good: one inspector a job, no history needed, and only eleven underground sites. That's "never lose a draft", a far smaller requirement.
      - «q When is the work lost: on submit, on switching apps, or on a crash?»
      - «l Which forms are hit (all, the long ones, those with photos)?»
      - «l Is a draft saved on the phone, on the server or nowhere?»
      - «l Are there security constraints such as encryption, data residency or idle locks?»
      - «o Would you call April's promise firm, soft or unrealistic?»
    drew: record:changelog record:tickets-bw record:logs record:pentest
    labels:
    - record:ridealong | record:logs |
    - record:tickets-bw |  |
    - record:changelog | record:arch |
    - record:contract record:pentest |  |
    - '| record:sales |'
  - text: |-
      Now the acceptance criteria.
      - «o How many lost forms a month would be tolerable: zero, a handful, or the autumn level?»
      - «l How many photos go with a typical inspection, and how large are they?»
      - «l How quickly must a report reach the office (instantly, same day, within a week)?»
      - «q Who would sign it off at Brackwater: Sunniva, Gareth or their IT people?»
      - «o Is Highmoor's map download a must, a should or a later?»
    drew: record:logs record:devices record:request
    labels:
    - memory:success |  |
    - '| record:logs |'
    - '| record:call |'
    - '| record:request record:call |'
    - '| record:tickets-hf |'
  - text: |-
      Then I'd specify no lost drafts after expiry, crash or loss of signal, with queued sending, and put map downloads in a later phase. Their IT pushes updates on first Mondays, so aim for May's.
      - «l Who could build it: your own mobile team, the backend team or a contractor?»
      - «o Would you like the requirements as user stories or a numbered specification?»

      «g Shall I go ahead and write them?»
    drew: record:roadmap memory:cause
    labels:
    - record:roadmap record:chat |  |
    - '|  |'
