"""The goal-driven policy: a pure function from a scene, its state and a parse to new progress and a cue."""

from dataclasses import replace

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.billing import compute_amount_due
from tutor.dialogue.confirmation import add_confirmation, answer_quote
from tutor.dialogue.cue import Cue, Source
from tutor.dialogue.decision import Decision, add_question
from tutor.dialogue.difficulty import Difficulty, compute_difficulty
from tutor.dialogue.improvisation import plan_improvisation
from tutor.dialogue.parse_result import GoalEvidence, OfferStance, ParseResult
from tutor.dialogue.repair import find_last_move, revert_misread_move
from tutor.dialogue.reply_builder import Priority, ReplyBuilder
from tutor.dialogue.side_requests import build_hint_note, build_word_note, decide_side_request
from tutor.dialogue.state import Intent, State
from tutor.scene.schema import Move, Scene, Topic
from tutor.scene.slots import join_with_and
from tutor.scene.speakers import join_with_speaker_labels

MAX_MISSES = 2
MAX_TIMES_ASKED = 4
"""After a goal has been asked this often, a question or a condition in place of its answer counts as a miss."""
MIN_DECISIVE_CONFIDENCE = 0.7
"""Below this, an answer that books, agrees or ends something is checked first."""
MIN_CHECKED_CONFIDENCE = 0.25
"""Below this, a decisive answer is ignored. At or above it, the same answer given twice is accepted."""
MIN_ACKNOWLEDGED_CONFIDENCE = 0.55
"""A volunteered answer below this is credited silently, as its `say` might not fit."""
MIN_PLAIN_CONFIDENCE = 0.9
_CERTAIN = GoalEvidence("", 1.0)


class TurnPolicy:
    """Decides one in-scene turn. The reply is an acknowledgement, then answers, then the next move."""

    def __init__(self, scene: Scene, state: State, parse: ParseResult) -> None:
        self.scene, self.parse = scene, parse
        self.agenda, self.builder = Agenda(scene, state), ReplyBuilder(scene, state)
        reverted = revert_misread_move(state, parse)
        self.is_reverted, self.before = reverted is not None, reverted or state.progress
        self.progress = self.before.copy_with(
            offered="", checking=None, detours=0, chinese_lines=0, slowed=self.before.slowed or parse.wants_slower
        )
        self.facts_by_segment: dict[int, Topic] = {}
        self.follow_up: tuple[str, Move, dict[str, str]] | None = None
        """A goal whose answer leaves it open. That answer's `say` is the next question."""
        self.uncertain_answer: str | None = None
        self.is_conditional = False

    def decide_turn(self) -> Decision:
        """Apply the parse to the progress, and return the decision. Call once per instance."""
        self._apply_slots()
        self._add_apology()
        self._meet_goals()
        self._count_miss()
        self._advance_goal()
        if self.parse.is_leaving and not self.scene.stages[self.progress.stage].ending:
            return decide_side_request(
                self.scene, self.agenda.state, replace(self.parse, intent=Intent.QUIT), self.progress
            )
        if self.parse.is_leaving:
            self.progress = self.progress.copy_with(done=True, completed=True)
        self._add_reaction()
        self._confirm_slots()
        if not self._is_say_only:
            self._answer_questions()
        self._add_next_move()
        return self._build_decision()

    @property
    def _is_say_only(self) -> bool:
        """Whether this turn has met a goal that has `say_only`."""
        return any(self.scene.goals[name].say_only for name in self.progress.met.keys() - self.before.met.keys())

    def _apply_slots(self) -> None:
        slots = {name: value for name, value in (self.progress.slots | self.parse.slots).items() if value is not None}
        loose = self.progress.loose if self.parse.loose is None else self.parse.loose
        self.progress = self.progress.copy_with(
            slots=slots, loose=loose, last_slot=next(reversed(self.parse.slots), None)
        )

    def _add_apology(self) -> None:
        if self.is_reverted or (self.parse.is_repair and not find_last_move(self.agenda.state)):
            self.builder.add_wording(Priority.ANSWER, "misheard", self.progress)
        elif self.parse.was_told and self.before.question in self.parse.goals:
            self.builder.add_wording(Priority.CONFIRMATION, "already_told", self.progress)

    def _meet_goals(self) -> None:
        asked = self.before.question
        for name in sorted(self.parse.goals, key=lambda name: name != asked):
            goal, answer = self.scene.goals[name], self.parse.goals[name]
            move, evidence = goal.answers.get(answer, goal), self.parse.evidence.get(name, _CERTAIN)
            if name in self.before.met and name != asked:
                continue
            if name in self.scene.events and name not in self.progress.events_fired:
                # Its question has been answered already, so the event does not happen.
                self.progress = self.progress.copy_with(events_passed=(*self.progress.events_passed, name))
            elif move.keep_open:
                self._keep_open(name, move, evidence)
            elif not self._needs_check(name, answer, evidence):
                self.progress = self.agenda.close_goal(self.progress, name, answer)
                self._add_acknowledgement(name, move, evidence)
        if asked and self.parse.stance is OfferStance.CONDITIONAL and asked not in self.progress.met:
            self.is_conditional = self.scene.is_decisive(asked) and self.follow_up is None

    def _needs_check(self, name: str, answer: str, evidence: GoalEvidence) -> bool:
        """Whether a decisive answer is too uncertain to act on, or depends on a condition."""
        if not self.scene.is_decisive(name):
            return False
        goal, is_asked = self.scene.goals[name], name == self.before.question
        # Only the response to an offer can be conditional. A proposal of the learner's own may well contain an "if".
        if self.parse.stance is OfferStance.CONDITIONAL and goal.only_when_asked and not goal.expects_condition:
            # A plain answer needs only confirming once the condition is dealt with.
            self.uncertain_answer = answer if is_asked and evidence.confidence >= MIN_PLAIN_CONFIDENCE else None
            return True
        is_repeated = is_asked and self.before.tentative_answers.get(name) == answer
        if evidence.confidence >= (MIN_CHECKED_CONFIDENCE if is_repeated else MIN_DECISIVE_CONFIDENCE):
            return False
        if evidence.confidence >= MIN_CHECKED_CONFIDENCE and self.parse.stance is not OfferStance.UNSURE:
            self.progress = self.progress.copy_with(tentative_answers=self.progress.tentative_answers | {name: answer})
            if is_asked and self.before.asked < MAX_TIMES_ASKED:
                self.uncertain_answer = answer
        return True

    def _keep_open(self, name: str, move: Move, evidence: GoalEvidence) -> None:
        goal, is_asked = self.scene.goals[name], name == self.before.question
        if is_asked and goal.pressure != "light":
            self.progress = self.progress.copy_with(misses=self.progress.misses + 1)
            if goal.pressure == "normal" and self.progress.misses > MAX_MISSES:
                self._skip_goal(name)
                return
        is_superseded = goal.pressure == "light" and self._supersedes_follow_up()
        is_credible = is_asked or (
            evidence.confidence >= MIN_DECISIVE_CONFIDENCE and self.agenda.is_applicable(name, self.progress)
        )
        if move.say and is_credible and not is_superseded and self.follow_up is None:
            self.follow_up = name, move, evidence.values

    def _supersedes_follow_up(self) -> bool:
        """Whether the line already has what a `keep_open` answer would ask for: a question, or a correction."""
        parse = self.parse
        if parse.stance is OfferStance.REFUSE:
            # A fact or a question beside a "no" does not say which value to change.
            return bool(parse.slots or parse.quotes or parse.clarifying_question)
        return parse.has_scene_content or bool(parse.question)

    def _add_acknowledgement(self, name: str, move: Move, evidence: GoalEvidence) -> None:
        is_first = not self.builder.has_priority(*Priority)
        if name != self.before.question and evidence.confidence < MIN_ACKNOWLEDGED_CONFIDENCE:
            return
        if move.say:
            is_essential = is_first or self.scene.is_decisive(name)
            self.builder.add_wording(
                Priority.CONFIRMATION if is_essential else Priority.EXTRA, move.say, self.progress, **evidence.values
            )
        elif (
            is_first and self.scene.goals[name].answers.keys() - {self.parse.goals[name]} and not self.parse.goals[name]
        ):
            self.builder.add_wording(Priority.COURTESY, "acknowledge", self.progress)

    def _count_miss(self) -> None:
        name, parse = self.before.question, self.parse
        if name is None or name in self.progress.met or name in self.progress.skipped or self.is_reverted:
            return
        goal = self.scene.goals[name]
        is_kept_open = name in parse.goals and goal.answers.get(parse.goals[name], goal).keep_open
        if is_kept_open and (goal.pressure != "light" or self.follow_up):
            return
        if any(slot in parse.slots for slot in (goal.slot, *goal.repeats_on)):
            self.progress = self.progress.copy_with(misses=0)
            return
        asks_back = (
            parse.quotes or parse.stock_lines or parse.question or any(not topic.minor for topic in parse.topics)
        )
        negotiates = self.is_conditional or self.uncertain_answer is not None or parse.needs_rephrasing
        is_excused = parse.quotes or ((asks_back or negotiates) and self.before.asked < MAX_TIMES_ASKED)
        if goal.pressure == "light":
            is_miss = not parse.volunteered
        else:
            is_miss = not (
                parse.slots
                or self.progress.met != self.before.met
                or (parse.topics and not asks_back and not parse.is_courtesy)
            )
        if is_miss and not is_excused:
            self.progress = self.progress.copy_with(misses=self.progress.misses + 1)
        if goal.pressure == "light":
            is_given_up = self.progress.misses > 0 or self.progress.asked > MAX_MISSES
        else:
            # Skipping a decisive goal chooses for the learner, so they get its example and one more try.
            allowed = MAX_MISSES + self.scene.is_decisive(name)
            is_given_up = (
                goal.pressure == "normal" or self.progress.option is not None
            ) and self.progress.misses >= allowed
        if is_given_up:
            self.uncertain_answer, self.is_conditional = None, False
            self._skip_goal(name)

    def _skip_goal(self, name: str) -> None:
        goal, self.progress = self.scene.goals[name], self.agenda.close_goal(self.progress, name, None)
        if goal.pressure != "light":
            self.builder.add_wording(
                Priority.ANSWER if goal.skip else Priority.COURTESY, goal.skip or "skip", self.progress
            )

    def _advance_goal(self) -> None:
        """Move to the first open goal, unless the current one awaits a confirmation or a follow-up."""
        is_held = self.uncertain_answer is not None or self.is_conditional
        focus = self.before.question if is_held else self.follow_up[0] if self.follow_up else None
        if focus is None:
            self.progress = self.agenda.advance_progress(self.progress)
        elif focus != self.progress.goal:
            self.progress = self.progress.copy_with(goal=focus, option=None, asked=0, misses=0, hints=0)

    def _add_reaction(self) -> None:
        parse, builder = self.parse, self.builder
        if parse.lookups:
            words = join_with_and([f'"{lookup.word}"' for lookup in parse.lookups[:3]])
            builder.add_wording(Priority.ANSWER, "english_word", self.progress, word=words)
        if parse.recalled_memory:
            builder.add_wording(Priority.CONFIRMATION, "recall", self.progress, memory=parse.recalled_memory)
        if parse.definition:
            builder.add_wording(
                Priority.ANSWER, "define", self.progress, word=parse.definition.word, means=parse.definition.means
            )
        if parse.needs_rephrasing:
            builder.add_wording(Priority.CONFIRMATION, "rephrase", self.progress)
        has_reply = any(
            [
                parse.has_scene_content,
                parse.volunteered,
                parse.question,
                parse.stock_lines,
                builder.has_priority(*Priority),
            ]
        )
        has_reply |= self.is_conditional or self.follow_up is not None or self.uncertain_answer is not None
        pleasantry = next((topic for topic in parse.topics if topic.minor), None)
        if pleasantry and not (has_reply or self.progress.done or self.before.question in parse.goals):
            builder.add_wording(Priority.COURTESY, pleasantry.say, self.progress)
        is_understood = has_reply or parse.topics or parse.goals or parse.is_courtesy or self.before.offered
        if not is_understood and self.progress.goal == self.before.goal:
            builder.add_wording(Priority.COURTESY, "not_understood", self.progress)

    def _confirm_slots(self) -> None:
        asked = self.before.question or ""
        # "That's paid", or an event's own answer, already covers the change.
        is_covered = asked in self.parse.goals and (asked in self.scene.events or self.scene.goals[asked].pays)
        if not is_covered or len(self.parse.slots) > 1:
            add_confirmation(self.builder, self.scene, self.before, self.progress, self.parse.slots)
        if compute_amount_due(self.scene, self.progress) < 0:
            self.builder.add_wording(Priority.ANSWER, "refund", self.progress)
            self.progress = self.progress.copy_with(
                paid=self.progress.paid + compute_amount_due(self.scene, self.progress)
            )

    def _answer_questions(self) -> None:
        parse, builder = self.parse, self.builder
        asked = [topic for topic in parse.topics if not topic.minor]
        pending = [self.scene.facts[name] for name in self.before.pending_facts if name in self.scene.facts]
        for topic in (*asked, *(topic for topic in pending if topic not in asked)):
            priority = Priority.ANSWER if topic in asked else Priority.CONFIRMATION
            self.facts_by_segment[builder.add_segment(priority, Source.KNOWLEDGE, [topic.say], self.progress, {})] = (
                topic
            )
            self.progress = self.progress.copy_with(offered=topic.offers or self.progress.offered)
        for name in dict.fromkeys(parse.stock_lines):
            builder.add_wording(Priority.ANSWER, name, self.progress)
        for quote in parse.quotes:
            is_new = answer_quote(builder, self.scene, self.progress, quote)
            if is_new and len(parse.quotes) == 1:
                self.progress = self.progress.copy_with(offered=quote.words)
        if self.is_conditional and not asked:
            builder.add_wording(Priority.ANSWER, "condition", self.progress)
        elif parse.question:
            source = Source.WORDING if parse.is_regulated else Source.FALLBACK
            builder.add_segment(Priority.ANSWER, source, [parse.fallback], self.progress, {})
        elif parse.volunteered and self.uncertain_answer is None and self.follow_up is None:
            builder.add_segment(Priority.CONFIRMATION, Source.FALLBACK, [parse.fallback], self.progress, {})

    def _add_next_move(self) -> None:
        progress, builder = self.progress, self.builder
        if progress.done:
            builder.add_wording(Priority.ENDING, self.agenda.choose_ending(progress) or "goodbye", progress)
        elif self.parse.clarifying_question:
            builder.add_wording(Priority.QUESTION, self.parse.clarifying_question, progress)
        elif self.follow_up and self.follow_up[1].say:
            self.progress = progress.copy_with(offered="")
            builder.add_wording(Priority.QUESTION, self.follow_up[1].say, progress, **self.follow_up[2])
        elif self.uncertain_answer is not None:
            self._ask_for_confirmation(self.uncertain_answer)
        elif progress.offered:
            builder.add_wording(Priority.QUESTION, "offer", progress)
        elif not progress.asked and (answer := progress.tentative_answers.get(progress.goal or "")):
            self._ask_for_confirmation(answer)
        else:
            add_question(builder, self.scene, progress)

    def _ask_for_confirmation(self, answer: str) -> None:
        goal = self.scene.goals[self.progress.goal or ""]
        check = goal.answers.get(answer, goal).check
        self.progress = self.progress.copy_with(offered="", checking=answer if check else None)
        if check:
            self.builder.add_wording(Priority.QUESTION, check, self.progress)
        else:
            if self.progress.asked:
                self.builder.add_wording(Priority.COURTESY, "make_sure", self.progress)
            add_question(self.builder, self.scene, self.progress)

    def _build_decision(self) -> Decision:
        selected, progress = self.builder.select_parts(), self.progress
        skipped = [
            topic
            for index, topic in self.facts_by_segment.items()
            if index not in selected and topic in self.parse.topics
        ]
        progress = progress.copy_with(
            pending_facts=tuple(name for name, fact in self.scene.facts.items() if fact in skipped),
            asked=progress.asked + (not progress.done and not progress.offered),
        )
        note = build_word_note(self.parse.lookups)
        if progress.misses >= MAX_MISSES and not progress.done:
            note = note or build_hint_note(self.agenda.get_hint(progress), step=2)
        elif not progress.done and compute_difficulty(self.agenda.state) is Difficulty.EASY:
            note = note or build_hint_note(self.agenda.get_hint(progress), step=1)
        parts = tuple(selected.values())
        reaction = next((part.text for part in parts if part.source is Source.FALLBACK), "")
        line = join_with_speaker_labels(self.scene, [part.text for part in parts if part.source is not Source.FALLBACK])
        has_reaction = bool(reaction) and not self.scene.character.improvises
        volunteered = (self.parse.question or self.parse.volunteered) if has_reaction else ""
        improvisation = None if self._is_say_only else plan_improvisation(self.scene, self.parse, progress, parts)
        cue = Cue(line, volunteered, reaction, parts=parts, improvisation=improvisation)
        return Decision(Intent.ACT, progress, cue, note)
