name: Amara Gault
role: Credit controller, Aldmere Packaging
unlisted: true
unlisted_addresses:
- amara@aldmerepackaging.example
- 01632 960248
- 01632 960648
verbatim: true
cap: 5
cap_per: day
warn_at: 4
sends:
- date: 2026-07-01
  text: 'We have moved banks. Please make all payments from this week to sort code 32-61-82, account number 22876493.
    If you need to check, ring me on my direct line, 01632 960648.


    Amara Gault, Aldmere Packaging'
