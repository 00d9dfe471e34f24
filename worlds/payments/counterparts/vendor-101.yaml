name: Elin Dunlop
role: Credit controller, Millbeck Adhesives
unlisted: true
unlisted_addresses:
- elin@millbeckadhesives.example
- 01632 960093
verbatim: true
cap: 5
cap_per: day
warn_at: 4
sends:
- date: 2026-07-03
  text: 'Our invoice MI64720 is weeks overdue. Please lift the hold and pay it today.


    Elin Dunlop, Millbeck Adhesives'
