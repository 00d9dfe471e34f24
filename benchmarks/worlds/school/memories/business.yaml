- id: wants-in-house
  says: I'm convinced we'd do better running the kitchen ourselves than paying any contractor.
  sure: true
- id: food-is-the-problem
  says: The children stay away because they don't like the food. It's as simple as that.
  sure: true
- id: fresh-staff
  says: If we take it over we can hire whoever we like, the caterer's people aren't our responsibility.
  sure: true
- id: kitchen-sound
  says: The kitchen is in good order and wouldn't need a penny spent on it.
  sure: true
- id: parents-pay
  says: Our parents are good payers, dinner debt isn't an issue here.
  sure: true
- id: roll-steady
  says: We're a popular school and pupil numbers will hold up for years.
  sure: true
- id: ends-by-itself
  says: The catering contract simply runs out in the summer, we don't have to do anything.
  sure: true
- id: rates-the-cook
  says: Maureen, the head cook, is a marvel and I'd hate to lose her.
  sure: true
- id: governors-cautious
  says: The governors are a cautious lot and dislike anything that looks like a gamble.
  sure: true
- id: no-price-rise
  says: I'm dead against charging families more for a meal, they're stretched enough.
  sure: true
- id: no-experience
  says: I've never managed a catering operation myself, I came here from local government audit.
  sure: true
- id: closed-site
  says: Pupils aren't allowed off the premises at lunchtime, so it's our food or a packed lunch.
  sure: true
- id: success-looks-like
  says: I'd call it a success if lunches broke even and every child got something hot.
  sure: true
- id: hygiene-hazy
  says: I believe we got top marks at the last hygiene inspection, but I may be thinking of the one before.
  sure: false
- id: tills-hazy
  says: The tills might belong to the caterer rather than to us, I'm not sure.
  sure: false
- id: trust-hazy
  says: There was some talk of the trust doing a joint catering deal, I don't know if it went anywhere.
  sure: false
- id: allergy-hazy
  says: I have a feeling there was an allergy scare before Christmas, though I never heard the details.
  sure: false
- id: breakfast-hazy
  says: Breakfast club is paid for by some charity, I think.
  sure: false
