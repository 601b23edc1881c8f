import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { openRoom } from "../../scripts/harness/client.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { runNode } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";

const INSPECTOR_PATHS = ["/cdn-cgi/explorer", "/cdn-cgi/local/explorer"].flatMap((path) => [`${path}/`, `${path}/api`]);

async function expectNoInspector(server) {
  for (const path of INSPECTOR_PATHS) expect((await fetch(server.url + path)).status, path).toBe(404);
}

test("npm start listens on loopback, has no storage inspector, and stops whole", async ({ ownServer }) => {
  const server = await ownServer({ command: ["npm", "start", "--"] });
  expect((await server.printed(/Ready on (\S+)/))[1]).toBe(server.url);
  await expectNoInspector(server);
  server.process.kill("SIGTERM");
  await server.ended();
  await expect(fetch(server.url)).rejects.toThrow();
});

for (const signal of ["SIGHUP", "SIGKILL"]) {
  test(`the server stops with npm start at ${signal}`, async ({ ownServer }) => {
    const server = await ownServer({ command: ["npm", "start", "--"] });
    server.process.kill(signal);
    await server.ended();
    await expect(fetch(server.url)).rejects.toThrow();
  });
}

test("a second server on a data folder says why it will not start, and a crash leaves no lock", async ({
  ownServer,
}) => {
  const first = await ownServer();
  const host = await openRoom(first.url);
  const second = () => ownServer({ ownState: true, args: [`--persist-to=${first.folder}/.`] });
  await expect(second()).rejects.toThrow(/Another server is using the rooms in .* --persist-to/);
  await host.act("sync");
  first.process.kill("SIGKILL");
  await first.ended();
  await (await second()).kill();
  await first.start();
  expect((await host.again()).view.you).toBe("host");
});

test("--lan listens on every interface, and prints its address with a QR code", async ({ ownServer }) => {
  const server = await ownServer({ args: ["--lan"] });
  const { port } = new URL(server.url);
  expect((await server.printed(/Ready on (\S+)/))[1]).toBe(`http://0.0.0.0:${port}`);
  await expectNoInspector(server);
  const addresses = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === "IPv4" && !internal);
  const [, printed] = await server.printed(/scan this or open (\S+)|on no network/);
  expect(addresses.length ? addresses.map(({ address }) => `http://${address}:${port}`) : [undefined]).toContain(
    printed,
  );
  expect(server.output.includes("\u001b[47m")).toBe(addresses.length > 0);
});

test("with no toolchain, it says in one line what to install", () => {
  const env = { PATH: "", XDG_CACHE_HOME: test.info().outputPath() };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/run.js", "start"], {
    cwd: ROOT,
    env,
    encoding: "utf8",
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Install Node 22.19 or later and rustup .* micromamba.\n$/);
});

test("a step of the set-up prints one line, and on failure the end of its log", async () => {
  const cache = test.info().outputPath();
  const noisy = (code) =>
    `for (let line = 1; line <= 100; line++) console.error("line", line); process.exitCode = ${code}`;
  const script = `
    import { main } from "./scripts/lib/shell.js";
    import { step } from "./scripts/lib/steps.js";
    await main(async () => {
      await step("Good", (exec) => exec("node", ["-e", process.env.GOOD]));
      await step("Bad", (exec) => exec("node", ["-e", process.env.BAD]));
    });`;
  const env = { XDG_CACHE_HOME: cache, GOOD: noisy(0), BAD: noisy(3), FORCE_COLOR: "0" };
  const { code, printed } = await runNode(["--input-type=module", "-e", script], env);
  expect(code).toBe(3);
  expect(printed).toMatch(/^▸ Good\n✓ Good {2}\d+ s\n▸ Bad\n✗ Bad {2}\d+ s\n\nline 61\n(line \d+\n){39}\nFailed: /);
  const log = readFileSync(printed.match(/The whole log is in (.*)/)[1], "utf8");
  expect(log.match(/^\[(Good|Bad)\] line/gm)).toHaveLength(200);
});
