"""Side requests: help, definitions, repeats, detours and endings. None of them changes a slot."""

from dataclasses import replace

from tutor.dialogue.agenda import Agenda
from tutor.dialogue.cue import Cue
from tutor.dialogue.decision import Decision, add_question
from tutor.dialogue.parse_result import Lookup, ParseResult
from tutor.dialogue.reply_builder import MAX_SENTENCES, Priority, ReplyBuilder
from tutor.dialogue.state import Intent, Note, Progress, State
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.scene.slots import Hint
from tutor.text.sentences import split_sentences

MAX_DETOURS = 3
CHINESE_LINES_BEFORE_CHINESE_HELP = 3


def decide_side_request(scene: Scene, state: State, parse: ParseResult, progress: Progress) -> Decision:
    """Return the fixed reply and new progress for a `parse` whose intent is not `Intent.ACT`."""
    builder = ReplyBuilder(scene, state)
    intent = parse.intent
    if intent is not Intent.UNHEARD:
        is_chinese = intent in (Intent.NOT_ENGLISH, Intent.TRANSLATE)
        progress = progress.copy_with(chinese_lines=progress.chinese_lines + 1 if is_chinese else 0)

    def build_decision(name: str, note: Note | None = None, *, then_ask: bool = False, **values: str) -> Decision:
        builder.add_wording(Priority.ANSWER, name, progress, **values)
        if then_ask:
            add_question(builder, scene, progress)
        line, has_question = builder.build_line()
        after = (
            progress.copy_with(asked=progress.asked + 1, offered="", checking=None, line=line)
            if has_question
            else progress
        )
        return Decision(intent, after, Cue(line, is_fixed=True), note)

    match intent:
        case Intent.HELP:
            step = min(progress.hints, 2)
            hint = Agenda(scene, state).get_hint(progress)
            progress = progress.copy_with(hints=step + 1)
            if hint is None:
                return build_decision("no_hint", then_ask=True)
            text = (hint.idea.en, hint.frame, hint.example)[step]
            return build_decision(
                ("hint_idea", "hint_frame", "hint_example")[step], build_hint_note(hint, step), hint=text
            )
        case Intent.REPEAT | Intent.SLOWER:
            progress = progress.copy_with(slowed=progress.slowed or intent is Intent.SLOWER)
            has_room = parse.text and len(split_sentences(progress.line)) < MAX_SENTENCES
            lead_in = builder.choose_line(builder.get_stock_wording(intent.value), progress) if has_room else ""
            return Decision(intent, progress, Cue(f"{lead_in} {progress.line}".strip(), is_fixed=True))
        case Intent.DEFINE:
            entry = parse.lookups[0] if parse.lookups else None
            if entry is None:
                return build_decision("which_word")
            name = "define" if entry.means else "define_in_chinese" if entry.zh else "cannot_define"
            return build_decision(
                name, build_word_note(parse.lookups), then_ask=True, word=entry.word, means=entry.means
            )
        case Intent.TRANSLATE | Intent.NOT_ENGLISH if parse.is_translation_rejected:
            return build_decision("only_english", _build_stock_note("translation_rejected", lookups=parse.lookups))
        case Intent.TRANSLATE | Intent.NOT_ENGLISH:
            hint = Agenda(scene, state).get_hint(progress)
            phrase = parse.phrase or (hint.example if hint else "")
            name = "in_english" if parse.phrase else "try_english" if phrase else "only_english"
            note = _build_stock_note(name, phrase, parse.lookups)
            if progress.chinese_lines >= CHINESE_LINES_BEFORE_CHINESE_HELP and phrase:
                note, name = note.model_copy(update={"chinese_first": True}), f"{name}_in_chinese"
            return build_decision(name, note, phrase=phrase)
        case Intent.UNHEARD:
            return build_decision("unheard", _build_stock_note("unheard"))
        case Intent.OFF_TOPIC:
            progress = progress.copy_with(detours=progress.detours + 1, done=progress.detours + 1 >= MAX_DETOURS)
            return build_decision("close_politely") if progress.done else build_decision("steer", then_ask=True)
        case Intent.SENSITIVE:
            return build_decision("care", _build_stock_note("care")) if parse.is_self_harm else build_decision("refuse")
        case Intent.FRUSTRATED if parse.wants_easier is not None:
            return replace(
                build_decision("eased" if parse.wants_easier else "carry_on", then_ask=True),
                eased=parse.wants_easier,
            )
        case Intent.FRUSTRATED:
            name = "reassure_easiest" if state.level == "A2" else "reassure"
            progress = progress.copy_with(slowed=True)
            return build_decision(name, _build_stock_note(name))
        case _:
            progress = progress.copy_with(done=True)
            return build_decision("change_scene" if intent is Intent.CHANGE_SCENE else "goodbye")


def build_hint_note(hint: Hint | None, step: int) -> Note | None:
    """Return the note for `hint`: `step` 0 gives its idea, 1 adds its sentence frame, and 2 its example."""
    return Note(en=hint.idea.en, zh=hint.idea.zh, phrase=("", hint.frame, hint.example)[step]) if hint else None


def build_mixed_line_note(english: str) -> Note:
    """Return the note that gives `english`, the translation of an English line with some Chinese words."""
    return _build_stock_note("whole_line", english)


def build_word_note(lookups: tuple[Lookup, ...]) -> Note | None:
    """Return a note with the definitions and translations in `lookups`, or None if there are none."""
    known = [entry for entry in lookups if entry.means or entry.zh]
    if not known:
        return None
    text = "; ".join(f"{entry.word}: {' · '.join(filter(None, [entry.means, entry.zh]))}" for entry in known)
    return Note(en=text, zh=text)


def _build_stock_note(name: str, phrase: str = "", lookups: tuple[Lookup, ...] = ()) -> Note:
    text, words = load_common_content().notes[name], build_word_note(lookups)
    suffix = f" ({words.en})" if words else ""
    return Note(en=text.en + suffix, zh=text.zh + suffix, phrase=phrase)
