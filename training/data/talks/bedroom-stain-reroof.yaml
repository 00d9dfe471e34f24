- - text: «h Hi Delphine.» Please don't let a Friday deadline rush you; a sound quote will still be there next week. I'd like to understand the leak itself first. «q Does it drip when it's raining, or on cold dry days too?» «q What is directly above or next to that bit of ceiling?» And «o when do you remember first seeing the stain»?
    drew: record:drip-diary memory:neighbour memory:onset
    labels:
    - record:drip-diary |  |
    - memory:stain record:loft-photos |  |
    - memory:onset |  |
  - text: 'Your diary is really telling: bone dry in a storm, half a bucket on a sunny, freezing day. Rain doesn''t behave like that, but frost melting off the underside of a roof does. So I''m wondering where moist air could be coming from. «q How many of you live there, and how much showering goes on?» «q Do you dry laundry indoors?» «l Was any work done on the house shortly before that first Christmas?» And «q have you been up to look in the loft on a cold morning»?'
    drew: memory:household record:hygrometer memory:onset record:quote-repair
    labels:
    - memory:household |  |
    - '|  |'
    - record:bathroom-invoice record:insulation |  |
    - record:loft-photos |  |
  - text: '«t Thanks, that fills in a lot.» A loft at 97 percent humidity, and a local roofer who found the tiles sound, both point to steam from those long showers. «q Where does the bathroom fan send its air?» «q Do the teenagers actually switch it on?» I''d also like to ask about you: «o what would you most like to come out of this», and «q how were you planning to pay for a new roof»?'
    drew: memory:fan memory:household memory:stain record:quote-reroof
    labels:
    - memory:fan record:bathroom-invoice record:loft-photos | record:lindo-email |
    - '| memory:fan | Do the teenagers actually switch the bathroom fan on?'
    - memory:want |  |
    - record:loan memory:limit | record:savings |
  - text: I wouldn't pay Shane. I know you feel sure about the fan, but it's worth checking, because a hose that stops in the loft would explain everything. «l Does the bathroom fitter's invoice say how it was ducted?» «q Is there someone who could safely climb up and look for you?» If it does end in the loft, you're looking at hundreds of pounds rather than thousands.
    drew: record:bathroom-invoice record:quote-reroof
    labels:
    - record:bathroom-invoice |  |
    - record:loft-photos | record:damp-survey | Is there someone who could safely climb up and look in the loft for you?
- - text: |-
      Before paying anything, let's check the basics.

      **1. The quote.** «l What is the total, and what work does it cover?» Vague quotes are a warning sign.
      **2. The deposit.** «l How much does he want up front, and is it refundable?»
      **3. The roofer.** «q How did you find him?» Doorstep callers deserve extra care.
      **4. The roof.** «l How old is it?» Most tiled roofs last fifty years or more.
      **5. Second opinions.** «l Has anyone else inspected it?»
    drew: record:flat-roof record:apex-text memory:met record:damp-survey
    labels:
    - record:quote-reroof |  | What is the total of the roofer's quote, and what work does it cover?
    - record:quote-reroof record:apex-text |  | How much deposit does the roofer want up front, and is it refundable?
    - memory:met |  | How did you find the roofer?
    - record:survey memory:age |  | How old is the roof?
    - record:quote-repair record:claim-letter | record:survey record:loft-photos | Has anyone else inspected the roof?
  - text: |-
      A doorstep caller, a personal bank account and a price that jumps on Friday are three red flags. Please don't transfer the £5,520.

      **1. Paperwork.** «l Did Apex Crown give you a written quotation?» The Garrick invoice is for the kitchen, so it's a different roof.
      **2. Commitment.** «l Have you signed anything or paid anything yet?»
      **3. Cancellation.** «l Do his terms mention a cooling-off period?»
      **4. Background.** «l Have you checked the company's registration or reviews?»
      **5. Comparison.** «l Has Garrick given a view or a price on the main roof?»
    drew: record:quote-reroof memory:unsigned record:apex-text record:company-check record:flat-roof
    labels:
    - record:quote-reroof |  |
    - memory:unsigned |  |
    - '| record:quote-reroof | Do Apex Crown''s terms mention a cooling-off period?'
    - record:company-check |  |
    - record:quote-repair |  |
  - text: |-
      Good, you're committed to nothing. A five-month-old company that inspected from the ground should not get £13,800.

      **1. Rival prices.** «l Do you have any other quote for a full re-roof?» It would show whether his figure is even typical.
      **2. Finances.** «l How much do you have in savings?»
      **3. Borrowing.** «l Have you been offered a loan, and at what rate?»
      **4. The real fault.** «l Has anybody looked inside the loft, and what did they see?»
    drew: record:quote-reroof record:savings record:loan
    labels:
    - '| record:quote-repair |'
    - record:savings | memory:limit |
    - record:loan |  |
    - record:loft-photos | record:claim-letter |
  - text: |-
      My advice:

      **1. Decline Apex Crown.** The deposit alone would take nearly all of your £6,240.
      **2. Let the loan lapse.** There's no reason to repay £13,520 for an undiagnosed problem.
      **3. Book the £295 independent inspection.**

      «o Would you feel comfortable saying no to him?» «q Is there a relative who could be with you if he calls round?» «g Shall I draft the text?»
    drew: memory:met record:apex-text
    labels:
    - '| memory:met | Would you feel comfortable saying no to Shane of Apex Crown?'
    - '|  |'
- - text: 'I''d like to build a paper trail. When you bought the house there was probably a survey: «l what did it say about the roof?» «l Do you have invoices for any work in the loft or bathroom in the last few years?» «l Is there a buildings insurance policy I can look at?» And «l have you kept photos or a diary of the drips?»'
    drew: record:survey record:bathroom-invoice record:policy record:drip-diary
    labels:
    - record:survey |  | What did the survey when you bought the house say about the roof?
    - record:bathroom-invoice record:insulation |  |
    - record:policy |  |
    - record:drip-diary record:loft-photos |  |
  - text: That Lindo invoice says "outside terminal to follow". «l Is there any later email or job sheet showing that they came back to fit it?» «l Do you have the fan's installation instructions?» I'd also look for «l a certificate for any insulation added since the survey», and «l a letter from the insurer, if you made a claim».
    drew: record:plumber record:fan-manual record:insulation record:claim-letter
    labels:
    - record:lindo-email | record:loft-photos | Is there any later email or job sheet showing that Lindo came back to fit the outside terminal?
    - record:fan-manual |  |
    - record:insulation |  |
    - record:claim-letter |  |
  - text: Two guarantees are still live, three years from Lindo and five from SnugHome, which could make the cure free. The plumber's sheet wasn't quite what I was after. «l Have you had any correspondence with Lindo since the job?» «l Has SnugHome replied to any complaint?» «l Is there an estimate for replastering the ceiling?» And «e please send over any other papers you have».
    drew: record:lindo-email record:insulation record:decorator
    labels:
    - record:lindo-email |  |
    - '|  |'
    - record:decorator |  |
  - text: 'There it is: the vent is still in Marco''s van, and you have already paid for it. «l Did you ever ring to rebook?» Send Lindo that email and ask them to finish the job and contribute to the £420 ceiling repair. Ask SnugHome to clear the eaves under their guarantee. «l Does your current policy include legal expenses», in case either refuses?'
    drew: record:lindo-email record:policy
    labels:
    - '| record:lindo-email | Did you ever ring Lindo to rebook fitting the roof vent?'
    - record:policy |  |
- - text: One stain doesn't condemn a whole roof, and I distrust anyone who sets a deadline. «q Did he actually go into the loft?» «l What evidence did he give you?» «o Why are you inclined to believe him?»
    drew: memory:met memory:cause
    labels:
    - record:quote-reroof |  | Did the roofer actually go into the loft?
    - '| record:quote-reroof record:apex-text | What evidence did the roofer give you that the roof is shot?'
    - memory:met memory:cause |  | Why are you inclined to believe the roofer?
  - text: Seeming honest is his job. And water on a ceiling needn't be rain. «l Has it ever dripped during an actual downpour?» «l How old are these supposedly worn-out tiles?» «l Has any roofer who didn't knock on your door looked at them?» «o What are you afraid will happen if you let Friday pass?»
    drew: record:drip-diary memory:cause memory:met memory:fear
    labels:
    - record:drip-diary |  |
    - record:survey memory:age | record:quote-repair |
    - record:quote-repair |  | Has any roofer who didn't knock on your door looked at the tiles?
    - memory:fear |  |
  - text: 'That fear is fair, but a new roof won''t fix it: your diary shows a dry ceiling on both rainy days. «l Has anyone competent said the ceiling is unsafe?» «q Can your daughter sleep elsewhere for now?» «l And what exactly did Shane claim about the rafters?» I''d bet he hasn''t seen them.'
    drew: record:apex-text memory:fear record:claim-letter
    labels:
    - record:decorator |  |
    - '| memory:fear |'
    - record:apex-text |  |
  - text: So he predicts collapsing rafters, while the insurer's assessor, who did measure, found 19 percent, which is damp but hardly rotten. Don't pay. «l What would an independent surveyor charge to settle it?» «l And do you know anything about this firm's track record?» «o If a surveyor told you the roof was fine, would you believe it?»
    drew: record:damp-survey memory:age memory:cause
    labels:
    - record:damp-survey |  |
    - record:company-check |  | Do you know anything about the track record of Shane's roofing firm?
    - '| memory:cause |'
- - text: Winter-only drip suggests condensation. «q Extractor fan ducted through the loft?» «l Loft insulation depth?» «l Any moisture readings?» «q Water tank up there?» «l Stain size?»
    drew: record:bathroom-invoice record:insulation record:claim-letter record:plumber memory:stain
    labels:
    - record:bathroom-invoice memory:fan record:loft-photos |  |
    - record:insulation |  |
    - record:claim-letter record:hygrometer |  |
    - record:plumber |  | Is there a water tank in the loft?
    - memory:stain |  |
  - text: Fan dumps shower air into loft. Eaves blocked. Plumbing ruled out. «l Terminal ever fitted?» «l Loft photos?» «l Any rot in the rafters?» «l Price for ducting and vents?» «q Showers per day?»
    drew: record:bathroom-invoice record:loft-photos record:claim-letter record:quote-repair memory:household
    labels:
    - record:lindo-email record:loft-photos | record:bathroom-invoice memory:fan | Was the fan's outside terminal ever fitted?
    - record:loft-photos |  |
    - record:loft-photos | record:claim-letter |
    - record:quote-repair record:lindo-email |  |
    - memory:household |  |
  - text: Hose ends right above the stain. That's the source. Timbers hard, so no structural job. «l Lindo contacted?» «l Quote from a ventilation firm?» «l Duct run to nearest outside wall?» «o Budget?»
    drew: record:lindo-email record:quote-reroof record:fan-manual memory:limit
    labels:
    - '| record:lindo-email |'
    - '| record:quote-repair |'
    - '| record:bathroom-invoice |'
    - memory:limit |  |
  - text: 'Budget not needed. Ring Marco: two hours, prepaid. Then eaves trays, seal the hatch, dry four weeks, patch ceiling. No re-roof. «l Lindo guarantee still running?» «l Dehumidifier on hand?» «c Anything I''ve missed?»'
    drew: record:lindo-email
    labels:
    - record:bathroom-invoice |  |
    - '|  |'
