import numpy as np
import pytest
from recordings import concatenate_sounds, generate_noise, synthesize_line

from tutor import InputError, Turn
from tutor.audio.decoding import RATE, decode
from tutor.evaluation.call_evaluation import simulate_call
from tutor.evaluation.data import call_sounds
from tutor.models.protocols import Transcript, VoiceStyle
from tutor.realtime.call import Signal
from tutor.realtime.endpointing import Completeness, classify_transcript

pytestmark = pytest.mark.models


def generate_pause(seconds):
    return generate_noise(seconds, 0.001)


def filter_turns(events):
    return [(seconds, event) for seconds, event in events if isinstance(event, Turn)]


def measure_endpoint_delay(talk, line):
    sound = synthesize_line(line)
    ((seconds, _),) = filter_turns(simulate_call(talk, concatenate_sounds(sound, generate_pause(4))[1]))
    return seconds - np.flatnonzero(np.abs(sound[1]) > 0.02)[-1] / RATE


def test_endpoint_delay_depends_on_completeness_and_level(tutor):
    answer = measure_endpoint_delay(tutor.start("cafe"), "A large latte, please.")
    assert answer < 0.8
    assert answer < measure_endpoint_delay(tutor.start("cafe", level="A2"), "A large latte, please.")
    assert 2.2 < measure_endpoint_delay(tutor.start("cafe"), "I would like a coffee and") < 2.9


def test_closing_phrase_is_complete_despite_zero_finality():
    def is_text_incomplete(text):
        transcript = Transcript(text, finality=0)
        return classify_transcript(transcript, lambda lines, _: [0.0] * len(lines)) is Completeness.INCOMPLETE

    assert not any(map(is_text_incomplete, ["to take away please", "No, thank you", "By card, thanks"]))
    assert all(map(is_text_incomplete, ["Could you please", "Please", "Can I please"]))


def test_hesitation_yields_one_turn_and_one_state_change(tutor):
    talk = tutor.start("cafe")
    sound = concatenate_sounds(
        synthesize_line("Could I have a"),
        generate_pause(1.7),
        synthesize_line("small cappuccino, please?"),
        generate_pause(2),
    )
    ((_, turn),) = filter_turns(simulate_call(talk, sound[1]))
    assert turn.heard.startswith("Could I have") and turn.slots["order"][0]["item"] == "cappuccino"
    assert (len(talk.turns), talk.state.changes) == (1, 1)
    assert turn.feedback().pronunciation.total


def test_speech_at_reply_start_replaces_last_turn(tutor):
    talk = tutor.start("cafe")
    sound = concatenate_sounds(
        synthesize_line("A large latte, please."),
        generate_pause(0.6),
        synthesize_line("And I would like a muffin."),
        generate_pause(3),
    )
    (_, first_turn), (_, merged_turn) = filter_turns(simulate_call(talk, sound[1]))
    assert talk.turns == [merged_turn] and "latte" in merged_turn.heard
    assert [len(turn.slots["order"]) for turn in (first_turn, merged_turn)] == [1, 2]


def test_only_speech_interrupts_playback(tutor):
    rng = np.random.default_rng(0)
    played = np.concatenate([decode(clause) for clause in tutor.start("hotel").greeting_speech()])

    def run_over_playback(sound):
        talk, captured = tutor.start("hotel"), call_sounds.simulate_echo(played, rng)
        captured[RATE : RATE + len(sound)] += sound
        events = simulate_call(talk, np.concatenate([captured, generate_pause(3)[1]]), np.pad(played, (0, 3 * RATE)))
        return [seconds - 1 for seconds, event in events if event is Signal.INTERRUPTED], len(talk.turns)

    for sound in (np.zeros(0), call_sounds.generate_cough(rng), call_sounds.generate_backchannel(rng)):
        assert run_over_playback(sound) == ([], 0)
    words = synthesize_line("I have a reservation.", VoiceStyle("male"))[1]
    (delay,), turns = run_over_playback(words[np.flatnonzero(np.abs(words) > 0.02)[0] :])
    assert 0 < delay < 0.3 and turns == 1


def test_pause_does_not_end_cue_card_turn(tutor):
    talk = tutor.start("ielts")
    while not talk.cue_card:
        talk.say("Yes, I do.")
    assert not filter_turns(
        simulate_call(talk, concatenate_sounds(synthesize_line("That is all I know."), generate_pause(5))[1])
    )


def test_stale_draft_is_rejected(tutor):
    talk = tutor.start("cafe")
    draft = talk.draft(synthesize_line("A large latte, please."))
    talk.say("An espresso.")
    with pytest.raises(InputError, match="moved on"):
        talk.accept(draft)
