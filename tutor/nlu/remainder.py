"""Classifies the clauses that no slot, goal or fact consumed: small talk, a farewell, a remark or a detour."""

import re
from dataclasses import dataclass, replace

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, Progress
from tutor.lexicon.pinyin import find_pinyin_names
from tutor.nlu import intents
from tutor.nlu.clauses import Clause, Stance
from tutor.nlu.entities.slot_values import SlotUpdate
from tutor.nlu.parser import AnalyzedLine
from tutor.nlu.scores import StatementScores
from tutor.nlu.statements import DialogueAct
from tutor.scene.common import get_stock_move, load_common_content
from tutor.scene.schema import Scene, Topic
from tutor.scene.slots import OrderSlot
from tutor.text.phrases import PhraseMatcher
from tutor.text.tokenizer import normalize_text

MIN_ACT_PROBABILITY = 0.5
MIN_OFF_TOPIC_SIMILARITY = 0.6
MIN_RELATED_SIMILARITY = 0.45
MIN_UNRELATED_PROBABILITY = 0.25
"""For a detour that is near no fact, and is about neither speaker."""
_PERSONAL_WORD = re.compile(r"(?i)\b(?:i|me|my|we|our|you|your|here|this)\b")
MIN_FOOD_SIMILARITY = 0.45
MIN_TONE_MARGIN = 0.6
MIN_REMARK_WORDS = 3
_REQUEST = re.compile(r"(?:can|could|will) you (?!(?:please )?(?:tell|explain|recommend|speak))")
_FALSE_START = PhraseMatcher(["(like|want|have|get|need|take|is|am|a|an|the|to)$", "(change|changed) * mind"])


@dataclass(frozen=True)
class Remainder:
    """The clauses of `line` that are not in `used_clauses`."""

    scene: Scene
    progress: Progress
    line: AnalyzedLine
    scores: StatementScores
    used_clauses: set[int]
    fact_similarity: float
    """The similarity of the line to the scene's nearest fact."""

    def complete_parse(self, parse: ParseResult, update: SlotUpdate) -> ParseResult:
        """Return `parse` extended with the remaining clauses, or a side request if the line does nothing else."""
        parts = self.line.parts
        answered = [name for name in parse.goals if name in self.scores or self.scene.goals[name].ask]
        has_answer = bool(parse.topics or parse.quotes or parse.stock_lines)
        is_understood = bool(parse.slots or answered or has_answer or parse.is_repair or parse.was_told)
        farewells = {index for index, part in enumerate(parts) if intents.has_intent_phrase("goodbye", [part])}
        remaining = [
            (index, part)
            for index, part in enumerate(parts)
            if index not in self.used_clauses | farewells and not _is_courtesy(part)
        ]
        small_talk = [] if has_answer else self._match_small_talk(is_understood, bool(parse.question))
        has_chatted = any(not topic.minor for topic in small_talk)
        if remaining and not is_understood and not has_chatted and (side_request := self._find_side_request(remaining)):
            return ParseResult(intent=side_request)
        # "See you tomorrow" in an answer is no wish to abandon the scene.
        is_leaving = bool(farewells) and not parse.slots and not parse.question
        is_leaving &= not answered or bool(self.scene.stages[self.progress.stage].ending)
        parse = replace(
            parse,
            topics=(*parse.topics, *small_talk),
            is_courtesy=bool(update.clause_indices) or all(map(_is_courtesy, parts)),
            is_leaving=is_leaving,
            needs_rephrasing=not is_understood and not has_chatted and self._has_act(DialogueAct.CLARIFY),
        )
        if parse.needs_rephrasing or has_chatted:
            return replace(parse, question="")
        if not has_answer and self._orders_unknown_item(remaining, parse):
            return replace(parse, question="", stock_lines=("not_sold",))
        if parse.question:
            words = normalize_text(parse.question)
            is_regulated = any(
                load_common_content().intents[name].phrases.has_match(words)
                for name in ("regulated", "price", "concession")
            )
            return replace(parse, fallback=self._choose_question_fallback(remaining), is_regulated=is_regulated)
        remarks = [] if has_answer else self._list_remarks(remaining, parse, answered)
        tone = self.scores[DialogueAct.GOOD_NEWS] - self.scores[DialogueAct.BAD_NEWS]
        return replace(
            parse,
            goals=parse.goals if is_understood else {},
            volunteered=_join_clauses(remarks),
            fallback="react" if abs(tone) < MIN_TONE_MARGIN else "glad" if tone > 0 else "sympathise",
        )

    def _has_act(self, act: DialogueAct) -> bool:
        return self.scores[act] >= MIN_ACT_PROBABILITY

    def _match_small_talk(self, is_understood: bool, has_question: bool) -> list[Topic]:
        """The first topic whose phrases match. In a line that has a reply already, only a question can match."""
        topics = (load_common_content().small_talk | self.scene.small_talk).values()
        parts = [
            part
            for part in self.line.parts
            if (part.stance is Stance.ASK if has_question else not is_understood or _is_courtesy(part))
        ]
        # "No, thanks" is not waiting for "You're welcome".
        is_declining = any(part.has_phrase(get_stock_move("no").phrases) for part in self.line.parts)
        matches = [topic for topic in topics if any(part.has_phrase(topic.phrases) for part in parts)]
        return sorted(
            (topic for topic in matches if not (topic.minor and is_declining)), key=lambda match: match.minor
        )[:1]

    def _find_side_request(self, remaining: list[tuple[int, Clause]]) -> Intent | None:
        rows = [self.line.similarities[0], *(self.line.similarities[index + 1] for index, _ in remaining)]
        side_request = next(filter(None, map(intents.match_by_similarity, rows)), None)
        # The embedding of a line with a Chinese name can be near that of a request for Chinese.
        if side_request and not (side_request is Intent.TRANSLATE and any(find_pinyin_names(self.line.text))):
            return side_request
        line_row = rows[0]
        is_far = line_row["intent", "off_topic"] >= max(MIN_OFF_TOPIC_SIMILARITY, *line_row.values())
        is_personal = line_row["intent", "off_topic"] < max(
            line_row["intent", "personal"], line_row["intent", "remark"]
        )
        is_unrelated = self.fact_similarity < MIN_RELATED_SIMILARITY and not _PERSONAL_WORD.search(self.line.text)
        threshold = MIN_UNRELATED_PROBABILITY if is_unrelated else MIN_ACT_PROBABILITY
        is_detour = self.scores[DialogueAct.OFF_TOPIC] >= threshold and not is_personal
        return Intent.OFF_TOPIC if is_far or is_detour else None

    def _orders_unknown_item(self, remaining: list[tuple[int, Clause]], parse: ParseResult) -> bool:
        if parse.slots or not any(isinstance(slot, OrderSlot) for slot in self.scene.slots.values()):
            return False
        rows = [self.line.similarities[index + 1] for index, part in remaining if part.is_request or parse.question]
        return any(row["intent", "food"] >= max(MIN_FOOD_SIMILARITY, *row.values()) for row in rows)

    def _choose_question_fallback(self, remaining: list[tuple[int, Clause]]) -> str:
        """The stock line for a question that the chat model does not answer."""
        if any(_REQUEST.match(part.core) for _, part in remaining):
            return "cannot"
        asking = [(self.line.similarities[index + 1], part) for index, part in remaining if part.stance is Stance.ASK]
        is_personal = any(
            re.search(r"\byour?\b", part.text) and row["intent", "personal"] > row["intent", "service"]
            for row, part in asking
        )
        return "dodge" if is_personal else "unknown"

    def _list_remarks(
        self, remaining: list[tuple[int, Clause]], parse: ParseResult, answered: list[str]
    ) -> list[Clause]:
        """The clauses to react to. An authored acknowledgement covers whatever was said on the way to its answer."""
        goals = self.scene.goals
        if (
            parse.is_repair
            or parse.was_told
            or any(goals[name].answers.get(parse.goals[name], goals[name]).say for name in answered)
        ):
            return []
        is_news = self._has_act(DialogueAct.GOOD_NEWS) or self._has_act(DialogueAct.BAD_NEWS)
        if any(goals[name].any_answer for name in answered):
            return [part for _, part in remaining]
        if (parse.slots or answered) and not is_news:
            return []
        remarks = [part for _, part in remaining if not part.has_phrase(_FALSE_START)]
        word_count = sum(len(part.core.split()) for part in remarks)
        return remarks if word_count >= MIN_REMARK_WORDS - any(not part.is_fragment for part in remarks) else []


def _is_courtesy(part: Clause) -> bool:
    moves = (get_stock_move(name).phrases for name in ("yes", "no", "hand_over", "thanks", "nothing_more"))
    return part.is_filler or any(
        len(part.words) - (end - start) <= 1 for move in moves for start, end in move.find_spans(part.text)
    )


def _join_clauses(remarks: list[Clause]) -> str:
    """The learner's own words: each clause that stands alone, or else its whole sentence."""
    return " ".join(dict.fromkeys(part.sentence if part.is_fragment else f"{part.as_written}." for part in remarks))
