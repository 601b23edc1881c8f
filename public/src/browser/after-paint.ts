const waiting: (() => void)[] = [];

function flush() {
  for (const work of waiting.splice(0)) work();
}

/** Defers sound, speech and the like until the frame has been painted. A hidden page has no frames, so it runs now. */
export function afterPaint(work: () => void) {
  const first = waiting.push(work) === 1;
  if (document.hidden) flush();
  else if (first) requestAnimationFrame(() => setTimeout(flush));
}
