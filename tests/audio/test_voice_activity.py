from concurrent.futures import ThreadPoolExecutor

import pytest
from recordings import concatenate_sounds, generate_noise, generate_silence, synthesize_line

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import detect_speech_spans, extract_speech_segments

pytestmark = pytest.mark.models
LINE = "I would like a large latte with oat milk"


def test_silence_around_and_inside_speech_is_trimmed():
    line = synthesize_line(LINE)
    [segment] = extract_speech_segments(
        concatenate_sounds(generate_silence(5), line, generate_silence(5), line, generate_silence(5))[1]
    )
    assert len(segment) == pytest.approx(2 * len(line[1]), abs=RATE)


def test_continuous_speech_is_split_without_sample_loss():
    _, samples = concatenate_sounds(*[(RATE, synthesize_line(LINE)[1][RATE // 4 : -RATE // 3])] * 30)
    segments = extract_speech_segments(samples)
    assert len(segments) > 1
    assert max(map(len, segments)) < 30 * RATE
    assert sum(map(len, segments)) == pytest.approx(len(samples), rel=0.01)


def test_span_detection_is_thread_safe():
    clips = [
        synthesize_line(LINE)[1],
        generate_noise(2)[1],
        concatenate_sounds(generate_silence(1), synthesize_line("Yes"))[1],
    ] * 8
    with ThreadPoolExecutor(4) as executor:
        assert list(executor.map(detect_speech_spans, clips)) == [detect_speech_spans(clip) for clip in clips]
