- - text: '«h Hi Esi.» Before booking: «l what exactly did the drain firm find», and «l what have they quoted»? «l Has there been a camera survey?» «q When did the smell start?» «l Which weeks are quiet?»'
    drew: record:dig-new record:cctv record:sales
    labels:
    - memory:collapsed record:dig-old | record:dig-new |
    - record:dig-new | record:dig-old memory:cost-guess | What has the drain firm quoted?
    - record:cctv | memory:free-survey |
    - memory:since-guess | record:diary |
    - record:sales memory:august | record:fittings |
  - text: The camera found sound pipes, and DrainKing won't guarantee the result. «q Is there any disused shower or sink?» «l Any refit invoices this spring?» «l Has a plumber given a view?» «l Does your lease even allow digging?»
    drew: record:fitout record:lease
    labels:
    - record:wc2 record:fitout memory:no-drain |  |
    - record:fitout |  |
    - record:plumber |  |
    - record:lease |  |
  - text: «q Have you paid DrainKing anything?» «l What would the floor cost on top?» «l When could the plumber come?» «o Would you try a jug of water tonight?»
    drew: memory:unsigned record:floor record:plumber
    labels:
    - memory:unsigned |  |
    - record:floor |  |
    - record:plumber |  |
    - '| record:plumber memory:no-drain |'
  - text: The old shower's waste is still connected. «l When did water last go down it?» «l Which fitting room does it adjoin?» «l How many brides collect in August?»
    drew: record:plumber record:wc2 record:fittings
    labels:
    - record:diary record:wc2 |  | When did water last go down the old shower?
    - record:wc2 |  | Which fitting room does the old shower adjoin?
    - record:fittings |  |
  - text: «l Would the landlord pay if there were a real defect?» «l Is the shopfitter's snagging period still running?»
    labels:
    - record:lease record:landlord |  |
    - record:fitout |  |
  - text: Don't book the dig. Fill the trap and have it capped. «g Shall I message Bev?»
- - text: «h Oh Esi, how awful!» «q Is it there all the time?» «q Which room is worst?» «q Do the toilets flush properly?» «q Did you have any work done lately?»
    drew: memory:no-drain memory:symptom record:wc1
    labels:
    - record:diary |  | Is the smell there all the time?
    - memory:symptom | record:gas record:review |
    - record:wc1 memory:flows |  |
    - record:fitout | memory:since-guess |
  - text: Cupboards now, but «q what was there before»? «l Could you find the shopfitter's bill?» «q Does the fan make it better or worse?» «o Why do you think it's the pipes?»
    drew: record:plumber memory:fan memory:collapsed
    labels:
    - record:fitout record:wc2 |  | What was at the back before the cupboards?
    - record:fitout |  |
    - memory:fan record:diary |  |
    - memory:collapsed |  |
  - text: «q Is the smell getting into the dresses?» «o What frightens you most?» «l What have brides said?»
    drew: memory:gowns memory:want
    labels:
    - '| memory:gowns |'
    - memory:gowns |  |
    - record:review |  |
  - text: «l Did he actually use a camera?» «l Has the water company had a look?» «l Has anyone kept notes of when it's bad?»
    drew: record:cctv
    labels:
    - record:dig-old | record:cctv | Did the DrainKing man use a camera?
    - record:cctv | memory:free-survey |
    - record:diary |  |
  - text: «o Would you let Bev try first?» «l What does she charge?»
    labels:
    - '| record:plumber memory:want |'
    - record:plumber |  | What does Bev charge?
  - text: This may be an £85 job. «t Fingers crossed!»
- - text: |-
      To schedule it:
      1. «l Duration of the works»
      2. «l Appointments by week»
      3. «l Landlord's consent»
      4. «l Stock storage during the dig»
    drew: record:sales record:lease
    labels:
    - record:dig-new | record:floor record:dig-old |
    - record:sales | record:fittings |
    - record:lease | record:landlord |
    - '| record:dig-new record:insurance |'
  - text: |-
      Drains are the landlord's.
      - «l What has the landlord or agent said?»
      - «l Drain firm's latest estimate»
      - «l Floor reinstatement cost»
      - «l Evidence of a defect»
    drew: record:landlord record:dig-new record:floor
    labels:
    - record:landlord |  |
    - record:dig-new |  |
    - record:floor |  |
    - record:cctv | memory:collapsed record:dig-old |
  - text: 'Alternatives: «l smoke test», «l pipe relining», «l odour treatment», «l another contractor''s quote».'
    drew: record:plumber record:dig-old record:scent
    labels:
    - record:plumber |  |
    - record:dig-old |  |
    - record:scent |  |
    - record:plumber | record:floor |
  - text: |-
      Total would exceed £25,000.
      - «l Funds available»
      - «l Camera survey result»
      - «q Any unused plughole on the premises?»
    drew: record:cctv memory:no-drain
    labels:
    - record:cash |  |
    - record:cctv |  |
    - record:wc2 record:fitout memory:no-drain |  |
  - text: «l Date of the agent's surveyor visit?» «l How long is DrainKing holding the slot?»
    drew: record:landlord memory:unsigned
    labels:
    - record:landlord |  |
    - memory:unsigned |  |
  - text: 'Recommendation: release the slot. «g OK?»'
- - text: «h Dear Ms Amankwah», I'm so sorry. «l May I ask whether you've had a second opinion?» «l Would your lease say who is responsible for drains», and «l might insurance contribute»?
    drew: record:lease
    labels:
    - record:cctv record:plumber | record:gas |
    - record:lease |  |
    - record:insurance |  |
  - text: «l Would you kindly share the drain firm's estimate?» «l Has anybody put a camera down?» «l And has your landlord been informed?»
    labels:
    - record:dig-new | record:dig-old |
    - record:cctv |  |
    - record:landlord |  |
  - text: «q Might the premises have been altered shortly before it began?» «o When do you recall first noticing it?» «q And where is it strongest?»
    drew: memory:since-guess record:diary
    labels:
    - record:fitout memory:since-guess |  |
    - memory:since-guess |  |
    - memory:symptom record:gas |  | Where is the smell strongest?
  - text: A refit, you say. «l Might I see the invoice for it?» «l Was any plumbing taken out of use?» «o And have you a theory of your own?»
    labels:
    - record:fitout |  | Might I see the refit invoice?
    - record:fitout record:wc2 | memory:no-drain |
    - memory:collapsed |  |
  - text: «l Would a local plumber have commented?» «q And have you committed to the excavation?»
    drew: memory:unsigned
    labels:
    - record:plumber |  |
    - memory:unsigned |  |
  - text: I would not excavate on present evidence. «t Kind regards.»
- - text: «l quote?» «l cctv?» «l smoke test?» «q unused sinks or showers?» «l floor plan?»
    drew: record:floor record:cctv record:plumber memory:no-drain
    labels:
    - record:dig-new | record:dig-old record:floor |
    - record:cctv |  |
    - record:plumber |  |
    - record:wc2 record:fitout memory:no-drain |  |
    - '| record:wc2 record:fitout |'
  - text: bev says dry trap. «l any old shower on the fixture sheets?» «l shopfit invoice?» «q tried the jug?» «l dig price?»
    drew: record:wc2 record:fitout memory:fan record:dig-old
    labels:
    - record:wc2 |  |
    - record:fitout |  |
    - '| record:diary record:plumber |'
    - record:dig-new | memory:cost-guess |
  - text: «l tray still connected?» «l last used?» «l bev free when?» «l listed consent?»
    drew: record:fitout record:wc2 record:plumber record:lease
    labels:
    - record:fitout | record:wc2 |
    - record:wc2 | record:diary | When was the shower last used?
    - record:plumber |  |
    - record:lease |  |
  - text: «l july estimate?» «l valve price?» «q deposit paid?» «q can shelves come out?»
    drew: record:dig-new record:plumber memory:unsigned
    labels:
    - record:dig-new |  |
    - record:plumber |  |
    - memory:unsigned |  |
    - '| record:fitout |'
  - text: «l harriet's diary?» «l h2s level safe?»
    drew: record:diary record:gas
    labels:
    - record:diary |  |
    - record:gas |  |
  - text: «i pour water in the tray now.»
- - text: «q What was that room before?»
    drew: memory:symptom
    labels:
    - record:fitout record:wc2 |  | What was the smelly fitting room before?
  - text: «q Was there ever a shower or sink next to it?»
    labels:
    - record:wc2 record:fitout | memory:no-drain | Was there ever a shower or sink next to fitting room two?
  - text: «l Can you check the builder's paperwork?»
    labels:
    - record:fitout |  |
  - text: «q What's in the cupboard at the back?»
    drew: memory:no-drain
    labels:
    - record:wc2 record:fitout | memory:no-drain |
  - text: «q Does any water ever go down it?»
    drew: record:plumber
    labels:
    - record:wc2 record:diary | memory:no-drain | Does any water ever go down the old shower?
  - text: «o Would you try pouring some in?»
    labels:
    - '| record:plumber | Would you try pouring water into the old shower?'
- - text: «q Did the firm look inside the pipes before recommending a dig?» «o Why do you trust them?» «o Roughly how many sales have you lost?» «l What do the books show?»
    drew: memory:free-survey memory:loss-guess
    labels:
    - record:dig-old | memory:collapsed record:cctv |
    - '| memory:collapsed memory:free-survey | Why do you trust the drain firm?'
    - memory:loss-guess | record:sales |
    - record:sales |  | What do the books show about lost sales?
  - text: «l What did that survey find?» «l On what basis did the drain firm diagnose a collapse?» «l Do they guarantee the smell will go?» «o What do you think the job costs?»
    drew: record:cctv memory:collapsed record:dig-new
    labels:
    - record:cctv |  |
    - record:dig-old | memory:collapsed |
    - record:dig-new |  |
    - memory:cost-guess |  |
  - text: «l Has the estimate gone up since the first?» «l How many walk-outs in June?» «l What's an average gown worth?» «l Do the neighbours on the same drain smell it?»
    drew: record:dig-old record:sales record:fittings record:landlord
    labels:
    - record:dig-new record:dig-old |  |
    - record:sales |  |
    - record:fittings |  |
    - record:landlord |  |
  - text: No camera was used, by their own paper. «o Does that bother you?» «l Is there any independent evidence of a break?» «l What have you spent masking it?»
    labels:
    - '| memory:collapsed memory:free-survey | Does it bother you that DrainKing used no camera?'
    - record:cctv |  |
    - record:scent |  |
  - text: «r Show me the Wessex survey again.» «l Would insurance pay without camera evidence?»
    drew: record:insurance
    labels:
    - record:cctv |  |
    - record:insurance |  |
  - text: The only camera survey found nothing wrong.
- - text: |-
      Typical causes:
      ```
      dry trap | failed air valve | cracked pipe | negative pressure
      ```
      «q Is there a floor gully?» «l Was an extractor fitted?» «l Has the water company checked the sewer?» «l Any gas readings?»
    drew: record:fitout record:cctv record:gas
    labels:
    - '| record:wc2 memory:no-drain |'
    - record:fitout | memory:fan |
    - record:cctv |  |
    - record:gas |  |
  - text: Unused tray plus stronger extractor equals sewer gas. «l Is there a fixture sheet for that shower?» «q Can you still reach the plughole?» «l What would capping it cost?» «l Would the shopfitter do it free?»
    drew: record:wc2 record:plumber record:fitout
    labels:
    - record:wc2 |  |
    - '| record:diary record:fitout |'
    - record:plumber |  | What would capping the shower waste cost?
    - record:fitout |  | Would the shopfitter cap the waste free?
  - text: «l What's the extractor's airflow?» «q Is there a make-up air vent?» «l Is the washroom's vent pipe clear?»
    drew: record:wc1
    labels:
    - '| record:fitout |'
    - '|  |'
    - record:wc1 |  |
  - text: A `19 mm` trap dries in weeks. «l Does the smell track the extractor in any log?» «l And the weather?» «l Is the boiler in that store?»
    drew: record:diary record:wc2
    labels:
    - record:diary |  |
    - record:diary |  | Does the smell track the weather?
    - '| record:wc2 record:gas |'
  - text: «l Is the rear basin capped?» «l Is the store door sealed?»
    drew: record:wc2
    labels:
    - record:wc2 |  |
    - record:wc2 |  |
  - text: Cap the waste and retest with the fan on. «t Cheers.»
- - text: «l What's your cash position?» «l How many weddings are due in the next two months?» «l What's the stock worth?» «o How long could you bear to close?»
    drew: record:cash record:fair record:insurance memory:august
    labels:
    - record:cash |  |
    - record:fittings |  |
    - record:insurance |  |
    - memory:august |  |
  - text: «l Was last August really dead?» «l Is it one week or longer?» «l What's the full price?» «l Are there gown collections booked for August?»
    drew: record:fittings
    labels:
    - record:sales | memory:august |
    - record:dig-new | record:floor | Is the closure one week or longer?
    - record:dig-new record:floor | memory:cost-guess |
    - record:fittings |  |
  - text: «l Where could the gowns go?» «l Would they be insured elsewhere?» «l Has anyone confirmed the pipes are broken?»
    drew: record:fair record:insurance
    labels:
    - '| record:dig-new record:insurance |'
    - record:insurance |  | Would the gowns be insured off the premises?
    - record:cctv memory:collapsed | record:dig-old |
  - text: Twenty-three collections in August makes it anything but quiet. «l What happens if a gown is late?» «l How long does the drain firm want you shut?» «l Is December quieter?»
    drew: record:fittings record:sales
    labels:
    - record:fittings |  |
    - record:dig-new |  |
    - record:sales |  |
  - text: «l How much of your balance is really yours?» «o Would you postpone for a cheap test?»
    labels:
    - record:cash |  |
    - '| memory:unsigned memory:want |'
  - text: Please don't close in August. «g Can we agree on that?»
- - text: «h hiya», «q do the neighbours smell it»? «q whats upstairs»? «q tried anything yet»? «l any reviews mention it»?
    drew: record:landlord memory:fan record:review
    labels:
    - record:landlord |  |
    - record:landlord |  |
    - record:scent memory:fan memory:coping |  |
    - record:review |  |
  - text: worse with the fan on means its being sucked in. «q from where tho»? «l any old pipework at the back»? «l when was the fan put in»? «l is the gas harmful»?
    drew: record:gas
    labels:
    - record:gas record:wc2 | record:cctv record:plumber | Where is the smell being sucked in from?
    - record:wc2 record:fitout memory:no-drain |  |
    - record:fitout |  |
    - record:gas |  |
  - text: «l has a plumber been asked»? «l whats the surveyor date»? «q signed anything»?
    labels:
    - record:plumber |  |
    - record:landlord |  |
    - memory:unsigned |  |
  - text: gas man found it strongest in the rear store. «q what was that store before»? «l is there a drain in it»? «l any refit bill»?
    drew: record:wc2 record:dig-old
    labels:
    - record:wc2 record:fitout |  |
    - record:wc2 record:fitout memory:no-drain |  | Is there a drain in the rear store?
    - record:fitout |  |
  - text: «l did the cctv show anything»? «c anything else»?
    drew: record:cctv
    labels:
    - record:cctv |  |
  - text: check that store before digging. «t ta»
