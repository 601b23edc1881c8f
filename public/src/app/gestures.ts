// Keys and taps that belong to the whole page.
import type { State } from "./state.ts";
import { sessionOf } from "./state.ts";

/** By the key's place as well as its letter: an Arabic keyboard has no R. */
export function rotateOnR({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent, { place, dialog }: State) {
  const isR = key?.toLowerCase() === "r" || (code === "KeyR" && !/^[a-z]$/i.test(key));
  if (!isR || ctrlKey || metaKey || altKey || dialog) return;
  if (place.kind === "demo" && place.lesson?.stage === "placing") place.lesson.attempt("rotate");
  sessionOf(place)?.editing?.rotate();
}

export function closePickerOnTap(tap: MouseEvent, { place }: State) {
  const [reactions, target] = [sessionOf(place)?.reactions, tap.target as Element];
  if (!reactions?.picking || target.closest(".reactions")) return;
  // A tap that was meant only to close it must not cost a shot.
  if (target.closest("[role=grid]")) tap.stopPropagation();
  reactions.setPicking(false);
}
