// Each history entry holds the open tab and conversation. The URL never changes, and a hidden tab keeps its state.

import { emitEvent, onEvent } from "./events.js";

const TAB_KEY = "rehearsal.tab";

let conversationId = history.state?.conversationId ?? null;

export function getOpenTab() {
  return document.documentElement.dataset.tab;
}

function showTab(name, request = {}) {
  document.documentElement.dataset.tab = name;
  sessionStorage.setItem(TAB_KEY, name);
  emitEvent("tab", { name, request });
}

/** Shows a tab. `request` is passed to that tab, and holds for example a word to practise. */
export function openTab(name, request = {}) {
  if (name !== getOpenTab()) history.pushState({ tab: name, conversationId }, "");
  showTab(name, request);
}

export function onTabSwitch(listener) {
  onEvent("tab", ({ name, request }) => listener(name, request));
}

/** Records the open conversation, or the gallery if `id` is null. A move between the two adds a history entry. */
export function recordConversation(id, { replace = false } = {}) {
  conversationId = id;
  const previousId = history.state?.conversationId ?? null;
  const addsEntry = !replace && getOpenTab() === "talk" && Boolean(id) !== Boolean(previousId);
  history[addsEntry ? "pushState" : "replaceState"]({ tab: getOpenTab(), conversationId }, "");
}

/** Calls `listener(conversationId)` when Back or Forward arrives at the talk tab. */
export function onConversationNavigation(listener) {
  onEvent("navigation", (state) => state.tab === "talk" && listener(state.conversationId));
}

/** Removes the URL's fragment, and returns its parameters. */
export function takeFragment() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  history.replaceState({ tab: getOpenTab(), conversationId }, "", location.pathname + location.search);
  return parameters;
}

addEventListener("popstate", ({ state }) => {
  // An entry that a change of the fragment created has no state.
  if (!state?.tab) return;
  showTab(state.tab);
  emitEvent("navigation", state);
});

showTab(history.state?.tab ?? sessionStorage.getItem(TAB_KEY) ?? "talk");
recordConversation(conversationId, { replace: true });
