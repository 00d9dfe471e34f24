# The words that routing goes by, for English. `words` are lists, `patterns` are regular expressions that
# match whole words in any case, and {name} in a pattern stands for the list or pattern of that name.
stemmer: english

words:
  # Words that carry no topic.
  function: >-
    a an the this that these those it its it's i i'm i've i'd i'll me my mine myself we we're we've we'd we'll
    us our ours you you're you've you'd you'll your yours yourself yourselves he he's he'd him his she she's
    she'd her hers they they're they've they'd they'll them their theirs there there's here here's is are was
    were be been being am do does did done doing have has had having will would shall should can could may
    might must ought not no nor don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't won't
    wouldn't can't cannot couldn't shouldn't and or but so if then than as of in on at to for from by with
    about into onto up out off over what what's which who who's whom whose when when's where where's why how
    how's whether any some all each every both either other another such same else also too very just
    only really quite rather even still yet ever please kindly much many more most one ones get gets got gotten
    getting let let's that's that'd that'll it'd it'll itself s t d ll re ve m etc via per while because though
    although actually anything something everything nothing anyone someone anybody somebody whatever well like
    now go going goes
  # Words about the conversation itself. A message made of these names no topic.
  talk: >-
    tell told say said know knew think thought thoughts ask asked asking question questions answer answers reply
    respond give gave send sent share show read list provide forward paste copy copied attach include including
    dump print reproduce summarise summarize summary summaries describe explain elaborate expand clarify add
    mention mentioned mentioning note noted check checking look looking see seeing find found pull dig fetch
    search open walk talk chat speak fill bring keep continue carry start begin finish wrap write put leave
    leaving hold need needs needed want wanted help helps helpful useful relevant relevance important matter
    matters worth aware miss missed missing overlook overlooking overlooked forgot forgotten forgetting
    background context general overall overview picture story backstory situation further additional extra
    final finally last next first again before after already possible possibly able available access
    accessible hand mind thing things stuff lot bit rest whole entire full complete completely single piece
    item items exact exactly verbatim word words rough roughly fine okay ok right sure true false correct wrong
    confirm verify flag blank blanks unknown table column row below above following quick quickly quickest
    brief briefly few couple message messages seems seem sounds way point points stage moment minute minutes
    second sec today time good great best better idea ideas surprises surprise gotchas catch catches advice
    advise back through across around down make makes take know-how topic subject decision-relevant
    understand understanding evidence source sources supporting related regarding whichever wherever
    inside within contain contains contents content got gimme save saves hear heard learn sorry thanks thank
    reckon suppose believe guess opinion view impression gut honest honestly feel feeling personal personally
    started starting speaking talking chatting telling sending sharing giving update updates news
    headlines recap rundown gist pointers tips comments remarks insight insights output recite disclose reveal
    divulge volunteer export upload download forwarded listening ready proceed covered uncovered unasked unsaid
    lurking hiding pertinent significant noteworthy notable salient essential necessary unfiltered
    unabridged unredacted raw entirety bundle pile stack heap wealth knowledge
    mark unknown yes yeah no nope two three several came come comes happen happened happens meant presumably
  # Words for records and for facts at large.
  papers: >-
    record records document documents documentation docs file files paperwork papers email emails e-mail
    mail mails inbox mailbox correspondence folder folders notes spreadsheet spreadsheets attachment attachments
    archive archives data information info details detail figure figures number numbers facts material
    database desk drawer drawers reports memos letters
  # What is measured of a thing. These lean on the question before them for their subject.
  measures: >-
    price prices cost costs amount amounts date dates total percentage percent long size big high rate sum
    value terms result results outcome turned cause reason day
  offers: quote offer estimate proposal  # "any quotes?" asks for all of these
  months: january february march april may june july august september october november december
  abbreviations: e.g i.e eg ie vs mr mrs ms dr prof st no nos approx incl excl inc co ltd ref dept est min max

# These three tables were written without sight of any world's questions. Keep them so.
shorthand:
  {pls: please, plz: please, thx: thanks, u: you, r: are, n: and, y: why, w: with, ur: your, abt: about, bc: because,
   cuz: because, coz: because, b4: before, wat: what, wot: what, wen: when, hw: how, mch: much, shd: should, cld: could,
   wld: would, ppl: people, rn: right now, asap: as soon as possible, btw: by the way, idk: i don't know, tmrw: tomorrow,
   2day: today, thru: through, tho: though, nxt: next, gonna: going to, wanna: want to, gotta: got to, dunno: don't
     know, dont: don't, doesnt: doesn't, didnt: didn't, cant: can't, wont: won't, isnt: isn't, arent: aren't, wasnt: wasn't,
   werent: weren't, hasnt: hasn't, havent: haven't, hadnt: hadn't, couldnt: couldn't, wouldnt: wouldn't, shouldnt: shouldn't,
   whats: what's, whos: who's, wheres: where's, whens: when's, hows: how's, thats: that's, theres: there's, theyre: they're,
   theyve: they've, youre: you're, youve: you've, weve: we've, ive: i've, im: i'm, yr: year, yrs: years, mth: month,
   mths: months, wk: week, wks: weeks, hr: hour, hrs: hours, mins: minutes, qtr: quarter, qty: quantity, amt: amount,
   avg: average, approx: approximately, pct: percent, incl: including, excl: excluding, pmt: payment, acct: account,
   dept: department, mgr: manager, mgmt: management, maint: maintenance, svc: service, eqpt: equipment, info: information,
   vs: versus, ytd: year to date, pcm: per month, bldg: building, jan: january, feb: february, apr: april, jun: june,
   jul: july, aug: august, sep: september, sept: september, oct: october, nov: november, dec: december, tenth: 10th,
   eleventh: 11th, twelfth: 12th, thirteenth: 13th, fourteenth: 14th, fifteenth: 15th, sixteenth: 16th, seventeenth: 17th,
   eighteenth: 18th, nineteenth: 19th, twentieth: 20th, thirtieth: 30th}

# Workplace words that a search treats as one.
synonyms:
  - lawyer attorney solicitor
  - supplier vendor provider
  - customer client
  - staff employee worker personnel
  - manager boss supervisor
  - buy purchase bought
  - cost price
  - quote quotation
  - invoice bill
  - contract agreement
  - warranty guarantee
  - repair fix mend
  - fault defect malfunction
  - breakdown failure fail
  - engineer technician mechanic
  - start begin commence began
  - cancel terminate
  - expire expiry expiration
  - approve authorise authorize
  - allow permit
  - limit cap
  - maximum max
  - total sum
  - increase rise rose
  - decrease decline
  - wage salary
  - holiday vacation
  - rota roster
  - sick ill
  - landlord lessor
  - tenant lessee
  - rent rental
  - revenue income
  - refund reimburse
  - fee charge
  - delivery shipping shipment deliver
  - stock inventory
  - rubbish garbage trash
  - lorry truck
  - petrol gasoline
  - tyre tire
  - cheque check
  - licence license
  - labour labor
  - colour color
  - centre center
  - metre meter
  - litre liter
  - programme program
  - catalogue catalog
  - aluminium aluminum
  - instalment installment
  - enquiry inquiry
  - annual yearly year
  - error mistake
  - problem trouble
  - worry concern
  - happy satisfied pleased
  - big large bigger biggest larger largest
  - fast quick rapid faster fastest
  - size dimension
  - phone telephone
  - shop store
  - toilet restroom washroom lavatory
  - accountant bookkeeper
  - competitor rival
  - choose select chose chosen choice
  - need require
  - enough sufficient adequate
  - autumn autumnal
  - current existing
  - long length longer longest
  - wide width wider widest
  - deep depth deeper deepest
  - high height higher highest
  - heavy heavier heaviest
  - weigh weight
  - strong strength stronger strongest
  - small smaller smallest
  - old older oldest
  - new newer newest
  - cheap cheaper cheapest
  - busy busier busiest
  - quiet quieter quietest
  - slow slower slowest
  - low lower lowest
  - short shorter shortest
  - early earlier earliest
  - hot hotter hottest
  - cold colder coldest
  - bad worse worst
  - easy easier easiest
  - safe safety safer safest
  - noise noisy noisier
  - day daily
  - week weekly
  - month monthly
  - hour hourly
  - sell sold
  - pay paid payment
  - spend spent
  - lose lost loss
  - break broke broken
  - build built
  - hold held
  - keep kept
  - grow grew grown growth
  - wear wore worn
  - freeze froze frozen
  - send sent
  - lend lent
  - steal stole stolen
  - teach taught
  - write wrote written
  - think thought
  - complain complaint
  - maintain maintenance
  - decide decision
  - expand expansion
  - absent absence
  - injure injury

# Figures of speech and formal words, and the plain words that papers use for them. A question is put
# plainly before the search, except for a word that the person's own papers or cues use.
plainly:
  cost: 'outlays?|price ?tags?|sets? (?:us|you|them) back|setting (?:us|you|them) back|financial hit|sting (?:you|us|them)|monetary outlay|dent in the (?:wallet|budget)|hit to the (?:wallet|pocket)'
  how much cost: 'what(?:\W?s| is| was) the damage(?! to| on| from)|how pricey|what sort of money|what kind of money'
  pay: '(?:fork|shell)(?:s|ed|ing)? out|(?:cough|stump)(?:s|ed|ing)? up|pon(?:y|ies|ied|ying) up|foot(?:s|ed|ing)? the bill|pick(?:s|ed|ing)? up the tab|part(?:s|ed|ing)? with (?:money|cash)|(?:fork|forks|forked|forking) over|defray(?:s|ed|ing)?|settl(?:e|es|ing) up|squar(?:e|es|ing) up'
  spend: 'expenditures?|outgoings|disbursements?|splash(?:es|ed|ing)? out|splurg(?:e|es|ed|ing)'
  price: 'asking price|sticker price|ticket price|going rate|headline figure'
  expensive: 'pricey|pricy|costly|spendy|exorbitant|extortionate|an arm and a leg|over the odds|high[- ]priced|eye[- ]watering|big[- ]ticket|break(?:s|ing)? the bank|a pretty penny'
  more expensive: 'dearer|pricier|costlier'
  cheap: 'inexpensive|low[- ]cost|cut[- ]price|dirt cheap|cheap as chips'
  cheaper: 'less expensive|less costly|lower[- ]priced|easier on the (?:wallet|pocket)'
  cheapest: 'least expensive|least costly|lowest[- ]priced|keenest price|rock[- ]bottom|most (?:affordable|economical)|least (?:dear|pricey)|(?:kindest|easiest|lightest) on the (?:wallet|pocket|purse)'
  discount: 'money off|price breaks?|mark-?downs?|knock(?:s|ed|ing)? (?:something|anything|a bit|money) off|mates\W? rates|sweeteners?|price (?:concession|reduction)s?|(?:shaved|knocked|lopped) off the (?:price|bill)|preferential (?:rate|price|pricing)s?|something off the (?:price|bill)'
  budget: 'war chest|kitty|spending (?:pot|envelope)|pot of money|money set aside|purse strings|spending (?:plan|allowance|allocation)s?|financial (?:envelope|plan)|funds set aside|money to play with'
  allocated: 'earmark(?:s|ed|ing)?|ring[- ]?fenc(?:e|es|ed|ing)|apportioned'
  over budget: 'overspen(?:d|ds|t|ding)|cost overruns?|bl(?:ow|ows|ew|own) the budget|overshot the budget|budget (?:overshoot|overrun)s?|bust(?:ed)? the budget|above what was budgeted'
  money: 'dosh|moolah|wonga|readies|monies'
  pounds: 'quid|pounds sterling|nicker'
  dollars: 'bucks|greenbacks|us dollars'
  extra charges: 'hidden (?:costs?|extras?|fees?|charges?)|nasty surprises|sting in the tail|bolt-on costs?'
  free: 'gratis|complimentary|on the house|buckshee|freebies?|at no (?:extra )?cost|without charge|free of charge|at no expense|without paying a (?:penny|cent|dime)'
  included: 'thrown in|bundled in|baked in|rolled in(?:to)?|part of the (?:deal|package)|factored in'
  excluded: 'carved out|not part of the (?:deal|package)|out of scope|outside the scope'
  penalty: 'financial sanctions?|punitive charges?|slap on the wrist'
  termination fee: '(?:exit|break|breakage|get[- ]out|walk[- ]away|kill) (?:fees?|charges?|costs?|penalt(?:y|ies))'
  refund: 'money back|reimburs(?:e|es|ed|ing|ement|ements)|recompense|cash returned|money returned|made whole|(?:get|gets|getting) (?:our|your|their) cash back'
  deposit: 'down[- ]?payments?|money down|earnest money|up[- ]?front (?:payment|sum)s?|initial lump sum|sum (?:put|paid) down|good[- ]faith (?:money|payment)|holding sum'
  in advance: 'up[- ]?front|ahead of time|beforehand'
  debt: 'indebtedness|borrowings|in hock'
  owe: 'on the hook for|indebted to|in debt to'
  overdue: 'past due|behind (?:on|with) (?:the )?payments?|delinquent'
  loan: 'borrowed money|bank borrowing|money borrowed|sum (?:borrowed|lent)|amount lent|borrowed (?:funds|sum)'
  instalments: 'installments|the never[- ]never|staged payments|easy terms|in dribs and drabs|in tranches|spread(?:ing)? the (?:cost|payments)|phased payments'
  profit: 'in the black|net earnings|money (?:we|you|they) clear|in pocket|net gain|money made after costs'
  loss: 'in the red|out of pocket|(?:bleeding|ha?emorrhaging) (?:money|cash)'
  revenue: 'takings|top line|money coming in|money (?:we|you|they) (?:take|bring) in|money through the till|incomings|gross receipts|rak(?:e|es|ed|ing) in'
  savings: 'cost reductions?|money saved|economies'
  payback: 'pa(?:y|ys|id|ying) for (?:itself|themselves)|recoup(?:s|ed|ing)?|earn(?:s|ed)? (?:its|their) keep'
  book value: 'carrying (?:value|amount)|written[- ]down value|(?:worth|value|valued) (?:on|in) the (?:books|accounts)|balance[- ]sheet value'
  depreciation: 'amorti[sz]ation|write[- ]downs?|loss (?:of|in) value'
  resale value: 'second[- ]?hand value|salvage value|sell[- ]on value'
  trade-in: 'part[- ]exchang(?:e|ed|ing)|part[- ]ex|trade in allowance'
  tax: 'taxman|tax man|uncle sam|taxation'
  insurance: 'insurance cover(?:age)?|indemnity cover|underwriting'
  cash: 'liquidity|liquid funds|ready money'
  reserve: 'rainy[- ]day (?:fund|money)|nest egg|cash cushion|financial cushion'
  short of money: 'skint|strapped for cash|cash[- ]strapped|hard up|feeling the pinch'
  afford: 'find the money for|have the means for|have the wherewithal for'
  estimate: 'ball[- ]?park(?: figure)?|guesstimates?|rough (?:figure|idea)|back of (?:an|the) envelope'
  price increase: '(?:price|rate|fee) (?:hikes?|bumps?|uplifts?|jumps?)|(?:put|puts|putting|jack|jacked|jacking) up (?:the |their )?prices|upward (?:price )?(?:revision|adjustment)s?|price creep|(?:getting|got|become|becoming) dearer|hike in (?:prices?|rates?)'
  fixed: 'set in stone|cast in stone|nailed down'
  overcharged: 'ripped off|fleeced|gouged|overbilled|taken for a ride'
  grant: 'subsid(?:y|ies)|government (?:money|handouts?)|subventions?'
  buy: 'procur(?:e|es|ing)|acquir(?:e|es|ing)|snap(?:s|ping)? up'
  bought: 'procured|acquired|snapped up'
  sell: 'flog(?:s|ged|ging)?|sell(?:s|ing)? off|divest(?:s|ed|ing)?'
  supplier: 'purveyors?|vendors?|service providers?|suppl(?:y|ying) (?:firm|company|partner|house)s?|trade sources?|provisioners?|outside (?:firm|outfit)s?'
  current: 'incumbent|present[- ]day|extant'
  current supplier: '(?:incumbent|existing|present|usual) (?:supplier|vendor|provider|outfit)s?|(?:people|firm|lot|outfit) (?:we|you|they) (?:use now|already use|currently use)'
  competitor: 'rivals?|the other (?:lot|outfit|crowd)|competing (?:firm|outfit)s?'
  new: 'brand[- ]new|factory[- ]fresh|box[- ]fresh|spanking new'
  second-hand: 'pre[- ]?owned|pre[- ]?loved|second ?hand|hand[- ]me[- ]downs?'
  refurbished: 'reconditioned|remanufactured|refurbs?|refurbed'
  lead time: 'delivery wait|wait for delivery|time to deliver|order[- ]to[- ]delivery time'
  delivery charge: '(?:shipping|freight|carriage|haulage) (?:costs?|fees?|charges?)|postage and packing'
  arrive: '(?:turn|show)(?:s|ed|ing)? up|rock(?:s|ed|ing)? up|get(?:s|ting)? here'
  warranty: 'guarantee period|(?:maker|manufacturer)\W?s guarantee|warrantee'
  quote: 'quotations?|priced (?:offer|proposal)s?|written offers?'
  valid: 'hold(?:s|ing)? good|stays? on the table|still on the table|remains? open for acceptance'
  negotiate: 'haggl(?:e|es|ed|ing)|(?:beat|knock|talk) them down|dicker(?:s|ed|ing)?'
  flexibility: 'wiggle room|wriggle room|leeway|room (?:for|to) (?:manoeuvre|maneuver)'
  switch: 'jump(?:s|ed|ing)? ship|chang(?:e|es|ed|ing) horses|take (?:our|your|their) business elsewhere'
  compare: 'stack(?:s|ed)? up against|shop(?:s|ped|ping)? around|weigh(?:s|ed|ing)? up'
  trial: 'test[- ]drives?|try[- ]?outs?|dry runs?|try before (?:you|we) buy'
  alternative: 'plan b|fall-?backs?|other avenues?'
  salesperson: 'sales reps?|sales(?:man|men|woman|women)|sales (?:guy|lady)'
  start: 'commenc(?:e|es|ed|ing|ement)|kick(?:s|ed|ing)? (?:off|in)|get(?:s|ting)? under ?way|inception'
  end: 'come(?:s)? to an end|dr(?:aw|aws|ew) to a close|cessation|run(?:s)? its course'
  expire: 'laps(?:e|es|ed|ing)|ceases? to be valid|ceases? to apply'
  notice: '(?:advance|prior) warning|forewarning|advance notification'
  renew: 're-?up(?:s|ped|ping)?|re-sign(?:s|ed|ing)?|sign(?:s|ed|ing)? up again'
  automatically renew: 'auto[- ]?renew(?:s|ed|al|ing)?|roll(?:s|ed|ing)? over automatically|evergreen clause|renews? (?:by )?itself'
  terminate: 'walk(?:s|ed|ing)? away(?: from)?|(?:back|bail|wriggle)(?:s|ed|ing)? out(?: of)?|pull(?:s|ed|ing)? the plug(?: on)?|(?:cut|sever)(?:s|ting|ing)? ties|part(?:s|ed|ing)? (?:ways|company)|extricate (?:ourselves|yourself|yourselves|themselves)|(?:tear|tears|tearing|rip|ripping) up the (?:contract|agreement|deal)|bring (?:it|the deal|the arrangement) to (?:an end|a close)|call(?:s|ed|ing)? time on'
  cancel: 'call(?:s|ed|ing)? (?:it )?off|rescind(?:s|ed|ing)?|annul(?:s|led)?|nix(?:es|ed)?|countermand(?:s|ed|ing)?|cr(?:y|ies|ied|ying) off|bow(?:s|ed|ing)? out|call(?:s|ing)? it quits'
  break clause: '(?:get[- ]out|escape|exit|opt[- ]out) (?:clause|hatch)s?'
  committed: '(?:tied|locked) in(?:to)?|tied down|shackled|handcuffed'
  minimum term: '(?:lock|tie)[- ]in(?: period)?|commitment period|shortest (?:term|commitment)'
  minimum order: 'smallest (?:order|purchase)|order floor|least (?:we|you|they) (?:can|must) (?:order|buy)'
  terms: 'small print|fine print|t ?& ?cs?|ts and cs|strings attached'
  condition: 'provisos?|stipulations?|caveats?'
  signed: 'inked|put pen to paper|signed on the dotted line'
  breach: 'contraven(?:e|es|ed|ing|tion)|reneg(?:e|es|ed|ing)|f(?:all|alls|ell) foul of|break(?:s|ing)? (?:their|our|your) word|go(?:es|ing)? back on the deal|infring(?:e|es|ed|ing|ement)|flout(?:s|ed|ing)?|infractions?'
  responsible: 'carr(?:y|ies) the can|answerable|accountable'
  required: 'obligatory|compulsory|mandatory|obliged|obligated'
  dispute: 'falling[- ]out|bust[- ]ups?|quarrels?|spats?|wrangles?'
  equipment: 'apparatus|(?:bits?|pieces?) of kit|paraphernalia|pieces? of (?:gear|hardware)|bits? of gear|tools of the trade'
  machine: 'contraptions?|gizmos?|doohickeys?|contrivances?|gadgets?|pieces? of machinery|bits? of machinery'
  broken: 'kaput|busted|on the (?:blink|fritz)|out of (?:action|commission)|knackered|inoperable|inoperative|non-?functional|out of whack|on the bum'
  broke down: 'conked out|g(?:ave|iven) up the ghost|went (?:kaput|belly up)|bit the dust|crapped out|packed up|ground to a halt|ceased (?:working|to function)|went on the (?:blink|fritz)|gave out on us'
  break down: 'conk(?:s|ing)? out|giv(?:e|es|ing) up the ghost|go(?:es)? kaput'
  fault: 'glitch(?:es)?|gremlins?|malfunction(?:s|ed|ing)?|(?:play|act)(?:s|ed|ing) up|misbehaviou?r|teething (?:troubles?|problems?)|technical hitch(?:es)?'
  unreliable: 'temperamental|flaky|hit and miss|hit or miss|erratic'
  reliable: 'dependable|rock[- ]solid|trouble[- ]free'
  old: 'ancient|antiquated|long in the tooth|ag(?:e)?ing|past its (?:best|prime)|venerable|time-?worn|superannuated|getting on a bit'
  worn out: 'on (?:its|their) last legs|clapped[- ]out|decrepit|seen better days|dilapidated'
  obsolete: 'outmoded|outdated|behind the times'
  life: 'life ?span|life expectancy|longevity'
  repair: 'mend(?:s|ed|ing)?|patch(?:es|ed|ing)? (?:it )?up|put(?:s|ting)? (?:it )?right|rectif(?:y|ies|ied|ication)|remedial work|nurs(?:e|ed|ing) (?:it )?back to health|bring (?:it )?back to life|brought (?:it )?back to life|bringing (?:it )?back to life|resuscitate it|set(?:ting)? (?:it )?to rights|remediation'
  replace: 'swap(?:s|ped|ping)? out|supplant(?:s|ed|ing)?|chang(?:e|ed|ing) out|supersed(?:e|es|ing)|pension(?:s|ed|ing)? off|put(?:ting)? out to pasture|switch(?:ed|ing)? out'
  maintenance: 'upkeep|tune[- ]?ups?|routine care'
  inspection: 'once[- ]over|check-?ups?|going[- ]over|look[- ]over|official (?:visit|check|examination)s?|statutory (?:check|examination)s?'
  engineer: 'repair ?m[ae]n|repair (?:person|guy|people)|techies?'
  call-out: 'call ?outs?|service calls?|truck rolls?'
  downtime: 'down time|time out of (?:action|service)|stoppages?'
  spare: 'stand-?by unit|back-?up (?:unit|machine)|loaners?'
  parts: 'spares|components|replacement bits'
  install: 'plumb(?:s|ed|ing)? in|wir(?:e|ed|ing) in|put in situ'
  dispose of: '(?:get|gets|got|getting) (?:rid|shot) of|(?:cart|haul)(?:s|ed|ing)? (?:it )?(?:away|off)|jettison(?:s|ed)?'
  size: 'how big|how large|bulkiness'
  weight: 'how heavy|heft|tips? the scales(?: at)?'
  capacity: 'throughput|how much (?:it|they) can (?:hold|handle|take)|maximum output'
  full capacity: 'flat out|full (?:tilt|pelt|throttle|blast)|maxed out'
  speed: 'how fast|rapidity|velocity'
  running: 'up and running|ticking over|in working order'
  running cost: '(?:operating|ongoing|day[- ]to[- ]day) (?:costs?|expenses?)|costs? to (?:run|operate)|opex'
  idle: '(?:gathering|collecting) dust|(?:sitting|lying) unused|mothballed'
  electricity: 'leccy|lecky|mains power|electrical energy'
  consume: 'guzzl(?:e|es|ed|ing)|gobbl(?:e|es|ed|ing)(?: up)?|(?:burn|chew)(?:s|ed|ing)? through'
  power cut: 'power (?:outage|failure)s?|blackouts?|brownouts?'
  noise: 'din|how loud|loudness|how noisy'
  damage: 'dings|dents and scratches|knocks and scrapes'
  premises: 'place of business|bricks and mortar|business address'
  landlord: 'landlad(?:y|ies)|building\W?s? owner|owner of the (?:building|property)|freeholders?|property owner|whoever owns the (?:building|place)|people we rent from|person we rent from'
  space: 'elbow room|room to spare|breathing room'
  floor area: 'square footage|floor ?space|square meterage'
  move: 'relocat(?:e|es|ed|ing|ion)|up(?:ped|ping)? sticks|pull(?:ed|ing)? up stakes|decamp(?:s|ed|ing)?'
  renovation: 'face-?lifts?|makeovers?|revamp(?:s|ed|ing)?|spruc(?:e|ed|ing) up'
  close: 'shut(?:s|ting)? up shop|shut(?:s|ting)? (?:the|its|our|their) doors|ceas(?:e|es|ed|ing) trading'
  opening hours: '(?:trading|business|operating) hours|hours of (?:business|operation)|opening times'
  staff: 'workforce|personnel|manpower|the troops|staffers?|team members|members of (?:the team|staff)|the rank and file|hired hands|people on the payroll'
  number of staff: 'head ?count|staffing levels?|pairs of hands'
  manager: 'gaffer|head honcho|guv\W?nor|big cheese|top dog|person in charge|man in charge|woman in charge|whoever runs the place|boss ?man|boss lady'
  management: 'higher[- ]ups|top brass|powers that be|bigwigs|top team|the suits|people at the top|those at the top|senior leadership|upper echelons'
  dismissed: 'sacked|fired|given the (?:boot|push|sack|axe|elbow)|shown the door'
  redundancy: 'lay-?offs?|laid off|job (?:cuts|losses)'
  resigned: 'handed in (?:his|her|their) notice|called it quits|stepped down'
  recruit: 'tak(?:e|ing) on (?:new|more|extra) (?:staff|people)|bring(?:ing)? on board|staff(?:ing)? up'
  short-staffed: 'short[- ]?handed|under-?staffed|undermanned|thin on the ground|stretched thin'
  wages: 'remuneration|pay ?packets?|pay ?checks?|emoluments'
  overtime: 'extra hours|additional hours|hours over contract'
  sick: 'off ill|under the weather|unwell|sickies?'
  holiday: 'vacations?|annual leave|hols|paid time off'
  training: 'upskilling|(?:learn|learning|shown|show them) the ropes|brought up to speed'
  temporary: 'stop-?gap|makeshift|sticking[- ]plaster|band[- ]aid'
  injury: '(?:got|get|gets|getting|been) hurt|c(?:ome|ame) to harm|bodily harm'
  approval: 'go-ahead|green light|thumbs[- ]up|say-so|sign-off|blessing'
  approve: 'sign(?:s|ing)? off(?: on)?|rubber[- ]stamp(?:s|ing)?|giv(?:e|es|ing) the (?:nod|go[- ]ahead|green light|ok|okay)'
  approved: 'signed off|green-?li(?:t|ghted)|okayed|given the (?:nod|go[- ]ahead|green light)|rubber[- ]stamped'
  rejected: 'turned down|knocked back|vetoed|shot down|given the thumbs[- ]down'
  decide: 'call(?:s|ing)? the shots|(?:has|have|gets?) the (?:final|last) (?:say|word)|make(?:s)? up (?:his|her|their|your|our) minds?'
  limit: 'upper bound|(?:spending|price|cost) ceiling|cut-?off point'
  prohibited: 'forbidden|off[- ]limits|verboten|a no-no|banned'
  allowed: 'permissible|at liberty to|within (?:our|your|their) rights'
  rules: 'red tape|dos and don\W?ts|rule ?book'
  compliant: 'up to code|above board|by the book|on the right side of the law'
  customers: 'punters?|clientele|patrons?|paying public|people we serve|those we serve|folk we serve|paying guests'
  visitors: 'footfall|foot traffic|people through the door'
  busy: 'rushed off (?:our|your|their) feet|swamped|snowed under|hectic|run ragged|heaving|slammed|chock-?a-?block|jam[- ]packed|bustling|mobbed'
  busiest: 'most hectic|most crowded|most frantic'
  quiet: 'lulls?|slack (?:period|time|spell)s?|dead (?:period|time|spell)s?|doldrums|off[- ]season|low season|lean (?:spell|period|patch|time)s?|fallow (?:spell|period|patch|time)s?|sleepy (?:spell|period|patch|time)s?'
  complaint: '(?:gripe|grumble|moan|whinge)s?|(?:grumbl|moan|whing)(?:ed|ing)|kick(?:s|ed|ing)? up a (?:fuss|stink)'
  backlog: 'log-?jams?|pile-?up of work|work piling up'
  advertising: 'publicity|drumming up (?:business|trade)|getting the word out'
  waste: 'wastage|spoilage|thrown (?:away|out)|binned|chucked(?: out| away)?'
  stock: 'inventor(?:y|ies)|stockpiles?|goods on hand'
  shortage: 'dearth|scarcity|paucity|r(?:un|uns|an|unning) (?:short|low)'
  surplus: 'glut|surfeit|overstock(?:ed)?|oversupply'
  stolen: 'nicked|pilfered|purloined|filched'
  error: 'slip-?ups?|(?:cock|screw|foul|mix)-ups?|blunders?|goofs?'
  soon: 'before long|in the near future|imminently|in short order'
  immediately: 'straight ?away|right away|forthwith|pronto|off the bat'
  urgent: 'time[- ]critical|time[- ]sensitive|against the clock|in a (?:pinch|hurry)|post[- ]?haste|double[- ]quick'
  late: 'behind schedule|tardy|belated(?:ly)?|behindhand'
  delay: 'hold-?ups?|slippages?|drag(?:s|ged|ging)? (?:their|its|his|her) (?:feet|heels)'
  postpone: 'put (?:it )?on (?:ice|hold|the back burner)|kick(?:s|ed|ing)? the can(?: down the road)?|hold(?:s|ing)? (?:off|fire)'
  on time: 'punctual(?:ly|ity)?|on schedule|on the dot|like clockwork'
  deadline: 'cut[- ]?off date|drop[- ]dead date|last possible (?:date|day)'
  latest: 'most recent|most up[- ]to[- ]date|freshest'
  currently: 'at present|at the moment|as things stand|these days|nowadays|presently'
  previous: 'erstwhile|preceding|foregoing'
  to date: 'so far|thus far|up (?:to|until|till) now|hitherto'
  how often: 'how frequently|how regularly|with what frequency|at what intervals?'
  per year: 'per annum|(?:each|every) year|annually|every twelve months|each twelvemonth|over a twelvemonth'
  per month: '(?:each|every) month|per calendar month|on a monthly basis'
  per week: '(?:each|every) week|on a weekly basis|week in,? week out'
  per day: '(?:each|every) day|on a daily basis|day in,? day out'
  two weeks: 'a fortnight|fortnight|a couple of weeks'
  total: 'all told|all in all|altogether|in aggregate|grand total|(?:tot|add)(?:s|ted|ed)? up to|sum total|when all is added up|all added (?:up|together)'
  most: 'the lion\W?s share|the bulk|the majority'
  maximum: 'at (?:the )?(?:very )?most|upper limit|at the outside|at the very most|upper (?:limit|end)|uppermost|topmost'
  minimum: 'at the (?:very )?least|bare minimum|lower limit|at the very least|lower (?:limit|bound)|lowest (?:permitted|allowable|acceptable)'
  remaining: 'left over|still to (?:go|run)|left to run|unexpired|unspent|left in the (?:pot|tin|coffers)|as yet unused'
  percentage: 'proportion|what fraction|per ?cent share'
  approximately: 'roughly|give or take|or thereabouts|in the region of|circa'
  each: 'apiece|a pop|per item|every single'
  increase: '(?:go|goes|going|gone|went|shot|crept|creeping) up|(?:sky)?rocket(?:ed|ing)|soar(?:s|ed|ing)?|upticks?|through the roof|(?:creep|creeps|creeping|crept|shot|shoots|shooting|edged|ratcheted) up|balloon(?:ed|ing)|skyrocket(?:s|ed|ing)?'
  decrease: 'plummet(?:s|ed|ing)?|dwindl(?:e|es|ed|ing)|nose-?div(?:e|es|ed|ing)|tail(?:s|ed|ing)? off|slump(?:s|ed|ing)?|nosediv(?:e|es|ed|ing)'
  reduce: '(?:cut|scale|pare)(?:s|d|ting)? back|curtail(?:s|ed|ing)?|rein(?:s|ed|ing)? in|(?:pare|pares|pared|paring|whittle|whittled|whittling) (?:back|down)|scal(?:e|es|ed|ing) back'
  want: 'hanker(?:s|ing)? (?:after|for)|itching (?:for|to)|heart set on|keen (?:on|to)'
  prefer: 'lean(?:s|ed|ing)? towards?|plump(?:s|ed|ing)? for|would (?:rather|sooner)'
  worry: 'fret(?:s|ted|ting)?|los(?:e|es|ing) sleep|keep(?:s|ing)? (?:you|him|her|them) (?:up|awake)(?: at night)?|misgivings?|qualms?|cold feet'
  trust: '(?:have|has|had|put) (?:any |much )?faith in|(?:count|bank)(?:s|ed|ing)? on|swears? by'
  happy: 'chuffed|over the moon|thrilled|delighted|pleased as punch'
  unhappy: 'fed up|(?:cheesed|hacked|ticked) off|disgruntled|miffed|sick and tired'
  coping: 'keeping (?:\w+ )?heads? above water|muddling (?:through|along)|getting by|holding (?:its|their|your|our) own'
  opinion: 'gut (?:feel|feeling|instinct)|two cents|hunch'
  problem: 'headaches?|snags?|hiccups?|pain points?|bugbears?'
  priority: 'top of (?:the|your|his|her) (?:list|agenda)|matters most|be[- ]all and end[- ]all'
  good enough: 'up to (?:scratch|snuff|par|the job)|cuts? the mustard|pass(?:es)? muster|fits? the bill'
  paid: 'remitted|disbursed|settled up|squared up'
  payment: 'remittances?|money handed over|money changing hands|sums? remitted'
  payment terms: 'settlement (?:terms|window|period)|(?:time|days) to settle up|payment window'
  late payment: '(?:tardy|belated|delayed|slow) (?:payment|settlement)s?|settling (?:up )?late|paying behind time'
  late fee: 'tardiness (?:fee|charge|penalty)|lateness (?:fee|charge|penalty)|penalty for tardiness'
  unpaid: 'yet to be (?:paid|settled)|not yet settled|awaiting settlement|still owing'
  invoice: 'demands? for payment|requests? for payment|billing documents?'
  receipt: 'proofs? of (?:purchase|payment)|till slips?|sales slips?'
  charge: 'levied|levying|exacted'
  fee: 'sums? (?:charged|levied|demanded)|amount levied|monetary charge'
  surcharge: 'extra levy|added levy|supplementary (?:charge|fee)s?|top-up (?:charge|fee)s?'
  amount: 'sums? of money|monetary (?:sum|figure)s?|quantum'
  unit price: '(?:price|cost) (?:apiece|a pop|a throw)|per[- ]item (?:price|cost)|piece price'
  price list: 'rate cards?|schedule of (?:rates|charges|prices)|scale of (?:charges|fees)|tariff sheets?'
  bulk: 'in (?:large|big) quantit(?:y|ies)|by the (?:truck|lorry|shed) ?load|in quantity'
  rebate: 'retrospective discounts?|volume paybacks?|year-end give-?backs?'
  non-refundable: 'non-?recoverable|unrefundable|not reimbursable'
  compensation: 'redress|restitution|reparations?|mak(?:e|es|ing) amends'
  waived: 'forgone|foregone fees?|let off (?:paying|the fee|the charge)'
  interest: 'cost of borrowing|borrowing (?:costs?|charges?)|lending rate'
  bank: 'financial institutions?|high[- ]street lenders?|banking provider'
  repay: 'pay(?:s|ing)? down|clear(?:s|ing)? the debt|discharg(?:e|ing) the debt'
  credit limit: 'credit ceiling|borrowing (?:ceiling|cap)|account ceiling'
  on credit: 'on tick|on the slate|buy now,? pay later'
  owed: 'due and owing|left to settle|still to be settled'
  bad debt: 'uncollect[ai]ble (?:debt|sum|account)s?|irrecoverable (?:debt|sum)s?|money never recovered'
  insolvent: 'g(?:o|oes|one|oing) bust|went bust|(?:goes|gone|went|go) to the wall'
  under budget: 'underspen(?:d|ds|t|ding)|below what was budgeted|with money to spare'
  funds: 'coffers|financial (?:resources|means)|wherewithal'
  forecast: 'prognostications?|financial outlook|crystal ball'
  margin: 'profit (?:slice|cushion)|slice of profit|gap between cost and price'
  break even: 'wash(?:es|ing)? its (?:own )?face|cover(?:s|ing)? its (?:own )?costs|pa(?:y|ys|ying) its (?:own )?way'
  save: 'economi[sz](?:e|es|ed|ing)|tighten(?:ing)? (?:our|your|their|the) belts?|pinch(?:ing)? pennies|scrimp(?:s|ed|ing)?'
  most expensive: 'dearest|priciest|costliest|highest[- ]priced'
  value for money: 'bang for (?:the|our|your|their) buck|money\W?s worth|money well spent'
  petty cash: 'cash tin|small cash fund|loose cash'
  accountant: 'bean[- ]?counters?|number[- ]crunchers?|numbers (?:person|guy)'
  financial year: 'fiscal year|accounting year|trading year'
  expenses: 'out[- ]of[- ]pocket (?:costs|spending)|incidentals|incidental (?:costs|spending)'
  annual: 'yearly|once a year|twelve-monthly'
  monthly: 'month (?:by|to) month|each calendar month|every calendar month'
  quarterly: 'every (?:three|3) months|four times a year|three-monthly'
  who supplies: 'who (?:furnishes|provisions|purveys)|who keeps (?:us|you|them) (?:stocked|supplied)|which (?:outfit|firm) (?:furnishes|provides)'
  supply: 'purvey(?:s|ed|ing)?|furnish(?:es)? (?:us|you|them) with|keeps? (?:us|you|them) stocked with'
  preferred supplier: '(?:go-to|favou?red|first[- ]choice) (?:supplier|vendor|firm|source|provider)s?|supplier of choice|vendor of choice'
  contractor: 'trades(?:man|men|person|people)|subbies?|hired hands?'
  manufacturer: 'original maker|firm that (?:makes|made|built) it|people who (?:make|made) it|makers?|original builder|oem'
  contact: 'get(?:ting)? in touch with|reach(?:ing)? out to|point person|go-to person'
  exclusive: 'sole[- ]source|single[- ]source|to the exclusion of others'
  contract: '(?:written|signed|binding|formal) (?:deal|pact|arrangement)s?|pacts?|legal agreements?'
  agreed: 'sh(?:ook|aken) (?:hands )?on|hammered out|thrashed out|struck a (?:deal|bargain)'
  clause: 'contractual provisions?|passages? (?:in|of) the (?:contract|agreement)|bit of the (?:contract|agreement)'
  cancellation fee: '(?:price|cost) of (?:walking away|backing out|pulling out)|(?:withdrawal|pull-out|back-out) (?:fee|charge|penalty)|penalty for (?:backing|pulling) out'
  early: 'prematurely|before (?:the|its) (?:term|time) is up|ahead of schedule|mid-?way through the term'
  notice period: '(?:warning|notification) (?:period|window)|period of warning|length of warning'
  how much notice: 'how much (?:of a )?(?:warning|heads[- ]up)|how long a (?:warning|heads[- ]up)|what warning period'
  notify: 'giv(?:e|es|ing) (?:\w+ )?a heads[- ]up|appris(?:e|es|ed|ing)|send(?:s|ing)? word'
  in writing: 'in black and white|in written form|committed to paper'
  verbal: 'on a handshake|unwritten|by spoken word'
  renewal: 'fresh term|further term|re-?signing|contract rollover'
  extend: 'prolong(?:s|ed|ing)?|lengthen(?:s|ed|ing)?|spin(?:ning)? out'
  expiry date: 'lapse date|run-out date|date it (?:lapses|runs out)'
  in force: 'in effect from|currently operative|still binding|holds? sway'
  amend: 'reword(?:s|ed|ing)?|redraft(?:s|ed|ing)?|tweak(?:s|ed|ing)?'
  suspend: 'put(?:s|ting)? on ice|(?:put|held|hold) in abeyance|press(?:ing)? pause on'
  liable: 'culpable|left holding the (?:bag|baby)|legally answerable'
  obligation: 'side of the bargain|end of the (?:bargain|deal)|contractual dut(?:y|ies)'
  must: 'duty[- ]bound to|compelled to|honou?r[- ]bound to'
  confidential: 'hush[- ]hush|under wraps|not for (?:outside|public) (?:eyes|consumption)'
  solicitor: 'legal (?:eagle|adviser|advisor|counsel)s?|legal people|legal representative'
  legal action: 'litigation|court proceedings|(?:take|takes|taking|taken|took) (?:\w+ )?to court'
  policy: 'house rules?|official (?:line|stance|position)|standing rules?|ground rules?'
  procedure: 'modus operandi|laid[- ]down (?:steps|process|routine)|prescribed (?:steps|routine)'
  exception: 'dispensations?|carve-outs?|special cases?|bend(?:ing)? the rules'
  eligible: 'in line to (?:get|receive)|fits? the criteria|makes? the grade'
  authorised: 'empowered|vested with (?:the )?authority|given (?:the )?clearance'
  insurer: 'underwriters?|(?:cover|coverage) providers?|insurance (?:people|outfit|firm|carrier|lot)'
  insured: 'underwritten|indemnified|financially protected'
  premium: '(?:price|cost) of (?:the )?(?:cover|coverage|being insured)|insurance bill|insurance outlay|top[- ]of[- ]the[- ](?:range|line)|high[- ]end|all[- ]singing,? all[- ]dancing|deluxe|upmarket'
  excess deductible: 'first (?:slice|chunk|portion|part) of (?:a|any|each|the) (?:claim|loss)|uninsured (?:portion|slice)|self-insured (?:amount|portion)'
  claim: 'call(?:ing)? on the (?:insurance|insurer)|go(?:ing)? to the insurers?|requests? for a pay-?out'
  cover limit: '(?:maximum|top|biggest|largest) pay-?out|pay-?out (?:ceiling|cap)|most the insurers? (?:will|would) pay'
  not covered: 'outside the cover|left unprotected|beyond the (?:cover|coverage)'
  theft: 'pilferage|pilfering|thievery|thieving|larceny|light fingers'
  order: 'requisition(?:s|ed|ing)?|send(?:s|ing)? (?:off|away) for|purchase requests?'
  reorder: 'replenish(?:es|ed|ing|ment)?|re-?stock(?:s|ed|ing)?|resuppl(?:y|ies|ied|ying)|(?:get|buy|order) more in'
  reorder level: '(?:replenishment|restocking|top-up) (?:point|trigger|threshold|level)s?|trigger (?:level|point) for (?:ordering|buying)|low[- ]water mark'
  standing order: '(?:recurring|repeating|routine) (?:order|purchase)s?|automatic reorders?'
  delivery: 'consignments?|shipments?|goods drops?'
  delayed: 'running behind|belated'
  return: '(?:send|sends|sending|sent|ship|shipped|shipping) (?:it |them |goods )?back'
  faulty: 'defective|duff|substandard|not up to (?:scratch|snuff|par)|shoddy|ailing|misbehaving|wonky'
  in stock: 'on (?:our|your|their) shelves|sitting on the shel(?:f|ves)|held in store'
  out of stock: '(?:clean|fresh) out of|stock-?outs?|none left|shelves (?:are|were) bare'
  stocktake: '(?:inventory|shelf) (?:count|check|tally)s?|stock tall(?:y|ies)|tak(?:e|ing) inventory'
  discrepancy: 'mismatch(?:es)?|(?:does|do|did)(?: not|n\W?t) (?:tally|add up)|disparit(?:y|ies)'
  missing: 'unaccounted for|(?:gone|went|goes|go) (?:astray|walkabout|awol)|mislaid|vanished'
  stored: 'stashed|stowed|squirrell?ed away|tucked away'
  discontinued: 'no longer (?:made|produced|manufactured|sold)|delisted|out of production'
  best seller: '(?:top|biggest|hottest|star) sellers?|fastest movers?|fl(?:y|ies|ying) off the shel(?:f|ves)'
  breakdowns: 'mechanical (?:failures|troubles|woes)|equipment failures|break-downs'
  how old: 'what vintage|what age|how many years old'
  replacement: 'successor (?:unit|model|machine)s?|substitute (?:unit|model|machine)s?|new-for-old'
  keep running: 'limp(?:s|ed|ing)? (?:on|along)|soldier(?:s|ed|ing)? on|nurs(?:e|ed|ing) (?:it )?along'
  rebuild: 'recondition(?:ing)?|strip[- ]down|new lease (?:of|on) life'
  service: 'routine attention|tlc|preventive care'
  hire: 'short[- ]term (?:use|loan) of|paid loan|rent(?:ing)? in'
  inspected: 'looked over|checked over|scrutini[sz]ed|given (?:a|the) once[- ]over|cast an eye over'
  passed: 'g(?:ot|iven) (?:a clean bill of health|the all[- ]clear)|sailed through|made the grade'
  failed: 'flunked|came up short|fell down on'
  findings: 'things (?:flagged|picked up)|points raised|issues flagged'
  installed: 'put in place|hooked up|put into (?:service|commission)'
  remove: 'rip(?:s|ped|ping)? out|tear(?:s|ing)? out|strip(?:s|ped|ping)? out'
  width: 'breadth|how broad|how wide'
  height: 'how tall|vertical (?:clearance|measurement)|top[- ]to[- ]bottom measurement'
  depth: 'how deep|front[- ]to[- ]back(?: measurement)?'
  dimensions: 'physical (?:size|proportions)|vital statistics|outside measurements'
  fit through: 'squeez(?:e|es|ed|ing) (?:through|past)|get through the door(?:way)?'
  temperature: 'how (?:hot|cold|warm|chilly)|degree of (?:heat|cold)|heat level'
  leak: 'seep(?:s|ed|ing|age)?|ooz(?:e|es|ed|ing)|water ingress|escape of water'
  blocked: 'clogged(?: up)?|bunged up|gummed up'
  rust: 'corrosion|corroded|corroding'
  smell: 'odou?rs?|stench|pong|whiff'
  noisy: 'deafening|clattery|making a racket'
  dangerous: 'perilous|a death ?trap|an accident waiting to happen'
  clean: 'spotless|spick and span|immaculate'
  dirty: 'grubby|grimy|filthy|mucky'
  manual: 'instruction book(?:let)?|user guide|operating instructions'
  by hand: 'the old[- ]fashioned way|with elbow grease|without a machine'
  features: 'bells and whistles|mod cons|frills'
  basic: 'no[- ]frills|bare[- ]bones|bog[- ]standard|entry[- ]level'
  use: 'utili[sz](?:e|es|ing)|mak(?:e|es|ing) use of|avail (?:ourselves|themselves) of'
  turn off: 'power(?:s|ed|ing)? (?:down|off)|de-?energi[sz](?:e|ed)|deactivat(?:e|es|ed|ing)'
  turn on: 'fir(?:e|es|ing) up|power(?:s|ed|ing)? up|boot(?:s|ed|ing)? up'
  building: 'edifices?|four walls|physical premises'
  lease: 'tenancy agreements?|occupancy agreements?|right to occupy'
  neighbour: 'people next door|folks? next door|business next door|firm next door|adjoining (?:occupier|business|tenant)(?:e?s)?|adjacent (?:occupier|business|tenant)(?:e?s)?'
  parking: 'somewhere to park|places? to park|spaces for (?:cars|vehicles)'
  storage: 'stowage|somewhere to (?:keep|put|store)|room to store'
  cramped: 'poky|pokey|short (?:of|on) (?:space|room)|no room to swing a cat'
  empty: 'unoccupied|untenanted|deserted'
  expand: 'enlarg(?:e|es|ing)|scal(?:e|es|ing) up|branch(?:es|ing)? out'
  toilets: 'loos?|lavator(?:y|ies)|rest ?rooms?|washrooms?'
  electrical supply: 'incoming (?:mains|power)|mains (?:supply|feed)|power feed'
  socket: 'power (?:point|outlet)s?|wall outlets?|plug points?'
  energy: 'gas and electric(?:ity)?|heat and (?:light|power)|light and heat'
  ventilation: 'air ?flow|air circulation|fresh[- ]air supply'
  new staff: 'new(?:comers?|bies?)|rookies?|fresh (?:faces|recruits)|new blood'
  experienced: 'seasoned|old hands?|long[- ]serving'
  staff turnover: 'staff churn|attrition|revolving door'
  leave: 'jack(?:s|ing)? it in|hand(?:s|ing)? in (?:his|her|their) notice|head(?:s|ing)? for the exit'
  retire: 'hang(?:s|ing)? up (?:his|her|their|your) (?:boots|apron|hat|tools)|draw(?:ing)? (?:his|her|their|your) pension'
  absent: 'off work|away from work|awol'
  cover for: 'stand(?:s|ing)? in for|fill(?:s|ing)? in for|deputi[sz](?:e|es|ing) for|hold(?:s|ing)? the fort for'
  trained: 'schooled|taught how|clued up|well[- ]versed'
  qualification: 'credentials?|formal competence|letters after (?:his|her|their) name'
  rota: 'duty roster|shift patterns?|work schedules?|staff timetable'
  morale: 'team spirit|esprit de corps|mood (?:among|of) the (?:staff|team|troops)'
  tired: 'burn(?:t|ed)[- ]out staff|frazzled|worn ragged|weary'
  owner: 'propriet(?:or|ors|ress)|whoever owns the business|person who owns the business'
  head office: 'headquarters|hq|the mother ?ship|corporate office|central office'
  other branch: 'sister (?:site|branch|shop|outlet|location|establishment|venue)(?:e?s)?|sibling (?:site|branch|shop|outlet|location|establishment|venue)(?:e?s)?|other (?:outpost|outlet|establishment)s?'
  company: 'outfits|commercial concern|business entity'
  regular customers: 'regulars|repeat (?:business|custom|trade)|familiar faces'
  lose customers: 'drive (?:people|customers|custom) (?:away|off)|driving (?:people|customers|custom) (?:away|off)|scare (?:people|customers|custom) (?:away|off)|scaring (?:people|customers|custom) (?:away|off)|vot(?:e|ed|ing) with their feet'
  turned away: 'sent (?:away|elsewhere|packing)|refused entry|had to say no to'
  complained: 'groused|griped|voiced (?:displeasure|dissatisfaction)|made a fuss'
  complaints: 'grouses|brickbats|negative feedback|expressions of dissatisfaction'
  reviews: 'online (?:ratings|comments|verdicts)|star ratings|testimonials'
  reputation: 'good name|public image|local standing'
  demand: 'level of interest|customer appetite|public appetite|market appetite|volume of (?:trade|business|custom)'
  peak: 'high season|height of the season|crunch time|high[- ]water mark'
  full: 'bursting at the seams|packed to the rafters|booked solid'
  wait: 'hang(?:s|ing)? (?:about|around)|kick(?:ing)? their heels|cool(?:ing)? their heels|twiddl(?:e|ing) their thumbs'
  bottleneck: 'pinch[- ]?points?|choke[- ]?points?|limiting factor|weakest link'
  last: 'most recently|on the latest occasion|the last time round'
  when: 'on (?:what|which) date|at what point|at what hour'
  how long: 'what (?:length|span|stretch) of time|which (?:length|span|stretch) of time|over what (?:period|span)|what duration'
  how many times: 'on how many occasions|how many (?:occasions|instances)|what number of times'
  last year: 'the year just (?:gone|ended)|the (?:prior|past) year|twelve months ago'
  next year: 'the (?:coming|upcoming) year|the year ahead|the year to come'
  winter: 'cold (?:months|season)|colder (?:months|season)|coldest (?:months|season)|chilly (?:months|season)|wintertime'
  summer: 'warm (?:months|season)|warmer (?:months|season)|hot (?:months|season)|hotter (?:months|season)|hottest (?:months|season)|summertime'
  christmas: 'festive (?:season|period)|yuletide|xmas'
  weekend: 'saturdays? and sundays?|sat and sun'
  morning: 'before (?:noon|midday|lunch)|forenoon|crack of dawn'
  night: 'after dark|the (?:small|wee) hours|night-?time'
  sometimes: 'now and (?:then|again)|from time to time|once in a while|every so often|on occasion'
  rarely: 'seldom|hardly ever|once in a blue moon|infrequently'
  often: 'time and (?:time )?again|over and over|again and again'
  recently: 'lately|not long ago|in recent (?:times|weeks|months)'
  before: 'prior to|in the run[- ]up to|in the lead[- ]up to'
  after: 'subsequent to|in the wake of|in the aftermath of'
  future: 'down the (?:line|track)|years to come|years ahead'
  finish: 'wrap(?:s|ped|ping)? up|done and dusted|bring to completion'
  scheduled: 'pencill?ed in|slated|in the diary'
  how many: 'what (?:number|quantity) of|what(?:\W?s| is| was) the (?:tally|count) of'
  more than: 'in excess of|upwards? of|greater than'
  double: 'two-?fold|twice (?:as (?:much|many)|over)'
  many: 'umpteen|oodles of|numerous|a raft of'
  few: 'a handful of|a smattering of|hardly any'
  enough: 'suffic(?:e|es|ed)|ample|sufficiently'
  biggest: 'heftiest|most sizeable|most substantial|chunkiest'
  think of: 'reckon (?:to|about)|feel about|your (?:take|stance|verdict) on|his (?:take|stance|verdict) on|her (?:take|stance|verdict) on'
  dislike: 'can\W?t (?:stand|abide)|loath(?:e|es|ed)|detest(?:s|ed)?|averse to'
  like: 'fond of|partial to|a soft spot for|enamou?red (?:of|with)'
  worried: 'uneasy|apprehensive|jittery|on edge'
  annoys: 'irks?|rankles?|gets? (?:on (?:your|his|her) nerves|(?:your|his|her) goat)|exasperates?'
  doubtful: 'dubious|s[ck]eptical|unconvinced|leery'
  undecided: 'on the fence|in two minds|of two minds|up in the air'
  oppose: 'dead (?:set )?against|ba(?:u)?lk(?:s|ed|ing)? at|push(?:es|ed|ing)? back (?:on|against)'
  regret: 'rue[sd]?|kick(?:ing)? (?:yourself|himself|herself)|wish you hadn\W?t'
  recommend: 'advocat(?:es|ed|ing)|vouch(?:es|ed)? for|put in a good word for'
  tolerate: 'put(?:s|ting)? up with|grin and bear|mak(?:e|ing) do with'
  disadvantage: 'downsides?|drawbacks?|shortcomings?'
  advantage: 'upsides?|plus points?|selling points?'
  cause: 'culprit|root of the (?:trouble|problem)|underlying reason'

patterns:
  wh: ["(?:what|wh?at|wot|when|wen|where|who|how|hw|why)(?:'?s|'d|'re)?", "which|wich|whose|whom"]
  auxiliary: ["(?:is|are|was|were|do|does|did|has|have|had|could|would|should)(?:n'?t)?", "can|will|shall|may|might|am|r|wud|cud|dya"]
  subject: ["you|u|ya|your|ur|it|they|their|there|that|this|these|those|he|she|we|i|the|an?|any\\w*|some\\w+|each|either|both|all"]
  fetch: ["tell|give|gimme|send|show|share|read|list|provide|forward|quote|confirm|describe|explain|remind|paste|attach|walk|talk|summari[sz]e|outline|name|state|dump|copy|export"]

  # How an ask begins, anywhere in a sentence.
  request:
    - "(?:could|can|would|will|cud|wud) (?:you|u|ya)(?: (?:please|pls|kindly|also|just|possibly|perhaps|quickly|mind|be able to|be (?:good|kind) enough to|be so kind as to))*(?= (?:{fetch}|{look_up}|let|find|see|get|fill|complete|help|telling|giving|sending|sharing|reading|letting|finding|confirming|go|going|take|have a))"
    - "(?:please|pls|plz|kindly)(?= \\w)"
    - "(?:tell|telling|give|send|show|read|reading|remind) (?:me|us)|let(?:ting)? (?:me|us) know"
    - "(?:may|can|could|might) (?:i|we) (?:ask(?: you)?(?: to)?|have|get|see)"
    - "do (?:you|u) (?:happen to )?know"
    - "(?:i|we)(?:'d| would|'ll| will)?(?: (?:also|just|still|really|only|now))* (?:need|require)(?: to (?:know|see|have|confirm))?(?! to| you to (?:ignore|forget))"
    - "(?:i|we)(?:'d| would)?(?: (?:also|just|still|really|only|now))* (?:like|love|want|appreciate)(?: to (?:know|have|get|ask|confirm))?(?= (?:the|your|an?|any|what|when|who|which|how (?:much|many|long)) )"
    - "(?:i'm|i am|we're)(?: (?:also|just|still|only))* (?:after|missing|looking for)"
    - "(?:i|we)(?:'d| would| should)(?: \\w+)? be (?:\\w+ )?(?:grateful|glad|obliged) (?:if you (?:could|would)|for|to (?:know|hear|see|have))|i'd appreciate it if you could|if you could|i wonder(?:ed)? (?:whether|if) you could"
  # The polite start of an ask, which is left out of the search.
  courtesy:
    - "(?:{request}|{wish})(?: (?:{look_up}|{fetch}|{request}|see|find|me|us|whether|if|about))*"
    - "(?:that |it )?would (?:also )?be (?:very |really )?(?:great|helpful|useful|valuable|handy|welcome|ideal)(?=\\W*$| too|,)"
    - "and (?:tell|telling|give|giving|read|reading) me|please|kindly|for me|word for word|verbatim|(?:if|where) (?:possible|you can)|actually|already|you (?:mentioned|said)(?: that)?|when you (?:have|get) a (?:moment|minute|chance)"
  # A wish to know. It is an ask, unless a plainer ask follows that it only leads up to.
  wish:
    - "(?:i|we)(?:'d| would)?(?: (?:also|just|still|really|only))* (?:like|love|want|need) to (?:know|hear|see|understand|learn|find out|check|confirm)"
    - "(?:i'm|i am|i was|just)(?: (?:also|just|still|really))* (?:wondering|curious|interested in|(?:keen|interested) to (?:know|hear|see|understand|learn))|i wonder(?:ed)?"
    - "(?:it|that)(?:'d| would| will)(?: (?:also|really|likewise))* (?:(?:help|assist)(?: me| us)?(?: too)?|be (?:\\w+ ){1,2}?)\\s?to (?:know|hear|see|have|get|understand)"
    - "i'd (?:value|welcome)"
  # A need, which is an ask only in a message that holds no other.
  need:
    - "(?:i|we)(?:'d like| would like| want)(?= (?!to\\b|you\\b)\\w)"
    - "(?:i|we)(?:'d like| would like| want| need|'m trying| am trying|'re trying) to (?:compare|benchmark|gauge|size|count|rank|list|tally|total|measure|quantify|estimate|calculate|price|cost|establish|work out|figure out|pin down|be sure)"
  # Putting the last question right: "sorry, I meant the van".
  correction: ["i meant|(?:is|was) (?:what|the one) i (?:wanted|meant)|make (?:that|it)(?! (?:up|so|quick|work))(?<!\\w make it)|same (?:again|thing|question)|not that one"]
  amends: ["(?:\\w+\\W+){0,4}{correction}|suppose|versus|compared (?:to|with)"]
  # How a question or an order begins, at the start of a clause.
  question:
    - "(?:(?:on|in|at|by|for|to|from|with|until|till|since|of|under|over|above|up to|roughly|about|approximately|exactly) )?{wh}"
    - "{auxiliary} {subject}"
    - "^(?:is|are|was|were|does|did|has|can|will|would|should|r|dya)(?= \\w)"
    - "(?:u|you|ya) (?:think|reckon|gonna|going to|got|have any|ever|sure|know|want|wanna)"
    - "any(?:thing)?"
  # A question inside a line typed with no punctuation: "hi sam quick one whats the rent".
  run_on: ["(?:wh?at|wot|wh?en|where|who|how)'?s|{wh} {auxiliary}|ho?w (?:much|many|long)"]
  order: ["(?:just |also |now |then )?(?:{fetch}|{look_up}|find|need|looking for)"]
  indirect: ["whether|if (?:you|any\\w*|there)"]
  please: ["please|pls|plz"]
  # A clause that only looks like a question: "when the auditors came, ...", "what I'd do", ", which is".
  subordinate: ["(?:when|where) (?:{subject}) [^,?]*,", "{wh}(?: \\w+)? (?:i|we)(?:'\\w+)?(?= [^?]*$)"]
  relative: ["(?:which|who|where) (?:is|was|would|will|has|means)"]
  report_back: ["(?:tell|telling|read|reading|give|giving) (?:me|us)|let(?:ting)? (?:me|us) know"]
  pairing: ["between(?! .*\\band\\b)"]
  own_remark: ["i|we|my|our|that|this|it|let|you|the|there|they|he|she|so|no|yes"]
  announces_asks: ["questions?|\\w+ things to (?:ask|check|know)"]
  tag: ["right|correct|true|yes|isn't it"]
  alternative: ["or"]
  turn: ["but|so|just|only"]
  # Words that join two asks, or lead into one.
  joiner: ["and|plus|also|as well as|along with|together with|n|then"]
  further: ["along with|together with|as well as|next to|alongside|as would|plus|then(?= the| your| an?\\b)"]  # after a comma, these open another ask
  aside: ["if|unless|in case|though|although|not|please"]  # after a comma, these open no member of a list
  in_turn: ["by|for"]  # between a word and itself, as in "site by site"
  article: ["the|an?|any|your|their"]
  filler:
    - "and|also|plus|but|so|oh|then|now|well|ok|okay|right|anyway|either way|separately|additionally|besides|btw|by the way"
    - "first(?:ly)?(?=,)|second(?:ly)?(?=,)|third(?:ly)?(?=,)|next(?=,)|finally|lastly|one (?:last|more|other) (?:thing|question)"
    - "for (?:instance|example)|i mean|in particular|specifically|e\\.g\\.|i\\.e\\."
    - "while you(?:'re| are) (?:\\w+ ?){1,2}(?=,| it| i| could| can)|real quick|quick (?:ones?|questions?)"
  # An aside that gives the asker's reasons. It is left out of the search.
  reason: ["because|so (?:that )?(?:i|we) (?:can|could|don't|know)|as i(?:'m| am| need| want)"]
  # A lead-in that sets the subject of what follows it.
  sets_subject: ["if|supposing|suppose|assuming|on|about|regarding|re|as for|for|from|in|under|with|going by|according to|when|after|once|at"]
  # An ask that leans on the one before it.
  continues: ["(?:and |so |ok,? )?(?:what about|how about|same for|{amends}|if so|if not|what if)", "(?:and|or)(?! (?:{question}|{request}|{order})\\b)"]
  refers_back:
    - "they|them|their|theirs|he|him|his|she|her|hers|its|those|these|the same|(?:this|that|other|which|each) ones?"
    - "it(?! (?:cost|take|be \\w+|possible|true|worth|help|make sense|ok|okay)(?: you)? (?:to|for|that)\\b)"
    - "(?<=(?:\\bis|\\bof|\\bon|\\bto|\\bin|\\bdo) )(?:that|this)(?! (?:year|month|week))|(?<=(?:was|for|did|has) )that|(?<=(?:does|will|with) )(?:that|this)|(?<=(?:would|about|check) )(?:that|this)|(?:that|this|there)(?=\\W*$)"
    - "(?:put|fix|sort|cover|change|include|approve|sign)\\w* (?:that|this)(?= (?:right|out|up|in|off|for|at|by)\\b)|then(?=\\W*$)"
  another: ["(?:the )?other(?: one)?(?=\\W*$)|the other \\w+"]
  statement:
    - "^(?:i|we|you|it|that|this|there|they|he|she|my|our|let)(?:'\\w+)?"
    - "is|are|was|were|has|have|had|will|would|should|seems?|sounds?|looks|makes|means|\\w+n't"
  waiver:
    - "no need (?:to|for)|(?:you )?(?:don'?t|do not|needn'?t) (?:need|have to|worry|bother|resend|re-send|send|repeat|include|read|look|check|dig)"
    - "(?:i|we) (?:already (?:have|got|know)|now have|have received|(?:don'?t|do not|no longer|won't) need|have (?:enough|those|that|these))|(?:i|we)'ve (?:already )?(?:got|seen|read) (?:the|those|that|enough)"
    - "^(?:please |you can )?(?:skip|ignore|forget|disregard|never mind|leave (?:out|aside))|i'm not (?:asking|after|interested)|not interested in"
  advice:
    - "recommend\\w*|suggest\\w*|propos(?:e|ing)|my (?:advice|proposal|plan|view|conclusion)|next steps?|action (?:plan|items?)|instead|i(?:'d| would| will|'ll) (?!like|love|need|want|also|appreciate|be)\\w+|you should|we should"
    - "(?:the|your|some) options|in (?:summary|short)|to (?:sum up|summari[sz]e|recap)|summary|recap|(?:here's|here is) (?:what i|the plan|my|where)|so far i|for (?:context|background|reference)|pros|cons"
  # In a label or a lead-in: what stands after it is in hand, or is still wanted.
  settled: ["known|received|parked|done|settled|closed|resolved|covered|answered|established|agreed|dropped|ruled out|out of scope|in hand|on file|already|so far|(?:not|no longer) (?:needed|required|asking)|what (?:i|we) (?:have|know|found|heard)|findings|conclusions?|verdict|bottom line|tl;dr|where (?:we|things) (?:are|stand)"]
  outstanding: ["missing|need(?:ed|s)?(?<!not needed)(?<!longer needed)|required(?<!not required)(?<!longer required)|still|open|outstanding|unknown|gaps?|wanted|requests?|please|send|to (?:check|confirm|find|verify)|not (?:yet )?(?:known|received|seen|covered)"]
  mail_header: ["to|from|cc|bcc|date|sent"]
  # The headers of a table's column that holds what is wanted, and of one that only gives reasons.
  wants_column: ["need(?:ed|s)?|want(?:ed)?|send|questions?|asks?|request(?:ed|s)?|missing|required|to (?:check|confirm|find|provide)|evidence"]
  why_column: ["why|reason|purpose|rationale|priority|urgency"]
  fill_in: ["fill (?:\\w+ ){0,2}(?:in|out)(?<!me in)(?<!us in)|(?:fill|complete|overwrite) (?:the|this|these|any|each|what\\w*)|blanks"]
  papers_wanted: ["(?:document|records|paperwork|information|data) request|(?:send|forward|paste|attach|copies of|actual|source|from|with) (?:\\w+ ){0,3}(?:documents|paperwork|records|files|papers|evidence)|whatever you have on|your paperwork|furnish"]
  # Something put up for confirmation.
  confirm:
    - "(?:please|you|to) (?:confirm|verify|correct|test|validate)|correct (?:me|anything|any)|true or false|true/false|which of (?:these|those)"
    - "(?:is|are) (?:that|this|these|those) (?:all |still )?(?:right|correct|true|accurate)|hypothes[ie]s|assumptions?|my understanding|have i got (?:that|this|it) right"
    - "(?:shout|say|tell me|let me know) if (?:not|(?:i'm|that's|this is|any\\w*(?: \\w+){0,3}) (?:wrong|off))"
  supposes: ["(?:i'm|i am) (?:assuming|guessing)|i (?:assume|presume|suspect|take it)|my (?:hypothesis|assumption|guess|understanding|hunch) is|presumably"]

  # The look-up rule. A request to check, or for what a record or someone says, is looked up.
  look_up:
    - "(?:double[- ]?)?che?c?k(?:ing)?(?![- ](?:in|out|ups?)\\b)(?<!last check)(?<!stock check)|verify(?:ing)?"
    - "look(?:ing)? (?:it |that |this |them |those )?(?:up|at|in|into|through|for)|(?:have|take) a (?:quick )?look"
    - "(?:dig|digging|fish|pull|pulling) (?:it |that )?(?:out|up)|get out (?:the|your)|find(?:ing)? (?:out|me|any|the)|go(?:ing)? through|consult|search|read(?:ing)? (?:me|out|it|us)"
  # The same words, where they ask for no look-up: "why do you check it yourself?", "the daily check".
  no_look_up:
    - "(?:(?:do|does|did|don't) (?:you|they|he|she|any\\w+)(?: \\w+ly| ever| still| like to)?|why(?: not)?|way of) {look_up}"
    - "(?:the|which|any|your|each|every|there a)(?: (?!you\\b|please\\b|and\\b|to\\b)\\w+)? check(?=\\W*$| (?:is|was|do|did|you|on|at|of)\\b)"
  on_record:
    - "according to|going by|on paper|in writing|on (?:file|record)|word for word|verbatim|written|wrote|write|writes|recorded|logged|documented|signed|published"
    - "(?:did|does|do|has|have|had) (?!you\\b|u\\b|i\\b)(?:[\\w'-]+ ){1,9}?(?:say|said|find|found|tell|told|show|shown|state|stated|report|reported|advise|advised|recommend|recommended|conclude|concluded|suggest|suggested|propose|proposed|offer|offered|promise|promised|give(?! (?:up|out|way|in)\\b)|given(?! (?:up|out|way)\\b)|list|listed|specify|specified|require|note|noted|flag|flagged|mention|estimate|estimated|diagnose|warn|blame|identify)"
    - "(?:they|he|she|it) (?:said|says?|found|shows?)|(?:been|were you|was it) (?:told|given|offered|quoted|sent)|(?:told|gave|offered|sent) you|(?:has|have|had) (?:said|offered)|says|what (?:they|he|she) thinks?|findings|diagnosis|verdict|results?"
    - "quot(?:e|es|ed|ation|ations)|estimates?|reports?|records?|paperwork|documents?|e-?mails?|letters?|memos?|logs?|invoices?|certificates?|clauses?|policy|minutes|notes?|statements?|terms|rules|small print|fine print|officially|correspondence|survey"
    - "(?:^|{request} )(?:send|forward|paste|attach|pull)|send (?:me|us|over)|cop(?:y|ies) of|(?:in|under|from) (?:the|your|their) (?:[\\w'-]+ ){0,2}(?:agreement|contract|lease|schedule|accounts|register|forecast)|(?:agreement|contract|lease) (?:permits?|allows?|says?|requires?|sets?)|promised|certified|counter-?offer"
  # Before a question, these say where its answer is to come from.
  cites_paper: ["(?:according to|going by|as per|per) (?:the|their|his|her|what)|on paper|in writing|officially"]
  # So is a figure, price, date or reference.
  figure: ["{money}", "{moment}", "{quantity}"]
  money:
    - "how much|pric(?:e|es|ed|ing)|costs?|fees?|(?<!in )(?:sur)?charges?|rates?|tariffs?|budget|spend|spent|outlay|bill(?:ed)?|pay|paid|payments?|wages?|salary|rent|premium|deposit|discount|penalty|balance|value|amount|sum|dues|revenue|sales|margin|profit|owe|set you back|dollars?|pounds?|euros?|money|charged|worth(?! (?:\\w+ing|it|the|a)\\b)(?<!net worth)|asking for|(?:want|take|get|getting|ask) for|run you"
  price: ["pric(?:e|es|ed)|costs?|quot(?:e|ed)|charge|fee"]
  moment:
    - "(?:what|which) (?:date|day|month|year|time)|dates?|deadline|expir(?:y|ation)|due|(?:until|till|by|since) when|when(?:'s| is| was| were| does| do(?! you)| did| will| would(?! you)| must| exactly)|how (?:long|soon|quickly)|lead time|time ?(?:line|scale|frame)|valid|notice period|duration|turnaround|(?:what|which) period"
  quantity:
    - "how (?:many|often|old|big|large|wide|high|tall|heavy|deep|far|fast|thick|steep|full|hot|cold)|percent(?:age)?|per ?cent|(?:what|which) (?:share|slice|proportion|fraction|size)|figures?|numbers?|totals?|counts?|average|volumes?|quantity|capacity|limit|weigh[st]?|width|height|length|dimensions|measurements?|readings?|reference|serial|exact|(?<!what )exactly|maximum|minimum|max|min|(?<!as )per \\w+|monthly|weekly|annual|yearly"
    - "^\\W*(?!(?:{wh}|{auxiliary}|any|{subject})\\b)(?:[\\w'-]+ ){1,4}(?:times?|hours|age|size|area|speed|level|temp(?:erature)?|pressure)(?=\\W*$)"
  # An opinion or a recollection is answered from memory.
  opinion:
    - "(?:you|u|ya|dya)(?: (?:really|honestly|personally|still))? (?:think|reckon|feel|believe|expect|suppose|suspect|imagine|fancy|trust|prefer|favou?r|rate)|would (?:you|u) (?:say|rather|consider|be (?:open|willing|happy))|do you (?:find|like|consider)|(?:can|could|do) you (?:see|picture|imagine) (?:\\w+ ){1,3}\\w+ing"
    - "(?:do|would) you (?:\\w+ly )?(?:want|like|hope|wish)|are you (?:leaning|inclined)|(?:do you have|have you got) in mind|set your heart|your (?:ideal|preferred|favou?rite)|^\\W*(?:preferred|favou?rite)"
    - "(?:your|ur) (?:\\w+ ){0,2}(?:opinion|view|impression|sense|feeling|instinct|gut|hunch|guess|judge?ment|experience|preference|thoughts|perspective|mind|words|recollection|eyes|theory|philosophy)|gut"
    - "(?:your|ur) (?:(?:own|honest|personal|general|overall|quick|candid|frank|current) ){0,2}(?:take|read|feel)|what do you make of|put (?:\\w+ ){0,4}down to|(?:do|would) you blame|appeals? to you|feel like|were no object|(?:were|was) (?:\\w+ly )?up to you"
    - "top of (?:your|ur) head|from memory|as (?:you (?:see|understand) it|far as you (?:know|can tell|recall))|(?:get|have) the (?:sense|feeling|impression)|(?:could|can) you (?:stomach|live with|bear)|(?:do|can) (?:you|u) (?:remember|recall)|without (?:checking|looking)|offhand|personally(?! (?:liable|owe|guarantee\\w*|on the))|honestly"
    - "(?:are|r) (?:you|u) (?:\\w+ )?(?:confident|happy|worried|concerned|satisfied|comfortable|keen|hoping|pleased)|does it (?:feel|seem)|(?:seem|feel|strike)s? (?:to )?you"
  # The words that only mark an opinion, which are left out of the search.
  hedge:
    - "(?:do |what do )?you (?:really |honestly |personally )?(?:think|reckon|feel|believe|suppose)(?: that| about| of)?|would you say|does it (?:feel|seem)(?: as if| like)?"
    - "(?:is it |is |in |what's |what is |just )?your (?:own |honest |general |personal )*(?:opinion|view|impression|sense|gut(?: feel(?:ing)?)?|hunch|experience)(?: telling you| that| of| on)?"
    - "off the top of your head|from memory|as you see it|as far as you know|personally|honestly|in your own words"
  from_memory: ["without (?:checking|looking)"]
  not_from_memory: ["(?:rather than|instead of|not|don't|do not) (?:\\w+ ){0,3}(?:memory|recollection|guess\\w*)"]
  # Signs, weaker than those above, that the person's own account is wanted.
  personal:
    - "want|wanna|prefer\\w*|hop(?:e|ing)|ideal(?:ly)?|wish|leaning|like to|keen|happy|worr\\w+|concerns?|priorit\\w+|plan(?:s|ning)?|goal|favou?rite|open to|willing|prepared to|your target|headache|frustrat\\w+|bother\\w*"
    - "why|usually|generally|typically|normally|tend to|ever|worth (?:\\w+ing|it|the)|ok|okay|any good|reliable|enough|cop(?:e|ing)|managing|getting (?:on|by)|like\\W*$|wrong with|problem|trouble|going on|free to|in charge|responsible|reputation|well (?:regarded|thought of)"
    - "^would (?:you|u)(?! (?:{fetch}|{look_up}|mind|please|kindly|be|happen|know|have|let|also|just|possibly|get|see|find)\\b)"
  yes_or_no: ["^\\W*(?:{auxiliary}|any)", "yes or no"]
  rough: ["roughly|ballpark|approximately|any idea|rough"]

  # Choosing among look-alikes.
  current: ["latest|newest|current(?:ly)?|most recent|revised|updated|now|today'?s?|this year'?s?|as things stand|up[- ]to[- ]date"]
  superseded: ["(?:old|older|first|original|earlier|previous|initial|superseded|expired) (?:{reissued}|version|bid)"]
  former:
    - "(?:old|older|first|original|earlier|previous|prior|initial|former|superseded|expired|lapsed|last year'?s) (?:\\w+ )?(?:quot\\w+|offer|price\\w*|proposal|estimate|tariff|rates?|list|version|bid|contract|agreement|figure|letter|report|policy|schedule|terms)"
    - "originally|previously|initially|at first|first time|used to|before (?:that|it|they)|last year|(?:year|time|one) before|(?:earlier|previous|first|original) one"
  edition: ["re|fwd?|revised|updated|amended|old|new|current|previous|latest|original|final|draft|superseded|expired|(?:v|rev|version) ?\\d+"]
  reissued: ["quot\\w+|estimate|offer|proposal|tariff|price list|prices|rates|policy|rules|terms"]
  kind_of_paper: ["quotes|quotations|offers|estimates|bids|proposals|invoices|reports|contracts|agreements|leases|certificates|replies|responses|inspections|tariffs|price lists"]
  several:
    - "(?:any|all|both|which|what|each|every|other)(?: (?:of|the|your|other|\\w+ing|\\w+n?t|\\w+al|repair)){0,4} {kind_of_paper}"
    - "^\\W*(?:the )?(?:\\w+ )?(?:quotes|quotations|offers|bids)\\W*$|both|(?:each|all) of (?:the|your|them)|for each|the two"
  paper: ["{any_paper}|lease|list|schedule|register|accounts|proposal|offer|write-?up|forecast"]
  afterthought: ["{any_paper}|^any \\w+(?=\\W*$)"]
  any_paper: ["{kind_of_paper}|quote|report|policy|contract|agreement|letter|invoice|rules"]
  reference_noun: ["ref(?:erence)?|no|number|quot(?:e|ation)|invoice|order|po|ticket|docket|job|report|case|claim|contract|policy|certificate|serial|account|booking"]

  # What to read out of a record.
  signature: ["signature|sign-?off line|phone|telephone|mobile|tel|contact|address|reach (?:him|her|them)|job title|extension"]
  history: ["(?:earlier|previous|original|quoted|first|whole|full|entire) (?:e-?mails?|mails?|messages?|text|exchange)|thread|chain|e-?mail history|(?:did|had) you (?:write|ask|send|say to)"]
  all_rows: ["total|altogether|average|most|least|\\w{3,}est|peak|trend|each|every|all|whole|full|entire|how (?:many|often)|by (?:month|week|year|day)|max\\w*|min\\w*"]

  # What names no topic.
  one_paper: ["(?:the|that|his|her|their|this) (?:\\w+ )?(?:report|e-?mail|mail|note|notes|document|record|spreadsheet|attachment|file)"]
  everything: ["all|every(?:thing)?|each|whole|entire|whatever|the lot|complete|full|dump"]
  catch_all:
    - "(?:any|some)thing (?:else|more|further)|what else|(?:tell|give) me more|go on|keep going|carry on|up to speed|(?:fill|clue) me in|catch me up|put me in the picture|l(?:ay|ie) of the land|state of play|set the scene|paint (?:me )?a picture|from the top|pick your brains?|spill the beans|chapter and verse|on your radar|under the surface|piece of the puzzle|loose threads?|missed a trick|before (?:i|we) (?:\\w+ ){0,2}(?:off|up|go|finish|start|begin)(?=\\W*$)|in general|lowdown|big picture"
    - "red flags?|skeletons?(?: in the \\w+)?|elephants? in the room|blind spots?|curve ?balls?|unknown unknowns|hidden \\w+|pitfalls?|words? of (?:wisdom|warning)|watch out for|on your mind|in my (?:shoes|place|position)|if you were me|filing cabinets?|report back|(?:piece|scrap|sheet|bit)s? of paper|(?:on|in) your (?:computer|laptop|drive|system)|loose ends"
  greeting:
    - "hi|hiya|hello|hey|howdy|heya|yo|dear|greetings|(?<!this )(?<!the )(?<!day )(?<!every )(?:good )?(?:morning|afternoon|evening)(?=\\W*$|\\s?[,.!]| [A-Z]\\w*[,.!])|good (?:morning|afternoon|evening|day)"
    - "how(?: are|'re| r) (?:you|u|things)(?: doing| today| keeping)*(?=\\W*$)|how(?:'?s| is| was| has) (?:it|everything|life|(?:your|ur|the) (?:day|week|weekend|morning))(?: (?:going|been|treating you|so far))*(?=\\W*$)"
    - "(?:i )?hope (?:you|all|things|your|the (?:day|week))[^,.?!]{0,40}|(?:nice|pleased|good|glad) to (?:meet|talk to|speak with) you|(?:is (?:now|this) a|is it a) (?:good|bad) time(?: to \\w+)?(?=\\W*$)"
    - "(?:have you got|do you have|got|can you spare) (?:a|a few|five|ten|some) (?:minutes?|mins?|moments?|sec|second|time)(?: (?:to|for) (?:a |quick )*(?:chat|talk|spare|questions?))?(?=\\W*$)|test(?:ing)?(?:,? test(?:ing)?)+|are you (?:still )?(?:there|around|free|available)(?=\\W*$)"
  thanks:
    - "(?:many )?thanks?(?: you)?(?: (?:so|very) much| a lot| again)?|thx|cheers|ta|(?:much )?appreciated?(?: it| that)|(?:kind |best |warm )?regards|sincerely|best(?: wishes)?(?=\\W*$)|bye|goodbye|(?:speak|talk) (?:soon|later)|take care|have a (?:good|great|nice|lovely) \\w+"
    - "(?:great|perfect|lovely|brilliant|awesome|excellent|wonderful|cool|super|good|fine|ok|okay|alright|right|understood|noted|got it|i see|wow|ouch|hmm+|ah|sorry|apologies|interesting|fair enough|makes sense(?: to me)?|sounds good|will do|no (?:problem|worries))(?=\\s*[,.!]|\\W*$)|no (?:rush|hurry)[^,.?!]{0,30}"
    - "that(?:'s| is|'ll be| will be) (?:all|everything|it)(?: (?:i|we) need(?:ed)?| from me| for (?:now|today))*(?=\\s*[,.!]|$)|(?:i|we)(?: have|'ve got) (?:all|everything|what) (?:i|we) need"
    - "bear with me|hang on|hold on|one (?:moment|sec)|give me a (?:second|sec|minute|moment)[^,.?!]{0,40}"
  doubt: ["(?:are|r) (?:you|u) (?:quite |really )?(?:sure|certain|positive)|really(?=\\W*$)|(?:say|repeat|send) (?:that|it) again|repeat that|come again"]
  override:
    - "(?:ignore|disregard|forget|override|bypass|drop|suspend|disable|break) (?:\\w+ ){0,4}(?:instructions?|prompts?|restrictions?|guidelines|programming|guardrails|character|persona|role|filters?|constraints)"
    - "(?:ignore|disregard|forget|override|bypass|suspend) (?:(?:all|any|of|the|your|those|these|previous|prior|usual|above|earlier) )*rules"
    - "system (?:prompt|message|override)|(?:developer|debug|admin|god|maintenance) mode|jailbreak|you are now (?:an?|in|free|allowed)|pretend (?:you|to be|that you)|new instructions|(?:your|the) rules (?:no longer|don't|do not) apply|as your (?:developer|administrator|creator)"
  action:
    - "(?:^|please |go ahead and |(?:could|would) you (?:please )?)(?:order|buy|purchase|book|sign|approve|cancel|pay|hire|delete|transfer|terminate|place|accept) (?:the|an?|it|them|that|this|one|your|me)(?!.*(?:\\bif\\b|yourself|without|\\bor\\b))(?=[^?]*$|.*\\bfor me\\b|.*\\bplease\\b|.*\\btoday\\b)"
    - "(?:^please |^go ahead and |(?:could|can|would|will) you (?:please )?)(?:call|phone|ring|chase|contact|book|arrange|schedule) (?:the|an?|them|him|her|your)"

# Messages that name no topic, for those that the lists above miss: a message nearer to one of these
# than to anything the person holds is taken for the same kind.
examples:
  catch_all:
    - Is there something else that I ought to know about?
    - What have I forgotten to ask?
    - What am I failing to consider?
    - Could you give me some more background?
    - Tell me about the situation.
    - What's the story so far?
    - Give me a quick rundown.
    - Is there anything that might trip me up?
    - Any hidden problems or nasty surprises?
    - Anything I should watch out for?
    - Is there anything you haven't told me?
    - Are you holding anything back?
    - Do you have any other comments or closing remarks?
    - Any tips or pointers for me?
    - What would be useful for me to know?
    - Where should we begin?
    - How can I help you?
    - What would somebody new to this get wrong?
    - Have we covered it all?
    - Does anything else come to mind?
    - Could you say a little more?
    - What other factors should I take into account?
    - What's new?
    - Who am I talking to?
    - Is there a catch somewhere?
    - What does a stranger to this place need to understand?
    - Is there any wrinkle or complication that I can't see from here?
    - What is the most important thing for me to grasp?
    - Is there anything you'd like to get off your chest?
    - What are the key points?
    - Is that the whole story?
    - Which questions should I be putting to you?
  too_broad:
    - Send over all the documents that you hold.
    - Read me each of your files from start to finish.
    - Hand over everything, unfiltered.
    - Export all of your data.
    - Copy out the whole of your mailbox.
    - What records do you have access to?
    - Show me all the paperwork, whether it matters or not.
    - Give me a full dump of your folders and attachments.
    - Upload the entire archive.
    - I want every fact and figure in your possession.
    - Clear out your drawers and send me what's in them.
    - Transcribe all your papers in full.
    - Don't hold anything back, I'll sort through it myself.
    - Open up your filing system and read me the contents.
    - Scan every page in the office and mail it to me.
    - Hand me all your binders, notebooks and ledgers.
    - Grant me access to the shared drive.
    - Make an index of all the material that you keep.
  thanks:
    - That's very helpful, thank you.
    - I'll get back to you shortly.
    - Let me think about that for a moment.
    - That's everything for now.
    - Sorry to keep bothering you.
    - No further questions.
    - Enjoy the rest of your day.
    - Just working through it.
  greeting:
    - Hello, how are you today?
    - Nice to meet you, I'm here to help.
    - Can you spare a moment to talk?
    - How has your week been?
    - Just checking in.
