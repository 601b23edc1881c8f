// A challenge: one hidden fleet, which anyone with the link hunts once, whenever they like. On the wire it is a party
// whose organiser is its author, so it keeps a party's session and replaces the screens.

import { isFinal } from "../../../net/transport.ts";
import type { Controller } from "../../../ports/controller.ts";
import type { Page } from "../../../ports/page.ts";
import type { PartyView } from "../../../protocol.ts";
import { reviewLayers } from "../../room/index.ts";
import type { PartySession } from "../session.ts";
import { challengeActions, challengeDialog } from "./dialogs.ts";
import { challengeScreen } from "./screens.ts";

function challengeController(page: Page, party: PartySession, view: PartyView, ofParty: Controller) {
  const { challenge, invitation } = party;
  return {
    screen: () => challengeScreen(page, party, view),
    menu: () => ({ actions: challengeActions(page, party, view) }),
    dialog: (kind) => challengeDialog(page, party, view, kind) ?? ofParty.dialog?.(kind) ?? null,
    watchDialog: (kind) =>
      kind === "hunt" ? () => Boolean(challenge.inspected) : (ofParty.watchDialog?.(kind) ?? (() => true)),
    layers: () => (challenge.reviewer.review ? reviewLayers(challenge.reviewer, challenge.reviewer.review) : []),
    // It may stay open for days, and nothing in it is timed.
    canReload: () => party.watchOnly || (view.organiser && !challenge.reviewer.review && !party.pending),
    keepsAwake: () => false,
    onDraw(screen, dialog) {
      invitation.onDraw((screen === "tv" && view.phase !== "over") || dialog === "qr", dialog, party.outage);
      party.updateSubscription();
      if (dialog !== "hunt") challenge.inspected = null;
    },
  } satisfies Partial<Controller>;
}

/** The party's controller, until a view says that the party is a challenge. */
export function withChallenge(page: Page, party: PartySession, ofParty: Controller): Controller {
  function current() {
    const { view, outage } = party;
    return view?.format === "challenge" && !isFinal(outage) ? challengeController(page, party, view, ofParty) : ofParty;
  }
  return {
    ...ofParty,
    screen: () => current().screen(),
    menu: () => current().menu?.() ?? {},
    dialog: (kind) => current().dialog?.(kind) ?? null,
    watchDialog: (kind) => current().watchDialog?.(kind) ?? (() => true),
    layers: () => current().layers?.() ?? [],
    canReload: () => current().canReload?.() ?? true,
    keepsAwake: (screen) => current().keepsAwake?.(screen) ?? false,
    onDraw: (screen, dialog) => current().onDraw?.(screen, dialog),
  };
}
