- - text: «h Hi Solveig.» Nine thousand findings is rarely nine thousand separate jobs, so I'd like to understand the pile before sizing a team. «l How does it break down by severity?» «l How many distinct vulnerabilities are there once duplicates are removed?» «l What exactly has the hospital asked for», and «l by when»? It would also help to know «l what the contractors would cost», and «o how you arrived at two».
    drew: record:scan-new record:customer record:budget
    labels:
    - record:scan-new |  | How do the nine thousand findings break down by severity?
    - record:scan-new |  |
    - record:customer memory:hospital |  |
    - record:customer |  | By when does the hospital want it?
    - record:quote-a memory:cost |  |
    - '| memory:want memory:each | How did you arrive at two contractors?'
  - text: That's much more encouraging than it sounded. There are only 286 distinct issues, and the hospital cares solely about production criticals, while your scan covers every tag you've ever pushed. «l How many of the 410 are in images that are deployed today?» «l Do you have a written patching process you could give them?» «q Who sent them the export, and was it filtered at all?» I'd still like to see «l the contractors' day rate», and to know «l how soon they could start», with 15 November so near. «l What is the contract worth?»
    drew: record:registry record:customer record:quote-a record:deal
    labels:
    - record:registry |  | How many of the 410 criticals are in images that are deployed today?
    - record:policy-new |  |
    - '| record:customer memory:delete | Who sent the hospital the scanner export, and was it filtered?'
    - record:quote-a |  |
    - record:quote-a |  | How soon could the contractors start?
    - record:deal |  |
  - text: So the hospital's question concerns 26 findings, and the contractors would cost £148,800, arrive in November and change no code. I don't think any number of them is the answer. «q Where do those 26 come from», and «l has an engineer estimated the work to remove them?» «l Has your head of engineering offered any help?» «o How would you describe your relationship with the developers at the moment?» «l Have you had a quote for anything other than staff, such as hardened images or a different tool?»
    drew: memory:cause record:spike record:chat record:quote-b
    labels:
    - record:base | record:scan-new record:spike | Where do the 26 critical findings in deployed images come from?
    - record:spike |  | Has an engineer estimated the work to remove the 26 production criticals?
    - record:chat |  |
    - '| memory:cause memory:method |'
    - record:quote-b |  |
  - text: 'I''d be careful with "sloppier code": your own code accounts for one per cent of the findings. Something else happened in the spring. «l What did the scanner show before then?» «l Was there an upgrade or a settings change around May?» Since you''re accountable for the risk as well as the contract, «l is anything on the list being actively exploited?» «o What would let you sleep at night?» And «o would you be comfortable taking Bronwen''s offer in place of the contractors?»'
    drew: record:scan-old record:change record:exploited memory:cost
    labels:
    - record:scan-old |  | What did the scanner show before the spring?
    - record:change |  |
    - record:exploited |  |
    - memory:want memory:worry |  |
    - '| memory:want |'
  - text: The quote says £148,800, so rather more than ninety. My advice is to patch the booking API today, switch on the runtime filter, and give Idris his month. Your real number has gone from 620 to 710, which is a far calmer story. «l When does finance need your recommendation?» «o Does anything about this plan make you uneasy?» «g Shall I draft the options paper?»
    drew: record:budget memory:delete
    labels:
    - record:budget |  |
    - memory:delete |  |
- - text: My hypothesis is that most of the count is the same few packages repeated across stale images or dead hosts. If so, contractors would be closing tickets by hand that one rebuild would clear. «l Which assets contribute the most findings?» «l Are they all actually running in production?» «l Did the total climb gradually or jump?» «l When were your base images last rebuilt?» «l Has the scanner's configuration changed?» And as a baseline, «l how many findings do you close in a month?»
    drew: record:change record:scan-old record:laptops record:base record:tickets
    labels:
    - record:registry record:scan-new | record:base |
    - record:registry | record:tickets | Are the assets with the most findings all actually running in production?
    - record:scan-old record:scan-new | record:change record:tickets |
    - record:base memory:base |  |
    - record:change |  |
    - record:tickets |  |
  - text: 'Both halves hold. The count was 620 until an update on 12 May began counting every tag, and 29 services share one stale base. «l What is the total today?» «l What does it fall to with the runtime filter on?» «l How many tags are in the registry, against how many deployed?» If the base is the cause, rebuilding one service should remove nearly all its findings: «l has anyone tried that?» «l Is there a retention rule for old images?» «o Did you know about the version 4 change?»'
    drew: record:laptops record:change record:registry record:spike memory:base
    labels:
    - record:scan-new |  | What is the total of open findings today?
    - record:registry | record:change | What does the findings total fall to with the runtime filter on?
    - record:registry |  |
    - record:spike |  | Has anyone tried rebuilding one service on a new base image?
    - record:registry |  |
    - '|  |'
  - text: They don't update themselves; the base is pinned. Twenty-four down to two in three hours is the result I predicted. Now the things that could break the plan. «l Which services don't use the shared base?» «l Are any awkward to rebuild?» «l Has a base image upgrade ever caused an outage?» «l If you deleted old tags, how many would rollback need?» «l Do you have to keep old images for audit or legal reasons?» And «l does the pipeline block a build with a critical in it?»
    drew: record:chat record:spike record:change record:registry record:pipeline
    labels:
    - '| record:base |'
    - record:spike |  | Are any services awkward to rebuild?
    - '|  |'
    - record:pipeline |  |
    - '| record:registry memory:delete |'
    - record:pipeline |  |
  - text: Nothing there breaks it, though nine services not redeployed this year deserve care. Let me put the two plans side by side. «l How many findings a day would a contractor get through?» «l Would they fix anything, or only triage?» «l What's their total fee?» «l And how much budget is uncommitted?» For the deadline, «l when does the hospital intend to sign?» «o Do you still think the backlog needs clearing item by item?»
    drew: record:quote-a record:laptops record:budget memory:hospital
    labels:
    - record:quote-a |  |
    - record:quote-a |  | Would the contractors fix anything, or only triage?
    - record:quote-a memory:cost |  | What is the contractors' total fee?
    - record:budget |  |
    - record:customer |  |
    - memory:each | memory:want |
  - text: Forty a day for 120 days is 4,800 tickets, half the list, and nothing fixed. The last assumption to test is yours. «l What did the hospital's security team actually write?» «l Do they mention mediums or non-production at all?» If they only want production criticals, the rebuild meets it with time to spare.
    drew: record:customer
    labels:
    - record:customer |  |
    - record:customer |  | Does the hospital's security team mention mediums or non-production at all?
- - text: |-
      Some quick scoping, choose what's closest.

      - «q What's being scanned (servers, containers, laptops, source code)?»
      - «l Is the tool Tenable, Qualys, Wiz or something else?»
      - «q Who does the fixing today: security, platform or the product teams?»
      - «l Is the hospital a renewal or a new deal?»
      - «l Is your policy for criticals 7, 14 or 30 days?»
      - «o Is the goal zero findings, or just a signed contract?»
    drew: record:laptops record:policy-new memory:hospital memory:want
    labels:
    - record:scan-new | record:change record:laptops |
    - '|  |'
    - record:policy-new | memory:method record:tickets |
    - record:deal |  |
    - record:policy-new |  |
    - memory:want |  |
  - text: |-
      Let me check that belief against the source.

      - «l Did the hospital ask for everything cleared, criticals only, or just a plan?»
      - «l Are the findings mostly OS packages, libraries or your own code?»
      - «l Do your services share one base image or each have their own?»
      - «l Do you deploy daily, weekly or monthly?»
      - «l Is test coverage good, patchy or absent?»
      - «q Is engineering supportive, too busy or hostile?»

      Laptops can be left out, as they aren't in the total.
    drew: memory:hospital record:scan-new record:base record:registry record:deal record:chat
    labels:
    - record:customer memory:hospital |  |
    - record:scan-new |  |
    - record:base |  |
    - record:pipeline |  |
    - '| record:pipeline record:spike |'
    - record:chat | record:tickets |
  - text: |-
      Bronwen's offer is worth more than two contractors. But I'd like the hospital's wording, and yours is from memory.

      - «l Do you have their email or a call note?»
      - «o Could you give Bronwen a short list, or does it feel wrong to leave anything off?»
      - «l Do teams read the scanner's tickets, ignore them or mute them?»
      - «l Is the security team just you, two people or more?»
      - «l Are you certified to ISO 27001, SOC 2 or Cyber Essentials?»
      - «l Can your scanner filter to running images, either free or as an upgrade?»
    drew: record:customer memory:delete record:tickets record:chat record:scan-new record:change
    labels:
    - record:customer |  | Do you have the hospital's email or a call note?
    - memory:delete | memory:want |
    - record:tickets |  |
    - memory:team |  |
    - '|  |'
    - record:change |  |
  - text: |-
      Filtering isn't hiding when the customer has asked for production only and you tell them what you did. For the reply to them:

      - «l Is your written policy current, a draft or out of date?»
      - «l Was your last pen test clean, or were there open highs?»
      - «l Can you share it in full, as a summary letter, or not at all?»
      - «q Is your contact there friendly, formal or a procurement portal?»
      - «l Does the contract give them audit rights, or only reports?»
      - «o Would you rather maintain base images in house or buy them?»
    drew: record:policy-new record:pentest record:policy-old record:deal memory:base
    labels:
    - record:policy-new |  |
    - record:pentest |  |
    - record:pentest |  | Can you share the pen test report in full, as a summary letter, or not at all?
    - '| record:customer | Is your contact at the hospital friendly, formal or a procurement portal?'
    - record:deal |  |
    - '|  |'
  - text: |-
      Send version 2 of the policy and the pen test letter, with a production-only report once the base is rebuilt. One thing can't wait for that.

      - «l Are any findings on a known-exploited list: none, only in retired images, or live?»
      - «l If one is live, has it been open days, weeks or months?»

      «c Anything else you'd like covered?»
    drew: record:exploited
    labels:
    - record:exploited |  |
    - record:exploited |  | How long has the live known-exploited finding been open?
- - text: «h Good morning, Solveig.» I wonder whether I might begin with a few documents, if they're easily to hand. I should be glad to see «l the hospital's message in its own words», and «l the security schedule of their contract». Might there also be «l a recent penetration test report»? Would you mind sharing «l any proposal you have had from a staffing agency»? And, if I may, «o what is troubling you most about all this?»
    drew: record:customer record:deal record:pentest record:spike memory:worry
    labels:
    - record:customer |  |
    - record:deal |  |
    - record:pentest |  |
    - record:quote-a |  |
    - memory:worry |  |
  - text: That fear does you credit, and it may be better served by finding the few that matter. Could you tell me «l whether any finding is known to be exploited in the wild», and «l whether you have ever suffered a breach»? Idris's experiment seems most promising. May I ask «q what became of it», and «l whether engineering's plans leave him three free weeks»? I should also be grateful for «l your vulnerability policy», as the hospital wishes to see a process. Would you happen to know «l who must approve spending on contractors»?
    drew: record:exploited record:deal record:spike record:policy-new record:budget
    labels:
    - record:exploited |  |
    - '| record:exploited |'
    - '| record:spike record:chat | What became of Idris''s experiment?'
    - record:chat |  | Do engineering's plans leave Idris three free weeks?
    - record:policy-new |  |
    - record:budget |  |
  - text: I would gently urge that the booking API be patched this week, whatever else is decided. Might I ask «l whether an exception was ever recorded for it», and «l whether your cyber insurance has any condition about patching»? It would be useful, too, to know «l whether the board has been told», and «l whether other customers have raised similar questions». As Mr Marsh wants options by the 11th, could you let me see «l the agency's quotation», and «l any alternative you have priced»?
    drew: record:policy-new memory:base record:pentest record:quote-b
    labels:
    - record:policy-new |  | Was an exception ever recorded for the booking API vulnerability?
    - '|  |'
    - '|  |'
    - '|  |'
    - record:quote-a |  |
    - record:quote-b | record:spike |
  - text: Cleanslate at £19,000 would sit comfortably within your budget, though it may not be needed at first. I don't believe I've yet seen «l what the two contractors would charge». Could I also trouble you for «l the latest scanner summary», and «l an inventory of which images are really in use»? You mention that someone told you the images update themselves; would you be so kind as to check «l when the shared one was in fact last rebuilt», and «l who is named as its owner»?
    drew: record:quote-a record:scan-new record:registry record:base record:change
    labels:
    - record:quote-a memory:cost |  |
    - record:scan-new |  |
    - record:registry |  |
    - record:base |  | When was the shared base image last rebuilt?
    - record:base |  | Who is named as the owner of the shared base image?
  - text: Nineteen months without an owner explains a great deal, and none of it reflects on you. I would respectfully suggest no contractors, a named owner for the base image, and Idris for three weeks. Might I just confirm «l that the VP of engineering would release him», and «l that nothing has been signed with Redoubt»? «t Thank you very much for your time.»
    drew: record:chat record:quote-a
    labels:
    - record:chat |  | Would the VP of engineering release Idris?
    - '| record:quote-a |'
- - text: Unknown until I see flow. «l New findings per week?» «l Fix time per finding?» «l Count on internet-facing systems?» «l Any on the known-exploited list?» «l Team size?» «l Budget approved?»
    drew: record:scan-new memory:each record:exploited record:budget
    labels:
    - record:tickets |  |
    - '| record:spike record:quote-a |'
    - '| record:exploited record:registry |'
    - record:exploited |  |
    - memory:team |  |
    - record:budget |  |
  - text: Stop. One live, exploited, internet-facing, 112 days. Patch it today. «q Who owns the booking API?» «l Ticket raised?» «l WAF in front?» «l Patient data behind it?» Then the rest. 94 per cent OS packages. «l Base image version?» «l Last rebuild?» «l Automated dependency updates?»
    drew: record:exploited record:quote-a memory:worry record:base record:pipeline
    labels:
    - '| record:policy-new |'
    - '| record:tickets record:exploited | Has a ticket been raised for the exploited booking API vulnerability?'
    - '|  | Is there a WAF in front of the booking API?'
    - '|  | Is there patient data behind the booking API?'
    - record:base |  |
    - record:base | memory:base | When was the base image last rebuilt?
    - record:pipeline | memory:base |
  - text: Rollback needs three tags. Delete the rest. Rebuild the base, redeploy everything, bots on. «l Production-only critical count?» «l Trial rebuild done?» «l Engineer available, and from when?» «l Change freeze before mid-November?» «l Staging environment?» «l Scanner renewal date?»
    drew: record:scan-old record:quote-b record:chat record:customer record:budget
    labels:
    - record:registry |  |
    - record:spike |  |
    - record:chat |  |
    - '|  |'
    - '| record:pipeline |'
    - record:budget |  |
  - text: That summary is April's. «l Current figure for deployed images?» «r Resend the threat match report.» Idris from 14 October plus three weeks is 4 November. Eleven days spare. «l Fixed version of the XML library?» «l Deploys per week?» «l Registry storage cost?»
    drew: record:registry record:exploited record:pipeline
    labels:
    - record:registry |  | What is the current count of critical findings for deployed images?
    - record:exploited |  |
    - record:exploited |  |
    - record:pipeline |  |
    - record:registry |  |
  - text: 26 criticals. One base image. One engineer. Zero contractors. «l Policy deadline for criticals?» «l Who can accept residual risk?» «l Any service needing special handling in the rebuild?» Then go.
    drew: record:policy-new record:base
    labels:
    - record:policy-new |  |
    - record:policy-new |  |
    - record:spike |  |
