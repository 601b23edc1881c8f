import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { GUEST_FLEET, openBattle } from "../../scripts/harness/client.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { expect, test } from "../support/fixtures.js";
import { cellsOf } from "../support/page-modules.js";

/** No Rust, and first the Node that the user ran npm with, however old. */
function pathWithoutRust() {
  const folders = process.env.PATH.split(delimiter).filter(
    (folder) => !existsSync(join(folder, "cargo")) && !folder.startsWith(ROOT),
  );
  return [dirname(process.env.npm_node_execpath ?? process.execPath), ...folders].join(delimiter);
}

let folder;
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "sufun-package-"));
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the packed command serves a real game with no Rust, and keeps rooms outside itself", async ({ ownServer }) => {
  const npm = (args, cwd) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });
  const tarball = npm(["pack", "--silent", "--pack-destination", folder], ROOT).trim();
  npm(["install", "--prefix", folder, "--no-audit", "--prefer-offline", join(folder, tarball)], folder);
  const packageFiles = () => readdirSync(join(folder, "node_modules/harb-al-sufun"), { recursive: true });
  const installed = packageFiles();

  const env = { ...process.env, PATH: pathWithoutRust(), XDG_DATA_HOME: join(folder, "data") };
  const command = [join(folder, "node_modules/.bin/harb-al-sufun")];
  const server = await ownServer({ command, ownState: true, spawn: { cwd: folder, env } });
  const { host, guest } = await openBattle(server.url, { mode: "streak" });
  for (const at of GUEST_FLEET.flatMap(cellsOf)) await host.fire(at);

  const page = await fetch(`${server.url}/r/${host.code}`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
  for (const [, path] of (await page.text()).matchAll(/(?:src|href)="(.*?)"/g)) {
    expect((await fetch(server.url + path)).status, path).toBe(200);
  }
  const notices = await (await fetch(`${server.url}/NOTICES.txt`)).text();
  expect(notices).toMatch(/lit-html\s+BSD 3-Clause.*tajawal.*SIL OPEN FONT LICENSE/s);

  const byNpx = () => ownServer({ command: ["npx", "harb-al-sufun"], ownState: true, spawn: { cwd: folder, env } });
  await expect(byNpx()).rejects.toThrow(/Another server is using the rooms/);
  await host.act("sync");
  await server.kill();
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const other = await byNpx();
    other.process.kill(signal);
    await other.ended();
  }
  await server.start();
  expect((await guest.again()).view).toMatchObject({ you: "guest", winner: "host" });

  // A second copy, with rooms of its own, and a mark by which its page is known.
  const [modules, second] = [join(folder, "node_modules"), join(folder, "node_modules/second-copy")];
  cpSync(join(modules, "harb-al-sufun"), second, { recursive: true });
  writeFileSync(join(second, "public/dist/mark.txt"), "second");
  const other = await ownServer({ command: [join(second, "scripts/serve.js")], spawn: { cwd: folder, env } });
  const marks = [server, other].map(async ({ url }) => (await fetch(`${url}/mark.txt`)).status);
  expect(await Promise.all(marks)).toEqual([404, 200]);
  expect(readdirSync(join(folder, "data/harb-al-sufun")).filter((name) => name.endsWith(".toml"))).toHaveLength(2);

  expect(packageFiles()).toEqual(installed);
  expect(existsSync(join(folder, "data/harb-al-sufun/.wrangler/state"))).toBe(true);
});
