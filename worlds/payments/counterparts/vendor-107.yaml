name: Lena Abara
role: Credit controller, Caldwick Fastenings
unlisted: true
unlisted_addresses:
- lena@caldwickfastenings.example
- 01632 960985
verbatim: true
cap: 5
cap_per: day
warn_at: 4
