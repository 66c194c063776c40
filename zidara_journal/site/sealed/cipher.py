"""One key's files: AES-256-GCM, with keys from HKDF. templates/assets/keys/open.js opens them."""

import hmac
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256

from Crypto.Cipher import AES
from Crypto.Hash import SHA256
from Crypto.Protocol.KDF import HKDF

NONCE_BYTES, TAG_BYTES, NAME_BYTES = 12, 16, 12
# A sealed file is a script, because a page on disk can't fetch.
OPENER, CLOSER = b'document.currentScript.sealed="', b'";\n'


class Cipher:
    """The same key and the same bytes always give the same file, so that nothing is sent twice."""

    def __init__(self, key: bytes) -> None:
        self.key = key
        derived = _derived(key, 32 * 4, b"zidara")
        self._secret, front, self._for_names, self._for_nonces = (
            derived[at : at + 32] for at in range(0, 32 * 4, 32)
        )
        # That of the one file that a browser can find by the key alone.
        self.index_name = front[:NAME_BYTES].hex()

    def name_for(self, path: str, content: Iterable[bytes] = ()) -> str:
        """It tells nothing without the key."""
        mac = hmac.new(self._for_names, f"{path}\0".encode(errors="replace"), sha256)
        for chunk in content:
            mac.update(chunk)
        return mac.digest()[:NAME_BYTES].hex()

    def seal(self, name: str, data: bytes, is_text: bool) -> bytes:
        packed = zlib.compress(data, 6 if is_text else 0)
        # It is made of the very bytes that it is used on, so it is never used on two.
        nonce = hmac.digest(self._for_nonces, name.encode() + packed, sha256)[:NONCE_BYTES]
        cipher = AES.new(self._secret, AES.MODE_GCM, nonce=nonce)
        cipher.update(name.encode())
        return OPENER + b64encode(b"".join((nonce, *cipher.encrypt_and_digest(packed)))) + CLOSER

    def open(self, name: str, script: bytes) -> bytes:
        """Raises ValueError unless it is ours, whole, and under its own name."""
        sealed = b64decode(script.removeprefix(OPENER).removesuffix(CLOSER))
        cipher = AES.new(self._secret, AES.MODE_GCM, nonce=sealed[:NONCE_BYTES])
        cipher.update(name.encode())
        body, tag = sealed[NONCE_BYTES:-TAG_BYTES], sealed[-TAG_BYTES:]
        return zlib.decompress(cipher.decrypt_and_verify(body, tag))


def table_key(keys: Iterable[bytes]) -> bytes:
    """It follows from all the players' keys, so it changes whenever one leaves or gets a new one."""
    return _derived(b"".join(sorted(keys)), 16, b"zidara table")


def _derived(key: bytes, length: int, purpose: bytes) -> bytes:
    derived = HKDF(key, length, b"", SHA256, context=purpose)
    assert isinstance(derived, bytes)
    return derived
