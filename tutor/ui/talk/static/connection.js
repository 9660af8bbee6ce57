// When an event's request fails in the network, Gradio's client shows its own toast, ignores every later event and
// reloads the page. It has no hook for this. An HTTP error, in contrast, only fires the event's `failure` listener.

const EVENT_URL_PATTERN = /\/gradio_api\/(run\/|queue\/join)/;
const TOAST_PATTERN = /connection.*lost/i;

/** Makes a network error in an event's request appear to Gradio as a 503 response, so that it can be retried. */
export function convertNetworkErrors() {
  const originalFetch = window.fetch;
  window.fetch = (resource, options) => {
    const request = originalFetch(resource, options);
    if (!EVENT_URL_PATTERN.test(String(resource))) return request;
    return request.catch(() => Response.json({ error: null }, { status: 503 }));
  };
}

/** Whether the result stream of a queued event has broken. Gradio then reloads the page once the server responds. */
export function isGradioDisconnected() {
  return TOAST_PATTERN.test(document.querySelector(".toast-wrap")?.textContent ?? "");
}
