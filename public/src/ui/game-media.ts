// The sounds and icons that home does without. They load with the first feature.

export { play } from "../browser/sound.ts";

export const ICONS = {
  bracket: "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
  chat: "M4 20l1.2-4.2A8.2 8.2 0 1 1 8.3 19zM9.3 9c.4 3 2.7 5.3 5.7 5.7",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
  flag: "M6 21V4c4.5-2 8.5 2.5 13 .5v9c-4.5 2-8.5-2.5-13-.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  pause: "M8.5 5v14M15.5 5v14",
  previous: "M15 5l-7 7 7 7",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v.1M14 20h.1M17.5 20H20v-2.5",
  rotate: "M19.5 13.5a7.7 7.7 0 1 1-2-7L20 9M20 4v5h-5",
  screen: "M3 5h18v12H3zM8.5 20.5h7",
  share: "M12 15V3.5M8 7l4-3.5L16 7M7 11H5v9.5h14V11h-2",
  smile: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM8.2 14c1.6 3 6 3 7.6 0M9 9.5v.5M15 9.5v.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6.5c3 3.2 3 7.8 0 11",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  wait: "M6.5 3.5h11M6.5 20.5h11M8 3.5C8 11 16 13 16 20.5M16 3.5C16 11 8 13 8 20.5",
};
