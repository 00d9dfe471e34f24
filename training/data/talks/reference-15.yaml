- - text: «l Who composed La Cumparsita?»
    labels:
    - '| record:p20 |'
- - text: «q What was liquid metal used for in lighthouses?»
    labels:
    - record:p23 |  |
- - text: «l What is the name of the argot heard in tango songs?»
    labels:
    - record:p19 |  |
- - text: «q Why is the ornament on top of the Treasury scarred?»
    labels:
    - record:p2 |  |
- - text: «l Which alloy was used for the skin of the SR-71?»
    labels:
    - '|  |'
- - text: «l where is tango from»
    labels:
    - record:p19 |  |
  - text: «l whats the accordion thing»
    labels:
    - record:p20 |  | What is the accordion-like instrument in tango?
  - text: «q going to my first milonga how do i ask someone»
    labels:
    - record:p21 |  |
  - text: «q same as the ballroom one?»
    labels:
    - record:p21 |  | Is social tango the same as ballroom tango?
  - text: «q basic salsa step»
    labels:
    - '|  |'
- - text: «q How did the builder of the first Eddystone light meet his end?»
    labels:
    - record:p22 |  |
- - text: «l How many moons does Mars have?»
    labels:
    - '|  |'
- - text: «q what causes northern lights»
    labels:
    - record:p10 |  |
  - text: «l where to see them»
    labels:
    - record:p11 |  | Where can I see the northern lights?
  - text: «q we went and it just looked grey»
    labels:
    - record:p11 |  | Why did the northern lights look grey?
  - text: «q can those storms knock out power»
    labels:
    - record:p12 |  | Can geomagnetic storms knock out power?
  - text: «q do they make a noise»
    labels:
    - '|  | Do the northern lights make a noise?'
- - text: «l Which rival caravan city drew commerce away from Petra?»
    labels:
    - record:p1 |  |
- - text: «l How frequently can triptans be taken before they start to cause the problem they treat?»
    labels:
    - record:p18 |  |
- - text: «l Which tribe inhabited Petra's caves until recent decades?»
    labels:
    - record:p3 |  |
- - text: «q What did Dalén's invention do when night fell?»
    labels:
    - record:p24 |  |
- - text: «q What role does rennet play in making cheddar?»
    labels:
    - '|  |'
- - text: «l In which city was Gardel killed?»
    labels:
    - record:p20 |  |
- - text: «q How did the raid on Quebec's syrup stockpile come to light?»
    labels:
    - record:p27 |  |
- - text: «q Which restriction did the German emperor place on his military regarding a dance?»
    labels:
    - record:p19 |  |
- - text: «q What weather is needed to get maple sap flowing?»
    labels:
    - record:p25 |  |
- - text: «l Who translated the Rubaiyat into English in 1859?»
    labels:
    - '|  |'
- - text: «l Which spice shares a flavour compound with imitation maple syrup?»
    labels:
    - record:p26 |  |
- - text: «q Why did opponents of slavery favour sweetener from trees?»
    labels:
    - record:p27 |  |
- - text: «q What mistake did prospectors make during the great solar storm of 1859?»
    labels:
    - record:p12 |  |
- - text: «l Who was the chief god worshipped at Petra?»
    labels:
    - '|  |'
- - text: «l Which is the tallest lighthouse in the United States?»
    labels:
    - '|  |'
- - text: «q why r sloths so slow»
    labels:
    - record:p4 |  |
  - text: «q why do some look green»
    labels:
    - record:p5 |  | Why do some sloths look green?
  - text: «q can they swim»
    labels:
    - record:p4 |  | Can sloths swim?
  - text: «q were there giant ones»
    labels:
    - record:p6 |  | Were there giant sloths?
  - text: «q is it legal to own one»
    labels:
    - '|  | Is it legal to own a sloth?'
- - text: «q How did Birkeland imitate the polar lights in a laboratory?»
    labels:
    - record:p10 |  |
- - text: «q Why might chocolate have been wrongly accused of setting off headaches?»
    labels:
    - record:p17 |  |
- - text: «l richest man ever african king»
    labels:
    - record:p7 |  |
  - text: «q what happened in egypt»
    labels:
    - record:p8 |  | What happened when Mansa Musa was in Egypt?
  - text: «q did he build anything»
    labels:
    - record:p9 |  | Did Mansa Musa build anything?
  - text: «l who came after him»
    labels:
    - record:p9 |  | Who succeeded Mansa Musa?
  - text: «q and shaka zulu who was he»
    labels:
    - '|  |'
- - text: «q Why did the emperor of Mali try to avoid an audience with Egypt's ruler?»
    labels:
    - record:p8 |  |
- - text: «q how is maple syrup made»
    labels:
    - record:p25 |  |
  - text: «q does it hurt the tree»
    labels:
    - record:p25 |  | Does tapping hurt a maple tree?
  - text: «q amber vs dark»
    labels:
    - record:p26 |  | What is the difference between amber and dark maple syrup?
  - text: «q fridge or cupboard»
    labels:
    - record:p26 |  | Should maple syrup be kept in the fridge?
  - text: «q wasnt there a heist»
    labels:
    - record:p27 |  | Was there a maple syrup heist?
  - text: «q how is olive oil pressed»
    labels:
    - '|  |'
- - text: «l Which gas produces the violet edges of an aurora?»
    labels:
    - record:p10 |  |
- - text: «l who built petra»
    labels:
    - record:p1 |  |
  - text: «q why was it abandoned»
    labels:
    - record:p1 |  | Why was Petra abandoned?
  - text: «q what was the treasury for»
    labels:
    - record:p2 |  | What was the Treasury at Petra for?
  - text: «l best time to go»
    labels:
    - record:p2 |  | When is the best time to visit Petra?
  - text: «l ticket cost»
    labels:
    - '|  | What does a ticket to Petra cost?'
  - text: «l what movie was it in»
    labels:
    - record:p3 |  | Which film featured Petra?
- - text: «q Under what condition may a Scrabble player swap letters?»
    labels:
    - record:p14 |  |
- - text: «q Which natural form inspired Smeaton's tower?»
    labels:
    - record:p22 |  |
- - text: «q How did Butts decide on the distribution of letters in his game?»
    labels:
    - record:p13 |  |
- - text: «l oldest lighthouse»
    labels:
    - record:p22 |  |
  - text: «l no one thats still in use»
    labels:
    - record:p22 |  | What is the oldest lighthouse still in use?
  - text: «q why are they stripy»
    labels:
    - record:p23 |  | Why are lighthouses striped?
  - text: «q do people still work in them»
    labels:
    - record:p24 |  | Do people still work in lighthouses?
  - text: «q those 3 guys who disappeared»
    labels:
    - record:p24 |  | What happened to the three lighthouse keepers who disappeared?
- - text: «l How many litres of sap yield a single litre of syrup?»
    labels:
    - record:p25 |  |
- - text: «q What does thanking a partner imply at a tango social?»
    labels:
    - record:p21 |  |
- - text: «q What anatomical feature allows certain sloths to look almost behind themselves?»
    labels:
    - record:p4 |  |
- - text: «q can you use names in scrabble»
    labels:
    - record:p14 |  |
  - text: «l bonus for all 7»
    labels:
    - record:p14 |  | What is the bonus for using all seven tiles in Scrabble?
  - text: «q is ok a valid word»
    labels:
    - '| record:p14 | Is OK a valid word in Scrabble?'
  - text: «l who invented it»
    labels:
    - record:p13 |  | Who invented Scrabble?
  - text: «q monopoly free parking rule»
    labels:
    - '|  |'
- - text: «l What is the top value of the index used to predict auroral activity?»
    labels:
    - record:p11 |  |
- - text: «q What is said to have become of the ruler who preceded Mansa Musa?»
    labels:
    - record:p7 |  |
- - text: «l How long was a Canadian province without electricity because of space weather?»
    labels:
    - record:p12 |  |
- - text: «q How did Musa pay for his trip home?»
    labels:
    - record:p8 |  |
- - text: «l On which islands did ground sloths survive longest?»
    labels:
    - record:p6 |  |
- - text: «q What advice did Piazzolla get from his composition tutor?»
    labels:
    - record:p20 |  |
- - text: «l how often sloths poop»
    labels:
    - record:p5 |  |
  - text: «l how many babies»
    labels:
    - record:p5 |  | How many babies does a sloth have?
  - text: «q what hunts them»
    labels:
    - record:p4 |  | What hunts sloths?
  - text: «l koala lifespan»
    labels:
    - '|  |'
- - text: «q What brings the sugaring season to a close?»
    labels:
    - record:p25 |  |
- - text: «q What did an American president mistake some fossil claws for?»
    labels:
    - record:p6 |  |
- - text: «q What pretext did Burckhardt give for wanting to approach the ruins?»
    labels:
    - record:p3 |  |
- - text: «q zigzag lines in vision then headache»
    labels:
    - record:p16 |  |
  - text: «q why always on saturdays»
    labels:
    - record:p17 |  | Why do migraines come at weekends?
  - text: «q ibuprofen does nothing»
    labels:
    - record:p18 |  | What can I take for migraine if ibuprofen doesn't work?
  - text: «q im on the pill does that matter»
    labels:
    - record:p17 |  | Does being on the pill matter if I have migraine with aura?
  - text: «q does botox work»
    labels:
    - record:p18 |  | Does Botox work for migraine?
  - text: «q what about a daith piercing»
    labels:
    - '|  | Does a daith piercing help migraine?'
- - text: «l Which medieval map portrays the Malian king with a lump of gold?»
    labels:
    - record:p7 |  |
- - text: «q Can syrup also be made from birch or walnut sap?»
    labels:
    - '| record:p25 |'
- - text: «q Why are the pieces used in Scrabble competitions not engraved?»
    labels:
    - record:p15 |  |
- - text: «q How did the Nabataeans secure enough water for a city in the desert?»
    labels:
    - record:p1 |  |
- - text: «l How many stairs must be climbed to get to the Monastery?»
    labels:
    - record:p2 |  |
- - text: «l In what kind of building were early Scrabble sets manufactured?»
    labels:
    - record:p13 |  |
- - text: «q What are the timbers protruding from Timbuktu's great mosque used for?»
    labels:
    - record:p9 |  |
- - text: «q How is a sloth's coat suited to wet weather?»
    labels:
    - record:p5 |  |
- - text: «q What happens in the brain to produce the visual disturbance before a migraine?»
    labels:
    - record:p16 |  |
- - text: «q Why did Sweden switch to driving on the right?»
    labels:
    - '|  |'
- - text: «l What was the name of Mansa Musa's senior wife?»
    labels:
    - '|  |'
- - text: «l Which was the final manned light in Britain?»
    labels:
    - record:p24 |  |
- - text: «q How do noise-cancelling headphones suppress engine drone?»
    labels:
    - '|  |'
- - text: «l scrabble champion who doesnt speak french»
    labels:
    - record:p15 |  |
  - text: «l how much time do they get»
    labels:
    - record:p15 |  | How much time do tournament Scrabble players get?
  - text: «l highest score ever»
    labels:
    - '|  | What is the highest Scrabble score ever?'
  - text: «q how does castling work»
    labels:
    - '|  |'
