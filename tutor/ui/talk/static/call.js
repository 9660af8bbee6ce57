import { closeMicrophoneStream, openMicrophoneStream } from "../../shared/static/audio_session.js";
import { secret } from "../../shared/static/identity.js";
import { getMicrophoneNotice } from "../../shared/static/microphone.js";
import { onTabSwitch } from "../../shared/static/navigation.js";

const PAUSE_FACTOR_KEY = "rehearsal.patience";
const RECONNECT_DELAY_MS = 1000;
// In frames of 32 ms: the audio that is buffered before an utterance, and during one.
const PRE_ROLL_FRAMES = 32;
const MAX_UTTERANCE_FRAMES = 5500;

/** Streams the microphone to the server, which signals the end of a turn or an interruption. */
export class Call {
  #tab;
  #listener;
  #pauseFactorInput;
  #stream = null;
  #connections = [];
  #workletLoaded = null;
  #socket = null;
  /** The copy of the conversation that the server has. */
  #joinedState = null;
  /** Audio that is not yet part of a turn. It is resent after a reconnection. */
  #bufferedFrames = [];
  #isInUtterance = false;
  #wasPaused = false;

  /**
   * `listener` has `getView()`, which is null if no call is possible, `isPaused()`, `onTurn(response)` and
   * `onFalseInterruption()`. Calls of `onEarlyClause(sound)` are followed by `onTurn` or `onTurnDiscarded()`.
   */
  constructor(tab, listener) {
    this.#tab = tab;
    this.#listener = listener;
    this.#pauseFactorInput = tab.query("[name=patience]");
    this.#pauseFactorInput.value = localStorage.getItem(PAUSE_FACTOR_KEY) ?? 1;
    this.#pauseFactorInput.addEventListener("change", () => {
      localStorage.setItem(PAUSE_FACTOR_KEY, this.#pauseFactorInput.value);
      this.#joinConversation();
    });
    onTabSwitch(() => this.synchronize());
  }

  get isActive() {
    return "call" in this.#tab.root.dataset;
  }

  async toggle() {
    if (this.isActive) return this.#endCall();
    this.#tab.discardRecording();
    this.#showStatus("connecting");
    try {
      const stream = await openMicrophoneStream({ echoCancellation: true });
      closeMicrophoneStream(this.#stream);
      this.#stream = stream;
      await this.#startCapture();
    } catch (error) {
      this.#endCall();
      return this.#tab.showNotice(getMicrophoneNotice(error));
    }
    // The call may have ended during the browser's permission prompt.
    if (this.isActive) this.#openSocket();
    else this.#endCall();
  }

  /** Call after every change to the conversation. */
  synchronize() {
    if (!this.isActive) return;
    const view = this.#listener.getView();
    if (!view) this.#endCall();
    else if (view.saved !== this.#joinedState) this.#joinConversation();
  }

  async #startCapture() {
    const { speaker } = this.#tab;
    const context = speaker.resumeContext();
    this.#workletLoaded ??= context.audioWorklet
      .addModule(new URL("call_worklet.js", import.meta.url))
      .catch((error) => {
        this.#workletLoaded = null;
        throw error;
      });
    await this.#workletLoaded;
    const resampler = new AudioWorkletNode(context, "call", {
      numberOfInputs: 2,
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    const microphone = context.createMediaStreamSource(this.#stream);
    microphone.connect(resampler, 0, 0);
    speaker.output.connect(resampler, 0, 1);
    resampler.port.onmessage = ({ data }) => this.#sendFrame(data);
    this.#connections.push([microphone, resampler], [speaker.output, resampler]);
  }

  #openSocket() {
    if (this.#socket) return;
    const socket = new WebSocket(new URL("call", location.origin.replace("http", "ws") + location.pathname));
    this.#socket = socket;
    socket.onopen = () => this.#joinConversation(this.#bufferedFrames);
    socket.onmessage = ({ data }) => socket === this.#socket && this.#handleMessage(JSON.parse(data));
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      this.#socket = null;
      this.#showStatus("connecting");
      setTimeout(() => this.isActive && this.#openSocket(), RECONNECT_DELAY_MS);
    };
  }

  #joinConversation(framesToResend = []) {
    const view = this.#listener.getView();
    this.#listener.onTurnDiscarded();
    this.#bufferedFrames = framesToResend;
    if (this.#socket?.readyState !== WebSocket.OPEN || !view) return;
    this.#joinedState = view.saved;
    this.#socket.send(JSON.stringify({ secret, saved: view.saved, patience: Number(this.#pauseFactorInput.value) }));
    for (const frame of framesToResend) this.#socket.send(frame);
  }

  #sendFrame(frame) {
    const isPaused = this.#listener.isPaused();
    // Rejoining discards an utterance that began before the pause.
    if (this.#wasPaused && !isPaused) this.#joinConversation();
    this.#wasPaused = isPaused;
    if (isPaused) return;
    const isConnected = this.#socket?.readyState === WebSocket.OPEN;
    const maxFrameCount = this.#isInUtterance || !isConnected ? MAX_UTTERANCE_FRAMES : PRE_ROLL_FRAMES;
    this.#bufferedFrames.push(frame);
    this.#bufferedFrames.splice(0, this.#bufferedFrames.length - maxFrameCount);
    if (isConnected) this.#socket.send(frame);
  }

  #handleMessage(message) {
    if (message.problem) {
      this.#listener.onTurnDiscarded();
      this.#tab.showMessage(message.problem);
    }
    if (message.signal === "early_clause") {
      this.#showStatus("listening");
      return this.#listener.onEarlyClause(message.sound);
    }
    if (message.signal === "interrupted") return this.#tab.speaker.stop();
    if (message.signal !== "joined") this.#isInUtterance = ["hearing", "thinking"].includes(message.signal);
    this.#showStatus(message.signal === "thinking" ? "thinking" : "listening");
    if (message.signal === "false_alarm") this.#listener.onFalseInterruption();
    if (!message.view) return;
    this.#joinedState = message.view.saved;
    this.#bufferedFrames = [];
    this.#listener.onTurn(message);
  }

  #endCall() {
    this.#listener.onTurnDiscarded();
    closeMicrophoneStream(this.#stream);
    for (const [source, destination] of this.#connections.splice(0)) {
      source.disconnect(destination);
      destination.port.onmessage = null;
    }
    this.#socket?.close();
    this.#socket = null;
    this.#stream = null;
    this.#joinedState = null;
    this.#bufferedFrames = [];
    this.#isInUtterance = false;
    this.#showStatus(null);
  }

  #showStatus(status) {
    if (status) this.#tab.root.dataset.call = status;
    else delete this.#tab.root.dataset.call;
    this.#tab.query("[data-action=call]").setAttribute("aria-pressed", status !== null);
  }
}
