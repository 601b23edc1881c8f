// Questions about a sea: its size, its list of ships and its islands.

import { SEAS, type Sea, type SeaName } from "../protocol.ts";

/** How many cells a whole fleet covers, which is the number of hits that wins. */
export const fleetCells = ({ ships }: Sea) => ships.reduce((sum, length) => sum + length, 0);

/** The name by which a new game can ask for this sea. */
export const seaName = (sea: Sea) =>
  (Object.keys(SEAS) as SeaName[]).find((name) =>
    (["size", "ships", "islands"] as const).every((field) => String(SEAS[name][field]) === String(sea[field])),
  );
