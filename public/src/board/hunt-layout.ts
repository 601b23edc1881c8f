// The layout of a screen with one grid, and its parts.

import { html } from "lit-html";
import { type Key, t } from "../i18n/words.ts";
import { type Board, board } from "./board.ts";

type HuntParts = { banner: unknown; sea: unknown; status: unknown; className?: string };

export const huntLayout = ({ banner, sea, status, className = "" }: HuntParts) =>
  html`<main class="hunt ${className}"><div class="turn mine">${banner}</div>${sea}<div class="hunt-status">${status}</div></main>`;

/** A grid with no caption. */
export const bareSea = (options: Omit<Board, "grid"> & Partial<Board>) =>
  html`<div class="slot enemy bare"><div class="sea">${board({ grid: "enemy", ...options })}</div></div>`;

export const tally = (figures: [name: Key, value: string | number][]) =>
  html`<dl class="tally">${figures.map(([name, value]) => html`<div><dt>${t(name)}</dt><dd dir="ltr">${value}</dd></div>`)}</dl>`;
