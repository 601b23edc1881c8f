// Turns the difference between two views of a party into announcements and sounds, each event once.

import { type Phrase, t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import type { PartyView } from "../../protocol.ts";
import { matchIn, nextStepOf, offerToYou } from "./bracket.ts";
import { championPhrase, namedPlayer, nextStepPhrases, playerNameOf, stageName } from "./phrases.ts";
import { anyPlayerOf, playerOf } from "./players.ts";
import { raidCall } from "./raid/standings.ts";

const toast = (page: Page, phrase: Phrase) => page.toast({ kind: "news", phrase, lasting: true });

const nextStepText = (view: PartyView) =>
  view.you && view.phase === "playing" && view.format === "knockout"
    ? nextStepPhrases(view)
        .map((phrase) => t(...phrase))
        .join(t("comma"))
    : "";

export const startEndedFriendly = (before: PartyView, view: PartyView) =>
  view.edition !== before.edition && before.friendlies.flat().includes(view.you ?? 0);

/** Announces the room that a player is taken to. `fromFriendly` means that a start has just ended their friendly. */
export function narrateCall(page: Page, view: PartyView, fromFriendly: boolean) {
  const [match, nextStep] = [matchIn(view, view.your_room), nextStepOf(view)];
  const name = "opponent" in nextStep ? playerNameOf(view, nextStep.opponent) : "";
  const words = fromFriendly ? "next.calledFromFriendly" : "next.called";
  toast(page, match ? [words, { stage: stageName(view, match.stage), name }] : ["friendly.called"]);
  page.play("matched");
}

export function narrateNewClaims(page: Page, before: PartyView, view: PartyView) {
  for (const { player, ticket, yours } of view.claims) {
    if (before.claims.some((claim) => claim.player === player && claim.ticket === ticket)) continue;
    page.announce(yours ? t("say.claimed", { ticket }) : t("admit.asks", { ...namedPlayer(view, player), ticket }));
    if (!yours) page.play("notice");
  }
}

/** The news for this page's own player or organiser, which is given whatever is on screen. */
function narrateOwnRole(page: Page, before: PartyView, view: PartyView) {
  const claimed = before.claims.some(({ yours }) => yours) && !view.claims.some(({ yours }) => yours);
  if (before.you && !view.you) page.announce(t("party.removed"));
  if (!before.organiser && before.removed.length && view.you) toast(page, ["party.restored"]);
  if (startEndedFriendly(before, view) && !view.your_room) toast(page, ["friendly.ended"]);
  if (before.organiser && !view.organiser && view.you) toast(page, ["party.roleLost"]);
  if (view.deputy && view.deputy !== before.deputy && view.deputy !== view.you) {
    // The private link may still be on screen.
    page.showDialog(null);
    toast(page, ["party.roleShared", namedPlayer(view, view.deputy)]);
  }
  if (view.door_open !== before.door_open) page.announce(t(view.door_open ? "party.scan" : "party.closed"));
  if (view.organiser && view.removed.length > before.removed.length)
    page.announce(t("party.removedNumber", { number: view.removed.find((id) => anyPlayerOf(before, id)) ?? 0 }));
  if (claimed && !view.you) toast(page, ["reclaim.turnedDown"]);
  if (offerToYou(view) && !view.your_room && view.offer !== before.offer) {
    page.announce(t("friendly.offered", namedPlayer(view, view.offer)));
    page.play("notice");
  }
  narrateNewClaims(page, before, view);
}

function narrateOthers(page: Page, before: PartyView, view: PartyView) {
  const arrived = view.players.filter(({ id }) => id !== view.you && !playerOf(before, id));
  for (const { name, gender } of arrived) page.announce(t("invite.joined", { name, gender }));
  if (arrived.length && !view.you) page.play("notice");
  for (const [index, { winner, stage }] of view.matches.entries()) {
    if (winner && winner !== view.champion && before.edition === view.edition && !before.matches[index]?.winner)
      page.announce(t("party.through", { stage: stageName(view, stage), ...namedPlayer(view, winner) }));
  }
}

/** While `inRoom` or in a raid, a game has the player's attention, so news of other players is left out. */
export function narrateParty(page: Page, before: PartyView, view: PartyView, inRoom: boolean) {
  narrateOwnRole(page, before, view);
  if (!inRoom && !raidCall(view)) narrateOthers(page, before, view);
  if (view.edition !== before.edition && view.format === "knockout") page.announce(t("party.drawn"));
  const nextStep = nextStepText(view);
  if (nextStep && nextStep !== nextStepText(before)) page.announce(nextStep);
  if (view.phase !== "over" || (before.phase === "over" && before.edition === view.edition)) return;
  if (inRoom) return toast(page, championPhrase(view));
  page.announce(t(...championPhrase(view)));
  if (view.champion) page.play("win");
}
