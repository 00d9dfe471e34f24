- - text: «h Hi Femke.» Covert staff room cameras are likely unlawful, so let's start with the facts. «l What makes up the €19,000?» «l Who did the count?» «l Are there signs of a break-in?» «l What does company policy say on cameras?»
    drew: record:history record:privacy
    labels:
    - record:count |  |
    - '| record:count |'
    - record:door-1 | record:door-2 |
    - record:privacy | memory:legal |
  - text: Something changed after March. «l Which categories are short?» «q Did you take on a new customer or contract in spring?» «l What's happened to the workshop margin?» «l Any police reports?»
    drew: record:count record:margin record:police
    labels:
    - record:count |  |
    - record:fleet | memory:courier |
    - record:margin |  |
    - record:police |  |
  - text: «l Has that customer been invoiced?» «q Is there any work being done without a till receipt?» «l Do the mechanics record it anywhere?» «o Would you hold the cameras for a week?»
    drew: memory:till-all record:note memory:fleet-guess
    labels:
    - record:portal | memory:courier record:note | Has the new fleet customer been invoiced for parts?
    - record:fleet record:note memory:till-all record:portal |  |
    - record:note record:portal record:fleet |  | Do the mechanics record work that bypasses the till?
    - '| memory:want |'
  - text: Yusuf's note may explain it all. «l Do you have his list?» «l What does it total?» «l Does the courier contract let you recharge parts», and «l how long does a trade account take to open»?
    drew: record:till record:fleet record:authority
    labels:
    - record:note record:portal |  | Do you have Yusuf's list of courier parts?
    - record:portal | record:note | What do the courier parts total?
    - record:fleet memory:courier |  |
    - record:authority |  |
  - text: «l When does finance need your explanation?» «q Have you accused anyone?»
    drew: record:margin memory:suspect
    labels:
    - record:margin |  |
    - '| memory:quiet memory:coping memory:suspect |'
  - text: No cameras. Reconcile the list and bill the couriers. «g Shall I draft the invoice?»
- - text: «h Hello Femke», that's a horrible feeling. «o Why do you suspect your own people?» «q Has anyone actually seen anything taken?» «l Was last year's count fine?» «q Did any system change this year?»
    drew: memory:suspect record:police record:history memory:cost-guess
    labels:
    - memory:suspect memory:theft |  |
    - record:police | memory:shoplift-guess |
    - record:history |  |
    - '| record:fleet record:note |'
  - text: A motorbike isn't evidence, and it would be unfair to treat it so. «l Does Daan even have access to what's missing?» «l What is missing?» «q Is the workshop busier than before?» «o What's your impression of his work?»
    drew: record:count
    labels:
    - record:staff | record:count |
    - record:count |  |
    - record:margin | record:fleet record:door-2 memory:fleet-guess |
    - '| memory:suspect | What''s your impression of Daan''s work?'
  - text: «q Have you spoken to Yusuf or anyone in the workshop?» «o What worries you most?» «l Who's allowed to question an employee?»
    drew: record:note memory:legal
    labels:
    - memory:quiet | memory:yusuf |
    - memory:want |  |
    - record:authority |  |
  - text: You can't, actually. «l Could you check the company's camera rules?» «o Had you read Yusuf's note?» «l Is there a tally of the couriers' parts?»
    drew: record:authority memory:yusuf record:portal
    labels:
    - record:privacy |  |
    - memory:yusuf | record:note |
    - record:portal record:note |  |
  - text: «o Would you feel relieved if nobody had stolen anything?» «q Does the team know about the shortage?»
    drew: memory:quiet
    labels:
    - '| memory:want memory:theft |'
    - memory:quiet | memory:coping |
  - text: Please talk to Yusuf before anything else. «t Take care, Femke.»
- - text: |-
      Before ordering anything:
      - «l Shortage by category»
      - «l Security quotes»
      - «l Privacy rules on staff monitoring»
      - «l Your approval limit»
    drew: record:count record:cam-old record:privacy record:authority
    labels:
    - record:count |  |
    - record:cam-new record:detective | record:cam-old |
    - record:privacy | memory:legal |
    - record:authority |  |
  - text: |-
      96% is behind the counter, where gates don't help.
      - «l Battery cabinet log»
      - «l Workshop job sheets since April»
      - «l Fleet or trade customers»
      - «l Any later SecuWinkel offer»
    drew: record:staff record:authority record:cam-old
    labels:
    - '| record:staff record:count |'
    - record:portal | record:note |
    - record:fleet | memory:courier |
    - record:cam-new |  |
  - text: 'To reconcile: «l parts used on fleet bikes», «l amounts invoiced to that client», «l deadline for back-billing».'
    drew: record:fleet
    labels:
    - record:portal | record:note |
    - record:portal | record:fleet | What has been invoiced to the fleet client?
    - record:fleet |  |
  - text: |-
      - «l Mechanic's list of courier parts»
      - «l Snel Bezorgd's latest mail»
      - «q Who is meant to raise their invoices?»
    drew: record:note record:fleet
    labels:
    - record:note record:portal |  |
    - '| record:fleet record:portal |'
    - memory:courier | record:fleet record:note | Who is meant to raise the couriers' invoices?
  - text: «l Residual shop-floor loss?» «l Normal half-year shrinkage?»
    drew: record:history
    labels:
    - record:count | record:police |
    - record:history |  |
  - text: This looks like unbilled parts. «g May I prepare the reconciliation?»
- - text: «h Dear Ms de Graaf», I'm sorry. I couldn't help with secret filming, but I can help trace the loss. «l Might I see the stocktake report?» «q Could you explain how goods are booked in», and «q how workshop parts are booked out»?
    drew: record:count record:margin memory:till-all
    labels:
    - record:count |  |
    - record:deliveries |  |
    - memory:till-all record:note | record:fleet |
  - text: Parts bought with no matching sales suggests unbilled work. «q Might any customer be served on account?» «l Does the head mechanic keep a notebook of his own?» «o Have you felt able to ask him?»
    labels:
    - record:fleet record:note | memory:courier |
    - record:note | memory:yusuf |
    - memory:quiet | memory:yusuf | Have you felt able to ask the head mechanic?
  - text: «l Would there be a service agreement signed around April?» «l And any correspondence from that customer?» «o How would you feel if it proved a paperwork matter?»
    drew: record:fleet record:note
    labels:
    - record:fleet |  |
    - '| record:portal | Is there any correspondence from the courier firm?'
    - '| memory:theft memory:want |'
  - text: «l Might we compare his list with the shortage?» «l Has the courier firm queried its bills?» «q And have you replied to Lotte?»
    labels:
    - record:portal record:count | record:note | How does Yusuf's list compare with the shortage?
    - '| record:portal |'
    - '| record:margin |'
  - text: «l For how long may parts still be invoiced?» «l And at what price?»
    drew: record:fleet
    labels:
    - record:fleet |  |
    - record:fleet | record:portal | At what price may the couriers' parts be invoiced?
  - text: I see no grounds to suspect your staff. «t With kind regards.»
- - text: «l bikes or parts missing?» «l frame numbers?» «l alarm log?» «l till differences?» «l keyholders?»
    drew: record:count record:deliveries record:door-1 record:till
    labels:
    - record:count |  |
    - '| record:count |'
    - record:door-1 | record:door-2 |
    - record:till |  |
    - record:staff record:door-1 |  |
  - text: front door clean. «l back door log?» «l who has cabinet key?» «l old batteries returned for recycling?» «l fleet contract?»
    drew: record:door-2 record:staff record:fleet
    labels:
    - record:door-2 |  |
    - record:staff |  |
    - '| record:deliveries record:note |'
    - record:fleet | memory:courier |
  - text: «l battery price each?» «l swaps logged?» «l trade account set up?» «l gate quote?»
    drew: record:cam-new record:note
    labels:
    - record:count record:portal |  |
    - record:portal | record:fleet record:note | Are battery swaps logged?
    - record:note | record:authority |
    - record:cam-new |  |
  - text: «l yusuf's list total?» «l recharge window?» «l courier jobs per week?» «q acct opened since?»
    drew: record:note record:window record:fleet record:door-2
    labels:
    - record:portal | record:note |
    - record:fleet |  |
    - memory:fleet-guess | record:portal |
    - '| record:note record:portal | Has a courier account been opened since?'
  - text: «l warranty battery credit chased?» «l value?»
    drew: record:deliveries record:portal
    labels:
    - '| record:deliveries |'
    - '| record:count record:deliveries | What''s the value of the warranty battery?'
  - text: «i open the trade account today.»
- - text: «l What sort of things are missing?»
    labels:
    - record:count |  |
  - text: «l Is it things customers can reach?»
    labels:
    - record:count |  | Is the missing stock where customers can reach it?
  - text: «q Could they have been fitted and never charged?»
    labels:
    - record:portal record:note memory:till-all | record:fleet | Could the missing parts have been fitted and never charged?
  - text: «q Do you look after anybody's fleet?»
    labels:
    - record:fleet | memory:courier memory:fleet-guess |
  - text: «l Who pays for their parts?»
    drew: record:note
    labels:
    - record:fleet memory:courier |  | Who pays for the couriers' parts?
  - text: «l Have they been sent a bill?»
    labels:
    - record:portal | memory:courier | Have the couriers been billed for parts?
- - text: A shortage isn't necessarily theft. «l Has it been recounted?» «l Do other branches show a surplus?» «l Are supplier returns recorded?» «o How sure are you, honestly?»
    drew: record:deliveries
    labels:
    - '| record:count | Has the stock been recounted?'
    - record:history record:deliveries |  |
    - record:deliveries |  |
    - memory:theft |  | How sure are you that it's theft?
  - text: Deliveries and transfers balance. «l Is the till audit clean?» «l Do repair jobs match invoices?» «o Who would steal 310 tyres and chains?» «l Has finance raised anything?»
    drew: record:till record:fleet record:margin
    labels:
    - record:till |  |
    - record:portal record:margin | memory:till-all record:note |
    - memory:suspect | memory:theft |
    - record:margin |  |
  - text: «l What does your evidence against Daan amount to?» «l Did Leiden's gates reduce its losses?» «o What do you think the system costs?» «l And the actual offer?»
    drew: memory:cost-guess record:cam-old
    labels:
    - memory:suspect | record:staff |
    - '| record:history |'
    - memory:cost-guess |  |
    - record:cam-new | record:cam-old | What's the actual offer for the security system?
  - text: «l Is there a revised offer?» «l Does the agreement say head office bills the parts?» «l How many courier repairs were there really?»
    drew: record:cam-new memory:courier record:fleet
    labels:
    - record:cam-new |  |
    - record:fleet | memory:courier |
    - record:portal | memory:fleet-guess |
  - text: «r Please send the finance query again.» «o Do you still suspect Daan?»
    drew: memory:suspect
    labels:
    - record:margin |  |
    - memory:suspect |  |
  - text: The evidence doesn't show staff theft.
- - text: «l Which POS version do you run?» «l Any sync errors like `stock_move failed`?» «q Does the webshop draw on your stock?» «l Are there unposted transfers or work orders?»
    labels:
    - '|  |'
    - '| record:note |'
    - '|  |'
    - record:portal record:note record:deliveries |  |
  - text: 'Different angle: «q how does a fitted part get deducted from stock?» «l Is there a job type that bypasses the till?» «l Any helpdesk ticket about customer accounts?» «l What''s the variance by category?»'
    drew: record:count
    labels:
    - memory:till-all | record:note |
    - record:fleet record:note memory:till-all |  |
    - '| record:note |'
    - record:count |  |
  - text: «l Are battery serials scanned out as well as in?» «l Can you list the missing serials?» «l Have any turned up on Marktplaats?»
    drew: record:deliveries
    labels:
    - '| record:deliveries |'
    - '| record:deliveries record:count |'
    - '|  |'
  - text: «q Is there a trade customer with no account in the till?» «l Has a mechanic flagged that?» «l Who can create one?»
    drew: record:note
    labels:
    - record:note | record:fleet |
    - record:note | memory:yusuf | Has a mechanic flagged the missing customer account?
    - '| record:authority record:note | Who can create a trade account?'
  - text: «q Can past jobs be back-dated in the till?» «l How many are there?»
    drew: record:portal
    labels:
    - '| record:fleet |'
    - '| record:portal memory:fleet-guess | How many unposted jobs are there?'
  - text: Post the missing movements, then recount. «t Thanks.»
- - text: «l Is theft insured?» «l Have you filed a police report?» «l What has head office said», and «l by when do they want an answer»?
    drew: record:insurance record:police record:privacy
    labels:
    - record:insurance |  |
    - record:police |  |
    - record:margin |  |
    - record:margin | record:authority | By when does head office want an answer?
  - text: «l Must you report a loss this large?» «q Have you?» «l What would gates and cameras cost?» «l Who can authorise that?»
    drew: record:authority record:cam-new
    labels:
    - record:authority |  |
    - '| record:authority record:margin | Have you reported the loss to finance?'
    - record:cam-new memory:cost-guess | record:cam-old |
    - record:authority record:privacy |  | Who can authorise gates and cameras?
  - text: «l Would cameras cut the premium?» «l How long does works council consent take?» «o Is your own job at stake, do you think?»
    drew: record:insurance record:privacy
    labels:
    - record:insurance |  |
    - record:privacy |  |
    - memory:want | record:margin |
  - text: «l Would the gates let cargo bikes through?» «l What's the monitoring fee?» «q Have you signed with SecuWinkel?»
    drew: record:cam-new
    labels:
    - record:cam-new record:door-1 |  |
    - record:cam-new |  |
    - '| record:cam-new |'
  - text: «l Where in the shop was the missing stock kept?» «o Could there be an innocent explanation?»
    drew: record:count
    labels:
    - record:count |  |
    - memory:theft | record:portal record:note |
  - text: Report it to finance as unexplained and order nothing. «g Agreed?»
- - text: «h Hoi.» «l How many staff are there?» «q Has anyone joined or left?» «q Do you do lease bikes or warranty swaps?» «o How's the mood in the team?»
    drew: record:staff memory:quiet
    labels:
    - record:staff |  |
    - record:staff memory:suspect |  |
    - '| record:fleet record:deliveries |'
    - memory:coping | memory:quiet |
  - text: Only you and Yusuf hold the cabinet key. «o Do you trust him?» «q What's keeping the mechanics busy?» «l Any business clients with lots of e-bikes?» «l Are there team meeting notes?»
    drew: memory:yusuf memory:fleet-guess
    labels:
    - memory:yusuf |  | Do you trust Yusuf?
    - record:fleet memory:fleet-guess | record:door-2 record:margin |
    - record:fleet |  |
    - '|  |'
  - text: «q Who does the invoicing?» «q Were you away at all in spring?» «l How much overtime has the workshop done?»
    drew: memory:courier record:door-2
    labels:
    - memory:courier |  |
    - '|  |'
    - record:door-2 |  |
  - text: «l Could you check the courier contract really is all-inclusive?» «l What do Yusuf's notes say?» «l How many bikes do they run?»
    drew: memory:courier memory:yusuf
    labels:
    - record:fleet |  |
    - record:note |  |
    - record:fleet |  | How many bikes do the couriers run?
  - text: «l Is the courier firm happy with you?» «c Anything else I should know?»
    labels:
    - '|  |'
  - text: Read those notes today. «t Doei.»
