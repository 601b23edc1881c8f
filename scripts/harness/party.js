// A party's clients, for the tests, the benchmark, the pictures and the smoke check.
/** @import { Match, Role, Standings } from "../../public/src/protocol.ts" */
import { Client, GUEST_FLEET, HOST_FLEET, nextToken, postRoom } from "./client.js";

export class PartyClient extends Client {
  /** @returns {Role & Standings} */
  get standings() {
    return this.received.findLast(({ type }) => type === "gathering");
  }

  /** @param {(standings: Role & Standings) => unknown} holds */
  seesStandings = (holds) => this.until(() => (this.standings && holds(this.standings) ? this.standings : null));

  /** @override */
  async ready() {
    await this.seesStandings(() => true);
    return this;
  }

  /** Waits for this player's next match, and connects to its room. */
  async seated() {
    return new Client(this.url, await this.until(() => this.standings.your_room), this.token).ready();
  }

  start = () => this.act("start", { edition: this.standings.edition });
}

/** @param {string} url @param {string} code @param {string[]} names */
export async function enterAll(url, code, names) {
  const players = [];
  for (const name of names) {
    const player = await new PartyClient(url, code).ready();
    await player.act("enter", { name });
    players.push(player);
  }
  return players;
}

/** A new socket with the same token. @param {PartyClient} client */
export const reconnect = ({ url, code, token }) => new PartyClient(url, code, token).ready();

/** @param {number} count */
export const numbered = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** @param {string} url @param {string[]} names @param {object} [options] */
export async function openParty(url, names, options) {
  const token = nextToken();
  const response = await postRoom(url, { token, ...options }, "/api/gatherings");
  if (response.status !== 201) throw new Error(`Creating a party answered ${response.status}`);
  const { code } = await response.json();
  return {
    code,
    organiser: await new PartyClient(url, code, token).ready(),
    players: await enterAll(url, code, names),
  };
}

/** A match's two sockets, host first, before its first shot. @param {Match} match @param {PartyClient[]} players */
export async function openMatch(match, players) {
  const seats = match.players.flatMap((id) => players.find(({ standings }) => standings.you === id) ?? []);
  const [host, guest] = seats.map(({ url, token }) => new Client(url, String(match.room), token));
  if (!host || !guest) throw new Error("A player of that match is missing");
  await (await host.ready()).act("lock", { fleet: HOST_FLEET });
  await (await guest.ready()).act("lock", { fleet: GUEST_FLEET });
  await host.sees(({ phase }) => phase === "battle");
  return { host, guest };
}

/** Has guests resign, one match after another, until `enough`. @param {PartyClient} observer @param {PartyClient[]} players @param {(standings: Standings) => unknown} [enough] */
export async function playUntil(observer, players, enough = ({ champion }) => champion) {
  const ids = players.map(({ standings }) => standings.you);
  const next = () =>
    observer.standings.matches.find(
      (match) => match.room && !match.winner && match.players.every((id) => ids.includes(id)),
    );
  for (;;) {
    await observer.seesStandings((standings) => enough(standings) || next());
    const match = next();
    if (!match || enough(observer.standings)) return observer.standings;
    const { host, guest } = await openMatch(match, players);
    await guest.act("resign");
    for (const seat of [host, guest]) seat.close();
    await observer.seesStandings(({ matches }) => matches.some(({ room, winner }) => room === match.room && winner));
  }
}

/** Starts editions until the draw has this player wait for another match. @param {PartyClient} organiser @param {PartyClient[]} players @param {number} id */
export async function startWithBye(organiser, players, id) {
  const waits = (/** @type {Standings} */ { matches }) =>
    matches.some(({ players }) => players.includes(id) && players.includes(null));
  while (!waits(await organiser.start())) await playUntil(organiser, players);
}
