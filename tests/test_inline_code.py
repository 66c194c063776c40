"""Code that opens with “=” is a query only if it reads as one."""

from html import escape

import pytest

CODE = ["=SUM(A1)", "=sum(B2)", "=sum(a1:a3)", "=ROUND(1.5)", "= f(x) < 2", "=max(", "=round()"]


@pytest.mark.parametrize("code", CODE)
def test_what_is_no_query_stays_code(game, code):
    page = game.write("A.md", f"## Sums\n\nTotal: `{code}`").page("notes/a.html")
    assert f"Total: <code>{escape(code)}</code>" in page
    said = game.run("check")
    assert "No problems" in said and "not shown yet" not in said


def test_a_query_is_run_and_a_broken_one_about_a_note_is_not_printed(game):
    game.write("A.md", 'Is `= round(7 / 3)` `= upper("A1")`.\n\n`= choice(this.spy, "ZQX"`')
    public = game.public()
    assert "Is 2 A1." in public and "ZQX" not in public
    assert "A query is left out" in game.run("check")
