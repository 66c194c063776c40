"""The package's shape: no circles, and no path from the players' edition to what it left out."""

import gc
import tempfile
from concurrent.futures import ThreadPoolExecutor
from graphlib import TopologicalSorter
from types import FunctionType, ModuleType

import grimp

from zidara_journal import disk
from zidara_journal.audience import GM, TABLE
from zidara_journal.campaign.campaign import Campaign, load
from zidara_journal.downtime.editions import edition_of
from zidara_journal.edition.sources import Sources
from zidara_journal.rules.board import BaseBoard
from zidara_journal.rules.views.viewer import Viewer
from zidara_journal.site.site import Site

ALL_KNOWING = Sources, Campaign, Viewer, BaseBoard


def test_no_modules_import_each_other():
    graph = grimp.build_graph("zidara_journal", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def within_reach(start):
    """Through attributes, items, methods and partials. A plain function gives only its answers."""
    found, waiting = {}, [start]
    while waiting:
        each = waiting.pop()
        is_code = isinstance(each, FunctionType | ModuleType | type) or hasattr(each, "cache_info")
        if id(each) not in found and not is_code:
            found[id(each)] = each
            waiting += gc.get_referents(each)
    return list(found.values())


def test_no_path_leads_from_the_players_edition_to_a_secret(game):
    dice = {"power": "d6", "wealth": "d6"}
    game.faction("Reds", "Open.\n\n## GM only\n\nZQX", secret="ZQX", face="[[Ana]]", **dice)
    game.faction("ZQX Circle", hidden=True, **dice).write("GM only/ZQX.md", "ZQX")
    game.write("Ana.md", "---\nmotive: ZQX\n---\nSee [[Reds]]. %% ZQX %%")
    game.run("review", "--hide", "heading ZQX")
    game.run("resolve")

    def reached(audience):
        edition, _ = edition_of(load(game.root), audience)
        Site(edition).pages()
        return within_reach(edition)

    def has_the_secret(things):
        return [each for each in things if isinstance(each, str) and "zqx" in each.casefold()]

    assert has_the_secret(reached(GM))
    things = reached(TABLE)
    assert not has_the_secret(things)
    assert not [each for each in things if isinstance(each, ALL_KNOWING)]


def test_a_lock_lets_one_in_at_a_time_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    count = tmp_path / "count"
    count.write_text("0")

    def add(_):
        with disk.locked(tmp_path):
            count.write_text(str(int(count.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(40)))
    assert count.read_text() == "40" and list(tmp_path.iterdir()) == [count]
