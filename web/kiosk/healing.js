// Starts a kiosk afresh: after a failure, and now and then to give back memory.
import { asksForKiosk, isUnattended, repeat, whileKiosk } from "./kiosk.js";
import { servedVersion } from "../offline/offline.js";

const MINUTE = 60_000;
const FIRST_WAIT = 2000;
const LONGEST_WAIT = 2 * MINUTE;
const HEALTHY_WHILE = 5 * MINUTE;
const LONGEST_RUN = 24 * 60 * MINUTE;
// WebAssembly's memory never shrinks. A very large screen may need this much from the start, so not too often.
const MOST_MEMORY = 512 * 2 ** 20;
const SHORTEST_RUN = 30 * MINUTE;

// The count is in the history's entry, which outlives a reload even where storage is denied.
const failures = () => history.state?.failures ?? 0;
const noteFailures = (count) => history.replaceState({ ...history.state, failures: count }, "");

/** Each failure in a row doubles the wait. */
export function heal() {
  const wait = Math.min(FIRST_WAIT * 2 ** failures(), LONGEST_WAIT);
  noteFailures(failures() + 1);
  setTimeout(async () => {
    // A reload with no page to load would leave the browser's own error page, which we cannot heal.
    if (await servedVersion()) restart();
    else heal();
  }, wait);
}

/** For a game that has started. `memory` gives the size of Python's, in bytes. */
export function keepFresh(memory) {
  const began = Date.now();
  whileKiosk((signal) => {
    async function check() {
      if (document.documentElement.dataset.state !== "ready") return;
      const age = Date.now() - began;
      if (age >= HEALTHY_WHILE && failures()) noteFailures(0);
      const isDue = age >= (memory() > MOST_MEMORY ? SHORTEST_RUN : LONGEST_RUN);
      // Someone may come while the server is being asked.
      if (isDue && isUnattended() && (await servedVersion()) && isUnattended()) restart();
    }
    repeat(check, MINUTE / 4, signal);
  });
}

function restart() {
  const address = location.pathname + (asksForKiosk() ? location.search : "?kiosk");
  history.replaceState(history.state, "", address);
  location.reload();
}
