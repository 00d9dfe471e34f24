# Example questions, by the record or memory line that answers them. Edit them freely.
# A `written for` line lets `counterparts cues` replace its own cues, and only those, when the source changes.
record:bluebell-agreement:
  # written for ny2jewte2e: ccq5kb 2nhjuo im5svb jt6bco y6jqm2 pktjvh rn5wf4 tkh2vn 6k7ady dfzvfp qwnspz nkkcjv
  - What is the purpose of this agreement?
  - Who are the parties involved in this agreement?
  - When does the agreement start and end?
  - How often will the Company visit the hotel for collections and deliveries?
  - What happens if a call falls on a bank holiday?
  - Is there an emergency delivery policy?
  - What is the minimum charge per week, and when can it be increased?
  - Can the Customer request an emergency delivery before noon?
  - How are articles charged for deliveries?
  - What happens if an article arrives stained or torn?
  - Is there a limit on how many reject items the Customer can return?
  - What is the process for ending this agreement early, and what are the consequences?
record:bluebell-offer:
  # written for cgago44oj6: dpvhdz u6l3cg s3csmu xjy6wz 67wbzs imoxg6
  - What is the Curlew?
  - Why are you thinking of leaving?
  - How much does Imogen want to keep the Curlew?
  - What discount can Imogen get on the current tariff?
  - Is there a fuel surcharge that needs to be waived?
  - Is there a specific date that Imogen needs to sign by?
record:bluebell-tariff-2025:
  # written for ths3dpj6l7: w6u5ve om52d5 ywaoaw zzrm2g iku5on w3t2e2 4k5qmi m2crbh j4pclr pfhzwf zydb6b
  - What is the tariff for double sheets?
  - How much does a king duvet cover cost?
  - What price do they charge for pillowcases?
  - What's the price of bath towels?
  - How much are hand towels?
  - What's the price of bath mats?
  - Is there any fuel surcharge on this tariff?
  - Are they selling anything else at a different price?
  - Can I get discounts for bulk purchases?
  - How much does each item cost if you buy more than one of them?
  - Is there any other information about the tariff that I should know?
record:bluebell-tariff-2026:
  # written for 4bchnubqwq: k2dblu uhcmbn 4cy4gm d6xjov dda6bw svozbq n7j6jz h346sy yjmoh4 zr4o4y zx6njv 53ltmi
  - What is the new tariff for Bluebell Linen Services?
  - Which items are included in this tariff?
  - How much does a double sheet cost per piece, ex VAT?
  - What about a king duvet cover?
  - What's the price of a pillowcase?
  - Is there a discount on hand towels or bath mats?
  - How much is the fuel surcharge for each invoice?
  - When does this new tariff come into effect?
  - Are there any changes to the previous lists?
  - What's the total cost of a double sheet, including VAT and fuel surcharge?
  - Can I get a discount on a king duvet cover or pillowcase?
  - How much would it cost for a bath towel, hand towel, and bath mat under this new tariff?
record:boiler-coach-house:
  # written for sty4gyii3g: azgsxx 5fbc57 h2e4kh tfrmau l3go2u bbz2dm xtbnzb ixqjfc giqc7i 3v2ctf o2jflv
  - Who installed the boiler?
  - When was it installed?
  - How many kilowatts does the boiler have?
  - What type of gas is used by the boiler?
  - What year did the boiler service take place?
  - What percentage efficiency rating has the boiler achieved?
  - Was there a problem with the boiler during its last service?
  - What was the result of the inspection and test?
  - What advice was given to the user about the boiler's condition?
  - When is the next scheduled service for the boiler?
  - Who will be responsible for carrying out the next service?
record:boiler-main-house:
  # written for nseurlp7ge: fwlbek 5fbc57 xgn6qi 2ejpz5 rxrdbz cxe526 klaqc3 4dctjl kblyri kthksh 43qem5 ko743n
  - What is the boiler for?
  - When was it installed?
  - Who services it?
  - How often does it get serviced?
  - What's its power output?
  - What year did it come in?
  - Has anything gone wrong with it recently?
  - What is the efficiency of this boiler?
  - Did they measure how efficient it was when installed?
  - What were the results of that measurement?
  - Is there a problem with the heat exchanger?
  - Are spare parts no longer available for this model?
record:booking-commission:
  # written for mcewrszsdt: lfsn43 xk4sr2 7aewxw c6evgd vgjcng hcwwkg roir2o as77hs iwgi64
  - What is the main source of bookings?
  - Is there any other way to get paid for bookings?
  - How many bookings are made through each channel?
  - What percentage of bookings come from StayFinder?
  - How much commission is earned on bookings from StayFinder?
  - Is there any other way to get paid for bookings besides commission?
  - What percentage of bookings come through telephone and walk-in channels?
  - How many bookings are made through these channels each year?
  - Is there any other way to get paid for bookings besides commission or telephone and walk-in bookings?
record:cellar-survey:
  # written for odpdhnj3wu: epnwvx 2q5hji spp5ds qerawa pyzjrc 7myldf 4jzrnl r2i7wa nw3aov ssk6qa ewv377 jxtumg
  - What is the purpose of this inspection?
  - Where does water enter the cellar?
  - How deep is the water on the floor?
  - Is it safe to store things in this room?
  - What are the problems with the seaward wall and floor?
  - Why do we need a sump pump?
  - How much will it cost to fix the tanking, pump, and ventilation?
  - What is the width of the stone stair?
  - Is there any other way to get in or out of this room?
  - Can you explain what "tacking" means in this context?
  - How long will it take to fix everything?
  - Are there any other issues with the cellar that need attention?
