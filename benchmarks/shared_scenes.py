"""Times the gallery and the lists of shared scenes: `python benchmarks/shared_scenes.py [OFFER_COUNT]`.

It loads no model, and uses a temporary SQLite database.
"""

import statistics
import sys
import tempfile
import time
import timeit

from tutor import Tutor
from tutor.storage.database import Database
from tutor.storage.offers.tables import scene_votes
from tutor.storage.scope import open_scope
from tutor.ui.shared.templating import render_template

AUTHOR_COUNT = 20
SCENE_YAML = """\
title: {en: Kiosk NUMBER, zh: 报亭}
brief: {en: Buy a newspaper and ask the way to the station., zh: 买一份报纸。}
character: {name: Omar, title: {en: Vendor, zh: 摊主}, role: a vendor, manner: cheerful}
greeting: Good morning!
stages:
  buy:
    ending: Enjoy your paper.
    goals:
      paper: {ask: "Anything for you?", examples: ["A newspaper, please."]}
"""


def insert_votes(tutor: Tutor, offer_ids: list[str]) -> None:
    """Give each offer a vote from each of `AUTHOR_COUNT` other learners."""
    database = Database(f"sqlite:///{tutor.settings.data_dir / 'learners.db'}")
    for number in range(AUTHOR_COUNT):
        rows = [
            {"offer": offer_id, "liked": index % 23 > number, "at": 0.0} for index, offer_id in enumerate(offer_ids)
        ]
        with open_scope(database, f"name:voter {number}", create=True) as scope:
            scope.insert_rows(scene_votes, *rows)
    database.close_connections()


def print_timings(tutor: Tutor, status: str) -> None:
    """Print the median CPU time of five runs of each read."""
    visitor = tutor.learner("voter 0").shared_scenes
    reads = {
        "gallery cards, rendered": lambda: render_template("talk/admitted_cards.html", offers=visitor.list_gallery()),
        "one page of offers": lambda: visitor.list_offers(status),
        "one page by votes": lambda: tutor.shared_scenes.list_offers(status),
    }
    print(f"{visitor.count_offers(status)} {status}")
    for name, read in reads.items():
        seconds = statistics.median(timeit.repeat(read, timer=time.process_time, number=1, repeat=5))
        print(f"  {name:<26}{1000 * seconds:8.1f} ms")


def run_benchmark(offer_count: int) -> None:
    """Time the reads with `offer_count` unreviewed offers, and again with all of them admitted."""
    with tempfile.TemporaryDirectory() as data_directory:
        tutor, offer_ids = Tutor(data_dir=data_directory, database=f"sqlite:///{data_directory}/learners.db"), []
        for index in range(offer_count):
            author = tutor.learner(f"author {index % AUTHOR_COUNT}")
            offer_ids.append(author.shared_scenes.offer(author.add_scene(SCENE_YAML.replace("NUMBER", str(index)))))
        insert_votes(tutor, offer_ids)
        print_timings(tutor, "offered")
        for offer_id in offer_ids:
            tutor.shared_scenes.admit(offer_id)
        print_timings(tutor, "admitted")
        tutor.close()


if __name__ == "__main__":
    run_benchmark(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
