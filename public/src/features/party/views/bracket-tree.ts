// One part of a knockout, as a tree that narrows to its last match.

import { html, nothing } from "lit-html";
import { t } from "../../../i18n/words.ts";
import type { Match, PartyView } from "../../../protocol.ts";
import { iconButton } from "../../../ui/controls.ts";
import { isDecided, isLive } from "../bracket.ts";
import { playerNameOf, stageName } from "../phrases.ts";
import { anyPlayerOf } from "../players.ts";
import { badgeOf } from "./badge.ts";

interface BracketOptions {
  part: { matches: Match[]; index: number; count: number };
  onShowPart: (index: number) => void;
  /** Null for a match that cannot be opened. */
  opener: (match: Match) => (() => void) | null;
  /** The room that is on screen beside the bracket. */
  featured?: string;
  /** Whether to show the hint that a live match can be opened. */
  hint: boolean;
}

/** A long name is shrunk and wrapped, not clipped, since many names differ only at the end. */
const wholeName = (name: string) => html`<bdi class="whole ${name.length > 10 ? "long" : ""}">${name}</bdi>`;

function playerSlot(view: PartyView, match: Match, id: number | null) {
  if (id === null && isDecided(match)) return html`<span class="place beaten" aria-hidden="true">–</span>`;
  if (id === null)
    return html`<span class="place open"><span class="visually-hidden">${t("bracket.open")}</span></span>`;
  const result = !isDecided(match) ? "" : match.winner === id ? "through" : "beaten";
  return html`<span class="place ${result} ${id === view.you ? "you" : ""}">${badgeOf(anyPlayerOf(view, id)?.badge)}${wholeName(playerNameOf(view, id))}${result === "through" ? html`<span class="visually-hidden">${t("bracket.won")}</span>` : nothing}</span>`;
}

function matchBox(view: PartyView, match: Match, { opener, featured }: BracketOptions) {
  const [open, className] = [
    opener(match),
    `match ${isLive(match) ? "live" : ""} ${match.room && match.room === featured ? "featured" : ""}`,
  ];
  const content = html`<span class="visually-hidden">${stageName(view, match.stage)}${isLive(match) ? t("comma") + t("bracket.live") : ""}</span>
    ${match.players.map((id) => playerSlot(view, match, id))}`;
  return open
    ? html`<button type="button" class=${className} @click=${open}>${content}</button>`
    : html`<div class=${className}>${content}</div>`;
}

function pager({ part: { index, count }, onShowPart }: BracketOptions) {
  if (count < 2) return nothing;
  return html`<div class="pager">${iconButton("previous", "bracket.previous", () => onShowPart((index + count - 1) % count))}
    <p>${t("bracket.part", { part: index + 1, parts: count })}</p>
    ${iconButton("next", "bracket.next", () => onShowPart((index + 1) % count))}</div>`;
}

export function bracket(view: PartyView, options: BracketOptions) {
  const { matches } = options.part;
  const stages = [...new Set(matches.map(({ stage }) => stage))];
  const rows = 2 ** (stages.length - 1);
  function cell(match: Match) {
    const column = stages.indexOf(match.stage);
    const span = 2 ** column;
    const area = `grid-area:${((match.slot * span) % rows) + 1}/${column + 1}/span ${span}`;
    return html`<li class=${span === rows ? "" : match.slot % 2 ? "lower" : "upper"} .style=${area}>${matchBox(view, match, options)}</li>`;
  }
  // A key press pins the part, so that it does not rotate away while it is being tabbed through.
  return html`<section class="bracket" aria-label=${t("bracket.title")} .style=${`--stages:${stages.length};--rows:${rows}`}>
    <p class="stages" aria-hidden="true">${stages.map((stage) => html`<span>${stageName(view, stage)}</span>`)}</p>
    <ol @keyup=${() => options.onShowPart(options.part.index)}>${matches.map(cell)}</ol>
    <div>${pager(options)}${options.hint && matches.some(isLive) ? html`<small class="muted">${t("bracket.hint")}</small>` : nothing}</div>
  </section>`;
}
