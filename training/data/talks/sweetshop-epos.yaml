- - text: |-
      «h Hello Fintan.» A few quick choices will help me place the fault:

      - «q What does the card machine show when it fails (declined, connecting, a frozen screen)?»
      - «l Does it connect by wifi, cable or its own SIM?»
      - «l Is it one terminal or all of them?»
      - «q Does the till itself keep working, for scanning and cash, or does that stall too?»
      - «l Do you offer customers wifi: yes, no or only on request?»
      - «o Would you guess you lose a few sales a week or dozens?»
    drew: memory:symptom record:merchant-new record:nephew record:till3 record:poster
    labels:
    - memory:symptom | record:ticket |
    - record:merchant-new record:nephew |  | Does the card machine connect by wifi, cable or its own SIM?
    - memory:symptom |  |
    - record:ticket |  |
    - record:poster memory:wifi | record:nephew |
    - memory:lost | record:sales record:failures |
  - text: |-
      All three at once, with 96 phones on the same wifi, points to the network. The docks have sockets, which is handy.

      - «l Have you a price for cabling them (from an electrician, an IT firm or Cian)?»
      - «l How far is the router from the counter: a few metres, or the length of the shop?»
      - «l Is the building yours, rented or listed?»
      - «o Would you keep the free wifi, limit it or drop it?»
      - «l Can the terminals take payments offline (yes, up to a limit, no)?»
    drew: record:nephew record:mobile memory:wifi record:epos-rival
    labels:
    - record:cabling |  | Have you a price for cabling the card terminals?
    - record:nephew |  |
    - '|  |'
    - memory:wifi |  |
    - '| record:epos-rival record:merchant-new |'
  - text: |-
      You needn't give it up; the card machines just need a lane of their own.

      - «l Has anyone estimated for a separate guest network?»
      - «o What could you spend before May: under €1,000, up to €3,000, more?»
      - «l Do you sell by weight, by the packet or both?» Shopwise has no scale link.
      - «o Which worries you more, lost baskets or losing the coach stop?»
    drew: record:cabling record:epos-now memory:lost
    labels:
    - record:cabling |  |
    - '| record:bank |'
    - record:epos-now |  |
    - '| record:guide memory:lost |'
  - text: Cable the three docks and put the visitors on their own capped network. The lollipop photos carry on and the tills stay.
- - text: A salesman would say that. Old tills don't know when the shop is full. «l Did he test anything?» «l What's he charging, all in?» «l How long would you be tied for?» «l How old is the present system?» «l Does its maker say it's out of support?» And «o why do you believe him»?
    drew: record:broadband record:nephew record:epos-now memory:cause
    labels:
    - '|  | Did the salesman test anything?'
    - record:epos-quote |  | What is the salesman charging, all in?
    - record:epos-quote |  | How long would you be tied to the salesman's system?
    - record:epos-now |  |
    - record:epos-now |  | Does the present till system's maker say it's out of support?
    - memory:cause | memory:tech | Why do you believe the salesman?
  - text: 'Supported until 2030 is not obsolete. And 96 phones on a router built for thirty is a better suspect than your tills. «l Have they ever coped with a crowd that wasn''t off a coach?» «l Do the till logs show a single crash?» You haven''t shown me his numbers: «l what card rate is he offering», and «l what''s yours now»? «l Would his machines use the same wifi?»'
    drew: memory:wifi record:ticket record:merchant-new record:epos-now record:nephew
    labels:
    - record:christmas | record:failures | Have the tills ever coped with a crowd that wasn't off a coach?
    - record:ticket |  |
    - record:epos-quote | memory:rate |
    - record:merchant-new | memory:rate | What is your card rate now?
    - '| record:epos-quote |'
  - text: Not one crash, and your own support people told you to check the wifi last August. «l What happened on your busiest night of the year?» «l Will the salesman guarantee in writing that timeouts will stop?» «l Have the coach people actually complained?» «o Is there anything else you dislike about the tills, or is it only this?»
    drew: record:christmas record:ticket record:guide memory:cause
    labels:
    - record:christmas |  |
    - '| record:epos-quote |'
    - record:guide |  |
    - '| memory:cause memory:staff |'
  - text: Send the salesman away. He's selling tills for a wifi problem.
- - text: «h Good day, Mr Mulqueen», and «t thank you for getting in touch». It must be very trying to watch customers leave. Might I ask «l when the trouble first appeared», and «q whether anything new came into the shop at about that time»? I should be grateful to know also «l when the coaches begin», and «q what remedies you have attempted».
    drew: memory:tech memory:rate record:coaches
    labels:
    - record:failures |  |
    - record:poster record:merchant-new | memory:wifi | Did anything new come into the shop at about the time the trouble began?
    - record:coaches |  |
    - memory:tried |  |
  - text: 'Wanting one number to ring is entirely reasonable. As you mention the card rate, would you mind our checking it: «l what does the new proposal actually state», and «l is there a charge for leaving your present provider»? I wonder too «q whether there is anyone, in the family perhaps, who helps with technical matters». And, if I may ask once more, «o do you recall roughly which month it started»?'
    drew: record:epos-quote record:epos-now memory:tech memory:lost
    labels:
    - record:epos-quote |  | What card rate does the new proposal actually state?
    - record:merchant-new | record:epos-now |
    - record:nephew | memory:tech |
    - '| record:failures | Do you recall roughly which month the card trouble started?'
  - text: I'm afraid the rates are not the same, so it is as well we looked. Could you possibly find «l the rate on your existing card agreement», and «l how much you take by card in a year»? I can then tell you the difference in euro. You mention twenty thousand; may I ask «l whether the books bear that figure out»?
    drew: record:merchant-new record:sales memory:internet
    labels:
    - record:merchant-new |  |
    - record:sales |  |
    - record:sales |  | Do the books bear out the twenty thousand lost last summer?
  - text: I would respectfully advise against signing. A rate of 1.75% is high, and the proposal itself asks for a stable connection, which may be the very thing you lack. «g Would you like me to word a polite refusal?»
- - text: I'd like to see a few documents. Your card provider should be able to give you «l a report of failed transactions by time of day». I'd also look for «l your broadband bill», «l any engineer's or helpdesk notes», and «l the merchant agreement you have now». And of course «l the salesman's written offer».
    drew: record:christmas record:broadband record:epos-now record:poster
    labels:
    - record:failures | record:ticket |
    - record:broadband |  |
    - record:ticket | record:till3 record:nephew |
    - record:merchant-new |  |
    - record:epos-quote |  |
  - text: 'The Christmas note is the most useful paper so far: 410 sales without a failure, and the poster was down. «l Is there a monthly count of failures from before and after the poster went up?» «l Has a local network installer left a quote?» «l Do you have a second offer for tills?» I''ve still not seen «l the salesman''s proposal, with its small print». There''s no need to resend the broadband bill.'
    drew: record:ticket record:epos-quote record:poster record:epos-rival
    labels:
    - record:failures |  |
    - record:cabling |  |
    - record:epos-rival |  |
    - record:epos-quote |  |
  - text: Both till offers still need a working connection, so neither addresses the timeouts. To finish the file, «l is there a note of what the salesman said on his visit», «l a letter from the tour operator about queues», or «l a card security compliance questionnaire»? The last matters if payments share an open network. «r And could you resend the TillPoint proposal?»
    drew: record:christmas record:guide record:pci record:epos-quote
    labels:
    - '| record:epos-quote |'
    - record:guide |  |
    - record:pci |  |
    - record:epos-quote |  |
  - text: «t Thanks, Fintan.» The ticket, the poster and the Christmas note tell the story between them. Have the network separated before you consider any new till.
- - text: «l Timeout rate, busy versus quiet?» «l Line speed?» «l Router location?» «q What shares the connection?» «l Mobile signal indoors?» «l Monthly card turnover?»
    drew: record:ticket record:broadband record:nephew record:mobile record:sales
    labels:
    - record:failures | record:christmas |
    - record:broadband | memory:internet |
    - record:nephew |  |
    - record:nephew | record:poster |
    - record:mobile |  |
    - record:sales |  |
  - text: Network, not tills. SIM's no good behind stone. «l Guest SSID separate?» «l Password on it?» «l Ethernet on the terminals?» «l Cabling quote?» «l Fibre lead time?» «q Why no reply to that ticket?»
    drew: record:cabling record:poster record:merchant-new record:epos-rival record:broadband record:ticket
    labels:
    - record:nephew record:pci |  |
    - record:poster |  | Is there a password on the guest wifi?
    - record:merchant-new |  |
    - record:cabling |  |
    - '| record:broadband |'
    - '| record:ticket memory:tech |'
  - text: €730 for cable and router. «l Landlord consent needed for drilling?» «l Cash available?» «l First coach date?»
    drew: record:till3 record:broadband record:tidy
    labels:
    - '|  |'
    - record:bank |  |
    - record:coaches |  |
  - text: Book Burren for next week. Skip the failover. Test with the first two coaches.
