"""Language model verification: a proposal passes if it raises the sentence's log-likelihood by more than its margin."""

from collections.abc import Callable, Sequence

from tutor.coach.grammar.proposal import Change, Proposal
from tutor.coach.grammar.sentence import add_spacing
from tutor.models.scheduler import Priority

MAX_CHANGE_COUNT = 8
MAX_MARGIN = 11.0
CERTAIN_MARGIN = -3.5
"""An uncontested proposal with a lower margin is accepted without running the language model."""
LOOKAHEAD_WORD_COUNT = 6
"""The number of words after a change that are scored. Later words are barely affected by it."""
TENSE_TYPES = ("past_tense", "present_perfect", "future", "unreal", "would_form")
"""These are scored to the end of the sentence, where the time expression often is."""

type Likelihood = Callable[[Sequence[str], Priority], list[float]]


def select_best_proposals(
    sentences: Sequence[tuple[Sequence[Proposal], Sequence[str]]], likelihood: Likelihood, priority: Priority
) -> list[Proposal | None]:
    """For each pair of proposals and words, return the proposal whose gain exceeds its margin by the most, or None.

    `likelihood` is called at most once, for all of `sentences`.
    """
    candidate_lists = [_select_candidates(proposals) for proposals, _ in sentences]
    line_pairs = [
        _build_line_pair(candidate, texts)
        for candidates, (_, texts) in zip(candidate_lists, sentences, strict=True)
        if not _is_first_certain(candidates)
        for candidate in candidates
    ]
    scores = likelihood([line for pair in line_pairs for line in pair], priority) if line_pairs else []
    gains = (after - before for before, after in zip(scores[::2], scores[1::2], strict=True))

    def select_best(candidates: Sequence[Proposal]) -> Proposal | None:
        if _is_first_certain(candidates):
            return candidates[0]
        surpluses = {candidate: next(gains) - candidate.margin for candidate in candidates}
        return max((key for key in surpluses if surpluses[key] > 0), key=surpluses.__getitem__, default=None)

    return list(map(select_best, candidate_lists))


def _select_candidates(proposals: Sequence[Proposal]) -> list[Proposal]:
    """Return the proposals to verify, by margin. Those of one change get the first's type and the lowest margin."""
    merged: dict[Change, Proposal] = {}
    for proposal in proposals:
        first = merged.get(proposal.change, proposal)
        merged[proposal.change] = first._replace(margin=min(first.margin, proposal.margin))
    return sorted(
        (candidate for candidate in merged.values() if candidate.margin < MAX_MARGIN),
        key=lambda candidate: candidate.margin,
    )[:MAX_CHANGE_COUNT]


def _is_first_certain(candidates: Sequence[Proposal]) -> bool:
    return (
        bool(candidates) and candidates[0].margin < CERTAIN_MARGIN and not _is_contested(candidates[0], candidates[1:])
    )


def _is_contested(proposal: Proposal, others: Sequence[Proposal]) -> bool:
    """Return whether one of `others` with a negative margin changes the same or an adjacent word."""
    start, end, _ = proposal.change
    return any(other.margin < 0 and other.change.start <= end and start <= other.change.end for other in others)


def _build_line_pair(proposal: Proposal, texts: Sequence[str]) -> tuple[str, str]:
    """Return the scored part of the words `texts`, without and with `proposal`."""
    change, error_type, _ = proposal
    context = texts if error_type in TENSE_TYPES else texts[: change.end + LOOKAHEAD_WORD_COUNT]
    return "".join(add_spacing(context)), "".join(add_spacing(change.apply_to(context)))
