- - text: «h Hi Farid.» Accountants will pick this apart, so let me do it first. «o How do you know you're being outbid?» «l Has anyone who dropped out told you so?» «l Where do your salaries sit against the market?» «l Do they decline outright, or accept and then vanish?» «l Have you ever tried a bonus?» And «l is "almost half" a counted figure»?
    drew: memory:cause record:funnel-new record:salary-survey record:bonus-trial record:agency
    labels:
    - memory:cause | memory:polite record:withdrawals |
    - record:withdrawals memory:polite | record:candidate-email | Has anyone who dropped out told you that you were outbid?
    - record:salary-survey |  |
    - record:funnel-new |  |
    - record:bonus-trial |  |
    - record:funnel-new |  | Is "almost half" of offers never starting a counted figure?
  - text: You pay above the median, and your own bonus trial lost four of eight, which is no better than without it. Twenty-one left before they had anything in writing. «l How many days are they kept waiting?» «q Why can't you send a contract before screening is finished?» «l Is that a regulator's rule or your own?» «l Did anybody ring the drop-outs and ask?» «l Have the big firms actually raised pay this year?»
    drew: record:timing memory:rule record:risk-email memory:process record:salary-survey
    labels:
    - record:timing memory:wait |  |
    - record:policy-new memory:rule record:risk-email |  |
    - record:risk-email memory:rule | record:policy-new | Is finishing screening before the contract a regulator's rule or your own?
    - record:withdrawals | memory:polite |
    - '| record:salary-survey |'
  - text: Your own risk partner says it isn't the regulator. One in twelve leaves when the wait is short, and two in three when it's long. «o So what's left of the money argument?» «l Has the screening ever caught anyone?» «l What would speeding it up cost?» «l Do you need the full partnership to change the policy?»
    drew: memory:polite record:risk-email record:fair record:policy-new
    labels:
    - memory:cause memory:polite |  |
    - record:screening-report | record:risk-email |
    - record:screening |  | What would speeding up the screening cost?
    - record:minutes | record:policy-new |
  - text: I won't help you argue for the bonus, because your data argues against it. Ask for conditional offers in two days.
- - text: «h Hello Farid», «t thanks for bringing this». It's deflating to win someone over and then lose them. I'd like to see it as a candidate does, so could you walk me through «q what happens between the verbal offer and the first day»? I'm particularly interested in «l how long the written contract takes to go out» and «q who keeps in touch during their notice period». And «l when did the drop-outs begin to climb»?
    drew: memory:process memory:wait record:funnel-old record:vacancy-cost
    labels:
    - memory:process record:policy-new | record:timing |
    - record:timing memory:wait |  |
    - record:policy-new | memory:process record:policy-old |
    - '| record:funnel-old record:funnel-new record:policy-new |'
  - text: Two years ago it was two days and nearly everyone started, so something has shifted. Rather than rely on memory, «l is there a report of the actual turnaround now»? «l Was a new policy brought in about checks?» I'd also like to understand «l how well staffed HR operations is», and «o how you get on with them». And do you yourself «q speak to candidates again after that first call»?
    drew: record:screening-report record:risk-email memory:process memory:polite record:candidate-email
    labels:
    - record:timing |  | Is there a report of the actual turnaround of written contracts now?
    - record:policy-new | record:risk-email |
    - '|  |'
    - '|  | How do you get on with HR operations?'
    - memory:process record:policy-new |  |
  - text: Joss didn't mention money at all, only the silence, and Helen sounds quite ready to help. «l Are your recruiters allowed to contact people during screening?» «l Could your system send updates automatically?» «l How many people are waiting on an offer right now?» And before we rewrite your pitch, «o is there anything about facing the partners that makes you nervous»?
    drew: record:policy-new record:ats record:policy-old memory:process
    labels:
    - record:policy-new |  |
    - record:ats |  |
    - '|  |'
    - '| memory:worry |'
  - text: 'I think you can go in with good news: the firm is people''s first choice and needs only to write to them sooner. «g Shall I draft a note to Helen?»'
- - text: |-
      Let's put numbers on the proposal.

      1. **Volume.** «l How many hires do you plan this year?» That sets the cost of the bonus.
      2. **Funnel.** «l How many offers, acceptances and starts did you have last year?»
      3. **Cost of failure.** «l What does each drop-out cost in agency fees and lost billing?»
      4. **Budget.** «l What is the recruitment budget?»
      5. **Decision.** «l When do the partners next meet?»
    drew: record:bonus-cost record:funnel-new record:funnel-old record:budget record:minutes
    labels:
    - record:bonus-cost |  |
    - record:funnel-new | record:funnel-old |
    - record:vacancy-cost | record:agency |
    - record:budget |  |
    - record:minutes |  |
  - text: |-
      To recap: the bonus costs £253,000, perhaps £403,000, against £22,000 uncommitted, and needs all eighteen partners. Starts fell from 42 of 45 acceptances to 33 of 56.

      1. **Process.** «q What changed between those two years?»
      2. **Screening.** «l How long do background checks take?» And «l is there a faster tier»?
      3. **Yield.** «l How many candidates actually fail them?»
      4. **Vacancies.** «l What are you spending on contractors to fill the gaps?»
      5. **Target.** «o What start rate would you be satisfied with?»
    drew: record:withdrawals record:screening record:screening-report record:budget memory:fast
    labels:
    - record:policy-new | record:policy-old record:risk-email record:timing | What changed in the hiring process between two years ago and this year?
    - record:screening record:screening-report |  |
    - record:screening |  | Is there a faster tier of background checks?
    - record:screening-report |  | How many candidates actually fail the background checks?
    - record:vacancy-cost |  |
    - memory:goal |  |
  - text: |-
      Express checks are £65 more, so £3,640 for 56 candidates, inside your £10,000 discretion. They'd cut 25 working days to seven.

      1. **Policy.** «l Must checks finish before the contract is issued?»
      2. **Cover.** I still need «l the cost of unfilled posts to the audit department».
      3. **Timing.** «l When is the next graduate intake?»
      4. **Retention.** «l Of those who do start, how many stay a year?»
    drew: record:funnel-old record:vacancy-cost record:screening record:benefits
    labels:
    - record:policy-new | record:risk-email memory:rule |
    - record:vacancy-cost |  |
    - '| memory:want |'
    - record:benefits |  |
  - text: So the comparison is about £3,640 against £253,000. Present express screening and conditional offers on 6 August, and report the start rate after one quarter.
- - text: «q Which roles is it worst for?» «l Same in every office?» «q Where do they go instead?» «o And why four thousand?»
    drew: record:lockers record:withdrawals memory:figure
    labels:
    - record:funnel-new |  | Which roles are the drop-outs worst for?
    - '|  | Are the drop-outs the same in every office?'
    - record:withdrawals memory:cause | record:candidate-email | Where do the people who drop out go instead?
    - memory:figure |  |
  - text: Only two of fifteen went for money. Ten heard nothing. «l For how long?» «q Whose job is it to write to them?» «q What are they waiting on?» «l Has it always been that way?» «o Does that surprise you?»
    drew: record:timing memory:polite record:bonus-trial record:policy-old
    labels:
    - record:timing | record:candidate-email memory:wait | For how long did the candidates hear nothing?
    - memory:process | record:policy-new | Whose job is it to write to the candidates?
    - record:policy-new | record:bonus-trial record:screening-report | What are they waiting on before writing to candidates?
    - record:funnel-old record:policy-old | record:policy-new | Have candidates always waited so long to hear?
    - '| memory:fast memory:polite | Does it surprise you that most left because they heard nothing?'
  - text: That one's superseded. «l What replaced it?» «q Why?» «l Who owns it?» «l Would they bend?»
    drew: memory:cause record:policy-new record:withdrawals
    labels:
    - record:policy-new |  | What replaced the superseded pre-employment policy?
    - record:risk-email | memory:rule | Why was the pre-employment policy replaced?
    - record:policy-new |  | Who owns the pre-employment policy?
    - record:risk-email | memory:rule | Would the owner of the pre-employment policy bend?
  - text: Then that's the conversation to have, before any talk of bonuses. «t Thanks, Farid.»
- - text: I'll guess at what's in your files. There's probably «l an export from the applicant tracking system with dates at each stage», and «l a salary benchmarking survey». If you're lucky there are «l withdrawal emails from candidates» or «l feedback from a recruitment agency». I'd also like «l the template offer letter» and «l the contract with whoever does your background checks».
    drew: record:ats record:salary-survey record:candidate-email record:agency record:screening
    labels:
    - record:timing record:funnel-new |  |
    - record:salary-survey |  |
    - record:candidate-email | record:withdrawals |
    - '| record:agency |'
    - '|  |'
    - record:screening |  |
  - text: Joss waited six weeks, and candidate updates were switched off in September. Something must have been decided then. «l Is there a pre-employment screening policy dated around September?» «l The version it replaced?» Policies like that often follow a scare, so perhaps «l an incident report or audit finding». And «l any note from your lawyers or compliance people on conditional offers» would be valuable. I don't need more on Calloway.
    drew: record:policy-new record:screening-report record:risk-email
    labels:
    - record:policy-new |  |
    - record:policy-old |  | Do you have the version that the September pre-employment policy replaced?
    - '| record:risk-email |'
    - record:risk-email |  |
  - text: 'That''s the chain: a false degree, a new policy, then weeks of silence. For the paper I''d add «l any analysis of withdrawals by length of wait», «l finance''s costing of the bonus», and «l reviews of your hiring on employer rating sites». «l Do you have an example of how a competitor words its offers?»'
    drew: record:timing record:bonus-cost record:policy-old record:candidate-email
    labels:
    - record:timing |  |
    - record:bonus-cost |  |
    - '|  |'
    - '|  |'
  - text: That will do for the annexes. Put Helen's email on top, since it shows that the rule can change, and switch the Hirewell updates back on.
