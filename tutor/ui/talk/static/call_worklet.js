// Runs on the audio thread. Downsamples the microphone and the speaker to 16 kHz, as interleaved 16-bit samples.

const OUTPUT_SAMPLE_RATE = 16000;
const SAMPLES_PER_FRAME = 512;
const RENDER_QUANTUM_SIZE = 128;
const DECIMATION_RATIO = sampleRate / OUTPUT_SAMPLE_RATE;
const EPSILON = 1e-9;

class CallProcessor extends AudioWorkletProcessor {
  #frame = new Int16Array(2 * SAMPLES_PER_FRAME);
  #writeIndex = 0;
  #sums = [0, 0];
  /** The number of input samples that the current output sample still needs. */
  #remainingSpan = DECIMATION_RATIO;

  process([[microphone], [speaker]]) {
    for (let index = 0; index < RENDER_QUANTUM_SIZE; index++) {
      // Each output sample is the mean of the input samples in its span.
      for (let remainingWeight = 1; remainingWeight > EPSILON;) {
        const weight = Math.min(remainingWeight, this.#remainingSpan);
        this.#sums[0] += weight * (microphone?.[index] ?? 0);
        this.#sums[1] += weight * (speaker?.[index] ?? 0);
        remainingWeight -= weight;
        this.#remainingSpan -= weight;
        if (this.#remainingSpan < EPSILON) this.#writeSamples();
      }
    }
    return true;
  }

  #writeSamples() {
    for (const sum of this.#sums)
      this.#frame[this.#writeIndex++] = 32767 * Math.max(-1, Math.min(1, sum / DECIMATION_RATIO));
    this.#sums.fill(0);
    this.#remainingSpan = DECIMATION_RATIO;
    if (this.#writeIndex < this.#frame.length) return;
    this.port.postMessage(this.#frame.slice().buffer);
    this.#writeIndex = 0;
  }
}

registerProcessor("call", CallProcessor);
