import { html, nothing } from "lit-html";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  anchor:
    "M12 8a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5v13M8 11.5h8M4 14c.5 4.5 4 7 8 7s7.5-2.5 8-7M4 14l2.5 1.5M20 14l-2.5 1.5",
  bell: "M4.5 17.5h15l-2-3V10a5.5 5.5 0 0 0-11 0v4.5zM10 21h4",
  book: "M12 7C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 2 2-2 5-2.5 8.5-2V5C17 4.5 14 5 12 7v13",
  bracket: "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
  cards: "M4 11h16v9H4zM6 7.5h12M8.5 4h7",
  chart: "M4 4v16h16M8 15l3.5-4.5 3 2.5L20 6",
  chat: "M4 20l1.2-4.2A8.2 8.2 0 1 1 8.3 19zM9.3 9c.4 3 2.7 5.3 5.7 5.7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chip: "M7 7h10v10H7zM10 7V3.5M14 7V3.5M10 17v3.5M14 17v3.5M7 10H3.5M7 14H3.5M17 10h3.5M17 14h3.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  covered: "M3 10c5 6 13 6 18 0M12 14.5V18M6.5 13l-2 3M17.5 13l2 3",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
  flag: "M6 21V4c4.5-2 8.5 2.5 13 .5v9c-4.5 2-8.5-2.5-13-.5",
  friends:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20c.5-7.5 12.5-7.5 13 0M16 4.5c3 1 3 5 0 6M18 14.7c2 .8 3.3 2.5 3.5 5.3",
  globe: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  home: "M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5.5h4V20h4V10",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  pause: "M8.5 5v14M15.5 5v14",
  rank: "M5 12l7-5 7 5M5 18l7-5 7 5",
  phone:
    "M8.5 3h7A1.5 1.5 0 0 1 17 4.5v15a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19.5v-15A1.5 1.5 0 0 1 8.5 3zM11 17.5h2",
  play: "M8 5v14l11-7z",
  previous: "M15 5l-7 7 7 7",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20h.1M17.5 20H20v-2.5",
  rotate: "M19.5 13.5a7.7 7.7 0 1 1-2-7L20 9M20 4v5h-5",
  screen: "M3 5h18v12H3zM8.5 20.5h7",
  search: "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L20.5 20.5",
  share: "M12 15V3.5M8 7l4-3.5L16 7M7 11H5v9.5h14V11h-2",
  smile: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM8.2 14c1.6 3 6 3 7.6 0M9 9.5v.5M15 9.5v.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6.5c3 3.2 3 7.8 0 11",
  sun: "M7 15a5 5 0 0 1 10 0M12 4v2.5M4.5 7.5l1.8 1.8M19.5 7.5l-1.8 1.8M2.5 15h19M7 19.5h10",
  tablet: "M3 6h18v12H3zM12 6v12M7.5 12h.1M16.5 12h.1",
  target: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14zM12 2v6M12 16v6M2 12h6M16 12h6",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 4.5 4 5M17 6h3.5c0 3-1 4.5-4 5M12 14v6M8 20h8",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  wait: "M6.5 3.5h11M6.5 20.5h11M8 3.5C8 11 16 13 16 20.5M16 3.5C16 11 8 13 8 20.5",
};

export type IconName = keyof typeof PATHS;

/** For an icon that only one feature has, and that a first visit should not fetch. */
export const strokeIcon = (path: string, name?: IconName) =>
  html`<svg class="icon" data-icon=${name ?? nothing} viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = (name: IconName) => strokeIcon(PATHS[name], name);
