"""The types of audio data."""

import numpy as np
from numpy.typing import NDArray

type Samples = NDArray[np.float32]
"""Mono samples, from -1 to 1."""
type Sound = tuple[int, Samples]
"""A sample rate in hertz, and the samples."""
