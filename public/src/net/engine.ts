// The Rust engine, on a thread of its own, so that neither the computer nor a review holds up a tap.

import { newToken } from "../browser/random.ts";
import { startWorker } from "../browser/worker.ts";
import type { EngineReply, EngineRequest } from "../protocol.ts";

/** Long enough to download the engine on the slowest network. */
const TIMEOUT_MS = 40_000;

let worker: Worker | undefined;
let hasFailed = false;
/** The callbacks of the unanswered requests. The worker answers in order. */
const waiting: ((reply: EngineReply | null) => void)[] = [];

/** Fails every waiting request. The next request starts a new worker. */
function failAll() {
  worker?.terminate();
  [worker, hasFailed] = [undefined, true];
  for (const answer of waiting.splice(0)) answer(null);
}

const hasWebAssembly = "WebAssembly" in globalThis;

/** Starts the download before any request needs it. */
function start() {
  if (!hasWebAssembly) return;
  worker ??= Object.assign(startWorker(ENGINE_WORKER), {
    onerror: failAll,
    onmessage: ({ data }: MessageEvent) => (data ? waiting.shift()?.(JSON.parse(data)) : failAll()),
  });
}

/** Resolves with null if the engine cannot be loaded or run. */
function perform(request: EngineRequest): Promise<EngineReply | null> {
  start();
  return new Promise((answer) => {
    if (!worker) return answer(null);
    const timer = setTimeout(failAll, TIMEOUT_MS);
    waiting.push((reply) => {
      clearTimeout(timer);
      hasFailed = !reply;
      answer(reply);
    });
    worker.postMessage([JSON.stringify(request), Date.now(), newToken()]);
  });
}

/** False without WebAssembly, and from a failure to load until the engine next answers. A network may block its file. */
const canRun = () => hasWebAssembly && !hasFailed;

export const engine = { canRun, start, perform };

export type Engine = typeof engine;
