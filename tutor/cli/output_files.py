"""Writes a command's output file."""

import shutil
import tempfile
from pathlib import Path

from tutor.errors import InputError


def check_output_path(path: Path) -> None:
    """Raise InputError if `path` is a directory, or is in one that does not exist."""
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a directory.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: the directory {path.parent} does not exist.")


def write_atomically(path: Path, text: str) -> None:
    """Write `text` to `path`. A failed write leaves an existing regular file unchanged."""
    try:
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8")
            return
        target_path = path.resolve()
        with tempfile.TemporaryDirectory(dir=target_path.parent) as directory:
            temporary_path = Path(directory) / target_path.name
            temporary_path.write_text(text, encoding="utf-8")
            if target_path.exists():
                shutil.copymode(target_path, temporary_path)
            temporary_path.replace(target_path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
