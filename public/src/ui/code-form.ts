import { html, nothing } from "lit-html";
import { roomAddress, tvAddress } from "../game/address.ts";
import { passFragment, readCode, readPass } from "../game/code.ts";
import { t } from "../i18n/words.ts";
import type { Page } from "../ports/page.ts";
import { codeField, onSubmit, problemLine } from "./fields.ts";

/** The form for typing a room's code, whose button appears with the first digit. `wrongCode` prefills it, for correcting. */
export function codeForm(page: Page, wrongCode = "") {
  const typed = page.form.code ?? wrongCode;
  const problem = page.form.problem?.kind === "code" ? page.form.problem : null;
  function enter() {
    const { code, fault } = readCode(typed);
    if (fault) return page.showFormProblem({ kind: "code", fault });
    const [pass, seat] = [passFragment(readPass(typed)), typed.match(/#seat=\w*/)?.[0]];
    page.go(typed.toLowerCase().includes(tvAddress("")) ? tvAddress(code) + pass : roomAddress(code) + (seat ?? pass));
  }
  return html`<form class="joined" @submit=${onSubmit(enter)}>
    ${codeField(typed, problem, (text) => page.setField("code", text))}
    ${typed ? html`<button class="button"><span>${t("home.enter")}</span></button>` : nothing}
  </form>
  ${problemLine(problem)}`;
}
