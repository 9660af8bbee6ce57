import os
import subprocess
import sys
from pathlib import Path

import pytest

from tutor import Tutor


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("url", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)], indirect=True)
def test_fifty_kills_lose_no_completed_turn(url):
    script = Path(__file__).with_name("crash_simulation.py")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    result = subprocess.run(
        [sys.executable, script, url, "50"], capture_output=True, text=True, timeout=300, env=environment
    )
    assert result.returncode == 0, result.stderr
    completed_turns = [line.split("|") for line in result.stdout.splitlines()]
    assert len(completed_turns) > 50
    tutor = Tutor(database=url)
    stored = {
        conversation_id: tutor.learner("mei").resume(conversation_id).turns
        for conversation_id in {conversation_id for conversation_id, *_ in completed_turns}
    }
    tutor.close()
    for conversation_id, index, heard, unsaved in completed_turns:
        assert (stored[conversation_id][int(index)].heard, unsaved) == (heard, "None")
