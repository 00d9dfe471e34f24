- - text: «h Guten Tag, Frau Lindner.» «q Wie sehen die Flecken denn aus?» Und «q seit wann haben Sie damit zu tun»?
    labels:
    - memory:symptom | record:labor |
    - memory:beginn record:reklamation |  | Seit wann treten die Flecken auf?
  - text: «o Was steckt Ihrer Ansicht nach dahinter?»
    labels:
    - memory:ursache | record:labor record:speicher | Was ist Ihrer Ansicht nach die Ursache der Flecken?
  - text: Das lässt sich prüfen. «l Hat Blankchemie an der Zusammensetzung etwas geändert?» «l Gibt es einen Laborbefund zu den Laken?»
    labels:
    - record:mittel memory:ursache | record:labor |
    - record:labor |  |
  - text: Also Rost. «l Wurde auch das Wasser untersucht?» «l Welchen pH-Wert hat es?»
    labels:
    - record:wasser |  |
    - '| record:wasser | Welchen pH-Wert hat das Wasser?'
  - text: «q Hat schon jemand in den Boiler hineingeschaut?» «l Aus welchem Jahr stammt er?»
    labels:
    - record:speicher | record:wasser |
    - record:speicher |  | Aus welchem Jahr stammt der Warmwasserspeicher?
  - text: «l Was würde ein neuer kosten?» «l Wann wäre der Einbau?»
    labels:
    - record:angebot-neu | record:angebot-alt | Was kostet ein neuer Warmwasserspeicher?
    - record:angebot-neu | record:angebot-alt | Wann würde der neue Speicher eingebaut?
  - text: «q Müssten Sie dafür zusperren?» «l Hat ein zweiter Installateur geboten?» «g Sollen wir das als Nächstes angehen?»
    labels:
    - record:angebot-neu | record:angebot-alt | Muss die Wäscherei für den Speichertausch schließen?
    - '| record:angebot-neu record:filter |'
  - text: «o Was ist Ihnen bei alldem am wichtigsten?»
    labels:
    - memory:ziel |  |
- - text: 'Zuerst die Zahlen:

      - «l Umsatz im letzten Jahr»

      - «l Anteil des größten Kunden»

      - «l Gewinn nach Steuern»'
    labels:
    - record:umsatz |  |
    - record:umsatz | record:hotel |
    - '| record:umsatz |'
  - text: «l Wie viel kostet Sie das Fleckenproblem pro Monat?»
    labels:
    - record:kosten memory:schaden | record:hotel |
  - text: «l Wie viel davon entfällt auf neu gekaufte Laken?» «l Und auf Mehrarbeit?»
    labels:
    - record:kosten |  | Wie viel wurde für Ersatzlaken ausgegeben?
    - record:kosten |  | Was kosteten die Überstunden wegen der Flecken?
  - text: «l Wie ist der Kontostand?» «l Liegt ein Finanzierungsangebot vor?»
    labels:
    - record:bank |  |
    - record:bank | memory:schulden |
  - text: «l Zu welchem Zins?» Und «o käme das für Sie überhaupt infrage»?
    labels:
    - record:bank |  | Welchen Zins verlangt die Sparkasse?
    - memory:schulden | record:bank | Käme ein Kredit für Sie infrage?
  - text: «q Kann man bei Probst in Raten zahlen?»
    labels:
    - '| record:angebot-neu record:angebot-alt |'
  - text: «l Springt eine Versicherung ein?» «l Was müssten Sie selbst tragen?»
    labels:
    - record:versicherung |  |
    - record:versicherung |  | Wie hoch ist der Selbstbehalt der Versicherung?
  - text: «l Bis wann brauchen die Ihre Unterlagen?»
    labels:
    - record:versicherung |  | Bis wann braucht die Versicherung die Belege?
- - text: «h Hallo!» Reden wir über den Kunden. «l Was genau hat das Hotel geschrieben?»
    labels:
    - record:hotel |  |
  - text: «l Wie viel Zeit bleibt Ihnen?» «l Hat es schon Geld einbehalten?»
    labels:
    - record:hotel | memory:ziel | Welche Frist hat das Hotel gesetzt?
    - record:hotel | record:kosten | Hat das Hotel schon Geld einbehalten?
  - text: «q Mit wem sprechen Sie dort?» «l Haben Sie ihre Durchwahl?»
    labels:
    - record:hotel |  | Wer ist Ansprechperson im Hotel Bergkrone?
    - '| record:hotel | Wie lautet die Durchwahl der Hausdame?'
  - text: «o Was befürchten Sie, wenn der Auftrag wegfällt?»
    labels:
    - memory:ziel | record:umsatz record:hotel |
  - text: «l Für wen waschen Sie sonst noch?» «q Sind neue Kunden in Aussicht?»
    labels:
    - record:umsatz |  |
    - '| record:umsatz |'
  - text: «l Wie viele Stücke wurden im April bemängelt?» «l Und im Januar?»
    labels:
    - record:reklamation |  |
    - record:reklamation |  | Wie viele Teile wurden im Januar reklamiert?
  - text: «q Was tun Sie derzeit, damit nichts Fleckiges rausgeht?»
    labels:
    - memory:behelf | record:kosten |
  - text: «q Ist Chlor bei solchen Flecken nicht schädlich?» «l Womit bekäme man sie stattdessen weg?»
    labels:
    - record:labor | memory:behelf |
    - record:labor |  | Womit lassen sich die Flecken entfernen?
- - text: 'Ich brauche die Technik im Überblick:

      1. «l Fassungsvermögen von Maschine 1»

      2. «l Fassungsvermögen von Maschine 2»

      3. «l Alter der Trockner»'
    labels:
    - record:maschine-1 | record:maschine-2 |
    - record:maschine-2 | record:maschine-1 |
    - '|  |'
  - text: «q Tritt das Problem in beiden Maschinen auf?»
    labels:
    - record:maschine-2 record:reklamation | record:maschine-1 |
  - text: «q Hängt die kleine auch am Warmwasser?» «q Und die große?»
    labels:
    - record:maschine-2 | record:maschine-1 | Hängt die kleine Waschmaschine am Warmwasser?
    - record:maschine-1 | record:maschine-2 | Hängt die große Waschmaschine am Warmwasser?
  - text: «l Aus welchem Material ist deren Trommel?» «l Besteht noch Herstellergarantie?»
    labels:
    - record:maschine-1 |  | Woraus ist die Trommel von Maschine 1?
    - record:maschine-1 | record:angebot-neu | Hat Maschine 1 noch Garantie?
  - text: «l Wann wurde die Mangel zuletzt gewartet?»
    labels:
    - '|  |'
  - text: «q Gibt es Wochentage, an denen es schlimmer ist?» «q Waschen Sie auch samstags?»
    labels:
    - record:reklamation | memory:symptom |
    - memory:team record:reklamation |  |
  - text: Stehendes Wasser also. «q Kommt es morgens verfärbt aus dem Hahn?» «l Wann wurde der Korrosionsschutz im Speicher zuletzt erneuert?»
    labels:
    - memory:symptom | record:wasser | Kommt das Wasser morgens verfärbt aus dem Hahn?
    - record:speicher |  |
- - text: «o Weshalb möchten Sie weg von Ihrem Waschmittel?»
    labels:
    - memory:ursache | record:mittel record:konkurrenz |
  - text: «l Was zahlen Sie heute pro Kilo?» «l Was verlangt der andere Anbieter?»
    labels:
    - record:mittel | record:konkurrenz | Was kostet das jetzige Waschmittel pro Kilo?
    - record:konkurrenz | record:mittel | Was kostet das Waschmittel des anderen Anbieters?
  - text: «l Wie lange sind Sie noch an Blankchemie gebunden?» «l Gibt es eine Vertragsstrafe?»
    labels:
    - record:mittel | record:konkurrenz |
    - record:mittel |  | Was kostet der vorzeitige Ausstieg bei Blankchemie?
  - text: «q Müssten Sie die Dosiertechnik zurückgeben?» «l Wann wurde sie zuletzt kalibriert?»
    labels:
    - record:mittel |  |
    - '| record:mittel | Wann wurde die Dosieranlage zuletzt kalibriert?'
  - text: «q Lässt Purotex Sie erst einmal ausprobieren?» «l Wie viel müssten Sie monatlich abnehmen?»
    labels:
    - record:konkurrenz |  |
    - record:konkurrenz |  | Welche Mindestabnahme verlangt Purotex?
  - text: «q Versprechen die, dass Rostflecken verschwinden?»
    labels:
    - record:konkurrenz | record:labor | Sichert Purotex eine Wirkung gegen Rostflecken zu?
  - text: «l Hat das Mittel ein Umweltsiegel?» «l Wie kalkhaltig ist Ihr Wasser?»
    labels:
    - '| record:konkurrenz | Hat Puro Weiß ein Umweltsiegel?'
    - record:wasser |  |
  - text: «l Fanden sich im Gewebe überhaupt Spuren von Waschmittel?» «c Gibt es sonst noch etwas?»
    labels:
    - record:labor | memory:ursache |
- - text: Es gibt offenbar zwei Fassungen. «l Welchen Preis nannte Probst zuerst?» «l Welcher gilt jetzt?»
    labels:
    - record:angebot-alt | record:angebot-neu |
    - record:angebot-neu | record:angebot-alt | Welcher Preis gilt jetzt für den Speicher von Probst?
  - text: «q Was hat sich zwischen den beiden geändert?»
    labels:
    - record:angebot-alt record:angebot-neu |  | Was unterscheidet die beiden Angebote von Probst?
  - text: «l Ist der Abtransport des alten Kessels im Preis?» «l Wie viele Jahre Garantie gibt es auf den neuen?»
    labels:
    - record:angebot-neu | record:angebot-alt |
    - record:angebot-neu |  | Wie lange ist die Garantie auf den neuen Speicher?
  - text: «l Wie viele Liter hat der jetzige Speicher?» «l Wie viel Warmwasser brauchen Sie in der Spitze?»
    labels:
    - record:speicher | record:angebot-alt |
    - '| record:speicher |'
  - text: «q Könnte man den Behälter nicht einfach ausbessern?»
    labels:
    - record:speicher | record:filter |
  - text: «q Gibt es eine günstige Zwischenlösung?» «l Mit welchen laufenden Kosten?»
    labels:
    - record:filter | memory:behelf |
    - record:filter |  | Welche laufenden Kosten hat der Filter?
  - text: «l Wie rasch wäre der Filter da?» «q Ist das Problem damit dauerhaft erledigt?»
    labels:
    - record:filter |  |
    - record:filter | record:speicher | Löst der Filter das Rostproblem dauerhaft?
  - text: «l Wann läuft die Zusagefrist beim Installateur ab?»
    labels:
    - record:angebot-neu | record:angebot-alt |
- - text: «h Schön, dass Sie sich melden.» «q Wie viele Menschen arbeiten bei Ihnen?» «q Zu welchen Zeiten?»
    labels:
    - memory:team |  |
    - memory:team |  | Zu welchen Zeiten arbeitet die Wäscherei?
  - text: «l Wie viele Tonnen schaffen Sie im Jahr?» «l Wie hoch ist die Hallenmiete?»
    labels:
    - record:umsatz |  |
    - '|  |'
  - text: Das klingt anstrengend. «l Musste das Team wegen der Flecken länger bleiben?»
    labels:
    - record:kosten | memory:team memory:behelf |
  - text: «o Wie ist die Stimmung in der Belegschaft?»
    labels:
    - '| memory:team |'
  - text: «q Was haben Sie bisher dagegen unternommen?» «q Wird es besser oder schlimmer?»
    labels:
    - memory:behelf |  | Was haben Sie bisher gegen die Flecken unternommen?
    - record:reklamation | memory:beginn | Nehmen die Flecken zu oder ab?
  - text: «q Trifft es eher Bettwäsche oder Kittel?»
    labels:
    - record:reklamation record:maschine-2 | record:hotel |
  - text: «o Vertrauen Sie Ihrem Chemielieferanten noch?» «o Woran würden Sie einen Erfolg festmachen?»
    labels:
    - memory:ursache | record:mittel |
    - memory:ziel |  |
  - text: «q Könnte eine befreundete Wäscherei aushelfen?»
    labels:
    - '|  |'
- - text: 'Bitte heraussuchen:

      - «l Eisenwert am Hausanschluss»

      - «l Eisenwert nach dem Speicher»

      - «l empfohlene Obergrenze»'
    labels:
    - record:wasser |  |
    - record:wasser | record:speicher |
    - record:wasser |  | Wie viel Eisen darf das Wasser für Weißwäsche enthalten?
  - text: «q Sind die Stadtwerke damit aus dem Schneider?» «l Aus welchem Material sind die Rohre im Haus?»
    labels:
    - record:wasser | record:speicher | Ist das Stadtwasser als Ursache ausgeschlossen?
    - '| record:speicher |'
  - text: «l Von wann ist das Textilgutachten?» «l Was hat es gekostet?»
    labels:
    - record:labor | record:wasser |
    - '| record:labor | Was hat das Textilgutachten gekostet?'
  - text: «q Wozu rät Herr Probst?»
    labels:
    - record:speicher | record:angebot-neu |
  - text: «q Reicht Ihr Guthaben für den Austausch?» «o Warum scheuen Sie ein Darlehen?»
    labels:
    - record:bank record:angebot-neu | memory:schulden |
    - memory:schulden | record:bank |
  - text: «l Übernimmt die Police den durchgerosteten Tank?» «l Und die verdorbenen Laken des Hotels?»
    labels:
    - record:versicherung | record:speicher |
    - record:versicherung | record:kosten | Ersetzt die Versicherung beschädigte Kundenwäsche?
  - text: «q Wäre die Montage vor Ablauf des Ultimatums fertig?»
    labels:
    - record:angebot-neu record:hotel | record:angebot-alt | Ist der neue Speicher vor der Frist des Hotels eingebaut?
