// The browsers inside chat apps. Their storage is their own, so a seat taken there is unknown to the phone's real browser.
/** @import { Memory } from "./storage.js" */

/** The apps that name themselves, and Android's mark for any embedded browser. */
const IN_APP =
  /; wv\)|\b(FBA[NV]|FB_IAB|Instagram|Line\/|LinkedInApp|MicroMessenger|musical_ly|Snapchat|Telegram|Twitter|WA4A|WAiOS)/;

/** Gives a function that says yes at most once in this browser's life. @param {string} userAgent @param {Memory} memory */
export const carryOffer = (userAgent, memory) => () => {
  if (!IN_APP.test(userAgent) || memory.read("carryOffered")) return false;
  memory.write("carryOffered", true);
  return true;
};

/** An address that asks the phone to open `url` in its own browser. Not every app obeys. @param {string} url @param {string} userAgent */
export function outsideAddress(url, userAgent) {
  const [scheme, rest] = url.split("://");
  return userAgent.includes("Android") ? `intent://${rest}#Intent;scheme=${scheme};end` : `x-safari-${url}`;
}
