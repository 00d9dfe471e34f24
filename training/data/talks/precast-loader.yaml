- - text: «h Hello Shona.» Wood dust and radiators are old enemies, so I'd like to understand the fault before we talk leases. «q What exactly does the machine do when it cuts out?» «q How often is the cooling pack cleaned, and by whom?» «l Is it fitted with a reversing fan?» And «o what do you yourself think is wrong with it»?
    drew: memory:symptoms record:manual record:offer-new memory:cause
    labels:
    - memory:symptoms | record:telematics |
    - record:checks memory:clean | record:manual |
    - record:shovel1 | record:fan | Is the loading shovel fitted with a reversing fan?
    - memory:cause |  |
  - text: Parking up for forty minutes every afternoon is miserable, but it sounds more like a choked radiator than a tired engine. The manual wants a daily blow-out and no water. «q Is that what your drivers really do?» «l Has the engine had a compression test?» And «o what would a good result look like for you»?
    drew: record:tickets record:shovel1 memory:clean
    labels:
    - record:checks memory:clean |  | Do your drivers really blow the radiator out daily and use no water?
    - record:shovel1 |  |
    - memory:want |  |
  - text: Ah, the hosing is well meant, but water turns wood dust into something like papier-mâché. Compression is normal, which is reassuring. «q Why are they using a hose instead of an air line?» «q Has Dougie said anything to you about it?» And thinking ahead, «o what's your biggest concern about keeping the old machine»?
    drew: record:compressor record:tickets memory:worry
    labels:
    - record:compressor record:checks |  |
    - '| record:checks | Has Dougie said anything to you about hosing the radiator?'
    - memory:worry | memory:cause memory:want |
  - text: That's a sensible thing to dread, and the same dust causes both problems. «l Has your insurer said anything about fire precautions on the loader?» I'd order the compressor today, have the radiator deep-cleaned and only then decide on the lease. «o Would you be happy to try that for a fortnight?» «t Thanks, Shona.»
    drew: record:insurer
    labels:
    - record:insurer |  |
    - '|  | Would you be happy to try a new compressor and a radiator deep-clean for a fortnight?'
- - text: |-
      1. **The machine.** «l What model is it, and how many hours has it done?» That tells us how much life is left.
      2. **The present lease.** «l When does it end», and «l is there an option to buy or extend»?
      3. **The offer.** «l What would the new one cost each month?»
      4. **Downtime.** «l What are the stoppages costing you?»
    drew: record:shovel1 record:lease record:downtime
    labels:
    - record:shovel1 memory:hours |  | What model is the loading shovel, and how many hours has it done?
    - record:lease memory:notice |  | When does the present lease end?
    - record:lease |  |
    - record:offer-new | record:rival |
    - record:downtime |  |
  - text: |-
      A core that is 70 per cent blocked would overheat any engine. Note that 90 days before 30 November is about 1 September.

      1. **Notice.** «l Have you given it yet?»
      2. **Value.** «l What is the machine worth against the £34,000 buyout?»
      3. **Repair.** «l Do you have a price for cleaning or replacing the radiator?»
      4. **Funds.** «l Is there capital available to buy it?»
    drew: record:valuation record:fan record:budget
    labels:
    - '| memory:notice record:lease | Have you given notice on the lease yet?'
    - record:valuation |  |
    - record:fan |  |
    - record:budget |  | Is there capital available to buy the shovel?
  - text: |-
      Buying at £34,000 something worth over £52,000 is attractive, and the £4,750 repair is within your own authority.

      1. **Consent.** «l Has the finance company agreed to a fan being fitted?»
      2. **Cover.** «l What would a hire machine cost while it's off the road?»
      3. **Running costs.** «l Is a maintenance contract available after the lease?»
      4. **Preference.** «o Do you prefer owning or leasing?»
    drew: record:shovel1 record:rival record:biomass
    labels:
    - '| record:fan |'
    - record:rival |  |
    - '|  |'
    - '| memory:want |'
  - text: |-
      My recommendation: serve notice now, fit the fan and buy the L80. If you must have new, the Kestrel is better specified and under Archie's cap.

      1. «l How soon could Coolflow do the work?»
      2. «l By what date does Archie want your answer?»
      3. «g Shall I draft the recommendation?»
    drew: record:fan record:budget
    labels:
    - record:fan |  |
    - record:budget |  |
- - text: Let's see what's on file. Modern shovels produce «l a telematics report with temperatures and fault codes», so do you have one? There should also be «l job sheets from the dealer's fitter», «l an oil analysis», and «l the operators' daily check sheets».
    drew: record:telematics record:insurer record:oil record:checks
    labels:
    - record:telematics |  |
    - record:shovel1 |  |
    - record:oil |  |
    - record:checks |  |
  - text: '"No air, hosed it" from 28 March, and alarms from April. «l Is there a repair ticket or invoice for the yard compressor?» «l A quote for replacing it?» I''d also like «l the manual''s page on cleaning the cooling system», and «l any quote for the fire suppression your insurer wants».'
    drew: record:compressor record:weighbridge record:manual record:insurer
    labels:
    - record:compressor |  |
    - record:compressor |  | Is there a quote for replacing the yard compressor?
    - record:manual |  |
    - record:insurer |  |
  - text: That unanswered £1,180 estimate may be the origin of it all. «q Why was no order number sent?» Next, «l the lease agreement with its end-of-term options», «l any rival dealer's quotation», and «l an email from the owner setting a budget», if there is one.
    drew: record:compressor record:lease record:fan record:budget
    labels:
    - '| record:compressor | Why was no order number sent for the replacement compressor?'
    - record:lease |  |
    - record:rival |  |
    - record:budget |  |
  - text: The cap of £3,000 rules out the dealer's offer. To finish the file I need «l a valuation of the shovel» and «l a tally of downtime costs». «r Could you resend the Coolflow quote» as well? With those, the case for repairing and buying should write itself.
    drew: record:valuation record:downtime record:fan
    labels:
    - record:valuation |  |
    - record:downtime |  |
    - record:fan |  |
- - text: «h Good morning, Ms Birrell.» Might I begin by asking «q when the overheating first appeared»? I should also be interested to learn «q whether the machine's duties altered at about that time», and «l whether you have a second loader that suffers in the same way».
    drew: record:offer-old record:valuation record:shovel2
    labels:
    - record:telematics |  |
    - record:biomass | memory:duty |
    - record:shovel2 |  |
  - text: «t Thank you.» It is interesting that shovel 2, away from the shredder, stays cool. Would you be able to tell me «q where shovel 1 spends its day», and «l whether the quantity or type of wood you shred has changed this year»? I gather the June proposal has lapsed; «l might there be a later one»?
    drew: memory:duty record:biomass record:compressor
    labels:
    - memory:duty |  |
    - record:biomass |  |
    - record:offer-new |  | Is there a later dealer's proposal than the lapsed June one?
  - text: So fine shredding began on 1 April, just as the compressor failed. If you would indulge me, «l is there a record of the dates of the temperature alarms»? «l Has any dust extraction or misting been considered for the shed?» And «o would you happen to recall whether it is better on rainy days»?
    drew: record:cctv record:oil memory:notice
    labels:
    - record:telematics |  |
    - '|  |'
    - '| record:telematics | Do you recall whether the overheating is better on rainy days?'
  - text: Forgive me, but I would not rely on the lease stopping by itself. «l Could you kindly check what notice it requires?» «l And might the smaller shovel stand in for a day while the radiator is cleaned?» I would suggest curing the dust problem before committing to anything new.
    drew: record:insurer record:checks
    labels:
    - record:lease |  | What notice does the lease require?
    - record:shovel2 |  |
- - text: Of course the dealer says so; he sells them. «q Has anybody independent looked at it?» «l Is the new machine's cooling any different?» If it isn't, you'll have the same trouble at a higher rent. «o Why do you take his word for it?»
    drew: memory:dealer record:offer-new memory:cause
    labels:
    - '| record:oil record:fan record:valuation memory:dealer | Has anybody independent looked at the overheating shovel?'
    - record:offer-new | record:rival |
    - memory:dealer |  | Why do you take the dealer's word for it?
  - text: So the new one has a standard cooling pack, the same weakness. "Worn out" needs evidence. «l Is it burning oil or showing metal in the samples?» «l What has the dealer replaced so far, and did it help?» «l Have you had a price from any other make?»
    drew: record:oil memory:tried record:valuation
    labels:
    - record:oil |  |
    - record:shovel1 memory:tried |  |
    - record:rival |  |
  - text: Clean oil, normal wear, good for 16,000 hours. It isn't worn out; the dealer has been guessing with parts. «l Has anybody actually looked at the radiator core?» «l What did those parts cost you?» «o And do you really need a bigger machine, or would you just like a new one?» «l Does the L80 keep up with the loading when it's cool?»
    drew: record:shovel1 record:weighbridge memory:notice record:valuation
    labels:
    - record:shovel1 |  |
    - record:shovel1 |  | What did the replaced water pump and thermostat cost you?
    - memory:want |  |
    - '| record:biomass record:downtime |'
  - text: Seventy per cent blocked, and they changed the water pump. Don't sign. And I doubt any lease "just stops". «l What's the actual end date?» «l Are there return charges for damage or excess hours?» «c Anything else the dealer has told you that I should question?»
    drew: record:offer-old record:lease
    labels:
    - record:lease |  | What's the actual end date of the lease?
    - record:lease | record:valuation |
