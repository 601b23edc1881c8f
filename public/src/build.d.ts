// What scripts/lib/page.js provides at build time.

declare const EFFECT_WORKER: string;
declare const ENGINE_WORKER: string;
/** JSON: the address of each feature's index.css, by the name of its folder. */
declare const FEATURE_STYLES: string;

/** What wasm-bindgen makes of src/device. */
declare module "engine/engine.js" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export function perform(request: string, now: number, seed: string): string;
}
declare module "engine/engine_bg.wasm" {
  const address: string;
  export default address;
}
