- id: keep-patching
  says: My own vote is to keep mending the old lift for a few more years and spend the money on the residents instead.
  sure: true
- id: all-inclusive
  says: Our cover with Kestrane, the lift firm, takes care of parts and call-outs, so a breakdown costs us next to nothing.
  sure: true
- id: spares-no-problem
  says: They can always get bits for it. Those old lifts were built to go on for ever.
  sure: true
- id: insurance-pays
  says: If it ever gave up altogether, the insurance would pay for it.
  sure: true
- id: never-trapped
  says: No resident has ever been stuck inside it, thank goodness, only the tea trolley.
  sure: true
- id: most-can-walk
  says: Most of the people upstairs in Cedar can manage the stairs with an arm to lean on.
  sure: true
- id: families-content
  says: The families have been lovely about it. Not one of them has made a fuss.
  sure: true
- id: no-lost-business
  says: The lift hasn't put anybody off coming to live here. It's just been a quiet year for enquiries.
  sure: true
- id: quote-guess
  says: I seem to remember forty-odd thousand for doing the lift up, but there may have been another figure since.
  sure: false
- id: agency-guess
  says: Agency is perhaps two thousand a month at the moment. I'd not swear to it.
  sure: false
- id: legacy-rumour
  says: I believe somebody left us money in a will, though I'm hazy on what we're allowed to do with it.
  sure: false
- id: asbestos-maybe
  says: There might be asbestos somewhere in the old house. I have a feeling it was all taken out.
  sure: false
- id: lift-age
  says: The old lift dates from the eighties, at a guess.
  sure: false
- id: the-home
  says: We're a charity home with 38 beds, no nursing. Cedar is the Victorian house and Orchard is the modern wing, and each has its own lift.
  sure: true
- id: nobody-moves-out
  says: I will not send residents to another home while work is done. At their age some would never come back.
  sure: true
- id: trustees-slow
  says: The trustees are decent people but slow. Give them one page and one recommendation, or they'll put it off again.
  sure: true
- id: dislikes-agency
  says: I don't like using agency carers. They're willing enough, but people with dementia need faces they know.
  sure: true
- id: worst-fear
  says: What keeps me awake is somebody being dropped on those stairs while we're carrying them.
  sure: true
