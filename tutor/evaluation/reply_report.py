"""Tabulates labelled replies, with 95% Wilson confidence intervals."""

from collections.abc import Sequence

from scipy.stats import binomtest

from tutor.errors import InputError
from tutor.evaluation.data.labelled_turns import HELD_OUT_SCENES
from tutor.evaluation.labelling import ReplyLabel
from tutor.evaluation.play import PlayedTurn
from tutor.scene import free_talk

COLUMNS = ("turns", "apt", "flat", "wrong", "questions answered", "asks again", "unintended outcomes")


def format_reply_report(turns: Sequence[PlayedTurn], labels: Sequence[ReplyLabel]) -> str:
    """Return a Markdown table with a row for each group of `turns`. Raise InputError if a turn has no label."""
    labels_by_id = {label.id: label for label in labels}
    if unlabelled_ids := [turn.id for turn in turns if turn.id not in labels_by_id]:
        raise InputError(f"{len(unlabelled_ids)} of {len(turns)} turns have no label, such as {unlabelled_ids[0]!r}.")
    role_play = [turn for turn in turns if turn.scene != free_talk.ID]
    groups = {
        "role play": role_play,
        "training scenes": [turn for turn in role_play if turn.scene not in HELD_OUT_SCENES],
        "held-out scenes": [turn for turn in role_play if turn.scene in HELD_OUT_SCENES],
        "spoken": [turn for turn in turns if turn.is_spoken],
        "free talk": [turn for turn in turns if turn.scene == free_talk.ID],
    }
    rows = [["", *COLUMNS], ["---"] * (len(COLUMNS) + 1)]
    rows += [
        [name, *_format_cells([labels_by_id[turn.id] for turn in group_turns])]
        for name, group_turns in groups.items()
        if group_turns
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def format_share(outcomes: Sequence[bool]) -> str:
    """Return the share of `outcomes` that are true, with its confidence interval: "80% (49-94)"."""
    if not outcomes:
        return ""
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    return f"{sum(outcomes) / len(outcomes):.0%} ({100 * low:.0f}-{100 * high:.0f})"


def _format_cells(labels: list[ReplyLabel]) -> list[str]:
    return [
        str(len(labels)),
        *(format_share([label.quality == quality for label in labels]) for quality in ("apt", "flat", "wrong")),
        format_share([label.question == "answered" for label in labels if label.question != "none"]),
        format_share([label.asks_again for label in labels]),
        str(sum(label.unintended_outcome for label in labels)),
    ]
