import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "review.youFired": "ضربتك {why}.",
  "review.fired": "الضربة {why}.",
  "review.wasBest": "ضربة معلّم! لا خانة أفضل منها بكثير.",
  "luck.good": "وافر",
  "luck.even": "عادي",
  "luck.bad": "عاثر",
  "luck.yours.good": "حالفك",
  "luck.yours.bad": "عاندك",
  "review.yourWeapon": "{weapon} منك نحو {cell}",
  "review.explained":
    "كلما سطعت الخانة زاد احتمال وجود سفينة فيها. المهارة: قرب ضرباتك من أفضل ضربة ممكنة. يحالفك الحظ إن زادت إصاباتك على المتوقع باثنتين. الاحتمالات تقديرية، نحسبها مما كان معروفًا عند كل ضربة.",
  "mistake.besideWreck": "بجانب سفينة غارقة، والسفن لا تتلاصق",
  "mistake.sonarEmpty": "في مربع لم يبق فيه للسونار شيء",
  "mistake.leftSonar": "خارج المربع الذي وجد فيه السونار سفنًا",
  "mistake.alongside": "خارج الخط الذي كشفته إصابتان",
  "mistake.noRoom": "في فجوة لا تتسع لأي سفينة باقية",
  "mistake.leftHit": "بعيدة عن سفينة مصابة لم تغرق بعد",
  "mistake.shortSide": "في الجهة الأضيق من الإصابة",
  "mistake.unlikely": "في خانة غيرها أرجح منها",
  "exercise.title": "ابحث عن ضربة أفضل",
  "exercise.ask": "كانت الضربة في {cell}. اضغط أرجح خانة.",
  "exercise.closer": "{cell} أفضل، لكن هناك أفضل منها.",
  "exercise.wrong": "الضربة {cell} {why}. جرّب غيرها.",
  "exercise.right": "ضربة معلّم! احتمال الإصابة في {cell} هو {chance}، وكان في تلك الضربة {was}.",
  "exercise.show": "أرني",
  "exercise.next": "التالي",
  "exercise.done": "عودة إلى التحليل",
} satisfies Translation<typeof en>;
