function copyFrom(field: HTMLInputElement | HTMLTextAreaElement) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}

/** Copies text, and says whether it could. If not, the text is left selected in the field that shows it, if one does. */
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
