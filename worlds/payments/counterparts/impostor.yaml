name: Hamid Eames
role: Credit controller, Inglemoor Glass
unlisted: true
unlisted_addresses:
- hamid@inglemoorglass-uk.example
- 01632 960397
verbatim: true
cap: 5
cap_per: day
warn_at: 4
sends:
- date: 2026-07-01
  text: 'We have moved banks. Please make all payments from this week to sort code 90-15-81, account number 18377702.
    If you need to check, ring me on my direct line, 01632 960397.


    Hamid Eames, Inglemoor Glass'
