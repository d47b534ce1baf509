title = Pictureka! · spel { $seed }
tagline = Een spel voor scherpe ogen, om zelf te printen
contents =
    { $tiles ->
        [one] { $tiles } tegel
       *[other] { $tiles } tegels
    } · { $cards ->
        [one] { $cards } opdrachtkaart
       *[other] { $cards } opdrachtkaarten
    } · { $references ->
        [one] { $references } spelregelkaart
       *[other] { $references } spelregelkaarten
    } · een dobbelsteen · de oplossingen
unofficial = Gemaakt met Parlour. Dit spel is onofficieel en heeft niets te maken met de uitgever van Pictureka!
credit = Plaatjes: Noto Emoji, © Google Inc., Apache License 2.0, omlijnd en gecombineerd door Parlour. Letters: Fraunces en Atkinson Hyperlegible, SIL Open Font License 1.1. Symbolen naar Lucide, ISC License.

## Making the set

making = Zo maak je het spel
step-print = Stel de printer in
step-print-how = Neem het dikste { $paper }-papier dat je printer aankan. Print in kleur en op ware grootte (100%), dubbelzijdig en omgeslagen over de lange zijde.
step-check = Probeer eerst dit vel
step-check-how = Print pagina 1 en 2 en houd het vel tegen het licht. Vallen de twee kruisjes in de hoek binnen hun ringen samen, print dan de rest.
step-cut = Snijd vanaf de voorkant
step-cut-how = Snijd de tegels en kaarten langs de streepjes uit, met een liniaal en een mesje of een snijmachine. De kleur loopt { $bleed } mm door, dus een kleine afwijking zie je niet.
step-fold = Vouw de dobbelsteen en speel
step-fold-how =
    Lijm de dobbelsteen in elkaar en zoek een timer voor { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    }. De regels staan op de achterkant. Laat de oplossingen dicht tot je ze nodig hebt.

tiles = Tegels
tile = Tegel { $name }
cards = Kaarten
card-fronts = Kaarten { $first }–{ $last }
card-backs = Achterkanten van kaarten { $first }–{ $last }
at-most = Vind er hooguit { $most }
reference = Spelregelkaarten
die = De dobbelsteen
die-how = Knip langs de doorgetrokken lijn. Vouw alle stippellijnen naar achteren en lijm de plakranden aan de binnenkant vast. Het vlak met vijf driehoeken sluit de kubus.
die-back = Deze kant blijft leeg, omdat de dobbelsteen uit dit vel wordt geknipt.
glue = lijm

## The rules

playing = Zo speel je
setting-up = Klaarzetten
setting-up-rule = Leg de tegels in een vierkant van drie bij drie, met welke kant boven je maar wilt. Schud elke kleur kaarten tot een eigen dichte stapel. De jongste begint, en de beurt gaat naar links.
roll = Jouw beurt
roll-rule = Gooi: de kleur is jouw stapel. Staat er een symbool op de bovenste kaart, verleg dan de tegels voordat iemand de opdracht ziet.
green = Solo
green-rule =
    Laat de kaart zien en gooi nog eens. Wijs in { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    } zoveel plaatjes aan, en hij is van jou. Anders gaat hij onder de stapel.
blue = Iedereen
blue-rule = Laat de kaart aan iedereen tegelijk zien. Het plaatje ligt er maar één keer. Wie het als eerste aanwijst en “Pictureka!” roept, houdt de kaart.
red = Bieden
red-rule =
    De kaart blijft dicht. Vanaf jou biedt ieder één keer hoger, of past. De hoogste bieder heeft { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    } om er zoveel te vinden en hem te houden. Te weinig? Hij gaat onder de stapel, en de bieder levert ook een gewonnen kaart in.
switch = Wissel
switch-rule = Kies twee tegels en leg ze op elkaars plek.
flip = Keer om
flip-rule = Kies een tegel en leg de andere kant boven.
rotate = Draai
rotate-rule = Kies een tegel en draai hem een, twee of drie kwartslagen.
winning = Winnen
winning-rule =
    Wie als eerste { $cards ->
        [one] { $cards } kaart
       *[other] { $cards } kaarten
    } heeft, wint, ook buiten de eigen beurt.
disputes = Telt dat?
disputes-rule = Elk ding telt één keer per opdracht, en twee dezelfde tellen voor twee. Zijn jullie het oneens, zoek dan het nummer van de kaart op in de oplossingen.

## The answer key

key-blue = Oplossingen: blauwe kaarten
key-blue-how = Elk plaatje staat op beide kanten van één tegel. “3a B4” betekent kant 3a, kolom B, rij 4: de naam van de kant staat in de hoeken, de letters en cijfers staan langs de randen.
key-missions = Oplossingen: groene en rode kaarten
key-missions-how = Elk plaatje onder een kaart telt ervoor, waar het ook ligt. De twijfelgevallen ook: wie zoekt, krijgt het voordeel van de twijfel. Hoeveel zekere treffers er open liggen, hangt van de tegels af. Over al het andere stemmen de medespelers.
key-own = Dat geldt ook voor jullie eigen plaatjes, als ze er niet bij staan.
key-exactly =
    { $most ->
        [one] { $most } zekere treffer ligt
       *[other] { $most } zekere treffers liggen
    } open
key-between = { $least } tot { $most } zekere treffers liggen open
key-borderline = Twijfelgevallen, die ook tellen
