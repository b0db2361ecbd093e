import random

from benchmarks import kills, random_input


def test_random_input_causes_no_crash_and_no_dead_end(tmp_path, quick_disk):
    report = random_input.Report()
    random_input.run(600, 0, tmp_path, report)
    assert len(report.inputs) >= 6
    assert not report.overflowed


def test_a_small_childs_random_input_loses_nothing_and_stays_outside_the_gate(tmp_path, quick_disk):
    report = random_input.Report()
    random_input.run(400, 0, tmp_path, report, is_child=True)
    assert report.inputs["gate"] and report.kept
    assert not report.inputs.keys() & {"door", "people", "settings", "shelf", "editor", "review"}


def test_a_killed_game_lacks_at_most_the_action_in_flight(tmp_path):
    rng = random.Random(1)
    assert (
        max(kills.kill_once(tmp_path, rng, is_together) for is_together in (False, True, True)) <= 1
    )
