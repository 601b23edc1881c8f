// The tours of home, the demo and rooms. Each walks a phone through screens and states, and calls `visit` at each.
import { expect } from "@playwright/test";
import { Client, GUEST_FLEET, HOST_FLEET, joinRoom, openRoom, QueueClient } from "../../../scripts/harness/client.js";
import { beatComputer, stayOnline } from "../clients.js";
import { cellsOf, STEPS } from "../page-modules.js";

/** A reaction can be gone before a visit is over, so it is renewed until `look` has ended. */
async function whileReacting(clients, emoji, { page }, look) {
  const react = () => clients.map(({ socket }) => socket.send(JSON.stringify({ type: "react", emoji })));
  const renewal = setInterval(react, 500).unref();
  await expect(page.locator(".reaction")).toHaveCount(clients.length);
  await look();
  clearInterval(renewal);
}

async function openTv(phone, code) {
  const tv = await phone.newTab();
  await tv.page.goto(`/tv/${code}`);
  await tv.isOn("watch");
  return tv;
}

async function homeRulesAndDemo(phone, visit) {
  await phone.page.goto("/");
  await visit("home");
  await phone.page.locator("input[name=code]").fill("48Z913");
  await phone.press("home.enter");
  await visit("home-bad-code");
  await phone.fromMenu("rules.title");
  await phone.shows("rules.aim");
  await visit("rules");
  await phone.page.locator(".pictures").first().scrollIntoViewIfNeeded();
  await visit("rules-pictures");
  await phone.page.locator(".pictures").last().scrollIntoViewIfNeeded();
  await visit("rules-illegal");
  await phone.press("close");
  await phone.open("home.solo");
  await visit("solo");
  await phone.press("close");
  await phone.open("home.party");
  await visit("together");
  await phone.press("close");
  await phone.press("home.friend");
  await visit("create-presets");
  await phone.chooseTerms({ sea: "quick", arsenal: true, mode: "streak", clock: 15 });
  await phone.front.locator(".explanation").last().scrollIntoViewIfNeeded();
  await visit("create-more");
  await phone.front.locator("summary").click();
  await phone.typeName(" ");
  await phone.shows("name.empty");
  await visit("create");

  await phone.page.goto("/demo");
  for (const [index, step] of STEPS.entries()) {
    await phone.doStep(step);
    if ([1, 6, 7, 9, 15].includes(index)) await visit(`demo-${index}`);
  }
  await visit("demo-end");
  await phone.page.goto("/r/99999999");
  await phone.shows("notice.noRoom");
  await visit("no-room");
  await phone.page.goto("/nowhere");
  await phone.shows("notice.notFound");
  await visit("not-found");
  const practice = await openRoom(phone.url, { bot: "easy" });
  await beatComputer(practice);
  await phone.takeSeat(practice, "end");
  await visit("next-level");
}

async function asHost(phone, visit, [name, rival]) {
  const code = await phone.create(name, { mode: "salvo" });
  await visit("invite");
  await phone.press("invite.place");
  await phone.place(HOST_FLEET.slice(0, 3));
  await phone.cell("own", "H2").tap();
  await visit("placing-refused");
  await phone.press("placing.invitation");
  const guest = stayOnline(await joinRoom(phone.url, code, rival));
  await phone.isOn("guest-arrived");
  await visit("guest-arrived");
  await phone.press("invite.toFleet");
  await phone.place(HOST_FLEET.slice(3));
  await visit("placing-done");
  await phone.press("placing.confirm");
  await phone.isOn("ready");
  await visit("ready");

  await guest.act("lock", { fleet: GUEST_FLEET });
  for (const at of ["C6", "F2", "F3", "F4", "F5"]) await phone.fire(at);
  for (const at of ["E5", "I7", "J7"]) await guest.fire(at);
  await whileReacting([guest], "nice", phone, () => visit("battle-their-turn"));
  await expect(phone.page.locator(".reaction")).toHaveCount(0);
  await guest.fire("B1");
  for (const at of ["H8", "B4"]) await phone.fire(at);
  await visit("battle");
  await phone.toggleSetting("aim");
  await phone.toggleSetting("cover");
  await phone.cell("enemy", "C4").tap();
  await phone.press("react.open");
  guest.close();
  await phone.shows("offline");
  await visit("battle-options");
  await phone.press("react.open");
  await phone.toggleSetting("aim");
  await phone.toggleSetting("cover");
  await phone.press("menu.title");
  await visit("menu");
  await phone.press("device.title");
  await visit("other-device");
  await phone.press("close");
  await phone.fromMenu("resign.title");
  await visit("resign");
  await phone.press("cancel");

  const back = stayOnline(await guest.again());
  await back.act("resign");
  await phone.isOn("end");
  await visit("won");
  await back.act("rematch", { want: true });
  await phone.shows("rematch.accept");
  await visit("rematch-offered");
  await phone.press("review.open");
  await phone.isOn("review");
  await phone.page.getByRole("slider").fill("10");
  await visit("review");
  await phone.page.locator(".race").scrollIntoViewIfNeeded();
  await visit("review-chart");
  await phone.press("rematch.accept");
  await phone.isOn("placing");
  await phone.link("home").click();
  await phone.shows("game.place");
  await visit("home-resume");
}

async function asVisitor(phone, visit, [name, rival]) {
  const host = stayOnline(await openRoom(phone.url, { name, mode: "streak" }));
  await phone.page.goto(`/r/${host.code}`);
  await phone.isOn("join");
  await visit("join");
  await phone.press("join.mine");
  await phone.isOn("claim-sent");
  await visit("claim-own-room");
  await phone.press("claim.asGuest");
  await host.act("admit", { ticket: (await host.sees(({ claim }) => claim)).claim.ticket, allow: false });
  await phone.press("join.watch");
  await visit("watch-seat-free");
  const guest = stayOnline(await joinRoom(phone.url, host.code, rival));
  await guest.act("lock", { fleet: GUEST_FLEET });
  await phone.shows("watch.ready");
  await visit("watch-placing");
  await host.act("lock", { fleet: HOST_FLEET });
  for (const at of ["A9", "B9", "B4", "C6"]) await host.fire(at);
  const targets = HOST_FLEET.flatMap(cellsOf);
  for (const at of targets.splice(0, 7)) await guest.fire(at);
  await expect(phone.cells("own", "hit")).toHaveCount(2);
  await visit("watch");
  for (const at of targets) await guest.fire(at);
  await phone.shows("review.open");
  guest.close();
  await phone.shows("offline");
  await visit("watch-over");
  await phone.fromMenu("reclaim.open");
  await phone.press("reclaim.no");
  await visit("watch-over-waiting");
  await phone.takeSeat(host, "end");
  await phone.press("rematch.offer");
  await phone.shows("rematch.withdraw");
  await visit("lost");
  // The longest-idle socket is evicted, and the page pings, so no fixed number of new sockets is sure to be enough.
  const isCrowdedOut = async () => {
    await host.again();
    return phone.button("notice.seatReplaced.back").isVisible();
  };
  await expect.poll(isCrowdedOut, { intervals: [50] }).toBe(true);
  await visit("pushed-out");
}

async function inAnotherBrowser(phone, visit, [name, rival]) {
  const host = stayOnline(await openRoom(phone.url, { name, mode: "salvo" }));
  const guest = await joinRoom(phone.url, host.code, rival);
  await guest.act("lock", { fleet: GUEST_FLEET });
  guest.close();
  await host.sees(({ guest }) => guest && !guest.online);
  await phone.page.goto(`/r/${host.code}`);
  await phone.isOn("reclaim");
  await visit("reclaim");
  await phone.press("reclaim.no");
  await visit("watch-player-away");
  await phone.press("reclaim.open");
  const first = stayOnline(await guest.again());
  await phone.shows("reclaim.titleEither");
  await visit("reclaim-either");
  await phone.press("reclaim.as", { name: rival });
  await phone.shows("claim.stillOnline");
  await visit("claim-sent");
  const answer = async (allow) =>
    host.act("admit", { ticket: (await host.sees(({ claim }) => claim)).claim.ticket, allow });
  await answer(false);
  first.close();
  await phone.shows("reclaim.yes");
  await visit("reclaim-refused");
  await phone.press("reclaim.yes");
  await answer(true);
  await phone.shows("hidden.why");
  await visit("fleet-hidden");
  await phone.press("hidden.ok");
  await visit("ready-hidden");
  await host.act("lock", { fleet: HOST_FLEET });
  await host.fire("F2");
  host.close();
  await phone.shows("remind.short");
  await visit("battle-remind");

  await (await new Client(phone.url, host.code).ready()).act("claim", { seat: "host" });
  await phone.shows("admit.check");
  await visit("admit");
  await phone.press("close");
  await visit("battle-asked");
  await phone.press("admit.short");
  await phone.press("admit.refuse");
  await phone.shows("hidden.short");
  await phone.takeSeat(guest);
  await phone.shows("second.how");
  await visit("second-browser");
  await phone.press("second.undo");
  await phone.shows("undone.byYou");
  await visit("undone");
  await phone.press("close");
  await visit("placing-undone");
  await phone.press("undone.short");
  await phone.press("hidden.ok");
  const back = await host.again();
  await back.act("lock", { fleet: HOST_FLEET });
  back.close();
  await phone.lock(GUEST_FLEET);
  await phone.fromMenu("tv.title");
  await visit("tv-link");
  await phone.press("close");
  await phone.resign();
  await phone.press("rematch.offer");
  await phone.shows("remind.short");
  await visit("end-remind");
  await (await host.again()).act("vacate");
  await phone.isOn("removed");
  await visit("removed");
}

async function inAChatApp(phone, visit, [name, rival]) {
  await phone.page.addInitScript(() => void Object.defineProperty(navigator, "userAgent", { value: "Android; wv)" }));
  const host = await openRoom(phone.url, { name });
  await phone.join(host.code, rival);
  host.close();
  await phone.lock(GUEST_FLEET);
  await phone.shows("remind.long");
  await visit("ready-remind");
  await phone.press("switchBrowser.short");
  await visit("switchBrowser");
  await phone.openBotRoom("easy");
  for (let count = 0; count < 2; count++) await phone.create();
  await phone.page.goto("/");
  await phone.open("home.games");
  await expect(phone.page.locator("[data-status=checking]")).toHaveCount(0);
  await phone.press("close");
  await visit("home-many");
  await phone.open("home.games");
  await phone.front.locator(".game .tool").nth(2).click();
  await visit("games");
}

async function scriptsFailToLoad(phone, visit) {
  await phone.page.goto("/");
  await phone.isOn("home");
  // Visited before scripts are blocked, so that the page has loaded every language.
  await visit("home-again");
  const held = Promise.withResolvers();
  await phone.page.route(/\/static-page$|\.js$/, (route) => held.promise.then(() => route.abort()));
  await phone.link("home.demo").click();
  await visit("loading");
  await phone.fromMenu("rules.title");
  await visit("rules-loading");
  held.resolve();
  await phone.shows("notice.missing");
  await visit("rules-missing");
  await phone.press("close");
  await visit("missing");
}

/** A close game, on the player's screen and then on the television. */
async function closeGame(phone, visit, [name, rival]) {
  const host = stayOnline(await openRoom(phone.url, { name }));
  const guest = stayOnline(await joinRoom(phone.url, host.code, rival));
  await host.act("lock", { fleet: HOST_FLEET });
  await guest.act("lock", { fleet: GUEST_FLEET });
  // Each leaves its carrier, which has the longest name, almost to the end.
  const [mine, theirs] = [GUEST_FLEET, HOST_FLEET].map((fleet) => fleet.toReversed().flatMap(cellsOf));
  mine.push(mine.shift());
  theirs.push(theirs.shift());
  mine.unshift("J10");
  for (let turn = 0; turn < 16; turn++) {
    await host.fire(mine.shift());
    await guest.fire(theirs.shift());
  }
  await phone.takeSeat(host);
  await phone.shows("matchPoint.lose");
  await visit("battle-peril");
  await phone.fire(mine.shift());
  await phone.shows("matchPoint.both");
  await visit("battle-brink");
  await whileReacting([host, guest], "hurry", phone, () => visit("two-reactions"));

  const tv = await openTv(phone, host.code);
  await guest.fire("E5");
  await whileReacting([host, guest], "gg", tv, () => visit("tv-reaction", tv));
  await phone.fire(mine.shift());
  await phone.isOn("end");
  await visit("triumph");
  await tv.page.context().setOffline(true);
  await tv.shows("watch.down");
  await visit("tv-down", tv);
}

/** A real deadline would pass while a screen is checked, so the room has a long clock and its views are rewritten. */
async function timedGame(phone, visit, [name, rival]) {
  const host = stayOnline(await openRoom(phone.url, { name, mode: "salvo", clock: 600 }));
  let rewrite = () => {};
  await phone.rewriteMessages((text) => {
    const message = text === "pong" ? null : JSON.parse(text);
    if (message?.type === "state") rewrite(message);
    return message ? JSON.stringify(message) : text;
  });
  await phone.page.goto(`/r/${host.code}`);
  await phone.isOn("join");
  await visit("join-timed");
  await phone.typeName(rival);
  await phone.isOn("placing");
  await visit("placing-timed");
  await phone.lock(GUEST_FLEET);
  await phone.isOn("ready");
  await visit("ready-timed");
  rewrite = ({ guest }) => Object.assign(guest, { clock_placed: true, clock_shots: guest.shots.slice(0, 1) });
  await host.act("lock", { fleet: HOST_FLEET });
  for (const at of ["A9", "B9", "C6", "D6", "E6"]) await host.fire(at);
  await phone.shows("clock.placed");
  await visit("clock-placed");
  await phone.fire("H10");
  await phone.shows("clock.fired", { cell: "H10" });
  await visit("clock-fired");
  rewrite = (view) => Object.assign(view, { due_in: 0 }, { host: { ...view.host, auto: true } });
  await phone.fire("C6");
  await phone.shows("clock.playsThem");
  await visit("clock-plays-them");
  rewrite = ({ guest }) => Object.assign(guest, { auto: true, clock_shots: guest.shots });
  const sameSeat = await phone.asClient();
  for (const at of ["D6", "E6"]) await sameSeat.fire(at);
  host.close();
  await phone.shows("remind.short");
  await visit("helm");

  const tv = await openTv(phone, host.code);
  await visit("tv-timed", tv);
  await (await host.again()).act("resign");
  rewrite = ({ guest }) => Object.assign(guest, { clock_shots: guest.shots.slice(0, 1) });
  await phone.press("review.open");
  await phone.page.getByRole("slider").fill("6");
  await phone.shows("review.byClock");
  await visit("review-timed");
}

async function withAStranger(phone, visit) {
  // A stranger has only 15 s to arrive, which a visit may outlast.
  await phone.rewriteMessages((text) => text.replace(/"due_in":1\d{5}/, '"due_in":599000'));
  await phone.page.goto("/find");
  await phone.shows("find.alone");
  await visit("find");
  await phone.startPractice("easy", { from: "find.practise" });
  await visit("practice-looking");
  const queued = new QueueClient(phone.url);
  await phone.isOn("awaiting-stranger");
  await visit("awaiting-stranger");
  const stranger = await queued.seated();
  await phone.lock(HOST_FLEET);
  stranger.close();
  await phone.shows("find.another");
  await visit("stranger-left");
  const hasty = await stranger.again();
  await hasty.act("lock", { fleet: GUEST_FLEET });
  await phone.fire("F2");
  hasty.close();
  await phone.shows("find.another");
  await visit("stranger-left-battle");
  const back = stayOnline(await stranger.again());
  await back.act("resign");
  await phone.isOn("end");
  await visit("stranger-end");
  await back.act("rematch", { want: true });
  await phone.shows("rematch.accept");
  await visit("stranger-rematch");
  await phone.press("rematch.accept");
  await back.sees(({ round }) => round === 2);
  await back.act("abandon");
  await phone.shows("end.none");
  await visit("no-result");
  await phone.page.goto("/find");
  await phone.shows("find.alone");
  await (await phone.newTab()).page.goto("/find");
  await phone.shows("find.elsewhere");
  await phone.page.bringToFront();
  await visit("find-elsewhere");
}

/** The server's answers are those of a day whose allowance is spent, and of a room that is near its end. */
async function expiryAndAllowance(phone, visit, [name, rival]) {
  const host = await openRoom(phone.url, { name });
  await joinRoom(phone.url, host.code, rival);
  await phone.takeSeat(host, "placing");
  await phone.page.route(`**/api/rooms/${host.code}`, async (route) => {
    const response = await route.fetch();
    const sunset = new Date(Date.now() + 6.5 * 24 * 60 * 60 * 1000).toUTCString();
    await route.fulfill({ response, headers: { ...response.headers(), sunset } });
  });
  await phone.link("home").click();
  await phone.page.locator(".expiry").waitFor();
  await visit("home-expiring");

  const sockets = [];
  let spent = false;
  await phone.page.routeWebSocket(/socket$/, (socket) =>
    spent ? socket.close({ code: 4013 }) : sockets.push(socket) && socket.connectToServer(),
  );
  await phone.takeSeat(host, "placing");
  const tv = await phone.newTab();
  await tv.page.routeWebSocket(/socket$/, (socket) =>
    spent ? socket.close({ code: 4013 }) : sockets.push(socket) && socket.connectToServer(),
  );
  await tv.page.goto(`/tv/${host.code}`);
  await tv.isOn("watch");
  spent = true;
  for (const socket of sockets) await socket.close({ code: 4013 });
  await tv.shows("notice.spent");
  await visit("tv-spent", tv);
  await phone.shows("spent.short");
  await visit("placing-spent");
  await phone.press("spent.short");
  await visit("spent");
  await phone.page.reload();
  await phone.isOn("notice-spent");
  await visit("notice-spent");
}

export const ROOM_TOURS = {
  expiryAndAllowance,
  timedGame,
  withAStranger,
  homeRulesAndDemo,
  asHost,
  asVisitor,
  inAnotherBrowser,
  inAChatApp,
  scriptsFailToLoad,
  closeGame,
};
