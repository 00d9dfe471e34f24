- - text: «l Wann wurde der Kartoffelanbau in Preußen befohlen?»
    labels:
    - record:kartoffel-europa |  |
- - text: «l Bis zu welchem Tempo hilft der Motor eines Pedelecs?»
    labels:
    - record:fahrrad-verkehr |  |
- - text: «q Was hilft gegen Fadenwürmer im Kartoffelacker?»
    labels:
    - record:kartoffel-schaden |  |
- - text: «l Was kostete das Modell Rover von Starley?»
    labels:
    - '| record:fahrrad-technik |'
- - text: «q Weshalb wird die Sonne nicht als Supernova enden?»
    labels:
    - record:sonne-zukunft |  |
- - text: «l Wie viele Herzen hat ein Krake?»
    labels:
    - record:krake-koerper |  |
  - text: «q Wie tarnt er sich?»
    labels:
    - record:krake-verhalten |  | Wie tarnt sich ein Krake?
  - text: Toll. «l Wie alt wird so ein Tier?»
    labels:
    - record:krake-brut |  | Wie alt wird ein Krake?
- - text: «l Wie viele Bände hat Humboldts Kosmos?»
    labels:
    - record:humboldt-werk |  |
- - text: «q Was geschieht mit der Krakenmutter, wenn die Jungen geschlüpft sind?»
    labels:
    - record:krake-brut |  |
- - text: «q Welche Aufgabe hatten die Kalkanten?»
    labels:
    - record:orgel-technik |  |
- - text: «l Wie hieß das Schiff, mit dem Humboldt La Coruña verließ?»
    labels:
    - '| record:humboldt-reise |'
- - text: «l Zu welcher Pflanzenfamilie gehört die Kartoffel?»
    labels:
    - record:kartoffel-pflanze |  |
- - text: «q Warum ist das Blut der Kraken blau?»
    labels:
    - record:krake-koerper |  |
- - text: «q Warum erscheinen Sonnenflecken dunkel?»
    labels:
    - record:sonne-flecken |  |
- - text: «q Woher kommt das Wort Kartoffel?»
    labels:
    - record:kartoffel-europa |  |
- - text: «l Wie viele Stunden am Tag schlafen Kraken?»
    labels:
    - '| record:krake-verhalten |'
- - text: «l Wie viel kostete der Bau der Berliner Mauer?»
    labels:
    - '| record:mauer-bau |'
- - text: «l Wie lange soll das Stück von John Cage in Halberstadt dauern?»
    labels:
    - record:orgel-meister |  |
- - text: Ich plane eine Reise nach Island. «q Warum sind die Winter dort so mild?»
    labels:
    - record:island-natur |  | Warum sind die Winter auf Island mild?
  - text: «q Kann man dort mit dem Zug fahren?»
    labels:
    - record:island-wirtschaft |  | Kann man auf Island mit dem Zug fahren?
  - text: «l Seit wann ist das Land eine Republik?»
    labels:
    - record:island-geschichte |  | Seit wann ist Island eine Republik?
  - text: «l Wie viele Abgeordnete hat das Parlament?»
    labels:
    - '| record:island-geschichte | Wie viele Abgeordnete hat das isländische Parlament?'
- - text: «l Welches Gift überträgt der Blauringkrake?»
    labels:
    - record:krake-verhalten |  |
- - text: «l Wo wurde die Torpedo-Freilaufnabe gefertigt?»
    labels:
    - record:fahrrad-technik |  |
- - text: «q Wieso passt ein Oktopus durch so enge Öffnungen?»
    labels:
    - record:krake-koerper |  |
- - text: «q Was beschloss das Althing im Jahr 1000?»
    labels:
    - record:island-geschichte |  |
- - text: «q Wofür benutzen Kraken Kokosnussschalen?»
    labels:
    - record:krake-verhalten |  |
- - text: «q Wer war Peter Fechter?»
    labels:
    - record:mauer-flucht |  |
- - text: «q Was sind Isothermen?»
    labels:
    - record:humboldt-werk |  |
- - text: «q Worum ging es in den Kabeljaukriegen?»
    labels:
    - record:island-wirtschaft |  |
- - text: «q Was löste ab 1845 die Hungersnot in Irland aus?»
    labels:
    - record:kartoffel-schaden |  |
- - text: «l Wie viele Kartoffelsorten sind in Deutschland zugelassen?»
    labels:
    - '| record:kartoffel-pflanze |'
- - text: «q Warum kehrte Humboldt am Chimborazo um?»
    labels:
    - record:humboldt-reise |  |
- - text: «l Wie dick ist das Eis des Vatnajökull?»
    labels:
    - '| record:island-natur |'
- - text: «q Wozu diente der geharkte Sandstreifen an der Mauer?»
    labels:
    - record:mauer-flucht |  |
- - text: «l In welchem Jahr starb Arp Schnitger?»
    labels:
    - '| record:orgel-meister |'
- - text: «l Wer leitete die Vorbereitungen zum Mauerbau?»
    labels:
    - record:mauer-bau |  |
- - text: «l Wann war das Maunder-Minimum?»
    labels:
    - record:sonne-flecken |  |
- - text: «q Weshalb ließ die DDR die Berliner Mauer errichten?»
    labels:
    - record:mauer-bau |  |
- - text: «q Warum verboten viele Städte die Laufmaschine?»
    labels:
    - record:fahrrad-anfang |  |
- - text: «q Wann kann man die Korona mit bloßem Auge sehen?»
    labels:
    - record:sonne-aufbau |  |
- - text: «l Wie lang ist die isländische Ringstraße?»
    labels:
    - record:island-wirtschaft |  |
- - text: «l Wie viele Instrumente schuf Gottfried Silbermann?»
    labels:
    - record:orgel-meister |  |
- - text: «l Welche Spannweite erreicht der Pazifische Riesenkrake?»
    labels:
    - record:krake-koerper |  |
- - text: «q Wie kam Alexander von Humboldt zu seinem Vermögen?»
    labels:
    - record:humboldt-jugend |  |
- - text: «q Warum soll man Kartoffeln nicht im Hellen aufbewahren?»
    labels:
    - record:kartoffel-pflanze |  |
- - text: «q Welches Landsäugetier lebte schon vor den Menschen auf Island?»
    labels:
    - record:island-natur |  |
- - text: «l Welchen amerikanischen Präsidenten besuchte Humboldt?»
    labels:
    - record:humboldt-reise |  |
- - text: «l Woher stammt der Kartoffelkäfer?»
    labels:
    - record:kartoffel-schaden |  |
- - text: «l An welcher Bergakademie studierte Humboldt?»
    labels:
    - record:humboldt-jugend |  |
- - text: «q Was ist ein Hectocotylus?»
    labels:
    - record:krake-brut |  |
- - text: «q Warum lehnten die frühen Christen die Orgel ab?»
    labels:
    - record:orgel-geschichte |  |
- - text: «q Muss man in Deutschland beim Radeln einen Helm tragen?»
    labels:
    - record:fahrrad-verkehr |  |
- - text: «l Wie viele Stellplätze hat das Fahrradparkhaus in Utrecht?»
    labels:
    - record:fahrrad-verkehr |  |
- - text: «q Wie oft muss eine Kirchenorgel gestimmt werden?»
    labels:
    - '| record:orgel-technik |'
- - text: «l Wann entstand die Insel Surtsey?»
    labels:
    - record:island-natur |  |
- - text: «q Mit welcher List soll Parmentier für die Knolle geworben haben?»
    labels:
    - record:kartoffel-europa |  |
- - text: «l Wie viele Eier legt der Gewöhnliche Krake?»
    labels:
    - record:krake-brut |  |
- - text: «l Welche Planeten wird die Sonne als Roter Riese verschlingen?»
    labels:
    - record:sonne-zukunft |  |
- - text: «l Wer baute die erste Orgel?»
    labels:
    - record:orgel-geschichte |  |
- - text: «l Wie heiß ist es im Inneren der Sonne?»
    labels:
    - record:sonne-aufbau |  |
- - text: «l Wer ließ an der Bornholmer Straße den Schlagbaum öffnen?»
    labels:
    - record:mauer-fall |  |
- - text: «l Wie alt ist die Sonne?»
    labels:
    - record:sonne-zukunft |  |
  - text: «l Wie lange braucht ihr Licht bis zu uns?»
    labels:
    - record:sonne-aufbau |  | Wie lange braucht das Licht der Sonne bis zur Erde?
  - text: Und «q können ihre Ausbrüche bei uns Schaden anrichten»?
    labels:
    - record:sonne-flecken |  | Können Ausbrüche der Sonne auf der Erde Schaden anrichten?
- - text: «l Wie viel wog die Laufmaschine von Karl Drais?»
    labels:
    - record:fahrrad-anfang |  |
- - text: «l Wer gilt als erster dauerhafter Siedler Islands?»
    labels:
    - record:island-geschichte |  |
- - text: «q Welche Folgen hatte der Ausbruch der Laki-Krater?»
    labels:
    - record:island-geschichte |  |
- - text: «l Wie viele Künstler bemalten die East Side Gallery?»
    labels:
    - '| record:mauer-fall |'
- - text: «q Welchen Irrtum beging Schabowski auf der Pressekonferenz?»
    labels:
    - record:mauer-fall |  |
- - text: 'Für ein Rätsel zu Alexander von Humboldt: «l Auf welchem Schloss wuchs er auf?»'
    labels:
    - record:humboldt-jugend |  | Auf welchem Schloss wuchs Alexander von Humboldt auf?
  - text: «l Wer begleitete ihn nach Amerika?»
    labels:
    - record:humboldt-reise |  | Wer begleitete Humboldt nach Amerika?
  - text: Passt. «l Sein Todesjahr?»
    labels:
    - record:humboldt-werk |  | In welchem Jahr starb Alexander von Humboldt?
  - text: «l Und wo liegt er begraben?»
    labels:
    - '| record:humboldt-werk | Wo ist Alexander von Humboldt begraben?'
- - text: «q Was tat Humboldt für die Bergleute in Franken?»
    labels:
    - record:humboldt-jugend |  |
- - text: «l In welchem Jahr war Humboldt in Russland unterwegs?»
    labels:
    - record:humboldt-werk |  |
- - text: «q Aus welchem Material bestehen Orgelpfeifen?»
    labels:
    - record:orgel-technik |  |
- - text: «q Für wen entwickelte Dunlop seinen Luftreifen?»
    labels:
    - record:fahrrad-technik |  |
- - text: «q Womit halten die Isländer ihre Wohnungen warm?»
    labels:
    - record:island-wirtschaft |  |
- - text: «q Wie nannte die DDR die Berliner Mauer offiziell?»
    labels:
    - record:mauer-bau |  |
  - text: «l Wie hoch war sie zuletzt?»
    labels:
    - record:mauer-flucht |  | Wie hoch war die Berliner Mauer zuletzt?
  - text: «q Was wurde nach dem Abriss aus dem Beton?»
    labels:
    - record:mauer-fall |  | Was wurde nach dem Abriss aus dem Beton der Berliner Mauer?
- - text: «l Wie viele Menschen flohen 1964 durch den Tunnel unter der Bernauer Straße?»
    labels:
    - record:mauer-flucht |  |
