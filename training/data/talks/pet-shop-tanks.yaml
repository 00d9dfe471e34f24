- - text: «h Hola Joaquín.» Every Monday is a telling pattern. «q What happens at weekends?» «l Do you have losses by day?» «l Any water tests?» «l Has the filter been inspected», and «l what does a new wall cost»?
    drew: record:closing record:deaths record:water record:inspection record:wall-new
    labels:
    - record:closing record:memo | memory:power record:logger |
    - record:deaths |  |
    - record:water |  |
    - record:aq1 record:aq2 | memory:filter |
    - record:wall-new memory:price-guess | record:wall-old |
  - text: «q What does the big grey switch turn off?» «l Are AQ-1's heaters on it?» «l What's different about AQ-2?» «l Has the temperature been logged over a weekend?»
    drew: record:closing record:aq1 record:aq2 record:logger
    labels:
    - record:wiring record:memo | record:closing memory:power |
    - record:wiring | memory:power | Are AQ-1's heaters on the circuit switched off at weekends?
    - record:aq2 | record:deaths |
    - record:logger | memory:camila |
  - text: «l What would rewiring the heaters cost?» «l When did weekend switch-offs begin?» «l Who could check the animals on Sundays?» «q Have you sent the request yet?»
    drew: record:electrician record:closing
    labels:
    - record:electrician |  |
    - record:memo |  |
    - '| record:closing |'
    - '| memory:approve |'
  - text: The water drops to 14 degrees. «l Which socket do the heaters use?» «l Is there a head office rule about that switch?» «l Can you authorise Rubén yourself?»
    drew: record:electrician record:memo record:rules
    labels:
    - record:wiring |  |
    - record:memo |  |
    - record:rules |  |
  - text: «l When's the reinspection?» «o Could someone come in this Sunday?»
    drew: record:inspection
    labels:
    - record:inspection |  |
    - '| record:closing |'
  - text: Skip the wall and leave the breaker on until the socket is moved. «g Shall I write to head office?»
- - text: «h Hi Joaquín», poor fish! «q What do you find when you open up?» «q Are the goldfish all right?» «q When did it begin?» «o Why blame the filter?»
    drew: memory:symptom memory:filter
    labels:
    - memory:symptom | memory:late memory:want record:closing |
    - record:deaths record:aq2 |  |
    - record:writeoffs memory:since-guess |  |
    - memory:filter |  |
  - text: Perking up by afternoon sounds like cold. «q Does the water feel cool on Mondays?» «q Do you switch anything off on Saturday?» «l Has a vet seen them?» «q What have you tried?»
    drew: record:logger memory:green record:vet memory:coping
    labels:
    - memory:camila record:logger memory:temp | record:uniform |
    - record:closing record:memo memory:power |  |
    - record:vet |  |
    - memory:coping |  |
  - text: «o How are the staff taking it?» «l Have customers complained?» «o What would you most like to happen?»
    drew: record:inspection
    labels:
    - '| memory:late memory:camila |'
    - record:inspection record:sales |  |
    - memory:want |  |
  - text: Cold shock, the vet says. «q What did you do to win that prize?» «l Do the heaters stay powered?» «o Would you give up the prize to save the fish?»
    drew: memory:green record:wiring
    labels:
    - record:memo | memory:green record:closing | What did you do to win the energy-saving prize?
    - record:wiring memory:power | record:logger |
    - memory:green |  |
  - text: «l How much is the medicine costing?» «l Is there an exemption for animal circuits?»
    drew: record:memo
    labels:
    - '| memory:coping |'
    - record:memo |  |
  - text: Keep them warm this weekend and see. «t ¡Suerte!»
- - text: |-
      For head office:
      1. «l Monthly value of losses»
      2. «l Aquatics sales»
      3. «l Age of the system»
      4. «l Capital request rules»
    drew: record:writeoffs record:sales memory:age-guess
    labels:
    - record:writeoffs |  |
    - record:sales |  |
    - record:aq1 record:aq2 memory:age-guess |  |
    - record:rules |  |
  - text: |-
      Losses rose tenfold in June.
      - «l Any instruction effective 1 June»
      - «l Rack asset sheets»
      - «l Quote for the new wall»
      - «l Your spending limit»
    drew: record:wall-new record:rules
    labels:
    - record:memo |  |
    - record:aq1 record:aq2 |  |
    - record:wall-new | record:wall-old |
    - record:rules |  |
  - text: 'Also: «l filter service report», «l weekend temperature data», «l regulatory deadlines», «l cheaper remedies».'
    drew: record:aq1 record:logger record:inspection
    labels:
    - record:aq1 record:aq2 |  |
    - record:logger |  |
    - record:inspection |  |
    - record:electrician | record:wall-old |
  - text: |-
      - «l Electrician's quote»
      - «l Head office energy circular»
      - «l Circuit list»
    drew: record:electrician record:memo record:wiring
    labels:
    - record:electrician |  |
    - record:memo |  |
    - record:wiring |  |
  - text: «l When does the board meet?» «l Required payback?»
    drew: record:rules
    labels:
    - record:rules |  |
    - record:rules |  |
  - text: 'Recommendation: electrical fix only. «g OK?»'
- - text: «h Dear Mr Ferreyra», certainly. «l Has a veterinarian examined the fish, may I ask?» «l On which day are deliveries made?» «l And do other branches suffer likewise?»
    drew: record:supplier
    labels:
    - record:vet |  |
    - record:supplier |  |
    - record:vet |  |
  - text: So it isn't delivery stress. «l Might you have a count of deaths by weekday?» «q Would you describe the Saturday closing routine?» «l And has the filtration been serviced?»
    labels:
    - record:deaths |  |
    - record:closing |  |
    - record:aq1 record:aq2 |  |
  - text: «l Would you kindly look for a weekend temperature record?» «o And what do you yourself believe is wrong?» «l Is there an offer for the new wall?»
    drew: record:wall-new
    labels:
    - record:logger |  |
    - memory:filter |  |
    - record:wall-new | record:wall-old |
  - text: «l Might there be a post-mortem report?» «l Or a logger printout from the tropical rack?» «q Are the heaters left on when you close?»
    drew: record:vet memory:power
    labels:
    - record:vet |  |
    - record:logger |  |
    - record:wiring memory:power | record:closing record:logger |
  - text: «l May I ask what an electrician would charge?» «o And would a small repair content you?»
    labels:
    - record:electrician |  |
    - '| memory:want |'
  - text: I'd look to the heating before the filter. «t Many thanks.»
- - text: «l ammonia?» «l temp log?» «l sunday hours?» «q who feeds?» «q anything on a timer?»
    drew: record:water record:logger
    labels:
    - record:water | record:vet |
    - record:logger | memory:temp |
    - record:closing |  |
    - '| record:closing |'
    - '| record:closing record:memo |'
  - text: 26 to 14. heaters off. «l which socket?» «q why off?» «l since when?» «l fix price?» «l AQ-2 heated?»
    drew: record:wiring memory:filter record:supplier record:electrician record:aq2
    labels:
    - record:wiring |  | Which socket do the heaters use?
    - record:memo record:wiring | record:closing | Why are the heaters off at weekends?
    - record:memo | record:writeoffs | Since when have the heaters been off at weekends?
    - record:electrician |  |
    - record:aq2 |  |
  - text: «l alarm price?» «l inspection date?» «l sunday visit cost?» «l wall price?»
    drew: record:electrician record:inspection record:pest record:wall-new
    labels:
    - record:electrician |  |
    - record:inspection |  |
    - '|  |'
    - record:wall-new memory:price-guess | record:wall-old |
  - text: «l board B off at weekends?» «l rubén free when?» «q extension lead ok meanwhile?»
    drew: record:wiring record:electrician
    labels:
    - record:memo record:closing | record:wiring |
    - record:electrician |  |
    - record:electrician |  |
  - text: «l spare ways on board A?» «l ur limit?»
    drew: record:wiring
    labels:
    - record:wiring |  |
    - record:rules |  | What's your spending limit?
  - text: «i book rubén.»
- - text: «q Is the shop shut on Sundays?»
    labels:
    - record:closing |  |
  - text: «q Does anything get turned off when you leave?»
    drew: memory:green
    labels:
    - record:closing record:memo | memory:power record:wiring |
  - text: «l How cold does the water get?»
    drew: record:logger
    labels:
    - record:logger | memory:temp memory:camila |
  - text: «q Why would the heaters stop?»
    labels:
    - record:wiring record:memo | record:closing |
  - text: «l Could they be plugged in somewhere else?»
    labels:
    - record:electrician record:wiring |  | Could the heaters be plugged in somewhere else?
  - text: «o Would you leave the power on this Saturday?»
    drew: memory:green
    labels:
    - '| memory:green record:memo |'
- - text: A bad filter would kill all week. «o How do you explain Mondays?» «o Roughly what do the deaths cost?» «l What's recorded?» «l Has an engineer condemned the system?»
    drew: memory:price-guess record:inspection
    labels:
    - memory:filter |  |
    - record:writeoffs |  |
    - record:writeoffs | record:deaths | What's the recorded cost of the fish deaths?
    - record:aq1 | record:aq2 |
  - text: «l Is half a million the quoted price?» «l What are monthly write-offs?» «l What do the water tests show?» «l How old are the racks on paper?»
    drew: memory:price-guess record:writeoffs record:water memory:age-guess
    labels:
    - record:wall-new | record:wall-old |
    - record:writeoffs |  |
    - record:water |  |
    - record:aq1 record:aq2 | memory:age-guess |
  - text: «l Was last winter the same?» «l What did the filter technician say?» «o Do you think temperature could be involved?»
    drew: record:writeoffs
    labels:
    - record:writeoffs |  |
    - record:aq1 | record:aq2 |
    - memory:temp memory:camila | record:vet record:logger |
  - text: Water quality is perfect. «l Is there an equipment card giving the install date?» «l Does the coldwater rack, on the same filter, lose fish?» «l What's AcuaTec's price?»
    drew: record:aq1 record:aq2 record:wall-old
    labels:
    - record:aq1 record:aq2 |  |
    - record:deaths | record:aq2 |
    - record:wall-new | record:wall-old |
  - text: «r Show me the write-offs again.» «o What changed in June, do you think?»
    drew: memory:filter
    labels:
    - record:writeoffs |  |
    - memory:since-guess | record:memo |
  - text: Nothing on paper supports a new wall.
- - text: «l Is there interval meter data for the weekend?» I'd look for `0 kW` stretches. «l Which circuit feeds the pumps and heaters?» «l Any electrical work lately?» «l Is there a UPS or alarm?»
    drew: record:wiring record:electrician
    labels:
    - '| record:logger |'
    - record:wiring |  |
    - '| record:wiring record:electrician |'
    - '| record:electrician record:wiring |'
  - text: «q Is board B switched off at weekends?» «l On whose instruction?» «l Is there an exemption for animals?» «l Can you approve 11,000 pesos yourself?»
    drew: memory:power record:memo record:rules
    labels:
    - record:memo record:closing | record:wiring |
    - record:memo |  | On whose instruction is board B switched off?
    - record:memo |  |
    - record:rules |  |
  - text: «l What wattage are the heaters?» «l Are their thermostats working?» «l How much does the switch-off save?»
    drew: record:aq1 record:memo
    labels:
    - record:aq1 |  |
    - record:aq1 |  | Are the heaters' thermostats working?
    - record:memo |  |
  - text: You hear the pumps because they're on board A. «o Had you realised the heaters aren't?» «l Would the new wall use the same sockets?» «l Who's the facilities contact?»
    drew: record:wiring record:rules
    labels:
    - memory:power |  | Had you realised the heaters aren't on the live board?
    - record:wall-new |  |
    - record:rules |  |
  - text: «l Are the reptile lamps on the live board?» «l Does the alarm send texts?»
    drew: record:wiring record:electrician
    labels:
    - record:wiring |  |
    - record:electrician |  |
  - text: Move the heaters to board A and add the alarm. «t Cheers.»
- - text: «l Is there a closing checklist?» «l Any memos from head office this year?» «q Who locks up on Saturday?» «l Has an inspector been?»
    drew: record:closing record:memo record:inspection
    labels:
    - record:closing |  |
    - record:memo |  |
    - memory:power | record:closing |
    - record:inspection |  |
  - text: «l Do any aquarium heaters share that breaker?» «q Have you told facilities?» «l Has an electrician quoted?» «l Could a new wall arrive before 22 September?»
    drew: record:memo record:electrician
    labels:
    - record:wiring |  |
    - '| record:memo memory:power |'
    - record:electrician |  |
    - record:wall-new | record:rules |
  - text: «l What share of sales is aquatics?» «l What do the losses cost monthly?» «o Will Lucía be sympathetic?»
    drew: record:sales record:writeoffs
    labels:
    - record:sales |  |
    - record:writeoffs |  |
    - '| record:memo memory:approve |'
  - text: «l What will the inspector require?» «l Could staff cover a Sunday check?» «l What's the wall's delivery time?»
    drew: record:inspection record:closing record:wall-new
    labels:
    - record:inspection |  |
    - '| record:closing |'
    - record:wall-new |  |
  - text: «l How many refunds have there been?» «l Have fish sales fallen?»
    drew: record:sales
    labels:
    - record:sales |  |
    - record:sales |  |
  - text: Claim the exemption today. «g Agreed?»
- - text: «h hey», «q when does the cleaner come»? «l any pest spraying»? «l changed fish supplier»? «o what do staff reckon»?
    drew: record:pest record:supplier
    labels:
    - '|  |'
    - record:pest |  |
    - record:supplier |  |
    - memory:camila |  |
  - text: not spray, not supplier. «l which tanks lose most»? «l is the shop heated on sundays»? «l any new rules from head office»? «l has the filter been checked»?
    drew: record:wiring record:memo record:inspection
    labels:
    - record:deaths | memory:species |
    - record:uniform | record:closing record:memo |
    - record:memo |  |
    - record:aq1 record:aq2 |  |
  - text: «l can u claim the dead ones from the supplier»? «q are u medicating»? «l what did the vet say»?
    drew: memory:coping record:vet
    labels:
    - record:supplier |  |
    - memory:coping |  |
    - record:vet |  |
  - text: «l did deaths start in june»? «l how cold does it get»? «l price to move the heater socket»?
    drew: record:writeoffs record:logger record:wiring
    labels:
    - record:writeoffs | memory:since-guess |
    - record:logger |  |
    - record:electrician |  |
  - text: «l is the goldfish rack ok»? «c anything else»?
    drew: record:aq2
    labels:
    - record:deaths record:aq2 |  |
  - text: theyre getting cold. «t chau»
