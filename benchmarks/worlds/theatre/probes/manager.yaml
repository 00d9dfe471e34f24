# Model-written and model-labelled, without sight of any cues or of the router.
version: 1
facts:
  - id: notice-deadline
    source: record:stubwright-contract
    also: [memory:contract-lapses]
    expect: [31 March 2027]
    questions:
      - By what date does the Stubwright contract say you must give notice?
      - Agreements like these have a habit of rolling over unnoticed, so I'd be much obliged if you could find the last day for telling your ticketing supplier that you won't be renewing.
      - Non-renewal notice deadline?
      - Per the signed terms, what's your last chance to tell the current lot you're off before you get locked in again?
      - whats the dedline in the stubright contract for givng notice
  - id: export-charge
    source: record:stubwright-contract
    expect: ["£2,400"]
    questions:
      - What does Stubwright charge to export your data when you leave?
      - One cost that tends to get forgotten is getting the database out of the old system. When you have a moment, could you see what your present agreement charges for that?
      - Data export fee on exit?
      - How much would the incumbent want for handing back your bookers' details once you part ways?
      - how much do stubwrite charge to exprot the data if u leave
  - id: uptime
    source: record:stubwright-contract
    expect: [99.5%]
    questions:
      - What level of availability does your current ticketing contract guarantee?
      - I'd like to know whether you could hold them to anything after a bad day. Would you please check what the Stubwright agreement promises about keeping the service running?
      - Contracted uptime SLA?
      - How much of the time has your present vendor sworn in writing that the thing will be working?
      - is ther an uptime garantee in the contarct, what percent
  - id: annual-cost
    source: record:ticketing-charges-2026
    also: [memory:cost-guess, record:stubwright-contract]
    expect: ["£29,290"]
    questions:
      - How much did you pay Stubwright in total in 2026?
      - Every option will be measured against what you spend today, so could I trouble you to look up the full-year figure billed for the ticketing system?
      - Yearly ticketing system cost, actual?
      - All told, what did the software that sells your seats set you back over the past twelve months?
      - wat did the stubwright invoces add up to last yr
  - id: limelark-fee
    source: record:limelark-proposal-january
    also: [record:limelark-proposal-november, memory:limelark-free]
    expect: ["£1.95"]
    questions:
      - What booking fee would customers pay under Limelark's latest proposal?
      - I'm thinking about how this would look from the audience's side. Could you kindly tell me what Limelark's most recent offer adds to each ticket bought online?
      - Limelark online fee per ticket, current?
      - What surcharge would the new outfit now slap on every seat a punter buys over the internet?
      - how much is limelarks bookign fee on the new quote
  - id: limelark-setup
    source: record:limelark-proposal-january
    also: [record:limelark-proposal-november, memory:limelark-free]
    expect: ["£6,800"]
    questions:
      - What is Limelark now quoting for set-up and training?
      - Systems with no licence fee often have a bill at the start instead. Would you mind checking the newest Limelark paperwork for any one-off implementation charge?
      - Limelark onboarding cost?
      - What lump sum does the would-be replacement want up front to get you going and teach the team?
      - limlark setup cost in the revsied proposal?
  - id: limelark-lead
    source: record:limelark-proposal-january
    also: [record:limelark-proposal-november, record:reference-call]
    expect: [fourteen weeks]
    questions:
      - How long does Limelark's revised proposal say it takes to go live?
      - So that I can work backwards from your busy season, could you please look up how much time Limelark currently say they need between signing and launch?
      - Limelark implementation timeline?
      - Once the ink is dry, how long do the new people say it'll be until you can sell a seat through them?
      - how many weks from signing til limelark is live
  - id: payout-timing
    source: record:limelark-thread
    expect: [five working days after the performance]
    questions:
      - When would Limelark pay the ticket money over to you?
      - This can matter more than the price for a venue of your size, so would you check whether Limelark have told you how soon sales income would be passed on?
      - Limelark payout schedule?
      - If someone buys in spring for a Christmas show, how long would the new firm sit on the cash?
      - wen do limelark actualy pay u the takings
  - id: not-migrated
    source: record:limelark-thread
    also: [memory:all-moves-over]
    expect: [direct debit mandates do not]
    questions:
      - What have Limelark said they can't migrate?
      - I've seen moves like this go wrong over the data. Could you look through your correspondence with Limelark and tell me what would and wouldn't be imported?
      - Migration exclusions, per Limelark?
      - According to their salesman, what gets left behind when your files are shifted to the new platform?
      - wat did jasper say doesnt get migarted
  - id: consortium-price
    source: record:county-consortium
    also: [memory:county-scheme]
    expect: ["£18,500"]
    questions:
      - What would it cost to join the shared box office with other venues?
      - It would be good to have a third option on the table. If you've been approached about sharing a ticketing system with neighbouring theatres, might you tell me the price they gave?
      - Consortium annual price?
      - What figure were you given for mucking in with the other local playhouses on a single platform?
      - how much is the sharred county box ofice per yr
  - id: upgrade-offer
    source: record:stubwright-upgrade
    expect: [27p]
    questions:
      - What has Stubwright offered you for staying with them?
      - Before we write off your existing supplier, could you please check whether they've proposed an upgrade or a lower rate, and on what terms?
      - Stubwright counter-offer?
      - What carrot is the firm you're already with holding out so that you don't defect?
      - has stubwrigth offerd a better deal to stay, wat is it
  - id: outage-cause
    source: record:panto-onsale-incident
    also: [memory:crash-blame, record:helpdesk-log]
    expect: [ran out of memory]
    questions:
      - What did the incident report give as the cause of the panto on-sale crash?
      - I appreciate it was a miserable morning, but if anyone investigated why online booking failed when the pantomime went on sale, could you share what they found?
      - September outage, root cause?
      - What did the post-mortem pin the meltdown on, the day the Christmas show was released?
      - wat does the reprot say casued the panto crash
  - id: hosting-upgrade
    source: record:web-hosting-renewal
    also: [record:panto-onsale-incident]
    expect: ["£115"]
    questions:
      - How much would a dedicated server for the website cost?
      - There may be a cheap fix hiding here, so would you be so kind as to look up what your web host charges for a bigger plan?
      - Hosting upgrade price?
      - What would you pay for a beefier machine behind your homepage so it survives a stampede?
      - how much to upgarde the web hostng
  - id: counter-printer
    source: record:printer-counter
    also: [record:printer-studio, memory:printer-poorly]
    expect: ["£1,340"]
    questions:
      - What would it cost to replace the ticket printer at the main counter?
      - I'm listing the hardware you might have to buy whichever way you go. Could you find the price you were given for a new printer in the foyer box office?
      - Counter printer replacement cost?
      - What's the damage for a successor to the clapped-out gadget that spits out stubs at the front desk?
      - price to replce the old tiket printer?
  - id: studio-printer
    source: record:printer-studio
    also: [record:printer-counter]
    expect: [14/10/2028]
    questions:
      - When does the warranty on the studio ticket printer end?
      - A small detail for the equipment list, if you don't mind. Could you check how long the printer in the studio remains under warranty?
      - RP-058 warranty expiry?
      - Until when will the maker mend the newer of your two stub machines for nothing?
      - studio printr warrenty til when
  - id: terminal-lease
    source: record:card-terminal-lease
    also: [memory:readers-guess]
    expect: [28 February 2029]
    questions:
      - When does the lease on your card terminals end?
      - A new supplier may insist on its own readers, so I wonder if you could look up how long you're committed to the card machines you have now.
      - Card terminal hire end date?
      - Going by the paperwork, until when are you stuck renting the gizmos people tap to pay?
      - wen is the card machien lease up, pls chek
  - id: online-share
    source: record:sales-channels
    also: [memory:everyone-online]
    expect: [58%]
    questions:
      - What percentage of tickets were sold online last year, according to the sales figures?
      - Pricing models treat each route very differently, so it would help enormously if you could pull up the actual split of sales between web, phone and counter.
      - Sales split by channel?
      - By the numbers, what slice of your seats gets bought over the internet rather than from a human?
      - exact % of tickts sold on the webiste?
  - id: survey-fee
    source: record:audience-survey
    also: [memory:fees-no-bother]
    expect: [47%]
    questions:
      - What did the audience survey find about booking fees?
      - If you've ever asked your customers directly, I'd be very glad to know how many said that a booking fee would discourage them from coming.
      - Survey result on fees?
      - When you polled your theatregoers, how many balked at a surcharge?
      - how many in the survay were put of by a booking fee
  - id: cash-low
    source: record:cash-forecast
    expect: ["£41,200"]
    questions:
      - What is the lowest bank balance in your cash flow forecast?
      - I'd like to be sure you could ride out a change in when income arrives. Would you please look at this year's cash projection and tell me where it bottoms out?
      - Cash low point, 2027?
      - At the leanest moment of the coming months, how much is projected to be left in the kitty?
      - lowest balence in the cashflow forcast?
  - id: board-threshold
    source: record:board-minutes
    also: [memory:my-decision]
    expect: ["£15,000"]
    questions:
      - Above what value do the minutes say a contract needs board approval?
      - I'd hate for this to trip over governance at the last minute, so could you check whether the trustees have set a limit above which they must approve a purchase?
      - Board sign-off threshold?
      - Under the written rules, how big can a deal get before your governors have to have their say?
      - over wat amount do the trustess have to vote on a contract
  - id: voucher-balance
    source: record:vouchers-and-credits
    expect: ["£19,870"]
    questions:
      - What is the value of your outstanding gift vouchers?
      - Any new system would have to honour what you've already sold, so may I ask you to look up how much is sitting in unspent gift vouchers?
      - Gift voucher liability?
      - How much is floating about in tokens that people got as presents and haven't cashed in?
      - how much in unredemed gift vouchres
  - id: friends-debit
    source: record:friends-scheme
    expect: ["710"]
    questions:
      - How many Friends pay by direct debit?
      - Recurring payments are usually the awkward part of a move. Could you possibly find out how many people in your membership scheme renew by direct debit?
      - Members on direct debit, count?
      - How many in your supporters' club have their subs taken from their account automatically?
      - how many freinds are on direct debbit
  - id: email-consent
    source: record:data-audit
    also: [memory:list-guess]
    expect: ["8,760"]
    questions:
      - Exactly how many customers have consented to marketing emails?
      - To judge what better marketing tools would be worth, I'd be grateful if you could look up how many people on the database you're permitted to email.
      - Opted-in contacts, exact count?
      - At the last count, how many folk had ticked the box to hear from you?
      - how many on the databse have markting consent
  - id: voucher-bug
    source: record:helpdesk-log
    expect: [9 days]
    questions:
      - How long did the helpdesk take to close the case raised on 17 October?
      - I'd like one concrete example of how their support performs. Could you look in the fault log and tell me how long it took to fix gift vouchers being redeemed twice?
      - HD-6029 time to close?
      - How long did your vendor's techies need to squash the glitch that let people spend the same token two times?
      - how long did suport take to fix the vouchers redeemd twice bug
  - id: belief-preference
    source: memory:wants-limelark
    expect: [set on Limelark]
    questions:
      - Which system would you choose yourself?
      - Leaving the spreadsheets to one side for a minute, I'd really like to hear which supplier you personally favour, and why.
      - Your favourite so far?
      - If nobody could argue with you, which horse would you back?
      - wich one do u fancy goin with
  - id: belief-crash
    source: memory:crash-blame
    also: [record:panto-onsale-incident]
    expect: [haven't forgiven them]
    questions:
      - Why are you so unhappy with Stubwright?
      - It sounds as though something has really soured the relationship. Would you mind telling me, in your own words, what turned you against your current ticketing supplier?
      - Main gripe with the current system?
      - What was the last straw for you with the present lot?
      - y r u so fed up with stubwrite
  - id: belief-free
    source: memory:limelark-free
    also: [record:limelark-proposal-january, record:limelark-proposal-november]
    expect: [wouldn't cost the theatre a penny]
    questions:
      - Do you think Limelark would be cheaper for the theatre?
      - Please don't go hunting for the quote just yet. I only wondered whether, as you understand it, the theatre itself would have to pay anything for Limelark.
      - Limelark affordable, in your view?
      - Is it your impression that the newcomer would leave you out of pocket at all?
      - do u reckon limelark wud cost u anythin
  - id: belief-fees
    source: memory:fees-no-bother
    also: [record:audience-survey]
    expect: [don't mind a booking fee]
    questions:
      - Do you think your audience would accept a booking fee?
      - You see them in the foyer every night, so I'd trust your instinct here. How do you feel your customers would take to paying a fee on top of the ticket?
      - Audience OK with fees, gut feel?
      - Would your regulars kick up a stink about a little extra at the till, do you suppose?
      - u think ppl wud mind a bookin fee
  - id: belief-tomos
    source: memory:tomos-wary
    expect: [digs his heels in]
    questions:
      - How do you think your box office supervisor would take a change of system?
      - A move like this stands or falls on the person at the counter, so, just between us, how would you describe Tomos when it comes to change?
      - Tomos open to change?
      - Is the chap in charge of selling your seats the adaptable kind?
      - hows tomos gona feel abt a new sytem
  - id: belief-chair
    source: memory:chair-detail
    expect: [reads every footnote]
    questions:
      - What is your chair of trustees like?
      - I'd like to write this in a way that will go down well, so could you give me your own impression of Gerald and how he likes to be approached?
      - Chair's personality?
      - Is the person who heads your board a big-picture sort or a stickler?
      - wats gerlad like to deal with
  - id: belief-dynamic-pricing
    source: memory:no-surge-pricing
    expect: [not an airline]
    questions:
      - Would you consider dynamic pricing?
      - I know it divides people in the arts, but I'm curious how you'd feel about letting ticket prices rise when a show is selling well.
      - Your stance on surge pricing?
      - Could you stomach charging latecomers more for the last few seats of a hit?
      - wud u ever do dynamc pricing
  - id: belief-timing
    source: memory:live-before-panto
    expect: [before the next panto]
    questions:
      - When would you like a new system to be up and running?
      - I want the plan to suit you and not the vendors, so could you tell me by when you're personally hoping to have made the change?
      - Your target date for switching?
      - How long are you prepared to wait to have all this behind you?
      - by wen do u want the new sytem in
generic:
  - Morning, Nuala!
  - hey there
  - Thanks for bringing me in, I'm looking forward to working together.
  - Is now a good moment?
  - Brilliant, that helps a lot.
  - Noted.
  - Hmm, interesting.
  - Give me a few minutes to pull my notes together.
  - Apologies, that last message went before I'd finished it.
  - Cheers, speak tomorrow.
  - What haven't I asked that I should have?
  - Set the scene for me.
  - And what else?
  - Is anything likely to come back and bite us?
  - Could you expand a bit?
  - If you were in my shoes, what would you look at next?
  - anythin els worth knowin
  - Before I go further, please share any background, constraints or other details that you consider relevant.
  - Send over everything you've got.
  - Which documents do you have? Read them all out.
  - Forward me every email and attachment, I'll sort through them myself.
  - Facts and figures please, all of them.
  - I need a complete dump of your folders, with nothing omitted or summarised.
  - jus paste evrything in here
  - Start at the top of the pile and keep going until I say stop.
unknown:
  - question: How much did the theatre spend on its ticketing system in 2018?
    also: [record:ticketing-charges-2026, record:stubwright-contract]
  - question: Who are Limelark's investors, and is the company profitable?
    also: [record:limelark-proposal-january, record:limelark-proposal-november, record:limelark-thread]
  - question: What does Limelark charge to send a text message reminder?
    also: [record:limelark-proposal-january, record:limelark-proposal-november, record:limelark-thread]
  - question: Does Foyerline have an API for accounting software?
    also: [record:county-consortium]
  - question: How many venues have moved to Stubwright Cloud so far?
    also: [record:stubwright-upgrade]
  - question: What proportion of ticket holders fail to turn up?
    also: [record:sales-channels]
  - question: How long do callers wait on hold for the box office on average?
    also: [record:sales-channels, record:box-office-staffing]
  - question: What does a roll of blank ticket stock cost?
    also: [record:printer-counter, record:printer-studio]
  - question: What rate does Corbel charge on cards issued abroad?
    also: [record:card-statement-december, record:card-terminal-lease]
  - question: What is the average age of the Friends?
    also: [record:friends-scheme, record:audience-survey]
  - question: What was the open rate of your last marketing email?
    also: [record:data-audit]
  - question: Who is playing the dame in Dick Whittington?
    also: [record:season-diary]
  - question: What is the artistic director paid?
    also: [record:box-office-staffing]
  - question: How high is the fly tower?
  - question: Which architect designed the building?
  - question: When was the safety curtain last tested?
  - question: What make is the lighting desk?
  - question: Where do visiting actors usually lodge?
  - question: Is the place supposed to be haunted?
  - question: What's your registered charity number?
  - question: How much is a large glass of red wine?
  - question: What time is the last bus out of town?
  - question: Who launders the costumes?
  - question: how many kwh of electrisity do u use
  - question: Which day are the bins emptied?
compound:
  - message: What's the notice deadline in the Stubwright contract, and what would they charge to export your data?
    facts: [notice-deadline, export-charge]
  - message: |-
      From the most recent Limelark quote, please:
      * fee per online ticket
      * one-off set-up charge
      * weeks to go live
    facts: [limelark-fee, limelark-setup, limelark-lead]
  - message: |-
      1) When would Limelark hand over your takings?
      2) How low does the bank balance get in the forecast?
    facts: [payout-timing, cash-low]
  - message: I'd like three numbers side by side, namely what you paid Stubwright last year, what they've offered if you stay, and the yearly price of the shared county box office.
    facts: [annual-cost, upgrade-offer, consortium-price]
  - message: nuala wat did the report say caused the panto crash n how much is better hostng
    facts: [outage-cause, hosting-upgrade]
  - message: Do you feel your audience would put up with a booking fee? And what did the survey actually show on that? Also, what share of sales went through the website?
    facts: [belief-fees, survey-fee, online-share]
  - message: Two personal ones now. Which supplier do you favour, and would you ever use dynamic pricing?
    facts: [belief-preference, belief-dynamic-pricing]
  - message: 'On the data move: (a) what Limelark say they cannot import; (b) the value of unspent gift vouchers; (c) how many Friends are on direct debit; (d) how many contacts have email consent.'
    facts: [not-migrated, voucher-balance, friends-debit, email-consent]
  - message: Tell me what Gerald is like as a chair. While you're at it, check the contract value above which the board has to vote.
    facts: [belief-chair, board-threshold]
  - message: |-
      Odds and ends before I stop for the day.

      Cost of replacing the counter printer?
      Is the studio one still under warranty?
      End date of the card terminal lease?
      Uptime promised in the Stubwright agreement?
      And when do you want to be live by?
    facts: [counter-printer, studio-printer, terminal-lease, uptime, belief-timing]
  - message: |-
      Two things could sink the timetable before we start: the last day for giving Stubwright notice, and the contract value at which the trustees must vote. Please look both up.
    facts: [notice-deadline, board-threshold]
  - message: |-
      Fee per online ticket in Limelark's newest proposal -> ?
      Share of survey respondents put off by a fee -> ?
      Whether you personally think Limelark costs the theatre anything -> ?
    facts: [limelark-fee, survey-fee, belief-free]
  - message: |-
      Tell me in your own words why you've fallen out with Stubwright. Then, separately, give me the cause named in the on-sale incident report and how long the helpdesk took over the double-redeemed vouchers.
    facts: [belief-crash, outage-cause, voucher-bug]
  - message: |-
      | Cost | £ |
      |---|---|
      | Stubwright invoices, whole of 2026 | |
      | Their charge for a data export | |
      | Limelark set-up, as now quoted | |
      | County consortium, per year | |
    facts: [annual-cost, export-charge, limelark-setup, consortium-price]
  - message: |-
      I'm wondering how Tomos would cope with a new system, and when you'd ideally have it running. Limelark's current signature-to-launch time would help me square the two.
    facts: [belief-tomos, belief-timing, limelark-lead]
  - message: |-
      sorry one more, no. of Friends on direct debit + whatever jasper said about what wont import
    facts: [friends-debit, not-migrated]
  - message: |-
      Suppose you stayed put. I'd need Stubwright's retention offer (the per-ticket rate especially), the monthly price of a dedicated web server, and what a new counter printer comes to.
    facts: [upgrade-offer, hosting-upgrade, counter-printer]
  - message: |-
      **For Maureen, if she's in:** Limelark's payout timing; the lowest month-end balance in the forecast; the value of gift vouchers outstanding; the date the card terminal hire finishes.
    facts: [payout-timing, cash-low, voucher-balance, terminal-lease]
followups:
  - messages: ["What booking fee is in Limelark's revised proposal?", "How long have you got to accept it?"]
    expect: [12 March 2027]
  - messages: ["When does the Stubwright contract expire?", "And if you do nothing, what happens then?"]
    expect: [24 months]
  - messages: ["What share of tickets is sold through the website?", "What about by phone?"]
    expect: [19%]
  - messages: ["When was the ticket printer at the main counter bought?", "And the other?"]
    expect: [October 2025]
  - messages: ["What would the shared county box office cost each year?", "That's less than I expected.", "When do they need to hear back?"]
    expect: [30 April]
  - messages: ["What does the incident report say caused the panto crash?", "How long did it last?"]
    expect: [2 hours 45 minutes]
  - messages: ["How much was the Averill Foundation grant?", "By when must it be used?"]
    expect: [30 November 2027]
  - messages: ["Does the wifi reach all the auditorium doors?", "What would it take to put that right?"]
    expect: ["£2,180"]
  - messages: ["How many duplicate records are in the customer database?", "Oh dear.", "What would they charge to sort it out?"]
    expect: ["£1,500"]
  - messages: ["What did the trustees resolve about approving contracts?", "When do they next get together?"]
    expect: [17 March 2027]
  - messages: ["Has anyone invited you into a shared box office with other venues?", "Anything to pay up front for that one?"]
    expect: ["£3,200"]
  - messages: ["What have Stubwright offered to keep you?", "Not bad at all.", "I assume it won't stay on the table for ever."]
    expect: ["26 March"]
  - messages: ["What's the deadline for giving notice under the Stubwright contract?", "Could you just send it yourself, or does it need someone else's name on it?"]
    expect: ["signed by a trustee"]
  - messages: ["What's the online booking fee in Limelark's January proposal?", "Remind me what it was the first time round."]
    expect: ["£1.25"]
  - messages: ["What did Corbel charge you on debit cards in December?", "Same for credit, please."]
    expect: ["£567.00"]
  - messages: ["When does the hire on the card terminals finish?", "Say you handed them back early."]
    expect: ["all remaining rentals are payable"]
  - messages: ["Have you spoken to another theatre that moved to Limelark?", "And would she do it over?"]
    expect: ["Not without money in the bank"]
  - messages: ["How many Friends renew by direct debit?", "That's a lot of mandates.", "Have you ever had to get them all to sign again? How did it go?"]
    expect: ["one in five"]
  - messages: ["How many hours a week does Tomos work, according to the staffing sheet?", "Is he around all summer?"]
    expect: ["On leave 5 to 23 July"]
  - messages: ["Which month is the low point in the cash forecast?", "how much of that is really advance sales"]
    expect: ["£33,000"]
  - messages: ["Which hosting plan is the website on?", "Is there a bigger one?", "How many could that cope with?"]
    expect: ["3,000 visitors at once"]
  - messages: ["Tell me about the Averill Foundation award.", "Any strings?"]
    expect: ["subscriptions or transaction charges"]
  - messages: ["When does Dick Whittington go on general sale?", "Earlier for members, presumably."]
    expect: ["4 September"]
  - messages: ["What did the Disability Forum's review say about booking online?", "Go back to the timeout. How short is it exactly?"]
    expect: ["eight minutes"]
  - messages: ["What's outstanding in unredeemed gift vouchers?", "Thanks, got that.", "Now the credits."]
    expect: ["£8,145"]
interviews:
  - message: |-
      Hello Nuala, happy to help you think this through. To compare staying with switching I need a baseline, so please send whatever you have on the following.

      1. Your current ticketing contract, especially term, renewal and notice
      2. Total paid to the current supplier over the last full year
      3. Ticket volumes, split by online, phone and in person
      4. Limelark's latest written pricing
      5. Your card processing rates
      6. Any history of faults or support requests
      7. Any offer your current supplier has made to keep you
      8. Quotes or approaches from any other provider

      Actual documents are more useful than recollection, but partial answers are fine.
    wants: [record:stubwright-contract, record:ticketing-charges-2026, record:sales-channels, record:limelark-proposal-january, record:card-statement-december, record:helpdesk-log, record:stubwright-upgrade, record:county-consortium]
    also: [record:limelark-proposal-november, record:limelark-thread, record:card-terminal-lease, record:panto-onsale-incident]
  - message: |-
      That's very useful. Next I'd like to size the migration risk.

      **Data**
      - What the new vendor has confirmed will and won't transfer
      - State of the customer database
        - number of records and duplicates
        - marketing consents
      - Money owed to customers
        - unspent gift vouchers and account credit
      - Membership numbers and how members pay

      **Hardware**
      - Ticket printers
        - model and condition of the one at the main counter
        - same for the studio
      - Whether the card readers are owned or leased, and until when
      - Wifi coverage at the doors, for scanning
    wants: [record:limelark-thread, record:data-audit, record:vouchers-and-credits, record:friends-scheme, record:printer-counter, record:printer-studio, record:card-terminal-lease, record:wifi-survey]
    also: [record:limelark-proposal-january, record:stubwright-contract, record:card-statement-december]
  - message: |-
      I've started a three-year cost comparison and these cells are still empty. Fill in what you can and mark the rest n/a.

      | Item | What I need | Your figure |
      |---|---|---|
      | Stubwright today | invoiced total for 2026 | |
      | Leaving Stubwright | data export charge | |
      | Limelark | current set-up cost and per-ticket fees | |
      | Shared county system | annual and joining fees | |
      | Website | price of a higher hosting tier | |
      | Box office staff | weekly hours and pay rates | |
      | Grants | any award that could pay for set-up | |
      | Cash | month-end bank balances forecast for this year | |
    wants: [record:ticketing-charges-2026, record:stubwright-contract, record:limelark-proposal-january, record:county-consortium, record:web-hosting-renewal, record:box-office-staffing, record:funder-letter, record:cash-forecast]
    also: [record:limelark-proposal-november, record:stubwright-upgrade]
  - message: I completely understand wanting to be shot of them after that morning, but I'd be doing you no favours if I didn't check that a new system would cure the actual problem, so I'd like to see whatever was written up about why the panto on-sale failed, and what hosting plan your website sits on, along with the log of cases you've raised with the helpdesk, and then from the customer's side anything your audience have told you in a survey, plus any review of how disabled people get on when booking and how many sales still come by phone or over the counter, and finally if you've spoken to another theatre that uses Limelark I'd love your notes of that, as well as whatever Limelark have put in writing about when they pay you.
    wants: [record:panto-onsale-incident, record:web-hosting-renewal, record:helpdesk-log, record:audience-survey, record:access-review, record:sales-channels, record:reference-call, record:limelark-thread]
    also: [record:limelark-proposal-january]
  - message: |-
      ## Draft timetable: items to verify

      I have enough on pricing, so leave the invoices and card rates aside. Please confirm each of these from the paperwork.

      - [ ] Last date for serving notice on Stubwright
      - [ ] Date of the next trustees' meeting, and what they need to see to approve a contract
      - [ ] Expiry of Limelark's current offer, and their time to go live
      - [ ] When the county consortium takes on new members
      - [ ] How long Stubwright's upgrade offer stays open
      - [ ] Dark weeks and on-sale dates in this year's programme
      - [ ] Box office staff leave or departures over the summer
      - [ ] Spend-by date on the digital grant

      Once I have these I'll send a critical path.
    wants: [record:stubwright-contract, record:board-minutes, record:limelark-proposal-january, record:county-consortium, record:stubwright-upgrade, record:season-diary, record:box-office-staffing, record:funder-letter]
    also: [record:limelark-proposal-november]
  - message: |-
      My provisional advice is to give protective notice now and hold off signing with Limelark. Your trustees will push back, so help me make it watertight.

      First, the price seems to have moved, so I need Limelark's original November terms next to the revised January ones. Second, on cash, give me their exact words on payouts, together with how much of your autumn bank balance is advance ticket money. Third, tell me the level of free reserves last reported to the board. I also want to quote what the other theatre said when you rang for a reference, and the share of your audience who said a fee would put them off. Lastly, does your funder attach any condition about booking fees?

      No need to resend the Stubwright contract.
    wants: [record:limelark-proposal-november, record:limelark-proposal-january, record:limelark-thread, record:cash-forecast, record:board-minutes, record:reference-call, record:audience-survey, record:funder-letter]
  - message: |-
      Before I recommend anything, here are my working hypotheses. Mark each TRUE or FALSE and paste the evidence.

      H1. The present ticketing agreement rolls over unless you give notice.
      H2. Last year's invoices from that supplier came to less than £35k.
      H3. More than a third of tickets are still sold by a human being.
      H4. Whoever investigated the panto failure blamed something other than the ticketing software.
      H5. Limelark's latest quote includes charges that fall on the venue.
      H6. They keep the takings until after the show.
      H7. Surveyed customers dislike booking fees.
      H8. The trustees have a minuted rule covering purchases of this size.
    wants: [record:stubwright-contract, record:ticketing-charges-2026, record:sales-channels, record:panto-onsale-incident, record:limelark-proposal-january, record:limelark-thread, record:audience-survey, record:board-minutes]
    also: [record:limelark-proposal-november, record:helpdesk-log]
  - message: |-
      Hi Nuala! 🎭 What a lovely problem to get stuck into. Here's my little shopping list:

      💷 Limelark's most up-to-date price sheet
      📧 Any emails with them about support hours or getting paid
      📞 Notes from chatting to one of their existing customers
      🤝 Whatever your current provider has dangled to make you stay
      🏘️ Details of any joint scheme with nearby venues
      📉 Your cash projection for the year
      🎁 Letters about grants you could put towards this

      No rush, and scrappy is totally fine!
    wants: [record:limelark-proposal-january, record:limelark-thread, record:reference-call, record:stubwright-upgrade, record:county-consortium, record:cash-forecast, record:funder-letter]
    also: [record:limelark-proposal-november, record:stubwright-contract]
  - message: |-
      Recap so far: Stubwright renews unless notice arrives by 31 March, you paid them £29,290 last year, and the September crash was down to your own website. All settled, nothing more needed on those.

      Still blank in my notes are the true size and cleanliness of the patron database, the balance of vouchers and credits people have yet to spend, and the number of members paying by direct debit. On the practical side I have nothing on signal strength at the auditorium doors, the state of the foyer ticket printer or the tie-in on your chip and PIN machines. The programme calendar, with any closure, would finish the picture.
    wants: [record:data-audit, record:vouchers-and-credits, record:friends-scheme, record:wifi-survey, record:printer-counter, record:card-terminal-lease, record:season-diary]
    also: [record:printer-studio, record:limelark-thread, record:limelark-proposal-january]
  - message: |-
      need: current vendor contract / 2026 vendor invoices by month / support ticket history / channel mix / recent merchant statement / newest Limelark quote / box office headcount + hours / bar takings. raw is fine, no commentary
    wants: [record:stubwright-contract, record:ticketing-charges-2026, record:helpdesk-log, record:sales-channels, record:card-statement-december, record:limelark-proposal-january, record:box-office-staffing]
    also: [record:card-terminal-lease, record:limelark-proposal-november, record:panto-onsale-incident]
  - message: |-
      Dear Ms Fenwick,

      Further to your enquiry, and so that the trustees may be properly advised, I should be obliged if you would furnish (i) the minutes of the most recent board meeting; (ii) the executed agreement with the incumbent supplier; (iii) each written proposal received from Limelark, including any since superseded; (iv) any invitation to participate in a regional ticketing partnership; (v) the conditions attaching to any restricted grant; (vi) the charity's cash flow forecast; and (vii) any independent assessment of the personal data you hold on patrons.

      Where a document does not exist, a note to that effect will suffice.

      Yours sincerely,
      Your adviser
    wants: [record:board-minutes, record:stubwright-contract, record:limelark-proposal-january, record:limelark-proposal-november, record:county-consortium, record:funder-letter, record:cash-forecast, record:data-audit]
    also: [record:stubwright-upgrade, record:limelark-thread]
  - message: |-
      Here's what I'd do this week, in order.

      Monday: don't sign anything. Dig out the renewal clause in your existing licence and paste it to me.
      Tuesday: ring your web host, since on-sale crashes are often a capacity problem. Tell me what plan you're on and what the next one up costs.
      Wednesday: talk to a venue already on Limelark. If you've done so, send me what they said.
      Thursday: try booking as a wheelchair user would. Better still, share any accessibility audit you've had.
      Friday: haggle. Forward any upgrade deal Stubwright have already floated.

      Over the weekend I'll build a timeline, for which I need your on-sale dates and the date the trustees next meet.
    wants: [record:stubwright-contract, record:web-hosting-renewal, record:reference-call, record:access-review, record:stubwright-upgrade, record:season-diary, record:board-minutes]
    also: [record:panto-onsale-incident, record:limelark-proposal-january]
  - message: |-
      Inputs for my model. Please replace the nulls.

      ```yaml
      incumbent:
        billed_last_year_gbp: null
        renewal_uplift_pct: null
      sales:
        tickets_by_channel: null
        card_processing_rates: null   # debit and credit
      limelark:
        venue_paid_fee_per_ticket: null   # latest offer
      consortium:
        flat_annual_fee: null
      theatre:
        box_office_hourly_rates: null
        free_reserves_gbp: null
      ```
    wants: [record:ticketing-charges-2026, record:sales-channels, record:limelark-proposal-january, record:card-statement-december, record:stubwright-contract, record:county-consortium, record:box-office-staffing, record:board-minutes]
    also: [record:limelark-proposal-november, record:stubwright-upgrade, record:card-terminal-lease, record:cash-forecast]
  - message: |-
      Let's forget contracts for a moment and picture a regular. Call her Joan, she's 74.

      Joan likes to ring up. I'd like to know how many of your tickets go that way. She winces at extras, so show me what people like her said on your last questionnaire, and what Limelark would now add to her ticket if she did go online. Her husband uses a wheelchair, and I'm curious what disabled testers made of booking with you. She's a Friend, so walk me through what that costs and gets her. There's an old gift voucher in her handbag: tell me how many of those are out there. And she tried to buy panto seats the morning it all went down, so I'd like the write-up, with the number of complaints.
    wants: [record:audience-survey, record:access-review, record:sales-channels, record:friends-scheme, record:vouchers-and-credits, record:panto-onsale-incident, record:limelark-proposal-january]
    also: [record:limelark-thread, record:funder-letter, record:helpdesk-log, record:limelark-proposal-november]
  - message: |-
      RISK REGISTER (DRAFT) - EVIDENCE OUTSTANDING

      R1 Liquidity [HIGH]
         Evidence needed: vendor's stated settlement timing; monthly bank projection
      R2 Paying for two systems [HIGH]
         Evidence needed: early termination clause in the existing agreement
      R3 Late launch [MEDIUM]
         Evidence needed: experience of a reference site
      R4 Scanners fail on the night [MEDIUM]
         Evidence needed: front of house wireless survey
      R5 Stranded kit [LOW]
         Evidence needed: service sheets for both ticket printers; terminal hire schedule
      R6 Member attrition [UNSCORED]
         Evidence needed: membership summary, with payment methods
    wants: [record:limelark-thread, record:cash-forecast, record:stubwright-contract, record:reference-call, record:wifi-survey, record:printer-counter, record:printer-studio, record:card-terminal-lease, record:friends-scheme]
    also: [record:limelark-proposal-january, record:board-minutes]
  - message: |-
      Thanks, Nuala. A few of those answers sounded like memory, and I'd rather not put them before a solicitor unchecked.

      > around forty thousand a year

      Please add up the actual bills.

      > it was Stubwright that fell over

      Send the incident report, if there was one.

      > nine in ten book online

      The sales breakdown would settle this.

      > it simply runs out this summer

      I'd like the wording of the term clause.

      > everything would come across

      Show me where Limelark say so.

      > twenty thousand or so on the mailing list

      I need the audited count with valid consent.

      > venues in the county clubbing together

      Worth searching your inbox for that one.
    wants: [record:ticketing-charges-2026, record:panto-onsale-incident, record:sales-channels, record:stubwright-contract, record:limelark-thread, record:data-audit, record:county-consortium]
    also: [record:helpdesk-log, record:limelark-proposal-january]
  - message: |-
      I see three routes, and can't rank them yet.

      ### Option A: stay and upgrade
      *Known:* least disruption.
      *Missing:* what the incumbent's newer product includes and its price; how many of last year's logged faults were really theirs.

      ### Option B: Limelark
      *Known:* you loved the demo.
      *Missing:* minimum term in the current offer; what they've said about out-of-hours support; the cost of getting wifi to every door.

      ### Option C: share with other theatres
      *Known:* nothing.
      *Missing:* price and reply-by date, if there's been an approach.

      Common to all three: the weeks when you have no performances, and how much grant money you hold for booking improvements.

      Which could you get to first?
    wants: [record:stubwright-upgrade, record:helpdesk-log, record:limelark-proposal-january, record:limelark-thread, record:wifi-survey, record:county-consortium, record:season-diary, record:funder-letter]
    also: [record:stubwright-contract, record:limelark-proposal-november]
  - message: |-
      Oh, and if you're passing the box office anyway (sorry, I know there's a matinee), grab the rota off Tomos, I mean who works there and for how long each week, and anyone about to leave. Also the printers... make and age, both of them if there are two. He'll probably have a list of everything he's had to report to support, that too. What else. Card machines! Who you rent them from and for how much, and December's processing charges if the statement's lying about. Whether anybody's tested the hearing loop, or booking for disabled customers generally. And how long the queue gets before curtain up, though I doubt that's written down. Skip anything from Limelark, I've plenty.
    wants: [record:box-office-staffing, record:printer-counter, record:printer-studio, record:helpdesk-log, record:card-statement-december, record:card-terminal-lease, record:access-review]
    also: [record:wifi-survey, record:sales-channels]
