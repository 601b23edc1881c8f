// The browsers inside chat apps. Their storage is their own, so a seat taken there is unknown to the phone's real browser.
import InAppSpy from "inapp-spy";

/** An iPhone's home-screen app can look like one, and is the player's own choice. */
export const isInApp = () => InAppSpy().isInApp && !matchMedia("(display-mode: standalone)").matches;

/** An address that asks the phone to open `url` in its own browser. Not every app obeys. */
export function outsideAddress(url: string, userAgent: string) {
  const [scheme, rest] = url.split("://");
  return userAgent.includes("Android") ? `intent://${rest}#Intent;scheme=${scheme};end` : `x-safari-${url}`;
}
