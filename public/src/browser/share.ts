import { copyText } from "./clipboard.ts";

const FILE_NAME = "harb-al-sufun.jpg";

/** @param {Blob} jpeg */
const filed = (jpeg) => [new File([jpeg], FILE_NAME, { type: "image/jpeg" })];

export const canSharePictures = () => Boolean(navigator.canShare?.({ files: filed(new Blob()) }));

/** A web view may drop the download, and a page cannot tell. @param {string} href */
export function savePicture(href) {
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
}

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
  const picture = canSharePictures() && (await drawJpeg().catch(() => null));
  if (picture && (await offer({ text, files: filed(picture) }))) return "shared";
  return shareText(text);
}

/** @param {string} text @returns {Promise<"shared" | "copied" | "failed">} */
export async function shareText(text) {
  if ("share" in navigator && (await offer({ text }))) return "shared";
  return (await copyText(text)) ? "copied" : "failed";
}
