- - text: |-
      «h Hi Tobias.» A doubling is a lot for residents' habits to explain, so I'll check a few things first.

      1. **The bills.** «l What was the latest bill, and what was it before the rise?» I want to separate price from volume.
      2. **Readings.** «l Are they actual or estimated?» A catch-up bill can look like a surge.
      3. **Overnight flow.** «l Has anyone read the meter in the small hours?» People sleep, leaks don't.
      4. **Plumbing.** «q How does water get from the main to the flats?»
      5. **Cost.** «l What have you been quoted for the sub-meters?»
    drew: record:bills memory:len record:tariff record:submeter-quote
    labels:
    - record:bills |  |
    - record:bills |  | Are the water bill readings actual or estimated?
    - record:night-read |  |
    - record:site-plan |  |
    - record:submeter-quote record:submeter-quote-2 |  |
  - text: |-
      Actual readings, and the volume has gone from 950 to 2,190, so this is real water. You mention Len's notes, and I think they deserve a look.

      1. **Len.** «l What has he written down about the meter?» He may have done the test already.
      2. **Timing.** «l Did any contractor work on site in October or November?» The rise starts that quarter.
      3. **The flats.** «l Have they been checked for running toilets or overflows?»
      4. **Comparison.** «l What does a similar block of yours use?»
    drew: record:night-read record:bollard-invoice record:flat-survey record:bills-twin
    labels:
    - record:night-read |  | What has Len written down about the meter?
    - record:bollard-invoice |  |
    - record:flat-survey |  | Have the flats been checked for running toilets or overflows?
    - record:bills-twin |  |
  - text: |-
      Some questions on getting this paid for, whichever way it goes.

      1. **Your authority.** «l How much can you spend without the board?»
      2. **Cash.** «l What is left in the repairs budget?» A survey is only a few hundred pounds.
      3. **Insurance.** «l What is the excess for escape of water?» and «l how soon must a claim be notified?»
      4. **Rebate.** «l Does the water company offer a leak allowance?»
      5. **Arrears.** «l Is the latest bill paid?»
    drew: record:management record:budget record:insurance record:tariff record:arrears
    labels:
    - record:management |  |
    - record:budget | record:arrears |
    - record:insurance |  |
    - record:insurance |  |
    - record:tariff |  |
    - record:arrears |  |
  - text: |-
      Rudge dug at the entrance in October and the bill doubled that quarter. My advice is to book a leak survey this week and shelve the sub-meters.

      1. **Deadline.** «l Have you told the insurer anything yet?» The thirty days may have run from Len's note.
      2. **Supply.** «l What does the final reminder threaten?»
      3. **Survey.** «l Do you have a leak detection firm's prices?»

      «g Shall I draft the notice to the insurer?»
    drew: memory:tried record:arrears record:leak-prices
    labels:
    - '| record:insurance |'
    - '| record:arrears |'
    - record:leak-prices |  |
- - text: «h Hello.» «q Which block is it, and what's it like?» «l When did the bill jump?» «o And who do you think is using it all?»
    drew: memory:len record:bills memory:cause
    labels:
    - '| record:occupancy record:bills record:site-plan |'
    - record:bills memory:onset |  |
    - memory:cause |  | Who do you think is using all the water?
  - text: Two flats, then. «q What makes you single them out?» «l How many live in the first?» «l And the other, how often is it let?» «l Have you written to either?»
    drew: memory:no-leak record:occupancy record:management
    labels:
    - '| memory:cause memory:onset record:occupancy | What makes you single out flat 17 and the holiday let?'
    - record:occupancy |  | How many live in flat 17?
    - record:occupancy |  | How often is the holiday let occupied?
    - memory:tried |  | Have you written to flat 17 or the holiday let?
  - text: The extra is about 1,200 cubic metres a quarter, which is well over a hundred baths a day. «o Does that seem plausible for two flats?» «l Has anyone been inside them to look?» «l What did they find?» «q And outside, anything odd?»
    drew: record:complaint record:leak-prices memory:tried
    labels:
    - memory:cause |  | Does an extra 1,200 cubic metres a quarter seem plausible for two flats?
    - record:flat-survey |  | Has anyone been inside the two flats to look?
    - record:flat-survey |  | What did they find inside the flats?
    - record:minutes | record:night-read record:flat-survey memory:workload | Is there anything odd outside the block?
  - text: That price list is the one to use. A leak underground can drain away without flooding anything. «l What's the soil like there?» «l Has the meter ever been watched with everything off?» «o Would you spend £540 to find out?»
    drew: record:site-plan record:complaint memory:no-leak
    labels:
    - record:site-plan |  |
    - record:night-read |  |
    - '| memory:no-leak | Would you spend £540 on a survey to find out whether there is a leak?'
- - text: I suspect a leak rather than heavy users. Thirty-six flats should use something like 10 cubic metres a day. «l What is the block's daily consumption now?» «l How many people live there, and has that gone up?» «l Has the tariff changed?» If it's a leak there may be signs, so «q has anyone reported damp, soggy ground or the sound of running water?» «l Has a leak survey been done?»
    drew: record:solicitor record:occupancy record:tariff record:minutes record:leak-prices
    labels:
    - record:bills |  |
    - record:occupancy |  |
    - record:tariff |  |
    - record:minutes |  |
    - record:flat-survey | record:leak-prices record:night-read |
  - text: Two more residents can't double the consumption, and four per cent on the tariff can't either. Grass that stays soggy through a dry spell fits my theory very well. «l Where does the supply pipe run relative to that grass?» «l Does the meter turn with the building's stopcock shut?» «l Was there any digging near the entrance?» «l Has the pressure dropped?» And to be thorough, «l has the meter been tested for accuracy?»
    drew: record:site-plan record:night-read record:bollard-invoice record:complaint record:tariff
    labels:
    - record:site-plan |  |
    - record:night-read |  |
    - record:bollard-invoice |  |
    - record:complaint |  |
    - '| record:tariff |'
  - text: If the pipe was hit, somebody else may be liable. «l Do you have an invoice or completion note from any groundworks contractor?» «l How deep did they go?» «l Did they scan for services first?» «l Is their work under warranty?» My estimate of the loss is about £45 a day, so «l what was the most recent quarter's charge, exactly?» «o How sure are you still about heavy users?»
    drew: record:bollard-invoice record:submeter-quote record:fire-doors record:bills-twin memory:cause
    labels:
    - record:bollard-invoice |  |
    - record:bollard-invoice |  | How deep did the groundworks contractor dig?
    - '| record:bollard-invoice | Did the groundworks contractor scan for services first?'
    - record:bollard-invoice |  | Is the groundworks contractor's work under warranty?
    - record:bills |  |
    - memory:cause | memory:no-leak |
  - text: 'The numbers point one way: a hole dug to 700 mm beside your main, then weak showers and wet grass. No need for the fire door report. «l How deep is the main again?» «l Who commissioned the bollards?» «l Have you contacted Rudge since?» Get it located and photographed before the repair, then claim the allowance and write to them.'
    drew: record:site-plan record:bollard-invoice
    labels:
    - record:site-plan |  |
    - '| record:bollard-invoice |'
    - '|  |'
- - text: «t Thank you for explaining, Tobias.» Since approval is what you're after, could I trouble you for «l what the leases say about how water costs are shared»? I should also be glad to learn «l whose consent you would need», and «l whether a formal consultation has been started». Perhaps you could also say «l how much is in the reserve fund», and «o how you feel the directors are disposed towards the idea».
    drew: record:lease memory:pipe-owner record:solicitor record:budget
    labels:
    - record:lease | record:solicitor memory:lease-view |
    - record:solicitor memory:lease-view | record:lease record:management |
    - '| record:solicitor |'
    - record:budget |  |
    - '| record:minutes |'
  - text: 'I''m afraid that is rather discouraging: thirty-six deeds of variation, and improvements can''t be recovered. Might you have «l any indication of how the leaseholders would vote»? I wonder also «l what they have said in their letters», and «l whether anybody is withholding payment». On your idea about the front door, would you be kind enough to check «l where the water company says its responsibility ends»?'
    drew: memory:lease-view record:complaint record:arrears memory:pipe-owner
    labels:
    - '| record:complaint |'
    - record:complaint |  | What have the leaseholders said in their letters?
    - record:arrears |  |
    - record:tariff | memory:pipe-owner |
  - text: If you would indulge me a little further, «l is there a second quotation for the meters»? The directors may well expect one. «l When do they next meet?» I should be interested in «o what troubles you most about the situation», and, if it isn't indelicate, «l when your firm's management agreement comes up for renewal». «q Has anything been sent to the residents so far?»
    drew: record:submeter-quote-2 record:lift record:management memory:tried
    labels:
    - record:submeter-quote-2 |  |
    - '| record:minutes | When do the directors next meet?'
    - memory:worry |  |
    - record:management | record:minutes |
    - memory:tried |  |
  - text: With respect, I would not seek approval for meters just yet, since Mr Oyelaran's weak shower makes me suspect a leak. Might I ask «l whether the caretaker has taken any readings of his own», and «l by when the directors want your plan»? If he has, I would put those before them with a proposal for a survey. «c Is there anything further you'd like me to consider?»
    drew: memory:len record:minutes
    labels:
    - record:night-read |  |
    - record:minutes |  |
- - text: |-
      Let me narrow it down with some options.
      «q Did usage rise suddenly, gradually or seasonally?»
      «l Does the block have storage tanks, booster pumps, or a direct mains feed?»
      «q Is anything else on that meter (garden taps, a shop, a car wash bay, a laundry)?»
      «l Were any works done shortly beforehand, e.g. plumbing, paving or a meter swap?»
      «o Is your priority fairness, a lower bill or calming people down?»
    drew: memory:onset record:site-plan record:bills-twin record:night-read
    labels:
    - record:bills | memory:onset |
    - record:site-plan |  |
    - '| memory:tried record:site-plan |'
    - record:bollard-invoice |  |
    - memory:want | memory:worry |
  - text: |-
      Len's test matters a great deal: with the building shut off, the meter kept turning, so the water is escaping between the boundary and the plant room.
      «l What has happened above that pipe lately: resurfacing, new posts, EV chargers, tree work?»
      «l Who owns that stretch, the freeholder or the water company?»
      «l Does the buildings policy cover it (trace and access, loss of metered water)?»
      «o Had you considered a leak: yes, no, or dismissed it?»
      «l Do you have a price for finding and fixing one?»
    drew: record:leak-prices record:tariff record:insurance memory:no-leak record:submeter-quote
    labels:
    - record:bollard-invoice |  |
    - record:tariff memory:pipe-owner | record:lease | Who owns the pipe between the boundary and the plant room, the freeholder or the water company?
    - record:insurance |  | Does the buildings policy cover the leak (trace and access, loss of metered water)?
    - memory:no-leak |  |
    - record:leak-prices |  | Do you have a price for finding and fixing a leak?
  - text: |-
      Sub-meters would sit after the leak and would never see it. A few choices on next steps:
      «o Would you rather repair the one spot or replace the whole main?»
      «q Can the car park entrance be closed for a day, or is it the only way in?»
      «l Are there vulnerable residents (elderly, medical needs) who would need water during a shut-off?»
      «l Who approves emergency spending: you, the chair or the full board?»
      «l Have you paid Flowcount or anyone else anything, such as a deposit or survey fee?»
    drew: memory:pipe-owner record:bollard-invoice record:management
    labels:
    - '| record:leak-prices |'
    - '|  |'
    - '| record:occupancy |'
    - record:management |  |
    - '|  |'
  - text: |-
      Gravel swallows water, so no flood is needed. A survey and a spot repair come to £2,440 at most, inside your own limit.
      «l Is there enough in the account to pay now: yes, barely or no?»
      «o How would you like to tell residents: letter, meeting or through the chair?»
      «o What is your biggest worry, the tribunal, the arrears or losing the block?»
      «t Thanks for bearing with all the lists.»
    drew: record:arrears memory:tried memory:workload
    labels:
    - record:arrears |  |
    - '|  |'
    - memory:worry |  |
