- - text: «h Magandang araw, Corazon.» A sorter removes bad grains but won't stop breakage. «l At which stage do they break», «l what's the paddy moisture», and «q how is it dried»? «l When did head rice fall», «l what are the machine quotes», and «l how much are buyers deducting»?
    drew: record:moisture record:trial record:recovery record:repair
    labels:
    - record:philmech memory:whitener |  | At which stage do the grains break?
    - record:moisture |  |
    - record:dr1 memory:hotter | record:dr2 | How is the paddy dried?
    - record:recovery memory:onset |  |
    - record:satake record:meyer | memory:price record:satake-old |
    - record:recovery | record:buyer |
  - text: 'Same mill, slow drying, 58% head rice: the mill is fine. «l What temperature is the dryer at», and «q what''s that August estimate for»? «l Is there a log for each dryer»? «l Has an engineer assessed the paddy», «l what do Satake or others quote», and «l can the bank lend»?'
    drew: record:dr1 record:repair record:philmech record:satake-old record:bank
    labels:
    - record:dr1 |  |
    - record:repair record:dr2 |  |
    - record:dr1 record:dr2 |  |
    - record:philmech |  |
    - record:satake record:meyer | record:satake-old |
    - record:bank |  |
  - text: Cracked before milling, at 68 degrees, and no loan is available anyway. «l Is there a DR-2», and «q is it the one needing the belt»? «l How much wet paddy is still to come»? «l Can a cooperative dry some», and «l when does your buyer need improvement»?
    drew: record:dr2 record:stock record:coop record:buyer
    labels:
    - record:dr2 |  |
    - record:dr2 | record:repair | Is DR-2 the dryer needing the belt?
    - record:stock |  |
    - record:coop |  |
    - record:buyer |  |
  - text: So ₱56,500 restores your second dryer. «o Why wasn't it repaired in August?» «l What does the guide say about resting the grain», and «l how many sacks is 300 tonnes at the cooperative's rate»? «q Have you paid either dealer»?
    drew: memory:hotter record:manual record:coop
    labels:
    - '| memory:hotter record:repair | Why wasn''t DR-2 repaired in August?'
    - record:manual |  |
    - '| record:coop |'
    - memory:unsigned |  |
  - text: Neither brand. Repair DR-2, go back to 43 degrees, and send the overflow to Talavera. «g Shall I write out the plan?»
- - text: «h Hello Corazon!» Half is heartbreaking. «q Was it always so?» «o Why do you blame the whitener?» «q And does some paddy mill better than the rest?»
    drew: memory:whitener record:manual
    labels:
    - record:recovery memory:onset |  | Was the rice always so broken?
    - memory:whitener |  |
    - record:trial record:philmech | memory:seed |
  - text: Cracked grain breaks there even if the whitener's perfect. «q Do you stick to that 43 degrees?» «q Has anything broken down this year?» «l Has anyone tried a batch dried the old way?» «o And what keeps you up at night?»
    drew: record:manual
    labels:
    - record:dr1 | memory:hotter |
    - record:dr2 |  |
    - record:trial |  |
    - '| memory:want record:buyer record:bank |'
  - text: «q What heat does your dryer man really use?» «q Are both dryers going?» «l Has your foreman left you any note?» «o And what would you love to see again?»
    drew: record:dr2 record:trial memory:want
    labels:
    - record:dr1 |  |
    - record:dr2 | record:dr1 |
    - record:trial |  |
    - memory:want |  |
  - text: Mang Ador's forty sacks were nearly premium! «l Is there a log for the dryer that's still working?» «o Would you try it slow and cool for a week?»
    drew: record:dr2
    labels:
    - record:dr1 |  |
    - '| memory:hotter record:trial memory:loyal |'
  - text: I'd get that second dryer out from under its tarpaulin before buying a thing. «t Ingat, Corazon!»
- - text: |-
      1. **Quality**: «l head rice by month», «l any lab test», «l buyers' specification»
      2. **Plant**: «l whitener record», «l huller rolls», «l dryer log»
      3. **Purchase**: «l each brand's offer», «l loan terms»
    drew: record:recovery record:buyer record:w1 record:dr1 record:meyer record:bank
    labels:
    - record:recovery |  |
    - record:philmech | record:moisture |
    - record:buyer |  |
    - record:w1 | record:philmech |
    - record:w1 record:philmech |  |
    - record:dr1 record:dr2 |  |
    - record:satake record:meyer | record:satake-old |
    - record:bank |  |
  - text: |-
      Colour is fine, so a sorter adds nothing, and the dryer went from 43 to 68.
      - «q Why the temperature was raised»
      - «l Second dryer's status»
      - «l Repair estimate»
      - «l Dryer maker's limits»
      - «l Independent assessment»
      - «l Outside drying services»
    drew: record:dr2 record:repair record:manual record:philmech record:coop
    labels:
    - memory:hotter record:dr2 | record:dr1 |
    - record:dr2 |  |
    - record:repair |  |
    - record:manual |  |
    - record:philmech |  |
    - record:coop |  |
  - text: |-
      Repair is ₱56,500.
      1. «l Wet paddy remaining»
      2. «l Stock already over-dried»
      3. «l Transformer headroom»
      4. «l Satake's current price»
      5. «l Result of any slow-drying trial»
      6. «l Date of next harvest»
    drew: record:recovery record:stock record:power record:satake-old record:farmers
    labels:
    - record:stock |  |
    - record:stock |  |
    - record:power |  |
    - record:satake |  |
    - record:trial |  |
    - record:farmers |  |
  - text: |-
      Cash plan:
      | Item | Pesos |
      |---|---|
      | «l Farmer advances outstanding» | |
      | «l Loan due in February» | |
      | «l Value of brokens in stock» | |
    drew: record:farmers record:bank record:stock
    labels:
    - record:farmers |  |
    - record:bank |  |
    - record:stock record:brewery record:buyer |  |
  - text: '**Recommendation:** ₱56,500 on DR-2 now, and the tempering bin before March. «g Agreed?»'
- - text: «h Dear Mrs Dimaano», I'd be glad to advise. Would you first describe «q the path from wet paddy to bagged rice», and «q anything that has changed this season»? I should also value «l any visit report from PhilRice or PHilMech», «l your buyer's letter», and «l the suppliers' quotations».
    drew: memory:hotter record:buyer record:satake
    labels:
    - memory:process |  |
    - record:dr1 record:dr2 memory:hotter record:farmers |  |
    - record:philmech |  |
    - record:buyer |  |
    - record:satake record:meyer | record:satake-old |
  - text: I fear Boyet's discovery may be the cause. Might I ask «l at what temperature he now dries», «l what the operating guide permits», and «q why he needed to hurry»? «l Has any government engineer examined your grain», and «l how do this season's results compare with last»?
    drew: record:manual record:recovery
    labels:
    - record:dr1 |  | At what temperature does Boyet now dry?
    - record:manual |  |
    - record:dr2 | record:farmers record:recovery | Why did Boyet need to hurry the drying?
    - record:philmech |  |
    - record:recovery |  |
  - text: Volume rose by 600 tonnes as quality fell. Would you kindly find «l the log for each dryer», «l the PhilMech assessment, if there is one», and «l any estimate for dryer repairs»? «o Would it be awkward to ask Boyet to slow down?»
    drew: record:dr1 record:philmech record:repair
    labels:
    - record:dr1 record:dr2 |  |
    - record:philmech |  |
    - record:repair |  |
    - '| memory:hotter |'
  - text: Engr. Soriano clears your whitener entirely. Might I ask «q which machine that elevator belt belongs to», and «l whether anyone nearby could dry for you meanwhile»?
    drew: record:repair
    labels:
    - record:dr2 |  |
    - record:coop |  |
  - text: «t Thank you most kindly.» I would order neither machine, and return to gentle drying at once.
- - text: «l tonnes/day»? «l dryer temp»? «l tempering hours»? «l variety»? «l transformer kVA»? «l cash»? «l sorter price»?
    drew: record:w1 record:dr1 record:farmers record:power record:bank record:satake-old
    labels:
    - record:w1 | record:recovery |
    - record:dr1 | record:manual |
    - record:dr1 | record:manual |
    - record:farmers | memory:seed |
    - record:power |  |
    - record:bank |  |
    - record:satake record:meyer | record:satake-old memory:price |
  - text: 68C cracks grain. «l DR-2»? «l fix cost»? «l head rice before/after»? «l moisture out»? «l nov satake quote»? «l toll drying rate»? «l paddy still in stock»?
    drew: record:dr2 record:repair record:trial record:moisture record:satake-old record:stock
    labels:
    - record:dr2 |  | What is the state of DR-2?
    - record:repair |  | What would fixing DR-2 cost?
    - record:recovery |  |
    - record:moisture |  |
    - record:satake |  |
    - record:coop |  |
    - record:stock |  |
  - text: 300 t can still be saved. «l coop drying price»? «l coop capacity/day»? «l buyer deadline»? «l weevil treatment»? «q thermometer for DR-2»? «o ok to skip machines»?
    drew: record:coop record:w1 record:buyer record:dr2
    labels:
    - record:coop |  |
    - record:coop |  |
    - record:buyer |  |
    - '| record:stock |'
    - record:dr2 |  |
    - '| memory:unsigned memory:lean memory:want |'
  - text: 400 sacks/day at ₱70 all in. «l philmech report»? «l max air temp»? «l resting time»?
    drew: record:philmech
    labels:
    - record:philmech |  |
    - record:manual |  |
    - record:manual | record:dr1 |
  - text: fix dr-2, coop for the rest. «i tell boyet to turn it down today»
- - text: «q Is the grain already cracked before you mill it?»
    drew: record:philmech
    labels:
    - record:philmech |  |
  - text: «q Are you drying it faster than you used to?»
    labels:
    - record:dr1 memory:hotter |  |
  - text: «l How hot is the dryer?»
    drew: record:manual
    labels:
    - record:dr1 |  |
  - text: «l That's the rule, but what is yours set to?»
    labels:
    - record:dr1 |  | What temperature is your dryer set to?
  - text: «l Can you check the dryer's log?»
    drew: record:moisture
    labels:
    - record:dr1 | record:dr2 |
- - text: «l Is "nearly half" measured»? «o What do you guess it costs you a month», and «l what do the sales books show»? «l Has the whitener been inspected», and «l does any supplier guarantee fewer brokens»? «o Roughly what's the package price»?
    drew: memory:price
    labels:
    - record:recovery |  |
    - memory:loss |  |
    - record:recovery |  |
    - record:philmech | record:w1 |
    - record:satake | record:meyer |
    - memory:price | record:satake |
  - text: Let me ask for papers by name. «l Milling results by season», please. «l Any PhilMech assessment.» «l The latest supplier quotation.» «l Your bank position.» And «o on what grounds do you suspect the whitener?»
    drew: record:recovery record:philmech record:bank
    labels:
    - record:recovery |  |
    - record:philmech |  |
    - record:satake record:meyer |  |
    - record:bank |  |
    - memory:whitener |  |
  - text: PhilMech got 61% through your own mill. «o Do you dispute Engr. Soriano?» «l Show me the dryer log», «l the moisture checks», and «l Satake's November quotation». «l Has the buyer complained of colour»?
    drew: record:dr1 record:moisture record:satake record:buyer
    labels:
    - memory:whitener |  |
    - record:dr1 record:dr2 |  |
    - record:moisture |  |
    - record:satake |  |
    - record:buyer | memory:symptoms |
  - text: The supplier says the sorter won't help, and the buyer says colour is fine. «l Is a dryer out of service», and «l has its repair been priced»? «o When do you recall the trouble starting?»
    drew: record:repair memory:onset
    labels:
    - record:dr2 |  |
    - record:repair |  | Has the broken dryer's repair been priced?
    - memory:onset |  |
  - text: That follows the August change to 68 degrees. «o Will you set the order aside?»
    labels:
    - '| memory:unsigned |'
- - text: |-
      I'd sample like this:
      ```
      fissured % in paddy -> brokens after huller -> after whitener
      ```
      «l Has that been done»? «l What air temperature does the dryer run at», «l is the thermostat working», «l when was the moisture meter calibrated», and «l how worn are the screens»?
    drew: record:dr1 record:dr2 record:moisture record:manual
    labels:
    - record:philmech |  | Has breakage been sampled at each stage?
    - record:dr1 |  |
    - '| record:dr2 record:dr1 |'
    - record:moisture |  |
    - '| record:w1 record:philmech |'
  - text: DR-2 died on 9 August, so DR-1 was pushed 25 degrees over limit. «l Quote for the elevator belt and bearing»? «l Peak wet paddy intake per day»? «q Have you a tempering bin»? «l Any fissure count on dried paddy», and «l is the husk furnace controllable to 43»?
    drew: record:repair record:recovery record:stock record:dr2
    labels:
    - record:repair |  |
    - '| record:recovery record:farmers |'
    - record:repair record:dr1 |  |
    - record:philmech |  |
    - record:dr1 |  |
  - text: One dryer at 14 h does about 20 t a day. «l Is toll drying available for the excess», «l at what temperature»? «l Did anyone run control paddy through the mill»? «l Price of a replacement thermometer», and «l have you cash for the ₱190,000 bin»?
    drew: record:repair record:philmech
    labels:
    - record:coop |  |
    - record:coop |  | At what temperature is toll drying done?
    - record:philmech |  |
    - '|  |'
    - record:bank |  |
  - text: Control paddy at 61% clears the mill. «l Any rate sheet from a cooperative dryer»? «l What's the cash balance», and «l how much weight does drying to 11% lose you»?
    drew: record:power record:bank record:moisture
    labels:
    - record:coop |  |
    - record:bank |  |
    - '| record:moisture |'
  - text: 43 degrees, stop at 14%, rest 24 hours, and both dryers running. «t Salamat.»
- - text: Let's see. «q What have you tried», and «q who runs the machines»? «l Is any contract at risk», «l when's the next harvest», «l is there a government grant», and «q have you paid a deposit»?
    drew: memory:coping record:w1 record:farmers memory:unsigned
    labels:
    - memory:coping | record:trial |
    - record:dr1 | record:trial memory:hotter |
    - record:buyer |  |
    - record:farmers |  |
    - '|  |'
    - memory:unsigned |  |
  - text: Your son is wise. Thirty more farmers means more to dry. «q Have the dryers kept up», «l at what heat», and «l is one out of service»? «l Has your main buyer written», «l is there an RCEF or similar programme», and «o could you turn some paddy away»?
    drew: record:dr1 record:buyer memory:loyal
    labels:
    - record:dr1 record:dr2 memory:hotter |  |
    - record:dr1 |  | At what heat do the dryers run?
    - record:dr2 |  | Is a dryer out of service?
    - record:buyer |  |
    - '|  |'
    - memory:loyal | record:farmers |
  - text: You needn't turn anyone away. «l Is there a second dryer's log», and «l a repair estimate»? «l Does a cooperative nearby dry for a fee»? «l What does the dryer guide allow», and «l when is your bank loan due»?
    drew: record:dr2 record:repair record:manual record:bank
    labels:
    - record:dr2 |  |
    - record:repair |  |
    - record:coop |  |
    - record:manual |  |
    - record:bank |  |
  - text: With ₱9 million due in February, I'd spend only on DR-2. «l How much paddy is still to arrive», and «l have you any drying service rates on file»?
    drew: record:stock record:coop
    labels:
    - record:stock |  |
    - record:coop |  |
  - text: Every farmer's paddy can be taken with two dryers and the cooperative. «g Does that suit you?»
- - text: «h Kumusta». «q Do you have more than one dryer», and «q do you still sun-dry»? «l What do brokens sell for» against «l whole grain»? «l Any repair quotes», and «l do you have debts already»?
    drew: record:manual record:trial record:buyer record:repair
    labels:
    - record:dr1 record:dr2 |  |
    - record:trial |  |
    - record:buyer record:brewery |  |
    - record:recovery |  | What does whole grain sell for?
    - record:repair |  |
    - record:bank |  |
  - text: ₱56,500 for that repair. «q Was it ever done»? «l What's it for, DR-2»? «l Whats DR-1 running at»? «l What price are you getting per kilo now», «l what does Landbank or your bank say», and «l what would the new machines cost»?
    drew: record:dr2 record:recovery record:bank memory:want
    labels:
    - record:dr2 | record:repair | Was the elevator belt repair ever done?
    - record:dr2 | record:repair | Is the elevator belt estimate for DR-2?
    - record:dr1 |  |
    - record:recovery |  |
    - record:bank |  |
    - record:satake record:meyer memory:price |  |
  - text: 'Premium again is within reach. «l What air temperature is in the DR-1 log»? «l Any engineer''s report on cracking»? Mang Ador said you''d know: «l whats the Satake quote», and «l the Chinese one»?'
    drew: record:dr1 record:satake-old record:meyer
    labels:
    - record:dr1 |  |
    - record:philmech |  |
    - record:satake | record:satake-old |
    - record:meyer |  | What's the quote for the Chinese machines?
  - text: 68 degrees is far too hot. «l What does teh manual say»? «l Did PhilMech visit»? «c Anything else I should know?»
    drew: record:philmech
    labels:
    - record:manual |  |
    - record:philmech |  |
  - text: Fix the dryer, skip the sorter. «t Sige po.»
