- - text: «h Hi Lucía.» «l Who sends your mail today», and «l what are the delivery rates by month»? «q Did anything change when it began?» «l Which vendors have quoted», and «l when do Carnival sales open»?
    drew: record:inbox record:envia record:calendar
    labels:
    - record:contract | memory:blame record:support |
    - record:inbox |  |
    - record:campaign record:stream-mk | memory:since-guess record:stream-tx |
    - record:post-new record:envia | record:post-old record:whatsapp |
    - record:calendar |  |
  - text: It fell off in October. «l Did marketing start a campaign then?» «l What does Google Postmaster show?» «l Have you opened a case with your provider?» «l Any offers besides EnviaMax?»
    drew: record:campaign record:support record:envia
    labels:
    - record:campaign | memory:separate |
    - record:by-isp | record:support |
    - record:support |  |
    - record:post-new | record:post-old record:whatsapp |
  - text: «l Would a new provider's reputation start fresh?» «l How long is recovery if the cause is removed?» «l When's marketing's next send?» «l How many days is a migration?»
    drew: record:campaign record:estimate
    labels:
    - record:support memory:clean-slate | record:post-new |
    - record:support |  |
    - record:campaign |  |
    - record:estimate memory:move-guess | record:post-new |
  - text: Three to five weeks' recovery fits only if the 12 January send is cancelled. «q Who can cancel it?» «l What has the list earned?» «l Is using it even legal?» «l Is there a backup channel for tickets?»
    drew: record:whatsapp
    labels:
    - '| record:meeting memory:politics record:stream-mk | Who can cancel the 12 January marketing send?'
    - record:campaign |  |
    - record:legal | record:contract | Is using the bought list legal?
    - record:whatsapp | memory:guest record:gate memory:coping record:estimate |
  - text: «o Would you stay with MailRío if inbox rates recovered?» «l What's Gmail's rate today?»
    labels:
    - '| memory:want memory:blame |'
    - record:by-isp |  |
  - text: Don't move vendor. Stop the list and separate promotions. «g Shall I write it up?»
- - text: «h Hola Lucía!» That's a bad scene at the door. «q What happens to those people?» «q Is it everybody or mainly Gmail users?» «o Why do you think it's the provider's fault?» «q What have you tried?»
    drew: memory:blame memory:coping
    labels:
    - record:gate record:venue | memory:symptoms | What happens to people who arrive without their QR code?
    - record:by-isp |  |
    - memory:blame |  |
    - memory:coping |  |
  - text: «l Is your IP really shared?» «l What did MailRío say when you asked?» «l Is there a breakdown by mailbox provider?» «q Does anyone else in the company send bulk mail?»
    drew: record:support record:by-isp
    labels:
    - record:stream-tx record:stream-mk | memory:blame |
    - record:support |  |
    - record:by-isp |  |
    - record:campaign record:stream-mk memory:separate |  |
  - text: «o How do you get on with marketing?» «q Who could tell them to stop?» «o What's your nightmare for Carnival?» «l How big a share of the year is it?»
    drew: memory:politics memory:fear
    labels:
    - memory:politics | memory:separate |
    - '| record:meeting memory:politics | Who could tell marketing to stop?'
    - memory:fear |  |
    - record:calendar |  | How big a share of the year is Carnival?
  - text: Awkward, I see. «l Would the CEO step in, judging by the last meeting?» «l Has a lawyer commented on Facundo's list?» «o Would it help if I wrote the note?»
    drew: record:meeting record:legal
    labels:
    - '| record:meeting memory:politics |'
    - record:legal |  |
    - '| memory:politics |'
  - text: «l How many support temps have you taken on?» «o Are they coping?»
    drew: record:meeting memory:coping
    labels:
    - record:meeting |  |
    - '| memory:coping record:meeting record:inbox | Is the support team coping?'
  - text: The cure is in your own building. «t ¡Suerte!»
- - text: |-
      ## Requirements
      1. «l Monthly volume»
      2. «l Peak sends per hour»
      3. «l Current cost»
      4. «l Contract end date»
      5. «l Data residency rules»
    drew: record:post-old record:contract
    labels:
    - record:inbox | record:campaign |
    - '| record:calendar |'
    - record:contract |  |
    - record:contract |  |
    - record:legal |  |
  - text: |-
      Follow-ups:
      - **Postalia**: «l is that offer still current?» «l warm-up period?»
      - **MailRío**: «q are any purchased lists in use?» «l have they issued a warning?»
    drew: record:post-new record:contract
    labels:
    - record:post-new | record:post-old | Is Postalia's November offer still current?
    - record:post-new |  | What's Postalia's warm-up period?
    - record:campaign | record:legal |
    - '| record:support record:contract | Has MailRío issued a warning?'
  - text: 'Cost side: «l refunds paid», «l support overtime», «l revenue from promotional mail», «l engineering days to migrate».'
    drew: record:envia record:campaign record:estimate
    labels:
    - '| record:venue |'
    - record:meeting |  |
    - record:campaign |  |
    - record:estimate memory:move-guess |  |
  - text: |-
      Six weeks' warm-up overshoots.
      1. «l Carnival on-sale date»
      2. «l Orders expected»
      3. «l Approved budget»
    drew: record:calendar
    labels:
    - record:calendar |  |
    - record:calendar |  |
    - record:meeting |  |
  - text: «l Who signs annual contracts?» «l Does Postalia accept purchased lists?»
    drew: record:meeting record:post-new
    labels:
    - record:meeting |  |
    - record:post-new |  |
  - text: '**Recommendation:** no migration before Carnival. «g Agreed?»'
- - text: «h Dear Ms Ferreyra», gladly. «l Might I ask what your present provider's support has said?» «l Has any outside specialist reviewed the matter», and «l would you have a sample of the complaints»?
    labels:
    - record:support |  |
    - '| record:support record:dns |'
    - '| memory:symptoms record:venue |'
  - text: Allow me to rephrase. «l Is there a support case with your email vendor?» «l Would you have monthly delivery statistics?» «l And has any venue written to you?»
    drew: record:support record:inbox record:venue
    labels:
    - record:support |  |
    - record:inbox |  |
    - record:venue |  |
  - text: «q Would you be so kind as to explain how a ticket reaches the buyer?» «l Have the domain's DNS records been reviewed?» «o And what would you consider a good outcome?»
    drew: memory:guest record:dns
    labels:
    - record:stream-tx memory:guest |  |
    - record:dns |  |
    - memory:want |  |
  - text: Bruno mentions a cold list. «l Might you know to what he refers?» «l When is the theatre's agreement reviewed?» «l And could the code be shown on screen after payment?»
    drew: record:venue record:estimate
    labels:
    - record:campaign | record:legal | What cold list does Bruno refer to?
    - record:venue |  |
    - record:estimate |  |
  - text: «l Would you kindly confirm how long that would take to build?» «q And who would do it?»
    drew: record:estimate
    labels:
    - record:estimate |  | How long would showing the QR on screen take to build?
    - memory:team | record:estimate | Who would build the on-screen QR?
  - text: I'd suggest remaining where you are for now. «t My thanks.»
- - text: «l spf?» «l dkim?» «l dmarc policy?» «l complaint rate?» «l shared or dedicated ip?» «l blocklists?»
    drew: record:stream-tx record:dns record:campaign record:support
    labels:
    - record:dns record:stream-tx record:stream-mk |  |
    - record:dns record:stream-tx record:stream-mk |  |
    - record:dns |  |
    - record:inbox record:campaign |  |
    - record:stream-tx record:stream-mk | memory:blame |
    - record:support |  |
  - text: bought list on the ticket address. «l es-mail-02 profile?» «q can facundo be stopped?» «l subdomain effort?» «l gmail's threshold?» «l legal basis for that list?»
    drew: record:stream-mk memory:politics record:estimate record:legal
    labels:
    - record:stream-mk |  |
    - memory:politics | record:meeting |
    - record:estimate |  |
    - '| record:contract | What''s Gmail''s complaint threshold?'
    - record:legal |  |
  - text: «l whatsapp price?» «l lead time?» «l freeze date?» «l exit fee?»
    drew: record:whatsapp
    labels:
    - record:whatsapp |  |
    - record:whatsapp | record:estimate | What's the lead time for WhatsApp delivery?
    - record:calendar |  |
    - record:contract |  |
  - text: «q who turned off suppression?» «l max fine?» «l can mailrío suspend u?» «l notice?»
    drew: record:stream-mk record:contract record:leave
    labels:
    - '| record:stream-mk |'
    - record:legal |  |
    - record:contract |  |
    - record:contract |  | On what notice can MailRío suspend you?
  - text: «l free deliverability hours?» «q used any?»
    drew: record:contract
    labels:
    - record:contract |  |
    - '| record:contract | Have you used any of the free deliverability hours?'
  - text: «i cancel the 12 jan send.»
- - text: «q Do you send adverts from the same address?»
    drew: record:campaign
    labels:
    - record:campaign record:stream-mk memory:separate |  |
  - text: «o Did you know about that?»
    drew: memory:separate
    labels:
    - memory:separate |  | Did you know marketing mails from the ticket address?
  - text: «l Did the trouble start at the same time?»
    labels:
    - record:inbox memory:since-guess | record:campaign | Did the spam trouble start when the campaign did?
  - text: «l When did your mail start getting junked?»
    labels:
    - record:inbox memory:since-guess |  |
  - text: «q Could the adverts be paused?»
    labels:
    - '| record:campaign memory:politics |'
  - text: «q Who would you have to ask?»
    labels:
    - '| memory:politics record:campaign record:meeting | Who would you have to ask to pause the adverts?'
- - text: «o What share do you believe goes to spam?» «l What's been measured?» «o What do you suppose it costs you», and «l is there a refund figure»? «l Has a new vendor been trialled?»
    drew: memory:share-guess memory:coping record:inbox
    labels:
    - memory:share-guess | record:inbox |
    - record:inbox record:by-isp |  | What's been measured about mail going to spam?
    - '| record:meeting record:venue |'
    - '| record:venue |'
    - '| record:post-new |'
  - text: It's 36%, not ten. «l What have refunds and extra support cost?» «l Is there evidence that the provider is at fault?» «o Do you believe the 99% claims vendors make?» «l What would leaving cost?»
    drew: record:support record:contract
    labels:
    - record:meeting | record:venue |
    - record:support | memory:blame |
    - '| record:envia |'
    - record:contract |  | What would leaving MailRío cost?
  - text: «l Has anyone run a seed test through another provider?» «o What do you think a switch would cost?» «l What are the written prices?» «l Does EnviaMax meet your privacy obligations?»
    drew: memory:clean-slate record:whatsapp
    labels:
    - '| record:by-isp |'
    - '| memory:move-guess record:post-new |'
    - record:post-new record:envia | record:post-old | What are the written prices from new email providers?
    - record:envia record:legal |  |
  - text: Those were messaging rates. «l I meant Postalia's latest price.» «l How many months remain with MailRío?» «o Why do you think a switch wipes the slate?»
    drew: record:contract memory:clean-slate
    labels:
    - record:post-new |  |
    - record:contract |  |
    - memory:clean-slate memory:blame |  |
  - text: «r Resend Bruno's case note.» «o Do you doubt him?»
    drew: memory:politics
    labels:
    - record:support |  |
    - memory:blame | memory:clean-slate | Do you doubt Bruno of MailRío?
  - text: The provider isn't the cause.
- - text: |-
      «l Could you paste the headers from a junked message?» I'm after
      ```
      Authentication-Results: spf=? dkim=? dmarc=?
      ```
      «l Any DNS changes in the log?» «l What bounce codes do you see?» «q Who controls the zone?»
    drew: record:dns
    labels:
    - '| record:stream-tx record:dns |'
    - '| record:dns |'
    - '| record:stream-tx record:campaign |'
    - record:dns |  | Who controls the DNS zone?
  - text: Auth is clean, so it's reputation. «l What's the domain reputation in Postmaster Tools?» «l Which streams share the From domain?» «l What's the promo stream's complaint rate?» «l Is one-click unsubscribe implemented?»
    drew: record:by-isp record:stream-mk record:campaign
    labels:
    - record:by-isp | record:support |
    - record:stream-mk record:stream-tx | record:campaign |
    - record:campaign |  |
    - record:stream-mk record:campaign | record:estimate |
  - text: «l Is the QR inline or attached?» «l What's the median send latency?» «l How long are logs retained?» «l Price of a second IP?»
    drew: record:stream-tx record:contract record:support
    labels:
    - record:stream-tx |  |
    - record:stream-tx |  |
    - record:contract |  |
    - record:support |  |
  - text: 'Plan: `promo.entradassur.uy` plus suppression back on. «l How long do DNS changes take?» «l How many SPF lookups are left?» «q Who has marketing send rights?»'
    drew: record:dns record:gate memory:separate
    labels:
    - record:dns |  |
    - record:dns |  |
    - record:stream-mk |  |
  - text: «l What's Outlook's inbox rate?» «q Is anyone reading DMARC reports?»
    drew: record:by-isp record:dns
    labels:
    - record:by-isp |  |
    - record:dns |  |
  - text: Ship the subdomain first, then watch Postmaster daily. «t Thanks.»
- - text: «l How long would a migration take?» «l How many engineers are free?» «l Is there a change freeze?» «l Could tickets go by WhatsApp» or «l wallet pass» instead?
    drew: record:estimate record:calendar record:whatsapp
    labels:
    - record:estimate memory:move-guess record:post-new |  |
    - memory:team record:leave |  |
    - record:calendar |  |
    - record:whatsapp record:estimate | record:meeting |
    - record:whatsapp |  | Could tickets go by wallet pass?
  - text: Twenty days against three for showing the QR on screen. «l Do you collect phone numbers?» «l What's the budget?» «q Can door staff look people up by ID?» «o Which would you do first?»
    drew: record:meeting record:gate memory:since-guess
    labels:
    - record:meeting |  |
    - record:meeting |  |
    - record:gate |  |
    - '| memory:want record:estimate |'
  - text: «l Who's on leave in January?» «l What penalties do venues impose?» «q Can customers download tickets from their account?»
    drew: record:leave record:venue memory:guest
    labels:
    - record:leave |  |
    - record:venue |  |
    - memory:guest |  |
  - text: «l How long does a box office lookup take?» «l How many lookup desks per venue?» «l What would WhatsApp cost for 90,000 orders?»
    drew: record:gate record:calendar
    labels:
    - record:gate |  |
    - record:gate |  |
    - record:whatsapp |  |
  - text: «l When does Conecta need the order?» «o Do your buyers prefer WhatsApp?»
    drew: record:whatsapp memory:favourite
    labels:
    - record:whatsapp |  |
    - '| record:meeting |'
  - text: On-screen QR plus WhatsApp, before the freeze. «g OK with you?»
- - text: «h hey», «l any promoters threatening to leave»? «l how many support tickets about this»? «q who approves a new vendor»? «o whats ur gut say»?
    drew: record:leave record:inbox memory:clean-slate
    labels:
    - record:venue |  |
    - record:inbox |  |
    - record:meeting |  |
    - memory:blame | memory:favourite | What's your gut feeling about the spam problem?
  - text: thats the leave list lol. «l any letter from the carnival organisers or a theatre»? «l is there a purchasing policy»? «l does mailrio agree about a clean slate»?
    drew: record:venue record:scanners memory:clean-slate
    labels:
    - record:venue |  |
    - '| record:meeting |'
    - record:support |  |
  - text: «l whats marketing been sending since october»? «l where did the addresses come from»? «q signed with anyone yet»?
    drew: record:stream-mk record:campaign
    labels:
    - record:campaign | record:stream-mk |
    - record:campaign | record:legal |
    - '|  |'
  - text: «l did those ppl consent»? «l whats the complaint rate on it»? «o would gonzalo back u»?
    drew: record:campaign
    labels:
    - record:legal |  | Did the people on the promoter's list consent?
    - record:campaign |  | What's the complaint rate on the promoter's list?
    - '| memory:politics record:meeting |'
  - text: «l how much did the theatre charge u»? «c anything else»?
    drew: record:venue
    labels:
    - record:venue |  |
  - text: kill the bought list, keep the vendor. «t chau»
