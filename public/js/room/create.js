/** @import { Level, Refusal } from "../wire.js" */
import { newToken } from "../browser/random.js";
import { refusalPhrase, t } from "../i18n.js";
import { go } from "../router.js";
import { saveSettings, sendableName, state, update } from "../store.js";
import { complain } from "../ui/announce.js";
import { rememberSeat } from "./seats.js";
import { keepForTab } from "./state.js";

const PATIENCE_MS = 10_000;

/** Null if the server was not reached. @param {object} order @returns {Promise<{ code: string } | Refusal | null>} */
function post(order) {
  const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(order)];
  return fetch("/api/rooms", { method: "POST", headers, body, signal: AbortSignal.timeout(PATIENCE_MS) })
    .then((response) => response.json())
    .catch(() => null);
}

/** Makes a room and goes to it. @param {Level} [bot] */
export async function createRoom(bot) {
  if (state.creating) return;
  if (!bot) saveSettings({ name: state.settings.name });
  update(state, { creating: true, problem: null });
  const order = { name: sendableName() || (bot ? t("captain") : ""), token: newToken(), bot, mode: state.mode };
  let answer = await post(order);
  // Practice has no field in which to mend the remembered name.
  if (bot && answer && "cause" in answer) answer = await post({ ...order, name: t("captain") });
  update(state, { creating: false });

  if (!answer) return complain(["create.unreachable"]);
  if ("reason" in answer) return complain(refusalPhrase(answer));
  const { token, name } = order;
  rememberSeat({ code: answer.code, seat: "host", token, name, practice: Boolean(bot) });
  keepForTab(answer.code, { token });
  state.mode = "classic";
  go(`/r/${answer.code}`);
}
