import type { Attack } from "../../../game/view.ts";
import { t } from "../../../i18n/words.ts";
import type { Shell } from "../../../ports.ts";
import type { Cell } from "../../../protocol.ts";

/**
 * Whether a tap by the player to move is a shot. If not, they are told why, or it has taken aim.
 * @param attack theirs
 */
export function tapFires(shell: Shell, attack: Attack, at: Cell, aimed: Cell | null, aim: () => void) {
  if (attack.shots.includes(at)) {
    shell.toast({ kind: "refused", reason: "already_fired" });
    return false;
  }
  if (!shell.settings.aim || aimed === at) return true;
  shell.announce(t("say.aimed", { cell: at }));
  aim();
  return false;
}
