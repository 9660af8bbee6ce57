"""Part 3 follow-ups, and the IELTS report, with fake models."""

import pytest
from dialogue_fakes import create_tutor

from tutor.coach.grammar.result import Correction, Edit, Severity
from tutor.coach.rephrasing import Rephraser, RephrasingResult
from tutor.coach.report.html import render_report_section
from tutor.dialogue.modes.ielts_follow_ups import write_follow_up
from tutor.scene.wording import Text

QUESTION = "How can tourism change a town?"


@pytest.fixture
def exam_tutor(tmp_path):
    tutor = create_tutor(tmp_path)
    yield tutor
    tutor.close()


def play_exam(talk, build_answer):
    while not talk.done:
        talk.say(build_answer(talk.scene.goals[talk.state.progress.goal]))
    return talk


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Foreign investors arrive.", "You mentioned investors. Could you explain why that matters?"),
        ("It is worse, because the harbour is full.", "You mentioned the harbour. Can you give me an example"),
        ("They get many informations.", "Why do you say that?"),
        ("The towns get busier.", "Why do you say that?"),
    ],
)
def test_follow_up_names_a_new_subject_and_asks_for_what_is_missing(answer, expected):
    assert write_follow_up(QUESTION, answer, []).startswith(expected)


def test_exam_has_three_different_follow_ups_and_every_question(exam_tutor):
    talk = play_exam(exam_tutor.start("ielts", topic="hometown"), lambda goal: goal.hint.example)
    follow_ups = [turn.reply for turn in talk.state.turns if (turn.progress.goal or "").endswith("_follow_up")]
    assert len({reply.rpartition(". ")[2] for reply in follow_ups}) == 3
    assert (len(talk.turns), talk.finish().criteria.relevance) == (16, 1)


def test_irrelevant_answers_get_no_follow_up_and_one_score_everywhere(exam_tutor):
    mei = exam_tutor.learner("mei")
    talk = play_exam(exam_tutor.start("ielts", mei, topic="hometown"), lambda _: "Bananas taste sweet.")
    stored_score, report = mei.progress().recent[0].scores.overall, talk.finish()
    assert (len(talk.turns), report.criteria.relevance, report.strengths) == (13, 0, [])
    assert stored_score == report.scores.overall == report.criteria.overall < 30
    assert "Answer the question itself" in report.criteria.fluency_and_coherence.next_step.en
    assert all(criterion.next_step.en != criterion.next_step.zh for criterion in report.criteria.measured)


@pytest.mark.parametrize("is_acceptable", [True, False])
def test_improved_answer_is_shown_only_if_it_is_acceptable(exam_tutor, is_acceptable):
    name = Text(en="past tense", zh="过去时")
    edit = Edit(2, 6, "grow", "grew", "past_tense", Severity.NOTICEABLE, name, Text(en="It is over.", zh="已结束。"))
    exam_tutor.models.corrector.correct_text = lambda text, **_: Correction(text, (edit,) * ("grow" in text))
    exam_tutor.models.corrector.is_acceptable = lambda text, **_: is_acceptable
    talk = exam_tutor.start("ielts", topic="hometown")
    talk.say("I grow up in a small city on the east coast.")
    criterion = talk.finish().criteria.grammatical_range_and_accuracy
    expected = "I grew up in a small city on the east coast." if is_acceptable else None
    assert (criterion.improved and criterion.improved.text) == expected
    assert "past tense" in criterion.next_step.en


def test_report_requests_no_rephrasing_but_shows_a_cached_one(exam_tutor, monkeypatch):
    fluent, calls = "I was raised in a small city on the east coast.", []
    monkeypatch.setattr(Rephraser, "rephrase_line", lambda *_: calls.append(1) or RephrasingResult(fluent, True))
    talk = exam_tutor.start("ielts", topic="hometown")
    talk.say("I grew up in a small city on the east coast.")
    report = talk.finish()
    criterion = report.criteria.grammatical_range_and_accuracy
    assert (calls, criterion.improved, criterion.weakest.turn) == ([], None, 0)
    assert 'data-action="rephrase"' in render_report_section(report)
    talk.rephrase(criterion.weakest.turn)
    assert talk.finish().criteria.grammatical_range_and_accuracy.improved.text == fluent
    assert len(calls) == 1
