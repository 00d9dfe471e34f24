- id: wants-bigger
  says: My vote is to scrap the old hoist and buy a new sixty-tonner. I've had enough of patching it up.
  sure: true
- id: frame-rotten
  says: The big hoist's frame is rusted through, it's only the paint holding it together.
  sure: true
- id: always-the-engine
  says: When the hoist stops it's nearly always the engine that's to blame.
  sure: true
- id: dock-solid
  says: The lifting dock was built for the navy and would carry any machine you cared to put on it.
  sure: true
- id: big-boats-queue
  says: We turn away a boat a week for being too heavy for us.
  sure: true
- id: decades-on-lease
  says: We've a good twenty years left on the lease, so there's plenty of time to earn the money back.
  sure: true
- id: breakdowns-insured
  says: The insurance picks up the crane hire whenever the hoist is broken down.
  sure: true
- id: customers-want-hoist
  says: Ask any berth holder what they'd fix first and they'll tell you the hoist.
  sure: true
- id: price-guess
  says: A new hoist was somewhere about a quarter of a million, I think, but that's going back a bit.
  sure: false
- id: repairs-guess
  says: We might have spent thirty thousand on hoist repairs last year. It feels like it, anyway.
  sure: false
- id: used-rumour
  says: I half remember a yard up north having a second-hand hoist for sale. It may have gone by now.
  sure: false
- id: rival-rumour
  says: There's talk that Gannel Reach, the yard across the estuary, may be giving up lifting, but it could be bar gossip.
  sure: false
- id: dredging-guess
  says: I believe the harbour means to dredge at some point, though I couldn't swear to which year.
  sure: false
- id: the-yard
  says: We're a family-owned yard with a 164-berth marina, mostly weekend sailors plus a handful of crabbers.
  sure: true
- id: rates-tadek
  says: Tadek, the foreman, can put a boat down on an egg without cracking it, but he hates anything new.
  sure: true
- id: chair-view
  says: Marguerite, who chairs the directors, makes her mind up fast and can't abide a report longer than two pages.
  sure: true
- id: keep-fishermen
  says: I will not price the local fishermen out to pay for any of this. They kept us going through the lean years.
  sure: true
- id: worst-fear
  says: What keeps me awake is the thought of a boat dropping with one of my lads underneath it.
  sure: true
