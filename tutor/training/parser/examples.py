"""Turns a scene and its labelled turns into training examples: a premise, and statements labelled true or false."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tutor.dialogue.parse_result import format_fact_label
from tutor.evaluation.data.labelled_turns import LabelledTurn, read_labelled_turns
from tutor.models.protocols import Embedder
from tutor.nlu.clauses import split_clauses
from tutor.nlu.retrieval import FactIndex
from tutor.nlu.statements import (
    ACT_STATEMENTS,
    DialogueAct,
    build_statements,
    extract_context,
    format_answer_label,
)
from tutor.scene.schema import Scene
from tutor.scene.wording import LEVELS, PLACEHOLDER, Wording
from tutor.text.sentences import split_sentences
from tutor.text.tokenizer import normalize_text

RETRIEVED_FACT_COUNT = 7
FORMAT_1_SHARE = 0.12
"""The share of examples whose statements are built as for a scene without descriptions."""
SCENE_EXAMPLE_SHARE = 0.15
JOINED_SHARE = 0.1
MIN_STANDALONE_WORDS = 5
_NEWS_ACTS = frozenset([DialogueAct.GOOD_NEWS, DialogueAct.BAD_NEWS])


@dataclass(frozen=True)
class ParserExample:
    """A premise (`question` and `line`), with the truth value of each statement."""

    question: str
    line: str
    statements: dict[str, bool]


class ExampleSampler:
    """Draws a new question wording, negatives and surface form for each labelled turn of one scene."""

    def __init__(self, scene: Scene, embedder: Embedder) -> None:
        self._scene, self._statements = scene, build_statements(scene)
        self._goal_labels = [label for label in self._statements if label.partition(".")[0] in scene.goals]
        self.labelled_turns = [self._mask_ambiguous(turn) for turn in read_labelled_turns(scene.id)]
        self._answer_turns, self._fact_turns = list(self._read_answer_examples()), list(self._read_fact_examples())
        lines = [turn.line for turn in (*self.labelled_turns, *self._answer_turns, *self._fact_turns)]
        self._nearest_facts = _retrieve_facts(scene, lines, embedder)

    def sample_epoch(self, rng: random.Random) -> Iterator[ParserExample]:
        """Yield every labelled turn, a share of the scene's own examples, and turns joined to such examples."""
        for turn in self.labelled_turns:
            yield self.sample_example(turn, rng)
            if rng.random() < JOINED_SHARE:
                yield self.sample_example(self._join_example(turn, rng), rng)
        askable = [name for name, goal in self._scene.goals.items() if goal.ask]
        for turn in (*self._answer_turns, *self._fact_turns):
            if rng.random() < SCENE_EXAMPLE_SHARE:
                yield self.sample_example(replace(turn, goal=turn.goal or rng.choice(askable)), rng)

    def sample_example(self, turn: LabelledTurn, rng: random.Random) -> ParserExample:
        """Return an example for `turn`, with its true statements and a sample of false ones."""
        statements = self._statements
        if rng.random() < FORMAT_1_SHARE:
            statements = build_statements(self._scene, use_descriptions=False, example_index=rng.randrange(4))

        def sample_false(labels: Iterable[str], count: int) -> list[str]:
            false_labels = [
                label for label in labels if label in statements and label not in turn.labels | turn.arguable_labels
            ]
            return rng.sample(false_labels, min(count, len(false_labels)))

        met_goals, words = {turn.goal, *turn.labels}, normalize_text(turn.line)
        facts = list(map(format_fact_label, self._nearest_facts[turn.line]))
        choices = [label for label in statements if "=" in label]
        open_goals = [name for name, goal in self._scene.goals.items() if not goal.only_when_asked]
        labels = [
            *turn.labels,
            turn.goal,
            *sample_false(
                (label for label in self._goal_labels if "." in label and label.partition(".")[0] in met_goals), 2
            ),
            *sample_false(open_goals, 2),
            *sample_false(self._goal_labels, rng.randrange(2)),
            *sample_false(facts[:3], 2),
            *sample_false(facts[3:], 1),
            *sample_false(ACT_STATEMENTS, 2),
            *sample_false((label for label in choices if any(side in words for side in label.split("="))), 2),
            *sample_false(choices, rng.randrange(2)),
        ]
        true_texts = {statements.get(label) for label in turn.labels}
        return ParserExample(
            self._sample_question(turn.goal, rng),
            _perturb_line(turn.line, rng),
            {
                statements[label]: statements[label] in true_texts
                for label in sorted(labels)
                if label in statements and label not in turn.arguable_labels
            },
        )

    def _mask_ambiguous(self, turn: LabelledTurn) -> LabelledTurn:
        """News and questions are labelled only where no goal or fact covers them, so elsewhere they are unknown."""
        labels, arguable = set(turn.labels), set(turn.arguable_labels)
        has_fact = any(label.startswith("?") for label in (*labels, *arguable))
        if "?" in labels or (has_fact and "?" in turn.line):
            labels.add(DialogueAct.QUESTION)
        elif has_fact or "?" in turn.line:
            arguable.add(DialogueAct.QUESTION)
        if not labels & {*_NEWS_ACTS, "+info"} and len(turn.line.split()) > MIN_STANDALONE_WORDS:
            arguable |= _NEWS_ACTS
        return replace(turn, labels=frozenset(labels), arguable_labels=frozenset(arguable))

    def _read_answer_examples(self) -> Iterator[LabelledTurn]:
        """An answer's example rules out its siblings. Only a very short one also rules out the other goals."""
        for name, goal in self._scene.goals.items():
            other_goal_labels = [label for label in self._goal_labels if label.partition(".")[0] != name]
            for answer, move in goal.answers.items():
                for line in move.examples if goal.ask else ():
                    is_bare = re.fullmatch(r"(?i)(?:yes|no|okay|sure|sorry|maybe|fine)\b.{0,8}", line)
                    acts = {
                        DialogueAct.ACCEPT,
                        DialogueAct.REFUSE,
                        DialogueAct.UNSURE,
                        DialogueAct.CONDITION,
                        *_NEWS_ACTS,
                    }
                    facts = [DialogueAct.QUESTION, *map(format_fact_label, self._scene.facts)] * ("?" in line)
                    labels = frozenset([name, format_answer_label(name, answer)])
                    yield LabelledTurn(
                        name, line, labels, frozenset([*acts, *facts, *other_goal_labels * (not is_bare)])
                    )

    def _read_fact_examples(self) -> Iterator[LabelledTurn]:
        for name, fact in self._scene.facts.items():
            for line in fact.examples:
                is_question = line.endswith("?")
                labels = frozenset([format_fact_label(name), *[DialogueAct.QUESTION] * is_question])
                unknown = [] if is_question else [*self._goal_labels, *ACT_STATEMENTS]
                choices = [label for label in self._statements if "=" in label]
                yield LabelledTurn("", line, labels, frozenset([*unknown, *choices]))

    def _join_example(self, turn: LabelledTurn, rng: random.Random) -> LabelledTurn:
        """Return `turn` followed by a question, or by an answer to a goal that has not been asked."""
        candidates = [candidate for candidate in self._fact_turns if candidate.line.endswith("?")]
        unasked = [
            candidate
            for candidate in self._answer_turns
            if candidate.goal not in (turn.goal, *turn.labels)
            and not self._scene.goals[candidate.goal].only_when_asked
            and len(candidate.line.split()) > MIN_STANDALONE_WORDS
            and not re.match(r"(?i)(?:yes|no|that|it|this)\b", candidate.line)
        ]
        appended_turn = rng.choice(unasked if unasked and rng.random() < 0.4 else candidates)
        line, labels = f"{turn.line} {appended_turn.line}", turn.labels | appended_turn.labels
        self._nearest_facts[line] = [*self._nearest_facts[turn.line][:4], *self._nearest_facts[appended_turn.line][:4]]
        return LabelledTurn(turn.goal, line, labels, (turn.arguable_labels | appended_turn.arguable_labels) - labels)

    def _sample_question(self, goal_name: str, rng: random.Random) -> str:
        """Return a wording of the goal's question, sometimes after a fact or an acknowledgement as in a real reply."""

        def sample_line(wordings: list[Wording | None]) -> str:
            wording = rng.choice([candidate for candidate in wordings if candidate] or [self._scene.greeting])
            return PLACEHOLDER.sub("that", rng.choice(wording.list_lines(rng.choice(LEVELS))))

        goal = self._scene.goals[goal_name]
        greetings = [self._scene.greeting] * 2 * (goal_name == next(iter(self._scene.goals)))
        question = sample_line([goal.ask, goal.ask, goal.ask_briefly, goal.again, *greetings])
        if len(split_sentences(question)) == 1 and rng.random() < 0.7:
            moves = [
                move
                for other_goal in self._scene.goals.values()
                for move in other_goal.answers.values()
                if not move.keep_open
            ]
            reply_wordings = [*(move.say for move in moves), *(fact.say for fact in self._scene.facts.values())]
            question = f"{sample_line(reply_wordings)} {question}"
        return extract_context(question)


def _retrieve_facts(scene: Scene, lines: list[str], embedder: Embedder) -> dict[str, list[str]]:
    """Return the facts that the parser would score for each of `lines`. The false ones are hard negatives."""
    index = FactIndex(scene.facts, embedder.embed)
    texts_by_line = {
        line: [normalize_text(line), *(part.core for part in split_clauses(line) if not part.is_filler)]
        for line in lines
    }
    rows = {
        text: row
        for row, text in enumerate(dict.fromkeys(text for line_texts in texts_by_line.values() for text in line_texts))
    }
    vectors = embedder.embed(list(rows))
    return {
        line: [*index.rank_facts(line, vectors[[rows[text] for text in line_texts]])][:RETRIEVED_FACT_COUNT]
        for line, line_texts in texts_by_line.items()
    }


def _perturb_line(line: str, rng: random.Random) -> str:
    """Simulate hurried typing and recognition: lost case, lost punctuation or a lost short word."""
    random_value = rng.random()
    if random_value < 0.12:
        return re.sub(r"[,.?!]+(?= |$)", "", line).lower()
    if random_value < 0.18:
        return re.sub(r"[.?!]+ ", ", ", line)
    if random_value < 0.26:
        return re.sub(r" (?:a|an|the|is|to)(?= )", "", line, count=1)
    return line
