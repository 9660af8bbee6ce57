import { emitEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { updateRegions } from "../../shared/static/regions.js";

/**
 * A set of lines for dictation or shadowing. It shares the tab's text box and recorder.
 * The root's `data-listening` is the step: "dictation", "marked", "shadowing" or "finished".
 */
export class Listening {
  #tab;
  #setText;
  /** The set's scene, level and seed, and the current index and mode. Null while no set is open. */
  #position = null;
  #answersByIndex = new Map();
  #wordCountsByIndex = new Map();
  #scoresByIndex = new Map();
  #latestRequestId = 0;

  /** `setText(text)` replaces the text that the recorder scores against. */
  constructor(tab, setText) {
    this.#tab = tab;
    this.#setText = setText;
  }

  get actions() {
    return {
      startListening: ({ dataset }) => this.startSet(this.#tab.query(".listening-picker select").value, dataset.mode),
      restartListening: () => this.startSet(this.#position.scene, this.#position.mode),
      closeListening: () => {
        this.closeSet();
        this.#tab.textBox.focus();
      },
      listeningMode: ({ dataset }) => dataset.mode !== this.#position.mode && this.#showStep({ mode: dataset.mode }),
      shadowSet: () => this.#showStep({ index: 0, mode: "shadowing" }),
      nextLine: () => this.#showStep({ index: this.#position.index + 1 }),
      checkDictation: () => this.checkAnswer(),
      revealLine: () => this.#showStep({}, this.#tab.textBox.value),
    };
  }

  get isOpen() {
    return this.#position !== null;
  }

  async startSet(scene, mode = "dictation") {
    const response = await this.#sendRequest(callAsLearner(this.#tab.server.start_listening, { scene }));
    if (!response) return;
    for (const results of [this.#answersByIndex, this.#wordCountsByIndex, this.#scoresByIndex]) results.clear();
    const picker = this.#tab.query(".listening-picker select");
    if ([...picker.options].some((option) => option.value === scene)) picker.value = scene;
    window.scrollTo(0, 0);
    await this.#showStep({ ...response, index: 0, mode });
  }

  closeSet() {
    this.#latestRequestId++;
    if (!this.isOpen) return;
    this.#position = null;
    this.#tab.speaker.stop();
    delete this.#tab.root.dataset.listening;
    this.#tab.textBox.spellcheck = true;
    updateRegions(this.#tab.root, { listening: "", "listening-actions": "" });
    this.#setText("");
  }

  /** Plays the current line in its character's voice. Resolves to whether playback completed. */
  playLine(button = this.#tab.query("[data-action=listen]")) {
    const request = { ...this.#position, slow: "slow" in button.dataset };
    const response = this.#tab.awaitResponse(this.#tab.server.synthesize_listening_line(request));
    return this.#tab.playAudio(
      button,
      response.then((result) => result?.sound),
    );
  }

  checkAnswer() {
    const answer = this.#tab.textBox.value.trim();
    if (answer) this.#showStep({}, answer);
    else this.#tab.showNotice("dictation-empty");
  }

  /** Records the `score` of an attempt at the current line, if a set is open. */
  recordScore(score) {
    if (this.isOpen) this.#scoresByIndex.set(this.#position.index, score);
  }

  /** Resolves to the response, or to null if the request failed or a later one superseded it. */
  async #sendRequest(request) {
    const requestId = ++this.#latestRequestId;
    this.#tab.startWaiting();
    const response = await this.#tab.awaitResponse(request);
    this.#tab.phase = "ready";
    return requestId === this.#latestRequestId ? response : null;
  }

  /** Applies `changes` to the position and renders it. `newAnswer` submits the dictation of that line. */
  async #showStep(changes, newAnswer) {
    const position = { ...this.#position, ...changes };
    const answer = newAnswer ?? this.#answersByIndex.get(position.index);
    const results = { word_counts: [...this.#wordCountsByIndex.values()], scores: [...this.#scoresByIndex.values()] };
    const view = await this.#sendRequest(this.#tab.server.get_listening_step({ ...position, ...results, answer }));
    if (!view) return;
    this.#position = position;
    if (view.wordCounts) {
      this.#answersByIndex.set(position.index, answer);
      this.#wordCountsByIndex.set(position.index, view.wordCounts);
    }
    this.#tab.root.dataset.listening = view.step;
    // The browser's spelling suggestions would give away the answer.
    this.#tab.textBox.spellcheck = false;
    updateRegions(this.#tab.root, view.regions);
    this.#setText(view.text);
    const focusSelector = { dictation: ".composer textarea", shadowing: "[data-action=shadow]" }[view.step];
    this.#tab.query(focusSelector ?? ".listening-actions .primary").focus();
    if (view.step === "dictation") this.playLine();
    const attemptCount = this.#wordCountsByIndex.size + this.#scoresByIndex.size;
    if (view.step === "finished") emitEvent("listening-finished", { scene: position.scene, attemptCount });
  }
}
