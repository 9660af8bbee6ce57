"""`tutor eval phonemes`: compares the phonemes that the voice receives with the dictionary's, without synthesis."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from tutor.evaluation.data.bundled_lines import BundledLine
from tutor.lexicon.phonemes import VOWELS, convert_to_arpabet, extract_consonants
from tutor.lexicon.pronunciations import Phones, get_pronunciations, load_cmudict
from tutor.lexicon.readings import find_pronounced_spans, find_word_phones
from tutor.models.scheduler import Scheduler
from tutor.models.tts.piper import Piper
from tutor.speech.synthesis import Speaker

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
# espeak joins some function words ("of the"), and splits a word with an inner capital.
_MAX_GROUP_SIZE = 3
# Vowels that British espeak and CMUdict write differently, such as those of "one", "year" and "carry".
_MERGED_VOWELS = {"AO": "AA", "AH": "AA", "ER": "AA", "IH": "IY", "EH": "AE", "UH": "UW"}


def evaluate_phonemes(voice: Piper, lines: Sequence[BundledLine], log: Callable[[str], None]) -> dict[str, float]:
    """Log each distinct (word, IPA) pair of `lines` that CMUdict lacks or contradicts, and return their counts."""
    pairs = count_word_phonemes(voice, lines)
    words_by_finding = defaultdict[str, set[str]](set)
    for (word, ipa), count in sorted(pairs.items()):
        if finding := compare_with_dictionary(word, ipa):
            words_by_finding[finding].add(word)
            log(f"{finding}: {word} /{ipa}/ ({count})")
    metrics: dict[str, float] = {"lines": len(lines), "words": len({word for word, _ in pairs})}
    return metrics | {finding: len(words) for finding, words in words_by_finding.items()}


def count_word_phonemes(voice: Piper, lines: Iterable[BundledLine]) -> Counter[tuple[str, str]]:
    """Count the (lower-case word, IPA) pairs of `lines`, as `voice` phonemizes each word in its clause."""
    speaker = Speaker(voice, Scheduler(), find_pronounced_spans)
    pairs = Counter[tuple[str, str]]()
    for line in lines:
        for clause, spans in speaker.annotate_clauses(line.text):
            ipa = re.sub(r"[.,!?;:]", " ", voice.phonemize_text(clause, spans, line.style))
            pairs.update(align_words(_WORD.findall(clause.lower()), ipa.split()))
    return pairs


def align_words(words: Sequence[str], ipa_words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pair `words` with `ipa_words`. Either side of a pair may be several words, joined by spaces."""
    while len(words) != len(ipa_words) and words and ipa_words:
        surplus = len(words) - len(ipa_words)
        sizes = range(1, min(abs(surplus) + 1, _MAX_GROUP_SIZE) + 1)
        groups = [(size, 1) if surplus > 0 else (1, size) for size in sizes]
        word_count, ipa_count = min(
            groups, key=lambda group: _compute_distance(" ".join(words[: group[0]]), " ".join(ipa_words[: group[1]]))
        )
        yield " ".join(words[:word_count]), " ".join(ipa_words[:ipa_count])
        words, ipa_words = words[word_count:], ipa_words[ipa_count:]
    if len(words) == len(ipa_words):
        yield from zip(words, ipa_words, strict=True)
    else:
        yield " ".join(words), " ".join(ipa_words)


def compare_with_dictionary(word: str, ipa: str) -> str | None:
    """Return how `ipa` differs from every accepted pronunciation of `word`, or None if it matches one."""
    phones = convert_to_arpabet(ipa)
    if (reading := find_word_phones(word)) and extract_consonants(phones) == extract_consonants(reading):
        return None
    if not all(part in load_cmudict() for part in re.split("[ -]", word)):
        return "not in the dictionary"
    variants = get_pronunciations(word)
    if extract_consonants(phones) not in map(extract_consonants, variants):
        return "other consonants"
    if word not in load_cmudict() or "ˈ" not in ipa:
        return None
    prefix, _, suffix = ipa.partition("ˈ")
    if _merge_vowels(convert_to_arpabet(suffix))[0] not in {
        phone for entry in variants for phone in _merge_vowels(entry)
    }:
        return "other stressed vowel"
    stress_index = sum(phone in VOWELS for phone in convert_to_arpabet(prefix))
    stress_patterns = (re.sub(r"\D", "", "".join(entry)) for entry in load_cmudict()[word])
    is_accepted = any(len(pattern) == 1 or pattern[stress_index:].startswith("1") for pattern in stress_patterns)
    return None if is_accepted else "other stress"


@lru_cache(maxsize=2**16)
def _compute_distance(word: str, ipa: str) -> int:
    phones = _merge_vowels(convert_to_arpabet(ipa))
    variants = map(_merge_vowels, get_pronunciations(word))
    return min((Levenshtein.distance(phones, variant) for variant in variants), default=len(phones))


def _merge_vowels(phones: Phones) -> Phones:
    return tuple(_MERGED_VOWELS.get(phone, phone) for phone in phones)
