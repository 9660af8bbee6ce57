"""Makes correct sentences conversational, injects learner errors, and labels the edits that revert them."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.grammar import labels
from tutor.coach.grammar.labels import DELETE, KEEP
from tutor.coach.grammar.morphology import get_indefinite_articles, inflect_word, tag_words
from tutor.coach.grammar.sentence import parse_sentences

ERROR_RATES = (0.0, 0.04, 0.08, 0.14)
"""Probabilities of an error of weight 1. One is drawn per sentence, since errors cluster in weak writers' text."""

# By the correct word's part of speech: the label that restores it, and the weight of each wrong form.
_WRONG_FORMS = {
    "NN2": ("NNS", {"NN": 3.0}),
    "NN1": ("NN", {"NNS": 0.35}),
    "VVZ": ("VBZ", {"VB": 4.0, "VBG": 0.3}),
    "VVB": ("VB", {"VBZ": 0.6, "VBG": 0.4}),
    "VVD": ("VBD", {"VB": 1.0, "VBN": 0.5, "VBZ": 0.1}),
    "VVI": ("VB", {"VBG": 0.6, "VBD": 0.7, "VBZ": 0.5}),
    "VVG": ("VBG", {"VB": 3.0, "VBN": 0.3}),
    "VVN": ("VBN", {"VB": 3.0, "VBD": 1.0, "VBG": 0.5}),
    "AV0": ("RB", {"JJ": 2.0}),
    "AJ0": ("JJ", {"RB": 0.3}),
}
# By the correct word: the weight of each replacement, where "_" is a deletion.
_WRONG_WORDS = {
    "a": "_ 3 the .2", "an": "_ 3 the .2", "the": "_ 2 a .15",
    "in": "on 1 at .7 to .3 of .2 _ .6", "on": "in 1.5 at .6 of .2 to .2 _ .6", "at": "in 1.5 on .7 to .5 _ .8",
    "to": "_ 1.8 for .35 at .15 in .15 with .1", "for": "to .7 of .3 in .2 on .1 _ .8",
    "of": "_ .7 for .3 from .3 in .2 about .2 to .1", "with": "to .5 of .3 by .3 in .2 _ .6",
    "about": "_ .8 of .4 on .3 for .3 in .2", "from": "of .8 in .3 to .2 _ .5", "by": "with .8 in .4 from .4 for .3",
    "am": "_ 2 is .3 are .2 have .2", "'m": "_ 1", "is": "_ 1.2 are .7 be .1 does .1 has .1", "'re": "_ 1",
    "are": "_ 1.5 is 2 do .4 be .1 have .1", "was": "_ .4 were .7 did .1", "were": "was 2.5 _ .4",
    "be": "_ 2 is .4 are .2",
    "do": "_ 2 does .5 are .7", "does": "do 2.5 _ 2 is .8", "did": "_ 1.2 do .4 was .3 were .2", "been": "_ 1.5",
    "have": "has .7 _ .3", "has": "have 3 _ .3 is .2", "'ve": "_ .7", "will": "_ .3", "would": "_ .4",
    "don't": "doesn't .7 not .7 no .5", "doesn't": "don't 4 not .7 no .3 isn't .3",
    "didn't": "don't .5 not .5 wasn't .3",
    "isn't": "aren't .7 doesn't .5 don't .3", "aren't": "isn't 2 don't .7", "wasn't": "weren't 1 didn't .7",
    "weren't": "wasn't 2", "haven't": "hasn't .7 didn't .5 don't .5", "hasn't": "haven't 3", "not": "no .6",
    "this": "these .5", "these": "this 4", "that": "those .1 what .15 _ .05", "those": "that 3",
    "much": "many 1.5", "many": "much 2.5", "other": "another 1.5", "another": "other 3", "any": "no .2",
    "I": "_ .12 me .03", "me": "I .2 my .2", "my": "me .3 I .1", "you": "_ .12 your .1", "your": "you 1",
    "he": "him .1 his .1", "him": "he .5 his .3", "his": "he .4 him .4", "she": "her .2", "her": "she .5",
    "it": "_ 1.3", "they": "them .2 their .2", "them": "they .7 their .2", "their": "they .7 there .7 them .3",
    "we": "us .1", "us": "we .5", "our": "we .3 us .3", "who": "which .7", "which": "who .3 what .3",
    "what": "how .2", "how": "what .2", "there": "their .2", "too": "to 1", "than": "then 1.5 that 1.5 as .5",
    "as": "than .4",
}  # fmt: skip
_BASE_FORMS = {"an": "a", "'m": "am", "'re": "are", "'ve": "have"}
_PEOPLE = (
    "my brother,my mother,my friend,the teacher,this actor,my boss,our manager,my daughter,the singer,his wife,"
    "Li Wei,Anna,Carlos,Mr. Chen,Yuki,Harry Potter,Maria,David,Ahmed,Lucy,Jackie Chan,Tom,Taylor,Xiao Ming"
)
_OPENERS = "yes,yeah,no,ok,oh,well,sure,haha,hi,thanks,sorry,actually,wow,so,and,but,I think,maybe,cool,great,lol"
_CONJUNCTIONS = (", ", ", ", " ", " and ", ", and ", " but ", ", but ", " because ", ", so ")


class LabelledWord(NamedTuple):
    """A word, with the change label and the insertion label that correct it."""

    text: str
    change: str = KEEP
    insertion: str = KEEP


def generate_example(sentences: Sequence[str], index: int, rng: random.Random) -> list[LabelledWord]:
    """Return the labelled words of a conversational variant of `sentences[index]`, with random errors."""
    line = _make_conversational(sentences[index], rng.choice(sentences), rng)
    texts = [word.text for word in next(parse_sentences(line))]
    tags = tag_words(texts)
    if rng.random() < 0.07:
        texts, tags = _extract_fragment(texts, tags, rng)
        return [LabelledWord(text) for text in texts]
    if rng.random() < 0.3:
        texts = [text if text == "I" else text.lower() for text in texts]
    if rng.random() < 0.2:
        remaining_indices = [index for index, text in enumerate(texts) if text != ","]
        texts, tags = [texts[index] for index in remaining_indices], [tags[index] for index in remaining_indices]
    if texts[-1] == "?" and rng.random() < 0.1:
        texts[-1] = "."
    return inject_errors(texts, tags, rng.choice(ERROR_RATES), rng)


def _make_conversational(line: str, other_line: str, rng: random.Random) -> str:
    if rng.random() < 0.2 and len(line) + len(other_line) < 110 and not re.search(r"[.!?] ", other_line):
        line = other_line.rstrip(".!?") + rng.choice(_CONJUNCTIONS) + _lowercase_initial(line)
    if rng.random() < 0.15:
        line = rng.choice(_OPENERS.split(",")) + rng.choice((", ", " ")) + _lowercase_initial(line)
    if rng.random() < 0.4:
        line = re.sub(r"\b(It|That|What|He|She|There)'s(?! been| got)", r"\1 is", line).replace("I'm", "I am")
    # Vary the names, since the corpus mostly uses Tom and Mary.
    line = re.sub(r"\b(?:Tom|Mary)\b", lambda _: rng.choice(_PEOPLE.split(",")), line)
    return rng.choice([sentence for sentence in re.split(r"(?<=[a-z]{3}[.!?]) ", line) if re.search(r"\w", sentence)])


def _lowercase_initial(line: str) -> str:
    return line if re.match(r"I\b|Tom|Mary", line) else line[0].lower() + line[1:]


def _extract_fragment(texts: list[str], tags: list[str], rng: random.Random) -> tuple[list[str], list[str]]:
    """Return the words and tags of a phrase after the sentence's last verb, to simulate a short answer."""
    first_index_after_verbs = max((index + 1 for index, tag in enumerate(tags) if tag[0] == "V"), default=0)
    starts = [
        index for index in range(first_index_after_verbs, len(texts) - 1) if tags[index][:2] in ("AT", "PR", "AJ", "DP")
    ]
    start = rng.choice(starts or [0])
    return [*texts[start:-1], "." if start else texts[-1]], tags[start:]


def inject_errors(texts: list[str], tags: list[str], rate: float, rng: random.Random) -> list[LabelledWord]:
    result: list[LabelledWord] = []
    pending_insertion = KEEP
    for index, (text, tag) in enumerate(zip(texts, tags, strict=True)):
        previous_tag = tags[index - 1] if index else ""
        options = (
            []
            if pending_insertion
            else [*_list_replacement_errors(text, tag), *_list_insertion_errors(text, tag, previous_tag)]
        )
        random_value, outcome = rng.random(), [LabelledWord(text, insertion=pending_insertion)]
        for weight, replacement in options:
            random_value -= weight * rate
            if random_value < 0:
                outcome = replacement
                break
        pending_insertion = KEEP if outcome else _BASE_FORMS.get(text, text)
        result += outcome
    return result


def _list_replacement_errors(text: str, tag: str) -> Iterator[tuple[float, list[LabelledWord]]]:
    if text in _WRONG_WORDS:
        for replacement, weight in re.findall(r"(\S+) (\S+)", _WRONG_WORDS[text]):
            yield float(weight), [] if replacement == "_" else [LabelledWord(replacement, _BASE_FORMS.get(text, text))]
    elif tag == "POS" and text == "'s":
        yield 2.0, []
    elif text.islower():
        # "being", "having", "doing" and participial adjectives such as "tired" take the errors of lexical verbs.
        tag = f"VV{tag[2]}" if tag[:2] in ("VB", "VH", "VD") and tag[2] in "GN" else tag
        tag = {"ed": "VVN", "ng": "VVG"}.get(text[-2:], tag) if tag == "AJ0" else tag
        label, wrong_forms = _WRONG_FORMS.get(tag, (KEEP, {}))
        for form, weight in wrong_forms.items():
            replacement = inflect_word(text, form)
            if replacement and labels.apply_label(replacement, label) == (text,):
                yield weight, [LabelledWord(replacement, label)]


def _list_insertion_errors(text: str, tag: str, previous_tag: str) -> Iterator[tuple[float, list[LabelledWord]]]:
    weights_by_word: dict[str, float] = {}
    is_phrase_start = previous_tag[:2] in ("VV", "VB", "VH", "PR", "")
    if is_phrase_start and tag[:2] in ("NN", "NP", "AJ"):
        weights_by_word = {"the": 0.7, get_indefinite_articles(text)[0]: 0.5 if tag != "NP0" else 0.05}
    if previous_tag[:2] == "VV" and tag in ("AT0", "PNP", "DPS", "DT0", "AV0", "NN1"):
        weights_by_word |= {
            "to": 0.3,
            "for": 0.1,
            "about": 0.1,
            "with": 0.1,
            "of": 0.08,
            "in": 0.1,
            "at": 0.05,
            "on": 0.05,
        }
    if previous_tag in ("VM0", "PNP", "XX0") and tag in ("VVI", "VBI", "VHI", "VDI"):
        weights_by_word = {"to": 0.5, "be": 0.08}
    if previous_tag in ("PNP", "NN1", "NN2") and tag in ("VVB", "VVZ", "VVD"):
        weights_by_word = {"VVB": {"am": 0.3, "are": 0.2}, "VVZ": {"is": 0.5}, "VVD": {"was": 0.3}}[tag]
    if text in ("next", "last", "every", "this", "tomorrow", "yesterday", "today") and previous_tag[:2] in ("NN", "VV"):
        weights_by_word |= {"in": 0.5, "on": 0.3, "at": 0.3}
    for extra_word, weight in weights_by_word.items():
        yield weight, [LabelledWord(extra_word, DELETE), LabelledWord(text)]
