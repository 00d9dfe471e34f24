- - text: «h Hi Ingrid», happy to help. Before sizing anything I need to see what grew. «l Can you send the monthly bill by service», and «l the savings plan offer»? «q What changed over the summer», and «o why three years»?
    drew: record:bill-months record:plan-offer-oct memory:nothing-changed
    labels:
    - record:bill-months |  |
    - record:plan-offer-dec | record:plan-offer-oct |
    - record:change-2281 memory:nothing-changed record:log-ticket | record:pentest |
    - '| memory:want record:plan-offer-dec memory:stay | Why do you want a three-year term for the savings plan?'
  - text: Compute is flat; NAT went from $610 to over $13,000. «q What did that security tidying involve?» «l What traffic is going through the gateway», and «l do you have an S3 endpoint»? Also, that offer expired in November, so «l is there a newer one»?
    drew: memory:nothing-changed record:flow-logs record:price-list
    labels:
    - record:change-2281 record:pentest | memory:nothing-changed |
    - record:flow-logs |  |
    - record:vpc-prod record:vpc-stage | record:pr-917 |
    - record:plan-offer-dec |  | Is there a newer savings plan offer?
  - text: So 63 TB a week goes to S3 at 4.6 cents a GB, when a gateway endpoint is free. «l Can you pull the production VPC's network sheet?» «l Has anyone proposed adding the endpoint», «l how long would it take», and «q who could do it»?
    drew: record:vpc-prod record:pr-917 record:finops-quote
    labels:
    - record:vpc-prod |  |
    - record:pr-917 |  |
    - record:pr-917 |  | How long would adding the S3 endpoint take?
    - record:pr-917 memory:team | record:finops-quote | Who could add the S3 endpoint?
  - text: Leila's PR 917 is the fix, at half a day's work. «q Can somebody other than Tomasz review it?» «l When is the next change window», «l do customers need notice», and «l has the same change run in staging»?
    drew: record:change-policy record:customer-contract
    labels:
    - '| record:change-policy memory:team record:pr-917 | Can somebody other than Tomasz review PR 917?'
    - record:change-policy |  |
    - record:customer-contract |  | Do customers need notice of network maintenance?
    - record:vpc-stage record:pr-917 |  | Has the S3 endpoint change run in staging?
  - text: A Tuesday after 5 January, with five days' notice. «l What's the budget we need to hit?» «l Are logs also inflated», «l is anything else sitting idle», and «l could you get money back from AWS»?
    drew: record:cfo-mail record:aws-letter
    labels:
    - record:cfo-mail |  |
    - record:log-ticket record:bill-months |  |
    - '| memory:tried record:usage record:vpc-stage |'
    - record:aws-letter |  |
  - text: 'My advice: don''t sign. Merge PR 917, turn logging down, and revisit a one-year plan once the bill settles near $18,000. «g Shall I draft that for finance?»'
- - text: «h Hello Ingrid!» Nearly doubled, ouch. «o What do you think is behind it?» «q Have you gained lots of customers», or «q launched something new»? And «l what exactly has finance said»?
    drew: memory:nothing-changed record:cfo-mail
    labels:
    - memory:growth |  | What do you think is behind the rise in the cloud bill?
    - record:usage memory:growth |  |
    - memory:nothing-changed | record:roadmap | Have you launched something new?
    - record:cfo-mail |  |
  - text: Security tidying, interesting! «q Who did it», and «l was it written up anywhere»? Henrik wants $20,000, so «l how far over are you right now»? «o How are you feeling about facing the board?»
    labels:
    - record:change-2281 | record:pentest | Who did the security tidying this summer?
    - record:change-2281 record:pentest |  | Was the security tidying written up anywhere?
    - record:bill-months | record:cfo-mail | How far over the $20,000 monthly budget is cloud spend now?
    - '| record:cfo-mail |'
  - text: No worries, let's try another way. «l Did you have a pen test this summer?» «l Are there any change tickets from August?» And «l what did the cloud cost each month», if you've got a table?
    drew: record:pentest record:log-ticket record:bill-months
    labels:
    - record:pentest |  |
    - record:change-2281 | record:log-ticket |
    - record:bill-months |  |
  - text: 'There it is: NAT took off right after the pen test. «l How was F3 closed?» «q Do the renderers pull a lot from S3?» «o Did you know about the debug logging», and «q could someone switch it off this week»?'
    drew: record:pentest memory:product
    labels:
    - record:change-2281 record:pentest |  |
    - record:flow-logs memory:product |  |
    - '| record:log-ticket memory:review-habit |'
    - '| record:log-ticket record:change-policy memory:team | Could someone switch off debug logging this week?'
  - text: Nightly redraws through a metered gateway would do it! «q Do they have to redraw everything each night?» «l Is there a plan to change that?» And «o would you be happy with a small fix instead of the contract»?
    drew: memory:product record:change-policy
    labels:
    - memory:product |  | Do the renderers have to redraw all tiles each night?
    - record:roadmap |  | Is there a plan to change the nightly tile rendering?
    - '| memory:want memory:fear |'
  - text: I think the growth is a routing charge you can remove, and the plan wouldn't touch it. «t Thanks Ingrid, good luck with Henrik!»
- - text: |-
      To size this I need:
      1. **Spend**: «l monthly total since June» and «l the compute share»
      2. **Commitments**: «l any existing reservations»
      3. **Offer**: «l discount», «l upfront payment», «l expiry date»
    drew: record:bill-months memory:compute-guess record:db-reserved memory:covers-all record:plan-offer-oct
    labels:
    - record:bill-months |  | What is the monthly cloud total since June?
    - record:bill-months memory:compute-guess |  | What share of cloud spend is compute?
    - record:db-reserved |  |
    - record:plan-offer-dec memory:covers-all | record:plan-offer-oct | What discount does the savings plan offer give?
    - record:plan-offer-dec | record:plan-offer-oct | What upfront payment does the savings plan need?
    - record:plan-offer-dec memory:deadline | record:plan-offer-oct | When does the savings plan offer expire?
  - text: |-
      Compute is about $9,400, not $25,000.
      1. «l Does the plan discount NAT charges?»
      2. «l NAT gateway inventory», with «l data processed by each»
      3. «l Price per GB»
      4. «q Why logs tripled»
    drew: record:plan-offer-dec record:price-list record:customer-contract record:log-ticket
    labels:
    - record:plan-offer-dec memory:covers-all |  |
    - record:vpc-prod record:vpc-stage |  |
    - record:flow-logs | record:vpc-stage | How much data does each NAT gateway process?
    - record:price-list |  | What is the NAT gateway price per GB?
    - record:log-ticket |  |
  - text: |-
      The plan excludes networking, so it misses the rise.
      1. «l Sources and destinations of NAT traffic»
      2. «l Endpoints in production», and «l in staging»
      3. «l Your internal change procedure»
      4. «l Any freeze dates»
    drew: record:flow-logs record:pr-917 record:vpc-stage record:change-policy
    labels:
    - record:flow-logs |  |
    - record:vpc-prod | record:pr-917 |
    - record:vpc-stage |  | Which VPC endpoints exist in staging?
    - record:change-policy |  |
    - record:change-policy |  |
  - text: |-
      Remaining points:
      1. **Review**: «q who is available in Tomasz's absence»
      2. **Bucket policy**: «l current conditions»
      3. **Recovery**: «l any credit offered by AWS»
      4. **Finance**: «l target spend» and «l plan due date»
    drew: memory:team record:aws-letter record:cfo-mail record:plan-offer-dec
    labels:
    - memory:team | record:change-policy |
    - '| record:pr-917 | What conditions does the bucket policy currently have?'
    - record:aws-letter |  |
    - record:cfo-mail |  | What is finance's target for cloud spend?
    - record:cfo-mail |  | When is the plan due to finance?
  - text: |-
      1. «r Please resend the full November row of the spend table.»
      2. «l Price of an outside engineer for the review»
      3. «l Next year's product roadmap»
      4. «c Anything else relevant?»
    drew: record:roadmap
    labels:
    - record:bill-months |  |
    - record:finops-quote | record:aws-letter |
    - record:roadmap |  |
  - text: '**Recommendation**: add the endpoint, reset the log level, claim the credit. «i Please open the support case today.» Lastly, «l when do the startup credits lapse»?'
    drew: record:aws-letter
    labels:
    - record:aws-letter |  |
- - text: «h Dear Ms Solvang», thank you for getting in touch. If it isn't too much trouble, «l I would be grateful to see the latest invoice», and «l one from before the summer» for comparison. Might I also ask «q what your company runs in the cloud» and «o what outcome you are hoping for»?
    drew: record:cfo-mail memory:want
    labels:
    - record:bill-months | memory:review-habit |
    - record:bill-months |  | Could I see a cloud invoice from before the summer?
    - memory:product record:vpc-prod |  |
    - memory:want | record:cfo-mail |
  - text: That is quite understandable. Perhaps you could instead share «l any summary of spending by month», and «l the proposal itself»? I should also like to know «q how stretched your engineers are», and «l whether AWS has sent any advice or warnings».
    drew: record:bill-months record:plan-offer-oct memory:want
    labels:
    - record:bill-months |  |
    - record:plan-offer-dec | record:plan-offer-oct | Could you share the savings plan proposal?
    - memory:team | record:cfo-mail |
    - record:aws-letter |  |
  - text: I notice that the increase sits almost wholly in the NAT gateway column. «o Would you happen to know what that charge is for?» Could you also check «l whether Mr Aune has updated his proposal», and «l whether an engineer has raised a ticket on the matter»?
    labels:
    - '| record:flow-logs record:price-list record:change-2281 memory:review-habit | Do you know what the NAT gateway charge is for?'
    - record:plan-offer-dec |  |
    - record:pr-917 | record:log-ticket record:change-2281 | Has an engineer raised a ticket about the NAT gateway charges?
  - text: Please don't worry. It is a fee on data leaving private servers. Might you look for «l a traffic sample or flow log», and «l a record of any network change in August»? And may I ask «q whether a redesign of the platform is foreseen in the next three years»?
    drew: record:flow-logs record:change-2281
    labels:
    - record:flow-logs |  |
    - record:change-2281 |  |
    - record:roadmap |  |
  - text: That explains it very well, thank you. Would you be good enough to confirm «l whether production has an S3 endpoint», and «l what one would cost»? I'd also appreciate knowing «o whether you would be comfortable making such a change».
    drew: record:pr-917 record:vpc-stage
    labels:
    - record:vpc-prod | record:pr-917 |
    - record:price-list |  | What would an S3 endpoint cost?
    - memory:fear |  | Would you be comfortable changing the network to add an S3 endpoint?
  - text: I would respectfully suggest postponing any commitment. Before I write it up, could you tell me «l when the board next sits», and «l how much notice your customers require for maintenance»? «t With many thanks for your patience.»
    drew: record:cfo-mail record:customer-contract
    labels:
    - record:cfo-mail |  |
    - record:customer-contract |  |
- - text: «q which provider?» «l current monthly spend?» «l biggest line item?» «l budget?» «q anything signed yet?»
    drew: memory:stay record:bill-months record:cfo-mail
    labels:
    - memory:stay record:aws-letter |  | Which cloud provider do you use?
    - record:bill-months |  |
    - record:bill-months | memory:compute-guess |
    - record:cfo-mail |  |
    - '| record:db-reserved record:plan-offer-dec |'
  - text: NAT is the jump. «l flow logs?» «l VPC endpoints?» «l route tables?» «q what happened in august?» «l november total?»
    drew: record:flow-logs record:vpc-stage record:change-2281 memory:nothing-changed record:bill-months
    labels:
    - record:flow-logs |  |
    - record:vpc-prod record:vpc-stage | record:pr-917 |
    - '| record:change-2281 record:vpc-prod |'
    - record:change-2281 record:log-ticket memory:nothing-changed |  |
    - record:bill-months |  |
  - text: that's staging. «l same sheet for prod?» «l effort to add the endpoint?» «q downtime?» «l contractor quote?»
    drew: record:vpc-prod record:pr-917 record:change-2281 record:customer-contract
    labels:
    - record:vpc-prod |  | Can you send the network sheet for the production VPC?
    - record:pr-917 |  |
    - record:pr-917 |  | Would adding the S3 endpoint cause downtime?
    - record:finops-quote |  |
  - text: «q leila free to finish 917?» «l other reviewers?» «l maintenance window?» «l rollback plan?» «o ok with delaying the savings plan?»
    drew: record:pr-917 record:finops-quote record:change-policy
    labels:
    - '| memory:team record:pr-917 |'
    - '| memory:team record:change-policy | Are there other reviewers for PR 917?'
    - record:change-policy | record:customer-contract |
    - '| record:change-policy record:pr-917 | Is there a rollback plan for PR 917?'
    - '| memory:deadline memory:want |'
  - text: «l freelancer rates?» «l aws credits?» «l db reservation end date?» «l log costs, why up?»
    drew: record:aws-letter record:db-reserved record:log-ticket
    labels:
    - record:finops-quote |  |
    - record:aws-letter |  |
    - record:db-reserved |  |
    - record:log-ticket | record:bill-months |
  - text: 'plan: endpoint first, commit later. «l one-year option rate?» «l valid until?» «g ok to write up?»'
    drew: record:plan-offer-dec record:finops-quote
    labels:
    - record:plan-offer-dec |  |
    - record:plan-offer-dec | memory:deadline | Until when is the savings plan offer valid?
- - text: «q Which bit of the bill has gone up?»
    drew: memory:growth
    labels:
    - record:bill-months memory:growth |  |
  - text: «l How many more customers, exactly?»
    drew: memory:growth
    labels:
    - record:usage |  |
  - text: «l Can you look it up?»
    labels:
    - record:usage |  | Can you look up how many more customers you have?
  - text: «l What did you pay for servers in June, and now?»
    drew: record:bill-months
    labels:
    - record:bill-months | memory:compute-guess |
  - text: Hardly moved, then. «q What's that NAT thing for?»
    labels:
    - record:change-2281 record:flow-logs | record:vpc-prod |
  - text: «l Has anyone come up with a way to get it down?»
    labels:
    - record:pr-917 | memory:tried record:finops-quote | Has anyone come up with a way to get the NAT gateway cost down?
- - text: I'd like to verify the premise first. «o Off the top of your head, what do you pay a month?» «l What do the invoices actually show?» «o Are you sure the growth is compute», and «l has anybody analysed it»?
    drew: memory:compute-guess memory:growth
    labels:
    - memory:compute-guess record:bill-months |  |
    - record:bill-months |  |
    - memory:growth | record:bill-months memory:compute-guess |
    - memory:review-habit | record:finops-quote record:flow-logs | Has anybody analysed the growth in the cloud bill?
  - text: Neither claim is evidenced yet. «l Please check the compute figure against the cost report.» «l What were customer numbers in June and November», and «l how many servers ran in each»? «l Did any cost alarm fire?»
    drew: record:usage
    labels:
    - record:bill-months |  |
    - record:usage |  |
    - '| record:change-2281 record:usage | How many servers ran in June and in November?'
    - memory:review-habit |  |
  - text: 212 to 223 customers is 5%, which cannot double a bill. «l Show me spend per service.» «l Is there a budget alert configured», and «q who receives it»? «o Roughly what did you suppose networking cost?»
    drew: record:bill-months memory:review-habit record:finops-quote memory:compute-guess
    labels:
    - record:bill-months |  |
    - memory:review-habit |  |
    - memory:review-habit |  | Who receives the budget alert?
    - '| memory:s3-free record:bill-months |'
  - text: Compute is $9,450 against your $25,000. «l What hourly commitment was proposed», and «l on what basis»? «l Is the discount on the whole invoice?» «l Does the roadmap reduce compute further?»
    drew: record:plan-offer-dec memory:covers-all
    labels:
    - record:plan-offer-dec | record:plan-offer-oct |
    - record:plan-offer-oct | record:plan-offer-dec | On what basis was the hourly commitment sized?
    - record:plan-offer-dec memory:covers-all |  |
    - record:roadmap |  |
  - text: The letter explicitly excludes networking. «o Where did you get the whole-invoice idea?» «l Is the fee NOK 22,000?» «l Does three years need board approval», and «l how long is your cash runway»?
    drew: memory:covers-all record:plan-offer-dec record:cfo-mail
    labels:
    - '| memory:covers-all record:plan-offer-oct |'
    - record:plan-offer-dec |  |
    - record:cfo-mail |  |
    - record:cfo-mail |  |
  - text: 'For the file: «l what other multi-year contracts do you hold», «l what does monitoring cost», and «l office rent»? «o Do you still maintain that growth caused this?»'
    drew: memory:review-habit memory:growth
    labels:
    - record:customer-contract | record:db-reserved |
    - '| record:bill-months |'
    - '|  |'
    - memory:growth |  |
- - text: |-
      I'd normally start with this:
      ```
      aws ce get-cost-and-usage --granularity MONTHLY --group-by Type=DIMENSION,Key=USAGE_TYPE
      ```
      «l Do you have a breakdown by usage type?» «q How is the network laid out», «l what's the CPU utilisation on the nodes», and «l is there a change log for July and August»?
    drew: record:usage record:log-ticket
    labels:
    - record:bill-months |  |
    - record:vpc-prod record:vpc-stage | record:change-2281 |
    - record:usage |  |
    - record:change-2281 | record:log-ticket memory:nothing-changed |
  - text: CPU at 33% and traffic up 7%, so growth isn't it. «l What does the DEBUG logging cost?» «q Does anyone still need those logs?» «l Is there a retention requirement?» And «q where do the renderers read their source data from»?
    drew: record:log-ticket
    labels:
    - record:bill-months record:log-ticket record:price-list |  |
    - record:log-ticket |  | Does anyone still need the DEBUG logs?
    - '| record:log-ticket | Is there a log retention requirement?'
    - memory:product record:flow-logs |  |
  - text: |-
      The log fix should be one line:
      ```
      LOG_LEVEL=INFO
      ```
      «l What's the ingestion price per GB?» «l What does your data retention policy say?» «l Which Terraform module version is prod on», and «l is there an open PR for VPC endpoints»?
    drew: record:price-list record:log-ticket record:vpc-prod record:pr-917
    labels:
    - record:price-list |  |
    - '| record:log-ticket |'
    - record:vpc-prod | record:pr-917 |
    - record:pr-917 |  |
  - text: 110 GB extra a day at $0.54 is about $1,800 a month. On 917, «l what does the bucket policy currently allow», «q do the renderers retry on connection reset», and «l has staging had any errors since going to 3.0»?
    drew: record:vpc-stage
    labels:
    - '| record:pr-917 |'
    - '| record:pr-917 |'
    - '| record:vpc-stage |'
  - text: |-
      If the policy pins the NAT address you'd see:
      ```
      403 AccessDenied: GetObject
      ```
      «l Did that happen in staging?» «l What are the rules for prod changes», «l who can approve an emergency one», and «q when does the render batch run»?
    drew: record:vpc-stage record:change-policy memory:product
    labels:
    - '| record:vpc-stage | Did S3 AccessDenied errors happen in staging?'
    - record:change-policy |  |
    - record:change-policy |  | Who can approve an emergency production change?
    - memory:product |  |
  - text: Update the bucket policy first, then apply 917 in the window. «l What's the availability target if it goes wrong», «l and the penalty»? «q Who's on call that night?»
    drew: record:customer-contract memory:product
    labels:
    - record:customer-contract |  |
    - record:customer-contract |  | What is the penalty for missing the availability target?
    - '| memory:team |'
- - text: A three-year plan is hard to undo. «l Can it be cancelled», and «l which charges does it cover»? «q Are you planning any migration in that time?» «l Who has to approve it», and «l have any resellers made offers»?
    drew: record:plan-offer-oct record:plan-offer-dec memory:want record:change-2281
    labels:
    - record:plan-offer-dec | record:plan-offer-oct | Can the savings plan be cancelled?
    - record:plan-offer-dec memory:covers-all |  | Which charges does the savings plan cover?
    - record:roadmap memory:stay | record:colo-quote |
    - record:cfo-mail |  | Who has to approve a three-year savings plan?
    - record:plan-offer-dec | record:plan-offer-oct record:finops-quote record:colo-quote |
  - text: CHG-2281 looks important. «l How much data passes through nat-p1», and «l what does it cost»? «q Why is the route table review still open?» «l What did finding F3 say», and «q would rolling back breach anything»?
    drew: record:flow-logs record:finops-quote record:change-2281 record:pentest
    labels:
    - record:flow-logs |  |
    - record:bill-months | record:price-list | What does NAT gateway nat-p1 cost?
    - '| record:change-2281 memory:team record:pr-917 |'
    - record:pentest |  |
    - record:customer-contract record:pentest |  | Would moving the renderers back to public subnets breach anything?
  - text: Keep the private subnets, then. 91% is S3 traffic, which can be routed free. «l Does vpc-prod-1 have a gateway endpoint?» «l Has another consultant quoted for hands-on work?» «l Would AWS refund any of the charges», and «l what support tier are you on»?
    drew: record:vpc-prod record:finops-quote record:aws-letter
    labels:
    - record:vpc-prod |  |
    - record:finops-quote |  |
    - record:aws-letter |  |
    - record:aws-letter |  |
  - text: Chloe's offer could be worth a lot. «q Have you replied to her?» «l Which was the first affected invoice», and «l what do the NAT charges total since then»? «l Is there a fix already drafted?»
    drew: memory:back-guess record:aws-letter record:bill-months
    labels:
    - '| record:aws-letter | Have you replied to Chloe at AWS?'
    - record:bill-months | record:change-2281 | Which was the first invoice with high NAT charges?
    - record:bill-months |  |
    - record:pr-917 |  |
  - text: August was first, so the 180 days end around February. «l Has Leila or anyone opened a pull request?» «l Is there a change freeze?» «l Any planned move to ARM or spot instances», and «o how long do you expect to stay on AWS»?
    drew: record:pr-917 record:change-policy record:roadmap memory:stay
    labels:
    - record:pr-917 |  |
    - record:change-policy |  |
    - record:roadmap |  |
    - memory:stay |  |
  - text: Fix the route, then claim from Chloe, and only then size a shorter plan on compute alone. Three years would lock in spend without addressing the rise. «g Does that work for you?»
- - text: «h Hei Ingrid». «p What's your role in the purchase?» «q Why the month-end deadline?» «q What have you already tried to cut costs», «q who looks after the infrastructure», and «o how much do you hope to save»?
    drew: memory:deadline memory:team memory:covers-all
    labels:
    - memory:deadline | record:plan-offer-dec record:cfo-mail |
    - memory:tried |  |
    - memory:team |  |
    - '| memory:covers-all record:cfo-mail |'
  - text: «l Can you check the date on Petter's offer?» «o Do you trust his sizing?» «q When is Tomasz back», «l did he leave handover notes», and «q could Leila make a network change alone»?
    drew: memory:back-guess memory:fear
    labels:
    - record:plan-offer-dec | record:plan-offer-oct memory:deadline |
    - '| record:plan-offer-oct record:plan-offer-dec | Do you trust Petter''s sizing of the savings plan?'
    - memory:back-guess | memory:team |
    - '|  | Did Tomasz leave handover notes?'
    - record:change-policy | memory:fear record:pr-917 memory:team |
  - text: Understandable. «o What are you afraid would break?» «l Has Leila suggested anything herself?» «q Is there a test environment», «l could a freelancer review her work», and «l what do customer contracts say about maintenance»?
    drew: record:vpc-stage record:customer-contract
    labels:
    - '| memory:fear |'
    - record:pr-917 | record:roadmap |
    - record:vpc-stage |  |
    - '| record:change-policy record:finops-quote record:aws-letter | Could a freelancer review Leila''s work?'
    - record:customer-contract |  |
  - text: Staging already has an S3 endpoint. «q Has it given any trouble?» «l Is there a pull request to do the same in production?» «o How do you rate Leila?» «l What does Henrik need from you, and when?»
    drew: record:pr-917 memory:team record:cfo-mail
    labels:
    - '| record:vpc-stage | Has the S3 endpoint in staging given any trouble?'
    - record:pr-917 |  | Is there a pull request to add the S3 endpoint in production?
    - '| memory:team |'
    - record:cfo-mail |  |
  - text: Henrik wants a plan by 15 January, and a three-year deal can't reach the board until February. «l Is there an independent contractor's offer?» «l Does AWS offer a free review?» «o Would either ease your nerves?»
    drew: record:aws-letter
    labels:
    - record:finops-quote |  |
    - record:aws-letter |  |
    - '| memory:fear | Would a contractor or an AWS review ease your nerves about the network change?'
  - text: «r Could you send Leila's pull request again?» I'll attach it to the plan. «l What unfreezes the second hire», and «c is there anything I've missed»?
    drew: record:cfo-mail
    labels:
    - record:pr-917 |  |
    - record:cfo-mail |  |
