import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "stars.count": { one: "{count} étoile", other: "{count} étoiles" },
  "puzzle.row": "la ligne {label}",
  "puzzle.column": "la colonne {label}",
  "puzzle.count": "Cases de navire dans {line}\u00a0: {count}. Trouvées\u00a0: {found}.",
  "puzzle.complete": "Complète\u00a0: {line}.",
  "puzzle.fire": "Tirer",
  "puzzle.pencil": "Crayon",
  "puzzle.hint": "Indice",
  "puzzle.pencil.how": "Touche ou glisse pour noter l’eau, et encore pour l’effacer. Le crayon ne tire jamais.",
  "puzzle.pencilled": "{cell} notée comme eau.",
  "puzzle.erased": "{cell} effacée.",
  "tip.counts": "Chaque nombre doré compte les cases de navire de sa ligne ou colonne. Ainsi, {line} en a {count}.",
  "tip.complete": "Une ligne s’assombrit quand son compte est trouvé, comme un 0. Des cases peuvent être données.",
  "tip.longest": "Commence par le navire de {length}\u00a0: il suit une ligne dont le nombre est {length} ou plus.",
  "tip.sure": "Tire sur une case quand tu en es sûr, et note l’eau au crayon. Ni raté ni indice\u00a0: trois étoiles.",
  "tip.next": "Suivant",
  "tip.play": "Jouer",
  "hint.wrong_pencil": "{cell} était notée comme eau, mais un navire s’y trouve.",
  "hint.fill": "Dans {line}, les cases libres suffisent tout juste au compte\u00a0: tire sur toutes.",
  "hint.continues": "Le navire touché en {cell} flotte encore, et passe forcément par les cercles. Tire dessus.",
  "hint.alongside":
    "Les navires sont droits et ne se touchent pas par un côté\u00a0: le long de ces touches, c’est de l’eau.",
  "hint.covers": "Où que les nombres placent un navire de {length}, il passe par les cercles. Tire dessus.",
  "hint.no_room": "Avec ces nombres, aucun navire restant ne tient sur les cases encadrées\u00a0: c’est de l’eau.",
  "hint.rules_out":
    "Où que soit un navire de {length}, les cases encadrées le bordent ou sont sur une ligne qu’il complète\u00a0: de l’eau.",
  "hint.starves":
    "En {cells}, un navire de {length} prive {line} de cases. Ailleurs, il passe par les cercles\u00a0: tire dessus.",
  "hint.fireAt": "Tire en {cells}.",
  "hint.water": "Noté comme eau\u00a0: {cells}.",
} satisfies Translation<typeof en>;
