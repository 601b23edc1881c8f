// `npm run dev` in a copy of the project, which a test may edit.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { test as base, expect } from "./fixtures.js";

const PROJECT = [
  "build",
  "public",
  "scripts",
  "src",
  "Cargo.lock",
  "Cargo.toml",
  "package.json",
  "package-lock.json",
  "site.json",
  "wrangler.toml",
];

const COMPILED = [
  "target/tool",
  ...["release", "engine"].flatMap((name) => [`target/${name}`, `target/wasm32-unknown-unknown/${name}`]),
];

export const ENGLISH = "public/src/i18n/en.ts";

/** A rebuild takes as long as the machine needs, so only the test's own timeout ends the wait. */
export const afterRebuild = (read) => expect.poll(read, { timeout: 0 });

export const test = base.extend({
  async devCopy({ ownServer }, use) {
    const folder = mkdtempSync(join(tmpdir(), "sufun-dev-"));
    for (const name of PROJECT) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    const server = await ownServer({ command: ["npm", "run", "dev", "--"], spawn: { cwd: folder } });
    const get = (path) => fetch(server.url + path).catch(() => new Response(null, { status: 503 }));
    function edit(file, from, to) {
      const path = join(folder, file);
      writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    }
    /** Saves compiling every dependency. A shared target folder would leak a test's edits into the project's build. */
    function copyCompiled() {
      for (const name of COMPILED.filter((name) => existsSync(join(ROOT, name))))
        cpSync(join(ROOT, name), join(folder, name), { recursive: true, preserveTimestamps: true });
    }
    await use(Object.assign(server, { get, edit, copyCompiled }));
    await server.kill();
    rmSync(folder, { recursive: true });
  },

  /** `deploy` edits a string, and waits until the page that has it is served. */
  async site({ devCopy }, use) {
    const { get, edit } = devCopy;
    const script = async () => (await (await get("/")).text()).match(/href="([^"]*)" data-language="en"/)?.[1];
    async function deploy(from, to) {
      const old = await script();
      edit(ENGLISH, from, to);
      await afterRebuild(async () => (await get(old)).status).toBe(404);
      await afterRebuild(async () => (await get(await script())).text()).toContain(to);
    }
    await use(Object.assign(devCopy, { deploy }));
  },
});
