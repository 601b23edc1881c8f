// What wasm-bindgen exports for the Rust in this folder.
declare module "worker-glue" {
  export function fetch(request: Request, env: unknown, context: unknown): Promise<Response>;
  /** From workers-rs. If the instance has panicked, asking starts the next one. */
  export function __worker_init_state(): { instanceId: number };
  export class RoomObject {
    constructor(state: unknown, env: unknown);
    fetch(request: Request): Promise<Response>;
    alarm(): Promise<unknown>;
    webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void;
    webSocketClose(socket: WebSocket): void;
  }
}
