// A raid's phrases that are both shown and spoken.

import { shipTypes } from "../../../game/fleet.ts";
import { isKey, languageShown, type Phrase, t } from "../../../i18n/words.ts";
import type { Award, PartyHunt, PartyView, RaidView, TableRow } from "../../../protocol.ts";
import { namedPlayer } from "../phrases.ts";
import type { CallOut } from "./call-outs.ts";
import { type RaidParty, rivalOf } from "./standings.ts";

export const seaPhrase = ({ number, of }: RaidView): Phrase => ["raid.sea", { number, of }];

export function placeText(rank: number) {
  const key = `place.${new Intl.PluralRules(languageShown(), { type: "ordinal" }).select(rank)}`;
  return t(isKey(key) ? key : "place.other", { rank });
}

/** How far a player is from the nearest rival. */
export function gapPhrase(view: PartyView, row: TableRow): Phrase {
  const rival = rivalOf(view.table, row);
  if (!rival) return ["raid.points", { count: row.score }];
  const values = { ...namedPlayer(view, rival.player), points: t("raid.points", { count: Math.abs(rival.lead) }) };
  return [rival.lead > 0 ? "raid.ahead" : rival.lead < 0 ? "raid.behind" : "raid.level", values];
}

/** Only for a hunt that is over. */
export function huntEndPhrase({ sunk, sea, shots, shots_left }: PartyHunt): Phrase {
  if (sunk.length === sea.ships.length) return ["raid.sankAll", { shots: t("shots", { count: shots.length }) }];
  return [shots_left ? "raid.seaOver" : "raid.noShots"];
}

export function callOutPhrase(view: RaidParty, { kind, lane }: CallOut): Phrase {
  const ship = shipTypes(view.raid.sea).find(({ length }) => length === lane.sunk.at(-1));
  const shots = t("shots", { count: lane.shots });
  return [`callOut.${kind}`, { ...namedPlayer(view, lane.player), shots, ship: ship ? t(`ship.${ship.kind}`) : "" }];
}

const AWARD_UNITS = {
  sharpest: "shots",
  comeback: "award.places",
  longest_run: "hits",
  seas_won: "award.seas",
  climbed: "award.places",
  fleets: "award.fleetCount",
  run: "hits",
  ships: "award.shipCount",
  hits: "award.hitCount",
} as const;

export const awardText = ({ kind, count }: Award) =>
  t(`award.${kind}`, kind === "crew" ? {} : { amount: t(AWARD_UNITS[kind], { count }) });
