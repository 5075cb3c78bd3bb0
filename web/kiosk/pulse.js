// A crashed or frozen tab cannot heal itself. A kiosk that is served from its own machine therefore tells the
// server that it is alive, and docs/supervisor.py starts the browser again when it falls silent.
import { repeat, whileKiosk } from "./kiosk.js";

const BETWEEN_PULSES = 10_000;
const HEARD = 204;

export function sendPulses() {
  if (location.hostname !== "localhost") return;
  let isWanted = true;
  async function pulse() {
    if (!isWanted) return;
    const answer = await fetch("pulse", { method: "POST" }).catch(() => undefined);
    // Any other server is asked only once.
    if (answer) isWanted = answer.status === HEARD;
  }
  whileKiosk((signal) => {
    pulse();
    repeat(pulse, BETWEEN_PULSES, signal);
  });
}
