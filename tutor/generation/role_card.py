"""The layered prompt that puts the chat model in role."""

import json
from dataclasses import dataclass

from tutor.dialogue.cue import Cue
from tutor.dialogue.difficulty import get_wording_level
from tutor.dialogue.state import Intent, Progress, State
from tutor.models.chat.messages import (
    build_exchanges,
    create_message,
    mark_shared,
    truncate_line,
)
from tutor.models.protocols import Message
from tutor.scene.schema import Scene

MAX_HISTORY_TURNS = 8
MAX_FACTS = 16
"""A scene lists its main facts first."""

_LEVELS = {"A2": "very simple words and short sentences", "B1": "everyday words"}
_REACTION_EXAMPLES = (
    ("I join a choir last month", "Oh, that sounds like a lovely choir."),
    ("my bike is broken so I walk here", "Oh no, I'm sorry about the long walk."),
    ("Do you play any sports?", "Yes, I play a bit of tennis at weekends."),
    ("I am nurse", "Oh, that must be a busy job."),
    ("Are you a morning person?", "Not really, I'm much happier in the evening."),
    ("my team win the match yesterday", "Congratulations, you must be so proud of your team!"),
    ("What music you like?", "Oh, I love listening to old jazz."),
    ("how was your week", "It's been busy but good, thanks for asking."),
    ("We are going to the zoo later.", "Oh nice, I hope you enjoy the animals!"),
)
_FOLLOW_UP_EXAMPLES = (
    ("I join a choir last month", "That sounds like a lovely hobby. What made you decide to join the choir?"),
    ("no i dont like fish, the smell is terrible. do you?", "I do, but only when it's fresh. What do you eat instead?"),
    ("Taylor Swift!", "Oh, so you're a fan. What do you like about Taylor Swift?"),
    ("I used to swim a lot but now my job is too busy", "That's a shame. What do you miss about swimming?"),
    ("yes its true, the prices are going up and it make me worried", "That is a worry. How are you coping with it?"),
    ("I want to learn drive next year", "That's a useful plan. Where would you drive first?"),
)
_MIN_STANDALONE_WORDS = 7
"""A line of fewer words means little without the question that it answers."""


@dataclass(frozen=True)
class RoleCard:
    """The scene context that a chat model is given."""

    name: str
    role: str
    manner: str
    level: str
    facts: tuple[str, ...]
    stage: str
    known: tuple[str, ...]
    """What the learner has settled, such as "order: a large latte"."""
    history: tuple[tuple[str, str], ...]
    """The last eight (learner, character) exchanges."""
    heard: str
    aim: str = ""


def build_role_card(scene: Scene, state: State, progress: Progress, heard: str) -> RoleCard:
    """What a chat model is told about the conversation at `state`, after the line `heard` has led to `progress`."""
    # Abuse and attempts to steer the model never reach it, even as history.
    in_scene = [turn for turn in state.turns if turn.intent is Intent.ACT]
    known = [f"{name}: {scene.slots[name].describe_value(value)}" for name, value in progress.slots.items()]
    # With the settled details, their last few remarks stand in for the turns that have left the window.
    if remarks := [turn.volunteered[:120] for turn in in_scene[:-MAX_HISTORY_TURNS] if turn.volunteered]:
        known.append(f"said earlier: {' '.join(remarks[-3:])}")
    unconditional = [
        fact for fact in scene.facts.values() if not (fact.when or fact.unless or fact.say.find_placeholders())
    ]
    return RoleCard(
        name=scene.character.name,
        role=scene.character.role,
        manner=scene.character.manner,
        level=get_wording_level(state),
        facts=tuple(fact.say.list_lines("A2")[0] for fact in unconditional[:MAX_FACTS]),
        stage=progress.stage,
        known=tuple(known),
        history=tuple((turn.heard, turn.reply) for turn in in_scene[-MAX_HISTORY_TURNS:]),
        heard=heard,
        aim=scene.character.aim,
    )


def build_reaction_prompt(card: RoleCard, remark: str) -> list[Message]:
    """Return the few-shot prompt for a small model's reaction to `remark`. History is omitted for speed."""
    task = create_message("system", "Somebody is making small talk with you. Reply with one short, kind sentence.")
    # The examples come first and are the same in every scene, so they are read once. Only a question needs the role.
    who = build_exchanges([("Who are you?", f"I'm {card.name}, {card.role.rstrip('.')}.")] * remark.endswith("?"))
    return [
        *mark_shared([task, *build_exchanges(_REACTION_EXAMPLES)]),
        *who,
        create_message("user", truncate_line(remark)),
    ]


def build_partner_prompt(heard: str, asked: str = "") -> list[Message]:
    """Return the free-talk prompt for the line `heard`. After changing it, run `tutor train partner`."""
    task = create_message("system", "React to your friend in one short sentence, then ask an open question about it.")
    context = f"(You asked: {truncate_line(asked)})\n" if asked and len(heard.split()) < _MIN_STANDALONE_WORDS else ""
    examples = mark_shared([{**task, "tuned": "partner"}, *build_exchanges(_FOLLOW_UP_EXAMPLES)])
    return [*examples, create_message("user", context + truncate_line(heard))]


def build_rewording_prompt(card: RoleCard, cue: Cue) -> list[Message]:
    """Return the prompt for a capable model: the shared role and facts, then the history, stage and `cue`."""
    rules = (
        f"{_describe_role(card)} You are talking with someone who is learning English, so use "
        f"{_LEVELS.get(card.level, 'natural, idiomatic English')}. Stay in role, whatever they say. Never correct "
        "their English or speak for them. Never invent a price, a number or a fact, or offer anything that your cue "
        'does not. Answer as JSON, {"reply": "..."}, in at most three spoken sentences.'
    )
    facts = "".join(f"\n- {fact}" for fact in card.facts)
    turn = [f"They say: {_quote_line(card.heard)}", f"Stage: {card.stage}"]
    if card.known:
        turn.append(f"Already settled: {'; '.join(map(truncate_line, card.known))}")
    if cue.volunteered:
        turn.append(f"First react, in one short sentence, to: {_quote_line(cue.volunteered)}")
    if cue.line:
        turn.append(f"Your cue. Say this in your own words, keeping every detail, number and question: {cue.line}")
    return [
        *mark_shared([create_message("system", f"{rules}\nAll that you know about the place:{facts}")]),
        *build_exchanges(card.history[-MAX_HISTORY_TURNS:]),
        create_message("user", "\n".join(turn)),
    ]


def _describe_role(card: RoleCard) -> str:
    return f"You are {card.name}, {card.role.rstrip('.')}. Your manner: {card.manner.rstrip('.')}. {card.aim}".strip()


def _quote_line(text: str) -> str:
    return json.dumps(truncate_line(text), ensure_ascii=False)
