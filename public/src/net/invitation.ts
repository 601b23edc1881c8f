import type { Scope } from "../browser/scope.ts";
import type { DialogKind, Page } from "../ports/page.ts";
import type { Services } from "../ports/services.ts";
import type { Message } from "./decode.ts";
import type { Outage } from "./transport.ts";

/** With the usual hour, the code is opened again every five minutes. */
const RENEWALS_IN_A_WINDOW = 12;
const MIN_RENEWAL_MS = 250;
/** The wait when the code is closed, or the request has failed. */
const ASK_AGAIN_MS = 60_000;
const QR_RETRY_MS = 5000;

interface InvitationOwner {
  request: (command: { type: "invite"; open: boolean }) => Promise<Message | null>;
  /** Whether this page may open the code: only a player or an organiser can. */
  mayOpen: () => boolean;
}

/**
 * How to join a room or a party: its pass, its QR code, and whether its code works. It keeps the code open while the
 * code is on screen.
 */
export class Invitation {
  readonly code: string;
  /** False once the server has said that the code is closed. */
  codeWorks = true;
  /** The address of the QR code's picture, once that has loaded. */
  qr: string | null = null;
  /** The address of the private link's QR code, from when it is requested until its dialog closes. */
  privateQr: string | null = null;
  /** Null until the server has said, and for a room that is always open. */
  pass: string | null;
  #confirmed = false;
  #shown = false;
  #fetchingQr = false;
  #cancelRenewal = () => {};
  #scope;
  #page;
  #services;
  #owner;

  constructor(code: string, scope: Scope, page: Page, services: Services, owner: InvitationOwner) {
    this.code = code;
    this.pass = services.passes.find(code);
    this.#scope = scope;
    this.#page = page;
    this.#services = services;
    this.#owner = owner;
  }

  onMessage({ pass, open_for }: { pass: string | null; open_for: number | null }) {
    const [isNew, codeWorks] = [!this.#confirmed || pass !== this.pass, open_for !== 0];
    if (!isNew && codeWorks === this.codeWorks) return;
    if (pass !== this.pass) this.qr = null;
    [this.pass, this.codeWorks, this.#confirmed] = [pass, codeWorks, true];
    if (isNew && pass) {
      this.#services.passes.remember(this.code, pass);
      this.#page.showPass(this.code, pass);
    }
    this.#fetchQr();
    this.#page.redraw();
  }

  /** Call this before each draw. `showsCode` says whether the screen has the code on it. */
  onDraw(showsCode: boolean, dialog: DialogKind | undefined, outage: Outage | null) {
    this.setShown((showsCode || dialog === "tv") && this.#page.visible && !outage);
    if (dialog !== "device") this.privateQr = null;
  }

  /** The code is opened as it leaves the screen too, since its hour counts from then. */
  setShown(shown: boolean) {
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#renew();
    this.#fetchQr();
  }

  async showPrivateQr(token: string) {
    this.privateQr = await this.#scope.guard(this.#services.http.fetchPrivateQr(this.code, token));
    if (this.privateQr) this.#page.redraw();
    else this.#page.toast({ kind: "unreachable" });
  }

  async #renew() {
    const open = this.#owner.mayOpen();
    const reply = await this.#scope.guard(this.#owner.request({ type: "invite", open }));
    this.#cancelRenewal();
    const openFor = reply?.type === "invitation" ? reply.open_for : 0;
    if (!this.#shown || openFor === null) return;
    // A watcher cannot keep the code open, and only needs to learn when it closes.
    const wait = openFor ? Math.max(MIN_RENEWAL_MS, open ? openFor / RENEWALS_IN_A_WINDOW : openFor) : ASK_AGAIN_MS;
    this.#cancelRenewal = this.#scope.after(wait, () => this.#renew());
  }

  async #fetchQr() {
    if (!this.#shown || this.qr || this.#fetchingQr || !(this.pass || this.#confirmed)) return;
    const { pass } = this;
    this.#fetchingQr = true;
    const qr = await this.#scope.guard(this.#services.http.fetchQr(this.code, pass));
    this.#fetchingQr = false;
    if (qr && pass === this.pass) {
      this.qr = qr;
      this.#page.redraw();
    } else this.#scope.after(qr ? 0 : QR_RETRY_MS, () => this.#fetchQr());
  }
}
