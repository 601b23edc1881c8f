// Writes what search engines read: the static pages, the sitemap and robots.txt.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./shell.js";

const SOURCE = "public/src/features/about/index.ts";
/** The sitemap and robots.txt need the site's address. If it is not known, the Worker fills these in as it serves them. */
const TEMPLATES = "templates";
const RELATIVE_ADDRESS = /((?:rel="(?:canonical|alternate)"[^>]* href|"og:(?:url|image)" content)=")\//g;

/** @typedef {{ address: string, alternates: Record<string, string>, text: string }} StaticPage */

/** Runs the page's own templates in a stand-in for a browser. @param {string[]} styles @returns {Promise<StaticPage[]>} */
async function render(styles) {
  const [{ build }, { Window }] = await Promise.all([import("esbuild"), import("happy-dom")]);
  const options = { absWorkingDir: ROOT, entryPoints: [SOURCE], bundle: true, globalName: "about" };
  const { outputFiles } = await build({ ...options, write: false });
  const window = new Window();
  const pages = await window.eval(`${outputFiles[0]?.text}; about.staticPages(${JSON.stringify(styles)})`);
  await window.happyDOM.close();
  return pages;
}

/** @param {Pick<StaticPage, "address" | "alternates">[]} pages */
function sitemap(pages) {
  const entries = pages.map(({ address, alternates }) => {
    const links = Object.entries(alternates).map(
      ([code, href]) => `<xhtml:link rel="alternate" hreflang="${code}" href="{address}${href}"/>`,
    );
    return `<url><loc>{address}${address}</loc>${links.join("")}</url>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
${entries.join("")}</urlset>
`;
}

/** The policy forbids a `style` attribute, so each one moves to a stylesheet. @param {string} text @param {string[]} found */
const withoutInlineStyles = (text, found) =>
  text.replace(/ style="([^"]*)"/g, (_, style) => {
    if (!found.includes(style)) found.push(style);
    return ` data-style="${found.indexOf(style)}"`;
  });

/**
 * Returns the names that it wrote at the top of the site.
 * @param {string} site its folder @param {string[]} styles the stylesheets' addresses
 */
export async function writeStaticPages(site, styles) {
  const [pages, inline] = [await render([...styles, "/pictures.css"]), /** @type {string[]} */ ([])];
  const files = {
    ...Object.fromEntries(
      pages.map(({ address, text }) => [
        `${address.slice(1).replace(/\/$/, "/index")}.html`,
        withoutInlineStyles(text, inline),
      ]),
    ),
    "pictures.css": inline.map((style, index) => `[data-style="${index}"]{${style}}\n`).join(""),
    [`${TEMPLATES}/sitemap.xml`]: sitemap([{ address: "/", alternates: pages[0]?.alternates ?? {} }, ...pages]),
    // Rooms stay open to crawlers, which must fetch one to preview its link or to see its `noindex`.
    [`${TEMPLATES}/robots.txt`]: "User-agent: *\nDisallow: /api/\n\nSitemap: {address}/sitemap.xml\n",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(site, name)), { recursive: true });
    writeFileSync(join(site, name), text);
  }
  return Object.keys(files).map((name) => name.replace(/\/.*/, ""));
}

/** Writes in full each address that search engines and link previews read. @param {string} site its folder @param {string} address */
export function applyAddress(site, address) {
  const read = (/** @type {string} */ name) => readFileSync(join(site, name), "utf8");
  for (const name of readdirSync(site, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html")))
    writeFileSync(join(site, name), read(name).replace(RELATIVE_ADDRESS, `$1${address}/`));
  for (const name of readdirSync(join(site, TEMPLATES)))
    writeFileSync(join(site, name), read(join(TEMPLATES, name)).replaceAll("{address}", address));
}
