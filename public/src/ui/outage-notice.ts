// What stands in for a game that cannot be reached.

import { t } from "../i18n/words.ts";
import { isFinal, type Outage } from "../net/transport.ts";
import type { Page } from "../ports/page.ts";
import { button } from "./controls.ts";
import { BUOY, codeFormAndHome, homeButton, notice, RADAR, reloadButton, waitingNotice } from "./notice.ts";
import { deviceGameButtons } from "./quota-spent.ts";

export const spentNotice = (page: Page) => notice("spent", BUOY, deviceGameButtons(page));

/** For a game on the device that is loading, or could not be opened. */
export const localNotice = (page: Page, outage: Outage) =>
  outage === "lost"
    ? waitingNotice("loading")
    : notice(outage === "noRoom" ? "noGame" : "noEngine", BUOY, homeButton(page));

/** For a room or a party that has not connected yet, or whose connection has ended for good. */
export function connectionNotice(page: Page, session: { code: string; reconnect: () => void }, outage: Outage) {
  if (outage === "outdated") return notice("outdated", BUOY, reloadButton(page));
  if (outage === "noRoom") return notice("noRoom", BUOY, codeFormAndHome(page, session.code));
  if (isFinal(outage))
    return notice(
      outage,
      BUOY,
      button(t(`notice.${outage}.back`), () => session.reconnect(), { variant: "primary" }),
    );
  if (!page.online) return notice("offline", BUOY, homeButton(page));
  if (outage === "spent") return spentNotice(page);
  return notice(outage === "lost" || outage === "queueFull" ? "connecting" : outage, RADAR);
}
