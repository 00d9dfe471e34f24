- - text: '«h Hi Joaquin.» Duplicates are normally created by something that feeds the CRM, and that something moves with you. «q How do records get in (manual entry, web forms, imports, a sync from another system)?» «l What share are duplicates: nearer 5 per cent, 20, or more?» «q And did they build up slowly, or jump at some point?»'
    drew: record:rules record:audit record:temp
    labels:
    - memory:flow | record:audit record:sync-new | How do records get into the CRM?
    - record:audit memory:count |  |
    - record:monthly |  | Did the duplicates build up slowly, or jump at some point?
  - text: 'Ninety-six per cent come from api-booking, and integrations can opt out of the rules. «q What is behind that user (a booking platform, your website, a script)?» «l How does it match existing contacts: by email, by an ID, or not at all?» «q Who maintains it: your own team, the vendor or a contractor?»'
    drew: memory:flow record:sync-old record:survey
    labels:
    - record:sync-new | memory:flow | What is behind the api-booking user?
    - record:sync-new record:notes |  | How does the api-booking integration match existing contacts?
    - '| record:ticket | Who maintains the api-booking integration?'
  - text: Version 2.6 matched on email, but it was retired on 8 April. «l What are the settings in the version that replaced it?» «l Do you have contact counts by month, before and after April?» «l And is there a safe place to test a change (a sandbox, a staging copy, or only production)?»
    drew: record:sync-old record:monthly record:dedupe
    labels:
    - record:sync-new | record:notes | What are the settings in the connector version that replaced 2.6?
    - record:monthly |  |
    - record:licence | record:dedupe |
  - text: 'New contacts leapt from 950 to 11,800 in April while bookings stayed flat. Restore email matching, test it in the sandbox, then let Tidyset merge. «o How would you feel about dropping the migration: relieved, disappointed or overruled?» «l Who has to approve a bulk merge (you alone, or a second person)?»'
    drew: memory:count record:retention
    labels:
    - '| memory:want memory:goal |'
    - record:retention |  |
- - text: '"Start clean" lasts about a week if the source is still running. «o Why do you believe the product is at fault?» «l Has anyone counted duplicates by who or what created them?» «l Is duplicate detection even switched on?» «l And what would the migration cost?»'
    drew: memory:goal record:temp record:rules record:pm
    labels:
    - memory:product |  |
    - record:audit |  |
    - record:rules | record:sync-new memory:product |
    - record:quote-a | record:quote-b |
  - text: 'Identical copies, minutes apart, at night: that isn''t people. And your own lessons paper says never to cut over in January. «o Who do you think is creating them?» «l What do the sync logs show overnight?» «l Was anything upgraded shortly before the growth began?» «o What makes you think this migration would go better than the last?»'
    drew: memory:cause record:ticket record:sync-old
    labels:
    - memory:cause |  | Who do you think is creating the duplicates?
    - '| record:ticket record:sync-new |'
    - record:ticket record:sync-old record:sync-new | record:notes |
    - '| memory:product memory:cleanse |'
  - text: 'Lazy reps can''t explain it: they are blocked from saving the same email twice, and they''re asleep at night. Your administrator flagged this in April and was waved off. «l What does W-117 actually mean?» «q Is Pru still available to look at it?» «l Have you asked the connector''s vendor for help?»'
    drew: record:notes record:ticket record:sync-old
    labels:
    - record:notes |  |
    - '| record:ticket |'
    - '|  |'
  - text: So it's an unmapped field, and a setting restores the old behaviour. Don't migrate. «l How much time did Pru ask for?» Give it to her. «o Are you attached to this project for some other reason?» «q Have you already promised it to anyone?»
    drew: record:ticket memory:cleanse
    labels:
    - record:ticket |  |
    - memory:worry |  |
    - '| record:minutes | Have you already promised the migration to anyone?'
- - text: «h Good afternoon, Mr Thistlewood.» I would be pleased to look it over. Could you perhaps share «l the proposal for the new system», together with «l your present CRM contract»? And I wonder «q how the duplicates show themselves in the sales team's daily work».
    drew: record:survey record:minutes
    labels:
    - record:quote-a | record:quote-b |
    - record:licence |  |
    - record:survey |  |
  - text: «t Thank you.» It seems that only three of 22 reps want a new system, and that there is £30,000 to spend. May I ask once more «l what the new vendor has quoted»? «l Might you also have a price from anyone for simply removing the duplicates?» And, if it is not impertinent, «o what would you personally regard as success»?
    drew: record:quote-a record:dedupe memory:goal
    labels:
    - record:quote-a |  |
    - record:dedupe |  |
    - memory:goal |  |
  - text: That is a most reasonable aim, and Tidyset would meet it for £5,800, against £46,000 for implementation alone. They do say the source must be fixed first. «l Would you know whether anyone has established where the duplicates originate?» «l Might I also ask when the present subscription renews?» «o And is there anything that makes you uneasy about staying?»
    drew: record:temp record:licence memory:sync
    labels:
    - record:audit |  |
    - record:licence |  |
    - memory:worry memory:product |  | Is there anything that makes you uneasy about staying on the present CRM?
  - text: With respect, identical records made at night do suggest an integration. «l Would you be so kind as to look for an audit showing which user created them?» I would advise fixing that, cleaning in place and reviewing before the notice date. «g May I prepare an options paper for 26 September?»
    drew: record:audit
    labels:
    - record:audit |  | Is there an audit showing which user created the duplicates?
- - text: |-
      1. **Scale.** «l How many contacts and users do you have?» Both drive the price.
      2. **Integrations.** «l Which systems connect to the CRM?» Each would need rebuilding.
      3. **History.** «q What clean-ups have you attempted?» I want to know whether the duplicates came back.
      4. **Timing.** «o Why January?»
    drew: record:licence record:custom memory:cleanse memory:want
    labels:
    - record:audit record:licence |  |
    - record:custom | record:sync-new record:mail-sync |
    - record:temp | memory:training |
    - '| memory:want |'
  - text: |-
      Sixty-four automations, half undocumented, is a lot to rebuild by January.

      1. **Cleansing.** «l Does Vantagepoint's written quote confirm what the rep said?» I wouldn't rely on a verbal promise.
      2. **Overage.** «l What are you being billed for excess contacts?»
      3. **People.** «q Who would do the migration work?»
      4. **Fit.** «q Is there anything Relato can't do that you need?»
    drew: memory:cleanse record:licence record:pm memory:sync
    labels:
    - record:quote-a |  | Does Vantagepoint's written quote confirm that they tidy the data on the way in?
    - record:licence |  |
    - '| record:quote-a |'
    - memory:product | record:rules |
  - text: |-
      I'd question the idea that the integrations never cause trouble.

      1. **Booking link.** «l When was it last changed?»
      2. **Newsletter link.** «l Does that one create contacts as well?»
      3. **Harm.** «l Have duplicates led to any customer complaints or lost deals?»
      4. **Alternatives.** «l Have you had a quote from a second CRM vendor?»
    drew: record:sync-new record:audit record:complaint record:quote-a
    labels:
    - record:sync-new | record:sync-old | When was the booking link last changed?
    - record:mail-sync |  | Does the newsletter link create contacts as well?
    - record:complaint | record:survey |
    - record:quote-b |  |
  - text: |-
      The connector was saved on 9 April with its match field unmapped, and Vantagepoint would use the same one. My advice is to fix it this week and stay on Relato.

      1. **Regulator.** «l By when must you report corrective action?»
      2. **Sales.** «l What does the sales director want, and by when?»
      3. «c Is there anything else I should factor in?»
    drew: record:complaint record:minutes
    labels:
    - record:complaint |  |
    - record:minutes |  |
- - text: I'll start with what might be on file. «l Is there a data quality audit?» «l A change log for the CRM and its connectors?» Perhaps «l a support ticket with the vendor», or «l an email from the head of sales setting out the complaint»?
    drew: record:audit record:quote-a record:ticket record:complaint
    labels:
    - record:audit |  |
    - '| record:sync-new record:sync-old record:notes |'
    - '| record:ticket |'
    - '| record:survey record:minutes |'
  - text: The new CRM would use the same Seatwise connector, so it may well inherit the fault. «l Do you have the release notes for connector 3.1?» «l Its current configuration?» «l Anything that explains warning W-117?» The complaint has a 30 September deadline, so I'd also like «l your data retention or consent policy».
    drew: record:notes record:sync-new record:retention
    labels:
    - record:notes |  |
    - record:sync-new |  | What is the Seatwise connector's current configuration?
    - record:notes | record:ticket |
    - record:retention |  |
  - text: 'That''s the cause: external_id is unmapped, so every event creates a contact, and the duplicate rules are bypassed. «l Is there a quote from a data cleansing firm?» «l An estimate for fixing the connector?» Your policy requires a backup first, so «l do you have a record of the latest backup or restore test»? «l And minutes showing what budget is left?»'
    drew: record:quote-a record:audit record:retention record:minutes
    labels:
    - record:dedupe |  |
    - '| record:ticket |'
    - '| record:licence |'
    - record:minutes |  |
  - text: «t Thanks, that's nearly everything.» Vantagepoint's first year alone is £83,440 against £30,000 available. For the 26 September paper, «l is there a write-up of your previous migration», and «l any feedback from the reps themselves»? «r Please resend the audit» too. The recommendation will be to repair the connector and merge in place.
    drew: record:dedupe record:survey record:audit
    labels:
    - record:pm |  |
    - record:survey |  |
    - record:audit |  |
