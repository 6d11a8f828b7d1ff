"""The command that repeats a study, however it was started. Internal."""

from collections.abc import Iterable, Mapping

from balancesim.options import DEFAULT_MARGIN
from balancesim.store.manifest import Terms


def value_text(value: object) -> str:
    """A setting's value, as an option takes it."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list | tuple):
        return "+".join(map(str, value)) if len(value) > 1 else f"[{''.join(map(str, value))}]"
    return str(value)


def repeated(option: str, values: Iterable[str]) -> list[str]:
    return [word for value in values for word in (option, value)]


def settings_arguments(settings: Mapping[str, object]) -> list[str]:
    return repeated("--set", (f"{key}={value_text(value)}" for key, value in settings.items()))


def terms_arguments(terms: Terms) -> list[str]:
    words = []
    if terms.games is not None:
        words += ["--games", str(terms.games)]
    if terms.precision is not None:
        words += ["--precision", str(terms.precision)]
    if terms.margin != DEFAULT_MARGIN:
        words += ["--margin", str(terms.margin)]
    if terms.learn_games is not None:
        words += ["--learn-games", str(terms.learn_games)]
    if terms.learn_each:
        words += ["--learn-each"]
    if terms.robust:
        words.append("--robust")
    if terms.expert:
        words.append("--expert")
    return [*words, "--seed", str(terms.seed)]
