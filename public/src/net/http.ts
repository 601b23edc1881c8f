import { nextReset } from "../browser/allowance.ts";

/** A new connection takes three round trips, which may be six seconds each. */
const PATIENCE_MS = 25_000;

/** Once the free plan's daily requests are spent, Cloudflare answers with this status and a page of its own. */
const TOO_MANY_REQUESTS = 429;

/** The answer with its text, or null if none came in time. */
async function fetchText(path: string, init: RequestInit = {}) {
  // Safari 16 has no `AbortSignal.any`.
  const request = new AbortController();
  const giveUp = () => request.abort();
  const timer = setTimeout(giveUp, PATIENCE_MS);
  init.signal?.addEventListener("abort", giveUp, { signal: request.signal });
  try {
    const response = await fetch(path, { ...init, signal: request.signal });
    return { ok: response.ok, status: response.status, headers: response.headers, text: await response.text() };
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

/** The answer's JSON, with its `Sunset` date as `expiresAt`, or null if none came. */
async function fetchJson(path: string, init: RequestInit): Promise<any> {
  const answer = await fetchText(path, init);
  try {
    return answer && { ...JSON.parse(answer.text), expiresAt: Date.parse(answer.headers.get("sunset") ?? "") };
  } catch {
    return answer?.status === TOO_MANY_REQUESTS ? { reason: "unavailable", resumes_at: nextReset() } : null;
  }
}

/** A socket that Cloudflare refuses gives no status, so a plain request has to find out. */
export const areRequestsSpent = async () => Boolean((await fetchJson("/api/health", {}))?.resumes_at);

export const postJson = (path: string, body: object, signal: AbortSignal) =>
  fetchJson(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });

const passHeader = (pass: string | null): Record<string, string> => (pass ? { "x-pass": pass } : {});

export const look = (path: string, token: string, pass: string | null, signal: AbortSignal) =>
  fetchJson(path, { headers: { authorization: `Bearer ${token}`, ...passHeader(pass) }, signal });

/** The picture's address, or null. An `img` cannot fetch it, since a secret must stay out of the URL. */
async function fetchPicture(path: string, headers: HeadersInit) {
  const answer = await fetchText(path, { headers });
  return answer?.ok ? URL.createObjectURL(new Blob([answer.text], { type: "image/svg+xml" })) : null;
}

export const fetchQr = (code: string, pass: string | null) =>
  fetchPicture(`/api/rooms/${code}/qr.svg`, passHeader(pass));

export const fetchPrivateQr = (code: string, token: string) =>
  fetchPicture(`/api/rooms/${code}/private-qr.svg`, { authorization: `Bearer ${token}` });
