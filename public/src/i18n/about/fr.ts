import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "about.nav": "Pages",
  "about.playComputer": "Jouer contre l’ordinateur",
  "about.startParty": "Lancer une partie pour la classe",
  "about.home.summary":
    "Joue à la bataille navale en ligne, à deux, avec toute une classe ou en solo. Envoie un lien et joue dans le navigateur\u00a0: gratuit, sans compte ni téléchargement.",
  "about.friend.text":
    "Crée un salon, puis envoie son lien ou montre son code QR. Ton adversaire tape un nom, vous cachez vos flottes, et la bataille commence. Une partie classique dure environ sept minutes, une partie rapide trois.",
  "about.party.text":
    "Affiche un code QR sur une télé, et jusqu’à 64 personnes entrent depuis leur téléphone. Dans un raid, tout le monde tire en même temps et personne n’est éliminé. Il y a aussi un tournoi.",
  "about.solo.text":
    "Résous chaque jour une énigme de pure logique, pars pour un voyage en 30 missions, ou affronte l’ordinateur à trois niveaux. Après une visite, tout marche hors ligne.",
  "about.safe": "Une partie ne se perd pas",
  "about.safe.text":
    "Verrouille ton téléphone, recharge la page ou perds le réseau\u00a0: ta place est gardée. Une partie sans chrono t’attend. Un navire caché n’est jamais envoyé au téléphone d’en face.",
  "about.rules": "Les règles de la bataille navale",
  "about.rules.summary":
    "Les règles de la bataille navale en images\u00a0: placer ses navires, tirer, couler une flotte et gagner.",
  "about.teachers.link": "Pour la classe",
  "about.teachers": "La bataille navale en classe",
  "about.teachers.summary":
    "Jusqu’à 64 élèves jouent en même temps avec un seul code QR, sans compte, sans messagerie et sans publicité.",
  "about.need": "Ce qu’il faut",
  "about.need.text":
    "Un écran visible de tous, et un téléphone, une tablette ou un ordinateur par élève ou par binôme. Il faut un navigateur récent et une connexion.",
  "about.steps": "En trois étapes",
  "about.steps.text":
    "Appuie sur le bouton ci-dessus sur l’écran commun, et affiche le code QR.\nLes élèves le scannent, ou tapent le code du salon, puis donnent un prénom ou un surnom.\nChoisis 10, 20 ou 30 minutes, et commence. Tout le monde tire en même temps, personne n’est éliminé, et chaque élève reçoit un prix.",
  "about.control": "Tu gardes la main",
  "about.control.text":
    "Tu peux retirer un nom, fermer les inscriptions, faire une pause entre deux manches, donner plus de temps et t’arrêter à la sonnerie. Qui arrive en retard joue aussitôt.",
  "about.learn": "Ce que l’on travaille",
  "about.learn.text":
    "Les coordonnées, la recherche méthodique et les probabilités. Après chaque manche, une carte montre où la classe a tiré. L’énigme du jour est de la pure déduction.\nPour qui ne lit pas l’alphabet latin, un réglage du menu affiche les colonnes en lettres arabes. Active-le sur chaque appareil, et sur l’écran commun.",
  "about.privacy": "Vie privée",
  "about.privacy.summary": "Ni compte, ni cookie, ni publicité, ni traceur. Voici ce que le jeu conserve.",
  "about.server": "Sur le serveur",
  "about.server.text":
    "Une partie en ligne conserve les noms saisis, le genre choisi, les flottes, les tirs, les scores et une empreinte de la clé de chaque navigateur. Par défaut, elle est supprimée 30 jours après son dernier changement, sauf panne rare. Un journal des erreurs contient des codes de salon, sans les noms.\nLe jeu ne stocke aucune adresse IP. Il tourne chez Cloudflare, qui voit chaque requête, et dont les sauvegardes peuvent survivre à une suppression. L’exploitant du site peut lire les parties stockées, et les compter par jour, sans les noms.",
  "about.browser": "Dans ton navigateur",
  "about.browser.text":
    "Ton nom, tes réglages, les clés de tes parties, tes résultats et tes parties solo restent dans ton navigateur, avec une copie du jeu pour jouer hors ligne. Effacer les données du site supprime tout. Le navigateur d’un adversaire garde ton nom et vos parties.",
  "about.others": "Ce que voient les autres",
  "about.others.text":
    "Quiconque a le lien ou le code d’une partie voit les noms, les genres choisis et les tirs, mais aucun navire caché. Un inconnu ne voit qu’un nom donné par le jeu. Il n’y a pas de messagerie, seulement six réactions toutes faites.",
  "about.push.text":
    "Elles restent coupées tant que tu ne les actives pas. Chaque partie garde alors une adresse auprès du service de notifications de ton navigateur, qui les transmet sans pouvoir les lire. Il sait quel site les envoie, et quand.",
} satisfies Translation<typeof en>;
