- - text: «l when does monsoon start in india»
    labels:
    - record:p11 |  |
  - text: «q what causes it»
    labels:
    - record:p10 |  | What causes the monsoon?
  - text: «q is chennai different»
    labels:
    - record:p11 |  | Is the monsoon different in Chennai, Tamil Nadu?
  - text: «l rainiest place»
    labels:
    - record:p12 |  |
  - text: «q forecast for this year»
    labels:
    - '|  | What is this year''s monsoon forecast?'
- - text: «q do platypus lay eggs»
    labels:
    - record:p4 |  |
  - text: «q are they poisonous»
    labels:
    - record:p6 |  | Are platypuses venomous?
  - text: «q could it kill me»
    labels:
    - record:p6 |  | Could a platypus sting kill a person?
  - text: «q how do they find food»
    labels:
    - record:p5 |  | How do platypuses find food?
  - text: «l how long do they live»
    labels:
    - '|  | How long do platypuses live?'
- - text: «q Which everyday object gave Breuer the idea for his metal seat?»
    labels:
    - record:p8 |  |
- - text: «l How far is a novice's longest practice run before a marathon?»
    labels:
    - record:p18 |  |
- - text: «l When did the Rosetta Stone make its only trip out of Britain?»
    labels:
    - record:p14 |  |
- - text: «q habeus corpus meaning»
    labels:
    - record:p22 |  |
  - text: «q can it be suspended»
    labels:
    - record:p23 |  | Can habeas corpus be suspended?
  - text: «q has any president done that»
    labels:
    - record:p23 |  | Has any president suspended habeas corpus?
  - text: «l filing fee for one»
    labels:
    - '|  | What is the filing fee for a habeas corpus petition?'
  - text: «q what is double jeopardy»
    labels:
    - '|  |'
- - text: «q How does a lock raise a narrowboat?»
    labels:
    - '|  |'
- - text: «q What setback did Benoit overcome shortly before qualifying?»
    labels:
    - record:p17 |  |
- - text: «q On what terms could Haarlem buyers get out of their deals after the crash?»
    labels:
    - record:p2 |  |
- - text: «l Who wrote the novel Things Fall Apart?»
    labels:
    - '|  |'
- - text: «l first olympic marathon winner»
    labels:
    - record:p16 |  |
  - text: «l first female one»
    labels:
    - record:p17 |  | Who won the first Olympic women's marathon?
  - text: «q can u drink too much water in one»
    labels:
    - record:p18 |  | Can you drink too much water in a marathon?
  - text: «q shoes for flat feet»
    labels:
    - '|  |'
- - text: «l How many visitors see the Rosetta Stone each year?»
    labels:
    - '| record:p14 |'
- - text: «q What really produced the flame patterns on the most coveted tulips?»
    labels:
    - record:p1 |  |
- - text: «q Where was the Rosetta Stone put to protect it from air raids?»
    labels:
    - record:p14 |  |
- - text: «l How much rain did Mumbai receive in twenty-four hours in 2005?»
    labels:
    - record:p11 |  |
- - text: «l Which Mughal emperor built the Red Fort?»
    labels:
    - '|  |'
- - text: «q How do Khasi villagers span rivers where wood would decay?»
    labels:
    - record:p12 |  |
- - text: «q What prank allegedly got the 1679 act through the upper house?»
    labels:
    - record:p22 |  |
- - text: «q What does a platypus keep in its tail?»
    labels:
    - record:p5 |  |
- - text: «l How many sex chromosomes does the platypus have?»
    labels:
    - '|  |'
- - text: «l From which monument was a second royal name obtained for comparison?»
    labels:
    - record:p15 |  |
- - text: «l who started bauhaus»
    labels:
    - record:p7 |  |
  - text: «q famous products»
    labels:
    - record:p8 |  | What are famous Bauhaus products?
  - text: «q why did it shut»
    labels:
    - record:p9 |  | Why did the Bauhaus close?
  - text: «q were there women»
    labels:
    - record:p7 | record:p8 | Were there women at the Bauhaus?
  - text: «q what is art nouveau»
    labels:
    - '|  |'
- - text: «q what does the rosetta stone actually say»
    labels:
    - record:p13 |  |
  - text: «l who cracked it»
    labels:
    - record:p15 |  | Who deciphered the Rosetta Stone?
  - text: «l where is it now»
    labels:
    - record:p14 |  | Where is the Rosetta Stone now?
  - text: «q how did the brits get it»
    labels:
    - record:p14 |  | How did Britain get the Rosetta Stone?
  - text: «l who found the dead sea scrolls»
    labels:
    - '|  |'
- - text: «q tulip mania what happened»
    labels:
    - record:p2 | record:p1 record:p3 |
  - text: «q why were the stripy ones so rare»
    labels:
    - record:p1 |  | Why were striped tulips so rare?
  - text: «q did it wreck the economy»
    labels:
    - record:p3 |  | Did tulip mania wreck the Dutch economy?
  - text: «q south sea bubble»
    labels:
    - '|  |'
  - text: «l when should i plant mine, tulips i mean»
    labels:
    - '|  | When should tulips be planted?'
- - text: «q What was the flaw in Judson's boot closure?»
    labels:
    - record:p26 |  |
- - text: «q What reason was given for dropping upper case from Bauhaus publications?»
    labels:
    - record:p8 |  |
- - text: «q What is the starch paste in kimchi for?»
    labels:
    - record:p24 |  |
- - text: «q How did an English scientist check whether the first platypus skin was a fake?»
    labels:
    - record:p4 |  |
- - text: «q Why do helium balloons sink after a day or two?»
    labels:
    - '|  |'
- - text: «q How does a mother platypus suckle without nipples?»
    labels:
    - record:p4 |  |
- - text: «l For what footwear was the name zipper first made popular?»
    labels:
    - record:p26 |  |
- - text: «q What had the school's final premises been used for previously?»
    labels:
    - record:p9 |  |
- - text: «q What effect does Pacific warming have on India's summer rains?»
    labels:
    - record:p11 |  |
- - text: «q How did Itten open his lessons?»
    labels:
    - record:p7 |  |
- - text: «q Where can used wine corks be handed in for recycling?»
    labels:
    - '|  |'
- - text: «q What blunder supposedly landed a seaman in prison during the tulip craze?»
    labels:
    - record:p3 |  |
- - text: «l What is the boiling point of liquid nitrogen?»
    labels:
    - '|  |'
- - text: «l What is the autumn gathering for making a season's kimchi called?»
    labels:
    - record:p25 |  |
- - text: «q What do the numerals daubed on cork oaks signify?»
    labels:
    - record:p19 |  |
- - text: «q Does a habeas hearing decide whether the prisoner committed the crime?»
    labels:
    - record:p22 |  |
- - text: «q zipper stuck»
    labels:
    - record:p27 |  |
  - text: «q not stuck exactly, it splits open after i zip it»
    labels:
    - record:p27 |  | How do I fix a zip that splits open behind the slider?
  - text: «q why do they all say ykk»
    labels:
    - record:p27 |  | Why do zips say YKK?
  - text: «l who invented them»
    labels:
    - record:p26 |  | Who invented zips?
  - text: «l and velcro»
    labels:
    - '|  | Who invented Velcro?'
- - text: «q Why was the Rosetta Stone's rock type misidentified?»
    labels:
    - record:p13 |  |
- - text: «q why is a marathon 26.2»
    labels:
    - record:p16 |  |
  - text: «l how long to train for one»
    labels:
    - record:p18 |  | How long does it take to train for a marathon?
  - text: «q whats the wall»
    labels:
    - record:p18 |  | What is hitting the wall in a marathon?
  - text: «l average time»
    labels:
    - record:p18 |  | What is the average marathon time?
  - text: «l world record»
    labels:
    - '|  | What is the marathon world record?'
  - text: «q that woman they tried to pull out of boston»
    labels:
    - record:p17 |  |
- - text: «q How is an invisible zip sewn into a skirt?»
    labels:
    - '|  |'
- - text: «q How did Koreans store their pickled vegetables before electric cooling?»
    labels:
    - record:p25 |  |
- - text: «q How does the stopper in sparkling wine come by its bulging form?»
    labels:
    - record:p20 |  |
- - text: «l Which statesman was sent a live platypus in wartime?»
    labels:
    - record:p6 |  |
- - text: «l Which later language gave Champollion his key to ancient Egyptian?»
    labels:
    - record:p15 |  |
- - text: «l Which scholar found no evidence of anyone going broke over bulbs?»
    labels:
    - record:p3 |  |
- - text: «q How did Switzer manage to get registered for a men-only race?»
    labels:
    - record:p17 |  |
- - text: «q What trouble did Clusius have with his garden?»
    labels:
    - record:p1 |  |
- - text: «l On behalf of which zoo animal was release sought in court?»
    labels:
    - record:p23 |  |
- - text: «q wine smells like wet cardboard»
    labels:
    - record:p21 |  |
  - text: «q safe to drink?»
    labels:
    - record:p21 |  | Is corked wine safe to drink?
  - text: «q do they cut down trees for corks»
    labels:
    - record:p19 |  |
  - text: «q what else is it used for»
    labels:
    - record:p20 |  | What else is cork used for?
  - text: «l what temp to serve rioja»
    labels:
    - '|  |'
- - text: «l What did the first Olympic marathon champion do for a living?»
    labels:
    - record:p16 |  |
- - text: «q Why does one of the rainiest towns on Earth suffer shortages of water?»
    labels:
    - record:p12 |  |
- - text: «q What had the priests received in exchange for praising the boy king?»
    labels:
    - record:p13 |  |
- - text: «q How was European modernism adapted to Tel Aviv's climate?»
    labels:
    - record:p9 |  |
- - text: «q whats in kimchi»
    labels:
    - record:p24 |  |
  - text: «q mine is fizzy is it off»
    labels:
    - record:p24 |  | Is fizzy kimchi spoiled?
  - text: «q any vegan kind»
    labels:
    - record:p24 |  | Is there a vegan kind of kimchi?
  - text: «q was it always spicy»
    labels:
    - record:p25 |  | Was kimchi always spicy?
  - text: «l sodium per serving»
    labels:
    - '|  | How much sodium is in a serving of kimchi?'
- - text: «l Which astronomer first explained the seasonal winds of Asia?»
    labels:
    - record:p10 |  |
- - text: «l Who directed the Bauhaus theatre workshop?»
    labels:
    - '|  |'
- - text: «l Winemakers of which region jointly abandoned cork at the turn of the millennium?»
    labels:
    - record:p21 |  |
- - text: «l Which endangered cat lives in cork forests?»
    labels:
    - record:p19 |  |
- - text: «l For whose benefit was the Alkmaar bulb sale held?»
    labels:
    - record:p2 |  |
- - text: «l Which Bauhaus design brought in the most money?»
    labels:
    - record:p8 |  |
- - text: «q What indicates that platypus venom is meant for competing males?»
    labels:
    - record:p6 |  |
