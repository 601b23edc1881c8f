/** @import { Cell } from "../../../protocol.ts" */
/** @import { Attack } from "../../../game/view.ts" */
/** @import { Shell } from "../../../ports.ts" */
import { t } from "../../../i18n/words.ts";

/**
 * Whether a tap by the player to move is a shot. If not, they are told why, or it has taken aim.
 * @param {Shell} shell @param {Attack} attack theirs @param {Cell} at @param {Cell | null} aimed @param {() => void} aim
 */
export function tapFires(shell, attack, at, aimed, aim) {
  if (attack.shots.includes(at)) {
    shell.toast({ kind: "refused", reason: "already_fired" });
    return false;
  }
  if (!shell.settings.aim || aimed === at) return true;
  shell.announce(t("say.aimed", { cell: at }));
  aim();
  return false;
}
