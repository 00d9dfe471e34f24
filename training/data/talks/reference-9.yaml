- - text: «q worst journey in the world whats it about»
    labels:
    - record:p28 |  |
  - text: «q why did they want the eggs»
    labels:
    - record:p28 |  | Why did Scott's men want emperor penguin eggs?
  - text: «l how deep can those birds dive»
    labels:
    - record:p26 |  | How deep can emperor penguins dive?
  - text: «q recommend a good sleeping pad»
    labels:
    - '|  |'
- - text: «q How does a heat pump defrost its outdoor coil?»
    labels:
    - '|  |'
- - text: «q What ritual did Frank Wild use to sustain morale?»
    labels:
    - record:p3 |  |
- - text: «q What was the safety reason for Concorde's tiny portholes?»
    labels:
    - record:p12 |  |
- - text: «q What does French law require of bread sold as pain au levain?»
    labels:
    - '|  |'
- - text: «l In which country is there a collection of bread cultures from across the globe?»
    labels:
    - record:p21 |  |
- - text: «l What were the destinations of Concorde's inaugural commercial flights?»
    labels:
    - record:p11 |  |
- - text: «q is it true penguin dads sit on the egg»
    labels:
    - record:p23 |  |
  - text: «l for how long»
    labels:
    - record:p23 |  | How long does the male emperor penguin incubate the egg?
  - text: «q how do they not freeze»
    labels:
    - record:p25 |  | How do emperor penguins avoid freezing?
  - text: «q what if it hatches and mum isnt back»
    labels:
    - record:p24 |  | What happens if an emperor chick hatches before its mother returns?
  - text: «q do polar bears hibernate»
    labels:
    - '|  |'
- - text: «q How did gold miners in the far north protect their leaven from the cold?»
    labels:
    - record:p21 |  |
- - text: «l From which military aircraft were Concorde's engines adapted?»
    labels:
    - record:p9 |  |
- - text: «q What job was given to the man who had sneaked aboard Shackleton's ship?»
    labels:
    - record:p2 |  |
- - text: «q How do bereaved emperor mothers sometimes behave towards other chicks?»
    labels:
    - record:p24 |  |
- - text: «q How was the supersonic airliner kept in trim as it accelerated?»
    labels:
    - record:p10 |  |
- - text: «l Which company manufactured the brakes of Concorde?»
    labels:
    - '|  |'
- - text: «q Which item was exempted from the weight limit on personal possessions when the Endurance was abandoned?»
    labels:
    - record:p2 |  |
- - text: «l Which other birds can produce a milk-like food as emperor penguins do?»
    labels:
    - record:p24 |  |
- - text: «l What killed the clergyman in the depot-laying party?»
    labels:
    - record:p6 |  |
- - text: «q Which visible signs show that a starter is beyond saving?»
    labels:
    - record:p16 |  |
- - text: «l Whom does the scientific name of the emperor penguin commemorate?»
    labels:
    - record:p22 |  |
- - text: «q With what improvised materials was the James Caird made watertight?»
    labels:
    - record:p4 |  |
- - text: «q Which sound showed Shackleton that he was close to civilisation?»
    labels:
    - record:p5 |  |
- - text: «q Why does rye dough in particular need to be acidic?»
    labels:
    - record:p19 |  |
- - text: «q What distinguishes a writ of mandamus from an injunction?»
    labels:
    - '|  |'
- - text: «q How does slow fermentation make minerals in bread more available?»
    labels:
    - record:p20 |  |
- - text: «l How far off did Worsley's recorded location of the sinking turn out to be?»
    labels:
    - record:p7 |  |
- - text: «l Which entrepreneur's bid for the British Concordes was turned down?»
    labels:
    - record:p14 |  |
- - text: «q What dental damage did Cherry-Garrard suffer on the trip to Cape Crozier?»
    labels:
    - record:p28 |  |
- - text: «q How did the three men adapt their footwear for traversing South Georgia?»
    labels:
    - record:p5 |  |
- - text: «l Which musician played on two continents in a single day thanks to supersonic travel?»
    labels:
    - record:p12 |  |
- - text: «l How many glass negatives did the photographer of Shackleton's expedition save?»
    labels:
    - '|  |'
- - text: «q How did Tony Benn justify the French spelling of the airliner's name?»
    labels:
    - record:p8 |  |
- - text: «l How warm can it become in the middle of a tightly packed group of penguins?»
    labels:
    - record:p25 |  |
- - text: «l How often was the navigator able to take a solar fix on the open-boat voyage to South Georgia?»
    labels:
    - record:p4 |  |
- - text: «l how tall are emperor penguins»
    labels:
    - record:p22 |  |
  - text: «q what do they eat»
    labels:
    - record:p26 |  | What do emperor penguins eat?
  - text: «q no what eats THEM»
    labels:
    - record:p26 |  | What eats emperor penguins?
  - text: «l how many are left»
    labels:
    - record:p27 |  | How many emperor penguins are left?
  - text: «l which zoos have them»
    labels:
    - '|  | Which zoos keep emperor penguins?'
- - text: «q how to make sourdough starter»
    labels:
    - record:p15 |  |
  - text: «q mine bubbled day 2 and now nothing»
    labels:
    - record:p15 |  | Why did my sourdough starter bubble on day two and then stop?
  - text: «q theres grey water on top»
    labels:
    - record:p16 |  | What does grey liquid on a sourdough starter mean?
  - text: «q going away for 2 months what do i do with it»
    labels:
    - record:p16 |  | How do I keep a sourdough starter during a long absence?
  - text: «q kombucha second ferment»
    labels:
    - '|  |'
- - text: «q In what industry had the chief private donor to Shackleton's expedition made his fortune?»
    labels:
    - record:p1 |  |
- - text: «l concord first flight»
    labels:
    - record:p8 |  |
  - text: «l i meant with passengers»
    labels:
    - record:p11 |  | When did Concorde first carry scheduled passengers?
  - text: «l how many seats»
    labels:
    - record:p12 |  | How many seats did Concorde have?
  - text: «l fuel use»
    labels:
    - record:p9 |  | How much fuel did Concorde use?
  - text: «l and a 747?»
    labels:
    - '|  | How much fuel does a Boeing 747 use?'
- - text: «l In which year did Portugal abolish its monarchy?»
    labels:
    - '|  |'
- - text: «q What trick with their plumage lets penguins accelerate before jumping onto the ice?»
    labels:
    - record:p26 |  |
- - text: «l What share of his body mass does a male emperor shed during his fast?»
    labels:
    - record:p23 |  |
- - text: «q In which phases of flight did Concorde use reheat?»
    labels:
    - record:p9 |  |
- - text: «q why did concordes nose bend»
    labels:
    - record:p10 |  |
  - text: «q what caused the crash»
    labels:
    - record:p13 |  | What caused the Concorde crash?
  - text: «l how many died»
    labels:
    - record:p13 |  | How many died in the Concorde crash?
  - text: «l name of the captain»
    labels:
    - '| record:p13 | Who was the captain of the Concorde that crashed?'
  - text: «l how many were built»
    labels:
    - record:p8 | record:p14 | How many Concordes were built?
- - text: «l By how much did Concorde stretch as it got hot?»
    labels:
    - record:p10 |  |
- - text: «q How did avian influenza affect emperor penguin colonies?»
    labels:
    - '| record:p27 |'
- - text: «l What was the name of the carpenter's cat aboard the Endurance?»
    labels:
    - '|  |'
- - text: «q Where were most of the victims of the Gonesse accident heading?»
    labels:
    - record:p13 |  |
- - text: «l Who coined the term for letting flour and water stand before the other ingredients go in?»
    labels:
    - record:p17 |  |
- - text: «l Who was the first woman to pilot Concorde?»
    labels:
    - '|  |'
- - text: «q Which modifications allowed Concorde back into the air?»
    labels:
    - record:p13 |  |
- - text: «l concorde top speed»
    labels:
    - record:p9 |  |
  - text: «l so how long to new york»
    labels:
    - record:p11 |  | How long did Concorde take to reach New York?
  - text: «l ticket price»
    labels:
    - record:p12 |  | How much did a Concorde ticket cost?
  - text: «q why did they stop»
    labels:
    - record:p14 | record:p13 | Why did Concorde stop flying?
  - text: «l where can i see one»
    labels:
    - record:p14 |  | Where can I see a Concorde?
- - text: «l What is the ratio of bacteria to yeast in a natural leaven?»
    labels:
    - record:p15 |  |
- - text: «l basic sourdough recipe grams»
    labels:
    - record:p17 |  |
  - text: «q it keeps sticking to the basket»
    labels:
    - record:p18 |  | How do I stop sourdough sticking to the proving basket?
  - text: «q best way to store once baked»
    labels:
    - record:p19 |  | How is baked sourdough best stored?
  - text: «q whys san francisco famous for it»
    labels:
    - record:p21 |  | Why is San Francisco famous for sourdough?
  - text: «l golden gate bridge toll»
    labels:
    - '|  |'
- - text: «q my sourdough comes out dense and gummy»
    labels:
    - record:p17 | record:p18 |
  - text: «l oven temp?»
    labels:
    - record:p18 |  | At what oven temperature is sourdough baked?
  - text: «q want it more sour»
    labels:
    - record:p19 |  | How do I make sourdough more sour?
  - text: «q can my celiac sister eat it»
    labels:
    - record:p20 |  | Can someone with coeliac disease eat sourdough?
  - text: «l calories per slice»
    labels:
    - '|  | How many calories are in a slice of sourdough?'
- - text: «l Who designed the original Rubik's cube mechanism?»
    labels:
    - '|  |'
- - text: «q Why has the wood of Shackleton's sunken vessel not decayed?»
    labels:
    - record:p7 |  |
- - text: «q Why does a violin have a sound post?»
    labels:
    - '|  |'
- - text: «l How many feathers per square centimetre does an emperor penguin have?»
    labels:
    - '| record:p25 |'
- - text: «l Which pope commissioned the ceiling of the Sistine Chapel?»
    labels:
    - '|  |'
- - text: «q For what purpose was the Endurance originally constructed?»
    labels:
    - record:p1 |  |
- - text: «q What does moisture in the oven do for a rising loaf?»
    labels:
    - record:p18 |  |
- - text: «q What gives away the location of penguin colonies from space?»
    labels:
    - record:p27 |  |
- - text: «l who was in charge on elephant island»
    labels:
    - record:p3 |  |
  - text: «q what did they eat there»
    labels:
    - record:p3 |  | What did Shackleton's men eat on Elephant Island?
  - text: «l how far was the boat trip to get help»
    labels:
    - record:p4 |  | How far did Shackleton sail to get help?
  - text: «l which ship finally picked them up»
    labels:
    - record:p5 |  | Which ship rescued the men on Elephant Island?
  - text: «q what about the group on the other side»
    labels:
    - record:p6 |  | What happened to Shackleton's party on the other side of Antarctica?
- - text: «q what was shackleton trying to do»
    labels:
    - record:p1 |  |
  - text: «l when did the ship sink»
    labels:
    - record:p2 |  | When did Shackleton's Endurance sink?
  - text: «q did they all survive»
    labels:
    - record:p5 | record:p6 | Did all of Shackleton's men survive?
  - text: «q has it been found»
    labels:
    - record:p7 |  | Has the wreck of the Endurance been found?
  - text: «q will they raise it»
    labels:
    - record:p7 |  | Will the wreck of the Endurance be raised?
  - text: «q how did he die in the end»
    labels:
    - '|  | How did Shackleton die?'
