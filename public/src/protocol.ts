// Generated from the Rust by `UPDATE_WIRE_TYPES=1 npm test -- rust`. Do not edit.
// src/protocol/constants.rs explains the constants.

export type Cell = string;
export type Ship = string;
export type Fleet = Array<Ship>;
export type Seat = "host" | "guest";
export type Mode = "classic" | "streak" | "salvo" | "long";
export type Sea = { size: number, ships: Array<number>, islands: Array<Cell>, };
export type SeaName = "classic" | "quick";
export type Weapon = "sonar" | "torpedo" | "barrage";
export type Sounding = { at: Cell, count: number, };
export type Move = { at: Cell, weapon?: Weapon, 
/**
 * The cells that a torpedo or a barrage fired at, in order.
 */
cells?: Array<Cell>, 
/**
 * The number of ship cells that a sonar found.
 */
count?: number, };
export type BattleMove = { by: Seat, 
/**
 * The shots that its player was sure of, this one included, if that was more than 1.
 */
shots_left?: number, at: Cell, weapon?: Weapon, 
/**
 * The cells that a torpedo or a barrage fired at, in order.
 */
cells?: Array<Cell>, 
/**
 * The number of ship cells that a sonar found.
 */
count?: number, };
export type HuntView = { sea: Sea, moves: Array<Move>, shots: Array<Cell>, hits: Array<Cell>, sunk: Array<Ship>, weapons: Array<Weapon>, soundings: Array<Sounding>, shots_left: number | null, over: boolean, fleet: Fleet | null, };
export type Level = "easy" | "medium" | "hard";
export type Code = string;
export type Pass = string;
export type Seconds = number;
export type Emoji = "hello" | "nice" | "ouch" | "think" | "hurry" | "gg";
export type Alias = "Dolphin" | "Falcon" | "Swordfish" | "Octopus" | "Penguin" | "Seagull" | "Shark" | "Whale";
export type Reason = "already_fired" | "already_locked" | "bad_cell" | "bad_fleet" | "bad_message" | "bad_method" | "bad_name" | "bad_subscription" | "name_taken" | "no_claim" | "no_guest" | "no_player" | "no_room" | "no_weapon" | "not_allowed" | "not_found" | "not_seated" | "not_your_turn" | "room_full" | "seat_in_use" | "stale" | "too_fast" | "too_few" | "too_large" | "unavailable" | "upgrade_required" | "wrong_phase";
export type NameError = "empty" | "too_long";
export type Gender = "male" | "female";
export type Refusal = { reason: Reason, 
/**
 * An explanation for developers. It never quotes the input, which could hold a secret.
 */
detail: string, 
/**
 * With `bad_name`: what was wrong with it.
 */
cause?: NameError, 
/**
 * With `unavailable`, once the day's quota is spent: when it resets, in milliseconds since 1970.
 */
resumes_at?: number, 
/**
 * With a refusal to `enter`: the player who has that name, or one that looks like it.
 */
player?: number, };
export type Command = { "type": "sync" } | { "type": "join", round: number, name: string, gender?: Gender, } | { "type": "lock", round: number, fleet: Array<string>, } | { "type": "fire", round: number, turn: number, at: Cell, weapon?: Weapon, } | { "type": "helm", round: number, } | { "type": "resign", round: number, } | { "type": "abandon", round: number, } | { "type": "show", round: number, } | { "type": "rematch", round: number, want: boolean, } | { "type": "vacate", round: number, } | { "type": "eject", round: number, } | { "type": "claim", round: number, seat: Seat, } | { "type": "admit", round: number, ticket: string, allow: boolean, } | { "type": "confirm", round: number, } | { "type": "revoke", round: number, undo: boolean, } | { "type": "invite", open: boolean, } | { "type": "review", round: number, } | { "type": "react", emoji: Emoji, } | { "type": "notify", subscription: PushSubscriptionJSON | null, } | { "type": "visibility", visible: boolean, };
export type RoundStart = "create" | "rematch" | "vacate" | "undo";
export type RoomPhase = "placing" | "battle" | "over";
export type Ending = "sunk" | "resigned" | "walkover" | "cancelled";
export type Arranger = "queue" | "gathering";
export type ParentParty = { code: Code, friendly: boolean, };
export type SeatKey = "first" | "second";
export type SeatClaim = { seat: Seat, ticket: string, yours: boolean, };
export type Side = { name: string, gender?: Gender, bot: Level | null, online: boolean, keys: number, ready: boolean, wins: number, rematch: boolean, shots: Array<Cell>, hits: Array<Cell>, sunk: Array<Ship>, weapons: Array<Weapon>, soundings: Array<Sounding>, shown: Fleet | null, auto: boolean, clock_placed: boolean, clock_shots: Array<Cell>, };
export type View = { protocol: number, code: Code, mode: Mode, sea: Sea, arsenal: boolean, arranged: Arranger | null, gathering: ParentParty | null, clock: Seconds | null, due_in: number | null, you: Seat | null, key: SeatKey | null, round: number, began: RoundStart, phase: RoomPhase, turn: number, order: string, 
/**
 * Only with the arsenal. Otherwise `order` and `shots` say the same, and this would double a view's size.
 */
moves: Array<BattleMove> | null, to_move: Seat | null, shots_left: number | null, winner: Seat | null, ending: Ending | null, fleet: Fleet | null, host: Side, guest: Side | null, claim: SeatClaim | null, can_undo: boolean, undone_by: Seat | null, turned_out: boolean, };
export type ShotResult = "miss" | "hit" | "sunk";
export type ReviewedShot = { by: Seat, at: Cell, weapon?: Weapon, result: ShotResult, 
/**
 * The chance that the move had of hitting anything, from 0 to 1.
 */
chance: number, 
/**
 * The cell with the highest chance.
 */
best: Cell, best_chance: number, 
/**
 * The chance that each cell of the sea had, in reading order and in whole percent.
 */
chances: Array<number>, };
export type Message = { "type": "state" } & View | { "type": "hunt" } & HuntView | { "type": "refused" } & Refusal | { "type": "review", round: number, shots: Array<ReviewedShot>, } | { "type": "react", by: Seat, emoji: Emoji, } | { "type": "invitation", pass: Pass | null, open_for: number | null, } | { "type": "waiting" } | { "type": "matched", code: Code, };
export type PartyCommand = { "type": "sync" } | { "type": "enter", name: string, gender?: Gender, } | { "type": "remove", player: number, } | { "type": "restore", player: number, } | { "type": "door", open: boolean, } | { "type": "start", edition: number, without: Array<number>, sea?: SeaName, format?: EditionFormat, seas?: number, seconds?: number, } | { "type": "fire", edition: number, number: number, at: Cell, } | { "type": "next", edition: number, number: number, during?: RaidStage, } | { "type": "hold", edition: number, number: number, } | { "type": "race" } | { "type": "inspect", player: number, } | { "type": "review", player?: number, } | { "type": "finish", edition: number, } | { "type": "appoint", player: number, } | { "type": "friendly", want: boolean, } | { "type": "claim", player: number, } | { "type": "admit", player: number, ticket: string, allow: boolean, } | { "type": "invite", open: boolean, } | { "type": "notify", subscription: PushSubscriptionJSON | null, } | { "type": "visibility", visible: boolean, };
export type PartyPhase = "open" | "playing" | "over";
export type PartyPlayer = { id: number, name: string, gender?: Gender, online: boolean, titles: number, badge: number, };
export type Format = "knockout" | "raid" | "challenge";
export type EditionFormat = "knockout" | "raid";
export type TableRow = { player: number, score: number, shots: number, rank: number | null, gained: number, };
export type RaidStage = "sea" | "pause";
export type AwardKind = "sharpest" | "comeback" | "longest_run" | "seas_won" | "climbed" | "fleets" | "run" | "ships" | "hits" | "crew";
export type Award = { player: number, kind: AwardKind, count: number, };
export type RaidView = { number: number, of: number, seconds: number, sea: Sea, stage: RaidStage, due_in: number | null, fleet: Fleet | null, heat: Array<number>, awards: Array<Award>, };
export type PartyHunt = { type: "hunt", edition: number, number: number, of: number, player: number, score: number, due_in: number | null, sea: Sea, moves: Array<Move>, shots: Array<Cell>, hits: Array<Cell>, sunk: Array<Ship>, weapons: Array<Weapon>, soundings: Array<Sounding>, shots_left: number | null, over: boolean, fleet: Fleet | null, };
export type Lane = { player: number, shots: number, hits: number, sunk: Array<number>, score: number, done: boolean, };
export type Race = { type: "race", edition: number, number: number, lanes: Array<Lane>, place: number | null, hunting: number, };
export type Match = { stage: number, slot: number, players: [number | null, number | null], room: Code | null, winner: number | null, unopposed: boolean, cancelled: boolean, };
export type PlayerClaim = { player: number, ticket: string, yours: boolean, };
export type Standings = { protocol: number, code: Code, mode: Mode, sea: Sea, clock: Seconds, edition: number, phase: PartyPhase, door_open: boolean, players: Array<PartyPlayer>, departed: Array<PartyPlayer>, matches: Array<Match>, champion: number | null, offer: number | null, friendlies: Array<[number, number]>, format: Format, table: Array<TableRow>, raid: RaidView | null, author: string | null, author_gender?: Gender, };
export type Role = { type: "gathering", organiser: boolean, deputy: number | null, you: number | null, your_room: Code | null, claims: Array<PlayerClaim>, removed: Array<number>, };
export type PartyView = Role & Standings;
export type CreateRoomBody = { name: string, gender?: Gender | null, token: string, bot?: Level | null, mode?: Mode | null, sea?: SeaName | null, arsenal?: boolean | null, clock?: Seconds | null, };
export type CreatePartyBody = { token: string, mode?: Mode | null, sea?: SeaName | null, clock?: Seconds | null, };
export type CreateChallengeBody = { name: string, gender?: Gender | null, token: string, fleet: Array<string>, sea?: SeaName | null, };
export type CreatedBody = { code: Code, pass: Pass, };
export type HealthBody = { version: string, };
export type StatsBody = { today: number, days: { [key in number]: { [key in string]: number } }, };
export type PushKeyBody = { key: string, };
export type NoticeEvent = "joined" | "place" | "turn" | "over" | "rematch" | "match" | "result" | "reminder";
export type Notice = { code: Code, event: NoticeEvent, 
/**
 * The other player. A stranger and a removed player have none.
 */
name: string | null, 
/**
 * The player's hits and the opponent's, once a battle has begun.
 */
score: [number, number] | null, 
/**
 * Whether the player won, once the round has a winner.
 */
won: boolean | null, 
/**
 * The shots that a challenge's hunter took.
 */
shots: number | null, };
export type Rating = "easy" | "medium" | "hard" | "expert";
export type PuzzleClues = { 
/**
 * The ship cells in each row, from the top.
 */
rows: Array<number>, 
/**
 * The ship cells in each column, from A.
 */
columns: Array<number>, 
/**
 * How many of the hunt's first moves were given.
 */
given: number, 
/**
 * How hard its hardest step is.
 */
rating: Rating, };
export type Line = { "row": number } | { "column": number };
export type Why = { "kind": "wrong_pencil" } | { "kind": "fill", line: Line, } | { "kind": "continues", at: Cell, } | { "kind": "alongside" } | { "kind": "covers", length: number, } | { "kind": "no_room" } | { "kind": "rules_out", length: number, } | { "kind": "starves", ship: Ship, line: Line, };
export type Step = { why: Why, cells: Array<Cell>, 
/**
 * Otherwise they are water.
 */
is_ship: boolean, };
export type Captain = "Salim" | "Maryam" | "Nuh" | "Zahra" | "Baraka" | "Majid";
export type TaskHunt = { sea: Sea, budget: number, weapons?: Array<Weapon>, 
/**
 * How many ships start with a hit. Those are the hunt's first moves, and are outside the budget.
 */
wounded?: number, };
export type TaskGame = { "hunt": TaskHunt } | { "puzzle": { sea: Sea, rating: Rating, } } | { "duel": { sea: Sea, level: Level, captain?: Captain, mode?: Mode, arsenal?: boolean, } };
export type EngineRequest = { "practice": { name: string, bot: Level, mode: Mode, sea?: SeaName, arsenal?: boolean, } } | { "pair": { host: string, guest: string, mode: Mode, sea?: SeaName, arsenal?: boolean, } } | { "daily": { day: string, } } | { "task": TaskGame } | { "hint": { row: string, pencilled: Array<Cell>, } } | { "say": { row: string, seat: Seat | null, text: string, } } | { "review": PlayedGame };
export type EngineReply = { 
/**
 * The row to store, if it is new or has changed. The page must store it before it shows the reply.
 */
row: string | null, 
/**
 * The message that answers a `say` or a `review`. A row that cannot be read gives none.
 */
reply: string | null, 
/**
 * Why no game was made.
 */
refusal: Refusal | null, 
/**
 * What a new puzzle shows besides its hunt.
 */
clues: PuzzleClues | null, 
/**
 * The answer to a `hint`.
 */
step: Step | null, };
export type PlayedGame = { sea: Sea, arsenal: boolean, moves: Array<PlayedMove>, host: Findings, guest: Findings, };
export type PlayedMove = { by: Seat, at: Cell, weapon?: Weapon, count?: number, };
export type Findings = { hits: Array<Cell>, sunk: Array<Ship>, };

export const PROTOCOL = 4;
export const SUBPROTOCOL = "sufun.v1";
export const PASS_SUBPROTOCOL_PREFIX = "pass.";
export const PASS_HEADER = "x-pass";
export const EXPIRY_HEADER = "sunset";
export const PING = "ping";
export const PONG = "pong";
export const MAX_NAME_GRAPHEMES = 20;
export const MAX_NAME_BYTES = 200;
export const MIN_CODE_DIGITS = 6;
export const MAX_CODE_DIGITS = 8;
export const TOKEN_DIGITS = 32;
export const PASS_DIGITS = 16;
export const CHANGED_HEADER = "last-modified";
export const LONG_TURN_MISSES = 5;
export const DEFAULT_CLOCK_SECONDS = 30;
export const CLOCK_CHOICES = [15,30,60] as const;
export const PLACING_TIME_IN_SHOTS = 4;
export const PING_INTERVAL_MS = 3000;
export const DAY_MS = 86400000;
export const RAID_SHOTS = 30;
export const RAID_SECONDS = 120;
export const RAID_PAUSE_SECONDS = 12;
export const MAX_RAID_SEAS = 15;
export const MAX_PARTY_PLAYERS = 64;
export const SEATS = ["host","guest"] as const;
export const MODES = ["classic","streak","salvo","long"] as const;
export const SEAS: Record<SeaName, Sea> = {"classic":{"islands":[],"ships":[5,4,3,3,2],"size":10},"quick":{"islands":[],"ships":[4,3,2],"size":7}};
export const WEAPONS = ["sonar","torpedo","barrage"] as const;
export const LEVELS = ["easy","medium","hard"] as const;
export const EMOJIS = ["hello","nice","ouch","think","hurry","gg"] as const;
export const CLOSE_MATCHED = 1000;
export const CLOSE_SEAT_REPLACED = 4001;
export const CLOSE_WATCHER_REPLACED = 4003;
export const CLOSE_NO_ROOM = 4004;
export const CLOSE_TOO_FAST = 4008;
export const CLOSE_BAD_FRAME = 4009;
export const CLOSE_UNAVAILABLE = 4010;
export const CLOSE_QUEUE_FULL = 4011;
export const CLOSE_SILENT = 4012;
export const CLOSE_QUOTA_SPENT = 4013;
export const SEGMENT_HOME = "";
export const SEGMENT_DEMO = "demo";
export const SEGMENT_FIND = "find";
export const SEGMENT_DAILY = "daily";
export const SEGMENT_VOYAGE = "voyage";
export const SEGMENT_LOCAL = "local";
export const SEGMENT_ROOM = "r";
export const SEGMENT_TV = "tv";
export const SEGMENT_CHALLENGE = "c";
export const SEGMENT_HIDE = "hide";
export const SEGMENT_RIVALS = "rivals";
export const SEGMENT_MOVE = "move";
