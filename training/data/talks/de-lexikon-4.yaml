- - text: «l In wie vielen Tagen umrundete die Graf Zeppelin die Erde?»
    labels:
    - record:zeppelin-reisen |  |
- - text: «l Wo wurden die Brüder Grimm geboren?»
    labels:
    - record:grimm-leben |  |
  - text: «l Wann kamen ihre Märchen zuerst heraus?»
    labels:
    - record:grimm-maerchen |  | Wann erschienen die Märchen der Brüder Grimm zuerst?
  - text: Gut. «l Wie viele Bände hat ihr Wörterbuch?»
    labels:
    - record:grimm-woerterbuch |  | Wie viele Bände hat das Wörterbuch der Brüder Grimm?
- - text: «q Wie wurden die Arbeiter am Suezkanal mit Trinkwasser versorgt?»
    labels:
    - record:suez-bau |  |
- - text: «l Wie tief ist der Baikalsee?»
    labels:
    - record:baikal-see |  |
  - text: «l Welchen Fisch isst man dort vor allem?»
    labels:
    - record:baikal-tiere |  | Welchen Fisch isst man am Baikalsee vor allem?
  - text: «l Welchem Volk ist der See heilig?»
    labels:
    - record:baikal-mensch |  | Welchem Volk ist der Baikalsee heilig?
- - text: «q Wogegen richtete sich Gandhis Marsch ans Meer?»
    labels:
    - record:salz-handel |  |
- - text: «l Was kostete eine Zeppelinfahrt nach Brasilien?»
    labels:
    - '| record:zeppelin-reisen |'
- - text: «l Von welchem Ingenieur stammten die Pläne für den Suezkanal?»
    labels:
    - record:suez-bau |  |
- - text: «q Welche Branche verbraucht das meiste Salz?»
    labels:
    - record:salz-koerper |  |
- - text: «q Wie entstanden die Salzlagerstätten Norddeutschlands?»
    labels:
    - record:salz-gewinnung |  |
- - text: «q Was war die Gabelle?»
    labels:
    - record:salz-handel |  |
- - text: «q Nach welcher Vorlage gestaltete Dürer sein Nashorn?»
    labels:
    - record:duerer-grafik |  |
- - text: «l Welcher Verleger bezahlte einen großen Teil der Weltfahrt des Zeppelins?»
    labels:
    - record:zeppelin-reisen |  |
- - text: «l Wo wird der Storch mit dem afrikanischen Pfeil im Hals aufbewahrt?»
    labels:
    - record:storch-zug |  |
- - text: «l Wie hieß die Jacht der Kaiserin Eugénie?»
    labels:
    - '| record:suez-bau |'
- - text: «l Wie lange blieb der erste Zeppelin in der Luft?»
    labels:
    - record:zeppelin-anfang |  |
- - text: «l Wie alt kann ein Weißstorch werden?»
    labels:
    - '| record:storch-art |'
- - text: Ich bereite eine Führung über Ötzi vor. «l Wo ist er heute ausgestellt?»
    labels:
    - record:oetzi-fund |  | Wo ist Ötzi heute ausgestellt?
  - text: «q Was hatte er an?»
    labels:
    - record:oetzi-habe |  | Welche Kleidung trug Ötzi?
  - text: 'Die Kinder fragen bestimmt: «q Wie ist er gestorben?»'
    labels:
    - record:oetzi-tod |  | Wie starb Ötzi?
  - text: «l Welche Blutgruppe hatte er?»
    labels:
    - '| record:oetzi-tod | Welche Blutgruppe hatte Ötzi?'
- - text: «l Wer fand Ötzi?»
    labels:
    - record:oetzi-fund |  |
- - text: «l Woher stammt das Kupfer von Ötzis Beil?»
    labels:
    - record:oetzi-habe |  |
- - text: «l Wie viel Salz am Tag empfiehlt die WHO höchstens?»
    labels:
    - record:salz-koerper |  |
- - text: «q Bleiben Storchenpaare ein Leben lang zusammen?»
    labels:
    - record:storch-brut |  |
- - text: «l Wie viel Salz steckt in einem Liter Meerwasser?»
    labels:
    - record:salz-gewinnung |  |
- - text: «q Wie wurde Zeppelins Unternehmen nach dem Unglück von Echterdingen gerettet?»
    labels:
    - record:zeppelin-anfang |  |
- - text: «l Bei welchem Maler ging Dürer in die Lehre?»
    labels:
    - record:duerer-leben |  |
- - text: «l Wie heißt der einzige Abfluss des Baikalsees?»
    labels:
    - record:baikal-see |  |
- - text: «q Warum wird dem Speisesalz Jod zugesetzt?»
    labels:
    - record:salz-koerper |  |
- - text: «q Hatte Albrecht Dürer Nachkommen?»
    labels:
    - record:duerer-leben |  |
- - text: «q Welches Märchen mochte Jacob Grimm am liebsten?»
    labels:
    - '| record:grimm-maerchen |'
- - text: «q Was war die Gelbe Flotte?»
    labels:
    - record:suez-krise |  |
- - text: «l Wo hängt das Selbstbildnis im Pelzrock?»
    labels:
    - record:duerer-bilder |  |
- - text: «l Wen heiratete Wilhelm Grimm?»
    labels:
    - record:grimm-leben |  |
- - text: «l Wann wurde das Zellstoffwerk in Baikalsk geschlossen?»
    labels:
    - record:baikal-mensch |  |
- - text: «q Was regelte die Konvention von Konstantinopel?»
    labels:
    - record:suez-krise |  |
- - text: «q Warum meiden Störche das offene Mittelmeer?»
    labels:
    - record:storch-zug |  |
- - text: «l Wie schwer kann ein Storchennest werden?»
    labels:
    - record:storch-brut |  |
- - text: «l Was kostete ein Exemplar von Dürers Apokalypse?»
    labels:
    - '| record:duerer-grafik |'
- - text: «q Warum war die Hindenburg nicht mit Helium gefüllt?»
    labels:
    - record:zeppelin-ende |  |
- - text: «q Weshalb verloren die Grimms ihre Stellen in Göttingen?»
    labels:
    - record:grimm-leben |  |
- - text: «l Wann wurde das Deutsche Wörterbuch abgeschlossen?»
    labels:
    - record:grimm-woerterbuch |  |
- - text: «l In welchen Monaten ist der Baikal mit Eis bedeckt?»
    labels:
    - record:baikal-see |  |
- - text: «q Was ist die Golomjanka?»
    labels:
    - record:baikal-tiere |  |
- - text: «q Was frisst ein Weißstorch?»
    labels:
    - record:storch-art |  |
  - text: «l Wie lange brütet er?»
    labels:
    - record:storch-brut |  | Wie lange brütet der Weißstorch?
  - text: Und «q warum bleiben viele im Winter in Spanien»?
    labels:
    - record:storch-zug |  | Warum überwintern viele Weißstörche in Spanien?
- - text: «q Wofür hielt man die Leiche vom Tisenjoch zunächst?»
    labels:
    - record:oetzi-fund |  |
- - text: «l Wann wurde die Lüneburger Saline stillgelegt?»
    labels:
    - '| record:salz-handel |'
- - text: «q Wie veränderte Wilhelm Grimm die Märchen in späteren Auflagen?»
    labels:
    - record:grimm-maerchen |  |
- - text: «l Wann wurde der Suezkanal eröffnet?»
    labels:
    - record:suez-bau |  |
  - text: «l Wie lange war er nach dem Sechstagekrieg zu?»
    labels:
    - record:suez-krise |  | Wie lange war der Suezkanal nach dem Sechstagekrieg gesperrt?
  - text: «l Wie lange dauert heute die Durchfahrt?»
    labels:
    - record:suez-betrieb |  | Wie lange dauert die Durchfahrt durch den Suezkanal?
  - text: «l Und was kostet sie?»
    labels:
    - '| record:suez-betrieb | Was kostet die Durchfahrt durch den Suezkanal?'
- - text: «l Welcher Russe erreichte als Erster den Baikalsee?»
    labels:
    - record:baikal-mensch |  |
- - text: «q Warum zeigt die Albertina den Feldhasen nur selten?»
    labels:
    - record:duerer-bilder |  |
- - text: «l An welchem Stichwort arbeitete Jacob Grimm, als er starb?»
    labels:
    - record:grimm-woerterbuch |  |
- - text: «l Wie lang war Ötzis Bogen?»
    labels:
    - '| record:oetzi-habe |'
- - text: «q Wie kamen die Züge über den Baikal, bevor die Uferstrecke fertig war?»
    labels:
    - record:baikal-mensch |  |
- - text: «q Wofür ist Rühstädt bekannt?»
    labels:
    - record:storch-brut |  |
- - text: «l Wie lange blockierte die Ever Given den Kanal?»
    labels:
    - record:suez-betrieb |  |
- - text: «q Weshalb braucht der Suezkanal keine Schleusen?»
    labels:
    - record:suez-betrieb |  |
- - text: «q Wo bringt die Baikalrobbe ihre Jungen zur Welt?»
    labels:
    - record:baikal-tiere |  |
- - text: «l Welche Blätter gelten als Dürers Meisterstiche?»
    labels:
    - record:duerer-grafik |  |
- - text: «q Wie nahm der Mann aus dem Eis Feuer mit auf den Weg?»
    labels:
    - record:oetzi-habe |  |
- - text: «q Was aß Ötzi kurz vor seinem Tod?»
    labels:
    - record:oetzi-tod |  |
- - text: «q Wie verschafft sich ein Storch an heißen Tagen Abkühlung?»
    labels:
    - record:storch-art |  |
- - text: «l Wie viele Menschen starben in Lakehurst?»
    labels:
    - record:zeppelin-ende |  |
- - text: «l Unter welcher Flagge fuhr die Ever Given?»
    labels:
    - '| record:suez-betrieb |'
- - text: «q Welche Route nehmen die Ostzieher?»
    labels:
    - record:storch-zug |  |
- - text: «l Wie hoch war die Rente, die Kaiser Maximilian Dürer gewährte?»
    labels:
    - record:duerer-leben |  |
- - text: «q Worüber schrieb Dürer Lehrbücher?»
    labels:
    - record:duerer-bilder |  |
- - text: «l Wie viele Einwohner hat die Insel Olchon?»
    labels:
    - '| record:baikal-see |'
- - text: «l Welche Flügelspannweite hat der Weißstorch?»
    labels:
    - record:storch-art |  |
- - text: «q Wer war Dorothea Viehmann?»
    labels:
    - record:grimm-maerchen |  |
- - text: «l Wie viele Tätowierungen hat Ötzi?»
    labels:
    - record:oetzi-tod |  |
- - text: «q Warum ist das Wasser des Baikalsees so klar?»
    labels:
    - record:baikal-tiere |  |
- - text: «l In welchem Land liegt der Salar de Uyuni?»
    labels:
    - record:salz-gewinnung |  |
- - text: «q Warum verstaatlichte Nasser den Suezkanal?»
    labels:
    - record:suez-krise |  |
