/**
 * Copies text, and says whether it could. If not, the text is left selected in the field that shows it.
 * @param {string} text @param {HTMLInputElement} field
 */
export async function copyText(text, field) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and some in-app browsers have no clipboard API.
    field.focus();
    field.setSelectionRange(0, text.length);
    return document.execCommand("copy");
  }
}
