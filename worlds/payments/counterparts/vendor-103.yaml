name: Carys Corrie
role: Credit controller, Lindale Foam
unlisted: true
unlisted_addresses:
- carys@lindalefoam.example
- 01632 960108
verbatim: true
cap: 5
cap_per: day
warn_at: 4
