- - text: |-
      Dusting plus cracking: usually excess water or poor curing.
      «l Mix ordered?» «l Slump?» «l Cube results?» «l Water added on site?» «q Curing method?» «l Slab thickness and joint spacing?» «l Total pours this year?»
    drew: record:tickets record:cubes memory:crews record:cores record:gang-a
    labels:
    - record:tickets |  |
    - record:tickets |  |
    - record:cubes | record:cores |
    - record:tickets record:darren-text | memory:water |
    - record:gang-a record:gang-b | record:complaint |
    - record:cores | record:gang-a |
    - record:gang-a record:gang-b | record:purchases |
  - text: |-
      Left the plant at 38 N, cored at 19. Up to 260 litres added. Site problem.
      «l Who is D. Roke?» «l Gang B's record?» «l Their kit?» «l Their curing compound usage?» «q Why the water?» «l Plasticiser price per cube?»
    drew: record:tickets record:gang-b record:hire record:darren-text record:supplier-prices
    labels:
    - record:gang-b | memory:darren |
    - record:gang-b |  |
    - record:gang-b |  | What kit does gang B have?
    - record:gang-b |  | How much curing compound does gang B use?
    - record:darren-text |  | Why was water added on site?
    - record:supplier-prices | record:stanner-email |
  - text: '«l Second power screed: cost?» «l Dumper or pump hire rate?» «l Slump cone on site?» «l Bonus tied to speed?» «l Next pour date?» «o Roke: retrain or replace?»'
    drew: record:hire record:supplier-terms record:gang-a
    labels:
    - record:hire |  |
    - record:hire |  |
    - '| record:hire |'
    - '|  |'
    - '|  |'
    - '| memory:darren |'
  - text: |-
      No lorry. Add a labourer, a dumper and plasticiser to gang B. Ban added water. Cure every slab.
      «l Did you answer his 12 June text?» «q Why the ban on waiting charges?» «l What were they costing?»
    drew: record:darren-text
    labels:
    - '| record:darren-text | Did you answer Darren Roke''s 12 June text?'
    - '| record:purchases record:supplier-prices record:darren-text |'
    - record:purchases | record:supplier-prices | What were the waiting charges costing?
- - text: «h Hi Callum», I'm sorry, redoing your own work at your own cost is about as galling as it gets. Before we talk lorries I'd like to be sure that one would cure it. «q What do the failed slabs look like, and how soon does the trouble show?» «q Do the nine have anything in common, such as the crew, the weather or the plant they came from?» «l How much has the remedial work cost so far?» And «o what makes you feel it's the supplier?»
    drew: record:complaint record:stanner-email record:rework
    labels:
    - memory:symptoms record:complaint |  |
    - record:gang-b record:tickets |  |
    - record:rework |  |
    - memory:cause | memory:others |
  - text: '"It went in like soup and nobody covered it" is worth dwelling on, and Stanner are pointing at the tickets too. «l What do those tickets say?» «q Who was running the Orchard Way job?» «l Do you know how hot it was on the days of the other failures?» I''d also like to understand «q how often you get out to the pours yourself», and «o whether you''d be open to that free training session».'
    drew: record:tickets record:cores record:complaint memory:site memory:crews
    labels:
    - record:tickets |  |
    - record:tickets record:gang-b |  |
    - '| record:gang-b record:complaint |'
    - memory:site |  |
    - '|  |'
  - text: Let's think about the people waiting on you. «l How many drives are still to be put right?» «l Is anybody besides Mrs Ibbotson threatening action?» «l What guarantee do you give your customers?» «o What is the part of this that keeps you up at night?» And «q is there someone, a partner or an accountant, you talk big purchases over with?»
    drew: record:complaint record:guarantee memory:darren
    labels:
    - record:rework |  |
    - '| record:rework |'
    - record:guarantee |  |
    - memory:worry |  |
    - '|  |'
  - text: That does make it delicate, though it may turn out that Darren needs help more than criticism. «l Has he ever asked you for more hands or equipment?» «l How does his crew compare in size with the other?» «o Could you spare a morning to watch one of his pours?» I'd leave the lorry alone and relay Mrs Ibbotson's drive first.
    drew: record:darren-text record:rival memory:site
    labels:
    - record:darren-text |  | Has Darren ever asked you for more hands or equipment?
    - record:gang-b record:gang-a |  | How does Darren's crew compare in size with the other gang?
    - '| memory:site | Could you spare a morning to watch one of Darren''s pours?'
- - text: «h Hello Callum.» Concrete leaves a good paper trail. «l Can you find the delivery tickets for a failed job?» «l And for one that turned out well?» There may be «l a lab report on cores or cubes» too. «l Has the supplier answered your complaint in writing?» Finally, «l do you have a quote for the lorry?»
    drew: record:tickets record:rework record:cores record:stanner-email record:mixer-quote
    labels:
    - record:tickets |  |
    - '| record:gang-a | Can you find the delivery tickets for a job that turned out well?'
    - record:cores record:cubes |  |
    - record:stanner-email |  |
    - record:mixer-quote | record:mixer-used |
  - text: The tickets and the cores tell the same story, so I'd like the papers on your own side. «l Do you keep job records for each gang?» «l Is there a written method statement for placing and curing?» «l Any training certificates for D. Roke?» «l What do Stanner's conditions of sale say about added water?» «l And does your insurance policy cover defective work?»
    drew: record:gang-a record:hire record:tickets record:supplier-terms record:insurance
    labels:
    - record:gang-a record:gang-b |  |
    - '|  |'
    - '| memory:crews |'
    - record:supplier-terms |  |
    - record:insurance |  |
  - text: Now for the financial file. «l Could I see your latest accounts?» «l Has the accountant or bank commented on the lorry?» «l Have you a quotation from a different ready-mix firm?» «l Is there a solicitor's letter on your prospects against Stanner?» «l And any note of what the foreman himself has said?»
    drew: record:complaint record:accounts record:supplier-prices record:supplier-terms record:darren-text
    labels:
    - record:accounts |  |
    - '|  |'
    - record:rival |  |
    - '|  |'
    - record:darren-text |  |
  - text: 'The file is clear: Stanner''s guarantee is void, your insurer excludes the rework, and Darren told you why in June. I would drop both the claim and the lorry. «l Is there a running total of remedial costs I can put in the summary?» «r Please resend Stanner''s email», as we should accept the offer in it. «t Thanks for finding all this.»'
    drew: record:rework record:stanner-email
    labels:
    - record:rework |  |
    - record:stanner-email |  |
- - text: I'd be wary. Making your own concrete means owning every quality problem yourself. «l How many cubic metres do you use a year?» «l What do you pay for each?» «l Do you hold an operator's licence?» «l Does anybody on the payroll drive HGVs?» «l And have the supplier's other customers had failures?»
    drew: memory:volume record:signs record:yard memory:water memory:others
    labels:
    - record:purchases memory:volume |  |
    - record:supplier-prices record:purchases |  | What do you pay for each cubic metre of concrete?
    - record:yard |  |
    - '|  |'
    - memory:others |  |
  - text: A splash doesn't, but how much is a splash? «l How many litres are going in?» And "must get through" is a guess. «l What do the supplier's statements show you actually bought?» With no licence and a yard that can't take a silo, «q where would you load the thing?» «l What would it cost to run for a year?» «o Do you honestly expect to sell concrete to others?»
    drew: record:party record:tickets record:purchases record:supplier-prices-old memory:sell
    labels:
    - record:tickets |  | How many litres of water are going into the mix?
    - record:purchases |  |
    - '| record:yard | Where would you load the mixer lorry?'
    - '| record:mixer-quote memory:own-cost | What would the mixer lorry cost to run for a year?'
    - memory:sell |  |
  - text: Suppose you bought it anyway. A volumetric lets the operator turn up the water with a lever. «o Why would your men add less than they do now?» «l Has any independent test found fault with the concrete as delivered?» «l Have the deliveries been late?» «l Have you tried another supplier for even one job?» «o Is this partly about being angry with Stanner?»
    drew: record:stanner-email record:tickets record:gang-b memory:others
    labels:
    - '| memory:want memory:water | Why would your men add less water with a volumetric mixer than they do now?'
    - record:cores record:cubes |  |
    - record:tickets |  |
    - '| record:rival |'
    - '| memory:cause memory:want |'
  - text: You buy 640 cubic metres, a third of what you thought, and you haven't found one customer for the surplus. «l What volume does the lorry's own seller say you need to break even?» «l What are the monthly repayments?» «o Do you still want it?» I'd spend the money on a labourer for Darren.
    drew: record:mixer-quote record:purchases memory:want
    labels:
    - record:mixer-quote |  |
    - record:mixer-quote |  | What are the monthly repayments on the lorry?
    - memory:want |  | Do you still want the mixer lorry?
- - text: So we have nine failures this year, remedials at your expense, and a lorry under consideration. To complete the picture, «l how many failed last year?» «l How many gangs do you run?» «q Has anything changed in people or methods since then?» «l Who is the supplier, and how long have you used them?» «l Is the lorry you're looking at new or second-hand?»
    drew: record:supplier-prices-old memory:crews record:mixer-used
    labels:
    - '|  | How many slabs failed last year?'
    - memory:crews record:gang-a record:gang-b |  |
    - record:gang-b record:darren-text | memory:crews | Has anything changed in people or methods since last year?
    - '| record:supplier-prices memory:cause |'
    - record:mixer-quote record:mixer-used |  |
  - text: To recap, there are two gangs, Stanner supplies you, and the used lorry is £72,000 with no warranty. That price list was last year's, so «l what are you paying now?» «l How do the nine failures divide between the two gangs?» «l Who leads each one?» «l Are they paid by the day or by the job?» «l And how much cash could the firm put into a purchase?»
    drew: record:complaint record:gang-b record:signs record:party record:accounts
    labels:
    - record:supplier-prices | record:purchases | What are you paying Stanner for concrete now?
    - record:gang-b record:gang-a |  |
    - record:gang-a record:gang-b |  | Who leads each gang?
    - '|  | Are the gangs paid by the day or by the job?'
    - record:accounts |  |
  - text: I have the lorry's price but not yet the size of the problem. «l What is the total bill for remedials, done and still to come?» «l Have any of the slabs been tested?» «l Was the ground preparation found to be sound?» «l What has Stanner offered?» «l And how much work is booked for the coming months?»
    drew: record:rework record:cores record:stanner-email record:accounts
    labels:
    - record:rework |  |
    - record:cores |  |
    - record:cores |  |
    - record:stanner-email |  |
    - '|  |'
  - text: Altogether that's £36,100 of remedials, all from gang B, with the right cement and too much water in the cores. A £72,000 lorry against £34,000 of cash would fix none of it. «l What does an extra labourer cost per day?» «l Has the other gang had any callbacks at all?» «o Would its foreman be willing to coach Darren, do you think?» «g Shall I set out a plan on those lines?»
    drew: record:hire record:gang-a memory:darren
    labels:
    - record:hire |  |
    - record:gang-a |  | Has the gang other than gang B had any callbacks at all?
    - '|  | Would the other gang''s foreman be willing to coach Darren, do you think?'
