import { html, nothing } from "lit-html";
import type { ICONS } from "./game-media.ts";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  anchor:
    "M12 8a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5v13M8 11.5h8M4 14c.5 4.5 4 7 8 7s7.5-2.5 8-7M4 14l2.5 1.5M20 14l-2.5 1.5",
  bell: "M4.5 17.5h15l-2-3V10a5.5 5.5 0 0 0-11 0v4.5zM10 21h4",
  book: "M12 7C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 2 2-2 5-2.5 8.5-2V5C17 4.5 14 5 12 7v13",
  cards: "M4 11h16v9H4zM6 7.5h12M8.5 4h7",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L20 6",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chip: "M7 7h10v10H7zM10 7V3.5M14 7V3.5M10 17v3.5M14 17v3.5M7 10H3.5M7 14H3.5M17 10h3.5M17 14h3.5",
  close: "M6 6l12 12M18 6L6 18",
  covered: "M3 10c5 6 13 6 18 0M12 14.5V18M6.5 13l-2 3M17.5 13l2 3",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20c.5-7.5 12.5-7.5 13 0M16 4.5c3 1 3 5 0 6M18 14.7c2 .8 3.3 2.5 3.5 5.3",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5.5h4V20h4V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  rank: "M5 12l7-5 7 5M5 18l7-5 7 5",
  phone:
    "M8.5 3h7A1.5 1.5 0 0 1 17 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19.5v-15A1.5 1.5 0 0 1 8.5 3zM11 17.5h2",
  play: "M8 5v14l11-7z",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L20.5 20.5",
  sun: "M7 15a5 5 0 0 1 10 0M12 4v2.5M4.5 7.5l1.8 1.8M19.5 7.5l-1.8 1.8M2.5 15h19M7 19.5h10",
  tablet: "M3 6h18v12H3zM12 6v12M7.5 12h.1M16.5 12h.1",
  target: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 4.5 4 5M17 6h3.5c0 3-1 4.5-4 5M12 14v6M8 20h8",
};

export type IconName = keyof typeof PATHS | keyof typeof ICONS;

const loaded: Partial<Record<IconName, string>> = PATHS;

export const addIcons = (paths: typeof ICONS) => Object.assign(loaded, paths);

/** For an icon that only one feature has, and that a first visit should not fetch. */
export const strokeIcon = (path: string, name?: IconName) =>
  html`<svg class="icon" data-icon=${name ?? nothing} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = (name: IconName) => strokeIcon(loaded[name] ?? "", name);
