// A gathering's phrases that are both shown and spoken.
/** @import { Match } from "../../protocol.ts" */
/** @import { Gathering } from "../../game/decode.ts" */
/** @import { Phrase } from "../../i18n/words.ts" */
import { entrantOf, prospectOf } from "./bracket.ts";
import { t } from "../../i18n/words.ts";

const STAGES_FROM_LAST = /** @type {const} */ (["final", "semi", "quarter", 16, 32, 64]);

/** A bracket may hold someone who has been removed. @param {Gathering} view @param {number | null} id */
export const entrantName = (view, id) => entrantOf(view, id)?.name ?? t("gather.gone");

/** @param {Gathering} view @param {number} stage */
export function stageName({ matches }, stage) {
  const toCome = (matches.at(-1)?.stage ?? stage) - stage;
  return t(`stage.${STAGES_FROM_LAST[toCome] ?? 64}`);
}

/** @param {Gathering} view @param {Match} match @returns {Phrase} */
export const pairingPhrase = (view, { players }) => [
  "gather.pairing",
  { one: entrantName(view, players[0]), other: entrantName(view, players[1]) },
];

/** @param {Gathering} view one that is over @returns {Phrase} */
export function championPhrase(view) {
  const champion = entrantOf(view, view.champion);
  if (!champion) return ["champion.none"];
  return view.you === champion.id ? ["champion.you"] : ["champion.is", { name: champion.name }];
}

/** What is next for a player: a headline, and the line under it. @param {Gathering} view @returns {[Phrase, Phrase]} */
export function prospectPhrases(view) {
  const prospect = prospectOf(view);
  if (prospect.kind === "late") return [["next.late"], ["next.late.how"]];
  const stage = stageName(view, prospect.match.stage);
  if (prospect.kind === "waiting") {
    const [one, other] = prospect.awaited?.players ?? [];
    const names = one && other && { one: entrantName(view, one), other: entrantName(view, other) };
    return [["next.stage", { stage }], names ? ["next.winnerOf", names] : ["next.unknown"]];
  }
  const name = entrantName(view, prospect.opponent);
  if (prospect.kind === "out")
    return [["next.out"], prospect.match.winner ? ["next.out.how", { name }] : ["next.out.nobody"]];
  return [
    ["next.stage", { stage }],
    ["next.opponent", { name }],
  ];
}
