"""Measures how well overall scores rank learners, and how well IELTS relevance is judged, on model-written data."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import correlation, fmean
from typing import Literal

from tutor.api import Tutor
from tutor.conversation import Conversation
from tutor.scene.yaml_file import YamlFile

type Split = Literal["tuning", "held_out"]

DATA_DIRECTORY = Path(__file__).parent / "data"
LEVEL_RANKS = {"A2": 0, "B1": 1, "B2": 2, "C1": 3}


def play_graded_conversations(tutor: Tutor, split: Split) -> Iterator[tuple[str, Conversation]]:
    """Yield each conversation of `split`, played at B1, with the CEFR level at which its lines were written."""
    for scene_id, scripts in YamlFile(DATA_DIRECTORY / "graded_conversations.yaml").data[split].items():
        for level, lines in scripts.items():
            yield level, _play_script(tutor.start(scene_id), lines)


def evaluate_score_ranking(tutor: Tutor, split: Split) -> dict[str, float]:
    """Return the Spearman correlation of the overall score with the CEFR level, and each level's mean score."""
    pairs = [(level, talk.finish().scores.overall or 0) for level, talk in play_graded_conversations(tutor, split)]
    spearman = correlation([LEVEL_RANKS[level] for level, _ in pairs], [score for _, score in pairs], method="ranked")
    return {"Spearman": spearman} | {
        f"Mean at {name}": fmean(score for level, score in pairs if level == name) for name in LEVEL_RANKS
    }


def evaluate_ielts_relevance(tutor: Tutor, split: Split) -> dict[str, float]:
    """Return the fraction of answers judged relevant, for on-topic answers and for each kind of off-topic answer."""
    data, verdicts = YamlFile(DATA_DIRECTORY / "ielts_answers.yaml").data[split], defaultdict(list)
    topics, evasions = list(data["answers"]), data["evasions"]
    for topic_index, topic in enumerate(topics):
        talk = tutor.start("ielts", topic=topic)
        for goal_index, (goal, answer) in enumerate(data["answers"][topic].items()):
            state = talk.state.model_copy(update={"opening": talk.state.opening.copy_with(goal=goal)})
            offset = topic_index + goal_index
            for kind, line in {
                "On topic": answer,
                "Another topic": data["answers"][topics[(offset + 1) % len(topics)]][goal],
                "Evasion": evasions[offset % len(evasions)],
            }.items():
                verdicts[kind].append(goal in tutor.services.pipeline.parse_line(state, line).goals)
    return {kind: fmean(flags) for kind, flags in verdicts.items()}


def _play_script(talk: Conversation, lines: Mapping[str, str]) -> Conversation:
    """Answer each goal with its line, and confirm when asked to. A goal is tried at most four times."""
    attempt_counts: dict[str, int] = defaultdict(int)
    while not talk.done and (goal := talk.state.progress.goal or "") in lines and attempt_counts[goal] < 4:
        attempt_counts[goal] += 1
        talk.say("Yes." if talk.state.progress.checking is not None else lines[goal])
    return talk
