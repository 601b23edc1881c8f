// The Worker's module. It hands every event to the Rust.
import * as rust from "worker-glue";

export default { fetch: rust.fetch };

/** The class name is part of every deployment's stored state, so it must not change. */
export class RoomObject {
  /** @type {{ instanceId: number, object: rust.RoomObject } | undefined} */
  #awake;
  #wake;

  /** @param {unknown} state @param {unknown} env */
  constructor(state, env) {
    this.#wake = () => new rust.RoomObject(state, env);
    // At once, since waking is what has the runtime answer pings.
    this.#object();
  }

  /** A panic ends the WebAssembly instance that all objects share. Each then wakes again, as from hibernation. */
  #object() {
    const { instanceId } = rust.__worker_init_state();
    if (this.#awake?.instanceId !== instanceId) this.#awake = { instanceId, object: this.#wake() };
    return this.#awake.object;
  }

  /** @param {Request} request */
  fetch(request) {
    return this.#object().fetch(request);
  }

  alarm() {
    return this.#object().alarm();
  }

  /** @param {WebSocket} socket @param {string | ArrayBuffer} message */
  webSocketMessage(socket, message) {
    this.#object().webSocketMessage(socket, message);
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    this.#object().webSocketClose(socket);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    this.webSocketClose(socket);
  }
}
