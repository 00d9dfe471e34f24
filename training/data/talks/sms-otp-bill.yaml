- - text: 'I suspect SMS pumping, where bots request codes to premium foreign numbers and someone takes a cut. If I''m right, a volume deal would lock in the fraud. Three tests: «l how do the messages break down by destination country?» «l What share of the codes sent are ever entered?» «l Have paid rides grown in step with sign-ups?»'
    drew: record:warning record:funnel record:growth
    labels:
    - record:inv-oct record:funnel | record:inv-jun |
    - record:funnel |  |
    - record:growth | record:funnel |
  - text: 151,000 overseas codes with 0.4% entered is about as clear as it gets, and Relaybird warned you in August. Next I want the entry point. «l Do the logs show whether those requests come from the app or the website?» «l Is Fraud Shield switched on now?» «l Did anyone reply to case 70412?» And for the cost, «l what do you pay per message to those destinations compared with Spain?»
    drew: record:logs record:warning record:inv-jun
    labels:
    - record:logs |  | Do the logs show whether the overseas code requests come from the app or the website?
    - '| record:warning |'
    - '| record:warning memory:silence |'
    - record:inv-oct | record:inv-jun | What do you pay per message to overseas destinations compared with Spain?
  - text: The web form it is. June's €3,242 is what honest traffic costs. If the theory is right, that form lacks protections the app has. «l How is the web endpoint configured?» «l When did it go live?» A rival explanation is a leaked API key, so «l have the credentials been audited or rotated?» And «l would Relaybird refund any of this»?
    drew: record:v2 record:release record:terms
    labels:
    - record:v2 |  |
    - record:release | record:v2 | When did the web endpoint go live?
    - '|  |'
    - record:terms |  |
  - text: Every prediction has held. Turn on the limiter, restrict countries and enable Fraud Shield today, then claim the credit; half of October's overseas traffic alone is about €18,000. The bill should fall back to around €3,500. «l Has anyone already drafted a list of countries to allow?» «o Do you have people free to do it this week?»
    drew: record:ticket
    labels:
    - record:ticket |  |
    - memory:team |  |
- - text: «h Hi Casimir», glad to help. Before comparing providers I'd like a feel for the business and the bill. «q Where does Pedalo operate, and who are your riders?» «l What were you paying each month before the summer, and what are you paying now?» I'm also interested in «o what you think is behind the boom in sign-ups», since a commitment only makes sense if it lasts.
    drew: record:city record:release memory:cause
    labels:
    - record:city | record:funnel |
    - record:inv-jun record:inv-oct memory:bill |  |
    - memory:cause |  |
  - text: Tourists are plausible for Valencia in summer, though I'd expect them to tail off by autumn and eventually to ride. The captcha coming off on 22 July catches my eye too. «l Could you pull up the latest text message invoice», and «l one from before July for comparison»? «l Do you know which countries your real visiting riders come from?» And «q has marketing run any campaigns abroad»?
    drew: record:inv-oct record:inv-jun record:city record:marketing
    labels:
    - record:inv-oct |  |
    - record:inv-jun |  | Could you pull up a text message invoice from before July?
    - '| record:funnel record:ticket |'
    - record:marketing |  |
  - text: 'Putting those together: Spain barely moved, from 55,000 to 58,000, while the rest of the world went from 600 to 151,000 with no overseas advertising and flat app installs. I''m afraid that looks like fraud rather than tourists. «l Do those overseas numbers ever complete the login?» «o What would concern you about blocking most countries?» «l Have genuine foreign customers contacted support about codes?» And «o what does a good outcome look like for you personally»?'
    drew: record:logs record:funnel
    labels:
    - record:funnel |  |
    - memory:friction |  |
    - '|  |'
    - memory:want | memory:worry |
  - text: '«t Thanks for digging all that out.» I wouldn''t sign any volume deal: once the bots are shut out you won''t have the volume. Your licence needs visitors to be able to register, so keep a fallback for unusual countries. «l Do you have another way of delivering codes, such as email?» «q Who should hear about this first?» «g Would you like me to draft a short note for them?»'
    drew: record:outage memory:team
    labels:
    - record:passkeys |  |
    - '| record:finance memory:worry |'
- - text: |-
      Here's what I'd need to assess a deal:

      1. **The offer.** «l What rate and minimum commitment is the new provider proposing?»
      2. **Current contract.** «l Are you tied in with your existing supplier?» Overlapping minimums are expensive.
      3. **Alternatives.** «l Have you got any other quotes?»
      4. **Migration.** «o Roughly how much engineering time would a switch take?»
      5. **Approval.** «q Who signs off a contract this size?»
    drew: record:quote-a record:sims record:quote-b memory:bill record:logs
    labels:
    - record:quote-a |  |
    - record:terms | record:inv-jun |
    - record:quote-b |  |
    - '| record:quote-b memory:team |'
    - record:finance |  |
  - text: |-
      Textmoor's commitment is €600,000 in total, whereas Verilark charges only for codes that are entered. The lock SIMs are a separate matter, so ignore those. That log sample worries me, as consecutive numbers at 3am aren't customers.

      1. **Incumbent.** «l What notice period does your current SMS contract have?»
      2. **Refunds.** «l Does it say who bears the cost of fraudulent traffic?»
      3. **Conversion.** «l How many successful verifications do you have a month?»
      4. **Exact spend.** «l What was October's bill, to the euro?»
    drew: record:terms record:quote-b record:inv-oct
    labels:
    - record:terms |  |
    - record:terms |  | Does your current SMS contract say who bears the cost of fraudulent traffic?
    - record:funnel |  |
    - record:inv-oct |  |
  - text: |-
      No minimum term, and a credit of up to half if you claim within 60 days. That is worth more than any discount.

      1. **Earlier bills.** «l Do you have the August and September invoices?» The claim window is closing on them.
      2. **Controls.** «l What fraud tools does Relaybird offer, and what do they cost?»
      3. **Regulation.** «l Are you obliged to verify by phone at all?»
      4. **Data protection.** «l Has legal reviewed where Textmoor processes data?»
      5. **Deadline.** «l When does the board next meet?»
    drew: record:warning record:city record:finance
    labels:
    - '| record:inv-oct |'
    - record:warning |  |
    - record:city |  |
    - '|  |'
    - record:finance |  |
  - text: |-
      My recommendation:

      1. **Let Textmoor's offer lapse** on 28 November.
      2. **Enable Fraud Shield and file the claim** now.
      3. **Keep Verilark in reserve**, since it's on monthly terms.

      The licence only needs a phone check before the first hire. «l How much of your Spanish traffic is repeat logins?» «o Would you be open to longer sessions or passkeys?» «c Is there anything else the board will ask about?»
    drew: record:passkeys
    labels:
    - record:passkeys |  |
    - '| record:passkeys memory:friction |'
- - text: «q What triggers a text?» «l Rate limits on that endpoint?» «l CAPTCHA?» «l Session lifetime?» «l Any releases around June or July?»
    drew: record:v2 record:v1 record:release record:passkeys
    labels:
    - memory:flow | record:passkeys |
    - record:v1 record:v2 memory:limits |  | Are there rate limits on the endpoint that sends the texts?
    - record:release record:v2 | memory:friction |
    - record:passkeys |  |
    - record:release |  |
  - text: v2 is wide open. v1 is fine. «l Traffic split, v1 vs v2?» «q Why was the limiter never enabled?» «l Spend alerts configured?» «q Is Noor still on the team?» «o Any objection to a country allowlist today?»
    drew: record:logs record:ticket record:v2 memory:team
    labels:
    - '| record:logs |'
    - record:ticket | record:v2 |
    - '|  |'
    - memory:team |  |
    - memory:friction | record:ticket |
  - text: 'Fix already specced: two days. Reopen PLAT-882. «q Who can overrule growth?» «l WAF or CDN in front? Bot rules available?» «l Daily burn right now?» «l Any outage risk if the invoice goes unpaid?»'
    drew: record:v2 record:release record:terms
    labels:
    - '|  |'
    - '| record:v2 |'
    - '| record:inv-oct memory:bill |'
    - record:terms |  |
  - text: 'Unpaid means suspension, means no logins. Pay, then claim. Today: limiter on, allowlist, bot check, billing alias fixed. «l Invoice due date?» «l Fallback if SMS is down?» «r Ticket text again, please.»'
    drew: record:inv-oct record:outage
    labels:
    - record:inv-oct |  |
    - record:outage record:passkeys |  |
    - record:ticket |  | Please send the text of ticket PLAT-882 again.
- - text: '"The price of success" is a comfortable story, and I''d like to see it proved. «l Has revenue gone up by anything like the same factor?» «l Has anybody in finance or support questioned these new users?» «o How sure are you, honestly, that they''re real people?»'
    drew: record:growth record:finance
    labels:
    - record:growth |  |
    - '| record:finance |'
    - memory:cause memory:limits |  | How sure are you that the new sign-ups are real people?
  - text: So sign-ups are up elevenfold and paying riders five per cent, because you count anyone who types a number. That's no boom. «l How many of them ever take a ride?» «l Has your provider sent any warnings?» «l What have investors been told so far?» «o And are you prepared to correct it?»
    drew: record:funnel record:warning record:finance
    labels:
    - record:funnel | record:growth | How many of the new sign-ups ever take a ride?
    - record:warning memory:silence |  |
    - '| record:finance memory:worry |'
    - memory:worry |  | Are you prepared to correct the sign-up figure that investors have been told?
  - text: You had a warning in August and it went to a dead mailbox. Now you propose committing to volume that is 70% junk. «l What minimum would the cheaper provider hold you to?» «l Could you get out if traffic collapsed?» «o Why did you dismiss fraud in the first place?» «q Is anybody's bonus tied to the sign-up number?»
    drew: record:quote-a record:terms memory:cause record:growth
    labels:
    - record:quote-a |  |
    - record:quote-a |  | Could you get out of the cheaper provider's deal if traffic collapsed?
    - memory:limits memory:cause |  |
    - '|  |'
  - text: Tourists don't register in consecutive blocks and then never enter the code. You'd be paying €25,000 a month for roughly €3,000 of real need, on nine months of cash. «l Did any of your own engineers flag this?» «l Has a security review ever covered the sign-up form?» Close the hole and fix the investor numbers before the 26th.
    drew: record:passkeys record:release
    labels:
    - record:ticket |  | Did any of your own engineers flag the fraudulent sign-up traffic?
    - '| record:ticket |'
