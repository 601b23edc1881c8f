import { html, nothing } from "lit-html";
import { t } from "../i18n/words.ts";
import type { Menu } from "../ports/controller.ts";
import type { Page } from "../ports/page.ts";
import { SETTING_SWITCHES, type SettingSwitch } from "../storage/settings.ts";
import { button } from "../ui/controls.ts";
import { type Dialog, stackedDialog } from "../ui/dialog.ts";
import { switchField } from "../ui/fields.ts";

function settingSwitch(page: Page, name: SettingSwitch) {
  const on = page.settings[name];
  return switchField(t(`setting.${name}`), t(`setting.${name}.how`), on, () => page.saveSettings({ [name]: !on }));
}

export function menuDialog(page: Page, { actions, switches = SETTING_SWITCHES, footer }: Menu = {}): Dialog {
  return stackedDialog(
    "menu.title",
    html`${button(t("rules.title"), () => page.showDialog("rules"), { icon: "book" })} ${actions || nothing}
    <div>${switches.map((name) => settingSwitch(page, name))}</div>${footer}`,
  );
}
