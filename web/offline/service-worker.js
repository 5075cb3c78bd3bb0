// Keeps the whole site for offline use, and answers from that copy. The build defines SITE: its version, its
// files with their hashes, and a page for when the browser has evicted ours.

import { dropAllBut, fill, fromCopy, isWhole, leftOver, noteInUse, notedInUse } from "./offline-copy.js";

const { version, files, evictedPage } = self.SITE;
const { registration } = self;

// One file that is missing or wrong fails the install, and the version in use stays. What did arrive is kept
// for the next try.
async function install() {
  try {
    await fill(files);
  } catch (error) {
    // Saved games need the room more than half a version does.
    if (error.name === "QuotaExceededError") {
      const inUse = registration.active ? await notedInUse() : [];
      if (inUse) await dropAllBut(inUse);
    }
    throw error;
  }
  // A running page has all that it needs in memory, so taking over disturbs no game.
  await self.skipWaiting();
}

async function activate() {
  await self.clients.claim();
  // A tab may still be loading the version before this one, so that stays until the next update.
  const before = (await notedInUse()) ?? [];
  if (!registration.installing && !registration.waiting) await dropAllBut([...files, ...before]);
  await noteInUse(files);
}

async function answer(request, name) {
  const file = files.find((each) => each.url === name);
  const isPage = request.mode === "navigate";
  // The loader checks its parts, and asks again with "reload" for a bad one. Nothing else checks a page.
  const verify = isPage || request.cache === "reload";
  const kept = await (file ? fromCopy(file, verify) : !verify && leftOver(name));
  if (kept) return kept;
  if (!(file && isPage)) return fetch(request);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return fetch(request, { cache: "reload" }).catch(() => new Response(evictedPage, { headers }));
}

async function report({ repair, verify }) {
  if (repair) await fill(files).catch((error) => console.warn("The offline copy is not whole.", error));
  return { version, whole: await isWhole(files, verify) };
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  // The query chooses a game, never a file.
  const name = url.slice(registration.scope.length).replace(/[?#].*/, "") || "index.html";
  // Downloads and other sites in folders below ours are none of our business.
  if ((name.includes("/") || mode === "navigate") && !files.some((file) => file.url === name)) return;
  event.respondWith(answer(event.request, name));
});

self.addEventListener("message", (event) => {
  event.waitUntil(report(event.data).then((state) => event.ports[0].postMessage(state)));
});
