// What the owner has put in site.json. The build checks it first.

import site from "../../../site.json" with { type: "json" };

/** The game's name in each language. */
export const NAME: Record<string, string> = site.name;

/** Who offers the game, and where to find them. */
export const OWNER: { credit: string | null; link: string | null } = site;
