"""What bots, drafters and skills have in common. Internal."""

from typing import ClassVar, NoReturn


class Part:
    """A subclass that sets `id` is registered under it."""

    id: ClassVar[str]
    name_en: ClassVar[str] = ""  # by default, the id
    name_zh: ClassVar[str] = ""  # by default, the English name


class StatelessPart(Part):
    """One instance serves many games, and the imagined games of `search` too."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(
            f"a skill serves many games at once, so it cannot keep self.{name}; use table.memory"
        )
