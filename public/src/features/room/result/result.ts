import { html, nothing } from "lit-html";
import { seaPanel } from "../../../board/sea-panel.ts";
import { HIDE_ADDRESS } from "../../../game/address.ts";
import { seaName } from "../../../game/sea.ts";
import { hasNoResult, isKnockout } from "../../../game/seats.ts";
import { nearSeat, opponentOf, other, type View } from "../../../game/view.ts";
import { endingPhrase, resultPhrase, sharePhrase } from "../../../i18n/phrases.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { LEVELS } from "../../../protocol.ts";
import { button } from "../../../ui/controls.ts";
import { preloadCard } from "../../../ui/share-card.ts";
import { newOpponentButton } from "../../matchmaking/index.ts";
import { openOrToast } from "../../new-game/index.ts";
import type { RoomSession } from "../session/session.ts";
import { medal, rematch, resultLayout, reviewButton, shareCard, staysCovered, storyLine, winsLine } from "./parts.ts";
import { resultCard } from "./result-card.ts";

const share = (page: Page, { rank }: RoomSession, view: View) =>
  shareCard(page, t(...sharePhrase(view)), () => resultCard(view, t(...endingPhrase({ ...view, you: null })), rank));

/** Null unless the player beat a level that has a next one. A room's level is fixed, so this makes a new game. */
function nextLevelButton(page: Page, { nextGame: creator }: RoomSession, view: View) {
  const { winner, you, guest, mode, arsenal } = view;
  const level = LEVELS.find((_, rank) => rank && LEVELS[rank - 1] === guest?.bot);
  if (winner !== you || !level) return null;
  const start = async () => {
    creator.choose({ mode, sea: seaName(view.sea) ?? "classic", arsenal });
    openOrToast(page, await creator.createPractice(level));
  };
  return button(t("end.nextLevel", { level: t(`level.${level}`) }), start, {
    variant: "primary large",
    icon: "rank",
    busy: creator.busy,
  });
}

function showFleetButton(session: RoomSession, view: View) {
  const allSeen = view.ending === "sunk" && view.winner !== view.you;
  if (view.guest?.bot || !view.fleet || allSeen) return nothing;
  const shown = Boolean(view[nearSeat(view)]?.shown);
  return button(t(shown ? "end.shown" : "end.show"), () => session.send({ type: "show", round: view.round }), {
    icon: shown ? "check" : "eye",
    disabled: shown,
    busy: session.pending?.type === "show",
  });
}

/** Leads to the party from one of its matches that was opened by the room's own code. */
const toParty = (page: Page, { token }: RoomSession, code: string) =>
  button(t("next.go"), () => page.resume({ code, token }), { variant: "primary large", icon: "bracket" });

/** A round that was not played has no seas to show, and no rematch. */
function unplayedScreen(view: View, nextAction: unknown) {
  return html`<main class="card-screen"><div class="stack">
    <img class="emblem" src=${view.winner === view.you && !hasNoResult(view) ? "/img/medal.svg" : "/img/buoy.svg"} alt="">
    <h1 tabindex="-1">${tHtml(...resultPhrase(view))}</h1>
    <p class="muted">${t(...endingPhrase(view))}</p>
    ${nextAction}
  </div></main>`;
}

/** `nextInParty` replaces the rematch button in a knockout match. */
export function resultScreen(page: Page, session: RoomSession, view: View, nextInParty: unknown) {
  const backToParty = view.gathering && (nextInParty ?? toParty(page, session, view.gathering.code));
  if (hasNoResult(view) || view.ending === "walkover")
    return unplayedScreen(view, backToParty ?? newOpponentButton(session, view, "primary large"));
  preloadCard();
  const me = nearSeat(view);
  const won = view.winner === me;
  const celebrate = won && view.ending === "sunk";
  const nextLevel = nextLevelButton(page, session, view);
  // An opponent with no name was removed, and cannot play again.
  const noRematch = isKnockout(view) || opponentOf(view)?.name === "" ? backToParty : null;
  const again = () => session.send({ type: "rematch", round: view.round, want: true });
  const content = html`<div class="outcome">
      ${won ? medal(view) : html`<img src="/img/buoy.svg" alt="">`}
      <h1 tabindex="-1">${tHtml(...resultPhrase(view))}</h1>
      ${won ? storyLine(view) : nothing}
      <p class="muted">${t(...endingPhrase(view))}</p>
      ${winsLine(view)}
    </div>
    <div class="seas">${seaPanel(view, other(me))} ${seaPanel(view, me, { cover: staysCovered(page, view) })}</div>
    <div class="stack">
      ${noRematch ?? nextLevel ?? rematch(session, view)}
      <div class="row compact extras">
        ${nextLevel ? button(t("rematch.offer"), again, { icon: "rotate", busy: session.pending?.type === "rematch" }) : nothing}
        ${reviewButton(session, view)} ${showFleetButton(session, view)}
        ${button(t("share.result"), () => share(page, session, view), { icon: "share" })}
        ${view.gathering ? nothing : button(t("challenge.start"), () => page.go(HIDE_ADDRESS), { icon: "covered" })}
      </div>
    </div>`;
  return resultLayout(session, won ? "won" : "lost", celebrate, content);
}
