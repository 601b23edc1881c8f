// Finished games, rivals, and what gives way when storage is full.
import { GameList } from "../../public/src/features/home/index.ts";
import { GameCreator } from "../../public/src/features/new-game/index.ts";
import { rivalsOf } from "../../public/src/game/rivals.ts";
import { ageText } from "../../public/src/i18n/age.ts";
import { latestFirst, openHistory, recordGame, withSpaceFromReviews } from "../../public/src/storage/history.ts";
import { SavedSeats } from "../../public/src/storage/saved-seats.ts";
import {
  afterTurns,
  BATTLE,
  expect,
  FLEET,
  fakeStore,
  flushPromises,
  newTab,
  OVER,
  state,
  test,
  view,
} from "./support.js";

const finished = (fields) =>
  afterTurns(
    [
      ["host", "A1 B1 C6"],
      ["guest", "A1 C6"],
    ],
    { ...OVER, to_move: null, ...fields },
  );

test("a finished game is kept once, with its result and all that a review needs", (t) => {
  const tab = newTab(t);
  const [, transport] = tab.enter(finished());
  const at = Date.now();
  tab.wait(5000);
  transport.receive(state(finished({ guest: { shown: FLEET } })));
  const terms = { mode: "long", sea: "classic", arsenal: false, clock: null };
  expect(tab.services.results.all).toEqual([
    { id: "482913/1/host/6", at, opponent: "Omar", won: true, score: [2, 1], terms },
  ]);
  expect(tab.services.reviews.all).toMatchObject([{ at, fleet: FLEET, guest: { hits: ["A1"], shown: FLEET } }]);
});

test("nothing is kept of practice, a game on the device, a watched one, a walkover, or a round that may be undone", (t) => {
  const { services } = newTab(t);
  const others = [
    { guest: { bot: "easy" } },
    { code: "" },
    { you: null },
    { ending: "walkover" },
    { ending: "cancelled" },
  ];
  for (const fields of [...others, { can_undo: true }, { ...BATTLE, winner: null }])
    recordGame(services, view(finished(fields)));
  expect(services.results.all).toEqual([]);
});

test("home keeps a game that ended while the player was away, with the time that it ended", async (t) => {
  const tab = newTab(t);
  tab.enter(BATTLE)[0].end();
  new GameList(tab.page, tab.services).relist();
  await flushPromises(tab.fetches[0].answer({ ...state(finished()), changedAt: 1000 }));
  expect(tab.services.results.all).toMatchObject([{ at: 1000, opponent: "Omar" }]);
});

test("a rival is one name across rooms, however it was typed, and a stranger is nobody's", (t) => {
  const { services } = newTab(t);
  const games = [["Sami"], ["Lina"], ["sami "], ["Shark", "queue"], [""]];
  for (const [index, [name, arranged]] of games.entries())
    recordGame(services, view(finished({ code: `11111${index}`, arranged, guest: { name } })), index + 1);
  const rivals = rivalsOf(latestFirst(services.results.all));
  expect(rivals.map(({ last, games }) => [last.opponent, games.length])).toEqual([
    ["sami ", 2],
    ["Lina", 1],
  ]);
  expect(services.results.all).toHaveLength(5);
});

test("Again asks for a rematch in the rival's room, once", async (t) => {
  const tab = newTab(t);
  tab.enter(finished())[0].end();
  const outcome = new GameCreator(tab.page, tab.services).playAgain(tab.services.results.all[0]);
  tab.fetches[0].answer(state(finished()));
  expect(await outcome).toEqual({ kind: "created", address: "/r/482913" });
  expect([1, 2].map(() => tab.enter(finished())[1].sent)).toEqual([[{ type: "rematch", round: 1, want: true }], []]);
});

test("Again makes a room on the same terms if the old one is gone, or has another guest", async (t) => {
  for (const answer of [{ reason: "no_room" }, state({ guest: { name: "Lina" } })]) {
    const tab = newTab(t);
    tab.enter(finished())[0].end();
    new GameCreator(tab.page, tab.services).playAgain(tab.services.results.all[0]);
    await flushPromises(tab.fetches[0].answer(answer));
    expect(tab.posts[0].body).toMatchObject({ name: "Sara", mode: "long", sea: "classic" });
  }
});

/** Storage that ten games have just filled. */
function fullStorage() {
  const disk = fakeStore();
  const browser = withSpaceFromReviews(disk);
  const lists = openHistory({ browser, tab: fakeStore() });
  for (let round = 1; round <= 10; round++) recordGame(lists, view(finished({ round })), round);
  disk.capacity = Object.values(disk.texts).join("").length;
  return { disk, browser, lists, reviewed: () => lists.reviews.all.map(({ at }) => at) };
}

test("full storage drops the oldest reviews for a seat or a new game, and keeps every result", () => {
  const { browser, lists, reviewed } = fullStorage();
  const seats = new SavedSeats(browser);
  seats.remember({ code: "111111", token: "a".repeat(32), seat: "host", name: "Sara" });
  expect(reviewed()).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2]);
  recordGame(lists, view(finished({ round: 11 })), 11);
  expect([reviewed()[0], reviewed().includes(2), lists.results.all.length, seats.all.length]).toEqual([
    11,
    false,
    11,
    1,
  ]);
});

test("a write that could never fit costs no review", () => {
  const { disk, browser, reviewed } = fullStorage();
  expect([browser.write("name", "x".repeat(disk.capacity)), reviewed().length]).toEqual([false, 10]);
});

test("finished games never push out the seat of an unfinished one", () => {
  const seats = new SavedSeats(fakeStore());
  for (let game = 0; game < 200; game++)
    seats.remember({ code: `${100000 + game}`, token: "a".repeat(32), seat: "host", name: "Sara", over: game >= 80 });
  expect([false, true].map((over) => seats.all.filter((seat) => seat.over === over).length)).toEqual([80, 50]);
});

test("an age is in its largest whole unit, and never in the future", (t) => {
  newTab(t);
  const ages = [-5, 0.5, 59, 60, 24 * 60, 9 * 24 * 60].map((minutes) => ageText(Date.now() - minutes * 60_000));
  expect(ages).toEqual(["now", "now", "59 min. ago", "1 hr. ago", "yesterday", "9 days ago"]);
});

test("Again makes no second room when the first could not be checked", async (t) => {
  const tab = newTab(t);
  tab.enter(finished())[0].end();
  const outcome = new GameCreator(tab.page, tab.services).playAgain(tab.services.results.all[0]);
  tab.fetches[0].answer(null);
  expect([await outcome, tab.posts]).toEqual([{ kind: "unreachable" }, []]);
});
