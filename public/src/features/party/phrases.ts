// A gathering's phrases that are both shown and spoken.

import type { Gathering } from "../../game/decode.ts";
import type { Phrase } from "../../i18n/words.ts";
import { t } from "../../i18n/words.ts";
import type { Match } from "../../protocol.ts";
import { entrantOf, prospectOf } from "./bracket.ts";

const STAGES_FROM_LAST = ["final", "semi", "quarter", 16, 32, 64] as const;

/** A bracket may hold someone who has been removed. */
export const entrantName = (view: Gathering, id: number | null) => entrantOf(view, id)?.name ?? t("gather.gone");

export function stageName({ matches }: Gathering, stage: number) {
  const toCome = (matches.at(-1)?.stage ?? stage) - stage;
  return t(`stage.${STAGES_FROM_LAST[toCome] ?? 64}`);
}

export const pairingPhrase = (view: Gathering, { players }: Match): Phrase => [
  "gather.pairing",
  { one: entrantName(view, players[0]), other: entrantName(view, players[1]) },
];

/** @param view one that is over */
export function championPhrase(view: Gathering): Phrase {
  const champion = entrantOf(view, view.champion);
  if (!champion) return ["champion.none"];
  return view.you === champion.id ? ["champion.you"] : ["champion.is", { name: champion.name }];
}

/** What is next for a player: a headline, and the line under it. */
export function prospectPhrases(view: Gathering): [Phrase, Phrase] {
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
