// A newcomer's invitation shows its form from the first script. The room's files and the server's answer come while
// they type.

import { t } from "../i18n/words.ts";
import type { Screen } from "../ports/controller.ts";
import type { Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import { hasTabRecord, readOffer } from "../storage/tab-record.ts";
import { JOIN_KEY, joinForm, joinScene } from "../ui/join-scene.ts";
import type { Route } from "./router.ts";

export const EARLY_JOIN = "early-join";

/** Whether this browser has never been in the room at `route`, so that a form is most likely what comes next. */
export function isNewcomer(route: Route, { seats, tab }: Pick<Services, "seats" | "tab">) {
  if (route.kind !== "room" || !route.code || route.watchOnly || route.offered) return false;
  const { code } = route;
  return !hasTabRecord(tab, code) && !readOffer(tab, code) && !seats.all.some((seat) => seat.code === code);
}

export function earlyJoinScreen(page: Page, code: string): Screen {
  const { name, submitted } = page.form;
  const form = joinForm(page, {
    name: name ?? page.settings.name,
    problem: null,
    label: t("home.enter"),
    busy: submitted,
    submit: () => page.submitWhenReady(),
  });
  const line = t(submitted ? "notice.connecting.why" : "join.invited.how");
  return {
    name: EARLY_JOIN,
    key: JOIN_KEY,
    content: joinScene(page, { code, heading: t("join.invited"), line, form }),
  };
}
