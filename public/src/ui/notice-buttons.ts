// The ways to the dialog that turns notices on and off.

import { nothing } from "lit-html";
import { pushSupport } from "../browser/push-support.ts";
import { t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { alertButton, button } from "./controls.ts";

/** For a menu. It is left out where notices cannot work. */
export const noticesButton = (page: Page, label = t("notices.title")) =>
  pushSupport() === "no" ? nothing : button(label, () => page.showDialog("notices"), { icon: "bell" });

export const noticesOffer = (page: Page) => alertButton("offer", "notices.offer", () => page.showDialog("notices"));
