- - text: «h Hi Aoife.» Which quote is best depends on how it was done. «q How did the fake invoice reach the client», «l has anyone investigated», and «l how much was lost»? «l What firewall quotes do you have», and «q where is your email hosted»?
    drew: record:client-mail record:forti-new record:licences
    labels:
    - record:client-mail record:dns | memory:hacked-network record:signin |
    - record:msp-ticket | record:signin record:dns |
    - record:client-mail memory:loss-guess | record:debtors |
    - record:forti-new record:palo | record:forti-old |
    - record:licences | memory:remote |
  - text: It came from your real accounts address, which a firewall wouldn't see. «l Did that mailbox have MFA», «l what do its sign-in logs show», and «q has it been secured since»? «l Have you told your insurer»?
    drew: record:signin memory:training-guess record:insurance
    labels:
    - record:mfa-report record:signin memory:mfa-all |  | Did the accounts mailbox have MFA?
    - record:signin |  | What do the accounts mailbox's sign-in logs show?
    - record:msp-ticket memory:over |  | Has the accounts mailbox been secured since?
    - record:partners | memory:not-ours record:insurance |
  - text: The policy may cover Atlantic's €37,600. «l Do the partners' minutes say whether it was notified»? «l Has your IT provider checked for forwarding rules», «l quoted for locking down the mail», and «l is the existing firewall still supported»?
    drew: record:msp-ticket record:msp-contract
    labels:
    - record:partners |  | Do the partners' minutes say whether the insurer was notified?
    - record:msp-ticket |  |
    - record:harden |  | Has your IT provider quoted for locking down the mail?
    - record:fw-gal | record:fw-sli memory:fw-age |
  - text: «l How much have the partners approved», «l when do you report back», and «l when does Atlantic need its explanation»? «l Has a solicitor advised on reporting»?
    drew: record:partners record:solicitor record:client-mail
    labels:
    - record:partners |  |
    - record:partners |  |
    - record:client-mail |  |
    - record:solicitor |  |
  - text: «l Is there any sign a second client has paid the wrong account»? «l What's the SecureEdge or any other managed offer», and «o would you accept buying no firewall at all»?
    drew: record:signin record:palo
    labels:
    - record:debtors memory:one-off |  |
    - record:palo |  |
    - memory:want | memory:hacked-network |
  - text: None of the quotes is the answer. Secure the mailboxes, notify the insurer and warn clients by phone. «g Shall I write that up for the partners?»
- - text: «h Hi Aoife», what a rotten thing to happen. «q How did you find out?» «o And what makes you think a firewall would have stopped it?»
    drew: memory:mfa-all memory:hacked-network
    labels:
    - record:client-mail |  | How did you find out about the fraud?
    - memory:hacked-network | memory:want |
  - text: «l Does "everybody" include shared mailboxes like accounts?» And «l did anyone click on something odd in the weeks before?»
    drew: record:mfa-report
    labels:
    - record:mfa-report | memory:mfa-all | Does two-factor cover shared mailboxes like accounts?
    - record:phish-mail |  |
  - text: Ah, none of the three shared ones. «l Did whoever does the accounts ring the helpdesk about anything?» «o How is she taking it?» «o And what do you most want to be able to tell the partners?»
    drew: memory:want
    labels:
    - record:phish-mail |  |
    - '|  | How is the accounts person taking it?'
    - memory:want |  |
  - text: «q Has the password been changed since?» «o Do you feel it's over now?» «q And have you warned your other clients?»
    drew: record:msp-ticket memory:over memory:one-off
    labels:
    - record:msp-ticket memory:over |  |
    - memory:over |  |
    - memory:one-off | memory:coping |
  - text: A new password doesn't always lock them out. «l What did your IT people write in their ticket?» «o Would the partners put up with an app on their phones?»
    drew: memory:fergal
    labels:
    - record:msp-ticket | record:phish-mail |
    - memory:fergal record:partners | record:mfa-report |
  - text: I'd leave the firewall and put two-factor on those shared logins first. «t Good luck, Aoife.»
- - text: |-
      **Quotes**
      - «l Each firewall offer»
      - «l Present firewall's age and support status»

      **Controls**
      - «l MFA coverage»
      - «l SPF and DMARC settings»
      - «l Staff phishing training»
      - «l Budget»
    drew: record:palo record:mfa-report record:dns record:training record:partners
    labels:
    - record:forti-new record:palo | record:forti-old |
    - record:fw-gal record:fw-sli memory:fw-age |  |
    - record:mfa-report memory:mfa-all |  |
    - record:dns |  |
    - memory:training-guess record:training |  |
    - record:partners |  |
  - text: |-
      The mail came from your own tenant, and shared logins have no MFA.
      - **Incident**: «l IT provider's ticket», «l forwarding rules found»
      - **Insurance**: «l notification deadline», «l fraud limit»
      - **Fix**: «l quote to harden Microsoft 365»
    drew: record:msp-ticket record:solicitor record:insurance record:harden
    labels:
    - record:msp-ticket | record:phish-mail |
    - record:msp-ticket |  |
    - record:insurance |  | What is the insurance notification deadline?
    - record:insurance |  | What is the insurance fraud limit?
    - record:harden |  |
  - text: |-
      Urgent: the rule is still forwarding.
      1. «l Other clients with unexplained non-payment»
      2. «l Amount lost» and «l recovered»
      3. «l Client's deadline»
      4. «l Sligo office firewall»
    drew: record:client-mail record:forti-new
    labels:
    - record:debtors | memory:one-off |
    - record:client-mail memory:loss-guess |  |
    - record:client-mail |  | How much was recovered?
    - record:client-mail |  |
    - record:fw-sli |  |
  - text: |-
      For the partners' paper:
      - «l FortiGate total»
      - «l Any low-cost firewall option»
      - «l Mail filtering offers»
      - «l Call-back procedure for bank changes»
    drew: record:forti-new record:harden record:invoicing
    labels:
    - record:forti-new | record:forti-old |
    - record:fw-sli | record:forti-new record:palo |
    - '| record:licences record:harden |'
    - record:invoicing memory:coping |  |
  - text: |-
      Last checks:
      1. «l Date of discovery», for the 60 days
      2. «l Audit log retention»
      3. «l Whether Westnet's work needs Fergal's signature»
    drew: record:insurance
    labels:
    - record:client-mail | record:msp-ticket | When was the fraud discovered?
    - record:licences |  |
    - record:partners | record:harden |
  - text: '**Recommendation:** Westnet''s hardening at €2,550, plus training. Remove the rule today, keeping a copy as evidence. «g Agreed?»'
- - text: «h Dear Ms Brannigan», I'm sorry to hear of this. Would you be so kind as to tell me «l what precisely the partners have asked for», and «l what the client has said»? I also wonder «l whether you hold cyber insurance», and «l whether the matter has been reported to the Gardaí» or «l the Data Protection Commission».
    drew: record:insurance record:solicitor
    labels:
    - record:partners |  |
    - record:client-mail |  |
    - record:insurance | memory:not-ours |
    - '| record:solicitor |'
    - '| record:solicitor memory:not-ours | Has the matter been reported to the Data Protection Commission?'
  - text: Those deadlines concern me more than the firewall. May I ask «l on what date the fraud was discovered», «q whether the insurer has yet been informed», and «l whether the mailbox held personal data»? «l Might I also see any message from the client who paid?»
    drew: record:insurance record:solicitor
    labels:
    - record:client-mail | record:msp-ticket |
    - record:partners | memory:not-ours |
    - '| record:solicitor |'
    - record:client-mail |  |
  - text: '«t Thank you.» Perhaps I might ask differently: «l how much was paid to the fraudsters», and «l is the client refusing to pay again»? «l Were any decisions minuted at the last partners'' meeting?» And «o do you yourself expect the insurer to help»?'
    drew: record:debtors record:client-mail record:partners
    labels:
    - record:client-mail memory:loss-guess |  |
    - record:client-mail | record:debtors |
    - record:partners |  |
    - memory:not-ours | record:insurance |
  - text: I would urge notifying the insurer today. Might you also tell me «l which firms have quoted for the firewall», «o which you presently favour», and «l whether anyone has proposed securing the email itself»?
    drew: record:forti-new memory:favourite
    labels:
    - record:forti-new record:palo |  |
    - memory:favourite |  | Which firewall quote do you favour?
    - record:harden |  |
  - text: Before you write to the client, «l does the policy restrict what you may say»? And might I confirm «l the renewal date», and «l any conditions attached to it»?
    drew: record:insurance record:cad record:licences
    labels:
    - record:insurance |  |
    - record:insurance |  | What is the cyber policy's renewal date?
    - record:insurance |  | Are there conditions on the cyber policy's renewal?
  - text: «t I'm most grateful.» I should defer the firewall and make the three notifications first. «g May I prepare the drafts?»
- - text: «l amount»? «l date»? «q spoofed or hacked mailbox»? «l quotes»? «l headcount»?
    drew: memory:loss-guess record:signin memory:hacked-network record:forti-old
    labels:
    - record:client-mail memory:loss-guess |  | What amount was paid on the fake invoice?
    - record:client-mail |  | On what date was the fake invoice paid?
    - record:dns record:signin | record:client-mail memory:hacked-network record:msp-ticket |
    - record:forti-new record:palo | record:forti-old record:harden | What firewall quotes do you have?
    - record:mfa-report record:licences |  |
  - text: netherlands logins, no mfa = mailbox takeover. «q password reset»? «l sessions revoked»? «l inbox rules»? «l exact loss»? «l newer shannon quote»?
    drew: record:msp-ticket record:forti-new
    labels:
    - record:msp-ticket memory:over |  |
    - record:msp-ticket |  |
    - record:msp-ticket |  |
    - record:client-mail | memory:loss-guess |
    - record:forti-new |  |
  - text: rule still live!! «l cost to fix tenant»? «l start date»? «l insurance excess»? «q other victims»? «l dmarc»?
    drew: record:harden record:insurance memory:one-off record:dns
    labels:
    - record:harden |  |
    - record:harden |  | When could the tenant fix start?
    - record:insurance |  |
    - memory:one-off record:debtors |  |
    - record:dns | record:harden |
  - text: «l budget»? «l current fw model»? «l licence expiry»? «l training price»? «q gardai told»?
    drew: record:partners record:fw-gal record:dns record:training record:solicitor
    labels:
    - record:partners |  |
    - record:fw-gal record:fw-sli |  |
    - record:fw-gal |  | When does the current firewall's licence expire?
    - record:training |  |
    - '| record:solicitor |'
  - text: «l dpc deadline»? «l next partners mtg»? «o still want fortigate»?
    drew: memory:want
    labels:
    - record:solicitor |  |
    - record:partners |  |
    - memory:favourite memory:want |  |
  - text: skip firewall. «i tell piotr to remove that rule now»
- - text: «q What happened, exactly?»
    labels:
    - record:client-mail | memory:hacked-network record:phish-mail |
  - text: «l Who paid it, and how much?»
    drew: record:debtors
    labels:
    - record:client-mail | memory:loss-guess | Who paid the fake invoice, and how much?
  - text: «q Did Moy's money ever arrive?»
    labels:
    - record:debtors |  |
  - text: «l Did someone get into your email?»
    labels:
    - record:signin record:msp-ticket record:dns | record:phish-mail memory:hacked-network |
  - text: «q Are they still in there?»
    drew: memory:over
    labels:
    - record:msp-ticket memory:over record:signin |  | Are the intruders still in the mailbox?
  - text: «l Who can shut that off for you?»
    labels:
    - record:msp-ticket record:harden | memory:role record:msp-contract | Who can shut the intruders out of the mailbox?
- - text: «l Is there any evidence that the office network was breached»? «o What's your own theory»? «o Roughly what does the firewall cost», and «l what's the written price with subscriptions»?
    drew: memory:hacked-network memory:fw-age
    labels:
    - record:fw-gal | memory:hacked-network record:signin |
    - memory:hacked-network |  |
    - record:forti-new record:palo |  |
    - record:forti-new record:palo | record:forti-old | What's the firewall's written price with subscriptions?
  - text: That is a belief, not evidence. «l What do the current firewall's logs show for November»? «l Check its purchase date, please.» «l Where were the mailbox sign-ins from», and «l what are the vendors' quotes»?
    drew: record:fw-gal record:dns record:signin memory:favourite
    labels:
    - record:fw-gal |  |
    - record:fw-gal | memory:fw-age | When was the current firewall bought?
    - record:signin |  |
    - record:forti-new record:palo | record:forti-old |
  - text: So it's from 2024, not eight years old, and raised no alerts. «o Were you thinking of a different unit?» «l Is there a sheet for another office»? «l Does Shannon's quote claim it would stop mail fraud», and «l who else has bid»?
    drew: record:fw-gal record:forti-new
    labels:
    - '| record:fw-sli memory:fw-age | Were you thinking of a different firewall when you said eight years old?'
    - record:fw-sli |  |
    - record:forti-new |  |
    - record:palo |  | Who else has bid for the firewall?
  - text: «o Are you certain every account has two-factor?» «l Show me the report.» «o Your recollection of the loss», then «l the client's own figure», please.
    drew: memory:mfa-all record:solicitor memory:loss-guess
    labels:
    - memory:mfa-all | record:mfa-report |
    - record:mfa-report |  | Show me the two-factor report.
    - memory:loss-guess |  |
    - record:client-mail |  | What is the client's own figure for the loss?
  - text: «l Is the €1,500 installation on top of Shannon's price»? «l What are the renewal fees»? «l And what would fixing MFA cost by comparison?»
    drew: record:forti-old record:msp-contract
    labels:
    - record:forti-new |  |
    - record:forti-new |  | What are the firewall's renewal fees?
    - record:harden | record:licences |
  - text: The evidence shows a stolen password used from outside, which no office firewall would see. «o Do you accept that?»
    drew: memory:fergal
    labels:
    - memory:hacked-network | memory:want | Do you accept it was a stolen password that no firewall would see?
- - text: |-
      For your own tenant I'd look for something like:
      ```
      Operation: New-InboxRule
      Authentication-Results: dmarc=none
      ```
      «l Do the audit logs show new mailbox rules», or «l sign-ins from abroad»? «l Have you the fake mail's headers»? «l Which Microsoft 365 licence are you on»?
    drew: record:signin record:dns record:licences
    labels:
    - record:msp-ticket |  |
    - record:signin |  | Do the logs show sign-ins from abroad?
    - record:dns |  |
    - record:licences |  |
  - text: DKIM pass from own tenant means account takeover. «l Did Westnet find a forwarding rule»? «l Is legacy auth disabled»? «l How many global admins lack MFA», and «q have the logs been exported before the 30 days ran out»?
    drew: record:msp-ticket record:mfa-report
    labels:
    - record:msp-ticket |  |
    - '| record:licences |'
    - record:mfa-report |  |
    - '| record:licences record:solicitor record:signin |'
  - text: Remove the rule and revoke sessions today. «l How was the password obtained»? «l Which partners are without MFA»? «l Is Defender Safe Links on», and «l do you have endpoint protection on the laptops»?
    drew: record:mfa-report
    labels:
    - record:phish-mail | memory:hacked-network |
    - record:mfa-report record:partners | memory:fergal |
    - record:licences |  |
    - '| record:msp-ticket |'
  - text: «l Was the 27 November attempt blocked»? «q Have the info and tenders mailboxes been checked»? «l Has Westnet scoped conditional access», and «l how many days' work»? «l Is the mail backed up»?
    drew: record:msp-ticket record:licences memory:remote
    labels:
    - record:signin |  |
    - record:msp-ticket |  |
    - record:harden | record:licences |
    - record:harden |  | How many days' work is Westnet's hardening?
    - '| record:msp-contract |'
  - text: Then publish DMARC, starting at p=none. «q Who controls your DNS», «l when does the domain expire», and «l does Xero send as your domain»?
    drew: record:dns
    labels:
    - '| record:dns |'
    - record:dns |  |
    - record:invoicing |  |
  - text: 'Order of work: preserve logs, remove rule, revoke sessions, enforce MFA, DMARC. «c Anything I''ve overlooked?»'
- - text: I can compare them. «q How do you normally send invoices», and «q how would a client check your bank details»? «q What have you done since»? «l Has any money been recovered», and «l were other clients targeted»?
    drew: record:invoicing record:msp-ticket record:client-mail memory:one-off
    labels:
    - record:invoicing |  |
    - record:invoicing memory:coping |  |
    - record:msp-ticket memory:coping memory:over |  |
    - record:client-mail |  |
    - memory:one-off record:debtors |  |
  - text: That forwarding rule is still live, so they may be reading your invoices now. «q Why hasn't anyone answered Piotr»? «l What would Westnet charge to clean up properly»? «l When does the next batch go out», and «l what is outstanding from other clients»?
    drew: memory:not-ours record:invoicing record:debtors
    labels:
    - '| record:msp-ticket memory:over memory:role |'
    - record:harden |  |
    - record:invoicing |  | When does the next batch of invoices go out?
    - record:debtors |  |
  - text: Moy says it paid last week, which worries me. «q Have you rung them to ask which account»? «l Could you check the insurance wording on clients' losses», and «l what your solicitor said about the regulator»?
    drew: record:insurance record:solicitor
    labels:
    - '| record:debtors memory:coping | Have you rung Moy to ask which account they paid?'
    - record:insurance |  |
    - record:solicitor |  |
  - text: «o Would you be willing to write to all clients now?» «q Who would have to agree»? «l Is the spa project still on hold», and «l what's that job worth»?
    drew: record:partners record:client-mail
    labels:
    - memory:one-off |  |
    - '| record:partners memory:fergal | Who would have to agree to writing to all clients?'
    - record:client-mail |  |
    - '|  | What''s the spa project worth?'
  - text: «l Is there a Westnet proposal for hardening the mail», and «l how soon could they start»? «l Would the insurer supply investigators?»
    drew: record:harden record:insurance
    labels:
    - record:harden |  |
    - record:harden |  | How soon could Westnet start the hardening?
    - record:insurance |  |
  - text: Ring Moy and the insurer today, and add a bank details warning to every invoice. «g Will I draft the client notice?»
- - text: «h Hiya». «q Do you have an outside IT firm», and «l what did they advise»? «q Do staff work from home much»? «l Who signs off the spend», and «l by when»?
    drew: record:phish-mail memory:remote record:partners
    labels:
    - memory:role record:msp-contract |  |
    - record:harden record:msp-ticket | record:phish-mail | What did your IT firm advise?
    - memory:remote |  |
    - record:partners |  |
    - record:partners | record:forti-new record:client-mail | By when must the spend be decided?
  - text: Maura's call on 3 November looks like the way in. «q Did she type the password»? «q Who else uses that mailbox»? «o Why won't Fergal use the app», and «l have you priced hardware keys»?
    drew: record:phish-mail record:invoicing memory:fergal
    labels:
    - record:phish-mail |  | Did Maura type the password?
    - record:invoicing |  | Who else uses the accounts mailbox?
    - memory:fergal | record:partners |
    - '|  |'
  - text: «l What would it cost to put MFA on everything»? «l Do your licences already include it»? «l Does the insurer demand it», and «o are you happy with Westnet after that call»?
    drew: record:harden record:licences record:insurance memory:role
    labels:
    - record:harden |  |
    - record:licences record:harden |  | Do your licences already include MFA?
    - record:insurance |  | Does the insurer demand MFA?
    - '| memory:role record:phish-mail |'
  - text: «l How much did teh client lose»? «l Any training quotes», and «q when did staff last have any»? «l What's in the Westnet support contract»?
    drew: record:training memory:training-guess record:msp-contract
    labels:
    - record:client-mail memory:loss-guess |  |
    - record:training |  |
    - memory:training-guess |  | When did staff last have security training?
    - record:msp-contract |  |
  - text: «q Is there a second office», and «l what protects it»? «l Are the firewall quotes still open», and «l till when»?
    drew: record:fw-sli record:forti-new record:fw-gal
    labels:
    - record:fw-sli | record:forti-new record:solicitor |
    - record:fw-sli |  | What protects the second office?
    - record:forti-new | record:palo record:forti-old |
    - record:forti-new |  | Until when are the firewall quotes open?
  - text: So it's MFA for all, Fergal included, and no new firewall. «t Slán.»
