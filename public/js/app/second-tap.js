// The one rule for double taps: a second tap never acts on what the first one changed.

const CONTROLS = "button, a, label, input, select, summary, dialog, [data-cell]";
/** iOS may number every tap 1, so a finger's second is also known by its time and place. */
const [WITHIN_MS, WITHIN_PX] = [350, 30];

/** What a control says, and where it is. A cell is where its board is, and means what its board's state lets it. @param {HTMLElement} control */
function looks(control) {
  const label = control.getAttribute("aria-label");
  if (control.dataset.cell) return `${label} ${control.closest(".board")?.className}`;
  const text = control.matches("dialog") ? "" : control.textContent;
  return [label, text, control.ariaExpanded, control.offsetLeft, control.offsetTop, control.offsetWidth].join();
}

/** The controls that a tap can reach now. */
function survey() {
  const dialog = document.querySelector("dialog[open]");
  const found = dialog ? [dialog, ...dialog.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  const controls = /** @type {HTMLElement[]} */ (found);
  return new Map(controls.map((control) => [control, looks(control)]));
}

/** @param {HTMLElement} container */
export function guardSecondTaps(container) {
  /** As they were before the last tap that was let through. @type {Map<HTMLElement, string>} */
  let before = new Map();
  /** @type {MouseEvent | undefined} */
  let last;
  let byFinger = false;

  /** @param {MouseEvent} tap */
  function isSecond({ detail, timeStamp, screenX, screenY }) {
    if (detail !== 1 || !byFinger || !last) return detail > 1;
    return (
      timeStamp - last.timeStamp < WITHIN_MS && Math.hypot(screenX - last.screenX, screenY - last.screenY) < WITHIN_PX
    );
  }

  /** @param {MouseEvent} tap */
  function judge(tap) {
    const control = /** @type {HTMLElement | null} */ (/** @type {Element} */ (tap.target).closest(CONTROLS));
    // An aimed cell is the exception: the player has chosen that a second tap fires.
    const changed = isSecond(tap) && control && !control.matches(".aimed") && before.get(control) !== looks(control);
    if (changed) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      [last, before] = [tap, survey()];
    }
  }

  container.addEventListener("click", judge, true);
  container.addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      byFinger = pointerType === "touch";
    },
    true,
  );
}
