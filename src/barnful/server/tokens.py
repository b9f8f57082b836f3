"""A token holds seats. The server keeps only its hash, which the code calls a key."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    # A token is 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def host_link(origin: str, table_id: str, token: str) -> str:
    """The host's link. The token is in the fragment, which browsers never send, so it reaches no log."""
    return f"{invitation(origin, table_id)}#token={token}"


def invitation(origin: str, table_id: str) -> str:
    return f"{origin}/t/{table_id}"
