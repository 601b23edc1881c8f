/** The voyage's ranks, each with the stars that earn it. */
const RANKS = [
  ["sailor", 1],
  ["navigator", 10],
  ["officer", 24],
  ["captain", 40],
  ["commodore", 55],
  ["admiral", 70],
] as const;

export type Rank = (typeof RANKS)[number][0];

/** A player has none before their first star. */
export const rankFor = (stars: number) => RANKS.filter(([, least]) => least <= stars).pop()?.[0];

export const nextRank = (stars: number) => RANKS.find(([, least]) => least > stars);
