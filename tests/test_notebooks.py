import json
import sys
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

pytestmark = pytest.mark.models

SLOW_NOTEBOOKS = {"swapping_models", "writing_a_scene"}
NOTEBOOKS = [
    pytest.param(file, id=file.stem, marks=[pytest.mark.slow] if file.stem in SLOW_NOTEBOOKS else [])
    for file in sorted(Path(__file__).parents[1].glob("notebooks/*.ipynb"))
]


@pytest.mark.parametrize("file", NOTEBOOKS)
def test_a_notebook_runs_and_shows_its_results(file, monkeypatch, loaded_models):
    """In this process's IPython, so that the models are not loaded again."""
    monkeypatch.setenv("MPLBACKEND", "agg")
    # IPython takes the main module's place, which would break every later spawned process.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell, shown = InteractiveShell.instance(), []
    for cell in json.loads(file.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            outcome = shell.run_cell("".join(cell["source"]))
            outcome.raise_error()
            shown += [outcome.result._repr_html_()] if hasattr(outcome.result, "_repr_html_") else []
    shell.reset()
    assert any("<table" in html for html in shown)


def test_a_learners_words_stay_text_in_a_notebook_and_a_dataset(tutor):
    talk = tutor.start("cafe")
    turn = talk.say('She want a latte. "><script>alert(1)</script>')
    for shown in (turn, talk, turn.feedback(), talk.finish(), tutor.correct(turn.heard)):
        assert "<script" not in shown._repr_html_()
    (row,) = tutor.dataset([talk, tutor.start("hotel")])
    assert (row["asked"], row["heard"], row["pronunciation"]) == (talk.greeting, turn.heard, None)
    assert row["edits"][0]["replacement"].strip() == "wants"
    assert json.loads(row["slots"]) == turn.slots
