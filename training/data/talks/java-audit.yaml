- - text: «h Hi Marta». Before I draft it, «l please send the vendor's offer» and «l the letter making the claim». «l How many Java installations do you have», «l which versions», and «q what needs them»? «l Has legal reviewed the claim?»
    drew: record:letter record:scan memory:audit record:insurance
    labels:
    - record:offer-new | record:offer-old |
    - record:letter |  |
    - record:scan memory:everywhere |  |
    - record:scan | record:srv-a record:srv-b | Which Java versions do you have?
    - record:srv-a record:srv-b record:laptops record:erp | record:scan memory:everywhere | What needs the Java installations?
    - record:counsel memory:unread |  |
  - text: The letter says it is not a formal audit, and only 11 machines need a licence. «l What explains the 61 downloads?» «l Which two servers are they», and «l how hard are they to switch»? I still need «l the discounted quote» and «l any lawyer's opinion». «q Have you notified PZU?»
    drew: record:letter record:srv-a record:offer-new memory:unread record:insurance
    labels:
    - record:erp | record:laptops record:letter |
    - record:srv-a record:srv-b |  |
    - record:srv-a record:srv-b | memory:move-guess | How hard are the two servers to switch to OpenJDK?
    - record:offer-new |  |
    - record:counsel | memory:unread |
    - '| record:insurance |'
  - text: «l Could you send that lawyer's opinion?» It matters more than the quote, which runs five years at over USD 300,000. «l Is there a note for the other server?» «l What are the nine laptops used for?» «l Has the ERP supplier said anything about Java rights?» «l Who would have to approve», and «l when do they meet»?
    drew: memory:unread record:srv-a record:laptops record:erp record:authority
    labels:
    - record:counsel |  |
    - record:srv-b |  |
    - record:laptops |  |
    - record:erp |  |
    - record:authority | memory:boss |
    - record:authority |  | When does the approving board meet?
  - text: The supervisory board meets on 18 March, so you couldn't sign by 29 January anyway. «l What does the opinion from the law firm say about exposure?» «l Is there a server at another plant?» «l Any quote for OpenJDK support?» «q Why is the laptop removal waiting on you?»
    drew: record:srv-a record:openjdk record:laptops
    labels:
    - record:counsel |  |
    - record:srv-b |  |
    - record:openjdk |  |
    - memory:frozen | record:laptops |
  - text: 'I''d draft a memo to decline: remove the eleven installs and let counsel settle past use. «l Is there anything from a kancelaria I can attach?» «g Shall I proceed?»'
    drew: record:counsel
    labels:
    - record:counsel |  |
- - text: «h Hi Marta!» Those letters are designed to be scary. «q How did it all start?» «o What makes you want to just pay?» «q Have you told them anything about your systems?» «o What do you think happens if January passes?»
    drew: record:adviser memory:frozen
    labels:
    - record:letter |  |
    - memory:want | memory:pressure memory:one-year |
    - record:call |  |
    - memory:pressure memory:want |  |
  - text: Leaving things untouched is understandable. «l Has a lawyer actually told you that?» «l What did the vendor's first letter say?» «q Have you spoken to them on the phone?» «o Who's putting the pressure on you?» «o Would you like someone like Anke to take it over?»
    drew: record:letter record:call memory:pressure
    labels:
    - record:counsel | memory:unread | Has a lawyer told you to leave the installations untouched?
    - record:letter |  |
    - record:call memory:pressure |  |
    - memory:pressure | memory:boss |
    - '| record:adviser |'
  - text: He won't put 1.2 million in writing, and his quarter ends in February. Telling! «o Do you believe him about the discount?» «l Have you got a legal opinion tucked away?» «l Has anybody counted the actual installs?» «o Do you regret saying you use it everywhere?» «q Does your boss know?»
    drew: memory:pressure memory:boss
    labels:
    - memory:pressure | memory:discount-guess |
    - record:counsel memory:unread |  |
    - record:scan |  |
    - '| record:call memory:everywhere |'
    - memory:boss | record:minutes |
  - text: A line-by-line CFO will want facts. «l Is there a discovery scan?» «l What's the discounted deal, exactly?» «l Is there any money in the budget for it?» «o Did the lawyers send something you haven't had time for?» «o How are you holding up?»
    drew: record:scan record:budget
    labels:
    - record:scan |  |
    - record:offer-new | memory:discount-guess |
    - record:budget |  |
    - memory:unread record:counsel |  |
    - memory:want memory:role |  |
  - text: Just eleven machines, Marta. Please don't sign; hand Declan to a lawyer. «t You've got this!»
- - text: |-
      Memo sections:
      - **Exposure**: «l back fees claimed», «l basis of the claim»
      - **Offer**: «l annual price», «l term», «l discount»
      - **Alternatives**: «l OpenJDK support quotes», «l migration effort»
      - **Authority**: «l approver»
    drew: record:offer-old record:offer-new record:scan record:openjdk memory:move-guess record:authority
    labels:
    - record:call | record:offer-old record:counsel |
    - record:letter |  |
    - record:offer-new | record:offer-old memory:total-guess | What is the annual price of the subscription offer?
    - record:offer-new | record:offer-old memory:one-year | What is the term of the subscription offer?
    - record:offer-new memory:discount-guess | record:offer-old | What discount does the vendor offer?
    - record:openjdk |  |
    - record:srv-a record:srv-b record:laptops memory:move-guess |  |
    - record:authority |  |
  - text: |-
      Five years is about USD 1.64 million for 11 machines, and the supervisory board meets after the deadline.
      1. «l Legal opinion»
      2. «l Migration estimate from engineering»
      3. «l Details of the two servers»
      4. «l Who has the nine laptops»
      5. «l Any written back-fee figure»
    drew: record:authority record:srv-a record:laptops
    labels:
    - record:counsel |  |
    - record:srv-a record:srv-b record:laptops | memory:move-guess |
    - record:srv-a record:srv-b |  |
    - record:laptops |  |
    - record:call | record:offer-old |
  - text: |-
      Laptops: one hour. Server: two hours.
      - «l Second label server»
      - «l Opinion from outside counsel»
      - «l Note of any call with the vendor»
      - «l Insurance for legal costs»
      - «l Contingency budget»
      - «o Your reason for not approving ticket 5512»
    drew: record:srv-a record:counsel record:call record:insurance record:budget
    labels:
    - record:srv-b |  |
    - record:counsel |  |
    - record:call |  |
    - record:insurance |  |
    - record:budget |  |
    - memory:frozen |  |
  - text: |-
      Counsel says remove and keep evidence.
      1. «l Server note for any site other than Wrocław»
      2. «l Its upgrade cost»
      3. «l Its next shutdown»
      4. «q Whether the insurer has been notified»
      5. «l ERP supplier's statement on Java»
    drew: record:srv-a record:srv-b record:insurance record:erp
    labels:
    - record:srv-b |  |
    - record:srv-b |  | What does upgrading the other site's server cost?
    - record:srv-b |  | When is the other site's server next shut down?
    - '| record:insurance |'
    - record:erp |  |
  - text: '**Memo will recommend**: reject Q-881-R, migrate by 6 February, notify PZU. «g Confirm?»'
- - text: «h Dear Ms Wiśniewska», certainly. Might I first enquire «l whether this is a formal audit or a sales approach», «l whether you hold any existing agreement with the vendor», and «l what budget is available»? I'd be grateful too for «l any inventory you have carried out».
    drew: record:budget
    labels:
    - record:letter memory:audit | record:counsel |
    - record:counsel | record:erp |
    - record:budget |  |
    - record:scan |  |
  - text: There is nothing budgeted, I see. Would you be so kind as to send «l the vendor's original letter», «l the results of any discovery scan», and «l the current subscription quote»? May I also ask «o why you feel it best to accept», and «q whether your legal department has been informed»?
    drew: record:letter record:scan record:offer-new record:policy
    labels:
    - record:letter |  |
    - record:scan |  |
    - record:offer-new |  |
    - memory:want | memory:pressure memory:one-year memory:everywhere |
    - record:counsel memory:unread | record:policy |
  - text: It appears that only eleven machines are affected. Might I ask «l whether a law firm has given an opinion», «l what it would take to remove Java from those machines», and «l whether anybody has offered support for the free version»? I wonder also «o whether you believed the subscription could be ended after a year».
    labels:
    - record:counsel memory:unread |  |
    - record:laptops record:srv-a record:srv-b | memory:move-guess |
    - record:openjdk |  |
    - memory:one-year |  |
  - text: I apologise for the long questions. More simply, might I have «l the legal opinion», «l the notes on the two servers», «l the service desk ticket for the laptops», and «l your rules on signing authority»?
    drew: record:authority record:srv-a record:laptops
    labels:
    - record:counsel |  |
    - record:srv-a record:srv-b |  |
    - record:laptops |  |
    - record:authority |  |
  - text: The remedy appears to be a few hours' work. «l Might there be a similar note for a second server?» «t Thank you for bearing with me.»
    labels:
    - record:srv-b |  |
- - text: «q oracle?» «l headcount right?» «l servers with java?» «l desktops?» «l download logs?» «q signed anything?»
    drew: record:headcount record:srv-a record:openjdk memory:frozen
    labels:
    - '| record:letter | Is the vendor Oracle?'
    - record:headcount |  |
    - record:scan record:srv-a record:srv-b |  |
    - record:scan | record:laptops | How many desktops have Java?
    - '| record:letter record:erp |'
    - record:counsel |  |
  - text: «l other server note?» «l scan results?» «l vendor letter?» «l quote?» «l counsel's advice on uninstalling?» «q agency workers counted?»
    drew: record:srv-a record:scan record:letter record:offer-old record:counsel record:headcount
    labels:
    - record:srv-b |  |
    - record:scan |  |
    - record:letter |  |
    - record:offer-new | record:offer-old |
    - record:counsel |  |
    - record:headcount |  |
  - text: 'counsel: 15-40k, remove them. «l revised quote?» «l laptop ticket?» «l second plant''s server?» «l openjdk support price?» «l next vendor call?» «o why the freeze?»'
    drew: record:offer-old record:laptops record:srv-b record:openjdk record:call
    labels:
    - record:offer-new |  |
    - record:laptops |  |
    - record:srv-b |  |
    - record:openjdk |  |
    - record:call |  |
    - memory:frozen |  |
  - text: opole 6 feb, 18k PLN. «l Q-881-R?» «l who signs 18k?» «l contingency?» «l lawyer hourly rate?» «q ewa aware?» «l insurance notify deadline?»
    drew: record:offer-new record:budget record:counsel memory:unread record:insurance
    labels:
    - record:offer-new |  |
    - record:authority |  |
    - record:budget |  |
    - record:counsel |  |
    - '| record:srv-b |'
    - record:insurance |  |
  - text: don't sign. «i approve ticket 5512, keep the logs.» «c anything else?»
- - text: «q What do you actually use Java for?»
    drew: record:scan
    labels:
    - record:srv-a record:srv-b record:erp record:laptops memory:everywhere |  |
  - text: «q What's on those two servers?»
    drew: memory:business
    labels:
    - record:srv-a record:srv-b |  |
  - text: «q Could the labels run on the free one?»
    drew: memory:free-risky
    labels:
    - record:srv-a record:srv-b memory:free-risky |  | Could the label servers run on OpenJDK?
  - text: «l Aren't most of your machines on it already?»
    labels:
    - record:scan | record:policy | Aren't most of your machines on OpenJDK already?
  - text: «l What does the top row of that table say?»
    labels:
    - record:scan |  | What does the top row of the Java scan table say?
- - text: I would like the liability proved. «o How many machines do you think run it?» «l What does a scan show?» «l What evidence has the vendor produced?» «o Are you sure every copy is licensable?» «l Has an independent adviser looked?»
    drew: memory:everywhere record:scan record:letter record:adviser
    labels:
    - memory:everywhere | record:scan |
    - record:scan |  |
    - record:letter | record:call |
    - memory:everywhere record:scan |  |
    - record:counsel | record:adviser |
  - text: Eleven, not hundreds. «o Had you seen the scan?» «l Have the 61 downloads been traced?» «l Does the vendor have a contractual right to audit?» «l What is the realistic exposure for past use?» «q Have you admitted anything to them?»
    drew: record:counsel record:call
    labels:
    - '| memory:everywhere record:scan |'
    - record:erp | record:laptops |
    - record:counsel | memory:audit record:letter |
    - record:counsel | record:call |
    - record:call |  |
  - text: Counsel puts it at USD 15,000 to 40,000. «l What is the total of the discounted offer over its term?» «l Does the ERP licence account for any downloads?» «q Is contact now routed through the lawyers?» «l Was the 30-day request answered?» «o Why did you favour signing against advice?»
    drew: record:offer-old record:erp record:counsel
    labels:
    - record:offer-new memory:total-guess |  |
    - record:erp |  |
    - memory:pressure | record:counsel |
    - record:call | record:letter |
    - memory:want memory:unread | memory:pressure |
  - text: That is the November quote. «l I asked for the revised one expiring in January.» 48 of 61 downloads are covered. «l Did Shaw ever put the 1.2 million in writing?» «l What does your own policy require on vendor audit requests?» «q Was it followed?»
    drew: record:call record:policy memory:unread
    labels:
    - record:offer-new |  | Send the revised subscription quote expiring in January.
    - record:call |  |
    - record:policy |  |
    - '| record:policy record:counsel | Was the policy on vendor audit requests followed?'
  - text: An unwritten threat does not justify a subscription. I will not draft an approval. «r Resend Nowicki's opinion for the file.»
    labels:
    - record:counsel |  |
- - text: |-
      The build matters:
      ```
      java version "1.8.0_202"   # free
      java version "1.8.0_211"   # paid
      ```
      «l Which builds are on your servers?» «l Are any bundled with another product's licence?» «l Has anyone tested Temurin or Corretto?» «q Is auto-update on?» «l Is there a software install policy?»
    drew: record:srv-a record:erp record:policy
    labels:
    - record:srv-a record:srv-b record:scan |  |
    - record:erp record:scan |  |
    - '| record:srv-a record:scan |'
    - '|  |'
    - record:policy |  |
  - text: 48 of the downloads are covered ERP patches. «l What about the remainder?» «l Send the note for the second server.» «l Is its application certified on OpenJDK?» «l How did update 391 get installed against policy?» «l Is there a migration ticket or test result?»
    drew: record:srv-a
    labels:
    - '| record:laptops record:scan | What explains the remaining Java downloads?'
    - record:srv-b |  |
    - record:srv-b | record:srv-a | Is the second server's application certified on OpenJDK?
    - '| record:srv-a record:policy |'
    - record:laptops | record:srv-a |
  - text: |-
      Swap plan:
      ```
      apt install temurin-8-jre ; systemctl restart printflow
      ```
      «l Is there another label server at the second plant?» «q Who owns it?» «l Do users have admin rights?» «l Are vendor download sites blocked?» «l Full scan table, please.» «l Any change window rules?»
    drew: record:srv-a record:laptops
    labels:
    - record:srv-b |  |
    - record:srv-b |  | Who owns the second plant's label server?
    - record:laptops |  |
    - record:laptops |  |
    - record:scan |  |
    - record:srv-a record:srv-b |  |
  - text: Block the download sites once the laptops are clean. «l Is there a server note with an OPO tag, or any other?» «l Which PrintFlow version does it run?» «l How often are inventory scans due?» «l Has counsel cleared uninstalling?»
    drew: record:srv-b record:policy record:counsel
    labels:
    - record:srv-b |  |
    - record:srv-b |  | Which PrintFlow version does the Opole server run?
    - record:policy |  |
    - record:counsel |  |
  - text: Wrocław on Sunday, Opole on 6 February. «l How many printers hang off Opole», and «l who do I coordinate with there»?
    drew: record:srv-b
    labels:
    - record:srv-b |  |
    - record:srv-b |  | Who owns the Opole label server?
- - text: Discounts can hide long commitments. «l What happens at renewal?» «l Does signing waive past use?» «l Can you reduce the headcount later?» «l Has the offer changed since they first wrote?» «l Have peers had the same letter?»
    drew: record:mobile record:offer-new
    labels:
    - '| record:offer-new |'
    - record:offer-new |  |
    - record:offer-new |  |
    - record:offer-new record:offer-old |  |
    - '| record:counsel |'
  - text: Five years, rising 4%, with no way out. «o Did you realise it can't be cancelled?» «l What was the November quote?» «l How many machines really need it?» «l What would supported OpenJDK cost?» «l Is there anything from a user group or industry association?»
    drew: record:offer-old record:scan record:openjdk
    labels:
    - memory:one-year |  | Did you realise the subscription can't be cancelled?
    - record:offer-old |  |
    - record:scan | record:counsel | How many machines really need a Java licence?
    - record:openjdk |  |
    - '|  |'
  - text: USD 9,600 against 303,360. «l Does that support include indemnity?» «l What do lawyers say similar cases settle for?» «l Is there a negotiator's offer?» «o How long did you think moving would take?» «l Does your insurance pay defence costs?»
    drew: record:openjdk record:counsel record:adviser memory:move-guess record:insurance
    labels:
    - record:openjdk |  |
    - record:counsel |  |
    - record:adviser |  |
    - memory:move-guess |  |
    - record:insurance |  |
  - text: Take Anke's fixed fee if at all, as 10% of savings would be enormous. «l How long does swapping a server really take?» «l And the laptops?» «l When's your next call with the vendor?» «o Would you let the lawyers take it?»
    drew: record:srv-a record:laptops record:call memory:unread
    labels:
    - record:srv-a | record:srv-b |
    - record:laptops |  | How long does removing Java from the laptops take?
    - record:call |  |
    - '| record:counsel | Would you let the lawyers take the vendor''s call?'
  - text: Read the opinion properly before 12 January. Migration is days rather than a year, and the discount is no bargain. «g Do you agree to let it lapse?»
- - text: «q What does the company do», and «l how many staff use a computer»? «q Who is the memo going to?» «l What has the CFO said?» «q Who could do a migration», and «o what worries you about one»?
    drew: memory:business record:headcount record:call memory:one-year memory:want
    labels:
    - memory:business |  |
    - record:headcount |  |
    - record:authority memory:boss | record:minutes |
    - record:minutes | memory:boss |
    - '| record:srv-a record:srv-b record:openjdk |'
    - memory:free-risky memory:move-guess | memory:business | What worries you about a migration?
  - text: I doubt you could drop it; «l please check the term in the quote». «l Does a scan bear out "everywhere"?» «l Who can sign a deal that size?» «l Has counsel assessed the risk of a lawsuit?» «l How long would the label server be down for a swap?»
    drew: record:offer-old record:srv-a
    labels:
    - record:offer-new | record:offer-old |
    - record:scan |  |
    - record:authority |  |
    - record:counsel |  |
    - record:srv-a | record:srv-b |
  - text: That quote lapsed in November; «l send the December one with the discount». Also «l the discovery scan», «l the signing authority rules» and «l anything from a kancelaria». «o Do you feel personally to blame?» «q Can labels stop on a Sunday?»
    drew: record:scan record:authority record:counsel record:srv-a
    labels:
    - record:offer-new |  | Send the December subscription quote with the discount.
    - record:scan |  |
    - record:authority |  |
    - record:counsel |  |
    - memory:want | memory:role |
    - record:srv-a | record:srv-b |
  - text: Eleven machines and a likely settlement under USD 40,000. «l Is there a quote marked Q-881-R?» «l What alternatives have been priced for the memo?» «o Would you trust OpenJDK for the labels?» «q Has anything been uninstalled yet?»
    drew: record:offer-new record:authority memory:free-risky memory:frozen
    labels:
    - record:offer-new |  |
    - record:openjdk record:adviser | record:counsel |
    - memory:free-risky |  |
    - memory:frozen record:laptops |  |
  - text: 412 of your machines already run OpenJDK, and counsel says to remove the rest and keep evidence. «o Does that reassure you?» «t Thanks, Marta.»
    labels:
    - '| memory:free-risky memory:frozen | Does knowing that 412 machines run OpenJDK reassure you?'
