import { updateRegions } from "./regions.js";

/** Shows one due card at a time: its question, the result of the learner's answer, then the solution. */
export class CardReview {
  #tab;
  #sendRequest;
  #section;
  #questionCount = 0;

  constructor(tab, { sendRequest, reload }) {
    this.#tab = tab;
    this.#sendRequest = sendRequest;
    this.#section = tab.query(".card-review");
    this.actions = {
      answer: () => tab.textBox.value.trim() && this.submitAnswer({ text: tab.textBox.value }),
      giveUp: () => this.submitAnswer({}),
      nextCard: async () => {
        tab.speaker.stop();
        await reload();
        tab.query(".microphone").focus({ preventScroll: true });
      },
    };
  }

  showQuestion() {
    this.#questionCount++;
    this.#section.classList.remove("answered");
    updateRegions(this.#section, { verdict: "" });
  }

  /** `answer` has `text`, `recording`, or neither if the learner gives up. */
  async submitAnswer(answer) {
    const questionCount = this.#questionCount;
    const response = await this.#sendRequest("review_card", {
      card: this.#tab.query(".card-face")?.dataset.card,
      ...answer,
    });
    // The tab may have reloaded during the request, and the next card's solution must stay hidden.
    if (!response || questionCount !== this.#questionCount) return;
    this.#tab.textBox.value = "";
    this.#section.classList.add("answered");
    updateRegions(this.#section, response.regions);
    this.#tab.query(".next-card").focus({ preventScroll: true });
    this.#tab.playModelVoice(this.#tab.query(".card-face [data-action=playModel]"));
  }
}
