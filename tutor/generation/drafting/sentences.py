"""The text of a scene that depends on its description."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class DraftSentences:
    """A field is empty if its source has no verified text for it."""

    role: str = ""
    """Completes "You are talking to", with the location."""
    task: str = ""
    """What the learner needs, addressed to them."""
    request: str = ""
    """The learner's first line."""
    problem: str = ""
    """The character's statement of the obstacle."""

    @property
    def is_complete(self) -> bool:
        """Whether no field is empty."""
        return all(astuple(self))

    def fill_empty_fields(self, fallback: "DraftSentences") -> "DraftSentences":
        """Return a copy that has the value of `fallback` in each empty field."""
        return DraftSentences(*(own or other for own, other in zip(astuple(self), astuple(fallback), strict=True)))
