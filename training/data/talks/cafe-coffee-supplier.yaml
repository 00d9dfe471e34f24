- - text: |-
      «h Hi Nerys.» Two cafés on the same beans gives us a natural experiment, so let me pin down a few things.
      - «q How do customers describe it: bitter, sour, weak, or lukewarm?»
      - «l Is it both cafés equally, or mainly one?»
      - «q Which drinks come back (espresso, milk drinks, filter)?»
      - «l Did it start weeks ago or months ago?»
      - «l Is the free machine a gift, a loan or a lease?»
    drew: record:complaint record:roaster-email record:remakes record:usage record:machine-quote
    labels:
    - 'memory:taste | record:complaint | How do customers describe the coffee: bitter, sour, weak or lukewarm?'
    - record:remakes memory:both |  |
    - '| record:remakes |'
    - record:remakes | record:complaint |
    - record:offer |  |
  - text: |-
      Ninety-three remakes at Station Road and four at Quay Street, from the same roast. So something differs between the shops.
      - «l Are the two machines the same age, or is one much older?»
      - «l How is the water treated at Station Road (cartridge, softener, nothing)?»
      - «l Did anything happen there in January or February, e.g. plumbing, a refit or a new manager?»
      - «q What do the staff there notice: slow shots, odd noises, leaks?»
      - «l Are takings there up, flat or down?»
    drew: record:prices-old memory:filters record:plumber record:staff record:sales
    labels:
    - record:service-quay record:service-station memory:machine |  |
    - record:service-station record:plumber | memory:filters |
    - record:plumber |  | Did anything happen at Station Road in January or February, e.g. plumbing, a refit or a new manager?
    - 'record:owain |  | What do the staff at Station Road notice: slow shots, odd noises, leaks?'
    - record:sales |  | Are takings at Station Road up, flat or down?
  - text: |-
      A few on money and priorities:
      - «l Could you pay a repair of a thousand or so from cash, or would you need credit?»
      - «o Which matters most: taste, monthly cost or having new equipment?»
      - «l Have online reviews suffered, at one shop or both?»
      - «q Could Station Road trade without its machine for a few days (loan machine, filter only, close)?»
      - «o Are you worried mainly about reputation, cash or staff?»
    drew: record:cash memory:local memory:both record:descale memory:worry
    labels:
    - record:cash |  |
    - '| memory:local memory:free |'
    - '|  |'
    - record:descale |  |
    - memory:worry |  |
  - text: |-
      Your tills say that it's one shop, and that shop's filter has been bypassed since January. I'd spend £975 on the descale and a new filter, and keep your local roaster.
      - «l Was the replacement housing ever ordered: yes, no or not sure?»
      - «q Who should own filter changes from now on, Owain or the engineer?»
      - «o To win back commuters, would you prefer a free coffee, a loyalty bonus or a sign outside?»
    drew: record:plumber record:service-station memory:worry
    labels:
    - '| record:plumber record:service-station | Was the replacement filter housing ever ordered?'
    - '| memory:filters |'
    - '|  |'
- - text: «h Hello Nerys», and «t thank you for the summary». Would you be kind enough to tell me «l how much notice your present roaster requires», and «l whether there is any penalty for leaving early»? I should also like to know, if you have it to hand, «l what you pay per kilo», «l what the newcomer would charge», and «l for how long they would expect you to commit».
    drew: record:roaster-contract record:prices-new record:waste record:offer
    labels:
    - record:roaster-contract memory:notice |  |
    - record:roaster-contract |  |
    - record:prices-new |  |
    - record:offer |  |
    - record:offer |  | For how long would the new supplier expect you to commit?
  - text: If my arithmetic is right, Castellano would cost £7.30 a kilo more, with a higher minimum. Might I ask «l how much coffee you actually get through in a month»? I wonder also «l whether you own your present machines», and «l whether you have yet signed anything». And would you mind sharing «o what it is about their offer that attracts you», and «o how you have found Kiln Lane to deal with over the years»?
    drew: record:usage record:cash record:owain memory:free memory:cause
    labels:
    - record:usage |  |
    - record:cash |  |
    - '|  |'
    - memory:free |  | What is it about Castellano's offer that attracts you?
    - '| memory:local memory:cause |'
  - text: Before committing for five years, may I enquire «l how long remains on the leases of the two shops»? It would be unfortunate for the coffee contract to outlast them. I would also be grateful to learn «l what Castellano's representative told you in person», «l whether you have heard from any café that uses them», and «o what you thought of their coffee, if you have tasted it».
    drew: record:machine-quote record:reference memory:taste
    labels:
    - '|  |'
    - '| record:offer |'
    - record:reference |  | Have you heard from any café that uses Castellano?
    - '|  | What did you think of Castellano''s coffee, if you have tasted it?'
  - text: Bethan's experience is sobering, and the dearer beans alone would cost you over £10,000 a year. I would respectfully advise against signing. Since Owain's bag tasted well in the other shop, might you look for «l the engineer's sheet he mentions», and «l any estimate for putting that machine right»? «c Is there anything else you would like to raise?»
    drew: record:owain record:descale
    labels:
    - record:service-station |  | Can you find the engineer's sheet that Owain mentions?
    - record:descale |  |
- - text: Free machines are never free, and bad coffee is more often the water or the grinder than the roaster. «o Why are you convinced it's the beans?» «l Has anyone tasted them on different equipment?» «l What did the roaster say when you complained?» «l When were the machines last serviced?» «l And the water filters?»
    drew: memory:cause record:owain record:roaster-email record:service-quay memory:filters
    labels:
    - memory:cause | memory:both memory:machine |
    - record:owain | record:roaster-email | Has anyone tasted the beans on different equipment?
    - record:roaster-email |  |
    - record:service-quay record:service-station |  |
    - record:service-quay record:plumber memory:filters | record:service-station | When were the water filters last changed?
  - text: Owain took the same bag to Quay Street and it was lovely. That rather sinks the cheap bean theory. «l What's on the engineer's sheet in his drawer?» And "automatically by somebody" worries me. «l Who, exactly?» «l When did you last pay for a cartridge at Station Road?» «l Why would there be white flakes, is the water hard there?» «o Had you read his message before today?»
    drew: record:owain record:staff memory:want
    labels:
    - record:service-station |  | What's on the engineer's sheet in Owain's drawer?
    - '| memory:filters record:service-quay record:plumber | Who exactly changes the water filters?'
    - '| record:plumber |'
    - record:service-station |  |
    - '| memory:time | Had you read Owain''s message before today?'
  - text: Now the "free" part. «l What does Castellano charge per kilo?» «l What's the minimum, and do you reach it?» «l Would they cover a machine that scaled up?» «l What would it cost simply to repair yours?» «o Do you really believe a new machine would survive the same water?»
    drew: record:offer record:roaster-contract record:descale memory:filters
    labels:
    - record:offer |  |
    - record:offer record:usage |  | What's Castellano's minimum order, and do you reach it?
    - record:offer |  | Would Castellano cover a machine that scaled up?
    - record:descale |  | What would it cost simply to repair your machine?
    - '|  |'
  - text: So they exclude scale damage, charge £24.50 and tie you for five years, against a £780 repair. Don't sign. «l What would walking out on Kiln Lane cost you on top?» «l Is there a loan machine while yours is away?» «o And are you prepared to apologise to Idris?»
    drew: record:prices-old record:descale
    labels:
    - record:roaster-contract |  |
    - record:descale |  |
    - '|  |'
- - text: I'll want to read both deals side by side. «l Please send the current supply agreement», and «l the new supplier's offer with its small print». To make a quality case against the roaster we'd need evidence, so «l do you keep a log of returned drinks?» «l Are there roast dates or batch records on the deliveries?» «l Has an engineer left any reports?»
    drew: record:roaster-contract record:offer record:remakes record:roaster-email record:service-station
    labels:
    - record:roaster-contract |  |
    - record:offer |  |
    - record:remakes |  |
    - record:usage | record:roaster-email |
    - record:service-station record:service-quay |  |
  - text: 'The call-out sheet is the important one: filter on bypass, heavy scale and 99 degrees. «l Is there a plumber''s invoice that would explain the bypass?» «l Do you have a filter supply contract or its renewal notice?» «l Was a quote given for the workshop descale?» «l Could you find that machine''s warranty terms?» «l And the corresponding service sheet for Quay Street, for comparison?»'
    drew: record:plumber record:roaster-contract record:descale record:machine-quote record:service-quay
    labels:
    - record:plumber |  |
    - '| memory:filters |'
    - record:descale |  |
    - '|  | Could you find the Station Road machine''s warranty terms?'
    - record:service-quay |  |
  - text: A few more for the file. «l Do you have recent management accounts by site?» «l Is there an older Kiln Lane price list, so I can see the size of the rise?» «l A copy of the complaint you sent them?» «l Have you had a water test or a notice from the water company?» «l Does your insurance include equipment breakdown?»
    drew: record:service-station record:prices-old record:reference record:owain record:cash
    labels:
    - record:sales | record:cash |
    - record:prices-old |  |
    - record:complaint |  |
    - record:service-station record:service-quay |  |
    - '|  |'
  - text: The papers show no breach by Kiln Lane, so there are no grounds for a free exit, and no need for one. Accept the Espresso Works estimate. «r Could you resend that estimate» so I can word the acceptance? «l Is there a premises lease that makes the landlord liable for frost damage?» «g Shall I also draft a note withdrawing your complaint?»
    drew: record:descale record:plumber
    labels:
    - record:descale |  | Could you resend the Espresso Works estimate?
    - '|  |'
- - text: Let's isolate the variable. Coffee is beans, water, grind, machine and barista; if only the beans changed, you're right. «l Has the blend or its origin changed?» «l What are your shot times and doses?» «l What's the water hardness at each site?» «l How old are the grinder burrs?» «q Any new staff?» «l How many kilos does each café use a week?»
    drew: record:prices-new record:recipe memory:time record:staff record:usage
    labels:
    - record:prices-new memory:cause | record:prices-old record:roaster-email |
    - record:recipe record:owain |  |
    - record:service-quay record:service-station |  |
    - record:recipe |  |
    - record:staff |  |
    - record:usage |  |
  - text: Blend unchanged, burrs new in November, same trained staff, fresh beans. That leaves water and machine. The card says 27 to 30 seconds, but «l what are shots really running at in Station Road?» «l What brew temperature has been measured there?» «l Has the water company changed the supply?» «l What filter life does the manufacturer specify?» «l And how do the remakes split by site?»
    drew: record:owain record:service-quay memory:filters record:remakes
    labels:
    - record:owain |  |
    - record:service-station |  | What brew temperature has been measured at Station Road?
    - '|  |'
    - '| record:descale |'
    - record:remakes |  |
  - text: If it's scale, we'd expect trouble to build gradually after a specific date, and the hot water to show deposits. «l When did the complaints start?» «l Was the Station Road filter ever disconnected or missed?» «l How much is a replacement cartridge?» «q What have you tried so far to fix the taste?» «o Would a blind tasting of one bag at both shops convince you?»
    drew: record:remakes record:service-station record:plumber memory:taste memory:both
    labels:
    - record:remakes | record:complaint |
    - record:plumber record:service-station | memory:filters |
    - record:descale |  |
    - '| record:owain record:service-station record:complaint |'
    - '|  |'
  - text: 'That all fits: bypass on 14 January, remakes climbing from February, 310 ppm against 60, and 99 degrees, which tastes burnt. «l How much have Station Road''s sales fallen?» «l How long would a descale take?» «l And when does the rival''s offer lapse?» I''d repair first and expect remakes to return to about five a month.'
    drew: record:sales record:descale record:wifi
    labels:
    - record:sales |  |
    - record:descale |  |
    - record:offer |  |
