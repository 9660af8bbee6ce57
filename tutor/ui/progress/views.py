"""Renders a learner's progress."""

from dataclasses import dataclass
from datetime import UTC, datetime
from difflib import SequenceMatcher
from functools import partial

from babel.dates import format_skeleton
from markupsafe import Markup

from tutor import Tutor
from tutor.dialogue.scene_compatibility import REMOVED_SCENE_TITLE
from tutor.i18n import get_catalog
from tutor.i18n.message import render_html
from tutor.learner import Learner
from tutor.learning.recommendations import ConversationSummary
from tutor.learning.weekly.activity import format_amount
from tutor.learning.weekly.summary import DIRECTION_LABELS, WeeklySummary
from tutor.lexicon.phonemes import VOWELS
from tutor.scene.wording import LEVELS, Text
from tutor.ui.shared.templating import render_template

PAGE_SIZE = 6
TREND_LENGTH = 20


@dataclass(frozen=True)
class Trend:
    scores: list[int | None]
    """One for each conversation, the oldest first."""

    @property
    def known_scores(self) -> list[int]:
        return [score for score in self.scores if score is not None]

    @property
    def marker_path(self) -> str:
        """An SVG path in a 100 by 100 box. Each zero-length segment is drawn as its round cap."""
        return "".join(f"M{point}h0" for point in self._get_points() if point)

    @property
    def line_path(self) -> str:
        """An SVG path with a gap at each conversation that has no score."""
        points = self._get_points()
        return "".join(
            f"{'L' if previous else 'M'}{point}"
            for previous, point in zip([None, *points], points, strict=False)
            if point
        )

    def _get_points(self) -> list[str | None]:
        step = 100 / max(1, len(self.scores))
        return [
            None if score is None else f"{(index + 0.5) * step:.1f} {100 - score}"
            for index, score in enumerate(self.scores)
        ]


def render_overview(tutor: Tutor, learner: Learner, utc_offset: int) -> dict[str, str]:
    """Return the HTML of each region for `learner`. `utc_offset` is the browser's, in seconds."""
    progress = learner.progress(utc_offset)
    return {
        "standing": render_template("progress/overview.html", progress=progress, scenes=tutor.scenes, levels=LEVELS),
        "card": render_template("progress/due_card.html", cards=learner.due_cards(1), due=progress.cards_due),
        "week": _render_weekly_summary(learner.summarize_week(utc_offset)) if progress.conversations else "",
        "details": render_template(
            "progress/details.html",
            progress=progress,
            get_trend=partial(_get_trend, progress.recent),
            mark_changed_words=_mark_changed_words,
            sounds=tutor.sounds.values(),
            vowels=VOWELS,
            conversations=Markup(render_conversation_rows(tutor, learner, utc_offset)),
            memories=learner.memories(),
        ),
    }


def render_conversation_rows(tutor: Tutor, learner: Learner, utc_offset: int, before: float | None = None) -> str:
    """Return the list items for one page of the conversations of `learner` before the timestamp `before`."""
    conversations = learner.conversations(PAGE_SIZE + 1, before)
    return render_template(
        "progress/conversations.html",
        conversations=conversations[:PAGE_SIZE],
        has_older=len(conversations) > PAGE_SIZE,
        scenes=tutor.scenes,
        removed_scene_title=REMOVED_SCENE_TITLE,
        format_time=partial(_format_time, utc_offset),
    )


def _render_weekly_summary(summary: WeeklySummary) -> str:
    def format_date(timestamp: float) -> Text:
        day = summary.get_date(timestamp)
        return Text(en=f"{day.day} {day:%b %Y}", zh=format_skeleton("yMMMd", day, locale=get_catalog().locale))

    return render_template(
        "progress/weekly_summary.html",
        summary=summary,
        direction_labels=DIRECTION_LABELS,
        format_amount=format_amount,
        format_date=format_date,
    )


def _get_trend(recent: list[ConversationSummary], measure: str) -> Trend:
    return Trend([getattr(summary.scores, measure) for summary in reversed(recent[:TREND_LENGTH])])


def _format_time(utc_offset: int, timestamp: float) -> Markup:
    time = datetime.fromtimestamp(timestamp + utc_offset, UTC)
    native_date = format_skeleton("yMMMd", time, locale=get_catalog().locale)
    return render_html(Text(en=f"{time.day} {time:%b %Y, %H:%M}", zh=f"{native_date} {time:%H:%M}"))


def _mark_changed_words(line: str, other: str) -> list[tuple[str, bool]]:
    """Return each word of `line`, with whether `other` lacks it at that position."""
    words = line.split()
    blocks = SequenceMatcher(None, words, other.split()).get_matching_blocks()
    unchanged_indexes = {index for block in blocks for index in range(block.a, block.a + block.size)}
    return [(word, index not in unchanged_indexes) for index, word in enumerate(words)]
