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

test("site.json renames the game everywhere, and a wrong value stops the build with its reason", async ({
  devCopy,
}) => {
  const text = async (path) => (await devCopy.get(path)).text();
  await devCopy.printed(/Watching for edits/);
  devCopy.edit("site.json", '"address": null', '"address": "play.example.com"');
  await devCopy.printed(/site.json: address must be/);

  const name = { ar: "أساطيل", en: "Fleets", fr: "Flottes" };
  const site = { name, credit: "Example School", link: "https://example.com/", address: "https://play.example.com" };
  devCopy.edit("site.json", /.*/s, JSON.stringify(site));
  await devCopy.printed(/Rebuilt/);
  await afterRebuild(() => text("/robots.txt")).toContain("https://play.example.com/sitemap.xml");
  await afterRebuild(() => text("/en/")).toMatch(/<title>Fleets.*href="https:..example.com.".*Example School/s);
  const built = (await text("/sw.js")).match(/\/assets\/[\w-]+\.js/g);
  for (const path of ["/", "/manifest.webmanifest", "/ar/rules", "/fr/teachers", ...built])
    expect(await text(path), path).not.toMatch(/حرب السفن|Harb al-Sufun/);
});
