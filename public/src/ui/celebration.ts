// Fireworks and confetti over the whole screen. They take no tap.
import { html } from "lit-html";

const COLOURS = ["--brass", "--focus", "--online", "--brass-light", "--text"];

/** Spreads pieces evenly, with no visible pattern, and the same on every draw. */
function scatter(kind: string, count: number) {
  return Array.from({ length: count }, (_, index) => {
    const [across, random] = [(0.2 + index * 0.618) % 1, (index * 0.382 + index ** 2 * 0.137) % 1];
    const style = `--across:${across};--random:${random};--nth:${index};color:var(${COLOURS[index % COLOURS.length]})`;
    return html`<i class=${kind} .style=${style}></i>`;
  });
}

export const CELEBRATION = html`<div class="celebration" aria-hidden="true">${scatter("firework", 7)}${scatter("confetti", 28)}</div>`;
