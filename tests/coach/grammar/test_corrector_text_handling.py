"""The corrector's text handling, with fake models."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.coach.grammar.classify import classify_change
from tutor.coach.grammar.corrector import Corrector
from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.labels import CHANGES, INSERTIONS
from tutor.coach.grammar.patterns import SentenceMatcher, load_patterns
from tutor.coach.grammar.proposal import Change
from tutor.coach.grammar.rewriting import ChatRewriter
from tutor.coach.grammar.sentence import parse_sentences
from tutor.errors import ModelError
from tutor.evaluation.grammar_evaluation import read_cases
from tutor.models.scheduler import Priority


def score_uniformly(lines, priority):
    return [0.0] * len(lines)


def create_likelihood_favouring(words):
    return lambda lines, priority: [20.0 * (words in line) for line in lines]


class KeepAllTagger:
    def logits(self, words, priority):
        logits = np.zeros((len(words), len(CHANGES) + len(INSERTIONS)), dtype=np.float32)
        logits[:, [0, len(CHANGES)]] = 30
        return logits

    def guesses(self, words, places, priority):
        return [{} for _ in places]


def correct_line(text, likelihood=score_uniformly, rewriters=(), **options):
    return Corrector(likelihood, KeepAllTagger(), rewriters).correct_text(text, **options)


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("He is architect.", "He is an architect."),
        ("i'm agree", "i agree"),
        ("im agree", "i agree"),
        ("I’m agree.", "I agree."),
        ("SHE DON'T KNOW", "SHE DOESN'T KNOW"),
        ("Does you swim?", "Do you swim?"),
        ("The my bag is red.", "My bag is red."),
        ("Although it hurt but I ran.", "Although it hurt, I ran."),
        ("  Fine.\n\nShe  have   two cat .", "  Fine.\n\nShe  has   two cats ."),
        ("I am, um, engineer", "I am, um, an engineer"),
        ("你好, he don't know 😀", "你好, he doesn't know 😀"),
    ],
)
def test_edit_preserves_case_spacing_and_fillers(text, corrected):
    assert correct_line(text).corrected == corrected


@pytest.mark.parametrize(
    "text",
    [
        "He have, he has a car.",
        "I want a, uh, an apple.",
        "Three ticket, sorry, three tickets.",
        "They was - they were out.",
        'I love the song "He don\'t know".',
        "We saw She Have Two Cat at the cinema.",
        "I've only got a minute.",
        "The band are on tour.",
    ],
)
def test_repairs_quotations_titles_and_variants_are_unchanged(text):
    assert correct_line(text).edits == ()


def test_text_between_two_apostrophes_is_not_a_quotation():
    correction = correct_line("It's raining and he have a dog, but I'm glad.", create_likelihood_favouring("has"))
    assert correction.corrected == "It's raining and he has a dog, but I'm glad."


def test_language_model_can_reject_high_confidence_pattern():
    assert correct_line("He don't know.", create_likelihood_favouring("don't")).edits == ()


def test_past_tense_question_sets_answer_tense():
    line, likelihood = "We go to the zoo.", create_likelihood_favouring("went")
    assert correct_line(line, likelihood).edits == ()
    assert correct_line(line, likelihood, question="What did you do on Sunday?").corrected == "We went to the zoo."


def test_rewriter_edits_must_be_typed_and_verified():
    def rewrite_sentence(sentence, priority):
        return "I adore the songs on that album."

    line = "I like the songs in that album."
    assert correct_line(line, rewriters=[rewrite_sentence]).edits == ()
    assert correct_line(line, create_likelihood_favouring("adore"), [rewrite_sentence]).edits == ()
    (edit,) = correct_line(line, create_likelihood_favouring("songs on"), [rewrite_sentence]).edits
    assert (edit.original, edit.replacement, edit.type) == ("in", "on", "preposition")


def test_rewriter_cannot_expand_elliptical_answer():
    assert (
        correct_line(
            "Window seat, please.", create_likelihood_favouring("A window"), [lambda *_: "A window seat, please."]
        ).edits
        == ()
    )


def test_chat_rewriter_uses_caller_priority_and_tolerates_model_error():
    class FakeChatModel:
        def complete(self, messages, schema, *, seed, timeout, priority):
            assert priority is Priority.BACKGROUND
            if "slow" in messages[-1]["content"]:
                raise ModelError("The chat model ran out of time.")
            return {"corrected": "I like the songs on that album."}

    options = {"rewriters": [ChatRewriter(FakeChatModel(), 1.0)], "priority": Priority.BACKGROUND}
    assert correct_line("I like the songs in that album.", create_likelihood_favouring("songs on"), **options).edits
    assert correct_line("He don't like slow songs.", **options).corrected == "He doesn't like slow songs."


@pytest.mark.parametrize(
    ("line", "index", "removed_count", "new", "error_type"),
    [
        ("I read two book .", 3, 1, "books", "plural"),
        ("she book a room .", 1, 1, "books", "agreement"),
        ("she can books it .", 2, 1, "book", "base_form"),
        ("I hope see you .", 2, 0, "to", "infinitive"),
        ("I drive work .", 2, 0, "to", "preposition_missing"),
        ("it is make here .", 2, 1, "made", "participle"),
        ("he is make tea .", 2, 1, "making", "continuous"),
        ("yesterday I see it .", 2, 1, "saw", "past_tense"),
        ("then I can't sleep .", 2, 1, "couldn't", "past_tense"),
        ("I have a cold for weeks .", 2, 0, "had", "present_perfect"),
        ("my aunt says he is ill .", 3, 1, "she", "pronoun_gender"),
        ("the rent is too much high .", 4, 1, "", "degree_word"),
        ("tell me where do they park .", 3, 1, "", "indirect_question"),
        ("so , where do they park ?", 3, 1, "", None),
        ("I wish I can swim .", 3, 1, "could", "unreal"),
        ("he said he will ring .", 3, 1, "would", "would_form"),
        ("I will sit and waiting .", 4, 1, "wait", "parallel_verbs"),
        ("let 's sitting here .", 2, 1, "sit", "base_form"),
        ("does the last ferry stops here ?", 4, 1, "stop", "base_form"),
        ("call me when the show end .", 5, 1, "ends", "agreement"),
        ("I am very stress .", 3, 1, "stressed", "participle"),
        ("this is the desk I order .", 5, 1, "ordered", "past_tense"),
        ("she trains hardly .", 2, 1, "hard", "hard_hardly"),
        ("we sell furnitures .", 2, 1, "furniture", "uncountable"),
        ("I lost my keys , have you seen it ?", 8, 1, "them", "pronoun_number"),
        ("I have not time .", 2, 1, "no", "no_not"),
        ("it is more big .", 2, 2, "bigger", "comparative"),
        ("you can go now .", 0, 3, "can you", None),
        ("I like tea .", 2, 1, "coffee", None),
    ],
)
def test_change_is_classified_from_its_words(line, index, removed_count, new, error_type):
    assert classify_change(line.split(), Change(index, index + removed_count, tuple(new.split()))) == error_type


@pytest.mark.parametrize(
    ("line", "error_type"),
    [
        ("the coat is too much big .", "degree_word"),
        ("I don't have some coins .", "some_any"),
        ("we study very hardly .", "hard_hardly"),
        ("I prefer rice than noodles .", "preposition"),
        ("do you can drive ?", "question_order"),
        ("we moved before two years .", "ago"),
    ],
)
def test_pattern_has_the_type_whose_reason_explains_it(line, error_type):
    assert error_type in {proposal.type for proposal in SentenceMatcher(line.split()).iter_proposals()}


def test_every_pattern_has_a_type_explained_in_both_languages():
    assert {pattern.type for pattern in load_patterns()} <= load_error_types().keys()
    assert all(
        error_type.reason.en and not error_type.reason.zh.isascii() for error_type in load_error_types().values()
    )


def test_scored_text_grows_linearly_with_run_on_line():
    def count_scored_characters(repeat_count):
        scored_lines = []

        def record_lines(lines, priority):
            scored_lines.extend(lines)
            return score_uniformly(lines, priority)

        correct_line("he have two dog and " * repeat_count, record_lines)
        return sum(map(len, scored_lines))

    assert count_scored_characters(160) < 5 * count_scored_characters(40)


WORDS = (
    "I i'm He she the a an don't have is go very like two book engineer um , . ? - ' \" where you to more better THE 你"
)


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=14).map(" ".join))
def test_edits_are_sorted_disjoint_and_match_text(text):
    position = 0
    for edit in correct_line(text, lambda lines, priority: [float(len(line) % 7 * 3) for line in lines]).edits:
        assert position <= edit.start <= edit.end
        assert text[edit.start : edit.end] == edit.original != edit.replacement
        position = edit.end


def test_required_feature_filter_drops_no_pattern_match(monkeypatch):
    cases = read_cases(Path(__file__).with_name("tuning_cases.txt"))[::4]
    matchers = [
        SentenceMatcher([word.text for word in words]) for case in cases for words in parse_sentences(case.text)
    ]
    filtered_proposals = [list(matcher.iter_proposals()) for matcher in matchers]
    monkeypatch.setattr("tutor.coach.grammar.patterns._list_required_features", lambda pattern: [])
    assert any(filtered_proposals)
    assert filtered_proposals == [list(matcher.iter_proposals()) for matcher in matchers]


class RecordingTagger(KeepAllTagger):
    """Labels "bark" as needing -s, and counts the words that it reads."""

    word_count = 0

    def logits(self, words, priority):
        self.word_count += len(words)
        logits = super().logits(words, priority)
        logits[[word == " bark" for word in words], CHANGES.index("VBZ")] = 60
        return logits


def test_long_text_is_tagged_in_windows_with_labels_aligned_to_sentences():
    sentences = ["The garden is quiet today."] * 60
    for index in (0, 15, 16, 59):
        sentences[index] = "Rex bark at every passing van."
    text, tagger = " ".join(sentences), RecordingTagger()
    corrector = Corrector(score_uniformly, tagger)
    assert corrector.correct_text(text).corrected == text.replace("bark", "barks")
    assert tagger.word_count < 3 * len(text.split())
    assert corrector.is_acceptable(text.replace("bark", "barks"))
    assert not corrector.is_acceptable(text.replace("bark", "barks", 3))


def test_long_text_is_verified_in_one_batch_per_pass():
    text, batches = "The garden is quiet today. We need four chair. " * 12, []
    likelihood = create_likelihood_favouring("chairs")
    correction = correct_line(text, lambda lines, priority: batches.append(lines) or likelihood(lines, priority))
    assert correction.corrected == text.replace("chair", "chairs")
    assert len(batches) == 1
