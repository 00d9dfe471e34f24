- - text: «h Hi Gareth». To write it I need «l the blockage history», «l the cost per call-out», and «l the chopper pump quote». «q What are the crews pulling out», and «q has it always been this bad»?
    drew: record:calls record:chop-old memory:want
    labels:
    - record:calls |  |
    - record:calls | memory:spend record:crew |
    - record:chop-new | record:chop-old memory:price |
    - memory:symptoms record:cctv | memory:village |
    - record:calls | memory:weak | Have the blockages always been this bad?
  - text: Nearly all on Mondays and Fridays in summer. «q What happens on those days?» «l Has the debris been analysed?» «l Is there a firm quote to replace that budget price», and «l what condition are the present pumps in»?
    drew: memory:weak record:chop-old record:p1
    labels:
    - record:parknews |  | What happens on Mondays and Fridays in summer?
    - record:cctv |  |
    - record:chop-new |  |
    - record:p1 record:p2 | memory:weak |
  - text: «l Is there a contract with the holiday park?» «l Can you recover costs from anyone?» «l Have there been spills», and «l what deadline has the regulator set»?
    drew: record:consent record:regulator
    labels:
    - record:consent | memory:nopower |
    - record:consent memory:nopower |  |
    - record:regulator |  |
    - record:regulator |  |
  - text: The park must keep a screen. «l Has anyone checked that it's there?» «l Which days are its changeovers?» «l How much can you spend yourself?» «o Will you visit them?»
    drew: record:parknews
    labels:
    - record:cctv | record:crew | Has anyone checked that the holiday park's screen is in place?
    - record:parknews |  | Which days are the holiday park's changeovers?
    - record:capital | record:crew |
    - '| record:crew memory:nopower | Will you visit the holiday park?'
  - text: I'd write a notice to the park rather than a capital request. «g Shall I go ahead with that?»
- - text: «h Shwmae Gareth!» Weekly pump lifts sound grim. «q Is it both pumps or mostly one?» «q Anything new in the catchment?» «o How are the lads taking it», and «o why choppers in particular»?
    drew: memory:cope memory:want
    labels:
    - '| record:p1 record:p2 memory:cope | Do both pumps block or mostly one?'
    - record:parknews | record:cctv |
    - record:crew | memory:want |
    - memory:want | memory:weak |
  - text: Midnight rag duty, ugh. «o Where do you reckon it's all coming from?» «q Is it worse in summer?» «l Has anyone been hurt doing it?» «l Have you had a camera up the sewer?»
    drew: memory:village record:cctv
    labels:
    - memory:village | record:cctv | Where do you think the rag is coming from?
    - record:calls memory:easter |  |
    - record:crew |  | Has anyone been hurt clearing the pumps?
    - record:cctv |  |
  - text: «l Did you try asking residents not to flush wipes?» «q Did it help?» «o What do the crew themselves think is going on?» And «l how much overtime are they clocking»?
    drew: record:leaflet record:aber
    labels:
    - record:leaflet |  |
    - record:leaflet |  | Did the campaign against flushing wipes help?
    - '| record:crew memory:village |'
    - '| record:crew record:calls |'
  - text: Siôn wouldn't do it again! «o Does that put you off?» «q Has anyone popped round to Golden Sands?» «l What are those blue cloths about?»
    drew: memory:cope record:cctv
    labels:
    - '| record:aber memory:want | Does Siôn''s experience put you off chopper pumps?'
    - record:crew |  |
    - record:parknews record:cctv |  |
  - text: Stop the cloths at source and your lads get their nights back. «t Diolch, Gareth!»
- - text: |-
      Sections I have to complete:
      1. Assets: «l pump make and age», «l duty flow»
      2. Risk: «l spills to date», «l permit conditions»
      3. Finance: «l approval threshold», «l submission date»
    drew: record:p1 record:regulator record:capital
    labels:
    - record:p1 record:p2 |  |
    - record:p1 | record:p2 record:site |
    - record:regulator |  |
    - '| record:regulator record:consent |'
    - record:capital |  |
    - record:capital | record:regulator | When must the capital request be submitted?
  - text: |-
      1. «l Card for MOR-P2»
      2. «l Spending limits and panel dates»
      3. «l Full installed cost of choppers»
      4. «q Whether the action plan has been started»
      5. «l Evidence of cause»
    drew: record:p2 record:capital record:chop-new record:regulator
    labels:
    - record:p2 |  |
    - record:capital |  |
    - record:chop-new | record:power |
    - '| record:regulator |'
    - record:cctv | record:calls record:parknews |
  - text: |-
      Options appraisal:
      - «l Inlet screen price»
      - «l Deragging device price»
      - «l Planned cleaning price»
      - «l Operating budget remaining»
    drew: record:screen record:parknews record:crew
    labels:
    - record:screen |  |
    - record:derag |  |
    - record:tanker |  |
    - record:crew |  |
  - text: |-
      1. «l ClearFlow or similar controller offer»
      2. «l Contract rights against Golden Sands»
      3. «l Experience of choppers elsewhere»
      4. «l Annual power cost»
    drew: record:derag record:consent record:aber record:power
    labels:
    - record:derag |  |
    - record:consent memory:nopower |  |
    - record:aber |  |
    - record:power |  |
  - text: '**Preferred option**: basket plus enforcement, £1,350. Please confirm «l the area manager''s name» and «l the action plan due date».'
    drew: record:capital record:regulator
    labels:
    - record:capital |  |
    - record:regulator |  |
- - text: «h Good morning Mr Pugh». I would be happy to. Could I trouble you for «l any inspection report on the pumps», and «l any survey of the incoming sewer»? Please also tell me «o why Easter is the date you have in mind».
    drew: record:consent record:cctv memory:easter
    labels:
    - record:p1 record:p2 |  |
    - record:cctv |  |
    - memory:easter | record:parknews |
  - text: 'That is most illuminating: the park''s screen basket is missing. May I ask «q whether Ms Lloyd has been told», «l whether the park has written to you», and «l what a replacement basket would cost»? «o Would you feel comfortable serving notice?»'
    drew: record:parknews record:screen
    labels:
    - record:crew |  | Has the park manager been told about the missing screen basket?
    - record:parknews |  |
    - record:screen |  |
    - memory:nopower | record:consent |
  - text: Would you kindly also let me have «l the monthly call-out figures», so that we may total the recoverable sum? And I wonder «l when the park opens for the season», and «l whether it plans to expand».
    drew: record:calls record:parknews
    labels:
    - record:calls |  |
    - record:parknews | memory:easter |
    - record:parknews |  | Does the holiday park plan to expand?
  - text: The pattern matches their cleaning days exactly. «r Could you kindly resend the discharge agreement?» I should also like to know «l whether the environmental regulator is involved», and «o whether you would still want new pumps».
    labels:
    - record:consent |  |
    - record:regulator |  |
    - memory:want memory:weak |  |
  - text: A 28-day notice served now would expire before they open. «g May I draft it for you?» «t With thanks.»
- - text: «l kW now?» «l kW proposed?» «l supply capacity?» «l rising main rating?» «l last wet well clean?»
    drew: record:tanker
    labels:
    - record:p1 record:p2 |  | What is the kW rating of the present pumps?
    - record:chop-new | record:chop-old | What is the kW rating of the proposed pumps?
    - record:site | record:power |
    - '|  |'
    - memory:well |  |
  - text: «l station data sheet?» «l pump cards?» «l chopper quote?» «l DNO upgrade price?» «l tanker spend last yr?»
    drew: record:site record:chop-old
    labels:
    - record:site |  |
    - record:p1 record:p2 |  |
    - record:chop-new | record:chop-old |
    - record:power |  |
    - '| record:tanker record:calls memory:spend |'
  - text: «l blockages by weekday?» «l cctv result?» «l spare pump in stores?» «q crew size?» «l confined space rules?»
    drew: record:boots memory:cope
    labels:
    - record:calls |  |
    - record:cctv |  |
    - '| record:p2 |'
    - record:crew |  |
    - '| record:gas |'
  - text: 40A site. «l amps needed by choppers?» «l january quote?» «l drive time to site?» «l hours per lift?»
    drew: record:chop-new record:crew
    labels:
    - record:chop-new |  |
    - record:chop-new |  |
    - memory:standby |  |
    - record:crew |  |
  - text: choppers won't run on that supply. «i get someone to the park this week.»
- - text: «q What's clogging them?»
    labels:
    - memory:symptoms record:cctv memory:village |  | What is clogging the pumps?
  - text: «l Has anyone looked at where the stuff comes from?»
    labels:
    - record:cctv |  |
  - text: «q Is it the same all year round?»
    drew: memory:easter
    labels:
    - record:calls memory:easter |  | Are the blockages the same all year round?
  - text: «q Where do the visitors stay?»
    labels:
    - record:consent record:site | record:parknews |
  - text: «q Does that place drain to Morfa?»
    drew: memory:nopower
    labels:
    - record:site record:cctv record:consent |  | Does the holiday park drain to Morfa?
- - text: '"Every week": «l is that what the job records show?» «o What would you estimate it costs annually?» «l Has a root cause analysis been done», and «l have cheaper options been priced»?'
    drew: memory:spend record:capital
    labels:
    - record:calls |  | Do the job records show blockages every week?
    - memory:spend | record:calls | What would you estimate the call-outs cost annually?
    - record:cctv | record:capital |
    - record:derag record:screen | record:tanker |
  - text: '«l Check the ten grand against monthly call-out costs.» Your procedure requires third party causes be pursued first: «q is there a third party?» «l Do you hold three tenders?» «o Are you sure the pumps are at fault?»'
    drew: memory:spend record:capital memory:symptoms
    labels:
    - record:calls |  |
    - record:cctv | record:consent record:parknews | Is a third party causing the blockages?
    - '| record:chop-new record:capital |'
    - memory:weak | record:p1 |
  - text: «l What is the remaining life of the existing pumps?» «l Their book value?» «l What annual upkeep would choppers need?» «l Is Hidro a framework supplier?»
    drew: record:p1 record:chop-new record:capital
    labels:
    - record:p1 | record:p2 |
    - record:p1 record:p2 |  | What is the existing pumps' book value?
    - record:chop-new |  |
    - '| record:capital |'
  - text: 24 against a design 25 is a healthy pump. «l Is there a sewer survey?» «l What did it cost?» «l When does the asset panel next sit?» «o On what evidence do you blame the pumps?»
    drew: record:cctv record:tanker record:capital memory:weak
    labels:
    - record:cctv |  |
    - record:cctv |  | What did the sewer survey cost?
    - record:capital |  |
    - memory:weak memory:symptoms |  |
  - text: As it stands the request meets none of the panel's three conditions.
- - text: |-
      I'd expect telemetry like:
      ```
      02:14 P1 OVERCURRENT TRIP
      02:15 P2 START
      ```
      «l Can you send yours?» «l What are the start and stop levels?» «l Do the drives have an auto-reverse function», and «l have settings been changed lately»?
    labels:
    - '| record:site record:calls | Can you send the station''s telemetry log?'
    - '| record:site |'
    - '| record:derag |'
    - '|  |'
  - text: Let's do hardware instead. «l What model is P1», and «l P2»? «l Any drop test results?» «l Has anyone offered an anti-ragging controller», or «l a different impeller»?
    drew: record:p1 record:p2 record:derag
    labels:
    - record:p1 |  |
    - record:p2 |  | What model is pump P2?
    - record:p1 record:p2 |  |
    - record:derag |  |
    - '| record:p1 record:chop-new | Has anyone offered a different impeller?'
  - text: «l What's peak inflow» versus «l pump output»? «l How deep is the well?» «q Where do alarms go?» «l Is there a grease or fat problem too?»
    drew: record:site
    labels:
    - record:site |  |
    - record:p1 record:p2 |  |
    - record:site |  |
    - record:site memory:standby |  |
    - '| record:cctv |'
  - text: Capacity is fine. «l How long to get Nia's controller?» «l Is the trial allowed under procurement rules?» «l When's P2's chain due?»
    drew: record:derag record:p2
    labels:
    - record:derag |  |
    - record:capital |  |
    - record:p2 |  |
  - text: Take the free trial on P1, since it does most hours. «l What did the P2 seal cost», for the savings line?
    drew: record:p2
    labels:
    - record:p2 |  |
- - text: «l What's the lead time on the choppers?» «l Has another supplier bid?» «l Have they been tried at any other station?» «q How would you keep flow going during the swap?»
    drew: record:chop-new
    labels:
    - record:chop-new | record:chop-old |
    - '| record:derag record:screen |'
    - record:aber |  | Have chopper pumps been tried at any other station?
    - record:chop-new | memory:dropin record:tanker |
  - text: Eighteen weeks misses Easter. «l Does the site have 63 amps?» «l What would upgrading cost?» «l Who can sign £73,000?» «l Is there anything that could be fitted sooner?»
    drew: record:chop-new record:power
    labels:
    - record:site |  |
    - record:power |  | What would upgrading the power supply cost?
    - record:capital |  |
    - record:derag | record:screen |
  - text: «o Would you accept a cheaper fix if it stopped the call-outs?» «l What does standing a tanker by at weekends cost?» «l When does the bathing season start?» «l Has the cause been traced?»
    drew: record:tanker record:regulator
    labels:
    - '| memory:gadget memory:want |'
    - record:tanker |  |
    - record:regulator |  |
    - record:cctv | memory:village |
  - text: «l Is there a drain survey on file?» «l Has a screen or basket been priced?» «l Any device that reverses the pumps?» «c Anything else I should know?»
    drew: record:cctv record:screen record:derag
    labels:
    - record:cctv |  |
    - record:screen |  |
    - record:derag |  |
  - text: Choppers can't be running by Easter or the bathing season. Let's tackle the source. «g Is that all right with you?»
- - text: «q What does Morfa serve?» «q Where does it overflow to if both pumps stop», and «l how long have you got before it does»? «l Has the regulator written?» «l Any complaints from residents?»
    drew: record:site memory:cope record:regulator record:leaflet
    labels:
    - record:site |  |
    - record:regulator | memory:fear |
    - record:site |  | How long before the station overflows if both pumps stop?
    - record:regulator |  |
    - record:leaflet |  |
  - text: The park wasn't leafleted and villagers say it isn't them. «l How big is the park?» «l Do you have an agreement with it?» «l Do blockages follow its season», and «o how do you get on with the manager»?
    drew: record:crew record:consent record:calls memory:standby
    labels:
    - record:consent | record:parknews |
    - record:consent | memory:nopower | Do you have an agreement with the holiday park?
    - record:calls memory:easter | record:parknews | Do blockages follow the holiday park's season?
    - '| record:crew |'
  - text: «l Has anyone inspected the park's drains?» «l Any mail from them?» «q Would your area manager back enforcement?» «l What fine could you face?»
    drew: record:consent record:derag
    labels:
    - record:cctv | record:crew |
    - record:parknews |  | Is there any mail from the holiday park?
    - '| record:capital |'
    - record:regulator |  |
  - text: «r Send the regulator's letter again, please.» «l What does the park pay you each year?» «o Are you wary of upsetting them?» «q How stretched is the team?»
    drew: record:consent memory:gadget
    labels:
    - record:regulator |  |
    - record:consent |  |
    - '| memory:nopower | Are you wary of upsetting the holiday park?'
    - record:crew |  |
  - text: Use your right to inspect. «l How long do they get to put things right?» «t Thanks Gareth.»
    labels:
    - record:consent |  | How long does the holiday park get to remedy a breach?
