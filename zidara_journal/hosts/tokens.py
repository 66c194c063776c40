"""The GM's tokens for git hosts. They are kept in the system's keyring, and never in a campaign."""

from base64 import b64encode
from contextlib import suppress
from urllib.parse import urlsplit

from zidara_journal.problems import Refusal

SERVICE = "Zi'Dara Journal"
# GitHub, GitLab and Codeberg go by the token, whatever name comes with it.
USER = "zidara"


def keep_token(url: str, token: str) -> None:
    """For every repository at that host. A blank one takes it out of the keyring."""
    import keyring.errors

    if not (host := _host_of(url)):
        raise Refusal(
            "A token is only for an address that starts with https://.",
            "Copy that one from the host.",
        )
    try:
        if token:
            keyring.set_password(SERVICE, host, token)
        elif keyring.get_password(SERVICE, host):
            keyring.delete_password(SERVICE, host)
    except keyring.errors.KeyringError:
        mend = "Unlock or install one, such as GNOME Keyring, or publish from a terminal, where git can ask."
        raise Refusal("This computer has no keyring that can hold a token.", mend) from None


def sign_in_for(url: str) -> dict[str, str]:
    """Git's settings for that host alone. Empty if there is no token, or the URL has its own."""
    if not (host := _host_of(url)) or urlsplit(url).password:
        return {}
    import keyring.errors

    with suppress(keyring.errors.KeyringError):
        if token := keyring.get_password(SERVICE, host):
            basic = b64encode(f"{USER}:{token}".encode()).decode()
            return {f"http.{host}/.extraHeader": f"Authorization: Basic {basic}"}
    return {}


def _host_of(url: str) -> str:
    """Blank if a token would cross a network in the clear."""
    parts = urlsplit(url)
    is_safe = parts.scheme == "https" or (parts.scheme, parts.hostname) == ("http", "127.0.0.1")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}" if is_safe else ""
