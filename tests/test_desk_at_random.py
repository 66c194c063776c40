"""The desk is driven at random, by its own pages' forms, and every change is then taken back."""

import shutil
from random import Random

import pytest
from lxml import html

from tests.desks import HOME, Desk, words
from tests.long_games import long_game
from tests.tables import snapshot
from tests.test_notes import picture
from zidara_journal.jobs.changes.revert import changes

TYPED = (
    "",
    "Ale",
    "The Owl: a “bird”",
    "[[Inn]]",
    "3",
    "d8",
    "-1",
    "GM: x",
    "é/..",
    "x" * 300,
    "<b>",
    "%%",
)
PAGES = (
    *("/", "/?record=f1", "/?record=party", "/scene", "/sheets/new", "/sheets/f2", "/remove/f3"),
    *("/downtime", "/downtime", "/downtime?add=party", "/downtime?change=factions-0"),
    *("/downtime/2", "/downtime/1/amend", "/write", "/write/Inn.md", "/rename/Inn.md", "/review?all"),
    *("/delete/Hidden Cove.md", "/versions/Inn.md", "/pins/0/Coast.md", "/settings", "/changes"),
)  # fmt: skip
# These leave the campaign's folder, or the campaign.
ELSEWHERE = ("/publish", "/print", "/campaigns", "/start")


def filled(form, random):
    data = list(form.form_values())
    fields = [
        each for each in form.inputs if each.name and each.get("type") not in ("hidden", "file")
    ]
    for field in random.sample(fields, min(len(fields), random.randint(0, 3))):
        if field.tag == "select":
            value = random.choice(field.value_options or [""])
        elif field.get("type") in ("checkbox", "radio"):
            value = field.get("value", "on")
        else:
            value = random.choice(TYPED)
        data = [*(pair for pair in data if pair[0] != field.name), (field.name, value)]
    return data


def act(desk, random):
    """Fills in a form and presses a button. If that only previews, it presses one again."""
    address = random.choice(PAGES)
    reply = desk.client.get(address, base_url=HOME, follow_redirects=True)
    for _ in range(2):
        assert reply.status_code < 500, (address, words(reply))
        forms = [each for each in html.fromstring(reply.text).forms if each.method == "POST"]
        forms = [each for each in forms if not (each.action or "").startswith(ELSEWHERE)]
        if not forms:
            return
        form = random.choice(forms)
        buttons = form.xpath(".//button[not(@disabled)]")
        saving = [each for each in buttons if each.get("name") == "save"]
        button = random.choice(saving * len(buttons) + buttons) if buttons else {}
        data = filled(form, random)
        data += [(button.get("name"), button.get("value", ""))] if button.get("name") else []
        address = button.get("formaction") or form.action or reply.request.full_path
        body = {name: [value for key, value in data if key == name] for name, _ in data}
        reply = desk.client.post(
            address, base_url=HOME, data=body, headers={"Origin": HOME}, follow_redirects=True
        )
    assert reply.status_code < 500, (address, words(reply))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", ["zidara", "operations", "clocks"])
def test_every_change_is_taken_back_byte_for_byte(tmp_path, rules, seed):
    game, random = long_game(tmp_path / "game", rules, seed, downtimes=2, factions=3), Random(seed)
    game.write("Inn.md", b"\xef\xbb\xbfAle at [[Hidden Cove]].\r\n").write(
        "Hidden Cove.md", "Gulls."
    )
    game.write("Coast.md", "```map\nimage: m.png\npins:\n  - {at: [1, 2], note: Inn}\n```\n")
    game.write("m.png", picture())
    shutil.rmtree(game.root / ".zidara-changes")
    before, desk = snapshot(game.root), Desk(game.root)
    for _ in range(40):
        act(desk, random)
    made = [each for each in changes(game.root) if not (each.reverted_by or each.change.reverts)]
    assert len(made) > 3
    for each in made:
        desk.post(f"/changes/{each.change.number}", {"version": ""})
    assert snapshot(game.root) == before
