import pytest

from tutor.evaluation.benchmarks import latency, turn_timing


@pytest.mark.parametrize(
    ("clauses", "expected"),
    [([(3, 1)], 0), ([(1, 2), (1.5, 2), (4.5, 1)], 0), ([(1, 1), (2.5, 1), (2.6, 1), (6.5, 1)], 2)],
)
def test_longest_silence_is_measured_from_the_end_of_queued_audio(clauses, expected):
    assert turn_timing.compute_longest_silence(clauses) == expected


@pytest.mark.parametrize("stock_every", [1, 2, 5])
def test_stock_turns_cover_every_scene_equally(stock_every):
    scene_count = len(latency.SCRIPTS)
    scene_indices = [
        turn_index % scene_count
        for turn_index in range(10 * scene_count)
        if latency.is_stock_turn(turn_index, stock_every)
    ]
    assert [scene_indices.count(index) for index in range(scene_count)] == [10 // stock_every] * scene_count


def test_report_compares_paired_stock_turns_and_model_turns_with_scripted_turns():
    timings = [
        latency.TurnTiming({}, {"act": 30.0}, 1.0, 0.0, by_model=False, recording_seconds=4.0),
        latency.TurnTiming({}, {}, 2.5, 0.4, by_model=True, recording_seconds=4.0),
    ]
    report = "\n".join([*latency._format_latency_tables(timings), *latency._format_streaming_table(timings)])
    assert "| 1 | 30.00 s | 30.00 s | 30.0 |" in report
    assert "| The chat model speaks | 1 | 2.50 s | 2.50 s | 0 | | | |" in report
    assert "| The chat model speaks | 0.40 s | 0.40 s |" in report
    assert "model turns to scripted turns: 2.50 times" in report


def test_tuned_comparison_reports_each_group_against_its_own_baseline_turns():
    pytest.importorskip("faster_whisper")
    from tutor.evaluation.benchmarks.live_latency import PairedTiming, format_comparison

    timings = [
        PairedTiming(latency.TurnTiming({"hear": 0.5}, {}, 1.0, 0.0, False, 4.0), {"hear": 3.0, "act": 2.0}),
        PairedTiming(latency.TurnTiming({"hear": 0.7}, {}, 3.0, 0.4, True, 8.0), {"hear": 3.0, "act": 3.0}),
    ]
    report = "\n".join(format_comparison(timings))
    assert "| In the scene's wording | 1 | 1.00 s | 1.00 s | 5.00 s | 5.00 s | 5.0 | 0.00 s |" in report
    assert "| The chat model speaks | 1 | 3.00 s | 3.00 s | 6.00 s | 6.00 s | 2.0 | 0.40 s |" in report
    assert "| hear | 600 ms | 500 ms | 700 ms | 3,000 ms |" in report


@pytest.mark.slow
@pytest.mark.models
def test_tuned_baseline_and_tutor_take_the_same_turn(default_tutor):
    pytest.importorskip("faster_whisper")
    from tutor.evaluation.benchmarks.live_latency import benchmark_live_latency

    report = benchmark_live_latency(default_tutor, 1)
    assert "| All | 1 |" in report
    assert "| Tuned |" in report
