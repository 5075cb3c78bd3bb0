// Closes the ways out of a kiosk that a page can close, fills the screen and keeps it awake.
// page.css and touch.js see to selection, zoom and swipes by touch.
import { kioskState, repeat, whileKiosk } from "./kiosk.js";

const BETWEEN_WAKE_LOCKS = 5000;
const BROWSER_KEY = /^(F\d+$|Browser|Launch|Zoom|Print|ContextMenu|Help)/;
const EDITING_KEY = /^([acvxyz]|Backspace|Delete|ArrowLeft|ArrowRight)$/i;
const BACK_BUTTON = 3;

export function lockDown() {
  whileKiosk((signal) => {
    refuseShortcuts(signal);
    refuseGoingBack(signal);
    fillScreen(signal);
    stayAwake(signal);
  });
}

function refuseShortcuts(signal) {
  const refuse = (type, applies = () => true) => {
    const handler = (event) => {
      if (applies(event)) event.preventDefault();
    };
    addEventListener(type, handler, { capture: true, passive: false, signal });
  };
  // The last is Safari's pinch.
  for (const type of ["contextmenu", "dragstart", "auxclick", "gesturestart"]) refuse(type);
  refuse("selectstart", (event) => event.target.tagName !== "INPUT");
  refuse("wheel", (event) => event.ctrlKey || event.metaKey);
  refuse("mouseup", (event) => event.button >= BACK_BUTTON);
  refuse("keydown", isShortcut);
}

function isShortcut(event) {
  if (event.target.tagName === "INPUT") {
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    if (event.getModifierState("AltGraph")) return false;
    if (kioskState() === "curator" && !event.altKey && EDITING_KEY.test(event.key)) return false;
  }
  return event.ctrlKey || event.altKey || event.metaKey || BROWSER_KEY.test(event.key);
}

/** Browsers grant some things only on input, and Esc does not count as such. */
function onInput(work, signal) {
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, (event) => event.key === "Escape" || work(), { capture: true, signal });
  }
}

/** Back lands on a second entry of this page, which goes forward again. One added without input is skipped. */
function refuseGoingBack(signal) {
  onInput(() => {
    const counts = navigator.userActivation?.hasBeenActive ?? true;
    if (counts && !history.state?.guardsBack) history.pushState({ ...history.state, guardsBack: true }, "");
  }, signal);
  addEventListener("popstate", () => history.state?.guardsBack || history.forward(), { signal });
}

function fillScreen(signal) {
  onInput(async () => {
    if (document.fullscreenElement) return;
    try {
      await document.documentElement.requestFullscreen({ navigationUI: "hide" });
      // Esc, Ctrl+W and the like then come to the page first.
      await navigator.keyboard?.lock();
    } catch {
      // The next touch asks again.
    }
  }, signal);
  signal.addEventListener("abort", () => {
    navigator.keyboard?.unlock();
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  });
}

/** The browser takes the lock away when the page is hidden, and may at any other time. */
function stayAwake(signal) {
  let lock;
  let asking = false;
  async function take() {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (signal.aborted) lock?.release();
  }
  take();
  repeat(take, BETWEEN_WAKE_LOCKS, signal);
  document.addEventListener("visibilitychange", take, { signal });
  signal.addEventListener("abort", () => lock?.release());
}
