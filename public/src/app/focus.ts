// Opens and closes the dialog after a draw, and keeps the keyboard focus somewhere useful.

/** The last button that asked for the focus on a screen. It is given it only once. */
let offered: Element | null | undefined;

function focusFirst(within: ParentNode | null, selectors: string[]) {
  const target = selectors.map((selector) => within?.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** `screenChanged` is true on a new screen. `before` had the focus before the draw. */
export function restoreFocus(
  { screenChanged, hasDialog }: { screenChanged: boolean; hasDialog: boolean },
  before: Element | null,
) {
  // An invitation's form outlasts a change of screen, and must not be taken from someone who is filling it in.
  if (screenChanged && !hasDialog && before?.isConnected && before.closest("main form")) return;
  if (screenChanged) scrollTo(0, 0);

  const dialog = document.querySelector("dialog");
  if (dialog && hasDialog) {
    if (dialog.open && before?.isConnected) return;
    if (!dialog.open) dialog.showModal();
    // A remote's arrows cannot enter a body that scrolls unless it can take the focus.
    const body = dialog.querySelector(".body");
    if (body && body.scrollHeight > body.clientHeight) body.setAttribute("tabindex", "0");
    return focusFirst(dialog, ["[data-focus]", "h2"]);
  }
  // Closing gives the focus back to whatever opened the dialog.
  dialog?.close();
  const dropped = !before?.isConnected && document.activeElement === document.body;
  const main = document.querySelector("main");
  if (screenChanged) focusFirst(main, ["h1"]);
  // Two players share one keyboard.
  else if (document.activeElement?.closest(".player.back")) focusFirst(main, ['.front [tabindex="0"]']);
  else if (dropped) focusFirst(main, ['.active [tabindex="0"]', "h1"]);
  // A TV's remote should need one press for what comes next.
  const next = main?.querySelector<HTMLElement>("button[data-focus]");
  if (next !== offered && document.activeElement?.matches("body, h1")) next?.focus({ preventScroll: true });
  offered = next;
}
