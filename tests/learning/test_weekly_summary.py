import pytest
import sqlalchemy as sa
from learner_fixtures import SECONDS_PER_DAY, fake_tutor, open_fake_tutor  # noqa: F401
from learner_helpers import play_scene, sqlite_only
from scipy.stats import fisher_exact, ttest_ind
from weekly_fakes import PAST_ERRORS, PAST_USES, UNACCEPTABLE_WORD, ScriptedCorrector, script_pronunciation

from tutor.cli.progress_text import format_weekly_lines
from tutor.learning.weekly import significance
from tutor.storage.tables import turns
from tutor.ui.progress.views import render_overview


class History:
    """One learner's conversations, played on a fake clock."""

    def __init__(self, tutor, clock):
        self.tutor, self.clock, self.learner = tutor, clock, tutor.learner("mei")

    def play_days(self, lines, day_count=2, rest_day_count=0):
        """Say `lines` in a new conversation on each of `day_count` days, and then skip `rest_day_count` days."""
        conversations = []
        for _ in range(day_count):
            self.clock.advance_time(days=1)
            conversations.append(play_scene(self.tutor, self.learner, *lines))
        self.clock.advance_time(days=rest_day_count)
        return conversations

    def summarize_week(self, utc_offset=0):
        return self.learner.summarize_week(utc_offset)

    def get_directions(self):
        return {change.id: change.direction for change in self.summarize_week().points}


@pytest.fixture
def history(fake_tutor, clock):  # noqa: F811
    fake_tutor.models.corrector = ScriptedCorrector()
    return History(fake_tutor, clock)


def test_summary_follows_a_learner_over_several_weeks(history):
    assert history.summarize_week().verdict == "no_practice"
    first_day = history.clock.now + SECONDS_PER_DAY
    history.play_days(PAST_ERRORS, 3)
    assert history.summarize_week().verdict == "no_baseline"
    history.clock.advance_time(days=7)
    assert history.summarize_week().verdict == "no_practice"

    history.play_days(PAST_USES, 3)
    summary = history.summarize_week()
    (past,), (grammar,) = summary.points, summary.scores
    assert (summary.verdict, past.id, past.earlier, past.this_week) == ("better", "past", (9, 9), (0, 9))
    assert (past.then.text, past.then.correction) == (PAST_ERRORS[-1], "Last night I bought some rice.")
    assert past.now.text == "Yesterday I bought some milk."
    assert first_day <= past.then.at < summary.start <= past.now.at
    stored_scores = [entry.scores.grammar for entry in history.learner.conversations()]
    assert (grammar.measure, grammar.direction) == ("grammar", "better")
    assert [grammar.this_week] * 3 + [grammar.earlier] * 3 == stored_scores
    assert f"    Now, {summary.get_date(history.clock.now)}: {past.now.text}" in format_weekly_lines(summary)

    history.clock.advance_time(days=40)
    history.play_days(PAST_USES, 2, rest_day_count=7)
    history.play_days(PAST_ERRORS, 2)
    summary = history.summarize_week()
    (past,) = summary.points
    assert (summary.verdict, past.earlier, past.this_week) == ("worse", (0, 6), (6, 6))
    assert (past.now, past.latest_error.text) == (None, PAST_ERRORS[-1])
    history.learner.delete()
    assert history.summarize_week().points == []


@sqlite_only
def test_small_difference_is_no_change(history):
    history.play_days([*PAST_ERRORS[:2], PAST_USES[0]], rest_day_count=7)
    history.play_days([PAST_ERRORS[0], *PAST_USES[:2]])
    assert (history.summarize_week().verdict, history.get_directions()) == ("unchanged", {"past": "unchanged"})


@sqlite_only
def test_one_conversation_and_its_replay_support_no_claim(history):
    history.play_days(PAST_ERRORS, rest_day_count=7)
    (talk,) = history.play_days(PAST_USES, 1)
    talk.replay(2).say(PAST_USES[0])
    assert history.summarize_week().verdict == "too_little_evidence"


@sqlite_only
@pytest.mark.parametrize("suffix", [UNACCEPTABLE_WORD, "and she want some"])
def test_improvement_needs_an_error_free_acceptable_sentence(history, suffix):
    history.play_days(PAST_ERRORS, rest_day_count=7)
    history.play_days([f"{line[:-1]} {suffix}." for line in PAST_USES])
    assert "past" not in history.get_directions()


@sqlite_only
@pytest.mark.parametrize("dismissed_week", [0, 1])
def test_dismissed_corrections_are_not_evidence(history, dismissed_week):
    weeks = [history.play_days(PAST_ERRORS, 3, rest_day_count=7), history.play_days(PAST_ERRORS, 3)]
    assert history.summarize_week().verdict == "unchanged"
    for talk in weeks[dismissed_week]:
        for index, line in enumerate(PAST_ERRORS):
            talk.dismiss(index, line.index("buy"))
    assert history.summarize_week().verdict == "too_little_evidence"


@sqlite_only
def test_undone_lines_are_not_evidence(history):
    history.play_days(PAST_ERRORS, rest_day_count=7)
    conversations = history.play_days(PAST_USES[:2])
    assert history.get_directions() == {"past": "better"}
    for talk in conversations:
        talk.undo()
    assert history.get_directions() == {}


def test_old_lines_stay_in_their_week_when_resumed_or_replayed(history):
    resumed, replayed = history.play_days(PAST_ERRORS, rest_day_count=20)
    resumed.say(PAST_USES[0])
    replayed.replay(2).say(PAST_USES[1])
    history.play_days(PAST_USES[2:], 1)
    summary = history.summarize_week()
    assert [(change.earlier, change.this_week) for change in summary.points] == [((6, 6), (0, 3))]
    assert (summary.this_week.turn_count, summary.last_week.turn_count) == (3, 0)


@sqlite_only
def test_sound_is_quoted_then_and_now(history, monkeypatch):
    script_pronunciation(monkeypatch)
    history.play_days(["I think it is three thirty!"], rest_day_count=7)
    history.play_days(["I think you are thin.", f"I thank thirty {UNACCEPTABLE_WORD}."])
    (sound,) = history.summarize_week().points
    assert (sound.id, sound.direction, sound.earlier, sound.this_week) == ("TH", "better", (6, 6), (0, 8))
    assert (sound.then.word, sound.then.heard_ipa, sound.now.word, sound.now.heard_ipa) == ("think", "s", "think", "θ")
    assert sound.now.text == "I think you are thin."


@sqlite_only
def test_activity_uses_local_days_and_caps_breaks(history):
    history.clock.now += 23 * 3600 - history.clock.now % SECONDS_PER_DAY
    talk = play_scene(history.tutor, history.learner, "Hello.")
    for pause_seconds in (60, 7200):
        history.clock.now += pause_seconds
        talk.say(PAST_USES[0])
    activity = history.summarize_week().this_week
    assert (activity.day_count, activity.conversation_count, activity.turn_count) == (2, 1, 3)
    assert activity.minutes == pytest.approx(3, abs=0.5)
    assert history.summarize_week(8 * 3600).this_week.day_count == 1
    history.clock.advance_time(days=7)
    assert history.summarize_week(8 * 3600).last_week.minutes == activity.minutes


@sqlite_only
def test_damaged_assessment_is_skipped(history, url):
    history.play_days(PAST_ERRORS, rest_day_count=7)
    history.play_days(PAST_USES)
    assert history.summarize_week().points[0].earlier == (6, 6)
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        connection.execute(turns.update().where(turns.c.assessment.contains("bread")).values(assessment="{"))
    assert history.summarize_week().points[0].earlier == (4, 4)


@sqlite_only
def test_page_escapes_the_learners_sentences(history):
    history.play_days([f"<i>{line}" for line in PAST_ERRORS], rest_day_count=7)
    history.play_days(PAST_USES)
    html = render_overview(history.tutor, history.learner, 0)["week"]
    assert f"&lt;i&gt;{PAST_ERRORS[-1]}" in html
    assert PAST_USES[0] in html
    assert "<i>" not in html


@pytest.mark.parametrize(("first", "second"), [((3, 3), (0, 3)), ((2, 20), (7, 9)), ((40, 90), (35, 100))])
def test_fisher_p_value_matches_scipy(first, second):
    table = [[error_count, use_count - error_count] for error_count, use_count in (first, second)]
    expected = min(fisher_exact(table, side).pvalue for side in ("less", "greater"))
    assert significance.compute_fisher_p_value(first, second) == pytest.approx(expected)


def test_t_test_p_value_matches_scipy():
    samples = [50, 62, 71], [70, 88, 79, 95]
    assert significance.compute_t_test_p_value(*samples) == pytest.approx(ttest_ind(*samples, equal_var=False).pvalue)


def test_threshold_falls_with_the_number_of_comparisons():
    assert significance.compute_significance_threshold([0.04]) == 0.04
    assert significance.compute_significance_threshold([0.001, 0.04, 0.5]) == 0.001


@pytest.mark.models
@sqlite_only
def test_real_coach_shows_the_past_tense_then_and_now(real_tutor, clock):
    history = History(real_tutor, clock)
    errors = ["Yesterday I go to the park.", "Last week I buy a new phone."]
    uses = ["Yesterday I went to the park.", "Last week I bought a new phone.", "I walked to work yesterday."]
    history.play_days(errors, rest_day_count=7)
    history.play_days(uses)
    past = next(change for change in history.summarize_week().points if change.id == "past")
    assert (past.direction, past.then.text in errors, past.now.text in uses) == ("better", True, True)
