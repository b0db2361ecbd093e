"""One hash for the dice, for games' ids and for rooms' file names."""

try:
    # The same function as hashlib's, without loading OpenSSL: 4 MB, and 3 ms of every start.
    from _blake2 import blake2b
except ImportError:
    from hashlib import blake2b


def digest(data: bytes, size: int) -> bytes:
    """So many bytes, the same on every machine and in every release."""
    return blake2b(data, digest_size=size).digest()
