// What a challenge's screens share.

import { challengeAddress, HIDE_ADDRESS } from "../../../game/address.ts";
import { type Key, t } from "../../../i18n/words.ts";
import type { Page } from "../../../ports/page.ts";
import { button } from "../../../ui/controls.ts";
import { roomLink } from "../../../ui/invitation.ts";
import type { PartySession } from "../session.ts";

export const challengeLink = ({ invitation }: PartySession) => roomLink(invitation, challengeAddress);

export const hideButton = (page: Page, label: Key) =>
  button(t(label), () => page.go(HIDE_ADDRESS), { variant: "primary large", icon: "covered" });
