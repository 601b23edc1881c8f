// Every screen, in every language, at seven sizes.
import { test } from "../../support/fixtures.js";
import { checkTour } from "../../support/screens.js";
import { APART_TOURS } from "../../support/tours/apart.js";
import { CHALLENGE_TOURS } from "../../support/tours/challenge.js";
import { ON_DEVICE_TOURS } from "../../support/tours/on-device.js";
import { PARTY_TOURS } from "../../support/tours/party.js";
import { RAID_TOURS } from "../../support/tours/raid.js";
import { ROOM_TOURS } from "../../support/tours/rooms.js";
import { SEA_TOURS } from "../../support/tours/seas.js";

for (const [title, tour] of Object.entries({
  ...ROOM_TOURS,
  ...PARTY_TOURS,
  ...RAID_TOURS,
  ...CHALLENGE_TOURS,
  ...ON_DEVICE_TOURS,
  ...SEA_TOURS,
  ...APART_TOURS,
})) {
  test(`${title}: every screen fits in every language, and axe finds nothing`, ({ newPhone }) =>
    checkTour(newPhone, tour));
}
