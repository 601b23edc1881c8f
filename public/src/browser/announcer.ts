const KEPT_ANNOUNCEMENTS = 20;

/** Has screen readers speak. A modal dialog makes the rest of the page inert, so it has a live region of its own. */
export function announce(text: string, inDialog: boolean) {
  const region = document.querySelector(inDialog ? "dialog .announcer" : "#announcer");
  region?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region && region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** A screen reader can go back through what was said, which may tell where ships lie. */
export const clearAnnouncements = () => document.querySelector("#announcer")?.replaceChildren();
