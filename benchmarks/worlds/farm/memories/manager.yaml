- id: tank-too-small
  says: The bulk tank is too small for us, that's why the milk is slow to cool.
  sure: true
- id: plate-cooler-grand
  says: The plate cooler is working grand, it's never given a day's bother.
  sure: true
- id: herd-growing
  says: We'll be milking more cows in a couple of years, there's nothing to stop us expanding.
  sure: true
- id: never-penalised
  says: The co-op has never docked us a cent on milk quality.
  sure: true
- id: grant-covers
  says: The grant will pay for most of a new tank, so it'll cost us very little.
  sure: true
- id: cheap-night-water
  says: The water heater only ever comes on at night, on the cheap rate.
  sure: true
- id: well-plenty
  says: There's no shortage of water here, the well would supply the whole parish.
  sure: true
- id: prefers-frostline
  says: I'd sooner deal with Frostline than anyone else, they answer the phone on a Sunday.
  sure: true
- id: no-robots
  says: I've no interest in milking robots. I like to see every cow twice a day.
  sure: true
- id: spring-calving
  says: We're a spring-calving herd on grass, and the whole lot are dried off for Christmas.
  sure: true
- id: owner-hates-debt
  says: Tadhg, the owner, hates borrowing and takes a lot of persuading.
  sure: true
- id: biggest-worry
  says: What keeps me awake is the thought of the lorry refusing a full tank in a heatwave.
  sure: true
- id: second-hand-wary
  says: I wouldn't trust a second-hand tank, you're only buying another man's trouble.
  sure: true
- id: loan-hazy
  says: I think the parlour loan is nearly cleared, but I wouldn't swear to it.
  sure: false
- id: gas-hazy
  says: Somebody might have topped up the gas in the cooling unit last year, I'm not certain.
  sure: false
- id: solar-hazy
  says: I have a notion solar panels wouldn't pay here, with the milking so early and so late.
  sure: false
- id: audit-hazy
  says: The quality assurance inspector is due back around the autumn, I'd say.
  sure: false
- id: neighbour-hazy
  says: I heard one of the neighbours put in an ice bank, though I could be mixing him up with his brother.
  sure: false
