// The canvas over a board on which a worker plays the shots. Where a browser cannot, the marks simply appear.
import type { ElementPart } from "lit-html";
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { startWorker } from "../browser/worker.ts";
import type { Strike } from "./effect-drawing.ts";
import { endOf } from "./effect-drawing.ts";
import type { Order } from "./effect-worker.ts";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

let worker: Worker | undefined;

/** Those whose effects are not over. */
export const playing = (strikes: Strike[]) => strikes.filter((strike) => performance.now() < endOf(strike));

class Player extends Directive {
  #given: { board: string; strikes: Strike[]; incoming: boolean } | undefined;
  #width = 0;

  render(_board: string, _strikes: Strike[], _incoming: boolean) {
    return nothing;
  }

  update({ element }: ElementPart, [board, strikes, incoming]: Parameters<Player["render"]>) {
    const before = this.#given;
    this.#given = { board, strikes, incoming };
    if (!before) this.#handOver(element as HTMLCanvasElement);
    else if (before.strikes.at(-1) !== strikes.at(-1)) this.#send();
    return nothing;
  }

  #handOver(canvas: HTMLCanvasElement) {
    if (!canvas.transferControlToOffscreen) return;
    // One that did not load is tried again for the next board.
    worker ??= Object.assign(startWorker(STRIKE_WORKER), { onerror: () => (worker = undefined) });
    new ResizeObserver(([size], observer) => {
      if (!canvas.isConnected) return observer.disconnect();
      const first = !this.#width;
      this.#width = size?.contentRect.width || 1;
      this.#send(first ? canvas.transferControlToOffscreen() : undefined);
    }).observe(canvas);
  }

  #send(canvas?: OffscreenCanvas) {
    if (!this.#given || !this.#width) return;
    const screen = { width: this.#width, density: devicePixelRatio, calm: CALM.matches };
    const order: Order = {
      ...this.#given,
      ...screen,
      strikes: playing(this.#given.strikes),
      canvas,
      now: performance.now(),
    };
    worker?.postMessage(order, canvas ? [canvas] : []);
  }
}

const play = directive(Player);

/**
 * @param board its name on the screen
 * @param incoming they are fired at the viewer
 */
export const strikeLayer = (board: string, strikes: Strike[], incoming: boolean) =>
  html`<div class="strikes" aria-hidden="true"><canvas width="1" height="1" ${play(board, strikes, incoming)}></canvas></div>`;
