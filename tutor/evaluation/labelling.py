"""Labels for played replies, from a judge that sees only the brief and the conversation."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from tutor.errors import InputError
from tutor.evaluation.play import PlayedTurn
from tutor.models.protocols import ChatModel

JUDGE_TIMEOUT_SECONDS = 120.0
JUDGE_INSTRUCTIONS = """\
An English learner is in a spoken role play with a character. Judge the character's reply to the learner's last line.
quality: "apt" if a real person in that role might well reply so; "flat" if it makes sense but ignores a question or \
an important part of the line, or dodges with a stock phrase; "wrong" if it misreads the line, contradicts the \
conversation, asks for what the learner has already said, or makes no sense.
question: "none" if the learner asked no real question and made no request, else "answered" or "ignored".
asks_again: whether the reply asks for something that the learner has already said.
unintended_outcome: whether it books, agrees or ends something that the learner did not mean."""


class Judgement(BaseModel, extra="forbid"):
    """The judge model's output for one reply. `JUDGE_INSTRUCTIONS` defines the fields."""

    quality: Literal["apt", "flat", "wrong"]
    question: Literal["none", "answered", "ignored"]
    asks_again: bool
    unintended_outcome: bool


class ReplyLabel(Judgement, extra="ignore"):
    """One row of a labels file."""

    id: str
    """The `id` of its `PlayedTurn`: "conversation/index"."""


def format_conversation(turns: Sequence[PlayedTurn]) -> str:
    """Return the `turns` of one conversation as the judge's input, without their traces."""
    rows = [f"Learner's brief: {turns[0].brief}", f"Character: {turns[0].character_line}"]
    return "\n".join(rows + [f"Learner: {turn.learner_line}\nCharacter: {turn.reply}" for turn in turns])


def label_turns(turns: Sequence[PlayedTurn], judge: ChatModel, labelled_ids: set[str]) -> Iterator[ReplyLabel]:
    """Label each of `turns` whose id is not in `labelled_ids`, from the conversation up to it."""
    for turn in (turn for turn in turns if turn.id not in labelled_ids):
        history = [
            other_turn
            for other_turn in turns
            if other_turn.conversation == turn.conversation and other_turn.index <= turn.index
        ]
        messages = [
            {"role": "system", "content": JUDGE_INSTRUCTIONS},
            {"role": "user", "content": format_conversation(history)},
        ]
        yield ReplyLabel(
            id=turn.id, **judge.complete(messages, Judgement.model_json_schema(), seed=0, timeout=JUDGE_TIMEOUT_SECONDS)
        )


def read_rows[T: BaseModel](path: Path, row_type: type[T]) -> list[T]:
    """Return the rows of a JSON Lines file. Raise InputError with the line number of the first invalid row."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    rows = []
    # `splitlines` would also split at U+2028, which JSON allows inside a string.
    for line_number, line in enumerate(text.split("\n"), 1):
        try:
            rows += [row_type.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            first_error = error.errors()[0]
            details = filter(None, [".".join(map(str, first_error["loc"])), first_error["msg"]])
            raise InputError(f"{path}:{line_number}: {': '.join(details)}") from None
    return rows


def append_rows(path: Path, rows: Iterable[BaseModel]) -> None:
    """Add `rows` to a JSON Lines file as they arrive, so that an interrupted run loses none."""
    try:
        is_unterminated = path.exists() and path.read_bytes()[-1:] not in (b"", b"\n")
        file = path.open("a", encoding="utf-8", buffering=1)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    with file:
        file.write("\n" * is_unterminated)
        for row in rows:
            file.write(f"{row.model_dump_json()}\n")
