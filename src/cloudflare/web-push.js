// Encrypts (RFC 8291), signs (RFC 8292) and posts a push message, for push.rs. It is JavaScript so that it can use the
// runtime's WebCrypto, which adds nothing to the upload.

/** @typedef {{ endpoint: string, p256dh: string, auth: string }} Subscription */
/** @typedef {{ secret: number[], site: string | null }} PushKey */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const { subtle } = crypto;
const ECDH = { name: "ECDH", namedCurve: "P-256" };
const ECDSA = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
/** A P-256 key in PKCS #8, up to its 32 private bytes. Importing one derives its public half. */
const PKCS8_HEAD = "MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCA";
/** 4096, big-endian. A notice is far shorter, so it is always one record. */
const RECORD_SIZE = [0, 0, 16, 0];
const LAST_RECORD = 2;
const SIGNATURE_LASTS_SECONDS = 12 * 60 * 60;
const TIMEOUT_MS = 10_000;
const [NO_ANSWER, GONE] = [0, 410];

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
/** @param {Iterable<number>[]} parts */
const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
/** @param {string} text */
const fromBase64Url = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
/** @param {Iterable<number>} bytes */
const toBase64Url = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {Iterable<number>} secret @param {EcKeyImportParams} algorithm @param {KeyUsage} usage */
export const importSecret = (secret, algorithm, usage) =>
  subtle.importKey("pkcs8", join(fromBase64Url(PKCS8_HEAD), secret), algorithm, true, [usage]);

/** The public half of a private key, as an uncompressed point. @param {CryptoKey} privateKey */
async function publicPoint(privateKey) {
  const { x = "", y = "" } = await subtle.exportKey("jwk", privateKey);
  return join([4], fromBase64Url(x), fromBase64Url(y));
}

/** @param {BufferSource} secret @param {Bytes} salt @param {Bytes} info @param {number} length in bytes */
async function hkdf(secret, salt, info, length) {
  const key = await subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, 8 * length);
}

/**
 * Gives the body of a push message. `senderKey` and `salt` must be new for each.
 * @param {string} plaintext @param {Omit<Subscription, "endpoint">} receiver @param {CryptoKey} senderKey @param {Bytes} salt
 */
export async function encrypt(plaintext, { p256dh, auth }, senderKey, salt) {
  const [receiver, sender] = [fromBase64Url(p256dh), await publicPoint(senderKey)];
  const receiverKey = await subtle.importKey("raw", receiver, ECDH, false, []);
  const shared = await subtle.deriveBits({ name: "ECDH", public: receiverKey }, senderKey, 256);
  const secret = await hkdf(shared, fromBase64Url(auth), join(utf8("WebPush: info\0"), receiver, sender), 32);
  const rawKey = await hkdf(secret, salt, utf8("Content-Encoding: aes128gcm\0"), 16);
  const iv = await hkdf(secret, salt, utf8("Content-Encoding: nonce\0"), 12);
  const key = await subtle.importKey("raw", rawKey, "AES-GCM", false, ["encrypt"]);
  const record = await subtle.encrypt({ name: "AES-GCM", iv }, key, join(utf8(plaintext), [LAST_RECORD]));
  return join(salt, RECORD_SIZE, [sender.length], sender, new Uint8Array(record));
}

/** The header that says which site is sending. @param {PushKey} key @param {string} audience */
async function authorization({ secret, site }, audience) {
  const key = await importSecret(secret, ECDSA, "sign");
  const exp = Math.floor(Date.now() / 1000) + SIGNATURE_LASTS_SECONDS;
  const parts = [
    { typ: "JWT", alg: "ES256" },
    { aud: audience, exp, sub: site ?? undefined },
  ];
  const signed = parts.map((part) => toBase64Url(utf8(JSON.stringify(part)))).join(".");
  const signature = new Uint8Array(await subtle.sign(ECDSA, key, utf8(signed)));
  return `vapid t=${signed}.${toBase64Url(signature)}, k=${toBase64Url(await publicPoint(key))}`;
}

/** @param {string} key a `PushKey` as JSON */
export const publicKeyOf = async (key) =>
  toBase64Url(await publicPoint(await importSecret(JSON.parse(key).secret, ECDSA, "sign")));

/** `Retry-After` is either seconds or a date. @param {Response} response */
function retryAfterMs({ headers }) {
  const value = headers.get("retry-after") ?? "0";
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now()) || 0;
}

/**
 * Resolves with the service's status, and the milliseconds that it asks to wait.
 * @param {string} request from `Push::request` @param {string} key a `PushKey` as JSON
 */
export async function postNotice(request, key) {
  const { subscription, notice, headers } = JSON.parse(request);
  const { privateKey } = await subtle.generateKey(ECDH, true, ["deriveBits"]);
  const salt = crypto.getRandomValues(new Uint8Array(16));
  const body = await encrypt(JSON.stringify(notice), subscription, privateKey, salt).catch(() => null);
  // Its key is no point on the curve, so it can never be sent to.
  if (!body) return [GONE, 0];
  try {
    const vapid = await authorization(JSON.parse(key), new URL(subscription.endpoint).origin);
    const response = await fetch(subscription.endpoint, {
      method: "POST",
      headers: { ...headers, authorization: vapid, "content-encoding": "aes128gcm" },
      body,
      // A redirect could lead anywhere.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return [response.status, retryAfterMs(response)];
  } catch {
    // The error may quote the endpoint, so it must not reach the log.
    return [NO_ANSWER, 0];
  }
}
