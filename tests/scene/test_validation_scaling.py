"""The work of the scene check, counted in function calls."""

import cProfile
import pstats

import yaml

from tutor.paths import SCENES_DIRECTORY
from tutor.scene.loader import read_scene
from tutor.scene.validation import find_length_errors, find_path_errors
from tutor.scene.yaml_file import YamlFile


def count_check_calls(stage_count, directory):
    cafe = yaml.load((SCENES_DIRECTORY / "cafe.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
    stages = {
        f"stage{index}": {"goals": {f"goal{index}": {"ask": "Ready?", "any_answer": True}}, "next": f"stage{index + 1}"}
        for index in range(stage_count)
    }
    stages[f"stage{stage_count}"] = {"ending": "Goodbye."}
    source = {key: cafe[key] for key in ("title", "brief", "character", "greeting")} | {"stages": stages}
    (directory / "chain.yaml").write_text(yaml.safe_dump(source, sort_keys=False))
    with cProfile.Profile() as profile:
        scene = read_scene(YamlFile(directory / "chain.yaml"), "chain")
        assert [*find_path_errors(scene), *find_length_errors(scene)] == []
    return pstats.Stats(profile).total_calls


def test_checking_a_chain_of_stages_is_linear(tmp_path):
    count_check_calls(2, tmp_path)  # Excludes imports and caches from the counts.
    assert count_check_calls(300, tmp_path) < 4.5 * count_check_calls(75, tmp_path)
