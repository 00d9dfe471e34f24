- - text: Cracks are either weak shells or hard knocks. Need to know which. «l Flock ages?» «l Seconds by shed?» «l Shell strength tested?» «l Packer last serviced?» «l Impact logger run through the line?» «l Date the rise began?»
    drew: record:house1 record:gradeout record:shell record:packer-service
    labels:
    - record:house1 record:house2 |  |
    - record:house1 record:house2 | record:gradeout |
    - record:shell |  |
    - record:packer-service |  |
    - record:packer-service |  |
    - record:gradeout record:house2 memory:start |  | On what date did the rise in cracked seconds begin?
  - text: Packer is within limits. House 2 shells are 28 N against 40. Same machine, different shells. «l House 2 flock record?» «l Same breed?» «l Same feed in both bins?» «l Same water source?» «l Anything done to house 2 in February or March?» «l Light programme?»
    drew: record:house2 record:shell record:feed-new record:climate
    labels:
    - record:house2 |  |
    - record:house1 record:house2 | memory:same | Are the hens in both houses the same breed?
    - record:feed-new | memory:same |
    - record:house2 record:house1 record:borehole-invoice | memory:same | Do both houses have the same water source?
    - record:borehole-invoice record:house2 |  |
    - record:climate |  |
  - text: Borehole on 24 February. Cracks from early March. Feed and climate clean. «l Sodium and chloride in that water?» «l Mains still connected?» «l Mains cost per month?» «l Mains pressure enough for both houses?» «l Water intake per bird?» «l Plans to put house 1 on the borehole?»
    drew: record:water-test record:borehole-invoice record:water-bill record:house2
    labels:
    - record:water-test |  | What are the sodium and chloride levels in the borehole water?
    - record:borehole-invoice |  |
    - record:water-bill |  |
    - '| record:water-bill |'
    - '| record:vet record:water-bill |'
    - record:borehole-invoice |  |
  - text: Salt. Turn the valve today; mains costs £2,730 a year per house. Cancel the July connection. «l Desalination priced?» «l Running cost?» «l Permit needed for the brine?» «l Packer stoppages last year?» «l Current throughput adequate?» «l Cost to overhaul?»
    drew: record:contract record:ro-quote record:packer-service record:packer-refurb
    labels:
    - record:ro-quote |  |
    - record:ro-quote |  | What is the running cost of desalination?
    - record:ro-quote |  |
    - record:packer-service |  |
    - '| memory:routine | Is the current packer''s throughput adequate?'
    - record:packer-refurb |  | What is the cost to overhaul the packer?
  - text: Two stoppages a year is a healthy machine. Keep it. Retest shells three weeks after the switch. «l Is house 1 packed separately, so you can count cracks per house?» «l Ammonia reading in house 2?» «l Next flock change?» «g Want a checklist?»
    drew: record:gradeout record:climate record:contract
    labels:
    - memory:routine memory:same | record:gradeout record:packer-service |
    - record:climate |  |
    - record:house1 record:bank |  |
- - text: '«h Hello Wendy», seven extra points of seconds is painful, and I can see why a show price is tempting. Would you tell me a bit about the farm first: «l how many hens you keep», and «q how the eggs travel from nest to tray»? I''m curious «q what the cracks look like», since hairlines, stars and toe holes each tell a different story. Then there''s the offer: «l what is the price», and «l how long will they hold it»? And «o what does your gut say is causing this?»'
    drew: record:house1 record:belts memory:cause record:contract
    labels:
    - record:house1 record:house2 |  |
    - record:belts record:packer-service | memory:routine |
    - record:gradeout | record:belts |
    - record:packer-quote |  | What is the show price of the new packing machine?
    - record:packer-quote |  | How long will they hold the show price?
    - memory:cause |  |
  - text: 'A clatter is unnerving, I agree, but eggs that are soft in the nest haven''t met the packer yet. And house 1 is still at four per cent. «l How is house 2 doing by comparison?» «q What''s different about the way the two houses are supplied?» «q Have you noticed anything when you walk through the second one?» The contract clause concerns me too: «l how many months have you been above ten per cent», and «l has the buyer been in touch about it?» I still haven''t seen «l the show offer», if you can find it.'
    drew: record:shell memory:same record:contract record:house1 record:packer-quote
    labels:
    - record:house2 | record:shell |
    - record:house2 record:borehole-invoice memory:same | record:house1 |
    - record:house2 record:vet | record:belts record:climate | Have you noticed anything when you walk through house 2?
    - record:gradeout |  | For how many months have seconds been above ten per cent?
    - '| record:contract memory:worry | Has the egg buyer been in touch about the level of seconds?'
    - record:packer-quote |  |
  - text: 'So £57,200 net, and you have until 15 June. Treating the eggs as one lot has hidden something, though: house 2''s shells are a third weaker, straight from the nest. «l Did anything change for that house towards the end of winter», perhaps its feed or its water? «l Has your vet had a look at those birds?» «o Do you think it could simply be their age?» I''d also like to know «q who else is involved in the decision», and «o what, apart from the cracks, draws you to a new packer».'
    drew: record:water-bill record:vet memory:same memory:worry memory:cause
    labels:
    - record:house2 record:borehole-invoice |  | Did anything change for house 2 towards the end of winter?
    - record:vet |  |
    - '| memory:cause | Do you think the weak shells could simply be the birds'' age?'
    - '| memory:routine |'
    - memory:want |  |
  - text: Your mains use halved at the end of February, just before the cracks began, and the vet saw the birds drinking a quarter more. «q What took the place of that mains water?» «l Was it ever analysed?» «o How confident are you in its quality?» I understand the fear about your buyer, so «l could you tell me the seconds figure month by month», and «l when the contract comes up for renewal»? «q What have you already tried, to bring the cracks down?»
    drew: record:water-bill record:feed-new memory:water record:gradeout record:contract memory:tried
    labels:
    - record:borehole-invoice record:house2 |  |
    - record:water-test memory:water |  | Was the water that replaced the mains ever analysed?
    - memory:water |  | How confident are you in the quality of the water that replaced the mains?
    - record:gradeout |  |
    - record:contract |  |
    - memory:tried |  |
  - text: 'You mention a borehole, and I suspect that''s our answer: water can be perfectly free of germs and still too salty for hens. «l Does the test report list any minerals?» «l Is the old mains pipe still there to switch back to?» If so, please do that this week, tell Severn Valley what you''ve found, and let the show offer go. «c Is there anything else on your mind?»'
    drew: record:gradeout record:borehole-invoice
    labels:
    - record:water-test |  | Does the borehole water test report list any minerals?
    - record:borehole-invoice |  |
- - text: A show price is a sales technique, and a machine "getting on" isn't a diagnosis. «l How old is it, exactly?» «l Has an engineer found anything wrong with it?» «l Are the eggs already cracked before they reach it?» «l Does the seller guarantee a lower crack rate?» «l What is this really costing you a week?» «o And why do you trust the salesman?»
    drew: record:packer-service record:belts record:house1 record:contract memory:water
    labels:
    - record:packer-service |  | How old is the packing machine, exactly?
    - record:packer-service | record:packer-refurb | Has an engineer found anything wrong with the packing machine?
    - record:belts | record:shell | Are the eggs already cracked before they reach the packing machine?
    - '| record:packer-quote |'
    - record:gradeout memory:loss |  |
    - '| memory:want |'
  - text: I never mentioned a borehole, so now I'm interested. «l Passed a test for what?» «l When did you start using it?» «l Which birds drink it?» «l Has the vet seen the result?» And you've dodged the machine. «l What's the asking price?» «l How would you pay for it?»
    drew: memory:water record:gradeout record:vet record:contract
    labels:
    - record:water-test |  | What did the borehole water pass a test for?
    - record:house2 record:borehole-invoice |  | When did you start using the borehole?
    - record:house2 record:borehole-invoice |  | Which birds drink the borehole water?
    - '| record:vet | Has the vet seen the borehole water test result?'
    - record:packer-quote |  | What is the asking price of the new machine?
    - '| record:bank record:packer-quote | How would you pay for the new machine?'
  - text: '"Pure as can be" isn''t a number, and thirsty hens on wet litter suggest otherwise. «l Send me the actual lab report.» «l Who drilled it, and did they give any warning?» «o Why did you sink a borehole in the first place?» As for the packer, £5,600 a month is bad, but a loan on top would be worse. «l What do you already owe?» «l What''s in the bank?» «l Has anyone priced just overhauling the old one?»'
    drew: record:gradeout memory:pride record:bank record:packer-refurb
    labels:
    - record:water-test |  | Send me the lab report on the borehole water.
    - record:borehole-invoice |  | Who drilled the borehole, and did they give any warning?
    - memory:pride |  |
    - record:bank |  |
    - record:bank |  |
    - record:packer-refurb |  | Has anyone priced overhauling the old packer?
  - text: I'm sorry about your husband, and I don't want it wasted either. But your accountant says no borrowing, and the engineer says the overhaul isn't urgent. «l What are the sodium and chloride readings in the borehole water?» «l Is the cracking in both houses or just one?» «l Could the water be treated, and for how much?» «l Have you put down a deposit on the packer?» «o What does anyone else in the family make of it?»
    drew: record:water-test memory:same record:ro-quote record:packer-quote memory:routine
    labels:
    - record:water-test |  |
    - record:house1 record:house2 | record:shell memory:same |
    - record:ro-quote |  |
    - '| record:packer-quote |'
    - '|  |'
  - text: Nearly three times the limit, so no, it isn't pure. And "managed just alike" is wrong if only one house drinks it. «l What's the seconds rate for house 2 on its own?» «l And for house 1?» If they differ on the same packer, the argument's over. «o Do you still want to spend £58,000?»
    drew: record:house1 memory:want
    labels:
    - record:house2 |  |
    - record:house1 |  | What is the seconds rate for house 1?
    - memory:want |  |
- - text: Let me collect the paperwork. You probably get «l weekly grading returns from your egg buyer». I'd also like «l the quote for the new machine», «l the service history of the old one» and «l recent feed tickets or ration sheets». «l Has the vet written a report lately?» «l Is there a water analysis?»
    drew: record:contract record:packer-refurb record:packer-service record:feed-old record:vet record:water-test
    labels:
    - record:gradeout |  |
    - record:packer-quote |  |
    - record:packer-service |  | Do you have the service history of the old packing machine?
    - record:feed-new | record:feed-old |
    - record:vet |  |
    - record:water-test |  |
  - text: That analysis passes for bacteria but has nearly three times the guideline for salt. «l Do you have the driller's invoice or commissioning note for the borehole?» «l Are there mains water bills from before and after?» «l Has anyone quoted for treatment, such as reverse osmosis?» The feed ticket is from November, so «l is there a more recent one?» I'd also like «l the flock sheet for house 2» and «l the grade-out statements themselves», as what you sent was the contract.
    drew: record:borehole-invoice record:ro-quote record:packer-refurb record:house2 record:gradeout
    labels:
    - record:borehole-invoice |  |
    - record:water-bill |  |
    - record:ro-quote |  |
    - record:feed-new |  | Is there a feed ticket more recent than November?
    - record:house2 |  |
    - record:gradeout |  |
  - text: The driller kept the mains on a changeover valve, so the fix may take five minutes. Before recommending it I'd like «l a bill from the water company», to cost going back. «l Is there an abstraction licence or a grant agreement for the borehole», with conditions attached? «l Do you have a letter or call note from the buyer's field officer?» «l Any finance illustration for the new packer?» «l Your last accounts or cash flow?» And «l the latest farm assurance audit», in case wet litter was marked down.
    drew: record:water-bill record:trees record:bank record:packer-quote
    labels:
    - record:water-bill |  |
    - '|  |'
    - '|  |'
    - '| record:packer-quote |'
    - record:bank |  |
    - '|  |'
  - text: 'The tree agreement isn''t relevant, but the rest is clear: the borehole saves £2,730 a year and costs £5,600 a month. To close off other causes in writing, «l do you have a temperature and ventilation log?» «l An inspection report on the belts?» «l Lab results on shell strength?» «l A May delivery ticket from Corve Mills?» And «r could you resend the water analysis», so that I can forward it to your vet?'
    drew: record:climate record:belts record:shell record:feed-new record:water-test
    labels:
    - record:climate |  |
    - record:belts |  |
    - record:shell |  |
    - record:feed-new |  |
    - record:water-test |  |
  - text: Everything else checks out, and the file now tells one story. I'd send the analysis, the shell tests and a note of the date you return to mains to both vet and buyer. «l Do you have a contact name at Severn Valley?» «l Is there an insurance policy that covers loss of production?» I doubt it would pay, but it's worth a look. «t Thank you, Wendy.»
    drew: record:gradeout record:trees
    labels:
    - '|  |'
    - '|  |'
- - text: |-
      I'd like to rule out the birds before the machinery.

      1. **Feed.** «l Have you changed ration or mill this year?» Calcium is the first suspect.
      2. **Age.** «l How many weeks old are the hens?» Shells thin late in lay.
      3. **Health.** «l Has there been any disease, such as infectious bronchitis?»
      4. **Heat.** «l Have the sheds been running hot?»
      5. **People.** «q Has anyone new started on collection?»
      6. **Remedies.** «q What have you tried so far?»
    drew: record:feed-old record:house1 record:vet memory:routine memory:tried
    labels:
    - record:feed-new record:feed-old |  |
    - record:house1 record:house2 |  |
    - record:vet |  |
    - record:climate |  |
    - '| memory:routine |'
    - memory:tried |  |
  - text: |-
      Slowing the packer made no difference, which counts against the packer. The vet's note about thirst and wet litter is the best clue so far.

      1. **Water.** «l Where does house 2's water come from?»
      2. **Analysis.** «l Has it been tested for minerals?»
      3. **Follow-up.** «l Did you send the vet the analysis she asked for?»
      4. **Salt in feed.** «l Has the mill checked its sodium level?»
      5. **Shells.** «l Has anyone measured shell thickness in each house?»
      6. **Stakes.** «o What is your greatest worry here?»
    drew: record:house2 record:water-test record:vet record:shell memory:worry
    labels:
    - record:house2 record:borehole-invoice |  |
    - record:water-test | memory:water | Has house 2's water been tested for minerals?
    - '| record:vet record:water-test |'
    - record:feed-new |  |
    - record:shell |  |
    - memory:worry |  |
  - text: |-
      Sodium at 410 against a limit of 150 is very likely your cause, and only house 2 drinks it.

      1. **Switching back.** «l Can house 2 be returned to the mains?»
      2. **Cost.** «l What was the borehole saving you?»
      3. **Recovery.** «l Has anyone said how quickly shells recover on clean water?»
      4. **Buyer.** «l At what level of seconds can they give notice?»
      5. **Flock life.** «l When is house 2 due to be depleted?»
      6. **Willingness.** «o How would you feel about leaving the borehole idle?»
    drew: record:water-bill record:water-test record:contract record:house1 memory:pride
    labels:
    - record:borehole-invoice |  |
    - record:water-bill |  |
    - '|  |'
    - record:contract |  | At what level of seconds can the buyer give notice?
    - '| record:house2 |'
    - memory:pride |  |
  - text: |-
      It needn't be wasted; it could wash down, or be treated later. April and May were both over ten per cent, so June is the month that counts.

      1. **Treatment.** «l Do you have a quote for removing the salt?»
      2. **Blending.** «l Did the driller say whether borehole and mains can be mixed?»
      3. **House 1.** «l When is it due to be connected?» Please postpone that.
      4. **The offer.** «l When does the show price lapse?»
      5. **Cash.** «l What large payments are coming this year?»
      6. **Labour.** «o Would a new packer save you and Joe much time?»
    drew: record:ro-quote record:borehole-invoice record:packer-quote record:bank memory:cause
    labels:
    - record:ro-quote |  |
    - '| record:borehole-invoice |'
    - record:borehole-invoice |  | When is house 1 due to be connected to the borehole?
    - record:packer-quote |  |
    - record:bank |  |
    - '| memory:want memory:routine |'
  - text: |-
      The clatter is misleading, and £88,000 for pullets in October settles the matter. My recommendation is mains now, reverse osmosis perhaps never, since it would cost £9,400 to save about £1,600 a house each year, and no new packer. Two final checks:

      1. **Impacts.** «l Has the packer been tested with a sensor egg?»
      2. **Value.** «l What do you get for a dozen seconds compared with firsts?»

      «g Would you like me to write this up for your accountant?»
    drew: record:packer-service record:contract
    labels:
    - record:packer-service |  |
    - record:contract |  |
