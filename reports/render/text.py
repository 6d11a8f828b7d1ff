"""Keeps users' text harmless in any medium."""

import re

# Control codes would steer a terminal, and XML forbids most of them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else spelled(found[0]), text)


def spelled(character: str) -> str:
    """A character that cannot be shown, by its number."""
    return f"[U+{ord(character):04X}]"
