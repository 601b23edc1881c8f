// House rules, which the host chooses for a room.
import { GUEST_FLEET, HOST_FLEET } from "../../../scripts/harness/client.js";
import { expect, test } from "../../support/fixtures.js";
import { LANGUAGES } from "../../support/phone.js";

for (const language of LANGUAGES) {
  test(`the guest sees the house rule before joining, and a streak keeps the turn, in ${language}`, async ({
    newPhone,
  }) => {
    const [host, guest] = [await newPhone({ language }), await newPhone({ language })];
    await guest.page.goto(`/r/${await host.create("Sara", { mode: "streak" })}`);
    await guest.shows("mode.streak.how");
    await guest.typeName("Omar");
    await host.lock(HOST_FLEET);
    await guest.lock(GUEST_FLEET);
    for (const at of ["F2", "F3", "C6"]) await host.fire(at);
    await guest.hasTurn();
    await guest.fromMenu("rules.title");
    await expect(guest.page.locator(`h3:text-is("${guest.text("rules.turn")}") + p`)).toContainText(
      guest.text("mode.streak.how"),
    );
  });
}
