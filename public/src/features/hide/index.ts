// Making a challenge: its author picks a sea, gives a name and hides a fleet. The party's feature shows what follows.

import "../../i18n/challenge/index.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { ChallengeMaker } from "./maker.ts";
import { hideScreen } from "./view.ts";

export function openHide(page: Page, services: Services): Controller {
  const maker = new ChallengeMaker(page, services);
  return {
    end: () => maker.end(),
    screen: () => hideScreen(page, maker),
    terms: () => ({ mode: "classic", sea: maker.editor.sea }),
    layers: () => (maker.placing ? [() => maker.setPlacing(false)] : []),
    canReload: () => !maker.placing && !page.form.name,
    onRotateKey: () => maker.placing && maker.editor.rotate(),
  };
}
