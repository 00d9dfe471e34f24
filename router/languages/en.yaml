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
    mark unknown yes yeah no nope two three several came come comes happen happened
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

shorthand:
  {u: you, ur: your, r: are, ya: you, yer: your, yerself: yourself, dya: do you, wot: what, wat: what, wht: what,
   wats: what is, wots: what is, whats: what is, wen: when, whens: when is, wich: which, whos: who is, hw: how,
   hows: how is, wheres: where is, wer: where, y: why, wud: would, cud: could, shud: should, dont: don't,
   doesnt: doesn't, didnt: didn't, isnt: isn't, cant: can't, wont: won't, im: i'm, ive: i've, youve: you've,
   youre: you're, thats: that's, theres: there's, hav: have, giv: give, teh: the, abt: about, b4: before,
   pls: please, plz: please, thx: thanks, ty: thanks, gonna: going to, wanna: want to, gotta: have to,
   outta: out of, gimme: give me, lemme: let me, rn: right now, atm: at the moment, yr: year, yrs: years,
   wk: week, wks: weeks, hr: hour, hrs: hours, mth: month, mths: months, mo: month, mins: minutes,
   qty: quantity, amt: amount, approx: approximately, avg: average, pct: percent, els: else, n: and, w: with,
   chek: check, chk: check, cos: because, coz: because, cuz: because, tho: though, thru: through,
   ppl: people, mgr: manager, acct: account, poss: possible, mutch: much, mch: much, meny: many, owt: anything,
   jan: january, feb: february, apr: april, jun: june, jul: july, aug: august, sep: september, sept: september,
   oct: october, nov: november, dec: december, 2nd: second, 1st: first, 3rd: third, tenth: 10th, eleventh: 11th, twelfth: 12th,
   thirteenth: 13th, fourteenth: 14th, fifteenth: 15th, sixteenth: 16th, seventeenth: 17th, eighteenth: 18th,
   nineteenth: 19th, twentieth: 20th, thirtieth: 30th}

# Workplace words that a search treats as one.
synonyms:
  - price cost charge fee
  - repair fix mend
  - supplier vendor dealer distributor merchant wholesaler
  - buy purchase bought
  - quote quotation bid
  - contract agreement
  - warranty guarantee
  - customer client
  - staff employee personnel worker workforce
  - engineer technician mechanic fitter
  - hire rent rental
  - expire expiry expiration lapse
  - cancel terminate termination cancellation
  - approve approval authorise authorize authorisation authorization
  - annual year annually yearly
  - monthly month
  - weekly week
  - daily day
  - hourly hour
  - quarterly quarter
  - deliver delivery shipping shipment
  - spend spent expenditure
  - pay paid payment
  - wage salary
  - sell sold sale
  - revenue turnover takings income
  - inspect inspection examination
  - wide width
  - high height tall
  - heavy weight weigh heaviest
  - deep depth
  - measure measurement dimension
  - big large biggest largest bigger larger
  - old older oldest
  - electric electricity electrical electrics
  - install installation
  - replace replacement
  - fault defect faulty defective
  - fail failure breakdown
  - complain complaint
  - insure insurance insurer
  - percent percentage
  - lawyer attorney solicitor
  - stock inventory
  - email mail
  - maximum max
  - minimum min
  - temperature temp

# Figures of speech and formal words, and the plain words that papers use for them. A question is put
# plainly before the search, except for a word that the person's own papers or cues use.
plainly:
  cost: 'outlay|expenditure|price tag|sticker price|(?:set|sets|setting) (?:you|us|them|the \w+) back|shell(?:ed)? out|fork(?:ed)? out|cough up|stump up|(?<=the )(?:damage|tab)(?= for| to| on)|dearer'
  budget: 'pot|kitty|war chest|purse|coffers|capex|capital allocation|earmarked|ring-?fenced|put (?:by|aside)'
  discount: 'concession|markdown|knock(?:ed|ing)? off|shave[ds]? off|price break|money off|below list'
  offer bonus: 'sweeteners?|inducements?|carrot|golden hello|perks?'
  offered: 'dangl(?:ed|ing)|pitched|tabled|put on the table|thrown? in|throwing in'
  price increase: '(?:price )?hikes?|mark-?up|uplift|jack(?:ed)? up'
  overcharging prices: 'gouging|ripping (?:you|us) off|fleecing'
  penalty: 'sting|forfeit'
  charged: 'billed|invoiced|docked|levied'
  money: 'cash|dough|dosh|funds|quid|bucks'
  amount: 'sum'
  percentage: 'slice|proportion|fraction|chunk'
  remaining: 'unspent|uncommitted|left over'
  owed loan: 'in debt|indebted|in hock|borrowings?'
  refund: 'reimburse(?:d|ment)?|money back|cash ?back|kickback'
  grant: 'subsid(?:y|ies)|public funding'
  fee: 'dues|subs'
  wages: 'remuneration|pay packet|take-home'
  sales: 'takings|bring in|brought in|top line'
  total: 'altogether|all told|all in all|adding up to|adds? up to|cumulative|aggregate|racked up|clocked up|piled up|tally'
  current supplier: '(?:incumbent|existing|present) (?:supplier|vendor|distributor|provider|firm|company|contractor)|incumbent'
  current: 'present|existing'
  new: 'prospective|would-be|brand[- ]new|factory[- ]fresh|spanking new'
  used second-hand: 'pre-?owned|pre-?loved|secondhand|hand-me-down'
  other competing: 'rival|second-string|competitor''?s?'
  supplier: 'vendors?|purveyors?|providers?|distributors?|sellers?'
  company: 'outfit|firm'
  owner: 'proprietor|boss|guv''?nor|gaffer|top brass|powers that be|higher-ups'
  colleague: 'peer|counterpart|opposite number'
  staff: 'manpower|headcount|pairs of hands|personnel|workforce'
  customers: 'clientele|punters|patrons'
  accountant: 'bookkeeper|bean ?counter'
  engineer: 'repair ?(?:man|guy|person|woman)|repairer|service(?:man| guy)|tech'
  insurer: 'underwriters?'
  equipment: 'kit|gear|apparatus|machinery|hardware|gadget|contraption|gizmo'
  building: 'premises'
  broken old: 'ailing|troublesome|stricken|poorly|dodgy|wonky|knackered|clapped[- ]out|on the blink|on the fritz|malfunctioning|misbehaving|busted|kaput'
  old: 'elderly|ag(?:e)?ing|ancient|venerable|veteran'
  break down: 'conk(?:ed)? out|pack(?:ed)? (?:up|in)|give up the ghost|gave up the ghost|play(?:s|ing|ed)? up|act(?:s|ing|ed)? up'
  repair: 'put(?:ting)? right|patch(?:ed|ing)? up|rectif(?:y|ied|ying)|remed(?:y|ied|ial)|mend(?:ed|ing)?|overhaul(?:ed|ing)?|running again|working again|back (?:to life|to health|on its feet)'
  worth repairing: 'salvageable|fixable|repairable|reparable|a lost cause|had its day|life left|a write-off|a goner|beyond (?:saving|help|hope)|on its last legs'
  replace: 'swap(?:ping)? out|supplant'
  upgrade: 'beef(?:ing|ed)? up|uprat(?:e|ing)|soup(?:ing)? up'
  warranty: 'stand behind|stands behind'
  leave: 'walk(?:ing)? away|bail(?:ing)?(?: out)?|ditch(?:ing)?|jump(?:ing)? ship|part(?:ing)? ways|pull(?:ing)? out of|back(?:ing)? out|defecting|quit(?:ting)?|get(?:ting)? out of'
  early: 'ahead of time|prematurely'
  locked in contract: 'tied (?:in|to|down)|tying you|bound to|on the hook'
  contract terms: 'small print|fine print|t&cs?|ts and cs'
  rules: 'rule ?book|handbook'
  end: 'runs? out|ran out|come to an end|cease[sd]?'
  lease: 'tenancy|letting'
  approve: 'sign off(?: on)?|green-?light|rubber-?stamp|bless|okayed|give the nod'
  approval: 'say-so|go-ahead|blessing'
  decision: 'final say|last word'
  limit: 'ceiling(?= on| for| of|\W*$)|threshold|cut-?off'
  delivery: 'lead time|turns? up(?= once| after|\W*$)'
  transport: 'carriage|cartage|freight'
  urgent rush: 'last-minute|expedited'
  thrown away waste: '(?:in|into) the (?:bin|trash|skip|garbage)|binned|toss(?:ed)?(?: out)?|chuck(?:ed)?(?: out)?|discarded'
  expired: 'out[- ]of[- ]date|past (?:its|their) (?:date|best)|go(?:es|ne)? (?:bad|off)'
  spare: 'surplus|unused|going begging|gathering dust'
  quiet: 'slack|lull|tail(?:s|ed)? off|lowest ebb|doldrums'
  busy: 'hectic|swamped|flat out|run off your feet|slammed'
  volume: 'throughput'
  complaints: 'grumbles?|gripes?|moans?|grievances?'
  worry: 'fear|nightmare|dread|keeps? you (?:up|awake)(?: at night)?|los(?:e|ing) sleep'
  want: 'set your heart on|have your eye on|got your eye on|fancy|appeals? to you|appetite for|hankering'
  trust: 'have faith in|count on|rely on|bank on'
  on time: 'punctual(?:ly)?'
  parents: 'mums and dads|moms and dads'
  children: 'kids|youngsters|little ones|kiddies|nippers'
  food: 'grub|nosh'
  vehicle: 'wheels|motor(?= pool)|set of wheels'
  truck: 'lorry|wagon|rig'
  head office: 'hq|headquarters|the mothership'
  council: 'town hall|city hall|local authority|municipality'
  tax: 'taxman|levy'
  lender bank: 'financier|creditors?'
  interest rate: 'apr(?= on| of)'
  monthly payment: 'instal?lments?|repayments?'
  deposit: 'down ?payment|up[- ]?front'
  trade-in: 'part[- ]ex|trade in'
  book value: 'carrying (?:value|amount)|written[- ]down value|undepreciated'
  excess: 'deductible'
  profit: 'bottom line|in the black|mark on top'
  loss: 'in the red|shortfall|deficit|out of pocket'
  saving: 'economies|claw(?:ed)? back|recoup(?:ed)?'
  cheap: 'bargain(?:-basement)?|cut-(?:price|rate)|inexpensive|rock-bottom'
  expensive: 'pricey|costly|exorbitant|extortionate'
  increase: 'go(?:ne|es|ing)? up|went up|shot up|crept up|soar(?:ed|ing)|rocket(?:ed|ing)|balloon(?:ed|ing)'
  fall: 'dwindl(?:e|ed|ing)|slump(?:ed)?|dropp?(?:ed|ing)? off|tumbl(?:e|ed)|nosedived?|shr[iau]nk(?:ing)?'
  deadline: 'closing date|drop-dead date|last day to'
  valid: 'good (?:for|until|till)(?=\W*$)|hold good|holds? true|stay open|remain open'
  renew: 'roll(?:s|ed)? over|re-?up'
  notice: 'advance warning|heads-up|forewarning'
  start: 'kick(?:s|ed)? off|commenc(?:e|es|ed|ing)|get under ?way'
  late: 'tardy|behind schedule|overdue|held up'
  problem: 'snag|hitch|fiasco|debacle|glitch|hiccup|kerfuffle|palaver|cock-?up|screw-?up|foul-?up'
  accident: 'mishap|prang'
  cause: 'culprit|to blame|at the root of'
  size: 'footprint|square footage|floor (?:space|area)|proportions'
  weight: 'heft|tonnage'
  capacity: 'headroom to spare|horsepower to spare'
  noise: 'racket|din'
  damp: 'moisture|sogg(?:y|iness)'
  heating: 'keep(?:ing)? (?:the place|it|you) warm'
  cleaning: 'scrub(?:bing)?|spruc(?:e|ing) up|janitorial'
  maintenance: 'upkeep|look(?:s|ing)? after'
  training: 'upskill(?:ing)?|tuition'
  resign: 'hand(?:ed|ing)? in (?:his|her|their) notice'
  absence: 'off sick|sick days|no-shows?'
  survey: 'questionnaire|poll(?:ed)?|canvass(?:ed)?'
  meeting: 'huddle|get-together|pow-?wow|catch-?up(?= with)'
  advice: 'counsel|two cents|words? of caution'
  permission: 'clearance to|the all-clear|dispensation'
  required: 'oblig(?:ed|ated)|compulsory|mandatory|stipulat(?:e|es|ed)'
  allowed: 'permitted|at liberty'
  exclusive contract: 'eggs in one basket'
  buy: 'acquir(?:e|ing)|procur(?:e|ing)|splash(?:ing)? out(?: on)?|spring for|snap up'
  sell: 'flog|offload|get (?:rid|shot) of'
  outsource: 'farm(?:ed|ing)? out|contract(?:ed|ing)? out|sub(?:bed|bing)? out'
  in-house: 'on[- ]site yourselves|under your own roof|do(?:ing)? it yourselves'
  hire: 'on loan|loaner'
  how long last: 'lifespan|life expectancy|longevity'
  happy: 'chuffed|content with|delighted'
  unhappy: 'fed up|disgruntled|cheesed off|up in arms|miffed'
  popular: 'a hit with|go(?:es)? down well'
  managing for now: 'stopgap|workaround|make do|making do|get(?:ting)? by|muddl(?:e|ing) (?:through|along)'
  supplies: 'consumables'
  electricity: 'leccy|mains power|juice(?= used| do)'
  main: 'principal|chief|foremost'
  inspection: 'once-over|check-?up|looked over|recertif\w+'
  condition: 'nick|fettle'
  year: 'twelve months|12 months|annum|twelvemonth'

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
    - "i'd be grateful (?:if you could|for)|i'd appreciate it if you could|if you could|i wonder(?:ed)? (?:whether|if) you could"
  # The polite start of an ask, which is left out of the search.
  courtesy:
    - "(?:{request}|{wish})(?: (?:{look_up}|{fetch}|{request}|see|find|me|us|whether|if|about))*"
    - "and (?:tell|telling|give|giving|read|reading) me|please|kindly|for me|word for word|verbatim|(?:if|where) (?:possible|you can)|actually|already|you (?:mentioned|said)(?: that)?|when you (?:have|get) a (?:moment|minute|chance)"
  # A wish to know. It is an ask, unless a plainer ask follows that it only leads up to.
  wish:
    - "(?:i|we)(?:'d| would)?(?: (?:also|just|still|really|only))* (?:like|love|want|need) to (?:know|hear|see|understand|learn|find out|check|confirm)"
    - "(?:i'm|i am|i was|just)(?: (?:also|just|still|really))* (?:wondering|curious|interested in|(?:keen|interested) to (?:know|hear|see|understand|learn))|i wonder(?:ed)?"
    - "(?:it|that)(?:'d| would| will)(?: (?:also|really))* (?:help|be (?:\\w+ ){1,2}?)\\s?to (?:know|hear|see|have|get|understand)"
    - "i'd (?:value|welcome)"
  # How a question or an order begins, at the start of a clause.
  question:
    - "(?:(?:on|in|at|by|for|to|from|with|until|till|since|of|under|over|above|up to|roughly|about|approximately|exactly) )?{wh}"
    - "{auxiliary} {subject}"
    - "^(?:is|are|was|were|does|did|has|can|will|would|should|r|dya)(?= \\w)"
    - "(?:u|you|ya) (?:think|reckon|gonna|going to|got|have any|ever|sure|know|want|wanna)"
    - "any(?:thing)?"
  # A question inside a line typed with no punctuation: "hi sam quick one whats the rent".
  run_on: ["(?:wh?at|wot|wh?en|where|who|how)'?s|{wh} {auxiliary}|how (?:much|many|long)"]
  order: ["(?:just |also |now |then )?(?:{fetch}|{look_up}|find|need|looking for)"]
  indirect: ["whether|if (?:you|any\\w*|there)"]
  please: ["please|pls|plz"]
  # A clause that only looks like a question: "when the auditors came, ...", "what I'd do", ", which is".
  subordinate: ["(?:when|where) (?:{subject}) [^,?]*,", "{wh}(?: \\w+)? (?:i|we)(?:'\\w+)?(?= [^?]*$)"]
  relative: ["(?:which|who|where) (?:is|was|would|will|has|means)"]
  own_remark: ["i|we|my|our|that|this|it|let|you|the|there|they|he|she|so|no|yes"]
  announces_asks: ["questions?|\\w+ things to (?:ask|check|know)"]
  tag: ["right|correct|true|yes|isn't it"]
  alternative: ["or"]
  turn: ["but|so|just|only"]
  # Words that join two asks, or lead into one.
  joiner: ["and|plus|also|as well as|along with|together with|n|then"]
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
  continues: ["(?:and |so |ok,? )?(?:what about|how about|same for|if so|if not|what if)", "(?:and|or)(?! (?:{question}|{request}|{order})\\b)"]
  refers_back:
    - "they|them|their|theirs|he|him|his|she|her|hers|its|those|these|the same|(?:this|that|other|which|each) ones?"
    - "it(?! (?:cost|take|be \\w+|possible|true|worth|help|make sense|ok|okay)(?: you)? (?:to|for|that)\\b)"
    - "(?<=(?:\\bis|\\bof|\\bon|\\bto|\\bin|\\bdo) )(?:that|this)(?! (?:year|month|week))|(?<=(?:was|for|did|has) )that|(?<=(?:does|will|with) )(?:that|this)|(?<=(?:would|about|check) )(?:that|this)|(?:that|this|there)(?=\\W*$)"
  another: ["(?:the )?other(?: one)?(?=\\W*$)|the other \\w+"]
  statement:
    - "^(?:i|we|you|it|that|this|there|they|he|she|my|our|let)(?:'\\w+)?"
    - "is|are|was|were|has|have|had|will|would|should|seems?|sounds?|looks|makes|means|\\w+n't"
  waiver:
    - "no need (?:to|for)|(?:you )?(?:don'?t|do not|needn'?t) (?:need|have to|worry|bother|resend|re-send|send|repeat|include|read|look|check|dig)"
    - "(?:i|we) (?:already (?:have|got|know)|(?:don'?t|do not|no longer|won't) need|have (?:enough|those|that|these))|(?:i|we)'ve (?:already )?(?:got|seen|read) (?:the|those|that|enough)"
    - "^(?:please |you can )?(?:skip|ignore|forget|disregard|never mind|leave (?:out|aside))|i'm not (?:asking|after|interested)|not interested in"
  advice:
    - "recommend\\w*|suggest\\w*|propos(?:e|ing)|my (?:advice|proposal|plan|view|conclusion)|next steps?|action (?:plan|items?)|instead|i(?:'d| would| will|'ll) (?!like|love|need|want|also|appreciate|be)\\w+|you should|we should"
    - "(?:the|your|some) options|in (?:summary|short)|to (?:sum up|summari[sz]e|recap)|summary|recap|(?:here's|here is) (?:what i|the plan|my|where)|so far i|for (?:context|background|reference)|pros|cons"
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
    - "(?:dig|digging|fish|pull|pulling) (?:it |that )?(?:out|up)|find(?:ing)? (?:out|me|any|the)|go(?:ing)? through|consult|search|read(?:ing)? (?:me|out|it|us)"
  on_record:
    - "according to|going by|on paper|in writing|on (?:file|record)|word for word|verbatim|written|wrote|write|writes|recorded|logged|documented|signed|published"
    - "(?:did|does|do|has|have|had) (?!you\\b|u\\b|i\\b)(?:[\\w'-]+ ){1,6}?(?:say|said|find|found|tell|told|show|shown|state|stated|report|reported|advise|advised|recommend|recommended|conclude|concluded|suggest|suggested|propose|proposed|offer|offered|promise|promised|give(?! (?:up|out|way|in)\\b)|given(?! (?:up|out|way)\\b)|list|listed|specify|specified|require|note|noted|flag|flagged|mention|estimate|estimated|diagnose|warn|blame|identify)"
    - "(?:they|he|she|it) (?:said|says?|found|shows?)|(?:been|were you|was it) (?:told|given|offered|quoted|sent)|(?:told|gave|offered|sent) you|(?:has|have|had) (?:said|offered)|says|what (?:they|he|she) thinks?|findings|diagnosis|verdict|results?"
    - "quot(?:e|es|ed|ation|ations)|estimates?|reports?|records?|paperwork|documents?|e-?mails?|letters?|memos?|logs?|invoices?|certificates?|clauses?|policy|minutes|notes?|statements?|terms|rules|small print|fine print|officially|correspondence|survey"
  # So is a figure, price, date or reference.
  figure: ["{money}", "{moment}", "{quantity}"]
  money:
    - "how much|pric(?:e|es|ed|ing)|costs?|fees?|(?<!in )charges?|rates?|tariffs?|budget|spend|spent|outlay|bill(?:ed)?|pay|paid|payments?|wages?|salary|rent|premium|deposit|discount|penalty|balance|value|amount|sum|dues|revenue|sales|margin|profit|owe|set you back|dollars?|pounds?|euros?|money|charged|worth(?! (?:\\w+ing|it|the|a)\\b)(?<!net worth)|asking for|(?:want|take|get|getting|ask) for|run you"
  price: ["pric(?:e|es|ed)|costs?|quot(?:e|ed)|charge|fee"]
  moment:
    - "(?:what|which) (?:date|day|month|year|time)|dates?|deadline|expir(?:y|ation)|due|(?:until|till|by|since) when|when(?:'s| is| was| were| does| do(?! you)| did| will| would(?! you)| must| exactly)|how (?:long|soon|quickly)|lead time|valid|notice period|duration|turnaround|(?:what|which) period"
  quantity:
    - "how (?:many|often|old|big|large|wide|high|tall|heavy|deep|far|fast|thick|steep|full|hot|cold)|percent(?:age)?|per ?cent|(?:what|which) (?:share|proportion|fraction|size)|figures?|numbers?|totals?|counts?|average|volumes?|quantity|capacity|limit|weigh[st]?|width|height|length|dimensions|readings?|reference|serial|exact|(?<!what )exactly|maximum|minimum|max|min|(?<!as )per \\w+|monthly|weekly|annual|yearly"
  # An opinion or a recollection is answered from memory.
  opinion:
    - "(?:you|u|ya|dya)(?: (?:really|honestly|personally|still))? (?:think|reckon|feel|believe|expect|suppose|suspect|imagine|fancy|trust|prefer|rate)|would (?:you|u) (?:say|rather|consider|be (?:open|willing|happy))|do you (?:find|like|consider)|(?:can|could|do) you (?:see|picture|imagine) (?:\\w+ ){1,3}\\w+ing"
    - "(?:do|would) you (?:\\w+ly )?(?:want|like|hope|wish)|are you (?:leaning|inclined)|(?:do you have|have you got) in mind|set your heart|your (?:ideal|preferred|favou?rite)|^\\W*(?:preferred|favou?rite)"
    - "(?:your|ur) (?:\\w+ ){0,2}(?:opinion|view|impression|sense|feel|feeling|instinct|gut|take|read|hunch|guess|judge?ment|experience|preference|thoughts|perspective|mind|words|recollection|eyes)|gut"
    - "top of (?:your|ur) head|from memory|as (?:you see it|far as you (?:know|can tell|recall))|(?:do|can) (?:you|u) (?:remember|recall)|without (?:checking|looking)|offhand|personally|honestly"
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
    - "want|wanna|prefer\\w*|hop(?:e|ing)|ideal(?:ly)?|wish|leaning|like to|keen|happy|worr\\w+|concerns?|priorit\\w+|plan(?:s|ning)?|goal|favou?rite|open to|willing|headache|frustrat\\w+|bother\\w*"
    - "why|usually|generally|typically|normally|tend to|ever|worth (?:\\w+ing|it|the)|ok|okay|any good|reliable|enough|cop(?:e|ing)|managing|getting (?:on|by)|like\\W*$|wrong with|problem|trouble|going on|free to|in charge|responsible|reputation|well (?:regarded|thought of)"
  yes_or_no: ["^\\W*(?:{auxiliary}|any)", "yes or no"]
  rough: ["roughly|ballpark|approximately|any idea|rough"]

  # Choosing among look-alikes.
  current: ["latest|newest|current(?:ly)?|most recent|revised|updated|now|today'?s?|this year'?s?|as things stand|up[- ]to[- ]date"]
  former:
    - "(?:old|older|first|original|earlier|previous|prior|initial|former|superseded|expired|lapsed|last year'?s) (?:\\w+ )?(?:quot\\w+|offer|price\\w*|proposal|estimate|tariff|rates?|list|version|bid|contract|agreement|figure|letter|report|policy|schedule|terms)"
    - "originally|previously|initially|at first|first time|used to|before (?:that|it|they)|last year"
  edition: ["re|fwd?|revised|updated|amended|old|new|current|previous|latest|original|final|draft|superseded|expired|(?:v|rev|version) ?\\d+"]
  reissued: ["quot\\w+|estimate|offer|proposal|tariff|price list|prices|rates|policy|rules|terms"]
  kind_of_paper: ["quotes|quotations|offers|estimates|bids|proposals|invoices|reports|contracts|agreements|leases|certificates|replies|responses|inspections|tariffs|price lists"]
  several:
    - "(?:any|all|both|which|what|each|every|other)(?: (?:of|the|your|other|\\w+ing|\\w+n?t|\\w+al|repair)){0,4} {kind_of_paper}"
    - "^\\W*(?:the )?(?:\\w+ )?(?:quotes|quotations|offers|bids)\\W*$|both|(?:each|all) of (?:the|your|them)|for each|the two"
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
    - "hi|hiya|hello|hey|howdy|heya|yo|dear|greetings|(?:good )?(?:morning|afternoon|evening)(?=\\W*$|\\s?[,.!]| [A-Z]\\w*[,.!])|good (?:morning|afternoon|evening|day)"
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
