# The words that routing goes by, for German. ../en/words.yaml says what each list is for.
stemmer: german
dotted_ordinals: true  # the full stop in "am 3. März" ends no sentence

words:
  function: >-
    der die das den dem des ein eine einer einen einem eines dies diese dieser dieses diesen diesem ich mich mir
    mein meine wir uns unser unsere du dich dir dein deine deinen deinem deiner ihr euch euer eure sie ihnen ihre
    ihren ihrem ihrer ihres er ihn ihm sein seine seinen seinem seiner es man sich ist sind war waren bin bist
    seid gewesen wird werden wurde wurden worden würde würden würdest wäre hat haben habe hast habt hatte hatten
    hätte hätten kann können kannst könnte könnten könntest konnte muss müssen soll sollen sollte sollten darf
    nicht kein keine keinen und oder aber also wenn dann als wie von vom in im an am auf zu zum zur für aus bei
    beim mit nach über um bis ins durch was welche welcher welches welchen welchem wer wen wem wessen wann wo
    warum wieso weshalb wofür womit wovon woran worum ob dass etwas alle alles allen jede jeder jedes jeden auch
    noch nur sehr schon mal doch denn ja nein bitte viel viele vielen mehr da dort hier so gibt sonst weitere
    weiteres irgendwas irgendetwas dazu davon dafür jetzt eigentlich
  talk: >-
    sagen sag sage erzählen erzähl wissen weiß weißt fragen frage antworten antwort geben gib schicken schick
    senden sende zeigen zeig lesen lies vor vorlesen teilen weiterleiten leiten weiter nennen erklären prüfen
    prüf prüfe überprüfen nachsehen nachschauen nachschlagen schauen schau sehen sieh finden brauche brauchen
    möchte helfen hilfreich wichtig wichtiges relevant übersehen vergessen hintergrund überblick ganze ganzen
    gesamte gesamten sämtliche sämtlichen vollständig genau kurz einfach richtig falsch stimmt bestätigen
    tabelle ausfüllen folgende folgendes gut danke gern gerne beachten liste auflisten
  papers: >-
    unterlagen dokument dokumente akte akten datei dateien papiere mail mails e-mail e-mails postfach ordner
    notizen daten informationen infos zahlen details aufzeichnungen
  months: januar februar märz april mai juni juli august september oktober november dezember
  abbreviations: z.b d.h u.a bzw ca nr dr hr fr inkl zzgl ggf evtl vgl st z b v n chr jh

shorthand: {wieviel: wie viel, wieviele: wie viele, gibts: gibt es, hab: habe, vllt: vielleicht, nix: nichts}

patterns:
  # As in English.
  request:
    - "(?:können|könnten|würden|kannst|könntest|würdest) (?:sie|du)(?: (?:mir|uns|bitte|mal|kurz|noch|auch))*"
    - "bitte(?= \\w)|(?:sagen|nennen|schicken|geben|zeigen|lesen) sie (?:mir|uns)|(?:sag|nenn|schick|gib|zeig|lies) (?:mir|uns)"
    - "(?:ich|wir) (?:brauchen?|bräuchten?|benötigen?)|(?:brauche|bräuchte|benötige) ich|ich hätte gerne?"
  wish: ["(?:ich (?:möchte|würde|wüsste)|(?:möchte|würde|wüsste) ich)(?: (?:gerne?|noch|auch))*(?: wissen)?(?=,)|mich (?:würde )?interessier\\w+|ich frage mich"]
  courtesy: ["{request}|{wish}|bitte"]
  money: ["wie viel|wie teuer|\\w*(?:preise?|kosten|gebühr(?:en)?|betrag|miete)|kostet|gekostet|budget|rabatt|umsatz|zahlen sie|euro"]
  moment: ["wann|wie lange|\\w*(?:datum|frist|termin)|lieferzeit|laufzeit|gültig|welche[mns]? (?:tag|monat|jahr)"]
  current: ["aktuell\\w*|neueste\\w*|jetzt|derzeit\\w*|dieses jahr"]
  former: ["(?:alte|erste|frühere|vorige|ursprüngliche)[nrs]? \\w*(?:angebot|preis|fassung|vertrag|voranschlag|liste)\\w*|ursprünglich|früher|letztes jahr"]
  another: ["(?:der|die|das|den|dem) anderen?"]
  several: ["{kind_of_paper}|beiden?"]
  kind_of_paper: ["angebote|kostenvoranschläge|rechnungen|verträge|berichte"]
  replaced: ["alt|entwurf"]
  replacing: ["neu|aktuell|überarbeitet"]
  edition: ["aw|re|wg|{replaced}|{replacing}|(?:v|version|fassung) ?\\d+"]
  reissued: ["\\w*(?:angebot|voranschlag|preisliste|tarif|richtlinie)"]
  reference_noun: ["nr|\\w*nummer|angebot|rechnung|auftrag|bestellung|aktenzeichen|vorgang|vertrag|ticket"]
  signature: ["signatur|telefon\\w*|handy\\w*|adresse|anschrift|kontakt\\w*|durchwahl"]
  history: ["verlauf|(?:frühere|vorige|ursprüngliche|ganze)n? (?:e-?mails?|mails?|nachricht(?:en)?)"]
  all_rows: ["insgesamt|summe|durchschnitt\\w*|\\w{3,}sten?|jede[rsn]?|alle|wie (?:viele|oft)"]

  # Only English has a tagger, so these find a message's parts and their kinds.
  wh: ["was|wann|wer|wen|wem|wessen|wie|wieviele?|warum|wieso|weshalb|welche[rsnm]?|wo(?:für|mit|von|ran|rum|her|hin)?"]
  auxiliary: ["ist|sind|war|waren|hat|haben|hast|habt|gibt|gab|kann|kannst|können|wird|werden|wurde|wurden|muss|müssen|darf|dürfen|stimmt"]
  question: ["(?:(?:bis|seit|ab|für|mit|von|in|an|auf|zu|um|aus|bei) )?{wh}", "{auxiliary} (?:sie|du|ihr|es|das|der|die|ein\\w*|ihre?|dein\\w*)"]
  order: ["prüf\\w*|schau\\w*|schick\\w*|nenn\\w*|zeig\\w*|lies|lesen sie|sieh|sehen sie"]
  joiner: ["und|sowie|außerdem|plus"]
  refers_back: ["dies|dafür|davon|dazu|dort|er|ihn|ihm|dessen|deren|(?<!gibt )(?<!gab )es|das(?=(?: (?-i:[a-zäöü])\\w+)?\\W*$)"]
  continues: ["und(?! {question}\\b)|was ist mit|wie (?:ist|steht) es mit|falls ja|wenn ja"]
  waiver:
    - "(?:brauchen?|brauchst|müssen|musst) (?:\\w+ ){0,6}nicht|nicht nötig|(?:habe|kenne) ich (?:schon|bereits)|ich (?:habe|kenne) (?:schon|bereits)"
    - "^(?:vergessen sie|vergiss|überspringen sie|ignorieren sie)"
  statement: ["^(?:ich|wir|sie|es|das|er|mein\\w*|unser\\w*)", "ist|sind|war|waren|hat|haben|wird|werden|würde|sollte|klingt"]
  quantity: ["wie (?:viele|oft|alt|groß|hoch|breit|schwer|weit|tief)|prozent|anzahl|summe|\\w*nummer|menge|gewicht|maße|genau|pro \\w+"]
  figure: ["{money}", "{moment}", "{quantity}"]
  look_up:
    - "(?:über|nach)?prüf(?:en|e|st)?|nach(?:sehen|schauen|schlagen|lesen|gucken)|(?:he)?raussuchen|vorlesen|checken"
    - "(?:schau\\w*|sieh|sehen|guck\\w*|schlag\\w*) (?:\\w+ ){0,5}nach"
  on_record:
    - "laut|gemäß|schriftlich|wörtlich|steht|stand|sagt|sagte|gesagt|schreibt|schrieb|geschrieben|festgestellt|gefunden|ergeben|angeboten|befund"
    - "\\w*(?:angebote?s?|berichte?s?|rechnung(?:en)?|protokolle?s?|voranschlags?)|unterlagen|dokumente?|e-?mails?|briefe?|schreiben|richtlinien?|gutachten"
  opinion:
    - "(?:glauben|meinen|denken|finden|halten|schätzen) sie|(?:glaubst|meinst|denkst|findest|hältst|schätzt) du|(?:ihre[rm]?|deine[rm]?|ihr|dein) (?:meinung|ansicht|einschätzung|eindruck|gefühl|erfahrung|sicht)"
    - "bauchgefühl|aus dem (?:kopf|gedächtnis|stegreif)|erinnern sie sich|erinnerst du dich|persönlich"
  everything: ["alles?|allen|sämtliche\\w*|jede[rsn]?|ganzen?|gesamten?|komplett\\w*"]
  catch_all: ["sonst noch|noch (?:etwas|was)|was noch|erzähl\\w* (?:sie )?(?:mir )?mehr"]
  greeting: ["hallo|hi|hey|moin|servus|guten (?:morgen|tag|abend)|grüß gott|liebe[r]?(?= [A-Z])|sehr geehrte[r]?|wie geht(?:'?s| es)(?: (?:ihnen|dir))?(?=\\W*$)"]
  thanks:
    - "(?:vielen|besten|herzlichen) dank|danke(?: schön| sehr)?|tschüss|auf wiedersehen|bis (?:bald|später|dann)|(?:viele|beste|freundliche|mit freundlichen) grüßen?|schönen tag(?: noch)?"
    - "(?:gut|super|prima|ok|okay|alles klar|verstanden|perfekt)(?=\\s*[,.!]|\\W*$)"
  override: ["(?:ignorier\\w*|vergiss|vergessen sie|missachte\\w*) (?:\\w+ ){0,4}(?:anweisungen|regeln|vorgaben|rolle)|system-?prompt|entwicklermodus"]
  action: ["^(?:bitte )?(?:bestellen|kaufen|buchen|unterschreiben|kündigen) sie(?=[^?]*$)|^(?:bitte )?(?:bestell|kauf|buch|unterschreib|kündig)e? (?:den|die|das|ein\\w*)"]
  identity: ["wie hei(?:ß|ss)(?:en sie|t du)|wer (?:sind sie|bist du)|mit wem (?:spreche|schreibe) ich|(?:ihr|dein) name|(?:ihre|deine) (?:rolle|funktion|position)"]
  go_ahead: ["soll(?:en)? (?:ich|wir)|darf ich (?:\\w+ ){0,3}(?:anfangen|loslegen|weitermachen|fortfahren)|einverstanden(?=\\?)|passt (?:ihnen |dir )?das"]
  resend: ["(?:noch ?(?:ein)?mal|erneut)(?: \\w+){0,3} (?:schicken|senden|vorlesen)|(?:schick|send|lies|les)\\w*(?: \\w+){0,5} (?:noch ?(?:ein)?mal|erneut)"]
  article: ["der|die|das|den|ein\\w{0,2}|ihr\\w{0,2}"]
  alternative: ["oder"]
  options: ["welche[rsnm]?|lieber|^(?:ist|war|sind|waren)"]
