// The entry point of the talk tab: connects its controller to the buttons, the history and the other tabs.

import { onEvent } from "../../shared/static/events.js";
import { onConversationNavigation, openTab, recordConversation, takeFragment } from "../../shared/static/navigation.js";
import { bindActions } from "./actions.js";
import { TalkController } from "./controller.js";
import { bindPreferences } from "./preferences.js";

function bindHistory(controller) {
  const { commands } = controller;
  onConversationNavigation(async (id) => {
    await commands.enqueueTask(() => {});
    if (id === (controller.view?.id ?? null)) return;
    if (!id) return controller.leaveConversation({ replace: true });
    await commands.enqueueCommand({ action: "open", id });
    // The conversation may have been deleted since.
    recordConversation(controller.view?.id ?? null, { replace: true });
  });
}

/** A shared scene's id is in the URL's fragment, which is never sent to the server. */
function openSharedScene(controller) {
  const scene = location.hash && takeFragment().get("scene");
  if (!scene) return;
  openTab("talk");
  controller.startScene({ scene });
}

/** When the learner's data is deleted, every browser tab discards its copy of a conversation. */
function bindDeletion(controller) {
  const leaveConversation = () =>
    controller.commands.enqueueTask(() => controller.leaveConversation({ replace: true }));
  const otherBrowserTabs = new BroadcastChannel("rehearsal:deleted");
  otherBrowserTabs.onmessage = leaveConversation;
  onEvent("deleted", () => {
    otherBrowserTabs.postMessage(null);
    leaveConversation();
  });
}

export function mount(component) {
  const controller = new TalkController(component);
  const { tab, commands, gallery } = controller;
  bindActions(controller);
  bindPreferences(tab, (mode) => commands.enqueueCommand({ action: "feedback", mode }));
  bindHistory(controller);
  bindDeletion(controller);
  onEvent("restored", () => controller.view || gallery.refresh());
  onEvent("open-conversation", ({ id, scene, assignment, replayIndex }) => {
    openTab("talk");
    tab.speaker.resumeContext();
    if (replayIndex !== undefined) commands.enqueueCommand({ action: "replay", id, index: replayIndex });
    else if (id) commands.enqueueCommand({ action: "open", id });
    else controller.startScene({ scene, assignment });
  });

  controller.restoreConversation();
  openSharedScene(controller);
  addEventListener("hashchange", () => openSharedScene(controller));
}
