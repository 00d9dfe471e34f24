- - text: If the oven were at fault, everything baked in it would suffer, and the dough would look normal going in. Let's test both. «q Are your other breads affected?» «q How does the dough look and feel before it's loaded?» «l Has an engineer measured the deck temperatures and steam?»
    drew: record:waste record:diary record:oven-rebuild
    labels:
    - record:waste | record:hotel |
    - record:diary | memory:days |
    - record:oven-service |  |
  - text: 'The dough spreads before it ever meets the oven, and one old sack gave a perfect batch. New hypothesis: the flour. «l Did you change supplier or grade around the start of October?» «l What are the protein and falling number of what you use now?» For completeness, «l is there an oven service report with actual readings»?'
    drew: record:group record:spec-new record:oven-service
    labels:
    - record:spec-new record:group record:provista-email | record:spec-old | Did you change flour supplier or grade around the start of October?
    - record:spec-new |  | What are the protein and falling number of the flour you use now?
    - record:oven-service |  |
  - text: Oven within 4 degrees; flour at 11.4 per cent and meant for short-process tin bread. That also explains why pan loaves survive. «l Does your recipe use a long ferment?» «l How many sacks a week go into sourdough?» I want to price going back. «l And will the old mill still supply you, at what price?»
    drew: record:recipe record:output record:oven-new
    labels:
    - record:recipe |  |
    - record:output |  |
    - '| record:spec-old |'
  - text: Thirty-two sacks at £3.40 more is about £109 a week, against some 300 binned loaves. «l Does Provista sell a stronger flour?» «l Can unused sacks be returned?» Bake one batch with strong flour alongside one without; if I'm right, you need neither oven quote.
    drew: record:provista-email
    labels:
    - record:provista-email |  |
    - record:provista-email |  |
- - text: «h Hello Eamon», and I'm sorry; binning bread you got up at three to make is heartbreaking. «q Could you describe a bad loaf for me, crust and crumb?» «q Did anything else change in the autumn, like ingredients, staff or timings?» And «o what is it that points you to the oven»?
    drew: memory:symptom memory:niamh
    labels:
    - memory:symptom |  |
    - record:group record:spec-new record:staff | record:recipe |
    - memory:cause |  |
  - text: Wide, low and gummy sounds like dough that has lost its strength. Before the apprentice gets the blame, «l when did they start», and «l does it also happen on their days off»? I'd like to know «q how customers have reacted», too, and «q what you've tried so far to put it right».
    drew: record:trial record:oven-new record:hotel memory:tried
    labels:
    - record:staff |  | When did the new apprentice start?
    - '| record:staff | Do flat loaves also happen on the apprentice''s days off?'
    - record:hotel |  |
    - memory:tried | record:trial |
  - text: 'That college bake was a clever experiment: your loaves stayed flat in a brand-new oven while theirs rose. So I''ll echo the tutor. «l What flour are you using at the moment?» «q Who does your ordering?» «o Do you think one strong white flour is much like another?» We have until the end of February to keep the Slieve.'
    drew: record:power record:staff memory:flour
    labels:
    - record:spec-new | record:provista-email |
    - record:staff |  |
    - memory:flour |  |
  - text: For tin loaves, nearly; for a long ferment, the protein matters enormously. And Niamh only does tins and scones, so she's in the clear. «q Has Siobhan mentioned changing supplier?» «o What would it mean to you to lose the hotel?» Please try your old flour before spending anything. «t Thank you, Eamon.»
    drew: record:group
    labels:
    - '| record:provista-email record:group |'
    - '| record:hotel memory:worry |'
- - text: 'Let me see the papers first: «l the rebuild quote», «l the quote for a new oven», and «l any wastage record you keep». Millers usually send «l a specification or certificate of analysis for the flour», so please include that if you have it.'
    drew: record:oven-rebuild record:oven-new record:waste record:spec-old
    labels:
    - record:oven-rebuild |  |
    - record:oven-new |  |
    - record:waste |  |
    - record:spec-new | record:spec-old |
  - text: That flour was last delivered on 26 September, and waste jumped in October. «l Is there a spec sheet for whatever replaced it?» «l A recent flour invoice?» «l Any supply agreement that ties you in?» «l And have you had any correspondence with the new miller about the problem?»
    drew: record:waste record:accounts record:group record:oven-service
    labels:
    - record:spec-new |  | Is there a spec sheet for the flour that replaced Annalong's?
    - '| record:spec-new |'
    - record:group |  |
    - record:provista-email |  |
  - text: You saved £3,300 on ingredients and lost £9,800 in bread. The agreement permits own-label substitutes but exempts speciality lines. «l Do you have a delivery note or notice showing a substitution?» «l The data sheet for Provista's flour?» «l And a current price list from Annalong or another mill?»
    drew: record:group record:spec-new record:spec-old
    labels:
    - record:provista-email | record:group |
    - record:spec-new |  |
    - '| record:spec-old record:provista-email |'
  - text: 'The two sheets settle it: 13.2 per cent against 11.4. «l Is there any email from the Provista rep about alternatives?» «l And any written complaints from wholesale customers», which would support a request for credit? «r Send the waste sheet once more» and I''ll attach it. There''s no need for further oven quotes.'
    drew: record:provista-email record:hotel record:waste
    labels:
    - record:provista-email |  |
    - record:hotel |  |
    - record:waste |  |
- - text: «l Oven age?» «l Reject rate?» «l Flour brand and protein?» «l Bulk time and dough temperature?» «q Starter behaving?» «l Retarder temperature?»
    drew: record:power record:spec-old record:recipe record:starter record:retarder
    labels:
    - record:oven-service |  |
    - record:waste |  |
    - record:spec-new | record:spec-old |
    - record:recipe |  |
    - record:starter |  |
    - record:retarder |  |
  - text: Starter, retarder and formula are stable. Power use is flat. Annalong stopped 26 September. «l Current flour?» «q Why the switch?» «l Its water absorption?» You're at 76% hydration. «l Any side-by-side test bake?»
    drew: memory:cause record:spec-old record:trial
    labels:
    - record:spec-new | record:provista-email |
    - record:group record:provista-email |  | Why was the flour switched from Annalong?
    - record:spec-new |  | What is the current flour's water absorption?
    - record:trial | record:diary |
  - text: Flat in the college oven too. Not steam. «l Provista, own-label, any new dry goods supplier since October?» «l Loaves per day?» «l Cash available?» «o Willing to trial two sacks of Annalong?»
    drew: record:group record:waste record:accounts
    labels:
    - record:group record:spec-new | record:provista-email |
    - record:output |  |
    - record:accounts |  |
    - '| memory:flour |'
  - text: Provista started 1 October. Waste started in October. Put sourdough back on 13% flour. «l Sacks per week?» «l Storage room for two flours?» «l Any customer deadline?» No oven spend.
    drew: record:output record:provista-email record:hotel
    labels:
    - record:output |  |
    - '|  |'
    - record:hotel |  |
- - text: «q Is it every batch?»
    drew: record:diary
    labels:
    - record:waste record:diary |  | Does every batch of sourdough come out flat?
  - text: One perfect batch, from an old sack. «q What was different about it?»
    drew: memory:worry
    labels:
    - record:spec-old | record:spec-new record:diary | What was different about the old sack of flour that gave a perfect batch?
  - text: Don't be; I doubt it's your baking. «l Where has your flour come from since that old stock ran out?»
    drew: record:provista-email
    labels:
    - record:spec-new record:provista-email | record:group |
  - text: So it was swapped for a different flour without your knowing. Say yes to the two trial sacks and leave the oven alone. «o Does that sound worth a try?»
    labels:
    - '| memory:flour | Does trying two sacks of stronger flour sound worth a try?'
