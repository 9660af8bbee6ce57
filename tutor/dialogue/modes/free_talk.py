"""Free talk mode: a warm-up, follow-up questions, and a summary."""

import random
from collections.abc import Mapping

from tutor.dialogue.cue import Cue
from tutor.dialogue.decision import Decision, add_question
from tutor.dialogue.modes.base import Mode
from tutor.dialogue.parse_result import ParseResult
from tutor.dialogue.reply_builder import MAX_SENTENCES, Priority, ReplyBuilder
from tutor.dialogue.state import Intent, Progress, State
from tutor.scene.free_talk import ANY, CHOOSE, ID, IMPROVISED, WARM_UP, FreeTalk, get_subject, load_topics
from tutor.scene.slots import join_with_and
from tutor.scene.wording import Text

QUESTION_COUNT_BY_LEVEL = {"A2": 8, "B1": 10, "B2+": 12}
MAX_SEEN_QUESTIONS = 200
FIXED_ANSWERS = ("real", "politics", "advice")
"""Small talk that the chat model never answers."""


class FreeTalkMode(Mode[FreeTalk]):
    """Draws questions from a bank of topics, unless the chat model writes its own."""

    scene_id = ID
    is_conversational = True

    @classmethod
    def list_topics(cls) -> Mapping[str, Text]:
        return {topic_id: subject.title for topic_id, subject in load_topics().items()}

    def build_opening(self, state: State) -> Progress:
        progress = state.opening.copy_with(goal=WARM_UP, asked=1)
        return progress.copy_with(line=ReplyBuilder(self.scene, state).choose_line(self.scene.greeting, progress))

    def decide_in_scene_turn(self, state: State, parse: ParseResult) -> Decision:
        scene = self.scene
        builder, before = ReplyBuilder(scene, state), state.progress
        progress = before.copy_with(
            slots=before.slots | parse.slots, met=before.met | parse.goals, detours=0, chinese_lines=0
        )
        for topic in parse.topics[:1]:
            builder.add_wording(Priority.ANSWER, topic.say, progress)
        if parse.recalled_memory:
            builder.add_wording(Priority.CONFIRMATION, "recall", progress, memory=parse.recalled_memory)
        lead_in = builder.build_line(MAX_SENTENCES - 1)[0]
        if (
            parse.is_leaving
            or sum(turn.intent is Intent.ACT and turn.progress.stage == "topic" for turn in state.turns)
            >= QUESTION_COUNT_BY_LEVEL[state.level]
        ):
            progress = _end_with_summary(scene, state, builder, progress)
        elif parse.follow_ups or "topic" in progress.slots or before.goal == CHOOSE:
            progress = _advance_to_next_question(scene, state, builder, progress, parse)
        else:
            progress = progress.copy_with(goal=CHOOSE, asked=0, hints=0)
        if not progress.done:
            add_question(builder, scene, progress)
        remark = (
            parse.volunteered
            if not builder.has_priority(Priority.ANSWER) and builder.count_required_sentences() < MAX_SENTENCES
            else ""
        )
        reaction = (
            builder.choose_line(builder.get_stock_wording("dodge" if remark.endswith("?") else "react"), progress)
            if remark
            else ""
        )
        line, _ = builder.build_line(MAX_SENTENCES - bool(remark))
        is_open = (
            bool(parse.volunteered)
            and before.stage == progress.stage == "topic"
            and progress.goal not in parse.follow_ups
        )
        has_fixed_answer = any(scene.small_talk.get(name) in parse.topics for name in FIXED_ANSWERS)
        is_conversational = bool(parse.volunteered) and not progress.done and not has_fixed_answer
        volunteered = parse.volunteered if is_open or is_conversational else remark
        cue = Cue(
            line, volunteered, reaction, is_open_ended=is_open, lead_in=lead_in, is_conversational=is_conversational
        )
        return Decision(Intent.ACT, progress.copy_with(asked=1), cue)

    def list_seen_content(self, state: State) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*state.seen, *_list_asked_questions(state)]))[-MAX_SEEN_QUESTIONS:]

    def apply_generated_question(self, before: Progress, planned: Progress, parse: ParseResult) -> Progress:
        return planned.copy_with(goal=IMPROVISED, path=(*self.scene.stages,)[:2], slots=before.slots | parse.slots)

    def is_playable(self) -> bool:
        # The next question can come from any topic in the current bank.
        return load_topics().keys() <= self.scene.subjects.keys()


def _list_asked_questions(state: State) -> list[str]:
    return list(dict.fromkeys(goal for turn in state.turns if "/" in (goal := turn.progress.goal or "")))


def _advance_to_next_question(
    scene: FreeTalk, state: State, builder: ReplyBuilder, progress: Progress, parse: ParseResult
) -> Progress:
    """Return `progress` with the next question as its goal, preferring follow-ups and unseen questions."""
    asked, rng = _list_asked_questions(state), random.Random(f"{state.seed}/{len(state.turns)}")

    def shuffle_names(names: list[str]) -> list[str]:
        return rng.sample(names, len(names))

    topic = progress.slots.get("topic")
    used_subjects = {get_subject(name) for name in (*state.seen, *asked)}
    other_topics = [
        name
        for key in sorted(shuffle_names([*load_topics()]), key=used_subjects.__contains__)
        for name in scene.list_questions(key, opening=True)
    ]
    on_topic = shuffle_names(scene.list_questions(scene.find_subject(topic), opening=True)) if topic else []
    # A general question needs a preceding remark to refer to.
    general = shuffle_names(scene.list_questions(ANY, opening=True)) if parse.volunteered and asked else []
    is_new = "topic" in parse.slots or not asked
    candidates = [
        *parse.follow_ups,
        *on_topic[: None if is_new else 0],
        *shuffle_names([*on_topic, *general[:1]]),
        *other_topics,
    ]
    unasked = [name for name in candidates if name not in asked]
    question = next((name for name in unasked if name not in state.seen), unasked[0])
    if subject := load_topics().get(get_subject(question)):
        is_new |= subject.name != topic
        progress = progress.copy_with(slots={"topic": subject.name})
    # A topic that the learner introduced in a remark is not announced.
    if is_new and not scene.questions[question].after and not (parse.volunteered and "topic" in parse.slots):
        builder.add_wording(Priority.COURTESY, "new_topic", progress)
    if (
        parse.volunteered
        and not builder.has_priority(Priority.ANSWER)
        and (reaction := scene.questions[question].react)
    ):
        builder.add_wording(Priority.ANSWER, reaction, progress)
    path = (*scene.stages,)[:2]
    return progress.copy_with(path=path, goal=question, asked=0, hints=0)


def _end_with_summary(scene: FreeTalk, state: State, builder: ReplyBuilder, progress: Progress) -> Progress:
    covered = [*dict.fromkeys(topic for turn in state.turns if (topic := turn.progress.slots.get("topic")))][-3:]
    builder.add_wording(Priority.ENDING, "summary" if covered else "goodbye", progress, subjects=join_with_and(covered))
    return progress.copy_with(
        path=tuple(scene.stages), goal=None, done=True, completed=bool(covered) or state.progress.stage == "topic"
    )
