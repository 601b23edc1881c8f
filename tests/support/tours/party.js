// The tours of a party's screens, on a TV and on a player's phone.
import { expect } from "@playwright/test";
import { joinRoom } from "../../../scripts/harness/client.js";
import {
  enterAll,
  openMatch,
  openParty,
  PartyClient,
  playUntil,
  startWithBye,
} from "../../../scripts/harness/party.js";
import { stayOnline } from "../clients.js";
import { namesFor } from "../names.js";

/** Long enough that no turn times out while a screen is checked. */
const LONG_CLOCK = { clock: 600 };

/** Whatever the draw was, the first player's long name is in every place, and everyone has titles. */
function withFullestChampionScreen(text) {
  const view = text.includes('"type":"gathering"') && JSON.parse(text);
  if (!view) return text;
  const ceremony = view.champion && {
    champion: 1,
    offer: 1,
    players: view.players.map((player) => ({ ...player, titles: 11 })),
  };
  return JSON.stringify({ ...view, edition: view.edition && view.edition + 1, ...ceremony });
}

async function exchangeShots({ host, guest }, shots) {
  for (const at of shots) for (const seat of [host, guest]) await seat.fire(at);
}

async function partyOnTv(phone, visit, longNames) {
  await phone.page.goto("/");
  await phone.fromParty("party.title");
  await visit("create-party");
  await phone.page.route("**/api/gatherings", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), ...LONG_CLOCK } }),
  );
  await phone.chooseTerms({ mode: "streak" });
  await phone.press("party.create");
  await phone.isOn("lobby");
  await visit("lobby-empty");
  const players = (await enterAll(phone.url, phone.code, [...longNames, "محمد عبد العزيز", "Omar"])).map(stayOnline);
  await phone.shows("raid.start");
  await visit("lobby-4");
  await phone.chooseKnockout();
  await phone.press("party.start");
  await players[0].seesStandings(({ matches }) => matches[1]?.room && matches[0].room);
  const table = await openMatch(players[0].standings.matches[0], players);
  await exchangeShots(table, ["E5", "D7"]);
  await phone.isOn("tv");
  await phone.page.locator(".match.live").first().click();
  await phone.shows("battle.shot", { turn: 5 });
  await visit("party-tv-4");
  const late = await enterAll(phone.url, phone.code, namesFor(16).slice(2));
  await phone.page.locator(".newcomers").waitFor();
  await visit("party-tv-newcomers");
  await table.guest.act("resign");
  await players[0].seesStandings(({ matches }) => matches[0].winner);
  await playUntil(players[0], players);
  await phone.isOn("champion");
  await visit("champion-4");
  for (const player of late) player.close();
  await expect(phone.page.locator(".newcomers .away")).toHaveCount(late.length);
  await phone.press("party.start");
  await visit("start-offline");
  await phone.press("party.startWithout");
  await players[0].seesStandings(({ edition }) => edition === 2);
  await playUntil(players[0], players);
  await phone.page.locator(".title-holders").waitFor();
  await visit("champion-again");
  await phone.fromMenu("device.title");
  await visit("role");
  await phone.press("device.showQr");
  await phone.page.locator(".qr.private").waitFor();
  await visit("role-qr");
  await phone.press("close");

  const { code, organiser, players: crowd } = await openParty(phone.url, [...longNames, ...namesFor(62)], LONG_CLOCK);
  crowd.forEach(stayOnline);
  await phone.page.goto(`/r/${code}#seat=${organiser.token}`);
  await phone.isOn("lobby");
  await visit("lobby-64");
  await phone.chooseKnockout();
  await phone.press("party.start");
  // The second player must stay in the tournament.
  await playUntil(
    organiser,
    crowd.toSpliced(1, 1),
    ({ matches }) => matches.filter(({ winner }) => winner).length === 3,
  );
  crowd[0].close();
  await (await new PartyClient(phone.url, code).ready()).act("claim", { player: 1 });
  await phone.shows("admit.short");
  await visit("party-tv-64");
  await phone.press("admit.short");
  await visit("players");
  await phone.front.getByRole("button", { name: longNames[1] }).click();
  await visit("remove");
  await phone.press("party.removeNow");
  await phone.page.getByRole("switch").click();
  await phone.button("party.restore", { number: 2 }).scrollIntoViewIfNeeded();
  await visit("players-removed");
  await phone.press("party.finish");
  await visit("finish");
  await phone.press("party.finish");
  await phone.shows("champion.none");
  await visit("no-champion");
  for (const player of crowd) player.close();
}

async function partyOnPhone(phone, visit, longNames) {
  const { code, organiser, players } = await openParty(phone.url, [longNames[1], ...namesFor(3)], LONG_CLOCK);
  players.forEach(stayOnline);
  await phone.rewriteMessages(withFullestChampionScreen);
  await phone.page.goto(`/r/${code}`);
  await phone.typeName(longNames[1]);
  await phone.shows("party.itsMe");
  await visit("door-taken");
  await phone.press("party.itsMe");
  await phone.isOn("place-claimed");
  await visit("place-claimed");
  await phone.press("party.otherName");
  await phone.typeName(longNames[0]);
  await phone.isOn("lobby");
  await visit("entered");

  const token = await phone.tokenAt(code);
  const sameSeat = await new PartyClient(phone.url, code, token).ready();
  await startWithBye(organiser, [...players, sameSeat], 5);
  await phone.isOn("bracket");
  await phone.shows("next.watch");
  await visit("waiting");
  await playUntil(organiser, players, ({ matches }) => matches[0].winner);
  await phone.isOn("placing");
  await visit("match-placing");
  const match = organiser.standings.matches.find(({ players }) => players.includes(5));
  const seats = await openMatch(match, [...players, sameSeat]);
  await Object.values(seats)
    .find((seat) => seat.token === token)
    .act("resign");
  await phone.page.locator(".match:has(.you)").click();
  await phone.isOn("end");
  await visit("match-end");
  await phone.press("next.go");
  const out = players.find(({ standings }) => standings.you === standings.matches[0].players[1]);
  await out.act("friendly", { want: true });
  await phone.page.locator(".lead .primary").waitFor();
  await visit("out");
  await phone.press("next.watch");
  await phone.shows("friendly.accept");
  await visit("watch-offer");
  await phone.press("bracket.title");
  await playUntil(organiser, players);
  await phone.isOn("champion");
  await visit("champion");
  await phone.press("champion.card");
  await phone.shows("champion.card.how");
  await visit("champion-card");
  await phone.press("close");
  await phone.press("menu.title");
  await visit("party-menu");
  await phone.press("party.addPlayer");
  await organiser.start();
  await phone.shows("party.late");
  await visit("door-late");
  await phone.page.goto("/");
  await phone.page.locator(".game:not([data-status=checking])").waitFor();
  await visit("home-party");
}

async function partyWithAbsentPlayers(phone, visit, [name, rival]) {
  const { code, organiser, players } = await openParty(phone.url, [rival], LONG_CLOCK);
  await phone.enter(`/r/${code}`, name);
  stayOnline(await joinRoom(phone.url, await phone.create(name), rival));
  await phone.isOn("placing");
  await organiser.start();
  await phone.button("game.yourMatch").waitFor();
  await visit("called");
  await phone.press("game.yourMatch");
  await phone.shows("stage.final");
  await players[0].act("remove", { player: 1 });
  await phone.isOn("champion");
  await phone.page.locator(".match").click();
  await phone.shows("end.walkover");
  await visit("walkover");
  await organiser.act("remove", { player: 2 });
  await phone.isOn("place-removed");
  await visit("place-removed");
  const quick = await openParty(phone.url, [rival], { sea: "quick", mode: "salvo" });
  await phone.page.goto(`/r/${quick.code}`);
  await phone.shows("sea.quick");
  await visit("door-quick");
  await phone.typeName(name);
  await phone.isOn("lobby");
  await visit("lobby-quick");
  const shut = await openParty(phone.url, [], LONG_CLOCK);
  await shut.organiser.act("door", { open: false });
  await phone.page.goto(`/r/${shut.code}`);
  await phone.typeName(name);
  await phone.shows("party.shut");
  await visit("door-shut");
}

export const PARTY_TOURS = { partyOnTv, partyOnPhone, partyWithAbsentPlayers };
