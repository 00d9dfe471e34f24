- - text: «q What was the drawback of Barbier's tactile code?»
    labels:
    - record:p25 |  |
- - text: «q curling scoring explained»
    labels:
    - record:p11 |  |
  - text: «q why do they sweep»
    labels:
    - record:p12 |  | Why do curlers sweep?
  - text: «q whats the hammer»
    labels:
    - record:p11 |  | What is the hammer in curling?
  - text: «l when did it get in the olympics»
    labels:
    - record:p13 |  | When did curling become an Olympic sport?
  - text: «l who won gold in 2022»
    labels:
    - '| record:p13 | Who won Olympic curling gold in 2022?'
- - text: «l On which products is tactile labelling compulsory in the EU?»
    labels:
    - record:p27 |  |
- - text: «l In which town did an emptied pond reveal a sixteenth-century curling stone?»
    labels:
    - record:p13 |  |
- - text: «l From how many individuals do most research colonies of axolotls derive?»
    labels:
    - record:p6 |  |
- - text: «q woke up with big toe red hot and swollen»
    labels:
    - record:p16 |  |
  - text: «q what can i take for it»
    labels:
    - record:p18 |  | What can I take for a gout attack?
  - text: «q foods to avoid»
    labels:
    - record:p17 |  | Which foods should be avoided with gout?
  - text: «q is coffee ok»
    labels:
    - record:p17 |  | Is coffee all right with gout?
  - text: «l allopurinol starting dose»
    labels:
    - '| record:p18 |'
  - text: «l how long would i be on it»
    labels:
    - record:p18 |  | How long is allopurinol taken for?
- - text: «l At what temperature is porcelain normally fired?»
    labels:
    - '|  |'
- - text: «l What fraction of Mongolian families make a living from livestock?»
    labels:
    - record:p20 |  |
- - text: «q How were Inca knotted cords used to record taxes?»
    labels:
    - '|  |'
- - text: «l great wave painting year»
    labels:
    - record:p9 |  |
  - text: «q whats the blue»
    labels:
    - record:p9 |  | What is the blue in The Great Wave?
  - text: «l did the artist have kids»
    labels:
    - record:p8 |  | Did Hokusai have children?
  - text: «q i heard he invented manga»
    labels:
    - record:p10 |  | Did Hokusai invent manga?
  - text: «l who painted the scream»
    labels:
    - '|  |'
- - text: «q How did sailors stranded in the Great Bitter Lake keep themselves amused?»
    labels:
    - record:p3 |  |
- - text: «q What is said to explain Hokusai's constant changes of address?»
    labels:
    - record:p8 |  |
- - text: «q What did Nasser plan to finance with the income from shipping fees?»
    labels:
    - record:p2 |  |
- - text: «q Why does one letter not fit the regular pattern of the braille alphabet?»
    labels:
    - record:p26 |  |
- - text: «l Roughly how many theremins did RCA manufacture?»
    labels:
    - record:p22 |  |
- - text: «l Which banking family lent the money for Britain's purchase of the Egyptian ruler's shares?»
    labels:
    - record:p2 |  |
- - text: my son wants an axolotl. «q what do they eat»
    labels:
    - record:p7 |  | What do pet axolotls eat?
  - text: «l water temp»
    labels:
    - record:p7 |  | What water temperature do axolotls need?
  - text: «q can they really grow legs back»
    labels:
    - record:p6 |  | Can axolotls grow their legs back?
  - text: «l where do they live in the wild»
    labels:
    - record:p5 |  | Where do axolotls live in the wild?
  - text: «q how to tell male from female»
    labels:
    - '|  | How do you tell a male axolotl from a female?'
- - text: «l How many eggs does a female axolotl lay in one spawning?»
    labels:
    - '|  |'
- - text: «l Which composer put a Japanese print on the front of an orchestral work?»
    labels:
    - record:p10 |  |
- - text: «l What toll does a fully loaded tanker pay to use the Suez Canal?»
    labels:
    - '|  |'
- - text: «q Why do younger women rarely suffer from gout?»
    labels:
    - record:p17 |  |
- - text: «l who built suez canal»
    labels:
    - record:p1 |  |
  - text: «l how long does it take to get thru»
    labels:
    - record:p4 |  | How long does a ship take to pass through the Suez Canal?
  - text: «q does it have locks»
    labels:
    - record:p4 |  | Does the Suez Canal have locks?
  - text: «l that ship that got stuck, how many days»
    labels:
    - record:p3 |  | How many days was the ship stuck in the Suez Canal?
  - text: «l what did the owners pay in compensation»
    labels:
    - '| record:p3 | What compensation did the owners of the Ever Given pay?'
- - text: «l What was the likely trade of Hokusai's father?»
    labels:
    - record:p8 |  |
- - text: «l Aboard which vessel did the French empress lead the opening of the Suez Canal?»
    labels:
    - record:p1 |  |
- - text: «l instrument you play by waving hands»
    labels:
    - record:p22 |  |
  - text: «q is that the one in good vibrations»
    labels:
    - record:p23 |  | Is a theremin used in Good Vibrations?
  - text: «q what happened to the inventor»
    labels:
    - record:p24 | record:p22 | What happened to the inventor of the theremin?
  - text: «l how much is a beginner one»
    labels:
    - '|  | How much does a beginner''s theremin cost?'
  - text: «q how do bagpipes work»
    labels:
    - '|  |'
- - text: «l What is the term for the spread of Red Sea wildlife into the Mediterranean?»
    labels:
    - record:p4 |  |
- - text: «l In what year did Mongolia join the United Nations?»
    labels:
    - '|  |'
- - text: «q Why must vessels keep their speed down between Port Said and the Red Sea?»
    labels:
    - record:p4 |  |
- - text: «l In which temple is Hokusai buried?»
    labels:
    - '| record:p8 |'
- - text: «l Who was the first woman to win the Pulitzer Prize for fiction?»
    labels:
    - '|  |'
- - text: «q What cargo did the kind of craft depicted in The Great Wave transport?»
    labels:
    - record:p9 |  |
- - text: «q why is safron so expensive»
    labels:
    - record:p14 |  |
  - text: «q i think mine might be fake»
    labels:
    - record:p15 |  | How can I tell whether saffron is fake?
  - text: «l how long does it keep»
    labels:
    - record:p15 |  | How long does saffron keep?
  - text: «l biggest producer»
    labels:
    - record:p14 |  | Which country produces the most saffron?
  - text: «l and of vanilla»
    labels:
    - '|  | Which country produces the most vanilla?'
- - text: «q What consolation is given to the slowest young horse at Naadam?»
    labels:
    - record:p21 |  |
- - text: «l Which enzyme lets fireflies produce light?»
    labels:
    - '|  |'
- - text: «l Which compound is responsible for the aroma of saffron?»
    labels:
    - record:p15 |  |
- - text: «q What made Clara Rockmore give up her first instrument?»
    labels:
    - record:p23 |  |
- - text: «q suez crisis summary»
    labels:
    - record:p2 |  |
  - text: «l wasnt it closed for years at some point»
    labels:
    - record:p3 |  | When was the Suez Canal closed for years?
  - text: «l how deep»
    labels:
    - record:p4 |  | How deep is the Suez Canal?
  - text: «q how do i descale a kettle»
    labels:
    - '|  |'
- - text: «l After which deity is the Mexican salamander named?»
    labels:
    - record:p5 |  |
- - text: «q What replaced compulsory peasant labour during the excavation at Suez?»
    labels:
    - record:p1 |  |
- - text: «l In which direction is the entrance of a Mongolian herder's home oriented?»
    labels:
    - record:p20 |  |
- - text: «q How do growers propagate the saffron crocus, given that it sets no seed?»
    labels:
    - record:p14 |  |
- - text: «q What are victorious curlers traditionally expected to do for their opponents?»
    labels:
    - record:p13 |  |
- - text: «q What was Termen trying to make when he stumbled on his musical instrument?»
    labels:
    - record:p22 |  |
- - text: «q Which broom fabrics were banned from competitive curling?»
    labels:
    - '| record:p12 |'
- - text: «q What happens to a wounded axolotl that has been deprived of its macrophages?»
    labels:
    - record:p6 |  |
- - text: «q How was the bug in the American ambassador's wooden plaque powered?»
    labels:
    - record:p24 |  |
- - text: «l Which German city put people to death for tampering with a spice?»
    labels:
    - record:p15 |  |
- - text: «l capital of mongolia»
    labels:
    - record:p19 |  |
  - text: «l what are those tents called»
    labels:
    - record:p20 |  | What are Mongolian tents called?
  - text: «l when's the big festival»
    labels:
    - record:p21 |  | When is Mongolia's main festival?
  - text: «q can i rent a car there»
    labels:
    - '|  | Can I rent a car in Mongolia?'
  - text: «l what money do they use»
    labels:
    - record:p19 |  | What currency does Mongolia use?
- - text: «q What is behind the bad air in Ulaanbaatar in the cold months?»
    labels:
    - record:p19 |  |
- - text: «q Why does someone using a slate and stylus write backwards?»
    labels:
    - record:p27 |  |
- - text: «q what is a dzud»
    labels:
    - record:p20 |  |
  - text: «q why so many goats»
    labels:
    - record:p20 |  | Why are there so many goats in Mongolia?
  - text: «l main religion there»
    labels:
    - record:p19 |  | What is the main religion in Mongolia?
  - text: «q why do the wrestlers have bare chests»
    labels:
    - record:p21 |  | Why do Mongolian wrestlers have bare chests?
  - text: «l population of peru»
    labels:
    - '|  |'
- - text: «q how did louis braille go blind»
    labels:
    - record:p25 |  |
  - text: «l how many dots»
    labels:
    - record:p26 | record:p25 | How many dots are in a braille cell?
  - text: «q how do you write it»
    labels:
    - record:p27 |  | How is braille written?
  - text: «q no i meant numbers, how are they shown»
    labels:
    - record:p26 |  | How are numbers shown in braille?
  - text: «q is sign language the same everywhere»
    labels:
    - '|  |'
- - text: «l How many throws does each curler get per end?»
    labels:
    - record:p11 |  |
- - text: «q Why are small pebbles a hazard in an axolotl's aquarium?»
    labels:
    - record:p7 |  |
- - text: «q What does temperature have to do with gout striking the foot?»
    labels:
    - record:p16 |  |
- - text: «l Which non-native fish prey on juvenile axolotls?»
    labels:
    - record:p5 |  |
- - text: «l Where does the rock for Olympic curling stones come from?»
    labels:
    - record:p12 |  |
- - text: «q Why did the Tacoma Narrows Bridge collapse only months after opening?»
    labels:
    - '|  |'
- - text: «l How many additional prints were appended to the Mount Fuji series?»
    labels:
    - record:p9 |  |
- - text: «l Which illness killed Louis Braille?»
    labels:
    - record:p25 |  |
- - text: «q How is a late release detected in curling?»
    labels:
    - record:p12 |  |
- - text: «q Why might gout temporarily get worse after preventive medication is started?»
    labels:
    - record:p18 |  |
