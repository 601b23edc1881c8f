import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "move.how":
    "Tes parties ne sont que dans ce navigateur. Emporte-les, ou garde une copie\u00a0: Safari oublie un site après une semaine sans visite.",
  "move.out": "Les emporter d’ici",
  "move.open": "En cours",
  "move.finished": "Terminées",
  "move.days": "Jours joués",
  "move.save": "Enregistrer un fichier",
  "move.copy": "Copier en texte",
  "move.warning": "Garde-le pour toi\u00a0: qui l’a peut voir tes navires et jouer à ta place.",
  "move.copied": "Copié. Colle-le sur cette page dans l’autre navigateur.",
  "move.notCopied": "La copie a échoué. Enregistre plutôt un fichier.",
  "move.in": "Les apporter ici",
  "move.in.how": "Elles s’ajoutent à ce qui est ici. Rien n’est remplacé.",
  "move.choose": "Choisir le fichier",
  "move.paste": "Ou colle le texte",
  "move.add": "Ajouter",
  "move.done": "Tes parties sont là.",
  "move.nothingNew": "C’est fait. Il n’y avait aucune nouvelle partie.",
  "move.toGames": "Voir mes parties",
  "move.empty": "Rien à ajouter. Colle le texte, ou choisis le fichier.",
  "move.damaged": "C’est abîmé, tronqué, ou étranger à ce jeu. Rien n’a changé.",
  "move.huge": "C’est trop gros pour venir de ce jeu. Rien n’a changé.",
  "move.later": "Cela vient d’une version plus récente. Recharge la page et réessaie. Rien n’a changé.",
  "move.full": "Le stockage de ce navigateur est plein ou bloqué. Rien n’a changé.",
} satisfies Translation<typeof en>;
