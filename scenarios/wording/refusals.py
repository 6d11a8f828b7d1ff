"""Why a text is not read."""

from collections.abc import Sequence

from scenarios.errors import InputError, quoted
from scenarios.language import later, tr

Span = tuple[int, int]


class TextError(InputError):
    """A text that cannot be read. `clause` is `text[start:end]`, for `span` = (start, end)."""

    UNKNOWN = later("it is not made of known phrases")

    def __init__(self, reason: str, text: str, span: Span, suggestions: Sequence[str] = ()) -> None:
        self.reason, self.text, self.span = reason, text, span
        self.clause = text[span[0] : span[1]]
        self.suggestions = list(suggestions)
        place = tr("cannot read {} (at character {})", quoted(self.clause), span[0] + 1)
        nearest = (
            tr("; the nearest known phrases: {}", "  |  ".join(suggestions)) if suggestions else ""
        )
        super().__init__(tr("{}: {}", place, reason + nearest))

    @property
    def is_unknown(self) -> bool:
        return self.reason.startswith(tr(self.UNKNOWN))

    def __reduce__(self) -> tuple[type["TextError"], tuple[object, ...]]:
        return TextError, (self.reason, self.text, self.span, self.suggestions)


class SenseError(Exception):
    """Clauses that each parse, but make no sense together. `place` counts clauses from 0."""

    def __init__(self, reason: str, place: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.place = reason, place
