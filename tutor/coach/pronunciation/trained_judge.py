"""The default judge: the bundled phoneme heads and regressors, fitted to expert scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from tutor.coach.pronunciation.alignment import Alignment
from tutor.coach.pronunciation.contrasts import CONTRAST_WEIGHTS_PATH, ContrastClassifier, apply_contrasts
from tutor.coach.pronunciation.features import Acoustics, Evidence, extract_evidence
from tutor.coach.pronunciation.judge import (
    MAX_FLAGGED_PHONE_SCORE,
    MAX_FLAGGED_WORD_SCORE,
    Verdict,
    mask_weakest_phones,
)
from tutor.coach.pronunciation.networks import PhoneBatch, PhonemeHead, Ratings, ScoreRegressor, SubstitutionClassifier
from tutor.coach.pronunciation.recording import compute_loudness
from tutor.coach.pronunciation.substitutions import (
    mask_replaced_words,
    select_candidate_labels,
    select_confident_labels,
)
from tutor.lexicon.pronunciations import list_spoken_forms, load_cmudict
from tutor.models.encoders.speech_encoders import SpeechEncoders, split_windows
from tutor.models.protocols import Samples
from tutor.models.runtime.hardware import Hardware
from tutor.models.scheduler import Priority, Scheduler
from tutor.paths import ASSETS_DIRECTORY

HEAD_COUNT, ENSEMBLE_SIZE = 3, 6
_WRONG_PHONE_SCORE, _CERTAINLY_WRONG_PHONE_SCORE = 0.5, 0.15
_MAX_PHONE_FRAME_COUNT, _MIN_RATE_INTERVAL_COUNT, _TYPICAL_PHONE_RATE = 12, 8, 0.17
# In halting speech, a word is suspected if its error probability is within this margin of the threshold.
_SUSPECTED_MARGIN, _MAX_HALTING_TOTAL, _MAX_HALTING_RATE = 0.11, 0.75, 0.18


class EnsemblePrediction(NamedTuple):
    """The outputs of the regressors and substitution classifiers for one sentence."""

    ratings: Ratings
    substitution_logits: Tensor
    """Per phone, the log-odds that its candidate substitute was spoken."""


def predict_substitution_logits(
    classifier: SubstitutionClassifier, evidence: Evidence, label_log_probs: Tensor
) -> Tensor:
    """Return, per phone, the log-odds that its candidate substitute was spoken, or -99 if it has no candidate."""
    candidates = select_candidate_labels(evidence.gains, evidence.alignment)
    logits = classifier(SubstitutionClassifier.build_inputs(evidence, label_log_probs, candidates))
    return logits.where(torch.from_numpy(candidates != evidence.alignment.labels), -99)


def compute_phone_rate(alignment: Alignment) -> float:
    """Return the phones per frame of `alignment`, with pauses clipped to _MAX_PHONE_FRAME_COUNT."""
    intervals = np.diff(alignment.first).clip(max=_MAX_PHONE_FRAME_COUNT)
    return float(1 / intervals.mean()) if len(intervals) >= _MIN_RATE_INTERVAL_COUNT else _TYPICAL_PHONE_RATE


class ScoringEnsemble(nn.Module):
    """The regressors, the substitution classifiers, and the threshold at which each kind flags a word.

    Attribute names are keys in raters.safetensors.
    """

    least_doubt: Tensor
    least_odds: Tensor

    def __init__(self, regressors: Sequence[ScoreRegressor], classifiers: Sequence[SubstitutionClassifier]) -> None:
        super().__init__()
        self.raters, self.namers = nn.ModuleList(regressors), nn.ModuleList(classifiers)
        self.register_buffer("least_doubt", torch.zeros(()))
        self.register_buffer("least_odds", torch.zeros(()))
        self.weigh = nn.Linear(5, 1)

    def predict_error_probabilities(self, evidence: Evidence, ratings: Ratings) -> Tensor:
        """Return a value per word that is high if the word is likely mispronounced and a flag likely justified."""
        return self.weigh(build_error_features(evidence, ratings))[:, 0].sigmoid()

    def compute_verdict(
        self, evidence: Evidence, prediction: EnsemblePrediction, in_dictionary: Sequence[bool] = (True,)
    ) -> Verdict:
        """Return the scores and flags for `prediction`.

        A word that is not `in_dictionary` has guessed phones, so it is flagged only for a typical substitution.
        """
        alignment, ratings, phones = evidence.alignment, prediction.ratings, prediction.ratings.phones.numpy()
        # If the regressors are confident that the phone is wrong, a substitution needs only positive log-odds.
        is_confident = prediction.substitution_logits.numpy() > np.where(
            phones < _CERTAINLY_WRONG_PHONE_SCORE, 0, float(self.least_odds)
        )
        heard_labels = np.where(is_confident, select_candidate_labels(evidence.gains, alignment), alignment.labels)
        is_substituted = heard_labels != alignment.labels
        # Regardless of the speaker's fluency, a clearly replaced word is flagged if its mean error logit is positive.
        is_replaced = mask_replaced_words(evidence.gains, alignment) & (ratings.error_logits.mean(1) > 0).numpy()
        error_margins = (self.predict_error_probabilities(evidence, ratings) - self.least_doubt).numpy()
        is_bad = (error_margins > 0) | is_replaced
        in_bad_word = (is_bad & np.array(in_dictionary))[alignment.words]
        lacks_substitution = np.bincount(alignment.words, is_substituted)[alignment.words] == 0
        is_wrong = in_bad_word & (
            (phones < _WRONG_PHONE_SCORE) | (mask_weakest_phones(phones, alignment) & lacks_substitution)
        )
        heard_labels = np.where(
            is_wrong & ~is_substituted, select_confident_labels(evidence.gains, alignment), heard_labels
        )
        flagged = is_substituted | is_wrong
        is_suspected = (error_margins > -_SUSPECTED_MARGIN) & np.array(in_dictionary) & _is_halting(alignment, ratings)
        is_suspected &= np.bincount(alignment.words, flagged) == 0
        suspected = is_suspected[alignment.words] & mask_weakest_phones(phones, alignment)
        words = np.minimum(
            ratings.words.numpy(), np.where(np.bincount(alignment.words, flagged), MAX_FLAGGED_WORD_SCORE, 1)
        )
        phones = np.minimum(phones, np.where(flagged, MAX_FLAGGED_PHONE_SCORE, 1))
        total, accuracy, fluency, prosody = ratings.sentences[0].tolist()
        return Verdict(phones, heard_labels, flagged, words, total, accuracy, fluency, prosody, suspected)


def _is_halting(alignment: Alignment, ratings: Ratings) -> bool:
    """Return whether the speech is too slow and scores too low for a doubtful word to be a fluent reduction."""
    return float(ratings.sentences[0, 0]) < _MAX_HALTING_TOTAL and compute_phone_rate(alignment) < _MAX_HALTING_RATE


def build_error_features(evidence: Evidence, ratings: Ratings) -> Tensor:
    """Return each word's error logits and three indicators of fluency, as reductions are mistaken for errors."""
    fluency_features = [
        ratings.sentences[0, 0] - 0.7,
        5 * (compute_phone_rate(evidence.alignment) - _TYPICAL_PHONE_RATE),
        evidence.recognized_word_ratio - 0.5,
    ]
    return torch.cat(
        [ratings.error_logits, torch.tensor(fluency_features).float().expand(len(ratings.error_logits), 3) * 4], 1
    )


def save_weights(heads: Sequence[PhonemeHead], ensemble: ScoringEnsemble, output_directory: Path) -> None:
    """Write `heads` and `ensemble` to `output_directory` as half-precision safetensors files."""
    output_directory.mkdir(parents=True, exist_ok=True)
    for name, network in {"phoneme_heads": nn.ModuleList(heads), "raters": ensemble}.items():
        save_file(
            {key: value.half() for key, value in network.state_dict().items()}, output_directory / f"{name}.safetensors"
        )


class TrainedJudge:
    """A calibrated Judge that loads its networks from the directory `weights`."""

    calibrated = True
    stretch = 1

    def __init__(self, hardware: Hardware, scheduler: Scheduler, weights: Path = ASSETS_DIRECTORY) -> None:
        self._scheduler = scheduler
        self._heads = nn.ModuleList(PhonemeHead() for _ in range(HEAD_COUNT)).eval()
        self._heads.load_state_dict(load_file(weights / "phoneme_heads.safetensors"))
        self._regressors, self._classifiers = (
            [ScoreRegressor() for _ in range(ENSEMBLE_SIZE)],
            [SubstitutionClassifier() for _ in range(ENSEMBLE_SIZE)],
        )
        self._ensemble = ScoringEnsemble(self._regressors, self._classifiers).eval()
        self._ensemble.load_state_dict(load_file(weights / "raters.safetensors"))
        self._contrasts = ContrastClassifier()
        self._contrasts.load_state_dict(load_file(CONTRAST_WEIGHTS_PATH))
        self._encoders = SpeechEncoders(hardware, scheduler)

    @torch.inference_mode()
    def listen(self, samples: Samples, priority: Priority) -> Acoustics:
        heads, hidden, letters = [], [], []
        for window in split_windows(samples):
            frames = self._encoders(window, priority)
            with self._scheduler.acquire_slot(priority):
                heads.append(torch.stack([head(frames.hidden) for head in self._heads]))
            hidden.append(frames.hidden.bfloat16())
            letters.append(frames.letters)
        return Acoustics(
            torch.cat(heads, 1).numpy(), torch.cat(hidden), torch.cat(letters).numpy(), compute_loudness(samples)
        )

    @torch.inference_mode()
    def judge(self, acoustics: Acoustics, words: Sequence[str], alignment: Alignment, priority: Priority) -> Verdict:
        evidence = extract_evidence(acoustics, words, alignment)
        batch, predictions = PhoneBatch.from_evidence([evidence]), []
        for regressor, classifier in zip(self._regressors, self._classifiers, strict=True):
            with self._scheduler.acquire_slot(priority):
                ratings, label_log_probs = regressor(batch)
                predictions.append(
                    (*ratings, predict_substitution_logits(classifier, evidence, label_log_probs), label_log_probs)
                )
        *mean_ratings, substitution_logits, label_log_probs = (
            torch.stack(parts).mean(0) for parts in zip(*predictions, strict=True)
        )
        in_dictionary = [all(part in load_cmudict() for part in list_spoken_forms(word)[0]) for word in words]
        verdict = self._ensemble.compute_verdict(
            evidence, EnsemblePrediction(Ratings(*mean_ratings), substitution_logits), in_dictionary
        )
        if len(words) > 1:
            return verdict
        return apply_contrasts(verdict, self._contrasts.compute_margins(evidence, label_log_probs), alignment, words[0])
