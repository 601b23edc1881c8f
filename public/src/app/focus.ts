// Opens and closes the dialog after a draw, and keeps the keyboard focus somewhere useful.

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
    if (!dialog.open) dialog.showModal();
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
}
