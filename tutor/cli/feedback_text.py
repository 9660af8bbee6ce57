"""Formats turn feedback and the final report as lines of text."""

from collections.abc import Iterator
from dataclasses import asdict

from tutor.coach.coach import Feedback
from tutor.coach.report.builder import Report
from tutor.coach.scoring import Scores


def format_feedback_lines(feedback: Feedback) -> Iterator[str]:
    """Yield the scores, flagged words, tip, corrections and tone note of `feedback` as lines of text."""
    if feedback.scores.overall is not None:
        yield _format_scores(feedback.scores)
    for word in feedback.pronunciation.words if feedback.pronunciation else ():
        if word.flagged and not word.error:
            yield f"{word.text} /{word.ipa}/ sounded like /{word.heard_ipa}/"
    yield from (note.en for note in (feedback.pronunciation.notes if feedback.pronunciation else ()))
    if feedback.tip:
        yield f"{feedback.tip.word}: {feedback.tip.en}"
    for advice in feedback.advice:
        yield f"{advice.after} ({advice.edit.reason.en})"
    if feedback.tone:
        yield feedback.tone.en


def format_report_lines(report: Report) -> Iterator[str]:
    """Yield the strengths, errors, suggestions and scores of `report` as lines of text."""
    yield f"{report.outcome.name.en}. {report.outcome.summary.en}"
    if deciding_turn := report.outcome.deciding_turn:
        yield f"The turn that decided it: “{deciding_turn.said}”"
    for strength in report.strengths:
        yield f"Well done: “{strength.quote}” {strength.why.en}"
    yield f"Errors found: {report.errors_found}"
    for error in report.errors:
        yield f"  {error.before} → {error.after} ({error.edit.reason.en})"
    for rewording in report.rewordings:
        yield f"Other ways to say “{rewording.said}”"
        yield from (f"  {alternative.text} ({alternative.when.en})" for alternative in rewording.alternatives)
    for sound in report.sounds:
        yield f"Work on the sound in {', '.join(sound.words)}: {sound.tip.en}"
    if report.expressions_missed:
        yield "Next time, try: " + "  ".join(expression.en for expression in report.expressions_missed[:3])
    if report.criteria:
        for criterion in report.criteria.measured:
            yield f"{criterion.name.en}: {criterion.score}. {criterion.detail.en}"
            yield f"  Next step: {criterion.next_step.en}"
            if criterion.improved:
                yield f"  {criterion.improved.said} → {criterion.improved.text}"
        yield f"Overall {report.criteria.overall} out of 100. This is practice, and not an IELTS band."
    elif report.scores.overall is not None:
        yield _format_scores(report.scores)
    if report.next_step:
        yield f"Practise this next: {report.next_step.en}"


def _format_scores(scores: Scores) -> str:
    component_scores = ", ".join(f"{name} {score}" for name, score in asdict(scores).items() if score is not None)
    return f"Score {scores.overall} ({component_scores})"
