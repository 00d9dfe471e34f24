- - text: «q How should tomato seedlings be hardened off before planting?»
    labels:
    - '|  |'
- - text: «q statement balance or current balance which do i pay»
    labels:
    - record:p7 |  |
  - text: «q paid it off and still got charged interest??»
    labels:
    - record:p7 |  | Why was I charged interest after paying off my credit card?
  - text: «q i was 4 days late once does that get reported»
    labels:
    - record:p9 |  | Is a card payment four days late reported to credit bureaus?
  - text: «q best card for airline miles»
    labels:
    - '|  |'
  - text: «q cheapest month to fly to tokyo»
    labels:
    - '|  |'
- - text: «q Do monthly premiums go toward the yearly cap on medical spending?»
    labels:
    - record:p25 |  |
- - text: «q What stranger's debt turned up on a forum member's credit file?»
    labels:
    - record:p10 |  |
- - text: «q How does the wash sale rule limit harvesting investment losses?»
    labels:
    - '|  |'
- - text: «l On which day of the cycle do issuers usually tell the bureaus what you owe?»
    labels:
    - record:p8 |  |
- - text: «q What does the poster who bailed out during the pandemic crash regard as their costliest error?»
    labels:
    - record:p16 |  |
- - text: «q Which families often have their charges written off entirely by charitable hospitals?»
    labels:
    - record:p24 |  |
- - text: «q Why did an ex-wife end up with a relative's death benefit?»
    labels:
    - record:p28 |  |
- - text: «l Up to what amount does the government guarantee money in a savings account?»
    labels:
    - record:p2 |  |
- - text: «q What happens if retirement savings being moved are paid to the saver rather than to the new provider?»
    labels:
    - record:p13 |  |
- - text: «l What is the ceiling on a loan taken against workplace retirement savings?»
    labels:
    - record:p14 |  |
- - text: «l How long was the poster who lost a printing job out of work?»
    labels:
    - record:p1 |  |
- - text: «q Which three conditions must a cost meet before the emergency money is used?»
    labels:
    - record:p3 |  |
- - text: «l how much emergency fund»
    labels:
    - record:p1 | record:p3 |
  - text: «q where should i keep it»
    labels:
    - record:p2 |  | Where should I keep my emergency fund?
  - text: «q not index funds?»
    labels:
    - record:p2 | record:p16 | Should I keep my emergency fund in index funds?
  - text: «q do new tires count»
    labels:
    - record:p3 |  | Do new tires count as an emergency expense?
  - text: «q how do i file for unemployment»
    labels:
    - '|  |'
- - text: «l How much did a colleague lose by resigning just before she was vested?»
    labels:
    - record:p11 |  |
- - text: «q What can a taxpayer with a spotless history request in order to have fines removed?»
    labels:
    - record:p23 |  |
- - text: «q How did one borrower get a delinquency erased after being ill?»
    labels:
    - record:p9 |  |
- - text: «q never invested before where to start»
    labels:
    - record:p15 |  |
  - text: «q inherited 40k, all at once or bit by bit»
    labels:
    - record:p16 |  | Should I invest an inheritance all at once or gradually?
  - text: «q should i pay someone to help»
    labels:
    - record:p17 |  | Should I pay a financial adviser?
  - text: «q how does bitcoin mining work»
    labels:
    - '|  |'
- - text: «l What hourly rate should one expect for a one-off financial plan?»
    labels:
    - record:p17 |  |
- - text: «q score fell 30 points and i always pay in full»
    labels:
    - record:p8 |  | Why did my credit score fall when I always pay in full?
  - text: «q does checking it hurt»
    labels:
    - record:p9 |  | Does checking my credit score hurt it?
  - text: «q theres an account on there thats not mine»
    labels:
    - record:p10 |  | What do I do about an account on my credit report that isn't mine?
  - text: «l how long do lates stay on»
    labels:
    - record:p9 |  | How long do late payments stay on a credit report?
  - text: «l what score do i need to rent an apartment»
    labels:
    - '|  |'
- - text: «l At what age must required minimum distributions from a 401(k) begin?»
    labels:
    - '|  |'
- - text: «l At what age can health savings be spent on anything without a surcharge?»
    labels:
    - record:p26 |  |
- - text: «l How much more did clearing the smallest debts first cost the person who compared both methods?»
    labels:
    - record:p4 |  |
- - text: «q Must a freelancer charge sales tax to clients in another state?»
    labels:
    - '|  |'
- - text: «q Why does one answer suggest holding rainy-day savings at a separate institution?»
    labels:
    - record:p2 |  |
- - text: «q What is the trap in retailers' no-interest promotions?»
    labels:
    - record:p5 |  |
- - text: «q term or whole life»
    labels:
    - record:p27 |  |
  - text: «q i already have some thru work»
    labels:
    - record:p27 |  | Is life insurance through work enough?
  - text: «q can i put my 5 yr old as the one who gets it»
    labels:
    - record:p28 |  | Can I name my five-year-old as life insurance beneficiary?
  - text: «q is it taxed»
    labels:
    - record:p28 |  | Is a life insurance payout taxed?
  - text: «q will they cover me with diabetes»
    labels:
    - '|  | Can I get life insurance with diabetes?'
- - text: «q roth or traditonal»
    labels:
    - record:p12 |  |
  - text: «q leaving my job what happens to 401k»
    labels:
    - record:p13 | record:p11 |
  - text: «q do i keep what the company put in»
    labels:
    - record:p11 |  | Do I keep my employer's 401(k) contributions when I leave?
  - text: «l penalty if i cash it»
    labels:
    - record:p13 |  | What is the penalty for cashing out a 401(k)?
  - text: «q no i mean just borrow from it»
    labels:
    - record:p14 |  | Can I borrow from my 401(k)?
  - text: «l max i can contribute this year»
    labels:
    - '|  | What is the maximum 401(k) contribution this year?'
- - text: «q What billing error did a patient discover by requesting a line-by-line statement?»
    labels:
    - record:p24 |  |
- - text: «q How much must a self-employed person prepay to be safe from an underpayment charge?»
    labels:
    - record:p21 |  |
- - text: «l After how many years does old credit card debt become too stale to sue over?»
    labels:
    - '|  |'
- - text: «l What monthly premium does the 34-year-old pay for term cover?»
    labels:
    - record:p27 |  |
- - text: «l What portion of a restaurant bill with a customer can be written off?»
    labels:
    - record:p22 |  |
- - text: «q Which add-ons does the ex-dealership employee recommend refusing?»
    labels:
    - record:p18 |  |
- - text: «q Is there any interest-free window when withdrawing cash on a credit card?»
    labels:
    - record:p7 |  |
- - text: «q How does a fee-based planner differ from a fee-only one?»
    labels:
    - record:p17 |  |
- - text: «l Until when can IRA money be paid in for the year before?»
    labels:
    - record:p12 |  |
- - text: «q Why is a large upfront payment on a leased vehicle unwise?»
    labels:
    - record:p20 |  |
- - text: «l Which emperor introduced the gold solidus?»
    labels:
    - '|  |'
- - text: «q How do dealerships profit from arranging a buyer's loan?»
    labels:
    - record:p18 |  |
- - text: «l What share of active managers lag the market over the long run?»
    labels:
    - record:p15 |  |
- - text: «q What causes condensation between the panes of a double-glazed window?»
    labels:
    - '|  |'
- - text: «q Does getting more time to submit a return also postpone the tax owed?»
    labels:
    - record:p23 |  |
- - text: «q How is a lease's money factor converted into an APR?»
    labels:
    - record:p20 |  |
- - text: «l For how long can an insurer challenge a policy over lies on the application?»
    labels:
    - record:p28 |  |
- - text: «q Why does a curveball break in flight?»
    labels:
    - '|  |'
- - text: «q What did a relative buy with a loan from his retirement plan, and how did it turn out?»
    labels:
    - record:p14 |  |
- - text: «q What rights does a lemon law give the buyer of a defective car?»
    labels:
    - '|  |'
- - text: «q how to freeze credit»
    labels:
    - record:p10 |  |
  - text: «q does it cost anything»
    labels:
    - record:p10 |  | Does a credit freeze cost anything?
  - text: «q whats an expense ratio»
    labels:
    - record:p15 |  |
  - text: «q how to write a resignation letter»
    labels:
    - '|  |'
- - text: «q snowball vs avalanche»
    labels:
    - record:p4 |  |
  - text: «q what about those 0% cards»
    labels:
    - record:p5 |  | Are zero percent balance transfer cards a good way to pay off debt?
  - text: «q honestly i cant even cover the minimums»
    labels:
    - record:p6 |  | What can I do if I can't cover my credit card minimums?
  - text: «q chapter 7 or chapter 13»
    labels:
    - '| record:p6 | Should I file chapter 7 or chapter 13 bankruptcy?'
- - text: «l How often has investing everything immediately beaten drip-feeding?»
    labels:
    - record:p16 |  |
- - text: «q How are the strings of a ukulele tuned?»
    labels:
    - '|  |'
- - text: «l To what level did a lender reduce the APR for the poster in financial difficulty?»
    labels:
    - record:p6 |  |
- - text: «q tips for negotiating at car dealer»
    labels:
    - record:p18 |  |
  - text: «q theyre offering 84 months»
    labels:
    - record:p19 |  | Is an 84-month car loan a good idea?
  - text: «q whats gap»
    labels:
    - record:p19 |  | What is gap coverage on a car?
  - text: «q would leasing be better»
    labels:
    - record:p20 |  | Is leasing a car better than buying?
  - text: «q most reliable small suv»
    labels:
    - '|  |'
- - text: «l Which river forms most of the border between Laos and Thailand?»
    labels:
    - '|  |'
- - text: «q got a 9000 dollar er bill help»
    labels:
    - record:p24 | record:p25 |
  - text: «q deductible vs out of pocket max»
    labels:
    - record:p25 |  |
  - text: «l they denied it, how long do i have»
    labels:
    - record:p25 |  | How long do I have to appeal a denied health insurance claim?
  - text: «q hsa fsa difference»
    labels:
    - record:p26 |  |
  - text: «q stitches when can i shower»
    labels:
    - '|  |'
- - text: «l freelancer how much to set aside for tax»
    labels:
    - record:p21 |  |
  - text: «l when are the payments due»
    labels:
    - record:p21 |  | When are estimated tax payments due?
  - text: «q can i write off my desk area»
    labels:
    - record:p22 |  | Can a freelancer deduct a home office?
  - text: «q would an llc save me anything»
    labels:
    - record:p22 |  | Would an LLC lower a freelancer's taxes?
  - text: «q i owe and dont have it»
    labels:
    - record:p23 |  | What do I do if I owe tax and can't pay?
- - text: «q Can a balance be shifted to another card from the same bank?»
    labels:
    - record:p5 |  |
- - text: «l How much of its worth does a brand-new vehicle lose in twelve months?»
    labels:
    - record:p19 |  |
- - text: «q What are the risks of using the debt relief firms that advertise on air?»
    labels:
    - record:p6 |  |
