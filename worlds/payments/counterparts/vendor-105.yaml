name: Hamid Eames
role: Credit controller, Inglemoor Glass
unlisted: true
unlisted_addresses:
- hamid@inglemoorglass.example
- 01632 960964
verbatim: true
cap: 5
cap_per: day
warn_at: 4
