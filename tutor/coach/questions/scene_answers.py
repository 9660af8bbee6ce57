"""Answers about the scene, from its authored brief, goals and hints."""

from tutor.coach.questions.evidence import Evidence, Finding
from tutor.coach.questions.quotes import ParsedQuestion
from tutor.dialogue.agenda import Agenda
from tutor.i18n import Bilingual, gettext


def answer_next_step(question: ParsedQuestion, evidence: Evidence) -> Finding:
    """Give the hint for the current goal. Unlike the Hint button, this does not lower the task score."""
    progress = evidence.state.progress
    if progress.done:
        return Finding([gettext("The scene is over. The report says what to practise next.")])
    if progress.checking:
        return Finding([gettext("They are checking what you meant. Say yes, or say no and explain again.")])
    if progress.goal in evidence.scene.goals and (hint := Agenda(evidence.scene, evidence.state).get_hint(progress)):
        return Finding([hint.idea, gettext("You could say:")], hint.example)
    return Finding(
        [gettext("I have no hint for this moment."), *answer_goals(question, evidence).sentences], is_known=False
    )


def answer_goals(_question: ParsedQuestion, evidence: Evidence) -> Finding:
    sentences: list[Bilingual] = [evidence.scene.brief]
    if open_labels := [goal.label for goal in evidence.goals if not goal.met]:
        sentences.append(gettext("Still to do: {goals}.", goals=open_labels))
    elif evidence.goals:
        sentences.append(gettext("You have met every goal so far."))
    return Finding(sentences)
