// The error page. Its sentences are already in index.html, one hidden block for each cause.

import { LoadError } from "./download.js";
import { focusIfGiven, mayBeSandboxed } from "../host/embedding.js";
import { heal } from "../kiosk/healing.js";
import { isKiosk } from "../kiosk/kiosk.js";
import { saveFile } from "../host/save-file.js";
import { sentence } from "./sentences.js";

/** Stops the game and says why. `record` is the game's JSON text, or null. */
export function fail(error, record = null) {
  const root = document.documentElement;
  // Later errors follow from the first.
  if (root.dataset.state === "error") return;
  root.dataset.state = "error";
  console.error(error);

  document.getElementById("loader")?.remove();
  document.getElementById("mirror")?.style.setProperty("display", "none");
  const page = document.getElementById("failure");
  const cause = page.querySelector(`[data-cause="${error instanceof LoadError ? error.kind : "fault"}"]`);
  if (isKiosk()) return pause(error instanceof LoadError ? sentence(cause.querySelector("h1").dataset.says) : "");

  const details = document.getElementById("failure-details");
  const description = describe(error);
  details.textContent = description;
  document.getElementById("failure-reload").onclick = () => location.reload();
  document.getElementById("failure-home").href = location.href.replace(/[?#].*/, "");
  if (record) {
    for (const element of page.querySelectorAll("[data-with-record]")) element.hidden = false;
    document.getElementById("failure-save").onclick = () => saveFile("small-planet-record.json", record);
    document.getElementById("failure-record").hidden = !mayBeSandboxed;
    const box = document.getElementById("failure-text");
    Object.assign(box, { value: record, onfocus: () => box.select() });
  }

  page.hidden = cause.hidden = false;
  cause.setAttribute("role", "alert");
  cause.tabIndex = -1;
  focusIfGiven(cause);
  // A traceback ends with what went wrong.
  if (description.startsWith("Traceback")) details.scrollTop = details.scrollHeight;
}

/** A visitor is offered nothing to press. The small print tells staff of a cause that they can cure. */
function pause(cause) {
  const page = document.getElementById("pause");
  page.querySelector("small").textContent = cause;
  page.hidden = false;
  focusIfGiven(page);
  heal();
}

function describe(error) {
  // A Python error's message is its whole traceback.
  if (error instanceof LoadError || error?.name === "PythonError") return error.message.trim();
  if (!(error instanceof Error)) return String(error?.message ?? error);
  // Only Chromium puts the message into the stack.
  return error.stack?.includes(error.message) ? error.stack : `${error}\n${error.stack ?? ""}`;
}
