// Runs `perform` of src/local for the page. Null says that it could not.
import { initSync, perform } from "engine/engine.js";
import address from "engine/engine_bg.wasm";

// Not by streaming, which fails if a server gives the file another type.
const ready = fetch(address)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes))
  .then((module) => initSync({ module }));
const fail = () => postMessage(null);
ready.catch(fail);

addEventListener("message", ({ data: [ask, now, seed] }) =>
  ready.then(() => postMessage(perform(ask, now, seed))).catch(fail),
);
