// A headless Firefox, driven by WebDriver BiDi.
import { once } from "node:events";
import { join } from "node:path";
import { firefoxPath } from "../../scripts/lib/engines.js";

/** Remote control turns off most of Firefox's own traffic. With no names looked up, the rest has nowhere to go. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** Gives a function that sends a command and resolves with its result. */
async function connect(url, onEvent) {
  const socket = new WebSocket(url);
  const waiting = new Map();
  let lastId = 0;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "event") onEvent(message.params);
    else waiting.get(message.id)(message);
  };
  const closed = once(socket, "close").then(() => ({ error: "Firefox has gone", message: url }));
  await Promise.race([once(socket, "open"), closed]);
  return async (method, params) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error, message } = await Promise.race([new Promise((resolve) => waiting.set(id, resolve)), closed]);
    waiting.delete(id);
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

export async function startFirefox(programs, viewport) {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  programs.write("profile/user.js", lines.join("\n"));
  const profile = join(programs.home, "profile");
  const args = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  const [, address] = await programs.start(firefoxPath(), args, {
    ready: () => programs.output.match(/BiDi listening on (\S+)\n/),
    env: { MOZ_CRASHREPORTER_DISABLE: "1" },
  });

  const errors = [];
  const send = await connect(`${address}/session`, ({ level, text }) => level === "error" && errors.push(text));
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("session.subscribe", { events: ["log.entryAdded"], contexts: [context] });
  await send("browsingContext.setViewport", { context, viewport });

  return {
    async run(script) {
      // As JSON, since BiDi's own form wraps every value in its type.
      const expression = `(async () => JSON.stringify((await ${script}) ?? null))()`;
      const { result, exceptionDetails } = await send("script.evaluate", {
        expression,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    errors: () => errors,
  };
}
