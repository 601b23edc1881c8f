// The choice of a Rust, with a stand-in for rustup, whose downloads need the internet.
import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { runNode } from "../support/command.js";
import { expect, test } from "../support/fixtures.js";

const SET_UP = `
  import { main } from "./scripts/lib/shell.js";
  import { BUILD_ADVICE, useNode, useRust } from "./scripts/lib/toolchain.js";
  await main(async () => {
    await useNode(BUILD_ADVICE);
    await useRust();
    console.log("PATH is", process.env.PATH);
  });`;

function machineWith(rustVersion, addTarget = ': > "$0.added"') {
  const bin = test.info().outputPath("bin");
  mkdirSync(bin, { recursive: true });
  const program = (name, body) => writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  program("rustc", `echo rustc ${rustVersion}`);
  program(
    "rustup",
    `if [ "$*" = "target add wasm32-unknown-unknown" ]; then ${addTarget}
    elif [ -e "$0.added" ]; then echo wasm32-unknown-unknown; fi`,
  );
  symlinkSync(process.execPath, join(bin, "node"));
  return {
    bin,
    program,
    hasTarget: () => existsSync(join(bin, "rustup.added")),
    setUp: (PATH = bin, more = {}) =>
      runNode(["--input-type=module", "-e", SET_UP], { PATH, XDG_CACHE_HOME: dirname(bin), ...more }),
  };
}

test("rustup is given the WebAssembly target once, and nothing is put before it on the PATH", async () => {
  const { bin, hasTarget, setUp } = machineWith("1.91.0");
  expect((await setUp()).printed).toContain("✓ Adding Rust's WebAssembly target");
  expect(hasTarget()).toBe(true);
  const path = bin + delimiter + dirname(process.execPath);
  expect(await setUp(path)).toEqual({ code: 0, printed: `PATH is ${path}\n` });
});

test("a Rust that is too old is left alone, with a message that says what to install", async () => {
  const { hasTarget, setUp } = machineWith("1.90.0");
  expect(await setUp()).toEqual({ code: 1, printed: expect.stringContaining("Rust 1.91 or later") });
  expect(hasTarget()).toBe(false);
});

test("when rustup cannot add the target, its reason is shown", async () => {
  const { setUp } = machineWith("1.91.0", "echo no network; exit 1");
  expect(await setUp()).toEqual({ code: 1, printed: expect.stringContaining("no network") });
});

test("on Cloudflare's hosted builds, and nowhere else, a missing rustup is installed", async () => {
  const { bin, program, setUp } = machineWith("1.96.0");
  const [cargo, installed] = [join(dirname(bin), "cargo"), join(dirname(bin), "cargo/bin")];
  mkdirSync(installed, { recursive: true });
  renameSync(join(bin, "rustup"), join(bin, "to-install"));
  program("curl", 'echo "$@" > "$0.asked"');
  program("sh", `echo "$@" > "$0.asked"; /bin/cp ${bin}/to-install ${installed}/rustup; : > ${installed}/rustup.added`);
  expect((await setUp(bin, { CARGO_HOME: cargo })).code).toBe(1);
  expect(existsSync(join(bin, "curl.asked"))).toBe(false);

  const hosted = await setUp(bin, { CARGO_HOME: cargo, WORKERS_CI: "1" });
  expect(hosted).toEqual({ code: 0, printed: expect.stringContaining(`PATH is ${installed}${delimiter}`) });
  expect(readFileSync(join(bin, "curl.asked"), "utf8")).toContain("https://sh.rustup.rs");
  expect(readFileSync(join(bin, "sh.asked"), "utf8")).toMatch(/ -y .*--target=wasm32-unknown-unknown/);
});
