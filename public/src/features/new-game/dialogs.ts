// The dialogs that make a room, a party or a game on the device.

import { html, nothing } from "lit-html";
import { DEMO_ADDRESS, VOYAGE_ADDRESS } from "../../game/address.ts";
import type { Problem } from "../../i18n/problems.ts";
import { t } from "../../i18n/words.ts";
import type { DialogKind, NewGameDialogKind, Page } from "../../ports/page.ts";
import { LEVELS, type Level } from "../../protocol.ts";
import { button } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { nameField, onSubmit, problemLine, shortNameField } from "../../ui/fields.ts";
import { demoLink } from "../../ui/scene.ts";
import type { Created, GameCreator } from "./game-creator.ts";
import { knockoutTermsPicker, termsPicker } from "./terms-picker.ts";

async function create(page: Page, creator: GameCreator, send: () => Promise<Created | Problem>) {
  if (creator.busy) return;
  page.showFormProblem(null);
  const outcome = await send();
  if (outcome.kind === "created") page.go(outcome.address);
  else page.showFormProblem(outcome);
}

function friendDialog(page: Page, creator: GameCreator): Dialog {
  const [name, problem] = [page.form.name ?? page.settings.name, page.form.problem];
  const failed = problem && problem.kind !== "name";
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, creator, () => creator.createRoom(name)))}>
    ${nameField(page, name, problem)}
    ${termsPicker(creator, { withFriend: true })}
    <button class="button primary large pinned ${creator.busy ? "busy" : ""}"><span>${t(failed ? "create.retry" : "create.room")}</span></button>
  </form>`;
  return { title: "home.friend", body };
}

function recordLine(creator: GameCreator, level: Level) {
  const { won = 0, lost = 0 } = creator.recordAgainst(level) ?? {};
  if (!won && !lost) return nothing;
  return html`<span class="record"><small>${t("record.won", { count: won })}</small><small>${t("record.lost", { count: lost })}</small></span>`;
}

function computerDialog(page: Page, creator: GameCreator): Dialog {
  const choice = (
    level: Level,
    rank: number,
  ) => html`<button type="button" class="button option ${creator.busy ? "busy" : ""}" ?data-focus=${!rank}
      @click=${() => create(page, creator, () => creator.createPractice(level))}>
    <svg viewBox="0 0 24 24" class="icon" aria-hidden="true"><path d="M5 ${12 - rank * 2.5}${"l7-4 7 4m-14 5".repeat(rank + 1)}" /></svg>
    <span><b>${t(`level.${level}`)}</b><small>${t(`level.${level}.how`)}</small></span>${recordLine(creator, level)}</button>`;
  const body = html`<div class="stack">${termsPicker(creator)}<p>${t("home.computer.how")}</p>
    ${LEVELS.map(choice)} ${problemLine(page.form.problem)}</div>`;
  return { title: "home.computer", body };
}

/** Home's Solo button. The levels are in it, so that practice takes two taps. */
function soloDialog(page: Page, creator: GameCreator): Dialog {
  const { body } = computerDialog(page, creator);
  const label = html`<b>${t("voyage.title")}</b> <small>${t("voyage.how")}</small>`;
  const voyage = button(label, () => page.go(VOYAGE_ADDRESS), { variant: "option", icon: "anchor" });
  return {
    title: "home.solo",
    body: html`<div class="stack">${voyage}<h3>${t("home.computer")}</h3>${body}${demoLink(page, DEMO_ADDRESS, "home.demo")}</div>`,
  };
}

/** Names may be left out, so that a child can start with one tap. */
function twoPlayersDialog(page: Page, creator: GameCreator): Dialog {
  const { form, settings } = page;
  const [first = settings.name, second = ""] = creator.lastTwoNames;
  const names = { name: form.name ?? first, second: form.second ?? second };
  const fields = (["name", "second"] as const).map((field, index) =>
    shortNameField(field, t("twoPlayers.player", { number: index + 1 }), names[field], (text) =>
      page.setField(field, text),
    ),
  );
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, creator, () => creator.createTwoPlayerGame(Object.values(names))))}>
    <p>${t("twoPlayers.how")}</p><div class="row">${fields}</div>${problemLine(form.problem)} ${termsPicker(creator)}
    <button class="button primary large pinned ${creator.busy ? "busy" : ""}" data-focus><span>${t("twoPlayers.start")}</span></button>
  </form>`;
  return { title: "twoPlayers.title", body };
}

function partyDialog(page: Page, creator: GameCreator): Dialog {
  const { problem } = page.form;
  const body = html`<form class="stack" @submit=${onSubmit(() => create(page, creator, () => creator.createParty()))}>
    <p>${t("party.how")}</p>
    ${knockoutTermsPicker(creator)} ${problemLine(problem)}
    <button class="button primary large pinned ${creator.busy ? "busy" : ""}" data-focus><span>${t(problem ? "create.retry" : "party.create")}</span></button>
  </form>`;
  return { title: "party.title", body };
}

export const NEW_GAME_DIALOGS = {
  friend: friendDialog,
  solo: soloDialog,
  computer: computerDialog,
  twoPlayers: twoPlayersDialog,
  party: partyDialog,
} satisfies Record<NewGameDialogKind, unknown>;

export const isNewGameDialog = (kind: DialogKind): kind is NewGameDialogKind => kind in NEW_GAME_DIALOGS;
