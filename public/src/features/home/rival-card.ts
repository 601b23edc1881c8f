import { html } from "lit-html";
import { limitMarks } from "../../game/name.ts";
import type { Rival } from "../../game/rivals.ts";
import { t } from "../../i18n/words.ts";
import type { Page } from "../../ports/page.ts";
import { button } from "../../ui/controls.ts";
import { type GameCreator, openOrToast } from "../new-game/index.ts";

const LAST_RESULTS = 5;

/** The score across all rooms, the last results, and a way to play again. `open` runs at a tap on the score. */
export function rivalCard(page: Page, creator: GameCreator, { last, games }: Rival, open: () => void) {
  const [name, wins] = [limitMarks(last.opponent), games.filter(({ won }) => won).length];
  const latest = games.slice(0, LAST_RESULTS).reverse();
  const spoken = latest.map(({ won }) => t(won ? "rival.won" : "rival.lost")).join(t("comma"));
  const again = async () => openOrToast(page, await creator.playAgain(last));
  const label = html`${t("rival.again")}<span class="visually-hidden"> (${name})</span>`;
  return html`<div class="game rival"><button type="button" class="resume" @click=${open}><span>
      <b><bdi class="name">${name}</bdi> <span class="pair"><span>${games.length - wins}</span>–<span>${wins}</span></span> <small>${t("you")}</small></b>
      <span role="img" aria-label=${t("rival.latest", { results: spoken })}>${latest.map(({ won }) => html`<i class=${won ? "win" : "loss"}></i>`)}</span>
    </span></button>${button(label, again, { busy: creator.busy })}</div>`;
}
