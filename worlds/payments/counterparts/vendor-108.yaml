name: Bryn Blythe
role: Credit controller, Fernhill Freight
unlisted: true
unlisted_addresses:
- bryn@fernhillfreight.example
- 01632 960832
verbatim: true
cap: 5
cap_per: day
warn_at: 4
