"""The `Tutor` facade: scenes, models, learners and conversations."""

import secrets
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from tutor.audio.decoding import RATE, Recording, decode
from tutor.coach.assessment import assess_speech
from tutor.coach.coach import Coach
from tutor.coach.grammar.result import Correction
from tutor.coach.pronunciation.free_speech import score_free_speech
from tutor.coach.pronunciation.result import Pronunciation, WordScore
from tutor.coach.pronunciation.tips import EnglishSound, Tip, get_word_tip, load_sounds
from tutor.coach.word_card import WordCard, build_word_card
from tutor.conversation import Conversation
from tutor.dialogue.modes import MODES, create_mode, get_mode_class
from tutor.dialogue.preview import build_preview_state
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import Progress, State
from tutor.errors import InputError, SceneError
from tutor.generation.chinese_translation import ChineseLine
from tutor.generation.drafting.drafter import SceneDrafter
from tutor.generation.drafting.phrase_verification import PhraseVerifier
from tutor.generation.english_translation import EnglishLine
from tutor.i18n import gettext
from tutor.learning.listening.listening_set import (
    DEFAULT_LINE_COUNT,
    ListeningServices,
    ListeningSet,
    build_listening_set,
)
from tutor.models.protocols import Sound, Transcript
from tutor.models.scheduler import Priority
from tutor.nlu.entities.names import load_places
from tutor.nlu.free_talk_parser import normalize_topic
from tutor.paths import SCENES_DIRECTORY
from tutor.pipeline.coach_requests import CoachRequests
from tutor.pipeline.executors import LocalExecutor, TurnExecutor
from tutor.pipeline.registry import MODEL_KINDS, ModelRegistry
from tutor.pipeline.services import Services
from tutor.pipeline.turn_pipeline import TurnPipeline
from tutor.scene import offers, uploads
from tutor.scene.catalog import SceneCatalog
from tutor.scene.glossary import Glossary
from tutor.scene.loader import read_scene
from tutor.scene.schema import Scene
from tutor.scene.snapshot import Snapshot
from tutor.scene.uploads import parse_upload_yaml
from tutor.scene.wording import Text, parse_level
from tutor.scene.yaml_file import YamlFile
from tutor.settings import Settings
from tutor.speech.transcription import transcribe_recording
from tutor.text.validation import validate_line

if TYPE_CHECKING:
    from datasets import Dataset

    from tutor.learner import Learner
    from tutor.learning.service import LearningService
    from tutor.learning.shared_scenes import SharedScenes


class Tutor:
    """The entry point. Keywords are the fields of `Settings`, such as `asr`, `chat` and `voice`.

    Models load on first use. In place of a model's name, any object that satisfies its Protocol is accepted.
    `models` shares another tutor's registry, and `clock` returns the time for the learner database.
    `create_executor` decides where turns run, given this tutor's pipeline.
    """

    def __init__(
        self,
        *,
        models: ModelRegistry | None = None,
        clock: Callable[[], float] = time.time,
        create_executor: Callable[[TurnPipeline], TurnExecutor] = LocalExecutor,
        **settings: Any,
    ) -> None:
        injected = {
            kind: settings.pop(kind) for kind in MODEL_KINDS if not isinstance(settings.get(kind), str | Path | None)
        }
        self.settings = Settings.from_overrides(**settings)
        self.scenes = SceneCatalog(
            SCENES_DIRECTORY,
            self.settings.data_dir / "scenes",
            load_upload=lambda scene_id: self._learning.store.load_uploaded_scene(scene_id),
            load_offer=lambda offer_id: self._learning.store.load_offer_source(offer_id),
        )
        self._resolver = SceneResolver(self.scenes, lambda digest: self._learning.store.load_snapshot_source(digest))
        self.models = (
            models.derive_registry(self.settings, injected) if models else ModelRegistry(self.settings, injected)
        )
        self._pipeline, self._clock = TurnPipeline(self.settings, self.models, self._resolver), clock
        coach = Coach(self.models, self.models.scheduler)
        coach_requests = CoachRequests(self.settings, self._pipeline, coach)
        self.services = Services(self._pipeline, create_executor(self._pipeline), coach, coach_requests)
        self._learning_service: LearningService | None = None
        self._learning_lock = threading.Lock()

    def learner(self, name: str) -> "Learner":
        """Return the stored learner called `name`, ignoring case and spacing."""
        from tutor.learner import Learner, build_name_key

        return Learner(self, self._learning, build_name_key(name))

    def visitor(self, secret: str, login: str | None = None) -> "Learner":
        """Return a browser's stored learner, by `login` or else `secret`. `learner(name)` cannot reach it."""
        from tutor.learner import Learner, build_visitor_key

        return Learner(self, self._learning, build_visitor_key(secret, login))

    def start(
        self,
        scene: str,
        learner: "str | Learner | None" = None,
        level: str | None = None,
        seed: int | None = 0,
        events: bool = False,
        topic: str | None = None,
    ) -> Conversation:
        """Return a new conversation in `scene`, at `level`, or else the learner's level, or B1.

        Without `learner` nothing is stored. A `seed` of None is random, and `events` enables surprise events.
        "free-talk" and "ielts" take a `topic` from `topics`, and free talk also any other.
        """
        seed = secrets.randbits(31) if seed is None else seed
        scene, topic = get_mode_class(scene).resolve_topic(scene, topic, seed)
        snapshot = self._require_scene(scene)
        stored_learner = self.learner(learner) if isinstance(learner, str) else learner
        personalized_fields = (
            self._learning.personalizer.build_state_fields(stored_learner.key, snapshot.scene)
            if stored_learner
            else {"level": "B1"}
        )
        state = State(
            id=secrets.token_urlsafe(16),
            scene=scene,
            scene_digest=snapshot.digest,
            learner=stored_learner.key if stored_learner else None,
            seed=seed,
            events=events,
            feedback="guided" if snapshot.scene.interruption_error_count else "end",
            opening=Progress(
                path=(next(iter(snapshot.scene.stages)),),
                slots={"topic": normalize_topic(topic)} if topic else {},
            ),
            **personalized_fields | ({"level": parse_level(level)} if level else {}),
        )
        return self._create_conversation(
            state.model_copy(update={"opening": create_mode(snapshot.scene).build_opening(state)})
        )

    def start_listening(
        self,
        scene: str,
        learner: "str | Learner | None" = None,
        level: str | None = None,
        seed: int | None = 0,
        line_count: int = DEFAULT_LINE_COUNT,
    ) -> ListeningSet:
        """Return up to `line_count` lines for dictation and shadowing. Other parameters are as in `start`."""
        loaded_scene = self._require_scene(scene).scene
        if learner and not level:
            key = (self.learner(learner) if isinstance(learner, str) else learner).key
            level = self._learning.personalizer.build_state_fields(key, loaded_scene)["level"]
        services = ListeningServices(self._pipeline.synthesizer.synthesize_reply, self.in_chinese, self.pronounce)
        seed = secrets.randbits(31) if seed is None else seed
        return build_listening_set(services, loaded_scene, parse_level(level or "B1"), seed, line_count)

    def resume(self, state: State | Mapping[str, Any] | str, learner: "Learner | None" = None) -> Conversation:
        """Return the conversation at `state`, which is `talk.state` or its JSON.

        Pass `learner` for an untrusted state: it then belongs to them, whichever learner it names, and their stored
        copy is used if it is newer.
        """
        try:
            state = State.model_validate_json(state) if isinstance(state, str) else State.model_validate(state)
        except ValidationError as error:
            raise InputError(gettext("That is not a conversation that this version can open.")) from error
        if learner:
            state = self._learning.find_latest_state(state.model_copy(update={"learner": learner.key}))
        return self._create_conversation(self._resolver.bind_snapshot(state))

    @property
    def topics(self) -> dict[str, dict[str, Text]]:
        """For "free-talk" and "ielts", the titles of their topics by id."""
        return {mode.scene_id: dict(mode.list_topics()) for mode in MODES.values() if mode.scene_id}

    @property
    def shared_scenes(self) -> "SharedScenes":
        """The scenes that are offered to everybody, with the rights of an administrator."""
        from tutor.learning.shared_scenes import SharedScenes

        return SharedScenes(self._learning.store, "", is_administrator=True)

    def check_scene(self, source: Path | str | bytes) -> list[str]:
        """Return one message, with its line number, for each error in a scene file or its text."""
        from tutor.nlu.example_validation import find_unmet_examples
        from tutor.scene.validation import find_length_errors, find_path_errors

        try:
            file = YamlFile(source) if isinstance(source, Path) else parse_upload_yaml(source)
            scene = read_scene(file, "checked")
            findings = [*find_path_errors(scene), *find_length_errors(scene)]
            findings += find_unmet_examples(self._pipeline.backends.build_parser(scene))
        except SceneError as error:
            return str(error).splitlines()
        return [str(file.build_error(finding.location, finding.cause)) for finding in findings]

    def preview_scene(self, source: str | bytes, level: str = "B1", state: State | None = None) -> Conversation:
        """Return a conversation in the unsaved scene file `source`, at `level`. Nothing is stored.

        With the `state` of an earlier preview, that conversation continues in this version of the scene.
        """
        return self._create_conversation(build_preview_state(self._resolver, source, parse_level(level), state))

    def draft_scene(self, who: str, where: str, need: str, trouble: str, seed: int = 0) -> str:
        """Return the text of a playable scene, from an English or Chinese character, setting, goal and obstacle."""
        verifier = PhraseVerifier(self.models.corrector, self.models.likelihood)
        find_chat = partial(self.models.chat_selector.find_large_chat, self.settings.trust)
        drafter = SceneDrafter(verifier, self.models.embedder, self.in_english, find_chat, self.settings.chat_timeout)
        return drafter.draft_scene(who, where, need, trouble, seed)

    def dataset(self, conversations: Iterable[Conversation]) -> "Dataset":
        """Return a row for each turn of `conversations`, with its feedback. Needs the lab extra."""
        from tutor.dataset import build_dataset

        return build_dataset(conversations)

    def correct(self, text: str) -> Correction:
        """Return the grammar errors in `text`. Spans are character offsets into `text` as given."""
        validate_line(text)
        return self.models.corrector.correct_text(text)

    def transcribe(self, recording: Recording | str) -> Transcript:
        """Return the transcript of `recording`: a path or (rate, samples)."""
        source = Path(recording) if isinstance(recording, str) else recording
        transcript = transcribe_recording(source, self.models.recogniser, self.models.scheduler)
        if transcript.language == "en" or transcript.translation:
            return transcript
        return replace(
            transcript, translation=self._pipeline.translator.translate_to_english(transcript.text, None).text or None
        )

    def pronounce(self, recording: Recording | str, text: str | None = None) -> Pronunciation:
        """Return a score for each phoneme of `recording`, against `text` or else the inferred intended words."""
        from tutor.coach.pronunciation import rejections

        samples = decode(Path(recording) if isinstance(recording, str) else recording)
        if text is not None:
            return self.models.scorer.score_recording(samples, text)
        transcript = transcribe_recording((RATE, samples), self.models.recogniser, self.models.scheduler)
        if transcript.language != "en":
            return Pronunciation.from_rejection(rejections.NOT_ENGLISH)
        listening = self.models.scorer.listen(samples)
        return score_free_speech(self.models, listening, transcript.text, transcript.confidence, Priority.FOLLOW_UP)

    @property
    def sounds(self) -> Mapping[str, EnglishSound]:
        """Every English sound by ARPAbet symbol, with its tips and minimal pairs."""
        return load_sounds()

    def tip(self, word: WordScore) -> Tip | None:
        """Return advice on the lowest-scored phoneme of `word`, or None if none is weak."""
        return get_word_tip(word)

    def speak(self, text: str, pace: float = 1.0, line: str = "", occurrence: int | None = None) -> Sound:
        """Return `text` as (rate, samples) in the reference voice, at `pace` times its normal speed.

        A single word is said as `line` uses it. `line` and `occurrence` are as in `look_up`.
        """
        text, line = validate_line(text), line.strip() and validate_line(line)
        return self._pipeline.synthesizer.synthesize_reference(text, pace, line, occurrence)

    def look_up(
        self, word: str, scene: str | Scene | None = None, line: str = "", occurrence: int | None = None
    ) -> WordCard:
        """Return the card for `word` as `line` uses it, or for its phrase, using the glossary of `scene`.

        If `line` repeats `word`, `occurrence` selects one, counting from 0.
        """
        word, line = validate_line(word), line.strip() and validate_line(line)
        return build_word_card(word, self._build_glossary(scene), line, occurrence)

    def in_chinese(self, line: str, scene: str | Scene | None = None) -> ChineseLine:
        """Return `line` in Chinese, by the best available method."""
        return self._pipeline.translator.translate_to_chinese(validate_line(line), self._resolve_scene(scene))

    def in_english(self, line: str, scene: str | Scene | None = None, last_line: str = "") -> EnglishLine:
        """Return the Chinese or mixed `line` in English, as an answer to the character's `last_line`."""
        return self._pipeline.translator.translate_to_english(
            validate_line(line), self._resolve_scene(scene), last_line
        )

    def warm(self, *scenes: str) -> None:
        """Download, load and run every model once, and prepare each of `scenes`."""
        load_places()
        self.models.chat_selector.wait_for_chat()
        self.look_up("hello", line="Hello there.")
        for scene in scenes or ["cafe"]:
            self.start(scene).prepare()
        self._pipeline.synthesizer.warm_voices()
        line = "She want some water."
        assess_speech(self.models, decode(self.speak(line)), line, [1.0] * 4)
        self.models.pack_weights()

    def _build_glossary(self, scene: str | Scene | None) -> Glossary:
        return Glossary(self._require_scene(scene).scene if isinstance(scene, str) else scene)

    def close(self) -> None:
        """Wait for background work, and close the database connections."""
        with self._learning_lock:
            if self._learning_service:
                self._learning_service.shut_down()
            self._learning_service = None

    @property
    def _learning(self) -> "LearningService":
        # SQLAlchemy and Alembic are imported only when somebody is to be stored.
        from tutor.learning.model_provider import ModelProvider
        from tutor.learning.service import LearningService

        # Without the lock, which `close` holds while it waits for work that may ask for the store.
        if service := self._learning_service:
            return service
        with self._learning_lock:
            if self._learning_service is None:
                provider = ModelProvider(
                    get_embedder=lambda: self.models.embedder,
                    get_embedder_name=lambda: self.models.name("embeddings"),
                    is_replying=lambda: self.models.scheduler.reply_count > 0,
                )
                self._learning_service = LearningService(
                    self.settings, self.services.coach, provider, self._resolver, self._clock
                )
                self._learning_service.start_snapshot_backfill()
            return self._learning_service

    def _create_conversation(self, state: State) -> Conversation:
        return Conversation(self.services, state, self._learning if state.learner else None)

    def _resolve_scene(self, scene: str | Scene | None) -> Scene | None:
        return self._require_scene(scene).scene if isinstance(scene, str) else scene

    def _require_scene(self, scene_id: str) -> Snapshot:
        if snapshot := self.scenes.find_current(scene_id):
            return snapshot
        self.scenes.raise_file_errors(scene_id)
        if scene_id.startswith(offers.PREFIX):
            raise InputError(gettext("That shared scene is no longer available."))
        if scene_id.startswith(uploads.PREFIX):
            raise InputError(gettext("That scene's link is wrong, or its author has removed it."))
        raise InputError(
            gettext(
                "There is no scene {scene!r}. Choose from {choices}.",
                scene=scene_id[:80],
                choices=", ".join(self.scenes),
            )
        )
