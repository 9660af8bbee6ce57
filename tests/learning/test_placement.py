import math
from types import SimpleNamespace

import pytest
from fake_models import NoOpCorrector

from tutor.errors import InputError
from tutor.learning.placement import (
    MAX_ANSWER_COUNT,
    PURPOSES,
    InsufficientEnglishError,
    PlacementAnswer,
    estimate_placement,
    list_placement_prompts,
    measure_answers,
)
from tutor.learning.placement_sample import MAX_WORD_COUNT, extract_samples
from tutor.text.validation import MAX_LINE_LENGTH

FAKE_MODELS = SimpleNamespace(corrector=NoOpCorrector())
BEGINNER_TEXTS = [
    "My brother have two dog. He very like them. Every morning he take they go to park.",
    "Yesterday I am go shop and buy three apple. The apple is not good, so I no eat.",
    "My mother she cook fish very good. We is happy when she make it.",
]
ADVANCED_TEXTS = [
    "I coordinate emergency relief for a charity, which is demanding but enormously rewarding.",
    "Although the regulations were ambiguous, we eventually persuaded the authorities to compromise.",
    "If funding were distributed more transparently, I suspect that corruption would decline considerably, "
    "whereas secrecy inevitably undermines confidence in the entire institution.",
]
CHINESE_TEXT = "我觉得这个问题非常复杂，需要从经济和社会两个方面来分析。"
QUESTIONS = [prompt.en for prompt in list_placement_prompts("work")]
NON_EVIDENCE = {
    "chinese": [CHINESE_TEXT] * 4,
    "chinese with terms": ["我们公司主要做 sustainable infrastructure 方面的咨询和投资业务。"],
    "pinyin": ["wo jue de zhe ge wen ti fei chang fu za, xu yao cong jing ji fang mian lai fen xi."],
    "questions": QUESTIONS,
    "questions without punctuation": [" ".join(QUESTIONS).lower().translate(str.maketrans("", "", ".,?"))],
    "misread question": [QUESTIONS[-1].replace("machines did", "machine do").replace("their jobs", "the job")],
    "fillers": ["Um, uh, hmm. Er, um."],
    "empty": ["", " \n"],
}


def create_answers(texts, duration_seconds=None):
    return [PlacementAnswer(text, duration_seconds) for text in texts]


def measure_texts(texts, duration_seconds=None):
    return measure_answers(create_answers(texts, duration_seconds), FAKE_MODELS)


@pytest.mark.parametrize("purpose", PURPOSES)
def test_prompts_are_bilingual_and_total_three_minutes(purpose):
    prompts = list_placement_prompts(purpose.upper())
    durations = [prompt.seconds for prompt in prompts]
    assert sum(durations) == 180
    assert durations == sorted(durations)
    assert all(prompt.en.isascii() and not prompt.zh.isascii() for prompt in prompts)


def test_unknown_purpose_error_lists_the_choices():
    with pytest.raises(InputError, match="travel, work, study, ielts"):
        list_placement_prompts("cooking")


@pytest.mark.parametrize(
    "texts",
    [
        *NON_EVIDENCE.values(),
        [],
        ["Yes.", "I like my job."],
        [ADVANCED_TEXTS[1]] * 8,
        [ADVANCED_TEXTS[1].rstrip(".").join([" "] * 20)],
        ["Consequence. Nevertheless. Sufficient. Analysis. Strategy. Evidence. Crisis. Perspective. Efficient.",
         "Decline. Estimate. Emphasis. Phenomenon. Principle. Priority. Reluctant. Substantial. Tendency.",
         "Ambition. Barrier. Capacity. Dilemma. Enthusiasm. Flexible. Genuine. Hesitate. Inevitable."],
    ],
    ids=[*NON_EVIDENCE, "no answers", "short", "repeated answer", "repeated run", "word list"],
)  # fmt: skip
def test_insufficient_english_is_refused_in_both_languages(texts):
    with pytest.raises(InsufficientEnglishError, match="too little English") as raised:
        estimate_placement(create_answers(texts), FAKE_MODELS)
    assert "英语内容太少" in raised.value.zh


@pytest.mark.parametrize("texts", [*NON_EVIDENCE.values(), BEGINNER_TEXTS * 2], ids=[*NON_EVIDENCE, "repetition"])
def test_non_evidence_changes_no_measure(texts):
    assert measure_texts([*BEGINNER_TEXTS, *texts], 10) == measure_texts(BEGINNER_TEXTS, 10)


def test_question_quoted_inside_a_sentence_earns_no_structure():
    quoting_text = "you ask if machines did half of the work and my answer is no because robots are bad at cooking rice"
    measures = measure_texts([*BEGINNER_TEXTS, quoting_text])
    assert measures.word_count > measure_texts(BEGINNER_TEXTS).word_count
    assert "conditions" not in [name.en for name in measures.structure_types]


def test_chinese_word_in_an_english_sentence_counts_as_an_error():
    measures = measure_texts([*BEGINNER_TEXTS, "I need a new 护照 before the summer."])
    assert measures.errors_per_100_words == pytest.approx(100 / measures.word_count)


def test_speech_rate_uses_only_spoken_answers():
    answers = [PlacementAnswer("We often walk home together.", 6), *create_answers(BEGINNER_TEXTS)]
    assert measure_answers(answers, FAKE_MODELS).words_per_minute == pytest.approx(50)
    assert measure_texts(BEGINNER_TEXTS).words_per_minute is None
    assert measure_texts(BEGINNER_TEXTS, 0).words_per_minute is None


def test_slow_speech_lowers_the_level_and_fast_speech_does_not_raise_it():
    typed, fast, slow = (
        estimate_placement(create_answers(BEGINNER_TEXTS, seconds), FAKE_MODELS).cefr for seconds in (None, 2, 60)
    )
    # The fake corrector finds no errors, so the typed answers are above the lowest level.
    assert (typed, fast, slow) == ("B1", "B1", "A2")


def test_short_sample_caps_the_level():
    short = estimate_placement(create_answers([ADVANCED_TEXTS[2], "Our negotiations collapsed abruptly."]), FAKE_MODELS)
    full = estimate_placement(create_answers(ADVANCED_TEXTS), FAKE_MODELS)
    assert (short.cefr, short.level) == ("B1", "B1")
    assert (full.cefr, full.level) == ("C1", "B2+")
    assert any("short sample" in line.en for line in short.evidence)


def test_evidence_is_bilingual_and_cites_the_answers():
    evidence = estimate_placement(create_answers(ADVANCED_TEXTS, 10), FAKE_MODELS).evidence
    english = " ".join(line.en for line in evidence)
    assert all(expected in english for expected in ("considerably", "conditions", "contrasts", "words a minute"))
    assert all(line.zh != line.en for line in evidence)


def test_sample_size_is_bounded():
    sentences = [f"I saw {number} dogs and {number + 1000} cats." for number in range(800)]
    texts = [" ".join(sentences[start : start + 100]) for start in range(0, 800, 100)]
    assert MAX_WORD_COUNT <= sum(len(sample.words) for sample in extract_samples(create_answers(texts), [])) < 810


@pytest.mark.parametrize(
    "answers",
    [
        [PlacementAnswer("a" * (MAX_LINE_LENGTH + 1))],
        create_answers(["Hello."] * (MAX_ANSWER_COUNT + 1)),
        *(create_answers(BEGINNER_TEXTS, seconds) for seconds in (-1, math.nan, math.inf)),
    ],
)
def test_invalid_answers_raise_input_error(answers):
    with pytest.raises(InputError, match=r"at most|duration_seconds"):
        estimate_placement(answers, FAKE_MODELS)


@pytest.mark.models
def test_tagger_places_an_inaccurate_speaker_at_a2(tutor):
    placement = estimate_placement(create_answers(BEGINNER_TEXTS), tutor.models)
    assert (placement.cefr, placement.level) == ("A2", "A2")
    assert "Grammar errors were frequent." in [line.en for line in placement.evidence]


@pytest.mark.models
def test_synthesized_advanced_answer_is_placed_at_the_highest_scene_level(tutor):
    rate, samples = sound = tutor.speak(" ".join(ADVANCED_TEXTS))
    placement = estimate_placement([PlacementAnswer(tutor.transcribe(sound).text, len(samples) / rate)], tutor.models)
    assert placement.level == "B2+"
    assert "words a minute" in placement.evidence[-1].en
