// WebKitGTK's MiniBrowser on a virtual display, driven by WebDriver.
import { once } from "node:events";
import { createServer } from "node:net";

/** The toolbar would keep the window from being narrower than 447 px. */
const SLIM_TOOLBAR = "button, entry { min-width: 0; margin: 0; padding: 0; border: 0; }";
const ARGS = [
  "--automation",
  // The driver has no log, so the console is read from what the browser prints.
  "--enable-write-console-messages-to-stdout=true",
];
/** A virtual display has no GPU. Compositing stays on: without it, a screenshot of a still page hangs. */
const NO_GPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

/** The driver does not tell which port it took if it is left to choose. */
async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

async function ask(url, request) {
  const response = await fetch(url, request);
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

const post = (url, body = {}) => ask(url, { method: "POST", body: JSON.stringify(body) });

export async function startWebKit(programs, viewport) {
  programs.write(".config/gtk-3.0/gtk.css", SLIM_TOOLBAR);
  const [, display] = await programs.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    ready: () => programs.output.match(/^(\d+)\n/m),
    // So that it removes its socket.
    stopWith: "SIGTERM",
  });
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  await programs.start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    ready: () => fetch(`${driver}/status`).catch(() => null),
    env: { DISPLAY: `:${display}`, NO_AT_BRIDGE: "1", ...NO_GPU },
  });

  const alwaysMatch = { "webkitgtk:browserOptions": { args: ARGS } };
  const { sessionId } = await post(`${driver}/session`, { capabilities: { alwaysMatch } });
  const session = `${driver}/session/${sessionId}`;
  const run = (script) => post(`${session}/execute/sync`, { script: `return ${script}`, args: [] });
  const toolbar = await run("outerHeight - innerHeight");
  await post(`${session}/window/rect`, { width: viewport.width, height: viewport.height + toolbar });

  return {
    run,
    open: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`),
    perform: (source) => post(`${session}/actions`, { actions: [source] }),
    screenshot: () => ask(`${session}/screenshot`),
    errors: () => programs.output.split("\n").filter((line) => /CONSOLE .*ERROR/.test(line)),
  };
}
