"""Decodes recordings to 16 kHz mono samples, and encodes samples as WAV."""

import hashlib
import io
import math
import wave
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import BinaryIO, cast

import av
import numpy as np
from av.container import InputContainer

from tutor.audio.loss_detection import LossDetector, has_tag_at
from tutor.audio.types import Samples, Sound
from tutor.errors import InputError
from tutor.i18n import gettext

RATE = 16000
MAX_RECORDING_SECONDS = 180

Recording = Path | tuple[int, np.ndarray]

# Self-contained formats only. Playlists are excluded, because they open other files and URLs.
_ALLOWED_CONTAINERS = "wav,w64,aiff,caf,au,flac,ogg,matroska,webm,mov,mp3,aac,amr,asf"
_SAMPLE_RATES = range(4000, 384_001)
_MAX_CHANNEL_COUNT = 8
_MAX_CORRUPT_RATIO = 0.1

_EMPTY_MESSAGE = gettext("The recording is empty. Please record it again.")
_MISSING_MESSAGE = gettext("The recording could not be found. Please record it again.")
_CORRUPT_MESSAGE = gettext("The recording is damaged or is not audio. Please record it again.")
_TOO_LONG_MESSAGE = gettext("The recording is too long: the limit is {limit} seconds.", limit=MAX_RECORDING_SECONDS)


def decode(recording: Recording) -> Samples:
    """Return `recording` as 16 kHz mono float32. Raises InputError if it is missing, empty, corrupt or too long."""
    samples = _decode_array(*recording) if isinstance(recording, tuple) else _decode_path(Path(recording))
    if not samples.size:
        raise InputError(_EMPTY_MESSAGE)
    if not np.isfinite(samples).all():
        raise InputError(_CORRUPT_MESSAGE)
    return samples


def hash_samples(samples: Samples) -> str:
    """Return a 64-bit hexadecimal digest of `samples`."""
    return hashlib.blake2b(samples.tobytes(), digest_size=8).hexdigest()


def encode_wav(sound: Sound) -> bytes:
    """Return `sound` as the bytes of a mono 16-bit WAV file."""
    rate, samples = sound
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes((np.clip(samples, -1, 1) * 32767).round().astype("<i2").tobytes())
    return file.getvalue()


def decode_file(file: BinaryIO) -> Samples:
    """Decode `file` to 16 kHz mono. It takes an open file so that FFmpeg never interprets a path as a URL."""
    try:
        with av.open(file, "r", options={"format_whitelist": _ALLOWED_CONTAINERS}) as container:
            if not container.streams.audio:
                raise InputError(_CORRUPT_MESSAGE)
            return _collect_samples(_decode_packets(container, file))
    except InputError:
        raise
    except (av.FFmpegError, OSError, ValueError) as error:
        raise InputError(_CORRUPT_MESSAGE) from error


def _decode_path(path: Path) -> Samples:
    try:
        if not path.is_file():
            raise InputError(_MISSING_MESSAGE)
        if not path.stat().st_size:
            raise InputError(_EMPTY_MESSAGE)
        with path.open("rb") as file:
            return decode_file(file)
    except OSError as error:
        raise InputError(_CORRUPT_MESSAGE) from error


def _decode_array(rate: int, array: np.ndarray) -> Samples:
    array = np.asarray(array)
    if not array.size:
        raise InputError(_EMPTY_MESSAGE)
    if rate not in _SAMPLE_RATES or array.ndim not in (1, 2) or array.dtype.kind not in "iuf":
        raise InputError(_CORRUPT_MESSAGE)
    # Gradio puts channels last and torchaudio first; either way they are the short axis.
    array = array.reshape(len(array), -1)
    channels = array.T if array.shape[0] > array.shape[1] else array
    if channels.shape[1] > MAX_RECORDING_SECONDS * rate:
        raise InputError(_TOO_LONG_MESSAGE)
    if len(channels) > _MAX_CHANNEL_COUNT or not np.isfinite(channels).all():
        raise InputError(_CORRUPT_MESSAGE)
    mono = _align_polarity(_convert_to_float(channels)).mean(axis=0, keepdims=True)
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(mono), format="fltp", layout="mono")
    frame.sample_rate = int(rate)
    return _collect_samples([frame])


def _convert_to_float(array: np.ndarray) -> Samples:
    if array.dtype.kind == "f":
        return (array / max(1.0, np.abs(array).max())).astype(np.float32)
    half_range = 2.0 ** (8 * array.dtype.itemsize - 1)
    return array.astype(np.float32) / half_range - np.float32(array.dtype.kind == "u")


def _align_polarity(channels: Samples) -> Samples:
    """Return `channels` with each one negated if it is anticorrelated with the loudest, which a mix would cancel."""
    if len(channels) == 1 or not np.isfinite(channels).all():
        return channels
    centred = channels - channels.mean(axis=1, keepdims=True, dtype=np.float64)
    covariance = centred @ centred.T
    return np.where(covariance[covariance.diagonal().argmax(), :, None] < 0, -channels, channels)


def _decode_packets(container: InputContainer, file: BinaryIO) -> Iterator[av.AudioFrame]:
    """Yield the frames of the first audio stream, skipping tags, zero padding and a truncated last packet.

    Raises InputError if no packet is valid, if other invalid packets exceed `_MAX_CORRUPT_RATIO` of the bytes, or if
    the demuxer skipped audio in `file`.
    """
    stream, loss_detector = container.streams.audio[0], LossDetector(container)
    if stream.codec_context.name == "flac":
        # Without these flags, a frame with a wrong checksum is decoded as noise.
        stream.codec_context.options = {"err_detect": "crccheck+explode"}
    valid_size = valid_end_offset = 0
    # The packet sizes of each run of invalid packets, by the offset at which the run starts.
    invalid_sizes = defaultdict[int, list[int]](list)
    for packet in container.demux():
        loss_detector.add_packet(packet)
        if packet.stream is not stream:
            continue
        try:
            frames = cast(list[av.AudioFrame], packet.decode())
        except av.FFmpegError:
            invalid_sizes[valid_end_offset].append(len(bytes(packet).strip(b"\0")))
            continue
        if packet.size:
            valid_size += packet.size
            valid_end_offset = (packet.pos or valid_end_offset) + packet.size
        for frame in frames:
            loss_detector.add_frame(frame)
            yield frame
    if loss_detector.has_lost_audio(file):
        raise InputError(_CORRUPT_MESSAGE)
    if trailing_sizes := invalid_sizes.get(valid_end_offset):
        trailing_sizes.pop()
    corrupt_size = sum(sum(sizes) for offset, sizes in invalid_sizes.items() if not has_tag_at(file, offset))
    if (invalid_sizes and not valid_size) or corrupt_size > _MAX_CORRUPT_RATIO * (valid_size + corrupt_size):
        raise InputError(_CORRUPT_MESSAGE)


def _collect_samples(frames: Iterable[av.AudioFrame]) -> Samples:
    """Raises InputError once `MAX_RECORDING_SECONDS` are decoded, regardless of the duration in the file header."""
    sections, sample_count = [np.zeros(0, np.float32)], 0
    # Concatenated files can differ in format, and a resampler accepts only one.
    for _, group in groupby(frames, lambda frame: (frame.format.name, frame.layout.name, frame.sample_rate)):
        chunks = []
        for frame in _resample_frames(group):
            sample_count += frame.samples
            if sample_count > MAX_RECORDING_SECONDS * RATE:
                raise InputError(_TOO_LONG_MESSAGE)
            chunks.append(frame.to_ndarray())
        if chunks:
            channels = _align_polarity(np.concatenate(chunks, axis=1))
            # FFmpeg's downmix gain.
            sections.append(channels.sum(axis=0) / math.sqrt(len(channels)))
    return np.concatenate(sections)


def _resample_frames(frames: Iterable[av.AudioFrame]) -> Iterator[av.AudioFrame]:
    """Yield `frames` at `RATE` in planar float32, with more than two channels mixed down to stereo."""
    resampler = None
    for frame in frames:
        layout = "mono" if frame.layout.nb_channels == 1 else "stereo"
        resampler = resampler or av.AudioResampler(format="fltp", layout=layout, rate=RATE)
        yield from resampler.resample(frame)
    if resampler:
        yield from resampler.resample(None)
