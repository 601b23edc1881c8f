// What the page and the service worker both need for notices. It is in a cache, since a worker has no `localStorage`.

const CACHE = "notices";
type Shared = { language: string; waiting: string[] };

export async function readShared<Key extends keyof Shared>(key: Key): Promise<Shared[Key] | undefined> {
  return caches
    .match(`/${key}`, { cacheName: CACHE })
    .then((stored) => stored?.json())
    .catch(() => {});
}

/** With full or blocked storage, a notice must still be shown. */
export const writeShared = <Key extends keyof Shared>(key: Key, value: Shared[Key]) =>
  caches
    .open(CACHE)
    .then((cache) => cache.put(`/${key}`, new Response(JSON.stringify(value))))
    .catch(() => {});

/** Changes the codes of the games that wait for the player. The app's badge is their number. */
export async function updateWaiting(change: (codes: string[]) => string[]) {
  // Several pushes arrive together when a phone comes back online.
  await navigator.locks.request(CACHE, () => changeWaiting(change)).catch(() => {});
}

async function changeWaiting(change: (codes: string[]) => string[]) {
  const codes = [...new Set(change((await readShared("waiting")) ?? []))];
  await writeShared("waiting", codes);
  await navigator.setAppBadge?.(codes.length);
}
