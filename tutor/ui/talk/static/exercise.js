import { updateRegions } from "../../shared/static/regions.js";

// How long the confirmation of a correct attempt stays visible.
const CLOSE_DELAY_MS = 1500;

/** An exercise beside the scene. While it is open, the microphone and the text box submit to it. */
export class Exercise {
  #tab;
  #current = null;

  constructor(tab) {
    this.#tab = tab;
  }

  get isOpen() {
    return this.#current !== null;
  }

  /** `serverFunction` renders the exercise and checks attempts. With `onCorrect`, a correct attempt closes it. */
  async open(serverFunction, request, { onCorrect, isStillNeeded }) {
    const response = await this.#tab.awaitResponse(serverFunction(request));
    if (!response || !isStillNeeded()) return;
    this.#tab.discardRecording();
    this.#tab.speaker.stop();
    this.#current = { serverFunction, request, onCorrect };
    this.#render(response.html);
    this.#playSlowly();
  }

  /** `attempt` has either `text` or `recording`. */
  async submitAttempt(attempt) {
    const current = this.#current;
    this.#tab.startWaiting();
    const response = await this.#tab.awaitResponse(current.serverFunction({ ...current.request, ...attempt }));
    this.#tab.phase = "ready";
    if (!response || current !== this.#current) return;
    if (attempt.text) this.#tab.textBox.value = "";
    this.#render(response.html);
    if (!response.isCorrect) return this.#playSlowly();
    if (!current.onCorrect) return;
    setTimeout(() => {
      if (current !== this.#current || this.#tab.phase !== "ready") return;
      this.close();
      current.onCorrect();
    }, CLOSE_DELAY_MS);
  }

  close() {
    if (!this.isOpen) return;
    this.#current = null;
    this.#tab.discardRecording();
    this.#tab.speaker.stop();
    this.#render("");
  }

  #render(html) {
    const log = this.#tab.query(".log");
    const previousHeight = log.clientHeight;
    this.#tab.root.classList.toggle("exercising", this.isOpen);
    updateRegions(this.#tab.root, { exercise: html });
    // The exercise reduces the height of the log, whose last lines must stay visible.
    log.scrollTop += Math.max(0, previousHeight - log.clientHeight);
  }

  #playSlowly() {
    const button = this.#tab.query(".exercise [data-slow]");
    if (button) this.#tab.playModelVoice(button);
  }
}
