- - text: '«h Hello Caspian.» Before £85,000 goes anywhere I''d want to read four things, if they exist: «l the council''s notice of review», «l the neighbours'' complaints or diaries», «l any acoustic consultant''s report», and «l the soundproofing quotation itself». «l Do you also have the premises licence with its conditions?»'
    drew: record:review record:complaints record:flats record:quote-roof record:licence-new
    labels:
    - record:review |  |
    - record:complaints record:residents |  |
    - record:survey |  |
    - record:quote-roof | record:quote-rival |
    - record:licence-new |  |
  - text: 'Twenty-six of 31 complaints come after the music has stopped, and Hushline excludes external noise. The bedrooms are nine metres from your dock door, so I''m now looking for «l a load-out schedule or duty managers'' reports», «l the instructions you send to touring crews», and «l your glass or waste collection contract». I didn''t see it last time: «l has anyone taken decibel readings at the flats?»'
    drew: memory:hours record:loadout record:quote-yard record:flats
    labels:
    - record:loadout |  |
    - record:loadout |  |
    - '| record:bar-close |'
    - record:survey |  |
  - text: Ninety minutes of load-out under bedroom windows, and opening the dock door during shows breaches your licence as well. For the evidence bundle I'd want «l the procedure as it stood before March», «l whatever made you move the trucks», and «l any email from the environmental health officer». «l Has a solicitor given written advice about the hearing?» «l Is there a second soundproofing quote?»
    drew: record:loadout record:officer record:solicitor record:quote-roof
    labels:
    - record:licence-old | record:loadout | Do you have the load-out procedure as it stood before March?
    - record:highways |  |
    - record:officer |  |
    - record:solicitor |  |
    - record:quote-rival |  |
  - text: 'Edwin''s note and Ms Sandford''s email agree: a working plan will beat a promised ceiling. Don''t sign. Two last documents would strengthen it: «l something from a promoter agreeing to quieter load-outs», and «l the calibration certificate for the limiter». «l Do you have a letter from the conservation officer as well?» It would explain to the committee why you aren''t touching the roof.'
    drew: record:promoter record:limiter-main record:listing
    labels:
    - record:promoter |  |
    - record:limiter-main |  |
    - record:listing |  |
- - text: Soundproofing the shell assumes the trouble is music escaping through it. That predicts complaints during shows, worst on the loud nights. «l At what times are the complaints made?» «l What sounds do people describe?» «l Which events do they follow?» If the answers don't fit, you'd be sealing the wrong thing. «o What led you to the roof and windows?»
    drew: record:complaints record:limiter-cellar memory:cause
    labels:
    - record:complaints | record:residents |
    - record:complaints record:residents | record:officer |
    - '| record:complaints record:limiter-cellar | Which events do the noise complaints follow?'
    - memory:cause |  |
  - text: 'The data go against the bass theory: banging, engines and glass between 23:20 and 01:00, and only two complaints the year before. New hypothesis: something moved into Tanner Lane in March. «q Where do bands load out, and has that changed?» «q When do bar staff empty the bottles?» «q Which way does the audience leave?» As for the five July complaints, «l were windows or vents open on those nights?»'
    drew: record:loadout record:bar-close memory:crowd
    labels:
    - record:loadout | record:highways record:licence-old |
    - record:bar-close | record:officer |
    - memory:crowd |  |
    - record:loadout |  | Were windows or vents open on the hot July nights with music complaints?
  - text: 'All three predictions hold: trucks in the lane since March, bottles at half past midnight, and the dock door open on hot nights. Your audience is off the hook. «l Does the licence say anything about tipping bottles?» «q Why does the stage get so hot?» «l Have you priced ventilation?» And to bury the roof theory properly, «l what level does the music reach at the nearest flat, against the limit?»'
    drew: record:licence-new record:loadout record:quote-yard record:limiter-cellar
    labels:
    - record:licence-new |  |
    - '| record:loadout |'
    - '|  |'
    - record:survey | record:licence-new record:officer |
  - text: 'So the nightly bottle tipping is a licence breach, and should stop tonight. The whole Quietway list comes to £6,430. That was the cellar''s sheet, though, and I wanted the main hall: «l has a consultant measured a concert from Maltings Court?» «l Was the limiter ever bypassed?» «l Do the flats have acoustic glazing?» If those come back as I expect, the roof is innocent.'
    drew: record:survey record:limiter-main record:flats
    labels:
    - record:survey |  |
    - record:limiter-main |  |
    - record:flats |  |
- - text: «h Good afternoon, Mr Thorley», and «t thank you for thinking to ask first». Would you mind telling me a little about «q what sort of events the hall puts on»? I should be glad to know, too, «l when the hearing is to be held», «l whether the building is listed», and, if it is not indelicate, «l where the £85,000 would come from».
    drew: record:limiter-cellar record:review record:listing record:residents
    labels:
    - record:accounts record:limiter-cellar |  |
    - record:review |  |
    - record:listing |  |
    - record:minutes | record:accounts |
  - text: I fear the ceiling may well be refused consent in any case. The residents' letter is rather friendly, isn't it? Might I ask «q whether anyone has answered it», and «o how you would feel about meeting them»? I wonder also «q what the crashing after midnight might be». And I hope you'll forgive my asking again «l what reserves or borrowing the hall has available».
    drew: record:residents memory:neighbours record:minutes
    labels:
    - record:residents | memory:neighbours | Has anyone answered the residents' letter?
    - memory:neighbours |  | How would you feel about meeting the residents?
    - record:officer record:loadout record:bar-close | record:survey |
    - record:accounts | record:minutes |
  - text: With the greatest respect, people who come to your concerts and ask for a meeting don't sound as though they want you closed. The minutes mention an unread acoustic survey; «l would you be so kind as to send it to me?» Could I also trouble you for «l the present level of the reserves», and «l whether a second quotation has been obtained, as the trustees require»? «q Who is the chair, and where do they stand?»
    drew: record:loadout record:minutes record:highways
    labels:
    - record:survey |  | Would you send me the acoustic survey?
    - record:accounts |  |
    - record:quote-rival |  |
    - '| record:minutes |'
  - text: No matter; those papers are illuminating in their own way. My respectful advice is to leave the contract unsigned, apply for the loading permit and invite the residents in for tea. Could you possibly confirm «l when the trustees next meet», and «l the least they will allow the reserves to fall to»? And «o might you be prepared to stay until the trucks have gone one evening, to hear it for yourself?»
    drew: record:minutes memory:hours
    labels:
    - record:minutes |  |
    - record:minutes |  |
    - '| memory:hours |'
- - text: «l Hearing date?» «l Number of complainants?» «q Where do they live relative to the hall?» «l Closing time?» «l Limiter fitted?» «l Works lead time?»
    drew: record:extinguishers memory:count record:residents record:complaints record:quote-yard
    labels:
    - record:review |  |
    - record:complaints | memory:count |
    - record:flats record:complaints |  | Where do the complainants live relative to the hall?
    - record:licence-new | record:bar-close |
    - record:limiter-main | record:limiter-cellar |
    - record:quote-roof | record:quote-rival |
  - text: Thirty-one, not a dozen. Mostly after close. «l Truck departure times?» «l Engines left running?» «l Main hall sound levels within limit?» «l Stewards outside after shows?» «l Deposit paid?»
    drew: record:officer record:limiter-main record:loadout record:quote-roof
    labels:
    - record:loadout | record:officer |
    - record:officer | record:complaints |
    - record:survey record:limiter-main | record:licence-new |
    - '| memory:crowd |'
    - '| record:quote-roof | Has the soundproofing deposit been paid?'
  - text: Officer says music barely audible. Cases, truck, bottles. «l Price for matting and a crusher?» «q Front loading possible?» «l Evidence deadline?» «q Who's in charge at midnight?» «l Noise management plan written?»
    drew: record:quote-yard record:highways record:review memory:hours
    labels:
    - record:quote-yard |  |
    - record:highways | record:licence-old |
    - record:review |  |
    - memory:hours |  |
    - '| record:review |'
  - text: 'Permit today: ten working days, in before 7 November. Crusher indoors. Engines off. «l Solicitor''s fee?» «l Right of appeal?» «l Night phone line for neighbours?» «c Anything else?»'
    drew: record:solicitor record:residents
    labels:
    - record:solicitor |  |
    - record:solicitor |  |
    - record:residents |  |
- - text: 'That''s a lot of money to spend under pressure, so let me make sure I understand: there are complaints, a review is under way, and nothing is signed. «l When did the complaints begin?» «q Did anything change at the hall or in the street about then?» «q What have you tried so far?» And «o what outcome are you most afraid of?»'
    drew: memory:start record:highways memory:tried memory:worry
    labels:
    - memory:start record:complaints |  |
    - record:highways record:loadout |  | Did anything change at the hall or in the street about when the complaints began?
    - memory:tried |  |
    - memory:worry |  |
  - text: So complaints began around Easter, the square closed to vehicles on 1 March, and turning down the bass did nothing. That points to lorries rather than music. «q Did you use to load from the square?» «l Have you applied for that £240 permit?» «l What would a ten o'clock finish cost you in bookings?» «l And what would you lose by closing for the building work?»
    drew: record:highways record:promoter record:accounts
    labels:
    - record:licence-old | record:highways record:loadout |
    - '| record:highways |'
    - record:promoter | record:accounts memory:worry |
    - record:accounts | record:quote-roof |
  - text: 'To sum up the money: £85,000 plus five weeks at £7,000 is £120,000, against reserves of £97,000, and it wouldn''t be done by the time Longwave needs certainty. «l When is the hearing itself?» «l Has the council actually asked for soundproofing?» «l What have the residents said they want?» «o Would you be willing to drop the building work if a cheaper plan satisfied them?»'
    drew: record:review record:officer record:residents
    labels:
    - record:review |  |
    - record:officer | record:review |
    - record:residents | memory:neighbours |
    - memory:want |  |
  - text: Then neither the council nor the residents want building works; both want a quiet lane after midnight. I'd spend a few thousand on that and go into 21 November with a month of results. «l How many touring shows a year would the new routine have to cover?» «l Is there any grant that might help with it?» «o What would you count as a good result at the hearing?» «g Shall I draft the noise management plan?»
    drew: record:promoter record:flats
    labels:
    - record:accounts | record:promoter |
    - '|  |'
    - '| memory:want memory:worry |'
