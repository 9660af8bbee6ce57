"""Stand-ins for the models, and a role card to use them with."""

from dataclasses import replace

from tutor.generation.role_card import RoleCard

BARISTA = RoleCard(
    name="Sam",
    role="a barista in a small café",
    manner="warm and brisk",
    level="B1",
    facts=("A latte is £3.20.", "A muffin is £2.50.", "The wifi password is beans.", "The toilets are upstairs."),
    stage="take the order",
    known=("order: a large latte",),
    history=(("Hello", "Oh, what a lovely surprise. What can I get you?"),),
    heard="A large latte, please.",
)


def build_card(**changes):
    return replace(BARISTA, **changes)


class ScriptedChat:
    """Gives its replies in order, and raises those that are exceptions."""

    capable = False

    def __init__(self, *replies, news="bad"):
        self.replies, self.news = list(replies), news
        self.schemas, self.seeds, self.timeouts = [], [], []

    def complete(self, messages, schema, *, seed, timeout):
        self.timeouts.append(timeout)
        if "news" in schema["properties"]:
            return {"news": self.news}
        self.schemas.append(schema["properties"]["reply"])
        self.seeds.append(seed)
        reply = self.replies.pop(0)
        if isinstance(reply, Exception):
            raise reply
        return {"reply": reply}
