// Which of a challenge's screens shows.

import { finishedHunts, ownResult } from "../../../game/party-table.ts";
import type { View } from "../../../game/view.ts";
import type { Key } from "../../../i18n/words.ts";
import type { Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { waitingNotice } from "../../../ui/notice.ts";
import { reviewScreen } from "../../room/index.ts";
import { huntScreen } from "../hunt/hunt-screen.ts";
import { playerOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { badgeOf } from "../views/badge.ts";
import { claimScreen, entryScreen, removedScreen } from "./entry.ts";
import { authorOf } from "./phrases.ts";
import { authorScreen, closedScreen, resultScreen, tvScreen } from "./table-screens.ts";

function ownHuntScreen({ ownHunt }: PartySession, view: PartyView, hunt: View) {
  const best = finishedHunts(view).find(({ player }) => player !== view.you);
  const figures: [Key, number][] = [["hunt.shots", hunt.host.shots.length]];
  if (best) figures.push(["challenge.toBeat", best.shots]);
  return huntScreen(ownHunt, hunt, {
    emblem: badgeOf(playerOf(view, view.you)?.badge),
    heading: [hunt.to_move ? "challenge.hunt" : "battle.lastShot"],
    title: ["challenge.of", authorOf(view)],
    figures,
  });
}

function hunterScreen(page: Page, party: PartySession, view: PartyView): Screen {
  const [own, result] = [party.ownHunt.current, ownResult(view)];
  // The hunt and the table come in two messages, and the hunt stays until both say that it has ended.
  const current = own?.hunt.player === view.you ? own : null;
  if (result && current?.hunt.over && !party.ownHunt.justEnded)
    return { name: "challenge-result", content: resultScreen(page, party, view, result) };
  if (!result && view.phase === "over") return { name: "challenge-closed", content: closedScreen(page, party, view) };
  return current ? { name: "hunt", content: ownHuntScreen(party, view, current.view) } : waitingNotice("loading");
}

export function challengeScreen(page: Page, party: PartySession, view: PartyView): Screen {
  const { challenge } = party;
  if (party.watchOnly) return { name: "tv", content: tvScreen(page, party, view) };
  if (challenge.reviewer.review)
    return reviewScreen(page, challenge.reviewer, challenge.reviewer.review, { seats: ["host"] });
  if (view.you) return hunterScreen(page, party, view);
  if (view.phase === "over") return { name: "challenge-closed", content: closedScreen(page, party, view) };
  if (view.organiser) return { name: "challenge", content: authorScreen(page, party, view) };
  if (view.removed.length) return { name: "place-removed", content: removedScreen(page, view) };
  const claim = !party.claimSetAside && view.claims.find(({ yours }) => yours);
  return claim ? { name: "place-claimed", content: claimScreen(party, view, claim) } : entryScreen(page, party, view);
}
