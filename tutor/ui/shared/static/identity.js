const SECRET_KEY = "rehearsal.secret";

// gr.BrowserState reads its storage only once, so two first tabs would keep different secrets. This key is shared.
function loadOrCreateSecret() {
  if (!localStorage.getItem(SECRET_KEY)) {
    const bytes = crypto.getRandomValues(new Uint8Array(24));
    localStorage.setItem(SECRET_KEY, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return localStorage.getItem(SECRET_KEY);
}

/** Identifies this browser's learner. */
export const secret = loadOrCreateSecret();

// If two tabs wrote concurrently, the one whose secret was overwritten reloads before it has stored anything.
addEventListener("storage", () => localStorage.getItem(SECRET_KEY) !== secret && location.reload());

/** identity.py calls this once gr.BrowserState holds the secret. */
export let markBrowserStateReady;

/** A Gradio event that takes the secret as an input must wait for this promise. */
export const browserStateReady = new Promise((resolve) => {
  markBrowserStateReady = resolve;
});

/** Calls a server function with `data`, the learner's secret and their time zone's offset in seconds. */
export function callAsLearner(serverFunction, data) {
  return serverFunction({ ...data, secret, utc_offset: -60 * new Date().getTimezoneOffset() });
}
