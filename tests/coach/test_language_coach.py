"""The measures, the feedback policy and the report, with real models."""

import pytest
from fake_models import EXPIRED_CHAT_TIMEOUT
from recordings import concatenate_sounds, generate_silence, synthesize_line

from tutor import InputError, Tutor
from tutor.coach.register import Register, classify_register
from tutor.coach.repetition import is_correct_repetition
from tutor.models.protocols import VoiceStyle

pytestmark = pytest.mark.models

CLEAR_STYLE = VoiceStyle(variant=1, pace=0.95)
REPEATED_ERROR_LINES = ["My sister want a small tea.", "She also want a brownie.", "My brother need a muffin too."]
TERSE_LINES = ["Mocha.", "Large.", "Oat.", "No.", "Here.", "Yes.", "Card.", "Okay.", "Lin.", "Thanks."]
FULL_LINES = [
    "Could I have a mocha, please? And what time do you close?",
    "I'll have a large one, because I didn't sleep well.",
    "With oat milk, if that's possible.",
    "That's everything, thank you.",
    "I'll have it here, please.",
    "Yes, that's exactly right.",
    "I'd like to pay by card, please.",
    "There you go, thank you.",
    "My name is Lin.",
    "Thanks a lot, that looks delicious.",
]


@pytest.fixture(scope="module")
def tutor(tutor):
    return Tutor(models=tutor.models, chat_timeout=EXPIRED_CHAT_TIMEOUT)


def play_lines(tutor, lines, scene="cafe"):
    talk = tutor.start(scene)
    for line in lines:
        talk.say(line)
    return talk


def list_manners(talk):
    return [[advice.manner for advice in turn.feedback().advice] for turn in talk.turns]


def test_repeated_error_escalates_from_no_advice_to_hint_to_repetition(tutor):
    talk = play_lines(tutor, REPEATED_ERROR_LINES)
    assert list_manners(talk) == [[], ["hint"], ["step_in"]]
    advice, previous_state = talk.turns[-1].feedback().advice[0], talk.state
    assert advice.after == "My brother needs a muffin too."
    assert not talk.repeat(advice, REPEATED_ERROR_LINES[2]).right
    assert talk.repeat(advice, synthesize_line(advice.after, CLEAR_STYLE)).right
    assert talk.state == previous_state


def test_feedback_mode_shows_all_advice_or_defers_it(tutor):
    talk = play_lines(tutor, REPEATED_ERROR_LINES)
    talk.choose_feedback("all")
    assert list_manners(talk) == [["show"]] * 3
    talk.choose_feedback("end")
    assert list_manners(talk) == [[]] * 3
    assert talk.finish().errors_found == 3
    with pytest.raises(InputError):
        talk.choose_feedback("loud")


def test_dismissed_or_undone_error_is_not_counted(tutor):
    talk = play_lines(tutor, REPEATED_ERROR_LINES)
    first = talk.turns[0].feedback()
    talk.dismiss(0, first.edits[0].start)
    assert list_manners(talk) == [[], [], ["hint"]]
    assert talk.turns[0].feedback().scores.grammar > first.scores.grammar
    talk.undo()
    assert talk.finish().errors_found == 1


def test_guided_mode_gives_at_most_one_correction_per_turn(tutor):
    talk = play_lines(tutor, ["My sister want two muffin.", "My brother want three brownie."])
    feedback = talk.turns[-1].feedback()
    assert (len(feedback.edits), len(feedback.advice)) == (2, 1)
    assert feedback.advice[0].after == "My brother wants three brownies."


def test_measure_without_evidence_is_none(tutor):
    talk = play_lines(tutor, ["Tea.", "A small one with soy milk, please.", "我听不懂"])
    word, typed, chinese = (turn.feedback().scores for turn in talk.turns)
    assert (word.grammar, typed.fluency, typed.pronunciation, chinese.overall) == (None, None, None, None)
    assert typed.grammar > 85


def test_terse_lines_score_below_full_lines(tutor):
    terse, full = (play_lines(tutor, lines).finish() for lines in (TERSE_LINES, FULL_LINES))
    assert terse.completed
    assert full.completed
    for measure in ("vocabulary", "task", "overall"):
        assert getattr(terse.scores, measure) + 25 < getattr(full.scores, measure)


def test_pauses_lower_fluency_score(tutor):
    phrases = ["I would like", "a cup of", "green tea", "with my breakfast."]
    halting = concatenate_sounds(
        *(part for phrase in phrases for part in (synthesize_line(phrase, CLEAR_STYLE), generate_silence(1.0)))
    )
    smooth = synthesize_line(" ".join(phrases), CLEAR_STYLE)
    scores = [tutor.start("cafe").say(sound).feedback().scores.fluency for sound in (halting, smooth)]
    assert scores[0] + 15 < scores[1]


@pytest.mark.parametrize(
    ("line", "register"),
    [
        ("Give me coffee.", Register.RUDE),
        ("Give me a coffee, please.", Register.BLUNT),
        ("I want a tea", Register.BLUNT),
        ("Could you give me a tea?", Register.POLITE),
        ("Give me a second.", Register.NEUTRAL),
        ("Two nights.", Register.NEUTRAL),
    ],
)
def test_register_is_classified(line, register):
    assert classify_register(line) is register


def test_retry_is_scored_without_changing_state(tutor):
    talk = play_lines(tutor, ["Give me tea.", "Small."])
    first, previous_state = talk.turns[0].feedback(), talk.state
    retry_feedback = talk.retry(0, "Could I have a cup of tea, please?").feedback()
    assert first.tone
    assert not first.edits
    assert retry_feedback.scores.overall > first.scores.overall + 20
    assert talk.state == previous_state


def test_spoken_error_is_corrected_and_correct_line_is_unchanged(tutor):
    incorrect_line, correct_line = "Yesterday I go to the museum with my sister.", "I want a coffee and a muffin."
    edits = [
        tutor.start("cafe").say(synthesize_line(line, CLEAR_STYLE)).feedback().edits
        for line in (incorrect_line, correct_line)
    ]
    assert [[edit.replacement for edit in line_edits] for line_edits in edits] == [["went"], []]


def test_report_lists_strengths_errors_rewordings_and_expressions(tutor):
    report = play_lines(tutor, ["Could I have a large mocha, please?", "Oat.", *REPEATED_ERROR_LINES]).finish()
    assert report.strengths[0].quote == "Could I have a large mocha, please?"
    assert [(error.after, error.times) for error in report.errors] == [
        ("My sister wants a small tea.", 3),
        ("She also wants a brownie.", 3),
    ]
    assert all(len(rewording.alternatives) == 2 for rewording in report.rewordings)
    assert "oat milk" in report.rewordings[0].alternatives[0].text
    assert len(report.expressions_used) == 1


@pytest.mark.parametrize(
    ("heard", "is_spoken", "expected"),
    [
        ("she wants a large green tea", False, True),
        ("She wants the large green tea.", True, True),
        ("She wants a large clean tea.", True, True),
        ("She would like a large green tea.", False, True),
        ("She want a large green tea", True, False),
        ("She wants a large green teas.", True, False),
        ("She wants large a green tea.", False, False),
        ("She is wants a large green tea.", False, False),
        ("She wants a small green tea.", False, False),
        ("She wants two large green teas.", False, False),
        ("She doesn't want a large green tea.", False, False),
        ("wants", True, False),
        ("", True, False),
    ],
)
def test_repetition_must_be_correct_and_keep_the_meaning(tutor, heard, is_spoken, expected):
    before, after = "She want a large green tea.", "She wants a large green tea."
    assert is_correct_repetition(tutor.models, heard, before, after, is_spoken=is_spoken) is expected


@pytest.mark.parametrize(
    ("heard", "expected"), [("She will have a large green tea.", True), ("She would a large green tea.", False)]
)
def test_errors_expected_in_the_model_sentence_do_not_count_against_a_paraphrase(tutor, heard, expected):
    assert is_correct_repetition(tutor.models, heard, "", "She wants a large green tea.", is_spoken=False) is expected
