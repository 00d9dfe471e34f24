- id: wants-in-house
  says: I'd like to put our own laundry in the cellar and stop sending the linen out. I'm tired of depending on someone else's van.
  sure: true
- id: leave-any-time
  says: We can walk away from Bluebell, the linen people, whenever we like. It's only a month-to-month arrangement.
  sure: true
- id: linen-is-ours
  says: The sheets and towels belong to us, Bluebell only wash them.
  sure: true
- id: always-late
  says: Bluebell are late practically every other delivery.
  sure: true
- id: cellar-dry
  says: The cellar is bone dry and would need nothing but a lick of paint.
  sure: true
- id: staff-can-absorb
  says: Housekeeping could fit the washing in around the bedrooms, we wouldn't need to take anyone on.
  sure: true
- id: guests-moan-linen
  says: The state of the bedding is what guests moan about most.
  sure: true
- id: no-permission
  says: We wouldn't need the council's permission for any of it, it's all indoors.
  sure: true
- id: spend-guess
  says: I think the linen bill runs to about three thousand a month, though I may be remembering August.
  sure: false
- id: machines-guess
  says: The machines were fifteen thousand or thereabouts, if I remember rightly.
  sure: false
- id: grant-rumour
  says: Somebody at the tourism breakfast said there might be a green grant going, I didn't catch the details.
  sure: false
- id: boiler-age
  says: One of the boilers is getting on a bit, possibly older than my time here.
  sure: false
- id: neighbour-tried
  says: I've an idea the Ship up the road tried doing their own washing once, but I couldn't say how it went.
  sure: false
- id: the-place
  says: We're a 26-bedroom hotel on the quay with a restaurant, mostly birdwatchers and couples on short breaks.
  sure: true
- id: trusts-zofia
  says: Zofia, my head housekeeper, is the best I've ever worked with and I trust her completely.
  sure: true
- id: owner-cautious
  says: Alasdair, the owner, is cautious and hates borrowing, but he's fair if you show him the sums.
  sure: true
- id: no-polyester
  says: I won't have polycotton on the beds, however much easier it is to iron.
  sure: true
- id: done-by-easter
  says: Whatever we do, I want it settled before Easter, when it all goes mad again.
  sure: true
