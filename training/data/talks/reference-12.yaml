- - text: «q Which slip most often invalidates a mailed ballot?»
    labels:
    - record:p22 |  |
- - text: «q How does a small business register a trade mark?»
    labels:
    - '|  |'
- - text: «q Why must the fastenings on a will be left in place?»
    labels:
    - record:p12 |  |
- - text: «q What can a parent do if worried that an ex will secretly obtain travel documents for their child?»
    labels:
    - record:p3 |  |
- - text: «q Will a widow's house be taken into account when the funeral grant is clawed back?»
    labels:
    - record:p11 |  |
- - text: «l What is the fine for taking a child out of school during term?»
    labels:
    - '|  |'
- - text: «l How many substitute dates should someone offer when deferring a summons?»
    labels:
    - record:p6 |  |
- - text: «q Is permission required to scatter ashes in a river?»
    labels:
    - '|  |'
- - text: «l How far in advance must kerb space be requested for moving house?»
    labels:
    - record:p14 |  |
- - text: «l passport renewal cost»
    labels:
    - record:p1 |  |
  - text: «l how long does it take»
    labels:
    - record:p1 |  | How long does a passport renewal take?
  - text: «l and for my 7 year old how much»
    labels:
    - record:p3 |  | How much does a child's passport cost?
  - text: «q can she smile in the pic»
    labels:
    - record:p2 |  | Can a seven-year-old smile in a passport photo?
  - text: «q do we need visas for vietnam»
    labels:
    - '|  |'
- - text: «l how long is jury duty»
    labels:
    - record:p5 |  |
  - text: «q im 77 do i have to»
    labels:
    - record:p5 |  | Does a 77-year-old have to do jury service?
  - text: «q can i tell my wife about the case»
    labels:
    - record:p8 |  | Can a juror tell their spouse about the case?
  - text: «l mileage rate»
    labels:
    - record:p7 |  | What is the mileage rate for jurors?
  - text: «q how to become a driving instructor»
    labels:
    - '|  |'
- - text: «q can i take a van to the dump»
    labels:
    - record:p20 |  |
  - text: «q do they take paint»
    labels:
    - record:p20 |  | Does the recycling centre take paint?
  - text: «l how much for you to pick up a fridge instead»
    labels:
    - record:p19 |  | How much does council collection of a fridge cost?
  - text: «q do i need planning permission for a shed»
    labels:
    - '|  |'
  - text: «q fishing licence»
    labels:
    - '|  |'
- - text: «q Can a summer-born child begin school twelve months later than usual?»
    labels:
    - record:p24 |  |
- - text: «q What becomes of the jottings a juror makes during a trial?»
    labels:
    - record:p8 |  |
- - text: «q bin wasnt emptied»
    labels:
    - record:p17 | record:p18 |
  - text: «q it has a red tag on»
    labels:
    - record:p18 |  | What does a red tag on my bin mean?
  - text: «q where do batteries go then»
    labels:
    - record:p18 |  |
  - text: «q getting rid of old matress»
    labels:
    - record:p19 |  |
  - text: «l tip opening hours»
    labels:
    - record:p20 |  |
  - text: «l garden waste bin price»
    labels:
    - '|  |'
- - text: «l What is the height limit for a vehicle to qualify for a resident's permit?»
    labels:
    - record:p13 |  |
- - text: «q Why can't a broken tumbler be recycled with jars?»
    labels:
    - record:p18 |  |
- - text: «q who can get a disabled badge»
    labels:
    - record:p16 |  |
  - text: «q can my son use it to do my shopping»
    labels:
    - record:p16 |  | Can my son use my disabled parking badge to do my shopping?
  - text: «q i cant drag the bins out either»
    labels:
    - record:p17 |  | Can I get help putting my bins out?
  - text: «l state pension age»
    labels:
    - '|  |'
- - text: «q How can a homeless person get on the electoral roll?»
    labels:
    - record:p21 |  |
- - text: «q What protection exists for voters who fear being traced by an abuser?»
    labels:
    - record:p21 |  |
- - text: «q Does a motorist lose the early payment discount by disputing a fine unsuccessfully?»
    labels:
    - record:p15 |  |
- - text: «q Does a nursing mother have to sit on a jury?»
    labels:
    - record:p6 |  |
- - text: «l resident parking permit price»
    labels:
    - record:p13 |  |
  - text: «q what about when my sister visits»
    labels:
    - record:p14 |  | How can a visitor park in my residents' zone?
  - text: «q and the plumber»
    labels:
    - record:p14 |  | What parking permit does a tradesperson need?
  - text: «q he got a ticket, can we fight it»
    labels:
    - record:p15 |  | How do I challenge a parking ticket?
  - text: «q my car was towed where is it»
    labels:
    - '|  |'
- - text: «q Does attending the attached nursery remove the need to apply for a school place?»
    labels:
    - record:p24 |  |
- - text: «q Who organises the funeral when there is no one to meet the bill?»
    labels:
    - record:p11 |  |
- - text: «l primary school application deadline»
    labels:
    - record:p24 |  |
  - text: «q how do they decide who gets in»
    labels:
    - record:p25 |  | How are school places allocated?
  - text: «q we didnt get our first choice»
    labels:
    - record:p26 |  | What can I do if my child is refused our preferred school?
  - text: «q the one they gave us is 4 miles off, is there a bus»
    labels:
    - record:p27 |  | Is there free transport to a school four miles away?
  - text: «q help with uniform costs»
    labels:
    - '|  | Is there help with school uniform costs?'
- - text: «l On which weekday is the Tannery Lane site shut?»
    labels:
    - record:p20 |  |
- - text: «l For how long may a badge holder stop on a yellow line?»
    labels:
    - record:p16 |  |
- - text: «q Who is barred from vouching for a child on a passport application?»
    labels:
    - record:p3 |  |
- - text: «q Why do leaves change colour in autumn?»
    labels:
    - '|  |'
- - text: «l How many blank pages does a frequent traveller's passport contain?»
    labels:
    - '|  |'
- - text: «l What penalty does a householder risk if a contractor fly-tips their waste?»
    labels:
    - record:p19 |  |
- - text: my mum died on sunday. «l how long do i have to register it»
    labels:
    - record:p9 |  | How long do I have to register a death?
  - text: «q they said its gone to the coroner»
    labels:
    - record:p10 | record:p9 | What happens when a death is referred to the coroner?
  - text: «q i cant afford the funeral»
    labels:
    - record:p11 |  |
  - text: «q do i need probate»
    labels:
    - record:p12 |  |
  - text: «l inheritance tax threshold»
    labels:
    - '| record:p12 |'
- - text: «l Below what value is an estate exempt from the probate charge?»
    labels:
    - record:p12 |  |
- - text: «l What deposit must a candidate pay to stand for election?»
    labels:
    - '|  |'
- - text: «q What aid is provided at the polls for people who cannot see?»
    labels:
    - record:p23 |  |
- - text: «q Are the unexpired months of an old passport added to its replacement?»
    labels:
    - record:p1 |  |
- - text: «q What happens to people still in line when the polls shut?»
    labels:
    - record:p23 |  |
- - text: «q How must asbestos be packaged for disposal?»
    labels:
    - record:p20 |  |
- - text: «q Which families are entitled to a bigger rubbish container?»
    labels:
    - record:p17 |  |
- - text: «l How much extra is charged to park a family's second car?»
    labels:
    - record:p13 |  |
- - text: «q Which documents are needed to adopt a stepchild?»
    labels:
    - '|  |'
- - text: «q What should a juror do on realising that they know a witness?»
    labels:
    - record:p8 |  |
- - text: «l Through how many states may someone transit on a consulate's temporary document?»
    labels:
    - record:p4 |  |
- - text: «l Above what weight must a drone be registered?»
    labels:
    - '|  |'
- - text: «q lost passport in spain»
    labels:
    - record:p4 |  |
  - text: «l how much is that»
    labels:
    - record:p4 |  | How much is an emergency travel document?
  - text: «q oh found it! can i still use it, already reported»
    labels:
    - record:p4 |  | Can I use a passport that I reported lost and then found?
  - text: «q flight delayed 5 hours compensation»
    labels:
    - '|  |'
- - text: «q What proof of income should a freelancer take to court to be reimbursed?»
    labels:
    - record:p7 |  |
- - text: «q Why do so few challenges over places for the youngest pupils win?»
    labels:
    - record:p26 |  |
- - text: «l How much warning must be given before remains are sent overseas?»
    labels:
    - record:p10 |  |
- - text: «l What does a pupil who is not entitled to free travel pay for a place on the bus?»
    labels:
    - record:p27 |  |
- - text: «q Is there an alternative to an autopsy for families whose faith objects to it?»
    labels:
    - record:p10 |  |
- - text: «q Which details about the deceased will the registrar want?»
    labels:
    - record:p9 |  |
- - text: «l From which list are potential jurors drawn?»
    labels:
    - record:p5 |  |
- - text: «q What is done when two applicants live exactly the same distance from a school?»
    labels:
    - record:p25 |  |
- - text: «l What is the minimum hourly wage for an apprentice?»
    labels:
    - '|  |'
- - text: «q What is the recommended way to take an identity picture of a newborn?»
    labels:
    - record:p2 |  |
- - text: «q moved house do i need to register to vote again»
    labels:
    - record:p21 |  |
  - text: «q im away on the day»
    labels:
    - record:p22 |  | How can I vote if I am away on polling day?
  - text: «q if i go in person do i need id»
    labels:
    - record:p23 |  | Do I need ID to vote in person?
  - text: «q mine's expired»
    labels:
    - record:p23 |  | Can I vote with expired ID?
  - text: «l who are the candidates»
    labels:
    - '|  | Who are the candidates in the election?'
- - text: «q Is counselling offered to jurors after a distressing trial?»
    labels:
    - '|  |'
- - text: «q Which home counts for admissions when a child splits the week between separated parents?»
    labels:
    - record:p25 |  |
- - text: «q got a jury summons but i have a holiday booked»
    labels:
    - record:p6 |  |
  - text: «q what if i just dont go»
    labels:
    - record:p5 |  | What happens if I don't attend jury service?
  - text: «q will i get paid»
    labels:
    - record:p7 |  | Will I get paid for jury service?
  - text: «q what to wear»
    labels:
    - record:p8 |  | What should I wear for jury service?
  - text: «q does the verdict have to be unanimous»
    labels:
    - '|  | Does a jury''s verdict have to be unanimous?'
- - text: «q Why should a settee awaiting collection be protected from the weather?»
    labels:
    - record:p19 |  |
