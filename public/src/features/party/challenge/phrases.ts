// A challenge's phrases that are both shown and spoken.

import { finishedHunts } from "../../../game/party-table.ts";
import { type Phrase, t } from "../../../i18n/words.ts";
import type { PartyView, TableRow } from "../../../protocol.ts";
import { namedPlayer } from "../phrases.ts";

export const authorOf = ({ author, author_gender }: PartyView) => ({ name: author ?? "", gender: author_gender });

export const shotsOf = ({ shots }: TableRow) => ({ shots: t("shots", { count: shots }) });

export const nameAndShots = (view: PartyView, row: TableRow) => ({
  ...namedPlayer(view, row.player),
  ...shotsOf(row),
});

/** Where a finished hunt stands among the others. */
export function rankPhrase(view: PartyView, { rank }: TableRow): Phrase {
  const finished = finishedHunts(view);
  if (finished.length === 1) return ["challenge.rank.only"];
  if (rank !== 1) return ["challenge.rank", { rank: rank ?? 0, count: finished.length }];
  return [finished[1]?.rank === 1 ? "challenge.rank.tied" : "challenge.rank.first"];
}
