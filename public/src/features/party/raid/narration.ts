// A raid's announcements and sounds.

import { rowOf } from "../../../game/party-table.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { namedPlayer } from "../phrases.ts";
import type { CallOut } from "./call-outs.ts";
import { awardText, callOutPhrase, gapPhrase, placeText, seaPhrase } from "./phrases.ts";
import { countsDouble, type RaidParty } from "./standings.ts";

/** A sea, a pause or the podium has just begun. The champion is announced as in a knockout. */
export function narrateStage(page: Page, view: RaidParty) {
  const [{ raid }, own, leader] = [view, rowOf(view, view.you), view.table[0]];
  if (raid.stage === "sea" && view.phase === "playing") {
    page.announce([t(...seaPhrase(raid)), ...(countsDouble(raid) ? [t("raid.double")] : [])].join(t("comma")));
    return page.play("horn");
  }
  if (own?.rank) page.announce([placeText(own.rank), t(...gapPhrase(view, own))].join(t("comma")));
  else if (leader && view.table[1]?.score !== leader.score && view.phase === "playing")
    page.announce(t("raid.leader", namedPlayer(view, leader.player)));
  const award = raid.awards.find(({ player }) => player === view.you);
  if (award) page.announce(awardText(award));
  if (view.phase === "playing") page.play("surfacing");
}

/** A screen reader could not keep up with every ship, so it is told only of whole fleets. */
export function narrateCallOut(page: Page, view: RaidParty, callOut: CallOut) {
  page.play(callOut.kind === "ship" ? "sunk" : callOut.kind === "first" ? "matched" : "quietWin");
  if (callOut.kind !== "ship") page.announce(t(...callOutPhrase(view, callOut)));
}
