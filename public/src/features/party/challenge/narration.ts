// Turns the difference between two views of a challenge into announcements and sounds, each event once.

import { finishedHunts, ownResult, rowOf } from "../../../game/party-table.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { narrateNewClaims } from "../narration.ts";
import { namedPlayer } from "../phrases.ts";
import { nameAndShots, rankPhrase } from "./phrases.ts";

const hasOwnClaim = ({ claims }: PartyView) => claims.some(({ yours }) => yours);

function narrateClaims(page: Page, before: PartyView, view: PartyView) {
  if (hasOwnClaim(before) && !hasOwnClaim(view) && !view.you)
    page.toast({ kind: "news", phrase: ["reclaim.turnedDown"] });
  narrateNewClaims(page, before, view);
}

function narrateOthers(page: Page, before: PartyView, view: PartyView) {
  const isOther = ({ player }: { player: number }) => player !== view.you && !before.removed.includes(player);
  for (const { player, rank } of view.table.filter(isOther))
    if (!rank && !rowOf(before, player)) page.announce(t("challenge.began", namedPlayer(view, player)));
  const finished = finishedHunts(view).filter((row) => isOther(row) && !rowOf(before, row.player)?.rank);
  for (const row of finished) page.announce(t("challenge.finished", nameAndShots(view, row)));
  if (finished.length) page.play("notice");
}

export function narrateChallenge(page: Page, before: PartyView, view: PartyView) {
  narrateClaims(page, before, view);
  // A hunter's own shots are all that they hear until they have finished.
  if (!view.you || ownResult(before)) narrateOthers(page, before, view);
  if (view.phase === "over" && before.phase !== "over") page.announce(t("challenge.closed"));
}

/** The result's heading takes the focus, and so is read already. */
export function narrateResult(page: Page, view: PartyView) {
  const result = ownResult(view);
  if (!result) return;
  page.announce(t(...rankPhrase(view, result)));
  page.play("win");
}
