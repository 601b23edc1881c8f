// The browsers inside chat apps. Each has its own storage, so the phone's real browser does not know its seats.
import InAppSpy from "inapp-spy";

/** An iPhone's home-screen app can look like an in-app browser, but the player chose it. */
export const isInApp = () => InAppSpy().isInApp && !matchMedia("(display-mode: standalone)").matches;

/** An address that asks the phone to open `url` in its own browser. Not every app obeys. */
export function externalBrowserUrl(url: string, userAgent: string) {
  const [scheme, rest] = url.split("://");
  return userAgent.includes("Android") ? `intent://${rest}#Intent;scheme=${scheme};end` : `x-safari-${url}`;
}
