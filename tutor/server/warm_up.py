"""The work between opening the port and having every model ready."""

import gc
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from tutor import Tutor
from tutor.audio.pitch import warm_up_pitch_tracker
from tutor.garbage_collection import pause_garbage_collection
from tutor.i18n import gettext, pgettext
from tutor.models.runtime.load_progress import LoadTask
from tutor.nlu.entities.names import load_places
from tutor.scene import free_talk

SWITCH_INTERVAL_SECONDS = 1e-4
"""torch releases the GIL in every operator, and by default a reply would wait 5 ms each time for the loading thread."""

type Step = tuple[LoadTask, Callable[[], object]]


def plan_warm_up(tutor: Tutor) -> Callable[[], None]:
    """Add the tasks to `tutor.models.progress`, and return the function that runs them.

    Learners are accepted once a reply in the scene's wording can be given. The other models load between replies.
    """
    models, pipeline, add_task = tutor.models, tutor.services.pipeline, tutor.models.progress.add_task
    is_loaded = threading.Event()

    def load_recognizer() -> None:
        _ = models.recogniser
        models.pack_weights()

    def load_chat() -> None:
        if models.chat_selector.find_ready_chat() is None:
            chat_task.mark_failed()

    def warm_other_models() -> None:
        for warm in (load_places, models.pack_weights, tutor.warm, warm_up_pitch_tracker, gc.freeze):
            models.scheduler.wait_until_idle()
            warm()

    def load_quantized_chat(task: LoadTask) -> None:
        is_loaded.wait()
        with task.track_progress():
            if not models.chat_selector.has_chat:
                task.mark_failed()
            for scene in (free_talk.ID, "cafe"):
                tutor.start(scene).prepare()

    required_steps: list[Step] = [
        (add_task(gettext("Speech recognition")), load_recognizer),
        (add_task(gettext("Understanding")), lambda: (models.embedder, models.parser)),
        (add_task(gettext("Warming up")), lambda: pipeline.warm_line_stages(tutor.start("cafe").state)),
    ]
    later_steps: list[Step] = [
        (add_task(gettext("Voices"), is_optional=True), pipeline.synthesizer.warm_voices),
        (chat_task := add_task(gettext("Small talk"), is_optional=True), load_chat),
        (add_task(gettext("Pronunciation scoring"), is_optional=True), lambda: models.scorer),
        (add_task(gettext("Grammar checking"), is_optional=True), lambda: models.tagger),
    ]

    def run_steps(steps: Sequence[Step]) -> None:
        for task, load in steps:
            models.scheduler.wait_until_idle()
            with task.track_progress():
                load()

    def warm_up() -> None:
        with pause_garbage_collection():
            if models.chat_selector.is_chat_quantized:
                task = add_task(pgettext("model being loaded", "Conversation"), is_optional=True)
                models.chat_selector.load_chat_in_background(partial(load_quantized_chat, task))
            run_steps(required_steps)
        # The collector would otherwise traverse the libraries' million objects, sometimes during a reply.
        gc.freeze()
        with _shorten_switch_interval():
            run_steps(later_steps)
            warm_other_models()
        is_loaded.set()

    return warm_up


@contextmanager
def _shorten_switch_interval() -> Iterator[None]:
    interval = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
