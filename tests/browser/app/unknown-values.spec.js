// A page that talks to an older or a newer server.
import { openBattle } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";

test("a newer server's house rule, reaction and ending get neutral words, and the game goes on", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  const { host, guest } = await openBattle(phone.url);
  await phone.hearsInstead((text) =>
    text.replace('"classic"', '"blitz"').replace('"gg"', '"wow"').replace('"resigned"', '"timeout"'),
  );
  await phone.takeSeat(host);
  await guest.act("react", { emoji: "gg" });
  await expect.poll(() => phone.announcements()).toContain(`Omar: ${phone.words("react.unknown")}`);
  await phone.fire("C6");
  await phone.fromMenu("rules.title");
  await phone.shows("mode.unknown.how");
  await phone.press("close");
  await host.act("resign");
  await phone.shows("end.unknown");
  await expect(phone.front).not.toContainText(phone.words("end.youResigned"));
});

test("a page can still reload itself after a rollback to release 1, which lacks its static address", async ({
  newPhone,
}) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.page.route("/static-page", (route) => route.fulfill({ status: 404 }));
  await phone.page.route(/demo-\w+\.js$/, (route) => route.abort(), { times: 1 });
  await phone.link("demo.title").click();
  await phone.isOn("demo-battle");
});
