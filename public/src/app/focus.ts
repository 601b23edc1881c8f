// Opens and closes the dialog after a draw, and keeps the keyboard focus somewhere useful.

/** A remote's arrows cannot enter a dialog's body from its title once the body scrolls, unless the body takes the focus. */
const FIRST_CONTROL = ".body:not([tabindex]) :is(button, summary, :checked)";

function focusFirst(within: ParentNode | null, selectors: string[]) {
  const target = selectors.map((selector) => within?.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** `screenChanged` is true on a new screen. `before` had the focus before the draw. */
export function restoreFocus(
  { screenChanged, hasDialog }: { screenChanged: boolean; hasDialog: boolean },
  before: Element | null,
) {
  if (screenChanged) scrollTo(0, 0);

  const dialog = document.querySelector("dialog");
  if (dialog && hasDialog) {
    if (dialog.open && before?.isConnected) return;
    const byKeys = !dialog.open && before?.matches("button:focus-visible");
    if (!dialog.open) dialog.showModal();
    return focusFirst(dialog, ["[data-focus]", byKeys ? FIRST_CONTROL : "h2", "h2"]);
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
  if (document.activeElement?.matches("body, h1")) focusFirst(main, ["button[data-focus]"]);
}
