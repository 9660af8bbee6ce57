"""The image's entry point, run without a container."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("setpriv") or os.geteuid() != 0, reason="switching users needs root and setpriv")
def test_the_unprivileged_server_can_read_a_logins_file_with_mode_600():
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["app"]
    assert service["user"] == "root"
    # pytest's own temporary directory is closed to other users.
    with tempfile.TemporaryDirectory() as directory:
        Path(directory).chmod(0o755)
        logins = Path(directory, "logins.txt")
        logins.write_text("mei:plum\n")
        logins.chmod(0o600)
        script = f'id -un; cat "$TUTOR_LOGINS"; stat -c %a "$TUTOR_LOGINS"; test ! -r {logins}'
        command = [ROOT / "docker-entrypoint.sh", "nobody", "sh", "-c", script]
        env = os.environ | {"TUTOR_LOGINS": str(logins), "TMPDIR": directory}
        output = subprocess.run(command, env=env, cwd=directory, check=True, capture_output=True, text=True).stdout
    assert output.split() == ["nobody", "mei:plum", "400"]
