// The screen on which a player hunts, in a raid or a challenge.

import { html, nothing } from "lit-html";
import type { Board } from "../../../board/board.ts";
import { huntLayout, tally } from "../../../board/hunt-layout.ts";
import { shipsAfloat } from "../../../board/score.ts";
import { seaPanel } from "../../../board/sea-panel.ts";
import { sinkingScene } from "../../../board/sinking-scene.ts";
import type { View } from "../../../game/view.ts";
import { type Key, type Phrase, t, tHtml } from "../../../i18n/words.ts";
import { button } from "../../../ui/controls.ts";
import type { OwnHunt } from "./own-hunt.ts";

interface HuntParts {
  /** A timer, a badge or an icon, before the heading. */
  emblem: unknown;
  heading: Phrase;
  /** Follows the heading, unless the button that fires needs the room. */
  aside?: unknown;
  /** The grid's name. */
  title: Phrase;
  figures: [name: Key, value: number][];
  timed?: boolean;
}

export function huntScreen(own: OwnHunt, view: View, { emblem, heading, aside, title, figures, timed }: HuntParts) {
  const { pending } = own;
  const aimed = own.aimed && !pending.includes(own.aimed) ? own.aimed : null;
  const flags: Board["flags"] = aimed ? { [aimed]: "aimed" } : {};
  for (const at of pending) flags[at] = "pending";
  const grid = { flags, active: Boolean(view.to_move), effects: own.effects.recent, label: t(...title) };
  // A raid's clock is in the banner, which the scene would cover.
  const scene = timed ? nothing : sinkingScene(view, own.effects.recent);
  return huntLayout({
    banner: html`${emblem}<h1 class="name" tabindex="-1">${tHtml(...heading)}</h1>
      ${aimed ? button(tHtml("battle.fireAt", { cell: aimed }), () => own.fire(aimed)) : (aside ?? nothing)}`,
    sea: seaPanel(view, "guest", {
      ...grid,
      title: view.turn === 1 ? ["hunt.tap"] : title,
      onPick: (at) => own.fire(at),
    }),
    status: [tally(figures), shipsAfloat(view, "host", t("score.leftToSink")), scene],
  });
}
