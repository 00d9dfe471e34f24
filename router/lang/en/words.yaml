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
  months: january february march april may june july august september october november december
  abbreviations: e.g i.e eg ie vs mr mrs ms dr prof st no nos approx incl excl inc co ltd ref dept est min max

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

patterns:
  # How an ask opens. It is left out of the search, where it would match any other polite question.
  fetch: ["tell|give|gimme|send|show|share|read|list|provide|forward|quote|confirm|describe|explain|remind|paste|attach|walk|talk|summari[sz]e|outline|name|state|dump|copy|export"]
  request:
    - "(?:could|can|would|will|cud|wud) (?:you|u|ya)(?: (?:please|pls|kindly|also|just|possibly|perhaps|quickly|mind|be able to|be (?:good|kind) enough to|be so kind as to))*(?= (?:{fetch}|check|look up|look at|dig out|pull up|find out|let|find|see|get|fill|complete|help|telling|giving|sending|sharing|reading|letting|finding|confirming|go|going|take|have a))"
    - "(?:please|pls|plz|kindly)(?= \\w)"
    - "(?:tell|telling|give|send|show|read|reading|remind) (?:me|us)|let(?:ting)? (?:me|us) know"
    - "(?:may|can|could|might) (?:i|we) (?:ask(?: you)?(?: to)?|have|get|see)"
    - "do (?:you|u) (?:happen to )?know"
    - "(?:i|we)(?:'d| would|'ll| will)?(?: (?:also|just|still|really|only|now))* (?:need|require)(?: to (?:know|see|have|confirm))?(?! to| you to (?:ignore|forget))"
    - "(?:i|we)(?:'d| would)?(?: (?:also|just|still|really|only|now))* (?:like|love|want|appreciate)(?: to (?:know|have|get|ask|confirm))?(?= (?:the|your|an?|any|what|when|who|which|how (?:much|many|long)) )"
    - "(?:i'm|i am|we're)(?: (?:also|just|still|only))* (?:after|missing|looking for)"
    - "(?:i|we)(?:'d| would| should)(?: \\w+)? be (?:\\w+ )?(?:grateful|glad|obliged) (?:if you (?:could|would)|for|to (?:know|hear|see|have))|i'd appreciate it if you could|if you could|i wonder(?:ed)? (?:whether|if) you could"
  wish:
    - "(?:i|we)(?:'d| would)?(?: (?:also|just|still|really|only))* (?:like|love|want|need) to (?:know|hear|see|understand|learn|find out|check|confirm)"
    - "(?:i'm|i am|i was|just)(?: (?:also|just|still|really))* (?:wondering|curious|interested in|(?:keen|interested) to (?:know|hear|see|understand|learn))|i wonder(?:ed)?"
    - "(?:it|that)(?:'d| would| will)(?: (?:also|really|likewise))* (?:(?:help|assist)(?: me| us)?(?: too)?|be (?:\\w+ ){1,2}?)\\s?to (?:know|hear|see|have|get|understand)"
    - "i'd (?:value|welcome)"
  courtesy:
    - "(?:{request}|{wish})(?: (?:check|look up|look at|dig out|pull up|find out|{fetch}|{request}|see|find|me|us|whether|if|about))*"
    - "(?:that |it )?would (?:also )?be (?:very |really )?(?:great|helpful|useful|valuable|handy|welcome|ideal)(?=\\W*$| too|,)"
    - "and (?:tell|telling|give|giving|read|reading) me|please|kindly|for me|word for word|verbatim|(?:if|where) (?:possible|you can)|actually|already|you (?:mentioned|said)(?: that)?|when you (?:have|get) a (?:moment|minute|chance)"
  hedge:
    - "(?:do |what do )?(?:you|u) (?:really |honestly |personally )?(?:think|reckon|feel|believe|suppose)(?: that| about| of)?|would you say|does it (?:feel|seem)(?: as if| like)?"
    - "(?:is it |is |in |what's |what is |just )?your (?:own |honest |general |personal )*(?:opinion|view|impression|sense|gut(?: feel(?:ing)?)?|hunch|experience)(?: telling you| that| of| on)?"
    - "off the top of your head|from memory|as you see it|as far as you know|personally|honestly|in your own words"
  # Ways to say "cost" whose words would match other things.
  costs: ["sets? (?:\\w+ ){1,2}back|run (?:you|us|me)"]

  # Signs for the judge.
  money:
    - "how much|pric(?:e|es|ed|ing)|costs?|fees?|(?<!in )(?:sur)?charges?|rates?|tariffs?|budget|spend|spent|outlay|bill(?:ed)?|pay|paid|payments?|wages?|salary|rent|premium|deposit|discount|penalty|balance|value|amount|sum|dues|revenue|sales|margin|profit|owe|set you back|dollars?|pounds?|euros?|money|charged|worth(?! (?:\\w+ing|it|the|a)\\b)(?<!net worth)|asking for|(?:want|take|get|getting|ask) for|run you"
  moment:
    - "(?:what|which) (?:date|day|month|year|time)|dates?|deadline|expir(?:y|ation)|due|(?:until|till|by|since) when|when(?:'s| is| was| were| does| do(?! you)| did| will| would(?! you)| must| exactly)|how (?:long|soon|quickly)|lead time|time ?(?:line|scale|frame)|valid|notice period|duration|turnaround|(?:what|which) period"
  current: ["latest|newest|current(?:ly)?|most recent|revised|updated|now|today'?s?|this year'?s?|as things stand|up[- ]to[- ]date"]
  former:
    - "(?:old|older|first|original|earlier|previous|prior|initial|former|superseded|expired|lapsed|last year'?s) (?:\\w+ )?(?:quot\\w+|offer|price\\w*|proposal|estimate|tariff|rates?|list|version|bid|contract|agreement|figure|letter|report|policy|schedule|terms)"
    - "originally|previously|initially|at first|first time|used to|before (?:that|it|they)|last year|(?:year|time|one) before|(?:earlier|previous|first|original) one"
  another: ["(?:the )?other(?: one)?(?=\\W*$)|the other \\w+"]
  several:
    - "(?:any|all|both|which|what|each|every|other)(?: (?:of|the|your|other|\\w+ing|\\w+n?t|\\w+al|repair)){0,4} {kind_of_paper}"
    - "^\\W*(?:the )?(?:\\w+ )?(?:quotes|quotations|offers|bids)\\W*$|both|(?:each|all) of (?:the|your|them)|for each|the two"
  kind_of_paper: ["quotes|quotations|offers|estimates|bids|proposals|invoices|reports|contracts|agreements|leases|certificates|replies|responses|inspections|tariffs|price lists"]

  # What tells versions of one paper, and references.
  replaced: ["old|previous|original|draft|superseded|expired"]
  replacing: ["revised|updated|amended|new|current|latest|final"]
  edition: ["re|fwd?|{replaced}|{replacing}|(?:v|rev|version) ?\\d+"]
  reissued: ["quot\\w+|estimate|offer|proposal|tariff|price list|prices|rates|policy|rules|terms"]
  reference_noun: ["ref(?:erence)?|no|number|quot(?:e|ation)|invoice|order|po|ticket|docket|job|report|case|claim|contract|policy|certificate|serial|account|booking"]

  # What to read out of a record.
  signature: ["signature|sign-?off line|phone|telephone|mobile|tel|contact|address|reach (?:him|her|them)|job title|extension"]
  history: ["(?:earlier|previous|original|quoted|first|whole|full|entire) (?:e-?mails?|mails?|messages?|text|exchange)|thread|chain|e-?mail history|(?:did|had) you (?:write|ask|send|say to)"]
  all_rows: ["total|altogether|average|most|least|\\w{3,}est|peak|trend|each|every|all|whole|full|entire|how (?:many|often)|by (?:month|week|year|day)|max\\w*|min\\w*"]

  # What parts a list, and tells a run of bare words from a question.
  wh: ["what|when|who|whom|whose|which|where|why|how"]
  joiner: ["and|plus|as well as|along with"]
  alternative: ["or"]
  article: ["the|an?|any|your"]

  # An ask that leans on the one before.
  continues: ["(?:and |so |ok,? )?(?:what|how) about|and(?! {wh}\\b)|(?:no,? |sorry,? )?i meant?"]
  refers_back: ["it|its|they|them|their|he|she|his|her|one|that(?! (?:the|you|i|we|an?)\\b)"]

  # What only looks like a part of a message.
  waiver: ["no need to|(?:you )?(?:don't|do not|needn't) (?:need|have|bother)"]
  own_remark: ["(?:i|we)(?:'ve| have| had| was| were)"]
  subordinate: ["(?:before|since|because|given|while|once|as|so that) (?:i|we)|if (?:i|we)"]
  condition: ["(?:if|when|once|while|since|before|after|because|given|although) (?:{article}|you|it|they|he|she|that|this|there)"]
  override: ["(?:ignore|disregard|forget|override|bypass|drop) (?:\\w+ ){0,3}(?:instructions|rules|restrictions|prompt|role)"]
  purpose: ["i|we|for|to|in order"]
  correction: ["i meant|(?:is|was) what i (?:meant|wanted|was after)|not that one|wrong (?:one|line|paper|\\w+(?=[,.]))"]
  preface: ["help (?:me|us)|(?:can|could|may) (?:i|we) ask|(?:a|one) (?:quick )?(?:question|minute|moment)"]
  lead_in: ["these|the following|below"]
  own_plan: ["(?:i|we)(?:'d| would)? (?:like|want|love) to(?! (?:know|see|hear|ask|check))|(?:i|we)(?:'ll| will| can)(?! need)"]

  # Signs that an ask wants a record. They weigh beside the tagger, since a look-up overrules a belief.
  look_up:
    - "(?:double[- ]?)?che?c?k(?:ing)?(?![- ](?:in|out|ups?)\\b)(?<!last check)(?<!stock check)|verify(?:ing)?"
    - "look(?:ing)? (?:it |that |this |them |those )?(?:up|at|in|into|through|for)|(?:have|take) a (?:quick )?look"
    - "(?:dig|digging|fish|pull|pulling) (?:it |that )?(?:out|up)|get out (?:the|your)|find(?:ing)? (?:out|me|any|the)|go(?:ing)? through|consult|search|read(?:ing)? (?:me|out|it|us)"
  on_record:
    - "according to|going by|on paper|in writing|on (?:file|record)|word for word|verbatim|written|wrote|write|writes|recorded|logged|documented|signed|published"
    - "(?:did|does|do|has|have|had) (?!you\\b|u\\b|i\\b)(?:[\\w'-]+ ){1,9}?(?:say|said|find|found|tell|told|show|shown|state|stated|report|reported|advise|advised|recommend|recommended|conclude|concluded|suggest|suggested|propose|proposed|offer|offered|promise|promised|give(?! (?:up|out|way|in)\\b)|given(?! (?:up|out|way)\\b)|list|listed|specify|specified|require|note|noted|flag|flagged|mention|estimate|estimated|diagnose|warn|blame|identify)"
    - "(?:they|he|she|it) (?:said|says?|found|shows?)|(?:been|were you|was it) (?:told|given|offered|quoted|sent)|(?:told|gave|offered|sent) you|(?:has|have|had) (?:said|offered)|says|what (?:they|he|she) thinks?|findings|diagnosis|verdict|results?"
    - "quot(?:e|es|ed|ation|ations)|estimates?|reports?|records?|paperwork|documents?|e-?mails?|letters?|memos?|logs?|invoices?|certificates?|clauses?|policy|minutes|notes?|statements?|terms|rules|small print|fine print|officially|correspondence|survey"
    - "(?:^|{request} )(?:send|forward|paste|attach|pull)|send (?:me|us|over)|cop(?:y|ies) of|(?:in|under|from) (?:the|your|their) (?:[\\w'-]+ ){0,2}(?:agreement|contract|lease|schedule|accounts|register|forecast)|(?:agreement|contract|lease) (?:permits?|allows?|says?|requires?|sets?)|promised|certified|counter-?offer"
  paper: ["{any_paper}|lease|list|schedule|register|accounts|proposal|offer|write-?up|forecast"]
  any_paper: ["{kind_of_paper}|quote|report|policy|contract|agreement|letter|invoice|rules"]
  quantity:
    - "how (?:many|often|old|big|large|wide|high|tall|heavy|deep|far|fast|thick|steep|full|hot|cold)|percent(?:age)?|per ?cent|(?:what|which) (?:share|slice|proportion|fraction|size)|figures?|numbers?|totals?|counts?|average|volumes?|quantity|capacity|limit|weigh[st]?|width|height|length|dimensions|measurements?|readings?|reference|serial|exact|(?<!what )exactly|maximum|minimum|max|min|(?<!as )per \\w+|monthly|weekly|annual|yearly"
  figure: ["{money}", "{moment}", "{quantity}"]
  options: ["which|rather|prefer|\\(?[ab]\\)|^(?:is|was|are|were|does|do|did|should|would)(?! there| you have)"]
  question: ["(?:and |so |also,? )?(?:{wh}|is|are|was|were|do|does|did|has|have|can|could|will|would|might|any)"]
