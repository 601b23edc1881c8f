const PATIENCE_MS = 10_000;

/**
 * The answer's text and whether it was a success, or null if none came in time.
 * @param {string} path @param {RequestInit} [init]
 */
export async function fetchText(path, init = {}) {
  // Safari 16 has no `AbortSignal.any`.
  const request = new AbortController();
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, PATIENCE_MS);
  init.signal?.addEventListener("abort", giveUp, { signal: request.signal });
  try {
    const response = await fetch(path, { ...init, signal: request.signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/** The answer's JSON, or null if none came. @param {string} path @param {object} body @param {AbortSignal} signal @returns {Promise<any>} */
export function postJson(path, body, signal) {
  const headers = { "content-type": "application/json" };
  return fetchText(path, { method: "POST", headers, body: JSON.stringify(body), signal })
    .then((answer) => answer && JSON.parse(answer.text))
    .catch(() => null);
}
