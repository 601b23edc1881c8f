import type { Translation } from "../words.ts";
import type en from "./en.ts";

export default {
  "notices.how": "يصلك إشعار حين ينضم صديقك، أو يلعب دوره، أو يطلب إعادة المباراة. ولا يصلك شيء والمباراة أمامك.",
  "notices.on": "الإشعارات تعمل في هذا المتصفح.",
  "notices.turnOn": "شغّل الإشعارات",
  "notices.turnOff": "أوقف الإشعارات",
  "notices.privacy": "تصلك مشفّرة عبر خدمة الإشعارات في متصفحك، ولا تكشف سفينة مخفية.",
  "notices.turnedOn": "شُغّلت الإشعارات",
  "notices.turnedOff": "أُوقفت الإشعارات",
  "notices.refused": "لم يسمح المتصفح بالإشعارات.",
  "notices.blocked": "الإشعارات محجوبة هنا. يمكنك السماح بها من إعدادات الموقع في متصفحك.",
  "notices.failed": "تعذّر تشغيل الإشعارات. حاول مجددًا من القائمة.",
  "notices.iphone": "لا تظهر الإشعارات على آيفون وآيباد إلا واللعبة على الشاشة الرئيسية، من الإصدار 16.4.",
  "notices.iphone.steps":
    "في سفاري، اضغط «مشاركة» ثم «إضافة إلى الشاشة الرئيسية».\nتبدأ اللعبة هناك فارغة، فانسخ مبارياتك بالزر أدناه.\nافتحها، وأضف مبارياتك من القائمة، ثم شغّل الإشعارات.",
  "push.joined": "وصل خصمك!",
  "push.place": "وزّع أسطولك",
  "push.turn": "دورك!",
  "push.over": "انتهت المباراة",
  "push.won": "النصر لك!",
  "push.lost": "الفوز لخصمك",
  "push.rematch": "إعادة المباراة؟",
  "push.match": "مباراتك جاهزة",
  "push.result": "غرق أسطولك المخفي",
  "push.reminder": "مباراتك تنتظرك",
  "push.other": "جديد في مباراتك",
  "push.opponent": "مع {name}",
  "push.hunter": "على يد {name}",
  "push.score": "{mine} لك و{theirs} للخصم",
  "push.shots": "الضربات: {shots}",
} satisfies Translation<typeof en>;
