// The pages that need no script, for search engines and for readers. The build runs this and saves what it returns.

import "../../i18n/about/index.ts";
import { html, render } from "lit-html";
import { LANGUAGES, type Language } from "../../i18n/languages.ts";
import { addWords, t, useLanguage } from "../../i18n/words.ts";
import { credit } from "../../ui/credit.ts";
import { PAGES, type StaticPage } from "./pages.ts";

const CODES = Object.keys(LANGUAGES) as Language[];

const addressOf = (language: Language, { slug }: StaticPage) => `/${language}/${slug}`;

/** A page's translations. The game's own address picks a language, so it is the default for home. */
const alternatesOf = (page: StaticPage) => ({
  ...Object.fromEntries(CODES.map((language) => [language, addressOf(language, page)])),
  "x-default": page.slug ? addressOf("ar", page) : "/",
});

function head(language: Language, page: StaticPage, styles: string[]) {
  const heading = page.heading === "title" ? t("pageTitle") : t(page.heading);
  const title = heading.includes(t("title")) ? heading : `${heading} · ${t("title")}`;
  return html`<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="theme-color" content="#071426"><meta name="color-scheme" content="dark">
    ${Object.assign(document.createElement("title"), { textContent: title })}
    <meta name="description" content=${t(page.summary)}>
    <link rel="canonical" href=${addressOf(language, page)}>
    ${Object.entries(alternatesOf(page)).map(([code, href]) => html`<link rel="alternate" hreflang=${code} href=${href}>`)}
    <meta property="og:type" content="website"><meta property="og:url" content=${addressOf(language, page)}>
    <meta property="og:title" content=${title}><meta property="og:description" content=${t(page.summary)}>
    <meta property="og:image" content="/img/preview.jpg">
    <link rel="icon" href="/img/icon.svg" type="image/svg+xml">
    ${styles.map((href) => html`<link rel="stylesheet" href=${href}>`)}`;
}

function body(language: Language, page: StaticPage) {
  const pages = PAGES.map(
    (each) =>
      html`<a href=${addressOf(language, each)} aria-current=${each === page ? "page" : "false"}>${t(each.link)}</a>`,
  );
  const translations = CODES.filter((code) => code !== language).map(
    (code) => html`<a href=${addressOf(code, page)} lang=${code} hreflang=${code}>${LANGUAGES[code].name}</a>`,
  );
  return html`<header><a class="brand" href="/?lang=${language}">${t("title")}</a>${translations}</header>
    <nav aria-label=${t("about.nav")}>${pages}</nav>
    <main><div class="hero"><h1>${t(page.heading)}</h1><p>${t(page.summary)}</p></div>
      <div class="stack actions">${page.actions()}</div><article>${page.body()}</article></main>
    <footer>${credit()}</footer>`;
}

/** lit-html leaves comments where its values go. */
function toText(template: unknown) {
  const container = document.createElement("div");
  render(template, container);
  return container.innerHTML.replace(/<!--.*?-->/g, "").replace(/\n\s+/g, "\n");
}

/** `styles` are the addresses of the stylesheets. */
export async function staticPages(styles: string[]) {
  const written = [];
  for (const language of CODES) {
    const { load, loadGame, dir } = LANGUAGES[language];
    addWords({ [language]: (await loadGame()).default });
    useLanguage(language, (await load()).default);
    for (const page of PAGES) {
      const parts = `<head>${toText(head(language, page, styles))}</head><body class="about">${toText(body(language, page))}</body>`;
      const text = `<!doctype html>\n<html lang="${language}" dir="${dir}">${parts}</html>\n`;
      written.push({ address: addressOf(language, page), alternates: alternatesOf(page), text });
    }
  }
  return written;
}
