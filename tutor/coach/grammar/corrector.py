"""Iterative correction: collect typed proposals, verify them with a language model, apply the best, and repeat."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain

from tutor.coach.grammar.classify import classify_change
from tutor.coach.grammar.disfluency import remove_disfluencies
from tutor.coach.grammar.draft import Draft
from tutor.coach.grammar.error_types import load_error_types
from tutor.coach.grammar.masked_prediction import MaskedPredictions
from tutor.coach.grammar.memoization import MemoizedLikelihood, MemoizedTagger, memoize_rewriter
from tutor.coach.grammar.morphology import is_known_word, load_word_lists
from tutor.coach.grammar.patterns import SentenceMatcher
from tutor.coach.grammar.proposal import Change, Proposal
from tutor.coach.grammar.result import Correction
from tutor.coach.grammar.rewriting import Rewriter, extract_changes
from tutor.coach.grammar.sentence import Word, add_spacing, parse_sentences
from tutor.coach.grammar.spelling import propose_respellings
from tutor.coach.grammar.tagging import MIN_PROPOSAL_LOG_ODDS, TaggerPrediction
from tutor.coach.grammar.verifier import Likelihood, select_best_proposals
from tutor.models.protocols import Tagger
from tutor.models.scheduler import Priority

MAX_EDIT_COUNT = 8
"""Per sentence."""
MAX_MARGIN_INCREASE = 4.0
"""Limits how far the tagger can raise a pattern's margin, since it knows only the errors that it was trained on."""
REWRITE_LOG_ODDS = 1.0
"""The log-odds assigned to a rewriter's change."""
OPTIONAL_WORD_PENALTY = 4.0
"""Where speakers omit words, only the tagger may insert "be" or a pronoun, with this much more margin."""
MAX_EXPECTED_ERRORS = 0.075
"""In an acceptable sentence, the weighted sum of the tagger's per-word error probabilities is below this."""
MAX_REFERENCE_ERRORS = 0.5
"""Limits the allowance for a reference sentence, so that one certain error is still unacceptable."""
MAX_CONTEXT_WORD_COUNT = 24
"""The tagger also reads the neighbouring sentences that fit in this many words on each side."""
MAX_WINDOW_WORD_COUNT = 96
"""In a longer text, the tagger's first pass reads windows of this many words instead of one sentence at a time."""


class Corrector:
    """Corrects text with patterns, `tagger` and `rewriters` as proposers, and `likelihood` as the verifier."""

    def __init__(self, likelihood: Likelihood, tagger: Tagger, rewriters: Sequence[Rewriter] = ()) -> None:
        self._likelihood, self._tagger, self._rewriters = likelihood, tagger, rewriters

    def memoize_models(self) -> "Corrector":
        """Return an equivalent corrector that runs each model once for each input. Its cache is unbounded."""
        rewriters = list(map(memoize_rewriter, self._rewriters))
        return Corrector(MemoizedLikelihood(self._likelihood), MemoizedTagger(self._tagger), rewriters)

    def correct_text(self, text: str, *, question: str = "", priority: Priority = Priority.FOLLOW_UP) -> Correction:
        """Return the correction of `text`. `question` is the line that the learner is answering, if any."""
        drafts = _create_drafts(text)
        windows = list(_split_windows(drafts))
        # A short text is corrected in order, so that each sentence's context is already corrected.
        for batch in [windows] if _is_long(drafts) else [[window] for window in windows]:
            self._correct_windows(drafts, batch, question, priority)
        return Correction(text, tuple(edit for draft in drafts for edit in draft.edits))

    def is_acceptable(
        self,
        text: str,
        *,
        context: str = "",
        reference: str = "",
        max_expected_errors: float = MAX_EXPECTED_ERRORS,
        priority: Priority = Priority.FOLLOW_UP,
    ) -> bool:
        """Return whether all of `text` is very probably correct English. This is stricter than having no edit.

        `context` is the preceding part of the same line. It can set the tense, and is not checked.
        `reference` is a correct sentence that `text` paraphrases. The errors that the tagger expects in it are false,
        and are added to `max_expected_errors`.
        """
        reference_errors = (self._count_expected_errors(draft, priority) for draft in _create_drafts(reference))
        max_expected_errors += min(max(reference_errors, default=0.0), MAX_REFERENCE_ERRORS)
        context_drafts, text_drafts = _create_drafts(context), _create_drafts(text)
        drafts = [*context_drafts, *text_drafts]
        for start, end in _split_windows(drafts, len(context_drafts)):
            matchers = [SentenceMatcher(draft.texts) for draft in drafts[start:end]]
            if any(map(_has_evident_error, drafts[start:end], matchers)):
                return False
            for prediction, matcher in zip(self._predict_labels(drafts, start, end, priority), matchers, strict=True):
                if prediction.count_expected_errors(matcher.is_protected) >= max_expected_errors:
                    return False
        return bool(text_drafts)

    def estimate_error_count(self, text: str, *, priority: Priority = Priority.FOLLOW_UP) -> float:
        """Return the number of errors that the tagger expects in `text`. It skips the verifier, so it is fast."""
        drafts = _create_drafts(text)
        error_count, start = 0.0, 0
        while start < len(drafts):
            end = start + max(1, len(_take_sentences(drafts[start:], MAX_WINDOW_WORD_COUNT)))
            predictions = self._predict_labels(drafts, start, end, priority)
            error_count += sum(float(prediction.error_probabilities.sum()) for prediction in predictions)
            start = end
        return error_count

    def _count_expected_errors(self, draft: Draft, priority: Priority) -> float:
        (prediction,) = self._predict_labels([draft], 0, 1, priority)
        return prediction.count_expected_errors(SentenceMatcher(draft.texts).is_protected)

    def _predict_labels(
        self, drafts: Sequence[Draft], start: int, end: int, priority: Priority
    ) -> list[TaggerPrediction]:
        """Return a prediction for each of `drafts[start:end]`, from one tagger pass over them and their context."""
        before = _take_sentences(reversed(drafts[:start]), MAX_CONTEXT_WORD_COUNT)[::-1]
        window = [draft.texts for draft in drafts[start:end]]
        after = _take_sentences(drafts[end:], MAX_CONTEXT_WORD_COUNT)
        logits = self._tagger.logits(add_spacing([*chain(*before, *window, *after)]), priority)
        offsets = accumulate(map(len, window), initial=sum(map(len, before)))
        return [
            TaggerPrediction(texts, logits[offset : offset + len(texts)])
            for texts, offset in zip(window, offsets, strict=False)
        ]

    def _correct_windows(
        self, drafts: Sequence[Draft], windows: Sequence[tuple[int, int]], question: str, priority: Priority
    ) -> None:
        """Edit the `drafts` in the index ranges `windows`. Each pass verifies all their proposals in one batch."""
        predictions = {
            index: prediction
            for start, end in windows
            if any(map(_is_editable, drafts[start:end]))
            for index, prediction in enumerate(self._predict_labels(drafts, start, end, priority), start)
            if _is_editable(drafts[index])
        }
        masked_predictions, rewrites = {}, {}
        for index, prediction in predictions.items():
            draft, masked_predictions[index] = drafts[index], MaskedPredictions(self._tagger, priority)
            masked_predictions[index].predict_words(draft.words, prediction.error_probabilities.tolist())
            rewrites[index] = [rewrite("".join(add_spacing(draft.texts)), priority) for rewrite in self._rewriters]
        indices = list(predictions)
        for pass_index in range(MAX_EDIT_COUNT):
            sentences = []
            for index in indices:
                if pass_index:
                    (predictions[index],) = self._predict_labels(drafts, index, index + 1, priority)
                draft = drafts[index]
                proposals = _collect_proposals(
                    draft, predictions[index], masked_predictions[index], rewrites[index], question
                )
                sentences.append((proposals, draft.texts))
            best_proposals = select_best_proposals(sentences, self._likelihood, priority)
            accepted = {index: best for index, best in zip(indices, best_proposals, strict=True) if best}
            for index, best in accepted.items():
                drafts[index].apply_proposal(best)
            indices = list(accepted)


def _collect_proposals(
    draft: Draft,
    tagger_prediction: TaggerPrediction,
    masked_predictions: MaskedPredictions,
    rewrites: Sequence[str],
    question: str,
) -> list[Proposal]:
    """Return every proposer's allowed proposals for the current words of `draft`."""
    texts = draft.texts
    matcher = SentenceMatcher(texts, question)
    model_changes = [
        *masked_predictions.propose_changes(draft.words),
        *((change, REWRITE_LOG_ODDS) for rewrite in rewrites for change in extract_changes(texts, rewrite)),
    ]
    pattern_proposals = list(matcher.iter_proposals())
    proposals = [
        *(_adjust_margin(proposal, tagger_prediction) for proposal in pattern_proposals),
        *propose_respellings(texts),
        *_build_tagger_proposals(tagger_prediction, pattern_proposals, texts, matcher),
        *(
            proposal
            for proposal in _build_typed_proposals(model_changes, texts)
            if not matcher.is_optional_insertion(proposal.change)
        ),
    ]
    return _filter_proposals(proposals, draft, matcher)


def _is_editable(draft: Draft) -> bool:
    return not all(word.is_frozen for word in draft.words)


def _is_long(drafts: Sequence[Draft]) -> bool:
    return sum(len(draft.words) for draft in drafts) > MAX_WINDOW_WORD_COUNT


def _create_drafts(text: str) -> list[Draft]:
    return [Draft(text, remove_disfluencies(words)) for words in parse_sentences(text)]


def _split_windows(drafts: Sequence[Draft], start: int = 0) -> Iterator[tuple[int, int]]:
    """Yield the index range of each window of `drafts[start:]`. In a short text, each sentence is a window."""
    is_long = _is_long(drafts[start:])
    while start < len(drafts):
        end = start + (max(1, len(_take_sentences(drafts[start:], MAX_WINDOW_WORD_COUNT))) if is_long else 1)
        yield start, end
        start = end


def _take_sentences(drafts: Iterable[Draft], max_word_count: int) -> list[list[str]]:
    """Return the words of the first `drafts`, up to `max_word_count` in total."""
    sentences: list[list[str]] = []
    for draft in drafts:
        if sum(map(len, sentences)) + len(draft.words) > max_word_count:
            break
        sentences.append(draft.texts)
    return sentences


def _has_evident_error(draft: Draft, matcher: SentenceMatcher) -> bool:
    """Return whether `draft` has a word that is not English, or matches a `sure` pattern."""
    proposals = _filter_proposals([*matcher.iter_proposals(), *propose_respellings(draft.texts)], draft, matcher)
    return any(map(_is_unknown_word, draft.words)) or any(proposal.margin < 0 for proposal in proposals)


def _is_unknown_word(word: Word) -> bool:
    if word.is_frozen:
        return any(
            character.isalpha() and character > "\N{LATIN SMALL LETTER Y WITH STROKE}" for character in word.text
        )
    return word.text.isalpha() and word.text != "I" and not is_known_word(word.text)


def _filter_proposals(proposals: Iterable[Proposal], draft: Draft, matcher: SentenceMatcher) -> list[Proposal]:
    def is_protected(proposal: Proposal) -> bool:
        # The verb after a collective noun is protected because either number is correct, but its tense can be wrong.
        follows_group = draft.texts[proposal.change.start - 1] in load_word_lists()["group"]
        return matcher.is_protected(proposal.change) and not (follows_group and proposal.type == "past_tense")

    return [proposal for proposal in proposals if draft.can_apply(proposal.change) and not is_protected(proposal)]


def _adjust_margin(proposal: Proposal, tagger_prediction: TaggerPrediction) -> Proposal:
    """Lower a pattern's margin if the tagger agrees with it. Raise an uncertain one's if the tagger disagrees."""
    log_odds = tagger_prediction.get_log_odds(proposal.change)
    if log_odds is None:
        return proposal
    max_increase = 0 if proposal.margin < 0 else MAX_MARGIN_INCREASE
    return proposal._replace(margin=proposal.margin - max(log_odds, -max_increase))


def _build_tagger_proposals(
    prediction: TaggerPrediction, pattern_proposals: Sequence[Proposal], texts: Sequence[str], matcher: SentenceMatcher
) -> Iterator[Proposal]:
    likely_changes = prediction.get_likely_changes()
    for change, error_type, margin in _build_typed_proposals(list(likely_changes.items()), texts):
        is_optional = matcher.is_optional_insertion(change)
        if is_optional and error_type not in ("missing_be", "missing_pronoun"):
            continue
        margins = [margin + OPTIONAL_WORD_PENALTY * is_optional]
        # A `sure` pattern proves that the word is wrong, but the tagger can know a better correction of it.
        for pattern in pattern_proposals:
            if pattern.margin < 0 and change.start < change.end and pattern.change[:2] == change[:2]:
                log_odds = prediction.get_log_odds(pattern.change)
                if log_odds is not None and log_odds < likely_changes[change]:
                    margins.append(pattern.margin - (likely_changes[change] - max(log_odds, MIN_PROPOSAL_LOG_ODDS)))
        yield Proposal(change, error_type, min(margins))


def _build_typed_proposals(changes: Sequence[tuple[Change, float]], texts: Sequence[str]) -> Iterator[Proposal]:
    for change, log_odds in changes:
        error_type = classify_change(texts, change)
        if error_type and (margin := load_error_types()[error_type].margin) is not None:
            yield Proposal(change, error_type, margin - log_odds)
