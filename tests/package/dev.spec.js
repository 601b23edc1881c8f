import { openBattle } from "../../scripts/harness/client.js";
import { afterRebuild, test } from "../support/dev-copy.js";
import { expect } from "../support/fixtures.js";

test("`npm run dev` serves an edit to the Rust, and keeps its rooms", async ({ devCopy }) => {
  const policy = async () => (await devCopy.get("/api/nothing")).headers.get("referrer-policy");
  const { host } = await openBattle(devCopy.url);
  expect(await policy()).toBe("no-referrer");

  await devCopy.printed(/Watching for edits/);
  devCopy.copyCompiled();
  devCopy.edit("src/cloudflare/http.rs", '"no-referrer"', '"same-origin"');
  await devCopy.printed(/Rebuilt/);
  await afterRebuild(policy).toBe("same-origin");
  expect((await host.again()).view).toMatchObject({ you: "host", phase: "battle" });
});
