// The end of an edition, on every screen.

import { html, nothing } from "lit-html";
import { isInApp } from "../../../browser/in-app.ts";
import { canSharePictures, savePicture } from "../../../browser/share.ts";
import { t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { CELEBRATION } from "../../../ui/celebration.ts";
import { button, headline } from "../../../ui/controls.ts";
import { type Dialog, stackedDialog } from "../../../ui/dialog.ts";
import { drawText, preloadCard, renderCard } from "../../../ui/share-card.ts";
import { shareCard } from "../../room/index.ts";
import { championPhrase, namedPlayer, playerNameOf } from "../phrases.ts";
import { anyPlayerOf, championsOf } from "../players.ts";
import type { PartySession } from "../session.ts";
import { bracketOf, friendlyButton, joinPanel, newcomers, organiserControls } from "./parts.ts";
import { podium, type Step } from "./podium.ts";

const TITLE_HOLDERS_SHOWN = 4;

/** The object URL of the card in the dialog. */
let shownCard = "";

/** The champion, the other finalist, and those who lost a semi-final. */
function knockoutSteps(view: PartyView): Step[] {
  const last = view.matches.at(-1)?.stage ?? 0;
  const losersAt = (stage: number) =>
    view.matches
      .filter((match) => match.stage === stage)
      .flatMap(({ players, winner }) => players.filter((id) => id !== winner));
  return [[view.champion], losersAt(last), losersAt(last - 1)]
    .map((ids, index) => ({ players: ids.flatMap((id) => anyPlayerOf(view, id)?.id ?? []), rank: index + 1 }))
    .filter(({ players }) => players.length);
}

function championCard(view: PartyView) {
  const runnerUp = view.table.find(({ rank }) => rank === 2)?.player ?? knockoutSteps(view)[1]?.players[0];
  const [champion = null] = championsOf(view);
  const count = view.table.length || view.matches.length + 1;
  const titles = t("champion.titles", { count: anyPlayerOf(view, champion)?.titles ?? 1 });
  return renderCard({ medalSize: 260, invitation: "" }, (ctx) => {
    drawText(ctx, t("champion.title", namedPlayer(view, champion)), { y: 850, size: 54, ink: "muted" });
    drawText(ctx, `\u2068${playerNameOf(view, champion)}\u2069`, { y: 985, size: 130, ink: "brass" });
    drawText(ctx, `${t("party.count", { count })} · ${titles}`, {
      y: 1090,
      size: 50,
      ink: "text",
    });
    if (runnerUp)
      drawText(ctx, t("champion.runnerUp", namedPlayer(view, runnerUp)), {
        y: 1170,
        size: 42,
        ink: "muted",
      });
  });
}

const isChampion = (view: PartyView) => championsOf(view)[0] === view.you;

const wordsFor = (view: PartyView) =>
  t(isChampion(view) ? "champion.shareOwn" : "champion.share", namedPlayer(view, view.champion));

/** Where pictures cannot be shared, the card is also shown, since a download may fail silently. */
async function share(page: Page, view: PartyView) {
  const picture = !canSharePictures() && (await championCard(view));
  if (!picture) return shareCard(page, wordsFor(view), () => championCard(view));
  URL.revokeObjectURL(shownCard);
  shownCard = URL.createObjectURL(picture);
  if (!isInApp()) savePicture(shownCard);
  page.showDialog("card");
}

export const cardDialog = (page: Page, _: PartySession, view: PartyView): Dialog =>
  stackedDialog(
    "champion.card",
    html`<img class="shared-card" src=${shownCard} alt=${t(...championPhrase(view))}>
    <p class="muted">${t("champion.card.how")}</p>
    ${button(t("champion.card.text"), () => shareCard(page, wordsFor(view), async () => null), { icon: "share" })}`,
  );

function titleHolders({ players, departed }: PartyView) {
  const holders = [...players, ...departed].filter(({ titles }) => titles).sort((a, b) => b.titles - a.titles);
  return html`<ul class="title-holders">${holders
    .slice(0, TITLE_HOLDERS_SHOWN)
    .map(
      ({ name, titles }) =>
        html`<li><bdi class="name">${name}</bdi><b>${t("champion.titles", { count: titles })}</b></li>`,
    )}</ul>`;
}

/** Who holds titles, and what can be done next. */
export function afterEdition(page: Page, party: PartySession, view: PartyView) {
  preloadCard();
  const isWon = Boolean(anyPlayerOf(view, view.champion));
  const shareButton = button(t("champion.card"), () => share(page, view), {
    variant: isChampion(view) && !view.organiser ? "primary" : "",
    icon: "share",
  });
  const forPlayers = html`${isWon ? shareButton : nothing}
    ${view.you ? friendlyButton(party, view) : nothing}
    ${view.organiser ? nothing : html`<small class="muted">${t("champion.next")}</small>`}`;
  return html`<div class="stack after-edition">${view.edition > 1 ? titleHolders(view) : nothing}
    <div class="stack controls">${organiserControls(page, party, view)} ${party.watchOnly ? nothing : forPlayers}</div></div>`;
}

export function championScreen(page: Page, party: PartySession, view: PartyView) {
  const isWon = Boolean(anyPlayerOf(view, view.champion));
  return html`<main class="bracket-screen with-champion ${isWon ? "fresh celebrating" : ""}">
    <div class="stack lead">
      <div class="outcome">${isWon ? nothing : html`<img src="/img/buoy.svg" alt="">`}${headline(championPhrase(view))}</div>
      ${isWon ? podium(view, knockoutSteps(view)) : nothing} ${afterEdition(page, party, view)}
    </div>
    ${bracketOf(party, view)} ${joinPanel(party)} ${newcomers(view)} ${isWon ? CELEBRATION : nothing}
  </main>`;
}
