// The tours of a challenge's screens: its author's, a hunter's, and a full one's.

import { expect } from "@playwright/test";
import { enterAll, numbered, PartyClient } from "../../../scripts/harness/party.js";
import { openChallenge } from "../../../scripts/harness/raid.js";
import { finishHunt, fireAll, shotsFor, tapAll } from "../challenge.js";
import { mockShareSheet } from "../share-sheet.js";

const NAMES = "Omar,محمد عبد الله,نورة,Inès,أبو فهد".split(",");

async function challengeAuthor(phone, visit, [name, rival]) {
  await mockShareSheet(phone, { files: false });
  await phone.page.goto("/");
  await phone.open("home.party");
  await visit("challenge-option");
  await phone.open("challenge.title");
  await phone.isOn("hide");
  await visit("hide");
  await phone.typeName(name);
  await phone.press("placing.random");
  await visit("hide-placing");
  await phone.press("placing.confirm");
  await phone.isOn("challenge");
  await visit("challenge-new");
  await phone.press("challenge.qr");
  await phone.page.locator("img.qr").waitFor();
  await visit("challenge-qr");
  await phone.press("close");

  const code = phone.path.split("/").pop();
  const author = await new PartyClient(phone.url, code, await phone.tokenAt(code)).ready();
  const hunters = await enterAll(phone.url, code, [rival, ...NAMES]);
  await fireAll(hunters[4], await shotsFor(author, 5, 3).then((cells) => cells.slice(0, 5)));
  for (const [index, misses] of [9, 14, 14, 30].entries()) await finishHunt(author, hunters[index], misses);
  await expect(phone.page.locator("[data-rank]")).toHaveCount(4);
  await visit("challenge-table");
  await phone.front.getByRole("button", { name: rival }).click();
  await phone.shows("challenge.turned");
  await visit("challenge-inspect");
  await phone.press("review.open");
  await phone.isOn("review");
  await visit("challenge-review");
  await phone.press("review.close");
  await phone.page.goto(`/tv/${code}`);
  await phone.isOn("tv");
  await visit("challenge-tv-6");
  await finishHunt(author, hunters[5], 2);
  await phone.page.goto("/");
  await phone.page.locator("[data-status=newResults]").waitFor();
  await visit("home-resume");
  await phone.page.locator(".resume").click();
  await phone.isOn("challenge");
  await phone.press("menu.title");
  await visit("challenge-menu");
  await phone.press("challenge.close");
  await visit("challenge-close");
  await phone.press("challenge.close");
  await phone.isOn("challenge-closed");
  await visit("challenge-closed");
}

async function challengeHunter(phone, visit, [name, rival]) {
  const fields = { name: rival, sea: "classic", fleet: ["A1-E1", "A3-D3", "A5-C5", "A7-C7", "A9-B9"] };
  const { link, author, hunters } = await openChallenge(phone.url, ["M".repeat(20), ...NAMES], fields);
  for (const [index, misses] of [21, 30].entries()) await finishHunt(author, hunters[index], misses);
  await phone.page.goto(link);
  await phone.isOn("entry");
  await visit("challenge-entry");
  await phone.typeName("Omar");
  await phone.press("party.itsMe");
  await phone.isOn("place-claimed");
  await visit("challenge-claimed");
  await phone.press("party.otherName");
  await phone.typeName(name);
  await phone.isOn("hunt");
  const cells = await shotsFor(author, 7, 4);
  await tapAll(phone, cells.slice(0, 11));
  await visit("challenge-hunt");
  await tapAll(phone, cells.slice(11));
  await phone.isOn("challenge-result");
  await visit("challenge-result");
  await author.act("remove", { player: 7 });
  await phone.isOn("place-removed");
  await visit("challenge-removed");
}

async function fullChallenge(phone, visit, [name, rival]) {
  const names = numbered(63).map((_, index) => `${NAMES[index % NAMES.length]} ${index}`);
  const { code, link, author, hunters } = await openChallenge(phone.url, [name, ...names], { name: rival });
  for (const [index, hunter] of hunters.slice(0, 12).entries()) await finishHunt(author, hunter, index);
  for (const hunter of hunters) hunter.close();
  await phone.page.goto(link);
  await phone.shows("challenge.full", { count: 64 });
  await visit("challenge-full");
  await author.act("remove", { player: 64 });
  await phone.press("challenge.table");
  await phone.isOn("tv");
  await visit("challenge-tv-63");
  await enterAll(phone.url, code, ["Zed"]);
  await phone.page.goto(`/r/${code}#seat=${author.token}`);
  await phone.isOn("challenge");
  await visit("challenge-table-64");
}

export const CHALLENGE_TOURS = { challengeAuthor, challengeHunter, fullChallenge };
