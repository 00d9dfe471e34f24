- - text: '«h Hi Farah.» I''ll need the basics: «l how many agents have you now», «l how many calls come in a month», and «l what''s the average handling time»? «l What are people ringing about?» «l What does an agent cost?»'
    drew: record:bpo-new record:hrcost record:calls
    labels:
    - record:team-a record:team-b | record:phone |
    - record:calls |  |
    - record:calls |  |
    - record:reasons memory:symptoms record:qa memory:billing |  |
    - record:hrcost | memory:cost |
  - text: Calls jumped by 8,400 in May. «l Is there a breakdown by reason?» «q What changed around 1 May?» «l How big is each team», and «l how busy is each»?
    drew: record:agreement record:newsletter record:phone
    labels:
    - record:reasons |  |
    - record:newsletter memory:rebrand |  |
    - record:team-a record:team-b |  |
    - record:team-a record:team-b | memory:tech | How busy is each team?
  - text: «l Did the bill design change?» «l Has anyone listened to the calls?» «l Is there a quote for changing it back», and «l how long would that take»?
    drew: record:fix record:qa record:newsletter record:hrcost
    labels:
    - record:newsletter | memory:rebrand memory:melissa |
    - record:qa |  |
    - record:fix |  | Is there a quote for changing the bill design back?
    - record:fix |  | How long would changing the bill back take?
  - text: RM38,000 against RM774,000. «l Can you authorise CR-882 yourself?» «q Has Melissa seen Hafiz's findings?» «l Who could cover billing calls meanwhile?»
    drew: record:fix
    labels:
    - record:exco record:fix |  |
    - '| memory:melissa record:qa |'
    - record:team-b record:temps | record:agreement record:bpo-new memory:tech |
  - text: «l When's the approval cut-off for the August run?» «l When does management next meet?»
    drew: record:fix record:exco
    labels:
    - record:fix |  |
    - record:exco |  |
  - text: I'd drop the headcount request, approve CR-882 and switch on callback. «g Shall I write that paper?»
- - text: Ouch, a CEO reading reviews! «q When did the queue blow up?» «o What's your hunch about why?» «q Did you launch anything new», or «q lose a lot of people»?
    drew: memory:growth memory:rebrand
    labels:
    - record:calls |  |
    - memory:growth |  | Why do you think the queue grew?
    - record:newsletter memory:rebrand |  |
    - record:team-a record:team-b | record:churn | Did you lose a lot of staff?
  - text: A rebrand, interesting! «q Did the bills get a new look too?» «l Is there a note from Marketing about it?» «l How many customers did you actually add?»
    drew: record:newsletter
    labels:
    - record:newsletter memory:rebrand | memory:melissa |
    - record:newsletter |  | Is there a note from Marketing about the rebrand?
    - record:churn | memory:growth |
  - text: «q Are folk being overcharged, or just confused?» «o How do you get along with Marketing?» «o What scares you most about all this?»
    drew: memory:melissa memory:want
    labels:
    - record:qa record:newsletter |  |
    - memory:melissa |  |
    - memory:want |  |
  - text: You care about them, clearly. «l Have you got evidence to show Melissa, like call recordings?» «l Have satisfaction scores fallen?» «q Is it worse just after bills go out?»
    drew: record:churn
    labels:
    - record:qa | record:reasons |
    - record:churn |  |
    - record:hours |  | Are waits worse just after bills go out?
  - text: «o If the calls dropped back, would you still want the fifteen?»
    labels:
    - memory:want | memory:fifteen |
  - text: Have a coffee with Melissa about page one. «t All the best!»
- - text: |-
      Inputs for the request:
      a) **Demand**: «l calls by hour», «l repeat call rate»
      b) **Supply**: «l shift pattern», «l absence», «l attrition»
      c) **Target**: «l required service level»
    drew: record:team-b record:qa record:family record:regulator
    labels:
    - '| record:hours memory:symptoms |'
    - record:qa |  |
    - record:team-a record:team-b | record:agreement |
    - record:team-a record:team-b |  | What is the staff absence rate?
    - record:team-a record:team-b | record:hrcost | What is staff attrition?
    - record:regulator |  |
  - text: |-
      That was KL2 only.
      a) «l Profile of the other team»
      b) «l Its resignations»
      c) «l Rules on lending staff between queues»
      d) «q Why do customers think the discount is gone?»
    drew: record:team-a record:newsletter
    labels:
    - record:team-a |  | What is the profile of the billing team KL1?
    - record:team-a |  | How many have resigned from team KL1?
    - record:agreement |  |
    - record:newsletter | record:qa |
  - text: |-
      Eight ex-billing agents sit at 64% occupancy.
      a) «o Would you move them?»
      b) «l What allowance is payable?»
      c) «l What roster notice?»
    drew: memory:ready record:agreement
    labels:
    - memory:tech | record:team-b | Would you move the eight ex-billing technical agents to billing?
    - record:agreement |  | What allowance is payable to staff lent to another queue?
    - record:agreement |  |
  - text: |-
      a) «l Agency rates and start date»
      b) «l Outsourcer's current price per call»
      c) «l Its minimum commitment»
    drew: record:bpo-new
    labels:
    - record:temps |  |
    - record:bpo-new | record:bpo-old |
    - record:bpo-new | record:bpo-old | What is the outsourcer's minimum commitment?
  - text: «l Can Teleserve issue credits?» «l Which languages do they offer?»
    drew: record:bpo-new
    labels:
    - record:bpo-new |  |
    - record:bpo-new | record:bpo-old | Which languages does Teleserve offer?
  - text: '**Proposal**: lend eight KL2 agents for three months while the bill is corrected.'
- - text: «h Dear Ms Ismail», thank you for asking me. I wonder whether you could explain «o how you arrived at fifteen», and let me know «l what the hiring policy requires». If it's no bother, «l the CEO's own words» would help, as would «l a summary of the reviews».
    drew: memory:fifteen record:exco record:qa
    labels:
    - memory:fifteen |  |
    - record:exco | record:hrcost |
    - '| memory:ceo record:exco |'
    - '| record:churn record:qa |'
  - text: I note the freeze. «o Do you suppose Datuk Rahim would make an exception?» As for Mr Omar's suggestion, might I ask «l whether it has been costed», and «l what the bill presently shows on page one»?
    drew: memory:ceo record:regulator
    labels:
    - memory:ceo | record:exco |
    - record:fix |  | Has putting the amount due on page one been costed?
    - record:newsletter |  |
  - text: Might I enquire «l when the next bill run falls», «l whether the authorities have been in touch», and «l what penalty could follow»?
    drew: record:fix
    labels:
    - record:hours | record:fix |
    - record:regulator |  |
    - record:regulator |  |
  - text: I was thinking of the telecoms regulator. «l Is there perhaps a letter about answering times?» And «l might your own spending authority stretch to RM38,000»?
    drew: record:regulator record:exco
    labels:
    - record:regulator |  |
    - record:exco |  |
  - text: «r Would you kindly resend the change request?» I should like to quote it.
    labels:
    - record:fix |  |
  - text: I believe a clearer bill would serve you better than recruits. «t With many thanks.»
- - text: «l wait by month?» «l abandon rate?» «l top call reasons?» «l budget?» «l outsourcer quotes?»
    drew: record:hours record:calls record:reasons record:fix record:bpo-new
    labels:
    - record:calls | record:hours |
    - record:calls |  |
    - record:reasons | memory:billing |
    - record:exco |  |
    - record:bpo-new | record:bpo-old |
  - text: «q why is CR-882 parked?» «l who in marketing signs?» «l old vs new bill layout?» «l password resets, why doubled?» «l your sign-off limit?»
    drew: record:fix record:newsletter
    labels:
    - record:fix |  |
    - '| record:fix record:newsletter memory:melissa | Who in Marketing signs off CR-882?'
    - record:newsletter | record:fix |
    - record:newsletter | record:reasons |
    - record:exco |  |
  - text: «l teleserve june terms?» «l temp rate?» «l callback available?» «l churn since may?»
    drew: record:bpo-old record:phone record:churn
    labels:
    - record:bpo-old |  |
    - record:temps |  |
    - record:phone |  |
    - record:churn |  |
  - text: «l kerja staffing mail?» «l KL2 occupancy?» «q recorded message on queue?»
    drew: record:temps record:team-b record:phone
    labels:
    - record:temps |  |
    - record:team-b |  |
    - record:phone memory:flow |  |
  - text: «l regulator deadline?» «l fine?»
    drew: record:regulator
    labels:
    - record:regulator |  |
    - record:regulator |  | What fine could the regulator impose?
  - text: «i approve CR-882 today.»
- - text: «q What do people want when they finally get through?»
    labels:
    - memory:symptoms record:reasons record:qa | memory:billing |
  - text: «l Do you keep track of why they phone?»
    labels:
    - record:reasons | record:qa |
  - text: «q What's so hard about the bill?»
    drew: memory:growth
    labels:
    - record:newsletter record:qa | memory:symptoms |
  - text: «q Does it look any different from how it used to?»
    labels:
    - record:newsletter memory:rebrand |  | Does the bill look different from before?
  - text: «l Could it be put back?»
    labels:
    - record:fix | memory:melissa | Could the bill layout be put back?
  - text: «l How much?»
    drew: record:temps
    labels:
    - record:fix |  | How much would restoring the bill layout cost?
- - text: «l Is the quarter of an hour a measured average?» «o Roughly what would fifteen people cost?» «l What's HR's figure?» «l Has the subscriber base grown in line with calls», and «o do you think agents have slowed down»?
    drew: memory:cost record:hrcost record:churn
    labels:
    - record:calls | record:hours |
    - memory:cost | record:hrcost |
    - record:hrcost |  | What is HR's cost figure for fifteen agents?
    - record:churn memory:growth | record:calls |
    - '| record:calls record:qa |'
  - text: Subscribers are flat, so it isn't growth. «l Give me average wait by month.» «l Is it the same throughout the month?» «o How many customers do you reckon you've lost?» «l What's each worth?»
    drew: record:hours memory:growth record:exco
    labels:
    - record:calls |  |
    - record:hours |  | Is the wait the same throughout the month?
    - record:churn |  |
    - record:exco |  | What is each subscriber worth?
  - text: «l Confirm goodwill credits were RM44,000 in June.» «l What was overtime?» «o Are you sure technical agents can't take billing calls?» «l Is hiring even allowed now?»
    drew: record:churn record:agreement memory:tech
    labels:
    - record:churn |  |
    - record:hours | record:agreement |
    - memory:tech | record:team-b |
    - record:exco |  |
  - text: «l What's the technical team's measured occupancy?» «l Have any of them done billing?» «l Is there a recruitment freeze in the minutes?»
    drew: record:team-b record:exco
    labels:
    - record:team-b |  |
    - record:team-b | memory:tech | Have any technical agents done billing?
    - record:exco |  |
  - text: «o How soon do you imagine new hires would be productive?» «l What does HR say?»
    drew: memory:ready record:hrcost
    labels:
    - memory:ready | record:hrcost |
    - record:hrcost |  | How long does HR say hiring and training take?
  - text: The case for fifteen fails on its own numbers. «g Do you accept that?»
- - text: |-
      ```
      erlang_c(calls=?, aht=?, sl=80/20) -> ValueError
      ```
      «l Which phone platform do you run», and «l how is the IVR configured»? «l Is callback enabled?» «l Any recent releases to the app» or «l billing system»? «l Open incidents?»
    drew: record:phone record:fix
    labels:
    - record:phone |  |
    - memory:flow | record:phone |
    - record:phone |  |
    - record:newsletter |  |
    - record:newsletter | record:fix | Were there recent changes to the billing system?
    - '| record:fix record:network |'
  - text: Callback is paid for and off. «o Why?» «l Any ticket on login or SMS OTP failures?» «l What did the May release change on the bill?» «l Calls per day at peak?»
    drew: memory:symptoms record:newsletter
    labels:
    - '| record:phone | Why is callback not enabled?'
    - '| record:newsletter record:reasons |'
    - record:newsletter |  |
    - record:hours |  |
  - text: «l What's the fix ETA on login?» «l Which app version is affected?» «l Do you pay for hold time?» «l Would 15 more need extra licences?»
    drew: record:phone
    labels:
    - '|  |'
    - '| record:newsletter |'
    - record:phone |  |
    - record:phone |  |
  - text: «l Call volume by day of billing cycle?» «l Password reset calls, April vs June?» «q Who can enable VoxCloud features?»
    drew: record:hours record:reasons record:phone
    labels:
    - record:hours |  |
    - record:reasons |  |
    - '| record:phone |'
  - text: «l AHT before and after 1 May?» «l First-call resolution?»
    drew: record:bpo-old
    labels:
    - record:calls |  |
    - record:qa |  |
  - text: Enable callback and an announcement for days 1 to 7. «l When does the VoxCloud term end?»
    drew: record:phone
    labels:
    - record:phone |  |
- - text: Hiring takes a while. «l How long to recruit and train?» «l Have you desks for them?» «l Have you priced temps», «l overtime» or «l a chatbot»? «l Is the regulator involved?»
    drew: record:hrcost record:team-a record:temps record:agreement memory:bots record:regulator
    labels:
    - record:hrcost memory:ready |  |
    - record:team-a record:team-b |  | Have you desks for new agents?
    - record:temps |  |
    - record:hours record:agreement |  | What does overtime cost?
    - record:bot | memory:bots | Have you priced a chatbot?
    - record:regulator |  |
  - text: Ten weeks misses the commission's 25 July. «l Is there a chatbot quote all the same?» «l Does another team have slack?» «l What's driving the billing calls», and «l could that be fixed at source»?
    drew: record:agreement
    labels:
    - record:bot |  |
    - record:team-b memory:tech |  |
    - record:qa record:newsletter | memory:symptoms record:reasons memory:growth |
    - record:fix record:qa |  | Could the cause of the billing calls be fixed at source?
  - text: «l How many temps does the union allow?» «l What money have you in hand?» «l Have you begun the rectification plan?» «o Would you accept a temporary answer?»
    drew: record:agreement record:regulator
    labels:
    - record:agreement |  |
    - record:exco |  |
    - '| record:regulator |'
    - '| memory:want |'
  - text: «l Is there a contingency fund?» «l Can you show me contact reasons before and after?» «l What did the commission mean about bills?»
    drew: record:reasons record:regulator
    labels:
    - record:exco |  |
    - record:reasons |  |
    - record:regulator | record:newsletter |
  - text: «l Would eight temps fit the 20% cap on a team of 31?» «l How soon could Daniel start them?»
    drew: record:agreement
    labels:
    - record:agreement | record:team-a record:temps |
    - record:temps |  | How soon could Daniel's temps start?
  - text: Six temps and a bill fix make a credible plan. «l Who do we address it to at the commission?»
    labels:
    - record:regulator |  |
- - text: «h Hello!» «q Walk me through a typical call.» «q Can customers do it themselves online?» «q How's the team's morale», and «q what are you doing to get by»?
    labels:
    - memory:flow memory:symptoms |  |
    - '| record:newsletter record:bot |'
    - memory:want record:team-a | memory:cope |
    - memory:cope |  |
  - text: Let me put it differently. «q Are staff doing overtime?» «l Are people off sick?» «q What do callers say first?» «l Is the app working properly?»
    drew: record:agreement memory:symptoms
    labels:
    - record:hours | record:agreement memory:cope |
    - record:team-a record:team-b |  |
    - memory:symptoms |  |
    - '| record:newsletter record:reasons |'
  - text: «l What hours are the lines open?» «q Who leads the billing team?» «o What does he think?» «l Which languages do you cover?»
    drew: record:team-a memory:growth
    labels:
    - record:team-a record:team-b |  |
    - record:team-a |  |
    - '|  | What does the billing team''s leader think?'
    - record:team-a record:team-b |  |
  - text: «q Has the price gone up?» «q What do agents tell them?» «l Can they give credits», and «l how much has that cost»?
    drew: memory:symptoms memory:ready record:bpo-new memory:cost
    labels:
    - record:newsletter record:qa |  |
    - '| record:qa | What do agents tell callers who ask about the price?'
    - record:churn |  | Can your agents give goodwill credits?
    - record:churn |  | How much have goodwill credits cost?
  - text: «q Do you take calls yourself when it's bad?» «c Anything more I should hear?»
    drew: record:calls
    labels:
    - '| memory:cope |'
  - text: It sounds like confusion over bills rather than too few staff. «t Thanks, Farah.»
