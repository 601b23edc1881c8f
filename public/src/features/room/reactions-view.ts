/** @import { Emoji } from "../../protocol.ts" */
/** @import { Reaction } from "../../game/decode.ts" */
import { html, nothing } from "lit-html";
import { KNOWN } from "../../game/decode.ts";
import { t } from "../../i18n/words.ts";
import { icon } from "../../ui/icons.ts";

/** @type {Record<Reaction["emoji"], string>} */
const FACES = { hello: "👋", nice: "👏", ouch: "😖", think: "🤔", hurry: "⏳", gg: "🤝", unknown: "💬" };

/** @param {Reaction["emoji"]} emoji @param {string} sender */
export function reactionBubble(emoji, sender) {
  return html`<p class="reaction" aria-hidden="true"><span class="face">${FACES[emoji]}</span>
    <small class="name"><bdi>${sender}</bdi></small><b>${t(`react.${emoji}`)}</b></p>`;
}

/** @param {boolean} open @param {(open: boolean) => void} setOpen @param {(emoji: Emoji) => void} onPick */
export function reactionPicker(open, setOpen, onPick) {
  /** @param {HTMLElement} from */
  const backToToggle = (from) => from.closest(".reactions")?.querySelector("button")?.focus();
  /** @param {Emoji} emoji @returns {(event: { currentTarget: HTMLElement }) => void} */
  const pick = (emoji) => (event) => {
    backToToggle(event.currentTarget);
    onPick(emoji);
  };
  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function closeOnEscape({ key, currentTarget }) {
    if (key !== "Escape") return;
    backToToggle(currentTarget);
    setOpen(false);
  }
  /** @param {Emoji} emoji */
  const choice = (emoji) => html`<button type="button" class="tool face" aria-label=${t(`react.${emoji}`)}
    title=${t(`react.${emoji}`)} @click=${pick(emoji)}>${FACES[emoji]}</button>`;
  return html`<div class="reactions ${open ? "open" : ""}" @keydown=${closeOnEscape}>
    <button type="button" class="tool" aria-label=${t("react.open")} aria-expanded=${open}
      @click=${() => setOpen(!open)}>${icon(open ? "close" : "smile")}</button>
    ${open ? KNOWN.Emoji.map(choice) : nothing}
  </div>`;
}
