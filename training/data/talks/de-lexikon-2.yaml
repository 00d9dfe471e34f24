- - text: «l Wann wurde Beethoven getauft?»
    labels:
    - record:beethoven-jugend |  |
- - text: «l Wie viel wiegt die olympische Fackel?»
    labels:
    - '| record:olympia-symbole |'
- - text: «l Wie lange ist eine Wölfin trächtig?»
    labels:
    - record:wolf-rudel |  |
- - text: «l Woher holte Rainald von Dassel die Gebeine der Heiligen Drei Könige?»
    labels:
    - record:dom-schaetze |  |
- - text: «q In welchen Container wirft man blaue Flaschen?»
    labels:
    - record:glas-industrie |  |
- - text: «l Wie heißt der höchste Berg der Sahara?»
    labels:
    - record:sahara-land |  |
- - text: «q Was bekamen die Sieger im antiken Olympia?»
    labels:
    - record:olympia-antike |  |
- - text: «l Wer gewann den ersten olympischen Marathon in Athen?»
    labels:
    - record:olympia-neuzeit |  |
- - text: «q Was ist das Heiligenstädter Testament?»
    labels:
    - record:beethoven-gehoer |  |
- - text: «q Warum benannte Beethoven die dritte Sinfonie doch nicht nach Napoleon?»
    labels:
    - record:beethoven-werk |  |
- - text: «l Welchem Gott waren die antiken Olympischen Spiele gewidmet?»
    labels:
    - record:olympia-antike |  |
  - text: «l Wer hat sie wiederbelebt?»
    labels:
    - record:olympia-neuzeit |  | Wer belebte die Olympischen Spiele wieder?
  - text: 'Noch eins: «l Wie hieß ihr erstes Maskottchen?»'
    labels:
    - record:olympia-symbole |  | Wie hieß das erste Maskottchen der Olympischen Spiele?
- - text: «q Woran erkennt man eine Wolfsfährte?»
    labels:
    - record:wolf-koerper |  |
- - text: «q Wovon handelt Fidelio?»
    labels:
    - record:beethoven-werk |  |
- - text: «q Weshalb regnet es in der Sahara so selten?»
    labels:
    - record:sahara-klima |  |
- - text: «q Aus welchen Rohstoffen wird Glas gemacht?»
    labels:
    - record:glas-stoff |  |
- - text: «l Wann erhielten Florey und Chain den Nobelpreis?»
    labels:
    - record:penicillin-herstellung |  |
- - text: «l Wie viele Tage muss man Penicillin bei Scharlach einnehmen?»
    labels:
    - '| record:penicillin-wirkung |'
- - text: «l Wie viele Zähne hat ein Wolf?»
    labels:
    - record:wolf-koerper |  |
- - text: «l Wie hoch ist die Entschädigung für ein vom Wolf gerissenes Schaf?»
    labels:
    - '| record:wolf-rueckkehr |'
- - text: «q Warum verlegte Venedig seine Glasöfen nach Murano?»
    labels:
    - record:glas-geschichte |  |
- - text: «q Was zeigen die Felsbilder im Tassili?»
    labels:
    - record:sahara-klima |  |
- - text: «l Mit wie vielen Männern zog Pizarro ins Hochland?»
    labels:
    - record:inka-ende |  |
- - text: «l Wie schwer ist der Dicke Pitter?»
    labels:
    - record:dom-schaetze |  |
- - text: «q Wozu dienten die Quipus?»
    labels:
    - record:inka-technik |  |
- - text: Ich lese gerade über Beethoven. «l Wer war in Bonn sein wichtigster Lehrer?»
    labels:
    - record:beethoven-jugend |  | Wer war Beethovens wichtigster Lehrer in Bonn?
  - text: «l Wo wurde seine Neunte uraufgeführt?»
    labels:
    - record:beethoven-werk |  | Wo wurde Beethovens neunte Sinfonie uraufgeführt?
  - text: Und «l was hat er daran verdient»?
    labels:
    - '| record:beethoven-werk | Was verdiente Beethoven an der neunten Sinfonie?'
  - text: Schade. «q Woran ist er gestorben?»
    labels:
    - record:beethoven-gehoer |  | Woran starb Beethoven?
- - text: «l Wann wurde die Glasmacherpfeife erfunden?»
    labels:
    - record:glas-geschichte |  |
- - text: «q Wie konservierten die Inka Kartoffeln?»
    labels:
    - record:inka-technik |  |
- - text: «l Welche Strecke schafften die Boten der Inka täglich?»
    labels:
    - record:inka-technik |  |
- - text: «q Welche Waren transportierten die Karawanen durch die Wüste?»
    labels:
    - record:sahara-handel |  |
- - text: «q Wie unterhielt man sich mit dem ertaubten Beethoven?»
    labels:
    - record:beethoven-gehoer |  |
- - text: «l Wie hieß der Arzt, der Beethoven zuletzt behandelte?»
    labels:
    - '| record:beethoven-gehoer |'
- - text: «q Auf welche Weise tötet Penicillin Keime ab?»
    labels:
    - record:penicillin-wirkung |  |
- - text: «l In welchem Krankenhaus entdeckte Fleming das Penicillin?»
    labels:
    - record:penicillin-fund |  |
- - text: «q Was bedeutet Tawantinsuyu?»
    labels:
    - record:inka-reich |  |
- - text: «l Welche Höchsttemperatur wurde je in der Sahara gemessen?»
    labels:
    - '| record:sahara-klima |'
- - text: «l Wie heißt die Schrift der Tuareg?»
    labels:
    - record:sahara-handel |  |
- - text: Wir fahren mit dem Kurs nach Köln. «l Wann wurde der Dom fertig?»
    labels:
    - record:dom-bau |  | Wann wurde der Kölner Dom vollendet?
  - text: «q Was ist dort das wertvollste Stück?»
    labels:
    - record:dom-schaetze |  | Was ist das wertvollste Stück im Kölner Dom?
  - text: «l Wie viele Menschen besichtigen ihn im Jahr?»
    labels:
    - record:dom-erhalt |  | Wie viele Menschen besichtigen den Kölner Dom im Jahr?
  - text: «l Und wann öffnet er morgens?»
    labels:
    - '| record:dom-erhalt | Wann öffnet der Kölner Dom morgens?'
- - text: «l Wie viele schwere Bomben trafen den Kölner Dom?»
    labels:
    - record:dom-erhalt |  |
- - text: «q Wie funktioniert das Floatverfahren?»
    labels:
    - record:glas-industrie |  |
- - text: «q Wieso galt der Kölner Dom zeitweise als gefährdetes Welterbe?»
    labels:
    - record:dom-erhalt |  |
- - text: «l Wie viele Glasmacher arbeiten heute auf Murano?»
    labels:
    - '| record:glas-geschichte |'
- - text: «l Wo wurden in Deutschland erstmals wieder Wolfswelpen geboren?»
    labels:
    - record:wolf-rueckkehr |  |
- - text: «l Welche Höchstgeschwindigkeit erreicht ein Wolf?»
    labels:
    - '| record:wolf-koerper |'
- - text: «l Welche Kathedrale diente Baumeister Gerhard als Vorbild?»
    labels:
    - record:dom-bau |  |
- - text: «l Wer entwickelte das Borosilikatglas?»
    labels:
    - record:glas-stoff |  |
- - text: «l Bei wem wollte Beethoven in Wien studieren?»
    labels:
    - record:beethoven-jugend |  |
- - text: «l Wie lang war der Stadionlauf?»
    labels:
    - record:olympia-antike |  |
- - text: «l Wie lange dauerte eine Durchquerung der Sahara?»
    labels:
    - record:sahara-handel |  |
- - text: «l Wo wurde Francisco Pizarro geboren?»
    labels:
    - '| record:inka-ende |'
- - text: «q Warum ruhte der Bau des Kölner Doms so lange?»
    labels:
    - record:dom-bau |  |
- - text: «l Wie viele Leute arbeiten in der Dombauhütte?»
    labels:
    - record:dom-erhalt |  |
- - text: «q Wie grenzen Wölfe ihr Revier ab?»
    labels:
    - record:wolf-rudel |  |
- - text: «q Wie wird das olympische Feuer entzündet?»
    labels:
    - record:olympia-symbole |  |
- - text: «l Wie schwer wird ein Wolf?»
    labels:
    - record:wolf-koerper |  |
  - text: «l Wie viele Junge bekommt er?»
    labels:
    - record:wolf-rudel |  | Wie viele Junge bekommt ein Wolf?
  - text: Meine Schwester hält Schafe. «q Wie kann sie die vor ihm schützen?»
    labels:
    - record:wolf-rueckkehr |  | Wie kann man Schafe vor dem Wolf schützen?
- - text: «q Welches Lösegeld zahlte Atahualpa?»
    labels:
    - record:inka-ende |  |
- - text: «q Woran sterben Wölfe hierzulande am häufigsten?»
    labels:
    - record:wolf-rueckkehr |  |
- - text: «q Auf welcher Frucht fand man einen besonders ergiebigen Pilzstamm?»
    labels:
    - record:penicillin-herstellung |  |
- - text: «l Seit wann dürfen Sportlerinnen bei Olympia starten?»
    labels:
    - record:olympia-neuzeit |  |
- - text: «l Wie hieß die Hauptstadt der Inka?»
    labels:
    - record:inka-reich |  |
  - text: «q Wie kamen sie über Schluchten?»
    labels:
    - record:inka-technik |  | Wie überquerten die Inka Schluchten?
  - text: Erstaunlich. «l Wer war ihr letzter Herrscher?»
    labels:
    - record:inka-ende |  | Wer war der letzte Herrscher der Inka?
- - text: «q Wozu wird Amoxicillin mit Clavulansäure kombiniert?»
    labels:
    - record:penicillin-wirkung |  |
- - text: «q Was fiel Fleming an der verschimmelten Kulturschale auf?»
    labels:
    - record:penicillin-fund |  |
- - text: «q Womit verdiente Beethovens Vater sein Geld?»
    labels:
    - record:beethoven-jugend |  |
- - text: «q Woher hat Penicillin seinen Namen?»
    labels:
    - record:penicillin-fund |  |
- - text: «l Wer legte den Grundstein des Kölner Doms?»
    labels:
    - record:dom-bau |  |
- - text: «l Was kostete das Domfenster von Gerhard Richter?»
    labels:
    - '| record:dom-schaetze |'
- - text: «q Warum starb Albert Alexander trotz der Behandlung?»
    labels:
    - record:penicillin-herstellung |  |
- - text: «q Aus welchen Tieren besteht ein Wolfsrudel?»
    labels:
    - record:wolf-rudel |  |
- - text: «l Welcher Herrscher ließ Machu Picchu anlegen?»
    labels:
    - record:inka-reich |  |
- - text: «q Was versteht man unter einem Erg?»
    labels:
    - record:sahara-land |  |
- - text: «l Wie weit liegt die Kattarasenke unter dem Meeresspiegel?»
    labels:
    - record:sahara-land |  |
- - text: «l Wie viele Klaviersonaten schrieb Beethoven?»
    labels:
    - record:beethoven-werk |  |
