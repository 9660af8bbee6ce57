"""Assigns an error type to a change that a model proposed. A change without a type is never shown."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA, Prefix

from tutor.coach.grammar.classify_inflection import classify_inflection, classify_past_form
from tutor.coach.grammar.morphology import (
    correct_overregularization,
    get_lemmas,
    get_tags,
    inflect_word,
    load_word_lists,
    tag_words,
)
from tutor.coach.grammar.proposal import Change
from tutor.coach.grammar.spelling import is_spelling_variant

_CONFUSIONS = {
    "a_an": ["a an"],
    "article_choice": ["a an the"],
    "agreement": [
        *("am is are 'm 's 're", "was were", "isn't aren't", "wasn't weren't"),
        *("don't doesn't", "haven't hasn't"),
    ],
    "determiner": ["this these", "that those"],
    "other_another": ["other another others"],
    "quantifier": ["much many"],
    "pronoun": [
        *("I me my mine", "you your yours", "he him his", "she her hers"),
        *("we us our ours", "they them their theirs"),
    ],
    "pronoun_number": ["it they", "it them"],
    "question_word": ["what how"],
    "negation": ["no not don't doesn't isn't aren't", "no not didn't wasn't weren't", "no not won't"],
    "spelling": ["to too", "there their"],
    "pronoun_gender": ["he she", "his her", "him her"],
    "time_preposition": ["for since", "from since"],
    "preposition": ["until by"],
    "adverb": ["good well"],
}
"""Words that are confused in either direction."""
_REPLACEMENTS = {
    "comparative": ("as that then", "than"),
    "equal_comparison": ("than", "as"),
    "spelling": ("than", "then"),
    "relative": ("what who which", "that"),
    "what_clause": ("that", "what"),
    "no_not": ("not", "no"),
    "present_perfect": ("don't doesn't didn't no not", "haven't hasn't"),
    "would_form": ("will 'll won't", "would wouldn't"),
    "hard_hardly": ("hardly", "hard"),
    "irregular": ("peoples", "people"),
}
"""(old words, new words) of confusions whose reason holds in one direction only."""
_LEMMA_CONFUSIONS = {
    "giving_taking": ["borrow lend", "learn teach"],
    "word_choice": ["say tell speak", "do make", "look see watch", "hear listen", "remember remind", "rise raise"],
}
_NEGATIVE_POLARITY = {
    **{"some": "any", "something": "anything", "no": "any", "nothing": "anything"},
    **{"nobody": "anybody", "nowhere": "anywhere", "never": "ever"},
}
_PAST_FORMS = {
    **{"am": "was", "'m": "was", "is": "was", "'s": "was", "are": "were", "'re": "were", "isn't": "wasn't"},
    **{"aren't": "weren't", "do": "did", "does": "did", "don't": "didn't", "doesn't": "didn't"},
    **{"can": "could", "can't": "couldn't", "cannot": "couldn't"},
}
_TIME_CONJUNCTIONS = frozenset({"if", "when", "after", "before", "until", "unless", "once", "soon", "case"})
_FUNCTION_TYPES = {
    "article": ("article_missing", "article_extra"),
    "preposition": ("preposition_missing", "preposition_extra"),
    "be": ("missing_be", "extra_be"),
    "have": ("present_perfect", None),
    "subject": ("missing_pronoun", None),
}
_ENDING = "|e|y|t|ce|ty|ity|ic|al|ous|ful|ive|able|ness|ment|ion|ation|ship|ed|ing"
_ENDINGS = re.compile(f"(?:{_ENDING}) (?:{_ENDING})")
_SUBJECT_TAG_PREFIXES = ("PN", "NN", "NP", "AT", "DT", "DP")


def classify_change(texts: Sequence[str], change: Change) -> str | None:
    """Return the error type of `change` to the words `texts`, or None if no type applies."""
    old, new = texts[change.start : change.end], change.new
    if len(old) == 2 and list(new) == [old[1], old[0]]:
        return _classify_swap(old[0], old[1], texts[: change.start])
    if len(new) > 1 or len(old) > 1:
        return _classify_phrase(old, new, texts[: change.start])
    if old and new:
        return _classify_replacement(old[0], change.apply_to(texts), change.start)
    if old and (error_type := _classify_deletion(texts, change.start)):
        return error_type
    return _classify_function_word(texts, change)


def _classify_function_word(texts: Sequence[str], change: Change) -> str | None:
    """Return the error type of `change`, which inserts or deletes one word."""
    word_lists, new, changed_texts = load_word_lists(), change.new, change.apply_to(texts)
    pos_tags = tag_words(changed_texts)
    word, next_index = (new[0] if new else texts[change.start]).lower(), change.start + len(new)
    if word == "to" and _is_verb(changed_texts[next_index], pos_tags[next_index], changed_texts[: change.start]):
        return "infinitive" if new else "base_form"
    if new and word in ("had", "been") and texts[change.start - 1] in ("have", "has"):
        return "present_perfect"
    if new and word in ("will", "would", "there"):
        return {"will": "future", "would": "would_form", "there": "there_be"}[word]
    if word == "'s":
        return "possessive" if new and pos_tags[change.start] == "POS" else None
    if word in ("do", "does", "did") and new:
        is_question = texts[-1] == "?" and pos_tags[next_index][:2] in _SUBJECT_TAG_PREFIXES
        return "negation" if changed_texts[next_index] == "not" else "question_form" if is_question else None
    if word in ("a", "an") and not new and not word_lists["uncountable"].isdisjoint(changed_texts[next_index:][:2]):
        return "uncountable"
    if word in ("be", "been"):
        return "missing_be" if new else "extra_be"
    if word in word_lists["have"] and not any("VBN" in get_tags(text) for text in changed_texts[next_index:][:3]):
        return None
    return next(
        (error_types[not new] for name, error_types in _FUNCTION_TYPES.items() if word in word_lists[name]), None
    )


def _classify_swap(first: str, second: str, preceding_words: Sequence[str]) -> str | None:
    word_lists = load_word_lists()
    auxiliaries = word_lists["modal"] | word_lists["do"] | word_lists["be"] | word_lists["have"]
    subjects = word_lists["subject"] | {"there", "this", "that"}
    if not (first[0].isalpha() and second[0].isalpha()):
        return None
    if first.lower() in subjects and second in auxiliaries and {"neither", "nor"}.isdisjoint(preceding_words[-1:]):
        return "question_order"
    is_embedded = first in auxiliaries and second.lower() in subjects and _is_embedded_question(preceding_words)
    return "indirect_question" if is_embedded else "word_order"


def _is_embedded_question(preceding_words: Sequence[str]) -> bool:
    """Return whether `preceding_words` end with a question word inside a clause, as "tell me how much" does."""
    word_lists = load_word_lists()
    openers = word_lists["opener"] | word_lists["joiner"] | {"and", "or"}
    return any(
        preceding_words[index] in word_lists["wh"] | {"if", "whether"}
        and preceding_words[index - 1].isalpha()
        and preceding_words[index - 1] not in openers
        and not (index == 1 and preceding_words[0] in word_lists["preposition"])
        for index in range(max(1, len(preceding_words) - 4), len(preceding_words))
    )


def _classify_phrase(old: Sequence[str], new: Sequence[str], preceding_words: Sequence[str]) -> str | None:
    """Return the error type of replacing the words `old` by the words `new`, where either has several."""
    if len(new) == 1:
        return _classify_merge(old, new[0], preceding_words)
    if not new or sorted(old) == sorted(new):
        return "word_order" if new else None
    if "there" in new and old and old[-1] in ("have", "has"):
        return "there_be"
    last_tags = get_tags(new[-1])
    if new[0] in ("have", "has", "haven't", "hasn't") and last_tags & {"VBD", "VBN", "VBG"}:
        return "present_perfect"
    if new[0] in load_word_lists()["be"]:
        if new[1] == "not":
            return "negation"
        return "continuous" if "VBG" in last_tags else "participle" if "VBN" in last_tags else None
    return {"to": "infinitive", "will": "future", "there": "there_be"}.get(new[0])


def _classify_merge(old: Sequence[str], new: str, preceding_words: Sequence[str]) -> str | None:
    """Return the error type of replacing the words `old` by the single word `new`."""
    if len(old) > 2:
        return None
    if old[1] == "not" and old[0] in load_word_lists()["be"] and new in ("don't", "doesn't", "didn't"):
        return "negation"
    if old[0] in ("will", "'ll") and old[1] in get_lemmas(new) and _TIME_CONJUNCTIONS & set(preceding_words):
        return "time_clause"
    forms = {"more": ("JJR", "comparative"), "most": ("JJS", "superlative"), "to": ("VBG", "gerund")}
    tag, error_type = forms.get(old[0], ("", None))
    return error_type if tag and new == inflect_word(old[1], tag) else None


def _classify_deletion(texts: Sequence[str], index: int) -> str | None:
    """Return the error type of deleting `texts[index]`, if it depends on another word of the sentence."""
    word_lists, word, preceding_words = load_word_lists(), texts[index], set(texts[:index])
    previous, following = texts[index - 1], texts[index + 1]
    following_tags = get_tags(following)
    if word in ("will", "'ll") and preceding_words & _TIME_CONJUNCTIONS:
        return "time_clause"
    if preceding_words & {"but": {"although", "though"}, "so": {"because", "since"}}.get(word, set()):
        return "double_conjunction"
    if word == "more" and following_tags & {"JJR", "RBR"}:
        return "comparative"
    if word == "most" and "JJS" in following_tags:
        return "superlative"
    if word == "much" and previous in ("too", "so", "very") and "JJ" in following_tags:
        return "degree_word"
    if (
        word in ("do", "does")
        and previous.lower() not in word_lists["subject"]
        and _is_embedded_question(texts[:index])
    ):
        return "indirect_question"
    if word in ("have", "has", "'ve") and "VBD" in following_tags and _has_finished_time(texts):
        return "past_tense"
    if word == "that" and following in word_lists["wh"] | {"whether", "if"}:
        return "needless_word"
    if word in ("it", "them", "he", "she", "they") and index > 1:
        return _classify_repeated_pronoun(texts, index)
    return None


def _has_finished_time(texts: Sequence[str]) -> bool:
    return "since" not in texts and any(
        text in ("yesterday", "ago", "last", "when") or re.fullmatch(r"(19|20)\d\d", text) for text in texts
    )


def _classify_repeated_pronoun(texts: Sequence[str], index: int) -> str | None:
    """Return the error type of deleting the pronoun `texts[index]`, if it repeats an earlier noun."""
    pos_tags, word_lists = tag_words(texts), load_word_lists()
    if texts[index] != "them" and pos_tags[index - 1][0] == "N" and pos_tags[index + 1][0] == "V":
        return "double_subject"
    relative_clause_starts = (
        pos_tags[position - 1][0] == "N" and texts[position].lower() in word_lists["subject"] | {"that", "which"}
        for position in range(1, index - 1)
    )
    is_object = texts[index] in ("it", "them") and pos_tags[index - 1][:2] in ("VV", "PR")
    return "double_object" if is_object and any(relative_clause_starts) else None


def _is_verb(word: str, pos_tag: str, preceding_words: Sequence[str]) -> bool:
    """Return whether `word`, after "to", is a verb ("want to work") and not a destination ("drive to work")."""
    word_lists = load_word_lists()
    follows_motion_verb = any(not word_lists["motion"].isdisjoint(get_lemmas(text)) for text in preceding_words[-2:])
    if follows_motion_verb and word in word_lists["bare_noun"] | word_lists["place"]:
        return False
    return "VB" in get_tags(word) and (pos_tag[0] == "V" or not get_tags(word) & {"NN", "JJ"})


def _classify_replacement(old: str, texts: Sequence[str], index: int) -> str | None:
    """Return the error type of replacing `old` by `texts[index]`, in the corrected sentence `texts`."""
    word_lists, new = load_word_lists(), texts[index]
    if error_type := _classify_in_context(old, texts, index) or _classify_confusion(old, new):
        return error_type
    pos_tags = tag_words(texts)
    if {old, new} <= word_lists["preposition"]:
        return "infinitive" if pos_tags[index] == "TO0" and "VB" in get_tags(texts[index + 1]) else "preposition"
    if {old, new} & word_lists["be"] and {old, new} & word_lists["do"]:
        return "question_form" if texts[-1] == "?" else None
    if (
        old.endswith("ly") != new.endswith("ly")
        and old[:3] == new[:3]
        and {"JJ", "RB"} <= get_tags(old) | get_tags(new)
    ):
        return "adverb"
    if get_lemmas(old).isdisjoint(get_lemmas(new)):
        return _classify_similar_word(old, new, pos_tags[index])
    return classify_inflection(old, list(zip(texts, pos_tags, strict=True)), index)


def _classify_in_context(old: str, texts: Sequence[str], index: int) -> str | None:
    """Return the error type of replacing `old` by `texts[index]`, if it depends on another word of `texts`."""
    word_lists, new, preceding_words = load_word_lists(), texts[index], texts[:index]
    if _PAST_FORMS.get(old) == new:
        return classify_past_form(texts, index)
    if old in ("have", "has") and new in word_lists["be"] | {"be"} and "there" in preceding_words[-2:]:
        return "there_be"
    if _NEGATIVE_POLARITY.get(old) == new and not word_lists["negative"].isdisjoint(preceding_words):
        return "some_any" if old.startswith("some") else "double_negative"
    if old in ("a", "an") and new == "some" and texts[index + 1] in word_lists["uncountable"]:
        return "uncountable"
    if {old, new} == {"who", "which"}:
        return "relative" if preceding_words and get_tags(preceding_words[-1]) & {"NN", "NNS"} else "word_choice"
    if new == "as" and old in ("with", "like", "to") and "same" in preceding_words[-3:]:
        return "equal_comparison"
    if (old, new) == ("than", "to") and any("prefer" in get_lemmas(word) for word in preceding_words):
        return "preposition"
    if (old, new) == ("very", "really") and not get_lemmas(texts[index + 1]).isdisjoint(word_lists["liking"]):
        return "very_verb"
    return None


def _classify_confusion(old: str, new: str) -> str | None:
    """Return the error type under which the pair of `old` and `new` is listed, or None."""
    for error_type, (old_words, new_words) in _REPLACEMENTS.items():
        if old in old_words.split() and new in new_words.split():
            return error_type
    for error_type, confusion_sets in _CONFUSIONS.items():
        if any({old, new} <= set(members.split()) for members in confusion_sets):
            return error_type
    old_lemmas, new_lemmas = get_lemmas(old), get_lemmas(new)
    for error_type, confusion_sets in _LEMMA_CONFUSIONS.items():
        for members in map(str.split, confusion_sets):
            if old_lemmas.intersection(members) and (new_lemmas - old_lemmas).intersection(members):
                return error_type
    return None


def _classify_similar_word(old: str, new: str, pos_tag: str) -> str | None:
    """Return the error type of replacing `old` by `new`, which have no common lemma in the dictionary."""
    word_lists = load_word_lists()
    if is_spelling_variant(old, new) or old in word_lists["informal"] or {old, new} <= word_lists["function"]:
        return None
    if old == f"{new}s" and pos_tag[0] == "N":
        return (
            "irregular" if "NNS" in get_tags(new) else "uncountable" if new in word_lists["uncountable"] else "singular"
        )
    if new == f"{old}s" and pos_tag[0] in "NV":
        return "plural" if pos_tag[0] == "N" else "agreement"
    if old.endswith("ed") and not new.endswith("ed") and new in correct_overregularization(old):
        return "irregular"
    stem_length = Prefix.similarity(old, new)
    if (
        stem_length >= max(4, min(len(old), len(new)) - 2)
        and get_tags(old)
        and get_tags(new)
        and _ENDINGS.fullmatch(f"{old[stem_length:]} {new[stem_length:]}")
    ):
        return "word_form"
    return "spelling" if old[0] == new[0] and min(len(old), len(new)) > 2 and OSA.distance(old, new) == 1 else None
