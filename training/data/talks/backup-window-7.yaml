- - text: '«h Hi Nkechi.» Possibly: an appliance fills because the data grew, because it''s kept longer, or because it stopped deduplicating. «l What is the capacity and how much is used?» «l Which jobs take the most space?» «l How much has the source data grown?» «l What is the retention setting?» «l What error do the failed jobs give?»'
    drew: memory:reseller record:jobs record:source record:labels
    labels:
    - record:capacity |  |
    - record:capacity | memory:cause |
    - record:source |  |
    - record:policy-new |  |
    - record:jobs |  |
  - text: A 610 GB database that takes 13 hours and fails two nights in three is suspicious; it has grown only seven per cent. My theory is that it's being dumped compressed or encrypted. «l How is the LIMS job configured?» «l Was it changed this year?» «l What deduplication ratio does it achieve?» «l How long did it take before?» If 35 full copies are kept, that's about 21 TB. «l Does the capacity report agree?»
    drew: record:jobs record:source record:capacity
    labels:
    - record:change record:chat |  |
    - record:change |  | Was the LIMS backup job changed this year?
    - record:capacity |  | What deduplication ratio does the LIMS job achieve?
    - '| record:jobs | How long did the LIMS backup take before?'
    - record:capacity |  | Does the capacity report show LIMS taking about 21 TB?
  - text: 'It agrees: 19 TB at 1.0 to 1. The rise starts after 1 February, so «l is there a change record from that week»? «q Who administers the database?» «l Does the vendor document what pre-encrypted data does to deduplication?» «l Can the appliance encrypt at rest by itself?» «l What would it cost to switch back?» If all that lines up, you''d recover about 17 TB without buying anything.'
    drew: record:restore memory:team record:kb record:policy-new record:chat
    labels:
    - record:change |  | Is there a change record from the first week of February?
    - memory:team record:change |  |
    - record:kb |  |
    - record:kb | record:support |
    - record:chat |  | What would it cost to switch LIMS back to agent backups?
  - text: One caveat is that old dumps must expire first. «l How long does it take for freed space to come back?» «l Above what level do jobs start failing?» «l Was retention longer or shorter under the previous policy?» «o Would you be comfortable expiring the dumps early once an agent backup has been test-restored?»
    drew: record:chat record:kb record:policy-old memory:restore
    labels:
    - record:kb |  |
    - record:kb |  |
    - record:policy-old | record:policy-new |
    - '|  |'
- - text: «h Good morning.» Before you sign, might I see «l the reseller's quotation»? I would also be obliged if you could tell me «l when the audit is to take place», «l what the auditors will be looking for», and «l when you last succeeded in restoring something». And, purely as your own impression, «o why do you suppose it has filled up»?
    drew: record:quote-big record:restore memory:audit record:jobs memory:cause
    labels:
    - record:quote-big | record:quote-shelf |
    - record:audit-new |  |
    - record:audit-new record:audit-old | memory:audit |
    - record:restore memory:restore | record:incident |
    - memory:cause |  |
  - text: «t Thank you.» I note that the quotation merely extends the last three months' growth. You mention that the auditor will expect new hardware; «l is that stated in any letter or checklist from them»? «l Might there be findings from the previous audit?» As for the images, could you kindly check «l how much room they really occupy on the appliance»? I noticed too that the January restore used a database agent, and wondered «l whether that agent is still in use».
    drew: memory:reseller record:audit-old record:ups record:kb
    labels:
    - record:audit-old record:audit-new |  | Is the need for new hardware stated in any letter or checklist from the auditor?
    - record:audit-old |  |
    - '| record:source record:capacity | How much room do the pathology images really occupy on the appliance?'
    - record:change | record:chat | Is the database agent still in use for LIMS backups?
  - text: It appears, if I may say so, that the assessor asked for encryption and an off-site copy, and the larger appliance would supply neither. Would you be so good as to tell me «q what has been done about finding 6», and «q likewise finding 7»? I should still like to know «l the date of the next visit». Might there be «l a second site to which you could replicate», or «l a price from a cloud provider»?
    drew: record:audit-old record:branch record:quote-cloud
    labels:
    - record:change |  | What has been done about audit finding 6, that backups are not encrypted?
    - '| record:quote-cloud record:branch record:audit-old | What has been done about audit finding 7, that there is no off-site copy?'
    - record:audit-new |  | What is the date of the assessor's next visit?
    - record:branch |  |
    - record:quote-cloud |  |
  - text: My respectful suggestion is that you not sign. May I just confirm «l until when the price is held», and «l whose approval such a sum would require»? And would you mind my asking «o how you would feel about telling Pellam no»? «t Thank you for bearing with me.»
    drew: record:quote-big record:budget memory:cloud
    labels:
    - record:quote-big |  |
    - record:budget |  |
    - memory:reseller |  |
- - text: The reseller earns more from a bigger box, so I'd treat that advice with caution. «l Did they do any analysis before recommending it?» «l Have you had a competing quote?» «l Was the appliance filling steadily, or did it jump?» «q What have you tried yourselves?» «o What makes you trust them?»
    drew: record:kb memory:reseller record:capacity memory:tried
    labels:
    - record:quote-big |  | Did the reseller do any analysis before recommending the bigger appliance?
    - record:quote-cloud | record:quote-shelf |
    - record:capacity |  |
    - memory:tried |  |
    - memory:reseller |  | What makes you trust the reseller?
  - text: From 58 to 96 per cent since February, and one job holds 19 TB with no deduplication at all. That's not growth. «q What was done to LIMS in February?» «q Who did it, and why?» «l Is your firmware new enough for the appliance's own encryption?» «l Have you asked the manufacturer's support?» «o Do you really believe the images are to blame?» The report doesn't say so.
    drew: record:change record:kb record:chat memory:cause
    labels:
    - record:change |  |
    - record:change |  | Who changed the LIMS backup in February, and why?
    - record:support | record:kb |
    - record:support |  |
    - memory:cause |  |
  - text: 'So a £350 half-day undoes the cause, and you were about to spend tens of thousands. «l What exactly is Pellam''s price?» «l Would it even arrive before the audit?» «l Is there an expansion shelf for the one you have?» «l How much space do the images take, in fact?» I''m also uneasy about that fresh key: «q who holds it», and «l have you ever had to restore from one of those dumps»?'
    drew: record:quote-big record:kb record:quote-shelf record:source record:incident memory:reseller
    labels:
    - record:quote-big | memory:price |
    - record:quote-big record:audit-new |  | Would the new appliance arrive before the audit?
    - record:quote-shelf |  |
    - record:source | record:capacity |
    - record:incident | record:change | Who holds the encryption key for the LIMS dumps?
    - record:incident |  |
  - text: Don't sign. Revert the change, turn on appliance encryption, and sort out an off-site copy. «l What did the last audit actually find?» «l Could you even afford the new box this year?» «q And why didn't the change process catch this?»
    drew: record:audit-old record:budget record:change
    labels:
    - record:audit-old |  |
    - record:budget | record:quote-big |
    - record:change |  |
- - text: «q What exactly happens when a backup fails?» And «l is it the same one every night?»
    drew: record:runbook record:policy-new
    labels:
    - record:jobs record:runbook |  |
    - record:jobs |  | Is it the same backup job that fails every night?
  - text: That's what should happen. «l Which jobs actually failed last month?» «l With what message?» «q And who sees the alerts?»
    drew: record:runbook record:jobs
    labels:
    - record:jobs |  |
    - record:jobs |  | With what error message did the backup jobs fail?
    - record:runbook |  |
  - text: LIMS, mostly. «q What's different about that one?» «l How big is it?»
    drew: record:quote-cloud record:source
    labels:
    - record:change record:capacity | record:chat | What's different about the LIMS backup?
    - record:source | record:capacity record:chat | How big is LIMS?
  - text: «l Has anyone changed how it's backed up?» «l When?»
    drew: record:change
    labels:
    - record:change |  | Has anyone changed how LIMS is backed up?
    - record:change |  | When was the way LIMS is backed up changed?
- - text: So far I understand there are nightly failures, a nearly full appliance and an audit on the way. To round out the picture, «q what systems are being backed up», «l how old is the appliance, and is it still supported», «l is there an off-site copy», and «l how much can you spend»? Also «o what would be the worst outcome for you»?
    drew: record:jobs record:support record:policy-new memory:price memory:worry
    labels:
    - record:jobs record:source |  |
    - record:support |  |
    - record:audit-old | record:policy-new record:branch |
    - record:budget |  |
    - memory:worry |  |
  - text: 'To recap: the S40 is three years old with four more years of support, firmware 7.4, and an unused health check; LIMS succeeded on only 11 nights of 30. Policy requires an off-site copy, but «l is replication actually keeping up»? «l How full is the appliance at the other end, if there is one?» «l Are any copies immutable or offline?» «l When was the last good LIMS backup?» «l What does a day without LIMS cost the lab?» And «l what is left in this year''s IT budget»?'
    drew: record:branch record:quote-cloud record:incident record:labels record:budget
    labels:
    - record:branch | record:audit-old |
    - record:branch |  |
    - '| record:audit-old record:quote-cloud |'
    - '| record:jobs record:incident |'
    - '| record:incident |'
    - record:budget |  |
  - text: 'Where we are: £15,000 of free capital, Eskby 41 per cent full with an unused replication licence, and Farhold at about £310 a month, inside your £6,000 allowance. The April incident breached your four-hour target. «l Does your cyber insurance set conditions on backups?» «l Do customer contracts promise a turnaround time?» «l How long must lab records be kept?» «o How do you feel about keeping copies in the cloud?» «q Who would have time to set it up?»'
    drew: record:jobs record:incident record:policy-new memory:cloud
    labels:
    - '|  |'
    - '|  |'
    - '| record:policy-new |'
    - memory:cloud |  |
    - memory:team |  | Who would have time to set up the off-site copy?
  - text: In summary, fix the LIMS job, replicate off site and run a restore test before the auditor comes. «l What's the audit date?» «l When was the last restore test, and did it pass?» «l What evidence has the quality manager asked you for?» «g Shall I turn this into a dated checklist?»
    drew: record:audit-old record:restore record:chat
    labels:
    - record:audit-new |  |
    - record:restore memory:restore |  |
    - '| record:audit-new |'
