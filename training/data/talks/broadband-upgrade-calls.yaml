- - text: «l Current package, down and up?» «l Wired or wifi?» «l Speed test at the router?» «l Same test at the desk?» «l Freeze times?» «q What else is on the network?»
    drew: record:contract-new record:speeds record:electrical record:call-log memory:privacy
    labels:
    - record:contract-new | record:bill |
    - record:speeds memory:bars | record:extender |
    - record:speeds record:engineer |  |
    - record:speeds |  | What does the speed test show at the desk?
    - record:call-log |  |
    - record:hub |  |
  - text: Line's fine. 17% loss is the wifi hop. And you have a duct. «l Distance, house to office?» «l Hub to utility room?» «l Ethernet port on the laptop?» «l Cabling quote?» «l Wall construction?»
    drew: record:office-invoice record:electrical record:laptop record:cable-quote
    labels:
    - record:office-invoice |  |
    - '| record:engineer record:electrical | How far is it from the hub to the utility room?'
    - record:laptop |  |
    - record:cable-quote |  |
    - record:office-invoice |  |
  - text: Steel box, 24 m away. No router will reach it. £180 plus £19 adapter fixes it. «l Jo booked?» «l Agency's minimum spec?» «l Retest deadline?» «l Backup link?»
    drew: record:cable-quote record:contract-new record:complaint record:agency-rules
    labels:
    - '| record:cable-quote |'
    - record:agency-rules |  |
    - record:agency-warning |  |
    - '| record:mobile-offer record:agency-rules |'
  - text: Book Thursday. Buy the adapter. Bin the extender. Stay with Heron. «l Got a USB headset?»
    drew: record:agency-rules
    labels:
    - '| record:agency-rules |'
- - text: «h Hi Perpetua», I'm sorry, freezing mid-sentence must be about the worst thing that can happen to an interpreter. I can certainly help with the contract, but I want to be sure a switch would cure it. «q What does a freeze look like, from your end and from theirs?» «l When did it begin?» «q Where in the cottage do you work», and «q who else is at home during the day»? And «q what have you already tried»?
    drew: memory:symptom record:mobile-offer memory:privacy record:powerline
    labels:
    - memory:symptom |  |
    - record:call-log |  | When did the freezing begin?
    - record:call-log memory:privacy | record:office-invoice |
    - memory:privacy |  |
    - record:extender record:powerline | record:engineer record:complaint |
  - text: That they lose you while you still hear them suggests your signal is struggling to get out. You mention a garden office, so I'd love to know «l when you moved into it», «l what it's built of», and «l how far it is from the house». «l Have calls ever frozen when you took them indoors?» And on the work side, «l what have your agencies said to you», and «o what are you most afraid of losing»?
    drew: record:speeds record:contract-new record:office-invoice record:call-log memory:neighbour memory:want
    labels:
    - record:office-invoice | record:electrical | When did you move into the garden office?
    - record:office-invoice |  | What is the garden office built of?
    - record:office-invoice |  | How far is the garden office from the house?
    - record:call-log |  |
    - record:agency-warning | record:agency-rules |
    - memory:worry |  |
  - text: Wanting calls that never freeze is exactly right; it's only the fastest package that won't get you there, because you have 131 Mbps in the kitchen and 4 behind the office door. «o How would you feel about running a cable out?» «l Did whoever wired the office leave a way to do that without digging?» And I don't think I heard «l whether any agency has written to you about the freezing», or «l how much your earnings have dropped».
    drew: memory:lawn record:exit record:extender record:earnings
    labels:
    - memory:lawn |  |
    - record:electrical | record:cable-quote | Did whoever wired the office leave a way to run a cable out without digging?
    - record:agency-warning |  |
    - record:earnings |  |
  - text: Nobody need touch the lawn until we've asked your electrician, as a spare pipe is often laid with the power cable. A wire to the office is the real cure, and it would save you the £412. «l Have you still got the electrician's certificate?» «g Shall I write you a short message to send them?»
    drew: record:electrical
    labels:
    - record:electrical |  |
- - text: |-
      Two separate jobs here, leaving and choosing.

      **Leaving**
      1. «l When does your minimum term end?»
      2. «l What is the early termination charge?»
      3. «l Does the contract guarantee a minimum speed?» A breach can let you go free.
      4. «l Have you made a formal complaint?»

      **Choosing**
      5. «l Which gigabit offers are available at your address?»
      6. «o What would you be comfortable paying each month?»
    drew: record:contract-new record:exit record:complaint record:mobile-offer memory:tech
    labels:
    - record:contract-new record:exit memory:term |  |
    - record:exit |  |
    - record:contract-new | record:exit |
    - record:complaint |  |
    - record:gig-offer |  |
    - memory:budget |  |
  - text: |-
      So leaving costs £412, and Heron says the line beats its guarantee. No need to be technical for the next bit.

      1. **Evidence.** «l Has anyone measured the speed independently?» An ombudsman would ask.
      2. **Rivals.** That leaflet was for mobile broadband; «l do you have a gigabit quote»?
      3. **Switching credit.** «l Would the new company pay your exit fee?»
      4. **Installation.** «l How long would they take to connect you?»
      5. **Coverage.** «l Do they promise wifi in every room?»
    drew: record:speeds record:cable-quote record:gig-offer
    labels:
    - record:speeds | record:engineer |
    - record:gig-offer |  |
    - record:gig-offer |  |
    - record:gig-offer |  | How long would the new company take to connect you?
    - record:gig-offer |  | Does the new company promise wifi in every room?
  - text: |-
      Lightspeed would cost £312 net to leave, £60 to install and £15 more a month, with its router still at the front of the house.

      1. **Other bidders.** «l Has anyone besides Lightspeed made an offer?»
      2. **Staying.** «l What would Heron charge to upgrade you?»
      3. **Deadline.** «l Is there a date by which your clients need this fixed?»
      4. **Tax.** «l Can you claim any of it as a business expense?»
    drew: record:gig-offer record:contract-old record:bill memory:budget
    labels:
    - record:mobile-offer |  |
    - '| record:complaint |'
    - record:agency-warning |  |
    - '|  |'
  - text: My advice is not to switch. Spend the one-off money on a cable to the office. Since the sport add-on has no minimum term, dropping it would repay £180 in ten months. «o Does anyone in the house really watch it?»
    labels:
    - '|  | Does anyone in the house really watch the sport add-on?'
- - text: A video call needs only about 3 Mbps, so I suspect something other than headline speed. My first guess is that something is saturating your upload. «l Do the freezes come at regular times of day?» «l Do you run a cloud backup or any cameras?» My second is wireless interference, so «l does it still happen with a cable plugged in»? «l Does the router log show the line dropping?»
    drew: record:call-log record:agency-rules memory:symptom record:engineer
    labels:
    - record:call-log |  |
    - record:hub |  |
    - '| record:speeds record:call-log | Does the freezing still happen with a cable plugged in?'
    - record:engineer record:hub |  |
  - text: No time pattern and no line drops, so the first guess is out. Twenty-three of 61 in the garden against none of nine in the kitchen, and worse with the door shut, suggests the building is screening the signal. «l Is it foil-insulated or metal-clad?» «l Was it finished shortly before 4 February?» Verbatim requires a wired connection, so «l is there any cable route out there», and «l have they given you a warning»?
    drew: record:office-invoice record:call-log memory:lawn record:powerline
    labels:
    - record:office-invoice |  | Is the garden office foil-insulated or metal-clad?
    - record:office-invoice | record:electrical | Was the garden office finished shortly before 4 February?
    - record:electrical | record:cable-quote memory:lawn |
    - record:agency-warning |  | Has Verbatim given you a warning?
  - text: 'Foil, steel and coated glass, finished on 20 January: that confirms it. The lawn may be safe, though. «l Does the electrician''s paperwork mention a spare duct?» «l Has the electrician priced a network cable?» One loose end is that people often see full bars in this situation. «l Is there an extender in the office?» And «o why did you suspect the provider in the first place»?'
    drew: record:electrical record:cable-quote record:extender memory:cause
    labels:
    - record:electrical |  |
    - record:cable-quote |  |
    - record:extender |  |
    - memory:cause | memory:bars |
  - text: Everything fits, and throttling doesn't, because the kitchen calls were clean. Have Jo pull the cable through the duct, then rerun the test with the door shut. I expect about 148 Mbps and no loss.
- - text: |-
      A few quick ones, just pick what fits:

      - «l Is your line copper, part fibre or full fibre?»
      - «q Is the router in the same room as you, next door or on another floor?»
      - «l Does it happen on every platform or just one (Zoom, Teams, an agency portal)?»
      - «l How old is your computer: under two years, two to five, older?»
      - «l How much work have you lost (a job or two, or a whole client)?»
      - «o Do you blame the speed, the provider or the equipment?»
    drew: record:contract-old record:engineer record:vegbox record:laptop record:earnings memory:cause
    labels:
    - record:contract-new | record:engineer |
    - record:engineer | record:office-invoice |
    - '| record:call-log | Does the freezing happen on every platform or just one?'
    - record:laptop |  |
    - record:earnings record:agency-warning |  |
    - memory:cause | memory:bars memory:want |
  - text: |-
      That plan summary looks like an old one, and I can do without the vegetables! Minus 82 dBm is a very weak signal, which isn't throttling.

      - «l Which package are you on now?»
      - «q Have you tried any boosters (mesh, powerline, a plug-in extender)?»
      - «l Do you own the cottage or rent it?»
      - «o Would you prefer a buried cable, an outdoor wireless link or moving back indoors?»
      - «o How much could you spend as a one-off: £100, £300, £500 or more?»
    drew: record:extender record:electrical memory:bars memory:budget
    labels:
    - record:contract-new record:bill |  |
    - record:extender record:powerline |  |
    - '|  |'
    - memory:lawn memory:privacy |  |
    - memory:budget |  |
  - text: |-
      The full bars only show the link to the extender beside your desk, which is itself barely hearing the house. Happily there's a spare duct.

      - «l Has anyone quoted for using it (Whitlow, Heron, a network installer)?»
      - «l Have you priced a mesh kit or a point-to-point link as well?»
      - «l What is your mobile signal like out there: good, patchy or none?»
      - «o If the calls were fixed, would you stay with Heron or leave anyway?»
    drew: record:cable-quote record:mobile-offer memory:worry
    labels:
    - record:cable-quote |  | Has anyone quoted for running a cable through the spare duct?
    - record:complaint |  |
    - record:mobile-offer |  |
    - '| memory:cause |'
  - text: 'Then go for Jo''s cable at £180, which is within your budget, and keep 4G as a backup for court work. «l Has the court panel actually issued anything: a warning, a suspension, a request for a speed test?» If so, send them the wired result. «t Thanks, Perpetua.»'
    drew: record:agency-warning
    labels:
    - record:agency-warning |  |
