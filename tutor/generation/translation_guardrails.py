"""Checks that a machine translation keeps the numbers, names and negation of its source, and is safe to show."""

import re
from typing import Literal

from tutor.generation.rewording_guardrails import find_unsafe_words
from tutor.lexicon.chinese_names import load_name_index
from tutor.lexicon.levels import is_frequent_word
from tutor.lexicon.number_comparison import preserves_numbers
from tutor.nlu.dictionary import HAN
from tutor.nlu.entities.names import load_places
from tutor.nlu.intents import detect_sensitive_content
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import fold_text, normalize_characters, normalize_text

Violation = Literal["language", "length", "numbers", "names", "nouns", "negation", "question", "person", "unsafe"]

MIN_WORDS_PER_CHARACTER, MAX_WORDS_PER_CHARACTER, LENGTH_MARGIN_WORDS = 0.3, 1.3, 4
NAME_PREFIX_LENGTH = 4
"""Letters that two forms of a name share, as in "China" and "Chinese"."""
MIN_PLACE_POPULATION = 100_000
_FIRST_PERSON = frozenset(["i", "me", "my", "mine", "myself", "we", "us", "our"])
_EVERYDAY_WORDS = re.compile("drugs?|pills?|fat|drunk|(?:my|your) (?:own )?fault|deserved? to")
"""A character does not volunteer these, but a line about health or blame needs them."""

_ENGLISH_NEGATION = re.compile(r"\b(?:not|no|never|none|nothing|nobody|nowhere|neither|without)\b")
_ENGLISH_NEGATIVE_IDIOM = re.compile(
    r"\b(?:no (?:problem|worries|wonder|doubt|matter|way)|not (?:bad|at all|only|to worry|until)|never mind"
    r"|why (?:not|do not)|or not|if not|if you do not mind|can not wait|do not suppose|nothing but|no$"
    r"|no(?= thank| i\b| it\b| that\b| my\b| we\b| he\b| she\b| they\b| the\b| just\b| not\b)"
    r"|(?:is|are|was|were|do|does|did|has|have|will|would|can|could) not (?:it|you|they|we|he|she|there|that|i)\b)"
)
_ENGLISH_IMPLICIT_NEGATION = re.compile(
    r"\b(?:(?:un|dis|non|mis|in(?=[acdev])|im(?=p)|ir(?=r)|il(?=l))(?!der)\w{3,}|\w+less|hardly|barely|rarely|seldom"
    r"|n?or|either|free|out|off|too|less|fewer|few|little|only|under|below|short|lack\w*|fail\w*|forg[eo]t\w*|lost"
    r"|wrong|broken|down|stop\w*|quit|refus\w+|avoid\w*|doubt|hard|difficult|trouble|struggl\w+|bad|poor|ill|sick|mild"
    r"|new|first|yet|still|until|except|instead|rather|skip\w*|hold|gone|empty|dead|busy|wonder\w*|hate|left|late)\b"
)
_CHINESE_NEGATION = re.compile(r"[不没]|无[法需糖]|(?<![特分区告性类级差识个辨派离道])别(?![的人处墅])|未(?!来)|勿")
_CHINESE_NEGATIVE_IDIOM = re.compile(
    r"(\w)[不没]\1|不好意思|对不起|不客气|不用谢|不[错过少久仅但管然如断止妨禁得]|不一会|差不多|要不|怪不得|了不起|说不定|忍不住"
    r"|恨不得|舍不得|不舒服|不同(?!意)|不一样|不超过|不变|不见|不小心|不到|不耐烦|迫不及待|没(?:问题|关系|事|错|准|想到|了)"
    r"|(?<=[了过行好对])[不没]有?(?=[?。,!]|$)|(?<!\w)(?:不是?|没有?|不用了?|不了)(?=[,。!])|不是\w*吗|不知道?\w*(?:能否|是否|可否|吗|能不能|可不可以)"
)
_CHINESE_IMPLICIT_NEGATION = re.compile(
    r"[无非免否难缺戒拒只才仅忌禁]|去[冰掉糖]|算了|以[内下]|一般|还行|讨厌|卖[完光]|用完"
)

_QUESTION_OR_REQUEST = re.compile(
    r"[?吗呢么嘛哪几谁啥咋吧请帮想要来给能换让]|多[少久长大远]|是否|可否|可以|还是|如何|怎样|麻烦|(.)[不没]\1|(?:[不没]有?|(?<![\d一二两三四五六七八九十])点|一点)[。.]?$"
    r"|\b(?:can|could|may|do|is|are|what|when|where|how|why|which|want|please)\b",
    re.IGNORECASE | re.ASCII,
)
_INTRODUCED_NAME = re.compile(r"(?:我叫|名字[是叫]|名叫)(\w{2,3})(?!\w)|[我他她]姓(\w)")
_TITLED_SURNAME = re.compile(
    r"([王李张刘陈杨黄赵吴徐孙胡朱郭罗郑梁宋唐韩冯邓曹彭肖潘袁蔡蒋])(?=先生|女士|小姐|老师|教授|经理|医生)"
)
_CAPITALIZED_WORD = re.compile(r"(?<![A-Za-z'])[A-Z][A-Za-z]+")
_NON_NAMES = frozenset(["mr", "mrs", "ms", "dr", "ok", "march"])


def check_english(chinese: str, english: str) -> Violation | None:
    """Return the first violation in `english`, the translation of the Chinese or mixed line `chinese`, or None."""
    chinese, english = normalize_characters(chinese), normalize_characters(english)
    if not re.search(r"[A-Za-z\d]", english) or re.search(r"[^\sA-Za-zÀ-ÿ\d.,!?'\"£$€¥%°:;&/@+()–—-]", english):
        return "language"
    if violation := _check_pair(english, chinese):
        return violation
    if not _has_chinese_names(chinese, english):
        return "names"
    if not _preserves_question(english, chinese):
        return "question"
    words = set(normalize_text(english).split())
    # 帮我 and 给我 make a request, whose English has "you".
    if "我" in chinese and not re.search("[你您]|[帮给]我", chinese) and "you" in words and not words & _FIRST_PERSON:
        return "person"
    is_unsafe = any(not _EVERYDAY_WORDS.fullmatch(word.lower()) for word in find_unsafe_words(english))
    return "unsafe" if is_unsafe or detect_sensitive_content(english, []) else None


def check_chinese(english: str, chinese: str) -> Violation | None:
    """Return the first violation in `chinese`, the translation of `english`, or None."""
    chinese, english = normalize_characters(chinese), normalize_characters(english)
    if not HAN.search(chinese):
        return "language"
    if violation := _check_pair(english, chinese):
        return violation
    if not _has_english_names(english, chinese):
        return "names"
    return "unsafe" if detect_sensitive_content(chinese, []) else None


def remove_person_names(chinese: str) -> str:
    """Return `chinese` with a space for each introduction of a name, such as 我叫王雪梅."""
    surnames = load_name_index().surnames
    return _INTRODUCED_NAME.sub(lambda match: " " if (match[1] or match[2])[0] in surnames else match[0], chinese)


def _check_pair(english: str, chinese: str) -> Violation | None:
    """Return the first violation of the checks that are the same in both directions."""
    if not preserves_numbers(english, chinese):
        return "numbers"
    if not _preserves_negation(english, chinese):
        return "negation"
    word_count = len(english.split())
    character_count = len("".join(HAN.findall(chinese))) + 1.5 * len(re.findall(r"[A-Za-z\d]+", chinese))
    minimum, maximum = MIN_WORDS_PER_CHARACTER * character_count, MAX_WORDS_PER_CHARACTER * character_count
    return None if minimum - 1 <= word_count <= maximum + LENGTH_MARGIN_WORDS else "length"


def _preserves_negation(english: str, chinese: str) -> bool:
    """Return whether each text has an explicit or implicit negation for every explicit negation of the other."""
    clauses = [normalize_text(clause) for clause in re.split(r"[,.;!?]", english)]
    mixed_words = normalize_text(HAN.sub(" ", chinese))
    english_explicit = sum(
        len(_ENGLISH_NEGATION.findall(_ENGLISH_NEGATIVE_IDIOM.sub(" ", clause))) for clause in clauses
    )
    chinese_explicit = len(_CHINESE_NEGATION.findall(_CHINESE_NEGATIVE_IDIOM.sub(" ", chinese)))
    english_total = sum(
        len(pattern.findall(" ".join(clauses))) for pattern in (_ENGLISH_NEGATION, _ENGLISH_IMPLICIT_NEGATION)
    )
    # The 不 of a question such as 能不能 never negates.
    statements = re.sub(r"(\w)[不没]\1|不好意思|对不起", " ", chinese)
    chinese_total = sum(len(pattern.findall(statements)) for pattern in (_CHINESE_NEGATION, _CHINESE_IMPLICIT_NEGATION))
    # An opening "no" is often merged with a later negation, so it counts only if there is no other.
    english_explicit = english_explicit or clauses[0] in ("no", "no thanks", "no thank you")
    chinese_explicit = chinese_explicit or bool(re.match("(?:不是?|没有?|不用了?|不了)[,。!]", chinese))
    mixed_count = len(_ENGLISH_NEGATION.findall(mixed_words))
    return english_explicit <= chinese_total + mixed_count and chinese_explicit + mixed_count <= english_total


def _preserves_question(english: str, chinese: str) -> bool:
    """Return False if `english` answers a question of `chinese`, or asks one where `chinese` requests nothing."""
    if re.search(r"[吗?]\W*$", chinese):
        return bool(re.search(r"\?|\b(?:wonder\w*|know|ask|please)\b", english, re.IGNORECASE))
    return "?" not in english or bool(_QUESTION_OR_REQUEST.search(chinese))


def _has_chinese_names(chinese: str, english: str) -> bool:
    index, folded = load_name_index(), fold_text(english)
    letters, words = re.sub("[^a-z]", "", folded), re.findall("[a-z]+", folded)
    people = [*("".join(groups) for groups in _INTRODUCED_NAME.findall(chinese)), *_TITLED_SURNAME.findall(chinese)]
    characters = [character for name in people if name[0] in index.surnames for character in name]
    prefixes = {word[:NAME_PREFIX_LENGTH] for word in words}
    return (
        all(any(reading in letters for reading in index.readings.get(one, {""})) for one in characters)
        and all(name.lower() in words for name in _CAPITALIZED_WORD.findall(chinese) if _is_name(name))
        and all(
            prefixes & _list_name_prefixes(index.proper_names[name])
            for name in index.find_proper_names(re.sub("|".join(people) or "$", " ", chinese))
            if _is_major_place(index.english_forms.get(name, ""))
        )
    )


def _has_english_names(english: str, chinese: str) -> bool:
    """A name is kept in Latin letters, or has its dictionary form in Chinese."""
    index = load_name_index()
    translated = _list_name_prefixes(
        [one for name in index.find_proper_names(chinese) for one in index.proper_names[name]]
    )
    names = [
        match[0].lower()
        for sentence in split_sentences(english)
        for match in _CAPITALIZED_WORD.finditer(sentence)
        if match.start() > 0 and _is_name(match[0])
    ]
    return all(name in chinese.lower() or name[:NAME_PREFIX_LENGTH] in translated for name in names)


def _list_name_prefixes(names: list[str]) -> set[str]:
    return {word[:NAME_PREFIX_LENGTH] for name in names for word in re.findall("[a-z]+", fold_text(name))}


def _is_major_place(name: str) -> bool:
    """Many common phrases, such as 山上, are also the name of a small place."""
    return load_places().get(normalize_text(name), ("", 0))[1] >= MIN_PLACE_POPULATION


def _is_name(word: str) -> bool:
    """Return whether the capitalized `word` is a name, and not a title, a date, an acronym or a common word."""
    lower = word.lower()
    is_date = not preserves_numbers(lower, "")
    return not (word.isupper() or is_date or lower in _NON_NAMES or is_frequent_word(lower))
