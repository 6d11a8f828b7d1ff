"""What any game tells one who follows it, such as a bot that searches."""

from __future__ import annotations

from mypy_extensions import i64


class Watcher:
    def before_step(self) -> None:
        """Nothing is on the call stack, so the game can be cloned."""

    def conceal(self, keeper: i64) -> None:
        """This player is about to pick or see cards that then lie face down, in no hand."""

    def disclose(self) -> None:
        """Those cards have been shown, or put away."""

    def logged(self) -> None:
        """An event has just been added to the game's log."""
