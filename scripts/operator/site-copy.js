// The pages are static files, so what depends on the site's address is written into a copy of the site as it is deployed.
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../lib/page.js";
import { ROOT } from "../lib/shell.js";
import { applyAddress } from "../lib/static-pages.js";

/** Copies the built site to `folder`, with HSTS and its address. @param {string} folder @param {string} address */
export function copySiteFor(folder, address) {
  cpSync(join(ROOT, SITE), folder, { recursive: true });
  applyAddress(folder, address);
  appendFileSync(join(folder, "_headers"), "\n/\n  Strict-Transport-Security: max-age=31536000\n");
}
