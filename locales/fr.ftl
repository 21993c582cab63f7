### French. Model-made, and unchecked by native speakers.
###
### bowl = trou; row = camp (a player's own), rangée (top or bottom)
### large bowl = grenier (kazan in Togyzkumalak); reserve = réserve
### seed = graine; sow = semer; a sowing = semis
### capture = capturer, prise; sweep = ramasser; feed = nourrir
### relay = relais; lap of a relay = semis
### move = coup; turn = tour; game = partie; board = plateau
### Oware = Awalé; bottom player = Sud; top player = Nord
### tuzdik = tuzdik; atsyrau = atsyrau
### Swiss = système suisse; round = ronde; bye = exemption; tie-break = départage
### the pool = l’agora; arena = arène
### rating = cote; rated = classée; leaderboard = classement
### puzzle = problème; review = analyse; study = étude
### take back = reprendre; record of a game = transcription
###
### Sources for words (the web pages were read in excerpts):
### https://fr.wikiversity.org/wiki/Jeux_de_mancala/Awélé (trou, grenier, graine, semer, rangée)
### http://interjeux.net/jeux/awele/awele_help_fr.shtml (camp, semis, capturer, prise, coup)
### github.com/joansalasoler/auale, po/fr.po (awalé, partie, plateau, Sud, Nord)
### https://www.clubawale.com/post/les-règles-du-toguz-kumalak-un-jeu-d-intelligence-et-de-stratégie-d-asie-centrale (kazan)
### https://club.be/p/composition-de-togyzkumalak-9782343127590 (the spelling togyzkumalak)
### github.com/lichess-org/lila, translation/dest/swiss/fr-FR.xml (système suisse, ronde, départage)
### https://arbitrage.echecsrosporden.org/3.5.html (exemption, Buchholz, Sonneborn-Berger)
### The other words are the translator's own choice; tuzdik and atsyrau are kept from the English.

## The language

language-name = Français
decimal-mark = ,
language-menu = Langue
language-automatic = Comme dans Discord
language-caveat = Les traductions sont faites par une IA, et aucun locuteur natif ne les a relues.
language-server = Ce que tout le monde voit ici est en **{ $language }**. Les réponses privées suivent la langue de chaque personne.
language-hint = Ce que tout le monde voit sur ce serveur est en anglais. Tu peux choisir sa langue avec `/mancala-admin language`.

## Names and lists

former-player = Ancien membre
namesake = { $name } ({ $username })
unnamed-player = Joueur
computer = Ordinateur ({ $level })
computer-strongest = Ordinateur (maximum)
computer-short = Ordinateur
level = { $level ->
    [beginner] débutant
    [easy] facile
    [medium] moyen
    [hard] difficile
   *[perfect] parfait
}
list-and = { $items } et { $last }
list-or = { $items } ou { $last }
moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
more-players = { $players ->
    [one] { $players } autre
   *[other] { $players } autres
}
date = { $day }/{ $month }/{ $year }
cancel = Annuler
go-back = Retour
pick-a-game = Fais ton choix

## The terms of a game

rated = Classée
deal = { $deal ->
    [random] Départ aléatoire
    [level] Départ égal : nulle prouvée au meilleur jeu
   *[standard] Départ classique
}
deal-not-level = Départ aléatoire, car une avance exclut un départ égal
deal-levelled = Pour l’équilibre, { $name } commence avec { $seeds }
handicap = Avance pour { $name } : { $seeds }
handicap-none = Sans avance
handicap-offer = **{ $name }** a gagné trois fois de suite. Équilibrer la revanche ?
handicap-yes = Oui, équilibrer
whoever-accepts = qui accepte
pace-live = 2 minutes par coup
pace-whole = { $seconds ->
    [0] { $minutes } min par camp
   *[other] { $minutes } min par camp, plus { $seconds } s par coup
}
pace-days = { $days ->
    [1] un jour par coup
    [7] une semaine par coup
   *[other] { $days } jours par coup
}
unrated = { $reason ->
    [asked] Non classée, par choix
    [no-server] Non classée : les cotes exigent un serveur qui a ajouté le bot
    [house-rules] Non classée : règles maison
    [lopsided] Non classée : un camp part avec un net avantage
    [first-named] Non classée : le camp qui commence a été choisi
    [played-enough] Non classée : entre deux adversaires, seules cinq parties classées comptent par jour
    [too-short] Non classée : dans l’agora, une partie ne compte qu’après deux coups chacun
    [handicap] Non classée : un camp a une avance
    [crowd] Non classée
   *[set-up] Non classée : issue d’un plateau d’étude
}

## The lobby

lobby-title = Jouer au mancala
lobby-games = C’est à toi de jouer dans **{ $games ->
    [one] { $games } partie
   *[other] { $games } parties
}**.
lobby-challenges = Tu peux accepter **{ $challenges ->
    [one] { $challenges } défi
   *[other] { $challenges } défis
}**.
lobby-tournament = Un tournoi est ouvert : **{ $name }**.
lobby-newcomer = Tu découvres le jeu ? **Comment jouer** prend deux minutes.
lobby-choices = Pour une nouvelle partie : **{ $game }**, à { $pace }.
lobby-remembers = Je retiens tes choix.
lobby-terms = Jeu et rythme
lobby-done = Terminé
lobby-offers = Une proposition attend ta réponse.
lobby-ended = Pendant ton absence : { $result }
lobby-waiting = En attente de toi
lobby-puzzle = Problème du jour
lobby-friend = Défier quelqu’un
watch = Regarder
watch-title = Parties en cours : { $games }
watch-moves = coups joués : { $moves }
watch-latest = Ce sont les plus récemment jouées.
watch-none = `/mancala crowd` en lance une où tout le monde peut jouer.
lobby-joined = La partie entre **{ $south }** et **{ $north }** a commencé.
open-challenge = Affronter { $name } : { $game }
not-rated = Non classée
play-computer = Défier l’ordinateur
bring-here = L’amener ici

## Finding an opponent in any server

pool = L’agora
pool-find = Trouver un adversaire
pool-question =
    ### Affronter quelqu’un de n’importe quel serveur ?
    Je te trouve une personne à peu près de ton niveau, et vous recevez chacun un plateau en MP. Il n’y a pas de discussion.
pool-shows-name = Elle voit ton nom d’affichage Discord, **{ $name }**, ou un nom inventé si tu préfères. Les autres membres de l’agora aussi, dans son classement.
pool-shows-alias = Tu n’as pas de nom d’affichage Discord : cette personne et les autres membres de l’agora voient donc un nom inventé, jamais ton nom d’utilisateur.
pool-shows-only-aliases = Dans l’agora, tout le monde porte un nom inventé, et toi aussi.
pool-hides = Personne ne voit tes serveurs, tes pseudos ni de lien vers toi.
pool-yes = Oui
pool-yes-anonymously = Oui, sous un nom inventé
pool-hello = Tes plateaux de `/mancala find` arriveront ici.
pool-searching = Je cherche un adversaire : **{ $game }**, à { $pace }. Personne pour l’instant ; je t’écris en MP dès que je trouve.
pool-lapses = Plus tu attends, plus je cherche large. La recherche prend fin { $when }
pool-delayed = Tu as laissé plusieurs parties inachevées, donc cette recherche commence { $when }.
pool-asking = J’ai trouvé quelqu’un, et je vérifie que vous êtes encore là tous les deux.
pool-seen-as = Les autres te voient sous le nom **{ $name }**.
pool-you = **{ $name }** (toi)
pool-others = D’autres attendent pour
pool-waiting = En attente : { $people }
pool-stop = Arrêter la recherche
pool-stopped = Tu ne cherches pas d’adversaire pour le moment. Les parties commencées continuent.
pool-use-alias = Utiliser un nom inventé
pool-use-name = Utiliser mon nom d’affichage
pool-unmask-question = Montrer ton nom d’affichage, **{ $name }** ? Toutes les personnes que tu as affrontées dans l’agora le verront, même dans les parties passées.
pool-offer-lapsed = Son offre avait expiré.
pool-found = Tu affrontes **{ $opponent }**. Ton plateau arrive en MP.
game-begun = Ta partie contre **{ $opponent }** a commencé.
pool-are-you-there = Je t’ai trouvé un adversaire : **{ $game }**. Tu es toujours là ? Le délai de réponse expire { $when }.
i-am-here = Je suis là
pool-lapsed = Personne n’est venu pour **{ $game }**, donc j’ai arrêté de chercher.
pool-missed = Tu n’as pas répondu, donc j’ai arrêté de chercher une partie : **{ $game }**.
pool-busy = Tu as commencé une autre partie rapide, donc je ne cherche plus de partie de **{ $game }**.
pool-again = Relancer la recherche
pool-table = Classement de l’agora
pool-profile = Mon profil dans l’agora
pool-avoid = Ne plus nous opposer
pool-avoid-question = Ne plus jamais tomber contre **{ $opponent }** ? Cette personne n’en sera pas informée. Une partie commencée continue.
pool-avoid-yes = Oui, plus jamais
pool-avoided = Je ne vous opposerai plus jamais.
pool-report = Signaler
pool-reported = Je ne vous opposerai plus jamais, et son nom t’est désormais masqué. Cette personne n’en est pas informée.
pool-report-how = Pour signaler **{ $opponent }**, donne cette référence : `{ $reference }`
pool-rematch-offered = J’ai proposé une revanche. Si elle est acceptée, ton plateau arrivera en MP.
pool-rematch-offer = **{ $opponent }** propose une revanche. L’offre expire { $when }.
contact = Pour joindre la personne qui gère ce bot : { $contact }
contact-none = La personne qui gère ce bot n’a laissé aucun contact. Signale le message à Discord depuis le menu du message.

## Challenges

challenge-named = { $opponent }, **{ $name }** te lance un défi : **{ $game }**.
challenge-open = **{ $name }** propose une partie : **{ $game }**. Tout le monde peut accepter.
first-move = { $first ->
    [me] **{ $name }** commence
   *[opponent] **{ $name }** ne commence pas
}
challenge-lapses = Expire { $when }
challenge-rating = Cote { $rating }
challenge-equal = **{ $name }** a un défi ouvert aux mêmes conditions.
challenge-anyway = Publier le mien quand même

## Matches

match-of = Match en { $games } parties
match-rated = { $games ->
    [one] S’il se joue en entier aujourd’hui, il ne compte que { $games } partie classée
   *[other] S’il se joue en entier aujourd’hui, seules { $games } de ses parties sont classées
}
match-game = Partie { $game } sur { $games }
match-score = Score : { $south } { $ours }–{ $theirs } { $north }
match-won = **{ $name }** gagne le match.
match-drawn = Match nul.
match-stopped = Le match s’arrête ici.
match-next = Partie suivante
match-leave = Quitter le match
match-leave-question = Quitter le match ? Cette partie n’aura pas de résultat, et il n’y en aura pas d’autre.
match-leave-yes = Oui, quitter
match-left = Tu as quitté le match.
result-left = Quelqu’un a quitté le match avant cette partie : il n’y a pas de résultat.
result-left-by = { $name } a quitté le match avant cette partie : il n’y a pas de résultat.
challenge-declined = **{ $opponent }** a refusé le défi lancé par **{ $name }**.
challenge-lapsed = Le défi lancé par **{ $name }** a expiré sans réponse. `/mancala challenge` en lance un autre.
challenge-withdrawn = **{ $name }** a retiré son défi.
challenge-gone = Ce défi est clos. `/mancala challenge` en lance un autre.
challenge-taken = Ce défi avait déjà été accepté, donc ton action n’a rien changé. La partie oppose **{ $south }** et **{ $north }**.
terms-changed = Les conditions ont changé depuis que tu les as vues : aucune partie n’a commencé. Regarde les nouvelles, et accepte à nouveau si elles te vont.
change-game = Changer de jeu
change-pace = Changer de cadence
change-deal = Changer le départ
challenge-terms = Ton défi : **{ $game }**, à { $pace }.
accept = Accepter
decline = Refuser
withdraw = Retirer
edit = Modifier
how-to-play = Comment jouer

## A turn. $last, $first and $second are each one of the three kinds of sowing below, and $moves is
## a list of letters. "earned" is for a game that stopped in the middle of a turn.

sowing-bowl = { $bowl }
sowing-reserve = { $seeds ->
    [one] { $seeds } graine de la réserve
   *[other] { $seeds } graines de la réserve
}
sowing-relay = { $bowl } en un relais de { $laps } semis
turn-of-one = { $outcome ->
    [again] { $name } sème { $last } et rejoue.
    [earned] { $name } sème { $last } et obtient un autre coup.
    [captured] { $name } sème { $last } et capture { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
   *[plain] { $name } sème { $last }.
}
turn-of-two = { $outcome ->
    [again] { $name } sème { $first }, rejoue, sème { $last } et rejoue encore.
    [earned] { $name } sème { $first }, rejoue, sème { $last } et obtient un autre coup.
    [captured] { $name } sème { $first }, rejoue, sème { $last } et capture { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
   *[plain] { $name } sème { $first }, rejoue et sème { $last }.
}
turn-of-three = { $outcome ->
    [again] { $name } sème { $first }, rejoue, sème { $second }, rejoue, sème { $last } et rejoue encore.
    [earned] { $name } sème { $first }, rejoue, sème { $second }, rejoue, sème { $last } et obtient un autre coup.
    [captured] { $name } sème { $first }, rejoue, sème { $second }, rejoue, sème { $last } et capture { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
   *[plain] { $name } sème { $first }, rejoue, sème { $second }, rejoue et sème { $last }.
}
turn-of-many = { $outcome ->
    [again] { $name } sème { $moves }, rejoue à chaque fois, sème { $last } et rejoue encore.
    [earned] { $name } sème { $moves }, rejoue à chaque fois, sème { $last } et obtient un autre coup.
    [captured] { $name } sème { $moves }, rejoue à chaque fois, sème { $last } et capture { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }.
   *[plain] { $name } sème { $moves }, rejoue à chaque fois et sème { $last }.
}
turn-before-pass =
    { $seeds ->
     [0] { $name } sème { $moves }, et { $other } doit passer.
    *[other] { $name } sème { $moves } et en capture { $seeds }, et { $other } doit passer.
    }
more-moves = { $moves ->
    [one] { $moves } autre
   *[other] { $moves } autres
}
captured-alone = Le trou d’en face était vide : seule la dernière graine est prise.
last-seed-stays = Le trou d’en face était vide : la dernière graine reste.
spared = Capturer ces { $seeds } graines aurait vidé le camp : rien n’est pris.
passes = { $name } n’a aucune graine à semer et passe.
cut-short = Un relais s’arrête après 500 semis : les graines restent où elles sont tombées.
fours-taken = Le semis a formé des groupes de quatre : { $name } en tire { $seeds } graines.
tuzdik-made = { $name } fait du trou { $bowl } d’en face son tuzdik.
tuzdik-refused = { $why ->
    [has-one] Les trois graines restent : on ne peut avoir qu’un tuzdik.
    [last-bowl] Les trois graines restent : le dernier trou d’un camp ne peut pas être un tuzdik.
   *[same-number] Les trois graines restent : les deux tuzdiks ne peuvent pas avoir le même numéro.
}
tolled = { $name } prend { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} grâce à son tuzdik.
must-leave-seed = { $name } a son camp vide : ce coup doit y laisser une graine.
must-feed = { $name } a son camp vide : ce coup doit le nourrir.

## The end of a game

finish-empty-row = { $name } a son camp vide.
finish-majority = { $name } a plus de la moitié des graines.
finish-cannot-feed = { $name } n’a aucun coup qui laisse une graine dans la rangée vide.
finish-repetition = La même position se présente de nouveau, ce qui met fin à la partie.
finish-no-seeds = { $name } n’a plus de graines.
finish-atsyrau = { $name } n’a aucune graine à semer : c’est l’atsyrau, qui met fin à la partie.
finish-empty-board = Les deux camps sont vides.
finish-last-four = Il restait quatre graines ou moins, ce qui met fin à la partie.
finish-move-limit = La limite de coups est atteinte : on compte les graines.
one-sweeps = { $name } ramasse { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}.
both-sweep = { $name } ramasse { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} et { $other } ramasse { $others ->
    [one] { $others } graine
   *[other] { $others } graines
}.
result-won = { $winner } gagne { $most }–{ $fewest }.
result-drawn = Partie nulle, { $seeds }–{ $seeds }.
result-resigned = { $loser } a abandonné : { $winner } gagne.
result-timed-out = { $loser } a épuisé son temps : { $winner } gagne.
result-no-show = { $name } a épuisé son temps sans jouer un coup : il n’y a pas de résultat.
result-forfeit = { $name } n’a joué aucun coup, et perd cette partie du tournoi par forfait. Les cotes ne changent pas.
result-both-forfeit = Personne n’est venu : double forfait. Les cotes ne changent pas.
called = { $name } perd cette partie par forfait.
attend = { $name }, appuie sur **Je suis là** pour confirmer ta présence.
result-agreed = Partie nulle, d’un commun accord.
result-aborted = La modération a arrêté cette partie, sans résultat.
result-unshown = Je n’ai pas pu montrer ce tour à qui devait jouer : la partie s’arrête sans résultat.
result-voided = La modération a invalidé ce résultat : la partie ne compte pour personne.

## The board

to-move = { $row ->
    [known] **À { $name } de jouer**.
    [top] **À { $name } de jouer** : rangée du haut, semis vers la gauche.
    [top-clockwise] **À { $name } de jouer** : rangée du haut, semis vers la droite.
    [bottom-clockwise] **À { $name } de jouer** : rangée du bas, semis vers la gauche.
   *[bottom] **À { $name } de jouer** : rangée du bas, semis vers la droite.
}
moves-left = Il reste { moves }.
thinking = L’ordinateur réfléchit…
out-of-reach = { $name } a plus de la moitié des graines : son avance est définitive.
time-runs-out = Le temps expire { $when }
no-reminders = Pas de rappels, car je ne peux pas publier ici
news-offered = { $proposal ->
    [draw] 🤝 { $name } propose la nulle.
   *[take-back] ↩️ { $name } demande à reprendre son dernier coup.
}
news-declined = { $proposal ->
    [draw] { $name } a refusé la nulle.
   *[take-back] { $name } a refusé la reprise du coup.
}
news-turned-unrated = ⚠️ Cette partie est **non classée**, contrairement à ce qu’annonçait le défi : vous avez déjà commencé cinq parties classées ensemble aujourd’hui.
news-took-back = ↩️ { $name } a repris un coup.
news-asks-to-undo = ↩️ { $name } demande à reprendre son dernier coup et tous les suivants : { moves }.
news-undid = ↩️ { $name } a repris son dernier coup et tous les suivants : { moves }.
description = En haut, { $top_name } : { $top }. En bas, { $bottom_name } : { $bottom }.
description-with-store = { $row }, grenier { $seeds }
description-tuzdik = { $bowl } 0 (tuzdik)
description-reserves = Les greniers sont les réserves.
accept-offer = { $proposal ->
    [draw] Accepter la nulle
   *[take-back] Accepter la reprise
}
hint = Indice
sign-goes-again = rejoue
sign-captures = capture
more = Plus
rules = Règles
rematch = Revanche
replay = Revoir
review = Analyse
reserve = Réserve
reserve-form = Semer depuis la réserve
reserve-form-field = Combien de graines ? Il y en a { $seeds }
old-board = Ce bouton venait d’un plateau précédent : il n’a rien changé. Le message est maintenant à jour.
offer-gone = Cette proposition n’est plus valable, donc rien n’a changé. Le plateau montre où en est la partie.
go-to-board = Aller au plateau

## Words in a picture, where there is little room. The first four follow a player's name.

label-to-move = au trait
label-won = victoire
label-drew = nulle
label-folded = deux rangées, coupées
label-on-to = suite en { $bowl }
label-moves-left = { $moves ->
    [1] dernier coup
    [one] reste { $moves } coup
   *[other] encore { $moves } coups
}
label-move = Coup { $number } sur { $moves } : { $played }
label-captures-nothing = aucune prise
label-ending = { $reason ->
    [resigned] par abandon
    [timed-out] au temps
    [agreed] par accord
    [no-show] non jouée
   *[aborted] arrêtée
}
label-voided = invalidée
label-arrows = Les flèches indiquent le sens du semis
label-store = grenier
label-reserve = réserve
bottom-player = Sud
togyz-names = Ses joueurs numérotent leurs trous à partir de leur propre gauche, et appellent le grenier un **kazan**.
label-kazan = kazan
label-wins = { $name } gagne
label-draw = Partie nulle
label-tally = score en parties
label-seeds-left = { $seeds ->
    [one] { $seeds } graine restée sur le plateau
   *[other] { $seeds } graines restées sur le plateau
}
top-player = Nord

## Behind More

more-menu = Que veux-tu faire ?
offer-draw = Proposer la nulle
take-back = Reprendre mon coup
resign = Abandonner
concede = S’incliner
resign-question = Abandonner cette partie ?
resign-question-rated = Abandonner cette partie ? Cela compte comme une défaite classée.
resign-yes = Oui, abandonner

play-on = La partie continue.
resigned = Tu as abandonné.
taken-back = Ton coup est repris.
offered = Ta proposition figure sur le plateau.

## Finding a board

which-game = Quelle partie dois-je amener ici ?
latest-game = Ta dernière partie est terminée :
other-games = Tu as aussi des parties dans d’autres salons. Choisis-en une pour l’amener ici.
more-games = Autres parties
more-presets = Autres jeux
open-game-yours = À toi de jouer : { $opponent }
open-game-theirs = En attente : { $opponent }
open-game-offer = Proposition en attente : { $opponent }
open-game-score = { $own }–{ $other } après { moves }
open-game-elsewhere = dans un autre salon

## Notices

accepted = { $you }, **{ $opponent }** a accepté ton défi.
accepted-your-move = { $you }, **{ $opponent }** a accepté ton défi, et c’est à toi de jouer.
reminder = { $you }, c’est à toi de jouer contre **{ $opponent }**. Le temps expire { $when }.
your-turn = { $you }, à toi de jouer contre **{ $opponent }**.
reminder-list = { $you }, c’est à toi de jouer dans { $games ->
    [one] { $games } partie
   *[other] { $games } parties
} :
reminder-line = contre **{ $opponent }**. Le temps expire { $when }.
reminder-rest = `/mancala board` amène ici celle que tu veux.
game-over = { $you }, ta partie est terminée.
thread-news = Il y a du nouveau dans la partie entre **{ $south }** et **{ $north }**.

## Hints, reviews and replays

hint-bowl = Essaie **{ $bowl }**.
hint-reserve = Essaie **{ $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} de la réserve**.
hint-only-move = C’est ton seul coup.
hint-wins = Ce coup gagne la partie.
hint-captures = Ce coup capture { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}.
hint-tuzdik = Ce coup crée un tuzdik.
hint-goes-again = La dernière graine tombe dans ton grenier, donc tu rejoues.
hint-guards = Un autre coup laisserait ton adversaire capturer { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} ; celui-ci est plus sûr.
hint-quiet = Ce coup ne capture rien pour l’instant.
hint-sure-win = En jeu parfait, il gagne avec un écart de { $seeds } (prouvé).
hint-sure-draw = En jeu parfait, il fait nulle, et aucun coup ne fait mieux (prouvé).
hint-sure-loss = En jeu parfait, il perd avec un écart de { $seeds }, et aucun coup ne fait mieux (prouvé).
hint-level = Ce coup ne capture rien pour l’instant, mais d’ici { moves }, il te laisse à peu près à égalité.
hint-ahead = Ce coup ne capture rien pour l’instant, mais d’ici { moves }, il te laisse environ { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} d’avance.
hint-behind = Ce coup ne capture rien pour l’instant, mais d’ici { moves }, il te laisse environ { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} de retard, et aucun autre ne fait mieux.
turning-point = { $basis ->
    [proven] La partie a été perdue au coup { $number }, quand { $name } a joué { $played }.
   *[estimate] La partie a sans doute été perdue au coup { $number }, quand { $name } a joué { $played }.
}
review-better = **{ $better }** était meilleur.
no-turning-point = { $basis ->
    [proven] Aucun coup n’a perdu la partie à lui seul.
   *[estimate] Aucun coup n’a sans doute perdu la partie à lui seul.
}
mistake-proven = Coup { $number } : **{ $played }** a coûté { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} ; **{ $better }** était meilleur (prouvé).
mistake-estimated = Coup { $number } : **{ $played }** a coûté environ { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} ; **{ $better }** était meilleur (estimation).
mistake-swing =
    { $basis ->
     [proven] Coup { $number } : **{ $played }** a fait passer l’écart final de +{ $ahead } à −{ $behind } ; **{ $better }** était meilleur (prouvé).
    *[estimate] Coup { $number } : **{ $played }** a fait passer l’écart final de +{ $ahead } à −{ $behind } ; **{ $better }** était meilleur (estimation).
    }
lost-a-win = { $basis ->
    [proven] Cela a changé une victoire en défaite.
   *[estimate] Cela a sans doute changé une victoire en défaite.
}
drew-a-win = { $basis ->
    [proven] Cela a changé une victoire en nulle.
   *[estimate] Cela a sans doute fait perdre l’avantage.
}
lost-a-draw = { $basis ->
    [proven] Cela a changé une nulle en défaite.
   *[estimate] Cela a sans doute fait perdre une partie égale.
}
review-key = Positions prouvées : { $proven } sur { $positions }.
chart-ahead = En tête : { $name }
chart-all-proven = tout est prouvé
chart-estimates = estimations
chart-dashed = pointillés : estimé
chart-description = Un graphique de l’écart en jeu parfait pour { $name }, au fil de la partie : { $margins }
last-turn = Dernier tour
move-every-board = Animer tous les plateaux
last-turn-description = Une animation du dernier tour. { $turn } Voici le résultat. { $board }
share = Partager ici
replay-length = { moves }.
replay-description = Une animation de la partie. { $result } Les coups : { $played }

## The study board

study = Étude
study-in-game = Coup { $number } sur { $total }
study-in-trial = Coup { $number }, dans une variante qui quitte la partie au coup { $fork }
study-lost-here = { $basis ->
    [proven] 🚩 C’est ce coup qui a fait perdre la partie.
   *[estimate] 🚩 C’est sans doute ce coup qui a fait perdre la partie.
}
cause-misses-long-turn = **{ $better }** lance un tour de { moves }, qui rapporte { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
}.
study-next = Ensuite : { $played }
study-values = L’écart final pour { $name } après chaque coup, en graines :
study-proven = Prouvé : { $values }
study-estimated = Estimé : { $values }
study-no-mistake = Je ne trouve aucune erreur dans cette partie.
cause-ends = **{ $played }** met fin à la partie, et les graines sont ramassées.
cause-allows-tuzdik = **{ $played }** permet à { $opponent } de créer un tuzdik avec **{ $reply }**.
cause-misses-tuzdik = **{ $better }** crée un tuzdik.
cause-allows-capture = **{ $played }** permet à { $opponent } de capturer { $seeds } graines, en commençant par **{ $reply }**.
cause-misses-capture = **{ $better }** mène à une prise de { $seeds } graines dans ce tour.
cause-misses-extra-turn = **{ $better }** rapporte une graine et permet de rejouer.
cause-falls-behind = Avec le meilleur jeu, au coup { $moves }, l’écart au score serait moins bon de { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} qu’après **{ $better }**.
cause-worse-rows = La perte immédiate est faible, mais { $opponent } finit par obtenir une plus grande part des graines en jeu.
to-start = Début
back = Reculer
forward = Avancer
to-end = Fin
next-mistake = Erreur suivante
better-line = Meilleure suite
back-to-game = Retour à la partie
show-bowls = Afficher les trous
play-from-here = Jouer à partir d’ici
play-from-here-question = Continue depuis cette position, en partie non classée. Tu joues côté **{ $side }**.
paste-record = Coller une partie
paste-record-field = Des coups, ou une transcription entière

## The coach

train = S'entraîner
try-it-first = Essayer d'abord
train-heading = Exercice { $number } : trouve un meilleur coup
train-from = Coup { $number } d'une partie que tu as jouée { $when }
train-none = Je n'ai aucune de tes erreurs à revoir pour l'instant, voici donc un problème.
train-none-yet = Je n'ai pas encore trouvé d'erreur nette, voici donc un problème. Relance l'entraînement et je regarderai d'autres parties.
train-over = Tu en as résolu { $solved } sur { $exercises }
train-returns = Ce que tu as manqué reviendra demain, à ton prochain entraînement.
train-again = Une autre série
train-that = Travailler cela
drill-right = Juste : je ne vois aucun coup nettement meilleur.
drill-wrong = **{ $played }** réduit ton écart final de { $seeds } (prouvé).
drill-wrong-estimate = **{ $played }** réduit ton écart final d'environ { $seeds } (estimation).
drill-line = Meilleur jeu : { $line }
theme = { $theme ->
    [missed-capture] une prise manquée
    [open-bowl] un bol laissé à découvert
    [missed-turn] un tour de plus manqué
    [empty-row] une rangée vidée trop tôt
   *[long-run] un coût qui vient plus tard
}
accuracy = Précision : { $players }
accuracy-of = { $name } { $percent } %
accuracy-key = La précision est la moyenne de tes coups non forcés. Le meilleur vaut 100 %, divisé par deux pour chaque 24e des graines du jeu que coûte un coup.
my-progress = Mes progrès
progress-none = Analyse une de tes parties, ou entraîne-toi, et ta précision s'affichera ici.
progress-first = Ta précision est de **{ $now } %**, sur une partie.
progress-trend = Ta précision est de **{ $now } %** dans tes dernières parties analysées, contre { $before } % avant.
progress-theme = Ce qui te coûte le plus : **{ $theme }**. Graines perdues ainsi : { $seeds }.
chart-accuracy = Précision
chart-reviewed = Parties : { $games }
share-heading = Trouve le meilleur coup
share-untried = Personne d'autre ne voit ta réponse
share-solved = Résolu par { $solved } sur { $tried }

## Crowds

crowd = La foule
team-gold = Équipe or
team-blue = Équipe bleue
span = { $unit ->
    [hours] { $count } h
    [minutes] { $count } min
   *[seconds] { $count } s
}
vote-waiting = Appuie sur un bol pour voter. Le vote se termine { $time } après la première voix.
vote-picks-team = Ton premier vote te met dans l’équipe qui doit jouer : laisse des joueurs à l’autre.
vote-open = Voix reçues : **{ $voters }**. Le vote se termine { $when }.
vote-split = Dernier vote : { $split }
vote-taken = Tu votes pour **{ $played }**. Tu peux changer jusqu'à la fin du vote, { $when } au plus tard.
vote-last = Tu votes pour **{ $played }**. Tous les votants récents ont voté, le vote est donc clos.
vote-team = Ton camp dans cette partie : { $team }
crowd-stop = Arrêter
crowd-stop-question = Arrêter cette partie pour tout le monde ? Elle finit sans résultat.
crowd-again = Rejouer
crowd-here = Une foule joue dans ce salon : { $link }
crowd-most-votes = Le plus de votes : { $names }
crowd-best-votes = Le plus souvent pour le meilleur coup : { $names }
crowds-best = Meilleure victoire de la foule : { $computer }, à { $game }
result-no-votes = Personne n'a voté pendant une semaine, la partie finit donc sans résultat.
result-stopped = Cette partie a été arrêtée, sans résultat.

## Records and positions that cannot be read. A sentence may follow record-place.

record-place = Coup { $number }, « { $typed } » :
record-too-large = Ce fichier dépasse la limite de { $most } Mio. Joins seulement la partie que tu veux.
record-unfetched = Je n’ai pas pu récupérer ce fichier sur Discord. Réessaie.
record-too-deep = Ses variantes dépassent la limite de { $most } niveaux.
record-too-long = Cette partie dépasse la limite de { $most } coups.
record-tags-too-long = Ses balises dépassent la limite de { $most } caractères.
record-unclear-rules = Ces coups ne conviennent pas au togyzkumalak, mais à ce jeu : { $game }. Que veux-tu dire ? Indique `rules`, ou commence la transcription par { $tag }.
record-two-games = Ces coups conviennent au togyzkumalak comme à ce jeu : { $game }. Que veux-tu dire ? Indique `rules`, ou commence la transcription par { $tag }.
record-other-row = Ce trou est dans la rangée adverse.
record-unclosed = Un « { $typed } » n’est jamais refermé.
record-empty = Je n’y trouve aucune partie.
record-encoding = Certains caractères ne sont pas en UTF-8. Enregistre le fichier en UTF-8.
record-not-a-move = Ce n’est pas un coup. Écris la lettre d’un trou, ou utilise la notation du jeu indiqué par `rules`.
record-unclear-case = Majuscules et minuscules ne suivent pas le camp qui joue. Que veux-tu dire ? Pour les colonnes depuis la gauche, écris tout en majuscules. Pour la notation de l’awalé, écris la rangée du bas en majuscules et celle du haut en minuscules.
record-no-such-bowl = Les rangées de ce plateau s’arrêtent au trou { $bowls }.
record-landing = La transcription place la dernière graine dans le trou { $stated } ; selon les règles, elle tombe dans le trou { $found }.
record-capture = La transcription indique une prise de { $stated } ; selon les règles, elle est de { $found }.
record-store = La transcription indique { $stated } dans le grenier du camp qui joue ; selon les règles, il y en a { $found }.
record-tuzdik = La transcription indique un nouveau tuzdik ; selon les règles, il n’y en a pas.
record-other-rules = Le jeu de cette partie est { $found }, et non { $asked }.
record-unknown-variant = Le jeu indiqué est « { $typed } », que je ne connais pas. Précise `rules` pour que je lise la partie.
record-first-only = Il y a là plusieurs parties. Voici la première.
record-plays-on = La transcription continue alors que la partie est décidée. J’ai laissé ces coups de côté.
position-shape = Une position donne les rangées, les greniers et le trait, comme `4,4,4,4,4,4/4,4,0,5,5,5 0/1 south` ou, à l’awalé, `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.
position-count = Dans cette position, « { $typed } » n’est pas un nombre de graines.
position-rows = Les rangées de cette position ont pour longueurs { $top } et { $bottom }. Elles doivent être égales, de 20 trous au plus.
position-mover = Une position finit par `south`, `north` ou `over`, et non par « { $typed } ».
position-too-many = Aucun jeu n’a autant de graines que cette position : { $seeds }.
position-unswept = Une position terminée a ses rangées vides. Indique plutôt qui a le trait.
position-bowls = Trous par rangée : cette position en a { $found }, et ces règles { $expected }. Précise dans `rules` de quel jeu elle vient.
position-seeds = Total des graines : cette position en a { $found }, et le jeu { $game } en a toujours { $expected }. Vérifie les comptes, greniers compris.
position-handicap = Cette position a { $found } graines, et le jeu { $expected }. Je prends le surplus pour une avance ; sinon, vérifie les nombres.
position-no-tuzdiks = Cette position a un tuzdik, et ces règles n’en ont pas.
position-tuzdiks = Un camp a au plus un tuzdik. Ce n’est jamais le dernier trou, et les deux n’ont jamais le même numéro.

## Puzzles

puzzle-daily = Problème du { $date }
puzzle-practice = Problème d’entraînement { $number }
puzzle-defender = Défenseur
puzzle-task = Un seul coup gagne. Trouve comment atteindre { $seeds } graines.
puzzle-task-soonest = Tu peux forcer la victoire en { moves }, et un seul coup gagne aussi vite. Trouve comment.
puzzle-task-count = Un seul coup gagne. Trouve comment avoir le plus de graines, camp et réserve réunis, après le dernier coup.
puzzle-slower = **{ $played }** gagne peut-être aussi, mais il y a plus rapide. Cela ne compte pas comme un échec.
puzzle-not-in-time = **{ $played }** ne gagne pas en { moves }.
puzzle-won = Ce coup gagne la partie. La suite complète : { $line }
refusal-no-puzzles = Il y a des problèmes pour { $choices }.
puzzle-right = C’est le bon coup.
puzzle-wrong = **{ $played }** ne gagne pas.
puzzle-refuted = { $seeds ->
    [0] En jeu parfait à partir d’ici, ce n’est qu’une nulle.
    [one] En jeu parfait à partir d’ici, tu perds de { $seeds } graine.
   *[other] En jeu parfait à partir d’ici, tu perds de { $seeds } graines.
}
puzzle-solved = { $tries ->
    [1] **Résolu du premier coup !**
   *[other] **Résolu en { $tries } essais.** Seul un premier essai compte pour ta série et ta cote.
}
puzzle-given-up = La solution s’arrête ici.
puzzle-payoff = Cela fait { $seeds } graines sur { $total }. La suite complète : { $line }
puzzle-form = Série de problèmes : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
} · Cote problèmes : { $rating }
puzzle-shared = { $tries ->
    [1] **{ $name }** l’a résolu du premier coup.
   *[other] **{ $name }** l’a résolu en { $tries } essais.
}
puzzle-shared-unsolved = Ce problème a résisté à **{ $name }**.
puzzle-solve = Le résoudre
puzzle-give-up = Voir la solution
puzzle-give-up-daily = Voir la solution ? Cela compte comme un échec, qui fait baisser ta cote problèmes et ne prolonge pas une série.
puzzle-give-up-practice = Voir la solution ? Cela compte comme un échec, qui fait baisser ta cote problèmes.
puzzle-give-up-yes = Oui, la voir
puzzle-next = Prochain problème du jour : { $when }
puzzle-another = Un autre
share-short = Partager

post-solvers = Problème d’hier résolu du premier coup par : { $names }
post-nobody = Personne ici n’a résolu celui d’hier du premier coup.
post-streak = Série de ce serveur : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
post-on =
    Je publie le problème dans { $channel } chaque jour à { $hour }, fuseau { $zone }. Prochain : { $next }.
    -# `zone` change le fuseau horaire. Pour déplacer la publication, utilise cette commande dans un autre salon.
post-off = La publication du jour est désactivée.
post-refused = La publication du jour s’est arrêtée : { $channel } n’existe plus, ou je ne peux plus y publier.
post-here = Le publier ici
post-hour = Changer l’heure
post-stop = Désactiver

## Tournaments

tournament = Tournoi
tournament-games = { $games ->
    [1] Une partie par ronde
   *[other] { $games } parties par ronde, en changeant de camp
}
tournament-decider = En cas d’égalité, deux parties de plus, une dans chaque camp ; ensuite, la meilleure tête de série passe
tournament-pause = { $pause ->
    [of-5m] 5 minutes entre les rondes
    [of-15m] 15 minutes entre les rondes
    [of-1h] Une heure entre les rondes
    [of-1d] Une ronde par jour
   *[of-1w] Une ronde par semaine
}
tournament-resumes = La ronde { $round } sur { $rounds } est terminée. La suivante commence { $when }.
tournament-pairings = Appariements
tournament-pairings-of = Ronde { $round }
tournament-bye = exemption
tournament-rests = au repos
tournament-board = plateau
pairing-forfeit = forfait
pairing-void = non comptée
tournament-decider-game = départage
tournament-cross-table = Une grille des points de chaque personne contre chacune des autres.
tournament-bracket = Le tableau, avec les adversaires et les points de chaque match.
tournament-next-picture = Suite de l’image
tournament-standings-file = Le classement, pour un tableur.
tournament-games-file = Toutes les parties terminées, sous forme de transcriptions.
standing-out = hors course
standing-annulled = non compté
column = Place
    .round = Ronde
    .for = Pour
    .against = Contre
    .name = Nom
    .note = Remarque
    .points = Points
    .rating = Cote
    .wins = Victoires
    .draws = Nulles
    .losses = Défaites
tournament-format = { $format ->
    [arena] Arène
    [round-robin] Toutes rondes
    [knockout] Élimination directe
   *[swiss] Système suisse
}
tournament-rounds = { $rounds ->
    [one] { $rounds } ronde
   *[other] { $rounds } rondes
}
tournament-weekly = Chaque semaine
tournament-starts = Début : { $time } ({ $when }).
tournament-understood = J’ai compris ce début, affiché à ton heure : { $time }. Je lis les heures dans le fuseau { $zone }. Si c’est une erreur, annule le tournoi et précise `zone`.

# What may be typed in `starts` and `pace`, between commas. Case and accents do not matter. A
# weekday's first name is the one shown, and those after a semicolon mean that day of every week.
# `zone` has the words beside a place's name. Each word of `pace-live`, `pace-whole` and `pace-days`
# must be here. No phrase may mean one thing here and another in another language.
time-words =
    .in = dans
    .and = et
    .one = un, une
    .now = maintenant
    .half-hour = une demi-heure
    .seconds = seconde, secondes
    .minutes = mn, minute, minutes
    .hours = heure, heures
    .days = j, jour, jours
    .weeks = semaine, semaines
    .a-move = par coup, /coup, par tour, d’incrément
    .a-player = par camp, par joueur, chacun
    .plus = plus, avec
    .ignored = le, ce, de, du, les
    .yesterday = hier
    .today = aujourd’hui
    .tonight = ce soir
    .tomorrow = demain
    .in-two-days = après-demain
    .next = prochain
    .every = chaque, tous les, chaque semaine, toutes les semaines, hebdomadaire
    .at = à
    .o-clock = heure, heures
    .morning = matin
    .around-noon = du midi
    .afternoon = après-midi, de l’après-midi
    .evening = soir
    .noon = midi
    .midnight = minuit
    .zone = heure de, heure du, heure
    .weekdays =
        lundi, lun; lundis
        mardi; mardis
        mercredi, mer; mercredis
        jeudi, jeu; jeudis
        vendredi, ven; vendredis
        samedi, sam; samedis
        dimanche, dim; dimanches
    .months =
        janvier, janv
        février, févr
        mars
        avril, avr
        mai
        juin
        juillet, juil
        août
        septembre
        octobre
        novembre
        décembre

tournament-entrants = { $players ->
    [0] Aucune inscription pour l’instant.
    [one] Inscription ({ $players }) : { $names }
   *[other] Inscriptions ({ $players }) : { $names }
}
tournament-round = Ronde { $round } sur { $rounds }. Parties à finir : { $games }.
tournament-ended = { $why ->
    [exhausted] Il s’est terminé plus tôt, après la ronde { $round } : impossible d’en apparier une autre sans répéter une rencontre ou une exemption.
    [too-few] Il n’a pas lieu, faute d’au moins deux inscriptions.
    [cancelled] L’organisation l’a annulé.
    [unreachable] Il s’est arrêté, car je ne pouvais plus publier dans son salon.
   *[finished] Il est terminé. Voici le classement final.
}
tournament-deserted = Il s’est terminé plus tôt, après la ronde { $round }, car il restait moins de deux personnes en lice.
tournament-unplayed = Il est terminé, sans vainqueur.
tournament-series-over = Après { $weeks } semaines de suite ainsi, il n’est plus reconduit.
tournament-left = Tu as quitté le tournoi. Ta partie commencée continue. Participer t’y ramène tant qu’il reste une partie.
tournament-cancelled = Le tournoi est annulé.
tournament-game = { $games ->
    [1] { $name }, ronde { $round }
   *[other] { $name }, ronde { $round }, partie { $game } sur { $games }
}
standing = **{ $points }** · { $buchholz } · { $berger }
standing-gone = { $presence ->
    [paused] en pause
    [removed] exclusion
    [no-show] forfait
   *[left] retrait
}
standings-key = Points · Buchholz · Sonneborn-Berger
tie-breaks-key = Le Buchholz additionne les points des adversaires. Le Sonneborn-Berger les multiplie d’abord par le score obtenu contre chaque adversaire.
unplayed-key = Une exemption n’ajoute rien à l’un ni à l’autre, et un forfait compte comme une partie.
round-played = Ronde { $round } : { $score } contre { $opponent } (points : { $points })
round-bye = Ronde { $round } : { $score } par exemption
next-not-entered = Tu ne participes pas à ce tournoi.
next-start = Tu participes. Je te préviendrai quand ton plateau sera prêt.
next-playing = Ta partie contre { $opponent } est en cours.
next-bye = Tu as une exemption pour cette ronde, ce qui compte comme une victoire.
next-round = Tu joues à la prochaine ronde. Je te préviendrai quand ton plateau sera prêt.
next-rest = Tu te reposes à la ronde { $round }. Je te préviendrai quand ton prochain plateau sera prêt.
next-end = Tes parties sont finies. Le podium viendra quand toutes le seront.
next-left = Tu n’es plus dans les appariements. Participer t’y ramène.
next-free = Tu es en lice. Je te trouve un adversaire dès que quelqu'un est libre, et je te préviens.
next-paused = Tu es en pause et gardes tes points. Une partie commencée continue. Rejoindre te fait revenir.
next-queued = Discord accepte environ un plateau par seconde, et le tien attend derrière { $boards }. Ta pendule attend aussi.
pause = Pause
arena-terms = { $minutes } min ; 2 points la victoire et 1 la nulle, doublés après deux victoires de suite
arena-on = Rejoins quand tu veux. Fin { $when }. Parties en cours : { $games }.
arena-over = Le temps est écoulé. Les parties encore en cours ne comptent pas ici.
arena-late = L’arène est terminée : cette partie n’y compte pas.
missed = Tu as manqué une partie : tu es hors du tournoi jusqu’à ce que tu appuies sur **Participer**.
missed-last = Tu as manqué une partie, et il ne t’en reste aucune.
podium = { $winners ->
    [1] **{ $names }** l’emporte !
   *[other] **{ $names }** partagent la première place !
}
podium-description = Un podium avec les trois premières places.
honours = Tournois : { $played ->
    [one] { $played } joué
   *[other] { $played } joués
}, { $won ->
    [one] { $won } gagné
   *[other] { $won } gagnés
}
honour = { $name }, { $date } : place { $place } sur { $players }
join = Participer
leave = Quitter
start-now = Lancer maintenant
start-now-question = Le lancer maintenant ? Il doit commencer { $when }. Inscriptions à ce jour : { $players }.
start-now-yes = Oui, le lancer
tournament-started = Il a commencé.
whole-table = Classement complet
check-tie-breaks = Voir les départages de quelqu’un
other-tournaments = Autres tournois
cancel-tournament = Annuler le tournoi
cancel-tournament-question = Annuler ce tournoi ? Aucune autre partie ne commencera, il n’aura pas de podium et ne sera pas reconduit. Les parties commencées continuent.
cancel-tournament-yes = Oui, l’annuler
keep-tournament = Le garder
tournament-remove = Retirer un joueur
tournament-remove-whom = Qui dois-je retirer ?
tournament-remove-question = Retirer **{ $name }** ? Cette personne ne pourra plus rejoindre ce tournoi. Une partie commencée continue. Je la préviendrai par une mention.
tournament-remove-yes = Oui, retirer
tournament-removed = **{ $name }** ne participe plus à ce tournoi.

## The leaderboard

leaderboard = Classement
month-title = Résultats du mois
season = Saison { $season }
all-games = Tous les jeux
my-place = Ma place
this-month = Ce mois-ci
ratings = Cotes
previous = Précédent
next = Suivant
leaderboard-empty = Aucune partie classée pour l’instant. { $command } en lance une.
leaderboard-own = Toi : { $line }
leaderboard-join = Termine une partie classée pour figurer ici.
leaderboard-live = Tenu à jour
leaderboard-posted = Je publie le classement ici et je le tiendrai à jour. Supprime-le pour que j’arrête.
record-key = Victoires–nulles–défaites
record-all-games = Toutes saisons, parties non classées comprises
record-rated-games = Parties classées seulement
provisional = provisoire
provisional-key = Provisoire avant { $games } parties
provisional-key-pool = Provisoire avant { $opponents } adversaires différents
page-of = Page { $page } sur { $pages }
points = { $points ->
    [1] { $points } pt
   *[other] { $points } pts
}

## Profiles and history

profile-ranked = Cote **{ $rating }**, rang **{ $rank }** sur { $players }
profile-provisional = Cote **{ $rating }** (provisoire), rang **{ $rank }** sur { $players }
profile-idle = Cote **{ $rating }**, hors classement jusqu’à sa prochaine partie classée
profile-unrated = Pas de cote ici cette saison. { $command } lance une partie.
streak-won = { $games ->
    [1] Série : dernière partie gagnée
   *[other] Série : { $games } victoires de suite
}
streak-drew = { $games ->
    [1] Série : dernière partie nulle
   *[other] Série : { $games } nulles de suite
}
streak-lost = { $games ->
    [1] Série : dernière partie perdue
   *[other] Série : { $games } défaites de suite
}
against-you = Contre toi
against-computer = Contre l’ordinateur
ladder-next = Niveau suivant : { $level }
ladder-play = Défier { $computer }
ladder-suggestion = Prochain niveau de l’ordinateur : **{ $level }**.
ladder-beaten = Plus haut niveau battu
ladder-key = ⭐ sans indice ni coup repris
rated-games = { $games ->
    [one] { $games } partie classée
   *[other] { $games } parties classées
}
rating-chart = Un graphique de la cote sur { rated-games } : { $best } au plus haut, et { $rating } aujourd’hui.
history-title = Parties terminées, page { $page }
history-empty = Aucune partie terminée ici pour l’instant.
history-game = { $outcome ->
    [win] Victoire contre { $opponent }
    [draw] Nulle contre { $opponent }
    [loss] Défaite contre { $opponent }
    [walkover] Victoire par forfait contre { $opponent }
    [forfeit] Forfait contre { $opponent }
    [void] Partie invalidée contre { $opponent }
   *[none] Partie arrêtée contre { $opponent }
}
open-a-game = Ouvrir une partie
newer = Plus récentes
older = Plus anciennes
download = Télécharger

## The games

game-mancala = Mancala
    .blurb = six trous, coups en plus et prises
game-azigo = Azigo
    .blurb = le jeu igbo à vingt trous, avec une réserve
game-kalah = Kalah
    .blurb = « capture » sur mobile : il faut des graines en face
game-oware = Awalé
    .blurb = le jeu akan : capture par deux ou trois
game-avalanche = Avalanche
    .blurb = on sème jusqu’à finir dans un trou vide (non classé)
game-long = Long
    .blurb = le Mancala sur vingt trous
game-mangala = Mangala
    .blurb = le jeu turc : capture les nombres pairs
game-congkak = Congkak
    .blurb = le jeu à relais d’Asie du Sud-Est, à sept trous (non classé)
game-ayoayo = Ayoayo
    .blurb = le jeu à relais yoruba : capture depuis un trou vide
game-togyzkumalak = Togyzkumalak
    .blurb = le jeu kazakh et kirghiz : neuf trous et un tuzdik
game-bestemshe = Bestemshe
    .blurb = le petit togyzkumalak : cinq trous, sans tuzdik
game-bohnenspiel = Bohnenspiel
    .blurb = le jeu allemand des haricots : capture par deux, quatre ou six
game-al-manqala = Al-manqala
    .blurb = de Palestine et de Syrie : capture par deux ou quatre
game-vai-lung-thlan = Vai Lung Thlan
    .blurb = le jeu mizo : sème en sens horaire, capture les graines seules
game-nam-nam = Nam-nam
    .blurb = le jeu à relais akan : amasse des groupes de quatre
game-hoyito = Hoyito
    .blurb = le jeu à relais dominicain : forme des groupes de quatre (non classé)
game-endodoi = Endodoi
    .blurb = le jeu à relais massaï, à huit trous
game-pallanguzhi = Pallanguzhi
    .blurb = le jeu tamoul : capture au-delà d’un trou vide
region = { $region ->
    [africa] Afrique
    [asia] Asie
    [west] Europe et Amérique
   *[familiar] Classiques
}
as-written = comme tu l’as écrit
setting-row = Départ inégal
    .meaning = chaque camp commence avec { $value }

setting-bowls = Trous par camp
    .meaning = { $value ->
        [one] { $value } trou par camp
       *[other] { $value } trous par camp
    }
setting-seeds = Graines par trou
    .meaning = { $value ->
        [one] { $value } graine par trou
       *[other] { $value } graines par trou
    }
setting-moves = Limite de coups
    .meaning = { $value ->
        [one] { $value } coup par camp
       *[other] { $value } coups par camp
    }
setting-heap = Graines par trou plein
    .meaning = { $value } graines par trou plein
setting-reserve = La réserve au départ
    .meaning = une réserve de { $value } au départ
setting-takes = Nombres qui se capturent
    .meaning = prise quand le trou d’en face en contient { $counts }
setting-capture = Prises par un trou vide
    .meaning = { $value ->
        [always] on capture même sans rien en face
        [opposite] il faut des graines en face pour capturer
        [beyond] on capture le trou qui suit un trou vide
       *[never] pas de prises par un trou vide
    }
setting-extra-turn =
    .meaning = { $value ->
        [on] finir dans son grenier permet de rejouer
       *[off] on ne rejoue jamais
    }
setting-relay = Semis en relais
    .meaning = { $value ->
        [on] si la dernière graine en rejoint d’autres, on les ressème toutes
        [next] on ressème le trou qui suit la dernière graine
       *[off] un coup s’arrête à sa dernière graine
    }
setting-tuzdik =
    .meaning = { $value ->
        [on] faire trois peut créer un tuzdik
       *[off] pas de tuzdik
    }
setting-leftovers = Graines restantes
    .meaning = { $value ->
        [owner] les graines restantes vont au camp où elles sont
        [last-four] les quatre dernières graines vont à qui a marqué en dernier
       *[other] les graines restantes vont au camp qui n’en a plus
    }
setting-direction =
    .meaning = { $value ->
        [clockwise] on sème dans le sens horaire
       *[counter-clockwise] on sème dans le sens antihoraire
    }
setting-start-bowl = Le trou de départ
    .meaning = { $value ->
        [skipped] un tour complet saute le trou de départ
        [keeps-one] une graine reste au départ
       *[sown] on prend toutes les graines
    }
setting-large-bowl =
    .meaning = { $value ->
        [skipped] on saute les greniers
       *[sown] on sème dans son grenier
    }
setting-fours = Groupes de quatre en semant
    .meaning = { $value ->
        [owner] tout groupe de quatre va au camp où il est
        [mover] tout groupe de quatre va à qui l’a formé
       *[off] les groupes de quatre restent en place
    }
setting-count = Prises au nombre
    .meaning = { $value ->
        [off] pas de prises au nombre
        [even] on capture les nombres pairs
       *[other] on capture si la dernière graine porte un trou à { $counts }
    }
setting-count-in =
    .meaning = { $value ->
        [both] ces prises valent dans les deux camps
       *[theirs] ces prises ne valent que dans le camp adverse
    }
setting-chain =
    .meaning = { $value ->
        [on] une prise s’étend à d’autres trous
       *[off] une prise ne s’étend pas
    }
setting-empty-row = Un camp vide
    .meaning = { $value ->
        [waits] la partie se termine quand le camp au trait n’a plus de graines
        [passes] qui a son camp vide passe
        [fed] il faut nourrir un camp vide
        [spared] il faut nourrir un camp vide, et aucune prise ne peut en vider un
       *[ends] un camp vide met fin à la partie
    }

brief-unlike = À la différence du jeu { $game } : { $settings }.
rules-changed = { $rules ->
    [one] { $rules } règle modifiée
   *[other] { $rules } règles modifiées
}

start-even = Chaque camp est une rangée de { $bowls ->
    [one] { $bowls } trou
   *[other] { $bowls } trous
}, à { $seeds ->
    [one] { $seeds } graine
   *[other] { $seeds } graines
} par trou, avec un grenier vide au bout.
start-azigo = Chaque camp est une rangée de { $bowls } trous, qui commence par { $full ->
    [one] { $full } trou
   *[other] { $full } trous
} de { $heap } graines, puis une graine seule. Chaque grenier est une **réserve** de { $reserve }.
start-uneven = Chaque camp est une rangée de trous qui contiennent { $counts } dans l’ordre du semis, avec un grenier vide au bout.
start-clockwise = Le camp doré commence. La rangée du bas sème vers la gauche, celle du haut vers la droite.

## The parts of a game, one sentence each, for the rules page and the lessons

rule-lift = **Semis.** Prends toutes les graines d’un de tes trous et déposes-en une dans chaque trou qui suit, dans les deux camps.
rule-keep-one = **Semis.** Si ton trou a plusieurs graines, l’une reste au départ ; une graine seule avance. Déposes-en une dans chaque trou qui suit, dans les deux camps.
rule-store-sown = Ton **grenier** reçoit une graine au passage. Celui de ton adversaire est sauté.
rule-store-skipped = On ne sème jamais dans un **grenier**. Les greniers ne reçoivent que les prises.
rule-skip-start = Un **tour complet** saute le trou de départ.
rule-relay-on = **Relais.** Si la dernière graine tombe dans un trou déjà garni, de l’un ou l’autre camp, prends ses graines de la même façon et continue à semer.
rule-relay-next = **Relais.** Si un trou garni vient juste après la dernière graine, prends ses graines de la même façon et continue à semer.
rule-relay-count = Une prise au nombre met fin au relais.
rule-relay-tuzdik = Un nouveau tuzdik met fin au relais.
rule-laps = Un relais s’arrête après 500 semis, et ne capture alors rien.
rule-go-again = **Rejoue** si la dernière graine tombe dans ton grenier.
rule-fours-owner = **Groupes de quatre.** Dès qu’une graine semée porte un trou à quatre exactement, ces graines vont au camp où elles sont.
rule-fours-mover = **Groupes de quatre.** Dès qu’une graine semée porte un trou à quatre exactement, dans l’un ou l’autre camp, ces graines sont à toi.
rule-fours-count = Si la dernière graine fait une prise au nombre, celle-ci passe avant.
rule-capture-always = **Prise.** Si la dernière graine tombe dans un trou vide de ton camp, elle va dans ton grenier avec toutes les graines d’en face, même s’il n’y en a aucune.
rule-capture-opposite = **Prise.** Si la dernière graine tombe dans un trou vide de ton camp et qu’il y a des graines en face, elle va avec elles dans ton grenier. Sinon, elle reste.
rule-capture-beyond = **Prise.** Si le trou qui suit ta dernière graine est vide, capture les graines du trou d’après.
rule-capture-relay = Cela ne vaut que là où le relais s’arrête.
rule-count-theirs = **Prise.** Si la dernière graine porte un trou adverse à { $counts }, capture les graines de ce trou.
rule-count-both = **Prise.** Si la dernière graine porte un trou de l’un ou l’autre camp à { $counts }, capture les graines de ce trou.
even-number = un nombre pair
rule-chain-back = **Prise multiple.** Une prise au nombre s’étend aux trous situés juste avant, tant qu’ils remplissent la même condition.
rule-chain-on = **Prise multiple.** Une prise au-delà d’un trou vide continue tant qu’un trou vide est suivi d’un trou garni.
rule-tuzdik = **Tuzdik.** Si la dernière graine porte un trou adverse à trois, capture-les : ce trou devient ton tuzdik, marqué X. Sauf si tu en as déjà un, si c’est le dernier trou du camp, ou si le tuzdik adverse a le même numéro.
rule-toll = Toute graine qui tombe dans un tuzdik va au grenier de qui le possède, peu importe qui l’a semée.
rule-no-captures = Il n’y a **pas de prises**.
rule-feed = **Nourrir.** Si le camp adverse est vide, ton coup doit y laisser une graine.
rule-spare = Une dernière graine qui capturerait toutes les graines adverses ne capture **rien**.
rule-spare-fours = Les groupes de quatre sont pris malgré tout.
rule-pass = Qui a son camp vide **passe**, jusqu’à y retrouver une graine.
rule-end-either = **Fin** dès qu’un camp est vide.
rule-end-both = **Fin** quand les deux camps sont vides.
rule-end-stuck = **Fin** quand le camp au trait ne peut pas jouer.
rule-end-early = La partie se termine aussi quand un grenier contient plus de la moitié des graines ou qu’une position se répète.
rule-end-third = Avec une rangée vide, il faut une troisième fois.
rule-sweep-owner = Chaque camp ramasse ses graines, et le grenier le plus rempli gagne.
rule-sweep-other = Si un camp est vide, c’est lui qui ramasse les graines de l’autre ; sinon, chacun ramasse les siennes. Le grenier le plus rempli gagne.
rule-last-four = Un coup qui laisse **quatre graines ou moins** dans les rangées les donne à qui a marqué en dernier pendant ce coup, ou sinon à qui l’a joué.
start-directions = Le camp doré commence. La rangée du bas sème vers la droite, celle du haut vers la gauche.

azigo-sow = **Sème** seulement dans ton camp, une graine par trou, en revenant du dernier trou au premier. S’il y a plusieurs graines, l’une reste au départ ; une graine seule avance d’un trou.
azigo-reserve = Ou sème depuis ta **réserve** : autant de graines que tu veux, à partir du premier trou de ton camp.
azigo-capture = **Prise.** Si le trou en face de ta dernière graine en contient { $counts }, elles vont dans ta réserve.
azigo-run = De même pour les trous précédents, à rebours de ton semis et en repassant par l’autre bout, jusqu’à trouver un autre nombre.
azigo-no-seeds = Si, à ton tour, ton camp et ta réserve sont vides, tu as perdu.
azigo-finish = **Fin.** Après { moves } de chaque côté, qui a le plus de graines, camp et réserve réunis, gagne.

print = Imprimer
print-ready = **{ $game }** : un plateau pour de vraies graines, et les règles. Imprime-le en A4 ou en Letter, au recto seulement.
print-start = Mets dans chaque trou le nombre de graines qui y est inscrit, et sème dans le sens des flèches.
print-way-back = Le pointillé ramène du dernier trou d’un camp à son premier.
print-first = Ce camp commence
print-second = Ce camp joue en second
print-sheet = Feuille { $number } sur { $sheets }
print-tape-to = Coupe le long de cette ligne, et scotche à la feuille { $number }
print-covered-by = La feuille { $number } se place ici
print-joining = Imprime toutes les feuilles du plateau à la même échelle. À partir de la deuxième, coupe chacune le long des tirets de gauche, pose-la sur la précédente pour que les demi-losanges se rejoignent, et scotche-la.
origin-azigo = L’azigo est un jeu igbo du Nigeria. Ces règles ont été relevées à Aro Chuku ; d’autres villes ont les leurs. Nous nous écartons de la tradition sur deux points : il y a une limite de coups, et les réserves sont visibles au lieu d’être cachées.

origin-oware = L’awalé, ou oware, vient du peuple akan du Ghana. Voici sa forme abapa.
origin-mangala = Le mangala est le jeu de tournoi de la Turquie. Son nom est ottoman, et ces règles datent de 2009. En tournoi, un match se joue en cinq parties ; ici, chacune compte séparément.
origin-congkak = Le congkak se joue dans toute l’Asie du Sud-Est insulaire, aussi sous les noms de sungka, congklak et dakon. Nous nous écartons sur trois points de la tradition, où l’on sème surtout dans le sens horaire, où les deux camps commencent souvent ensemble, et où suivent d’autres manches avec des trous brûlés. En commençant seul, un camp peut gagner avant que l’autre joue : ce jeu n’est donc pas classé.
origin-ayoayo = L’ayoayo est un jeu yoruba du Nigeria. L’ayò ọlọ́pọ́n, plus connu, est l’awalé. La limite de 500 semis et la fin par répétition sont de nous, pour que chaque coup et chaque partie se terminent.

origin-togyzkumalak = Le togyzkumalak est un jeu kazakh et kirghiz, appelé toguz korgool au Kirghizistan. La fin par répétition est de nous, pour que chaque partie se termine. Nous ramassons aussi les graines après une victoire à plus de la moitié, ce qui ne change jamais le vainqueur.
origin-bestemshe = Le bestemshe est le petit cousin kazakh du togyzkumalak. La fin par répétition est de nous, pour que chaque partie se termine. Nous ramassons aussi les graines après une victoire à plus de la moitié, ce qui ne change jamais le vainqueur.
also-called = Aussi appelé { $names }.
origin-bohnenspiel = Le bohnenspiel était joué par les Allemands de la Baltique et de Prusse, et Jahn l’a décrit en 1923. La fin par répétition est de nous.
origin-al-manqala = Al-manqala vient de Palestine et de Syrie. La tradition partage en deux les graines qui tournent sans fin ; nous, nous les ramassons. Un camp vidé par une prise ramasse aussi : c’est notre interprétation.
origin-vai-lung-thlan = Le vai lung thlan est un jeu des Mizos de l’Inde, décrit par Shakespear en 1912. Les fins anticipées sont de nous.
origin-nam-nam = Le nam-nam vient du peuple akan du Ghana. Il se joue traditionnellement en plusieurs manches, pour gagner des trous ; ici, il n’y en a qu’une. La limite de semis et les fins anticipées sont de nous.
origin-hoyito = Le hoyito vient de la République dominicaine. Il se joue aussi en plusieurs manches ; ici, il n’y en a qu’une. La limite de semis et les fins anticipées sont de nous. Qui joue en second gagne la plupart des parties : ce jeu n’est donc pas classé.
origin-endodoi = L’endodoi est un jeu massaï, dont les plateaux sont de tailles diverses. La limite de semis et les fins anticipées sont de nous.
origin-pallanguzhi = Le pallanguzhi est un jeu tamoul aux nombreuses formes locales. Il se joue traditionnellement en plusieurs manches ; ici, il n’y en a qu’une, avec les six graines relevées par Durai en 1928. La limite de semis et les fins anticipées sont de nous.

## House rules

house-rules = Règles maison
workshop-advice = Réponds aux questions de ton choix parmi les quatre. Enregistrer donne à ces règles un nom pour tout le serveur.
workshop-changed = Ces règles diffèrent de celles enregistrées sous le nom **{ $name }**.
workshop-known = Ce sont les règles du jeu **{ $game }**.
workshop-code = Sur n’importe quel serveur, indique dans `rules` : { $code }
workshop-board = Le plateau
    .question = À quoi ressemble le plateau ?
workshop-sowing = Le semis
    .question = Comment sème-t-on les graines ?
workshop-capturing = Les prises
    .question = Comment capture-t-on les graines ?
workshop-end = La fin
    .question = Comment la partie se termine-t-elle ?
workshop-more = Autres changements
workshop-row-field = Graines par trou, comme 1,2,3,4,5,6
workshop-try = Essayer
workshop-copy = Copier dans mon atelier
workshop-author = Par **{ $name }**
workshop-save-changes = Enregistrer les changements
workshop-save-new = Enregistrer une copie
workshop-remove-question = Supprimer **{ $name }** de ce serveur ? Les parties qui utilisent ces règles les gardent.
workshop-remove-yes = Oui, supprimer
fair = Est-ce équitable ?
fair-played = **Estimation**, d’après { $games } parties entre ordinateurs de même force : qui commence marque **{ $score } %** des points, une partie dure en général { moves }, et { $draws } % sont nulles.
fair-proven = { $winner ->
    [first] **Prouvé :** en jeu parfait, qui commence gagne avec un écart de { $seeds }.
    [second] **Prouvé :** en jeu parfait, qui joue en second gagne avec un écart de { $seeds }.
   *[nobody] **Prouvé :** en jeu parfait, la partie est nulle.
}
fair-differs = Les gens font des erreurs, comme ces ordinateurs, donc tes parties suivront l’estimation plutôt que le jeu parfait.
fair-verdict = { $verdict ->
    [endless] Ses parties sont trop longues pour un essai de quelques secondes.
    [over-at-once] ⚠️ Ce jeu se termine presque aussitôt.
    [never-scores] ⚠️ Personne ne marque jamais avant le ramassage final.
    [first] ⚠️ En pratique, ce jeu favorise qui commence.
    [second] ⚠️ En pratique, ce jeu favorise qui joue en second.
    [dull] ⚠️ Ce jeu est équilibré, mais fade : la plupart des parties sont nulles ou vite finies.
   *[fair] ✅ Les deux camps ont leurs chances.
}
fair-nearby = Avec un seul changement, qui commence marque { $score } % des points : { $change }.
fair-no-nearby = Je n’ai trouvé aucun changement qui suffise à y remédier.
fair-use = Faire ce changement
workshop-saved-by = Enregistrées par **{ $name }**. Indique leur nom dans `rules` pour un défi.
workshop-removed = Règles supprimées : **{ $name }**. Les parties qui les utilisent les gardent.
refusal-rules-removed = Ces règles ont été supprimées.
workshop-presets = Partir d’un jeu
workshop-saved = Enregistrées sur ce serveur
save = Enregistrer
save-form = Enregistrer ces règles
save-form-field = Leur nom
remove = Supprimer
challenge-anyone = Défi ouvert

## Lessons

learners-friend = Adversaire
exercise-heading = { $game }, { $number } sur { $exercises } : { $title }
exercise-did = { $fell ->
    [own] Tu as semé { $sowing }, et la dernière graine est tombée en { $bowl }, dans ton camp.
    [across] Tu as semé { $sowing }, et la dernière graine est tombée en { $bowl }, dans le camp adverse.
   *[store] Tu as semé { $sowing }, et la dernière graine est tombée dans ton grenier.
}
exercise-captured = { $fell ->
    [own] Tu as semé { $sowing }, et la dernière graine est tombée en { $bowl }, dans ton camp : tu en captures { $seeds }.
   *[across] Tu as semé { $sowing }, et la dernière graine est tombée en { $bowl }, dans le camp adverse : tu en captures { $seeds }.
}
exercise-wrong = Ce n’est pas le bon coup, essaie encore.
lesson-bao-notation = Un coup s’écrit avec son trou et une flèche. Une étoile indique qu’il ne capture rien.
lesson-welcome = Qui amasse le plus de graines dans son grenier gagne. Le tien est à côté de ton nom.
lesson-side = { $row ->
    [top] Tu as la rangée du haut, qui sème vers la gauche.
    [top-clockwise] Tu as la rangée du haut, qui sème vers la droite.
    [bottom-clockwise] Tu as la rangée du bas, qui sème vers la gauche.
   *[bottom] Tu as la rangée du bas, qui sème vers la droite.
}
lesson-other = Apprendre un autre jeu
lesson-title = { $topic ->
    [sow] Semer
    [large-bowl] Faire le tour
    [full-lap] Un tour complet
    [relay] Le relais
    [go-again] Rejouer
    [fours] Les groupes de quatre
    [capture] Capturer
    [count] La prise au nombre
    [run] La prise multiple
    [tuzdik] Créer un tuzdik
    [toll] Nourrir ton tuzdik
    [feed] Nourrir
    [spare] Épargner
    [pass] Passer
    [last-four] Les quatre dernières
   *[finish] Finir et compter
}
lesson-goal = { $topic ->
    [sow] **Appuie sur { $bowl }.**
    [large-bowl] **Sème le seul trou qui atteint l’autre camp.**
    [full-lap] **Sème le seul trou qui fait tout le tour.**
    [relay] **Trouve le coup qui lance un relais.**
    [go-again] **Trouve le trou dont les graines atteignent tout juste ton grenier.**
    [fours] **Trouve le coup qui forme un groupe de quatre.**
    [capture] **Trouve le coup qui capture de cette façon.**
    [count] **Trouve le coup qui capture de cette façon.**
    [run] **Trouve le coup qui fait une prise multiple.**
    [tuzdik] **Trouve le coup qui crée un tuzdik.**
    [toll] **Sème une graine dans ton tuzdik.**
    [feed] **Joue le seul coup qui le fait.**
    [spare] **Trouve le coup qui les prendrait toutes, et observe.**
    [pass] **Trouve le coup qui oblige ton adversaire à passer.**
    [last-four] **Trouve le coup qui en laisse aussi peu.**
   *[finish] **Trouve le coup qui termine la partie et la gagne.**
}
course-done = À toi de jouer ! Essaie `/mancala computer`, ou défie quelqu’un avec `/mancala challenge`.
course-short = Pour une première partie, essaie la forme courte : { $settings }.
course-play-short = Jouer une partie courte
course-variants = Une leçon a son propre petit plateau. Le bouton Règles de chaque plateau donne la taille et les limites de son jeu.
try-again = Réessayer

lesson-azigo-sow = Semer
    .task = Cette leçon se joue à huit trous par camp. Tu as la rangée du bas, où tu sèmes vers la droite. Une graine reste au départ, sauf si elle est seule. **Appuie sur A.**
    .praise = Une graine est restée, et quatre sont tombées en B, C, D et E.
lesson-azigo-round = Faire le tour
    .task = Tu ne sèmes que dans ton camp. Après son dernier trou vient le premier. **Sème le trou qui fait le tour et repasse par A.**
    .praise = Les graines sont tombées en H, A et B. Aucune ne va jamais dans l’autre camp.
lesson-azigo-capture = Capturer
    .task = **Capture les graines en E.**
    .praise = Les graines prises vont dans ta réserve, le grenier à côté de ton nom.
lesson-azigo-reserve = La réserve
    .task = Tu as maintenant la rangée du haut, qui commence en H et sème vers la gauche. Tu peux semer autant de graines de ta réserve que tu veux, à partir de ce premier trou. **Appuie sur Réserve, et sème juste assez pour capturer les graines en E.**
    .praise = Quatre graines : H, G, F, E. Les graines d’en face sont à toi.
lesson-azigo-finish = Finir
    .task = Tu as de nouveau la rangée du bas. Qui n’a plus de graine, ni dans son camp ni en réserve, a perdu. **Prends les dernières graines adverses.**
    .praise = Tu gagnes. La plupart des parties finissent plutôt à la limite de coups : qui a le plus de graines, camp et réserve réunis, gagne.

## Settings

settings-title = Tes réglages
settings-board = Plateau : { $state }
settings-notifications = Notifications : { $state }
settings-still = une image fixe
settings-everywhere = Ils valent sur tous les serveurs. Ton style s’applique à ton propre plateau, ou au plateau commun si tu n’en as pas.
state-on = oui
state-off = non
switch-reminders = Rappels
    .about = un message quand une partie lente t’attend ou se termine
switch-turn-pings = Mention à chaque tour
    .about = un message dès que c’est à toi
switch-text-board = Plateau en texte
    .about = dans tes parties, les nombres de graines sont écrits à côté de l’image
switch-turn-board = Rotation
    .about = entre deux personnes, celle qui doit jouer a la rangée du bas
switch-data-saver = Économie de données
    .about = tes parties se jouent en texte seul, sans images
switch-moving-board = Plateau animé
    .about = chaque tour est semé graine par graine, sauf avec une pendule pour la partie
switch-dms = Plateaux en MP
    .about = chaque tour d’une partie lente t’arrive sur un plateau à toi
dms-offer = La prochaine fois, veux-tu recevoir chaque tour ? Il arrive en MP, sur un plateau vu de ton côté. Je ne le demande qu’une fois ; c’est aussi dans `/mancala settings`.
dms-hello = Tes tours des parties lentes arriveront ici. `/mancala settings` les arrête.
dms-stopped = { $you }, je n’ai pas pu t’écrire en MP pour ta partie contre **{ $opponent }** : tes plateaux en MP sont donc coupés.
refusal-dms-closed = Je n’ai pas pu t’écrire en MP : tes plateaux restent dans leurs salons. Autorise les messages privés d’un serveur que nous partageons, dans ses paramètres de confidentialité, puis réessaie.
refusal-dm-failed = Discord ne prend pas mes MP pour l’instant : rien n’a changé. Réessaie dans une minute.
refusal-pool-off = La personne qui gère ce bot a désactivé la recherche d’adversaires. `/mancala challenge` et `/mancala computer` fonctionnent toujours.
refusal-barred = La personne qui gère ce bot t’a interdit l’accès à l’agora. `/mancala help` indique comment la joindre.
refusal-pool-dms-closed = Je n’ai pas pu t’écrire en MP, là où arriveraient tes plateaux : je ne cherche donc pas. Autorise les messages privés d’un serveur que nous partageons, dans ses paramètres de confidentialité, puis réessaie.
refusal-not-rated = L’agora ne propose que des parties classées, et celle-ci ne l’est pas. `/mancala challenge` les permet toutes.
refusal-pool-private = Une partie de l’agora n’est jamais publiée dans un salon.
refusal-avoided = Tu as demandé à ne plus jamais tomber contre cette personne.
refusal-in-quick-game = Tu as une partie rapide en cours. Termine-la d’abord : `/mancala board` l’affiche.
refusal-rematch-asked = Tu as déjà proposé cette revanche. `/mancala find` cherche un nouvel adversaire.
my-side = Mon côté
export = Copie de mes données
export-ready = Voici tout ce que je conserve sur toi. Les dates sont en secondes depuis 1970.
export-part = Tes parties ne tiennent pas dans un seul fichier. Appuie sur le bouton pour la suite. Les dates sont en secondes depuis 1970.
export-last = Voici le dernier fichier de tes données.
export-description = Tes données
forget = Oublie-moi
forget-question =
    T’oublier partout ? Cela abandonne tes parties en cours, clôt tes défis et retire ton identifiant et tes noms de mes données. Tes cotes disparaissent aussi. C’est irréversible.
    -# Les messages déjà sur Discord y restent. Si tu as joué dans l’agora, une empreinte de ton identifiant reste liée à ces parties pendant 30 jours, en cas de signalement.
forget-yes = Oui, oublie-moi
forget-failed = Je n’ai pas pu accéder à mes données : ce n’est peut-être fait qu’en partie. Appuie de nouveau sur le bouton dans un instant.
forgotten-already = Je ne te connais plus : il n’y a plus rien à oublier.
forgotten = C’est fait : { $games ->
    [one] { $games } partie abandonnée
   *[other] { $games } parties abandonnées
}, et je ne te connais plus. Reviens quand tu veux, tu repartiras de zéro.

## Moderation

pairing = { $south } contre { $north }
cancelled = Ce bouton n’a rien changé.
abort-which = Quelle partie dois-je arrêter ? Voici les plus récentes ; `player` filtre la liste.
abort-nothing = Il n’y a aucune partie en cours à arrêter.
abort-question = Arrêter la partie entre **{ $south }** et **{ $north }** ? Elle finira sans résultat et ne pourra pas reprendre.
abort-yes = Oui, l’arrêter
aborted = La partie est arrêtée, sans résultat.
void-which = Quel résultat dois-je invalider ? Voici les plus récents ; `player` filtre la liste.
void-question = Invalider **{ pairing }** ? { $result } Les cotes de la saison seront recalculées sans cette partie. C’est irréversible.
void-yes = Oui, l’invalider
void-all = Invalider tous ses résultats
void-all-question = Invalider toutes les parties classées et tous les résultats de tournoi de **{ $name }**, toutes saisons comprises ? Les cotes et les classements des tournois seront recalculés sans eux. C’est irréversible.
void-all-yes = Oui, tout invalider
voided = { $results ->
    [one] { $results } résultat invalidé
   *[other] { $results } résultats invalidés
}, et les cotes sont recalculées.
unrank-which = Qui dois-je retirer du classement ? Voici les premières places ; `player` trouve n’importe qui, par nom ou par identifiant.
pick-a-player = Choisis quelqu’un
unrank-question = Retirer **{ $name }** du classement ? Tous ses résultats restent, et sa prochaine partie classée l’y ramènera.
unrank-yes = Oui, retirer
unranked = **{ $name }** est hors classement jusqu’à sa prochaine partie classée.
season-question = Clore la saison { $season } ? Tout le monde repart de 1500, et l’ancien tableau reste consultable dans le classement.
season-yes = Oui, nouvelle saison
season-begun = La saison { $season } a commencé.
default-rules = Règles par défaut de ce serveur : **{ $game }**.
default-rules-unrated = Règles par défaut de ce serveur : **{ $game }**. Les parties qui les suivent ne sont pas classées.
erase-question = Effacer les parties de ce serveur, même en cours, avec ses cotes, ses saisons, ses règles enregistrées et ses joueurs ? C’est irréversible.
erase-yes = Oui, tout effacer
erased = Tout ce que je conservais pour ce serveur est effacé.
message-erased = C’est terminé : la modération a effacé les données de ce serveur.

## Help

help =
    ### Le mancala entre amis
    Choisis un de tes trous : ses graines sont semées une à une autour du plateau. Le grenier le plus rempli gagne.
    `/mancala play` tes parties, les défis ouverts, une nouvelle partie
    `/mancala learn` une leçon de deux minutes
    `/mancala board` ramène ta partie en bas du salon

help-play =
    {"**"}Jouer**
    `/mancala play` tes parties, les défis ouverts, une nouvelle partie
    `/mancala challenge` défie quelqu’un, ou tout le monde
    `/mancala find` un adversaire de n’importe quel serveur
    `/mancala computer` cinq niveaux, de débutant à parfait
    `/mancala crowd` tout le salon vote pour chaque coup
    `/mancala board` ramène ta partie en bas du salon
    `/mancala puzzle` un nouveau problème chaque jour
    -# Sur un plateau, Plus sert à proposer la nulle, demander à reprendre un coup ou abandonner.
    .label = Jouer

help-learn =
    {"**"}Apprendre**
    `/mancala learn` une leçon de deux minutes
    `/mancala rules` mancala, awalé, togyzkumalak et d’autres
    `/mancala study` toute position ou partie, coup par coup
    `/mancala train` tes propres erreurs, en exercices
    `/mancala house-rules` invente tes règles
    .label = Apprendre

help-climb =
    {"**"}Grimper**
    `/mancala tournament` ta prochaine partie et le classement
    `/mancala leaderboard` le classement du serveur
    `/mancala profile` une cote et un bilan
    `/mancala history` revois et analyse d’anciennes parties
    `/mancala settings` langue, rappels, tes données
    .label = Grimper

help-moderator =
    {"**"}Modérer**
    `/mancala-admin tournament` crée un tournoi autogéré
    `/mancala-admin leaderboard` publie un classement tenu à jour
    `/mancala-admin puzzle` publie le problème ici chaque jour
    `/mancala-admin abort` arrête une partie
    `/mancala-admin void` invalide des résultats
    `/mancala-admin unrank` retire quelqu’un du classement
    `/mancala-admin season` lance une nouvelle saison
    `/mancala-admin rules` fixe les règles par défaut
    `/mancala-admin language` fixe la langue du serveur
    `/mancala-admin erase` efface les données du serveur
    .label = Modérer

## When something has gone wrong

database-failed = Je n’ai pas pu accéder à mes données : rien n’a changé. Réessaie dans un instant.
broke = Il y a eu un souci de mon côté. Ta partie est intacte ; réessaie.
no-files = Discord refuse mes fichiers ici. Réessaie sur un autre serveur, ou en message privé avec moi.
was-slow = Pardon pour l’attente. Ça arrive.
too-slow-for-a-form = J’ai trop tardé à ouvrir le formulaire. Appuie de nouveau.

## Refusals

refusal-unreadable = Je ne reconnais pas cela. `/mancala board` affiche ta partie, et `/mancala help` montre le reste.
refusal-no-such-game = Je n’ai aucune trace de cette partie. `/mancala challenge` en lance une nouvelle.
refusal-damaged = Ma sauvegarde de cette partie est abîmée : impossible de l’afficher ou de la continuer. `/mancala challenge` en lance une nouvelle.
refusal-busy = J’ai beaucoup à faire en ce moment, et rien n’a changé. Réessaie dans un instant.
refusal-too-much-at-once = Tu as demandé beaucoup de choses à la fois, alors j’ai laissé celle-ci de côté. Réessaie quand j’aurai répondu aux autres.
refusal-too-many-files = Je viens de t’envoyer beaucoup de gros fichiers. Réessaie dans quelques minutes.
refusal-in-hand = Je m’en occupe. La réponse à ta première demande arrive.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Désigne quelqu’un, laisse `opponent` vide pour un défi ouvert, ou essaie `/mancala computer`.
refusal-challenged-bot = Les autres bots ne peuvent pas appuyer sur mes boutons. Désigne une personne, ou essaie `/mancala computer`.
refusal-own-challenge = C’est ton propre défi. Attends une réponse, ou appuie sur Modifier pour le changer ou le retirer.
refusal-not-your-challenge = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec `/mancala challenge`.
refusal-not-challenger = Seule la personne qui a lancé ce défi peut le retirer ou le modifier.
refusal-open-to-all = Ce défi est ouvert à tout le monde : inutile de le refuser.
refusal-just-challenged = Tu viens de lancer ce défi, et il est toujours ouvert.
refusal-just-started = Tu viens de lancer cette partie. `/mancala board` l’affiche.
refusal-hidden = Ici, Discord ne montrerait cela qu’à toi : personne d’autre ne le verrait. Essaie un salon où tu peux publier et utiliser des applications externes, ou un message privé avec ton adversaire.
refusal-too-many-challenges = Tu as { $most } défis en attente, c’est le maximum. Retires-en un d’abord.
refusal-too-many-games = Tu as { $most } parties en cours, c’est le maximum. Finis-en une d’abord ; `/mancala board` en donne la liste.
refusal-challenger-too-busy = La personne qui a lancé ce défi a { $most } parties en cours, c’est le maximum. Réessaie quand l’une sera finie.
refusal-spectator = Tu ne fais que regarder cette partie. Lance la tienne avec `/mancala challenge`.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-your-move = C’est à toi de jouer : choisis un trou. Cela confirme ta présence.
refusal-forfeited = Tu as perdu cette partie par forfait. `/mancala tournament` montre la suite.
refusal-moved-on = La partie a avancé : ce bouton n’a rien changé. Le plateau montre où elle en est.
refusal-game-over = Cette partie est terminée.
refusal-game-not-over = C’est réservé aux parties terminées.
refusal-not-a-number = « { $typed } » n’est pas un nombre de graines. Écris-le en chiffres, par exemple 3.
refusal-no-open-games = Tu n’as aucune partie en cours ici. `/mancala challenge` ou `/mancala computer` en lance une.
refusal-brought-already = Tu as déjà déplacé le plateau pendant ce tour, et la pendule de ton adversaire tourne. Tu pourras le déplacer de nouveau après son coup.
refusal-no-hints = Les indices sont réservés aux parties contre l’ordinateur.
refusal-no-moves-yet = Aucun coup n’a encore été joué.
refusal-own-offer = C’est ta propre proposition. Attends une réponse, ou appuie sur Refuser pour la retirer.
refusal-offer-pending = Il y a déjà une proposition sur le plateau. Il faut d’abord y répondre.
refusal-offered-already = Tu as déjà fait une proposition dans cette position. Tu pourras en faire une autre après le prochain coup.
refusal-offers-used-up = { $most } de tes propositions n’ont pas été acceptées, c’est le maximum pour une partie.
refusal-nothing-to-take-back = Tu n’as pas encore joué : il n’y a rien à reprendre.
refusal-rematch-offered = Une revanche a déjà été proposée. Cherche-la plus bas, ou utilise `/mancala challenge`.
refusal-rematch-begun = Cette revanche a déjà commencé. `/mancala board` affiche tes parties, et `/mancala challenge` en lance une autre.
refusal-rematch-there = Je ne peux pas écrire là où cette partie s’est jouée. Propose la revanche depuis son plateau, là-bas.
rematch-posting = Je publie ta revanche dans { $channel }.
refusal-shared-already = L’animation de cette partie a déjà été partagée.
refusal-opponent-gone = Ton adversaire n’est plus dans mes données. `/mancala challenge` lance une nouvelle partie.
refusal-no-random-start = Ces règles n'ont pas de départ aléatoire. Omets `start`, ou choisis un autre jeu.
refusal-no-level-start = Les plateaux égaux ne sont prouvés que pour `mancala` et `kalah`, à leur taille habituelle.
refusal-large-handicap = Dans ce jeu, `handicap` va au plus à { $most }, dans un sens ou dans l’autre.
refusal-needs-server = Il faut pour cela un serveur qui a ajouté le bot. Tu peux quand même jouer ici, en partie non classée.
refusal-bot-missing = Ce serveur a mes commandes, mais pas le bot : je ne peux donc ni envoyer de rappels, ni mettre un plateau à jour de moi-même, ni organiser de tournois, ni publier le problème du jour. Quelqu’un qui a la permission Gérer le serveur peut ajouter le bot : <{ $link }>
refusal-not-moderator = C’est réservé à la modération : il faut la permission Gérer le serveur.
refusal-not-host = C'est réservé aux organisateurs et aux modérateurs : il faut la permission Gérer les événements ou Gérer le serveur.
refusal-no-such-entrant = Cette personne ne participe pas à ce tournoi.
refusal-removed = Un organisateur a mis fin à ta participation à ce tournoi.
refusal-not-author = Seules la personne qui a créé ces règles et la modération peuvent les modifier ou les supprimer.
refusal-default-rules = Ce sont les règles par défaut de ce serveur : seule la modération peut les modifier. Tu peux enregistrer les tiennes sous un autre nom.
rules-bad-row = « { $typed } » n’est pas une rangée. Écris 1 à 20 nombres de 0 à 12, pas tous nuls, comme row=1,2,3,4,5,6.
rules-row-and-size = Indique soit row, soit bowls et seeds : une rangée inégale a ses propres nombres.
rules-bad-code = « { $typed } » n’est pas un code complet. Copie-le à nouveau.
refusal-bad-name = Un nom doit avoir de 1 à { $most } caractères. Appuie sur Enregistrer pour réessayer.
refusal-name-is-rules = Ce nom se lit déjà comme des règles. Appuie sur Enregistrer pour réessayer.
refusal-name-taken = Ce serveur a déjà des règles de ce nom. Appuie sur Enregistrer pour en essayer un autre.
refusal-too-many-house-rules = Ce serveur a { $most } jeux de règles enregistrés, c’est le maximum. Supprimes-en un d’abord.
refusal-nothing-to-void = Il n’y a aucun résultat classé à invalider.
refusal-nobody-ranked = Je ne trouve personne de tel dans le classement.
refusal-unfinished = J’ai commencé, puis perdu l’accès à mes données. Je finirai de moi-même dès leur retour.
refusal-study-gone = Ce plateau d’étude a expiré, comme toujours après une semaine sans servir. `/mancala study` ou Analyse en ouvre un autre.
refusal-still-playing = Cette position vient d’une partie que tu joues contre quelqu’un. Étudie-la une fois la partie terminée.
refusal-still-puzzling = Cela dévoilerait un problème que tu n’as pas fini. `/mancala puzzle` affiche celui du jour.
refusal-other-line = Tu as essayé une autre variante depuis. Redemande depuis le plateau d’étude.
refusal-exercise-gone = Je n'ai plus cet exercice. `/mancala train` en ouvre un autre.
refusal-no-clear-mistake = En y regardant de plus près, je ne trouve dans cette partie aucune erreur nette à rejouer maintenant.
refusal-no-best-move = Aucun coup n'y est nettement meilleur qu'un autre, il n'y a donc rien à trouver.
refusal-position-shared = Tu as déjà partagé cette position ici.
refusal-share-gone = Cette position n'accepte plus de réponses.
refusal-channel-has-crowd = Une foule joue déjà dans ce salon : { $link }
refusal-no-such-vote = Je ne peux pas utiliser « { $typed } » pour `vote`. Donne une durée avec son unité, de `15s` à `1d`, comme `30s` ou `5m`.
refusal-teams-have-no-level = Avec `teams`, l'ordinateur ne joue pas : omets `level`.
refusal-vote-closed = Ce vote est clos, ta voix ne compte donc pas. Le plateau montre le suivant dans quelques secondes.
refusal-other-team = Tu es dans l'autre équipe. Tu pourras voter quand ce sera son tour.
refusal-not-starter = Seule la personne qui a lancé cette partie, ou un modérateur, peut l'arrêter.
refusal-crowd-is-playing = Cette position vient d'une partie que joue une foule. Étudie-la quand elle sera finie.
refusal-no-more-puzzles = Tu as essayé tous les problèmes d’entraînement. Un nouveau problème du jour arrive demain.
refusal-puzzle-shared = Tu as déjà partagé ce résultat.
refusal-card-shared = Ces règles ont déjà été partagées ici il y a moins de dix minutes.
refusal-no-such-zone = Je ne connais pas le fuseau horaire « { $typed } ». Écris une grande ville près de chez toi, un décalage comme `UTC+1`, ou l’heure qu’il est chez toi.
refusal-which-zone = « { $typed } » ne suffit pas à fixer le fuseau horaire. Indique dans `zone` : { $choices }.
refusal-cannot-post = Je ne peux pas publier de plateaux ici de moi-même. Il me faut Voir le salon, Envoyer des messages et Joindre des fichiers, ailleurs que dans un fil privé.
refusal-no-such-time = Je ne peux pas lire « { $typed } » comme une heure. Écris par exemple `90m`, `20:00` ou « vendredi 20h », ou colle un horodatage Discord.
refusal-time-too-far = Cette date est trop lointaine. Le maximum, en jours, est de { $most }.
refusal-which-time = Rien n’a été publié. Relance la commande, avec l’heure voulue dans `starts`.
doubt-wait-or-clock = Est-ce un délai, ou une heure de la journée ?
doubt-date = Cette date se lit de deux façons. Quel est le jour, et quel est le mois ?
doubt-zone = Plusieurs fuseaux horaires portent ce nom. Lequel veux-tu ?
doubt-span = Cela fait deux heures différentes, et il ne me faut que le début. Quand est-ce ?
doubt-half-of-day = Est-ce avant midi, ou après ?
doubt-hour = À quelle heure ? Indique l’heure en entier.
doubt-night = Est-ce la nuit qui précède ce jour, ou celle qui le suit ?
doubt-week = Est-ce cette semaine, ou la prochaine ?
doubt-weekday = Cette date tombe un autre jour de la semaine. Quel jour veux-tu ?
doubt-clocks-change = On change d’heure à ce moment : celle-ci est sautée ou revient deux fois. Laquelle veux-tu ?
doubt-past = Cette heure est passée. Quand veux-tu commencer ?
refusal-long-tournament-name = Le nom d’un tournoi a { $most } caractères au plus.
refusal-too-many-tournaments = Ce serveur a { $most } tournois ouverts, c’est le maximum. Annules-en un d’abord.
refusal-no-tournament = Je ne trouve aucun tournoi ici. La modération peut en créer un avec `/mancala-admin tournament`.
refusal-tournament-over = Ce tournoi est terminé.
refusal-tournament-full = Ce tournoi a { $most } inscriptions, c’est le maximum.
refusal-last-round = La dernière ronde a commencé : il est trop tard pour s’inscrire.
refusal-field-closed = Ce format n’accepte plus d’inscriptions une fois le tournoi commencé.
refusal-knocked-out = Tu n’es plus en lice dans ce tournoi.
refusal-rounds-are-fixed = `rounds` sert aux tournois au système suisse. Dans les autres formats, cela dépend du nombre d’inscriptions.
refusal-arena-options = Une arène demande un `pace` rapide, comme `blitz` ou `10+5`, et n’a ni `rounds`, ni `games`, ni `pause`.
refusal-minutes-of-arena = Seule une arène a `minutes`.
refusal-cannot-mention = Tu ne pourrais pas mentionner ce rôle toi-même, ou il désigne tout le monde : rien n’a été publié.
refusal-bot-cannot-mention = Je ne pourrais pas notifier ce rôle : rien n’a été publié. Permets à tout le monde de le mentionner, ou autorise-moi à mentionner tous les rôles ici.
refusal-too-late-to-leave = Tu as déjà joué dans cette partie : tu ne peux que l’abandonner. Tu pourras quitter le match avant ton premier coup de la suivante.
refusal-no-such-pace = Je ne comprends pas « { $typed } » comme une cadence. Écris `blitz`, `live`, `daily` ou `relaxed` ; des minutes plus des secondes, de `1+0` à `180+180` ; ou des jours par coup, de `1d` à `14d`.
refusal-which-pace = « { $typed } » ne dit pas si ce sont des minutes ou des jours. Donne la cadence en entier dans `pace` : { $choices }.
refusal-not-entered = Tu ne participes pas à ce tournoi : rien n’a changé.
refusal-too-few-to-start = Il faut deux inscriptions pour commencer.
refusal-no-take-backs = On ne reprend pas ses coups en tournoi.
refusal-not-beaten = C’est pour la personne qui ne peut plus revenir. Pour abandonner, appuie sur Plus.
refusal-no-such-season = Cette saison n’existe pas sur ce serveur.

illegal-game-over = Coup impossible : la partie est terminée.
illegal-no-such-bowl = Coup impossible : ce plateau n’a pas de trou { $bowl }.
illegal-empty-bowl = Coup impossible : le trou { $bowl } est vide.
illegal-must-feed = Coup impossible : le camp adverse est vide, il faut donc le nourrir.
illegal-must-leave-seed = Coup impossible : le camp adverse est vide, il faut donc y laisser une graine.
illegal-no-reserve = Coup impossible : seul l’azigo a une réserve d’où semer.
illegal-empty-reserve = Coup impossible : la réserve est vide.
illegal-reserve-holds = Coup impossible : sème au moins 1 graine, et pas plus que n’en contient la réserve ({ $seeds }).

rules-blank = Indique les règles : { $choices }.
rules-unknown = Il n’y a pas de règles nommées « { $typed } » ; essaie { $choices }.
rules-unknown-setting = Le jeu { $game } n’a pas de réglage « { $typed } » ; essaie { $choices }.
rules-no-value = « { $typed } » doit être un réglage suivi de sa valeur, comme bowls=8.
rules-not-between = { $setting } peut être un nombre de { $least } à { $most }, pas « { $typed } ».
rules-not-even = { $setting } peut être un nombre pair de { $least } à { $most }, pas « { $typed } ».
rules-not-among = { $setting } peut valoir { $choices }, pas « { $typed } ».
rules-twice = { $setting } figure deux fois, avec des valeurs différentes.

## The commands' descriptions, and their options'. Each is at most 100 characters.

option-rules = Un jeu, un nom enregistré ici, ou des règles comme : kalah seeds=6
option-bowls = Nombre de trous par camp
option-seeds = Nombre de graines par trou au départ
option-start = Le plateau de départ : classique, aléatoire ou prouvé égal
option-handicap = Graines pour le grand bol adverse ; en négatif, pour le tien
option-pace = La cadence, comme blitz, 7+3 ou 3d ; par défaut, une semaine par coup
option-zone = Une ville, UTC+1, ou l’heure qu’il est chez toi ; par défaut, le fuseau du serveur
option-whose = De qui ; par défaut, toi
choice-pace = { $name ->
    [blitz] blitz : { $pace }
    [live] en direct : { $pace }
    [daily] au jour le jour : { $pace }
   *[relaxed] tranquille : { $pace }
}
choice-first = { $first ->
    [me] moi
    [opponent] adversaire
   *[random] au hasard
}

command-mancala = Jouer au mancala
command-on-member = Défier au mancala
command-mancala-play = Commence ici : tes parties, les défis ouverts, quelqu’un à défier ou l’ordinateur
command-mancala-find = Trouver un adversaire de ton niveau, de n’importe quel serveur
    .rules = N’importe quel jeu classé
    .pace = La cadence ; par défaut, un jour par coup
command-mancala-challenge = Défier quelqu’un, ou lancer un défi ouvert
    .start = { option-start }
    .handicap = { option-handicap }
    .opponent = Qui affronter ; par défaut, tout le monde peut accepter
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .rated = Si la partie compte pour le classement ; par défaut, oui
    .first = Qui commence ; désigner quelqu’un rend la partie non classée
    .games = Jouer un match de ce nombre de parties, en alternant les camps
command-mancala-computer = Affronter l’ordinateur, de débutant à parfait
    .start = { option-start }
    .handicap = { option-handicap }
    .level = Son niveau ; par défaut, facile
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
    .pace = { option-pace }
    .first = Qui commence ; par défaut, toi
command-mancala-crowd = Tout le salon vote pour chaque coup
    .rules = { option-rules }
    .level = Son niveau ; par défaut, facile
    .teams = Deux équipes s'affrontent, sans l'ordinateur
    .vote = La durée de chaque vote, de 15s à 1d ; deux minutes par défaut
command-mancala-board = Ramener ta partie en bas de ce salon
command-mancala-puzzle = Trouver le coup gagnant : une nouvelle position chaque jour
    .rules = Mancala, Azigo, Awalé ou Togyzkumalak ; par défaut, le jeu du serveur
command-mancala-train = Rejoue les moments où tu as fait erreur dans tes parties
    .rules = { option-rules }
command-mancala-tournament = Voir ta prochaine partie de tournoi et le classement
command-mancala-leaderboard = Afficher le classement de ce serveur
command-mancala-profile = Afficher une cote, son graphique et un bilan
    .player = { option-whose }
command-mancala-history = Ouvrir des parties terminées, pour les revoir et les analyser
    .player = { option-whose }
command-mancala-study = Parcourir une partie ou une position, et voir ce que vaut chaque coup
    .rules = { option-rules }
    .position = La position de départ, comme : 4,4,4,4,4,4/4,4,0,5,5,5 0/1 south
    .moves = Des coups dans n’importe quelle notation, comme : C F A, ou FfBe, ou 1. 87 87
    .file = Une partie à ouvrir : .ogn pour l’awalé, ou togyzkumalak au format de PlayOK
command-mancala-rules = Lire les règles de n’importe quel jeu
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-learn = Apprendre à jouer en deux minutes
    .rules = { option-rules }
command-mancala-house-rules = Inventer des règles et les enregistrer pour ce serveur
    .rules = { option-rules }
command-mancala-settings = Ta langue, les rappels, le plateau en texte et tes données
command-mancala-help = Voir ce que le bot sait faire

command-mancala-admin = Modérer le mancala sur ce serveur
command-mancala-admin-tournament = Organiser un tournoi dans ce salon
    .minutes = La durée d'une arène ; 45 par défaut
    .start = { option-start }
    .name = Son nom
    .rules = { option-rules }
    .pace = La cadence, comme 7+3 ou 3d ; par défaut, blitz
    .starts = Ex. : dans 2 heures, 20:00, vendredi 20h ; par défaut, dans 15 minutes, ou un jour en cadence lente
    .rounds = Le nombre de rondes au système suisse ; par défaut, selon le nombre d’inscriptions
    .games = Parties par rencontre ; par défaut, 2, en changeant de camp
    .weekly = S’il faut le reconduire chaque semaine
    .zone = { option-zone }
    .format = Par défaut, système suisse
    .pause = Une pause entre les rondes ; par défaut, aucune
    .role = Un rôle à mentionner lors de l’annonce
command-mancala-admin-leaderboard = Publier dans ce salon un classement qui se tient à jour tout seul
command-mancala-admin-puzzle = Publier le problème dans ce salon chaque jour, ou arrêter de le faire
    .hour = L’heure de publication ; par défaut, 9
    .zone = { option-zone }
command-mancala-admin-abort = Arrêter une partie, sans résultat
    .player = N’afficher que les parties de cette personne
command-mancala-admin-void = Invalider un résultat, ou tous ceux d’une personne, et corriger les cotes
    .player = N’afficher que les résultats de cette personne
command-mancala-admin-unrank = Retirer quelqu’un du classement, en gardant ses résultats
    .player = Qui ; par défaut, à choisir en tête du classement
command-mancala-admin-season = Lancer une nouvelle saison
command-mancala-admin-rules = Voir ou fixer les règles qu’un défi propose par défaut
    .start = { option-start }
    .rules = { option-rules }
    .bowls = { option-bowls }
    .seeds = { option-seeds }
command-mancala-admin-language = Choisir la langue des plateaux, des classements et des annonces sur ce serveur
command-mancala-admin-erase = Effacer tout ce qui est conservé pour ce serveur

## Bao and Ô ăn quan

game-bao = Bao
    .blurb = le jeu swahili à quatre rangées
game-kujifunza = Bao la Kujifunza
    .blurb = le bao des débutants, toutes les graines sur le plateau (non classé)
game-o-an-quan = Ô ăn quan
    .blurb = le jeu vietnamien : sème dans les deux sens et prends les mandarins
setting-young =
    .meaning = { $value ->
        [taken] un mandarin se capture quel que soit le nombre de graines
       *[spared] un mandarin qui a moins de cinq graines est épargné
    }
rules-no-settings = { $game } n’a aucun réglage à modifier.
# On a button, after the bowl's name and an arrow. Keep them short.
way = { $way ->
    [left] gauche
    [right] droite
    [left-end] bout gauche
   *[right-end] bout droit
}
way-stop = arrêt maison
way-safari = continuer
way-menu = Choisis un trou et un sens
# $steps is a chain of bowls, such as "A7 → B5 → a4 (−3)".
way-route = Semis par semis : { $steps }.
bao-task = { $task ->
    [add-capture] Ajoute une graine de la réserve et capture.
    [add-choose] Ajoute une graine de la réserve et capture. Choisis le bout d’où semer les graines capturées.
    [add] Aucune prise possible : ajoute une graine de la réserve, et sème ce trou.
    [capture] Une prise est possible, donc obligatoire.
   *[sow] Aucune prise possible : sème un trou dans un sens ou dans l’autre.
}
house-lost = { $name } n’a plus de maison.
came-home = Le coup s’est arrêté dans la maison.
blocked = Le trou { $bowl } est bloqué pour un coup.
mandarin-taken = La prise comprend un mandarin, qui vaut 10.
mandarin-young = Le mandarin a moins de cinq graines : il est épargné.
refilled = { $name } paie 5 pour regarnir son camp vide.
finish-empty-front = { $name } n’a plus de graine dans sa rangée avant.
finish-no-move = { $name } n’a aucun coup possible.
finish-empty-ends = Les deux bouts sont vides.
finish-cannot-refill = { $name } a son camp vide, et les greniers ont trop peu de graines pour le regarnir.
description-houses = Maisons : { $bowls }.
description-ends = Bout gauche { $left }, bout droit { $right }. M est un mandarin.
illegal-needs-way = Coup impossible : dans ce jeu, il faut indiquer un sens, comme `C>` ou `A7<`.
illegal-no-way = Coup impossible : dans ce jeu, ce sens n’existe pas.
illegal-must-capture = Coup impossible : une prise est possible, il faut donc capturer.
illegal-not-allowed = Coup impossible : il ne fait pas partie des coups permis.
record-which-way = Ce trou se joue dans les deux sens : ajoute `<` ou `>`.
position-bao-shape = Une position de bao donne quatre rangées de huit, les réserves, les maisons, le trou bloqué et le trait. Elle se termine comme `22/22 H/H - south`.
position-other-board = Cette position est sur le plateau d’un autre jeu. Indique lequel avec `rules`.
position-unreachable = Aucune partie avec ces règles ne mène à ces réserves, ces maisons, ce trou bloqué et ces graines.
refusal-no-handicap = Ce jeu ne se gagne pas au nombre de graines : il n’a donc pas de `handicap`.
start-bao = Chaque camp a une rangée avant (A) et une rangée arrière (B) de huit trous, numérotés depuis sa gauche. Au départ, les trous avant 5, 6 et 7 ont 6, 2 et 2 graines, et chaque réserve 22.
start-kujifunza = Chaque camp a une rangée avant (A) et une rangée arrière (B) de huit trous, numérotés depuis sa gauche. Au départ, chaque trou a deux graines.
start-o-an-quan = Deux rangées de cinq trous, à cinq graines par trou, forment un anneau avec deux bouts. Au départ, chaque bout a un mandarin, qui vaut dix graines et ne se sème jamais.
print-start-ways = Mets dans chaque trou le nombre de graines qui y est inscrit.
print-start-ring = M est un mandarin : prends un gros caillou. Garde tes prises à côté de toi.
# Each of these is a step of the lesson. Its rule is also on the rules page.
ways-sow = Semer
    .rule = Prends un trou de deux graines ou plus, et sème-les une par trou autour de tes deux rangées, dans le sens de ton choix.
    .task = Tu as les deux rangées du bas. **Sème en passant le coin, jusque dans la rangée arrière.**
ways-relay = Le relais
    .rule = Si la dernière graine tombe parmi d’autres, prends-les toutes et continue de semer, jusqu’à ce qu’une dernière graine soit seule.
    .task = **Trouve le coup qui fait un relais.**
ways-capture = Capturer
    .rule = Si ton premier semis, de 15 graines au plus, finit dans un trou avant occupé qui fait face à des graines, capture-les. C’est obligatoire, et les semis suivants peuvent aussi capturer. Tout autre coup est un **takasa** : il ne capture jamais, et part si possible de la rangée avant.
    .task = **Capture les cinq graines.**
ways-kimbi = Les bouts
    .rule = Sème les graines capturées dans ta rangée avant, depuis un bout : le gauche après une prise au trou 1 ou 2, le droit au 7 ou 8, sinon celui qui conserve ton sens.
    .task = **Capture pour que les graines entrent par le bout droit.**
ways-win = Gagner
    .rule = Tu perds si ta rangée avant est vide, ou si tu ne peux pas jouer. Un trou de bout, seul occupé de sa rangée avant, se sème vers l’intérieur.
    .task = **Vide la rangée avant adverse en un coup.**
ways-namua = La réserve
    .rule = Dans le jeu complet, tant que dure ta réserve, commence chaque coup en ajoutant une de ses graines à un trou avant occupé. Si tu le peux, choisis-en un qui fait face à des graines, et capture-les ; aux trous 3 à 6, choisis aussi le bout.
    .task = **Capture, et sème depuis le bout droit.**
ways-takasa = Sans prise
    .rule = Si aucun ne fait face à des graines, ajoute la graine et sème ce trou. Sans maison, choisis si possible un trou de deux graines ou plus.
    .task = **Sème vers la droite.**
ways-house = La maison
    .rule = Le trou carré est ta **maison** jusqu’à ce qu’il soit vidé, ou jusqu’à une prise une fois les réserves épuisées. D’ici là, à six graines ou plus, elle arrête un takasa, et un coup de prise peut s’y arrêter ou continuer. Un takasa n’en part que si elle est seule, et n’en sème alors que deux.
    .task = **Capture, et garde ta maison.**
ways-takasia = Bloquer un trou
    .rule = Sans réserve, un takasa qui menace un seul trou et ne permet aucune prise le **bloque** pour un coup : on ne peut pas le jouer, et un semis qui y finit s’arrête. On ne bloque ni une maison, ni le seul trou d’une rangée avant à avoir des graines, ou à en avoir deux ou plus.
    .task = **Bloque a4.**
ways-ring = Semer
    .rule = Sème un de tes trous autour de l’anneau, dans le sens de ton choix. Si la place suivante est un trou qui a des graines, sème-les à leur tour. Si c’est un bout non vide, arrête-toi.
    .task = Tu as la rangée du bas. **Trouve le coup qui fait un relais.**
ways-beyond = Capturer
    .rule = Si la place suivante est vide, capture ce qui se trouve juste après. Continue tant que suivent une place vide et une pleine.
    .task = **Capture quatre graines.**
ways-mandarin = Les mandarins
    .rule = Un bout se capture avec son mandarin, qui vaut dix.
    .task = **Capture un mandarin.**
ways-ends = La fin
    .rule = Si ton camp est vide, paie cinq graines pour en mettre une par trou, à crédit s’il le faut. La partie s’arrête quand les deux bouts sont vides, ou quand les deux greniers réunis ne peuvent pas payer. Chaque camp ramasse alors sa rangée, et le grenier le plus plein gagne.
    .task = **Termine la partie, et gagne.**
bao-notation = `A7<*` est le trou avant 7, vers la gauche de qui le joue, en takasa. Les analyses comptent l’écart en graines détenues, et 64 pour une partie gagnée.
origin-bao = Le bao vient de la côte swahilie et de Zanzibar. Nous nous écartons de la tradition sur deux points : un coup de plus de 500 semis est interdit, et une position répétée fait nulle. Ses joueurs appellent **namua** la phase avec réserve, **mtaji** la suivante, **kichwa** un trou du bout, et **safari** (+) le fait de repartir de la maison.
origin-kujifunza = C’est ainsi qu’on apprend le bao. La limite de 500 semis et la nulle par répétition sont de nous. Qui commence peut forcer la victoire : le jeu n’est donc pas classé.
origin-o-an-quan = L’ô ăn quan est vietnamien. Nous jouons une seule manche, sans vente de champs, et arrêtons si une position se répète. Dans `C>`, la flèche pointe vers E.
