// The one rule for double taps: a second tap never acts on what the first one changed.

const CONTROLS = "button, a, label, input, select, summary, dialog";
/** iOS may number every tap 1, so a finger's second is also known by its time and place. */
const [WITHIN_MS, WITHIN_PX] = [350, 30];

/** A sheet that grows or a list that scrolls moves its controls too. A press or an animation does not count. @param {HTMLElement} control */
function topOf(control) {
  let top = 0;
  for (let box = /** @type {Element | null} */ (control); box instanceof HTMLElement; box = box.offsetParent)
    top += box.offsetTop;
  return top - (control.closest("dialog .body")?.scrollTop ?? 0);
}

/** What a control says, and where it is. A cell is where its board is, and means what its board's state lets it. @param {HTMLElement} control */
function looks(control) {
  const label = control.getAttribute("aria-label");
  if (control.dataset.cell) return `${label} ${control.closest(".board")?.className}`;
  const text = control.matches("dialog") ? "" : control.textContent;
  return [label, text, control.ariaExpanded, control.offsetLeft, topOf(control), control.offsetWidth].join();
}

/** A second tap lands close by, so the rest of two boards need not be read. @param {Element} tapped */
function cellsNear(tapped) {
  const row = tapped.closest("[role=row]");
  return [row?.previousElementSibling, row, row?.nextElementSibling].flatMap((near) => [...(near?.children ?? [])]);
}

/** The controls that a second tap can reach now. @param {Element} tapped */
function survey(tapped) {
  const dialog = tapped.closest("dialog");
  const found = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : [...document.querySelectorAll(CONTROLS), ...cellsNear(tapped)];
  const controls = /** @type {HTMLElement[]} */ (found);
  return new Map(controls.map((control) => [control, looks(control)]));
}

/** @param {HTMLElement} container */
export function guardSecondTaps(container) {
  /** As they were before the last tap that was let through. @type {Map<HTMLElement, string>} */
  let before = new Map();
  /** Where and when the pointer left the screen: for this tap, and for the last that was let through. @type {PointerEvent | undefined} */
  let lift;
  /** @type {PointerEvent | undefined} */
  let last;

  /** @param {MouseEvent} tap */
  function isSecond({ detail }) {
    if (detail !== 1 || !lift || lift.pointerType === "mouse" || !last) return detail > 1;
    const apart = Math.hypot(lift.screenX - last.screenX, lift.screenY - last.screenY);
    return lift !== last && lift.timeStamp - last.timeStamp < WITHIN_MS && apart < WITHIN_PX;
  }

  /** @param {MouseEvent} tap */
  function judge(tap) {
    const target = /** @type {Element} */ (tap.target);
    const control = /** @type {HTMLElement | null} */ (target.closest(`${CONTROLS}, [data-cell]`));
    // An aimed cell is the exception: the player has chosen that a second tap fires.
    const changed = isSecond(tap) && control && !control.matches(".aimed") && before.get(control) !== looks(control);
    if (changed) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      [last, before] = [lift, survey(target)];
    }
  }

  container.addEventListener("click", judge, true);
  container.addEventListener(
    "pointerup",
    (event) => {
      lift = event;
    },
    true,
  );
}
