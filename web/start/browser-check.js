// Runs before any other script, and tells a browser that is too old so, before anything is downloaded.
// It is bundled as ES5, and keeps to what browsers had in 2013.
import { askedLanguage, browserLanguage, translate } from "./sentences.js";

var root = document.documentElement;
var lastError = "";

function whatIsMissing() {
  if (!("noModule" in document.createElement("script"))) return "JavaScript modules";
  if (!window.BroadcastChannel) return "BroadcastChannel";
  try {
    // The newest thing that the game needs: it came with Chrome 103, Firefox 113 and Safari 16.4.
    new DecompressionStream("deflate-raw");
    return "";
  } catch {
    return "DecompressionStream";
  }
}

function refuse(details) {
  var cause = document.querySelector("[data-cause=old-browser]");
  root.setAttribute("data-state", "error");
  translate(askedLanguage() || browserLanguage());
  document.body.removeChild(document.getElementById("loader"));
  document.getElementById("failure-details").textContent = `${details}\n${navigator.userAgent}`;
  // Neither a reload nor the home screen would help.
  document.querySelector("#failure .actions").textContent = "";
  document.getElementById("mirror").style.display = "none";
  document.getElementById("failure").removeAttribute("hidden");
  cause.removeAttribute("hidden");
  cause.setAttribute("role", "alert");
  cause.tabIndex = -1;
  if (window === window.top) cause.focus();
}

var missing = whatIsMissing();
if (missing) refuse(`No ${missing}`);
else {
  addEventListener("error", (event) => {
    lastError = event.message;
  });
  // The loader has had its turn by then. If it left no mark, the browser could not parse it or run it.
  document.addEventListener("DOMContentLoaded", () => {
    if (!root.hasAttribute("data-begun")) refuse(lastError || "The game's script did not run");
  });
}
