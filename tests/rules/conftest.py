import pytest

from tests.tables import Game


@pytest.fixture
def city(game):
    """Ash is as big as the crew, and Birch is bigger."""
    game.faction(
        "Ash",
        power="d6",
        wealth="d6",
        agendas=["Rise, at d6"],
        tags=["Loud", "Relic: Bell"],
        secret="Ash is broke.",
    )
    game.faction(
        "Birch",
        power="d10",
        wealth="d8",
        agendas=["Rule, at d8"],
        tags=["Old"],
        secret="Birch is dying.",
    )
    members = [{"name": "Wren", "aspiration": "Be free, at d4"}, {"name": "Kit", "resolve": 1}]
    return game.sheet(
        "party.md",
        name="Us",
        power="d6",
        wealth="d6",
        members=members,
        people=["Mo"],
        resources=["Cart"],
        goal="Get rich, at d4",
    )


@pytest.fixture
def realm(tmp_path):
    """Every attribute is +5, so that a d20 of 10 just meets DC 15."""
    game = Game(tmp_path / "realm", "operations")
    common = {"power": 5, "reputation": 5, "resources": 5, "size": 200, "wp": 100, "upkeep": 0}
    goal = {"aim": "boost", "scale": "group", "subject": "Docks", "dc": 15, "needs": 9}
    game.faction("Ash", **common, tension=5, goals=[{"name": "Grow", **goal}])
    game.faction("Birch", **common, tension=5, goals=[{"name": "Trade", **goal, "secret": True}])
    leaders = [{"role": "Ruler", "bonus": 4}, {"role": "Treasurer", "bonus": 3}]
    return game.sheet("nation.md", name="Land", settlements=["Town", "Port"], leaders=leaders)
