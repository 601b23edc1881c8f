// The page's addresses. app/router.ts reads them back.
import {
  SEGMENT_CHALLENGE,
  SEGMENT_DAILY,
  SEGMENT_DEMO,
  SEGMENT_FIND,
  SEGMENT_HIDE,
  SEGMENT_LOCAL,
  SEGMENT_MOVE,
  SEGMENT_RIVALS,
  SEGMENT_ROOM,
  SEGMENT_TV,
  SEGMENT_VOYAGE,
} from "../protocol.ts";

export const DEMO_ADDRESS = `/${SEGMENT_DEMO}`;
export const FIND_ADDRESS = `/${SEGMENT_FIND}`;
export const DAILY_ADDRESS = `/${SEGMENT_DAILY}`;
export const VOYAGE_ADDRESS = `/${SEGMENT_VOYAGE}`;
export const HIDE_ADDRESS = `/${SEGMENT_HIDE}`;
export const RIVALS_ADDRESS = `/${SEGMENT_RIVALS}`;
export const MOVE_ADDRESS = `/${SEGMENT_MOVE}`;

/** A party has the same address as a room. */
export const roomAddress = (code: string) => `/${SEGMENT_ROOM}/${code}`;
/** It opens what a room's address does, and has a link preview of its own. */
export const challengeAddress = (code: string) => `/${SEGMENT_CHALLENGE}/${code}`;
export const tvAddress = (code: string) => `/${SEGMENT_TV}/${code}`;
export const localAddress = (id: string) => `/${SEGMENT_LOCAL}/${id}`;
/** The demo ends with a way back to the room whose invitation led to it. */
export const demoAddress = (room: string | null) => (room ? `${DEMO_ADDRESS}?room=${room}` : DEMO_ADDRESS);

/** What `/?play=` starts, for a link that leads straight into a game. */
export const QUICK_STARTS = ["friend", "party", "computer"] as const;
export type QuickStart = (typeof QUICK_STARTS)[number];
