"""The length of a day, and the offset that sets a learner's day boundary."""

import time

SECONDS_PER_DAY = 86_400


def resolve_utc_offset(utc_offset: float | None) -> float:
    """Return `utc_offset`, in seconds, or this machine's if it is None."""
    return time.localtime().tm_gmtoff if utc_offset is None else utc_offset
