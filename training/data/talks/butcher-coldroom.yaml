- - text: «h Hi Declan.» Throwing away good meat hurts, so let's get to the bottom of it. It's odd that it warms up overnight, when the door should be shut and the air outside is cooler. «l What temperatures are you seeing, and at what times?» «q What's your routine when you close up?» And «o when did you first notice it»?
    drew: record:log-freezer memory:want memory:symptom
    labels:
    - record:log-meat | memory:symptom |
    - memory:coping record:counter | record:log-meat |
    - '| record:log-meat | When did you first notice the cold room warming up overnight?'
  - text: «t Thanks.» That log is for the freezer, which seems perfectly happy, and it usefully rules out power cuts. «l Is there a similar log for the meat room?» Since it recovers by morning, something is happening in the evening and then stopping. «q What goes on around the building after you've gone home?» «q Have any new neighbours moved in this year?» And «q do you load warm carcasses or cooked goods late in the day»?
    drew: record:log-meat memory:symptom memory:unchanged
    labels:
    - record:log-meat |  | Is there a data logger summary for the meat cold room?
    - record:neighbour |  |
    - record:neighbour |  |
    - '| record:counter record:log-meat |'
  - text: 'Five to eleven, Wednesday to Sunday, from 18 July: those look exactly like a restaurant''s opening hours. You may have changed nothing, but someone else might have. «q Who is next door, and when are they open?» «l Whereabouts is the outdoor part of your fridge unit?» I''d also love to know «q how you get on with them», as that will shape how we raise it.'
    drew: record:neighbour record:log-freezer memory:luca
    labels:
    - record:neighbour | memory:luca |
    - record:visit-july | record:hanley |
    - memory:luca |  | How do you get on with the neighbours next door?
  - text: The hours match to the day, and nobody needs to fall out over it. If your condenser is in that back passage, Luca's oven exhaust is cooking it, and a new room in the same spot could do the same. «l Has anyone quoted simply to move it somewhere cooler?» «o Would you feel able to ask Luca to go halves?» Until then, please keep poultry and mince stocks low from Wednesday onwards.
    drew: record:buy-quote memory:luca
    labels:
    - record:hanley |  | Has anyone quoted simply to move the condenser somewhere cooler?
    - memory:luca |  |
- - text: 'Hypothesis: a defrost timer or an iced evaporator, which is a cheap fix. A dying compressor would struggle most in the afternoon. «q Is there ice on the coil?» «l What times is the defrost set for?» «l What did the engineer actually measure on his visit?» «l Has the gas ever been topped up?»'
    drew: record:seals record:log-freezer record:visit-july
    labels:
    - record:seals |  |
    - '|  |'
    - record:visit-july record:visit-sept | record:hanley |
    - record:visit-july |  |
  - text: 'No ice, no leak and a sound door, so I''m dropping the defrost idea. New hypothesis: the condenser can''t shed heat at night. It''s greasy, and it''s in a passage. «q Where is the grease coming from?» «l Has anyone measured the air temperature in that passage in the evening?» «l What maximum ambient does the manual allow?» «l Does the controller show a high-pressure alarm?»'
    drew: record:visit-july record:hanley record:manual record:visit-sept
    labels:
    - record:neighbour | record:visit-sept | Where is the grease on the condenser coming from?
    - record:hanley |  |
    - record:manual |  |
    - record:visit-sept |  |
  - text: '49 degrees against a limit of 38, and 41 trips: that''s the mechanism. The compressor is healthy and is protecting itself. Three checks on Tom''s fix. «l Are you allowed to put plant on the roof?» «l Has the freezer''s unit up there had any trouble?» «l What is putting the heat into the passage?» I''ve no need for more Polarline sheets.'
    drew: record:shop-lease record:hanley record:counter
    labels:
    - record:shop-lease |  |
    - record:log-freezer |  | Has the freezer's unit on the roof had any trouble?
    - record:neighbour |  |
  - text: 'Confirmed as far as I can: hot exhaust in, compressor trips, room warms. Book Tom at €1,350 and have the fins degreased. The test is a Friday evening on the logger staying under 3 C. «l Is there a deadline from the health inspector that we need to beat?» «l Will the room take your peak Christmas load, given what it was sized for?»'
    drew: record:eho record:christmas
    labels:
    - record:eho |  |
    - record:christmas record:install |  |
- - text: Before signing a lease I'd like the file. «l Could you send the lease proposal with its small print?» There should be «l a service history for the unit», and presumably «l an invoice from when it was installed». If you claimed for the spoiled meat, «l is there a letter from the insurer?» And «l has environmental health written to you?»
    drew: record:lease-quote record:install record:insurance record:eho
    labels:
    - record:lease-quote |  |
    - record:visit-july record:visit-sept | record:seals |
    - record:install |  | Is there an invoice from when the cold room was installed?
    - '| record:insurance |'
    - record:eho |  |
  - text: That lease comes to about €44,000 over seven years and you'd own nothing. The date that matters is 31 October, and six weeks' lead time misses it. «l Do you have a report or quote from a second refrigeration firm, perhaps Tom Hanley?» «l Is there a maintenance contract», as the insurer requires? «l Did you keep a waste record for the two losses?» «l And your shop lease, for what it says about outside plant?»
    drew: record:buy-quote record:insurance record:waste record:shop-lease
    labels:
    - record:hanley record:buy-quote |  |
    - '|  |'
    - record:waste |  |
    - record:shop-lease |  |
  - text: The two losses total €2,820, though the thirty days for notifying the first have gone. «l Did you put in a claim for either?» Your lease allows plant on the roof and bans nuisance fumes. «l Have you written to Mrs Considine, or had anything from her?» «l Is there any note or letter from the tenant at number 8?» And for affordability, «l a recent bank statement or accounts».
    drew: record:insurance record:shop-lease record:accounts
    labels:
    - '| record:insurance | Did you put in an insurance claim for either stock loss?'
    - '|  |'
    - record:neighbour |  |
    - record:accounts |  |
  - text: 'You have about €9,000 free after the turkeys, enough even for a new condensing unit, so don''t sign the rental. Notify the insurer of the September loss today. One gap remains in the file: «l do you have the temperature logger printout for the meat room?» «l And the engineers'' call-out sheets, with what each visit cost?» «g Shall I then draft the corrective action letter to environmental health?»'
    drew: record:log-meat record:visit-july
    labels:
    - record:log-meat |  |
    - record:visit-july record:visit-sept |  |
- - text: |-
      Quick multiple choice to get my bearings:

      a) «q Does it happen every night, only on certain nights, or at random?»
      b) «l How old is the cold room (under 5 years, 5 to 15, older)?»
      c) «q Where does the condenser sit: outdoors, in a passage, or on top of the room?»
      d) «l Was the binned stock worth hundreds or thousands?»
      e) «o Would you rather own, lease, or repair?»
    drew: memory:random record:install record:visit-july record:bags memory:want
    labels:
    - memory:random record:log-meat |  | Does the cold room warm up every night, only on certain nights, or at random?
    - record:install memory:age |  |
    - record:visit-july | record:hanley |
    - record:waste |  |
    - memory:want | memory:aoife |
  - text: |-
      No need for the packaging order! Nights can seem random until they're lined up against a calendar.

      a) «l Going by the logger, are the bad nights weekdays, weekends, or both?»
      b) «q What else backs on to the rear passage (bins, a kitchen, a boiler flue)?»
      c) «l What was the value of the meat you threw out?»
      d) «o Which is the bigger fear: the inspector, Christmas, or the cost?»
    drew: memory:worry record:neighbour record:waste
    labels:
    - record:log-meat |  |
    - record:neighbour |  |
    - record:waste |  |
    - memory:worry |  |
  - text: |-
      There's our suspect: a pizza extractor that opened on 16 July, blowing into the passage where your condenser sits. Your options are to move your unit, move his duct, or both.

      a) «l Has anyone priced either of those?»
      b) «o Is Luca the sort to help, to argue, or to ignore you?»
      c) «l When does Christmas stock start arriving (early December, or the last week)?»
      d) «l Could you hire a chilled trailer as backup, and for how much?»
    drew: record:buy-quote memory:luca record:christmas record:trailer
    labels:
    - record:hanley |  | Has anyone priced moving your condenser unit or moving the pizzeria's duct?
    - memory:luca |  |
    - record:christmas |  |
    - record:trailer |  |
  - text: |-
      Book the trailer before 31 October whatever happens. Shannon's quote is for replacement, which isn't quite what I meant.

      a) «l Is there a price just for relocating the existing condenser?»
      b) «l Or one for extending the pizzeria's flue above roof level?»
      c) «o Who would you trust with the job: Polarline, Shannon, or someone local?»
      d) «q Do you decide alone, or with your daughter?»
    drew: record:buy-quote record:hanley memory:aoife
    labels:
    - record:hanley |  |
    - '|  | Is there a price for extending the pizzeria''s flue above roof level?'
    - '| memory:want |'
    - '| memory:aoife |'
- - text: «h Hello Declan.» The firm that wants to lease you a new one is hardly neutral. «l What reason did they give?»
    drew: memory:random
    labels:
    - record:visit-sept |  | What reason did the fridge firm give for replacing the cold room?
  - text: Maybe not. But back to the firm. «l Why do they say it needs replacing?»
    drew: record:visit-sept
    labels:
    - record:visit-sept |  | Why does the fridge firm say the cold room needs replacing?
  - text: Age, then, and nothing else. «l How old is it really?» «l And how long should one last?»
    drew: memory:age record:manual
    labels:
    - record:install memory:age |  | How old is the cold room really?
    - record:manual | record:install | How long should a cold room last?
  - text: '"Must be" isn''t a date. «l What does the installation invoice say?» If it''s well short of fifteen years, age is no reason to scrap it, and I''d get an independent engineer round in the evening, when the fault actually shows.'
    drew: record:install
    labels:
    - record:install |  |
