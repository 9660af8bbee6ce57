// The coach's on-request help: answers to questions, and rephrasings of a line.

import { getTurnPosition } from "./conversation_view.js";

const RETRY_DELAY_MS = 3000;

/** Calls `serverFunction` until it is no longer deferred or `isCurrent()` is false. Resolves to its HTML, or null. */
async function requestHtml(tab, serverFunction, data, isCurrent) {
  while (isCurrent()) {
    const response = await tab.awaitResponse(serverFunction(data));
    if (!response?.deferred) return (isCurrent() && response?.html) || null;
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
  }
  return null;
}

/** Shows the rephrasing of the turn that contains `button`, in that turn's `.rephrasing` element. */
export async function showRephrasing(controller, button) {
  const { tab, view } = controller;
  const container = button.closest("[data-index]");
  const getLine = () => container.querySelector(".words, .was").textContent;
  const line = getLine();
  // The element may be morphed into another line during the request.
  const isCurrent = () => container.isConnected && getLine() === line;
  const data = { saved: view.saved, index: getTurnPosition(button).index };
  button.disabled = true;
  const html = await requestHtml(tab, tab.server.rephrase_line, data, isCurrent);
  button.disabled = false;
  if (!html) return;
  const output = container.querySelector(".rephrasing");
  output.innerHTML = html;
  output.scrollIntoView({ block: "nearest" });
}

/** The "Ask the coach" popover. It shows the answer to the latest question, until the conversation changes. */
export class CoachDialog {
  #controller;
  #popover;
  #answer;
  #latestRequestId = 0;
  #answeredState = null;

  constructor(controller) {
    this.#controller = controller;
    this.#popover = controller.tab.query(".ask-coach");
    this.#answer = this.#popover.querySelector(".coach-answer");
    const form = this.#popover.querySelector("form");
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { question } = form.elements;
      const text = question.value;
      if (text.trim() && (await this.askQuestion(text)) && question.value === text) form.reset();
    });
    this.#popover.addEventListener("beforetoggle", () => {
      if (this.#answeredState !== controller.view?.saved) this.#answer.replaceChildren();
    });
  }

  /** Resolves to whether the answer to `question` was shown. */
  async askQuestion(question) {
    const { tab, view } = this.#controller;
    if (!view) return false;
    const requestId = ++this.#latestRequestId;
    const isLatest = () => requestId === this.#latestRequestId;
    const isCurrent = () => isLatest() && this.#controller.view?.saved === view.saved;
    this.#answer.replaceChildren();
    this.#popover.ariaBusy = true;
    const html = await requestHtml(tab, tab.server.ask_coach, { saved: view.saved, question }, isCurrent);
    if (isLatest()) this.#popover.ariaBusy = false;
    if (!html) return false;
    this.#answeredState = view.saved;
    this.#answer.innerHTML = html;
    this.#answer.parentElement.scrollTop = 0;
    return true;
  }
}
