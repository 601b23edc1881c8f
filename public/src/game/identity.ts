// Who a player says they are.

import type { Gender } from "../protocol.ts";
import { trimName } from "./name.ts";

type Answers = { form: { gender?: Gender | null }; settings: { name: string; gender: Gender | null } };

/** A saved gender goes only with the saved name, because another name may be another person's. */
export function identityOf({ form, settings }: Answers, typedName: string) {
  const name = trimName(typedName);
  const saved = name === settings.name ? settings.gender : null;
  return { name, gender: form.gender === undefined ? saved : form.gender };
}
