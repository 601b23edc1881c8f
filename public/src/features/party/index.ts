// All that a gathering needs beyond a room, and which of its screens shows. They load together.

import { html, nothing } from "lit-html";
import type { Page, GatheringStay as Stay } from "../../app/page.ts";
import { matterButton, reconnecting } from "../../app/top-bar.ts";
import type { Gathering } from "../../game/decode.ts";
import { t } from "../../i18n/words.ts";
import { iconButton } from "../../ui/controls.ts";
import { roomNotice } from "../../ui/notice.ts";
import { sessionScreen } from "../room/index.ts";
import { matchIn, offerToYou } from "./bracket.ts";
import { stageName } from "./phrases.ts";
import { betweenMatches, onwards } from "./views/between-matches.ts";
import { champion } from "./views/champion.ts";
import { gatheringActions } from "./views/dialogs.ts";
import { door, placeClaimed, removedFrom } from "./views/entry.ts";
import { lobby } from "./views/lobby.ts";
import { stadium } from "./views/tv.ts";

export { GatheringStay } from "./session.ts";
export { GATHERING_DIALOGS } from "./views/dialogs.ts";

function ownScreen(page: Page, stay: Stay, view: Gathering) {
  if (!view.you && !stay.isBigScreen) {
    if (view.removed.length) return { name: "place-removed", content: removedFrom(page, view) };
    const claim = !stay.claimSetAside && view.claims.find(({ yours }) => yours);
    return claim
      ? { name: "place-claimed", content: placeClaimed(stay, view, claim) }
      : { name: "door", content: door(page, stay, view) };
  }
  if (view.phase === "open") return { name: "lobby", content: lobby(page, stay, view) };
  // A big screen stays with the final until its result has been seen.
  if (view.phase === "over" && !stay.director.session) return { name: "champion", content: champion(page, stay, view) };
  if (stay.isBigScreen) return { name: "stadium", content: stadium(page, stay, view) };
  return { name: "bracket", content: betweenMatches(stay, view) };
}

export function gatheringScreen(page: Page, stay: Stay): { name: string; content: unknown } {
  const { view, outside, usher } = stay;
  if (view && usher.session) return sessionScreen(page, usher.session, () => onwards(stay, view));
  if (view && !outside) return ownScreen(page, stay, view);
  return roomNotice(page, stay, outside ?? { kind: "outdated", stance: "watching" });
}

function barTitle(page: Page, stay: Stay, view: Gathering) {
  const [{ outage, outside }, { session }] = [stay, stay.usher];
  if (outage && !outside && !session) return reconnecting(page, outage);
  if (view.organiser && view.claims.length)
    return matterButton("admit", "admit.short", () => page.showDialog("players"));
  const idleInRoom = session?.view && (!session.view.you || session.view.phase === "over");
  if (idleInRoom && offerToYou(view))
    return matterButton("admit", "friendly.accept", () => stay.send({ type: "friendly", want: true }));
  const match = matchIn(view, session?.code);
  return session && html`<p class="brand name">${match ? stageName(view, match.stage) : t("friendly.title")}</p>`;
}

/** What a gathering puts in the bar and the menu. */
export function gatheringFrame(page: Page, stay: Stay) {
  const { view, usher } = stay;
  return {
    back: usher.session && iconButton("bracket", "bracket.title", () => usher.leave()),
    title: view && barTitle(page, stay, view),
    actions: () => (view ? gatheringActions(page, stay, view) : nothing),
  };
}
