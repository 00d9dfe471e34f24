- - text: «l Which town manufactures most of India's fireworks?»
    labels:
    - record:p17 |  |
- - text: «q stuck in elevator what do i do»
    labels:
    - record:p20 |  |
  - text: «q will i run out of air»
    labels:
    - record:p20 |  | Will I run out of air in a stuck elevator?
  - text: «q what if the cable snaps»
    labels:
    - record:p19 record:p18 | record:p20 | What happens if an elevator cable snaps?
  - text: «l fastest one»
    labels:
    - record:p19 |  | How fast is the fastest elevator?
  - text: «l how often are they inspected»
    labels:
    - '|  | How often are elevators inspected?'
- - text: «q What ended the blackout on German submarine signals?»
    labels:
    - record:p6 |  |
- - text: «l How long does the ferry from Dar es Salaam to Zanzibar take?»
    labels:
    - '|  |'
- - text: «q Which weakness resulted from making the Enigma reversible?»
    labels:
    - record:p4 |  |
- - text: «l how old do baobabs get»
    labels:
    - record:p7 |  |
  - text: «q can u eat the fruit»
    labels:
    - record:p8 |  | Can you eat baobab fruit?
  - text: «q why so fat»
    labels:
    - record:p7 |  | Why are baobab trunks so fat?
  - text: «q can i grow one indoors»
    labels:
    - '|  | Can I grow a baobab indoors?'
  - text: «l tallest redwood»
    labels:
    - '|  |'
- - text: «q What was the original purpose of the metal studs seen on Stone Town's entrances?»
    labels:
    - record:p3 |  |
- - text: «q What therapeutic use has been found for a falling-block game?»
    labels:
    - record:p11 |  |
- - text: «q scurvy symptoms»
    labels:
    - record:p12 |  |
  - text: «q do people still get it»
    labels:
    - record:p12 |  | Do people still get scurvy?
  - text: «l who found the cure»
    labels:
    - record:p13 | record:p14 | Who found the cure for scurvy?
  - text: «q how did inuit not get it»
    labels:
    - record:p14 |  | How did Inuit avoid scurvy?
  - text: «q and rickets whats that»
    labels:
    - '|  |'
- - text: «q How did Guru Hargobind get his fellow captives out of jail?»
    labels:
    - record:p15 |  |
- - text: «q Which useless treatments were included in Lind's experiment?»
    labels:
    - record:p13 |  |
- - text: «q Why is the gap between the comet's visits not constant?»
    labels:
    - record:p24 |  |
- - text: «l What kind of store had the first Otis passenger lift?»
    labels:
    - record:p18 |  |
- - text: «l In what year did the ruler of Oman relocate his court to Africa?»
    labels:
    - record:p2 |  |
- - text: «l In what year was Diwali first celebrated at the White House?»
    labels:
    - '|  |'
- - text: «q What purchases are considered auspicious as Diwali begins?»
    labels:
    - record:p16 |  |
- - text: «l Who painted Las Meninas?»
    labels:
    - '|  |'
- - text: «l Who invented the punched sheets used against the German cipher?»
    labels:
    - record:p5 |  |
- - text: «q What complaint led to the rear rivets being hidden?»
    labels:
    - record:p22 |  |
- - text: «q Why did Davis need a partner for his invention?»
    labels:
    - record:p22 |  |
- - text: «q What technique let players get past the supposedly unbeatable Tetris level?»
    labels:
    - record:p11 |  |
- - text: «l From which food did a Hungarian scientist obtain large amounts of vitamin C?»
    labels:
    - record:p14 |  |
- - text: «q how did enigma work»
    labels:
    - record:p4 |  |
  - text: «l who broke it»
    labels:
    - record:p5 record:p6 |  | Who broke Enigma?
  - text: «q no before turing»
    labels:
    - record:p5 |  | Who broke Enigma before Turing?
  - text: «l when did the public find out»
    labels:
    - record:p6 |  | When did the public learn that Enigma had been broken?
  - text: «l how much is one worth today»
    labels:
    - '|  | How much is an Enigma machine worth today?'
  - text: «q navajo code talkers»
    labels:
    - '|  |'
- - text: «q Why did confidence in citrus as a remedy falter?»
    labels:
    - record:p13 |  |
- - text: «q Why was the paternoster lift banned in new buildings?»
    labels:
    - '|  |'
- - text: «l Which sport contributed to the name of Pajitnov's game?»
    labels:
    - record:p9 |  |
- - text: «l Who were the intended first customers of Scherbius's machine?»
    labels:
    - record:p4 |  |
- - text: «l How many Enigma machines were manufactured in total?»
    labels:
    - '|  |'
- - text: «q Which labour dispute hastened the spread of self-service lifts?»
    labels:
    - record:p20 |  |
- - text: «q How were the pieces displayed in the very first version of Tetris?»
    labels:
    - record:p9 |  |
- - text: «q Why can't a baobab be dated by counting rings?»
    labels:
    - record:p7 |  |
- - text: «l Which animals pollinate the African baobab?»
    labels:
    - record:p7 |  |
- - text: «q is zanzibar a country»
    labels:
    - record:p1 |  |
  - text: «l rainy season»
    labels:
    - record:p1 |  | When is Zanzibar's rainy season?
  - text: «l which singer was born there»
    labels:
    - record:p3 |  | Which singer was born in Zanzibar?
  - text: «q what was the really short war»
    labels:
    - record:p2 |  | What was the very short war in Zanzibar?
  - text: «q do i need malaria pills»
    labels:
    - '|  | Do I need malaria pills for Zanzibar?'
- - text: «q Which predictable messages helped British analysts guess at plaintext?»
    labels:
    - record:p6 |  |
- - text: «q Why was a method of distressing denim outlawed in Turkey?»
    labels:
    - record:p23 |  |
- - text: «l when is diwali»
    labels:
    - record:p15 |  |
  - text: «q whats the story behind it»
    labels:
    - record:p15 |  | What is the story behind Diwali?
  - text: «q what do people do»
    labels:
    - record:p16 | record:p17 | What do people do at Diwali?
  - text: «q are crackers banned»
    labels:
    - record:p17 |  | Are firecrackers banned at Diwali?
  - text: «q what should i write in a card»
    labels:
    - '|  | What should I write in a Diwali card?'
- - text: «q What defensive use did warships make of the crew's bedding?»
    labels:
    - record:p27 |  |
- - text: «q Why do Zanzibar's endemic monkeys consume burnt wood?»
    labels:
    - record:p1 |  |
- - text: «q Why was the European comet mission named after an artist?»
    labels:
    - record:p26 |  |
- - text: «q What stands today where enslaved people were once sold in Zanzibar?»
    labels:
    - record:p2 |  |
- - text: «q How do Indian share traders observe the festival of lights?»
    labels:
    - record:p16 |  |
- - text: «l who made tetris»
    labels:
    - record:p9 |  |
  - text: «q did he get rich»
    labels:
    - record:p9 |  | Did the creator of Tetris get rich?
  - text: «l whats the song»
    labels:
    - record:p10 |  | What is the Tetris song?
  - text: «q has anyone ever beaten it»
    labels:
    - record:p11 |  | Has anyone ever beaten Tetris?
  - text: «q i see blocks when i close my eyes lol»
    labels:
    - record:p11 |  | Why do I see Tetris blocks when I close my eyes?
- - text: «q Why do express lifts go down less quickly than they go up?»
    labels:
    - record:p19 |  |
- - text: «q How is a T-spin scored in modern Tetris?»
    labels:
    - '|  |'
- - text: «q How did the House of Wonders earn its name?»
    labels:
    - record:p3 |  |
- - text: «l Members of which profession were laid to rest within tree trunks?»
    labels:
    - record:p8 |  |
- - text: «q Why does bread dough need less yeast at high altitude?»
    labels:
    - '|  |'
- - text: «q What stops a single lift shaft from being made arbitrarily tall?»
    labels:
    - record:p19 |  |
- - text: «l halleys comet next visit»
    labels:
    - record:p24 |  |
  - text: «l how big is it»
    labels:
    - record:p26 |  | How big is Halley's Comet?
  - text: «q why did ppl panic in 1910»
    labels:
    - record:p25 |  | Why did people panic about Halley's Comet in 1910?
  - text: «q any meteor showers from it»
    labels:
    - record:p26 |  | Does Halley's Comet cause meteor showers?
  - text: «l next solar eclipse»
    labels:
    - '|  |'
- - text: «l Who first sighted the comet's predicted return?»
    labels:
    - record:p24 |  |
- - text: «q whats the little pocket on jeans for»
    labels:
    - record:p22 |  |
  - text: «q why do they fade»
    labels:
    - record:p21 |  | Why do jeans fade?
  - text: «q does putting them in freezer work»
    labels:
    - record:p23 |  | Does freezing jeans clean them?
  - text: «q selvedge meaning»
    labels:
    - record:p21 |  |
  - text: «q how to polish leather boots»
    labels:
    - '|  |'
- - text: «l Which author's birth and death both coincided with Halley's Comet?»
    labels:
    - record:p25 |  |
- - text: «q What argument convinced Nintendo to package Tetris with its handheld?»
    labels:
    - record:p10 |  |
- - text: «q How do salmon find the stream in which they hatched?»
    labels:
    - '|  |'
- - text: «l who invented blue jeans»
    labels:
    - record:p22 |  |
  - text: «l how much water to make a pair»
    labels:
    - record:p23 |  | How much water does a pair of jeans use?
  - text: «q can they be recycled»
    labels:
    - record:p23 |  | Can jeans be recycled?
  - text: «q where does the word come from»
    labels:
    - record:p21 |  | Where does the word jeans come from?
- - text: «l What is the smallest daily intake of vitamin C that wards off deficiency?»
    labels:
    - record:p12 |  |
- - text: «l Which king ordered the compilation of the Domesday Book?»
    labels:
    - '|  |'
- - text: «q How did Otis prove to the public that his safety device worked?»
    labels:
    - record:p18 |  |
- - text: «q What made the Poles decide to share their codebreaking secrets?»
    labels:
    - record:p5 |  |
- - text: «q Why is the inside of a pair of jeans lighter than the outside?»
    labels:
    - record:p21 |  |
- - text: «q What were the researchers investigating when they accidentally gave rodents scurvy?»
    labels:
    - record:p14 |  |
- - text: «q my back hurts in a hammock»
    labels:
    - record:p27 |  |
  - text: «l who invented them»
    labels:
    - record:p27 |  | Who invented hammocks?
  - text: «q why did sailors use them»
    labels:
    - record:p27 |  | Why did sailors use hammocks?
  - text: «q safe for a baby?»
    labels:
    - '|  | Is a hammock safe for a baby?'
  - text: «q waterproofing a tent»
    labels:
    - '|  |'
- - text: «l Which English city is noted for the scale of its Diwali festivities?»
    labels:
    - record:p17 |  |
- - text: «l What voltage do Japanese wall sockets supply?»
    labels:
    - '|  |'
