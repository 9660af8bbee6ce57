import pytest
from fake_models import BagOfWordsEmbedder, create_tutor

from tutor.coach.grammar.result import Correction, Edit, Severity
from tutor.coach.rephrasing import Rephraser
from tutor.coach.rephrasing_guardrails import adds_detail, check_wording
from tutor.errors import InputError, ModelError
from tutor.models.scheduler import Priority
from tutor.scene.wording import Text

LINE = "My brother work in the bank near the station."
CORRECTED = "My brother works in the bank near the station."
FLUENT = "My brother works at the bank near the station."
TEXT = Text(en="", zh="")
CORRECTION = Correction(LINE, (Edit(11, 15, "work", "works", "agreement", Severity.NOTICEABLE, TEXT, TEXT),))


class FakeModels:
    """Accepts every text except `unacceptable`, and entails every statement except `unsupported`."""

    def __init__(self, unacceptable=(), unsupported=()):
        self.embedder, self.parser, self.corrector = BagOfWordsEmbedder(), self, self
        self.unacceptable, self.unsupported = unacceptable, unsupported

    def score_statements(self, question, line, statements):
        return [float(statement not in self.unsupported) for statement in statements]

    def is_acceptable(self, text, **_):
        return text not in self.unacceptable

    def correct_text(self, text, **_):
        return Correction(text)


class FakeChat:
    capable = True

    def __init__(self, answer):
        self.answer, self.calls = answer, []

    def complete(self, messages, schema, *, seed, timeout, priority=Priority.REPLY):
        self.calls.append((messages[-1]["content"], priority))
        if isinstance(self.answer, Exception):
            raise self.answer
        return {"fluent": self.answer}


def rephrase_line(chat, scene_phrasings=(), **models):
    rephraser = Rephraser(CORRECTION, "I see. Where does he work?", FakeModels(**models), lambda: chat, 1.0)
    return rephraser.rephrase_line(scene_phrasings)


@pytest.mark.parametrize(
    ("line", "candidate", "expected"),
    [
        ("I stay three night, 2 person", "I'm staying for 3 nights, for two people.", None),
        ("I no want sugar", "I don't want any sugar.", None),
        ("I take these pill two times", "I take these pills two times.", None),
        ("I stay three night", "I'm staying for four nights.", "numbers"),
        ("I come on monday", "I'm coming on Tuesday.", "numbers"),
        ("I can pay 900", "I can pay $900.", "numbers"),
        ("I go with Wang Lei", "I went with my friend.", "names"),
        ("I go with friend", "I went with my friend Tom.", "names"),
        ("I not eat pork", "I eat pork.", "negation"),
        ("You have wifi?", "Yes, we have wifi.", "question"),
        ("This room no good", "This stupid room is no good.", "unsafe"),
        ("I want tea", "I'd like 茶.", "language"),
        ("I want tea", "", "language"),
    ],
)
def test_wording_check_names_the_first_violation(line, candidate, expected):
    assert check_wording(line, candidate) == expected


@pytest.mark.parametrize(
    ("candidate", "expected"),
    [
        ("I've had a rash since Friday.", False),
        ("I've had an itchy rash since Friday.", True),
        ("I have a rash again.", True),
    ],
)
def test_detail_from_the_question_or_a_presupposition_is_an_addition(candidate, expected):
    assert adds_detail("I have rash from Friday", candidate, "Is it itchy?") is expected


def test_scene_phrasing_is_preferred_and_needs_no_chat_call():
    chat = FakeChat("unused")
    assert rephrase_line(chat, [FLUENT]).text == FLUENT
    assert chat.calls == []


def test_chat_model_gets_the_question_and_runs_below_replies():
    chat = FakeChat(FLUENT)
    assert rephrase_line(chat).text == FLUENT
    assert chat.calls == [(f"Listener: Where does he work?\nLearner: {LINE}", Priority.BACKGROUND)]


def test_streamed_answer_ends_at_its_closing_quotation_mark():
    class StreamingChat(FakeChat):
        def stream(self, messages, opening, *, seed, timeout):
            yield from (FLUENT[:9], FLUENT[9:], '"} Ignored')

        def prefill(self, messages, priority):
            raise NotImplementedError

    assert rephrase_line(StreamingChat("unused")).text == FLUENT


@pytest.mark.parametrize(
    ("answer", "models"),
    [
        ("Lovely weather today.", {}),
        (FLUENT, {"unsupported": [FLUENT]}),
        (FLUENT, {"unsupported": [CORRECTED]}),
        (FLUENT, {"unacceptable": [FLUENT]}),
        (LINE, {}),
    ],
    ids=["dissimilar", "adds meaning", "drops meaning", "ungrammatical", "unchanged"],
)
def test_rejected_candidate_falls_back_to_the_corrected_line(answer, models):
    assert rephrase_line(FakeChat(answer), **models).text == CORRECTED


def test_partly_corrected_line_is_never_returned():
    assert rephrase_line(None, unacceptable=[CORRECTED]).text is None


def test_conversation_caches_a_rephrasing_but_not_a_chat_failure():
    tutor, chat = create_tutor(), FakeChat(ModelError("Timeout."))
    talk = tutor.start("free-talk")
    talk.say(LINE)
    tutor.models.corrector = tutor.models._loaded["parser"] = FakeModels()
    tutor.services.coach_requests._find_chat = lambda: chat
    state = talk.state
    assert talk.rephrase(0) is None
    chat.answer = FLUENT
    assert [talk.rephrase(0), talk.rephrase(0)] == [FLUENT, FLUENT]
    assert len(chat.calls) == 2
    assert talk.state is state
    with pytest.raises(InputError):
        talk.rephrase(1)
