"""The ways in which a game stops."""


class GameOver(Exception):  # noqa: N818 - an ending, not an error
    """Unwinds whatever is being resolved once the result is known."""


class TurnHalted(Exception):  # noqa: N818 - a rule, not an error
    """Unwinds whatever is being resolved, as far as the turn that it is in."""


class BrokenGameError(Exception):
    """The game cannot go on. It is counted as an error, never as a draw."""


class IllegalChoiceError(BrokenGameError):
    """A strategy gave an answer that the rules do not allow."""


class UnplayableError(ValueError):
    """A text that cannot be built. Its message is kept in parts, to be translated."""

    def __init__(self, template: str, *values: object) -> None:
        super().__init__(template.format(*values))
        self.template = template
        self.values = values
