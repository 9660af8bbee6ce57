// The entry point of the practice tab. Each attempt is sent with the previous scores.

import { emitEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { updateRegions } from "../../shared/static/regions.js";
import { Tab } from "../../shared/static/tab.js";
import { WordCard } from "../../shared/static/word_card.js";
import { Drill } from "./drill.js";
import { Listening } from "./listening.js";

// Marks where a key expression takes the learner's own words.
const PLACEHOLDER = "…";

class PracticeTab {
  #tab;
  #wordCard;
  #drill;
  #listening;
  #lastAttemptByText = new Map();

  constructor(component) {
    const tab = new Tab("practice", component, {
      onRecording: (recording) => this.#scoreRecording(recording),
      onOpen: (request) => this.#handleOpen(request),
    });
    this.#tab = tab;
    this.#wordCard = new WordCard(tab);
    this.#drill = new Drill(tab);
    const listening = new Listening(tab, (text) => this.#setText(text));
    this.#listening = listening;
    const actions = {
      ...listening.actions,
      microphone: () => (tab.phase !== "ready" || this.#validateText()) && tab.toggleRecording(),
      listen: (button = tab.query("[data-action=listen]")) =>
        listening.isOpen ? listening.playLine(button) : this.#validateText() && tab.playModelVoice(button, this.#text),
      shadow: async (button) => (await actions.listen(button)) && tab.phase === "ready" && tab.toggleRecording(),
      expression: (button) => this.#startPractice(button.dataset),
      sound: (button) => this.#startPractice(button.dataset),
      closeDrill: () => this.#drill.showSound(null),
      earTest: (button) => this.#drill.startTest(button),
      word: (button) =>
        this.#wordCard.open(button, tab.query(`template[data-word-index="${button.dataset.wordIndex}"]`).innerHTML),
      pairWord: (button) => {
        this.#drill.checkChoice(button);
        this.#setText(button.dataset.text);
        tab.playModelVoice(button);
      },
    };
    tab.bindActions({ actions, onEnter: () => (listening.isOpen ? listening.checkAnswer() : actions.listen()) });
    tab.textBox.addEventListener("input", () => this.#renderAttempt());
  }

  get #text() {
    return this.#tab.textBox.value.trim().replace(/\s+/g, " ");
  }

  #setText(text) {
    this.#tab.discardRecording();
    this.#tab.showNotice(null);
    this.#tab.textBox.value = text;
    this.#renderAttempt();
  }

  #renderAttempt(attempt = this.#lastAttemptByText.get(this.#text)) {
    this.#wordCard.close();
    updateRegions(this.#tab.root, { attempt: attempt?.html ?? "" });
    const replayButton = this.#tab.query(".controls [data-action=playClip]");
    replayButton.dataset.clip = attempt?.recording ?? "";
    replayButton.disabled = !attempt;
    for (const button of this.#drill.wordButtons) {
      button.setAttribute("aria-current", button.dataset.text === this.#text);
      button.querySelector("small").textContent =
        this.#lastAttemptByText.get(button.dataset.text)?.scores.totals.at(-1) ?? "";
    }
  }

  /** Returns whether the text has a placeholder. */
  #selectPlaceholder() {
    const { textBox } = this.#tab;
    const index = textBox.value.indexOf(PLACEHOLDER);
    if (index < 0) return false;
    textBox.focus();
    textBox.setSelectionRange(index, index + PLACEHOLDER.length);
    return true;
  }

  /** Returns whether the text can be spoken, and shows a notice if it cannot. */
  #validateText() {
    const notice = !this.#text ? "text-empty" : this.#selectPlaceholder() ? "text-gap" : null;
    this.#tab.showNotice(notice);
    return !notice;
  }

  async #scoreRecording(recording) {
    const text = this.#text;
    this.#tab.startWaiting();
    const request = { text, recording, previous: this.#lastAttemptByText.get(text)?.scores };
    const attempt = await this.#tab.awaitResponse(callAsLearner(this.#tab.server.score_attempt, request));
    this.#tab.phase = "ready";
    if (!attempt) return;
    emitEvent("changed", { isUrgent: false });
    if (attempt.scores) this.#lastAttemptByText.set(text, attempt);
    if (text !== this.#text) return;
    if (attempt.scores) this.#listening.recordScore(attempt.scores.totals.at(-1));
    this.#renderAttempt(attempt);
    this.#tab.query(".attempt header").scrollIntoView({ block: "nearest" });
  }

  async #startPractice({ text, sound }) {
    this.#listening.closeSet();
    await this.#drill.showSound(sound);
    this.#setText(text ?? this.#drill.wordButtons[0]?.dataset.text ?? "");
    window.scrollTo(0, 0);
    this.#selectPlaceholder();
  }

  #handleOpen(request) {
    if (request.listen) this.#listening.startSet(request.listen);
    if (request.text || request.sound) this.#startPractice(request);
    const expressions = this.#tab.queryAll("[name=expressions]").find((list) => list.dataset.scene === request.scene);
    if (!expressions) return;
    expressions.open = true;
    expressions.scrollIntoView({ block: "nearest" });
  }
}

export function mount(component) {
  return new PracticeTab(component);
}
