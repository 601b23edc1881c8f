// Tajawal's own metrics sit its text high in the line. Safari has no `ascent-override`, so the files are corrected.
/** @import { Plugin } from "esbuild" */
import { readFileSync } from "node:fs";

/** In ems. They centre a line beside an icon. */
const [ASCENT, DESCENT] = [0.92, 0.28];

/** Where the font's directory gives a table's offset, and then its length. @param {Buffer} bytes TrueType @param {string} tag */
const entryOf = (bytes, tag) => bytes.subarray(0, 12 + 16 * bytes.readUInt16BE(4)).indexOf(tag) + 8;

/** Sets all three places where a browser may look for a line's height. @param {Buffer} bytes */
function setMetrics(bytes) {
  const table = (/** @type {string} */ tag) => bytes.readUInt32BE(entryOf(bytes, tag));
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

/** No browser draws with them. Version 3 of their table is its header alone. @param {Buffer} bytes */
function dropGlyphNames(bytes) {
  const entry = entryOf(bytes, "post");
  bytes.writeUInt32BE(0x0003_0000, bytes.readUInt32BE(entry));
  bytes.writeUInt32BE(32, entry + 4);
}

/** @type {Plugin} */
export const centredFonts = {
  name: "centred-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      const { compress, decompress } = await import("woff2-encoder");
      const font = Buffer.from(await decompress(readFileSync(path)));
      setMetrics(font);
      dropGlyphNames(font);
      // The tables' checksums are not kept in WOFF2, so they need no mending.
      return { contents: await compress(font), loader: "file" };
    });
  },
};
