import io

import av
import numpy as np
import pytest
from recordings import FORMATS, generate_noise, write_sound

from tutor.audio.decoding import RATE, decode, encode_wav
from tutor.errors import InputError


def generate_tone(rate=RATE, seconds=1):
    return 0.4 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)


def assert_matches_tone(samples):
    assert samples.dtype == np.float32
    assert samples.shape == (pytest.approx(RATE, rel=0.1),)
    assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(440, abs=2)
    assert 0.3 < np.abs(samples).max() < 0.6


@pytest.mark.parametrize("layout", ["mono", "stereo"])
@pytest.mark.parametrize("format", FORMATS)
def test_decode_detects_format_from_content(tmp_path, format, layout):
    assert_matches_tone(decode(write_sound(tmp_path / "录音: 1.wav", (RATE, generate_tone()), format, layout=layout)))


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000])
@pytest.mark.parametrize(
    "convert",
    [
        lambda x: x,
        lambda x: (x * 2**15).astype(np.int16),
        lambda x: (x * 2**31).astype(np.int32),
        lambda x: (x * 128 + 128).astype(np.uint8),
        lambda x: x[:, None],
        lambda x: np.stack([x, x], axis=1),
        lambda x: np.stack([x, x]),
    ],
)
def test_decode_accepts_any_rate_dtype_and_layout(rate, convert):
    assert_matches_tone(decode((rate, convert(generate_tone(rate)))))


def encode_tone(directory, format, **options):
    return write_sound(directory / "tone", (RATE, generate_tone()), format, **options).read_bytes()


def decode_bytes(directory, content):
    (directory / "upload").write_bytes(content)
    return decode(directory / "upload")


def generate_bytes(size):
    return np.random.default_rng(0).bytes(size)


def build_id3_tag(size):
    return b"ID3\3\0\0" + bytes(size >> shift & 127 for shift in (21, 14, 7, 0)) + generate_bytes(size)


@pytest.mark.parametrize("format", ["mp3", "aac"])
@pytest.mark.parametrize(
    "trailer",
    [
        bytes(100_000),
        b"LYRICSBEGIN" + b"la " * 900 + b"002711LYRICS200TAG" + bytes(125),
        b"APETAGEX" + generate_bytes(40_000),
        build_id3_tag(40_000),
    ],
    ids=["zeros", "Lyrics3", "APE with a picture", "ID3v2 with a picture"],
)
def test_trailing_padding_or_tag_is_skipped(tmp_path, format, trailer):
    assert_matches_tone(decode_bytes(tmp_path, encode_tone(tmp_path, format) + trailer))


@pytest.mark.parametrize("options", [{}, {"rate": 22050, "layout": "stereo"}], ids=["same format", "other format"])
@pytest.mark.parametrize(
    ("format", "separator"),
    [("mp3", b""), ("mp3", build_id3_tag(40_000)), ("aac", b"")],
    ids=["mp3", "mp3 with a picture", "aac"],
)
def test_concatenated_files_are_both_decoded(tmp_path, format, separator, options):
    content = encode_tone(tmp_path, format) + separator + encode_tone(tmp_path, format, **options)
    samples = decode_bytes(tmp_path, content)
    assert len(samples) == pytest.approx(2 * RATE, rel=0.1)
    assert_matches_tone(samples[:RATE])
    assert_matches_tone(samples[-RATE:])


@pytest.mark.parametrize("format", ["aac", "mp3", "flac", "webm", "wav"])
def test_truncated_last_frame_is_dropped(tmp_path, format):
    assert_matches_tone(decode_bytes(tmp_path, encode_tone(tmp_path, format)[:-37]))


@pytest.mark.parametrize("format", ["mp3", "aac", "m4a"])
def test_file_with_overwritten_middle_raises_input_error(tmp_path, format):
    content = bytearray(write_sound(tmp_path / "tone", (RATE, generate_tone(seconds=4)), format).read_bytes())
    quarter = len(content) // 4
    content[quarter : 3 * quarter] = generate_bytes(2 * quarter)
    with pytest.raises(InputError, match="damaged"):
        decode_bytes(tmp_path, content)


def test_inverted_channel_of_array_does_not_cancel():
    assert_matches_tone(decode((RATE, np.stack([generate_tone(), -generate_tone()], axis=1))))


@pytest.mark.parametrize("format", ["wav", "flac", "mp3", "m4a"])
def test_inverted_channel_of_file_does_not_cancel(tmp_path, format):
    sound = RATE, np.stack([0.8 * generate_tone(), -0.7 * generate_tone()])
    assert_matches_tone(decode(write_sound(tmp_path / "a", sound, format, layout="stereo")))


def test_encode_wav_round_trips(tmp_path):
    (tmp_path / "a.wav").write_bytes(encode_wav((22050, generate_tone(22050))))
    assert_matches_tone(decode(tmp_path / "a.wav"))


@pytest.mark.parametrize(
    ("content", "expected_message"),
    [
        (b"", "empty"),
        (encode_wav((RATE, np.zeros(0))), "empty"),
        (b"not a recording" * 50, "damaged"),
        (encode_wav((RATE, generate_tone()))[:20], "damaged"),
        (encode_wav((8000, np.zeros(181 * 8000))), "180 seconds"),
    ],
    ids=["no bytes", "no samples", "text", "cut header", "too long"],
)
def test_invalid_file_raises_bilingual_error(tmp_path, content, expected_message):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(InputError, match=expected_message) as raised:
        decode(tmp_path / "a.wav")
    assert "录音" in raised.value.zh


def test_missing_file_or_directory_raises_input_error(tmp_path):
    for path in tmp_path / "gone.wav", tmp_path:
        with pytest.raises(InputError, match="not be found"):
            decode(path)


@pytest.mark.parametrize(
    "recording",
    [
        (RATE, np.zeros(0)),
        (RATE, np.full(RATE, np.nan)),
        (RATE, np.full(RATE, np.inf)),
        (0, generate_tone()),
        (RATE, np.zeros((2, 2, RATE))),
        (RATE, np.array(["a", "b"])),
        (RATE, np.zeros(181 * RATE, np.int16)),
    ],
)
def test_invalid_array_raises_input_error(recording):
    with pytest.raises(InputError):
        decode(recording)


def test_playlist_does_not_open_referenced_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_sound(tmp_path / "other.wav", (RATE, generate_tone()))
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n")
    with pytest.raises(InputError, match="not audio"):
        decode(tmp_path / "list.wav")


def encode_noise(directory, format, seconds):
    """Noise keeps the bit rate constant, so a fraction of the file is the same fraction of the audio."""
    return write_sound(directory / "noise", generate_noise(seconds), format).read_bytes()


def remux_webm(content, *, pause_seconds=0):
    """Return the WebM `content` as MediaRecorder streams it: no duration, sizes or cues. It pauses after 2 s."""
    file = io.BytesIO()
    with av.open(io.BytesIO(content)) as source, av.open(file, "w", "webm", {"live": "1"}) as target:
        stream = target.add_stream_from_template(source.streams.audio[0])
        for packet in source.demux():
            if packet.size:
                delay = int(pause_seconds / packet.time_base) if packet.pts * packet.time_base > 2 else 0
                packet.pts = packet.dts = packet.pts + delay
                packet.stream = stream
                target.mux(packet)
    return file.getvalue()


@pytest.mark.parametrize("seconds", [2, 7])
@pytest.mark.parametrize(("start_ratio", "size_ratio"), [(0.3, 0.3), (0.5, 0.02), (0.7, 0.1)])
@pytest.mark.parametrize("replace", [generate_bytes, bytes, lambda _size: b""], ids=["random", "zeros", "deleted"])
@pytest.mark.parametrize("format", ["flac", "ogg", "webm", "streamed webm"])
def test_audio_skipped_by_demuxer_raises_input_error(tmp_path, format, replace, start_ratio, size_ratio, seconds):
    content = encode_noise(tmp_path, format.split()[-1], seconds)
    content = remux_webm(content) if format == "streamed webm" else content
    start, size = int(start_ratio * len(content)), int(size_ratio * len(content))
    with pytest.raises(InputError, match="damaged"):
        decode_bytes(tmp_path, content[:start] + replace(size) + content[start + size :])


@pytest.mark.parametrize("pause_seconds", [0, 3])
def test_streamed_webm_without_duration_is_decoded_whole(tmp_path, pause_seconds):
    content = remux_webm(encode_noise(tmp_path, "webm", 7), pause_seconds=pause_seconds)
    with av.open(io.BytesIO(content)) as container:
        assert container.duration is None
    assert len(decode_bytes(tmp_path, content)) == pytest.approx(7 * RATE, rel=0.01)


@pytest.mark.parametrize("format", ["flac", "ogg", "webm"])
def test_truncated_padded_or_concatenated_file_is_not_reported_as_damaged(tmp_path, format):
    content = encode_noise(tmp_path, format, 4)
    assert 2 * RATE < len(decode_bytes(tmp_path, content[: int(0.9 * len(content))])) < 4 * RATE
    assert len(decode_bytes(tmp_path, content + bytes(10_000))) == pytest.approx(4 * RATE, rel=0.01)
    assert len(decode_bytes(tmp_path, 2 * content)) == pytest.approx(8 * RATE, rel=0.01)


@pytest.mark.parametrize("options", [{}, {"live": "1"}], ids=["with duration", "streamed"])
def test_video_stream_of_webm_is_not_reported_as_lost_audio(tmp_path, options):
    file = io.BytesIO()
    with av.open(file, "w", "webm", options) as target:
        video = target.add_stream("libvpx", rate=5, width=64, height=64)
        audio = target.add_stream("libopus", rate=48000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.float32([generate_tone()]), format="fltp", layout="mono")
        frame.sample_rate, frame.pts = RATE, 0
        target.mux([*audio.encode(frame), *audio.encode(None)])
        for image in np.random.default_rng(0).integers(256, size=(10, 64, 64, 3), dtype=np.uint8):
            target.mux(video.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        target.mux(video.encode(None))
    assert_matches_tone(decode_bytes(tmp_path, file.getvalue()))
