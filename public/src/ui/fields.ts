// What a player types or picks, and what was wrong with it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { identityOf } from "../game/identity.ts";
import { isLanguage, LANGUAGES } from "../i18n/languages.ts";
import { type Problem, problemPhrase } from "../i18n/problems.ts";
import { languageShown, t, tHtml } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { GENDERS } from "../storage/settings.ts";

export const onSubmit = (action: () => unknown) => (event: Event) => {
  event.preventDefault();
  action();
};

const onInput = (onType: (text: string) => void) => (event: { target: HTMLInputElement }) => onType(event.target.value);

export function problemLine(problem: Problem | null) {
  return problem ? html`<p class="problem" id="problem">${tHtml(...problemPhrase(problem))}</p>` : nothing;
}

/** Optional, so a second tap takes a choice back. It is asked only in a language whose verbs need it. */
function genderChoice(page: Page, name: string) {
  const language = languageShown();
  if (!isLanguage(language) || !LANGUAGES[language].asksGender) return nothing;
  const choices = GENDERS.map((gender) => {
    const chosen = gender === identityOf(page, name).gender;
    // Pressing it must not take the focus from the name, which would close a phone's keyboard.
    return html`<button type="button" aria-pressed=${chosen} @mousedown=${(event: Event) => event.preventDefault()}
      @click=${() => page.chooseGender(chosen ? null : gender)}><span class="chip">${t(`gender.${gender}`)}</span></button>`;
  });
  return html`<div class="gender" role="group" aria-labelledby="gender-title"><small id="gender-title">${t("gender.title")}</small>${choices}</div>`;
}

/** The player's own name. By default, what is typed goes into the page's form. */
export function nameField(
  page: Page,
  name: string,
  problem: Problem | null,
  onType = (text: string) => page.setField("name", text),
) {
  const wrong = problem?.kind === "name";
  return html`<div class="own-name"><label class="field">${t("yourName")}
    <input name="name" type="text" dir="auto" autocomplete="nickname" enterkeyhint="go" spellcheck="false" data-focus
      aria-invalid=${wrong ? "true" : nothing} aria-describedby=${wrong ? "problem" : nothing}
      .value=${live(name)} @input=${onInput(onType)}></label>${genderChoice(page, name)}</div>
  ${problemLine(problem)}`;
}

/** A name field that shares its row with another. */
export const shortNameField = (name: string, label: string, text: string, onType: (text: string) => void) =>
  html`<label class="field">${label}<input name=${name} type="text" dir="auto" autocomplete="off" spellcheck="false"
    .value=${live(text)} @input=${onInput(onType)}></label>`;

interface RadioOptions<T> {
  values: readonly T[];
  chosen: T | undefined;
  explanation?: string;
  label: (value: T) => unknown;
  onPick: (value: T) => void;
}

/** A row of radio buttons, over a line that explains the chosen one. */
export function segments<T>(name: string, title: string, options: RadioOptions<T>) {
  const { values, chosen, explanation, label, onPick } = options;
  const radios = values.map(
    (value) => html`<label><input type="radio" name=${name} value=${value ?? ""} .checked=${value === chosen}
      @change=${() => onPick(value)}><span>${label(value)}</span></label>`,
  );
  return html`<fieldset class="segments for-${name}"><legend>${title}</legend>${radios}</fieldset>
    ${explanation ? html`<small class="explanation" aria-live="polite">${explanation}</small>` : nothing}`;
}

export const switchField = (title: string, explanation: string, on: boolean, onToggle: () => unknown) =>
  html`<label class="choice"><span><b>${title}</b><small>${explanation}</small></span>
    <input type="checkbox" role="switch" .checked=${live(on)} @change=${onToggle}></label>`;

export function codeField(code: string, problem: Problem | null, onType: (code: string) => void) {
  return html`<input name="code" type="text" inputmode="numeric" dir="ltr" autocomplete="off" enterkeyhint="go"
    aria-label=${t("roomCode")} placeholder=${t("roomCode")} .value=${live(code)} @input=${onInput(onType)}
    aria-invalid=${problem ? "true" : nothing} aria-describedby=${problem ? "problem" : nothing}>`;
}
