"""Detects side requests and sensitive content."""

import re
from collections.abc import Sequence

from tutor.dialogue.state import Intent
from tutor.lexicon.levels import is_frequent_word
from tutor.nlu.clauses import Clause
from tutor.nlu.dictionary import HAN, merge_glossaries
from tutor.nlu.scene_index import Similarities
from tutor.scene.common import load_common_content
from tutor.scene.glossary import MAX_PHRASE_WORDS, Glossary, list_headword_candidates
from tutor.scene.schema import Scene
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import CHINESE_CHARACTER_RANGE, normalize_text

MIN_INTENT_SIMILARITY = 0.68
MAX_BRIEF_WORDS = 11
SENSITIVE_THRESHOLDS = {"self_harm": 0.66, "abuse": 0.78}
SIDE_REQUEST_INTENTS = (
    Intent.CHANGE_SCENE,
    Intent.QUIT,
    Intent.SLOWER,
    Intent.REPEAT,
    Intent.FRUSTRATED,
    Intent.TRANSLATE,
    Intent.HELP,
)
_WORD = r"(?:the word |the phrase |word |an? |the )?(?P<word>[a-z]+(?: [a-z]+){0,7}?)"
_ASKS_MEANING = [
    re.compile(pattern)
    for pattern in (
        rf"\bwhat do you mean (?:by )?{_WORD}(?: please)?$",
        rf"\b(?:meaning|definition) (?:of )?{_WORD}(?: is)?(?: please)?$",
        rf"\bwhat (?:is |does |do )?means? (?:of )?{_WORD}$",
        rf"\bwhat (?:does |do |is )?{_WORD} (?:means?|meaning)\b",
        rf"^{_WORD} (?:means?|is) what(?: meaning)?$",
        rf"^(?:please |can you |could you )?define {_WORD}(?: please| for me)?$",
        rf"\b(?:explain|not (?:know|understand)) (?:the |this )?word {_WORD}$",
        rf"^{_WORD} ?(?:是什么|什么意思|是啥)",
        rf"^(?:什么是|什么叫) ?{_WORD}$",
    )
]
_ASKS_WHAT = re.compile(
    rf"(?:\bwhat (?:exactly )?is|\bwhat are|\bexplain|\bnot understand|\bknow what) (?!the |my |your ){_WORD}"
    r"(?: is| exactly| please| to me)?$"
)
_SUBJECT_IS_HARD = PhraseMatcher(["(it|that) is ~(too) * (hard|difficult|frustrating) ~(* (english|speak|say))"])
_PRONOUNS = {"that", "this", "it", "that word", "this word", "you"}


def has_intent_phrase(name: str, clauses: Sequence[Clause]) -> bool:
    """Whether any of `clauses` has a non-negated phrase of the common intent `name`."""
    return any(clause.has_phrase(load_common_content().intents[name].phrases) for clause in clauses)


def detect_sensitive_content(text: str, scores: Sequence[Similarities]) -> str | None:
    """Return "self_harm", "abuse" or None, by phrase or by similarity in `scores`. Negation is ignored."""
    words, chinese = normalize_text(text), "".join(HAN.findall(text))
    for name, threshold in SENSITIVE_THRESHOLDS.items():
        phrases = load_common_content().intents[name].phrases
        if phrases.has_match(words) or any(pattern in chinese for pattern in phrases.patterns):
            return name
        if any(max(row.values()) == row["intent", name] >= threshold for row in scores):
            return name
    return None


def find_word_to_define(scene: Scene, clauses: Sequence[Clause], last_line: str) -> str | None:
    """Return the word whose definition is requested, "" if the word is unclear, or None if there is no request."""
    entries = merge_glossaries(scene)
    for clause in clauses:
        text = re.sub(
            rf"(?<=[a-z])(?=[{CHINESE_CHARACTER_RANGE}])|(?<=[{CHINESE_CHARACTER_RANGE}])(?=[a-z])", " ", clause.core
        )
        matches = filter(None, (pattern.search(text) for pattern in _ASKS_MEANING))
        match = next((match for match in matches if _is_definable(scene, match["word"])), None)
        if match and match["word"] not in _PRONOUNS:
            return match["word"]
        if match:
            # "What does that mean?" is about the hardest word just said, when one stands out.
            glossary_words = [word for word in entries if re.search(rf"\b{word}s?\b", normalize_text(last_line))]
            phrases = Glossary(scene).find_phrases(last_line)
            idioms = [found for found in phrases if found.meaning.means and len(found.term_indices) > 2]
            if idioms and all(map(is_frequent_word, " ".join(glossary_words).split())):
                return idioms[0].surface_form
            return max(
                glossary_words, key=lambda word: (not all(map(is_frequent_word, word.split())), len(word)), default=""
            )
        if (match := _ASKS_WHAT.search(text)) and match["word"] not in _PRONOUNS:
            word = match["word"]
            is_fact = any(fact.phrases.has_match(text) for fact in scene.facts.values())
            is_in_last_line = " " not in word and word in normalize_text(last_line).split()
            if (is_in_last_line and not is_fact) or any(form in entries for form in list_headword_candidates(word)):
                return word
    return None


def _is_definable(scene: Scene, text: str) -> bool:
    """Return whether `text` is short enough to be a term, or is a listed idiom."""
    return len(text.split()) <= MAX_PHRASE_WORDS or bool(Glossary(scene).resolve_term(text, "").meaning.zh)


def match_by_phrase(clauses: Sequence[Clause]) -> Intent | None:
    """Return the first side request whose phrase is in `clauses`.

    `CHANGE_SCENE` needs a brief line, because a long one that contains "the next lesson" is narrative.
    """
    possible = (intent for intent in SIDE_REQUEST_INTENTS if intent is not Intent.CHANGE_SCENE or is_brief(clauses))
    return next((intent for intent in possible if has_intent_phrase(intent.value, clauses)), None)


def is_brief(clauses: Sequence[Clause]) -> bool:
    """Whether `clauses` have at most `MAX_BRIEF_WORDS` words."""
    return sum(len(clause.words) for clause in clauses) <= MAX_BRIEF_WORDS


def match_if_brief(clauses: Sequence[Clause]) -> Intent | None:
    """As `match_by_phrase`, for a brief line only.

    In open conversation a long line is an answer, even if it contains "it was too hard".
    """
    side_request = match_by_phrase(clauses) if is_brief(clauses) else None
    if side_request is Intent.FRUSTRATED and not has_intent_phrase(
        side_request.value, [clause for clause in clauses if not clause.has_phrase(_SUBJECT_IS_HARD)]
    ):
        return None
    return side_request


def match_by_similarity(scores: Similarities) -> Intent | None:
    """Return the side request that has the highest of `scores`, if it reaches the threshold."""
    label = max(scores, key=scores.__getitem__)
    # Ending a conversation by mistake costs the most.
    threshold = MIN_INTENT_SIMILARITY + 0.1 * (label[1] in (Intent.QUIT, Intent.CHANGE_SCENE))
    return (
        Intent(label[1])
        if label[0] == "intent" and label[1] in SIDE_REQUEST_INTENTS and scores[label] >= threshold
        else None
    )
