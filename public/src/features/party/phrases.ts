// A party's phrases that are both shown and spoken.

import { type Phrase, t } from "../../i18n/words.ts";
import type { Match, PartyView } from "../../protocol.ts";
import { nextStepOf } from "./bracket.ts";
import { anyPlayerOf, championsOf } from "./players.ts";

const STAGES_FROM_LAST = ["final", "semi", "quarter", 16, 32, 64] as const;

/** A bracket may hold someone who has been removed. */
export const playerNameOf = (view: PartyView, id: number | null) => anyPlayerOf(view, id)?.name ?? t("party.gone");

/** The values for a string about a player. */
export const namedPlayer = (view: PartyView, id: number | null) => ({
  name: playerNameOf(view, id),
  gender: anyPlayerOf(view, id)?.gender,
});

export function stageName({ matches }: PartyView, stage: number) {
  const toCome = (matches.at(-1)?.stage ?? stage) - stage;
  return t(`stage.${STAGES_FROM_LAST[toCome] ?? 64}`);
}

export const pairingPhrase = (view: PartyView, { players }: Match): Phrase => [
  "party.pairing",
  { one: playerNameOf(view, players[0]), other: playerNameOf(view, players[1]) },
];

/** Only for an edition that is over. */
export function championPhrase(view: PartyView): Phrase {
  const champions = championsOf(view).flatMap((id) => anyPlayerOf(view, id) ?? []);
  const [first, second] = champions;
  if (!first) return ["champion.none"];
  if (first.id === view.you) return ["champion.you"];
  if (!second) return ["champion.is", namedPlayer(view, first.id)];
  return champions.length === 2
    ? ["champion.shared", { one: first.name, other: second.name }]
    : ["champion.several", { count: champions.length }];
}

/** What is next for a player: a headline, and the line under it. */
export function nextStepPhrases(view: PartyView): [Phrase, Phrase] {
  const nextStep = nextStepOf(view);
  if (nextStep.kind === "late") return [["next.late"], ["next.late.how"]];
  const stage = stageName(view, nextStep.match.stage);
  if (nextStep.kind === "waiting") {
    const [one, other] = nextStep.awaited?.players ?? [];
    const names = one && other && { one: playerNameOf(view, one), other: playerNameOf(view, other) };
    return [["next.stage", { stage }], names ? ["next.winnerOf", names] : ["next.unknown"]];
  }
  const opponent = namedPlayer(view, nextStep.opponent);
  if (nextStep.kind === "out")
    return [["next.out"], nextStep.match.winner ? ["next.out.how", opponent] : ["next.out.nobody"]];
  return [
    ["next.stage", { stage }],
    ["next.opponent", opponent],
  ];
}
