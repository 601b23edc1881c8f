import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "review.youFired": "Tu as tiré {why}.",
  "review.fired": "Tir {why}.",
  "review.wasBest": "Bon tir\u00a0: aucune case n’était bien plus probable.",
  "luck.good": "Bonne",
  "luck.even": "Normale",
  "luck.bad": "Mauvaise",
  "luck.yours.good": "Bonne",
  "luck.yours.bad": "Mauvaise",
  "review.yourWeapon": "Ton {weapon} en {cell}",
  "review.explained":
    "Plus une case est claire, plus un navire y était probable. L’habileté compare tes tirs aux meilleurs. Tu as de la chance si tu touches deux fois de plus que prévu. Les probabilités sont estimées d’après ce qui était connu à chaque tir.",
  "mistake.besideWreck": "à côté d’une épave, où aucun navire ne peut être",
  "mistake.sonarEmpty": "là où le sonar avait exclu tout navire",
  "mistake.leftSonar": "hors du carré où le sonar avait trouvé des navires",
  "mistake.alongside": "hors de la ligne tracée par deux touches",
  "mistake.noRoom": "dans un trou trop petit pour les navires restants",
  "mistake.leftHit": "loin d’un navire touché encore à flot",
  "mistake.shortSide": "du côté de la touche qui offrait moins de place",
  "mistake.unlikely": "là où un navire était moins probable",
  "exercise.title": "Trouve le meilleur tir",
  "exercise.ask": "Le tir visait {cell}. Touche la case la plus probable.",
  "exercise.closer": "{cell} est mieux, mais pas le meilleur. Réessaie.",
  "exercise.wrong": "Ce tir en {cell} tombe {why}. Réessaie.",
  "exercise.right": "{cell} est le bon tir\u00a0: {chance} de chances, contre {was}.",
  "exercise.show": "Montre-moi",
  "exercise.next": "Suivant",
  "exercise.done": "Retour à l’analyse",
} satisfies Translation<typeof en>;
