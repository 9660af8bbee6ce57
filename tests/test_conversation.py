import pickle
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recordings import generate_noise, synthesize_line, write_recording

from tutor import InputError, Intent, ModelError, Tutor, TutorError
from tutor.scene.wording import LEVELS
from tutor.text.sentences import split_sentences

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def without_chat(another_tutor, tmp_path_factory):
    return another_tutor(chat=tmp_path_factory.mktemp("no-model"))


@pytest.mark.parametrize(
    ("scene", "level"),
    [
        # The default suite has each scene once and each level once.
        pytest.param(scene, level, marks=[] if scene_index == level_index else [pytest.mark.slow])
        for scene_index, scene in enumerate(["cafe", "airport", "hotel"])
        for level_index, level in enumerate(LEVELS)
    ],
)
def test_following_the_hints_finishes_the_scene(tutor, scene, level):
    for seed in range(3):
        talk = tutor.start(scene, level=level, seed=seed, events=True)
        for _ in range(20):
            if talk.done:
                break
            hint = [talk.ask(Intent.HELP) for _ in range(3)][-1].note.phrase
            assert talk.say(hint).intent == "act", hint
        assert talk.state.progress.completed
        assert not [goal for goal in talk.state.progress.skipped if talk.scene.goals[goal].pressure != "light"]


def test_terse_lines_get_the_coffee_but_miss_the_higher_goals(tutor):
    terse, full = tutor.start("cafe", level="B2+"), tutor.start("cafe", level="B2+")
    terse.say("Mocha. Large. Card.")
    full.say("Could I have a large mocha, because I need to stay awake? Could you tell me where the toilets are?")
    assert {goal.id for goal in terse.goals if goal.met} == {"choose", "method"}
    assert {goal.id for goal in full.goals if goal.met} == {"choose", "request", "explain", "enquire", "indirect"}
    assert [expression.en for expression in full.finish().expressions_used] == ["Could I have …, please?"]


def test_a_spoken_order_is_heard_and_answered_aloud(tutor, tmp_path):
    turn = tutor.start("cafe").say(
        write_recording(tmp_path / "line.wav", "Could I have two small cappuccinos, please?")
    )
    assert turn.slots == {"order": [{"item": "cappuccino", "quantity": 2, "size": "small"}]}
    rate, samples = next(turn.speech())
    assert len(samples) > rate / 2


def test_a_sound_alike_is_asked_about_and_not_guessed(tutor):
    talk = tutor.start("cafe")
    turn = talk.say(synthesize_line("A small tea without milk, please."))
    assert "oat milk, or no milk" in turn.reply
    assert "milk" not in turn.slots["order"][0]
    assert talk.say("Oat.").slots["order"][0]["milk"] == "oat"


def test_noise_is_asked_again_and_changes_nothing(tutor):
    talk = tutor.start("cafe")
    turn = talk.say(generate_noise(2))
    assert (turn.intent, turn.heard) == ("unheard", "")
    assert talk.state.progress == talk.state.opening


def test_a_remark_beside_an_order_gets_a_reaction(tutor):
    turn = tutor.start("cafe").say("My sister had a baby last night! A brownie, please.")
    assert turn.by_model
    confirmation, reaction, _ = turn.trace.parts
    assert "brownie" in confirmation.text
    assert reaction.source == "model" and "brownie" not in reaction.text


def test_an_edit_replaces_a_misheard_line(tutor):
    talk = tutor.start("cafe")
    talk.say(synthesize_line("A large tea, please."))
    talk.ask(Intent.REPEAT)
    assert talk.edit("A brownie, please.").slots == {"order": [{"item": "brownie", "quantity": 1}]}
    assert [turn.heard for turn in talk.turns] == ["A brownie, please."]


def test_undo_reopens_a_finished_scene(tutor):
    talk = tutor.start("cafe")
    assert talk.say("Bye").done
    with pytest.raises(InputError, match="over"):
        talk.say("A tea")
    talk.undo()
    assert talk.say("A tea").slots


@pytest.mark.parametrize(
    "freeze", [lambda state: state.model_dump_json(), lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_resumed_conversation_goes_on_the_same(tutor, freeze):
    talk = tutor.start("cafe", seed=5, events=True)
    talk.say("Two mochas, paying cash")
    twin = tutor.resume(freeze(talk.state))
    assert twin.say("Large") == talk.say("Large")
    assert twin.state == talk.state


def test_changing_the_returned_slots_does_not_change_the_conversation(tutor):
    talk = tutor.start("cafe")
    talk.say("A muffin").slots["order"].clear()
    assert talk.turns[0].slots["order"]


def test_bad_input_leaves_the_conversation_as_it_was(tutor, tmp_path):
    (tmp_path / "broken.wav").write_bytes(b"not sound")
    talk = tutor.start("cafe")
    talk.say("A tea")
    before = talk.state
    for bad, cause in [
        (" \u200b", "empty"),
        ("a" * 4001, "4,000"),
        (tmp_path / "broken.wav", "record"),
        (generate_noise(181), "180"),
    ]:
        with pytest.raises(InputError, match=cause):
            talk.say(bad)
    with pytest.raises(InputError):
        talk.edit("")
    assert talk.state == before


def test_unknown_names_and_states_are_refused(tutor):
    for call in (lambda: tutor.start("moon"), lambda: tutor.start("cafe", level="Z9"), lambda: tutor.resume("{}")):
        with pytest.raises(InputError):
            call()


WORDS = (
    "a the two one no not and , . ? latte large oat with to other another of Paris nights bags my name is 茶 {order} 0"
)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.sampled_from(["cafe", "airport", "hotel"]),
    st.lists(st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join), max_size=4),
)
@pytest.mark.slow
def test_any_line_gets_a_reply_or_a_clear_refusal(without_chat, scene, lines):
    talk = without_chat.start(scene)
    for line in lines:
        try:
            assert talk.say(line).reply
        except InputError as error:
            assert re.search("empty|over", str(error))


def test_learners_at_once_do_not_cross(tutor):
    def check_in(name):
        talk = tutor.start("hotel")
        talk.say(f"My name is {name}")
        return talk.say(f"{len(name)} nights").slots

    names = ["Bo", "Ana", "Omar", "Priya", "Yasmin", "Dimitri"]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(check_in, names)) == [{"name": name, "nights": len(name)} for name in names]


def test_a_chat_model_that_will_not_load_leaves_the_character_talking(without_chat):
    assert "muffin" in without_chat.start("cafe").say("I've just moved house. A muffin, please.").reply
    with pytest.raises(ModelError, match="no-model"):
        without_chat.models.chat  # noqa: B018


@pytest.mark.slow
def test_the_small_model_trusted_with_everything_keeps_the_scene_whole(another_tutor):
    talk = another_tutor(trust="capable", chat="HuggingFaceTB/SmolLM2-135M-Instruct").start("cafe")
    lines = ["I saw a fox last night", "A small tea", "That's all", "For here", "Yes", "Cash", "Here", "Noor", "Thanks"]
    turns = [talk.say(line) for line in lines]
    assert all(turn.by_model and len(split_sentences(turn.reply)) <= 3 for turn in turns)
    assert set(re.findall(r"£[\d.]*\d", " ".join(turn.reply for turn in turns))) == {"£2.30"}
    assert turns[-1].done
    order = [{"item": "tea", "quantity": 1, "size": "small"}]
    assert turns[-1].slots == {"order": order, "serving": "here", "payment": "cash", "name": "Noor"}


@pytest.mark.parametrize(("line", "slots"), [("The Japanese green powder drink", True), ("I play the violin", False)])
def test_a_capable_model_adds_a_detail_only_where_the_line_bears_it_out(another_tutor, line, slots):
    class Eager:
        capable = True

        def complete(self, messages, schema, *, seed, timeout):
            return {"true": [int(re.search(r"(\d+)\. They order green tea", messages[-1]["content"])[1])]}

    turn = another_tutor(Eager()).start("cafe").say(line)
    assert (bool(turn.slots), turn.stage) == (slots, "order")


def test_a_keyword_wins_over_the_environment_and_that_over_the_profile(monkeypatch):
    monkeypatch.setenv("TUTOR_ASR", "openai/whisper-tiny")
    monkeypatch.setenv("TUTOR_CHAT", "from/environment")
    swapped = Tutor(chat="from/keyword")
    assert swapped.models.name("chat") == "from/keyword"
    assert "window" in swapped.transcribe(synthesize_line("Please open the window.")).text
    with pytest.raises(TutorError, match="trust"):
        Tutor(trust="blind")
