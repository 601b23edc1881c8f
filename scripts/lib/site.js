// Reads and checks site.json, which holds all that makes a copy of the game its owner's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT } from "./shell.js";

export const SITE_FILE = "site.json";
const LANGUAGES = ["ar", "en", "fr"];
/** The longest name that fits the top bar of a small phone. */
const [MAX_NAME, MAX_CREDIT] = [16, 60];

/** @typedef {{ name: Record<string, string>, credit: string | null, link: string | null, address: string | null }} Site */

/** These characters would be read as markup or as a placeholder. @param {unknown} text @param {number} most */
const isLine = (text, most) =>
  typeof text === "string" && text.trim() !== "" && [...text].length <= most && !/[<>"&{}\\\p{Cc}]/u.test(text);

/** @param {unknown} text */
const httpsUrl = (text) =>
  typeof text === "string" && text.startsWith("https://") && URL.canParse(text) ? new URL(text) : null;

/** Everything that is wrong with the file's contents. @param {any} site @returns {string[]} */
export function faultsIn(site) {
  const { name, credit, link, address, ...unknown } = site ?? {};
  const plain = 'with none of < > " & { } \\';
  return [
    ...Object.keys(unknown).map((key) => `"${key}" is not one of name, credit, link and address.`),
    ...LANGUAGES.filter((code) => !isLine(name?.[code], MAX_NAME)).map(
      (code) => `name.${code} must be 1 to ${MAX_NAME} characters, ${plain}`,
    ),
    credit === null || isLine(credit, MAX_CREDIT)
      ? ""
      : `credit must be null, or 1 to ${MAX_CREDIT} characters ${plain}`,
    link === null || httpsUrl(link) ? "" : "link must be null, or an address that begins with https://",
    link && credit === null ? "link needs a credit, which is its text." : "",
    address === null || (address && httpsUrl(address)?.origin === address)
      ? ""
      : "address must be null, or like https://play.example.com: in lower case, with no path and no final slash.",
  ].filter(Boolean);
}

/** @returns {Site} */
export function readSite() {
  let site;
  try {
    site = JSON.parse(readFileSync(join(ROOT, SITE_FILE), "utf8"));
  } catch (error) {
    throw new Failure(`${SITE_FILE} cannot be read: ${error}`);
  }
  const faults = faultsIn(site);
  if (faults.length) throw new Failure(faults.map((fault) => `${SITE_FILE}: ${fault}`).join("\n"));
  return site;
}

/** Fills in each `{name.ar}` and the like. @param {string} text */
export function withNames(text) {
  const { name } = readSite();
  return text.replace(/\{name\.(\w+)\}/g, (_, code) => name[code] ?? "");
}
