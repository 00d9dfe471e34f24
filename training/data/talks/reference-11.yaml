- - text: «l Which town supplied the salt with which Hanseatic traders cured fish?»
    labels:
    - record:p1 |  |
- - text: «q How did Russia move rolling stock over Baikal during the conflict with Japan?»
    labels:
    - record:p15 |  |
- - text: «q cement vs concrete»
    labels:
    - record:p25 |  |
  - text: «l how long to keep it wet»
    labels:
    - record:p25 |  | How long should new concrete be kept damp?
  - text: «q why did the roman stuff last»
    labels:
    - record:p26 |  | Why has Roman concrete lasted?
  - text: «q why put steel in»
    labels:
    - record:p27 |  | Why is steel put in concrete?
  - text: «q bad for climate?»
    labels:
    - record:p28 |  | Is concrete bad for the climate?
- - text: «l How many crates of soil does the vampire ship to England?»
    labels:
    - record:p16 |  |
- - text: «l sumo tournament cities»
    labels:
    - record:p11 |  |
  - text: «l first non japanese grand champion»
    labels:
    - record:p11 |  | Who was the first non-Japanese sumo grand champion?
  - text: «q what happens to their hair when they quit»
    labels:
    - record:p12 |  | What happens to a sumo wrestler's hair on retirement?
  - text: «q judo belt order»
    labels:
    - '|  |'
- - text: «q What happens to a yokozuna who keeps losing?»
    labels:
    - record:p11 |  |
- - text: «l nina simone real name»
    labels:
    - record:p7 |  |
  - text: «q why'd she change it»
    labels:
    - record:p7 |  | Why did Nina Simone change her name?
  - text: «q protest songs»
    labels:
    - record:p8 |  | What protest songs did Nina Simone write?
  - text: «q how did she die»
    labels:
    - record:p9 |  | How did Nina Simone die?
  - text: «l who was her husband»
    labels:
    - '|  | Who was Nina Simone''s husband?'
  - text: «l aretha franklin birthplace»
    labels:
    - '|  |'
- - text: «q What practical purpose did the vampire's tall collar serve in the theatre?»
    labels:
    - record:p18 |  |
- - text: «q What is unusual about how the golomyanka reproduces?»
    labels:
    - record:p14 |  |
- - text: «q What did the Mir submersibles find on the bed of Lake Baikal?»
    labels:
    - '|  |'
- - text: «q How are antonyms formed in Zamenhof's language?»
    labels:
    - record:p23 |  |
- - text: «q Why can't builders make use of sand from dunes?»
    labels:
    - record:p28 |  |
- - text: «l Which Star Trek actor appeared in a movie spoken wholly in a constructed language?»
    labels:
    - record:p24 |  |
- - text: «q early signs of shingles»
    labels:
    - record:p19 |  |
  - text: «q i have a spot on my nose too»
    labels:
    - record:p20 |  | What does a shingles blister on the nose mean?
  - text: «l vaccine how many doses»
    labels:
    - record:p21 |  | How many doses of the shingles vaccine are needed?
  - text: «q side effects»
    labels:
    - record:p21 |  | What are the side effects of the shingles vaccine?
  - text: «q what causes tinnitus»
    labels:
    - '|  |'
- - text: «l For what sum did Simone part with the rights to her first record?»
    labels:
    - record:p8 |  |
- - text: «l How many chromosomes do tardigrades have?»
    labels:
    - '|  |'
- - text: «l What is the name for facial paralysis brought on by shingles?»
    labels:
    - record:p20 |  |
- - text: «l What is the dormant, dehydrated form of a tardigrade called?»
    labels:
    - record:p5 |  |
- - text: «l Which pirate was beheaded in Hamburg for preying on Hanseatic ships?»
    labels:
    - '|  |'
- - text: «l Since when has it been illegal to catch omul for sale?»
    labels:
    - record:p14 |  |
- - text: «l Which country thwarted Esperanto at the League of Nations?»
    labels:
    - record:p22 |  |
- - text: «l What proportion of people get shingles at some point?»
    labels:
    - record:p19 |  |
- - text: «q How did Portland cement get its name?»
    labels:
    - record:p25 |  |
- - text: «q What was the profession of the man who first described water bears?»
    labels:
    - record:p4 |  |
- - text: «l How many members took part in the Hansa's last meeting?»
    labels:
    - record:p3 |  |
- - text: «l Who choreographed the first performance of The Rite of Spring?»
    labels:
    - '|  |'
- - text: «q What legal remedy did Florence Stoker obtain?»
    labels:
    - record:p18 |  |
- - text: «l What is the name of the asylum patient who eats flies in Dracula?»
    labels:
    - '| record:p16 |'
- - text: «q What is the significance of the blade worn by a top sumo official?»
    labels:
    - record:p10 |  |
- - text: «q What day job did the author of Dracula hold?»
    labels:
    - record:p17 |  |
- - text: «q How did the builders reduce the weight of the upper part of the Pantheon's roof?»
    labels:
    - record:p26 |  |
- - text: «l who made up esperanto»
    labels:
    - record:p22 |  |
  - text: «l how many ppl speak it»
    labels:
    - record:p24 |  | How many people speak Esperanto?
  - text: «q is the grammar easy»
    labels:
    - record:p23 |  | Is Esperanto grammar easy?
  - text: «q how do i say thank you»
    labels:
    - '|  | How do you say thank you in Esperanto?'
  - text: «l klingon who invented»
    labels:
    - '|  |'
- - text: «q How do geckos cling to smooth glass?»
    labels:
    - '|  |'
- - text: «l Which treaty ended the War of the Spanish Succession?»
    labels:
    - '|  |'
- - text: «l Who financed Zamenhof's first publication?»
    labels:
    - record:p22 |  |
- - text: «q How did certain broadcasters in the South react to Simone's angry civil rights single?»
    labels:
    - record:p8 |  |
- - text: «q dracula plot»
    labels:
    - record:p16 |  |
  - text: «q was he based on vlad»
    labels:
    - record:p17 |  | Was Dracula based on Vlad the Impaler?
  - text: «q how does he die»
    labels:
    - record:p16 |  | How does Dracula die?
  - text: «q no the author»
    labels:
    - '|  | How did Bram Stoker die?'
  - text: «l who played him in the old movie, the count i mean»
    labels:
    - record:p18 |  | Who played Dracula in the old film?
- - text: «q What kind of commercial renewed Nina Simone's popularity in the eighties?»
    labels:
    - record:p9 |  |
- - text: «q How did scientists test whether tardigrades could withstand a crash landing?»
    labels:
    - record:p6 |  |
- - text: «q What now stands where German merchants once had their London enclave?»
    labels:
    - record:p2 |  |
- - text: «l Through which scheme can Esperantists stay in one another's homes without paying?»
    labels:
    - record:p24 |  |
- - text: «l Which South American plant contributes an ingredient to the shingles vaccine?»
    labels:
    - record:p21 |  |
- - text: «l In whose memory did Simone write To Be Young, Gifted and Black?»
    labels:
    - record:p8 |  |
- - text: «l Which tiny creature is thought to keep the Siberian lake so transparent?»
    labels:
    - record:p14 |  |
- - text: «l Which syllable of an Esperanto word is emphasised?»
    labels:
    - record:p23 |  |
- - text: «l How hot does a cement kiln run?»
    labels:
    - record:p28 |  |
- - text: «q What causes the green flash at sunset?»
    labels:
    - '|  |'
- - text: «l What was Stoker's original name for his villain?»
    labels:
    - record:p17 |  |
- - text: «q sumo rules»
    labels:
    - record:p10 |  |
  - text: «q whats with the salt»
    labels:
    - record:p10 |  | Why do sumo wrestlers throw salt?
  - text: «q how do they get so big»
    labels:
    - record:p12 |  | How do sumo wrestlers get so big?
  - text: «q do they get paid»
    labels:
    - record:p11 |  | Do sumo wrestlers get paid?
  - text: «l heaviest ever»
    labels:
    - '|  | Who was the heaviest sumo wrestler ever?'
- - text: «l How many cubic metres of concrete went into the Three Gorges Dam?»
    labels:
    - '|  |'
- - text: «q What restrictions governed the private lives of Hansa employees in Norway?»
    labels:
    - record:p2 |  |
- - text: «q what was the hanseatic league»
    labels:
    - record:p1 |  |
  - text: «q did they have a base in england»
    labels:
    - record:p2 | record:p3 | Did the Hanseatic League have a base in England?
  - text: «q why did it end»
    labels:
    - record:p3 |  | Why did the Hanseatic League end?
  - text: «q who were the knights templar»
    labels:
    - '|  |'
- - text: «q What was the inventor of reinforced concrete trying to improve?»
    labels:
    - record:p27 |  |
- - text: «l how big are water bears»
    labels:
    - record:p4 |  |
  - text: «q can i find one at home»
    labels:
    - record:p4 |  | Can I find a tardigrade at home?
  - text: «q are they really indestructable»
    labels:
    - record:p5 record:p6 |  | Are tardigrades really indestructible?
  - text: «q someone said theres some on the moon»
    labels:
    - record:p6 |  | Are there tardigrades on the Moon?
  - text: «l oldest fossil of one»
    labels:
    - '|  | What is the oldest tardigrade fossil?'
- - text: «l deepest lake in the world»
    labels:
    - record:p13 |  |
  - text: «q any seals in it»
    labels:
    - record:p14 |  | Are there seals in Lake Baikal?
  - text: «l when does it freeze»
    labels:
    - record:p15 |  | When does Lake Baikal freeze?
  - text: «q is it polluted»
    labels:
    - record:p15 |  | Is Lake Baikal polluted?
  - text: «l how high is lake titicaca»
    labels:
    - '|  |'
- - text: «q Why is poultry considered lucky food for wrestlers?»
    labels:
    - record:p12 |  |
- - text: «q What demand did the young Eunice Waymon make before her first concert?»
    labels:
    - record:p7 |  |
- - text: «q Why is the Dvorak keyboard arranged as it is?»
    labels:
    - '|  |'
- - text: «l Which agreement concluded the Hansa's war against the Danes?»
    labels:
    - record:p3 |  |
- - text: «l Which is the sole river draining Baikal?»
    labels:
    - record:p13 |  |
- - text: «q is shingles contagious»
    labels:
    - record:p19 |  |
  - text: «q my rash started 2 days ago is it too late for pills»
    labels:
    - record:p20 |  | Is two days after the rash too late for shingles antivirals?
  - text: «q dad had it months ago and still hurts»
    labels:
    - record:p20 |  | Why does pain persist months after shingles?
  - text: «q should he still get the jab»
    labels:
    - record:p21 |  | Should someone who has had shingles get the vaccine?
  - text: «l what does it cost»
    labels:
    - '|  | What does the shingles vaccine cost?'
