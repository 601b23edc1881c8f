// The names by which scripts/pictures.js and scripts/owner/checks.js import party.js.
export { openMatch, openParty as gather, playUntil } from "./party.js";
