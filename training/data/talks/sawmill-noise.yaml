- - text: «h Hello Alun.» An enclosure only helps if the saw is what they're hearing, so I'd like to start with the complaints. «q How do the residents describe the noise?» «l At what times of day do they hear it?» «l When did the first complaint come in?» I'd also like to read «l the council's letter», to see precisely what is being demanded. And from your side, «o what makes you so sure it's the resaw?»
    drew: record:diary record:council-first memory:cause
    labels:
    - record:diary | record:council-latest |
    - record:diary record:council-latest |  | At what times of day do the residents hear the noise?
    - record:council-first | record:diary |
    - record:council-latest | record:council-first |
    - memory:cause |  |
  - text: 'That diary is revealing: they say outright that they don''t mind the saws, and it''s a drone all night that keeps them up. «q What do you have running while the site is closed?» «l Did anything new start up in May?» The June letter made no finding, so «l has Ms Prosser written again since?» It would be very useful to see «l any production record for those July nights», to match against the diary. «o Does the description of a drone ring any bells with you?»'
    drew: memory:night record:kiln2 record:council-first record:council-latest
    labels:
    - record:kiln2 memory:night | record:survey |
    - record:kiln2 | record:customer |
    - record:council-latest |  | Has Ms Prosser of environmental health written again since the June letter?
    - '| record:kiln2 record:tariff |'
    - '| memory:night memory:cause |'
  - text: The people go home at five, but Kiln 2 wakes up at eleven, and it was commissioned in the very month the droning began. Before suggesting you simply switch it off, I want to understand what depends on it. «q Which customer is it serving?» «l How much do you save by running on the night rate?» «l Could the older kiln take some of the load?» «l Has the kiln's maker offered any way of quietening it?» And thinking of the business as a whole, «o what is the outcome you most want to avoid?»
    drew: record:extinguishers record:tariff record:silencer memory:want
    labels:
    - record:customer |  | Which customer is Kiln 2 serving?
    - record:tariff |  |
    - record:kiln1 |  |
    - record:silencer |  |
    - memory:worry |  |
  - text: Then the happy news is that the thing which gets the council off your back costs £5,600, and the night rate is only saving about £780 a month. I'd still like to be sure of the production side. «l What volume of dried pallets are you contracted to supply?» «l Are there penalties if you're late?» «l What's the capacity of Kiln 1», and «l can it dry as well as heat-treat?» As for the neighbours, «o how would you feel about writing to them?» «q Has anybody from the firm been in touch with them yet?»
    drew: record:customer record:kiln1 memory:first record:council-latest
    labels:
    - record:customer |  |
    - record:customer |  |
    - record:kiln1 |  |
    - record:kiln1 | record:kiln2 | Can Kiln 1 dry as well as heat-treat?
    - memory:neighbours |  | How would you feel about writing to the neighbours?
    - memory:neighbours |  | Has anybody from the firm been in touch with the neighbours yet?
  - text: I understand the feeling, though the law doesn't work that way. My advice is to move Kiln 2 to daytime this week, order the silencers, and send Ms Prosser a short plan. «l Have you had any legal advice that you could mention to her?» «l Is there an independent survey you could enclose?» «o Are you comfortable dropping the enclosure and the fence?» «g Shall I draft the plan now?»
    drew: record:solicitor record:survey
    labels:
    - record:solicitor |  |
    - record:survey |  |
    - '| memory:want memory:cause |'
- - text: Need source, path, receiver. «l Any measurements taken?» «l Distance to the nearest house?» «l Resaw running hours?» «q What other plant on site?» «l Anything running overnight?» «l Enclosure price?» «l Fence height and price?»
    drew: record:council-latest record:survey record:tariff record:kiln1 record:kiln2 record:sawdust
    labels:
    - record:survey | record:council-latest record:hearing |
    - record:survey memory:distance |  |
    - record:resaw |  |
    - record:kiln1 record:kiln2 record:survey |  |
    - record:kiln2 memory:night | record:survey |
    - record:enclosure |  |
    - record:fence |  |
  - text: 'Kiln 2 fans: 16 dB over night background, tonal, at 5.5 m. A fence won''t touch that. «l Silencers fitted on them?» «l Quote for attenuators?» «l Variable speed drives?» «l Fan maker''s sound data?» «l Still under warranty?» «l Can it run by day within the 300 kVA?» «l What did the survey recommend?»'
    drew: record:silencer record:enclosure record:tariff record:survey
    labels:
    - record:silencer |  | Are silencers fitted on the Kiln 2 fans?
    - record:silencer |  |
    - record:silencer |  | Do the Kiln 2 fans have variable speed drives?
    - '| record:silencer record:survey |'
    - '| record:kiln2 | Is Kiln 2 still under warranty?'
    - '| record:tariff record:kiln2 | Can Kiln 2 run by day within the 300 kVA supply?'
    - '| record:survey |'
  - text: 'Silencers give 14 dB for £5,600. Add night mode and you''re near background. «l Night mode enabled yet?» «q Who can program the controller?» «l Downtime to fit?» «l Kiln run log for July?» «l Cost of a repeat survey?» Separate issue: «l operator noise exposure at the resaw?» «l Hearing tests done?»'
    drew: record:silencer record:enclosure record:kiln2 record:survey record:hearing
    labels:
    - '| record:silencer |'
    - '|  |'
    - '| record:silencer | What is the downtime to fit the kiln silencers?'
    - '| record:tariff record:kiln2 |'
    - '|  |'
    - record:hearing |  |
    - record:hearing |  |
  - text: Operator at 91 dB with protection worn. No case for the enclosure there either. Remaining checks. «l Kiln 1 audible at the houses?» «l Which side of the site is it on?» «l Night lorry movements?» «l Reversing alarm type?» «l Dust extraction off at night?» «l Compressor?» «l Cash on hand?»
    drew: record:kiln1 record:lorries record:developer record:accounts
    labels:
    - '| record:kiln1 record:survey |'
    - record:kiln1 |  | Which side of the site is Kiln 1 on?
    - record:lorries |  |
    - record:lorries |  |
    - '| memory:night |'
    - '|  | Is the compressor off at night?'
    - record:accounts |  |
  - text: 'Cash covers it. Order silencers, enable night mode, re-measure. Before running nights again: «l any planning condition on hours?» «l Written consent obtained?» «l Payment terms from Kilntech?» «r Resend the survey table.» Done after that.'
    drew: record:planning record:silencer record:survey
    labels:
    - record:planning |  |
    - '| record:planning | Was written planning consent obtained for running at night?'
    - '| record:silencer |'
    - record:survey |  |
- - text: |-
      To choose well I need six things.

      1. **Deadline.** «l How long has the council given you?» Lead times may rule out some options.
      2. **Standard.** «l Have they set a decibel limit?» Without one you can't specify anything.
      3. **Quotes.** «l Who has quoted for the enclosure?»
      4. **Performance.** «l What reduction do they guarantee?»
      5. **Funds.** «l How much can the business spend?»
      6. **Planning.** «l Would the fence need permission?»
    drew: record:council-latest record:planning record:enclosure record:accounts record:fence
    labels:
    - record:council-latest memory:deadline |  |
    - '| record:council-latest record:planning | Has the council set a decibel limit?'
    - record:enclosure |  |
    - record:enclosure |  | What noise reduction does the enclosure supplier guarantee?
    - record:accounts |  |
    - record:fence |  |
  - text: |-
      The two quotes total £66,400 against £52,000 in cash, and the council says daytime noise is acceptable.

      1. **Commitment.** «l Have you paid Hushwall a deposit?»
      2. **Night source.** «q What operates between 11 pm and 6 am?»
      3. **Evidence.** «l Have you commissioned your own noise survey?»
      4. **Consent.** «l Did you get written consent under condition 4?»
      5. **Reply.** «l Have you sent the proposals she asked for?» The 21 days run from 19 August.
      6. **Advice.** «l What does your solicitor say?»
    drew: record:enclosure record:council-latest memory:post record:planning record:council-first record:solicitor
    labels:
    - '| record:enclosure |'
    - record:kiln2 | memory:night record:survey |
    - record:survey |  |
    - '| record:planning |'
    - '| record:council-latest | Have you sent the proposals the council officer asked for?'
    - record:solicitor |  |
  - text: |-
      Your solicitor's point is the key one: you must tackle the real source.

      1. **The report.** «l Could you ask Sioned for the acoustic consultant's figures?» I need the levels by source.
      2. **Her view.** «q What does Sioned think you should do?»
      3. **The kiln.** You mentioned a kiln loan. «l When was that kiln installed?»
      4. **Its hours.** «l When does it run?»
      5. **Grants.** «l Is any grant or insurance cover available for this?»
      6. **Authority.** «q Who signs off the spending?»
    drew: record:survey memory:post record:kiln1 record:kiln2 memory:want
    labels:
    - record:survey |  |
    - '| memory:post |'
    - record:kiln2 | record:kiln1 | When was the kiln with the loan installed?
    - record:kiln2 | record:kiln1 | When does the kiln with the loan run?
    - '|  |'
    - '|  |'
  - text: |-
      The survey is clear: the resaw is below the daytime background, while Kiln 2 is 16 dB above the night one.

      1. **Remedy.** «l Do you have a price for silencing the kiln fans?»
      2. **Speed.** «l How quickly could that be delivered?»
      3. **Alternative.** «l Has anyone quoted for moving the kiln or building a screen round it?»
      4. **Developer.** «l Is the housebuilder obliged to contribute?»
      5. **Customer.** «l How much of your turnover depends on that kiln?»
      6. **Preference.** «o If you had to choose, would you rather change hours or spend money?»
    drew: record:silencer record:lorries record:fence record:developer record:accounts memory:worry
    labels:
    - record:silencer |  |
    - record:silencer |  | How quickly could the kiln fan silencers be delivered?
    - '| record:fence record:silencer |'
    - record:developer |  |
    - record:customer | memory:worry | How much of your turnover depends on Kiln 2?
    - '| memory:want |'
  - text: |-
      Those jobs are best protected by acting before 30 September, and two weeks' delivery allows that. For the letter:

      1. **Officer.** «l What is her name?»
      2. **Complainants.** «l Do you have the residents' own record of the nights affected?»
      3. **Contract.** «l How long does the pharma agreement run?»
      4. **Workforce.** «l How many people do you employ in all?»

      «c Is there anything else I should know before I write it?»
    drew: record:diary record:customer
    labels:
    - record:council-first |  | What is the council officer's name?
    - record:diary |  |
    - record:customer |  |
    - '| record:hearing |'
- - text: '"Bound to be" is an expensive phrase. «l Has anyone from the council actually named the resaw?» «o Have you stood outside those houses and listened yourself?» «l How long has the saw been there?» «l And how long have the houses been occupied?» If there was a quiet spell in between, something else changed. «l What have you installed in the last year or so?»'
    drew: record:council-first memory:first record:resaw record:developer record:lorries
    labels:
    - record:council-latest record:council-first |  |
    - '| memory:neighbours |'
    - record:resaw |  |
    - record:developer |  |
    - record:kiln2 |  |
  - text: Being there first is no defence to a statutory nuisance, I'm afraid. And the saw has run since 2015 with two years of neighbours not complaining. «l What hours are the complaints about?» You say nobody is on site overnight, but «l is any machine on a timer?» «l Do you dry or heat-treat timber?» «l Show me the most recent letter from the council», because June's can't be the one threatening you. «o Who persuaded you that an enclosure was the answer?»
    drew: record:tariff record:kiln2 record:customer record:council-latest
    labels:
    - record:council-latest record:diary |  |
    - record:kiln2 |  |
    - record:kiln1 record:kiln2 | record:customer |
    - record:council-latest |  |
    - '| memory:cause |'
  - text: 'So a hum from 11 to 6, and a kiln timed for 11. The saw is innocent. Now I''ll doubt the cheap rate as well: ten pence on 520 kWh fifteen times a month is £780. «o Is that really worth a prosecution?» «q What stops you running it in the daytime?» «l Does your planning permission even allow night working?» «l Did the kiln itself get permission?» «l Can Gwent Pharma walk away if you miss deliveries?» «l And what''s the lead time on that enclosure you nearly ordered?»'
    drew: record:tariff record:planning record:customer record:enclosure
    labels:
    - '| memory:worry | Is the saving from the cheap night rate really worth a prosecution?'
    - '| record:kiln2 record:tariff | What stops you running the kiln in the daytime?'
    - record:planning |  |
    - '| record:planning |'
    - '| record:customer memory:worry |'
    - record:enclosure |  |
  - text: You are in breach of condition 4 every time that timer fires, so don't invite a fight. «o Were you thinking of appealing?» «l Has a lawyer told you what that would cost?» «l Have you asked the kiln supplier why it's so loud?» «l Could you even borrow for the enclosure and fence?» And before you say the saw has got noisier, «l does its maintenance log show any change?» «l Is it ever run at weekends?»
    drew: memory:first record:customer record:fence record:resaw
    labels:
    - '| memory:first |'
    - record:solicitor |  | Has a lawyer told you what appealing would cost?
    - record:silencer |  |
    - record:accounts |  |
    - record:resaw |  | Does the saw's maintenance log show any change in noise?
    - record:resaw |  | Is the saw ever run at weekends?
  - text: '"Ought to be" won''t pay a fine. «l Is there a note of a call with your solicitor or not?» «l And is there a price anywhere for fan silencers?» If it''s a fraction of £66,400, as I expect, buy those and nothing else. «o What''s your remaining objection?»'
    drew: record:solicitor record:silencer
    labels:
    - record:solicitor |  |
    - record:silencer |  |
    - '| memory:first memory:cause |'
- - text: «h Good afternoon, Mr Treharne.» I'm sorry you have this hanging over you. If it's no trouble, might I see «l any diary sheets that the neighbours have kept»? I wonder also «l whether your planning consent says anything about hours or noise», and «l whether the housebuilder commissioned a noise assessment». Perhaps you could tell me «q how relations with the residents have been», and «o what you most fear might come of it».
    drew: record:diary record:planning record:developer memory:neighbours memory:deadline
    labels:
    - record:diary |  |
    - record:planning |  |
    - record:developer |  |
    - memory:neighbours |  |
    - memory:worry |  |
  - text: «t Thank you for your candour.» I should be a little uneasy relying on October; could I ask you to check «l the date given in the officer's latest letter»? I notice that condition 4 forbids machinery after seven, and yet the droning is at night. Would you mind telling me «q what that might be», and «q why it needs to run at that hour»? If you'd rather not meet the residents, «q is there a colleague who might do so for you?» And «l have they or their councillor written to you directly?»
    drew: record:council-first memory:deadline record:kiln2 record:sawdust record:planning
    labels:
    - record:council-latest |  |
    - record:kiln2 record:survey | memory:night | What machinery might be making the droning at night?
    - record:kiln2 | record:tariff | Why does the machinery that drones need to run at night?
    - '| memory:post | Is there a colleague who might meet the residents for you?'
    - '| record:diary | Have the residents or their councillor written to you directly?'
  - text: I believe that was the earlier of the letters. «l Might there be one from August?» The kiln does seem the likely culprit, as its fans reverse hourly and the diary speaks of brief pauses. Would you be kind enough to find «l whether its sound has been measured at the houses», and «l how tall the proposed fence would be», given that the fans sit at five and a half metres? I'd be glad to know, too, «l what the night and day electricity rates are». «o Would you consider a daytime cycle, at least for now?»
    drew: record:tariff record:survey record:fence
    labels:
    - record:council-latest |  | Is there a letter from the council officer from August?
    - record:survey |  | Has the kiln's sound been measured at the houses?
    - record:fence |  |
    - record:tariff |  |
    - '|  |'
  - text: A three-metre fence would, I fear, pass well beneath those fans, so I should not order it. May I try once more for «l the council's final deadline for putting things right», and «l the penalty if a notice is breached»? I would also be grateful for «l any correspondence with the firm that supplied the kiln». If I may ask, «q who in the family looks after this paperwork»? And «l how many homes are there on Orchard Rise», should you wish to send each a note?
    drew: record:council-latest record:silencer memory:post record:developer
    labels:
    - record:council-latest | memory:deadline |
    - record:council-latest |  |
    - record:silencer | record:kiln2 |
    - memory:post |  |
    - record:developer |  |
  - text: That is a most encouraging note from Kilntech. With Sioned's help, I would suggest ordering the silencers, running by day until they arrive, and asking the planners for consent. Might I finally confirm «l that no order has gone to Hushwall or Border Fencing», and «l whether any other large purchase is planned this autumn»? «t Thank you so much for your patience.»
    drew: record:enclosure record:accounts
    labels:
    - '| record:enclosure record:fence |'
    - record:accounts |  |
