// The canvas over a board, on which a worker animates the shots. The board under it always shows the true state at
// once. Without `OffscreenCanvas`, as before Safari 16.4, the marks simply appear.

import { type ElementPart, html, nothing } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { startWorker } from "../browser/worker.ts";
import { endOf, type ShotEffect } from "./effect-drawing.ts";
import type { DrawRequest } from "./effect-worker.ts";

let worker: Worker | undefined;

/** The effects that have not finished. */
export const activeEffects = (effects: ShotEffect[]) => effects.filter((effect) => performance.now() < endOf(effect));

/** `board` tells the screen's canvases apart. `incoming` is for shots fired at the viewer. */
type CanvasOptions = Pick<DrawRequest, "board" | "size" | "effects" | "incoming">;

class EffectCanvas extends Directive {
  #args: CanvasOptions | undefined;
  #width = 0;

  render(_options: CanvasOptions) {
    return nothing;
  }

  update({ element }: ElementPart, [options]: Parameters<EffectCanvas["render"]>) {
    const before = this.#args;
    this.#args = options;
    if (!before) this.#transferToWorker(element as HTMLCanvasElement);
    else if (before.effects.at(-1) !== options.effects.at(-1)) this.#send();
    return nothing;
  }

  #transferToWorker(canvas: HTMLCanvasElement) {
    if (!canvas.transferControlToOffscreen) return;
    // A worker that failed to load is started again for the next board.
    worker ??= Object.assign(startWorker(EFFECT_WORKER), { onerror: () => (worker = undefined) });
    new ResizeObserver(([size], observer) => {
      if (!canvas.isConnected) return observer.disconnect();
      const first = !this.#width;
      this.#width = size?.contentRect.width || 1;
      this.#send(first ? canvas.transferControlToOffscreen() : undefined);
    }).observe(canvas);
  }

  #send(canvas?: OffscreenCanvas) {
    if (!this.#args || !this.#width) return;
    const screen = {
      width: this.#width,
      density: devicePixelRatio,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    };
    const request: DrawRequest = {
      ...this.#args,
      ...screen,
      effects: activeEffects(this.#args.effects),
      canvas,
      now: performance.now(),
    };
    worker?.postMessage(request, canvas ? [canvas] : []);
  }
}

const play = directive(EffectCanvas);

export const effectCanvas = (options: CanvasOptions) =>
  html`<div class="effects" aria-hidden="true"><canvas width="1" height="1" ${play(options)}></canvas></div>`;
