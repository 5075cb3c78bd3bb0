// The service worker's cache. Versions share it, and a file's key changes with its content, so an update
// fetches only what changed and never overwrites what the version in use needs.

import { download, integrity } from "../start/download.js";

// Other sites, and other copies of this one, share the origin.
const CACHE = `small-planet-${self.registration.scope}`;
const IN_USE = "files-in-use";

// Opened anew each time, because the browser may have deleted it.
const open = () => caches.open(CACHE);
const keyOf = (file) => new URL(file.key, self.registration.scope).href;

/** The kept response, or undefined if it is gone, unreadable or, with `verify`, not what the build made. */
export async function fromCopy(file, verify) {
  try {
    const response = await (await open()).match(keyOf(file));
    if (!verify) return response;
    return (await integrity(await response.clone().arrayBuffer())) === file.integrity ? response : undefined;
  } catch {
    return undefined;
  }
}

/** A file of another version, whose name holds its hash. */
export function leftOver(name) {
  return fromCopy({ key: `./${name}` }, false);
}

export async function isWhole(files, verify) {
  for (const file of files) {
    if (!(await fromCopy(file, verify))) return false;
  }
  return true;
}

/** Fetches the files that are missing or damaged, one at a time so as to leave the network to others. */
export async function fill(files) {
  for (const file of files) {
    if (await fromCopy(file, true)) continue;
    const { bytes, response } = await download(file);
    const headers = new Headers(response.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    await (await open()).put(keyOf(file), new Response(bytes, { headers }));
  }
  if (!(await isWhole(files, false))) throw new Error("The browser evicted a file while others arrived.");
}

export async function dropAllBut(files) {
  const cache = await open();
  const wanted = new Set([...files, { key: IN_USE }].map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith("small-planet-") && name.endsWith(`-${self.registration.scope}`);
    if (isOurs && name !== CACHE) await caches.delete(name);
  }
}

/** Tells the next version's worker which files this one needs. */
export async function noteInUse(files) {
  const cache = await open();
  // If there is no room for the note, none is better than the last version's.
  await cache.delete(IN_USE);
  await cache.put(IN_USE, new Response(JSON.stringify(files)));
}

export async function notedInUse() {
  return (await fromCopy({ key: IN_USE }, false))?.json().catch(() => undefined);
}
