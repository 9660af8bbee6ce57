"""The download and load state of each model, for display."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal

from tutor.i18n import Message

type LoadState = Literal["waiting", "downloading", "loading", "ready", "failed"]


@dataclass
class Download:
    """The progress of one download."""

    received_bytes: int
    total_bytes: int
    is_active: bool = True


@dataclass
class LoadTask:
    """The download and loading of one model."""

    name: Message
    is_optional: bool = False
    """Scenes can be played before this task ends, or if it fails."""
    downloads: list[Download] = field(default_factory=list)
    _state: LoadState = "waiting"

    @property
    def en(self) -> str:
        """The English name."""
        return self.name.en

    @property
    def zh(self) -> str:
        """The name in the learner's native language."""
        return self.name.zh

    @property
    def state(self) -> LoadState:
        """The current state, which is "downloading" while a download of a running task is active."""
        is_downloading = self._state == "loading" and any(download.is_active for download in self.downloads)
        return "downloading" if is_downloading else self._state

    @property
    def is_finished(self) -> bool:
        """Whether the task has succeeded or failed."""
        return self._state in ("ready", "failed")

    @property
    def received_bytes(self) -> int:
        """The bytes downloaded so far."""
        return sum(download.received_bytes for download in self.downloads)

    @property
    def total_bytes(self) -> int:
        """The size of the files requested so far."""
        return sum(max(download.total_bytes, download.received_bytes) for download in self.downloads)

    @contextmanager
    def track_progress(self) -> Iterator[None]:
        """Mark the task as running, and count the bytes that `load_cache_first` downloads in this context."""
        self._state, token = "loading", _current_task.set(self)
        try:
            yield
        except BaseException:
            self.mark_failed()
            raise
        else:
            if self._state != "failed":
                self._state = "ready"
        finally:
            _current_task.reset(token)

    def mark_failed(self) -> None:
        """Set the state to "failed"."""
        self._state = "failed"


_current_task: ContextVar[LoadTask | None] = ContextVar("current_load_task", default=None)


@dataclass
class LoadProgress:
    """The load tasks of one model registry."""

    tasks: list[LoadTask] = field(default_factory=list)

    def add_task(self, name: Message, *, is_optional: bool = False) -> LoadTask:
        """Add a task, replacing any with the same `name`, such as one left by a failed start.

        Add an optional task before the required ones finish: the page stops polling when no task is pending.
        """
        task = LoadTask(name, is_optional)
        self.tasks = [*(other for other in self.tasks if other.name != name), task]
        return task

    @property
    def is_ready(self) -> bool:
        """Whether every required task has succeeded."""
        return all(task.state == "ready" for task in self.tasks if not task.is_optional)


def get_download_options() -> dict[str, Any]:
    """Keyword arguments that make a Hub loader report its downloads to the task being tracked, if there is one."""
    from huggingface_hub.utils import tqdm

    if not (task := _current_task.get()):
        return {}
    downloads = task.downloads

    class ReportingBar(tqdm):
        """Keeps its own count, because tqdm does not count when its output is disabled."""

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            self._download = Download(kwargs.get("initial") or 0, kwargs.get("total") or 0)
            super().__init__(*args, **kwargs)
            # The Hub also creates a bar that counts files, and one that repeats the bytes as network traffic.
            if kwargs.get("unit") == "B" and not (kwargs.get("name") or "").endswith(".transfer"):
                downloads.append(self._download)

        def update(self, n: float | None = 1) -> bool | None:
            self._download.received_bytes += int(n or 0)
            self._download.total_bytes = self.total or 0
            # The bars of `snapshot_download` are never closed.
            self._download.is_active = self._download.received_bytes != self.total
            return super().update(n)

        def close(self) -> None:
            self._download.is_active = False
            super().close()

    return {"tqdm_class": ReportingBar}
