"""Assigns an error type to the replacement of a word by another inflection of the same lemma."""

from collections.abc import Sequence
from itertools import takewhile

from tutor.coach.grammar.morphology import get_lemmas, get_tags, load_word_lists

type TaggedWord = tuple[str, str]

_SUBORDINATORS = frozenset({"if", "when", "whenever", "until", "unless", "because", "while", "that"})
_CAUSATIVES = frozenset({"let", "make", "help"})
_NOUN_TAGS = frozenset({"NN", "NNS"})
_PRESENT_TAGS = frozenset({"VB", "VBZ", "VBP"})


def classify_inflection(old: str, words: Sequence[TaggedWord], index: int) -> str | None:
    """Return the error type of replacing `old` by `words[index]`, in the corrected and tagged sentence `words`."""
    new = words[index][0]
    if not _is_noun(old, words, index):
        return _classify_verb_form(old, words, index)
    if "NN" in get_tags(old):
        return "plural"
    return "uncountable" if new in load_word_lists()["uncountable"] else "singular"


def classify_past_form(words: Sequence[str], index: int) -> str:
    """Return the error type of a correction to the past form `words[index]`, which can express time or unreality."""
    follows_wish = any("wish" in get_lemmas(word) for word in words[:index])
    is_condition = "if" in words[:index] and "would" in words[index:] and "," not in words[words.index("if") : index]
    return "unreal" if follows_wish or is_condition else "past_tense"


def _is_clause_boundary(words: Sequence[TaggedWord], index: int) -> bool:
    text, tag = words[index]
    if text == "that":
        return index > 0 and words[index - 1][0] not in _list_auxiliaries() | load_word_lists()["preposition"]
    return tag[:2] in ("PU", "CJ") or text in _SUBORDINATORS | {"who", "which"}


def _list_auxiliaries() -> frozenset[str]:
    word_lists = load_word_lists()
    return word_lists["modal"] | word_lists["do"] | word_lists["be"] | word_lists["have"]


def _find_governor(words: Sequence[TaggedWord], index: int) -> str:
    """Return the verb, particle or clause boundary that determines the form of `words[index]`, or an empty string."""
    is_adjacent = True
    for position in reversed(range(index)):
        text, tag = words[position]
        if text == "'s" and words[position - 1][0] == "let":
            return "let"
        if (text == "to" and is_adjacent) or text == "please" or _is_clause_boundary(words, position):
            return text
        if not is_adjacent and get_lemmas(text) & _CAUSATIVES:
            return text
        # An -ing form can be the subject: "does boarding start".
        if tag[0] == "V" and tag != "VVG":
            return text if is_adjacent or _is_inverted(words, position) else ""
        is_adjacent &= tag[:2] in ("AV", "XX") or text in load_word_lists()["adverb"]
    return ""


def _is_inverted(words: Sequence[TaggedWord], index: int) -> bool:
    """Return whether `words[index]` is an auxiliary that precedes its subject, as in a question."""
    word_lists, preceding_words = load_word_lists(), [text.lower() for text, _ in words[max(0, index - 4) : index]]
    subjects = word_lists["subject"] - {"it", "you"}
    if words[index][0] not in _list_auxiliaries() or not subjects.isdisjoint(preceding_words[-1:]):
        return False
    openers = word_lists["opener"] | word_lists["joiner"]
    starts_clause = not index or _is_clause_boundary(words, index - 1) or preceding_words[-1] in openers
    precedes_subject = words[index][0] in word_lists["modal"] and words[index + 1][0].lower() in word_lists["subject"]
    return starts_clause or precedes_subject or not word_lists["wh"].isdisjoint(preceding_words)


def _is_noun(old: str, words: Sequence[TaggedWord], index: int) -> bool:
    word_lists, (new, pos_tag) = load_word_lists(), words[index]
    old_tags, new_tags = get_tags(old), get_tags(new)
    if new in word_lists["never_plural"] and old.endswith("s") and pos_tag[0] == "N":
        return True
    if not (old_tags | new_tags >= _NOUN_TAGS and old_tags & _NOUN_TAGS and new_tags & _NOUN_TAGS):
        return False
    if "VB" not in old_tags | new_tags:
        return True
    if pos_tag[0] == "V":
        return False
    if not index:
        return "VBZ" not in new_tags
    previous, previous_tag = words[index - 1]
    if previous.lower() in word_lists["subject"] - {"it", "you"} | {"one", "who", "which", "seldom"}:
        return False
    # The tagger often reads a subject and its verb as a compound noun, which leaves the clause without a verb.
    needs_verb = _find_governor(words, index) in _SUBORDINATORS | word_lists["modal"] | {"does", "did"}
    follows_subject = previous_tag[0] == "N" or previous == "that"
    later_indices = takewhile(lambda later: not _is_clause_boundary(words, later), range(index + 1, len(words)))
    return not (needs_verb and follows_subject) or any(words[later][1][0] == "V" for later in later_indices)


def _classify_verb_form(old: str, words: Sequence[TaggedWord], index: int) -> str | None:
    word_lists, texts = load_word_lists(), [text for text, _ in words]
    new, governor = texts[index], _find_governor(words, index)
    old_tags, new_tags = get_tags(old), get_tags(new)
    if new in ("saw", "found", "fell", "felt"):
        # These are also the base forms of rarer verbs.
        new_tags -= {"VB", "VBP"}
    previous = texts[index - 1] if index else ""
    follows_degree = previous in word_lists["degree"] - {"really", "so"} or (previous == "so" and governor != "so")
    if {old[-2:], new[-2:]} == {"ed", "ng"} and (follows_degree or {old, new} & word_lists["feeling_ing"]):
        return "ed_ing"
    follows_be = governor in word_lists["be"] | {"be", "been", "being"}
    if "VBG" in new_tags:
        return "continuous" if follows_be and previous not in word_lists["preposition"] else "gerund"
    takes_participle = follows_be or follows_degree or not get_lemmas(governor).isdisjoint({"feel", "get"})
    takes_participle = takes_participle or governor in word_lists["have"] or "VBD" not in new_tags
    if "VBN" in new_tags and "VB" not in new_tags and takes_participle:
        return "participle"
    takes_base_form = governor in word_lists["modal"] | word_lists["do"] | {"to", "please"}
    if "VB" in new_tags and (takes_base_form or get_lemmas(governor) & _CAUSATIVES):
        return "base_form"
    if "VBD" in new_tags and "VB" not in new_tags:
        return classify_past_form(texts, index)
    if not new_tags & _PRESENT_TAGS:
        return None
    if old_tags & _PRESENT_TAGS:
        return "agreement"
    if "VBG" not in old_tags:
        return None
    is_coordinated = previous in ("and", "or") or (governor in ("and", "or") and words[index - 1][1][:2] == "AV")
    return "parallel_verbs" if is_coordinated else "finite_verb"
