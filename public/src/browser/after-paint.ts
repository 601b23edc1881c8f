const waiting: (() => void)[] = [];

function flush() {
  for (const work of waiting.splice(0)) work();
}

/** Keeps what nobody looks at out of the frame that they are waiting for. A hidden page has no frames. */
export function afterPaint(work: () => void) {
  const first = waiting.push(work) === 1;
  if (document.hidden) flush();
  else if (first) requestAnimationFrame(() => setTimeout(flush));
}
