import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "notices.how":
    "Reçois une notification quand un ami arrive, joue son tour ou demande une revanche. Aucune n’arrive tant que la partie est sous tes yeux.",
  "notices.on": "Les notifications sont activées dans ce navigateur.",
  "notices.turnOn": "Activer les notifications",
  "notices.turnOff": "Désactiver les notifications",
  "notices.privacy": "Elles passent, chiffrées, par le service de ton navigateur, et ne révèlent aucun navire caché.",
  "notices.turnedOn": "Notifications activées",
  "notices.turnedOff": "Notifications désactivées",
  "notices.refused": "Le navigateur n’a pas autorisé les notifications.",
  "notices.blocked":
    "Les notifications sont bloquées ici. Tu peux les autoriser dans les réglages du site de ton navigateur.",
  "notices.failed": "Impossible d’activer les notifications. Réessaie plus tard, depuis le menu.",
  "notices.iphone":
    "Un iPhone ou un iPad n’affiche les notifications que pour un jeu sur son écran d’accueil, dès iOS 16.4.",
  "notices.iphone.steps":
    "Dans Safari, touche Partager, puis «\u00a0Sur l’écran d’accueil\u00a0».\nLe jeu y démarre vide\u00a0: copie tes parties avec le bouton ci-dessous.\nOuvre-le, ajoute tes parties depuis son menu, et active les notifications.",
  "push.joined": "Ton ami est arrivé",
  "push.place": "Place ta flotte",
  "push.turn": "À toi de jouer\u00a0!",
  "push.over": "La partie est finie",
  "push.won": "Tu as gagné\u00a0!",
  "push.lost": "Tu as perdu cette partie",
  "push.rematch": "Une revanche\u00a0?",
  "push.match": "Ton match est prêt",
  "push.result": "Quelqu’un a coulé ta flotte cachée",
  "push.reminder": "Ta partie t’attend",
  "push.other": "Du nouveau dans ta partie",
  "push.opponent": "Avec {name}",
  "push.hunter": "Par {name}",
  "push.score": "Toi {mine}–{theirs}",
  "push.shots": "Tirs\u00a0: {shots}",
} satisfies Translation<typeof en>;
