"""Damaged, huge and deeply nested things get a message or a limit, and never a traceback."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.pdfs import everything_in
from zidara_journal import limits


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
@pytest.mark.parametrize("kind", ["gif", "png", "jpeg", "webp", "tiff"])
def test_an_image_cut_short_anywhere(game, kind):
    whole, frames = BytesIO(), [Image.effect_noise((9, 9), n).convert("RGB") for n in (9, 50, 90)]
    frames[0].save(
        whole, kind, **({} if kind == "jpeg" else {"save_all": True, "append_images": frames})
    )
    data = whole.getvalue()
    ends = range(0, len(data), 1 if kind == "gif" else 23)
    for end in ends:
        game.write(f"{end}.{kind}", data[:end])
    game.write("A.md", "\n\n".join(f"![[{end}.{kind}]]" for end in ends))
    assert "can't be read as an image" in game.run("check")


def test_an_svg_with_an_encoding_that_does_not_exist(game):
    game.write(
        "a.svg", '<?xml version="1.0" encoding="ANSI"?><svg xmlns="http://www.w3.org/2000/svg"/>'
    )
    assert "Save it again as UTF-8" in game.write("A.md", "![[a.svg]]").run("build", "--no-pdf")


def test_an_attachment_is_copied_without_being_held_and_has_a_limit(game, monkeypatch):
    def read_bytes(path, real=Path.read_bytes):
        assert path.name != "a.mp4"
        return real(path)

    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    for film in (b"one", b"other"):
        assert film in game.write("a.mp4", film).write("A.md", "[[a.mp4]]").site().values()
    monkeypatch.setattr(limits, "ATTACHMENT_BYTES", 4)
    assert "Host it elsewhere" in game.run("build", "--no-pdf")
    assert b"other" not in game.site().values()


def box(kind, inside):
    return (len(inside) + 8).to_bytes(4) + kind + inside


@pytest.mark.parametrize("name", ["a.MOV", "a.mp4"])
def test_a_video_does_not_say_where_it_was_taken(game, name):
    place = b"+51.5007-000.1246/"
    notes = (
        box(b"udta", box(b"\xa9xyz", place)),
        box(b"meta", b"quicktime.location.ISO6709" + place),
    )
    frames = (1).to_bytes(4) + b"mdat" + (20).to_bytes(8) + b"udta"
    film = frames + box(b"moov", box(b"trak", box(b"tkhd", b"kept") + notes[0]) + notes[1])
    blank = [box(b"free", bytes(len(each) - 8)) for each in notes]
    site = game.write(name, film).write("A.md", f"![[{name}]]").site()
    assert film.replace(notes[0], blank[0]).replace(notes[1], blank[1]) in site.values()
    assert (game.root / name).read_bytes() == film
    for end in range(0, len(film), 5):
        game.write(f"{end}.mov", film[:end]).write(f"{end}.md", f"![[{end}.mov]]")
    assert place[:8].decode() not in game.public()


@pytest.mark.parametrize("opening", ["<div>", "<table><tr><td>", "<span>"])
def test_deep_html_prints(game, tmp_path, opening):
    game.faction("Ash", f"{opening * 200}Deepest", power="d4", wealth="d4")
    game.run("print", "--what", "book", "--out", tmp_path / "a.pdf")
    assert "Ash" in everything_in(tmp_path / "a.pdf")
