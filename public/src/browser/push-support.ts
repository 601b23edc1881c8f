import { serviceWorkers } from "./offline-copy.ts";

/** Whether this browser can show notices. Safari on an iPhone can only once the site is on the home screen. */
export function pushSupport(): "yes" | "homeScreen" | "no" {
  if (!serviceWorkers()) return "no";
  if ("PushManager" in globalThis && "Notification" in globalThis)
    return Notification.permission === "denied" ? "no" : "yes";
  return "standalone" in navigator && !navigator.standalone ? "homeScreen" : "no";
}
