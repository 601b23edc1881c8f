import { html } from "lit-html";
import { seaText } from "../../i18n/sea-phrases.ts";
import { t } from "../../i18n/words.ts";
import type { Screen } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { SEAS, type SeaName } from "../../protocol.ts";
import { button } from "../../ui/controls.ts";
import { nameField, onSubmit, segments } from "../../ui/fields.ts";
import { scene } from "../../ui/scene.ts";
import { fleetPlacing } from "../room/index.ts";
import type { ChallengeMaker } from "./maker.ts";

function termsScreen(page: Page, maker: ChallengeMaker) {
  const seaPicker = segments<SeaName>("preset", t("sea.title"), {
    values: ["quick", "classic"],
    chosen: maker.sea,
    label: (sea) => html`<b>${t(`sea.${sea}`)}</b> <small>${seaText(SEAS[sea])}</small>`,
    onPick: (sea) => maker.chooseSea(sea),
  });
  const form = html`<form class="stack" @submit=${onSubmit(() => maker.startPlacing())}>
    ${seaPicker} ${nameField(page, maker.name, page.form.problem, (text) => maker.setName(text))}
    <button class="button primary large"><span>${t("hide.start")}</span></button>
  </form>`;
  return scene("join", t("hide.title"), t("hide.how"), form);
}

export function hideScreen(page: Page, maker: ChallengeMaker): Screen {
  if (!maker.placing) return { name: "hide", content: termsScreen(page, maker) };
  const back = button(t("hide.change"), () => maker.setPlacing(false), { variant: "quiet", disabled: maker.pending });
  return { name: "placing", content: fleetPlacing(maker, maker.editor, back, () => maker.create()) };
}
