"""Times the weekly summary on long synthetic histories, without models: python benchmarks/weekly_summary.py"""

import random
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter

from tutor import Tutor
from tutor.coach.assessment import Assessment
from tutor.coach.grammar.result import Correction, Edit, Severity
from tutor.coach.pronunciation.result import PhoneScore, Pronunciation, WordScore
from tutor.coach.scoring import Scores
from tutor.learning.local_time import SECONDS_PER_DAY
from tutor.learning.skills import find_used_points
from tutor.learning.weekly.summary import build_weekly_summary
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.scene.wording import Text
from tutor.storage.database import Database
from tutor.storage.scope import open_scope
from tutor.storage.tables import conversations, turns

TURN_COUNT = 10
FLAGGED_PHONES = ("TH", "DH", "V", "Z")
NOW = 1_800_000_000


def build_assessment(text):
    """Return JSON in which 30% of lines have a grammar error, and `FLAGGED_PHONES` are mispronounced."""
    words = []
    for word in text.split():
        symbols = next(iter(get_pronunciations(word)), ())
        phones = tuple(PhoneScore(symbol, "", 90, symbol, 0, 1, symbol in FLAGGED_PHONES) for symbol in symbols)
        words.append(WordScore(word, 90, any(phone.flagged for phone in phones), phones))
    error_type, label = random.choice(["past_tense", "article_missing", "plural"]), Text(en="", zh="")
    edits = (Edit(0, 1, text[0], "a", error_type, Severity.NOTICEABLE, label, label),) * (random.random() < 0.3)
    assessment = Assessment(Correction(text, edits), Pronunciation(90, words=tuple(words)), True, ())
    return TypeAdapter(Assessment).dump_json(assessment).decode()


def insert_history(scope, assessments, conversation_count, daily_count):
    scores = asdict(Scores(80, 60, 70, 90, 75))
    for index in range(conversation_count):
        name, started = f"conversation-{index}", NOW - (index + 1) * SECONDS_PER_DAY / daily_count
        scope.insert_rows(
            conversations,
            {"id": name, "root_id": name, "scene": "cafe", "level": "B1", "started": started, "updated": started + 50}
            | {"version": 1, "header": "{}", "done": True, "taught": True, "lines": TURN_COUNT, "seconds": 40}
            | {"scores": scores, "observations": []},
        )
        rows = (
            {"conversation": name, "revision": revision, "turn_id": f"{name}/{revision}", "at": started + 5 * revision}
            # Only the recent assessments are read, and older ones would fill a gigabyte.
            | {"record": "{}", "assessment": random.choice(assessments) if index < 15 * daily_count else None}
            for revision in range(TURN_COUNT)
        )
        scope.insert_rows(turns, *rows)


def main(data_directory):
    tutor = Tutor(data_dir=data_directory)
    sets = (tutor.start_listening(scene, line_count=100) for scene in list(tutor.scenes)[:20])
    assessments = [build_assessment(line.text) for listening_set in sets for line in listening_set.lines]
    find_used_points("Load the tagger, as a server does at start-up.")
    for conversation_count, daily_count in ((100, 1), (1000, 10), (10_000, 10)):
        database = Database(f"sqlite:///{data_directory}/{conversation_count}-{daily_count}.db")
        with open_scope(database, "name:mei", create=True) as scope:
            insert_history(scope, assessments, conversation_count, daily_count)
        durations = []
        for _ in range(2):
            start = time.process_time()
            with open_scope(database, "name:mei") as scope:
                build_weekly_summary(scope, NOW, 0)
            durations.append(f"{1000 * (time.process_time() - start):.0f} ms")
        print(f"| {conversation_count:,} | {daily_count} | {' | '.join(durations)} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(directory))
