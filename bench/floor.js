// The least that any room could do on this runtime: write one row and tell two sockets.
// The platform's objects are typed as `any`, since nothing else here needs their declarations.

const STATE = { type: "state", phase: "battle" };

/** A real game's views by turn, once they have been PUT. Sending them shows what their size alone costs. @type {string[]} */
let views = [];

export class RoomObject {
  /** @param {any} ctx */
  constructor(ctx) {
    this.ctx = ctx;
  }

  fetch() {
    const { 0: client, 1: server } = new /** @type {any} */ (globalThis).WebSocketPair();
    this.ctx.acceptWebSocket(server);
    server.send(JSON.stringify(STATE));
    const upgrade = { status: 101, webSocket: client, headers: { "sec-websocket-protocol": "sufun.v1" } };
    return new Response(null, upgrade);
  }

  /** @param {WebSocket} sender @param {string} text */
  webSocketMessage(sender, text) {
    const { id, turn } = JSON.parse(text);
    this.ctx.storage.kv.put("room", text);
    const view = views[turn] ?? JSON.stringify({ ...STATE, turn: turn + 1 });
    sender.send(`${view.slice(0, -1)},"id":${id}}`);
    for (const socket of this.ctx.getWebSockets()) if (socket !== sender) socket.send(view);
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    socket.close();
  }
}

let rooms = 0;

export default {
  /** @param {Request} request @param {any} env */
  async fetch(request, env) {
    if (request.method === "PUT") {
      views = await request.json();
      return new Response();
    }
    if (request.method === "POST") return Response.json({ code: String(++rooms) }, { status: 201 });
    return env.ROOMS.getByName(request.url).fetch(request);
  },
};
