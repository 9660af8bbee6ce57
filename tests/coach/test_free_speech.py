import pytest
from recordings import generate_noise, synthesize_line

from tutor.coach.pronunciation.intended_words import find_disfluent_indices, restore_intended_words
from tutor.models.protocols import VoiceStyle
from tutor.models.scheduler import Priority

CLEAR_STYLE = VoiceStyle(variant=1, pace=0.95)


def get_flagged_words(result):
    return {word.text.strip(".,?").lower() for word in result.words if word.flagged}


def test_fillers_fragments_and_repetitions_are_disfluent():
    tokens = ["Um,", "I", "want,", "I", "want", "a", "la-", "large", "large", "tea."]
    assert find_disfluent_indices(tokens) == {0, 1, 2, 6, 7}


@pytest.mark.models
class TestOnRealModels:
    @pytest.mark.parametrize(
        ("heard", "expected"),
        [
            ("I don't sink so.", "I don't think so."),
            ("Can I have fried lice with egg?", "Can I have fried rice with egg?"),
            ("Sank you very much.", "Thank you very much."),
            ("The sink in my room is broken.", "The sink in my room is broken."),
            ("I have two bag.", "I have two bag."),
            ("I left my car outside.", "I left my car outside."),
        ],
    )
    def test_sound_alike_is_restored_only_in_clear_context(self, tutor, heard, expected):
        restored, _ = restore_intended_words(
            heard.split(), set(), lambda lines: tutor.models.likelihood(lines, Priority.REPLY)
        )
        assert " ".join(restored) == expected

    def test_batched_likelihoods_match_individual_likelihoods(self, tutor):
        lines = ["I think so.", "I sink so.", "I think not.", "Good morning."]
        individual_scores = [tutor.models.likelihood([line], Priority.REPLY)[0] for line in lines]
        assert tutor.models.likelihood(lines, Priority.REPLY) == pytest.approx(individual_scores, abs=0.6)

    def test_substitution_is_identified_without_reference_text(self, tutor):
        result = tutor.pronounce(synthesize_line("Sank you for your help.", CLEAR_STYLE))
        assert get_flagged_words(result) == {"thank"}
        assert ("TH", "S") in [(phone.symbol, phone.heard) for phone in result.words[0].phones]

    def test_noise_has_no_score(self, tutor):
        result = tutor.pronounce(generate_noise(2))
        assert (result.total, result.words) == (None, ())
        assert result.problem

    def test_clear_speech_scores_high_and_typed_line_has_no_pronunciation(self, tutor):
        talk = tutor.start("cafe")
        turn = talk.say(synthesize_line("Could I have a small green tea, please?", CLEAR_STYLE))
        assert not turn.feedback_ready
        result = turn.feedback().pronunciation
        assert turn.feedback_ready
        assert result.total > 75
        assert not get_flagged_words(result)
        assert talk.say("That's all").feedback().pronunciation is None

    def test_second_error_gets_tip_without_prior_feedback_request(self, tutor):
        talk = tutor.start("cafe")
        talk.say(synthesize_line("Sank you for your help.", CLEAR_STYLE))
        assert talk.say(synthesize_line("A small tea, sank you.", CLEAR_STYLE)).feedback().tip.symbol == "TH"
        talk.undo(), talk.undo()
        assert talk.say(synthesize_line("A small tea, sank you.", CLEAR_STYLE)).feedback().tip is None

    def test_feedback_uses_edited_transcript(self, tutor):
        talk = tutor.start("cafe")
        talk.say(synthesize_line("I would like some lice, please.", CLEAR_STYLE))
        assert get_flagged_words(talk.edit("I would like some rice, please.").feedback().pronunciation) == {"rice"}

    def test_close_deletes_only_own_recordings(self, tutor):
        talk, other = tutor.start("cafe"), tutor.start("cafe")
        turns = [
            conversation.say(synthesize_line("A small tea, please.", CLEAR_STYLE)) for conversation in (talk, other)
        ]
        talk.close()
        assert turns[0].recording() is None
        assert turns[1].recording()[1].size
