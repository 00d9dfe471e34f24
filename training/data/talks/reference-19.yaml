- - text: «q Why do sightseers mail pieces of Pompeii back?»
    labels:
    - record:p6 |  |
- - text: «q What punishment followed the brawl with people from a neighbouring town?»
    labels:
    - record:p1 |  |
- - text: «l Which household appliance supplied a part for the first apnoea machine?»
    labels:
    - record:p23 |  |
- - text: «l How many labourers died building the Trans-Siberian Railway?»
    labels:
    - '| record:p8 |'
- - text: «q By what mechanism does coffee keep people alert?»
    labels:
    - record:p20 |  |
- - text: «q What did Roman fullers use as a detergent?»
    labels:
    - record:p5 |  |
- - text: «q Why does the flytrap benefit from its habitat burning?»
    labels:
    - record:p25 |  |
- - text: «q Which creature shows that sleep does not require a brain?»
    labels:
    - record:p24 |  |
- - text: «q venus fly trap turning black»
    labels:
    - record:p27 | record:p26 |
  - text: «q is tap water ok»
    labels:
    - record:p27 |  | Is tap water all right for a Venus flytrap?
  - text: «q how does it know when to shut»
    labels:
    - record:p26 |  | How does a Venus flytrap know when to shut?
  - text: «l where are they from»
    labels:
    - record:p25 |  | Where are Venus flytraps from?
  - text: «q orchid wont rebloom»
    labels:
    - '|  |'
- - text: «l Who was the first subject in the experiments that revealed REM?»
    labels:
    - record:p19 |  |
- - text: «q What happens if a little moisture gets into chocolate as it melts?»
    labels:
    - record:p16 |  |
- - text: «q Why was a second Siberian line routed well to the north?»
    labels:
    - record:p12 |  |
- - text: «q can i feed my flytrap hamburger»
    labels:
    - record:p27 |  |
  - text: «l how long does it take to digest a bug»
    labels:
    - record:p26 |  | How long does a Venus flytrap take to digest an insect?
  - text: «q can i dig one up from the wild»
    labels:
    - record:p25 |  | Can I dig up a wild Venus flytrap?
  - text: «q growing them from seed»
    labels:
    - '|  | How are Venus flytraps grown from seed?'
- - text: «l Who was the first European to see the Victoria Falls?»
    labels:
    - '|  |'
- - text: «q Which accident is said to have led to silky chocolate?»
    labels:
    - record:p15 |  |
- - text: «q What might account for the Pompeians' dental health?»
    labels:
    - record:p4 |  |
- - text: «l Which city grew up because the railway had to bridge the Ob?»
    labels:
    - record:p7 |  |
- - text: «q What makes up the bulk of a wild flytrap's catch?»
    labels:
    - record:p26 |  |
- - text: «l how much sleep do i need»
    labels:
    - record:p21 |  |
  - text: «l and my 15 yr old»
    labels:
    - record:p21 |  | How much sleep does a fifteen-year-old need?
  - text: «q she cant get up in the mornings»
    labels:
    - record:p20 |  | Why can't teenagers get up in the morning?
  - text: «q i lie awake for hours myself»
    labels:
    - record:p22 |  | What helps if I lie awake for hours?
  - text: «q would wine help»
    labels:
    - record:p22 |  | Does wine help with sleep?
  - text: «q magnesium?»
    labels:
    - '|  | Does magnesium help with sleep?'
- - text: «l Where has the earliest trace of cacao use been detected?»
    labels:
    - record:p14 |  |
- - text: «l Which nation eats the most chocolate per head?»
    labels:
    - '|  |'
- - text: «q husband snores and gasps at night»
    labels:
    - record:p23 |  |
  - text: «q he wont wear a mask, other options»
    labels:
    - record:p23 |  | What are the alternatives to a mask for sleep apnoea?
  - text: «q whats rem»
    labels:
    - record:p19 |  |
  - text: «q why do ppl sleepwalk»
    labels:
    - '|  |'
  - text: «q heartburn remedies»
    labels:
    - '|  |'
- - text: «q dog ate chocolate»
    labels:
    - record:p18 |  |
  - text: «q what about cats»
    labels:
    - record:p18 |  | Is chocolate dangerous for cats?
  - text: «q the bar had white stuff on it, is that mould»
    labels:
    - record:p16 |  | Is the white coating on chocolate mould?
  - text: «q how to temper»
    labels:
    - record:p16 |  | How is chocolate tempered?
  - text: «q are grapes bad for dogs»
    labels:
    - '|  |'
- - text: «l Which gene is associated with needing little rest?»
    labels:
    - record:p21 |  |
- - text: «l Which structure fell down in 2010?»
    labels:
    - record:p6 |  |
- - text: «l In which English city was the Baikal train ferry constructed?»
    labels:
    - record:p9 |  |
- - text: «q how do dolphins sleep»
    labels:
    - record:p24 |  |
  - text: «q horses?»
    labels:
    - record:p24 |  | How do horses sleep?
  - text: «l ideal nap length for a human»
    labels:
    - record:p21 |  |
  - text: «q why is jetlag worse going east»
    labels:
    - record:p20 |  |
  - text: «l melatonin dose»
    labels:
    - '| record:p20 |'
- - text: «l Which brain chemical is deficient in narcolepsy?»
    labels:
    - '|  |'
- - text: «l To which tree was the volcanic plume likened?»
    labels:
    - record:p2 |  |
- - text: «l How frequent and prolonged must sleeplessness be to count as chronic?»
    labels:
    - record:p22 |  |
- - text: «l Which rock band filmed a concert in Pompeii's amphitheatre?»
    labels:
    - '|  |'
- - text: «q Why does a single brush of a hair not set the trap off?»
    labels:
    - record:p26 |  |
- - text: «q Which economies made the early line prone to accidents?»
    labels:
    - record:p8 |  |
- - text: «l Which heavy metal is a concern in some South American cocoa?»
    labels:
    - record:p18 |  |
- - text: «q What did genetic testing show about the figure wearing gold jewellery?»
    labels:
    - record:p4 |  |
- - text: «q How is ruby chocolate given its pink colour?»
    labels:
    - '|  |'
- - text: «q why did russia build the transsiberian»
    labels:
    - record:p8 |  |
  - text: «q who did the work»
    labels:
    - record:p8 |  | Who did the work of building the Trans-Siberian Railway?
  - text: «l toughest part»
    labels:
    - record:p9 |  | What was the toughest part of the Trans-Siberian Railway to build?
  - text: «q what was the czech thing»
    labels:
    - record:p10 |  | What did the Czechoslovak Legion do on the Trans-Siberian Railway?
  - text: «l orient express route»
    labels:
    - '|  |'
- - text: «l Who developed the technique of pouring plaster into cavities in the ash?»
    labels:
    - record:p4 |  |
- - text: «q Why did the Hindenburg use hydrogen rather than helium?»
    labels:
    - '|  |'
- - text: «l Whose transit papers let Jews escape across Russia in 1940?»
    labels:
    - record:p10 |  |
- - text: «q What incentive did prisoners have to lay track?»
    labels:
    - record:p8 |  |
- - text: «q What is the difference between a sonnet's Italian and English forms?»
    labels:
    - '|  |'
- - text: «l trans siberian how many days»
    labels:
    - record:p7 |  |
  - text: «q what are the classes»
    labels:
    - record:p11 |  | What classes are there on the Trans-Siberian Railway?
  - text: «q can i hop on and off»
    labels:
    - record:p11 |  | Can I hop on and off the Trans-Siberian Railway?
  - text: «q showers?»
    labels:
    - record:p11 |  | Are there showers on the Trans-Siberian Railway?
  - text: «q does it go to china»
    labels:
    - record:p12 |  | Does the Trans-Siberian Railway go to China?
  - text: «l fare»
    labels:
    - '|  | What is the fare on the Trans-Siberian Railway?'
- - text: «l who made the first chocolate bar»
    labels:
    - record:p15 |  |
  - text: «l no milk chocolate»
    labels:
    - record:p15 |  | Who invented milk chocolate?
  - text: «q didnt the aztecs use it as money»
    labels:
    - record:p14 |  | Did the Aztecs use cacao as money?
  - text: «l where's it grown now»
    labels:
    - record:p17 | record:p13 | Where is cocoa grown now?
  - text: «q why so expensive lately»
    labels:
    - record:p17 |  | Why has chocolate become expensive?
- - text: «q How were important visitors to the early digs deceived?»
    labels:
    - record:p3 |  |
- - text: «q How are pearls cultured in oysters?»
    labels:
    - '|  |'
- - text: «q How did a Pompeian sauce maker advertise his trade at home?»
    labels:
    - record:p1 |  |
- - text: «q How was cacao currency counterfeited?»
    labels:
    - record:p14 |  |
- - text: «l Which dairy product travelled from Siberia to British tables?»
    labels:
    - record:p10 |  |
- - text: «q What was confusing about clocks at Siberian stations until recently?»
    labels:
    - record:p7 |  |
- - text: «l How long did it take to electrify the whole Trans-Siberian route?»
    labels:
    - record:p12 |  |
- - text: «l Which insects fertilise cacao blossoms?»
    labels:
    - record:p13 |  |
- - text: «q How does a barcode's check digit catch errors?»
    labels:
    - '|  |'
- - text: «q Which step on the farm is essential for beans to taste of chocolate?»
    labels:
    - record:p13 |  |
- - text: «q what did people eat in pompeii»
    labels:
    - record:p5 | record:p1 |
  - text: «q did anyone see the eruption and write it down»
    labels:
    - record:p2 |  | Did anyone write an eyewitness account of the eruption of Vesuvius?
  - text: «l when was it rediscovered»
    labels:
    - record:p3 |  | When was Pompeii rediscovered?
  - text: «q is there a visitor limit»
    labels:
    - record:p6 |  | Is there a visitor limit at Pompeii?
  - text: «l krakatoa year»
    labels:
    - '|  |'
- - text: «l How much of the shop price of a bar goes to the farmer?»
    labels:
    - record:p17 |  |
- - text: «q Why are coaches lifted into the air at the Chinese border?»
    labels:
    - record:p12 |  |
- - text: «l How many players make up a water polo side?»
    labels:
    - '|  |'
- - text: «l In which residence was the great picture of Alexander found?»
    labels:
    - record:p5 |  |
- - text: «l when was pompeii destroyed»
    labels:
    - record:p2 |  |
  - text: «l how many died»
    labels:
    - record:p4 | record:p2 | How many people died at Pompeii?
  - text: «q are those real bodies»
    labels:
    - record:p4 |  | Are the figures at Pompeii real bodies?
  - text: «q is it all dug up»
    labels:
    - record:p3 |  | Has all of Pompeii been excavated?
  - text: «q train from rome to there»
    labels:
    - '|  | How do I get from Rome to Pompeii by train?'
- - text: «l How many sleeping places are there in a third-class Russian carriage?»
    labels:
    - record:p11 |  |
- - text: «q How do waterfowl on the edge of a group stay vigilant while resting?»
    labels:
    - record:p24 |  |
- - text: «q What religious dispute did drinking chocolate provoke?»
    labels:
    - record:p14 |  |
- - text: «q What evidence suggests that Vesuvius erupted later in the year than was long believed?»
    labels:
    - record:p2 |  |
- - text: «q Why are hypnotic drugs risky for older patients?»
    labels:
    - record:p22 |  |
