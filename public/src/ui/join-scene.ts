// The screen on which a visitor gives a name. An invitation shows it before the server has said what it is for. Every
// version has these same templates, so the field keeps its text, its focus and a phone's keyboard through the change.

import { html, nothing } from "lit-html";
import { demoAddress } from "../game/address.ts";
import type { Problem } from "../i18n/problems.ts";
import type { Page } from "../ports/page.ts";
import { nameField, onSubmit } from "./fields.ts";
import { demoLink, scene } from "./scene.ts";

/** The `key` of each such screen. */
export const JOIN_KEY = "join";

interface JoinForm {
  name: string;
  problem: Problem | null;
  label: string;
  submit: () => unknown;
  /** Another button is the main one. */
  secondary?: boolean;
  busy?: boolean;
  after?: unknown;
}

export function joinForm(page: Page, { name, problem, label, submit, secondary, busy, after = nothing }: JoinForm) {
  return html`<form class="stack" @submit=${onSubmit(submit)}>
    ${nameField(page, name, problem)}
    <button class="button ${secondary ? "" : "primary large"} ${busy ? "busy" : ""}"><span>${label}</span></button>
    ${after}
  </form>`;
}

/** `links` follow the one to the demo, which leads back to `code`. */
type JoinScene = { code: string; heading: unknown; line: string; form: unknown } & Partial<{
  className: string;
  before: unknown;
  links: unknown;
}>;

export function joinScene(page: Page, { code, heading, line, form, className = "", before, links }: JoinScene) {
  const controls = html`${before} ${form}<p class="links">${demoLink(page, demoAddress(code))} ${links}</p>`;
  return scene(`join ${className}`, heading, line, controls);
}
