- - text: «h Hello Andris.» «l What was peak demand last January», and «l what's your installed capacity»? «l What supply temperature reached the far blocks?» «l And what differential pressure?» «l What's the boiler quoted at?»
    drew: record:load record:rules record:contract record:survey
    labels:
    - record:load memory:peak |  |
    - record:k1 record:k2 |  |
    - record:survey |  |
    - record:survey |  | What differential pressure reached the far blocks?
    - record:boiler-new | record:boiler-old memory:price |
  - text: Peak fell and the boilers ran at 71%. «q Who opened the dairy bypass?» «l What would closing it cost?» «l What are the two boilers rated at?» «l Is there a supplier's offer for the third?»
    drew: record:dairy record:boiler-new
    labels:
    - record:dairy |  |
    - record:valves |  | What would closing the dairy bypass cost?
    - record:k1 record:k2 |  |
    - record:boiler-new | record:boiler-old | Is there a supplier's offer for the third boiler?
  - text: «l Would the group's 90% test be met?» «l Is there a grant for valves?» «l When can the work be done?» «l Any deadline from the town?»
    drew: record:rules record:grant record:stork
    labels:
    - record:rules record:load record:survey | record:k1 record:k2 |
    - record:grant |  |
    - record:valves | record:contract | When can the bypass and valve work be done?
    - record:mayor |  |
  - text: «l Has Termoprojekts made an offer?» «l Is there a letter from the mayor?» «o Had you seen the liquidator's note about the valve?»
    drew: record:valves record:mayor
    labels:
    - record:valves |  |
    - record:mayor |  |
    - memory:dairy-view | record:dairy |
  - text: «l How long is the summer shutdown?» «l When do grant applications close?»
    drew: record:contract record:grant
    labels:
    - record:contract | record:valves |
    - record:grant |  |
  - text: No boiler. Cap the bypass and balance in July. «g Shall I write that note?»
- - text: A cold January, poor tenants. «q Were the near blocks warm?» «q Were both boilers flat out?» «q Was the winter before all right?» «o Why a boiler, in your mind?»
    drew: memory:want
    labels:
    - record:rooms record:shift |  |
    - record:survey record:k2 | memory:peak |
    - record:load |  |
    - memory:short memory:want |  |
  - text: Of course. «l Has an engineer surveyed the network?» «q Were the radiators lukewarm or stone cold?» «q Did any big customer leave?» «o Did anything puzzle you at the time?»
    drew: record:grant memory:symptoms memory:fear
    labels:
    - record:survey |  |
    - memory:symptoms |  |
    - record:dairy memory:dairy-view |  |
    - '| memory:symptoms record:shift |'
  - text: «q Do people near the plant get too hot?» «o Would you believe the heat's there but not arriving?» «o How has it been for you personally?»
    drew: memory:symptoms memory:balance
    labels:
    - record:rooms record:shift |  |
    - memory:short memory:balance |  |
    - '| memory:fear memory:want |'
  - text: Hot at the top and cold below means too little flow. «l Has anyone measured pressure out there?» «q Has a factory closed nearby?» «q Does snow melt anywhere odd?»
    drew: record:shift
    labels:
    - record:survey |  |
    - record:dairy memory:dairy-view |  |
    - record:shift |  |
  - text: «o Would you try closing one valve before spending a million?» «l Did the kindergarten suffer?»
    drew: record:mayor
    labels:
    - '| memory:balance memory:dairy-view |'
    - record:mayor |  |
  - text: The heat is taking a shortcut. «t Paldies, Andris!»
- - text: |-
      Note structure:
      - Need: «l complaints», «l compensation paid»
      - Plant: «l boiler ratings», «l pump data»
      - Options: «l boiler offer», «l any hydraulic study»
      - Rules: «l Riga's criteria»
    drew: record:load record:boiler-new record:survey
    labels:
    - record:load | record:mayor |
    - record:contract memory:refunds |  |
    - record:k1 record:k2 |  |
    - record:shift | record:fuel |
    - record:boiler-new | record:boiler-old |
    - record:survey |  |
    - record:rules |  |
  - text: |-
      Retry:
      - «l Plant cards for each boiler»
      - «l Group investment procedure»
      - «l Bill reductions owed to tenants»
      - «l Price for the bypass work»
    drew: record:rules record:valves
    labels:
    - record:k1 record:k2 |  |
    - record:rules |  |
    - record:contract memory:refunds |  |
    - record:valves |  |
  - text: |-
      - «l Demand forecast»
      - «l Grant eligibility»
      - «l Booster pump offer»
      - «l Mayor's deadline»
    drew: record:grant record:booster record:mayor
    labels:
    - '| record:load |'
    - record:grant | memory:eu |
    - record:booster |  |
    - record:mayor |  |
  - text: |-
      - «l Boiler passports K-1 and K-2»
      - «l Heat supply terms»
      - «l Fuel and pumping costs»
    drew: record:k2 record:contract record:fuel
    labels:
    - record:k1 record:k2 |  |
    - record:contract |  |
    - record:fuel |  |
  - text: «l Yearly maintenance of a third boiler?» «l Tender threshold?»
    drew: record:boiler-new record:rules
    labels:
    - record:boiler-new |  |
    - record:rules |  |
  - text: '**Conclusion**: the note would fail the 90% test. Use the repair fund for offer 88.'
- - text: «h Dear Mr Kalniņš», certainly. Might I ask «q whether any pipework was altered before that winter», «l what your return temperatures are», and «l whether new customers have been connected»?
    drew: record:load
    labels:
    - record:dairy | record:pipes record:survey |
    - record:load |  |
    - '| record:dairy record:load |'
  - text: The return has leapt from 45 to 61. «o What do you make of that?» «l Is there perhaps a hydraulic survey?» «l Or a record of a customer being disconnected?»
    drew: record:survey
    labels:
    - '| memory:short record:survey | What do you make of the higher return temperature?'
    - record:survey |  |
    - record:dairy | memory:dairy-view |
  - text: Would you be so kind as to tell me «l what a remedy would cost», «l whether it is guaranteed», and «l what you may authorise yourself»?
    labels:
    - record:valves | record:booster |
    - record:valves |  | Is the remedy guaranteed?
    - record:rules |  |
  - text: «l Has Ms Ozola's firm perhaps sent a priced offer?» «l Is there an investment procedure?» «l And any letter concerning the dairy?»
    drew: record:rules record:mayor
    labels:
    - record:valves |  |
    - record:rules |  |
    - record:dairy |  |
  - text: «r Might I have the survey again?» «l When does the town expect a plan?»
    drew: record:mayor
    labels:
    - record:survey |  |
    - record:mayor |  |
  - text: I would recommend closing the bypass first. «t With thanks.»
- - text: «l MW installed?» «l peak MW?» «l make-up water?» «l network length?» «l lead time?» «l budget?»
    drew: record:load record:shift record:boiler-old
    labels:
    - record:k1 record:k2 |  |
    - record:load memory:peak |  |
    - record:shift |  |
    - record:pipes |  |
    - record:boiler-new memory:soon | record:boiler-old | What is the lead time on a third boiler?
    - record:shift record:rules |  |
  - text: «q dairy chamber, what's in it?» «l survey?» «l firm boiler offer?» «l K-1 rating?» «l K-2 rating?»
    drew: memory:dairy-view record:survey record:boiler-new record:k1 record:k2
    labels:
    - record:dairy record:survey | memory:dairy-view |
    - record:survey |  |
    - record:boiler-new |  |
    - record:k1 |  |
    - record:k2 |  |
  - text: «l cap bypass price?» «l order by?» «l grant?» «l refunds paid?»
    drew: record:valves record:grant
    labels:
    - record:valves |  |
    - record:valves |  | By when must the bypass work be ordered?
    - record:grant | memory:eu |
    - record:contract memory:refunds |  |
  - text: 11 MW vs 7.8. «l liquidator letter?» «q who has chamber keys?» «l approval limit?»
    drew: record:dairy record:rules
    labels:
    - record:dairy |  |
    - record:dairy |  |
    - record:rules |  |
  - text: «l booster price?» «l tariff €/MWh?»
    drew: record:booster record:contract
    labels:
    - record:booster |  |
    - record:contract |  |
  - text: «i order offer 88.»
- - text: «q What was it like in those flats?»
    labels:
    - memory:symptoms record:rooms |  |
  - text: «l How cold did it get indoors?»
    labels:
    - record:rooms |  |
  - text: «q Was it only that street?»
    drew: record:survey
    labels:
    - record:rooms | record:mayor | Was only Saules Street cold?
  - text: «q Why's that valve open?»
    drew: memory:balance
    labels:
    - record:dairy |  | Why is the dairy bypass valve open?
  - text: «l Can it be shut?»
    drew: memory:dairy-view
    labels:
    - record:valves |  | Can the dairy bypass be shut?
  - text: «l For how much?»
    drew: memory:want
    labels:
    - record:valves |  | What would shutting the dairy bypass cost?
- - text: «o How close to the limit do you believe you ran?» «l What does the heat meter say?» «l Was January unusually cold?» «o Roughly what's the boiler?» «l Is demand forecast to grow?»
    drew: record:meters record:load memory:price
    labels:
    - memory:peak | record:survey |
    - record:load | record:survey | What peak load was metered?
    - record:load |  |
    - memory:price | record:boiler-new |
    - '| record:load |'
  - text: 7.8 MW, lower than the colder winter that had six complaints. «l What's total boiler capacity?» «o How do you square that?» «l What's the firm price?» «l Are buildings being insulated?»
    drew: record:rules
    labels:
    - record:k1 record:k2 |  |
    - memory:short | memory:peak | How do you square cold flats with a lower peak load?
    - record:boiler-new |  | What is the firm price for the boiler?
    - '|  |'
  - text: «l Has any engineer said more heat would help?» «o Do you dismiss her survey?» «l Can the cost go into the tariff?»
    labels:
    - record:survey |  |
    - memory:balance | memory:short |
    - record:contract |  |
  - text: «l Is there a hydraulic survey?» «l What does Komforts' March offer total?» «l How hard did the gas boiler run?»
    drew: record:survey record:boiler-new record:k2
    labels:
    - record:survey |  |
    - record:boiler-new |  |
    - record:k2 |  |
  - text: «l How many complaints last winter?» «o How many flats would you guess were cold?»
    drew: record:load memory:refunds
    labels:
    - record:load |  |
    - record:rooms |  |
  - text: Capacity isn't the constraint. «g Agreed?»
- - text: |-
      ```
      plant: 95/62 C, dp 3.1 bar
      end:   88/45 C, dp 0.1 bar
      ```
      «l Do your readings resemble this?» «l Any open bypasses?» «l Substation valve condition?» «l Pump speed setting?» «l SCADA alarms?»
    drew: record:survey record:valves
    labels:
    - record:survey record:load |  | What are your plant and end-of-line temperatures and pressures?
    - record:survey record:dairy |  |
    - '| record:valves |'
    - record:shift |  |
    - '|  |'
  - text: «l Work order for the dairy disconnection?» «q Can the bypass be throttled by hand now?» «l Pump capacity?» «l Near-end vs far-end substation sheets?»
    drew: record:valves record:booster
    labels:
    - record:dairy |  |
    - '| record:dairy record:valves |'
    - '| record:shift record:survey |'
    - '| record:rooms |'
  - text: «l Required dp at the end?» «l Total network flow?» «l Pumping electricity?» «l Flue gas condenser output with a 61 C return?»
    drew: record:survey record:fuel
    labels:
    - record:survey record:valves |  |
    - record:survey |  |
    - record:fuel |  |
    - record:fuel |  |
  - text: «l Bypass flow in m3/h?» «l Pipe age and diameter to Saules?» «l Any leak indication from make-up?»
    drew: record:pipes record:shift
    labels:
    - record:survey |  |
    - record:pipes |  |
    - record:shift |  |
  - text: «l Price of the end-of-line sensor?» «l How many substations need valves?»
    drew: record:valves
    labels:
    - record:valves |  |
    - record:valves |  |
  - text: Cap, balance, then control the pumps on end pressure. «g Proceed?»
- - text: «l Would the regulator allow it in the tariff?» «l Is there EU funding?» «l Does it need an emissions permit?» «l Has anyone priced balancing», or «l a booster pump»?
    drew: record:contract record:grant record:valves record:booster
    labels:
    - record:contract |  | Would the regulator allow the boiler's cost in the tariff?
    - record:grant memory:eu |  |
    - '| record:boiler-new |'
    - record:valves |  |
    - record:booster |  | Has anyone priced a booster pump?
  - text: «l Can you approve €21,400 yourself?» «l How much is in the repair fund?» «q Have you applied to the cohesion fund?» «l Would a boiler be ready for winter?»
    drew: record:rules record:shift record:grant record:boiler-new
    labels:
    - record:rules |  |
    - record:shift |  |
    - '| record:grant |'
    - record:boiler-new memory:soon |  |
  - text: «l What did last winter cost in rebates?» «l Could you lose customers?» «l Could you hire a mobile boiler as a fallback?»
    drew: record:k1 memory:fear
    labels:
    - record:contract memory:refunds |  |
    - record:mayor memory:fear |  |
    - '|  |'
  - text: «l When does the concession come up?» «o Would you accept balancing with a guarantee?» «l Any restrictions on work near the chimney?»
    drew: memory:balance record:stork
    labels:
    - record:mayor |  |
    - memory:balance | record:valves |
    - record:stork |  |
  - text: «l Can work start before the grant decision?» «l When must Termoprojekts have the order?»
    drew: record:grant record:valves
    labels:
    - record:grant |  |
    - record:valves |  |
  - text: Apply by 30 April, order by 15 May, and tell the mayor.
- - text: «p What are you responsible for?» «q How is the network laid out?» «q Who maintains the substations?» «q What did you do during the cold?» «l What has the town council said?»
    drew: record:valves memory:short record:mayor
    labels:
    - record:pipes | record:rooms |
    - '| memory:routine |'
    - memory:cope |  |
    - record:mayor |  |
  - text: «q What's this dairy bypass?» «q Did you raise the supply temperature?» «q Did you hand out heaters?» «o What do you fear from the concession review?»
    drew: record:dairy memory:cope
    labels:
    - record:survey record:dairy | memory:dairy-view |
    - memory:cope |  |
    - memory:cope |  |
    - memory:fear | record:mayor |
  - text: «l What did your operators notice?» «q Is anyone about to retire?» «q Have you answered the mayor?»
    drew: record:shift record:mayor
    labels:
    - record:shift |  |
    - record:shift |  |
    - '| record:mayor |'
  - text: «o Did you know the dairy's valve was left open?» «q Did the heaters overload the wiring?» «c Anything else?»
    labels:
    - memory:dairy-view | record:dairy |
    - '| memory:cope |'
  - text: «l How many buildings do you supply?» «l What's the legal minimum indoors?»
    drew: record:meters
    labels:
    - record:meters | record:rooms |
    - record:contract |  |
  - text: Shut that valve before anything else. «t Thank you.»
