"""`tutor eval dialogue` with a learner who reacts, a judge and labels."""

import json

import pytest
from dialogue_fakes import SCENE_ID, create_tutor
from serving import encode_json, serve_mock
from typer.testing import CliRunner

from tutor.cli import app
from tutor.evaluation.labelling import JUDGE_INSTRUCTIONS
from tutor.evaluation.reply_report import format_share

LINES = ["We go fishing.", "Do herons nest beside this lake?"]
JUDGEMENT = {"quality": "apt", "question": "none", "asks_again": False, "unintended_outcome": False}


@pytest.fixture
def run_command(tmp_path, monkeypatch):
    """Runs in `tmp_path` on fake models, with the transcript in turns.jsonl."""
    tutor = create_tutor(tmp_path, {"fishing": {"They say what the boat is for.": 0.875}})
    monkeypatch.setattr("tutor.cli.options.create_tutor", lambda **_: tutor)
    monkeypatch.setattr("tutor.server.log_configuration.configure_logs", lambda _: None)
    monkeypatch.chdir(tmp_path)
    base_command = f"eval dialogue {SCENE_ID} --seeds 1 --spoken 0 --model any --transcript turns.jsonl"
    return lambda options, text="": CliRunner().invoke(app, f"{base_command} {options}", text, catch_exceptions=False)


@pytest.fixture
def played_turns(run_command, tmp_path):
    assert run_command("--player -", "\n".join(LINES)).exit_code == 0
    return read_json_lines(tmp_path / "turns.jsonl")


def read_json_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def serve_chat(prompts, get_answer):
    """An OpenAI-compatible server on loopback that appends each request's messages to `prompts`."""

    def respond(_, __, body):
        prompts.append(json.loads(body)["messages"])
        chunk = {"choices": [{"index": 0, "delta": {"content": json.dumps(get_answer())}}]}
        return 200, "text/event-stream", [f"data: {json.dumps(chunk)}\n\n"]

    return serve_mock(respond)


def test_console_learner_turns_are_recorded_with_traces(played_turns):
    first, second = played_turns
    assert [first["learner_line"], second["learner_line"]] == LINES
    assert second["character_line"] == first["reply"]
    assert first["trace"]["scores"]["purpose"] == 0.875
    assert [part["source"] for part in second["trace"]["parts"]] == ["fallback", "wording"]


def test_console_learner_prints_every_reply_including_the_last(run_command, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.evaluation.play.MAX_TURNS", 2)
    output = run_command("--player -", "\n".join(LINES)).output
    assert [turn["reply"] in output for turn in read_json_lines(tmp_path / "turns.jsonl")] == [True, True]


def test_chat_learner_prompt_contains_the_previous_reply(run_command, tmp_path, monkeypatch):
    monkeypatch.setattr("tutor.evaluation.play.MAX_TURNS", 2)
    prompts = []
    with serve_chat(prompts, lambda: {"line": LINES[len(prompts) - 1]}) as url:
        assert run_command(f"--player {url}").exit_code == 0
    turns = read_json_lines(tmp_path / "turns.jsonl")
    assert [turn["learner_line"] for turn in turns] == LINES
    assert prompts[1][-1] == {"role": "user", "content": turns[0]["reply"]}


def test_judge_receives_only_the_conversation_and_labels_each_turn_once(run_command, played_turns):
    prompts = []
    with serve_chat(prompts, lambda: JUDGEMENT) as url:
        outputs = [run_command(f"--judge {url} --labels labels.jsonl").output for _ in range(2)]
    assert outputs[0] == outputs[1] and "| role play | 2 | 100% (34-100) | 0% (0-66) |" in outputs[0]
    assert len(prompts) == 2
    assert [message["content"] for message in prompts[0]] == [
        JUDGE_INSTRUCTIONS,
        "Learner's brief: You are at a lake. Hire a boat.\nCharacter: Hello, what is the boat for?\n"
        f"Learner: {LINES[0]}\nCharacter: {played_turns[0]['reply']}",
    ]


def test_judge_http_error_exits_with_a_message(run_command, played_turns):
    with serve_mock(lambda *_: encode_json({}, 401)) as url:
        result = run_command(f"--judge {url} --labels labels.jsonl")
    assert result.exit_code == 1 and "The chat server did not answer" in result.output


def test_labels_are_appended_to_a_file_without_a_trailing_newline(run_command, played_turns, tmp_path):
    label = {
        "id": f"{played_turns[0]['conversation']}/0",
        "quality": "wrong",
        "question": "ignored",
        "asks_again": True,
    }
    (tmp_path / "labels.jsonl").write_text(json.dumps(JUDGEMENT | label))
    with serve_chat([], lambda: JUDGEMENT) as url:
        output = run_command(f"--judge {url} --labels labels.jsonl").output
    assert "| role play | 2 | 50% (9-91) | 0% (0-66) | 50% (9-91) | 0% (0-79) | 50% (9-91) | 0 |" in output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\nnot json", "labels.jsonl:2: Invalid JSON"),
        (json.dumps(JUDGEMENT | {"id": "a/0", "quality": "fine"}).encode(), "labels.jsonl:1: quality: Input should be"),
        (json.dumps(JUDGEMENT).encode(), "labels.jsonl:1: id: Field required"),
        ("{}".encode("utf-16"), "labels.jsonl is not UTF-8"),
        (b"", "2 of 2 turns have no label"),
    ],
)
def test_invalid_labels_file_exits_with_a_message(run_command, played_turns, tmp_path, content, message):
    (tmp_path / "labels.jsonl").write_bytes(content)
    result = run_command("--labels labels.jsonl")
    assert result.exit_code == 1 and message in result.output


def test_unicode_line_separator_does_not_split_a_row(run_command, played_turns, tmp_path):
    rows = [JUDGEMENT | {"id": f"{turn['conversation']}/{turn['index']}", "note": "a\u2028b"} for turn in played_turns]
    (tmp_path / "labels.jsonl").write_bytes("\n".join(json.dumps(row, ensure_ascii=False) for row in rows).encode())
    assert "| role play | 2 |" in run_command("--labels labels.jsonl").output


@pytest.mark.parametrize(("options", "message"), [("", "need --labels"), ("--labels absent.jsonl", "does not exist")])
def test_missing_option_or_file_is_a_usage_error(run_command, options, message):
    result = run_command(options)
    assert result.exit_code == 2 and message in " ".join(result.output.replace("│", " ").split())


def test_format_share_includes_the_wilson_interval():
    assert (format_share([True] * 8 + [False] * 2), format_share([])) == ("80% (49-94)", "")
