import { canFreeSeat, fleetIsElsewhere, hasSecondDevice } from "../../game/seats.ts";
import type { Controller, Menu } from "../../ports/controller.ts";
import type { DialogKind, Page } from "../../ports/page.ts";
import { roomActions, roomBar } from "./bar.ts";
import { roomDialog } from "./dialogs.ts";
import { isHandOffDue } from "./long-turns/hand-off.ts";
import { reviewLayers } from "./review/playback.ts";
import { roomScreen } from "./screens.ts";
import type { RoomSession } from "./session/session.ts";
import { type Stage, viewOf } from "./session/stage.ts";

const SCREENS_WITH_CODE = ["invite", "seat-free"];

/** Whether a reload would lose nothing. On the invitation it could show ships while the guest is looking. */
export function canReload({ stage, busy }: Pick<RoomSession, "stage" | "busy">) {
  if (stage.kind === "watch") return stage.view.phase !== "battle";
  return !busy && ["connecting", "seat-free", "end"].includes(stage.kind);
}

/** Reloads at once for a later protocol, except on an invitation, where that could show ships to the guest. */
export const needsReload = (stage: Stage) =>
  stage.kind === "closed" && stage.outage === "outdated" && !["invite", "guest-arrived"].includes(stage.was.kind);

/** Whether a dialog that opened on one stage still makes sense on a later one. */
export function isDialogRelevant(kind: DialogKind, openedOn: Stage, stage: Stage) {
  if (stage.kind === "closed" && openedOn.kind !== "closed") return false;
  if (kind === "menu" || kind === "rules" || kind === "notices" || kind === "spent") return true;
  const [then, now] = [viewOf(openedOn), viewOf(stage)];
  // A screen that two players share has no seat of its own, and resigns for either.
  const shared = kind === "resign" && !then?.you;
  if (!now || !(now.you || shared)) return Boolean(now) && kind === "tv";
  // A question about one round, or one claim, must not be answered for the next.
  const sameRound = then?.round === now.round;
  switch (kind) {
    case "resign":
      return sameRound && now.phase === "battle";
    case "vacate":
      return sameRound && canFreeSeat(now);
    case "admit":
      return Boolean(now.claim) && now.claim?.ticket === then?.claim?.ticket;
    case "second":
      return hasSecondDevice(now);
    case "undone":
      return Boolean(now.undone_by);
    case "handOff":
      return sameRound && isHandOffDue(now);
    case "hidden":
      return fleetIsElsewhere(now);
    default:
      return true;
  }
}

function closePickerOnTap({ reactions }: RoomSession, tap: MouseEvent) {
  const target = tap.target as Element;
  if (!reactions.picking || target.closest(".reactions")) return;
  // A tap that was meant only to close the picker must not cost a shot.
  if (target.closest("[role=grid]")) tap.stopPropagation();
  reactions.setPicking(false);
}

/** Shows a room. It has no state of its own, so other features spread it and replace the parts that differ. */
export function roomController(page: Page, session: RoomSession) {
  return {
    start: () => session.start(null),
    end: () => session.end(),
    screen: () => roomScreen(page, session),
    bar: () => roomBar(page, session),
    menu: (): Menu => ({ actions: roomActions(page, session, { withLinks: true }) }),
    dialog: (kind: DialogKind) => roomDialog(page, session, kind),
    room: () => session,
    watchDialog(kind: DialogKind) {
      const openedOn = session.stage;
      return () => isDialogRelevant(kind, openedOn, session.stage);
    },
    layers: () => [
      ...(session.reactions.picking ? [() => session.reactions.setPicking(false)] : []),
      ...(session.firing.onClose ? [session.firing.onClose] : []),
      ...(session.stage.kind === "review" ? reviewLayers(session, session.stage) : []),
    ],
    canReload: () => canReload(session),
    needsReload: () => needsReload(session.stage),
    keepsAwake: (screen: string) => screen === "battle" || screen === "watch" || Boolean(session.countdown.left),
    onDraw(screen: string, dialog: DialogKind | undefined) {
      session.invitation.onDraw(SCREENS_WITH_CODE.includes(screen), dialog, session.outage);
      session.updateSubscription();
    },
    onTap: (tap: MouseEvent) => closePickerOnTap(session, tap),
    onRotateKey: () => session.stage.kind === "placing" && session.editor.rotate(),
    onWake: () => session.onWake(),
    onStorageChange: () => session.onStorageChange(),
  } satisfies Controller;
}
