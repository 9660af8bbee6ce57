import { onEvent } from "../../shared/static/events.js";
import { browserStateReady } from "../../shared/static/identity.js";
import { convertNetworkErrors, isGradioDisconnected } from "./connection.js";

const CONNECTION_CHECK_INTERVAL_MS = 500;

/** Matches Gradio's `command` event with the component value that responds to it. One command is pending at a time. */
export class CommandChannel {
  #sequenceNumber = 0;
  #pending = null;
  #triggerCommand;

  constructor({ props, watch, triggerCommand }) {
    this.#triggerCommand = triggerCommand;
    convertNetworkErrors();
    watch("value", () => {
      if (props.value?.number === this.#sequenceNumber) this.#pending?.resolve(props.value);
    });
    // Gradio does not report a failed event to its component, so tab.py relays it.
    onEvent("command-failed", () => this.#rejectPending());
    addEventListener("offline", () => this.#rejectPending());
  }

  /** Resolves to the server's response, or rejects if there is none. */
  async sendCommand(command) {
    await browserStateReady;
    const intervalId = setInterval(() => isGradioDisconnected() && this.#rejectPending(), CONNECTION_CHECK_INTERVAL_MS);
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject };
      this.#triggerCommand({ ...command, number: ++this.#sequenceNumber });
    }).finally(() => clearInterval(intervalId));
  }

  #rejectPending() {
    this.#pending?.reject(new Error(`No response to command ${this.#sequenceNumber}`));
  }
}
