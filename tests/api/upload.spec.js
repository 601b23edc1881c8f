import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";

test("the Worker's upload is under 500 KB gzipped @quick", () => {
  const files = ["index.js", "index_bg.wasm"].map((name) =>
    readFileSync(new URL(`../../build/${name}`, import.meta.url)),
  );
  expect(gzipSync(Buffer.concat(files)).length).toBeLessThan(500_000);
});
