- - text: «h Grüß Gott, Herr Doktor.» «l Wie viele Termine platzen denn im Monat?» «l Von wie vielen insgesamt?»
    labels:
    - record:ausfall memory:quote |  |
    - record:ausfall |  | Wie viele Termine werden monatlich vergeben?
  - text: «q War das schon immer so?» «o Wie erklären Sie es sich?»
    labels:
    - record:ausfall |  | Gab es schon immer so viele Terminausfälle?
    - memory:ursache | record:umfrage | Wie erklären Sie sich die Terminausfälle?
  - text: Der Sprung kommt im März. «q Wurde damals in der Praxis etwas umgestellt?»
    labels:
    - record:software | record:support record:sicherung | Wurde im März in der Praxis etwas umgestellt?
  - text: «q Erinnern Sie die Leute an ihre Termine?» «l Kommen diese Nachrichten auch an?»
    labels:
    - record:sms memory:behelf | record:support |
    - record:sms record:support | memory:technik | Kommen die Erinnerungs-SMS bei den Kunden an?
  - text: «l Was sagt der Hersteller dazu?» «q Haben andere Praxen denselben Fehler?»
    labels:
    - record:support | record:korrektur-neu | Was sagt VetPlan zu den gescheiterten SMS?
    - '| record:support | Haben andere Praxen denselben Fehler mit VetPlan?'
  - text: «l Was kostet die Behebung?» «l Wann ginge das?»
    labels:
    - record:korrektur-neu | record:korrektur-alt | Was kostet die Korrektur der Telefonnummern?
    - record:korrektur-neu | record:korrektur-alt | Wann können die Telefonnummern korrigiert werden?
  - text: «o Was möchten Sie bis wann erreicht haben?» «q Wer würde den Auftrag unterschreiben?»
    labels:
    - memory:ziel |  |
    - '| record:korrektur-neu |'
- - text: 'Zur Gebühr: «o Was erhoffen Sie sich davon?» «l Haben Sie das juristisch prüfen lassen?»'
    labels:
    - memory:ursache | memory:ziel | Was erhoffen Sie sich von der Ausfallgebühr?
    - record:recht |  | Wurde die Ausfallgebühr juristisch geprüft?
  - text: «l Welcher Betrag wäre vertretbar?»
    labels:
    - record:recht | record:verlust | Wie hoch darf die Ausfallgebühr sein?
  - text: «q Ginge das auch für die vergangenen Monate?» «q Reicht ein Aushang, oder braucht es eine Unterschrift?»
    labels:
    - record:recht |  | Kann die Ausfallgebühr rückwirkend verlangt werden?
    - record:recht | memory:behelf | Muss die Ausfallgebühr schriftlich vereinbart werden?
  - text: «l Was nimmt die Anwältin für den Vordruck?» «l Wie lange braucht sie dafür?»
    labels:
    - record:recht |  |
    - '| record:recht | Wie lange braucht die Anwältin für das Formular?'
  - text: «l Was entgeht Ihnen bei einem einzigen leeren Termin?»
    labels:
    - record:verlust | record:ausfall |
  - text: «q Verlangen die Kollegen in Wels so eine Gebühr?»
    labels:
    - '| record:recht |'
  - text: «q Hat jemand die Ferngebliebenen nach dem Grund gefragt?» «l Wie viele hatten es schlicht verschwitzt?»
    labels:
    - record:umfrage | memory:ursache |
    - record:umfrage |  | Wie viele Befragte hatten den Termin vergessen?
  - text: «q War es manchen zu teuer?» «l Sind welche zu einem anderen Tierarzt gegangen?»
    labels:
    - record:umfrage |  | Bleiben Kunden wegen der Preise weg?
    - record:umfrage |  |
- - text: 'Ein paar Eckdaten bitte:

      - «l Umsatz März bis Mai»

      - «l Vergleichswert des Vorjahrs»

      - «l monatliche Personalkosten»'
    labels:
    - record:verlust |  |
    - record:verlust | record:impfung | Wie hoch war der Umsatz im Vorjahreszeitraum?
    - '| record:dienstplan |'
  - text: «l Wie dick ist Ihr finanzielles Polster?» «l Laufen Kredite?»
    labels:
    - record:verlust |  |
    - '| record:verlust |'
  - text: «o Wäre eine Stelle gefährdet, wenn es so weitergeht?»
    labels:
    - memory:ziel | record:dienstplan record:verlust |
  - text: «l Wie stark sind die Impfungen eingebrochen?» «l Bleibt Ware liegen?»
    labels:
    - record:impfung | record:verlust |
    - record:impfung |  | Bleibt Impfstoff auf Lager liegen?
  - text: «l Wie lange ist die noch haltbar?» «q Nimmt der Lieferant sie zurück?»
    labels:
    - record:impfung |  | Wie lange ist der Impfstoff haltbar?
    - record:impfung |  | Nimmt der Großhändler den Impfstoff zurück?
  - text: «l Was verrechnen Sie für eine Tollwutimpfung?»
    labels:
    - '| record:impfung |'
  - text: «q Könnte man die Halter per Post anschreiben?» «l Was kostet das pro Stück?» «l Ab welcher Menge?»
    labels:
    - record:karten |  |
    - record:karten |  | Was kostet eine Erinnerungspostkarte?
    - record:karten |  | Welche Mindestauflage gilt für die Postkarten?
- - text: «h Servus!» «l Mit welcher Software arbeiten Sie?» «o Sind Sie zufrieden damit?»
    labels:
    - record:software | memory:technik |
    - memory:technik | record:software | Sind Sie mit der Praxissoftware zufrieden?
  - text: «l Was zahlen Sie dafür monatlich?» «l Wann kämen Sie aus dem Vertrag?»
    labels:
    - record:software memory:miete | record:online | Was kostet die Praxissoftware monatlich?
    - record:software |  | Wann ist der Vertrag mit VetPlan kündbar?
  - text: «q Haben Sie die SMS einmal selbst ausprobiert?»
    labels:
    - memory:technik | record:sms |
  - text: Ein einzelner Test sagt wenig. «l Wie viele wurden im Mai zugestellt?» «l Mit welcher Meldung scheitert der Rest?»
    labels:
    - record:sms |  | Wie viele SMS wurden im Mai zugestellt?
    - record:sms | record:support | Mit welcher Fehlermeldung scheitern die SMS?
  - text: «l Wie viele Datensätze sind beschädigt?» «l Haben Sie von den Kunden auch E-Mail-Adressen?»
    labels:
    - record:support | record:sms |
    - '| record:support |'
  - text: «q Existieren die alten Daten noch irgendwo?»
    labels:
    - record:sicherung | record:support |
  - text: «l Von welchem Tag ist die Kopie?» «q Hat jemand geprüft, ob sie sich öffnen lässt?»
    labels:
    - record:sicherung |  | Von wann ist die Sicherung des alten Programms?
    - record:sicherung |  | Wurde geprüft, ob die Sicherung lesbar ist?
  - text: «q Ist die Festplatte verschlüsselt?»
    labels:
    - '| record:sicherung |'
- - text: «q Wie sagt man bei Ihnen ab, kommt man telefonisch gut durch?»
    labels:
    - record:telefon record:umfrage record:bewertung | record:online |
  - text: «l Zu welcher Uhrzeit ist es am ärgsten?» «q Kann man aufs Band sprechen?»
    labels:
    - record:telefon |  | Wann bleiben die meisten Anrufe unbeantwortet?
    - record:telefon |  | Hat die Praxis einen Anrufbeantworter?
  - text: «l Wer hebt bei Ihnen ab?» «l Wie viele Stunden ist sie da?»
    labels:
    - record:dienstplan | record:telefon | Wer besetzt den Empfang?
    - record:dienstplan |  | Wie viele Wochenstunden arbeitet Frau Gruber?
  - text: «q Würde sie aufstocken?» «l Was würde eine zweite Leitung kosten?»
    labels:
    - '| record:dienstplan | Würde Frau Gruber mehr Stunden arbeiten?'
    - '| record:telefon |'
  - text: «q Gäbe es eine Möglichkeit, übers Internet zu stornieren?» «l Preis?»
    labels:
    - record:online |  |
    - record:online | record:software | Was kostet die Onlinebuchung?
  - text: «q Werden die Lücken dann von selbst nachbesetzt?» «l Wie lange wären Sie gebunden?»
    labels:
    - record:online |  | Besetzt die Onlinebuchung frei gewordene Termine nach?
    - record:online | record:software | Wie lange bindet das Modul Onlinebuchung?
  - text: «l Wie lange hängt ein Anrufer im Schnitt in der Schleife?» «g Wollen wir beim Telefon anfangen?»
    labels:
    - record:telefon |  |
- - text: «l Wie hoch war der erste Kostenvoranschlag für die Nummern?» «l Wie lange hätte das gedauert?»
    labels:
    - record:korrektur-alt | record:korrektur-neu |
    - record:korrektur-alt | record:korrektur-neu | Wie lange hätte die Korrektur laut erstem Voranschlag gedauert?
  - text: «q Gilt der noch?»
    labels:
    - record:korrektur-neu | record:korrektur-alt | Gilt der erste Kostenvoranschlag von VetPlan noch?
  - text: «q Weshalb ist es jetzt so viel billiger?» «q Steht die Ordination währenddessen still?»
    labels:
    - record:korrektur-neu record:korrektur-alt |  | Warum ist das neue Angebot von VetPlan billiger?
    - record:korrektur-neu | record:korrektur-alt | Unterbricht der Import der Nummern den Praxisbetrieb?
  - text: «l Bis wann müssen Sie zusagen?»
    labels:
    - record:korrektur-neu |  | Bis wann muss der Import bei VetPlan beauftragt werden?
  - text: «q Wie ist der Fehler eigentlich entstanden?» «l Haftet VetPlan laut Vertrag für Datenverluste?»
    labels:
    - record:support | record:sms | Wie ist der Fehler in den Telefonnummern entstanden?
    - '| record:software record:support |'
  - text: 'Für das Schreiben brauche ich:

      1. «l die Vorgangsnummer»

      2. «l den Namen der Sachbearbeiterin»

      3. «l das Datum der Umstellung»'
    labels:
    - record:support |  | Wie lautet die Ticketnummer bei VetPlan?
    - record:support |  | Wer bearbeitet den Fall beim VetPlan-Support?
    - record:software | record:sicherung | Wann wurde auf VetPlan umgestellt?
  - text: «q Wer kümmert sich bei Ihnen um die EDV?» «q Läuft der frühere Rechner noch?»
    labels:
    - record:sicherung |  |
    - record:sicherung |  |
- - text: «h Guten Morgen.» Das ist sicher ärgerlich. «q Fällt Ihnen auf, wer da nicht kommt?»
    labels:
    - memory:stamm | record:ausfall record:umfrage | Welche Kunden erscheinen nicht zum Termin?
  - text: «q Spielt es eine Rolle, wie früh gebucht wurde?» «q Sind es eher Hunde- oder Katzenbesitzer?»
    labels:
    - record:ausfall |  |
    - '| memory:stamm | Fehlen eher Hunde- oder Katzenbesitzer?'
  - text: «q Was haben Sie bislang dagegen probiert?»
    labels:
    - memory:behelf |  | Was haben Sie bislang gegen die Terminausfälle probiert?
  - text: «o Was hielten Sie davon, mehr Termine zu vergeben, als Sie Platz haben?»
    labels:
    - memory:ueberbuchen |  |
  - text: Verstehe. «l Wann haben Sie offen?» «l Wie groß ist das Team?»
    labels:
    - record:dienstplan |  |
    - record:dienstplan |  |
  - text: «l Wann operieren Sie?» «q Wie sorgen Sie dafür, dass diese Patienten erscheinen?»
    labels:
    - record:dienstplan |  |
    - memory:behelf |  | Wie sichern Sie Operationstermine ab?
  - text: «q Machen Sie Hausbesuche?» «l Schließen Sie im Sommer?»
    labels:
    - '| record:dienstplan |'
    - record:dienstplan |  |
  - text: «o Was wäre für Sie ein gutes Ergebnis?» «c Habe ich etwas übersehen?»
    labels:
    - memory:ziel |  |
- - text: «l Wie viele Sterne hat die Praxis im Netz?» «l Und zu Jahresbeginn?»
    labels:
    - record:bewertung |  |
    - record:bewertung |  | Wie war die Praxis zu Jahresbeginn bewertet?
  - text: «q Was stört die Leute?» «q Was schätzen sie an Ihnen?»
    labels:
    - record:bewertung | record:umfrage record:telefon | Was kritisieren die Kunden an der Praxis?
    - record:bewertung |  | Was loben die Kunden an der Praxis?
  - text: «q Antworten Sie auf solche Kommentare?»
    labels:
    - '| record:bewertung | Antworten Sie auf Internetbewertungen?'
  - text: «o Halten Sie eine technische Panne für möglich?» «q Warum trifft es gerade die treuen Kunden?»
    labels:
    - memory:technik | record:support record:sms |
    - record:support record:sms | memory:stamm | Warum verpassen gerade Stammkunden ihre Termine?
  - text: «l Wie lange vor dem Besuch geht die SMS raus?» «l Wie lautet ihr Text?»
    labels:
    - record:sms |  |
    - '| record:sms | Wie lautet der Text der Erinnerungs-SMS?'
  - text: «l Wie schnell wären Postkarten bei den Haltern?» «l Welcher Warenwert verfällt sonst im Kühlschrank?»
    labels:
    - record:karten |  |
    - record:impfung |  |
  - text: «o Wie hoch ist die Ausfallquote nach Ihrem Gefühl?» «l Und die gezählten Ausfälle im Mai?»
    labels:
    - memory:quote | record:ausfall |
    - record:ausfall | memory:quote |
