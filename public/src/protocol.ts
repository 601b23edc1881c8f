// Made from the Rust types by `UPDATE_WIRE_TYPES=1 npm test -- rust`.
export type Cell = string;
export type Ship = string;
export type Fleet = Array<Ship>;
export type Seat = "host" | "guest";
export type Mode = "classic" | "streak" | "salvo";
export type Level = "easy" | "medium" | "hard";
export type Code = string;
export type Emoji = "hello" | "nice" | "ouch" | "think" | "hurry" | "gg";
export type Command = { "type": "sync" } | { "type": "join", round: number, name: string, } | { "type": "lock", round: number, fleet: Array<string>, } | { "type": "fire", round: number, turn: number, at: Cell, } | { "type": "helm", round: number, } | { "type": "resign", round: number, } | { "type": "abandon", round: number, } | { "type": "show", round: number, } | { "type": "rematch", round: number, want: boolean, } | { "type": "vacate", round: number, } | { "type": "eject", round: number, } | { "type": "claim", round: number, seat: Seat, } | { "type": "admit", round: number, ticket: string, allow: boolean, } | { "type": "confirm", round: number, } | { "type": "revoke", round: number, undo: boolean, } | { "type": "invite", open: boolean, } | { "type": "review", round: number, } | { "type": "react", emoji: Emoji, };
export type Beginning = "create" | "rematch" | "vacate" | "undo";
export type PhaseName = "placing" | "battle" | "over";
export type Ending = "sunk" | "resigned" | "walkover" | "cancelled";
export type Arranger = "queue" | "gathering";
export type Alias = "Dolphin" | "Falcon" | "Swordfish" | "Octopus" | "Penguin" | "Seagull" | "Shark" | "Whale";
export type Within = { code: Code, friendly: boolean, };
export type GatheringCommand = { "type": "sync" } | { "type": "enter", name: string, } | { "type": "remove", player: number, } | { "type": "restore", player: number, } | { "type": "door", open: boolean, } | { "type": "start", edition: number, without: Array<number>, } | { "type": "finish", edition: number, } | { "type": "appoint", player: number, } | { "type": "friendly", want: boolean, } | { "type": "claim", player: number, } | { "type": "admit", player: number, ticket: string, allow: boolean, } | { "type": "invite", open: boolean, };
export type GatheringPhase = "open" | "playing" | "over";
export type Entrant = { id: number, name: string, online: boolean, titles: number, };
export type Match = { stage: number, slot: number, players: [number | null, number | null], room: Code | null, winner: number | null, unopposed: boolean, cancelled: boolean, };
export type PlaceClaim = { player: number, ticket: string, yours: boolean, };
export type Standings = { code: Code, mode: Mode, clock: number, edition: number, phase: GatheringPhase, door_open: boolean, players: Array<Entrant>, departed: Array<Entrant>, matches: Array<Match>, champion: number | null, offer: number | null, friendlies: Array<[number, number]>, };
export type Role = { type: "gathering", organiser: boolean, deputy: number | null, you: number | null, your_room: Code | null, claims: Array<PlaceClaim>, removed: Array<number>, };
export type Key = "first" | "second";
export type OpenClaim = { seat: Seat, ticket: string, yours: boolean, };
export type Side = { name: string, bot: Level | null, online: boolean, keys: number, ready: boolean, wins: number, rematch: boolean, shots: Array<Cell>, hits: Array<Cell>, sunk: Array<Ship>, shown: Fleet | null, auto: boolean, clock_placed: boolean, clock_shots: Array<Cell>, };
export type View = { code: Code, mode: Mode, arranged: Arranger | null, gathering: Within | null, clock: number | null, due_in: number | null, you: Seat | null, key: Key | null, round: number, began: Beginning, phase: PhaseName, turn: number, order: string, to_move: Seat | null, shots_left: number | null, winner: Seat | null, ending: Ending | null, fleet: Fleet | null, host: Side, guest: Side | null, claim: OpenClaim | null, can_undo: boolean, undone_by: Seat | null, turned_out: boolean, };
export type Reason = "already_fired" | "already_locked" | "bad_fleet" | "bad_message" | "bad_method" | "bad_name" | "name_taken" | "no_claim" | "no_guest" | "no_player" | "no_room" | "not_allowed" | "not_found" | "not_seated" | "not_your_turn" | "room_full" | "seat_in_use" | "stale" | "too_fast" | "too_few" | "too_large" | "unavailable" | "upgrade_required" | "wrong_phase";
export type NameError = "empty" | "too_long";
export type Refusal = { 
/**
 * For programs.
 */
reason: Reason, 
/**
 * For developers. It never quotes the input, which could hold a secret.
 */
detail: string, 
/**
 * With `bad_name`: what was wrong with it.
 */
cause?: NameError, 
/**
 * With `unavailable`, once the day's allowance is spent: when it resets, in milliseconds since 1970.
 */
resumes_at?: number, 
/**
 * With a refusal to `enter`: the player who has that name, or one that looks like it.
 */
player?: number, };
export type ShotResult = "miss" | "hit" | "sunk";
export type ReviewedShot = { 
/**
 * Who fired.
 */
by: Seat, 
/**
 * Where.
 */
at: Cell, 
/**
 * What came of it.
 */
result: ShotResult, 
/**
 * The chance that it had of hitting, from 0 to 1.
 */
chance: number, 
/**
 * The cell with the highest chance.
 */
best: Cell, 
/**
 * That cell's chance.
 */
best_chance: number, };
export type Message = { "type": "state" } & View | { "type": "refused" } & Refusal | { "type": "review", round: number, shots: Array<ReviewedShot>, } | { "type": "react", by: Seat, emoji: Emoji, } | { "type": "invitation", pass: string | null, open_for: number | null, } | { "type": "waiting" } | { "type": "matched", code: Code, };
export type Progress = { wins: number, shots: Array<Cell>, hits: Array<Cell>, sunk: Array<Ship>, };
export type Practice = { name: string, bot: Level, mode: Mode, round: number, 
/**
 * With none, it is still being placed.
 */
fleet: Fleet | null, host: Progress, guest: Progress, };
export type Ask = { "practice": { name: string, bot: Level, mode: Mode, } } | { "take_over": Practice } | { "pair": { host: string, guest: string, mode: Mode, } } | { "daily": { day: string, } } | { "say": { row: string, seat: Seat | null, text: string, } };
export type Performed = { 
/**
 * The row to store, if it is new or has changed. The reply is not true until it is stored.
 */
row: string | null, 
/**
 * The message that answers a `say`. A row that cannot be read gives none.
 */
reply: string | null, 
/**
 * Why no game was made.
 */
refusal: Refusal | null, 
/**
 * A daily sea's.
 */
par: number | null, };
