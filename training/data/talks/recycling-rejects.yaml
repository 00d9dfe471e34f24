- - text: 'An optical sorter removes the wrong materials, but it does nothing about water, and mills reject for both. So my first test is this: «l what reason does the mill give on its rejection notices»? «l What limits does its specification set for moisture and for contamination?» And «q when did the rejections begin»?'
    drew: record:mill-old record:mill-new
    labels:
    - record:notices | memory:notices record:mill-call |
    - record:mill-new |  | What limits does the mill's specification set for moisture and contamination?
    - record:notices | record:mill-old |
  - text: Since September every load is probed for moisture, which the old contract never did. That strengthens my theory, but I need the results. «l What readings did the failed loads show?» «l How wet is the paper as it leaves the baler?» If those two differ, water is getting in afterwards. «l Do the bad loads line up with rainfall?»
    drew: record:samples record:optical-b
    labels:
    - record:notices |  | What moisture readings did the failed loads show?
    - record:samples |  |
    - memory:pattern |  |
  - text: 'Nine per cent at the baler is inside the 12 per cent limit, so the paper starts out fine. «q Where does it sit between baling and collection?» «l For how many days?» «l Do you have the weather records for those months?» I''d also like to exclude a faulty probe: «l has anyone checked the mill''s readings with a meter of your own»?'
    drew: record:samples record:pickers
    labels:
    - record:storage |  | Where does the paper sit between baling and collection?
    - record:storage |  | For how many days does the paper sit between baling and collection?
    - '| memory:pattern |'
    - '| record:samples |'
  - text: 'The staffing record doesn''t bear on it. Let me ask more plainly: «l are paper bales stored outdoors?» «l Did failures rise in the wettest weeks?» And to rule out a mechanical source, «l has the baler been serviced, and is there any water spray or dust suppression on the line»?'
    drew: record:storage record:plastics record:baler
    labels:
    - record:storage |  |
    - memory:pattern |  |
    - record:baler |  |
  - text: 'Mister disconnected, 9 per cent at baling, then nine days in the rain: the theory holds. Buy neither sorter. Put the paper in the shed and probe each load before it leaves. «l What would a handheld moisture meter cost?» «l And would a week or two of output fit in the shed?»'
    drew: record:mill-new record:mill-call
    labels:
    - '|  |'
    - record:storage | record:plastics |
- - text: «h Hi Bogdan», happy to help you compare. «l Could you send over the two sorter offers?» While you're finding them, «q talk me through how paper moves through the plant, from tipping to loading». I'd also like to hear «o which of the two you're leaning towards, and why».
    drew: record:optical-a record:inbound memory:want
    labels:
    - record:optical-a record:optical-b |  |
    - '| record:pickers record:storage record:inbound |'
    - memory:want |  | Which of the two sorters are you leaning towards, and why?
  - text: Buying once and buying well is a good instinct. I only have the Spectrasort so far, so «l what does the other supplier propose»? The line saying it doesn't reduce moisture gives me pause, particularly as your incoming contamination hasn't changed. «q What has the mill actually told you is wrong?» «q Have you spoken to anyone there in person?»
    drew: record:mill-new memory:cause record:mill-call
    labels:
    - record:optical-b |  | What does the other sorter supplier, not Spectrasort, propose?
    - record:notices record:mill-call | memory:notices |
    - record:mill-call |  | Have you spoken to anyone at the mill in person?
  - text: 'Helen has handed you the answer, I think: your sorting is among the best she sees, and the bales are wet. With suspension ten failures away, speed matters. «q Is there anywhere dry on site that the paper could go?» «l Does your permit or fire plan restrict where bales can be stored?» And «o what would the owners need to hear from you»?'
    drew: record:mill-old record:permit memory:notices
    labels:
    - record:storage | record:canopy |
    - record:permit |  |
    - '| record:board memory:holding |'
  - text: That explains how it went unnoticed, and it's easily fixed by having the notices copied to you. «l Could you ask accounts for them, so we can see the reasons load by load?» The six-month limit in your permit also matters if anything has been stockpiled. «l Is any material close to that age?» «o And what worries you most if this drags on?»
    drew: memory:notices memory:worry
    labels:
    - record:notices | memory:notices | Could you get the mill's rejection notices from accounts, to see the reasons load by load?
    - record:plastics | record:storage | Is any stockpiled material close to the permit's six-month limit?
    - memory:worry |  |
  - text: The surest way to keep the council happy is to stop loads coming back. I'd take Helen's trailer this week and postpone the sorter. «l Is there another buyer you could fall back on meanwhile?» «g Shall I write a short note for the owners?» «t Thanks for bearing with all my questions.»
    drew: record:board
    labels:
    - record:other-buyer |  |
- - text: «l How many loads have been rejected?»
    drew: record:notices
    labels:
    - record:notices memory:rate |  |
  - text: All 28 for moisture. «l And what does that code mean?»
    drew: record:notices
    labels:
    - record:notices |  | What does code M2 on the mill's notices mean?
  - text: Never mind the code. «q How are they getting wet?»
    drew: record:mill-call
    labels:
    - record:storage | record:mill-call memory:rain | How are the paper bales getting wet?
  - text: Water from the bottom bales suggests puddles. «q What are they standing on?»
    drew: record:storage
    labels:
    - record:storage |  | What are the paper bales standing on?
  - text: So move them into the shed and put the plastic outside; no sorter is needed. «o Could you start on that this week?»
    labels:
    - '| memory:holding | Could you start moving the paper into the shed and the plastic outside this week?'
- - text: I'd hold off choosing between two machines until I know either is needed. «o Why are you so sure that sorting is the weak point?» «l Have you sampled your own bales?» «q Has anything changed on site or in what the councils bring you?» «l And how much money have you really lost?»
    drew: memory:tried record:samples memory:worry
    labels:
    - memory:cause |  |
    - record:samples |  |
    - record:storage record:inbound | record:mill-new |
    - record:losses |  |
  - text: An extra picker changed nothing, and your samples show only 1.3 per cent contamination. That hardly argues for a £285,000 picker. «o What do you think the mill is objecting to?» «q Where do the returned loads end up?» «l Does your council contract actually penalise you for that?» «l And I still need the cost of all this in pounds.»
    drew: memory:rain record:mill-old record:council record:canopy
    labels:
    - memory:cause memory:mill |  |
    - '| record:losses memory:worry |'
    - record:council |  | Does your council contract penalise you for returned loads being burnt?
    - record:losses |  | What have the rejected and downgraded loads cost in pounds?
  - text: Bales aren't thatch; they soak up water from the ground like a sponge. «l Can you show me a single load that failed on plastic?» «l What do the monthly accounts show for paper revenue?» Your council contract has just over two years to run, so «l over what term would the sorter be financed»? «l And would the owners even approve it?»
    drew: record:samples record:losses record:board
    labels:
    - record:notices |  |
    - record:losses |  |
    - '| record:board |'
    - record:board |  | Would the owners approve the sorter?
  - text: £51,100 in four months is real, but with £120,000 of cash and payback needed inside 27 months, neither sorter passes. «l Is there a leasing offer or a grant that changes that?» «l Did the vendor ever test your material?» «o And do you truly believe residents have got worse, when you haven't shown me an audit?»
    drew: record:storage record:mill-new memory:mill
    labels:
    - '|  |'
    - '|  |'
    - memory:cause |  |
  - text: The mill pays £7 a tonne more than it used to, so I doubt it's hunting for excuses. «l Would another buyer accept wetter paper?» I suspect not. «r Send me the yard note again» for the owners' pack, and drop both sorters until you've had a month of dry loads.
    drew: record:other-buyer record:storage
    labels:
    - record:other-buyer |  |
    - record:storage |  |
- - text: 'A few quick ones to frame the decision. «l What tonnage of paper do you ship (per week or per month is fine)?» «q Where are finished bales kept: indoors, under a canopy or in the open yard?» «l Do you sell to one mill or several?» «o And what''s your spending limit, roughly: tens of thousands, or hundreds?»'
    drew: record:other-buyer record:storage record:optical-a memory:rate
    labels:
    - record:losses record:notices |  |
    - record:storage |  |
    - record:mill-new | record:card record:other-buyer |
    - '| record:board |'
  - text: Nine days uncovered on a slab that ponds could be the whole story. «l How much plastic is in the shed, and what is it worth (today, versus the price you're waiting for)?» «q Whose decision was it to hold it?» «l Have you priced any cover, such as tarpaulins, a fabric shelter or a steel canopy?» «l Could the mill collect more often?»
    drew: record:plastics memory:holding record:canopy record:mill-call
    labels:
    - record:plastics |  |
    - memory:holding |  | Whose decision was it to hold the plastic?
    - record:canopy |  |
    - record:mill-call |  |
  - text: 'You needn''t sell it: wrapped plastic can stand outside, so just swap the two. «l Are the plastic bales wrapped already?» «l What handling kit do you have to move them (forklift, bale clamp, loading shovel)?» «l Would the insurer or the regulator object to plastic outdoors?» «o Would you rather start with the free swap, the £90 trailer or the hired canopy?»'
    drew: record:plastics memory:rain memory:want
    labels:
    - '| record:plastics |'
    - '|  |'
    - '| record:permit |'
    - '|  |'
  - text: I'm afraid the Spectrasort won't dry anything. «l How many loads have failed for moisture, and how many for contamination?» «l What can you approve on your own (a few hundred, a few thousand, more)?» «l When is the decision due?»
    drew: record:notices record:permit record:board
    labels:
    - record:notices |  |
    - record:board |  |
    - record:board |  |
  - text: All 28 failures were moisture, and £10,000 is ample. Swap the stacks now, with pallets and tarpaulins for any overflow. «l How far must stacks be from the fence?» «l How long would a canopy take to put up, if you later want one?» «c Anything I've missed?»
    drew: record:permit
    labels:
    - record:permit |  |
    - record:canopy | record:permit |
