# Model-written and model-labelled: records on unrelated subjects, with no memory and no cues.
version: 1
facts:
- id: honey-bees-1
  source: record:honey-bees
  expect:
  - 50,000
  questions:
  - How many workers does a colony have in summer?
- id: honey-bees-2
  source: record:honey-bees
  expect:
  - Karl von Frisch
  questions:
  - Who decoded the waggle dance?
- id: honey-bees-3
  source: record:honey-bees
  expect:
  - shiver
  questions:
  - How do bees keep warm in the cold months?
- id: honey-bees-4
  source: record:honey-bees
  expect:
  - direction
  questions:
  - What does the angle of the dance indicate?
- id: suez-canal-1
  source: record:suez-canal
  expect:
  - '1869'
  questions:
  - In what year did the Suez Canal open?
- id: suez-canal-2
  source: record:suez-canal
  expect:
  - same level
  questions:
  - Why are there no locks?
- id: suez-canal-3
  source: record:suez-canal
  expect:
  - Ferdinand de Lesseps
  questions:
  - Who founded the company that dug the canal?
- id: suez-canal-4
  source: record:suez-canal
  expect:
  - eight years
  questions:
  - For how long was the waterway shut after 1967?
- id: movable-type-1
  source: record:movable-type
  expect:
  - baked clay
  questions:
  - What material did Bi Sheng use?
- id: movable-type-2
  source: record:movable-type
  expect:
  - goldsmith
  questions:
  - What was Gutenberg's trade?
- id: movable-type-3
  source: record:movable-type
  expect:
  - antimony
  questions:
  - Which metals went into the alloy for the letters?
- id: movable-type-4
  source: record:movable-type
  expect:
  - '180'
  questions:
  - How many copies of the Bible were printed?
- id: plate-tectonics-1
  source: record:plate-tectonics
  expect:
  - Alfred Wegener
  questions:
  - Who suggested continental drift?
- id: plate-tectonics-2
  source: record:plate-tectonics
  expect:
  - no mechanism
  questions:
  - Why was the idea rejected by geologists?
- id: plate-tectonics-3
  source: record:plate-tectonics
  expect:
  - mid-ocean ridges
  questions:
  - Where is new crust created?
- id: plate-tectonics-4
  source: record:plate-tectonics
  expect:
  - a few centimetres
  questions:
  - How fast do the plates move?
- id: chess-1
  source: record:chess
  expect:
  - chaturanga
  questions:
  - From which Indian game does chess come?
- id: chess-2
  source: record:chess
  expect:
  - Wilhelm Steinitz
  questions:
  - Who was the first world champion?
- id: chess-3
  source: record:chess
  expect:
  - IBM
  questions:
  - Which company built the machine that defeated Kasparov?
- id: chess-4
  source: record:chess
  expect:
  - Spain
  questions:
  - In which country did the queen become more powerful?
- id: penicillin-1
  source: record:penicillin
  expect:
  - St Mary's
  questions:
  - At which hospital did Fleming work?
- id: penicillin-2
  source: record:penicillin
  expect:
  - cell walls
  questions:
  - How does penicillin kill bacteria?
- id: penicillin-3
  source: record:penicillin
  expect:
  - Deep-tank fermentation
  questions:
  - What method allowed the drug to be made in quantity?
- id: penicillin-4
  source: record:penicillin
  expect:
  - Howard Florey
  questions:
  - Who continued the research at Oxford?
- id: lake-baikal-1
  source: record:lake-baikal
  expect:
  - 1,642
  questions:
  - How deep is Baikal?
- id: lake-baikal-2
  source: record:lake-baikal
  expect:
  - Angara
  questions:
  - Which river drains the lake?
- id: lake-baikal-3
  source: record:lake-baikal
  expect:
  - seal
  questions:
  - What kind of animal is the nerpa?
- id: lake-baikal-4
  source: record:lake-baikal
  expect:
  - a fifth
  questions:
  - What share of the world's fresh water is held there?
- id: sonnet-1
  source: record:sonnet
  expect:
  - fourteen
  questions:
  - How many lines does a sonnet have?
- id: sonnet-2
  source: record:sonnet
  expect:
  - volta
  questions:
  - What is the turn of thought called?
- id: sonnet-3
  source: record:sonnet
  expect:
  - Thomas Wyatt
  questions:
  - Who introduced the form to England?
- id: sonnet-4
  source: record:sonnet
  expect:
  - '1609'
  questions:
  - When were Shakespeare's poems published?
- id: inflation-1
  source: record:inflation
  expect:
  - basket
  questions:
  - How is inflation normally measured?
- id: inflation-2
  source: record:inflation
  expect:
  - New Zealand
  questions:
  - Which country first adopted a formal target?
- id: inflation-3
  source: record:inflation
  expect:
  - raise interest rates
  questions:
  - What do central banks do to reduce demand?
- id: inflation-4
  source: record:inflation
  expect:
  - fifteen hours
  questions:
  - How often did prices double in Hungary?
- id: saturn-1
  source: record:saturn
  expect:
  - ice
  questions:
  - What are the rings composed of?
- id: saturn-2
  source: record:saturn
  expect:
  - Christiaan Huygens
  questions:
  - Who found Titan?
- id: saturn-3
  source: record:saturn
  expect:
  - contaminate
  questions:
  - Why was Cassini deliberately destroyed?
- id: saturn-4
  source: record:saturn
  expect:
  - Saturn
  questions:
  - Which planet has a lower density than water?
- id: inca-roads-1
  source: record:inca-roads
  expect:
  - chasquis
  questions:
  - What were the Inca messengers called?
- id: inca-roads-2
  source: record:inca-roads
  expect:
  - woven grass
  questions:
  - What were the bridges made from?
- id: inca-roads-3
  source: record:inca-roads
  expect:
  - llama
  questions:
  - Which animal carried goods?
- id: inca-roads-4
  source: record:inca-roads
  expect:
  - 40,000
  questions:
  - How long was the road network?
- id: jazz-1
  source: record:jazz
  expect:
  - New Orleans
  questions:
  - In which city did jazz originate?
- id: jazz-2
  source: record:jazz
  expect:
  - bebop
  questions:
  - What style did Parker and Gillespie create?
- id: jazz-3
  source: record:jazz
  expect:
  - Kind of Blue
  questions:
  - What is the best-selling record of the genre?
- id: jazz-4
  source: record:jazz
  expect:
  - Louis Armstrong
  questions:
  - Whose recordings made the solo central?
- id: magna-carta-1
  source: record:magna-carta
  expect:
  - Runnymede
  questions:
  - Where was Magna Carta sealed?
- id: magna-carta-2
  source: record:magna-carta
  expect:
  - Innocent III
  questions:
  - Which pope declared the charter void?
- id: magna-carta-3
  source: record:magna-carta
  expect:
  - Four
  questions:
  - How many originals still exist?
- id: magna-carta-4
  source: record:magna-carta
  expect:
  - barons
  questions:
  - Who forced the king to agree?
- id: public-key-cryptography-1
  source: record:public-key-cryptography
  expect:
  - factoring
  questions:
  - On what hard problem does RSA depend?
- id: public-key-cryptography-2
  source: record:public-key-cryptography
  expect:
  - GCHQ
  questions:
  - Which agency made the discovery first in secret?
- id: public-key-cryptography-3
  source: record:public-key-cryptography
  expect:
  - two keys
  questions:
  - How many keys does each user have?
- id: public-key-cryptography-4
  source: record:public-key-cryptography
  expect:
  - quantum computer
  questions:
  - What kind of machine could defeat the scheme?
- id: coffee-1
  source: record:coffee
  expect:
  - Brazil
  questions:
  - Which country grows the most coffee?
- id: coffee-2
  source: record:coffee
  expect:
  - robusta
  questions:
  - Which species contains more caffeine?
- id: coffee-3
  source: record:coffee
  expect:
  - Sufis
  questions:
  - Who were the earliest known drinkers?
- id: coffee-4
  source: record:coffee
  expect:
  - roasting
  questions:
  - What gives the beans their taste?
- id: marathon-1
  source: record:marathon
  expect:
  - water carrier
  questions:
  - What was the occupation of the first marathon winner?
- id: marathon-2
  source: record:marathon
  expect:
  - Windsor Castle
  questions:
  - Where did the 1908 course start?
- id: marathon-3
  source: record:marathon
  expect:
  - Joan Benoit
  questions:
  - Who won the first women's race at the Olympics?
- id: marathon-4
  source: record:marathon
  expect:
  - glycogen
  questions:
  - Why do runners hit the wall?
- id: gothic-cathedrals-1
  source: record:gothic-cathedrals
  expect:
  - Suger
  questions:
  - Who rebuilt Saint-Denis?
- id: gothic-cathedrals-2
  source: record:gothic-cathedrals
  expect:
  - collapsed
  questions:
  - What happened at Beauvais in 1284?
- id: gothic-cathedrals-3
  source: record:gothic-cathedrals
  expect:
  - Italian writers
  questions:
  - Who gave the style its name?
- id: gothic-cathedrals-4
  source: record:gothic-cathedrals
  expect:
  - flying buttresses
  questions:
  - What supported the weight of the roof?
- id: monsoon-1
  source: record:monsoon
  expect:
  - first of June
  questions:
  - When does the monsoon arrive in Kerala?
- id: monsoon-2
  source: record:monsoon
  expect:
  - Arabic
  questions:
  - From which language is the word derived?
- id: monsoon-3
  source: record:monsoon
  expect:
  - land heating
  questions:
  - What causes the wind to reverse?
- id: monsoon-4
  source: record:monsoon
  expect:
  - El Niño
  questions:
  - In which years is the rain usually poor?
- id: trial-by-jury-1
  source: record:trial-by-jury
  expect:
  - fifteen
  questions:
  - How many people sit on a jury in Scotland?
- id: trial-by-jury-2
  source: record:trial-by-jury
  expect:
  - cannot be punished
  questions:
  - What did Bushel's Case establish?
- id: trial-by-jury-3
  source: record:trial-by-jury
  expect:
  - at random
  questions:
  - How are jurors selected?
- id: trial-by-jury-4
  source: record:trial-by-jury
  expect:
  - judge
  questions:
  - Who decides the sentence?
- id: lithium-batteries-1
  source: record:lithium-batteries
  expect:
  - Sony
  questions:
  - Which firm first sold lithium-ion cells?
- id: lithium-batteries-2
  source: record:lithium-batteries
  expect:
  - graphite
  questions:
  - What is the anode made of?
- id: lithium-batteries-3
  source: record:lithium-batteries
  expect:
  - thermal runaway
  questions:
  - What is the overheating reaction called?
- id: lithium-batteries-4
  source: record:lithium-batteries
  expect:
  - ninety
  questions:
  - By how much have battery prices dropped?
unknown:
- question: Who was the first emperor of Rome?
- question: In what year did the Berlin Wall fall?
- question: What is the capital of Mongolia?
- question: How many chambers does the human heart have?
- question: Which river flows through Vienna?
- question: Who composed The Rite of Spring?
- question: What gas do plants give off in daylight?
- question: How tall is Mount Kilimanjaro?
- question: Which king built the palace of Versailles?
- question: What is the largest moon of Neptune?
- question: Who discovered the circulation of the blood?
- question: When was the Panama Railway finished?
- question: What language is spoken in Suriname?
- question: How many players are in a rugby team?
- question: Which company made the first mobile phone?
- question: What is the main export of Ghana?
- question: Who wrote the novel Middlemarch?
- question: Why did the Hanseatic League decline?
- question: What is a prime number?
- question: How long does a senator serve in the United States?
- question: Which treaty ended the Thirty Years' War?
- question: What do silkworms eat?
- question: What is the melting point of iron?
- question: Where was the first university in Europe founded?
- question: What percentage of the population of Canada speaks French?
- question: Who painted the ceiling of the Sistine Chapel?
- question: What is the name of the smallest bone in the body?
- question: Which theory explains the bending of light by the Sun?
- question: What type of engine did early airships use?
- question: How many seats are there in the European Parliament?
- question: What caused the potato famine in Ireland?
- question: Which empire did Mansa Musa rule?
- question: What are the two main branches of Buddhism?
- question: In which century was the telescope invented?
- question: What does a teacher need in order to qualify?
- question: How are vaccines stored?
- question: What kind of government does Switzerland have?
- question: Which city has the oldest underground railway?
- question: What is the term for a word that sounds like its meaning?
- question: Who led the first expedition to the South Pole?
- question: What protocol is used to route packets on the internet?
- question: How much of the forest has been cleared for cattle?
- question: What was the church's position on usury?
- question: Which network first broadcast in colour?
- question: What force keeps a satellite in orbit?
