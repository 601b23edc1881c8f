// The big screen while the knockout is being played: one live match, the bracket, and the way in.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { GatheringStay, Page } from "../../../app/page.ts";
import type { Gathering } from "../../../game/decode.ts";
import { rich, t } from "../../../i18n/words.ts";
import { iconButton } from "../../../ui/controls.ts";
import { liveMatch, offAir } from "../../room/watch/watch.ts";
import { isDecided, matchIn } from "../bracket.ts";
import { pairingPhrase, stageName } from "../phrases.ts";
import { bracketOf, corner, newcomers } from "./parts.ts";

export function stadium(page: Page, stay: GatheringStay, view: Gathering) {
  const { session } = stay.director;
  const [match, played] = [matchIn(view, session?.code), view.matches.filter(isDecided).length];
  const coming = html`<div class="coming"><div class="radar"></div>
    <h1 tabindex="-1">${match ? rich(...pairingPhrase(view, match)) : t("next.preparing")}</h1></div>`;
  const progress = html`<p class="progress"><b>${match ? stageName(view, match.stage) : nothing}</b>
    <span class="muted">${t("gather.played", { played, total: view.matches.length })}</span></p>
    ${view.organiser ? iconButton("friends", "gather.players", () => page.showDialog("players")) : nothing}`;
  return html`<main class="stadium">
    <div class="arena">${session?.view ? keyed(session, liveMatch(session, session.view)) : coming}</div>
    ${bracketOf(stay, view)} ${corner(stay, progress)} ${newcomers(view)}
    ${offAir(session?.view ? session : stay)}
  </main>`;
}
