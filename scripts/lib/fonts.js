// Tajawal's own metrics sit its text high in the line. Safari has no `ascent-override`, so the files are corrected.
/** @import { Plugin } from "esbuild" */
import { readFileSync } from "node:fs";

/** In ems. They centre a line beside an icon. */
const [ASCENT, DESCENT] = [0.92, 0.28];

/** Sets all three places where a browser may look for a line's height. @param {Uint8Array} font TrueType */
function setMetrics(font) {
  const bytes = Buffer.from(font.buffer, font.byteOffset, font.byteLength);
  const directory = bytes.subarray(0, 12 + 16 * bytes.readUInt16BE(4));
  const table = (/** @type {string} */ tag) => bytes.readUInt32BE(directory.indexOf(tag) + 8);
  const em = bytes.readUInt16BE(table("head") + 18);
  const [ascent, descent] = [Math.round(ASCENT * em), Math.round(DESCENT * em)];
  /** @param {number} start @param {number[]} values */
  function write(start, values) {
    for (const [index, value] of values.entries()) bytes.writeInt16BE(value, start + 2 * index);
  }
  write(table("hhea") + 4, [ascent, -descent, 0]);
  // The typographic ascent, descent and gap, then Windows' own two.
  write(table("OS/2") + 68, [ascent, -descent, 0, ascent, descent]);
}

/** @type {Plugin} */
export const centredFonts = {
  name: "centred-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      const { compress, decompress } = await import("woff2-encoder");
      const font = await decompress(readFileSync(path));
      setMetrics(font);
      // The tables' checksums are not kept in WOFF2, so they need no mending.
      return { contents: await compress(font), loader: "file" };
    });
  },
};
