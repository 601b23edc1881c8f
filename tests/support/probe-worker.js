// Wraps the built Worker, unchanged, to count from outside what its rooms do.
// Locally the Worker and its objects share one isolate, so GET /api/probe reads the counts and wakes no room.
import "./probe-memory.js";
import game, { RoomObject as GameRoom } from "../../build/index.js";
import { memoryBytes } from "./probe-memory.js";

const counts = {};
const realNow = Date.now;
/** The platform's methods that throw for now. GET /api/probe/fail/a,b names them. */
let failing = [];

function makeFallible(owner, methods) {
  for (const method of methods) {
    const real = owner[method].bind(owner);
    owner[method] = (...args) => {
      if (failing.includes(method)) throw new Error(`${method} was made to fail`);
      return real(...args);
    };
  }
}

export class RoomObject {
  constructor(ctx, env) {
    this.sql = ctx.storage.sql;
    counts[ctx.id.name] ??= {
      wakes: 0,
      fetch: 0,
      webSocketMessage: 0,
      webSocketClose: 0,
      webSocketError: 0,
      alarm: 0,
      rows: 0,
    };
    this.counts = counts[ctx.id.name];
    this.counts.wakes++;

    if (env.FALLIBLE) {
      makeFallible(ctx, ["acceptWebSocket", "getWebSockets", "setWebSocketAutoResponse"]);
      makeFallible(ctx.storage, ["setAlarm", "deleteAll"]);
    }
    this.room = new GameRoom(ctx, env);
    this.untagged = Boolean(env.UNTAGGED_CALLS);
    if (env.TALLY && ctx.id.name === "tally") this.room.fetch = () => this.refuse(env.TALLY);
  }

  refuse(how) {
    this.counts.refused = (this.counts.refused ?? 0) + 1;
    return how === "hangs" ? scheduler.wait(3_600_000) : new Response(null, { status: 500 });
  }

  /** Leaves of a call only what release 1 sent and read, and notes that. */
  async withoutTag(request) {
    const untagged = new Request(request);
    untagged.headers.delete("x-call");
    this.counts.calls ??= [];
    this.counts.calls.push({
      hash: untagged.headers.get("x-token-hash"),
      body: untagged.body && (await untagged.clone().json()),
    });
    return untagged;
  }

  /** SQLite's own count of rows written, the alarm's included. */
  changesSoFar() {
    return this.sql.exec("SELECT total_changes() AS rows").one().rows;
  }
}

for (const handler of ["fetch", "webSocketMessage", "webSocketClose", "webSocketError", "alarm"]) {
  RoomObject.prototype[handler] = async function (...args) {
    // Not in the constructor: after that, wrangler writes a row of its own, which production does not have.
    this.changes ??= this.changesSoFar();
    if (handler === "fetch" && this.untagged) args[0] = await this.withoutTag(args[0]);
    const result = await this.room[handler](...args);
    const changes = this.changesSoFar();
    // Deleting the database, with its one row, starts the count again.
    this.counts.rows += changes < this.changes ? 1 : changes - this.changes;
    this.changes = changes;
    this.counts[handler]++;
    return result;
  };
}

export default {
  fetch(request, env, ctx) {
    if (request.url.endsWith("/api/probe")) return Response.json(counts);
    if (request.url.endsWith("/api/probe/memory")) return Response.json(memoryBytes());
    if (request.url.endsWith("/api/probe/trap")) {
      // The Rust's next look at the clock ends its instance, as a panic would.
      Date.now = () => {
        Date.now = realNow;
        throw new WebAssembly.RuntimeError("a trap was asked for");
      };
      return new Response();
    }
    if (request.url.includes("/api/probe/fail/")) {
      failing = request.url.split("/").at(-1).split(",");
      return new Response();
    }
    // Makes every request draw the same codes.
    if (env.SAME_SEED) crypto.getRandomValues = (bytes) => bytes.fill(7);
    return game.fetch(request, env, ctx);
  },
};
