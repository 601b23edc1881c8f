import { copyText } from "./clipboard.js";

/** Says whether the share sheet opened. Closing it is the player's own choice. @param {ShareData} data */
function offer(data) {
  return navigator.share(data).then(
    () => true,
    ({ name }) => name === "AbortError" || name === "InvalidStateError",
  );
}

/**
 * Shares a picture with its text, or else the text alone, or else copies that.
 * @param {string} text @param {() => Promise<Blob | null>} drawJpeg @returns {Promise<"shared" | "copied" | "failed">}
 */
export async function sharePicture(text, drawJpeg) {
  const filed = (/** @type {Blob} */ blob) => [new File([blob], "harb-al-sufun.jpg", { type: "image/jpeg" })];
  const picture = navigator.canShare?.({ files: filed(new Blob()) }) && (await drawJpeg().catch(() => null));
  if (picture && (await offer({ text, files: filed(picture) }))) return "shared";
  if ("share" in navigator && (await offer({ text }))) return "shared";
  return (await copyText(text)) ? "copied" : "failed";
}
