// Puts text on the clipboard, in a frame too.

/** Gives whether it could. With `isHtml`, a document that it is pasted into keeps its headings and tables. */
export async function copyText(text, isHtml = false) {
  if (isHtml) return copyByCommand({ "text/html": text, "text/plain": wordsOf(text) });
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand({ "text/plain": text });
  }
}

/** A frame needs its page's leave for `navigator.clipboard`, but only a press for this. */
function copyByCommand(texts) {
  let wasAsked = false;
  function fill(event) {
    for (const [type, text] of Object.entries(texts)) event.clipboardData.setData(type, text);
    event.preventDefault();
    wasAsked = true;
  }
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done && wasAsked;
}

/** Only an element that is laid out has lines and tabs in its text. */
function wordsOf(html) {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  document.body.append(holder);
  // biome-ignore lint/performance/useDomNodeTextContent: `textContent` would run the cells of a table together.
  const words = holder.innerText;
  holder.remove();
  return words;
}
