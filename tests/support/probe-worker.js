// Wraps the built Worker, unchanged, to count from outside what its rooms do.
// Locally the Worker and its objects share one isolate, so GET /api/probe reads the counts and wakes no room.
import "./probe-memory.js";
import game, { RoomObject as GameRoom } from "../../build/index.js";
import { memoryBytes } from "./probe-memory.js";

const WRITES = ["put", "setAlarm", "deleteAll"];
const SPENT = "Exceeded allowed rows written in Durable Objects free tier.";

const counts = {};
const realNow = Date.now;
/**
 * The platform's methods that throw for now. GET /api/probe/fail/a,b names them. There are also `spent` and `requests`,
 * for the free plan's rows and requests, and `alarm`, for a handler that always fails.
 */
let failing = [];

function makeFallible(owner, methods) {
  for (const method of methods) {
    const real = owner[method].bind(owner);
    owner[method] = (...args) => {
      if (failing.includes("spent") && WRITES.includes(method)) throw new Error(SPENT);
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
      makeFallible(ctx.storage.kv, ["put"]);
    }
    this.room = new GameRoom(ctx, env);
    if (env.STATS_FAULT && ctx.id.name === "tally") this.room.fetch = () => this.refuse(env.STATS_FAULT);
  }

  refuse(how) {
    this.counts.refused = (this.counts.refused ?? 0) + 1;
    return how === "hangs" ? scheduler.wait(3_600_000) : new Response(null, { status: 500 });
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
    if (handler === "alarm" && failing.includes("alarm")) {
      this.counts.failedAlarms = (this.counts.failedAlarms ?? 0) + 1;
      throw new Error("The alarm was made to fail");
    }
    const result = await this.room[handler](...args);
    const changes = this.changesSoFar();
    // Deleting the database, with its one row, starts the count again.
    this.counts.rows += changes < this.changes ? 1 : changes - this.changes;
    this.changes = changes;
    this.counts[handler]++;
    return result;
  };
}

/** Counts the calls to the real rate limiter for tries of a code. */
function withTriesCounted(env) {
  const limit = (options) => {
    counts.tries = (counts.tries ?? 0) + 1;
    return env.TRY_LIMIT.limit(options);
  };
  // workers-rs checks a binding's class by its name.
  return { ...env, TRY_LIMIT: { constructor: env.TRY_LIMIT.constructor, limit } };
}

export default {
  fetch(request, env, ctx) {
    if (request.url.endsWith("/api/probe")) return Response.json(counts);
    if (request.url.endsWith("/api/probe/memory")) return Response.json(memoryBytes());
    if (request.url.endsWith("/api/probe/trap")) {
      // The next time the Rust reads the clock, its instance traps, as it would on a panic.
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
    if (failing.includes("requests") && !request.url.endsWith("end-of-log"))
      return new Response("error code: 1027", { status: 429 });
    // Makes every request draw the same codes.
    if (env.SAME_SEED) crypto.getRandomValues = (bytes) => bytes.fill(7);
    return game.fetch(request, env.COUNT_TRIES ? withTriesCounted(env) : env, ctx);
  },
};
