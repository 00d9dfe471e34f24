- - text: «h Kia ora Aroha.» Before choosing, «l was the season really duller on the records», «l has a lab looked at the plants», and «q did you change mix or feed»? «l Which lighting quotes do you have?»
    drew: record:sunshine record:mix record:led-first
    labels:
    - record:sunshine | memory:dull |
    - record:leaf-test |  |
    - record:mix record:spray |  |
    - record:led-second record:sodium | record:led-first memory:price-guess |
  - text: Sunshine was normal and the mix is unchanged. «q Is the water the same as last year?» «q Are both houses affected?» «l Is there a tissue test?» «l Has BrightGrow updated that quote?»
    drew: record:mix record:losses record:leaf-test record:led-first
    labels:
    - record:plumber memory:water | record:water-test |
    - record:losses |  |
    - record:leaf-test |  |
    - record:led-second |  |
  - text: «l What does the water analysis show?» «l What would treating it cost?» «l Could your power supply run the lights anyway?» «q Have you paid BrightGrow anything?»
    drew: record:water-test record:doser record:power
    labels:
    - record:water-test |  |
    - record:doser |  | What would treating the bore water cost?
    - record:power | record:led-second |
    - '| record:led-second |'
  - text: The bore is four times too alkaline for plugs. «q Is P1 connected to it?» «l Who did the plumbing, and is there paperwork?» «l Is there enough rainwater to go back to?» «l Has anyone tried iron on the sick trays?»
    drew: record:plumber
    labels:
    - record:plumber memory:water |  | Is P1 connected to the bore?
    - record:plumber |  |
    - record:tank |  |
    - record:trial |  |
  - text: «l How many trays have you promised this spring?» «o Would you put the lights aside for two weeks while we test the water?»
    labels:
    - record:order |  |
    - '| memory:want |'
  - text: Buy no lights. Put P1 back on rainwater. «g Shall I write to the plumber?»
- - text: «h Oh Aroha, hello», thousands is heartbreaking. «q What do the sick ones look like?» «q Are they tall and leggy or just sitting there?» «q Is every crop hit?» «o Why do you put it down to light?»
    drew: memory:symptom memory:crops memory:fear
    labels:
    - memory:symptom |  |
    - memory:symptom |  | Are the seedlings leggy or just sitting there?
    - memory:crops |  |
    - memory:dull memory:rep |  |
  - text: Yellow between green veins sounds like iron, and petunias are the classic victims. «l Has anyone tested the leaves?» «q Where does your water come from?» «q What have you tried on them?»
    drew: record:leaf-test memory:water
    labels:
    - record:leaf-test |  |
    - memory:water record:plumber | record:tank record:p2 record:water-test |
    - record:spray memory:coping record:trial |  | What have you tried on the sick seedlings?
  - text: «o Could the water be to blame, do you think?» «l What does Mitre 10 expect from you», and «l from when»? «o How are you bearing up?»
    drew: record:order record:sodium memory:symptom
    labels:
    - memory:water | record:water-test record:plumber |
    - record:order |  |
    - record:order |  | From when does Mitre 10 expect deliveries?
    - '| memory:coping memory:fear |'
  - text: Those sodium lamps won't help either. «l Could you check the irrigation firm's last bill, to be sure about the rainwater?» «q Is your other house doing better?»
    labels:
    - record:plumber | record:doser |
    - record:losses | record:p2 |
  - text: «q Who helps you with the growing?» «l Have they run any experiments?»
    drew: memory:tama record:trial
    labels:
    - memory:tama | record:trial |
    - record:trial memory:tama |  | Have your staff run any experiments?
  - text: I really think it's the water. «t Hang in there!»
- - text: |-
      Sizing inputs:
      * «l House floor area»
      * «l Measured light levels»
      * «l Spare electrical capacity»
      * «l Power tariff»
      * «o Budget you're comfortable with»
    drew: record:power
    labels:
    - record:p1 | record:p2 |
    - '| record:p1 record:p2 record:sunshine |'
    - record:power |  |
    - record:power |  |
    - '| record:cash memory:price-guess |'
  - text: |-
      Only 12 kVA spare.
      * «l Load of the proposed lights»
      * «l Other lighting suppliers»
      * «l Specification of the propagation house»
      * «l Overdraft headroom»
    drew: record:led-first record:p1 record:cash
    labels:
    - record:led-second | record:led-first |
    - record:sodium |  |
    - record:p1 | record:p2 |
    - record:cash |  |
  - text: 'Before ranking systems: «l lab diagnosis», «l losses in P1», «l losses in P2», «l running cost of the lights».'
    drew: record:losses record:led-second
    labels:
    - record:leaf-test | record:water-test |
    - record:losses |  |
    - record:losses |  |
    - record:led-second |  |
  - text: |-
      P2 is fine.
      * «l How does its light compare with P1's?»
      * «q How is each house watered?»
      * «l Any leaf analysis?»
    drew: record:p1 record:p2 record:water-test
    labels:
    - record:p2 record:p1 |  | How does P2's light compare with P1's?
    - record:p1 record:p2 record:plumber memory:water |  |
    - record:leaf-test |  |
  - text: 'Finally: «l deposit on the LEDs», «l warranty», «l any energy grant».'
    drew: record:led-second record:led-first
    labels:
    - record:led-second |  |
    - record:led-second | record:led-first | What's the warranty on the LEDs?
    - '|  |'
  - text: No system is recommended; light isn't the limit. «g Accept?»
- - text: «h Dear Ms Whitcombe», I'm so sorry. «l Would you have a tally of the losses by batch?» «l I'd be interested, too, in any advice you've had from a consultant», and in «l which orders are now at risk».
    labels:
    - record:losses |  |
    - '| record:leaf-test memory:rep |'
    - record:order | memory:fear memory:coping |
  - text: Let me try differently. «l Is there a record of trays discarded?» «l Might a laboratory have examined a sample?» «l And do you hold a contract with a retailer?»
    labels:
    - record:losses | memory:loss-guess |
    - record:leaf-test record:water-test |  |
    - record:order |  |
  - text: «q May I ask whether the source of irrigation has changed?» «o And what would you most wish to achieve by Christmas?»
    labels:
    - record:plumber memory:water |  |
    - memory:want | memory:fear |
  - text: «o Would you be so good as to describe the symptoms in your own words?» «l And might I see the quotation for the lights?»
    labels:
    - memory:symptom | memory:crops |
    - record:led-second | record:led-first |
  - text: «l Might the sunshine records be consulted?» «o And when, roughly, did you first notice it?»
    drew: record:sunshine
    labels:
    - record:sunshine |  |
    - record:losses |  | Roughly when did you first notice the yellowing?
  - text: I would hold off until the cause is confirmed. «t Warm regards.»
- - text: «l mix pH?» «l EC?» «l water test?» «l night temp?» «l feed rate?»
    drew: record:leaf-test record:water-test record:order
    labels:
    - record:leaf-test | memory:ph-guess |
    - '| record:water-test |'
    - record:water-test |  |
    - '| record:p1 record:sunshine |'
    - '| record:spray record:mix |'
  - text: bore alk 310. «l bore connected when?» «q which house uses it?» «l acid doser price?» «l rain storage?» «l iron chelate?»
    drew: record:plumber record:tank record:doser record:trial
    labels:
    - record:plumber |  |
    - record:plumber memory:water | record:p2 | Which house uses the bore?
    - record:doser |  |
    - record:tank |  |
    - record:trial |  |
  - text: «l doser lead time?» «l acid handling rules?» «l days of rainwater for P1?» «l bore consent limit?»
    drew: memory:acid record:tank
    labels:
    - record:doser |  |
    - '| memory:acid |'
    - record:tank |  |
    - '|  |'
  - text: skip acid then. «l booster pump price?» «l where's the tank valve?» «l extra tank cost?» «l chelate bag covers how many?»
    drew: record:doser record:plumber record:trial
    labels:
    - record:doser |  |
    - record:plumber |  |
    - record:tank |  |
    - record:trial |  |
  - text: «l did tanks run dry last summer?» «l blend ratio advised?»
    drew: record:tank
    labels:
    - record:tank |  |
    - '| record:water-test |'
  - text: «i open the tank valve today.»
- - text: «q Are any of them doing well?»
    labels:
    - memory:crops record:losses | record:trial | Are any of the seedlings doing well?
  - text: «q Is it the same in every greenhouse?»
    labels:
    - record:losses |  | Is the yellowing the same in every greenhouse?
  - text: «q What's different about the good one?»
    labels:
    - record:p2 record:p1 | record:plumber | What's different about the greenhouse that's doing well?
  - text: «q Do they all get the same water?»
    drew: memory:water
    labels:
    - record:plumber record:p2 memory:water |  | Do all the greenhouses get the same water?
  - text: «l Has it been tested?»
    drew: record:leaf-test
    labels:
    - record:water-test | memory:ph-guess | Has the water been tested?
  - text: «l And what did it show?»
    drew: record:spray
    labels:
    - record:water-test |  | What did the water test show?
- - text: «o How much duller would you say it's been?» «l What does the weather station say?» «o Roughly what have you lost in dollars», and «l is there a record»?
    drew: memory:loss-guess record:sunshine
    labels:
    - memory:dull | record:sunshine |
    - record:sunshine |  |
    - memory:loss-guess | record:losses |
    - record:losses |  | Is there a record of the losses?
  - text: August and September were above average. «o Does that shake your view?» «l Is there a dump log by house?» «l Has any side-by-side trial been run?» «q Who recommended LEDs?»
    drew: memory:dull record:tank record:trial record:water-test
    labels:
    - memory:dull | memory:rep | Does the normal sunshine shake your view that it was dull?
    - record:losses |  |
    - record:trial |  |
    - memory:rep |  |
  - text: «o What do you expect the lights to cost?» «l What's the written figure?» «l Will the bank fund it?» «l Does the vendor promise it cures yellowing?»
    drew: memory:price-guess
    labels:
    - memory:price-guess | record:led-second |
    - record:led-second | record:led-first | What's the written price of the lights?
    - record:cash |  |
    - '| memory:rep record:led-second |'
  - text: Tama's LED trays stayed yellow. «o Had you seen his trial?» «o Do you rate his judgement?» «l Is forty thousand for the whole house or half?»
    drew: memory:tama
    labels:
    - '| memory:tama record:trial | Had you seen Tama''s trial?'
    - memory:tama |  | Do you rate Tama's judgement?
    - record:led-first record:led-second |  |
  - text: «r Resend the trial, please.» «l What's the recorded value of the dumped trays?»
    drew: record:losses
    labels:
    - record:trial |  |
    - record:losses |  |
  - text: Your own trial rules out the lights.
- - text: Seedlings want about `DLI 10-12 mol/m2/d`. «l What does your sensor log?» «l How old is the roof film?» «l How many kW would the lights draw», and «l what's the supply rated at»?
    drew: record:tank record:led-second
    labels:
    - '| record:sunshine record:p1 | What does your light sensor log?'
    - record:p2 record:p1 |  |
    - record:led-second | record:led-first |
    - record:power |  |
  - text: «l Do you have a PAR meter reading for P1?» «l And for P2?» «q Why track the rain tanks, are they still in use?» «l What's the site's kVA limit?»
    drew: record:p2 record:tank record:power
    labels:
    - '| record:p1 |'
    - '| record:p2 | Do you have a PAR reading for P2?'
    - record:tank record:p2 memory:water | record:plumber |
    - record:power |  |
  - text: 36 kW won't fit. «l Cost of a supply upgrade?» «l What's the substrate pH?» «l Is the heating holding setpoint?» «l Has the fertiliser injector been calibrated?»
    drew: record:power record:order
    labels:
    - record:power |  |
    - record:leaf-test | memory:ph-guess |
    - '| record:p1 |'
    - '| record:spray |'
  - text: P2 has 64% transmission and shade. «l What's its dump rate?» «l What bench temperature does P1 run?» «l Is there an alkalinity figure for the irrigation water?»
    drew: record:losses record:p1 record:water-test
    labels:
    - record:losses |  | What's P2's dump rate?
    - record:p1 |  |
    - record:water-test |  |
  - text: «l Was Pythium ruled out?» «l What's the pH of unused mix?»
    drew: record:leaf-test
    labels:
    - record:leaf-test | record:spray record:water-test |
    - record:leaf-test |  |
  - text: Target `pH 5.8` in the trays and retest weekly. «t Thanks.»
- - text: «l How soon could lights be installed?» «l When are your spring orders due?» «l Could you buy in plugs to cover?» «l What's in the bank?»
    drew: record:order record:plugs record:cash
    labels:
    - record:led-second | record:led-first |
    - record:order |  |
    - record:plugs |  |
    - record:cash |  |
  - text: «l What's the delivery time on the latest LED quote?» «l How many trays short will you be?» «l Can yellow plants be rescued», and «l how quickly»? «o Would you buy from Zealandia?»
    drew: record:led-second record:plugs record:order
    labels:
    - record:led-second |  |
    - '| record:losses record:order |'
    - record:trial |  |
    - record:trial |  | How quickly can yellow plants be rescued?
    - '| record:plugs |'
  - text: «l How long from sowing to a saleable tray?» «l Does Kate accept substitutes?» «l Is crop loss insured?»
    drew: record:order
    labels:
    - memory:routine |  |
    - record:order |  |
    - '|  |'
  - text: Eleven weeks misses the season. «l Is there a lab report on the cause?» «l What's the freight on bought plugs?» «l Can you choose colours?»
    drew: record:leaf-test record:plugs
    labels:
    - record:leaf-test record:water-test |  |
    - record:plugs |  |
    - record:plugs |  | Can you choose the colours of bought plugs?
  - text: «l What happens if you fill under 90%?» «o Could you afford the plugs?»
    drew: record:order
    labels:
    - record:order | memory:fear |
    - record:cash | record:plugs |
  - text: Order plugs now to protect Mitre 10. «g All right?»
- - text: «h hiya», «q hows a tray get from seed to sale», «l who supplies ur potting mix», «l any pests found», and «q any spraying next door»?
    drew: record:mix
    labels:
    - memory:routine |  |
    - record:mix |  |
    - record:spray | record:leaf-test |
    - record:spray |  |
  - text: mix is same then. «q anything new this winter»? «l any invoices for irrigation work»? «o what does ur head grower think»? «l what do u feed them»?
    drew: record:plumber
    labels:
    - record:plumber | record:mix |
    - record:plumber | record:doser |
    - '| memory:tama record:trial |'
    - record:spray record:mix |  |
  - text: «l was the new water ever tested»? «q can u switch back»? «l how many staff u got»?
    drew: record:water-test
    labels:
    - record:water-test |  |
    - record:plumber | record:tank record:doser | Can you switch back to rainwater?
    - '| record:cash memory:tama |'
  - text: ok so the mist is on bore water since 29 july. «o did u know that»? «l when did losses jump»? «l are the tanks full»?
    drew: record:losses record:tank
    labels:
    - memory:water |  | Did you know the mist is on bore water?
    - record:losses |  |
    - record:tank |  |
  - text: «l anything to green them up fast»? «c anything else»?
    labels:
    - record:trial |  |
  - text: tank water first, lights no. «t cheers»
