import { getMicrophoneNotice, Microphone } from "./microphone.js";
import { getOpenTab, onTabSwitch, openTab } from "./navigation.js";
import { Speaker } from "./speaker.js";

// A second tap within this interval is a double click, and does not end the recording.
const DOUBLE_TAP_MS = 350;
// Safari reports composition in an input method only through this key code.
const COMPOSITION_KEY_CODE = 229;

/**
 * What every tab has: a text box, a microphone, a speaker and notices.
 * A button names its handler in `data-action`, and the stylesheets select on the root's `data-phase`.
 */
export class Tab {
  #name;
  #microphone = new Microphone();
  #recordingStartTime = 0;
  #onRecording;
  #onPartialRecording;

  constructor(
    name,
    { element, server },
    { onRecording, onPartialRecording, onOpen, textBoxSelector = ".composer textarea" },
  ) {
    this.#name = name;
    this.#onRecording = onRecording;
    this.#onPartialRecording = onPartialRecording;
    this.server = server;
    this.root = element.querySelector(".tab");
    this.textBox = this.query(textBoxSelector);
    this.speaker = new Speaker((isBlocked) => {
      this.query("[data-action=unblock]").hidden = !isBlocked;
    });
    onTabSwitch((openedName, request) => {
      if (openedName === name) return onOpen(request);
      this.speaker.stop();
      this.discardRecording();
    });
  }

  query(selector) {
    return this.root.querySelector(selector);
  }

  queryAll(selector) {
    return [...this.root.querySelectorAll(selector)];
  }

  get isOpen() {
    return getOpenTab() === this.#name;
  }

  /** One of "ready", "opening" (the microphone), "recording" and "waiting" (for the server). */
  get phase() {
    return this.root.dataset.phase;
  }

  set phase(phase) {
    this.root.dataset.phase = phase;
    if (this.textBox) this.textBox.readOnly = phase === "waiting";
  }

  /** Both maps hold handlers by `data-action`. `actions` are ignored in the "waiting" phase; `immediateActions` are not. */
  bindActions({ immediateActions = {}, actions, onEnter, onEscape }) {
    const immediateHandlers = {
      dismiss: () => this.showNotice(null),
      practise: (button) => openTab("practice", { ...button.dataset }),
      ...immediateActions,
    };
    const handlers = {
      microphone: () => this.toggleRecording(),
      discard: () => this.discardRecording(),
      playClip: (button) => this.playClip(button),
      playModel: (button) => this.playModelVoice(button),
      ...actions,
    };
    // The "unblock" button has no handler: every action resumes the audio context.
    const runHandler = (handler, button) => {
      this.speaker.resumeContext();
      if (this.phase !== "waiting") handler?.(button);
    };

    this.root.addEventListener("click", (event) => {
      const button = event.target.closest("[data-action]");
      if (!button) return;
      immediateHandlers[button.dataset.action]?.(button);
      runHandler(handlers[button.dataset.action], button);
    });

    this.root.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === COMPOSITION_KEY_CODE) return;
      if (event.key === "Escape") runHandler(this.phase === "recording" ? handlers.discard : onEscape);
      if (event.key === "Enter" && event.target === this.textBox && !event.shiftKey) {
        event.preventDefault();
        runHandler(onEnter);
      }
    });
  }

  /** Shows the `data-notice` called `name`, or none if `name` is null. */
  showNotice(name) {
    this.query(".notice").hidden = !name;
    for (const notice of this.queryAll("[data-notice]")) notice.hidden = notice.dataset.notice !== name;
  }

  /** Shows a message from the server. `translations` maps language codes to text. */
  showMessage(translations) {
    for (const [language, text] of Object.entries(translations)) {
      this.query(`[data-notice=problem] .${language}`).textContent = text;
    }
    this.showNotice("problem");
  }

  /** Resolves to the response of a server function, or to null after showing a notice of its failure. */
  async awaitResponse(request) {
    // Gradio resolves a failed call to undefined.
    const response = await request.catch(() => undefined);
    if (!response) this.showNotice("failed");
    else if (response.problem) this.showMessage(response.problem);
    else return response;
    return null;
  }

  playClip(button) {
    return this.playAudio(button, button.dataset.clip);
  }

  playModelVoice(button, text = button.dataset.text) {
    const { line, occurrence } = button.dataset;
    const slow = "slow" in button.dataset;
    const request = this.awaitResponse(this.server.synthesize_text({ text, slow, line, occurrence }));
    return this.playAudio(
      button,
      request.then((response) => response?.sound),
    );
  }

  toggleRecording() {
    const isDoubleTap = performance.now() - this.#recordingStartTime <= DOUBLE_TAP_MS;
    if (this.phase === "ready") this.#startRecording();
    else if (this.phase === "recording" && !isDoubleTap) this.#finishRecording();
  }

  discardRecording() {
    this.#microphone.close();
    if (this.phase !== "waiting") this.phase = "ready";
  }

  /** Stops recording and playback, hides the notice and enters the "waiting" phase. */
  startWaiting() {
    this.#microphone.close();
    this.speaker.stop();
    this.showNotice(null);
    this.phase = "waiting";
  }

  /** Plays `audio`, base64 WAV or a promise of it, and highlights `button`. Resolves to whether playback completed. */
  async playAudio(button, audio) {
    if (this.phase !== "ready" || !this.isOpen) return false;
    button.classList.add("playing");
    const isComplete = await this.speaker.playClauses((index) => (index === 0 ? audio : null));
    button.classList.remove("playing");
    return isComplete;
  }

  async #startRecording() {
    this.speaker.stop();
    this.showNotice(null);
    this.phase = "opening";
    try {
      await this.#microphone.startRecording(this.speaker.resumeContext(), {
        onLevel: (level) => this.query(".microphone").style.setProperty("--level", level),
        onTimeout: () => this.#finishRecording(),
        onPartial: this.#onPartialRecording,
      });
      // The phase may have changed during the browser's permission prompt.
      if (this.phase !== "opening") return this.#microphone.close();
      this.#recordingStartTime = performance.now();
      this.phase = "recording";
    } catch (error) {
      if (this.phase === "opening") this.phase = "ready";
      this.showNotice(getMicrophoneNotice(error));
    }
  }

  #finishRecording() {
    this.phase = "waiting";
    this.#microphone.finishRecording().then(this.#onRecording, () => {
      this.phase = "ready";
      this.showNotice("recording-empty");
    });
  }
}
