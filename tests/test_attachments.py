"""Sounds, videos and PDFs lose their tags, and a GPS track waits for review.

ffmpeg made the files in recordings/, from a tone and a test card. Each tag in them starts with “zq”.
"""

import re
import wave
from io import BytesIO
from pathlib import Path
from random import Random

import mutagen
import pypdf
import pytest

from zidara_journal.cache import Cache
from zidara_journal.media import asset_of
from zidara_journal.media.marked import marks_in

RECORDINGS = {each.name: each for each in sorted(Path(__file__).with_name("recordings").iterdir())}
TAG = re.compile(rb"zq(?:title|comment|artist|cover|chapter|track|desc)|\+51\.5")


def asset_for(folder, name, data):
    (folder / name).write_bytes(data)
    return asset_of(folder, name, Cache(folder), report=pytest.fail)


def published(folder, name, data):
    asset = asset_for(folder, name, data)
    return asset.load(asset.url)


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_recording_loses_its_tags_and_keeps_its_frames(tmp_path, name):
    data = RECORDINGS[name].read_bytes()
    made = published(tmp_path, name, data)
    assert TAG.search(data) and not TAG.search(made)
    assert (tmp_path / name).read_bytes() == data
    if name.endswith((".ogg", ".opus", ".flac", ".mp3", ".aac")):
        assert made[-50:] in data
        (tmp_path / f"made-{name}").write_bytes(made)
        assert mutagen.File(tmp_path / f"made-{name}").info.length == pytest.approx(0.5, abs=0.1)
    else:
        assert len(made) == len(data)
    # A browser's recorder, for one, gives its files the wrong suffix.
    assert published(tmp_path, "misnamed.mp3", data) == made


@pytest.mark.parametrize(
    ("name", "opening"),
    [("a.mkv", b"\x1f\x43\xb6\x75"), ("live.webm", b"\x1f\x43\xb6\x75"), ("cover.m4a", b"mdat")],
)
def test_frames_stay_where_they_were(tmp_path, name, opening):
    data = RECORDINGS[name].read_bytes()
    frames = slice(data.index(opening), data.index(opening) + 2000)
    assert published(tmp_path, name, data)[frames] == data[frames]


def test_a_wave_sounds_the_same(tmp_path):
    data = RECORDINGS["a.wav"].read_bytes()
    with (
        wave.open(BytesIO(data)) as was,
        wave.open(BytesIO(published(tmp_path, "a.wav", data))) as now,
    ):
        assert now.readframes(999) == was.readframes(999) and now.getnframes() == 400


def test_subtitles_stay(tmp_path):
    assert b"Hello" in published(tmp_path, "a.mp4", RECORDINGS["subtitles.mp4"].read_bytes())


@pytest.mark.parametrize("name", RECORDINGS)
def test_a_damaged_recording_is_no_fault(tmp_path, name):
    data, random = RECORDINGS[name].read_bytes(), Random(name)
    for turn in range(20):
        damaged = bytearray(data[: random.randrange(len(data))] if turn % 2 else data)
        for _ in range(len(damaged) // 60):
            damaged[random.randrange(len(damaged))] = random.choice(b"\0\1\x80\xff")
        assert len(published(tmp_path, f"{turn}{name}", damaged)) <= len(damaged)


@pytest.mark.parametrize("encryption", ["", "RC4-128", "AES-256"])
def test_a_pdf_loses_its_title_and_its_author(tmp_path, encryption):
    pdf, drawing = pypdf.PdfWriter(), pypdf.generic.DecodedStreamObject()
    drawing.set_data(b"0 0 9 9 re f")
    pdf.add_blank_page(9, 9).replace_contents(drawing)
    pdf.metadata, pdf.xmp_metadata = {"/Title": "zqtitle"}, b"<x>zqartist</x>"
    if encryption:
        pdf.encrypt("", "a", algorithm=encryption)
    pdf.write(data := BytesIO())
    copy = published(tmp_path, "a.pdf", data.getvalue())
    made = pypdf.PdfReader(BytesIO(copy))
    assert (
        "/Info" not in made.trailer
        and "/Metadata" not in made.root_object
        and b"zqartist" not in copy
    )
    assert made.pages[0].get_contents().get_data().strip() == b"0 0 9 9 re f"
    assert made.is_encrypted == bool(encryption)


def box(kind, inside=b""):
    return (len(inside) + 8).to_bytes(4) + kind + inside


def film(entry, beside=b"", frames=b""):
    track = box(b"stsd", (1).to_bytes(8) + entry)
    for holder in (b"stbl", b"minf", b"mdia", b"trak"):
        track = box(holder, track)
    return box(b"ftyp", b"mp42") + box(b"mdat", frames) + box(b"moov", track + beside)


FILMS = {
    "gopro.mp4": (film(box(b"gpmd")), True),
    "panorama.mp4": (film(box(b"camm")), True),
    "dji.mp4": (film(box(b"djmd")), True),
    "dashcam.mov": (film(box(b"avc1"), box(b"gps ")), True),
    "nmea.mp4": (film(box(b"text"), frames=b"$GPRMC,123519,A,4807.038,N"), True),
    "drone.mp4": (RECORDINGS["drone.mp4"].read_bytes(), True),
    "drone.mkv": (RECORDINGS["drone.mkv"].read_bytes(), True),
    "iphone.mov": (film(box(b"mebx", b"com.apple.quicktime.video-orientation"), box(b"meta", b"com.apple.quicktime.location.ISO6709")), False),
    "android.mp4": (film(box(b"mett"), box(b"udta", box(b"\xa9xyz", b"+51.5-000.1/")), b"gpmd"), False),
    "subtitles.mp4": (RECORDINGS["subtitles.mp4"].read_bytes(), False),
    "empty.mp4": (b"", False),
}  # fmt: skip


@pytest.mark.parametrize("name", FILMS)
def test_only_a_video_with_a_gps_track_waits(game, name):
    data, waits = FILMS[name]
    site = game.write("A.md", f"![[{name}]]").write(name, data).site()
    assert any(each.startswith("media/") for each in site) != waits
    marks = marks_in(asset_for(game.root, name, data), None)
    assert [(mark.id, mark.sure) for mark in marks] == [("track GPS", False)] * waits
