// Turns the difference between two views of a gathering into words and sounds, each event once.
import type { Gathering } from "../../game/decode.ts";
import type { Phrase } from "../../i18n/words.ts";
import { t } from "../../i18n/words.ts";
import type { Shell } from "../../ports.ts";
import { entrantOf, matchIn, offerToYou, playerOf, prospectOf } from "./bracket.ts";
import { championPhrase, entrantName, prospectPhrases, stageName } from "./phrases.ts";

const toast = (shell: Shell, phrase: Phrase) => shell.toast({ kind: "news", phrase, lasting: true });

const prospectText = (view: Gathering) =>
  view.you && view.phase === "playing"
    ? prospectPhrases(view)
        .map((phrase) => t(...phrase))
        .join(t("comma"))
    : "";

export const startEndedFriendly = (before: Gathering, view: Gathering) =>
  view.edition !== before.edition && before.friendlies.flat().includes(view.you ?? 0);

/**
 * As a player is taken to a room of their own.
 * @param fromFriendly which a start has ended
 */
export function tellOfCall(shell: Shell, view: Gathering, fromFriendly: boolean) {
  const [match, prospect] = [matchIn(view, view.your_room), prospectOf(view)];
  const name = "opponent" in prospect ? entrantName(view, prospect.opponent) : "";
  const words = fromFriendly ? "next.calledFromFriendly" : "next.called";
  toast(shell, match ? [words, { stage: stageName(view, match.stage), name }] : ["friendly.called"]);
  shell.play("matched");
}

/** What concerns this page's own player or organiser, whatever is on screen. */
function tellOfPlaces(shell: Shell, before: Gathering, view: Gathering) {
  const claimed = before.claims.some(({ yours }) => yours) && !view.claims.some(({ yours }) => yours);
  if (before.you && !view.you) shell.announce(t("gather.removed"));
  if (!before.organiser && before.removed.length && view.you) toast(shell, ["gather.restored"]);
  if (startEndedFriendly(before, view) && !view.your_room) toast(shell, ["friendly.ended"]);
  if (before.organiser && !view.organiser && view.you) toast(shell, ["gather.roleLost"]);
  if (view.deputy && view.deputy !== before.deputy && view.deputy !== view.you) {
    // The private link may still be on screen.
    shell.showDialog(null);
    toast(shell, ["gather.roleShared", { name: entrantName(view, view.deputy) }]);
  }
  if (view.door_open !== before.door_open) shell.announce(t(view.door_open ? "gather.scan" : "gather.closed"));
  if (view.organiser && view.removed.length > before.removed.length)
    shell.announce(t("gather.removedNumber", { number: view.removed.find((id) => entrantOf(before, id)) ?? 0 }));
  if (claimed && !view.you) toast(shell, ["reclaim.turnedDown"]);
  if (offerToYou(view) && !view.your_room && view.offer !== before.offer) {
    shell.announce(t("friendly.offered", { name: entrantName(view, view.offer) }));
    shell.play("notice");
  }
  for (const { player, ticket, yours } of view.claims) {
    if (before.claims.some((claim) => claim.player === player && claim.ticket === ticket)) continue;
    shell.announce(yours ? t("say.claimed", { ticket }) : t("admit.asks", { name: entrantName(view, player), ticket }));
    if (!yours) shell.play("notice");
  }
}

function tellOfOthers(shell: Shell, before: Gathering, view: Gathering) {
  const arrived = view.players.filter(({ id }) => id !== view.you && !playerOf(before, id));
  for (const { name } of arrived) shell.announce(t("invite.joined", { name }));
  if (arrived.length && !view.you) shell.play("notice");
  for (const [index, { winner, stage }] of view.matches.entries()) {
    if (winner && winner !== view.champion && before.edition === view.edition && !before.matches[index]?.winner)
      shell.announce(t("gather.through", { stage: stageName(view, stage), name: entrantName(view, winner) }));
  }
}

/** @param inRoom a game has the player's attention */
export function narrateGathering(shell: Shell, before: Gathering, view: Gathering, inRoom: boolean) {
  tellOfPlaces(shell, before, view);
  if (!inRoom) tellOfOthers(shell, before, view);
  if (view.edition !== before.edition) shell.announce(t("gather.drawn"));
  const prospect = prospectText(view);
  if (prospect && prospect !== prospectText(before)) shell.announce(prospect);
  if (view.phase !== "over" || (before.phase === "over" && before.edition === view.edition)) return;
  if (inRoom) return toast(shell, championPhrase(view));
  shell.announce(t(...championPhrase(view)));
  if (view.you && view.champion) shell.play("win");
}
