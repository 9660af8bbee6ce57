"""Writes the examiner's Part 3 follow-up question from the learner's answer. No model runs, so it adds no delay."""

from collections.abc import Collection
from functools import cache

from lemminflect import getAllLemmas

from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import get_cefr_level, is_english_word
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.yaml_file import YamlFile
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

_REASON = PhraseMatcher(["(because|since|reason|that is why|due to|so|therefore)"])
_EXAMPLE = PhraseMatcher(["(for example|for instance|such as|my)"])
_VAGUE_NOUNS = {"thing", "way", "lot", "time", "kind", "year", "day", "other", "example", "reason", "one", "person"}
_PLURAL_NOUN_PRECEDERS = {
    "the", "their", "our", "my", "these", "those", "many", "some", "more", "most", "few", "several", "of", "for",
    "with", "from", "in", "about", "without",
}  # fmt: skip


def write_follow_up(question: str, answer: str, earlier_replies: Collection[str]) -> str | None:
    """Return a question that asks for what `answer` lacks: a reason, an example or the opposing view.

    It names a subject of `answer` where there is one. No question in `earlier_replies` is repeated.
    """
    text, subject = normalize_text(answer), find_subject(question, answer)
    probes = []
    if not _REASON.has_match(text):
        probes.append("Could you explain why that matters?" if subject else "Why do you say that?")
    if not _EXAMPLE.has_match(text):
        probes.append("Can you give me an example of what you mean?")
    if subject:
        probes += ["Could you say more about that?", "What might somebody who disagrees with you say?"]
    probe = next((probe for probe in probes if not any(probe in reply for reply in earlier_replies)), None)
    return f"You mentioned {subject}. {probe}" if probe and subject else probe


def find_subject(question: str, answer: str) -> str | None:
    """Return the least common noun that `answer` adds to `question`, in a form that can follow "You mentioned".

    Only a regular dictionary form is returned, so that the examiner never repeats a learner's error.
    """
    known_lemmas = {*map(lemmatize_word, normalize_text(question).split()), *_VAGUE_NOUNS}
    words, levels = normalize_text(answer).split(), {}
    for previous, word, following in zip(["", *words], words, [*words[1:], ""], strict=False):
        lemmas = getAllLemmas(word)
        if "NOUN" not in lemmas or not is_english_word(word) or known_lemmas & {word, *lemmas["NOUN"]}:
            continue
        is_noun_only, is_plural = lemmas.keys() == {"NOUN"}, word not in lemmas["NOUN"]
        # "Of" continues the phrase, and so may another noun, as in "the history teacher".
        is_head = following != "of" and (is_plural or "NOUN" not in getAllLemmas(following))
        if is_head and is_plural and lemmas["NOUN"][0] not in _load_uncountable_nouns():
            if is_noun_only or previous in _PLURAL_NOUN_PRECEDERS:
                levels[word] = get_cefr_level(word) or ""
        elif is_head and not is_plural and previous == "the" and "ADJ" not in lemmas:
            levels[f"the {word}"] = get_cefr_level(word) or ""
    return max(levels, key=levels.__getitem__, default=None)


@cache
def _load_uncountable_nouns() -> frozenset[str]:
    return frozenset(YamlFile(ASSETS_DIRECTORY / "grammar_words.yaml").data["uncountable"].split())
