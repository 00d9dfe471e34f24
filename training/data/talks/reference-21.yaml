- - text: «q How does a fountain pen regulate its flow of ink?»
    labels:
    - '|  |'
- - text: «l Who had marked the insect that Urquhart came across in Mexico?»
    labels:
    - record:p13 |  |
- - text: «q Why are flamingos pink?»
    labels:
    - '|  |'
- - text: «q Which eccentric schemes for lifting the wreck were turned down?»
    labels:
    - record:p4 |  |
- - text: «q Why were family members on the warship when she went down?»
    labels:
    - record:p2 |  |
- - text: «l Which American inventor is depicted visiting Eiffel at the summit?»
    labels:
    - record:p21 |  |
- - text: «l Whose death led to state legislation on urgent access to insulin?»
    labels:
    - record:p28 |  |
- - text: «q With what device did Franzén detect the hull?»
    labels:
    - record:p4 |  |
- - text: «q How was Banting's assistant selected?»
    labels:
    - record:p23 |  |
- - text: «q What reason did a famous writer give for dining at a monument he loathed?»
    labels:
    - record:p17 |  |
- - text: «q did parisians hate the eiffel tower»
    labels:
    - record:p17 |  |
  - text: «q why wasnt it torn down»
    labels:
    - record:p18 |  | Why wasn't the Eiffel Tower torn down?
  - text: «q the guy who sold it»
    labels:
    - record:p19 |  | Who was the man who sold the Eiffel Tower?
  - text: «q was it always brown»
    labels:
    - record:p20 |  | Was the Eiffel Tower always brown?
  - text: «q why does pisa lean»
    labels:
    - '|  |'
- - text: «l Who first observed the cell clusters that secrete insulin?»
    labels:
    - record:p22 |  |
- - text: «l Which carmaker used the tower as an illuminated billboard?»
    labels:
    - record:p19 |  |
- - text: «q butterfly that looks like a monarch but isnt»
    labels:
    - record:p10 |  |
  - text: «l who figured out where they migrate, the real ones»
    labels:
    - record:p13 |  | Who found out where monarchs migrate?
  - text: «q should i raise them indoors»
    labels:
    - record:p14 |  | Should I raise monarch butterflies indoors?
  - text: «q moths eating my jumpers»
    labels:
    - '|  |'
- - text: «l Which city hosted the first Commonwealth Games?»
    labels:
    - '|  |'
- - text: «q Why is a chocolate bar a poor choice for treating low blood sugar?»
    labels:
    - record:p27 |  |
- - text: «q What is a newly hatched monarch larva's first meal?»
    labels:
    - record:p9 |  |
- - text: «q How do the larvae deal with milkweed's gummy sap?»
    labels:
    - record:p10 |  |
- - text: «q How was the Vasa's stability checked before departure?»
    labels:
    - record:p3 |  |
- - text: «q What do the poles on top of the museum building represent?»
    labels:
    - record:p7 |  |
- - text: «l eifel tower height»
    labels:
    - record:p18 |  |
  - text: «q why was it built»
    labels:
    - record:p15 |  | Why was the Eiffel Tower built?
  - text: «l how long did that take»
    labels:
    - record:p16 |  | How long did the Eiffel Tower take to build?
  - text: «q can i walk to the top»
    labels:
    - record:p21 |  | Can I walk to the top of the Eiffel Tower?
  - text: «l when does it sparkle»
    labels:
    - record:p20 |  | When does the Eiffel Tower sparkle?
  - text: «l tickets how much»
    labels:
    - '|  | How much are Eiffel Tower tickets?'
- - text: «q Why should people with diabetes vary where they inject?»
    labels:
    - record:p26 |  |
- - text: «q what does insulin do»
    labels:
    - record:p22 |  |
  - text: «q why no tablet form»
    labels:
    - record:p26 |  | Why is there no insulin tablet?
  - text: «q left my pen out of the fridge»
    labels:
    - record:p26 |  | Is an insulin pen all right out of the fridge?
  - text: «q feeling shaky and sweaty after my shot»
    labels:
    - record:p27 |  | What should I do if I am shaky and sweaty after injecting insulin?
  - text: «l how many units per carb»
    labels:
    - '| record:p26 | How many units of insulin are needed per gram of carbohydrate?'
- - text: «q What makes quicksand behave as a liquid?»
    labels:
    - '|  |'
- - text: «q restaurant in eiffel tower»
    labels:
    - record:p21 |  |
  - text: «q can i bring my suitcase»
    labels:
    - record:p21 |  | Can I bring a suitcase to the Eiffel Tower?
  - text: «q is it illegal to photograph at night»
    labels:
    - record:p20 |  | Is it illegal to photograph the Eiffel Tower at night?
  - text: «q wheelchair access»
    labels:
    - '|  | Does the Eiffel Tower have wheelchair access?'
  - text: «l louvre closed which day»
    labels:
    - '|  |'
- - text: «q How did the ship's decoration mock Sweden's adversaries?»
    labels:
    - record:p6 |  |
- - text: «l What did it cost the Swedish crown to build the Vasa?»
    labels:
    - '|  |'
- - text: «q Why did Lustig's victim not report the fraud?»
    labels:
    - record:p19 |  |
- - text: «l How long did Hodgkin work on the three-dimensional structure of the hormone?»
    labels:
    - record:p25 |  |
- - text: «q What meaning do people in Michoacán attach to the butterflies' arrival?»
    labels:
    - record:p12 |  |
- - text: «l Who led the Haitian Revolution?»
    labels:
    - '|  |'
- - text: «l By what name do Australians know the monarch?»
    labels:
    - record:p8 |  |
- - text: «q How closely does porcine insulin resemble the human hormone?»
    labels:
    - record:p25 |  |
- - text: «l How was the Swedish king related to his Polish enemy?»
    labels:
    - record:p1 |  |
- - text: «l swedish ship that sank right away, how many guns»
    labels:
    - record:p1 |  |
  - text: «l how many died»
    labels:
    - record:p2 |  | How many died on the Vasa?
  - text: «q why didnt it rot»
    labels:
    - record:p5 |  | Why didn't the Vasa rot?
  - text: «q what was found inside»
    labels:
    - record:p6 |  | What was found inside the Vasa?
  - text: «l when did the mary rose sink»
    labels:
    - '|  |'
- - text: «q Why was the tower's paint graded in tone from bottom to top?»
    labels:
    - record:p20 |  |
- - text: «l How often is the Eiffel Tower struck by lightning?»
    labels:
    - '|  |'
- - text: «l From which region did the tower's metal come?»
    labels:
    - record:p16 |  |
- - text: «q What change was made to the next vessel of the same design?»
    labels:
    - record:p3 |  |
- - text: «q Which alteration won Eiffel over to his employees' design?»
    labels:
    - record:p15 |  |
- - text: «l Which spy was caught thanks to signals picked up at the tower?»
    labels:
    - record:p18 |  |
- - text: «q How were the four legs brought level during assembly?»
    labels:
    - record:p16 |  |
- - text: «l who discovered insulin»
    labels:
    - record:p23 | record:p24 |
  - text: «l first patient»
    labels:
    - record:p23 |  | Who was the first patient given insulin?
  - text: «q is it true they sold it for $1»
    labels:
    - record:p24 |  | Was the insulin patent sold for one dollar?
  - text: «l so what does it cost in the us»
    labels:
    - record:p28 |  | What does insulin cost in the United States?
  - text: «q still made from pigs?»
    labels:
    - record:p25 |  | Is insulin still made from pigs?
  - text: «q how do statins work»
    labels:
    - '|  |'
- - text: «l Which East European scientist claimed priority over the Toronto team?»
    labels:
    - record:p24 |  |
- - text: «q why did the vasa sink»
    labels:
    - record:p3 record:p2 |  |
  - text: «l how far did it get»
    labels:
    - record:p2 |  | How far did the Vasa sail?
  - text: «q who got blamed»
    labels:
    - record:p3 |  | Who was blamed for the sinking of the Vasa?
  - text: «q how did they get it up»
    labels:
    - record:p4 |  | How was the Vasa raised?
  - text: «q can you go on board»
    labels:
    - record:p7 |  | Can visitors go aboard the Vasa?
  - text: «l opening hours»
    labels:
    - '|  | What are the Vasa Museum''s opening hours?'
- - text: «l How many times a second does a monarch beat its wings?»
    labels:
    - '|  |'
- - text: «q How did Banting meet his death?»
    labels:
    - record:p24 |  |
- - text: «q What went wrong with the very first insulin injection?»
    labels:
    - record:p23 |  |
- - text: «q What discovery about measuring tools helps explain the Vasa's asymmetry?»
    labels:
    - record:p1 |  |
- - text: «q monarch male or female how to tell»
    labels:
    - record:p8 |  |
  - text: «l how long in the chrysalis»
    labels:
    - record:p9 |  | How long does a monarch stay in the chrysalis?
  - text: «q mine went see through is it dead»
    labels:
    - record:p9 |  | Is a monarch chrysalis that has turned transparent dead?
  - text: «q are they poisonous»
    labels:
    - record:p10 |  | Are monarch butterflies poisonous?
  - text: «q fixing a torn wing»
    labels:
    - '|  | How do I fix a monarch''s torn wing?'
- - text: «l where do monarchs go in winter»
    labels:
    - record:p11 record:p12 |  |
  - text: «q how do they know the way»
    labels:
    - record:p11 |  | How do monarch butterflies navigate?
  - text: «l best month to visit»
    labels:
    - record:p12 |  | What is the best month to visit the monarch sanctuaries?
  - text: «q are they declining»
    labels:
    - record:p14 |  | Are monarch butterflies declining?
  - text: «q what should i plant»
    labels:
    - record:p14 | record:p9 | What should I plant for monarch butterflies?
  - text: «q how to attract hummingbirds»
    labels:
    - '|  |'
- - text: «l For how long were the salvaged timbers doused with preservative?»
    labels:
    - record:p5 |  |
- - text: «q Why was the first inhaled insulin withdrawn from the market?»
    labels:
    - '|  |'
- - text: «q How is the size of the wintering population gauged?»
    labels:
    - record:p13 |  |
- - text: «l Which board game was recovered from the Vasa?»
    labels:
    - record:p6 |  |
- - text: «q How does an egg-laying monarch recognise the right plant?»
    labels:
    - record:p9 |  |
- - text: «q What is the objection to growing non-native milkweed in mild climates?»
    labels:
    - record:p14 |  |
- - text: «l In which body part does a migrating monarch keep time?»
    labels:
    - record:p11 |  |
- - text: «l Where is the pale variant of the monarch unusually frequent?»
    labels:
    - record:p8 |  |
- - text: «l Which skyscraper ended the tower's reign as the highest structure?»
    labels:
    - record:p18 |  |
- - text: «q How do certain Mexican birds manage to prey on toxic butterflies?»
    labels:
    - record:p10 |  |
- - text: «q What did Eiffel get in exchange for financing most of the project?»
    labels:
    - record:p15 |  |
- - text: «l On which chromosome is the human insulin gene found?»
    labels:
    - '|  |'
- - text: «l How much weight was saved by changing the Vasa's fasteners?»
    labels:
    - record:p5 |  |
