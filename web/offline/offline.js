// The page's side of offline use. It keeps <html data-offline> true ("preparing", "ready" or "unavailable"),
// has the service worker fetch what is missing or new, and moves on to a new version when nobody is playing.

import { SILENCE_MS } from "../start/download.js";
import { mayBeSandboxed } from "../host/embedding.js";
import { isKiosk, isUnattended } from "../kiosk/kiosk.js";

const MINUTE = 60_000;
const BETWEEN_UPDATES = 60 * MINUTE;
const IDLE_BEFORE_RELOAD = 10 * MINUTE;
// Browsers stop a worker that is still busy after this long, and it then never answers.
const LONGEST_JOB = 5 * MINUTE;

const root = document.documentElement;
const SCOPE = new URL(".", location.href).href;

export function keepForOffline() {
  // Plain HTTP and some private windows have no service workers. The game plays without.
  // A frame's copy would be of no use: the page around it needs the network, and the site's own tab has its own.
  if (mayBeSandboxed || !navigator.serviceWorker) return show("unavailable");
  let lastInput = Date.now();
  let nextFetch = 0;
  let retryAfter = MINUTE;
  let verify = true;
  let queue = Promise.resolve();
  let isQueued = false;

  async function check() {
    let copy = await ask({ verify });
    if (copy.whole) show("ready");
    const newlyBroken = !copy.whole && root.dataset.offline !== "unavailable";
    if (newlyBroken || Date.now() >= nextFetch) {
      if (!copy.whole) show(navigator.onLine ? "preparing" : "unavailable");
      // A new version first: the server may no longer have this one's files.
      const isNewest = await fetchNewest();
      copy = await ask({ repair: !copy.whole, verify: !copy.whole });
      // A filter or a sign-in page goes away without any event, so a failure is tried again, ever less often.
      const allWell = isNewest && copy.whole;
      nextFetch = Date.now() + (allWell ? BETWEEN_UPDATES : retryAfter);
      retryAfter = allWell ? MINUTE : Math.min(2 * retryAfter, BETWEEN_UPDATES);
    }
    show(copy.whole ? "ready" : "unavailable");
    // Hashing every file is too dear to repeat, unless one may be damaged.
    verify = !copy.whole;
    const leftOnHome = root.dataset.screen === "home" && Date.now() - lastInput >= IDLE_BEFORE_RELOAD;
    const unattended = isKiosk() ? isUnattended() : leftOnHome;
    const outdated = copy.whole && copy.version !== root.dataset.version;
    // A game that could not be saved lives only in this page.
    if (outdated && unattended && !("unsaved" in root.dataset)) location.reload();
  }

  function checkInTurn({ fetchNow = false } = {}) {
    if (isQueued && !fetchNow) return;
    isQueued = true;
    queue = queue.then(() => {
      isQueued = false;
      if (fetchNow) nextFetch = 0;
      return check();
    });
  }

  const checkIfSeen = () => document.hidden || checkInTurn();
  for (const type of ["pointerdown", "keydown", "click", "wheel", "drop"]) {
    const note = () => {
      lastInput = Date.now();
    };
    addEventListener(type, note, { capture: true, passive: true });
  }
  addEventListener("online", () => checkInTurn({ fetchNow: true }));
  navigator.serviceWorker.addEventListener("controllerchange", () => checkInTurn());
  document.addEventListener("visibilitychange", checkIfSeen);
  setInterval(checkIfSeen, MINUTE);
  checkInTurn();
  cacheRedirect();
}

/** The address without its last slash is outside any worker's reach, but browsers keep its redirect if they may. */
function cacheRedirect() {
  if (new URL(SCOPE).pathname !== "/") fetch(SCOPE.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

/** For a page that could not get its parts: whether a reload would bring a version that the server does have. */
export async function reloadWouldHelp() {
  if (isServedFromCopy()) await fetchNewest();
  const version = await servedVersion();
  // Only once for each version, in case a proxy keeps handing out the old page.
  if (!version || version === root.dataset.version || history.state?.reloadedFor === version) return false;
  history.replaceState({ ...history.state, reloadedFor: version }, "");
  return true;
}

/** The version that a reload would bring, from the server or the offline copy. Undefined if it would bring none. */
export async function servedVersion() {
  try {
    const response = await inTime(fetch(location.href, { cache: "reload" }), SILENCE_MS);
    const page = new DOMParser().parseFromString(await inTime(response.text(), SILENCE_MS), "text/html");
    return page.documentElement.dataset.version;
  } catch {
    return undefined;
  }
}

export function isServedFromCopy() {
  try {
    return navigator.serviceWorker.controller.scriptURL === `${SCOPE}sw.js`;
  } catch {
    return false;
  }
}

function show(state) {
  if (root.dataset.offline !== state) root.dataset.offline = state;
}

async function ourRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(SCOPE);
  // A site in a folder above ours may have a worker of its own.
  return registration?.scope === SCOPE ? registration : undefined;
}

/** Gives the worker's `{version, whole}`. With no worker, or none that answers, nothing is whole. */
async function ask(question) {
  try {
    const { port1, port2 } = new MessageChannel();
    (await ourRegistration()).active.postMessage(question, [port2]);
    const answer = new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    return await inTime(answer, question.repair ? LONGEST_JOB : SILENCE_MS).finally(() => port1.close());
  } catch {
    return { whole: false };
  }
}

/** Installs the server's version if it is new. Gives whether that version is now the one in use. */
async function fetchNewest() {
  try {
    const known = await ourRegistration();
    // An update would only queue behind an install that is under way.
    if (!known?.installing) {
      await inTime(known?.active ? known.update() : navigator.serviceWorker.register("sw.js"), SILENCE_MS);
    }
    const { installing, waiting, active } = await ourRegistration();
    const worker = installing ?? waiting ?? active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await inTime(new Promise((changed) => worker.addEventListener("statechange", changed)), LONGEST_JOB);
    }
    return worker.state === "activated";
  } catch (error) {
    console.warn("Could not fetch the site for offline use.", error);
    return false;
  }
}

function inTime(promise, milliseconds) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("No answer came.")), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
