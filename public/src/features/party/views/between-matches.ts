// A player's own screen while the knockout is being played: what is next, and the bracket.

import { html, nothing } from "lit-html";
import type { GatheringStay } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { rich, t } from "../../../i18n/words.ts";
import { button, waitingLine } from "../../../ui/controls.ts";
import { bestToWatch, matchIn, prospectOf } from "../bracket.ts";
import { championPhrase, prospectPhrases } from "../phrases.ts";
import { bracketOf, corner, friendlyButton } from "./parts.ts";

function actions(stay: GatheringStay, view: Gathering) {
  const prospect = prospectOf(view);
  const watch = (room: string | null | undefined) =>
    room ? button(t("next.watch"), () => stay.usher.visit(room), { icon: "eye" }) : nothing;
  switch (prospect.kind) {
    case "playing":
      return button(t("next.back"), () => stay.usher.visit(view.your_room ?? ""), {
        look: "primary large",
        icon: "target",
      });
    case "preparing":
      return waitingLine(t("next.preparing"));
    case "waiting": {
      const bye = !view.matches.some(({ winner }) => winner === view.you);
      return html`${watch(bestToWatch(view, prospect.match)?.room)}<small class="muted">${bye ? t("next.bye") : nothing} ${t("next.willCall")}</small>`;
    }
    default:
      return html`${watch(bestToWatch(view)?.room)}${friendlyButton(stay, view)}`;
  }
}

export function betweenMatches(stay: GatheringStay, view: Gathering) {
  const [headline, line] = prospectPhrases(view);
  return html`<main class="standing">
    <div class="stack lead"><h1 tabindex="-1">${rich(...headline)}</h1><p class="muted">${rich(...line)}</p>${actions(stay, view)}</div>
    ${bracketOf(stay, view)} ${corner(stay)}
  </main>`;
}

/** What stands where a rematch would, on the result of a knockout's match. */
export function onwards(stay: GatheringStay, view: Gathering) {
  const heard = matchIn(view, stay.usher.session?.code)?.winner;
  const next = heard && (view.phase === "over" ? championPhrase(view) : prospectPhrases(view)[0]);
  return html`<div class="rematch"><p><span class="name">${next ? rich(...next) : nothing}</span></p>
    ${button(t("next.go"), () => stay.usher.leave(), { look: "primary", icon: "bracket" })}</div>`;
}
