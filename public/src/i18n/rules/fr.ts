import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "rules.aim": "Le but",
  "rules.aim.text":
    "Chacun cache une flotte sur une grille de {size}\u00a0×\u00a0{size}. Coule celle de ton adversaire avant de perdre la tienne.",
  "rules.setup": "La mise en place",
  "rules.setup.text":
    "Place tes navires, du plus long au plus court, à l’horizontale ou à la verticale. Ils couvrent {cells}. Ne montre pas cet écran à ton adversaire.",
  "rules.legal": "Ce qui est permis",
  "rules.legal.text":
    "Place un navire à l’horizontale ou à la verticale, tout entier dans la grille. Deux navires peuvent se toucher par un coin. À ton tour, tire sur une case que tu n’as pas essayée.",
  "rules.illegal": "Ce qui est interdit",
  "rules.illegal.text":
    "Jamais de navire en diagonale, hors de la grille, sur un autre ou contre son côté. On ne tire pas deux fois sur une case, ni sur sa propre grille.",
  "rules.placed": "Un navire de 3 en {cells}",
  "rules.corner": "Contact par un coin",
  "rules.side": "Contact par un côté",
  "rules.overlap": "Un autre navire sur {cells}",
  "rules.edge": "Depuis {cells}, un navire de 4 sort de la grille",
  "rules.controls": "Les commandes",
  "rules.controls.text":
    "Touche une case pour y commencer le prochain navire. Tourner change son sens, et Annuler défait le dernier changement. Fais glisser un navire pour le déplacer. Une fois tous placés, touches-en un pour le tourner, puis valide.\nAu clavier, les flèches déplacent, Entrée place ou tire, et R tourne.",
  "rules.turn": "Un tour",
  "rules.turn.text":
    "Touche une case de la grille adverse. Une touche est rouge, un tir raté est blanc. {rule}\nUn navire coule quand toutes ses cases sont touchées, et tu ne le vois qu’alors. Les cases voisines s’assombrissent\u00a0: deux navires ne sont jamais côte à côte, elles sont donc vides.",
  "rules.miss": "Raté en {cells}\u00a0: c’est blanc, et le tour passe",
  "rules.wreck": "Touche les cases {cells}\u00a0: il coule et apparaît",
  "rules.winning": "La victoire",
  "rules.winning.text":
    "Le premier à {hits} gagne. Il n’y a pas de match nul. Abandonner, c’est perdre, mais une coupure ne termine rien\u00a0: reviens et continue. L’hôte tire en premier, puis vous commencez chacun à votre tour.",
  "rules.advice": "Conseils",
  "rules.advice.text":
    "Répartis tes navires sur des lignes et dans des sens différents.\nCherche selon un motif qui couvre toute la grille. Après une touche, essaie les quatre cases voisines, et surveille le compteur des navires coulés pour savoir quand arrêter.",
  "rules.inviting": "Inviter",
  "rules.inviting.text":
    "Crée un salon, puis envoie son lien, montre son code QR ou dicte son code. Ton ami n’a que son nom à écrire. Quiconque a le code peut regarder, sans voir de navire caché.",
  "rules.apart": "Jamais en ligne ensemble\u00a0?",
  "rules.apart.text":
    "Choisis «\u00a0À ton rythme\u00a0». Un tour dure jusqu’au cinquième raté, soit environ sept tours chacun. La partie t’attend, et te montre le tour que tu as manqué.\nLe menu de l’accueil active les notifications, et transfère tes parties vers un autre navigateur.",
  "rules.strangers": "Trouver un adversaire",
  "rules.strangers.text":
    "Sans ami sous la main, appuie sur À plusieurs, puis Trouver un adversaire, pour affronter quelqu’un qui cherche aussi. La partie est classique, avec un chrono de 30 secondes, et le jeu choisit vos deux noms.",
  "rules.party": "Le tournoi",
  "rules.party.text":
    "Dans une partie en groupe, on peut aussi choisir un tournoi. Chaque match s’ouvre tout seul, et qui n’y vient pas le perd. Gagne pour continuer\u00a0; sinon, regarde ou joue en amical.",
  "rules.twoPlayers": "À deux sur un appareil",
  "rules.twoPlayers.text":
    "Chacun place sa flotte pendant que l’autre regarde ailleurs. En bataille, seuls les tirs se voient\u00a0: posez l’appareil entre vous. Aucune connexion n’est nécessaire.",
  "rules.challenge": "Le défi entre amis",
  "rules.challenge.text":
    "Cache une flotte, et envoie son lien à un groupe. Jusqu’à 64 personnes la chassent, une fois chacune, quand elles veulent, sans chrono. Qui la coule en un minimum de tirs gagne.\nLa grille de chacun est tournée ou inversée\u00a0: l’écran d’un ami en dit peu. Qui a caché la flotte voit le classement et chaque chasse.",
  "rules.daily": "L’énigme du jour",
  "rules.daily.text":
    "Chaque jour, la même flotte cachée pour tous. Le nombre à côté de chaque ligne et colonne compte ses cases de navire, et la logique suffit à les trouver. Note l’eau au crayon, qui ne tire jamais.\nNi raté ni indice\u00a0: trois étoiles. Jusqu’à deux\u00a0: deux étoiles. Finir en vaut une. Joue chaque jour pour garder ta série.",
  "rules.voyage": "Le voyage",
  "rules.voyage.text":
    "Suis la route d’Ibn Majid à travers six ports. Chacun a cinq épreuves, et finit par un duel contre un capitaine dont l’habitude est à découvrir. Une étoile ouvre l’épreuve suivante, et tes étoiles te donnent un grade.",
  "rules.quick.text":
    "Une grille de {size}\u00a0×\u00a0{size}, avec des navires de {ships} cases. Les règles sont les mêmes.",
  "rules.arsenal.text":
    "Chaque arme sert une fois par partie, à la place d’un tir. Choisis-la, touche une case pour viser, puis appuie sur le bouton vert. Ton adversaire voit tout ce qu’elle révèle.",
  "rules.sonar": "Compte les cases de navire d’un carré de 3\u00a0×\u00a03, touchées ou non, sans dégât.",
  "rules.torpedo": "File sur une ligne depuis sa première case, et frappe chaque case non essayée jusqu’à toucher.",
  "rules.barrage": "Frappe une case et ses quatre voisines, sauf celles déjà essayées.",
  "rules.clock": "Le chrono",
  "rules.clock.text":
    "Il n’y a de chrono que si l’hôte en choisit un. Il démarre quand vous êtes tous deux en ligne, et laisse quatre fois plus de temps pour le placement.\nLe temps ne te fait jamais perdre. Quand il est écoulé, le chrono place ta flotte au hasard, ou tire une fois pour toi, comme l’ordinateur facile.\nAprès deux retards de suite, il tire aussitôt pour toi, jusqu’à ce que tu appuies sur Reprendre la barre. S’il joue pour vous deux, une partie entre amis se met en pause, et une partie entre inconnus est menée à son terme.",
  "rules.raid": "Le raid",
  "rules.raid.text":
    "Appuie sur À plusieurs, puis Partie en groupe, sur une télé ou un téléphone. Jusqu’à 64 joueurs scannent le code QR. À chaque manche, tout le monde traque les trois mêmes navires en 30 tirs, sur une grille tournée ou retournée pour chacun.\nUne touche vaut 100 points, et un navire coulé 200 de plus. Coule les trois, et chaque tir restant en ajoute 50. La dernière manche compte double. Qui arrive en retard joue aussitôt.",
} satisfies Translation<typeof en>;
