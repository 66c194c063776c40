"""Pictures: taking one into the campaign, and showing it small."""

from hashlib import blake2b
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from flask import request

from zidara_journal import disk
from zidara_journal.cache import Cache
from zidara_journal.campaign.campaign import Campaign
from zidara_journal.campaign.file_edits import is_a_place_for
from zidara_journal.campaign.folder import spelled
from zidara_journal.media import asset_of, is_media
from zidara_journal.problems import Refusal

FOLDER = "images"


def thumbnail(root: Path, file: str, cache: Cache) -> tuple[str, bytes]:
    """The name and the bytes of a picture's smallest version."""
    faults: list[Refusal] = []
    try:
        asset = asset_of(root, file, cache, report=faults.append) if is_media(file) else None
    except Refusal as refusal:
        raise Refusal(f"That picture {refusal.what}", refusal.mend) from None
    data = asset.load(asset.urls[0]) if asset and asset.is_image else b""
    if faults:
        raise Refusal(f"That picture {faults[0].what}", faults[0].mend)
    if not (asset and data):
        raise Refusal("That file isn't a picture that we can read.", "Use a PNG or a JPEG.")
    return asset.urls[0], data


def take_picture(campaign: Campaign) -> str:
    """Gives its path. It is named after its bytes, so no other picture has that name."""
    upload = request.files.get("picture")
    if not (upload and upload.filename):
        raise Refusal("No picture was chosen.", "Choose one first.")
    data = upload.read()
    suffix = PurePosixPath(upload.filename).suffix.lower() if is_media(upload.filename) else ""
    name = f"picture-{blake2b(data, digest_size=4).hexdigest()}{suffix}"
    with TemporaryDirectory() as scratch:
        Path(scratch, name).write_bytes(data)
        thumbnail(Path(scratch), name, campaign.cache)
    file = f"{spelled(campaign.root, FOLDER)}/{name}"
    if not is_a_place_for(campaign.root, file):
        raise Refusal(f"The folder “{FOLDER}” is a link, or a built site.", "Move it away.")
    if not (campaign.root / file).exists():
        disk.commit(campaign.root, {file: data}, {file: ""})
    return file
