import { callAsLearner } from "../../shared/static/identity.js";

// A response within this delay needs no poll for early clauses.
const EARLY_POLL_DELAY_MS = 300;

/** Plays the clauses of a reply that are ready before the response. A subclass defines `requestClause(index)`. */
class EarlyPlayback {
  #tab;
  #hasResponse = false;
  #resolveResponse;
  /** Resolves to the finished reply's `getClause`, or to null if it will not be played. */
  #response = new Promise((resolve) => {
    this.#resolveResponse = resolve;
  });
  #playback = null;

  constructor(tab) {
    this.#tab = tab;
  }

  /** Takes the remaining clauses from `getClause`. Returns the result of `playClauses`, or null if nothing has played. */
  continueWith(getClause) {
    this.#hasResponse = true;
    this.#resolveResponse(getClause);
    return this.#playback;
  }

  /** Stops polling and playing. Has no effect after `continueWith`. */
  cancel() {
    if (!this.#hasResponse && this.continueWith(null)) this.#tab.speaker.stop();
  }

  async startPlayback() {
    const firstClause = await this.#pollClause(0);
    if (!firstClause || this.#hasResponse || !this.#tab.isOpen) return;
    this.#playback = this.#tab.speaker.playClauses(async (index) =>
      index === 0 ? firstClause : ((await this.#pollClause(index)) ?? (await this.#response)?.(index)),
    );
    // `playLine` reports a rejection once the response has arrived.
    this.#playback.catch(() => {});
  }

  /** Null if the response arrives first or the poll fails: the finished reply has the same clause at `index`. */
  async #pollClause(index) {
    if (this.#hasResponse) return null;
    return (await Promise.race([this.requestClause(index), this.#response.then(() => null)])) ?? null;
  }
}

/** Long-polls for the early clauses of a command. */
export class PolledPlayback extends EarlyPlayback {
  // `crypto.randomUUID` is undefined outside a secure context.
  streamId = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #poll;

  constructor(tab) {
    super(tab);
    this.#poll = tab.server.poll_early_clause;
    setTimeout(() => this.startPlayback(), EARLY_POLL_DELAY_MS);
  }

  async requestClause(index) {
    return (await callAsLearner(this.#poll, { stream_id: this.streamId, clause: index }).catch(() => null))?.sound;
  }
}

/** Plays the early clauses that a call's socket sends. */
export class PushedPlayback extends EarlyPlayback {
  #clauses = [];
  #resolveRequest = null;

  addClause(sound) {
    this.#clauses.push(sound);
    this.#resolveRequest?.(sound);
    if (this.#clauses.length === 1) this.startPlayback();
  }

  requestClause(index) {
    return (
      this.#clauses[index] ??
      new Promise((resolve) => {
        this.#resolveRequest = resolve;
      })
    );
  }
}

/**
 * Plays the character's line `lineNumber` of `view`, and resolves to whether playback completed.
 * `onSynthesized` is called when the server has no more of it to synthesize, and again when playback ends.
 */
export async function playLine(tab, view, lineNumber, { firstClause, earlyPlayback, onSynthesized }) {
  const line = tab.query(`.character[data-line="${lineNumber}"]`);
  line?.classList.add("playing");
  const getClause = async (index) => {
    if (index === 0 && firstClause) return firstClause;
    const { sound, problem } = await callAsLearner(tab.server.get_clause, {
      saved: view.saved,
      line: lineNumber,
      clause: index,
    });
    if (problem) tab.showMessage(problem);
    if (!sound) onSynthesized();
    return sound;
  };
  try {
    return await (earlyPlayback?.continueWith(getClause) ?? tab.speaker.playClauses(getClause));
  } catch {
    // A failed command's notice, which has the retry button, takes precedence.
    if (tab.query(".notice").hidden) tab.showNotice("failed");
    return false;
  } finally {
    line?.classList.remove("playing");
    onSynthesized();
  }
}
