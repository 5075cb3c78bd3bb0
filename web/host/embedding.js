// What differs when the game is in a frame of another page, such as a course's.

// In milliseconds.
const PRINTING_BEGINS_WITHIN = 1000;

export const isFramed = window !== window.top;

/** Sandboxed without `allow-same-origin`, as is a tab that such a frame opens. Its own server takes it for a stranger. */
export const hasNoOrigin = window.origin === "null";

/** No page can read the rest of its sandbox's flags. */
export const mayBeSandboxed = isFramed || hasNoOrigin;

/** Moves the focus, unless that would take the keyboard from the page around the game. */
export function focusIfGiven(element) {
  if (!isFramed || document.hasFocus()) element.focus({ preventScroll: true });
}

/** Opens one of the site's pages in a new tab. Gives false if a sandbox or a pop-up blocker refused. */
export function openTab(path) {
  try {
    // With "noopener" there would be no telling a refusal from a tab.
    const tab = open(path, "_blank");
    if (tab && !hasNoOrigin) tab.opener = null;
    return tab !== null;
  } catch {
    return false;
  }
}

/** Wraps a function that opens the print dialog. A sandbox ignores it silently, and `refused` is then called. */
export function noticingRefusal(print, refused) {
  return () => {
    if (mayBeSandboxed) {
      const timer = setTimeout(refused, PRINTING_BEGINS_WITHIN);
      addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
    }
    print();
  };
}
