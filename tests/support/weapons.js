// Uses a weapon as a player does.
import { expect } from "@playwright/test";

/** `grid` is the selector of the grid that is fired at. */
export async function aimWeapon(phone, weapon, at, grid = "[data-grid=enemy]") {
  await phone.press(`weapon.${weapon}`);
  await phone.page.locator(`${grid} [data-cell=${at}]`).tap();
}

export async function useWeapon(phone, weapon, at, grid) {
  await aimWeapon(phone, weapon, at, grid);
  await phone.press(`weapon.${weapon}.fire`);
  await expect(phone.button(`weapon.${weapon}.fire`)).toBeHidden();
}

export const previewed = ({ page }) =>
  page.locator(".cell.reached").evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
