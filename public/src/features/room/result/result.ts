import { html, nothing } from "lit-html";
import type { Page, Session } from "../../../app/page.ts";
import { seaPanel } from "../../../board/sea-panel.ts";
import type { View } from "../../../game/decode.ts";
import { KNOWN } from "../../../game/decode.ts";
import { hasNoResult, isKnockout } from "../../../game/seats.ts";
import { nearSeat, opponentOf, other } from "../../../game/view.ts";
import { endingPhrase, resultPhrase, sharePhrase } from "../../../i18n/phrases.ts";
import { rich, t } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import { newOpponent } from "../../matchmaking/view.ts";
import { enterMade } from "../../new-game/dialogs.ts";
import { rematch, resultScreen, reviewButton, shareCard, staysCovered, tally } from "./parts.ts";
import { resultCard } from "./result-card.ts";

const share = (page: Page, view: View) =>
  shareCard(page, t(...sharePhrase(view)), () => resultCard(view, t(...endingPhrase({ ...view, you: null }))));

/** A room keeps its computer's level, so the next is a new room. Null unless one has been earned. */
function nextLevelButton(page: Page, { order }: Session, { winner, you, guest, mode }: View) {
  const level = KNOWN.Level.find((_, rank) => rank && KNOWN.Level[rank - 1] === guest?.bot);
  if (winner !== you || !level || mode === "unknown") return null;
  const start = async () => {
    order.choose({ mode });
    const outcome = await order.send(page.settings.name, level);
    if (outcome.kind === "created") enterMade(page, outcome);
    else page.toast(outcome);
  };
  return button(t("end.nextLevel", { level: t(`level.${level}`) }), start, {
    look: "primary large",
    icon: "rank",
    busy: order.busy,
  });
}

function showFleetButton(session: Session, view: View) {
  const allSeen = view.ending === "sunk" && view.winner !== view.you;
  if (view.guest?.bot || !view.fleet || allSeen) return nothing;
  const shown = Boolean(view[nearSeat(view)]?.shown);
  return button(t(shown ? "end.shown" : "end.show"), () => session.send({ type: "show", round: view.round }), {
    icon: shown ? "check" : "eye",
    off: shown,
    busy: session.pending?.type === "show",
  });
}

/** For a match that was opened by its own code. */
const toGathering = (page: Page, { token }: Session, code: string) =>
  button(t("next.go"), () => page.resume({ code, token }), { look: "primary large", icon: "bracket" });

/** A round that was not played has no seas to show, and no rematch. */
function unplayed(view: View, wayOn: unknown) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src=${view.winner === view.you && !hasNoResult(view) ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
    <h1 tabindex="-1">${rich(...resultPhrase(view))}</h1>
    <p class="muted">${t(...endingPhrase(view))}</p>
    ${wayOn}
  </div></main>`;
}

/** @param onwards stands for a knockout's rematch */
export function end(page: Page, session: Session, view: View, onwards: unknown) {
  const backToGathering = view.gathering && (onwards ?? toGathering(page, session, view.gathering.code));
  if (hasNoResult(view) || view.ending === "walkover")
    return unplayed(view, backToGathering ?? newOpponent(session, view, "primary large"));
  const me = nearSeat(view);
  const won = view.winner === me;
  const triumph = won && view.ending === "sunk";
  const nextLevel = nextLevelButton(page, session, view);
  // An opponent with no name was removed, and cannot play again.
  const noRematch = isKnockout(view) || opponentOf(view)?.name === "" ? backToGathering : null;
  const again = () => session.send({ type: "rematch", round: view.round, want: true });
  const content = html`<div class="verdict">
      <img src=${won ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
      <h1 tabindex="-1">${rich(...resultPhrase(view))}</h1>
      <p class="muted">${t(...endingPhrase(view))}</p>
      ${tally(view)}
    </div>
    <div class="seas">${seaPanel(view, other(me))} ${seaPanel(view, me, { cover: staysCovered(page, view) })}</div>
    <div class="stack">
      ${noRematch ?? nextLevel ?? rematch(session, view)}
      <div class="row compact extras">
        ${nextLevel ? button(t("rematch.offer"), again, { icon: "rotate", busy: session.pending?.type === "rematch" }) : nothing}
        ${reviewButton(session, view)} ${showFleetButton(session, view)}
        ${button(t("share.result"), () => share(page, view), { icon: "share" })}
      </div>
    </div>`;
  return resultScreen(session, won ? "won" : "lost", triumph, content);
}
