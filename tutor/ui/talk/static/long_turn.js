import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";

const LONG_TURN_KEY = "rehearsal.longTurn";
const TICK_INTERVAL_MS = 250;

function formatDuration(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The timer of an IELTS cue card: a preparation time, then a recording that only the button or the timeout ends. */
export class LongTurnTimer {
  #tab;
  /** The seconds to `prepare` and to `speak`, or null if no cue card is shown. */
  #limits = null;
  /** `{ conversationId, preparationDeadline, notes }`. It persists across a reload; the deadline is null once used. */
  #state = loadSessionValue(LONG_TURN_KEY);
  #speakingDeadline = null;

  constructor(tab) {
    this.#tab = tab;
    tab
      .query("[data-region=cue]")
      .addEventListener("input", ({ target }) => this.#saveState({ ...this.#state, notes: target.value }));
    setInterval(() => this.#updateClock(), TICK_INTERVAL_MS);
  }

  get isActive() {
    return this.#limits !== null;
  }

  /** Call after `view`, or the gallery if it is null, has been rendered. */
  update(view) {
    this.#limits = view?.longTurn ?? null;
    this.#speakingDeadline = null;
    const previous = this.#state?.conversationId === view?.id ? this.#state : null;
    // The report only hides the cue card: its notes remain, and its preparation restarts afterwards.
    if (!this.isActive)
      return this.#saveState(previous && view.ended ? { conversationId: view.id, notes: previous.notes } : null);
    this.#saveState({
      conversationId: view.id,
      preparationDeadline: Date.now() + 1000 * this.#limits.prepare,
      notes: "",
      ...previous,
    });
    this.#tab.query(".cue-card textarea").value = this.#state.notes;
  }

  startSpeaking() {
    this.#endPreparation();
    if (this.#tab.phase === "ready") this.#tab.toggleRecording();
  }

  #saveState(state) {
    this.#state = state;
    saveSessionValue(LONG_TURN_KEY, state);
  }

  #endPreparation() {
    this.#saveState({ ...this.#state, preparationDeadline: null });
  }

  #updateClock() {
    if (!this.isActive) return;
    const isSpeaking = this.#tab.phase === "recording";
    if (!isSpeaking) {
      this.#speakingDeadline = null;
    } else if (this.#speakingDeadline === null) {
      this.#speakingDeadline = Date.now() + 1000 * this.#limits.speak;
      this.#endPreparation();
    }
    const deadline = this.#speakingDeadline ?? this.#state.preparationDeadline;
    const remainingSeconds = deadline === null ? null : Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    this.#tab.query(".cue-card time").textContent = remainingSeconds === null ? "" : formatDuration(remainingSeconds);
    if (remainingSeconds !== 0) return;
    if (isSpeaking) this.#tab.toggleRecording();
    // The microphone never opens in a hidden tab, or while the learner types an answer.
    else if (this.#tab.isOpen && !document.hidden && !this.#tab.textBox.value) this.startSpeaking();
  }
}
