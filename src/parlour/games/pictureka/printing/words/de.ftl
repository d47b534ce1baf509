title = Pictureka! · Spiel { $seed }
tagline = Ein Spiel für scharfe Augen, zum Selberdrucken
contents =
    { $tiles ->
        [one] { $tiles } Tafel
       *[other] { $tiles } Tafeln
    } · { $cards ->
        [one] { $cards } Aufgabenkarte
       *[other] { $cards } Aufgabenkarten
    } · { $references ->
        [one] { $references } Übersichtskarte
       *[other] { $references } Übersichtskarten
    } · ein Würfel · die Lösungen
unofficial = Erstellt mit Parlour. Dieses Spiel ist inoffiziell und hat nichts mit dem Verlag von Pictureka! zu tun.
credit = Bilder: Noto Emoji, © Google Inc., Apache License 2.0, von Parlour umrandet und kombiniert. Schriften: Fraunces und Atkinson Hyperlegible, SIL Open Font License 1.1. Symbole nach Lucide, ISC License.

## Making the set

making = So bastelst du dein Spiel
step-print = Drucker einstellen
step-print-how = Nimm das dickste { $paper }-Papier, das dein Drucker verträgt. Drucke in Farbe und in Originalgröße (100 %), beidseitig und über die lange Kante gewendet.
step-check = Erst dieses Blatt testen
step-check-how = Drucke die Seiten 1 und 2 und halte das Blatt gegen das Licht. Treffen sich die beiden Kreuze in der Ecke innerhalb ihrer Ringe, drucke den Rest.
step-cut = Von vorn schneiden
step-cut-how = Schneide Tafeln und Karten an den kleinen Marken aus, mit Lineal und Messer oder einer Schneidemaschine. Die Farbe reicht { $bleed } mm über jeden Schnitt hinaus, so fällt ein kleiner Versatz nicht auf.
step-fold = Würfel falten und spielen
step-fold-how =
    Klebe den Würfel zusammen und hol eine Uhr, die { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } stoppt. Die Regeln stehen auf der Rückseite. Lass die Lösungen verdeckt, bis ihr sie braucht.

tiles = Tafeln
tile = Tafel { $name }
cards = Karten
card-fronts = Karten { $first }–{ $last }
card-backs = Rückseiten der Karten { $first }–{ $last }
at-most = Finde höchstens { $most }
reference = Übersichtskarten
die = Der Würfel
die-how = Schneide an der durchgezogenen Linie entlang. Falte alle gestrichelten Linien nach hinten und klebe die Laschen innen fest. Die Seite mit den fünf Dreiecken schließt den Würfel.
die-back = Diese Seite bleibt leer, weil der Würfel aus diesem Blatt geschnitten wird.
glue = kleben

## The rules

playing = So wird gespielt
setting-up = Aufbau
setting-up-rule = Legt die Tafeln zu einem Quadrat, drei mal drei, egal wie herum. Mischt jede Kartenfarbe zu einem eigenen verdeckten Stapel. Wer am jüngsten ist, beginnt, dann geht es links herum.
roll = Dein Zug
roll-rule = Würfle: Die Farbe ist dein Stapel. Zeigt seine oberste Karte ein Symbol, bewege die Tafeln, bevor jemand die Aufgabe sieht.
green = Solo
green-rule =
    Decke die Karte auf und würfle noch einmal. Zeigst du in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } so viele Treffer, gehört sie dir. Sonst kommt sie unter den Stapel.
blue = Alle
blue-rule = Zeige die Karte allen zugleich. Ihr Bild liegt genau einmal aus. Wer zuerst darauf zeigt und „Pictureka!“ ruft, behält sie.
red = Bieten
red-rule =
    Die Karte bleibt verdeckt. Von dir an bietet jeder einmal mehr oder passt. Wer am höchsten bietet, muss in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } so viele finden, um sie zu behalten. Zu wenige? Sie kommt unter den Stapel, und eine gewonnene Karte ist auch weg.
switch = Tauschen
switch-rule = Wähle zwei Tafeln und lass sie die Plätze wechseln.
flip = Wenden
flip-rule = Wähle eine Tafel und lege ihre andere Seite nach oben.
rotate = Drehen
rotate-rule = Wähle eine Tafel und drehe sie um ein, zwei oder drei Viertel.
winning = Gewinnen
winning-rule =
    Wer zuerst { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } hat, gewinnt, egal wer am Zug ist.
disputes = Zählt das?
disputes-rule = Jedes Ding zählt pro Aufgabe einmal, zwei gleiche zählen als zwei. Seid ihr uneins, schlagt die Nummer der Karte in den Lösungen nach.

## The answer key

key-blue = Lösungen: blaue Karten
key-blue-how = Jedes Bild ist auf beiden Seiten einer Tafel. „3a B4“ heißt Seite 3a, Spalte B, Reihe 4: Der Name der Seite steht in ihren Ecken, Buchstaben und Zahlen stehen am Rand.
key-missions = Lösungen: grüne und rote Karten
key-missions-how = Jedes Bild unter einer Karte zählt für sie, wo es auch liegt. Das gilt auch für die Grenzfälle: im Zweifel für den, der sucht. Wie viele sichere Treffer offen liegen, hängt von den Tafeln ab. Über alles andere stimmen die Mitspieler ab.
key-own = Das gilt auch für eure eigenen Bilder, wenn sie nicht abgebildet sind.
key-exactly =
    { $most ->
        [one] { $most } sicherer Treffer liegt
       *[other] { $most } sichere Treffer liegen
    } offen
key-between = { $least } bis { $most } sichere Treffer liegen offen
key-borderline = Grenzfälle, die auch zählen
