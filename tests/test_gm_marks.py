"""What the GM's edition marks as theirs alone is what players lack, and the reverse."""

import pytest

from tests.long_games import long_game, viewer_of
from tests.tables import EXAMPLES, Game
from zidara_journal.audience import GM


def check(game):
    gm, players = viewer_of(game, audience=GM), viewer_of(game)
    for id, sheet in gm.view(gm.now).items():
        public = players.sheet(players.now, id)
        assert sheet.hidden == (public is None)
        for part in ("held", "relations", "facts", "stats") if public else ():
            known = {each[:2] for each in getattr(public, part)}
            assert [e for e in getattr(sheet, part) if e.hidden == (e[:2] in known)] == []
        aims = {each.id for each in (*public.tracks, *public.held)} if public else ()
        assert not public or all(each.hidden != (each.id in aims) for each in sheet.tracks)


@pytest.mark.parametrize("name", ["low-water", "the-hollin-march"])
def test_in_the_examples(tmp_path, name):
    check(Game.copy_of(EXAMPLES / name, tmp_path))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_in_a_long_game(tmp_path, rules, seed):
    check(long_game(tmp_path / "game", rules, seed, downtimes=12))
