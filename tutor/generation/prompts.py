"""Prompts for one grounded sentence in role play, and for free talk.

On a CPU every uncached token delays the reply, so each prompt puts what never changes first, what is fixed for the
scene next, and as little as possible last.
"""

import re
from collections.abc import Sequence

from tutor.dialogue.memories import swap_pronouns
from tutor.dialogue.state import Intent, State
from tutor.models.chat.messages import truncate_line
from tutor.models.protocols import Message
from tutor.scene.schema import Scene

RECALL_OPENING = "I remember you said"
MAX_HISTORY_CHARACTERS = 4000
_REFERS_BACK = re.compile(r"(?i)\b(?:it|that|they|them|those|he|she|there|why)\b")
_ABOUT_CHARACTER = re.compile(r"(?i)\b(?:you(?! (?:have|got|sell|know|take|accept|do|offer)\b)|your)\b")
_MAX_DEPENDENT_WORDS = 8

_ROLE_PLAY_RULES = (
    "You play a character in a spoken role play. Reply to the other person's words with ONE short, natural sentence "
    "in simple British English, in character. Answer a question directly, and react to news with feeling. Never ask a "
    "question, agree to a request, promise anything, or give a price, time or number. Do not make up facts about the "
    "place: say who would know."
)
_ROLE_PLAY_EXAMPLES = (
    ("Sam, a bicycle mechanic", "Do you also ride bike to work?", "Every day, even in the rain."),
    ("Iris, a vet", "My daughter cried all the night about our cat.", "Poor thing, she must love that cat very much."),
    (
        "Otto, a museum guard",
        "Can you keep my umbrella for me?",
        "I'm afraid I can't look after things, but do try the main desk.",
    ),
    ("Nina, a swimming teacher", "Is it too late to learn at my age?", "Not at all, my best pupil is a grandmother."),
    ("Hugh, a tailor", "Is there noodle restaurant near here?", "I'm not sure, as I always bring my own sandwiches."),
)
_IMPROVISATION_RULES = (
    "You play a character in a spoken role play with somebody who is learning English. Speak simple British English. "
    "Reply in one or two short sentences. Answer every question that they just asked, in order, and say yes or no to "
    "any request or condition. You know your work and place well: be direct and specific, and make up a likely price, "
    "time or detail if you need one. Never ask a question."
)
_FREE_TALK_RULES = (
    "You are chatting aloud with a friend who is learning English. Use simple British English. Each reply is exactly "
    "two short sentences. First, answer their question with your own opinion, or react to what they said. Then ask "
    "one new question about what they just told you. Never ask for something that they have already told you. Never "
    "correct their English."
)


def build_role_play_prefix(scene: Scene) -> list[Message]:
    """The messages that every turn of `scene` starts with. The last is continued by `build_role_play_prompt`."""
    messages: list[Message] = [{"role": "system", "content": _ROLE_PLAY_RULES, "shared": "yes"}]
    for role, line, reply in _ROLE_PLAY_EXAMPLES:
        messages.append({"role": "user", "content": f'You are {role}.\nThey say: "{line}"', "shared": "yes"})
        messages.append({"role": "assistant", "content": reply, "shared": "yes"})
    character = scene.character
    # The brief is left out: it is the learner's, and the character does not know it.
    role = f"You are {character.name}, {character.role}, {character.manner}.\n"
    return [*messages, {"role": "user", "content": role}]


def build_role_play_prompt(scene: Scene, line: str, last_question: str, notes: Sequence[str]) -> list[Message]:
    """`notes` are facts that bear on `line`. `last_question` is included only if `line` cannot stand without it."""
    *shared, role = build_role_play_prefix(scene)
    rows = [f"You know: {note}" for note in notes]
    if has_back_reference(line):
        rows.append(f'You said: "{truncate_line(last_question)}"')
    rows.append(f'They say: "{truncate_line(line)}"')
    return [*shared, {"role": "user", "content": role["content"] + "\n".join(rows)}]


def build_free_talk_prefix(scene: Scene) -> list[Message]:
    """Return the messages that every free-talk turn with the character of `scene` starts with."""
    character = scene.character
    content = f"You are {character.name}, {character.role}. {character.background} {_FREE_TALK_RULES}"
    return [{"role": "system", "content": content, "shared": "yes"}, {"role": "user", "content": "Hello!"}]


def build_free_talk_prompt(scene: Scene, state: State, line: str, memory: str) -> list[Message]:
    """The whole conversation so far, then `line`. `memory` is something that the learner said earlier."""
    messages = [*build_free_talk_prefix(scene), {"role": "assistant", "content": state.opening.line}]
    messages += _build_history(state)
    # The model finds a line of this conversation better than retrieval does.
    if any(memory in swap_pronouns(turn.heard.replace("’", "'")) for turn in state.turns):
        memory = ""
    note = f'\n(From what I told you earlier, you could say to me: "{memory}")' if memory else ""
    return [*messages, {"role": "user", "content": truncate_line(line) + note}]


def build_improvisation_prompt(scene: Scene, state: State, line: str) -> list[Message]:
    """The whole conversation so far, then `line`."""
    character = scene.character
    notes = " ".join(map(truncate_line, (character.background, character.aim)))
    rules = f"{_IMPROVISATION_RULES}\nYou are {character.name}, {character.role}. {notes}"
    return [
        {"role": "system", "content": rules.strip(), "shared": "yes"},
        *_build_history(state),
        {"role": "user", "content": truncate_line(line)},
    ]


def _build_history(state: State) -> list[Message]:
    # Abuse and attempts to steer the model never reach it, even as history.
    exchanges = [(truncate_line(turn.heard), turn.reply) for turn in state.turns if turn.intent is Intent.ACT]
    while sum(len(heard) + len(reply) for heard, reply in exchanges) > MAX_HISTORY_CHARACTERS:
        exchanges = exchanges[len(exchanges) // 2 or 1 :]
    return [
        message
        for heard, reply in exchanges
        for message in ({"role": "user", "content": heard}, {"role": "assistant", "content": reply})
    ]


def has_back_reference(line: str) -> bool:
    """Whether `line` is a short one that depends on what was said before it."""
    return bool(_REFERS_BACK.search(line)) and len(line.split()) <= _MAX_DEPENDENT_WORDS


def choose_opening(line: str, fallback: str) -> str:
    """The forced start of the answer to `line`, which keeps the model from granting a request or inventing a fact."""
    if fallback == "cannot":
        return "I'm afraid"
    return "I'm not sure" if fallback == "unknown" and not _ABOUT_CHARACTER.search(line) else ""
