"""The `TurnParser` of free talk: detects topic changes and questions, and ranks follow-up questions."""

import re

import numpy as np

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.memories import swap_pronouns
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import State
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.models.encoders.embedding_cache import embed_with_disk_cache
from tutor.models.protocols import Embedder
from tutor.nlu import intents
from tutor.nlu.clauses import Clause, Stance
from tutor.nlu.parser import AnalyzedLine
from tutor.scene.common import load_common_content
from tutor.scene.free_talk import ANY, CHOOSE, FreeTalk, get_subject, load_topics
from tutor.scene.schema import Topic
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_characters, normalize_text
from tutor.text.validation import validate_line

MAX_TOPIC_CHARACTERS, MIN_LONG_ANSWER_WORDS = 60, 15
MIN_FOLLOW_UP_SCORE = 0.92
NAMED_SUBJECT_BONUS, CURRENT_SUBJECT_BONUS = 0.1, 0.08
"""Added to a follow-up's similarity if the line names its subject, and if that is the current subject."""
MOOD_MISMATCH_PENALTY = 0.12
"""Subtracted per mismatch, because embeddings barely separate "I went", "I want to go" and "I never go"."""
_MOODS = [
    PhraseMatcher(["(want|would (like|love)|hope|wish|plan|going to|will|dream)"]),
    PhraseMatcher(["(not|never|hate|dislike|no time)"]),
    PhraseMatcher(["(was|were|went|did|ago|yesterday|last|used to|saw|(have|had) been)"]),
]
_ASKS_FOR_TOPIC = re.compile(
    r"\b(?:let'?s|let us|can we|could we|shall we|i'?d like to|i would like to|i want to|i wanna) "
    r"(?:talk|chat|speak) about ([^.,!?;]+)",
    re.IGNORECASE,
)
_WANTS_A_CHANGE = PhraseMatcher(
    [
        "(change|switch) (the|our|) (topic|subject)",
        "(another|different|new|other) (topic|subject)",
        "about something else",
    ]
)
_COMMON_SMALL_TALK = ("how_are_you", "meet_you", "your_name", "speak_chinese", "learning_english", "unwell", "birthday")
_PREFERENCE_QUESTION = PhraseMatcher(["^(and|so|) (what|which) * do you (like|love|enjoy|prefer)"])
_IS_FINE = PhraseMatcher(["^i am (fine|good|well|okay|great)"])
_AND_YOU = PhraseMatcher(["(and|how about|what about) (you|yours|yourself)$", "^you$"])


def normalize_topic(text: str) -> str:
    """Return the name of the listed topic that `text` matches, else `text` in the second person.

    Raises InputError if `text` is too long, not English or sensitive.
    """
    text = validate_line(text)
    if (
        len(text) > MAX_TOPIC_CHARACTERS
        or not re.fullmatch(r"[A-Za-zÀ-ÿ0-9][A-Za-zÀ-ÿ0-9 '&.,-]*", normalize_characters(text))
        or intents.detect_sensitive_content(text, [])
    ):
        raise InputError(
            gettext(
                "Name an everyday topic in a few English words, up to {limit} letters.", limit=MAX_TOPIC_CHARACTERS
            ),
        )
    words = normalize_text(text)
    for key, subject in load_topics().items():
        if words in (normalize_text(key), normalize_text(subject.name), normalize_text(subject.title.en)) or (
            0,
            len(words.split()),
        ) in subject.words.find_spans(words):
            return subject.name
    return swap_pronouns(normalize_characters(text).rstrip("."))


class FreeTalkParser:
    """Matches a line against the topics and follow-up questions of `scene`."""

    def __init__(self, scene: FreeTalk, embedder: Embedder) -> None:
        self._scene, self._embedder = scene, embedder
        follow_ups = {name: question.after for name, question in scene.questions.items() if question.after}
        self._names = list(follow_ups)
        self._offsets = np.cumsum([0, *map(len, follow_ups.values())])[:-1]
        lines = [normalize_text(line) for lines in follow_ups.values() for line in lines]
        self._vectors, self._moods = embed_with_disk_cache(embedder, lines), np.array(list(map(_detect_moods, lines)))

    def parse_turn(self, state: State, line: AnalyzedLine) -> ParseResult:
        text, parts = line.text, line.parts
        progress, words = state.progress, normalize_text(text)
        goals = self._match_goals(state, parts)
        if topic := self._find_requested_topic(state, text):
            return ParseResult(slots={"topic": topic}, goals=goals)
        if _WANTS_A_CHANGE.has_match(words):
            return ParseResult(slots={"topic": self._choose_new_topic(state)})
        if side_request := intents.match_if_brief(parts):
            return ParseResult(intent=side_request)
        if intents.has_intent_phrase("goodbye", parts[-2:]) and not parts[-1].sentence.endswith("?"):
            return ParseResult(is_leaving=True)
        named = [key for key, subject in load_topics().items() if subject.words.has_match(words)]
        current_subject = self._scene.find_subject(progress.slots.get("topic", ""))
        on_topic, pleasantry = progress.stage == "topic", self._match_pleasantry(parts)
        statements = [
            part
            for part in parts
            if part.stance is not Stance.ASK and not part.is_filler and not self._match_pleasantry([part])
        ]
        is_asking = parts[-1].stance is Stance.ASK if parts else False
        follow_ups = (
            self._rank_follow_ups(statements, named, current_subject)
            if statements and (named or on_topic) and not is_asking
            else []
        )
        has_moved = named and (current_subject not in named if on_topic else "topic" not in progress.slots)
        subject = named[0] if has_moved else current_subject
        return ParseResult(
            slots={"topic": load_topics()[subject].name} if has_moved else {},
            goals=goals,
            topics=pleasantry or self._find_answers(state, parts, subject),
            follow_ups=tuple(follow_ups),
            volunteered="" if pleasantry else text,
        )

    def _match_goals(self, state: State, parts: list[Clause]) -> dict[str, str]:
        agenda, progress = Agenda(self._scene, state), state.progress
        met = {
            progress.goal or "": True,
            "at_length": sum(len(part.words) for part in parts) >= MIN_LONG_ANSWER_WORDS,
            "ask_back": any(part.stance is Stance.ASK or part.has_phrase(_AND_YOU) for part in parts),
        }
        for name in ("explain", "illustrate"):
            met[name] = agenda.is_applicable(name, progress) and any(
                p.has_phrase(self._scene.goals[name].phrases) for p in parts
            )
        return {name: "" for name, is_met in met.items() if is_met}

    def _find_requested_topic(self, state: State, text: str) -> str:
        request = _ASKS_FOR_TOPIC.search(normalize_characters(text))
        is_answer = state.progress.goal == CHOOSE and len(text.split()) <= 4
        topic = re.sub(r"(?i)\b(?:please|instead|now|maybe|today)\b", "", request[1] if request else text * is_answer)
        if re.search(
            r"(?i)\b(?:something|anything|whatever|i|you|it|that|yes|no|not|ok|okay|sure|fine|good|thanks?|help|bye|goodbye|sorry|pardon|what|how|is|are)\b",
            topic,
        ):
            return ""
        try:
            return normalize_topic(topic.strip(" .,!?"))
        except InputError:
            return ""

    def _choose_new_topic(self, state: State) -> str:
        covered = {turn.progress.slots.get("topic") for turn in state.turns}
        remaining = [subject.name for subject in load_topics().values() if subject.name not in covered]
        return remaining[(state.seed + len(state.turns)) % len(remaining)]

    def _rank_follow_ups(self, statements: list[Clause], named: list[str], current_subject: str) -> list[str]:
        line = " ".join(part.text for part in statements)
        penalties = MOOD_MISMATCH_PENALTY * (self._moods != _detect_moods(line)).sum(1)
        similarities = np.maximum.reduceat(self._vectors @ self._embedder.embed([line])[0] - penalties, self._offsets)
        scores = {
            name: similarity
            + NAMED_SUBJECT_BONUS * (subject in named)
            + CURRENT_SUBJECT_BONUS * (subject in (current_subject, ANY))
            for name, similarity in zip(self._names, similarities.tolist(), strict=True)
            if (subject := get_subject(name)) in (*named, current_subject, ANY)
        }
        return sorted((name for name in scores if scores[name] >= MIN_FOLLOW_UP_SCORE), key=lambda name: -scores[name])[
            :3
        ]

    def _match_pleasantry(self, parts: list[Clause]) -> tuple[Topic, ...]:
        """The reply to a line that is only a greeting, thanks or agreement, and so has nothing to follow up."""
        minor = [topic for topic in self._scene.small_talk.values() if topic.minor]
        replies = [
            next((topic for topic in minor if part.has_phrase(topic.phrases) and len(part.words) <= 4), None)
            for part in parts
        ]
        return (
            (replies[0],)
            if replies and replies[0] and all(r or p.is_filler for r, p in zip(replies, parts, strict=True))
            else ()
        )

    def _find_answers(self, state: State, parts: list[Clause], subject: str) -> tuple[Topic, ...]:
        """Return the partner's authored answer to a question about herself, if there is one."""
        opinion = self._scene.subjects[subject].mine
        asks_for_opinion = any(part.has_phrase(_AND_YOU) or part.has_phrase(_PREFERENCE_QUESTION) for part in parts)
        small_talk = [
            *self._scene.small_talk.values(),
            *(load_common_content().small_talk[name] for name in _COMMON_SMALL_TALK),
        ]
        if (
            opinion
            and asks_for_opinion
            and state.progress.stage == "topic"
            and not any(p.has_phrase(_IS_FINE) for p in parts)
        ):
            return (Topic(say=opinion),)
        return tuple(
            topic for topic in small_talk if not topic.minor and any(part.has_phrase(topic.phrases) for part in parts)
        )[:1]


def _detect_moods(line: str) -> list[bool]:
    return [phrases.has_match(line) for phrases in _MOODS]
