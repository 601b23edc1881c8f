// Which of a party's screens shows, and its parts of the top bar.

import { html } from "lit-html";
import { t } from "../../../i18n/words.ts";
import { isFinal } from "../../../net/transport.ts";
import type { Bar, Screen } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { alertButton, iconButton } from "../../../ui/controls.ts";
import { noticesOffer } from "../../../ui/notice-buttons.ts";
import { connectionNotice } from "../../../ui/outage-notice.ts";
import { reconnectingAlert, roomScreen } from "../../room/index.ts";
import { matchIn, offerToYou } from "../bracket.ts";
import { stageName } from "../phrases.ts";
import { raidPhoneScreen } from "../raid/phone.ts";
import { raidResultsScreen } from "../raid/results.ts";
import { isRaid, type RaidParty } from "../raid/standings.ts";
import { raidTvScreen } from "../raid/tv.ts";
import type { PartySession } from "../session.ts";
import { afterMatch, betweenMatchesScreen } from "./between-matches.ts";
import { championScreen } from "./champion.ts";
import { entryScreen, playerClaimedScreen, removedFromPartyScreen } from "./entry.ts";
import { lobbyScreen } from "./lobby.ts";
import { tvScreen } from "./tv.ts";

function raidScreen(page: Page, party: PartySession, view: RaidParty): Screen {
  if (view.phase === "over") return { name: "raid-results", content: raidResultsScreen(page, party, view) };
  return party.isTv ? { name: "raid-tv", content: raidTvScreen(page, party, view) } : raidPhoneScreen(party, view);
}

function ownScreen(page: Page, party: PartySession, view: PartyView): Screen {
  if (!view.you && !party.isTv) {
    if (view.removed.length) return { name: "place-removed", content: removedFromPartyScreen(page, view) };
    const claim = !party.claimSetAside && view.claims.find(({ yours }) => yours);
    return claim
      ? { name: "place-claimed", content: playerClaimedScreen(party, view, claim) }
      : entryScreen(page, party, view);
  }
  if (view.phase === "open") return { name: "lobby", content: lobbyScreen(page, party, view) };
  if (isRaid(view)) return raidScreen(page, party, view);
  // A TV stays with the final until its result has been seen.
  if (view.phase === "over" && !party.tvPicker.room)
    return { name: "champion", content: championScreen(page, party, view) };
  if (party.isTv) return { name: "tv", content: tvScreen(page, party, view) };
  return { name: "bracket", content: betweenMatchesScreen(party, view) };
}

export function partyScreen(page: Page, party: PartySession): Screen {
  const [{ view, outage }, { room }] = [party, party.playerNavigator];
  if (view && room) return roomScreen(page, room, () => afterMatch(party, view));
  return view && !isFinal(outage) ? ownScreen(page, party, view) : connectionNotice(page, party, outage ?? "lost");
}

function barTitle(page: Page, party: PartySession, view: PartyView) {
  const [{ outage }, { room }] = [party, party.playerNavigator];
  if (outage && !isFinal(outage) && !room) return reconnectingAlert(page, outage);
  if (view.organiser && view.claims.length)
    return alertButton("admit", "admit.short", () => page.showDialog("players"));
  const idleInRoom = room?.view && (!room.view.you || room.view.phase === "over");
  if (idleInRoom && offerToYou(view))
    return alertButton("admit", "friendly.accept", () => party.send({ type: "friendly", want: true }));
  if (party.subscriber.isOffering) return noticesOffer(page);
  const match = matchIn(view, room?.code);
  return room && html`<p class="brand name">${match ? stageName(view, match.stage) : t("friendly.title")}</p>`;
}

function soundButton(page: Page) {
  const { sound } = page.settings;
  return iconButton(sound ? "sound" : "muted", sound ? "party.mute" : "party.muted", () =>
    page.saveSettings({ sound: !sound }),
  );
}

export function partyBar(page: Page, party: PartySession, ofRoom: Bar | undefined): Bar {
  const { view, playerNavigator } = party;
  return {
    ...ofRoom,
    ...(party.isTv ? { tools: soundButton(page) } : {}),
    back: playerNavigator.room && iconButton("bracket", "bracket.title", () => playerNavigator.leave()),
    title: view && barTitle(page, party, view),
  };
}
