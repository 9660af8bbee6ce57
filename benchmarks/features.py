"""Times all but an ordinary turn, through the API, the command line and the page: python benchmarks/features.py"""

import base64
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from browser import MICROPHONE_SCRIPT
from playwright.sync_api import expect, sync_playwright

from tutor import Tutor
from tutor.audio.decoding import RATE, decode, encode_wav
from tutor.scene.exam import load_papers
from tutor.ui.app import launch_app

PORT = 7861


@contextmanager
def measure_time(name):
    start = time.perf_counter()
    yield
    print(f"| {name} | {time.perf_counter() - start:.2f} s |", flush=True)


def benchmark_api(tutor):
    with measure_time("API: a scene's first use, with its greeting"):
        talk = tutor.start("bank")
        next(talk.greeting_speech())
    with measure_time("API: preparing it, which the page does while the greeting plays"):
        talk.prepare()
    talk = tutor.start("ielts", "timed")
    talk.prepare()
    while not talk.cue_card:
        talk.say("Yes, I do.")
    answers = " ".join(question.example for paper in load_papers().values() for question in paper.part3)
    sound = RATE, decode(tutor.speak(answers[:2600]))[: 120 * RATE]
    with measure_time(f"API: a {len(sound[1]) / RATE:.0f} s answer, to first sound"):
        next(talk.say(sound).speech())
    with measure_time("API: the report, with that answer still to be coached"):
        talk.finish()
    with measure_time("API: drafting a scene"):
        tutor.draft_scene("a vet", "the clinic", "my rabbit seen", "They are about to close.")
    with measure_time("API: checking a scene"):
        tutor.check_scene(tutor.scenes.files[-1])
    return base64.b64encode(encode_wav(sound)).decode()


def benchmark_page(long_answer):
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.add_init_script(MICROPHONE_SCRIPT)
        with measure_time("Page: loading the gallery"):
            page.goto(f"http://127.0.0.1:{PORT}")
            page.locator(".suggestion").wait_for()
        with measure_time("Page: starting a scene"):
            page.locator(".card[data-scene=doctor]").click()
            page.locator(".character .words").wait_for()
        for count, line in enumerate(["My throat hurt since Monday.", "Three day.", "I not have fever."], 1):
            page.locator(".talk .composer textarea").fill(line)
            page.keyboard.press("Enter")
            expect(page.locator(".line-score")).to_have_count(count, timeout=30_000)
        with measure_time("Page: the report"):
            page.get_by_role("button", name="Finish").click()
            page.locator(".report").wait_for()
        with measure_time("Page: the progress tab"):
            page.get_by_role("button", name="Progress", exact=True).click()
            page.locator(".tab:visible [data-action=open], .tab:visible [data-id]").first.wait_for()
        page.get_by_role("button", name="Scenes", exact=True).click()
        page.get_by_role("button", name="All scenes").first.click()
        page.get_by_role("button", name="Begin").click()
        page.locator(".character .words").wait_for()
        page.locator(".talk .microphone").click()
        expect(page.locator(".talk")).to_have_attribute("data-phase", "recording")
        page.evaluate("say", long_answer)
        with measure_time("Page: that long answer, from the tap to sound"):
            page.locator(".talk .microphone").click()
            page.wait_for_function("window.soundAt")


def benchmark_command_line(recording):
    for arguments in (["--help"], ["scenes", "list"], ["correct", "He go home."], ["pronounce", recording]):
        with measure_time(f"`tutor {arguments[0]}`"):
            subprocess.run([Path(sys.executable).with_name("tutor"), *arguments], check=True, capture_output=True)


def main(data_directory):
    with measure_time("Loading and warming the models, and serving the page"):
        tutor = Tutor(data_dir=data_directory)
        page = launch_app(tutor, host="127.0.0.1", port=PORT)
    benchmark_page(benchmark_api(tutor))
    page.close(verbose=False)
    (data_directory / "line.wav").write_bytes(
        encode_wav((RATE, np.pad(decode(tutor.speak("Good morning to you.")), RATE // 2)))
    )
    benchmark_command_line(data_directory / "line.wav")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
