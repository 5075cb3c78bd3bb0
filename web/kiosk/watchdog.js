// Notices what stops a kiosk without an error: frames that no longer come, a Python call that never returns, and
// a lost canvas. Outside a kiosk none of it runs.
import { repeat, whileKiosk } from "./kiosk.js";

// In seconds. A kiosk's game asks for a frame at least every two.
const LONGEST_START = 120;
const LONGEST_STALL = 15;
const LONGEST_LOSS = 5;
const SIGINT = 2;
// Python asks about signals many thousands of times a second, and the clock is dearer than a count.
const ASKS_FOR_EACH_READING = 16;

/** Begins once the game's parts have arrived. */
export function createWatchdog(canvas, fail) {
  const mirror = document.getElementById("mirror");
  const signals = new Uint8Array(1);
  let patience = LONGEST_START;
  let deadline = Infinity;
  let asks = 0;
  // Ticks are counted, not read from a clock, so that a machine's sleep is no stall.
  let stalledFor = 0;
  let lostFor = 0;
  let isLost = false;

  function tick() {
    if (document.hidden || !innerWidth || !innerHeight) return;
    lostFor = isLost || !canvas.isConnected || !mirror.isConnected ? lostFor + 1 : 0;
    if (lostFor > LONGEST_LOSS) fail(new Error(`The canvas has been lost for ${LONGEST_LOSS} s.`));
    if (++stalledFor > patience) fail(new Error(`No frame has come for ${patience} s.`));
  }

  /** No timer fires during a call, but Python asks for this as it runs, and clears what it finds there. */
  function interruptBuffer() {
    asks = (asks + 1) % ASKS_FOR_EACH_READING;
    if (asks === 0 && performance.now() >= deadline) {
      // Time to write the traceback. If Python catches the interrupt and goes on, another follows.
      deadline = performance.now() + 1000;
      signals[0] = SIGINT;
    }
    return signals[0] ? signals : undefined;
  }

  for (const type of ["contextlost", "contextrestored"]) {
    canvas.addEventListener(type, () => {
      isLost = type === "contextlost";
    });
  }
  whileKiosk((signal) => {
    stalledFor = 0;
    repeat(tick, 1000, signal);
    addEventListener("error", ({ error }) => error && fail(error), { signal });
  });

  return {
    watchPython(pyodide) {
      whileKiosk((signal) => {
        // A getter on the buffer's index would need no private name, but is far slower.
        Object.defineProperty(pyodide._module, "Py_EmscriptenSignalBuffer", {
          get: interruptBuffer,
          set() {},
          configurable: true,
        });
        pyodide.setInterruptBuffer(signals);
        signal.addEventListener("abort", () => pyodide.setInterruptBuffer(undefined));
      });
    },
    /** Calls into Python, which is interrupted if it takes too long. */
    timed(work) {
      const outer = deadline;
      deadline = Math.min(outer, performance.now() + 1000 * patience);
      try {
        return work();
      } finally {
        deadline = outer;
      }
    },
    sawFrame() {
      [stalledFor, patience] = [0, LONGEST_STALL];
    },
  };
}
