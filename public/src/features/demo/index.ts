// The demo: a scripted lesson that needs neither the server nor the engine.

import "../../i18n/demo/index.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import { Lesson } from "./lesson.ts";
import { demoScreen } from "./view.ts";

/** `room` is the one whose invitation led here. */
export function openDemo(room: string | null, page: Page): Controller {
  const lesson = new Lesson(page);
  return {
    end: () => lesson.end(),
    screen: () => ({ name: `demo-${lesson.phase}`, content: demoScreen(page, lesson, room) }),
    canReload: () => false,
    onRotateKey: () => lesson.phase === "placing" && lesson.attempt("rotate"),
  };
}
