// A player's own screen while the knockout is being played: what is next, and the bracket.

import { html, nothing } from "lit-html";
import { t, tHtml } from "../../../i18n/words.ts";
import type { PartyView } from "../../../protocol.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { bestToWatch, matchIn, nextStepOf } from "../bracket.ts";
import { championPhrase, nextStepPhrases } from "../phrases.ts";
import type { PartySession } from "../session.ts";
import { bracketOf, friendlyButton, joinPanel } from "./parts.ts";

function actions(party: PartySession, view: PartyView) {
  const nextStep = nextStepOf(view);
  const watch = (room: string | null | undefined) =>
    room ? button(t("next.watch"), () => party.playerNavigator.visit(room), { icon: "eye" }) : nothing;
  switch (nextStep.kind) {
    case "playing":
      return button(t("next.back"), () => party.playerNavigator.visit(view.your_room ?? ""), {
        variant: "primary large",
        icon: "target",
      });
    case "preparing":
      return waitingLine(t("next.preparing"));
    case "waiting": {
      const bye = !view.matches.some(({ winner }) => winner === view.you);
      return html`${watch(bestToWatch(view, nextStep.match)?.room)}<small class="muted">${bye ? t("next.bye") : nothing} ${t("next.willCall")}</small>`;
    }
    default:
      return html`${watch(bestToWatch(view)?.room)}${friendlyButton(party, view)}`;
  }
}

export function betweenMatchesScreen(party: PartySession, view: PartyView) {
  const [headline, line] = nextStepPhrases(view);
  return html`<main class="bracket-screen">
    <div class="stack lead"><h1 tabindex="-1">${tHtml(...headline)}</h1><p class="muted">${tHtml(...line)}</p>${actions(party, view)}</div>
    ${bracketOf(party, view)} ${joinPanel(party)}
  </main>`;
}

/** Replaces the rematch button on the result of a knockout match. */
export function afterMatch(party: PartySession, view: PartyView) {
  const winner = matchIn(view, party.playerNavigator.room?.code)?.winner;
  const next = winner && (view.phase === "over" ? championPhrase(view) : nextStepPhrases(view)[0]);
  return html`<div class="rematch"><p><span class="name">${next ? tHtml(...next) : nothing}</span></p>
    ${button(t("next.go"), () => party.playerNavigator.leave(), { variant: "primary", icon: "bracket" })}</div>`;
}
