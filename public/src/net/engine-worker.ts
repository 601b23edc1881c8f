// Runs the engine's `perform` (src/device) for the page, and posts null if it cannot. The engine keeps no state: each
// call brings the stored row, the time and a seed, and returns the reply and any new row.
import { initSync, perform } from "engine/engine.js";
import address from "engine/engine_bg.wasm";

// Streaming compilation would fail if a server gave the file the wrong content type.
const ready = fetch(address)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes))
  .then((module) => initSync({ module }));
const fail = () => postMessage(null);
ready.catch(fail);

addEventListener("message", ({ data: [request, now, seed] }) =>
  ready.then(() => postMessage(perform(request, now, seed))).catch(fail),
);
