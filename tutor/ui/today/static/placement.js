import { updateRegions } from "../../shared/static/regions.js";
import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";

const ANSWERS_KEY = "rehearsal.placement";

/** Asks the placement's questions in turn. The answers stay in this browser tab until the last one is sent. */
export class Placement {
  #tab;
  #callbacks;
  /** One entry for each question so far, which is null if it was skipped. Null if no placement is in progress. */
  #answers = loadSessionValue(ANSWERS_KEY);

  /** `onBack()` is called when the learner goes back from the first question, and `onResult()` after the last. */
  constructor(tab, { sendRequest, onBack, onResult }) {
    this.#tab = tab;
    this.#callbacks = { sendRequest, onResult };
    this.actions = {
      sendAnswer: () => tab.textBox.value.trim() && this.#addAnswer({ text: tab.textBox.value }),
      skipQuestion: () => this.#addAnswer(null),
      goBack: () => {
        if (this.#answers.length === 0) return onBack();
        const previous = this.#answers.at(-1);
        this.#setAnswers(this.#answers.slice(0, -1));
        tab.textBox.value = previous?.duration_seconds ? "" : (previous?.text ?? "");
      },
    };
  }

  get isInProgress() {
    return this.#answers !== null;
  }

  /** Shows the first question without an answer. */
  showQuestion() {
    const answers = this.#answers ?? [];
    if (!this.#answers) this.#setAnswers(answers);
    this.#questions.forEach((question, index) => {
      question.hidden = index !== answers.length;
    });
  }

  discardAnswers() {
    this.#setAnswers(null);
  }

  async submitRecording(recording) {
    const response = await this.#callbacks.sendRequest("transcribe_answer", { recording });
    if (response && this.isInProgress) await this.#addAnswer(response.answer);
  }

  get #questions() {
    return this.#tab.queryAll(".placement-question");
  }

  #setAnswers(answers) {
    this.#answers = answers;
    saveSessionValue(ANSWERS_KEY, answers);
    this.#tab.speaker.stop();
    this.#tab.discardRecording();
    this.#tab.textBox.value = "";
    if (answers) this.showQuestion();
  }

  /** If the placement fails, the last question stays open and the earlier answers are kept. */
  async #addAnswer(answer) {
    const answers = [...this.#answers, answer];
    this.#tab.showNotice(null);
    if (answers.length < this.#questions.length) return this.#setAnswers(answers);
    const response = await this.#callbacks.sendRequest("take_placement", { answers: answers.filter(Boolean) });
    if (!response) return;
    this.discardAnswers();
    updateRegions(this.#tab.root, response.regions);
    this.#callbacks.onResult();
  }
}
