- - text: «h Hi Caspian», please hold off on closing the account; it rarely stops these things and it won't deal with the collector. Let's work out what is happening. «q How did you go about cancelling», and «l on what date»? «l Did the gym ever confirm it?» Then, looking at your statement, «l how much is being taken», and «l under what name does it appear»? And since letters like that are frightening, «o what are you most worried they might do?»
    drew: record:visits record:terms-new record:dd-cancel record:statement memory:worry
    labels:
    - record:cancel-email | record:dd-cancel memory:tried |
    - record:cancel-email | record:dd-cancel | On what date did you cancel the gym?
    - record:cancel-email record:manager |  | Did the gym ever confirm your cancellation?
    - record:statement | memory:lost |
    - record:statement | memory:cause | Under what name does the payment appear on your statement?
    - memory:worry |  |
  - text: 'Let me reassure you first: nobody can send bailiffs without a court judgment. The gym itself has taken nothing since 5 January, and the £19.99 goes to IRNCOACH on your card. «l Do you have any email from a company with a name like that?» «o Do you remember signing up for coaching or an app?» Cancelling the debit isn''t the same as giving notice, so «l did you also write to the club?» «l What did the terms say about notice when you joined?» You mention a house: «q where have you got to with that?» And «l have you checked your credit report?»'
    drew: record:contract-app memory:tablet record:cancel-email record:terms-new memory:tried record:credit
    labels:
    - record:contract-app | record:app-usage | Do you have any email from a company with a name like IRNCOACH?
    - memory:tablet memory:only |  |
    - record:cancel-email |  |
    - record:contract-gym |  |
    - record:mortgage |  | Where have you got to with buying a house?
    - record:credit |  |
  - text: 'Good news: your credit file is clean, you did give written notice, and the mystery payment is a separate video subscription. The May terms came long after you left, so «l could you find the agreement you originally signed?» I''m curious about the new card: «l when did you get it», and «l did the bank say anything about payments carrying over?» «l Has a mortgage adviser given you any dos and don''ts?» «l Has the club''s manager been in touch?» And «o would you be prepared to pay one last month if that closed it?»'
    drew: record:contract-gym record:switch record:mortgage record:manager memory:owe
    labels:
    - record:contract-gym |  |
    - record:new-card |  | When did you get the new card?
    - record:new-card |  | Did the bank say anything about payments carrying over to the new card?
    - record:mortgage |  |
    - record:manager |  |
    - memory:owe |  |
  - text: One month is exactly what's due, so that works out neatly. Forward your January email to Tash with an offer of £42, and tell Arden that the account is disputed. To get the wording right, «l what is your membership number», and «l how much is Arden asking for?» For the video service, «l how do you cancel it», and «l is there any chance of a refund?» «o Is the £150 switching bonus part of the attraction?» I'd still let it go, for the mortgage's sake.
    drew: record:cancel-email memory:lost record:app-refund
    labels:
    - record:cancel-email |  |
    - record:collector |  |
    - record:app-usage record:contract-app |  | How do you cancel the video service?
    - record:app-refund |  | Is there any chance of a refund from the video service?
    - '|  |'
  - text: That's everything I need. Keep your bank, cancel the subscription tonight, and send the two emails. «c Is there anything else that's been nagging at you?» «t Thanks for digging all that out.»
- - text: Probably not. Depends on the payment type. «l Direct debit, standing order or card?» «l Amount?» «l Number of payments since cancelling?» «l Collector's name?» «l Sum demanded?» «l Deadline?» «q Spoken to the bank?»
    drew: record:switch record:statement record:cancel-email memory:cause record:bank-call
    labels:
    - record:statement | memory:cause record:bank-call |
    - record:statement | memory:lost | What amount is still leaving your account?
    - record:statement | record:app-usage memory:lost |
    - record:collector |  |
    - record:collector |  | What sum does the debt collector demand?
    - record:collector |  | What is the debt collector's deadline?
    - record:bank-call |  |
  - text: Card authority, not a debit. Bank can block it. «l Called them back?» «l Listed under Manage Card?» «l What is IRNCOACH?» «l First charge date?» Collector is a separate issue. «l Send their letter.» «l Notice period in the original contract?»
    drew: record:app-refund record:dd-cancel record:statement record:reminders record:terms-new
    labels:
    - '| record:bank-call | Have you called the bank back?'
    - '| record:dd-cancel record:statement | Is the card authority listed under Manage Card?'
    - record:contract-app | record:app-usage |
    - record:contract-app | record:app-usage | What was the date of the first IRNCOACH charge?
    - record:collector |  | Send the debt collector's letter.
    - record:contract-gym |  |
  - text: Those are the new terms. Irrelevant; you left in January. «l Original agreement?» «l Collector's total?» «l Of which fees?» «l IronCoach last used?» «l Next charge date?» «l Total paid to them?» «l Overdraft balance?»
    drew: record:contract-gym memory:lost record:app-usage record:bank-call record:account
    labels:
    - record:contract-gym |  |
    - record:collector |  |
    - record:collector |  | How much of the collector's total is fees?
    - record:app-usage |  |
    - record:app-usage |  | What is the next IronCoach charge date?
    - record:app-usage | memory:lost | What is the total paid to IronCoach?
    - record:account |  |
  - text: Cancel IronCoach in the app before 12 July. Ask for three payments back, £59.97. Now the debt. «l Anything from Arden Recovery or any other agency?» «l Court claim issued?» «l Proof of notice?» «l Gym's latest position?» «l Credit file marked?»
    drew: record:collector record:manager memory:cause record:credit
    labels:
    - record:collector |  |
    - record:collector |  |
    - record:cancel-email |  |
    - record:manager |  |
    - record:credit |  |
  - text: 'Plan: dispute to Arden, dated email to the gym, pay £42, keep the account. «l Payday?» «l Other recurring card payments to review?» Done.'
    drew: record:statement
    labels:
    - record:account |  |
    - record:statement record:cinema |  |
- - text: 'It''s odd to be both paying and in debt, so my theory is that there are two separate arrangements: one you stopped, which has gone into arrears, and another that is still collecting. «l Did you cancel a direct debit at the bank?» «l Did you ever give the gym your card for something else, like classes or an app?» «l Is the amount going out the same as your old membership fee?» «l Which months does the collector say are unpaid?» «l Were you still inside a minimum term?» «o What do you think the payments are for?»'
    drew: record:dd-cancel memory:tablet record:cancel-email record:collector record:contract-gym memory:cause
    labels:
    - record:dd-cancel memory:tried |  |
    - record:contract-app memory:tablet memory:only |  |
    - record:statement |  |
    - record:collector |  |
    - record:contract-gym record:cancel-email |  |
    - memory:cause | memory:only |
  - text: I doubt anything was sneaked back; the trainer tapping your phone sounds like the second arrangement. «l Does your statement show it as a card payment?» «l Did you get a welcome email around the time of the induction?» On the arrears, your 28 January email was valid notice, so I make it one month owed at most. «l Did you pay for February?» «l Did a person at the gym ever answer that email?» «l Have they changed their terms since?» «l Did you use the gym after giving notice?»
    drew: record:statement record:contract-app record:collector record:app-usage record:terms-new record:manager
    labels:
    - record:statement |  | Does your statement show the continuing payment as a card payment?
    - record:contract-app |  |
    - record:statement record:reminders record:collector |  |
    - record:manager record:cancel-email |  | Did a person at the gym ever answer your 28 January cancellation email?
    - record:terms-new |  | Has the gym changed its terms since you gave notice?
    - record:visits |  |
  - text: 'Both predictions are confirmed, and Tash has practically conceded. «l Have you forwarded her the dated email?» «l Do you still have the automatic reply?» On IronCoach, you''ve paid £339.83 for one week''s use. «l Will they refund anything?» «l Can you still get into that old email address?» One more theory: you changed your card and it made no difference. «l Did you have a replacement card issued?» «o And do you accept that February''s £42 is fairly owed?»'
    drew: record:manager record:cancel-email record:app-refund record:app-usage record:new-card
    labels:
    - '| record:manager | Have you forwarded Tash the dated cancellation email?'
    - record:cancel-email |  |
    - record:app-refund |  | Will IronCoach refund anything?
    - '| record:app-usage |'
    - record:new-card memory:tried |  |
    - memory:owe |  |
  - text: 'That letter explains why the new card failed: your details were passed on automatically. The same reasoning makes me doubt that moving banks is worth it. «l Which bank were you going to?» «l Would they run a credit search?» «l Is there a mortgage or loan application coming up?» And one last test of the gym''s claim, «l does the fob record show any visit after January?» «l Was there an injury or a move that would have released you anyway?»'
    drew: record:bank-call record:credit record:mortgage record:visits record:contract-gym
    labels:
    - record:switch |  |
    - record:switch |  | Would the new bank run a credit search?
    - record:mortgage | memory:worry |
    - record:visits |  |
    - record:physio | record:contract-gym |
  - text: No visits, valid notice and a clean explanation for every payment. You owe £42, you may get £59.97 back, and the account should stay where it is. «r Could you resend Arden's letter», so I can count the 21 days? «o Are you happy to give up the idea of switching?»
    drew: record:collector memory:tablet
    labels:
    - record:collector |  |
    - '| memory:want |'
- - text: «h Good afternoon, Caspian.» I'm sorry you've been put to this worry. Would you be able to let me see «l the membership agreement», and «l the letter from the debt collector»? If you kept «l a copy of your cancellation», that would be invaluable, as would «l a recent bank statement». I hope it isn't intrusive to ask «q why you left the gym», since some reasons give a right to end early. And «o what would you regard as a satisfactory ending?»
    drew: record:contract-gym record:collector record:statement memory:lost
    labels:
    - record:contract-gym |  |
    - record:collector |  |
    - record:cancel-email | record:dd-cancel |
    - record:statement | record:account |
    - record:physio | record:cancel-email |
    - memory:want | memory:owe |
  - text: «t Thank you.» The agreement allows notice by email, which may prove important. May I ask again «l whether you wrote to them, and when»? I wonder, too, «l whether the gym sent you any reminders before passing it to Arden», and «l whether you have yet replied to Arden». I notice two card payments on the statement. Would you happen to know «q what IRNCOACH is», and «o whether you still want Cinemagic»? Finally, «q have you sought advice from anybody, a union perhaps?»
    drew: record:reminders record:collector record:statement memory:want record:advice
    labels:
    - record:cancel-email |  | Did you write to the gym to give notice, and when?
    - record:reminders |  |
    - memory:ignored |  |
    - record:contract-app | record:app-usage |
    - '|  |'
    - record:advice |  |
  - text: Those are three very reasonable wishes, and I think two and a half can be had. So that I don't mislead you, could you look in your sent items for «l any email to Ironside in January»? Might you also search your inbox for «l a message from IronCoach or similar»? I should be glad to know «l when you last went through the gym's doors», and «l whether you have spoken to your bank about the payments». And if you'll forgive the question, «q why did the reminder texts go unanswered?» «o Is there anyone at home whom this is also affecting?»
    drew: record:contract-gym record:contract-app record:bank-call record:reminders memory:tablet
    labels:
    - record:cancel-email |  |
    - record:contract-app |  |
    - record:visits |  |
    - record:bank-call |  |
    - '| record:reminders memory:ignored |'
    - '| memory:worry |'
  - text: 'The trainer, I suspect, enrolled you in IronCoach, which is quite a separate company. I should hate you to pay £274 if you gave notice, so may I try once more: «l is there a message of yours asking them to cancel the membership?» «l Has anybody at the club acknowledged a problem with their inbox?» Might I also ask «l whether anything has appeared on your credit report», and «o whether you would find letters easier than telephone calls»?'
    drew: record:cancel-email record:manager record:credit memory:shifts
    labels:
    - record:cancel-email |  |
    - record:manager |  |
    - record:credit |  |
    - memory:shifts |  |
  - text: Then I believe you may rest easy. A collector has no power to take anything, and a written dispute puts the matter on hold. Might I ask, lastly, «l on which day the depot's money adviser is available», should you like someone to read the letters over? «t Thank you for your patience with me.»
    drew: record:advice
    labels:
    - record:advice |  |
- - text: |-
      Let me get the shape of it.

      - «l Did you cancel in person, by phone, by email or in the app?»
      - «l Was it a rolling monthly deal, twelve months or longer?»
      - «l Is the collector's letter a first demand, a letter before claim or court papers?»
      - «l Would you use the switching service, or close the account by hand?»
      - «l Do you have anything tied to this account (overdraft, loan, wages)?»
      - «l Have you been back to the gym since: never, once or regularly?»
    drew: record:contract-app record:contract-gym record:advice record:switch record:account record:bank-call
    labels:
    - record:cancel-email |  |
    - record:contract-gym |  |
    - record:collector | record:advice |
    - record:switch |  |
    - record:account |  |
    - record:visits |  |
  - text: |-
      Switching would leave the debt payable and need the £380 overdraft cleared, so I'd drop that. There are two problems, IronCoach and the gym.

      - «l Have you cancelled IronCoach in its app, tried and failed, or not tried?»
      - «o Did you ever use the workouts (often, once, never)?»
      - «l Do their terms offer refunds for unused months, or none?»
      - «l Is the collector asking for tens, hundreds or thousands?»
      - «l Does your credit file show a default, a late marker or nothing?»
      - «q Are you planning to borrow soon, for a car or a mortgage?»
    drew: record:contract-app memory:only record:app-refund memory:lost record:credit record:mortgage
    labels:
    - record:app-usage |  |
    - '| memory:only memory:tablet |'
    - record:app-refund |  | Do IronCoach's terms offer refunds for unused months?
    - record:collector |  |
    - record:credit |  |
    - record:mortgage | memory:worry |
  - text: |-
      Beth's email settles it: don't change banks before September. You did sign up for a second thing, probably without noticing.

      - «l Is IronCoach showing as active, paused or cancelled?»
      - «l Was your last workout within six months, or longer ago?»
      - «l Do you have proof of cancelling the gym, such as a sent email or a screenshot?»
      - «l Does Arden give you 7, 14 or 21 days?»
      - «o Would you rather sort it by phone or in writing?»
      - «l Are you on earlies, lates or rest days this week?»
    drew: record:app-usage record:app-refund record:cancel-email record:collector memory:shifts record:physio
    labels:
    - record:app-usage |  |
    - record:app-usage |  | Was your last IronCoach workout within six months, or longer ago?
    - record:cancel-email |  |
    - record:collector |  |
    - memory:shifts |  |
    - '| memory:shifts |'
  - text: |-
      In writing it is, and that's better evidence anyway. The physio's letter is a useful extra.

      - «l Did you send it to the gym at the time, later or never?»
      - «l Has the manager offered to drop all of it, some of it or none?»
      - «l Did your bank offer to block the card payment, refund it or neither?»
      - «o Could you find £42 now, or only after payday?»

      «g Shall I write the three messages, to Tash, Arden and IronCoach?»
    drew: record:app-refund record:manager record:bank-call
    labels:
    - '| record:physio | Did you send the physio''s letter to the gym?'
    - record:manager |  | Has the gym manager offered to drop all, some or none of the debt?
    - record:bank-call |  |
    - '| memory:owe |'
  - text: I'll draft them now. «l Is the bank's call reference in your note, or wasn't one given?» «l And is the card on file the old one or the replacement?» After that, the only job left before September is bringing the overdraft down.
    drew: record:bank-call record:new-card
    labels:
    - record:bank-call |  |
    - record:new-card record:contract-app |  |
