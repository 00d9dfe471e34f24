- - text: «q Why is Ethiopian New Year celebrated in September?»
    labels:
    - '|  |'
- - text: «q How does a technician soften an overly bright piano?»
    labels:
    - record:p26 |  |
- - text: «q What faults did Bach find in the first piano he tried?»
    labels:
    - record:p22 |  |
- - text: «q sea otter vs river otter»
    labels:
    - record:p15 |  |
  - text: «q why are they important for kelp»
    labels:
    - record:p19 |  | Why are sea otters important for kelp?
  - text: «q why did they almost die out»
    labels:
    - record:p20 |  | Why did sea otters almost die out?
  - text: «q whats killing them now»
    labels:
    - record:p21 |  | What is killing sea otters now?
  - text: «q why do beavers build dams»
    labels:
    - '|  |'
- - text: «l In what year did American piano manufacturing reach its high point?»
    labels:
    - record:p27 |  |
- - text: «q Where does an otter stow food while underwater?»
    labels:
    - record:p17 |  |
- - text: «l What animal did Emily Roebling take with her on the first crossing?»
    labels:
    - record:p3 |  |
- - text: «q What lies beneath the bridge's Manhattan tower?»
    labels:
    - record:p2 |  |
- - text: «q Which observation suggested that uranium ore held unknown elements?»
    labels:
    - record:p10 |  |
- - text: «q What had the Curies' makeshift laboratory previously been used for?»
    labels:
    - record:p10 |  |
- - text: «q Why did part of the Irish community shun the inauguration?»
    labels:
    - record:p5 |  |
- - text: «q How did the housebound chief engineer keep an eye on construction?»
    labels:
    - record:p3 |  |
- - text: «q Which event strengthened the case for a fixed link over the East River?»
    labels:
    - record:p1 |  |
- - text: «q What special model did Steinway make for soldiers?»
    labels:
    - record:p27 |  |
- - text: «l From which quarry did the granite for the Brooklyn Bridge's towers come?»
    labels:
    - '|  |'
- - text: «l How much total tension must a piano's frame withstand?»
    labels:
    - record:p24 |  |
- - text: «l Which con man found buyers for the Brooklyn Bridge again and again?»
    labels:
    - record:p6 |  |
- - text: «q What triggered the fatal crush in the bridge's first week?»
    labels:
    - record:p5 |  |
- - text: «q Why did Skłodowska's classes in Warsaw keep changing location?»
    labels:
    - record:p8 |  |
- - text: «l Whose innovation made rapid repetition of a piano note possible?»
    labels:
    - record:p23 |  |
- - text: «q Why do many female otters have damaged snouts?»
    labels:
    - record:p18 |  |
- - text: «q What remedy did John Roebling insist on after his injury?»
    labels:
    - record:p1 |  |
- - text: «l In what year did Yamaha build its first piano?»
    labels:
    - '|  |'
- - text: «q What lets a sea otter cope with drinking salt water?»
    labels:
    - record:p15 |  |
- - text: «l What is the official colour of the Brooklyn Bridge's paint?»
    labels:
    - '|  |'
- - text: «q How did the wire supplier get substandard material past inspection?»
    labels:
    - record:p4 |  |
- - text: «q What stains the skeletons of some sea otters?»
    labels:
    - record:p17 |  |
- - text: «l Which birds of prey breed on top of the bridge?»
    labels:
    - record:p7 |  |
- - text: «q what do piano pedals do»
    labels:
    - record:p25 |  |
  - text: «q the middle one on mine just muffles it»
    labels:
    - record:p25 |  | Why does the middle pedal on my piano muffle the sound?
  - text: «l how often to tune»
    labels:
    - record:p26 |  | How often should a piano be tuned?
  - text: «l whats that cost»
    labels:
    - '|  | What does piano tuning cost?'
  - text: «q is next to radiator ok»
    labels:
    - record:p26 |  | Can a piano stand next to a radiator?
- - text: «l Which country has the most time zones?»
    labels:
    - '|  |'
- - text: «q What led Cage to put objects inside a piano?»
    labels:
    - record:p28 |  |
- - text: «q elephants on brooklyn bridge true?»
    labels:
    - record:p5 |  |
  - text: «q and the wine cellars»
    labels:
    - record:p6 |  | Were there wine cellars in the Brooklyn Bridge?
  - text: «q is there a toll»
    labels:
    - record:p7 |  | Is there a toll on the Brooklyn Bridge?
  - text: «q can i bike it»
    labels:
    - record:p7 |  | Can I cycle over the Brooklyn Bridge?
  - text: «l empire state building height»
    labels:
    - '|  |'
- - text: «q Which exposure is now considered most likely to have caused Curie's fatal illness?»
    labels:
    - record:p14 |  |
- - text: «l Which actress played Marie Curie in the 1943 film?»
    labels:
    - '|  |'
- - text: «q Which Cold War relic was discovered inside the masonry?»
    labels:
    - record:p6 |  |
- - text: «l From how many survivors is the Californian otter population descended?»
    labels:
    - record:p20 |  |
- - text: «q Through what chain of effects have otters benefited seagrass in a Californian estuary?»
    labels:
    - record:p19 |  |
- - text: «q Why is a petroleum slick so lethal to otters?»
    labels:
    - record:p16 |  |
- - text: «q do sea otters really hold hands»
    labels:
    - record:p18 |  |
  - text: «q whats the rock for»
    labels:
    - record:p17 |  | What do sea otters use a rock for?
  - text: «q how do they stay warm»
    labels:
    - record:p16 record:p17 |  | How do sea otters stay warm?
  - text: «q r they endangered»
    labels:
    - record:p21 |  | Are sea otters endangered?
  - text: «l how fast can they swim»
    labels:
    - '|  | How fast can sea otters swim?'
- - text: «q What bargain did the young Maria strike with her sibling?»
    labels:
    - record:p8 |  |
- - text: «q What later use did Marie Curie find for her wedding clothes?»
    labels:
    - record:p9 |  |
- - text: «q How did a fire break out in one of the underwater work chambers?»
    labels:
    - record:p2 |  |
- - text: «q are curies notebooks still radioactive»
    labels:
    - record:p14 |  |
  - text: «l where is she buried»
    labels:
    - record:p14 |  | Where is Marie Curie buried?
  - text: «q did she get rich off radium»
    labels:
    - record:p10 record:p13 |  | Did Marie Curie get rich from radium?
  - text: «q how does an mri work»
    labels:
    - '|  |'
- - text: «q what did marie curie discover»
    labels:
    - record:p10 |  |
  - text: «l how many nobels»
    labels:
    - record:p11 |  | How many Nobel Prizes did Marie Curie win?
  - text: «q how did she die»
    labels:
    - record:p14 |  | How did Marie Curie die?
  - text: «q and her husband»
    labels:
    - record:p9 |  | How did Pierre Curie die?
  - text: «q what did the kids do»
    labels:
    - record:p13 |  | What did Marie Curie's children do?
  - text: «q who was lise meitner»
    labels:
    - '|  |'
- - text: «q Why do carers disguise themselves when handling rescued pups?»
    labels:
    - record:p21 |  |
- - text: «l When did rail services over the Brooklyn Bridge cease?»
    labels:
    - record:p7 |  |
- - text: «q was curie french or polish»
    labels:
    - record:p8 |  |
  - text: «q how'd she meet pierre»
    labels:
    - record:p9 |  | How did Marie Curie meet Pierre?
  - text: «q what did she do in ww1»
    labels:
    - record:p12 |  | What did Marie Curie do in the First World War?
  - text: «q there was some scandal»
    labels:
    - record:p11 |  | What was the scandal involving Marie Curie?
  - text: «q was she religious»
    labels:
    - '|  | Was Marie Curie religious?'
- - text: «q How did Russian fur traders compel native people to hunt for them?»
    labels:
    - record:p20 |  |
- - text: «l To which city was the French radium supply evacuated?»
    labels:
    - record:p12 |  |
- - text: «l who invented piano»
    labels:
    - record:p22 |  |
  - text: «q hows it different from harpsichord»
    labels:
    - record:p22 |  | How is a piano different from a harpsichord?
  - text: «l how many keys»
    labels:
    - record:p24 |  | How many keys does a piano have?
  - text: «l sorry meant strings»
    labels:
    - record:p24 |  | How many strings does a piano have?
  - text: «q why is a grand better than upright»
    labels:
    - record:p23 | record:p25 |
  - text: «q good first pieces to learn»
    labels:
    - '|  | What are good first pieces to learn on the piano?'
- - text: «q What was wrong at Jarrett's celebrated Cologne performance?»
    labels:
    - record:p28 |  |
- - text: «q What gives Roquefort its blue veins?»
    labels:
    - '|  |'
- - text: «l Who devised the first periodic tax on windows?»
    labels:
    - '|  |'
- - text: «l Which battle ended the Wars of the Roses?»
    labels:
    - '|  |'
- - text: «l Who organised the fundraising drive among American women?»
    labels:
    - record:p13 |  |
- - text: «l What is the half-life of polonium?»
    labels:
    - '| record:p10 |'
- - text: «q How did Marie come to be added to the 1903 award?»
    labels:
    - record:p11 |  |
- - text: «l when did brooklyn bridge open»
    labels:
    - record:p5 |  |
  - text: «l who designed it»
    labels:
    - record:p1 |  | Who designed the Brooklyn Bridge?
  - text: «q i thought a woman finished it»
    labels:
    - record:p3 |  | Did a woman finish the Brooklyn Bridge?
  - text: «l how many workers died»
    labels:
    - record:p2 |  | How many workers died building the Brooklyn Bridge?
  - text: «l how long to walk across»
    labels:
    - record:p7 |  | How long does it take to walk across the Brooklyn Bridge?
  - text: «l nearest subway»
    labels:
    - '|  | Which subway station is nearest to the Brooklyn Bridge?'
- - text: «l How many teeth does an adult sea otter have?»
    labels:
    - '|  |'
- - text: «q Which novelty effects could be worked by foot on old pianos from Vienna?»
    labels:
    - record:p25 |  |
- - text: «q What came of Curie's attempt to donate her medals?»
    labels:
    - record:p12 |  |
- - text: «q Why are a piano's lowest strings wrapped in another metal?»
    labels:
    - record:p24 |  |
- - text: «l how heavy is a sea otter»
    labels:
    - record:p15 |  |
  - text: «l how much do they eat»
    labels:
    - record:p17 |  | How much do sea otters eat?
  - text: «l how long do babies stay with mom»
    labels:
    - record:p18 |  | How long do sea otter pups stay with their mother?
  - text: «l where do manatees live»
    labels:
    - '|  |'
- - text: «l pianist with one arm»
    labels:
    - record:p28 |  |
  - text: «q why do they all play without music»
    labels:
    - record:p28 |  | Why do pianists play from memory?
  - text: «q how did those self playing ones work»
    labels:
    - record:p27 |  | How did player pianos work?
  - text: «q how to change guitar strings»
    labels:
    - '|  |'
- - text: «q How do sailplanes gain height without an engine?»
    labels:
    - '|  |'
