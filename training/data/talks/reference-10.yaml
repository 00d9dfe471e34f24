- - text: «q meshwell orange light»
    labels:
    - record:p8 |  |
  - text: «l how far apart should they be»
    labels:
    - record:p7 | record:p8 | How far apart should Meshwell units be?
  - text: «q can i just cable them together»
    labels:
    - record:p11 |  | Can Meshwell units be linked by cable?
  - text: «q how to factory reset»
    labels:
    - record:p12 |  | How do I factory reset a Meshwell unit?
  - text: «q wait i only need to see the password»
    labels:
    - record:p12 |  | How do I see my Meshwell Wi-Fi password?
- - text: «q How can the boiler be fired by hand when the wireless link to the dial drops?»
    labels:
    - record:p28 |  |
- - text: «l After how many charges should the bike battery still hold eighty percent?»
    labels:
    - record:p14 |  |
- - text: «q Can the Hearthly thermostat report how much gas was burned each month?»
    labels:
    - '|  |'
- - text: «q How is the bobbin tension adjusted on a sewing machine?»
    labels:
    - '|  |'
- - text: «l Which vaccinations does a kitten need before going outdoors?»
    labels:
    - '|  |'
- - text: «l Which fluid belongs in the Fennet's hydraulic brakes?»
    labels:
    - record:p16 |  |
- - text: «q What can cause phantom rooms to show up on the cleaning map?»
    labels:
    - record:p2 |  |
- - text: «l How distant must everybody be before the heating is turned down automatically?»
    labels:
    - record:p27 |  |
- - text: «l Which fault code signals that the robot's rotating laser is stuck?»
    labels:
    - record:p5 |  |
- - text: «q Why are rechargeable cells discouraged in the thermostat?»
    labels:
    - record:p26 |  |
- - text: «q Which features are sacrificed by putting the Meshwell into bridge mode?»
    labels:
    - record:p11 |  |
- - text: «q robot vacuum wont connect to wifi»
    labels:
    - record:p1 |  |
  - text: «q ok working. how do i keep it away from the dog bowl»
    labels:
    - record:p2 |  | How do I keep the Dustlark robot vacuum away from the dog bowl?
  - text: «q now it says error 8»
    labels:
    - record:p5 |  | What does Error 8 mean on the Dustlark robot vacuum?
  - text: «q can i put floor cleaner in it»
    labels:
    - record:p3 |  | Can I put floor cleaner in the Dustlark robot vacuum?
  - text: «q does it work with alexa»
    labels:
    - '|  | Does the Dustlark robot vacuum work with Alexa?'
- - text: «q How does the owner work out which hardness value to give the coffee machine?»
    labels:
    - record:p18 |  |
- - text: «q What becomes of passages marked in a library book after the loan ends?»
    labels:
    - record:p23 |  |
- - text: «l What is the size limit on documents mailed to the e-reader?»
    labels:
    - record:p22 |  |
- - text: «q Why should the vacuum's charging base not stand in a sunny spot?»
    labels:
    - record:p1 |  |
- - text: «q Does working as a food courier affect the bicycle's guarantee?»
    labels:
    - record:p17 |  |
- - text: «q Will the bicycle's lamp keep working once the motor has run out of power?»
    labels:
    - record:p15 |  |
- - text: «l By what proportion should the milk expand before the wand is pushed deeper?»
    labels:
    - record:p20 |  |
- - text: «q What is the point of leaving the modem disconnected for a while before installing the mesh system?»
    labels:
    - record:p7 |  |
- - text: «l What is the largest number of nodes one Meshwell network supports?»
    labels:
    - record:p7 |  |
- - text: «q Which material are the burrs of the Brevona's grinder made from?»
    labels:
    - '| record:p19 |'
- - text: «q Why was the Library of Alexandria founded?»
    labels:
    - '|  |'
- - text: «l How many storeys can the Dustlark keep in memory?»
    labels:
    - record:p2 |  |
- - text: «l dustlark battery life»
    labels:
    - record:p6 |  |
  - text: «l how often new brushes»
    labels:
    - record:p4 |  | How often do the Dustlark's brushes need replacing?
  - text: «q can the filter be washed»
    labels:
    - record:p4 |  | Can the Dustlark's filter be washed?
  - text: «l how loud is it»
    labels:
    - '|  | How loud is the Dustlark robot vacuum?'
  - text: «q get red wine out of sofa»
    labels:
    - '|  |'
- - text: «q my espresso is sour and comes out really fast»
    labels:
    - record:p19 |  |
  - text: «q spiral light just came on»
    labels:
    - record:p21 |  | What does the spiral light on the Brevona espresso machine mean?
  - text: «q not that one sorry, the drop»
    labels:
    - record:p21 |  | What does the droplet light on the Brevona espresso machine mean?
  - text: «q hardly any steam either»
    labels:
    - record:p20 |  | Why is the steam weak on the Brevona espresso machine?
  - text: «q air fryer chips how long»
    labels:
    - '|  |'
- - text: «l How long does Hearthly need to work out how fast a house heats up?»
    labels:
    - record:p27 |  |
- - text: «l In which colours is the Fennet City frame sold?»
    labels:
    - '|  |'
- - text: «q How can a deformed side brush be restored without buying another?»
    labels:
    - record:p4 |  |
- - text: «l What ratio of petrol to oil does a two-stroke chainsaw need?»
    labels:
    - '|  |'
- - text: «q What should be done if the e-reader has been splashed with salt water?»
    labels:
    - record:p25 |  |
- - text: «l Where is the tool for removing hair from the roller kept?»
    labels:
    - record:p4 |  |
- - text: «q What must be done before a port forwarding rule is created for a machine?»
    labels:
    - record:p11 |  |
- - text: «l How long does a borrower have to accept a hold before losing their turn?»
    labels:
    - record:p23 |  |
- - text: «l Which type of heating is incompatible with the Hearthly?»
    labels:
    - record:p26 |  |
- - text: «l What torque is specified for the bolts that hold the handlebar?»
    labels:
    - record:p13 |  |
- - text: «q Which indicator colour warns that a Meshwell unit must not be unplugged?»
    labels:
    - record:p8 |  |
- - text: «q What packing material has to come out before the robot is first used?»
    labels:
    - record:p1 |  |
- - text: «q ereader frozen»
    labels:
    - record:p25 |  |
  - text: «q make text bigger»
    labels:
    - record:p24 |  | How do I make the text bigger on the Pagelet?
  - text: «q emailed a book to it and it never showed up»
    labels:
    - record:p22 |  | Why didn't a book emailed to the Pagelet arrive?
  - text: «q printer says offline»
    labels:
    - '|  |'
- - text: «q What is unusual about the way one of the Fennet's pedals screws in?»
    labels:
    - record:p13 |  |
- - text: «q turn off kids internet at night»
    labels:
    - record:p10 |  |
  - text: «q is that free»
    labels:
    - record:p10 |  | Are Meshwell's family profiles free?
  - text: «q my son gets round it somehow»
    labels:
    - record:p10 |  | How can a child's phone get around Meshwell family profiles?
  - text: «q separate wifi for visitors»
    labels:
    - record:p9 |  |
  - text: «q can i run a vpn on the router»
    labels:
    - '|  | Can I run a VPN on the Meshwell router?'
- - text: «q ebike brakes squeaking»
    labels:
    - record:p16 |  |
  - text: «q can i jet wash it»
    labels:
    - record:p16 |  | Can I pressure wash the Fennet e-bike?
  - text: «l how fast does it go»
    labels:
    - record:p15 |  | How fast does the Fennet e-bike go?
  - text: «q what if i derestrict it»
    labels:
    - record:p17 | record:p15 | What happens if I remove the Fennet's speed limit?
  - text: «q do i need a licence for a moped»
    labels:
    - '|  |'
- - text: «l What is the highest door threshold that the Dustlark can climb?»
    labels:
    - '|  |'
- - text: «l What shutter speed is recommended for photographing the Milky Way?»
    labels:
    - '|  |'
- - text: «l For how long does Legacy Pairing suspend the faster band?»
    labels:
    - record:p9 |  |
- - text: «q How is a custom shot size saved on the Brevona?»
    labels:
    - record:p19 |  |
- - text: «l How far back do the paid reports of visited websites go?»
    labels:
    - record:p10 |  |
- - text: «q brevona says tank empty but its full»
    labels:
    - record:p18 |  |
  - text: «q can i use preground»
    labels:
    - record:p19 |  | Can I use ready-ground coffee in the Brevona?
  - text: «q best non dairy milk for it»
    labels:
    - record:p20 |  | Which non-dairy milk foams best with the Brevona?
  - text: «q which bits are dishwasher safe»
    labels:
    - record:p21 |  | Which Brevona parts are dishwasher safe?
  - text: «l wattage»
    labels:
    - '|  | What is the wattage of the Brevona espresso machine?'
- - text: «l what batteries does the hearthly take»
    labels:
    - record:p26 |  |
  - text: «q does it still work if internet goes down»
    labels:
    - record:p28 |  | Does the Hearthly thermostat work without internet?
  - text: «q we're away 3 weeks in january, worried about pipes»
    labels:
    - record:p27 |  | How does the Hearthly thermostat protect pipes while we are away?
  - text: «q toddler keeps twisting it»
    labels:
    - record:p28 |  | How do I lock the Hearthly thermostat against children?
  - text: «q how to bleed a radiator»
    labels:
    - '|  |'
- - text: «l What is charged for a new shipping box if the original was thrown out?»
    labels:
    - record:p17 |  |
- - text: «q does pagelet do pdf»
    labels:
    - record:p22 |  |
  - text: «q library books?»
    labels:
    - record:p23 |  | Can I borrow library books on the Pagelet?
  - text: «q can i read it in the bath»
    labels:
    - record:p25 |  | Is the Pagelet waterproof?
  - text: «q i can see the old page faintly behind the text»
    labels:
    - record:p24 |  | Why does the Pagelet show traces of the previous page?
  - text: «l how long is the warranty»
    labels:
    - '|  | How long is the Pagelet''s warranty?'
- - text: «q Which gesture dims the Pagelet's screen?»
    labels:
    - record:p24 |  |
- - text: «l How long does the limescale removal programme run?»
    labels:
    - record:p21 |  |
- - text: «l How many pixels per inch does the Pagelet's display have?»
    labels:
    - '|  |'
- - text: «q Why might the vacuum fail to continue an unfinished job after recharging late in the evening?»
    labels:
    - record:p6 |  |
- - text: «q How can the motor help when wheeling the bike up a slope on foot?»
    labels:
    - record:p15 |  |
- - text: «q How should a hearing aid's wax guard be changed?»
    labels:
    - '|  |'
- - text: «l fennet range»
    labels:
    - record:p15 |  |
  - text: «l charge time»
    labels:
    - record:p14 |  | How long does the Fennet e-bike take to charge?
  - text: «q i wont be riding it dec to march»
    labels:
    - record:p14 |  | How should the Fennet battery be stored over winter?
  - text: «q can i put a child seat on»
    labels:
    - '| record:p13 | Can a child seat be fitted to the Fennet e-bike?'
  - text: «l whats the max load»
    labels:
    - record:p13 |  | What is the maximum load of the Fennet e-bike?
- - text: «l How high is the mopping cloth raised over rugs?»
    labels:
    - record:p3 |  |
- - text: «q What must an owner do so that a second-hand purchaser can activate a mesh unit?»
    labels:
    - record:p12 |  |
