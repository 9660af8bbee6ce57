import { updateAudioSession } from "./audio_session.js";
import { decodeBase64 } from "./files.js";

// A context that is not running after this time is blocked by the autoplay policy.
const AUTOPLAY_TIMEOUT_MS = 400;

/** Plays a line clause by clause, each scheduled to start when the previous one ends. */
export class Speaker {
  #context = null;
  /** The source nodes of the current line, or null. */
  #sources = null;
  #onBlocked;
  /** All playback passes through this node. */
  output = null;

  /** `onBlocked(isBlocked)` reports whether the autoplay policy is blocking playback. */
  constructor(onBlocked) {
    this.#onBlocked = onBlocked;
  }

  /** Returns the AudioContext. Call it on every user gesture: browsers start audio only from one. */
  resumeContext() {
    updateAudioSession();
    this.#context ??= new AudioContext();
    this.output ??= new GainNode(this.#context);
    this.output.connect(this.#context.destination);
    this.#context.resume().then(() => this.#onBlocked(false));
    return this.#context;
  }

  /** `getClause(index)` resolves to base64 WAV, or null after the last. Resolves to whether playback completed. */
  async playClauses(getClause) {
    this.stop();
    const context = this.resumeContext();
    const sources = [];
    this.#sources = sources;
    setTimeout(() => this.#onBlocked(this.#sources !== null && context.state !== "running"), AUTOPLAY_TIMEOUT_MS);
    let endTime = 0;
    let lastClauseEnded;
    for (let clause = await getClause(0); clause; clause = await getClause(sources.length)) {
      const buffer = await context.decodeAudioData(decodeBase64(clause));
      if (sources !== this.#sources) return false;
      const source = new AudioBufferSourceNode(context, { buffer });
      lastClauseEnded = new Promise((resolve) => source.addEventListener("ended", resolve));
      source.connect(this.output);
      const startTime = Math.max(endTime, context.currentTime);
      source.start(startTime);
      endTime = startTime + buffer.duration;
      sources.push(source);
    }
    await lastClauseEnded;
    return sources === this.#sources && sources.length > 0;
  }

  stop() {
    for (const source of this.#sources ?? []) source.stop();
    this.#sources = null;
    this.#onBlocked(false);
  }
}
