- - text: '«h Hi Dermot», and I''m sorry, that''s an unpleasant thing to deal with. A gateway mostly filters what comes in to you, so it matters how this message reached your client. Was it (a) a spoof of your real address, (b) a lookalike domain, or (c) a genuine mailbox that someone got into: «q which of those was it»? Also, «l which email platform are you on (Microsoft 365, Google Workspace, something self-hosted)»? And «l how much did the client lose»?'
    drew: record:licence record:incident
    labels:
    - record:headers memory:spoof | record:signin-maud | Was the fake message a spoof of your real address, a lookalike domain, or a genuine mailbox that someone got into?
    - record:licence | record:headers |
    - record:incident record:client |  |
  - text: £46,800 is serious, and "nothing else was done" worries me. «l Has anyone examined the headers to see where the message really came from?» «l What authentication records does your domain publish (SPF, DKIM, DMARC at none, quarantine or reject)?» And «l do you hold insurance that might respond, such as cyber, crime or professional indemnity»?
    drew: record:headers record:dns record:insurance
    labels:
    - record:headers |  |
    - record:dns |  |
    - record:insurance |  |
  - text: 'Your DNS is in good order, so this wasn''t spoofing; somebody was in the mailbox. «l What is the client asking of you (a refund, a write-off, just an explanation)?» «l Has the bank managed to recover any of the money?» And «q how do clients normally verify a change of bank details: by phone, by letter, or not at all»?'
    drew: record:client
    labels:
    - record:client |  |
    - record:client |  |
    - '| record:client memory:invoices |'
  - text: 'So £34,800 is in dispute and Ormsby wants a plan by 15 October. A gateway would not answer their question. «l Do your invoices or terms of engagement carry a warning about changed bank details?» «q What has been done to secure the account so far (password reset, sessions revoked, rules removed)?» And «o which matters more to you right now: keeping the client, satisfying the partners, or keeping the cost down»?'
    drew: memory:invoices memory:over memory:worry
    labels:
    - '| memory:invoices record:minutes |'
    - record:incident memory:over | record:rules |
    - memory:want memory:worry |  |
- - text: «h Good morning, Dermot.» If it isn't too much trouble, I wonder whether you might tell me «q how the fraud came to light». It would also be very helpful to know «l whether you were able to obtain the original message with its headers», and, if I may, «l which products you have been quoted for so far».
    drew: record:incident record:headers memory:over
    labels:
    - record:incident |  |
    - record:headers |  |
    - record:quote-gate record:quote-mdr |  |
  - text: «t Thank you very much.» I'm afraid those headers suggest the message was sent from inside your own system, which a password change may not wholly cure. Might I ask «l whether Maud's mailbox has been checked for rules or connected apps»? Would you happen to know «q how her password could have been obtained»? And forgive me for repeating myself, but «l are there any written gateway quotations»?
    drew: record:rules record:breach-notice record:quote-gate
    labels:
    - record:rules |  |
    - record:breach-notice record:interview |  | How could Maud's password have been obtained?
    - record:quote-gate |  |
  - text: I must gently point out that the rule is still enabled and forwarding mail today; please preserve a copy and disable it at once. Once that is done, could you kindly tell me «l whether any other clients received similar messages», and «l what sort of personal data her mailbox holds»? I should also value your view on «o how the partners would take the news».
    drew: record:filter record:rules
    labels:
    - '| memory:worry |'
    - '|  | What sort of personal data does Maud''s mailbox hold?'
    - memory:worry |  |
  - text: Not to worry. May I trouble you with two last matters? I wondered «l whether the firm has a written incident response procedure», and «l whether anyone has taken advice about reporting to the data regulator». With respect, I would set the Bramblegate quote aside, since it would not have prevented this. «c Is there anything else you feel I ought to know?»
    drew: record:incident record:minutes
    labels:
    - '|  |'
    - record:minutes |  |
- - text: My working theory is that a staff mailbox was compromised, as convincing invoice fraud usually needs inside knowledge. Three checks would confirm or kill it. «l Do the sign-in logs show anything unusual around that time?» «l Is multi-factor authentication on for every account?» «l Has anyone looked for forwarding rules?»
    drew: record:signin-maud record:mfa-new record:quote-mdr
    labels:
    - record:signin-maud | record:signin-partner |
    - record:mfa-new memory:mfa | record:helpdesk record:signin-maud |
    - record:rules |  |
  - text: 'Confirmed: 61 IMAP sign-ins with no second factor, through the Finance-Legacy exemption. Success at the first attempt implies they already had the password. «l Who are the other three members of that group», and «l do their logs show the same source»? «l Does Ledgerwick still need basic authentication?» I still need «l the inbox rule audit for Maud».'
    drew: record:mfa-new record:signin-maud record:ledger-notes record:rules
    labels:
    - '| record:mfa-new record:helpdesk | Who are the other three members of the Finance-Legacy group?'
    - '|  | Do the sign-in logs of the other Finance-Legacy members show the same source?'
    - record:ledger-notes | record:helpdesk |
    - record:rules |  |
  - text: 'The upgrade is free and takes two hours, so the exemption can go. Next hypothesis: you already own the tools that would have caught this. «l Which licence tier are you on, and does it include risky sign-in blocking?» «l Were any alerts raised in August?» «q Who reads them?» «l How far back do the audit logs go?»'
    drew: record:licence record:signin-partner record:breach-notice
    labels:
    - record:licence |  |
    - '| record:signin-partner record:licence |'
    - memory:team |  | Who reads the security alerts?
    - record:licence |  |
  - text: 'Crispin''s alert is a red herring. The Papertrail breach fits: a reused password, tried over IMAP seventeen days later. «l Has Maud confirmed she reused it?» «o Do you expect finance to object to the Ledgerwick upgrade?» «l Is there a quote for someone to do the hardening for you?» If not, it''s about a day of your own time.'
    drew: record:interview memory:price record:quote-gate
    labels:
    - record:interview |  | Has Maud confirmed she reused her password?
    - '|  |'
    - '| record:quote-mdr |'
  - text: 'Then the plan is: remove the rule, upgrade Ledgerwick, delete the exemption, enable risky sign-in blocking. «l Is the attacker still trying to get in?» «l Does anything else, a scanner say, rely on legacy authentication?»'
    drew: record:signin-maud record:interview
    labels:
    - record:signin-maud | memory:over |
    - '| record:mfa-new |'
- - text: Before we pick one, «q what exactly happened?»
    drew: memory:spoof
    labels:
    - record:incident | memory:spoof | What exactly happened with the fake invoice?
  - text: «o What makes you so certain?»
    drew: memory:spoof
    labels:
    - '| memory:spoof memory:mfa | What makes you so certain that somebody forged your address from outside?'
  - text: «l Has anyone looked at its headers?»
    drew: record:headers
    labels:
    - record:headers |  | Has anyone looked at the fake email's headers?
  - text: So it came from your own tenant. «l Who else has been signing in to that mailbox?»
    drew: record:rules
    labels:
    - record:signin-maud |  | Who else has been signing in to Maud's mailbox?
  - text: «q And how did they get past the second factor?»
    drew: record:signin-maud
    labels:
    - record:signin-maud record:mfa-new | record:helpdesk | How did the attackers get past the second factor on Maud's mailbox?
- - text: 'So far I have: one fake invoice, one client out of pocket, and a deadline of this month. To size things up, «l how many mailboxes do you have», «l what budget have the partners agreed», and «q what email protection is in place today»? I''d also like to hear «o which gateway you are leaning towards».'
    drew: record:licence record:minutes memory:want
    labels:
    - record:licence record:quote-gate |  |
    - record:minutes |  |
    - record:filter record:licence | record:dns |
    - '| memory:want |'
  - text: 'To recap: 85 seats at £18,462 a year, link scanning paid for but not configured, and £10,000 available with a recommendation due on 6 October. «l What do the gateways you''ve looked at cost per year?» «l Would they inspect outgoing mail as well as incoming?» The minutes say that nobody has told the insurer, so «l how long does your policy give you to notify»?'
    drew: record:quote-gate record:filter record:insurance
    labels:
    - record:quote-gate memory:price |  |
    - record:quote-gate |  | Would the gateways inspect outgoing mail as well as incoming?
    - record:insurance |  | How long does your insurance policy give you to notify?
  - text: Bramblegate comes to £7,344 a year plus £1,800 setup, nearly £24,000 over three years, and it doesn't watch sign-ins. Your present filter already stopped 310 phishing messages in August. «l Is there a second gateway quote to compare?» «l On what date did you discover the fraud?» That starts the insurer's thirty days. And «l when did staff last have phishing training»?
    drew: record:quote-mdr record:insurance record:training
    labels:
    - '| record:quote-mdr |'
    - record:incident |  |
    - record:training |  |
  - text: 'Where we stand: nine of 82 clicked in the simulation, none in finance, and Nightjar would watch sign-ins for £3,570 a year, half Bramblegate''s price. «l Has Bramblegate or any rival offered a cheaper tier?» «q Who covers IT security out of hours now?» «l Does every finance account really have a second factor», as the insurer requires? Please ring the claims line today either way.'
    drew: record:quote-gate memory:team record:mfa-new
    labels:
    - '| record:quote-gate record:quote-mdr |'
    - memory:team |  |
    - record:mfa-new memory:mfa record:helpdesk record:signin-maud |  |
