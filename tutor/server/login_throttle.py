"""Rate limits on failed logins."""

import hashlib
import math
import time

import limits
from cachetools import TTLCache

LOGIN_AND_ADDRESS_LIMIT = limits.parse("10 per 5 minutes")
ADDRESS_LIMIT = limits.parse("50 per 5 minutes")
LOGIN_LIMIT = limits.parse("50 per 5 minutes")
KNOWN_CLIENT_SECONDS = 24 * 3600


class LoginThrottle:
    """Counts failures for each login name, each address and each pair of the two. Not thread-safe.

    A pair that has logged in is subject only to its own limit, so that failures under other names or from other
    addresses do not lock out a class that shares one address.
    """

    def __init__(self) -> None:
        self._limiter = limits.strategies.MovingWindowRateLimiter(limits.storage.MemoryStorage())
        self._known_clients: TTLCache[tuple[str, str], bool] = TTLCache(10_000, KNOWN_CLIENT_SECONDS)

    def get_retry_seconds(self, name: str, address: str) -> int:
        """The time until a password may be checked again, or 0 if it may be checked now."""
        windows = [self._limiter.get_window_stats(limit, key) for limit, key in self._get_limits(name, address)]
        waits = [max(1, math.ceil(window.reset_time - time.time())) for window in windows if not window.remaining]
        return max(waits, default=0)

    def record_failure(self, name: str, address: str) -> None:
        """Count one failed login for `name` from `address`."""
        for limit, key in self._get_limits(name, address):
            self._limiter.hit(limit, key)

    def record_success(self, name: str, address: str) -> None:
        """Record a successful login for `name` from `address`."""
        self._known_clients[name, address] = True

    def _get_limits(self, name: str, address: str) -> list[tuple[limits.RateLimitItem, str]]:
        # The digest bounds the size of a key, as the client chooses `name`.
        digest = hashlib.sha256(name.encode()).hexdigest()
        pair_limit = (LOGIN_AND_ADDRESS_LIMIT, f"pair:{digest}:{address}")
        if (name, address) in self._known_clients:
            return [pair_limit]
        return [pair_limit, (ADDRESS_LIMIT, f"address:{address}"), (LOGIN_LIMIT, f"login:{digest}")]
