"""`tutor eval lines`: says each bundled sentence in its own voice, and checks that it is transcribed as written."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import jiwer
import numpy as np

from tutor.api import Tutor
from tutor.evaluation.data.bundled_lines import BundledLine, list_bundled_lines
from tutor.lab.speech_evaluation import normalize_transcript, word_error_rate
from tutor.lexicon.levels import is_english_word
from tutor.lexicon.phonemes import VOWELS, extract_consonants
from tutor.lexicon.pronunciations import Phones, get_pronunciations, load_cmudict
from tutor.lexicon.readings import find_pronounced_spans, find_readings, find_word_phones
from tutor.scene.exam import PREFIX as EXAM_PREFIX
from tutor.scene.exam import load_papers
from tutor.speech.normalization import speakable
from tutor.speech.synthesis import Speaker
from tutor.text.tokenizer import find_terms, fold_text

# Synthesis is random, so a line fails only if every take does.
MAX_TAKES = 2
_PADDING_SECONDS = 0.2
# Whisper omits these, or spells them in several ways.
_FILLER = re.compile(r"\b(?:hm+|mm+|erm?|um|uh)\b", re.IGNORECASE)
_APOSTROPHE_S = re.compile(r"['’]s\b")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-z]\w*")


def list_all_lines(tutor: Tutor, scene_ids: Sequence[str] = ()) -> list[BundledLine]:
    """Return the sentences of `scene_ids`, by default of every scene, free talk and IELTS topic."""
    if scene_ids:
        return list_bundled_lines(tutor.start(scene_id).scene for scene_id in scene_ids)
    scene_ids = [*tutor.scenes, "free-talk", *(EXAM_PREFIX + topic for topic in load_papers())]
    return list_bundled_lines(tutor.scenes[scene_id] for scene_id in scene_ids)


def is_risky(text: str) -> bool:
    """Return whether the pronunciation of `text` depends on normalization or on context."""
    has_abbreviation = re.search(r"\b[A-Z]{2,}", text)
    is_rewritten = re.findall(r"\w+", text) != re.findall(r"\w+", speakable(text))
    return bool(has_abbreviation or is_rewritten or find_readings(text))


def list_rare_terms(text: str) -> set[str]:
    """Return the names of `text`, its words that CMUdict lacks, and the format of each figure, such as "£0.00"."""
    words = {fold_text(term.text).removesuffix("'s") for term in find_terms(text)}
    figures = re.findall(r"[£$€]?\d+(?:[.,:]\d+)*(?:%|\w+| [ap]m\b)?", text)
    return (
        {word for word in words if word.isascii() and word.isalpha() and word not in load_cmudict()}
        | {name for name in map(str.lower, _NAME.findall(text)) if not is_english_word(name)}
        | {re.sub(r"\d", "0", figure) for figure in figures}
    )


def select_covering_lines(lines: Sequence[BundledLine]) -> list[BundledLine]:
    """Return a greedy set cover of the rare terms of `lines`, taking the most new terms per character first."""
    terms_by_line = {line: list_rare_terms(line.text) for line in lines}
    selected = []
    while terms_by_line := {line: terms for line, terms in terms_by_line.items() if terms}:
        best_line, covered = max(terms_by_line.items(), key=lambda item: len(item[1]) / len(item[0].text))
        selected.append(best_line)
        terms_by_line = {line: terms - covered for line, terms in terms_by_line.items()}
    return selected


def list_mismatches(text: str, transcript: str) -> list[tuple[str, str]]:
    """Return each (expected, heard) run of words that differ in sound.

    Homophones, spacing, fillers and the recogniser's spelling of a name or a time do not count.
    """
    for clock_time in re.findall(r"\d+:\d\d", text):
        transcript = transcript.replace(clock_time.replace(":", "."), clock_time)
    text, transcript = _FILLER.sub("", text), _FILLER.sub("", transcript)
    names = _find_names(text)
    # Normalization expands or drops "'s", which hides that "camera's" and "cameras" are homophones.
    spellings = (text, transcript), (_APOSTROPHE_S.sub("s", text), _APOSTROPHE_S.sub("s", transcript))
    return min((_list_differing_runs(*spelling, names) for spelling in spellings), key=len)


def _list_differing_runs(text: str, transcript: str, names: dict[str, Phones]) -> list[tuple[str, str]]:
    expected, heard = (normalize_transcript(speakable(line)).split() for line in (text, transcript))
    if expected == heard:
        return []
    if not heard or not expected:
        return [(" ".join(expected), " ".join(heard))]
    runs: list[tuple[list[str], list[str]]] = [([], [])]
    next_words = []
    for chunk in jiwer.process_words(" ".join(expected), " ".join(heard)).alignments[0]:
        if chunk.type == "equal":
            next_words.append(expected[chunk.ref_start_idx])
            runs.append(([], []))
        else:
            runs[-1][0].extend(expected[chunk.ref_start_idx : chunk.ref_end_idx])
            runs[-1][1].extend(heard[chunk.hyp_start_idx : chunk.hyp_end_idx])
    pairs = ((" ".join(first), " ".join(second)) for first, second in runs)
    return [
        (first, second)
        for (first, second), next_word in zip(pairs, [*next_words, ""], strict=True)
        if not _are_homophones(first, second, next_word) and not _is_respelled_name(first, second, names)
    ]


def evaluate_round_trip(
    tutor: Tutor, lines: Sequence[BundledLine], results_path: Path, max_seconds: float, log: Callable[[str], None]
) -> dict[str, float]:
    """Transcribe the `lines` that `results_path` lacks, in a fixed random order, for up to `max_seconds`.

    Results are appended as JSON lines, so a later call resumes. Returns the metrics of all `lines` that have one.
    """
    transcripts_by_key = _read_results(results_path)
    lines_by_key = {_compute_key(tutor, line): line for line in lines}
    speaker = Speaker(tutor.models.voice, tutor.models.scheduler, find_pronounced_spans, cache_bytes=0)
    deadline = time.monotonic() + max_seconds
    with results_path.open("a", encoding="utf-8") as results:
        # A run that was killed may have left its last record unterminated.
        results.write("\n")
        for key in sorted(lines_by_key.keys() - transcripts_by_key.keys()):
            if time.monotonic() >= deadline:
                break
            line = lines_by_key[key]
            transcripts_by_key[key] = _transcribe_takes(tutor, speaker, line)
            record = {"key": key, "scene": line.scene_id, "text": line.text, "transcripts": transcripts_by_key[key]}
            print(json.dumps(record, ensure_ascii=False), file=results, flush=True)
    finished = [(line, transcripts_by_key[key]) for key, line in lines_by_key.items() if key in transcripts_by_key]
    failures = [(line, takes) for line, takes in finished if list_mismatches(line.text, takes[-1])]
    for line, takes in failures:
        log(f"{line.scene_id}: {line.text} -> {' | '.join(takes)}")
    metrics: dict[str, float] = {"lines": len(lines_by_key), "transcribed": len(finished)}
    if finished:
        metrics |= {
            "right on the first take": float(np.mean([len(takes) == 1 for _, takes in finished])),
            "wrong on every take": len(failures),
            "word error rate, first take": word_error_rate(
                [speakable(line.text) for line, _ in finished], [speakable(takes[0]) for _, takes in finished]
            ),
        }
    return metrics


def _transcribe_takes(tutor: Tutor, speaker: Speaker, line: BundledLine) -> list[str]:
    transcripts: list[str] = []
    while len(transcripts) < MAX_TAKES and (not transcripts or list_mismatches(line.text, transcripts[-1])):
        sounds = list(speaker.synthesize_clauses(line.text, line.style))
        if not sounds:
            return [""] * MAX_TAKES
        rate, samples = sounds[0][0], np.concatenate([samples for _, samples in sounds])
        transcripts.append(tutor.transcribe((rate, np.pad(samples, int(_PADDING_SECONDS * rate)))).text)
    return transcripts


def _are_homophones(first: str, second: str, next_word: str) -> bool:
    if first.replace(" ", "") == second.replace(" ", ""):
        return True
    return bool(first and second) and not _list_connected_forms(first, next_word).isdisjoint(
        _list_connected_forms(second, next_word)
    )


def _list_connected_forms(words: str, next_word: str) -> set[Phones]:
    """Return the phones of `words` and the onset of `next_word`, a doubled phone said once, as in "spiced tea"."""
    onset = next(iter(get_pronunciations(next_word)), ())[:1]
    return {tuple(phone for phone, _ in groupby(phones + onset)) for phones in get_pronunciations(words)}


def _find_names(text: str) -> dict[str, Phones]:
    """Return the names of `text` in lower case, each with its phones if the voice is given them."""
    return {name.lower(): find_word_phones(name, text) for name in _NAME.findall(text)}


def _is_respelled_name(expected: str, heard: str, names: dict[str, Phones]) -> bool:
    """Return whether `expected` is one of `names`, and `heard` has its consonants and its syllable count."""
    if expected not in names:
        return False

    def get_outline(phones: Phones) -> tuple[Phones, int]:
        return extract_consonants(phones), sum(phone[:2] in VOWELS for phone in phones)

    spoken = [names[expected]] if names[expected] else get_pronunciations(expected)
    return not set(map(get_outline, spoken)).isdisjoint(map(get_outline, get_pronunciations(heard)))


def _compute_key(tutor: Tutor, line: BundledLine) -> str:
    """Return a digest of all that determines the result, so that a line runs again when its spoken form changes."""
    spoken = speakable(line.text)
    inputs = [tutor.settings.voice, tutor.settings.asr, asdict(line.style), spoken, find_pronounced_spans(spoken)]
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:16]


def _read_results(path: Path) -> dict[str, list[str]]:
    rows = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {record["key"]: record["transcripts"] for record in map(json.loads, filter(_is_complete, rows))}


def _is_complete(row: str) -> bool:
    return row.endswith('"]}')
