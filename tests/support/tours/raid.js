// The tours of a raid's screens, on a TV and on a player's phone.
import { enterAll, openParty, PartyClient } from "../../../scripts/harness/party.js";
import { hunt, pace, seaBegins, startRaid } from "../../../scripts/harness/raid.js";
import { stayOnline } from "../clients.js";
import { namesFor } from "../names.js";

/** Long enough that no sea ends while a screen is checked. */
const SECONDS = 600;

/** Ends the sea, and holds the pause after it. */
async function endSea(organiser) {
  await pace(organiser, "next");
  await pace(organiser, "hold");
}

async function raidOnTv(phone, visit, longNames) {
  const { url, page } = phone;
  const { code, organiser, players } = await openParty(url, longNames);
  [organiser, ...players].forEach(stayOnline);
  await page.goto(`/r/${code}#seat=${organiser.token}`);
  await page.locator(".plan").click();
  await visit("plan-raid");
  await phone.front.locator("input[value=knockout]").check();
  await visit("plan-knockout");
  await phone.front.locator("input[value=raid]").check();
  await phone.press("plan.done");

  const names = namesFor(62);
  for (const count of [2, 7, 24, 64]) {
    players.push(...(await enterAll(url, code, names.splice(0, count - players.length))).map(stayOnline));
    await organiser.seesStandings((standings) => standings.players.length === count);
    const { edition } = await startRaid(organiser, { seas: 2, seconds: SECONDS });
    await Promise.all(players.map((player) => seaBegins(player, 1, edition)));
    // The first player has a shot left at least, so the sea goes on.
    await Promise.all(players.map((player, index) => hunt(player, index ? 36 - ((index * 7) % 30) : 8)));
    await page.locator(".lane:first-child[data-shots='8']").waitFor();
    await visit(`race-${count}`);
    await endSea(organiser);
    await page.locator(".leader").first().waitFor();
    await visit(`reveal-${count}`);
    if (count === 24) {
      await phone.press("party.players");
      await visit("players-24");
      await phone.press("close");
    }
    await organiser.act("finish", { edition });
    await phone.isOn("raid-results");
    await visit(`podium-${count}`);
  }
  for (const player of players) player.close();
}

async function raidOnPhone(phone, visit, [name, rival]) {
  const { code, organiser, players } = await openParty(phone.url, [rival, ...namesFor(6)]);
  players.forEach(stayOnline);
  await startRaid(organiser, { seas: 2, seconds: SECONDS });
  await phone.page.goto(`/r/${code}`);
  await phone.shows("raid.late");
  await visit("raid-late");
  await phone.typeName(name);
  await phone.isOn("hunt");
  await visit("hunt-new");
  const own = await new PartyClient(phone.url, code, await phone.tokenAt(code)).ready();
  await hunt(own, 8);
  await visit("hunt");
  await Promise.all([own, ...players].map((player, index) => hunt(player, index % 2 ? 8 : 30)));
  await phone.page.locator(".lane.you").waitFor();
  await visit("race");
  await endSea(organiser);
  await phone.isOn("place");
  await visit("place");
  await organiser.act("appoint", { player: own.standings.you });
  await phone.shows("raid.next");
  await visit("place-organiser");
  await phone.press("raid.next");
  await phone.shows("raid.scoreDouble");
  await visit("hunt-double");
  await organiser.act("appoint", { player: 1 });
  await organiser.act("finish", { edition: 1 });
  await phone.isOn("raid-results");
  await visit("raid-results");
}

export const RAID_TOURS = { raidOnTv, raidOnPhone };
