import pytest

from tutor import InputError

pytestmark = pytest.mark.models

FLUENT_BUT_IRRELEVANT = (
    "Although volcanoes have been studied for centuries, predicting an eruption is still difficult, because the "
    "pressure which builds underground cannot be measured directly. For example, gases are sampled by scientists, "
    "and if their composition changes, an eruption might follow. However, such signs are often misleading."
)


def test_exam_has_three_parts_and_defers_feedback_to_report(tutor):
    talk = tutor.start("ielts", seed=3)
    talk.choose_feedback("all")
    stages, cards = [], []
    while not talk.done:
        stages.append(talk.state.progress.stage)
        cards += filter(None, [talk.cue_card])
        assert not talk.say("She have a idea about it.").feedback().advice
    assert list(dict.fromkeys(stages)) == ["part1", "part2", "part3"]
    assert [(card.seconds_to_prepare, card.seconds_to_speak) for card in cards] == [(60, 120)]
    report = talk.finish()
    assert report.errors and report.criteria.pronunciation is None
    assert "not an" in report.html() and "band" in report.html()


def test_relevant_answer_outscores_fluent_irrelevant_answer(tutor):
    def compute_criteria(answer):
        talk = tutor.start("ielts", seed=0)
        while talk.state.progress.stage != "part3":
            talk.say(answer(talk.scene.goals[talk.state.progress.goal]))
        return talk.finish().criteria

    good, irrelevant = (
        compute_criteria(lambda goal: goal.hint.example),
        compute_criteria(lambda _: FLUENT_BUT_IRRELEVANT),
    )
    assert good.overall > irrelevant.overall
    assert good.fluency_and_coherence.score > irrelevant.fluency_and_coherence.score
    assert good.points_covered > irrelevant.points_covered


def test_unknown_topic_error_lists_choices(tutor):
    with pytest.raises(InputError, match="Choose from"):
        tutor.start("ielts", topic="volcanoes")


@pytest.mark.parametrize(
    ("answer", "is_relevant"),
    [("In a village near Chengdu.", True), ("I like bananas.", False), ("Yes, I do.", False)],
)
def test_short_answer_is_checked_for_relevance(tutor, answer, is_relevant):
    talk = tutor.start("ielts", topic="hometown")
    talk.say(answer)
    assert talk.goals[0].met is is_relevant
