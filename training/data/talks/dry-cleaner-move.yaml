- - text: «h Hi Osman.» «l Please send the kiosk lease terms.» «l What do you pay where you are», and «l when can you get out»? «l Which services have dropped?» «l Is there a footfall count for your street?»
    drew: record:kiosk-new record:current record:by-service record:footfall
    labels:
    - record:kiosk-new | record:kiosk-old |
    - record:current |  |
    - record:current memory:leave |  | When can you get out of your current lease?
    - record:by-service | memory:phone |
    - record:footfall |  |
  - text: Your street's footfall is up and that mall's is down; it's the search-driven work that's gone. «q How do car key customers find you?» «l Is your map listing correct?» «l Could you repair shoes without grinding or solvents?» «l What savings do you have?»
    drew: memory:surprised record:google record:kiosk-new memory:coping
    labels:
    - memory:word memory:phone | record:insights |
    - record:google | record:insights |
    - '| record:m1 record:kiosk-new record:leather |'
    - record:accounts | memory:coping |
  - text: «l What would the fit-out cost?» «l Who else cuts keys in that centre?» «q Have you paid anything yet?» «o Would you stay if trade came back?»
    drew: record:fitout record:rival memory:agent
    labels:
    - record:fitout |  |
    - record:rival |  |
    - memory:agent |  |
    - '| memory:want |'
  - text: «l What does it take to reopen the listing?» «l Could someone do it for you?» «l By when must you sign?» «l What's break-even at the kiosk?»
    drew: record:google record:web record:kiosk-new record:accounts
    labels:
    - record:google | record:web |
    - record:web | memory:niece | Could someone reopen the Google listing for you?
    - record:kiosk-new |  |
    - record:accounts |  |
  - text: «o Do you believe there are really two others?» «l Is there a break clause?»
    drew: memory:agent record:kiosk-old
    labels:
    - memory:agent | record:rival | Do you believe two others really want the kiosk?
    - record:kiosk-new | record:kiosk-old |
  - text: Don't sign. Reopen the listing. «g Shall I talk you through it?»
- - text: «h Hello Osman!» A third is a big hit. «q Was it gradual or all at once?» «q Are the shops beside you suffering too?» «q Did you change anything yourself?» «o What do you like about the kiosk?»
    drew: record:google memory:hours
    labels:
    - record:takings memory:since-guess |  | Did takings fall gradually or all at once?
    - record:traders | memory:dead record:footfall |
    - '| record:closure memory:coping |'
    - memory:want | memory:sales-guess |
  - text: Oh dear, Google says you've closed for good! «o Had you seen that email?» «q Can you sign in to the account?» «l When did takings fall?» «q Did you ever shut for a while?»
    drew: memory:niece record:accounts record:takings
    labels:
    - memory:niece |  | Had you seen Google's email marking you closed?
    - memory:niece | record:google |
    - record:takings memory:since-guess |  |
    - record:closure |  |
  - text: «o Do you like where you are?» «q What have you tried to bring people in?» «o What does your family think?» «l Is anything new opening near you?»
    drew: memory:hours memory:rent-guess
    labels:
    - '| memory:dead memory:want |'
    - record:flyer |  |
    - '| memory:hours |'
    - record:traders |  |
  - text: The drop came the week after that email. «q Could your niece help from Canada?» «l Has anyone local offered to fix it?» «o Would you give it a month?»
    drew: memory:niece record:web memory:craft
    labels:
    - '| memory:niece |'
    - record:web |  | Has anyone local offered to fix the Google listing?
    - '| memory:agent |'
  - text: «o Which part of the work do you enjoy?» «l Could you do it in the kiosk?»
    drew: record:kiosk-old
    labels:
    - memory:craft |  |
    - record:kiosk-new record:m1 |  | Could you repair shoes in the kiosk?
  - text: I think your customers just can't find you. «t Mind yourself!»
- - text: |-
      Lease review list:
      - «l Rent», «l service charge»
      - «l Term and break clause»
      - «l Required trading hours»
      - «l Restrictions on machinery»
    drew: record:current record:kiosk-new record:kiosk-old
    labels:
    - record:kiosk-new memory:rent-guess | record:kiosk-old | What's the kiosk rent?
    - record:kiosk-new |  |
    - record:kiosk-new | record:kiosk-old |
    - record:kiosk-new |  |
    - record:kiosk-new | record:m1 |
  - text: |-
      May's draft is far worse than April's.
      - «l Footfall at kiosk 9»
      - «l Rival key cutters in the centre»
      - «l Size and extraction needs of your machines»
      - «l Cost of an employee»
    drew: record:footfall record:rival record:m1
    labels:
    - record:footfall | record:rival |
    - record:rival |  |
    - record:m1 record:m2 |  |
    - '| record:accounts |'
  - text: 'Affordability: «l present monthly takings», «l cash reserves», «l equipment finance», «l accountant''s opinion».'
    drew: record:takings record:m2 record:accounts
    labels:
    - record:takings |  |
    - record:accounts |  |
    - record:m2 |  |
    - record:accounts |  |
  - text: 'Upfront: €9,000 deposit plus «l fit-out» plus «l penalty on Barrack Street». Also «l signing deadline».'
    drew: record:fitout record:current
    labels:
    - record:fitout |  |
    - record:current | memory:leave |
    - record:kiosk-new |  |
  - text: «l Does the kiosk have three-phase?» «l Resale value of the finisher?»
    drew: record:m1
    labels:
    - '| record:m1 record:kiosk-new |'
    - record:m1 |  |
  - text: '**Advice:** decline the lease. «g OK?»'
- - text: «h Dear Mr Yildiz», of course. «l Has a solicitor looked at it, may I ask?» «l I'd be grateful for your monthly takings», and «l for your present lease», so that we can compare.
    drew: record:takings record:current
    labels:
    - '|  | Has a solicitor looked at the kiosk lease?'
    - record:takings |  |
    - record:current |  |
  - text: New customers fell by two thirds in March. «l Did any notice or message reach you in late February?» «l How are your fellow traders faring?» «l And might I now see the draft kiosk lease?»
    drew: record:kiosk-new
    labels:
    - record:google | record:closure |
    - record:traders |  |
    - record:kiosk-new |  |
  - text: «o May I ask how you would manage the longer hours?» «l Is a personal guarantee demanded?» «o And is anyone pressing you to sign?»
    drew: memory:hours record:kiosk-new memory:agent
    labels:
    - memory:hours | record:accounts |
    - record:kiosk-new |  |
    - memory:agent |  |
  - text: «l Would you be good enough to check how the shop appears on online maps?» «l And whether takings fell equally across all services?»
    labels:
    - record:google | record:insights |
    - record:by-service |  |
  - text: «l How many hours a week would be required?» «o And would your family bear it?»
    labels:
    - record:kiosk-new |  |
    - memory:hours |  | Would your family bear the kiosk's hours?
  - text: I must advise against signing. «t With best wishes.»
- - text: «l kiosk sq m?» «l fit-out cost?» «l deposit?» «l savings?» «l competitors in centre?»
    drew: record:fitout record:kiosk-old memory:coping record:rival
    labels:
    - record:kiosk-new | record:kiosk-old |
    - record:fitout |  |
    - record:kiosk-new | record:kiosk-old |
    - record:accounts | memory:coping |
    - record:rival |  |
  - text: thats april's. «l current draft?» «l sign-by date?» «l exit cost old shop?» «l bank balance?» «l loan offer?»
    drew: record:kiosk-new
    labels:
    - record:kiosk-new |  |
    - record:kiosk-new |  |
    - record:current | memory:leave |
    - record:accounts |  |
    - '|  |'
  - text: «l finisher fit in kiosk?» «l shoe share of sales?» «l google views?» «l ad costs?»
    drew: record:m1 record:by-service record:insights
    labels:
    - record:m1 record:kiosk-new |  |
    - record:by-service |  |
    - record:insights |  |
    - record:web | record:flyer |
  - text: views crashed in march. «l why?» «l fix price?» «l notice on barrack st?»
    drew: memory:want record:web record:current
    labels:
    - record:google | record:closure | Why did listing views crash in March?
    - record:web record:google |  | What's the price to fix the Google listing?
    - record:current memory:leave |  |
  - text: «l tesco key machine?» «q signed anything?»
    drew: record:rival memory:agent
    labels:
    - record:rival |  |
    - memory:agent |  |
  - text: «i fix the listing today.»
- - text: «q How do new customers find you?»
    drew: memory:word
    labels:
    - memory:word | record:insights |
  - text: «q What comes up if you search for the shop?»
    drew: record:google
    labels:
    - record:google |  |
  - text: «l Have you had any emails from Google?»
    drew: record:google
    labels:
    - record:google | memory:niece |
  - text: «q Have you done anything about it?»
    drew: memory:agent
    labels:
    - memory:niece | record:web | Have you done anything about the closed Google listing?
  - text: «l Is it hard to put right?»
    labels:
    - record:google record:web |  | Is the Google listing hard to put right?
  - text: «o Would you try that before moving?»
    labels:
    - '| memory:word | Would you try fixing the listing before moving?'
- - text: «o Why do you believe the street is dead?» «l Does any count support that?» «o What do you expect to take at the kiosk?» «l Are there figures from the previous tenant?»
    drew: memory:dead record:footfall memory:sales-guess
    labels:
    - memory:dead |  |
    - record:footfall | record:traders | Does any count show the street is dead?
    - memory:sales-guess |  |
    - '|  |'
  - text: The count says otherwise. «o What is the doubling based on?» «l Has an accountant worked out break-even?» «l Have regulars' repairs fallen?» «o What rent do you think you'd pay?»
    drew: memory:sales-guess record:accounts record:by-service memory:rent-guess
    labels:
    - '| memory:sales-guess memory:dead |'
    - record:accounts |  |
    - record:by-service |  |
    - memory:rent-guess |  |
  - text: «l What's the rent in the latest draft?» «l Is it the same unit you were first shown?» «l How many units are empty there?» «o Do you trust the letting agent?»
    drew: record:kiosk-new record:rival memory:agent
    labels:
    - record:kiosk-new |  |
    - record:kiosk-new record:kiosk-old |  |
    - record:rival |  |
    - '| memory:agent |'
  - text: «l Which services account for the fall?» «o Why would only walk-in key work vanish?» «l Are the neighbouring shops down?»
    drew: record:accounts record:traders
    labels:
    - record:by-service |  |
    - '| memory:phone memory:dead record:google |'
    - record:traders |  |
  - text: «r Show me the pedestrian counts again.» «o Still sure?»
    drew: memory:dead
    labels:
    - record:footfall |  |
    - memory:dead |  | Are you still sure the street is dead?
  - text: You'd pay triple for a mall that's emptying.
- - text: |-
      «l What does your Google listing show?» Look for
      ```
      Status: Open / Temporarily closed / Permanently closed
      ```
      «l Any stats on calls and direction requests?» «q Has your phone number changed?» «l Is the card machine working?»
    drew: record:google record:insights memory:phone record:m2
    labels:
    - record:google | record:insights |
    - record:insights |  |
    - '| memory:phone |'
    - '|  |'
  - text: Views `5,600 -> 240`. «q Who has the login?» «l How long does verification take?» «l Is there a fee?» «l Has anyone quoted for web or ad help?»
    drew: memory:niece record:google record:web
    labels:
    - memory:niece |  | Who has the Google login?
    - record:google |  |
    - record:google | record:web | Is there a fee for Google verification?
    - record:web |  |
  - text: «l Will the reviews survive?» «l Do you have a website?» «l What did car keys bring in last May?» «l And this May?»
    drew: record:web record:by-service record:takings
    labels:
    - record:google |  |
    - '| record:web memory:word |'
    - record:by-service |  |
    - record:by-service |  | What did car keys bring in this May?
  - text: «l How soon can Niamh come?» «l Does her price cover Apple Maps?» «l How many reviews do you have?»
    drew: record:web record:google
    labels:
    - record:web |  |
    - record:web |  |
    - record:google |  |
  - text: «l Is the programmer's licence current?» «l What's the finance on it?»
    drew: record:m2
    labels:
    - record:m2 |  |
    - record:m2 |  | What's the finance on the key programmer?
  - text: Watch calls for four weeks after it's live. «t Cheers.»
- - text: «l What's your yearly profit?» «l Any loans?» «l Do you have trade customers?» «q Do you work alone?» «o Could you manage seven days a week?»
    drew: record:google record:traders memory:hours
    labels:
    - '| record:accounts record:takings |'
    - record:m2 record:accounts |  |
    - '| record:trophy |'
    - memory:hours |  |
    - memory:hours |  |
  - text: That Google mail matters more than what I asked. «q Have you acted on it?» «l What are monthly takings now?» «l What hours would the kiosk demand?» «l What would cover staff cost?»
    drew: record:takings record:kiosk-new memory:hours
    labels:
    - memory:niece |  | Have you acted on the Google mail?
    - record:takings |  |
    - record:kiosk-new |  |
    - '| record:accounts |'
  - text: «l Would you owe rent on both places?» «q Is your house at risk under the guarantee?» «o How long can you hold out as things are?»
    labels:
    - record:current | memory:leave |
    - '| record:kiosk-new |'
    - record:accounts memory:coping |  |
  - text: «l What notice must you give Mrs Cronin?» «l What did your accountant advise?» «l How much is in savings?»
    drew: record:current record:accounts
    labels:
    - record:current memory:leave |  |
    - record:accounts |  |
    - record:accounts |  |
  - text: «o What would you want if money were no worry?»
    labels:
    - memory:want memory:craft |  |
  - text: Stay, and keep your Sundays. «g Sound right?»
- - text: «h howya», «q any roadworks outside»? «l did the bus stop or parking change»? «q new cobbler nearby»? «o what are regulars saying»?
    drew: record:traders
    labels:
    - '|  |'
    - '|  |'
    - '| record:rival |'
    - memory:surprised | record:traders |
  - text: people think u moved. «o any idea why»? «q is ur sign still up»? «l whats google say about u»? «l did u apply for the shopfront grant»?
    drew: memory:rent-guess record:traders
    labels:
    - '| record:closure record:google memory:surprised | Any idea why people think you moved?'
    - '| record:shutter |'
    - record:google |  |
    - '| record:traders |'
  - text: «q were u closed in feb at all»? «l how many new customers a month now»? «q who helps u with computer stuff»?
    drew: record:takings
    labels:
    - record:closure |  |
    - record:takings |  |
    - memory:niece | record:web |
  - text: «l is the shop marked closed online»? «l when do the students arrive»? «l is the street quieter on the council count»?
    drew: record:google record:traders record:footfall
    labels:
    - record:google |  |
    - record:traders |  |
    - record:footfall |  |
  - text: «l how much is the grant»? «c anything else»?
    drew: record:traders
    labels:
    - record:traders |  |
  - text: dont move yet. «t good luck»
