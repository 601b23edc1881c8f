/** A new connection takes three round trips, which may be six seconds each. */
const PATIENCE_MS = 25_000;

/**
 * The answer's text and whether it was a success, or null if none came in time.
 * @param {string} path @param {RequestInit} [init]
 */
async function fetchText(path, init = {}) {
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

/** The page that is served now, or null. As a static file it is free, but a rollback may have taken that address away. */
export async function fetchPage() {
  let page = await fetchText("/static-page", { cache: "no-cache" });
  if (page?.ok === false) page = await fetchText("/", { cache: "no-cache" });
  return page?.ok ? page.text : null;
}

/** The answer's JSON, or null if none came. @param {string} path @param {RequestInit} init @returns {Promise<any>} */
const fetchJson = (path, init) =>
  fetchText(path, init)
    .then((answer) => answer && JSON.parse(answer.text))
    .catch(() => null);

/** @param {string} path @param {object} body @param {AbortSignal} signal */
export const postJson = (path, body, signal) =>
  fetchJson(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

/** @param {string} path @param {string} token @param {AbortSignal} signal */
export const getJson = (path, token, signal) =>
  fetchJson(path, { headers: { authorization: `Bearer ${token}` }, signal });
