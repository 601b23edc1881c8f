/** The address of the bundled `widgets/strike-worker.js`. The build fills it in. */
declare const STRIKE_WORKER: string;
/** The same, for `css/room.css`. */
declare const ROOM_STYLES: string;
/** The same, for `css/gathering.css`. */
declare const GATHERING_STYLES: string;
/** The same, for `css/local.css`. */
declare const LOCAL_STYLES: string;
/** The same, for `browser/engine-worker.js`. */
declare const ENGINE_WORKER: string;

/** What wasm-bindgen makes of `src/local`. */
declare module "engine/engine.js" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export function perform(ask: string, now: number, seed: string): string;
}
declare module "engine/engine_bg.wasm" {
  const address: string;
  export default address;
}
