// A browser's translator swaps text nodes for elements of its own. lit-html goes on setting `data` on
// whatever stands in a text's place, which does nothing to an element, so the screen would freeze.

function giveWayToNewText(standIn: Node) {
  if (!(standIn instanceof Element)) return;
  const set = (text: string) => standIn.replaceWith(text ?? "");
  Object.defineProperty(standIn, "data", { set, configurable: true });
}

/**
 * Has each such element give its place back when its text changes, for the translator to take again.
 * @returns runs a change of the page's own
 */
export function supportTranslators(container: HTMLElement): (draw: () => void) => void {
  function mend(changes: MutationRecord[]) {
    for (const { addedNodes } of changes) addedNodes.forEach(giveWayToNewText);
  }
  const observer = new MutationObserver(mend);
  return (draw) => {
    mend(observer.takeRecords());
    observer.disconnect();
    draw();
    observer.observe(container, { childList: true, subtree: true });
  };
}
