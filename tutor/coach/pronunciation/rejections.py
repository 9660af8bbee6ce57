"""The checks and messages for recordings that cannot be scored."""

import numpy as np

from tutor.audio.voice_activity import remove_dc_offset
from tutor.coach.pronunciation.recording import compute_loudness
from tutor.i18n import Message, gettext
from tutor.models.protocols import Samples

SILENT = gettext("The recording is silent. Check your microphone and try again.")
NO_SPEECH = gettext("I heard noise but no speech. Try again, closer to the microphone.")
NOISY = gettext("There is too much background noise to judge. Try somewhere quieter.")
DISTORTED = gettext("The recording is too loud and its sound is clipped. Move back from the microphone and try again.")
CUT_OFF = gettext("The start of the recording was cut off. Wait a moment before you speak.")
NOT_ENGLISH = gettext("That sounded like another language. Please say it in English.")
OTHER_TEXT = gettext("That did not sound like the given text. Please read it as it is written.")
NO_WORDS = gettext("The text has no English words to score.")

_SILENCE_STANDARD_DEVIATION = 1e-3
# The range between loud speech and the quietest frames. Noise as loud as the voice leaves about 8 dB.
_MIN_DYNAMIC_RANGE_DB = 12
# Clean speech has about 1% of its samples near the peak.
_MAX_NEAR_PEAK_RATIO = 0.1
_ABRUPT_START_MARGIN_DB = 15


def find_rejection_reason(samples: Samples, speech: slice | None) -> Message | None:
    """Return why `samples` cannot be scored, or None if they can. `speech` is the span that contains speech."""
    if speech is None:
        return SILENT if remove_dc_offset(samples).std() < _SILENCE_STANDARD_DEVIATION else NO_SPEECH
    centred = remove_dc_offset(samples[speech])
    amplitudes = np.abs(centred)
    # Count samples near the peak, not at it: compression and resampling add ripple to a clipped waveform.
    if np.mean(amplitudes > 0.85 * np.quantile(amplitudes, 0.995)) > _MAX_NEAR_PEAK_RATIO:
        return DISTORTED
    levels = compute_loudness(centred / amplitudes.max())
    quiet, loud = np.quantile(levels, [0.05, 0.95])
    return NOISY if loud - quiet < _MIN_DYNAMIC_RANGE_DB else None


def has_abrupt_start(samples: Samples, speech: slice) -> bool:
    """Return whether `samples` start at speech level, which means that the recording began mid-utterance."""
    speech_level = np.quantile(compute_loudness(samples[speech]), 0.95)
    return bool(compute_loudness(samples)[:2].mean() > speech_level - _ABRUPT_START_MARGIN_DB)
