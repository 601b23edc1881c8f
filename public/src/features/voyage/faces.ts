// The captains' portraits, drawn on a 48 × 48 grid.

import { html, svg } from "lit-html";
import type { Captain } from "../../protocol.ts";

type Layer = [colour: string, path: string];
/** `behind` is drawn before the head, and `over` after it. */
type Portrait = { sky: string; skin: string; clothes: string; behind?: Layer[]; over: Layer[] };

const BEARD = "M14 24c0 11 5 16 10 16s10-5 10-16c-2 5-5 5-10 4-5 1-8 1-10-4z";
const MOUSTACHE = "M17 30c2-3 5-3 7-2 2-1 5-1 7 2-3 0-5 0-7-1-2 1-4 1-7 1z";
const TURBAN = "M12 20C9 9 17 4 24 4s15 5 12 16c-4-4-8-5-12-4-4-1-8 0-12 4z";
const CAP = "M14 17l1-9c6-2 12-2 18 0l1 9c-7-2-13-2-20 0z";
const SCARF = "M24 6c-10 0-14 8-14 18 0 8-2 14-5 24h38c-3-10-5-16-5-24 0-10-4-18-14-18z";
const SCARF_EDGE = "M13 23c0-9 4-14 11-14s11 5 11 14c-2-5-6-8-11-8s-9 3-11 8z";

const PORTRAITS: Record<Captain, Portrait> = {
  Salim: {
    ...{ sky: "#2f7f9e", skin: "#c98f5e", clothes: "#f3ecdc" },
    over: [
      ["#f3ecdc", CAP],
      ["#d9d9d9", MOUSTACHE],
    ],
  },
  Maryam: {
    ...{ sky: "#c98a3c", skin: "#dba679", clothes: "#17695f" },
    behind: [["#1f8578", SCARF]],
    over: [["#17695f", SCARF_EDGE]],
  },
  Nuh: {
    ...{ sky: "#4c8c58", skin: "#a9703f", clothes: "#5c3d24" },
    over: [
      ["#2a1c14", BEARD],
      ["#c4552d", TURBAN],
    ],
  },
  Zahra: {
    ...{ sky: "#3d6cb3", skin: "#c48a5a", clothes: "#7c2c5c" },
    behind: [["#a03c78", SCARF]],
    over: [["#f0bc5a", SCARF_EDGE]],
  },
  Baraka: {
    ...{ sky: "#d9a441", skin: "#7a4a2b", clothes: "#2a5fa8" },
    over: [
      ["#a82a22", CAP],
      ["#1c120c", MOUSTACHE],
    ],
  },
  Majid: {
    ...{ sky: "#4b3f8f", skin: "#cf9a6b", clothes: "#a8721a" },
    over: [
      ["#eef0f2", BEARD],
      ["#fbf6e8", TURBAN],
      ["#f0bc5a", "M24 7l3 4-3 4-3-4z"],
    ],
  },
};

const draw = ([colour, path]: Layer) => svg`<path fill=${colour} d=${path}/>`;

export function face(captain: Captain) {
  const { sky, skin, clothes, behind = [], over } = PORTRAITS[captain];
  return html`<svg class="face" viewBox="0 0 48 48" aria-hidden="true">
    ${[[sky, "M0 0h48v48H0z"] as Layer, ...behind, [clothes, "M6 48c1-9 9-12 18-12s17 3 18 12z"] as Layer].map(draw)}
    <ellipse fill=${skin} cx="24" cy="24" rx="10" ry="12.5"/>${over.map(draw)}
    <path fill="none" stroke="#24140a" stroke-linecap="round" stroke-width="2.4" d="M20 23v.1M28 23v.1"/>
    <path fill="none" stroke="#5a2a18" stroke-linecap="round" stroke-width="1.1" d="M21 31.5q3 2 6 0M18 20l4-.6M30 20l-4-.6M24 24l-1 3h2"/>
  </svg>`;
}
