// What a search engine is given.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { copySiteFor } from "../../scripts/operator/site-copy.js";
import { expect, test } from "../support/fixtures.js";

const PAGES = ["ar", "en", "fr"].flatMap((code) =>
  ["", "rules", "teachers", "privacy"].map((slug) => `/${code}/${slug}`),
);

const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

test("robots.txt leads to a sitemap of pages that name each other and have no script @quick", async ({ server }) => {
  const get = async (address) => (await fetch(new URL(address, server.url))).text();
  const [sitemap] = all(await get("/robots.txt"), /^Sitemap: (.*)$/gm);
  expect(sitemap).toBe(`${server.url}/sitemap.xml`);
  expect(all(await get(sitemap), /<loc>(.*?)</g)).toEqual(["/", ...PAGES].map((path) => server.url + path));
  const titles = new Set();
  for (const path of PAGES) {
    const response = await fetch(server.url + path, { redirect: "manual" });
    const page = await response.text();
    expect([response.status, response.headers.get("x-robots-tag")], path).toEqual([200, null]);
    expect(all(page, /rel="canonical" href="(.*?)"/g)).toEqual([path]);
    expect(all(page, /hreflang="\w\w" href="(.*?)"/g)).toEqual(
      ["ar", "en", "fr"].map((code) => `/${code}${path.slice(3)}`),
    );
    expect(page, path).not.toMatch(/<script|\{\w+\}|>about\./);
    titles.add(...all(page, /<title>(.*?)</g));
  }
  expect(titles.size).toBe(PAGES.length);
  for (const path of ["/", "/en/"]) expect(await get(path)).toMatch(/<title>[^<]*Battleship/);
});

test("short addresses lead to the pages, and no room is for search engines @quick", async ({ server }) => {
  for (const [from, to] of [
    ["/rules", "/ar/rules"],
    ["/privacy", "/ar/privacy"],
    ["/en", "/en/"],
  ])
    expect((await fetch(server.url + from)).url).toBe(server.url + to);
  for (const path of ["/r/482913", "/c/482913", "/tv/482913", "/482913"]) {
    const response = await fetch(server.url + path);
    expect(response.headers.get("x-robots-tag"), path).toBe("noindex");
    expect(await response.text()).not.toMatch(/canonical|hreflang/);
  }
});

test("a deployed copy has every address in full, and its sitemap and robots.txt are static files @quick", () => {
  const [folder, address] = [test.info().outputPath("site"), "https://play.example.com"];
  copySiteFor(folder, address);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  for (const name of ["index.html", "fr/index.html", "en/rules.html"]) {
    const links = all(read(name), /rel="(?:canonical|alternate)"[^>]* href="(.*?)"/g);
    expect(links.map((link) => link.slice(0, address.length + 1))).toEqual(Array(5).fill(`${address}/`));
  }
  expect(read("robots.txt")).toContain(`Sitemap: ${address}/sitemap.xml`);
  expect(read("sitemap.xml")).toContain(`<loc>${address}/ar/teachers</loc>`);
});
