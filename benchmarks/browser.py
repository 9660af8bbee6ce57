"""From a learner's last word to sound playing, in Chromium, on a running page: python benchmarks/browser.py [URL]

The microphone is a stream that the page's own script feeds, so the moment of the last word is known exactly.
"""

import base64
import shutil
import sys
from contextlib import suppress
from itertools import cycle

import numpy as np
from playwright.sync_api import TimeoutError, expect, sync_playwright

from tutor.audio.decoding import RATE, decode, encode_wav
from tutor.evaluation.benchmarks.scripts import LEARNER_VOICES
from tutor.models.tts.piper import Piper

TAP_MS = 300
"""How long after their last word a learner is taken to tap the button."""
REPLY_TIMEOUT_MS = 8000
ANSWERS = {
    "cafe": ["Could I have a medium mocha, please?", "That's all, thank you.", "To take away, please."],
    "hotel": ["I have a booking under Maria Lopez.", "Three nights, please.", "A double room, please."],
    "airport": ["I am flying to Toronto today.", "Here is my passport.", "I have one suitcase."],
    "doctor": ["I have had a bad headache and a cough.", "It started about ten days ago.", "No, I don't have a fever."],
    "train-ticket": ["I need a ticket to York, please.", "A return ticket, please."],
    "lost-luggage": ["My suitcase did not arrive.", "I came on the flight from Shanghai."],
}
MICROPHONE_SCRIPT = """
const context = new AudioContext();
let microphone;
navigator.mediaDevices.getUserMedia = async () => (microphone = context.createMediaStreamDestination()).stream;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  window.soundAt ??= performance.now();
  start.call(this, at);
};
window.say = async (wav) => {
  await context.resume();
  const buffer = await context.decodeAudioData(Uint8Array.from(atob(wav), (c) => c.charCodeAt(0)).buffer);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(microphone);
  start.call(source);
  window.lastWordAt = performance.now() + 1000 * buffer.duration;
  await new Promise((resolve) => (source.onended = resolve));
  window.soundAt = null;
};
"""


def measure_latencies(browser, url, recordings, *, hands_free):
    for scene, lines in recordings.items():
        page = browser.new_page()
        page.add_init_script(MICROPHONE_SCRIPT)
        page.goto(url)
        page.locator(f".card[data-scene={scene}]").click()
        tab = page.locator(".talk")
        expect(tab).to_have_attribute("data-screen", "scene")
        if hands_free:
            page.locator("[data-action=call]").click()
            expect(tab).to_have_attribute("data-call", "listening")
        for line in lines:
            expect(page.locator(".playing")).to_have_count(0)
            page.wait_for_timeout(700)
            if not hands_free:
                tab.locator(".microphone").click()
                expect(tab).to_have_attribute("data-phase", "recording")
            page.evaluate("say", line)
            if not hands_free:
                page.evaluate(f"setTimeout(() => document.querySelector('.talk .microphone').click(), {TAP_MS})")
            # A call may have answered at a pause before the last word, and then there is no wait to time.
            with suppress(TimeoutError):
                page.wait_for_function("window.soundAt", timeout=REPLY_TIMEOUT_MS)
                yield page.evaluate("soundAt - lastWordAt") / 1000
        page.close()


def encode_trimmed_audio(sound):
    samples = decode(sound)
    return base64.b64encode(encode_wav((RATE, samples[: np.flatnonzero(np.abs(samples) > 0.02)[-1]]))).decode()


def main(url="http://127.0.0.1:7860"):
    voice, styles = Piper(), cycle(LEARNER_VOICES)
    recordings = {
        scene: [encode_trimmed_audio(voice.synthesise(line, next(styles))) for line in lines]
        for scene, lines in ANSWERS.items()
    }
    count = sum(map(len, ANSWERS.values()))
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for name, hands_free in (("Call", True), ("Push to talk", False)):
            seconds = list(measure_latencies(browser, url, recordings, hands_free=hands_free))
            median, slow = np.percentile(seconds, [50, 95])
            print(f"{name}: median {median:.2f} s, 95th {slow:.2f} s, on {len(seconds)} of {count} lines")


if __name__ == "__main__":
    main(*sys.argv[1:])
