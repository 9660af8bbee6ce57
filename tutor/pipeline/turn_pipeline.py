"""One turn, from a learner's line to the character's, with no side effects."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from tutor.audio.decoding import Recording
from tutor.cache import ConversationCache
from tutor.coach.assessed_lines import compute_model_free_score
from tutor.dialogue.cue import ReplyPart, Source
from tutor.dialogue.memories import MemoryIndex
from tutor.dialogue.modes import create_mode
from tutor.dialogue.pacing import choose_reply_pace
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.reply_builder import ReplyBuilder
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.side_requests import build_mixed_line_note
from tutor.dialogue.state import Intent, State, TurnRecord
from tutor.generation.generator import ResponseRequest
from tutor.generation.grounded_generator import GroundedGenerator
from tutor.models.protocols import Sound, Transcript
from tutor.nlu.dictionary import HAN
from tutor.nlu.memory_recall import attach_memory
from tutor.pipeline.dialogue_backends import MAX_CACHED_PARSERS, DialogueBackends
from tutor.pipeline.registry import ModelRegistry
from tutor.pipeline.speculation import Speculator
from tutor.pipeline.synthesizer import SceneSynthesizer
from tutor.pipeline.trace import TurnTrace
from tutor.pipeline.transcriber import SceneTranscriber
from tutor.pipeline.translation import SceneTranslator
from tutor.scene.schema import Scene
from tutor.scene.speakers import join_with_speaker_labels
from tutor.scene.wording import get_easier_level
from tutor.settings import Settings

type TurnInput = str | Recording | Transcript | Intent
"""Text, audio, audio that is already transcribed, or a press of the Hint, Again or Slower button."""
type SoundCallback = Callable[[Sound], None]


@dataclass(frozen=True)
class TurnRequest:
    """Everything that a turn depends on. It can be pickled, to run in another process."""

    state: State
    line: TurnInput
    recording_id: str = ""
    """The fingerprint under which the coach holds the line's audio."""
    memories: MemoryIndex = field(default_factory=MemoryIndex)
    """What the learner disclosed in other conversations."""


class TurnResult(NamedTuple):
    """The state with one more turn, which the caller may discard, and how that turn was decided."""

    state: State
    trace: TurnTrace


class TurnPipeline:
    """Runs the transcribe, parse, policy and generate stages on one set of models."""

    def __init__(self, settings: Settings, models: ModelRegistry, scenes: SceneResolver) -> None:
        self.models, self.scenes, self._chat_timeout = models, scenes, settings.chat_timeout
        self.transcriber, self.synthesizer = SceneTranscriber(models, scenes), SceneSynthesizer(models)
        self.translator = SceneTranslator(settings, models)
        self.backends = DialogueBackends(settings, models, scenes.get_scene)
        self.speculator = Speculator(models.scheduler)
        self._warmed_scenes: ConversationCache[bool] = ConversationCache(MAX_CACHED_PARSERS)

    def run_turn(self, request: TurnRequest, on_early_sound: SoundCallback | None = None) -> TurnResult:
        """Compute the turn that `request` describes.

        While the chat model writes, `on_early_sound` gets each clause of the reply that is ready, once and in order.
        """
        state, line, trace = request.state, request.line, TurnTrace()
        scene = self.scenes.get_scene(state)
        mode = create_mode(scene)
        with trace.time_stage("hear"):
            heard = line if isinstance(line, str | Transcript) else self.transcriber.transcribe_line(state, line)
        with trace.time_stage("understand"):
            parse = attach_memory(state, self.parse_line(state, heard), request.memories, self.models.embedder)
        lead_in: list[ReplyPart] = []
        if parse.intent in (Intent.TRANSLATE, Intent.NOT_ENGLISH):
            with trace.time_stage("translate"):
                recognized = heard.translation if isinstance(heard, Transcript) else None
                parse, lead_in = self._translate_line(state, parse, recognized, on_early_sound)
        with trace.time_stage("direct"):
            decision = mode.decide_turn(state, parse)
        pace = choose_reply_pace(state, decision.intent, decision.progress.slowed)
        with trace.time_stage("act"):
            generator = self.backends.select_generator(needs_model=decision.cue.needs_model)
            publish_parts = self._create_publisher(scene, pace, on_early_sound)
            is_prepared = bool(self._warmed_scenes.get_value(state.scene, state.scene_digest))
            response = generator.generate_response(
                ResponseRequest(scene, state, parse, decision, self._chat_timeout, publish_parts, is_prepared)
            )
        if lead_in:
            response = replace(response, parts=[*lead_in, *response.parts], used_model=True)
        if decision.intent is Intent.ACT and HAN.search(parse.text):
            # The reply does not depend on the translation, so it is published first.
            publish_parts(response.parts)
            with trace.time_stage("translate"):
                english = self.translator.translate_to_english(parse.text, scene, state.progress.line).text
            decision = replace(decision, note=build_mixed_line_note(english)) if english else decision
        trace.record_decision(scene, parse, response)

        reply = join_with_speaker_labels(scene, [part.text for part in response.parts])
        progress = decision.progress.copy_with(line=reply) if decision.intent is Intent.ACT else decision.progress
        if response.has_generated_question:
            progress = mode.apply_generated_question(state.progress, progress, parse)
        turn = TurnRecord(
            heard=parse.text,
            spoken=not isinstance(line, str),
            confidence=() if isinstance(heard, str) else heard.confidence,
            recording=request.recording_id,
            revision=state.revisions,
            volunteered=parse.volunteered,
            looked_up=tuple(
                (entry.word, entry.zh) for entry in (*parse.lookups, parse.definition) if entry and entry.zh
            ),
            intent=decision.intent,
            reply=reply,
            by_model=response.used_model,
            pace=pace,
            level=state.level,
            eased=decision.eased,
            note=decision.note,
            progress=progress,
        )
        if state.learner:
            turn = turn.model_copy(update={"score": compute_model_free_score(scene, turn, state.progress)})
        level = get_easier_level(state.level) if decision.eased else state.level
        changes = {"turns": (*state.turns, turn), "revisions": state.revisions + 1, "level": level}
        return TurnResult(state.model_copy(update=changes), trace)

    def prefill_reply(self, state: State, partial_text: str, memories: MemoryIndex) -> None:
        """Cache the first clause and the chat prompt of the reply that `partial_text` would get as a whole line."""
        scene = self.scenes.get_scene(state)
        parse = attach_memory(state, self.parse_line(state, partial_text), memories, self.models.embedder)
        if parse.intent is not Intent.ACT:
            return
        decision = create_mode(scene).decide_turn(state, parse)
        cue, parts = decision.cue, decision.cue.list_parts()
        is_start_authored = not cue.is_conversational and (not cue.improvisation or cue.improvisation.lead_count > 0)
        if is_start_authored and parts and parts[0].source is not Source.FALLBACK:
            pace = choose_reply_pace(state, decision.intent, decision.progress.slowed)
            text = join_with_speaker_labels(scene, [part.text for part in parts])
            next(self.synthesizer.synthesize_reply(scene, text, pace), None)
        if cue.needs_model and self.models.is_loaded("chat"):
            generator = self.backends.select_generator()
            if isinstance(generator, GroundedGenerator):
                generator.prefill_response(ResponseRequest(scene, state, parse, decision, self._chat_timeout))

    def parse_line(self, state: State, line: str | Transcript | Intent) -> ParseResult:
        """Return what `line` does in the conversation at `state`."""
        if isinstance(line, Intent):
            return ParseResult(intent=line)
        if isinstance(line, Transcript) and not line.text:
            return ParseResult(intent=Intent.UNHEARD)
        parser = self.backends.get_parser(state)
        return parser.parse_text(state, line) if isinstance(line, str) else parser.parse_speech(state, line)

    def warm_scene(self, state: State) -> None:
        """Build the parser, run each model once and prefill the chat prompt for the scene of `state`."""
        if not self.scenes.is_playable(state):
            return
        self.warm_line_stages(state)
        # The chat model's prompt cache is small, so each new conversation refreshes it.
        with self.models.scheduler.run_when_idle():
            self.backends.select_generator().prepare_scene(self.scenes.get_scene(state), state)

    def warm_line_stages(self, state: State) -> None:
        """Run the transcribe and parse stages once for the scene of `state`, unless that is done."""
        if not self._warmed_scenes.get_value(state.scene, state.scene_digest):
            self._warmed_scenes.set_value(state.scene, state.scene_digest, True)
            self.parse_line(state, "你好")
            self.parse_line(state, "Is that what you would like, then?")
            self.transcriber.transcribe_line(state, self.synthesizer.synthesize_reference("Hello there."))

    def _translate_line(
        self, state: State, parse: ParseResult, recognized: str | None, on_early_sound: SoundCallback | None
    ) -> tuple[ParseResult, list[ReplyPart]]:
        """Return `parse` with its English, and the start of the reply, which is published if the chat model runs."""
        scene, lead_in = self.scenes.get_scene(state), list[ReplyPart]()

        def publish_lead_in() -> None:
            builder = ReplyBuilder(scene, state)
            text = builder.choose_line(builder.get_stock_wording("translating"), state.progress)
            lead_in.append(ReplyPart(text, Source.WORDING))
            pace = choose_reply_pace(state, parse.intent, state.progress.slowed)
            self._create_publisher(scene, pace, on_early_sound)(lead_in)

        parser = self.backends.get_parser(state)
        return self.translator.attach_translation(parser, state, parse, recognized, publish_lead_in), lead_in

    def _create_publisher(
        self, scene: Scene, pace: float, on_early_sound: SoundCallback | None
    ) -> Callable[[list[ReplyPart]], None]:
        published_count = 0

        def publish_parts(parts: list[ReplyPart]) -> None:
            nonlocal published_count
            text = join_with_speaker_labels(scene, [part.text for part in parts])
            # Synthesis joins a lone word to the next sentence, so it is not yet a clause of the finished reply.
            if on_early_sound and len(text.split()) > 1:
                for sound in islice(self.synthesizer.synthesize_reply(scene, text, pace), published_count, None):
                    published_count += 1
                    on_early_sound(sound)

        return publish_parts
