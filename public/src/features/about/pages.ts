// What each static page says.

import { html, nothing } from "lit-html";
import { DAILY_ADDRESS, type QuickStart } from "../../game/address.ts";
import { type Key, languageShown, t } from "../../i18n/words.ts";
import { rules } from "../rules/index.ts";

export interface StaticPage {
  /** What follows the language in its address. */
  slug: string;
  link: Key;
  heading: Key;
  summary: Key;
  actions: () => unknown;
  body: () => unknown;
}

const lines = (text: Key) => t(text).split("\n");

const section = (heading: Key, text: Key, action: unknown = nothing) =>
  html`<section><h2>${t(heading)}</h2>${lines(text).map((line) => html`<p>${line}</p>`)}${action}</section>`;

const startLink = (play: QuickStart, label: Key, variant = "") =>
  html`<a class="button ${variant}" href="/?lang=${languageShown()}&play=${play}">${t(label)}</a>`;

const playLinks = () => [
  startLink("friend", "home.friend", "primary large"),
  startLink("computer", "about.playComputer"),
];

export const PAGES: StaticPage[] = [
  {
    ...{ slug: "", link: "about.link", heading: "title", summary: "about.home.summary", actions: playLinks },
    body: () => [
      section("home.friend", "about.friend.text"),
      section("party.title", "about.party.text", startLink("party", "party.title")),
      section(
        "home.solo",
        "about.solo.text",
        html`<a class="button" href="${DAILY_ADDRESS}?lang=${languageShown()}">${t("daily.title")}</a>`,
      ),
      section("about.safe", "about.safe.text"),
    ],
  },
  {
    ...{ slug: "rules", link: "rules.title", heading: "about.rules", summary: "about.rules.summary" },
    actions: playLinks,
    body: () => html`<h2 class="visually-hidden">${t("rules.title")}</h2>${rules()}`,
  },
  {
    ...{ slug: "teachers", link: "about.teachers.link", heading: "about.teachers", summary: "about.teachers.summary" },
    actions: () => startLink("party", "about.startParty", "primary large"),
    body: () => [
      html`<section><h2>${t("about.steps")}</h2><ol>${lines("about.steps.text").map((line) => html`<li>${line}</li>`)}</ol></section>`,
      section("about.need", "about.need.text"),
      section("about.control", "about.control.text"),
      section("about.learn", "about.learn.text"),
    ],
  },
  {
    ...{ slug: "privacy", link: "about.privacy", heading: "about.privacy", summary: "about.privacy.summary" },
    actions: playLinks,
    body: () => [
      section("about.server", "about.server.text"),
      section("about.browser", "about.browser.text"),
      section("about.others", "about.others.text"),
      section("notices.title", "about.push.text"),
    ],
  },
];
