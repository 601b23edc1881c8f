import { copyText } from "./clipboard.ts";

export type ShareOutcome = "shared" | "copied" | "failed";

const FILE_NAME = "harb-al-sufun.jpg";

const asFiles = (jpeg: Blob) => [new File([jpeg], FILE_NAME, { type: "image/jpeg" })];

export const canSharePictures = () => Boolean(navigator.canShare?.({ files: asFiles(new Blob()) }));

/** A web view may drop the download, and a page cannot tell. */
export function saveFile(href: string, name: string) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export const savePicture = (href: string) => saveFile(href, FILE_NAME);

/** Resolves with whether the share sheet opened, even if the player then closed it. */
function openShareSheet(data: ShareData) {
  return navigator.share(data).then(
    () => true,
    ({ name }) => name === "AbortError" || name === "InvalidStateError",
  );
}

/** Shares a picture with its text. It falls back to the text alone, and then to copying the text. */
export async function sharePicture(text: string, drawJpeg: () => Promise<Blob | null>): Promise<ShareOutcome> {
  const picture = canSharePictures() && (await drawJpeg().catch(() => null));
  if (picture && (await openShareSheet({ text, files: asFiles(picture) }))) return "shared";
  return shareText(text);
}

export async function shareText(text: string): Promise<ShareOutcome> {
  if ("share" in navigator && (await openShareSheet({ text }))) return "shared";
  return (await copyText(text)) ? "copied" : "failed";
}
