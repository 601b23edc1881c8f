import { html, nothing } from "lit-html";
import { t } from "../../../i18n/words.ts";
import { EMOJIS, type Emoji } from "../../../protocol.ts";
import { icon } from "../../../ui/icons.ts";
import type { Reactions } from "./reactions.ts";

const FACES: Record<Emoji, string> = {
  hello: "👋",
  nice: "👏",
  ouch: "😖",
  think: "🤔",
  hurry: "⏳",
  gg: "🤝",
};

export function reactionBubble(emoji: Emoji, sender: string) {
  return html`<p class="reaction" aria-hidden="true"><span class="face">${FACES[emoji]}</span>
    <small class="name"><bdi>${sender}</bdi></small><b>${t(`react.${emoji}`)}</b></p>`;
}

export function reactionPicker(reactions: Reactions) {
  const open = reactions.picking;
  const backToToggle = (from: HTMLElement) => from.closest(".reactions")?.querySelector("button")?.focus();
  const pick = (emoji: Emoji) => (event: { currentTarget: HTMLElement }) => {
    backToToggle(event.currentTarget);
    reactions.send(emoji);
  };
  function closeOnEscape({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (key !== "Escape") return;
    backToToggle(currentTarget);
    reactions.setPicking(false);
  }
  const choice = (emoji: Emoji) => html`<button type="button" class="tool face" aria-label=${t(`react.${emoji}`)}
    title=${t(`react.${emoji}`)} @click=${pick(emoji)}>${FACES[emoji]}</button>`;
  return html`<div class="reactions ${open ? "open" : ""}" @keydown=${closeOnEscape}>
    <button type="button" class="tool" aria-label=${t("react.open")} aria-expanded=${open}
      @click=${() => reactions.setPicking(!open)}>${icon(open ? "close" : "smile")}</button>
    ${open ? EMOJIS.map(choice) : nothing}
  </div>`;
}
