"""Voice activity detection, and segmentation of speech for a recogniser."""

from functools import cache
from importlib.metadata import distribution

import numpy as np
import onnxruntime

from tutor.audio.decoding import RATE
from tutor.audio.types import Samples

type Span = tuple[int, int]

FRAME_SAMPLES, _CONTEXT_SAMPLES = 512, 64
SPEECH_START_PROBABILITY, SPEECH_END_PROBABILITY = 0.5, 0.25
_MIN_SPEECH_SAMPLES = int(0.12 * RATE)
# Padding around each span: the detector triggers late on "s" and "f", and releases early on a final "t".
_MARGIN_SAMPLES = int(0.3 * RATE)
_MAX_SEGMENT_SAMPLES = 28 * RATE
_PEAK_AMPLITUDE = 0.7
# The count is bounded, so that silence around the speech does not raise the gain.
_MAX_OUTLIER_RATIO, _MAX_OUTLIER_SAMPLES = 0.001, RATE // 200
_DC_WINDOW_SAMPLES = RATE // 4


def normalize_amplitude(samples: Samples) -> Samples:
    """Return `samples` without DC offset and scaled to `_PEAK_AMPLITUDE`, to compensate for microphone gain."""
    centred = remove_dc_offset(samples)
    # A quantile, because a single transient would determine the maximum.
    peak = np.quantile(np.abs(centred), 1 - min(_MAX_OUTLIER_RATIO, _MAX_OUTLIER_SAMPLES / len(samples)))
    return np.clip(centred * (_PEAK_AMPLITUDE / max(float(peak), 1e-5)), -1, 1).astype(np.float32)


def remove_dc_offset(samples: Samples) -> Samples:
    """Return `samples` minus their moving average, which also removes an offset that drifts or starts late."""
    padded = np.pad(samples, _DC_WINDOW_SAMPLES // 2, "reflect")
    sums = np.cumsum(padded, dtype=np.float64)
    return (samples - (sums[_DC_WINDOW_SAMPLES:] - sums[:-_DC_WINDOW_SAMPLES]) / _DC_WINDOW_SAMPLES).astype(np.float32)


def detect_speech_spans(samples: Samples) -> list[Span]:
    """Return the start and end sample index of each speech span, with a margin. Empty if there is no speech."""
    spans: list[Span] = []
    start = None
    for index, probability in enumerate([*VoiceActivityDetector().predict_speech_probabilities(samples), 0.0]):
        offset = index * FRAME_SAMPLES
        if start is None and probability >= SPEECH_START_PROBABILITY:
            start = offset
        elif start is not None and probability < SPEECH_END_PROBABILITY:
            if offset - start >= _MIN_SPEECH_SAMPLES:
                padded_start = max(0, start - _MARGIN_SAMPLES)
                if spans and padded_start <= spans[-1][1]:
                    padded_start = spans.pop()[0]
                spans.append((padded_start, min(len(samples), offset + _MARGIN_SAMPLES)))
            start = None
    return spans


def extract_speech_segments(samples: Samples) -> list[Samples]:
    """Return the speech in `samples` as segments under 30 s that end at pauses, with long pauses shortened."""
    segments: list[Samples] = []
    for start, end in detect_speech_spans(samples):
        for segment in _split_long_segment(samples[start:end]):
            if segments and len(segments[-1]) + len(segment) <= _MAX_SEGMENT_SAMPLES:
                segments[-1] = np.concatenate([segments[-1], segment])
            else:
                segments.append(segment)
    return segments


def _split_long_segment(segment: Samples) -> list[Samples]:
    """Split at the lowest-energy point when no pause occurs within `_MAX_SEGMENT_SAMPLES`."""
    if len(segment) <= _MAX_SEGMENT_SAMPLES:
        return [segment]
    split_index = find_min_energy_index(
        segment, _MAX_SEGMENT_SAMPLES // 2, min(_MAX_SEGMENT_SAMPLES, len(segment) - 2 * RATE)
    )
    return [segment[:split_index], *_split_long_segment(segment[split_index:])]


def find_min_energy_index(samples: Samples, start: int, end: int) -> int:
    """Return the centre index of the lowest-energy 200 ms window in `samples[start:end]`."""
    window_samples = RATE // 5
    energy = np.cumsum(np.square(samples[start:end], dtype=np.float64))
    return start + int(np.argmin(energy[window_samples:] - energy[:-window_samples])) + window_samples // 2


class VoiceActivityDetector:
    """Stateful Silero voice activity detector for one audio stream."""

    def __init__(self) -> None:
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)

    def predict_speech_probabilities(self, samples: Samples) -> list[float]:
        """Return the speech probability of each frame of `samples`. A partial last frame is zero-padded."""
        padded = np.concatenate([self._context, np.pad(samples, (0, -len(samples) % FRAME_SAMPLES))])
        frames = np.lib.stride_tricks.sliding_window_view(padded, _CONTEXT_SAMPLES + FRAME_SAMPLES)[
            ::FRAME_SAMPLES
        ].copy()
        probabilities, self._h, self._c = _load_silero_session().run(
            None, {"input": frames, "h": self._h, "c": self._c}
        )
        self._context = padded[-_CONTEXT_SAMPLES:]
        return probabilities.ravel().tolist()


@cache
def _load_silero_session() -> onnxruntime.InferenceSession:
    # Only the package's model file is used: importing it would set torch to one thread for the whole process.
    model = distribution("silero-vad").locate_file("silero_vad/data/silero_vad_16k_sequence.onnx")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
