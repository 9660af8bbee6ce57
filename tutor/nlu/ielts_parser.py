"""The `TurnParser` of IELTS practice: checks an answer's relevance, and which cue card points it covers."""

import math
import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.state import Intent, Progress, State
from tutor.models.protocols import Embedder, StatementScorer
from tutor.nlu import intents
from tutor.nlu.parser import AnalyzedLine
from tutor.nlu.statements import ACT_STATEMENTS, DialogueAct
from tutor.scene.exam import FOLLOW_UP_SUFFIX, LONG_TURN, PREFIX, Exam, load_papers
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

QUESTION_WEIGHT, EXAMPLE_WEIGHT, OTHER_TOPIC_WEIGHT, OFF_TOPIC_WEIGHT, RELEVANCE_BIAS = 13.6, 11.1, -11.5, -1.13, -9.0
"""A logistic regression for relevance, fitted on the tuning split of evaluation/data/ielts_answers.yaml."""
MIN_OFF_TOPIC_LOGIT, MAX_OFF_TOPIC_LOGIT = -9.0, -3.0
MIN_POINT_SIMILARITY, MIN_PHRASE_POINT_SIMILARITY = 0.5, 0.25
_MAX_PASSAGE_WORDS = 40
_CLOSED_QUESTION = re.compile(r"(?:do|does|did|is|are|was|were|can|could|have|has|will|would|should) (?!.* or )")
_SHORT_ANSWER_WORDS = {
    "yes", "yeah", "no", "not", "never", "always", "sometimes", "often", "usually", "rarely", "really", "quite", "very",
    "much", "at", "all", "of", "course", "sure", "maybe", "probably", "definitely", "so", "think", "i", "we", "it",
    "they", "there", "do", "does", "did", "am", "is", "are", "was", "were", "can", "could", "have", "has", "will",
    "would", "should",
}  # fmt: skip


class IeltsParser:
    """Parses answers to the questions of one IELTS topic."""

    def __init__(self, exam: Exam, embedder: Embedder, scorer: StatementScorer) -> None:
        self._exam, self._embedder, self._scorer = exam, embedder, scorer
        own_topic = exam.id.removeprefix(PREFIX)
        self._other_questions = np.concatenate(
            [vectors for topic, vectors in _embed_questions(embedder).items() if topic != own_topic]
        )

    def parse_turn(self, state: State, line: AnalyzedLine) -> ParseResult:
        text, parts = line.text, line.parts
        if side_request := intents.match_if_brief(parts):
            return ParseResult(intent=side_request)
        if intents.is_brief(parts) and intents.has_intent_phrase("goodbye", parts):
            return ParseResult(intent=Intent.QUIT)
        name = state.progress.goal or ""
        passages = _split_passages(text) or [text]
        vectors = self._embedder.embed(passages)
        mean_vector = np.average(vectors, axis=0, weights=[len(passage) for passage in passages])
        if not self._is_relevant(state.progress, text, mean_vector / np.linalg.norm(mean_vector)):
            return ParseResult()
        covered = self._list_covered_points(passages, vectors) if name == LONG_TURN else []
        return ParseResult(goals=dict.fromkeys([name, *covered], ""))

    def _is_relevant(self, progress: Progress, answer: str, vector: NDArray[np.float32]) -> bool:
        """Whether `answer`, whose embedding is `vector`, responds to the open question of `progress`."""
        name = progress.goal or ""
        question, hint = self._exam.get_question(name), self._exam.goals[name].hint
        words = normalize_text(answer).split()
        if words and _SHORT_ANSWER_WORDS.issuperset(words):
            # A bare "Yes, I do" has no subject to compare, and answers only a yes/no question.
            return bool(_CLOSED_QUESTION.match(normalize_text(question))) and not name.endswith(FOLLOW_UP_SUFFIX)
        references = [question, hint.example if hint else question]
        if name.endswith(FOLLOW_UP_SUFFIX):
            references.append(progress.line)
        question_similarity, *example_similarities = self._embedder.embed(references) @ vector
        logit = (
            RELEVANCE_BIAS
            + QUESTION_WEIGHT * question_similarity
            + EXAMPLE_WEIGHT * max(example_similarities)
            + OTHER_TOPIC_WEIGHT * (self._other_questions @ vector).max()
        )
        # The cross-encoder delays the reply, so it runs only when its score can change the decision.
        worst, best = (logit + OFF_TOPIC_WEIGHT * bound for bound in (MAX_OFF_TOPIC_LOGIT, MIN_OFF_TOPIC_LOGIT))
        if worst >= 0 or best < 0:
            return bool(worst >= 0)
        (probability,) = self._scorer.score_statements(question, answer, [ACT_STATEMENTS[DialogueAct.OFF_TOPIC]])
        probability = min(max(probability, 1e-6), 0.5)
        return bool(logit + OFF_TOPIC_WEIGHT * math.log(probability / (1 - probability)) >= 0)

    def _list_covered_points(self, passages: list[str], vectors: NDArray[np.float32]) -> list[str]:
        covered = []
        for name, point in self._exam.points.items():
            similarity = (vectors @ self._embedder.embed([point.say, *point.examples]).T).max(1)
            thresholds = [
                MIN_PHRASE_POINT_SIMILARITY
                if point.phrases.has_match(normalize_text(passage))
                else MIN_POINT_SIMILARITY
                for passage in passages
            ]
            covered += [name] * bool((similarity >= thresholds).any())
        return covered


@lru_cache(maxsize=2)
def _embed_questions(embedder: Embedder) -> dict[str, NDArray[np.float32]]:
    """Return the embeddings of each topic's questions and cue card task."""
    return {
        topic: embedder.embed([*(question.ask for question in (*paper.part1, *paper.part3)), paper.card.task])
        for topic, paper in load_papers().items()
    }


def _split_passages(text: str) -> list[str]:
    """Return the sentences of `text`, split into at most `_MAX_PASSAGE_WORDS` words so that none is truncated."""
    words = [sentence.split() for sentence in split_sentences(text)]
    return [
        " ".join(sentence_words[start : start + _MAX_PASSAGE_WORDS])
        for sentence_words in words
        for start in range(0, len(sentence_words), _MAX_PASSAGE_WORDS)
    ]
