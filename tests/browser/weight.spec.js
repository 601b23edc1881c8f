import { firstVisit } from "../../scripts/harness/browser.js";
import { expect, test } from "../support/fixtures.js";
import { LANGUAGES } from "../support/phone.js";

for (const language of LANGUAGES) {
  test(`a first visit in ${language} is at most 100 KB, with one script and no third party`, async ({ newPhone }) => {
    const { page, url } = await newPhone({ language });
    const { bytes, requests } = await firstVisit(page, url);
    expect(bytes).toBeLessThanOrEqual(100_000);
    expect(requests.filter((address) => address.endsWith(".woff2")).length).toBeGreaterThan(1);
    expect(requests.filter((address) => address.endsWith(".js"))).toHaveLength(1);
    expect(requests.filter((address) => !address.startsWith(url))).toEqual([]);
  });
}
