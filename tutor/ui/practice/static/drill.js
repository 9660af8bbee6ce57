import { updateRegions } from "../../shared/static/regions.js";

/** A sound's minimal pairs, and the listening test on each pair. */
export class Drill {
  #tab;
  /** The button of the word that the listening test played, until the learner chooses one. */
  #expectedButton = null;

  constructor(tab) {
    this.#tab = tab;
  }

  get wordButtons() {
    return this.#tab.queryAll("[data-action=pairWord]");
  }

  /** Shows the drill of the phoneme `symbol`, or none if it is null or undefined. */
  async showSound(symbol) {
    const response = symbol && (await this.#tab.awaitResponse(this.#tab.server.get_drill({ symbol })));
    this.#resetTest();
    updateRegions(this.#tab.root, { drill: response?.html ?? "" });
    for (const button of this.#tab.queryAll("[data-action=sound]")) {
      button.setAttribute("aria-current", button.dataset.sound === symbol);
    }
  }

  /** Plays a random word of the pair that contains `testButton`. A second call replays the same word. */
  startTest(testButton) {
    const pair = testButton.closest(".pair");
    const buttons = pair.querySelectorAll("[data-action=pairWord]");
    const button = pair.contains(this.#expectedButton)
      ? this.#expectedButton
      : buttons[Math.floor(Math.random() * buttons.length)];
    this.#tab.discardRecording();
    this.#resetTest();
    this.#expectedButton = button;
    pair.dataset.ear = "asking";
    this.#tab.playModelVoice(testButton, button.dataset.text);
  }

  /** Ends the test, and shows its result if `wordButton` is in the tested pair. */
  checkChoice(wordButton) {
    const pair = wordButton.closest(".pair");
    const result = wordButton === this.#expectedButton ? "right" : "wrong";
    const wasTested = pair.contains(this.#expectedButton);
    this.#resetTest();
    if (wasTested) pair.dataset.ear = result;
  }

  #resetTest() {
    this.#expectedButton = null;
    for (const pair of this.#tab.queryAll(".pair")) pair.dataset.ear = "";
  }
}
