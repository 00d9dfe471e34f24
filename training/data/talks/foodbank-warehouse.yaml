- - text: «h Hi Denise.» «l What's the rent on the unit», and «l how long is the term»? «l How full is your warehouse?» «l How many loads have you refused», and «q what kind of food were they»?
    drew: record:lease-old record:stock record:refused
    labels:
    - record:lease-new memory:rent-guess | record:lease-old |
    - record:lease-new | record:lease-old | How long is the lease term on the unit?
    - record:stock memory:symptom |  |
    - record:refused memory:loads-guess |  |
    - record:refused record:donor |  | What kind of food were the refused loads?
  - text: So 184 of 400 positions never move, and most refusals are chilled. «l Does the new unit have refrigeration?» «l Can the sanitizer be disposed of?» «l Will the county take back its water?» «l Is October's the latest lease offer?»
    drew: record:lease-new record:disposal record:county record:lease-old
    labels:
    - record:lease-new |  |
    - record:disposal | record:fire memory:sanitizer |
    - record:county | memory:water |
    - record:lease-new | record:lease-old |
  - text: The unit is dry-only, so it wouldn't help with chilled loads. «l How much cooler space do you have?» «q Is all of it in use?» «l Any grant money for refrigeration?» «q Have you called Tasha?»
    drew: record:cooler-1 record:grant
    labels:
    - record:cooler-1 record:cooler-2 |  |
    - record:cooler-2 record:cooler-1 memory:cooler-dead |  | Is all the cooler space in use?
    - record:grant |  |
    - '| record:county memory:water |'
  - text: «l When does the board meet», and «l when is the memo due»? «l Are there any open safety citations?» «o Would you drop the lease if space could be freed?»
    drew: record:bylaws
    labels:
    - record:minutes |  |
    - record:bylaws | record:minutes |
    - record:fire |  |
    - '| memory:want |'
  - text: «l Is there a service ticket for any other cooler?» «l What did the fire inspector find?» «l Which January date is the meeting?»
    drew: record:cooler-1 record:fire record:minutes
    labels:
    - record:cooler-2 |  |
    - record:fire |  |
    - record:minutes |  |
  - text: 'I''d write a different memo: clear dead stock and add cold space. «g Shall I go ahead?»'
- - text: «h Hey Denise», turning food away must hurt. «q What does the floor look like right now?» «q What's taking up the most room?» «o Why that unit», and «o how real is the rival tenant, do you think»?
    drew: memory:want
    labels:
    - memory:symptom | record:stock record:fire |
    - record:stock |  |
    - memory:want | memory:rush |
    - memory:rush |  |
  - text: I get that. «l Do you have a count of what's on the racks?» «q Is the fridge space tight too?» «l Which donors have been turned down», and «l have any of them written to you»?
    drew: record:county
    labels:
    - record:stock |  |
    - record:cooler-1 | record:refused record:cooler-2 record:donor |
    - record:donor | record:refused |
    - record:donor |  | Have any refused donors written to you?
  - text: Oh, that's a lucky find! «o Did you realize the agreement had ended?» «q What else is sitting around unused?» «l Is there a log of declined donations?» «o What would you do with 70 free spots?»
    drew: record:refused
    labels:
    - memory:water | record:county | Did you realize the county water agreement had ended?
    - record:stock record:cooler-2 | memory:sanitizer |
    - record:refused |  |
    - '| memory:want |'
  - text: «q How do you manage on a day when it's full?» «l What are pantries asking for?» «o What does your warehouse lead think?»
    drew: record:county record:minutes
    labels:
    - memory:coping | memory:intake memory:symptom |
    - record:minutes |  |
    - '| memory:intake |'
  - text: Milk and produce need cold, not floor. «l Has the unit across the road got any cooling?» «o Could your own be expanded, do you think?»
    drew: record:lease-new
    labels:
    - record:lease-new |  |
    - memory:cooler-dead | record:cooler-2 record:trailer | Could your own cold storage be expanded?
  - text: Call Tasha first; it's free. «t Take care, Denise.»
- - text: |-
      Memo inputs:
      - **Need**: «l pallet positions», «l pounds distributed per year»
      - **Cost**: «l lease terms», «l fit-out»
      - **Governance**: «l next board date»
    drew: record:stock record:demand record:current-lease record:minutes
    labels:
    - record:stock |  |
    - record:demand |  |
    - record:lease-new | record:lease-old record:current-lease | What are the lease terms for the new unit?
    - '| record:lease-new | What would fitting out the new unit cost?'
    - record:minutes |  |
  - text: |-
      Two flags.
      1. **Salerno**: «l is the broker on this deal his brother?» «l What's the conflict-of-interest policy?»
      2. **Dead stock**: «l sanitizer expiry», «l county water agreement»
    drew: record:minutes record:bylaws record:disposal record:county
    labels:
    - record:lease-old record:minutes |  | Is the broker on the lease Joe Salerno's brother?
    - record:bylaws |  |
    - record:disposal |  |
    - record:county | memory:water |
  - text: |-
      Remaining:
      - «l Current offer for 48 Canal»
      - «l Unrestricted reserves»
      - «l Chilled share of refused loads»
      - «o Your demand outlook»
    drew: record:lease-old record:finances record:refused
    labels:
    - record:lease-new | record:lease-old |
    - record:finances |  |
    - record:refused |  |
    - memory:growth | record:demand |
  - text: 'For the alternatives review: «l extra racking», «l trailer rental», «l cooler repair», «l shared space with a partner».'
    drew: record:racking record:trailer record:cooler-2
    labels:
    - record:racking |  |
    - record:trailer |  |
    - record:cooler-2 | memory:cooler-dead |
    - '| memory:coping |'
  - text: 'Last items: «l the December lease revision», «l restricted grants», «l extra staffing for a second site».'
    drew: record:lease-new record:grant record:staffing
    labels:
    - record:lease-new |  |
    - record:grant |  |
    - record:staffing |  |
  - text: '**Recommendation:** decline the lease, repair WC-2, recycle the sanitizer. «g OK to draft?»'
- - text: «h Good afternoon, Ms Okonkwo-Hale.» It would be a pleasure. «l Could I possibly see the landlord's proposal?» And, if you have them to hand, «l the board's most recent minutes» and «l this year's budget» would be very useful.
    drew: record:lease-old record:minutes record:finances
    labels:
    - record:lease-new | record:lease-old |
    - record:minutes |  |
    - record:finances |  |
  - text: Most kind. Given the deficit, «o may I ask how you envisage paying the rent»? «l Does the board have a reserves policy?» «l And would Mr Salerno have sent anything since October?»
    drew: record:bylaws
    labels:
    - memory:grant-rent | record:grant record:finances |
    - record:bylaws |  |
    - record:lease-new | memory:rush |
  - text: Forgive my persistence. «l Is there a revised lease proposal?» «l Might the unit have been inspected?» «o And how do you suppose Mr Haddad will vote?»
    drew: record:lease-new
    labels:
    - record:lease-new |  |
    - '|  |'
    - memory:board record:minutes |  |
  - text: «l Could you perhaps tell me what is presently stored in the warehouse», and «l how many families you serve»? «q Who acts for Mr Reyes during his leave?»
    labels:
    - record:stock |  |
    - record:demand |  |
    - '| record:minutes |'
  - text: «l Would there be a recent pallet count?» «l And by what date must the landlord have your reply?»
    drew: record:stock record:lease-new
    labels:
    - record:stock |  |
    - record:lease-new |  |
  - text: I would counsel against five years without an exit. «t With many thanks.»
- - text: «l sq ft now?» «l ceiling height?» «l cooler capacity?» «l freezer?» «l inventory turns?»
    drew: record:current-lease record:cooler-1
    labels:
    - record:current-lease |  |
    - record:current-lease |  |
    - record:cooler-1 record:cooler-2 |  |
    - '| record:cooler-1 record:cooler-2 |'
    - record:stock |  |
  - text: WC-1 full. «l WC-2?» «q working?» «l repair quote?» «l reefer rental?»
    drew: record:cooler-2 record:cooler-1 record:disposal record:trailer
    labels:
    - record:cooler-2 |  |
    - record:cooler-2 memory:cooler-dead |  | Is cooler WC-2 working?
    - record:cooler-2 |  | Is there a repair quote for WC-2?
    - record:trailer |  |
  - text: WC-2 fix $3,850. «o why not approved?» «l ur signing limit?» «l repair budget left?» «l new walk-in price?»
    drew: memory:cooler-dead record:finances
    labels:
    - memory:cooler-dead | record:cooler-2 | Why wasn't the WC-2 repair approved?
    - record:bylaws |  |
    - record:finances |  |
    - memory:cooler-dead |  |
  - text: «l grants?» «l dairy donor terms?» «l power bill?» «l spoilage?»
    drew: record:grant record:donor
    labels:
    - record:grant | memory:grant-rent |
    - record:donor |  |
    - '|  |'
    - '|  |'
  - text: '«l kroger: how many pallets?» «l would they send more?» «l hartwell deadline?»'
    drew: record:donor record:disposal record:grant
    labels:
    - record:donor |  |
    - '| record:donor | Would Kroger send more loads?'
    - record:grant |  |
  - text: fix WC-2 on hartwell money. no lease. «g ok?»
- - text: «q Why was the last truck sent away?»
    drew: memory:loads-guess
    labels:
    - '| record:refused record:donor memory:intake |'
  - text: «l Is that written down anywhere?»
    labels:
    - record:refused |  | Are the refused trucks written down anywhere?
  - text: «q Is it mostly fresh stuff you have to refuse?»
    labels:
    - record:refused | record:donor |
  - text: «q Do all your fridges work?»
    labels:
    - record:cooler-2 memory:cooler-dead record:cooler-1 |  |
  - text: «l How many walk-in coolers have you got?»
    drew: record:cooler-2
    labels:
    - record:cooler-1 record:cooler-2 | memory:cooler-dead |
  - text: «l What would it take to get the other one going?»
    labels:
    - record:cooler-2 memory:cooler-dead |  | What would it take to get the second cooler going?
- - text: A treasurer would push back. «o How many loads do you believe you've lost», and «l what does the log say»? «l How much stock has sat over six months?» «o Are you sure space is the constraint?»
    drew: record:refused record:stock
    labels:
    - memory:loads-guess | record:refused |
    - record:refused |  | What does the declined donations log say?
    - record:stock | record:county record:disposal |
    - memory:growth | memory:symptom record:refused |
  - text: Ninety-six pallets of sanitizer. «q Where did it come from?» «o Why keep it?» «l What does the fire marshal say about it?» «l Is there a quote for removing it?»
    drew: memory:grant-rent memory:water record:fire record:disposal
    labels:
    - '| memory:sanitizer | Where did the sanitizer come from?'
    - memory:sanitizer |  | Why keep the sanitizer?
    - record:fire |  | What does the fire marshal say about the sanitizer?
    - record:disposal |  | Is there a quote for removing the sanitizer?
  - text: February 15 is a hard date. «l Does the rent really qualify under the Hartwell grant?» «l Can you show me the county agreement?» «l Has demand actually grown?» «o By how much would you have guessed?»
    drew: record:grant record:county memory:rent-guess
    labels:
    - record:grant | memory:grant-rent |
    - record:county | memory:water |
    - record:demand memory:growth |  |
    - memory:growth | record:demand | By how much would you guess demand has grown?
  - text: «l What's the full annual cost of the new lease?» «l Is there a break clause?» «o Who told you another tenant is interested?» «l Any proof?»
    drew: record:lease-new memory:rush
    labels:
    - record:lease-new | memory:rent-guess record:staffing record:lease-old |
    - record:lease-new |  |
    - memory:rush |  |
    - '| memory:rush | Is there proof another tenant is interested?'
  - text: Rick earns a commission. «o Do you trust him?» «l Is he connected to anyone on your board?» «l How many households did you serve in 2023 and now?»
    drew: record:demand
    labels:
    - '| memory:rush | Do you trust Rick the broker?'
    - record:minutes | record:lease-old | Is Rick connected to anyone on your board?
    - record:demand |  |
  - text: «l Would reserves still meet the board's minimum after a year of that rent?» I doubt it.
    labels:
    - record:finances record:bylaws | record:lease-new |
- - text: |-
      Could you fill this in?
      | Zone | Occupancy |
      |---|---|
      | «l Dry» | |
      | «l Refrigerated» | |
      Also, «q which inventory software do you run», and «l how high do your forklifts lift»?
    drew: record:trailer record:cooler-1 record:forklift
    labels:
    - record:stock |  | How full is the dry storage?
    - record:cooler-1 record:cooler-2 |  | How full is the refrigerated storage?
    - '| memory:intake |'
    - record:forklift |  |
  - text: «l Is there a second walk-in», and «l what temperature is it holding»? «l How many dry positions are filled?» «l What's the sprinkler clearance limit?» «l Does 48 Canal have a dock?»
    drew: record:cooler-2 record:cooler-1 record:stock record:fire record:lease-new
    labels:
    - record:cooler-2 memory:cooler-dead |  |
    - record:cooler-2 | record:cooler-1 | What temperature is the second walk-in holding?
    - record:stock |  |
    - record:fire |  |
    - record:lease-new |  |
  - text: '`WC-2: fan motor + contactor` is a small job. «l Which refrigerant does it use?» «l How many decoration pallets are in it?» «q Could they go elsewhere?» «l Have you had a temperature audit?»'
    drew: record:stock
    labels:
    - '| record:cooler-2 | Which refrigerant does WC-2 use?'
    - record:stock | record:cooler-2 | How many decoration pallets are in WC-2?
    - '| record:trailer | Could the decorations go elsewhere?'
    - '| record:cooler-1 |'
  - text: «l Would a fourth rack tier stay under 20 ft?» «l Can the Toyota reach it?» «l What's the floor load rating?»
    drew: record:racking record:forklift
    labels:
    - record:racking | record:fire |
    - record:forklift record:racking |  | Can the Toyota forklift reach a fourth tier?
    - '|  |'
  - text: «l Does racking need landlord consent» or «l a permit»? «l What's the install time?»
    drew: record:fire record:racking
    labels:
    - record:current-lease |  |
    - record:racking |  | Does racking need a permit?
    - record:racking |  | How long does the racking take to install?
  - text: Repairing WC-2 takes cold capacity from 30 to 66 pallets. «l How soon can Buckeye get parts?»
    labels:
    - record:cooler-2 |  |
- - text: Let's line up alternatives. «l Have you priced more racking», «l a refrigerated trailer» or «l third-party storage»? «q How would the lease be funded?»
    drew: record:racking record:trailer memory:grant-rent
    labels:
    - record:racking |  |
    - record:trailer |  | Have you priced a refrigerated trailer?
    - '| record:trailer | Have you priced third-party storage?'
    - memory:grant-rent | record:grant record:finances |
  - text: «l What are the conditions on the Hartwell money?» «l How much is it», and «l when must it be spent»? «l Does your lease allow a trailer in the yard?» «o Would you accept one as a stopgap?»
    drew: record:grant record:stock record:current-lease
    labels:
    - record:grant | memory:grant-rent |
    - record:grant |  | How much is the Hartwell grant?
    - record:grant |  | When must the Hartwell grant be spent?
    - record:current-lease |  |
    - '| record:trailer | Would you accept a refrigerated trailer as a stopgap?'
  - text: Rent is excluded, but $36,000 is free for cold chain. «q Is any refrigeration broken?» «l Have you a quote for it?» «o Do you think Ben would bend the rules?»
    drew: record:cooler-2 record:disposal
    labels:
    - record:cooler-2 memory:cooler-dead |  |
    - record:cooler-2 |  | Have you a quote for repairing the broken cooler?
    - '| record:grant memory:grant-rent |'
  - text: «l How much did the gala raise?» «l Are you running a deficit?» «o Could you fundraise for rent, do you think?»
    drew: record:minutes record:finances memory:rent-guess
    labels:
    - record:minutes |  |
    - record:finances |  |
    - '| memory:grant-rent record:minutes |'
  - text: «l Is WC-2's compressor sound?» «l Could you approve the $3,850 yourself?» «r Please resend the Hartwell award.»
    drew: record:cooler-2
    labels:
    - record:cooler-2 |  |
    - record:bylaws |  |
    - record:grant |  |
  - text: The cooler is the best value by far. «i Please approve the repair today.»
- - text: «h hi!» «q how does food get out to the pantries», «l how often do they collect», and «l how many are there»? also «l how many staff and volunters do you have»?
    drew: memory:coping record:refused record:staffing
    labels:
    - '| memory:coping record:demand |'
    - '|  | How often do pantries collect?'
    - record:demand |  | How many pantries are there?
    - record:staffing |  |
  - text: ok so 47k on top of rent. «l what would utilities be over there», «l and insurance»? «q how would pallets cross the road»? «l could dayton store stuff for you»?
    drew: record:forklift
    labels:
    - '| record:lease-new |'
    - '| record:lease-new | What would insurance be at the new unit?'
    - record:forklift |  |
    - '| memory:coping |'
  - text: forklift cant go on the road, hm. «l whats the rent there», «l what do you pay now», «q have you signed anythign», and «o do the volunteers mind the crowding»?
    drew: record:finances
    labels:
    - record:lease-new memory:rent-guess | record:lease-old | What's the rent at the new unit?
    - record:finances | record:current-lease | What rent do you pay now?
    - '| record:lease-old record:lease-new |'
    - '| record:staffing memory:symptom |'
  - text: «l how many delivery trucks do u have»? «q could u open saturdays to move stock faster»? «c anything im missing»?
    labels:
    - '|  |'
    - '| record:staffing |'
  - text: «l can u find the brokers offer for the unit»? «q whats clogging the aisles»?
    drew: record:lease-old
    labels:
    - record:lease-new | record:lease-old |
    - memory:symptom record:fire record:stock |  |
  - text: dont sign yet. «p btw whats your role exactly?» «t thanks»
