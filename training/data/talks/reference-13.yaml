- - text: «q kidney stone symptoms»
    labels:
    - record:p25 |  |
  - text: «q mines 4mm will it come out by itself»
    labels:
    - record:p25 |  | Will a 4 mm kidney stone pass by itself?
  - text: «q should i stop milk»
    labels:
    - record:p25 |  | Should I stop drinking milk to prevent kidney stones?
  - text: «q can i fly with one»
    labels:
    - '|  | Can I fly with a kidney stone?'
  - text: «q what does the gallbladder do»
    labels:
    - '|  |'
- - text: «q Why do some languages say cha and others tea?»
    labels:
    - record:p17 |  |
- - text: «l What volume of liquid do the glomeruli filter daily?»
    labels:
    - record:p23 |  |
- - text: «q Which fact proved that the executed Frenchman could not have been the arsonist?»
    labels:
    - record:p5 |  |
- - text: «l A levy on which commodity funded London's reconstruction?»
    labels:
    - record:p6 |  |
- - text: «q What is the purpose of the cramped entrance to a Japanese tearoom?»
    labels:
    - record:p19 |  |
- - text: «l voyager launch date»
    labels:
    - record:p8 |  |
  - text: «q whats on the gold disc»
    labels:
    - record:p12 |  | What is on the Voyager golden record?
  - text: «q how are they still powered»
    labels:
    - record:p13 |  | How are the Voyager probes still powered?
  - text: «l when did it leave the solar system»
    labels:
    - record:p14 |  | When did Voyager leave the solar system?
  - text: «l total cost of the mission»
    labels:
    - '|  | What did the Voyager mission cost?'
- - text: «q Which event drew public attention away from the Uranus encounter?»
    labels:
    - record:p11 |  |
- - text: «l guy who buried his cheese in the london fire»
    labels:
    - record:p4 |  |
  - text: «q did his house burn»
    labels:
    - record:p4 |  | Did Pepys's house burn in the Great Fire?
  - text: «q what about st pauls»
    labels:
    - record:p3 | record:p6 | What happened to St Paul's in the Great Fire?
  - text: «l who rebuilt it»
    labels:
    - record:p6 |  | Who rebuilt St Paul's after the Great Fire?
  - text: «q is there a memorial»
    labels:
    - record:p7 |  | Is there a memorial to the Great Fire of London?
  - text: «l entry price»
    labels:
    - '|  | What is the entry price for the Monument?'
- - text: «l What did boatmen charge to carry goods away from the Great Fire?»
    labels:
    - '|  |'
- - text: «l Which vice does the Pye Corner statue hold responsible?»
    labels:
    - record:p7 |  |
- - text: «l What daily wage do tea pickers in Assam earn?»
    labels:
    - '| record:p15 |'
- - text: «l Which organ has been harmed by green tea supplements?»
    labels:
    - record:p21 |  |
- - text: «l Which Beatles song was left off the Voyager record?»
    labels:
    - '| record:p12 |'
- - text: «q Why does renal failure affect the skeleton?»
    labels:
    - record:p24 |  |
- - text: «q What did China receive from Tibet in return for its tea?»
    labels:
    - record:p17 |  |
- - text: «l Who served as Voyager's project scientist for fifty years?»
    labels:
    - '|  |'
- - text: «q where did tea originate»
    labels:
    - record:p17 |  |
  - text: «q how did it get to india»
    labels:
    - record:p18 |  | How did tea get to India?
  - text: «l who grows most now»
    labels:
    - record:p15 |  | Which country grows the most tea?
  - text: «q whats matcha exactly»
    labels:
    - record:p19 |  |
  - text: «q bubble tea who invented»
    labels:
    - '|  |'
- - text: «l Which common painkiller should people with poor renal function stay away from?»
    labels:
    - record:p26 |  |
- - text: «q How do Japanese and Chinese producers differ in stopping the leaf from darkening?»
    labels:
    - record:p16 |  |
- - text: «q What is the purpose of a differential in a car axle?»
    labels:
    - '|  |'
- - text: «q Why did the Monument fail as a scientific instrument?»
    labels:
    - record:p7 |  |
- - text: «q Why was the probe that lifted off second called number one?»
    labels:
    - record:p8 |  |
- - text: «q what did voyager find at jupiter»
    labels:
    - record:p9 |  |
  - text: «q and saturn»
    labels:
    - record:p10 |  | What did Voyager find at Saturn?
  - text: «q neptune?»
    labels:
    - record:p11 |  | What did Voyager find at Neptune?
  - text: «q why not pluto»
    labels:
    - record:p10 |  | Why didn't Voyager visit Pluto?
  - text: «l names of the mars rovers»
    labels:
    - '|  |'
- - text: «l Which customer did the Pudding Lane bakery provide with biscuit?»
    labels:
    - record:p1 |  |
- - text: «q What renal adaptation is seen in small mammals of arid regions?»
    labels:
    - record:p23 |  |
- - text: «q From what everyday objects was the earliest dialysis machine assembled?»
    labels:
    - record:p27 |  |
- - text: «q What explanation for the fire did the monarch give to the homeless crowds?»
    labels:
    - record:p5 |  |
- - text: «q Which measurement established that Voyager had passed beyond the Sun's bubble?»
    labels:
    - record:p14 |  |
- - text: «q What held the mayor back from ordering demolitions in 1666?»
    labels:
    - record:p2 |  |
- - text: «q Why was rejection not an issue in Murray's 1954 operation?»
    labels:
    - record:p28 |  |
- - text: «l whats the flavour in earl grey»
    labels:
    - record:p20 |  |
  - text: «q why is there scum on top of my cup»
    labels:
    - record:p20 |  | Why is there scum on top of my tea?
  - text: «l who started afternoon tea»
    labels:
    - record:p18 |  |
  - text: «q scone recipe»
    labels:
    - '|  |'
- - text: «l On whose orders did the great master of the tea ceremony die?»
    labels:
    - record:p19 |  |
- - text: «l Whose neural activity was recorded and sent into space?»
    labels:
    - record:p12 |  |
- - text: «q Why did the Maya abandon their lowland cities?»
    labels:
    - '|  |'
- - text: «q pale blue dot»
    labels:
    - record:p14 |  |
  - text: «l how fast is that probe going»
    labels:
    - record:p14 |  | How fast is Voyager 1 going?
  - text: «l how long for a signal to get back»
    labels:
    - record:p13 |  | How long does a signal from Voyager take to reach Earth?
  - text: «q what is dark matter»
    labels:
    - '|  |'
- - text: «q Why did the piped water fail while London was burning?»
    labels:
    - record:p2 |  |
- - text: «q green vs black tea difference»
    labels:
    - record:p16 | record:p21 record:p20 |
  - text: «l which has more caffiene»
    labels:
    - record:p21 |  | Does green or black tea have more caffeine?
  - text: «q my green always tastes bitter»
    labels:
    - record:p20 |  | Why does my green tea taste bitter?
  - text: «q im low on iron, is it a problem»
    labels:
    - record:p21 |  | Is tea a problem for someone low on iron?
  - text: «q how is rum made»
    labels:
    - '|  |'
- - text: «q Are a patient's own kidneys taken out when a donated one is put in?»
    labels:
    - record:p28 |  |
- - text: «q how did great fire of london start»
    labels:
    - record:p1 |  |
  - text: «l how many died»
    labels:
    - record:p3 |  | How many died in the Great Fire of London?
  - text: «q how did they put it out»
    labels:
    - record:p2 |  | How was the Great Fire of London put out?
  - text: «q was anyone punished»
    labels:
    - record:p5 |  | Was anyone punished for the Great Fire of London?
  - text: «q did it end the plague»
    labels:
    - '|  | Did the Great Fire of London end the plague?'
- - text: «l Who first spotted an eruption on another world?»
    labels:
    - record:p9 |  |
- - text: «q How was the corrupted data from Voyager 1 put right?»
    labels:
    - record:p13 |  |
- - text: «q Why are the two kidneys not at the same height?»
    labels:
    - record:p22 |  |
- - text: «l How common is it for both kidneys to be joined together?»
    labels:
    - record:p22 |  |
- - text: «q How could an alien finder work out how old the Voyager record is?»
    labels:
    - record:p12 |  |
- - text: «q egfr 52 meaning»
    labels:
    - record:p26 |  |
  - text: «q can it get better»
    labels:
    - record:p26 |  | Can chronic kidney disease get better?
  - text: «l if it comes to dialysis how often is that»
    labels:
    - record:p27 |  | How often is dialysis done?
  - text: «q can it be done at home»
    labels:
    - record:p27 |  | Can dialysis be done at home?
  - text: «l how long does a transplant last»
    labels:
    - record:p28 |  | How long does a kidney transplant last?
  - text: «l waiting list length»
    labels:
    - '|  | How long is the waiting list for a kidney transplant?'
- - text: «l In what year was the offside law in football first relaxed?»
    labels:
    - '|  |'
- - text: «l How often do the giant planets line up in the way Voyager used?»
    labels:
    - record:p8 |  |
- - text: «l Which kidney hormone has been misused in sport?»
    labels:
    - record:p24 |  |
- - text: «q Why did Farriner's servant fail to get out?»
    labels:
    - record:p1 |  |
- - text: «l Which gene is mutated in polycystic kidney disease?»
    labels:
    - '|  |'
- - text: «l Who composed the opera about a barber of Seville?»
    labels:
    - '|  |'
- - text: «q What evidence tells us how hot the 1666 blaze became?»
    labels:
    - record:p3 |  |
- - text: «q What made Sri Lankan planters switch crops?»
    labels:
    - record:p18 |  |
- - text: «q Which part of the shoot do tea pickers remove?»
    labels:
    - record:p15 |  |
- - text: «l How high did the British tax on tea climb?»
    labels:
    - record:p18 |  |
- - text: «l where are ur kidneys»
    labels:
    - record:p22 |  |
  - text: «q can you live with one»
    labels:
    - record:p22 | record:p28 | Can you live with one kidney?
  - text: «q what do they do apart from making pee»
    labels:
    - record:p24 |  | What do the kidneys do apart from making urine?
  - text: «q why does beer make me go so much»
    labels:
    - record:p23 |  | Why does beer make me urinate so much?
  - text: «l normal resting heart rate»
    labels:
    - '|  |'
- - text: «q How does an octopus change the texture of its skin?»
    labels:
    - '|  |'
- - text: «q What made the camera mount on the second Voyager seize up?»
    labels:
    - record:p10 |  |
- - text: «q What did Pepys observe about birds during the disaster?»
    labels:
    - record:p4 |  |
- - text: «l Whose product samples accidentally gave rise to the tea bag?»
    labels:
    - record:p20 |  |
- - text: «q What had been stored beneath the cathedral for safekeeping?»
    labels:
    - record:p3 |  |
