// Tells a screen reader what happens, without burying it.
const SENTENCES_KEPT = 30;
const QUIET_MS = 150;
// Skip plays whole rounds at once. The log sheet has all of it.
const MOST_IN_A_BURST = 20;

export function createLiveRegion() {
  const element = Object.assign(document.createElement("div"), { className: "log" });
  element.setAttribute("role", "log");
  element.setAttribute("aria-live", "polite");
  element.setAttribute("aria-relevant", "additions");
  let burst = [];
  let timer;

  function say() {
    element.append(...burst.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
    burst = [];
    while (element.childElementCount > SENTENCES_KEPT) element.firstChild.remove();
  }

  /** It waits for a lull, which also lets it follow a move of the focus instead of being cut off by it. */
  function announce(sentence) {
    if (sentence !== burst.at(-1)) burst = [...burst, sentence].slice(-MOST_IN_A_BURST);
    clearTimeout(timer);
    timer = setTimeout(say, QUIET_MS);
  }

  function forget() {
    clearTimeout(timer);
    burst = [];
    element.replaceChildren();
  }

  return { element, announce, forget };
}
