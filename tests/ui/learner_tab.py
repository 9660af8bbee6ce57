"""A page object for the browser tests."""

import base64

import recordings
from playwright.sync_api import expect

# Records each clause that starts, and the peak amplitude of its output.
AUDIO_PROBE_SCRIPT = """
window.audioProbe = { clauses: [], peak: 0 };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  audioProbe.clauses.push({ at, seconds: this.buffer.duration });
  const analyser = this.connect(new AnalyserNode(this.context));
  const samples = new Float32Array(analyser.fftSize);
  const timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    audioProbe.peak = Math.max(audioProbe.peak, ...samples);
  }, 40);
  this.addEventListener("ended", () => clearInterval(timer));
  start.call(this, at);
};
"""

# Chromium's fake device plays its file from the moment that it opens, so a busy page misses the start of the file.
# The device is still opened, but the page receives a stream whose timing the test controls.
ATTACH_MICROPHONE_SCRIPT = """() => {
  window.microphoneInput?.context.close();
  const context = new AudioContext({ sampleRate: 16000 });
  window.microphoneInput = new MediaStreamAudioDestinationNode(context, { channelCount: 1 });
  // A running source keeps the stream delivering silence between sounds.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(microphoneInput);
  silence.start();
  navigator.mediaDevices.getUserMedia = async (constraints) => {
    delete navigator.mediaDevices.getUserMedia;
    for (const track of (await navigator.mediaDevices.getUserMedia(constraints)).getTracks()) track.stop();
    await context.resume();
    return microphoneInput.stream;
  };
}"""

PLAY_INTO_MICROPHONE_SCRIPT = """async ({ sampleRate, base64 }) => {
  const samples = new Float32Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt()).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(microphoneInput.context, { buffer });
  source.connect(microphoneInput);
  // The base class's method bypasses AUDIO_PROBE_SCRIPT.
  AudioScheduledSourceNode.prototype.start.call(source);
  await new Promise((resolve) => source.addEventListener("ended", resolve));
}"""

# It stays in place until it is deleted, because the page also decodes a recording in progress.
REPLACE_DECODER_SCRIPT = """({ sampleRate, base64 }) => {
  const samples = new Float32Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt()).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  OfflineAudioContext.prototype.decodeAudioData = async () => buffer;
}"""

# Covers the encoder's last frame, and makes every recording longer than a double tap.
TRAILING_SECONDS = 0.4


def encode_sound(sound):
    """Playwright serializes a list of samples one element at a time, which takes seconds."""
    rate, samples = sound
    return {"sampleRate": rate, "base64": base64.b64encode(samples.astype("<f4").tobytes()).decode()}


def is_call_to(request, function):
    return "component_server" in request.url and request.post_data_json["fn_name"] == function


class LearnerTab:
    def __init__(self, page, url, script=""):
        self.page, self.url = page, url
        self.errors, self.requested = [], []
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("request", lambda request: self.requested.append(request.url))
        page.add_init_script(AUDIO_PROBE_SCRIPT + script)
        page.goto(url)
        # These match the visible tab.
        self.text_box = page.locator(".tab:visible .composer textarea")
        self.microphone = page.locator(".tab:visible .microphone")
        self.notice = page.locator(".tab:visible .notice")
        self.card = page.locator(".word-popover:visible")
        self.attempt = page.locator(".attempt")
        self.summary = page.locator(".summary")
        self.report = page.locator(".report")
        self.exercise = page.locator(".exercise")
        self.corrections = page.locator(".correction")
        self.scores = page.locator(".line-score:visible")
        self.lines = page.locator(".learner .words")
        self.replies = page.locator(".character .words")

    def get_button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def wait_for_phase(self, phase):
        expect(self.page.locator(".tab:visible")).to_have_attribute("data-phase", phase)

    def click_button(self, name):
        self.get_button(name).last.click()
        self.wait_for_phase("ready")

    def start_scene(self, scene):
        # The suggestions arrive late, and a second one can move the cards.
        expect(self.page.locator(".suggestion").first).to_be_visible()
        self.page.locator(f".card[data-scene={scene}]").click()
        expect(self.replies).to_have_count(1)
        self.wait_for_phase("ready")
        return self

    def open_practice(self, text):
        self.click_button("Practice")
        self.text_box.fill(text)
        return self

    def get_scored_word(self, text):
        return self.page.locator("button.word:visible", has_text=text).last

    def choose_feedback(self, name):
        self.get_button("Feedback").click()
        self.page.locator(".feedback-choices").get_by_label(name).click()
        self.wait_for_phase("ready")
        self.page.keyboard.press("Escape")

    def get_saved_conversation(self):
        return self.page.evaluate("sessionStorage.getItem('rehearsal.conversation')")

    def set_saved_conversation(self, saved):
        self.page.evaluate("saved => sessionStorage.setItem('rehearsal.conversation', saved)", saved)

    def send_text(self, text):
        self.text_box.fill(text)
        self.text_box.press("Enter")
        self.wait_for_phase("ready")

    def attach_microphone(self):
        """Make the next microphone stream that the page opens carry only what `play_into_microphone` plays."""
        self.page.evaluate(ATTACH_MICROPHONE_SCRIPT)

    def play_into_microphone(self, sound):
        """Return once all of `sound` has entered the stream from `attach_microphone`."""
        self.page.evaluate(PLAY_INTO_MICROPHONE_SCRIPT, encode_sound(sound))

    def record_sound(self, sound):
        """Start a recording and play `sound` into it."""
        self.attach_microphone()
        self.microphone.click()
        self.wait_for_phase("recording")
        self.play_into_microphone(recordings.concatenate_sounds(sound, recordings.generate_silence(TRAILING_SECONDS)))
        # A slow test would otherwise lengthen the recording.
        self.page.evaluate("microphoneInput.context.suspend()")

    def start_call(self):
        self.attach_microphone()
        self.get_button("Call").click()
        expect(self.page.locator(".talk")).to_have_attribute("data-call", "listening")

    def send_recording(self):
        self.reset_audio_probe()
        self.microphone.click()
        self.wait_for_phase("ready")

    def send_speech(self, text):
        self.record_sound(recordings.synthesize_line(text))
        self.send_recording()

    def send_exact_speech(self, text):
        """Like `send_speech`, but the recording decodes to exactly the synthesized samples.

        Opus and a varying start offset would move a borderline score across its threshold.
        """
        self.page.evaluate(REPLACE_DECODER_SCRIPT, encode_sound(recordings.synthesize_line(text)))
        self.record_sound(recordings.generate_silence(0.1))
        self.send_recording()
        self.page.evaluate("delete OfflineAudioContext.prototype.decodeAudioData")

    def reset_audio_probe(self):
        self.page.evaluate("Object.assign(audioProbe, { clauses: [], peak: 0 })")

    def wait_for_sound(self):
        self.page.wait_for_function("audioProbe.clauses.length > 0 && audioProbe.peak > 0.02")

    def wait_for_silence(self):
        expect(self.page.locator(".playing")).to_have_count(0)

    def get_played_clauses(self):
        return self.page.evaluate("audioProbe.clauses")
