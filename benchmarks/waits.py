"""Times the longest waits in a checkout: python benchmarks/waits.py [CHECKOUT] [--only NAME ...]

It uses only the command line, the page's requests and the documented API, so CHECKOUT may be an older commit.
Run it twice on a new checkout: the first run fills the caches of bytecode, compiled kernels and tokenizers.
"""

import argparse
import os
import socket
import subprocess
import sys
import tempfile
import time
import wave
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil
import requests
from page_client import PageClient

RATE = 16000
ANSWER_SECONDS, CORRECTION_LENGTH = 120, 4000
HEAR_AHEAD_SECONDS = 15
REPOSITORY = Path(__file__).parents[1]
CLI_COMMAND = [sys.executable, "-P", "-c", "from tutor.cli import app; app()"]


def get_cpu_seconds(process=None):
    """Return the CPU time of `process` and its finished children. On a busy machine it varies less than wall time."""
    return sum((process or psutil.Process()).cpu_times()[:4])


def print_times(name, start, cpu_seconds):
    print(f"| {name} | {time.perf_counter() - start:.2f} s | {cpu_seconds:.2f} s of CPU |", flush=True)


@contextmanager
def measure_time(name):
    start, cpu_start = time.perf_counter(), get_cpu_seconds()
    yield
    print_times(name, start, get_cpu_seconds() - cpu_start)


def read_samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / np.float32(32768)


def write_recordings(directory):
    """Synthesize the inputs with this file's checkout, once, so that every checkout gets the same audio."""
    from tutor import Tutor
    from tutor.audio.decoding import decode, encode_wav
    from tutor.scene.exam import load_papers

    answers = " ".join(question.example for paper in load_papers().values() for question in paper.part3)
    texts = {"line": "Good morning to you.", "order": "A large latte, please.", "answer": answers[:2600]}
    tutor = Tutor()
    for name, text in texts.items():
        samples = np.pad(decode(tutor.speak(text)), RATE // 2)[: ANSWER_SECONDS * RATE]
        (directory / f"{name}.wav").write_bytes(encode_wav((RATE, samples)))
    (directory / "text.txt").write_text(build_learner_text(answers[2600:].partition(". ")[2]))


def build_learner_text(text):
    """Return `CORRECTION_LENGTH` characters of `text`, with articles dropped and verb agreement broken."""
    for correct, wrong in ((" is ", " are "), (" has ", " have "), (" a ", " ")):
        text = text.replace(correct, wrong)
    return text[:CORRECTION_LENGTH]


def time_commands(directory):
    for arguments in (["correct", "He go home."], ["pronounce", directory / "line.wav"]):
        with measure_time(f"`tutor {arguments[0]}`"):
            subprocess.run([*CLI_COMMAND, *arguments], check=True, capture_output=True)


def time_server(directory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, http, start = f"http://127.0.0.1:{port}", requests.Session(), time.perf_counter()
    http.trust_env = False

    def print_elapsed(name):
        print_times(f"`tutor serve`, to {name}", start, get_cpu_seconds(server))

    def is_ready():
        with suppress(requests.ConnectionError):
            return http.get(f"{url}/health").ok

    server = psutil.Popen([*CLI_COMMAND, "serve", "--port", str(port)], stdout=subprocess.DEVNULL)
    try:
        while not is_ready():
            if server.poll() is not None:
                sys.exit(f"The server exited with status {server.returncode}.")
            time.sleep(0.1)
        print_elapsed("accepting learners")
        page = PageClient(http, url)
        assert page.send_command("start", scene="cafe")["firstClause"]
        print_elapsed("the greeting")
        assert page.send_recording(read_samples(directory / "order.wav"))["firstClause"]
        print_elapsed("the first spoken reply")
        page.call_function("get_feedback", index=0, ended=False)
        print_elapsed("that line's feedback")
    finally:
        server.kill()
        server.wait()


def time_long_inputs(directory):
    from tutor import Tutor

    # The default chat model takes no part in these, and would add its loading time to the run.
    tutor = Tutor(chat="HuggingFaceTB/SmolLM2-360M-Instruct")
    tutor.warm()
    with measure_time(f"A {CORRECTION_LENGTH:,}-character correction"):
        correction = tutor.correct((directory / "text.txt").read_text())
    samples = read_samples(directory / "answer.wav")
    talk = tutor.start("ielts", "timed")
    while not talk.cue_card:
        talk.say("Yes, I do.")
    talk.finish()
    # As the page does. The sleep stands for the speaking time, during which background work can run.
    start, heard_at = 0, time.perf_counter()
    for end in range(HEAR_AHEAD_SECONDS * RATE, len(samples), HEAR_AHEAD_SECONDS * RATE):
        start = talk.hear_ahead((RATE, samples[start:end]), start)
        wait_until_idle(heard_at + end / RATE)
    with measure_time(f"A {len(samples) / RATE:.0f} s answer, heard while it is spoken, to first sound"):
        next(talk.say((RATE, samples)).speech())
    with measure_time("Its report, requested at once"):
        report = talk.finish()
    print(f"Results: {len(correction.edits)} edits; {report.scores}", flush=True)
    tutor.close()


def wait_until_idle(deadline):
    """Sleep until this process uses almost no CPU time, or until `deadline` on the `perf_counter` clock."""
    while time.perf_counter() < deadline:
        cpu_seconds = time.process_time()
        time.sleep(0.2)
        if time.process_time() - cpu_seconds < 0.01:
            return


def run_in_checkout(checkout, function, directory):
    code = f"import sys, waits; waits.{function.__name__}(waits.Path(sys.argv[1]))"
    path = os.pathsep.join([str(checkout), str(Path(__file__).parent)])
    with tempfile.TemporaryDirectory() as data_directory:
        environment = os.environ | {"PYTHONPATH": path, "TUTOR_DATA_DIR": data_directory}
        # Without cached bytecode, compiling the libraries would take longer than everything that is measured.
        if environment.pop("PYTHONDONTWRITEBYTECODE", None):
            environment.setdefault("PYTHONPYCACHEPREFIX", str(directory / "bytecode"))
        subprocess.run([sys.executable, "-P", "-c", code, directory], env=environment, check=True)


def main():
    benchmarks = {"commands": time_commands, "server": time_server, "long": time_long_inputs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, nargs="?", default=REPOSITORY)
    parser.add_argument("--only", nargs="+", choices=benchmarks, default=list(benchmarks))
    parser.add_argument("--inputs", type=Path, default=Path(tempfile.gettempdir()) / "rehearsal-waits")
    arguments = parser.parse_args()
    if not (arguments.inputs / "text.txt").exists():
        arguments.inputs.mkdir(exist_ok=True)
        run_in_checkout(REPOSITORY, write_recordings, arguments.inputs)
    for name in arguments.only:
        run_in_checkout(arguments.checkout.resolve(), benchmarks[name], arguments.inputs)


if __name__ == "__main__":
    main()
