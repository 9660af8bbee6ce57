import { closeMicrophoneStream, openMicrophoneStream } from "./audio_session.js";
import { encodeBase64 } from "./files.js";

const SAMPLE_RATE = 16000;
// Below the server's limit of 180 s, so that a long recording is sent and not rejected.
const MAX_DURATION_MS = 178_000;
const CHUNK_INTERVAL_MS = 1000;
// After a deferral, requests serve only a long recording, whose segments are about this long.
const DEFERRAL_DELAY_MS = 13_000;
const NOTICES_BY_ERROR = { NotAllowedError: "microphone-refused", NotFoundError: "microphone-missing" };

/** Returns the name of the notice for an error from `getUserMedia`. */
export function getMicrophoneNotice(error) {
  if (!window.isSecureContext) return "microphone-insecure";
  return NOTICES_BY_ERROR[error.name] ?? "microphone-busy";
}

async function encodeRecording(chunks, startSample) {
  const encoded = await new Blob(chunks).arrayBuffer();
  const decoded = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(encoded);
  const samples = decoded.getChannelData(0).subarray(startSample);
  const pcm = new Int16Array(samples.length);
  for (let index = 0; index < samples.length; index++) pcm[index] = Math.max(-1, Math.min(1, samples[index])) * 32767;
  return { pcm: await encodeBase64(new Blob([pcm])) };
}

/** Records one line at a time. The device is open only during a recording. */
export class Microphone {
  #recorder = null;
  #recordedChunks = null;
  #timeoutId = null;

  /**
   * `onLevel` receives the amplitude, from 0 to 1, on each animation frame. `onTimeout` fires at `MAX_DURATION_MS`.
   * `onPartial(recording, startSample)` receives the recording in progress, and may resolve to
   * `{ start, deferred }`: the next `startSample`, and whether the server skipped any of the work.
   */
  async startRecording(context, { onLevel, onTimeout, onPartial }) {
    // Echo cancellation attenuates quiet consonants, and nothing is played during a recording.
    const stream = await openMicrophoneStream({ echoCancellation: false });
    this.close();
    const recorder = new MediaRecorder(stream, { audioBitsPerSecond: 128000 });
    const chunks = [];
    let nextSample = 0;
    let nextPartialTime = 0;
    recorder.ondataavailable = async ({ data }) => {
      chunks.push(data);
      if (!onPartial || recorder.state !== "recording" || performance.now() < nextPartialTime) return;
      const startSample = nextSample;
      const startTime = performance.now();
      nextPartialTime = Infinity;
      let response = null;
      try {
        response = await onPartial(await encodeRecording(chunks, startSample), startSample);
      } catch {
        // Partial transcription only reduces latency: the whole recording is sent at the end.
      }
      nextSample = response?.start ?? nextSample;
      // Idling for as long as the request took leaves half of a slow uplink free for the final recording.
      const endTime = performance.now();
      nextPartialTime = endTime + (response?.deferred ? DEFERRAL_DELAY_MS : endTime - startTime);
    };
    this.#recordedChunks = new Promise((resolve) => {
      recorder.onstop = () => resolve(chunks);
    });
    this.#recorder = recorder;
    recorder.start(CHUNK_INTERVAL_MS);
    this.#timeoutId = setTimeout(onTimeout, MAX_DURATION_MS);
    this.#startMeter(context.createMediaStreamSource(stream), onLevel);
  }

  /** Resolves to `{ pcm }`, the base64 16-bit samples. Rejects if the recording is empty. */
  async finishRecording() {
    this.close();
    return encodeRecording(await this.#recordedChunks, 0);
  }

  close() {
    clearTimeout(this.#timeoutId);
    this.#recorder?.stop();
    closeMicrophoneStream(this.#recorder?.stream);
    this.#recorder = null;
  }

  #startMeter(source, onLevel) {
    const recorder = this.#recorder;
    const analyser = source.connect(new AnalyserNode(source.context, { fftSize: 1024 }));
    const samples = new Float32Array(analyser.fftSize);
    const reportLevel = () => {
      if (recorder !== this.#recorder) return source.disconnect();
      analyser.getFloatTimeDomainData(samples);
      onLevel(Math.min(1, Math.sqrt(Math.max(...samples))));
      requestAnimationFrame(reportLevel);
    };
    reportLevel();
  }
}
