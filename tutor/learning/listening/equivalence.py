"""Equivalence of written words in a dictation: readings, spelling variants and homophones."""

import re
from calendar import month_name
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, product

from tutor.coach.grammar.morphology import is_common_word
from tutor.coach.pronunciation.expected_words import list_token_readings
from tutor.coach.pronunciation.figure_readings import list_day_readings, list_figure_readings
from tutor.lexicon.numbers import NUMBER_WORDS
from tutor.lexicon.pronunciations import get_pronunciations, load_cmudict
from tutor.text.tokenizer import fold_text

type Words = tuple[str, ...]

_MAX_READING_COUNT = 64
_MONTH = re.compile("|".join(month_name[1:]), re.IGNORECASE)
_LETTER_OR_DIGIT_RUN = re.compile(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)*")
_CLITIC_EXPANSIONS = {
    "n't": ("not",), "'m": ("am",), "'re": ("are",), "'ve": ("have",), "'ll": ("will", "shall"),
    "'d": ("would", "had"), "'s": ("is", "has"),
}  # fmt: skip
_IRREGULAR_EXPANSIONS = {
    "can't": "can not", "cant": "can not", "won't": "will not", "wont": "will not", "shan't": "shall not",
    "let's": "let us", "lets": "let us", "gonna": "going to", "wanna": "want to", "gotta": "got to",
    "alright": "all right", "ok": "okay",
}  # fmt: skip
# Each rule reduces a British and an American spelling to one form, which is usually the American one.
_SPELLING_RULES = tuple(
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w\w)our", "or"),
        (r"(?<=\w\w[iy])s(?=e|ing|ation|abl)", "z"),
        (r"(?<=\w[btvgh])re(?=s?$|piece|fold)", "er"),
        (r"(?<=\w[btvgh])r(?=ed$|ing$)", "er"),
        (r"(?<=\w\w)ll(?=ed|ing|er|or|ous|ist|ment|ful|en)", "l"),
        (r"^(enro|fulfi|disti|insti|insta|appa|enthra)ll", r"\1l"),
        (r"(?<=[fct])ence", "ense"),
        (r"(?<!^sh)(?<!^t)(?<!^d)[ao]e(?=[^s]\w|st)", "e"),
        (r"(?<=\w\w)ogue(?=s?$)", "og"),
        (r"(?<=gra)mme(?=s?$)", "m"),
        (r"(?<=dg)e(?=ment)", ""),
        (r"(?<=m)oul(?=[dt])", "ol"),
        (r"sulph", "sulf"),
        (r"^sceptic", "skeptic"),
        (r"^enquir", "inquir"),
    )
)
# British stems that no rule covers, with their American spellings.
_IRREGULAR_STEMS = {
    "aeroplane": "airplane", "ageing": "aging", "aluminium": "aluminum", "artefact": "artifact", "burnt": "burned",
    "cheque": "check", "chilli": "chili", "cosi": "cozi", "cosy": "cozy", "draught": "draft", "dreamt": "dreamed",
    "gaol": "jail", "grey": "gray", "jewellery": "jewelry", "kerb": "curb", "learnt": "learned", "maths": "math",
    "manoeuvr": "maneuvr", "moustach": "mustach", "mum": "mom", "omelette": "omelet", "plough": "plow",
    "practis": "practic", "pyjama": "pajama", "smelt": "smelled", "specialit": "specialt", "spelt": "spelled",
    "spilt": "spilled", "spoilt": "spoiled", "storeys": "stories", "storey": "story", "tyre": "tire",
    "yoghurt": "yogurt",
}  # fmt: skip
_IRREGULAR_STEM = re.compile("|".join(_IRREGULAR_STEMS))
_MAX_AMBIGUOUS_LENGTH = 8
# Distinctions that CMUdict records and a listener cannot rely on: reduced vowels, and /r/ in a non-rhotic accent.
_PHONE_MERGERS = (
    (re.compile(r"\b(A[WY]\d) R\b(?! [AEIOU])"), r"\1 ER0"),
    (re.compile(r"\b(AO\d) R\b(?! [AEIOU])"), r"\1"),
    (re.compile(r"\bIH0|\bER0(?! [AEIOU])"), "AH0"),
    (re.compile(r"\d"), ""),
)


def list_readings(tokens: Sequence[str], index: int) -> set[Words]:
    """Return each lower-case word sequence that `tokens[index]` stands for, with figures and contractions expanded."""
    token = tokens[index]
    readings = set(list_token_readings(tokens, index))
    # The first day of a range, as in "12 to 16 December", is also read as an ordinal.
    if re.fullmatch(r"\d\d?", token) and any(map(_MONTH.match, tokens[index + 1 : index + 4])):
        readings.update(tuple(re.findall("[a-z]+", reading)) for reading in list_day_readings(int(token)))
    # A currency or percent sign is read as a word, so the digits alone are not a reading.
    if not (readings and re.search(r"[£$€¥%]|\d[.,]\d", token)):
        runs = map(_expand_run, _LETTER_OR_DIGIT_RUN.findall(fold_text(token)))
        readings.update(tuple(chain(*parts)) for parts in islice(product(*runs), _MAX_READING_COUNT))
    return readings - {()}


def _expand_run(run: str) -> list[Words]:
    if run.isdecimal():
        return [tuple(re.findall("[a-z]+", reading)) for reading in list_figure_readings(run)] or [(run,)]
    if run in _IRREGULAR_EXPANSIONS:
        return [(run,), tuple(_IRREGULAR_EXPANSIONS[run].split())]
    readings: list[Words] = [(run,)]
    for clitic, expansions in _CLITIC_EXPANSIONS.items():
        stem = run.removesuffix(clitic)
        if "'" not in run and not is_common_word(run):
            # A contraction without its apostrophe, such as "youre".
            stem = run.removesuffix(clitic.replace("'", ""))
            stem = stem if stem + clitic in load_cmudict() else run
        if stem and stem != run:
            readings += [(stem + clitic,), *((stem, expansion) for expansion in expansions)]
    return readings


def is_same_spelling(expected: str, typed: str) -> bool:
    """Return whether `typed` is `expected`, apart from apostrophes and British or American spelling."""
    if typed in (expected, expected.replace("'", "")):
        return True
    if _canonicalize_spelling(expected) != _canonicalize_spelling(typed):
        return False
    if len(expected) > _MAX_AMBIGUOUS_LENGTH or _IRREGULAR_STEM.match(expected) or _IRREGULAR_STEM.match(typed):
        return True
    # The rules also equate different short words, such as "filled" and "filed", or "well" and "we'll".
    vowels = [_list_stressed_vowels(word) for word in (expected, typed)]
    return not all(vowels) or bool(vowels[0] & vowels[1])


@lru_cache(maxsize=4096)
def _canonicalize_spelling(word: str) -> str:
    word = word.replace("'", "")
    if match := _IRREGULAR_STEM.match(word):
        word = _IRREGULAR_STEMS[match[0]] + word[match.end() :]
    for pattern, replacement in _SPELLING_RULES:
        word = pattern.sub(replacement, word)
    return word


def _list_stressed_vowels(word: str) -> set[str]:
    return {phone for phones in load_cmudict().get(word, []) for phone in phones if phone.endswith("1")}


@lru_cache(maxsize=4096)
def list_sound_keys(word: str, *, allows_unlisted: bool = False) -> frozenset[str]:
    """Return the keys that `word` shares with its homophones.

    A name or a misspelling has none, unless `allows_unlisted` is set.
    """
    if not (allows_unlisted or is_common_word(word) or word in NUMBER_WORDS or "'" in word or len(word) == 1):
        return frozenset()
    pronunciations: Sequence[Sequence[str]] = (
        load_cmudict().get(word) or get_pronunciations(word)[: int(allows_unlisted)]
    )
    # Weak forms are left out, because they would equate "are" with "or".
    strong_forms = [phones for phones in pronunciations if any(phone.endswith("1") for phone in phones)]
    return build_sound_keys(strong_forms or pronunciations)


def build_sound_keys(pronunciations: Iterable[Collection[str]]) -> frozenset[str]:
    """Return the key of each ARPAbet phone sequence in `pronunciations`."""
    keys = [" ".join(phones) for phones in pronunciations]
    for pattern, replacement in _PHONE_MERGERS:
        keys = [pattern.sub(replacement, key) for key in keys]
    return frozenset(filter(None, keys))
