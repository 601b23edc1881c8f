// What can go wrong for a player, and the words for each. Code tells problems apart by `kind` alone.

import { nextReset } from "../browser/quota.ts";
import type { CodeFault } from "../game/code.ts";
import type { NameError, Reason, Refusal } from "../protocol.ts";
import { isKey, languageShown, type Phrase } from "./words.ts";

export type Problem =
  | { kind: "name"; cause?: NameError | "taken"; player?: number }
  | { kind: "full" | "shut" }
  | { kind: "code"; fault: CodeFault }
  | { kind: "refused"; reason: Reason }
  | { kind: "offline" }
  | { kind: "lost"; shot: boolean }
  | { kind: "unreachable" | "noEngine" | "spent" };

export function problemOf({ reason, cause, resumes_at, player }: Refusal): Problem {
  if (resumes_at) return { kind: "spent" };
  if (player) return { kind: "name", cause: "taken", player };
  return reason === "bad_name" ? { kind: "name", cause } : { kind: "refused", reason };
}

/** When the server's quota resets, in this device's time zone. */
const resumeTime = () =>
  new Date(nextReset()).toLocaleTimeString(`${languageShown()}-u-nu-latn`, { timeStyle: "short" });

export const resumePhrase = (): Phrase => ["notice.spent.why", { time: resumeTime() }];

/** A newer server may have causes and reasons that this page lacks. */
export function problemPhrase(problem: Problem): Phrase {
  const ifWorded = (key: string, otherwise: Phrase): Phrase => (isKey(key) ? [key] : otherwise);
  switch (problem.kind) {
    case "name":
      if (problem.cause === "taken") return ["refused.name_taken"];
      return ifWorded(`name.${problem.cause}`, ["refused.bad_name"]);
    case "refused":
      return ifWorded(`refused.${problem.reason}`, ["refused.other"]);
    case "code":
      return [`code.${problem.fault}`];
    case "full":
    case "shut":
      return [`party.${problem.kind}`];
    case "offline":
      return ["link.notSent"];
    case "lost":
      return [problem.shot ? "link.shotLost" : "link.lost"];
    case "unreachable":
      return ["create.unreachable"];
    case "spent":
      return resumePhrase();
    case "noEngine":
      return ["notice.noEngine.why"];
  }
}
