import { initializeLanguage } from "./language.js";
import { applyTheme } from "./theme.js";

const POLL_INTERVAL_MS = 500;

/** Polls until the required models are ready, then reloads into the app. */
async function pollProgress() {
  const progress = await fetch("loading")
    .then((response) => response.json())
    .catch(() => null);
  if (progress?.ready) return location.reload();
  document.querySelector("#disconnected").hidden = progress !== null;
  if (progress) document.querySelector(".load-tasks").innerHTML = progress.html;
  setTimeout(pollProgress, POLL_INTERVAL_MS);
}

initializeLanguage(document.querySelector("#language"));
applyTheme(matchMedia("(prefers-color-scheme: dark)").matches);
pollProgress();
