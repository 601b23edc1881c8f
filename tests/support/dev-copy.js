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

/** Two strings that a test may change: one that a first visit fetches, and one that comes with a game. */
export const TITLE = { file: "public/src/i18n/en.ts", text: /(?<=pageTitle: ).*(?=,)/ };
export const VICTORY = { file: "public/src/i18n/game/en.ts", text: '"Victory!"' };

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
      const before = readFileSync(path, "utf8");
      // Otherwise the test would wait for a rebuild that never comes.
      expect(before).toMatch(from);
      writeFileSync(path, before.replace(from, to));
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
    const files = async () => (await (await get("/")).text()).match(/\/assets\/[\w-]+\.js/g) ?? [];
    const statuses = (paths) => Promise.all(paths.map(async (path) => (await get(path)).status));
    async function deploy({ file, text }, to) {
      const old = await files();
      edit(file, text, JSON.stringify(to));
      await afterRebuild(() => statuses(old)).toContain(404);
      await afterRebuild(async () => new Set(await statuses(await files()))).toEqual(new Set([200]));
    }
    await use(Object.assign(devCopy, { deploy }));
  },
});
