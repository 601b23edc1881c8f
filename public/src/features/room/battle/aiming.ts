// What a player aims with: the marks on the target grid, the button that fires, and the row of weapons.

import { html, nothing } from "lit-html";
import type { Board } from "../../../board/board.ts";
import type { SeaOptions } from "../../../board/sea-panel.ts";
import { weaponIcon } from "../../../board/weapon-icons.ts";
import type { View } from "../../../game/view.ts";
import { t, tHtml } from "../../../i18n/words.ts";
import { type Cell, type Seat, WEAPONS, type Weapon } from "../../../protocol.ts";
import type { Settings } from "../../../storage/settings.ts";
import { button } from "../../../ui/controls.ts";
import { type Choice, cellsInReach, type Firing, type Trigger } from "./firing.ts";

type Fire = (cell: Cell, trigger: Trigger) => void;
/** `target` is for the grid that is fired at, and `action` for the banner. */
type AimControls = { target: SeaOptions; action?: unknown };

function shotControls({ aim }: Settings, { aimed: chosen, pendingShots }: Firing, fire: Fire): AimControls {
  const aimed = aim && !pendingShots.some(({ at }) => at === chosen) && chosen;
  const flags: Board["flags"] = aimed ? { [aimed]: "aimed" } : {};
  for (const { at } of pendingShots) flags[at] = "pending";
  const action = aimed ? button(tHtml("battle.fireAt", { cell: aimed }), () => fire(aimed, "button")) : undefined;
  return { target: { flags }, action };
}

function weaponControls(view: View, firing: Firing, choice: Choice, fire: Fire): AimControls {
  const [{ seat, weapon, at }, cells] = [choice, cellsInReach(view, choice)];
  const flags = Object.fromEntries(cells.map((cell) => [cell, "reached" as const]));
  const options = { variant: "fire-weapon", disabled: !cells.length, busy: firing.pendingShots.length > 0 };
  return {
    target: { flags, hint: t(`weapon.${weapon}.how`), onFocus: (cell) => firing.onFocus(cell) },
    action: view.to_move === seat ? button(t(`weapon.${weapon}.fire`), () => fire(at, "button"), options) : undefined,
  };
}

export function aimControls(settings: Settings, view: View, firing: Firing, fire: Fire): AimControls {
  const { choice } = firing;
  const { target, action } = choice ? weaponControls(view, firing, choice, fire) : shotControls(settings, firing, fire);
  return { target: { ...target, onPick: fire }, action };
}

/** Each repeat would choose the weapon or put it back. */
function ignoreHeldEnter(event: KeyboardEvent) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** A weapon that is used keeps its place, so that nothing moves under a finger. */
export function weaponBar(view: View, seat: Seat, firing: Firing, { disabled = false, issued = [...WEAPONS] } = {}) {
  if (!view.arsenal) return nothing;
  function weaponButton(weapon: Weapon) {
    const used = !view[seat]?.weapons.includes(weapon);
    const off = used || disabled || !view.to_move || firing.isFiringWeapon;
    return html`<button type="button" class="button ${used ? "used" : ""}" aria-pressed=${firing.choice?.weapon === weapon}
      aria-disabled=${off ? "true" : nothing} @keydown=${ignoreHeldEnter} @click=${() => off || firing.toggle(view, seat, weapon)}>${weaponIcon(weapon)}<span>${t(`weapon.${weapon}`)}</span></button>`;
  }
  return html`<div class="weapons" role="group" aria-label=${t("arsenal.title")}>${issued.map(weaponButton)}</div>`;
}
