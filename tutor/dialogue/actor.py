"""Classifies a remark as good or bad news with a chat model. Public, for comparing chat models in notebooks."""

from tutor.models.chat.messages import (
    build_exchanges,
    build_single_field_schema,
    create_message,
    mark_shared,
    truncate_line,
)
from tutor.models.protocols import ChatModel, Message

NEWS_SCHEMA = build_single_field_schema("news", {"enum": ["good", "bad"]})
_NEWS_EXAMPLES = (
    ("I got a new flat", "good"),
    ("my bike is broken", "bad"),
    ("I was late but I still catch the train", "good"),
    ("I'm worried about the presentation", "bad"),
    ("I wanted to go to the party but I was ill", "bad"),
    ("my leg is not hurt now", "good"),
    ("We are going to the zoo later.", "good"),
    ("my aunt need surgery so I look after her", "bad"),
    ("I am nurse", "good"),
    ("my brother don't call me any more", "bad"),
    ("I live with two cousins", "good"),
)


def is_bad_news(remark: str, chat: ChatModel, timeout: float) -> bool:
    """Whether `chat` classifies `remark` as bad news. Raises ModelError after `timeout` seconds."""
    return chat.complete(build_news_prompt(remark), NEWS_SCHEMA, seed=0, timeout=timeout)["news"] == "bad"


def build_news_prompt(remark: str) -> list[Message]:
    """Return the few-shot prompt for `remark`. Its prefix is the same in every scene."""
    question = create_message("system", "Is this good news or bad news for the speaker?")
    examples = mark_shared([question, *build_exchanges(_NEWS_EXAMPLES, "news")])
    return [*examples, create_message("user", truncate_line(remark))]
