"""Every message that the source asks the catalogue for."""

import ast
import errno
import inspect
import os
from pathlib import Path

from balancesim.cli.app import command_line
from balancesim.cli.help import help_texts

ROOT = Path(__file__).parents[2]
PACKAGES = ("balancesim", "reports", "scenarios", "simcore")
_MARKERS = ("tr", "later", "Vocabulary", "UnplayableError")
# Looked up by value: a plugin's parts, a battle's roles, and what a system most often refuses.
_BY_VALUE = ("bot", "drafter", "skill", "trigger", "supporter", "hinderer")
_ERRORS = ("EACCES", "EPERM", "ENOENT", "ENOSPC", "EROFS", "EEXIST", "ENOTDIR", "EISDIR", "EIO")


def calls():
    """Each call in the source, with its file and the name that is called."""
    for path in sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        found = [node for node in nodes if isinstance(node, ast.Call)]
        for node in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
            yield path.relative_to(ROOT), getattr(node.func, "id", ""), node


def wanted():
    """In the order of the source, each with the file that first asks for it."""
    found = {}
    for owner, name in help_texts(command_line()):
        found.setdefault(inspect.cleandoc(getattr(owner, name)), "--help")
    for path, name, node in calls():
        if name in _MARKERS and isinstance(node.args[0], ast.Constant):
            found.setdefault(node.args[0].value, path.as_posix())
    for message in (*_BY_VALUE, *(os.strerror(getattr(errno, name)) for name in _ERRORS)):
        found.setdefault(message, "by value")
    return {message: path for message, path in found.items() if message not in ("", "{}")}
