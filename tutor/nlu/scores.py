"""The probabilities of a scene's statements for one line, computed on demand."""

from collections.abc import Iterable, Mapping

from tutor import metrics
from tutor.models.protocols import StatementScorer


class StatementScores:
    """Each distinct statement is scored at most once. A label that was not scored has probability 0."""

    def __init__(
        self,
        scorer: StatementScorer,
        statements: Mapping[str, str],
        question: str,
        line: str,
        *,
        is_calibrated: bool = False,
    ) -> None:
        """With `is_calibrated`, the scores are used as they are, without `tutor.nlu.calibration`."""
        self.is_calibrated = is_calibrated
        self._scorer, self._statements, self._question, self.line = scorer, statements, question, line
        self.probabilities: dict[str, float] = {}

    def __getitem__(self, label: str) -> float:
        return self.probabilities.get(label, 0.0)

    def __contains__(self, label: str) -> bool:
        """Whether the scene has a statement for `label`."""
        return label in self._statements

    def score_labels(self, labels: Iterable[str]) -> None:
        """Score those of `labels` that have a statement and no probability yet, in one call."""
        missing = [label for label in labels if label in self._statements and label not in self.probabilities]
        if texts := list(dict.fromkeys(self._statements[label] for label in missing)):
            with metrics.count_model_call("parser"):
                by_text = dict(zip(texts, self._scorer.score_statements(self._question, self.line, texts), strict=True))
            self.probabilities |= {label: by_text[self._statements[label]] for label in missing}

    def score_span(self, span: str, labels: Iterable[str], question: str | None = None) -> "StatementScores":
        """The scores of `labels` for `span`, such as one clause, in reply to the same or another `question`."""
        scores, question = self, question or self._question
        if (question, span) != (self._question, self.line):
            scores = StatementScores(self._scorer, self._statements, question, span, is_calibrated=self.is_calibrated)
        scores.score_labels(labels)
        return scores
