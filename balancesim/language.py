"""Choosing between English and Chinese. Internal."""

import locale
import os

from scenarios.errors import InputError, quoted
from scenarios.language import Lang, language_in_force, tr

_CHINESE = ("zh", "chinese", "cn", "中", "汉", "漢", "简", "簡", "繁")
_ENGLISH = ("en", "英")


def choose_language(wanted: str | None) -> Lang:
    """The language that was asked for, or else the one in force, or else the locale's."""
    if wanted is None and (in_force := language_in_force()):
        return in_force
    if wanted is None:
        return "zh" if _locale_name().lower().startswith(_CHINESE) else "en"
    from scenarios.names import plain  # it imports pydantic, which `--help` can do without

    name = plain(str(wanted)).lower()
    if name.startswith(_CHINESE):
        return "zh"
    if name.startswith(_ENGLISH):
        return "en"
    raise InputError(tr("--lang: {} will not do; give en or zh", quoted(wanted)))


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    try:
        return locale.getlocale()[0] or ""  # Windows sets none of the variables
    except ValueError:
        return ""
