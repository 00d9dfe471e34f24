- - text: «h Hej Tobias.» First, why they're leaving. «l How many donors have you lost», «l since when», and «l did they cancel or did payments fail»? «l Which agencies have quoted», and «l what reserves do you hold»?
    drew: record:donors record:face-new record:accounts
    labels:
    - record:donors | record:channel-card memory:symptom |
    - record:donors | record:channel-card | Since when have you been losing donors?
    - record:donors | record:channel-card memory:symptom |
    - record:face-new record:door | record:phone |
    - record:accounts | record:board |
  - text: Cancellations are flat; it's failed payments from May. «q What changed in April»? «l Are the failures on cards or Autogiro», «q is anyone contacting those donors», and «l has your payment provider offered a fix»?
    drew: record:channel-card memory:gone
    labels:
    - record:channel-card record:team | memory:switch record:paylink |
    - record:channel-card record:channel-bank |  |
    - record:channel-card memory:gone | record:team |
    - record:paylink |  |
  - text: These people didn't leave; their cards expired. «l Did Paylink send instructions about the updater»? «l Are you permitted to contact them», «l what would a calling campaign cost», and «l how much can you commit yourself»?
    drew: record:paylink memory:gone record:phone record:control
    labels:
    - record:paylink |  |
    - record:gdpr | memory:gone | Are you permitted to contact lapsed donors?
    - record:phone |  |
    - record:board |  |
  - text: «l What's Knacka or any other agency offering», for later? «l Does the regulator have to approve an agency», and «l what happened in your last street campaign»?
    drew: record:door record:control record:past
    labels:
    - record:door | record:face-new |
    - record:control |  |
    - record:past |  |
  - text: «l Who could run this while your database person is away», and «l when must income be back to save the wardens»?
    drew: record:board
    labels:
    - record:team | memory:biologist |
    - record:board |  |
  - text: Choose no agency. Turn on the updater and retries, then contact the rest. «g Shall I draft the board note?»
- - text: «h Hi Tobias», a fifth is frightening for a small charity. «o Why do you think they're going?» «q Has any of them told you?»
    drew: memory:cause memory:gone
    labels:
    - memory:cause | memory:guilt |
    - memory:symptom record:wind | record:letter record:survey | Has any departing donor told you why?
  - text: But what if they never meant to leave? «l Has anyone written in puzzled that their gift stopped?» «q What does a departure look like in your system?»
    labels:
    - record:letter |  |
    - memory:symptom record:channel-card |  |
  - text: «q Have you changed anything about how the money's taken?» «q Who keeps an eye on that?» «o And what's your greatest worry for the birds?»
    drew: memory:switch
    labels:
    - record:channel-card memory:switch |  |
    - record:team | record:channel-card memory:biologist | Who keeps an eye on donor payments?
    - memory:want | record:board |
  - text: «l Did your supporters actually object to the wind farm campaign, when asked?» «o And what appeals to you about street fundraising?»
    drew: record:survey memory:coping
    labels:
    - record:survey record:wind | memory:cause |
    - memory:want memory:young memory:pick |  |
  - text: «o If most of them simply had a new bank card, would you feel differently about getting in touch?»
    labels:
    - memory:gone |  |
  - text: I'd check the payments before replacing anyone; your friends may still be there. «t Lycka till!»
- - text: |-
      **Attrition**
      1. «l Monthly donor counts»
      2. «l Split by payment method»

      **Agencies**
      3. «l Cost per donor»
      4. «l First-year retention»

      **Rules**
      5. «l Limit on fundraising costs»
    drew: record:count record:channel-bank record:survey record:door record:control
    labels:
    - record:donors |  |
    - record:channel-card record:channel-bank memory:card-guess |  |
    - record:face-new record:door |  | What do the agencies charge per donor?
    - record:face-new record:door | record:past | What is the agencies' first-year retention?
    - record:control |  |
  - text: |-
      That was the bird count. Autogiro is stable, so:
      1. «l Card channel record»
      2. «l Active givers by month»
      3. «l Street agency's offer»
      4. «l This year's forecast»
    drew: record:channel-card record:donors record:face-old record:accounts
    labels:
    - record:channel-card |  |
    - record:donors |  |
    - record:face-new | record:face-old |
    - record:accounts |  |
  - text: |-
      Costs are already 23% of income.
      - «l Dialog Direkt's October terms»
      - «l Card updater price» and «l recovery rate»
      - «l Telephone reactivation quote»
      - «l Past street campaign results»
    drew: record:face-old record:channel-card record:phone record:past
    labels:
    - record:face-new |  |
    - record:paylink |  |
    - record:paylink | record:phone | What is the card updater's recovery rate?
    - record:phone |  |
    - record:past |  |
  - text: |-
      **Governance**
      1. «l Board's instruction»
      2. «l Director's authority»
      3. «l Consent to contact lapsed donors»
      4. «l Cover for the database role»
    drew: record:board record:gdpr record:team
    labels:
    - record:board |  |
    - record:board |  |
    - record:gdpr |  |
    - record:team |  |
  - text: |-
      Last:
      - «l Deadline for refreshing lapsed cards»
      - «l Expiry of the agency offer»
      - «l Donor complaints received»
    drew: record:paylink record:face-new
    labels:
    - record:paylink |  |
    - record:face-new |  |
    - record:letter | record:past record:wind |
  - text: '**Recommendation:** recover card donors first, and consider a small door-to-door pilot later. «g Agreed?»'
- - text: «h Dear Mr Lindgren», I am sorry to hear it. Might I ask «q how your donors' gifts are collected», and «q whether anything in that arrangement has altered this year»? I should also be grateful to see «l the agencies' offers», and «l what your board has resolved».
    drew: record:face-old record:board
    labels:
    - record:channel-card record:channel-bank | memory:card-guess |
    - record:channel-card memory:switch |  | Has anything in how gifts are collected changed this year?
    - record:face-new record:door | record:phone record:face-old |
    - record:board |  |
  - text: Your chair is wise to want the cause first. May I see «l the monthly figures for regular givers», and «l any revised offer from Dialog Direkt»? Might I also ask «q whether you have moved to a new card processor»?
    drew: record:donors record:face-new
    labels:
    - record:donors |  |
    - record:face-new |  |
    - record:channel-card memory:switch | record:paylink |
  - text: Voluntary cancellations have not risen at all. Would you be good enough to find «l the record for your card payments», and «l any letters from donors on the subject»? «q Who receives the failure notices», if I may ask?
    drew: record:channel-card record:letter record:team
    labels:
    - record:channel-card |  |
    - record:letter |  |
    - record:team |  |
  - text: Might I also enquire «l whether lapsed cards can be revived», «l what remains in the fundraising budget», and «o how you would feel about writing to those affected»?
    drew: record:accounts
    labels:
    - record:paylink |  |
    - record:accounts |  |
    - memory:gone |  |
  - text: Finally, «l is there a firm that would telephone them courteously», and «l at what charge»?
    drew: record:face-new
    labels:
    - record:phone |  | Is there a firm that would telephone lapsed donors?
    - record:phone |  | What would telephoning lapsed donors cost?
  - text: «t I am most grateful.» I should let the Dialog Direkt offer lapse and repair the card collections.
- - text: «l donors now»? «l avg gift»? «l churn %»? «l failed payments»? «q bad press»? «l quotes»?
    drew: record:channel-card record:past record:face-new
    labels:
    - record:donors |  |
    - record:donors |  |
    - record:donors | record:sector |
    - record:donors | record:channel-card |
    - record:wind memory:cause |  |
    - record:face-new record:door record:phone |  | What agency quotes do you have?
  - text: 860 card donors gone since paylink. «l updater cost»? «l lapsed list still held»? «l allowed to contact them»? «l win-back quote»? «q elin aware»?
    drew: record:paylink memory:gone record:phone
    labels:
    - record:paylink |  |
    - record:gdpr |  |
    - record:gdpr | memory:gone | Are you allowed to contact lapsed donors?
    - record:phone |  |
    - record:team |  | Is Elin aware of the failed payments?
  - text: 70% back for 900/month. «l data retention policy»? «l phone numbers held»? «l signoff limit»? «l board date»? «o ok to skip agency»?
    drew: record:gdpr record:board
    labels:
    - record:gdpr |  |
    - record:gdpr |  |
    - record:board |  |
    - record:board |  |
    - memory:want memory:unsigned | memory:pick |
  - text: «l temp cost»? «l elin return date»? «l retries free»? «l wardens at risk»? «l legacy income»?
    drew: record:team record:paylink record:board record:letter
    labels:
    - record:team |  |
    - record:team |  |
    - record:paylink |  |
    - record:board | memory:want |
    - '| record:letter |'
  - text: «l dpa needed for ringa»? «l setup fee»? «l weeks to finish»?
    labels:
    - record:gdpr |  |
    - record:phone |  | What is Ringa Tillbaka's set-up fee?
    - record:phone |  | How many weeks would Ringa Tillbaka take?
  - text: «i order account updater now», then call the rest.
- - text: «q Do they write in to cancel, or does the money just stop?»
    labels:
    - memory:symptom record:donors | record:channel-card |
  - text: «q When did it begin?»
    drew: record:door
    labels:
    - record:donors | record:channel-card | When did the loss of donors begin?
  - text: «l How many are you losing each month?»
    labels:
    - record:donors memory:symptom |  |
  - text: «q Why would so many payments fail?»
    drew: memory:want
    labels:
    - record:channel-card record:paylink | record:sector |
  - text: «l Can you get them back?»
    drew: memory:gone
    labels:
    - record:paylink record:phone | memory:gone record:gdpr | Can you get the lost donors back?
  - text: «l What would that cost?»
    drew: record:paylink
    labels:
    - record:paylink record:phone |  | What would getting the lost donors back cost?
- - text: «l Is "a fifth" from the accounts»? «o What do you guess a street recruit costs», and «l what is quoted»? «l Has anyone surveyed lapsed donors», or «o are you assuming their reasons»?
    drew: record:face-new record:survey
    labels:
    - record:donors | record:accounts |
    - memory:cost-guess | record:face-new |
    - record:face-new | record:door | What is quoted per street recruit?
    - record:survey |  |
    - memory:cause | memory:symptom | Are you assuming lapsed donors' reasons?
  - text: The survey doesn't support disaffection. «l Show me cancellations against failed payments.» «l Can you afford SEK 1.56 million», and «l would it breach any cost ratio»? «o How many donors do you believe you've lost?»
    drew: record:donors record:face-new record:control
    labels:
    - record:donors |  |
    - record:accounts record:board |  |
    - record:control | record:accounts | Would the street contract breach any cost ratio?
    - memory:symptom record:donors |  |
  - text: About 30 cancel and 150 fail each month. «o Do you accept that isn't a loyalty problem?» «l What are your free reserves», and «l the board's minimum»? «l Is there a processor notice explaining the failures»?
    drew: record:accounts record:board
    labels:
    - memory:cause | memory:switch |
    - record:accounts |  |
    - record:board |  | What is the board's minimum for reserves?
    - record:paylink | record:channel-card |
  - text: «l How long did the previous campaign take to break even»? «o Did you regard it as a success?» «l Is it true that street recruits would pay by card», through the same system?
    drew: record:sector record:past
    labels:
    - record:past |  |
    - record:past |  | Did you regard the previous street campaign as a success?
    - record:face-new |  |
  - text: «l Confirm the average monthly gift.» «o What would you guess the annual loss to be?»
    drew: record:donors
    labels:
    - record:donors |  |
    - record:donors | record:accounts |
  - text: I cannot recommend the street contract on these figures. «o Any objection?»
    labels:
    - memory:want memory:pick | memory:unsigned | Any objection to not signing the street contract?
- - text: |-
      A sudden drop often looks like this:
      ```
      charge.failed  code=authentication_required
      ```
      «l Do your payment logs show decline codes»? «q Did you change payment provider» or «q CRM»? «q Are retries enabled», and «l is Autogiro affected too»?
    drew: memory:switch record:channel-bank
    labels:
    - '| record:donors record:channel-card |'
    - record:channel-card memory:switch | record:paylink |
    - '|  | Did you change CRM?'
    - record:channel-card record:channel-bank | record:paylink |
    - record:channel-bank |  |
  - text: '"Seamless" needs checking. «l Is there a sheet for the card channel»? «l Were card tokens migrated from the old provider»? «l Any support ticket with the new one», and «l what did the switch save»?'
    drew: record:channel-card
    labels:
    - record:channel-card |  |
    - '| record:channel-card record:paylink |'
    - '| record:paylink | Any support ticket with the new card provider?'
    - '| memory:switch record:channel-card |'
  - text: 'Updater off, zero retries, no dunning mail: that''s the leak. «l What does Paylink''s onboarding mail say»? «q Who has admin access», «l how long can lapsed cards be refreshed», and «l what was Nets'' fee»?'
    drew: record:paylink memory:biologist record:channel-card
    labels:
    - record:paylink |  |
    - record:channel-card record:team | memory:biologist |
    - record:paylink |  |
    - '| record:channel-card |'
  - text: «l Is there an email template for failed payments»? «l What share of donors have an email address»? «l Can card donors be moved to Autogiro», and «l what's the fee difference»?
    drew: record:channel-card
    labels:
    - '| record:channel-card |'
    - record:gdpr |  |
    - record:phone |  |
    - record:channel-card record:channel-bank |  | What's the fee difference between cards and Autogiro?
  - text: «q Where do failure reports go now?» «l And is there a webhook or export to your CRM?»
    drew: record:team
    labels:
    - record:team |  |
    - '|  |'
  - text: Enable updater and retries, add a failure email, and redirect reports to a shared inbox. «t Tack.»
- - text: I can. «q What have you cut so far», and «l which projects are at risk»? «q Have you tried contacting those who left»? «q Have you used street fundraisers before», and «l how did that go»?
    drew: memory:coping record:past record:team
    labels:
    - memory:coping |  |
    - record:board | memory:want |
    - memory:gone record:channel-card |  |
    - record:past |  |
    - record:past |  | How did your earlier street fundraising go?
  - text: So failure reports have gone unread since April. «l How many payments have failed»? «q Can someone open Elin's inbox»? «l What does the board want», and «o why go back to the street after 2019»?
    drew: record:channel-card record:board
    labels:
    - record:donors |  |
    - '| record:team |'
    - record:board |  |
    - memory:want memory:young | memory:pick record:past |
  - text: The wardens need income back by February. «l When could a street agency even start»? «l Can Paylink recover the old cards»? «l Has any donor asked why payments stopped», and «o would a friendly note really feel rude»?
    drew: record:past record:paylink
    labels:
    - record:face-new | record:door |
    - record:paylink |  |
    - record:letter |  |
    - memory:gone |  |
  - text: «l What did the emergency appeal raise»? «l How much monthly income has gone since March», and «l are any grants pending»?
    drew: memory:coping record:donors
    labels:
    - '| memory:coping |'
    - record:donors |  |
    - '| record:team |'
  - text: «l Is there a price for ringing the lapsed donors»? «o How do you think Annika will react?»
    drew: record:phone memory:gone
    labels:
    - record:phone |  |
    - '| record:board |'
  - text: Winning back your own donors is the only route that pays by February. «g May I plan that?»
- - text: «h Hejsan». «q Who looks after the donor database»? «l Any quotes for phone or mail campaigns»? «l When do the trustees meet», and «l what can you sign alone»?
    drew: record:team record:phone
    labels:
    - record:team | record:channel-card memory:biologist |
    - record:phone |  |
    - record:board |  |
    - record:board |  |
  - text: Half restart at SEK 65 a call, that's cheap. «l How many were lost through failed payments»? «l Whats the average monthly gift»? «l Is there budget left», and «l does GDPR let you ring them»?
    drew: record:phone record:donors record:accounts record:gdpr
    labels:
    - record:donors record:channel-card |  |
    - record:donors |  |
    - record:accounts |  |
    - record:gdpr |  | Does GDPR let you ring lapsed donors?
  - text: You may ring them, then. «q Why did the payments fail»? «l Can the card firm fix it», and «l for how much»? «l Whats the street agency asking»?
    drew: memory:switch record:accounts
    labels:
    - record:channel-card record:paylink |  |
    - record:paylink |  | Can the card firm fix the failed payments?
    - record:paylink |  | What would the card firm charge to fix the failed payments?
    - record:face-new | memory:cost-guess |
  - text: 'Annika said you''d know: «l what''s the reserves floor», «l and the 90 account limit»? «c Anything else?»'
    drew: record:board record:control
    labels:
    - record:board |  |
    - record:control |  |
  - text: «l Do your supporters mind street fundraisers», and «l how old are they on average»?
    drew: record:survey record:face-old
    labels:
    - record:survey | record:past |
    - record:survey |  | How old are your supporters on average?
  - text: So fix the cards and phone the lapsed. «g Sound OK?»
