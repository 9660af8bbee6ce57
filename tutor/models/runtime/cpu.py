"""The number of CPU cores that this process may use."""

import os

import joblib


def count_usable_cores(*, physical: bool = False) -> int:
    """The host's core count, limited by the cgroup quota, the affinity mask and a Space's `CPU_CORES`."""
    core_count = joblib.cpu_count(only_physical_cores=physical)
    declared = os.getenv("CPU_CORES", "")
    return max(1, min(core_count, int(declared))) if declared.isdecimal() else core_count
