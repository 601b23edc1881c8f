// Two players at one device.

import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { localController } from "../room/index.ts";
import { TwoPlayerGame } from "./game.ts";
import { resignDialog, twoPlayersScreen } from "./view.ts";

export function openTwoPlayers(id: string, page: Page, services: Services): Controller {
  const game = new TwoPlayerGame(id, page, services);
  const { room } = game;
  const base = localController(page, room, ({ kind, view }) =>
    kind === "watch" ? twoPlayersScreen(page, game, view) : undefined,
  );
  return {
    ...base,
    end: () => game.end(),
    // These two send no reactions, and have no fleet on screen to cover.
    menu: () => ({ ...base.menu(), switches: ["sound", "aim", "arabicColumns"] }),
    dialog: (kind) => (kind === "resign" && room.view ? resignDialog(page, room, room.view) : null),
    canReload: () => (room.stage.kind === "watch" ? room.stage.view.phase === "over" : base.canReload()),
    showsSecret: () => Boolean(game.editor),
    onRotateKey: () => game.editor?.rotate(),
    onHide: () => game.hideFleet(),
  };
}
