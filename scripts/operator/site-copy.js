// Home is a static file, so what depends on the site's address is written into a copy of the site as it is deployed.
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../lib/page.js";
import { ROOT } from "../lib/shell.js";

/** Copies the built site to `folder`, with HSTS and the address that link previews need. @param {string} folder @param {string} address */
export function copySiteFor(folder, address) {
  cpSync(join(ROOT, SITE), folder, { recursive: true });
  const [page, headers] = [join(folder, "index.html"), join(folder, "_headers")];
  writeFileSync(page, readFileSync(page, "utf8").replace(/("og:(?:url|image)" content=")\//g, `$1${address}/`));
  appendFileSync(headers, "\n/\n  Strict-Transport-Security: max-age=31536000\n");
}
