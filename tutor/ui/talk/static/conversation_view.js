import { updateRegions } from "../../shared/static/regions.js";
import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";

const CONVERSATION_KEY = "rehearsal.conversation";
const ENDED_KEY = "rehearsal.ended";
// A log within this distance of its end scrolls to new content.
const AUTOSCROLL_THRESHOLD_PX = 40;
const SUMMARY_OFFSET_PX = 16;

/** Returns this browser tab's copy of the conversation as JSON text, or null. */
export function loadSavedConversation() {
  return sessionStorage.getItem(CONVERSATION_KEY);
}

/** Returns whether the report of the saved conversation is open. */
export function isReportOpen() {
  return loadSessionValue(ENDED_KEY) === true;
}

/** Returns the text of the transcript line that contains `element`. */
export function getLineText(element) {
  return element.closest(".line").querySelector(".words").textContent;
}

/** Returns how many earlier words of its line are the same word as `button`, ignoring case and punctuation. */
export function getOccurrenceIndex(button) {
  const normalizeWord = (element) => element.textContent.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const buttons = [...button.closest(".line").querySelectorAll(".words button")];
  const earlierButtons = buttons.slice(0, Math.max(buttons.indexOf(button), 0));
  return earlierButtons.filter((other) => normalizeWord(other) === normalizeWord(button)).length;
}

/** Returns the index of the turn that contains `element`, and the offset of its correction if it is in one. */
export function getTurnPosition(element) {
  return {
    index: element.closest("[data-index]").dataset.index,
    start: element.closest("[data-start]")?.dataset.start,
  };
}

/** Renders the server's view of a conversation. The stylesheets select on the root's `data-screen`. */
export class ConversationView {
  #tab;
  #log;
  /** The result of `build_conversation_view` in views.py, or null in the gallery. */
  current = null;

  constructor(tab) {
    this.#tab = tab;
    this.#log = tab.query(".log");
    this.#log.addEventListener("keydown", ({ key, target }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const words = [...(target.closest(".words")?.querySelectorAll("button") ?? [])];
      if (step) words[words.indexOf(target) + step]?.focus();
    });
  }

  /** Shows and saves `view`, or shows the gallery if it is null. */
  render(view) {
    const { root } = this.#tab;
    const previous = this.current;
    this.current = view;
    if (previous?.id !== view?.id) updateRegions(root, { transcript: "", cue: "" });
    if (previous?.id !== view?.id || !view?.ended) updateRegions(root, { report: "" });
    root.dataset.screen = view ? "scene" : "gallery";
    saveSessionValue(ENDED_KEY, view?.ended ?? null);
    if (!view) return sessionStorage.removeItem(CONVERSATION_KEY);
    sessionStorage.setItem(CONVERSATION_KEY, view.saved);
    root.classList.toggle("ended", view.ended);
    this.#tab.query(".controls [data-action=undo]").disabled = view.turns === 0;
    this.renderFeedbackMode();
    updateRegions(root, view.regions);
    if (view.unsaved && !previous?.unsaved) this.#tab.showMessage(view.unsaved);
  }

  renderFeedbackMode() {
    if (this.current) this.#tab.query(`[name=mode][value=${this.current.mode}]`).checked = true;
  }

  /** Updates `regions`, and keeps the log at its end if it was there. */
  renderFeedback(regions) {
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    updateRegions(this.#tab.root, regions);
    if (scrollHeight - scrollTop - clientHeight < AUTOSCROLL_THRESHOLD_PX && !this.current.ended) this.scrollToLatest();
  }

  scrollToLatest() {
    // The last line stays visible above the summary.
    const lastLine = this.current?.ended && this.#tab.query(".transcript").lastElementChild;
    this.#log.scrollTop = lastLine ? lastLine.offsetTop - SUMMARY_OFFSET_PX : this.#log.scrollHeight;
  }
}
