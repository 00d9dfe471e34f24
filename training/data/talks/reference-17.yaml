- - text: «l What is the most that a bank debit can cost the seller?»
    labels:
    - record:p8 |  |
- - text: «q Is prepaid time lost when a locked-out user has to start a new vault?»
    labels:
    - record:p1 |  |
- - text: «l Which port does a mail server use for submission by default?»
    labels:
    - '|  |'
- - text: «l What must a marker file be called to keep a directory out of the backup?»
    labels:
    - record:p17 |  |
- - text: «l How long after a failed card payment is backed-up data destroyed?»
    labels:
    - record:p21 |  |
- - text: «l How long does a copied secret remain available for pasting?»
    labels:
    - record:p3 |  |
- - text: «l Which keys silence a participant who has joined by phone?»
    labels:
    - record:p12 |  |
- - text: «q What can and cannot be done in Keyhaven while offline?»
    labels:
    - record:p3 |  |
- - text: «l Who won the first Eurovision Song Contest?»
    labels:
    - '|  |'
- - text: «q How can the books be protected from edits once a return has been submitted?»
    labels:
    - record:p11 |  |
- - text: «q Can an organiser turn somebody else's microphone back on?»
    labels:
    - record:p16 |  |
- - text: «l How close to the premises must an employee be to punch in by mobile?»
    labels:
    - record:p24 |  |
- - text: «q How is pay worked out when an hour qualifies for two enhanced rates?»
    labels:
    - record:p26 |  |
- - text: «q Why do viewers see a dark rectangle when a movie is shared?»
    labels:
    - record:p14 |  |
- - text: «q What is the difference between kerning and tracking?»
    labels:
    - '|  |'
- - text: «q What happens to a time-off request that a manager ignores?»
    labels:
    - record:p25 |  |
- - text: «q move my chrome passwords to keyhaven»
    labels:
    - record:p2 |  |
  - text: «q its not filling on my bank site»
    labels:
    - record:p3 |  | Why isn't Keyhaven filling in my login on a site?
  - text: «q share one with my husband»
    labels:
    - record:p4 |  | How do I share a Keyhaven login with my husband?
  - text: «l how much is that plan»
    labels:
    - record:p4 |  | How much is the Keyhaven Family plan?
  - text: «q student discount?»
    labels:
    - '|  | Does Keyhaven have a student discount?'
- - text: «q Which audio setting should be chosen for giving violin lessons online?»
    labels:
    - record:p13 |  |
- - text: «q Who takes charge of a call when the organiser's connection fails?»
    labels:
    - record:p12 |  |
- - text: «q What stops working when a call is fully encrypted?»
    labels:
    - record:p16 |  |
- - text: «q Are temporary workers charged for in months when they have no shifts?»
    labels:
    - record:p26 |  |
- - text: «q Can Stowaway back up the photos on an Android phone?»
    labels:
    - '| record:p17 |'
- - text: «q What happens in February to a repeating bill set for the thirty-first?»
    labels:
    - record:p7 |  |
- - text: «q Can Tallybird track stock levels for the goods it invoices?»
    labels:
    - '|  |'
- - text: «q What are the downsides of managing your own encryption key?»
    labels:
    - record:p21 |  |
- - text: «q How does a trusted relative gain entry to a vault if its owner is incapacitated?»
    labels:
    - record:p4 |  |
- - text: «q How is a movement in exchange rates between billing and settlement accounted for?»
    labels:
    - record:p10 |  |
- - text: «q Why might Tallybird's tax total be a cent off compared with another program?»
    labels:
    - record:p10 |  |
- - text: «l gatherly free time limit»
    labels:
    - record:p12 |  |
  - text: «q do guests need to install anything»
    labels:
    - record:p12 |  | Do Gatherly guests need to install anything?
  - text: «q nobody can hear me»
    labels:
    - record:p13 |  | Why can nobody hear me in Gatherly?
  - text: «q no i mean the video im sharing has no sound»
    labels:
    - record:p14 |  | Why does a video shared in Gatherly have no sound?
  - text: «q blur background»
    labels:
    - '|  | How do I blur my background in Gatherly?'
- - text: «q How does Rotabee divide pooled tips among waiting staff?»
    labels:
    - '|  |'
- - text: «q bill a client same amount every month»
    labels:
    - record:p7 |  |
  - text: «q in euros?»
    labels:
    - record:p10 |  | Can I invoice in euros in Tallybird?
  - text: «q give my accountant access»
    labels:
    - record:p11 |  |
  - text: «q if i cancel do i lose everything»
    labels:
    - record:p11 |  | Do I lose my data if I cancel Tallybird?
  - text: «q excel vlookup example»
    labels:
    - '|  |'
- - text: «l How many fallback codes are issued when two-factor login is enabled?»
    labels:
    - record:p5 |  |
- - text: «q How should a cast-iron pan be seasoned?»
    labels:
    - '|  |'
- - text: «q Which parts of a session are omitted from a saved Gatherly video?»
    labels:
    - record:p15 |  |
- - text: «q Under which date is an overnight shift counted?»
    labels:
    - record:p22 |  |
- - text: «l How long do annotations stay visible on a presentation?»
    labels:
    - record:p14 |  |
- - text: «q sent an invoice with wrong amount how to edit»
    labels:
    - record:p6 |  |
  - text: «q can i tell if they opened it»
    labels:
    - record:p6 |  | Can I tell whether a customer opened a Tallybird invoice?
  - text: «q they havent paid, auto chase?»
    labels:
    - record:p9 |  | Can Tallybird chase unpaid invoices automatically?
  - text: «l card fees»
    labels:
    - record:p8 |  | What are Tallybird's card fees?
  - text: «l when do i get the money»
    labels:
    - record:p8 |  | When does a Tallybird payment reach my account?
  - text: «q do you take paypal»
    labels:
    - '| record:p8 | Can Tallybird invoices be paid by PayPal?'
- - text: «l How many iterations does Keyhaven's key derivation function use?»
    labels:
    - '|  |'
- - text: «q deleted a file need it back stowaway»
    labels:
    - record:p18 |  |
  - text: «l how far back can i go»
    labels:
    - record:p18 |  | How far back do Stowaway's versions go?
  - text: «q does it do external drives»
    labels:
    - record:p19 |  | Does Stowaway back up external drives?
  - text: «q getting a new laptop»
    labels:
    - record:p19 |  | How do I move my Stowaway backup to a new laptop?
  - text: «q which laptop is best for students»
    labels:
    - '|  |'
- - text: «q forgot keyhaven master password»
    labels:
    - record:p1 |  |
  - text: «q cant support just reset it»
    labels:
    - record:p1 |  | Can Keyhaven support reset my master password?
  - text: «q ok im in. now the 2fa code keeps being rejected»
    labels:
    - record:p5 |  | Why is my Keyhaven two-step code rejected?
  - text: «q can i get it by sms instead»
    labels:
    - record:p5 |  | Can I get Keyhaven two-step codes by SMS?
  - text: «q have they ever been hacked»
    labels:
    - '|  | Has Keyhaven ever been hacked?'
- - text: «q Can co-workers find out why somebody is off?»
    labels:
    - record:p25 |  |
- - text: «l What bandwidth does a multi-person video call require?»
    labels:
    - record:p13 |  |
- - text: «q What should a theft victim do to stop their backed-up files ageing out?»
    labels:
    - record:p19 |  |
- - text: «l How long can a USB disk stay unplugged before its copy is dropped?»
    labels:
    - record:p19 |  |
- - text: «q how to record a meeting»
    labels:
    - record:p15 |  |
  - text: «q without them knowing»
    labels:
    - record:p15 |  | Can I record a Gatherly meeting without participants knowing?
  - text: «l how long is it saved»
    labels:
    - record:p15 |  | How long are Gatherly recordings kept?
  - text: «q some random joined last time»
    labels:
    - record:p16 |  | How do I keep intruders out of a Gatherly meeting?
  - text: «q icebreaker ideas»
    labels:
    - '|  |'
- - text: «q What is done with the surplus when a client sends too much?»
    labels:
    - record:p8 |  |
- - text: «q staff say they cant see next weeks rota»
    labels:
    - record:p22 |  |
  - text: «q whats the orange triangle»
    labels:
    - record:p22 |  | What does the orange triangle mean in Rotabee?
  - text: «q someone quit, delete them?»
    labels:
    - record:p26 |  | Should I delete an employee who has left from Rotabee?
  - text: «l price per person»
    labels:
    - record:p26 |  | What does Rotabee cost per person?
  - text: «q food hygiene certificate how to get»
    labels:
    - '|  |'
- - text: «q Why is the initial transfer from Tallybird slower than later ones?»
    labels:
    - record:p8 |  |
- - text: «q How can one customer be excluded from overdue notices?»
    labels:
    - record:p9 |  |
- - text: «q Which circumstance makes a repeating series stop of its own accord?»
    labels:
    - record:p7 |  |
- - text: «q Who is accountable for a shift that has been offered but not yet signed off?»
    labels:
    - record:p23 |  |
- - text: «q What happens to the passwords stored on a missing phone after its session is revoked?»
    labels:
    - record:p5 |  |
- - text: «q does rotabee track my location»
    labels:
    - record:p24 |  |
  - text: «q forgot to clock out yesterday»
    labels:
    - record:p24 |  | What happens if I forget to clock out in Rotabee?
  - text: «q get shifts in my iphone calendar»
    labels:
    - record:p27 |  |
  - text: «q iphone battery draining fast»
    labels:
    - '|  |'
- - text: «q Why do onions make people cry?»
    labels:
    - '|  |'
- - text: «q Are installed programs included in what Stowaway copies?»
    labels:
    - record:p17 |  |
- - text: «l What security payment is required to have data shipped on a disk?»
    labels:
    - record:p18 |  |
- - text: «q How is a rebase different from a merge in Git?»
    labels:
    - '|  |'
- - text: «l Below what charge level does Stowaway suspend uploads?»
    labels:
    - record:p20 |  |
- - text: «l How long does a new hire have to accept the Rotabee invite?»
    labels:
    - record:p27 |  |
- - text: «q Which kinds of data are left behind when logins are imported from a file?»
    labels:
    - record:p2 |  |
- - text: «q Why do unsent invoices have no number yet?»
    labels:
    - record:p6 |  |
- - text: «q How does a Gatherly host run a poll during a webinar?»
    labels:
    - '|  |'
- - text: «q cant work saturday how do i swap»
    labels:
    - record:p23 |  |
  - text: «q it starts in 2 hrs»
    labels:
    - record:p23 |  | Can I swap a Rotabee shift that starts in two hours?
  - text: «q book holiday»
    labels:
    - record:p25 |  |
  - text: «q do leftover days roll over»
    labels:
    - record:p25 |  | Do unused holiday days carry over in Rotabee?
  - text: «q wheres my payslip»
    labels:
    - '| record:p26 |'
- - text: «q Will recovering an old version replace the current copy of a document?»
    labels:
    - record:p18 |  |
- - text: «q backup is killing my internet»
    labels:
    - record:p20 |  |
  - text: «q error s14»
    labels:
    - record:p20 |  |
  - text: «q can staff at stowaway read my files»
    labels:
    - record:p21 |  |
  - text: «l where are the servers»
    labels:
    - record:p21 |  | Where are Stowaway's servers?
  - text: «q is there a linux version»
    labels:
    - '|  | Is there a Linux version of Stowaway?'
