// A browser's translator replaces text nodes with its own elements. lit-html keeps setting `data` on whatever is in the
// text node's position, which does nothing to an element, so the screen would freeze.

function replaceOnNewText(standIn: Node) {
  if (!(standIn instanceof Element)) return;
  const set = (text: string) => standIn.replaceWith(text ?? "");
  Object.defineProperty(standIn, "data", { set, configurable: true });
}

/**
 * Makes a translator's element turn back into text when that text changes, so that it is translated again. Returns a
 * wrapper for the page's own draws, which the observer must not see.
 */
export function supportTranslators(container: HTMLElement): (draw: () => void) => void {
  function patch(changes: MutationRecord[]) {
    for (const { addedNodes } of changes) addedNodes.forEach(replaceOnNewText);
  }
  const observer = new MutationObserver(patch);
  return (draw) => {
    patch(observer.takeRecords());
    observer.disconnect();
    draw();
    observer.observe(container, { childList: true, subtree: true });
  };
}
