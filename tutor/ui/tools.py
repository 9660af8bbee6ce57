"""Five tools for other programs and agents, over Gradio's API and MCP. They read nothing that is stored."""

import base64
import binascii
import io
import json
from collections.abc import Callable
from dataclasses import asdict
from functools import wraps
from typing import Any

import gradio as gr

from tutor import InputError, Tutor
from tutor.audio.decoding import RATE, decode_file
from tutor.scene import offers, uploads
from tutor.ui.shared.error_responses import ServerFunction, catch_errors


def add_tools(tutor: Tutor) -> None:
    """Add the API endpoints of `tutor` to the current Blocks."""

    def lookup_word(word: str, sentence: str = "") -> dict[str, Any]:
        """Call this when a learner asks what an English word or phrase means, how it sounds or how hard it is.

        Args:
            word: The word or short phrase, in any inflected form.
            sentence: The sentence that it stood in, if there is one.
        """
        card = tutor.look_up(word, line=sentence)
        return (
            {"found": True, **asdict(card)}
            if card.zh or card.means
            else _build_not_found_response(f"meaning of {word!r}")
        )

    def list_scenes(category: str = "") -> dict[str, Any]:
        """Call this to see which role plays there are, before choosing one for load_scene.

        Args:
            category: One of daily, travel, work and study. Leave it empty for all.
        """
        scenes = [scene for scene in tutor.scenes.values() if category.strip().lower() in ("", scene.category)]
        summaries = [scene.model_dump(include={"id", "title", "category", "level", "brief"}) for scene in scenes]
        return (
            {"found": True, "scenes": summaries} if summaries else _build_not_found_response(f"category {category!r}")
        )

    def load_scene(scene_id: str) -> dict[str, Any]:
        """Call this to get a role play's character, goals, key expressions and glossary, to play it or prepare for it.

        Args:
            scene_id: An id from list_scenes, such as cafe.
        """
        if scene_id.startswith((uploads.PREFIX, offers.PREFIX)) or scene_id not in tutor.scenes:
            return _build_not_found_response(f"scene {scene_id!r}")
        conversation = tutor.start(scene_id)
        included_fields = {"id", "title", "brief", "character", "others", "expressions", "glossary"}
        goals = [goal.label.model_dump() for goal in conversation.goals]
        return {"found": True, "greeting": conversation.greeting, "goals": goals} | conversation.scene.model_dump(
            include=included_fields
        )

    def evaluate_pronunciation(audio_base64: str, text: str = "") -> dict[str, Any]:
        """Call this with a recording of spoken English, to score it from 0 to 100 and find the sounds that went wrong.

        Args:
            audio_base64: The bytes of a WAV, MP3, Ogg, FLAC or M4A file, in base64. Not a path or a URL.
            text: What the speaker was reading. Leave it empty for free speech.
        """
        try:
            audio = base64.b64decode("".join(audio_base64.rpartition(",")[2].split()), validate=True)
        except (binascii.Error, ValueError):
            raise InputError("audio_base64 is not base64. Send the file's bytes, not its path or URL.") from None
        result = tutor.pronounce((RATE, decode_file(io.BytesIO(audio))), text.strip() or None)
        if result.problem_text:
            raise InputError(result.problem_text)
        return asdict(result)

    def correct_sentence(sentence: str) -> dict[str, Any]:
        """Call this to check a learner's English for grammar errors. It makes only the corrections that it is sure of.

        Args:
            sentence: One or more sentences, as the learner said or wrote them.
        """
        correction = tutor.correct(sentence)
        edits = [
            {"original": edit.original, "replacement": edit.replacement, "reason": edit.reason.model_dump()}
            for edit in correction.edits
        ]
        return {"corrected": correction.corrected, "edits": edits}

    for tool in (lookup_word, list_scenes, load_scene, evaluate_pronunciation, correct_sentence):
        gr.api(_serialize_result(catch_errors(tool)), api_name=tool.__name__, queue=False)


def _serialize_result(tool: ServerFunction) -> Callable[..., str]:
    """Wrap `tool` to return JSON text, because Gradio would send an MCP client the `repr` of a dict."""

    @wraps(tool)
    def call_tool(*arguments: str, **keyword_arguments: str) -> str:
        return json.dumps(tool(*arguments, **keyword_arguments), ensure_ascii=False)

    call_tool.__annotations__ = tool.__annotations__ | {"return": str}
    return call_tool


def _build_not_found_response(description: str) -> dict[str, Any]:
    return {"found": False, "message": f"There is no {description}."}
