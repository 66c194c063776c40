import json

import pytest

from tests.tables import SAMPLES, Game


def assert_holds(found, expected):
    """The output may have more keys than the sample."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_holds(one, other)
    else:
        assert found == expected


@pytest.mark.parametrize("form", ["markdown", "yaml"])
@pytest.mark.parametrize("name", ["zidara-turn", "operations-turn"])
def test_a_sample_resolves_to_its_json(tmp_path, name, form):
    game = Game.copy_of(SAMPLES / name, tmp_path)
    game.run("resolve", "--format", form)
    assert_holds(game.status(), json.loads((SAMPLES / f"{name}.json").read_text()))
    assert "with 0 warnings" in game.run("check")
    if name == "zidara-turn":
        assert game.reminders() == ["law"]
    else:
        assert {each["role"]: each["modifier"] for each in game["nation"]["leaders"]} == {
            "Ruler": 0,
            "Treasurer": 2,
            "General": 0,
        }
