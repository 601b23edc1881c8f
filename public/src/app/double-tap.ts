// Drops the second tap of a double tap if the first changed the control's text or position. So no control needs a guard
// of its own.

const CONTROLS = "button, a, label, input, select, summary, dialog";
/** iOS may give every tap a `detail` of 1, so a second tap is also recognised by its time and position. */
const [WITHIN_MS, WITHIN_PX] = [350, 30];

/** A control's layout position, which follows a dialog that grows or scrolls but ignores presses and animations. */
function topOf(control: HTMLElement) {
  let top = 0;
  for (let box = control as Element | null; box instanceof HTMLElement; box = box.offsetParent) top += box.offsetTop;
  return top - (control.closest("dialog .body")?.scrollTop ?? 0);
}

/** A control's text and position, for comparing. A cell is described by its label and its board's state. */
function signatureOf(control: HTMLElement) {
  const label = control.getAttribute("aria-label");
  if (control.dataset.cell) return `${label} ${control.closest(".board")?.className}`;
  const text = control.matches("dialog") ? "" : control.textContent;
  const { ariaExpanded, offsetLeft, offsetWidth } = control;
  return [
    label,
    text,
    ariaExpanded,
    control.getAttribute("aria-pressed"),
    offsetLeft,
    topOf(control),
    offsetWidth,
  ].join();
}

/** A second tap lands close by, so the rest of two boards need not be read. */
function cellsNear(tapped: Element) {
  const row = tapped.closest("[role=row]");
  return [row?.previousElementSibling, row, row?.nextElementSibling].flatMap((near) => [...(near?.children ?? [])]);
}

/** The signature of each control that a second tap could reach. */
function snapshot(tapped: Element) {
  const dialog = tapped.closest("dialog");
  const found = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : [...document.querySelectorAll(CONTROLS), ...cellsNear(tapped)];
  const controls = found as HTMLElement[];
  return new Map(controls.map((control) => [control, signatureOf(control)]));
}

export function guardDoubleTaps(container: HTMLElement) {
  /** The controls as they were before the last accepted tap. */
  let before = new Map<HTMLElement, string>();
  /** The `pointerup` of this tap, and that of the last accepted one. */
  let pointerUp: PointerEvent | undefined;
  let last: PointerEvent | undefined;

  function isSecond({ detail }: MouseEvent) {
    if (detail !== 1 || !pointerUp || pointerUp.pointerType === "mouse" || !last) return detail > 1;
    const apart = Math.hypot(pointerUp.screenX - last.screenX, pointerUp.screenY - last.screenY);
    return pointerUp !== last && pointerUp.timeStamp - last.timeStamp < WITHIN_MS && apart < WITHIN_PX;
  }

  function onClick(tap: MouseEvent) {
    const target = tap.target as Element;
    const control = target.closest(`${CONTROLS}, [data-cell]`) as HTMLElement | null;
    // An aimed cell is the exception: the player has chosen that a second tap fires.
    const changed =
      isSecond(tap) && control && !control.matches(".aimed") && before.get(control) !== signatureOf(control);
    if (changed) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      [last, before] = [pointerUp, snapshot(target)];
    }
  }

  container.addEventListener("click", onClick, true);
  container.addEventListener(
    "pointerup",
    (event) => {
      pointerUp = event;
    },
    true,
  );
}
