// The page's HTTP requests. Each resolves with null if no answer came.

import { nextReset } from "../browser/quota.ts";
import {
  CHANGED_HEADER,
  type CreateChallengeBody,
  type CreatedBody,
  type CreatePartyBody,
  type CreateRoomBody,
  EXPIRY_HEADER,
  type HealthBody,
  PASS_HEADER,
  type PushKeyBody,
  type Refusal,
} from "../protocol.ts";
import type { WireMessage } from "./decode.ts";

/** A new connection takes three round trips, which may be six seconds each. */
const TIMEOUT_MS = 25_000;
/** Cloudflare answers with this status, and a page of its own, once the free plan's daily requests are spent. */
const TOO_MANY_REQUESTS = 429;

/** When a room last changed, and when it will be deleted. Each is NaN if the server did not say. */
export type RoomTimes = { changedAt?: number; expiresAt?: number };

type Answer<T> = ((T & { reason?: undefined }) | (Refusal & { type?: undefined })) & RoomTimes;

async function fetchText(path: string, init: RequestInit = {}) {
  // Safari 16 has no `AbortSignal.any`.
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, TIMEOUT_MS);
  init.signal?.addEventListener("abort", abort, { signal: request.signal });
  try {
    const response = await fetch(path, { ...init, signal: request.signal });
    return { ok: response.ok, status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function fetchJson<T>(path: string, init?: RequestInit): Promise<Answer<T> | null> {
  const answer = await fetchText(path, init);
  const time = (header: string) => Date.parse(answer?.headers.get(header) ?? "");
  try {
    return answer && { ...JSON.parse(answer.text), changedAt: time(CHANGED_HEADER), expiresAt: time(EXPIRY_HEADER) };
  } catch {
    return answer?.status === TOO_MANY_REQUESTS ? { reason: "unavailable", detail: "", resumes_at: nextReset() } : null;
  }
}

/** Resolves with a blob's address. An `img` cannot fetch the picture itself, since secrets must stay out of URLs. */
async function fetchPicture(path: string, headers: HeadersInit) {
  const answer = await fetchText(path, { headers });
  return answer?.ok ? URL.createObjectURL(new Blob([answer.text], { type: "image/svg+xml" })) : null;
}

function create(path: string, body: object, signal: AbortSignal) {
  const headers = { "content-type": "application/json" };
  return fetchJson<CreatedBody>(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });
const passHeader = (pass: string | null): Record<string, string> => (pass ? { [PASS_HEADER]: pass } : {});

export const http = {
  createRoom: (body: CreateRoomBody, signal: AbortSignal) => create("/api/rooms", body, signal),
  createParty: (body: CreatePartyBody, signal: AbortSignal) => create("/api/gatherings", body, signal),
  createChallenge: (body: CreateChallengeBody, signal: AbortSignal) => create("/api/challenges", body, signal),
  /** The view of a room or a party, without a socket. */
  fetchView: (code: string, token: string, pass: string | null, signal?: AbortSignal) =>
    fetchJson<WireMessage>(`/api/rooms/${code}`, { headers: { ...bearer(token), ...passHeader(pass) }, signal }),
  fetchPushKey: () => fetchJson<PushKeyBody>("/api/push/key"),
  fetchQr: (code: string, pass: string | null) => fetchPicture(`/api/rooms/${code}/qr.svg`, passHeader(pass)),
  fetchPrivateQr: (code: string, token: string) => fetchPicture(`/api/rooms/${code}/private-qr.svg`, bearer(token)),
};

export type Http = typeof http;

/** The HTML that is served now. It is a static file, so asking costs nothing. */
export async function fetchPage() {
  const page = await fetchText("/static-page", { cache: "no-cache" });
  return page?.ok ? page.text : null;
}

/** A socket that Cloudflare refuses has no status, so a plain request has to find out why. */
export async function isRequestLimitReached() {
  const answer = await fetchJson<HealthBody>("/api/health");
  return Boolean(answer?.reason && answer.resumes_at);
}
