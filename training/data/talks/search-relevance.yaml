- - text: |-
      «h Hi Marit.» Before comparing vendors I need to know which searches fail, as different failures want different cures.

      1. **Queries.** «l What are the most common searches that return nothing?» Part numbers and descriptions behave very differently.
      2. **Rate.** «l What is your zero-result rate?» and «l what was it a year ago?»
      3. **Engine.** «l What powers search today?»
      4. **Catalogue.** «l How many products do you list?»
      5. **Vendors.** «l What has each of the two quoted?»
    drew: memory:zero record:analytics record:bakeoff record:catalogue record:quote-a
    labels:
    - record:queries |  |
    - record:analytics memory:zero |  |
    - '| record:analytics | What was the zero-result rate a year ago?'
    - record:upgrade record:hosting | record:map-new |
    - record:catalogue |  |
    - record:quote-a record:quote-b |  | What has each of the two vendors quoted?
  - text: |-
      Your own February site beat both vendors, and empty results went from 4 to 27 per cent. Something broke.

      1. **The break.** «l What was released between February and May?»
      2. **Examples.** «l Can you send a sample of failed queries?» I still need these.
      3. **Old set-up.** «l Was the previous search configuration kept?» Restoring it may be enough.
      4. **Quarrel.** «l What is their price and term?» They are the stronger of the two.
    drew: record:erp record:queries record:map-old record:quote-b
    labels:
    - record:upgrade record:redesign | memory:upgrade |
    - record:queries |  |
    - record:map-old |  |
    - record:quote-b |  | What is Quarrel's price and term?
  - text: |-
      Now for the practical constraints.

      1. **Budget.** «l How much has the board made available?»
      2. **Date.** «l When do you report back?»
      3. **Pricing rules.** «l Do customers see their own contract prices or restricted ranges?» That complicates any outside service.
      4. **Integration.** «l Has your technical lead estimated the work for either vendor?»
      5. **Success.** «o What result would satisfy you?»
    drew: record:board memory:goal record:quote-a record:erp
    labels:
    - record:board |  |
    - record:board |  |
    - '| record:quote-a record:privacy |'
    - '| memory:skills record:quote-a record:quote-b |'
    - memory:goal |  |
  - text: |-
      I recommend neither vendor for now. Restore the v6 analyser and synonyms, which address 93 per cent of the failures, then decide about a Quarrel pilot.

      1. **Who.** «l Has your agency offered to do this?»
      2. **When.** «l How long does a reindex take?»
      3. **Later.** «l Does your present hosting include any AI or vector features?» That might satisfy Mr Penn cheaply.
    drew: record:bakeoff record:map-new record:hosting
    labels:
    - record:agency | memory:email | Has your agency offered to restore the v6 analyser and synonyms?
    - record:map-new |  |
    - record:hosting |  |
- - text: «h Hello.» «q When they can't find something, what have they typed?» «l And since when?»
    drew: record:calls record:upgrade
    labels:
    - record:queries | record:calls record:customer | When customers can't find something, what have they typed?
    - record:analytics record:calls | record:sales | Since when have customers been unable to find things?
  - text: Codes, then, and since that upgrade. «l That old template, what did it do?» «l Does anyone still have it?» «l Did the agency mention losing it?»
    drew: record:map-old memory:email
    labels:
    - record:map-old |  |
    - record:map-old |  | Does anyone still have the old template?
    - record:agency | memory:email | Did the agency mention losing the old template?
  - text: «l What would they charge to put it back?» «l Or is it covered, as their mistake?» «l How soon could they start?» «o And the board, would that be enough for them?»
    drew: record:scanners record:photos record:agency memory:worry
    labels:
    - record:agency |  | What would the agency charge to put the old template back?
    - record:sow |  | Is restoring the old template covered, as the agency's mistake?
    - record:agency |  | How soon could the agency start?
    - '| memory:worry record:board | Would putting the old template back be enough for the board?'
  - text: A repair that brings back the sales isn't timid. «l How much a month have they dropped?» «l And that contract with the agency, what does it promise?» Get it fixed first, and show them the before and after.
    drew: record:sales memory:email
    labels:
    - record:sales |  | How much a month have online sales dropped?
    - record:sow |  |
- - text: I'd resist picking either just yet. "AI search" is a solution, and I haven't heard the problem. «o What do you think is wrong with the search you have?» «q Did it ever work well?» «l What precisely did the board ask for?» «l Have the vendors been tested on your own customers' queries, or only in demos?» «l And how do you know that search, and not price or stock, is behind the sales drop?»
    drew: memory:cause record:sow record:board record:bakeoff record:sales
    labels:
    - memory:cause |  |
    - record:analytics record:customer record:bakeoff |  | Did the search ever work well?
    - record:board |  |
    - record:bakeoff |  |
    - record:sales record:calls record:analytics | record:queries |
  - text: So the board never mandated AI; one director saw something at a show. And the archived February site scored 91 per cent with outdated keywords. «l What proportion of searches really are plain English?» «l When did that upgrade go live?» The 90 days may be nearly up. «l Who signed it off?» «l Have you reported a defect?» «o Why should a chat assistant help someone who knows the part number?»
    drew: memory:cause record:sow memory:tried
    labels:
    - record:queries |  |
    - record:upgrade |  |
    - '| record:sow record:upgrade | Who signed off the upgrade?'
    - '| record:agency memory:upgrade |'
    - memory:cause |  |
  - text: Let me test the vendors as well. «l Have you taken up references with a trade supplier?» «l Can you get out of Lumenseek's contract if it disappoints?» «l Does either offer a free pilot?» «l What are your competitors using?» And «o are you afraid of going back to the board without something shiny?»
    drew: record:quote-a record:sow memory:worry
    labels:
    - '| record:quote-a |'
    - record:quote-a |  |
    - record:quote-b |  | Does either vendor offer a free pilot?
    - '|  |'
    - memory:worry |  |
  - text: Lumenseek's first year is £109,000 against a £60,000 budget, for a worse result than you had in February. That would look far worse than timid. «l How much would a straightforward repair cost?» «r Show me the test results again.» «o Can you give me one reason to prefer Lumenseek besides the demo?»
    drew: record:agency record:upgrade memory:want
    labels:
    - record:agency | record:sow |
    - record:bakeoff |  |
    - '| memory:want memory:cause |'
- - text: 'I can see why you''d want to move quickly, with the board watching. It would help me to picture your customers, so «q who are they, and how do they usually shop with you»? «l What have they actually been saying?» I''d also like a feel for the scale: «l how far have online sales fallen»? And «o do you find yourself leaning towards one of the vendors already»?'
    drew: record:agency memory:email record:sales memory:want
    labels:
    - memory:users | record:customer | Who are your customers, and how do they usually shop with you?
    - record:customer record:calls |  | What have customers actually been saying?
    - record:sales |  |
    - memory:want |  |
  - text: Please don't feel bad about that email; these things get buried. But it may be the key, as four days' work is only £3,000. «l What did the old analyser and synonyms do for your customers?» «o Do you remember why you didn't take it up?» «q What did Lumenseek show you in the demo?» «l Did they use your own catalogue?» And «l have any large accounts complained or threatened to leave?»
    drew: record:map-old memory:email memory:want record:catalogue
    labels:
    - record:map-old |  |
    - memory:email |  | Do you remember why you didn't take up the agency's offer of four days' work?
    - '| memory:want record:quote-a |'
    - '| record:bakeoff | Did Lumenseek use your own catalogue in the demo?'
    - record:customer |  |
  - text: I'd like to put a figure on what this is costing while it goes on. «l Has the phone desk had to take on extra people?» «l Have returns of wrong items gone up?» «l Has site traffic held steady?» On a more personal note, «o what's your biggest worry here», and «q how much technical help do you have around you»?
    drew: record:calls record:bakeoff record:analytics memory:tried
    labels:
    - record:calls |  |
    - '|  |'
    - record:analytics |  |
    - memory:worry |  |
    - memory:skills | record:erp record:sow |
  - text: Searches are steady, so customers are still coming; they just ring up when the code fails. Manual redirects will never cover 186,000 products, so do stop those. I'd write to Brightloom today. «l Did their original agreement include fixing defects?» «l Who is your contact there?» «o Would you be comfortable telling the board that you'll repair first and pilot afterwards?» «g Shall I draft both notes?»
    drew: record:agency record:domain memory:worry
    labels:
    - record:sow |  | Did Brightloom's original agreement include fixing defects?
    - '|  | Who is your contact at Brightloom?'
    - memory:worry |  |
- - text: «l Search engine and version?» «l Fields indexed?» «l Last reindex?» «l Recent config or schema changes?» «l Searches per month?» «l p95 latency?» «l Synonym list maintained?»
    drew: record:upgrade record:map-new memory:upgrade record:hosting record:sales
    labels:
    - record:upgrade |  |
    - record:map-new |  |
    - record:map-new |  |
    - record:upgrade | record:map-new memory:upgrade |
    - record:analytics |  |
    - '| record:analytics |'
    - record:map-new | record:map-old record:agency |
  - text: |-
      Case-sensitive sku, no synonyms, manufacturer codes unindexed. Not like for like.
      «l v6 template available?» «l Synonym file in version control?» «l Share of queries that are codes?» «l Staging environment?» «l In-house developers?» «l Relevance test set?» «l Zero-result alerting?»
    drew: record:map-old memory:zero record:erp record:agency record:analytics
    labels:
    - record:map-old |  |
    - record:map-old |  |
    - record:queries |  |
    - '|  |'
    - record:erp | memory:skills |
    - record:bakeoff | record:agency |
    - '|  |'
  - text: '«l Who did the upgrade, under what warranty?» «l Price to port the analyser?» «l Support days unused?» «l Release freeze coming?» «l Vendor costs, annual?» «l Any other site change in March: redesign, pricing, delivery charges?»'
    drew: record:sow record:analytics record:erp record:quote-b record:redesign
    labels:
    - record:sow record:upgrade |  |
    - record:agency |  |
    - '| record:sow |'
    - record:erp |  |
    - record:quote-a record:quote-b |  |
    - record:redesign | record:sales |
  - text: |-
      Redesign ruled out by the split test. Go-live 18 March plus 90 days is 16 June. File the defect now, port the template, add a zero-result alert.
      «l Today's date?» «l Top failing queries, for the regression set?» «c Anything else?»
    drew: record:bakeoff record:queries
    labels:
    - '|  |'
    - record:queries |  |
