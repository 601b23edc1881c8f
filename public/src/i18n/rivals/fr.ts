import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "rivals.none": "Termine une partie avec quelqu’un\u00a0: elle restera ici, avec son analyse.",
  "rivals.skill": "Ton habileté",
  "rivals.mean": "Moyenne",
  "rivals.skill.how": "Tes tirs comparés aux meilleurs, sur tes {games} dernières parties.",
  "rivals.games": "Parties terminées",
  "rivals.gamesWith": "Parties avec {name}",
  "rivals.everyone": "Voir tout le monde",
  "rivals.stranger": "Avec un inconnu",
  "rivals.unreadable": "L’analyse de cette partie est abîmée.",
} satisfies Translation<typeof en>;
