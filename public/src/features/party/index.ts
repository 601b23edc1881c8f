// A party: raids and knockouts for a room full of people. The wire and the stored formats call it a gathering.
// Its address is a room's until the first message says otherwise. PlayerNavigator picks a player's room, TvMatchPicker
// picks a TV's, and with no room open views/screens.ts picks the screen from the view.

import "../../i18n/challenge/index.ts";
import "../../i18n/party/index.ts";
import "../../i18n/raid/index.ts";
import type { Controller } from "../../ports/controller.ts";
import type { Page } from "../../ports/page.ts";
import type { Services } from "../../ports/services.ts";
import { roomController } from "../room/index.ts";
import { withChallenge } from "./challenge/controller.ts";
import { PartySession } from "./session.ts";
import { isPartyDialog, isPartyDialogRelevant, partyActions, partyDialog } from "./views/dialogs.ts";
import { partyBar, partyScreen } from "./views/screens.ts";

export { MatchCall } from "./match-call.ts";

const SCREENS_WITH_CODE = ["lobby", "tv", "bracket", "champion", "raid-tv", "raid-results"];

type PartyAddress = { code: string; watchOnly: boolean };

export function openParty({ code, watchOnly }: PartyAddress, page: Page, services: Services): Controller {
  const party = new PartySession(code, page, services, watchOnly);
  const room = () => party.playerNavigator.room;
  /** The controller of the room that the player has open, if any. */
  const inRoom = () => {
    const session = room();
    return session ? roomController(page, session) : undefined;
  };
  return withChallenge(page, party, {
    start: () => party.start(),
    end: () => party.end(),
    screen: () => partyScreen(page, party),
    bar: () => partyBar(page, party, inRoom()?.bar()),
    menu: () => ({ actions: partyActions(page, party) }),
    dialog: (kind) => (isPartyDialog(kind) ? partyDialog(page, party, kind) : (inRoom()?.dialog(kind) ?? null)),
    room,
    terms: () => party.view,
    watchDialog(kind) {
      if (isPartyDialog(kind)) return () => isPartyDialogRelevant(kind, party.view);
      return inRoom()?.watchDialog(kind) ?? (() => true);
    },
    layers: () => (room() ? [...(inRoom()?.layers() ?? []), () => party.playerNavigator.leave()] : []),
    canReload: () =>
      party.view?.phase !== "playing" && !party.pending && !room() && Boolean(party.view?.you || !page.form.name),
    needsReload: () => [party, room(), party.tvPicker.room].some((session) => session?.outage === "outdated"),
    // A match must be able to call a phone that is lying on the table.
    keepsAwake: (screen) => party.isTv || !["champion", "raid-results"].includes(screen),
    onDraw(screen, dialog) {
      party.invitation.onDraw(SCREENS_WITH_CODE.includes(screen), dialog, party.outage);
      party.updateSubscription();
    },
    onTap: (tap) => inRoom()?.onTap(tap),
    onRotateKey: () => inRoom()?.onRotateKey(),
    onStorageChange: () => inRoom()?.onStorageChange(),
  });
}
