- - text: «h Hello Aoife.» Sticking notes often follow dry air. «q When did it start», and «q has the heating changed»? «l Do you have humidity readings», «l what does the organ builder say», and «l what would a digital one cost»?
    drew: memory:start-guess record:heating record:hum-2 record:rebuild record:digital-new
    labels:
    - record:faults memory:start-guess |  | When did the organ's sticking notes start?
    - record:heating | memory:warm |
    - record:tuner record:hum-2 |  |
    - record:rebuild record:tuner | record:repair |
    - record:digital-new memory:price-guess | record:digital-old |
  - text: The chancel division is fine, but the grilles blow under the west gallery. «l Is there a humidifier card for the gallery organ»? «l What did your regular tuner find»? «q Could the nave run cooler», and «l does the county's grant fix the temperature»?
    drew: record:hum-1 record:repair
    labels:
    - record:hum-1 |  |
    - record:tuner | record:repair |
    - memory:warm | record:heating |
    - '| record:heating |'
  - text: At worst €8,750 against €151,000. «l Has anyone worked on the tower washroom's pipes»? «l Which fund could pay», «l how much may you approve», and «l would replacing the organ breach any grant»?
    drew: record:funds record:heritage
    labels:
    - record:plumber |  |
    - record:funds | memory:bequest |
    - record:chapter |  |
    - record:heritage |  |
  - text: «l Will it be playable for Easter», or «l should you hire a stand-in»? «l Are there summer bookings that depend on the pipe organ», and «l when does the chapter next sit»?
    drew: record:organist record:festival record:chapter
    labels:
    - record:repair | memory:easter record:chapter | Will the organ be playable for Easter?
    - record:hire | memory:easter |
    - record:festival | record:heritage |
    - record:chapter |  |
  - text: «l Would the insurers pay for drying damage»? «q Who could check the tank weekly», and «o would you be content to keep the Telford»?
    drew: record:insurance
    labels:
    - record:insurance |  |
    - '| memory:verger |'
    - memory:want | memory:age |
  - text: I recommend restoring water to WH-1 and accepting Tracey's estimate, with no digital purchase. «g Shall I draft that for the chapter?»
- - text: «h Hello Aoife!» A note droning through the sermon must be mortifying. «q Is it worse at some times of year?» «o What draws you to digital?»
    labels:
    - record:faults | memory:start-guess | Is the organ worse at some times of year?
    - memory:want |  |
  - text: Let me start with the basics. «q What happens when it misbehaves?» «o And what does your organist want, really?»
    drew: memory:want
    labels:
    - memory:symptom | record:organist | What happens when the organ misbehaves?
    - memory:fergal record:organist |  |
  - text: That's a very human wish. «l Has the organist put anything in writing?» «o Do you think people would hear the difference?» «q How are you getting through Sundays?»
    drew: memory:ear
    labels:
    - record:organist | record:faults |
    - memory:ear | record:festival |
    - memory:coping | record:organist |
  - text: I wonder if it's just thirsty. «q Is there anything that keeps the air moist in there?» «o Would you mind keeping it if it behaved?»
    drew: memory:damp
    labels:
    - record:hum-1 record:hum-2 | memory:damp |
    - memory:want |  | Would you mind keeping the pipe organ if it behaved?
  - text: «o How do you think the congregation would feel about losing the pipes?» «l And do you have a price for the electronic one?»
    drew: record:digital-old
    labels:
    - '| record:chapter |'
    - record:digital-new memory:price-guess | record:digital-old |
  - text: I'd give the old thing some moisture and six weeks before writing its obituary. «t All the best, Aoife.»
- - text: |-
      The chapter will expect:
      1. **The instrument**: «l builder and date», «l last restoration», «l tuning log»
      2. **Options**: «l digital quotes», «l rebuild estimate»
      3. **Constraints**: «l heritage permission», «l funds in hand»
    drew: record:heritage record:faults record:digital-new record:rebuild record:funds
    labels:
    - record:heritage | memory:age | Who built the organ, and when?
    - record:heritage record:tuner |  |
    - record:tuner | record:faults |
    - record:digital-new | record:digital-old |
    - record:rebuild | record:repair memory:repair-guess |
    - record:consent record:heritage |  |
    - record:funds |  |
  - text: |-
      Removal would trigger a €180,000 repayment. Faults begin in November, so:
      - «l Heating changes»
      - «l Humidity records»
      - «l Tuner's diagnosis»
      - «l Any minor repair quote»
    drew: record:heating record:festival record:tuner
    labels:
    - record:heating |  |
    - record:tuner record:hum-2 |  |
    - record:tuner |  |
    - record:repair | record:plumber |
  - text: |-
      The festival would be lost too.
      1. «l Humidifier records, both divisions»
      2. «l Tracey's estimate»
      3. «l Temporary instrument hire»
      4. «l Diocesan consent process»
    drew: record:repair record:hire record:consent
    labels:
    - record:hum-1 record:hum-2 |  |
    - record:repair |  |
    - record:hire |  |
    - record:consent |  |
  - text: |-
      Please complete:
      | Yearly cost | € |
      |---|---|
      | «l Routine tuning» | |
      | «l Emergency call-outs» | |
      | «l Digital maintenance» | |
      | «l Organ insurance premium» | |
    drew: memory:verger record:faults record:digital-new record:insurance
    labels:
    - record:tuner | record:repair record:insurance | What does routine tuning cost a year?
    - record:faults |  | What do emergency call-outs cost?
    - '| record:digital-new | What would maintaining a digital organ cost a year?'
    - '| record:insurance |'
  - text: |-
      Remaining:
      - «l Cause of the water supply failure»
      - «l Date of the chapter meeting»
      - «l Chapter's stance on a new appeal»
    drew: record:chapter
    labels:
    - record:plumber | record:hum-1 |
    - record:chapter |  |
    - record:chapter |  |
  - text: '**Proposal:** repair from the Kavanagh bequest and confirm the festival. «g Agreed?»'
- - text: «h Dear Ms Ní Mhurchú», I should be glad to. Would you be so good as to tell me «l whether an independent adviser has examined the organ», and «l whether it was given or restored on any conditions»? I would also like to know «l when the chapter meets», and «o what the congregation is likely to feel».
    drew: record:consent record:heritage record:chapter
    labels:
    - '| record:consent record:tuner |'
    - record:heritage |  | Was the organ given or restored on any conditions?
    - record:chapter |  |
    - '| record:chapter |'
  - text: «t Thank you.» «q Has Dr Boyd been invited», since she comes free? «o Were you aware of the Heritage Council's condition?» And might I see «l the tuner's latest notes», and «l the price of the digital instrument»?
    drew: record:consent record:tuner record:hire
    labels:
    - '| record:consent |'
    - '| record:heritage |'
    - record:tuner |  |
    - record:digital-new memory:price-guess | record:digital-old |
  - text: Mr Tracey is encouraging. Might I ask «l whether he has sent an estimate», «q why the air in the case should be so dry», and «l whether there is a quotation to purchase, rather than hire, a digital organ»?
    labels:
    - record:repair |  | Has Mr Tracey sent an estimate?
    - record:hum-1 record:heating record:plumber | memory:damp |
    - record:digital-new | record:digital-old |
  - text: If you will bear with me, «l is there a legacy reserved for the organ», «l could it lawfully be spent on an electronic one», and «o how do you suppose the Dean inclines»?
    labels:
    - record:funds memory:bequest |  |
    - record:funds memory:bequest |  | Could the legacy be spent on an electronic organ?
    - '| record:chapter |'
  - text: Lastly, «l has any plumber been at work in the tower»? «r And would you kindly send the chapter minutes once more?»
    drew: record:plumber
    labels:
    - record:plumber |  |
    - record:chapter |  |
  - text: «t I am most obliged.» My counsel is to mend, and to invite Dr Boyd to confirm it. «g May I write to her?»
- - text: «l ciphers per month»? «q which division»? «l tuning spend»? «l RH%»? «l concert income»? «l budget»?
    drew: record:tuner record:hum-2 record:chapter record:parking
    labels:
    - record:faults |  |
    - record:tuner | record:hum-2 | Which division has the ciphers?
    - record:faults record:tuner |  |
    - record:tuner record:hum-2 |  | What is the relative humidity in the organ?
    - record:festival |  |
    - record:funds | record:chapter |
  - text: 28% on the great. «l great humidifier status»? «q why dry»? «l liam's repair price»? «l funds»? «l recital takings»?
    drew: record:hum-1 record:repair record:funds record:shop
    labels:
    - record:hum-1 |  |
    - record:hum-1 record:plumber record:heating |  | Why is the Great organ so dry?
    - record:repair |  |
    - record:funds |  |
    - record:festival | record:heritage |
  - text: bequest covers it. «l washroom plumbing job»? «l heating setpoint»? «l digital quote»? «l festival booking»? «l ur limit»?
    drew: record:plumber record:heating record:digital-new record:festival
    labels:
    - record:plumber |  |
    - record:heating |  |
    - record:digital-new | record:digital-old memory:price-guess |
    - record:festival |  |
    - record:chapter |  | What is your spending limit?
  - text: «l reconnect cost»? «l grant clawback»? «l clawback ends when»? «l easter date»? «o still want digital»?
    drew: record:plumber record:heritage memory:want
    labels:
    - record:plumber |  |
    - record:heritage |  |
    - record:heritage |  |
    - record:chapter |  |
    - memory:want |  |
  - text: «l liam start date»? «l hire organ monthly»? «l min term»?
    drew: record:repair record:hire
    labels:
    - record:repair |  |
    - record:hire |  |
    - record:hire |  | What is the minimum term for organ hire?
  - text: water back on, then liam. «i ring the plumber now»
- - text: «q How long has it been doing that?»
    drew: memory:start-guess
    labels:
    - memory:start-guess record:faults |  | How long have the organ's notes been sticking?
  - text: «q Did anything change around then?»
    labels:
    - record:heating record:plumber | memory:warm memory:verger | Did anything change around Advent?
  - text: «q Is the church warmer than it used to be?»
    labels:
    - record:heating | memory:warm |
  - text: «l What does the man who tunes it reckon?»
    labels:
    - record:tuner | record:repair |
  - text: «l Would it be dear to put right?»
    labels:
    - record:repair memory:repair-guess | record:rebuild record:plumber | Would the organ be dear to put right?
  - text: «l How soon could he start?»
    labels:
    - record:repair |  | How soon could the tuner start?
- - text: «l Is "dying" recorded in any professional report», or «o merely the organist's opinion»? «o What do you suppose restoration would cost», and «l has anyone quoted»?
    drew: memory:repair-guess
    labels:
    - record:tuner | record:organist record:rebuild |
    - record:organist | memory:age | Is it merely the organist's opinion that the organ is dying?
    - memory:repair-guess | record:rebuild record:repair |
    - record:repair record:rebuild |  | Has anyone quoted for restoring the organ?
  - text: '"I imagine" isn''t a figure. «l Is there a letter from an organ builder»? «l What does the tuner''s book record»? «o How old do you think the leatherwork is», and «l when was it really renewed»?'
    drew: record:rebuild record:tuner memory:age
    labels:
    - record:rebuild |  |
    - record:tuner |  |
    - record:tuner memory:age |  |
    - record:tuner |  | When was the leatherwork renewed?
  - text: Harland never saw it; Liam did, and says the leather has thirty years. «o Whom do you believe?» «l What is Liam's price»? «o Your recollection of the digital price», and «l the current quotation»?
    drew: memory:damp record:repair memory:price-guess record:digital-new
    labels:
    - '| memory:age | Do you believe Harland or Liam about the organ''s condition?'
    - record:repair |  |
    - memory:price-guess |  |
    - record:digital-new |  | What is the current quotation for the digital organ?
  - text: «l Was there an earlier, lower digital quote»? «l Has any other maker offered»? «l How long is a digital expected to last», and «l can the Kavanagh money, if any, be used for it»?
    drew: record:digital-old record:digital-new record:funds
    labels:
    - record:digital-old |  |
    - '| record:hire record:digital-new |'
    - record:digital-new |  |
    - record:funds memory:bequest |  | Can the Kavanagh money be used for a digital organ?
  - text: «l Was public money spent on the 2009 work», and «l is it repayable»? «l Confirm the number of stuck notes in January.»
    drew: record:heritage record:faults
    labels:
    - record:heritage |  |
    - record:heritage |  | Is the public money for the 2009 work repayable?
    - record:faults |  |
  - text: The evidence shows a dry organ and not a dying one. «o Do you accept that?»
    labels:
    - memory:age memory:damp |  | Do you accept the organ is dry rather than dying?
- - text: |-
      I'd like data in this form:
      ```
      date, temp_C, RH_pct, pitch_Hz
      ```
      «l Is there a logger in the organ»? «q Is a humidifier fitted», «l when was the blower serviced», and «l what's the heating schedule»?
    drew: record:hum-2 record:blower record:heating
    labels:
    - '| record:tuner record:hum-2 |'
    - record:hum-1 record:hum-2 |  |
    - record:blower |  |
    - record:heating |  |
  - text: 'The blower pulls 20 C nave air straight in. WH-2 implies a WH-1: «l what''s its status»? «q Where does its water come from», and «l has a plumber touched that line»? «l What RH does the builder specify»?'
    drew: record:hum-1
    labels:
    - record:hum-1 |  | What is WH-1's status?
    - record:hum-1 |  | Where does WH-1's water come from?
    - record:plumber |  | Has a plumber touched WH-1's water line?
    - record:rebuild record:tuner |  |
  - text: 'Motor runs, valve sound, no water: the supply is off upstream. «l Any invoice for work in the tower»? «l What RH was measured in the Great»? «q Is there a low-water alarm», and «l are the soundboards split»?'
    drew: record:plumber record:repair
    labels:
    - record:plumber |  |
    - record:tuner |  |
    - record:repair | record:hum-1 |
    - record:tuner record:repair |  |
  - text: Target 50 to 55% RH. «l When was WH-1 last serviced», «l how many litres a day does it draw», and «q can the gallery grilles be closed»? «l Any price for a data logger»?
    drew: record:hum-1
    labels:
    - record:hum-1 |  |
    - record:hum-1 |  | How many litres a day does WH-1 draw?
    - '| record:heating |'
    - '|  |'
  - text: «l Is the wind pressure stable», to exclude the blower? «l When does the Warm Welcome heating end?»
    drew: record:blower record:heating
    labels:
    - record:blower |  |
    - record:heating |  |
  - text: Restore supply, fit the alarm, log RH daily, and don't retune until it has settled.
- - text: Certainly. «q How much is the organ used», and «q what do you do when a note sticks»? «l Have any concerts been cancelled»? «q Any building work lately», and «l is a big event coming up»?
    drew: memory:verger memory:symptom
    labels:
    - '| memory:want record:heritage record:festival |'
    - memory:coping memory:symptom |  |
    - '| record:faults record:festival |'
    - record:plumber |  |
    - record:festival memory:easter |  |
  - text: That retirement may matter. «q What did the verger check up there», and «q who does it now»? «l What's in the concert diary for spring»? «l How many services have been disrupted»?
    drew: memory:verger record:heating record:organist
    labels:
    - '| memory:verger record:hum-1 |'
    - '| memory:verger | Who does the verger''s gallery checks now?'
    - record:festival | memory:easter |
    - record:faults |  |
  - text: Fergal doesn't want digital at all. «q Did you get Liam in», and «l what did he say»? «l Has the Murphy family complained»? «l Is any festival booked», and «l could you hire something for Easter»?
    drew: record:organist record:festival record:hire
    labels:
    - record:tuner | record:repair |
    - record:tuner | record:repair | What did Liam say about the organ?
    - '| record:organist |'
    - record:festival |  |
    - record:hire |  |
  - text: «o Do you think Fergal would really resign»? «l What would repair cost», «l what would the digital cost», and «l would you need the bishop's permission»?
    drew: record:repair record:digital-new record:consent
    labels:
    - memory:fergal | record:organist |
    - record:repair memory:repair-guess | record:rebuild |
    - record:digital-new memory:price-guess |  |
    - record:consent |  |
  - text: «l Is the gallery humidifier working»? «l Has the heating been turned up this winter»? «c Anything else I should know?»
    drew: record:hum-1
    labels:
    - record:hum-1 |  |
    - record:heating |  |
  - text: I'd propose repair, with a hired instrument for Easter if needed. «g Does that work for you?»
- - text: «h Dia duit». «l Is the organ insured», and «l for how much»? «l Any grants for it»? «q Who tunes it», and «l is there a contract»?
    drew: record:insurance record:hum-1 record:heritage
    labels:
    - record:insurance |  |
    - record:insurance |  | For how much is the organ insured?
    - record:heritage | record:funds |
    - record:tuner | record:repair | Who tunes the organ?
    - '| record:insurance | Is there a tuning contract?'
  - text: A dry tank, and it needs 20 litres a day! «q Is the tower washroom's water on»? «l Any plumbing invoice for the tower»? «l What would reconnecting cost», and «l how dry is the organ now»?
    drew: record:plumber record:hum-1
    labels:
    - record:plumber |  |
    - record:plumber |  |
    - record:plumber |  |
    - record:tuner | record:hum-2 |
  - text: There's your culprit, a €180 job. «l What will the tuner charge afterwards», «l how long till it recovers», and «l is there an organ fund»? «o Would you go back to Daly?»
    drew: record:funds
    labels:
    - record:repair |  |
    - record:repair | record:tuner | How long until the organ recovers?
    - record:funds | memory:bequest |
    - '|  |'
  - text: 'Fergal said you''d know: «l when''s the festival», «l what do they pay», and «l by when do they need to hear the organ''s OK»?'
    drew: record:festival memory:ear
    labels:
    - record:festival |  |
    - record:festival |  | What does the festival pay?
    - record:festival |  | By when does the festival need the organ's condition confirmed?
  - text: «l Can you sign off €180 plus the service yourself»? «l Does maintenance need diocesan consent?»
    drew: record:consent
    labels:
    - record:chapter |  |
    - record:consent |  |
  - text: Grand, no need for a new organ. «t Slán go fóill.»
