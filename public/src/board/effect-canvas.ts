// The canvas over a board on which a worker plays the shots. Where a browser cannot, the marks simply appear.
/** @import { ElementPart } from "lit-html" */
/** @import { Strike } from "./effect-drawing.ts" */
/** @import { Order } from "./effect-worker.ts" */
import { html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { startWorker } from "../browser/worker.ts";
import { endOf } from "./effect-drawing.ts";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Worker | undefined} */
let worker;

/** Those whose effects are not over. @param {Strike[]} strikes */
export const playing = (strikes) => strikes.filter((strike) => performance.now() < endOf(strike));

class Player extends Directive {
  /** @type {{ board: string, strikes: Strike[], incoming: boolean } | undefined} */
  #given;
  #width = 0;

  /** @param {string} _board @param {Strike[]} _strikes @param {boolean} _incoming */
  render(_board, _strikes, _incoming) {
    return nothing;
  }

  /** @param {ElementPart} part @param {Parameters<Player["render"]>} given @override */
  update({ element }, [board, strikes, incoming]) {
    const before = this.#given;
    this.#given = { board, strikes, incoming };
    if (!before) this.#handOver(/** @type {HTMLCanvasElement} */ (element));
    else if (before.strikes.at(-1) !== strikes.at(-1)) this.#send();
    return nothing;
  }

  /** @param {HTMLCanvasElement} canvas */
  #handOver(canvas) {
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

  /** @param {OffscreenCanvas} [canvas] */
  #send(canvas) {
    if (!this.#given || !this.#width) return;
    const screen = { width: this.#width, density: devicePixelRatio, calm: CALM.matches };
    /** @type {Order} */
    const order = { ...this.#given, ...screen, strikes: playing(this.#given.strikes), canvas, now: performance.now() };
    worker?.postMessage(order, canvas ? [canvas] : []);
  }
}

const play = directive(Player);

/** @param {string} board its name on the screen @param {Strike[]} strikes @param {boolean} incoming they are fired at the viewer */
export const strikeLayer = (board, strikes, incoming) =>
  html`<div class="strikes" aria-hidden="true"><canvas width="1" height="1" ${play(board, strikes, incoming)}></canvas></div>`;
