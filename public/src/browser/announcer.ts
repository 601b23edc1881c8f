const MAX_ANNOUNCEMENTS = 20;

/** Speaks to screen readers. A modal dialog makes the rest of the page inert, so it has its own live region. */
export function announce(text: string, inDialog: boolean) {
  const region = document.querySelector(inDialog ? "dialog .announcer" : "#announcer");
  region?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region && region.childElementCount > MAX_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** A screen reader can go back through old announcements, which may reveal where ships are. */
export const clearAnnouncements = () => document.querySelector("#announcer")?.replaceChildren();
