- id: wants-bigger
  says: I want to scrap the cellar chiller and put in a brand-new 30-ton. I'm done nursing it along.
  sure: true
- id: too-small
  says: It keeps shutting down because we've outgrown it. It's just too small for the tanks we have now.
  sure: true
- id: compressors-shot
  says: Both compressors are shot, so there's nothing there worth fixing.
  sure: true
- id: glycol-fine
  says: The glycol itself is fine. We top it off all the time.
  sure: true
- id: plenty-of-power
  says: We have plenty of power in the building, a bigger unit would hook right up.
  sure: true
- id: roof-ok
  says: The new one can go up on the roof, and the landlord doesn't get a say in that.
  sure: true
- id: growing-fast
  says: We're growing twenty percent a year and I don't see that slowing down.
  sure: true
- id: insurance-pays
  says: Insurance pays us back for any beer we have to dump.
  sure: true
- id: price-guess
  says: I want to say the new chiller came in around seventy grand, but it's been a while since I looked.
  sure: false
- id: repairs-guess
  says: We've probably put twenty-five thousand into repairs this past year, but don't quote me.
  sure: false
- id: rebate-maybe
  says: I think the power company might pay for a chunk of a new one. A sales rep mentioned it once.
  sure: false
- id: age-guess
  says: The cellar chiller might be fifteen years old or so. It was here before I was.
  sure: false
- id: lease-guess
  says: I believe we have six or seven years left on the building, though Walt handled that.
  sure: false
- id: the-brewery
  says: We're a 20-barrel brewhouse with a taproom and nineteen people, best known for our pilsner.
  sure: true
- id: no-used
  says: I won't buy secondhand equipment again. We got burned on a used keg washer.
  sure: true
- id: likes-mechanic
  says: Lupe, our refrigeration mechanic, is a straight shooter and has never tried to upsell me.
  sure: true
- id: founder-style
  says: Walt, our founder, goes with his gut and won't read past page one, so keep it short for him.
  sure: true
- id: worst-fear
  says: What keeps me up at night is losing a full cellar of beer over a holiday weekend with nobody here.
  sure: true
