name: Joss Hollis
role: Credit controller, Quarmby Timber
unlisted: true
unlisted_addresses:
- joss@quarmbytimber.example
- 01632 960092
verbatim: true
cap: 5
cap_per: day
warn_at: 4
