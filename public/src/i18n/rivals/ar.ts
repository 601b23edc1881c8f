import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "rivals.none": "أكمل مباراة مع أحد، تجدها هنا مع تحليلها.",
  "rivals.skill": "مهارتك",
  "rivals.mean": "المتوسط",
  "rivals.skill.how": "قرب ضرباتك من أفضل ضربة، في آخر {games} مباراة.",
  "rivals.games": "المباريات المنتهية",
  "rivals.gamesWith": "بينك وبين {name}",
  "rivals.everyone": "اعرض الجميع",
  "rivals.stranger": "مع خصم مجهول",
  "rivals.unreadable": "تحليل هذه المباراة تالف.",
} satisfies Translation<typeof en>;
