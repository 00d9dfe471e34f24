- - text: «h Good morning, Ronan», and I'm sorry to hear it. I should be glad to look at the deal, if you could kindly let me have «l the lease quotation». Might I also trouble you to describe «q what the van does when it refuses to start»? And if it isn't an imposition, «l what has the garage made of it so far»?
    drew: record:van2 record:garage
    labels:
    - record:ev-new |  |
    - memory:symptom | record:van2 record:jago |
    - record:garage |  |
  - text: «t Thank you very much.» Two batteries and an alternator, and still flat, rather suggests that something is emptying it in the night. I notice it parks on "socket B". Would you happen to know «l whether an electrician has ever examined that socket»? I wonder also «q whether anything new was installed at the yard around November». And, forgive me for repeating myself, «l might you have the leasing company's most recent offer»?
    drew: record:electrician record:ice record:ev-old
    labels:
    - record:electrician |  | Has an electrician ever examined socket B?
    - record:ice |  |
    - record:ev-new |  |
  - text: I believe your electrician may have solved it, for £340. May I ask «q whether there was a reason that work wasn't put in hand»? It would be useful to know «l whether the other van has given any trouble at all». I should also like to understand, if you'd care to say, «o what draws you to electric in particular», and «l whether any customer has pressed you about either punctuality or emissions».
    drew: record:fridge-service record:van2 memory:range
    labels:
    - '| memory:plugged memory:cause | Was there a reason the electrician''s £340 circuit wasn''t put in hand?'
    - record:van1 |  |
    - memory:green memory:want |  |
    - record:hotel | record:credits |
  - text: '«t You''ve been most patient.» With respect, I would not sign: an electric van would depend on the very socket that keeps tripping, and the building cannot support a charger. The new circuit and two cut-outs come to £600 altogether. «l Have any of the chefs written to you about the late deliveries?» If so, a note explaining the cure might be well received. «g Would you like me to prepare one?»'
    drew: record:hotel
    labels:
    - record:hotel |  |
- - text: |-
      Let me offer some options so this is quick to answer.

      - «q When it fails, is it a click, a slow crank, or cranking without firing?»
      - «q Is it worse on particular days (Mondays, cold mornings, after short runs)?»
      - «q How is the fridge powered overnight: mains standby, the van's battery, or switched off?»
      - «l Is your longest round under 80 miles, 80 to 150, or more?»
      - «l Is the troublesome van owned, leased, or on hire purchase?»
    drew: memory:symptom record:ice record:fridge-manual record:routes record:van2
    labels:
    - memory:symptom |  |
    - record:van2 |  | Is the van's failure to start worse on particular days?
    - memory:plugged record:fridge-manual | record:van2 record:fridge-service |
    - record:routes |  |
    - record:van2 |  |
  - text: |-
      An ice machine installed on 6 November, running midnight to five, and non-starts since November: that's a strong coincidence.

      - «l Is the ice machine on the same circuit as socket B (yes, no, not sure)?»
      - «q In the morning, is the fridge's green lamp on, off, or does nobody look?»
      - «q Has anyone found a tripped breaker: often, once or twice, never?»
      - «l Have you tried parking the vans the other way round?»
    drew: record:electrician record:jago memory:swap
    labels:
    - record:electrician | record:ice |
    - record:jago |  |
    - record:jago | record:electrician |
    - memory:swap |  |
  - text: |-
      Jago's text completes the chain: breaker trips, fridge runs off the battery, van clicks. Fish sitting at 5 degrees bothers me more than the van does.

      - «l What limit does your food safety plan set (2, 4 or 5 degrees)?»
      - «l Do the vans' temperature records show it warming overnight, or are there none?»
      - «l Has the fridge firm priced a low-voltage cut-out or a mains alarm?»
      - «o For this week, would you rather swap bays, retime the ice machine, or load in the morning?»
    drew: record:festival record:fridge-service record:fridge-manual memory:plugged
    labels:
    - '|  |'
    - '| record:jago record:fridge-service |'
    - record:fridge-service |  |
    - '| memory:swap |'
  - text: |-
      The festival booking isn't relevant, but the controller's log of mains loss is. Move the ice timer to the afternoon today, get the £340 circuit, add the £130 cut-out, and skip the lease.

      - «l Do you have a HACCP plan or a recent hygiene inspection report I could check?»
      - «o If you still want electric later, would it be for the town round, the coast, or both?»
      - «c Anything else bothering you about the vans?»
    drew: record:electrician memory:want
    labels:
    - '|  |'
    - '| memory:want record:routes |'
- - text: 'So far: two vans, one failing about half of mornings, late deliveries, and an electric lease on the table. To put numbers on it, «l what is the monthly rental and term?» «l What range does it manage loaded with the chiller on?» «l What have you spent on repairs this year?» «l And have you lost any restaurant accounts?»'
    drew: record:ev-old record:demo memory:repairs record:credits
    labels:
    - record:ev-new memory:rental |  |
    - record:demo | memory:range record:ev-new |
    - record:garage memory:repairs | record:credits |
    - record:credits | record:hotel |
  - text: 'Recap: £640 for 48 months is £30,720, the real range is 118 miles, and the trouble has cost £2,570 in credits, call-outs and hire. That quote dates from January and was valid for thirty days. «l Has it been reissued since?» «l What is the excess mileage charge?» «l How far is the north coast round each day?» «l Could your yard''s supply take a charger, and at what cost?»'
    drew: record:garage record:ev-new record:routes record:charger
    labels:
    - record:ev-new |  | Has the January lease quote been reissued since?
    - record:ev-new |  |
    - record:routes |  |
    - record:charger record:electrician |  |
  - text: 'Updated tally: £863 a month with maintenance, for 60 months. The round is 152 miles and 850 kg, against 118 miles and 690 kg. About 47,000 miles a year adds £3,800 in excess, and the charger is £9,050. It doesn''t fit. «l What do you spend on diesel for that van at present?» «l What would it fetch if sold?» «l How much cash does the business have?» «l Have you priced a diesel replacement for comparison?»'
    drew: record:fuel record:fridge-manual record:accounts record:diesel
    labels:
    - record:fuel |  | What do you spend on diesel for the north coast van at present?
    - record:diesel |  | What would the north coast van fetch if sold?
    - record:accounts |  |
    - record:diesel |  |
  - text: 'Final sums: diesel is £872 a month, and the lease plus excess mileage is about £1,180 before any electricity. Van 2 is worth £8,000 and has a good engine, so keep it and find what flattens the battery. «l Has an electrician looked at its overnight supply?» «l What did he quote?» «l And how far does van 1 go in a year?» That''s the one that might suit electric some day.'
    drew: record:electrician record:ev-old record:diesel
    labels:
    - record:electrician |  | Has an electrician looked at van 2's overnight supply?
    - record:electrician |  | What did the electrician quote?
    - record:routes | record:van1 |
- - text: «h Hi Ronan.» Before the deal, the van. «q Which of the two is it?»
    labels:
    - record:van2 |  | Which of the two vans won't start?
  - text: No matter. «l Is there a record of when it's failed to start?»
    drew: record:van2
    labels:
    - record:van2 | record:garage |
  - text: Always at the yard, and always on socket B. «q What does the other one plug into?»
    drew: record:van1
    labels:
    - record:van1 | record:electrician | What socket does the other van plug into?
  - text: Socket A, and never a fault. «q Ever tried swapping them?» If not, do it tonight; if the fault stays with the bay, you need an electrician and no new van.
    drew: memory:swap
    labels:
    - memory:swap |  | Have you ever tried swapping the vans' sockets?
- - text: A van that won't start is usually a £200 problem, and you're answering it with a multi-year lease. «o Why do you think it's beyond fixing?» «l Has the battery been replaced?» «l Has anyone checked for a drain overnight?» «q And what's different about the one that does start?»
    drew: memory:cause record:garage memory:range
    labels:
    - memory:cause |  | Why do you think the van is beyond fixing?
    - record:garage |  |
    - record:garage |  |
    - record:van1 | record:van2 record:electrician | What's different about the van that does start?
  - text: The garage says the engine is very good and there's no drain with the fridge off, so it's no lemon. Note the words "with the fridge off". «q Is it left on at night?» «l Where does your two hundred miles come from, the brochure?» «l Have you driven one on the real round?» «o And is your partner as keen as you are?»
    drew: memory:plugged memory:range record:demo memory:sister
    labels:
    - memory:plugged | record:fridge-manual | Is the van's fridge left on at night?
    - record:ev-new | memory:range |
    - record:demo |  | Have you driven an electric van on the real round?
    - memory:sister |  |
  - text: Plugged in isn't the same as powered. «l Has anyone confirmed that the socket is live at four in the morning?» «l What does the driver say he finds?» Your own trial managed 118 miles, so stop quoting 200. I'm with Morwenna so far. «l Does the partnership agreement let you sign without her?» «o What are you really afraid of losing?»
    drew: record:jago record:accounts memory:worry
    labels:
    - record:electrician record:fridge-service | record:jago |
    - record:jago |  |
    - record:accounts |  | Does the partnership agreement let you sign the lease without Morwenna?
    - memory:worry |  |
  - text: Jago told you in February that the switch was down, "same as last time". That's a tripping circuit, and a new van won't cure it. «q Who is Marco?» «l What has he actually threatened?» «l How much is his account worth?» A van that's sixteen weeks or so away wouldn't save him anyway, whereas an electrician this week might.
    drew: memory:worry record:jago record:credits
    labels:
    - record:hotel | memory:worry |
    - record:hotel |  | What has Marco actually threatened?
    - record:hotel |  | How much is Marco's account worth?
