"""A mark in a picture that says that balancesim drew it, and that nobody has changed it since."""

import struct
import zlib

_AFTER_HEADER = 33  # bytes: a PNG's signature and its first chunk


def _chunk(picture: bytes) -> bytes:
    body = b"tEXtSoftware\0balancesim %08x" % zlib.crc32(picture)
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def stamped(picture: bytes) -> bytes:
    return picture[:_AFTER_HEADER] + _chunk(picture) + picture[_AFTER_HEADER:]


def is_stamped(content: bytes) -> bool:
    rest = content[_AFTER_HEADER + len(_chunk(b"")) :]
    return content == stamped(content[:_AFTER_HEADER] + rest)
