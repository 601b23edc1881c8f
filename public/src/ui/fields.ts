// What a player types or picks, and what was wrong with it.
/** @import { Problem } from "../i18n/problems.ts" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { problemPhrase } from "../i18n/problems.ts";
import { rich, t } from "../i18n/words.ts";

/** @param {() => unknown} action */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};

/** @param {(text: string) => void} onType */
const onInput = (onType) => (/** @type {{ target: HTMLInputElement }} */ event) => onType(event.target.value);

/** @param {Problem | null} problem */
export function problemLine(problem) {
  return problem ? html`<p class="problem" id="problem">${rich(...problemPhrase(problem))}</p>` : nothing;
}

/** @param {string} name @param {Problem | null} problem @param {(name: string) => void} onType */
export function nameField(name, problem, onType) {
  const wrong = problem?.kind === "name";
  return html`<label class="field">${t("yourName")}
    <input name="name" type="text" dir="auto" autocomplete="nickname" enterkeyhint="go" spellcheck="false" data-focus
      aria-invalid=${wrong ? "true" : nothing} aria-describedby=${wrong ? "problem" : nothing}
      .value=${live(name)} @input=${onInput(onType)}></label>
  ${problemLine(problem)}`;
}

/** One of two, side by side. @param {string} name @param {string} label @param {string} text @param {(text: string) => void} onType */
export const shortNameField = (name, label, text, onType) =>
  html`<label class="field">${label}<input name=${name} type="text" dir="auto" autocomplete="off" spellcheck="false"
    .value=${live(text)} @input=${onInput(onType)}></label>`;

/**
 * One of a few, all in view, over a line that explains the chosen one.
 * @template T @param {string} name @param {string} title
 * @param {{ values: readonly T[], chosen: T, explanation: string, label: (value: T) => string, onPick: (value: T) => void }} choice
 */
export function segments(name, title, { values, chosen, explanation, label, onPick }) {
  const options = values.map(
    (value) => html`<label><input type="radio" name=${name} value=${value ?? ""} .checked=${value === chosen}
      @change=${() => onPick(value)}><span>${label(value)}</span></label>`,
  );
  return html`<fieldset class="segments"><legend>${title}</legend>${options}</fieldset>
    <small class="explanation" aria-live="polite">${explanation}</small>`;
}

/** @param {string} code @param {Problem | null} problem @param {(code: string) => void} onType */
export function codeField(code, problem, onType) {
  return html`<input name="code" type="text" inputmode="numeric" dir="ltr" autocomplete="off" enterkeyhint="go"
    aria-label=${t("roomCode")} placeholder=${t("roomCode")} .value=${live(code)} @input=${onInput(onType)}
    aria-invalid=${problem ? "true" : nothing} aria-describedby=${problem ? "problem" : nothing}>`;
}
