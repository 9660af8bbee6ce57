// Session storage belongs to one browser tab, and persists across a reload.

/** Returns the JSON value at `key`, or null if it is missing or invalid. */
export function loadSessionValue(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Stores `value` as JSON, or removes `key` if `value` is null. */
export function saveSessionValue(key, value) {
  if (value === null) sessionStorage.removeItem(key);
  else sessionStorage.setItem(key, JSON.stringify(value));
}

/** Calls `listener` when the page may be unloaded. A phone discards a background page without `pagehide`. */
export function onPageHide(listener) {
  addEventListener("pagehide", listener);
  document.addEventListener("visibilitychange", () => document.hidden && listener());
}
