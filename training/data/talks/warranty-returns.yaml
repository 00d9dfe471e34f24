- - text: «h Hello Paolo.» «l How many chargebacks a month», and «l under which reason codes»? «l What exactly did the bank write?» «l Which fraud tools have quoted?» «q Is 3-D Secure on?»
    drew: record:disputes record:customer record:shield-new record:mid-web
    labels:
    - record:disputes |  |
    - record:reasons | memory:symptoms | Under which reasons are the chargebacks raised?
    - record:bank |  |
    - record:shield-new record:rival | record:shield-old record:alerts |
    - record:mid-web |  |
  - text: The name changed on 12 May and disputes jumped in June. «l Is there an analysis of why people dispute?» «l Is there a letter from Nexi?» «l Can the name be changed back», and «l who at the group decides»?
    drew: record:customer record:bank record:group
    labels:
    - record:reasons |  |
    - record:bank |  |
    - record:bank record:group |  | Can the statement name be changed back?
    - record:group |  | Who at the group decides the statement name?
  - text: «l How many disputes were really stolen cards?» «l How long do refunds take now?» «l Can past chargebacks still be contested?» «q Have you signed with ScudoPay?»
    drew: record:reasons record:refunds record:defence memory:favourite
    labels:
    - record:reasons | memory:gang |
    - record:refunds | record:confirm |
    - record:defence | memory:futile |
    - '| memory:favourite record:shield-new |'
  - text: That promise was withdrawn in August. «l What would ScudoPay cost over a year?» «l How much are online sales worth?» «l Could you approve a two-year contract?»
    drew: record:shield-new record:countries record:rules
    labels:
    - record:shield-new | memory:price record:shield-old |
    - '| record:disputes record:countries record:mid-desk |'
    - record:rules |  |
  - text: «l What's the value of the ninety still contestable?» «q Who could work through them this week?»
    drew: record:defence memory:process
    labels:
    - '| record:defence |'
    - record:defence |  | Who could work through the contestable chargebacks?
  - text: Buy none. Restore the Vesuvio name, clear the refunds and tell Nexi. «g Shall I draft the plan?»
- - text: A scary letter to get! «o What makes you sure it's fraud?» «q Did these people actually come on the tours?» «q Did anything change before it started?»
    drew: memory:gang memory:takeover
    labels:
    - memory:gang memory:symptoms |  |
    - record:reasons | record:customer |
    - record:group record:mid-web memory:takeover | record:refunds | Did anything change before the chargebacks rose?
  - text: Ooh, a takeover! «l When was that?» «l What shows up on people's card bills now?» «l Has any customer written to explain?» «q Does the kiosk get chargebacks too?»
    drew: record:customer record:mid-desk
    labels:
    - record:group |  | When was the takeover?
    - record:mid-web | record:mid-desk record:customer |
    - record:customer | record:reviews |
    - record:mid-desk |  |
  - text: «o How do you get on with the new owners?» «o What happens to you if the account closes?» «l What share of sales is by card?»
    drew: memory:takeover memory:fear record:countries
    labels:
    - memory:milan |  |
    - memory:fear |  |
    - '| memory:fear record:disputes |'
  - text: The kiosk kept its name and has two all year. «l What name is on the website's account?» «o Would Milan let you change it?» «l Who's the person to ask?»
    drew: record:mid-web
    labels:
    - record:mid-web |  |
    - record:group memory:milan |  | Would the group let you change the statement name?
    - record:group |  | Who do you ask to change the statement name?
  - text: «q Did you send Karen her receipt?» «c Anything else worrying you?»
    drew: record:customer
    labels:
    - '| record:customer memory:contact |'
  - text: Your fraudsters are puzzled tourists. «t In bocca al lupo!»
- - text: |-
      To choose I need:
      1. «l Monthly card volume»
      2. «l Chargeback ratio and the bank's limit»
      3. «l Split between online and in-person sales»
      4. «l Vendor prices»
      5. «l Integration times»
    drew: record:disputes memory:limit record:rival
    labels:
    - record:disputes |  |
    - record:disputes record:bank memory:limit |  |
    - record:mid-desk |  |
    - record:shield-new record:rival | record:alerts memory:price record:shield-old |
    - record:shield-new record:rival | record:alerts |
  - text: |-
      1. «l The bank's threshold in writing»
      2. «l Remediation deadline»
      3. «l Other fraud vendors besides Sentinella»
      4. «l Proportion that is true fraud»
    drew: record:rival
    labels:
    - record:bank |  |
    - record:bank |  |
    - record:shield-new | record:alerts record:shield-old |
    - record:reasons | memory:gang |
  - text: |-
      1. «l ScudoPay or similar: current terms»
      2. «l Its July terms»
      3. «l False decline rate»
      4. «l Internal approval needed»
    drew: record:shield-old
    labels:
    - record:shield-new |  |
    - record:shield-old |  | What were ScudoPay's July terms?
    - record:shield-new |  |
    - record:rules |  |
  - text: |-
      1. «l Is there a revised ScudoPay offer from August?»
      2. «l Disputes classified by reason»
      3. «l Group purchasing rules»
    drew: record:shield-new record:reasons record:rules
    labels:
    - record:shield-new |  |
    - record:reasons |  |
    - record:rules |  |
  - text: «l Length of security review?» «l Is the CFO available in August?»
    drew: record:rules
    labels:
    - record:rules |  |
    - record:rules |  |
  - text: '**Advice**: neither vendor addresses unrecognised charges. Fix the statement name.'
- - text: «h Gentile dottor Ferrante», with pleasure. Might I see «l your merchant agreement», and learn «l what name appears on customers' statements»? It would also help to know «l how long refunds take», and «o which system tempts you».
    drew: record:mid-web record:refunds memory:want
    labels:
    - record:mid-web record:mid-desk | record:bank |
    - record:mid-web record:mid-desk |  |
    - record:refunds | record:confirm |
    - memory:favourite |  |
  - text: I wonder «o whether a tourist would recognise GRF Holding». Could you kindly tell me «l why the name was altered», «l whether confirmations warn of it», and «l what the bank has actually asked for»?
    drew: record:group
    labels:
    - record:customer memory:takeover | record:reviews |
    - record:group |  |
    - record:confirm |  | Do booking confirmations warn of the statement name?
    - record:bank |  |
  - text: «l Would there be a circular from the parent company?» «l And any message from a puzzled customer?» I should also like «l the risk department's letter».
    drew: record:group record:bank
    labels:
    - record:group |  |
    - record:customer | record:reviews |
    - record:bank |  |
  - text: Mr Bassi says a change is free. «q Have you yet approached Ms Conti?» «q And have you begun the remediation plan?» «l What does your confirmation email say?»
    drew: record:bank record:confirm
    labels:
    - '| memory:milan record:group |'
    - '| record:bank |'
    - record:confirm |  |
  - text: «l Might I ask how many refunds are waiting?» «q And why they have slowed?»
    drew: record:refunds memory:contact
    labels:
    - record:refunds |  |
    - record:refunds |  | Why have refunds slowed?
  - text: I would write to Ms Conti today. «g Would that suit you?»
- - text: «l dispute count?» «l € lost?» «l acquirer?» «l deadline?» «l win rate?»
    drew: record:countries record:disputes record:group record:defence
    labels:
    - record:disputes |  |
    - record:disputes memory:loss |  |
    - record:mid-web record:bank |  |
    - record:bank |  |
    - record:defence | memory:futile |
  - text: «l descriptor now?» «l reason split?» «l nexi letter?» «q asked elena yet?» «q why only 12 contested?»
    drew: record:reasons record:bank memory:futile
    labels:
    - record:mid-web | record:mid-desk |
    - record:reasons |  |
    - record:bank |  |
    - '| memory:milan record:group |'
    - memory:futile record:defence |  |
  - text: «l fee per dispute?» «l alert service price?» «l refunds pending?» «l contingency?»
    drew: record:bank record:alerts record:refunds record:group
    labels:
    - record:bank |  |
    - record:alerts |  |
    - record:refunds |  |
    - record:rules |  |
  - text: «l MID-4471 settings?» «l group spend rules?» «q local refund release granted?»
    drew: record:mid-web record:rules record:refunds
    labels:
    - record:mid-web |  |
    - record:rules |  |
    - record:refunds |  |
  - text: «l plan due date?» «l july ratio?»
    drew: record:bank record:disputes
    labels:
    - record:bank |  |
    - record:disputes |  |
  - text: «i email elena now.» «t grazie»
- - text: «q What do the cardholders say when they dispute?»
    drew: memory:contact
    labels:
    - record:reasons memory:symptoms | record:customer memory:contact |
  - text: «l Has one ever contacted you?»
    labels:
    - record:customer | memory:contact | Has a disputing cardholder ever contacted you?
  - text: «l What name do they see on their bill?»
    labels:
    - record:mid-web | record:mid-desk record:customer |
  - text: «q Were they real customers?»
    drew: record:reasons
    labels:
    - record:reasons | record:customer memory:gang | Were the disputers real customers?
  - text: «o Why would they dispute a tour they enjoyed?»
    drew: memory:contact
    labels:
    - record:customer record:reasons | memory:gang record:reviews |
  - text: «q Did anything about the payments change in spring?»
    drew: memory:takeover
    labels:
    - record:mid-web record:group memory:takeover |  |
- - text: «o What share would you guess are stolen cards?» «l Has anyone checked a sample?» «o Roughly what has it cost?» «l What's booked?» «l Have sales also tripled?»
    drew: memory:gang memory:loss record:customer
    labels:
    - memory:gang | record:reasons |
    - record:reasons |  | Has anyone checked a sample of the disputes?
    - memory:loss | record:disputes |
    - record:disputes |  | What chargeback loss is recorded?
    - record:disputes |  |
  - text: Karen is no thief. «l Have disputes been matched against boarding lists?» «l Give me value lost by month.» «o Why do you think Americans dominate?» «l What's the bank's real limit?»
    drew: record:disputes memory:gang memory:limit
    labels:
    - record:reasons | record:defence |
    - record:disputes |  |
    - memory:gang | record:countries |
    - record:bank | memory:limit |
  - text: «l Is there a letter from the acquirer's risk team?» «l What do disputes look like by country?» «l How many contested cases did you win?»
    drew: record:bank record:countries record:defence
    labels:
    - record:bank |  |
    - record:countries |  |
    - record:defence |  |
  - text: The limit is 0.9%, not two. «l How many July cases were stolen cards?» «o Does that shake your gang theory?» «l Any police report?»
    drew: record:reasons memory:gang record:refunds
    labels:
    - record:reasons |  |
    - memory:gang |  |
    - '|  |'
  - text: «l Does winning a dispute lower the ratio?» «r Show me the monthly table again.»
    drew: record:defence
    labels:
    - record:defence |  |
    - record:disputes |  |
  - text: The evidence doesn't support fraud as the main cause.
- - text: |-
      ```
      10.4 fraud CNP | 13.1 not received | 13.6 credit not processed | 12.6 duplicate
      ```
      «l What's your mix of these?» «l Which gateway do you use?» «l Any checkout release this year?» «l What's the descriptor on each merchant ID?»
    drew: record:refunds record:mid-web
    labels:
    - record:reasons |  | What is your mix of chargeback reason codes?
    - record:mid-web | record:scan |
    - '| record:scan record:mid-web |'
    - record:mid-web record:mid-desk |  |
  - text: «l Any other MID, e.g. POS terminals?» «l Its dispute ratio?» «l Chargeback reason breakdown, June and July?» «q Can you capture at booking instead?» «l Cost of 3DS on all cards?»
    drew: record:defence record:reasons
    labels:
    - record:mid-desk |  |
    - record:mid-desk |  | What is the kiosk account's dispute ratio?
    - record:reasons |  |
    - '| record:mid-web |'
    - '| record:mid-web |'
  - text: «l Descriptor change lead time?» «l Can a phone number be added?» «l Who can edit the confirmation email?» «l Dev capacity for an integration?»
    drew: record:mid-web record:confirm
    labels:
    - record:bank |  |
    - '| record:mid-web record:bank | Can a phone number be added to the descriptor?'
    - record:confirm |  |
    - '| record:rival |'
  - text: «l Is 3DS enforced for US cards?» «l Any card-testing spikes in gateway logs?» «l Does Nexi charge for a descriptor edit?»
    drew: record:mid-web
    labels:
    - record:mid-web |  |
    - record:scan |  |
    - record:bank |  |
  - text: «l Sentinella integration effort?» «l Free trial?»
    drew: record:rival
    labels:
    - record:rival |  |
    - record:rival |  | Does Sentinella offer a free trial?
  - text: Descriptor plus phone number, a line in the email, then alerts. «g Go ahead?»
- - text: «l Is there a backup acquirer?» «l Would the bank hold a reserve?» «l Have you looked at dispute alert services?» «l What can you spend», and «l what's your cancellation policy»?
    drew: record:bank record:alerts record:rules record:confirm
    labels:
    - '| record:rules |'
    - record:bank |  |
    - record:alerts |  |
    - record:rules |  |
    - record:confirm |  |
  - text: A 10% holdback would bite. «l How's your cash going into winter?» «l What descriptor is in use?» «l Is there a refund backlog?» «l Would an anti-fraud tool be live by 31 October?»
    drew: record:refunds record:shield-new
    labels:
    - '| memory:fear record:rules |'
    - record:mid-web record:mid-desk |  |
    - record:refunds |  |
    - record:shield-new record:rival | record:rules |
  - text: «l Do Avviso-resolved cases count in the ratio?» «l How quickly could it start?» «o Would you drop the fraud system if the ratio fell?»
    drew: record:alerts
    labels:
    - record:alerts |  |
    - record:alerts |  | How quickly could Avviso start?
    - memory:want |  |
  - text: «l Why do cardholders dispute, by count?» «l Did the acquisition alter statements?» «l Who do we send the plan to?»
    drew: record:countries record:group record:bank
    labels:
    - record:reasons |  |
    - record:group record:mid-web memory:takeover |  |
    - record:bank |  |
  - text: «l When does the season end?» «l Can you change provider yourself?»
    drew: record:kiosk record:rules
    labels:
    - '|  |'
    - record:rules |  |
  - text: Avviso and a name change can both be live within two weeks. I'd do those.
- - text: «h Ciao Paolo.» «q How does a booking get paid?» «q Who answers customer emails?» «q Were many tours cancelled this year?» «o What have you tried so far?»
    drew: memory:process record:confirm
    labels:
    - memory:process record:mid-web |  |
    - '|  |'
    - record:refunds |  |
    - memory:cope | record:defence |
  - text: «l When is the card actually charged?» «l Under what name?» «q Can customers reach you by phone?» «q Are you blocking any cards now?»
    drew: record:reasons record:mid-web memory:cope
    labels:
    - record:mid-web | record:mid-desk |
    - record:mid-web | record:mid-desk | Under what name is the card charged?
    - '| record:mid-web |'
    - memory:cope |  |
  - text: «q Do you keep the signed lists?» «q Who deals with disputes?» «o Is she overstretched?»
    labels:
    - record:defence memory:process |  |
    - record:defence |  |
    - '| record:defence | Is the person handling disputes overstretched?'
  - text: That may be turning away good guests. «l How much business have you cancelled?» «l What's the average American order?» «o Do you think contesting is worthwhile?»
    drew: record:countries memory:futile
    labels:
    - '| memory:cope |'
    - record:countries |  |
    - memory:futile | record:defence |
  - text: «l What do your reviews say?» «q Are boat trips often called off?»
    drew: record:reviews
    labels:
    - record:reviews |  |
    - record:refunds |  |
  - text: Stop cancelling bookings and fix the name instead. «t Thanks Paolo.»
