title = Pictureka! · jeu { $seed }
tagline = Un jeu pour les yeux de lynx, à imprimer soi-même
contents =
    { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    } · { $cards ->
        [one] { $cards } carte mission
       *[other] { $cards } cartes mission
    } · { $references ->
        [one] { $references } aide de jeu
       *[other] { $references } aides de jeu
    } · un dé · les solutions
unofficial = Créé avec Parlour. Ce jeu n’est pas officiel et n’a aucun lien avec l’éditeur de Pictureka!
credit = Images : Noto Emoji, © Google Inc., Apache License 2.0, cernées et combinées par Parlour. Polices : Fraunces et Atkinson Hyperlegible, SIL Open Font License 1.1. Symboles d’après Lucide, ISC License.

## Making the set

making = Fabriquer le jeu
step-print = Règle l’imprimante
step-print-how = Prends le papier { $paper } le plus épais que ton imprimante accepte. Imprime en couleur, en taille réelle (100 %), en recto verso sur le bord long.
step-check = Essaie d’abord cette feuille
step-check-how = Imprime les pages 1 et 2, et regarde la feuille à contre-jour. Si les deux croix du coin se rejoignent dans leurs cercles, imprime le reste.
step-cut = Découpe côté recto
step-cut-how = Découpe les tuiles et les cartes en suivant les repères, à la règle et au cutter ou au massicot. La couleur dépasse de { $bleed } mm : un petit décalage ne se voit pas.
step-fold = Plie le dé et joue
step-fold-how =
    Colle le dé et trouve de quoi chronométrer { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }. Les règles sont au dos. Garde les solutions cachées tant qu’elles ne servent pas.

tiles = Tuiles
tile = Tuile { $name }
cards = Cartes
card-fronts = Cartes { $first }–{ $last }
card-backs = Dos des cartes { $first }–{ $last }
at-most = { $most } au maximum
reference = Aides de jeu
die = Le dé
die-how = Découpe le long du trait plein. Plie tous les pointillés vers l’arrière, puis colle les languettes à l’intérieur du cube. La face aux cinq triangles le referme.
die-back = Cette page reste vide, car le dé se découpe dans cette feuille.
glue = colle

## The rules

playing = Comment jouer
setting-up = Mise en place
setting-up-rule = Posez les tuiles en carré, trois sur trois, dans n’importe quel sens. Mélangez chaque couleur de cartes en une pioche, face cachée. Le plus jeune commence, puis on tourne vers la gauche.
roll = Ton tour
roll-rule = Lance le dé : sa couleur désigne ta pioche. Si la carte du dessus porte un symbole, bouge les tuiles avant de dévoiler la mission.
green = Solo
green-rule =
    Montre la carte et relance le dé. Désigne autant d’images en { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }, et elle est à toi. Sinon, elle va sous sa pioche.
blue = Pour tous
blue-rule = Montre la carte à tous en même temps. Son image n’est qu’une fois sur le plateau. Le premier à la désigner en criant « Pictureka! » garde la carte.
red = Enchère
red-rule =
    Carte cachée, chacun surenchérit ou passe une fois, en partant de toi. Le plus offrant a { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } pour en trouver autant et la garder. Raté ? Elle va sous sa pioche, et il rend aussi une carte gagnée.
switch = Échanger
switch-rule = Choisis deux tuiles, et mets chacune à la place de l’autre.
flip = Retourner
flip-rule = Choisis une tuile, et montre son autre face.
rotate = Pivoter
rotate-rule = Choisis une tuile, et tourne-la d’un, deux ou trois quarts de tour.
winning = Gagner
winning-rule =
    Le premier à avoir { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } gagne, même hors de son tour.
disputes = Ça compte ?
disputes-rule = Chaque objet compte une fois par mission, et deux objets pareils comptent pour deux. En cas de désaccord, cherchez le numéro de la carte dans les solutions.

## The answer key

key-blue = Solutions : cartes bleues
key-blue-how = Chaque image est sur les deux faces d’une même tuile. « 3a B4 » veut dire face 3a, colonne B, ligne 4 : le nom de la face est dans ses coins, les lettres et les chiffres sur ses bords.
key-missions = Solutions : cartes vertes et rouges
key-missions-how = Toute image montrée sous une carte compte pour elle, où qu’elle soit. Les cas limites aussi : le doute profite à celui qui cherche. Le nombre de réponses sûres visibles dépend des tuiles. Pour tout le reste, les autres joueurs votent.
key-own = Cela vaut aussi pour vos propres images, si elles ne sont pas montrées.
key-exactly =
    { $most ->
        [one] { $most } réponse sûre visible
       *[other] { $most } réponses sûres visibles
    }
key-between = { $least } à { $most } réponses sûres visibles
key-borderline = Cas limites, qui comptent aussi
