import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";
import { CommandChannel } from "./channel.js";
import { loadSavedConversation } from "./conversation_view.js";

const UNCONFIRMED_KEY = "rehearsal.unconfirmed";
const ADMISSION_RETRY_MS = 3000;

export function opensConversation(command) {
  return ["start", "open", "replay"].includes(command.action);
}

/** Sends commands in order, and retains one that got no response, so that it can be retried without running twice. */
export class CommandQueue {
  #tab;
  #channel;
  #listener;
  #tail = Promise.resolve();
  #unconfirmed = loadSessionValue(UNCONFIRMED_KEY);
  #admissionTimeoutId = null;

  /**
   * `listener.onSend(command)` returns extra fields for the request. Then either `onResponse(response, command)` or
   * `onFailure()` is called.
   */
  constructor(tab, component, listener) {
    this.#tab = tab;
    this.#channel = new CommandChannel(component);
    this.#listener = listener;
  }

  enqueueCommand(command) {
    this.#tab.startWaiting();
    return this.enqueueTask(() => this.#sendCommand(command));
  }

  /** Calls `task` once every earlier command has settled. */
  enqueueTask(task) {
    this.#tail = this.#tail.then(task).catch(reportError);
    return this.#tail;
  }

  /** Sends the command that got no response again. Returns whether there was one. */
  retryUnconfirmed() {
    if (this.#unconfirmed) this.enqueueCommand(this.#unconfirmed);
    return this.#unconfirmed !== null;
  }

  discardUnconfirmed() {
    this.#setUnconfirmed(null);
  }

  #setUnconfirmed(command) {
    this.#unconfirmed = command;
    // A recording is never written to storage. After a reload, "show" returns its turn if the server received it.
    saveSessionValue(UNCONFIRMED_KEY, command && !command.recording && !opensConversation(command) ? command : null);
  }

  async #sendCommand(command) {
    clearTimeout(this.#admissionTimeoutId);
    this.#tab.startWaiting();
    const isRetry = JSON.stringify(command) === JSON.stringify(this.#unconfirmed);
    this.#setUnconfirmed(command);
    const request = {
      ...this.#listener.onSend(command),
      ...command,
      saved: loadSavedConversation(),
      is_retry: isRetry,
    };
    const response = await this.#channel.sendCommand(request).catch(() => null);
    this.#tab.phase = "ready";
    if (!response) {
      this.#listener.onFailure();
      return this.#tab.showNotice("command-failed");
    }
    this.#setUnconfirmed(null);
    if (response.queuePosition) this.#waitForAdmission(command, response.message);
    else this.#listener.onResponse(response, command);
  }

  #waitForAdmission(command, message) {
    this.#tab.showMessage(message);
    // Closing the notice leaves the queue.
    const retryCommand = () => !this.#tab.query(".notice").hidden && this.enqueueCommand(command);
    this.#admissionTimeoutId = setTimeout(retryCommand, ADMISSION_RETRY_MS);
  }
}
