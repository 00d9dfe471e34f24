- - text: «h Hello Yusuf.» «l What would the refit cost per flat?» «l How many enquiries and viewings are you getting?» «l What reasons do viewers give for saying no», and «l how do your rents compare with the neighbours'»?
    drew: record:kit-new record:funnel record:market
    labels:
    - record:kit-new | record:kit-old memory:cost record:wrap |
    - record:funnel | memory:symptoms |
    - record:feedback |  |
    - record:market |  |
  - text: Portal views fell over 90% by June; kitchens can't do that. «q What happened in May?» «l Has the portal written to you?» «l Is your advertising permit current?» «l Do you log viewer feedback?»
    drew: record:portal record:feedback
    labels:
    - record:tower-a record:portal | record:leaver record:funnel |
    - record:portal |  |
    - record:tower-a | memory:permits record:tower-b record:portal |
    - record:feedback |  |
  - text: «l How do you renew it», and «l how long does that take»? «l When do you meet the owner?» «l How much will he spend?» «q Have you committed to Al Noor?»
    drew: record:portal record:permit record:owner record:kit-old
    labels:
    - record:permit | memory:permits | How do you renew the advertising permit?
    - record:permit |  | How long does renewing the permit take?
    - record:owner |  |
    - record:owner |  | How much will the owner spend?
    - '| record:kit-new |'
  - text: Two working days, but it needs his signature. «l When does he travel?» «q Do you hold the title deed?» «l Which permit is Tower A's», and «l on what date did it run out»?
    drew: record:owner record:tower-b
    labels:
    - record:owner |  | When does the owner travel?
    - '| record:permit |'
    - record:tower-a |  |
    - record:tower-a |  | When did Tower A's permit run out?
  - text: «l Would the lapse put you in breach of your agreement?» «o How will he take it?»
    drew: memory:honest
    labels:
    - record:mgmt |  |
    - memory:honest |  | How will the owner take the lapsed permit?
  - text: Renew the permit, own up, and leave the kitchens. «g Shall I draft the note to him?»
- - text: «h Hi Yusuf», twenty-two is a lot! «q When did they stop letting?» «q Are they all on the same floors?» «o What makes you think it's the kitchens?» «o What's the owner like to deal with?»
    drew: memory:dated memory:cost memory:honest
    labels:
    - record:voids record:funnel | memory:summer |
    - '| record:inspection | Are the empty flats all on the same floors?'
    - memory:dated | memory:want |
    - memory:honest |  |
  - text: Fair enough. «l Were the photos the same last spring?» «l Can you see how many people even view the adverts?» «q What have you tried so far?» «o What happens to you if this drags on?»
    drew: memory:cope
    labels:
    - '| memory:dated |'
    - record:funnel |  |
    - memory:cope |  |
    - memory:fear record:mgmt |  |
  - text: «q Is your other tower struggling too?» «l What do the people who do visit say?» «o Would you tell him if it turned out to be an office slip?»
    drew: record:feedback
    labels:
    - record:voids record:tower-b memory:towerb |  |
    - record:feedback |  |
    - memory:honest |  |
  - text: Eight wanted more cheques; one minded the kitchen. «o Why do you stick to two?» «l What do neighbouring buildings accept?» «l Has Instagram brought any leads?»
    drew: record:market
    labels:
    - '| record:mgmt record:market | Why do you stick to two cheques?'
    - record:market |  | How many cheques do neighbouring buildings accept?
    - '| memory:cope record:feedback |'
  - text: «o Do you think the market has gone soft?» «l Could you check the adverts are visible to strangers?»
    drew: record:portal
    labels:
    - '| record:market memory:summer |'
    - record:portal record:brokers memory:live |  |
  - text: I wouldn't ask him for kitchens yet. «t Thanks, Yusuf!»
- - text: |-
      **Business case inputs**
      1. Revenue: «l asking rent», «l rent lost to date»
      2. Cost: «l contractor quotes», «l duration of works»
      3. Authority: «l your management agreement»
    drew: record:tower-a record:loss record:pest record:mgmt
    labels:
    - record:tower-a record:market | record:tower-b |
    - record:loss memory:lost |  |
    - record:kit-new record:wrap | record:kit-old memory:cost |
    - record:kit-new | record:kit-old record:wrap |
    - record:mgmt |  |
  - text: |-
      Permit 71204 expired on 14 May.
      - «q Has it been renewed?»
      - «l Renewal fee», «l processing time», «l documents needed»
      - «l The kitchen quotation» (pest control isn't needed)
    drew: memory:permits record:mgmt record:permit record:kit-old
    labels:
    - record:tower-a memory:permits | record:portal | Has Tower A's permit been renewed?
    - record:permit |  | What's the permit renewal fee?
    - record:permit |  | How long does a permit take to process?
    - record:permit |  | What documents are needed for the permit?
    - record:kit-new | record:kit-old |
  - text: 'Options to price: «l outside broker», «l premium portal listings», «l new photography», «l a show flat».'
    drew: record:brokers record:portal record:wrap
    labels:
    - record:brokers |  |
    - '| record:portal |'
    - record:brokers |  |
    - record:wrap |  |
  - text: |-
      Permits don't renew themselves.
      - «q Who used to handle them?»
      - «l Is September's quote superseded?»
      - «l Owner's investment ceiling»
    drew: record:kit-old record:owner
    labels:
    - record:leaver |  | Who used to handle the permits?
    - record:kit-new | record:kit-old |
    - record:owner |  |
  - text: «l WrapIt minimum order?» «l Its guarantee?» «l Current vacancy in Tower B?»
    drew: record:wrap record:voids
    labels:
    - record:wrap |  |
    - record:wrap |  | What's WrapIt's guarantee?
    - record:voids |  |
  - text: '**Plan:** permit, four cheques, review in a month. «g Agreed?»'
- - text: «h Dear Mr Demirci», I'd be glad to assist. «l Would you be able to share the owner's latest message?» I wonder also «l whether any flat has already been refitted», and «l whether departing tenants were asked why they left».
    labels:
    - record:owner |  |
    - '| record:tower-a record:wrap |'
    - record:exits |  |
  - text: Not to worry. «l Has Mr owner's office set out its expectations in writing?» «l Could I trouble you for the refit quotation», and «l for the vacancy figures month by month»?
    drew: record:owner record:kit-new record:voids
    labels:
    - record:owner |  |
    - record:kit-new | record:kit-old |
    - record:voids |  |
  - text: «l Might there be a record of viewers' comments?» «l Would you know how comparable buildings are faring?» «o And what outcome do you personally hope for?»
    drew: record:market
    labels:
    - record:feedback |  |
    - record:market | record:tower-b |
    - memory:want | memory:fear |
  - text: Bay Court has older kitchens and 3% vacancy. «l Might I see your enquiry statistics?» «l And has the listing portal sent any notices?»
    drew: record:portal
    labels:
    - record:funnel |  |
    - record:portal |  |
  - text: «l Would you kindly confirm the date of the advertising permit?» «q And who attends to such renewals?»
    labels:
    - record:tower-a | record:tower-b |
    - record:leaver memory:permits | record:mgmt | Who attends to permit renewals?
  - text: I fear the case for refitting is weak. «t With gratitude.»
- - text: «l total units?» «l days vacant?» «l cheques accepted?» «l chiller fees?» «l listings live?» «l agent commission?»
    drew: record:voids memory:live record:brokers
    labels:
    - record:tower-a | record:tower-b |
    - '| record:voids record:tower-b |'
    - record:market record:mgmt | record:feedback |
    - record:loss |  |
    - memory:live record:portal | record:brokers |
    - record:brokers record:mgmt |  |
  - text: natasha can't find tower A. «q checked logged out?» «l permit number?» «l expiry?» «l tower B permit?» «l fine for advertising without?»
    drew: record:portal record:tower-a record:tower-b record:permit
    labels:
    - '| memory:live record:portal | Have you checked the listings while logged out?'
    - record:tower-a | record:tower-b |
    - record:tower-a |  | When does Tower A's permit expire?
    - record:tower-b |  |
    - record:permit |  | What's the fine for advertising without a permit?
  - text: «l renewal cost?» «l owner signature needed?» «l monthly rent lost?» «l cooling on empties?»
    drew: record:portal record:owner record:loss
    labels:
    - record:permit |  | What does permit renewal cost?
    - record:permit | record:owner |
    - record:loss memory:lost |  |
    - record:loss |  |
  - text: «l can u spend 1,020 without consent?» «l how fast do ads return?» «l broker fee?» «q who's salma?»
    drew: record:mgmt record:portal record:brokers record:owner
    labels:
    - record:mgmt |  |
    - record:portal |  |
    - record:brokers |  |
    - record:owner |  |
  - text: «l meeting date?» «l occupancy target?»
    drew: record:mgmt
    labels:
    - record:owner |  |
    - record:owner | record:mgmt |
  - text: «i send the form to salma today.»
- - text: «q Do people come to look?»
    drew: memory:process
    labels:
    - record:funnel | memory:symptoms record:feedback |
  - text: «l How many, compared with before?»
    drew: record:market
    labels:
    - record:funnel |  | How many viewings are there compared with before?
  - text: «q Why the drop?»
    drew: record:funnel
    labels:
    - record:portal memory:dated | record:tower-a memory:summer | Why did viewings drop?
  - text: «l Can people still find the advert?»
    drew: record:portal
    labels:
    - record:portal record:brokers memory:live |  |
  - text: «q Did anything run out around May?»
    labels:
    - record:tower-a | record:portal |
  - text: «l How quickly could you get a new one?»
    labels:
    - record:permit | record:portal | How quickly could you get a new advertising permit?
- - text: «o How many viewers do you recall mentioning the kitchens?» «l What does the feedback log say?» «l Do you manage another tower with the same kitchens», and «l how full is it»?
    drew: memory:cost record:feedback record:tower-b record:voids
    labels:
    - record:feedback | memory:dated |
    - record:feedback |  |
    - record:tower-b |  |
    - record:voids | record:tower-b | How full is the other tower?
  - text: One in 24 disliked the kitchen, and Tower B lets in 19 days. «o How do you explain that?» «l Is half a million the quoted price?» «l What extra rent would a new kitchen earn?» «l Are you allowed to accept more cheques?»
    drew: memory:towerb memory:cost record:market
    labels:
    - memory:towerb |  | How do you explain Tower B letting quickly with the same kitchens?
    - record:kit-new | record:kit-old memory:cost |
    - memory:uplift | record:market |
    - record:mgmt |  |
  - text: «l What differs on paper between the two towers?» «l Are more tenants leaving than usual?» «o Roughly what do the voids cost?» «l And exactly?»
    drew: memory:lost
    labels:
    - record:tower-a record:tower-b |  |
    - record:exits record:voids |  |
    - memory:lost | record:loss |
    - record:loss |  | What exactly do the voids cost?
  - text: Charm doesn't explain it. «l Are both towers' permits valid?» «l Is there an exit survey?» «l Does it mention kitchens?» «o How confident are you now?»
    drew: record:fire record:inspection record:exits
    labels:
    - record:tower-a record:tower-b |  |
    - record:exits |  |
    - record:exits |  | Does the exit survey mention kitchens?
    - '| memory:dated | How confident are you now that it''s the kitchens?'
  - text: «r Resend the viewing feedback.» «l What's the termination threshold in your contract?»
    labels:
    - record:feedback |  |
    - record:mgmt |  |
  - text: The data doesn't support a refit.
- - text: |-
      I'd like the funnel as
      ```
      impressions -> leads -> viewings -> offers
      ```
      «l Can you pull it by month?» «l What's the lead response time?» «l Any portal errors or rejected listings?» «q Did you change CRM?»
    drew: record:portal
    labels:
    - record:funnel |  | Can you pull the lettings funnel by month?
    - memory:process |  |
    - record:portal | memory:live |
    - '|  |'
  - text: '`hidden from search` is the bug. «l Which building''s permit lapsed?» «q Who is responsible for renewals?» «l How do you apply?» «l What were Tower A''s portal views before and after?»'
    drew: record:tower-b memory:permits record:permit record:funnel
    labels:
    - record:tower-a | record:tower-b |
    - record:mgmt record:leaver | memory:permits |
    - record:permit |  | How do you apply for an advertising permit?
    - record:funnel |  |
  - text: «l Who's your account manager at the portal?» «l When does the package renew?» «l Do you list on any other site?» «q Who reads that inbox?»
    drew: record:portal
    labels:
    - record:portal |  |
    - record:portal |  |
    - memory:cope | record:portal |
    - '| record:leaver | Who reads the inbox that portal mail goes to?'
  - text: Tower B's is valid. «l And the sheet for MC-A?» «l Whose email is registered with the Land Department?» «l Is there a penalty for a lapse?»
    drew: record:tower-a record:permit
    labels:
    - record:tower-a |  |
    - record:leaver | record:permit |
    - record:permit | record:mgmt |
  - text: «l How many listings are hidden?» «l What does the portal package cost?»
    drew: record:portal
    labels:
    - record:portal |  |
    - record:portal |  |
  - text: Renew, enter the number, verify in a private window. «g OK?»
- - text: «l What's the owner's budget?» «l Is there a mortgage on the tower?» «l Has he set a deadline?» «o Would he consider a rent cut» or «o a free month»?
    drew: record:owner memory:lost
    labels:
    - record:owner |  |
    - '|  |'
    - record:owner |  |
    - record:owner |  |
    - '| record:owner | Would the owner consider a free month?'
  - text: He caps it at 150,000. «l What do the kitchens come to?» «l Is there a cheaper option such as wrapping the doors?» «l What's occupancy now?» «l Could he terminate your contract?»
    drew: memory:cost record:owner record:mgmt
    labels:
    - record:kit-new memory:cost | record:kit-old |
    - record:wrap |  |
    - record:voids record:market | record:tower-a |
    - record:mgmt |  |
  - text: «l How long would the works take?» «l Can flats be shown meanwhile?» «l Does the developer need to approve?» «o Is February realistic, in your view?»
    drew: record:kit-new
    labels:
    - record:kit-new | record:kit-old |
    - record:kit-new |  | Can flats be shown during the works?
    - record:kit-new |  |
    - '| record:owner record:brokers |'
  - text: Eighteen weeks with no viewings misses February. «l How many flats do you normally let a month?» «l Has a broker pitched?» «l What's your fee?»
    drew: record:voids record:brokers record:loss
    labels:
    - record:voids record:funnel |  |
    - record:brokers |  |
    - record:mgmt | record:loss |
  - text: «o Why do you think enquiries dried up?» «l Do you have the numbers?»
    drew: record:portal
    labels:
    - memory:dated memory:summer | record:portal |
    - record:funnel |  | Do you have the enquiry numbers?
  - text: Fix the marketing first. «t Thank you.»
- - text: '«h Salaam.» Your colleague said you''d know: «q who shows the flats», «l what hours are viewings», «q is there construction nearby», and «l are there open maintenance complaints»?'
    drew: memory:process record:funnel
    labels:
    - memory:process | record:tower-a |
    - '| memory:process |'
    - '|  |'
    - '| record:inspection record:exits |'
  - text: Enquiries collapsed in June. «q Was Rhea away then?» «q Did anyone in the office leave?» «l Are the adverts showing to the public?» «o What does Rhea think?»
    drew: record:owner record:leaver memory:towerb
    labels:
    - '|  | Was Rhea away in June?'
    - record:leaver |  |
    - record:portal memory:live record:brokers |  |
    - '|  |'
  - text: «l Any complaints about the lifts or cooling?» «l How far is the tram?» «l Is parking included?» «q Are you advertising any other way?»
    drew: record:exits record:tower-a
    labels:
    - record:exits |  |
    - record:tower-a |  |
    - record:tower-a |  |
    - memory:cope |  |
  - text: Joy's mailbox was closed, so reminders may have bounced. «q Who took over her duties?» «l Did any permit expire after she left?» «l What did the portal's last mail say?»
    drew: record:portal
    labels:
    - record:leaver |  | Who took over Joy's duties?
    - record:tower-a | record:portal |
    - record:portal |  |
  - text: «l What does a new permit cost?» «c Anything else I should know?»
    drew: record:wrap
    labels:
    - record:permit |  |
  - text: Put renewals on a shared calendar. «t Goodbye.»
