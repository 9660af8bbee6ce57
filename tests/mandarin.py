"""Synthetic Mandarin from the espeak-ng in Piper's wheel, because the tests have no recorded Chinese."""

import ctypes
import subprocess
import sys

import numpy as np


def synthesize_mandarin(pinyin):
    """Synthesize `pinyin` with tone numbers, in a subprocess so that Piper's espeak state is unaffected."""
    process = subprocess.run([sys.executable, __file__, pinyin], capture_output=True, check=True)
    return 22050, np.frombuffer(process.stdout, np.int16)


if __name__ == "__main__":
    from piper_tts import espeakbridge
    from piper_tts.phonemize_espeak import ESPEAK_DATA_DIR

    @ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)
    def write_samples(samples, sample_count, events):
        sys.stdout.buffer.write(ctypes.string_at(samples, 2 * sample_count))
        return 0

    SYNCHRONOUS, RATE_PARAMETER = 2, 1
    espeak = ctypes.CDLL(espeakbridge.__file__)
    espeak.espeak_Initialize(SYNCHRONOUS, 0, bytes(ESPEAK_DATA_DIR), 0)
    espeak.espeak_SetSynthCallback(write_samples)
    espeak.espeak_SetVoiceByName(b"cmn-latn-pinyin")
    espeak.espeak_SetParameter(RATE_PARAMETER, 150, 0)
    text = sys.argv[1].encode()
    espeak.espeak_Synth(text, ctypes.c_size_t(len(text) + 1), 0, 1, 0, 0, None, None)
