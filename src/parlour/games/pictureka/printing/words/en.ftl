title = Pictureka! · set { $seed }
tagline = A game of sharp eyes, to print and play
contents =
    { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } · { $cards ->
        [one] { $cards } mission card
       *[other] { $cards } mission cards
    } · { $references ->
        [one] { $references } reference card
       *[other] { $references } reference cards
    } · a die · an answer key
unofficial = Made with Parlour. This set is unofficial, and has no connection with the publisher of Pictureka!
credit = Pictures: Noto Emoji, © Google Inc., Apache License 2.0, outlined and combined by Parlour. Type: Fraunces and Atkinson Hyperlegible, SIL Open Font License 1.1. Symbols after Lucide, ISC License.

## Making the set

making = Making your set
step-print = Set up the printer
step-print-how = Use { $paper } paper, the thickest that your printer takes. Print in colour at actual size (100%), on both sides, flipped on the long edge.
step-check = Try this sheet first
step-check-how = Print pages 1 and 2, and hold the sheet up to the light. If the two crosses in the corner meet inside their rings, print the rest.
step-cut = Cut from the front
step-cut-how = Cut the tiles and cards along the little marks, with a ruler and a knife or a paper trimmer. The colour runs { $bleed } mm past each cut, so a small slip does not show.
step-fold = Fold the die, and play
step-fold-how =
    Glue the die together, and find a timer for { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }. The rules are overleaf. Keep the answer key face down until you need it.

tiles = Tiles
tile = Tile { $name }
cards = Cards
card-fronts = Cards { $first }–{ $last }
card-backs = Backs of cards { $first }–{ $last }
at-most = Find at most { $most }
reference = Reference cards
die = The die
die-how = Cut along the solid outline. Fold every dashed line away from you, then glue the tabs inside the cube. The face with five triangles closes it.
die-back = This side is empty, because the die is cut from this sheet.
glue = glue

## The rules

playing = How to play
setting-up = Setting up
setting-up-rule = Lay the tiles in a square, three by three, any way up. Shuffle each colour of card into its own face-down deck. The youngest goes first, and turns pass to the left.
roll = Your turn
roll-rule = Roll: the colour is your deck. If its top card shows a symbol, move the tiles before anyone sees the mission.
green = Solo
green-rule =
    Show the card and roll again. Point out that many matches in { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }, and the card is yours. If not, it goes under its deck.
blue = All play
blue-rule = Show the card to everyone at once. Its picture is on the board just once. The first to point at it and shout “Pictureka!” keeps the card.
red = Outbid
red-rule =
    Card unseen, go once round the table from the roller: bid higher or pass. The top bidder has { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } to find that many and keep it. Too few? It goes under its deck, and the bidder gives up a won card too.
switch = Switch
switch-rule = Choose two tiles, and put each in the other’s place.
flip = Flip
flip-rule = Choose a tile, and turn it over to show its other face.
rotate = Rotate
rotate-rule = Choose a tile, and give it one, two or three quarter turns.
winning = Winning
winning-rule =
    The first to hold { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } wins, whoever’s turn it is.
disputes = Does that count?
disputes-rule = Each thing on the board counts once in a mission, and twins count as two. If you disagree, look up the card’s number in the answer key.

## The answer key

key-blue = Answer key: blue cards
key-blue-how = Each picture is on both faces of one tile. “3a B4” means face 3a, column B, row 4: the face’s name is in its corners, and the letters and numbers are along its edges.
key-missions = Answer key: green and red cards
key-missions-how = Every picture shown under a card counts for it, wherever it lies. So do the borderline ones: the searcher gets the benefit of the doubt. How many sure matches are face up depends on how the tiles lie. For anything else, the other players vote.
key-own = That goes for your own pictures too, unless they are shown.
key-exactly =
    { $most ->
        [one] { $most } sure match
       *[other] { $most } sure matches
    } face up
key-between = { $least } to { $most } sure matches face up
key-borderline = Borderline, and they count too
