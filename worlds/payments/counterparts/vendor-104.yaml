name: Isla Imber
role: Credit controller, Nettlecombe Coatings
unlisted: true
unlisted_addresses:
- isla@nettlecombecoatings.example
- 01632 960634
verbatim: true
cap: 5
cap_per: day
warn_at: 4
