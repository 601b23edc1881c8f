// What the organiser means to start next, and how long that should take.

import { seaName } from "../../game/sea.ts";
import type { EditionFormat, PartyCommand, PartyView } from "../../protocol.ts";
import { MAX_RAID_SEAS, RAID_SECONDS } from "../../protocol.ts";

export const RAID_MINUTES = [10, 20, 30] as const;
export const LONGER_SECONDS = 180;
/** The slowest of several matches takes about half as long again as one duel. */
const SLOWEST_MATCH = 1.5;
const DUEL_MINUTES = { classic: 7, quick: 3 };

export interface Plan {
  format: EditionFormat;
  minutes: number;
  /** The time for each of a raid's seas. */
  seconds: number;
}

/** Seas that end early make up for the pauses between them. */
export const seasIn = ({ minutes, seconds }: Plan) => Math.min(MAX_RAID_SEAS, Math.round((minutes * 60) / seconds));

/** The last edition again, or a short raid. */
export function defaultPlan({ edition, format, raid }: PartyView): Plan {
  const length = raid ? (raid.of * raid.seconds) / 60 : 0;
  return {
    format: edition && format === "knockout" ? "knockout" : "raid",
    minutes: RAID_MINUTES.findLast((minutes) => minutes - 5 < length) ?? RAID_MINUTES[0],
    seconds: raid?.seconds === LONGER_SECONDS ? LONGER_SECONDS : RAID_SECONDS,
  };
}

/** Whether the party was made with another sea or mode for its knockouts, which suggests that one is coming. */
export const hasOwnTerms = ({ mode, sea }: PartyView) => mode !== "classic" || seaName(sea) !== "classic";

/** Each stage but the final waits for its slowest match. */
export function knockoutMinutes({ players, sea }: PartyView) {
  const stages = Math.ceil(Math.log2(Math.max(2, players.length)));
  const minutes = DUEL_MINUTES[seaName(sea) ?? "classic"] * (1 + (stages - 1) * SLOWEST_MATCH);
  return minutes < 10 ? Math.round(minutes) : Math.round(minutes / 5) * 5;
}

export function startCommand({ edition }: PartyView, plan: Plan, without: number[] = []): PartyCommand {
  const { format, seconds } = plan;
  return { type: "start", edition, without, format, ...(format === "raid" ? { seas: seasIn(plan), seconds } : {}) };
}
