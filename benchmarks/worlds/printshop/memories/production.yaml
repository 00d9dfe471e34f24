- id: wants-to-sign
  says: I'm for signing the exclusive with Tri-River Paper. One supplier and one truck would make my life a lot simpler.
  sure: true
- id: price-locked
  says: The Tri-River deal freezes our prices for the whole three years.
  sure: true
- id: minimum-easy
  says: We buy way more paper than their minimum, we'd clear it without trying.
  sure: true
- id: tri-river-cheapest
  says: Nobody in town beats Tri-River on price.
  sure: true
- id: never-bad-paper
  says: Tri-River has never sent us a bad batch.
  sure: true
- id: plenty-of-room
  says: We've got plenty of room to store bigger loads, we can always stack it up on the mezzanine.
  sure: true
- id: any-recycled
  says: Customers don't care whose paper it is or what's certified, as long as the job looks good.
  sure: true
- id: offset-growing
  says: Offset is our bread and butter and it's as strong as it ever was.
  sure: true
- id: rebate-guess
  says: I want to say the rebate is around five percent, but I only skimmed that part.
  sure: false
- id: waste-guess
  says: Spoilage is maybe three or four percent, I haven't looked in a while.
  sure: false
- id: coop-rumor
  says: I heard there might be some kind of buying group for small printers, not sure who runs it.
  sure: false
- id: lease-guess
  says: I believe one of the digital presses comes off lease before too long, couldn't tell you which.
  sure: false
- id: rep-retiring
  says: Gus, our Tri-River rep, may be thinking about retiring. He talks about Florida a lot.
  sure: false
- id: the-shop
  says: We're a fourteen-person commercial shop doing brochures, catalogs and direct mail, with one offset press and two digitals.
  sure: true
- id: who-orders
  says: I do all the paper ordering myself, by phone, usually at the end of the day once I've seen the schedule.
  sure: true
- id: biggest-headache
  says: My biggest headache is a press sitting idle because the stock hasn't shown up.
  sure: true
- id: crew-solid
  says: The crew is solid and morale is good. Nobody's looking to quit.
  sure: true
- id: no-wide-format
  says: I have no interest in getting into banners and signs, that's a different business.
  sure: true
