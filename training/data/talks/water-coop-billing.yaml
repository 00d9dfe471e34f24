- - text: |-
      «h Hello Elspeth.» Members will want to know that the gap is real and that nothing else could close it.

      1. **Results.** «l What were income and costs last year?» And «l the year before?»
      2. **Overdraft.** «l What is the limit, and how close are you?»
      3. **Tariff.** «l What do members pay now?» «l When did it last go up?»
      4. **Collection.** «l How much is owed to you in arrears?»
    drew: record:accounts record:bank record:tariff record:migration memory:arrears
    labels:
    - record:accounts |  |
    - record:accounts |  | What were income and costs the year before last?
    - record:bank |  | What is the overdraft limit, and how close are you?
    - record:tariff | record:neighbours |
    - '| record:tariff-old record:tariff record:minutes | When did the tariff last go up?'
    - record:debtors memory:arrears |  |
  - text: |-
      Costs rose only £10,000, while billed income fell by £52,000. The migration report may explain that.

      1. **The thirty-one meters.** «q Whose are they?» «l How much did they use before?» «l Have they been set up since?»
      2. **Debts.** «l Do you have an aged debtors report?» I'd prefer it to an estimate.
      3. **Direct debits.** «l What share paid that way before, and what share now?»
      4. **Recovery.** «l How far back may you bill?»
    drew: record:tariff-old record:smart-quote record:debtors record:creamery
    labels:
    - record:reader |  | Whose are the thirty-one meters that failed to import?
    - '| record:creamery record:caravan record:balance record:reader | How much water did the thirty-one meters use before?'
    - record:aquabill-quote record:reader |  | Have the thirty-one meters been set up since?
    - record:debtors |  |
    - record:debtors |  | What share paid by direct debit before, and what share now?
    - record:creamery record:caravan |  |
  - text: |-
      Next, the practical side.

      1. **Software.** «l What would the supplier charge to finish the set-up?»
      2. **Staffing.** «l What would a temporary billing clerk cost?»
      3. **Enforcement.** «l What do your rules allow you to do about non-payers?»
      4. **Timing.** «l When is the members' meeting?» And «l when does the next bill run go out?»
    drew: record:migration record:minutes record:rules record:tariff
    labels:
    - record:aquabill-quote |  |
    - record:minutes |  |
    - record:rules |  |
    - record:minutes |  |
    - '| record:tariff |'
  - text: |-
      **My advice:** withdraw the eighteen per cent. Bill the missing meters, restore direct debits and refill the clerk's post.

      1. **Readings.** «l Does anybody have the readings for those meters?» You'll need them to back-bill.
      2. **Capital.** «l What surplus do your long-term plans require?»
      3. **Fallback.** «o What is the smallest rise you could live with?»
    drew: record:smart-quote record:accounts
    labels:
    - record:reader |  |
    - record:capital |  |
    - '| memory:want |'
- - text: My first hypothesis is that you produce more water than you bill for. «l What volume goes into supply, and what volume is billed?» If the gap has widened, it's either leaks or meters. «l What do night flows show?» «l How many bills are estimated?» «l How old are the meters?»
    drew: record:balance record:petition record:pump-1
    labels:
    - record:balance |  |
    - record:balance |  |
    - '| record:migration |'
    - '|  |'
  - text: Supply is flat, leakage is flat, and billed volume is down 39,000 cubic metres. So the water is being used and not charged. «l Which customer group shows the drop?» «l Did you change billing software?» «l Are the large meters being read?» «l Has any big user closed or sunk a borehole?» At about £1.40, the gap would be worth £55,000. «l Does that match the fall in income?»
    drew: record:migration record:reader memory:cause record:accounts
    labels:
    - '| record:reader record:migration |'
    - record:migration memory:system |  |
    - record:reader |  |
    - record:reader |  |
    - record:accounts |  | Does a gap of £55,000 match the fall in income?
  - text: To be thorough I'll try to disprove it. «l Has a leak survey been done?» «l Is the second pump's output meter accurate?» «l Were there any major bursts last year?» «l Have you compared one farm's bill before and after?» «o Do you think theft from hydrants is plausible?»
    drew: record:aquabill-quote record:pump-1 record:quality record:tariff-old memory:arrears
    labels:
    - '| record:balance |'
    - '| record:pump-2 |'
    - record:quality | record:balance |
    - '| record:reader |'
    - '|  |'
  - text: Wilf's note confirms it, and the fix is £900. «l Roughly how much does the creamery alone take?» «l Does its contract allow back-billing?» «l And is there a general back-billing limit for the others?» «g Shall I estimate what you can recover?»
    drew: record:creamery record:caravan
    labels:
    - record:creamery |  |
    - record:creamery |  | Does the creamery's contract allow back-billing?
    - '| record:caravan |'
- - text: «o Why do you think cash is short?» And «q when did that begin?»
    drew: memory:cause
    labels:
    - memory:cause memory:usage |  |
    - memory:onset |  | When did cash begin to be short?
  - text: «l By how much has that bill gone up?» And «l what has income done meanwhile?»
    drew: record:power record:aquabill-quote
    labels:
    - record:accounts record:power |  | By how much has the electricity bill gone up?
    - record:accounts | memory:usage |
  - text: «q What could account for that?» «l Has any customer mentioned an oddly low bill?»
    drew: record:accounts record:creamery
    labels:
    - memory:usage record:migration | record:reader record:balance | What could account for the fall in income?
    - '|  |'
  - text: Power is up £7,000 and income is down £52,000. That quote mentions "remaining meters". «q Which are those?» «l Was it ever ordered?»
    drew: record:aquabill-quote
    labels:
    - record:migration record:reader |  | Which are the remaining meters that the AquaBill quote mentions?
    - '| record:aquabill-quote | Was the AquaBill work on the remaining meters ever ordered?'
- - text: «h Hi Elspeth», asking neighbours for eighteen per cent more can't be a pleasant prospect. I'd like to understand the co-op a little first. «q Who are your customers, mostly homes or farms too?» «q How does billing work, from reading a meter to getting paid?» «q Has anything changed in the office in the last year or two?» And «o how do you expect the members to take it»?
    drew: record:petition record:smart-quote record:migration
    labels:
    - '| record:tariff record:reader |'
    - record:tariff | record:migration record:reader memory:system |
    - record:migration record:minutes | memory:system |
    - '| record:petition |'
  - text: It's striking that people are trying to pay you by direct debit and can't. «q Why is nobody able to answer the phone?» «q Who looks after the billing these days?» «o How have you found the new system?» «o Were you thinking of the smart meters as part of the answer?» And since many signers are pensioners, «l do you have any hardship scheme or payment plans»?
    drew: record:petition record:rules memory:system memory:arrears record:tariff
    labels:
    - record:minutes |  |
    - record:minutes memory:system |  |
    - memory:system |  |
    - '| record:smart-quote |'
    - '|  |'
  - text: I think there's a way through that members would welcome. «o How would you feel about writing to people who've been undercharged?» «l Have any of them been in touch already?» «l Could you move to monthly billing under your rules?» «l What has the board said so far?» And «o what is it that worries you most»?
    drew: memory:usage record:neighbours record:rules memory:worry
    labels:
    - memory:chasing |  |
    - '|  | Have any of the undercharged customers been in touch already?'
    - record:rules | record:aquabill-quote |
    - record:minutes |  |
    - memory:worry |  |
  - text: After ninety years I can see why you'd fight for it. Happily the rules let the board change the billing frequency without a vote. «l How often did you bill in the old days?» «l What would it cost to offer direct debit sign-up online?» «q Is there someone who could make the awkward phone calls for you?» «t Thank you for being so frank.»
    drew: record:tariff record:aquabill-quote memory:chasing
    labels:
    - record:tariff-old |  |
    - record:aquabill-quote |  |
    - '| record:minutes memory:chasing |'
- - text: I won't help justify it until I believe it. An overdraft problem can be timing and not price. «l Are you actually making a loss?» «l Where does the figure of eighteen come from?» «l Which costs have risen?» «l Is every connected property being billed?» «l What do neighbouring suppliers charge?»
    drew: record:accounts record:pump-1 record:tariff record:neighbours
    labels:
    - record:accounts |  |
    - memory:figure |  |
    - record:accounts | record:power memory:cause |
    - record:migration | record:reader |
    - record:neighbours |  |
  - text: You're already the dearest of four, and the loss is £16,000, while eighteen per cent would raise about £100,000. «q Why did billed income fall when nobody cut the tariff?» «l Do you have a paper setting out the proposal?» «l What majority does it need?» «l Is there major capital work that you haven't mentioned?» «o Do you believe that your bills are accurate?»
    drew: memory:usage record:smart-quote record:rules record:capital
    labels:
    - memory:usage record:migration | record:balance record:reader record:minutes |
    - '| memory:figure memory:want |'
    - record:rules |  | What majority does the tariff rise need?
    - record:capital |  |
    - memory:system |  |
  - text: I'm still unconvinced. «l What has the auditor said?» «l What exactly is the bank demanding, and by when?» «l Is your electricity on a fixed contract?» «l How much is more than ninety days overdue?» «q Who chases it?»
    drew: record:bank record:power record:creamery memory:chasing
    labels:
    - '|  |'
    - record:bank |  |
    - record:power |  |
    - record:debtors |  |
    - memory:chasing | record:minutes record:migration | Who chases overdue debt?
  - text: Then you'd be charging the people who pay for the people who don't. «l What does the debtor list really total?» «l Who are the biggest debtors?» «l Does production data support your idea that people use less?» «l And could you pump at night to save money?» Answer those before facing the members.
    drew: record:debtors memory:usage record:power
    labels:
    - record:debtors |  |
    - record:debtors |  |
    - record:balance |  |
    - record:power |  |
