"""Campaigns with players, and opening their sealed sites as a browser would."""

import json
import re
import zlib
from base64 import b64decode

from Crypto.Cipher import AES
from Crypto.Hash import SHA256
from Crypto.Protocol.KDF import HKDF

from tests.tables import snapshot
from zidara_journal.campaign.campaign import load

SCRIPT = re.compile(rb'<script src="[./]*assets/keys.js" data-page="[^"]*"></script>')
NOT_PAGES = {".zidara-files", ".gitignore", "404.html", "feed.xml", "yours.html", "assets/keys.js"}


def link_of(game, name, *words):
    return game.run("invite", name, *words).split()[0]


def key_of(game, name, *words):
    return link_of(game, name, *words).partition("#key=")[2]


def unseal(site, key, name):
    secret = HKDF(bytes.fromhex(key), 32, b"", SHA256, context=b"zidara")
    sealed = b64decode(site[name].split(b'"')[1])
    cipher = AES.new(secret, AES.MODE_GCM, nonce=sealed[:12]).update(name.encode())
    return zlib.decompress(cipher.decrypt_and_verify(sealed[12:-16], sealed[-16:]))


def index_of(site, key):
    name = HKDF(bytes.fromhex(key), 44, b"", SHA256, context=b"zidara")[32:].hex()
    return json.loads(unseal(site, key, f"sealed/{name}-0.js"))


def opened(site, key=None):
    """All that someone with that key, or with none, can read. It shares no code with the product."""
    files = {name: SCRIPT.sub(b"", data) for name, data in site.items() if "sealed/" not in name}
    if key:
        index = index_of(site, key)
        files = opened(site, index["table"]) if index["table"] else files
        for path, (name, _, *more) in index["entries"].items():
            folder = "media/sealed" if more and more[2] else "sealed"
            parts = range(more[1] if more else 1)
            files[path] = b"".join(unseal(site, key, f"{folder}/{name}-{n}.js") for n in parts)
        files = {path: data for path, data in files.items() if path not in index["gone"]}
    return {name: data for name, data in files.items() if name not in NOT_PAGES}


def in_the_clear(game, name, *words):
    out = game.root.parent / f"clear-{name}"
    game.run("build", "--as", name, "--out", out, *words)
    return {path: data for path, data in snapshot(out).items() if path not in NOT_PAGES}


def text_of(files):
    texts = (data.decode(errors="replace") for name, data in files.items() if "/fonts/" not in name)
    return "\n".join([*files, *texts])


def readers_of(game, *words):
    """For each of those words, who can read it: the “table”, or else a list of players."""
    site = game.site()
    names = [each.name for each in load(game.root).settings.players]
    texts = {name: text_of(opened(site, key_of(game, name))) for name in names}
    public = text_of(opened(site))
    return {
        word: "table" if word in public else [name for name in names if word in texts[name]]
        for word in words
    }
