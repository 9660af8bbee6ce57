"""The amount of memory that this process may use."""

import os
from contextlib import suppress
from pathlib import Path

_LIMIT_FILES = {"": ("", "memory.max"), "memory": ("memory", "memory.limit_in_bytes")}
"""The mount directory and file name by controller list, which is empty for cgroup v2."""


def read_memory_limit(root: Path = Path("/")) -> float:
    """Return the minimum of physical memory and every enclosing cgroup's limit, in bytes, or infinity if unknown.

    `root` is the directory that holds `proc` and `sys`.
    """
    limits = [float("inf")]
    # Windows has no `sysconf`.
    with suppress(AttributeError, ValueError, OSError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for path in _list_limit_files(root):
        # An unlimited cgroup's file holds "max".
        with suppress(ValueError, OSError):
            limits.append(int(path.read_text()))
    return min(limits)


def _list_limit_files(root: Path) -> list[Path]:
    paths: list[Path] = []
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, group = line.split(":", 2)
            if controllers in _LIMIT_FILES:
                mount, name = _LIMIT_FILES[controllers]
                leaf = Path(group.lstrip("/"))
                paths += [root / "sys/fs/cgroup" / mount / directory / name for directory in (leaf, *leaf.parents)]
    return paths
