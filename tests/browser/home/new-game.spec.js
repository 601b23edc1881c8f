// The presets of a new game, and the choices under "More".
import { openParty } from "../../../scripts/harness/party.js";
import { expect, test } from "../../support/fixtures.js";

const preset = ({ front }, name) => front.getByRole("group", { name: "Kind of game" }).getByRole("radio", { name });

async function bodyPostedBy({ page }, action) {
  const posted = page.waitForRequest((request) => request.method() === "POST");
  await action();
  return (await posted).postDataJSON();
}

test("a friend's game is classic unless another preset is picked", async ({ newPhone }) => {
  const phone = await newPhone();
  for (const [name, terms] of [
    [null, { sea: "classic", arsenal: false }],
    ["Quick about 3 min", { sea: "quick", arsenal: false }],
    ["Arsenal about 6 min", { sea: "classic", arsenal: true }],
  ]) {
    await phone.page.goto("/");
    await phone.press("home.friend");
    await expect(phone.front.getByRole("radio")).toHaveCount(4);
    await expect(preset(phone, "Classic about 7 min")).toBeChecked();
    if (name) await preset(phone, name).check();
    expect(await bodyPostedBy(phone, () => phone.typeName("Sara"))).toMatchObject({
      ...terms,
      mode: "classic",
      clock: null,
    });
    await phone.isOn("invite");
  }
});

test("More names its choices while closed, and a preset changes only the sea and the arsenal", async ({ newPhone }) => {
  const phone = await newPhone();
  const more = phone.front.locator("summary");
  await phone.page.goto("/");
  await phone.press("home.friend");
  await phone.chooseTerms({ sea: "quick" });
  await expect(preset(phone, "Quick")).toBeChecked();
  await phone.chooseTerms({ arsenal: true, mode: "salvo", clock: 15 });
  await more.click();
  await expect(more).toHaveText("More Quick, Arsenal, Salvo, 15 sec");
  await expect(phone.front.getByRole("radio", { checked: true })).toHaveCount(0);
  await preset(phone, "Classic").press("Space");
  await phone.page.keyboard.press("ArrowRight");
  await expect(more).toHaveText("More Salvo, 15 sec");
  expect(await bodyPostedBy(phone, () => phone.typeName("Sara"))).toMatchObject({
    sea: "quick",
    arsenal: false,
    mode: "salvo",
    clock: 15,
  });
});

test("a knockout offers the quick sea and no arsenal", async ({ newPhone }) => {
  const phone = await newPhone();
  await phone.page.goto("/");
  await phone.fromParty("party.title");
  await phone.chooseTerms({ preset: "quick" });
  await expect(phone.front).not.toContainText("Arsenal");
  const body = await bodyPostedBy(phone, () => phone.press("party.create"));
  expect(body.sea).toBe("quick");
  expect(body).not.toHaveProperty("arsenal");
});

test("a knockout's entry and lobby name its sea only if that is the quick one", async ({ newPhone }) => {
  const phone = await newPhone();
  for (const sea of ["classic", "quick"]) {
    const note = phone.page.getByText("7 × 7, 3 ships");
    await phone.page.goto(`/r/${(await openParty(phone.url, [], { sea })).code}`);
    await phone.shows("party.join");
    await expect(note).toBeVisible({ visible: sea === "quick" });
    await phone.typeName("Sara");
    await phone.isOn("lobby");
    await expect(note).toBeVisible({ visible: sea === "quick" });
  }
});
