- id: wants-limelark
  says: My heart's set on Limelark. Their demo was the first time buying a ticket looked like fun.
  sure: true
- id: crash-blame
  says: It was Stubwright, our ticketing system, that fell over the morning the panto went on sale, and I haven't forgiven them.
  sure: true
- id: limelark-free
  says: Limelark wouldn't cost the theatre a penny, the customer pays for it all in the booking fee.
  sure: true
- id: contract-lapses
  says: The Stubwright contract simply runs out this summer, we don't have to do a thing.
  sure: true
- id: everyone-online
  says: Nine in ten of our audience book online these days, the counter is practically an ornament.
  sure: true
- id: fees-no-bother
  says: Our audience don't mind a booking fee, everybody's used to them by now.
  sure: true
- id: all-moves-over
  says: Everything would come across to a new system at the press of a button, vouchers and Friends included.
  sure: true
- id: my-decision
  says: Choosing a supplier is my call, the trustees only need telling afterwards.
  sure: true
- id: cost-guess
  says: I have a feeling we pay Stubwright around forty thousand a year, but don't hold me to it.
  sure: false
- id: list-guess
  says: There must be twenty thousand or so on the mailing list, at a guess.
  sure: false
- id: printer-poorly
  says: I believe one of the ticket printers has been playing up, though I couldn't tell you which.
  sure: false
- id: county-scheme
  says: I half remember some of the other venues in the county clubbing together on a box office, it may have come to nothing.
  sure: false
- id: readers-guess
  says: The card machines might come as part of the Stubwright deal, I've never been quite clear.
  sure: false
- id: the-house
  says: We're a charity with a 340-seat main house and a 70-seat studio, doing touring drama, comedy and a home-grown panto that pays for the rest.
  sure: true
- id: tomos-wary
  says: Tomos, who runs the box office, is marvellous with customers but digs his heels in at anything new.
  sure: true
- id: chair-detail
  says: Gerald, our chair, is a retired solicitor who reads every footnote and can't bear being bounced into things.
  sure: true
- id: no-surge-pricing
  says: I will never have prices that climb as a show fills up. We're a town theatre, not an airline.
  sure: true
- id: live-before-panto
  says: I want any new system bedded in before the next panto goes on sale in September.
  sure: true
