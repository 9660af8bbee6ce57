"""Generators whose model fills in a JSON schema: short reactions from a small model, rewording from a capable one."""

from dataclasses import replace

from tutor.dialogue.cue import Cue, ReplyPart, Source
from tutor.dialogue.state import State
from tutor.generation import rewording
from tutor.generation.follow_up_questions import generate_follow_up
from tutor.generation.generator import Response, ResponseGenerator, ResponseRequest
from tutor.generation.role_card import build_role_card
from tutor.models.protocols import ChatModel, Embedder
from tutor.scene.schema import Scene
from tutor.text.sentences import split_sentences


class SmallModelGenerator:
    """For a model too small to answer a question: it finishes a reaction whose opening is forced."""

    def __init__(self, chat: ChatModel, embedder: Embedder) -> None:
        self._chat, self._embedder = chat, embedder

    def generate_response(self, request: ResponseRequest) -> Response:
        cue, state, parts = request.decision.cue, request.state, request.decision.cue.list_parts()
        if cue.is_fixed or not cue.volunteered:
            return Response(parts)
        card = build_role_card(request.scene, state, request.decision.progress, request.parse.text)
        if cue.is_open_ended:
            earlier_replies = [state.opening.line, *(turn.reply for turn in state.turns)]
            line = generate_follow_up(
                cue, request.scene, card, earlier_replies, self._chat, self._embedder, request.seed, request.timeout
            )
            source = Source.MODEL if line.by_model else Source.WORDING
            return Response([ReplyPart(line.text, source)], line.used_model, line.has_generated_question)
        if not cue.reaction:
            return Response(parts)
        line = rewording.generate_line(
            cue, card, self._chat, self._embedder, trusted=False, seed=request.seed, timeout=request.timeout
        )
        reaction = ReplyPart(split_sentences(line.text)[0], Source.MODEL)
        return Response(
            [reaction if line.by_model and part.source is Source.FALLBACK else part for part in parts], line.used_model
        )

    def prepare_scene(self, scene: Scene, state: State) -> None:
        rewording.prefill_prompts(
            build_role_card(scene, state, state.progress, ""), self._chat, trusted=False, embedder=self._embedder
        )


class RewordingGenerator:
    """For a capable model: it words the whole reply. `grounded` first writes whatever the scene has no words for."""

    def __init__(self, chat: ChatModel, embedder: Embedder, grounded: ResponseGenerator) -> None:
        self._chat, self._embedder, self._grounded = chat, embedder, grounded

    def generate_response(self, request: ResponseRequest) -> Response:
        cue = request.decision.cue
        if cue.is_fixed or cue.needs_model:
            return self._grounded.generate_response(request)
        card = build_role_card(request.scene, request.state, request.decision.progress, request.parse.text)
        # Speaker labels must survive, so a line that has them is left as it is.
        if any(f"{character.name}: " in cue.line for character in request.scene.others):
            return Response(cue.list_parts())
        line = rewording.generate_line(
            Cue(cue.line), card, self._chat, self._embedder, trusted=True, seed=request.seed, timeout=request.timeout
        )
        response = Response(cue.list_parts(), line.used_model)
        return replace(response, parts=[ReplyPart(line.text, Source.MODEL)]) if line.by_model else response

    def prepare_scene(self, scene: Scene, state: State) -> None:
        rewording.prefill_prompts(
            build_role_card(scene, state, state.progress, ""), self._chat, trusted=True, embedder=self._embedder
        )
