- - text: '«h Hi Gwen.» Empty offices come from one of three things: too few enquiries, viewings that don''t convert, or tenants leaving. A refit mainly fixes the second. So, to see which we have: «l how many enquiries and viewings do you get a month?» «l What share of viewers sign?» «l What reasons did departing tenants give?» «l And are the empty rooms of a particular size or on one floor?»'
    drew: record:viewings record:exits record:prices-old record:partition
    labels:
    - record:viewings |  |
    - record:viewings |  |
    - record:exits |  |
    - record:rent-roll |  |
  - text: 'Twenty-two of 27 refusals were about the term or the internet, and only two about appearance. That old price list shows rolling terms, so something changed. «l What is the minimum term now?» «q Why did you lengthen it?» «l What connection does the building have?» My prediction is that the rivals taking your tenants beat you on both: «l what do Canal Works offer?»'
    drew: record:prices memory:cause record:rivals
    labels:
    - record:prices | memory:terms |
    - memory:terms | record:mortgage | Why did you lengthen the minimum term?
    - record:broadband | record:speed | What internet connection does the building have?
    - record:rivals |  |
  - text: Confirmed on both counts. Now the economics. If most of the voids are large rooms, as the estimate for dividing them hints, that's a third lever. «l How many small and how many large are vacant?» «l What would a fibre line cost to put in and run?» «l Does your mortgage insist on long lettings?» «o Would you be prepared to go back to rolling terms?»
    drew: record:rent-roll record:fibre-quote record:mortgage memory:terms
    labels:
    - record:rent-roll |  |
    - record:fibre-quote memory:fibre-guess |  |
    - record:mortgage memory:terms |  |
    - memory:terms |  |
  - text: The mortgage conditions say the bank does not insist, so that one is free to fix. Fibre is £7,800 plus £420 a month, and a single small letting covers the rental. I'd do both, split a few of the nine large rooms, and shelve the refit. «l Can that come out of cash, without borrowing?» «l Have you already paid a designer anything?» «o What occupancy would satisfy you a year from now?»
    drew: record:accounts record:refit-quote
    labels:
    - record:accounts |  | Can fibre and splitting rooms be paid for out of cash, without borrowing?
    - '| record:refit-quote |'
    - '| memory:retire |'
- - text: «l Total units?» «l Asking rent?» «l Local competitors' rent?» «l Broadband speed?» «l Parking spaces?» «l Refit scope?» «l Funded how?»
    drew: record:rent-roll record:rivals record:broadband record:prices record:agent
    labels:
    - record:rent-roll |  |
    - record:prices |  |
    - record:rivals |  |
    - record:broadband record:speed | memory:internet |
    - '| record:prices |'
    - record:refit-quote |  |
    - record:loan | memory:worry record:accounts | How would the refit be funded?
  - text: 'Canal Works: scruffy, dearer, full. Fibre and short terms. «l Fibre quote?» «l Install time?» «l Measured speed at peak?» «q Why 24 months?» «l Lender requires it?»'
    drew: record:fibre-quote record:broadband record:viewings record:rent-roll record:mortgage
    labels:
    - record:fibre-quote | memory:fibre-guess |
    - record:fibre-quote |  | How long would fibre take to install?
    - record:speed |  |
    - memory:terms | record:mortgage | Why is the minimum term 24 months?
    - record:mortgage memory:terms |  | Does the lender require the 24-month minimum term?
  - text: Lender doesn't require it. Drop the 24 months. Sixty working days is slow. «l Faster option, wireless or 5G?» «l Internal cabling state?» «l Who owns the forecourt?» «l Cash available?» «l Any tenant about to leave?»
    drew: record:speed record:fibre-quote record:accounts record:quill
    labels:
    - '|  | Is there a quicker way to get fast internet, such as wireless or 5G?'
    - record:speed |  |
    - '| record:fibre-quote |'
    - record:accounts |  |
    - record:quill |  |
  - text: Order fibre this week or lose Quill. Cabling's fine. «l Notice on the copper line?» «l Cost to split a large room?» «l Washrooms alone, any price?» «l Boiler life?» Keep £28k back for big repairs. No refit.
    drew: record:broadband record:partition record:paint-quote record:condition
    labels:
    - record:broadband |  |
    - record:partition |  |
    - '| record:refit-quote record:paint-quote |'
    - record:condition |  |
- - text: «h Hello Gwen», and «t thanks for setting that out so clearly». It's a big sum, and I'd hate for you to spend it and find the rooms still empty. «q Could you tell me a bit about the building and the kind of businesses in it?» «l When did occupancy start to slip?» I'm curious «o what makes you feel the look is to blame», and «q how someone searching for an office would come across you».
    drew: memory:retire record:rent-roll memory:want record:cleaning
    labels:
    - record:condition record:rent-roll |  |
    - memory:onset | record:rent-roll record:exits |
    - memory:cause | memory:showing |
    - record:adverts | record:agent |
  - text: If the building is your pension, its value will follow the rent it earns far more than the reception. From 34 occupied to 24 in two years is a steep fall. «q Did you change anything about how you let the rooms in that time?» «l What have people said on their way out?» With four rooms, Quill Software matter a great deal, so «l have they given any sign of whether they'll stay?» And «l have you had the building valued recently?»
    drew: record:rent-roll record:cleaning record:exits record:adverts
    labels:
    - memory:terms record:prices | record:prices-old |
    - record:exits |  |
    - record:quill |  | Have Quill Software given any sign of whether they'll stay?
    - '|  |'
  - text: 'That''s really telling: nobody who left mentioned decoration, and your listings vanish under the two filters people use most. I know a beautiful reception is close to your heart, and it can come later. «l Have you had any prices for a better internet connection?» «l How were you intending to pay for the refit?» «o How would you feel about borrowing against your home?» And let me try once more: «l has your biggest tenant written to you about renewing?»'
    drew: memory:fibre-guess record:quill memory:worry
    labels:
    - record:fibre-quote memory:fibre-guess |  |
    - record:loan | memory:worry |
    - memory:worry |  |
    - record:quill |  |
  - text: Then please don't put the house up; I don't believe you need to. Your memory of thirty thousand may be well out, so «l could you dig out the actual written fibre quote?» «l Is there a voucher or grant towards it?» With fibre and flexible terms you'd show up in those searches, and fresh photographs would cost very little. «q Who handles the viewings at the moment?» «c And is there anything else weighing on you?»
    drew: record:paint-quote record:fibre-quote record:viewings
    labels:
    - record:fibre-quote |  |
    - record:fibre-quote |  | Is there a voucher or grant towards fibre?
    - memory:showing |  |
- - text: I'd like to go through the file, if I may. A centre like yours normally has «l a tenancy schedule or rent roll», «l a letting agent's report or viewing feedback», and «l a standard lease or licence». And there must be «l a designer's quote behind the £140,000». «l Have you ever run a tenant survey?»
    drew: record:rent-roll record:agent record:fibre-quote record:refit-quote record:condition
    labels:
    - record:rent-roll |  |
    - record:agent record:viewings |  |
    - '| record:prices |'
    - record:refit-quote |  |
    - '| record:exits |'
  - text: The survey says worn but serviceable, with a £28,000 boiler on the way. I see that someone has already priced fibre, which is suggestive. «l Is there a competing quote for that?» «l Any tenant emails complaining about the connection?» I'd also like «l your mortgage or loan offer», «l the business rates bill for the empty rooms», and «l the terms you send to new tenants».
    drew: record:rivals record:quill record:loan record:accounts record:prices-old
    labels:
    - '| record:fibre-quote | Is there a competing quote for fibre?'
    - record:quill | record:exits |
    - record:mortgage record:loan |  |
    - '| record:accounts |'
    - record:prices |  |
  - text: Arun's email sets your real deadline, 31 January. That loan is secured on your home and costs £20,640 a year against a £23,200 surplus. The price list you sent is the old one; «l may I have this year's?» «l Is there a statement from the main mortgage lender showing covenants?» «l Do you have the present broadband contract», and «l any speed test results»?
    drew: record:vending record:mortgage record:broadband record:viewings
    labels:
    - record:prices |  | May I have this year's price list?
    - record:mortgage |  |
    - record:broadband |  |
    - record:speed |  |
  - text: 'We can set the vending machine aside. The file is clear enough: let the Mercia offer lapse and order fibre. For completeness, «l did an IT person ever write up the problem?» «l Is there a builder''s estimate for dividing the big rooms, as your agent suggests?» «l And a report on how your adverts perform?» «g Shall I put it all into a one-page plan?»'
    drew: record:quill record:agent record:adverts
    labels:
    - record:speed |  |
    - record:partition |  |
    - record:adverts |  |
- - text: I'm sceptical that carpets are costing you a third of the building. «l Has a single prospect actually told you it looks tired?» «l Was it any smarter when it was full?» «q What else have you tried?» «o And what happens to you if the £140,000 doesn't work?»
    drew: memory:cause record:rivals memory:discount memory:showing
    labels:
    - record:viewings | record:exits |
    - '| record:condition | Was the building any smarter when it was full?'
    - '| record:adverts memory:discount |'
    - memory:worry memory:retire |  |
  - text: But Canal Works hasn't been touched since 1998, charges more than you, and has a waiting list. So much for smartness. «l Where did your leavers actually go?» «l Do you keep notes of what viewers say afterwards?» «o Do you think your internet is good enough?» «l And how long do you make people sign for?» Do stop apologising for the carpet.
    drew: record:exits record:viewings memory:internet record:quill
    labels:
    - record:exits memory:cause |  |
    - record:viewings |  |
    - memory:internet |  |
    - record:prices memory:terms |  |
  - text: Your email isn't two dozen firms on video calls. Seven leavers, ten viewers and your biggest tenant all say the same thing. «l How fast is the line, really?» «l How much rent walks out if Quill go?» «l Would you still meet the bank's conditions then?» «o Who persuaded you that long terms were a good idea?»
    drew: record:broadband record:quill record:mortgage memory:terms
    labels:
    - record:speed record:broadband |  |
    - '| record:rent-roll record:quill |'
    - record:mortgage | record:accounts | Would you still meet the bank's conditions if Quill left?
    - memory:terms |  |
  - text: The bank insists on no such thing; it's there in the conditions. What it does test, each March, is income, and a refit loan would make that harder to pass. «l What does your letting agent think a refit would add to rents?» «l What's a fibre line quoted at?» Compare the two and I think you have your answer. «o Is the refit really for the tenants, or for you?»
    drew: record:agent record:fibre-quote
    labels:
    - record:agent | memory:uplift |
    - record:fibre-quote | memory:fibre-guess |
    - memory:want | memory:cause |
