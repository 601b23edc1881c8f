function copyFrom(field: HTMLInputElement | HTMLTextAreaElement) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** Resolves with whether the text was copied. If not, it is left selected in `field`. */
export async function copyText(text: string, field?: HTMLInputElement) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and some in-app browsers have no clipboard API.
    if (field) return copyFrom(field);
    const focused = document.activeElement as HTMLElement | null;
    const unseen = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
      className: "visually-hidden",
    });
    const copied = copyFrom(document.body.appendChild(unseen));
    unseen.remove();
    focused?.focus();
    return copied;
  }
}
