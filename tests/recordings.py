"""Learner utterances synthesized with Piper, in the formats that browsers and phones record."""

from functools import cache

import av
import numpy as np

from tutor.audio.decoding import RATE, decode
from tutor.models.protocols import VoiceStyle
from tutor.models.tts.piper import Piper
from tutor.speech.normalization import speakable

LEARNER_STYLE = VoiceStyle(pace=0.95)
# Name: (container, codec).
FORMATS = {
    "wav": ("wav", "pcm_s16le"),
    "float wav": ("wav", "pcm_f32le"),
    "flac": ("flac", "flac"),
    "ogg": ("ogg", "libopus"),
    "webm": ("webm", "libopus"),
    "mp3": ("mp3", "libmp3lame"),
    "m4a": ("ipod", "aac"),
    "aac": ("adts", "aac"),
}
# Name: a function from clean samples to samples with that fault.
RECORDING_FAULTS = {
    "DC offset": lambda samples: 0.05 * samples + 0.03,
    "inverted channel": lambda samples: np.stack([samples, -samples], axis=1),
    "long silence": lambda samples: np.pad(samples, (100 * RATE, 60 * RATE)),
}


class DeterministicPiper(Piper):
    """Piper without sampling noise, so that tests are reproducible."""

    def _get_voice(self, style):
        voice = super()._get_voice(style)
        voice.config.noise_scale = voice.config.noise_w_scale = 0.0
        return voice


_piper = DeterministicPiper()


@cache
def synthesize_line(text, style=LEARNER_STYLE):
    """Return `text` as (16000, samples), which `say` and `hear` accept directly."""
    return concatenate_sounds(generate_silence(0.2), _piper.synthesise(speakable(text), style), generate_silence(0.2))


def generate_silence(seconds):
    """Return `seconds` of zeros as (16000, samples)."""
    return RATE, np.zeros(int(seconds * RATE), np.float32)


def generate_noise(seconds, level=0.02):
    """Return `seconds` of seeded white noise with standard deviation `level`."""
    return RATE, np.random.default_rng(0).normal(0, level, int(seconds * RATE)).astype(np.float32)


def concatenate_sounds(*sounds):
    """Return `sounds` resampled to 16 kHz and concatenated."""
    return RATE, np.concatenate([decode(sound) for sound in sounds])


def write_sound(path, sound, format="wav", rate=48000, layout="mono"):
    """Write `sound` in one of FORMATS, regardless of the suffix of `path`, and return `path`."""
    container, codec = FORMATS[format]
    channels = np.atleast_2d(np.array(sound[1], np.float32))
    frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout="mono" if len(channels) == 1 else layout)
    frame.sample_rate = sound[0]
    with av.open(str(path), "w", format=container) as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path


def write_recording(path, text, **options):
    """Synthesize `text`, write it to `path` and return `path`."""
    return write_sound(path, synthesize_line(text), **options)
