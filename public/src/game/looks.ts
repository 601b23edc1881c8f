// A player's creature, shape and colour. The first two tell 64 players apart without the colour.

import { MAX_PARTY_PLAYERS, type Seat } from "../protocol.ts";
import type { Side, View } from "./view.ts";

/** Each is at least as old as Emoji 12, so that old phones and televisions have it. */
const CREATURES = [..."🐙🐬🦀🐢🐳🐠🦈🐧🦑🐡🦐🐚🦦🐟🦞🐊"];
const SHAPES = ["round", "square", "hexagon", "shield"];
/** Light enough for dark text, and to be read on the night sea. Nine, so that one creature comes in four colours. */
const COLOURS = ["#ffd54f", "#ff9ec4", "#6fe3ff", "#ffab6b", "#b9f27c", "#c7a6ff", "#7fe8c3", "#9db8ff", "#f2e8d5"];

/** A stranger is the creature that they are named after, and the computer grows fiercer with its level. */
const OWN_CREATURES: Record<string, string> = {
  ...{
    Dolphin: "🐬",
    Falcon: "🦅",
    Swordfish: "🐟",
    Octopus: "🐙",
    Penguin: "🐧",
    Seagull: "🐦",
    Shark: "🦈",
    Whale: "🐳",
  },
  ...{ easy: "🐠", medium: "🦀", hard: "🦈" },
};

export const lookOf = (badge: number) => ({
  creature: CREATURES[badge % CREATURES.length] ?? "",
  shape: SHAPES[Math.floor(badge / CREATURES.length)],
  colour: COLOURS[badge % COLOURS.length] ?? "",
});

export type Look = ReturnType<typeof lookOf>;

/** `skip` gives the next candidates. */
function lookFor({ name, bot, aliased, badge }: Side, skip = 0): Look {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 65521, 0);
  const look = lookOf(badge ?? (hash + skip) % MAX_PARTY_PLAYERS);
  return {
    ...look,
    creature: (skip < CREATURES.length && OWN_CREATURES[bot ?? (aliased ? name : "")]) || look.creature,
  };
}

/**
 * Outside a party it follows from the name, so every screen agrees and a player keeps it from game to game. A guest
 * gives way to the host, so that the two never share a creature or a colour.
 */
export function lookIn({ host, guest }: View, seat: Seat) {
  const hosts = lookFor(host);
  if (seat === "host" || !guest) return hosts;
  for (let skip = 0; skip < MAX_PARTY_PLAYERS; skip++) {
    const look = lookFor(guest, skip);
    if (look.creature !== hosts.creature && look.colour !== hosts.colour) return look;
  }
  // A party's badges are fixed.
  return lookFor(guest);
}
