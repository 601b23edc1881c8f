import { html, nothing } from "lit-html";
import type { Reaction } from "../../game/decode.ts";
import { KNOWN } from "../../game/decode.ts";
import { t } from "../../i18n/words.ts";
import type { Emoji } from "../../protocol.ts";
import { icon } from "../../ui/icons.ts";

const FACES: Record<Reaction["emoji"], string> = {
  hello: "👋",
  nice: "👏",
  ouch: "😖",
  think: "🤔",
  hurry: "⏳",
  gg: "🤝",
  unknown: "💬",
};

export function reactionBubble(emoji: Reaction["emoji"], sender: string) {
  return html`<p class="reaction" aria-hidden="true"><span class="face">${FACES[emoji]}</span>
    <small class="name"><bdi>${sender}</bdi></small><b>${t(`react.${emoji}`)}</b></p>`;
}

export function reactionPicker(open: boolean, setOpen: (open: boolean) => void, onPick: (emoji: Emoji) => void) {
  const backToToggle = (from: HTMLElement) => from.closest(".reactions")?.querySelector("button")?.focus();
  const pick =
    (emoji: Emoji): ((event: { currentTarget: HTMLElement }) => void) =>
    (event) => {
      backToToggle(event.currentTarget);
      onPick(emoji);
    };
  function closeOnEscape({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (key !== "Escape") return;
    backToToggle(currentTarget);
    setOpen(false);
  }
  const choice = (emoji: Emoji) => html`<button type="button" class="tool face" aria-label=${t(`react.${emoji}`)}
    title=${t(`react.${emoji}`)} @click=${pick(emoji)}>${FACES[emoji]}</button>`;
  return html`<div class="reactions ${open ? "open" : ""}" @keydown=${closeOnEscape}>
    <button type="button" class="tool" aria-label=${t("react.open")} aria-expanded=${open}
      @click=${() => setOpen(!open)}>${icon(open ? "close" : "smile")}</button>
    ${open ? KNOWN.Emoji.map(choice) : nothing}
  </div>`;
}
