// The entry point of the progress tab, which loads its data each time that it is opened.

import { CardReview } from "../../shared/static/card_review.js";
import { emitEvent, onEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { updateRegions } from "../../shared/static/regions.js";
import { Tab } from "../../shared/static/tab.js";
import { BrowserBackup } from "./browser_backup.js";
import { DataManagement } from "./data_management.js";

function openInTalkTab(request) {
  emitEvent("open-conversation", request);
  window.scrollTo(0, 0);
}

class ProgressTab {
  #tab;
  #cardReview;
  #latestRequestId = 0;

  constructor(component) {
    const tab = new Tab("progress", component, {
      onRecording: (recording) => this.#cardReview.submitAnswer({ recording }),
      onOpen: (request) => this.#handleOpen(request),
    });
    this.#tab = tab;
    const callbacks = {
      sendRequest: (name, data) => this.#sendRequest(name, data),
      reload: () => this.#loadOverview(),
    };
    this.#cardReview = new CardReview(tab, callbacks);
    const actions = {
      ...this.#cardReview.actions,
      ...new DataManagement(tab, callbacks).actions,
      reload: () => {
        tab.showNotice(null);
        this.#loadOverview();
      },
      startScene: ({ dataset }) => openInTalkTab({ scene: dataset.scene }),
      openConversation: ({ dataset }) => openInTalkTab({ id: dataset.id }),
      level: ({ dataset }) =>
        this.#applyChange("choose_level", { level: dataset.level ?? null }, ".own-level [aria-pressed=true]"),
      forget: ({ dataset }) => this.#applyChange("forget_memory", { ...dataset }, ".remembered button"),
      older: (button) => this.#loadOlderConversations(button),
    };
    tab.bindActions({ actions, onEnter: actions.answer });
    if ("browserBackup" in tab.root.dataset) new BrowserBackup(tab.server).start();
    onEvent("restored", () => tab.isOpen && this.#loadOverview());
    if (tab.isOpen) this.#loadOverview();
  }

  /** Resolves to the response, or to null after showing a notice. */
  #callServer(functionName, data) {
    return this.#tab.awaitResponse(callAsLearner(this.#tab.server[functionName], data));
  }

  /** Like `#callServer`, but the tab's buttons are inactive until the response arrives. */
  async #sendRequest(functionName, data) {
    this.#tab.startWaiting();
    const response = await this.#callServer(functionName, data);
    emitEvent("changed", { isUrgent: true });
    this.#tab.phase = "ready";
    return response;
  }

  /** `focus` is the selector of a control to scroll to once the data has loaded. */
  async #handleOpen({ focus }) {
    await this.#loadOverview();
    const control = focus && this.#tab.query(focus);
    control?.scrollIntoView({ block: "center" });
    control?.focus({ preventScroll: true });
  }

  async #loadOverview() {
    const requestId = ++this.#latestRequestId;
    const response = await this.#callServer("get_overview");
    if (requestId !== this.#latestRequestId) return;
    this.#tab.root.dataset.load = response ? "loaded" : "failed";
    if (!response) return;
    updateRegions(this.#tab.root, response.regions);
    this.#cardReview.showQuestion();
  }

  async #applyChange(functionName, data, focusSelector) {
    if (!(await this.#sendRequest(functionName, data))) return;
    await this.#loadOverview();
    this.#tab.query(focusSelector)?.focus({ preventScroll: true });
  }

  async #loadOlderConversations(button) {
    const { before } = button.dataset;
    const response = await this.#sendRequest("list_older_conversations", { before });
    // The list may have reloaded during the request.
    if (!response || !button.isConnected || button.dataset.before !== before) return;
    const previousRow = button.closest("li").previousElementSibling;
    button.closest("li").outerHTML = response.html;
    previousRow.nextElementSibling?.querySelector("button")?.focus();
  }
}

export function mount(component) {
  return new ProgressTab(component);
}
