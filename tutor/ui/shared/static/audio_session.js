// On iOS the ringer switch mutes Web Audio unless the session type is "playback", and that type blocks capture.

let openStreamCount = 0;

/** Sets `navigator.audioSession.type`, where it exists, according to whether the microphone is open. */
export function updateAudioSession() {
  if (navigator.audioSession) navigator.audioSession.type = openStreamCount > 0 ? "play-and-record" : "playback";
}

function changeStreamCount(change) {
  openStreamCount += change;
  updateAudioSession();
}

/** Resolves to a mono microphone stream, which must be passed to `closeMicrophoneStream` exactly once. */
export async function openMicrophoneStream({ echoCancellation }) {
  changeStreamCount(1);
  try {
    // Noise suppression attenuates quiet consonants.
    return await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation, noiseSuppression: false },
    });
  } catch (error) {
    changeStreamCount(-1);
    throw error;
  }
}

/** Releases the device. Has no effect if `stream` is null or undefined. */
export function closeMicrophoneStream(stream) {
  if (!stream) return;
  for (const track of stream.getTracks()) track.stop();
  changeStreamCount(-1);
}
