"""The desk offers every handout, and previews it."""

import pytest

from tests.desks import Desk, words


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("what=people", "Mother Tansy"),
        ("what=prep&at=2&paper=a5", "for the GM alone"),
        ("what=note&note=Places/The Flats.md&booklet=yes", "Vessary Roads"),
        ("what=note", "Say which note."),
        ("what=book&paper=a5&booklet=yes&note=Places/The Flats.md", "The cast"),
    ],
)
def test_options_left_from_another_handout_do_not_stop_a_preview(example, query, shown):
    desk = Desk(example.root)
    desk.get(f"/print?{query}")
    assert shown in words(desk.get(f"/print/preview?{query}"))


def test_a_hidden_note_is_offered_only_with_the_secrets(example):
    desk, file = Desk(example.root), "GM/What really happened.md"
    assert file not in desk.get("/print?what=note").text
    assert file in desk.get("/print?what=note&gm=yes").text
    assert "prep-gm.pdf" in desk.get("/print/handout.pdf?what=prep").headers["Content-Disposition"]
