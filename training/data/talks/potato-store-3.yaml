- - text: «h Hello Hugh.» A third off the price is a heavy blow, and I can see why you want to act before next harvest. Bruising can happen anywhere between the ridge and the packer's intake, though, so I'd like to be sure of the culprit. «q Could you walk me through how the crop gets from field to lorry?» «l What did the packer's quality reports actually say?» «l Were all loads affected alike?» And «o what makes you suspect the harvester»?
    drew: memory:flow record:packer-new memory:packer
    labels:
    - memory:flow |  |
    - record:packer-new | record:packer-old |
    - record:packer-new |  |
    - memory:cause |  |
  - text: There's a very useful comparison hidden in that summary. The 600 tonnes sent straight off the field went through the same harvester and came out at five per cent, so the damage seems to come later. «q Did anything go wrong with the grader or the filler last autumn?» «l Has anyone taken samples at each stage?» As for the packer, it's a natural suspicion, but «l have they changed their tolerances», and «l did you ever get a load checked independently»?
    drew: record:filler-note record:hotbox record:contract
    labels:
    - record:filler-note memory:yard | record:labour |
    - record:hotbox | record:e-potato memory:sensor |
    - record:contract |  | Has the packer changed its tolerances?
    - '| record:hotbox record:contract |'
  - text: I'd like to rule out the other usual suspects too, if you'll bear with me. «l Was it a cold or dry harvest?» «q Who was driving, and were they experienced?» «l Are the boxes warmed before they leave the store?» And on a more personal note, «o is there a part of you that would simply like a new harvester»? «o What does your family think?»
    drew: record:agronomy record:labour record:store1 memory:cause
    labels:
    - record:agronomy | record:hotbox |
    - record:labour |  |
    - record:store1 |  |
    - '| memory:want memory:cause |'
    - '|  |'
  - text: My advice is neither to buy nor to lease this year. Have the yard line checked, especially the drop into the boxes, and sample daily at harvest. «l When do you start lifting?» «q Who could take charge of the grader line?» «c Is there anything else you'd like me to weigh up?»
    drew: record:agronomy memory:yard
    labels:
    - record:labour |  |
    - '| record:labour |'
- - text: |-
      Buy or lease depends on a few figures:

      1. **Price.** «l What is the new harvester quoted at?»
      2. **Lease.** «l What are the lease terms?»
      3. **Trade-in.** «l What is the old one worth?»
      4. **Scale.** «l How many tonnes do you lift a year?»
      5. **Loss.** «l What did the deductions total?»
      6. **Borrowing.** «l How much room do you have with the bank?»
    drew: record:harvester-quote record:harvester-lease record:filler-quote record:labour record:packer-new record:bank
    labels:
    - record:harvester-quote |  |
    - record:harvester-lease |  |
    - record:harvester-quote |  | What is the old harvester worth as a trade-in?
    - record:packer-new | record:contract |
    - record:packer-new memory:loss |  |
    - record:bank |  |
  - text: |-
      With £35,000 of headroom, neither £166,000 net nor £36,500 a year looks comfortable.

      1. **Condition.** «l What did the last inspection of your present harvester find?»
      2. **Power.** «l Do you have a 200 hp tractor?»
      3. **Contractor.** «l What would it cost to have the crop lifted for you?»
      4. **The filler.** «q Why did you get a quote for a box filler?» «l Is the old one faulty?»
      5. **Tax.** «l Has your accountant advised on buying versus leasing?»
    drew: record:harvester-service record:harvester-quote record:agronomy record:filler-note record:filler-quote record:harvester-lease
    labels:
    - record:harvester-service |  |
    - record:tractors |  |
    - record:contractor | memory:control |
    - '| record:filler-note record:filler-quote |'
    - record:filler-note | record:e-potato memory:yard | Is the old box filler faulty?
    - '|  |'
  - text: |-
      The cheap options deserve a look before any finance.

      1. **Repair.** «l What would mending the existing filler cost?»
      2. **Refurbishment.** «l Is there an estimate for overhauling the harvester?»
      3. **Grants.** «l Is any grant available for handling equipment?»
      4. **Deadline.** «l By when must you order?»
      5. **Contract.** «l Is your tonnage with the packer secure for next season?»
    drew: record:filler-quote record:fieldsman record:harvester-quote record:packer-old
    labels:
    - record:filler-note | record:filler-quote |
    - record:harvester-service |  |
    - '|  |'
    - record:harvester-quote |  |
    - record:fieldsman | record:contract |
  - text: '**Recommendation:** keep the harvester and mend the filler. «l What did bruise samples show at the harvester itself?» That''s the figure to show the bank. «o How much could you find without borrowing?»'
    drew: record:hotbox
    labels:
    - record:hotbox |  |
    - '| record:bank |'
- - text: «l Electronic potato run through the line?» «l Bruise percentage off the harvester versus out of store?» «l Tuber temperature at grading?» «l Variety?» «l Dry matter?» «l Drop heights?»
    drew: record:e-potato record:store1 record:hotbox record:packer-new record:agronomy
    labels:
    - record:e-potato | memory:sensor |
    - record:hotbox record:store1 record:store2 | record:packer-new |
    - record:hotbox | record:store1 |
    - record:packer-new |  |
    - record:agronomy |  |
    - record:e-potato |  |
  - text: Harvester 38 g, 4%. Filler 165 g, 24%. It's the filler. «q Why a 1.1 m drop?» «l Auto-lowering working?» «l Repair cost?» «l Part ordered?» «l Manual's maximum drop?» «q Who runs it?»
    drew: record:filler-note
    labels:
    - record:filler-note |  | Why is there a 1.1 m drop at the box filler?
    - record:filler-note |  | Is the box filler's auto-lowering working?
    - record:filler-note |  | What would the box filler repair cost?
    - '| record:filler-note | Has the part for the box filler been ordered?'
    - '| record:e-potato |'
    - record:labour |  | Who runs the box filler?
  - text: Fix the sensor. Add cushioning. Retest. «l Price for mats and fall breakers?» «l Harvester hours?» «l Webs and rollers worn?» «l Packer's bruise limit?» «o Any other reason to change the harvester?»
    drew: record:filler-quote record:harvester-service record:packer-new memory:tried
    labels:
    - record:filler-quote |  |
    - record:harvester-service |  |
    - record:harvester-service |  |
    - record:contract |  |
    - '| memory:cause record:harvester-service |'
- - text: The harvester was ten years old the season before, so age alone doesn't persuade me. «l What was the bruising like that year?» «q What did you do differently last season?» «l Has a fitter found anything wrong with the machine?» «l Were potatoes sold straight off the field bruised too?»
    drew: memory:worry record:packer-new record:filler-note
    labels:
    - record:packer-old |  | What was the bruising like the season before last?
    - record:labour record:filler-note | memory:tried |
    - record:harvester-service | record:filler-note | Has a fitter found anything wrong with the harvester?
    - record:packer-new |  |
  - text: 'I understand the stakes, which is why I don''t want you spending on the wrong machine. The filler''s boom was fixed in the top position on 16 September. «l Did you ever order that sensor?» «l When did lifting start?» «l Has anyone measured the impact at the filler?» «o Did you think the bypass mattered?» And I still want to know: «l what was the bruise figure the season before last?»'
    drew: record:filler-note record:agronomy record:e-potato memory:cause record:packer-old
    labels:
    - '| record:filler-note |'
    - record:labour |  |
    - record:e-potato | memory:sensor |
    - '| memory:yard | Did you think the filler''s sensor bypass mattered?'
    - record:packer-old |  |
  - text: So a £1,340 part went unfitted and the downgrades came to £168,000. A new harvester would feed the very same filler. «q Who suggested replacing the harvester?» «l Did the dealer promise less bruising in writing?» «l Would the bank even allow it?» «l Could you claim any of the loss on insurance?» «o Why didn't you act on the job sheet?»
    drew: memory:cause record:cottage record:bank record:tractors memory:control
    labels:
    - '| memory:cause |'
    - '| record:harvester-quote |'
    - record:bank |  | Would the bank allow finance for a new harvester?
    - '|  |'
    - '| memory:yard |'
  - text: Then order the sensor today. «l How long does it take to come?» «l What does the packer need to see to keep your tonnage?» «o Do you still reckon it's the harvester?»
    drew: record:bank record:contract
    labels:
    - record:filler-note |  | How long does the filler's sensor take to come?
    - record:fieldsman |  |
    - memory:cause |  |
- - text: '«h Morning, Hugh.» Let''s get the papers on the kitchen table: «l the packer''s contract with its bruising tolerances», «l the load-by-load grading results», «l the harvester''s service history», «l your store temperature records», and «l any report from your agronomist».'
    drew: record:contract record:packer-old record:harvester-lease record:store2 record:agronomy
    labels:
    - record:contract |  |
    - record:packer-new | record:packer-old |
    - record:harvester-service |  |
    - record:store1 record:store2 |  |
    - record:agronomy |  |
  - text: Six per cent the season before, with the same harvester declared. I have Store 2, so «l is there a log for Store 1»? «l Do you have last season's grading summary?» «l Any fitter's job sheets from harvest time, for any machine?» «l A hot box or electronic potato test?» «l And has the packer's fieldsman written to you since?» The lease offer can wait.
    drew: record:store1 record:packer-new record:filler-note record:fieldsman
    labels:
    - record:store1 |  |
    - record:packer-new |  |
    - record:filler-note |  |
    - record:hotbox record:e-potato | memory:sensor |
    - record:fieldsman |  |
  - text: Both stores turned out much the same, so storage isn't it. To close the file I'd like «l the dealer's inspection of the harvester», «l the box filler's manual», «l any quote for a new or repaired filler», and «l the bank's latest letter». «l Do you keep a staff sheet showing who worked the grader?»
    drew: record:harvester-service record:filler-note record:filler-quote record:bank record:labour
    labels:
    - record:harvester-service |  |
    - '|  |'
    - record:filler-quote record:filler-note |  |
    - record:bank |  |
    - record:labour |  |
