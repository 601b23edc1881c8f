import { html } from "lit-html";
import type { Weapon } from "../protocol.ts";

/** Drawn like ui/icons.ts, but kept out of the first script. */
const PATHS: Record<Weapon, string> = {
  sonar: "M20.5 9A9 9 0 1 1 15 3.5M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l7-7",
  torpedo: "M2.5 8.5 7 12l-4.5 3.5zM7 12c1-2 3-3 5-3h6.5a3 3 0 0 1 0 6H12c-2 0-4-1-5-3zM17 9v6",
  barrage: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM12 12h.1",
};

export const weaponIcon = (weapon: Weapon) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[weapon]} /></svg>`;
