// Turns the difference between two views of a gathering into words and sounds, each event once.
/** @import { Gathering } from "../game/known.js" */
/** @import { Phrase } from "../text/words.js" */
/** @import { Shell } from "./surroundings.js" */
import { matchIn, offerToYou, playerOf, prospectOf } from "../game/bracket.js";
import { championPhrase, entrantName, prospectPhrases, stageName } from "../text/gathering-phrases.js";
import { t } from "../text/words.js";

/** @param {Shell} shell @param {Phrase} phrase */
const toast = (shell, phrase) => shell.toast({ kind: "news", phrase, lasting: true });

/** @param {Gathering} view */
const prospectText = (view) =>
  view.you && view.phase === "playing"
    ? prospectPhrases(view)
        .map((phrase) => t(...phrase))
        .join(t("comma"))
    : "";

/** As a player is taken to a room of their own. @param {Shell} shell @param {Gathering} view */
export function tellOfCall(shell, view) {
  const [match, prospect] = [matchIn(view, view.your_room), prospectOf(view)];
  const name = "opponent" in prospect ? entrantName(view, prospect.opponent) : "";
  toast(shell, match ? ["next.called", { stage: stageName(view, match.stage), name }] : ["friendly.called"]);
  shell.play("matched");
}

/** What concerns this page's own player or organiser, whatever is on screen. @param {Shell} shell @param {Gathering} before @param {Gathering} view */
function tellOfPlaces(shell, before, view) {
  const claimed = before.claims.some(({ yours }) => yours) && !view.claims.some(({ yours }) => yours);
  if (before.you && !view.you) toast(shell, ["gather.removed"]);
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

/** @param {Shell} shell @param {Gathering} before @param {Gathering} view */
function tellOfOthers(shell, before, view) {
  const arrived = view.players.filter(({ id }) => id !== view.you && !playerOf(before, id));
  for (const { name } of arrived) shell.announce(t("invite.joined", { name }));
  if (arrived.length && !view.you) shell.play("notice");
  for (const [index, { winner, stage }] of view.matches.entries()) {
    if (winner && winner !== view.champion && before.edition === view.edition && !before.matches[index]?.winner)
      shell.announce(t("gather.through", { stage: stageName(view, stage), name: entrantName(view, winner) }));
  }
}

/** @param {Shell} shell @param {Gathering} before @param {Gathering} view @param {boolean} inRoom a game has the player's attention */
export function narrateGathering(shell, before, view, inRoom) {
  tellOfPlaces(shell, before, view);
  if (!inRoom) tellOfOthers(shell, before, view);
  if (view.edition !== before.edition) shell.announce(t("gather.drawn"));
  const prospect = prospectText(view);
  if (prospect && prospect !== prospectText(before)) shell.announce(prospect);
  if (!view.champion || (before.champion && before.edition === view.edition)) return;
  if (inRoom) return toast(shell, championPhrase(view));
  shell.announce(t(...championPhrase(view)));
  if (view.you) shell.play("win");
}
