"""Finds the learner's questions and objections, and the knowledge entries that answer them."""

import re
from dataclasses import dataclass
from functools import cached_property

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.parse_result import format_fact_label
from tutor.dialogue.state import Progress
from tutor.nlu.calibration import FACT_WEIGHTS, build_fact_features, predict_probability
from tutor.nlu.clauses import Clause, Stance
from tutor.nlu.retrieval import RetrievedFact
from tutor.nlu.scores import StatementScores
from tutor.nlu.statements import DialogueAct

FACT_CANDIDATE_COUNT = 10
MAX_FACTS = 2
MIN_FACT_PROBABILITY = 0.25
"""For a line that would otherwise get no authored reply to its question or remark."""
MIN_EXTRA_FACT_PROBABILITY = 0.6
"""For words that already have a reply, because they met a goal."""
MIN_UNASKED_FACT_PROBABILITY = 0.75
"""The same, in a line that asks nothing."""
MIN_RELATED_PROBABILITY = 0.1
MIN_QUESTION_PROBABILITY = 0.5
_INVERTED = re.compile(r"(?:can|could|may|would|will|shall|is it) ")


def extract_fact_features(candidates: dict[str, RetrievedFact], scores: StatementScores) -> dict[str, list[float]]:
    """The calibration features of `candidates`, whose statements must have been scored."""
    return build_fact_features(
        {name: scores[format_fact_label(name)] for name in candidates},
        {name: fact.similarity for name, fact in candidates.items()},
        is_question=scores[DialogueAct.QUESTION] >= MIN_QUESTION_PROBABILITY,
    )


@dataclass(frozen=True)
class QuestionMatcher:
    """Matches one line's questions against the retrieved `candidates`."""

    agenda: Agenda
    progress: Progress
    """With the line's goals and slots applied, because a fact's condition may depend on them."""
    parts: list[Clause]
    scores: StatementScores
    candidates: dict[str, RetrievedFact]

    @cached_property
    def probabilities(self) -> dict[str, float]:
        """The probability of each candidate whose condition is satisfied, highest first."""
        features = extract_fact_features(self.candidates, self.scores)
        by_name = {name: predict_probability(FACT_WEIGHTS, row) for name, row in features.items()}
        if self.scores.is_calibrated:
            by_name = {name: self.scores[format_fact_label(name)] for name in by_name}
        return {
            name: by_name[name] for name in sorted(filter(self._is_available, by_name), key=lambda name: -by_name[name])
        }

    def list_facts(self, min_probability: float) -> list[str]:
        """Return the available facts that reach `min_probability`, most probable first."""
        return [name for name, probability in self.probabilities.items() if probability >= min_probability]

    def list_question_spans(self, used_clauses: set[int]) -> list[str]:
        """Each question, from its first clause to the end of its sentence. `used_clauses` gave slot values."""
        if self.scores[DialogueAct.QUESTION] < MIN_QUESTION_PROBABILITY:
            return []
        spans: dict[str, list[str]] = {}
        for index, part in enumerate(self.parts):
            is_question = part.stance is Stance.ASK or _INVERTED.match(f"{part.core} ")
            if index not in used_clauses and not part.is_filler and (is_question or part.sentence in spans):
                spans.setdefault(part.sentence, []).append(part.as_written)
        if not spans and not used_clauses:
            return [part.sentence for part in self.parts if part.sentence.endswith("?")][-1:] or [self.scores.line]
        return [f"{', '.join(clauses)}?" for clauses in spans.values()][-MAX_FACTS:]

    def match_questions(self, spans: list[str], goal_labels: list[str]) -> tuple[list[str], str]:
        """The facts to say, and the last question if neither a fact nor a goal in `goal_labels` accounts for it."""
        by_phrase = [name for name in self.agenda.scene.facts if self._has_phrase(name) and self._is_available(name)]
        likely = self.list_facts(MIN_EXTRA_FACT_PROBABILITY)
        if not spans:
            facts = self.list_facts(MIN_UNASKED_FACT_PROBABILITY if goal_labels else MIN_FACT_PROBABILITY)
            return [name for name in facts[:1] if not self._was_said(name)] or by_phrase[:1], ""
        answers = [name for name in self.list_facts(MIN_FACT_PROBABILITY) if self.candidates[name].is_near_question]
        if answers and answers[0] in likely:
            return [answers[0], *(name for name in answers[1 : len(spans)] if name in likely)], ""
        if goal_labels and self._is_part_of_answer(spans[-1], goal_labels):
            return likely[:1], ""
        facts = (answers or by_phrase)[:1]
        return facts, "" if facts else spans[-1]

    def _is_part_of_answer(self, span: str, goal_labels: list[str]) -> bool:
        """Whether the question `span` is what met a goal, as in "Could I have five days?"."""
        if all(part.is_filler or part.as_written in span for part in self.parts):
            return True
        scores = self.scores.score_span(span, goal_labels)
        return any(scores[label] >= MIN_QUESTION_PROBABILITY for label in goal_labels)

    def _is_available(self, name: str) -> bool:
        fact, is_satisfied = self.agenda.scene.facts[name], self.agenda.is_satisfied
        return is_satisfied(fact.when, self.progress) and not (fact.unless and is_satisfied(fact.unless, self.progress))

    def _was_said(self, name: str) -> bool:
        replies = " ".join(turn.reply for turn in self.agenda.state.turns)
        return any(line in replies for line in self.agenda.scene.facts[name].say.list_lines(self.agenda.state.level))

    def _has_phrase(self, name: str) -> bool:
        """A fact without a description is also found by its author's phrases, in a question or a request."""
        fact = self.agenda.scene.facts[name]
        asking = (part for part in self.parts if part.stance is Stance.ASK or part.is_request or len(part.words) <= 3)
        return not fact.description and any(fact.phrases.has_match(part.text) for part in asking)
