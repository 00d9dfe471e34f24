- - text: «h Hi Callum.» Donors will want to know LED cures it. «q Which lights flicker», and «q since when»? «l Has an electrician checked the supply», «l how old are the dimmers», and «l what's the LED rig quoted at»?
    drew: memory:symptom record:mains record:rack-a record:led-new
    labels:
    - memory:symptom record:show-log | record:tour |
    - record:show-log |  | Since when have the lights flickered?
    - record:mains |  |
    - record:rack-a record:rack-b memory:age-guess |  |
    - record:led-new | memory:price-guess record:led-old |
  - text: DR-A feeds front of house, but the fault is over the stage. «l Is there a sheet for the other rack»? «q What's this wireless link» that Lumen8 would reuse? «l Can the roof take 420 kg more», and «l is there a log of affected shows»?
    drew: record:rack-b memory:wireless record:show-log
    labels:
    - record:rack-b |  |
    - record:rack-b memory:wireless |  |
    - record:rigging |  |
    - record:show-log |  |
  - text: '212 signal losses, and only with big houses: phones are drowning the link. «l What would a new cable cost», «l how soon could it go in», and «l who cut the old one»? «l Is there a rigging report with bar loads»?'
    drew: record:cable-quote record:roof record:rigging
    labels:
    - record:cable-quote |  |
    - record:cable-quote |  | How soon could the new cable go in?
    - record:roof |  | Who cut the old cable?
    - record:rigging |  |
  - text: «l When does the touring company need its answer», and «l what's their season worth»? «l Can you approve a small repair yourself», and «l is there maintenance money left»?
    drew: record:tour record:accounts
    labels:
    - record:tour |  |
    - record:tour |  | What's the touring company's season worth?
    - record:minutes |  |
    - record:accounts |  |
  - text: «l Could you hire a temporary cable for the next show»? «l And is there house wifi on the same frequency as the link?»
    drew: record:cable-quote
    labels:
    - record:cable-quote |  |
    - record:wifi |  |
  - text: I wouldn't fundraise for this. Put the cable back, run a full house on it, and write to the touring company. «g Shall I draft that letter?»
- - text: «h G'day Callum!» Nothing like a flicker in the big soliloquy. «q What does it look like from the stalls?» «o And why do you blame the dimmers?»
    drew: memory:symptom memory:heat
    labels:
    - memory:symptom |  | What does the flicker look like from the stalls?
    - memory:heat | memory:age-guess |
  - text: All together, like a lost signal. «q Does it ever do it in rehearsal?» «q Is it worse with a full house?» «l Has anyone actually measured how hot the racks get?»
    drew: memory:rehearsal
    labels:
    - memory:rehearsal | record:rack-b | Does the flicker ever happen in rehearsal?
    - record:show-log memory:rehearsal |  | Is the flicker worse with a full house?
    - '| memory:heat record:rack-a record:rack-b |'
  - text: An audience brings four hundred phones with it. «q Is any part of your lighting control wireless?» «o Do you trust it?» «q And have you put in wifi for the punters?»
    drew: memory:wireless
    labels:
    - record:rack-b memory:wireless |  |
    - memory:wireless |  | Do you trust the wireless lighting link?
    - record:wifi |  |
  - text: «q How awkward would it be to run a wire again?» «o And be honest, do you fancy LED for its own sake?»
    labels:
    - record:cable-quote |  |
    - memory:want | memory:open |
  - text: «l Did the touring lot actually ask for LED?» «o What would upset you most if this drags on?»
    drew: record:tour
    labels:
    - record:tour |  |
    - memory:fear |  |
  - text: My bet is the signal, not the dimmers. Try a cable for one full house before asking anyone for money. «t Chookas, Callum!»
- - text: |-
      A funding case needs:
      1. **Need**: «l fault log», «l the touring company's complaint»
      2. **Cost**: «l supplier quotes», «l annual power bill», «l lamp spend»
      3. **Money**: «l reserves», «l grants open»
    drew: record:show-log record:tour record:mains record:running record:lamps record:accounts record:grant
    labels:
    - record:show-log |  |
    - record:tour |  |
    - record:led-new record:led-phased record:cable-quote | record:led-old |
    - record:running |  |
    - record:running | record:lamps |
    - record:accounts |  |
    - record:grant |  |
  - text: |-
      The grant notice was cut off; «r please send the rest».
      1. «l LED proposal, latest version»
      2. «l Any rival bid»
      3. «l Years left on your lease»
      4. «l Dimmer test results»
    drew: record:led-old record:rack-a
    labels:
    - record:grant |  | Please send the rest of the grant notice.
    - record:led-new |  |
    - record:led-phased | record:cable-quote |
    - record:lease |  |
    - record:rack-a record:rack-b |  |
  - text: |-
      That proposal is August's and expired.
      - «l Lumen8's October revision»
      - «l Second rack's test sheet»
      - «l Council lease»
      - «l Touring company's deadline»
    drew: record:led-new record:rack-b record:lease record:tour
    labels:
    - record:led-new |  |
    - record:rack-b |  |
    - record:lease |  |
    - record:tour |  |
  - text: |-
      **Feasibility**
      1. «l Overstage load limit»
      2. «l Weeks of closure for installation»
      3. «l Heritage restrictions»
      4. «l Whether an appeal needs a members' vote»
    drew: record:rack-b record:led-new record:lease record:minutes
    labels:
    - record:rigging |  |
    - record:led-new |  |
    - record:lease |  |
    - record:minutes |  |
  - text: |-
      Cheaper routes:
      - «l Cable repair estimate»
      - «l Replacement dimmers only»
      - «l Partial LED package»
      - «l Third-party liability for the damage»
    drew: record:cable-quote memory:heat
    labels:
    - record:cable-quote |  |
    - '| record:rack-a | Is there a price for replacing only the dimmers?'
    - record:led-phased |  |
    - record:roof |  |
  - text: '**Recommendation:** repair now; treat LED as a separate long-term project. «g Is that acceptable?»'
- - text: «h Dear Mr Petrakis», I'd be delighted. Might I first ask «q who owns the building», and «l who is responsible for its wiring»? I should also be grateful for «l any technician's report on the dimmers», and to hear «o what you most hope a new rig would give you».
    drew: record:rack-b
    labels:
    - record:lease |  |
    - record:lease |  | Who is responsible for the building's wiring?
    - record:rack-a record:rack-b |  |
    - memory:want |  |
  - text: How interesting that the trouble is on the wireless rack. Might I ask «q how the cable came to be cut», «l whether Ms Lau has priced a new one», and «l whether the flickering was known before June»?
    drew: record:roof
    labels:
    - record:roof | record:rack-b |
    - record:cable-quote |  | Has Ms Lau priced a new cable?
    - record:show-log |  |
  - text: So the roofers have offered to pay. «l Is there an estimate from Stagecraft for recabling»? «q Has a claim been made to Eureka»? And might I see «l the stage managers' record of faults», and «l the touring company's letter»?
    drew: record:cable-quote record:roof record:show-log record:tour
    labels:
    - record:cable-quote |  |
    - '| record:roof |'
    - record:show-log |  |
    - record:tour |  |
  - text: «t That is most kind.» Would you also tell me «l when the theatre is next free for a day's work», «l whether the committee has other priorities», and «l whether tungsten lamps will remain obtainable»?
    drew: record:minutes record:lamps
    labels:
    - record:minutes |  |
    - record:minutes | record:accounts |
    - record:lamps memory:ban |  |
  - text: For completeness, «l what sum would the full LED scheme require», and «l would the theatre be eligible for a state grant»?
    drew: record:grant
    labels:
    - record:led-new memory:price-guess | record:rigging |
    - record:grant | record:lease |
  - text: «t Thank you for your trouble.» I'd advise restoring the cable at the roofer's expense. «g May I prepare the claim?»
- - text: «l dimmer make»? «l channels»? «l lantern count»? «q all channels or some»? «l shows per year»? «l target $»?
    drew: record:rack-a record:led-new memory:donors
    labels:
    - record:rack-a record:rack-b |  |
    - record:rack-a record:rack-b |  | How many dimmer channels are there?
    - '|  |'
    - memory:symptom record:show-log |  | Do all channels flicker or only some?
    - '|  |'
    - record:led-new memory:price-guess | memory:donors | What is the fundraising target?
  - text: dr-a passes. «l dr-b»? «l last appeal total»? «l cash»? «l led saving per yr»? «q wireless since when»?
    drew: record:rack-b record:accounts memory:wireless
    labels:
    - record:rack-b |  | Did DR-B pass its test?
    - record:accounts |  |
    - record:accounts |  |
    - record:running memory:save-guess |  |
    - record:rack-b |  |
  - text: green light ≠ clean signal. «l cable quote»? «l running costs now vs led»? «l ur spend limit»? «l next show»?
    drew: record:cable-quote record:running record:minutes
    labels:
    - record:cable-quote |  |
    - record:running | memory:save-guess |
    - record:minutes |  |
    - record:minutes |  |
  - text: «l who cut cable»? «l will they pay»? «l temp cable hire»? «l wifi band»? «o ok to park led»?
    drew: record:roof record:cable-quote record:wifi
    labels:
    - record:roof |  |
    - record:roof |  | Will whoever cut the cable pay?
    - record:cable-quote |  |
    - record:wifi |  |
    - memory:open | memory:want |
  - text: «l tourer's claim»? «l their deadline»? «l dark day»?
    drew: record:minutes
    labels:
    - record:tour |  |
    - record:tour |  | What is the touring company's deadline?
    - record:minutes | record:cable-quote |
  - text: recable dr-b. «i book mei for monday»
- - text: «q Does it happen at any particular moment?»
    labels:
    - memory:rehearsal | record:show-log memory:heat | Does the flicker happen at any particular moment?
  - text: «q What do the lights actually do?»
    labels:
    - memory:symptom |  |
  - text: «q Is it every light or just some?»
    labels:
    - memory:symptom record:show-log |  | Does every light flicker or just some?
  - text: «q When did you first notice it?»
    drew: record:lamps
    labels:
    - record:show-log |  | When did you first notice the flicker?
  - text: «l Has anyone been in to test things?»
    labels:
    - record:rack-b record:rack-a record:mains | record:desk |
  - text: «l What would it take to fix?»
    drew: memory:open
    labels:
    - record:cable-quote | record:wifi | What would it take to fix the flicker?
- - text: '"Ancient" is not a fault. «l Have the dimmers been bench tested»? «o How old would you guess they are», and «l what does the asset register say»? «o Your ballpark for the LED rig?»'
    drew: record:rack-a memory:age-guess memory:price-guess
    labels:
    - record:rack-a record:rack-b |  |
    - memory:age-guess | record:rack-a record:rack-b | How old would you guess the dimmers are?
    - record:rack-a record:rack-b |  | What do the records say about the dimmers' age?
    - memory:price-guess | record:led-new |
  - text: 2004, not the eighties, and they pass. «l Was every rack tested»? «l What is the current written LED price», and «l what was it before»? «o Do you believe LED would end the flicker», and «l does the supplier promise that»?
    drew: record:rack-a record:show-log record:mains
    labels:
    - record:rack-b record:rack-a |  |
    - record:led-new |  |
    - record:led-old |  | What was the earlier LED price?
    - '| memory:heat memory:want record:led-new |'
    - '| record:led-new | Does the LED supplier promise to end the flicker?'
  - text: That log shows none on 17 May with 410 people in. «q What changed between May and July»? «l Please send DR-B's sheet if one exists», and «l the Lumen8 proposal». «o How much do you think you could raise?»
    drew: record:rack-b record:led-old memory:donors
    labels:
    - record:rack-b record:wifi record:roof |  |
    - record:rack-b |  |
    - record:led-new | record:led-old |
    - memory:donors | record:accounts |
  - text: «l What did your previous appeal actually bring in?» «l Is the $64,000 or whatever is in the bank unrestricted»? «l Has the mains supply been cleared», and «l the desk»?
    drew: record:mains record:desk
    labels:
    - record:accounts |  |
    - record:accounts |  |
    - record:mains |  |
    - record:desk |  | Has the lighting desk been cleared as the cause?
  - text: «l Is there a written estimate for curing the fault without a new rig?» «o Are you sure the wireless link is sound», and «l what does the rack's error log say»?
    drew: memory:wireless record:rack-b
    labels:
    - record:cable-quote |  |
    - memory:wireless | record:rack-b |
    - record:rack-b |  |
  - text: I couldn't put "failing dimmers" before donors when they passed their test. «o Do you disagree?»
    labels:
    - memory:heat |  | Do you disagree that the dimmers are sound?
- - text: |-
      Flicker is usually data or mains. A tester might show:
      ```
      DMX512  44 Hz  framing errors: 312
      ```
      «l Have you any such reading»? «q Is the line terminated», «l how long is the run», «l which desk and firmware», and «l has voltage been logged during a show»?
    drew: record:cable-quote record:desk record:mains
    labels:
    - record:rack-b | record:desk | Have you any DMX error readings?
    - '|  |'
    - record:cable-quote |  | How long is the DMX run?
    - record:desk |  |
    - record:mains |  |
  - text: Desk and mains are clean, so it's the path. «q How does rack B get its DMX today»? «l Does its error log show dropouts»? «l Any spectrum survey at 2.4 GHz», and «q is there public wifi in the auditorium»?
    drew: record:rack-b record:wifi
    labels:
    - record:rack-b | memory:wireless |
    - record:rack-b |  | Does rack B's error log show dropouts?
    - '| record:wifi |'
    - record:wifi |  |
  - text: An AP on the fly floor, on the same band. «q Can Deb move it to 5 GHz today», «q where is the receiver mounted», and «l what does the link's manual say about interference»? «l Any quote for a better radio»?
    drew: record:piano
    labels:
    - record:wifi |  | Can Deb move the wifi to 5 GHz today?
    - '|  |'
    - '|  |'
    - '| record:cable-quote |'
  - text: Copper is the proper fix. «l Does the $1,480 include the splitter», «l what's the warranty», and «l how long is Mei's lead time»? «l Is there asbestos in the roof void»?
    drew: record:cable-quote record:led-new record:roof
    labels:
    - record:cable-quote |  |
    - record:cable-quote |  | What's the warranty on the new cable?
    - record:cable-quote |  |
    - record:roof |  |
  - text: «l Does the LED proposal keep the same radio link?» If so, it would flicker too. «l Is desk update 3.2 mandatory?»
    drew: record:desk
    labels:
    - record:led-new |  |
    - record:desk |  |
  - text: 'Plan: wifi to 5 GHz, floor cable now, permanent run next. Success is zero new signal losses in DR-B''s log. «t Cheers.»'
- - text: Can do. «q Was anything installed in the building around the time it began»? «q What have you tried», and «q how do you get through a show now»? «l Have you lost bookings» or «l refunded tickets»?
    drew: memory:coping record:desk
    labels:
    - record:wifi record:rack-b | record:roof memory:wireless |
    - memory:coping | record:desk record:mains |
    - memory:coping |  |
    - '| record:tour |'
    - '| record:tour | Have you refunded tickets?'
  - text: ETC point downstream of the desk. «q Have builders been in», and «l did they damage anything»? «l What exactly did the touring company write»? «l Which dates had flicker», and «l how big were those audiences»?
    drew: record:roof record:tour
    labels:
    - record:roof |  |
    - record:roof |  | Did the builders damage anything?
    - record:tour |  |
    - record:show-log |  |
    - record:show-log |  | How big were the audiences on the flicker dates?
  - text: «q What did that thin black cable do», and «q what replaced it»? «l Has anyone priced putting it back»? «o Do you think Ruth's $1,900 is fair», and «q have you paid it»?
    drew: record:roof memory:want memory:crew
    labels:
    - record:rack-b | record:roof |
    - record:rack-b memory:wireless |  | What replaced the cut cable?
    - record:cable-quote |  | Has anyone priced putting the cable back?
    - '| record:tour |'
    - '| record:tour | Have you paid the touring company''s $1,900?'
  - text: «l Have the dimmers themselves been tested»? «l Is there a stage managers' log»? «o How are your volunteers taking all this», and «o would you mind a cheap fix»?
    drew: record:rack-a record:show-log memory:crew memory:open
    labels:
    - record:rack-a record:rack-b |  |
    - record:show-log |  |
    - '| memory:crew |'
    - memory:open |  |
  - text: «l How long have you got to claim from Eureka», and «l what can you spend without the committee»? «l When does the panto open»?
    drew: record:roof record:minutes record:costume
    labels:
    - record:roof |  |
    - record:minutes |  |
    - record:minutes |  |
  - text: I'll write Ruth a dated fix and Eureka a claim, in place of the appeal. «g Sound good?»
- - text: «h Hey Callum». «l What has the committee said», «l how much did your last appeal raise», and «l when's the next dark period»? «l Any prices for just repairing», or «l hiring gear»?
    drew: record:minutes record:accounts
    labels:
    - record:minutes |  |
    - record:accounts |  |
    - record:minutes |  |
    - record:cable-quote |  |
    - record:cable-quote | record:led-phased | Any prices for hiring gear?
  - text: $27,500 last time won't buy a rig. «l Has a lighting tech inspected it», and «l left an estimate»? «l Whats the LED quote»? «o Would the members vote for an appeal ahead of seats?»
    drew: record:rigging
    labels:
    - record:rack-a record:rack-b |  | Has a lighting technician inspected the rig?
    - record:cable-quote |  | Has a lighting technician left an estimate?
    - record:led-new | record:led-old record:led-phased |
    - '| record:minutes memory:donors |'
  - text: Only 30 kg spare a bar, noted. «l How heavy is the new rig»? «l What did Lumen8 or any supplier propose»? «l Were the dimmer racks tested», and «l any grants about»?
    drew: record:led-new record:led-old record:rack-a record:grant
    labels:
    - record:led-new |  |
    - record:led-new record:led-phased | record:led-old |
    - record:rack-a record:rack-b |  |
    - record:grant |  |
  - text: 'Joy said you''d know: «l whats the yearly lighting power cost», «l how many spare lamps», and «l what does a closed week lose»?'
    drew: record:running record:lamps record:accounts
    labels:
    - record:running |  |
    - record:lamps |  |
    - record:accounts |  |
  - text: «q Is it only the overstage lights»? «l Any quote for new DMX cable»? «c Anything else I ought to know?»
    drew: memory:crew record:cable-quote
    labels:
    - record:show-log memory:symptom |  |
    - record:cable-quote |  |
  - text: I'd keep the seats first and fix the fault from maintenance money. «o Happy with that, or is your heart set on LED?»
    labels:
    - memory:open memory:want |  |
