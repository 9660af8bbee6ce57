"""Part-of-speech tagging of a line for word lookup. Tags are from the British National Corpus (CLAWS5)."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from HanTa.HanoverTagger import HanoverTagger
from lemminflect import getAllLemmas

from tutor.lexicon.lemmas import list_base_forms
from tutor.text.tokenizer import find_terms, fold_text, normalize_characters

_MAX_WORD_LENGTH = 24
_CLITIC = re.compile(r"(.+?)(n't|'s|'m|'re|'ve|'ll|'d)?", re.DOTALL)
_EXPANSIONS = {
    "n't": ("not",), "'m": ("am", "be"), "'re": ("are", "be"), "'ve": ("have",), "'ll": ("will",),
    "'d": ("would", "had"), "'s": ("is", "be", "has"), "ca": ("can",), "wo": ("will",), "sha": ("shall",),
}  # fmt: skip
_PARTS_BY_TAG_PREFIX = {"NN": "n", "NP": "n", "AJ": "a", "AV": "r", "VV": "v", "VB": "v", "VD": "v", "VH": "v"}
_SUBJECTS = {"i", "we", "they", "he", "she"}
_OBJECT_STARTS = {
    "the", "a", "an", "my", "your", "his", "our", "their", "me", "him", "us", "them", "it", "this", "some",
}  # fmt: skip


class TaggedWord(NamedTuple):
    """A word, clitic or punctuation mark of a line."""

    text: str
    """The lower-case text. A contraction is expanded."""
    tag: str
    forms: frozenset[str]
    """`text` and every word that it may be an inflection of."""
    term_index: int
    """The index in `find_terms(line)`, or -1 for punctuation."""
    is_clitic: bool = False

    @property
    def part(self) -> str:
        """The part of speech, as in `Sense.part`."""
        return _PARTS_BY_TAG_PREFIX.get(self.tag[:2], "p")


@cache
def load_tagger() -> Any:
    """Return HanTa's English tagger."""
    return HanoverTagger("morphmodel_en.pgz")


@lru_cache(maxsize=256)
def tag_line(line: str) -> tuple[TaggedWord, ...]:
    """Return the words of `line`, with a punctuation mark at both ends and wherever `line` has punctuation."""
    tokens = _split_line(line)
    if not tokens:
        return ()
    texts = [text for text, _ in tokens]
    tags = load_tagger().tag_sent([text[:_MAX_WORD_LENGTH] for text in texts], taglevel=0)
    words = [TaggedWord(".", "PUN", frozenset("."), -1)]
    for index, (text, term_index) in enumerate(tokens):
        tag = "PUN" if term_index < 0 else _correct_tag(tags[index], texts, index, words)
        text = fold_text(text)
        if text == "'s" and words[-1].text == "let":
            text, tag = "us", "PNP"
        forms = ("'s",) if tag == "POS" else _EXPANSIONS.get(text) or (text, *list_base_forms(text))
        words.append(TaggedWord(forms[0], tag, frozenset(forms), term_index, text.startswith("'")))
    return tuple(words)


def expand_contractions(text: str) -> list[str]:
    """Return the lower-case words of `text` as `tag_line` spells them: "can't" gives "can" and "not"."""
    words = (fold_text(word) for word, term_index in _split_line(text) if term_index >= 0)
    return [_EXPANSIONS.get(word, (word,))[0] for word in words]


def _split_line(line: str) -> list[tuple[str, int]]:
    """Return (text, term index) for each word and clitic of `line`, and ("." or ",", -1) for punctuation."""
    line, end = normalize_characters(line), 0
    tokens: list[tuple[str, int]] = []
    for term_index, term in enumerate(find_terms(line)):
        if tokens and (gap := line[end : term.start].strip(" '\"“”")):
            tokens.append(("," if gap == "," else ".", -1))
        match = _CLITIC.fullmatch(re.sub(r"(?i)^(ca)nnot$", r"\1n't", term.text))
        tokens += [(text, term_index) for text in (match.groups() if match else ()) if text]
        end = term.end
    return [*tokens, (".", -1)] if tokens else []


def _correct_tag(tag: str, texts: list[str], index: int, previous_words: list[TaggedWord]) -> str:
    """Return `tag`, or a correction where the neighbours exclude it. HanTa's corpus has few imperatives."""
    text, following = texts[index].lower(), texts[index + 1].lower()
    previous, before_previous = previous_words[-1], previous_words[max(len(previous_words) - 2, 0)]
    lemmas = getAllLemmas(text)
    if text.lstrip("$£€¥")[:1].isdigit():
        return "CRD"
    if text == "'s" and previous.tag.startswith(("PNP", "PNQ", "DT", "AV", "EX", "CJ")):
        return "VBZ"
    if tag[:2] in ("NN", "NP", "AJ") and "VERB" in lemmas:
        is_base_form = text in lemmas["VERB"]
        is_modal = previous.tag == "VM0" or (previous.text == "would" and previous.is_clitic)
        follows_modal = is_modal or (before_previous.tag == "VM0" and previous.tag in ("PNP", "XX0", "AV0"))
        is_imperative = previous.text in ("please", "not") and before_previous.tag in ("PUN", "VDB")
        has_object = following in _OBJECT_STARTS and (previous.tag == "PUN" or previous.text in ("to", "and", "you"))
        if is_base_form and (follows_modal or is_imperative or has_object or before_previous.text == "let"):
            return "VVB" if before_previous.text != "let" or previous.tag in ("PNP", "POS", "VBZ") else tag
        if previous.text in _SUBJECTS or (following in ("me", "him", "us", "them") and tag[0] == "N"):
            return "VVB" if is_base_form and len(lemmas["VERB"]) == 1 else "VVZ" if text.endswith("s") else "VVD"
    if tag[:2] == "VV" and "NOUN" in lemmas and previous.tag in ("AT0", "DPS") and previous.text != "her":
        return tag if text.endswith(("ed", "ing")) else "NN1"
    return tag
