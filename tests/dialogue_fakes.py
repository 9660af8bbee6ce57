"""A small scene and model fakes for the dialogue engine's tests."""

import re
import zlib

import numpy as np
from fake_models import BagOfWordsEmbedder, NoOpCorrector

from tutor import Tutor
from tutor.models.protocols import Transcript

SCENE_ID = "boat-hire"
SCENE_YAML = """\
format: 2
title: {en: Boat hire, zh: 租船}
brief: {en: You are at a lake. Hire a boat., zh: 在湖边租一条船。}
character: {name: Ada, title: {en: Owner, zh: 店主}, role: the owner of a boatyard, manner: brisk}
greeting: Hello, what is the boat for?
stages:
  enquiry:
    next: [payment, declined]
    goals:
      purpose:
        description: They say what the boat is for.
        examples: [It is for fishing.]
        ask: What is the boat for?
        say: That sounds like a fine outing.
      length:
        description: They say how long they need it.
        examples: [For two hours.]
        ask: How long do you need it?
        say: ["{duration} it is.", That is noted.]
      group:
        description: They say how many are coming.
        ask: How big is your group?
        answers:
          small: {figure: {most: 6}, say: ["A boat for {figure}, then.", "A small boat, then."]}
      offer:
        description: They respond to the offer.
        only_when_asked: true
        ask: Will you take the blue boat?
        answers:
          accept:
            description: They take the boat.
            check: "So you want it?"
            say: It is yours.
            goto: payment
            charge: 30
          refuse:
            description: They refuse the boat.
            check: "So you don't want it?"
            say: What a pity.
            goto: declined
  payment:
    next: [jetty]
    goals:
      pay:
        description: They pay.
        examples: [Here is my card.]
        only_when_asked: true
        pays: true
        ask: "Can you pay {due} now?"
  jetty:
    ending: Enjoy the lake.
    goals:
      ready: {description: They are ready., examples: [All set.], only_when_asked: true, ask: "Are you ready to go?"}
  declined:
    ending: Maybe another time.
events:
  swimming:
    after: purpose
    description: They say whether they can swim.
    examples: [I swim well.]
    ask: "Can you swim?"
facts:
  jackets: {description: They ask about life jackets., say: Life jackets are in the shed. Take any that fits.}
  dogs: {description: They ask about dogs., say: Dogs love the boats.}
"""
ASKS = "They ask something."


class FakeScorer:
    """`table` maps a fragment of a line to the probabilities of statements. Every other statement scores 0."""

    def __init__(self, table=None):
        self.table, self.lines = table or {}, []

    def score_statements(self, question, line, statements):
        self.lines.append(line)
        scores = {ASKS: float(line.endswith("?"))}
        for fragment, probabilities in self.table.items():
            scores |= probabilities if fragment in line else {}
        return [scores.get(statement, 0.0) for statement in statements]


class FakeChat:
    """`respond(messages, schema)` gives each completion."""

    def __init__(self, respond=None, capable=False):
        self.respond, self.capable, self.prompts = respond, capable, []

    def complete(self, messages, schema, **_):
        self.prompts.append(messages)
        return self.respond(messages, schema)


class FakeStreamingChat(FakeChat):
    """Streams one draft for each call, word by word. A draft may be a (text, exception) pair, which then raises."""

    def __init__(self, *drafts):
        super().__init__()
        self.drafts, self.streamed_text, self.calls = iter(drafts), "", []

    def stream(self, messages, opening, *, seed, timeout):
        self.prompts.append(messages)
        self.calls.append({"opening": opening, "timeout": timeout})
        draft = next(self.drafts, "")
        text, error = (draft, None) if isinstance(draft, str) else draft
        for piece in re.findall(r"\s*\S+", text):
            self.streamed_text += piece
            yield piece
        if error:
            raise error

    def prefill(self, messages, priority):
        self.prefix = messages


class FakeVoice:
    """Returns samples that are a deterministic function of the text."""

    def synthesise(self, text, style):
        return 16_000, np.random.default_rng(zlib.crc32(text.encode())).uniform(0.1, 0.5, 160).astype(np.float32)


class SilentRecogniser:
    """Returns an empty transcript for any audio."""

    def transcribe(self, samples, vocabulary=()):
        return Transcript()


EMBEDDER = BagOfWordsEmbedder()


def create_tutor(data_directory, scores=None, chat=None, scene_yaml=SCENE_YAML, **settings):
    """A tutor with the test scene and only fake models. Without `chat` it has no chat model."""
    (data_directory / "scenes").mkdir(parents=True, exist_ok=True)
    (data_directory / "scenes" / f"{SCENE_ID}.yaml").write_text(scene_yaml, encoding="utf-8")
    fakes = {"embeddings": EMBEDDER, "parser": FakeScorer(scores), "voice": FakeVoice(), "asr": SilentRecogniser()}
    tutor = Tutor(profile="cpu", data_dir=data_directory, chat=chat or FakeChat(), **fakes | settings)
    tutor.models.corrector, tutor.models.chat_selector.has_chat = NoOpCorrector(), chat is not None
    return tutor
