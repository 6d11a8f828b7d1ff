"""Why an engine cannot build a text, in the language in force."""

from scenarios.language import tr
from simcore.errors import UnplayableError


def engine_refusal(error: Exception) -> str:
    return tr(error.template, *error.values) if isinstance(error, UnplayableError) else str(error)
