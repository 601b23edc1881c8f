// The end of an edition, on every screen.

import { html, nothing } from "lit-html";
import type { GatheringStay, Page } from "../../../app/page.ts";
import { isInApp } from "../../../browser/in-app.ts";
import { canSharePictures, savePicture } from "../../../browser/share.ts";
import type { Gathering } from "../../../game/decode.ts";
import { t } from "../../../i18n/words.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button, headline } from "../../../ui/controls.ts";
import type { Sheet } from "../../../ui/dialog.ts";
import { card, write } from "../../../ui/share-card.ts";
import { stacked } from "../../room/dialogs.ts";
import { shareCard } from "../../room/result/parts.ts";
import { entrantOf } from "../bracket.ts";
import { championPhrase, entrantName } from "../phrases.ts";
import { bracketOf, corner, friendlyButton, newcomers, organising } from "./parts.ts";

const TITLE_HOLDERS_SHOWN = 4;

/** The address of the card that was last drawn to be shown. */
let shownCard = "";

function championCard(view: Gathering) {
  const runnerUp = view.matches.at(-1)?.players.find((id) => id !== view.champion) ?? null;
  const titles = t("champion.titles", { count: entrantOf(view, view.champion)?.titles ?? 1 });
  return card({ medalSize: 260, invitation: "" }, (pen) => {
    write(pen, t("champion.title"), { y: 850, size: 54, ink: "muted" });
    write(pen, `\u2068${entrantName(view, view.champion)}\u2069`, { y: 985, size: 130, ink: "brass" });
    write(pen, `${t("gather.count", { count: view.matches.length + 1 })} · ${titles}`, {
      y: 1090,
      size: 50,
      ink: "text",
    });
    write(pen, t("champion.runnerUp", { name: entrantName(view, runnerUp) }), { y: 1170, size: 42, ink: "muted" });
  });
}

const wordsFor = (view: Gathering) =>
  t(view.you === view.champion ? "champion.shareOwn" : "champion.share", { name: entrantName(view, view.champion) });

/** Where pictures cannot be shared, the card is shown, since a download may be dropped without a word. */
async function share(page: Page, view: Gathering) {
  const picture = !canSharePictures() && (await championCard(view));
  if (!picture) return shareCard(page, wordsFor(view), () => championCard(view));
  URL.revokeObjectURL(shownCard);
  shownCard = URL.createObjectURL(picture);
  if (!isInApp()) savePicture(shownCard);
  page.showDialog("card");
}

export const cardSheet = (page: Page, _: GatheringStay, view: Gathering): Sheet =>
  stacked(
    "champion.card",
    html`<img class="shared-card" src=${shownCard} alt=${t(...championPhrase(view))}>
    <p class="muted">${t("champion.card.how")}</p>
    ${button(t("champion.card.text"), () => shareCard(page, wordsFor(view), async () => null), { icon: "share" })}`,
  );

function honours({ players, departed }: Gathering) {
  const holders = [...players, ...departed].filter(({ titles }) => titles).sort((a, b) => b.titles - a.titles);
  return html`<ul class="honours">${holders
    .slice(0, TITLE_HOLDERS_SHOWN)
    .map(
      ({ name, titles }) =>
        html`<li><bdi class="name">${name}</bdi><b>${t("champion.titles", { count: titles })}</b></li>`,
    )}</ul>`;
}

export function champion(page: Page, stay: GatheringStay, view: Gathering) {
  const isWon = Boolean(entrantOf(view, view.champion));
  const shareButton = button(t("champion.card"), () => share(page, view), {
    look: view.you === view.champion && !view.organiser ? "primary" : "",
    icon: "share",
  });
  const forPlayers = html`${isWon ? shareButton : nothing}
    ${view.you ? friendlyButton(stay, view) : nothing}
    ${view.organiser ? nothing : html`<small class="muted">${t("champion.next")}</small>`}`;
  return html`<main class="standing crowned ${isWon ? "fresh triumph" : ""}">
    <div class="stack lead">
      <div class="verdict"><img src=${isWon ? "/img/medal.svg" : "/img/buoy.svg"} alt="">${headline(championPhrase(view))}</div>
      ${view.edition > 1 ? honours(view) : nothing}
      <div class="stack controls">${organising(page, stay, view)} ${stay.watchOnly ? nothing : forPlayers}</div>
    </div>
    ${bracketOf(stay, view)} ${corner(stay)} ${newcomers(view)} ${isWon ? CELEBRATION : nothing}
  </main>`;
}
