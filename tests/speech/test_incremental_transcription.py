import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from recordings import concatenate_sounds, generate_noise, synthesize_line

from tutor.audio.decoding import RATE
from tutor.models.protocols import Transcript
from tutor.speech.incremental_transcription import IncrementalTranscriber, truncate_at_pause

STORY = [
    "Last summer I travelled to the mountains with my cousin.",
    "We stayed in a wooden house beside a lake.",
    "Every morning the owner baked fresh bread for us.",
    "On the third day we lost our way in the forest.",
    "A farmer found us and drove us back to the village.",
    "I would like to return there in the winter.",
]


def test_cached_prefix_is_reused_only_for_same_audio_and_conversation():
    transcriber, audio, lengths = IncrementalTranscriber(), generate_noise(24)[1], []

    def transcribe(samples):
        lengths.append(len(samples))
        return Transcript(f"Part {len(lengths)}.")

    audio[12 * RATE : 13 * RATE] = 0
    prefix = truncate_at_pause(audio[: 15 * RATE])
    assert 12 * RATE < len(prefix) < 13 * RATE and not truncate_at_pause(audio[: 9 * RATE]).size
    transcriber.transcribe_samples("mine", prefix, transcribe)
    assert transcriber.transcribe_samples("mine", audio, transcribe).text == "Part 1. Part 2."
    transcriber.transcribe_samples("another", audio, transcribe)
    transcriber.transcribe_samples("mine", -audio, transcribe)
    assert lengths == [len(prefix), len(audio) - len(prefix), len(audio), len(audio)]


@pytest.mark.models
def test_incremental_transcription_neither_drops_nor_repeats_words(tutor):
    talk, (_, audio) = tutor.start("ielts"), concatenate_sounds(*map(synthesize_line, STORY))
    assert talk.hear_ahead((RATE, audio[: 15 * RATE])) > 10 * RATE and not talk.turns
    text = talk.say((RATE, audio)).heard
    assert [text.count(word) for word in ("cousin", "lake", "bread", "forest", "farmer", "winter")] == [1] * 6


@pytest.fixture
def prefilled_texts(tutor, monkeypatch):
    """Makes the server idle, and lists the texts passed to `prefill_reply`."""
    texts = []
    monkeypatch.setattr(tutor.models.scheduler, "_last_overlap_time", -math.inf)
    monkeypatch.setattr("tutor.Conversation.prefill_reply", lambda _, text: texts.append(text))
    return texts


@pytest.mark.models
def test_final_pass_decodes_only_the_words_after_the_partial_pass(tutor, prefilled_texts, monkeypatch):
    talk, (_, audio) = tutor.start("free-talk"), synthesize_line(STORY[0])
    talk.hear_ahead((RATE, audio[: -RATE * 4 // 5]))
    assert prefilled_texts[0].startswith("Last summer") and "cousin" not in prefilled_texts[0]

    network, steps = tutor.models.recogniser._network, []
    decode_step = network.decode_step
    monkeypatch.setattr(network, "decode_step", lambda batch: steps.extend(batch) or decode_step(batch))
    text, step_count = talk.hear((RATE, audio)).text, len(steps)
    assert text.endswith("to the mountains with my cousin.") and step_count < len(text.split())


@pytest.mark.models
def test_partial_pass_is_skipped_during_and_after_overlapping_replies(tutor, prefilled_texts):
    talk, sound, scheduler = tutor.start("free-talk"), synthesize_line(STORY[0]), tutor.models.scheduler

    def run_empty_reply():
        with scheduler.track_reply():
            pass

    with ThreadPoolExecutor(1) as pool, scheduler.track_reply():
        assert pool.submit(talk.hear_ahead, sound).result() == 0
        pool.submit(run_empty_reply).result()
    talk.hear_ahead(sound)
    assert prefilled_texts == []


@pytest.mark.models
def test_a_line_assessed_while_spoken_encodes_each_sample_once_and_scores_the_same(tutor, monkeypatch):
    talk, (_, audio) = tutor.start("ielts"), concatenate_sounds(*map(synthesize_line, STORY))
    judge, encoded_lengths = tutor.models.scorer.judge, []
    listen = judge.listen
    monkeypatch.setattr(
        judge, "listen", lambda part, priority: encoded_lengths.append(len(part)) or listen(part, priority)
    )
    monkeypatch.setattr("tutor.models.scheduler.OVERLOAD_SECONDS", 0)
    for _ in range(2):
        talk.hear_ahead((RATE, audio[: 15 * RATE]))
    turn = talk.say((RATE, audio))
    actual = turn.feedback().pronunciation
    assert len(encoded_lengths) == 2 and encoded_lengths[0] > 10 * RATE and sum(encoded_lengths) <= len(audio)
    expected = tutor.models.scorer.score_recording(audio, turn.heard, heard=True)
    assert actual.total == pytest.approx(expected.total, abs=2)
    assert [word.end for word in actual.words] == pytest.approx([word.end for word in expected.words], abs=0.15)
