import { html, nothing } from "lit-html";
import { readCode } from "../game/code.js";
import { t } from "../i18n.js";
import { go } from "../router.js";
import { state } from "../store.js";
import { complain } from "./announce.js";
import { dropProblem, problem } from "./controls.js";

/** @param {SubmitEvent & { target: HTMLFormElement }} event */
function enterCode(event) {
  event.preventDefault();
  const typed = String(new FormData(event.target).get("code"));
  const { code, fault } = readCode(typed);
  if (fault) complain([`code.${fault}`]);
  else go(`/r/${code}`, typed.match(/#seat=\w*/)?.[0]);
}

/** @param {string} [code] one to correct */
export function codeForm(code = "") {
  const wrong = Boolean(state.problem && !state.dialog);
  return html`<form class="joined" @submit=${enterCode}>
    <input name="code" type="text" inputmode="numeric" dir="ltr" value=${code} autocomplete="off" enterkeyhint="go"
      aria-label=${t("roomCode")} placeholder=${t("roomCode")} @input=${wrong ? dropProblem : nothing}
      aria-invalid=${wrong ? "true" : nothing} aria-describedby=${wrong ? "problem" : nothing}>
    <button class="button"><span>${t("home.enter")}</span></button>
  </form>
  ${problem(wrong)}`;
}
