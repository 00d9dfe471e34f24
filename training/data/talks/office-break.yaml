- - text: '«h Hi Sanne.» Notice is hard to undo, so first: «l when does your lease end», «l what does the break clause require», and «l is there a penalty»? «l What''s your rent now», and «l what is Domtoren asking»?'
    drew: record:lease record:side memory:rent
    labels:
    - record:lease | record:side memory:break |
    - record:side memory:break | record:lease |
    - '| record:side record:lease record:firstfloor | Is there a penalty for breaking the lease?'
    - record:lease |  |
    - record:plaza-new memory:rent | record:plaza-old |
  - text: The 2027 break has been deleted. «o Did you know Henk had signed that?» «l Has a lawyer looked at leaving early?» «l Could you sublet?» «l What are the Plaza's latest terms?»
    drew: record:lease record:plaza-new
    labels:
    - memory:break | record:side | Did you know Henk had signed away the 2027 break?
    - '|  |'
    - record:lease record:firstfloor |  |
    - record:plaza-new | record:plaza-old |
  - text: You would pay double rent until 2029. «l How many days a week are you over capacity?» «l How many desks could a refit add», and «l at what price»?
    drew: record:replan record:moving
    labels:
    - record:badge memory:full |  |
    - record:replan |  |
    - record:replan |  | What would the refit cost?
  - text: «l Has the landlord said whether he'd take the floors back?» «l How long does finding a subtenant take?» «l Will every partner give a guarantee?»
    drew: record:deed
    labels:
    - record:firstfloor |  |
    - record:firstfloor |  |
    - record:minutes record:deed | record:plaza-new |
  - text: «l When do the partners next meet?» «q Have you promised the Plaza anything?»
    drew: record:minutes memory:signed
    labels:
    - record:minutes |  |
    - memory:signed |  |
  - text: Please don't give notice. Spread the team days and clear the archive. «g May I draft that for 13 January?»
- - text: The kitchen, oh dear! «q Is it like that every day?» «q Has the firm grown much?» «o What do you love about the new place», and «o what do the other partners think»?
    drew: memory:want memory:growth memory:signed memory:mydays
    labels:
    - memory:full record:badge | memory:mydays | Is the office crowded every day?
    - record:headcount | memory:growth |
    - memory:want |  |
    - record:minutes | memory:partners | What do the other partners think of the move?
  - text: Ah, so you only see Tuesdays and Thursdays! «l What's it like on a Friday?» «l Where does the 110 come from?» «l Did the partners discuss it at a meeting?»
    drew: record:badge record:minutes
    labels:
    - record:badge | memory:full |
    - memory:growth | record:headcount | Where does the forecast of 110 staff come from?
    - record:minutes |  | Did the partners discuss the move at a meeting?
  - text: «q What happens on Tuesdays that pulls everyone in?» «o Would you mind shuffling the days?» «o Do clients really care about the view?» «q How often do they visit?»
    drew: memory:want
    labels:
    - record:hybrid |  |
    - '| record:survey record:works record:hybrid |'
    - memory:want |  |
    - '| memory:mydays | How often do clients visit the office?'
  - text: «l Are meetings or lunches tied to certain days?» «l Would staff swap?» «l Do they even want to move?»
    drew: record:hybrid record:survey
    labels:
    - record:hybrid |  |
    - record:survey | record:works | Would staff swap office days?
    - record:survey |  | Do staff want to move?
  - text: «o Could a smarter version of your own office win you over?»
    labels:
    - '| memory:want record:replan |'
  - text: It's a Tuesday problem more than an office problem. «t Tot ziens!»
- - text: |-
      For the letter:
      * «l Landlord's legal name and address»
      * «l Notice period»
      * «l Method of service»
      * «l Any amendments to the lease»
      * «l Who may sign for the firm»
    drew: record:deed record:minutes
    labels:
    - record:lease |  |
    - record:side | memory:break |
    - record:side | record:deed | How must notice be served on the landlord?
    - record:side |  |
    - record:deed |  |
  - text: |-
      Two signatures, noted. Still needed:
      * «l The lease itself»
      * «l The earliest break date»
      * «l Any side letter from the landlord»
      * «l Works council requirements»
    drew: memory:move record:plaza-old record:side record:works
    labels:
    - record:lease | record:side |
    - record:side memory:break |  |
    - record:side |  |
    - record:works |  |
  - text: |-
      * «o On what basis do you think you can give notice now?»
      * «l Is there legal advice on file?»
      * «l Does the Plaza want personal guarantees?»
    drew: memory:break record:plaza-new
    labels:
    - memory:break |  |
    - '|  |'
    - record:plaza-new |  |
  - text: |-
      Notice for 2027 would be invalid.
      * «l Did Henk countersign the 2024 letter?»
      * «l Deadline for answering the Plaza»
    drew: record:side record:plaza-new
    labels:
    - record:side |  |
    - record:plaza-new |  |
  - text: «l What does the managing agent say about early surrender?» «l Reinstatement cost?»
    drew: record:firstfloor record:moving
    labels:
    - record:firstfloor |  |
    - record:moving | record:lease |
  - text: I won't draft the notice, as there is no break until the end of 2029.
- - text: «h Dear Ms de Wit», I'd be delighted. Before drafting, may I ask «q whether the new floor has been secured in writing», and «l from what date it is available»? I'd be obliged too for «l your present lease», and «l any estimate for reinstating the premises».
    drew: record:plaza-old record:replan record:moving
    labels:
    - memory:signed | record:plaza-new |
    - record:plaza-new | record:plaza-old | From what date is the Plaza floor available?
    - record:lease | record:side |
    - record:moving | record:lease |
  - text: Those September terms have lapsed, I fear. «l Might there be a newer set?» And since the designer mentions an archive, could you tell me «l how large it is», «l whether the files must be kept», and «l what storing them elsewhere would cost»?
    labels:
    - record:plaza-new |  | Are there newer Plaza heads of terms?
    - record:floor3 record:storage |  | How large is the archive?
    - memory:archive record:storage |  |
    - record:storage |  | What would storing the files off site cost?
  - text: If I may, «q how often does anyone consult the paper files»? And «l would the landlord permit alterations», and «o would you be sorry to stay»?
    drew: memory:archive record:lease
    labels:
    - '| memory:archive |'
    - record:lease | record:replan |
    - memory:want | memory:landlord |
  - text: «l Is there any professional guidance on keeping files off site or scanned?» I'd also be glad of «l a storage firm's quotation» and «l the third floor's particulars».
    drew: record:storage record:floor3
    labels:
    - '| memory:archive record:storage |'
    - record:storage |  |
    - record:floor3 |  |
  - text: «l How many boxes might lawfully be shredded?» «l And how quickly could a file be fetched back?»
    drew: record:storage
    labels:
    - record:storage |  |
    - record:storage |  |
  - text: I'd respectfully suggest staying and reclaiming the archive. «g Would that be acceptable?»
- - text: «l headcount?» «l desks?» «l m2?» «l occupancy by weekday?» «l moving cost?»
    drew: record:headcount record:badge record:moving
    labels:
    - record:headcount |  |
    - record:badge record:floor2 record:floor3 memory:desks |  |
    - record:lease | record:floor2 record:floor3 | How many square metres is the office?
    - record:badge |  |
    - record:moving memory:move |  |
  - text: «q why tue/thu?» «l floor 2 layout?» «l floor 3 layout?» «l lease end?» «l break date?»
    drew: record:floor2 record:floor3 record:lease memory:break
    labels:
    - record:hybrid |  | Why are Tuesday and Thursday the busy days?
    - record:floor2 |  |
    - record:floor3 |  |
    - record:lease |  |
    - record:side memory:break |  |
  - text: «l plaza rent, latest?» «l term?» «l guarantees?» «l parking?» «l other buildings looked at?»
    drew: record:plaza-old record:plaza-new record:replan
    labels:
    - record:plaza-new | record:plaza-old memory:rent |
    - record:plaza-new | record:plaza-old | What is the Plaza lease term?
    - record:plaza-new | record:minutes record:deed | Does the Plaza require guarantees?
    - record:plaza-new | record:plaza-old | What are the Plaza's parking terms?
    - '| record:flex record:firstfloor |'
  - text: «l break amended since signing?» «l carpet letter?» «l coworking day rate?»
    drew: record:side record:flex
    labels:
    - record:side |  |
    - record:side |  |
    - record:flex |  |
  - text: «l extra space in same building?» «l rate?»
    drew: record:firstfloor
    labels:
    - record:firstfloor | record:side |
    - record:firstfloor |  | What is the rate for extra space in the same building?
  - text: stay put. «r licht plan again pls»
    labels:
    - record:replan |  |
- - text: «q How come there's nowhere to sit?»
    drew: memory:symptoms
    labels:
    - record:badge record:hybrid | memory:symptoms memory:full record:floor3 |
  - text: «q Every day?»
    drew: memory:want
    labels:
    - memory:full record:badge | memory:mydays | Is there nowhere to sit every day?
  - text: «q Is any of the space not being used?»
    drew: record:firstfloor
    labels:
    - record:floor3 record:badge record:rooms |  |
  - text: «l And on your own floors, what's in all the rooms?»
    drew: record:floor3
    labels:
    - record:floor2 record:floor3 |  |
  - text: «o Does all that paper have to stay?»
    drew: memory:archive
    labels:
    - memory:archive | record:storage |
  - text: «l Who could take it away?»
    labels:
    - record:storage |  | Who could take the paper archive away?
- - text: «o How many people would you guess are in on a normal day?» «l Has anyone counted?» «o About how much more would the move cost a year?» «l What's the written offer», and «l does it include service charges»?
    drew: record:side memory:rent record:plaza-old record:lease
    labels:
    - memory:full | record:badge |
    - record:badge |  | Has anyone counted how many people are in each day?
    - memory:rent | record:plaza-new |
    - record:plaza-new | record:plaza-old |
    - record:plaza-new |  | Does the Plaza's offer include service charges?
  - text: '1,250 at €295 is €368,750, nearly double. «l Is that still the current rate?» «l I asked about attendance: any door-pass counts?» «o When do you believe you can leave?» «o Guess at the fit-out?»'
    drew: memory:move
    labels:
    - record:plaza-new | record:plaza-old | Is €295 a metre still the Plaza's rate?
    - record:badge |  |
    - memory:break | record:side |
    - memory:move | record:moving |
  - text: «l What do you pay now, rent and service together?» «l What's the one-off cost of moving on paper?» «l Is there a headcount plan?» «l Is profit rising?»
    drew: record:plaza-new memory:move record:headcount record:minutes
    labels:
    - record:lease |  |
    - record:moving |  |
    - record:headcount | memory:growth |
    - record:minutes |  |
  - text: «l Is there a contractor's relocation estimate?» «l What does your existing lease cost annually?» «o The plan says 82; why do you expect more?»
    drew: record:moving memory:archive
    labels:
    - record:moving |  |
    - record:lease |  |
    - memory:growth | record:headcount | Why do you expect more than 82 staff?
  - text: «l Can you commit the firm to €4 million of rent alone?» «o Do you think Henk will agree?»
    labels:
    - record:deed |  |
    - record:minutes | record:deed |
  - text: The move costs several times your guess. I advise against it.
- - text: |-
      ```
      desks_needed = peak_attendance * 1.1
      ```
      «l Do you have badge data?» «l A floor plan with room uses?» «q Is there a desk booking tool?» «l What's the fire-rated capacity», and «l the ventilation limit»?
    drew: record:badge record:floor2 record:hybrid
    labels:
    - record:badge |  |
    - record:floor2 record:floor3 |  |
    - record:hybrid |  |
    - '| record:floor2 record:floor3 |'
    - record:floor2 record:floor3 |  |
  - text: Mean is 43 on 62 desks. «l Sheet for MB-3?» «l Its ventilation rating?» «q Could one department move its meeting to Wednesday?» «l Price of a booking app?»
    drew: record:floor3 memory:move
    labels:
    - record:floor3 |  |
    - record:floor3 |  | What is MB-3's ventilation rating?
    - record:hybrid record:survey record:works |  |
    - '|  |'
  - text: «l Meeting room utilisation?» «l No-show rate?» «l Any CO2 readings?» «l Is the broadband contract tied to the address?»
    drew: record:rooms
    labels:
    - record:rooms |  |
    - record:rooms |  | What is the meeting room no-show rate?
    - '| record:floor2 record:floor3 |'
    - '|  |'
  - text: Air supports 96, so desks are the only limit. «l Desks gained by removing the archive?» «l Lead time?» «l Permit?»
    drew: record:replan
    labels:
    - record:replan |  |
    - record:replan | record:storage | What is the lead time for converting the archive to desks?
    - record:replan | record:lease | Does converting the archive need a permit?
  - text: «l Does the works council have to consent to new team days?» «l Any day staff can't do?»
    drew: record:works record:survey
    labels:
    - record:works |  |
    - record:survey |  |
  - text: Move tax to Monday and re-read the badges in a month. «q Who decides team days?»
    drew: record:hybrid
    labels:
    - record:hybrid | record:works |
- - text: Let me test other routes. «l Is more space free in your building?» «l Have you priced a refit», or «l flex desks nearby»? «l What's the hybrid working policy?» «l What can the firm afford?»
    drew: record:replan record:flex record:hybrid
    labels:
    - record:firstfloor | record:side |
    - record:replan |  |
    - record:flex |  | Have you priced flex desks nearby?
    - record:hybrid |  |
    - record:minutes |  |
  - text: Ten day passes twice a week is cheap. «o Would you use Werkhuis?» «l Has the landlord offered another floor?» «l What's the premises reserve», and «l what would archive storage cost»?
    drew: record:plaza-old record:minutes record:storage
    labels:
    - '| record:flex |'
    - record:firstfloor record:side |  |
    - record:minutes |  |
    - record:storage |  |
  - text: «l When is your busy season?» «l Could the works finish before it?» «l Whose approval does €46,000 need?»
    drew: record:minutes record:works record:deed
    labels:
    - record:minutes |  |
    - record:replan | record:minutes | Could the refit finish before the busy season?
    - record:deed |  |
  - text: «l What's the designer's earliest start?» «l Is there an offer on the first floor», and «l from when»?
    drew: record:replan record:plaza-old record:side
    labels:
    - record:replan |  |
    - record:firstfloor | record:side |
    - record:firstfloor |  | From when is the first floor available?
  - text: «l Would client confidentiality allow coworking?» «l Do they offer a lockable room?»
    drew: record:flex
    labels:
    - record:hybrid | record:flex |
    - record:flex |  | Does Werkhuis offer a lockable room?
  - text: Day passes now, refit in February, first floor if you grow. «g Does that work?»
- - text: «p What's your role there?» «q What takes up the space besides desks?» «q Do people have fixed seats?» «l What have staff said about moving», and «q how do clients get to you»?
    drew: record:rooms record:works record:hybrid
    labels:
    - record:floor3 record:floor2 |  |
    - record:floor2 record:hybrid | record:floor3 memory:cope |
    - record:survey record:works |  |
    - '|  |'
  - text: «l Was there a staff survey?» «l How do people commute?» «q Do the partners each have a room?» «q Have you asked Femke for advice yet?»
    drew: record:survey record:replan
    labels:
    - record:survey |  |
    - record:survey | record:bikes |
    - record:floor3 | memory:partners |
    - '| record:works |'
  - text: «q What have you tried to ease it?» «q Has anybody resigned over the crowding?» «l Is there bike parking at the Plaza?» «e Send me all you've got.»
    drew: memory:cope record:plaza-old
    labels:
    - memory:cope |  | What have you tried to ease the crowding?
    - '|  |'
    - '| record:plaza-new |'
  - text: «o Do you think staff want the move?» «o Would the partners give up their rooms?» «l Any health complaints?»
    drew: memory:want memory:partners record:works
    labels:
    - record:survey |  |
    - memory:partners record:minutes |  |
    - record:works |  |
  - text: «q Where do people take private calls?» «l Does the design include booths?»
    drew: memory:symptoms record:replan
    labels:
    - memory:symptoms | record:survey record:rooms record:floor2 |
    - record:replan |  |
  - text: Your staff like where they are. I'd fix the peak days first. «t Thank you.»
